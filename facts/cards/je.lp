% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Jecht, Reluctant Guardian").
legal("Jecht, Reluctant Guardian").
printed_size("Jecht, Reluctant Guardian",4,3).
mana_value("Jecht, Reluctant Guardian",4).
cost_symbol("Jecht, Reluctant Guardian",1,b).
identity("Jecht, Reluctant Guardian",b).
printed("Jecht, Reluctant Guardian",supertype(legendary)).
printed("Jecht, Reluctant Guardian",type(creature)).
printed("Jecht, Reluctant Guardian",subtype(creature,"Human")).
printed("Jecht, Reluctant Guardian",subtype(creature,"Warrior")).
printed("Jecht, Reluctant Guardian",color(b)).
printed("Jecht, Reluctant Guardian",keyword("menace")).
printed("Jecht, Reluctant Guardian",ability(("Jecht, Reluctant Guardian",1))).
ability(("Jecht, Reluctant Guardian",1),triggered).
face_of("Jecht, Reluctant Guardian","Jecht, Reluctant Guardian // Braska's Final Aeon",1).

card("Jedit Ojanen").
legal("Jedit Ojanen").
printed_size("Jedit Ojanen",5,5).
mana_value("Jedit Ojanen",7).
cost_symbol("Jedit Ojanen",1,w).
cost_symbol("Jedit Ojanen",2,w).
cost_symbol("Jedit Ojanen",3,u).
identity("Jedit Ojanen",w).
identity("Jedit Ojanen",u).
printed("Jedit Ojanen",supertype(legendary)).
printed("Jedit Ojanen",type(creature)).
printed("Jedit Ojanen",subtype(creature,"Cat")).
printed("Jedit Ojanen",subtype(creature,"Warrior")).
printed("Jedit Ojanen",color(w)).
printed("Jedit Ojanen",color(u)).

card("Jedit Ojanen, Mercenary").
legal("Jedit Ojanen, Mercenary").
printed_size("Jedit Ojanen, Mercenary",3,3).
mana_value("Jedit Ojanen, Mercenary",3).
cost_symbol("Jedit Ojanen, Mercenary",1,w).
cost_symbol("Jedit Ojanen, Mercenary",2,u).
identity("Jedit Ojanen, Mercenary",w).
identity("Jedit Ojanen, Mercenary",u).
identity("Jedit Ojanen, Mercenary",g).
printed("Jedit Ojanen, Mercenary",supertype(legendary)).
printed("Jedit Ojanen, Mercenary",type(creature)).
printed("Jedit Ojanen, Mercenary",subtype(creature,"Cat")).
printed("Jedit Ojanen, Mercenary",subtype(creature,"Mercenary")).
printed("Jedit Ojanen, Mercenary",color(w)).
printed("Jedit Ojanen, Mercenary",color(u)).
printed("Jedit Ojanen, Mercenary",ability(("Jedit Ojanen, Mercenary",1))).
ability(("Jedit Ojanen, Mercenary",1),triggered).
triggers(("Jedit Ojanen, Mercenary",1),enters(filter(self,anything))).
triggers(("Jedit Ojanen, Mercenary",1),enters(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))).
instruction(("Jedit Ojanen, Mercenary",1),1,game,might(newcomers)).

card("Jedit Ojanen of Efrava").
legal("Jedit Ojanen of Efrava").
printed_size("Jedit Ojanen of Efrava",5,5).
mana_value("Jedit Ojanen of Efrava",6).
cost_symbol("Jedit Ojanen of Efrava",1,g).
cost_symbol("Jedit Ojanen of Efrava",2,g).
cost_symbol("Jedit Ojanen of Efrava",3,g).
identity("Jedit Ojanen of Efrava",g).
printed("Jedit Ojanen of Efrava",supertype(legendary)).
printed("Jedit Ojanen of Efrava",type(creature)).
printed("Jedit Ojanen of Efrava",subtype(creature,"Cat")).
printed("Jedit Ojanen of Efrava",subtype(creature,"Warrior")).
printed("Jedit Ojanen of Efrava",color(g)).
printed("Jedit Ojanen of Efrava",keyword("forestwalk")).
printed("Jedit Ojanen of Efrava",ability(("Jedit Ojanen of Efrava",1))).
ability(("Jedit Ojanen of Efrava",1),triggered).

card("Jedit's Dragoons").
legal("Jedit's Dragoons").
printed_size("Jedit's Dragoons",2,5).
mana_value("Jedit's Dragoons",6).
cost_symbol("Jedit's Dragoons",1,w).
identity("Jedit's Dragoons",w).
printed("Jedit's Dragoons",type(creature)).
printed("Jedit's Dragoons",subtype(creature,"Cat")).
printed("Jedit's Dragoons",subtype(creature,"Soldier")).
printed("Jedit's Dragoons",color(w)).
printed("Jedit's Dragoons",keyword("vigilance")).
printed("Jedit's Dragoons",ability(("Jedit's Dragoons",1))).
ability(("Jedit's Dragoons",1),triggered).
triggers(("Jedit's Dragoons",1),enters(filter(self,anything))).
instruction(("Jedit's Dragoons",1),1,players(you),gain_life(4)).

card("Jeering Homunculus").
legal("Jeering Homunculus").
printed_size("Jeering Homunculus",0,4).
mana_value("Jeering Homunculus",2).
cost_symbol("Jeering Homunculus",1,u).
identity("Jeering Homunculus",u).
printed("Jeering Homunculus",type(creature)).
printed("Jeering Homunculus",subtype(creature,"Homunculus")).
printed("Jeering Homunculus",color(u)).
printed("Jeering Homunculus",ability(("Jeering Homunculus",1))).
ability(("Jeering Homunculus",1),triggered).
targeted(("Jeering Homunculus",1)).
triggers(("Jeering Homunculus",1),enters(filter(self,anything))).
target(("Jeering Homunculus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Jeering Instigator").
legal("Jeering Instigator").
printed_size("Jeering Instigator",2,1).
mana_value("Jeering Instigator",2).
cost_symbol("Jeering Instigator",1,r).
identity("Jeering Instigator",r).
printed("Jeering Instigator",type(creature)).
printed("Jeering Instigator",subtype(creature,"Goblin")).
printed("Jeering Instigator",subtype(creature,"Rogue")).
printed("Jeering Instigator",color(r)).
printed("Jeering Instigator",keyword("morph")).
printed("Jeering Instigator",ability(("Jeering Instigator",1))).
ability(("Jeering Instigator",1),triggered).
targeted(("Jeering Instigator",1)).
lasting(("Jeering Instigator",1)).
continuous(("Jeering Instigator",1),1,filter(target,anything),always).
change(("Jeering Instigator",1),1,take_control).
change(("Jeering Instigator",1),1,add(keyword("haste"))).

card("Jegantha, the Wellspring").
legal("Jegantha, the Wellspring").
printed_size("Jegantha, the Wellspring",5,5).
mana_value("Jegantha, the Wellspring",5).
cost_symbol("Jegantha, the Wellspring",1,r).
cost_symbol("Jegantha, the Wellspring",1,g).
identity("Jegantha, the Wellspring",w).
identity("Jegantha, the Wellspring",u).
identity("Jegantha, the Wellspring",b).
identity("Jegantha, the Wellspring",r).
identity("Jegantha, the Wellspring",g).
printed("Jegantha, the Wellspring",supertype(legendary)).
printed("Jegantha, the Wellspring",type(creature)).
printed("Jegantha, the Wellspring",subtype(creature,"Elemental")).
printed("Jegantha, the Wellspring",subtype(creature,"Elk")).
printed("Jegantha, the Wellspring",color(r)).
printed("Jegantha, the Wellspring",color(g)).
printed("Jegantha, the Wellspring",keyword("companion")).
printed("Jegantha, the Wellspring",ability(("Jegantha, the Wellspring",1))).
ability(("Jegantha, the Wellspring",1),activated).
tap_cost(("Jegantha, the Wellspring",1)).
adds(("Jegantha, the Wellspring",1),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
spending(("Jegantha, the Wellspring",1),not_to(other)).
instruction(("Jegantha, the Wellspring",1),1,game,might(mana)).

card("Jelenn Sphinx").
legal("Jelenn Sphinx").
printed_size("Jelenn Sphinx",1,5).
mana_value("Jelenn Sphinx",5).
cost_symbol("Jelenn Sphinx",1,w).
cost_symbol("Jelenn Sphinx",2,u).
identity("Jelenn Sphinx",w).
identity("Jelenn Sphinx",u).
printed("Jelenn Sphinx",type(creature)).
printed("Jelenn Sphinx",subtype(creature,"Sphinx")).
printed("Jelenn Sphinx",color(w)).
printed("Jelenn Sphinx",color(u)).
printed("Jelenn Sphinx",keyword("flying")).
printed("Jelenn Sphinx",keyword("vigilance")).
printed("Jelenn Sphinx",ability(("Jelenn Sphinx",1))).
ability(("Jelenn Sphinx",1),triggered).
lasting(("Jelenn Sphinx",1)).
unmodelled(("Jelenn Sphinx",1),size,filter(only(except(battlefield(everyone),self),attacking),type(creature))).

card("Jeleva, Nephalia's Scourge").
legal("Jeleva, Nephalia's Scourge").
printed_size("Jeleva, Nephalia's Scourge",1,3).
mana_value("Jeleva, Nephalia's Scourge",4).
cost_symbol("Jeleva, Nephalia's Scourge",1,u).
cost_symbol("Jeleva, Nephalia's Scourge",2,b).
cost_symbol("Jeleva, Nephalia's Scourge",3,r).
identity("Jeleva, Nephalia's Scourge",u).
identity("Jeleva, Nephalia's Scourge",b).
identity("Jeleva, Nephalia's Scourge",r).
printed("Jeleva, Nephalia's Scourge",supertype(legendary)).
printed("Jeleva, Nephalia's Scourge",type(creature)).
printed("Jeleva, Nephalia's Scourge",subtype(creature,"Vampire")).
printed("Jeleva, Nephalia's Scourge",subtype(creature,"Wizard")).
printed("Jeleva, Nephalia's Scourge",color(u)).
printed("Jeleva, Nephalia's Scourge",color(b)).
printed("Jeleva, Nephalia's Scourge",color(r)).
printed("Jeleva, Nephalia's Scourge",keyword("flying")).
printed("Jeleva, Nephalia's Scourge",ability(("Jeleva, Nephalia's Scourge",1))).
ability(("Jeleva, Nephalia's Scourge",1),triggered).
triggers(("Jeleva, Nephalia's Scourge",1),enters(filter(self,anything))).
instruction(("Jeleva, Nephalia's Scourge",1),1,self,might(presence)).
instruction(("Jeleva, Nephalia's Scourge",1),1,game,might(cards)).
printed("Jeleva, Nephalia's Scourge",ability(("Jeleva, Nephalia's Scourge",2))).
ability(("Jeleva, Nephalia's Scourge",2),triggered).

card("Jem Lightfoote, Sky Explorer").
legal("Jem Lightfoote, Sky Explorer").
printed_size("Jem Lightfoote, Sky Explorer",3,3).
mana_value("Jem Lightfoote, Sky Explorer",4).
cost_symbol("Jem Lightfoote, Sky Explorer",1,w).
cost_symbol("Jem Lightfoote, Sky Explorer",2,u).
identity("Jem Lightfoote, Sky Explorer",w).
identity("Jem Lightfoote, Sky Explorer",u).
printed("Jem Lightfoote, Sky Explorer",supertype(legendary)).
printed("Jem Lightfoote, Sky Explorer",type(creature)).
printed("Jem Lightfoote, Sky Explorer",subtype(creature,"Human")).
printed("Jem Lightfoote, Sky Explorer",subtype(creature,"Scout")).
printed("Jem Lightfoote, Sky Explorer",color(w)).
printed("Jem Lightfoote, Sky Explorer",color(u)).
printed("Jem Lightfoote, Sky Explorer",keyword("flying")).
printed("Jem Lightfoote, Sky Explorer",keyword("vigilance")).
printed("Jem Lightfoote, Sky Explorer",ability(("Jem Lightfoote, Sky Explorer",1))).
ability(("Jem Lightfoote, Sky Explorer",1),triggered).
may_trigger(("Jem Lightfoote, Sky Explorer",1),turn_ends(you)).
triggers_if(("Jem Lightfoote, Sky Explorer",1),unknown).
instruction(("Jem Lightfoote, Sky Explorer",1),1,game,draw).

card("Jenara, Asura of War").
legal("Jenara, Asura of War").
printed_size("Jenara, Asura of War",3,3).
mana_value("Jenara, Asura of War",3).
cost_symbol("Jenara, Asura of War",1,g).
cost_symbol("Jenara, Asura of War",2,w).
cost_symbol("Jenara, Asura of War",3,u).
identity("Jenara, Asura of War",w).
identity("Jenara, Asura of War",u).
identity("Jenara, Asura of War",g).
printed("Jenara, Asura of War",supertype(legendary)).
printed("Jenara, Asura of War",type(creature)).
printed("Jenara, Asura of War",subtype(creature,"Angel")).
printed("Jenara, Asura of War",color(w)).
printed("Jenara, Asura of War",color(u)).
printed("Jenara, Asura of War",color(g)).
printed("Jenara, Asura of War",keyword("flying")).
printed("Jenara, Asura of War",ability(("Jenara, Asura of War",1))).
ability(("Jenara, Asura of War",1),activated).
instruction(("Jenara, Asura of War",1),1,self,put("+1/+1",1)).

card("Jennifer Walters").
printed_size("Jennifer Walters",2,3).
mana_value("Jennifer Walters",2).
cost_symbol("Jennifer Walters",1,w).
identity("Jennifer Walters",w).
identity("Jennifer Walters",g).
printed("Jennifer Walters",supertype(legendary)).
printed("Jennifer Walters",type(creature)).
printed("Jennifer Walters",subtype(creature,"Human")).
printed("Jennifer Walters",subtype(creature,"Advisor")).
printed("Jennifer Walters",subtype(creature,"Hero")).
printed("Jennifer Walters",color(w)).
printed("Jennifer Walters",ability(("Jennifer Walters",1))).
ability(("Jennifer Walters",1),static).
governs(("Jennifer Walters",1),unread(casting),all,always).
printed("Jennifer Walters",ability(("Jennifer Walters",2))).
ability(("Jennifer Walters",2),activated).
instruction(("Jennifer Walters",2),1,self,might(traits)).
instruction(("Jennifer Walters",2),1,self,might(size)).
instruction(("Jennifer Walters",2),1,self,might(presence)).
instruction(("Jennifer Walters",2),1,self,might(counters)).
face_of("Jennifer Walters","Jennifer Walters // The Sensational She-Hulk",1).

card("Jennika, Bad Apple Big Sister").
printed_size("Jennika, Bad Apple Big Sister",3,3).
mana_value("Jennika, Bad Apple Big Sister",5).
cost_symbol("Jennika, Bad Apple Big Sister",1,w).
identity("Jennika, Bad Apple Big Sister",w).
printed("Jennika, Bad Apple Big Sister",supertype(legendary)).
printed("Jennika, Bad Apple Big Sister",type(creature)).
printed("Jennika, Bad Apple Big Sister",subtype(creature,"Mutant")).
printed("Jennika, Bad Apple Big Sister",subtype(creature,"Ninja")).
printed("Jennika, Bad Apple Big Sister",subtype(creature,"Turtle")).
printed("Jennika, Bad Apple Big Sister",color(w)).
printed("Jennika, Bad Apple Big Sister",keyword("plainscycling")).
printed("Jennika, Bad Apple Big Sister",ability(("Jennika, Bad Apple Big Sister",1))).
ability(("Jennika, Bad Apple Big Sister",1),triggered).
triggers(("Jennika, Bad Apple Big Sister",1),enters(filter(self,anything))).
instruction(("Jennika, Bad Apple Big Sister",1),1,game,might(newcomers)).
printed("Jennika, Bad Apple Big Sister",ability(("Jennika, Bad Apple Big Sister",2))).
ability(("Jennika, Bad Apple Big Sister",2),activated).
cost(("Jennika, Bad Apple Big Sister",2),give(discard,1,filter(self,anything))).
restriction(("Jennika, Bad Apple Big Sister",2),elsewhere).

card("Jennika's Technique").
mana_value("Jennika's Technique",3).
cost_symbol("Jennika's Technique",1,r).
identity("Jennika's Technique",r).
printed("Jennika's Technique",type(instant)).
printed("Jennika's Technique",color(r)).
printed("Jennika's Technique",keyword("sneak")).
printed("Jennika's Technique",ability(("Jennika's Technique",1))).
ability(("Jennika's Technique",1),spell).
instruction(("Jennika's Technique",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).

card("Jenny Flint").
legal("Jenny Flint").
printed_size("Jenny Flint",2,2).
mana_value("Jenny Flint",3).
cost_symbol("Jenny Flint",1,u).
cost_symbol("Jenny Flint",2,r).
identity("Jenny Flint",u).
identity("Jenny Flint",r).
printed("Jenny Flint",supertype(legendary)).
printed("Jenny Flint",type(creature)).
printed("Jenny Flint",subtype(creature,"Human")).
printed("Jenny Flint",subtype(creature,"Detective")).
printed("Jenny Flint",color(u)).
printed("Jenny Flint",color(r)).
printed("Jenny Flint",keyword("partner")).
printed("Jenny Flint",keyword("first strike")).
printed("Jenny Flint",keyword("training")).
printed("Jenny Flint",ability(("Jenny Flint",1))).
ability(("Jenny Flint",1),triggered).
targeted(("Jenny Flint",1)).
may_trigger(("Jenny Flint",1),leaves(filter(battlefield(everyone),anything))).
target(("Jenny Flint",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Jenny Flint",1),1,not_source).
instruction(("Jenny Flint",1),1,slot(1),put("+1/+1",1)).

card("Jenny, Generated Anomaly").
legal("Jenny, Generated Anomaly").
printed_size("Jenny, Generated Anomaly",2,3).
mana_value("Jenny, Generated Anomaly",4).
cost_symbol("Jenny, Generated Anomaly",1,r).
cost_symbol("Jenny, Generated Anomaly",2,w).
identity("Jenny, Generated Anomaly",w).
identity("Jenny, Generated Anomaly",r).
printed("Jenny, Generated Anomaly",supertype(legendary)).
printed("Jenny, Generated Anomaly",type(creature)).
printed("Jenny, Generated Anomaly",subtype(creature,"Time Lord")).
printed("Jenny, Generated Anomaly",subtype(creature,"Soldier")).
printed("Jenny, Generated Anomaly",color(w)).
printed("Jenny, Generated Anomaly",color(r)).
printed("Jenny, Generated Anomaly",keyword("double strike")).
printed("Jenny, Generated Anomaly",ability(("Jenny, Generated Anomaly",1))).
ability(("Jenny, Generated Anomaly",1),triggered).

card("Jenova, Ancient Calamity").
legal("Jenova, Ancient Calamity").
printed_size("Jenova, Ancient Calamity",1,5).
mana_value("Jenova, Ancient Calamity",4).
cost_symbol("Jenova, Ancient Calamity",1,b).
cost_symbol("Jenova, Ancient Calamity",2,g).
identity("Jenova, Ancient Calamity",b).
identity("Jenova, Ancient Calamity",g).
printed("Jenova, Ancient Calamity",supertype(legendary)).
printed("Jenova, Ancient Calamity",type(creature)).
printed("Jenova, Ancient Calamity",subtype(creature,"Alien")).
printed("Jenova, Ancient Calamity",color(b)).
printed("Jenova, Ancient Calamity",color(g)).
printed("Jenova, Ancient Calamity",ability(("Jenova, Ancient Calamity",1))).
ability(("Jenova, Ancient Calamity",1),triggered).
targeted(("Jenova, Ancient Calamity",1)).
lasting(("Jenova, Ancient Calamity",1)).
continuous(("Jenova, Ancient Calamity",1),1,filter(target,anything),always).
change(("Jenova, Ancient Calamity",1),1,add(subtype(creature,"Mutant"))).
may_trigger(("Jenova, Ancient Calamity",1),turn_ends(you)).
target(("Jenova, Ancient Calamity",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Jenova, Ancient Calamity",1),1,not_source).
instruction(("Jenova, Ancient Calamity",1),1,slot(1),might(counters)).
instruction(("Jenova, Ancient Calamity",1),1,slot(1),might(traits)).
instruction(("Jenova, Ancient Calamity",1),1,self,might(traits)).
instruction(("Jenova, Ancient Calamity",1),1,slot(1),might(size)).
instruction(("Jenova, Ancient Calamity",1),1,self,might(size)).
instruction(("Jenova, Ancient Calamity",1),1,slot(1),might(presence)).
instruction(("Jenova, Ancient Calamity",1),1,self,might(presence)).
instruction(("Jenova, Ancient Calamity",1),1,self,might(counters)).
printed("Jenova, Ancient Calamity",ability(("Jenova, Ancient Calamity",2))).
ability(("Jenova, Ancient Calamity",2),triggered).
may_trigger(("Jenova, Ancient Calamity",2),leaves(filter(battlefield(you),subtype(creature,"Mutant")))).
instruction(("Jenova, Ancient Calamity",2),1,game,might(cards)).

card("Jenson Carthalion, Druid Exile").
legal("Jenson Carthalion, Druid Exile").
printed_size("Jenson Carthalion, Druid Exile",2,2).
mana_value("Jenson Carthalion, Druid Exile",2).
cost_symbol("Jenson Carthalion, Druid Exile",1,g).
cost_symbol("Jenson Carthalion, Druid Exile",2,w).
identity("Jenson Carthalion, Druid Exile",w).
identity("Jenson Carthalion, Druid Exile",u).
identity("Jenson Carthalion, Druid Exile",b).
identity("Jenson Carthalion, Druid Exile",r).
identity("Jenson Carthalion, Druid Exile",g).
printed("Jenson Carthalion, Druid Exile",supertype(legendary)).
printed("Jenson Carthalion, Druid Exile",type(creature)).
printed("Jenson Carthalion, Druid Exile",subtype(creature,"Human")).
printed("Jenson Carthalion, Druid Exile",subtype(creature,"Druid")).
printed("Jenson Carthalion, Druid Exile",color(w)).
printed("Jenson Carthalion, Druid Exile",color(g)).
printed("Jenson Carthalion, Druid Exile",ability(("Jenson Carthalion, Druid Exile",1))).
ability(("Jenson Carthalion, Druid Exile",1),triggered).
triggers(("Jenson Carthalion, Druid Exile",1),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Jenson Carthalion, Druid Exile",1),1,game,might(newcomers)).
printed("Jenson Carthalion, Druid Exile",ability(("Jenson Carthalion, Druid Exile",2))).
ability(("Jenson Carthalion, Druid Exile",2),activated).
tap_cost(("Jenson Carthalion, Druid Exile",2)).
adds(("Jenson Carthalion, Druid Exile",2),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
instruction(("Jenson Carthalion, Druid Exile",2),1,game,might(mana)).

card("Jeong Jeong, the Deserter").
printed_size("Jeong Jeong, the Deserter",2,3).
mana_value("Jeong Jeong, the Deserter",3).
cost_symbol("Jeong Jeong, the Deserter",1,r).
identity("Jeong Jeong, the Deserter",r).
printed("Jeong Jeong, the Deserter",supertype(legendary)).
printed("Jeong Jeong, the Deserter",type(creature)).
printed("Jeong Jeong, the Deserter",subtype(creature,"Human")).
printed("Jeong Jeong, the Deserter",subtype(creature,"Rebel")).
printed("Jeong Jeong, the Deserter",subtype(creature,"Ally")).
printed("Jeong Jeong, the Deserter",color(r)).
printed("Jeong Jeong, the Deserter",keyword("firebending")).
printed("Jeong Jeong, the Deserter",ability(("Jeong Jeong, the Deserter",1))).
ability(("Jeong Jeong, the Deserter",1),triggered).
adds(("Jeong Jeong, the Deserter",1),mana(r,1)).
printed("Jeong Jeong, the Deserter",ability(("Jeong Jeong, the Deserter",2))).
ability(("Jeong Jeong, the Deserter",2),activated).
restriction(("Jeong Jeong, the Deserter",2),once).
instruction(("Jeong Jeong, the Deserter",2),1,self,put("+1/+1",1)).
instruction(("Jeong Jeong, the Deserter",2),2,future,might(anything)).

card("Jeong Jeong's Deserters").
printed_size("Jeong Jeong's Deserters",1,2).
mana_value("Jeong Jeong's Deserters",2).
cost_symbol("Jeong Jeong's Deserters",1,w).
identity("Jeong Jeong's Deserters",w).
printed("Jeong Jeong's Deserters",type(creature)).
printed("Jeong Jeong's Deserters",subtype(creature,"Human")).
printed("Jeong Jeong's Deserters",subtype(creature,"Rebel")).
printed("Jeong Jeong's Deserters",subtype(creature,"Ally")).
printed("Jeong Jeong's Deserters",color(w)).
printed("Jeong Jeong's Deserters",ability(("Jeong Jeong's Deserters",1))).
ability(("Jeong Jeong's Deserters",1),triggered).
targeted(("Jeong Jeong's Deserters",1)).
triggers(("Jeong Jeong's Deserters",1),enters(filter(self,anything))).
target(("Jeong Jeong's Deserters",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jeong Jeong's Deserters",1),1,slot(1),put("+1/+1",1)).

card("Jermane, Pride of the Circus").
printed_size("Jermane, Pride of the Circus",2,3).
mana_value("Jermane, Pride of the Circus",2).
cost_symbol("Jermane, Pride of the Circus",1,g).
cost_symbol("Jermane, Pride of the Circus",2,g).
identity("Jermane, Pride of the Circus",g).
printed("Jermane, Pride of the Circus",supertype(legendary)).
printed("Jermane, Pride of the Circus",type(creature)).
printed("Jermane, Pride of the Circus",subtype(creature,"Cat")).
printed("Jermane, Pride of the Circus",subtype(creature,"Performer")).
printed("Jermane, Pride of the Circus",color(g)).
printed("Jermane, Pride of the Circus",ability(("Jermane, Pride of the Circus",1))).
ability(("Jermane, Pride of the Circus",1),activated).
tap_cost(("Jermane, Pride of the Circus",1)).
targeted(("Jermane, Pride of the Circus",1)).
target(("Jermane, Pride of the Circus",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Jermane, Pride of the Circus",1),1,slot(1),put("+1/+1",2)).
printed("Jermane, Pride of the Circus",ability(("Jermane, Pride of the Circus",2))).
ability(("Jermane, Pride of the Circus",2),activated).
tap_cost(("Jermane, Pride of the Circus",2)).
targeted(("Jermane, Pride of the Circus",2)).
target(("Jermane, Pride of the Circus",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Jermane, Pride of the Circus",2),1,future,might(anything)).

card("Jerrard of the Closed Fist").
legal("Jerrard of the Closed Fist").
printed_size("Jerrard of the Closed Fist",6,5).
mana_value("Jerrard of the Closed Fist",6).
cost_symbol("Jerrard of the Closed Fist",1,r).
cost_symbol("Jerrard of the Closed Fist",2,g).
cost_symbol("Jerrard of the Closed Fist",3,g).
identity("Jerrard of the Closed Fist",r).
identity("Jerrard of the Closed Fist",g).
printed("Jerrard of the Closed Fist",supertype(legendary)).
printed("Jerrard of the Closed Fist",type(creature)).
printed("Jerrard of the Closed Fist",subtype(creature,"Human")).
printed("Jerrard of the Closed Fist",subtype(creature,"Knight")).
printed("Jerrard of the Closed Fist",color(r)).
printed("Jerrard of the Closed Fist",color(g)).

card("Jerren, Corrupted Bishop").
legal("Jerren, Corrupted Bishop").
printed_size("Jerren, Corrupted Bishop",2,3).
mana_value("Jerren, Corrupted Bishop",3).
cost_symbol("Jerren, Corrupted Bishop",1,b).
identity("Jerren, Corrupted Bishop",b).
printed("Jerren, Corrupted Bishop",supertype(legendary)).
printed("Jerren, Corrupted Bishop",type(creature)).
printed("Jerren, Corrupted Bishop",subtype(creature,"Human")).
printed("Jerren, Corrupted Bishop",subtype(creature,"Cleric")).
printed("Jerren, Corrupted Bishop",color(b)).
printed("Jerren, Corrupted Bishop",ability(("Jerren, Corrupted Bishop",1))).
ability(("Jerren, Corrupted Bishop",1),triggered).
may_trigger(("Jerren, Corrupted Bishop",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Jerren, Corrupted Bishop",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Jerren, Corrupted Bishop",1),1,players(you),lose_life(1)).
instruction(("Jerren, Corrupted Bishop",1),2,game,might(newcomers)).
printed("Jerren, Corrupted Bishop",ability(("Jerren, Corrupted Bishop",2))).
ability(("Jerren, Corrupted Bishop",2),activated).
targeted(("Jerren, Corrupted Bishop",2)).
lasting(("Jerren, Corrupted Bishop",2)).
continuous(("Jerren, Corrupted Bishop",2),1,filter(target,anything),always).
change(("Jerren, Corrupted Bishop",2),1,add(keyword("lifelink"))).
target(("Jerren, Corrupted Bishop",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Human")))).
instruction(("Jerren, Corrupted Bishop",2),1,slot(1),grant("lifelink")).
printed("Jerren, Corrupted Bishop",ability(("Jerren, Corrupted Bishop",3))).
ability(("Jerren, Corrupted Bishop",3),triggered).
may_trigger(("Jerren, Corrupted Bishop",3),turn_ends(you)).
triggers_if(("Jerren, Corrupted Bishop",3),both(at_least(stat(you,"life"),13),non(at_least(stat(you,"life"),14)))).
instruction(("Jerren, Corrupted Bishop",3),1,self,might(traits)).
instruction(("Jerren, Corrupted Bishop",3),1,self,might(size)).
instruction(("Jerren, Corrupted Bishop",3),1,self,might(presence)).
instruction(("Jerren, Corrupted Bishop",3),1,self,might(counters)).
face_of("Jerren, Corrupted Bishop","Jerren, Corrupted Bishop // Ormendahl, the Corrupter",1).

card("Jeska and Kamahl").
printed_size("Jeska and Kamahl",4,1).
mana_value("Jeska and Kamahl",4).
cost_symbol("Jeska and Kamahl",1,r).
identity("Jeska and Kamahl",r).
printed("Jeska and Kamahl",supertype(legendary)).
printed("Jeska and Kamahl",type(creature)).
printed("Jeska and Kamahl",subtype(creature,"Human")).
printed("Jeska and Kamahl",subtype(creature,"Barbarian")).
printed("Jeska and Kamahl",subtype(creature,"Warrior")).
printed("Jeska and Kamahl",color(r)).
printed("Jeska and Kamahl",keyword("haste")).
printed("Jeska and Kamahl",keyword("first strike")).
printed("Jeska and Kamahl",ability(("Jeska and Kamahl",1))).
ability(("Jeska and Kamahl",1),activated).
tap_cost(("Jeska and Kamahl",1)).
targeted(("Jeska and Kamahl",1)).
target(("Jeska and Kamahl",1),1,1,1,player(opponents)).
target(("Jeska and Kamahl",1),1,1,1,permanent(filter(battlefield(everyone),type(battle)))).
target(("Jeska and Kamahl",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Jeska and Kamahl",1),1,slot(1),damage(2)).

card("Jeska, Thrice Reborn").
legal("Jeska, Thrice Reborn").
mana_value("Jeska, Thrice Reborn",3).
cost_symbol("Jeska, Thrice Reborn",1,r).
identity("Jeska, Thrice Reborn",r).
printed("Jeska, Thrice Reborn",supertype(legendary)).
printed("Jeska, Thrice Reborn",type(planeswalker)).
printed("Jeska, Thrice Reborn",subtype(planeswalker,"Jeska")).
printed("Jeska, Thrice Reborn",color(r)).
printed("Jeska, Thrice Reborn",keyword("partner")).
printed("Jeska, Thrice Reborn",ability(("Jeska, Thrice Reborn",1))).
ability(("Jeska, Thrice Reborn",1),static).
on_entering(("Jeska, Thrice Reborn",1)).
instruction(("Jeska, Thrice Reborn",1),1,self,might(counters)).
printed("Jeska, Thrice Reborn",ability(("Jeska, Thrice Reborn",2))).
ability(("Jeska, Thrice Reborn",2),loyalty).
targeted(("Jeska, Thrice Reborn",2)).
target(("Jeska, Thrice Reborn",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jeska, Thrice Reborn",2),1,future,might(damage)).
instruction(("Jeska, Thrice Reborn",2),1,game,might(life)).
instruction(("Jeska, Thrice Reborn",2),1,future,might(shield)).
printed("Jeska, Thrice Reborn",ability(("Jeska, Thrice Reborn",3))).
ability(("Jeska, Thrice Reborn",3),loyalty).
targeted(("Jeska, Thrice Reborn",3)).
cost(("Jeska, Thrice Reborn",3),x).
cost(("Jeska, Thrice Reborn",3),remove("loyalty",x)).
target(("Jeska, Thrice Reborn",3),1,0,3,any).
instruction(("Jeska, Thrice Reborn",3),1,slot(1),damage(x)).
printed("Jeska, Thrice Reborn",ability(("Jeska, Thrice Reborn",4))).
ability(("Jeska, Thrice Reborn",4),static).
starts_with("Jeska, Thrice Reborn","loyalty",0).

card("Jeska, Warrior Adept").
legal("Jeska, Warrior Adept").
printed_size("Jeska, Warrior Adept",3,1).
mana_value("Jeska, Warrior Adept",4).
cost_symbol("Jeska, Warrior Adept",1,r).
cost_symbol("Jeska, Warrior Adept",2,r).
identity("Jeska, Warrior Adept",r).
printed("Jeska, Warrior Adept",supertype(legendary)).
printed("Jeska, Warrior Adept",type(creature)).
printed("Jeska, Warrior Adept",subtype(creature,"Human")).
printed("Jeska, Warrior Adept",subtype(creature,"Barbarian")).
printed("Jeska, Warrior Adept",subtype(creature,"Warrior")).
printed("Jeska, Warrior Adept",color(r)).
printed("Jeska, Warrior Adept",keyword("first strike")).
printed("Jeska, Warrior Adept",keyword("haste")).
printed("Jeska, Warrior Adept",ability(("Jeska, Warrior Adept",1))).
ability(("Jeska, Warrior Adept",1),activated).
tap_cost(("Jeska, Warrior Adept",1)).
targeted(("Jeska, Warrior Adept",1)).
target(("Jeska, Warrior Adept",1),1,1,1,any).
instruction(("Jeska, Warrior Adept",1),1,slot(1),damage(1)).

card("Jeskai Ascendancy").
legal("Jeskai Ascendancy").
mana_value("Jeskai Ascendancy",3).
cost_symbol("Jeskai Ascendancy",1,u).
cost_symbol("Jeskai Ascendancy",2,r).
cost_symbol("Jeskai Ascendancy",3,w).
identity("Jeskai Ascendancy",w).
identity("Jeskai Ascendancy",u).
identity("Jeskai Ascendancy",r).
printed("Jeskai Ascendancy",type(enchantment)).
printed("Jeskai Ascendancy",color(w)).
printed("Jeskai Ascendancy",color(u)).
printed("Jeskai Ascendancy",color(r)).
printed("Jeskai Ascendancy",ability(("Jeskai Ascendancy",1))).
ability(("Jeskai Ascendancy",1),triggered).
lasting(("Jeskai Ascendancy",1)).
continuous(("Jeskai Ascendancy",1),1,filter(battlefield(you),type(creature)),always).
change(("Jeskai Ascendancy",1),1,boost(1,1)).
triggers(("Jeskai Ascendancy",1),cast(you,filter(self,non(type(creature))))).
instruction(("Jeskai Ascendancy",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Jeskai Ascendancy",1),2,all,might(tapped)).
printed("Jeskai Ascendancy",ability(("Jeskai Ascendancy",2))).
ability(("Jeskai Ascendancy",2),triggered).
triggers(("Jeskai Ascendancy",2),cast(you,filter(self,non(type(creature))))).
instruction(("Jeskai Ascendancy",2),1,game,might(cards)).

card("Jeskai Baller").
printed_size("Jeskai Baller",2,3).
mana_value("Jeskai Baller",3).
cost_symbol("Jeskai Baller",1,w).
identity("Jeskai Baller",w).
printed("Jeskai Baller",type(creature)).
printed("Jeskai Baller",subtype(creature,"Human")).
printed("Jeskai Baller",subtype(creature,"Athlete")).
printed("Jeskai Baller",color(w)).
printed("Jeskai Baller",keyword("rebound")).
printed("Jeskai Baller",ability(("Jeskai Baller",1))).
ability(("Jeskai Baller",1),triggered).
triggers(("Jeskai Baller",1),cast_itself).
instruction(("Jeskai Baller",1),1,game,might(newcomers)).

card("Jeskai Banner").
legal("Jeskai Banner").
mana_value("Jeskai Banner",3).
identity("Jeskai Banner",w).
identity("Jeskai Banner",u).
identity("Jeskai Banner",r).
printed("Jeskai Banner",type(artifact)).
printed("Jeskai Banner",ability(("Jeskai Banner",1))).
ability(("Jeskai Banner",1),activated).
tap_cost(("Jeskai Banner",1)).
adds(("Jeskai Banner",1),mana(or(or(u,r),w),1)).
instruction(("Jeskai Banner",1),1,game,might(mana)).
printed("Jeskai Banner",ability(("Jeskai Banner",2))).
ability(("Jeskai Banner",2),activated).
tap_cost(("Jeskai Banner",2)).
cost(("Jeskai Banner",2),give(sacrifice,1,filter(self,anything))).
instruction(("Jeskai Banner",2),1,game,draw).

card("Jeskai Barricade").
legal("Jeskai Barricade").
printed_size("Jeskai Barricade",0,4).
mana_value("Jeskai Barricade",2).
cost_symbol("Jeskai Barricade",1,w).
identity("Jeskai Barricade",w).
printed("Jeskai Barricade",type(creature)).
printed("Jeskai Barricade",subtype(creature,"Wall")).
printed("Jeskai Barricade",color(w)).
printed("Jeskai Barricade",keyword("flash")).
printed("Jeskai Barricade",keyword("defender")).
printed("Jeskai Barricade",ability(("Jeskai Barricade",1))).
ability(("Jeskai Barricade",1),triggered).
targeted(("Jeskai Barricade",1)).
triggers(("Jeskai Barricade",1),enters(filter(self,anything))).
target(("Jeskai Barricade",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Jeskai Barricade",1),1,not_source).
instruction(("Jeskai Barricade",1),1,slot(1),might(presence)).
instruction(("Jeskai Barricade",1),1,game,might(cards)).

card("Jeskai Brushmaster").
legal("Jeskai Brushmaster").
printed_size("Jeskai Brushmaster",2,4).
mana_value("Jeskai Brushmaster",4).
cost_symbol("Jeskai Brushmaster",1,u).
cost_symbol("Jeskai Brushmaster",2,r).
cost_symbol("Jeskai Brushmaster",3,w).
identity("Jeskai Brushmaster",w).
identity("Jeskai Brushmaster",u).
identity("Jeskai Brushmaster",r).
printed("Jeskai Brushmaster",type(creature)).
printed("Jeskai Brushmaster",subtype(creature,"Orc")).
printed("Jeskai Brushmaster",subtype(creature,"Monk")).
printed("Jeskai Brushmaster",color(w)).
printed("Jeskai Brushmaster",color(u)).
printed("Jeskai Brushmaster",color(r)).
printed("Jeskai Brushmaster",keyword("double strike")).
printed("Jeskai Brushmaster",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Jeskai Charm").
legal("Jeskai Charm").
mana_value("Jeskai Charm",3).
cost_symbol("Jeskai Charm",1,u).
cost_symbol("Jeskai Charm",2,r).
cost_symbol("Jeskai Charm",3,w).
identity("Jeskai Charm",w).
identity("Jeskai Charm",u).
identity("Jeskai Charm",r).
printed("Jeskai Charm",type(instant)).
printed("Jeskai Charm",color(w)).
printed("Jeskai Charm",color(u)).
printed("Jeskai Charm",color(r)).
printed("Jeskai Charm",ability(("Jeskai Charm",1))).
ability(("Jeskai Charm",1),spell).
targeted(("Jeskai Charm",1)).
lasting(("Jeskai Charm",1)).
continuous(("Jeskai Charm",1),1,filter(battlefield(you),type(creature)),always).
change(("Jeskai Charm",1),1,boost(1,1)).
change(("Jeskai Charm",1),1,add(keyword("lifelink"))).
mode_target(("Jeskai Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Jeskai Charm",1),2,player(opponents)).
mode_target(("Jeskai Charm",1),2,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Jeskai Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Jeskai Charm",1),1,0,1,player(opponents)).
target(("Jeskai Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Jeskai Charm",1),1,modal).
instruction(("Jeskai Charm",1),1,slot(1),might(presence)).
instruction(("Jeskai Charm",1),1,game,might(cards)).
instruction(("Jeskai Charm",1),1,slot(1),might(damage)).
instruction(("Jeskai Charm",1),1,game,might(life)).
instruction(("Jeskai Charm",1),1,all,might(brief(size))).

card("Jeskai Devotee").
legal("Jeskai Devotee").
printed_size("Jeskai Devotee",2,2).
mana_value("Jeskai Devotee",2).
cost_symbol("Jeskai Devotee",1,r).
identity("Jeskai Devotee",w).
identity("Jeskai Devotee",u).
identity("Jeskai Devotee",r).
printed("Jeskai Devotee",type(creature)).
printed("Jeskai Devotee",subtype(creature,"Orc")).
printed("Jeskai Devotee",subtype(creature,"Monk")).
printed("Jeskai Devotee",color(r)).
printed("Jeskai Devotee",ability(("Jeskai Devotee",1))).
ability(("Jeskai Devotee",1),triggered).
lasting(("Jeskai Devotee",1)).
on_source(("Jeskai Devotee",1)).
continuous(("Jeskai Devotee",1),1,filter(target,anything),always).
change(("Jeskai Devotee",1),1,boost(1,1)).
may_trigger(("Jeskai Devotee",1),cast(you,filter(self,anything))).
instruction(("Jeskai Devotee",1),1,self,boost(1,1)).
printed("Jeskai Devotee",ability(("Jeskai Devotee",2))).
ability(("Jeskai Devotee",2),activated).
adds(("Jeskai Devotee",2),mana(or(or(u,r),w),1)).
restriction(("Jeskai Devotee",2),each_turn(1)).
instruction(("Jeskai Devotee",2),1,game,might(mana)).

card("Jeskai Elder").
legal("Jeskai Elder").
printed_size("Jeskai Elder",1,2).
mana_value("Jeskai Elder",2).
cost_symbol("Jeskai Elder",1,u).
identity("Jeskai Elder",u).
printed("Jeskai Elder",type(creature)).
printed("Jeskai Elder",subtype(creature,"Human")).
printed("Jeskai Elder",subtype(creature,"Monk")).
printed("Jeskai Elder",color(u)).
printed("Jeskai Elder",keyword("prowess")).
printed("Jeskai Elder",ability(("Jeskai Elder",1))).
ability(("Jeskai Elder",1),triggered).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Jeskai Infiltrator").
legal("Jeskai Infiltrator").
printed_size("Jeskai Infiltrator",2,3).
mana_value("Jeskai Infiltrator",3).
cost_symbol("Jeskai Infiltrator",1,u).
identity("Jeskai Infiltrator",u).
printed("Jeskai Infiltrator",type(creature)).
printed("Jeskai Infiltrator",subtype(creature,"Human")).
printed("Jeskai Infiltrator",subtype(creature,"Monk")).
printed("Jeskai Infiltrator",color(u)).
printed("Jeskai Infiltrator",ability(("Jeskai Infiltrator",1))).
ability(("Jeskai Infiltrator",1),static).
printed("Jeskai Infiltrator",ability(("Jeskai Infiltrator",2))).
ability(("Jeskai Infiltrator",2),triggered).

card("Jeskai Monument").
legal("Jeskai Monument").
mana_value("Jeskai Monument",2).
identity("Jeskai Monument",w).
identity("Jeskai Monument",u).
identity("Jeskai Monument",r).
printed("Jeskai Monument",type(artifact)).
printed("Jeskai Monument",ability(("Jeskai Monument",1))).
ability(("Jeskai Monument",1),triggered).
triggers(("Jeskai Monument",1),enters(filter(self,anything))).
instruction(("Jeskai Monument",1),1,game,might(cards)).
printed("Jeskai Monument",ability(("Jeskai Monument",2))).
ability(("Jeskai Monument",2),activated).
tap_cost(("Jeskai Monument",2)).
cost(("Jeskai Monument",2),give(sacrifice,1,filter(self,anything))).
instruction(("Jeskai Monument",2),1,game,might(newcomers)).

card("Jeskai Revelation").
legal("Jeskai Revelation").
mana_value("Jeskai Revelation",7).
cost_symbol("Jeskai Revelation",1,u).
cost_symbol("Jeskai Revelation",2,r).
cost_symbol("Jeskai Revelation",3,w).
identity("Jeskai Revelation",w).
identity("Jeskai Revelation",u).
identity("Jeskai Revelation",r).
printed("Jeskai Revelation",type(instant)).
printed("Jeskai Revelation",color(w)).
printed("Jeskai Revelation",color(u)).
printed("Jeskai Revelation",color(r)).
printed("Jeskai Revelation",ability(("Jeskai Revelation",1))).
ability(("Jeskai Revelation",1),spell).
targeted(("Jeskai Revelation",1)).
target(("Jeskai Revelation",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Jeskai Revelation",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Jeskai Revelation",1),2,1,1,any).
instruction(("Jeskai Revelation",1),1,slot(1),move(bounce)).
instruction(("Jeskai Revelation",1),2,slot(2),damage(4)).
instruction(("Jeskai Revelation",1),3,game,might(newcomers)).
instruction(("Jeskai Revelation",1),4,game,draw).
instruction(("Jeskai Revelation",1),5,players(you),gain_life(4)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Jeskai Runemark").
legal("Jeskai Runemark").
mana_value("Jeskai Runemark",3).
cost_symbol("Jeskai Runemark",1,u).
identity("Jeskai Runemark",u).
printed("Jeskai Runemark",type(enchantment)).
printed("Jeskai Runemark",subtype(enchantment,"Aura")).
printed("Jeskai Runemark",color(u)).
printed("Jeskai Runemark",keyword("enchant")).
printed("Jeskai Runemark",ability(("Jeskai Runemark",1))).
ability(("Jeskai Runemark",1),static).
enchants(("Jeskai Runemark",1)).
target(("Jeskai Runemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Jeskai Runemark",ability(("Jeskai Runemark",2))).
ability(("Jeskai Runemark",2),static).
continuous(("Jeskai Runemark",2),1,filter(attached,anything),always).
change(("Jeskai Runemark",2),1,boost(2,2)).
printed("Jeskai Runemark",ability(("Jeskai Runemark",3))).
ability(("Jeskai Runemark",3),static).
continuous(("Jeskai Runemark",3),1,filter(attached,anything),either(exists(filter(battlefield(you),color(r))),exists(filter(battlefield(you),color(w))))).
change(("Jeskai Runemark",3),1,add(keyword("flying"))).

card("Jeskai Sage").
legal("Jeskai Sage").
printed_size("Jeskai Sage",1,1).
mana_value("Jeskai Sage",2).
cost_symbol("Jeskai Sage",1,u).
identity("Jeskai Sage",u).
printed("Jeskai Sage",type(creature)).
printed("Jeskai Sage",subtype(creature,"Human")).
printed("Jeskai Sage",subtype(creature,"Monk")).
printed("Jeskai Sage",color(u)).
printed("Jeskai Sage",keyword("prowess")).
printed("Jeskai Sage",ability(("Jeskai Sage",1))).
ability(("Jeskai Sage",1),triggered).
triggers(("Jeskai Sage",1),dies(filter(self,anything))).
instruction(("Jeskai Sage",1),1,game,draw).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Jeskai Shrinekeeper").
legal("Jeskai Shrinekeeper").
printed_size("Jeskai Shrinekeeper",3,3).
mana_value("Jeskai Shrinekeeper",5).
cost_symbol("Jeskai Shrinekeeper",1,u).
cost_symbol("Jeskai Shrinekeeper",2,r).
cost_symbol("Jeskai Shrinekeeper",3,w).
identity("Jeskai Shrinekeeper",w).
identity("Jeskai Shrinekeeper",u).
identity("Jeskai Shrinekeeper",r).
printed("Jeskai Shrinekeeper",type(creature)).
printed("Jeskai Shrinekeeper",subtype(creature,"Dragon")).
printed("Jeskai Shrinekeeper",color(w)).
printed("Jeskai Shrinekeeper",color(u)).
printed("Jeskai Shrinekeeper",color(r)).
printed("Jeskai Shrinekeeper",keyword("flying")).
printed("Jeskai Shrinekeeper",keyword("haste")).
printed("Jeskai Shrinekeeper",ability(("Jeskai Shrinekeeper",1))).
ability(("Jeskai Shrinekeeper",1),triggered).

card("Jeskai Student").
legal("Jeskai Student").
printed_size("Jeskai Student",1,3).
mana_value("Jeskai Student",2).
cost_symbol("Jeskai Student",1,w).
identity("Jeskai Student",w).
printed("Jeskai Student",type(creature)).
printed("Jeskai Student",subtype(creature,"Human")).
printed("Jeskai Student",subtype(creature,"Monk")).
printed("Jeskai Student",color(w)).
printed("Jeskai Student",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Jeskai Windscout").
legal("Jeskai Windscout").
printed_size("Jeskai Windscout",2,1).
mana_value("Jeskai Windscout",3).
cost_symbol("Jeskai Windscout",1,u).
identity("Jeskai Windscout",u).
printed("Jeskai Windscout",type(creature)).
printed("Jeskai Windscout",subtype(creature,"Bird")).
printed("Jeskai Windscout",subtype(creature,"Scout")).
printed("Jeskai Windscout",color(u)).
printed("Jeskai Windscout",keyword("flying")).
printed("Jeskai Windscout",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Jeska's Will").
legal("Jeska's Will").
mana_value("Jeska's Will",3).
cost_symbol("Jeska's Will",1,r).
identity("Jeska's Will",r).
printed("Jeska's Will",type(sorcery)).
printed("Jeska's Will",color(r)).
printed("Jeska's Will",ability(("Jeska's Will",1))).
ability(("Jeska's Will",1),spell).
targeted(("Jeska's Will",1)).
moves_library(("Jeska's Will",1)).
unmodelled(("Jeska's Will",1),mana,filter(self,anything)).
target(("Jeska's Will",1),1,0,many,player(opponents)).
target_limit(("Jeska's Will",1),1,uncounted).
instruction(("Jeska's Will",1),1,game,might(mana)).
instruction(("Jeska's Will",1),1,game,might(cards)).

card("Jessica Jones, Private Eye").
printed_size("Jessica Jones, Private Eye",2,3).
mana_value("Jessica Jones, Private Eye",3).
cost_symbol("Jessica Jones, Private Eye",1,r).
identity("Jessica Jones, Private Eye",r).
printed("Jessica Jones, Private Eye",supertype(legendary)).
printed("Jessica Jones, Private Eye",type(creature)).
printed("Jessica Jones, Private Eye",subtype(creature,"Human")).
printed("Jessica Jones, Private Eye",subtype(creature,"Detective")).
printed("Jessica Jones, Private Eye",subtype(creature,"Hero")).
printed("Jessica Jones, Private Eye",color(r)).
printed("Jessica Jones, Private Eye",ability(("Jessica Jones, Private Eye",1))).
ability(("Jessica Jones, Private Eye",1),activated).
tap_cost(("Jessica Jones, Private Eye",1)).
cost(("Jessica Jones, Private Eye",1),put("stun",1)).
instruction(("Jessica Jones, Private Eye",1),1,game,might(cards)).

card("Jessie Zane, Fangbringer").
printed_size("Jessie Zane, Fangbringer",3,4).
mana_value("Jessie Zane, Fangbringer",3).
cost_symbol("Jessie Zane, Fangbringer",1,g).
cost_symbol("Jessie Zane, Fangbringer",2,g).
identity("Jessie Zane, Fangbringer",g).
printed("Jessie Zane, Fangbringer",supertype(legendary)).
printed("Jessie Zane, Fangbringer",type(creature)).
printed("Jessie Zane, Fangbringer",subtype(creature,"Human")).
printed("Jessie Zane, Fangbringer",subtype(creature,"Assassin")).
printed("Jessie Zane, Fangbringer",color(g)).
printed("Jessie Zane, Fangbringer",keyword("deathtouch")).
printed("Jessie Zane, Fangbringer",ability(("Jessie Zane, Fangbringer",1))).
ability(("Jessie Zane, Fangbringer",1),triggered).
lasting(("Jessie Zane, Fangbringer",1)).
unmodelled(("Jessie Zane, Fangbringer",1),nonmana_abilities,filter(target,anything)).
triggers(("Jessie Zane, Fangbringer",1),enters(filter(self,anything))).
triggers(("Jessie Zane, Fangbringer",1),cast(you,filter(self,subtype(creature,"Snake")))).
instruction(("Jessie Zane, Fangbringer",1),1,game,might(cards)).
instruction(("Jessie Zane, Fangbringer",1),1,all,might(traits)).

card("Jester's Cap").
legal("Jester's Cap").
mana_value("Jester's Cap",4).
printed("Jester's Cap",type(artifact)).
printed("Jester's Cap",ability(("Jester's Cap",1))).
ability(("Jester's Cap",1),activated).
tap_cost(("Jester's Cap",1)).
targeted(("Jester's Cap",1)).
cost(("Jester's Cap",1),give(sacrifice,1,filter(self,anything))).
target(("Jester's Cap",1),1,1,1,player(everyone)).
instruction(("Jester's Cap",1),1,slot(1),might(presence)).
instruction(("Jester's Cap",1),1,game,might(cards)).

card("Jester's Mask").
legal("Jester's Mask").
mana_value("Jester's Mask",5).
printed("Jester's Mask",type(artifact)).
printed("Jester's Mask",ability(("Jester's Mask",1))).
ability(("Jester's Mask",1),static).
on_entering(("Jester's Mask",1)).
instruction(("Jester's Mask",1),1,self,tap).
printed("Jester's Mask",ability(("Jester's Mask",2))).
ability(("Jester's Mask",2),activated).
tap_cost(("Jester's Mask",2)).
targeted(("Jester's Mask",2)).
cost(("Jester's Mask",2),give(sacrifice,1,filter(self,anything))).
target(("Jester's Mask",2),1,1,1,player(opponents)).
instruction(("Jester's Mask",2),1,slot(1),might(presence)).
instruction(("Jester's Mask",2),1,game,might(cards)).

card("Jester's Scepter").
legal("Jester's Scepter").
mana_value("Jester's Scepter",3).
printed("Jester's Scepter",type(artifact)).
printed("Jester's Scepter",ability(("Jester's Scepter",1))).
ability(("Jester's Scepter",1),triggered).
targeted(("Jester's Scepter",1)).
triggers(("Jester's Scepter",1),enters(filter(self,anything))).
target(("Jester's Scepter",1),1,1,1,player(everyone)).
instruction(("Jester's Scepter",1),1,slot(1),might(presence)).
instruction(("Jester's Scepter",1),1,game,might(cards)).
printed("Jester's Scepter",ability(("Jester's Scepter",2))).
ability(("Jester's Scepter",2),activated).
tap_cost(("Jester's Scepter",2)).
targeted(("Jester's Scepter",2)).
cost(("Jester's Scepter",2),unknown).
target(("Jester's Scepter",2),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Jester's Scepter",2),1,slot(1),might(stack)).
instruction(("Jester's Scepter",2),1,slot(1),might(traits)).

card("Jester's Sombrero").
mana_value("Jester's Sombrero",2).
printed("Jester's Sombrero",type(artifact)).
printed("Jester's Sombrero",ability(("Jester's Sombrero",1))).
ability(("Jester's Sombrero",1),activated).
tap_cost(("Jester's Sombrero",1)).
targeted(("Jester's Sombrero",1)).
cost(("Jester's Sombrero",1),give(sacrifice,1,filter(self,anything))).
target(("Jester's Sombrero",1),1,1,1,player(everyone)).

card("Jet Collector").
printed_size("Jet Collector",2,2).
mana_value("Jet Collector",2).
cost_symbol("Jet Collector",1,g).
identity("Jet Collector",b).
identity("Jet Collector",g).
printed("Jet Collector",type(creature)).
printed("Jet Collector",subtype(creature,"Merfolk")).
printed("Jet Collector",subtype(creature,"Scout")).
printed("Jet Collector",color(g)).
printed("Jet Collector",ability(("Jet Collector",1))).
ability(("Jet Collector",1),triggered).
may_trigger(("Jet Collector",1),turn_ends(you)).
triggers_if(("Jet Collector",1),at_least(count(filter(graveyard(you),anything)),4)).
instruction(("Jet Collector",1),1,game,might(cards)).
printed("Jet Collector",ability(("Jet Collector",2))).
ability(("Jet Collector",2),activated).
targeted(("Jet Collector",2)).
cost(("Jet Collector",2),x).
target(("Jet Collector",2),1,1,1,roughly(card(unknown))).
instruction(("Jet Collector",2),1,future,might(anything)).

card("Jet, Freedom Fighter").
printed_size("Jet, Freedom Fighter",3,1).
mana_value("Jet, Freedom Fighter",5).
cost_symbol("Jet, Freedom Fighter",1,r).
cost_symbol("Jet, Freedom Fighter",1,w).
cost_symbol("Jet, Freedom Fighter",2,r).
cost_symbol("Jet, Freedom Fighter",2,w).
cost_symbol("Jet, Freedom Fighter",3,r).
cost_symbol("Jet, Freedom Fighter",3,w).
identity("Jet, Freedom Fighter",w).
identity("Jet, Freedom Fighter",r).
printed("Jet, Freedom Fighter",supertype(legendary)).
printed("Jet, Freedom Fighter",type(creature)).
printed("Jet, Freedom Fighter",subtype(creature,"Human")).
printed("Jet, Freedom Fighter",subtype(creature,"Rebel")).
printed("Jet, Freedom Fighter",subtype(creature,"Ally")).
printed("Jet, Freedom Fighter",color(w)).
printed("Jet, Freedom Fighter",color(r)).
printed("Jet, Freedom Fighter",ability(("Jet, Freedom Fighter",1))).
ability(("Jet, Freedom Fighter",1),triggered).
targeted(("Jet, Freedom Fighter",1)).
triggers(("Jet, Freedom Fighter",1),enters(filter(self,anything))).
target(("Jet, Freedom Fighter",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Jet, Freedom Fighter",1),1,slot(1),might(damage)).
instruction(("Jet, Freedom Fighter",1),1,game,might(life)).
printed("Jet, Freedom Fighter",ability(("Jet, Freedom Fighter",2))).
ability(("Jet, Freedom Fighter",2),triggered).
targeted(("Jet, Freedom Fighter",2)).
triggers(("Jet, Freedom Fighter",2),dies(filter(self,anything))).
target(("Jet, Freedom Fighter",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jet, Freedom Fighter",2),1,slot(1),put("+1/+1",1)).

card("Jet Medallion").
legal("Jet Medallion").
mana_value("Jet Medallion",2).
printed("Jet Medallion",type(artifact)).
printed("Jet Medallion",ability(("Jet Medallion",1))).
ability(("Jet Medallion",1),static).

card("Jet, Rebel Leader").
printed_size("Jet, Rebel Leader",3,4).
mana_value("Jet, Rebel Leader",4).
cost_symbol("Jet, Rebel Leader",1,w).
identity("Jet, Rebel Leader",w).
printed("Jet, Rebel Leader",supertype(legendary)).
printed("Jet, Rebel Leader",type(creature)).
printed("Jet, Rebel Leader",subtype(creature,"Human")).
printed("Jet, Rebel Leader",subtype(creature,"Rebel")).
printed("Jet, Rebel Leader",subtype(creature,"Ally")).
printed("Jet, Rebel Leader",color(w)).
printed("Jet, Rebel Leader",ability(("Jet, Rebel Leader",1))).
ability(("Jet, Rebel Leader",1),triggered).

card("Jetfire, Air Guardian").
legal("Jetfire, Air Guardian").
printed_size("Jetfire, Air Guardian",3,4).
mana_value("Jetfire, Air Guardian",5).
costless("Jetfire, Air Guardian").
identity("Jetfire, Air Guardian",u).
printed("Jetfire, Air Guardian",supertype(legendary)).
printed("Jetfire, Air Guardian",type(artifact)).
printed("Jetfire, Air Guardian",subtype(artifact,"Vehicle")).
printed("Jetfire, Air Guardian",color(u)).
printed("Jetfire, Air Guardian",keyword("living metal")).
printed("Jetfire, Air Guardian",keyword("flying")).
printed("Jetfire, Air Guardian",ability(("Jetfire, Air Guardian",1))).
ability(("Jetfire, Air Guardian",1),static).
continuous(("Jetfire, Air Guardian",1),1,filter(self,anything),your_turn).
change(("Jetfire, Air Guardian",1),1,add(type(artifact))).
change(("Jetfire, Air Guardian",1),1,add(type(creature))).
printed("Jetfire, Air Guardian",ability(("Jetfire, Air Guardian",2))).
ability(("Jetfire, Air Guardian",2),activated).
instruction(("Jetfire, Air Guardian",2),1,self,might(counters)).
instruction(("Jetfire, Air Guardian",2),1,self,might(traits)).
instruction(("Jetfire, Air Guardian",2),1,self,might(size)).
instruction(("Jetfire, Air Guardian",2),1,self,might(presence)).
face_of("Jetfire, Air Guardian","Jetfire, Ingenious Scientist // Jetfire, Air Guardian",2).

card("Jetfire, Ingenious Scientist").
legal("Jetfire, Ingenious Scientist").
printed_size("Jetfire, Ingenious Scientist",3,4).
mana_value("Jetfire, Ingenious Scientist",5).
cost_symbol("Jetfire, Ingenious Scientist",1,u).
identity("Jetfire, Ingenious Scientist",u).
printed("Jetfire, Ingenious Scientist",supertype(legendary)).
printed("Jetfire, Ingenious Scientist",type(artifact)).
printed("Jetfire, Ingenious Scientist",type(creature)).
printed("Jetfire, Ingenious Scientist",subtype(creature,"Robot")).
printed("Jetfire, Ingenious Scientist",color(u)).
printed("Jetfire, Ingenious Scientist",keyword("more than meets the eye")).
printed("Jetfire, Ingenious Scientist",keyword("flying")).
printed("Jetfire, Ingenious Scientist",ability(("Jetfire, Ingenious Scientist",1))).
ability(("Jetfire, Ingenious Scientist",1),activated).
targeted(("Jetfire, Ingenious Scientist",1)).
adds(("Jetfire, Ingenious Scientist",1),mana(c,paid(up_to(total(counters("+1/+1"),filter(battlefield(you),type(artifact))))))).
spending(("Jetfire, Ingenious Scientist",1),not_to(cast(non(type(artifact))))).
cost(("Jetfire, Ingenious Scientist",1),unknown).
target(("Jetfire, Ingenious Scientist",1),1,1,1,player(everyone)).
instruction(("Jetfire, Ingenious Scientist",1),1,future,might(anything)).
receiver(("Jetfire, Ingenious Scientist",1),any_player).
face_of("Jetfire, Ingenious Scientist","Jetfire, Ingenious Scientist // Jetfire, Air Guardian",1).

card("Jetmir, Nexus of Revels").
legal("Jetmir, Nexus of Revels").
printed_size("Jetmir, Nexus of Revels",5,4).
mana_value("Jetmir, Nexus of Revels",4).
cost_symbol("Jetmir, Nexus of Revels",1,r).
cost_symbol("Jetmir, Nexus of Revels",2,g).
cost_symbol("Jetmir, Nexus of Revels",3,w).
identity("Jetmir, Nexus of Revels",w).
identity("Jetmir, Nexus of Revels",r).
identity("Jetmir, Nexus of Revels",g).
printed("Jetmir, Nexus of Revels",supertype(legendary)).
printed("Jetmir, Nexus of Revels",type(creature)).
printed("Jetmir, Nexus of Revels",subtype(creature,"Cat")).
printed("Jetmir, Nexus of Revels",subtype(creature,"Demon")).
printed("Jetmir, Nexus of Revels",color(w)).
printed("Jetmir, Nexus of Revels",color(r)).
printed("Jetmir, Nexus of Revels",color(g)).
printed("Jetmir, Nexus of Revels",ability(("Jetmir, Nexus of Revels",1))).
ability(("Jetmir, Nexus of Revels",1),static).
continuous(("Jetmir, Nexus of Revels",1),1,filter(battlefield(you),type(creature)),at_least(count(filter(battlefield(you),type(creature))),3)).
change(("Jetmir, Nexus of Revels",1),1,boost(1,0)).
change(("Jetmir, Nexus of Revels",1),1,add(keyword("vigilance"))).
printed("Jetmir, Nexus of Revels",ability(("Jetmir, Nexus of Revels",2))).
ability(("Jetmir, Nexus of Revels",2),static).
continuous(("Jetmir, Nexus of Revels",2),1,filter(battlefield(you),type(creature)),at_least(count(filter(battlefield(you),type(creature))),6)).
change(("Jetmir, Nexus of Revels",2),1,boost(1,0)).
change(("Jetmir, Nexus of Revels",2),1,add(keyword("trample"))).
printed("Jetmir, Nexus of Revels",ability(("Jetmir, Nexus of Revels",3))).
ability(("Jetmir, Nexus of Revels",3),static).
continuous(("Jetmir, Nexus of Revels",3),1,filter(battlefield(you),type(creature)),at_least(count(filter(battlefield(you),type(creature))),9)).
change(("Jetmir, Nexus of Revels",3),1,boost(1,0)).
change(("Jetmir, Nexus of Revels",3),1,add(keyword("double strike"))).

card("Jetmir's Fixer").
legal("Jetmir's Fixer").
printed_size("Jetmir's Fixer",2,2).
mana_value("Jetmir's Fixer",2).
cost_symbol("Jetmir's Fixer",1,r).
cost_symbol("Jetmir's Fixer",2,g).
identity("Jetmir's Fixer",r).
identity("Jetmir's Fixer",g).
printed("Jetmir's Fixer",type(creature)).
printed("Jetmir's Fixer",subtype(creature,"Cat")).
printed("Jetmir's Fixer",subtype(creature,"Warrior")).
printed("Jetmir's Fixer",color(r)).
printed("Jetmir's Fixer",color(g)).
printed("Jetmir's Fixer",ability(("Jetmir's Fixer",1))).
ability(("Jetmir's Fixer",1),activated).
lasting(("Jetmir's Fixer",1)).
on_source(("Jetmir's Fixer",1)).
continuous(("Jetmir's Fixer",1),1,filter(target,anything),always).
change(("Jetmir's Fixer",1),1,boost(1,1)).
instruction(("Jetmir's Fixer",1),1,self,might(brief(size))).
instruction(("Jetmir's Fixer",1),1,self,might(counters)).

card("Jetmir's Garden").
legal("Jetmir's Garden").
identity("Jetmir's Garden",w).
identity("Jetmir's Garden",r).
identity("Jetmir's Garden",g).
printed("Jetmir's Garden",type(land)).
printed("Jetmir's Garden",subtype(land,"Mountain")).
printed("Jetmir's Garden",subtype(land,"Forest")).
printed("Jetmir's Garden",subtype(land,"Plains")).
printed("Jetmir's Garden",keyword("cycling")).
printed("Jetmir's Garden",ability(("Jetmir's Garden",1))).
ability(("Jetmir's Garden",1),static).
on_entering(("Jetmir's Garden",1)).
instruction(("Jetmir's Garden",1),1,self,tap).
printed("Jetmir's Garden",ability(("Jetmir's Garden",2))).
ability(("Jetmir's Garden",2),activated).
cost(("Jetmir's Garden",2),give(discard,1,filter(self,anything))).
restriction(("Jetmir's Garden",2),elsewhere).

card("Jetpack Death Seltzer").
printed("Jetpack Death Seltzer",keyword("trample")).
printed("Jetpack Death Seltzer",ability(("Jetpack Death Seltzer",1))).
ability(("Jetpack Death Seltzer",1),activated).
instruction(("Jetpack Death Seltzer",1),1,self,might(traits)).
instruction(("Jetpack Death Seltzer",1),1,self,might(size)).
instruction(("Jetpack Death Seltzer",1),1,self,might(presence)).
instruction(("Jetpack Death Seltzer",1),1,self,might(counters)).
printed("Jetpack Death Seltzer",ability(("Jetpack Death Seltzer",2))).
ability(("Jetpack Death Seltzer",2),static).
unmodelled(("Jetpack Death Seltzer",2),size,filter(battlefield(everyone),anything)).
printed("Jetpack Death Seltzer",ability(("Jetpack Death Seltzer",3))).
ability(("Jetpack Death Seltzer",3),static).
unmodelled(("Jetpack Death Seltzer",3),size,filter(battlefield(everyone),anything)).

card("Jetpack Janitor").
printed_size("Jetpack Janitor",3,2).
mana_value("Jetpack Janitor",3).
cost_symbol("Jetpack Janitor",1,w).
identity("Jetpack Janitor",w).
printed("Jetpack Janitor",type(creature)).
printed("Jetpack Janitor",subtype(creature,"Human")).
printed("Jetpack Janitor",subtype(creature,"Employee")).
printed("Jetpack Janitor",color(w)).
printed("Jetpack Janitor",ability(("Jetpack Janitor",1))).
ability(("Jetpack Janitor",1),static).
unmodelled(("Jetpack Janitor",1),keyword("first strike"),filter(self,anything)).

card("Jet's Brainwashing").
mana_value("Jet's Brainwashing",1).
cost_symbol("Jet's Brainwashing",1,r).
identity("Jet's Brainwashing",r).
printed("Jet's Brainwashing",type(sorcery)).
printed("Jet's Brainwashing",color(r)).
printed("Jet's Brainwashing",keyword("kicker")).
printed("Jet's Brainwashing",ability(("Jet's Brainwashing",1))).
ability(("Jet's Brainwashing",1),spell).
targeted(("Jet's Brainwashing",1)).
lasting(("Jet's Brainwashing",1)).
continuous(("Jet's Brainwashing",1),1,filter(target,anything),always).
change(("Jet's Brainwashing",1),1,take_control).
change(("Jet's Brainwashing",1),1,add(keyword("haste"))).
target(("Jet's Brainwashing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jet's Brainwashing",1),1,slot(1),might(tapped)).
instruction(("Jet's Brainwashing",1),1,slot(1),might(brief(traits))).
instruction(("Jet's Brainwashing",1),1,slot(1),might(control)).
instruction(("Jet's Brainwashing",1),2,game,might(newcomers)).
guard(("Jet's Brainwashing",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Jetsam").
legal("Jetsam").
mana_value("Jetsam",6).
cost_symbol("Jetsam",1,u).
cost_symbol("Jetsam",1,b).
cost_symbol("Jetsam",2,u).
cost_symbol("Jetsam",2,b).
identity("Jetsam",u).
identity("Jetsam",b).
identity("Jetsam",g).
printed("Jetsam",type(sorcery)).
printed("Jetsam",color(u)).
printed("Jetsam",color(b)).
printed("Jetsam",ability(("Jetsam",1))).
ability(("Jetsam",1),spell).
instruction(("Jetsam",1),1,future,might(anything)).
face_of("Jetsam","Flotsam // Jetsam",2).

card("Jetting Glasskite").
legal("Jetting Glasskite").
printed_size("Jetting Glasskite",4,4).
mana_value("Jetting Glasskite",6).
cost_symbol("Jetting Glasskite",1,u).
cost_symbol("Jetting Glasskite",2,u).
identity("Jetting Glasskite",u).
printed("Jetting Glasskite",type(creature)).
printed("Jetting Glasskite",subtype(creature,"Spirit")).
printed("Jetting Glasskite",color(u)).
printed("Jetting Glasskite",keyword("flying")).
printed("Jetting Glasskite",ability(("Jetting Glasskite",1))).
ability(("Jetting Glasskite",1),triggered).
may_trigger(("Jetting Glasskite",1),targeted(filter(self,anything),everyone)).
instruction(("Jetting Glasskite",1),1,all,might(stack)).

card("Jewel-Eyed Cobra").
legal("Jewel-Eyed Cobra").
printed_size("Jewel-Eyed Cobra",3,1).
mana_value("Jewel-Eyed Cobra",3).
cost_symbol("Jewel-Eyed Cobra",1,g).
identity("Jewel-Eyed Cobra",g).
printed("Jewel-Eyed Cobra",type(creature)).
printed("Jewel-Eyed Cobra",subtype(creature,"Snake")).
printed("Jewel-Eyed Cobra",color(g)).
printed("Jewel-Eyed Cobra",keyword("deathtouch")).
printed("Jewel-Eyed Cobra",ability(("Jewel-Eyed Cobra",1))).
ability(("Jewel-Eyed Cobra",1),triggered).
triggers(("Jewel-Eyed Cobra",1),dies(filter(self,anything))).
instruction(("Jewel-Eyed Cobra",1),1,game,might(newcomers)).

card("Jewel Mine Overseer").
printed_size("Jewel Mine Overseer",3,3).
mana_value("Jewel Mine Overseer",3).
cost_symbol("Jewel Mine Overseer",1,r).
cost_symbol("Jewel Mine Overseer",2,w).
identity("Jewel Mine Overseer",w).
identity("Jewel Mine Overseer",r).
printed("Jewel Mine Overseer",type(creature)).
printed("Jewel Mine Overseer",subtype(creature,"Human")).
printed("Jewel Mine Overseer",subtype(creature,"Noble")).
printed("Jewel Mine Overseer",color(w)).
printed("Jewel Mine Overseer",color(r)).
printed("Jewel Mine Overseer",ability(("Jewel Mine Overseer",1))).
ability(("Jewel Mine Overseer",1),triggered).
lasting(("Jewel Mine Overseer",1)).
unmodelled(("Jewel Mine Overseer",1),nonmana_abilities,filter(target,anything)).
triggers(("Jewel Mine Overseer",1),enters(filter(self,anything))).
instruction(("Jewel Mine Overseer",1),1,game,might(cards)).
instruction(("Jewel Mine Overseer",1),1,self,might(traits)).
instruction(("Jewel Mine Overseer",1),1,all,might(traits)).
printed("Jewel Mine Overseer",ability(("Jewel Mine Overseer",2))).
ability(("Jewel Mine Overseer",2),triggered).
may_trigger(("Jewel Mine Overseer",2),turn_begins(you)).
instruction(("Jewel Mine Overseer",2),1,game,might(cards)).

card("Jewel Thief").
legal("Jewel Thief").
printed_size("Jewel Thief",3,3).
mana_value("Jewel Thief",3).
cost_symbol("Jewel Thief",1,g).
identity("Jewel Thief",g).
printed("Jewel Thief",type(creature)).
printed("Jewel Thief",subtype(creature,"Cat")).
printed("Jewel Thief",subtype(creature,"Rogue")).
printed("Jewel Thief",color(g)).
printed("Jewel Thief",keyword("vigilance")).
printed("Jewel Thief",keyword("trample")).
printed("Jewel Thief",ability(("Jewel Thief",1))).
ability(("Jewel Thief",1),triggered).
triggers(("Jewel Thief",1),enters(filter(self,anything))).
instruction(("Jewel Thief",1),1,game,might(newcomers)).

card("Jeweled Amulet").
legal("Jeweled Amulet").
printed("Jeweled Amulet",type(artifact)).
printed("Jeweled Amulet",ability(("Jeweled Amulet",1))).
ability(("Jeweled Amulet",1),activated).
tap_cost(("Jeweled Amulet",1)).
restriction(("Jeweled Amulet",1),only_if(non(at_least(total(counters("charge"),filter(self,anything)),1)))).
instruction(("Jeweled Amulet",1),1,self,put("charge",1)).
printed("Jeweled Amulet",ability(("Jeweled Amulet",2))).
ability(("Jeweled Amulet",2),activated).
tap_cost(("Jeweled Amulet",2)).
cost(("Jeweled Amulet",2),remove("charge",1)).
instruction(("Jeweled Amulet",2),1,game,might(mana)).
choice("Jeweled Amulet",color,mana_types).
adds(("Jeweled Amulet",2),mana(chosen(color),1)).

card("Jeweled Bird").
legal("Jeweled Bird").
mana_value("Jeweled Bird",1).
printed("Jeweled Bird",type(artifact)).
printed("Jeweled Bird",ability(("Jeweled Bird",1))).
ability(("Jeweled Bird",1),static).
printed("Jeweled Bird",ability(("Jeweled Bird",2))).
ability(("Jeweled Bird",2),activated).
tap_cost(("Jeweled Bird",2)).
instruction(("Jeweled Bird",2),1,future,might(anything)).

card("Jeweled Lotus").
legal("Jeweled Lotus").
printed("Jeweled Lotus",type(artifact)).
printed("Jeweled Lotus",ability(("Jeweled Lotus",1))).
ability(("Jeweled Lotus",1),activated).
tap_cost(("Jeweled Lotus",1)).
adds(("Jeweled Lotus",1),mana(any_color,3)).
sacrifices_source(("Jeweled Lotus",1)).
spending(("Jeweled Lotus",1),only_to(other)).
cost(("Jeweled Lotus",1),give(sacrifice,1,filter(self,anything))).
instruction(("Jeweled Lotus",1),1,game,might(mana)).

card("Jeweled Spirit").
legal("Jeweled Spirit").
printed_size("Jeweled Spirit",3,3).
mana_value("Jeweled Spirit",5).
cost_symbol("Jeweled Spirit",1,w).
cost_symbol("Jeweled Spirit",2,w).
identity("Jeweled Spirit",w).
printed("Jeweled Spirit",type(creature)).
printed("Jeweled Spirit",subtype(creature,"Spirit")).
printed("Jeweled Spirit",color(w)).
printed("Jeweled Spirit",keyword("flying")).
printed("Jeweled Spirit",ability(("Jeweled Spirit",1))).
ability(("Jeweled Spirit",1),activated).
lasting(("Jeweled Spirit",1)).
on_source(("Jeweled Spirit",1)).
continuous(("Jeweled Spirit",1),1,filter(target,anything),always).
change(("Jeweled Spirit",1),1,add(keyword("protection from artifacts or"))).
change(("Jeweled Spirit",1),1,add(keyword("protection from the color of your choice"))).
cost(("Jeweled Spirit",1),give(sacrifice,2,filter(battlefield(everyone),type(land)))).
instruction(("Jeweled Spirit",1),1,self,might(brief(traits))).
shield(keyword("protection from artifacts or"),protection,filter(self,either(type(artifact),anything))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Jeweled Torque").
legal("Jeweled Torque").
mana_value("Jeweled Torque",2).
printed("Jeweled Torque",type(artifact)).
choice("Jeweled Torque",color,colors).
printed("Jeweled Torque",ability(("Jeweled Torque",1))).
ability(("Jeweled Torque",1),static).
printed("Jeweled Torque",ability(("Jeweled Torque",2))).
ability(("Jeweled Torque",2),triggered).
may_trigger(("Jeweled Torque",2),cast(everyone,filter(self,anything))).
instruction(("Jeweled Torque",2),1,game,might(life)).

card("Jhessian Balmgiver").
legal("Jhessian Balmgiver").
printed_size("Jhessian Balmgiver",1,1).
mana_value("Jhessian Balmgiver",3).
cost_symbol("Jhessian Balmgiver",1,w).
cost_symbol("Jhessian Balmgiver",2,u).
identity("Jhessian Balmgiver",w).
identity("Jhessian Balmgiver",u).
printed("Jhessian Balmgiver",type(creature)).
printed("Jhessian Balmgiver",subtype(creature,"Human")).
printed("Jhessian Balmgiver",subtype(creature,"Cleric")).
printed("Jhessian Balmgiver",color(w)).
printed("Jhessian Balmgiver",color(u)).
printed("Jhessian Balmgiver",ability(("Jhessian Balmgiver",1))).
ability(("Jhessian Balmgiver",1),activated).
tap_cost(("Jhessian Balmgiver",1)).
targeted(("Jhessian Balmgiver",1)).
target(("Jhessian Balmgiver",1),1,1,1,any).
instruction(("Jhessian Balmgiver",1),1,future,might(shield)).
printed("Jhessian Balmgiver",ability(("Jhessian Balmgiver",2))).
ability(("Jhessian Balmgiver",2),activated).
tap_cost(("Jhessian Balmgiver",2)).
targeted(("Jhessian Balmgiver",2)).
target(("Jhessian Balmgiver",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Jhessian Infiltrator").
legal("Jhessian Infiltrator").
printed_size("Jhessian Infiltrator",2,2).
mana_value("Jhessian Infiltrator",2).
cost_symbol("Jhessian Infiltrator",1,g).
cost_symbol("Jhessian Infiltrator",2,u).
identity("Jhessian Infiltrator",u).
identity("Jhessian Infiltrator",g).
printed("Jhessian Infiltrator",type(creature)).
printed("Jhessian Infiltrator",subtype(creature,"Human")).
printed("Jhessian Infiltrator",subtype(creature,"Rogue")).
printed("Jhessian Infiltrator",color(u)).
printed("Jhessian Infiltrator",color(g)).
printed("Jhessian Infiltrator",ability(("Jhessian Infiltrator",1))).
ability(("Jhessian Infiltrator",1),static).

card("Jhessian Lookout").
legal("Jhessian Lookout").
printed_size("Jhessian Lookout",2,1).
mana_value("Jhessian Lookout",2).
cost_symbol("Jhessian Lookout",1,u).
identity("Jhessian Lookout",u).
printed("Jhessian Lookout",type(creature)).
printed("Jhessian Lookout",subtype(creature,"Human")).
printed("Jhessian Lookout",subtype(creature,"Scout")).
printed("Jhessian Lookout",color(u)).

card("Jhessian Thief").
legal("Jhessian Thief").
printed_size("Jhessian Thief",1,3).
mana_value("Jhessian Thief",3).
cost_symbol("Jhessian Thief",1,u).
identity("Jhessian Thief",u).
printed("Jhessian Thief",type(creature)).
printed("Jhessian Thief",subtype(creature,"Human")).
printed("Jhessian Thief",subtype(creature,"Rogue")).
printed("Jhessian Thief",color(u)).
printed("Jhessian Thief",keyword("prowess")).
printed("Jhessian Thief",ability(("Jhessian Thief",1))).
ability(("Jhessian Thief",1),triggered).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Jhessian Zombies").
legal("Jhessian Zombies").
printed_size("Jhessian Zombies",2,4).
mana_value("Jhessian Zombies",6).
cost_symbol("Jhessian Zombies",1,u).
cost_symbol("Jhessian Zombies",2,b).
identity("Jhessian Zombies",u).
identity("Jhessian Zombies",b).
printed("Jhessian Zombies",type(creature)).
printed("Jhessian Zombies",subtype(creature,"Zombie")).
printed("Jhessian Zombies",color(u)).
printed("Jhessian Zombies",color(b)).
printed("Jhessian Zombies",keyword("fear")).
printed("Jhessian Zombies",keyword("islandcycling")).
printed("Jhessian Zombies",keyword("swampcycling")).
printed("Jhessian Zombies",ability(("Jhessian Zombies",1))).
ability(("Jhessian Zombies",1),activated).
cost(("Jhessian Zombies",1),give(discard,1,filter(self,anything))).
restriction(("Jhessian Zombies",1),elsewhere).
printed("Jhessian Zombies",ability(("Jhessian Zombies",2))).
ability(("Jhessian Zombies",2),activated).
cost(("Jhessian Zombies",2),give(discard,1,filter(self,anything))).
restriction(("Jhessian Zombies",2),elsewhere).

card("Jhoira, Ageless Innovator").
legal("Jhoira, Ageless Innovator").
printed_size("Jhoira, Ageless Innovator",2,3).
mana_value("Jhoira, Ageless Innovator",2).
cost_symbol("Jhoira, Ageless Innovator",1,u).
cost_symbol("Jhoira, Ageless Innovator",2,r).
identity("Jhoira, Ageless Innovator",u).
identity("Jhoira, Ageless Innovator",r).
printed("Jhoira, Ageless Innovator",supertype(legendary)).
printed("Jhoira, Ageless Innovator",type(creature)).
printed("Jhoira, Ageless Innovator",subtype(creature,"Human")).
printed("Jhoira, Ageless Innovator",subtype(creature,"Artificer")).
printed("Jhoira, Ageless Innovator",color(u)).
printed("Jhoira, Ageless Innovator",color(r)).
printed("Jhoira, Ageless Innovator",ability(("Jhoira, Ageless Innovator",1))).
ability(("Jhoira, Ageless Innovator",1),activated).
tap_cost(("Jhoira, Ageless Innovator",1)).
instruction(("Jhoira, Ageless Innovator",1),1,future,might(anything)).

card("Jhoira of the Ghitu").
legal("Jhoira of the Ghitu").
printed_size("Jhoira of the Ghitu",2,2).
mana_value("Jhoira of the Ghitu",3).
cost_symbol("Jhoira of the Ghitu",1,u).
cost_symbol("Jhoira of the Ghitu",2,r).
identity("Jhoira of the Ghitu",u).
identity("Jhoira of the Ghitu",r).
printed("Jhoira of the Ghitu",supertype(legendary)).
printed("Jhoira of the Ghitu",type(creature)).
printed("Jhoira of the Ghitu",subtype(creature,"Human")).
printed("Jhoira of the Ghitu",subtype(creature,"Wizard")).
printed("Jhoira of the Ghitu",color(u)).
printed("Jhoira of the Ghitu",color(r)).
printed("Jhoira of the Ghitu",ability(("Jhoira of the Ghitu",1))).
ability(("Jhoira of the Ghitu",1),activated).
lasting(("Jhoira of the Ghitu",1)).
continuous(("Jhoira of the Ghitu",1),1,filter(target,anything),always).
change(("Jhoira of the Ghitu",1),1,add(keyword("suspend"))).
cost(("Jhoira of the Ghitu",1),give(exile,1,filter(hand(you),non(type(land))))).
instruction(("Jhoira of the Ghitu",1),1,self,might(traits)).

card("Jhoira of the Ghitu Avatar").
printed("Jhoira of the Ghitu Avatar",type(vanguard)).
printed("Jhoira of the Ghitu Avatar",ability(("Jhoira of the Ghitu Avatar",1))).
ability(("Jhoira of the Ghitu Avatar",1),activated).
cost(("Jhoira of the Ghitu Avatar",1),give(discard,1,filter(hand(you),anything))).
instruction(("Jhoira of the Ghitu Avatar",1),1,future,might(anything)).
printed("Jhoira of the Ghitu Avatar",ability(("Jhoira of the Ghitu Avatar",2))).
ability(("Jhoira of the Ghitu Avatar",2),activated).
cost(("Jhoira of the Ghitu Avatar",2),give(discard,1,filter(hand(you),anything))).
instruction(("Jhoira of the Ghitu Avatar",2),1,future,might(anything)).

card("Jhoira, Weatherlight Captain").
legal("Jhoira, Weatherlight Captain").
printed_size("Jhoira, Weatherlight Captain",3,3).
mana_value("Jhoira, Weatherlight Captain",4).
cost_symbol("Jhoira, Weatherlight Captain",1,u).
cost_symbol("Jhoira, Weatherlight Captain",2,r).
identity("Jhoira, Weatherlight Captain",u).
identity("Jhoira, Weatherlight Captain",r).
printed("Jhoira, Weatherlight Captain",supertype(legendary)).
printed("Jhoira, Weatherlight Captain",type(creature)).
printed("Jhoira, Weatherlight Captain",subtype(creature,"Human")).
printed("Jhoira, Weatherlight Captain",subtype(creature,"Artificer")).
printed("Jhoira, Weatherlight Captain",color(u)).
printed("Jhoira, Weatherlight Captain",color(r)).
printed("Jhoira, Weatherlight Captain",ability(("Jhoira, Weatherlight Captain",1))).
ability(("Jhoira, Weatherlight Captain",1),triggered).
triggers(("Jhoira, Weatherlight Captain",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Jhoira, Weatherlight Captain",1),1,game,draw).

card("Jhoira's Familiar").
legal("Jhoira's Familiar").
printed_size("Jhoira's Familiar",2,2).
mana_value("Jhoira's Familiar",4).
printed("Jhoira's Familiar",type(artifact)).
printed("Jhoira's Familiar",type(creature)).
printed("Jhoira's Familiar",subtype(creature,"Bird")).
printed("Jhoira's Familiar",keyword("flying")).
printed("Jhoira's Familiar",ability(("Jhoira's Familiar",1))).
ability(("Jhoira's Familiar",1),static).

card("Jhoira's Timebug").
legal("Jhoira's Timebug").
printed_size("Jhoira's Timebug",1,2).
mana_value("Jhoira's Timebug",2).
printed("Jhoira's Timebug",type(artifact)).
printed("Jhoira's Timebug",type(creature)).
printed("Jhoira's Timebug",subtype(creature,"Insect")).
printed("Jhoira's Timebug",ability(("Jhoira's Timebug",1))).
ability(("Jhoira's Timebug",1),activated).
tap_cost(("Jhoira's Timebug",1)).
targeted(("Jhoira's Timebug",1)).
target(("Jhoira's Timebug",1),1,1,1,roughly(card(unknown))).
instruction(("Jhoira's Timebug",1),1,slot(1),might(counters)).
instruction(("Jhoira's Timebug",1),1,slot(1),might(presence)).

card("Jhoira's Toolbox").
legal("Jhoira's Toolbox").
printed_size("Jhoira's Toolbox",1,1).
mana_value("Jhoira's Toolbox",2).
printed("Jhoira's Toolbox",type(artifact)).
printed("Jhoira's Toolbox",type(creature)).
printed("Jhoira's Toolbox",subtype(creature,"Insect")).
printed("Jhoira's Toolbox",ability(("Jhoira's Toolbox",1))).
ability(("Jhoira's Toolbox",1),activated).
targeted(("Jhoira's Toolbox",1)).
target(("Jhoira's Toolbox",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Jhoira's Toolbox",1),1,slot(1),might(shield)).

card("Jhovall Queen").
legal("Jhovall Queen").
printed_size("Jhovall Queen",4,7).
mana_value("Jhovall Queen",6).
cost_symbol("Jhovall Queen",1,w).
cost_symbol("Jhovall Queen",2,w).
identity("Jhovall Queen",w).
printed("Jhovall Queen",type(creature)).
printed("Jhovall Queen",subtype(creature,"Cat")).
printed("Jhovall Queen",subtype(creature,"Rebel")).
printed("Jhovall Queen",color(w)).
printed("Jhovall Queen",keyword("vigilance")).

card("Jhovall Rider").
legal("Jhovall Rider").
printed_size("Jhovall Rider",3,3).
mana_value("Jhovall Rider",5).
cost_symbol("Jhovall Rider",1,w).
identity("Jhovall Rider",w).
printed("Jhovall Rider",type(creature)).
printed("Jhovall Rider",subtype(creature,"Human")).
printed("Jhovall Rider",subtype(creature,"Rebel")).
printed("Jhovall Rider",color(w)).
printed("Jhovall Rider",keyword("trample")).

