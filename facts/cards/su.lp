% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Su-Chi").
legal("Su-Chi").
printed_size("Su-Chi",4,4).
mana_value("Su-Chi",4).
printed("Su-Chi",type(artifact)).
printed("Su-Chi",type(creature)).
printed("Su-Chi",subtype(creature,"Construct")).
printed("Su-Chi",ability(("Su-Chi",1))).
ability(("Su-Chi",1),triggered).
adds(("Su-Chi",1),mana(c,4)).
triggers(("Su-Chi",1),dies(filter(self,anything))).
instruction(("Su-Chi",1),1,game,might(mana)).

card("Su-Chi Cave Guard").
legal("Su-Chi Cave Guard").
printed_size("Su-Chi Cave Guard",8,8).
mana_value("Su-Chi Cave Guard",8).
printed("Su-Chi Cave Guard",type(artifact)).
printed("Su-Chi Cave Guard",type(creature)).
printed("Su-Chi Cave Guard",subtype(creature,"Construct")).
printed("Su-Chi Cave Guard",keyword("vigilance")).
printed("Su-Chi Cave Guard",keyword("ward")).
printed("Su-Chi Cave Guard",ability(("Su-Chi Cave Guard",1))).
ability(("Su-Chi Cave Guard",1),triggered).
adds(("Su-Chi Cave Guard",1),mana(c,8)).
triggers(("Su-Chi Cave Guard",1),dies(filter(self,anything))).
instruction(("Su-Chi Cave Guard",1),1,game,might(mana)).
instruction(("Su-Chi Cave Guard",1),1,self,might(brief(traits))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Subcontract").
mana_value("Subcontract",1).
cost_symbol("Subcontract",1,b).
identity("Subcontract",b).
printed("Subcontract",type(sorcery)).
printed("Subcontract",color(b)).
printed("Subcontract",ability(("Subcontract",1))).
ability(("Subcontract",1),spell).
targeted(("Subcontract",1)).
target(("Subcontract",1),1,1,1,player(opponents)).
instruction(("Subcontract",1),1,game,might(cards)).

card("Subdue").
legal("Subdue").
mana_value("Subdue",1).
cost_symbol("Subdue",1,g).
identity("Subdue",g).
printed("Subdue",type(instant)).
printed("Subdue",color(g)).
printed("Subdue",ability(("Subdue",1))).
ability(("Subdue",1),spell).
targeted(("Subdue",1)).
lasting(("Subdue",1)).
unmodelled(("Subdue",1),size,filter(target,anything)).
target(("Subdue",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Subdue",1),1,future,might(shield)).
instruction(("Subdue",1),1,slot(1),might(brief(size))).

card("Subgoyf").
printed_size("Subgoyf",0,1).
mana_value("Subgoyf",2).
cost_symbol("Subgoyf",1,u).
identity("Subgoyf",u).
printed("Subgoyf",type(artifact)).
printed("Subgoyf",type(creature)).
printed("Subgoyf",subtype(creature,"Lhurgoyf")).
printed("Subgoyf",color(u)).
printed("Subgoyf",ability(("Subgoyf",1))).
ability(("Subgoyf",1),static).
unmodelled(("Subgoyf",1),size,filter(self,anything)).
frail("Subgoyf").

card("Subira, Tulzidi Caravanner").
legal("Subira, Tulzidi Caravanner").
printed_size("Subira, Tulzidi Caravanner",2,3).
mana_value("Subira, Tulzidi Caravanner",3).
cost_symbol("Subira, Tulzidi Caravanner",1,r).
identity("Subira, Tulzidi Caravanner",r).
printed("Subira, Tulzidi Caravanner",supertype(legendary)).
printed("Subira, Tulzidi Caravanner",type(creature)).
printed("Subira, Tulzidi Caravanner",subtype(creature,"Human")).
printed("Subira, Tulzidi Caravanner",subtype(creature,"Shaman")).
printed("Subira, Tulzidi Caravanner",color(r)).
printed("Subira, Tulzidi Caravanner",keyword("haste")).
printed("Subira, Tulzidi Caravanner",ability(("Subira, Tulzidi Caravanner",1))).
ability(("Subira, Tulzidi Caravanner",1),activated).
targeted(("Subira, Tulzidi Caravanner",1)).
target(("Subira, Tulzidi Caravanner",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
target_limit(("Subira, Tulzidi Caravanner",1),1,not_source).
printed("Subira, Tulzidi Caravanner",ability(("Subira, Tulzidi Caravanner",2))).
ability(("Subira, Tulzidi Caravanner",2),activated).
tap_cost(("Subira, Tulzidi Caravanner",2)).
cost(("Subira, Tulzidi Caravanner",2),discard_hand).
instruction(("Subira, Tulzidi Caravanner",2),1,future,might(damage)).
instruction(("Subira, Tulzidi Caravanner",2),1,game,might(life)).
instruction(("Subira, Tulzidi Caravanner",2),1,game,might(cards)).

card("Subjugate the Hobbits").
legal("Subjugate the Hobbits").
mana_value("Subjugate the Hobbits",7).
cost_symbol("Subjugate the Hobbits",1,u).
cost_symbol("Subjugate the Hobbits",2,u).
identity("Subjugate the Hobbits",u).
printed("Subjugate the Hobbits",type(sorcery)).
printed("Subjugate the Hobbits",color(u)).
printed("Subjugate the Hobbits",ability(("Subjugate the Hobbits",1))).
ability(("Subjugate the Hobbits",1),spell).
lasting(("Subjugate the Hobbits",1)).
unmodelled(("Subjugate the Hobbits",1),control,filter(battlefield(everyone),anything)).
instruction(("Subjugate the Hobbits",1),1,all,might(control)).

card("Subjugator Angel").
legal("Subjugator Angel").
printed_size("Subjugator Angel",4,3).
mana_value("Subjugator Angel",6).
cost_symbol("Subjugator Angel",1,w).
cost_symbol("Subjugator Angel",2,w).
identity("Subjugator Angel",w).
printed("Subjugator Angel",type(creature)).
printed("Subjugator Angel",subtype(creature,"Angel")).
printed("Subjugator Angel",color(w)).
printed("Subjugator Angel",keyword("flying")).
printed("Subjugator Angel",ability(("Subjugator Angel",1))).
ability(("Subjugator Angel",1),triggered).
triggers(("Subjugator Angel",1),enters(filter(self,anything))).
instruction(("Subjugator Angel",1),1,each(filter(battlefield(opponents),type(creature))),tap).

card("Sublime Archangel").
legal("Sublime Archangel").
printed_size("Sublime Archangel",4,3).
mana_value("Sublime Archangel",4).
cost_symbol("Sublime Archangel",1,w).
cost_symbol("Sublime Archangel",2,w).
identity("Sublime Archangel",w).
printed("Sublime Archangel",type(creature)).
printed("Sublime Archangel",subtype(creature,"Angel")).
printed("Sublime Archangel",color(w)).
printed("Sublime Archangel",keyword("flying")).
printed("Sublime Archangel",keyword("exalted")).
printed("Sublime Archangel",ability(("Sublime Archangel",1))).
ability(("Sublime Archangel",1),static).
continuous(("Sublime Archangel",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Sublime Archangel",1),1,add(keyword("exalted"))).

card("Sublime Epiphany").
legal("Sublime Epiphany").
mana_value("Sublime Epiphany",6).
cost_symbol("Sublime Epiphany",1,u).
cost_symbol("Sublime Epiphany",2,u).
identity("Sublime Epiphany",u).
printed("Sublime Epiphany",type(instant)).
printed("Sublime Epiphany",color(u)).
printed("Sublime Epiphany",ability(("Sublime Epiphany",1))).
ability(("Sublime Epiphany",1),spell).
targeted(("Sublime Epiphany",1)).
mode_target(("Sublime Epiphany",1),1,spell(everyone,filter(self,anything))).
mode_target(("Sublime Epiphany",1),2,ability(everyone,activated)).
mode_target(("Sublime Epiphany",1),2,ability(everyone,triggered)).
mode_target(("Sublime Epiphany",1),3,permanent(filter(battlefield(everyone),non(type(land))))).
mode_target(("Sublime Epiphany",1),4,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Sublime Epiphany",1),5,player(everyone)).
target(("Sublime Epiphany",1),1,1,5,spell(everyone,filter(self,anything))).
target(("Sublime Epiphany",1),1,1,5,ability(everyone,activated)).
target(("Sublime Epiphany",1),1,1,5,ability(everyone,triggered)).
target(("Sublime Epiphany",1),1,1,5,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Sublime Epiphany",1),1,1,5,permanent(filter(battlefield(you),type(creature)))).
target(("Sublime Epiphany",1),1,1,5,player(everyone)).
target_limit(("Sublime Epiphany",1),1,modal).
instruction(("Sublime Epiphany",1),1,future,might(anything)).

card("Sublime Exhalation").
legal("Sublime Exhalation").
mana_value("Sublime Exhalation",7).
cost_symbol("Sublime Exhalation",1,w).
identity("Sublime Exhalation",w).
printed("Sublime Exhalation",type(sorcery)).
printed("Sublime Exhalation",color(w)).
printed("Sublime Exhalation",keyword("undaunted")).
printed("Sublime Exhalation",ability(("Sublime Exhalation",1))).
ability(("Sublime Exhalation",1),spell).
instruction(("Sublime Exhalation",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Submerge").
legal("Submerge").
mana_value("Submerge",5).
cost_symbol("Submerge",1,u).
identity("Submerge",u).
printed("Submerge",type(instant)).
printed("Submerge",color(u)).
printed("Submerge",ability(("Submerge",1))).
ability(("Submerge",1),spell).
targeted(("Submerge",1)).
target(("Submerge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Submerge",1),1,slot(1),might(presence)).
instruction(("Submerge",1),1,game,might(cards)).

card("Submerged Boneyard").
legal("Submerged Boneyard").
identity("Submerged Boneyard",u).
identity("Submerged Boneyard",b).
printed("Submerged Boneyard",type(land)).
printed("Submerged Boneyard",ability(("Submerged Boneyard",1))).
ability(("Submerged Boneyard",1),static).
on_entering(("Submerged Boneyard",1)).
instruction(("Submerged Boneyard",1),1,self,tap).
printed("Submerged Boneyard",ability(("Submerged Boneyard",2))).
ability(("Submerged Boneyard",2),activated).
tap_cost(("Submerged Boneyard",2)).
adds(("Submerged Boneyard",2),mana(or(u,b),1)).
instruction(("Submerged Boneyard",2),1,game,might(mana)).

card("Subterfuge").
printed_size("Subterfuge",3,5).
mana_value("Subterfuge",5).
cost_symbol("Subterfuge",1,u).
identity("Subterfuge",u).
printed("Subterfuge",type(creature)).
printed("Subterfuge",subtype(creature,"Elemental")).
printed("Subterfuge",subtype(creature,"Incarnation")).
printed("Subterfuge",color(u)).
printed("Subterfuge",keyword("encore")).
printed("Subterfuge",ability(("Subterfuge",1))).
ability(("Subterfuge",1),triggered).
targeted(("Subterfuge",1)).
lasting(("Subterfuge",1)).
ability(("Subterfuge",2),triggered).
continuous(("Subterfuge",1),1,filter(target,anything),always).
change(("Subterfuge",1),1,add(keyword("flying"))).
change(("Subterfuge",1),1,add(ability(("Subterfuge",2)))).
triggers(("Subterfuge",1),enters(filter(self,anything))).
target(("Subterfuge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Subterfuge",1),1,slot(1),might(brief(traits))).

card("Subterranean Cavern").
identity("Subterranean Cavern",b).
identity("Subterranean Cavern",g).
printed("Subterranean Cavern",type(land)).
printed("Subterranean Cavern",ability(("Subterranean Cavern",1))).
ability(("Subterranean Cavern",1),static).
on_entering(("Subterranean Cavern",1)).
instruction(("Subterranean Cavern",1),1,self,tap).
printed("Subterranean Cavern",ability(("Subterranean Cavern",2))).
ability(("Subterranean Cavern",2),triggered).
triggers(("Subterranean Cavern",2),enters(filter(self,anything))).
instruction(("Subterranean Cavern",2),1,players(you),gain_life(1)).
printed("Subterranean Cavern",ability(("Subterranean Cavern",3))).
ability(("Subterranean Cavern",3),activated).
tap_cost(("Subterranean Cavern",3)).
adds(("Subterranean Cavern",3),mana(or(b,g),1)).
instruction(("Subterranean Cavern",3),1,game,might(mana)).

card("Subterranean Hangar").
legal("Subterranean Hangar").
identity("Subterranean Hangar",b).
printed("Subterranean Hangar",type(land)).
printed("Subterranean Hangar",ability(("Subterranean Hangar",1))).
ability(("Subterranean Hangar",1),static).
on_entering(("Subterranean Hangar",1)).
instruction(("Subterranean Hangar",1),1,self,tap).
printed("Subterranean Hangar",ability(("Subterranean Hangar",2))).
ability(("Subterranean Hangar",2),activated).
tap_cost(("Subterranean Hangar",2)).
instruction(("Subterranean Hangar",2),1,self,put("storage",1)).
printed("Subterranean Hangar",ability(("Subterranean Hangar",3))).
ability(("Subterranean Hangar",3),activated).
tap_cost(("Subterranean Hangar",3)).
adds(("Subterranean Hangar",3),mana(b,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Subterranean Hangar",3),x).
cost(("Subterranean Hangar",3),remove("storage",x)).
instruction(("Subterranean Hangar",3),1,game,might(mana)).

card("Subterranean Schooner").
legal("Subterranean Schooner").
printed_size("Subterranean Schooner",3,4).
mana_value("Subterranean Schooner",2).
cost_symbol("Subterranean Schooner",1,u).
identity("Subterranean Schooner",u).
printed("Subterranean Schooner",type(artifact)).
printed("Subterranean Schooner",subtype(artifact,"Vehicle")).
printed("Subterranean Schooner",color(u)).
printed("Subterranean Schooner",keyword("crew")).
printed("Subterranean Schooner",ability(("Subterranean Schooner",1))).
ability(("Subterranean Schooner",1),triggered).
targeted(("Subterranean Schooner",1)).
printed("Subterranean Schooner",ability(("Subterranean Schooner",2))).
ability(("Subterranean Schooner",2),activated).
lasting(("Subterranean Schooner",2)).
on_source(("Subterranean Schooner",2)).
continuous(("Subterranean Schooner",2),1,filter(target,anything),always).
change(("Subterranean Schooner",2),1,add(type(artifact))).
change(("Subterranean Schooner",2),1,add(type(creature))).
cost(("Subterranean Schooner",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Subterranean Schooner",2),1,self,begin(turn)).
instruction(("Subterranean Schooner",2),1,self,otherwise(brief(traits))).
instruction(("Subterranean Schooner",2),1,self,otherwise(brief(size))).
instruction(("Subterranean Schooner",2),1,self,otherwise(presence)).
instruction(("Subterranean Schooner",2),1,self,otherwise(counters)).

card("Subterranean Scout").
legal("Subterranean Scout").
printed_size("Subterranean Scout",2,1).
mana_value("Subterranean Scout",2).
cost_symbol("Subterranean Scout",1,r).
identity("Subterranean Scout",r).
printed("Subterranean Scout",type(creature)).
printed("Subterranean Scout",subtype(creature,"Goblin")).
printed("Subterranean Scout",subtype(creature,"Scout")).
printed("Subterranean Scout",color(r)).
printed("Subterranean Scout",ability(("Subterranean Scout",1))).
ability(("Subterranean Scout",1),triggered).
targeted(("Subterranean Scout",1)).
triggers(("Subterranean Scout",1),enters(filter(self,anything))).
target(("Subterranean Scout",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Subterranean Shambler").
legal("Subterranean Shambler").
printed_size("Subterranean Shambler",2,3).
mana_value("Subterranean Shambler",4).
cost_symbol("Subterranean Shambler",1,r).
identity("Subterranean Shambler",r).
printed("Subterranean Shambler",type(creature)).
printed("Subterranean Shambler",subtype(creature,"Elemental")).
printed("Subterranean Shambler",color(r)).
printed("Subterranean Shambler",keyword("echo")).
printed("Subterranean Shambler",ability(("Subterranean Shambler",1))).
ability(("Subterranean Shambler",1),triggered).
triggers(("Subterranean Shambler",1),enters(filter(self,anything))).
triggers(("Subterranean Shambler",1),leaves(filter(self,anything))).
instruction(("Subterranean Shambler",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Subterranean Spirit").
legal("Subterranean Spirit").
printed_size("Subterranean Spirit",3,3).
mana_value("Subterranean Spirit",5).
cost_symbol("Subterranean Spirit",1,r).
cost_symbol("Subterranean Spirit",2,r).
identity("Subterranean Spirit",r).
printed("Subterranean Spirit",type(creature)).
printed("Subterranean Spirit",subtype(creature,"Elemental")).
printed("Subterranean Spirit",subtype(creature,"Spirit")).
printed("Subterranean Spirit",color(r)).
printed("Subterranean Spirit",keyword("protection from red")).
printed("Subterranean Spirit",ability(("Subterranean Spirit",1))).
ability(("Subterranean Spirit",1),activated).
tap_cost(("Subterranean Spirit",1)).
instruction(("Subterranean Spirit",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Subterranean Tremors").
legal("Subterranean Tremors").
mana_value("Subterranean Tremors",1).
cost_symbol("Subterranean Tremors",1,r).
identity("Subterranean Tremors",r).
printed("Subterranean Tremors",type(sorcery)).
printed("Subterranean Tremors",color(r)).
printed("Subterranean Tremors",ability(("Subterranean Tremors",1))).
ability(("Subterranean Tremors",1),spell).
instruction(("Subterranean Tremors",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).
instruction(("Subterranean Tremors",1),2,each(filter(battlefield(everyone),type(artifact))),move(destroy)).
instruction(("Subterranean Tremors",1),3,game,might(newcomers)).
guard(("Subterranean Tremors",1),2,only_if(at_least(x,4))).
guard(("Subterranean Tremors",1),3,only_if(at_least(x,8))).
x_symbols("Subterranean Tremors",1).

card("Subtle Strike").
legal("Subtle Strike").
mana_value("Subtle Strike",2).
cost_symbol("Subtle Strike",1,b).
identity("Subtle Strike",b).
printed("Subtle Strike",type(instant)).
printed("Subtle Strike",color(b)).
printed("Subtle Strike",ability(("Subtle Strike",1))).
ability(("Subtle Strike",1),spell).
targeted(("Subtle Strike",1)).
lasting(("Subtle Strike",1)).
continuous(("Subtle Strike",1),1,filter(target,anything),always).
change(("Subtle Strike",1),1,boost(-1,-1)).
mode_target(("Subtle Strike",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Subtle Strike",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Subtle Strike",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Subtle Strike",1),1,modal).
instruction(("Subtle Strike",1),1,slot(1),might(brief(size))).
instruction(("Subtle Strike",1),1,slot(1),might(presence)).
instruction(("Subtle Strike",1),1,slot(1),might(counters)).

card("Subtlety").
legal("Subtlety").
printed_size("Subtlety",3,3).
mana_value("Subtlety",4).
cost_symbol("Subtlety",1,u).
cost_symbol("Subtlety",2,u).
identity("Subtlety",u).
printed("Subtlety",type(creature)).
printed("Subtlety",subtype(creature,"Elemental")).
printed("Subtlety",subtype(creature,"Incarnation")).
printed("Subtlety",color(u)).
printed("Subtlety",keyword("flash")).
printed("Subtlety",keyword("flying")).
printed("Subtlety",keyword("evoke")).
printed("Subtlety",ability(("Subtlety",1))).
ability(("Subtlety",1),triggered).
targeted(("Subtlety",1)).
triggers(("Subtlety",1),enters(filter(self,anything))).
target(("Subtlety",1),1,0,1,spell(everyone,filter(self,type(creature)))).
target(("Subtlety",1),1,0,1,spell(everyone,filter(self,type(planeswalker)))).
instruction(("Subtlety",1),1,self,might(presence)).
instruction(("Subtlety",1),1,slot(1),might(presence)).
instruction(("Subtlety",1),1,game,might(cards)).

card("Suburban Sanctuary").
legal("Suburban Sanctuary").
identity("Suburban Sanctuary",w).
identity("Suburban Sanctuary",g).
printed("Suburban Sanctuary",type(land)).
printed("Suburban Sanctuary",ability(("Suburban Sanctuary",1))).
ability(("Suburban Sanctuary",1),static).
on_entering(("Suburban Sanctuary",1)).
instruction(("Suburban Sanctuary",1),1,self,tap).
printed("Suburban Sanctuary",ability(("Suburban Sanctuary",2))).
ability(("Suburban Sanctuary",2),activated).
tap_cost(("Suburban Sanctuary",2)).
adds(("Suburban Sanctuary",2),mana(or(g,w),1)).
instruction(("Suburban Sanctuary",2),1,game,might(mana)).
printed("Suburban Sanctuary",ability(("Suburban Sanctuary",3))).
ability(("Suburban Sanctuary",3),activated).
tap_cost(("Suburban Sanctuary",3)).
instruction(("Suburban Sanctuary",3),1,game,might(cards)).

card("Subversion").
legal("Subversion").
mana_value("Subversion",5).
cost_symbol("Subversion",1,b).
cost_symbol("Subversion",2,b).
identity("Subversion",b).
printed("Subversion",type(enchantment)).
printed("Subversion",color(b)).
printed("Subversion",ability(("Subversion",1))).
ability(("Subversion",1),triggered).
may_trigger(("Subversion",1),turn_begins(you)).
instruction(("Subversion",1),1,players(opponents),lose_life(1)).
instruction(("Subversion",1),2,game,might(life)).

card("Subversive Acolyte").
printed_size("Subversive Acolyte",2,3).
mana_value("Subversive Acolyte",2).
cost_symbol("Subversive Acolyte",1,b).
identity("Subversive Acolyte",b).
printed("Subversive Acolyte",type(creature)).
printed("Subversive Acolyte",subtype(creature,"Human")).
printed("Subversive Acolyte",color(b)).
printed("Subversive Acolyte",ability(("Subversive Acolyte",1))).
ability(("Subversive Acolyte",1),activated).
ability(("Subversive Acolyte",2),activated).
lasting(("Subversive Acolyte",2)).
on_source(("Subversive Acolyte",2)).
continuous(("Subversive Acolyte",2),1,filter(target,anything),always).
change(("Subversive Acolyte",2),1,clear(subtypes(creature))).
change(("Subversive Acolyte",2),1,add(subtype(creature,"Human"))).
change(("Subversive Acolyte",2),1,add(subtype(creature,"Cleric"))).
change(("Subversive Acolyte",2),1,boost(1,1)).
change(("Subversive Acolyte",2),1,add(keyword("lifelink"))).
ability(("Subversive Acolyte",3),activated).
lasting(("Subversive Acolyte",3)).
on_source(("Subversive Acolyte",3)).
ability(("Subversive Acolyte",4),triggered).
may_trigger(("Subversive Acolyte",4),damage).
instruction(("Subversive Acolyte",4),1,all,might(presence)).
instruction(("Subversive Acolyte",4),1,game,might(cards)).
continuous(("Subversive Acolyte",3),1,filter(target,anything),always).
change(("Subversive Acolyte",3),1,clear(subtypes(creature))).
change(("Subversive Acolyte",3),1,add(subtype(creature,"Phyrexian"))).
change(("Subversive Acolyte",3),1,boost(3,2)).
change(("Subversive Acolyte",3),1,add(keyword("trample"))).
change(("Subversive Acolyte",3),1,add(ability(("Subversive Acolyte",4)))).
cost(("Subversive Acolyte",1),pay("life",2)).
restriction(("Subversive Acolyte",1),once).
instruction(("Subversive Acolyte",1),1,self,might(traits)).
instruction(("Subversive Acolyte",1),1,self,might(size)).
instruction(("Subversive Acolyte",1),1,self,might(presence)).
instruction(("Subversive Acolyte",1),1,self,might(counters)).

card("Subway Train").
legal("Subway Train").
printed_size("Subway Train",3,1).
mana_value("Subway Train",2).
identity("Subway Train",g).
printed("Subway Train",type(artifact)).
printed("Subway Train",subtype(artifact,"Vehicle")).
printed("Subway Train",keyword("crew")).
printed("Subway Train",ability(("Subway Train",1))).
ability(("Subway Train",1),triggered).
triggers(("Subway Train",1),enters(filter(self,anything))).
instruction(("Subway Train",1),1,game,might(cards)).
printed("Subway Train",ability(("Subway Train",2))).
ability(("Subway Train",2),activated).
lasting(("Subway Train",2)).
on_source(("Subway Train",2)).
continuous(("Subway Train",2),1,filter(target,anything),always).
change(("Subway Train",2),1,add(type(artifact))).
change(("Subway Train",2),1,add(type(creature))).
cost(("Subway Train",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Subway Train",2),1,self,begin(turn)).
instruction(("Subway Train",2),1,self,otherwise(brief(traits))).
instruction(("Subway Train",2),1,self,otherwise(brief(size))).
instruction(("Subway Train",2),1,self,otherwise(presence)).
instruction(("Subway Train",2),1,self,otherwise(counters)).

card("Success!").
mana_value("Success!",1).
cost_symbol("Success!",1,w).
identity("Success!",w).
printed("Success!",type(instant)).
printed("Success!",color(w)).
printed("Success!",ability(("Success!",1))).
ability(("Success!",1),spell).
targeted(("Success!",1)).
lasting(("Success!",1)).
unmodelled(("Success!",1),size,filter(target,anything)).
unmodelled(("Success!",1),keyword("lifelink"),filter(target,anything)).
target(("Success!",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Success!",1),1,slot(1),boost(2,2)).
instruction(("Success!",1),2,future,might(anything)).

card("Succumb to Temptation").
legal("Succumb to Temptation").
mana_value("Succumb to Temptation",3).
cost_symbol("Succumb to Temptation",1,b).
cost_symbol("Succumb to Temptation",2,b).
identity("Succumb to Temptation",b).
printed("Succumb to Temptation",type(instant)).
printed("Succumb to Temptation",color(b)).
printed("Succumb to Temptation",ability(("Succumb to Temptation",1))).
ability(("Succumb to Temptation",1),spell).
instruction(("Succumb to Temptation",1),1,game,draw).
instruction(("Succumb to Temptation",1),2,players(you),lose_life(2)).

card("Succumb to the Cold").
legal("Succumb to the Cold").
mana_value("Succumb to the Cold",3).
cost_symbol("Succumb to the Cold",1,u).
identity("Succumb to the Cold",u).
printed("Succumb to the Cold",type(instant)).
printed("Succumb to the Cold",color(u)).
printed("Succumb to the Cold",ability(("Succumb to the Cold",1))).
ability(("Succumb to the Cold",1),spell).
targeted(("Succumb to the Cold",1)).
target(("Succumb to the Cold",1),1,1,2,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Succumb to the Cold",1),1,slot(1),tap).
instruction(("Succumb to the Cold",1),2,slot(1),put("stun",1)).

card("Sudden Breakthrough").
legal("Sudden Breakthrough").
mana_value("Sudden Breakthrough",2).
cost_symbol("Sudden Breakthrough",1,r).
identity("Sudden Breakthrough",r).
printed("Sudden Breakthrough",type(instant)).
printed("Sudden Breakthrough",color(r)).
printed("Sudden Breakthrough",ability(("Sudden Breakthrough",1))).
ability(("Sudden Breakthrough",1),spell).
targeted(("Sudden Breakthrough",1)).
lasting(("Sudden Breakthrough",1)).
continuous(("Sudden Breakthrough",1),1,filter(target,anything),always).
change(("Sudden Breakthrough",1),1,boost(2,0)).
change(("Sudden Breakthrough",1),1,add(keyword("first strike"))).
target(("Sudden Breakthrough",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sudden Breakthrough",1),1,slot(1),boost(2,0)).
instruction(("Sudden Breakthrough",1),1,slot(1),grant("first strike")).
instruction(("Sudden Breakthrough",1),2,game,might(newcomers)).

card("Sudden Death").
legal("Sudden Death").
mana_value("Sudden Death",3).
cost_symbol("Sudden Death",1,b).
cost_symbol("Sudden Death",2,b).
identity("Sudden Death",b).
printed("Sudden Death",type(instant)).
printed("Sudden Death",color(b)).
printed("Sudden Death",keyword("split second")).
printed("Sudden Death",ability(("Sudden Death",1))).
ability(("Sudden Death",1),spell).
targeted(("Sudden Death",1)).
lasting(("Sudden Death",1)).
continuous(("Sudden Death",1),1,filter(target,anything),always).
change(("Sudden Death",1),1,boost(-4,-4)).
target(("Sudden Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sudden Death",1),1,slot(1),boost(-4,-4)).

card("Sudden Demise").
legal("Sudden Demise").
mana_value("Sudden Demise",1).
cost_symbol("Sudden Demise",1,r).
identity("Sudden Demise",r).
printed("Sudden Demise",type(sorcery)).
printed("Sudden Demise",color(r)).
printed("Sudden Demise",ability(("Sudden Demise",1))).
ability(("Sudden Demise",1),spell).
instruction(("Sudden Demise",1),1,all,might(damage)).
instruction(("Sudden Demise",1),1,game,might(life)).
x_symbols("Sudden Demise",1).

card("Sudden Disappearance").
legal("Sudden Disappearance").
mana_value("Sudden Disappearance",6).
cost_symbol("Sudden Disappearance",1,w).
identity("Sudden Disappearance",w).
printed("Sudden Disappearance",type(sorcery)).
printed("Sudden Disappearance",color(w)).
printed("Sudden Disappearance",ability(("Sudden Disappearance",1))).
ability(("Sudden Disappearance",1),spell).
targeted(("Sudden Disappearance",1)).
target(("Sudden Disappearance",1),1,1,1,unknown).
instruction(("Sudden Disappearance",1),1,future,might(anything)).

card("Sudden Edict").
legal("Sudden Edict").
mana_value("Sudden Edict",2).
cost_symbol("Sudden Edict",1,b).
identity("Sudden Edict",b).
printed("Sudden Edict",type(instant)).
printed("Sudden Edict",color(b)).
printed("Sudden Edict",keyword("split second")).
printed("Sudden Edict",ability(("Sudden Edict",1))).
ability(("Sudden Edict",1),spell).
targeted(("Sudden Edict",1)).
target(("Sudden Edict",1),1,1,1,player(everyone)).
instruction(("Sudden Edict",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Sudden Edict",1),1,game,might(cards)).

card("Sudden Impact").
legal("Sudden Impact").
mana_value("Sudden Impact",4).
cost_symbol("Sudden Impact",1,r).
identity("Sudden Impact",r).
printed("Sudden Impact",type(instant)).
printed("Sudden Impact",color(r)).
printed("Sudden Impact",ability(("Sudden Impact",1))).
ability(("Sudden Impact",1),spell).
targeted(("Sudden Impact",1)).
target(("Sudden Impact",1),1,1,1,player(everyone)).
instruction(("Sudden Impact",1),1,slot(1),might(damage)).
instruction(("Sudden Impact",1),1,game,might(life)).

card("Sudden Insight").
legal("Sudden Insight").
mana_value("Sudden Insight",6).
cost_symbol("Sudden Insight",1,u).
cost_symbol("Sudden Insight",2,u).
identity("Sudden Insight",u).
printed("Sudden Insight",type(instant)).
printed("Sudden Insight",color(u)).
printed("Sudden Insight",ability(("Sudden Insight",1))).
ability(("Sudden Insight",1),spell).
instruction(("Sudden Insight",1),1,game,might(cards)).

card("Sudden Reclamation").
legal("Sudden Reclamation").
mana_value("Sudden Reclamation",4).
cost_symbol("Sudden Reclamation",1,g).
identity("Sudden Reclamation",g).
printed("Sudden Reclamation",type(instant)).
printed("Sudden Reclamation",color(g)).
printed("Sudden Reclamation",ability(("Sudden Reclamation",1))).
ability(("Sudden Reclamation",1),spell).
instruction(("Sudden Reclamation",1),1,game,might(cards)).

card("Sudden Salvation").
legal("Sudden Salvation").
mana_value("Sudden Salvation",4).
cost_symbol("Sudden Salvation",1,w).
cost_symbol("Sudden Salvation",2,w).
identity("Sudden Salvation",w).
printed("Sudden Salvation",type(instant)).
printed("Sudden Salvation",color(w)).
printed("Sudden Salvation",ability(("Sudden Salvation",1))).
ability(("Sudden Salvation",1),spell).
targeted(("Sudden Salvation",1)).
target(("Sudden Salvation",1),1,0,3,roughly(card(filter(graveyard(everyone),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Sudden Salvation",1),1,future,might(anything)).

card("Sudden Setback").
legal("Sudden Setback").
mana_value("Sudden Setback",4).
cost_symbol("Sudden Setback",1,u).
cost_symbol("Sudden Setback",2,u).
identity("Sudden Setback",u).
printed("Sudden Setback",type(instant)).
printed("Sudden Setback",color(u)).
printed("Sudden Setback",ability(("Sudden Setback",1))).
ability(("Sudden Setback",1),spell).
targeted(("Sudden Setback",1)).
target(("Sudden Setback",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Sudden Setback",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Sudden Setback",1),1,slot(1),might(presence)).
instruction(("Sudden Setback",1),1,game,might(cards)).

card("Sudden Shock").
legal("Sudden Shock").
mana_value("Sudden Shock",2).
cost_symbol("Sudden Shock",1,r).
identity("Sudden Shock",r).
printed("Sudden Shock",type(instant)).
printed("Sudden Shock",color(r)).
printed("Sudden Shock",keyword("split second")).
printed("Sudden Shock",ability(("Sudden Shock",1))).
ability(("Sudden Shock",1),spell).
targeted(("Sudden Shock",1)).
target(("Sudden Shock",1),1,1,1,any).
instruction(("Sudden Shock",1),1,slot(1),damage(2)).

card("Sudden Spinnerets").
legal("Sudden Spinnerets").
mana_value("Sudden Spinnerets",1).
cost_symbol("Sudden Spinnerets",1,g).
identity("Sudden Spinnerets",g).
printed("Sudden Spinnerets",type(instant)).
printed("Sudden Spinnerets",color(g)).
printed("Sudden Spinnerets",ability(("Sudden Spinnerets",1))).
ability(("Sudden Spinnerets",1),spell).
targeted(("Sudden Spinnerets",1)).
lasting(("Sudden Spinnerets",1)).
continuous(("Sudden Spinnerets",1),1,filter(target,anything),always).
change(("Sudden Spinnerets",1),1,boost(1,3)).
target(("Sudden Spinnerets",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sudden Spinnerets",1),1,slot(1),boost(1,3)).
instruction(("Sudden Spinnerets",1),2,slot(1),put("reach",1)).
instruction(("Sudden Spinnerets",1),3,slot(1),untap).

card("Sudden Spoiling").
legal("Sudden Spoiling").
mana_value("Sudden Spoiling",3).
cost_symbol("Sudden Spoiling",1,b).
cost_symbol("Sudden Spoiling",2,b).
identity("Sudden Spoiling",b).
printed("Sudden Spoiling",type(instant)).
printed("Sudden Spoiling",color(b)).
printed("Sudden Spoiling",keyword("split second")).
printed("Sudden Spoiling",ability(("Sudden Spoiling",1))).
ability(("Sudden Spoiling",1),spell).
targeted(("Sudden Spoiling",1)).
lasting(("Sudden Spoiling",1)).
continuous(("Sudden Spoiling",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Sudden Spoiling",1),1,clear(abilities)).
change(("Sudden Spoiling",1),1,set_size(0,2)).
target(("Sudden Spoiling",1),1,1,1,unknown).
instruction(("Sudden Spoiling",1),1,all,might(brief(size))).
instruction(("Sudden Spoiling",1),1,all,might(presence)).
instruction(("Sudden Spoiling",1),1,all,might(brief(traits))).

card("Sudden Storm").
legal("Sudden Storm").
mana_value("Sudden Storm",4).
cost_symbol("Sudden Storm",1,u).
identity("Sudden Storm",u).
printed("Sudden Storm",type(instant)).
printed("Sudden Storm",color(u)).
printed("Sudden Storm",ability(("Sudden Storm",1))).
ability(("Sudden Storm",1),spell).
targeted(("Sudden Storm",1)).
target(("Sudden Storm",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sudden Storm",1),1,slot(1),tap).
instruction(("Sudden Storm",1),2,slot(1),hold).

card("Sudden Strength").
legal("Sudden Strength").
mana_value("Sudden Strength",4).
cost_symbol("Sudden Strength",1,g).
identity("Sudden Strength",g).
printed("Sudden Strength",type(instant)).
printed("Sudden Strength",color(g)).
printed("Sudden Strength",ability(("Sudden Strength",1))).
ability(("Sudden Strength",1),spell).
targeted(("Sudden Strength",1)).
lasting(("Sudden Strength",1)).
continuous(("Sudden Strength",1),1,filter(target,anything),always).
change(("Sudden Strength",1),1,boost(3,3)).
target(("Sudden Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sudden Strength",1),1,slot(1),boost(3,3)).
instruction(("Sudden Strength",1),2,game,draw).

card("Sudden Strike").
legal("Sudden Strike").
mana_value("Sudden Strike",2).
cost_symbol("Sudden Strike",1,w).
identity("Sudden Strike",w).
printed("Sudden Strike",type(instant)).
printed("Sudden Strike",color(w)).
printed("Sudden Strike",ability(("Sudden Strike",1))).
ability(("Sudden Strike",1),spell).
targeted(("Sudden Strike",1)).
target(("Sudden Strike",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Sudden Strike",1),1,slot(1),move(destroy)).

card("Sudden Substitution").
legal("Sudden Substitution").
mana_value("Sudden Substitution",4).
cost_symbol("Sudden Substitution",1,u).
cost_symbol("Sudden Substitution",2,u).
identity("Sudden Substitution",u).
printed("Sudden Substitution",type(instant)).
printed("Sudden Substitution",color(u)).
printed("Sudden Substitution",keyword("split second")).
printed("Sudden Substitution",ability(("Sudden Substitution",1))).
ability(("Sudden Substitution",1),spell).
targeted(("Sudden Substitution",1)).
lasting(("Sudden Substitution",1)).
unmodelled(("Sudden Substitution",1),control,filter(target,anything)).
target(("Sudden Substitution",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
target(("Sudden Substitution",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sudden Substitution",1),1,slot(1),might(control)).
instruction(("Sudden Substitution",1),1,slot(2),might(control)).
instruction(("Sudden Substitution",1),1,all,might(stack)).

card("Sue, Everlasting Dinosaur").
printed_size("Sue, Everlasting Dinosaur",7,6).
mana_value("Sue, Everlasting Dinosaur",6).
cost_symbol("Sue, Everlasting Dinosaur",1,r).
cost_symbol("Sue, Everlasting Dinosaur",2,g).
cost_symbol("Sue, Everlasting Dinosaur",3,w).
identity("Sue, Everlasting Dinosaur",w).
identity("Sue, Everlasting Dinosaur",r).
identity("Sue, Everlasting Dinosaur",g).
printed("Sue, Everlasting Dinosaur",supertype(legendary)).
printed("Sue, Everlasting Dinosaur",type(creature)).
printed("Sue, Everlasting Dinosaur",subtype(creature,"Dinosaur")).
printed("Sue, Everlasting Dinosaur",color(w)).
printed("Sue, Everlasting Dinosaur",color(r)).
printed("Sue, Everlasting Dinosaur",color(g)).
printed("Sue, Everlasting Dinosaur",keyword("trample")).
printed("Sue, Everlasting Dinosaur",ability(("Sue, Everlasting Dinosaur",1))).
ability(("Sue, Everlasting Dinosaur",1),static).
unmodelled(("Sue, Everlasting Dinosaur",1),abilities,filter(graveyard(you),type(creature))).
unmodelled(("Sue, Everlasting Dinosaur",1),size,filter(graveyard(you),type(creature))).
printed("Sue, Everlasting Dinosaur",ability(("Sue, Everlasting Dinosaur",2))).
ability(("Sue, Everlasting Dinosaur",2),static).
unmodelled(("Sue, Everlasting Dinosaur",2),types,filter(battlefield(everyone),anything)).

card("Suffer the Past").
legal("Suffer the Past").
mana_value("Suffer the Past",1).
cost_symbol("Suffer the Past",1,b).
identity("Suffer the Past",b).
printed("Suffer the Past",type(instant)).
printed("Suffer the Past",color(b)).
printed("Suffer the Past",ability(("Suffer the Past",1))).
ability(("Suffer the Past",1),spell).
targeted(("Suffer the Past",1)).
target(("Suffer the Past",1),1,x,x,roughly(card(unknown))).
instruction(("Suffer the Past",1),1,slot(1),might(presence)).
instruction(("Suffer the Past",1),1,game,might(cards)).
instruction(("Suffer the Past",1),1,game,might(life)).
x_symbols("Suffer the Past",1).

card("Suffering").
legal("Suffering").
mana_value("Suffering",4).
cost_symbol("Suffering",1,r).
identity("Suffering",b).
identity("Suffering",r).
printed("Suffering",type(sorcery)).
printed("Suffering",color(r)).
printed("Suffering",ability(("Suffering",1))).
ability(("Suffering",1),spell).
targeted(("Suffering",1)).
target(("Suffering",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Suffering",1),1,slot(1),move(destroy)).
face_of("Suffering","Pain // Suffering",2).

card("Suffocating Blast").
legal("Suffocating Blast").
mana_value("Suffocating Blast",4).
cost_symbol("Suffocating Blast",1,u).
cost_symbol("Suffocating Blast",2,u).
cost_symbol("Suffocating Blast",3,r).
identity("Suffocating Blast",u).
identity("Suffocating Blast",r).
printed("Suffocating Blast",type(instant)).
printed("Suffocating Blast",color(u)).
printed("Suffocating Blast",color(r)).
printed("Suffocating Blast",ability(("Suffocating Blast",1))).
ability(("Suffocating Blast",1),spell).
targeted(("Suffocating Blast",1)).
target(("Suffocating Blast",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Suffocating Blast",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Suffocating Blast",1),1,slot(1),might(damage)).
instruction(("Suffocating Blast",1),1,slot(2),might(damage)).
instruction(("Suffocating Blast",1),1,self,might(damage)).
instruction(("Suffocating Blast",1),1,game,might(life)).
instruction(("Suffocating Blast",1),1,slot(1),might(stack)).
instruction(("Suffocating Blast",1),1,slot(2),might(stack)).
instruction(("Suffocating Blast",1),1,self,might(stack)).

card("Suffocating Fumes").
legal("Suffocating Fumes").
mana_value("Suffocating Fumes",3).
cost_symbol("Suffocating Fumes",1,b).
identity("Suffocating Fumes",b).
printed("Suffocating Fumes",type(instant)).
printed("Suffocating Fumes",color(b)).
printed("Suffocating Fumes",keyword("cycling")).
printed("Suffocating Fumes",ability(("Suffocating Fumes",1))).
ability(("Suffocating Fumes",1),spell).
lasting(("Suffocating Fumes",1)).
continuous(("Suffocating Fumes",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Suffocating Fumes",1),1,boost(-1,-1)).
instruction(("Suffocating Fumes",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).
printed("Suffocating Fumes",ability(("Suffocating Fumes",2))).
ability(("Suffocating Fumes",2),activated).
cost(("Suffocating Fumes",2),give(discard,1,filter(self,anything))).
restriction(("Suffocating Fumes",2),elsewhere).

card("Suffocation").
legal("Suffocation").
mana_value("Suffocation",2).
cost_symbol("Suffocation",1,u).
identity("Suffocation",u).
printed("Suffocation",type(instant)).
printed("Suffocation",color(u)).
printed("Suffocation",ability(("Suffocation",1))).
ability(("Suffocation",1),spell).
on_casting(("Suffocation",1)).
restriction(("Suffocation",1),only_if(unknown)).
instruction(("Suffocation",1),1,all,might(damage)).
instruction(("Suffocation",1),1,game,might(life)).
instruction(("Suffocation",1),1,game,might(cards)).

card("Sugar Coat").
legal("Sugar Coat").
mana_value("Sugar Coat",3).
cost_symbol("Sugar Coat",1,u).
identity("Sugar Coat",u).
printed("Sugar Coat",type(enchantment)).
printed("Sugar Coat",subtype(enchantment,"Aura")).
printed("Sugar Coat",color(u)).
printed("Sugar Coat",keyword("flash")).
printed("Sugar Coat",keyword("enchant")).
printed("Sugar Coat",ability(("Sugar Coat",1))).
ability(("Sugar Coat",1),static).
enchants(("Sugar Coat",1)).
target(("Sugar Coat",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Food"))))).
printed("Sugar Coat",ability(("Sugar Coat",2))).
ability(("Sugar Coat",2),static).
ability(("Sugar Coat",3),activated).
tap_cost(("Sugar Coat",3)).
cost(("Sugar Coat",3),give(sacrifice,1,filter(self,anything))).
instruction(("Sugar Coat",3),1,players(you),gain_life(3)).
continuous(("Sugar Coat",2),1,filter(attached,anything),always).
change(("Sugar Coat",2),1,clear(types)).
change(("Sugar Coat",2),1,clear(colors)).
change(("Sugar Coat",2),1,clear(subtypes(artifact))).
change(("Sugar Coat",2),1,add(subtype(artifact,"Food"))).
change(("Sugar Coat",2),1,add(type(artifact))).
change(("Sugar Coat",2),1,add(ability(("Sugar Coat",3)))).
change(("Sugar Coat",2),1,clear(abilities)).

card("Sugar Rush").
legal("Sugar Rush").
mana_value("Sugar Rush",2).
cost_symbol("Sugar Rush",1,b).
identity("Sugar Rush",b).
printed("Sugar Rush",type(instant)).
printed("Sugar Rush",color(b)).
printed("Sugar Rush",ability(("Sugar Rush",1))).
ability(("Sugar Rush",1),spell).
targeted(("Sugar Rush",1)).
lasting(("Sugar Rush",1)).
continuous(("Sugar Rush",1),1,filter(target,anything),always).
change(("Sugar Rush",1),1,boost(3,0)).
target(("Sugar Rush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sugar Rush",1),1,slot(1),boost(3,0)).
instruction(("Sugar Rush",1),2,game,draw).

card("Suicidal Charge").
legal("Suicidal Charge").
mana_value("Suicidal Charge",5).
cost_symbol("Suicidal Charge",1,b).
cost_symbol("Suicidal Charge",2,r).
identity("Suicidal Charge",b).
identity("Suicidal Charge",r).
printed("Suicidal Charge",type(enchantment)).
printed("Suicidal Charge",color(b)).
printed("Suicidal Charge",color(r)).
printed("Suicidal Charge",ability(("Suicidal Charge",1))).
ability(("Suicidal Charge",1),activated).
lasting(("Suicidal Charge",1)).
continuous(("Suicidal Charge",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Suicidal Charge",1),1,boost(-1,-1)).
cost(("Suicidal Charge",1),give(sacrifice,1,filter(self,anything))).
instruction(("Suicidal Charge",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).

card("Suit Up").
legal("Suit Up").
mana_value("Suit Up",3).
cost_symbol("Suit Up",1,u).
identity("Suit Up",u).
printed("Suit Up",type(instant)).
printed("Suit Up",color(u)).
printed("Suit Up",ability(("Suit Up",1))).
ability(("Suit Up",1),spell).
targeted(("Suit Up",1)).
lasting(("Suit Up",1)).
continuous(("Suit Up",1),1,filter(target,anything),always).
change(("Suit Up",1),1,add(type(artifact))).
change(("Suit Up",1),1,add(type(creature))).
change(("Suit Up",1),1,set_size(4,5)).
target(("Suit Up",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Suit Up",1),1,slot(1),might(brief(size))).
instruction(("Suit Up",1),1,slot(1),might(presence)).
instruction(("Suit Up",1),1,slot(1),might(brief(traits))).
instruction(("Suit Up",1),1,slot(1),might(counters)).
instruction(("Suit Up",1),2,game,draw).

card("Suki, Courageous Rescuer").
printed_size("Suki, Courageous Rescuer",2,4).
mana_value("Suki, Courageous Rescuer",3).
cost_symbol("Suki, Courageous Rescuer",1,w).
cost_symbol("Suki, Courageous Rescuer",2,w).
identity("Suki, Courageous Rescuer",w).
printed("Suki, Courageous Rescuer",supertype(legendary)).
printed("Suki, Courageous Rescuer",type(creature)).
printed("Suki, Courageous Rescuer",subtype(creature,"Human")).
printed("Suki, Courageous Rescuer",subtype(creature,"Warrior")).
printed("Suki, Courageous Rescuer",subtype(creature,"Ally")).
printed("Suki, Courageous Rescuer",color(w)).
printed("Suki, Courageous Rescuer",ability(("Suki, Courageous Rescuer",1))).
ability(("Suki, Courageous Rescuer",1),static).
continuous(("Suki, Courageous Rescuer",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Suki, Courageous Rescuer",1),1,boost(1,0)).
printed("Suki, Courageous Rescuer",ability(("Suki, Courageous Rescuer",2))).
ability(("Suki, Courageous Rescuer",2),triggered).
may_trigger(("Suki, Courageous Rescuer",2),leaves(filter(except(battlefield(you),self),anything))).
instruction(("Suki, Courageous Rescuer",2),1,game,might(newcomers)).

card("Suki, Kyoshi Captain").
printed_size("Suki, Kyoshi Captain",3,3).
mana_value("Suki, Kyoshi Captain",3).
cost_symbol("Suki, Kyoshi Captain",1,w).
identity("Suki, Kyoshi Captain",w).
printed("Suki, Kyoshi Captain",supertype(legendary)).
printed("Suki, Kyoshi Captain",type(creature)).
printed("Suki, Kyoshi Captain",subtype(creature,"Human")).
printed("Suki, Kyoshi Captain",subtype(creature,"Warrior")).
printed("Suki, Kyoshi Captain",subtype(creature,"Ally")).
printed("Suki, Kyoshi Captain",color(w)).
printed("Suki, Kyoshi Captain",ability(("Suki, Kyoshi Captain",1))).
ability(("Suki, Kyoshi Captain",1),static).
continuous(("Suki, Kyoshi Captain",1),1,filter(except(battlefield(you),self),subtype(creature,"Warrior")),always).
change(("Suki, Kyoshi Captain",1),1,boost(1,1)).
printed("Suki, Kyoshi Captain",ability(("Suki, Kyoshi Captain",2))).
ability(("Suki, Kyoshi Captain",2),activated).
lasting(("Suki, Kyoshi Captain",2)).
continuous(("Suki, Kyoshi Captain",2),1,filter(only(battlefield(you),attacking),subtype(creature,"Warrior")),always).
change(("Suki, Kyoshi Captain",2),1,add(keyword("double strike"))).
instruction(("Suki, Kyoshi Captain",2),1,each(filter(only(battlefield(you),attacking),subtype(creature,"Warrior"))),grant("double strike")).

card("Suki, Kyoshi Warrior").
printed_size("Suki, Kyoshi Warrior",0,4).
mana_value("Suki, Kyoshi Warrior",4).
cost_symbol("Suki, Kyoshi Warrior",1,g).
cost_symbol("Suki, Kyoshi Warrior",1,w).
cost_symbol("Suki, Kyoshi Warrior",2,g).
cost_symbol("Suki, Kyoshi Warrior",2,w).
identity("Suki, Kyoshi Warrior",w).
identity("Suki, Kyoshi Warrior",g).
printed("Suki, Kyoshi Warrior",supertype(legendary)).
printed("Suki, Kyoshi Warrior",type(creature)).
printed("Suki, Kyoshi Warrior",subtype(creature,"Human")).
printed("Suki, Kyoshi Warrior",subtype(creature,"Warrior")).
printed("Suki, Kyoshi Warrior",subtype(creature,"Ally")).
printed("Suki, Kyoshi Warrior",color(w)).
printed("Suki, Kyoshi Warrior",color(g)).
printed("Suki, Kyoshi Warrior",ability(("Suki, Kyoshi Warrior",1))).
ability(("Suki, Kyoshi Warrior",1),static).
continuous(("Suki, Kyoshi Warrior",1),1,filter(self,anything),always).
change(("Suki, Kyoshi Warrior",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).
printed("Suki, Kyoshi Warrior",ability(("Suki, Kyoshi Warrior",2))).
ability(("Suki, Kyoshi Warrior",2),triggered).

card("Sulam Djinn").
legal("Sulam Djinn").
printed_size("Sulam Djinn",6,6).
mana_value("Sulam Djinn",6).
cost_symbol("Sulam Djinn",1,g).
identity("Sulam Djinn",g).
printed("Sulam Djinn",type(creature)).
printed("Sulam Djinn",subtype(creature,"Djinn")).
printed("Sulam Djinn",color(g)).
printed("Sulam Djinn",keyword("trample")).
printed("Sulam Djinn",ability(("Sulam Djinn",1))).
ability(("Sulam Djinn",1),static).
unmodelled(("Sulam Djinn",1),size,filter(self,anything)).
governs(("Sulam Djinn",1),unread(shrinking),all,always).

card("Suleiman's Legacy").
legal("Suleiman's Legacy").
mana_value("Suleiman's Legacy",2).
cost_symbol("Suleiman's Legacy",1,r).
cost_symbol("Suleiman's Legacy",2,w).
identity("Suleiman's Legacy",w).
identity("Suleiman's Legacy",r).
printed("Suleiman's Legacy",type(enchantment)).
printed("Suleiman's Legacy",color(w)).
printed("Suleiman's Legacy",color(r)).
printed("Suleiman's Legacy",ability(("Suleiman's Legacy",1))).
ability(("Suleiman's Legacy",1),triggered).
triggers(("Suleiman's Legacy",1),enters(filter(self,anything))).
instruction(("Suleiman's Legacy",1),1,each(filter(battlefield(everyone),either(subtype(creature,"Djinn"),subtype(creature,"Efreet")))),move(destroy)).
printed("Suleiman's Legacy",ability(("Suleiman's Legacy",2))).
ability(("Suleiman's Legacy",2),triggered).
triggers(("Suleiman's Legacy",2),enters(filter(battlefield(everyone),either(subtype(creature,"Djinn"),subtype(creature,"Efreet"))))).
instruction(("Suleiman's Legacy",2),1,subject,move(destroy)).

card("Sulfur Elemental").
legal("Sulfur Elemental").
printed_size("Sulfur Elemental",3,2).
mana_value("Sulfur Elemental",3).
cost_symbol("Sulfur Elemental",1,r).
identity("Sulfur Elemental",r).
printed("Sulfur Elemental",type(creature)).
printed("Sulfur Elemental",subtype(creature,"Elemental")).
printed("Sulfur Elemental",color(r)).
printed("Sulfur Elemental",keyword("flash")).
printed("Sulfur Elemental",keyword("split second")).
printed("Sulfur Elemental",ability(("Sulfur Elemental",1))).
ability(("Sulfur Elemental",1),static).
continuous(("Sulfur Elemental",1),1,filter(battlefield(everyone),both(color(w),type(creature))),always).
change(("Sulfur Elemental",1),1,boost(1,-1)).
governs(("Sulfur Elemental",1),unread(shrinking),all,always).

card("Sulfur Falls").
legal("Sulfur Falls").
identity("Sulfur Falls",u).
identity("Sulfur Falls",r).
printed("Sulfur Falls",type(land)).
printed("Sulfur Falls",ability(("Sulfur Falls",1))).
ability(("Sulfur Falls",1),static).
on_entering(("Sulfur Falls",1)).
instruction(("Sulfur Falls",1),1,self,tap).
guard(("Sulfur Falls",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Island"))),exists(filter(except(battlefield(you),self),subtype(land,"Mountain"))))))).
printed("Sulfur Falls",ability(("Sulfur Falls",2))).
ability(("Sulfur Falls",2),activated).
tap_cost(("Sulfur Falls",2)).
adds(("Sulfur Falls",2),mana(or(u,r),1)).
instruction(("Sulfur Falls",2),1,game,might(mana)).

card("Sulfur Vent").
legal("Sulfur Vent").
identity("Sulfur Vent",u).
identity("Sulfur Vent",b).
identity("Sulfur Vent",r).
printed("Sulfur Vent",type(land)).
printed("Sulfur Vent",ability(("Sulfur Vent",1))).
ability(("Sulfur Vent",1),static).
on_entering(("Sulfur Vent",1)).
instruction(("Sulfur Vent",1),1,self,tap).
printed("Sulfur Vent",ability(("Sulfur Vent",2))).
ability(("Sulfur Vent",2),activated).
tap_cost(("Sulfur Vent",2)).
adds(("Sulfur Vent",2),mana(b,1)).
instruction(("Sulfur Vent",2),1,game,might(mana)).
printed("Sulfur Vent",ability(("Sulfur Vent",3))).
ability(("Sulfur Vent",3),activated).
tap_cost(("Sulfur Vent",3)).
adds(("Sulfur Vent",3),plus(mana(u,1),mana(r,1))).
sacrifices_source(("Sulfur Vent",3)).
cost(("Sulfur Vent",3),give(sacrifice,1,filter(self,anything))).
instruction(("Sulfur Vent",3),1,game,might(mana)).

card("Sulfuric Vapors").
legal("Sulfuric Vapors").
mana_value("Sulfuric Vapors",4).
cost_symbol("Sulfuric Vapors",1,r).
identity("Sulfuric Vapors",r).
printed("Sulfuric Vapors",type(enchantment)).
printed("Sulfuric Vapors",color(r)).
printed("Sulfuric Vapors",ability(("Sulfuric Vapors",1))).
ability(("Sulfuric Vapors",1),static).
governs(("Sulfuric Vapors",1),unread(damage),all,always).

card("Sulfuric Vortex").
legal("Sulfuric Vortex").
mana_value("Sulfuric Vortex",3).
cost_symbol("Sulfuric Vortex",1,r).
cost_symbol("Sulfuric Vortex",2,r).
identity("Sulfuric Vortex",r).
printed("Sulfuric Vortex",type(enchantment)).
printed("Sulfuric Vortex",color(r)).
printed("Sulfuric Vortex",ability(("Sulfuric Vortex",1))).
ability(("Sulfuric Vortex",1),triggered).
may_trigger(("Sulfuric Vortex",1),turn_begins(everyone)).
instruction(("Sulfuric Vortex",1),1,self,might(damage)).
instruction(("Sulfuric Vortex",1),1,game,might(life)).
printed("Sulfuric Vortex",ability(("Sulfuric Vortex",2))).
ability(("Sulfuric Vortex",2),static).
governs(("Sulfuric Vortex",2),unread(life),all,always).

card("Sulfurous Blast").
legal("Sulfurous Blast").
mana_value("Sulfurous Blast",4).
cost_symbol("Sulfurous Blast",1,r).
cost_symbol("Sulfurous Blast",2,r).
identity("Sulfurous Blast",r).
printed("Sulfurous Blast",type(instant)).
printed("Sulfurous Blast",color(r)).
printed("Sulfurous Blast",ability(("Sulfurous Blast",1))).
ability(("Sulfurous Blast",1),spell).
instruction(("Sulfurous Blast",1),1,all,might(damage)).
instruction(("Sulfurous Blast",1),1,game,might(life)).

card("Sulfurous Mire").
legal("Sulfurous Mire").
identity("Sulfurous Mire",b).
identity("Sulfurous Mire",r).
printed("Sulfurous Mire",supertype(snow)).
printed("Sulfurous Mire",type(land)).
printed("Sulfurous Mire",subtype(land,"Swamp")).
printed("Sulfurous Mire",subtype(land,"Mountain")).
printed("Sulfurous Mire",ability(("Sulfurous Mire",1))).
ability(("Sulfurous Mire",1),static).
on_entering(("Sulfurous Mire",1)).
instruction(("Sulfurous Mire",1),1,self,tap).

card("Sulfurous Springs").
legal("Sulfurous Springs").
identity("Sulfurous Springs",b).
identity("Sulfurous Springs",r).
printed("Sulfurous Springs",type(land)).
printed("Sulfurous Springs",ability(("Sulfurous Springs",1))).
ability(("Sulfurous Springs",1),activated).
tap_cost(("Sulfurous Springs",1)).
adds(("Sulfurous Springs",1),mana(c,1)).
instruction(("Sulfurous Springs",1),1,game,might(mana)).
printed("Sulfurous Springs",ability(("Sulfurous Springs",2))).
ability(("Sulfurous Springs",2),activated).
tap_cost(("Sulfurous Springs",2)).
adds(("Sulfurous Springs",2),mana(or(b,r),1)).
instruction(("Sulfurous Springs",2),1,game,might(mana)).
instruction(("Sulfurous Springs",2),2,players(you),damage(1)).

card("Sultai Ascendancy").
legal("Sultai Ascendancy").
mana_value("Sultai Ascendancy",3).
cost_symbol("Sultai Ascendancy",1,b).
cost_symbol("Sultai Ascendancy",2,g).
cost_symbol("Sultai Ascendancy",3,u).
identity("Sultai Ascendancy",u).
identity("Sultai Ascendancy",b).
identity("Sultai Ascendancy",g).
printed("Sultai Ascendancy",type(enchantment)).
printed("Sultai Ascendancy",color(u)).
printed("Sultai Ascendancy",color(b)).
printed("Sultai Ascendancy",color(g)).
printed("Sultai Ascendancy",ability(("Sultai Ascendancy",1))).
ability(("Sultai Ascendancy",1),triggered).
may_trigger(("Sultai Ascendancy",1),turn_begins(you)).
instruction(("Sultai Ascendancy",1),1,game,might(cards)).

card("Sultai Banner").
legal("Sultai Banner").
mana_value("Sultai Banner",3).
identity("Sultai Banner",u).
identity("Sultai Banner",b).
identity("Sultai Banner",g).
printed("Sultai Banner",type(artifact)).
printed("Sultai Banner",ability(("Sultai Banner",1))).
ability(("Sultai Banner",1),activated).
tap_cost(("Sultai Banner",1)).
adds(("Sultai Banner",1),mana(or(or(b,g),u),1)).
instruction(("Sultai Banner",1),1,game,might(mana)).
printed("Sultai Banner",ability(("Sultai Banner",2))).
ability(("Sultai Banner",2),activated).
tap_cost(("Sultai Banner",2)).
cost(("Sultai Banner",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sultai Banner",2),1,game,draw).

card("Sultai Charm").
legal("Sultai Charm").
mana_value("Sultai Charm",3).
cost_symbol("Sultai Charm",1,b).
cost_symbol("Sultai Charm",2,g).
cost_symbol("Sultai Charm",3,u).
identity("Sultai Charm",u).
identity("Sultai Charm",b).
identity("Sultai Charm",g).
printed("Sultai Charm",type(instant)).
printed("Sultai Charm",color(u)).
printed("Sultai Charm",color(b)).
printed("Sultai Charm",color(g)).
printed("Sultai Charm",ability(("Sultai Charm",1))).
ability(("Sultai Charm",1),spell).
targeted(("Sultai Charm",1)).
mode_target(("Sultai Charm",1),1,permanent(filter(battlefield(everyone),both(both(at_least(color_count,1),non(at_least(color_count,2))),type(creature))))).
mode_target(("Sultai Charm",1),2,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Sultai Charm",1),1,0,1,permanent(filter(battlefield(everyone),both(both(at_least(color_count,1),non(at_least(color_count,2))),type(creature))))).
target(("Sultai Charm",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Sultai Charm",1),1,modal).
instruction(("Sultai Charm",1),1,slot(1),might(presence)).
instruction(("Sultai Charm",1),1,game,might(cards)).

card("Sultai Devotee").
legal("Sultai Devotee").
printed_size("Sultai Devotee",2,1).
mana_value("Sultai Devotee",2).
cost_symbol("Sultai Devotee",1,g).
identity("Sultai Devotee",u).
identity("Sultai Devotee",b).
identity("Sultai Devotee",g).
printed("Sultai Devotee",type(creature)).
printed("Sultai Devotee",subtype(creature,"Zombie")).
printed("Sultai Devotee",subtype(creature,"Snake")).
printed("Sultai Devotee",subtype(creature,"Druid")).
printed("Sultai Devotee",color(g)).
printed("Sultai Devotee",keyword("deathtouch")).
printed("Sultai Devotee",ability(("Sultai Devotee",1))).
ability(("Sultai Devotee",1),activated).
adds(("Sultai Devotee",1),mana(or(or(b,g),u),1)).
restriction(("Sultai Devotee",1),each_turn(1)).
instruction(("Sultai Devotee",1),1,game,might(mana)).

card("Sultai Emissary").
legal("Sultai Emissary").
printed_size("Sultai Emissary",1,1).
mana_value("Sultai Emissary",2).
cost_symbol("Sultai Emissary",1,b).
identity("Sultai Emissary",b).
printed("Sultai Emissary",type(creature)).
printed("Sultai Emissary",subtype(creature,"Zombie")).
printed("Sultai Emissary",subtype(creature,"Warrior")).
printed("Sultai Emissary",color(b)).
printed("Sultai Emissary",ability(("Sultai Emissary",1))).
ability(("Sultai Emissary",1),triggered).
triggers(("Sultai Emissary",1),dies(filter(self,anything))).
instruction(("Sultai Emissary",1),1,game,might(newcomers)).
instruction(("Sultai Emissary",1),1,game,might(cards)).

card("Sultai Flayer").
legal("Sultai Flayer").
printed_size("Sultai Flayer",3,4).
mana_value("Sultai Flayer",4).
cost_symbol("Sultai Flayer",1,g).
identity("Sultai Flayer",g).
printed("Sultai Flayer",type(creature)).
printed("Sultai Flayer",subtype(creature,"Snake")).
printed("Sultai Flayer",subtype(creature,"Shaman")).
printed("Sultai Flayer",color(g)).
printed("Sultai Flayer",ability(("Sultai Flayer",1))).
ability(("Sultai Flayer",1),triggered).
triggers(("Sultai Flayer",1),dies(filter(battlefield(you),both(type(creature),at_least(toughness,4))))).
instruction(("Sultai Flayer",1),1,players(you),gain_life(4)).

card("Sultai Monument").
legal("Sultai Monument").
mana_value("Sultai Monument",2).
identity("Sultai Monument",u).
identity("Sultai Monument",b).
identity("Sultai Monument",g).
printed("Sultai Monument",type(artifact)).
printed("Sultai Monument",ability(("Sultai Monument",1))).
ability(("Sultai Monument",1),triggered).
triggers(("Sultai Monument",1),enters(filter(self,anything))).
instruction(("Sultai Monument",1),1,game,might(cards)).
printed("Sultai Monument",ability(("Sultai Monument",2))).
ability(("Sultai Monument",2),activated).
tap_cost(("Sultai Monument",2)).
cost(("Sultai Monument",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sultai Monument",2),1,game,might(newcomers)).

card("Sultai Runemark").
legal("Sultai Runemark").
mana_value("Sultai Runemark",3).
cost_symbol("Sultai Runemark",1,b).
identity("Sultai Runemark",b).
printed("Sultai Runemark",type(enchantment)).
printed("Sultai Runemark",subtype(enchantment,"Aura")).
printed("Sultai Runemark",color(b)).
printed("Sultai Runemark",keyword("enchant")).
printed("Sultai Runemark",ability(("Sultai Runemark",1))).
ability(("Sultai Runemark",1),static).
enchants(("Sultai Runemark",1)).
target(("Sultai Runemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sultai Runemark",ability(("Sultai Runemark",2))).
ability(("Sultai Runemark",2),static).
continuous(("Sultai Runemark",2),1,filter(attached,anything),always).
change(("Sultai Runemark",2),1,boost(2,2)).
printed("Sultai Runemark",ability(("Sultai Runemark",3))).
ability(("Sultai Runemark",3),static).
continuous(("Sultai Runemark",3),1,filter(attached,anything),either(exists(filter(battlefield(you),color(g))),exists(filter(battlefield(you),color(u))))).
change(("Sultai Runemark",3),1,add(keyword("deathtouch"))).

card("Sultai Scavenger").
legal("Sultai Scavenger").
printed_size("Sultai Scavenger",3,3).
mana_value("Sultai Scavenger",6).
cost_symbol("Sultai Scavenger",1,b).
identity("Sultai Scavenger",b).
printed("Sultai Scavenger",type(creature)).
printed("Sultai Scavenger",subtype(creature,"Bird")).
printed("Sultai Scavenger",subtype(creature,"Warrior")).
printed("Sultai Scavenger",color(b)).
printed("Sultai Scavenger",keyword("delve")).
printed("Sultai Scavenger",keyword("flying")).

card("Sultai Skullkeeper").
legal("Sultai Skullkeeper").
printed_size("Sultai Skullkeeper",2,1).
mana_value("Sultai Skullkeeper",2).
cost_symbol("Sultai Skullkeeper",1,u).
identity("Sultai Skullkeeper",u).
printed("Sultai Skullkeeper",type(creature)).
printed("Sultai Skullkeeper",subtype(creature,"Snake")).
printed("Sultai Skullkeeper",subtype(creature,"Shaman")).
printed("Sultai Skullkeeper",color(u)).
printed("Sultai Skullkeeper",ability(("Sultai Skullkeeper",1))).
ability(("Sultai Skullkeeper",1),triggered).
triggers(("Sultai Skullkeeper",1),enters(filter(self,anything))).
instruction(("Sultai Skullkeeper",1),1,game,might(cards)).

card("Sultai Soothsayer").
legal("Sultai Soothsayer").
printed_size("Sultai Soothsayer",2,5).
mana_value("Sultai Soothsayer",5).
cost_symbol("Sultai Soothsayer",1,b).
cost_symbol("Sultai Soothsayer",2,g).
cost_symbol("Sultai Soothsayer",3,u).
identity("Sultai Soothsayer",u).
identity("Sultai Soothsayer",b).
identity("Sultai Soothsayer",g).
printed("Sultai Soothsayer",type(creature)).
printed("Sultai Soothsayer",subtype(creature,"Snake")).
printed("Sultai Soothsayer",subtype(creature,"Shaman")).
printed("Sultai Soothsayer",color(u)).
printed("Sultai Soothsayer",color(b)).
printed("Sultai Soothsayer",color(g)).
printed("Sultai Soothsayer",ability(("Sultai Soothsayer",1))).
ability(("Sultai Soothsayer",1),triggered).
triggers(("Sultai Soothsayer",1),enters(filter(self,anything))).
instruction(("Sultai Soothsayer",1),1,game,might(cards)).

card("Sumala Rumblers").
legal("Sumala Rumblers").
printed_size("Sumala Rumblers",0,4).
mana_value("Sumala Rumblers",4).
cost_symbol("Sumala Rumblers",1,g).
cost_symbol("Sumala Rumblers",1,w).
cost_symbol("Sumala Rumblers",2,g).
cost_symbol("Sumala Rumblers",2,w).
identity("Sumala Rumblers",w).
identity("Sumala Rumblers",g).
printed("Sumala Rumblers",type(creature)).
printed("Sumala Rumblers",subtype(creature,"Wurm")).
printed("Sumala Rumblers",color(w)).
printed("Sumala Rumblers",color(g)).
printed("Sumala Rumblers",keyword("myriad")).
printed("Sumala Rumblers",ability(("Sumala Rumblers",1))).
ability(("Sumala Rumblers",1),static).
continuous(("Sumala Rumblers",1),1,filter(self,anything),always).
change(("Sumala Rumblers",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).

card("Sumala Sentry").
legal("Sumala Sentry").
printed_size("Sumala Sentry",1,3).
mana_value("Sumala Sentry",2).
cost_symbol("Sumala Sentry",1,g).
cost_symbol("Sumala Sentry",2,w).
identity("Sumala Sentry",w).
identity("Sumala Sentry",g).
printed("Sumala Sentry",type(creature)).
printed("Sumala Sentry",subtype(creature,"Elf")).
printed("Sumala Sentry",subtype(creature,"Archer")).
printed("Sumala Sentry",color(w)).
printed("Sumala Sentry",color(g)).
printed("Sumala Sentry",keyword("reach")).
printed("Sumala Sentry",ability(("Sumala Sentry",1))).
ability(("Sumala Sentry",1),triggered).

card("Sumala Woodshaper").
legal("Sumala Woodshaper").
printed_size("Sumala Woodshaper",2,1).
mana_value("Sumala Woodshaper",4).
cost_symbol("Sumala Woodshaper",1,g).
cost_symbol("Sumala Woodshaper",2,w).
identity("Sumala Woodshaper",w).
identity("Sumala Woodshaper",g).
printed("Sumala Woodshaper",type(creature)).
printed("Sumala Woodshaper",subtype(creature,"Elf")).
printed("Sumala Woodshaper",subtype(creature,"Druid")).
printed("Sumala Woodshaper",color(w)).
printed("Sumala Woodshaper",color(g)).
printed("Sumala Woodshaper",ability(("Sumala Woodshaper",1))).
ability(("Sumala Woodshaper",1),triggered).
triggers(("Sumala Woodshaper",1),enters(filter(self,anything))).
instruction(("Sumala Woodshaper",1),1,game,might(cards)).

card("Summary Dismissal").
legal("Summary Dismissal").
mana_value("Summary Dismissal",4).
cost_symbol("Summary Dismissal",1,u).
cost_symbol("Summary Dismissal",2,u).
identity("Summary Dismissal",u).
printed("Summary Dismissal",type(instant)).
printed("Summary Dismissal",color(u)).
printed("Summary Dismissal",ability(("Summary Dismissal",1))).
ability(("Summary Dismissal",1),spell).
instruction(("Summary Dismissal",1),1,all,might(presence)).
instruction(("Summary Dismissal",1),1,game,might(cards)).
instruction(("Summary Dismissal",1),1,all,might(stack)).

card("Summary Judgment").
legal("Summary Judgment").
mana_value("Summary Judgment",2).
cost_symbol("Summary Judgment",1,w).
identity("Summary Judgment",w).
printed("Summary Judgment",type(instant)).
printed("Summary Judgment",color(w)).
printed("Summary Judgment",ability(("Summary Judgment",1))).
ability(("Summary Judgment",1),spell).
targeted(("Summary Judgment",1)).
target(("Summary Judgment",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Summary Judgment",1),1,slot(1),might(damage)).
instruction(("Summary Judgment",1),1,game,might(life)).
instruction(("Summary Judgment",1),1,self,might(damage)).

card("Summer Bloom").
legal("Summer Bloom").
mana_value("Summer Bloom",2).
cost_symbol("Summer Bloom",1,g).
identity("Summer Bloom",g).
printed("Summer Bloom",type(sorcery)).
printed("Summer Bloom",color(g)).
printed("Summer Bloom",ability(("Summer Bloom",1))).
ability(("Summer Bloom",1),spell).

card("Summit Apes").
legal("Summit Apes").
printed_size("Summit Apes",5,2).
mana_value("Summit Apes",4).
cost_symbol("Summit Apes",1,g).
identity("Summit Apes",g).
printed("Summit Apes",type(creature)).
printed("Summit Apes",subtype(creature,"Ape")).
printed("Summit Apes",color(g)).
printed("Summit Apes",ability(("Summit Apes",1))).
ability(("Summit Apes",1),static).
continuous(("Summit Apes",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Mountain")))).
change(("Summit Apes",1),1,add(keyword("menace"))).

card("Summit Intimidator").
legal("Summit Intimidator").
printed_size("Summit Intimidator",4,3).
mana_value("Summit Intimidator",4).
cost_symbol("Summit Intimidator",1,r).
identity("Summit Intimidator",r).
printed("Summit Intimidator",type(creature)).
printed("Summit Intimidator",subtype(creature,"Yeti")).
printed("Summit Intimidator",color(r)).
printed("Summit Intimidator",keyword("reach")).
printed("Summit Intimidator",ability(("Summit Intimidator",1))).
ability(("Summit Intimidator",1),triggered).
targeted(("Summit Intimidator",1)).
triggers(("Summit Intimidator",1),enters(filter(self,anything))).
target(("Summit Intimidator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Summit Prowler").
legal("Summit Prowler").
printed_size("Summit Prowler",4,3).
mana_value("Summit Prowler",4).
cost_symbol("Summit Prowler",1,r).
cost_symbol("Summit Prowler",2,r).
identity("Summit Prowler",r).
printed("Summit Prowler",type(creature)).
printed("Summit Prowler",subtype(creature,"Yeti")).
printed("Summit Prowler",color(r)).

card("Summit Sentinel").
printed_size("Summit Sentinel",1,3).
mana_value("Summit Sentinel",2).
cost_symbol("Summit Sentinel",1,u).
identity("Summit Sentinel",u).
printed("Summit Sentinel",type(creature)).
printed("Summit Sentinel",subtype(creature,"Elemental")).
printed("Summit Sentinel",subtype(creature,"Soldier")).
printed("Summit Sentinel",color(u)).
printed("Summit Sentinel",ability(("Summit Sentinel",1))).
ability(("Summit Sentinel",1),triggered).
triggers(("Summit Sentinel",1),dies(filter(self,anything))).
instruction(("Summit Sentinel",1),1,game,draw).

card("Summitfest Closing Ceremony").
mana_value("Summitfest Closing Ceremony",5).
cost_symbol("Summitfest Closing Ceremony",1,u).
cost_symbol("Summitfest Closing Ceremony",2,r).
identity("Summitfest Closing Ceremony",u).
identity("Summitfest Closing Ceremony",r).
printed("Summitfest Closing Ceremony",type(instant)).
printed("Summitfest Closing Ceremony",color(u)).
printed("Summitfest Closing Ceremony",color(r)).
printed("Summitfest Closing Ceremony",keyword("starting intensity")).
printed("Summitfest Closing Ceremony",ability(("Summitfest Closing Ceremony",1))).
ability(("Summitfest Closing Ceremony",1),spell).
unmodelled(("Summitfest Closing Ceremony",1),mana,filter(self,anything)).
instruction(("Summitfest Closing Ceremony",1),1,future,might(anything)).
instruction(("Summitfest Closing Ceremony",1),2,game,draw).

card("Summon: Alexander").
legal("Summon: Alexander").
printed_size("Summon: Alexander",4,3).
mana_value("Summon: Alexander",1).
costless("Summon: Alexander").
identity("Summon: Alexander",w).
printed("Summon: Alexander",type(enchantment)).
printed("Summon: Alexander",type(creature)).
printed("Summon: Alexander",subtype(enchantment,"Saga")).
printed("Summon: Alexander",subtype(creature,"Construct")).
printed("Summon: Alexander",color(w)).
printed("Summon: Alexander",keyword("flying")).
printed("Summon: Alexander",ability(("Summon: Alexander",1))).
ability(("Summon: Alexander",1),triggered).
triggers(("Summon: Alexander",1),enters(filter(self,anything))).
may_trigger(("Summon: Alexander",1),turn_begins(you)).
may_trigger(("Summon: Alexander",1),more_lore).
instruction(("Summon: Alexander",1),1,future,might(shield)).
printed("Summon: Alexander",ability(("Summon: Alexander",2))).
ability(("Summon: Alexander",2),triggered).
may_trigger(("Summon: Alexander",2),turn_begins(you)).
may_trigger(("Summon: Alexander",2),more_lore).
instruction(("Summon: Alexander",2),1,each(filter(battlefield(opponents),type(creature))),tap).
starts_with("Summon: Alexander","lore",1).
face_of("Summon: Alexander","Crystal Fragments // Summon: Alexander",2).

card("Summon: Anima").
legal("Summon: Anima").
printed_size("Summon: Anima",4,4).
mana_value("Summon: Anima",6).
cost_symbol("Summon: Anima",1,b).
cost_symbol("Summon: Anima",2,b).
identity("Summon: Anima",b).
printed("Summon: Anima",type(enchantment)).
printed("Summon: Anima",type(creature)).
printed("Summon: Anima",subtype(enchantment,"Saga")).
printed("Summon: Anima",subtype(creature,"Horror")).
printed("Summon: Anima",color(b)).
printed("Summon: Anima",keyword("menace")).
printed("Summon: Anima",ability(("Summon: Anima",1))).
ability(("Summon: Anima",1),triggered).
triggers(("Summon: Anima",1),enters(filter(self,anything))).
may_trigger(("Summon: Anima",1),turn_begins(you)).
may_trigger(("Summon: Anima",1),more_lore).
instruction(("Summon: Anima",1),1,game,draw).
instruction(("Summon: Anima",1),2,players(you),lose_life(1)).
printed("Summon: Anima",ability(("Summon: Anima",2))).
ability(("Summon: Anima",2),triggered).
may_trigger(("Summon: Anima",2),turn_begins(you)).
may_trigger(("Summon: Anima",2),more_lore).
instruction(("Summon: Anima",2),1,all,might(presence)).
instruction(("Summon: Anima",2),1,game,might(cards)).
instruction(("Summon: Anima",2),1,game,might(life)).
starts_with("Summon: Anima","lore",1).

card("Summon: Bahamut").
legal("Summon: Bahamut").
printed_size("Summon: Bahamut",9,9).
mana_value("Summon: Bahamut",9).
printed("Summon: Bahamut",type(enchantment)).
printed("Summon: Bahamut",type(creature)).
printed("Summon: Bahamut",subtype(enchantment,"Saga")).
printed("Summon: Bahamut",subtype(creature,"Dragon")).
printed("Summon: Bahamut",keyword("flying")).
printed("Summon: Bahamut",ability(("Summon: Bahamut",1))).
ability(("Summon: Bahamut",1),triggered).
targeted(("Summon: Bahamut",1)).
triggers(("Summon: Bahamut",1),enters(filter(self,anything))).
may_trigger(("Summon: Bahamut",1),turn_begins(you)).
may_trigger(("Summon: Bahamut",1),more_lore).
target(("Summon: Bahamut",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Summon: Bahamut",1),1,slot(1),move(destroy)).
printed("Summon: Bahamut",ability(("Summon: Bahamut",2))).
ability(("Summon: Bahamut",2),triggered).
may_trigger(("Summon: Bahamut",2),turn_begins(you)).
may_trigger(("Summon: Bahamut",2),more_lore).
instruction(("Summon: Bahamut",2),1,game,draw).
printed("Summon: Bahamut",ability(("Summon: Bahamut",3))).
ability(("Summon: Bahamut",3),triggered).
may_trigger(("Summon: Bahamut",3),turn_begins(you)).
may_trigger(("Summon: Bahamut",3),more_lore).
instruction(("Summon: Bahamut",3),1,self,might(damage)).
instruction(("Summon: Bahamut",3),1,game,might(life)).
starts_with("Summon: Bahamut","lore",1).

card("Summon: Brynhildr").
legal("Summon: Brynhildr").
printed_size("Summon: Brynhildr",2,1).
mana_value("Summon: Brynhildr",2).
cost_symbol("Summon: Brynhildr",1,r).
identity("Summon: Brynhildr",r).
printed("Summon: Brynhildr",type(enchantment)).
printed("Summon: Brynhildr",type(creature)).
printed("Summon: Brynhildr",subtype(enchantment,"Saga")).
printed("Summon: Brynhildr",subtype(creature,"Knight")).
printed("Summon: Brynhildr",color(r)).
printed("Summon: Brynhildr",ability(("Summon: Brynhildr",1))).
ability(("Summon: Brynhildr",1),triggered).
triggers(("Summon: Brynhildr",1),enters(filter(self,anything))).
instruction(("Summon: Brynhildr",1),1,game,might(cards)).
instruction(("Summon: Brynhildr",1),1,self,might(counters)).
printed("Summon: Brynhildr",ability(("Summon: Brynhildr",2))).
ability(("Summon: Brynhildr",2),triggered).
lasting(("Summon: Brynhildr",2)).
continuous(("Summon: Brynhildr",2),1,filter(target,anything),always).
change(("Summon: Brynhildr",2),1,add(keyword("haste"))).
may_trigger(("Summon: Brynhildr",2),turn_begins(you)).
may_trigger(("Summon: Brynhildr",2),more_lore).
instruction(("Summon: Brynhildr",2),1,future,might(traits)).
starts_with("Summon: Brynhildr","lore",1).

card("Summon: Choco/Mog").
legal("Summon: Choco/Mog").
printed_size("Summon: Choco/Mog",3,3).
mana_value("Summon: Choco/Mog",3).
cost_symbol("Summon: Choco/Mog",1,w).
identity("Summon: Choco/Mog",w).
printed("Summon: Choco/Mog",type(enchantment)).
printed("Summon: Choco/Mog",type(creature)).
printed("Summon: Choco/Mog",subtype(enchantment,"Saga")).
printed("Summon: Choco/Mog",subtype(creature,"Bird")).
printed("Summon: Choco/Mog",subtype(creature,"Moogle")).
printed("Summon: Choco/Mog",color(w)).
printed("Summon: Choco/Mog",ability(("Summon: Choco/Mog",1))).
ability(("Summon: Choco/Mog",1),triggered).
lasting(("Summon: Choco/Mog",1)).
unmodelled(("Summon: Choco/Mog",1),size,filter(except(battlefield(you),self),type(creature))).
triggers(("Summon: Choco/Mog",1),enters(filter(self,anything))).
may_trigger(("Summon: Choco/Mog",1),turn_begins(you)).
may_trigger(("Summon: Choco/Mog",1),more_lore).
instruction(("Summon: Choco/Mog",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(1,0)).
starts_with("Summon: Choco/Mog","lore",1).

card("Summon: Esper Maduin").
legal("Summon: Esper Maduin").
printed_size("Summon: Esper Maduin",4,4).
mana_value("Summon: Esper Maduin",2).
costless("Summon: Esper Maduin").
identity("Summon: Esper Maduin",g).
printed("Summon: Esper Maduin",type(enchantment)).
printed("Summon: Esper Maduin",type(creature)).
printed("Summon: Esper Maduin",subtype(enchantment,"Saga")).
printed("Summon: Esper Maduin",subtype(creature,"Elemental")).
printed("Summon: Esper Maduin",color(g)).
printed("Summon: Esper Maduin",ability(("Summon: Esper Maduin",1))).
ability(("Summon: Esper Maduin",1),triggered).
triggers(("Summon: Esper Maduin",1),enters(filter(self,anything))).
instruction(("Summon: Esper Maduin",1),1,game,might(cards)).
printed("Summon: Esper Maduin",ability(("Summon: Esper Maduin",2))).
ability(("Summon: Esper Maduin",2),triggered).
adds(("Summon: Esper Maduin",2),mana(g,2)).
may_trigger(("Summon: Esper Maduin",2),turn_begins(you)).
may_trigger(("Summon: Esper Maduin",2),more_lore).
instruction(("Summon: Esper Maduin",2),1,game,might(mana)).
printed("Summon: Esper Maduin",ability(("Summon: Esper Maduin",3))).
ability(("Summon: Esper Maduin",3),triggered).
lasting(("Summon: Esper Maduin",3)).
unmodelled(("Summon: Esper Maduin",3),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Summon: Esper Maduin",3),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
may_trigger(("Summon: Esper Maduin",3),turn_begins(you)).
may_trigger(("Summon: Esper Maduin",3),more_lore).
instruction(("Summon: Esper Maduin",3),1,each(filter(except(battlefield(you),self),type(creature))),boost(2,2)).
instruction(("Summon: Esper Maduin",3),1,each(filter(except(battlefield(you),self),type(creature))),grant("trample")).
starts_with("Summon: Esper Maduin","lore",1).
face_of("Summon: Esper Maduin","Esper Origins // Summon: Esper Maduin",2).

card("Summon: Esper Ramuh").
legal("Summon: Esper Ramuh").
printed_size("Summon: Esper Ramuh",3,3).
mana_value("Summon: Esper Ramuh",4).
cost_symbol("Summon: Esper Ramuh",1,r).
cost_symbol("Summon: Esper Ramuh",2,r).
identity("Summon: Esper Ramuh",r).
printed("Summon: Esper Ramuh",type(enchantment)).
printed("Summon: Esper Ramuh",type(creature)).
printed("Summon: Esper Ramuh",subtype(enchantment,"Saga")).
printed("Summon: Esper Ramuh",subtype(creature,"Wizard")).
printed("Summon: Esper Ramuh",color(r)).
printed("Summon: Esper Ramuh",ability(("Summon: Esper Ramuh",1))).
ability(("Summon: Esper Ramuh",1),triggered).
targeted(("Summon: Esper Ramuh",1)).
triggers(("Summon: Esper Ramuh",1),enters(filter(self,anything))).
target(("Summon: Esper Ramuh",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Summon: Esper Ramuh",1),1,slot(1),might(damage)).
instruction(("Summon: Esper Ramuh",1),1,game,might(life)).
printed("Summon: Esper Ramuh",ability(("Summon: Esper Ramuh",2))).
ability(("Summon: Esper Ramuh",2),triggered).
lasting(("Summon: Esper Ramuh",2)).
continuous(("Summon: Esper Ramuh",2),1,filter(battlefield(you),subtype(creature,"Wizard")),always).
change(("Summon: Esper Ramuh",2),1,boost(1,0)).
may_trigger(("Summon: Esper Ramuh",2),turn_begins(you)).
may_trigger(("Summon: Esper Ramuh",2),more_lore).
instruction(("Summon: Esper Ramuh",2),1,each(filter(battlefield(you),subtype(creature,"Wizard"))),boost(1,0)).
starts_with("Summon: Esper Ramuh","lore",1).

card("Summon: Esper Valigarmanda").
legal("Summon: Esper Valigarmanda").
printed_size("Summon: Esper Valigarmanda",3,3).
mana_value("Summon: Esper Valigarmanda",4).
cost_symbol("Summon: Esper Valigarmanda",1,r).
identity("Summon: Esper Valigarmanda",r).
printed("Summon: Esper Valigarmanda",type(enchantment)).
printed("Summon: Esper Valigarmanda",type(creature)).
printed("Summon: Esper Valigarmanda",subtype(enchantment,"Saga")).
printed("Summon: Esper Valigarmanda",subtype(creature,"Drake")).
printed("Summon: Esper Valigarmanda",color(r)).
printed("Summon: Esper Valigarmanda",keyword("flying")).
printed("Summon: Esper Valigarmanda",keyword("haste")).
printed("Summon: Esper Valigarmanda",ability(("Summon: Esper Valigarmanda",1))).
ability(("Summon: Esper Valigarmanda",1),triggered).
triggers(("Summon: Esper Valigarmanda",1),enters(filter(self,anything))).
instruction(("Summon: Esper Valigarmanda",1),1,game,might(cards)).
printed("Summon: Esper Valigarmanda",ability(("Summon: Esper Valigarmanda",2))).
ability(("Summon: Esper Valigarmanda",2),triggered).
adds(("Summon: Esper Valigarmanda",2),mana(r,total(counters("lore"),filter(self,anything)))).
may_trigger(("Summon: Esper Valigarmanda",2),turn_begins(you)).
may_trigger(("Summon: Esper Valigarmanda",2),more_lore).
instruction(("Summon: Esper Valigarmanda",2),1,future,might(anything)).
starts_with("Summon: Esper Valigarmanda","lore",1).

card("Summon: Fat Chocobo").
legal("Summon: Fat Chocobo").
printed_size("Summon: Fat Chocobo",4,4).
mana_value("Summon: Fat Chocobo",5).
cost_symbol("Summon: Fat Chocobo",1,g).
identity("Summon: Fat Chocobo",g).
printed("Summon: Fat Chocobo",type(enchantment)).
printed("Summon: Fat Chocobo",type(creature)).
printed("Summon: Fat Chocobo",subtype(enchantment,"Saga")).
printed("Summon: Fat Chocobo",subtype(creature,"Bird")).
printed("Summon: Fat Chocobo",color(g)).
printed("Summon: Fat Chocobo",ability(("Summon: Fat Chocobo",1))).
ability(("Summon: Fat Chocobo",1),triggered).
triggers(("Summon: Fat Chocobo",1),enters(filter(self,anything))).
instruction(("Summon: Fat Chocobo",1),1,game,might(newcomers)).
printed("Summon: Fat Chocobo",ability(("Summon: Fat Chocobo",2))).
ability(("Summon: Fat Chocobo",2),triggered).
lasting(("Summon: Fat Chocobo",2)).
continuous(("Summon: Fat Chocobo",2),1,filter(battlefield(you),type(creature)),always).
change(("Summon: Fat Chocobo",2),1,add(keyword("trample"))).
may_trigger(("Summon: Fat Chocobo",2),turn_begins(you)).
may_trigger(("Summon: Fat Chocobo",2),more_lore).
instruction(("Summon: Fat Chocobo",2),1,each(filter(battlefield(you),type(creature))),grant("trample")).
starts_with("Summon: Fat Chocobo","lore",1).

card("Summon: Fenrir").
legal("Summon: Fenrir").
printed_size("Summon: Fenrir",3,2).
mana_value("Summon: Fenrir",3).
cost_symbol("Summon: Fenrir",1,g).
identity("Summon: Fenrir",g).
printed("Summon: Fenrir",type(enchantment)).
printed("Summon: Fenrir",type(creature)).
printed("Summon: Fenrir",subtype(enchantment,"Saga")).
printed("Summon: Fenrir",subtype(creature,"Wolf")).
printed("Summon: Fenrir",color(g)).
printed("Summon: Fenrir",ability(("Summon: Fenrir",1))).
ability(("Summon: Fenrir",1),triggered).
triggers(("Summon: Fenrir",1),enters(filter(self,anything))).
instruction(("Summon: Fenrir",1),1,game,might(newcomers)).
instruction(("Summon: Fenrir",1),1,game,might(cards)).
printed("Summon: Fenrir",ability(("Summon: Fenrir",2))).
ability(("Summon: Fenrir",2),triggered).
may_trigger(("Summon: Fenrir",2),turn_begins(you)).
may_trigger(("Summon: Fenrir",2),more_lore).
instruction(("Summon: Fenrir",2),1,future,might(counters)).
printed("Summon: Fenrir",ability(("Summon: Fenrir",3))).
ability(("Summon: Fenrir",3),triggered).
may_trigger(("Summon: Fenrir",3),turn_begins(you)).
may_trigger(("Summon: Fenrir",3),more_lore).
instruction(("Summon: Fenrir",3),1,game,might(cards)).
starts_with("Summon: Fenrir","lore",1).

card("Summon: G.F. Cerberus").
legal("Summon: G.F. Cerberus").
printed_size("Summon: G.F. Cerberus",3,3).
mana_value("Summon: G.F. Cerberus",4).
cost_symbol("Summon: G.F. Cerberus",1,r).
cost_symbol("Summon: G.F. Cerberus",2,r).
identity("Summon: G.F. Cerberus",r).
printed("Summon: G.F. Cerberus",type(enchantment)).
printed("Summon: G.F. Cerberus",type(creature)).
printed("Summon: G.F. Cerberus",subtype(enchantment,"Saga")).
printed("Summon: G.F. Cerberus",subtype(creature,"Dog")).
printed("Summon: G.F. Cerberus",color(r)).
printed("Summon: G.F. Cerberus",ability(("Summon: G.F. Cerberus",1))).
ability(("Summon: G.F. Cerberus",1),triggered).
triggers(("Summon: G.F. Cerberus",1),enters(filter(self,anything))).
instruction(("Summon: G.F. Cerberus",1),1,game,might(cards)).
printed("Summon: G.F. Cerberus",ability(("Summon: G.F. Cerberus",2))).
ability(("Summon: G.F. Cerberus",2),triggered).
may_trigger(("Summon: G.F. Cerberus",2),turn_begins(you)).
may_trigger(("Summon: G.F. Cerberus",2),more_lore).
instruction(("Summon: G.F. Cerberus",2),1,future,might(anything)).
printed("Summon: G.F. Cerberus",ability(("Summon: G.F. Cerberus",3))).
ability(("Summon: G.F. Cerberus",3),triggered).
may_trigger(("Summon: G.F. Cerberus",3),turn_begins(you)).
may_trigger(("Summon: G.F. Cerberus",3),more_lore).
instruction(("Summon: G.F. Cerberus",3),1,future,might(anything)).
starts_with("Summon: G.F. Cerberus","lore",1).

card("Summon: G.F. Ifrit").
legal("Summon: G.F. Ifrit").
printed_size("Summon: G.F. Ifrit",3,2).
mana_value("Summon: G.F. Ifrit",3).
cost_symbol("Summon: G.F. Ifrit",1,r).
identity("Summon: G.F. Ifrit",r).
printed("Summon: G.F. Ifrit",type(enchantment)).
printed("Summon: G.F. Ifrit",type(creature)).
printed("Summon: G.F. Ifrit",subtype(enchantment,"Saga")).
printed("Summon: G.F. Ifrit",subtype(creature,"Demon")).
printed("Summon: G.F. Ifrit",color(r)).
printed("Summon: G.F. Ifrit",ability(("Summon: G.F. Ifrit",1))).
ability(("Summon: G.F. Ifrit",1),triggered).
triggers(("Summon: G.F. Ifrit",1),enters(filter(self,anything))).
may_trigger(("Summon: G.F. Ifrit",1),turn_begins(you)).
may_trigger(("Summon: G.F. Ifrit",1),more_lore).
instruction(("Summon: G.F. Ifrit",1),1,game,might(cards)).
printed("Summon: G.F. Ifrit",ability(("Summon: G.F. Ifrit",2))).
ability(("Summon: G.F. Ifrit",2),triggered).
adds(("Summon: G.F. Ifrit",2),mana(r,1)).
may_trigger(("Summon: G.F. Ifrit",2),turn_begins(you)).
may_trigger(("Summon: G.F. Ifrit",2),more_lore).
instruction(("Summon: G.F. Ifrit",2),1,game,might(mana)).
starts_with("Summon: G.F. Ifrit","lore",1).

card("Summon: Good King Mog XII").
legal("Summon: Good King Mog XII").
printed_size("Summon: Good King Mog XII",4,4).
mana_value("Summon: Good King Mog XII",5).
cost_symbol("Summon: Good King Mog XII",1,w).
identity("Summon: Good King Mog XII",w).
printed("Summon: Good King Mog XII",type(enchantment)).
printed("Summon: Good King Mog XII",type(creature)).
printed("Summon: Good King Mog XII",subtype(enchantment,"Saga")).
printed("Summon: Good King Mog XII",subtype(creature,"Moogle")).
printed("Summon: Good King Mog XII",color(w)).
printed("Summon: Good King Mog XII",keyword("flying")).
printed("Summon: Good King Mog XII",keyword("lifelink")).
printed("Summon: Good King Mog XII",ability(("Summon: Good King Mog XII",1))).
ability(("Summon: Good King Mog XII",1),triggered).
triggers(("Summon: Good King Mog XII",1),enters(filter(self,anything))).
instruction(("Summon: Good King Mog XII",1),1,game,might(newcomers)).
printed("Summon: Good King Mog XII",ability(("Summon: Good King Mog XII",2))).
ability(("Summon: Good King Mog XII",2),triggered).
may_trigger(("Summon: Good King Mog XII",2),turn_begins(you)).
may_trigger(("Summon: Good King Mog XII",2),more_lore).
instruction(("Summon: Good King Mog XII",2),1,future,might(anything)).
printed("Summon: Good King Mog XII",ability(("Summon: Good King Mog XII",3))).
ability(("Summon: Good King Mog XII",3),triggered).
may_trigger(("Summon: Good King Mog XII",3),turn_begins(you)).
may_trigger(("Summon: Good King Mog XII",3),more_lore).
instruction(("Summon: Good King Mog XII",3),1,each(filter(except(battlefield(you),self),subtype(creature,"Moogle"))),put("+1/+1",2)).
starts_with("Summon: Good King Mog XII","lore",1).

card("Summon: Ixion").
legal("Summon: Ixion").
printed_size("Summon: Ixion",3,3).
mana_value("Summon: Ixion",3).
cost_symbol("Summon: Ixion",1,w).
identity("Summon: Ixion",w).
printed("Summon: Ixion",type(enchantment)).
printed("Summon: Ixion",type(creature)).
printed("Summon: Ixion",subtype(enchantment,"Saga")).
printed("Summon: Ixion",subtype(creature,"Unicorn")).
printed("Summon: Ixion",color(w)).
printed("Summon: Ixion",keyword("first strike")).
printed("Summon: Ixion",ability(("Summon: Ixion",1))).
ability(("Summon: Ixion",1),triggered).
targeted(("Summon: Ixion",1)).
triggers(("Summon: Ixion",1),enters(filter(self,anything))).
target(("Summon: Ixion",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Summon: Ixion",1),1,slot(1),might(presence)).
instruction(("Summon: Ixion",1),1,game,might(cards)).
printed("Summon: Ixion",ability(("Summon: Ixion",2))).
ability(("Summon: Ixion",2),triggered).
targeted(("Summon: Ixion",2)).
may_trigger(("Summon: Ixion",2),turn_begins(you)).
may_trigger(("Summon: Ixion",2),more_lore).
target(("Summon: Ixion",2),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Summon: Ixion",2),1,slot(1),put("+1/+1",1)).
instruction(("Summon: Ixion",2),2,players(you),gain_life(2)).
starts_with("Summon: Ixion","lore",1).
returns_exiled("Summon: Ixion").

card("Summon: Knights of Round").
legal("Summon: Knights of Round").
printed_size("Summon: Knights of Round",3,3).
mana_value("Summon: Knights of Round",8).
cost_symbol("Summon: Knights of Round",1,w).
cost_symbol("Summon: Knights of Round",2,w).
identity("Summon: Knights of Round",w).
printed("Summon: Knights of Round",type(enchantment)).
printed("Summon: Knights of Round",type(creature)).
printed("Summon: Knights of Round",subtype(enchantment,"Saga")).
printed("Summon: Knights of Round",subtype(creature,"Knight")).
printed("Summon: Knights of Round",color(w)).
printed("Summon: Knights of Round",keyword("indestructible")).
printed("Summon: Knights of Round",ability(("Summon: Knights of Round",1))).
ability(("Summon: Knights of Round",1),triggered).
triggers(("Summon: Knights of Round",1),enters(filter(self,anything))).
may_trigger(("Summon: Knights of Round",1),turn_begins(you)).
may_trigger(("Summon: Knights of Round",1),more_lore).
instruction(("Summon: Knights of Round",1),1,game,might(newcomers)).
printed("Summon: Knights of Round",ability(("Summon: Knights of Round",2))).
ability(("Summon: Knights of Round",2),triggered).
lasting(("Summon: Knights of Round",2)).
unmodelled(("Summon: Knights of Round",2),size,filter(except(battlefield(you),self),type(creature))).
may_trigger(("Summon: Knights of Round",2),turn_begins(you)).
may_trigger(("Summon: Knights of Round",2),more_lore).
instruction(("Summon: Knights of Round",2),1,each(filter(except(battlefield(you),self),type(creature))),boost(2,2)).
instruction(("Summon: Knights of Round",2),2,all,might(counters)).
starts_with("Summon: Knights of Round","lore",1).

card("Summon: Kujata").
legal("Summon: Kujata").
printed_size("Summon: Kujata",7,5).
mana_value("Summon: Kujata",6).
cost_symbol("Summon: Kujata",1,r).
identity("Summon: Kujata",r).
printed("Summon: Kujata",type(enchantment)).
printed("Summon: Kujata",type(creature)).
printed("Summon: Kujata",subtype(enchantment,"Saga")).
printed("Summon: Kujata",subtype(creature,"Ox")).
printed("Summon: Kujata",color(r)).
printed("Summon: Kujata",keyword("trample")).
printed("Summon: Kujata",keyword("haste")).
printed("Summon: Kujata",ability(("Summon: Kujata",1))).
ability(("Summon: Kujata",1),triggered).
targeted(("Summon: Kujata",1)).
triggers(("Summon: Kujata",1),enters(filter(self,anything))).
target(("Summon: Kujata",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Summon: Kujata",1),1,slot(1),damage(3)).
printed("Summon: Kujata",ability(("Summon: Kujata",2))).
ability(("Summon: Kujata",2),triggered).
targeted(("Summon: Kujata",2)).
may_trigger(("Summon: Kujata",2),turn_begins(you)).
may_trigger(("Summon: Kujata",2),more_lore).
target(("Summon: Kujata",2),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
printed("Summon: Kujata",ability(("Summon: Kujata",3))).
ability(("Summon: Kujata",3),triggered).
may_trigger(("Summon: Kujata",3),turn_begins(you)).
may_trigger(("Summon: Kujata",3),more_lore).
instruction(("Summon: Kujata",3),1,game,might(cards)).
instruction(("Summon: Kujata",3),2,game,draw).
instruction(("Summon: Kujata",3),3,future,might(damage)).
instruction(("Summon: Kujata",3),3,game,might(life)).
starts_with("Summon: Kujata","lore",1).

card("Summon: Leviathan").
legal("Summon: Leviathan").
printed_size("Summon: Leviathan",6,6).
mana_value("Summon: Leviathan",6).
cost_symbol("Summon: Leviathan",1,u).
cost_symbol("Summon: Leviathan",2,u).
identity("Summon: Leviathan",u).
printed("Summon: Leviathan",type(enchantment)).
printed("Summon: Leviathan",type(creature)).
printed("Summon: Leviathan",subtype(enchantment,"Saga")).
printed("Summon: Leviathan",subtype(creature,"Leviathan")).
printed("Summon: Leviathan",color(u)).
printed("Summon: Leviathan",keyword("ward")).
printed("Summon: Leviathan",ability(("Summon: Leviathan",1))).
ability(("Summon: Leviathan",1),triggered).
triggers(("Summon: Leviathan",1),enters(filter(self,anything))).
instruction(("Summon: Leviathan",1),1,each(filter(battlefield(everyone),both(type(creature),non(either(either(either(either(subtype(creature,"Kraken"),subtype(creature,"Leviathan")),subtype(creature,"Merfolk")),subtype(creature,"Octopus")),subtype(creature,"Serpent")))))),move(bounce)).
printed("Summon: Leviathan",ability(("Summon: Leviathan",2))).
ability(("Summon: Leviathan",2),triggered).
may_trigger(("Summon: Leviathan",2),turn_begins(you)).
may_trigger(("Summon: Leviathan",2),more_lore).
instruction(("Summon: Leviathan",2),1,game,might(cards)).
starts_with("Summon: Leviathan","lore",1).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Summon: Magus Sisters").
legal("Summon: Magus Sisters").
printed_size("Summon: Magus Sisters",5,5).
mana_value("Summon: Magus Sisters",5).
cost_symbol("Summon: Magus Sisters",1,g).
identity("Summon: Magus Sisters",g).
printed("Summon: Magus Sisters",type(enchantment)).
printed("Summon: Magus Sisters",type(creature)).
printed("Summon: Magus Sisters",subtype(enchantment,"Saga")).
printed("Summon: Magus Sisters",subtype(creature,"Faerie")).
printed("Summon: Magus Sisters",color(g)).
printed("Summon: Magus Sisters",keyword("haste")).
printed("Summon: Magus Sisters",ability(("Summon: Magus Sisters",1))).
ability(("Summon: Magus Sisters",1),triggered).
targeted(("Summon: Magus Sisters",1)).
triggers(("Summon: Magus Sisters",1),enters(filter(self,anything))).
may_trigger(("Summon: Magus Sisters",1),turn_begins(you)).
may_trigger(("Summon: Magus Sisters",1),more_lore).
target(("Summon: Magus Sisters",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Summon: Magus Sisters",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Summon: Magus Sisters",1),1,uncounted).
instruction(("Summon: Magus Sisters",1),1,slot(1),might(counters)).
instruction(("Summon: Magus Sisters",1),1,game,might(life)).
instruction(("Summon: Magus Sisters",1),1,slot(1),might(presence)).
instruction(("Summon: Magus Sisters",1),1,self,might(presence)).
instruction(("Summon: Magus Sisters",1),1,game,might(cards)).
starts_with("Summon: Magus Sisters","lore",1).

card("Summon: Primal Garuda").
legal("Summon: Primal Garuda").
printed_size("Summon: Primal Garuda",3,3).
mana_value("Summon: Primal Garuda",4).
cost_symbol("Summon: Primal Garuda",1,w).
identity("Summon: Primal Garuda",w).
printed("Summon: Primal Garuda",type(enchantment)).
printed("Summon: Primal Garuda",type(creature)).
printed("Summon: Primal Garuda",subtype(enchantment,"Saga")).
printed("Summon: Primal Garuda",subtype(creature,"Harpy")).
printed("Summon: Primal Garuda",color(w)).
printed("Summon: Primal Garuda",keyword("flying")).
printed("Summon: Primal Garuda",ability(("Summon: Primal Garuda",1))).
ability(("Summon: Primal Garuda",1),triggered).
targeted(("Summon: Primal Garuda",1)).
triggers(("Summon: Primal Garuda",1),enters(filter(self,anything))).
target(("Summon: Primal Garuda",1),1,1,1,permanent(filter(only(battlefield(opponents),tapped),type(creature)))).
instruction(("Summon: Primal Garuda",1),1,slot(1),damage(4)).
printed("Summon: Primal Garuda",ability(("Summon: Primal Garuda",2))).
ability(("Summon: Primal Garuda",2),triggered).
targeted(("Summon: Primal Garuda",2)).
lasting(("Summon: Primal Garuda",2)).
continuous(("Summon: Primal Garuda",2),1,filter(target,anything),always).
change(("Summon: Primal Garuda",2),1,boost(1,0)).
change(("Summon: Primal Garuda",2),1,add(keyword("flying"))).
may_trigger(("Summon: Primal Garuda",2),turn_begins(you)).
may_trigger(("Summon: Primal Garuda",2),more_lore).
target(("Summon: Primal Garuda",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Summon: Primal Garuda",2),1,not_source).
instruction(("Summon: Primal Garuda",2),1,slot(1),boost(1,0)).
instruction(("Summon: Primal Garuda",2),1,slot(1),grant("flying")).
starts_with("Summon: Primal Garuda","lore",1).

card("Summon: Primal Odin").
legal("Summon: Primal Odin").
printed_size("Summon: Primal Odin",5,3).
mana_value("Summon: Primal Odin",6).
cost_symbol("Summon: Primal Odin",1,b).
cost_symbol("Summon: Primal Odin",2,b).
identity("Summon: Primal Odin",b).
printed("Summon: Primal Odin",type(enchantment)).
printed("Summon: Primal Odin",type(creature)).
printed("Summon: Primal Odin",subtype(enchantment,"Saga")).
printed("Summon: Primal Odin",subtype(creature,"Knight")).
printed("Summon: Primal Odin",color(b)).
printed("Summon: Primal Odin",ability(("Summon: Primal Odin",1))).
ability(("Summon: Primal Odin",1),triggered).
targeted(("Summon: Primal Odin",1)).
triggers(("Summon: Primal Odin",1),enters(filter(self,anything))).
target(("Summon: Primal Odin",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Summon: Primal Odin",1),1,slot(1),move(destroy)).
printed("Summon: Primal Odin",ability(("Summon: Primal Odin",2))).
ability(("Summon: Primal Odin",2),triggered).
lasting(("Summon: Primal Odin",2)).
chapter(("Summon: Primal Odin",2),2).
ability(("Summon: Primal Odin",4),triggered).
continuous(("Summon: Primal Odin",2),1,filter(self,anything),always).
change(("Summon: Primal Odin",2),1,add(ability(("Summon: Primal Odin",4)))).
may_trigger(("Summon: Primal Odin",2),turn_begins(you)).
may_trigger(("Summon: Primal Odin",2),more_lore).
instruction(("Summon: Primal Odin",2),1,self,begin(game)).
instruction(("Summon: Primal Odin",2),1,self,otherwise(traits)).
printed("Summon: Primal Odin",ability(("Summon: Primal Odin",3))).
ability(("Summon: Primal Odin",3),triggered).
may_trigger(("Summon: Primal Odin",3),turn_begins(you)).
may_trigger(("Summon: Primal Odin",3),more_lore).
instruction(("Summon: Primal Odin",3),1,game,draw).
instruction(("Summon: Primal Odin",3),2,players(everyone),lose_life(2)).
starts_with("Summon: Primal Odin","lore",1).

card("Summon: Shiva").
legal("Summon: Shiva").
printed_size("Summon: Shiva",4,5).
mana_value("Summon: Shiva",5).
cost_symbol("Summon: Shiva",1,u).
cost_symbol("Summon: Shiva",2,u).
identity("Summon: Shiva",u).
printed("Summon: Shiva",type(enchantment)).
printed("Summon: Shiva",type(creature)).
printed("Summon: Shiva",subtype(enchantment,"Saga")).
printed("Summon: Shiva",subtype(creature,"Elemental")).
printed("Summon: Shiva",color(u)).
printed("Summon: Shiva",ability(("Summon: Shiva",1))).
ability(("Summon: Shiva",1),triggered).
targeted(("Summon: Shiva",1)).
triggers(("Summon: Shiva",1),enters(filter(self,anything))).
may_trigger(("Summon: Shiva",1),turn_begins(you)).
may_trigger(("Summon: Shiva",1),more_lore).
target(("Summon: Shiva",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Summon: Shiva",1),1,slot(1),tap).
instruction(("Summon: Shiva",1),2,all,might(untapping)).
instruction(("Summon: Shiva",1),2,slot(1),might(untapping)).
instruction(("Summon: Shiva",1),2,all,might(counters)).
instruction(("Summon: Shiva",1),2,slot(1),might(counters)).
printed("Summon: Shiva",ability(("Summon: Shiva",2))).
ability(("Summon: Shiva",2),triggered).
may_trigger(("Summon: Shiva",2),turn_begins(you)).
may_trigger(("Summon: Shiva",2),more_lore).
instruction(("Summon: Shiva",2),1,game,might(cards)).
starts_with("Summon: Shiva","lore",1).

card("Summon the Pack").
mana_value("Summon the Pack",8).
cost_symbol("Summon the Pack",1,b).
identity("Summon the Pack",b).
printed("Summon the Pack",type(sorcery)).
printed("Summon the Pack",color(b)).
printed("Summon the Pack",ability(("Summon the Pack",1))).
ability(("Summon the Pack",1),spell).
lasting(("Summon the Pack",1)).
continuous(("Summon the Pack",1),1,filter(target,anything),always).
change(("Summon the Pack",1),1,add(subtype(creature,"Zombie"))).
instruction(("Summon the Pack",1),1,future,might(anything)).

card("Summon the School").
legal("Summon the School").
mana_value("Summon the School",4).
cost_symbol("Summon the School",1,w).
identity("Summon the School",w).
printed("Summon the School",type(kindred)).
printed("Summon the School",type(sorcery)).
printed("Summon the School",subtype(creature,"Merfolk")).
printed("Summon the School",color(w)).
printed("Summon the School",ability(("Summon the School",1))).
ability(("Summon the School",1),spell).
instruction(("Summon the School",1),1,game,might(newcomers)).
printed("Summon the School",ability(("Summon the School",2))).
ability(("Summon the School",2),activated).
cost(("Summon the School",2),give(tap,4,filter(battlefield(you),subtype(creature,"Merfolk")))).
restriction(("Summon the School",2),elsewhere).

card("Summon: Titan").
legal("Summon: Titan").
printed_size("Summon: Titan",7,7).
mana_value("Summon: Titan",5).
cost_symbol("Summon: Titan",1,g).
cost_symbol("Summon: Titan",2,g).
identity("Summon: Titan",g).
printed("Summon: Titan",type(enchantment)).
printed("Summon: Titan",type(creature)).
printed("Summon: Titan",subtype(enchantment,"Saga")).
printed("Summon: Titan",subtype(creature,"Giant")).
printed("Summon: Titan",color(g)).
printed("Summon: Titan",keyword("reach")).
printed("Summon: Titan",keyword("trample")).
printed("Summon: Titan",ability(("Summon: Titan",1))).
ability(("Summon: Titan",1),triggered).
triggers(("Summon: Titan",1),enters(filter(self,anything))).
instruction(("Summon: Titan",1),1,game,might(cards)).
printed("Summon: Titan",ability(("Summon: Titan",2))).
ability(("Summon: Titan",2),triggered).
may_trigger(("Summon: Titan",2),turn_begins(you)).
may_trigger(("Summon: Titan",2),more_lore).
instruction(("Summon: Titan",2),1,future,might(anything)).
printed("Summon: Titan",ability(("Summon: Titan",3))).
ability(("Summon: Titan",3),triggered).
targeted(("Summon: Titan",3)).
lasting(("Summon: Titan",3)).
continuous(("Summon: Titan",3),1,filter(target,anything),always).
change(("Summon: Titan",3),1,add(keyword("trample"))).
unmodelled(("Summon: Titan",3),size,filter(target,anything)).
may_trigger(("Summon: Titan",3),turn_begins(you)).
may_trigger(("Summon: Titan",3),more_lore).
target(("Summon: Titan",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Summon: Titan",3),1,not_source).
instruction(("Summon: Titan",3),1,slot(1),might(brief(size))).
instruction(("Summon: Titan",3),1,slot(1),might(brief(traits))).
starts_with("Summon: Titan","lore",1).

card("Summon Undead").
legal("Summon Undead").
mana_value("Summon Undead",5).
cost_symbol("Summon Undead",1,b).
identity("Summon Undead",b).
printed("Summon Undead",type(sorcery)).
printed("Summon Undead",color(b)).
printed("Summon Undead",ability(("Summon Undead",1))).
ability(("Summon Undead",1),spell).
instruction(("Summon Undead",1),1,future,might(anything)).

card("Summon: Valefor").
legal("Summon: Valefor").
printed_size("Summon: Valefor",5,4).
mana_value("Summon: Valefor",5).
cost_symbol("Summon: Valefor",1,u).
identity("Summon: Valefor",u).
printed("Summon: Valefor",type(enchantment)).
printed("Summon: Valefor",type(creature)).
printed("Summon: Valefor",subtype(enchantment,"Saga")).
printed("Summon: Valefor",subtype(creature,"Drake")).
printed("Summon: Valefor",color(u)).
printed("Summon: Valefor",keyword("flying")).
printed("Summon: Valefor",ability(("Summon: Valefor",1))).
ability(("Summon: Valefor",1),triggered).
triggers(("Summon: Valefor",1),enters(filter(self,anything))).
instruction(("Summon: Valefor",1),1,all,might(presence)).
instruction(("Summon: Valefor",1),1,game,might(cards)).
printed("Summon: Valefor",ability(("Summon: Valefor",2))).
ability(("Summon: Valefor",2),triggered).
targeted(("Summon: Valefor",2)).
may_trigger(("Summon: Valefor",2),turn_begins(you)).
may_trigger(("Summon: Valefor",2),more_lore).
target(("Summon: Valefor",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Summon: Valefor",2),1,slot(1),tap).
instruction(("Summon: Valefor",2),2,slot(1),put("stun",1)).
starts_with("Summon: Valefor","lore",1).

card("Summon: Yojimbo").
legal("Summon: Yojimbo").
printed_size("Summon: Yojimbo",5,5).
mana_value("Summon: Yojimbo",4).
cost_symbol("Summon: Yojimbo",1,w).
identity("Summon: Yojimbo",w).
printed("Summon: Yojimbo",type(enchantment)).
printed("Summon: Yojimbo",type(creature)).
printed("Summon: Yojimbo",subtype(enchantment,"Saga")).
printed("Summon: Yojimbo",subtype(creature,"Samurai")).
printed("Summon: Yojimbo",color(w)).
printed("Summon: Yojimbo",keyword("vigilance")).
printed("Summon: Yojimbo",ability(("Summon: Yojimbo",1))).
ability(("Summon: Yojimbo",1),triggered).
targeted(("Summon: Yojimbo",1)).
triggers(("Summon: Yojimbo",1),enters(filter(self,anything))).
target(("Summon: Yojimbo",1),1,1,1,unknown).
instruction(("Summon: Yojimbo",1),1,slot(1),move(exile)).
printed("Summon: Yojimbo",ability(("Summon: Yojimbo",2))).
ability(("Summon: Yojimbo",2),triggered).
may_trigger(("Summon: Yojimbo",2),turn_begins(you)).
may_trigger(("Summon: Yojimbo",2),more_lore).
printed("Summon: Yojimbo",ability(("Summon: Yojimbo",3))).
ability(("Summon: Yojimbo",3),triggered).
may_trigger(("Summon: Yojimbo",3),turn_begins(you)).
may_trigger(("Summon: Yojimbo",3),more_lore).
instruction(("Summon: Yojimbo",3),1,game,might(newcomers)).
starts_with("Summon: Yojimbo","lore",1).

card("Summoned Dromedary").
printed_size("Summoned Dromedary",4,3).
mana_value("Summoned Dromedary",4).
cost_symbol("Summoned Dromedary",1,w).
identity("Summoned Dromedary",w).
printed("Summoned Dromedary",type(creature)).
printed("Summoned Dromedary",subtype(creature,"Spirit")).
printed("Summoned Dromedary",subtype(creature,"Camel")).
printed("Summoned Dromedary",color(w)).
printed("Summoned Dromedary",keyword("vigilance")).
printed("Summoned Dromedary",ability(("Summoned Dromedary",1))).
ability(("Summoned Dromedary",1),activated).
restriction(("Summoned Dromedary",1),elsewhere).

card("Summoner's Bane").
legal("Summoner's Bane").
mana_value("Summoner's Bane",4).
cost_symbol("Summoner's Bane",1,u).
cost_symbol("Summoner's Bane",2,u).
identity("Summoner's Bane",u).
printed("Summoner's Bane",type(instant)).
printed("Summoner's Bane",color(u)).
printed("Summoner's Bane",ability(("Summoner's Bane",1))).
ability(("Summoner's Bane",1),spell).
targeted(("Summoner's Bane",1)).
target(("Summoner's Bane",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Summoner's Bane",1),1,slot(1),cancel).
instruction(("Summoner's Bane",1),2,game,might(newcomers)).

card("Summoner's Bond").
legal("Summoner's Bond").
printed("Summoner's Bond",type(conspiracy)).
printed("Summoner's Bond",keyword("double agenda")).
printed("Summoner's Bond",ability(("Summoner's Bond",1))).
ability(("Summoner's Bond",1),triggered).
may_trigger(("Summoner's Bond",1),cast(you,filter(self,anything))).
instruction(("Summoner's Bond",1),1,game,might(cards)).

card("Summoner's Egg").
legal("Summoner's Egg").
printed_size("Summoner's Egg",0,4).
mana_value("Summoner's Egg",4).
printed("Summoner's Egg",type(artifact)).
printed("Summoner's Egg",type(creature)).
printed("Summoner's Egg",subtype(creature,"Egg")).
printed("Summoner's Egg",ability(("Summoner's Egg",1))).
ability(("Summoner's Egg",1),triggered).
triggers(("Summoner's Egg",1),enters(filter(self,anything))).
instruction(("Summoner's Egg",1),1,game,might(cards)).
printed("Summoner's Egg",ability(("Summoner's Egg",2))).
ability(("Summoner's Egg",2),triggered).
triggers(("Summoner's Egg",2),dies(filter(self,anything))).
instruction(("Summoner's Egg",2),1,future,might(anything)).

card("Summoner's Grimoire").
legal("Summoner's Grimoire").
mana_value("Summoner's Grimoire",4).
cost_symbol("Summoner's Grimoire",1,g).
identity("Summoner's Grimoire",g).
printed("Summoner's Grimoire",type(artifact)).
printed("Summoner's Grimoire",subtype(artifact,"Book")).
printed("Summoner's Grimoire",subtype(artifact,"Equipment")).
printed("Summoner's Grimoire",color(g)).
printed("Summoner's Grimoire",keyword("job select")).
printed("Summoner's Grimoire",keyword("equip")).
printed("Summoner's Grimoire",ability(("Summoner's Grimoire",1))).
ability(("Summoner's Grimoire",1),static).
ability(("Summoner's Grimoire",3),triggered).
continuous(("Summoner's Grimoire",1),1,filter(attached,anything),always).
change(("Summoner's Grimoire",1),1,add(subtype(creature,"Shaman"))).
change(("Summoner's Grimoire",1),1,add(ability(("Summoner's Grimoire",3)))).
printed("Summoner's Grimoire",ability(("Summoner's Grimoire",2))).
ability(("Summoner's Grimoire",2),activated).
targeted(("Summoner's Grimoire",2)).
target(("Summoner's Grimoire",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Summoner's Grimoire",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Summoner's Pact").
legal("Summoner's Pact").
identity("Summoner's Pact",g).
printed("Summoner's Pact",type(instant)).
printed("Summoner's Pact",color(g)).
printed("Summoner's Pact",ability(("Summoner's Pact",1))).
ability(("Summoner's Pact",1),spell).
instruction(("Summoner's Pact",1),1,game,might(cards)).
instruction(("Summoner's Pact",1),1,game,might(rules)).

card("Summoner's Sending").
legal("Summoner's Sending").
mana_value("Summoner's Sending",2).
cost_symbol("Summoner's Sending",1,w).
identity("Summoner's Sending",w).
printed("Summoner's Sending",type(enchantment)).
printed("Summoner's Sending",color(w)).
printed("Summoner's Sending",ability(("Summoner's Sending",1))).
ability(("Summoner's Sending",1),triggered).
targeted(("Summoner's Sending",1)).
may_trigger(("Summoner's Sending",1),turn_ends(you)).
target(("Summoner's Sending",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Summoner's Sending",1),1,slot(1),might(presence)).
instruction(("Summoner's Sending",1),1,game,might(cards)).
instruction(("Summoner's Sending",1),1,game,might(newcomers)).
instruction(("Summoner's Sending",1),1,slot(1),might(counters)).

card("Summoning Materia").
legal("Summoning Materia").
mana_value("Summoning Materia",3).
cost_symbol("Summoning Materia",1,g).
identity("Summoning Materia",g).
printed("Summoning Materia",type(artifact)).
printed("Summoning Materia",subtype(artifact,"Equipment")).
printed("Summoning Materia",color(g)).
printed("Summoning Materia",keyword("equip")).
printed("Summoning Materia",ability(("Summoning Materia",1))).
ability(("Summoning Materia",1),static).
printed("Summoning Materia",ability(("Summoning Materia",2))).
ability(("Summoning Materia",2),static).
printed("Summoning Materia",ability(("Summoning Materia",3))).
ability(("Summoning Materia",3),static).
ability(("Summoning Materia",5),activated).
tap_cost(("Summoning Materia",5)).
adds(("Summoning Materia",5),mana(g,1)).
instruction(("Summoning Materia",5),1,game,might(mana)).
continuous(("Summoning Materia",3),1,filter(attached,anything),always).
change(("Summoning Materia",3),1,boost(2,2)).
change(("Summoning Materia",3),1,add(keyword("vigilance"))).
change(("Summoning Materia",3),1,add(ability(("Summoning Materia",5)))).
printed("Summoning Materia",ability(("Summoning Materia",4))).
ability(("Summoning Materia",4),activated).
targeted(("Summoning Materia",4)).
target(("Summoning Materia",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Summoning Materia",4),1,slot(1),attach).

card("Summoning Station").
legal("Summoning Station").
mana_value("Summoning Station",7).
printed("Summoning Station",type(artifact)).
printed("Summoning Station",ability(("Summoning Station",1))).
ability(("Summoning Station",1),activated).
tap_cost(("Summoning Station",1)).
instruction(("Summoning Station",1),1,game,might(newcomers)).
printed("Summoning Station",ability(("Summoning Station",2))).
ability(("Summoning Station",2),triggered).
triggers(("Summoning Station",2),dies(filter(battlefield(everyone),type(artifact)))).
instruction(("Summoning Station",2),1,self,might(tapped)).

card("Summoning Trap").
legal("Summoning Trap").
mana_value("Summoning Trap",6).
cost_symbol("Summoning Trap",1,g).
cost_symbol("Summoning Trap",2,g).
identity("Summoning Trap",g).
printed("Summoning Trap",type(instant)).
printed("Summoning Trap",subtype(instant,"Trap")).
printed("Summoning Trap",color(g)).
printed("Summoning Trap",ability(("Summoning Trap",1))).
ability(("Summoning Trap",1),spell).
instruction(("Summoning Trap",1),1,future,might(anything)).

card("Summons of Saruman").
legal("Summons of Saruman").
mana_value("Summons of Saruman",2).
cost_symbol("Summons of Saruman",1,u).
cost_symbol("Summons of Saruman",2,r).
identity("Summons of Saruman",u).
identity("Summons of Saruman",r).
printed("Summons of Saruman",type(sorcery)).
printed("Summons of Saruman",color(u)).
printed("Summons of Saruman",color(r)).
printed("Summons of Saruman",keyword("flashback")).
printed("Summons of Saruman",ability(("Summons of Saruman",1))).
ability(("Summons of Saruman",1),spell).
lasting(("Summons of Saruman",1)).
continuous(("Summons of Saruman",1),1,filter(target,anything),always).
change(("Summons of Saruman",1),1,add(subtype(creature,"Orc"))).
instruction(("Summons of Saruman",1),1,future,might(anything)).
x_symbols("Summons of Saruman",1).

card("Sun-Blessed Guardian").
legal("Sun-Blessed Guardian").
printed_size("Sun-Blessed Guardian",2,2).
mana_value("Sun-Blessed Guardian",2).
cost_symbol("Sun-Blessed Guardian",1,w).
identity("Sun-Blessed Guardian",w).
identity("Sun-Blessed Guardian",r).
printed("Sun-Blessed Guardian",type(creature)).
printed("Sun-Blessed Guardian",subtype(creature,"Human")).
printed("Sun-Blessed Guardian",subtype(creature,"Cleric")).
printed("Sun-Blessed Guardian",color(w)).
printed("Sun-Blessed Guardian",ability(("Sun-Blessed Guardian",1))).
ability(("Sun-Blessed Guardian",1),activated).
instruction(("Sun-Blessed Guardian",1),1,self,might(traits)).
instruction(("Sun-Blessed Guardian",1),1,self,might(size)).
instruction(("Sun-Blessed Guardian",1),1,self,might(presence)).
instruction(("Sun-Blessed Guardian",1),1,self,might(counters)).
face_of("Sun-Blessed Guardian","Sun-Blessed Guardian // Furnace-Blessed Conqueror",1).

card("Sun-Blessed Healer").
legal("Sun-Blessed Healer").
printed_size("Sun-Blessed Healer",3,1).
mana_value("Sun-Blessed Healer",2).
cost_symbol("Sun-Blessed Healer",1,w).
identity("Sun-Blessed Healer",w).
printed("Sun-Blessed Healer",type(creature)).
printed("Sun-Blessed Healer",subtype(creature,"Human")).
printed("Sun-Blessed Healer",subtype(creature,"Cleric")).
printed("Sun-Blessed Healer",color(w)).
printed("Sun-Blessed Healer",keyword("kicker")).
printed("Sun-Blessed Healer",keyword("lifelink")).
printed("Sun-Blessed Healer",ability(("Sun-Blessed Healer",1))).
ability(("Sun-Blessed Healer",1),triggered).
targeted(("Sun-Blessed Healer",1)).
triggers(("Sun-Blessed Healer",1),enters(filter(self,anything))).
triggers_if(("Sun-Blessed Healer",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Sun-Blessed Healer",1),1,1,1,card(filter(graveyard(you),both(both(non(type(land)),non(at_least(mana_value,3))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Sun-Blessed Healer",1),1,future,might(anything)).

card("Sun-Blessed Mount").
legal("Sun-Blessed Mount").
printed_size("Sun-Blessed Mount",4,4).
mana_value("Sun-Blessed Mount",5).
cost_symbol("Sun-Blessed Mount",1,r).
cost_symbol("Sun-Blessed Mount",2,w).
identity("Sun-Blessed Mount",w).
identity("Sun-Blessed Mount",r).
printed("Sun-Blessed Mount",type(creature)).
printed("Sun-Blessed Mount",subtype(creature,"Dinosaur")).
printed("Sun-Blessed Mount",color(w)).
printed("Sun-Blessed Mount",color(r)).
printed("Sun-Blessed Mount",ability(("Sun-Blessed Mount",1))).
ability(("Sun-Blessed Mount",1),triggered).
triggers(("Sun-Blessed Mount",1),enters(filter(self,anything))).
instruction(("Sun-Blessed Mount",1),1,game,might(cards)).

card("Sun-Blessed Peak").
identity("Sun-Blessed Peak",w).
identity("Sun-Blessed Peak",r).
printed("Sun-Blessed Peak",type(land)).
printed("Sun-Blessed Peak",ability(("Sun-Blessed Peak",1))).
ability(("Sun-Blessed Peak",1),static).
on_entering(("Sun-Blessed Peak",1)).
instruction(("Sun-Blessed Peak",1),1,self,tap).
printed("Sun-Blessed Peak",ability(("Sun-Blessed Peak",2))).
ability(("Sun-Blessed Peak",2),activated).
tap_cost(("Sun-Blessed Peak",2)).
adds(("Sun-Blessed Peak",2),mana(or(r,w),1)).
instruction(("Sun-Blessed Peak",2),1,game,might(mana)).
printed("Sun-Blessed Peak",ability(("Sun-Blessed Peak",3))).
ability(("Sun-Blessed Peak",3),activated).
tap_cost(("Sun-Blessed Peak",3)).
cost(("Sun-Blessed Peak",3),give(sacrifice,1,filter(self,anything))).
instruction(("Sun-Blessed Peak",3),1,game,draw).

card("Sun Ce, Young Conquerer").
legal("Sun Ce, Young Conquerer").
printed_size("Sun Ce, Young Conquerer",3,3).
mana_value("Sun Ce, Young Conquerer",5).
cost_symbol("Sun Ce, Young Conquerer",1,u).
cost_symbol("Sun Ce, Young Conquerer",2,u).
identity("Sun Ce, Young Conquerer",u).
printed("Sun Ce, Young Conquerer",supertype(legendary)).
printed("Sun Ce, Young Conquerer",type(creature)).
printed("Sun Ce, Young Conquerer",subtype(creature,"Human")).
printed("Sun Ce, Young Conquerer",subtype(creature,"Soldier")).
printed("Sun Ce, Young Conquerer",color(u)).
printed("Sun Ce, Young Conquerer",keyword("horsemanship")).
printed("Sun Ce, Young Conquerer",ability(("Sun Ce, Young Conquerer",1))).
ability(("Sun Ce, Young Conquerer",1),triggered).
targeted(("Sun Ce, Young Conquerer",1)).
triggers(("Sun Ce, Young Conquerer",1),enters(filter(self,anything))).
target(("Sun Ce, Young Conquerer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sun Ce, Young Conquerer",1),1,slot(1),might(presence)).
instruction(("Sun Ce, Young Conquerer",1),1,game,might(cards)).

card("Sun Clasp").
legal("Sun Clasp").
mana_value("Sun Clasp",2).
cost_symbol("Sun Clasp",1,w).
identity("Sun Clasp",w).
printed("Sun Clasp",type(enchantment)).
printed("Sun Clasp",subtype(enchantment,"Aura")).
printed("Sun Clasp",color(w)).
printed("Sun Clasp",keyword("enchant")).
printed("Sun Clasp",ability(("Sun Clasp",1))).
ability(("Sun Clasp",1),static).
enchants(("Sun Clasp",1)).
target(("Sun Clasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sun Clasp",ability(("Sun Clasp",2))).
ability(("Sun Clasp",2),static).
continuous(("Sun Clasp",2),1,filter(attached,anything),always).
change(("Sun Clasp",2),1,boost(1,3)).
printed("Sun Clasp",ability(("Sun Clasp",3))).
ability(("Sun Clasp",3),activated).
instruction(("Sun Clasp",3),1,each(filter(attached,anything)),move(bounce)).

card("Sun-Collared Raptor").
legal("Sun-Collared Raptor").
printed_size("Sun-Collared Raptor",1,2).
mana_value("Sun-Collared Raptor",2).
cost_symbol("Sun-Collared Raptor",1,r).
identity("Sun-Collared Raptor",r).
printed("Sun-Collared Raptor",type(creature)).
printed("Sun-Collared Raptor",subtype(creature,"Dinosaur")).
printed("Sun-Collared Raptor",color(r)).
printed("Sun-Collared Raptor",keyword("trample")).
printed("Sun-Collared Raptor",ability(("Sun-Collared Raptor",1))).
ability(("Sun-Collared Raptor",1),activated).
lasting(("Sun-Collared Raptor",1)).
on_source(("Sun-Collared Raptor",1)).
continuous(("Sun-Collared Raptor",1),1,filter(target,anything),always).
change(("Sun-Collared Raptor",1),1,boost(3,0)).
instruction(("Sun-Collared Raptor",1),1,self,boost(3,0)).

card("Sun-Crested Pterodon").
legal("Sun-Crested Pterodon").
printed_size("Sun-Crested Pterodon",2,5).
mana_value("Sun-Crested Pterodon",5).
cost_symbol("Sun-Crested Pterodon",1,w).
identity("Sun-Crested Pterodon",w).
printed("Sun-Crested Pterodon",type(creature)).
printed("Sun-Crested Pterodon",subtype(creature,"Dinosaur")).
printed("Sun-Crested Pterodon",color(w)).
printed("Sun-Crested Pterodon",keyword("flying")).
printed("Sun-Crested Pterodon",ability(("Sun-Crested Pterodon",1))).
ability(("Sun-Crested Pterodon",1),static).
continuous(("Sun-Crested Pterodon",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Dinosaur")))).
change(("Sun-Crested Pterodon",1),1,add(keyword("vigilance"))).

card("Sun-Crowned Hunters").
legal("Sun-Crowned Hunters").
printed_size("Sun-Crowned Hunters",5,4).
mana_value("Sun-Crowned Hunters",6).
cost_symbol("Sun-Crowned Hunters",1,r).
cost_symbol("Sun-Crowned Hunters",2,r).
identity("Sun-Crowned Hunters",r).
printed("Sun-Crowned Hunters",type(creature)).
printed("Sun-Crowned Hunters",subtype(creature,"Dinosaur")).
printed("Sun-Crowned Hunters",color(r)).
printed("Sun-Crowned Hunters",ability(("Sun-Crowned Hunters",1))).
ability(("Sun-Crowned Hunters",1),triggered).
targeted(("Sun-Crowned Hunters",1)).
may_trigger(("Sun-Crowned Hunters",1),damage).
target(("Sun-Crowned Hunters",1),1,1,1,player(opponents)).
target(("Sun-Crowned Hunters",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Sun-Crowned Hunters",1),1,slot(1),might(damage)).
instruction(("Sun-Crowned Hunters",1),1,game,might(life)).

card("Sun-Dappled Celebrant").
printed_size("Sun-Dappled Celebrant",5,6).
mana_value("Sun-Dappled Celebrant",6).
cost_symbol("Sun-Dappled Celebrant",1,w).
cost_symbol("Sun-Dappled Celebrant",2,w).
identity("Sun-Dappled Celebrant",w).
printed("Sun-Dappled Celebrant",type(creature)).
printed("Sun-Dappled Celebrant",subtype(creature,"Treefolk")).
printed("Sun-Dappled Celebrant",subtype(creature,"Cleric")).
printed("Sun-Dappled Celebrant",color(w)).
printed("Sun-Dappled Celebrant",keyword("convoke")).
printed("Sun-Dappled Celebrant",keyword("vigilance")).

card("Sun Droplet").
legal("Sun Droplet").
mana_value("Sun Droplet",2).
printed("Sun Droplet",type(artifact)).
printed("Sun Droplet",ability(("Sun Droplet",1))).
ability(("Sun Droplet",1),triggered).
may_trigger(("Sun Droplet",1),damage).
instruction(("Sun Droplet",1),1,self,might(counters)).
instruction(("Sun Droplet",1),1,all,might(counters)).
printed("Sun Droplet",ability(("Sun Droplet",2))).
ability(("Sun Droplet",2),triggered).
may_trigger(("Sun Droplet",2),turn_begins(everyone)).
instruction(("Sun Droplet",2),1,self,might(counters)).
instruction(("Sun Droplet",2),1,self,might(presence)).
instruction(("Sun Droplet",2),1,game,might(life)).

card("Sun Quan, Lord of Wu").
legal("Sun Quan, Lord of Wu").
printed_size("Sun Quan, Lord of Wu",4,4).
mana_value("Sun Quan, Lord of Wu",6).
cost_symbol("Sun Quan, Lord of Wu",1,u).
cost_symbol("Sun Quan, Lord of Wu",2,u).
identity("Sun Quan, Lord of Wu",u).
printed("Sun Quan, Lord of Wu",supertype(legendary)).
printed("Sun Quan, Lord of Wu",type(creature)).
printed("Sun Quan, Lord of Wu",subtype(creature,"Human")).
printed("Sun Quan, Lord of Wu",subtype(creature,"Soldier")).
printed("Sun Quan, Lord of Wu",color(u)).
printed("Sun Quan, Lord of Wu",ability(("Sun Quan, Lord of Wu",1))).
ability(("Sun Quan, Lord of Wu",1),static).
continuous(("Sun Quan, Lord of Wu",1),1,filter(battlefield(you),type(creature)),always).
change(("Sun Quan, Lord of Wu",1),1,add(keyword("horsemanship"))).

card("Sun Sentinel").
legal("Sun Sentinel").
printed_size("Sun Sentinel",2,2).
mana_value("Sun Sentinel",2).
cost_symbol("Sun Sentinel",1,w).
identity("Sun Sentinel",w).
printed("Sun Sentinel",type(creature)).
printed("Sun Sentinel",subtype(creature,"Human")).
printed("Sun Sentinel",subtype(creature,"Soldier")).
printed("Sun Sentinel",color(w)).
printed("Sun Sentinel",keyword("vigilance")).

card("Sun-Spider, Nimble Webber").
legal("Sun-Spider, Nimble Webber").
printed_size("Sun-Spider, Nimble Webber",3,2).
mana_value("Sun-Spider, Nimble Webber",4).
cost_symbol("Sun-Spider, Nimble Webber",1,w).
cost_symbol("Sun-Spider, Nimble Webber",1,u).
identity("Sun-Spider, Nimble Webber",w).
identity("Sun-Spider, Nimble Webber",u).
printed("Sun-Spider, Nimble Webber",supertype(legendary)).
printed("Sun-Spider, Nimble Webber",type(creature)).
printed("Sun-Spider, Nimble Webber",subtype(creature,"Spider")).
printed("Sun-Spider, Nimble Webber",subtype(creature,"Human")).
printed("Sun-Spider, Nimble Webber",subtype(creature,"Hero")).
printed("Sun-Spider, Nimble Webber",color(w)).
printed("Sun-Spider, Nimble Webber",color(u)).
printed("Sun-Spider, Nimble Webber",ability(("Sun-Spider, Nimble Webber",1))).
ability(("Sun-Spider, Nimble Webber",1),static).
continuous(("Sun-Spider, Nimble Webber",1),1,filter(self,anything),your_turn).
change(("Sun-Spider, Nimble Webber",1),1,add(keyword("flying"))).
printed("Sun-Spider, Nimble Webber",ability(("Sun-Spider, Nimble Webber",2))).
ability(("Sun-Spider, Nimble Webber",2),triggered).
triggers(("Sun-Spider, Nimble Webber",2),enters(filter(self,anything))).
instruction(("Sun-Spider, Nimble Webber",2),1,game,might(cards)).

card("Sun Titan").
legal("Sun Titan").
printed_size("Sun Titan",6,6).
mana_value("Sun Titan",6).
cost_symbol("Sun Titan",1,w).
cost_symbol("Sun Titan",2,w).
identity("Sun Titan",w).
printed("Sun Titan",type(creature)).
printed("Sun Titan",subtype(creature,"Giant")).
printed("Sun Titan",color(w)).
printed("Sun Titan",keyword("vigilance")).
printed("Sun Titan",ability(("Sun Titan",1))).
ability(("Sun Titan",1),triggered).
targeted(("Sun Titan",1)).
triggers(("Sun Titan",1),enters(filter(self,anything))).
target(("Sun Titan",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Sun Titan",1),1,future,might(anything)).

card("Sun Warriors").
printed_size("Sun Warriors",3,5).
mana_value("Sun Warriors",4).
cost_symbol("Sun Warriors",1,r).
cost_symbol("Sun Warriors",2,w).
identity("Sun Warriors",w).
identity("Sun Warriors",r).
printed("Sun Warriors",type(creature)).
printed("Sun Warriors",subtype(creature,"Human")).
printed("Sun Warriors",subtype(creature,"Warrior")).
printed("Sun Warriors",subtype(creature,"Ally")).
printed("Sun Warriors",color(w)).
printed("Sun Warriors",color(r)).
printed("Sun Warriors",keyword("firebending")).
printed("Sun Warriors",ability(("Sun Warriors",1))).
ability(("Sun Warriors",1),triggered).
adds(("Sun Warriors",1),mana(r,count(filter(battlefield(you),type(creature))))).
printed("Sun Warriors",ability(("Sun Warriors",2))).
ability(("Sun Warriors",2),activated).
instruction(("Sun Warriors",2),1,game,might(newcomers)).

card("Sunastian Falconer").
legal("Sunastian Falconer").
printed_size("Sunastian Falconer",4,4).
mana_value("Sunastian Falconer",5).
cost_symbol("Sunastian Falconer",1,r).
cost_symbol("Sunastian Falconer",2,g).
identity("Sunastian Falconer",r).
identity("Sunastian Falconer",g).
printed("Sunastian Falconer",supertype(legendary)).
printed("Sunastian Falconer",type(creature)).
printed("Sunastian Falconer",subtype(creature,"Human")).
printed("Sunastian Falconer",subtype(creature,"Shaman")).
printed("Sunastian Falconer",color(r)).
printed("Sunastian Falconer",color(g)).
printed("Sunastian Falconer",ability(("Sunastian Falconer",1))).
ability(("Sunastian Falconer",1),activated).
tap_cost(("Sunastian Falconer",1)).
adds(("Sunastian Falconer",1),mana(c,2)).
instruction(("Sunastian Falconer",1),1,game,might(mana)).

card("Sunbaked Canyon").
legal("Sunbaked Canyon").
identity("Sunbaked Canyon",w).
identity("Sunbaked Canyon",r).
printed("Sunbaked Canyon",type(land)).
printed("Sunbaked Canyon",ability(("Sunbaked Canyon",1))).
ability(("Sunbaked Canyon",1),activated).
tap_cost(("Sunbaked Canyon",1)).
adds(("Sunbaked Canyon",1),mana(or(r,w),1)).
cost(("Sunbaked Canyon",1),pay("life",1)).
instruction(("Sunbaked Canyon",1),1,game,might(mana)).
printed("Sunbaked Canyon",ability(("Sunbaked Canyon",2))).
ability(("Sunbaked Canyon",2),activated).
tap_cost(("Sunbaked Canyon",2)).
cost(("Sunbaked Canyon",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sunbaked Canyon",2),1,game,draw).

card("Sunbathing Rootwalla").
legal("Sunbathing Rootwalla").
printed_size("Sunbathing Rootwalla",2,2).
mana_value("Sunbathing Rootwalla",2).
cost_symbol("Sunbathing Rootwalla",1,g).
identity("Sunbathing Rootwalla",g).
printed("Sunbathing Rootwalla",type(creature)).
printed("Sunbathing Rootwalla",subtype(creature,"Lizard")).
printed("Sunbathing Rootwalla",color(g)).
printed("Sunbathing Rootwalla",ability(("Sunbathing Rootwalla",1))).
ability(("Sunbathing Rootwalla",1),activated).
lasting(("Sunbathing Rootwalla",1)).
on_source(("Sunbathing Rootwalla",1)).
unmodelled(("Sunbathing Rootwalla",1),size,filter(target,anything)).
restriction(("Sunbathing Rootwalla",1),each_turn(1)).
instruction(("Sunbathing Rootwalla",1),1,self,might(brief(size))).

card("Sunbeam Spellbomb").
legal("Sunbeam Spellbomb").
mana_value("Sunbeam Spellbomb",1).
identity("Sunbeam Spellbomb",w).
printed("Sunbeam Spellbomb",type(artifact)).
printed("Sunbeam Spellbomb",ability(("Sunbeam Spellbomb",1))).
ability(("Sunbeam Spellbomb",1),activated).
cost(("Sunbeam Spellbomb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Sunbeam Spellbomb",1),1,players(you),gain_life(5)).
printed("Sunbeam Spellbomb",ability(("Sunbeam Spellbomb",2))).
ability(("Sunbeam Spellbomb",2),activated).
cost(("Sunbeam Spellbomb",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sunbeam Spellbomb",2),1,game,draw).

card("Sunbillow Verge").
legal("Sunbillow Verge").
identity("Sunbillow Verge",w).
identity("Sunbillow Verge",r).
printed("Sunbillow Verge",type(land)).
printed("Sunbillow Verge",ability(("Sunbillow Verge",1))).
ability(("Sunbillow Verge",1),activated).
tap_cost(("Sunbillow Verge",1)).
adds(("Sunbillow Verge",1),mana(w,1)).
instruction(("Sunbillow Verge",1),1,game,might(mana)).
printed("Sunbillow Verge",ability(("Sunbillow Verge",2))).
ability(("Sunbillow Verge",2),activated).
tap_cost(("Sunbillow Verge",2)).
adds(("Sunbillow Verge",2),mana(r,1)).
restriction(("Sunbillow Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Mountain"))),exists(filter(battlefield(you),subtype(land,"Plains")))))).
instruction(("Sunbillow Verge",2),1,game,might(mana)).

card("Sunbird Effigy").
legal("Sunbird Effigy").
printed_size("Sunbird Effigy",0,0).
mana_value("Sunbird Effigy",3).
costless("Sunbird Effigy").
printed("Sunbird Effigy",type(artifact)).
printed("Sunbird Effigy",type(creature)).
printed("Sunbird Effigy",subtype(creature,"Bird")).
printed("Sunbird Effigy",subtype(creature,"Construct")).
printed("Sunbird Effigy",keyword("flying")).
printed("Sunbird Effigy",keyword("vigilance")).
printed("Sunbird Effigy",keyword("haste")).
printed("Sunbird Effigy",ability(("Sunbird Effigy",1))).
ability(("Sunbird Effigy",1),static).
continuous(("Sunbird Effigy",1),1,filter(self,anything),always).
change(("Sunbird Effigy",1),1,define_size(variety(colors,filter(exiled_with,anything)),variety(colors,filter(exiled_with,anything)))).
printed("Sunbird Effigy",ability(("Sunbird Effigy",2))).
ability(("Sunbird Effigy",2),activated).
tap_cost(("Sunbird Effigy",2)).
adds(("Sunbird Effigy",2),one_of_each(colors_among(filter(exiled_with,anything)))).
instruction(("Sunbird Effigy",2),1,game,might(mana)).
frail("Sunbird Effigy").
face_of("Sunbird Effigy","Sunbird Standard // Sunbird Effigy",2).

card("Sunbird Standard").
legal("Sunbird Standard").
mana_value("Sunbird Standard",3).
printed("Sunbird Standard",type(artifact)).
printed("Sunbird Standard",keyword("craft")).
printed("Sunbird Standard",ability(("Sunbird Standard",1))).
ability(("Sunbird Standard",1),activated).
tap_cost(("Sunbird Standard",1)).
adds(("Sunbird Standard",1),mana(any_color,1)).
instruction(("Sunbird Standard",1),1,game,might(mana)).
face_of("Sunbird Standard","Sunbird Standard // Sunbird Effigy",1).

card("Sunbird's Invocation").
legal("Sunbird's Invocation").
mana_value("Sunbird's Invocation",6).
cost_symbol("Sunbird's Invocation",1,r).
identity("Sunbird's Invocation",r).
printed("Sunbird's Invocation",type(enchantment)).
printed("Sunbird's Invocation",color(r)).
printed("Sunbird's Invocation",ability(("Sunbird's Invocation",1))).
ability(("Sunbird's Invocation",1),triggered).
may_trigger(("Sunbird's Invocation",1),cast(you,filter(self,anything))).
instruction(("Sunbird's Invocation",1),1,future,might(anything)).

card("Sunblade Angel").
legal("Sunblade Angel").
printed_size("Sunblade Angel",3,3).
mana_value("Sunblade Angel",6).
cost_symbol("Sunblade Angel",1,w).
identity("Sunblade Angel",w).
printed("Sunblade Angel",type(creature)).
printed("Sunblade Angel",subtype(creature,"Angel")).
printed("Sunblade Angel",color(w)).
printed("Sunblade Angel",keyword("flying")).
printed("Sunblade Angel",keyword("first strike")).
printed("Sunblade Angel",keyword("vigilance")).
printed("Sunblade Angel",keyword("lifelink")).

card("Sunblade Elf").
legal("Sunblade Elf").
printed_size("Sunblade Elf",1,1).
mana_value("Sunblade Elf",1).
cost_symbol("Sunblade Elf",1,g).
identity("Sunblade Elf",w).
identity("Sunblade Elf",g).
printed("Sunblade Elf",type(creature)).
printed("Sunblade Elf",subtype(creature,"Elf")).
printed("Sunblade Elf",subtype(creature,"Warrior")).
printed("Sunblade Elf",color(g)).
printed("Sunblade Elf",ability(("Sunblade Elf",1))).
ability(("Sunblade Elf",1),static).
continuous(("Sunblade Elf",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Plains")))).
change(("Sunblade Elf",1),1,boost(1,1)).
printed("Sunblade Elf",ability(("Sunblade Elf",2))).
ability(("Sunblade Elf",2),activated).
lasting(("Sunblade Elf",2)).
continuous(("Sunblade Elf",2),1,filter(battlefield(you),type(creature)),always).
change(("Sunblade Elf",2),1,boost(1,1)).
instruction(("Sunblade Elf",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Sunblade Samurai").
legal("Sunblade Samurai").
printed_size("Sunblade Samurai",4,4).
mana_value("Sunblade Samurai",5).
cost_symbol("Sunblade Samurai",1,w).
identity("Sunblade Samurai",w).
printed("Sunblade Samurai",type(enchantment)).
printed("Sunblade Samurai",type(creature)).
printed("Sunblade Samurai",subtype(creature,"Human")).
printed("Sunblade Samurai",subtype(creature,"Samurai")).
printed("Sunblade Samurai",color(w)).
printed("Sunblade Samurai",keyword("vigilance")).
printed("Sunblade Samurai",ability(("Sunblade Samurai",1))).
ability(("Sunblade Samurai",1),activated).
cost(("Sunblade Samurai",1),give(discard,1,filter(self,anything))).
restriction(("Sunblade Samurai",1),elsewhere).

card("Sunblast Angel").
legal("Sunblast Angel").
printed_size("Sunblast Angel",4,5).
mana_value("Sunblast Angel",6).
cost_symbol("Sunblast Angel",1,w).
cost_symbol("Sunblast Angel",2,w).
identity("Sunblast Angel",w).
printed("Sunblast Angel",type(creature)).
printed("Sunblast Angel",subtype(creature,"Angel")).
printed("Sunblast Angel",color(w)).
printed("Sunblast Angel",keyword("flying")).
printed("Sunblast Angel",ability(("Sunblast Angel",1))).
ability(("Sunblast Angel",1),triggered).
triggers(("Sunblast Angel",1),enters(filter(self,anything))).
instruction(("Sunblast Angel",1),1,each(filter(only(battlefield(everyone),tapped),type(creature))),move(destroy)).

card("Sunbond").
legal("Sunbond").
mana_value("Sunbond",4).
cost_symbol("Sunbond",1,w).
identity("Sunbond",w).
printed("Sunbond",type(enchantment)).
printed("Sunbond",subtype(enchantment,"Aura")).
printed("Sunbond",color(w)).
printed("Sunbond",keyword("enchant")).
printed("Sunbond",ability(("Sunbond",1))).
ability(("Sunbond",1),static).
enchants(("Sunbond",1)).
target(("Sunbond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sunbond",ability(("Sunbond",2))).
ability(("Sunbond",2),static).
ability(("Sunbond",3),triggered).
may_trigger(("Sunbond",3),life).
instruction(("Sunbond",3),1,self,might(counters)).
instruction(("Sunbond",3),1,all,might(counters)).
continuous(("Sunbond",2),1,filter(attached,anything),always).
change(("Sunbond",2),1,add(ability(("Sunbond",3)))).

card("Sunbringer's Touch").
legal("Sunbringer's Touch").
mana_value("Sunbringer's Touch",4).
cost_symbol("Sunbringer's Touch",1,g).
cost_symbol("Sunbringer's Touch",2,g).
identity("Sunbringer's Touch",g).
printed("Sunbringer's Touch",type(sorcery)).
printed("Sunbringer's Touch",color(g)).
printed("Sunbringer's Touch",ability(("Sunbringer's Touch",1))).
ability(("Sunbringer's Touch",1),spell).
lasting(("Sunbringer's Touch",1)).
continuous(("Sunbringer's Touch",1),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Sunbringer's Touch",1),1,add(keyword("trample"))).
instruction(("Sunbringer's Touch",1),1,all,might(counters)).
instruction(("Sunbringer's Touch",1),1,game,might(newcomers)).
instruction(("Sunbringer's Touch",1),2,each(filter(only(battlefield(you),counter("+1/+1")),type(creature))),grant("trample")).

card("Suncleanser").
legal("Suncleanser").
printed_size("Suncleanser",1,4).
mana_value("Suncleanser",2).
cost_symbol("Suncleanser",1,w).
identity("Suncleanser",w).
printed("Suncleanser",type(creature)).
printed("Suncleanser",subtype(creature,"Human")).
printed("Suncleanser",subtype(creature,"Cleric")).
printed("Suncleanser",color(w)).
printed("Suncleanser",ability(("Suncleanser",1))).
ability(("Suncleanser",1),triggered).
targeted(("Suncleanser",1)).
triggers(("Suncleanser",1),enters(filter(self,anything))).
mode_target(("Suncleanser",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Suncleanser",1),2,player(opponents)).
target(("Suncleanser",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Suncleanser",1),1,1,1,player(opponents)).
target_limit(("Suncleanser",1),1,modal).
instruction(("Suncleanser",1),1,future,might(anything)).

card("Suncrusher").
legal("Suncrusher").
printed_size("Suncrusher",3,3).
mana_value("Suncrusher",9).
printed("Suncrusher",type(artifact)).
printed("Suncrusher",type(creature)).
printed("Suncrusher",subtype(creature,"Construct")).
printed("Suncrusher",keyword("sunburst")).
printed("Suncrusher",ability(("Suncrusher",1))).
ability(("Suncrusher",1),activated).
tap_cost(("Suncrusher",1)).
targeted(("Suncrusher",1)).
cost(("Suncrusher",1),remove("+1/+1",1)).
target(("Suncrusher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Suncrusher",1),1,slot(1),move(destroy)).
printed("Suncrusher",ability(("Suncrusher",2))).
ability(("Suncrusher",2),activated).
cost(("Suncrusher",2),remove("+1/+1",1)).
instruction(("Suncrusher",2),1,self,move(bounce)).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Sunder").
legal("Sunder").
mana_value("Sunder",5).
cost_symbol("Sunder",1,u).
cost_symbol("Sunder",2,u).
identity("Sunder",u).
printed("Sunder",type(instant)).
printed("Sunder",color(u)).
printed("Sunder",ability(("Sunder",1))).
ability(("Sunder",1),spell).
instruction(("Sunder",1),1,each(filter(battlefield(everyone),type(land))),move(bounce)).

card("Sunder from Within").
legal("Sunder from Within").
mana_value("Sunder from Within",4).
cost_symbol("Sunder from Within",1,r).
cost_symbol("Sunder from Within",2,r).
identity("Sunder from Within",r).
printed("Sunder from Within",type(sorcery)).
printed("Sunder from Within",subtype(instant,"Arcane")).
printed("Sunder from Within",color(r)).
printed("Sunder from Within",ability(("Sunder from Within",1))).
ability(("Sunder from Within",1),spell).
targeted(("Sunder from Within",1)).
target(("Sunder from Within",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Sunder from Within",1),1,slot(1),move(destroy)).

card("Sunder Shaman").
legal("Sunder Shaman").
printed_size("Sunder Shaman",5,5).
mana_value("Sunder Shaman",4).
cost_symbol("Sunder Shaman",1,r).
cost_symbol("Sunder Shaman",2,r).
cost_symbol("Sunder Shaman",3,g).
cost_symbol("Sunder Shaman",4,g).
identity("Sunder Shaman",r).
identity("Sunder Shaman",g).
printed("Sunder Shaman",type(creature)).
printed("Sunder Shaman",subtype(creature,"Giant")).
printed("Sunder Shaman",subtype(creature,"Shaman")).
printed("Sunder Shaman",color(r)).
printed("Sunder Shaman",color(g)).
printed("Sunder Shaman",ability(("Sunder Shaman",1))).
ability(("Sunder Shaman",1),static).
printed("Sunder Shaman",ability(("Sunder Shaman",2))).
ability(("Sunder Shaman",2),triggered).
targeted(("Sunder Shaman",2)).

card("Sunder the Gateway").
legal("Sunder the Gateway").
mana_value("Sunder the Gateway",2).
cost_symbol("Sunder the Gateway",1,w).
identity("Sunder the Gateway",w).
printed("Sunder the Gateway",type(sorcery)).
printed("Sunder the Gateway",color(w)).
printed("Sunder the Gateway",ability(("Sunder the Gateway",1))).
ability(("Sunder the Gateway",1),spell).
targeted(("Sunder the Gateway",1)).
mode_target(("Sunder the Gateway",1),1,permanent(filter(except(battlefield(opponents),token),either(type(artifact),type(enchantment))))).
target(("Sunder the Gateway",1),1,0,1,permanent(filter(except(battlefield(opponents),token),either(type(artifact),type(enchantment))))).
target_limit(("Sunder the Gateway",1),1,modal).
instruction(("Sunder the Gateway",1),1,slot(1),might(presence)).
instruction(("Sunder the Gateway",1),1,game,might(cards)).
instruction(("Sunder the Gateway",1),1,game,might(newcomers)).
instruction(("Sunder the Gateway",1),1,all,might(traits)).
instruction(("Sunder the Gateway",1),1,all,might(size)).
instruction(("Sunder the Gateway",1),1,all,might(presence)).
instruction(("Sunder the Gateway",1),1,all,might(counters)).

card("Sunderflock").
printed_size("Sunderflock",5,5).
mana_value("Sunderflock",9).
cost_symbol("Sunderflock",1,u).
cost_symbol("Sunderflock",2,u).
identity("Sunderflock",u).
printed("Sunderflock",type(creature)).
printed("Sunderflock",subtype(creature,"Elemental")).
printed("Sunderflock",color(u)).
printed("Sunderflock",keyword("flying")).
printed("Sunderflock",ability(("Sunderflock",1))).
ability(("Sunderflock",1),static).
printed("Sunderflock",ability(("Sunderflock",2))).
ability(("Sunderflock",2),triggered).
triggers(("Sunderflock",2),enters(filter(self,anything))).
triggers_if(("Sunderflock",2),exists(filter(only(self,mark("cast")),anything))).
instruction(("Sunderflock",2),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Elemental")),type(creature)))),move(bounce)).

card("Sundering Archaic").
printed_size("Sundering Archaic",3,3).
mana_value("Sundering Archaic",6).
printed("Sundering Archaic",type(creature)).
printed("Sundering Archaic",subtype(creature,"Avatar")).
printed("Sundering Archaic",ability(("Sundering Archaic",1))).
ability(("Sundering Archaic",1),triggered).
targeted(("Sundering Archaic",1)).
triggers(("Sundering Archaic",1),enters(filter(self,anything))).
target(("Sundering Archaic",1),1,1,1,roughly(permanent(filter(battlefield(opponents),non(type(land)))))).
instruction(("Sundering Archaic",1),1,slot(1),might(presence)).
instruction(("Sundering Archaic",1),1,self,might(presence)).
instruction(("Sundering Archaic",1),1,game,might(cards)).
printed("Sundering Archaic",ability(("Sundering Archaic",2))).
ability(("Sundering Archaic",2),activated).
targeted(("Sundering Archaic",2)).
target(("Sundering Archaic",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Sundering Archaic",2),1,slot(1),might(presence)).
instruction(("Sundering Archaic",2),1,game,might(cards)).

card("Sundering Eruption").
legal("Sundering Eruption").
mana_value("Sundering Eruption",3).
cost_symbol("Sundering Eruption",1,r).
identity("Sundering Eruption",r).
printed("Sundering Eruption",type(sorcery)).
printed("Sundering Eruption",color(r)).
printed("Sundering Eruption",ability(("Sundering Eruption",1))).
ability(("Sundering Eruption",1),spell).
targeted(("Sundering Eruption",1)).
target(("Sundering Eruption",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Sundering Eruption",1),1,slot(1),move(destroy)).
instruction(("Sundering Eruption",1),2,game,might(newcomers)).
instruction(("Sundering Eruption",1),2,game,might(cards)).
face_of("Sundering Eruption","Sundering Eruption // Volcanic Fissure",1).

card("Sundering Fork").
printed("Sundering Fork",type(artifact)).
printed("Sundering Fork",subtype(artifact,"Contraption")).
printed("Sundering Fork",ability(("Sundering Fork",1))).
ability(("Sundering Fork",1),triggered).
targeted(("Sundering Fork",1)).

card("Sundering Growth").
legal("Sundering Growth").
mana_value("Sundering Growth",2).
cost_symbol("Sundering Growth",1,g).
cost_symbol("Sundering Growth",1,w).
cost_symbol("Sundering Growth",2,g).
cost_symbol("Sundering Growth",2,w).
identity("Sundering Growth",w).
identity("Sundering Growth",g).
printed("Sundering Growth",type(instant)).
printed("Sundering Growth",color(w)).
printed("Sundering Growth",color(g)).
printed("Sundering Growth",ability(("Sundering Growth",1))).
ability(("Sundering Growth",1),spell).
targeted(("Sundering Growth",1)).
target(("Sundering Growth",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Sundering Growth",1),1,future,might(anything)).

card("Sundering Sentinel").
printed_size("Sundering Sentinel",6,7).
mana_value("Sundering Sentinel",6).
cost_symbol("Sundering Sentinel",1,r).
cost_symbol("Sundering Sentinel",2,r).
cost_symbol("Sundering Sentinel",3,w).
cost_symbol("Sundering Sentinel",4,w).
identity("Sundering Sentinel",w).
identity("Sundering Sentinel",r).
printed("Sundering Sentinel",type(artifact)).
printed("Sundering Sentinel",type(creature)).
printed("Sundering Sentinel",subtype(creature,"Construct")).
printed("Sundering Sentinel",color(w)).
printed("Sundering Sentinel",color(r)).
printed("Sundering Sentinel",keyword("starting intensity")).
printed("Sundering Sentinel",ability(("Sundering Sentinel",1))).
ability(("Sundering Sentinel",1),triggered).
targeted(("Sundering Sentinel",1)).
triggers(("Sundering Sentinel",1),enters(filter(self,anything))).
target(("Sundering Sentinel",1),1,1,1,any).
instruction(("Sundering Sentinel",1),1,future,might(anything)).
printed("Sundering Sentinel",ability(("Sundering Sentinel",2))).
ability(("Sundering Sentinel",2),triggered).
lasting(("Sundering Sentinel",2)).
continuous(("Sundering Sentinel",2),1,filter(target,anything),always).
change(("Sundering Sentinel",2),1,add(keyword("haste"))).
may_trigger(("Sundering Sentinel",2),turn_ends(you)).
instruction(("Sundering Sentinel",2),1,self,move(exile)).
instruction(("Sundering Sentinel",2),2,future,might(anything)).

card("Sundering Stroke").
legal("Sundering Stroke").
mana_value("Sundering Stroke",7).
cost_symbol("Sundering Stroke",1,r).
identity("Sundering Stroke",r).
printed("Sundering Stroke",type(sorcery)).
printed("Sundering Stroke",color(r)).
printed("Sundering Stroke",ability(("Sundering Stroke",1))).
ability(("Sundering Stroke",1),spell).
targeted(("Sundering Stroke",1)).
target(("Sundering Stroke",1),1,1,3,any).
instruction(("Sundering Stroke",1),1,slot(1),might(damage)).
instruction(("Sundering Stroke",1),1,game,might(life)).
instruction(("Sundering Stroke",1),1,self,might(damage)).

card("Sundering Titan").
legal("Sundering Titan").
printed_size("Sundering Titan",7,10).
mana_value("Sundering Titan",8).
printed("Sundering Titan",type(artifact)).
printed("Sundering Titan",type(creature)).
printed("Sundering Titan",subtype(creature,"Golem")).
printed("Sundering Titan",ability(("Sundering Titan",1))).
ability(("Sundering Titan",1),triggered).
triggers(("Sundering Titan",1),enters(filter(self,anything))).
triggers(("Sundering Titan",1),leaves(filter(self,anything))).
instruction(("Sundering Titan",1),1,all,might(presence)).
instruction(("Sundering Titan",1),1,game,might(cards)).

card("Sundering Vitae").
legal("Sundering Vitae").
mana_value("Sundering Vitae",3).
cost_symbol("Sundering Vitae",1,g).
identity("Sundering Vitae",g).
printed("Sundering Vitae",type(instant)).
printed("Sundering Vitae",color(g)).
printed("Sundering Vitae",keyword("convoke")).
printed("Sundering Vitae",ability(("Sundering Vitae",1))).
ability(("Sundering Vitae",1),spell).
targeted(("Sundering Vitae",1)).
target(("Sundering Vitae",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Sundering Vitae",1),1,slot(1),move(destroy)).

card("Sundial, Dawn Tyrant").
legal("Sundial, Dawn Tyrant").
printed_size("Sundial, Dawn Tyrant",3,3).
mana_value("Sundial, Dawn Tyrant",2).
cost_symbol("Sundial, Dawn Tyrant",1,w).
identity("Sundial, Dawn Tyrant",w).
printed("Sundial, Dawn Tyrant",supertype(legendary)).
printed("Sundial, Dawn Tyrant",type(artifact)).
printed("Sundial, Dawn Tyrant",type(creature)).
printed("Sundial, Dawn Tyrant",subtype(creature,"Construct")).
printed("Sundial, Dawn Tyrant",color(w)).

card("Sundial of the Infinite").
legal("Sundial of the Infinite").
mana_value("Sundial of the Infinite",2).
printed("Sundial of the Infinite",type(artifact)).
printed("Sundial of the Infinite",ability(("Sundial of the Infinite",1))).
ability(("Sundial of the Infinite",1),activated).
tap_cost(("Sundial of the Infinite",1)).
restriction(("Sundial of the Infinite",1),only_if(your_turn)).
instruction(("Sundial of the Infinite",1),1,future,might(anything)).

card("Sundown Pass").
legal("Sundown Pass").
identity("Sundown Pass",w).
identity("Sundown Pass",r).
printed("Sundown Pass",type(land)).
printed("Sundown Pass",ability(("Sundown Pass",1))).
ability(("Sundown Pass",1),static).
on_entering(("Sundown Pass",1)).
instruction(("Sundown Pass",1),1,self,tap).
guard(("Sundown Pass",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Sundown Pass",ability(("Sundown Pass",2))).
ability(("Sundown Pass",2),activated).
tap_cost(("Sundown Pass",2)).
adds(("Sundown Pass",2),mana(or(r,w),1)).
instruction(("Sundown Pass",2),1,game,might(mana)).

card("Sune's Intervention").
mana_value("Sune's Intervention",6).
cost_symbol("Sune's Intervention",1,w).
cost_symbol("Sune's Intervention",2,w).
identity("Sune's Intervention",w).
printed("Sune's Intervention",type(instant)).
printed("Sune's Intervention",color(w)).
printed("Sune's Intervention",ability(("Sune's Intervention",1))).
ability(("Sune's Intervention",1),spell).
targeted(("Sune's Intervention",1)).
mode_target(("Sune's Intervention",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Sune's Intervention",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Sune's Intervention",1),3,player(everyone)).
target(("Sune's Intervention",1),1,0,3,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Sune's Intervention",1),1,0,3,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Sune's Intervention",1),1,0,3,player(everyone)).
target_limit(("Sune's Intervention",1),1,modal).
instruction(("Sune's Intervention",1),1,game,might(newcomers)).
instruction(("Sune's Intervention",1),1,game,might(cards)).
instruction(("Sune's Intervention",1),1,slot(1),might(presence)).
instruction(("Sune's Intervention",1),1,game,might(life)).

card("Sunfall").
legal("Sunfall").
mana_value("Sunfall",5).
cost_symbol("Sunfall",1,w).
cost_symbol("Sunfall",2,w).
identity("Sunfall",w).
printed("Sunfall",type(sorcery)).
printed("Sunfall",color(w)).
printed("Sunfall",ability(("Sunfall",1))).
ability(("Sunfall",1),spell).
instruction(("Sunfall",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).
instruction(("Sunfall",1),2,game,might(newcomers)).

card("Sunfire Balm").
legal("Sunfire Balm").
mana_value("Sunfire Balm",3).
cost_symbol("Sunfire Balm",1,w).
identity("Sunfire Balm",w).
printed("Sunfire Balm",type(instant)).
printed("Sunfire Balm",color(w)).
printed("Sunfire Balm",keyword("cycling")).
printed("Sunfire Balm",ability(("Sunfire Balm",1))).
ability(("Sunfire Balm",1),spell).
targeted(("Sunfire Balm",1)).
target(("Sunfire Balm",1),1,1,1,any).
instruction(("Sunfire Balm",1),1,future,might(shield)).
printed("Sunfire Balm",ability(("Sunfire Balm",2))).
ability(("Sunfire Balm",2),activated).
cost(("Sunfire Balm",2),give(discard,1,filter(self,anything))).
restriction(("Sunfire Balm",2),elsewhere).
printed("Sunfire Balm",ability(("Sunfire Balm",3))).
ability(("Sunfire Balm",3),triggered).
targeted(("Sunfire Balm",3)).

card("Sunfire Torch").
legal("Sunfire Torch").
mana_value("Sunfire Torch",1).
cost_symbol("Sunfire Torch",1,r).
identity("Sunfire Torch",r).
printed("Sunfire Torch",type(artifact)).
printed("Sunfire Torch",subtype(artifact,"Equipment")).
printed("Sunfire Torch",color(r)).
printed("Sunfire Torch",keyword("equip")).
printed("Sunfire Torch",ability(("Sunfire Torch",1))).
ability(("Sunfire Torch",1),static).
ability(("Sunfire Torch",3),triggered).
continuous(("Sunfire Torch",1),1,filter(attached,anything),always).
change(("Sunfire Torch",1),1,boost(1,0)).
change(("Sunfire Torch",1),1,add(ability(("Sunfire Torch",3)))).
printed("Sunfire Torch",ability(("Sunfire Torch",2))).
ability(("Sunfire Torch",2),activated).
targeted(("Sunfire Torch",2)).
target(("Sunfire Torch",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sunfire Torch",2),1,slot(1),attach).

card("Sunflare Shaman").
legal("Sunflare Shaman").
printed_size("Sunflare Shaman",2,1).
mana_value("Sunflare Shaman",2).
cost_symbol("Sunflare Shaman",1,r).
identity("Sunflare Shaman",r).
printed("Sunflare Shaman",type(creature)).
printed("Sunflare Shaman",subtype(creature,"Elemental")).
printed("Sunflare Shaman",subtype(creature,"Shaman")).
printed("Sunflare Shaman",color(r)).
printed("Sunflare Shaman",ability(("Sunflare Shaman",1))).
ability(("Sunflare Shaman",1),activated).
tap_cost(("Sunflare Shaman",1)).
targeted(("Sunflare Shaman",1)).
target(("Sunflare Shaman",1),1,1,1,any).
instruction(("Sunflare Shaman",1),1,slot(1),might(damage)).
instruction(("Sunflare Shaman",1),1,game,might(life)).

card("Sunforger").
legal("Sunforger").
mana_value("Sunforger",3).
identity("Sunforger",w).
identity("Sunforger",r).
printed("Sunforger",type(artifact)).
printed("Sunforger",subtype(artifact,"Equipment")).
printed("Sunforger",keyword("equip")).
printed("Sunforger",ability(("Sunforger",1))).
ability(("Sunforger",1),static).
continuous(("Sunforger",1),1,filter(attached,anything),always).
change(("Sunforger",1),1,boost(4,0)).
printed("Sunforger",ability(("Sunforger",2))).
ability(("Sunforger",2),activated).
cost(("Sunforger",2),unknown).
instruction(("Sunforger",2),1,future,might(anything)).
printed("Sunforger",ability(("Sunforger",3))).
ability(("Sunforger",3),activated).
targeted(("Sunforger",3)).
target(("Sunforger",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sunforger",3),1,slot(1),attach).

card("Sunfrill Imitator").
legal("Sunfrill Imitator").
printed_size("Sunfrill Imitator",3,3).
mana_value("Sunfrill Imitator",3).
cost_symbol("Sunfrill Imitator",1,g).
identity("Sunfrill Imitator",g).
printed("Sunfrill Imitator",type(creature)).
printed("Sunfrill Imitator",subtype(creature,"Dinosaur")).
printed("Sunfrill Imitator",color(g)).
printed("Sunfrill Imitator",ability(("Sunfrill Imitator",1))).
ability(("Sunfrill Imitator",1),triggered).
targeted(("Sunfrill Imitator",1)).
lasting(("Sunfrill Imitator",1)).
unmodelled(("Sunfrill Imitator",1),types,filter(target,anything)).
unmodelled(("Sunfrill Imitator",1),colors,filter(target,anything)).
unmodelled(("Sunfrill Imitator",1),abilities,filter(target,anything)).
unmodelled(("Sunfrill Imitator",1),size,filter(target,anything)).
unmodelled(("Sunfrill Imitator",1),name,filter(target,anything)).
copy_exception("Sunfrill Imitator",keep_name).
copy_exception("Sunfrill Imitator",add(ability(("Sunfrill Imitator",1)))).

card("Sunglasses of Urza").
legal("Sunglasses of Urza").
mana_value("Sunglasses of Urza",3).
printed("Sunglasses of Urza",type(artifact)).
printed("Sunglasses of Urza",ability(("Sunglasses of Urza",1))).
ability(("Sunglasses of Urza",1),static).

card("Sungold Barrage").
legal("Sungold Barrage").
mana_value("Sungold Barrage",3).
cost_symbol("Sungold Barrage",1,w).
identity("Sungold Barrage",w).
printed("Sungold Barrage",type(instant)).
printed("Sungold Barrage",color(w)).
printed("Sungold Barrage",ability(("Sungold Barrage",1))).
ability(("Sungold Barrage",1),spell).
targeted(("Sungold Barrage",1)).
target(("Sungold Barrage",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
instruction(("Sungold Barrage",1),1,slot(1),move(destroy)).

card("Sungold Sentinel").
legal("Sungold Sentinel").
printed_size("Sungold Sentinel",3,2).
mana_value("Sungold Sentinel",2).
cost_symbol("Sungold Sentinel",1,w).
identity("Sungold Sentinel",w).
printed("Sungold Sentinel",type(creature)).
printed("Sungold Sentinel",subtype(creature,"Human")).
printed("Sungold Sentinel",subtype(creature,"Soldier")).
printed("Sungold Sentinel",color(w)).
printed("Sungold Sentinel",ability(("Sungold Sentinel",1))).
ability(("Sungold Sentinel",1),triggered).
targeted(("Sungold Sentinel",1)).
triggers(("Sungold Sentinel",1),enters(filter(self,anything))).
target(("Sungold Sentinel",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Sungold Sentinel",1),1,slot(1),move(exile)).
printed("Sungold Sentinel",ability(("Sungold Sentinel",2))).
ability(("Sungold Sentinel",2),activated).
lasting(("Sungold Sentinel",2)).
choice("Sungold Sentinel",color,colors).
on_source(("Sungold Sentinel",2)).
continuous(("Sungold Sentinel",2),1,filter(target,anything),always).
change(("Sungold Sentinel",2),1,add(keyword("hexproof from that color"))).
restriction(("Sungold Sentinel",2),only_if(unknown)).
instruction(("Sungold Sentinel",2),1,all,might(brief(traits))).
shield(keyword("hexproof from that color"),hexproof,unknown).

card("Sungrace Pegasus").
legal("Sungrace Pegasus").
printed_size("Sungrace Pegasus",1,2).
mana_value("Sungrace Pegasus",2).
cost_symbol("Sungrace Pegasus",1,w).
identity("Sungrace Pegasus",w).
printed("Sungrace Pegasus",type(creature)).
printed("Sungrace Pegasus",subtype(creature,"Pegasus")).
printed("Sungrace Pegasus",color(w)).
printed("Sungrace Pegasus",keyword("flying")).
printed("Sungrace Pegasus",keyword("lifelink")).

card("Sungrass Egg").
legal("Sungrass Egg").
mana_value("Sungrass Egg",1).
identity("Sungrass Egg",w).
identity("Sungrass Egg",g).
printed("Sungrass Egg",type(artifact)).
printed("Sungrass Egg",ability(("Sungrass Egg",1))).
ability(("Sungrass Egg",1),activated).
tap_cost(("Sungrass Egg",1)).
moves_library(("Sungrass Egg",1)).
adds(("Sungrass Egg",1),plus(mana(g,1),mana(w,1))).
sacrifices_source(("Sungrass Egg",1)).
cost(("Sungrass Egg",1),give(sacrifice,1,filter(self,anything))).
instruction(("Sungrass Egg",1),1,game,might(mana)).
instruction(("Sungrass Egg",1),2,game,draw).

card("Sungrass Prairie").
legal("Sungrass Prairie").
identity("Sungrass Prairie",w).
identity("Sungrass Prairie",g).
printed("Sungrass Prairie",type(land)).
printed("Sungrass Prairie",ability(("Sungrass Prairie",1))).
ability(("Sungrass Prairie",1),activated).
tap_cost(("Sungrass Prairie",1)).
adds(("Sungrass Prairie",1),plus(mana(g,1),mana(w,1))).
instruction(("Sungrass Prairie",1),1,game,might(mana)).

card("Sunhome Enforcer").
legal("Sunhome Enforcer").
printed_size("Sunhome Enforcer",2,4).
mana_value("Sunhome Enforcer",4).
cost_symbol("Sunhome Enforcer",1,r).
cost_symbol("Sunhome Enforcer",2,w).
identity("Sunhome Enforcer",w).
identity("Sunhome Enforcer",r).
printed("Sunhome Enforcer",type(creature)).
printed("Sunhome Enforcer",subtype(creature,"Giant")).
printed("Sunhome Enforcer",subtype(creature,"Soldier")).
printed("Sunhome Enforcer",color(w)).
printed("Sunhome Enforcer",color(r)).
printed("Sunhome Enforcer",ability(("Sunhome Enforcer",1))).
ability(("Sunhome Enforcer",1),triggered).
printed("Sunhome Enforcer",ability(("Sunhome Enforcer",2))).
ability(("Sunhome Enforcer",2),activated).
lasting(("Sunhome Enforcer",2)).
on_source(("Sunhome Enforcer",2)).
continuous(("Sunhome Enforcer",2),1,filter(target,anything),always).
change(("Sunhome Enforcer",2),1,boost(1,0)).
instruction(("Sunhome Enforcer",2),1,self,boost(1,0)).

card("Sunhome, Fortress of the Legion").
legal("Sunhome, Fortress of the Legion").
identity("Sunhome, Fortress of the Legion",w).
identity("Sunhome, Fortress of the Legion",r).
printed("Sunhome, Fortress of the Legion",type(land)).
printed("Sunhome, Fortress of the Legion",ability(("Sunhome, Fortress of the Legion",1))).
ability(("Sunhome, Fortress of the Legion",1),activated).
tap_cost(("Sunhome, Fortress of the Legion",1)).
adds(("Sunhome, Fortress of the Legion",1),mana(c,1)).
instruction(("Sunhome, Fortress of the Legion",1),1,game,might(mana)).
printed("Sunhome, Fortress of the Legion",ability(("Sunhome, Fortress of the Legion",2))).
ability(("Sunhome, Fortress of the Legion",2),activated).
tap_cost(("Sunhome, Fortress of the Legion",2)).
targeted(("Sunhome, Fortress of the Legion",2)).
lasting(("Sunhome, Fortress of the Legion",2)).
continuous(("Sunhome, Fortress of the Legion",2),1,filter(target,anything),always).
change(("Sunhome, Fortress of the Legion",2),1,add(keyword("double strike"))).
target(("Sunhome, Fortress of the Legion",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sunhome, Fortress of the Legion",2),1,slot(1),grant("double strike")).

card("Sunhome Guildmage").
legal("Sunhome Guildmage").
printed_size("Sunhome Guildmage",2,2).
mana_value("Sunhome Guildmage",2).
cost_symbol("Sunhome Guildmage",1,r).
cost_symbol("Sunhome Guildmage",2,w).
identity("Sunhome Guildmage",w).
identity("Sunhome Guildmage",r).
printed("Sunhome Guildmage",type(creature)).
printed("Sunhome Guildmage",subtype(creature,"Human")).
printed("Sunhome Guildmage",subtype(creature,"Wizard")).
printed("Sunhome Guildmage",color(w)).
printed("Sunhome Guildmage",color(r)).
printed("Sunhome Guildmage",ability(("Sunhome Guildmage",1))).
ability(("Sunhome Guildmage",1),activated).
lasting(("Sunhome Guildmage",1)).
continuous(("Sunhome Guildmage",1),1,filter(battlefield(you),type(creature)),always).
change(("Sunhome Guildmage",1),1,boost(1,0)).
instruction(("Sunhome Guildmage",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
printed("Sunhome Guildmage",ability(("Sunhome Guildmage",2))).
ability(("Sunhome Guildmage",2),activated).
instruction(("Sunhome Guildmage",2),1,game,might(newcomers)).

card("Sunhome Stalwart").
legal("Sunhome Stalwart").
printed_size("Sunhome Stalwart",2,2).
mana_value("Sunhome Stalwart",2).
cost_symbol("Sunhome Stalwart",1,w).
identity("Sunhome Stalwart",w).
printed("Sunhome Stalwart",type(creature)).
printed("Sunhome Stalwart",subtype(creature,"Human")).
printed("Sunhome Stalwart",subtype(creature,"Soldier")).
printed("Sunhome Stalwart",color(w)).
printed("Sunhome Stalwart",keyword("first strike")).
printed("Sunhome Stalwart",keyword("mentor")).

card("Sunimret").
mana_value("Sunimret",6).
cost_symbol("Sunimret",1,b).
cost_symbol("Sunimret",2,b).
identity("Sunimret",b).
printed("Sunimret",type(sorcery)).
printed("Sunimret",color(b)).
printed("Sunimret",ability(("Sunimret",1))).
ability(("Sunimret",1),spell).
instruction(("Sunimret",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).

card("Sunken Citadel").
legal("Sunken Citadel").
printed("Sunken Citadel",type(land)).
printed("Sunken Citadel",subtype(land,"Cave")).
choice("Sunken Citadel",color,colors).
printed("Sunken Citadel",ability(("Sunken Citadel",1))).
ability(("Sunken Citadel",1),static).
on_entering(("Sunken Citadel",1)).
instruction(("Sunken Citadel",1),1,self,tap).
printed("Sunken Citadel",ability(("Sunken Citadel",2))).
ability(("Sunken Citadel",2),activated).
tap_cost(("Sunken Citadel",2)).
adds(("Sunken Citadel",2),mana(chosen(color),1)).
instruction(("Sunken Citadel",2),1,game,might(mana)).
printed("Sunken Citadel",ability(("Sunken Citadel",3))).
ability(("Sunken Citadel",3),activated).
tap_cost(("Sunken Citadel",3)).
adds(("Sunken Citadel",3),mana(chosen(color),2)).
spending(("Sunken Citadel",3),only_to(activate(type(land)))).
instruction(("Sunken Citadel",3),1,game,might(mana)).

card("Sunken City").
legal("Sunken City").
mana_value("Sunken City",2).
cost_symbol("Sunken City",1,u).
cost_symbol("Sunken City",2,u).
identity("Sunken City",u).
printed("Sunken City",type(enchantment)).
printed("Sunken City",color(u)).
printed("Sunken City",ability(("Sunken City",1))).
ability(("Sunken City",1),triggered).
may_trigger(("Sunken City",1),turn_begins(you)).
instruction(("Sunken City",1),1,self,might(presence)).
instruction(("Sunken City",1),1,game,might(cards)).
printed("Sunken City",ability(("Sunken City",2))).
ability(("Sunken City",2),static).
continuous(("Sunken City",2),1,filter(battlefield(everyone),both(color(u),type(creature))),always).
change(("Sunken City",2),1,boost(1,1)).

card("Sunken Field").
legal("Sunken Field").
mana_value("Sunken Field",2).
cost_symbol("Sunken Field",1,u).
identity("Sunken Field",u).
printed("Sunken Field",type(enchantment)).
printed("Sunken Field",subtype(enchantment,"Aura")).
printed("Sunken Field",color(u)).
printed("Sunken Field",keyword("enchant")).
printed("Sunken Field",ability(("Sunken Field",1))).
ability(("Sunken Field",1),static).
enchants(("Sunken Field",1)).
target(("Sunken Field",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Sunken Field",ability(("Sunken Field",2))).
ability(("Sunken Field",2),static).
ability(("Sunken Field",3),activated).
tap_cost(("Sunken Field",3)).
targeted(("Sunken Field",3)).
target(("Sunken Field",3),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Sunken Field",3),1,slot(1),might(stack)).
continuous(("Sunken Field",2),1,filter(attached,anything),always).
change(("Sunken Field",2),1,add(ability(("Sunken Field",3)))).

card("Sunken Hollow").
legal("Sunken Hollow").
identity("Sunken Hollow",u).
identity("Sunken Hollow",b).
printed("Sunken Hollow",type(land)).
printed("Sunken Hollow",subtype(land,"Island")).
printed("Sunken Hollow",subtype(land,"Swamp")).
printed("Sunken Hollow",ability(("Sunken Hollow",1))).
ability(("Sunken Hollow",1),static).
on_entering(("Sunken Hollow",1)).
instruction(("Sunken Hollow",1),1,self,tap).
guard(("Sunken Hollow",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Sunken Hope").
legal("Sunken Hope").
mana_value("Sunken Hope",5).
cost_symbol("Sunken Hope",1,u).
cost_symbol("Sunken Hope",2,u).
identity("Sunken Hope",u).
printed("Sunken Hope",type(enchantment)).
printed("Sunken Hope",color(u)).
printed("Sunken Hope",ability(("Sunken Hope",1))).
ability(("Sunken Hope",1),triggered).
may_trigger(("Sunken Hope",1),turn_begins(everyone)).
instruction(("Sunken Hope",1),1,all,might(presence)).
instruction(("Sunken Hope",1),1,game,might(cards)).

card("Sunken Palace").
legal("Sunken Palace").
identity("Sunken Palace",u).
printed("Sunken Palace",type(land)).
printed("Sunken Palace",subtype(land,"Cave")).
printed("Sunken Palace",ability(("Sunken Palace",1))).
ability(("Sunken Palace",1),static).
on_entering(("Sunken Palace",1)).
instruction(("Sunken Palace",1),1,self,tap).
printed("Sunken Palace",ability(("Sunken Palace",2))).
ability(("Sunken Palace",2),activated).
tap_cost(("Sunken Palace",2)).
adds(("Sunken Palace",2),mana(u,1)).
instruction(("Sunken Palace",2),1,game,might(mana)).
printed("Sunken Palace",ability(("Sunken Palace",3))).
ability(("Sunken Palace",3),activated).
tap_cost(("Sunken Palace",3)).
adds(("Sunken Palace",3),mana(u,1)).
cost(("Sunken Palace",3),give(exile,7,filter(graveyard(you),anything))).
instruction(("Sunken Palace",3),1,future,might(anything)).

card("Sunken Ruins").
legal("Sunken Ruins").
identity("Sunken Ruins",u).
identity("Sunken Ruins",b).
printed("Sunken Ruins",type(land)).
printed("Sunken Ruins",ability(("Sunken Ruins",1))).
ability(("Sunken Ruins",1),activated).
tap_cost(("Sunken Ruins",1)).
adds(("Sunken Ruins",1),mana(c,1)).
instruction(("Sunken Ruins",1),1,game,might(mana)).
printed("Sunken Ruins",ability(("Sunken Ruins",2))).
ability(("Sunken Ruins",2),activated).
tap_cost(("Sunken Ruins",2)).
adds(("Sunken Ruins",2),choose(choose(mana(u,2),plus(mana(u,1),mana(b,1))),mana(b,2))).
instruction(("Sunken Ruins",2),1,game,might(mana)).

card("Sunlance").
legal("Sunlance").
mana_value("Sunlance",1).
cost_symbol("Sunlance",1,w).
identity("Sunlance",w).
printed("Sunlance",type(sorcery)).
printed("Sunlance",color(w)).
printed("Sunlance",ability(("Sunlance",1))).
ability(("Sunlance",1),spell).
targeted(("Sunlance",1)).
target(("Sunlance",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(w)),type(creature))))).
instruction(("Sunlance",1),1,slot(1),damage(3)).

card("Sunlit Hoplite").
legal("Sunlit Hoplite").
printed_size("Sunlit Hoplite",2,1).
mana_value("Sunlit Hoplite",2).
cost_symbol("Sunlit Hoplite",1,w).
identity("Sunlit Hoplite",w).
printed("Sunlit Hoplite",type(creature)).
printed("Sunlit Hoplite",subtype(creature,"Human")).
printed("Sunlit Hoplite",subtype(creature,"Soldier")).
printed("Sunlit Hoplite",color(w)).
printed("Sunlit Hoplite",ability(("Sunlit Hoplite",1))).
ability(("Sunlit Hoplite",1),static).
continuous(("Sunlit Hoplite",1),1,filter(self,anything),your_turn).
change(("Sunlit Hoplite",1),1,add(keyword("first strike"))).
printed("Sunlit Hoplite",ability(("Sunlit Hoplite",2))).
ability(("Sunlit Hoplite",2),static).
continuous(("Sunlit Hoplite",2),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Elspeth"),type(planeswalker))))).
change(("Sunlit Hoplite",2),1,boost(1,0)).

card("Sunlit Marsh").
legal("Sunlit Marsh").
identity("Sunlit Marsh",w).
identity("Sunlit Marsh",b).
printed("Sunlit Marsh",type(land)).
printed("Sunlit Marsh",subtype(land,"Plains")).
printed("Sunlit Marsh",subtype(land,"Swamp")).
printed("Sunlit Marsh",ability(("Sunlit Marsh",1))).
ability(("Sunlit Marsh",1),static).
on_entering(("Sunlit Marsh",1)).
instruction(("Sunlit Marsh",1),1,self,tap).

card("Sunmane Pegasus").
legal("Sunmane Pegasus").
printed_size("Sunmane Pegasus",2,3).
mana_value("Sunmane Pegasus",4).
cost_symbol("Sunmane Pegasus",1,w).
identity("Sunmane Pegasus",w).
printed("Sunmane Pegasus",type(creature)).
printed("Sunmane Pegasus",subtype(creature,"Pegasus")).
printed("Sunmane Pegasus",color(w)).
printed("Sunmane Pegasus",keyword("flying")).
printed("Sunmane Pegasus",ability(("Sunmane Pegasus",1))).
ability(("Sunmane Pegasus",1),activated).
lasting(("Sunmane Pegasus",1)).
on_source(("Sunmane Pegasus",1)).
continuous(("Sunmane Pegasus",1),1,filter(target,anything),always).
change(("Sunmane Pegasus",1),1,add(keyword("vigilance"))).
change(("Sunmane Pegasus",1),1,add(keyword("lifelink"))).
instruction(("Sunmane Pegasus",1),1,self,grant("vigilance")).
instruction(("Sunmane Pegasus",1),1,self,grant("lifelink")).

card("Sunpearl Kirin").
legal("Sunpearl Kirin").
printed_size("Sunpearl Kirin",2,1).
mana_value("Sunpearl Kirin",2).
cost_symbol("Sunpearl Kirin",1,w).
identity("Sunpearl Kirin",w).
printed("Sunpearl Kirin",type(creature)).
printed("Sunpearl Kirin",subtype(creature,"Kirin")).
printed("Sunpearl Kirin",color(w)).
printed("Sunpearl Kirin",keyword("flash")).
printed("Sunpearl Kirin",keyword("flying")).
printed("Sunpearl Kirin",ability(("Sunpearl Kirin",1))).
ability(("Sunpearl Kirin",1),triggered).
targeted(("Sunpearl Kirin",1)).
triggers(("Sunpearl Kirin",1),enters(filter(self,anything))).
target(("Sunpearl Kirin",1),1,0,1,permanent(filter(battlefield(you),non(type(land))))).
target_limit(("Sunpearl Kirin",1),1,not_source).
instruction(("Sunpearl Kirin",1),1,slot(1),move(bounce)).
instruction(("Sunpearl Kirin",1),2,game,might(cards)).

card("Sunpetal Grove").
legal("Sunpetal Grove").
identity("Sunpetal Grove",w).
identity("Sunpetal Grove",g).
printed("Sunpetal Grove",type(land)).
printed("Sunpetal Grove",ability(("Sunpetal Grove",1))).
ability(("Sunpetal Grove",1),static).
on_entering(("Sunpetal Grove",1)).
instruction(("Sunpetal Grove",1),1,self,tap).
guard(("Sunpetal Grove",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Forest"))),exists(filter(except(battlefield(you),self),subtype(land,"Plains"))))))).
printed("Sunpetal Grove",ability(("Sunpetal Grove",2))).
ability(("Sunpetal Grove",2),activated).
tap_cost(("Sunpetal Grove",2)).
adds(("Sunpetal Grove",2),mana(or(g,w),1)).
instruction(("Sunpetal Grove",2),1,game,might(mana)).

card("Sunrise Cavalier").
legal("Sunrise Cavalier").
printed_size("Sunrise Cavalier",3,3).
mana_value("Sunrise Cavalier",3).
cost_symbol("Sunrise Cavalier",1,r).
cost_symbol("Sunrise Cavalier",2,w).
identity("Sunrise Cavalier",w).
identity("Sunrise Cavalier",r).
printed("Sunrise Cavalier",type(creature)).
printed("Sunrise Cavalier",subtype(creature,"Human")).
printed("Sunrise Cavalier",subtype(creature,"Knight")).
printed("Sunrise Cavalier",color(w)).
printed("Sunrise Cavalier",color(r)).
printed("Sunrise Cavalier",keyword("trample")).
printed("Sunrise Cavalier",keyword("haste")).
printed("Sunrise Cavalier",ability(("Sunrise Cavalier",1))).
ability(("Sunrise Cavalier",1),static).
on_entering(("Sunrise Cavalier",1)).
instruction(("Sunrise Cavalier",1),1,self,might(traits)).
instruction(("Sunrise Cavalier",1),1,self,might(size)).
guard(("Sunrise Cavalier",1),1,only_if(unknown)).
printed("Sunrise Cavalier",ability(("Sunrise Cavalier",2))).
ability(("Sunrise Cavalier",2),triggered).
targeted(("Sunrise Cavalier",2)).
may_trigger(("Sunrise Cavalier",2),effect).
target(("Sunrise Cavalier",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sunrise Cavalier",2),1,slot(1),put("+1/+1",1)).

card("Sunrise Seeker").
legal("Sunrise Seeker").
printed_size("Sunrise Seeker",3,3).
mana_value("Sunrise Seeker",5).
cost_symbol("Sunrise Seeker",1,w).
identity("Sunrise Seeker",w).
printed("Sunrise Seeker",type(creature)).
printed("Sunrise Seeker",subtype(creature,"Human")).
printed("Sunrise Seeker",subtype(creature,"Scout")).
printed("Sunrise Seeker",color(w)).
printed("Sunrise Seeker",keyword("vigilance")).
printed("Sunrise Seeker",ability(("Sunrise Seeker",1))).
ability(("Sunrise Seeker",1),triggered).
triggers(("Sunrise Seeker",1),enters(filter(self,anything))).
instruction(("Sunrise Seeker",1),1,game,might(cards)).
instruction(("Sunrise Seeker",1),1,self,might(counters)).

card("Sunrise Sovereign").
legal("Sunrise Sovereign").
printed_size("Sunrise Sovereign",5,5).
mana_value("Sunrise Sovereign",6).
cost_symbol("Sunrise Sovereign",1,r).
identity("Sunrise Sovereign",r).
printed("Sunrise Sovereign",type(creature)).
printed("Sunrise Sovereign",subtype(creature,"Giant")).
printed("Sunrise Sovereign",subtype(creature,"Warrior")).
printed("Sunrise Sovereign",color(r)).
printed("Sunrise Sovereign",ability(("Sunrise Sovereign",1))).
ability(("Sunrise Sovereign",1),static).
continuous(("Sunrise Sovereign",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Giant"),type(creature))),always).
change(("Sunrise Sovereign",1),1,boost(2,2)).
change(("Sunrise Sovereign",1),1,add(keyword("trample"))).

card("Sun's Bounty").
legal("Sun's Bounty").
mana_value("Sun's Bounty",2).
cost_symbol("Sun's Bounty",1,w).
identity("Sun's Bounty",w).
printed("Sun's Bounty",type(instant)).
printed("Sun's Bounty",color(w)).
printed("Sun's Bounty",keyword("recover")).
printed("Sun's Bounty",ability(("Sun's Bounty",1))).
ability(("Sun's Bounty",1),spell).
instruction(("Sun's Bounty",1),1,players(you),gain_life(4)).

card("Sunscape Apprentice").
legal("Sunscape Apprentice").
printed_size("Sunscape Apprentice",1,1).
mana_value("Sunscape Apprentice",1).
cost_symbol("Sunscape Apprentice",1,w).
identity("Sunscape Apprentice",w).
identity("Sunscape Apprentice",u).
identity("Sunscape Apprentice",g).
printed("Sunscape Apprentice",type(creature)).
printed("Sunscape Apprentice",subtype(creature,"Human")).
printed("Sunscape Apprentice",subtype(creature,"Wizard")).
printed("Sunscape Apprentice",color(w)).
printed("Sunscape Apprentice",ability(("Sunscape Apprentice",1))).
ability(("Sunscape Apprentice",1),activated).
tap_cost(("Sunscape Apprentice",1)).
targeted(("Sunscape Apprentice",1)).
lasting(("Sunscape Apprentice",1)).
continuous(("Sunscape Apprentice",1),1,filter(target,anything),always).
change(("Sunscape Apprentice",1),1,boost(1,1)).
target(("Sunscape Apprentice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sunscape Apprentice",1),1,slot(1),boost(1,1)).
printed("Sunscape Apprentice",ability(("Sunscape Apprentice",2))).
ability(("Sunscape Apprentice",2),activated).
tap_cost(("Sunscape Apprentice",2)).
targeted(("Sunscape Apprentice",2)).
target(("Sunscape Apprentice",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sunscape Apprentice",2),1,slot(1),might(presence)).
instruction(("Sunscape Apprentice",2),1,game,might(cards)).

card("Sunscape Battlemage").
legal("Sunscape Battlemage").
printed_size("Sunscape Battlemage",2,2).
mana_value("Sunscape Battlemage",3).
cost_symbol("Sunscape Battlemage",1,w).
identity("Sunscape Battlemage",w).
identity("Sunscape Battlemage",u).
identity("Sunscape Battlemage",g).
printed("Sunscape Battlemage",type(creature)).
printed("Sunscape Battlemage",subtype(creature,"Human")).
printed("Sunscape Battlemage",subtype(creature,"Wizard")).
printed("Sunscape Battlemage",color(w)).
printed("Sunscape Battlemage",keyword("kicker")).
printed("Sunscape Battlemage",ability(("Sunscape Battlemage",1))).
ability(("Sunscape Battlemage",1),triggered).
targeted(("Sunscape Battlemage",1)).
triggers(("Sunscape Battlemage",1),enters(filter(self,anything))).
triggers_if(("Sunscape Battlemage",1),unknown).
target(("Sunscape Battlemage",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Sunscape Battlemage",1),1,slot(1),move(destroy)).
printed("Sunscape Battlemage",ability(("Sunscape Battlemage",2))).
ability(("Sunscape Battlemage",2),triggered).
triggers(("Sunscape Battlemage",2),enters(filter(self,anything))).
triggers_if(("Sunscape Battlemage",2),unknown).
instruction(("Sunscape Battlemage",2),1,game,draw).

card("Sunscape Familiar").
legal("Sunscape Familiar").
printed_size("Sunscape Familiar",0,3).
mana_value("Sunscape Familiar",2).
cost_symbol("Sunscape Familiar",1,w).
identity("Sunscape Familiar",w).
printed("Sunscape Familiar",type(creature)).
printed("Sunscape Familiar",subtype(creature,"Wall")).
printed("Sunscape Familiar",color(w)).
printed("Sunscape Familiar",keyword("defender")).
printed("Sunscape Familiar",ability(("Sunscape Familiar",1))).
ability(("Sunscape Familiar",1),static).

card("Sunscape Master").
legal("Sunscape Master").
printed_size("Sunscape Master",2,2).
mana_value("Sunscape Master",4).
cost_symbol("Sunscape Master",1,w).
cost_symbol("Sunscape Master",2,w).
identity("Sunscape Master",w).
identity("Sunscape Master",u).
identity("Sunscape Master",g).
printed("Sunscape Master",type(creature)).
printed("Sunscape Master",subtype(creature,"Human")).
printed("Sunscape Master",subtype(creature,"Wizard")).
printed("Sunscape Master",color(w)).
printed("Sunscape Master",ability(("Sunscape Master",1))).
ability(("Sunscape Master",1),activated).
tap_cost(("Sunscape Master",1)).
lasting(("Sunscape Master",1)).
continuous(("Sunscape Master",1),1,filter(battlefield(you),type(creature)),always).
change(("Sunscape Master",1),1,boost(2,2)).
instruction(("Sunscape Master",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
printed("Sunscape Master",ability(("Sunscape Master",2))).
ability(("Sunscape Master",2),activated).
tap_cost(("Sunscape Master",2)).
targeted(("Sunscape Master",2)).
target(("Sunscape Master",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sunscape Master",2),1,slot(1),move(bounce)).

card("Sunscorch Regent").
legal("Sunscorch Regent").
printed_size("Sunscorch Regent",4,3).
mana_value("Sunscorch Regent",5).
cost_symbol("Sunscorch Regent",1,w).
cost_symbol("Sunscorch Regent",2,w).
identity("Sunscorch Regent",w).
printed("Sunscorch Regent",type(creature)).
printed("Sunscorch Regent",subtype(creature,"Dragon")).
printed("Sunscorch Regent",color(w)).
printed("Sunscorch Regent",keyword("flying")).
printed("Sunscorch Regent",ability(("Sunscorch Regent",1))).
ability(("Sunscorch Regent",1),triggered).
triggers(("Sunscorch Regent",1),cast(opponents,filter(self,anything))).
instruction(("Sunscorch Regent",1),1,self,put("+1/+1",1)).
instruction(("Sunscorch Regent",1),2,players(you),gain_life(1)).

card("Sunscorched Desert").
legal("Sunscorched Desert").
printed("Sunscorched Desert",type(land)).
printed("Sunscorched Desert",subtype(land,"Desert")).
printed("Sunscorched Desert",ability(("Sunscorched Desert",1))).
ability(("Sunscorched Desert",1),triggered).
targeted(("Sunscorched Desert",1)).
triggers(("Sunscorched Desert",1),enters(filter(self,anything))).
target(("Sunscorched Desert",1),1,1,1,player(everyone)).
target(("Sunscorched Desert",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Sunscorched Desert",1),1,slot(1),damage(1)).
printed("Sunscorched Desert",ability(("Sunscorched Desert",2))).
ability(("Sunscorched Desert",2),activated).
tap_cost(("Sunscorched Desert",2)).
adds(("Sunscorched Desert",2),mana(c,1)).
instruction(("Sunscorched Desert",2),1,game,might(mana)).

card("Sunscorched Divide").
legal("Sunscorched Divide").
identity("Sunscorched Divide",w).
identity("Sunscorched Divide",r).
printed("Sunscorched Divide",type(land)).
printed("Sunscorched Divide",ability(("Sunscorched Divide",1))).
ability(("Sunscorched Divide",1),activated).
tap_cost(("Sunscorched Divide",1)).
adds(("Sunscorched Divide",1),plus(mana(r,1),mana(w,1))).
instruction(("Sunscorched Divide",1),1,game,might(mana)).

card("Sunscour").
legal("Sunscour").
mana_value("Sunscour",7).
cost_symbol("Sunscour",1,w).
cost_symbol("Sunscour",2,w).
identity("Sunscour",w).
printed("Sunscour",type(sorcery)).
printed("Sunscour",color(w)).
printed("Sunscour",ability(("Sunscour",1))).
ability(("Sunscour",1),spell).
instruction(("Sunscour",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Sunscourge Champion").
legal("Sunscourge Champion").
printed_size("Sunscourge Champion",2,3).
mana_value("Sunscourge Champion",3).
cost_symbol("Sunscourge Champion",1,w).
identity("Sunscourge Champion",w).
printed("Sunscourge Champion",type(creature)).
printed("Sunscourge Champion",subtype(creature,"Human")).
printed("Sunscourge Champion",subtype(creature,"Wizard")).
printed("Sunscourge Champion",color(w)).
printed("Sunscourge Champion",keyword("eternalize")).
printed("Sunscourge Champion",ability(("Sunscourge Champion",1))).
ability(("Sunscourge Champion",1),triggered).
triggers(("Sunscourge Champion",1),enters(filter(self,anything))).
instruction(("Sunscourge Champion",1),1,game,might(life)).

card("Sunscourge Champion Token").
true_name("Sunscourge Champion Token","Sunscourge Champion").
token_card("Sunscourge Champion Token").
printed_size("Sunscourge Champion Token",4,4).
printed("Sunscourge Champion Token",type(creature)).
printed("Sunscourge Champion Token",subtype(creature,"Zombie")).
printed("Sunscourge Champion Token",subtype(creature,"Human")).
printed("Sunscourge Champion Token",subtype(creature,"Wizard")).
printed("Sunscourge Champion Token",color(b)).
printed("Sunscourge Champion Token",ability(("Sunscourge Champion Token",1))).
ability(("Sunscourge Champion Token",1),triggered).
may_trigger(("Sunscourge Champion Token",1),enters(filter(self,anything))).
instruction(("Sunscourge Champion Token",1),1,game,might(life)).

card("Sunseed Nurturer").
legal("Sunseed Nurturer").
printed_size("Sunseed Nurturer",1,1).
mana_value("Sunseed Nurturer",3).
cost_symbol("Sunseed Nurturer",1,w).
identity("Sunseed Nurturer",w).
printed("Sunseed Nurturer",type(creature)).
printed("Sunseed Nurturer",subtype(creature,"Human")).
printed("Sunseed Nurturer",subtype(creature,"Druid")).
printed("Sunseed Nurturer",subtype(creature,"Wizard")).
printed("Sunseed Nurturer",color(w)).
printed("Sunseed Nurturer",ability(("Sunseed Nurturer",1))).
ability(("Sunseed Nurturer",1),triggered).
may_trigger(("Sunseed Nurturer",1),turn_ends(you)).
triggers_if(("Sunseed Nurturer",1),exists(filter(battlefield(you),both(type(creature),at_least(power,5))))).
instruction(("Sunseed Nurturer",1),1,game,might(life)).
printed("Sunseed Nurturer",ability(("Sunseed Nurturer",2))).
ability(("Sunseed Nurturer",2),activated).
tap_cost(("Sunseed Nurturer",2)).
adds(("Sunseed Nurturer",2),mana(c,1)).
instruction(("Sunseed Nurturer",2),1,game,might(mana)).

card("Sunset Pyramid").
legal("Sunset Pyramid").
mana_value("Sunset Pyramid",2).
printed("Sunset Pyramid",type(artifact)).
printed("Sunset Pyramid",ability(("Sunset Pyramid",1))).
ability(("Sunset Pyramid",1),static).
on_entering(("Sunset Pyramid",1)).
instruction(("Sunset Pyramid",1),1,self,put("brick",3)).
printed("Sunset Pyramid",ability(("Sunset Pyramid",2))).
ability(("Sunset Pyramid",2),activated).
tap_cost(("Sunset Pyramid",2)).
cost(("Sunset Pyramid",2),remove("brick",1)).
instruction(("Sunset Pyramid",2),1,game,draw).
printed("Sunset Pyramid",ability(("Sunset Pyramid",3))).
ability(("Sunset Pyramid",3),activated).
tap_cost(("Sunset Pyramid",3)).

card("Sunset Revelry").
legal("Sunset Revelry").
mana_value("Sunset Revelry",2).
cost_symbol("Sunset Revelry",1,w).
identity("Sunset Revelry",w).
printed("Sunset Revelry",type(sorcery)).
printed("Sunset Revelry",color(w)).
printed("Sunset Revelry",ability(("Sunset Revelry",1))).
ability(("Sunset Revelry",1),spell).
instruction(("Sunset Revelry",1),1,game,might(life)).
instruction(("Sunset Revelry",1),1,game,might(newcomers)).
instruction(("Sunset Revelry",1),1,game,might(cards)).

card("Sunset Saboteur").
legal("Sunset Saboteur").
printed_size("Sunset Saboteur",4,1).
mana_value("Sunset Saboteur",2).
cost_symbol("Sunset Saboteur",1,b).
identity("Sunset Saboteur",b).
printed("Sunset Saboteur",type(creature)).
printed("Sunset Saboteur",subtype(creature,"Human")).
printed("Sunset Saboteur",subtype(creature,"Rogue")).
printed("Sunset Saboteur",color(b)).
printed("Sunset Saboteur",keyword("menace")).
printed("Sunset Saboteur",keyword("ward")).
printed("Sunset Saboteur",ability(("Sunset Saboteur",1))).
ability(("Sunset Saboteur",1),triggered).
targeted(("Sunset Saboteur",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Sunset Strikemaster").
legal("Sunset Strikemaster").
printed_size("Sunset Strikemaster",3,1).
mana_value("Sunset Strikemaster",2).
cost_symbol("Sunset Strikemaster",1,r).
identity("Sunset Strikemaster",r).
printed("Sunset Strikemaster",type(creature)).
printed("Sunset Strikemaster",subtype(creature,"Human")).
printed("Sunset Strikemaster",subtype(creature,"Monk")).
printed("Sunset Strikemaster",color(r)).
printed("Sunset Strikemaster",ability(("Sunset Strikemaster",1))).
ability(("Sunset Strikemaster",1),activated).
tap_cost(("Sunset Strikemaster",1)).
adds(("Sunset Strikemaster",1),mana(r,1)).
instruction(("Sunset Strikemaster",1),1,game,might(mana)).
printed("Sunset Strikemaster",ability(("Sunset Strikemaster",2))).
ability(("Sunset Strikemaster",2),activated).
tap_cost(("Sunset Strikemaster",2)).
targeted(("Sunset Strikemaster",2)).
cost(("Sunset Strikemaster",2),give(sacrifice,1,filter(self,anything))).
target(("Sunset Strikemaster",2),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Sunset Strikemaster",2),1,slot(1),damage(6)).

card("Sunshot Militia").
legal("Sunshot Militia").
printed_size("Sunshot Militia",1,3).
mana_value("Sunshot Militia",2).
cost_symbol("Sunshot Militia",1,r).
identity("Sunshot Militia",r).
printed("Sunshot Militia",type(creature)).
printed("Sunshot Militia",subtype(creature,"Human")).
printed("Sunshot Militia",subtype(creature,"Soldier")).
printed("Sunshot Militia",color(r)).
printed("Sunshot Militia",ability(("Sunshot Militia",1))).
ability(("Sunshot Militia",1),activated).
cost(("Sunshot Militia",1),give(tap,2,filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Sunshot Militia",1),1,players(opponents),damage(1)).

card("Sunshower Druid").
legal("Sunshower Druid").
printed_size("Sunshower Druid",0,2).
mana_value("Sunshower Druid",1).
cost_symbol("Sunshower Druid",1,g).
identity("Sunshower Druid",g).
printed("Sunshower Druid",type(creature)).
printed("Sunshower Druid",subtype(creature,"Frog")).
printed("Sunshower Druid",subtype(creature,"Druid")).
printed("Sunshower Druid",color(g)).
printed("Sunshower Druid",ability(("Sunshower Druid",1))).
ability(("Sunshower Druid",1),triggered).
targeted(("Sunshower Druid",1)).
triggers(("Sunshower Druid",1),enters(filter(self,anything))).
target(("Sunshower Druid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sunshower Druid",1),1,slot(1),put("+1/+1",1)).
instruction(("Sunshower Druid",1),2,players(you),gain_life(1)).

card("Sunspear Shikari").
legal("Sunspear Shikari").
printed_size("Sunspear Shikari",2,2).
mana_value("Sunspear Shikari",2).
cost_symbol("Sunspear Shikari",1,w).
identity("Sunspear Shikari",w).
printed("Sunspear Shikari",type(creature)).
printed("Sunspear Shikari",subtype(creature,"Cat")).
printed("Sunspear Shikari",subtype(creature,"Soldier")).
printed("Sunspear Shikari",color(w)).
printed("Sunspear Shikari",ability(("Sunspear Shikari",1))).
ability(("Sunspear Shikari",1),static).
continuous(("Sunspear Shikari",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Sunspear Shikari",1),1,add(keyword("first strike"))).
change(("Sunspear Shikari",1),1,add(keyword("lifelink"))).

card("Sunspine Lynx").
legal("Sunspine Lynx").
printed_size("Sunspine Lynx",5,4).
mana_value("Sunspine Lynx",4).
cost_symbol("Sunspine Lynx",1,r).
cost_symbol("Sunspine Lynx",2,r).
identity("Sunspine Lynx",r).
printed("Sunspine Lynx",type(creature)).
printed("Sunspine Lynx",subtype(creature,"Elemental")).
printed("Sunspine Lynx",subtype(creature,"Cat")).
printed("Sunspine Lynx",color(r)).
printed("Sunspine Lynx",ability(("Sunspine Lynx",1))).
ability(("Sunspine Lynx",1),static).
governs(("Sunspine Lynx",1),unread(life),all,always).
printed("Sunspine Lynx",ability(("Sunspine Lynx",2))).
ability(("Sunspine Lynx",2),static).
governs(("Sunspine Lynx",2),unread(damage),all,always).
printed("Sunspine Lynx",ability(("Sunspine Lynx",3))).
ability(("Sunspine Lynx",3),triggered).
triggers(("Sunspine Lynx",3),enters(filter(self,anything))).
instruction(("Sunspine Lynx",3),1,self,might(damage)).
instruction(("Sunspine Lynx",3),1,game,might(life)).

card("Sunspire Gatekeepers").
legal("Sunspire Gatekeepers").
printed_size("Sunspire Gatekeepers",2,4).
mana_value("Sunspire Gatekeepers",4).
cost_symbol("Sunspire Gatekeepers",1,w).
identity("Sunspire Gatekeepers",w).
printed("Sunspire Gatekeepers",type(creature)).
printed("Sunspire Gatekeepers",subtype(creature,"Human")).
printed("Sunspire Gatekeepers",subtype(creature,"Soldier")).
printed("Sunspire Gatekeepers",color(w)).
printed("Sunspire Gatekeepers",ability(("Sunspire Gatekeepers",1))).
ability(("Sunspire Gatekeepers",1),triggered).
triggers(("Sunspire Gatekeepers",1),enters(filter(self,anything))).
triggers_if(("Sunspire Gatekeepers",1),at_least(count(filter(battlefield(you),subtype(land,"Gate"))),2)).
instruction(("Sunspire Gatekeepers",1),1,game,might(newcomers)).

card("Sunspire Griffin").
legal("Sunspire Griffin").
printed_size("Sunspire Griffin",2,3).
mana_value("Sunspire Griffin",3).
cost_symbol("Sunspire Griffin",1,w).
cost_symbol("Sunspire Griffin",2,w).
identity("Sunspire Griffin",w).
printed("Sunspire Griffin",type(creature)).
printed("Sunspire Griffin",subtype(creature,"Griffin")).
printed("Sunspire Griffin",color(w)).
printed("Sunspire Griffin",keyword("flying")).

card("Sunspring Expedition").
legal("Sunspring Expedition").
mana_value("Sunspring Expedition",1).
cost_symbol("Sunspring Expedition",1,w).
identity("Sunspring Expedition",w).
printed("Sunspring Expedition",type(enchantment)).
printed("Sunspring Expedition",color(w)).
printed("Sunspring Expedition",ability(("Sunspring Expedition",1))).
ability(("Sunspring Expedition",1),triggered).
triggers(("Sunspring Expedition",1),enters(filter(battlefield(you),type(land)))).
instruction(("Sunspring Expedition",1),1,self,might(counters)).
printed("Sunspring Expedition",ability(("Sunspring Expedition",2))).
ability(("Sunspring Expedition",2),activated).
cost(("Sunspring Expedition",2),remove("quest",3)).
cost(("Sunspring Expedition",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sunspring Expedition",2),1,players(you),gain_life(8)).

card("Sunstar Chaplain").
legal("Sunstar Chaplain").
printed_size("Sunstar Chaplain",3,2).
mana_value("Sunstar Chaplain",2).
cost_symbol("Sunstar Chaplain",1,w).
identity("Sunstar Chaplain",w).
printed("Sunstar Chaplain",type(creature)).
printed("Sunstar Chaplain",subtype(creature,"Human")).
printed("Sunstar Chaplain",subtype(creature,"Cleric")).
printed("Sunstar Chaplain",color(w)).
printed("Sunstar Chaplain",ability(("Sunstar Chaplain",1))).
ability(("Sunstar Chaplain",1),triggered).
targeted(("Sunstar Chaplain",1)).
may_trigger(("Sunstar Chaplain",1),turn_ends(you)).
triggers_if(("Sunstar Chaplain",1),at_least(count(filter(only(battlefield(you),tapped),type(creature))),2)).
target(("Sunstar Chaplain",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sunstar Chaplain",1),1,slot(1),put("+1/+1",1)).
printed("Sunstar Chaplain",ability(("Sunstar Chaplain",2))).
ability(("Sunstar Chaplain",2),activated).
targeted(("Sunstar Chaplain",2)).
cost(("Sunstar Chaplain",2),unknown).
target(("Sunstar Chaplain",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Sunstar Chaplain",2),1,slot(1),tap).

card("Sunstar Expansionist").
legal("Sunstar Expansionist").
printed_size("Sunstar Expansionist",2,3).
mana_value("Sunstar Expansionist",2).
cost_symbol("Sunstar Expansionist",1,w).
identity("Sunstar Expansionist",w).
printed("Sunstar Expansionist",type(creature)).
printed("Sunstar Expansionist",subtype(creature,"Human")).
printed("Sunstar Expansionist",subtype(creature,"Knight")).
printed("Sunstar Expansionist",color(w)).
printed("Sunstar Expansionist",ability(("Sunstar Expansionist",1))).
ability(("Sunstar Expansionist",1),triggered).
triggers(("Sunstar Expansionist",1),enters(filter(self,anything))).
triggers_if(("Sunstar Expansionist",1),unknown).
instruction(("Sunstar Expansionist",1),1,game,might(newcomers)).
printed("Sunstar Expansionist",ability(("Sunstar Expansionist",2))).
ability(("Sunstar Expansionist",2),triggered).
lasting(("Sunstar Expansionist",2)).
on_source(("Sunstar Expansionist",2)).
continuous(("Sunstar Expansionist",2),1,filter(target,anything),always).
change(("Sunstar Expansionist",2),1,boost(1,0)).
triggers(("Sunstar Expansionist",2),enters(filter(battlefield(you),type(land)))).
instruction(("Sunstar Expansionist",2),1,self,boost(1,0)).

card("Sunstar Lightsmith").
legal("Sunstar Lightsmith").
printed_size("Sunstar Lightsmith",3,3).
mana_value("Sunstar Lightsmith",4).
cost_symbol("Sunstar Lightsmith",1,w).
identity("Sunstar Lightsmith",w).
printed("Sunstar Lightsmith",type(creature)).
printed("Sunstar Lightsmith",subtype(creature,"Human")).
printed("Sunstar Lightsmith",subtype(creature,"Artificer")).
printed("Sunstar Lightsmith",color(w)).
printed("Sunstar Lightsmith",ability(("Sunstar Lightsmith",1))).
ability(("Sunstar Lightsmith",1),triggered).
may_trigger(("Sunstar Lightsmith",1),cast(you,filter(self,anything))).
instruction(("Sunstar Lightsmith",1),1,self,put("+1/+1",1)).
instruction(("Sunstar Lightsmith",1),2,game,draw).

card("Sunstone").
legal("Sunstone").
mana_value("Sunstone",3).
printed("Sunstone",type(artifact)).
printed("Sunstone",ability(("Sunstone",1))).
ability(("Sunstone",1),activated).
cost(("Sunstone",1),give(sacrifice,1,filter(battlefield(everyone),both(supertype(snow),type(land))))).
instruction(("Sunstone",1),1,future,might(shield)).

card("Sunstreak Phoenix").
legal("Sunstreak Phoenix").
printed_size("Sunstreak Phoenix",4,2).
mana_value("Sunstreak Phoenix",4).
cost_symbol("Sunstreak Phoenix",1,r).
cost_symbol("Sunstreak Phoenix",2,r).
identity("Sunstreak Phoenix",r).
printed("Sunstreak Phoenix",type(creature)).
printed("Sunstreak Phoenix",subtype(creature,"Phoenix")).
printed("Sunstreak Phoenix",color(r)).
printed("Sunstreak Phoenix",keyword("flying")).
printed("Sunstreak Phoenix",ability(("Sunstreak Phoenix",1))).
ability(("Sunstreak Phoenix",1),static).
on_entering(("Sunstreak Phoenix",1)).
instruction(("Sunstreak Phoenix",1),1,self,might(traits)).
instruction(("Sunstreak Phoenix",1),1,self,might(size)).
guard(("Sunstreak Phoenix",1),1,only_if(unknown)).
printed("Sunstreak Phoenix",ability(("Sunstreak Phoenix",2))).
ability(("Sunstreak Phoenix",2),triggered).
may_trigger(("Sunstreak Phoenix",2),effect).
instruction(("Sunstreak Phoenix",2),1,future,might(anything)).

card("Sunstrike Legionnaire").
legal("Sunstrike Legionnaire").
printed_size("Sunstrike Legionnaire",1,2).
mana_value("Sunstrike Legionnaire",2).
cost_symbol("Sunstrike Legionnaire",1,w).
identity("Sunstrike Legionnaire",w).
printed("Sunstrike Legionnaire",type(creature)).
printed("Sunstrike Legionnaire",subtype(creature,"Human")).
printed("Sunstrike Legionnaire",subtype(creature,"Soldier")).
printed("Sunstrike Legionnaire",color(w)).
printed("Sunstrike Legionnaire",ability(("Sunstrike Legionnaire",1))).
ability(("Sunstrike Legionnaire",1),static).
governs(("Sunstrike Legionnaire",1),stays_tapped,filter(self,anything),always).
printed("Sunstrike Legionnaire",ability(("Sunstrike Legionnaire",2))).
ability(("Sunstrike Legionnaire",2),triggered).
triggers(("Sunstrike Legionnaire",2),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Sunstrike Legionnaire",2),1,self,untap).
printed("Sunstrike Legionnaire",ability(("Sunstrike Legionnaire",3))).
ability(("Sunstrike Legionnaire",3),activated).
tap_cost(("Sunstrike Legionnaire",3)).
targeted(("Sunstrike Legionnaire",3)).
target(("Sunstrike Legionnaire",3),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Sunstrike Legionnaire",3),1,slot(1),tap).

card("Suntail Hawk").
legal("Suntail Hawk").
printed_size("Suntail Hawk",1,1).
mana_value("Suntail Hawk",1).
cost_symbol("Suntail Hawk",1,w).
identity("Suntail Hawk",w).
printed("Suntail Hawk",type(creature)).
printed("Suntail Hawk",subtype(creature,"Bird")).
printed("Suntail Hawk",color(w)).
printed("Suntail Hawk",keyword("flying")).

card("Suntail Squadron").
mana_value("Suntail Squadron",4).
cost_symbol("Suntail Squadron",1,w).
cost_symbol("Suntail Squadron",2,w).
identity("Suntail Squadron",w).
printed("Suntail Squadron",type(instant)).
printed("Suntail Squadron",color(w)).
printed("Suntail Squadron",ability(("Suntail Squadron",1))).
ability(("Suntail Squadron",1),spell).
instruction(("Suntail Squadron",1),1,future,might(anything)).

card("Suntouched Myr").
legal("Suntouched Myr").
printed_size("Suntouched Myr",0,0).
mana_value("Suntouched Myr",3).
printed("Suntouched Myr",type(artifact)).
printed("Suntouched Myr",type(creature)).
printed("Suntouched Myr",subtype(creature,"Myr")).
printed("Suntouched Myr",keyword("sunburst")).
frail("Suntouched Myr").
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Sunweb").
legal("Sunweb").
printed_size("Sunweb",5,6).
mana_value("Sunweb",4).
cost_symbol("Sunweb",1,w).
identity("Sunweb",w).
printed("Sunweb",type(creature)).
printed("Sunweb",subtype(creature,"Wall")).
printed("Sunweb",color(w)).
printed("Sunweb",keyword("defender")).
printed("Sunweb",keyword("flying")).
printed("Sunweb",ability(("Sunweb",1))).
ability(("Sunweb",1),static).

card("Super-Adaptoid").
printed_size("Super-Adaptoid",0,2).
mana_value("Super-Adaptoid",2).
printed("Super-Adaptoid",supertype(legendary)).
printed("Super-Adaptoid",type(artifact)).
printed("Super-Adaptoid",type(creature)).
printed("Super-Adaptoid",subtype(creature,"Robot")).
printed("Super-Adaptoid",subtype(creature,"Villain")).
printed("Super-Adaptoid",ability(("Super-Adaptoid",1))).
ability(("Super-Adaptoid",1),static).
continuous(("Super-Adaptoid",1),1,filter(self,anything),always).
change(("Super-Adaptoid",1),1,define_size(count(filter(battlefield(you),both(supertype(legendary),type(creature)))),same)).
printed("Super-Adaptoid",ability(("Super-Adaptoid",2))).
ability(("Super-Adaptoid",2),triggered).
targeted(("Super-Adaptoid",2)).
triggers(("Super-Adaptoid",2),enters(filter(self,anything))).
target(("Super-Adaptoid",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Super-Adaptoid",2),1,not_source).
instruction(("Super-Adaptoid",2),1,future,might(anything)).

card("Super Combo").
mana_value("Super Combo",2).
cost_symbol("Super Combo",1,g).
identity("Super Combo",g).
printed("Super Combo",type(sorcery)).
printed("Super Combo",color(g)).
printed("Super Combo",keyword("replicate")).
printed("Super Combo",ability(("Super Combo",1))).
ability(("Super Combo",1),spell).
targeted(("Super Combo",1)).
target(("Super Combo",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Super Combo",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Super Combo",1),1,slot(1),might(damage)).
instruction(("Super Combo",1),1,slot(2),might(damage)).
instruction(("Super Combo",1),1,game,might(life)).

card("Super-Duper Death Ray").
mana_value("Super-Duper Death Ray",3).
cost_symbol("Super-Duper Death Ray",1,r).
identity("Super-Duper Death Ray",r).
printed("Super-Duper Death Ray",type(instant)).
printed("Super-Duper Death Ray",color(r)).
printed("Super-Duper Death Ray",keyword("trample")).
printed("Super-Duper Death Ray",ability(("Super-Duper Death Ray",1))).
ability(("Super-Duper Death Ray",1),spell).
targeted(("Super-Duper Death Ray",1)).
target(("Super-Duper Death Ray",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Super-Duper Death Ray",1),1,slot(1),damage(4)).

card("Super-Duper Lost").
mana_value("Super-Duper Lost",5).
cost_symbol("Super-Duper Lost",1,u).
identity("Super-Duper Lost",u).
printed("Super-Duper Lost",type(instant)).
printed("Super-Duper Lost",color(u)).
printed("Super-Duper Lost",ability(("Super-Duper Lost",1))).
ability(("Super-Duper Lost",1),spell).
targeted(("Super-Duper Lost",1)).
target(("Super-Duper Lost",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Super-Duper Lost",1),1,slot(1),might(presence)).
instruction(("Super-Duper Lost",1),1,game,might(cards)).

card("Super Intelligence").
mana_value("Super Intelligence",1).
cost_symbol("Super Intelligence",1,u).
identity("Super Intelligence",u).
printed("Super Intelligence",type(enchantment)).
printed("Super Intelligence",subtype(enchantment,"Aura")).
printed("Super Intelligence",color(u)).
printed("Super Intelligence",keyword("enchant")).
printed("Super Intelligence",ability(("Super Intelligence",1))).
ability(("Super Intelligence",1),static).
enchants(("Super Intelligence",1)).
target(("Super Intelligence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Super Intelligence",ability(("Super Intelligence",2))).
ability(("Super Intelligence",2),triggered).
may_trigger(("Super Intelligence",2),turn_begins(everyone)).
instruction(("Super Intelligence",2),1,game,might(cards)).

card("Super Mutant Scavenger").
legal("Super Mutant Scavenger").
printed_size("Super Mutant Scavenger",5,5).
mana_value("Super Mutant Scavenger",5).
cost_symbol("Super Mutant Scavenger",1,g).
identity("Super Mutant Scavenger",g).
printed("Super Mutant Scavenger",type(creature)).
printed("Super Mutant Scavenger",subtype(creature,"Mutant")).
printed("Super Mutant Scavenger",subtype(creature,"Warrior")).
printed("Super Mutant Scavenger",color(g)).
printed("Super Mutant Scavenger",keyword("trample")).
printed("Super Mutant Scavenger",ability(("Super Mutant Scavenger",1))).
ability(("Super Mutant Scavenger",1),triggered).
targeted(("Super Mutant Scavenger",1)).
triggers(("Super Mutant Scavenger",1),enters(filter(self,anything))).
triggers(("Super Mutant Scavenger",1),dies(filter(self,anything))).
target(("Super Mutant Scavenger",1),1,0,1,card(filter(graveyard(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
instruction(("Super Mutant Scavenger",1),1,slot(1),might(presence)).
instruction(("Super Mutant Scavenger",1),1,game,might(cards)).

card("Super Secret Tech").
mana_value("Super Secret Tech",3).
printed("Super Secret Tech",type(artifact)).
printed("Super Secret Tech",ability(("Super Secret Tech",1))).
ability(("Super Secret Tech",1),static).
printed("Super Secret Tech",ability(("Super Secret Tech",2))).
ability(("Super Secret Tech",2),static).
unmodelled(("Super Secret Tech",2),size,filter(battlefield(everyone),anything)).

card("Super Shredder").
printed_size("Super Shredder",1,1).
mana_value("Super Shredder",2).
cost_symbol("Super Shredder",1,b).
identity("Super Shredder",b).
printed("Super Shredder",supertype(legendary)).
printed("Super Shredder",type(creature)).
printed("Super Shredder",subtype(creature,"Mutant")).
printed("Super Shredder",subtype(creature,"Ninja")).
printed("Super Shredder",subtype(creature,"Human")).
printed("Super Shredder",color(b)).
printed("Super Shredder",keyword("menace")).
printed("Super Shredder",ability(("Super Shredder",1))).
ability(("Super Shredder",1),triggered).
triggers(("Super Shredder",1),leaves(filter(except(battlefield(everyone),self),anything))).
instruction(("Super Shredder",1),1,self,put("+1/+1",1)).

card("Super-Skrull").
printed_size("Super-Skrull",4,5).
mana_value("Super-Skrull",4).
cost_symbol("Super-Skrull",1,b).
cost_symbol("Super-Skrull",2,b).
cost_symbol("Super-Skrull",3,b).
identity("Super-Skrull",w).
identity("Super-Skrull",u).
identity("Super-Skrull",b).
identity("Super-Skrull",r).
identity("Super-Skrull",g).
printed("Super-Skrull",supertype(legendary)).
printed("Super-Skrull",type(creature)).
printed("Super-Skrull",subtype(creature,"Skrull")).
printed("Super-Skrull",subtype(creature,"Shapeshifter")).
printed("Super-Skrull",subtype(creature,"Villain")).
printed("Super-Skrull",color(b)).
printed("Super-Skrull",keyword("flying")).
printed("Super-Skrull",ability(("Super-Skrull",1))).
ability(("Super-Skrull",1),activated).
instruction(("Super-Skrull",1),1,game,might(newcomers)).
printed("Super-Skrull",ability(("Super-Skrull",2))).
ability(("Super-Skrull",2),activated).
lasting(("Super-Skrull",2)).
on_source(("Super-Skrull",2)).
continuous(("Super-Skrull",2),1,filter(target,anything),always).
change(("Super-Skrull",2),1,boost(4,4)).
instruction(("Super-Skrull",2),1,self,boost(4,4)).
printed("Super-Skrull",ability(("Super-Skrull",3))).
ability(("Super-Skrull",3),activated).
targeted(("Super-Skrull",3)).
target(("Super-Skrull",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Super-Skrull",3),1,slot(1),damage(4)).
printed("Super-Skrull",ability(("Super-Skrull",4))).
ability(("Super-Skrull",4),activated).
targeted(("Super-Skrull",4)).
target(("Super-Skrull",4),1,1,1,player(everyone)).
instruction(("Super-Skrull",4),1,game,might(cards)).

card("Super-Soldier Serum").
mana_value("Super-Soldier Serum",2).
cost_symbol("Super-Soldier Serum",1,w).
identity("Super-Soldier Serum",w).
printed("Super-Soldier Serum",type(enchantment)).
printed("Super-Soldier Serum",subtype(enchantment,"Aura")).
printed("Super-Soldier Serum",color(w)).
printed("Super-Soldier Serum",keyword("enchant")).
printed("Super-Soldier Serum",ability(("Super-Soldier Serum",1))).
ability(("Super-Soldier Serum",1),static).
enchants(("Super-Soldier Serum",1)).
target(("Super-Soldier Serum",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Super-Soldier Serum",ability(("Super-Soldier Serum",2))).
ability(("Super-Soldier Serum",2),static).
continuous(("Super-Soldier Serum",2),1,filter(attached,anything),always).
change(("Super-Soldier Serum",2),1,boost(2,2)).
change(("Super-Soldier Serum",2),1,add(keyword("first strike"))).
change(("Super-Soldier Serum",2),1,add(keyword("vigilance"))).
change(("Super-Soldier Serum",2),1,add(supertype(legendary))).
change(("Super-Soldier Serum",2),1,add(subtype(creature,"Soldier"))).
printed("Super-Soldier Serum",ability(("Super-Soldier Serum",3))).
ability(("Super-Soldier Serum",3),triggered).
targeted(("Super-Soldier Serum",3)).

card("Super Speed").
mana_value("Super Speed",1).
cost_symbol("Super Speed",1,r).
identity("Super Speed",r).
printed("Super Speed",type(enchantment)).
printed("Super Speed",subtype(enchantment,"Aura")).
printed("Super Speed",color(r)).
printed("Super Speed",keyword("flash")).
printed("Super Speed",keyword("enchant")).
printed("Super Speed",ability(("Super Speed",1))).
ability(("Super Speed",1),static).
enchants(("Super Speed",1)).
target(("Super Speed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Super Speed",ability(("Super Speed",2))).
ability(("Super Speed",2),triggered).
lasting(("Super Speed",2)).
continuous(("Super Speed",2),1,filter(target,anything),always).
change(("Super Speed",2),1,add(keyword("first strike"))).
triggers(("Super Speed",2),enters(filter(self,anything))).
instruction(("Super Speed",2),1,each(filter(attached,anything)),grant("first strike")).
printed("Super Speed",ability(("Super Speed",3))).
ability(("Super Speed",3),static).
continuous(("Super Speed",3),1,filter(attached,anything),always).
change(("Super Speed",3),1,boost(1,0)).
change(("Super Speed",3),1,add(keyword("haste"))).

card("Super State").
mana_value("Super State",7).
printed("Super State",supertype(legendary)).
printed("Super State",type(enchantment)).
printed("Super State",subtype(enchantment,"Aura")).
printed("Super State",keyword("enchant")).
printed("Super State",ability(("Super State",1))).
ability(("Super State",1),static).
enchants(("Super State",1)).
target(("Super State",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Super State",ability(("Super State",2))).
ability(("Super State",2),static).
continuous(("Super State",2),1,filter(attached,anything),always).
change(("Super State",2),1,set_size(9,9)).
change(("Super State",2),1,add(keyword("flying"))).
change(("Super State",2),1,add(keyword("first strike"))).
change(("Super State",2),1,add(keyword("trample"))).
change(("Super State",2),1,add(keyword("haste"))).
governs(("Super State",2),unread(shrinking),filter(attached,anything),always).
printed("Super State",ability(("Super State",3))).
ability(("Super State",3),triggered).

card("Super Strength").
mana_value("Super Strength",5).
cost_symbol("Super Strength",1,g).
identity("Super Strength",g).
printed("Super Strength",type(enchantment)).
printed("Super Strength",subtype(enchantment,"Aura")).
printed("Super Strength",color(g)).
printed("Super Strength",keyword("enchant")).
printed("Super Strength",ability(("Super Strength",1))).
ability(("Super Strength",1),static).
enchants(("Super Strength",1)).
target(("Super Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Super Strength",ability(("Super Strength",2))).
ability(("Super Strength",2),static).
continuous(("Super Strength",2),1,filter(attached,anything),always).
change(("Super Strength",2),1,boost(4,4)).
change(("Super Strength",2),1,add(keyword("trample"))).
change(("Super Strength",2),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Super Suit").
mana_value("Super Suit",2).
cost_symbol("Super Suit",1,u).
identity("Super Suit",u).
printed("Super Suit",type(artifact)).
printed("Super Suit",subtype(artifact,"Equipment")).
printed("Super Suit",color(u)).
printed("Super Suit",keyword("flash")).
printed("Super Suit",keyword("equip")).
printed("Super Suit",ability(("Super Suit",1))).
ability(("Super Suit",1),triggered).
targeted(("Super Suit",1)).
triggers(("Super Suit",1),enters(filter(self,anything))).
target(("Super Suit",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Super Suit",1),1,all,might(traits)).
instruction(("Super Suit",1),1,all,might(size)).
instruction(("Super Suit",1),1,all,might(presence)).
instruction(("Super Suit",1),2,slot(1),untap).
printed("Super Suit",ability(("Super Suit",2))).
ability(("Super Suit",2),static).
continuous(("Super Suit",2),1,filter(attached,anything),always).
change(("Super Suit",2),1,boost(1,2)).
printed("Super Suit",ability(("Super Suit",3))).
ability(("Super Suit",3),activated).
targeted(("Super Suit",3)).
target(("Super Suit",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Super Suit",3),1,slot(1),attach).

card("Super Villain Lockup").
mana_value("Super Villain Lockup",2).
cost_symbol("Super Villain Lockup",1,w).
identity("Super Villain Lockup",w).
printed("Super Villain Lockup",type(enchantment)).
printed("Super Villain Lockup",color(w)).
printed("Super Villain Lockup",keyword("flash")).
printed("Super Villain Lockup",ability(("Super Villain Lockup",1))).
ability(("Super Villain Lockup",1),triggered).
targeted(("Super Villain Lockup",1)).
triggers(("Super Villain Lockup",1),enters(filter(self,anything))).
target(("Super Villain Lockup",1),1,1,1,permanent(filter(only(battlefield(opponents),tapped),type(creature)))).
instruction(("Super Villain Lockup",1),1,slot(1),might(presence)).
instruction(("Super Villain Lockup",1),1,game,might(cards)).
returns_exiled("Super Villain Lockup").

card("Superior Foes of Spider-Man").
legal("Superior Foes of Spider-Man").
printed_size("Superior Foes of Spider-Man",3,3).
mana_value("Superior Foes of Spider-Man",3).
cost_symbol("Superior Foes of Spider-Man",1,r).
identity("Superior Foes of Spider-Man",r).
printed("Superior Foes of Spider-Man",type(creature)).
printed("Superior Foes of Spider-Man",subtype(creature,"Human")).
printed("Superior Foes of Spider-Man",subtype(creature,"Rogue")).
printed("Superior Foes of Spider-Man",subtype(creature,"Villain")).
printed("Superior Foes of Spider-Man",color(r)).
printed("Superior Foes of Spider-Man",keyword("trample")).
printed("Superior Foes of Spider-Man",ability(("Superior Foes of Spider-Man",1))).
ability(("Superior Foes of Spider-Man",1),triggered).
may_trigger(("Superior Foes of Spider-Man",1),cast(you,filter(self,anything))).
instruction(("Superior Foes of Spider-Man",1),1,game,might(cards)).
instruction(("Superior Foes of Spider-Man",1),1,self,might(presence)).

card("Superior Numbers").
legal("Superior Numbers").
mana_value("Superior Numbers",2).
cost_symbol("Superior Numbers",1,g).
cost_symbol("Superior Numbers",2,g).
identity("Superior Numbers",g).
printed("Superior Numbers",type(sorcery)).
printed("Superior Numbers",color(g)).
printed("Superior Numbers",ability(("Superior Numbers",1))).
ability(("Superior Numbers",1),spell).
targeted(("Superior Numbers",1)).
target(("Superior Numbers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Superior Numbers",1),2,1,1,unknown).
instruction(("Superior Numbers",1),1,slot(1),might(damage)).
instruction(("Superior Numbers",1),1,slot(2),might(damage)).
instruction(("Superior Numbers",1),1,game,might(life)).

card("Superior Spider-Man").
legal("Superior Spider-Man").
printed_size("Superior Spider-Man",4,4).
mana_value("Superior Spider-Man",4).
cost_symbol("Superior Spider-Man",1,u).
cost_symbol("Superior Spider-Man",2,b).
identity("Superior Spider-Man",u).
identity("Superior Spider-Man",b).
printed("Superior Spider-Man",supertype(legendary)).
printed("Superior Spider-Man",type(creature)).
printed("Superior Spider-Man",subtype(creature,"Spider")).
printed("Superior Spider-Man",subtype(creature,"Human")).
printed("Superior Spider-Man",subtype(creature,"Hero")).
printed("Superior Spider-Man",color(u)).
printed("Superior Spider-Man",color(b)).
printed("Superior Spider-Man",ability(("Superior Spider-Man",1))).
ability(("Superior Spider-Man",1),static).
on_entering(("Superior Spider-Man",1)).
enters_as_copy(("Superior Spider-Man",1),unknown).
instruction(("Superior Spider-Man",1),2,game,might(cards)).
copy_exception("Superior Spider-Man",keep_name).
copy_exception("Superior Spider-Man",add(subtype(creature,"Spider"))).
copy_exception("Superior Spider-Man",add(subtype(creature,"Human"))).
copy_exception("Superior Spider-Man",add(subtype(creature,"Hero"))).
copy_exception("Superior Spider-Man",set_size(4,4)).

card("Supernatural Rescue").
legal("Supernatural Rescue").
mana_value("Supernatural Rescue",4).
cost_symbol("Supernatural Rescue",1,w).
identity("Supernatural Rescue",w).
printed("Supernatural Rescue",type(enchantment)).
printed("Supernatural Rescue",subtype(enchantment,"Aura")).
printed("Supernatural Rescue",color(w)).
printed("Supernatural Rescue",keyword("enchant")).
printed("Supernatural Rescue",ability(("Supernatural Rescue",1))).
ability(("Supernatural Rescue",1),static).
continuous(("Supernatural Rescue",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Spirit")))).
change(("Supernatural Rescue",1),1,add(keyword("flash"))).
printed("Supernatural Rescue",ability(("Supernatural Rescue",2))).
ability(("Supernatural Rescue",2),triggered).
targeted(("Supernatural Rescue",2)).
triggers(("Supernatural Rescue",2),cast_itself).
target(("Supernatural Rescue",2),1,0,2,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Supernatural Rescue",2),1,slot(1),tap).
printed("Supernatural Rescue",ability(("Supernatural Rescue",3))).
ability(("Supernatural Rescue",3),static).
enchants(("Supernatural Rescue",3)).
target(("Supernatural Rescue",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Supernatural Rescue",ability(("Supernatural Rescue",4))).
ability(("Supernatural Rescue",4),static).
continuous(("Supernatural Rescue",4),1,filter(attached,anything),always).
change(("Supernatural Rescue",4),1,boost(1,2)).

card("Supernatural Stamina").
legal("Supernatural Stamina").
mana_value("Supernatural Stamina",1).
cost_symbol("Supernatural Stamina",1,b).
identity("Supernatural Stamina",b).
printed("Supernatural Stamina",type(instant)).
printed("Supernatural Stamina",color(b)).
printed("Supernatural Stamina",ability(("Supernatural Stamina",1))).
ability(("Supernatural Stamina",1),spell).
targeted(("Supernatural Stamina",1)).
lasting(("Supernatural Stamina",1)).
ability(("Supernatural Stamina",2),triggered).
triggers(("Supernatural Stamina",2),dies(filter(self,anything))).
instruction(("Supernatural Stamina",2),1,future,might(anything)).
continuous(("Supernatural Stamina",1),1,filter(target,anything),always).
change(("Supernatural Stamina",1),1,boost(2,0)).
change(("Supernatural Stamina",1),1,add(ability(("Supernatural Stamina",2)))).
target(("Supernatural Stamina",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Supernatural Stamina",1),1,slot(1),might(brief(size))).
instruction(("Supernatural Stamina",1),1,slot(1),might(brief(traits))).

card("Supersize").
mana_value("Supersize",2).
cost_symbol("Supersize",1,g).
identity("Supersize",g).
printed("Supersize",type(instant)).
printed("Supersize",color(g)).
printed("Supersize",ability(("Supersize",1))).
ability(("Supersize",1),spell).
targeted(("Supersize",1)).
lasting(("Supersize",1)).
unmodelled(("Supersize",1),size,filter(target,anything)).
target(("Supersize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Supersize",1),1,future,might(anything)).

card("Suplex").
legal("Suplex").
mana_value("Suplex",2).
cost_symbol("Suplex",1,r).
identity("Suplex",r).
printed("Suplex",type(sorcery)).
printed("Suplex",color(r)).
printed("Suplex",ability(("Suplex",1))).
ability(("Suplex",1),spell).
targeted(("Suplex",1)).
mode_target(("Suplex",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Suplex",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Suplex",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Suplex",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Suplex",1),1,modal).
instruction(("Suplex",1),1,slot(1),might(damage)).
instruction(("Suplex",1),1,game,might(life)).
instruction(("Suplex",1),1,slot(1),might(presence)).
instruction(("Suplex",1),1,self,might(presence)).
instruction(("Suplex",1),1,game,might(cards)).

card("Supplant Form").
legal("Supplant Form").
mana_value("Supplant Form",6).
cost_symbol("Supplant Form",1,u).
cost_symbol("Supplant Form",2,u).
identity("Supplant Form",u).
printed("Supplant Form",type(instant)).
printed("Supplant Form",color(u)).
printed("Supplant Form",ability(("Supplant Form",1))).
ability(("Supplant Form",1),spell).
targeted(("Supplant Form",1)).
target(("Supplant Form",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Supplant Form",1),1,slot(1),move(bounce)).
instruction(("Supplant Form",1),2,future,might(anything)).

card("Supply").
legal("Supply").
mana_value("Supply",2).
cost_symbol("Supply",1,g).
cost_symbol("Supply",2,w).
identity("Supply",w).
identity("Supply",u).
identity("Supply",g).
printed("Supply",type(sorcery)).
printed("Supply",color(w)).
printed("Supply",color(g)).
printed("Supply",ability(("Supply",1))).
ability(("Supply",1),spell).
instruction(("Supply",1),1,game,might(newcomers)).
x_symbols("Supply",1).
face_of("Supply","Supply // Demand",1).

card("Supply Caravan").
legal("Supply Caravan").
printed_size("Supply Caravan",3,5).
mana_value("Supply Caravan",5).
cost_symbol("Supply Caravan",1,w).
identity("Supply Caravan",w).
printed("Supply Caravan",type(creature)).
printed("Supply Caravan",subtype(creature,"Camel")).
printed("Supply Caravan",color(w)).
printed("Supply Caravan",ability(("Supply Caravan",1))).
ability(("Supply Caravan",1),triggered).
triggers(("Supply Caravan",1),enters(filter(self,anything))).
triggers_if(("Supply Caravan",1),exists(filter(only(battlefield(you),tapped),type(creature)))).
instruction(("Supply Caravan",1),1,game,might(newcomers)).

card("Supply // Demand").
legal("Supply // Demand").
mana_value("Supply // Demand",5).
cost_symbol("Supply // Demand",1,g).
cost_symbol("Supply // Demand",2,w).
cost_symbol("Supply // Demand",3,w).
cost_symbol("Supply // Demand",4,u).
identity("Supply // Demand",w).
identity("Supply // Demand",u).
identity("Supply // Demand",g).
printed("Supply // Demand",type(sorcery)).
printed("Supply // Demand",color(w)).
printed("Supply // Demand",color(u)).
printed("Supply // Demand",color(g)).
x_symbols("Supply // Demand",1).

card("Supply Drop").
legal("Supply Drop").
mana_value("Supply Drop",3).
printed("Supply Drop",type(artifact)).
printed("Supply Drop",keyword("flash")).
printed("Supply Drop",ability(("Supply Drop",1))).
ability(("Supply Drop",1),triggered).
targeted(("Supply Drop",1)).
lasting(("Supply Drop",1)).
continuous(("Supply Drop",1),1,filter(target,anything),always).
change(("Supply Drop",1),1,boost(2,2)).
triggers(("Supply Drop",1),enters(filter(self,anything))).
target(("Supply Drop",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Supply Drop",1),1,slot(1),boost(2,2)).
printed("Supply Drop",ability(("Supply Drop",2))).
ability(("Supply Drop",2),activated).
tap_cost(("Supply Drop",2)).
cost(("Supply Drop",2),give(sacrifice,1,filter(self,anything))).
instruction(("Supply Drop",2),1,game,draw).

card("Supply-Line Cranes").
legal("Supply-Line Cranes").
printed_size("Supply-Line Cranes",2,4).
mana_value("Supply-Line Cranes",5).
cost_symbol("Supply-Line Cranes",1,w).
cost_symbol("Supply-Line Cranes",2,w).
identity("Supply-Line Cranes",w).
printed("Supply-Line Cranes",type(creature)).
printed("Supply-Line Cranes",subtype(creature,"Bird")).
printed("Supply-Line Cranes",color(w)).
printed("Supply-Line Cranes",keyword("flying")).
printed("Supply-Line Cranes",ability(("Supply-Line Cranes",1))).
ability(("Supply-Line Cranes",1),triggered).
targeted(("Supply-Line Cranes",1)).
triggers(("Supply-Line Cranes",1),enters(filter(self,anything))).
target(("Supply-Line Cranes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Supply-Line Cranes",1),1,slot(1),put("+1/+1",1)).

card("Supply Runners").
legal("Supply Runners").
printed_size("Supply Runners",2,2).
mana_value("Supply Runners",5).
cost_symbol("Supply Runners",1,w).
identity("Supply Runners",w).
printed("Supply Runners",type(creature)).
printed("Supply Runners",subtype(creature,"Dog")).
printed("Supply Runners",color(w)).
printed("Supply Runners",ability(("Supply Runners",1))).
ability(("Supply Runners",1),triggered).
triggers(("Supply Runners",1),enters(filter(self,anything))).
instruction(("Supply Runners",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Support Skyforge").
printed_size("Support Skyforge",4,4).
mana_value("Support Skyforge",5).
cost_symbol("Support Skyforge",1,w).
cost_symbol("Support Skyforge",2,u).
identity("Support Skyforge",w).
identity("Support Skyforge",u).
printed("Support Skyforge",type(artifact)).
printed("Support Skyforge",subtype(artifact,"Vehicle")).
printed("Support Skyforge",color(w)).
printed("Support Skyforge",color(u)).
printed("Support Skyforge",keyword("flying")).
printed("Support Skyforge",keyword("vigilance")).
printed("Support Skyforge",keyword("crew")).
printed("Support Skyforge",ability(("Support Skyforge",1))).
ability(("Support Skyforge",1),triggered).
triggers(("Support Skyforge",1),enters(filter(self,anything))).
instruction(("Support Skyforge",1),1,game,might(newcomers)).
printed("Support Skyforge",ability(("Support Skyforge",2))).
ability(("Support Skyforge",2),triggered).
lasting(("Support Skyforge",2)).
unmodelled(("Support Skyforge",2),type(artifact),filter(target,anything)).
unmodelled(("Support Skyforge",2),type(creature),filter(target,anything)).
printed("Support Skyforge",ability(("Support Skyforge",3))).
ability(("Support Skyforge",3),activated).
lasting(("Support Skyforge",3)).
on_source(("Support Skyforge",3)).
continuous(("Support Skyforge",3),1,filter(target,anything),always).
change(("Support Skyforge",3),1,add(type(artifact))).
change(("Support Skyforge",3),1,add(type(creature))).
cost(("Support Skyforge",3),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Support Skyforge",3),1,self,begin(turn)).
instruction(("Support Skyforge",3),1,self,otherwise(brief(traits))).
instruction(("Support Skyforge",3),1,self,otherwise(brief(size))).
instruction(("Support Skyforge",3),1,self,otherwise(presence)).
instruction(("Support Skyforge",3),1,self,otherwise(counters)).

card("Supportive Parents").
legal("Supportive Parents").
printed_size("Supportive Parents",3,3).
mana_value("Supportive Parents",3).
cost_symbol("Supportive Parents",1,g).
identity("Supportive Parents",g).
printed("Supportive Parents",type(creature)).
printed("Supportive Parents",subtype(creature,"Human")).
printed("Supportive Parents",subtype(creature,"Citizen")).
printed("Supportive Parents",color(g)).
printed("Supportive Parents",ability(("Supportive Parents",1))).
ability(("Supportive Parents",1),activated).
adds(("Supportive Parents",1),mana(any_color,1)).
cost(("Supportive Parents",1),give(tap,2,filter(battlefield(you),type(creature)))).
instruction(("Supportive Parents",1),1,game,might(mana)).

card("Suppress").
legal("Suppress").
mana_value("Suppress",3).
cost_symbol("Suppress",1,b).
identity("Suppress",b).
printed("Suppress",type(sorcery)).
printed("Suppress",color(b)).
printed("Suppress",ability(("Suppress",1))).
ability(("Suppress",1),spell).
targeted(("Suppress",1)).
target(("Suppress",1),1,1,1,player(everyone)).
instruction(("Suppress",1),1,slot(1),might(presence)).
instruction(("Suppress",1),1,game,might(cards)).
instruction(("Suppress",1),1,future,might(presence)).

card("Suppression Bonds").
legal("Suppression Bonds").
mana_value("Suppression Bonds",4).
cost_symbol("Suppression Bonds",1,w).
identity("Suppression Bonds",w).
printed("Suppression Bonds",type(enchantment)).
printed("Suppression Bonds",subtype(enchantment,"Aura")).
printed("Suppression Bonds",color(w)).
printed("Suppression Bonds",keyword("enchant")).
printed("Suppression Bonds",ability(("Suppression Bonds",1))).
ability(("Suppression Bonds",1),static).
enchants(("Suppression Bonds",1)).
target(("Suppression Bonds",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
printed("Suppression Bonds",ability(("Suppression Bonds",2))).
ability(("Suppression Bonds",2),static).
governs(("Suppression Bonds",2),forbid(all),filter(attached,anything),always).

card("Suppression Field").
legal("Suppression Field").
mana_value("Suppression Field",2).
cost_symbol("Suppression Field",1,w).
identity("Suppression Field",w).
printed("Suppression Field",type(enchantment)).
printed("Suppression Field",color(w)).
printed("Suppression Field",ability(("Suppression Field",1))).
ability(("Suppression Field",1),static).

card("Suppression Ray").
legal("Suppression Ray").
mana_value("Suppression Ray",5).
cost_symbol("Suppression Ray",1,w).
cost_symbol("Suppression Ray",1,u).
cost_symbol("Suppression Ray",2,w).
cost_symbol("Suppression Ray",2,u).
identity("Suppression Ray",w).
identity("Suppression Ray",u).
printed("Suppression Ray",type(sorcery)).
printed("Suppression Ray",color(w)).
printed("Suppression Ray",color(u)).
printed("Suppression Ray",ability(("Suppression Ray",1))).
ability(("Suppression Ray",1),spell).
targeted(("Suppression Ray",1)).
target(("Suppression Ray",1),1,1,1,unknown).
instruction(("Suppression Ray",1),1,all,might(tapped)).
instruction(("Suppression Ray",1),1,game,might(life)).
instruction(("Suppression Ray",1),1,all,might(untapping)).
instruction(("Suppression Ray",1),1,all,might(counters)).
face_of("Suppression Ray","Suppression Ray // Orderly Plaza",1).

card("Suppressor Skyguard").
legal("Suppressor Skyguard").
printed_size("Suppressor Skyguard",2,4).
mana_value("Suppressor Skyguard",4).
cost_symbol("Suppressor Skyguard",1,w).
cost_symbol("Suppressor Skyguard",2,u).
identity("Suppressor Skyguard",w).
identity("Suppressor Skyguard",u).
printed("Suppressor Skyguard",type(creature)).
printed("Suppressor Skyguard",subtype(creature,"Human")).
printed("Suppressor Skyguard",subtype(creature,"Knight")).
printed("Suppressor Skyguard",color(w)).
printed("Suppressor Skyguard",color(u)).
printed("Suppressor Skyguard",keyword("flying")).
printed("Suppressor Skyguard",ability(("Suppressor Skyguard",1))).
ability(("Suppressor Skyguard",1),triggered).

card("Supreme Exemplar").
legal("Supreme Exemplar").
printed_size("Supreme Exemplar",10,10).
mana_value("Supreme Exemplar",7).
cost_symbol("Supreme Exemplar",1,u).
identity("Supreme Exemplar",u).
printed("Supreme Exemplar",type(creature)).
printed("Supreme Exemplar",subtype(creature,"Elemental")).
printed("Supreme Exemplar",color(u)).
printed("Supreme Exemplar",keyword("flying")).
printed("Supreme Exemplar",keyword("champion")).
returns_exiled("Supreme Exemplar").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Supreme Inquisitor").
legal("Supreme Inquisitor").
printed_size("Supreme Inquisitor",1,3).
mana_value("Supreme Inquisitor",5).
cost_symbol("Supreme Inquisitor",1,u).
cost_symbol("Supreme Inquisitor",2,u).
identity("Supreme Inquisitor",u).
printed("Supreme Inquisitor",type(creature)).
printed("Supreme Inquisitor",subtype(creature,"Human")).
printed("Supreme Inquisitor",subtype(creature,"Wizard")).
printed("Supreme Inquisitor",color(u)).
printed("Supreme Inquisitor",ability(("Supreme Inquisitor",1))).
ability(("Supreme Inquisitor",1),activated).
targeted(("Supreme Inquisitor",1)).
cost(("Supreme Inquisitor",1),give(tap,5,filter(battlefield(you),subtype(creature,"Wizard")))).
target(("Supreme Inquisitor",1),1,1,1,player(everyone)).
instruction(("Supreme Inquisitor",1),1,slot(1),might(presence)).
instruction(("Supreme Inquisitor",1),1,game,might(cards)).

card("Supreme Phantom").
legal("Supreme Phantom").
printed_size("Supreme Phantom",1,3).
mana_value("Supreme Phantom",2).
cost_symbol("Supreme Phantom",1,u).
identity("Supreme Phantom",u).
printed("Supreme Phantom",type(creature)).
printed("Supreme Phantom",subtype(creature,"Spirit")).
printed("Supreme Phantom",color(u)).
printed("Supreme Phantom",keyword("flying")).
printed("Supreme Phantom",ability(("Supreme Phantom",1))).
ability(("Supreme Phantom",1),static).
continuous(("Supreme Phantom",1),1,filter(except(battlefield(you),self),subtype(creature,"Spirit")),always).
change(("Supreme Phantom",1),1,boost(1,1)).

card("Supreme Verdict").
legal("Supreme Verdict").
mana_value("Supreme Verdict",4).
cost_symbol("Supreme Verdict",1,w).
cost_symbol("Supreme Verdict",2,w).
cost_symbol("Supreme Verdict",3,u).
identity("Supreme Verdict",w).
identity("Supreme Verdict",u).
printed("Supreme Verdict",type(sorcery)).
printed("Supreme Verdict",color(w)).
printed("Supreme Verdict",color(u)).
printed("Supreme Verdict",ability(("Supreme Verdict",1))).
ability(("Supreme Verdict",1),spell).
governs(("Supreme Verdict",1),unread(countering),filter(self,anything),always).
instruction(("Supreme Verdict",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Supreme Will").
legal("Supreme Will").
mana_value("Supreme Will",3).
cost_symbol("Supreme Will",1,u).
identity("Supreme Will",u).
printed("Supreme Will",type(instant)).
printed("Supreme Will",color(u)).
printed("Supreme Will",ability(("Supreme Will",1))).
ability(("Supreme Will",1),spell).
targeted(("Supreme Will",1)).
mode_target(("Supreme Will",1),1,spell(everyone,filter(self,anything))).
target(("Supreme Will",1),1,0,1,spell(everyone,filter(self,anything))).
target_limit(("Supreme Will",1),1,modal).
instruction(("Supreme Will",1),1,slot(1),might(stack)).
instruction(("Supreme Will",1),1,game,might(cards)).

card("Suq'Ata Assassin").
legal("Suq'Ata Assassin").
printed_size("Suq'Ata Assassin",1,1).
mana_value("Suq'Ata Assassin",3).
cost_symbol("Suq'Ata Assassin",1,b).
cost_symbol("Suq'Ata Assassin",2,b).
identity("Suq'Ata Assassin",b).
printed("Suq'Ata Assassin",type(creature)).
printed("Suq'Ata Assassin",subtype(creature,"Human")).
printed("Suq'Ata Assassin",subtype(creature,"Assassin")).
printed("Suq'Ata Assassin",color(b)).
printed("Suq'Ata Assassin",keyword("fear")).
printed("Suq'Ata Assassin",ability(("Suq'Ata Assassin",1))).
ability(("Suq'Ata Assassin",1),triggered).

card("Suq'Ata Firewalker").
legal("Suq'Ata Firewalker").
printed_size("Suq'Ata Firewalker",0,1).
mana_value("Suq'Ata Firewalker",3).
cost_symbol("Suq'Ata Firewalker",1,u).
cost_symbol("Suq'Ata Firewalker",2,u).
identity("Suq'Ata Firewalker",u).
printed("Suq'Ata Firewalker",type(creature)).
printed("Suq'Ata Firewalker",subtype(creature,"Human")).
printed("Suq'Ata Firewalker",subtype(creature,"Wizard")).
printed("Suq'Ata Firewalker",color(u)).
printed("Suq'Ata Firewalker",ability(("Suq'Ata Firewalker",1))).
ability(("Suq'Ata Firewalker",1),static).
governs(("Suq'Ata Firewalker",1),unread(targeting),filter(self,anything),always).
printed("Suq'Ata Firewalker",ability(("Suq'Ata Firewalker",2))).
ability(("Suq'Ata Firewalker",2),activated).
tap_cost(("Suq'Ata Firewalker",2)).
targeted(("Suq'Ata Firewalker",2)).
target(("Suq'Ata Firewalker",2),1,1,1,any).
instruction(("Suq'Ata Firewalker",2),1,slot(1),damage(1)).

card("Suq'Ata Lancer").
legal("Suq'Ata Lancer").
printed_size("Suq'Ata Lancer",2,2).
mana_value("Suq'Ata Lancer",3).
cost_symbol("Suq'Ata Lancer",1,r).
identity("Suq'Ata Lancer",r).
printed("Suq'Ata Lancer",type(creature)).
printed("Suq'Ata Lancer",subtype(creature,"Human")).
printed("Suq'Ata Lancer",subtype(creature,"Knight")).
printed("Suq'Ata Lancer",color(r)).
printed("Suq'Ata Lancer",keyword("haste")).
printed("Suq'Ata Lancer",keyword("flanking")).

card("Sure-Footed Infiltrator").
legal("Sure-Footed Infiltrator").
printed_size("Sure-Footed Infiltrator",2,3).
mana_value("Sure-Footed Infiltrator",4).
cost_symbol("Sure-Footed Infiltrator",1,u).
identity("Sure-Footed Infiltrator",u).
printed("Sure-Footed Infiltrator",type(creature)).
printed("Sure-Footed Infiltrator",subtype(creature,"Merfolk")).
printed("Sure-Footed Infiltrator",subtype(creature,"Rogue")).
printed("Sure-Footed Infiltrator",color(u)).
printed("Sure-Footed Infiltrator",ability(("Sure-Footed Infiltrator",1))).
ability(("Sure-Footed Infiltrator",1),activated).
cost(("Sure-Footed Infiltrator",1),give(tap,1,filter(except(battlefield(you),self),subtype(creature,"Rogue")))).
printed("Sure-Footed Infiltrator",ability(("Sure-Footed Infiltrator",2))).
ability(("Sure-Footed Infiltrator",2),triggered).

card("Sure Strike").
legal("Sure Strike").
mana_value("Sure Strike",2).
cost_symbol("Sure Strike",1,r).
identity("Sure Strike",r).
printed("Sure Strike",type(instant)).
printed("Sure Strike",color(r)).
printed("Sure Strike",ability(("Sure Strike",1))).
ability(("Sure Strike",1),spell).
targeted(("Sure Strike",1)).
lasting(("Sure Strike",1)).
continuous(("Sure Strike",1),1,filter(target,anything),always).
change(("Sure Strike",1),1,boost(3,0)).
change(("Sure Strike",1),1,add(keyword("first strike"))).
target(("Sure Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sure Strike",1),1,slot(1),boost(3,0)).
instruction(("Sure Strike",1),1,slot(1),grant("first strike")).

card("Surestrike Trident").
legal("Surestrike Trident").
mana_value("Surestrike Trident",2).
printed("Surestrike Trident",type(artifact)).
printed("Surestrike Trident",subtype(artifact,"Equipment")).
printed("Surestrike Trident",keyword("equip")).
printed("Surestrike Trident",ability(("Surestrike Trident",1))).
ability(("Surestrike Trident",1),static).
ability(("Surestrike Trident",3),activated).
tap_cost(("Surestrike Trident",3)).
targeted(("Surestrike Trident",3)).
cost(("Surestrike Trident",3),unknown).
target(("Surestrike Trident",3),1,1,1,player(everyone)).
target(("Surestrike Trident",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Surestrike Trident",3),1,slot(1),damage(total(power,filter(self,anything)))).
continuous(("Surestrike Trident",1),1,filter(attached,anything),always).
change(("Surestrike Trident",1),1,add(keyword("first strike"))).
change(("Surestrike Trident",1),1,add(ability(("Surestrike Trident",3)))).
printed("Surestrike Trident",ability(("Surestrike Trident",2))).
ability(("Surestrike Trident",2),activated).
targeted(("Surestrike Trident",2)).
target(("Surestrike Trident",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Surestrike Trident",2),1,slot(1),attach).

card("Surge Conductor").
legal("Surge Conductor").
printed_size("Surge Conductor",3,2).
mana_value("Surge Conductor",3).
printed("Surge Conductor",type(artifact)).
printed("Surge Conductor",type(creature)).
printed("Surge Conductor",subtype(creature,"Robot")).
printed("Surge Conductor",ability(("Surge Conductor",1))).
ability(("Surge Conductor",1),triggered).
triggers(("Surge Conductor",1),enters(filter(except(except(battlefield(you),self),token),type(artifact)))).
instruction(("Surge Conductor",1),1,all,might(counters)).
instruction(("Surge Conductor",1),1,all,might(presence)).
instruction(("Surge Conductor",1),1,game,might(life)).

card("Surge Engine").
legal("Surge Engine").
printed_size("Surge Engine",3,2).
mana_value("Surge Engine",2).
identity("Surge Engine",u).
printed("Surge Engine",type(artifact)).
printed("Surge Engine",type(creature)).
printed("Surge Engine",subtype(creature,"Construct")).
printed("Surge Engine",keyword("defender")).
printed("Surge Engine",ability(("Surge Engine",1))).
ability(("Surge Engine",1),activated).
lasting(("Surge Engine",1)).
on_source(("Surge Engine",1)).
ability(("Surge Engine",4),static).
continuous(("Surge Engine",1),1,filter(target,anything),always).
change(("Surge Engine",1),1,remove(keyword("defender"))).
change(("Surge Engine",1),1,add(ability(("Surge Engine",4)))).
instruction(("Surge Engine",1),1,self,begin(game)).
instruction(("Surge Engine",1),1,self,otherwise(traits)).
printed("Surge Engine",ability(("Surge Engine",2))).
ability(("Surge Engine",2),activated).
lasting(("Surge Engine",2)).
on_source(("Surge Engine",2)).
continuous(("Surge Engine",2),1,filter(target,anything),always).
change(("Surge Engine",2),1,clear(colors)).
change(("Surge Engine",2),1,add(color(u))).
change(("Surge Engine",2),1,set_size(5,4)).
restriction(("Surge Engine",2),only_if(unknown)).
instruction(("Surge Engine",2),1,self,begin(game)).
instruction(("Surge Engine",2),1,self,otherwise(size)).
instruction(("Surge Engine",2),1,self,otherwise(presence)).
instruction(("Surge Engine",2),1,self,otherwise(traits)).
instruction(("Surge Engine",2),1,self,otherwise(counters)).
printed("Surge Engine",ability(("Surge Engine",3))).
ability(("Surge Engine",3),activated).
restriction(("Surge Engine",3),only_if(exists(filter(self,color(u))))).
restriction(("Surge Engine",3),once).
instruction(("Surge Engine",3),1,game,draw).

card("Surge Mare").
legal("Surge Mare").
printed_size("Surge Mare",0,5).
mana_value("Surge Mare",2).
cost_symbol("Surge Mare",1,u).
cost_symbol("Surge Mare",2,u).
identity("Surge Mare",u).
printed("Surge Mare",type(creature)).
printed("Surge Mare",subtype(creature,"Horse")).
printed("Surge Mare",subtype(creature,"Fish")).
printed("Surge Mare",color(u)).
printed("Surge Mare",ability(("Surge Mare",1))).
ability(("Surge Mare",1),static).
printed("Surge Mare",ability(("Surge Mare",2))).
ability(("Surge Mare",2),triggered).
may_trigger(("Surge Mare",2),damage).
instruction(("Surge Mare",2),1,game,might(cards)).
printed("Surge Mare",ability(("Surge Mare",3))).
ability(("Surge Mare",3),activated).
lasting(("Surge Mare",3)).
on_source(("Surge Mare",3)).
continuous(("Surge Mare",3),1,filter(target,anything),always).
change(("Surge Mare",3),1,boost(2,-2)).
instruction(("Surge Mare",3),1,self,boost(2,-2)).

card("Surge Node").
legal("Surge Node").
mana_value("Surge Node",1).
printed("Surge Node",type(artifact)).
printed("Surge Node",ability(("Surge Node",1))).
ability(("Surge Node",1),static).
on_entering(("Surge Node",1)).
instruction(("Surge Node",1),1,self,put("charge",6)).
printed("Surge Node",ability(("Surge Node",2))).
ability(("Surge Node",2),activated).
tap_cost(("Surge Node",2)).
targeted(("Surge Node",2)).
cost(("Surge Node",2),remove("charge",1)).
target(("Surge Node",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Surge Node",2),1,slot(1),put("charge",1)).

card("Surge of Acclaim").
mana_value("Surge of Acclaim",2).
cost_symbol("Surge of Acclaim",1,u).
identity("Surge of Acclaim",u).
printed("Surge of Acclaim",type(instant)).
printed("Surge of Acclaim",color(u)).
printed("Surge of Acclaim",keyword("jump-start")).
printed("Surge of Acclaim",ability(("Surge of Acclaim",1))).
ability(("Surge of Acclaim",1),spell).
instruction(("Surge of Acclaim",1),1,game,might(cards)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Surge of Brilliance").
legal("Surge of Brilliance").
mana_value("Surge of Brilliance",2).
cost_symbol("Surge of Brilliance",1,u).
identity("Surge of Brilliance",u).
printed("Surge of Brilliance",type(instant)).
printed("Surge of Brilliance",color(u)).
printed("Surge of Brilliance",keyword("foretell")).
printed("Surge of Brilliance",ability(("Surge of Brilliance",1))).
ability(("Surge of Brilliance",1),spell).
instruction(("Surge of Brilliance",1),1,game,might(cards)).

card("Surge of Righteousness").
legal("Surge of Righteousness").
mana_value("Surge of Righteousness",2).
cost_symbol("Surge of Righteousness",1,w).
identity("Surge of Righteousness",w).
printed("Surge of Righteousness",type(instant)).
printed("Surge of Righteousness",color(w)).
printed("Surge of Righteousness",ability(("Surge of Righteousness",1))).
ability(("Surge of Righteousness",1),spell).
targeted(("Surge of Righteousness",1)).
target(("Surge of Righteousness",1),1,1,1,unknown).
instruction(("Surge of Righteousness",1),1,slot(1),move(destroy)).
instruction(("Surge of Righteousness",1),2,players(you),gain_life(2)).

card("Surge of Salvation").
legal("Surge of Salvation").
mana_value("Surge of Salvation",1).
cost_symbol("Surge of Salvation",1,w).
identity("Surge of Salvation",w).
printed("Surge of Salvation",type(instant)).
printed("Surge of Salvation",color(w)).
printed("Surge of Salvation",ability(("Surge of Salvation",1))).
ability(("Surge of Salvation",1),spell).
lasting(("Surge of Salvation",1)).
continuous(("Surge of Salvation",1),1,filter(battlefield(you),anything),always).
change(("Surge of Salvation",1),1,add(keyword("hexproof"))).
instruction(("Surge of Salvation",1),1,players(you),grant("hexproof")).
instruction(("Surge of Salvation",1),1,each(filter(battlefield(you),anything)),grant("hexproof")).
instruction(("Surge of Salvation",1),2,future,might(shield)).

card("Surge of Strength").
legal("Surge of Strength").
mana_value("Surge of Strength",2).
cost_symbol("Surge of Strength",1,r).
cost_symbol("Surge of Strength",2,g).
identity("Surge of Strength",r).
identity("Surge of Strength",g).
printed("Surge of Strength",type(instant)).
printed("Surge of Strength",color(r)).
printed("Surge of Strength",color(g)).
printed("Surge of Strength",ability(("Surge of Strength",1))).
ability(("Surge of Strength",1),spell).
targeted(("Surge of Strength",1)).
lasting(("Surge of Strength",1)).
continuous(("Surge of Strength",1),1,filter(target,anything),always).
change(("Surge of Strength",1),1,add(keyword("trample"))).
unmodelled(("Surge of Strength",1),size,filter(target,anything)).
on_casting(("Surge of Strength",1)).
cost(("Surge of Strength",1),give(discard,1,filter(hand(you),either(color(r),color(g))))).
target(("Surge of Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Surge of Strength",1),1,slot(1),might(brief(size))).
instruction(("Surge of Strength",1),1,slot(1),might(brief(traits))).

card("Surge of Thoughtweft").
legal("Surge of Thoughtweft").
mana_value("Surge of Thoughtweft",2).
cost_symbol("Surge of Thoughtweft",1,w).
identity("Surge of Thoughtweft",w).
printed("Surge of Thoughtweft",type(kindred)).
printed("Surge of Thoughtweft",type(instant)).
printed("Surge of Thoughtweft",subtype(creature,"Kithkin")).
printed("Surge of Thoughtweft",color(w)).
printed("Surge of Thoughtweft",ability(("Surge of Thoughtweft",1))).
ability(("Surge of Thoughtweft",1),spell).
lasting(("Surge of Thoughtweft",1)).
continuous(("Surge of Thoughtweft",1),1,filter(battlefield(you),type(creature)),always).
change(("Surge of Thoughtweft",1),1,boost(1,1)).
instruction(("Surge of Thoughtweft",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Surge of Thoughtweft",1),2,game,draw).
guard(("Surge of Thoughtweft",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Kithkin"))))).

card("Surge of Zeal").
legal("Surge of Zeal").
mana_value("Surge of Zeal",1).
cost_symbol("Surge of Zeal",1,r).
identity("Surge of Zeal",r).
printed("Surge of Zeal",type(instant)).
printed("Surge of Zeal",color(r)).
printed("Surge of Zeal",ability(("Surge of Zeal",1))).
ability(("Surge of Zeal",1),spell).
targeted(("Surge of Zeal",1)).
lasting(("Surge of Zeal",1)).
unmodelled(("Surge of Zeal",1),keyword("haste"),filter(battlefield(everyone),anything)).
target(("Surge of Zeal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Surge of Zeal",1),1,all,might(brief(traits))).

card("Surge to Victory").
legal("Surge to Victory").
mana_value("Surge to Victory",6).
cost_symbol("Surge to Victory",1,r).
cost_symbol("Surge to Victory",2,r).
identity("Surge to Victory",r).
printed("Surge to Victory",type(sorcery)).
printed("Surge to Victory",color(r)).
printed("Surge to Victory",ability(("Surge to Victory",1))).
ability(("Surge to Victory",1),spell).
targeted(("Surge to Victory",1)).
lasting(("Surge to Victory",1)).
unmodelled(("Surge to Victory",1),size,filter(battlefield(you),type(creature))).
target(("Surge to Victory",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Surge to Victory",1),1,slot(1),move(exile)).
instruction(("Surge to Victory",1),2,future,might(anything)).

card("Surgehacker Mech").
legal("Surgehacker Mech").
printed_size("Surgehacker Mech",5,5).
mana_value("Surgehacker Mech",4).
printed("Surgehacker Mech",type(artifact)).
printed("Surgehacker Mech",subtype(artifact,"Vehicle")).
printed("Surgehacker Mech",keyword("menace")).
printed("Surgehacker Mech",keyword("crew")).
printed("Surgehacker Mech",ability(("Surgehacker Mech",1))).
ability(("Surgehacker Mech",1),triggered).
targeted(("Surgehacker Mech",1)).
triggers(("Surgehacker Mech",1),enters(filter(self,anything))).
target(("Surgehacker Mech",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Surgehacker Mech",1),1,slot(1),might(damage)).
instruction(("Surgehacker Mech",1),1,game,might(life)).
printed("Surgehacker Mech",ability(("Surgehacker Mech",2))).
ability(("Surgehacker Mech",2),activated).
lasting(("Surgehacker Mech",2)).
on_source(("Surgehacker Mech",2)).
continuous(("Surgehacker Mech",2),1,filter(target,anything),always).
change(("Surgehacker Mech",2),1,add(type(artifact))).
change(("Surgehacker Mech",2),1,add(type(creature))).
cost(("Surgehacker Mech",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Surgehacker Mech",2),1,self,begin(turn)).
instruction(("Surgehacker Mech",2),1,self,otherwise(brief(traits))).
instruction(("Surgehacker Mech",2),1,self,otherwise(brief(size))).
instruction(("Surgehacker Mech",2),1,self,otherwise(presence)).
instruction(("Surgehacker Mech",2),1,self,otherwise(counters)).

card("Surgeon General Commander").
printed_size("Surgeon General Commander",3,3).
mana_value("Surgeon General Commander",4).
cost_symbol("Surgeon General Commander",1,g).
identity("Surgeon General Commander",w).
identity("Surgeon General Commander",u).
identity("Surgeon General Commander",b).
identity("Surgeon General Commander",r).
identity("Surgeon General Commander",g).
printed("Surgeon General Commander",supertype(legendary)).
printed("Surgeon General Commander",type(creature)).
printed("Surgeon General Commander",subtype(creature,"Wombat")).
printed("Surgeon General Commander",subtype(creature,"Bat")).
printed("Surgeon General Commander",subtype(creature,"Chameleon")).
printed("Surgeon General Commander",color(g)).
printed("Surgeon General Commander",ability(("Surgeon General Commander",1))).
ability(("Surgeon General Commander",1),triggered).
printed("Surgeon General Commander",ability(("Surgeon General Commander",2))).
ability(("Surgeon General Commander",2),activated).
tap_cost(("Surgeon General Commander",2)).
adds(("Surgeon General Commander",2),mana(or(or(or(or(w,u),b),r),g),1)).
instruction(("Surgeon General Commander",2),1,game,might(mana)).

card("Surgespanner").
legal("Surgespanner").
printed_size("Surgespanner",2,2).
mana_value("Surgespanner",4).
cost_symbol("Surgespanner",1,u).
cost_symbol("Surgespanner",2,u).
identity("Surgespanner",u).
printed("Surgespanner",type(creature)).
printed("Surgespanner",subtype(creature,"Merfolk")).
printed("Surgespanner",subtype(creature,"Wizard")).
printed("Surgespanner",color(u)).
printed("Surgespanner",ability(("Surgespanner",1))).
ability(("Surgespanner",1),triggered).
targeted(("Surgespanner",1)).
triggers(("Surgespanner",1),taps(filter(self,anything))).
target(("Surgespanner",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Surgespanner",1),1,slot(1),might(presence)).
instruction(("Surgespanner",1),1,game,might(cards)).
other_trigger(("Surgespanner",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Surgespanner",1),1,other).

card("Surgical Extraction").
legal("Surgical Extraction").
mana_value("Surgical Extraction",1).
cost_symbol("Surgical Extraction",1,b).
identity("Surgical Extraction",b).
printed("Surgical Extraction",type(instant)).
printed("Surgical Extraction",color(b)).
printed("Surgical Extraction",ability(("Surgical Extraction",1))).
ability(("Surgical Extraction",1),spell).
targeted(("Surgical Extraction",1)).
target(("Surgical Extraction",1),1,1,1,roughly(card(filter(graveyard(everyone),anything)))).
instruction(("Surgical Extraction",1),1,game,might(cards)).

card("Surgical Metamorph").
printed_size("Surgical Metamorph",0,0).
mana_value("Surgical Metamorph",4).
cost_symbol("Surgical Metamorph",1,u).
identity("Surgical Metamorph",u).
printed("Surgical Metamorph",type(artifact)).
printed("Surgical Metamorph",type(creature)).
printed("Surgical Metamorph",subtype(creature,"Phyrexian")).
printed("Surgical Metamorph",subtype(creature,"Shapeshifter")).
printed("Surgical Metamorph",color(u)).
printed("Surgical Metamorph",ability(("Surgical Metamorph",1))).
ability(("Surgical Metamorph",1),static).
printed("Surgical Metamorph",ability(("Surgical Metamorph",2))).
ability(("Surgical Metamorph",2),static).
on_entering(("Surgical Metamorph",2)).
enters_as_copy(("Surgical Metamorph",2),filter(battlefield(everyone),anything)).
copy_exception("Surgical Metamorph",add(type(artifact))).
frail("Surgical Metamorph").

card("Surgical Skullbomb").
legal("Surgical Skullbomb").
mana_value("Surgical Skullbomb",1).
identity("Surgical Skullbomb",u).
printed("Surgical Skullbomb",type(artifact)).
printed("Surgical Skullbomb",ability(("Surgical Skullbomb",1))).
ability(("Surgical Skullbomb",1),activated).
cost(("Surgical Skullbomb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Surgical Skullbomb",1),1,game,draw).
printed("Surgical Skullbomb",ability(("Surgical Skullbomb",2))).
ability(("Surgical Skullbomb",2),activated).
targeted(("Surgical Skullbomb",2)).
cost(("Surgical Skullbomb",2),give(sacrifice,1,filter(self,anything))).
target(("Surgical Skullbomb",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Surgical Skullbomb",2),1,slot(1),move(bounce)).
instruction(("Surgical Skullbomb",2),2,game,draw).

card("Surgical Suite").
legal("Surgical Suite").
mana_value("Surgical Suite",2).
cost_symbol("Surgical Suite",1,w).
identity("Surgical Suite",w).
printed("Surgical Suite",type(enchantment)).
printed("Surgical Suite",subtype(enchantment,"Room")).
printed("Surgical Suite",color(w)).
printed("Surgical Suite",ability(("Surgical Suite",1))).
ability(("Surgical Suite",1),triggered).
targeted(("Surgical Suite",1)).
triggers(("Surgical Suite",1),enters(filter(self,anything))).
target(("Surgical Suite",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Surgical Suite",1),1,future,might(anything)).
face_of("Surgical Suite","Surgical Suite // Hospital Room",1).

card("Surgical Suite // Hospital Room").
legal("Surgical Suite // Hospital Room").
mana_value("Surgical Suite // Hospital Room",6).
cost_symbol("Surgical Suite // Hospital Room",1,w).
cost_symbol("Surgical Suite // Hospital Room",2,w).
identity("Surgical Suite // Hospital Room",w).
printed("Surgical Suite // Hospital Room",type(enchantment)).
printed("Surgical Suite // Hospital Room",subtype(enchantment,"Room")).
printed("Surgical Suite // Hospital Room",color(w)).
printed("Surgical Suite // Hospital Room",ability(("Surgical Suite // Hospital Room",1))).
ability(("Surgical Suite // Hospital Room",1),triggered).
targeted(("Surgical Suite // Hospital Room",1)).
triggers(("Surgical Suite // Hospital Room",1),enters(filter(self,anything))).
target(("Surgical Suite // Hospital Room",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Surgical Suite // Hospital Room",1),1,future,might(anything)).
printed("Surgical Suite // Hospital Room",ability(("Surgical Suite // Hospital Room",2))).
ability(("Surgical Suite // Hospital Room",2),triggered).
targeted(("Surgical Suite // Hospital Room",2)).

card("Surging Aether").
legal("Surging Aether").
mana_value("Surging Aether",4).
cost_symbol("Surging Aether",1,u).
identity("Surging Aether",u).
printed("Surging Aether",type(instant)).
printed("Surging Aether",color(u)).
printed("Surging Aether",keyword("ripple")).
printed("Surging Aether",ability(("Surging Aether",1))).
ability(("Surging Aether",1),spell).
targeted(("Surging Aether",1)).
target(("Surging Aether",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Surging Aether",1),1,slot(1),move(bounce)).
triggers(keyword("ripple"),cast_itself).
instruction(keyword("ripple"),1,future,might(anything)).

card("Surging Dementia").
legal("Surging Dementia").
mana_value("Surging Dementia",2).
cost_symbol("Surging Dementia",1,b).
identity("Surging Dementia",b).
printed("Surging Dementia",type(sorcery)).
printed("Surging Dementia",color(b)).
printed("Surging Dementia",keyword("ripple")).
printed("Surging Dementia",ability(("Surging Dementia",1))).
ability(("Surging Dementia",1),spell).
targeted(("Surging Dementia",1)).
target(("Surging Dementia",1),1,1,1,player(everyone)).
instruction(("Surging Dementia",1),1,game,might(cards)).
triggers(keyword("ripple"),cast_itself).
instruction(keyword("ripple"),1,future,might(anything)).

card("Surging Flame").
legal("Surging Flame").
mana_value("Surging Flame",2).
cost_symbol("Surging Flame",1,r).
identity("Surging Flame",r).
printed("Surging Flame",type(instant)).
printed("Surging Flame",color(r)).
printed("Surging Flame",keyword("ripple")).
printed("Surging Flame",ability(("Surging Flame",1))).
ability(("Surging Flame",1),spell).
targeted(("Surging Flame",1)).
target(("Surging Flame",1),1,1,1,any).
instruction(("Surging Flame",1),1,slot(1),damage(2)).
triggers(keyword("ripple"),cast_itself).
instruction(keyword("ripple"),1,future,might(anything)).

card("Surging Might").
legal("Surging Might").
mana_value("Surging Might",3).
cost_symbol("Surging Might",1,g).
identity("Surging Might",g).
printed("Surging Might",type(enchantment)).
printed("Surging Might",subtype(enchantment,"Aura")).
printed("Surging Might",color(g)).
printed("Surging Might",keyword("enchant")).
printed("Surging Might",keyword("ripple")).
printed("Surging Might",ability(("Surging Might",1))).
ability(("Surging Might",1),static).
enchants(("Surging Might",1)).
target(("Surging Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Surging Might",ability(("Surging Might",2))).
ability(("Surging Might",2),static).
continuous(("Surging Might",2),1,filter(attached,anything),always).
change(("Surging Might",2),1,boost(2,2)).
triggers(keyword("ripple"),cast_itself).
instruction(keyword("ripple"),1,future,might(anything)).

card("Surging Sentinels").
legal("Surging Sentinels").
printed_size("Surging Sentinels",2,1).
mana_value("Surging Sentinels",3).
cost_symbol("Surging Sentinels",1,w).
identity("Surging Sentinels",w).
printed("Surging Sentinels",type(creature)).
printed("Surging Sentinels",subtype(creature,"Human")).
printed("Surging Sentinels",subtype(creature,"Soldier")).
printed("Surging Sentinels",color(w)).
printed("Surging Sentinels",keyword("first strike")).
printed("Surging Sentinels",keyword("ripple")).
triggers(keyword("ripple"),cast_itself).
instruction(keyword("ripple"),1,future,might(anything)).

card("Surly Badgersaur").
legal("Surly Badgersaur").
printed_size("Surly Badgersaur",3,3).
mana_value("Surly Badgersaur",4).
cost_symbol("Surly Badgersaur",1,r).
identity("Surly Badgersaur",r).
printed("Surly Badgersaur",type(creature)).
printed("Surly Badgersaur",subtype(creature,"Badger")).
printed("Surly Badgersaur",subtype(creature,"Dinosaur")).
printed("Surly Badgersaur",color(r)).
printed("Surly Badgersaur",ability(("Surly Badgersaur",1))).
ability(("Surly Badgersaur",1),triggered).
may_trigger(("Surly Badgersaur",1),cards).
instruction(("Surly Badgersaur",1),1,self,put("+1/+1",1)).
printed("Surly Badgersaur",ability(("Surly Badgersaur",2))).
ability(("Surly Badgersaur",2),triggered).
may_trigger(("Surly Badgersaur",2),cards).
instruction(("Surly Badgersaur",2),1,game,might(newcomers)).
printed("Surly Badgersaur",ability(("Surly Badgersaur",3))).
ability(("Surly Badgersaur",3),triggered).
targeted(("Surly Badgersaur",3)).
may_trigger(("Surly Badgersaur",3),cards).
target(("Surly Badgersaur",3),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Surly Badgersaur",3),1,slot(1),might(presence)).
instruction(("Surly Badgersaur",3),1,self,might(presence)).
instruction(("Surly Badgersaur",3),1,game,might(cards)).

card("Surly Farrier").
printed_size("Surly Farrier",2,2).
mana_value("Surly Farrier",2).
cost_symbol("Surly Farrier",1,g).
identity("Surly Farrier",g).
printed("Surly Farrier",type(creature)).
printed("Surly Farrier",subtype(creature,"Kithkin")).
printed("Surly Farrier",subtype(creature,"Citizen")).
printed("Surly Farrier",color(g)).
printed("Surly Farrier",ability(("Surly Farrier",1))).
ability(("Surly Farrier",1),activated).
tap_cost(("Surly Farrier",1)).
targeted(("Surly Farrier",1)).
lasting(("Surly Farrier",1)).
continuous(("Surly Farrier",1),1,filter(target,anything),always).
change(("Surly Farrier",1),1,boost(1,1)).
change(("Surly Farrier",1),1,add(keyword("vigilance"))).
target(("Surly Farrier",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Surly Farrier",1),1,slot(1),boost(1,1)).
instruction(("Surly Farrier",1),1,slot(1),grant("vigilance")).

card("Surprise Deployment").
legal("Surprise Deployment").
mana_value("Surprise Deployment",4).
cost_symbol("Surprise Deployment",1,w).
identity("Surprise Deployment",w).
printed("Surprise Deployment",type(instant)).
printed("Surprise Deployment",color(w)).
printed("Surprise Deployment",ability(("Surprise Deployment",1))).
ability(("Surprise Deployment",1),spell).
instruction(("Surprise Deployment",1),1,future,might(anything)).

card("Surprise, Nerd!").
mana_value("Surprise, Nerd!",5).
cost_symbol("Surprise, Nerd!",1,b).
identity("Surprise, Nerd!",b).
printed("Surprise, Nerd!",type(enchantment)).
printed("Surprise, Nerd!",color(b)).
printed("Surprise, Nerd!",keyword("flash")).
printed("Surprise, Nerd!",ability(("Surprise, Nerd!",1))).
ability(("Surprise, Nerd!",1),static).
ability(("Surprise, Nerd!",2),static).
lasting(("Surprise, Nerd!",2)).
unmodelled(("Surprise, Nerd!",2),size,filter(battlefield(everyone),anything)).

card("Surprise Party").
mana_value("Surprise Party",3).
cost_symbol("Surprise Party",1,w).
identity("Surprise Party",w).
printed("Surprise Party",type(enchantment)).
printed("Surprise Party",color(w)).
printed("Surprise Party",ability(("Surprise Party",1))).
ability(("Surprise Party",1),triggered).
triggers(("Surprise Party",1),enters(filter(self,anything))).
instruction(("Surprise Party",1),1,future,might(anything)).
printed("Surprise Party",ability(("Surprise Party",2))).
ability(("Surprise Party",2),static).
continuous(("Surprise Party",2),1,filter(battlefield(you),subtype(creature,"Robot")),always).
change(("Surprise Party",2),1,boost(1,0)).
change(("Surprise Party",2),1,add(keyword("vigilance"))).

card("Surrak and Goreclaw").
legal("Surrak and Goreclaw").
printed_size("Surrak and Goreclaw",6,5).
mana_value("Surrak and Goreclaw",6).
cost_symbol("Surrak and Goreclaw",1,g).
cost_symbol("Surrak and Goreclaw",2,g).
identity("Surrak and Goreclaw",g).
printed("Surrak and Goreclaw",supertype(legendary)).
printed("Surrak and Goreclaw",type(creature)).
printed("Surrak and Goreclaw",subtype(creature,"Human")).
printed("Surrak and Goreclaw",subtype(creature,"Bear")).
printed("Surrak and Goreclaw",color(g)).
printed("Surrak and Goreclaw",keyword("trample")).
printed("Surrak and Goreclaw",ability(("Surrak and Goreclaw",1))).
ability(("Surrak and Goreclaw",1),static).
continuous(("Surrak and Goreclaw",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Surrak and Goreclaw",1),1,add(keyword("trample"))).
printed("Surrak and Goreclaw",ability(("Surrak and Goreclaw",2))).
ability(("Surrak and Goreclaw",2),triggered).
lasting(("Surrak and Goreclaw",2)).
continuous(("Surrak and Goreclaw",2),1,filter(target,anything),always).
change(("Surrak and Goreclaw",2),1,add(keyword("haste"))).
triggers(("Surrak and Goreclaw",2),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Surrak and Goreclaw",2),1,subject,put("+1/+1",1)).
instruction(("Surrak and Goreclaw",2),2,subject,grant("haste")).

card("Surrak Dragonclaw").
legal("Surrak Dragonclaw").
printed_size("Surrak Dragonclaw",6,6).
mana_value("Surrak Dragonclaw",5).
cost_symbol("Surrak Dragonclaw",1,g).
cost_symbol("Surrak Dragonclaw",2,u).
cost_symbol("Surrak Dragonclaw",3,r).
identity("Surrak Dragonclaw",u).
identity("Surrak Dragonclaw",r).
identity("Surrak Dragonclaw",g).
printed("Surrak Dragonclaw",supertype(legendary)).
printed("Surrak Dragonclaw",type(creature)).
printed("Surrak Dragonclaw",subtype(creature,"Human")).
printed("Surrak Dragonclaw",subtype(creature,"Warrior")).
printed("Surrak Dragonclaw",color(u)).
printed("Surrak Dragonclaw",color(r)).
printed("Surrak Dragonclaw",color(g)).
printed("Surrak Dragonclaw",keyword("flash")).
printed("Surrak Dragonclaw",ability(("Surrak Dragonclaw",1))).
ability(("Surrak Dragonclaw",1),static).
governs(("Surrak Dragonclaw",1),unread(countering),filter(self,anything),always).
printed("Surrak Dragonclaw",ability(("Surrak Dragonclaw",2))).
ability(("Surrak Dragonclaw",2),static).
governs(("Surrak Dragonclaw",2),unread(countering),all,always).
printed("Surrak Dragonclaw",ability(("Surrak Dragonclaw",3))).
ability(("Surrak Dragonclaw",3),static).
continuous(("Surrak Dragonclaw",3),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Surrak Dragonclaw",3),1,add(keyword("trample"))).

card("Surrak, Elusive Hunter").
legal("Surrak, Elusive Hunter").
printed_size("Surrak, Elusive Hunter",4,3).
mana_value("Surrak, Elusive Hunter",3).
cost_symbol("Surrak, Elusive Hunter",1,g).
identity("Surrak, Elusive Hunter",g).
printed("Surrak, Elusive Hunter",supertype(legendary)).
printed("Surrak, Elusive Hunter",type(creature)).
printed("Surrak, Elusive Hunter",subtype(creature,"Human")).
printed("Surrak, Elusive Hunter",subtype(creature,"Warrior")).
printed("Surrak, Elusive Hunter",color(g)).
printed("Surrak, Elusive Hunter",keyword("trample")).
printed("Surrak, Elusive Hunter",ability(("Surrak, Elusive Hunter",1))).
ability(("Surrak, Elusive Hunter",1),static).
governs(("Surrak, Elusive Hunter",1),unread(countering),filter(self,anything),always).
printed("Surrak, Elusive Hunter",ability(("Surrak, Elusive Hunter",2))).
ability(("Surrak, Elusive Hunter",2),triggered).
may_trigger(("Surrak, Elusive Hunter",2),targeted).
instruction(("Surrak, Elusive Hunter",2),1,game,draw).

card("Surrak, the Hunt Caller").
legal("Surrak, the Hunt Caller").
printed_size("Surrak, the Hunt Caller",5,4).
mana_value("Surrak, the Hunt Caller",4).
cost_symbol("Surrak, the Hunt Caller",1,g).
cost_symbol("Surrak, the Hunt Caller",2,g).
identity("Surrak, the Hunt Caller",g).
printed("Surrak, the Hunt Caller",supertype(legendary)).
printed("Surrak, the Hunt Caller",type(creature)).
printed("Surrak, the Hunt Caller",subtype(creature,"Human")).
printed("Surrak, the Hunt Caller",subtype(creature,"Warrior")).
printed("Surrak, the Hunt Caller",color(g)).
printed("Surrak, the Hunt Caller",ability(("Surrak, the Hunt Caller",1))).
ability(("Surrak, the Hunt Caller",1),triggered).
targeted(("Surrak, the Hunt Caller",1)).
lasting(("Surrak, the Hunt Caller",1)).
continuous(("Surrak, the Hunt Caller",1),1,filter(target,anything),always).
change(("Surrak, the Hunt Caller",1),1,add(keyword("haste"))).
may_trigger(("Surrak, the Hunt Caller",1),turn_ends(you)).
triggers_if(("Surrak, the Hunt Caller",1),unknown).
target(("Surrak, the Hunt Caller",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Surrak, the Hunt Caller",1),1,slot(1),grant("haste")).

card("Surrakar Banisher").
legal("Surrakar Banisher").
printed_size("Surrakar Banisher",3,3).
mana_value("Surrakar Banisher",5).
cost_symbol("Surrakar Banisher",1,u).
identity("Surrakar Banisher",u).
printed("Surrakar Banisher",type(creature)).
printed("Surrakar Banisher",subtype(creature,"Surrakar")).
printed("Surrakar Banisher",color(u)).
printed("Surrakar Banisher",ability(("Surrakar Banisher",1))).
ability(("Surrakar Banisher",1),triggered).
targeted(("Surrakar Banisher",1)).
triggers(("Surrakar Banisher",1),enters(filter(self,anything))).
target(("Surrakar Banisher",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Surrakar Banisher",1),1,slot(1),might(presence)).
instruction(("Surrakar Banisher",1),1,game,might(cards)).

card("Surrakar Marauder").
legal("Surrakar Marauder").
printed_size("Surrakar Marauder",2,1).
mana_value("Surrakar Marauder",2).
cost_symbol("Surrakar Marauder",1,b).
identity("Surrakar Marauder",b).
printed("Surrakar Marauder",type(creature)).
printed("Surrakar Marauder",subtype(creature,"Surrakar")).
printed("Surrakar Marauder",color(b)).
printed("Surrakar Marauder",ability(("Surrakar Marauder",1))).
ability(("Surrakar Marauder",1),triggered).
lasting(("Surrakar Marauder",1)).
on_source(("Surrakar Marauder",1)).
continuous(("Surrakar Marauder",1),1,filter(target,anything),always).
change(("Surrakar Marauder",1),1,add(keyword("intimidate"))).
triggers(("Surrakar Marauder",1),enters(filter(battlefield(you),type(land)))).
instruction(("Surrakar Marauder",1),1,self,grant("intimidate")).

card("Surrakar Spellblade").
legal("Surrakar Spellblade").
printed_size("Surrakar Spellblade",2,1).
mana_value("Surrakar Spellblade",3).
cost_symbol("Surrakar Spellblade",1,u).
cost_symbol("Surrakar Spellblade",2,u).
identity("Surrakar Spellblade",u).
printed("Surrakar Spellblade",type(creature)).
printed("Surrakar Spellblade",subtype(creature,"Surrakar")).
printed("Surrakar Spellblade",color(u)).
printed("Surrakar Spellblade",ability(("Surrakar Spellblade",1))).
ability(("Surrakar Spellblade",1),triggered).
triggers(("Surrakar Spellblade",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Surrakar Spellblade",1),1,self,might(counters)).
printed("Surrakar Spellblade",ability(("Surrakar Spellblade",2))).
ability(("Surrakar Spellblade",2),triggered).

card("Surreal Memoir").
legal("Surreal Memoir").
mana_value("Surreal Memoir",4).
cost_symbol("Surreal Memoir",1,r).
identity("Surreal Memoir",r).
printed("Surreal Memoir",type(sorcery)).
printed("Surreal Memoir",color(r)).
printed("Surreal Memoir",keyword("rebound")).
printed("Surreal Memoir",ability(("Surreal Memoir",1))).
ability(("Surreal Memoir",1),spell).
instruction(("Surreal Memoir",1),1,game,might(cards)).

card("Surrender Your Thoughts").
printed("Surrender Your Thoughts",type(scheme)).
printed("Surrender Your Thoughts",ability(("Surrender Your Thoughts",1))).
ability(("Surrender Your Thoughts",1),triggered).
targeted(("Surrender Your Thoughts",1)).

card("Surrounded by Orcs").
legal("Surrounded by Orcs").
mana_value("Surrounded by Orcs",4).
cost_symbol("Surrounded by Orcs",1,u).
identity("Surrounded by Orcs",u).
printed("Surrounded by Orcs",type(sorcery)).
printed("Surrounded by Orcs",color(u)).
printed("Surrounded by Orcs",ability(("Surrounded by Orcs",1))).
ability(("Surrounded by Orcs",1),spell).
targeted(("Surrounded by Orcs",1)).
lasting(("Surrounded by Orcs",1)).
unmodelled(("Surrounded by Orcs",1),subtypes(creature),filter(target,anything)).
target(("Surrounded by Orcs",1),1,1,1,player(everyone)).
instruction(("Surrounded by Orcs",1),1,game,might(cards)).
instruction(("Surrounded by Orcs",1),1,all,might(counters)).
instruction(("Surrounded by Orcs",1),1,game,might(newcomers)).

card("Surtland Elementalist").
legal("Surtland Elementalist").
printed_size("Surtland Elementalist",8,8).
mana_value("Surtland Elementalist",7).
cost_symbol("Surtland Elementalist",1,u).
cost_symbol("Surtland Elementalist",2,u).
identity("Surtland Elementalist",u).
printed("Surtland Elementalist",type(creature)).
printed("Surtland Elementalist",subtype(creature,"Giant")).
printed("Surtland Elementalist",subtype(creature,"Wizard")).
printed("Surtland Elementalist",color(u)).
printed("Surtland Elementalist",ability(("Surtland Elementalist",1))).
ability(("Surtland Elementalist",1),static).
on_casting(("Surtland Elementalist",1)).
cost(("Surtland Elementalist",1),unknown).
printed("Surtland Elementalist",ability(("Surtland Elementalist",2))).
ability(("Surtland Elementalist",2),triggered).

card("Surtland Flinger").
legal("Surtland Flinger").
printed_size("Surtland Flinger",4,6).
mana_value("Surtland Flinger",5).
cost_symbol("Surtland Flinger",1,r).
cost_symbol("Surtland Flinger",2,r).
identity("Surtland Flinger",r).
printed("Surtland Flinger",type(creature)).
printed("Surtland Flinger",subtype(creature,"Giant")).
printed("Surtland Flinger",subtype(creature,"Berserker")).
printed("Surtland Flinger",color(r)).
printed("Surtland Flinger",ability(("Surtland Flinger",1))).
ability(("Surtland Flinger",1),triggered).

card("Surtland Frostpyre").
legal("Surtland Frostpyre").
identity("Surtland Frostpyre",u).
identity("Surtland Frostpyre",r).
printed("Surtland Frostpyre",type(land)).
printed("Surtland Frostpyre",ability(("Surtland Frostpyre",1))).
ability(("Surtland Frostpyre",1),static).
on_entering(("Surtland Frostpyre",1)).
instruction(("Surtland Frostpyre",1),1,self,tap).
printed("Surtland Frostpyre",ability(("Surtland Frostpyre",2))).
ability(("Surtland Frostpyre",2),activated).
tap_cost(("Surtland Frostpyre",2)).
adds(("Surtland Frostpyre",2),mana(r,1)).
instruction(("Surtland Frostpyre",2),1,game,might(mana)).
printed("Surtland Frostpyre",ability(("Surtland Frostpyre",3))).
ability(("Surtland Frostpyre",3),activated).
tap_cost(("Surtland Frostpyre",3)).
cost(("Surtland Frostpyre",3),give(sacrifice,1,filter(self,anything))).
instruction(("Surtland Frostpyre",3),1,each(filter(battlefield(everyone),type(creature))),damage(2)).

card("Surtr, Fiery Jötun").
legal("Surtr, Fiery Jötun").
printed_size("Surtr, Fiery Jötun",5,5).
mana_value("Surtr, Fiery Jötun",5).
cost_symbol("Surtr, Fiery Jötun",1,r).
cost_symbol("Surtr, Fiery Jötun",2,r).
identity("Surtr, Fiery Jötun",r).
printed("Surtr, Fiery Jötun",supertype(legendary)).
printed("Surtr, Fiery Jötun",type(creature)).
printed("Surtr, Fiery Jötun",subtype(creature,"Giant")).
printed("Surtr, Fiery Jötun",subtype(creature,"God")).
printed("Surtr, Fiery Jötun",subtype(creature,"Warrior")).
printed("Surtr, Fiery Jötun",color(r)).
printed("Surtr, Fiery Jötun",keyword("trample")).
printed("Surtr, Fiery Jötun",ability(("Surtr, Fiery Jötun",1))).
ability(("Surtr, Fiery Jötun",1),triggered).
targeted(("Surtr, Fiery Jötun",1)).
triggers(("Surtr, Fiery Jötun",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
target(("Surtr, Fiery Jötun",1),1,1,1,any).
instruction(("Surtr, Fiery Jötun",1),1,slot(1),damage(3)).

card("Surveillance Monitor").
legal("Surveillance Monitor").
printed_size("Surveillance Monitor",3,3).
mana_value("Surveillance Monitor",4).
cost_symbol("Surveillance Monitor",1,u).
identity("Surveillance Monitor",u).
printed("Surveillance Monitor",type(creature)).
printed("Surveillance Monitor",subtype(creature,"Vedalken")).
printed("Surveillance Monitor",subtype(creature,"Detective")).
printed("Surveillance Monitor",color(u)).
printed("Surveillance Monitor",ability(("Surveillance Monitor",1))).
ability(("Surveillance Monitor",1),triggered).
triggers(("Surveillance Monitor",1),enters(filter(self,anything))).
instruction(("Surveillance Monitor",1),1,game,might(cards)).
printed("Surveillance Monitor",ability(("Surveillance Monitor",2))).
ability(("Surveillance Monitor",2),triggered).
may_trigger(("Surveillance Monitor",2),cards).
instruction(("Surveillance Monitor",2),1,game,might(newcomers)).

card("Surveillance Room").
printed("Surveillance Room",type(land)).
printed("Surveillance Room",ability(("Surveillance Room",1))).
ability(("Surveillance Room",1),triggered).
triggers(("Surveillance Room",1),enters(filter(self,anything))).
instruction(("Surveillance Room",1),1,game,might(cards)).
printed("Surveillance Room",ability(("Surveillance Room",2))).
ability(("Surveillance Room",2),activated).
tap_cost(("Surveillance Room",2)).
adds(("Surveillance Room",2),mana(c,1)).
instruction(("Surveillance Room",2),1,game,might(mana)).
printed("Surveillance Room",ability(("Surveillance Room",3))).
ability(("Surveillance Room",3),activated).
tap_cost(("Surveillance Room",3)).
adds(("Surveillance Room",3),mana(any_color,1)).
instruction(("Surveillance Room",3),1,game,might(mana)).

card("Surveilling Sprite").
legal("Surveilling Sprite").
printed_size("Surveilling Sprite",1,1).
mana_value("Surveilling Sprite",2).
cost_symbol("Surveilling Sprite",1,u).
identity("Surveilling Sprite",u).
printed("Surveilling Sprite",type(creature)).
printed("Surveilling Sprite",subtype(creature,"Faerie")).
printed("Surveilling Sprite",subtype(creature,"Rogue")).
printed("Surveilling Sprite",color(u)).
printed("Surveilling Sprite",keyword("flying")).
printed("Surveilling Sprite",ability(("Surveilling Sprite",1))).
ability(("Surveilling Sprite",1),triggered).
triggers(("Surveilling Sprite",1),dies(filter(self,anything))).
instruction(("Surveilling Sprite",1),1,game,might(cards)).

card("Survey Mechan").
legal("Survey Mechan").
printed_size("Survey Mechan",1,3).
mana_value("Survey Mechan",4).
printed("Survey Mechan",type(artifact)).
printed("Survey Mechan",type(creature)).
printed("Survey Mechan",subtype(creature,"Robot")).
printed("Survey Mechan",keyword("flying")).
printed("Survey Mechan",keyword("hexproof")).
printed("Survey Mechan",ability(("Survey Mechan",1))).
ability(("Survey Mechan",1),activated).
targeted(("Survey Mechan",1)).
cost(("Survey Mechan",1),give(sacrifice,1,filter(self,anything))).
target(("Survey Mechan",1),1,1,1,any).
target(("Survey Mechan",1),2,1,1,player(everyone)).
instruction(("Survey Mechan",1),1,slot(1),damage(3)).
instruction(("Survey Mechan",1),2,game,might(life)).
instruction(("Survey Mechan",1),2,game,might(cards)).

card("Survey the Wreckage").
legal("Survey the Wreckage").
mana_value("Survey the Wreckage",5).
cost_symbol("Survey the Wreckage",1,r).
identity("Survey the Wreckage",r).
printed("Survey the Wreckage",type(sorcery)).
printed("Survey the Wreckage",color(r)).
printed("Survey the Wreckage",ability(("Survey the Wreckage",1))).
ability(("Survey the Wreckage",1),spell).
targeted(("Survey the Wreckage",1)).
target(("Survey the Wreckage",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Survey the Wreckage",1),1,slot(1),move(destroy)).
instruction(("Survey the Wreckage",1),2,game,might(newcomers)).

card("Surveyor's Scope").
legal("Surveyor's Scope").
mana_value("Surveyor's Scope",2).
printed("Surveyor's Scope",type(artifact)).
printed("Surveyor's Scope",ability(("Surveyor's Scope",1))).
ability(("Surveyor's Scope",1),activated).
tap_cost(("Surveyor's Scope",1)).
cost(("Surveyor's Scope",1),give(exile,1,filter(self,anything))).
instruction(("Surveyor's Scope",1),1,future,might(anything)).

card("Survival Cache").
legal("Survival Cache").
mana_value("Survival Cache",3).
cost_symbol("Survival Cache",1,w).
identity("Survival Cache",w).
printed("Survival Cache",type(sorcery)).
printed("Survival Cache",color(w)).
printed("Survival Cache",keyword("rebound")).
printed("Survival Cache",ability(("Survival Cache",1))).
ability(("Survival Cache",1),spell).
instruction(("Survival Cache",1),1,players(you),gain_life(2)).
instruction(("Survival Cache",1),2,game,might(cards)).

card("Survival of the Fittest").
legal("Survival of the Fittest").
mana_value("Survival of the Fittest",2).
cost_symbol("Survival of the Fittest",1,g).
identity("Survival of the Fittest",g).
printed("Survival of the Fittest",type(enchantment)).
printed("Survival of the Fittest",color(g)).
printed("Survival of the Fittest",ability(("Survival of the Fittest",1))).
ability(("Survival of the Fittest",1),activated).
cost(("Survival of the Fittest",1),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Survival of the Fittest",1),1,game,might(cards)).

card("Survive").
legal("Survive").
mana_value("Survive",2).
cost_symbol("Survive",1,g).
identity("Survive",r).
identity("Survive",g).
printed("Survive",type(sorcery)).
printed("Survive",color(g)).
printed("Survive",keyword("aftermath")).
printed("Survive",ability(("Survive",1))).
ability(("Survive",1),spell).
instruction(("Survive",1),1,game,might(cards)).
face_of("Survive","Struggle // Survive",2).

card("Survive the Night").
legal("Survive the Night").
mana_value("Survive the Night",3).
cost_symbol("Survive the Night",1,w).
identity("Survive the Night",w).
printed("Survive the Night",type(instant)).
printed("Survive the Night",color(w)).
printed("Survive the Night",ability(("Survive the Night",1))).
ability(("Survive the Night",1),spell).
targeted(("Survive the Night",1)).
lasting(("Survive the Night",1)).
continuous(("Survive the Night",1),1,filter(target,anything),always).
change(("Survive the Night",1),1,boost(1,0)).
change(("Survive the Night",1),1,add(keyword("indestructible"))).
target(("Survive the Night",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Survive the Night",1),1,slot(1),boost(1,0)).
instruction(("Survive the Night",1),1,slot(1),grant("indestructible")).
instruction(("Survive the Night",1),2,game,might(newcomers)).

card("Survivor").
token_card("Survivor").
printed_size("Survivor",1,1).
printed("Survivor",type(creature)).
printed("Survivor",subtype(creature,"Survivor")).
printed("Survivor",color(r)).

card("Survivor of Korlis").
legal("Survivor of Korlis").
printed_size("Survivor of Korlis",1,1).
mana_value("Survivor of Korlis",1).
cost_symbol("Survivor of Korlis",1,w).
identity("Survivor of Korlis",w).
printed("Survivor of Korlis",type(creature)).
printed("Survivor of Korlis",subtype(creature,"Human")).
printed("Survivor of Korlis",subtype(creature,"Soldier")).
printed("Survivor of Korlis",color(w)).
printed("Survivor of Korlis",keyword("first strike")).
printed("Survivor of Korlis",ability(("Survivor of Korlis",1))).
ability(("Survivor of Korlis",1),activated).
cost(("Survivor of Korlis",1),give(exile,1,filter(self,anything))).
restriction(("Survivor of Korlis",1),elsewhere).

card("Survivor of the Unseen").
legal("Survivor of the Unseen").
printed_size("Survivor of the Unseen",2,1).
mana_value("Survivor of the Unseen",3).
cost_symbol("Survivor of the Unseen",1,u).
identity("Survivor of the Unseen",u).
printed("Survivor of the Unseen",type(creature)).
printed("Survivor of the Unseen",subtype(creature,"Human")).
printed("Survivor of the Unseen",subtype(creature,"Wizard")).
printed("Survivor of the Unseen",color(u)).
printed("Survivor of the Unseen",keyword("cumulative upkeep")).
printed("Survivor of the Unseen",ability(("Survivor of the Unseen",1))).
ability(("Survivor of the Unseen",1),activated).
tap_cost(("Survivor of the Unseen",1)).
instruction(("Survivor of the Unseen",1),1,game,draw).
instruction(("Survivor of the Unseen",1),2,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Survivors' Bond").
legal("Survivors' Bond").
mana_value("Survivors' Bond",2).
cost_symbol("Survivors' Bond",1,g).
identity("Survivors' Bond",g).
printed("Survivors' Bond",type(sorcery)).
printed("Survivors' Bond",color(g)).
printed("Survivors' Bond",ability(("Survivors' Bond",1))).
ability(("Survivors' Bond",1),spell).
targeted(("Survivors' Bond",1)).
mode_target(("Survivors' Bond",1),1,card(filter(graveyard(you),both(subtype(creature,"Human"),type(creature))))).
mode_target(("Survivors' Bond",1),2,card(filter(graveyard(you),both(non(subtype(creature,"Human")),type(creature))))).
target(("Survivors' Bond",1),1,1,2,card(filter(graveyard(you),both(subtype(creature,"Human"),type(creature))))).
target(("Survivors' Bond",1),1,1,2,card(filter(graveyard(you),both(non(subtype(creature,"Human")),type(creature))))).
target_limit(("Survivors' Bond",1),1,modal).
instruction(("Survivors' Bond",1),1,slot(1),might(presence)).
instruction(("Survivors' Bond",1),1,game,might(cards)).

card("Survivors' Encampment").
legal("Survivors' Encampment").
printed("Survivors' Encampment",type(land)).
printed("Survivors' Encampment",subtype(land,"Desert")).
printed("Survivors' Encampment",ability(("Survivors' Encampment",1))).
ability(("Survivors' Encampment",1),activated).
tap_cost(("Survivors' Encampment",1)).
adds(("Survivors' Encampment",1),mana(c,1)).
instruction(("Survivors' Encampment",1),1,game,might(mana)).
printed("Survivors' Encampment",ability(("Survivors' Encampment",2))).
ability(("Survivors' Encampment",2),activated).
tap_cost(("Survivors' Encampment",2)).
adds(("Survivors' Encampment",2),mana(any_color,1)).
cost(("Survivors' Encampment",2),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Survivors' Encampment",2),1,game,might(mana)).

card("Survivor's Med Kit").
legal("Survivor's Med Kit").
mana_value("Survivor's Med Kit",1).
printed("Survivor's Med Kit",type(artifact)).
printed("Survivor's Med Kit",ability(("Survivor's Med Kit",1))).
ability(("Survivor's Med Kit",1),activated).
tap_cost(("Survivor's Med Kit",1)).
target(("Survivor's Med Kit",1),1,0,many,player(everyone)).
target_limit(("Survivor's Med Kit",1),1,uncounted).
instruction(("Survivor's Med Kit",1),1,game,might(cards)).
instruction(("Survivor's Med Kit",1),1,game,might(newcomers)).
instruction(("Survivor's Med Kit",1),1,slot(1),might(counters)).
instruction(("Survivor's Med Kit",1),1,slot(1),might(traits)).
instruction(("Survivor's Med Kit",1),1,game,might(life)).
instruction(("Survivor's Med Kit",1),1,self,might(presence)).

card("Susan Foreman").
legal("Susan Foreman").
printed_size("Susan Foreman",1,1).
mana_value("Susan Foreman",2).
cost_symbol("Susan Foreman",1,g).
identity("Susan Foreman",g).
printed("Susan Foreman",supertype(legendary)).
printed("Susan Foreman",type(creature)).
printed("Susan Foreman",subtype(creature,"Time Lord")).
printed("Susan Foreman",color(g)).
printed("Susan Foreman",keyword("doctor's companion")).
printed("Susan Foreman",ability(("Susan Foreman",1))).
ability(("Susan Foreman",1),static).
printed("Susan Foreman",ability(("Susan Foreman",2))).
ability(("Susan Foreman",2),activated).
tap_cost(("Susan Foreman",2)).
adds(("Susan Foreman",2),mana(g,1)).
instruction(("Susan Foreman",2),1,game,might(mana)).

card("Suspend").
legal("Suspend").
mana_value("Suspend",1).
cost_symbol("Suspend",1,u).
identity("Suspend",u).
printed("Suspend",type(instant)).
printed("Suspend",color(u)).
printed("Suspend",ability(("Suspend",1))).
ability(("Suspend",1),spell).
targeted(("Suspend",1)).
lasting(("Suspend",1)).
continuous(("Suspend",1),1,filter(target,anything),always).
change(("Suspend",1),1,add(keyword("suspend"))).
target(("Suspend",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Suspend",1),1,slot(1),move(exile)).
instruction(("Suspend",1),2,slot(1),put("time",2)).
instruction(("Suspend",1),3,slot(1),might(traits)).

card("Suspend Aggression").
mana_value("Suspend Aggression",3).
cost_symbol("Suspend Aggression",1,r).
cost_symbol("Suspend Aggression",2,w).
identity("Suspend Aggression",w).
identity("Suspend Aggression",r).
printed("Suspend Aggression",type(instant)).
printed("Suspend Aggression",color(w)).
printed("Suspend Aggression",color(r)).
printed("Suspend Aggression",ability(("Suspend Aggression",1))).
ability(("Suspend Aggression",1),spell).
targeted(("Suspend Aggression",1)).
target(("Suspend Aggression",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Suspend Aggression",1),1,slot(1),might(presence)).
instruction(("Suspend Aggression",1),1,game,might(cards)).

card("Suspended Sentence").
legal("Suspended Sentence").
mana_value("Suspended Sentence",4).
cost_symbol("Suspended Sentence",1,b).
identity("Suspended Sentence",b).
printed("Suspended Sentence",type(instant)).
printed("Suspended Sentence",color(b)).
printed("Suspended Sentence",keyword("suspend")).
printed("Suspended Sentence",ability(("Suspended Sentence",1))).
ability(("Suspended Sentence",1),spell).
targeted(("Suspended Sentence",1)).
target(("Suspended Sentence",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Suspended Sentence",1),1,slot(1),move(destroy)).
instruction(("Suspended Sentence",1),2,game,might(life)).
instruction(("Suspended Sentence",1),2,self,might(counters)).
instruction(("Suspended Sentence",1),2,slot(1),might(counters)).
instruction(("Suspended Sentence",1),2,self,might(presence)).
instruction(("Suspended Sentence",1),2,slot(1),might(presence)).
instruction(("Suspended Sentence",1),2,game,might(cards)).

card("Suspension Field").
legal("Suspension Field").
mana_value("Suspension Field",2).
cost_symbol("Suspension Field",1,w).
identity("Suspension Field",w).
printed("Suspension Field",type(enchantment)).
printed("Suspension Field",color(w)).
printed("Suspension Field",ability(("Suspension Field",1))).
ability(("Suspension Field",1),triggered).
targeted(("Suspension Field",1)).
triggers(("Suspension Field",1),enters(filter(self,anything))).
target(("Suspension Field",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,3))))).
instruction(("Suspension Field",1),1,slot(1),might(presence)).
instruction(("Suspension Field",1),1,game,might(cards)).
returns_exiled("Suspension Field").

card("Suspicious Bookcase").
legal("Suspicious Bookcase").
printed_size("Suspicious Bookcase",0,4).
mana_value("Suspicious Bookcase",2).
printed("Suspicious Bookcase",type(artifact)).
printed("Suspicious Bookcase",type(creature)).
printed("Suspicious Bookcase",subtype(creature,"Wall")).
printed("Suspicious Bookcase",keyword("defender")).
printed("Suspicious Bookcase",ability(("Suspicious Bookcase",1))).
ability(("Suspicious Bookcase",1),activated).
tap_cost(("Suspicious Bookcase",1)).
targeted(("Suspicious Bookcase",1)).
target(("Suspicious Bookcase",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Suspicious Detonation").
legal("Suspicious Detonation").
mana_value("Suspicious Detonation",5).
cost_symbol("Suspicious Detonation",1,r).
identity("Suspicious Detonation",r).
printed("Suspicious Detonation",type(sorcery)).
printed("Suspicious Detonation",color(r)).
printed("Suspicious Detonation",ability(("Suspicious Detonation",1))).
ability(("Suspicious Detonation",1),spell).
targeted(("Suspicious Detonation",1)).
governs(("Suspicious Detonation",1),unread(countering),filter(self,anything),always).
target(("Suspicious Detonation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Suspicious Detonation",1),1,slot(1),damage(4)).

card("Suspicious Nanny").
printed_size("Suspicious Nanny",3,4).
mana_value("Suspicious Nanny",5).
cost_symbol("Suspicious Nanny",1,u).
identity("Suspicious Nanny",u).
printed("Suspicious Nanny",type(creature)).
printed("Suspicious Nanny",subtype(creature,"Human")).
printed("Suspicious Nanny",subtype(creature,"Spy")).
printed("Suspicious Nanny",subtype(creature,"Rigger")).
printed("Suspicious Nanny",color(u)).
printed("Suspicious Nanny",ability(("Suspicious Nanny",1))).
ability(("Suspicious Nanny",1),triggered).
targeted(("Suspicious Nanny",1)).

card("Suspicious Shambler").
legal("Suspicious Shambler").
printed_size("Suspicious Shambler",4,2).
mana_value("Suspicious Shambler",4).
cost_symbol("Suspicious Shambler",1,b).
identity("Suspicious Shambler",b).
printed("Suspicious Shambler",type(creature)).
printed("Suspicious Shambler",subtype(creature,"Zombie")).
printed("Suspicious Shambler",color(b)).
printed("Suspicious Shambler",ability(("Suspicious Shambler",1))).
ability(("Suspicious Shambler",1),activated).
cost(("Suspicious Shambler",1),give(exile,1,filter(self,anything))).
restriction(("Suspicious Shambler",1),elsewhere).

card("Suspicious Stowaway").
legal("Suspicious Stowaway").
printed_size("Suspicious Stowaway",1,1).
mana_value("Suspicious Stowaway",2).
cost_symbol("Suspicious Stowaway",1,u).
identity("Suspicious Stowaway",u).
identity("Suspicious Stowaway",g).
printed("Suspicious Stowaway",type(creature)).
printed("Suspicious Stowaway",subtype(creature,"Human")).
printed("Suspicious Stowaway",subtype(creature,"Rogue")).
printed("Suspicious Stowaway",subtype(creature,"Werewolf")).
printed("Suspicious Stowaway",color(u)).
printed("Suspicious Stowaway",keyword("daybound")).
printed("Suspicious Stowaway",ability(("Suspicious Stowaway",1))).
ability(("Suspicious Stowaway",1),static).
printed("Suspicious Stowaway",ability(("Suspicious Stowaway",2))).
ability(("Suspicious Stowaway",2),triggered).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Suspicious Stowaway","Suspicious Stowaway // Seafaring Werewolf",1).

card("Sustainer of the Realm").
legal("Sustainer of the Realm").
printed_size("Sustainer of the Realm",2,3).
mana_value("Sustainer of the Realm",4).
cost_symbol("Sustainer of the Realm",1,w).
cost_symbol("Sustainer of the Realm",2,w).
identity("Sustainer of the Realm",w).
printed("Sustainer of the Realm",type(creature)).
printed("Sustainer of the Realm",subtype(creature,"Angel")).
printed("Sustainer of the Realm",color(w)).
printed("Sustainer of the Realm",keyword("flying")).
printed("Sustainer of the Realm",ability(("Sustainer of the Realm",1))).
ability(("Sustainer of the Realm",1),triggered).
lasting(("Sustainer of the Realm",1)).
on_source(("Sustainer of the Realm",1)).
continuous(("Sustainer of the Realm",1),1,filter(target,anything),always).
change(("Sustainer of the Realm",1),1,boost(0,2)).

card("Sustaining Spirit").
legal("Sustaining Spirit").
printed_size("Sustaining Spirit",0,3).
mana_value("Sustaining Spirit",2).
cost_symbol("Sustaining Spirit",1,w).
identity("Sustaining Spirit",w).
printed("Sustaining Spirit",type(creature)).
printed("Sustaining Spirit",subtype(creature,"Angel")).
printed("Sustaining Spirit",subtype(creature,"Spirit")).
printed("Sustaining Spirit",color(w)).
printed("Sustaining Spirit",keyword("cumulative upkeep")).
printed("Sustaining Spirit",ability(("Sustaining Spirit",1))).
ability(("Sustaining Spirit",1),static).
governs(("Sustaining Spirit",1),unread(damage),all,always).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Sustenance").
legal("Sustenance").
mana_value("Sustenance",2).
cost_symbol("Sustenance",1,g).
identity("Sustenance",g).
printed("Sustenance",type(enchantment)).
printed("Sustenance",color(g)).
printed("Sustenance",ability(("Sustenance",1))).
ability(("Sustenance",1),activated).
targeted(("Sustenance",1)).
lasting(("Sustenance",1)).
continuous(("Sustenance",1),1,filter(target,anything),always).
change(("Sustenance",1),1,boost(1,1)).
cost(("Sustenance",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Sustenance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sustenance",1),1,slot(1),boost(1,1)).

card("Susur Secundi, Void Altar").
legal("Susur Secundi, Void Altar").
identity("Susur Secundi, Void Altar",b).
printed("Susur Secundi, Void Altar",type(land)).
printed("Susur Secundi, Void Altar",subtype(land,"Planet")).
printed("Susur Secundi, Void Altar",keyword("station")).
printed("Susur Secundi, Void Altar",ability(("Susur Secundi, Void Altar",1))).
ability(("Susur Secundi, Void Altar",1),static).
on_entering(("Susur Secundi, Void Altar",1)).
instruction(("Susur Secundi, Void Altar",1),1,self,tap).
printed("Susur Secundi, Void Altar",ability(("Susur Secundi, Void Altar",2))).
ability(("Susur Secundi, Void Altar",2),activated).
tap_cost(("Susur Secundi, Void Altar",2)).
adds(("Susur Secundi, Void Altar",2),mana(b,1)).
instruction(("Susur Secundi, Void Altar",2),1,game,might(mana)).
printed("Susur Secundi, Void Altar",ability(("Susur Secundi, Void Altar",3))).
ability(("Susur Secundi, Void Altar",3),activated).
cost(("Susur Secundi, Void Altar",3),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Susur Secundi, Void Altar",3),1,self,might(counters)).
printed("Susur Secundi, Void Altar",ability(("Susur Secundi, Void Altar",4))).
ability(("Susur Secundi, Void Altar",4),static).
ability(("Susur Secundi, Void Altar",5),activated).
tap_cost(("Susur Secundi, Void Altar",5)).
cost(("Susur Secundi, Void Altar",5),pay("life",2)).
cost(("Susur Secundi, Void Altar",5),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Susur Secundi, Void Altar",5),1,game,might(cards)).
continuous(("Susur Secundi, Void Altar",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Susur Secundi, Void Altar",4),1,add(ability(("Susur Secundi, Void Altar",5)))).

card("Susurian Dirgecraft").
legal("Susurian Dirgecraft").
printed_size("Susurian Dirgecraft",4,3).
mana_value("Susurian Dirgecraft",5).
cost_symbol("Susurian Dirgecraft",1,b).
identity("Susurian Dirgecraft",b).
printed("Susurian Dirgecraft",type(artifact)).
printed("Susurian Dirgecraft",subtype(artifact,"Spacecraft")).
printed("Susurian Dirgecraft",color(b)).
printed("Susurian Dirgecraft",keyword("station")).
printed("Susurian Dirgecraft",ability(("Susurian Dirgecraft",1))).
ability(("Susurian Dirgecraft",1),triggered).
triggers(("Susurian Dirgecraft",1),enters(filter(self,anything))).
instruction(("Susurian Dirgecraft",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Susurian Dirgecraft",1),1,game,might(cards)).
printed("Susurian Dirgecraft",ability(("Susurian Dirgecraft",2))).
ability(("Susurian Dirgecraft",2),activated).
cost(("Susurian Dirgecraft",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Susurian Dirgecraft",2),1,self,might(counters)).
printed("Susurian Dirgecraft",ability(("Susurian Dirgecraft",3))).
ability(("Susurian Dirgecraft",3),static).
continuous(("Susurian Dirgecraft",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Susurian Dirgecraft",3),1,add(type(creature))).
printed("Susurian Dirgecraft",ability(("Susurian Dirgecraft",4))).
ability(("Susurian Dirgecraft",4),static).
continuous(("Susurian Dirgecraft",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Susurian Dirgecraft",4),1,add(keyword("flying"))).

card("Susurian Voidborn").
legal("Susurian Voidborn").
printed_size("Susurian Voidborn",2,2).
mana_value("Susurian Voidborn",3).
cost_symbol("Susurian Voidborn",1,b).
identity("Susurian Voidborn",b).
printed("Susurian Voidborn",type(creature)).
printed("Susurian Voidborn",subtype(creature,"Vampire")).
printed("Susurian Voidborn",subtype(creature,"Soldier")).
printed("Susurian Voidborn",color(b)).
printed("Susurian Voidborn",keyword("warp")).
printed("Susurian Voidborn",ability(("Susurian Voidborn",1))).
ability(("Susurian Voidborn",1),triggered).
targeted(("Susurian Voidborn",1)).
triggers(("Susurian Voidborn",1),dies(filter(self,anything))).
triggers(("Susurian Voidborn",1),dies(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
target(("Susurian Voidborn",1),1,1,1,player(opponents)).
instruction(("Susurian Voidborn",1),1,slot(1),lose_life(1)).
instruction(("Susurian Voidborn",1),2,players(you),gain_life(1)).

card("Sutina, Speaker of the Tajuru").
legal("Sutina, Speaker of the Tajuru").
printed_size("Sutina, Speaker of the Tajuru",2,2).
mana_value("Sutina, Speaker of the Tajuru",3).
cost_symbol("Sutina, Speaker of the Tajuru",1,g).
identity("Sutina, Speaker of the Tajuru",g).
printed("Sutina, Speaker of the Tajuru",supertype(legendary)).
printed("Sutina, Speaker of the Tajuru",type(creature)).
printed("Sutina, Speaker of the Tajuru",subtype(creature,"Elf")).
printed("Sutina, Speaker of the Tajuru",subtype(creature,"Scout")).
printed("Sutina, Speaker of the Tajuru",color(g)).
printed("Sutina, Speaker of the Tajuru",ability(("Sutina, Speaker of the Tajuru",1))).
ability(("Sutina, Speaker of the Tajuru",1),triggered).
triggers(("Sutina, Speaker of the Tajuru",1),enters(filter(self,anything))).
instruction(("Sutina, Speaker of the Tajuru",1),1,game,might(newcomers)).
instruction(("Sutina, Speaker of the Tajuru",1),1,game,might(cards)).
printed("Sutina, Speaker of the Tajuru",ability(("Sutina, Speaker of the Tajuru",2))).
ability(("Sutina, Speaker of the Tajuru",2),triggered).

card("Suture Priest").
legal("Suture Priest").
printed_size("Suture Priest",1,1).
mana_value("Suture Priest",2).
cost_symbol("Suture Priest",1,w).
identity("Suture Priest",w).
printed("Suture Priest",type(creature)).
printed("Suture Priest",subtype(creature,"Phyrexian")).
printed("Suture Priest",subtype(creature,"Cleric")).
printed("Suture Priest",color(w)).
printed("Suture Priest",ability(("Suture Priest",1))).
ability(("Suture Priest",1),triggered).
triggers(("Suture Priest",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Suture Priest",1),1,game,might(life)).
printed("Suture Priest",ability(("Suture Priest",2))).
ability(("Suture Priest",2),triggered).
triggers(("Suture Priest",2),enters(filter(battlefield(opponents),type(creature)))).
instruction(("Suture Priest",2),1,self,might(traits)).
instruction(("Suture Priest",2),1,game,might(life)).

card("Suture Spirit").
legal("Suture Spirit").
printed_size("Suture Spirit",1,1).
mana_value("Suture Spirit",2).
cost_symbol("Suture Spirit",1,w).
identity("Suture Spirit",w).
identity("Suture Spirit",b).
printed("Suture Spirit",type(creature)).
printed("Suture Spirit",subtype(creature,"Spirit")).
printed("Suture Spirit",color(w)).
printed("Suture Spirit",keyword("flying")).
printed("Suture Spirit",ability(("Suture Spirit",1))).
ability(("Suture Spirit",1),activated).
targeted(("Suture Spirit",1)).
target(("Suture Spirit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Suture Spirit",1),1,slot(1),might(shield)).

card("Sutured Ghoul").
legal("Sutured Ghoul").
printed_size("Sutured Ghoul",0,0).
mana_value("Sutured Ghoul",7).
cost_symbol("Sutured Ghoul",1,b).
cost_symbol("Sutured Ghoul",2,b).
cost_symbol("Sutured Ghoul",3,b).
identity("Sutured Ghoul",b).
printed("Sutured Ghoul",type(creature)).
printed("Sutured Ghoul",subtype(creature,"Zombie")).
printed("Sutured Ghoul",color(b)).
printed("Sutured Ghoul",keyword("trample")).
printed("Sutured Ghoul",ability(("Sutured Ghoul",1))).
ability(("Sutured Ghoul",1),static).
on_entering(("Sutured Ghoul",1)).
instruction(("Sutured Ghoul",1),1,self,might(presence)).
instruction(("Sutured Ghoul",1),1,game,might(cards)).
printed("Sutured Ghoul",ability(("Sutured Ghoul",2))).
ability(("Sutured Ghoul",2),static).
unmodelled(("Sutured Ghoul",2),size,filter(self,anything)).
frail("Sutured Ghoul").

card("Svega, the Unconventional").
mana_value("Svega, the Unconventional",4).
cost_symbol("Svega, the Unconventional",1,g).
cost_symbol("Svega, the Unconventional",2,w).
cost_symbol("Svega, the Unconventional",3,u).
identity("Svega, the Unconventional",w).
identity("Svega, the Unconventional",u).
identity("Svega, the Unconventional",g).
printed("Svega, the Unconventional",supertype(legendary)).
printed("Svega, the Unconventional",type(planeswalker)).
printed("Svega, the Unconventional",subtype(planeswalker,"Svega")).
printed("Svega, the Unconventional",color(w)).
printed("Svega, the Unconventional",color(u)).
printed("Svega, the Unconventional",color(g)).
printed("Svega, the Unconventional",ability(("Svega, the Unconventional",1))).
ability(("Svega, the Unconventional",1),triggered).
targeted(("Svega, the Unconventional",1)).
may_trigger(("Svega, the Unconventional",1),enters(filter(battlefield(everyone),type(land)))).
target(("Svega, the Unconventional",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Svega, the Unconventional",1),1,slot(1),put("loyalty",1)).
printed("Svega, the Unconventional",ability(("Svega, the Unconventional",2))).
ability(("Svega, the Unconventional",2),loyalty).
cost(("Svega, the Unconventional",2),remove("loyalty",2)).
instruction(("Svega, the Unconventional",2),1,game,might(newcomers)).
printed("Svega, the Unconventional",ability(("Svega, the Unconventional",3))).
ability(("Svega, the Unconventional",3),loyalty).
cost(("Svega, the Unconventional",3),x).
cost(("Svega, the Unconventional",3),remove("loyalty",x)).
instruction(("Svega, the Unconventional",3),1,future,might(anything)).
printed("Svega, the Unconventional",ability(("Svega, the Unconventional",4))).
ability(("Svega, the Unconventional",4),static).
starts_with("Svega, the Unconventional","loyalty",3).

card("Svella, Ice Shaper").
legal("Svella, Ice Shaper").
printed_size("Svella, Ice Shaper",2,4).
mana_value("Svella, Ice Shaper",3).
cost_symbol("Svella, Ice Shaper",1,r).
cost_symbol("Svella, Ice Shaper",2,g).
identity("Svella, Ice Shaper",r).
identity("Svella, Ice Shaper",g).
printed("Svella, Ice Shaper",supertype(legendary)).
printed("Svella, Ice Shaper",supertype(snow)).
printed("Svella, Ice Shaper",type(creature)).
printed("Svella, Ice Shaper",subtype(creature,"Troll")).
printed("Svella, Ice Shaper",subtype(creature,"Warrior")).
printed("Svella, Ice Shaper",color(r)).
printed("Svella, Ice Shaper",color(g)).
printed("Svella, Ice Shaper",ability(("Svella, Ice Shaper",1))).
ability(("Svella, Ice Shaper",1),activated).
tap_cost(("Svella, Ice Shaper",1)).
instruction(("Svella, Ice Shaper",1),1,game,might(newcomers)).
printed("Svella, Ice Shaper",ability(("Svella, Ice Shaper",2))).
ability(("Svella, Ice Shaper",2),activated).
tap_cost(("Svella, Ice Shaper",2)).
instruction(("Svella, Ice Shaper",2),1,future,might(anything)).

card("Svogthos, the Restless Tomb").
legal("Svogthos, the Restless Tomb").
identity("Svogthos, the Restless Tomb",b).
identity("Svogthos, the Restless Tomb",g).
printed("Svogthos, the Restless Tomb",type(land)).
printed("Svogthos, the Restless Tomb",ability(("Svogthos, the Restless Tomb",1))).
ability(("Svogthos, the Restless Tomb",1),activated).
tap_cost(("Svogthos, the Restless Tomb",1)).
adds(("Svogthos, the Restless Tomb",1),mana(c,1)).
instruction(("Svogthos, the Restless Tomb",1),1,game,might(mana)).
printed("Svogthos, the Restless Tomb",ability(("Svogthos, the Restless Tomb",2))).
ability(("Svogthos, the Restless Tomb",2),activated).
lasting(("Svogthos, the Restless Tomb",2)).
on_source(("Svogthos, the Restless Tomb",2)).
ability(("Svogthos, the Restless Tomb",3),static).
continuous(("Svogthos, the Restless Tomb",2),1,filter(target,anything),always).
change(("Svogthos, the Restless Tomb",2),1,clear(colors)).
change(("Svogthos, the Restless Tomb",2),1,add(color(b))).
change(("Svogthos, the Restless Tomb",2),1,add(color(g))).
change(("Svogthos, the Restless Tomb",2),1,add(subtype(creature,"Plant"))).
change(("Svogthos, the Restless Tomb",2),1,add(subtype(creature,"Zombie"))).
change(("Svogthos, the Restless Tomb",2),1,add(type(creature))).
change(("Svogthos, the Restless Tomb",2),1,add(ability(("Svogthos, the Restless Tomb",3)))).
unmodelled(("Svogthos, the Restless Tomb",2),size,filter(target,anything)).
instruction(("Svogthos, the Restless Tomb",2),1,self,begin(turn)).
instruction(("Svogthos, the Restless Tomb",2),1,self,otherwise(brief(traits))).
instruction(("Svogthos, the Restless Tomb",2),1,self,otherwise(brief(size))).
instruction(("Svogthos, the Restless Tomb",2),1,self,otherwise(presence)).
instruction(("Svogthos, the Restless Tomb",2),1,self,otherwise(counters)).

card("Svyelun of Sea and Sky").
legal("Svyelun of Sea and Sky").
printed_size("Svyelun of Sea and Sky",3,4).
mana_value("Svyelun of Sea and Sky",3).
cost_symbol("Svyelun of Sea and Sky",1,u).
cost_symbol("Svyelun of Sea and Sky",2,u).
identity("Svyelun of Sea and Sky",u).
printed("Svyelun of Sea and Sky",supertype(legendary)).
printed("Svyelun of Sea and Sky",type(creature)).
printed("Svyelun of Sea and Sky",subtype(creature,"Merfolk")).
printed("Svyelun of Sea and Sky",subtype(creature,"God")).
printed("Svyelun of Sea and Sky",color(u)).
printed("Svyelun of Sea and Sky",ability(("Svyelun of Sea and Sky",1))).
ability(("Svyelun of Sea and Sky",1),static).
continuous(("Svyelun of Sea and Sky",1),1,filter(self,anything),at_least(count(filter(except(battlefield(you),self),subtype(creature,"Merfolk"))),2)).
change(("Svyelun of Sea and Sky",1),1,add(keyword("indestructible"))).
printed("Svyelun of Sea and Sky",ability(("Svyelun of Sea and Sky",2))).
ability(("Svyelun of Sea and Sky",2),triggered).
printed("Svyelun of Sea and Sky",ability(("Svyelun of Sea and Sky",3))).
ability(("Svyelun of Sea and Sky",3),static).
continuous(("Svyelun of Sea and Sky",3),1,filter(except(battlefield(you),self),subtype(creature,"Merfolk")),always).
change(("Svyelun of Sea and Sky",3),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Svyelunite Priest").
legal("Svyelunite Priest").
printed_size("Svyelunite Priest",1,1).
mana_value("Svyelunite Priest",2).
cost_symbol("Svyelunite Priest",1,u).
identity("Svyelunite Priest",u).
printed("Svyelunite Priest",type(creature)).
printed("Svyelunite Priest",subtype(creature,"Merfolk")).
printed("Svyelunite Priest",subtype(creature,"Cleric")).
printed("Svyelunite Priest",color(u)).
printed("Svyelunite Priest",ability(("Svyelunite Priest",1))).
ability(("Svyelunite Priest",1),activated).
tap_cost(("Svyelunite Priest",1)).
targeted(("Svyelunite Priest",1)).
lasting(("Svyelunite Priest",1)).
continuous(("Svyelunite Priest",1),1,filter(target,anything),always).
change(("Svyelunite Priest",1),1,add(keyword("shroud"))).
restriction(("Svyelunite Priest",1),only_if(your_turn)).
target(("Svyelunite Priest",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Svyelunite Priest",1),1,slot(1),grant("shroud")).

card("Svyelunite Temple").
legal("Svyelunite Temple").
identity("Svyelunite Temple",u).
printed("Svyelunite Temple",type(land)).
printed("Svyelunite Temple",ability(("Svyelunite Temple",1))).
ability(("Svyelunite Temple",1),static).
on_entering(("Svyelunite Temple",1)).
instruction(("Svyelunite Temple",1),1,self,tap).
printed("Svyelunite Temple",ability(("Svyelunite Temple",2))).
ability(("Svyelunite Temple",2),activated).
tap_cost(("Svyelunite Temple",2)).
adds(("Svyelunite Temple",2),mana(u,1)).
instruction(("Svyelunite Temple",2),1,game,might(mana)).
printed("Svyelunite Temple",ability(("Svyelunite Temple",3))).
ability(("Svyelunite Temple",3),activated).
tap_cost(("Svyelunite Temple",3)).
adds(("Svyelunite Temple",3),mana(u,2)).
sacrifices_source(("Svyelunite Temple",3)).
cost(("Svyelunite Temple",3),give(sacrifice,1,filter(self,anything))).
instruction(("Svyelunite Temple",3),1,game,might(mana)).

card("Swab Goblin").
legal("Swab Goblin").
printed_size("Swab Goblin",2,2).
mana_value("Swab Goblin",2).
cost_symbol("Swab Goblin",1,r).
identity("Swab Goblin",r).
printed("Swab Goblin",type(creature)).
printed("Swab Goblin",subtype(creature,"Goblin")).
printed("Swab Goblin",subtype(creature,"Pirate")).
printed("Swab Goblin",color(r)).

card("Swaggering Corsair").
legal("Swaggering Corsair").
printed_size("Swaggering Corsair",2,2).
mana_value("Swaggering Corsair",3).
cost_symbol("Swaggering Corsair",1,r).
identity("Swaggering Corsair",r).
printed("Swaggering Corsair",type(creature)).
printed("Swaggering Corsair",subtype(creature,"Human")).
printed("Swaggering Corsair",subtype(creature,"Pirate")).
printed("Swaggering Corsair",color(r)).
printed("Swaggering Corsair",ability(("Swaggering Corsair",1))).
ability(("Swaggering Corsair",1),static).
on_entering(("Swaggering Corsair",1)).
instruction(("Swaggering Corsair",1),1,self,put("+1/+1",1)).
guard(("Swaggering Corsair",1),1,only_if(at_least(stat(you,"attackers"),1))).

card("Swallow the Hero Whole").
printed("Swallow the Hero Whole",type(sorcery)).
printed("Swallow the Hero Whole",ability(("Swallow the Hero Whole",1))).
ability(("Swallow the Hero Whole",1),spell).
instruction(("Swallow the Hero Whole",1),1,future,might(anything)).

card("Swallow Whole").
legal("Swallow Whole").
mana_value("Swallow Whole",1).
cost_symbol("Swallow Whole",1,w).
identity("Swallow Whole",w).
printed("Swallow Whole",type(sorcery)).
printed("Swallow Whole",color(w)).
printed("Swallow Whole",ability(("Swallow Whole",1))).
ability(("Swallow Whole",1),spell).
targeted(("Swallow Whole",1)).
on_casting(("Swallow Whole",1)).
cost(("Swallow Whole",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Swallow Whole",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Swallow Whole",1),1,slot(1),move(exile)).
instruction(("Swallow Whole",1),2,all,might(counters)).

card("Swallowed by Leviathan").
legal("Swallowed by Leviathan").
mana_value("Swallowed by Leviathan",3).
cost_symbol("Swallowed by Leviathan",1,u).
identity("Swallowed by Leviathan",u).
printed("Swallowed by Leviathan",type(instant)).
printed("Swallowed by Leviathan",color(u)).
printed("Swallowed by Leviathan",ability(("Swallowed by Leviathan",1))).
ability(("Swallowed by Leviathan",1),spell).
targeted(("Swallowed by Leviathan",1)).
target(("Swallowed by Leviathan",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Swallowed by Leviathan",1),1,all,might(stack)).
instruction(("Swallowed by Leviathan",1),1,game,might(cards)).

card("Swallowing Plague").
legal("Swallowing Plague").
mana_value("Swallowing Plague",2).
cost_symbol("Swallowing Plague",1,b).
cost_symbol("Swallowing Plague",2,b).
identity("Swallowing Plague",b).
printed("Swallowing Plague",type(sorcery)).
printed("Swallowing Plague",subtype(instant,"Arcane")).
printed("Swallowing Plague",color(b)).
printed("Swallowing Plague",ability(("Swallowing Plague",1))).
ability(("Swallowing Plague",1),spell).
targeted(("Swallowing Plague",1)).
target(("Swallowing Plague",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Swallowing Plague",1),1,slot(1),damage(x)).
instruction(("Swallowing Plague",1),2,players(you),gain_life(x)).
x_symbols("Swallowing Plague",1).

card("Swamp").
legal("Swamp").
identity("Swamp",b).
printed("Swamp",supertype(basic)).
printed("Swamp",type(land)).
printed("Swamp",subtype(land,"Swamp")).

card("Swamp Mosquito").
legal("Swamp Mosquito").
printed_size("Swamp Mosquito",0,1).
mana_value("Swamp Mosquito",2).
cost_symbol("Swamp Mosquito",1,b).
identity("Swamp Mosquito",b).
printed("Swamp Mosquito",type(creature)).
printed("Swamp Mosquito",subtype(creature,"Insect")).
printed("Swamp Mosquito",color(b)).
printed("Swamp Mosquito",keyword("flying")).
printed("Swamp Mosquito",ability(("Swamp Mosquito",1))).
ability(("Swamp Mosquito",1),triggered).

card("Swampbenders").
printed_size("Swampbenders",0,0).
mana_value("Swampbenders",6).
cost_symbol("Swampbenders",1,g).
cost_symbol("Swampbenders",2,g).
identity("Swampbenders",g).
printed("Swampbenders",type(creature)).
printed("Swampbenders",subtype(creature,"Human")).
printed("Swampbenders",subtype(creature,"Druid")).
printed("Swampbenders",subtype(creature,"Ally")).
printed("Swampbenders",color(g)).
printed("Swampbenders",ability(("Swampbenders",1))).
ability(("Swampbenders",1),static).
continuous(("Swampbenders",1),1,filter(self,anything),always).
change(("Swampbenders",1),1,define_size(count(filter(battlefield(everyone),subtype(land,"Swamp"))),count(filter(battlefield(everyone),subtype(land,"Swamp"))))).
printed("Swampbenders",ability(("Swampbenders",2))).
ability(("Swampbenders",2),static).
continuous(("Swampbenders",2),1,filter(battlefield(you),type(land)),always).
change(("Swampbenders",2),1,add(subtype(land,"Swamp"))).
frail("Swampbenders").

card("Swampsnare Trap").
mana_value("Swampsnare Trap",3).
cost_symbol("Swampsnare Trap",1,b).
identity("Swampsnare Trap",b).
printed("Swampsnare Trap",type(enchantment)).
printed("Swampsnare Trap",subtype(enchantment,"Aura")).
printed("Swampsnare Trap",color(b)).
printed("Swampsnare Trap",keyword("enchant")).
printed("Swampsnare Trap",ability(("Swampsnare Trap",1))).
ability(("Swampsnare Trap",1),static).
printed("Swampsnare Trap",ability(("Swampsnare Trap",2))).
ability(("Swampsnare Trap",2),static).
enchants(("Swampsnare Trap",2)).
target(("Swampsnare Trap",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Swampsnare Trap",ability(("Swampsnare Trap",3))).
ability(("Swampsnare Trap",3),static).
continuous(("Swampsnare Trap",3),1,filter(attached,anything),always).
change(("Swampsnare Trap",3),1,boost(-5,-3)).
governs(("Swampsnare Trap",3),unread(shrinking),filter(attached,anything),always).

card("Swan Song").
legal("Swan Song").
mana_value("Swan Song",1).
cost_symbol("Swan Song",1,u).
identity("Swan Song",u).
printed("Swan Song",type(instant)).
printed("Swan Song",color(u)).
printed("Swan Song",ability(("Swan Song",1))).
ability(("Swan Song",1),spell).
targeted(("Swan Song",1)).
target(("Swan Song",1),1,1,1,spell(everyone,filter(self,either(either(type(enchantment),type(instant)),type(sorcery))))).
instruction(("Swan Song",1),1,slot(1),cancel).
instruction(("Swan Song",1),2,game,might(newcomers)).

card("Swans of Bryn Argoll").
legal("Swans of Bryn Argoll").
printed_size("Swans of Bryn Argoll",4,3).
mana_value("Swans of Bryn Argoll",4).
cost_symbol("Swans of Bryn Argoll",1,w).
cost_symbol("Swans of Bryn Argoll",1,u).
cost_symbol("Swans of Bryn Argoll",2,w).
cost_symbol("Swans of Bryn Argoll",2,u).
identity("Swans of Bryn Argoll",w).
identity("Swans of Bryn Argoll",u).
printed("Swans of Bryn Argoll",type(creature)).
printed("Swans of Bryn Argoll",subtype(creature,"Bird")).
printed("Swans of Bryn Argoll",subtype(creature,"Spirit")).
printed("Swans of Bryn Argoll",color(w)).
printed("Swans of Bryn Argoll",color(u)).
printed("Swans of Bryn Argoll",keyword("flying")).
printed("Swans of Bryn Argoll",ability(("Swans of Bryn Argoll",1))).
ability(("Swans of Bryn Argoll",1),static).
governs(("Swans of Bryn Argoll",1),unread(damage),all,always).

card("Swarm, Being of Bees").
legal("Swarm, Being of Bees").
printed_size("Swarm, Being of Bees",2,2).
mana_value("Swarm, Being of Bees",3).
cost_symbol("Swarm, Being of Bees",1,b).
identity("Swarm, Being of Bees",b).
printed("Swarm, Being of Bees",supertype(legendary)).
printed("Swarm, Being of Bees",type(creature)).
printed("Swarm, Being of Bees",subtype(creature,"Insect")).
printed("Swarm, Being of Bees",subtype(creature,"Villain")).
printed("Swarm, Being of Bees",color(b)).
printed("Swarm, Being of Bees",keyword("flash")).
printed("Swarm, Being of Bees",keyword("flying")).
printed("Swarm, Being of Bees",keyword("mayhem")).

card("Swarm Culler").
legal("Swarm Culler").
printed_size("Swarm Culler",2,4).
mana_value("Swarm Culler",4).
cost_symbol("Swarm Culler",1,b).
identity("Swarm Culler",b).
printed("Swarm Culler",type(creature)).
printed("Swarm Culler",subtype(creature,"Insect")).
printed("Swarm Culler",subtype(creature,"Warrior")).
printed("Swarm Culler",color(b)).
printed("Swarm Culler",keyword("flying")).
printed("Swarm Culler",ability(("Swarm Culler",1))).
ability(("Swarm Culler",1),triggered).
triggers(("Swarm Culler",1),taps(filter(self,anything))).
instruction(("Swarm Culler",1),1,all,might(presence)).
instruction(("Swarm Culler",1),1,game,might(cards)).
other_trigger(("Swarm Culler",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Swarm Culler",1),1,other).

card("Swarm Guildmage").
legal("Swarm Guildmage").
printed_size("Swarm Guildmage",2,2).
mana_value("Swarm Guildmage",2).
cost_symbol("Swarm Guildmage",1,b).
cost_symbol("Swarm Guildmage",2,g).
identity("Swarm Guildmage",b).
identity("Swarm Guildmage",g).
printed("Swarm Guildmage",type(creature)).
printed("Swarm Guildmage",subtype(creature,"Elf")).
printed("Swarm Guildmage",subtype(creature,"Shaman")).
printed("Swarm Guildmage",color(b)).
printed("Swarm Guildmage",color(g)).
printed("Swarm Guildmage",ability(("Swarm Guildmage",1))).
ability(("Swarm Guildmage",1),activated).
tap_cost(("Swarm Guildmage",1)).
lasting(("Swarm Guildmage",1)).
continuous(("Swarm Guildmage",1),1,filter(battlefield(you),type(creature)),always).
change(("Swarm Guildmage",1),1,boost(1,0)).
change(("Swarm Guildmage",1),1,add(keyword("menace"))).
instruction(("Swarm Guildmage",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Swarm Guildmage",1),1,each(filter(battlefield(you),type(creature))),grant("menace")).
printed("Swarm Guildmage",ability(("Swarm Guildmage",2))).
ability(("Swarm Guildmage",2),activated).
tap_cost(("Swarm Guildmage",2)).
instruction(("Swarm Guildmage",2),1,players(you),gain_life(2)).

card("Swarm Intelligence").
legal("Swarm Intelligence").
mana_value("Swarm Intelligence",7).
cost_symbol("Swarm Intelligence",1,u).
identity("Swarm Intelligence",u).
printed("Swarm Intelligence",type(enchantment)).
printed("Swarm Intelligence",color(u)).
printed("Swarm Intelligence",ability(("Swarm Intelligence",1))).
ability(("Swarm Intelligence",1),triggered).
triggers(("Swarm Intelligence",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Swarm Intelligence",1),1,future,might(anything)).

card("Swarm of Bloodflies").
legal("Swarm of Bloodflies").
printed_size("Swarm of Bloodflies",0,0).
mana_value("Swarm of Bloodflies",5).
cost_symbol("Swarm of Bloodflies",1,b).
identity("Swarm of Bloodflies",b).
printed("Swarm of Bloodflies",type(creature)).
printed("Swarm of Bloodflies",subtype(creature,"Insect")).
printed("Swarm of Bloodflies",color(b)).
printed("Swarm of Bloodflies",keyword("flying")).
printed("Swarm of Bloodflies",ability(("Swarm of Bloodflies",1))).
ability(("Swarm of Bloodflies",1),static).
on_entering(("Swarm of Bloodflies",1)).
instruction(("Swarm of Bloodflies",1),1,self,put("+1/+1",2)).
printed("Swarm of Bloodflies",ability(("Swarm of Bloodflies",2))).
ability(("Swarm of Bloodflies",2),triggered).
triggers(("Swarm of Bloodflies",2),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Swarm of Bloodflies",2),1,self,put("+1/+1",1)).
frail("Swarm of Bloodflies").

card("Swarm of Locus").
printed_size("Swarm of Locus",1,1).
mana_value("Swarm of Locus",2).
cost_symbol("Swarm of Locus",1,b).
identity("Swarm of Locus",b).
printed("Swarm of Locus",type(creature)).
printed("Swarm of Locus",subtype(creature,"Insect")).
printed("Swarm of Locus",subtype(creature,"Locus")).
printed("Swarm of Locus",color(b)).
printed("Swarm of Locus",keyword("flying")).
printed("Swarm of Locus",ability(("Swarm of Locus",1))).
ability(("Swarm of Locus",1),triggered).
lasting(("Swarm of Locus",1)).
on_source(("Swarm of Locus",1)).
unmodelled(("Swarm of Locus",1),size,filter(target,anything)).

card("Swarm of Rats").
legal("Swarm of Rats").
printed_size("Swarm of Rats",0,1).
mana_value("Swarm of Rats",2).
cost_symbol("Swarm of Rats",1,b).
identity("Swarm of Rats",b).
printed("Swarm of Rats",type(creature)).
printed("Swarm of Rats",subtype(creature,"Rat")).
printed("Swarm of Rats",color(b)).
printed("Swarm of Rats",ability(("Swarm of Rats",1))).
ability(("Swarm of Rats",1),static).
continuous(("Swarm of Rats",1),1,filter(self,anything),always).
change(("Swarm of Rats",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Rat"))),same)).

card("Swarm Saboteur").
printed_size("Swarm Saboteur",2,2).
mana_value("Swarm Saboteur",2).
cost_symbol("Swarm Saboteur",1,b).
identity("Swarm Saboteur",b).
printed("Swarm Saboteur",type(creature)).
printed("Swarm Saboteur",subtype(creature,"Human")).
printed("Swarm Saboteur",subtype(creature,"Ninja")).
printed("Swarm Saboteur",color(b)).
printed("Swarm Saboteur",keyword("ninjutsu")).
printed("Swarm Saboteur",keyword("deathtouch")).
printed("Swarm Saboteur",ability(("Swarm Saboteur",1))).
ability(("Swarm Saboteur",1),triggered).

card("Swarm Shambler").
legal("Swarm Shambler").
printed_size("Swarm Shambler",0,0).
mana_value("Swarm Shambler",1).
cost_symbol("Swarm Shambler",1,g).
identity("Swarm Shambler",g).
printed("Swarm Shambler",type(creature)).
printed("Swarm Shambler",subtype(creature,"Fungus")).
printed("Swarm Shambler",subtype(creature,"Beast")).
printed("Swarm Shambler",color(g)).
printed("Swarm Shambler",ability(("Swarm Shambler",1))).
ability(("Swarm Shambler",1),static).
on_entering(("Swarm Shambler",1)).
instruction(("Swarm Shambler",1),1,self,put("+1/+1",1)).
printed("Swarm Shambler",ability(("Swarm Shambler",2))).
ability(("Swarm Shambler",2),triggered).
may_trigger(("Swarm Shambler",2),targeted(filter(only(battlefield(you),counter("+1/+1")),type(creature)),everyone)).
instruction(("Swarm Shambler",2),1,game,might(newcomers)).
printed("Swarm Shambler",ability(("Swarm Shambler",3))).
ability(("Swarm Shambler",3),activated).
tap_cost(("Swarm Shambler",3)).
instruction(("Swarm Shambler",3),1,self,put("+1/+1",1)).
frail("Swarm Shambler").

card("Swarm Surge").
legal("Swarm Surge").
mana_value("Swarm Surge",3).
cost_symbol("Swarm Surge",1,b).
identity("Swarm Surge",b).
printed("Swarm Surge",type(sorcery)).
printed("Swarm Surge",keyword("devoid")).
printed("Swarm Surge",ability(("Swarm Surge",1))).
ability(("Swarm Surge",1),spell).
lasting(("Swarm Surge",1)).
continuous(("Swarm Surge",1),1,filter(battlefield(you),type(creature)),always).
change(("Swarm Surge",1),1,boost(2,0)).
continuous(("Swarm Surge",1),2,filter(battlefield(you),both(non(at_least(color_count,1)),type(creature))),always).
change(("Swarm Surge",1),2,add(keyword("first strike"))).
instruction(("Swarm Surge",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
instruction(("Swarm Surge",1),2,all,might(brief(traits))).

card("Swarmborn Giant").
legal("Swarmborn Giant").
printed_size("Swarmborn Giant",6,6).
mana_value("Swarmborn Giant",4).
cost_symbol("Swarmborn Giant",1,g).
cost_symbol("Swarmborn Giant",2,g).
identity("Swarmborn Giant",g).
printed("Swarmborn Giant",type(creature)).
printed("Swarmborn Giant",subtype(creature,"Giant")).
printed("Swarmborn Giant",color(g)).
printed("Swarmborn Giant",ability(("Swarmborn Giant",1))).
ability(("Swarmborn Giant",1),triggered).
printed("Swarmborn Giant",ability(("Swarmborn Giant",2))).
ability(("Swarmborn Giant",2),activated).
instruction(("Swarmborn Giant",2),1,self,might(traits)).
instruction(("Swarmborn Giant",2),1,self,might(size)).
instruction(("Swarmborn Giant",2),1,self,might(presence)).
instruction(("Swarmborn Giant",2),1,self,might(counters)).
printed("Swarmborn Giant",ability(("Swarmborn Giant",3))).
ability(("Swarmborn Giant",3),static).
continuous(("Swarmborn Giant",3),1,filter(self,anything),exists(filter(only(self,mark("monstrous")),anything))).
change(("Swarmborn Giant",3),1,add(keyword("reach"))).

card("Swarming Goblins").
legal("Swarming Goblins").
printed_size("Swarming Goblins",4,3).
mana_value("Swarming Goblins",5).
cost_symbol("Swarming Goblins",1,r).
identity("Swarming Goblins",r).
printed("Swarming Goblins",type(creature)).
printed("Swarming Goblins",subtype(creature,"Goblin")).
printed("Swarming Goblins",color(r)).
printed("Swarming Goblins",ability(("Swarming Goblins",1))).
ability(("Swarming Goblins",1),triggered).
triggers(("Swarming Goblins",1),enters(filter(self,anything))).
instruction(("Swarming Goblins",1),1,game,might(newcomers)).

card("Swarming of Moria").
legal("Swarming of Moria").
mana_value("Swarming of Moria",3).
cost_symbol("Swarming of Moria",1,r).
identity("Swarming of Moria",r).
printed("Swarming of Moria",type(sorcery)).
printed("Swarming of Moria",color(r)).
printed("Swarming of Moria",ability(("Swarming of Moria",1))).
ability(("Swarming of Moria",1),spell).
lasting(("Swarming of Moria",1)).
continuous(("Swarming of Moria",1),1,filter(target,anything),always).
change(("Swarming of Moria",1),1,add(subtype(creature,"Orc"))).
instruction(("Swarming of Moria",1),1,game,might(newcomers)).
instruction(("Swarming of Moria",1),1,all,might(counters)).

card("Swarmyard").
legal("Swarmyard").
printed("Swarmyard",type(land)).
printed("Swarmyard",ability(("Swarmyard",1))).
ability(("Swarmyard",1),activated).
tap_cost(("Swarmyard",1)).
adds(("Swarmyard",1),mana(c,1)).
instruction(("Swarmyard",1),1,game,might(mana)).
printed("Swarmyard",ability(("Swarmyard",2))).
ability(("Swarmyard",2),activated).
tap_cost(("Swarmyard",2)).
targeted(("Swarmyard",2)).
target(("Swarmyard",2),1,1,1,permanent(filter(battlefield(everyone),either(either(either(subtype(creature,"Insect"),subtype(creature,"Rat")),subtype(creature,"Spider")),subtype(creature,"Squirrel"))))).
instruction(("Swarmyard",2),1,slot(1),might(shield)).

card("Swarmyard Massacre").
legal("Swarmyard Massacre").
mana_value("Swarmyard Massacre",5).
cost_symbol("Swarmyard Massacre",1,b).
cost_symbol("Swarmyard Massacre",2,b).
identity("Swarmyard Massacre",b).
printed("Swarmyard Massacre",type(sorcery)).
printed("Swarmyard Massacre",color(b)).
printed("Swarmyard Massacre",ability(("Swarmyard Massacre",1))).
ability(("Swarmyard Massacre",1),spell).
lasting(("Swarmyard Massacre",1)).
unmodelled(("Swarmyard Massacre",1),size,filter(battlefield(everyone),anything)).
instruction(("Swarmyard Massacre",1),1,game,might(newcomers)).
instruction(("Swarmyard Massacre",1),1,all,might(brief(size))).
instruction(("Swarmyard Massacre",1),1,all,might(presence)).

card("Swashbuckler Extraordinaire").
legal("Swashbuckler Extraordinaire").
printed_size("Swashbuckler Extraordinaire",2,2).
mana_value("Swashbuckler Extraordinaire",3).
cost_symbol("Swashbuckler Extraordinaire",1,r).
identity("Swashbuckler Extraordinaire",r).
printed("Swashbuckler Extraordinaire",type(creature)).
printed("Swashbuckler Extraordinaire",subtype(creature,"Dragon")).
printed("Swashbuckler Extraordinaire",subtype(creature,"Rogue")).
printed("Swashbuckler Extraordinaire",subtype(creature,"Warrior")).
printed("Swashbuckler Extraordinaire",color(r)).
printed("Swashbuckler Extraordinaire",ability(("Swashbuckler Extraordinaire",1))).
ability(("Swashbuckler Extraordinaire",1),triggered).
triggers(("Swashbuckler Extraordinaire",1),enters(filter(self,anything))).
instruction(("Swashbuckler Extraordinaire",1),1,game,might(newcomers)).
printed("Swashbuckler Extraordinaire",ability(("Swashbuckler Extraordinaire",2))).
ability(("Swashbuckler Extraordinaire",2),triggered).
lasting(("Swashbuckler Extraordinaire",2)).
continuous(("Swashbuckler Extraordinaire",2),1,filter(target,anything),always).
change(("Swashbuckler Extraordinaire",2),1,add(keyword("double strike"))).

card("Swashbuckler's Whip").
legal("Swashbuckler's Whip").
mana_value("Swashbuckler's Whip",1).
printed("Swashbuckler's Whip",type(artifact)).
printed("Swashbuckler's Whip",subtype(artifact,"Equipment")).
printed("Swashbuckler's Whip",keyword("equip")).
printed("Swashbuckler's Whip",ability(("Swashbuckler's Whip",1))).
ability(("Swashbuckler's Whip",1),static).
ability(("Swashbuckler's Whip",3),activated).
tap_cost(("Swashbuckler's Whip",3)).
targeted(("Swashbuckler's Whip",3)).
target(("Swashbuckler's Whip",3),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Swashbuckler's Whip",3),1,slot(1),tap).
ability(("Swashbuckler's Whip",4),activated).
tap_cost(("Swashbuckler's Whip",4)).
instruction(("Swashbuckler's Whip",4),1,future,might(anything)).
continuous(("Swashbuckler's Whip",1),1,filter(attached,anything),always).
change(("Swashbuckler's Whip",1),1,add(keyword("reach"))).
change(("Swashbuckler's Whip",1),1,add(ability(("Swashbuckler's Whip",3)))).
change(("Swashbuckler's Whip",1),1,add(ability(("Swashbuckler's Whip",4)))).
printed("Swashbuckler's Whip",ability(("Swashbuckler's Whip",2))).
ability(("Swashbuckler's Whip",2),activated).
targeted(("Swashbuckler's Whip",2)).
target(("Swashbuckler's Whip",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Swashbuckler's Whip",2),1,slot(1),attach).

card("Swashbuckling").
legal("Swashbuckling").
mana_value("Swashbuckling",2).
cost_symbol("Swashbuckling",1,r).
identity("Swashbuckling",r).
printed("Swashbuckling",type(enchantment)).
printed("Swashbuckling",subtype(enchantment,"Aura")).
printed("Swashbuckling",color(r)).
printed("Swashbuckling",keyword("enchant")).
printed("Swashbuckling",ability(("Swashbuckling",1))).
ability(("Swashbuckling",1),static).
enchants(("Swashbuckling",1)).
target(("Swashbuckling",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Swashbuckling",ability(("Swashbuckling",2))).
ability(("Swashbuckling",2),static).
continuous(("Swashbuckling",2),1,filter(attached,anything),always).
change(("Swashbuckling",2),1,boost(2,2)).
change(("Swashbuckling",2),1,add(keyword("haste"))).

card("Swat").
legal("Swat").
mana_value("Swat",3).
cost_symbol("Swat",1,b).
cost_symbol("Swat",2,b).
identity("Swat",b).
printed("Swat",type(instant)).
printed("Swat",color(b)).
printed("Swat",keyword("cycling")).
printed("Swat",ability(("Swat",1))).
ability(("Swat",1),spell).
targeted(("Swat",1)).
target(("Swat",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Swat",1),1,slot(1),move(destroy)).
printed("Swat",ability(("Swat",2))).
ability(("Swat",2),activated).
cost(("Swat",2),give(discard,1,filter(self,anything))).
restriction(("Swat",2),elsewhere).

card("Swat Away").
mana_value("Swat Away",4).
cost_symbol("Swat Away",1,u).
cost_symbol("Swat Away",2,u).
identity("Swat Away",u).
printed("Swat Away",type(instant)).
printed("Swat Away",color(u)).
printed("Swat Away",ability(("Swat Away",1))).
ability(("Swat Away",1),spell).
targeted(("Swat Away",1)).
target(("Swat Away",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Swat Away",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Swat Away",1),1,slot(1),might(presence)).
instruction(("Swat Away",1),1,game,might(cards)).

card("Swathcutter Giant").
legal("Swathcutter Giant").
printed_size("Swathcutter Giant",5,5).
mana_value("Swathcutter Giant",6).
cost_symbol("Swathcutter Giant",1,r).
cost_symbol("Swathcutter Giant",2,w).
identity("Swathcutter Giant",w).
identity("Swathcutter Giant",r).
printed("Swathcutter Giant",type(creature)).
printed("Swathcutter Giant",subtype(creature,"Giant")).
printed("Swathcutter Giant",subtype(creature,"Soldier")).
printed("Swathcutter Giant",color(w)).
printed("Swathcutter Giant",color(r)).
printed("Swathcutter Giant",keyword("vigilance")).
printed("Swathcutter Giant",ability(("Swathcutter Giant",1))).
ability(("Swathcutter Giant",1),triggered).

card("Sway of Illusion").
legal("Sway of Illusion").
mana_value("Sway of Illusion",2).
cost_symbol("Sway of Illusion",1,u).
identity("Sway of Illusion",u).
printed("Sway of Illusion",type(instant)).
printed("Sway of Illusion",color(u)).
printed("Sway of Illusion",ability(("Sway of Illusion",1))).
ability(("Sway of Illusion",1),spell).
targeted(("Sway of Illusion",1)).
lasting(("Sway of Illusion",1)).
choice("Sway of Illusion",color,colors).
continuous(("Sway of Illusion",1),1,filter(target,anything),always).
change(("Sway of Illusion",1),1,clear(colors)).
change(("Sway of Illusion",1),1,add_chosen(color,colors)).
target(("Sway of Illusion",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sway of Illusion",1),1,slot(1),might(brief(traits))).
instruction(("Sway of Illusion",1),1,slot(1),might(brief(size))).
instruction(("Sway of Illusion",1),1,slot(1),might(presence)).
instruction(("Sway of Illusion",1),1,slot(1),might(counters)).
instruction(("Sway of Illusion",1),2,game,draw).

card("Sway of the Stars").
legal("Sway of the Stars").
mana_value("Sway of the Stars",10).
cost_symbol("Sway of the Stars",1,u).
cost_symbol("Sway of the Stars",2,u).
identity("Sway of the Stars",u).
printed("Sway of the Stars",type(sorcery)).
printed("Sway of the Stars",color(u)).
printed("Sway of the Stars",ability(("Sway of the Stars",1))).
ability(("Sway of the Stars",1),spell).
instruction(("Sway of the Stars",1),1,all,might(presence)).
instruction(("Sway of the Stars",1),1,game,might(cards)).
instruction(("Sway of the Stars",1),1,self,might(traits)).
instruction(("Sway of the Stars",1),1,self,might(size)).
instruction(("Sway of the Stars",1),1,self,might(presence)).
instruction(("Sway of the Stars",1),1,self,might(counters)).
instruction(("Sway of the Stars",1),1,game,might(life)).

card("Sweatworks Brawler").
legal("Sweatworks Brawler").
printed_size("Sweatworks Brawler",3,3).
mana_value("Sweatworks Brawler",4).
cost_symbol("Sweatworks Brawler",1,r).
identity("Sweatworks Brawler",r).
printed("Sweatworks Brawler",type(creature)).
printed("Sweatworks Brawler",subtype(creature,"Human")).
printed("Sweatworks Brawler",subtype(creature,"Artificer")).
printed("Sweatworks Brawler",color(r)).
printed("Sweatworks Brawler",keyword("improvise")).
printed("Sweatworks Brawler",keyword("menace")).

card("Sweep Away").
legal("Sweep Away").
mana_value("Sweep Away",3).
cost_symbol("Sweep Away",1,u).
identity("Sweep Away",u).
printed("Sweep Away",type(instant)).
printed("Sweep Away",color(u)).
printed("Sweep Away",ability(("Sweep Away",1))).
ability(("Sweep Away",1),spell).
targeted(("Sweep Away",1)).
target(("Sweep Away",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sweep Away",1),1,slot(1),might(presence)).
instruction(("Sweep Away",1),1,game,might(cards)).

card("Sweep the Skies").
legal("Sweep the Skies").
mana_value("Sweep the Skies",2).
cost_symbol("Sweep the Skies",1,u).
cost_symbol("Sweep the Skies",2,u).
identity("Sweep the Skies",u).
printed("Sweep the Skies",type(sorcery)).
printed("Sweep the Skies",color(u)).
printed("Sweep the Skies",ability(("Sweep the Skies",1))).
ability(("Sweep the Skies",1),spell).
instruction(("Sweep the Skies",1),1,game,might(newcomers)).
x_symbols("Sweep the Skies",1).

card("Sweeping Cleave").
legal("Sweeping Cleave").
mana_value("Sweeping Cleave",2).
cost_symbol("Sweeping Cleave",1,r).
identity("Sweeping Cleave",r).
printed("Sweeping Cleave",type(instant)).
printed("Sweeping Cleave",subtype(instant,"Adventure")).
printed("Sweeping Cleave",color(r)).
printed("Sweeping Cleave",ability(("Sweeping Cleave",1))).
ability(("Sweeping Cleave",1),spell).
targeted(("Sweeping Cleave",1)).
lasting(("Sweeping Cleave",1)).
continuous(("Sweeping Cleave",1),1,filter(target,anything),always).
change(("Sweeping Cleave",1),1,add(keyword("double strike"))).
target(("Sweeping Cleave",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sweeping Cleave",1),1,slot(1),grant("double strike")).
face_of("Sweeping Cleave","Two-Handed Axe // Sweeping Cleave",2).

card("Sweet-Gum Recluse").
legal("Sweet-Gum Recluse").
printed_size("Sweet-Gum Recluse",0,3).
mana_value("Sweet-Gum Recluse",6).
cost_symbol("Sweet-Gum Recluse",1,g).
cost_symbol("Sweet-Gum Recluse",2,g).
identity("Sweet-Gum Recluse",g).
printed("Sweet-Gum Recluse",type(creature)).
printed("Sweet-Gum Recluse",subtype(creature,"Spider")).
printed("Sweet-Gum Recluse",color(g)).
printed("Sweet-Gum Recluse",keyword("flash")).
printed("Sweet-Gum Recluse",keyword("cascade")).
printed("Sweet-Gum Recluse",keyword("reach")).
printed("Sweet-Gum Recluse",ability(("Sweet-Gum Recluse",1))).
ability(("Sweet-Gum Recluse",1),triggered).
targeted(("Sweet-Gum Recluse",1)).
triggers(("Sweet-Gum Recluse",1),enters(filter(self,anything))).
target(("Sweet-Gum Recluse",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Sweet-Gum Recluse",1),1,slot(1),might(counters)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Sweet Oblivion").
legal("Sweet Oblivion").
mana_value("Sweet Oblivion",2).
cost_symbol("Sweet Oblivion",1,u).
identity("Sweet Oblivion",u).
printed("Sweet Oblivion",type(sorcery)).
printed("Sweet Oblivion",color(u)).
printed("Sweet Oblivion",keyword("escape")).
printed("Sweet Oblivion",ability(("Sweet Oblivion",1))).
ability(("Sweet Oblivion",1),spell).
targeted(("Sweet Oblivion",1)).
target(("Sweet Oblivion",1),1,1,1,player(everyone)).
instruction(("Sweet Oblivion",1),1,game,might(cards)).

card("Sweettooth Witch").
legal("Sweettooth Witch").
printed_size("Sweettooth Witch",3,2).
mana_value("Sweettooth Witch",3).
cost_symbol("Sweettooth Witch",1,b).
identity("Sweettooth Witch",b).
printed("Sweettooth Witch",type(creature)).
printed("Sweettooth Witch",subtype(creature,"Human")).
printed("Sweettooth Witch",subtype(creature,"Warlock")).
printed("Sweettooth Witch",color(b)).
printed("Sweettooth Witch",ability(("Sweettooth Witch",1))).
ability(("Sweettooth Witch",1),triggered).
triggers(("Sweettooth Witch",1),enters(filter(self,anything))).
instruction(("Sweettooth Witch",1),1,game,might(newcomers)).
printed("Sweettooth Witch",ability(("Sweettooth Witch",2))).
ability(("Sweettooth Witch",2),activated).
targeted(("Sweettooth Witch",2)).
cost(("Sweettooth Witch",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
target(("Sweettooth Witch",2),1,1,1,player(everyone)).
instruction(("Sweettooth Witch",2),1,slot(1),lose_life(2)).

card("Swell of Courage").
legal("Swell of Courage").
mana_value("Swell of Courage",5).
cost_symbol("Swell of Courage",1,w).
cost_symbol("Swell of Courage",2,w).
identity("Swell of Courage",w).
printed("Swell of Courage",type(instant)).
printed("Swell of Courage",color(w)).
printed("Swell of Courage",keyword("reinforce")).
printed("Swell of Courage",ability(("Swell of Courage",1))).
ability(("Swell of Courage",1),spell).
lasting(("Swell of Courage",1)).
continuous(("Swell of Courage",1),1,filter(battlefield(you),type(creature)),always).
change(("Swell of Courage",1),1,boost(2,2)).
instruction(("Swell of Courage",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).

card("Swell of Growth").
legal("Swell of Growth").
mana_value("Swell of Growth",2).
cost_symbol("Swell of Growth",1,g).
identity("Swell of Growth",g).
printed("Swell of Growth",type(instant)).
printed("Swell of Growth",color(g)).
printed("Swell of Growth",ability(("Swell of Growth",1))).
ability(("Swell of Growth",1),spell).
targeted(("Swell of Growth",1)).
lasting(("Swell of Growth",1)).
continuous(("Swell of Growth",1),1,filter(target,anything),always).
change(("Swell of Growth",1),1,boost(2,2)).
target(("Swell of Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Swell of Growth",1),1,slot(1),boost(2,2)).
instruction(("Swell of Growth",1),2,future,might(anything)).

card("Swelter").
legal("Swelter").
mana_value("Swelter",4).
cost_symbol("Swelter",1,r).
identity("Swelter",r).
printed("Swelter",type(sorcery)).
printed("Swelter",color(r)).
printed("Swelter",ability(("Swelter",1))).
ability(("Swelter",1),spell).
targeted(("Swelter",1)).
target(("Swelter",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Swelter",1),1,slot(1),damage(2)).

card("Sweltering Suns").
legal("Sweltering Suns").
mana_value("Sweltering Suns",3).
cost_symbol("Sweltering Suns",1,r).
cost_symbol("Sweltering Suns",2,r).
identity("Sweltering Suns",r).
printed("Sweltering Suns",type(sorcery)).
printed("Sweltering Suns",color(r)).
printed("Sweltering Suns",keyword("cycling")).
printed("Sweltering Suns",ability(("Sweltering Suns",1))).
ability(("Sweltering Suns",1),spell).
instruction(("Sweltering Suns",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
printed("Sweltering Suns",ability(("Sweltering Suns",2))).
ability(("Sweltering Suns",2),activated).
cost(("Sweltering Suns",2),give(discard,1,filter(self,anything))).
restriction(("Sweltering Suns",2),elsewhere).

card("Swerve").
legal("Swerve").
mana_value("Swerve",2).
cost_symbol("Swerve",1,u).
cost_symbol("Swerve",2,r).
identity("Swerve",u).
identity("Swerve",r).
printed("Swerve",type(instant)).
printed("Swerve",color(u)).
printed("Swerve",color(r)).
printed("Swerve",ability(("Swerve",1))).
ability(("Swerve",1),spell).
targeted(("Swerve",1)).
target(("Swerve",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Swerve",1),1,all,might(stack)).

card("Swift Demise").
mana_value("Swift Demise",3).
cost_symbol("Swift Demise",1,b).
identity("Swift Demise",b).
printed("Swift Demise",type(instant)).
printed("Swift Demise",color(b)).
printed("Swift Demise",ability(("Swift Demise",1))).
ability(("Swift Demise",1),spell).
targeted(("Swift Demise",1)).
target(("Swift Demise",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Swift Demise",1),1,slot(1),damage(1)).
instruction(("Swift Demise",1),2,all,might(presence)).
instruction(("Swift Demise",1),2,game,might(cards)).

card("Swift End").
legal("Swift End").
mana_value("Swift End",3).
cost_symbol("Swift End",1,b).
cost_symbol("Swift End",2,b).
identity("Swift End",b).
printed("Swift End",type(instant)).
printed("Swift End",subtype(instant,"Adventure")).
printed("Swift End",color(b)).
printed("Swift End",ability(("Swift End",1))).
ability(("Swift End",1),spell).
targeted(("Swift End",1)).
target(("Swift End",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Swift End",1),1,slot(1),move(destroy)).
instruction(("Swift End",1),2,players(you),lose_life(2)).
face_of("Swift End","Murderous Rider // Swift End",2).

card("Swift Justice").
legal("Swift Justice").
mana_value("Swift Justice",1).
cost_symbol("Swift Justice",1,w).
identity("Swift Justice",w).
printed("Swift Justice",type(instant)).
printed("Swift Justice",color(w)).
printed("Swift Justice",ability(("Swift Justice",1))).
ability(("Swift Justice",1),spell).
targeted(("Swift Justice",1)).
lasting(("Swift Justice",1)).
continuous(("Swift Justice",1),1,filter(target,anything),always).
change(("Swift Justice",1),1,boost(1,0)).
change(("Swift Justice",1),1,add(keyword("first strike"))).
change(("Swift Justice",1),1,add(keyword("lifelink"))).
target(("Swift Justice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Swift Justice",1),1,slot(1),might(brief(size))).

card("Swift Kick").
legal("Swift Kick").
mana_value("Swift Kick",4).
cost_symbol("Swift Kick",1,r).
identity("Swift Kick",r).
printed("Swift Kick",type(instant)).
printed("Swift Kick",color(r)).
printed("Swift Kick",ability(("Swift Kick",1))).
ability(("Swift Kick",1),spell).
targeted(("Swift Kick",1)).
lasting(("Swift Kick",1)).
continuous(("Swift Kick",1),1,filter(target,anything),always).
change(("Swift Kick",1),1,boost(1,0)).
target(("Swift Kick",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Swift Kick",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Swift Kick",1),1,slot(1),boost(1,0)).
instruction(("Swift Kick",1),2,slot(2),might(presence)).
instruction(("Swift Kick",1),2,slot(1),might(presence)).
instruction(("Swift Kick",1),2,game,might(cards)).

card("Swift Maneuver").
legal("Swift Maneuver").
mana_value("Swift Maneuver",2).
cost_symbol("Swift Maneuver",1,w).
identity("Swift Maneuver",w).
printed("Swift Maneuver",type(instant)).
printed("Swift Maneuver",color(w)).
printed("Swift Maneuver",ability(("Swift Maneuver",1))).
ability(("Swift Maneuver",1),spell).
targeted(("Swift Maneuver",1)).
target(("Swift Maneuver",1),1,1,1,any).
instruction(("Swift Maneuver",1),1,future,might(shield)).
instruction(("Swift Maneuver",1),1,game,might(cards)).

card("Swift Reckoning").
legal("Swift Reckoning").
mana_value("Swift Reckoning",2).
cost_symbol("Swift Reckoning",1,w).
identity("Swift Reckoning",w).
printed("Swift Reckoning",type(sorcery)).
printed("Swift Reckoning",color(w)).
printed("Swift Reckoning",ability(("Swift Reckoning",1))).
ability(("Swift Reckoning",1),spell).
targeted(("Swift Reckoning",1)).
target(("Swift Reckoning",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Swift Reckoning",1),1,slot(1),move(destroy)).

card("Swift Reconfiguration").
legal("Swift Reconfiguration").
mana_value("Swift Reconfiguration",1).
cost_symbol("Swift Reconfiguration",1,w).
identity("Swift Reconfiguration",w).
printed("Swift Reconfiguration",type(enchantment)).
printed("Swift Reconfiguration",subtype(enchantment,"Aura")).
printed("Swift Reconfiguration",color(w)).
printed("Swift Reconfiguration",keyword("flash")).
printed("Swift Reconfiguration",keyword("enchant")).
printed("Swift Reconfiguration",ability(("Swift Reconfiguration",1))).
ability(("Swift Reconfiguration",1),static).
enchants(("Swift Reconfiguration",1)).
target(("Swift Reconfiguration",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Swift Reconfiguration",ability(("Swift Reconfiguration",2))).
ability(("Swift Reconfiguration",2),static).
ability(("Swift Reconfiguration",3),activated).
lasting(("Swift Reconfiguration",3)).
on_source(("Swift Reconfiguration",3)).
continuous(("Swift Reconfiguration",3),1,filter(target,anything),always).
change(("Swift Reconfiguration",3),1,add(type(artifact))).
change(("Swift Reconfiguration",3),1,add(type(creature))).
cost(("Swift Reconfiguration",3),crew(5,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Swift Reconfiguration",3),1,self,begin(turn)).
instruction(("Swift Reconfiguration",3),1,self,otherwise(brief(traits))).
instruction(("Swift Reconfiguration",3),1,self,otherwise(brief(size))).
instruction(("Swift Reconfiguration",3),1,self,otherwise(presence)).
instruction(("Swift Reconfiguration",3),1,self,otherwise(counters)).
continuous(("Swift Reconfiguration",2),1,filter(attached,anything),always).
change(("Swift Reconfiguration",2),1,clear(types)).
change(("Swift Reconfiguration",2),1,clear(subtypes(artifact))).
change(("Swift Reconfiguration",2),1,add(subtype(artifact,"Vehicle"))).
change(("Swift Reconfiguration",2),1,add(type(artifact))).
change(("Swift Reconfiguration",2),1,add(keyword("crew"))).
change(("Swift Reconfiguration",2),1,add(ability(("Swift Reconfiguration",3)))).

card("Swift Response").
legal("Swift Response").
mana_value("Swift Response",2).
cost_symbol("Swift Response",1,w).
identity("Swift Response",w).
printed("Swift Response",type(instant)).
printed("Swift Response",color(w)).
printed("Swift Response",ability(("Swift Response",1))).
ability(("Swift Response",1),spell).
targeted(("Swift Response",1)).
target(("Swift Response",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Swift Response",1),1,slot(1),move(destroy)).

card("Swift Silence").
legal("Swift Silence").
mana_value("Swift Silence",5).
cost_symbol("Swift Silence",1,w).
cost_symbol("Swift Silence",2,u).
cost_symbol("Swift Silence",3,u).
identity("Swift Silence",w).
identity("Swift Silence",u).
printed("Swift Silence",type(instant)).
printed("Swift Silence",color(w)).
printed("Swift Silence",color(u)).
printed("Swift Silence",ability(("Swift Silence",1))).
ability(("Swift Silence",1),spell).
instruction(("Swift Silence",1),1,all,might(stack)).
instruction(("Swift Silence",1),1,game,might(cards)).

card("Swift Spinner").
legal("Swift Spinner").
printed_size("Swift Spinner",2,3).
mana_value("Swift Spinner",4).
cost_symbol("Swift Spinner",1,g).
identity("Swift Spinner",g).
printed("Swift Spinner",type(creature)).
printed("Swift Spinner",subtype(creature,"Spider")).
printed("Swift Spinner",color(g)).
printed("Swift Spinner",keyword("flash")).
printed("Swift Spinner",keyword("reach")).

card("Swift Spiral").
legal("Swift Spiral").
mana_value("Swift Spiral",2).
cost_symbol("Swift Spiral",1,w).
identity("Swift Spiral",w).
identity("Swift Spiral",u).
printed("Swift Spiral",type(instant)).
printed("Swift Spiral",subtype(instant,"Adventure")).
printed("Swift Spiral",color(w)).
printed("Swift Spiral",ability(("Swift Spiral",1))).
ability(("Swift Spiral",1),spell).
targeted(("Swift Spiral",1)).
target(("Swift Spiral",1),1,1,1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Swift Spiral",1),1,slot(1),move(exile)).
instruction(("Swift Spiral",1),2,future,might(anything)).
face_of("Swift Spiral","Twining Twins // Swift Spiral",2).

card("Swift Warden").
legal("Swift Warden").
printed_size("Swift Warden",3,3).
mana_value("Swift Warden",3).
cost_symbol("Swift Warden",1,g).
cost_symbol("Swift Warden",2,g).
identity("Swift Warden",g).
printed("Swift Warden",type(creature)).
printed("Swift Warden",subtype(creature,"Merfolk")).
printed("Swift Warden",subtype(creature,"Warrior")).
printed("Swift Warden",color(g)).
printed("Swift Warden",keyword("flash")).
printed("Swift Warden",ability(("Swift Warden",1))).
ability(("Swift Warden",1),triggered).
targeted(("Swift Warden",1)).
lasting(("Swift Warden",1)).
continuous(("Swift Warden",1),1,filter(target,anything),always).
change(("Swift Warden",1),1,add(keyword("hexproof"))).
triggers(("Swift Warden",1),enters(filter(self,anything))).
target(("Swift Warden",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Swift Warden",1),1,slot(1),grant("hexproof")).

card("Swift Warkite").
legal("Swift Warkite").
printed_size("Swift Warkite",4,4).
mana_value("Swift Warkite",6).
cost_symbol("Swift Warkite",1,b).
cost_symbol("Swift Warkite",2,r).
identity("Swift Warkite",b).
identity("Swift Warkite",r).
printed("Swift Warkite",type(creature)).
printed("Swift Warkite",subtype(creature,"Dragon")).
printed("Swift Warkite",color(b)).
printed("Swift Warkite",color(r)).
printed("Swift Warkite",keyword("flying")).
printed("Swift Warkite",ability(("Swift Warkite",1))).
ability(("Swift Warkite",1),triggered).
lasting(("Swift Warkite",1)).
continuous(("Swift Warkite",1),1,filter(target,anything),always).
change(("Swift Warkite",1),1,add(keyword("haste"))).
triggers(("Swift Warkite",1),enters(filter(self,anything))).
instruction(("Swift Warkite",1),1,future,might(anything)).

card("Swiftblade Vindicator").
legal("Swiftblade Vindicator").
printed_size("Swiftblade Vindicator",1,1).
mana_value("Swiftblade Vindicator",2).
cost_symbol("Swiftblade Vindicator",1,r).
cost_symbol("Swiftblade Vindicator",2,w).
identity("Swiftblade Vindicator",w).
identity("Swiftblade Vindicator",r).
printed("Swiftblade Vindicator",type(creature)).
printed("Swiftblade Vindicator",subtype(creature,"Human")).
printed("Swiftblade Vindicator",subtype(creature,"Soldier")).
printed("Swiftblade Vindicator",color(w)).
printed("Swiftblade Vindicator",color(r)).
printed("Swiftblade Vindicator",keyword("double strike")).
printed("Swiftblade Vindicator",keyword("vigilance")).
printed("Swiftblade Vindicator",keyword("trample")).

card("Swiftfoot Boots").
legal("Swiftfoot Boots").
mana_value("Swiftfoot Boots",2).
printed("Swiftfoot Boots",type(artifact)).
printed("Swiftfoot Boots",subtype(artifact,"Equipment")).
printed("Swiftfoot Boots",keyword("equip")).
printed("Swiftfoot Boots",ability(("Swiftfoot Boots",1))).
ability(("Swiftfoot Boots",1),static).
continuous(("Swiftfoot Boots",1),1,filter(attached,anything),always).
change(("Swiftfoot Boots",1),1,add(keyword("hexproof"))).
change(("Swiftfoot Boots",1),1,add(keyword("haste"))).
printed("Swiftfoot Boots",ability(("Swiftfoot Boots",2))).
ability(("Swiftfoot Boots",2),activated).
targeted(("Swiftfoot Boots",2)).
target(("Swiftfoot Boots",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Swiftfoot Boots",2),1,slot(1),attach).

card("Swiftgear Drake").
legal("Swiftgear Drake").
printed_size("Swiftgear Drake",2,4).
mana_value("Swiftgear Drake",5).
printed("Swiftgear Drake",type(artifact)).
printed("Swiftgear Drake",type(creature)).
printed("Swiftgear Drake",subtype(creature,"Drake")).
printed("Swiftgear Drake",keyword("flying")).
printed("Swiftgear Drake",keyword("haste")).
printed("Swiftgear Drake",ability(("Swiftgear Drake",1))).
ability(("Swiftgear Drake",1),triggered).
targeted(("Swiftgear Drake",1)).
triggers(("Swiftgear Drake",1),enters(filter(self,anything))).
target(("Swiftgear Drake",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Swiftgear Drake",1),1,slot(1),might(presence)).
instruction(("Swiftgear Drake",1),1,self,might(presence)).
instruction(("Swiftgear Drake",1),1,game,might(cards)).

card("Swiftspear's Teachings").
mana_value("Swiftspear's Teachings",1).
cost_symbol("Swiftspear's Teachings",1,r).
identity("Swiftspear's Teachings",r).
printed("Swiftspear's Teachings",type(sorcery)).
printed("Swiftspear's Teachings",color(r)).
printed("Swiftspear's Teachings",ability(("Swiftspear's Teachings",1))).
ability(("Swiftspear's Teachings",1),spell).
instruction(("Swiftspear's Teachings",1),1,future,might(anything)).
instruction(("Swiftspear's Teachings",1),2,game,draw).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Swiftwater Cliffs").
legal("Swiftwater Cliffs").
identity("Swiftwater Cliffs",u).
identity("Swiftwater Cliffs",r).
printed("Swiftwater Cliffs",type(land)).
printed("Swiftwater Cliffs",ability(("Swiftwater Cliffs",1))).
ability(("Swiftwater Cliffs",1),static).
on_entering(("Swiftwater Cliffs",1)).
instruction(("Swiftwater Cliffs",1),1,self,tap).
printed("Swiftwater Cliffs",ability(("Swiftwater Cliffs",2))).
ability(("Swiftwater Cliffs",2),triggered).
triggers(("Swiftwater Cliffs",2),enters(filter(self,anything))).
instruction(("Swiftwater Cliffs",2),1,players(you),gain_life(1)).
printed("Swiftwater Cliffs",ability(("Swiftwater Cliffs",3))).
ability(("Swiftwater Cliffs",3),activated).
tap_cost(("Swiftwater Cliffs",3)).
adds(("Swiftwater Cliffs",3),mana(or(u,r),1)).
instruction(("Swiftwater Cliffs",3),1,game,might(mana)).

card("Swiftwing Assailant").
legal("Swiftwing Assailant").
printed_size("Swiftwing Assailant",3,3).
mana_value("Swiftwing Assailant",4).
cost_symbol("Swiftwing Assailant",1,w).
identity("Swiftwing Assailant",w).
printed("Swiftwing Assailant",type(creature)).
printed("Swiftwing Assailant",subtype(creature,"Bird")).
printed("Swiftwing Assailant",subtype(creature,"Warrior")).
printed("Swiftwing Assailant",color(w)).
printed("Swiftwing Assailant",keyword("flying")).
printed("Swiftwing Assailant",keyword("start your engines")).
printed("Swiftwing Assailant",ability(("Swiftwing Assailant",1))).
ability(("Swiftwing Assailant",1),static).
continuous(("Swiftwing Assailant",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Swiftwing Assailant",1),1,boost(0,1)).
change(("Swiftwing Assailant",1),1,add(keyword("vigilance"))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Swimmer in Nightmares").
legal("Swimmer in Nightmares").
printed_size("Swimmer in Nightmares",1,4).
mana_value("Swimmer in Nightmares",3).
cost_symbol("Swimmer in Nightmares",1,u).
identity("Swimmer in Nightmares",u).
printed("Swimmer in Nightmares",type(creature)).
printed("Swimmer in Nightmares",subtype(creature,"Nightmare")).
printed("Swimmer in Nightmares",subtype(creature,"Merfolk")).
printed("Swimmer in Nightmares",color(u)).
printed("Swimmer in Nightmares",ability(("Swimmer in Nightmares",1))).
ability(("Swimmer in Nightmares",1),static).
unmodelled(("Swimmer in Nightmares",1),size,filter(self,anything)).
printed("Swimmer in Nightmares",ability(("Swimmer in Nightmares",2))).
ability(("Swimmer in Nightmares",2),static).

card("Swindler's Scheme").
legal("Swindler's Scheme").
mana_value("Swindler's Scheme",3).
cost_symbol("Swindler's Scheme",1,u).
identity("Swindler's Scheme",u).
printed("Swindler's Scheme",type(enchantment)).
printed("Swindler's Scheme",color(u)).
printed("Swindler's Scheme",ability(("Swindler's Scheme",1))).
ability(("Swindler's Scheme",1),triggered).
may_trigger(("Swindler's Scheme",1),cast(opponents,filter(self,anything))).
instruction(("Swindler's Scheme",1),1,future,might(anything)).

card("Swine Rebellion").
mana_value("Swine Rebellion",3).
cost_symbol("Swine Rebellion",1,g).
identity("Swine Rebellion",g).
printed("Swine Rebellion",type(sorcery)).
printed("Swine Rebellion",color(g)).
printed("Swine Rebellion",ability(("Swine Rebellion",1))).
ability(("Swine Rebellion",1),spell).
instruction(("Swine Rebellion",1),1,future,might(anything)).

card("Swinging Ship").
printed("Swinging Ship",type(artifact)).
printed("Swinging Ship",subtype(artifact,"Attraction")).
printed("Swinging Ship",ability(("Swinging Ship",1))).
ability(("Swinging Ship",1),static).

card("Swirl the Mists").
legal("Swirl the Mists").
mana_value("Swirl the Mists",4).
cost_symbol("Swirl the Mists",1,u).
cost_symbol("Swirl the Mists",2,u).
identity("Swirl the Mists",u).
printed("Swirl the Mists",type(enchantment)).
printed("Swirl the Mists",color(u)).
printed("Swirl the Mists",ability(("Swirl the Mists",1))).
ability(("Swirl the Mists",1),static).
printed("Swirl the Mists",ability(("Swirl the Mists",2))).
ability(("Swirl the Mists",2),static).
unmodelled(("Swirl the Mists",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Swirl the Mists",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Swirl the Mists",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Swirl the Mists",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Swirl the Mists",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Swirl the Mists",2),mana,filter(battlefield(everyone),anything)).

card("Swirling Sandstorm").
legal("Swirling Sandstorm").
mana_value("Swirling Sandstorm",4).
cost_symbol("Swirling Sandstorm",1,r).
identity("Swirling Sandstorm",r).
printed("Swirling Sandstorm",type(sorcery)).
printed("Swirling Sandstorm",color(r)).
printed("Swirling Sandstorm",ability(("Swirling Sandstorm",1))).
ability(("Swirling Sandstorm",1),spell).
instruction(("Swirling Sandstorm",1),1,all,might(damage)).
instruction(("Swirling Sandstorm",1),1,game,might(life)).

card("Swirling Spriggan").
legal("Swirling Spriggan").
printed_size("Swirling Spriggan",3,3).
mana_value("Swirling Spriggan",4).
cost_symbol("Swirling Spriggan",1,g).
cost_symbol("Swirling Spriggan",2,g).
identity("Swirling Spriggan",u).
identity("Swirling Spriggan",g).
printed("Swirling Spriggan",type(creature)).
printed("Swirling Spriggan",subtype(creature,"Goblin")).
printed("Swirling Spriggan",subtype(creature,"Shaman")).
printed("Swirling Spriggan",color(g)).
printed("Swirling Spriggan",ability(("Swirling Spriggan",1))).
ability(("Swirling Spriggan",1),activated).
targeted(("Swirling Spriggan",1)).
lasting(("Swirling Spriggan",1)).
unmodelled(("Swirling Spriggan",1),colors,filter(target,anything)).
target(("Swirling Spriggan",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Swirling Spriggan",1),1,slot(1),begin(turn)).
instruction(("Swirling Spriggan",1),1,slot(1),otherwise(brief(traits))).
instruction(("Swirling Spriggan",1),1,slot(1),otherwise(brief(size))).
instruction(("Swirling Spriggan",1),1,slot(1),otherwise(presence)).
instruction(("Swirling Spriggan",1),1,slot(1),otherwise(counters)).

card("Swirling Torrent").
legal("Swirling Torrent").
mana_value("Swirling Torrent",6).
cost_symbol("Swirling Torrent",1,u).
identity("Swirling Torrent",u).
printed("Swirling Torrent",type(sorcery)).
printed("Swirling Torrent",color(u)).
printed("Swirling Torrent",ability(("Swirling Torrent",1))).
ability(("Swirling Torrent",1),spell).
targeted(("Swirling Torrent",1)).
mode_target(("Swirling Torrent",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Swirling Torrent",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Swirling Torrent",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Swirling Torrent",1),1,modal).
instruction(("Swirling Torrent",1),1,slot(1),might(presence)).
instruction(("Swirling Torrent",1),1,game,might(cards)).

card("Switcheroo").
legal("Switcheroo").
mana_value("Switcheroo",5).
cost_symbol("Switcheroo",1,u).
identity("Switcheroo",u).
printed("Switcheroo",type(sorcery)).
printed("Switcheroo",color(u)).
printed("Switcheroo",ability(("Switcheroo",1))).
ability(("Switcheroo",1),spell).
targeted(("Switcheroo",1)).
lasting(("Switcheroo",1)).
unmodelled(("Switcheroo",1),control,filter(target,anything)).
target(("Switcheroo",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Switcheroo",1),1,slot(1),might(control)).

card("Switchgrass Grazer").
printed_size("Switchgrass Grazer",4,4).
mana_value("Switchgrass Grazer",4).
cost_symbol("Switchgrass Grazer",1,r).
cost_symbol("Switchgrass Grazer",2,r).
identity("Switchgrass Grazer",r).
printed("Switchgrass Grazer",type(creature)).
printed("Switchgrass Grazer",subtype(creature,"Horse")).
printed("Switchgrass Grazer",subtype(creature,"Mount")).
printed("Switchgrass Grazer",color(r)).
printed("Switchgrass Grazer",keyword("haste")).
printed("Switchgrass Grazer",keyword("saddle")).
printed("Switchgrass Grazer",ability(("Switchgrass Grazer",1))).
ability(("Switchgrass Grazer",1),triggered).
targeted(("Switchgrass Grazer",1)).
lasting(("Switchgrass Grazer",1)).
unmodelled(("Switchgrass Grazer",1),nonmana_abilities,filter(target,anything)).
printed("Switchgrass Grazer",ability(("Switchgrass Grazer",2))).
ability(("Switchgrass Grazer",2),activated).
cost(("Switchgrass Grazer",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Switchgrass Grazer",2),1,self,might(brief(traits))).
instruction(("Switchgrass Grazer",2),1,self,might(brief(size))).
instruction(("Switchgrass Grazer",2),1,self,might(presence)).
instruction(("Switchgrass Grazer",2),1,self,might(counters)).

card("Swooping Lookout").
legal("Swooping Lookout").
printed_size("Swooping Lookout",1,2).
mana_value("Swooping Lookout",1).
cost_symbol("Swooping Lookout",1,w).
identity("Swooping Lookout",w).
printed("Swooping Lookout",type(artifact)).
printed("Swooping Lookout",type(creature)).
printed("Swooping Lookout",subtype(creature,"Phyrexian")).
printed("Swooping Lookout",subtype(creature,"Construct")).
printed("Swooping Lookout",color(w)).
printed("Swooping Lookout",keyword("flying")).
printed("Swooping Lookout",keyword("vigilance")).

card("Swooping Protector").
legal("Swooping Protector").
printed_size("Swooping Protector",2,1).
mana_value("Swooping Protector",4).
cost_symbol("Swooping Protector",1,w).
identity("Swooping Protector",w).
printed("Swooping Protector",type(creature)).
printed("Swooping Protector",subtype(creature,"Bird")).
printed("Swooping Protector",subtype(creature,"Citizen")).
printed("Swooping Protector",color(w)).
printed("Swooping Protector",keyword("flash")).
printed("Swooping Protector",keyword("flying")).
printed("Swooping Protector",ability(("Swooping Protector",1))).
ability(("Swooping Protector",1),static).
on_entering(("Swooping Protector",1)).
instruction(("Swooping Protector",1),1,self,put("shield",1)).

card("Swooping Pteranodon").
legal("Swooping Pteranodon").
printed_size("Swooping Pteranodon",3,3).
mana_value("Swooping Pteranodon",5).
cost_symbol("Swooping Pteranodon",1,r).
cost_symbol("Swooping Pteranodon",2,w).
identity("Swooping Pteranodon",w).
identity("Swooping Pteranodon",r).
printed("Swooping Pteranodon",type(creature)).
printed("Swooping Pteranodon",subtype(creature,"Dinosaur")).
printed("Swooping Pteranodon",color(w)).
printed("Swooping Pteranodon",color(r)).
printed("Swooping Pteranodon",keyword("flying")).
printed("Swooping Pteranodon",keyword("haste")).
printed("Swooping Pteranodon",ability(("Swooping Pteranodon",1))).
ability(("Swooping Pteranodon",1),triggered).
targeted(("Swooping Pteranodon",1)).
lasting(("Swooping Pteranodon",1)).
unmodelled(("Swooping Pteranodon",1),control,filter(target,anything)).
unmodelled(("Swooping Pteranodon",1),keyword("flying"),filter(target,anything)).
unmodelled(("Swooping Pteranodon",1),keyword("haste"),filter(target,anything)).
triggers(("Swooping Pteranodon",1),enters(filter(self,anything))).
triggers(("Swooping Pteranodon",1),enters(filter(except(battlefield(you),self),both(subtype(creature,"Dinosaur"),keyword("flying"))))).
target(("Swooping Pteranodon",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Swooping Pteranodon",1),1,slot(1),seize(turn)).
instruction(("Swooping Pteranodon",1),2,subject,might(tapped)).
instruction(("Swooping Pteranodon",1),2,slot(1),might(tapped)).
instruction(("Swooping Pteranodon",1),2,subject,might(brief(traits))).
instruction(("Swooping Pteranodon",1),2,slot(1),might(brief(traits))).
instruction(("Swooping Pteranodon",1),2,future,might(damage)).
instruction(("Swooping Pteranodon",1),2,game,might(life)).

card("Swooping Talon").
legal("Swooping Talon").
printed_size("Swooping Talon",2,6).
mana_value("Swooping Talon",6).
cost_symbol("Swooping Talon",1,w).
cost_symbol("Swooping Talon",2,w).
identity("Swooping Talon",w).
printed("Swooping Talon",type(creature)).
printed("Swooping Talon",subtype(creature,"Bird")).
printed("Swooping Talon",subtype(creature,"Soldier")).
printed("Swooping Talon",color(w)).
printed("Swooping Talon",keyword("flying")).
printed("Swooping Talon",keyword("provoke")).
printed("Swooping Talon",ability(("Swooping Talon",1))).
ability(("Swooping Talon",1),activated).
lasting(("Swooping Talon",1)).
on_source(("Swooping Talon",1)).
continuous(("Swooping Talon",1),1,filter(target,anything),always).
change(("Swooping Talon",1),1,remove(keyword("flying"))).
instruction(("Swooping Talon",1),1,self,begin(turn)).
instruction(("Swooping Talon",1),1,self,otherwise(brief(traits))).

card("Sword").
token_card("Sword").
printed("Sword",type(artifact)).
printed("Sword",subtype(artifact,"Equipment")).
printed("Sword",keyword("equip")).
printed("Sword",ability(("Sword",1))).
ability(("Sword",1),static).
continuous(("Sword",1),1,filter(attached,anything),always).
change(("Sword",1),1,boost(1,1)).
printed("Sword",ability(("Sword",2))).
ability(("Sword",2),activated).
targeted(("Sword",2)).
target(("Sword",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword",2),1,slot(1),attach).

card("Sword Coast Sailor").
legal("Sword Coast Sailor").
mana_value("Sword Coast Sailor",2).
cost_symbol("Sword Coast Sailor",1,u).
identity("Sword Coast Sailor",u).
printed("Sword Coast Sailor",supertype(legendary)).
printed("Sword Coast Sailor",type(enchantment)).
printed("Sword Coast Sailor",subtype(enchantment,"Background")).
printed("Sword Coast Sailor",color(u)).
printed("Sword Coast Sailor",ability(("Sword Coast Sailor",1))).
ability(("Sword Coast Sailor",1),static).
ability(("Sword Coast Sailor",2),triggered).
continuous(("Sword Coast Sailor",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Sword Coast Sailor",1),1,add(ability(("Sword Coast Sailor",2)))).

card("Sword Coast Serpent").
legal("Sword Coast Serpent").
printed_size("Sword Coast Serpent",6,6).
mana_value("Sword Coast Serpent",7).
cost_symbol("Sword Coast Serpent",1,u).
cost_symbol("Sword Coast Serpent",2,u).
identity("Sword Coast Serpent",u).
printed("Sword Coast Serpent",type(creature)).
printed("Sword Coast Serpent",subtype(creature,"Serpent")).
printed("Sword Coast Serpent",subtype(creature,"Dragon")).
printed("Sword Coast Serpent",color(u)).
printed("Sword Coast Serpent",ability(("Sword Coast Serpent",1))).
ability(("Sword Coast Serpent",1),static).
face_of("Sword Coast Serpent","Sword Coast Serpent // Capsizing Wave",1).

card("Sword Dancer").
legal("Sword Dancer").
printed_size("Sword Dancer",1,2).
mana_value("Sword Dancer",2).
cost_symbol("Sword Dancer",1,w).
identity("Sword Dancer",w).
printed("Sword Dancer",type(creature)).
printed("Sword Dancer",subtype(creature,"Human")).
printed("Sword Dancer",subtype(creature,"Rebel")).
printed("Sword Dancer",color(w)).
printed("Sword Dancer",ability(("Sword Dancer",1))).
ability(("Sword Dancer",1),activated).
targeted(("Sword Dancer",1)).
lasting(("Sword Dancer",1)).
continuous(("Sword Dancer",1),1,filter(target,anything),always).
change(("Sword Dancer",1),1,boost(-1,0)).
target(("Sword Dancer",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Sword Dancer",1),1,slot(1),boost(-1,0)).

card("Sword of Body and Mind").
legal("Sword of Body and Mind").
mana_value("Sword of Body and Mind",3).
printed("Sword of Body and Mind",type(artifact)).
printed("Sword of Body and Mind",subtype(artifact,"Equipment")).
printed("Sword of Body and Mind",keyword("equip")).
printed("Sword of Body and Mind",ability(("Sword of Body and Mind",1))).
ability(("Sword of Body and Mind",1),static).
continuous(("Sword of Body and Mind",1),1,filter(attached,anything),always).
change(("Sword of Body and Mind",1),1,boost(2,2)).
change(("Sword of Body and Mind",1),1,add(keyword("protection from green"))).
change(("Sword of Body and Mind",1),1,add(keyword("protection from blue"))).
printed("Sword of Body and Mind",ability(("Sword of Body and Mind",2))).
ability(("Sword of Body and Mind",2),triggered).
printed("Sword of Body and Mind",ability(("Sword of Body and Mind",3))).
ability(("Sword of Body and Mind",3),activated).
targeted(("Sword of Body and Mind",3)).
target(("Sword of Body and Mind",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Body and Mind",3),1,slot(1),attach).
shield(keyword("protection from green"),protection,filter(self,color(g))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Sword of Dungeons & Dragons").
mana_value("Sword of Dungeons & Dragons",3).
printed("Sword of Dungeons & Dragons",type(artifact)).
printed("Sword of Dungeons & Dragons",subtype(artifact,"Equipment")).
printed("Sword of Dungeons & Dragons",keyword("equip")).
printed("Sword of Dungeons & Dragons",ability(("Sword of Dungeons & Dragons",1))).
ability(("Sword of Dungeons & Dragons",1),static).
continuous(("Sword of Dungeons & Dragons",1),1,filter(attached,anything),always).
change(("Sword of Dungeons & Dragons",1),1,boost(2,2)).
change(("Sword of Dungeons & Dragons",1),1,add(keyword("protection from rogues"))).
change(("Sword of Dungeons & Dragons",1),1,add(keyword("protection from clerics"))).
printed("Sword of Dungeons & Dragons",ability(("Sword of Dungeons & Dragons",2))).
ability(("Sword of Dungeons & Dragons",2),triggered).
printed("Sword of Dungeons & Dragons",ability(("Sword of Dungeons & Dragons",3))).
ability(("Sword of Dungeons & Dragons",3),activated).
targeted(("Sword of Dungeons & Dragons",3)).
target(("Sword of Dungeons & Dragons",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Dungeons & Dragons",3),1,slot(1),attach).
shield(keyword("protection from rogues"),protection,filter(self,subtype(creature,"Rogue"))).
shield(keyword("protection from clerics"),protection,filter(self,subtype(creature,"Cleric"))).

card("Sword of Feast and Famine").
legal("Sword of Feast and Famine").
mana_value("Sword of Feast and Famine",3).
printed("Sword of Feast and Famine",type(artifact)).
printed("Sword of Feast and Famine",subtype(artifact,"Equipment")).
printed("Sword of Feast and Famine",keyword("equip")).
printed("Sword of Feast and Famine",ability(("Sword of Feast and Famine",1))).
ability(("Sword of Feast and Famine",1),static).
continuous(("Sword of Feast and Famine",1),1,filter(attached,anything),always).
change(("Sword of Feast and Famine",1),1,boost(2,2)).
change(("Sword of Feast and Famine",1),1,add(keyword("protection from black"))).
change(("Sword of Feast and Famine",1),1,add(keyword("protection from green"))).
printed("Sword of Feast and Famine",ability(("Sword of Feast and Famine",2))).
ability(("Sword of Feast and Famine",2),triggered).
printed("Sword of Feast and Famine",ability(("Sword of Feast and Famine",3))).
ability(("Sword of Feast and Famine",3),activated).
targeted(("Sword of Feast and Famine",3)).
target(("Sword of Feast and Famine",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Feast and Famine",3),1,slot(1),attach).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Sword of Fire and Ice").
legal("Sword of Fire and Ice").
mana_value("Sword of Fire and Ice",3).
printed("Sword of Fire and Ice",type(artifact)).
printed("Sword of Fire and Ice",subtype(artifact,"Equipment")).
printed("Sword of Fire and Ice",keyword("equip")).
printed("Sword of Fire and Ice",ability(("Sword of Fire and Ice",1))).
ability(("Sword of Fire and Ice",1),static).
continuous(("Sword of Fire and Ice",1),1,filter(attached,anything),always).
change(("Sword of Fire and Ice",1),1,boost(2,2)).
change(("Sword of Fire and Ice",1),1,add(keyword("protection from red"))).
change(("Sword of Fire and Ice",1),1,add(keyword("protection from blue"))).
printed("Sword of Fire and Ice",ability(("Sword of Fire and Ice",2))).
ability(("Sword of Fire and Ice",2),triggered).
targeted(("Sword of Fire and Ice",2)).
printed("Sword of Fire and Ice",ability(("Sword of Fire and Ice",3))).
ability(("Sword of Fire and Ice",3),activated).
targeted(("Sword of Fire and Ice",3)).
target(("Sword of Fire and Ice",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Fire and Ice",3),1,slot(1),attach).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Sword of Fire and Ice and War and Peace").
mana_value("Sword of Fire and Ice and War and Peace",6).
printed("Sword of Fire and Ice and War and Peace",type(artifact)).
printed("Sword of Fire and Ice and War and Peace",subtype(artifact,"Equipment")).
printed("Sword of Fire and Ice and War and Peace",keyword("equip")).
printed("Sword of Fire and Ice and War and Peace",ability(("Sword of Fire and Ice and War and Peace",1))).
ability(("Sword of Fire and Ice and War and Peace",1),static).
continuous(("Sword of Fire and Ice and War and Peace",1),1,filter(attached,anything),always).
change(("Sword of Fire and Ice and War and Peace",1),1,boost(4,4)).
unmodelled(("Sword of Fire and Ice and War and Peace",1),keywords,filter(attached,anything)).
printed("Sword of Fire and Ice and War and Peace",ability(("Sword of Fire and Ice and War and Peace",2))).
ability(("Sword of Fire and Ice and War and Peace",2),triggered).
targeted(("Sword of Fire and Ice and War and Peace",2)).
printed("Sword of Fire and Ice and War and Peace",ability(("Sword of Fire and Ice and War and Peace",3))).
ability(("Sword of Fire and Ice and War and Peace",3),activated).
targeted(("Sword of Fire and Ice and War and Peace",3)).
target(("Sword of Fire and Ice and War and Peace",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Fire and Ice and War and Peace",3),1,slot(1),attach).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Sword of Forge and Frontier").
legal("Sword of Forge and Frontier").
mana_value("Sword of Forge and Frontier",3).
printed("Sword of Forge and Frontier",type(artifact)).
printed("Sword of Forge and Frontier",subtype(artifact,"Equipment")).
printed("Sword of Forge and Frontier",keyword("equip")).
printed("Sword of Forge and Frontier",ability(("Sword of Forge and Frontier",1))).
ability(("Sword of Forge and Frontier",1),static).
continuous(("Sword of Forge and Frontier",1),1,filter(attached,anything),always).
change(("Sword of Forge and Frontier",1),1,boost(2,2)).
change(("Sword of Forge and Frontier",1),1,add(keyword("protection from red"))).
change(("Sword of Forge and Frontier",1),1,add(keyword("protection from green"))).
printed("Sword of Forge and Frontier",ability(("Sword of Forge and Frontier",2))).
ability(("Sword of Forge and Frontier",2),triggered).
printed("Sword of Forge and Frontier",ability(("Sword of Forge and Frontier",3))).
ability(("Sword of Forge and Frontier",3),activated).
targeted(("Sword of Forge and Frontier",3)).
target(("Sword of Forge and Frontier",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Forge and Frontier",3),1,slot(1),attach).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Sword of Hearth and Home").
legal("Sword of Hearth and Home").
mana_value("Sword of Hearth and Home",3).
printed("Sword of Hearth and Home",type(artifact)).
printed("Sword of Hearth and Home",subtype(artifact,"Equipment")).
printed("Sword of Hearth and Home",keyword("equip")).
printed("Sword of Hearth and Home",ability(("Sword of Hearth and Home",1))).
ability(("Sword of Hearth and Home",1),static).
continuous(("Sword of Hearth and Home",1),1,filter(attached,anything),always).
change(("Sword of Hearth and Home",1),1,boost(2,2)).
change(("Sword of Hearth and Home",1),1,add(keyword("protection from green"))).
change(("Sword of Hearth and Home",1),1,add(keyword("protection from white"))).
printed("Sword of Hearth and Home",ability(("Sword of Hearth and Home",2))).
ability(("Sword of Hearth and Home",2),triggered).
targeted(("Sword of Hearth and Home",2)).
printed("Sword of Hearth and Home",ability(("Sword of Hearth and Home",3))).
ability(("Sword of Hearth and Home",3),activated).
targeted(("Sword of Hearth and Home",3)).
target(("Sword of Hearth and Home",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Hearth and Home",3),1,slot(1),attach).
shield(keyword("protection from green"),protection,filter(self,color(g))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Sword of Hours").
legal("Sword of Hours").
mana_value("Sword of Hours",2).
printed("Sword of Hours",type(artifact)).
printed("Sword of Hours",subtype(artifact,"Equipment")).
printed("Sword of Hours",keyword("equip")).
printed("Sword of Hours",ability(("Sword of Hours",1))).
ability(("Sword of Hours",1),triggered).
printed("Sword of Hours",ability(("Sword of Hours",2))).
ability(("Sword of Hours",2),triggered).
printed("Sword of Hours",ability(("Sword of Hours",3))).
ability(("Sword of Hours",3),activated).
targeted(("Sword of Hours",3)).
target(("Sword of Hours",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Hours",3),1,slot(1),attach).

card("Sword of Kaldra").
legal("Sword of Kaldra").
mana_value("Sword of Kaldra",4).
printed("Sword of Kaldra",supertype(legendary)).
printed("Sword of Kaldra",type(artifact)).
printed("Sword of Kaldra",subtype(artifact,"Equipment")).
printed("Sword of Kaldra",keyword("equip")).
printed("Sword of Kaldra",ability(("Sword of Kaldra",1))).
ability(("Sword of Kaldra",1),static).
continuous(("Sword of Kaldra",1),1,filter(attached,anything),always).
change(("Sword of Kaldra",1),1,boost(5,5)).
printed("Sword of Kaldra",ability(("Sword of Kaldra",2))).
ability(("Sword of Kaldra",2),triggered).
may_trigger(("Sword of Kaldra",2),damage).
instruction(("Sword of Kaldra",2),1,all,might(presence)).
instruction(("Sword of Kaldra",2),1,game,might(cards)).
printed("Sword of Kaldra",ability(("Sword of Kaldra",3))).
ability(("Sword of Kaldra",3),activated).
targeted(("Sword of Kaldra",3)).
target(("Sword of Kaldra",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Kaldra",3),1,slot(1),attach).

card("Sword of Light and Shadow").
legal("Sword of Light and Shadow").
mana_value("Sword of Light and Shadow",3).
printed("Sword of Light and Shadow",type(artifact)).
printed("Sword of Light and Shadow",subtype(artifact,"Equipment")).
printed("Sword of Light and Shadow",keyword("equip")).
printed("Sword of Light and Shadow",ability(("Sword of Light and Shadow",1))).
ability(("Sword of Light and Shadow",1),static).
continuous(("Sword of Light and Shadow",1),1,filter(attached,anything),always).
change(("Sword of Light and Shadow",1),1,boost(2,2)).
change(("Sword of Light and Shadow",1),1,add(keyword("protection from white"))).
change(("Sword of Light and Shadow",1),1,add(keyword("protection from black"))).
printed("Sword of Light and Shadow",ability(("Sword of Light and Shadow",2))).
ability(("Sword of Light and Shadow",2),triggered).
targeted(("Sword of Light and Shadow",2)).
printed("Sword of Light and Shadow",ability(("Sword of Light and Shadow",3))).
ability(("Sword of Light and Shadow",3),activated).
targeted(("Sword of Light and Shadow",3)).
target(("Sword of Light and Shadow",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Light and Shadow",3),1,slot(1),attach).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Sword of Once and Future").
legal("Sword of Once and Future").
mana_value("Sword of Once and Future",3).
printed("Sword of Once and Future",type(artifact)).
printed("Sword of Once and Future",subtype(artifact,"Equipment")).
printed("Sword of Once and Future",keyword("equip")).
printed("Sword of Once and Future",ability(("Sword of Once and Future",1))).
ability(("Sword of Once and Future",1),static).
continuous(("Sword of Once and Future",1),1,filter(attached,anything),always).
change(("Sword of Once and Future",1),1,boost(2,2)).
change(("Sword of Once and Future",1),1,add(keyword("protection from blue"))).
change(("Sword of Once and Future",1),1,add(keyword("protection from black"))).
printed("Sword of Once and Future",ability(("Sword of Once and Future",2))).
ability(("Sword of Once and Future",2),triggered).
printed("Sword of Once and Future",ability(("Sword of Once and Future",3))).
ability(("Sword of Once and Future",3),activated).
targeted(("Sword of Once and Future",3)).
target(("Sword of Once and Future",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Once and Future",3),1,slot(1),attach).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Sword of Sinew and Steel").
legal("Sword of Sinew and Steel").
mana_value("Sword of Sinew and Steel",3).
printed("Sword of Sinew and Steel",type(artifact)).
printed("Sword of Sinew and Steel",subtype(artifact,"Equipment")).
printed("Sword of Sinew and Steel",keyword("equip")).
printed("Sword of Sinew and Steel",ability(("Sword of Sinew and Steel",1))).
ability(("Sword of Sinew and Steel",1),static).
continuous(("Sword of Sinew and Steel",1),1,filter(attached,anything),always).
change(("Sword of Sinew and Steel",1),1,boost(2,2)).
change(("Sword of Sinew and Steel",1),1,add(keyword("protection from black"))).
change(("Sword of Sinew and Steel",1),1,add(keyword("protection from red"))).
printed("Sword of Sinew and Steel",ability(("Sword of Sinew and Steel",2))).
ability(("Sword of Sinew and Steel",2),triggered).
targeted(("Sword of Sinew and Steel",2)).
printed("Sword of Sinew and Steel",ability(("Sword of Sinew and Steel",3))).
ability(("Sword of Sinew and Steel",3),activated).
targeted(("Sword of Sinew and Steel",3)).
target(("Sword of Sinew and Steel",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Sinew and Steel",3),1,slot(1),attach).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Sword of the Ages").
legal("Sword of the Ages").
mana_value("Sword of the Ages",6).
printed("Sword of the Ages",type(artifact)).
printed("Sword of the Ages",ability(("Sword of the Ages",1))).
ability(("Sword of the Ages",1),static).
on_entering(("Sword of the Ages",1)).
instruction(("Sword of the Ages",1),1,self,tap).
printed("Sword of the Ages",ability(("Sword of the Ages",2))).
ability(("Sword of the Ages",2),activated).
tap_cost(("Sword of the Ages",2)).
targeted(("Sword of the Ages",2)).
cost(("Sword of the Ages",2),unknown).
target(("Sword of the Ages",2),1,1,1,any).
instruction(("Sword of the Ages",2),1,slot(1),might(presence)).
instruction(("Sword of the Ages",2),1,self,might(presence)).
instruction(("Sword of the Ages",2),1,game,might(cards)).
instruction(("Sword of the Ages",2),1,slot(1),might(damage)).
instruction(("Sword of the Ages",2),1,self,might(damage)).
instruction(("Sword of the Ages",2),1,game,might(life)).

card("Sword of the Animist").
legal("Sword of the Animist").
mana_value("Sword of the Animist",2).
printed("Sword of the Animist",supertype(legendary)).
printed("Sword of the Animist",type(artifact)).
printed("Sword of the Animist",subtype(artifact,"Equipment")).
printed("Sword of the Animist",keyword("equip")).
printed("Sword of the Animist",ability(("Sword of the Animist",1))).
ability(("Sword of the Animist",1),static).
continuous(("Sword of the Animist",1),1,filter(attached,anything),always).
change(("Sword of the Animist",1),1,boost(1,1)).
printed("Sword of the Animist",ability(("Sword of the Animist",2))).
ability(("Sword of the Animist",2),triggered).
printed("Sword of the Animist",ability(("Sword of the Animist",3))).
ability(("Sword of the Animist",3),activated).
targeted(("Sword of the Animist",3)).
target(("Sword of the Animist",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of the Animist",3),1,slot(1),attach).

card("Sword of the Chosen").
legal("Sword of the Chosen").
mana_value("Sword of the Chosen",2).
printed("Sword of the Chosen",supertype(legendary)).
printed("Sword of the Chosen",type(artifact)).
printed("Sword of the Chosen",ability(("Sword of the Chosen",1))).
ability(("Sword of the Chosen",1),activated).
tap_cost(("Sword of the Chosen",1)).
targeted(("Sword of the Chosen",1)).
lasting(("Sword of the Chosen",1)).
continuous(("Sword of the Chosen",1),1,filter(target,anything),always).
change(("Sword of the Chosen",1),1,boost(2,2)).
target(("Sword of the Chosen",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Sword of the Chosen",1),1,slot(1),boost(2,2)).

card("Sword of the Meek").
legal("Sword of the Meek").
mana_value("Sword of the Meek",2).
printed("Sword of the Meek",type(artifact)).
printed("Sword of the Meek",subtype(artifact,"Equipment")).
printed("Sword of the Meek",keyword("equip")).
printed("Sword of the Meek",ability(("Sword of the Meek",1))).
ability(("Sword of the Meek",1),static).
continuous(("Sword of the Meek",1),1,filter(attached,anything),always).
change(("Sword of the Meek",1),1,boost(1,2)).
printed("Sword of the Meek",ability(("Sword of the Meek",2))).
ability(("Sword of the Meek",2),activated).
targeted(("Sword of the Meek",2)).
target(("Sword of the Meek",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of the Meek",2),1,slot(1),attach).
printed("Sword of the Meek",ability(("Sword of the Meek",3))).
ability(("Sword of the Meek",3),triggered).
may_trigger(("Sword of the Meek",3),enters(filter(battlefield(everyone),anything))).
works_elsewhere(("Sword of the Meek",3)).
instruction(("Sword of the Meek",3),1,future,might(anything)).

card("Sword of the Paruns").
legal("Sword of the Paruns").
mana_value("Sword of the Paruns",4).
printed("Sword of the Paruns",type(artifact)).
printed("Sword of the Paruns",subtype(artifact,"Equipment")).
printed("Sword of the Paruns",keyword("equip")).
printed("Sword of the Paruns",ability(("Sword of the Paruns",1))).
ability(("Sword of the Paruns",1),static).
continuous(("Sword of the Paruns",1),1,filter(only(battlefield(you),tapped),type(creature)),exists(filter(only(attached,tapped),anything))).
change(("Sword of the Paruns",1),1,boost(2,0)).
printed("Sword of the Paruns",ability(("Sword of the Paruns",2))).
ability(("Sword of the Paruns",2),static).
continuous(("Sword of the Paruns",2),1,filter(except(battlefield(you),tapped),type(creature)),exists(filter(except(attached,tapped),anything))).
change(("Sword of the Paruns",2),1,boost(0,2)).
printed("Sword of the Paruns",ability(("Sword of the Paruns",3))).
ability(("Sword of the Paruns",3),activated).
instruction(("Sword of the Paruns",3),1,all,might(tapped)).
printed("Sword of the Paruns",ability(("Sword of the Paruns",4))).
ability(("Sword of the Paruns",4),activated).
targeted(("Sword of the Paruns",4)).
target(("Sword of the Paruns",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of the Paruns",4),1,slot(1),attach).

card("Sword of the Realms").
legal("Sword of the Realms").
mana_value("Sword of the Realms",2).
cost_symbol("Sword of the Realms",1,w).
identity("Sword of the Realms",w).
printed("Sword of the Realms",supertype(legendary)).
printed("Sword of the Realms",type(artifact)).
printed("Sword of the Realms",subtype(artifact,"Equipment")).
printed("Sword of the Realms",color(w)).
printed("Sword of the Realms",keyword("equip")).
printed("Sword of the Realms",ability(("Sword of the Realms",1))).
ability(("Sword of the Realms",1),static).
continuous(("Sword of the Realms",1),1,filter(attached,anything),always).
change(("Sword of the Realms",1),1,boost(2,0)).
change(("Sword of the Realms",1),1,add(keyword("vigilance"))).
printed("Sword of the Realms",ability(("Sword of the Realms",2))).
ability(("Sword of the Realms",2),triggered).
triggers(("Sword of the Realms",2),dies(filter(attached,anything))).
instruction(("Sword of the Realms",2),1,game,might(cards)).
printed("Sword of the Realms",ability(("Sword of the Realms",3))).
ability(("Sword of the Realms",3),activated).
targeted(("Sword of the Realms",3)).
target(("Sword of the Realms",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of the Realms",3),1,slot(1),attach).
face_of("Sword of the Realms","Halvar, God of Battle // Sword of the Realms",2).

card("Sword of the Squeak").
legal("Sword of the Squeak").
mana_value("Sword of the Squeak",2).
printed("Sword of the Squeak",type(artifact)).
printed("Sword of the Squeak",subtype(artifact,"Equipment")).
printed("Sword of the Squeak",keyword("equip")).
printed("Sword of the Squeak",ability(("Sword of the Squeak",1))).
ability(("Sword of the Squeak",1),static).
unmodelled(("Sword of the Squeak",1),size,filter(attached,anything)).
governs(("Sword of the Squeak",1),unread(shrinking),all,always).
printed("Sword of the Squeak",ability(("Sword of the Squeak",2))).
ability(("Sword of the Squeak",2),triggered).
triggers(("Sword of the Squeak",2),enters(filter(battlefield(you),either(either(either(subtype(creature,"Hamster"),subtype(creature,"Mouse")),subtype(creature,"Rat")),subtype(creature,"Squirrel"))))).
instruction(("Sword of the Squeak",2),1,all,might(traits)).
instruction(("Sword of the Squeak",2),1,all,might(size)).
instruction(("Sword of the Squeak",2),1,all,might(presence)).
printed("Sword of the Squeak",ability(("Sword of the Squeak",3))).
ability(("Sword of the Squeak",3),activated).
targeted(("Sword of the Squeak",3)).
target(("Sword of the Squeak",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of the Squeak",3),1,slot(1),attach).

card("Sword of Truth and Justice").
legal("Sword of Truth and Justice").
mana_value("Sword of Truth and Justice",3).
printed("Sword of Truth and Justice",type(artifact)).
printed("Sword of Truth and Justice",subtype(artifact,"Equipment")).
printed("Sword of Truth and Justice",keyword("equip")).
printed("Sword of Truth and Justice",ability(("Sword of Truth and Justice",1))).
ability(("Sword of Truth and Justice",1),static).
continuous(("Sword of Truth and Justice",1),1,filter(attached,anything),always).
change(("Sword of Truth and Justice",1),1,boost(2,2)).
change(("Sword of Truth and Justice",1),1,add(keyword("protection from white"))).
change(("Sword of Truth and Justice",1),1,add(keyword("protection from blue"))).
printed("Sword of Truth and Justice",ability(("Sword of Truth and Justice",2))).
ability(("Sword of Truth and Justice",2),triggered).
printed("Sword of Truth and Justice",ability(("Sword of Truth and Justice",3))).
ability(("Sword of Truth and Justice",3),activated).
targeted(("Sword of Truth and Justice",3)).
target(("Sword of Truth and Justice",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Truth and Justice",3),1,slot(1),attach).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Sword of Vengeance").
legal("Sword of Vengeance").
mana_value("Sword of Vengeance",3).
printed("Sword of Vengeance",type(artifact)).
printed("Sword of Vengeance",subtype(artifact,"Equipment")).
printed("Sword of Vengeance",keyword("equip")).
printed("Sword of Vengeance",ability(("Sword of Vengeance",1))).
ability(("Sword of Vengeance",1),static).
continuous(("Sword of Vengeance",1),1,filter(attached,anything),always).
change(("Sword of Vengeance",1),1,boost(2,0)).
change(("Sword of Vengeance",1),1,add(keyword("first strike"))).
change(("Sword of Vengeance",1),1,add(keyword("vigilance"))).
change(("Sword of Vengeance",1),1,add(keyword("trample"))).
change(("Sword of Vengeance",1),1,add(keyword("haste"))).
printed("Sword of Vengeance",ability(("Sword of Vengeance",2))).
ability(("Sword of Vengeance",2),activated).
targeted(("Sword of Vengeance",2)).
target(("Sword of Vengeance",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Vengeance",2),1,slot(1),attach).

card("Sword of War and Peace").
legal("Sword of War and Peace").
mana_value("Sword of War and Peace",3).
printed("Sword of War and Peace",type(artifact)).
printed("Sword of War and Peace",subtype(artifact,"Equipment")).
printed("Sword of War and Peace",keyword("equip")).
printed("Sword of War and Peace",ability(("Sword of War and Peace",1))).
ability(("Sword of War and Peace",1),static).
continuous(("Sword of War and Peace",1),1,filter(attached,anything),always).
change(("Sword of War and Peace",1),1,boost(2,2)).
change(("Sword of War and Peace",1),1,add(keyword("protection from red"))).
change(("Sword of War and Peace",1),1,add(keyword("protection from white"))).
printed("Sword of War and Peace",ability(("Sword of War and Peace",2))).
ability(("Sword of War and Peace",2),triggered).
printed("Sword of War and Peace",ability(("Sword of War and Peace",3))).
ability(("Sword of War and Peace",3),activated).
targeted(("Sword of War and Peace",3)).
target(("Sword of War and Peace",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of War and Peace",3),1,slot(1),attach).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Sword of Wealth and Power").
legal("Sword of Wealth and Power").
mana_value("Sword of Wealth and Power",3).
printed("Sword of Wealth and Power",type(artifact)).
printed("Sword of Wealth and Power",subtype(artifact,"Equipment")).
printed("Sword of Wealth and Power",keyword("equip")).
printed("Sword of Wealth and Power",ability(("Sword of Wealth and Power",1))).
ability(("Sword of Wealth and Power",1),static).
continuous(("Sword of Wealth and Power",1),1,filter(attached,anything),always).
change(("Sword of Wealth and Power",1),1,boost(2,2)).
change(("Sword of Wealth and Power",1),1,add(keyword("protection from instants"))).
change(("Sword of Wealth and Power",1),1,add(keyword("protection from sorceries"))).
printed("Sword of Wealth and Power",ability(("Sword of Wealth and Power",2))).
ability(("Sword of Wealth and Power",2),triggered).
printed("Sword of Wealth and Power",ability(("Sword of Wealth and Power",3))).
ability(("Sword of Wealth and Power",3),activated).
targeted(("Sword of Wealth and Power",3)).
target(("Sword of Wealth and Power",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sword of Wealth and Power",3),1,slot(1),attach).
shield(keyword("protection from instants"),protection,filter(self,type(instant))).
shield(keyword("protection from sorceries"),protection,filter(self,type(sorcery))).

card("Sword-Point Diplomacy").
legal("Sword-Point Diplomacy").
mana_value("Sword-Point Diplomacy",3).
cost_symbol("Sword-Point Diplomacy",1,b).
identity("Sword-Point Diplomacy",b).
printed("Sword-Point Diplomacy",type(sorcery)).
printed("Sword-Point Diplomacy",color(b)).
printed("Sword-Point Diplomacy",ability(("Sword-Point Diplomacy",1))).
ability(("Sword-Point Diplomacy",1),spell).
instruction(("Sword-Point Diplomacy",1),1,game,might(cards)).
instruction(("Sword-Point Diplomacy",1),1,game,might(life)).
instruction(("Sword-Point Diplomacy",1),1,self,might(presence)).

card("Sword-Swallowing Seraph").
legal("Sword-Swallowing Seraph").
printed_size("Sword-Swallowing Seraph",4,4).
mana_value("Sword-Swallowing Seraph",6).
cost_symbol("Sword-Swallowing Seraph",1,w).
cost_symbol("Sword-Swallowing Seraph",2,w).
identity("Sword-Swallowing Seraph",w).
printed("Sword-Swallowing Seraph",type(creature)).
printed("Sword-Swallowing Seraph",subtype(creature,"Angel")).
printed("Sword-Swallowing Seraph",subtype(creature,"Performer")).
printed("Sword-Swallowing Seraph",color(w)).
printed("Sword-Swallowing Seraph",keyword("flying")).
printed("Sword-Swallowing Seraph",keyword("vigilance")).
printed("Sword-Swallowing Seraph",ability(("Sword-Swallowing Seraph",1))).
ability(("Sword-Swallowing Seraph",1),triggered).
triggers(("Sword-Swallowing Seraph",1),enters(filter(self,anything))).
instruction(("Sword-Swallowing Seraph",1),1,future,might(anything)).
printed("Sword-Swallowing Seraph",ability(("Sword-Swallowing Seraph",2))).
ability(("Sword-Swallowing Seraph",2),activated).
tap_cost(("Sword-Swallowing Seraph",2)).
targeted(("Sword-Swallowing Seraph",2)).
target(("Sword-Swallowing Seraph",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Sword-Swallowing Seraph",2),1,not_source).
instruction(("Sword-Swallowing Seraph",2),1,slot(1),put("+1/+1",1)).

card("Swords to Plowshares").
legal("Swords to Plowshares").
mana_value("Swords to Plowshares",1).
cost_symbol("Swords to Plowshares",1,w).
identity("Swords to Plowshares",w).
printed("Swords to Plowshares",type(instant)).
printed("Swords to Plowshares",color(w)).
printed("Swords to Plowshares",ability(("Swords to Plowshares",1))).
ability(("Swords to Plowshares",1),spell).
targeted(("Swords to Plowshares",1)).
target(("Swords to Plowshares",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Swords to Plowshares",1),1,slot(1),move(exile)).
instruction(("Swords to Plowshares",1),2,game,might(life)).

card("Swords to Plowshares (Emeritus of Truce)").
true_name("Swords to Plowshares (Emeritus of Truce)","Swords to Plowshares").
mana_value("Swords to Plowshares (Emeritus of Truce)",1).
cost_symbol("Swords to Plowshares (Emeritus of Truce)",1,w).
identity("Swords to Plowshares (Emeritus of Truce)",w).
printed("Swords to Plowshares (Emeritus of Truce)",type(instant)).
printed("Swords to Plowshares (Emeritus of Truce)",color(w)).
unreadable("Swords to Plowshares (Emeritus of Truce)").
printed("Swords to Plowshares (Emeritus of Truce)",ability(("Swords to Plowshares (Emeritus of Truce)",1))).
ability(("Swords to Plowshares (Emeritus of Truce)",1),static).
unmodelled(("Swords to Plowshares (Emeritus of Truce)",1),mana,filter(self,anything)).
unmodelled(("Swords to Plowshares (Emeritus of Truce)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Swords to Plowshares (Emeritus of Truce)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Swords to Plowshares (Emeritus of Truce)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Swords to Plowshares (Emeritus of Truce)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Swords to Plowshares (Emeritus of Truce)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Swords to Plowshares (Emeritus of Truce)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Swords to Plowshares (Emeritus of Truce)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Swords to Plowshares (Emeritus of Truce)",1)).
face_of("Swords to Plowshares (Emeritus of Truce)","Emeritus of Truce // Swords to Plowshares",2).

card("Swordsman, Sharp Scoundrel").
printed_size("Swordsman, Sharp Scoundrel",2,2).
mana_value("Swordsman, Sharp Scoundrel",2).
cost_symbol("Swordsman, Sharp Scoundrel",1,b).
identity("Swordsman, Sharp Scoundrel",b).
printed("Swordsman, Sharp Scoundrel",supertype(legendary)).
printed("Swordsman, Sharp Scoundrel",type(creature)).
printed("Swordsman, Sharp Scoundrel",subtype(creature,"Human")).
printed("Swordsman, Sharp Scoundrel",subtype(creature,"Hero")).
printed("Swordsman, Sharp Scoundrel",subtype(creature,"Villain")).
printed("Swordsman, Sharp Scoundrel",color(b)).
printed("Swordsman, Sharp Scoundrel",ability(("Swordsman, Sharp Scoundrel",1))).
ability(("Swordsman, Sharp Scoundrel",1),triggered).
targeted(("Swordsman, Sharp Scoundrel",1)).
triggers(("Swordsman, Sharp Scoundrel",1),enters(filter(except(battlefield(you),self),subtype(creature,"Villain")))).
target(("Swordsman, Sharp Scoundrel",1),1,0,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Swordsman, Sharp Scoundrel",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Swordsman, Sharp Scoundrel",1),1,all,might(traits)).
instruction(("Swordsman, Sharp Scoundrel",1),1,all,might(size)).
instruction(("Swordsman, Sharp Scoundrel",1),1,all,might(presence)).
printed("Swordsman, Sharp Scoundrel",ability(("Swordsman, Sharp Scoundrel",2))).
ability(("Swordsman, Sharp Scoundrel",2),triggered).

card("Swordsman's Steel").
mana_value("Swordsman's Steel",4).
printed("Swordsman's Steel",type(artifact)).
printed("Swordsman's Steel",subtype(artifact,"Equipment")).
printed("Swordsman's Steel",keyword("equip")).
printed("Swordsman's Steel",ability(("Swordsman's Steel",1))).
ability(("Swordsman's Steel",1),triggered).
triggers(("Swordsman's Steel",1),enters(filter(self,anything))).
instruction(("Swordsman's Steel",1),1,game,might(cards)).
printed("Swordsman's Steel",ability(("Swordsman's Steel",2))).
ability(("Swordsman's Steel",2),static).
continuous(("Swordsman's Steel",2),1,filter(attached,anything),always).
change(("Swordsman's Steel",2),1,boost(product(2,count(filter(battlefield(you),subtype(artifact,"Equipment")))),product(2,count(filter(battlefield(you),subtype(artifact,"Equipment")))))).
printed("Swordsman's Steel",ability(("Swordsman's Steel",3))).
ability(("Swordsman's Steel",3),activated).
targeted(("Swordsman's Steel",3)).
target(("Swordsman's Steel",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Swordsman's Steel",3),1,slot(1),attach).

card("Swordsworn Cavalier").
legal("Swordsworn Cavalier").
printed_size("Swordsworn Cavalier",3,1).
mana_value("Swordsworn Cavalier",2).
cost_symbol("Swordsworn Cavalier",1,w).
identity("Swordsworn Cavalier",w).
printed("Swordsworn Cavalier",type(creature)).
printed("Swordsworn Cavalier",subtype(creature,"Human")).
printed("Swordsworn Cavalier",subtype(creature,"Knight")).
printed("Swordsworn Cavalier",color(w)).
printed("Swordsworn Cavalier",ability(("Swordsworn Cavalier",1))).
ability(("Swordsworn Cavalier",1),static).
unmodelled(("Swordsworn Cavalier",1),keyword("first strike"),filter(self,anything)).

card("Swordwise Centaur").
legal("Swordwise Centaur").
printed_size("Swordwise Centaur",3,2).
mana_value("Swordwise Centaur",2).
cost_symbol("Swordwise Centaur",1,g).
cost_symbol("Swordwise Centaur",2,g).
identity("Swordwise Centaur",g).
printed("Swordwise Centaur",type(creature)).
printed("Swordwise Centaur",subtype(creature,"Centaur")).
printed("Swordwise Centaur",subtype(creature,"Warrior")).
printed("Swordwise Centaur",color(g)).

card("Sworn Companions").
legal("Sworn Companions").
mana_value("Sworn Companions",3).
cost_symbol("Sworn Companions",1,w).
identity("Sworn Companions",w).
printed("Sworn Companions",type(sorcery)).
printed("Sworn Companions",color(w)).
printed("Sworn Companions",ability(("Sworn Companions",1))).
ability(("Sworn Companions",1),spell).
instruction(("Sworn Companions",1),1,game,might(newcomers)).

card("Sworn Defender").
legal("Sworn Defender").
printed_size("Sworn Defender",1,3).
mana_value("Sworn Defender",4).
cost_symbol("Sworn Defender",1,w).
cost_symbol("Sworn Defender",2,w).
identity("Sworn Defender",w).
printed("Sworn Defender",type(creature)).
printed("Sworn Defender",subtype(creature,"Human")).
printed("Sworn Defender",subtype(creature,"Knight")).
printed("Sworn Defender",color(w)).
printed("Sworn Defender",ability(("Sworn Defender",1))).
ability(("Sworn Defender",1),activated).
targeted(("Sworn Defender",1)).
lasting(("Sworn Defender",1)).
unmodelled(("Sworn Defender",1),size,filter(target,anything)).
target(("Sworn Defender",1),1,1,1,unknown).
instruction(("Sworn Defender",1),1,slot(1),might(brief(traits))).
instruction(("Sworn Defender",1),1,self,might(brief(traits))).
instruction(("Sworn Defender",1),1,slot(1),might(brief(size))).
instruction(("Sworn Defender",1),1,self,might(brief(size))).
instruction(("Sworn Defender",1),1,slot(1),might(presence)).
instruction(("Sworn Defender",1),1,self,might(presence)).
instruction(("Sworn Defender",1),1,slot(1),might(counters)).
instruction(("Sworn Defender",1),1,self,might(counters)).

card("Sworn Guardian").
legal("Sworn Guardian").
printed_size("Sworn Guardian",1,3).
mana_value("Sworn Guardian",2).
cost_symbol("Sworn Guardian",1,u).
identity("Sworn Guardian",u).
printed("Sworn Guardian",type(creature)).
printed("Sworn Guardian",subtype(creature,"Merfolk")).
printed("Sworn Guardian",subtype(creature,"Warrior")).
printed("Sworn Guardian",color(u)).

card("Sworn to the Legion").
mana_value("Sworn to the Legion",6).
cost_symbol("Sworn to the Legion",1,w).
cost_symbol("Sworn to the Legion",2,w).
identity("Sworn to the Legion",w).
printed("Sworn to the Legion",type(enchantment)).
printed("Sworn to the Legion",color(w)).
printed("Sworn to the Legion",ability(("Sworn to the Legion",1))).
ability(("Sworn to the Legion",1),triggered).
lasting(("Sworn to the Legion",1)).
unmodelled(("Sworn to the Legion",1),keyword("double team"),filter(except(battlefield(everyone),token),type(creature))).
may_trigger(("Sworn to the Legion",1),enters(filter(self,anything))).
instruction(("Sworn to the Legion",1),1,all,might(traits)).
printed("Sworn to the Legion",ability(("Sworn to the Legion",2))).
ability(("Sworn to the Legion",2),triggered).
lasting(("Sworn to the Legion",2)).
unmodelled(("Sworn to the Legion",2),keyword("double team"),filter(target,anything)).
triggers(("Sworn to the Legion",2),cast(you,filter(self,type(creature)))).
instruction(("Sworn to the Legion",2),1,all,might(traits)).

card("Sycorax Commander").
legal("Sycorax Commander").
printed_size("Sycorax Commander",4,2).
mana_value("Sycorax Commander",4).
cost_symbol("Sycorax Commander",1,b).
cost_symbol("Sycorax Commander",2,r).
identity("Sycorax Commander",b).
identity("Sycorax Commander",r).
printed("Sycorax Commander",type(creature)).
printed("Sycorax Commander",subtype(creature,"Alien")).
printed("Sycorax Commander",subtype(creature,"Soldier")).
printed("Sycorax Commander",color(b)).
printed("Sycorax Commander",color(r)).
printed("Sycorax Commander",keyword("first strike")).
printed("Sycorax Commander",keyword("haste")).
printed("Sycorax Commander",ability(("Sycorax Commander",1))).
ability(("Sycorax Commander",1),triggered).
triggers(("Sycorax Commander",1),enters(filter(self,anything))).
instruction(("Sycorax Commander",1),1,future,might(anything)).

card("Sydri, Galvanic Genius").
legal("Sydri, Galvanic Genius").
printed_size("Sydri, Galvanic Genius",2,2).
mana_value("Sydri, Galvanic Genius",3).
cost_symbol("Sydri, Galvanic Genius",1,w).
cost_symbol("Sydri, Galvanic Genius",2,u).
cost_symbol("Sydri, Galvanic Genius",3,b).
identity("Sydri, Galvanic Genius",w).
identity("Sydri, Galvanic Genius",u).
identity("Sydri, Galvanic Genius",b).
printed("Sydri, Galvanic Genius",supertype(legendary)).
printed("Sydri, Galvanic Genius",type(creature)).
printed("Sydri, Galvanic Genius",subtype(creature,"Human")).
printed("Sydri, Galvanic Genius",subtype(creature,"Artificer")).
printed("Sydri, Galvanic Genius",color(w)).
printed("Sydri, Galvanic Genius",color(u)).
printed("Sydri, Galvanic Genius",color(b)).
printed("Sydri, Galvanic Genius",ability(("Sydri, Galvanic Genius",1))).
ability(("Sydri, Galvanic Genius",1),activated).
targeted(("Sydri, Galvanic Genius",1)).
lasting(("Sydri, Galvanic Genius",1)).
continuous(("Sydri, Galvanic Genius",1),1,filter(target,anything),always).
change(("Sydri, Galvanic Genius",1),1,add(type(artifact))).
change(("Sydri, Galvanic Genius",1),1,add(type(creature))).
change(("Sydri, Galvanic Genius",1),1,set_size(own_mana_value,own_mana_value)).
target(("Sydri, Galvanic Genius",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Sydri, Galvanic Genius",1),1,slot(1),might(brief(traits))).
instruction(("Sydri, Galvanic Genius",1),1,slot(1),might(brief(size))).
instruction(("Sydri, Galvanic Genius",1),1,slot(1),might(presence)).
instruction(("Sydri, Galvanic Genius",1),1,slot(1),might(counters)).
printed("Sydri, Galvanic Genius",ability(("Sydri, Galvanic Genius",2))).
ability(("Sydri, Galvanic Genius",2),activated).
targeted(("Sydri, Galvanic Genius",2)).
lasting(("Sydri, Galvanic Genius",2)).
continuous(("Sydri, Galvanic Genius",2),1,filter(target,anything),always).
change(("Sydri, Galvanic Genius",2),1,add(keyword("deathtouch"))).
change(("Sydri, Galvanic Genius",2),1,add(keyword("lifelink"))).
target(("Sydri, Galvanic Genius",2),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Sydri, Galvanic Genius",2),1,slot(1),grant("deathtouch")).
instruction(("Sydri, Galvanic Genius",2),1,slot(1),grant("lifelink")).

card("Sygg, River Cutthroat").
legal("Sygg, River Cutthroat").
printed_size("Sygg, River Cutthroat",1,3).
mana_value("Sygg, River Cutthroat",2).
cost_symbol("Sygg, River Cutthroat",1,u).
cost_symbol("Sygg, River Cutthroat",1,b).
cost_symbol("Sygg, River Cutthroat",2,u).
cost_symbol("Sygg, River Cutthroat",2,b).
identity("Sygg, River Cutthroat",u).
identity("Sygg, River Cutthroat",b).
printed("Sygg, River Cutthroat",supertype(legendary)).
printed("Sygg, River Cutthroat",type(creature)).
printed("Sygg, River Cutthroat",subtype(creature,"Merfolk")).
printed("Sygg, River Cutthroat",subtype(creature,"Rogue")).
printed("Sygg, River Cutthroat",color(u)).
printed("Sygg, River Cutthroat",color(b)).
printed("Sygg, River Cutthroat",ability(("Sygg, River Cutthroat",1))).
ability(("Sygg, River Cutthroat",1),triggered).
may_trigger(("Sygg, River Cutthroat",1),turn_ends(everyone)).
triggers_if(("Sygg, River Cutthroat",1),unknown).
instruction(("Sygg, River Cutthroat",1),1,game,might(cards)).

card("Sygg, River Guide").
legal("Sygg, River Guide").
printed_size("Sygg, River Guide",2,2).
mana_value("Sygg, River Guide",2).
cost_symbol("Sygg, River Guide",1,w).
cost_symbol("Sygg, River Guide",2,u).
identity("Sygg, River Guide",w).
identity("Sygg, River Guide",u).
printed("Sygg, River Guide",supertype(legendary)).
printed("Sygg, River Guide",type(creature)).
printed("Sygg, River Guide",subtype(creature,"Merfolk")).
printed("Sygg, River Guide",subtype(creature,"Wizard")).
printed("Sygg, River Guide",color(w)).
printed("Sygg, River Guide",color(u)).
printed("Sygg, River Guide",keyword("islandwalk")).
printed("Sygg, River Guide",ability(("Sygg, River Guide",1))).
ability(("Sygg, River Guide",1),activated).
targeted(("Sygg, River Guide",1)).
lasting(("Sygg, River Guide",1)).
continuous(("Sygg, River Guide",1),1,filter(target,anything),always).
change(("Sygg, River Guide",1),1,add(keyword("protection from the color of your choice"))).
target(("Sygg, River Guide",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Sygg, River Guide",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Sygg, Wanderbrine Shield").
printed_size("Sygg, Wanderbrine Shield",2,2).
mana_value("Sygg, Wanderbrine Shield",2).
costless("Sygg, Wanderbrine Shield").
identity("Sygg, Wanderbrine Shield",w).
identity("Sygg, Wanderbrine Shield",u).
printed("Sygg, Wanderbrine Shield",supertype(legendary)).
printed("Sygg, Wanderbrine Shield",type(creature)).
printed("Sygg, Wanderbrine Shield",subtype(creature,"Merfolk")).
printed("Sygg, Wanderbrine Shield",subtype(creature,"Rogue")).
printed("Sygg, Wanderbrine Shield",color(w)).
printed("Sygg, Wanderbrine Shield",ability(("Sygg, Wanderbrine Shield",1))).
ability(("Sygg, Wanderbrine Shield",1),static).
printed("Sygg, Wanderbrine Shield",ability(("Sygg, Wanderbrine Shield",2))).
ability(("Sygg, Wanderbrine Shield",2),triggered).
targeted(("Sygg, Wanderbrine Shield",2)).
lasting(("Sygg, Wanderbrine Shield",2)).
continuous(("Sygg, Wanderbrine Shield",2),1,filter(target,anything),always).
change(("Sygg, Wanderbrine Shield",2),1,add(keyword("protection from white"))).
change(("Sygg, Wanderbrine Shield",2),1,add(keyword("protection from blue"))).
change(("Sygg, Wanderbrine Shield",2),1,add(keyword("protection from black"))).
change(("Sygg, Wanderbrine Shield",2),1,add(keyword("protection from red"))).
change(("Sygg, Wanderbrine Shield",2),1,add(keyword("protection from green"))).
printed("Sygg, Wanderbrine Shield",ability(("Sygg, Wanderbrine Shield",3))).
ability(("Sygg, Wanderbrine Shield",3),triggered).
may_trigger(("Sygg, Wanderbrine Shield",3),turn_begins(you)).
instruction(("Sygg, Wanderbrine Shield",3),1,self,might(traits)).
instruction(("Sygg, Wanderbrine Shield",3),1,self,might(size)).
instruction(("Sygg, Wanderbrine Shield",3),1,self,might(presence)).
instruction(("Sygg, Wanderbrine Shield",3),1,self,might(counters)).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from green"),protection,filter(self,color(g))).
face_of("Sygg, Wanderbrine Shield","Sygg, Wanderwine Wisdom // Sygg, Wanderbrine Shield",2).

card("Sygg, Wanderwine Wisdom").
printed_size("Sygg, Wanderwine Wisdom",2,2).
mana_value("Sygg, Wanderwine Wisdom",2).
cost_symbol("Sygg, Wanderwine Wisdom",1,u).
identity("Sygg, Wanderwine Wisdom",w).
identity("Sygg, Wanderwine Wisdom",u).
printed("Sygg, Wanderwine Wisdom",supertype(legendary)).
printed("Sygg, Wanderwine Wisdom",type(creature)).
printed("Sygg, Wanderwine Wisdom",subtype(creature,"Merfolk")).
printed("Sygg, Wanderwine Wisdom",subtype(creature,"Wizard")).
printed("Sygg, Wanderwine Wisdom",color(u)).
printed("Sygg, Wanderwine Wisdom",ability(("Sygg, Wanderwine Wisdom",1))).
ability(("Sygg, Wanderwine Wisdom",1),static).
printed("Sygg, Wanderwine Wisdom",ability(("Sygg, Wanderwine Wisdom",2))).
ability(("Sygg, Wanderwine Wisdom",2),triggered).
targeted(("Sygg, Wanderwine Wisdom",2)).
lasting(("Sygg, Wanderwine Wisdom",2)).
ability(("Sygg, Wanderwine Wisdom",4),triggered).
continuous(("Sygg, Wanderwine Wisdom",2),1,filter(target,anything),always).
change(("Sygg, Wanderwine Wisdom",2),1,add(ability(("Sygg, Wanderwine Wisdom",4)))).
triggers(("Sygg, Wanderwine Wisdom",2),enters(filter(self,anything))).
may_trigger(("Sygg, Wanderwine Wisdom",2),effect).
target(("Sygg, Wanderwine Wisdom",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sygg, Wanderwine Wisdom",2),1,slot(1),begin(turn)).
instruction(("Sygg, Wanderwine Wisdom",2),1,slot(1),otherwise(brief(traits))).
printed("Sygg, Wanderwine Wisdom",ability(("Sygg, Wanderwine Wisdom",3))).
ability(("Sygg, Wanderwine Wisdom",3),triggered).
may_trigger(("Sygg, Wanderwine Wisdom",3),turn_begins(you)).
instruction(("Sygg, Wanderwine Wisdom",3),1,self,might(traits)).
instruction(("Sygg, Wanderwine Wisdom",3),1,self,might(size)).
instruction(("Sygg, Wanderwine Wisdom",3),1,self,might(presence)).
instruction(("Sygg, Wanderwine Wisdom",3),1,self,might(counters)).
face_of("Sygg, Wanderwine Wisdom","Sygg, Wanderwine Wisdom // Sygg, Wanderbrine Shield",1).

card("Sygg's Command").
mana_value("Sygg's Command",3).
cost_symbol("Sygg's Command",1,w).
cost_symbol("Sygg's Command",2,u).
identity("Sygg's Command",w).
identity("Sygg's Command",u).
printed("Sygg's Command",type(kindred)).
printed("Sygg's Command",type(sorcery)).
printed("Sygg's Command",subtype(creature,"Merfolk")).
printed("Sygg's Command",color(w)).
printed("Sygg's Command",color(u)).
printed("Sygg's Command",ability(("Sygg's Command",1))).
ability(("Sygg's Command",1),spell).
targeted(("Sygg's Command",1)).
lasting(("Sygg's Command",1)).
continuous(("Sygg's Command",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Sygg's Command",1),1,add(keyword("lifelink"))).
mode_target(("Sygg's Command",1),1,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
mode_target(("Sygg's Command",1),2,unknown).
mode_target(("Sygg's Command",1),3,player(everyone)).
mode_target(("Sygg's Command",1),4,permanent(filter(battlefield(everyone),type(creature)))).
target(("Sygg's Command",1),1,2,2,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
target(("Sygg's Command",1),1,2,2,unknown).
target(("Sygg's Command",1),1,2,2,player(everyone)).
target(("Sygg's Command",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Sygg's Command",1),1,modal).
instruction(("Sygg's Command",1),1,future,might(anything)).

card("Sylvan Advocate").
legal("Sylvan Advocate").
printed_size("Sylvan Advocate",2,3).
mana_value("Sylvan Advocate",2).
cost_symbol("Sylvan Advocate",1,g).
identity("Sylvan Advocate",g).
printed("Sylvan Advocate",type(creature)).
printed("Sylvan Advocate",subtype(creature,"Elf")).
printed("Sylvan Advocate",subtype(creature,"Druid")).
printed("Sylvan Advocate",subtype(creature,"Ally")).
printed("Sylvan Advocate",color(g)).
printed("Sylvan Advocate",keyword("vigilance")).
printed("Sylvan Advocate",ability(("Sylvan Advocate",1))).
ability(("Sylvan Advocate",1),static).
unmodelled(("Sylvan Advocate",1),size,filter(self,anything)).
unmodelled(("Sylvan Advocate",1),size,filter(battlefield(you),both(type(land),type(creature)))).

card("Sylvan Anthem").
legal("Sylvan Anthem").
mana_value("Sylvan Anthem",2).
cost_symbol("Sylvan Anthem",1,g).
cost_symbol("Sylvan Anthem",2,g).
identity("Sylvan Anthem",g).
printed("Sylvan Anthem",type(enchantment)).
printed("Sylvan Anthem",color(g)).
printed("Sylvan Anthem",ability(("Sylvan Anthem",1))).
ability(("Sylvan Anthem",1),static).
continuous(("Sylvan Anthem",1),1,filter(battlefield(you),both(color(g),type(creature))),always).
change(("Sylvan Anthem",1),1,boost(1,1)).
printed("Sylvan Anthem",ability(("Sylvan Anthem",2))).
ability(("Sylvan Anthem",2),triggered).
triggers(("Sylvan Anthem",2),enters(filter(battlefield(you),both(color(g),type(creature))))).

card("Sylvan Awakening").
legal("Sylvan Awakening").
mana_value("Sylvan Awakening",3).
cost_symbol("Sylvan Awakening",1,g).
identity("Sylvan Awakening",g).
printed("Sylvan Awakening",type(sorcery)).
printed("Sylvan Awakening",color(g)).
printed("Sylvan Awakening",ability(("Sylvan Awakening",1))).
ability(("Sylvan Awakening",1),spell).
lasting(("Sylvan Awakening",1)).
continuous(("Sylvan Awakening",1),1,filter(battlefield(you),type(land)),always).
change(("Sylvan Awakening",1),1,add(subtype(creature,"Elemental"))).
change(("Sylvan Awakening",1),1,add(type(creature))).
change(("Sylvan Awakening",1),1,set_size(2,2)).
change(("Sylvan Awakening",1),1,add(keyword("reach"))).
change(("Sylvan Awakening",1),1,add(keyword("indestructible"))).
change(("Sylvan Awakening",1),1,add(keyword("haste"))).
instruction(("Sylvan Awakening",1),1,all,might(traits)).
instruction(("Sylvan Awakening",1),1,all,might(size)).
instruction(("Sylvan Awakening",1),1,all,might(presence)).
instruction(("Sylvan Awakening",1),1,all,might(counters)).

card("Sylvan Basilisk").
legal("Sylvan Basilisk").
printed_size("Sylvan Basilisk",2,4).
mana_value("Sylvan Basilisk",5).
cost_symbol("Sylvan Basilisk",1,g).
cost_symbol("Sylvan Basilisk",2,g).
identity("Sylvan Basilisk",g).
printed("Sylvan Basilisk",type(creature)).
printed("Sylvan Basilisk",subtype(creature,"Basilisk")).
printed("Sylvan Basilisk",color(g)).
printed("Sylvan Basilisk",ability(("Sylvan Basilisk",1))).
ability(("Sylvan Basilisk",1),triggered).

card("Sylvan Bounty").
legal("Sylvan Bounty").
mana_value("Sylvan Bounty",6).
cost_symbol("Sylvan Bounty",1,g).
identity("Sylvan Bounty",g).
printed("Sylvan Bounty",type(instant)).
printed("Sylvan Bounty",color(g)).
printed("Sylvan Bounty",keyword("basic landcycling")).
printed("Sylvan Bounty",ability(("Sylvan Bounty",1))).
ability(("Sylvan Bounty",1),spell).
targeted(("Sylvan Bounty",1)).
target(("Sylvan Bounty",1),1,1,1,player(everyone)).
instruction(("Sylvan Bounty",1),1,slot(1),gain_life(8)).
printed("Sylvan Bounty",ability(("Sylvan Bounty",2))).
ability(("Sylvan Bounty",2),activated).
cost(("Sylvan Bounty",2),give(discard,1,filter(self,anything))).
restriction(("Sylvan Bounty",2),elsewhere).

card("Sylvan Brushstrider").
legal("Sylvan Brushstrider").
printed_size("Sylvan Brushstrider",3,2).
mana_value("Sylvan Brushstrider",3).
cost_symbol("Sylvan Brushstrider",1,g).
identity("Sylvan Brushstrider",g).
printed("Sylvan Brushstrider",type(creature)).
printed("Sylvan Brushstrider",subtype(creature,"Beast")).
printed("Sylvan Brushstrider",color(g)).
printed("Sylvan Brushstrider",ability(("Sylvan Brushstrider",1))).
ability(("Sylvan Brushstrider",1),triggered).
triggers(("Sylvan Brushstrider",1),enters(filter(self,anything))).
instruction(("Sylvan Brushstrider",1),1,players(you),gain_life(2)).

card("Sylvan Caryatid").
legal("Sylvan Caryatid").
printed_size("Sylvan Caryatid",0,3).
mana_value("Sylvan Caryatid",2).
cost_symbol("Sylvan Caryatid",1,g).
identity("Sylvan Caryatid",g).
printed("Sylvan Caryatid",type(creature)).
printed("Sylvan Caryatid",subtype(creature,"Plant")).
printed("Sylvan Caryatid",color(g)).
printed("Sylvan Caryatid",keyword("defender")).
printed("Sylvan Caryatid",keyword("hexproof")).
printed("Sylvan Caryatid",ability(("Sylvan Caryatid",1))).
ability(("Sylvan Caryatid",1),activated).
tap_cost(("Sylvan Caryatid",1)).
adds(("Sylvan Caryatid",1),mana(any_color,1)).
instruction(("Sylvan Caryatid",1),1,game,might(mana)).

card("Sylvan Echoes").
legal("Sylvan Echoes").
mana_value("Sylvan Echoes",1).
cost_symbol("Sylvan Echoes",1,g).
identity("Sylvan Echoes",g).
printed("Sylvan Echoes",type(enchantment)).
printed("Sylvan Echoes",color(g)).
printed("Sylvan Echoes",ability(("Sylvan Echoes",1))).
ability(("Sylvan Echoes",1),triggered).
may_trigger(("Sylvan Echoes",1),effect).
instruction(("Sylvan Echoes",1),1,game,might(cards)).

card("Sylvan Hierophant").
legal("Sylvan Hierophant").
printed_size("Sylvan Hierophant",1,2).
mana_value("Sylvan Hierophant",2).
cost_symbol("Sylvan Hierophant",1,g).
identity("Sylvan Hierophant",g).
printed("Sylvan Hierophant",type(creature)).
printed("Sylvan Hierophant",subtype(creature,"Human")).
printed("Sylvan Hierophant",subtype(creature,"Cleric")).
printed("Sylvan Hierophant",color(g)).
printed("Sylvan Hierophant",ability(("Sylvan Hierophant",1))).
ability(("Sylvan Hierophant",1),triggered).
targeted(("Sylvan Hierophant",1)).
triggers(("Sylvan Hierophant",1),dies(filter(self,anything))).
target(("Sylvan Hierophant",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Sylvan Hierophant",1),1,not_source).
instruction(("Sylvan Hierophant",1),1,slot(1),might(presence)).
instruction(("Sylvan Hierophant",1),1,game,might(cards)).

card("Sylvan Library").
legal("Sylvan Library").
mana_value("Sylvan Library",2).
cost_symbol("Sylvan Library",1,g).
identity("Sylvan Library",g).
printed("Sylvan Library",type(enchantment)).
printed("Sylvan Library",color(g)).
printed("Sylvan Library",ability(("Sylvan Library",1))).
ability(("Sylvan Library",1),triggered).
may_trigger(("Sylvan Library",1),turn_begins(you)).
instruction(("Sylvan Library",1),1,game,might(cards)).
instruction(("Sylvan Library",1),1,game,might(life)).

card("Sylvan Messenger").
legal("Sylvan Messenger").
printed_size("Sylvan Messenger",2,2).
mana_value("Sylvan Messenger",4).
cost_symbol("Sylvan Messenger",1,g).
identity("Sylvan Messenger",g).
printed("Sylvan Messenger",type(creature)).
printed("Sylvan Messenger",subtype(creature,"Elf")).
printed("Sylvan Messenger",color(g)).
printed("Sylvan Messenger",keyword("trample")).
printed("Sylvan Messenger",ability(("Sylvan Messenger",1))).
ability(("Sylvan Messenger",1),triggered).
triggers(("Sylvan Messenger",1),enters(filter(self,anything))).
instruction(("Sylvan Messenger",1),1,game,might(cards)).

card("Sylvan Might").
legal("Sylvan Might").
mana_value("Sylvan Might",2).
cost_symbol("Sylvan Might",1,g).
identity("Sylvan Might",g).
printed("Sylvan Might",type(instant)).
printed("Sylvan Might",color(g)).
printed("Sylvan Might",keyword("flashback")).
printed("Sylvan Might",ability(("Sylvan Might",1))).
ability(("Sylvan Might",1),spell).
targeted(("Sylvan Might",1)).
lasting(("Sylvan Might",1)).
continuous(("Sylvan Might",1),1,filter(target,anything),always).
change(("Sylvan Might",1),1,boost(2,2)).
change(("Sylvan Might",1),1,add(keyword("trample"))).
target(("Sylvan Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sylvan Might",1),1,slot(1),boost(2,2)).
instruction(("Sylvan Might",1),1,slot(1),grant("trample")).

card("Sylvan Offering").
legal("Sylvan Offering").
mana_value("Sylvan Offering",1).
cost_symbol("Sylvan Offering",1,g).
identity("Sylvan Offering",g).
printed("Sylvan Offering",type(sorcery)).
printed("Sylvan Offering",color(g)).
printed("Sylvan Offering",ability(("Sylvan Offering",1))).
ability(("Sylvan Offering",1),spell).
instruction(("Sylvan Offering",1),1,game,might(newcomers)).
x_symbols("Sylvan Offering",1).

card("Sylvan Paradise").
legal("Sylvan Paradise").
mana_value("Sylvan Paradise",1).
cost_symbol("Sylvan Paradise",1,g).
identity("Sylvan Paradise",g).
printed("Sylvan Paradise",type(instant)).
printed("Sylvan Paradise",color(g)).
printed("Sylvan Paradise",ability(("Sylvan Paradise",1))).
ability(("Sylvan Paradise",1),spell).
targeted(("Sylvan Paradise",1)).
lasting(("Sylvan Paradise",1)).
continuous(("Sylvan Paradise",1),1,filter(target,anything),always).
change(("Sylvan Paradise",1),1,clear(colors)).
change(("Sylvan Paradise",1),1,add(color(g))).
target(("Sylvan Paradise",1),1,1,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sylvan Paradise",1),1,slot(1),begin(turn)).
instruction(("Sylvan Paradise",1),1,slot(1),otherwise(brief(traits))).
instruction(("Sylvan Paradise",1),1,slot(1),otherwise(brief(size))).
instruction(("Sylvan Paradise",1),1,slot(1),otherwise(presence)).
instruction(("Sylvan Paradise",1),1,slot(1),otherwise(counters)).

card("Sylvan Primordial").
legal("Sylvan Primordial").
printed_size("Sylvan Primordial",6,8).
mana_value("Sylvan Primordial",7).
cost_symbol("Sylvan Primordial",1,g).
cost_symbol("Sylvan Primordial",2,g).
identity("Sylvan Primordial",g).
printed("Sylvan Primordial",type(creature)).
printed("Sylvan Primordial",subtype(creature,"Avatar")).
printed("Sylvan Primordial",color(g)).
printed("Sylvan Primordial",keyword("reach")).
printed("Sylvan Primordial",ability(("Sylvan Primordial",1))).
ability(("Sylvan Primordial",1),triggered).
targeted(("Sylvan Primordial",1)).
triggers(("Sylvan Primordial",1),enters(filter(self,anything))).
target(("Sylvan Primordial",1),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(creature)))))).
target_limit(("Sylvan Primordial",1),1,uncounted).
instruction(("Sylvan Primordial",1),1,future,might(anything)).

card("Sylvan Ranger").
legal("Sylvan Ranger").
printed_size("Sylvan Ranger",1,1).
mana_value("Sylvan Ranger",2).
cost_symbol("Sylvan Ranger",1,g).
identity("Sylvan Ranger",g).
printed("Sylvan Ranger",type(creature)).
printed("Sylvan Ranger",subtype(creature,"Elf")).
printed("Sylvan Ranger",subtype(creature,"Scout")).
printed("Sylvan Ranger",subtype(creature,"Ranger")).
printed("Sylvan Ranger",color(g)).
printed("Sylvan Ranger",ability(("Sylvan Ranger",1))).
ability(("Sylvan Ranger",1),triggered).
triggers(("Sylvan Ranger",1),enters(filter(self,anything))).
instruction(("Sylvan Ranger",1),1,game,might(cards)).

card("Sylvan Reclamation").
legal("Sylvan Reclamation").
mana_value("Sylvan Reclamation",5).
cost_symbol("Sylvan Reclamation",1,g).
cost_symbol("Sylvan Reclamation",2,w).
identity("Sylvan Reclamation",w).
identity("Sylvan Reclamation",g).
printed("Sylvan Reclamation",type(instant)).
printed("Sylvan Reclamation",color(w)).
printed("Sylvan Reclamation",color(g)).
printed("Sylvan Reclamation",keyword("basic landcycling")).
printed("Sylvan Reclamation",ability(("Sylvan Reclamation",1))).
ability(("Sylvan Reclamation",1),spell).
targeted(("Sylvan Reclamation",1)).
target(("Sylvan Reclamation",1),1,0,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Sylvan Reclamation",1),1,all,might(presence)).
instruction(("Sylvan Reclamation",1),1,game,might(cards)).
printed("Sylvan Reclamation",ability(("Sylvan Reclamation",2))).
ability(("Sylvan Reclamation",2),activated).
cost(("Sylvan Reclamation",2),give(discard,1,filter(self,anything))).
restriction(("Sylvan Reclamation",2),elsewhere).

card("Sylvan Safekeeper").
legal("Sylvan Safekeeper").
printed_size("Sylvan Safekeeper",1,1).
mana_value("Sylvan Safekeeper",1).
cost_symbol("Sylvan Safekeeper",1,g).
identity("Sylvan Safekeeper",g).
printed("Sylvan Safekeeper",type(creature)).
printed("Sylvan Safekeeper",subtype(creature,"Human")).
printed("Sylvan Safekeeper",subtype(creature,"Wizard")).
printed("Sylvan Safekeeper",color(g)).
printed("Sylvan Safekeeper",ability(("Sylvan Safekeeper",1))).
ability(("Sylvan Safekeeper",1),activated).
targeted(("Sylvan Safekeeper",1)).
lasting(("Sylvan Safekeeper",1)).
continuous(("Sylvan Safekeeper",1),1,filter(target,anything),always).
change(("Sylvan Safekeeper",1),1,add(keyword("shroud"))).
cost(("Sylvan Safekeeper",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Sylvan Safekeeper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sylvan Safekeeper",1),1,slot(1),grant("shroud")).

card("Sylvan Scavenging").
legal("Sylvan Scavenging").
mana_value("Sylvan Scavenging",3).
cost_symbol("Sylvan Scavenging",1,g).
cost_symbol("Sylvan Scavenging",2,g).
identity("Sylvan Scavenging",g).
printed("Sylvan Scavenging",type(enchantment)).
printed("Sylvan Scavenging",color(g)).
printed("Sylvan Scavenging",ability(("Sylvan Scavenging",1))).
ability(("Sylvan Scavenging",1),triggered).
targeted(("Sylvan Scavenging",1)).
may_trigger(("Sylvan Scavenging",1),turn_ends(you)).
mode_target(("Sylvan Scavenging",1),1,permanent(filter(battlefield(you),type(creature)))).
target(("Sylvan Scavenging",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Sylvan Scavenging",1),1,modal).
instruction(("Sylvan Scavenging",1),1,slot(1),might(counters)).
instruction(("Sylvan Scavenging",1),1,game,might(newcomers)).

card("Sylvan Scrying").
legal("Sylvan Scrying").
mana_value("Sylvan Scrying",2).
cost_symbol("Sylvan Scrying",1,g).
identity("Sylvan Scrying",g).
printed("Sylvan Scrying",type(sorcery)).
printed("Sylvan Scrying",color(g)).
printed("Sylvan Scrying",ability(("Sylvan Scrying",1))).
ability(("Sylvan Scrying",1),spell).
instruction(("Sylvan Scrying",1),1,game,might(cards)).

card("Sylvan Shepherd").
legal("Sylvan Shepherd").
printed_size("Sylvan Shepherd",2,3).
mana_value("Sylvan Shepherd",3).
cost_symbol("Sylvan Shepherd",1,g).
identity("Sylvan Shepherd",g).
printed("Sylvan Shepherd",type(creature)).
printed("Sylvan Shepherd",subtype(creature,"Human")).
printed("Sylvan Shepherd",subtype(creature,"Druid")).
printed("Sylvan Shepherd",color(g)).
printed("Sylvan Shepherd",keyword("vigilance")).
printed("Sylvan Shepherd",ability(("Sylvan Shepherd",1))).
ability(("Sylvan Shepherd",1),triggered).

card("Sylvan Smite").
mana_value("Sylvan Smite",2).
cost_symbol("Sylvan Smite",1,g).
identity("Sylvan Smite",g).
printed("Sylvan Smite",type(instant)).
printed("Sylvan Smite",color(g)).
printed("Sylvan Smite",ability(("Sylvan Smite",1))).
ability(("Sylvan Smite",1),spell).
targeted(("Sylvan Smite",1)).
target(("Sylvan Smite",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Sylvan Smite",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Sylvan Smite",1),1,slot(1),might(counters)).
instruction(("Sylvan Smite",1),1,slot(2),might(damage)).
instruction(("Sylvan Smite",1),1,slot(1),might(damage)).
instruction(("Sylvan Smite",1),1,game,might(life)).

card("Sylvan Tutor").
legal("Sylvan Tutor").
mana_value("Sylvan Tutor",1).
cost_symbol("Sylvan Tutor",1,g).
identity("Sylvan Tutor",g).
printed("Sylvan Tutor",type(sorcery)).
printed("Sylvan Tutor",color(g)).
printed("Sylvan Tutor",ability(("Sylvan Tutor",1))).
ability(("Sylvan Tutor",1),spell).
instruction(("Sylvan Tutor",1),1,future,might(anything)).

card("Sylvan Yeti").
legal("Sylvan Yeti").
printed_size("Sylvan Yeti",0,4).
mana_value("Sylvan Yeti",4).
cost_symbol("Sylvan Yeti",1,g).
cost_symbol("Sylvan Yeti",2,g).
identity("Sylvan Yeti",g).
printed("Sylvan Yeti",type(creature)).
printed("Sylvan Yeti",subtype(creature,"Yeti")).
printed("Sylvan Yeti",color(g)).
printed("Sylvan Yeti",ability(("Sylvan Yeti",1))).
ability(("Sylvan Yeti",1),static).
continuous(("Sylvan Yeti",1),1,filter(self,anything),always).
change(("Sylvan Yeti",1),1,define_size(count(filter(hand(you),anything)),same)).

card("Sylvia Brightspear").
legal("Sylvia Brightspear").
printed_size("Sylvia Brightspear",2,2).
mana_value("Sylvia Brightspear",3).
cost_symbol("Sylvia Brightspear",1,w).
identity("Sylvia Brightspear",w).
printed("Sylvia Brightspear",supertype(legendary)).
printed("Sylvia Brightspear",type(creature)).
printed("Sylvia Brightspear",subtype(creature,"Human")).
printed("Sylvia Brightspear",subtype(creature,"Knight")).
printed("Sylvia Brightspear",color(w)).
printed("Sylvia Brightspear",keyword("partner")).
printed("Sylvia Brightspear",keyword("double strike")).
printed("Sylvia Brightspear",ability(("Sylvia Brightspear",1))).
ability(("Sylvia Brightspear",1),static).
unmodelled(("Sylvia Brightspear",1),keyword("double strike"),filter(battlefield(everyone),subtype(creature,"Dragon"))).

card("Sylvok Battle-Chair").
legal("Sylvok Battle-Chair").
mana_value("Sylvok Battle-Chair",6).
cost_symbol("Sylvok Battle-Chair",1,g).
cost_symbol("Sylvok Battle-Chair",2,g).
identity("Sylvok Battle-Chair",g).
printed("Sylvok Battle-Chair",type(artifact)).
printed("Sylvok Battle-Chair",subtype(artifact,"Equipment")).
printed("Sylvok Battle-Chair",color(g)).
printed("Sylvok Battle-Chair",keyword("for mirrodin")).
printed("Sylvok Battle-Chair",keyword("equip")).
printed("Sylvok Battle-Chair",ability(("Sylvok Battle-Chair",1))).
ability(("Sylvok Battle-Chair",1),static).
continuous(("Sylvok Battle-Chair",1),1,filter(attached,anything),always).
change(("Sylvok Battle-Chair",1),1,boost(4,4)).
change(("Sylvok Battle-Chair",1),1,add(keyword("trample"))).
printed("Sylvok Battle-Chair",ability(("Sylvok Battle-Chair",2))).
ability(("Sylvok Battle-Chair",2),activated).
targeted(("Sylvok Battle-Chair",2)).
target(("Sylvok Battle-Chair",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sylvok Battle-Chair",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Sylvok Explorer").
legal("Sylvok Explorer").
printed_size("Sylvok Explorer",1,1).
mana_value("Sylvok Explorer",2).
cost_symbol("Sylvok Explorer",1,g).
identity("Sylvok Explorer",g).
printed("Sylvok Explorer",type(creature)).
printed("Sylvok Explorer",subtype(creature,"Human")).
printed("Sylvok Explorer",subtype(creature,"Druid")).
printed("Sylvok Explorer",color(g)).
printed("Sylvok Explorer",ability(("Sylvok Explorer",1))).
ability(("Sylvok Explorer",1),activated).
tap_cost(("Sylvok Explorer",1)).
adds(("Sylvok Explorer",1),mana(colors_producible(filter(battlefield(opponents),type(land))),1)).
instruction(("Sylvok Explorer",1),1,game,might(mana)).

card("Sylvok Lifestaff").
legal("Sylvok Lifestaff").
mana_value("Sylvok Lifestaff",1).
printed("Sylvok Lifestaff",type(artifact)).
printed("Sylvok Lifestaff",subtype(artifact,"Equipment")).
printed("Sylvok Lifestaff",keyword("equip")).
printed("Sylvok Lifestaff",ability(("Sylvok Lifestaff",1))).
ability(("Sylvok Lifestaff",1),static).
continuous(("Sylvok Lifestaff",1),1,filter(attached,anything),always).
change(("Sylvok Lifestaff",1),1,boost(1,0)).
printed("Sylvok Lifestaff",ability(("Sylvok Lifestaff",2))).
ability(("Sylvok Lifestaff",2),triggered).
triggers(("Sylvok Lifestaff",2),dies(filter(attached,anything))).
instruction(("Sylvok Lifestaff",2),1,players(you),gain_life(3)).
printed("Sylvok Lifestaff",ability(("Sylvok Lifestaff",3))).
ability(("Sylvok Lifestaff",3),activated).
targeted(("Sylvok Lifestaff",3)).
target(("Sylvok Lifestaff",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sylvok Lifestaff",3),1,slot(1),attach).

card("Sylvok Replica").
legal("Sylvok Replica").
printed_size("Sylvok Replica",1,3).
mana_value("Sylvok Replica",3).
identity("Sylvok Replica",g).
printed("Sylvok Replica",type(artifact)).
printed("Sylvok Replica",type(creature)).
printed("Sylvok Replica",subtype(creature,"Shaman")).
printed("Sylvok Replica",ability(("Sylvok Replica",1))).
ability(("Sylvok Replica",1),activated).
targeted(("Sylvok Replica",1)).
cost(("Sylvok Replica",1),give(sacrifice,1,filter(self,anything))).
target(("Sylvok Replica",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Sylvok Replica",1),1,slot(1),move(destroy)).

card("Symbiosis").
legal("Symbiosis").
mana_value("Symbiosis",2).
cost_symbol("Symbiosis",1,g).
identity("Symbiosis",g).
printed("Symbiosis",type(instant)).
printed("Symbiosis",color(g)).
printed("Symbiosis",ability(("Symbiosis",1))).
ability(("Symbiosis",1),spell).
targeted(("Symbiosis",1)).
lasting(("Symbiosis",1)).
continuous(("Symbiosis",1),1,filter(target,anything),always).
change(("Symbiosis",1),1,boost(2,2)).
target(("Symbiosis",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Symbiosis",1),1,slot(1),boost(2,2)).

card("Symbiote Spawn").
legal("Symbiote Spawn").
printed_size("Symbiote Spawn",3,2).
mana_value("Symbiote Spawn",3).
cost_symbol("Symbiote Spawn",1,b).
identity("Symbiote Spawn",b).
printed("Symbiote Spawn",type(creature)).
printed("Symbiote Spawn",subtype(creature,"Symbiote")).
printed("Symbiote Spawn",subtype(creature,"Villain")).
printed("Symbiote Spawn",color(b)).
printed("Symbiote Spawn",ability(("Symbiote Spawn",1))).
ability(("Symbiote Spawn",1),triggered).
triggers(("Symbiote Spawn",1),dies(filter(self,anything))).
instruction(("Symbiote Spawn",1),1,players(opponents),lose_life(2)).
instruction(("Symbiote Spawn",1),2,players(you),gain_life(2)).

card("Symbiote Spider-Man").
legal("Symbiote Spider-Man").
printed_size("Symbiote Spider-Man",2,4).
mana_value("Symbiote Spider-Man",3).
cost_symbol("Symbiote Spider-Man",1,u).
cost_symbol("Symbiote Spider-Man",1,b).
identity("Symbiote Spider-Man",u).
identity("Symbiote Spider-Man",b).
printed("Symbiote Spider-Man",supertype(legendary)).
printed("Symbiote Spider-Man",type(creature)).
printed("Symbiote Spider-Man",subtype(creature,"Symbiote")).
printed("Symbiote Spider-Man",subtype(creature,"Spider")).
printed("Symbiote Spider-Man",subtype(creature,"Hero")).
printed("Symbiote Spider-Man",color(u)).
printed("Symbiote Spider-Man",color(b)).
printed("Symbiote Spider-Man",ability(("Symbiote Spider-Man",1))).
ability(("Symbiote Spider-Man",1),triggered).
printed("Symbiote Spider-Man",ability(("Symbiote Spider-Man",2))).
ability(("Symbiote Spider-Man",2),activated).
targeted(("Symbiote Spider-Man",2)).
lasting(("Symbiote Spider-Man",2)).
unmodelled(("Symbiote Spider-Man",2),abilities,filter(target,anything)).
cost(("Symbiote Spider-Man",2),give(exile,1,filter(self,anything))).
restriction(("Symbiote Spider-Man",2),elsewhere).

card("Symbiotic Beast").
legal("Symbiotic Beast").
printed_size("Symbiotic Beast",4,4).
mana_value("Symbiotic Beast",6).
cost_symbol("Symbiotic Beast",1,g).
cost_symbol("Symbiotic Beast",2,g).
identity("Symbiotic Beast",g).
printed("Symbiotic Beast",type(creature)).
printed("Symbiotic Beast",subtype(creature,"Insect")).
printed("Symbiotic Beast",subtype(creature,"Beast")).
printed("Symbiotic Beast",color(g)).
printed("Symbiotic Beast",ability(("Symbiotic Beast",1))).
ability(("Symbiotic Beast",1),triggered).
triggers(("Symbiotic Beast",1),dies(filter(self,anything))).
instruction(("Symbiotic Beast",1),1,game,might(newcomers)).

card("Symbiotic Deployment").
legal("Symbiotic Deployment").
mana_value("Symbiotic Deployment",3).
cost_symbol("Symbiotic Deployment",1,g).
identity("Symbiotic Deployment",g).
printed("Symbiotic Deployment",type(enchantment)).
printed("Symbiotic Deployment",color(g)).
printed("Symbiotic Deployment",ability(("Symbiotic Deployment",1))).
ability(("Symbiotic Deployment",1),static).
printed("Symbiotic Deployment",ability(("Symbiotic Deployment",2))).
ability(("Symbiotic Deployment",2),activated).
cost(("Symbiotic Deployment",2),give(tap,2,filter(battlefield(you),type(creature)))).
instruction(("Symbiotic Deployment",2),1,game,draw).

card("Symbiotic Elf").
legal("Symbiotic Elf").
printed_size("Symbiotic Elf",2,2).
mana_value("Symbiotic Elf",4).
cost_symbol("Symbiotic Elf",1,g).
identity("Symbiotic Elf",g).
printed("Symbiotic Elf",type(creature)).
printed("Symbiotic Elf",subtype(creature,"Elf")).
printed("Symbiotic Elf",color(g)).
printed("Symbiotic Elf",ability(("Symbiotic Elf",1))).
ability(("Symbiotic Elf",1),triggered).
triggers(("Symbiotic Elf",1),dies(filter(self,anything))).
instruction(("Symbiotic Elf",1),1,game,might(newcomers)).

card("Symbiotic Wurm").
legal("Symbiotic Wurm").
printed_size("Symbiotic Wurm",7,7).
mana_value("Symbiotic Wurm",8).
cost_symbol("Symbiotic Wurm",1,g).
cost_symbol("Symbiotic Wurm",2,g).
cost_symbol("Symbiotic Wurm",3,g).
identity("Symbiotic Wurm",g).
printed("Symbiotic Wurm",type(creature)).
printed("Symbiotic Wurm",subtype(creature,"Wurm")).
printed("Symbiotic Wurm",color(g)).
printed("Symbiotic Wurm",ability(("Symbiotic Wurm",1))).
ability(("Symbiotic Wurm",1),triggered).
triggers(("Symbiotic Wurm",1),dies(filter(self,anything))).
instruction(("Symbiotic Wurm",1),1,game,might(newcomers)).

card("Symbol of Unsummoning").
legal("Symbol of Unsummoning").
mana_value("Symbol of Unsummoning",3).
cost_symbol("Symbol of Unsummoning",1,u).
identity("Symbol of Unsummoning",u).
printed("Symbol of Unsummoning",type(sorcery)).
printed("Symbol of Unsummoning",color(u)).
printed("Symbol of Unsummoning",ability(("Symbol of Unsummoning",1))).
ability(("Symbol of Unsummoning",1),spell).
targeted(("Symbol of Unsummoning",1)).
target(("Symbol of Unsummoning",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Symbol of Unsummoning",1),1,slot(1),move(bounce)).
instruction(("Symbol of Unsummoning",1),2,game,draw).

card("Symbol Status").
mana_value("Symbol Status",4).
cost_symbol("Symbol Status",1,g).
cost_symbol("Symbol Status",2,g).
identity("Symbol Status",g).
printed("Symbol Status",type(sorcery)).
printed("Symbol Status",color(g)).
printed("Symbol Status",ability(("Symbol Status",1))).
ability(("Symbol Status",1),spell).
instruction(("Symbol Status",1),1,game,might(newcomers)).

card("Symmetry Matrix").
legal("Symmetry Matrix").
mana_value("Symmetry Matrix",4).
printed("Symmetry Matrix",type(artifact)).
printed("Symmetry Matrix",ability(("Symmetry Matrix",1))).
ability(("Symmetry Matrix",1),triggered).
may_trigger(("Symmetry Matrix",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Symmetry Matrix",1),1,game,might(cards)).

card("Symmetry Sage").
legal("Symmetry Sage").
printed_size("Symmetry Sage",0,2).
mana_value("Symmetry Sage",1).
cost_symbol("Symmetry Sage",1,u).
identity("Symmetry Sage",u).
printed("Symmetry Sage",type(creature)).
printed("Symmetry Sage",subtype(creature,"Human")).
printed("Symmetry Sage",subtype(creature,"Wizard")).
printed("Symmetry Sage",color(u)).
printed("Symmetry Sage",keyword("flying")).
printed("Symmetry Sage",ability(("Symmetry Sage",1))).
ability(("Symmetry Sage",1),triggered).
targeted(("Symmetry Sage",1)).
lasting(("Symmetry Sage",1)).
continuous(("Symmetry Sage",1),1,filter(target,anything),always).
change(("Symmetry Sage",1),1,set_size(2,same)).
triggers(("Symmetry Sage",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Symmetry Sage",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
target(("Symmetry Sage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Symmetry Sage",1),1,slot(1),might(brief(size))).
instruction(("Symmetry Sage",1),1,slot(1),might(presence)).
instruction(("Symmetry Sage",1),1,slot(1),might(brief(traits))).

card("Synapse Necromage").
legal("Synapse Necromage").
printed_size("Synapse Necromage",3,1).
mana_value("Synapse Necromage",3).
cost_symbol("Synapse Necromage",1,b).
identity("Synapse Necromage",b).
printed("Synapse Necromage",type(creature)).
printed("Synapse Necromage",subtype(creature,"Fungus")).
printed("Synapse Necromage",subtype(creature,"Wizard")).
printed("Synapse Necromage",color(b)).
printed("Synapse Necromage",ability(("Synapse Necromage",1))).
ability(("Synapse Necromage",1),triggered).
triggers(("Synapse Necromage",1),dies(filter(self,anything))).
instruction(("Synapse Necromage",1),1,game,might(newcomers)).

card("Synapse Sliver").
legal("Synapse Sliver").
printed_size("Synapse Sliver",3,3).
mana_value("Synapse Sliver",5).
cost_symbol("Synapse Sliver",1,u).
identity("Synapse Sliver",u).
printed("Synapse Sliver",type(creature)).
printed("Synapse Sliver",subtype(creature,"Sliver")).
printed("Synapse Sliver",color(u)).
printed("Synapse Sliver",ability(("Synapse Sliver",1))).
ability(("Synapse Sliver",1),triggered).

card("Synchronized Charge").
legal("Synchronized Charge").
mana_value("Synchronized Charge",2).
cost_symbol("Synchronized Charge",1,g).
identity("Synchronized Charge",g).
printed("Synchronized Charge",type(sorcery)).
printed("Synchronized Charge",color(g)).
printed("Synchronized Charge",keyword("harmonize")).
printed("Synchronized Charge",ability(("Synchronized Charge",1))).
ability(("Synchronized Charge",1),spell).
targeted(("Synchronized Charge",1)).
lasting(("Synchronized Charge",1)).
continuous(("Synchronized Charge",1),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Synchronized Charge",1),1,add(keyword("vigilance"))).
change(("Synchronized Charge",1),1,add(keyword("trample"))).
target(("Synchronized Charge",1),1,1,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Synchronized Charge",1),1,slot(1),might(counters)).
instruction(("Synchronized Charge",1),2,each(filter(only(battlefield(you),counter(any)),type(creature))),grant("vigilance")).
instruction(("Synchronized Charge",1),2,each(filter(only(battlefield(you),counter(any)),type(creature))),grant("trample")).

card("Synchronized Eviction").
mana_value("Synchronized Eviction",5).
cost_symbol("Synchronized Eviction",1,u).
identity("Synchronized Eviction",u).
printed("Synchronized Eviction",type(instant)).
printed("Synchronized Eviction",color(u)).
printed("Synchronized Eviction",ability(("Synchronized Eviction",1))).
ability(("Synchronized Eviction",1),spell).
targeted(("Synchronized Eviction",1)).
target(("Synchronized Eviction",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Synchronized Eviction",1),1,slot(1),might(presence)).
instruction(("Synchronized Eviction",1),1,game,might(cards)).

card("Synchronized Spellcraft").
legal("Synchronized Spellcraft").
mana_value("Synchronized Spellcraft",5).
cost_symbol("Synchronized Spellcraft",1,r).
identity("Synchronized Spellcraft",r).
printed("Synchronized Spellcraft",type(instant)).
printed("Synchronized Spellcraft",color(r)).
printed("Synchronized Spellcraft",ability(("Synchronized Spellcraft",1))).
ability(("Synchronized Spellcraft",1),spell).
targeted(("Synchronized Spellcraft",1)).
target(("Synchronized Spellcraft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Synchronized Spellcraft",1),1,slot(1),might(damage)).
instruction(("Synchronized Spellcraft",1),1,game,might(life)).

card("Synchronized Strike").
legal("Synchronized Strike").
mana_value("Synchronized Strike",3).
cost_symbol("Synchronized Strike",1,g).
identity("Synchronized Strike",g).
printed("Synchronized Strike",type(instant)).
printed("Synchronized Strike",color(g)).
printed("Synchronized Strike",ability(("Synchronized Strike",1))).
ability(("Synchronized Strike",1),spell).
targeted(("Synchronized Strike",1)).
lasting(("Synchronized Strike",1)).
continuous(("Synchronized Strike",1),1,filter(target,anything),always).
change(("Synchronized Strike",1),1,boost(2,2)).
target(("Synchronized Strike",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Synchronized Strike",1),1,slot(1),untap).
instruction(("Synchronized Strike",1),2,slot(1),might(brief(size))).

card("Synchronous Sliver").
legal("Synchronous Sliver").
printed_size("Synchronous Sliver",3,3).
mana_value("Synchronous Sliver",5).
cost_symbol("Synchronous Sliver",1,u).
identity("Synchronous Sliver",u).
printed("Synchronous Sliver",type(creature)).
printed("Synchronous Sliver",subtype(creature,"Sliver")).
printed("Synchronous Sliver",color(u)).
printed("Synchronous Sliver",ability(("Synchronous Sliver",1))).
ability(("Synchronous Sliver",1),static).
continuous(("Synchronous Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Synchronous Sliver",1),1,add(keyword("vigilance"))).

card("Syncopate").
legal("Syncopate").
mana_value("Syncopate",1).
cost_symbol("Syncopate",1,u).
identity("Syncopate",u).
printed("Syncopate",type(instant)).
printed("Syncopate",color(u)).
printed("Syncopate",ability(("Syncopate",1))).
ability(("Syncopate",1),spell).
targeted(("Syncopate",1)).
target(("Syncopate",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Syncopate",1),1,slot(1),might(stack)).
instruction(("Syncopate",1),1,game,might(cards)).
x_symbols("Syncopate",1).

card("Syndic of Tithes").
legal("Syndic of Tithes").
printed_size("Syndic of Tithes",2,2).
mana_value("Syndic of Tithes",2).
cost_symbol("Syndic of Tithes",1,w).
identity("Syndic of Tithes",w).
printed("Syndic of Tithes",type(creature)).
printed("Syndic of Tithes",subtype(creature,"Human")).
printed("Syndic of Tithes",subtype(creature,"Cleric")).
printed("Syndic of Tithes",color(w)).
printed("Syndic of Tithes",keyword("extort")).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Syndicate Enforcer").
legal("Syndicate Enforcer").
printed_size("Syndicate Enforcer",3,2).
mana_value("Syndicate Enforcer",4).
cost_symbol("Syndicate Enforcer",1,b).
identity("Syndicate Enforcer",b).
printed("Syndicate Enforcer",type(creature)).
printed("Syndicate Enforcer",subtype(creature,"Human")).
printed("Syndicate Enforcer",subtype(creature,"Rogue")).
printed("Syndicate Enforcer",color(b)).
printed("Syndicate Enforcer",keyword("extort")).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Syndicate Guildmage").
legal("Syndicate Guildmage").
printed_size("Syndicate Guildmage",2,2).
mana_value("Syndicate Guildmage",2).
cost_symbol("Syndicate Guildmage",1,w).
cost_symbol("Syndicate Guildmage",2,b).
identity("Syndicate Guildmage",w).
identity("Syndicate Guildmage",b).
printed("Syndicate Guildmage",type(creature)).
printed("Syndicate Guildmage",subtype(creature,"Human")).
printed("Syndicate Guildmage",subtype(creature,"Cleric")).
printed("Syndicate Guildmage",color(w)).
printed("Syndicate Guildmage",color(b)).
printed("Syndicate Guildmage",ability(("Syndicate Guildmage",1))).
ability(("Syndicate Guildmage",1),activated).
tap_cost(("Syndicate Guildmage",1)).
targeted(("Syndicate Guildmage",1)).
target(("Syndicate Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Syndicate Guildmage",1),1,slot(1),tap).
printed("Syndicate Guildmage",ability(("Syndicate Guildmage",2))).
ability(("Syndicate Guildmage",2),activated).
tap_cost(("Syndicate Guildmage",2)).
targeted(("Syndicate Guildmage",2)).
target(("Syndicate Guildmage",2),1,1,1,player(opponents)).
target(("Syndicate Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Syndicate Guildmage",2),1,slot(1),damage(2)).

card("Syndicate Heavy").
legal("Syndicate Heavy").
printed_size("Syndicate Heavy",4,4).
mana_value("Syndicate Heavy",4).
cost_symbol("Syndicate Heavy",1,w).
cost_symbol("Syndicate Heavy",1,b).
cost_symbol("Syndicate Heavy",2,w).
cost_symbol("Syndicate Heavy",2,b).
identity("Syndicate Heavy",w).
identity("Syndicate Heavy",b).
printed("Syndicate Heavy",type(creature)).
printed("Syndicate Heavy",subtype(creature,"Giant")).
printed("Syndicate Heavy",subtype(creature,"Rogue")).
printed("Syndicate Heavy",color(w)).
printed("Syndicate Heavy",color(b)).
printed("Syndicate Heavy",keyword("extort")).
printed("Syndicate Heavy",ability(("Syndicate Heavy",1))).
ability(("Syndicate Heavy",1),triggered).
may_trigger(("Syndicate Heavy",1),turn_ends(everyone)).
triggers_if(("Syndicate Heavy",1),at_least(stat(you,"life_gained"),4)).
instruction(("Syndicate Heavy",1),1,game,might(newcomers)).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Syndicate Infiltrator").
legal("Syndicate Infiltrator").
printed_size("Syndicate Infiltrator",3,3).
mana_value("Syndicate Infiltrator",4).
cost_symbol("Syndicate Infiltrator",1,u).
cost_symbol("Syndicate Infiltrator",2,b).
identity("Syndicate Infiltrator",u).
identity("Syndicate Infiltrator",b).
printed("Syndicate Infiltrator",type(creature)).
printed("Syndicate Infiltrator",subtype(creature,"Vampire")).
printed("Syndicate Infiltrator",subtype(creature,"Wizard")).
printed("Syndicate Infiltrator",color(u)).
printed("Syndicate Infiltrator",color(b)).
printed("Syndicate Infiltrator",keyword("flying")).
printed("Syndicate Infiltrator",ability(("Syndicate Infiltrator",1))).
ability(("Syndicate Infiltrator",1),static).
unmodelled(("Syndicate Infiltrator",1),size,filter(self,anything)).

card("Syndicate Messenger").
legal("Syndicate Messenger").
printed_size("Syndicate Messenger",2,3).
mana_value("Syndicate Messenger",4).
cost_symbol("Syndicate Messenger",1,w).
identity("Syndicate Messenger",w).
printed("Syndicate Messenger",type(creature)).
printed("Syndicate Messenger",subtype(creature,"Bird")).
printed("Syndicate Messenger",color(w)).
printed("Syndicate Messenger",keyword("flying")).
printed("Syndicate Messenger",keyword("afterlife")).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Syndicate Recruiter").
printed_size("Syndicate Recruiter",4,5).
mana_value("Syndicate Recruiter",4).
cost_symbol("Syndicate Recruiter",1,u).
cost_symbol("Syndicate Recruiter",2,b).
identity("Syndicate Recruiter",u).
identity("Syndicate Recruiter",b).
printed("Syndicate Recruiter",type(creature)).
printed("Syndicate Recruiter",subtype(creature,"Vampire")).
printed("Syndicate Recruiter",subtype(creature,"Rogue")).
printed("Syndicate Recruiter",color(u)).
printed("Syndicate Recruiter",color(b)).
printed("Syndicate Recruiter",keyword("flying")).
printed("Syndicate Recruiter",keyword("ward")).
printed("Syndicate Recruiter",ability(("Syndicate Recruiter",1))).
ability(("Syndicate Recruiter",1),triggered).
may_trigger(("Syndicate Recruiter",1),enters(filter(self,anything))).
instruction(("Syndicate Recruiter",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Syndicate Trafficker").
legal("Syndicate Trafficker").
printed_size("Syndicate Trafficker",3,1).
mana_value("Syndicate Trafficker",2).
cost_symbol("Syndicate Trafficker",1,b).
identity("Syndicate Trafficker",b).
printed("Syndicate Trafficker",type(creature)).
printed("Syndicate Trafficker",subtype(creature,"Aetherborn")).
printed("Syndicate Trafficker",subtype(creature,"Rogue")).
printed("Syndicate Trafficker",color(b)).
printed("Syndicate Trafficker",ability(("Syndicate Trafficker",1))).
ability(("Syndicate Trafficker",1),activated).
lasting(("Syndicate Trafficker",1)).
continuous(("Syndicate Trafficker",1),1,filter(target,anything),always).
change(("Syndicate Trafficker",1),1,add(keyword("indestructible"))).
cost(("Syndicate Trafficker",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Syndicate Trafficker",1),1,self,put("+1/+1",1)).
instruction(("Syndicate Trafficker",1),2,all,might(brief(traits))).
instruction(("Syndicate Trafficker",1),2,self,might(brief(traits))).

card("Synod Artificer").
legal("Synod Artificer").
printed_size("Synod Artificer",1,2).
mana_value("Synod Artificer",3).
cost_symbol("Synod Artificer",1,u).
identity("Synod Artificer",u).
printed("Synod Artificer",type(creature)).
printed("Synod Artificer",subtype(creature,"Vedalken")).
printed("Synod Artificer",subtype(creature,"Artificer")).
printed("Synod Artificer",color(u)).
printed("Synod Artificer",ability(("Synod Artificer",1))).
ability(("Synod Artificer",1),activated).
tap_cost(("Synod Artificer",1)).
targeted(("Synod Artificer",1)).
cost(("Synod Artificer",1),x).
target(("Synod Artificer",1),1,x,x,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Synod Artificer",1),1,slot(1),tap).
printed("Synod Artificer",ability(("Synod Artificer",2))).
ability(("Synod Artificer",2),activated).
tap_cost(("Synod Artificer",2)).
targeted(("Synod Artificer",2)).
cost(("Synod Artificer",2),x).
target(("Synod Artificer",2),1,x,x,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Synod Artificer",2),1,slot(1),untap).

card("Synod Centurion").
legal("Synod Centurion").
printed_size("Synod Centurion",4,4).
mana_value("Synod Centurion",4).
printed("Synod Centurion",type(artifact)).
printed("Synod Centurion",type(creature)).
printed("Synod Centurion",subtype(creature,"Construct")).
printed("Synod Centurion",ability(("Synod Centurion",1))).
ability(("Synod Centurion",1),triggered).
may_trigger(("Synod Centurion",1),state(non(exists(filter(except(battlefield(you),self),type(artifact)))))).
instruction(("Synod Centurion",1),1,self,move(sacrifice)).

card("Synod Sanctum").
legal("Synod Sanctum").
mana_value("Synod Sanctum",1).
printed("Synod Sanctum",type(artifact)).
printed("Synod Sanctum",ability(("Synod Sanctum",1))).
ability(("Synod Sanctum",1),activated).
tap_cost(("Synod Sanctum",1)).
targeted(("Synod Sanctum",1)).
target(("Synod Sanctum",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Synod Sanctum",1),1,slot(1),move(exile)).
printed("Synod Sanctum",ability(("Synod Sanctum",2))).
ability(("Synod Sanctum",2),activated).
cost(("Synod Sanctum",2),give(sacrifice,1,filter(self,anything))).
instruction(("Synod Sanctum",2),1,future,might(anything)).

card("Synth Eradicator").
legal("Synth Eradicator").
printed_size("Synth Eradicator",3,3).
mana_value("Synth Eradicator",3).
cost_symbol("Synth Eradicator",1,r).
identity("Synth Eradicator",r).
printed("Synth Eradicator",type(artifact)).
printed("Synth Eradicator",type(creature)).
printed("Synth Eradicator",subtype(creature,"Synth")).
printed("Synth Eradicator",subtype(creature,"Soldier")).
printed("Synth Eradicator",color(r)).
printed("Synth Eradicator",keyword("haste")).
printed("Synth Eradicator",ability(("Synth Eradicator",1))).
ability(("Synth Eradicator",1),triggered).
printed("Synth Eradicator",ability(("Synth Eradicator",2))).
ability(("Synth Eradicator",2),activated).
tap_cost(("Synth Eradicator",2)).
targeted(("Synth Eradicator",2)).
cost(("Synth Eradicator",2),pay("energy",3)).
target(("Synth Eradicator",2),1,1,1,any).
instruction(("Synth Eradicator",2),1,slot(1),damage(3)).

card("Synth Infiltrator").
legal("Synth Infiltrator").
printed_size("Synth Infiltrator",0,0).
mana_value("Synth Infiltrator",5).
cost_symbol("Synth Infiltrator",1,u).
cost_symbol("Synth Infiltrator",2,u).
identity("Synth Infiltrator",u).
printed("Synth Infiltrator",type(artifact)).
printed("Synth Infiltrator",type(creature)).
printed("Synth Infiltrator",subtype(creature,"Synth")).
printed("Synth Infiltrator",color(u)).
printed("Synth Infiltrator",keyword("improvise")).
printed("Synth Infiltrator",ability(("Synth Infiltrator",1))).
ability(("Synth Infiltrator",1),static).
on_entering(("Synth Infiltrator",1)).
enters_as_copy(("Synth Infiltrator",1),filter(battlefield(everyone),type(creature))).
copy_exception("Synth Infiltrator",add(subtype(creature,"Synth"))).
copy_exception("Synth Infiltrator",add(type(artifact))).
copy_exception("Synth Infiltrator",add(type(creature))).
frail("Synth Infiltrator").

card("Synthesis Pod").
legal("Synthesis Pod").
mana_value("Synthesis Pod",4).
cost_symbol("Synthesis Pod",1,u).
identity("Synthesis Pod",u).
printed("Synthesis Pod",type(artifact)).
printed("Synthesis Pod",color(u)).
printed("Synthesis Pod",ability(("Synthesis Pod",1))).
ability(("Synthesis Pod",1),activated).
tap_cost(("Synthesis Pod",1)).
targeted(("Synthesis Pod",1)).
cost(("Synthesis Pod",1),unknown).
target(("Synthesis Pod",1),1,1,1,player(opponents)).
instruction(("Synthesis Pod",1),1,future,might(anything)).

card("Synthesizer Labship").
legal("Synthesizer Labship").
printed_size("Synthesizer Labship",4,4).
mana_value("Synthesizer Labship",1).
cost_symbol("Synthesizer Labship",1,u).
identity("Synthesizer Labship",u).
printed("Synthesizer Labship",type(artifact)).
printed("Synthesizer Labship",subtype(artifact,"Spacecraft")).
printed("Synthesizer Labship",color(u)).
printed("Synthesizer Labship",keyword("station")).
printed("Synthesizer Labship",ability(("Synthesizer Labship",1))).
ability(("Synthesizer Labship",1),activated).
cost(("Synthesizer Labship",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Synthesizer Labship",1),1,self,might(counters)).
printed("Synthesizer Labship",ability(("Synthesizer Labship",2))).
ability(("Synthesizer Labship",2),static).
ability(("Synthesizer Labship",5),triggered).
targeted(("Synthesizer Labship",5)).
lasting(("Synthesizer Labship",5)).
continuous(("Synthesizer Labship",5),1,filter(target,anything),always).
change(("Synthesizer Labship",5),1,add(type(artifact))).
change(("Synthesizer Labship",5),1,add(type(creature))).
change(("Synthesizer Labship",5),1,set_size(2,2)).
change(("Synthesizer Labship",5),1,add(keyword("flying"))).
may_trigger(("Synthesizer Labship",5),turn_ends(you)).
target(("Synthesizer Labship",5),1,0,1,permanent(filter(battlefield(you),type(artifact)))).
target_limit(("Synthesizer Labship",5),1,not_source).
instruction(("Synthesizer Labship",5),1,slot(1),might(brief(size))).
instruction(("Synthesizer Labship",5),1,slot(1),might(presence)).
instruction(("Synthesizer Labship",5),1,slot(1),might(brief(traits))).
instruction(("Synthesizer Labship",5),1,slot(1),might(counters)).
continuous(("Synthesizer Labship",2),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),2)).
change(("Synthesizer Labship",2),1,add(ability(("Synthesizer Labship",5)))).
printed("Synthesizer Labship",ability(("Synthesizer Labship",3))).
ability(("Synthesizer Labship",3),static).
continuous(("Synthesizer Labship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),9)).
change(("Synthesizer Labship",3),1,add(type(creature))).
printed("Synthesizer Labship",ability(("Synthesizer Labship",4))).
ability(("Synthesizer Labship",4),static).
continuous(("Synthesizer Labship",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),9)).
change(("Synthesizer Labship",4),1,add(keyword("flying"))).
change(("Synthesizer Labship",4),1,add(keyword("vigilance"))).

card("Synthetic Destiny").
legal("Synthetic Destiny").
mana_value("Synthetic Destiny",6).
cost_symbol("Synthetic Destiny",1,u).
cost_symbol("Synthetic Destiny",2,u).
identity("Synthetic Destiny",u).
printed("Synthetic Destiny",type(instant)).
printed("Synthetic Destiny",color(u)).
printed("Synthetic Destiny",ability(("Synthetic Destiny",1))).
ability(("Synthetic Destiny",1),spell).
instruction(("Synthetic Destiny",1),1,each(filter(battlefield(you),type(creature))),move(exile)).
instruction(("Synthetic Destiny",1),2,future,might(anything)).

card("Syphon Essence").
legal("Syphon Essence").
mana_value("Syphon Essence",3).
cost_symbol("Syphon Essence",1,u).
identity("Syphon Essence",u).
printed("Syphon Essence",type(instant)).
printed("Syphon Essence",color(u)).
printed("Syphon Essence",ability(("Syphon Essence",1))).
ability(("Syphon Essence",1),spell).
targeted(("Syphon Essence",1)).
target(("Syphon Essence",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(planeswalker))))).
instruction(("Syphon Essence",1),1,slot(1),cancel).
instruction(("Syphon Essence",1),2,game,might(newcomers)).

card("Syphon Flesh").
legal("Syphon Flesh").
mana_value("Syphon Flesh",5).
cost_symbol("Syphon Flesh",1,b).
identity("Syphon Flesh",b).
printed("Syphon Flesh",type(sorcery)).
printed("Syphon Flesh",color(b)).
printed("Syphon Flesh",ability(("Syphon Flesh",1))).
ability(("Syphon Flesh",1),spell).
instruction(("Syphon Flesh",1),1,all,might(presence)).
instruction(("Syphon Flesh",1),1,game,might(cards)).
instruction(("Syphon Flesh",1),1,game,might(newcomers)).

card("Syphon Fuel").
legal("Syphon Fuel").
mana_value("Syphon Fuel",5).
cost_symbol("Syphon Fuel",1,b).
identity("Syphon Fuel",b).
printed("Syphon Fuel",type(instant)).
printed("Syphon Fuel",color(b)).
printed("Syphon Fuel",ability(("Syphon Fuel",1))).
ability(("Syphon Fuel",1),spell).
targeted(("Syphon Fuel",1)).
lasting(("Syphon Fuel",1)).
continuous(("Syphon Fuel",1),1,filter(target,anything),always).
change(("Syphon Fuel",1),1,boost(-6,-6)).
target(("Syphon Fuel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Syphon Fuel",1),1,slot(1),boost(-6,-6)).
instruction(("Syphon Fuel",1),2,players(you),gain_life(2)).

card("Syphon Life").
legal("Syphon Life").
mana_value("Syphon Life",3).
cost_symbol("Syphon Life",1,b).
cost_symbol("Syphon Life",2,b).
identity("Syphon Life",b).
printed("Syphon Life",type(sorcery)).
printed("Syphon Life",color(b)).
printed("Syphon Life",keyword("retrace")).
printed("Syphon Life",ability(("Syphon Life",1))).
ability(("Syphon Life",1),spell).
targeted(("Syphon Life",1)).
target(("Syphon Life",1),1,1,1,player(everyone)).
instruction(("Syphon Life",1),1,slot(1),lose_life(2)).
instruction(("Syphon Life",1),2,players(you),gain_life(2)).

card("Syphon Mind").
legal("Syphon Mind").
mana_value("Syphon Mind",4).
cost_symbol("Syphon Mind",1,b).
identity("Syphon Mind",b).
printed("Syphon Mind",type(sorcery)).
printed("Syphon Mind",color(b)).
printed("Syphon Mind",ability(("Syphon Mind",1))).
ability(("Syphon Mind",1),spell).
instruction(("Syphon Mind",1),1,game,might(cards)).

card("Syphon Sliver").
legal("Syphon Sliver").
printed_size("Syphon Sliver",2,2).
mana_value("Syphon Sliver",3).
cost_symbol("Syphon Sliver",1,b).
identity("Syphon Sliver",b).
printed("Syphon Sliver",type(creature)).
printed("Syphon Sliver",subtype(creature,"Sliver")).
printed("Syphon Sliver",color(b)).
printed("Syphon Sliver",ability(("Syphon Sliver",1))).
ability(("Syphon Sliver",1),static).
continuous(("Syphon Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Syphon Sliver",1),1,add(keyword("lifelink"))).

card("Syphon Soul").
legal("Syphon Soul").
mana_value("Syphon Soul",3).
cost_symbol("Syphon Soul",1,b).
identity("Syphon Soul",b).
printed("Syphon Soul",type(sorcery)).
printed("Syphon Soul",color(b)).
printed("Syphon Soul",ability(("Syphon Soul",1))).
ability(("Syphon Soul",1),spell).
instruction(("Syphon Soul",1),1,self,might(damage)).
instruction(("Syphon Soul",1),1,game,might(life)).

card("Syr Alin, the Lion's Claw").
legal("Syr Alin, the Lion's Claw").
printed_size("Syr Alin, the Lion's Claw",4,4).
mana_value("Syr Alin, the Lion's Claw",5).
cost_symbol("Syr Alin, the Lion's Claw",1,w).
cost_symbol("Syr Alin, the Lion's Claw",2,w).
identity("Syr Alin, the Lion's Claw",w).
printed("Syr Alin, the Lion's Claw",supertype(legendary)).
printed("Syr Alin, the Lion's Claw",type(creature)).
printed("Syr Alin, the Lion's Claw",subtype(creature,"Human")).
printed("Syr Alin, the Lion's Claw",subtype(creature,"Knight")).
printed("Syr Alin, the Lion's Claw",color(w)).
printed("Syr Alin, the Lion's Claw",keyword("first strike")).
printed("Syr Alin, the Lion's Claw",ability(("Syr Alin, the Lion's Claw",1))).
ability(("Syr Alin, the Lion's Claw",1),triggered).
lasting(("Syr Alin, the Lion's Claw",1)).
unmodelled(("Syr Alin, the Lion's Claw",1),size,filter(except(battlefield(you),self),type(creature))).

card("Syr Armont, the Redeemer").
legal("Syr Armont, the Redeemer").
printed_size("Syr Armont, the Redeemer",4,4).
mana_value("Syr Armont, the Redeemer",5).
cost_symbol("Syr Armont, the Redeemer",1,g).
cost_symbol("Syr Armont, the Redeemer",2,w).
identity("Syr Armont, the Redeemer",w).
identity("Syr Armont, the Redeemer",g).
printed("Syr Armont, the Redeemer",supertype(legendary)).
printed("Syr Armont, the Redeemer",type(creature)).
printed("Syr Armont, the Redeemer",subtype(creature,"Human")).
printed("Syr Armont, the Redeemer",subtype(creature,"Knight")).
printed("Syr Armont, the Redeemer",color(w)).
printed("Syr Armont, the Redeemer",color(g)).
printed("Syr Armont, the Redeemer",ability(("Syr Armont, the Redeemer",1))).
ability(("Syr Armont, the Redeemer",1),triggered).
targeted(("Syr Armont, the Redeemer",1)).
triggers(("Syr Armont, the Redeemer",1),enters(filter(self,anything))).
target(("Syr Armont, the Redeemer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Syr Armont, the Redeemer",1),1,not_source).
instruction(("Syr Armont, the Redeemer",1),1,future,might(anything)).
printed("Syr Armont, the Redeemer",ability(("Syr Armont, the Redeemer",2))).
ability(("Syr Armont, the Redeemer",2),static).
continuous(("Syr Armont, the Redeemer",2),1,filter(only(battlefield(you),enchanted),type(creature)),always).
change(("Syr Armont, the Redeemer",2),1,boost(1,1)).

card("Syr Cadian, Knight Owl").
printed_size("Syr Cadian, Knight Owl",4,4).
mana_value("Syr Cadian, Knight Owl",5).
cost_symbol("Syr Cadian, Knight Owl",1,w).
cost_symbol("Syr Cadian, Knight Owl",2,w).
identity("Syr Cadian, Knight Owl",w).
identity("Syr Cadian, Knight Owl",b).
printed("Syr Cadian, Knight Owl",supertype(legendary)).
printed("Syr Cadian, Knight Owl",type(creature)).
printed("Syr Cadian, Knight Owl",subtype(creature,"Bird")).
printed("Syr Cadian, Knight Owl",subtype(creature,"Knight")).
printed("Syr Cadian, Knight Owl",color(w)).
printed("Syr Cadian, Knight Owl",ability(("Syr Cadian, Knight Owl",1))).
ability(("Syr Cadian, Knight Owl",1),static).
printed("Syr Cadian, Knight Owl",ability(("Syr Cadian, Knight Owl",2))).
ability(("Syr Cadian, Knight Owl",2),activated).
lasting(("Syr Cadian, Knight Owl",2)).
on_source(("Syr Cadian, Knight Owl",2)).
continuous(("Syr Cadian, Knight Owl",2),1,filter(target,anything),always).
change(("Syr Cadian, Knight Owl",2),1,add(keyword("vigilance"))).
restriction(("Syr Cadian, Knight Owl",2),only_if(unknown)).
instruction(("Syr Cadian, Knight Owl",2),1,self,grant("vigilance")).
printed("Syr Cadian, Knight Owl",ability(("Syr Cadian, Knight Owl",3))).
ability(("Syr Cadian, Knight Owl",3),activated).
lasting(("Syr Cadian, Knight Owl",3)).
on_source(("Syr Cadian, Knight Owl",3)).
continuous(("Syr Cadian, Knight Owl",3),1,filter(target,anything),always).
change(("Syr Cadian, Knight Owl",3),1,add(keyword("flying"))).
restriction(("Syr Cadian, Knight Owl",3),only_if(unknown)).
instruction(("Syr Cadian, Knight Owl",3),1,self,grant("flying")).

card("Syr Carah, the Bold").
legal("Syr Carah, the Bold").
printed_size("Syr Carah, the Bold",3,3).
mana_value("Syr Carah, the Bold",5).
cost_symbol("Syr Carah, the Bold",1,r).
cost_symbol("Syr Carah, the Bold",2,r).
identity("Syr Carah, the Bold",r).
printed("Syr Carah, the Bold",supertype(legendary)).
printed("Syr Carah, the Bold",type(creature)).
printed("Syr Carah, the Bold",subtype(creature,"Human")).
printed("Syr Carah, the Bold",subtype(creature,"Knight")).
printed("Syr Carah, the Bold",color(r)).
printed("Syr Carah, the Bold",ability(("Syr Carah, the Bold",1))).
ability(("Syr Carah, the Bold",1),triggered).
may_trigger(("Syr Carah, the Bold",1),damage).
instruction(("Syr Carah, the Bold",1),1,game,might(cards)).
printed("Syr Carah, the Bold",ability(("Syr Carah, the Bold",2))).
ability(("Syr Carah, the Bold",2),activated).
tap_cost(("Syr Carah, the Bold",2)).
targeted(("Syr Carah, the Bold",2)).
target(("Syr Carah, the Bold",2),1,1,1,any).
instruction(("Syr Carah, the Bold",2),1,slot(1),damage(1)).

card("Syr Elenora, the Discerning").
legal("Syr Elenora, the Discerning").
printed_size("Syr Elenora, the Discerning",0,4).
mana_value("Syr Elenora, the Discerning",5).
cost_symbol("Syr Elenora, the Discerning",1,u).
cost_symbol("Syr Elenora, the Discerning",2,u).
identity("Syr Elenora, the Discerning",u).
printed("Syr Elenora, the Discerning",supertype(legendary)).
printed("Syr Elenora, the Discerning",type(creature)).
printed("Syr Elenora, the Discerning",subtype(creature,"Human")).
printed("Syr Elenora, the Discerning",subtype(creature,"Knight")).
printed("Syr Elenora, the Discerning",color(u)).
printed("Syr Elenora, the Discerning",ability(("Syr Elenora, the Discerning",1))).
ability(("Syr Elenora, the Discerning",1),static).
continuous(("Syr Elenora, the Discerning",1),1,filter(self,anything),always).
change(("Syr Elenora, the Discerning",1),1,define_size(count(filter(hand(you),anything)),same)).
printed("Syr Elenora, the Discerning",ability(("Syr Elenora, the Discerning",2))).
ability(("Syr Elenora, the Discerning",2),triggered).
triggers(("Syr Elenora, the Discerning",2),enters(filter(self,anything))).
instruction(("Syr Elenora, the Discerning",2),1,game,draw).
printed("Syr Elenora, the Discerning",ability(("Syr Elenora, the Discerning",3))).
ability(("Syr Elenora, the Discerning",3),static).

card("Syr Faren, the Hengehammer").
legal("Syr Faren, the Hengehammer").
printed_size("Syr Faren, the Hengehammer",2,2).
mana_value("Syr Faren, the Hengehammer",2).
cost_symbol("Syr Faren, the Hengehammer",1,g).
cost_symbol("Syr Faren, the Hengehammer",2,g).
identity("Syr Faren, the Hengehammer",g).
printed("Syr Faren, the Hengehammer",supertype(legendary)).
printed("Syr Faren, the Hengehammer",type(creature)).
printed("Syr Faren, the Hengehammer",subtype(creature,"Human")).
printed("Syr Faren, the Hengehammer",subtype(creature,"Knight")).
printed("Syr Faren, the Hengehammer",color(g)).
printed("Syr Faren, the Hengehammer",ability(("Syr Faren, the Hengehammer",1))).
ability(("Syr Faren, the Hengehammer",1),triggered).
targeted(("Syr Faren, the Hengehammer",1)).
lasting(("Syr Faren, the Hengehammer",1)).
unmodelled(("Syr Faren, the Hengehammer",1),size,filter(target,anything)).

card("Syr Ginger, the Meal Ender").
legal("Syr Ginger, the Meal Ender").
printed_size("Syr Ginger, the Meal Ender",3,1).
mana_value("Syr Ginger, the Meal Ender",2).
printed("Syr Ginger, the Meal Ender",supertype(legendary)).
printed("Syr Ginger, the Meal Ender",type(artifact)).
printed("Syr Ginger, the Meal Ender",type(creature)).
printed("Syr Ginger, the Meal Ender",subtype(artifact,"Food")).
printed("Syr Ginger, the Meal Ender",subtype(creature,"Knight")).
printed("Syr Ginger, the Meal Ender",ability(("Syr Ginger, the Meal Ender",1))).
ability(("Syr Ginger, the Meal Ender",1),static).
continuous(("Syr Ginger, the Meal Ender",1),1,filter(self,anything),exists(filter(battlefield(opponents),type(planeswalker)))).
change(("Syr Ginger, the Meal Ender",1),1,add(keyword("trample"))).
change(("Syr Ginger, the Meal Ender",1),1,add(keyword("hexproof"))).
change(("Syr Ginger, the Meal Ender",1),1,add(keyword("haste"))).
printed("Syr Ginger, the Meal Ender",ability(("Syr Ginger, the Meal Ender",2))).
ability(("Syr Ginger, the Meal Ender",2),triggered).
triggers(("Syr Ginger, the Meal Ender",2),dies(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Syr Ginger, the Meal Ender",2),1,self,put("+1/+1",1)).
printed("Syr Ginger, the Meal Ender",ability(("Syr Ginger, the Meal Ender",3))).
ability(("Syr Ginger, the Meal Ender",3),activated).
tap_cost(("Syr Ginger, the Meal Ender",3)).
cost(("Syr Ginger, the Meal Ender",3),give(sacrifice,1,filter(self,anything))).
instruction(("Syr Ginger, the Meal Ender",3),1,game,might(life)).

card("Syr Gwyn, Hero of Ashvale").
legal("Syr Gwyn, Hero of Ashvale").
printed_size("Syr Gwyn, Hero of Ashvale",5,5).
mana_value("Syr Gwyn, Hero of Ashvale",6).
cost_symbol("Syr Gwyn, Hero of Ashvale",1,r).
cost_symbol("Syr Gwyn, Hero of Ashvale",2,w).
cost_symbol("Syr Gwyn, Hero of Ashvale",3,b).
identity("Syr Gwyn, Hero of Ashvale",w).
identity("Syr Gwyn, Hero of Ashvale",b).
identity("Syr Gwyn, Hero of Ashvale",r).
printed("Syr Gwyn, Hero of Ashvale",supertype(legendary)).
printed("Syr Gwyn, Hero of Ashvale",type(creature)).
printed("Syr Gwyn, Hero of Ashvale",subtype(creature,"Human")).
printed("Syr Gwyn, Hero of Ashvale",subtype(creature,"Knight")).
printed("Syr Gwyn, Hero of Ashvale",color(w)).
printed("Syr Gwyn, Hero of Ashvale",color(b)).
printed("Syr Gwyn, Hero of Ashvale",color(r)).
printed("Syr Gwyn, Hero of Ashvale",keyword("vigilance")).
printed("Syr Gwyn, Hero of Ashvale",keyword("menace")).
printed("Syr Gwyn, Hero of Ashvale",ability(("Syr Gwyn, Hero of Ashvale",1))).
ability(("Syr Gwyn, Hero of Ashvale",1),triggered).
printed("Syr Gwyn, Hero of Ashvale",ability(("Syr Gwyn, Hero of Ashvale",2))).
ability(("Syr Gwyn, Hero of Ashvale",2),static).
unmodelled(("Syr Gwyn, Hero of Ashvale",2),nonmana_abilities,filter(battlefield(you),subtype(artifact,"Equipment"))).
unmodelled(("Syr Gwyn, Hero of Ashvale",2),keyword("equip"),filter(battlefield(you),subtype(artifact,"Equipment"))).

card("Syr Joshua and Syr Saxon").
printed_size("Syr Joshua and Syr Saxon",2,3).
mana_value("Syr Joshua and Syr Saxon",2).
cost_symbol("Syr Joshua and Syr Saxon",1,g).
cost_symbol("Syr Joshua and Syr Saxon",2,w).
identity("Syr Joshua and Syr Saxon",w).
identity("Syr Joshua and Syr Saxon",g).
printed("Syr Joshua and Syr Saxon",supertype(legendary)).
printed("Syr Joshua and Syr Saxon",type(creature)).
printed("Syr Joshua and Syr Saxon",subtype(creature,"Human")).
printed("Syr Joshua and Syr Saxon",subtype(creature,"Knight")).
printed("Syr Joshua and Syr Saxon",color(w)).
printed("Syr Joshua and Syr Saxon",color(g)).
printed("Syr Joshua and Syr Saxon",keyword("double team")).
printed("Syr Joshua and Syr Saxon",ability(("Syr Joshua and Syr Saxon",1))).
ability(("Syr Joshua and Syr Saxon",1),static).
printed("Syr Joshua and Syr Saxon",ability(("Syr Joshua and Syr Saxon",2))).
ability(("Syr Joshua and Syr Saxon",2),static).
continuous(("Syr Joshua and Syr Saxon",2),1,filter(only(except(battlefield(you),self),named("Syr Joshua and Syr Saxon")),type(creature)),always).
change(("Syr Joshua and Syr Saxon",2),1,add(keyword("battle cry"))).

card("Syr Konrad, the Grim").
legal("Syr Konrad, the Grim").
printed_size("Syr Konrad, the Grim",5,4).
mana_value("Syr Konrad, the Grim",5).
cost_symbol("Syr Konrad, the Grim",1,b).
cost_symbol("Syr Konrad, the Grim",2,b).
identity("Syr Konrad, the Grim",b).
printed("Syr Konrad, the Grim",supertype(legendary)).
printed("Syr Konrad, the Grim",type(creature)).
printed("Syr Konrad, the Grim",subtype(creature,"Human")).
printed("Syr Konrad, the Grim",subtype(creature,"Knight")).
printed("Syr Konrad, the Grim",color(b)).
printed("Syr Konrad, the Grim",ability(("Syr Konrad, the Grim",1))).
ability(("Syr Konrad, the Grim",1),triggered).
may_trigger(("Syr Konrad, the Grim",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Syr Konrad, the Grim",1),cards).
instruction(("Syr Konrad, the Grim",1),1,players(opponents),damage(1)).
printed("Syr Konrad, the Grim",ability(("Syr Konrad, the Grim",2))).
ability(("Syr Konrad, the Grim",2),activated).
instruction(("Syr Konrad, the Grim",2),1,game,might(cards)).

card("Syr Konrad's Squire").
printed_size("Syr Konrad's Squire",2,2).
mana_value("Syr Konrad's Squire",2).
cost_symbol("Syr Konrad's Squire",1,b).
identity("Syr Konrad's Squire",b).
printed("Syr Konrad's Squire",type(creature)).
printed("Syr Konrad's Squire",subtype(creature,"Human")).
printed("Syr Konrad's Squire",subtype(creature,"Knight")).
printed("Syr Konrad's Squire",color(b)).
printed("Syr Konrad's Squire",ability(("Syr Konrad's Squire",1))).
ability(("Syr Konrad's Squire",1),triggered).
may_trigger(("Syr Konrad's Squire",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Syr Konrad's Squire",1),cards).
may_trigger(("Syr Konrad's Squire",1),effect).
instruction(("Syr Konrad's Squire",1),1,self,might(damage)).
instruction(("Syr Konrad's Squire",1),1,game,might(life)).

card("Syr Vondam, Sunstar Exemplar").
legal("Syr Vondam, Sunstar Exemplar").
printed_size("Syr Vondam, Sunstar Exemplar",2,2).
mana_value("Syr Vondam, Sunstar Exemplar",2).
cost_symbol("Syr Vondam, Sunstar Exemplar",1,w).
cost_symbol("Syr Vondam, Sunstar Exemplar",2,b).
identity("Syr Vondam, Sunstar Exemplar",w).
identity("Syr Vondam, Sunstar Exemplar",b).
printed("Syr Vondam, Sunstar Exemplar",supertype(legendary)).
printed("Syr Vondam, Sunstar Exemplar",type(creature)).
printed("Syr Vondam, Sunstar Exemplar",subtype(creature,"Human")).
printed("Syr Vondam, Sunstar Exemplar",subtype(creature,"Knight")).
printed("Syr Vondam, Sunstar Exemplar",color(w)).
printed("Syr Vondam, Sunstar Exemplar",color(b)).
printed("Syr Vondam, Sunstar Exemplar",keyword("vigilance")).
printed("Syr Vondam, Sunstar Exemplar",keyword("menace")).
printed("Syr Vondam, Sunstar Exemplar",ability(("Syr Vondam, Sunstar Exemplar",1))).
ability(("Syr Vondam, Sunstar Exemplar",1),triggered).
may_trigger(("Syr Vondam, Sunstar Exemplar",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Syr Vondam, Sunstar Exemplar",1),1,self,put("+1/+1",1)).
instruction(("Syr Vondam, Sunstar Exemplar",1),2,players(you),gain_life(1)).
printed("Syr Vondam, Sunstar Exemplar",ability(("Syr Vondam, Sunstar Exemplar",2))).
ability(("Syr Vondam, Sunstar Exemplar",2),triggered).
targeted(("Syr Vondam, Sunstar Exemplar",2)).
may_trigger(("Syr Vondam, Sunstar Exemplar",2),leaves(filter(battlefield(everyone),anything))).
target(("Syr Vondam, Sunstar Exemplar",2),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Syr Vondam, Sunstar Exemplar",2),1,slot(1),move(destroy)).

card("Syr Vondam, the Lucent").
legal("Syr Vondam, the Lucent").
printed_size("Syr Vondam, the Lucent",4,4).
mana_value("Syr Vondam, the Lucent",5).
cost_symbol("Syr Vondam, the Lucent",1,w).
cost_symbol("Syr Vondam, the Lucent",2,b).
cost_symbol("Syr Vondam, the Lucent",3,b).
identity("Syr Vondam, the Lucent",w).
identity("Syr Vondam, the Lucent",b).
printed("Syr Vondam, the Lucent",supertype(legendary)).
printed("Syr Vondam, the Lucent",type(creature)).
printed("Syr Vondam, the Lucent",subtype(creature,"Human")).
printed("Syr Vondam, the Lucent",subtype(creature,"Knight")).
printed("Syr Vondam, the Lucent",color(w)).
printed("Syr Vondam, the Lucent",color(b)).
printed("Syr Vondam, the Lucent",keyword("deathtouch")).
printed("Syr Vondam, the Lucent",keyword("lifelink")).
printed("Syr Vondam, the Lucent",ability(("Syr Vondam, the Lucent",1))).
ability(("Syr Vondam, the Lucent",1),triggered).
lasting(("Syr Vondam, the Lucent",1)).
unmodelled(("Syr Vondam, the Lucent",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Syr Vondam, the Lucent",1),keyword("deathtouch"),filter(except(battlefield(you),self),type(creature))).
triggers(("Syr Vondam, the Lucent",1),enters(filter(self,anything))).
instruction(("Syr Vondam, the Lucent",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(1,0)).
instruction(("Syr Vondam, the Lucent",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("deathtouch")).

card("Syrix, Carrier of the Flame").
legal("Syrix, Carrier of the Flame").
printed_size("Syrix, Carrier of the Flame",3,3).
mana_value("Syrix, Carrier of the Flame",4).
cost_symbol("Syrix, Carrier of the Flame",1,b).
cost_symbol("Syrix, Carrier of the Flame",2,r).
identity("Syrix, Carrier of the Flame",b).
identity("Syrix, Carrier of the Flame",r).
printed("Syrix, Carrier of the Flame",supertype(legendary)).
printed("Syrix, Carrier of the Flame",type(creature)).
printed("Syrix, Carrier of the Flame",subtype(creature,"Phoenix")).
printed("Syrix, Carrier of the Flame",color(b)).
printed("Syrix, Carrier of the Flame",color(r)).
printed("Syrix, Carrier of the Flame",keyword("flying")).
printed("Syrix, Carrier of the Flame",keyword("haste")).
printed("Syrix, Carrier of the Flame",ability(("Syrix, Carrier of the Flame",1))).
ability(("Syrix, Carrier of the Flame",1),triggered).
targeted(("Syrix, Carrier of the Flame",1)).
may_trigger(("Syrix, Carrier of the Flame",1),turn_ends(everyone)).
triggers_if(("Syrix, Carrier of the Flame",1),unknown).
target(("Syrix, Carrier of the Flame",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Phoenix")))).
target(("Syrix, Carrier of the Flame",1),2,1,1,any).
instruction(("Syrix, Carrier of the Flame",1),1,slot(1),might(damage)).
instruction(("Syrix, Carrier of the Flame",1),1,slot(2),might(damage)).
instruction(("Syrix, Carrier of the Flame",1),1,game,might(life)).
printed("Syrix, Carrier of the Flame",ability(("Syrix, Carrier of the Flame",2))).
ability(("Syrix, Carrier of the Flame",2),triggered).
triggers(("Syrix, Carrier of the Flame",2),dies(filter(except(battlefield(you),self),subtype(creature,"Phoenix")))).
works_elsewhere(("Syrix, Carrier of the Flame",2)).
instruction(("Syrix, Carrier of the Flame",2),1,future,might(anything)).

card("Systems Override").
legal("Systems Override").
mana_value("Systems Override",3).
cost_symbol("Systems Override",1,r).
identity("Systems Override",r).
printed("Systems Override",type(sorcery)).
printed("Systems Override",color(r)).
printed("Systems Override",ability(("Systems Override",1))).
ability(("Systems Override",1),spell).
targeted(("Systems Override",1)).
lasting(("Systems Override",1)).
continuous(("Systems Override",1),1,filter(target,anything),always).
change(("Systems Override",1),1,take_control).
change(("Systems Override",1),1,add(keyword("haste"))).
target(("Systems Override",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Systems Override",1),1,slot(1),seize(turn)).
instruction(("Systems Override",1),2,slot(1),untap).
instruction(("Systems Override",1),3,slot(1),grant("haste")).
instruction(("Systems Override",1),4,slot(1),might(counters)).
instruction(("Systems Override",1),4,future,might(counters)).
instruction(("Systems Override",1),4,future,might(presence)).

card("Sythis, Harvest's Hand").
legal("Sythis, Harvest's Hand").
printed_size("Sythis, Harvest's Hand",1,2).
mana_value("Sythis, Harvest's Hand",2).
cost_symbol("Sythis, Harvest's Hand",1,g).
cost_symbol("Sythis, Harvest's Hand",2,w).
identity("Sythis, Harvest's Hand",w).
identity("Sythis, Harvest's Hand",g).
printed("Sythis, Harvest's Hand",supertype(legendary)).
printed("Sythis, Harvest's Hand",type(enchantment)).
printed("Sythis, Harvest's Hand",type(creature)).
printed("Sythis, Harvest's Hand",subtype(creature,"Nymph")).
printed("Sythis, Harvest's Hand",color(w)).
printed("Sythis, Harvest's Hand",color(g)).
printed("Sythis, Harvest's Hand",ability(("Sythis, Harvest's Hand",1))).
ability(("Sythis, Harvest's Hand",1),triggered).
triggers(("Sythis, Harvest's Hand",1),cast(you,filter(self,type(enchantment)))).
instruction(("Sythis, Harvest's Hand",1),1,players(you),gain_life(1)).
instruction(("Sythis, Harvest's Hand",1),2,game,draw).

card("Syx, Robot Overlord").
printed_size("Syx, Robot Overlord",2,2).
mana_value("Syx, Robot Overlord",2).
cost_symbol("Syx, Robot Overlord",1,u).
cost_symbol("Syx, Robot Overlord",2,r).
identity("Syx, Robot Overlord",u).
identity("Syx, Robot Overlord",r).
printed("Syx, Robot Overlord",supertype(legendary)).
printed("Syx, Robot Overlord",type(artifact)).
printed("Syx, Robot Overlord",type(creature)).
printed("Syx, Robot Overlord",subtype(creature,"Robot")).
printed("Syx, Robot Overlord",subtype(creature,"Rogue")).
printed("Syx, Robot Overlord",color(u)).
printed("Syx, Robot Overlord",color(r)).
printed("Syx, Robot Overlord",ability(("Syx, Robot Overlord",1))).
ability(("Syx, Robot Overlord",1),static).
printed("Syx, Robot Overlord",ability(("Syx, Robot Overlord",2))).
ability(("Syx, Robot Overlord",2),triggered).
targeted(("Syx, Robot Overlord",2)).
lasting(("Syx, Robot Overlord",2)).
continuous(("Syx, Robot Overlord",2),1,filter(target,anything),always).
change(("Syx, Robot Overlord",2),1,clear(subtypes(creature))).
change(("Syx, Robot Overlord",2),1,add(subtype(creature,"Robot"))).
change(("Syx, Robot Overlord",2),1,add(type(artifact))).
change(("Syx, Robot Overlord",2),1,add(type(creature))).
may_trigger(("Syx, Robot Overlord",2),turn_begins(you)).
target(("Syx, Robot Overlord",2),1,1,1,player(opponents)).
instruction(("Syx, Robot Overlord",2),1,all,might(traits)).
instruction(("Syx, Robot Overlord",2),1,all,might(size)).
instruction(("Syx, Robot Overlord",2),1,all,might(presence)).
instruction(("Syx, Robot Overlord",2),1,all,might(counters)).
instruction(("Syx, Robot Overlord",2),1,game,might(cards)).
instruction(("Syx, Robot Overlord",2),1,game,might(life)).

card("Szadek, Lord of Secrets").
legal("Szadek, Lord of Secrets").
printed_size("Szadek, Lord of Secrets",5,5).
mana_value("Szadek, Lord of Secrets",7).
cost_symbol("Szadek, Lord of Secrets",1,u).
cost_symbol("Szadek, Lord of Secrets",2,u).
cost_symbol("Szadek, Lord of Secrets",3,b).
cost_symbol("Szadek, Lord of Secrets",4,b).
identity("Szadek, Lord of Secrets",u).
identity("Szadek, Lord of Secrets",b).
printed("Szadek, Lord of Secrets",supertype(legendary)).
printed("Szadek, Lord of Secrets",type(creature)).
printed("Szadek, Lord of Secrets",subtype(creature,"Vampire")).
printed("Szadek, Lord of Secrets",color(u)).
printed("Szadek, Lord of Secrets",color(b)).
printed("Szadek, Lord of Secrets",keyword("flying")).
printed("Szadek, Lord of Secrets",ability(("Szadek, Lord of Secrets",1))).
ability(("Szadek, Lord of Secrets",1),static).

card("Szarekh, the Silent King").
legal("Szarekh, the Silent King").
printed_size("Szarekh, the Silent King",3,4).
mana_value("Szarekh, the Silent King",4).
cost_symbol("Szarekh, the Silent King",1,b).
cost_symbol("Szarekh, the Silent King",2,b).
cost_symbol("Szarekh, the Silent King",3,b).
identity("Szarekh, the Silent King",b).
printed("Szarekh, the Silent King",supertype(legendary)).
printed("Szarekh, the Silent King",type(artifact)).
printed("Szarekh, the Silent King",type(creature)).
printed("Szarekh, the Silent King",subtype(creature,"Necron")).
printed("Szarekh, the Silent King",color(b)).
printed("Szarekh, the Silent King",keyword("flying")).
printed("Szarekh, the Silent King",ability(("Szarekh, the Silent King",1))).
ability(("Szarekh, the Silent King",1),triggered).

card("Szarel, Genesis Shepherd").
legal("Szarel, Genesis Shepherd").
printed_size("Szarel, Genesis Shepherd",2,5).
mana_value("Szarel, Genesis Shepherd",5).
cost_symbol("Szarel, Genesis Shepherd",1,b).
cost_symbol("Szarel, Genesis Shepherd",2,r).
cost_symbol("Szarel, Genesis Shepherd",3,g).
identity("Szarel, Genesis Shepherd",b).
identity("Szarel, Genesis Shepherd",r).
identity("Szarel, Genesis Shepherd",g).
printed("Szarel, Genesis Shepherd",supertype(legendary)).
printed("Szarel, Genesis Shepherd",type(creature)).
printed("Szarel, Genesis Shepherd",subtype(creature,"Insect")).
printed("Szarel, Genesis Shepherd",subtype(creature,"Druid")).
printed("Szarel, Genesis Shepherd",color(b)).
printed("Szarel, Genesis Shepherd",color(r)).
printed("Szarel, Genesis Shepherd",color(g)).
printed("Szarel, Genesis Shepherd",keyword("flying")).
printed("Szarel, Genesis Shepherd",ability(("Szarel, Genesis Shepherd",1))).
ability(("Szarel, Genesis Shepherd",1),static).
printed("Szarel, Genesis Shepherd",ability(("Szarel, Genesis Shepherd",2))).
ability(("Szarel, Genesis Shepherd",2),triggered).
targeted(("Szarel, Genesis Shepherd",2)).
may_trigger(("Szarel, Genesis Shepherd",2),leaves(filter(battlefield(everyone),anything))).
target(("Szarel, Genesis Shepherd",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Szarel, Genesis Shepherd",2),1,not_source).
instruction(("Szarel, Genesis Shepherd",2),1,slot(1),might(counters)).

card("Szat's Will").
legal("Szat's Will").
mana_value("Szat's Will",5).
cost_symbol("Szat's Will",1,b).
identity("Szat's Will",b).
printed("Szat's Will",type(instant)).
printed("Szat's Will",color(b)).
printed("Szat's Will",ability(("Szat's Will",1))).
ability(("Szat's Will",1),spell).
instruction(("Szat's Will",1),1,all,might(presence)).
instruction(("Szat's Will",1),1,game,might(cards)).
instruction(("Szat's Will",1),1,game,might(newcomers)).

