% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Siani, Eye of the Storm").
legal("Siani, Eye of the Storm").
printed_size("Siani, Eye of the Storm",3,2).
mana_value("Siani, Eye of the Storm",4).
cost_symbol("Siani, Eye of the Storm",1,u).
identity("Siani, Eye of the Storm",u).
printed("Siani, Eye of the Storm",supertype(legendary)).
printed("Siani, Eye of the Storm",type(creature)).
printed("Siani, Eye of the Storm",subtype(creature,"Djinn")).
printed("Siani, Eye of the Storm",subtype(creature,"Monk")).
printed("Siani, Eye of the Storm",color(u)).
printed("Siani, Eye of the Storm",keyword("flying")).
printed("Siani, Eye of the Storm",keyword("partner")).
printed("Siani, Eye of the Storm",ability(("Siani, Eye of the Storm",1))).
ability(("Siani, Eye of the Storm",1),triggered).

card("Sibilant Spirit").
legal("Sibilant Spirit").
printed_size("Sibilant Spirit",5,6).
mana_value("Sibilant Spirit",6).
cost_symbol("Sibilant Spirit",1,u).
identity("Sibilant Spirit",u).
printed("Sibilant Spirit",type(creature)).
printed("Sibilant Spirit",subtype(creature,"Spirit")).
printed("Sibilant Spirit",color(u)).
printed("Sibilant Spirit",keyword("flying")).
printed("Sibilant Spirit",ability(("Sibilant Spirit",1))).
ability(("Sibilant Spirit",1),triggered).

card("Sibling Rivalry").
legal("Sibling Rivalry").
mana_value("Sibling Rivalry",4).
cost_symbol("Sibling Rivalry",1,r).
identity("Sibling Rivalry",r).
printed("Sibling Rivalry",type(sorcery)).
printed("Sibling Rivalry",color(r)).
printed("Sibling Rivalry",ability(("Sibling Rivalry",1))).
ability(("Sibling Rivalry",1),spell).
targeted(("Sibling Rivalry",1)).
lasting(("Sibling Rivalry",1)).
continuous(("Sibling Rivalry",1),1,filter(target,anything),always).
change(("Sibling Rivalry",1),1,take_control).
change(("Sibling Rivalry",1),1,add(keyword("haste"))).
target(("Sibling Rivalry",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Sibling Rivalry",1),1,slot(1),seize(turn)).
instruction(("Sibling Rivalry",1),2,slot(1),untap).
instruction(("Sibling Rivalry",1),3,slot(1),grant("haste")).
instruction(("Sibling Rivalry",1),4,game,might(newcomers)).

card("Sibsig Appraiser").
legal("Sibsig Appraiser").
printed_size("Sibsig Appraiser",2,1).
mana_value("Sibsig Appraiser",3).
cost_symbol("Sibsig Appraiser",1,u).
identity("Sibsig Appraiser",u).
printed("Sibsig Appraiser",type(creature)).
printed("Sibsig Appraiser",subtype(creature,"Zombie")).
printed("Sibsig Appraiser",subtype(creature,"Advisor")).
printed("Sibsig Appraiser",color(u)).
printed("Sibsig Appraiser",ability(("Sibsig Appraiser",1))).
ability(("Sibsig Appraiser",1),triggered).
triggers(("Sibsig Appraiser",1),enters(filter(self,anything))).
instruction(("Sibsig Appraiser",1),1,game,might(cards)).

card("Sibsig Host").
legal("Sibsig Host").
printed_size("Sibsig Host",2,6).
mana_value("Sibsig Host",5).
cost_symbol("Sibsig Host",1,b).
identity("Sibsig Host",b).
printed("Sibsig Host",type(creature)).
printed("Sibsig Host",subtype(creature,"Zombie")).
printed("Sibsig Host",color(b)).
printed("Sibsig Host",ability(("Sibsig Host",1))).
ability(("Sibsig Host",1),triggered).
triggers(("Sibsig Host",1),enters(filter(self,anything))).
instruction(("Sibsig Host",1),1,game,might(cards)).

card("Sibsig Icebreakers").
legal("Sibsig Icebreakers").
printed_size("Sibsig Icebreakers",2,3).
mana_value("Sibsig Icebreakers",3).
cost_symbol("Sibsig Icebreakers",1,b).
identity("Sibsig Icebreakers",b).
printed("Sibsig Icebreakers",type(creature)).
printed("Sibsig Icebreakers",subtype(creature,"Zombie")).
printed("Sibsig Icebreakers",color(b)).
printed("Sibsig Icebreakers",ability(("Sibsig Icebreakers",1))).
ability(("Sibsig Icebreakers",1),triggered).
triggers(("Sibsig Icebreakers",1),enters(filter(self,anything))).
instruction(("Sibsig Icebreakers",1),1,game,might(cards)).

card("Sibsig Muckdraggers").
legal("Sibsig Muckdraggers").
printed_size("Sibsig Muckdraggers",3,6).
mana_value("Sibsig Muckdraggers",9).
cost_symbol("Sibsig Muckdraggers",1,b).
identity("Sibsig Muckdraggers",b).
printed("Sibsig Muckdraggers",type(creature)).
printed("Sibsig Muckdraggers",subtype(creature,"Zombie")).
printed("Sibsig Muckdraggers",color(b)).
printed("Sibsig Muckdraggers",keyword("delve")).
printed("Sibsig Muckdraggers",ability(("Sibsig Muckdraggers",1))).
ability(("Sibsig Muckdraggers",1),triggered).
targeted(("Sibsig Muckdraggers",1)).
triggers(("Sibsig Muckdraggers",1),enters(filter(self,anything))).
target(("Sibsig Muckdraggers",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Sibsig Muckdraggers",1),1,slot(1),might(presence)).
instruction(("Sibsig Muckdraggers",1),1,game,might(cards)).

card("Sibsig's Artisan").
printed_size("Sibsig's Artisan",3,2).
mana_value("Sibsig's Artisan",2).
cost_symbol("Sibsig's Artisan",1,b).
identity("Sibsig's Artisan",b).
printed("Sibsig's Artisan",type(creature)).
printed("Sibsig's Artisan",subtype(creature,"Human")).
printed("Sibsig's Artisan",subtype(creature,"Artificer")).
printed("Sibsig's Artisan",color(b)).
printed("Sibsig's Artisan",ability(("Sibsig's Artisan",1))).
ability(("Sibsig's Artisan",1),activated).
targeted(("Sibsig's Artisan",1)).
lasting(("Sibsig's Artisan",1)).
unmodelled(("Sibsig's Artisan",1),abilities,filter(target,anything)).
cost(("Sibsig's Artisan",1),give(exile,1,filter(self,anything))).
restriction(("Sibsig's Artisan",1),elsewhere).

card("Sibylline Soothsayer").
legal("Sibylline Soothsayer").
printed_size("Sibylline Soothsayer",3,2).
mana_value("Sibylline Soothsayer",3).
cost_symbol("Sibylline Soothsayer",1,r).
identity("Sibylline Soothsayer",r).
printed("Sibylline Soothsayer",type(creature)).
printed("Sibylline Soothsayer",subtype(creature,"Human")).
printed("Sibylline Soothsayer",subtype(creature,"Warlock")).
printed("Sibylline Soothsayer",color(r)).
printed("Sibylline Soothsayer",ability(("Sibylline Soothsayer",1))).
ability(("Sibylline Soothsayer",1),triggered).
lasting(("Sibylline Soothsayer",1)).
continuous(("Sibylline Soothsayer",1),1,filter(target,anything),always).
change(("Sibylline Soothsayer",1),1,add(keyword("suspend"))).
triggers(("Sibylline Soothsayer",1),enters(filter(self,anything))).
instruction(("Sibylline Soothsayer",1),1,self,might(counters)).
instruction(("Sibylline Soothsayer",1),1,self,might(presence)).
instruction(("Sibylline Soothsayer",1),1,game,might(cards)).
instruction(("Sibylline Soothsayer",1),1,self,might(traits)).

card("Sicarian Infiltrator").
legal("Sicarian Infiltrator").
printed_size("Sicarian Infiltrator",1,2).
mana_value("Sicarian Infiltrator",3).
cost_symbol("Sicarian Infiltrator",1,u).
identity("Sicarian Infiltrator",u).
printed("Sicarian Infiltrator",type(artifact)).
printed("Sicarian Infiltrator",type(creature)).
printed("Sicarian Infiltrator",subtype(creature,"Human")).
printed("Sicarian Infiltrator",subtype(creature,"Soldier")).
printed("Sicarian Infiltrator",color(u)).
printed("Sicarian Infiltrator",keyword("flash")).
printed("Sicarian Infiltrator",keyword("squad")).
printed("Sicarian Infiltrator",ability(("Sicarian Infiltrator",1))).
ability(("Sicarian Infiltrator",1),triggered).
triggers(("Sicarian Infiltrator",1),enters(filter(self,anything))).
instruction(("Sicarian Infiltrator",1),1,game,draw).

card("Sicarian Infiltrator Token").
true_name("Sicarian Infiltrator Token","Sicarian Infiltrator").
token_card("Sicarian Infiltrator Token").
printed_size("Sicarian Infiltrator Token",1,2).
printed("Sicarian Infiltrator Token",type(artifact)).
printed("Sicarian Infiltrator Token",type(creature)).
printed("Sicarian Infiltrator Token",subtype(creature,"Human")).
printed("Sicarian Infiltrator Token",subtype(creature,"Soldier")).
printed("Sicarian Infiltrator Token",color(u)).
printed("Sicarian Infiltrator Token",ability(("Sicarian Infiltrator Token",1))).
ability(("Sicarian Infiltrator Token",1),triggered).
may_trigger(("Sicarian Infiltrator Token",1),enters(filter(self,anything))).
instruction(("Sicarian Infiltrator Token",1),1,game,draw).

card("Sick and Tired").
legal("Sick and Tired").
mana_value("Sick and Tired",3).
cost_symbol("Sick and Tired",1,b).
identity("Sick and Tired",b).
printed("Sick and Tired",type(instant)).
printed("Sick and Tired",color(b)).
printed("Sick and Tired",ability(("Sick and Tired",1))).
ability(("Sick and Tired",1),spell).
targeted(("Sick and Tired",1)).
lasting(("Sick and Tired",1)).
continuous(("Sick and Tired",1),1,filter(target,anything),always).
change(("Sick and Tired",1),1,boost(-1,-1)).
target(("Sick and Tired",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sick and Tired",1),1,slot(1),boost(-1,-1)).

card("Sicken").
legal("Sicken").
mana_value("Sicken",1).
cost_symbol("Sicken",1,b).
identity("Sicken",b).
printed("Sicken",type(enchantment)).
printed("Sicken",subtype(enchantment,"Aura")).
printed("Sicken",color(b)).
printed("Sicken",keyword("enchant")).
printed("Sicken",keyword("cycling")).
printed("Sicken",ability(("Sicken",1))).
ability(("Sicken",1),static).
enchants(("Sicken",1)).
target(("Sicken",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sicken",ability(("Sicken",2))).
ability(("Sicken",2),static).
continuous(("Sicken",2),1,filter(attached,anything),always).
change(("Sicken",2),1,boost(-1,-1)).
governs(("Sicken",2),unread(shrinking),filter(attached,anything),always).
printed("Sicken",ability(("Sicken",3))).
ability(("Sicken",3),activated).
cost(("Sicken",3),give(discard,1,filter(self,anything))).
restriction(("Sicken",3),elsewhere).

card("Sickening Dreams").
legal("Sickening Dreams").
mana_value("Sickening Dreams",2).
cost_symbol("Sickening Dreams",1,b).
identity("Sickening Dreams",b).
printed("Sickening Dreams",type(sorcery)).
printed("Sickening Dreams",color(b)).
printed("Sickening Dreams",ability(("Sickening Dreams",1))).
ability(("Sickening Dreams",1),spell).
on_casting(("Sickening Dreams",1)).
cost(("Sickening Dreams",1),x).
cost(("Sickening Dreams",1),give(discard,x,filter(hand(you),anything))).
instruction(("Sickening Dreams",1),1,each(filter(battlefield(everyone),type(creature))),damage(x)).
instruction(("Sickening Dreams",1),1,players(everyone),damage(x)).

card("Sickening Shoal").
legal("Sickening Shoal").
mana_value("Sickening Shoal",2).
cost_symbol("Sickening Shoal",1,b).
cost_symbol("Sickening Shoal",2,b).
identity("Sickening Shoal",b).
printed("Sickening Shoal",type(instant)).
printed("Sickening Shoal",subtype(instant,"Arcane")).
printed("Sickening Shoal",color(b)).
printed("Sickening Shoal",ability(("Sickening Shoal",1))).
ability(("Sickening Shoal",1),spell).
targeted(("Sickening Shoal",1)).
lasting(("Sickening Shoal",1)).
unmodelled(("Sickening Shoal",1),size,filter(target,anything)).
target(("Sickening Shoal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sickening Shoal",1),1,slot(1),boost(difference(0,x),difference(0,x))).
x_symbols("Sickening Shoal",1).

card("Sickle Dancer").
legal("Sickle Dancer").
printed_size("Sickle Dancer",3,2).
mana_value("Sickle Dancer",3).
cost_symbol("Sickle Dancer",1,b).
identity("Sickle Dancer",b).
printed("Sickle Dancer",type(creature)).
printed("Sickle Dancer",subtype(creature,"Human")).
printed("Sickle Dancer",subtype(creature,"Warrior")).
printed("Sickle Dancer",color(b)).
printed("Sickle Dancer",ability(("Sickle Dancer",1))).
ability(("Sickle Dancer",1),triggered).
lasting(("Sickle Dancer",1)).
on_source(("Sickle Dancer",1)).
continuous(("Sickle Dancer",1),1,filter(target,anything),always).
change(("Sickle Dancer",1),1,boost(1,1)).

card("Sickle Ripper").
legal("Sickle Ripper").
printed_size("Sickle Ripper",2,1).
mana_value("Sickle Ripper",2).
cost_symbol("Sickle Ripper",1,b).
identity("Sickle Ripper",b).
printed("Sickle Ripper",type(creature)).
printed("Sickle Ripper",subtype(creature,"Elemental")).
printed("Sickle Ripper",subtype(creature,"Warrior")).
printed("Sickle Ripper",color(b)).
printed("Sickle Ripper",keyword("wither")).

card("Sickleslicer").
legal("Sickleslicer").
mana_value("Sickleslicer",3).
printed("Sickleslicer",type(artifact)).
printed("Sickleslicer",subtype(artifact,"Equipment")).
printed("Sickleslicer",keyword("living weapon")).
printed("Sickleslicer",keyword("equip")).
printed("Sickleslicer",ability(("Sickleslicer",1))).
ability(("Sickleslicer",1),static).
continuous(("Sickleslicer",1),1,filter(attached,anything),always).
change(("Sickleslicer",1),1,boost(2,2)).
printed("Sickleslicer",ability(("Sickleslicer",2))).
ability(("Sickleslicer",2),activated).
targeted(("Sickleslicer",2)).
target(("Sickleslicer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sickleslicer",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Sidar Jabari").
legal("Sidar Jabari").
printed_size("Sidar Jabari",2,2).
mana_value("Sidar Jabari",4).
cost_symbol("Sidar Jabari",1,w).
identity("Sidar Jabari",w).
printed("Sidar Jabari",supertype(legendary)).
printed("Sidar Jabari",type(creature)).
printed("Sidar Jabari",subtype(creature,"Human")).
printed("Sidar Jabari",subtype(creature,"Knight")).
printed("Sidar Jabari",color(w)).
printed("Sidar Jabari",keyword("flanking")).
printed("Sidar Jabari",ability(("Sidar Jabari",1))).
ability(("Sidar Jabari",1),triggered).
targeted(("Sidar Jabari",1)).

card("Sidar Jabari of Zhalfir").
legal("Sidar Jabari of Zhalfir").
printed_size("Sidar Jabari of Zhalfir",4,3).
mana_value("Sidar Jabari of Zhalfir",4).
cost_symbol("Sidar Jabari of Zhalfir",1,w).
cost_symbol("Sidar Jabari of Zhalfir",2,u).
cost_symbol("Sidar Jabari of Zhalfir",3,b).
identity("Sidar Jabari of Zhalfir",w).
identity("Sidar Jabari of Zhalfir",u).
identity("Sidar Jabari of Zhalfir",b).
printed("Sidar Jabari of Zhalfir",supertype(legendary)).
printed("Sidar Jabari of Zhalfir",type(creature)).
printed("Sidar Jabari of Zhalfir",subtype(creature,"Human")).
printed("Sidar Jabari of Zhalfir",subtype(creature,"Knight")).
printed("Sidar Jabari of Zhalfir",color(w)).
printed("Sidar Jabari of Zhalfir",color(u)).
printed("Sidar Jabari of Zhalfir",color(b)).
printed("Sidar Jabari of Zhalfir",keyword("flying")).
printed("Sidar Jabari of Zhalfir",keyword("first strike")).
printed("Sidar Jabari of Zhalfir",ability(("Sidar Jabari of Zhalfir",1))).
ability(("Sidar Jabari of Zhalfir",1),triggered).
may_trigger(("Sidar Jabari of Zhalfir",1),effect).
triggers_if(("Sidar Jabari of Zhalfir",1),unknown).
instruction(("Sidar Jabari of Zhalfir",1),1,game,draw).
instruction(("Sidar Jabari of Zhalfir",1),2,game,might(cards)).
printed("Sidar Jabari of Zhalfir",ability(("Sidar Jabari of Zhalfir",2))).
ability(("Sidar Jabari of Zhalfir",2),triggered).
targeted(("Sidar Jabari of Zhalfir",2)).

card("Sidar Kondo").
printed("Sidar Kondo",type(vanguard)).
printed("Sidar Kondo",ability(("Sidar Kondo",1))).
ability(("Sidar Kondo",1),activated).
targeted(("Sidar Kondo",1)).
lasting(("Sidar Kondo",1)).
continuous(("Sidar Kondo",1),1,filter(target,anything),always).
change(("Sidar Kondo",1),1,boost(3,3)).
target(("Sidar Kondo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sidar Kondo",1),1,slot(1),boost(3,3)).

card("Sidar Kondo of Jamuraa").
legal("Sidar Kondo of Jamuraa").
printed_size("Sidar Kondo of Jamuraa",2,5).
mana_value("Sidar Kondo of Jamuraa",4).
cost_symbol("Sidar Kondo of Jamuraa",1,g).
cost_symbol("Sidar Kondo of Jamuraa",2,w).
identity("Sidar Kondo of Jamuraa",w).
identity("Sidar Kondo of Jamuraa",g).
printed("Sidar Kondo of Jamuraa",supertype(legendary)).
printed("Sidar Kondo of Jamuraa",type(creature)).
printed("Sidar Kondo of Jamuraa",subtype(creature,"Human")).
printed("Sidar Kondo of Jamuraa",subtype(creature,"Knight")).
printed("Sidar Kondo of Jamuraa",color(w)).
printed("Sidar Kondo of Jamuraa",color(g)).
printed("Sidar Kondo of Jamuraa",keyword("flanking")).
printed("Sidar Kondo of Jamuraa",keyword("partner")).
printed("Sidar Kondo of Jamuraa",ability(("Sidar Kondo of Jamuraa",1))).
ability(("Sidar Kondo of Jamuraa",1),static).

card("Side Quest").
mana_value("Side Quest",1).
cost_symbol("Side Quest",1,w).
identity("Side Quest",w).
printed("Side Quest",type(sorcery)).
printed("Side Quest",color(w)).
printed("Side Quest",ability(("Side Quest",1))).
ability(("Side Quest",1),spell).
targeted(("Side Quest",1)).
lasting(("Side Quest",1)).
unmodelled(("Side Quest",1),control,filter(battlefield(everyone),anything)).
target(("Side Quest",1),1,1,1,roughly(player(everyone))).
target(("Side Quest",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Side Quest",1),1,slot(1),might(control)).
instruction(("Side Quest",1),1,slot(2),might(control)).
instruction(("Side Quest",1),1,future,might(counters)).

card("Side to Side").
mana_value("Side to Side",3).
cost_symbol("Side to Side",1,g).
identity("Side to Side",g).
printed("Side to Side",type(instant)).
printed("Side to Side",color(g)).
printed("Side to Side",ability(("Side to Side",1))).
ability(("Side to Side",1),spell).
targeted(("Side to Side",1)).
target(("Side to Side",1),1,1,1,unknown).
instruction(("Side to Side",1),1,future,might(anything)).

card("Sidequest: Card Collection").
legal("Sidequest: Card Collection").
mana_value("Sidequest: Card Collection",4).
cost_symbol("Sidequest: Card Collection",1,u).
identity("Sidequest: Card Collection",u).
printed("Sidequest: Card Collection",type(enchantment)).
printed("Sidequest: Card Collection",color(u)).
printed("Sidequest: Card Collection",ability(("Sidequest: Card Collection",1))).
ability(("Sidequest: Card Collection",1),triggered).
triggers(("Sidequest: Card Collection",1),enters(filter(self,anything))).
instruction(("Sidequest: Card Collection",1),1,game,draw).
instruction(("Sidequest: Card Collection",1),2,game,might(cards)).
printed("Sidequest: Card Collection",ability(("Sidequest: Card Collection",2))).
ability(("Sidequest: Card Collection",2),triggered).
may_trigger(("Sidequest: Card Collection",2),turn_ends(you)).
triggers_if(("Sidequest: Card Collection",2),at_least(count(filter(graveyard(you),anything)),8)).
instruction(("Sidequest: Card Collection",2),1,self,might(traits)).
instruction(("Sidequest: Card Collection",2),1,self,might(size)).
instruction(("Sidequest: Card Collection",2),1,self,might(presence)).
instruction(("Sidequest: Card Collection",2),1,self,might(counters)).
face_of("Sidequest: Card Collection","Sidequest: Card Collection // Magicked Card",1).

card("Sidequest: Catch a Fish").
legal("Sidequest: Catch a Fish").
mana_value("Sidequest: Catch a Fish",3).
cost_symbol("Sidequest: Catch a Fish",1,w).
identity("Sidequest: Catch a Fish",w).
printed("Sidequest: Catch a Fish",type(enchantment)).
printed("Sidequest: Catch a Fish",color(w)).
printed("Sidequest: Catch a Fish",ability(("Sidequest: Catch a Fish",1))).
ability(("Sidequest: Catch a Fish",1),triggered).
may_trigger(("Sidequest: Catch a Fish",1),turn_begins(you)).
instruction(("Sidequest: Catch a Fish",1),1,game,might(cards)).
instruction(("Sidequest: Catch a Fish",1),1,self,might(traits)).
instruction(("Sidequest: Catch a Fish",1),1,self,might(size)).
instruction(("Sidequest: Catch a Fish",1),1,self,might(presence)).
instruction(("Sidequest: Catch a Fish",1),1,self,might(counters)).
instruction(("Sidequest: Catch a Fish",1),1,game,might(newcomers)).
face_of("Sidequest: Catch a Fish","Sidequest: Catch a Fish // Cooking Campsite",1).

card("Sidequest: Hunt the Mark").
legal("Sidequest: Hunt the Mark").
mana_value("Sidequest: Hunt the Mark",5).
cost_symbol("Sidequest: Hunt the Mark",1,b).
cost_symbol("Sidequest: Hunt the Mark",2,b).
identity("Sidequest: Hunt the Mark",b).
printed("Sidequest: Hunt the Mark",type(enchantment)).
printed("Sidequest: Hunt the Mark",color(b)).
printed("Sidequest: Hunt the Mark",ability(("Sidequest: Hunt the Mark",1))).
ability(("Sidequest: Hunt the Mark",1),triggered).
targeted(("Sidequest: Hunt the Mark",1)).
triggers(("Sidequest: Hunt the Mark",1),enters(filter(self,anything))).
target(("Sidequest: Hunt the Mark",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sidequest: Hunt the Mark",1),1,slot(1),move(destroy)).
printed("Sidequest: Hunt the Mark",ability(("Sidequest: Hunt the Mark",2))).
ability(("Sidequest: Hunt the Mark",2),triggered).
may_trigger(("Sidequest: Hunt the Mark",2),turn_ends(you)).
triggers_if(("Sidequest: Hunt the Mark",2),unknown).
instruction(("Sidequest: Hunt the Mark",2),1,game,might(newcomers)).
instruction(("Sidequest: Hunt the Mark",2),2,self,might(traits)).
instruction(("Sidequest: Hunt the Mark",2),2,self,might(size)).
instruction(("Sidequest: Hunt the Mark",2),2,self,might(presence)).
instruction(("Sidequest: Hunt the Mark",2),2,self,might(counters)).
guard(("Sidequest: Hunt the Mark",2),2,only_if(at_least(count(filter(battlefield(you),subtype(artifact,"Treasure"))),3))).
face_of("Sidequest: Hunt the Mark","Sidequest: Hunt the Mark // Yiazmat, Ultimate Mark",1).

card("Sidequest: Play Blitzball").
legal("Sidequest: Play Blitzball").
mana_value("Sidequest: Play Blitzball",3).
cost_symbol("Sidequest: Play Blitzball",1,r).
identity("Sidequest: Play Blitzball",r).
printed("Sidequest: Play Blitzball",type(enchantment)).
printed("Sidequest: Play Blitzball",color(r)).
printed("Sidequest: Play Blitzball",ability(("Sidequest: Play Blitzball",1))).
ability(("Sidequest: Play Blitzball",1),triggered).
targeted(("Sidequest: Play Blitzball",1)).
lasting(("Sidequest: Play Blitzball",1)).
continuous(("Sidequest: Play Blitzball",1),1,filter(target,anything),always).
change(("Sidequest: Play Blitzball",1),1,boost(2,0)).
may_trigger(("Sidequest: Play Blitzball",1),turn_ends(you)).
target(("Sidequest: Play Blitzball",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sidequest: Play Blitzball",1),1,slot(1),boost(2,0)).
printed("Sidequest: Play Blitzball",ability(("Sidequest: Play Blitzball",2))).
ability(("Sidequest: Play Blitzball",2),triggered).
face_of("Sidequest: Play Blitzball","Sidequest: Play Blitzball // World Champion, Celestial Weapon",1).

card("Sidequest: Raise a Chocobo").
legal("Sidequest: Raise a Chocobo").
mana_value("Sidequest: Raise a Chocobo",2).
cost_symbol("Sidequest: Raise a Chocobo",1,g).
identity("Sidequest: Raise a Chocobo",g).
printed("Sidequest: Raise a Chocobo",type(enchantment)).
printed("Sidequest: Raise a Chocobo",color(g)).
printed("Sidequest: Raise a Chocobo",ability(("Sidequest: Raise a Chocobo",1))).
ability(("Sidequest: Raise a Chocobo",1),triggered).
triggers(("Sidequest: Raise a Chocobo",1),enters(filter(self,anything))).
instruction(("Sidequest: Raise a Chocobo",1),1,game,might(newcomers)).
printed("Sidequest: Raise a Chocobo",ability(("Sidequest: Raise a Chocobo",2))).
ability(("Sidequest: Raise a Chocobo",2),triggered).
may_trigger(("Sidequest: Raise a Chocobo",2),turn_begins(you)).
triggers_if(("Sidequest: Raise a Chocobo",2),at_least(count(filter(battlefield(you),subtype(creature,"Bird"))),4)).
instruction(("Sidequest: Raise a Chocobo",2),1,self,might(traits)).
instruction(("Sidequest: Raise a Chocobo",2),1,self,might(size)).
instruction(("Sidequest: Raise a Chocobo",2),1,self,might(presence)).
instruction(("Sidequest: Raise a Chocobo",2),1,self,might(counters)).
face_of("Sidequest: Raise a Chocobo","Sidequest: Raise a Chocobo // Black Chocobo",1).

card("Sideswipe").
legal("Sideswipe").
mana_value("Sideswipe",2).
cost_symbol("Sideswipe",1,r).
identity("Sideswipe",r).
printed("Sideswipe",type(instant)).
printed("Sideswipe",color(r)).
printed("Sideswipe",ability(("Sideswipe",1))).
ability(("Sideswipe",1),spell).
targeted(("Sideswipe",1)).
target(("Sideswipe",1),1,1,1,roughly(any)).
target(("Sideswipe",1),2,1,1,spell(everyone,filter(self,subtype(instant,"Arcane")))).
instruction(("Sideswipe",1),1,future,might(anything)).

card("Sidewinder Naga").
legal("Sidewinder Naga").
printed_size("Sidewinder Naga",3,2).
mana_value("Sidewinder Naga",3).
cost_symbol("Sidewinder Naga",1,g).
identity("Sidewinder Naga",g).
printed("Sidewinder Naga",type(creature)).
printed("Sidewinder Naga",subtype(creature,"Snake")).
printed("Sidewinder Naga",subtype(creature,"Warrior")).
printed("Sidewinder Naga",color(g)).
printed("Sidewinder Naga",ability(("Sidewinder Naga",1))).
ability(("Sidewinder Naga",1),static).
continuous(("Sidewinder Naga",1),1,filter(self,anything),either(exists(filter(battlefield(you),subtype(land,"Desert"))),exists(filter(graveyard(you),subtype(land,"Desert"))))).
change(("Sidewinder Naga",1),1,boost(1,0)).
change(("Sidewinder Naga",1),1,add(keyword("trample"))).

card("Sidewinder Sliver").
legal("Sidewinder Sliver").
printed_size("Sidewinder Sliver",1,1).
mana_value("Sidewinder Sliver",1).
cost_symbol("Sidewinder Sliver",1,w).
identity("Sidewinder Sliver",w).
printed("Sidewinder Sliver",type(creature)).
printed("Sidewinder Sliver",subtype(creature,"Sliver")).
printed("Sidewinder Sliver",color(w)).
printed("Sidewinder Sliver",ability(("Sidewinder Sliver",1))).
ability(("Sidewinder Sliver",1),static).
continuous(("Sidewinder Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Sidewinder Sliver",1),1,add(keyword("flanking"))).

card("Sidisi, Brood Tyrant").
legal("Sidisi, Brood Tyrant").
printed_size("Sidisi, Brood Tyrant",3,3).
mana_value("Sidisi, Brood Tyrant",4).
cost_symbol("Sidisi, Brood Tyrant",1,b).
cost_symbol("Sidisi, Brood Tyrant",2,g).
cost_symbol("Sidisi, Brood Tyrant",3,u).
identity("Sidisi, Brood Tyrant",u).
identity("Sidisi, Brood Tyrant",b).
identity("Sidisi, Brood Tyrant",g).
printed("Sidisi, Brood Tyrant",supertype(legendary)).
printed("Sidisi, Brood Tyrant",type(creature)).
printed("Sidisi, Brood Tyrant",subtype(creature,"Snake")).
printed("Sidisi, Brood Tyrant",subtype(creature,"Shaman")).
printed("Sidisi, Brood Tyrant",color(u)).
printed("Sidisi, Brood Tyrant",color(b)).
printed("Sidisi, Brood Tyrant",color(g)).
printed("Sidisi, Brood Tyrant",ability(("Sidisi, Brood Tyrant",1))).
ability(("Sidisi, Brood Tyrant",1),triggered).
triggers(("Sidisi, Brood Tyrant",1),enters(filter(self,anything))).
instruction(("Sidisi, Brood Tyrant",1),1,game,might(cards)).
printed("Sidisi, Brood Tyrant",ability(("Sidisi, Brood Tyrant",2))).
ability(("Sidisi, Brood Tyrant",2),triggered).
may_trigger(("Sidisi, Brood Tyrant",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Sidisi, Brood Tyrant",2),cards).
may_trigger(("Sidisi, Brood Tyrant",2),effect).
instruction(("Sidisi, Brood Tyrant",2),1,game,might(newcomers)).

card("Sidisi, Regent of the Mire").
legal("Sidisi, Regent of the Mire").
printed_size("Sidisi, Regent of the Mire",1,3).
mana_value("Sidisi, Regent of the Mire",2).
cost_symbol("Sidisi, Regent of the Mire",1,b).
identity("Sidisi, Regent of the Mire",b).
printed("Sidisi, Regent of the Mire",supertype(legendary)).
printed("Sidisi, Regent of the Mire",type(creature)).
printed("Sidisi, Regent of the Mire",subtype(creature,"Zombie")).
printed("Sidisi, Regent of the Mire",subtype(creature,"Snake")).
printed("Sidisi, Regent of the Mire",subtype(creature,"Warlock")).
printed("Sidisi, Regent of the Mire",color(b)).
printed("Sidisi, Regent of the Mire",ability(("Sidisi, Regent of the Mire",1))).
ability(("Sidisi, Regent of the Mire",1),activated).
tap_cost(("Sidisi, Regent of the Mire",1)).
targeted(("Sidisi, Regent of the Mire",1)).
cost(("Sidisi, Regent of the Mire",1),x).
cost(("Sidisi, Regent of the Mire",1),unknown).
target(("Sidisi, Regent of the Mire",1),1,1,1,roughly(card(unknown))).
instruction(("Sidisi, Regent of the Mire",1),1,future,might(anything)).

card("Sidisi, Undead Vizier").
legal("Sidisi, Undead Vizier").
printed_size("Sidisi, Undead Vizier",4,6).
mana_value("Sidisi, Undead Vizier",5).
cost_symbol("Sidisi, Undead Vizier",1,b).
cost_symbol("Sidisi, Undead Vizier",2,b).
identity("Sidisi, Undead Vizier",b).
printed("Sidisi, Undead Vizier",supertype(legendary)).
printed("Sidisi, Undead Vizier",type(creature)).
printed("Sidisi, Undead Vizier",subtype(creature,"Zombie")).
printed("Sidisi, Undead Vizier",subtype(creature,"Snake")).
printed("Sidisi, Undead Vizier",color(b)).
printed("Sidisi, Undead Vizier",keyword("deathtouch")).
printed("Sidisi, Undead Vizier",keyword("exploit")).
printed("Sidisi, Undead Vizier",ability(("Sidisi, Undead Vizier",1))).
ability(("Sidisi, Undead Vizier",1),triggered).
may_trigger(("Sidisi, Undead Vizier",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Sidisi, Undead Vizier",1),1,game,might(cards)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Sidisi's Faithful").
legal("Sidisi's Faithful").
printed_size("Sidisi's Faithful",0,4).
mana_value("Sidisi's Faithful",1).
cost_symbol("Sidisi's Faithful",1,u).
identity("Sidisi's Faithful",u).
printed("Sidisi's Faithful",type(creature)).
printed("Sidisi's Faithful",subtype(creature,"Snake")).
printed("Sidisi's Faithful",subtype(creature,"Wizard")).
printed("Sidisi's Faithful",color(u)).
printed("Sidisi's Faithful",keyword("exploit")).
printed("Sidisi's Faithful",ability(("Sidisi's Faithful",1))).
ability(("Sidisi's Faithful",1),triggered).
targeted(("Sidisi's Faithful",1)).
may_trigger(("Sidisi's Faithful",1),leaves(filter(battlefield(everyone),anything))).
target(("Sidisi's Faithful",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sidisi's Faithful",1),1,slot(1),move(bounce)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Sidisi's Pet").
legal("Sidisi's Pet").
printed_size("Sidisi's Pet",1,4).
mana_value("Sidisi's Pet",4).
cost_symbol("Sidisi's Pet",1,b).
identity("Sidisi's Pet",b).
printed("Sidisi's Pet",type(creature)).
printed("Sidisi's Pet",subtype(creature,"Zombie")).
printed("Sidisi's Pet",subtype(creature,"Ape")).
printed("Sidisi's Pet",color(b)).
printed("Sidisi's Pet",keyword("lifelink")).
printed("Sidisi's Pet",keyword("morph")).

card("Siege Behemoth").
legal("Siege Behemoth").
printed_size("Siege Behemoth",7,4).
mana_value("Siege Behemoth",7).
cost_symbol("Siege Behemoth",1,g).
cost_symbol("Siege Behemoth",2,g).
identity("Siege Behemoth",g).
printed("Siege Behemoth",type(creature)).
printed("Siege Behemoth",subtype(creature,"Beast")).
printed("Siege Behemoth",color(g)).
printed("Siege Behemoth",keyword("hexproof")).
printed("Siege Behemoth",ability(("Siege Behemoth",1))).
ability(("Siege Behemoth",1),static).

card("Siege Dragon").
legal("Siege Dragon").
printed_size("Siege Dragon",5,5).
mana_value("Siege Dragon",7).
cost_symbol("Siege Dragon",1,r).
cost_symbol("Siege Dragon",2,r).
identity("Siege Dragon",r).
printed("Siege Dragon",type(creature)).
printed("Siege Dragon",subtype(creature,"Dragon")).
printed("Siege Dragon",color(r)).
printed("Siege Dragon",keyword("flying")).
printed("Siege Dragon",ability(("Siege Dragon",1))).
ability(("Siege Dragon",1),triggered).
triggers(("Siege Dragon",1),enters(filter(self,anything))).
instruction(("Siege Dragon",1),1,each(filter(battlefield(opponents),subtype(creature,"Wall"))),move(destroy)).
printed("Siege Dragon",ability(("Siege Dragon",2))).
ability(("Siege Dragon",2),triggered).

card("Siege Elemental").
printed_size("Siege Elemental",6,6).
mana_value("Siege Elemental",6).
cost_symbol("Siege Elemental",1,r).
cost_symbol("Siege Elemental",2,r).
identity("Siege Elemental",r).
printed("Siege Elemental",type(creature)).
printed("Siege Elemental",subtype(creature,"Elemental")).
printed("Siege Elemental",color(r)).
printed("Siege Elemental",keyword("trample")).
printed("Siege Elemental",ability(("Siege Elemental",1))).
ability(("Siege Elemental",1),static).
printed("Siege Elemental",ability(("Siege Elemental",2))).
ability(("Siege Elemental",2),static).

card("Siege-Gang Commander").
legal("Siege-Gang Commander").
printed_size("Siege-Gang Commander",2,2).
mana_value("Siege-Gang Commander",5).
cost_symbol("Siege-Gang Commander",1,r).
cost_symbol("Siege-Gang Commander",2,r).
identity("Siege-Gang Commander",r).
printed("Siege-Gang Commander",type(creature)).
printed("Siege-Gang Commander",subtype(creature,"Goblin")).
printed("Siege-Gang Commander",color(r)).
printed("Siege-Gang Commander",ability(("Siege-Gang Commander",1))).
ability(("Siege-Gang Commander",1),triggered).
triggers(("Siege-Gang Commander",1),enters(filter(self,anything))).
instruction(("Siege-Gang Commander",1),1,game,might(newcomers)).
printed("Siege-Gang Commander",ability(("Siege-Gang Commander",2))).
ability(("Siege-Gang Commander",2),activated).
targeted(("Siege-Gang Commander",2)).
cost(("Siege-Gang Commander",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Siege-Gang Commander",2),1,1,1,any).
instruction(("Siege-Gang Commander",2),1,slot(1),damage(2)).

card("Siege-Gang Lieutenant").
legal("Siege-Gang Lieutenant").
printed_size("Siege-Gang Lieutenant",2,2).
mana_value("Siege-Gang Lieutenant",4).
cost_symbol("Siege-Gang Lieutenant",1,r).
identity("Siege-Gang Lieutenant",r).
printed("Siege-Gang Lieutenant",type(creature)).
printed("Siege-Gang Lieutenant",subtype(creature,"Goblin")).
printed("Siege-Gang Lieutenant",color(r)).
printed("Siege-Gang Lieutenant",ability(("Siege-Gang Lieutenant",1))).
ability(("Siege-Gang Lieutenant",1),triggered).
lasting(("Siege-Gang Lieutenant",1)).
continuous(("Siege-Gang Lieutenant",1),1,filter(target,anything),always).
change(("Siege-Gang Lieutenant",1),1,add(keyword("haste"))).
may_trigger(("Siege-Gang Lieutenant",1),turn_ends(you)).
triggers_if(("Siege-Gang Lieutenant",1),exists(filter(only(only(battlefield(you),commander),owned),anything))).
instruction(("Siege-Gang Lieutenant",1),1,game,might(newcomers)).
instruction(("Siege-Gang Lieutenant",1),1,all,might(brief(traits))).
printed("Siege-Gang Lieutenant",ability(("Siege-Gang Lieutenant",2))).
ability(("Siege-Gang Lieutenant",2),activated).
targeted(("Siege-Gang Lieutenant",2)).
cost(("Siege-Gang Lieutenant",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Siege-Gang Lieutenant",2),1,1,1,any).
instruction(("Siege-Gang Lieutenant",2),1,slot(1),damage(1)).

card("Siege Mastodon").
legal("Siege Mastodon").
printed_size("Siege Mastodon",3,5).
mana_value("Siege Mastodon",5).
cost_symbol("Siege Mastodon",1,w).
identity("Siege Mastodon",w).
printed("Siege Mastodon",type(creature)).
printed("Siege Mastodon",subtype(creature,"Elephant")).
printed("Siege Mastodon",color(w)).

card("Siege Modification").
legal("Siege Modification").
mana_value("Siege Modification",3).
cost_symbol("Siege Modification",1,r).
cost_symbol("Siege Modification",2,r).
identity("Siege Modification",r).
printed("Siege Modification",type(enchantment)).
printed("Siege Modification",subtype(enchantment,"Aura")).
printed("Siege Modification",color(r)).
printed("Siege Modification",keyword("enchant")).
printed("Siege Modification",ability(("Siege Modification",1))).
ability(("Siege Modification",1),static).
enchants(("Siege Modification",1)).
target(("Siege Modification",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Siege Modification",ability(("Siege Modification",2))).
ability(("Siege Modification",2),static).
continuous(("Siege Modification",2),1,filter(attached,anything),exists(filter(attached,subtype(artifact,"Vehicle")))).
change(("Siege Modification",2),1,add(type(creature))).
printed("Siege Modification",ability(("Siege Modification",3))).
ability(("Siege Modification",3),static).
continuous(("Siege Modification",3),1,filter(attached,anything),always).
change(("Siege Modification",3),1,boost(3,0)).
change(("Siege Modification",3),1,add(keyword("first strike"))).

card("Siege of Towers").
legal("Siege of Towers").
mana_value("Siege of Towers",2).
cost_symbol("Siege of Towers",1,r).
identity("Siege of Towers",r).
printed("Siege of Towers",type(sorcery)).
printed("Siege of Towers",color(r)).
printed("Siege of Towers",keyword("replicate")).
printed("Siege of Towers",ability(("Siege of Towers",1))).
ability(("Siege of Towers",1),spell).
targeted(("Siege of Towers",1)).
lasting(("Siege of Towers",1)).
continuous(("Siege of Towers",1),1,filter(target,anything),always).
change(("Siege of Towers",1),1,add(type(creature))).
change(("Siege of Towers",1),1,set_size(3,1)).
target(("Siege of Towers",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Mountain")))).
instruction(("Siege of Towers",1),1,slot(1),begin(game)).
instruction(("Siege of Towers",1),1,slot(1),otherwise(traits)).
instruction(("Siege of Towers",1),1,slot(1),otherwise(size)).
instruction(("Siege of Towers",1),1,slot(1),otherwise(presence)).
instruction(("Siege of Towers",1),1,slot(1),otherwise(counters)).

card("Siege Rhino").
legal("Siege Rhino").
printed_size("Siege Rhino",4,5).
mana_value("Siege Rhino",4).
cost_symbol("Siege Rhino",1,w).
cost_symbol("Siege Rhino",2,b).
cost_symbol("Siege Rhino",3,g).
identity("Siege Rhino",w).
identity("Siege Rhino",b).
identity("Siege Rhino",g).
printed("Siege Rhino",type(creature)).
printed("Siege Rhino",subtype(creature,"Rhino")).
printed("Siege Rhino",color(w)).
printed("Siege Rhino",color(b)).
printed("Siege Rhino",color(g)).
printed("Siege Rhino",keyword("trample")).
printed("Siege Rhino",ability(("Siege Rhino",1))).
ability(("Siege Rhino",1),triggered).
triggers(("Siege Rhino",1),enters(filter(self,anything))).
instruction(("Siege Rhino",1),1,players(opponents),lose_life(3)).
instruction(("Siege Rhino",1),2,players(you),gain_life(3)).

card("Siege Smash").
legal("Siege Smash").
mana_value("Siege Smash",2).
cost_symbol("Siege Smash",1,r).
identity("Siege Smash",r).
printed("Siege Smash",type(instant)).
printed("Siege Smash",color(r)).
printed("Siege Smash",keyword("split second")).
printed("Siege Smash",ability(("Siege Smash",1))).
ability(("Siege Smash",1),spell).
targeted(("Siege Smash",1)).
lasting(("Siege Smash",1)).
continuous(("Siege Smash",1),1,filter(target,anything),always).
change(("Siege Smash",1),1,boost(3,2)).
change(("Siege Smash",1),1,add(keyword("trample"))).
mode_target(("Siege Smash",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Siege Smash",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Siege Smash",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Siege Smash",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Siege Smash",1),1,modal).
instruction(("Siege Smash",1),1,slot(1),might(presence)).
instruction(("Siege Smash",1),1,game,might(cards)).
instruction(("Siege Smash",1),1,slot(1),might(brief(size))).
instruction(("Siege Smash",1),1,slot(1),might(brief(traits))).

card("Siege Striker").
legal("Siege Striker").
printed_size("Siege Striker",1,1).
mana_value("Siege Striker",3).
cost_symbol("Siege Striker",1,w).
identity("Siege Striker",w).
printed("Siege Striker",type(creature)).
printed("Siege Striker",subtype(creature,"Human")).
printed("Siege Striker",subtype(creature,"Soldier")).
printed("Siege Striker",color(w)).
printed("Siege Striker",keyword("double strike")).
printed("Siege Striker",ability(("Siege Striker",1))).
ability(("Siege Striker",1),triggered).
lasting(("Siege Striker",1)).
on_source(("Siege Striker",1)).
unmodelled(("Siege Striker",1),size,filter(target,anything)).

card("Siege Veteran").
legal("Siege Veteran").
printed_size("Siege Veteran",2,2).
mana_value("Siege Veteran",3).
cost_symbol("Siege Veteran",1,w).
identity("Siege Veteran",w).
printed("Siege Veteran",type(creature)).
printed("Siege Veteran",subtype(creature,"Human")).
printed("Siege Veteran",subtype(creature,"Soldier")).
printed("Siege Veteran",color(w)).
printed("Siege Veteran",ability(("Siege Veteran",1))).
ability(("Siege Veteran",1),triggered).
targeted(("Siege Veteran",1)).
may_trigger(("Siege Veteran",1),turn_ends(you)).
target(("Siege Veteran",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Siege Veteran",1),1,slot(1),put("+1/+1",1)).
printed("Siege Veteran",ability(("Siege Veteran",2))).
ability(("Siege Veteran",2),triggered).
triggers(("Siege Veteran",2),dies(filter(except(except(battlefield(you),self),token),subtype(creature,"Soldier")))).
instruction(("Siege Veteran",2),1,game,might(newcomers)).

card("Siege Wurm").
legal("Siege Wurm").
printed_size("Siege Wurm",5,5).
mana_value("Siege Wurm",7).
cost_symbol("Siege Wurm",1,g).
cost_symbol("Siege Wurm",2,g).
identity("Siege Wurm",g).
printed("Siege Wurm",type(creature)).
printed("Siege Wurm",subtype(creature,"Wurm")).
printed("Siege Wurm",color(g)).
printed("Siege Wurm",keyword("convoke")).
printed("Siege Wurm",keyword("trample")).

card("Siege Zombie").
legal("Siege Zombie").
printed_size("Siege Zombie",2,2).
mana_value("Siege Zombie",2).
cost_symbol("Siege Zombie",1,b).
identity("Siege Zombie",b).
printed("Siege Zombie",type(creature)).
printed("Siege Zombie",subtype(creature,"Zombie")).
printed("Siege Zombie",color(b)).
printed("Siege Zombie",ability(("Siege Zombie",1))).
ability(("Siege Zombie",1),activated).
cost(("Siege Zombie",1),give(tap,3,filter(battlefield(you),type(creature)))).
instruction(("Siege Zombie",1),1,players(opponents),lose_life(1)).

card("Siegebreaker Giant").
legal("Siegebreaker Giant").
printed_size("Siegebreaker Giant",6,3).
mana_value("Siegebreaker Giant",5).
cost_symbol("Siegebreaker Giant",1,r).
cost_symbol("Siegebreaker Giant",2,r).
identity("Siegebreaker Giant",r).
printed("Siegebreaker Giant",type(creature)).
printed("Siegebreaker Giant",subtype(creature,"Giant")).
printed("Siegebreaker Giant",subtype(creature,"Warrior")).
printed("Siegebreaker Giant",color(r)).
printed("Siegebreaker Giant",keyword("trample")).
printed("Siegebreaker Giant",ability(("Siegebreaker Giant",1))).
ability(("Siegebreaker Giant",1),activated).
targeted(("Siegebreaker Giant",1)).
target(("Siegebreaker Giant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Siegecraft").
legal("Siegecraft").
mana_value("Siegecraft",4).
cost_symbol("Siegecraft",1,w).
identity("Siegecraft",w).
printed("Siegecraft",type(enchantment)).
printed("Siegecraft",subtype(enchantment,"Aura")).
printed("Siegecraft",color(w)).
printed("Siegecraft",keyword("enchant")).
printed("Siegecraft",ability(("Siegecraft",1))).
ability(("Siegecraft",1),static).
enchants(("Siegecraft",1)).
target(("Siegecraft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Siegecraft",ability(("Siegecraft",2))).
ability(("Siegecraft",2),static).
continuous(("Siegecraft",2),1,filter(attached,anything),always).
change(("Siegecraft",2),1,boost(2,4)).

card("Siegehorn Ceratops").
legal("Siegehorn Ceratops").
printed_size("Siegehorn Ceratops",2,2).
mana_value("Siegehorn Ceratops",2).
cost_symbol("Siegehorn Ceratops",1,g).
cost_symbol("Siegehorn Ceratops",2,w).
identity("Siegehorn Ceratops",w).
identity("Siegehorn Ceratops",g).
printed("Siegehorn Ceratops",type(creature)).
printed("Siegehorn Ceratops",subtype(creature,"Dinosaur")).
printed("Siegehorn Ceratops",color(w)).
printed("Siegehorn Ceratops",color(g)).
printed("Siegehorn Ceratops",ability(("Siegehorn Ceratops",1))).
ability(("Siegehorn Ceratops",1),triggered).
may_trigger(("Siegehorn Ceratops",1),damage).
instruction(("Siegehorn Ceratops",1),1,all,might(counters)).

card("Siegfried, Famed Swordsman").
legal("Siegfried, Famed Swordsman").
printed_size("Siegfried, Famed Swordsman",2,2).
mana_value("Siegfried, Famed Swordsman",4).
cost_symbol("Siegfried, Famed Swordsman",1,b).
identity("Siegfried, Famed Swordsman",b).
printed("Siegfried, Famed Swordsman",supertype(legendary)).
printed("Siegfried, Famed Swordsman",type(creature)).
printed("Siegfried, Famed Swordsman",subtype(creature,"Human")).
printed("Siegfried, Famed Swordsman",subtype(creature,"Warrior")).
printed("Siegfried, Famed Swordsman",subtype(creature,"Rogue")).
printed("Siegfried, Famed Swordsman",color(b)).
printed("Siegfried, Famed Swordsman",keyword("menace")).
printed("Siegfried, Famed Swordsman",ability(("Siegfried, Famed Swordsman",1))).
ability(("Siegfried, Famed Swordsman",1),triggered).
triggers(("Siegfried, Famed Swordsman",1),enters(filter(self,anything))).
instruction(("Siegfried, Famed Swordsman",1),1,game,might(cards)).
instruction(("Siegfried, Famed Swordsman",1),1,self,might(counters)).

card("Sierra, Nuka's Biggest Fan").
legal("Sierra, Nuka's Biggest Fan").
printed_size("Sierra, Nuka's Biggest Fan",3,4).
mana_value("Sierra, Nuka's Biggest Fan",4).
cost_symbol("Sierra, Nuka's Biggest Fan",1,w).
identity("Sierra, Nuka's Biggest Fan",w).
printed("Sierra, Nuka's Biggest Fan",supertype(legendary)).
printed("Sierra, Nuka's Biggest Fan",type(creature)).
printed("Sierra, Nuka's Biggest Fan",subtype(creature,"Human")).
printed("Sierra, Nuka's Biggest Fan",subtype(creature,"Citizen")).
printed("Sierra, Nuka's Biggest Fan",color(w)).
printed("Sierra, Nuka's Biggest Fan",ability(("Sierra, Nuka's Biggest Fan",1))).
ability(("Sierra, Nuka's Biggest Fan",1),triggered).
printed("Sierra, Nuka's Biggest Fan",ability(("Sierra, Nuka's Biggest Fan",2))).
ability(("Sierra, Nuka's Biggest Fan",2),triggered).
targeted(("Sierra, Nuka's Biggest Fan",2)).
lasting(("Sierra, Nuka's Biggest Fan",2)).
unmodelled(("Sierra, Nuka's Biggest Fan",2),size,filter(target,anything)).
may_trigger(("Sierra, Nuka's Biggest Fan",2),leaves(filter(battlefield(everyone),anything))).
target(("Sierra, Nuka's Biggest Fan",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sierra, Nuka's Biggest Fan",2),1,slot(1),might(brief(size))).
instruction(("Sierra, Nuka's Biggest Fan",2),1,self,might(brief(size))).

card("Sif's Spearmaster").
printed_size("Sif's Spearmaster",1,4).
mana_value("Sif's Spearmaster",3).
cost_symbol("Sif's Spearmaster",1,r).
identity("Sif's Spearmaster",r).
printed("Sif's Spearmaster",type(creature)).
printed("Sif's Spearmaster",subtype(creature,"God")).
printed("Sif's Spearmaster",subtype(creature,"Warrior")).
printed("Sif's Spearmaster",subtype(creature,"Hero")).
printed("Sif's Spearmaster",color(r)).
printed("Sif's Spearmaster",ability(("Sif's Spearmaster",1))).
ability(("Sif's Spearmaster",1),activated).
tap_cost(("Sif's Spearmaster",1)).
targeted(("Sif's Spearmaster",1)).
target(("Sif's Spearmaster",1),1,1,1,player(opponents)).
instruction(("Sif's Spearmaster",1),1,slot(1),damage(total(power,filter(self,anything)))).

card("Sift").
legal("Sift").
mana_value("Sift",4).
cost_symbol("Sift",1,u).
identity("Sift",u).
printed("Sift",type(sorcery)).
printed("Sift",color(u)).
printed("Sift",ability(("Sift",1))).
ability(("Sift",1),spell).
instruction(("Sift",1),1,game,draw).
instruction(("Sift",1),2,game,might(cards)).

card("Sift Through Sands").
legal("Sift Through Sands").
mana_value("Sift Through Sands",3).
cost_symbol("Sift Through Sands",1,u).
cost_symbol("Sift Through Sands",2,u).
identity("Sift Through Sands",u).
printed("Sift Through Sands",type(instant)).
printed("Sift Through Sands",subtype(instant,"Arcane")).
printed("Sift Through Sands",color(u)).
printed("Sift Through Sands",ability(("Sift Through Sands",1))).
ability(("Sift Through Sands",1),spell).
instruction(("Sift Through Sands",1),1,game,draw).
instruction(("Sift Through Sands",1),2,future,might(anything)).

card("Sifter of Skulls").
legal("Sifter of Skulls").
printed_size("Sifter of Skulls",4,3).
mana_value("Sifter of Skulls",4).
cost_symbol("Sifter of Skulls",1,b).
identity("Sifter of Skulls",b).
printed("Sifter of Skulls",type(creature)).
printed("Sifter of Skulls",subtype(creature,"Eldrazi")).
printed("Sifter of Skulls",keyword("devoid")).
printed("Sifter of Skulls",ability(("Sifter of Skulls",1))).
ability(("Sifter of Skulls",1),triggered).
triggers(("Sifter of Skulls",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Sifter of Skulls",1),1,game,might(newcomers)).

card("Sifter Wurm").
legal("Sifter Wurm").
printed_size("Sifter Wurm",7,7).
mana_value("Sifter Wurm",7).
cost_symbol("Sifter Wurm",1,g).
cost_symbol("Sifter Wurm",2,g).
identity("Sifter Wurm",g).
printed("Sifter Wurm",type(creature)).
printed("Sifter Wurm",subtype(creature,"Wurm")).
printed("Sifter Wurm",color(g)).
printed("Sifter Wurm",keyword("trample")).
printed("Sifter Wurm",ability(("Sifter Wurm",1))).
ability(("Sifter Wurm",1),triggered).
triggers(("Sifter Wurm",1),enters(filter(self,anything))).
instruction(("Sifter Wurm",1),1,game,might(life)).

card("Sigarda, Champion of Light").
legal("Sigarda, Champion of Light").
printed_size("Sigarda, Champion of Light",4,4).
mana_value("Sigarda, Champion of Light",4).
cost_symbol("Sigarda, Champion of Light",1,g).
cost_symbol("Sigarda, Champion of Light",2,w).
cost_symbol("Sigarda, Champion of Light",3,w).
identity("Sigarda, Champion of Light",w).
identity("Sigarda, Champion of Light",g).
printed("Sigarda, Champion of Light",supertype(legendary)).
printed("Sigarda, Champion of Light",type(creature)).
printed("Sigarda, Champion of Light",subtype(creature,"Angel")).
printed("Sigarda, Champion of Light",color(w)).
printed("Sigarda, Champion of Light",color(g)).
printed("Sigarda, Champion of Light",keyword("flying")).
printed("Sigarda, Champion of Light",keyword("trample")).
printed("Sigarda, Champion of Light",ability(("Sigarda, Champion of Light",1))).
ability(("Sigarda, Champion of Light",1),static).
continuous(("Sigarda, Champion of Light",1),1,filter(battlefield(you),subtype(creature,"Human")),always).
change(("Sigarda, Champion of Light",1),1,boost(1,1)).
printed("Sigarda, Champion of Light",ability(("Sigarda, Champion of Light",2))).
ability(("Sigarda, Champion of Light",2),triggered).

card("Sigarda, Font of Blessings").
legal("Sigarda, Font of Blessings").
printed_size("Sigarda, Font of Blessings",4,4).
mana_value("Sigarda, Font of Blessings",4).
cost_symbol("Sigarda, Font of Blessings",1,g).
cost_symbol("Sigarda, Font of Blessings",2,w).
identity("Sigarda, Font of Blessings",w).
identity("Sigarda, Font of Blessings",g).
printed("Sigarda, Font of Blessings",supertype(legendary)).
printed("Sigarda, Font of Blessings",type(creature)).
printed("Sigarda, Font of Blessings",subtype(creature,"Angel")).
printed("Sigarda, Font of Blessings",color(w)).
printed("Sigarda, Font of Blessings",color(g)).
printed("Sigarda, Font of Blessings",keyword("flying")).
printed("Sigarda, Font of Blessings",ability(("Sigarda, Font of Blessings",1))).
ability(("Sigarda, Font of Blessings",1),static).
continuous(("Sigarda, Font of Blessings",1),1,filter(except(battlefield(you),self),anything),always).
change(("Sigarda, Font of Blessings",1),1,add(keyword("hexproof"))).
printed("Sigarda, Font of Blessings",ability(("Sigarda, Font of Blessings",2))).
ability(("Sigarda, Font of Blessings",2),static).
printed("Sigarda, Font of Blessings",ability(("Sigarda, Font of Blessings",3))).
ability(("Sigarda, Font of Blessings",3),static).

card("Sigarda, Heron's Grace").
legal("Sigarda, Heron's Grace").
printed_size("Sigarda, Heron's Grace",4,5).
mana_value("Sigarda, Heron's Grace",5).
cost_symbol("Sigarda, Heron's Grace",1,g).
cost_symbol("Sigarda, Heron's Grace",2,w).
identity("Sigarda, Heron's Grace",w).
identity("Sigarda, Heron's Grace",g).
printed("Sigarda, Heron's Grace",supertype(legendary)).
printed("Sigarda, Heron's Grace",type(creature)).
printed("Sigarda, Heron's Grace",subtype(creature,"Angel")).
printed("Sigarda, Heron's Grace",color(w)).
printed("Sigarda, Heron's Grace",color(g)).
printed("Sigarda, Heron's Grace",keyword("flying")).
printed("Sigarda, Heron's Grace",ability(("Sigarda, Heron's Grace",1))).
ability(("Sigarda, Heron's Grace",1),static).
continuous(("Sigarda, Heron's Grace",1),1,filter(battlefield(you),subtype(creature,"Human")),always).
change(("Sigarda, Heron's Grace",1),1,add(keyword("hexproof"))).
governs(("Sigarda, Heron's Grace",1),hexproof,players(you),always).
printed("Sigarda, Heron's Grace",ability(("Sigarda, Heron's Grace",2))).
ability(("Sigarda, Heron's Grace",2),activated).
cost(("Sigarda, Heron's Grace",2),give(exile,1,filter(graveyard(you),anything))).
instruction(("Sigarda, Heron's Grace",2),1,game,might(newcomers)).

card("Sigarda, Host of Herons").
legal("Sigarda, Host of Herons").
printed_size("Sigarda, Host of Herons",5,5).
mana_value("Sigarda, Host of Herons",5).
cost_symbol("Sigarda, Host of Herons",1,g).
cost_symbol("Sigarda, Host of Herons",2,w).
cost_symbol("Sigarda, Host of Herons",3,w).
identity("Sigarda, Host of Herons",w).
identity("Sigarda, Host of Herons",g).
printed("Sigarda, Host of Herons",supertype(legendary)).
printed("Sigarda, Host of Herons",type(creature)).
printed("Sigarda, Host of Herons",subtype(creature,"Angel")).
printed("Sigarda, Host of Herons",color(w)).
printed("Sigarda, Host of Herons",color(g)).
printed("Sigarda, Host of Herons",keyword("flying")).
printed("Sigarda, Host of Herons",keyword("hexproof")).
printed("Sigarda, Host of Herons",ability(("Sigarda, Host of Herons",1))).
ability(("Sigarda, Host of Herons",1),static).

card("Sigarda's Aid").
legal("Sigarda's Aid").
mana_value("Sigarda's Aid",1).
cost_symbol("Sigarda's Aid",1,w).
identity("Sigarda's Aid",w).
printed("Sigarda's Aid",type(enchantment)).
printed("Sigarda's Aid",color(w)).
printed("Sigarda's Aid",ability(("Sigarda's Aid",1))).
ability(("Sigarda's Aid",1),static).
printed("Sigarda's Aid",ability(("Sigarda's Aid",2))).
ability(("Sigarda's Aid",2),triggered).
targeted(("Sigarda's Aid",2)).
triggers(("Sigarda's Aid",2),enters(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Sigarda's Aid",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sigarda's Aid",2),1,all,might(traits)).
instruction(("Sigarda's Aid",2),1,all,might(size)).
instruction(("Sigarda's Aid",2),1,all,might(presence)).

card("Sigarda's Imprisonment").
legal("Sigarda's Imprisonment").
mana_value("Sigarda's Imprisonment",3).
cost_symbol("Sigarda's Imprisonment",1,w).
identity("Sigarda's Imprisonment",w).
printed("Sigarda's Imprisonment",type(enchantment)).
printed("Sigarda's Imprisonment",subtype(enchantment,"Aura")).
printed("Sigarda's Imprisonment",color(w)).
printed("Sigarda's Imprisonment",keyword("enchant")).
printed("Sigarda's Imprisonment",ability(("Sigarda's Imprisonment",1))).
ability(("Sigarda's Imprisonment",1),static).
enchants(("Sigarda's Imprisonment",1)).
target(("Sigarda's Imprisonment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sigarda's Imprisonment",ability(("Sigarda's Imprisonment",2))).
ability(("Sigarda's Imprisonment",2),static).
printed("Sigarda's Imprisonment",ability(("Sigarda's Imprisonment",3))).
ability(("Sigarda's Imprisonment",3),activated).
instruction(("Sigarda's Imprisonment",3),1,each(filter(attached,anything)),move(exile)).
instruction(("Sigarda's Imprisonment",3),2,game,might(newcomers)).

card("Sigarda's Splendor").
legal("Sigarda's Splendor").
mana_value("Sigarda's Splendor",4).
cost_symbol("Sigarda's Splendor",1,w).
cost_symbol("Sigarda's Splendor",2,w).
identity("Sigarda's Splendor",w).
printed("Sigarda's Splendor",type(enchantment)).
printed("Sigarda's Splendor",color(w)).
printed("Sigarda's Splendor",ability(("Sigarda's Splendor",1))).
ability(("Sigarda's Splendor",1),static).
on_entering(("Sigarda's Splendor",1)).
instruction(("Sigarda's Splendor",1),1,game,might(life)).
printed("Sigarda's Splendor",ability(("Sigarda's Splendor",2))).
ability(("Sigarda's Splendor",2),triggered).
may_trigger(("Sigarda's Splendor",2),turn_begins(you)).
instruction(("Sigarda's Splendor",2),1,game,might(life)).
instruction(("Sigarda's Splendor",2),1,game,might(cards)).
printed("Sigarda's Splendor",ability(("Sigarda's Splendor",3))).
ability(("Sigarda's Splendor",3),triggered).
triggers(("Sigarda's Splendor",3),cast(you,filter(self,color(w)))).
instruction(("Sigarda's Splendor",3),1,players(you),gain_life(1)).

card("Sigarda's Summons").
legal("Sigarda's Summons").
mana_value("Sigarda's Summons",6).
cost_symbol("Sigarda's Summons",1,w).
cost_symbol("Sigarda's Summons",2,w).
identity("Sigarda's Summons",w).
printed("Sigarda's Summons",type(enchantment)).
printed("Sigarda's Summons",color(w)).
printed("Sigarda's Summons",ability(("Sigarda's Summons",1))).
ability(("Sigarda's Summons",1),static).
continuous(("Sigarda's Summons",1),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Sigarda's Summons",1),1,set_size(4,4)).
change(("Sigarda's Summons",1),1,add(keyword("flying"))).
change(("Sigarda's Summons",1),1,add(subtype(creature,"Angel"))).
governs(("Sigarda's Summons",1),unread(shrinking),all,always).

card("Sigarda's Vanguard").
legal("Sigarda's Vanguard").
printed_size("Sigarda's Vanguard",3,3).
mana_value("Sigarda's Vanguard",5).
cost_symbol("Sigarda's Vanguard",1,w).
identity("Sigarda's Vanguard",w).
printed("Sigarda's Vanguard",type(creature)).
printed("Sigarda's Vanguard",subtype(creature,"Angel")).
printed("Sigarda's Vanguard",color(w)).
printed("Sigarda's Vanguard",keyword("flash")).
printed("Sigarda's Vanguard",keyword("flying")).
printed("Sigarda's Vanguard",ability(("Sigarda's Vanguard",1))).
ability(("Sigarda's Vanguard",1),triggered).
lasting(("Sigarda's Vanguard",1)).
continuous(("Sigarda's Vanguard",1),1,filter(target,anything),always).
change(("Sigarda's Vanguard",1),1,add(keyword("double strike"))).
triggers(("Sigarda's Vanguard",1),enters(filter(self,anything))).
instruction(("Sigarda's Vanguard",1),1,all,might(brief(traits))).

card("Sigardian Evangel").
printed_size("Sigardian Evangel",3,1).
mana_value("Sigardian Evangel",2).
cost_symbol("Sigardian Evangel",1,w).
identity("Sigardian Evangel",w).
printed("Sigardian Evangel",type(creature)).
printed("Sigardian Evangel",subtype(creature,"Human")).
printed("Sigardian Evangel",subtype(creature,"Cleric")).
printed("Sigardian Evangel",color(w)).
printed("Sigardian Evangel",ability(("Sigardian Evangel",1))).
ability(("Sigardian Evangel",1),triggered).
may_trigger(("Sigardian Evangel",1),enters(filter(self,anything))).
instruction(("Sigardian Evangel",1),1,game,might(cards)).
printed("Sigardian Evangel",ability(("Sigardian Evangel",2))).
ability(("Sigardian Evangel",2),triggered).
targeted(("Sigardian Evangel",2)).
may_trigger(("Sigardian Evangel",2),enters(filter(self,anything))).
target(("Sigardian Evangel",2),1,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Sigardian Evangel",2),1,slot(1),tap).

card("Sigardian Paladin").
legal("Sigardian Paladin").
printed_size("Sigardian Paladin",4,4).
mana_value("Sigardian Paladin",4).
cost_symbol("Sigardian Paladin",1,g).
cost_symbol("Sigardian Paladin",2,w).
identity("Sigardian Paladin",w).
identity("Sigardian Paladin",g).
printed("Sigardian Paladin",type(creature)).
printed("Sigardian Paladin",subtype(creature,"Human")).
printed("Sigardian Paladin",subtype(creature,"Knight")).
printed("Sigardian Paladin",color(w)).
printed("Sigardian Paladin",color(g)).
printed("Sigardian Paladin",ability(("Sigardian Paladin",1))).
ability(("Sigardian Paladin",1),static).
unmodelled(("Sigardian Paladin",1),keyword("trample"),filter(self,anything)).
unmodelled(("Sigardian Paladin",1),keyword("lifelink"),filter(self,anything)).
printed("Sigardian Paladin",ability(("Sigardian Paladin",2))).
ability(("Sigardian Paladin",2),activated).
targeted(("Sigardian Paladin",2)).
lasting(("Sigardian Paladin",2)).
continuous(("Sigardian Paladin",2),1,filter(target,anything),always).
change(("Sigardian Paladin",2),1,add(keyword("trample"))).
change(("Sigardian Paladin",2),1,add(keyword("lifelink"))).
target(("Sigardian Paladin",2),1,1,1,permanent(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Sigardian Paladin",2),1,slot(1),grant("trample")).
instruction(("Sigardian Paladin",2),1,slot(1),grant("lifelink")).

card("Sigardian Priest").
legal("Sigardian Priest").
printed_size("Sigardian Priest",1,2).
mana_value("Sigardian Priest",2).
cost_symbol("Sigardian Priest",1,w).
identity("Sigardian Priest",w).
printed("Sigardian Priest",type(creature)).
printed("Sigardian Priest",subtype(creature,"Human")).
printed("Sigardian Priest",subtype(creature,"Cleric")).
printed("Sigardian Priest",color(w)).
printed("Sigardian Priest",ability(("Sigardian Priest",1))).
ability(("Sigardian Priest",1),activated).
tap_cost(("Sigardian Priest",1)).
targeted(("Sigardian Priest",1)).
target(("Sigardian Priest",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Sigardian Priest",1),1,slot(1),tap).

card("Sigardian Savior").
legal("Sigardian Savior").
printed_size("Sigardian Savior",3,3).
mana_value("Sigardian Savior",5).
cost_symbol("Sigardian Savior",1,w).
cost_symbol("Sigardian Savior",2,w).
identity("Sigardian Savior",w).
printed("Sigardian Savior",type(creature)).
printed("Sigardian Savior",subtype(creature,"Angel")).
printed("Sigardian Savior",color(w)).
printed("Sigardian Savior",keyword("flying")).
printed("Sigardian Savior",ability(("Sigardian Savior",1))).
ability(("Sigardian Savior",1),triggered).
targeted(("Sigardian Savior",1)).
triggers(("Sigardian Savior",1),enters(filter(self,anything))).
triggers_if(("Sigardian Savior",1),exists(filter(only(self,mark("cast")),anything))).
target(("Sigardian Savior",1),1,0,2,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Sigardian Savior",1),1,future,might(anything)).

card("Sigardian Zealot").
legal("Sigardian Zealot").
printed_size("Sigardian Zealot",3,3).
mana_value("Sigardian Zealot",5).
cost_symbol("Sigardian Zealot",1,g).
identity("Sigardian Zealot",g).
printed("Sigardian Zealot",type(creature)).
printed("Sigardian Zealot",subtype(creature,"Human")).
printed("Sigardian Zealot",subtype(creature,"Cleric")).
printed("Sigardian Zealot",color(g)).
printed("Sigardian Zealot",ability(("Sigardian Zealot",1))).
ability(("Sigardian Zealot",1),triggered).
lasting(("Sigardian Zealot",1)).
continuous(("Sigardian Zealot",1),1,filter(target,anything),always).
change(("Sigardian Zealot",1),1,add(keyword("vigilance"))).
unmodelled(("Sigardian Zealot",1),size,filter(target,anything)).
may_trigger(("Sigardian Zealot",1),turn_ends(you)).
instruction(("Sigardian Zealot",1),1,all,might(brief(size))).
instruction(("Sigardian Zealot",1),1,self,might(brief(size))).
instruction(("Sigardian Zealot",1),1,all,might(brief(traits))).
instruction(("Sigardian Zealot",1),1,self,might(brief(traits))).

card("Sight Beyond Sight").
legal("Sight Beyond Sight").
mana_value("Sight Beyond Sight",4).
cost_symbol("Sight Beyond Sight",1,u).
identity("Sight Beyond Sight",u).
printed("Sight Beyond Sight",type(sorcery)).
printed("Sight Beyond Sight",color(u)).
printed("Sight Beyond Sight",keyword("rebound")).
printed("Sight Beyond Sight",ability(("Sight Beyond Sight",1))).
ability(("Sight Beyond Sight",1),spell).
instruction(("Sight Beyond Sight",1),1,game,might(cards)).

card("Sight of the Scalelords").
legal("Sight of the Scalelords").
mana_value("Sight of the Scalelords",5).
cost_symbol("Sight of the Scalelords",1,g).
identity("Sight of the Scalelords",g).
printed("Sight of the Scalelords",type(enchantment)).
printed("Sight of the Scalelords",color(g)).
printed("Sight of the Scalelords",ability(("Sight of the Scalelords",1))).
ability(("Sight of the Scalelords",1),triggered).
lasting(("Sight of the Scalelords",1)).
unmodelled(("Sight of the Scalelords",1),size,filter(battlefield(you),type(creature))).
unmodelled(("Sight of the Scalelords",1),keyword("vigilance"),filter(battlefield(you),type(creature))).
may_trigger(("Sight of the Scalelords",1),turn_ends(you)).
instruction(("Sight of the Scalelords",1),1,each(filter(battlefield(you),both(type(creature),at_least(toughness,4)))),boost(2,2)).
instruction(("Sight of the Scalelords",1),1,each(filter(battlefield(you),both(type(creature),at_least(toughness,4)))),grant("vigilance")).

card("Sighted-Caste Sorcerer").
legal("Sighted-Caste Sorcerer").
printed_size("Sighted-Caste Sorcerer",1,1).
mana_value("Sighted-Caste Sorcerer",2).
cost_symbol("Sighted-Caste Sorcerer",1,w).
identity("Sighted-Caste Sorcerer",w).
identity("Sighted-Caste Sorcerer",u).
printed("Sighted-Caste Sorcerer",type(creature)).
printed("Sighted-Caste Sorcerer",subtype(creature,"Human")).
printed("Sighted-Caste Sorcerer",subtype(creature,"Wizard")).
printed("Sighted-Caste Sorcerer",subtype(creature,"Sorcerer")).
printed("Sighted-Caste Sorcerer",color(w)).
printed("Sighted-Caste Sorcerer",keyword("exalted")).
printed("Sighted-Caste Sorcerer",ability(("Sighted-Caste Sorcerer",1))).
ability(("Sighted-Caste Sorcerer",1),activated).
lasting(("Sighted-Caste Sorcerer",1)).
on_source(("Sighted-Caste Sorcerer",1)).
continuous(("Sighted-Caste Sorcerer",1),1,filter(target,anything),always).
change(("Sighted-Caste Sorcerer",1),1,add(keyword("shroud"))).
instruction(("Sighted-Caste Sorcerer",1),1,self,grant("shroud")).

card("Sightless Brawler").
legal("Sightless Brawler").
printed_size("Sightless Brawler",3,2).
mana_value("Sightless Brawler",2).
cost_symbol("Sightless Brawler",1,w).
identity("Sightless Brawler",w).
printed("Sightless Brawler",type(enchantment)).
printed("Sightless Brawler",type(creature)).
printed("Sightless Brawler",subtype(creature,"Human")).
printed("Sightless Brawler",subtype(creature,"Warrior")).
printed("Sightless Brawler",color(w)).
printed("Sightless Brawler",keyword("bestow")).
printed("Sightless Brawler",ability(("Sightless Brawler",1))).
ability(("Sightless Brawler",1),static).
continuous(("Sightless Brawler",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Sightless Brawler",1),1,clear(types)).
change(("Sightless Brawler",1),1,clear(subtypes(enchantment))).
change(("Sightless Brawler",1),1,add(subtype(enchantment,"Aura"))).
change(("Sightless Brawler",1),1,add(type(enchantment))).
printed("Sightless Brawler",ability(("Sightless Brawler",2))).
ability(("Sightless Brawler",2),static).
printed("Sightless Brawler",ability(("Sightless Brawler",3))).
ability(("Sightless Brawler",3),static).
continuous(("Sightless Brawler",3),1,filter(attached,anything),always).
change(("Sightless Brawler",3),1,boost(3,2)).

card("Sightless Ghoul").
legal("Sightless Ghoul").
printed_size("Sightless Ghoul",2,2).
mana_value("Sightless Ghoul",4).
cost_symbol("Sightless Ghoul",1,b).
identity("Sightless Ghoul",b).
printed("Sightless Ghoul",type(creature)).
printed("Sightless Ghoul",subtype(creature,"Zombie")).
printed("Sightless Ghoul",subtype(creature,"Soldier")).
printed("Sightless Ghoul",color(b)).
printed("Sightless Ghoul",keyword("undying")).
printed("Sightless Ghoul",ability(("Sightless Ghoul",1))).
ability(("Sightless Ghoul",1),static).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Sigil Blessing").
legal("Sigil Blessing").
mana_value("Sigil Blessing",2).
cost_symbol("Sigil Blessing",1,g).
cost_symbol("Sigil Blessing",2,w).
identity("Sigil Blessing",w).
identity("Sigil Blessing",g).
printed("Sigil Blessing",type(instant)).
printed("Sigil Blessing",color(w)).
printed("Sigil Blessing",color(g)).
printed("Sigil Blessing",ability(("Sigil Blessing",1))).
ability(("Sigil Blessing",1),spell).
targeted(("Sigil Blessing",1)).
lasting(("Sigil Blessing",1)).
continuous(("Sigil Blessing",1),1,filter(target,anything),always).
change(("Sigil Blessing",1),1,boost(3,3)).
unmodelled(("Sigil Blessing",1),size,filter(except(battlefield(you),self),type(creature))).
target(("Sigil Blessing",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sigil Blessing",1),1,all,might(brief(size))).

card("Sigil Captain").
legal("Sigil Captain").
printed_size("Sigil Captain",3,3).
mana_value("Sigil Captain",4).
cost_symbol("Sigil Captain",1,g).
cost_symbol("Sigil Captain",2,w).
cost_symbol("Sigil Captain",3,w).
identity("Sigil Captain",w).
identity("Sigil Captain",g).
printed("Sigil Captain",type(creature)).
printed("Sigil Captain",subtype(creature,"Rhino")).
printed("Sigil Captain",subtype(creature,"Soldier")).
printed("Sigil Captain",color(w)).
printed("Sigil Captain",color(g)).
printed("Sigil Captain",ability(("Sigil Captain",1))).
ability(("Sigil Captain",1),triggered).
triggers(("Sigil Captain",1),enters(filter(battlefield(you),type(creature)))).
triggers_if(("Sigil Captain",1),unknown).
instruction(("Sigil Captain",1),1,subject,put("+1/+1",2)).

card("Sigil of Distinction").
legal("Sigil of Distinction").
printed("Sigil of Distinction",type(artifact)).
printed("Sigil of Distinction",subtype(artifact,"Equipment")).
printed("Sigil of Distinction",keyword("equip")).
printed("Sigil of Distinction",ability(("Sigil of Distinction",1))).
ability(("Sigil of Distinction",1),static).
on_entering(("Sigil of Distinction",1)).
instruction(("Sigil of Distinction",1),1,self,put("charge",x)).
printed("Sigil of Distinction",ability(("Sigil of Distinction",2))).
ability(("Sigil of Distinction",2),static).
continuous(("Sigil of Distinction",2),1,filter(attached,anything),always).
change(("Sigil of Distinction",2),1,boost(total(counters("charge"),filter(self,anything)),total(counters("charge"),filter(self,anything)))).
printed("Sigil of Distinction",ability(("Sigil of Distinction",3))).
ability(("Sigil of Distinction",3),activated).
targeted(("Sigil of Distinction",3)).
cost(("Sigil of Distinction",3),remove("charge",1)).
target(("Sigil of Distinction",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sigil of Distinction",3),1,slot(1),attach).
x_symbols("Sigil of Distinction",1).

card("Sigil of Myrkul").
legal("Sigil of Myrkul").
mana_value("Sigil of Myrkul",3).
cost_symbol("Sigil of Myrkul",1,b).
identity("Sigil of Myrkul",b).
printed("Sigil of Myrkul",type(enchantment)).
printed("Sigil of Myrkul",color(b)).
printed("Sigil of Myrkul",ability(("Sigil of Myrkul",1))).
ability(("Sigil of Myrkul",1),triggered).
lasting(("Sigil of Myrkul",1)).
continuous(("Sigil of Myrkul",1),1,filter(target,anything),always).
change(("Sigil of Myrkul",1),1,add(keyword("deathtouch"))).
may_trigger(("Sigil of Myrkul",1),turn_ends(you)).
instruction(("Sigil of Myrkul",1),1,game,might(cards)).
instruction(("Sigil of Myrkul",1),1,all,might(counters)).
instruction(("Sigil of Myrkul",1),1,all,might(brief(traits))).

card("Sigil of Sleep").
legal("Sigil of Sleep").
mana_value("Sigil of Sleep",1).
cost_symbol("Sigil of Sleep",1,u).
identity("Sigil of Sleep",u).
printed("Sigil of Sleep",type(enchantment)).
printed("Sigil of Sleep",subtype(enchantment,"Aura")).
printed("Sigil of Sleep",color(u)).
printed("Sigil of Sleep",keyword("enchant")).
printed("Sigil of Sleep",ability(("Sigil of Sleep",1))).
ability(("Sigil of Sleep",1),static).
enchants(("Sigil of Sleep",1)).
target(("Sigil of Sleep",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sigil of Sleep",ability(("Sigil of Sleep",2))).
ability(("Sigil of Sleep",2),triggered).
targeted(("Sigil of Sleep",2)).
may_trigger(("Sigil of Sleep",2),damage).
target(("Sigil of Sleep",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Sigil of Sleep",2),1,slot(1),move(bounce)).

card("Sigil of the Empty Throne").
legal("Sigil of the Empty Throne").
mana_value("Sigil of the Empty Throne",5).
cost_symbol("Sigil of the Empty Throne",1,w).
cost_symbol("Sigil of the Empty Throne",2,w).
identity("Sigil of the Empty Throne",w).
printed("Sigil of the Empty Throne",type(enchantment)).
printed("Sigil of the Empty Throne",color(w)).
printed("Sigil of the Empty Throne",ability(("Sigil of the Empty Throne",1))).
ability(("Sigil of the Empty Throne",1),triggered).
triggers(("Sigil of the Empty Throne",1),cast(you,filter(self,type(enchantment)))).
instruction(("Sigil of the Empty Throne",1),1,game,might(newcomers)).

card("Sigil of the Nayan Gods").
legal("Sigil of the Nayan Gods").
mana_value("Sigil of the Nayan Gods",3).
cost_symbol("Sigil of the Nayan Gods",1,g).
cost_symbol("Sigil of the Nayan Gods",2,w).
identity("Sigil of the Nayan Gods",w).
identity("Sigil of the Nayan Gods",g).
printed("Sigil of the Nayan Gods",type(enchantment)).
printed("Sigil of the Nayan Gods",subtype(enchantment,"Aura")).
printed("Sigil of the Nayan Gods",color(w)).
printed("Sigil of the Nayan Gods",color(g)).
printed("Sigil of the Nayan Gods",keyword("enchant")).
printed("Sigil of the Nayan Gods",keyword("cycling")).
printed("Sigil of the Nayan Gods",ability(("Sigil of the Nayan Gods",1))).
ability(("Sigil of the Nayan Gods",1),static).
enchants(("Sigil of the Nayan Gods",1)).
target(("Sigil of the Nayan Gods",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sigil of the Nayan Gods",ability(("Sigil of the Nayan Gods",2))).
ability(("Sigil of the Nayan Gods",2),static).
continuous(("Sigil of the Nayan Gods",2),1,filter(attached,anything),always).
change(("Sigil of the Nayan Gods",2),1,boost(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Sigil of the Nayan Gods",ability(("Sigil of the Nayan Gods",3))).
ability(("Sigil of the Nayan Gods",3),activated).
cost(("Sigil of the Nayan Gods",3),give(discard,1,filter(self,anything))).
restriction(("Sigil of the Nayan Gods",3),elsewhere).

card("Sigil of the New Dawn").
legal("Sigil of the New Dawn").
mana_value("Sigil of the New Dawn",4).
cost_symbol("Sigil of the New Dawn",1,w).
identity("Sigil of the New Dawn",w).
printed("Sigil of the New Dawn",type(enchantment)).
printed("Sigil of the New Dawn",color(w)).
printed("Sigil of the New Dawn",ability(("Sigil of the New Dawn",1))).
ability(("Sigil of the New Dawn",1),triggered).
may_trigger(("Sigil of the New Dawn",1),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Sigil of the New Dawn",1),cards).
instruction(("Sigil of the New Dawn",1),1,game,might(cards)).

card("Sigil of Valor").
legal("Sigil of Valor").
mana_value("Sigil of Valor",2).
printed("Sigil of Valor",type(artifact)).
printed("Sigil of Valor",subtype(artifact,"Equipment")).
printed("Sigil of Valor",keyword("equip")).
printed("Sigil of Valor",ability(("Sigil of Valor",1))).
ability(("Sigil of Valor",1),triggered).
lasting(("Sigil of Valor",1)).
unmodelled(("Sigil of Valor",1),size,filter(target,anything)).
printed("Sigil of Valor",ability(("Sigil of Valor",2))).
ability(("Sigil of Valor",2),activated).
targeted(("Sigil of Valor",2)).
target(("Sigil of Valor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sigil of Valor",2),1,slot(1),attach).

card("Sigil Tracer").
legal("Sigil Tracer").
printed_size("Sigil Tracer",2,2).
mana_value("Sigil Tracer",3).
cost_symbol("Sigil Tracer",1,u).
cost_symbol("Sigil Tracer",2,u).
identity("Sigil Tracer",u).
printed("Sigil Tracer",type(creature)).
printed("Sigil Tracer",subtype(creature,"Merfolk")).
printed("Sigil Tracer",subtype(creature,"Wizard")).
printed("Sigil Tracer",color(u)).
printed("Sigil Tracer",ability(("Sigil Tracer",1))).
ability(("Sigil Tracer",1),activated).
targeted(("Sigil Tracer",1)).
cost(("Sigil Tracer",1),give(tap,2,filter(battlefield(you),subtype(creature,"Wizard")))).
target(("Sigil Tracer",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Sigil Tracer",1),1,future,might(anything)).

card("Sigiled Behemoth").
legal("Sigiled Behemoth").
printed_size("Sigiled Behemoth",5,4).
mana_value("Sigiled Behemoth",6).
cost_symbol("Sigiled Behemoth",1,g).
cost_symbol("Sigiled Behemoth",2,w).
identity("Sigiled Behemoth",w).
identity("Sigiled Behemoth",g).
printed("Sigiled Behemoth",type(creature)).
printed("Sigiled Behemoth",subtype(creature,"Beast")).
printed("Sigiled Behemoth",color(w)).
printed("Sigiled Behemoth",color(g)).
printed("Sigiled Behemoth",keyword("exalted")).

card("Sigiled Contender").
legal("Sigiled Contender").
printed_size("Sigiled Contender",3,3).
mana_value("Sigiled Contender",4).
cost_symbol("Sigiled Contender",1,w).
identity("Sigiled Contender",w).
printed("Sigiled Contender",type(creature)).
printed("Sigiled Contender",subtype(creature,"Human")).
printed("Sigiled Contender",subtype(creature,"Warrior")).
printed("Sigiled Contender",color(w)).
printed("Sigiled Contender",ability(("Sigiled Contender",1))).
ability(("Sigiled Contender",1),static).
continuous(("Sigiled Contender",1),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),1)).
change(("Sigiled Contender",1),1,add(keyword("lifelink"))).

card("Sigiled Paladin").
legal("Sigiled Paladin").
printed_size("Sigiled Paladin",2,2).
mana_value("Sigiled Paladin",2).
cost_symbol("Sigiled Paladin",1,w).
cost_symbol("Sigiled Paladin",2,w).
identity("Sigiled Paladin",w).
printed("Sigiled Paladin",type(creature)).
printed("Sigiled Paladin",subtype(creature,"Human")).
printed("Sigiled Paladin",subtype(creature,"Knight")).
printed("Sigiled Paladin",color(w)).
printed("Sigiled Paladin",keyword("first strike")).
printed("Sigiled Paladin",keyword("exalted")).

card("Sigiled Sentinel").
legal("Sigiled Sentinel").
printed_size("Sigiled Sentinel",2,2).
mana_value("Sigiled Sentinel",3).
cost_symbol("Sigiled Sentinel",1,w).
identity("Sigiled Sentinel",w).
printed("Sigiled Sentinel",type(creature)).
printed("Sigiled Sentinel",subtype(creature,"Human")).
printed("Sigiled Sentinel",subtype(creature,"Knight")).
printed("Sigiled Sentinel",color(w)).
printed("Sigiled Sentinel",keyword("backup")).
printed("Sigiled Sentinel",keyword("vigilance")).
printed("Sigiled Sentinel",ability(("Sigiled Sentinel",1))).
ability(("Sigiled Sentinel",1),triggered).
targeted(("Sigiled Sentinel",1)).
lasting(("Sigiled Sentinel",1)).
unmodelled(("Sigiled Sentinel",1),abilities,filter(target,anything)).
triggers(("Sigiled Sentinel",1),enters(filter(self,anything))).
target(("Sigiled Sentinel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sigiled Sentinel",1),1,all,might(counters)).
instruction(("Sigiled Sentinel",1),1,game,might(newcomers)).
instruction(("Sigiled Sentinel",1),1,all,might(traits)).

card("Sigiled Skink").
legal("Sigiled Skink").
printed_size("Sigiled Skink",2,1).
mana_value("Sigiled Skink",2).
cost_symbol("Sigiled Skink",1,r).
identity("Sigiled Skink",r).
printed("Sigiled Skink",type(creature)).
printed("Sigiled Skink",subtype(creature,"Lizard")).
printed("Sigiled Skink",color(r)).
printed("Sigiled Skink",ability(("Sigiled Skink",1))).
ability(("Sigiled Skink",1),triggered).

card("Sigiled Starfish").
legal("Sigiled Starfish").
printed_size("Sigiled Starfish",0,3).
mana_value("Sigiled Starfish",2).
cost_symbol("Sigiled Starfish",1,u).
identity("Sigiled Starfish",u).
printed("Sigiled Starfish",type(creature)).
printed("Sigiled Starfish",subtype(creature,"Starfish")).
printed("Sigiled Starfish",color(u)).
printed("Sigiled Starfish",ability(("Sigiled Starfish",1))).
ability(("Sigiled Starfish",1),activated).
tap_cost(("Sigiled Starfish",1)).

card("Sigiled Sword of Valeron").
legal("Sigiled Sword of Valeron").
mana_value("Sigiled Sword of Valeron",3).
printed("Sigiled Sword of Valeron",type(artifact)).
printed("Sigiled Sword of Valeron",subtype(artifact,"Equipment")).
printed("Sigiled Sword of Valeron",keyword("equip")).
printed("Sigiled Sword of Valeron",ability(("Sigiled Sword of Valeron",1))).
ability(("Sigiled Sword of Valeron",1),static).
continuous(("Sigiled Sword of Valeron",1),1,filter(attached,anything),always).
change(("Sigiled Sword of Valeron",1),1,boost(2,0)).
change(("Sigiled Sword of Valeron",1),1,add(keyword("vigilance"))).
change(("Sigiled Sword of Valeron",1),1,add(subtype(creature,"Knight"))).
printed("Sigiled Sword of Valeron",ability(("Sigiled Sword of Valeron",2))).
ability(("Sigiled Sword of Valeron",2),triggered).
printed("Sigiled Sword of Valeron",ability(("Sigiled Sword of Valeron",3))).
ability(("Sigiled Sword of Valeron",3),activated).
targeted(("Sigiled Sword of Valeron",3)).
target(("Sigiled Sword of Valeron",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sigiled Sword of Valeron",3),1,slot(1),attach).

card("Sign in Blood").
legal("Sign in Blood").
mana_value("Sign in Blood",2).
cost_symbol("Sign in Blood",1,b).
cost_symbol("Sign in Blood",2,b).
identity("Sign in Blood",b).
printed("Sign in Blood",type(sorcery)).
printed("Sign in Blood",color(b)).
printed("Sign in Blood",ability(("Sign in Blood",1))).
ability(("Sign in Blood",1),spell).
targeted(("Sign in Blood",1)).
target(("Sign in Blood",1),1,1,1,player(everyone)).
instruction(("Sign in Blood",1),1,game,might(life)).
instruction(("Sign in Blood",1),1,game,might(cards)).

card("Sign in Blood (Scheming Silvertongue)").
true_name("Sign in Blood (Scheming Silvertongue)","Sign in Blood").
mana_value("Sign in Blood (Scheming Silvertongue)",2).
cost_symbol("Sign in Blood (Scheming Silvertongue)",1,b).
cost_symbol("Sign in Blood (Scheming Silvertongue)",2,b).
identity("Sign in Blood (Scheming Silvertongue)",b).
printed("Sign in Blood (Scheming Silvertongue)",type(sorcery)).
printed("Sign in Blood (Scheming Silvertongue)",color(b)).
unreadable("Sign in Blood (Scheming Silvertongue)").
printed("Sign in Blood (Scheming Silvertongue)",ability(("Sign in Blood (Scheming Silvertongue)",1))).
ability(("Sign in Blood (Scheming Silvertongue)",1),static).
unmodelled(("Sign in Blood (Scheming Silvertongue)",1),mana,filter(self,anything)).
unmodelled(("Sign in Blood (Scheming Silvertongue)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Sign in Blood (Scheming Silvertongue)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Sign in Blood (Scheming Silvertongue)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Sign in Blood (Scheming Silvertongue)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Sign in Blood (Scheming Silvertongue)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Sign in Blood (Scheming Silvertongue)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Sign in Blood (Scheming Silvertongue)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Sign in Blood (Scheming Silvertongue)",1)).
face_of("Sign in Blood (Scheming Silvertongue)","Scheming Silvertongue // Sign in Blood",2).

card("Signal Pest").
legal("Signal Pest").
printed_size("Signal Pest",0,1).
mana_value("Signal Pest",1).
printed("Signal Pest",type(artifact)).
printed("Signal Pest",type(creature)).
printed("Signal Pest",subtype(creature,"Pest")).
printed("Signal Pest",keyword("battle cry")).
printed("Signal Pest",ability(("Signal Pest",1))).
ability(("Signal Pest",1),static).

card("Signal the Clans").
legal("Signal the Clans").
mana_value("Signal the Clans",2).
cost_symbol("Signal the Clans",1,r).
cost_symbol("Signal the Clans",2,g).
identity("Signal the Clans",r).
identity("Signal the Clans",g).
printed("Signal the Clans",type(instant)).
printed("Signal the Clans",color(r)).
printed("Signal the Clans",color(g)).
printed("Signal the Clans",ability(("Signal the Clans",1))).
ability(("Signal the Clans",1),spell).
instruction(("Signal the Clans",1),1,game,might(cards)).

card("Signaling Roar").
legal("Signaling Roar").
mana_value("Signaling Roar",2).
cost_symbol("Signaling Roar",1,w).
identity("Signaling Roar",w).
printed("Signaling Roar",type(sorcery)).
printed("Signaling Roar",subtype(instant,"Omen")).
printed("Signaling Roar",color(w)).
printed("Signaling Roar",ability(("Signaling Roar",1))).
ability(("Signaling Roar",1),spell).
instruction(("Signaling Roar",1),1,game,might(newcomers)).
face_of("Signaling Roar","Riling Dawnbreaker // Signaling Roar",2).

card("Signature Slam").
legal("Signature Slam").
mana_value("Signature Slam",3).
cost_symbol("Signature Slam",1,g).
identity("Signature Slam",g).
printed("Signature Slam",type(instant)).
printed("Signature Slam",color(g)).
printed("Signature Slam",ability(("Signature Slam",1))).
ability(("Signature Slam",1),spell).
targeted(("Signature Slam",1)).
target(("Signature Slam",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Signature Slam",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Signature Slam",1),1,all,might(counters)).
instruction(("Signature Slam",1),1,all,might(damage)).
instruction(("Signature Slam",1),1,game,might(life)).

card("Signature Spells").
mana_value("Signature Spells",6).
cost_symbol("Signature Spells",1,u).
cost_symbol("Signature Spells",2,u).
identity("Signature Spells",u).
printed("Signature Spells",type(enchantment)).
printed("Signature Spells",color(u)).
printed("Signature Spells",ability(("Signature Spells",1))).
ability(("Signature Spells",1),triggered).
may_trigger(("Signature Spells",1),enters(filter(self,anything))).
instruction(("Signature Spells",1),1,game,might(cards)).
printed("Signature Spells",ability(("Signature Spells",2))).
ability(("Signature Spells",2),triggered).
may_trigger(("Signature Spells",2),turn_begins(you)).
instruction(("Signature Spells",2),1,future,might(anything)).

card("Signpost Scarecrow").
legal("Signpost Scarecrow").
printed_size("Signpost Scarecrow",2,4).
mana_value("Signpost Scarecrow",4).
printed("Signpost Scarecrow",type(artifact)).
printed("Signpost Scarecrow",type(creature)).
printed("Signpost Scarecrow",subtype(creature,"Scarecrow")).
printed("Signpost Scarecrow",keyword("vigilance")).
printed("Signpost Scarecrow",ability(("Signpost Scarecrow",1))).
ability(("Signpost Scarecrow",1),activated).
adds(("Signpost Scarecrow",1),mana(any_color,1)).
instruction(("Signpost Scarecrow",1),1,game,might(mana)).

card("Sigrid, God-Favored").
legal("Sigrid, God-Favored").
printed_size("Sigrid, God-Favored",2,2).
mana_value("Sigrid, God-Favored",3).
cost_symbol("Sigrid, God-Favored",1,w).
cost_symbol("Sigrid, God-Favored",2,w).
identity("Sigrid, God-Favored",w).
printed("Sigrid, God-Favored",supertype(legendary)).
printed("Sigrid, God-Favored",type(creature)).
printed("Sigrid, God-Favored",subtype(creature,"Human")).
printed("Sigrid, God-Favored",subtype(creature,"Warrior")).
printed("Sigrid, God-Favored",color(w)).
printed("Sigrid, God-Favored",keyword("flash")).
printed("Sigrid, God-Favored",keyword("first strike")).
printed("Sigrid, God-Favored",keyword("protection from god creatures")).
printed("Sigrid, God-Favored",ability(("Sigrid, God-Favored",1))).
ability(("Sigrid, God-Favored",1),triggered).
targeted(("Sigrid, God-Favored",1)).
triggers(("Sigrid, God-Favored",1),enters(filter(self,anything))).
target(("Sigrid, God-Favored",1),1,0,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Sigrid, God-Favored",1),1,slot(1),might(presence)).
instruction(("Sigrid, God-Favored",1),1,game,might(cards)).
returns_exiled("Sigrid, God-Favored").
shield(keyword("protection from god creatures"),protection,filter(self,both(subtype(creature,"God"),type(creature)))).

card("Sigurd, Jarl of Ravensthorpe").
legal("Sigurd, Jarl of Ravensthorpe").
printed_size("Sigurd, Jarl of Ravensthorpe",3,3).
mana_value("Sigurd, Jarl of Ravensthorpe",3).
cost_symbol("Sigurd, Jarl of Ravensthorpe",1,r).
cost_symbol("Sigurd, Jarl of Ravensthorpe",2,g).
cost_symbol("Sigurd, Jarl of Ravensthorpe",3,w).
identity("Sigurd, Jarl of Ravensthorpe",w).
identity("Sigurd, Jarl of Ravensthorpe",r).
identity("Sigurd, Jarl of Ravensthorpe",g).
printed("Sigurd, Jarl of Ravensthorpe",supertype(legendary)).
printed("Sigurd, Jarl of Ravensthorpe",type(creature)).
printed("Sigurd, Jarl of Ravensthorpe",subtype(creature,"Human")).
printed("Sigurd, Jarl of Ravensthorpe",subtype(creature,"Warrior")).
printed("Sigurd, Jarl of Ravensthorpe",color(w)).
printed("Sigurd, Jarl of Ravensthorpe",color(r)).
printed("Sigurd, Jarl of Ravensthorpe",color(g)).
printed("Sigurd, Jarl of Ravensthorpe",keyword("vigilance")).
printed("Sigurd, Jarl of Ravensthorpe",keyword("trample")).
printed("Sigurd, Jarl of Ravensthorpe",keyword("lifelink")).
printed("Sigurd, Jarl of Ravensthorpe",ability(("Sigurd, Jarl of Ravensthorpe",1))).
ability(("Sigurd, Jarl of Ravensthorpe",1),activated).
targeted(("Sigurd, Jarl of Ravensthorpe",1)).
restriction(("Sigurd, Jarl of Ravensthorpe",1),each_turn(1)).
restriction(("Sigurd, Jarl of Ravensthorpe",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Sigurd, Jarl of Ravensthorpe",1),1,1,1,unknown).
instruction(("Sigurd, Jarl of Ravensthorpe",1),1,slot(1),put("lore",1)).
printed("Sigurd, Jarl of Ravensthorpe",ability(("Sigurd, Jarl of Ravensthorpe",2))).
ability(("Sigurd, Jarl of Ravensthorpe",2),triggered).
targeted(("Sigurd, Jarl of Ravensthorpe",2)).
may_trigger(("Sigurd, Jarl of Ravensthorpe",2),gets_counters(filter(battlefield(you),subtype(enchantment,"Saga")))).
target(("Sigurd, Jarl of Ravensthorpe",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Sigurd, Jarl of Ravensthorpe",2),1,not_source).
instruction(("Sigurd, Jarl of Ravensthorpe",2),1,slot(1),put("+1/+1",1)).

card("Silas Renn, Seeker Adept").
legal("Silas Renn, Seeker Adept").
printed_size("Silas Renn, Seeker Adept",2,2).
mana_value("Silas Renn, Seeker Adept",3).
cost_symbol("Silas Renn, Seeker Adept",1,u).
cost_symbol("Silas Renn, Seeker Adept",2,b).
identity("Silas Renn, Seeker Adept",u).
identity("Silas Renn, Seeker Adept",b).
printed("Silas Renn, Seeker Adept",supertype(legendary)).
printed("Silas Renn, Seeker Adept",type(artifact)).
printed("Silas Renn, Seeker Adept",type(creature)).
printed("Silas Renn, Seeker Adept",subtype(creature,"Human")).
printed("Silas Renn, Seeker Adept",color(u)).
printed("Silas Renn, Seeker Adept",color(b)).
printed("Silas Renn, Seeker Adept",keyword("deathtouch")).
printed("Silas Renn, Seeker Adept",keyword("partner")).
printed("Silas Renn, Seeker Adept",ability(("Silas Renn, Seeker Adept",1))).
ability(("Silas Renn, Seeker Adept",1),triggered).
targeted(("Silas Renn, Seeker Adept",1)).

card("Silburlind Snapper").
legal("Silburlind Snapper").
printed_size("Silburlind Snapper",6,6).
mana_value("Silburlind Snapper",6).
cost_symbol("Silburlind Snapper",1,u).
identity("Silburlind Snapper",u).
printed("Silburlind Snapper",type(creature)).
printed("Silburlind Snapper",subtype(creature,"Turtle")).
printed("Silburlind Snapper",color(u)).
printed("Silburlind Snapper",ability(("Silburlind Snapper",1))).
ability(("Silburlind Snapper",1),static).

card("Silence").
legal("Silence").
mana_value("Silence",1).
cost_symbol("Silence",1,w).
identity("Silence",w).
printed("Silence",type(instant)).
printed("Silence",color(w)).
printed("Silence",ability(("Silence",1))).
ability(("Silence",1),spell).
instruction(("Silence",1),1,game,might(brief(casting))).

card("Silence the Believers").
legal("Silence the Believers").
mana_value("Silence the Believers",4).
cost_symbol("Silence the Believers",1,b).
cost_symbol("Silence the Believers",2,b).
identity("Silence the Believers",b).
printed("Silence the Believers",type(instant)).
printed("Silence the Believers",color(b)).
printed("Silence the Believers",ability(("Silence the Believers",1))).
ability(("Silence the Believers",1),spell).
targeted(("Silence the Believers",1)).
target(("Silence the Believers",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silence the Believers",1),1,all,might(presence)).
instruction(("Silence the Believers",1),1,game,might(cards)).

card("Silent Arbiter").
legal("Silent Arbiter").
printed_size("Silent Arbiter",1,5).
mana_value("Silent Arbiter",4).
printed("Silent Arbiter",type(artifact)).
printed("Silent Arbiter",type(creature)).
printed("Silent Arbiter",subtype(creature,"Construct")).
printed("Silent Arbiter",ability(("Silent Arbiter",1))).
ability(("Silent Arbiter",1),static).
printed("Silent Arbiter",ability(("Silent Arbiter",2))).
ability(("Silent Arbiter",2),static).

card("Silent Artisan").
legal("Silent Artisan").
printed_size("Silent Artisan",3,5).
mana_value("Silent Artisan",5).
cost_symbol("Silent Artisan",1,w).
cost_symbol("Silent Artisan",2,w).
identity("Silent Artisan",w).
printed("Silent Artisan",type(creature)).
printed("Silent Artisan",subtype(creature,"Giant")).
printed("Silent Artisan",color(w)).

card("Silent Assassin").
legal("Silent Assassin").
printed_size("Silent Assassin",2,1).
mana_value("Silent Assassin",2).
cost_symbol("Silent Assassin",1,b).
cost_symbol("Silent Assassin",2,b).
identity("Silent Assassin",b).
printed("Silent Assassin",type(creature)).
printed("Silent Assassin",subtype(creature,"Human")).
printed("Silent Assassin",subtype(creature,"Mercenary")).
printed("Silent Assassin",subtype(creature,"Assassin")).
printed("Silent Assassin",color(b)).
printed("Silent Assassin",ability(("Silent Assassin",1))).
ability(("Silent Assassin",1),activated).
targeted(("Silent Assassin",1)).
target(("Silent Assassin",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Silent Assassin",1),1,slot(1),might(presence)).
instruction(("Silent Assassin",1),1,game,might(cards)).

card("Silent Attendant").
legal("Silent Attendant").
printed_size("Silent Attendant",0,2).
mana_value("Silent Attendant",3).
cost_symbol("Silent Attendant",1,w).
identity("Silent Attendant",w).
printed("Silent Attendant",type(creature)).
printed("Silent Attendant",subtype(creature,"Human")).
printed("Silent Attendant",subtype(creature,"Cleric")).
printed("Silent Attendant",color(w)).
printed("Silent Attendant",ability(("Silent Attendant",1))).
ability(("Silent Attendant",1),activated).
tap_cost(("Silent Attendant",1)).
instruction(("Silent Attendant",1),1,players(you),gain_life(1)).

card("Silent-Blade Oni").
legal("Silent-Blade Oni").
printed_size("Silent-Blade Oni",6,5).
mana_value("Silent-Blade Oni",7).
cost_symbol("Silent-Blade Oni",1,u).
cost_symbol("Silent-Blade Oni",2,u).
cost_symbol("Silent-Blade Oni",3,b).
cost_symbol("Silent-Blade Oni",4,b).
identity("Silent-Blade Oni",u).
identity("Silent-Blade Oni",b).
printed("Silent-Blade Oni",type(creature)).
printed("Silent-Blade Oni",subtype(creature,"Demon")).
printed("Silent-Blade Oni",subtype(creature,"Ninja")).
printed("Silent-Blade Oni",color(u)).
printed("Silent-Blade Oni",color(b)).
printed("Silent-Blade Oni",keyword("ninjutsu")).
printed("Silent-Blade Oni",ability(("Silent-Blade Oni",1))).
ability(("Silent-Blade Oni",1),triggered).

card("Silent-Chant Zubera").
legal("Silent-Chant Zubera").
printed_size("Silent-Chant Zubera",1,2).
mana_value("Silent-Chant Zubera",2).
cost_symbol("Silent-Chant Zubera",1,w).
identity("Silent-Chant Zubera",w).
printed("Silent-Chant Zubera",type(creature)).
printed("Silent-Chant Zubera",subtype(creature,"Zubera")).
printed("Silent-Chant Zubera",subtype(creature,"Spirit")).
printed("Silent-Chant Zubera",color(w)).
printed("Silent-Chant Zubera",ability(("Silent-Chant Zubera",1))).
ability(("Silent-Chant Zubera",1),triggered).
triggers(("Silent-Chant Zubera",1),dies(filter(self,anything))).
instruction(("Silent-Chant Zubera",1),1,game,might(life)).

card("Silent Clearing").
legal("Silent Clearing").
identity("Silent Clearing",w).
identity("Silent Clearing",b).
printed("Silent Clearing",type(land)).
printed("Silent Clearing",ability(("Silent Clearing",1))).
ability(("Silent Clearing",1),activated).
tap_cost(("Silent Clearing",1)).
adds(("Silent Clearing",1),mana(or(w,b),1)).
cost(("Silent Clearing",1),pay("life",1)).
instruction(("Silent Clearing",1),1,game,might(mana)).
printed("Silent Clearing",ability(("Silent Clearing",2))).
ability(("Silent Clearing",2),activated).
tap_cost(("Silent Clearing",2)).
cost(("Silent Clearing",2),give(sacrifice,1,filter(self,anything))).
instruction(("Silent Clearing",2),1,game,draw).

card("Silent Dart").
legal("Silent Dart").
mana_value("Silent Dart",1).
printed("Silent Dart",type(artifact)).
printed("Silent Dart",ability(("Silent Dart",1))).
ability(("Silent Dart",1),activated).
tap_cost(("Silent Dart",1)).
targeted(("Silent Dart",1)).
cost(("Silent Dart",1),give(sacrifice,1,filter(self,anything))).
target(("Silent Dart",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silent Dart",1),1,slot(1),damage(3)).

card("Silent Departure").
legal("Silent Departure").
mana_value("Silent Departure",1).
cost_symbol("Silent Departure",1,u).
identity("Silent Departure",u).
printed("Silent Departure",type(sorcery)).
printed("Silent Departure",color(u)).
printed("Silent Departure",keyword("flashback")).
printed("Silent Departure",ability(("Silent Departure",1))).
ability(("Silent Departure",1),spell).
targeted(("Silent Departure",1)).
target(("Silent Departure",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silent Departure",1),1,slot(1),move(bounce)).

card("Silent Extraction").
mana_value("Silent Extraction",2).
cost_symbol("Silent Extraction",1,g).
cost_symbol("Silent Extraction",2,u).
identity("Silent Extraction",u).
identity("Silent Extraction",g).
printed("Silent Extraction",type(instant)).
printed("Silent Extraction",color(u)).
printed("Silent Extraction",color(g)).
printed("Silent Extraction",ability(("Silent Extraction",1))).
ability(("Silent Extraction",1),spell).
targeted(("Silent Extraction",1)).
target(("Silent Extraction",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Silent Extraction",1),1,slot(1),might(stack)).
instruction(("Silent Extraction",1),2,game,might(cards)).
guard(("Silent Extraction",1),2,only_if(at_least(count(filter(graveyard(you),anything)),7))).

card("Silent Gravestone").
legal("Silent Gravestone").
mana_value("Silent Gravestone",1).
printed("Silent Gravestone",type(artifact)).
printed("Silent Gravestone",ability(("Silent Gravestone",1))).
ability(("Silent Gravestone",1),static).
governs(("Silent Gravestone",1),unread(targeting),all,always).
printed("Silent Gravestone",ability(("Silent Gravestone",2))).
ability(("Silent Gravestone",2),activated).
tap_cost(("Silent Gravestone",2)).
instruction(("Silent Gravestone",2),1,self,might(presence)).
instruction(("Silent Gravestone",2),1,game,might(cards)).
instruction(("Silent Gravestone",2),2,game,draw).

card("Silent Hallcreeper").
legal("Silent Hallcreeper").
printed_size("Silent Hallcreeper",1,1).
mana_value("Silent Hallcreeper",2).
cost_symbol("Silent Hallcreeper",1,u).
identity("Silent Hallcreeper",u).
printed("Silent Hallcreeper",type(enchantment)).
printed("Silent Hallcreeper",type(creature)).
printed("Silent Hallcreeper",subtype(creature,"Horror")).
printed("Silent Hallcreeper",color(u)).
printed("Silent Hallcreeper",ability(("Silent Hallcreeper",1))).
ability(("Silent Hallcreeper",1),static).
printed("Silent Hallcreeper",ability(("Silent Hallcreeper",2))).
ability(("Silent Hallcreeper",2),triggered).
targeted(("Silent Hallcreeper",2)).
lasting(("Silent Hallcreeper",2)).
on_source(("Silent Hallcreeper",2)).
unmodelled(("Silent Hallcreeper",2),types,filter(target,anything)).
unmodelled(("Silent Hallcreeper",2),colors,filter(target,anything)).
unmodelled(("Silent Hallcreeper",2),abilities,filter(target,anything)).
unmodelled(("Silent Hallcreeper",2),size,filter(target,anything)).
unmodelled(("Silent Hallcreeper",2),name,filter(target,anything)).

card("Silent Observer").
legal("Silent Observer").
printed_size("Silent Observer",1,5).
mana_value("Silent Observer",4).
cost_symbol("Silent Observer",1,u).
identity("Silent Observer",u).
printed("Silent Observer",type(creature)).
printed("Silent Observer",subtype(creature,"Spirit")).
printed("Silent Observer",color(u)).
printed("Silent Observer",keyword("flying")).

card("Silent Sentinel").
legal("Silent Sentinel").
printed_size("Silent Sentinel",4,6).
mana_value("Silent Sentinel",7).
cost_symbol("Silent Sentinel",1,w).
cost_symbol("Silent Sentinel",2,w).
identity("Silent Sentinel",w).
printed("Silent Sentinel",type(creature)).
printed("Silent Sentinel",subtype(creature,"Archon")).
printed("Silent Sentinel",color(w)).
printed("Silent Sentinel",keyword("flying")).
printed("Silent Sentinel",ability(("Silent Sentinel",1))).
ability(("Silent Sentinel",1),triggered).
targeted(("Silent Sentinel",1)).

card("Silent Skimmer").
legal("Silent Skimmer").
printed_size("Silent Skimmer",0,4).
mana_value("Silent Skimmer",4).
cost_symbol("Silent Skimmer",1,b).
identity("Silent Skimmer",b).
printed("Silent Skimmer",type(creature)).
printed("Silent Skimmer",subtype(creature,"Eldrazi")).
printed("Silent Skimmer",subtype(creature,"Drone")).
printed("Silent Skimmer",keyword("devoid")).
printed("Silent Skimmer",keyword("flying")).
printed("Silent Skimmer",ability(("Silent Skimmer",1))).
ability(("Silent Skimmer",1),triggered).

card("Silent Specter").
legal("Silent Specter").
printed_size("Silent Specter",4,4).
mana_value("Silent Specter",6).
cost_symbol("Silent Specter",1,b).
cost_symbol("Silent Specter",2,b).
identity("Silent Specter",b).
printed("Silent Specter",type(creature)).
printed("Silent Specter",subtype(creature,"Specter")).
printed("Silent Specter",color(b)).
printed("Silent Specter",keyword("flying")).
printed("Silent Specter",keyword("morph")).
printed("Silent Specter",ability(("Silent Specter",1))).
ability(("Silent Specter",1),triggered).

card("Silent Submersible").
legal("Silent Submersible").
printed_size("Silent Submersible",2,3).
mana_value("Silent Submersible",2).
cost_symbol("Silent Submersible",1,u).
cost_symbol("Silent Submersible",2,u).
identity("Silent Submersible",u).
printed("Silent Submersible",type(artifact)).
printed("Silent Submersible",subtype(artifact,"Vehicle")).
printed("Silent Submersible",color(u)).
printed("Silent Submersible",keyword("crew")).
printed("Silent Submersible",ability(("Silent Submersible",1))).
ability(("Silent Submersible",1),triggered).
printed("Silent Submersible",ability(("Silent Submersible",2))).
ability(("Silent Submersible",2),activated).
lasting(("Silent Submersible",2)).
on_source(("Silent Submersible",2)).
continuous(("Silent Submersible",2),1,filter(target,anything),always).
change(("Silent Submersible",2),1,add(type(artifact))).
change(("Silent Submersible",2),1,add(type(creature))).
cost(("Silent Submersible",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Silent Submersible",2),1,self,begin(turn)).
instruction(("Silent Submersible",2),1,self,otherwise(brief(traits))).
instruction(("Silent Submersible",2),1,self,otherwise(brief(size))).
instruction(("Silent Submersible",2),1,self,otherwise(presence)).
instruction(("Silent Submersible",2),1,self,otherwise(counters)).

card("Silhana Ledgewalker").
legal("Silhana Ledgewalker").
printed_size("Silhana Ledgewalker",1,1).
mana_value("Silhana Ledgewalker",2).
cost_symbol("Silhana Ledgewalker",1,g).
identity("Silhana Ledgewalker",g).
printed("Silhana Ledgewalker",type(creature)).
printed("Silhana Ledgewalker",subtype(creature,"Elf")).
printed("Silhana Ledgewalker",subtype(creature,"Rogue")).
printed("Silhana Ledgewalker",color(g)).
printed("Silhana Ledgewalker",keyword("hexproof")).
printed("Silhana Ledgewalker",ability(("Silhana Ledgewalker",1))).
ability(("Silhana Ledgewalker",1),static).

card("Silhana Starfletcher").
legal("Silhana Starfletcher").
printed_size("Silhana Starfletcher",1,3).
mana_value("Silhana Starfletcher",3).
cost_symbol("Silhana Starfletcher",1,g).
identity("Silhana Starfletcher",g).
printed("Silhana Starfletcher",type(creature)).
printed("Silhana Starfletcher",subtype(creature,"Elf")).
printed("Silhana Starfletcher",subtype(creature,"Druid")).
printed("Silhana Starfletcher",subtype(creature,"Archer")).
printed("Silhana Starfletcher",color(g)).
printed("Silhana Starfletcher",keyword("reach")).
choice("Silhana Starfletcher",color,colors).
printed("Silhana Starfletcher",ability(("Silhana Starfletcher",1))).
ability(("Silhana Starfletcher",1),static).
printed("Silhana Starfletcher",ability(("Silhana Starfletcher",2))).
ability(("Silhana Starfletcher",2),activated).
tap_cost(("Silhana Starfletcher",2)).
adds(("Silhana Starfletcher",2),mana(chosen(color),1)).
instruction(("Silhana Starfletcher",2),1,game,might(mana)).

card("Silhana Wayfinder").
legal("Silhana Wayfinder").
printed_size("Silhana Wayfinder",2,1).
mana_value("Silhana Wayfinder",2).
cost_symbol("Silhana Wayfinder",1,g).
identity("Silhana Wayfinder",g).
printed("Silhana Wayfinder",type(creature)).
printed("Silhana Wayfinder",subtype(creature,"Elf")).
printed("Silhana Wayfinder",subtype(creature,"Scout")).
printed("Silhana Wayfinder",color(g)).
printed("Silhana Wayfinder",ability(("Silhana Wayfinder",1))).
ability(("Silhana Wayfinder",1),triggered).
triggers(("Silhana Wayfinder",1),enters(filter(self,anything))).
instruction(("Silhana Wayfinder",1),1,game,might(cards)).

card("Silhouette").
legal("Silhouette").
mana_value("Silhouette",2).
cost_symbol("Silhouette",1,u).
identity("Silhouette",u).
printed("Silhouette",type(instant)).
printed("Silhouette",color(u)).
printed("Silhouette",ability(("Silhouette",1))).
ability(("Silhouette",1),spell).
targeted(("Silhouette",1)).
target(("Silhouette",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silhouette",1),1,slot(1),might(shield)).

card("Silk Net").
legal("Silk Net").
mana_value("Silk Net",1).
cost_symbol("Silk Net",1,g).
identity("Silk Net",g).
printed("Silk Net",type(instant)).
printed("Silk Net",color(g)).
printed("Silk Net",ability(("Silk Net",1))).
ability(("Silk Net",1),spell).
targeted(("Silk Net",1)).
lasting(("Silk Net",1)).
continuous(("Silk Net",1),1,filter(target,anything),always).
change(("Silk Net",1),1,boost(1,1)).
change(("Silk Net",1),1,add(keyword("reach"))).
target(("Silk Net",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silk Net",1),1,slot(1),boost(1,1)).
instruction(("Silk Net",1),1,slot(1),grant("reach")).

card("Silk, Web Weaver").
legal("Silk, Web Weaver").
printed_size("Silk, Web Weaver",3,5).
mana_value("Silk, Web Weaver",4).
cost_symbol("Silk, Web Weaver",1,g).
cost_symbol("Silk, Web Weaver",2,w).
identity("Silk, Web Weaver",w).
identity("Silk, Web Weaver",g).
printed("Silk, Web Weaver",supertype(legendary)).
printed("Silk, Web Weaver",type(creature)).
printed("Silk, Web Weaver",subtype(creature,"Spider")).
printed("Silk, Web Weaver",subtype(creature,"Human")).
printed("Silk, Web Weaver",subtype(creature,"Hero")).
printed("Silk, Web Weaver",color(w)).
printed("Silk, Web Weaver",color(g)).
printed("Silk, Web Weaver",keyword("web-slinging")).
printed("Silk, Web Weaver",ability(("Silk, Web Weaver",1))).
ability(("Silk, Web Weaver",1),triggered).
triggers(("Silk, Web Weaver",1),cast(you,filter(self,type(creature)))).
instruction(("Silk, Web Weaver",1),1,game,might(newcomers)).
printed("Silk, Web Weaver",ability(("Silk, Web Weaver",2))).
ability(("Silk, Web Weaver",2),activated).
lasting(("Silk, Web Weaver",2)).
continuous(("Silk, Web Weaver",2),1,filter(battlefield(you),type(creature)),always).
change(("Silk, Web Weaver",2),1,boost(2,2)).
change(("Silk, Web Weaver",2),1,add(keyword("vigilance"))).
instruction(("Silk, Web Weaver",2),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Silk, Web Weaver",2),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Silkbind Faerie").
legal("Silkbind Faerie").
printed_size("Silkbind Faerie",1,3).
mana_value("Silkbind Faerie",3).
cost_symbol("Silkbind Faerie",1,w).
cost_symbol("Silkbind Faerie",1,u).
identity("Silkbind Faerie",w).
identity("Silkbind Faerie",u).
printed("Silkbind Faerie",type(creature)).
printed("Silkbind Faerie",subtype(creature,"Faerie")).
printed("Silkbind Faerie",subtype(creature,"Rogue")).
printed("Silkbind Faerie",color(w)).
printed("Silkbind Faerie",color(u)).
printed("Silkbind Faerie",keyword("flying")).
printed("Silkbind Faerie",ability(("Silkbind Faerie",1))).
ability(("Silkbind Faerie",1),activated).
targeted(("Silkbind Faerie",1)).
cost(("Silkbind Faerie",1),untap).
target(("Silkbind Faerie",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silkbind Faerie",1),1,slot(1),tap).

card("Silken Strength").
legal("Silken Strength").
mana_value("Silken Strength",2).
cost_symbol("Silken Strength",1,g).
identity("Silken Strength",g).
printed("Silken Strength",type(enchantment)).
printed("Silken Strength",subtype(enchantment,"Aura")).
printed("Silken Strength",color(g)).
printed("Silken Strength",keyword("flash")).
printed("Silken Strength",keyword("enchant")).
printed("Silken Strength",ability(("Silken Strength",1))).
ability(("Silken Strength",1),static).
enchants(("Silken Strength",1)).
target(("Silken Strength",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Silken Strength",ability(("Silken Strength",2))).
ability(("Silken Strength",2),triggered).
triggers(("Silken Strength",2),enters(filter(self,anything))).
instruction(("Silken Strength",2),1,each(filter(attached,anything)),untap).
printed("Silken Strength",ability(("Silken Strength",3))).
ability(("Silken Strength",3),static).
continuous(("Silken Strength",3),1,filter(attached,anything),always).
change(("Silken Strength",3),1,boost(1,2)).
change(("Silken Strength",3),1,add(keyword("reach"))).

card("Silkenfist Fighter").
legal("Silkenfist Fighter").
printed_size("Silkenfist Fighter",1,3).
mana_value("Silkenfist Fighter",2).
cost_symbol("Silkenfist Fighter",1,w).
identity("Silkenfist Fighter",w).
printed("Silkenfist Fighter",type(creature)).
printed("Silkenfist Fighter",subtype(creature,"Kor")).
printed("Silkenfist Fighter",subtype(creature,"Soldier")).
printed("Silkenfist Fighter",color(w)).
printed("Silkenfist Fighter",ability(("Silkenfist Fighter",1))).
ability(("Silkenfist Fighter",1),triggered).

card("Silkenfist Order").
legal("Silkenfist Order").
printed_size("Silkenfist Order",3,5).
mana_value("Silkenfist Order",5).
cost_symbol("Silkenfist Order",1,w).
cost_symbol("Silkenfist Order",2,w).
identity("Silkenfist Order",w).
printed("Silkenfist Order",type(creature)).
printed("Silkenfist Order",subtype(creature,"Kor")).
printed("Silkenfist Order",subtype(creature,"Soldier")).
printed("Silkenfist Order",color(w)).
printed("Silkenfist Order",ability(("Silkenfist Order",1))).
ability(("Silkenfist Order",1),triggered).

card("Silkguard").
legal("Silkguard").
mana_value("Silkguard",1).
cost_symbol("Silkguard",1,g).
identity("Silkguard",g).
printed("Silkguard",type(instant)).
printed("Silkguard",color(g)).
printed("Silkguard",ability(("Silkguard",1))).
ability(("Silkguard",1),spell).
targeted(("Silkguard",1)).
lasting(("Silkguard",1)).
continuous(("Silkguard",1),1,filter(battlefield(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))),always).
change(("Silkguard",1),1,add(keyword("hexproof"))).
continuous(("Silkguard",1),2,filter(only(battlefield(you),modified),type(creature)),always).
change(("Silkguard",1),2,add(keyword("hexproof"))).
target(("Silkguard",1),1,0,x,permanent(filter(battlefield(you),type(creature)))).
instruction(("Silkguard",1),1,slot(1),put("+1/+1",1)).
instruction(("Silkguard",1),2,all,might(brief(traits))).
x_symbols("Silkguard",1).

card("Silklash Spider").
legal("Silklash Spider").
printed_size("Silklash Spider",2,7).
mana_value("Silklash Spider",5).
cost_symbol("Silklash Spider",1,g).
cost_symbol("Silklash Spider",2,g).
identity("Silklash Spider",g).
printed("Silklash Spider",type(creature)).
printed("Silklash Spider",subtype(creature,"Spider")).
printed("Silklash Spider",color(g)).
printed("Silklash Spider",keyword("reach")).
printed("Silklash Spider",ability(("Silklash Spider",1))).
ability(("Silklash Spider",1),activated).
cost(("Silklash Spider",1),x).
instruction(("Silklash Spider",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(x)).

card("Silkweaver Elite").
legal("Silkweaver Elite").
printed_size("Silkweaver Elite",2,2).
mana_value("Silkweaver Elite",3).
cost_symbol("Silkweaver Elite",1,g).
identity("Silkweaver Elite",g).
printed("Silkweaver Elite",type(creature)).
printed("Silkweaver Elite",subtype(creature,"Elf")).
printed("Silkweaver Elite",subtype(creature,"Archer")).
printed("Silkweaver Elite",color(g)).
printed("Silkweaver Elite",keyword("reach")).
printed("Silkweaver Elite",ability(("Silkweaver Elite",1))).
ability(("Silkweaver Elite",1),triggered).
triggers(("Silkweaver Elite",1),enters(filter(self,anything))).
triggers_if(("Silkweaver Elite",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Silkweaver Elite",1),1,game,draw).

card("Silkwing Scout").
legal("Silkwing Scout").
printed_size("Silkwing Scout",2,1).
mana_value("Silkwing Scout",3).
cost_symbol("Silkwing Scout",1,u).
identity("Silkwing Scout",u).
identity("Silkwing Scout",g).
printed("Silkwing Scout",type(creature)).
printed("Silkwing Scout",subtype(creature,"Faerie")).
printed("Silkwing Scout",subtype(creature,"Scout")).
printed("Silkwing Scout",color(u)).
printed("Silkwing Scout",keyword("flying")).
printed("Silkwing Scout",ability(("Silkwing Scout",1))).
ability(("Silkwing Scout",1),activated).
cost(("Silkwing Scout",1),give(sacrifice,1,filter(self,anything))).
instruction(("Silkwing Scout",1),1,game,might(newcomers)).
instruction(("Silkwing Scout",1),1,game,might(cards)).

card("Silkwrap").
legal("Silkwrap").
mana_value("Silkwrap",2).
cost_symbol("Silkwrap",1,w).
identity("Silkwrap",w).
printed("Silkwrap",type(enchantment)).
printed("Silkwrap",color(w)).
printed("Silkwrap",ability(("Silkwrap",1))).
ability(("Silkwrap",1),triggered).
targeted(("Silkwrap",1)).
triggers(("Silkwrap",1),enters(filter(self,anything))).
target(("Silkwrap",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Silkwrap",1),1,slot(1),might(presence)).
instruction(("Silkwrap",1),1,game,might(cards)).
returns_exiled("Silkwrap").

card("Silt Crawler").
legal("Silt Crawler").
printed_size("Silt Crawler",3,3).
mana_value("Silt Crawler",3).
cost_symbol("Silt Crawler",1,g).
identity("Silt Crawler",g).
printed("Silt Crawler",type(creature)).
printed("Silt Crawler",subtype(creature,"Beast")).
printed("Silt Crawler",color(g)).
printed("Silt Crawler",ability(("Silt Crawler",1))).
ability(("Silt Crawler",1),triggered).
triggers(("Silt Crawler",1),enters(filter(self,anything))).
instruction(("Silt Crawler",1),1,each(filter(battlefield(you),type(land))),tap).

card("Silumgar Assassin").
legal("Silumgar Assassin").
printed_size("Silumgar Assassin",2,1).
mana_value("Silumgar Assassin",2).
cost_symbol("Silumgar Assassin",1,b).
identity("Silumgar Assassin",b).
printed("Silumgar Assassin",type(creature)).
printed("Silumgar Assassin",subtype(creature,"Human")).
printed("Silumgar Assassin",subtype(creature,"Assassin")).
printed("Silumgar Assassin",color(b)).
printed("Silumgar Assassin",keyword("megamorph")).
printed("Silumgar Assassin",ability(("Silumgar Assassin",1))).
ability(("Silumgar Assassin",1),static).
printed("Silumgar Assassin",ability(("Silumgar Assassin",2))).
ability(("Silumgar Assassin",2),triggered).
targeted(("Silumgar Assassin",2)).

card("Silumgar Butcher").
legal("Silumgar Butcher").
printed_size("Silumgar Butcher",3,3).
mana_value("Silumgar Butcher",5).
cost_symbol("Silumgar Butcher",1,b).
identity("Silumgar Butcher",b).
printed("Silumgar Butcher",type(creature)).
printed("Silumgar Butcher",subtype(creature,"Zombie")).
printed("Silumgar Butcher",subtype(creature,"Djinn")).
printed("Silumgar Butcher",color(b)).
printed("Silumgar Butcher",keyword("exploit")).
printed("Silumgar Butcher",ability(("Silumgar Butcher",1))).
ability(("Silumgar Butcher",1),triggered).
targeted(("Silumgar Butcher",1)).
lasting(("Silumgar Butcher",1)).
continuous(("Silumgar Butcher",1),1,filter(target,anything),always).
change(("Silumgar Butcher",1),1,boost(-3,-3)).
may_trigger(("Silumgar Butcher",1),leaves(filter(battlefield(everyone),anything))).
target(("Silumgar Butcher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silumgar Butcher",1),1,slot(1),boost(-3,-3)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Silumgar Monument").
legal("Silumgar Monument").
mana_value("Silumgar Monument",3).
identity("Silumgar Monument",u).
identity("Silumgar Monument",b).
printed("Silumgar Monument",type(artifact)).
printed("Silumgar Monument",ability(("Silumgar Monument",1))).
ability(("Silumgar Monument",1),activated).
tap_cost(("Silumgar Monument",1)).
adds(("Silumgar Monument",1),mana(or(u,b),1)).
instruction(("Silumgar Monument",1),1,game,might(mana)).
printed("Silumgar Monument",ability(("Silumgar Monument",2))).
ability(("Silumgar Monument",2),activated).
lasting(("Silumgar Monument",2)).
on_source(("Silumgar Monument",2)).
continuous(("Silumgar Monument",2),1,filter(target,anything),always).
change(("Silumgar Monument",2),1,clear(colors)).
change(("Silumgar Monument",2),1,clear(subtypes(creature))).
change(("Silumgar Monument",2),1,add(color(u))).
change(("Silumgar Monument",2),1,add(color(b))).
change(("Silumgar Monument",2),1,add(subtype(creature,"Dragon"))).
change(("Silumgar Monument",2),1,add(type(artifact))).
change(("Silumgar Monument",2),1,add(type(creature))).
change(("Silumgar Monument",2),1,set_size(4,4)).
change(("Silumgar Monument",2),1,add(keyword("flying"))).
instruction(("Silumgar Monument",2),1,self,begin(turn)).
instruction(("Silumgar Monument",2),1,self,otherwise(brief(traits))).
instruction(("Silumgar Monument",2),1,self,otherwise(brief(size))).
instruction(("Silumgar Monument",2),1,self,otherwise(presence)).
instruction(("Silumgar Monument",2),1,self,otherwise(counters)).

card("Silumgar Scavenger").
legal("Silumgar Scavenger").
printed_size("Silumgar Scavenger",2,3).
mana_value("Silumgar Scavenger",5).
cost_symbol("Silumgar Scavenger",1,b).
identity("Silumgar Scavenger",b).
printed("Silumgar Scavenger",type(creature)).
printed("Silumgar Scavenger",subtype(creature,"Zombie")).
printed("Silumgar Scavenger",subtype(creature,"Bird")).
printed("Silumgar Scavenger",color(b)).
printed("Silumgar Scavenger",keyword("flying")).
printed("Silumgar Scavenger",keyword("exploit")).
printed("Silumgar Scavenger",ability(("Silumgar Scavenger",1))).
ability(("Silumgar Scavenger",1),triggered).
lasting(("Silumgar Scavenger",1)).
continuous(("Silumgar Scavenger",1),1,filter(target,anything),always).
change(("Silumgar Scavenger",1),1,add(keyword("haste"))).
triggers(("Silumgar Scavenger",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Silumgar Scavenger",1),1,self,put("+1/+1",1)).
instruction(("Silumgar Scavenger",1),2,all,might(brief(traits))).
instruction(("Silumgar Scavenger",1),2,self,might(brief(traits))).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Silumgar Sorcerer").
legal("Silumgar Sorcerer").
printed_size("Silumgar Sorcerer",2,1).
mana_value("Silumgar Sorcerer",3).
cost_symbol("Silumgar Sorcerer",1,u).
cost_symbol("Silumgar Sorcerer",2,u).
identity("Silumgar Sorcerer",u).
printed("Silumgar Sorcerer",type(creature)).
printed("Silumgar Sorcerer",subtype(creature,"Human")).
printed("Silumgar Sorcerer",subtype(creature,"Wizard")).
printed("Silumgar Sorcerer",subtype(creature,"Sorcerer")).
printed("Silumgar Sorcerer",color(u)).
printed("Silumgar Sorcerer",keyword("flash")).
printed("Silumgar Sorcerer",keyword("flying")).
printed("Silumgar Sorcerer",keyword("exploit")).
printed("Silumgar Sorcerer",ability(("Silumgar Sorcerer",1))).
ability(("Silumgar Sorcerer",1),triggered).
targeted(("Silumgar Sorcerer",1)).
may_trigger(("Silumgar Sorcerer",1),leaves(filter(battlefield(everyone),anything))).
target(("Silumgar Sorcerer",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Silumgar Sorcerer",1),1,slot(1),cancel).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Silumgar Spell-Eater").
legal("Silumgar Spell-Eater").
printed_size("Silumgar Spell-Eater",2,3).
mana_value("Silumgar Spell-Eater",3).
cost_symbol("Silumgar Spell-Eater",1,u).
identity("Silumgar Spell-Eater",u).
printed("Silumgar Spell-Eater",type(creature)).
printed("Silumgar Spell-Eater",subtype(creature,"Snake")).
printed("Silumgar Spell-Eater",subtype(creature,"Wizard")).
printed("Silumgar Spell-Eater",color(u)).
printed("Silumgar Spell-Eater",keyword("megamorph")).
printed("Silumgar Spell-Eater",ability(("Silumgar Spell-Eater",1))).
ability(("Silumgar Spell-Eater",1),triggered).
targeted(("Silumgar Spell-Eater",1)).

card("Silumgar, the Drifting Death").
legal("Silumgar, the Drifting Death").
printed_size("Silumgar, the Drifting Death",3,7).
mana_value("Silumgar, the Drifting Death",6).
cost_symbol("Silumgar, the Drifting Death",1,u).
cost_symbol("Silumgar, the Drifting Death",2,b).
identity("Silumgar, the Drifting Death",u).
identity("Silumgar, the Drifting Death",b).
printed("Silumgar, the Drifting Death",supertype(legendary)).
printed("Silumgar, the Drifting Death",type(creature)).
printed("Silumgar, the Drifting Death",subtype(creature,"Dragon")).
printed("Silumgar, the Drifting Death",color(u)).
printed("Silumgar, the Drifting Death",color(b)).
printed("Silumgar, the Drifting Death",keyword("flying")).
printed("Silumgar, the Drifting Death",keyword("hexproof")).
printed("Silumgar, the Drifting Death",ability(("Silumgar, the Drifting Death",1))).
ability(("Silumgar, the Drifting Death",1),triggered).
lasting(("Silumgar, the Drifting Death",1)).
unmodelled(("Silumgar, the Drifting Death",1),size,filter(battlefield(everyone),type(creature))).

card("Silumgar's Command").
legal("Silumgar's Command").
mana_value("Silumgar's Command",5).
cost_symbol("Silumgar's Command",1,u).
cost_symbol("Silumgar's Command",2,b).
identity("Silumgar's Command",u).
identity("Silumgar's Command",b).
printed("Silumgar's Command",type(instant)).
printed("Silumgar's Command",color(u)).
printed("Silumgar's Command",color(b)).
printed("Silumgar's Command",ability(("Silumgar's Command",1))).
ability(("Silumgar's Command",1),spell).
targeted(("Silumgar's Command",1)).
lasting(("Silumgar's Command",1)).
continuous(("Silumgar's Command",1),1,filter(target,anything),always).
change(("Silumgar's Command",1),1,boost(-3,-3)).
mode_target(("Silumgar's Command",1),1,spell(everyone,filter(self,non(type(creature))))).
mode_target(("Silumgar's Command",1),2,permanent(filter(battlefield(everyone),anything))).
mode_target(("Silumgar's Command",1),3,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Silumgar's Command",1),4,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Silumgar's Command",1),1,2,2,spell(everyone,filter(self,non(type(creature))))).
target(("Silumgar's Command",1),1,2,2,permanent(filter(battlefield(everyone),anything))).
target(("Silumgar's Command",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Silumgar's Command",1),1,2,2,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Silumgar's Command",1),1,modal).
instruction(("Silumgar's Command",1),1,slot(1),might(stack)).
instruction(("Silumgar's Command",1),1,slot(1),might(presence)).
instruction(("Silumgar's Command",1),1,game,might(cards)).
instruction(("Silumgar's Command",1),1,slot(1),might(brief(size))).

card("Silumgar's Scorn").
legal("Silumgar's Scorn").
mana_value("Silumgar's Scorn",2).
cost_symbol("Silumgar's Scorn",1,u).
cost_symbol("Silumgar's Scorn",2,u).
identity("Silumgar's Scorn",u).
printed("Silumgar's Scorn",type(instant)).
printed("Silumgar's Scorn",color(u)).
printed("Silumgar's Scorn",ability(("Silumgar's Scorn",1))).
ability(("Silumgar's Scorn",1),spell).
targeted(("Silumgar's Scorn",1)).
target(("Silumgar's Scorn",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Silumgar's Scorn",1),1,slot(1),might(stack)).
instruction(("Silumgar's Scorn",1),1,self,might(stack)).

card("Silundi Isle").
legal("Silundi Isle").
identity("Silundi Isle",u).
printed("Silundi Isle",type(land)).
printed("Silundi Isle",ability(("Silundi Isle",1))).
ability(("Silundi Isle",1),static).
on_entering(("Silundi Isle",1)).
instruction(("Silundi Isle",1),1,self,tap).
printed("Silundi Isle",ability(("Silundi Isle",2))).
ability(("Silundi Isle",2),activated).
tap_cost(("Silundi Isle",2)).
adds(("Silundi Isle",2),mana(u,1)).
instruction(("Silundi Isle",2),1,game,might(mana)).
face_of("Silundi Isle","Silundi Vision // Silundi Isle",2).

card("Silundi Vision").
legal("Silundi Vision").
mana_value("Silundi Vision",3).
cost_symbol("Silundi Vision",1,u).
identity("Silundi Vision",u).
printed("Silundi Vision",type(instant)).
printed("Silundi Vision",color(u)).
printed("Silundi Vision",ability(("Silundi Vision",1))).
ability(("Silundi Vision",1),spell).
instruction(("Silundi Vision",1),1,game,might(cards)).
face_of("Silundi Vision","Silundi Vision // Silundi Isle",1).

card("Silvanus's Invoker").
legal("Silvanus's Invoker").
printed_size("Silvanus's Invoker",3,2).
mana_value("Silvanus's Invoker",3).
cost_symbol("Silvanus's Invoker",1,g).
identity("Silvanus's Invoker",g).
printed("Silvanus's Invoker",type(creature)).
printed("Silvanus's Invoker",subtype(creature,"Dragon")).
printed("Silvanus's Invoker",subtype(creature,"Druid")).
printed("Silvanus's Invoker",color(g)).
printed("Silvanus's Invoker",ability(("Silvanus's Invoker",1))).
ability(("Silvanus's Invoker",1),activated).
targeted(("Silvanus's Invoker",1)).
lasting(("Silvanus's Invoker",1)).
continuous(("Silvanus's Invoker",1),1,filter(target,anything),always).
change(("Silvanus's Invoker",1),1,add(subtype(creature,"Elemental"))).
change(("Silvanus's Invoker",1),1,add(type(creature))).
change(("Silvanus's Invoker",1),1,set_size(8,8)).
change(("Silvanus's Invoker",1),1,add(keyword("trample"))).
change(("Silvanus's Invoker",1),1,add(keyword("haste"))).
target(("Silvanus's Invoker",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Silvanus's Invoker",1),1,slot(1),untap).
instruction(("Silvanus's Invoker",1),2,slot(1),might(brief(traits))).
instruction(("Silvanus's Invoker",1),2,slot(1),might(brief(size))).
instruction(("Silvanus's Invoker",1),2,slot(1),might(presence)).
instruction(("Silvanus's Invoker",1),2,slot(1),might(counters)).
instruction(("Silvanus's Invoker",1),2,slot(1),might(traits)).
instruction(("Silvanus's Invoker",1),2,slot(1),might(size)).

card("Silvar, Devourer of the Free").
legal("Silvar, Devourer of the Free").
printed_size("Silvar, Devourer of the Free",4,2).
mana_value("Silvar, Devourer of the Free",5).
cost_symbol("Silvar, Devourer of the Free",1,b).
cost_symbol("Silvar, Devourer of the Free",2,r).
identity("Silvar, Devourer of the Free",b).
identity("Silvar, Devourer of the Free",r).
printed("Silvar, Devourer of the Free",supertype(legendary)).
printed("Silvar, Devourer of the Free",type(creature)).
printed("Silvar, Devourer of the Free",subtype(creature,"Cat")).
printed("Silvar, Devourer of the Free",subtype(creature,"Nightmare")).
printed("Silvar, Devourer of the Free",color(b)).
printed("Silvar, Devourer of the Free",color(r)).
printed("Silvar, Devourer of the Free",keyword("partner")).
printed("Silvar, Devourer of the Free",keyword("champion")).
printed("Silvar, Devourer of the Free",keyword("menace")).
printed("Silvar, Devourer of the Free",ability(("Silvar, Devourer of the Free",1))).
ability(("Silvar, Devourer of the Free",1),activated).
lasting(("Silvar, Devourer of the Free",1)).
continuous(("Silvar, Devourer of the Free",1),1,filter(target,anything),always).
change(("Silvar, Devourer of the Free",1),1,add(keyword("indestructible"))).
cost(("Silvar, Devourer of the Free",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Human")))).
instruction(("Silvar, Devourer of the Free",1),1,self,put("+1/+1",1)).
instruction(("Silvar, Devourer of the Free",1),2,self,grant("indestructible")).
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Silver Bolt").
legal("Silver Bolt").
mana_value("Silver Bolt",1).
printed("Silver Bolt",type(artifact)).
printed("Silver Bolt",ability(("Silver Bolt",1))).
ability(("Silver Bolt",1),activated).
tap_cost(("Silver Bolt",1)).
targeted(("Silver Bolt",1)).
cost(("Silver Bolt",1),give(sacrifice,1,filter(self,anything))).
target(("Silver Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silver Bolt",1),1,slot(1),damage(3)).
instruction(("Silver Bolt",1),2,self,might(presence)).
instruction(("Silver Bolt",1),2,slot(1),might(presence)).
instruction(("Silver Bolt",1),2,game,might(cards)).

card("Silver Deputy").
legal("Silver Deputy").
printed_size("Silver Deputy",1,2).
mana_value("Silver Deputy",2).
printed("Silver Deputy",type(artifact)).
printed("Silver Deputy",type(creature)).
printed("Silver Deputy",subtype(creature,"Mercenary")).
printed("Silver Deputy",ability(("Silver Deputy",1))).
ability(("Silver Deputy",1),triggered).
triggers(("Silver Deputy",1),enters(filter(self,anything))).
instruction(("Silver Deputy",1),1,game,might(cards)).
printed("Silver Deputy",ability(("Silver Deputy",2))).
ability(("Silver Deputy",2),activated).
tap_cost(("Silver Deputy",2)).
targeted(("Silver Deputy",2)).
lasting(("Silver Deputy",2)).
continuous(("Silver Deputy",2),1,filter(target,anything),always).
change(("Silver Deputy",2),1,boost(1,0)).
target(("Silver Deputy",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Silver Deputy",2),1,slot(1),boost(1,0)).

card("Silver Drake").
legal("Silver Drake").
printed_size("Silver Drake",3,3).
mana_value("Silver Drake",3).
cost_symbol("Silver Drake",1,w).
cost_symbol("Silver Drake",2,u).
identity("Silver Drake",w).
identity("Silver Drake",u).
printed("Silver Drake",type(creature)).
printed("Silver Drake",subtype(creature,"Drake")).
printed("Silver Drake",color(w)).
printed("Silver Drake",color(u)).
printed("Silver Drake",keyword("flying")).
printed("Silver Drake",ability(("Silver Drake",1))).
ability(("Silver Drake",1),triggered).
triggers(("Silver Drake",1),enters(filter(self,anything))).
instruction(("Silver Drake",1),1,all,might(presence)).
instruction(("Silver Drake",1),1,game,might(cards)).

card("Silver Erne").
legal("Silver Erne").
printed_size("Silver Erne",2,2).
mana_value("Silver Erne",4).
cost_symbol("Silver Erne",1,u).
identity("Silver Erne",u).
printed("Silver Erne",type(creature)).
printed("Silver Erne",subtype(creature,"Bird")).
printed("Silver Erne",color(u)).
printed("Silver Erne",keyword("flying")).
printed("Silver Erne",keyword("trample")).

card("Silver-Fur Master").
legal("Silver-Fur Master").
printed_size("Silver-Fur Master",2,2).
mana_value("Silver-Fur Master",2).
cost_symbol("Silver-Fur Master",1,u).
cost_symbol("Silver-Fur Master",2,b).
identity("Silver-Fur Master",u).
identity("Silver-Fur Master",b).
printed("Silver-Fur Master",type(creature)).
printed("Silver-Fur Master",subtype(creature,"Rat")).
printed("Silver-Fur Master",subtype(creature,"Ninja")).
printed("Silver-Fur Master",color(u)).
printed("Silver-Fur Master",color(b)).
printed("Silver-Fur Master",keyword("ninjutsu")).
printed("Silver-Fur Master",ability(("Silver-Fur Master",1))).
ability(("Silver-Fur Master",1),static).
printed("Silver-Fur Master",ability(("Silver-Fur Master",2))).
ability(("Silver-Fur Master",2),static).
continuous(("Silver-Fur Master",2),1,filter(except(battlefield(you),self),either(both(subtype(creature,"Ninja"),type(creature)),both(subtype(creature,"Rogue"),type(creature)))),always).
change(("Silver-Fur Master",2),1,boost(1,1)).

card("Silver-Inlaid Dagger").
legal("Silver-Inlaid Dagger").
mana_value("Silver-Inlaid Dagger",1).
printed("Silver-Inlaid Dagger",type(artifact)).
printed("Silver-Inlaid Dagger",subtype(artifact,"Equipment")).
printed("Silver-Inlaid Dagger",keyword("equip")).
printed("Silver-Inlaid Dagger",ability(("Silver-Inlaid Dagger",1))).
ability(("Silver-Inlaid Dagger",1),static).
continuous(("Silver-Inlaid Dagger",1),1,filter(attached,anything),always).
change(("Silver-Inlaid Dagger",1),1,boost(2,0)).
printed("Silver-Inlaid Dagger",ability(("Silver-Inlaid Dagger",2))).
ability(("Silver-Inlaid Dagger",2),static).
continuous(("Silver-Inlaid Dagger",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("Silver-Inlaid Dagger",2),1,boost(1,0)).
printed("Silver-Inlaid Dagger",ability(("Silver-Inlaid Dagger",3))).
ability(("Silver-Inlaid Dagger",3),activated).
targeted(("Silver-Inlaid Dagger",3)).
target(("Silver-Inlaid Dagger",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Silver-Inlaid Dagger",3),1,slot(1),attach).

card("Silver Knight").
legal("Silver Knight").
printed_size("Silver Knight",2,2).
mana_value("Silver Knight",2).
cost_symbol("Silver Knight",1,w).
cost_symbol("Silver Knight",2,w).
identity("Silver Knight",w).
printed("Silver Knight",type(creature)).
printed("Silver Knight",subtype(creature,"Human")).
printed("Silver Knight",subtype(creature,"Knight")).
printed("Silver Knight",color(w)).
printed("Silver Knight",keyword("first strike")).
printed("Silver Knight",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Silver Myr").
legal("Silver Myr").
printed_size("Silver Myr",1,1).
mana_value("Silver Myr",2).
identity("Silver Myr",u).
printed("Silver Myr",type(artifact)).
printed("Silver Myr",type(creature)).
printed("Silver Myr",subtype(creature,"Myr")).
printed("Silver Myr",ability(("Silver Myr",1))).
ability(("Silver Myr",1),activated).
tap_cost(("Silver Myr",1)).
adds(("Silver Myr",1),mana(u,1)).
instruction(("Silver Myr",1),1,game,might(mana)).

card("Silver Raven").
legal("Silver Raven").
printed_size("Silver Raven",1,1).
mana_value("Silver Raven",1).
cost_symbol("Silver Raven",1,u).
identity("Silver Raven",u).
printed("Silver Raven",type(artifact)).
printed("Silver Raven",type(creature)).
printed("Silver Raven",subtype(creature,"Bird")).
printed("Silver Raven",color(u)).
printed("Silver Raven",keyword("flying")).
printed("Silver Raven",ability(("Silver Raven",1))).
ability(("Silver Raven",1),triggered).
triggers(("Silver Raven",1),enters(filter(self,anything))).

card("Silver Sable, Mercenary Leader").
legal("Silver Sable, Mercenary Leader").
printed_size("Silver Sable, Mercenary Leader",2,3).
mana_value("Silver Sable, Mercenary Leader",3).
cost_symbol("Silver Sable, Mercenary Leader",1,w).
identity("Silver Sable, Mercenary Leader",w).
printed("Silver Sable, Mercenary Leader",supertype(legendary)).
printed("Silver Sable, Mercenary Leader",type(creature)).
printed("Silver Sable, Mercenary Leader",subtype(creature,"Human")).
printed("Silver Sable, Mercenary Leader",subtype(creature,"Mercenary")).
printed("Silver Sable, Mercenary Leader",subtype(creature,"Hero")).
printed("Silver Sable, Mercenary Leader",color(w)).
printed("Silver Sable, Mercenary Leader",ability(("Silver Sable, Mercenary Leader",1))).
ability(("Silver Sable, Mercenary Leader",1),triggered).
targeted(("Silver Sable, Mercenary Leader",1)).
triggers(("Silver Sable, Mercenary Leader",1),enters(filter(self,anything))).
target(("Silver Sable, Mercenary Leader",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Silver Sable, Mercenary Leader",1),1,not_source).
instruction(("Silver Sable, Mercenary Leader",1),1,slot(1),put("+1/+1",1)).
printed("Silver Sable, Mercenary Leader",ability(("Silver Sable, Mercenary Leader",2))).
ability(("Silver Sable, Mercenary Leader",2),triggered).
targeted(("Silver Sable, Mercenary Leader",2)).
lasting(("Silver Sable, Mercenary Leader",2)).
continuous(("Silver Sable, Mercenary Leader",2),1,filter(target,anything),always).
change(("Silver Sable, Mercenary Leader",2),1,add(keyword("lifelink"))).

card("Silver Scrutiny").
legal("Silver Scrutiny").
mana_value("Silver Scrutiny",2).
cost_symbol("Silver Scrutiny",1,u).
cost_symbol("Silver Scrutiny",2,u).
identity("Silver Scrutiny",u).
printed("Silver Scrutiny",type(sorcery)).
printed("Silver Scrutiny",color(u)).
printed("Silver Scrutiny",ability(("Silver Scrutiny",1))).
ability(("Silver Scrutiny",1),spell).
instruction(("Silver Scrutiny",1),1,game,draw).
x_symbols("Silver Scrutiny",1).

card("Silver Seraph").
legal("Silver Seraph").
printed_size("Silver Seraph",6,6).
mana_value("Silver Seraph",8).
cost_symbol("Silver Seraph",1,w).
cost_symbol("Silver Seraph",2,w).
cost_symbol("Silver Seraph",3,w).
identity("Silver Seraph",w).
printed("Silver Seraph",type(creature)).
printed("Silver Seraph",subtype(creature,"Angel")).
printed("Silver Seraph",color(w)).
printed("Silver Seraph",keyword("flying")).
printed("Silver Seraph",ability(("Silver Seraph",1))).
ability(("Silver Seraph",1),static).
continuous(("Silver Seraph",1),1,filter(except(battlefield(you),self),type(creature)),at_least(count(filter(graveyard(you),anything)),7)).
change(("Silver Seraph",1),1,boost(2,2)).

card("Silver Shroud Costume").
legal("Silver Shroud Costume").
mana_value("Silver Shroud Costume",2).
printed("Silver Shroud Costume",type(artifact)).
printed("Silver Shroud Costume",subtype(artifact,"Equipment")).
printed("Silver Shroud Costume",keyword("flash")).
printed("Silver Shroud Costume",keyword("equip")).
printed("Silver Shroud Costume",ability(("Silver Shroud Costume",1))).
ability(("Silver Shroud Costume",1),triggered).
targeted(("Silver Shroud Costume",1)).
lasting(("Silver Shroud Costume",1)).
continuous(("Silver Shroud Costume",1),1,filter(target,anything),always).
change(("Silver Shroud Costume",1),1,add(keyword("shroud"))).
triggers(("Silver Shroud Costume",1),enters(filter(self,anything))).
target(("Silver Shroud Costume",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Silver Shroud Costume",1),1,all,might(traits)).
instruction(("Silver Shroud Costume",1),1,all,might(size)).
instruction(("Silver Shroud Costume",1),1,all,might(presence)).
instruction(("Silver Shroud Costume",1),2,slot(1),grant("shroud")).
printed("Silver Shroud Costume",ability(("Silver Shroud Costume",2))).
ability(("Silver Shroud Costume",2),static).
printed("Silver Shroud Costume",ability(("Silver Shroud Costume",3))).
ability(("Silver Shroud Costume",3),activated).
targeted(("Silver Shroud Costume",3)).
target(("Silver Shroud Costume",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Silver Shroud Costume",3),1,slot(1),attach).

card("Silver Surfer, Cosmic Voyager").
printed_size("Silver Surfer, Cosmic Voyager",5,5).
mana_value("Silver Surfer, Cosmic Voyager",6).
cost_symbol("Silver Surfer, Cosmic Voyager",1,u).
cost_symbol("Silver Surfer, Cosmic Voyager",2,u).
identity("Silver Surfer, Cosmic Voyager",u).
printed("Silver Surfer, Cosmic Voyager",supertype(legendary)).
printed("Silver Surfer, Cosmic Voyager",type(creature)).
printed("Silver Surfer, Cosmic Voyager",subtype(creature,"Alien")).
printed("Silver Surfer, Cosmic Voyager",subtype(creature,"Hero")).
printed("Silver Surfer, Cosmic Voyager",color(u)).
printed("Silver Surfer, Cosmic Voyager",keyword("flash")).
printed("Silver Surfer, Cosmic Voyager",keyword("flying")).
printed("Silver Surfer, Cosmic Voyager",ability(("Silver Surfer, Cosmic Voyager",1))).
ability(("Silver Surfer, Cosmic Voyager",1),triggered).
targeted(("Silver Surfer, Cosmic Voyager",1)).
triggers(("Silver Surfer, Cosmic Voyager",1),enters(filter(self,anything))).
target(("Silver Surfer, Cosmic Voyager",1),1,0,many,permanent(filter(battlefield(you),anything))).
target_limit(("Silver Surfer, Cosmic Voyager",1),1,not_source).
instruction(("Silver Surfer, Cosmic Voyager",1),1,slot(1),move(exile)).
instruction(("Silver Surfer, Cosmic Voyager",1),2,future,might(anything)).

card("Silver Surfer, Galactus's Herald").
printed_size("Silver Surfer, Galactus's Herald",4,5).
mana_value("Silver Surfer, Galactus's Herald",5).
printed("Silver Surfer, Galactus's Herald",supertype(legendary)).
printed("Silver Surfer, Galactus's Herald",type(creature)).
printed("Silver Surfer, Galactus's Herald",subtype(creature,"Alien")).
printed("Silver Surfer, Galactus's Herald",subtype(creature,"Hero")).
printed("Silver Surfer, Galactus's Herald",keyword("flying")).
printed("Silver Surfer, Galactus's Herald",ability(("Silver Surfer, Galactus's Herald",1))).
ability(("Silver Surfer, Galactus's Herald",1),triggered).
triggers(("Silver Surfer, Galactus's Herald",1),enters(filter(self,anything))).
instruction(("Silver Surfer, Galactus's Herald",1),1,game,might(cards)).
printed("Silver Surfer, Galactus's Herald",ability(("Silver Surfer, Galactus's Herald",2))).
ability(("Silver Surfer, Galactus's Herald",2),triggered).
targeted(("Silver Surfer, Galactus's Herald",2)).

card("Silver Wyvern").
legal("Silver Wyvern").
printed_size("Silver Wyvern",4,3).
mana_value("Silver Wyvern",5).
cost_symbol("Silver Wyvern",1,u).
cost_symbol("Silver Wyvern",2,u).
identity("Silver Wyvern",u).
printed("Silver Wyvern",type(creature)).
printed("Silver Wyvern",subtype(creature,"Drake")).
printed("Silver Wyvern",color(u)).
printed("Silver Wyvern",keyword("flying")).
printed("Silver Wyvern",ability(("Silver Wyvern",1))).
ability(("Silver Wyvern",1),activated).
targeted(("Silver Wyvern",1)).
target(("Silver Wyvern",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("Silver Wyvern",1),1,1,1,roughly(ability(everyone,activated))).
target(("Silver Wyvern",1),1,1,1,roughly(ability(everyone,triggered))).
instruction(("Silver Wyvern",1),1,future,might(anything)).

card("Silverback Ape").
legal("Silverback Ape").
printed_size("Silverback Ape",5,5).
mana_value("Silverback Ape",5).
cost_symbol("Silverback Ape",1,g).
cost_symbol("Silverback Ape",2,g).
identity("Silverback Ape",g).
printed("Silverback Ape",type(creature)).
printed("Silverback Ape",subtype(creature,"Ape")).
printed("Silverback Ape",color(g)).

card("Silverback Elder").
legal("Silverback Elder").
printed_size("Silverback Elder",5,7).
mana_value("Silverback Elder",5).
cost_symbol("Silverback Elder",1,g).
cost_symbol("Silverback Elder",2,g).
cost_symbol("Silverback Elder",3,g).
identity("Silverback Elder",g).
printed("Silverback Elder",type(creature)).
printed("Silverback Elder",subtype(creature,"Ape")).
printed("Silverback Elder",subtype(creature,"Shaman")).
printed("Silverback Elder",color(g)).
printed("Silverback Elder",ability(("Silverback Elder",1))).
ability(("Silverback Elder",1),triggered).
targeted(("Silverback Elder",1)).
triggers(("Silverback Elder",1),cast(you,filter(self,type(creature)))).
mode_target(("Silverback Elder",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Silverback Elder",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Silverback Elder",1),1,modal).
instruction(("Silverback Elder",1),1,future,might(anything)).

card("Silverback Shaman").
legal("Silverback Shaman").
printed_size("Silverback Shaman",5,4).
mana_value("Silverback Shaman",5).
cost_symbol("Silverback Shaman",1,g).
cost_symbol("Silverback Shaman",2,g).
identity("Silverback Shaman",g).
printed("Silverback Shaman",type(creature)).
printed("Silverback Shaman",subtype(creature,"Ape")).
printed("Silverback Shaman",subtype(creature,"Shaman")).
printed("Silverback Shaman",color(g)).
printed("Silverback Shaman",keyword("trample")).
printed("Silverback Shaman",ability(("Silverback Shaman",1))).
ability(("Silverback Shaman",1),triggered).
triggers(("Silverback Shaman",1),dies(filter(self,anything))).
instruction(("Silverback Shaman",1),1,game,draw).

card("Silverbeak Griffin").
legal("Silverbeak Griffin").
printed_size("Silverbeak Griffin",2,2).
mana_value("Silverbeak Griffin",2).
cost_symbol("Silverbeak Griffin",1,w).
cost_symbol("Silverbeak Griffin",2,w).
identity("Silverbeak Griffin",w).
printed("Silverbeak Griffin",type(creature)).
printed("Silverbeak Griffin",subtype(creature,"Griffin")).
printed("Silverbeak Griffin",color(w)).
printed("Silverbeak Griffin",keyword("flying")).

card("Silverblade Paladin").
legal("Silverblade Paladin").
printed_size("Silverblade Paladin",2,2).
mana_value("Silverblade Paladin",3).
cost_symbol("Silverblade Paladin",1,w).
cost_symbol("Silverblade Paladin",2,w).
identity("Silverblade Paladin",w).
printed("Silverblade Paladin",type(creature)).
printed("Silverblade Paladin",subtype(creature,"Human")).
printed("Silverblade Paladin",subtype(creature,"Knight")).
printed("Silverblade Paladin",color(w)).
printed("Silverblade Paladin",keyword("soulbond")).
printed("Silverblade Paladin",ability(("Silverblade Paladin",1))).
ability(("Silverblade Paladin",1),static).
unmodelled(("Silverblade Paladin",1),keyword("double strike"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Silverbluff Bridge").
legal("Silverbluff Bridge").
identity("Silverbluff Bridge",u).
identity("Silverbluff Bridge",r).
printed("Silverbluff Bridge",type(artifact)).
printed("Silverbluff Bridge",type(land)).
printed("Silverbluff Bridge",keyword("indestructible")).
printed("Silverbluff Bridge",ability(("Silverbluff Bridge",1))).
ability(("Silverbluff Bridge",1),static).
on_entering(("Silverbluff Bridge",1)).
instruction(("Silverbluff Bridge",1),1,self,tap).
printed("Silverbluff Bridge",ability(("Silverbluff Bridge",2))).
ability(("Silverbluff Bridge",2),activated).
tap_cost(("Silverbluff Bridge",2)).
adds(("Silverbluff Bridge",2),mana(or(u,r),1)).
instruction(("Silverbluff Bridge",2),1,game,might(mana)).

card("Silverchase Fox").
legal("Silverchase Fox").
printed_size("Silverchase Fox",2,2).
mana_value("Silverchase Fox",2).
cost_symbol("Silverchase Fox",1,w).
identity("Silverchase Fox",w).
printed("Silverchase Fox",type(creature)).
printed("Silverchase Fox",subtype(creature,"Fox")).
printed("Silverchase Fox",color(w)).
printed("Silverchase Fox",ability(("Silverchase Fox",1))).
ability(("Silverchase Fox",1),activated).
targeted(("Silverchase Fox",1)).
cost(("Silverchase Fox",1),give(sacrifice,1,filter(self,anything))).
target(("Silverchase Fox",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Silverchase Fox",1),1,slot(1),move(exile)).

card("Silverclad Ferocidons").
legal("Silverclad Ferocidons").
printed_size("Silverclad Ferocidons",8,5).
mana_value("Silverclad Ferocidons",7).
cost_symbol("Silverclad Ferocidons",1,r).
cost_symbol("Silverclad Ferocidons",2,r).
identity("Silverclad Ferocidons",r).
printed("Silverclad Ferocidons",type(creature)).
printed("Silverclad Ferocidons",subtype(creature,"Dinosaur")).
printed("Silverclad Ferocidons",color(r)).
printed("Silverclad Ferocidons",ability(("Silverclad Ferocidons",1))).
ability(("Silverclad Ferocidons",1),triggered).
may_trigger(("Silverclad Ferocidons",1),damage).
instruction(("Silverclad Ferocidons",1),1,all,might(presence)).
instruction(("Silverclad Ferocidons",1),1,game,might(cards)).

card("Silverclaw Griffin").
legal("Silverclaw Griffin").
printed_size("Silverclaw Griffin",3,2).
mana_value("Silverclaw Griffin",5).
cost_symbol("Silverclaw Griffin",1,w).
cost_symbol("Silverclaw Griffin",2,w).
identity("Silverclaw Griffin",w).
printed("Silverclaw Griffin",type(creature)).
printed("Silverclaw Griffin",subtype(creature,"Griffin")).
printed("Silverclaw Griffin",color(w)).
printed("Silverclaw Griffin",keyword("flying")).
printed("Silverclaw Griffin",keyword("first strike")).

card("Silvercoat Lion").
legal("Silvercoat Lion").
printed_size("Silvercoat Lion",2,2).
mana_value("Silvercoat Lion",2).
cost_symbol("Silvercoat Lion",1,w).
identity("Silvercoat Lion",w).
printed("Silvercoat Lion",type(creature)).
printed("Silvercoat Lion",subtype(creature,"Cat")).
printed("Silvercoat Lion",color(w)).

card("Silverflame Ritual").
legal("Silverflame Ritual").
mana_value("Silverflame Ritual",4).
cost_symbol("Silverflame Ritual",1,w).
identity("Silverflame Ritual",w).
printed("Silverflame Ritual",type(sorcery)).
printed("Silverflame Ritual",color(w)).
printed("Silverflame Ritual",ability(("Silverflame Ritual",1))).
ability(("Silverflame Ritual",1),spell).
lasting(("Silverflame Ritual",1)).
continuous(("Silverflame Ritual",1),1,filter(battlefield(you),type(creature)),always).
change(("Silverflame Ritual",1),1,add(keyword("vigilance"))).
instruction(("Silverflame Ritual",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
instruction(("Silverflame Ritual",1),2,all,might(brief(traits))).

card("Silverflame Squire").
legal("Silverflame Squire").
printed_size("Silverflame Squire",2,1).
mana_value("Silverflame Squire",2).
cost_symbol("Silverflame Squire",1,w).
identity("Silverflame Squire",w).
printed("Silverflame Squire",type(creature)).
printed("Silverflame Squire",subtype(creature,"Human")).
printed("Silverflame Squire",subtype(creature,"Soldier")).
printed("Silverflame Squire",color(w)).
face_of("Silverflame Squire","Silverflame Squire // On Alert",1).

card("Silverfur Partisan").
legal("Silverfur Partisan").
printed_size("Silverfur Partisan",2,2).
mana_value("Silverfur Partisan",3).
cost_symbol("Silverfur Partisan",1,g).
identity("Silverfur Partisan",g).
printed("Silverfur Partisan",type(creature)).
printed("Silverfur Partisan",subtype(creature,"Wolf")).
printed("Silverfur Partisan",subtype(creature,"Warrior")).
printed("Silverfur Partisan",color(g)).
printed("Silverfur Partisan",keyword("trample")).
printed("Silverfur Partisan",ability(("Silverfur Partisan",1))).
ability(("Silverfur Partisan",1),triggered).
may_trigger(("Silverfur Partisan",1),targeted(filter(battlefield(you),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))),everyone)).
instruction(("Silverfur Partisan",1),1,game,might(newcomers)).

card("Silvergill Adept").
legal("Silvergill Adept").
printed_size("Silvergill Adept",2,1).
mana_value("Silvergill Adept",2).
cost_symbol("Silvergill Adept",1,u).
identity("Silvergill Adept",u).
printed("Silvergill Adept",type(creature)).
printed("Silvergill Adept",subtype(creature,"Merfolk")).
printed("Silvergill Adept",subtype(creature,"Wizard")).
printed("Silvergill Adept",color(u)).
printed("Silvergill Adept",ability(("Silvergill Adept",1))).
ability(("Silvergill Adept",1),static).
on_casting(("Silvergill Adept",1)).
cost(("Silvergill Adept",1),unknown).
printed("Silvergill Adept",ability(("Silvergill Adept",2))).
ability(("Silvergill Adept",2),triggered).
triggers(("Silvergill Adept",2),enters(filter(self,anything))).
instruction(("Silvergill Adept",2),1,game,draw).

card("Silvergill Douser").
legal("Silvergill Douser").
printed_size("Silvergill Douser",1,1).
mana_value("Silvergill Douser",2).
cost_symbol("Silvergill Douser",1,u).
identity("Silvergill Douser",u).
printed("Silvergill Douser",type(creature)).
printed("Silvergill Douser",subtype(creature,"Merfolk")).
printed("Silvergill Douser",subtype(creature,"Wizard")).
printed("Silvergill Douser",color(u)).
printed("Silvergill Douser",ability(("Silvergill Douser",1))).
ability(("Silvergill Douser",1),activated).
tap_cost(("Silvergill Douser",1)).
targeted(("Silvergill Douser",1)).
lasting(("Silvergill Douser",1)).
unmodelled(("Silvergill Douser",1),size,filter(target,anything)).
target(("Silvergill Douser",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silvergill Douser",1),1,slot(1),might(brief(size))).
instruction(("Silvergill Douser",1),1,slot(1),might(presence)).

card("Silvergill Mentor").
printed_size("Silvergill Mentor",2,1).
mana_value("Silvergill Mentor",2).
cost_symbol("Silvergill Mentor",1,u).
identity("Silvergill Mentor",u).
printed("Silvergill Mentor",type(creature)).
printed("Silvergill Mentor",subtype(creature,"Merfolk")).
printed("Silvergill Mentor",subtype(creature,"Wizard")).
printed("Silvergill Mentor",color(u)).
printed("Silvergill Mentor",ability(("Silvergill Mentor",1))).
ability(("Silvergill Mentor",1),static).
on_casting(("Silvergill Mentor",1)).
cost(("Silvergill Mentor",1),unknown).
printed("Silvergill Mentor",ability(("Silvergill Mentor",2))).
ability(("Silvergill Mentor",2),triggered).
triggers(("Silvergill Mentor",2),enters(filter(self,anything))).
instruction(("Silvergill Mentor",2),1,game,might(newcomers)).

card("Silvergill Peddler").
printed_size("Silvergill Peddler",2,3).
mana_value("Silvergill Peddler",3).
cost_symbol("Silvergill Peddler",1,u).
identity("Silvergill Peddler",u).
printed("Silvergill Peddler",type(creature)).
printed("Silvergill Peddler",subtype(creature,"Merfolk")).
printed("Silvergill Peddler",subtype(creature,"Citizen")).
printed("Silvergill Peddler",color(u)).
printed("Silvergill Peddler",ability(("Silvergill Peddler",1))).
ability(("Silvergill Peddler",1),triggered).
triggers(("Silvergill Peddler",1),taps(filter(self,anything))).
instruction(("Silvergill Peddler",1),1,game,draw).
instruction(("Silvergill Peddler",1),2,game,might(cards)).
other_trigger(("Silvergill Peddler",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Silvergill Peddler",1),1,other).

card("Silverglade Elemental").
legal("Silverglade Elemental").
printed_size("Silverglade Elemental",4,4).
mana_value("Silverglade Elemental",5).
cost_symbol("Silverglade Elemental",1,g).
identity("Silverglade Elemental",g).
printed("Silverglade Elemental",type(creature)).
printed("Silverglade Elemental",subtype(creature,"Elemental")).
printed("Silverglade Elemental",color(g)).
printed("Silverglade Elemental",ability(("Silverglade Elemental",1))).
ability(("Silverglade Elemental",1),triggered).
triggers(("Silverglade Elemental",1),enters(filter(self,anything))).
instruction(("Silverglade Elemental",1),1,game,might(newcomers)).
instruction(("Silverglade Elemental",1),1,game,might(cards)).
instruction(("Silverglade Elemental",1),1,game,might(life)).

card("Silverglade Pathfinder").
legal("Silverglade Pathfinder").
printed_size("Silverglade Pathfinder",1,1).
mana_value("Silverglade Pathfinder",2).
cost_symbol("Silverglade Pathfinder",1,g).
identity("Silverglade Pathfinder",g).
printed("Silverglade Pathfinder",type(creature)).
printed("Silverglade Pathfinder",subtype(creature,"Dryad")).
printed("Silverglade Pathfinder",subtype(creature,"Spellshaper")).
printed("Silverglade Pathfinder",color(g)).
printed("Silverglade Pathfinder",ability(("Silverglade Pathfinder",1))).
ability(("Silverglade Pathfinder",1),activated).
tap_cost(("Silverglade Pathfinder",1)).
cost(("Silverglade Pathfinder",1),give(discard,1,filter(hand(you),anything))).
instruction(("Silverglade Pathfinder",1),1,game,might(newcomers)).
instruction(("Silverglade Pathfinder",1),1,game,might(cards)).

card("Silverpelt Werewolf").
legal("Silverpelt Werewolf").
printed_size("Silverpelt Werewolf",4,5).
mana_value("Silverpelt Werewolf",3).
costless("Silverpelt Werewolf").
identity("Silverpelt Werewolf",g).
printed("Silverpelt Werewolf",type(creature)).
printed("Silverpelt Werewolf",subtype(creature,"Werewolf")).
printed("Silverpelt Werewolf",color(g)).
printed("Silverpelt Werewolf",ability(("Silverpelt Werewolf",1))).
ability(("Silverpelt Werewolf",1),triggered).
printed("Silverpelt Werewolf",ability(("Silverpelt Werewolf",2))).
ability(("Silverpelt Werewolf",2),triggered).
may_trigger(("Silverpelt Werewolf",2),turn_begins(everyone)).
triggers_if(("Silverpelt Werewolf",2),unknown).
instruction(("Silverpelt Werewolf",2),1,self,might(traits)).
instruction(("Silverpelt Werewolf",2),1,self,might(size)).
instruction(("Silverpelt Werewolf",2),1,self,might(presence)).
instruction(("Silverpelt Werewolf",2),1,self,might(counters)).
face_of("Silverpelt Werewolf","Lambholt Elder // Silverpelt Werewolf",2).

card("Silverquill Apprentice").
legal("Silverquill Apprentice").
printed_size("Silverquill Apprentice",2,2).
mana_value("Silverquill Apprentice",2).
cost_symbol("Silverquill Apprentice",1,w).
cost_symbol("Silverquill Apprentice",2,b).
identity("Silverquill Apprentice",w).
identity("Silverquill Apprentice",b).
printed("Silverquill Apprentice",type(creature)).
printed("Silverquill Apprentice",subtype(creature,"Human")).
printed("Silverquill Apprentice",subtype(creature,"Warlock")).
printed("Silverquill Apprentice",color(w)).
printed("Silverquill Apprentice",color(b)).
printed("Silverquill Apprentice",ability(("Silverquill Apprentice",1))).
ability(("Silverquill Apprentice",1),triggered).
targeted(("Silverquill Apprentice",1)).
lasting(("Silverquill Apprentice",1)).
continuous(("Silverquill Apprentice",1),1,filter(target,anything),always).
change(("Silverquill Apprentice",1),1,boost(1,0)).
triggers(("Silverquill Apprentice",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Silverquill Apprentice",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
target(("Silverquill Apprentice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Silverquill Apprentice",1),1,slot(1),boost(1,0)).

card("Silverquill Campus").
legal("Silverquill Campus").
identity("Silverquill Campus",w).
identity("Silverquill Campus",b).
printed("Silverquill Campus",type(land)).
printed("Silverquill Campus",ability(("Silverquill Campus",1))).
ability(("Silverquill Campus",1),static).
on_entering(("Silverquill Campus",1)).
instruction(("Silverquill Campus",1),1,self,tap).
printed("Silverquill Campus",ability(("Silverquill Campus",2))).
ability(("Silverquill Campus",2),activated).
tap_cost(("Silverquill Campus",2)).
adds(("Silverquill Campus",2),mana(or(w,b),1)).
instruction(("Silverquill Campus",2),1,game,might(mana)).
printed("Silverquill Campus",ability(("Silverquill Campus",3))).
ability(("Silverquill Campus",3),activated).
tap_cost(("Silverquill Campus",3)).

card("Silverquill Charm").
mana_value("Silverquill Charm",2).
cost_symbol("Silverquill Charm",1,w).
cost_symbol("Silverquill Charm",2,b).
identity("Silverquill Charm",w).
identity("Silverquill Charm",b).
printed("Silverquill Charm",type(instant)).
printed("Silverquill Charm",color(w)).
printed("Silverquill Charm",color(b)).
printed("Silverquill Charm",ability(("Silverquill Charm",1))).
ability(("Silverquill Charm",1),spell).
targeted(("Silverquill Charm",1)).
mode_target(("Silverquill Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Silverquill Charm",1),2,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
target(("Silverquill Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Silverquill Charm",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
target_limit(("Silverquill Charm",1),1,modal).
instruction(("Silverquill Charm",1),1,slot(1),might(counters)).
instruction(("Silverquill Charm",1),1,slot(1),might(presence)).
instruction(("Silverquill Charm",1),1,game,might(cards)).
instruction(("Silverquill Charm",1),1,game,might(life)).

card("Silverquill Command").
legal("Silverquill Command").
mana_value("Silverquill Command",4).
cost_symbol("Silverquill Command",1,w).
cost_symbol("Silverquill Command",2,b).
identity("Silverquill Command",w).
identity("Silverquill Command",b).
printed("Silverquill Command",type(sorcery)).
printed("Silverquill Command",color(w)).
printed("Silverquill Command",color(b)).
printed("Silverquill Command",ability(("Silverquill Command",1))).
ability(("Silverquill Command",1),spell).
targeted(("Silverquill Command",1)).
lasting(("Silverquill Command",1)).
continuous(("Silverquill Command",1),1,filter(target,anything),always).
change(("Silverquill Command",1),1,boost(3,3)).
change(("Silverquill Command",1),1,add(keyword("flying"))).
mode_target(("Silverquill Command",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Silverquill Command",1),2,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
mode_target(("Silverquill Command",1),3,player(everyone)).
mode_target(("Silverquill Command",1),4,player(opponents)).
target(("Silverquill Command",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Silverquill Command",1),1,2,2,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
target(("Silverquill Command",1),1,2,2,player(everyone)).
target(("Silverquill Command",1),1,2,2,player(opponents)).
target_limit(("Silverquill Command",1),1,modal).
instruction(("Silverquill Command",1),1,future,might(anything)).

card("Silverquill Lecturer").
legal("Silverquill Lecturer").
printed_size("Silverquill Lecturer",3,3).
mana_value("Silverquill Lecturer",5).
cost_symbol("Silverquill Lecturer",1,w).
identity("Silverquill Lecturer",w).
printed("Silverquill Lecturer",type(creature)).
printed("Silverquill Lecturer",subtype(creature,"Kor")).
printed("Silverquill Lecturer",subtype(creature,"Wizard")).
printed("Silverquill Lecturer",color(w)).
printed("Silverquill Lecturer",ability(("Silverquill Lecturer",1))).
ability(("Silverquill Lecturer",1),static).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Silverquill Pledgemage").
legal("Silverquill Pledgemage").
printed_size("Silverquill Pledgemage",3,1).
mana_value("Silverquill Pledgemage",3).
cost_symbol("Silverquill Pledgemage",1,w).
cost_symbol("Silverquill Pledgemage",1,b).
cost_symbol("Silverquill Pledgemage",2,w).
cost_symbol("Silverquill Pledgemage",2,b).
identity("Silverquill Pledgemage",w).
identity("Silverquill Pledgemage",b).
printed("Silverquill Pledgemage",type(creature)).
printed("Silverquill Pledgemage",subtype(creature,"Vampire")).
printed("Silverquill Pledgemage",subtype(creature,"Cleric")).
printed("Silverquill Pledgemage",color(w)).
printed("Silverquill Pledgemage",color(b)).
printed("Silverquill Pledgemage",ability(("Silverquill Pledgemage",1))).
ability(("Silverquill Pledgemage",1),triggered).
lasting(("Silverquill Pledgemage",1)).
on_source(("Silverquill Pledgemage",1)).
unmodelled(("Silverquill Pledgemage",1),keyword("flying"),filter(target,anything)).
unmodelled(("Silverquill Pledgemage",1),keyword("lifelink"),filter(target,anything)).
triggers(("Silverquill Pledgemage",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Silverquill Pledgemage",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Silverquill Pledgemage",1),1,self,might(brief(traits))).

card("Silverquill Silencer").
legal("Silverquill Silencer").
printed_size("Silverquill Silencer",3,2).
mana_value("Silverquill Silencer",2).
cost_symbol("Silverquill Silencer",1,w).
cost_symbol("Silverquill Silencer",2,b).
identity("Silverquill Silencer",w).
identity("Silverquill Silencer",b).
printed("Silverquill Silencer",type(creature)).
printed("Silverquill Silencer",subtype(creature,"Human")).
printed("Silverquill Silencer",subtype(creature,"Cleric")).
printed("Silverquill Silencer",color(w)).
printed("Silverquill Silencer",color(b)).
choice("Silverquill Silencer",name,names(non(type(land)))).
printed("Silverquill Silencer",ability(("Silverquill Silencer",1))).
ability(("Silverquill Silencer",1),static).
printed("Silverquill Silencer",ability(("Silverquill Silencer",2))).
ability(("Silverquill Silencer",2),triggered).
may_trigger(("Silverquill Silencer",2),cast(opponents,filter(self,anything))).
instruction(("Silverquill Silencer",2),1,game,might(life)).
instruction(("Silverquill Silencer",2),2,game,draw).

card("Silverquill, the Disputant").
printed_size("Silverquill, the Disputant",4,4).
mana_value("Silverquill, the Disputant",4).
cost_symbol("Silverquill, the Disputant",1,w).
cost_symbol("Silverquill, the Disputant",2,b).
identity("Silverquill, the Disputant",w).
identity("Silverquill, the Disputant",b).
printed("Silverquill, the Disputant",supertype(legendary)).
printed("Silverquill, the Disputant",type(creature)).
printed("Silverquill, the Disputant",subtype(creature,"Elder")).
printed("Silverquill, the Disputant",subtype(creature,"Dragon")).
printed("Silverquill, the Disputant",color(w)).
printed("Silverquill, the Disputant",color(b)).
printed("Silverquill, the Disputant",keyword("flying")).
printed("Silverquill, the Disputant",keyword("vigilance")).
printed("Silverquill, the Disputant",ability(("Silverquill, the Disputant",1))).
ability(("Silverquill, the Disputant",1),static).

card("Silverskin Armor").
legal("Silverskin Armor").
mana_value("Silverskin Armor",2).
printed("Silverskin Armor",type(artifact)).
printed("Silverskin Armor",subtype(artifact,"Equipment")).
printed("Silverskin Armor",keyword("equip")).
printed("Silverskin Armor",ability(("Silverskin Armor",1))).
ability(("Silverskin Armor",1),static).
continuous(("Silverskin Armor",1),1,filter(attached,anything),always).
change(("Silverskin Armor",1),1,boost(1,1)).
change(("Silverskin Armor",1),1,add(type(artifact))).
printed("Silverskin Armor",ability(("Silverskin Armor",2))).
ability(("Silverskin Armor",2),activated).
targeted(("Silverskin Armor",2)).
target(("Silverskin Armor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Silverskin Armor",2),1,slot(1),attach).

card("Silversmote Ghoul").
legal("Silversmote Ghoul").
printed_size("Silversmote Ghoul",3,1).
mana_value("Silversmote Ghoul",3).
cost_symbol("Silversmote Ghoul",1,b).
identity("Silversmote Ghoul",b).
printed("Silversmote Ghoul",type(creature)).
printed("Silversmote Ghoul",subtype(creature,"Zombie")).
printed("Silversmote Ghoul",subtype(creature,"Vampire")).
printed("Silversmote Ghoul",color(b)).
printed("Silversmote Ghoul",ability(("Silversmote Ghoul",1))).
ability(("Silversmote Ghoul",1),triggered).
may_trigger(("Silversmote Ghoul",1),turn_ends(you)).
works_elsewhere(("Silversmote Ghoul",1)).
triggers_if(("Silversmote Ghoul",1),at_least(stat(you,"life_gained"),3)).
instruction(("Silversmote Ghoul",1),1,future,might(anything)).
printed("Silversmote Ghoul",ability(("Silversmote Ghoul",2))).
ability(("Silversmote Ghoul",2),activated).
cost(("Silversmote Ghoul",2),give(sacrifice,1,filter(self,anything))).
instruction(("Silversmote Ghoul",2),1,game,draw).

card("Silverstorm Samurai").
legal("Silverstorm Samurai").
printed_size("Silverstorm Samurai",3,3).
mana_value("Silverstorm Samurai",6).
cost_symbol("Silverstorm Samurai",1,w).
cost_symbol("Silverstorm Samurai",2,w).
identity("Silverstorm Samurai",w).
printed("Silverstorm Samurai",type(creature)).
printed("Silverstorm Samurai",subtype(creature,"Fox")).
printed("Silverstorm Samurai",subtype(creature,"Samurai")).
printed("Silverstorm Samurai",color(w)).
printed("Silverstorm Samurai",keyword("flash")).
printed("Silverstorm Samurai",keyword("bushido")).

card("Silverstrike").
legal("Silverstrike").
mana_value("Silverstrike",4).
cost_symbol("Silverstrike",1,w).
identity("Silverstrike",w).
printed("Silverstrike",type(instant)).
printed("Silverstrike",color(w)).
printed("Silverstrike",ability(("Silverstrike",1))).
ability(("Silverstrike",1),spell).
targeted(("Silverstrike",1)).
target(("Silverstrike",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Silverstrike",1),1,slot(1),move(destroy)).
instruction(("Silverstrike",1),2,players(you),gain_life(3)).

card("Silverwing Squadron").
legal("Silverwing Squadron").
printed_size("Silverwing Squadron",0,0).
mana_value("Silverwing Squadron",6).
cost_symbol("Silverwing Squadron",1,w).
identity("Silverwing Squadron",w).
printed("Silverwing Squadron",type(creature)).
printed("Silverwing Squadron",subtype(creature,"Human")).
printed("Silverwing Squadron",subtype(creature,"Knight")).
printed("Silverwing Squadron",color(w)).
printed("Silverwing Squadron",keyword("flying")).
printed("Silverwing Squadron",keyword("vigilance")).
printed("Silverwing Squadron",ability(("Silverwing Squadron",1))).
ability(("Silverwing Squadron",1),static).
continuous(("Silverwing Squadron",1),1,filter(self,anything),always).
change(("Silverwing Squadron",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Silverwing Squadron",ability(("Silverwing Squadron",2))).
ability(("Silverwing Squadron",2),triggered).
frail("Silverwing Squadron").

card("Silvos, Rogue Elemental").
legal("Silvos, Rogue Elemental").
printed_size("Silvos, Rogue Elemental",8,5).
mana_value("Silvos, Rogue Elemental",6).
cost_symbol("Silvos, Rogue Elemental",1,g).
cost_symbol("Silvos, Rogue Elemental",2,g).
cost_symbol("Silvos, Rogue Elemental",3,g).
identity("Silvos, Rogue Elemental",g).
printed("Silvos, Rogue Elemental",supertype(legendary)).
printed("Silvos, Rogue Elemental",type(creature)).
printed("Silvos, Rogue Elemental",subtype(creature,"Elemental")).
printed("Silvos, Rogue Elemental",color(g)).
printed("Silvos, Rogue Elemental",keyword("trample")).
printed("Silvos, Rogue Elemental",ability(("Silvos, Rogue Elemental",1))).
ability(("Silvos, Rogue Elemental",1),activated).
instruction(("Silvos, Rogue Elemental",1),1,self,might(shield)).

card("Sima Yi, Wei Field Marshal").
legal("Sima Yi, Wei Field Marshal").
printed_size("Sima Yi, Wei Field Marshal",0,4).
mana_value("Sima Yi, Wei Field Marshal",6).
cost_symbol("Sima Yi, Wei Field Marshal",1,b).
identity("Sima Yi, Wei Field Marshal",b).
printed("Sima Yi, Wei Field Marshal",supertype(legendary)).
printed("Sima Yi, Wei Field Marshal",type(creature)).
printed("Sima Yi, Wei Field Marshal",subtype(creature,"Human")).
printed("Sima Yi, Wei Field Marshal",subtype(creature,"Soldier")).
printed("Sima Yi, Wei Field Marshal",color(b)).
printed("Sima Yi, Wei Field Marshal",ability(("Sima Yi, Wei Field Marshal",1))).
ability(("Sima Yi, Wei Field Marshal",1),static).
continuous(("Sima Yi, Wei Field Marshal",1),1,filter(self,anything),always).
change(("Sima Yi, Wei Field Marshal",1),1,define_size(count(filter(battlefield(you),subtype(land,"Swamp"))),same)).

card("Simian Brawler").
legal("Simian Brawler").
printed_size("Simian Brawler",3,3).
mana_value("Simian Brawler",4).
cost_symbol("Simian Brawler",1,g).
identity("Simian Brawler",g).
printed("Simian Brawler",type(creature)).
printed("Simian Brawler",subtype(creature,"Ape")).
printed("Simian Brawler",subtype(creature,"Warrior")).
printed("Simian Brawler",color(g)).
printed("Simian Brawler",ability(("Simian Brawler",1))).
ability(("Simian Brawler",1),activated).
lasting(("Simian Brawler",1)).
on_source(("Simian Brawler",1)).
continuous(("Simian Brawler",1),1,filter(target,anything),always).
change(("Simian Brawler",1),1,boost(1,1)).
cost(("Simian Brawler",1),give(discard,1,filter(hand(you),type(land)))).
instruction(("Simian Brawler",1),1,self,boost(1,1)).

card("Simian Grunts").
legal("Simian Grunts").
printed_size("Simian Grunts",3,4).
mana_value("Simian Grunts",3).
cost_symbol("Simian Grunts",1,g).
identity("Simian Grunts",g).
printed("Simian Grunts",type(creature)).
printed("Simian Grunts",subtype(creature,"Ape")).
printed("Simian Grunts",color(g)).
printed("Simian Grunts",keyword("flash")).
printed("Simian Grunts",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Simian Simulacrum").
legal("Simian Simulacrum").
printed_size("Simian Simulacrum",2,1).
mana_value("Simian Simulacrum",3).
identity("Simian Simulacrum",g).
printed("Simian Simulacrum",type(artifact)).
printed("Simian Simulacrum",type(creature)).
printed("Simian Simulacrum",subtype(creature,"Ape")).
printed("Simian Simulacrum",keyword("unearth")).
printed("Simian Simulacrum",ability(("Simian Simulacrum",1))).
ability(("Simian Simulacrum",1),triggered).
targeted(("Simian Simulacrum",1)).
triggers(("Simian Simulacrum",1),enters(filter(self,anything))).
target(("Simian Simulacrum",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Simian Simulacrum",1),1,slot(1),put("+1/+1",2)).

card("Simian Sling").
legal("Simian Sling").
printed_size("Simian Sling",1,1).
mana_value("Simian Sling",1).
cost_symbol("Simian Sling",1,r).
identity("Simian Sling",r).
printed("Simian Sling",type(artifact)).
printed("Simian Sling",type(creature)).
printed("Simian Sling",subtype(artifact,"Equipment")).
printed("Simian Sling",subtype(creature,"Monkey")).
printed("Simian Sling",color(r)).
printed("Simian Sling",keyword("reconfigure")).
printed("Simian Sling",ability(("Simian Sling",1))).
ability(("Simian Sling",1),static).
continuous(("Simian Sling",1),1,filter(attached,anything),always).
change(("Simian Sling",1),1,boost(1,1)).
printed("Simian Sling",ability(("Simian Sling",2))).
ability(("Simian Sling",2),triggered).
printed("Simian Sling",ability(("Simian Sling",3))).
ability(("Simian Sling",3),activated).
targeted(("Simian Sling",3)).
target(("Simian Sling",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Simian Sling",3),1,not_source).
instruction(("Simian Sling",3),1,slot(1),attach).
printed("Simian Sling",ability(("Simian Sling",4))).
ability(("Simian Sling",4),activated).
restriction(("Simian Sling",4),only_if(exists(filter(attached,type(creature))))).
instruction(("Simian Sling",4),1,all,might(traits)).
instruction(("Simian Sling",4),1,all,might(size)).
instruction(("Simian Sling",4),1,all,might(presence)).
printed("Simian Sling",ability(("Simian Sling",5))).
ability(("Simian Sling",5),static).
continuous(("Simian Sling",5),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Simian Sling",5),1,remove(type(creature))).

card("Simian Spirit Guide").
legal("Simian Spirit Guide").
printed_size("Simian Spirit Guide",2,2).
mana_value("Simian Spirit Guide",3).
cost_symbol("Simian Spirit Guide",1,r).
identity("Simian Spirit Guide",r).
printed("Simian Spirit Guide",type(creature)).
printed("Simian Spirit Guide",subtype(creature,"Ape")).
printed("Simian Spirit Guide",subtype(creature,"Spirit")).
printed("Simian Spirit Guide",color(r)).
printed("Simian Spirit Guide",ability(("Simian Spirit Guide",1))).
ability(("Simian Spirit Guide",1),activated).
adds(("Simian Spirit Guide",1),mana(r,1)).
cost(("Simian Spirit Guide",1),give(exile,1,filter(self,anything))).
restriction(("Simian Spirit Guide",1),elsewhere).

card("Simic Ascendancy").
legal("Simic Ascendancy").
mana_value("Simic Ascendancy",2).
cost_symbol("Simic Ascendancy",1,g).
cost_symbol("Simic Ascendancy",2,u).
identity("Simic Ascendancy",u).
identity("Simic Ascendancy",g).
printed("Simic Ascendancy",type(enchantment)).
printed("Simic Ascendancy",color(u)).
printed("Simic Ascendancy",color(g)).
printed("Simic Ascendancy",ability(("Simic Ascendancy",1))).
ability(("Simic Ascendancy",1),activated).
targeted(("Simic Ascendancy",1)).
target(("Simic Ascendancy",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Simic Ascendancy",1),1,slot(1),put("+1/+1",1)).
printed("Simic Ascendancy",ability(("Simic Ascendancy",2))).
ability(("Simic Ascendancy",2),triggered).
may_trigger(("Simic Ascendancy",2),gets_counters(filter(battlefield(you),type(creature)))).
instruction(("Simic Ascendancy",2),1,self,might(counters)).
instruction(("Simic Ascendancy",2),1,all,might(counters)).
printed("Simic Ascendancy",ability(("Simic Ascendancy",3))).
ability(("Simic Ascendancy",3),triggered).
may_trigger(("Simic Ascendancy",3),turn_begins(you)).
triggers_if(("Simic Ascendancy",3),unknown).
instruction(("Simic Ascendancy",3),1,game,might(rules)).

card("Simic Basilisk").
legal("Simic Basilisk").
printed_size("Simic Basilisk",0,0).
mana_value("Simic Basilisk",6).
cost_symbol("Simic Basilisk",1,g).
cost_symbol("Simic Basilisk",2,g).
identity("Simic Basilisk",g).
printed("Simic Basilisk",type(creature)).
printed("Simic Basilisk",subtype(creature,"Basilisk")).
printed("Simic Basilisk",subtype(creature,"Mutant")).
printed("Simic Basilisk",color(g)).
printed("Simic Basilisk",keyword("graft")).
printed("Simic Basilisk",ability(("Simic Basilisk",1))).
ability(("Simic Basilisk",1),activated).
targeted(("Simic Basilisk",1)).
lasting(("Simic Basilisk",1)).
ability(("Simic Basilisk",2),triggered).
continuous(("Simic Basilisk",1),1,filter(target,anything),always).
change(("Simic Basilisk",1),1,add(ability(("Simic Basilisk",2)))).
target(("Simic Basilisk",1),1,1,1,permanent(filter(only(battlefield(everyone),counter("+1/+1")),type(creature)))).
instruction(("Simic Basilisk",1),1,slot(1),begin(turn)).
instruction(("Simic Basilisk",1),1,slot(1),otherwise(brief(traits))).
frail("Simic Basilisk").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Simic Basilisk","+1/+1",3).

card("Simic Charm").
legal("Simic Charm").
mana_value("Simic Charm",2).
cost_symbol("Simic Charm",1,g).
cost_symbol("Simic Charm",2,u).
identity("Simic Charm",u).
identity("Simic Charm",g).
printed("Simic Charm",type(instant)).
printed("Simic Charm",color(u)).
printed("Simic Charm",color(g)).
printed("Simic Charm",ability(("Simic Charm",1))).
ability(("Simic Charm",1),spell).
targeted(("Simic Charm",1)).
ability(("Simic Charm",2),spell).
lasting(("Simic Charm",2)).
continuous(("Simic Charm",2),1,filter(target,anything),always).
change(("Simic Charm",2),1,boost(3,3)).
ability(("Simic Charm",3),spell).
lasting(("Simic Charm",3)).
continuous(("Simic Charm",3),1,filter(battlefield(you),anything),always).
change(("Simic Charm",3),1,add(keyword("hexproof"))).
mode_target(("Simic Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Simic Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Simic Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Simic Charm",1),1,modal).
instruction(("Simic Charm",1),1,slot(1),might(brief(size))).
instruction(("Simic Charm",1),1,all,might(brief(traits))).
instruction(("Simic Charm",1),1,slot(1),might(presence)).
instruction(("Simic Charm",1),1,game,might(cards)).

card("Simic Cluestone").
legal("Simic Cluestone").
mana_value("Simic Cluestone",3).
identity("Simic Cluestone",u).
identity("Simic Cluestone",g).
printed("Simic Cluestone",type(artifact)).
printed("Simic Cluestone",ability(("Simic Cluestone",1))).
ability(("Simic Cluestone",1),activated).
tap_cost(("Simic Cluestone",1)).
adds(("Simic Cluestone",1),mana(or(g,u),1)).
instruction(("Simic Cluestone",1),1,game,might(mana)).
printed("Simic Cluestone",ability(("Simic Cluestone",2))).
ability(("Simic Cluestone",2),activated).
tap_cost(("Simic Cluestone",2)).
cost(("Simic Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Simic Cluestone",2),1,game,draw).

card("Simic Fluxmage").
legal("Simic Fluxmage").
printed_size("Simic Fluxmage",1,2).
mana_value("Simic Fluxmage",3).
cost_symbol("Simic Fluxmage",1,u).
identity("Simic Fluxmage",u).
printed("Simic Fluxmage",type(creature)).
printed("Simic Fluxmage",subtype(creature,"Merfolk")).
printed("Simic Fluxmage",subtype(creature,"Wizard")).
printed("Simic Fluxmage",color(u)).
printed("Simic Fluxmage",keyword("evolve")).
printed("Simic Fluxmage",ability(("Simic Fluxmage",1))).
ability(("Simic Fluxmage",1),activated).
tap_cost(("Simic Fluxmage",1)).
targeted(("Simic Fluxmage",1)).
target(("Simic Fluxmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Simic Fluxmage",1),1,slot(1),might(counters)).
instruction(("Simic Fluxmage",1),1,self,might(counters)).
instruction(("Simic Fluxmage",1),1,slot(1),might(presence)).
instruction(("Simic Fluxmage",1),1,self,might(presence)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Simic Growth Chamber").
legal("Simic Growth Chamber").
identity("Simic Growth Chamber",u).
identity("Simic Growth Chamber",g).
printed("Simic Growth Chamber",type(land)).
printed("Simic Growth Chamber",ability(("Simic Growth Chamber",1))).
ability(("Simic Growth Chamber",1),static).
on_entering(("Simic Growth Chamber",1)).
instruction(("Simic Growth Chamber",1),1,self,tap).
printed("Simic Growth Chamber",ability(("Simic Growth Chamber",2))).
ability(("Simic Growth Chamber",2),triggered).
triggers(("Simic Growth Chamber",2),enters(filter(self,anything))).
instruction(("Simic Growth Chamber",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Simic Growth Chamber",2),1,game,might(cards)).
printed("Simic Growth Chamber",ability(("Simic Growth Chamber",3))).
ability(("Simic Growth Chamber",3),activated).
tap_cost(("Simic Growth Chamber",3)).
adds(("Simic Growth Chamber",3),plus(mana(g,1),mana(u,1))).
instruction(("Simic Growth Chamber",3),1,game,might(mana)).

card("Simic Guildgate").
legal("Simic Guildgate").
identity("Simic Guildgate",u).
identity("Simic Guildgate",g).
printed("Simic Guildgate",type(land)).
printed("Simic Guildgate",subtype(land,"Gate")).
printed("Simic Guildgate",ability(("Simic Guildgate",1))).
ability(("Simic Guildgate",1),static).
on_entering(("Simic Guildgate",1)).
instruction(("Simic Guildgate",1),1,self,tap).
printed("Simic Guildgate",ability(("Simic Guildgate",2))).
ability(("Simic Guildgate",2),activated).
tap_cost(("Simic Guildgate",2)).
adds(("Simic Guildgate",2),mana(or(g,u),1)).
instruction(("Simic Guildgate",2),1,game,might(mana)).

card("Simic Guildmage").
legal("Simic Guildmage").
printed_size("Simic Guildmage",2,2).
mana_value("Simic Guildmage",2).
cost_symbol("Simic Guildmage",1,g).
cost_symbol("Simic Guildmage",1,u).
cost_symbol("Simic Guildmage",2,g).
cost_symbol("Simic Guildmage",2,u).
identity("Simic Guildmage",u).
identity("Simic Guildmage",g).
printed("Simic Guildmage",type(creature)).
printed("Simic Guildmage",subtype(creature,"Elf")).
printed("Simic Guildmage",subtype(creature,"Wizard")).
printed("Simic Guildmage",color(u)).
printed("Simic Guildmage",color(g)).
printed("Simic Guildmage",ability(("Simic Guildmage",1))).
ability(("Simic Guildmage",1),activated).
targeted(("Simic Guildmage",1)).
target(("Simic Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Simic Guildmage",1),2,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Simic Guildmage",1),2,distinct).
instruction(("Simic Guildmage",1),1,slot(1),might(counters)).
instruction(("Simic Guildmage",1),1,slot(2),might(counters)).
instruction(("Simic Guildmage",1),1,slot(1),might(presence)).
instruction(("Simic Guildmage",1),1,slot(2),might(presence)).
printed("Simic Guildmage",ability(("Simic Guildmage",2))).
ability(("Simic Guildmage",2),activated).
targeted(("Simic Guildmage",2)).
target(("Simic Guildmage",2),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
instruction(("Simic Guildmage",2),1,all,might(traits)).
instruction(("Simic Guildmage",2),1,all,might(size)).
instruction(("Simic Guildmage",2),1,all,might(presence)).

card("Simic Initiate").
legal("Simic Initiate").
printed_size("Simic Initiate",0,0).
mana_value("Simic Initiate",1).
cost_symbol("Simic Initiate",1,g).
identity("Simic Initiate",g).
printed("Simic Initiate",type(creature)).
printed("Simic Initiate",subtype(creature,"Human")).
printed("Simic Initiate",subtype(creature,"Mutant")).
printed("Simic Initiate",color(g)).
printed("Simic Initiate",keyword("graft")).
frail("Simic Initiate").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Simic Initiate","+1/+1",1).

card("Simic Keyrune").
legal("Simic Keyrune").
mana_value("Simic Keyrune",3).
identity("Simic Keyrune",u).
identity("Simic Keyrune",g).
printed("Simic Keyrune",type(artifact)).
printed("Simic Keyrune",ability(("Simic Keyrune",1))).
ability(("Simic Keyrune",1),activated).
tap_cost(("Simic Keyrune",1)).
adds(("Simic Keyrune",1),mana(or(g,u),1)).
instruction(("Simic Keyrune",1),1,game,might(mana)).
printed("Simic Keyrune",ability(("Simic Keyrune",2))).
ability(("Simic Keyrune",2),activated).
lasting(("Simic Keyrune",2)).
on_source(("Simic Keyrune",2)).
continuous(("Simic Keyrune",2),1,filter(target,anything),always).
change(("Simic Keyrune",2),1,clear(colors)).
change(("Simic Keyrune",2),1,clear(subtypes(creature))).
change(("Simic Keyrune",2),1,add(color(g))).
change(("Simic Keyrune",2),1,add(color(u))).
change(("Simic Keyrune",2),1,add(subtype(creature,"Crab"))).
change(("Simic Keyrune",2),1,add(type(artifact))).
change(("Simic Keyrune",2),1,add(type(creature))).
change(("Simic Keyrune",2),1,set_size(2,3)).
change(("Simic Keyrune",2),1,add(keyword("hexproof"))).
instruction(("Simic Keyrune",2),1,self,begin(turn)).
instruction(("Simic Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Simic Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Simic Keyrune",2),1,self,otherwise(presence)).
instruction(("Simic Keyrune",2),1,self,otherwise(counters)).

card("Simic Locket").
legal("Simic Locket").
mana_value("Simic Locket",3).
identity("Simic Locket",u).
identity("Simic Locket",g).
printed("Simic Locket",type(artifact)).
printed("Simic Locket",ability(("Simic Locket",1))).
ability(("Simic Locket",1),activated).
tap_cost(("Simic Locket",1)).
adds(("Simic Locket",1),mana(or(g,u),1)).
instruction(("Simic Locket",1),1,game,might(mana)).
printed("Simic Locket",ability(("Simic Locket",2))).
ability(("Simic Locket",2),activated).
tap_cost(("Simic Locket",2)).
cost(("Simic Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Simic Locket",2),1,game,draw).

card("Simic Manipulator").
legal("Simic Manipulator").
printed_size("Simic Manipulator",0,1).
mana_value("Simic Manipulator",3).
cost_symbol("Simic Manipulator",1,u).
cost_symbol("Simic Manipulator",2,u).
identity("Simic Manipulator",u).
printed("Simic Manipulator",type(creature)).
printed("Simic Manipulator",subtype(creature,"Mutant")).
printed("Simic Manipulator",subtype(creature,"Wizard")).
printed("Simic Manipulator",color(u)).
printed("Simic Manipulator",keyword("evolve")).
printed("Simic Manipulator",ability(("Simic Manipulator",1))).
ability(("Simic Manipulator",1),activated).
tap_cost(("Simic Manipulator",1)).
targeted(("Simic Manipulator",1)).
lasting(("Simic Manipulator",1)).
continuous(("Simic Manipulator",1),1,filter(target,anything),always).
change(("Simic Manipulator",1),1,take_control).
cost(("Simic Manipulator",1),x).
cost(("Simic Manipulator",1),positive_x).
cost(("Simic Manipulator",1),remove("+1/+1",x)).
target(("Simic Manipulator",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Simic Manipulator",1),1,slot(1),might(control)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Simic Ragworm").
legal("Simic Ragworm").
printed_size("Simic Ragworm",3,3).
mana_value("Simic Ragworm",4).
cost_symbol("Simic Ragworm",1,g).
identity("Simic Ragworm",u).
identity("Simic Ragworm",g).
printed("Simic Ragworm",type(creature)).
printed("Simic Ragworm",subtype(creature,"Worm")).
printed("Simic Ragworm",color(g)).
printed("Simic Ragworm",ability(("Simic Ragworm",1))).
ability(("Simic Ragworm",1),activated).
instruction(("Simic Ragworm",1),1,self,untap).

card("Simic Signet").
legal("Simic Signet").
mana_value("Simic Signet",2).
identity("Simic Signet",u).
identity("Simic Signet",g).
printed("Simic Signet",type(artifact)).
printed("Simic Signet",ability(("Simic Signet",1))).
ability(("Simic Signet",1),activated).
tap_cost(("Simic Signet",1)).
adds(("Simic Signet",1),plus(mana(g,1),mana(u,1))).
instruction(("Simic Signet",1),1,game,might(mana)).

card("Simic Sky Swallower").
legal("Simic Sky Swallower").
printed_size("Simic Sky Swallower",6,6).
mana_value("Simic Sky Swallower",7).
cost_symbol("Simic Sky Swallower",1,g).
cost_symbol("Simic Sky Swallower",2,u).
identity("Simic Sky Swallower",u).
identity("Simic Sky Swallower",g).
printed("Simic Sky Swallower",type(creature)).
printed("Simic Sky Swallower",subtype(creature,"Leviathan")).
printed("Simic Sky Swallower",color(u)).
printed("Simic Sky Swallower",color(g)).
printed("Simic Sky Swallower",keyword("flying")).
printed("Simic Sky Swallower",keyword("trample")).
printed("Simic Sky Swallower",keyword("shroud")).

card("Simic Slaw").
mana_value("Simic Slaw",2).
printed("Simic Slaw",type(artifact)).
printed("Simic Slaw",subtype(artifact,"Food")).
printed("Simic Slaw",subtype(artifact,"Clue")).
printed("Simic Slaw",ability(("Simic Slaw",1))).
ability(("Simic Slaw",1),triggered).
may_trigger(("Simic Slaw",1),leaves(filter(battlefield(everyone),type(creature)))).
instruction(("Simic Slaw",1),1,self,put("charge",1)).
printed("Simic Slaw",ability(("Simic Slaw",2))).
ability(("Simic Slaw",2),activated).
cost(("Simic Slaw",2),give(sacrifice,1,filter(self,anything))).
instruction(("Simic Slaw",2),1,game,might(life)).
instruction(("Simic Slaw",2),1,game,might(cards)).

card("Simic, Value Engine").
printed_size("Simic, Value Engine",3,2).
mana_value("Simic, Value Engine",3).
cost_symbol("Simic, Value Engine",1,u).
cost_symbol("Simic, Value Engine",2,g).
identity("Simic, Value Engine",u).
identity("Simic, Value Engine",g).
printed("Simic, Value Engine",supertype(legendary)).
printed("Simic, Value Engine",type(creature)).
printed("Simic, Value Engine",subtype(creature,"Vedalken")).
printed("Simic, Value Engine",subtype(creature,"Octopus")).
printed("Simic, Value Engine",subtype(creature,"Raccoon")).
printed("Simic, Value Engine",color(u)).
printed("Simic, Value Engine",color(g)).
printed("Simic, Value Engine",ability(("Simic, Value Engine",1))).
ability(("Simic, Value Engine",1),triggered).
may_trigger(("Simic, Value Engine",1),turn_ends(you)).
triggers_if(("Simic, Value Engine",1),unknown).
instruction(("Simic, Value Engine",1),1,game,draw).
instruction(("Simic, Value Engine",1),2,future,might(anything)).

card("Simoon").
legal("Simoon").
mana_value("Simoon",2).
cost_symbol("Simoon",1,r).
cost_symbol("Simoon",2,g).
identity("Simoon",r).
identity("Simoon",g).
printed("Simoon",type(instant)).
printed("Simoon",color(r)).
printed("Simoon",color(g)).
printed("Simoon",ability(("Simoon",1))).
ability(("Simoon",1),spell).
targeted(("Simoon",1)).
target(("Simoon",1),1,1,1,unknown).
instruction(("Simoon",1),1,all,might(damage)).
instruction(("Simoon",1),1,game,might(life)).

card("Simple").
legal("Simple").
mana_value("Simple",3).
cost_symbol("Simple",1,g).
cost_symbol("Simple",2,w).
identity("Simple",w).
identity("Simple",r).
identity("Simple",g).
printed("Simple",type(sorcery)).
printed("Simple",color(w)).
printed("Simple",color(g)).
printed("Simple",ability(("Simple",1))).
ability(("Simple",1),spell).
instruction(("Simple",1),1,each(filter(battlefield(everyone),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment")))),move(destroy)).
face_of("Simple","Pure // Simple",2).

card("Simplify").
legal("Simplify").
mana_value("Simplify",1).
cost_symbol("Simplify",1,g).
identity("Simplify",g).
printed("Simplify",type(sorcery)).
printed("Simplify",color(g)).
printed("Simplify",ability(("Simplify",1))).
ability(("Simplify",1),spell).
instruction(("Simplify",1),1,each(filter(battlefield(everyone),type(enchantment))),might(presence)).
instruction(("Simplify",1),1,game,might(cards)).

card("Simulacrum").
legal("Simulacrum").
mana_value("Simulacrum",2).
cost_symbol("Simulacrum",1,b).
identity("Simulacrum",b).
printed("Simulacrum",type(instant)).
printed("Simulacrum",color(b)).
printed("Simulacrum",ability(("Simulacrum",1))).
ability(("Simulacrum",1),spell).
targeted(("Simulacrum",1)).
target(("Simulacrum",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Simulacrum",1),1,game,might(life)).
instruction(("Simulacrum",1),1,slot(1),might(damage)).

card("Simulacrum Synthesizer").
legal("Simulacrum Synthesizer").
mana_value("Simulacrum Synthesizer",3).
cost_symbol("Simulacrum Synthesizer",1,u).
identity("Simulacrum Synthesizer",u).
printed("Simulacrum Synthesizer",type(artifact)).
printed("Simulacrum Synthesizer",color(u)).
printed("Simulacrum Synthesizer",ability(("Simulacrum Synthesizer",1))).
ability(("Simulacrum Synthesizer",1),triggered).
triggers(("Simulacrum Synthesizer",1),enters(filter(self,anything))).
printed("Simulacrum Synthesizer",ability(("Simulacrum Synthesizer",2))).
ability(("Simulacrum Synthesizer",2),triggered).
triggers(("Simulacrum Synthesizer",2),enters(filter(except(battlefield(you),self),both(type(artifact),at_least(mana_value,3))))).
instruction(("Simulacrum Synthesizer",2),1,game,might(newcomers)).

card("Sin Collector").
legal("Sin Collector").
printed_size("Sin Collector",2,1).
mana_value("Sin Collector",3).
cost_symbol("Sin Collector",1,w).
cost_symbol("Sin Collector",2,b).
identity("Sin Collector",w).
identity("Sin Collector",b).
printed("Sin Collector",type(creature)).
printed("Sin Collector",subtype(creature,"Human")).
printed("Sin Collector",subtype(creature,"Cleric")).
printed("Sin Collector",color(w)).
printed("Sin Collector",color(b)).
printed("Sin Collector",ability(("Sin Collector",1))).
ability(("Sin Collector",1),triggered).
targeted(("Sin Collector",1)).
triggers(("Sin Collector",1),enters(filter(self,anything))).
target(("Sin Collector",1),1,1,1,player(opponents)).
instruction(("Sin Collector",1),1,game,might(cards)).

card("Sin Prodder").
legal("Sin Prodder").
printed_size("Sin Prodder",3,2).
mana_value("Sin Prodder",3).
cost_symbol("Sin Prodder",1,r).
identity("Sin Prodder",r).
printed("Sin Prodder",type(creature)).
printed("Sin Prodder",subtype(creature,"Devil")).
printed("Sin Prodder",color(r)).
printed("Sin Prodder",keyword("menace")).
printed("Sin Prodder",ability(("Sin Prodder",1))).
ability(("Sin Prodder",1),triggered).
may_trigger(("Sin Prodder",1),turn_begins(you)).
instruction(("Sin Prodder",1),1,game,might(cards)).
instruction(("Sin Prodder",1),1,self,might(damage)).
instruction(("Sin Prodder",1),1,game,might(life)).

card("Sin, Spira's Punishment").
legal("Sin, Spira's Punishment").
printed_size("Sin, Spira's Punishment",7,7).
mana_value("Sin, Spira's Punishment",7).
cost_symbol("Sin, Spira's Punishment",1,b).
cost_symbol("Sin, Spira's Punishment",2,g).
cost_symbol("Sin, Spira's Punishment",3,u).
identity("Sin, Spira's Punishment",u).
identity("Sin, Spira's Punishment",b).
identity("Sin, Spira's Punishment",g).
printed("Sin, Spira's Punishment",supertype(legendary)).
printed("Sin, Spira's Punishment",type(creature)).
printed("Sin, Spira's Punishment",subtype(creature,"Leviathan")).
printed("Sin, Spira's Punishment",subtype(creature,"Avatar")).
printed("Sin, Spira's Punishment",color(u)).
printed("Sin, Spira's Punishment",color(b)).
printed("Sin, Spira's Punishment",color(g)).
printed("Sin, Spira's Punishment",keyword("flying")).
printed("Sin, Spira's Punishment",ability(("Sin, Spira's Punishment",1))).
ability(("Sin, Spira's Punishment",1),triggered).
triggers(("Sin, Spira's Punishment",1),enters(filter(self,anything))).
instruction(("Sin, Spira's Punishment",1),1,future,might(anything)).

card("Sin, Unending Cataclysm").
legal("Sin, Unending Cataclysm").
printed_size("Sin, Unending Cataclysm",5,5).
mana_value("Sin, Unending Cataclysm",7).
cost_symbol("Sin, Unending Cataclysm",1,g).
cost_symbol("Sin, Unending Cataclysm",2,u).
identity("Sin, Unending Cataclysm",u).
identity("Sin, Unending Cataclysm",g).
printed("Sin, Unending Cataclysm",supertype(legendary)).
printed("Sin, Unending Cataclysm",type(creature)).
printed("Sin, Unending Cataclysm",subtype(creature,"Leviathan")).
printed("Sin, Unending Cataclysm",subtype(creature,"Avatar")).
printed("Sin, Unending Cataclysm",color(u)).
printed("Sin, Unending Cataclysm",color(g)).
printed("Sin, Unending Cataclysm",keyword("flying")).
printed("Sin, Unending Cataclysm",keyword("trample")).
printed("Sin, Unending Cataclysm",ability(("Sin, Unending Cataclysm",1))).
ability(("Sin, Unending Cataclysm",1),static).
on_entering(("Sin, Unending Cataclysm",1)).
instruction(("Sin, Unending Cataclysm",1),1,self,might(counters)).
instruction(("Sin, Unending Cataclysm",1),2,self,might(counters)).
printed("Sin, Unending Cataclysm",ability(("Sin, Unending Cataclysm",2))).
ability(("Sin, Unending Cataclysm",2),triggered).
targeted(("Sin, Unending Cataclysm",2)).
triggers(("Sin, Unending Cataclysm",2),dies(filter(self,anything))).
target(("Sin, Unending Cataclysm",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sin, Unending Cataclysm",2),1,slot(1),might(counters)).
instruction(("Sin, Unending Cataclysm",2),1,self,might(counters)).
instruction(("Sin, Unending Cataclysm",2),1,slot(1),might(presence)).
instruction(("Sin, Unending Cataclysm",2),1,self,might(presence)).
instruction(("Sin, Unending Cataclysm",2),1,game,might(cards)).

card("Sindbad").
legal("Sindbad").
printed_size("Sindbad",1,1).
mana_value("Sindbad",2).
cost_symbol("Sindbad",1,u).
identity("Sindbad",u).
printed("Sindbad",type(creature)).
printed("Sindbad",subtype(creature,"Human")).
printed("Sindbad",color(u)).
printed("Sindbad",ability(("Sindbad",1))).
ability(("Sindbad",1),activated).
tap_cost(("Sindbad",1)).
instruction(("Sindbad",1),1,game,might(cards)).

card("Sinew Dancer").
legal("Sinew Dancer").
printed_size("Sinew Dancer",1,1).
mana_value("Sinew Dancer",1).
cost_symbol("Sinew Dancer",1,w).
identity("Sinew Dancer",w).
printed("Sinew Dancer",type(creature)).
printed("Sinew Dancer",subtype(creature,"Phyrexian")).
printed("Sinew Dancer",subtype(creature,"Soldier")).
printed("Sinew Dancer",color(w)).
printed("Sinew Dancer",ability(("Sinew Dancer",1))).
ability(("Sinew Dancer",1),activated).
tap_cost(("Sinew Dancer",1)).
targeted(("Sinew Dancer",1)).
target(("Sinew Dancer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sinew Dancer",1),1,slot(1),tap).
printed("Sinew Dancer",ability(("Sinew Dancer",2))).
ability(("Sinew Dancer",2),activated).
tap_cost(("Sinew Dancer",2)).
targeted(("Sinew Dancer",2)).
restriction(("Sinew Dancer",2),only_if(unknown)).
target(("Sinew Dancer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sinew Dancer",2),1,slot(1),tap).

card("Sinew Sliver").
legal("Sinew Sliver").
printed_size("Sinew Sliver",1,1).
mana_value("Sinew Sliver",2).
cost_symbol("Sinew Sliver",1,w).
identity("Sinew Sliver",w).
printed("Sinew Sliver",type(creature)).
printed("Sinew Sliver",subtype(creature,"Sliver")).
printed("Sinew Sliver",color(w)).
printed("Sinew Sliver",ability(("Sinew Sliver",1))).
ability(("Sinew Sliver",1),static).
continuous(("Sinew Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Sinew Sliver",1),1,boost(1,1)).

card("Singe").
legal("Singe").
mana_value("Singe",1).
cost_symbol("Singe",1,r).
identity("Singe",r).
printed("Singe",type(instant)).
printed("Singe",color(r)).
printed("Singe",ability(("Singe",1))).
ability(("Singe",1),spell).
targeted(("Singe",1)).
lasting(("Singe",1)).
continuous(("Singe",1),1,filter(target,anything),always).
change(("Singe",1),1,clear(colors)).
change(("Singe",1),1,add(color(b))).
target(("Singe",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Singe",1),1,slot(1),damage(1)).
instruction(("Singe",1),2,slot(1),might(brief(traits))).
instruction(("Singe",1),2,slot(1),might(brief(size))).
instruction(("Singe",1),2,slot(1),might(presence)).
instruction(("Singe",1),2,slot(1),might(counters)).

card("Singe-Mind Ogre").
legal("Singe-Mind Ogre").
printed_size("Singe-Mind Ogre",3,2).
mana_value("Singe-Mind Ogre",4).
cost_symbol("Singe-Mind Ogre",1,b).
cost_symbol("Singe-Mind Ogre",2,r).
identity("Singe-Mind Ogre",b).
identity("Singe-Mind Ogre",r).
printed("Singe-Mind Ogre",type(creature)).
printed("Singe-Mind Ogre",subtype(creature,"Ogre")).
printed("Singe-Mind Ogre",subtype(creature,"Mutant")).
printed("Singe-Mind Ogre",color(b)).
printed("Singe-Mind Ogre",color(r)).
printed("Singe-Mind Ogre",ability(("Singe-Mind Ogre",1))).
ability(("Singe-Mind Ogre",1),triggered).
targeted(("Singe-Mind Ogre",1)).
triggers(("Singe-Mind Ogre",1),enters(filter(self,anything))).
target(("Singe-Mind Ogre",1),1,1,1,player(everyone)).
instruction(("Singe-Mind Ogre",1),1,game,might(life)).

card("Singer of Swift Rivers").
legal("Singer of Swift Rivers").
printed_size("Singer of Swift Rivers",3,2).
mana_value("Singer of Swift Rivers",3).
cost_symbol("Singer of Swift Rivers",1,g).
cost_symbol("Singer of Swift Rivers",2,u).
identity("Singer of Swift Rivers",u).
identity("Singer of Swift Rivers",g).
printed("Singer of Swift Rivers",type(creature)).
printed("Singer of Swift Rivers",subtype(creature,"Merfolk")).
printed("Singer of Swift Rivers",subtype(creature,"Shaman")).
printed("Singer of Swift Rivers",color(u)).
printed("Singer of Swift Rivers",color(g)).
printed("Singer of Swift Rivers",keyword("flash")).
printed("Singer of Swift Rivers",ability(("Singer of Swift Rivers",1))).
ability(("Singer of Swift Rivers",1),triggered).
targeted(("Singer of Swift Rivers",1)).
triggers(("Singer of Swift Rivers",1),enters(filter(self,anything))).
target(("Singer of Swift Rivers",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Singer of Swift Rivers",1),1,not_source).
instruction(("Singer of Swift Rivers",1),1,slot(1),put("shield",1)).
printed("Singer of Swift Rivers",ability(("Singer of Swift Rivers",2))).
ability(("Singer of Swift Rivers",2),static).

card("Singing Bell Strike").
legal("Singing Bell Strike").
mana_value("Singing Bell Strike",2).
cost_symbol("Singing Bell Strike",1,u).
identity("Singing Bell Strike",u).
printed("Singing Bell Strike",type(enchantment)).
printed("Singing Bell Strike",subtype(enchantment,"Aura")).
printed("Singing Bell Strike",color(u)).
printed("Singing Bell Strike",keyword("enchant")).
printed("Singing Bell Strike",ability(("Singing Bell Strike",1))).
ability(("Singing Bell Strike",1),static).
enchants(("Singing Bell Strike",1)).
target(("Singing Bell Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Singing Bell Strike",ability(("Singing Bell Strike",2))).
ability(("Singing Bell Strike",2),triggered).
triggers(("Singing Bell Strike",2),enters(filter(self,anything))).
instruction(("Singing Bell Strike",2),1,each(filter(attached,anything)),tap).
printed("Singing Bell Strike",ability(("Singing Bell Strike",3))).
ability(("Singing Bell Strike",3),static).
governs(("Singing Bell Strike",3),stays_tapped,filter(attached,anything),always).
printed("Singing Bell Strike",ability(("Singing Bell Strike",4))).
ability(("Singing Bell Strike",4),static).
ability(("Singing Bell Strike",5),activated).
instruction(("Singing Bell Strike",5),1,self,untap).
continuous(("Singing Bell Strike",4),1,filter(attached,anything),always).
change(("Singing Bell Strike",4),1,add(ability(("Singing Bell Strike",5)))).

card("Singing Towers of Darillium").
printed("Singing Towers of Darillium",type(plane)).
printed("Singing Towers of Darillium",subtype(plane,"Darillium")).
printed("Singing Towers of Darillium",ability(("Singing Towers of Darillium",1))).
ability(("Singing Towers of Darillium",1),static).
continuous(("Singing Towers of Darillium",1),1,filter(hand(you),both(non(type(land)),non(keyword("foretell")))),always).
change(("Singing Towers of Darillium",1),1,add(keyword("foretell"))).
printed("Singing Towers of Darillium",ability(("Singing Towers of Darillium",2))).
ability(("Singing Towers of Darillium",2),triggered).

card("Singing Tree").
legal("Singing Tree").
printed_size("Singing Tree",0,3).
mana_value("Singing Tree",4).
cost_symbol("Singing Tree",1,g).
identity("Singing Tree",g).
printed("Singing Tree",type(creature)).
printed("Singing Tree",subtype(creature,"Plant")).
printed("Singing Tree",color(g)).
printed("Singing Tree",ability(("Singing Tree",1))).
ability(("Singing Tree",1),activated).
tap_cost(("Singing Tree",1)).
targeted(("Singing Tree",1)).
lasting(("Singing Tree",1)).
continuous(("Singing Tree",1),1,filter(target,anything),always).
change(("Singing Tree",1),1,set_size(0,same)).
target(("Singing Tree",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Singing Tree",1),1,slot(1),might(brief(size))).
instruction(("Singing Tree",1),1,slot(1),might(presence)).
instruction(("Singing Tree",1),1,slot(1),might(brief(traits))).

card("Single Combat").
legal("Single Combat").
mana_value("Single Combat",5).
cost_symbol("Single Combat",1,w).
cost_symbol("Single Combat",2,w).
identity("Single Combat",w).
printed("Single Combat",type(sorcery)).
printed("Single Combat",color(w)).
printed("Single Combat",ability(("Single Combat",1))).
ability(("Single Combat",1),spell).
instruction(("Single Combat",1),1,all,might(presence)).
instruction(("Single Combat",1),1,game,might(cards)).
instruction(("Single Combat",1),1,game,might(casting)).

card("Singularity Rupture").
legal("Singularity Rupture").
mana_value("Singularity Rupture",6).
cost_symbol("Singularity Rupture",1,u).
cost_symbol("Singularity Rupture",2,b).
cost_symbol("Singularity Rupture",3,b).
identity("Singularity Rupture",u).
identity("Singularity Rupture",b).
printed("Singularity Rupture",type(sorcery)).
printed("Singularity Rupture",color(u)).
printed("Singularity Rupture",color(b)).
printed("Singularity Rupture",ability(("Singularity Rupture",1))).
ability(("Singularity Rupture",1),spell).
targeted(("Singularity Rupture",1)).
target(("Singularity Rupture",1),1,0,many,player(everyone)).
instruction(("Singularity Rupture",1),1,all,might(presence)).
instruction(("Singularity Rupture",1),1,game,might(cards)).

card("Sinister Concierge").
legal("Sinister Concierge").
printed_size("Sinister Concierge",2,1).
mana_value("Sinister Concierge",2).
cost_symbol("Sinister Concierge",1,u).
identity("Sinister Concierge",u).
printed("Sinister Concierge",type(creature)).
printed("Sinister Concierge",subtype(creature,"Human")).
printed("Sinister Concierge",subtype(creature,"Wizard")).
printed("Sinister Concierge",color(u)).
printed("Sinister Concierge",ability(("Sinister Concierge",1))).
ability(("Sinister Concierge",1),triggered).
targeted(("Sinister Concierge",1)).
lasting(("Sinister Concierge",1)).
unmodelled(("Sinister Concierge",1),keyword("suspend"),filter(elsewhere(everyone),anything)).
triggers(("Sinister Concierge",1),dies(filter(self,anything))).
target(("Sinister Concierge",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sinister Concierge",1),1,self,might(counters)).
instruction(("Sinister Concierge",1),1,self,might(presence)).
instruction(("Sinister Concierge",1),1,game,might(cards)).
instruction(("Sinister Concierge",1),1,slot(1),might(counters)).
instruction(("Sinister Concierge",1),1,slot(1),might(presence)).

card("Sinister Concoction").
legal("Sinister Concoction").
mana_value("Sinister Concoction",1).
cost_symbol("Sinister Concoction",1,b).
identity("Sinister Concoction",b).
printed("Sinister Concoction",type(enchantment)).
printed("Sinister Concoction",color(b)).
printed("Sinister Concoction",ability(("Sinister Concoction",1))).
ability(("Sinister Concoction",1),activated).
targeted(("Sinister Concoction",1)).
cost(("Sinister Concoction",1),pay("life",1)).
cost(("Sinister Concoction",1),mill).
cost(("Sinister Concoction",1),give(discard,1,filter(hand(you),anything))).
cost(("Sinister Concoction",1),give(sacrifice,1,filter(self,anything))).
target(("Sinister Concoction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sinister Concoction",1),1,slot(1),move(destroy)).

card("Sinister Cryologist").
legal("Sinister Cryologist").
printed_size("Sinister Cryologist",2,3).
mana_value("Sinister Cryologist",3).
cost_symbol("Sinister Cryologist",1,u).
identity("Sinister Cryologist",u).
printed("Sinister Cryologist",type(creature)).
printed("Sinister Cryologist",subtype(creature,"Jellyfish")).
printed("Sinister Cryologist",subtype(creature,"Wizard")).
printed("Sinister Cryologist",color(u)).
printed("Sinister Cryologist",keyword("warp")).
printed("Sinister Cryologist",ability(("Sinister Cryologist",1))).
ability(("Sinister Cryologist",1),triggered).
targeted(("Sinister Cryologist",1)).
lasting(("Sinister Cryologist",1)).
continuous(("Sinister Cryologist",1),1,filter(target,anything),always).
change(("Sinister Cryologist",1),1,boost(-3,0)).
triggers(("Sinister Cryologist",1),enters(filter(self,anything))).
target(("Sinister Cryologist",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Sinister Cryologist",1),1,slot(1),boost(-3,0)).

card("Sinister Gnarlbark").
printed_size("Sinister Gnarlbark",0,4).
mana_value("Sinister Gnarlbark",3).
cost_symbol("Sinister Gnarlbark",1,b).
identity("Sinister Gnarlbark",b).
printed("Sinister Gnarlbark",type(creature)).
printed("Sinister Gnarlbark",subtype(creature,"Treefolk")).
printed("Sinister Gnarlbark",subtype(creature,"Warlock")).
printed("Sinister Gnarlbark",color(b)).
printed("Sinister Gnarlbark",ability(("Sinister Gnarlbark",1))).
ability(("Sinister Gnarlbark",1),triggered).
may_trigger(("Sinister Gnarlbark",1),turn_ends(you)).
instruction(("Sinister Gnarlbark",1),1,all,might(counters)).
instruction(("Sinister Gnarlbark",1),1,all,might(presence)).
instruction(("Sinister Gnarlbark",1),1,game,might(life)).
instruction(("Sinister Gnarlbark",1),1,game,might(cards)).

card("Sinister Hideout").
legal("Sinister Hideout").
identity("Sinister Hideout",u).
identity("Sinister Hideout",b).
printed("Sinister Hideout",type(land)).
printed("Sinister Hideout",ability(("Sinister Hideout",1))).
ability(("Sinister Hideout",1),static).
on_entering(("Sinister Hideout",1)).
instruction(("Sinister Hideout",1),1,self,tap).
printed("Sinister Hideout",ability(("Sinister Hideout",2))).
ability(("Sinister Hideout",2),activated).
tap_cost(("Sinister Hideout",2)).
adds(("Sinister Hideout",2),mana(or(u,b),1)).
instruction(("Sinister Hideout",2),1,game,might(mana)).
printed("Sinister Hideout",ability(("Sinister Hideout",3))).
ability(("Sinister Hideout",3),activated).
tap_cost(("Sinister Hideout",3)).
instruction(("Sinister Hideout",3),1,game,might(cards)).

card("Sinister Monolith").
legal("Sinister Monolith").
mana_value("Sinister Monolith",4).
cost_symbol("Sinister Monolith",1,b).
identity("Sinister Monolith",b).
printed("Sinister Monolith",type(artifact)).
printed("Sinister Monolith",color(b)).
printed("Sinister Monolith",ability(("Sinister Monolith",1))).
ability(("Sinister Monolith",1),triggered).
may_trigger(("Sinister Monolith",1),turn_ends(you)).
instruction(("Sinister Monolith",1),1,players(opponents),lose_life(1)).
instruction(("Sinister Monolith",1),2,players(you),gain_life(1)).
printed("Sinister Monolith",ability(("Sinister Monolith",2))).
ability(("Sinister Monolith",2),activated).
tap_cost(("Sinister Monolith",2)).
cost(("Sinister Monolith",2),pay("life",2)).
cost(("Sinister Monolith",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sinister Monolith",2),1,game,draw).

card("Sinister Possession").
legal("Sinister Possession").
mana_value("Sinister Possession",1).
cost_symbol("Sinister Possession",1,b).
identity("Sinister Possession",b).
printed("Sinister Possession",type(enchantment)).
printed("Sinister Possession",subtype(enchantment,"Aura")).
printed("Sinister Possession",color(b)).
printed("Sinister Possession",keyword("enchant")).
printed("Sinister Possession",ability(("Sinister Possession",1))).
ability(("Sinister Possession",1),static).
enchants(("Sinister Possession",1)).
target(("Sinister Possession",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sinister Possession",ability(("Sinister Possession",2))).
ability(("Sinister Possession",2),triggered).

card("Sinister Reflections").
mana_value("Sinister Reflections",2).
cost_symbol("Sinister Reflections",1,u).
identity("Sinister Reflections",u).
printed("Sinister Reflections",type(instant)).
printed("Sinister Reflections",color(u)).
printed("Sinister Reflections",ability(("Sinister Reflections",1))).
ability(("Sinister Reflections",1),spell).
targeted(("Sinister Reflections",1)).
target(("Sinister Reflections",1),1,0,2,permanent(filter(except(battlefield(you),token),type(creature)))).
instruction(("Sinister Reflections",1),1,game,might(cards)).

card("Sinister Sabotage").
legal("Sinister Sabotage").
mana_value("Sinister Sabotage",3).
cost_symbol("Sinister Sabotage",1,u).
cost_symbol("Sinister Sabotage",2,u).
identity("Sinister Sabotage",u).
printed("Sinister Sabotage",type(instant)).
printed("Sinister Sabotage",color(u)).
printed("Sinister Sabotage",ability(("Sinister Sabotage",1))).
ability(("Sinister Sabotage",1),spell).
targeted(("Sinister Sabotage",1)).
target(("Sinister Sabotage",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Sinister Sabotage",1),1,slot(1),cancel).
instruction(("Sinister Sabotage",1),2,game,might(cards)).

card("Sinister Starfish").
legal("Sinister Starfish").
printed_size("Sinister Starfish",0,3).
mana_value("Sinister Starfish",2).
cost_symbol("Sinister Starfish",1,b).
identity("Sinister Starfish",b).
printed("Sinister Starfish",type(creature)).
printed("Sinister Starfish",subtype(creature,"Starfish")).
printed("Sinister Starfish",color(b)).
printed("Sinister Starfish",ability(("Sinister Starfish",1))).
ability(("Sinister Starfish",1),activated).
tap_cost(("Sinister Starfish",1)).
instruction(("Sinister Starfish",1),1,game,might(cards)).

card("Sinister Strength").
legal("Sinister Strength").
mana_value("Sinister Strength",2).
cost_symbol("Sinister Strength",1,b).
identity("Sinister Strength",b).
printed("Sinister Strength",type(enchantment)).
printed("Sinister Strength",subtype(enchantment,"Aura")).
printed("Sinister Strength",color(b)).
printed("Sinister Strength",keyword("enchant")).
printed("Sinister Strength",ability(("Sinister Strength",1))).
ability(("Sinister Strength",1),static).
enchants(("Sinister Strength",1)).
target(("Sinister Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sinister Strength",ability(("Sinister Strength",2))).
ability(("Sinister Strength",2),static).
continuous(("Sinister Strength",2),1,filter(attached,anything),always).
change(("Sinister Strength",2),1,boost(3,1)).
change(("Sinister Strength",2),1,clear(colors)).
change(("Sinister Strength",2),1,add(color(b))).

card("Sinister Waltz").
legal("Sinister Waltz").
mana_value("Sinister Waltz",5).
cost_symbol("Sinister Waltz",1,b).
cost_symbol("Sinister Waltz",2,r).
identity("Sinister Waltz",b).
identity("Sinister Waltz",r).
printed("Sinister Waltz",type(sorcery)).
printed("Sinister Waltz",color(b)).
printed("Sinister Waltz",color(r)).
printed("Sinister Waltz",ability(("Sinister Waltz",1))).
ability(("Sinister Waltz",1),spell).
targeted(("Sinister Waltz",1)).
target(("Sinister Waltz",1),1,3,3,card(filter(graveyard(you),type(creature)))).
instruction(("Sinister Waltz",1),1,future,might(anything)).

card("Sink into Stupor").
legal("Sink into Stupor").
mana_value("Sink into Stupor",3).
cost_symbol("Sink into Stupor",1,u).
cost_symbol("Sink into Stupor",2,u).
identity("Sink into Stupor",u).
printed("Sink into Stupor",type(instant)).
printed("Sink into Stupor",color(u)).
printed("Sink into Stupor",ability(("Sink into Stupor",1))).
ability(("Sink into Stupor",1),spell).
targeted(("Sink into Stupor",1)).
target(("Sink into Stupor",1),1,1,1,unknown).
instruction(("Sink into Stupor",1),1,slot(1),move(bounce)).
face_of("Sink into Stupor","Sink into Stupor // Soporific Springs",1).

card("Sink into Takenuma").
legal("Sink into Takenuma").
mana_value("Sink into Takenuma",4).
cost_symbol("Sink into Takenuma",1,b).
identity("Sink into Takenuma",b).
printed("Sink into Takenuma",type(sorcery)).
printed("Sink into Takenuma",subtype(instant,"Arcane")).
printed("Sink into Takenuma",color(b)).
printed("Sink into Takenuma",ability(("Sink into Takenuma",1))).
ability(("Sink into Takenuma",1),spell).
targeted(("Sink into Takenuma",1)).
target(("Sink into Takenuma",1),1,1,1,player(everyone)).
instruction(("Sink into Takenuma",1),1,all,might(presence)).
instruction(("Sink into Takenuma",1),1,game,might(cards)).

card("Sinkhole").
legal("Sinkhole").
mana_value("Sinkhole",2).
cost_symbol("Sinkhole",1,b).
cost_symbol("Sinkhole",2,b).
identity("Sinkhole",b).
printed("Sinkhole",type(sorcery)).
printed("Sinkhole",color(b)).
printed("Sinkhole",ability(("Sinkhole",1))).
ability(("Sinkhole",1),spell).
targeted(("Sinkhole",1)).
target(("Sinkhole",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Sinkhole",1),1,slot(1),move(destroy)).

card("Sinkhole Surveyor").
legal("Sinkhole Surveyor").
printed_size("Sinkhole Surveyor",1,3).
mana_value("Sinkhole Surveyor",2).
cost_symbol("Sinkhole Surveyor",1,b).
identity("Sinkhole Surveyor",b).
printed("Sinkhole Surveyor",type(creature)).
printed("Sinkhole Surveyor",subtype(creature,"Bird")).
printed("Sinkhole Surveyor",subtype(creature,"Scout")).
printed("Sinkhole Surveyor",color(b)).
printed("Sinkhole Surveyor",keyword("flying")).
printed("Sinkhole Surveyor",ability(("Sinkhole Surveyor",1))).
ability(("Sinkhole Surveyor",1),triggered).

card("Sinking Feeling").
legal("Sinking Feeling").
mana_value("Sinking Feeling",3).
cost_symbol("Sinking Feeling",1,u).
identity("Sinking Feeling",u).
printed("Sinking Feeling",type(enchantment)).
printed("Sinking Feeling",subtype(enchantment,"Aura")).
printed("Sinking Feeling",color(u)).
printed("Sinking Feeling",keyword("enchant")).
printed("Sinking Feeling",ability(("Sinking Feeling",1))).
ability(("Sinking Feeling",1),static).
enchants(("Sinking Feeling",1)).
target(("Sinking Feeling",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sinking Feeling",ability(("Sinking Feeling",2))).
ability(("Sinking Feeling",2),static).
governs(("Sinking Feeling",2),stays_tapped,filter(attached,anything),always).
printed("Sinking Feeling",ability(("Sinking Feeling",3))).
ability(("Sinking Feeling",3),static).
ability(("Sinking Feeling",4),activated).
cost(("Sinking Feeling",4),put("-1/-1",1)).
instruction(("Sinking Feeling",4),1,self,untap).
continuous(("Sinking Feeling",3),1,filter(attached,anything),always).
change(("Sinking Feeling",3),1,add(ability(("Sinking Feeling",4)))).

card("Sinner's Judgment").
legal("Sinner's Judgment").
mana_value("Sinner's Judgment",3).
costless("Sinner's Judgment").
identity("Sinner's Judgment",w).
printed("Sinner's Judgment",type(enchantment)).
printed("Sinner's Judgment",subtype(enchantment,"Aura")).
printed("Sinner's Judgment",subtype(enchantment,"Curse")).
printed("Sinner's Judgment",color(w)).
printed("Sinner's Judgment",keyword("enchant")).
printed("Sinner's Judgment",ability(("Sinner's Judgment",1))).
ability(("Sinner's Judgment",1),static).
enchants(("Sinner's Judgment",1)).
target(("Sinner's Judgment",1),1,1,1,player(everyone)).
printed("Sinner's Judgment",ability(("Sinner's Judgment",2))).
ability(("Sinner's Judgment",2),triggered).
may_trigger(("Sinner's Judgment",2),turn_begins(you)).
instruction(("Sinner's Judgment",2),1,self,put("judgment",1)).
instruction(("Sinner's Judgment",2),2,game,might(rules)).
printed("Sinner's Judgment",ability(("Sinner's Judgment",3))).
ability(("Sinner's Judgment",3),static).
governs(("Sinner's Judgment",3),unread(leaving),filter(self,anything),always).
face_of("Sinner's Judgment","Faithbound Judge // Sinner's Judgment",2).

card("Sins of the Past").
legal("Sins of the Past").
mana_value("Sins of the Past",6).
cost_symbol("Sins of the Past",1,b).
cost_symbol("Sins of the Past",2,b).
identity("Sins of the Past",b).
printed("Sins of the Past",type(sorcery)).
printed("Sins of the Past",color(b)).
printed("Sins of the Past",ability(("Sins of the Past",1))).
ability(("Sins of the Past",1),spell).
targeted(("Sins of the Past",1)).
target(("Sins of the Past",1),1,1,1,roughly(card(filter(graveyard(you),either(type(instant),type(sorcery)))))).
instruction(("Sins of the Past",1),1,future,might(anything)).

card("Sinstriker's Will").
legal("Sinstriker's Will").
mana_value("Sinstriker's Will",4).
cost_symbol("Sinstriker's Will",1,w).
identity("Sinstriker's Will",w).
printed("Sinstriker's Will",type(enchantment)).
printed("Sinstriker's Will",subtype(enchantment,"Aura")).
printed("Sinstriker's Will",color(w)).
printed("Sinstriker's Will",keyword("enchant")).
printed("Sinstriker's Will",ability(("Sinstriker's Will",1))).
ability(("Sinstriker's Will",1),static).
enchants(("Sinstriker's Will",1)).
target(("Sinstriker's Will",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sinstriker's Will",ability(("Sinstriker's Will",2))).
ability(("Sinstriker's Will",2),static).
ability(("Sinstriker's Will",3),activated).
tap_cost(("Sinstriker's Will",3)).
targeted(("Sinstriker's Will",3)).
target(("Sinstriker's Will",3),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Sinstriker's Will",3),1,slot(1),damage(total(power,filter(self,anything)))).
continuous(("Sinstriker's Will",2),1,filter(attached,anything),always).
change(("Sinstriker's Will",2),1,add(ability(("Sinstriker's Will",3)))).

card("Sinuous Benthisaur").
legal("Sinuous Benthisaur").
printed_size("Sinuous Benthisaur",4,4).
mana_value("Sinuous Benthisaur",6).
cost_symbol("Sinuous Benthisaur",1,u).
identity("Sinuous Benthisaur",u).
printed("Sinuous Benthisaur",type(creature)).
printed("Sinuous Benthisaur",subtype(creature,"Dinosaur")).
printed("Sinuous Benthisaur",color(u)).
printed("Sinuous Benthisaur",ability(("Sinuous Benthisaur",1))).
ability(("Sinuous Benthisaur",1),triggered).
triggers(("Sinuous Benthisaur",1),enters(filter(self,anything))).
instruction(("Sinuous Benthisaur",1),1,game,might(cards)).

card("Sinuous Predator").
legal("Sinuous Predator").
printed_size("Sinuous Predator",4,4).
mana_value("Sinuous Predator",1).
costless("Sinuous Predator").
identity("Sinuous Predator",g).
printed("Sinuous Predator",type(creature)).
printed("Sinuous Predator",subtype(creature,"Eldrazi")).
printed("Sinuous Predator",subtype(creature,"Werewolf")).
printed("Sinuous Predator",ability(("Sinuous Predator",1))).
ability(("Sinuous Predator",1),static).
face_of("Sinuous Predator","Kessig Prowler // Sinuous Predator",2).

card("Sinuous Striker").
legal("Sinuous Striker").
printed_size("Sinuous Striker",2,2).
mana_value("Sinuous Striker",3).
cost_symbol("Sinuous Striker",1,u).
identity("Sinuous Striker",u).
printed("Sinuous Striker",type(creature)).
printed("Sinuous Striker",subtype(creature,"Snake")).
printed("Sinuous Striker",subtype(creature,"Warrior")).
printed("Sinuous Striker",color(u)).
printed("Sinuous Striker",keyword("eternalize")).
printed("Sinuous Striker",ability(("Sinuous Striker",1))).
ability(("Sinuous Striker",1),activated).
lasting(("Sinuous Striker",1)).
on_source(("Sinuous Striker",1)).
continuous(("Sinuous Striker",1),1,filter(target,anything),always).
change(("Sinuous Striker",1),1,boost(1,-1)).
instruction(("Sinuous Striker",1),1,self,boost(1,-1)).

card("Sinuous Striker Token").
true_name("Sinuous Striker Token","Sinuous Striker").
token_card("Sinuous Striker Token").
printed_size("Sinuous Striker Token",4,4).
printed("Sinuous Striker Token",type(creature)).
printed("Sinuous Striker Token",subtype(creature,"Zombie")).
printed("Sinuous Striker Token",subtype(creature,"Naga")).
printed("Sinuous Striker Token",subtype(creature,"Warrior")).
printed("Sinuous Striker Token",color(b)).
printed("Sinuous Striker Token",ability(("Sinuous Striker Token",1))).
ability(("Sinuous Striker Token",1),activated).
lasting(("Sinuous Striker Token",1)).
on_source(("Sinuous Striker Token",1)).
continuous(("Sinuous Striker Token",1),1,filter(target,anything),always).
change(("Sinuous Striker Token",1),1,boost(1,-1)).
instruction(("Sinuous Striker Token",1),1,self,boost(1,-1)).

card("Sinuous Vermin").
legal("Sinuous Vermin").
printed_size("Sinuous Vermin",2,2).
mana_value("Sinuous Vermin",2).
cost_symbol("Sinuous Vermin",1,b).
identity("Sinuous Vermin",b).
printed("Sinuous Vermin",type(creature)).
printed("Sinuous Vermin",subtype(creature,"Rat")).
printed("Sinuous Vermin",subtype(creature,"Horror")).
printed("Sinuous Vermin",color(b)).
printed("Sinuous Vermin",ability(("Sinuous Vermin",1))).
ability(("Sinuous Vermin",1),activated).
instruction(("Sinuous Vermin",1),1,self,might(traits)).
instruction(("Sinuous Vermin",1),1,self,might(size)).
instruction(("Sinuous Vermin",1),1,self,might(presence)).
instruction(("Sinuous Vermin",1),1,self,might(counters)).
printed("Sinuous Vermin",ability(("Sinuous Vermin",2))).
ability(("Sinuous Vermin",2),static).
continuous(("Sinuous Vermin",2),1,filter(self,anything),exists(filter(only(self,mark("monstrous")),anything))).
change(("Sinuous Vermin",2),1,add(keyword("menace"))).

card("Siona, Captain of the Pyleas").
legal("Siona, Captain of the Pyleas").
printed_size("Siona, Captain of the Pyleas",2,2).
mana_value("Siona, Captain of the Pyleas",3).
cost_symbol("Siona, Captain of the Pyleas",1,g).
cost_symbol("Siona, Captain of the Pyleas",2,w).
identity("Siona, Captain of the Pyleas",w).
identity("Siona, Captain of the Pyleas",g).
printed("Siona, Captain of the Pyleas",supertype(legendary)).
printed("Siona, Captain of the Pyleas",type(creature)).
printed("Siona, Captain of the Pyleas",subtype(creature,"Human")).
printed("Siona, Captain of the Pyleas",subtype(creature,"Soldier")).
printed("Siona, Captain of the Pyleas",color(w)).
printed("Siona, Captain of the Pyleas",color(g)).
printed("Siona, Captain of the Pyleas",ability(("Siona, Captain of the Pyleas",1))).
ability(("Siona, Captain of the Pyleas",1),triggered).
triggers(("Siona, Captain of the Pyleas",1),enters(filter(self,anything))).
instruction(("Siona, Captain of the Pyleas",1),1,game,might(cards)).
printed("Siona, Captain of the Pyleas",ability(("Siona, Captain of the Pyleas",2))).
ability(("Siona, Captain of the Pyleas",2),triggered).
may_trigger(("Siona, Captain of the Pyleas",2),effect).
instruction(("Siona, Captain of the Pyleas",2),1,game,might(newcomers)).

card("Sip of Hemlock").
legal("Sip of Hemlock").
mana_value("Sip of Hemlock",6).
cost_symbol("Sip of Hemlock",1,b).
cost_symbol("Sip of Hemlock",2,b).
identity("Sip of Hemlock",b).
printed("Sip of Hemlock",type(sorcery)).
printed("Sip of Hemlock",color(b)).
printed("Sip of Hemlock",ability(("Sip of Hemlock",1))).
ability(("Sip of Hemlock",1),spell).
targeted(("Sip of Hemlock",1)).
target(("Sip of Hemlock",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sip of Hemlock",1),1,slot(1),move(destroy)).
instruction(("Sip of Hemlock",1),2,game,might(life)).

card("Siphon Insight").
legal("Siphon Insight").
mana_value("Siphon Insight",2).
cost_symbol("Siphon Insight",1,u).
cost_symbol("Siphon Insight",2,b).
identity("Siphon Insight",u).
identity("Siphon Insight",b).
printed("Siphon Insight",type(instant)).
printed("Siphon Insight",color(u)).
printed("Siphon Insight",color(b)).
printed("Siphon Insight",keyword("flashback")).
printed("Siphon Insight",ability(("Siphon Insight",1))).
ability(("Siphon Insight",1),spell).
targeted(("Siphon Insight",1)).
target(("Siphon Insight",1),1,1,1,player(opponents)).
instruction(("Siphon Insight",1),1,slot(1),might(presence)).
instruction(("Siphon Insight",1),1,game,might(cards)).

card("Sir Shandlar of Eberyn").
legal("Sir Shandlar of Eberyn").
printed_size("Sir Shandlar of Eberyn",4,7).
mana_value("Sir Shandlar of Eberyn",6).
cost_symbol("Sir Shandlar of Eberyn",1,g).
cost_symbol("Sir Shandlar of Eberyn",2,w).
identity("Sir Shandlar of Eberyn",w).
identity("Sir Shandlar of Eberyn",g).
printed("Sir Shandlar of Eberyn",supertype(legendary)).
printed("Sir Shandlar of Eberyn",type(creature)).
printed("Sir Shandlar of Eberyn",subtype(creature,"Human")).
printed("Sir Shandlar of Eberyn",subtype(creature,"Knight")).
printed("Sir Shandlar of Eberyn",color(w)).
printed("Sir Shandlar of Eberyn",color(g)).

card("Sire of Insanity").
legal("Sire of Insanity").
printed_size("Sire of Insanity",6,4).
mana_value("Sire of Insanity",6).
cost_symbol("Sire of Insanity",1,b).
cost_symbol("Sire of Insanity",2,r).
identity("Sire of Insanity",b).
identity("Sire of Insanity",r).
printed("Sire of Insanity",type(creature)).
printed("Sire of Insanity",subtype(creature,"Demon")).
printed("Sire of Insanity",color(b)).
printed("Sire of Insanity",color(r)).
printed("Sire of Insanity",ability(("Sire of Insanity",1))).
ability(("Sire of Insanity",1),triggered).
may_trigger(("Sire of Insanity",1),turn_ends(everyone)).
instruction(("Sire of Insanity",1),1,game,might(cards)).

card("Sire of Seven Deaths").
legal("Sire of Seven Deaths").
printed_size("Sire of Seven Deaths",7,7).
mana_value("Sire of Seven Deaths",7).
printed("Sire of Seven Deaths",type(creature)).
printed("Sire of Seven Deaths",subtype(creature,"Eldrazi")).
printed("Sire of Seven Deaths",keyword("first strike")).
printed("Sire of Seven Deaths",keyword("vigilance")).
printed("Sire of Seven Deaths",keyword("menace")).
printed("Sire of Seven Deaths",keyword("trample")).
printed("Sire of Seven Deaths",keyword("reach")).
printed("Sire of Seven Deaths",keyword("lifelink")).
printed("Sire of Seven Deaths",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Sire of Stagnation").
legal("Sire of Stagnation").
printed_size("Sire of Stagnation",5,7).
mana_value("Sire of Stagnation",6).
cost_symbol("Sire of Stagnation",1,u).
cost_symbol("Sire of Stagnation",2,b).
identity("Sire of Stagnation",u).
identity("Sire of Stagnation",b).
printed("Sire of Stagnation",type(creature)).
printed("Sire of Stagnation",subtype(creature,"Eldrazi")).
printed("Sire of Stagnation",keyword("devoid")).
printed("Sire of Stagnation",ability(("Sire of Stagnation",1))).
ability(("Sire of Stagnation",1),triggered).
triggers(("Sire of Stagnation",1),enters(filter(battlefield(opponents),type(land)))).
instruction(("Sire of Stagnation",1),1,game,might(cards)).
instruction(("Sire of Stagnation",1),2,game,draw).

card("Sire of the Storm").
legal("Sire of the Storm").
printed_size("Sire of the Storm",3,3).
mana_value("Sire of the Storm",6).
cost_symbol("Sire of the Storm",1,u).
cost_symbol("Sire of the Storm",2,u).
identity("Sire of the Storm",u).
printed("Sire of the Storm",type(creature)).
printed("Sire of the Storm",subtype(creature,"Spirit")).
printed("Sire of the Storm",color(u)).
printed("Sire of the Storm",keyword("flying")).
printed("Sire of the Storm",ability(("Sire of the Storm",1))).
ability(("Sire of the Storm",1),triggered).
triggers(("Sire of the Storm",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Sire of the Storm",1),1,game,might(cards)).

card("Siren Lookout").
legal("Siren Lookout").
printed_size("Siren Lookout",1,2).
mana_value("Siren Lookout",3).
cost_symbol("Siren Lookout",1,u).
identity("Siren Lookout",u).
printed("Siren Lookout",type(creature)).
printed("Siren Lookout",subtype(creature,"Siren")).
printed("Siren Lookout",subtype(creature,"Pirate")).
printed("Siren Lookout",color(u)).
printed("Siren Lookout",keyword("flying")).
printed("Siren Lookout",ability(("Siren Lookout",1))).
ability(("Siren Lookout",1),triggered).
triggers(("Siren Lookout",1),enters(filter(self,anything))).
instruction(("Siren Lookout",1),1,game,might(cards)).
instruction(("Siren Lookout",1),1,self,might(counters)).

card("Siren of the Fanged Coast").
legal("Siren of the Fanged Coast").
printed_size("Siren of the Fanged Coast",1,1).
mana_value("Siren of the Fanged Coast",5).
cost_symbol("Siren of the Fanged Coast",1,u).
cost_symbol("Siren of the Fanged Coast",2,u).
identity("Siren of the Fanged Coast",u).
printed("Siren of the Fanged Coast",type(creature)).
printed("Siren of the Fanged Coast",subtype(creature,"Siren")).
printed("Siren of the Fanged Coast",color(u)).
printed("Siren of the Fanged Coast",keyword("flying")).
printed("Siren of the Fanged Coast",keyword("tribute")).
printed("Siren of the Fanged Coast",ability(("Siren of the Fanged Coast",1))).
ability(("Siren of the Fanged Coast",1),triggered).
targeted(("Siren of the Fanged Coast",1)).
lasting(("Siren of the Fanged Coast",1)).
continuous(("Siren of the Fanged Coast",1),1,filter(target,anything),always).
change(("Siren of the Fanged Coast",1),1,take_control).
triggers(("Siren of the Fanged Coast",1),enters(filter(self,anything))).
triggers_if(("Siren of the Fanged Coast",1),unknown).
target(("Siren of the Fanged Coast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Siren of the Fanged Coast",1),1,slot(1),seize(game)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Siren of the Silent Song").
legal("Siren of the Silent Song").
printed_size("Siren of the Silent Song",2,1).
mana_value("Siren of the Silent Song",3).
cost_symbol("Siren of the Silent Song",1,u).
cost_symbol("Siren of the Silent Song",2,b).
identity("Siren of the Silent Song",u).
identity("Siren of the Silent Song",b).
printed("Siren of the Silent Song",type(creature)).
printed("Siren of the Silent Song",subtype(creature,"Zombie")).
printed("Siren of the Silent Song",subtype(creature,"Siren")).
printed("Siren of the Silent Song",color(u)).
printed("Siren of the Silent Song",color(b)).
printed("Siren of the Silent Song",keyword("flying")).
printed("Siren of the Silent Song",ability(("Siren of the Silent Song",1))).
ability(("Siren of the Silent Song",1),triggered).
triggers(("Siren of the Silent Song",1),untaps(filter(self,anything))).
instruction(("Siren of the Silent Song",1),1,game,might(cards)).

card("Siren Reaver").
legal("Siren Reaver").
printed_size("Siren Reaver",3,2).
mana_value("Siren Reaver",4).
cost_symbol("Siren Reaver",1,u).
identity("Siren Reaver",u).
printed("Siren Reaver",type(creature)).
printed("Siren Reaver",subtype(creature,"Siren")).
printed("Siren Reaver",subtype(creature,"Pirate")).
printed("Siren Reaver",color(u)).
printed("Siren Reaver",keyword("flying")).
printed("Siren Reaver",ability(("Siren Reaver",1))).
ability(("Siren Reaver",1),static).

card("Siren Song Lyre").
legal("Siren Song Lyre").
mana_value("Siren Song Lyre",2).
printed("Siren Song Lyre",type(artifact)).
printed("Siren Song Lyre",subtype(artifact,"Equipment")).
printed("Siren Song Lyre",keyword("equip")).
printed("Siren Song Lyre",ability(("Siren Song Lyre",1))).
ability(("Siren Song Lyre",1),static).
ability(("Siren Song Lyre",3),activated).
tap_cost(("Siren Song Lyre",3)).
targeted(("Siren Song Lyre",3)).
target(("Siren Song Lyre",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Siren Song Lyre",3),1,slot(1),tap).
continuous(("Siren Song Lyre",1),1,filter(attached,anything),always).
change(("Siren Song Lyre",1),1,add(ability(("Siren Song Lyre",3)))).
printed("Siren Song Lyre",ability(("Siren Song Lyre",2))).
ability(("Siren Song Lyre",2),activated).
targeted(("Siren Song Lyre",2)).
target(("Siren Song Lyre",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Siren Song Lyre",2),1,slot(1),attach).

card("Siren Stormtamer").
legal("Siren Stormtamer").
printed_size("Siren Stormtamer",1,1).
mana_value("Siren Stormtamer",1).
cost_symbol("Siren Stormtamer",1,u).
identity("Siren Stormtamer",u).
printed("Siren Stormtamer",type(creature)).
printed("Siren Stormtamer",subtype(creature,"Siren")).
printed("Siren Stormtamer",subtype(creature,"Pirate")).
printed("Siren Stormtamer",subtype(creature,"Wizard")).
printed("Siren Stormtamer",color(u)).
printed("Siren Stormtamer",keyword("flying")).
printed("Siren Stormtamer",ability(("Siren Stormtamer",1))).
ability(("Siren Stormtamer",1),activated).
targeted(("Siren Stormtamer",1)).
cost(("Siren Stormtamer",1),give(sacrifice,1,filter(self,anything))).
target(("Siren Stormtamer",1),1,1,1,unknown).
instruction(("Siren Stormtamer",1),1,slot(1),cancel).

card("Siren's Call").
legal("Siren's Call").
mana_value("Siren's Call",1).
cost_symbol("Siren's Call",1,u).
identity("Siren's Call",u).
printed("Siren's Call",type(instant)).
printed("Siren's Call",color(u)).
printed("Siren's Call",ability(("Siren's Call",1))).
ability(("Siren's Call",1),spell).
on_casting(("Siren's Call",1)).
restriction(("Siren's Call",1),only_if(non(your_turn))).
instruction(("Siren's Call",1),1,future,might(anything)).

card("Siren's Ruse").
legal("Siren's Ruse").
mana_value("Siren's Ruse",2).
cost_symbol("Siren's Ruse",1,u).
identity("Siren's Ruse",u).
printed("Siren's Ruse",type(instant)).
printed("Siren's Ruse",color(u)).
printed("Siren's Ruse",ability(("Siren's Ruse",1))).
ability(("Siren's Ruse",1),spell).
targeted(("Siren's Ruse",1)).
target(("Siren's Ruse",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Siren's Ruse",1),1,future,might(anything)).

card("Sirocco").
legal("Sirocco").
mana_value("Sirocco",2).
cost_symbol("Sirocco",1,r).
identity("Sirocco",r).
printed("Sirocco",type(instant)).
printed("Sirocco",color(r)).
printed("Sirocco",ability(("Sirocco",1))).
ability(("Sirocco",1),spell).
targeted(("Sirocco",1)).
target(("Sirocco",1),1,1,1,player(everyone)).
instruction(("Sirocco",1),1,game,might(life)).
instruction(("Sirocco",1),1,game,might(cards)).

card("Sisay").
printed("Sisay",type(vanguard)).
printed("Sisay",ability(("Sisay",1))).
ability(("Sisay",1),triggered).
adds(("Sisay",1),mana(produced,1)).
tap_trigger(("Sisay",1),filter(battlefield(you),type(land)),always,tapped).
may_trigger(("Sisay",1),mana).
instruction(("Sisay",1),1,game,might(mana)).
unread_trigger(("Sisay",1),filter(battlefield(everyone),anything),mana).

card("Sisay, Weatherlight Captain").
legal("Sisay, Weatherlight Captain").
printed_size("Sisay, Weatherlight Captain",2,2).
mana_value("Sisay, Weatherlight Captain",3).
cost_symbol("Sisay, Weatherlight Captain",1,w).
identity("Sisay, Weatherlight Captain",w).
identity("Sisay, Weatherlight Captain",u).
identity("Sisay, Weatherlight Captain",b).
identity("Sisay, Weatherlight Captain",r).
identity("Sisay, Weatherlight Captain",g).
printed("Sisay, Weatherlight Captain",supertype(legendary)).
printed("Sisay, Weatherlight Captain",type(creature)).
printed("Sisay, Weatherlight Captain",subtype(creature,"Human")).
printed("Sisay, Weatherlight Captain",subtype(creature,"Soldier")).
printed("Sisay, Weatherlight Captain",color(w)).
printed("Sisay, Weatherlight Captain",ability(("Sisay, Weatherlight Captain",1))).
ability(("Sisay, Weatherlight Captain",1),static).
continuous(("Sisay, Weatherlight Captain",1),1,filter(self,anything),always).
change(("Sisay, Weatherlight Captain",1),1,boost(variety(colors,filter(except(battlefield(you),self),supertype(legendary))),variety(colors,filter(except(battlefield(you),self),supertype(legendary))))).
printed("Sisay, Weatherlight Captain",ability(("Sisay, Weatherlight Captain",2))).
ability(("Sisay, Weatherlight Captain",2),activated).
instruction(("Sisay, Weatherlight Captain",2),1,future,might(anything)).

card("Sisay's Ingenuity").
legal("Sisay's Ingenuity").
mana_value("Sisay's Ingenuity",1).
cost_symbol("Sisay's Ingenuity",1,u).
identity("Sisay's Ingenuity",u).
printed("Sisay's Ingenuity",type(enchantment)).
printed("Sisay's Ingenuity",subtype(enchantment,"Aura")).
printed("Sisay's Ingenuity",color(u)).
printed("Sisay's Ingenuity",keyword("enchant")).
printed("Sisay's Ingenuity",ability(("Sisay's Ingenuity",1))).
ability(("Sisay's Ingenuity",1),static).
enchants(("Sisay's Ingenuity",1)).
target(("Sisay's Ingenuity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sisay's Ingenuity",ability(("Sisay's Ingenuity",2))).
ability(("Sisay's Ingenuity",2),triggered).
triggers(("Sisay's Ingenuity",2),enters(filter(self,anything))).
instruction(("Sisay's Ingenuity",2),1,game,draw).
printed("Sisay's Ingenuity",ability(("Sisay's Ingenuity",3))).
ability(("Sisay's Ingenuity",3),static).
ability(("Sisay's Ingenuity",4),activated).
targeted(("Sisay's Ingenuity",4)).
lasting(("Sisay's Ingenuity",4)).
choice("Sisay's Ingenuity",color,colors).
continuous(("Sisay's Ingenuity",4),1,filter(target,anything),always).
change(("Sisay's Ingenuity",4),1,clear(colors)).
change(("Sisay's Ingenuity",4),1,add_chosen(color,colors)).
target(("Sisay's Ingenuity",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sisay's Ingenuity",4),1,slot(1),begin(turn)).
instruction(("Sisay's Ingenuity",4),1,slot(1),otherwise(brief(traits))).
instruction(("Sisay's Ingenuity",4),1,slot(1),otherwise(brief(size))).
instruction(("Sisay's Ingenuity",4),1,slot(1),otherwise(presence)).
instruction(("Sisay's Ingenuity",4),1,slot(1),otherwise(counters)).
continuous(("Sisay's Ingenuity",3),1,filter(attached,anything),always).
change(("Sisay's Ingenuity",3),1,add(ability(("Sisay's Ingenuity",4)))).

card("Sisay's Ring").
legal("Sisay's Ring").
mana_value("Sisay's Ring",4).
printed("Sisay's Ring",type(artifact)).
printed("Sisay's Ring",ability(("Sisay's Ring",1))).
ability(("Sisay's Ring",1),activated).
tap_cost(("Sisay's Ring",1)).
adds(("Sisay's Ring",1),mana(c,2)).
instruction(("Sisay's Ring",1),1,game,might(mana)).

card("Sister Hospitaller").
legal("Sister Hospitaller").
printed_size("Sister Hospitaller",3,2).
mana_value("Sister Hospitaller",6).
cost_symbol("Sister Hospitaller",1,w).
cost_symbol("Sister Hospitaller",2,b).
identity("Sister Hospitaller",w).
identity("Sister Hospitaller",b).
printed("Sister Hospitaller",type(creature)).
printed("Sister Hospitaller",subtype(creature,"Human")).
printed("Sister Hospitaller",subtype(creature,"Cleric")).
printed("Sister Hospitaller",color(w)).
printed("Sister Hospitaller",color(b)).
printed("Sister Hospitaller",ability(("Sister Hospitaller",1))).
ability(("Sister Hospitaller",1),triggered).
targeted(("Sister Hospitaller",1)).
triggers(("Sister Hospitaller",1),enters(filter(self,anything))).
target(("Sister Hospitaller",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Sister Hospitaller",1),1,future,might(anything)).

card("Sister of Silence").
legal("Sister of Silence").
printed_size("Sister of Silence",3,3).
mana_value("Sister of Silence",5).
cost_symbol("Sister of Silence",1,u).
identity("Sister of Silence",u).
printed("Sister of Silence",type(creature)).
printed("Sister of Silence",subtype(creature,"Human")).
printed("Sister of Silence",subtype(creature,"Knight")).
printed("Sister of Silence",color(u)).
printed("Sister of Silence",keyword("flash")).
printed("Sister of Silence",ability(("Sister of Silence",1))).
ability(("Sister of Silence",1),triggered).
targeted(("Sister of Silence",1)).
triggers(("Sister of Silence",1),enters(filter(self,anything))).
target(("Sister of Silence",1),1,1,1,spell(everyone,filter(self,type(instant)))).
instruction(("Sister of Silence",1),1,all,might(stack)).

card("Sister Repentia").
legal("Sister Repentia").
printed_size("Sister Repentia",5,1).
mana_value("Sister Repentia",5).
cost_symbol("Sister Repentia",1,w).
cost_symbol("Sister Repentia",2,b).
identity("Sister Repentia",w).
identity("Sister Repentia",b).
printed("Sister Repentia",type(creature)).
printed("Sister Repentia",subtype(creature,"Human")).
printed("Sister Repentia",subtype(creature,"Warrior")).
printed("Sister Repentia",color(w)).
printed("Sister Repentia",color(b)).
printed("Sister Repentia",keyword("miracle")).
printed("Sister Repentia",ability(("Sister Repentia",1))).
ability(("Sister Repentia",1),triggered).
triggers(("Sister Repentia",1),dies(filter(self,anything))).
instruction(("Sister Repentia",1),1,players(you),gain_life(2)).
instruction(("Sister Repentia",1),2,game,draw).

card("Sisterhood of Karn").
legal("Sisterhood of Karn").
printed_size("Sisterhood of Karn",0,0).
mana_value("Sisterhood of Karn",2).
cost_symbol("Sisterhood of Karn",1,g).
identity("Sisterhood of Karn",g).
printed("Sisterhood of Karn",type(creature)).
printed("Sisterhood of Karn",subtype(creature,"Cleric")).
printed("Sisterhood of Karn",color(g)).
printed("Sisterhood of Karn",ability(("Sisterhood of Karn",1))).
ability(("Sisterhood of Karn",1),static).
on_entering(("Sisterhood of Karn",1)).
instruction(("Sisterhood of Karn",1),1,self,put("+1/+1",1)).
printed("Sisterhood of Karn",ability(("Sisterhood of Karn",2))).
ability(("Sisterhood of Karn",2),triggered).
may_trigger(("Sisterhood of Karn",2),cast(you,filter(self,anything))).
instruction(("Sisterhood of Karn",2),1,self,might(counters)).
frail("Sisterhood of Karn").

card("Sisters of Stone Death").
legal("Sisters of Stone Death").
printed_size("Sisters of Stone Death",7,5).
mana_value("Sisters of Stone Death",8).
cost_symbol("Sisters of Stone Death",1,b).
cost_symbol("Sisters of Stone Death",2,b).
cost_symbol("Sisters of Stone Death",3,g).
cost_symbol("Sisters of Stone Death",4,g).
identity("Sisters of Stone Death",b).
identity("Sisters of Stone Death",g).
printed("Sisters of Stone Death",supertype(legendary)).
printed("Sisters of Stone Death",type(creature)).
printed("Sisters of Stone Death",subtype(creature,"Gorgon")).
printed("Sisters of Stone Death",color(b)).
printed("Sisters of Stone Death",color(g)).
printed("Sisters of Stone Death",ability(("Sisters of Stone Death",1))).
ability(("Sisters of Stone Death",1),activated).
targeted(("Sisters of Stone Death",1)).
target(("Sisters of Stone Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sisters of Stone Death",ability(("Sisters of Stone Death",2))).
ability(("Sisters of Stone Death",2),activated).
targeted(("Sisters of Stone Death",2)).
target(("Sisters of Stone Death",2),1,1,1,unknown).
instruction(("Sisters of Stone Death",2),1,slot(1),move(exile)).
printed("Sisters of Stone Death",ability(("Sisters of Stone Death",3))).
ability(("Sisters of Stone Death",3),activated).
instruction(("Sisters of Stone Death",3),1,future,might(anything)).

card("Sisters of Stone Death Avatar").
printed("Sisters of Stone Death Avatar",type(vanguard)).
printed("Sisters of Stone Death Avatar",ability(("Sisters of Stone Death Avatar",1))).
ability(("Sisters of Stone Death Avatar",1),static).
printed("Sisters of Stone Death Avatar",ability(("Sisters of Stone Death Avatar",2))).
ability(("Sisters of Stone Death Avatar",2),activated).
targeted(("Sisters of Stone Death Avatar",2)).
target(("Sisters of Stone Death Avatar",2),1,1,1,permanent(filter(only(battlefield(you),mark("blocking")),type(creature)))).
instruction(("Sisters of Stone Death Avatar",2),1,slot(1),move(exile)).

card("Sisters of the Flame").
legal("Sisters of the Flame").
printed_size("Sisters of the Flame",2,2).
mana_value("Sisters of the Flame",3).
cost_symbol("Sisters of the Flame",1,r).
cost_symbol("Sisters of the Flame",2,r).
identity("Sisters of the Flame",r).
printed("Sisters of the Flame",type(creature)).
printed("Sisters of the Flame",subtype(creature,"Human")).
printed("Sisters of the Flame",subtype(creature,"Shaman")).
printed("Sisters of the Flame",color(r)).
printed("Sisters of the Flame",ability(("Sisters of the Flame",1))).
ability(("Sisters of the Flame",1),activated).
tap_cost(("Sisters of the Flame",1)).
adds(("Sisters of the Flame",1),mana(r,1)).
instruction(("Sisters of the Flame",1),1,game,might(mana)).

card("Sita Varma, Masked Racer").
legal("Sita Varma, Masked Racer").
printed_size("Sita Varma, Masked Racer",2,3).
mana_value("Sita Varma, Masked Racer",2).
cost_symbol("Sita Varma, Masked Racer",1,g).
cost_symbol("Sita Varma, Masked Racer",2,u).
identity("Sita Varma, Masked Racer",u).
identity("Sita Varma, Masked Racer",g).
printed("Sita Varma, Masked Racer",supertype(legendary)).
printed("Sita Varma, Masked Racer",type(creature)).
printed("Sita Varma, Masked Racer",subtype(creature,"Human")).
printed("Sita Varma, Masked Racer",subtype(creature,"Rogue")).
printed("Sita Varma, Masked Racer",color(u)).
printed("Sita Varma, Masked Racer",color(g)).
printed("Sita Varma, Masked Racer",ability(("Sita Varma, Masked Racer",1))).
ability(("Sita Varma, Masked Racer",1),activated).
lasting(("Sita Varma, Masked Racer",1)).
unmodelled(("Sita Varma, Masked Racer",1),size,filter(battlefield(everyone),anything)).
cost(("Sita Varma, Masked Racer",1),x).
restriction(("Sita Varma, Masked Racer",1),once).
instruction(("Sita Varma, Masked Racer",1),1,self,put("+1/+1",x)).
instruction(("Sita Varma, Masked Racer",1),2,all,might(brief(size))).
instruction(("Sita Varma, Masked Racer",1),2,all,might(presence)).
instruction(("Sita Varma, Masked Racer",1),2,all,might(brief(traits))).

card("Sivitri, Dragon Master").
legal("Sivitri, Dragon Master").
mana_value("Sivitri, Dragon Master",4).
cost_symbol("Sivitri, Dragon Master",1,u).
cost_symbol("Sivitri, Dragon Master",2,b).
identity("Sivitri, Dragon Master",u).
identity("Sivitri, Dragon Master",b).
printed("Sivitri, Dragon Master",supertype(legendary)).
printed("Sivitri, Dragon Master",type(planeswalker)).
printed("Sivitri, Dragon Master",subtype(planeswalker,"Sivitri")).
printed("Sivitri, Dragon Master",color(u)).
printed("Sivitri, Dragon Master",color(b)).
printed("Sivitri, Dragon Master",ability(("Sivitri, Dragon Master",1))).
ability(("Sivitri, Dragon Master",1),loyalty).
cost(("Sivitri, Dragon Master",1),put("loyalty",1)).
instruction(("Sivitri, Dragon Master",1),1,game,might(life)).
printed("Sivitri, Dragon Master",ability(("Sivitri, Dragon Master",2))).
ability(("Sivitri, Dragon Master",2),loyalty).
cost(("Sivitri, Dragon Master",2),remove("loyalty",3)).
instruction(("Sivitri, Dragon Master",2),1,game,might(cards)).
printed("Sivitri, Dragon Master",ability(("Sivitri, Dragon Master",3))).
ability(("Sivitri, Dragon Master",3),loyalty).
cost(("Sivitri, Dragon Master",3),remove("loyalty",7)).
instruction(("Sivitri, Dragon Master",3),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Dragon")),type(creature)))),move(destroy)).
printed("Sivitri, Dragon Master",ability(("Sivitri, Dragon Master",4))).
ability(("Sivitri, Dragon Master",4),static).
starts_with("Sivitri, Dragon Master","loyalty",4).

card("Sivitri Scarzam").
legal("Sivitri Scarzam").
printed_size("Sivitri Scarzam",6,4).
mana_value("Sivitri Scarzam",7).
cost_symbol("Sivitri Scarzam",1,u).
cost_symbol("Sivitri Scarzam",2,b).
identity("Sivitri Scarzam",u).
identity("Sivitri Scarzam",b).
printed("Sivitri Scarzam",supertype(legendary)).
printed("Sivitri Scarzam",type(creature)).
printed("Sivitri Scarzam",subtype(creature,"Human")).
printed("Sivitri Scarzam",color(u)).
printed("Sivitri Scarzam",color(b)).

card("Sivriss, Nightmare Speaker").
legal("Sivriss, Nightmare Speaker").
printed_size("Sivriss, Nightmare Speaker",3,3).
mana_value("Sivriss, Nightmare Speaker",4).
cost_symbol("Sivriss, Nightmare Speaker",1,b).
identity("Sivriss, Nightmare Speaker",b).
printed("Sivriss, Nightmare Speaker",supertype(legendary)).
printed("Sivriss, Nightmare Speaker",type(creature)).
printed("Sivriss, Nightmare Speaker",subtype(creature,"Snake")).
printed("Sivriss, Nightmare Speaker",subtype(creature,"Cleric")).
printed("Sivriss, Nightmare Speaker",subtype(creature,"Warlock")).
printed("Sivriss, Nightmare Speaker",color(b)).
printed("Sivriss, Nightmare Speaker",keyword("choose a background")).
printed("Sivriss, Nightmare Speaker",ability(("Sivriss, Nightmare Speaker",1))).
ability(("Sivriss, Nightmare Speaker",1),activated).
tap_cost(("Sivriss, Nightmare Speaker",1)).
cost(("Sivriss, Nightmare Speaker",1),unknown).
instruction(("Sivriss, Nightmare Speaker",1),1,game,might(cards)).
instruction(("Sivriss, Nightmare Speaker",1),1,game,might(life)).

card("Sivvi's Ruse").
legal("Sivvi's Ruse").
mana_value("Sivvi's Ruse",4).
cost_symbol("Sivvi's Ruse",1,w).
cost_symbol("Sivvi's Ruse",2,w).
identity("Sivvi's Ruse",w).
printed("Sivvi's Ruse",type(instant)).
printed("Sivvi's Ruse",color(w)).
printed("Sivvi's Ruse",ability(("Sivvi's Ruse",1))).
ability(("Sivvi's Ruse",1),spell).
instruction(("Sivvi's Ruse",1),1,future,might(shield)).

card("Sivvi's Valor").
legal("Sivvi's Valor").
mana_value("Sivvi's Valor",3).
cost_symbol("Sivvi's Valor",1,w).
identity("Sivvi's Valor",w).
printed("Sivvi's Valor",type(instant)).
printed("Sivvi's Valor",color(w)).
printed("Sivvi's Valor",ability(("Sivvi's Valor",1))).
ability(("Sivvi's Valor",1),spell).
targeted(("Sivvi's Valor",1)).
target(("Sivvi's Valor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sivvi's Valor",1),1,future,might(shield)).

card("Six").
legal("Six").
printed_size("Six",2,4).
mana_value("Six",3).
cost_symbol("Six",1,g).
identity("Six",g).
printed("Six",supertype(legendary)).
printed("Six",type(creature)).
printed("Six",subtype(creature,"Treefolk")).
printed("Six",color(g)).
printed("Six",keyword("reach")).
printed("Six",ability(("Six",1))).
ability(("Six",1),triggered).
printed("Six",ability(("Six",2))).
ability(("Six",2),static).
continuous(("Six",2),1,filter(graveyard(you),both(non(type(land)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),your_turn).
change(("Six",2),1,add(keyword("retrace"))).

card("Six-Sided Die").
legal("Six-Sided Die").
mana_value("Six-Sided Die",3).
cost_symbol("Six-Sided Die",1,b).
identity("Six-Sided Die",b).
printed("Six-Sided Die",type(instant)).
printed("Six-Sided Die",color(b)).
printed("Six-Sided Die",ability(("Six-Sided Die",1))).
ability(("Six-Sided Die",1),spell).
targeted(("Six-Sided Die",1)).
ability(("Six-Sided Die",2),spell).
lasting(("Six-Sided Die",2)).
continuous(("Six-Sided Die",2),1,filter(target,anything),always).
change(("Six-Sided Die",2),1,set_size(same,1)).
ability(("Six-Sided Die",3),spell).
lasting(("Six-Sided Die",3)).
continuous(("Six-Sided Die",3),1,filter(target,anything),always).
change(("Six-Sided Die",3),1,boost(-4,-4)).
target(("Six-Sided Die",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Six-Sided Die",1),1,uncounted).
instruction(("Six-Sided Die",1),1,slot(1),might(brief(size))).
instruction(("Six-Sided Die",1),1,slot(1),might(presence)).
instruction(("Six-Sided Die",1),1,slot(1),might(brief(traits))).
instruction(("Six-Sided Die",1),1,slot(1),might(counters)).
instruction(("Six-Sided Die",1),1,slot(1),might(damage)).
instruction(("Six-Sided Die",1),1,game,might(life)).
instruction(("Six-Sided Die",1),1,self,might(brief(size))).
instruction(("Six-Sided Die",1),1,self,might(presence)).
instruction(("Six-Sided Die",1),1,game,might(cards)).

card("Six-y Beast").
printed_size("Six-y Beast",0,0).
mana_value("Six-y Beast",4).
cost_symbol("Six-y Beast",1,r).
identity("Six-y Beast",r).
printed("Six-y Beast",type(creature)).
printed("Six-y Beast",subtype(creature,"Beast")).
printed("Six-y Beast",color(r)).
printed("Six-y Beast",ability(("Six-y Beast",1))).
ability(("Six-y Beast",1),static).
on_entering(("Six-y Beast",1)).
instruction(("Six-y Beast",1),1,self,might(counters)).
instruction(("Six-y Beast",1),2,self,might(presence)).
instruction(("Six-y Beast",1),2,game,might(cards)).
guard(("Six-y Beast",1),2,only_if(unknown)).
frail("Six-y Beast").

card("Sixth Sense").
legal("Sixth Sense").
mana_value("Sixth Sense",1).
cost_symbol("Sixth Sense",1,g).
identity("Sixth Sense",g).
printed("Sixth Sense",type(enchantment)).
printed("Sixth Sense",subtype(enchantment,"Aura")).
printed("Sixth Sense",color(g)).
printed("Sixth Sense",keyword("enchant")).
printed("Sixth Sense",ability(("Sixth Sense",1))).
ability(("Sixth Sense",1),static).
enchants(("Sixth Sense",1)).
target(("Sixth Sense",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sixth Sense",ability(("Sixth Sense",2))).
ability(("Sixth Sense",2),static).
ability(("Sixth Sense",3),triggered).
continuous(("Sixth Sense",2),1,filter(attached,anything),always).
change(("Sixth Sense",2),1,add(ability(("Sixth Sense",3)))).

card("Sixth Stage of Magic Design").
mana_value("Sixth Stage of Magic Design",3).
cost_symbol("Sixth Stage of Magic Design",1,w).
cost_symbol("Sixth Stage of Magic Design",2,w).
identity("Sixth Stage of Magic Design",w).
printed("Sixth Stage of Magic Design",type(enchantment)).
printed("Sixth Stage of Magic Design",color(w)).
printed("Sixth Stage of Magic Design",ability(("Sixth Stage of Magic Design",1))).
ability(("Sixth Stage of Magic Design",1),static).
continuous(("Sixth Stage of Magic Design",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Sixth Stage of Magic Design",1),1,add(supertype(legendary))).
printed("Sixth Stage of Magic Design",ability(("Sixth Stage of Magic Design",2))).
ability(("Sixth Stage of Magic Design",2),static).
unmodelled(("Sixth Stage of Magic Design",2),size,filter(battlefield(everyone),anything)).
printed("Sixth Stage of Magic Design",ability(("Sixth Stage of Magic Design",3))).
ability(("Sixth Stage of Magic Design",3),static).
unmodelled(("Sixth Stage of Magic Design",3),size,filter(battlefield(everyone),anything)).

card("Sizzle").
legal("Sizzle").
mana_value("Sizzle",3).
cost_symbol("Sizzle",1,r).
identity("Sizzle",r).
printed("Sizzle",type(sorcery)).
printed("Sizzle",color(r)).
printed("Sizzle",ability(("Sizzle",1))).
ability(("Sizzle",1),spell).
instruction(("Sizzle",1),1,players(opponents),damage(3)).

card("Sizzling Barrage").
legal("Sizzling Barrage").
mana_value("Sizzling Barrage",2).
cost_symbol("Sizzling Barrage",1,r).
identity("Sizzling Barrage",r).
printed("Sizzling Barrage",type(instant)).
printed("Sizzling Barrage",color(r)).
printed("Sizzling Barrage",ability(("Sizzling Barrage",1))).
ability(("Sizzling Barrage",1),spell).
targeted(("Sizzling Barrage",1)).
target(("Sizzling Barrage",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Sizzling Barrage",1),1,slot(1),might(damage)).
instruction(("Sizzling Barrage",1),1,game,might(life)).

card("Sizzling Changeling").
printed_size("Sizzling Changeling",3,2).
mana_value("Sizzling Changeling",3).
cost_symbol("Sizzling Changeling",1,r).
identity("Sizzling Changeling",r).
printed("Sizzling Changeling",type(creature)).
printed("Sizzling Changeling",subtype(creature,"Shapeshifter")).
printed("Sizzling Changeling",color(r)).
printed("Sizzling Changeling",keyword("changeling")).
printed("Sizzling Changeling",every(creature)).
printed("Sizzling Changeling",ability(("Sizzling Changeling",1))).
ability(("Sizzling Changeling",1),triggered).
triggers(("Sizzling Changeling",1),dies(filter(self,anything))).
instruction(("Sizzling Changeling",1),1,game,might(cards)).

card("Sizzling Soloist").
legal("Sizzling Soloist").
printed_size("Sizzling Soloist",3,2).
mana_value("Sizzling Soloist",4).
cost_symbol("Sizzling Soloist",1,r).
identity("Sizzling Soloist",r).
printed("Sizzling Soloist",type(creature)).
printed("Sizzling Soloist",subtype(creature,"Human")).
printed("Sizzling Soloist",subtype(creature,"Citizen")).
printed("Sizzling Soloist",color(r)).
printed("Sizzling Soloist",ability(("Sizzling Soloist",1))).
ability(("Sizzling Soloist",1),triggered).
targeted(("Sizzling Soloist",1)).
triggers(("Sizzling Soloist",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Sizzling Soloist",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Skaab Goliath").
legal("Skaab Goliath").
printed_size("Skaab Goliath",6,9).
mana_value("Skaab Goliath",6).
cost_symbol("Skaab Goliath",1,u).
identity("Skaab Goliath",u).
printed("Skaab Goliath",type(creature)).
printed("Skaab Goliath",subtype(creature,"Zombie")).
printed("Skaab Goliath",subtype(creature,"Giant")).
printed("Skaab Goliath",color(u)).
printed("Skaab Goliath",keyword("trample")).
printed("Skaab Goliath",ability(("Skaab Goliath",1))).
ability(("Skaab Goliath",1),static).
on_casting(("Skaab Goliath",1)).
cost(("Skaab Goliath",1),give(exile,2,filter(graveyard(you),type(creature)))).

card("Skaab Ruinator").
legal("Skaab Ruinator").
printed_size("Skaab Ruinator",5,6).
mana_value("Skaab Ruinator",3).
cost_symbol("Skaab Ruinator",1,u).
cost_symbol("Skaab Ruinator",2,u).
identity("Skaab Ruinator",u).
printed("Skaab Ruinator",type(creature)).
printed("Skaab Ruinator",subtype(creature,"Zombie")).
printed("Skaab Ruinator",subtype(creature,"Horror")).
printed("Skaab Ruinator",color(u)).
printed("Skaab Ruinator",keyword("flying")).
printed("Skaab Ruinator",ability(("Skaab Ruinator",1))).
ability(("Skaab Ruinator",1),static).
on_casting(("Skaab Ruinator",1)).
cost(("Skaab Ruinator",1),give(exile,3,filter(graveyard(you),type(creature)))).
printed("Skaab Ruinator",ability(("Skaab Ruinator",2))).
ability(("Skaab Ruinator",2),static).

card("Skaab Wrangler").
legal("Skaab Wrangler").
printed_size("Skaab Wrangler",2,1).
mana_value("Skaab Wrangler",2).
cost_symbol("Skaab Wrangler",1,u).
identity("Skaab Wrangler",u).
printed("Skaab Wrangler",type(creature)).
printed("Skaab Wrangler",subtype(creature,"Human")).
printed("Skaab Wrangler",subtype(creature,"Wizard")).
printed("Skaab Wrangler",color(u)).
printed("Skaab Wrangler",ability(("Skaab Wrangler",1))).
ability(("Skaab Wrangler",1),activated).
targeted(("Skaab Wrangler",1)).
cost(("Skaab Wrangler",1),give(tap,3,filter(battlefield(you),type(creature)))).
target(("Skaab Wrangler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skaab Wrangler",1),1,slot(1),tap).

card("Skalla Wolf").
legal("Skalla Wolf").
printed_size("Skalla Wolf",3,3).
mana_value("Skalla Wolf",5).
cost_symbol("Skalla Wolf",1,g).
cost_symbol("Skalla Wolf",2,g).
identity("Skalla Wolf",g).
printed("Skalla Wolf",type(creature)).
printed("Skalla Wolf",subtype(creature,"Wolf")).
printed("Skalla Wolf",subtype(creature,"Spirit")).
printed("Skalla Wolf",color(g)).
printed("Skalla Wolf",ability(("Skalla Wolf",1))).
ability(("Skalla Wolf",1),triggered).
triggers(("Skalla Wolf",1),enters(filter(self,anything))).
instruction(("Skalla Wolf",1),1,game,might(cards)).

card("Skanos, Black Dragon Vassal").
printed_size("Skanos, Black Dragon Vassal",5,5).
mana_value("Skanos, Black Dragon Vassal",6).
cost_symbol("Skanos, Black Dragon Vassal",1,b).
cost_symbol("Skanos, Black Dragon Vassal",2,g).
identity("Skanos, Black Dragon Vassal",b).
identity("Skanos, Black Dragon Vassal",g).
printed("Skanos, Black Dragon Vassal",supertype(legendary)).
printed("Skanos, Black Dragon Vassal",type(creature)).
printed("Skanos, Black Dragon Vassal",subtype(creature,"Dragon")).
printed("Skanos, Black Dragon Vassal",subtype(creature,"Ranger")).
printed("Skanos, Black Dragon Vassal",color(b)).
printed("Skanos, Black Dragon Vassal",color(g)).
printed("Skanos, Black Dragon Vassal",keyword("menace")).
printed("Skanos, Black Dragon Vassal",ability(("Skanos, Black Dragon Vassal",1))).
ability(("Skanos, Black Dragon Vassal",1),triggered).
targeted(("Skanos, Black Dragon Vassal",1)).
lasting(("Skanos, Black Dragon Vassal",1)).
continuous(("Skanos, Black Dragon Vassal",1),1,filter(target,anything),always).
change(("Skanos, Black Dragon Vassal",1),1,add(keyword("menace"))).
unmodelled(("Skanos, Black Dragon Vassal",1),size,filter(target,anything)).

card("Skanos, Blue Dragon Vassal").
printed_size("Skanos, Blue Dragon Vassal",4,4).
mana_value("Skanos, Blue Dragon Vassal",6).
cost_symbol("Skanos, Blue Dragon Vassal",1,g).
cost_symbol("Skanos, Blue Dragon Vassal",2,u).
identity("Skanos, Blue Dragon Vassal",u).
identity("Skanos, Blue Dragon Vassal",g).
printed("Skanos, Blue Dragon Vassal",supertype(legendary)).
printed("Skanos, Blue Dragon Vassal",type(creature)).
printed("Skanos, Blue Dragon Vassal",subtype(creature,"Dragon")).
printed("Skanos, Blue Dragon Vassal",subtype(creature,"Ranger")).
printed("Skanos, Blue Dragon Vassal",color(u)).
printed("Skanos, Blue Dragon Vassal",color(g)).
printed("Skanos, Blue Dragon Vassal",keyword("flying")).
printed("Skanos, Blue Dragon Vassal",ability(("Skanos, Blue Dragon Vassal",1))).
ability(("Skanos, Blue Dragon Vassal",1),triggered).
targeted(("Skanos, Blue Dragon Vassal",1)).
lasting(("Skanos, Blue Dragon Vassal",1)).
continuous(("Skanos, Blue Dragon Vassal",1),1,filter(target,anything),always).
change(("Skanos, Blue Dragon Vassal",1),1,add(keyword("flying"))).
unmodelled(("Skanos, Blue Dragon Vassal",1),size,filter(target,anything)).

card("Skanos, Dragon Vassal").
printed_size("Skanos, Dragon Vassal",4,4).
mana_value("Skanos, Dragon Vassal",5).
cost_symbol("Skanos, Dragon Vassal",1,g).
identity("Skanos, Dragon Vassal",g).
printed("Skanos, Dragon Vassal",supertype(legendary)).
printed("Skanos, Dragon Vassal",type(creature)).
printed("Skanos, Dragon Vassal",subtype(creature,"Dragon")).
printed("Skanos, Dragon Vassal",subtype(creature,"Ranger")).
printed("Skanos, Dragon Vassal",color(g)).
printed("Skanos, Dragon Vassal",keyword("specialize")).
printed("Skanos, Dragon Vassal",ability(("Skanos, Dragon Vassal",1))).
ability(("Skanos, Dragon Vassal",1),triggered).
targeted(("Skanos, Dragon Vassal",1)).
lasting(("Skanos, Dragon Vassal",1)).
unmodelled(("Skanos, Dragon Vassal",1),size,filter(target,anything)).

card("Skanos Dragonheart").
legal("Skanos Dragonheart").
printed_size("Skanos Dragonheart",4,4).
mana_value("Skanos Dragonheart",5).
cost_symbol("Skanos Dragonheart",1,g).
identity("Skanos Dragonheart",g).
printed("Skanos Dragonheart",supertype(legendary)).
printed("Skanos Dragonheart",type(creature)).
printed("Skanos Dragonheart",subtype(creature,"Dragon")).
printed("Skanos Dragonheart",subtype(creature,"Ranger")).
printed("Skanos Dragonheart",color(g)).
printed("Skanos Dragonheart",keyword("choose a background")).
printed("Skanos Dragonheart",ability(("Skanos Dragonheart",1))).
ability(("Skanos Dragonheart",1),triggered).
lasting(("Skanos Dragonheart",1)).
on_source(("Skanos Dragonheart",1)).
unmodelled(("Skanos Dragonheart",1),size,filter(target,anything)).

card("Skanos, Green Dragon Vassal").
printed_size("Skanos, Green Dragon Vassal",6,6).
mana_value("Skanos, Green Dragon Vassal",6).
cost_symbol("Skanos, Green Dragon Vassal",1,g).
cost_symbol("Skanos, Green Dragon Vassal",2,g).
identity("Skanos, Green Dragon Vassal",g).
printed("Skanos, Green Dragon Vassal",supertype(legendary)).
printed("Skanos, Green Dragon Vassal",type(creature)).
printed("Skanos, Green Dragon Vassal",subtype(creature,"Dragon")).
printed("Skanos, Green Dragon Vassal",subtype(creature,"Ranger")).
printed("Skanos, Green Dragon Vassal",color(g)).
printed("Skanos, Green Dragon Vassal",keyword("vigilance")).
printed("Skanos, Green Dragon Vassal",ability(("Skanos, Green Dragon Vassal",1))).
ability(("Skanos, Green Dragon Vassal",1),triggered).
targeted(("Skanos, Green Dragon Vassal",1)).
lasting(("Skanos, Green Dragon Vassal",1)).
unmodelled(("Skanos, Green Dragon Vassal",1),size,filter(target,anything)).

card("Skanos, Red Dragon Vassal").
printed_size("Skanos, Red Dragon Vassal",5,5).
mana_value("Skanos, Red Dragon Vassal",6).
cost_symbol("Skanos, Red Dragon Vassal",1,r).
cost_symbol("Skanos, Red Dragon Vassal",2,g).
identity("Skanos, Red Dragon Vassal",r).
identity("Skanos, Red Dragon Vassal",g).
printed("Skanos, Red Dragon Vassal",supertype(legendary)).
printed("Skanos, Red Dragon Vassal",type(creature)).
printed("Skanos, Red Dragon Vassal",subtype(creature,"Dragon")).
printed("Skanos, Red Dragon Vassal",subtype(creature,"Ranger")).
printed("Skanos, Red Dragon Vassal",color(r)).
printed("Skanos, Red Dragon Vassal",color(g)).
printed("Skanos, Red Dragon Vassal",keyword("first strike")).
printed("Skanos, Red Dragon Vassal",ability(("Skanos, Red Dragon Vassal",1))).
ability(("Skanos, Red Dragon Vassal",1),triggered).
targeted(("Skanos, Red Dragon Vassal",1)).
lasting(("Skanos, Red Dragon Vassal",1)).
continuous(("Skanos, Red Dragon Vassal",1),1,filter(target,anything),always).
change(("Skanos, Red Dragon Vassal",1),1,add(keyword("first strike"))).
unmodelled(("Skanos, Red Dragon Vassal",1),size,filter(target,anything)).

card("Skanos, White Dragon Vassal").
printed_size("Skanos, White Dragon Vassal",4,4).
mana_value("Skanos, White Dragon Vassal",6).
cost_symbol("Skanos, White Dragon Vassal",1,g).
cost_symbol("Skanos, White Dragon Vassal",2,w).
identity("Skanos, White Dragon Vassal",w).
identity("Skanos, White Dragon Vassal",g).
printed("Skanos, White Dragon Vassal",supertype(legendary)).
printed("Skanos, White Dragon Vassal",type(creature)).
printed("Skanos, White Dragon Vassal",subtype(creature,"Dragon")).
printed("Skanos, White Dragon Vassal",subtype(creature,"Ranger")).
printed("Skanos, White Dragon Vassal",color(w)).
printed("Skanos, White Dragon Vassal",color(g)).
printed("Skanos, White Dragon Vassal",keyword("lifelink")).
printed("Skanos, White Dragon Vassal",ability(("Skanos, White Dragon Vassal",1))).
ability(("Skanos, White Dragon Vassal",1),triggered).
targeted(("Skanos, White Dragon Vassal",1)).
lasting(("Skanos, White Dragon Vassal",1)).
continuous(("Skanos, White Dragon Vassal",1),1,filter(target,anything),always).
change(("Skanos, White Dragon Vassal",1),1,add(keyword("lifelink"))).
unmodelled(("Skanos, White Dragon Vassal",1),size,filter(target,anything)).

card("Skarrg Goliath").
legal("Skarrg Goliath").
printed_size("Skarrg Goliath",9,9).
mana_value("Skarrg Goliath",8).
cost_symbol("Skarrg Goliath",1,g).
cost_symbol("Skarrg Goliath",2,g).
identity("Skarrg Goliath",g).
printed("Skarrg Goliath",type(creature)).
printed("Skarrg Goliath",subtype(creature,"Beast")).
printed("Skarrg Goliath",color(g)).
printed("Skarrg Goliath",keyword("trample")).
printed("Skarrg Goliath",ability(("Skarrg Goliath",1))).
ability(("Skarrg Goliath",1),activated).
targeted(("Skarrg Goliath",1)).
lasting(("Skarrg Goliath",1)).
continuous(("Skarrg Goliath",1),1,filter(target,anything),always).
change(("Skarrg Goliath",1),1,boost(9,9)).
change(("Skarrg Goliath",1),1,add(keyword("trample"))).
cost(("Skarrg Goliath",1),give(discard,1,filter(self,anything))).
restriction(("Skarrg Goliath",1),elsewhere).

card("Skarrg Guildmage").
legal("Skarrg Guildmage").
printed_size("Skarrg Guildmage",2,2).
mana_value("Skarrg Guildmage",2).
cost_symbol("Skarrg Guildmage",1,r).
cost_symbol("Skarrg Guildmage",2,g).
identity("Skarrg Guildmage",r).
identity("Skarrg Guildmage",g).
printed("Skarrg Guildmage",type(creature)).
printed("Skarrg Guildmage",subtype(creature,"Human")).
printed("Skarrg Guildmage",subtype(creature,"Shaman")).
printed("Skarrg Guildmage",color(r)).
printed("Skarrg Guildmage",color(g)).
printed("Skarrg Guildmage",ability(("Skarrg Guildmage",1))).
ability(("Skarrg Guildmage",1),activated).
lasting(("Skarrg Guildmage",1)).
continuous(("Skarrg Guildmage",1),1,filter(battlefield(you),type(creature)),always).
change(("Skarrg Guildmage",1),1,add(keyword("trample"))).
instruction(("Skarrg Guildmage",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).
printed("Skarrg Guildmage",ability(("Skarrg Guildmage",2))).
ability(("Skarrg Guildmage",2),activated).
targeted(("Skarrg Guildmage",2)).
lasting(("Skarrg Guildmage",2)).
continuous(("Skarrg Guildmage",2),1,filter(target,anything),always).
change(("Skarrg Guildmage",2),1,add(subtype(creature,"Elemental"))).
change(("Skarrg Guildmage",2),1,add(type(creature))).
change(("Skarrg Guildmage",2),1,set_size(4,4)).
target(("Skarrg Guildmage",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Skarrg Guildmage",2),1,slot(1),begin(turn)).
instruction(("Skarrg Guildmage",2),1,slot(1),otherwise(brief(traits))).
instruction(("Skarrg Guildmage",2),1,slot(1),otherwise(brief(size))).
instruction(("Skarrg Guildmage",2),1,slot(1),otherwise(presence)).
instruction(("Skarrg Guildmage",2),1,slot(1),otherwise(counters)).

card("Skarrg, the Rage Pits").
legal("Skarrg, the Rage Pits").
identity("Skarrg, the Rage Pits",r).
identity("Skarrg, the Rage Pits",g).
printed("Skarrg, the Rage Pits",type(land)).
printed("Skarrg, the Rage Pits",ability(("Skarrg, the Rage Pits",1))).
ability(("Skarrg, the Rage Pits",1),activated).
tap_cost(("Skarrg, the Rage Pits",1)).
adds(("Skarrg, the Rage Pits",1),mana(c,1)).
instruction(("Skarrg, the Rage Pits",1),1,game,might(mana)).
printed("Skarrg, the Rage Pits",ability(("Skarrg, the Rage Pits",2))).
ability(("Skarrg, the Rage Pits",2),activated).
tap_cost(("Skarrg, the Rage Pits",2)).
targeted(("Skarrg, the Rage Pits",2)).
lasting(("Skarrg, the Rage Pits",2)).
continuous(("Skarrg, the Rage Pits",2),1,filter(target,anything),always).
change(("Skarrg, the Rage Pits",2),1,boost(1,1)).
change(("Skarrg, the Rage Pits",2),1,add(keyword("trample"))).
target(("Skarrg, the Rage Pits",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skarrg, the Rage Pits",2),1,slot(1),boost(1,1)).
instruction(("Skarrg, the Rage Pits",2),1,slot(1),grant("trample")).

card("Skarrgan Firebird").
legal("Skarrgan Firebird").
printed_size("Skarrgan Firebird",3,3).
mana_value("Skarrgan Firebird",6).
cost_symbol("Skarrgan Firebird",1,r).
cost_symbol("Skarrgan Firebird",2,r).
identity("Skarrgan Firebird",r).
printed("Skarrgan Firebird",type(creature)).
printed("Skarrgan Firebird",subtype(creature,"Phoenix")).
printed("Skarrgan Firebird",color(r)).
printed("Skarrgan Firebird",keyword("bloodthirst")).
printed("Skarrgan Firebird",keyword("flying")).
printed("Skarrgan Firebird",ability(("Skarrgan Firebird",1))).
ability(("Skarrgan Firebird",1),activated).
restriction(("Skarrgan Firebird",1),elsewhere).
restriction(("Skarrgan Firebird",1),only_if(unknown)).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Skarrgan Hellkite").
legal("Skarrgan Hellkite").
printed_size("Skarrgan Hellkite",4,4).
mana_value("Skarrgan Hellkite",5).
cost_symbol("Skarrgan Hellkite",1,r).
cost_symbol("Skarrgan Hellkite",2,r).
identity("Skarrgan Hellkite",r).
printed("Skarrgan Hellkite",type(creature)).
printed("Skarrgan Hellkite",subtype(creature,"Dragon")).
printed("Skarrgan Hellkite",color(r)).
printed("Skarrgan Hellkite",keyword("riot")).
printed("Skarrgan Hellkite",keyword("flying")).
printed("Skarrgan Hellkite",ability(("Skarrgan Hellkite",1))).
ability(("Skarrgan Hellkite",1),static).
unmodelled(("Skarrgan Hellkite",1),keyword("haste"),filter(self,anything)).
printed("Skarrgan Hellkite",ability(("Skarrgan Hellkite",2))).
ability(("Skarrgan Hellkite",2),activated).
targeted(("Skarrgan Hellkite",2)).
restriction(("Skarrgan Hellkite",2),only_if(at_least(total(counters("+1/+1"),filter(self,anything)),1))).
target(("Skarrgan Hellkite",2),1,1,2,any).
instruction(("Skarrgan Hellkite",2),1,slot(1),might(damage)).
instruction(("Skarrgan Hellkite",2),1,game,might(life)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Skarrgan Pit-Skulk").
legal("Skarrgan Pit-Skulk").
printed_size("Skarrgan Pit-Skulk",1,1).
mana_value("Skarrgan Pit-Skulk",1).
cost_symbol("Skarrgan Pit-Skulk",1,g).
identity("Skarrgan Pit-Skulk",g).
printed("Skarrgan Pit-Skulk",type(creature)).
printed("Skarrgan Pit-Skulk",subtype(creature,"Human")).
printed("Skarrgan Pit-Skulk",subtype(creature,"Warrior")).
printed("Skarrgan Pit-Skulk",color(g)).
printed("Skarrgan Pit-Skulk",keyword("bloodthirst")).
printed("Skarrgan Pit-Skulk",ability(("Skarrgan Pit-Skulk",1))).
ability(("Skarrgan Pit-Skulk",1),static).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Skarrgan Skybreaker").
legal("Skarrgan Skybreaker").
printed_size("Skarrgan Skybreaker",3,3).
mana_value("Skarrgan Skybreaker",7).
cost_symbol("Skarrgan Skybreaker",1,r).
cost_symbol("Skarrgan Skybreaker",2,r).
cost_symbol("Skarrgan Skybreaker",3,g).
identity("Skarrgan Skybreaker",r).
identity("Skarrgan Skybreaker",g).
printed("Skarrgan Skybreaker",type(creature)).
printed("Skarrgan Skybreaker",subtype(creature,"Giant")).
printed("Skarrgan Skybreaker",subtype(creature,"Shaman")).
printed("Skarrgan Skybreaker",color(r)).
printed("Skarrgan Skybreaker",color(g)).
printed("Skarrgan Skybreaker",keyword("bloodthirst")).
printed("Skarrgan Skybreaker",ability(("Skarrgan Skybreaker",1))).
ability(("Skarrgan Skybreaker",1),activated).
targeted(("Skarrgan Skybreaker",1)).
cost(("Skarrgan Skybreaker",1),give(sacrifice,1,filter(self,anything))).
target(("Skarrgan Skybreaker",1),1,1,1,any).
instruction(("Skarrgan Skybreaker",1),1,slot(1),might(damage)).
instruction(("Skarrgan Skybreaker",1),1,game,might(life)).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Skateboard").
mana_value("Skateboard",1).
printed("Skateboard",type(artifact)).
printed("Skateboard",subtype(artifact,"Equipment")).
printed("Skateboard",keyword("equip")).
printed("Skateboard",ability(("Skateboard",1))).
ability(("Skateboard",1),triggered).
targeted(("Skateboard",1)).
triggers(("Skateboard",1),enters(filter(self,anything))).
target(("Skateboard",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Skateboard",1),1,slot(1),tap).
printed("Skateboard",ability(("Skateboard",2))).
ability(("Skateboard",2),static).
continuous(("Skateboard",2),1,filter(attached,anything),always).
change(("Skateboard",2),1,boost(1,0)).
change(("Skateboard",2),1,add(keyword("haste"))).
printed("Skateboard",ability(("Skateboard",3))).
ability(("Skateboard",3),activated).
targeted(("Skateboard",3)).
target(("Skateboard",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Skateboard",3),1,slot(1),attach).

card("Skatewing Spy").
legal("Skatewing Spy").
printed_size("Skatewing Spy",2,3).
mana_value("Skatewing Spy",4).
cost_symbol("Skatewing Spy",1,u).
identity("Skatewing Spy",u).
printed("Skatewing Spy",type(creature)).
printed("Skatewing Spy",subtype(creature,"Vedalken")).
printed("Skatewing Spy",subtype(creature,"Rogue")).
printed("Skatewing Spy",subtype(creature,"Mutant")).
printed("Skatewing Spy",color(u)).
printed("Skatewing Spy",ability(("Skatewing Spy",1))).
ability(("Skatewing Spy",1),activated).
instruction(("Skatewing Spy",1),1,self,might(counters)).
printed("Skatewing Spy",ability(("Skatewing Spy",2))).
ability(("Skatewing Spy",2),static).
continuous(("Skatewing Spy",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Skatewing Spy",2),1,add(keyword("flying"))).

card("Skeletal Changeling").
legal("Skeletal Changeling").
printed_size("Skeletal Changeling",1,1).
mana_value("Skeletal Changeling",2).
cost_symbol("Skeletal Changeling",1,b).
identity("Skeletal Changeling",b).
printed("Skeletal Changeling",type(creature)).
printed("Skeletal Changeling",subtype(creature,"Shapeshifter")).
printed("Skeletal Changeling",color(b)).
printed("Skeletal Changeling",keyword("changeling")).
printed("Skeletal Changeling",every(creature)).
printed("Skeletal Changeling",ability(("Skeletal Changeling",1))).
ability(("Skeletal Changeling",1),activated).
instruction(("Skeletal Changeling",1),1,self,might(shield)).

card("Skeletal Crocodile").
legal("Skeletal Crocodile").
printed_size("Skeletal Crocodile",5,1).
mana_value("Skeletal Crocodile",4).
cost_symbol("Skeletal Crocodile",1,b).
identity("Skeletal Crocodile",b).
printed("Skeletal Crocodile",type(creature)).
printed("Skeletal Crocodile",subtype(creature,"Crocodile")).
printed("Skeletal Crocodile",subtype(creature,"Skeleton")).
printed("Skeletal Crocodile",color(b)).

card("Skeletal Grimace").
legal("Skeletal Grimace").
mana_value("Skeletal Grimace",2).
cost_symbol("Skeletal Grimace",1,b).
identity("Skeletal Grimace",b).
printed("Skeletal Grimace",type(enchantment)).
printed("Skeletal Grimace",subtype(enchantment,"Aura")).
printed("Skeletal Grimace",color(b)).
printed("Skeletal Grimace",keyword("enchant")).
printed("Skeletal Grimace",ability(("Skeletal Grimace",1))).
ability(("Skeletal Grimace",1),static).
enchants(("Skeletal Grimace",1)).
target(("Skeletal Grimace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Skeletal Grimace",ability(("Skeletal Grimace",2))).
ability(("Skeletal Grimace",2),static).
ability(("Skeletal Grimace",3),activated).
instruction(("Skeletal Grimace",3),1,self,might(shield)).
continuous(("Skeletal Grimace",2),1,filter(attached,anything),always).
change(("Skeletal Grimace",2),1,boost(1,1)).
change(("Skeletal Grimace",2),1,add(ability(("Skeletal Grimace",3)))).

card("Skeletal Kathari").
legal("Skeletal Kathari").
printed_size("Skeletal Kathari",3,2).
mana_value("Skeletal Kathari",5).
cost_symbol("Skeletal Kathari",1,b).
identity("Skeletal Kathari",b).
printed("Skeletal Kathari",type(creature)).
printed("Skeletal Kathari",subtype(creature,"Bird")).
printed("Skeletal Kathari",subtype(creature,"Skeleton")).
printed("Skeletal Kathari",color(b)).
printed("Skeletal Kathari",keyword("flying")).
printed("Skeletal Kathari",ability(("Skeletal Kathari",1))).
ability(("Skeletal Kathari",1),activated).
cost(("Skeletal Kathari",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Skeletal Kathari",1),1,self,might(shield)).

card("Skeletal Scrying").
legal("Skeletal Scrying").
mana_value("Skeletal Scrying",1).
cost_symbol("Skeletal Scrying",1,b).
identity("Skeletal Scrying",b).
printed("Skeletal Scrying",type(instant)).
printed("Skeletal Scrying",color(b)).
printed("Skeletal Scrying",ability(("Skeletal Scrying",1))).
ability(("Skeletal Scrying",1),spell).
on_casting(("Skeletal Scrying",1)).
cost(("Skeletal Scrying",1),x).
cost(("Skeletal Scrying",1),give(exile,x,filter(graveyard(you),anything))).
instruction(("Skeletal Scrying",1),1,game,draw).
instruction(("Skeletal Scrying",1),2,players(you),lose_life(x)).
x_symbols("Skeletal Scrying",1).

card("Skeletal Snake").
legal("Skeletal Snake").
printed_size("Skeletal Snake",2,1).
mana_value("Skeletal Snake",2).
cost_symbol("Skeletal Snake",1,b).
identity("Skeletal Snake",b).
printed("Skeletal Snake",type(creature)).
printed("Skeletal Snake",subtype(creature,"Snake")).
printed("Skeletal Snake",subtype(creature,"Skeleton")).
printed("Skeletal Snake",color(b)).

card("Skeletal Swarming").
legal("Skeletal Swarming").
mana_value("Skeletal Swarming",5).
cost_symbol("Skeletal Swarming",1,b).
cost_symbol("Skeletal Swarming",2,g).
identity("Skeletal Swarming",b).
identity("Skeletal Swarming",g).
printed("Skeletal Swarming",type(enchantment)).
printed("Skeletal Swarming",color(b)).
printed("Skeletal Swarming",color(g)).
printed("Skeletal Swarming",ability(("Skeletal Swarming",1))).
ability(("Skeletal Swarming",1),static).
continuous(("Skeletal Swarming",1),1,filter(battlefield(you),subtype(creature,"Skeleton")),always).
change(("Skeletal Swarming",1),1,add(keyword("trample"))).
unmodelled(("Skeletal Swarming",1),size,filter(battlefield(you),subtype(creature,"Skeleton"))).
printed("Skeletal Swarming",ability(("Skeletal Swarming",2))).
ability(("Skeletal Swarming",2),triggered).
may_trigger(("Skeletal Swarming",2),turn_ends(you)).
instruction(("Skeletal Swarming",2),1,game,might(newcomers)).

card("Skeletal Vampire").
legal("Skeletal Vampire").
printed_size("Skeletal Vampire",3,3).
mana_value("Skeletal Vampire",6).
cost_symbol("Skeletal Vampire",1,b).
cost_symbol("Skeletal Vampire",2,b).
identity("Skeletal Vampire",b).
printed("Skeletal Vampire",type(creature)).
printed("Skeletal Vampire",subtype(creature,"Vampire")).
printed("Skeletal Vampire",subtype(creature,"Skeleton")).
printed("Skeletal Vampire",color(b)).
printed("Skeletal Vampire",keyword("flying")).
printed("Skeletal Vampire",ability(("Skeletal Vampire",1))).
ability(("Skeletal Vampire",1),triggered).
triggers(("Skeletal Vampire",1),enters(filter(self,anything))).
instruction(("Skeletal Vampire",1),1,game,might(newcomers)).
printed("Skeletal Vampire",ability(("Skeletal Vampire",2))).
ability(("Skeletal Vampire",2),activated).
cost(("Skeletal Vampire",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Bat")))).
instruction(("Skeletal Vampire",2),1,game,might(newcomers)).
printed("Skeletal Vampire",ability(("Skeletal Vampire",3))).
ability(("Skeletal Vampire",3),activated).
cost(("Skeletal Vampire",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Bat")))).
instruction(("Skeletal Vampire",3),1,self,might(shield)).

card("Skeletal Wurm").
legal("Skeletal Wurm").
printed_size("Skeletal Wurm",7,6).
mana_value("Skeletal Wurm",8).
cost_symbol("Skeletal Wurm",1,b).
identity("Skeletal Wurm",b).
printed("Skeletal Wurm",type(creature)).
printed("Skeletal Wurm",subtype(creature,"Skeleton")).
printed("Skeletal Wurm",subtype(creature,"Wurm")).
printed("Skeletal Wurm",color(b)).
printed("Skeletal Wurm",ability(("Skeletal Wurm",1))).
ability(("Skeletal Wurm",1),activated).
instruction(("Skeletal Wurm",1),1,self,might(shield)).

card("Skeleton").
token_card("Skeleton").
printed("Skeleton",type(creature)).
printed("Skeleton",subtype(creature,"Skeleton")).
printed("Skeleton",color(b)).
variant("Skeleton","Skeleton (1/1 black)").
variant("Skeleton","Skeleton (2/1 black)").
variant("Skeleton","Skeleton (4/1 black)").
variant("Skeleton","Skeleton (1/1 black) (2)").
printed("Skeleton",ability(("Skeleton",0))).
ability(("Skeleton",0),static).
unmodelled(("Skeleton",0),keyword("menace"),filter(self,anything)).
unmodelled(("Skeleton",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Skeleton",0),size,filter(self,anything)).

card("Skeleton (1/1 black)").
true_name("Skeleton (1/1 black)","Skeleton").
token_card("Skeleton (1/1 black)").
printed_size("Skeleton (1/1 black)",1,1).
printed("Skeleton (1/1 black)",type(creature)).
printed("Skeleton (1/1 black)",subtype(creature,"Skeleton")).
printed("Skeleton (1/1 black)",color(b)).

card("Skeleton (1/1 black) (2)").
true_name("Skeleton (1/1 black) (2)","Skeleton").
token_card("Skeleton (1/1 black) (2)").
printed_size("Skeleton (1/1 black) (2)",1,1).
printed("Skeleton (1/1 black) (2)",type(creature)).
printed("Skeleton (1/1 black) (2)",subtype(creature,"Skeleton")).
printed("Skeleton (1/1 black) (2)",color(b)).
printed("Skeleton (1/1 black) (2)",ability(("Skeleton (1/1 black) (2)",1))).
ability(("Skeleton (1/1 black) (2)",1),activated).
instruction(("Skeleton (1/1 black) (2)",1),1,self,might(shield)).

card("Skeleton (2/1 black)").
true_name("Skeleton (2/1 black)","Skeleton").
token_card("Skeleton (2/1 black)").
printed_size("Skeleton (2/1 black)",2,1).
printed("Skeleton (2/1 black)",type(creature)).
printed("Skeleton (2/1 black)",subtype(creature,"Skeleton")).
printed("Skeleton (2/1 black)",color(b)).

card("Skeleton (4/1 black)").
true_name("Skeleton (4/1 black)","Skeleton").
token_card("Skeleton (4/1 black)").
printed_size("Skeleton (4/1 black)",4,1).
printed("Skeleton (4/1 black)",type(creature)).
printed("Skeleton (4/1 black)",subtype(creature,"Skeleton")).
printed("Skeleton (4/1 black)",color(b)).
printed("Skeleton (4/1 black)",keyword("menace")).

card("Skeleton Archer").
legal("Skeleton Archer").
printed_size("Skeleton Archer",3,3).
mana_value("Skeleton Archer",4).
cost_symbol("Skeleton Archer",1,b).
identity("Skeleton Archer",b).
printed("Skeleton Archer",type(creature)).
printed("Skeleton Archer",subtype(creature,"Skeleton")).
printed("Skeleton Archer",subtype(creature,"Archer")).
printed("Skeleton Archer",color(b)).
printed("Skeleton Archer",ability(("Skeleton Archer",1))).
ability(("Skeleton Archer",1),triggered).
targeted(("Skeleton Archer",1)).
triggers(("Skeleton Archer",1),enters(filter(self,anything))).
target(("Skeleton Archer",1),1,1,1,any).
instruction(("Skeleton Archer",1),1,slot(1),damage(1)).

card("Skeleton Crew").
legal("Skeleton Crew").
printed_size("Skeleton Crew",3,3).
mana_value("Skeleton Crew",4).
cost_symbol("Skeleton Crew",1,b).
identity("Skeleton Crew",b).
printed("Skeleton Crew",type(creature)).
printed("Skeleton Crew",subtype(creature,"Skeleton")).
printed("Skeleton Crew",subtype(creature,"Pirate")).
printed("Skeleton Crew",color(b)).
printed("Skeleton Crew",ability(("Skeleton Crew",1))).
ability(("Skeleton Crew",1),static).
continuous(("Skeleton Crew",1),1,filter(except(battlefield(you),self),both(type(creature),either(subtype(creature,"Skeleton"),subtype(creature,"Pirate")))),always).
change(("Skeleton Crew",1),1,boost(1,1)).
printed("Skeleton Crew",ability(("Skeleton Crew",2))).
ability(("Skeleton Crew",2),triggered).
may_trigger(("Skeleton Crew",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Skeleton Crew",2),cards).
instruction(("Skeleton Crew",2),1,game,might(newcomers)).
printed("Skeleton Crew",ability(("Skeleton Crew",3))).
ability(("Skeleton Crew",3),activated).
restriction(("Skeleton Crew",3),elsewhere).

card("Skeleton Key").
legal("Skeleton Key").
mana_value("Skeleton Key",1).
printed("Skeleton Key",type(artifact)).
printed("Skeleton Key",subtype(artifact,"Equipment")).
printed("Skeleton Key",keyword("equip")).
printed("Skeleton Key",ability(("Skeleton Key",1))).
ability(("Skeleton Key",1),static).
continuous(("Skeleton Key",1),1,filter(attached,anything),always).
change(("Skeleton Key",1),1,add(keyword("skulk"))).
printed("Skeleton Key",ability(("Skeleton Key",2))).
ability(("Skeleton Key",2),triggered).
printed("Skeleton Key",ability(("Skeleton Key",3))).
ability(("Skeleton Key",3),activated).
targeted(("Skeleton Key",3)).
target(("Skeleton Key",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Skeleton Key",3),1,slot(1),attach).

card("Skeleton Pirate").
token_card("Skeleton Pirate").
printed_size("Skeleton Pirate",2,2).
printed("Skeleton Pirate",type(creature)).
printed("Skeleton Pirate",subtype(creature,"Skeleton")).
printed("Skeleton Pirate",subtype(creature,"Pirate")).
printed("Skeleton Pirate",color(b)).

card("Skeleton Scavengers").
legal("Skeleton Scavengers").
printed_size("Skeleton Scavengers",0,0).
mana_value("Skeleton Scavengers",3).
cost_symbol("Skeleton Scavengers",1,b).
identity("Skeleton Scavengers",b).
printed("Skeleton Scavengers",type(creature)).
printed("Skeleton Scavengers",subtype(creature,"Skeleton")).
printed("Skeleton Scavengers",color(b)).
printed("Skeleton Scavengers",ability(("Skeleton Scavengers",1))).
ability(("Skeleton Scavengers",1),static).
on_entering(("Skeleton Scavengers",1)).
instruction(("Skeleton Scavengers",1),1,self,put("+1/+1",1)).
printed("Skeleton Scavengers",ability(("Skeleton Scavengers",2))).
ability(("Skeleton Scavengers",2),activated).
cost(("Skeleton Scavengers",2),unknown).
instruction(("Skeleton Scavengers",2),1,self,might(shield)).
instruction(("Skeleton Scavengers",2),1,future,might(counters)).
frail("Skeleton Scavengers").

card("Skeleton Shard").
legal("Skeleton Shard").
mana_value("Skeleton Shard",3).
identity("Skeleton Shard",b).
printed("Skeleton Shard",type(artifact)).
printed("Skeleton Shard",ability(("Skeleton Shard",1))).
ability(("Skeleton Shard",1),activated).
tap_cost(("Skeleton Shard",1)).
targeted(("Skeleton Shard",1)).
cost(("Skeleton Shard",1),unknown).
target(("Skeleton Shard",1),1,1,1,card(filter(graveyard(you),both(type(artifact),type(creature))))).
instruction(("Skeleton Shard",1),1,slot(1),might(presence)).
instruction(("Skeleton Shard",1),1,game,might(cards)).

card("Skeleton Ship").
legal("Skeleton Ship").
printed_size("Skeleton Ship",0,3).
mana_value("Skeleton Ship",5).
cost_symbol("Skeleton Ship",1,u).
cost_symbol("Skeleton Ship",2,b).
identity("Skeleton Ship",u).
identity("Skeleton Ship",b).
printed("Skeleton Ship",supertype(legendary)).
printed("Skeleton Ship",type(creature)).
printed("Skeleton Ship",subtype(creature,"Skeleton")).
printed("Skeleton Ship",color(u)).
printed("Skeleton Ship",color(b)).
printed("Skeleton Ship",ability(("Skeleton Ship",1))).
ability(("Skeleton Ship",1),triggered).
may_trigger(("Skeleton Ship",1),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Skeleton Ship",1),1,self,move(sacrifice)).
printed("Skeleton Ship",ability(("Skeleton Ship",2))).
ability(("Skeleton Ship",2),activated).
tap_cost(("Skeleton Ship",2)).
targeted(("Skeleton Ship",2)).
target(("Skeleton Ship",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skeleton Ship",2),1,slot(1),put("-1/-1",1)).

card("Skeletonize").
legal("Skeletonize").
mana_value("Skeletonize",5).
cost_symbol("Skeletonize",1,r).
identity("Skeletonize",b).
identity("Skeletonize",r).
printed("Skeletonize",type(instant)).
printed("Skeletonize",color(r)).
printed("Skeletonize",ability(("Skeletonize",1))).
ability(("Skeletonize",1),spell).
targeted(("Skeletonize",1)).
target(("Skeletonize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skeletonize",1),1,slot(1),damage(3)).
instruction(("Skeletonize",1),2,game,might(newcomers)).

card("Skemfar Avenger").
legal("Skemfar Avenger").
printed_size("Skemfar Avenger",3,1).
mana_value("Skemfar Avenger",2).
cost_symbol("Skemfar Avenger",1,b).
identity("Skemfar Avenger",b).
printed("Skemfar Avenger",type(creature)).
printed("Skemfar Avenger",subtype(creature,"Elf")).
printed("Skemfar Avenger",subtype(creature,"Berserker")).
printed("Skemfar Avenger",color(b)).
printed("Skemfar Avenger",ability(("Skemfar Avenger",1))).
ability(("Skemfar Avenger",1),triggered).
triggers(("Skemfar Avenger",1),dies(filter(except(except(battlefield(you),self),token),either(subtype(creature,"Elf"),subtype(creature,"Berserker"))))).
instruction(("Skemfar Avenger",1),1,game,draw).
instruction(("Skemfar Avenger",1),2,players(you),lose_life(1)).

card("Skemfar Elderhall").
legal("Skemfar Elderhall").
identity("Skemfar Elderhall",b).
identity("Skemfar Elderhall",g).
printed("Skemfar Elderhall",type(land)).
printed("Skemfar Elderhall",ability(("Skemfar Elderhall",1))).
ability(("Skemfar Elderhall",1),static).
on_entering(("Skemfar Elderhall",1)).
instruction(("Skemfar Elderhall",1),1,self,tap).
printed("Skemfar Elderhall",ability(("Skemfar Elderhall",2))).
ability(("Skemfar Elderhall",2),activated).
tap_cost(("Skemfar Elderhall",2)).
adds(("Skemfar Elderhall",2),mana(g,1)).
instruction(("Skemfar Elderhall",2),1,game,might(mana)).
printed("Skemfar Elderhall",ability(("Skemfar Elderhall",3))).
ability(("Skemfar Elderhall",3),activated).
tap_cost(("Skemfar Elderhall",3)).
targeted(("Skemfar Elderhall",3)).
lasting(("Skemfar Elderhall",3)).
continuous(("Skemfar Elderhall",3),1,filter(target,anything),always).
change(("Skemfar Elderhall",3),1,boost(-2,-2)).
cost(("Skemfar Elderhall",3),give(sacrifice,1,filter(self,anything))).
target(("Skemfar Elderhall",3),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Skemfar Elderhall",3),1,slot(1),boost(-2,-2)).
instruction(("Skemfar Elderhall",3),2,game,might(newcomers)).

card("Skemfar Shadowsage").
legal("Skemfar Shadowsage").
printed_size("Skemfar Shadowsage",2,5).
mana_value("Skemfar Shadowsage",4).
cost_symbol("Skemfar Shadowsage",1,b).
identity("Skemfar Shadowsage",b).
printed("Skemfar Shadowsage",type(creature)).
printed("Skemfar Shadowsage",subtype(creature,"Elf")).
printed("Skemfar Shadowsage",subtype(creature,"Cleric")).
printed("Skemfar Shadowsage",color(b)).
printed("Skemfar Shadowsage",ability(("Skemfar Shadowsage",1))).
ability(("Skemfar Shadowsage",1),triggered).
triggers(("Skemfar Shadowsage",1),enters(filter(self,anything))).
instruction(("Skemfar Shadowsage",1),1,game,might(life)).

card("Skewer Slinger").
legal("Skewer Slinger").
printed_size("Skewer Slinger",1,3).
mana_value("Skewer Slinger",2).
cost_symbol("Skewer Slinger",1,r).
identity("Skewer Slinger",r).
printed("Skewer Slinger",type(creature)).
printed("Skewer Slinger",subtype(creature,"Dwarf")).
printed("Skewer Slinger",subtype(creature,"Knight")).
printed("Skewer Slinger",color(r)).
printed("Skewer Slinger",keyword("reach")).
printed("Skewer Slinger",ability(("Skewer Slinger",1))).
ability(("Skewer Slinger",1),triggered).

card("Skewer the Critics").
legal("Skewer the Critics").
mana_value("Skewer the Critics",3).
cost_symbol("Skewer the Critics",1,r).
identity("Skewer the Critics",r).
printed("Skewer the Critics",type(sorcery)).
printed("Skewer the Critics",color(r)).
printed("Skewer the Critics",keyword("spectacle")).
printed("Skewer the Critics",ability(("Skewer the Critics",1))).
ability(("Skewer the Critics",1),spell).
targeted(("Skewer the Critics",1)).
target(("Skewer the Critics",1),1,1,1,any).
instruction(("Skewer the Critics",1),1,slot(1),damage(3)).

card("Skill Borrower").
legal("Skill Borrower").
printed_size("Skill Borrower",1,3).
mana_value("Skill Borrower",3).
cost_symbol("Skill Borrower",1,u).
identity("Skill Borrower",u).
printed("Skill Borrower",type(artifact)).
printed("Skill Borrower",type(creature)).
printed("Skill Borrower",subtype(creature,"Human")).
printed("Skill Borrower",subtype(creature,"Wizard")).
printed("Skill Borrower",color(u)).
printed("Skill Borrower",ability(("Skill Borrower",1))).
ability(("Skill Borrower",1),static).
printed("Skill Borrower",ability(("Skill Borrower",2))).
ability(("Skill Borrower",2),static).
unmodelled(("Skill Borrower",2),abilities,filter(self,anything)).

card("Skilled Animator").
legal("Skilled Animator").
printed_size("Skilled Animator",1,3).
mana_value("Skilled Animator",3).
cost_symbol("Skilled Animator",1,u).
identity("Skilled Animator",u).
printed("Skilled Animator",type(creature)).
printed("Skilled Animator",subtype(creature,"Human")).
printed("Skilled Animator",subtype(creature,"Artificer")).
printed("Skilled Animator",color(u)).
printed("Skilled Animator",ability(("Skilled Animator",1))).
ability(("Skilled Animator",1),triggered).
targeted(("Skilled Animator",1)).
lasting(("Skilled Animator",1)).
continuous(("Skilled Animator",1),1,filter(target,anything),always).
change(("Skilled Animator",1),1,add(type(artifact))).
change(("Skilled Animator",1),1,add(type(creature))).
change(("Skilled Animator",1),1,set_size(5,5)).
triggers(("Skilled Animator",1),enters(filter(self,anything))).
target(("Skilled Animator",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Skilled Animator",1),1,all,might(size)).
instruction(("Skilled Animator",1),1,all,might(presence)).
instruction(("Skilled Animator",1),1,all,might(traits)).
instruction(("Skilled Animator",1),1,all,might(counters)).

card("Skillful Lunge").
legal("Skillful Lunge").
mana_value("Skillful Lunge",2).
cost_symbol("Skillful Lunge",1,w).
identity("Skillful Lunge",w).
printed("Skillful Lunge",type(instant)).
printed("Skillful Lunge",color(w)).
printed("Skillful Lunge",ability(("Skillful Lunge",1))).
ability(("Skillful Lunge",1),spell).
targeted(("Skillful Lunge",1)).
lasting(("Skillful Lunge",1)).
continuous(("Skillful Lunge",1),1,filter(target,anything),always).
change(("Skillful Lunge",1),1,boost(2,0)).
change(("Skillful Lunge",1),1,add(keyword("first strike"))).
target(("Skillful Lunge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skillful Lunge",1),1,slot(1),boost(2,0)).
instruction(("Skillful Lunge",1),1,slot(1),grant("first strike")).

card("Skimming Strike").
legal("Skimming Strike").
mana_value("Skimming Strike",2).
cost_symbol("Skimming Strike",1,u).
identity("Skimming Strike",u).
printed("Skimming Strike",type(instant)).
printed("Skimming Strike",subtype(instant,"Omen")).
printed("Skimming Strike",color(u)).
printed("Skimming Strike",ability(("Skimming Strike",1))).
ability(("Skimming Strike",1),spell).
targeted(("Skimming Strike",1)).
target(("Skimming Strike",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skimming Strike",1),1,slot(1),tap).
instruction(("Skimming Strike",1),2,game,draw).
face_of("Skimming Strike","Dirgur Island Dragon // Skimming Strike",2).

card("Skin Invasion").
legal("Skin Invasion").
mana_value("Skin Invasion",1).
cost_symbol("Skin Invasion",1,r).
identity("Skin Invasion",r).
printed("Skin Invasion",type(enchantment)).
printed("Skin Invasion",subtype(enchantment,"Aura")).
printed("Skin Invasion",color(r)).
printed("Skin Invasion",keyword("enchant")).
printed("Skin Invasion",ability(("Skin Invasion",1))).
ability(("Skin Invasion",1),static).
enchants(("Skin Invasion",1)).
target(("Skin Invasion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Skin Invasion",ability(("Skin Invasion",2))).
ability(("Skin Invasion",2),static).
printed("Skin Invasion",ability(("Skin Invasion",3))).
ability(("Skin Invasion",3),triggered).
triggers(("Skin Invasion",3),dies(filter(attached,anything))).
instruction(("Skin Invasion",3),1,future,might(anything)).
face_of("Skin Invasion","Skin Invasion // Skin Shedder",1).

card("Skin Shedder").
legal("Skin Shedder").
printed_size("Skin Shedder",3,4).
mana_value("Skin Shedder",1).
costless("Skin Shedder").
identity("Skin Shedder",r).
printed("Skin Shedder",type(creature)).
printed("Skin Shedder",subtype(creature,"Insect")).
printed("Skin Shedder",subtype(creature,"Horror")).
printed("Skin Shedder",color(r)).
face_of("Skin Shedder","Skin Invasion // Skin Shedder",2).

card("Skinbrand Goblin").
legal("Skinbrand Goblin").
printed_size("Skinbrand Goblin",2,1).
mana_value("Skinbrand Goblin",2).
cost_symbol("Skinbrand Goblin",1,r).
identity("Skinbrand Goblin",r).
printed("Skinbrand Goblin",type(creature)).
printed("Skinbrand Goblin",subtype(creature,"Goblin")).
printed("Skinbrand Goblin",subtype(creature,"Warrior")).
printed("Skinbrand Goblin",color(r)).
printed("Skinbrand Goblin",ability(("Skinbrand Goblin",1))).
ability(("Skinbrand Goblin",1),activated).
targeted(("Skinbrand Goblin",1)).
lasting(("Skinbrand Goblin",1)).
continuous(("Skinbrand Goblin",1),1,filter(target,anything),always).
change(("Skinbrand Goblin",1),1,boost(2,1)).
cost(("Skinbrand Goblin",1),give(discard,1,filter(self,anything))).
restriction(("Skinbrand Goblin",1),elsewhere).

card("Skinrender").
legal("Skinrender").
printed_size("Skinrender",3,3).
mana_value("Skinrender",4).
cost_symbol("Skinrender",1,b).
cost_symbol("Skinrender",2,b).
identity("Skinrender",b).
printed("Skinrender",type(creature)).
printed("Skinrender",subtype(creature,"Phyrexian")).
printed("Skinrender",subtype(creature,"Zombie")).
printed("Skinrender",color(b)).
printed("Skinrender",ability(("Skinrender",1))).
ability(("Skinrender",1),triggered).
targeted(("Skinrender",1)).
triggers(("Skinrender",1),enters(filter(self,anything))).
target(("Skinrender",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skinrender",1),1,slot(1),put("-1/-1",3)).

card("Skinshifter").
legal("Skinshifter").
printed_size("Skinshifter",1,1).
mana_value("Skinshifter",2).
cost_symbol("Skinshifter",1,g).
identity("Skinshifter",g).
printed("Skinshifter",type(creature)).
printed("Skinshifter",subtype(creature,"Human")).
printed("Skinshifter",subtype(creature,"Shaman")).
printed("Skinshifter",color(g)).
printed("Skinshifter",ability(("Skinshifter",1))).
ability(("Skinshifter",1),activated).
ability(("Skinshifter",2),activated).
lasting(("Skinshifter",2)).
on_source(("Skinshifter",2)).
continuous(("Skinshifter",2),1,filter(target,anything),always).
change(("Skinshifter",2),1,clear(subtypes(creature))).
change(("Skinshifter",2),1,add(subtype(creature,"Rhino"))).
change(("Skinshifter",2),1,set_size(4,4)).
change(("Skinshifter",2),1,add(keyword("trample"))).
ability(("Skinshifter",3),activated).
lasting(("Skinshifter",3)).
on_source(("Skinshifter",3)).
continuous(("Skinshifter",3),1,filter(target,anything),always).
change(("Skinshifter",3),1,clear(subtypes(creature))).
change(("Skinshifter",3),1,add(subtype(creature,"Bird"))).
change(("Skinshifter",3),1,set_size(2,2)).
change(("Skinshifter",3),1,add(keyword("flying"))).
ability(("Skinshifter",4),activated).
lasting(("Skinshifter",4)).
on_source(("Skinshifter",4)).
continuous(("Skinshifter",4),1,filter(target,anything),always).
change(("Skinshifter",4),1,clear(subtypes(creature))).
change(("Skinshifter",4),1,add(subtype(creature,"Plant"))).
change(("Skinshifter",4),1,set_size(0,8)).
restriction(("Skinshifter",1),each_turn(1)).
instruction(("Skinshifter",1),1,self,might(brief(size))).
instruction(("Skinshifter",1),1,self,might(presence)).
instruction(("Skinshifter",1),1,self,might(brief(traits))).
instruction(("Skinshifter",1),1,self,might(counters)).

card("Skinthinner").
legal("Skinthinner").
printed_size("Skinthinner",2,1).
mana_value("Skinthinner",2).
cost_symbol("Skinthinner",1,b).
identity("Skinthinner",b).
printed("Skinthinner",type(creature)).
printed("Skinthinner",subtype(creature,"Zombie")).
printed("Skinthinner",color(b)).
printed("Skinthinner",keyword("morph")).
printed("Skinthinner",ability(("Skinthinner",1))).
ability(("Skinthinner",1),triggered).
targeted(("Skinthinner",1)).

card("Skinwing").
legal("Skinwing").
mana_value("Skinwing",4).
printed("Skinwing",type(artifact)).
printed("Skinwing",subtype(artifact,"Equipment")).
printed("Skinwing",keyword("living weapon")).
printed("Skinwing",keyword("equip")).
printed("Skinwing",ability(("Skinwing",1))).
ability(("Skinwing",1),static).
continuous(("Skinwing",1),1,filter(attached,anything),always).
change(("Skinwing",1),1,boost(2,2)).
change(("Skinwing",1),1,add(keyword("flying"))).
printed("Skinwing",ability(("Skinwing",2))).
ability(("Skinwing",2),activated).
targeted(("Skinwing",2)).
target(("Skinwing",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Skinwing",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Skirge Familiar").
legal("Skirge Familiar").
printed_size("Skirge Familiar",3,2).
mana_value("Skirge Familiar",5).
cost_symbol("Skirge Familiar",1,b).
identity("Skirge Familiar",b).
printed("Skirge Familiar",type(creature)).
printed("Skirge Familiar",subtype(creature,"Phyrexian")).
printed("Skirge Familiar",subtype(creature,"Imp")).
printed("Skirge Familiar",color(b)).
printed("Skirge Familiar",keyword("flying")).
printed("Skirge Familiar",ability(("Skirge Familiar",1))).
ability(("Skirge Familiar",1),activated).
adds(("Skirge Familiar",1),mana(b,1)).
cost(("Skirge Familiar",1),give(discard,1,filter(hand(you),anything))).
instruction(("Skirge Familiar",1),1,game,might(mana)).

card("Skirk Alarmist").
legal("Skirk Alarmist").
printed_size("Skirk Alarmist",1,2).
mana_value("Skirk Alarmist",2).
cost_symbol("Skirk Alarmist",1,r).
identity("Skirk Alarmist",r).
printed("Skirk Alarmist",type(creature)).
printed("Skirk Alarmist",subtype(creature,"Human")).
printed("Skirk Alarmist",subtype(creature,"Wizard")).
printed("Skirk Alarmist",color(r)).
printed("Skirk Alarmist",keyword("haste")).
printed("Skirk Alarmist",ability(("Skirk Alarmist",1))).
ability(("Skirk Alarmist",1),activated).
tap_cost(("Skirk Alarmist",1)).
targeted(("Skirk Alarmist",1)).
target(("Skirk Alarmist",1),1,1,1,unknown).
instruction(("Skirk Alarmist",1),1,future,might(anything)).

card("Skirk Commando").
legal("Skirk Commando").
printed_size("Skirk Commando",2,1).
mana_value("Skirk Commando",3).
cost_symbol("Skirk Commando",1,r).
cost_symbol("Skirk Commando",2,r).
identity("Skirk Commando",r).
printed("Skirk Commando",type(creature)).
printed("Skirk Commando",subtype(creature,"Goblin")).
printed("Skirk Commando",color(r)).
printed("Skirk Commando",keyword("morph")).
printed("Skirk Commando",ability(("Skirk Commando",1))).
ability(("Skirk Commando",1),triggered).
targeted(("Skirk Commando",1)).

card("Skirk Drill Sergeant").
legal("Skirk Drill Sergeant").
printed_size("Skirk Drill Sergeant",2,1).
mana_value("Skirk Drill Sergeant",2).
cost_symbol("Skirk Drill Sergeant",1,r).
identity("Skirk Drill Sergeant",r).
printed("Skirk Drill Sergeant",type(creature)).
printed("Skirk Drill Sergeant",subtype(creature,"Goblin")).
printed("Skirk Drill Sergeant",color(r)).
printed("Skirk Drill Sergeant",ability(("Skirk Drill Sergeant",1))).
ability(("Skirk Drill Sergeant",1),triggered).
triggers(("Skirk Drill Sergeant",1),dies(filter(self,anything))).
triggers(("Skirk Drill Sergeant",1),dies(filter(except(battlefield(everyone),self),subtype(creature,"Goblin")))).
instruction(("Skirk Drill Sergeant",1),1,future,might(anything)).

card("Skirk Fire Marshal").
legal("Skirk Fire Marshal").
printed_size("Skirk Fire Marshal",2,2).
mana_value("Skirk Fire Marshal",5).
cost_symbol("Skirk Fire Marshal",1,r).
cost_symbol("Skirk Fire Marshal",2,r).
identity("Skirk Fire Marshal",r).
printed("Skirk Fire Marshal",type(creature)).
printed("Skirk Fire Marshal",subtype(creature,"Goblin")).
printed("Skirk Fire Marshal",color(r)).
printed("Skirk Fire Marshal",keyword("protection from red")).
printed("Skirk Fire Marshal",ability(("Skirk Fire Marshal",1))).
ability(("Skirk Fire Marshal",1),activated).
cost(("Skirk Fire Marshal",1),give(tap,5,filter(battlefield(you),subtype(creature,"Goblin")))).
instruction(("Skirk Fire Marshal",1),1,each(filter(battlefield(everyone),type(creature))),damage(10)).
instruction(("Skirk Fire Marshal",1),1,players(everyone),damage(10)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Skirk Marauder").
legal("Skirk Marauder").
printed_size("Skirk Marauder",2,1).
mana_value("Skirk Marauder",2).
cost_symbol("Skirk Marauder",1,r).
identity("Skirk Marauder",r).
printed("Skirk Marauder",type(creature)).
printed("Skirk Marauder",subtype(creature,"Goblin")).
printed("Skirk Marauder",color(r)).
printed("Skirk Marauder",keyword("morph")).
printed("Skirk Marauder",ability(("Skirk Marauder",1))).
ability(("Skirk Marauder",1),triggered).
targeted(("Skirk Marauder",1)).

card("Skirk Outrider").
legal("Skirk Outrider").
printed_size("Skirk Outrider",2,2).
mana_value("Skirk Outrider",4).
cost_symbol("Skirk Outrider",1,r).
identity("Skirk Outrider",r).
printed("Skirk Outrider",type(creature)).
printed("Skirk Outrider",subtype(creature,"Goblin")).
printed("Skirk Outrider",color(r)).
printed("Skirk Outrider",ability(("Skirk Outrider",1))).
ability(("Skirk Outrider",1),static).
continuous(("Skirk Outrider",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Beast")))).
change(("Skirk Outrider",1),1,boost(2,2)).
change(("Skirk Outrider",1),1,add(keyword("trample"))).

card("Skirk Prospector").
legal("Skirk Prospector").
printed_size("Skirk Prospector",1,1).
mana_value("Skirk Prospector",1).
cost_symbol("Skirk Prospector",1,r).
identity("Skirk Prospector",r).
printed("Skirk Prospector",type(creature)).
printed("Skirk Prospector",subtype(creature,"Goblin")).
printed("Skirk Prospector",color(r)).
printed("Skirk Prospector",ability(("Skirk Prospector",1))).
ability(("Skirk Prospector",1),activated).
adds(("Skirk Prospector",1),mana(r,1)).
cost(("Skirk Prospector",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Skirk Prospector",1),1,game,might(mana)).

card("Skirk Ridge Exhumer").
legal("Skirk Ridge Exhumer").
printed_size("Skirk Ridge Exhumer",1,1).
mana_value("Skirk Ridge Exhumer",2).
cost_symbol("Skirk Ridge Exhumer",1,b).
identity("Skirk Ridge Exhumer",b).
printed("Skirk Ridge Exhumer",type(creature)).
printed("Skirk Ridge Exhumer",subtype(creature,"Zombie")).
printed("Skirk Ridge Exhumer",subtype(creature,"Spellshaper")).
printed("Skirk Ridge Exhumer",color(b)).
printed("Skirk Ridge Exhumer",ability(("Skirk Ridge Exhumer",1))).
ability(("Skirk Ridge Exhumer",1),activated).
tap_cost(("Skirk Ridge Exhumer",1)).
lasting(("Skirk Ridge Exhumer",1)).
ability(("Skirk Ridge Exhumer",2),triggered).
targeted(("Skirk Ridge Exhumer",2)).
lasting(("Skirk Ridge Exhumer",2)).
continuous(("Skirk Ridge Exhumer",2),1,filter(target,anything),always).
change(("Skirk Ridge Exhumer",2),1,boost(-1,-1)).
triggers(("Skirk Ridge Exhumer",2),dies(filter(self,anything))).
target(("Skirk Ridge Exhumer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skirk Ridge Exhumer",2),1,slot(1),boost(-1,-1)).
continuous(("Skirk Ridge Exhumer",1),1,filter(target,anything),always).
change(("Skirk Ridge Exhumer",1),1,add(ability(("Skirk Ridge Exhumer",2)))).
cost(("Skirk Ridge Exhumer",1),give(discard,1,filter(hand(you),anything))).
instruction(("Skirk Ridge Exhumer",1),1,future,might(anything)).

card("Skirk Shaman").
legal("Skirk Shaman").
printed_size("Skirk Shaman",2,2).
mana_value("Skirk Shaman",3).
cost_symbol("Skirk Shaman",1,r).
cost_symbol("Skirk Shaman",2,r).
identity("Skirk Shaman",r).
printed("Skirk Shaman",type(creature)).
printed("Skirk Shaman",subtype(creature,"Goblin")).
printed("Skirk Shaman",subtype(creature,"Shaman")).
printed("Skirk Shaman",color(r)).
printed("Skirk Shaman",ability(("Skirk Shaman",1))).
ability(("Skirk Shaman",1),static).

card("Skirk Volcanist").
legal("Skirk Volcanist").
printed_size("Skirk Volcanist",3,1).
mana_value("Skirk Volcanist",4).
cost_symbol("Skirk Volcanist",1,r).
identity("Skirk Volcanist",r).
printed("Skirk Volcanist",type(creature)).
printed("Skirk Volcanist",subtype(creature,"Goblin")).
printed("Skirk Volcanist",color(r)).
printed("Skirk Volcanist",keyword("morph")).
printed("Skirk Volcanist",ability(("Skirk Volcanist",1))).
ability(("Skirk Volcanist",1),triggered).
targeted(("Skirk Volcanist",1)).

card("Skirmish Rhino").
legal("Skirmish Rhino").
printed_size("Skirmish Rhino",3,4).
mana_value("Skirmish Rhino",3).
cost_symbol("Skirmish Rhino",1,w).
cost_symbol("Skirmish Rhino",2,b).
cost_symbol("Skirmish Rhino",3,g).
identity("Skirmish Rhino",w).
identity("Skirmish Rhino",b).
identity("Skirmish Rhino",g).
printed("Skirmish Rhino",type(creature)).
printed("Skirmish Rhino",subtype(creature,"Rhino")).
printed("Skirmish Rhino",color(w)).
printed("Skirmish Rhino",color(b)).
printed("Skirmish Rhino",color(g)).
printed("Skirmish Rhino",keyword("trample")).
printed("Skirmish Rhino",ability(("Skirmish Rhino",1))).
ability(("Skirmish Rhino",1),triggered).
triggers(("Skirmish Rhino",1),enters(filter(self,anything))).
instruction(("Skirmish Rhino",1),1,players(opponents),lose_life(2)).
instruction(("Skirmish Rhino",1),2,players(you),gain_life(2)).

card("Skirsdag Cultist").
legal("Skirsdag Cultist").
printed_size("Skirsdag Cultist",2,2).
mana_value("Skirsdag Cultist",4).
cost_symbol("Skirsdag Cultist",1,r).
cost_symbol("Skirsdag Cultist",2,r).
identity("Skirsdag Cultist",r).
printed("Skirsdag Cultist",type(creature)).
printed("Skirsdag Cultist",subtype(creature,"Human")).
printed("Skirsdag Cultist",subtype(creature,"Shaman")).
printed("Skirsdag Cultist",color(r)).
printed("Skirsdag Cultist",ability(("Skirsdag Cultist",1))).
ability(("Skirsdag Cultist",1),activated).
tap_cost(("Skirsdag Cultist",1)).
targeted(("Skirsdag Cultist",1)).
cost(("Skirsdag Cultist",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Skirsdag Cultist",1),1,1,1,any).
instruction(("Skirsdag Cultist",1),1,slot(1),damage(2)).

card("Skirsdag Flayer").
legal("Skirsdag Flayer").
printed_size("Skirsdag Flayer",1,1).
mana_value("Skirsdag Flayer",2).
cost_symbol("Skirsdag Flayer",1,b).
identity("Skirsdag Flayer",b).
printed("Skirsdag Flayer",type(creature)).
printed("Skirsdag Flayer",subtype(creature,"Human")).
printed("Skirsdag Flayer",subtype(creature,"Cleric")).
printed("Skirsdag Flayer",color(b)).
printed("Skirsdag Flayer",ability(("Skirsdag Flayer",1))).
ability(("Skirsdag Flayer",1),activated).
tap_cost(("Skirsdag Flayer",1)).
targeted(("Skirsdag Flayer",1)).
cost(("Skirsdag Flayer",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Human")))).
target(("Skirsdag Flayer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skirsdag Flayer",1),1,slot(1),move(destroy)).

card("Skirsdag High Priest").
legal("Skirsdag High Priest").
printed_size("Skirsdag High Priest",1,2).
mana_value("Skirsdag High Priest",2).
cost_symbol("Skirsdag High Priest",1,b).
identity("Skirsdag High Priest",b).
printed("Skirsdag High Priest",type(creature)).
printed("Skirsdag High Priest",subtype(creature,"Human")).
printed("Skirsdag High Priest",subtype(creature,"Cleric")).
printed("Skirsdag High Priest",color(b)).
printed("Skirsdag High Priest",ability(("Skirsdag High Priest",1))).
ability(("Skirsdag High Priest",1),activated).
tap_cost(("Skirsdag High Priest",1)).
cost(("Skirsdag High Priest",1),give(tap,2,filter(battlefield(you),type(creature)))).
restriction(("Skirsdag High Priest",1),only_if(unknown)).
instruction(("Skirsdag High Priest",1),1,game,might(newcomers)).

card("Skirsdag Supplicant").
legal("Skirsdag Supplicant").
printed_size("Skirsdag Supplicant",2,3).
mana_value("Skirsdag Supplicant",3).
cost_symbol("Skirsdag Supplicant",1,b).
identity("Skirsdag Supplicant",b).
printed("Skirsdag Supplicant",type(creature)).
printed("Skirsdag Supplicant",subtype(creature,"Human")).
printed("Skirsdag Supplicant",subtype(creature,"Cleric")).
printed("Skirsdag Supplicant",color(b)).
printed("Skirsdag Supplicant",ability(("Skirsdag Supplicant",1))).
ability(("Skirsdag Supplicant",1),activated).
tap_cost(("Skirsdag Supplicant",1)).
cost(("Skirsdag Supplicant",1),give(discard,1,filter(hand(you),anything))).
instruction(("Skirsdag Supplicant",1),1,players(everyone),lose_life(2)).

card("Skithiryx, the Blight Dragon").
legal("Skithiryx, the Blight Dragon").
printed_size("Skithiryx, the Blight Dragon",4,4).
mana_value("Skithiryx, the Blight Dragon",5).
cost_symbol("Skithiryx, the Blight Dragon",1,b).
cost_symbol("Skithiryx, the Blight Dragon",2,b).
identity("Skithiryx, the Blight Dragon",b).
printed("Skithiryx, the Blight Dragon",supertype(legendary)).
printed("Skithiryx, the Blight Dragon",type(creature)).
printed("Skithiryx, the Blight Dragon",subtype(creature,"Phyrexian")).
printed("Skithiryx, the Blight Dragon",subtype(creature,"Dragon")).
printed("Skithiryx, the Blight Dragon",subtype(creature,"Skeleton")).
printed("Skithiryx, the Blight Dragon",color(b)).
printed("Skithiryx, the Blight Dragon",keyword("flying")).
printed("Skithiryx, the Blight Dragon",keyword("infect")).
printed("Skithiryx, the Blight Dragon",ability(("Skithiryx, the Blight Dragon",1))).
ability(("Skithiryx, the Blight Dragon",1),activated).
lasting(("Skithiryx, the Blight Dragon",1)).
on_source(("Skithiryx, the Blight Dragon",1)).
continuous(("Skithiryx, the Blight Dragon",1),1,filter(target,anything),always).
change(("Skithiryx, the Blight Dragon",1),1,add(keyword("haste"))).
instruction(("Skithiryx, the Blight Dragon",1),1,self,grant("haste")).
printed("Skithiryx, the Blight Dragon",ability(("Skithiryx, the Blight Dragon",2))).
ability(("Skithiryx, the Blight Dragon",2),activated).
instruction(("Skithiryx, the Blight Dragon",2),1,self,might(shield)).

card("Skitter Eel").
legal("Skitter Eel").
printed_size("Skitter Eel",3,3).
mana_value("Skitter Eel",4).
cost_symbol("Skitter Eel",1,u).
identity("Skitter Eel",u).
printed("Skitter Eel",type(creature)).
printed("Skitter Eel",subtype(creature,"Fish")).
printed("Skitter Eel",subtype(creature,"Crab")).
printed("Skitter Eel",color(u)).
printed("Skitter Eel",ability(("Skitter Eel",1))).
ability(("Skitter Eel",1),activated).
instruction(("Skitter Eel",1),1,self,might(counters)).

card("Skitter of Lizards").
legal("Skitter of Lizards").
printed_size("Skitter of Lizards",1,1).
mana_value("Skitter of Lizards",1).
cost_symbol("Skitter of Lizards",1,r).
identity("Skitter of Lizards",r).
printed("Skitter of Lizards",type(creature)).
printed("Skitter of Lizards",subtype(creature,"Lizard")).
printed("Skitter of Lizards",color(r)).
printed("Skitter of Lizards",keyword("multikicker")).
printed("Skitter of Lizards",keyword("haste")).
printed("Skitter of Lizards",ability(("Skitter of Lizards",1))).
ability(("Skitter of Lizards",1),static).
on_entering(("Skitter of Lizards",1)).
instruction(("Skitter of Lizards",1),1,self,might(counters)).

card("Skitterbeam Battalion").
legal("Skitterbeam Battalion").
printed_size("Skitterbeam Battalion",4,4).
mana_value("Skitterbeam Battalion",9).
identity("Skitterbeam Battalion",r).
printed("Skitterbeam Battalion",type(artifact)).
printed("Skitterbeam Battalion",type(creature)).
printed("Skitterbeam Battalion",subtype(creature,"Construct")).
printed("Skitterbeam Battalion",keyword("prototype")).
printed("Skitterbeam Battalion",keyword("trample")).
printed("Skitterbeam Battalion",keyword("haste")).
printed("Skitterbeam Battalion",ability(("Skitterbeam Battalion",1))).
ability(("Skitterbeam Battalion",1),triggered).
triggers(("Skitterbeam Battalion",1),enters(filter(self,anything))).
triggers_if(("Skitterbeam Battalion",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Skitterbeam Battalion",1),1,future,might(anything)).

card("Skittering Cicada").
legal("Skittering Cicada").
printed_size("Skittering Cicada",2,2).
mana_value("Skittering Cicada",3).
printed("Skittering Cicada",type(creature)).
printed("Skittering Cicada",subtype(creature,"Insect")).
printed("Skittering Cicada",keyword("flash")).
printed("Skittering Cicada",ability(("Skittering Cicada",1))).
ability(("Skittering Cicada",1),static).
printed("Skittering Cicada",ability(("Skittering Cicada",2))).
ability(("Skittering Cicada",2),triggered).
lasting(("Skittering Cicada",2)).
on_source(("Skittering Cicada",2)).
continuous(("Skittering Cicada",2),1,filter(target,anything),always).
change(("Skittering Cicada",2),1,add(keyword("trample"))).
unmodelled(("Skittering Cicada",2),size,filter(target,anything)).
triggers(("Skittering Cicada",2),cast(you,filter(self,non(at_least(color_count,1))))).
instruction(("Skittering Cicada",2),1,self,might(brief(size))).
instruction(("Skittering Cicada",2),1,self,might(brief(traits))).

card("Skittering Crustacean").
legal("Skittering Crustacean").
printed_size("Skittering Crustacean",2,3).
mana_value("Skittering Crustacean",3).
cost_symbol("Skittering Crustacean",1,u).
identity("Skittering Crustacean",u).
printed("Skittering Crustacean",type(creature)).
printed("Skittering Crustacean",subtype(creature,"Crab")).
printed("Skittering Crustacean",color(u)).
printed("Skittering Crustacean",ability(("Skittering Crustacean",1))).
ability(("Skittering Crustacean",1),activated).
instruction(("Skittering Crustacean",1),1,self,might(traits)).
instruction(("Skittering Crustacean",1),1,self,might(size)).
instruction(("Skittering Crustacean",1),1,self,might(presence)).
instruction(("Skittering Crustacean",1),1,self,might(counters)).
printed("Skittering Crustacean",ability(("Skittering Crustacean",2))).
ability(("Skittering Crustacean",2),static).
continuous(("Skittering Crustacean",2),1,filter(self,anything),exists(filter(only(self,mark("monstrous")),anything))).
change(("Skittering Crustacean",2),1,add(keyword("hexproof"))).

card("Skittering Heartstopper").
legal("Skittering Heartstopper").
printed_size("Skittering Heartstopper",1,2).
mana_value("Skittering Heartstopper",1).
cost_symbol("Skittering Heartstopper",1,b).
identity("Skittering Heartstopper",b).
printed("Skittering Heartstopper",type(creature)).
printed("Skittering Heartstopper",subtype(creature,"Insect")).
printed("Skittering Heartstopper",color(b)).
printed("Skittering Heartstopper",ability(("Skittering Heartstopper",1))).
ability(("Skittering Heartstopper",1),activated).
lasting(("Skittering Heartstopper",1)).
on_source(("Skittering Heartstopper",1)).
continuous(("Skittering Heartstopper",1),1,filter(target,anything),always).
change(("Skittering Heartstopper",1),1,add(keyword("deathtouch"))).
instruction(("Skittering Heartstopper",1),1,self,grant("deathtouch")).

card("Skittering Horror").
legal("Skittering Horror").
printed_size("Skittering Horror",4,3).
mana_value("Skittering Horror",3).
cost_symbol("Skittering Horror",1,b).
identity("Skittering Horror",b).
printed("Skittering Horror",type(creature)).
printed("Skittering Horror",subtype(creature,"Phyrexian")).
printed("Skittering Horror",subtype(creature,"Horror")).
printed("Skittering Horror",color(b)).
printed("Skittering Horror",ability(("Skittering Horror",1))).
ability(("Skittering Horror",1),triggered).
triggers(("Skittering Horror",1),cast(you,filter(self,type(creature)))).
instruction(("Skittering Horror",1),1,self,move(sacrifice)).

card("Skittering Invasion").
legal("Skittering Invasion").
mana_value("Skittering Invasion",7).
printed("Skittering Invasion",type(kindred)).
printed("Skittering Invasion",type(sorcery)).
printed("Skittering Invasion",subtype(creature,"Eldrazi")).
printed("Skittering Invasion",ability(("Skittering Invasion",1))).
ability(("Skittering Invasion",1),spell).
instruction(("Skittering Invasion",1),1,game,might(newcomers)).

card("Skittering Monstrosity").
legal("Skittering Monstrosity").
printed_size("Skittering Monstrosity",5,5).
mana_value("Skittering Monstrosity",5).
cost_symbol("Skittering Monstrosity",1,b).
cost_symbol("Skittering Monstrosity",2,b).
identity("Skittering Monstrosity",b).
printed("Skittering Monstrosity",type(creature)).
printed("Skittering Monstrosity",subtype(creature,"Horror")).
printed("Skittering Monstrosity",color(b)).
printed("Skittering Monstrosity",ability(("Skittering Monstrosity",1))).
ability(("Skittering Monstrosity",1),triggered).
triggers(("Skittering Monstrosity",1),cast(you,filter(self,type(creature)))).
instruction(("Skittering Monstrosity",1),1,self,move(sacrifice)).

card("Skittering Precursor").
legal("Skittering Precursor").
printed_size("Skittering Precursor",3,3).
mana_value("Skittering Precursor",3).
cost_symbol("Skittering Precursor",1,r).
identity("Skittering Precursor",r).
printed("Skittering Precursor",type(creature)).
printed("Skittering Precursor",subtype(creature,"Eldrazi")).
printed("Skittering Precursor",subtype(creature,"Drone")).
printed("Skittering Precursor",keyword("devoid")).
printed("Skittering Precursor",keyword("menace")).
printed("Skittering Precursor",ability(("Skittering Precursor",1))).
ability(("Skittering Precursor",1),triggered).
may_trigger(("Skittering Precursor",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Skittering Precursor",1),1,game,might(newcomers)).

card("Skittering Skirge").
legal("Skittering Skirge").
printed_size("Skittering Skirge",3,2).
mana_value("Skittering Skirge",2).
cost_symbol("Skittering Skirge",1,b).
cost_symbol("Skittering Skirge",2,b).
identity("Skittering Skirge",b).
printed("Skittering Skirge",type(creature)).
printed("Skittering Skirge",subtype(creature,"Phyrexian")).
printed("Skittering Skirge",subtype(creature,"Imp")).
printed("Skittering Skirge",color(b)).
printed("Skittering Skirge",keyword("flying")).
printed("Skittering Skirge",ability(("Skittering Skirge",1))).
ability(("Skittering Skirge",1),triggered).
triggers(("Skittering Skirge",1),cast(you,filter(self,type(creature)))).
instruction(("Skittering Skirge",1),1,self,move(sacrifice)).

card("Skittering Surveyor").
legal("Skittering Surveyor").
printed_size("Skittering Surveyor",1,2).
mana_value("Skittering Surveyor",3).
printed("Skittering Surveyor",type(artifact)).
printed("Skittering Surveyor",type(creature)).
printed("Skittering Surveyor",subtype(creature,"Construct")).
printed("Skittering Surveyor",ability(("Skittering Surveyor",1))).
ability(("Skittering Surveyor",1),triggered).
triggers(("Skittering Surveyor",1),enters(filter(self,anything))).
instruction(("Skittering Surveyor",1),1,game,might(cards)).

card("Skitterskin").
legal("Skitterskin").
printed_size("Skitterskin",4,3).
mana_value("Skitterskin",4).
cost_symbol("Skitterskin",1,b).
identity("Skitterskin",b).
printed("Skitterskin",type(creature)).
printed("Skitterskin",subtype(creature,"Eldrazi")).
printed("Skitterskin",subtype(creature,"Drone")).
printed("Skitterskin",keyword("devoid")).
printed("Skitterskin",ability(("Skitterskin",1))).
ability(("Skitterskin",1),static).
printed("Skitterskin",ability(("Skitterskin",2))).
ability(("Skitterskin",2),activated).
restriction(("Skitterskin",2),only_if(exists(filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature)))))).
instruction(("Skitterskin",2),1,self,might(shield)).

card("Skittish Kavu").
legal("Skittish Kavu").
printed_size("Skittish Kavu",1,1).
mana_value("Skittish Kavu",2).
cost_symbol("Skittish Kavu",1,r).
identity("Skittish Kavu",r).
printed("Skittish Kavu",type(creature)).
printed("Skittish Kavu",subtype(creature,"Kavu")).
printed("Skittish Kavu",color(r)).
printed("Skittish Kavu",ability(("Skittish Kavu",1))).
ability(("Skittish Kavu",1),static).
continuous(("Skittish Kavu",1),1,filter(self,anything),non(either(exists(filter(battlefield(opponents),both(color(w),type(creature)))),exists(filter(battlefield(opponents),both(color(u),type(creature))))))).
change(("Skittish Kavu",1),1,boost(1,1)).

card("Skittish Valesk").
legal("Skittish Valesk").
printed_size("Skittish Valesk",5,5).
mana_value("Skittish Valesk",7).
cost_symbol("Skittish Valesk",1,r).
identity("Skittish Valesk",r).
printed("Skittish Valesk",type(creature)).
printed("Skittish Valesk",subtype(creature,"Beast")).
printed("Skittish Valesk",color(r)).
printed("Skittish Valesk",keyword("morph")).
printed("Skittish Valesk",ability(("Skittish Valesk",1))).
ability(("Skittish Valesk",1),triggered).
may_trigger(("Skittish Valesk",1),turn_begins(you)).
instruction(("Skittish Valesk",1),1,self,might(traits)).
instruction(("Skittish Valesk",1),1,self,might(size)).
instruction(("Skittish Valesk",1),1,self,might(presence)).
instruction(("Skittish Valesk",1),1,self,might(counters)).

card("Skizzik").
legal("Skizzik").
printed_size("Skizzik",5,3).
mana_value("Skizzik",4).
cost_symbol("Skizzik",1,r).
identity("Skizzik",r).
printed("Skizzik",type(creature)).
printed("Skizzik",subtype(creature,"Elemental")).
printed("Skizzik",color(r)).
printed("Skizzik",keyword("kicker")).
printed("Skizzik",keyword("trample")).
printed("Skizzik",keyword("haste")).
printed("Skizzik",ability(("Skizzik",1))).
ability(("Skizzik",1),triggered).
may_trigger(("Skizzik",1),turn_ends(everyone)).
triggers_if(("Skizzik",1),non(exists(filter(only(self,mark("kicked")),anything)))).
instruction(("Skizzik",1),1,self,move(sacrifice)).

card("Skizzik Surger").
legal("Skizzik Surger").
printed_size("Skizzik Surger",6,4).
mana_value("Skizzik Surger",6).
cost_symbol("Skizzik Surger",1,r).
cost_symbol("Skizzik Surger",2,r).
identity("Skizzik Surger",r).
printed("Skizzik Surger",type(creature)).
printed("Skizzik Surger",subtype(creature,"Elemental")).
printed("Skizzik Surger",color(r)).
printed("Skizzik Surger",keyword("haste")).
printed("Skizzik Surger",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Skoa, Embermage").
legal("Skoa, Embermage").
printed_size("Skoa, Embermage",4,4).
mana_value("Skoa, Embermage",6).
cost_symbol("Skoa, Embermage",1,r).
cost_symbol("Skoa, Embermage",2,r).
identity("Skoa, Embermage",r).
printed("Skoa, Embermage",supertype(legendary)).
printed("Skoa, Embermage",type(creature)).
printed("Skoa, Embermage",subtype(creature,"Goblin")).
printed("Skoa, Embermage",subtype(creature,"Wizard")).
printed("Skoa, Embermage",color(r)).
printed("Skoa, Embermage",ability(("Skoa, Embermage",1))).
ability(("Skoa, Embermage",1),triggered).
targeted(("Skoa, Embermage",1)).
triggers(("Skoa, Embermage",1),enters(filter(self,anything))).
target(("Skoa, Embermage",1),1,1,1,any).
instruction(("Skoa, Embermage",1),1,slot(1),damage(4)).
printed("Skoa, Embermage",ability(("Skoa, Embermage",2))).
ability(("Skoa, Embermage",2),activated).
targeted(("Skoa, Embermage",2)).
cost(("Skoa, Embermage",2),unknown).
cost(("Skoa, Embermage",2),give(sacrifice,2,filter(battlefield(everyone),subtype(land,"Mountain")))).
target(("Skoa, Embermage",2),1,1,1,any).
instruction(("Skoa, Embermage",2),1,slot(1),damage(4)).

card("Skola Grovedancer").
legal("Skola Grovedancer").
printed_size("Skola Grovedancer",2,2).
mana_value("Skola Grovedancer",2).
cost_symbol("Skola Grovedancer",1,g).
identity("Skola Grovedancer",g).
printed("Skola Grovedancer",type(enchantment)).
printed("Skola Grovedancer",type(creature)).
printed("Skola Grovedancer",subtype(creature,"Satyr")).
printed("Skola Grovedancer",subtype(creature,"Druid")).
printed("Skola Grovedancer",color(g)).
printed("Skola Grovedancer",ability(("Skola Grovedancer",1))).
ability(("Skola Grovedancer",1),triggered).
may_trigger(("Skola Grovedancer",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Skola Grovedancer",1),cards).
instruction(("Skola Grovedancer",1),1,players(you),gain_life(1)).
printed("Skola Grovedancer",ability(("Skola Grovedancer",2))).
ability(("Skola Grovedancer",2),activated).
instruction(("Skola Grovedancer",2),1,game,might(cards)).

card("Skophos Maze-Warden").
legal("Skophos Maze-Warden").
printed_size("Skophos Maze-Warden",3,4).
mana_value("Skophos Maze-Warden",4).
cost_symbol("Skophos Maze-Warden",1,r).
identity("Skophos Maze-Warden",r).
printed("Skophos Maze-Warden",type(creature)).
printed("Skophos Maze-Warden",subtype(creature,"Minotaur")).
printed("Skophos Maze-Warden",subtype(creature,"Warrior")).
printed("Skophos Maze-Warden",color(r)).
printed("Skophos Maze-Warden",ability(("Skophos Maze-Warden",1))).
ability(("Skophos Maze-Warden",1),activated).
lasting(("Skophos Maze-Warden",1)).
on_source(("Skophos Maze-Warden",1)).
continuous(("Skophos Maze-Warden",1),1,filter(target,anything),always).
change(("Skophos Maze-Warden",1),1,boost(1,-1)).
instruction(("Skophos Maze-Warden",1),1,self,boost(1,-1)).
printed("Skophos Maze-Warden",ability(("Skophos Maze-Warden",2))).
ability(("Skophos Maze-Warden",2),triggered).
may_trigger(("Skophos Maze-Warden",2),targeted(filter(except(battlefield(everyone),self),type(creature)),everyone)).
instruction(("Skophos Maze-Warden",2),1,self,might(presence)).
instruction(("Skophos Maze-Warden",2),1,all,might(presence)).
instruction(("Skophos Maze-Warden",2),1,game,might(cards)).

card("Skophos Reaver").
legal("Skophos Reaver").
printed_size("Skophos Reaver",2,3).
mana_value("Skophos Reaver",3).
cost_symbol("Skophos Reaver",1,r).
identity("Skophos Reaver",r).
printed("Skophos Reaver",type(creature)).
printed("Skophos Reaver",subtype(creature,"Minotaur")).
printed("Skophos Reaver",subtype(creature,"Warrior")).
printed("Skophos Reaver",color(r)).
printed("Skophos Reaver",keyword("madness")).
printed("Skophos Reaver",ability(("Skophos Reaver",1))).
ability(("Skophos Reaver",1),static).
continuous(("Skophos Reaver",1),1,filter(self,anything),your_turn).
change(("Skophos Reaver",1),1,boost(2,0)).

card("Skophos Warleader").
legal("Skophos Warleader").
printed_size("Skophos Warleader",4,5).
mana_value("Skophos Warleader",5).
cost_symbol("Skophos Warleader",1,r).
identity("Skophos Warleader",r).
printed("Skophos Warleader",type(creature)).
printed("Skophos Warleader",subtype(creature,"Minotaur")).
printed("Skophos Warleader",subtype(creature,"Warrior")).
printed("Skophos Warleader",color(r)).
printed("Skophos Warleader",ability(("Skophos Warleader",1))).
ability(("Skophos Warleader",1),activated).
lasting(("Skophos Warleader",1)).
on_source(("Skophos Warleader",1)).
continuous(("Skophos Warleader",1),1,filter(target,anything),always).
change(("Skophos Warleader",1),1,boost(1,0)).
change(("Skophos Warleader",1),1,add(keyword("menace"))).
cost(("Skophos Warleader",1),unknown).
instruction(("Skophos Warleader",1),1,self,boost(1,0)).
instruction(("Skophos Warleader",1),1,self,grant("menace")).

card("Skorpekh Destroyer").
legal("Skorpekh Destroyer").
printed_size("Skorpekh Destroyer",4,2).
mana_value("Skorpekh Destroyer",4).
cost_symbol("Skorpekh Destroyer",1,b).
cost_symbol("Skorpekh Destroyer",2,b).
identity("Skorpekh Destroyer",b).
printed("Skorpekh Destroyer",type(artifact)).
printed("Skorpekh Destroyer",type(creature)).
printed("Skorpekh Destroyer",subtype(creature,"Necron")).
printed("Skorpekh Destroyer",color(b)).
printed("Skorpekh Destroyer",keyword("deathtouch")).
printed("Skorpekh Destroyer",ability(("Skorpekh Destroyer",1))).
ability(("Skorpekh Destroyer",1),triggered).
lasting(("Skorpekh Destroyer",1)).
on_source(("Skorpekh Destroyer",1)).
continuous(("Skorpekh Destroyer",1),1,filter(target,anything),always).
change(("Skorpekh Destroyer",1),1,add(keyword("first strike"))).
triggers(("Skorpekh Destroyer",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Skorpekh Destroyer",1),1,self,grant("first strike")).

card("Skorpekh Lord").
legal("Skorpekh Lord").
printed_size("Skorpekh Lord",3,2).
mana_value("Skorpekh Lord",3).
cost_symbol("Skorpekh Lord",1,b).
identity("Skorpekh Lord",b).
printed("Skorpekh Lord",type(artifact)).
printed("Skorpekh Lord",type(creature)).
printed("Skorpekh Lord",subtype(creature,"Necron")).
printed("Skorpekh Lord",subtype(creature,"Noble")).
printed("Skorpekh Lord",color(b)).
printed("Skorpekh Lord",keyword("menace")).
printed("Skorpekh Lord",keyword("unearth")).
printed("Skorpekh Lord",ability(("Skorpekh Lord",1))).
ability(("Skorpekh Lord",1),static).
continuous(("Skorpekh Lord",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Skorpekh Lord",1),1,boost(1,0)).
change(("Skorpekh Lord",1),1,add(keyword("menace"))).

card("Skred").
legal("Skred").
mana_value("Skred",1).
cost_symbol("Skred",1,r).
identity("Skred",r).
printed("Skred",type(instant)).
printed("Skred",color(r)).
printed("Skred",ability(("Skred",1))).
ability(("Skred",1),spell).
targeted(("Skred",1)).
target(("Skred",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skred",1),1,slot(1),might(damage)).
instruction(("Skred",1),1,game,might(life)).

card("Skrelv, Defector Mite").
legal("Skrelv, Defector Mite").
printed_size("Skrelv, Defector Mite",1,1).
mana_value("Skrelv, Defector Mite",1).
cost_symbol("Skrelv, Defector Mite",1,w).
identity("Skrelv, Defector Mite",w).
printed("Skrelv, Defector Mite",supertype(legendary)).
printed("Skrelv, Defector Mite",type(artifact)).
printed("Skrelv, Defector Mite",type(creature)).
printed("Skrelv, Defector Mite",subtype(creature,"Phyrexian")).
printed("Skrelv, Defector Mite",subtype(creature,"Mite")).
printed("Skrelv, Defector Mite",color(w)).
printed("Skrelv, Defector Mite",keyword("toxic")).
printed("Skrelv, Defector Mite",ability(("Skrelv, Defector Mite",1))).
ability(("Skrelv, Defector Mite",1),static).
printed("Skrelv, Defector Mite",ability(("Skrelv, Defector Mite",2))).
ability(("Skrelv, Defector Mite",2),activated).
tap_cost(("Skrelv, Defector Mite",2)).
targeted(("Skrelv, Defector Mite",2)).
lasting(("Skrelv, Defector Mite",2)).
choice("Skrelv, Defector Mite",color,colors).
continuous(("Skrelv, Defector Mite",2),1,filter(target,anything),always).
change(("Skrelv, Defector Mite",2),1,add(keyword("toxic"))).
change(("Skrelv, Defector Mite",2),1,add(keyword("hexproof from that color"))).
target(("Skrelv, Defector Mite",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Skrelv, Defector Mite",2),1,not_source).
instruction(("Skrelv, Defector Mite",2),1,slot(1),might(brief(traits))).
shield(keyword("hexproof from that color"),hexproof,unknown).

card("Skrelv's Hive").
legal("Skrelv's Hive").
mana_value("Skrelv's Hive",2).
cost_symbol("Skrelv's Hive",1,w).
identity("Skrelv's Hive",w).
printed("Skrelv's Hive",type(enchantment)).
printed("Skrelv's Hive",color(w)).
printed("Skrelv's Hive",ability(("Skrelv's Hive",1))).
ability(("Skrelv's Hive",1),triggered).
may_trigger(("Skrelv's Hive",1),turn_begins(you)).
instruction(("Skrelv's Hive",1),1,players(you),lose_life(1)).
instruction(("Skrelv's Hive",1),2,game,might(newcomers)).
printed("Skrelv's Hive",ability(("Skrelv's Hive",2))).
ability(("Skrelv's Hive",2),static).
unmodelled(("Skrelv's Hive",2),keyword("lifelink"),filter(battlefield(you),both(type(creature),keyword("toxic")))).

card("Skulduggery").
legal("Skulduggery").
mana_value("Skulduggery",1).
cost_symbol("Skulduggery",1,b).
identity("Skulduggery",b).
printed("Skulduggery",type(instant)).
printed("Skulduggery",color(b)).
printed("Skulduggery",ability(("Skulduggery",1))).
ability(("Skulduggery",1),spell).
targeted(("Skulduggery",1)).
lasting(("Skulduggery",1)).
unmodelled(("Skulduggery",1),size,filter(target,anything)).
target(("Skulduggery",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Skulduggery",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Skulduggery",1),1,slot(1),might(brief(size))).
instruction(("Skulduggery",1),1,slot(2),might(brief(size))).
instruction(("Skulduggery",1),1,slot(1),might(presence)).
instruction(("Skulduggery",1),1,slot(2),might(presence)).

card("Skulking Fugitive").
legal("Skulking Fugitive").
printed_size("Skulking Fugitive",3,4).
mana_value("Skulking Fugitive",3).
cost_symbol("Skulking Fugitive",1,b).
identity("Skulking Fugitive",b).
printed("Skulking Fugitive",type(creature)).
printed("Skulking Fugitive",subtype(creature,"Horror")).
printed("Skulking Fugitive",subtype(creature,"Mercenary")).
printed("Skulking Fugitive",color(b)).
printed("Skulking Fugitive",ability(("Skulking Fugitive",1))).
ability(("Skulking Fugitive",1),triggered).
triggers(("Skulking Fugitive",1),targeted(filter(self,anything),everyone)).
instruction(("Skulking Fugitive",1),1,self,move(sacrifice)).

card("Skulking Ghost").
legal("Skulking Ghost").
printed_size("Skulking Ghost",2,1).
mana_value("Skulking Ghost",2).
cost_symbol("Skulking Ghost",1,b).
identity("Skulking Ghost",b).
printed("Skulking Ghost",type(creature)).
printed("Skulking Ghost",subtype(creature,"Spirit")).
printed("Skulking Ghost",color(b)).
printed("Skulking Ghost",keyword("flying")).
printed("Skulking Ghost",ability(("Skulking Ghost",1))).
ability(("Skulking Ghost",1),triggered).
triggers(("Skulking Ghost",1),targeted(filter(self,anything),everyone)).
instruction(("Skulking Ghost",1),1,self,move(sacrifice)).

card("Skulking Killer").
legal("Skulking Killer").
printed_size("Skulking Killer",4,2).
mana_value("Skulking Killer",4).
cost_symbol("Skulking Killer",1,b).
identity("Skulking Killer",b).
printed("Skulking Killer",type(creature)).
printed("Skulking Killer",subtype(creature,"Vampire")).
printed("Skulking Killer",subtype(creature,"Assassin")).
printed("Skulking Killer",color(b)).
printed("Skulking Killer",ability(("Skulking Killer",1))).
ability(("Skulking Killer",1),triggered).
targeted(("Skulking Killer",1)).
lasting(("Skulking Killer",1)).
continuous(("Skulking Killer",1),1,filter(target,anything),always).
change(("Skulking Killer",1),1,boost(-2,-2)).
triggers(("Skulking Killer",1),enters(filter(self,anything))).
target(("Skulking Killer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Skulking Killer",1),1,all,might(brief(size))).
instruction(("Skulking Killer",1),1,all,might(presence)).

card("Skulking Knight").
legal("Skulking Knight").
printed_size("Skulking Knight",3,3).
mana_value("Skulking Knight",3).
cost_symbol("Skulking Knight",1,b).
identity("Skulking Knight",b).
printed("Skulking Knight",type(creature)).
printed("Skulking Knight",subtype(creature,"Zombie")).
printed("Skulking Knight",subtype(creature,"Knight")).
printed("Skulking Knight",color(b)).
printed("Skulking Knight",keyword("flanking")).
printed("Skulking Knight",ability(("Skulking Knight",1))).
ability(("Skulking Knight",1),triggered).
triggers(("Skulking Knight",1),targeted(filter(self,anything),everyone)).
instruction(("Skulking Knight",1),1,self,move(sacrifice)).

card("Skull Catapult").
legal("Skull Catapult").
mana_value("Skull Catapult",4).
printed("Skull Catapult",type(artifact)).
printed("Skull Catapult",ability(("Skull Catapult",1))).
ability(("Skull Catapult",1),activated).
tap_cost(("Skull Catapult",1)).
targeted(("Skull Catapult",1)).
cost(("Skull Catapult",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Skull Catapult",1),1,1,1,any).
instruction(("Skull Catapult",1),1,slot(1),damage(2)).

card("Skull Collector").
legal("Skull Collector").
printed_size("Skull Collector",3,3).
mana_value("Skull Collector",3).
cost_symbol("Skull Collector",1,b).
cost_symbol("Skull Collector",2,b).
identity("Skull Collector",b).
printed("Skull Collector",type(creature)).
printed("Skull Collector",subtype(creature,"Ogre")).
printed("Skull Collector",subtype(creature,"Warrior")).
printed("Skull Collector",color(b)).
printed("Skull Collector",ability(("Skull Collector",1))).
ability(("Skull Collector",1),triggered).
may_trigger(("Skull Collector",1),turn_begins(you)).
instruction(("Skull Collector",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Skull Collector",1),1,game,might(cards)).
printed("Skull Collector",ability(("Skull Collector",2))).
ability(("Skull Collector",2),activated).
instruction(("Skull Collector",2),1,self,might(shield)).

card("Skull Fracture").
legal("Skull Fracture").
mana_value("Skull Fracture",1).
cost_symbol("Skull Fracture",1,b).
identity("Skull Fracture",b).
printed("Skull Fracture",type(sorcery)).
printed("Skull Fracture",color(b)).
printed("Skull Fracture",keyword("flashback")).
printed("Skull Fracture",ability(("Skull Fracture",1))).
ability(("Skull Fracture",1),spell).
targeted(("Skull Fracture",1)).
target(("Skull Fracture",1),1,1,1,player(everyone)).
instruction(("Skull Fracture",1),1,game,might(cards)).

card("Skull of Orm").
legal("Skull of Orm").
mana_value("Skull of Orm",3).
printed("Skull of Orm",type(artifact)).
printed("Skull of Orm",ability(("Skull of Orm",1))).
ability(("Skull of Orm",1),activated).
tap_cost(("Skull of Orm",1)).
targeted(("Skull of Orm",1)).
target(("Skull of Orm",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Skull of Orm",1),1,slot(1),might(presence)).
instruction(("Skull of Orm",1),1,game,might(cards)).

card("Skull of Ramos").
legal("Skull of Ramos").
mana_value("Skull of Ramos",3).
identity("Skull of Ramos",b).
printed("Skull of Ramos",type(artifact)).
printed("Skull of Ramos",ability(("Skull of Ramos",1))).
ability(("Skull of Ramos",1),activated).
tap_cost(("Skull of Ramos",1)).
adds(("Skull of Ramos",1),mana(b,1)).
instruction(("Skull of Ramos",1),1,game,might(mana)).
printed("Skull of Ramos",ability(("Skull of Ramos",2))).
ability(("Skull of Ramos",2),activated).
adds(("Skull of Ramos",2),mana(b,1)).
sacrifices_source(("Skull of Ramos",2)).
cost(("Skull of Ramos",2),give(sacrifice,1,filter(self,anything))).
instruction(("Skull of Ramos",2),1,game,might(mana)).

card("Skull Prophet").
legal("Skull Prophet").
printed_size("Skull Prophet",3,1).
mana_value("Skull Prophet",2).
cost_symbol("Skull Prophet",1,b).
cost_symbol("Skull Prophet",2,g).
identity("Skull Prophet",b).
identity("Skull Prophet",g).
printed("Skull Prophet",type(creature)).
printed("Skull Prophet",subtype(creature,"Human")).
printed("Skull Prophet",subtype(creature,"Druid")).
printed("Skull Prophet",color(b)).
printed("Skull Prophet",color(g)).
printed("Skull Prophet",ability(("Skull Prophet",1))).
ability(("Skull Prophet",1),activated).
tap_cost(("Skull Prophet",1)).
adds(("Skull Prophet",1),mana(or(b,g),1)).
instruction(("Skull Prophet",1),1,game,might(mana)).
printed("Skull Prophet",ability(("Skull Prophet",2))).
ability(("Skull Prophet",2),activated).
tap_cost(("Skull Prophet",2)).
instruction(("Skull Prophet",2),1,game,might(cards)).

card("Skull Raid").
legal("Skull Raid").
mana_value("Skull Raid",4).
cost_symbol("Skull Raid",1,b).
identity("Skull Raid",b).
printed("Skull Raid",type(sorcery)).
printed("Skull Raid",color(b)).
printed("Skull Raid",keyword("foretell")).
printed("Skull Raid",ability(("Skull Raid",1))).
ability(("Skull Raid",1),spell).
targeted(("Skull Raid",1)).
target(("Skull Raid",1),1,1,1,player(opponents)).
instruction(("Skull Raid",1),1,game,might(cards)).

card("Skull Rend").
legal("Skull Rend").
mana_value("Skull Rend",5).
cost_symbol("Skull Rend",1,b).
cost_symbol("Skull Rend",2,r).
identity("Skull Rend",b).
identity("Skull Rend",r).
printed("Skull Rend",type(sorcery)).
printed("Skull Rend",color(b)).
printed("Skull Rend",color(r)).
printed("Skull Rend",ability(("Skull Rend",1))).
ability(("Skull Rend",1),spell).
instruction(("Skull Rend",1),1,players(opponents),damage(2)).
instruction(("Skull Rend",1),2,game,might(cards)).

card("Skull Saucer").
printed_size("Skull Saucer",4,1).
mana_value("Skull Saucer",6).
cost_symbol("Skull Saucer",1,b).
cost_symbol("Skull Saucer",2,b).
identity("Skull Saucer",b).
printed("Skull Saucer",type(creature)).
printed("Skull Saucer",subtype(creature,"Zombie")).
printed("Skull Saucer",subtype(creature,"Head")).
printed("Skull Saucer",color(b)).
printed("Skull Saucer",keyword("flying")).
printed("Skull Saucer",ability(("Skull Saucer",1))).
ability(("Skull Saucer",1),triggered).
targeted(("Skull Saucer",1)).
triggers(("Skull Saucer",1),enters(filter(self,anything))).
target(("Skull Saucer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skull Saucer",1),1,slot(1),move(destroy)).
instruction(("Skull Saucer",1),2,future,might(anything)).

card("Skull Skaab").
legal("Skull Skaab").
printed_size("Skull Skaab",2,2).
mana_value("Skull Skaab",2).
cost_symbol("Skull Skaab",1,u).
cost_symbol("Skull Skaab",2,b).
identity("Skull Skaab",u).
identity("Skull Skaab",b).
printed("Skull Skaab",type(creature)).
printed("Skull Skaab",subtype(creature,"Zombie")).
printed("Skull Skaab",color(u)).
printed("Skull Skaab",color(b)).
printed("Skull Skaab",keyword("exploit")).
printed("Skull Skaab",ability(("Skull Skaab",1))).
ability(("Skull Skaab",1),triggered).
may_trigger(("Skull Skaab",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Skull Skaab",1),1,game,might(newcomers)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Skull Storm").
legal("Skull Storm").
mana_value("Skull Storm",9).
cost_symbol("Skull Storm",1,b).
cost_symbol("Skull Storm",2,b).
identity("Skull Storm",b).
printed("Skull Storm",type(sorcery)).
printed("Skull Storm",color(b)).
printed("Skull Storm",ability(("Skull Storm",1))).
ability(("Skull Storm",1),triggered).
triggers(("Skull Storm",1),cast_itself).
instruction(("Skull Storm",1),1,future,might(anything)).
printed("Skull Storm",ability(("Skull Storm",2))).
ability(("Skull Storm",2),spell).
instruction(("Skull Storm",2),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Skull Storm",2),1,game,might(cards)).
instruction(("Skull Storm",2),1,game,might(life)).
instruction(("Skull Storm",2),1,game,might(rules)).

card("Skullbriar, the Walking Grave").
legal("Skullbriar, the Walking Grave").
printed_size("Skullbriar, the Walking Grave",1,1).
mana_value("Skullbriar, the Walking Grave",2).
cost_symbol("Skullbriar, the Walking Grave",1,b).
cost_symbol("Skullbriar, the Walking Grave",2,g).
identity("Skullbriar, the Walking Grave",b).
identity("Skullbriar, the Walking Grave",g).
printed("Skullbriar, the Walking Grave",supertype(legendary)).
printed("Skullbriar, the Walking Grave",type(creature)).
printed("Skullbriar, the Walking Grave",subtype(creature,"Zombie")).
printed("Skullbriar, the Walking Grave",subtype(creature,"Elemental")).
printed("Skullbriar, the Walking Grave",color(b)).
printed("Skullbriar, the Walking Grave",color(g)).
printed("Skullbriar, the Walking Grave",keyword("haste")).
printed("Skullbriar, the Walking Grave",ability(("Skullbriar, the Walking Grave",1))).
ability(("Skullbriar, the Walking Grave",1),triggered).
printed("Skullbriar, the Walking Grave",ability(("Skullbriar, the Walking Grave",2))).
ability(("Skullbriar, the Walking Grave",2),static).

card("Skullcage").
legal("Skullcage").
mana_value("Skullcage",4).
printed("Skullcage",type(artifact)).
printed("Skullcage",ability(("Skullcage",1))).
ability(("Skullcage",1),triggered).
may_trigger(("Skullcage",1),turn_begins(opponents)).
instruction(("Skullcage",1),1,game,might(life)).

card("Skullcap Snail").
legal("Skullcap Snail").
printed_size("Skullcap Snail",1,1).
mana_value("Skullcap Snail",2).
cost_symbol("Skullcap Snail",1,b).
identity("Skullcap Snail",b).
printed("Skullcap Snail",type(creature)).
printed("Skullcap Snail",subtype(creature,"Fungus")).
printed("Skullcap Snail",subtype(creature,"Snail")).
printed("Skullcap Snail",color(b)).
printed("Skullcap Snail",ability(("Skullcap Snail",1))).
ability(("Skullcap Snail",1),triggered).
targeted(("Skullcap Snail",1)).
triggers(("Skullcap Snail",1),enters(filter(self,anything))).
target(("Skullcap Snail",1),1,1,1,player(opponents)).
instruction(("Skullcap Snail",1),1,slot(1),might(presence)).
instruction(("Skullcap Snail",1),1,game,might(cards)).

card("Skullclamp").
legal("Skullclamp").
mana_value("Skullclamp",1).
printed("Skullclamp",type(artifact)).
printed("Skullclamp",subtype(artifact,"Equipment")).
printed("Skullclamp",keyword("equip")).
printed("Skullclamp",ability(("Skullclamp",1))).
ability(("Skullclamp",1),static).
continuous(("Skullclamp",1),1,filter(attached,anything),always).
change(("Skullclamp",1),1,boost(1,-1)).
governs(("Skullclamp",1),unread(shrinking),filter(attached,anything),always).
printed("Skullclamp",ability(("Skullclamp",2))).
ability(("Skullclamp",2),triggered).
triggers(("Skullclamp",2),dies(filter(attached,anything))).
instruction(("Skullclamp",2),1,game,draw).
printed("Skullclamp",ability(("Skullclamp",3))).
ability(("Skullclamp",3),activated).
targeted(("Skullclamp",3)).
target(("Skullclamp",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Skullclamp",3),1,slot(1),attach).

card("Skullcrack").
legal("Skullcrack").
mana_value("Skullcrack",2).
cost_symbol("Skullcrack",1,r).
identity("Skullcrack",r).
printed("Skullcrack",type(instant)).
printed("Skullcrack",color(r)).
printed("Skullcrack",ability(("Skullcrack",1))).
ability(("Skullcrack",1),spell).
targeted(("Skullcrack",1)).
target(("Skullcrack",1),1,1,1,player(everyone)).
target(("Skullcrack",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Skullcrack",1),1,game,might(life)).
instruction(("Skullcrack",1),1,game,might(brief(rules))).
instruction(("Skullcrack",1),1,self,might(brief(shield))).
instruction(("Skullcrack",1),2,slot(1),damage(3)).

card("Skullknocker Ogre").
legal("Skullknocker Ogre").
printed_size("Skullknocker Ogre",4,3).
mana_value("Skullknocker Ogre",4).
cost_symbol("Skullknocker Ogre",1,r).
identity("Skullknocker Ogre",r).
printed("Skullknocker Ogre",type(creature)).
printed("Skullknocker Ogre",subtype(creature,"Ogre")).
printed("Skullknocker Ogre",color(r)).
printed("Skullknocker Ogre",ability(("Skullknocker Ogre",1))).
ability(("Skullknocker Ogre",1),triggered).
may_trigger(("Skullknocker Ogre",1),damage).
instruction(("Skullknocker Ogre",1),1,game,might(cards)).

card("Skullmane Baku").
legal("Skullmane Baku").
printed_size("Skullmane Baku",2,1).
mana_value("Skullmane Baku",5).
cost_symbol("Skullmane Baku",1,b).
cost_symbol("Skullmane Baku",2,b).
identity("Skullmane Baku",b).
printed("Skullmane Baku",type(creature)).
printed("Skullmane Baku",subtype(creature,"Spirit")).
printed("Skullmane Baku",color(b)).
printed("Skullmane Baku",ability(("Skullmane Baku",1))).
ability(("Skullmane Baku",1),triggered).
triggers(("Skullmane Baku",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Skullmane Baku",1),1,self,might(counters)).
printed("Skullmane Baku",ability(("Skullmane Baku",2))).
ability(("Skullmane Baku",2),activated).
tap_cost(("Skullmane Baku",2)).
targeted(("Skullmane Baku",2)).
lasting(("Skullmane Baku",2)).
unmodelled(("Skullmane Baku",2),size,filter(target,anything)).
cost(("Skullmane Baku",2),x).
cost(("Skullmane Baku",2),remove("ki",x)).
target(("Skullmane Baku",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skullmane Baku",2),1,slot(1),boost(difference(0,x),difference(0,x))).

card("Skullmead Cauldron").
legal("Skullmead Cauldron").
mana_value("Skullmead Cauldron",4).
printed("Skullmead Cauldron",type(artifact)).
printed("Skullmead Cauldron",ability(("Skullmead Cauldron",1))).
ability(("Skullmead Cauldron",1),activated).
tap_cost(("Skullmead Cauldron",1)).
instruction(("Skullmead Cauldron",1),1,players(you),gain_life(1)).
printed("Skullmead Cauldron",ability(("Skullmead Cauldron",2))).
ability(("Skullmead Cauldron",2),activated).
tap_cost(("Skullmead Cauldron",2)).
cost(("Skullmead Cauldron",2),give(discard,1,filter(hand(you),anything))).
instruction(("Skullmead Cauldron",2),1,players(you),gain_life(3)).

card("Skullmulcher").
legal("Skullmulcher").
printed_size("Skullmulcher",3,3).
mana_value("Skullmulcher",5).
cost_symbol("Skullmulcher",1,g).
identity("Skullmulcher",g).
printed("Skullmulcher",type(creature)).
printed("Skullmulcher",subtype(creature,"Elemental")).
printed("Skullmulcher",color(g)).
printed("Skullmulcher",keyword("devour")).
printed("Skullmulcher",ability(("Skullmulcher",1))).
ability(("Skullmulcher",1),triggered).
triggers(("Skullmulcher",1),enters(filter(self,anything))).
instruction(("Skullmulcher",1),1,game,might(cards)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Skullpiercer Gnat").
printed_size("Skullpiercer Gnat",1,1).
mana_value("Skullpiercer Gnat",2).
cost_symbol("Skullpiercer Gnat",1,g).
cost_symbol("Skullpiercer Gnat",2,u).
identity("Skullpiercer Gnat",u).
identity("Skullpiercer Gnat",g).
printed("Skullpiercer Gnat",type(creature)).
printed("Skullpiercer Gnat",subtype(creature,"Phyrexian")).
printed("Skullpiercer Gnat",subtype(creature,"Insect")).
printed("Skullpiercer Gnat",color(u)).
printed("Skullpiercer Gnat",color(g)).
printed("Skullpiercer Gnat",keyword("flying")).
printed("Skullpiercer Gnat",keyword("toxic")).
printed("Skullpiercer Gnat",ability(("Skullpiercer Gnat",1))).
ability(("Skullpiercer Gnat",1),triggered).
lasting(("Skullpiercer Gnat",1)).
unmodelled(("Skullpiercer Gnat",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Skullpiercer Gnat",1),nonmana_abilities,filter(elsewhere(everyone),anything)).

card("Skullport Merchant").
legal("Skullport Merchant").
printed_size("Skullport Merchant",1,4).
mana_value("Skullport Merchant",3).
cost_symbol("Skullport Merchant",1,b).
identity("Skullport Merchant",b).
printed("Skullport Merchant",type(creature)).
printed("Skullport Merchant",subtype(creature,"Dwarf")).
printed("Skullport Merchant",subtype(creature,"Citizen")).
printed("Skullport Merchant",color(b)).
printed("Skullport Merchant",ability(("Skullport Merchant",1))).
ability(("Skullport Merchant",1),triggered).
triggers(("Skullport Merchant",1),enters(filter(self,anything))).
instruction(("Skullport Merchant",1),1,game,might(newcomers)).
printed("Skullport Merchant",ability(("Skullport Merchant",2))).
ability(("Skullport Merchant",2),activated).
cost(("Skullport Merchant",2),unknown).
instruction(("Skullport Merchant",2),1,game,draw).

card("Skullscorch").
legal("Skullscorch").
mana_value("Skullscorch",2).
cost_symbol("Skullscorch",1,r).
cost_symbol("Skullscorch",2,r).
identity("Skullscorch",r).
printed("Skullscorch",type(sorcery)).
printed("Skullscorch",color(r)).
printed("Skullscorch",ability(("Skullscorch",1))).
ability(("Skullscorch",1),spell).
targeted(("Skullscorch",1)).
target(("Skullscorch",1),1,1,1,player(everyone)).
instruction(("Skullscorch",1),1,slot(1),might(damage)).
instruction(("Skullscorch",1),1,self,might(damage)).
instruction(("Skullscorch",1),1,game,might(life)).
instruction(("Skullscorch",1),1,game,might(cards)).

card("Skullslither Worm").
printed_size("Skullslither Worm",3,3).
mana_value("Skullslither Worm",4).
cost_symbol("Skullslither Worm",1,b).
identity("Skullslither Worm",b).
printed("Skullslither Worm",type(creature)).
printed("Skullslither Worm",subtype(creature,"Worm")).
printed("Skullslither Worm",color(b)).
printed("Skullslither Worm",ability(("Skullslither Worm",1))).
ability(("Skullslither Worm",1),triggered).
triggers(("Skullslither Worm",1),enters(filter(self,anything))).
instruction(("Skullslither Worm",1),1,game,might(cards)).
instruction(("Skullslither Worm",1),1,self,might(counters)).

card("Skullsnap Nuisance").
legal("Skullsnap Nuisance").
printed_size("Skullsnap Nuisance",1,4).
mana_value("Skullsnap Nuisance",2).
cost_symbol("Skullsnap Nuisance",1,u).
cost_symbol("Skullsnap Nuisance",2,b).
identity("Skullsnap Nuisance",u).
identity("Skullsnap Nuisance",b).
printed("Skullsnap Nuisance",type(creature)).
printed("Skullsnap Nuisance",subtype(creature,"Insect")).
printed("Skullsnap Nuisance",subtype(creature,"Skeleton")).
printed("Skullsnap Nuisance",color(u)).
printed("Skullsnap Nuisance",color(b)).
printed("Skullsnap Nuisance",keyword("flying")).
printed("Skullsnap Nuisance",ability(("Skullsnap Nuisance",1))).
ability(("Skullsnap Nuisance",1),triggered).
triggers(("Skullsnap Nuisance",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Skullsnap Nuisance",1),1,game,might(cards)).

card("Skullsnatcher").
legal("Skullsnatcher").
printed_size("Skullsnatcher",2,1).
mana_value("Skullsnatcher",2).
cost_symbol("Skullsnatcher",1,b).
identity("Skullsnatcher",b).
printed("Skullsnatcher",type(creature)).
printed("Skullsnatcher",subtype(creature,"Rat")).
printed("Skullsnatcher",subtype(creature,"Ninja")).
printed("Skullsnatcher",color(b)).
printed("Skullsnatcher",keyword("ninjutsu")).
printed("Skullsnatcher",ability(("Skullsnatcher",1))).
ability(("Skullsnatcher",1),triggered).
targeted(("Skullsnatcher",1)).

card("Skulltap").
legal("Skulltap").
mana_value("Skulltap",2).
cost_symbol("Skulltap",1,b).
identity("Skulltap",b).
printed("Skulltap",type(sorcery)).
printed("Skulltap",color(b)).
printed("Skulltap",ability(("Skulltap",1))).
ability(("Skulltap",1),spell).
on_casting(("Skulltap",1)).
cost(("Skulltap",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Skulltap",1),1,game,draw).

card("Skullwinder").
legal("Skullwinder").
printed_size("Skullwinder",1,3).
mana_value("Skullwinder",3).
cost_symbol("Skullwinder",1,g).
identity("Skullwinder",g).
printed("Skullwinder",type(creature)).
printed("Skullwinder",subtype(creature,"Snake")).
printed("Skullwinder",color(g)).
printed("Skullwinder",keyword("deathtouch")).
printed("Skullwinder",ability(("Skullwinder",1))).
ability(("Skullwinder",1),triggered).
targeted(("Skullwinder",1)).
triggers(("Skullwinder",1),enters(filter(self,anything))).
target(("Skullwinder",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Skullwinder",1),1,slot(1),might(presence)).
instruction(("Skullwinder",1),1,game,might(cards)).

card("Sky-Blessed Samurai").
legal("Sky-Blessed Samurai").
printed_size("Sky-Blessed Samurai",4,4).
mana_value("Sky-Blessed Samurai",7).
cost_symbol("Sky-Blessed Samurai",1,w).
identity("Sky-Blessed Samurai",w).
printed("Sky-Blessed Samurai",type(enchantment)).
printed("Sky-Blessed Samurai",type(creature)).
printed("Sky-Blessed Samurai",subtype(creature,"Human")).
printed("Sky-Blessed Samurai",subtype(creature,"Samurai")).
printed("Sky-Blessed Samurai",color(w)).
printed("Sky-Blessed Samurai",keyword("affinity")).
printed("Sky-Blessed Samurai",keyword("flying")).

card("Sky Crier").
legal("Sky Crier").
printed_size("Sky Crier",1,1).
mana_value("Sky Crier",2).
cost_symbol("Sky Crier",1,w).
identity("Sky Crier",w).
printed("Sky Crier",type(creature)).
printed("Sky Crier",subtype(creature,"Bird")).
printed("Sky Crier",subtype(creature,"Citizen")).
printed("Sky Crier",color(w)).
printed("Sky Crier",keyword("flying")).
printed("Sky Crier",keyword("lifelink")).
printed("Sky Crier",ability(("Sky Crier",1))).
ability(("Sky Crier",1),activated).
targeted(("Sky Crier",1)).
target(("Sky Crier",1),1,1,1,player(opponents)).
instruction(("Sky Crier",1),1,game,might(cards)).

card("Sky Cycle").
printed_size("Sky Cycle",4,3).
mana_value("Sky Cycle",5).
cost_symbol("Sky Cycle",1,r).
identity("Sky Cycle",r).
printed("Sky Cycle",type(artifact)).
printed("Sky Cycle",subtype(artifact,"Vehicle")).
printed("Sky Cycle",color(r)).
printed("Sky Cycle",keyword("flying")).
printed("Sky Cycle",keyword("crew")).
printed("Sky Cycle",ability(("Sky Cycle",1))).
ability(("Sky Cycle",1),triggered).
targeted(("Sky Cycle",1)).
triggers(("Sky Cycle",1),enters(filter(self,anything))).
target(("Sky Cycle",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sky Cycle",1),1,slot(1),might(damage)).
instruction(("Sky Cycle",1),1,game,might(life)).
printed("Sky Cycle",ability(("Sky Cycle",2))).
ability(("Sky Cycle",2),activated).
lasting(("Sky Cycle",2)).
on_source(("Sky Cycle",2)).
continuous(("Sky Cycle",2),1,filter(target,anything),always).
change(("Sky Cycle",2),1,add(type(artifact))).
change(("Sky Cycle",2),1,add(type(creature))).
cost(("Sky Cycle",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Sky Cycle",2),1,self,begin(turn)).
instruction(("Sky Cycle",2),1,self,otherwise(brief(traits))).
instruction(("Sky Cycle",2),1,self,otherwise(brief(size))).
instruction(("Sky Cycle",2),1,self,otherwise(presence)).
instruction(("Sky Cycle",2),1,self,otherwise(counters)).

card("Sky Deck").
printed("Sky Deck",type(plane)).
printed("Sky Deck",subtype(plane,"Chicago")).
printed("Sky Deck",ability(("Sky Deck",1))).
ability(("Sky Deck",1),triggered).
printed("Sky Deck",ability(("Sky Deck",2))).
ability(("Sky Deck",2),triggered).

card("Sky Diamond").
legal("Sky Diamond").
mana_value("Sky Diamond",2).
identity("Sky Diamond",u).
printed("Sky Diamond",type(artifact)).
printed("Sky Diamond",ability(("Sky Diamond",1))).
ability(("Sky Diamond",1),static).
on_entering(("Sky Diamond",1)).
instruction(("Sky Diamond",1),1,self,tap).
printed("Sky Diamond",ability(("Sky Diamond",2))).
ability(("Sky Diamond",2),activated).
tap_cost(("Sky Diamond",2)).
adds(("Sky Diamond",2),mana(u,1)).
instruction(("Sky Diamond",2),1,game,might(mana)).

card("Sky-Eel School").
legal("Sky-Eel School").
printed_size("Sky-Eel School",3,3).
mana_value("Sky-Eel School",5).
cost_symbol("Sky-Eel School",1,u).
cost_symbol("Sky-Eel School",2,u).
identity("Sky-Eel School",u).
printed("Sky-Eel School",type(creature)).
printed("Sky-Eel School",subtype(creature,"Fish")).
printed("Sky-Eel School",color(u)).
printed("Sky-Eel School",keyword("flying")).
printed("Sky-Eel School",ability(("Sky-Eel School",1))).
ability(("Sky-Eel School",1),triggered).
triggers(("Sky-Eel School",1),enters(filter(self,anything))).
instruction(("Sky-Eel School",1),1,game,draw).
instruction(("Sky-Eel School",1),2,game,might(cards)).

card("Sky Hussar").
legal("Sky Hussar").
printed_size("Sky Hussar",4,3).
mana_value("Sky Hussar",5).
cost_symbol("Sky Hussar",1,w).
cost_symbol("Sky Hussar",2,u).
identity("Sky Hussar",w).
identity("Sky Hussar",u).
printed("Sky Hussar",type(creature)).
printed("Sky Hussar",subtype(creature,"Human")).
printed("Sky Hussar",subtype(creature,"Knight")).
printed("Sky Hussar",color(w)).
printed("Sky Hussar",color(u)).
printed("Sky Hussar",keyword("flying")).
printed("Sky Hussar",ability(("Sky Hussar",1))).
ability(("Sky Hussar",1),triggered).
triggers(("Sky Hussar",1),enters(filter(self,anything))).
instruction(("Sky Hussar",1),1,each(filter(battlefield(you),type(creature))),untap).
printed("Sky Hussar",ability(("Sky Hussar",2))).
ability(("Sky Hussar",2),activated).
cost(("Sky Hussar",2),give(tap,2,filter(battlefield(you),either(both(color(w),type(creature)),both(color(u),type(creature)))))).
cost(("Sky Hussar",2),give(reveal,1,filter(self,anything))).
restriction(("Sky Hussar",2),elsewhere).

card("Sky Ruin Drake").
legal("Sky Ruin Drake").
printed_size("Sky Ruin Drake",2,5).
mana_value("Sky Ruin Drake",5).
cost_symbol("Sky Ruin Drake",1,u).
identity("Sky Ruin Drake",u).
printed("Sky Ruin Drake",type(creature)).
printed("Sky Ruin Drake",subtype(creature,"Drake")).
printed("Sky Ruin Drake",color(u)).
printed("Sky Ruin Drake",keyword("flying")).

card("Sky Scourer").
legal("Sky Scourer").
printed_size("Sky Scourer",1,2).
mana_value("Sky Scourer",2).
cost_symbol("Sky Scourer",1,b).
identity("Sky Scourer",b).
printed("Sky Scourer",type(creature)).
printed("Sky Scourer",subtype(creature,"Eldrazi")).
printed("Sky Scourer",subtype(creature,"Drone")).
printed("Sky Scourer",keyword("devoid")).
printed("Sky Scourer",keyword("flying")).
printed("Sky Scourer",ability(("Sky Scourer",1))).
ability(("Sky Scourer",1),triggered).
lasting(("Sky Scourer",1)).
on_source(("Sky Scourer",1)).
continuous(("Sky Scourer",1),1,filter(target,anything),always).
change(("Sky Scourer",1),1,boost(1,0)).
triggers(("Sky Scourer",1),cast(you,filter(self,non(at_least(color_count,1))))).
instruction(("Sky Scourer",1),1,self,boost(1,0)).

card("Sky Skiff").
legal("Sky Skiff").
printed_size("Sky Skiff",2,3).
mana_value("Sky Skiff",2).
printed("Sky Skiff",type(artifact)).
printed("Sky Skiff",subtype(artifact,"Vehicle")).
printed("Sky Skiff",keyword("flying")).
printed("Sky Skiff",keyword("crew")).
printed("Sky Skiff",ability(("Sky Skiff",1))).
ability(("Sky Skiff",1),activated).
lasting(("Sky Skiff",1)).
on_source(("Sky Skiff",1)).
continuous(("Sky Skiff",1),1,filter(target,anything),always).
change(("Sky Skiff",1),1,add(type(artifact))).
change(("Sky Skiff",1),1,add(type(creature))).
cost(("Sky Skiff",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Sky Skiff",1),1,self,begin(turn)).
instruction(("Sky Skiff",1),1,self,otherwise(brief(traits))).
instruction(("Sky Skiff",1),1,self,otherwise(brief(size))).
instruction(("Sky Skiff",1),1,self,otherwise(presence)).
instruction(("Sky Skiff",1),1,self,otherwise(counters)).

card("Sky Spirit").
legal("Sky Spirit").
printed_size("Sky Spirit",2,2).
mana_value("Sky Spirit",3).
cost_symbol("Sky Spirit",1,w).
cost_symbol("Sky Spirit",2,u).
identity("Sky Spirit",w).
identity("Sky Spirit",u).
printed("Sky Spirit",type(creature)).
printed("Sky Spirit",subtype(creature,"Spirit")).
printed("Sky Spirit",color(w)).
printed("Sky Spirit",color(u)).
printed("Sky Spirit",keyword("flying")).
printed("Sky Spirit",keyword("first strike")).

card("Sky Swallower").
legal("Sky Swallower").
printed_size("Sky Swallower",8,8).
mana_value("Sky Swallower",5).
cost_symbol("Sky Swallower",1,u).
cost_symbol("Sky Swallower",2,u).
identity("Sky Swallower",u).
printed("Sky Swallower",type(creature)).
printed("Sky Swallower",subtype(creature,"Leviathan")).
printed("Sky Swallower",color(u)).
printed("Sky Swallower",keyword("flying")).
printed("Sky Swallower",ability(("Sky Swallower",1))).
ability(("Sky Swallower",1),triggered).
targeted(("Sky Swallower",1)).
lasting(("Sky Swallower",1)).
unmodelled(("Sky Swallower",1),control,filter(battlefield(everyone),anything)).
triggers(("Sky Swallower",1),enters(filter(self,anything))).
target(("Sky Swallower",1),1,1,1,player(opponents)).
instruction(("Sky Swallower",1),1,all,might(control)).

card("Sky Terror").
legal("Sky Terror").
printed_size("Sky Terror",2,2).
mana_value("Sky Terror",2).
cost_symbol("Sky Terror",1,r).
cost_symbol("Sky Terror",2,w).
identity("Sky Terror",w).
identity("Sky Terror",r).
printed("Sky Terror",type(creature)).
printed("Sky Terror",subtype(creature,"Dinosaur")).
printed("Sky Terror",color(w)).
printed("Sky Terror",color(r)).
printed("Sky Terror",keyword("flying")).
printed("Sky Terror",keyword("menace")).

card("Sky Tether").
legal("Sky Tether").
mana_value("Sky Tether",1).
cost_symbol("Sky Tether",1,w).
identity("Sky Tether",w).
printed("Sky Tether",type(enchantment)).
printed("Sky Tether",subtype(enchantment,"Aura")).
printed("Sky Tether",color(w)).
printed("Sky Tether",keyword("enchant")).
printed("Sky Tether",ability(("Sky Tether",1))).
ability(("Sky Tether",1),static).
enchants(("Sky Tether",1)).
target(("Sky Tether",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sky Tether",ability(("Sky Tether",2))).
ability(("Sky Tether",2),static).
continuous(("Sky Tether",2),1,filter(attached,anything),always).
change(("Sky Tether",2),1,add(keyword("defender"))).
change(("Sky Tether",2),1,remove(keyword("flying"))).

card("Sky Theater Strix").
legal("Sky Theater Strix").
printed_size("Sky Theater Strix",1,2).
mana_value("Sky Theater Strix",2).
cost_symbol("Sky Theater Strix",1,u).
identity("Sky Theater Strix",u).
printed("Sky Theater Strix",type(creature)).
printed("Sky Theater Strix",subtype(creature,"Bird")).
printed("Sky Theater Strix",color(u)).
printed("Sky Theater Strix",keyword("flying")).
printed("Sky Theater Strix",ability(("Sky Theater Strix",1))).
ability(("Sky Theater Strix",1),triggered).
lasting(("Sky Theater Strix",1)).
on_source(("Sky Theater Strix",1)).
continuous(("Sky Theater Strix",1),1,filter(target,anything),always).
change(("Sky Theater Strix",1),1,boost(1,0)).
triggers(("Sky Theater Strix",1),cast(you,filter(self,non(type(creature))))).
instruction(("Sky Theater Strix",1),1,self,boost(1,0)).

card("Sky Weaver").
legal("Sky Weaver").
printed_size("Sky Weaver",2,1).
mana_value("Sky Weaver",2).
cost_symbol("Sky Weaver",1,u).
identity("Sky Weaver",u).
printed("Sky Weaver",type(creature)).
printed("Sky Weaver",subtype(creature,"Metathran")).
printed("Sky Weaver",subtype(creature,"Wizard")).
printed("Sky Weaver",color(u)).
printed("Sky Weaver",ability(("Sky Weaver",1))).
ability(("Sky Weaver",1),activated).
targeted(("Sky Weaver",1)).
lasting(("Sky Weaver",1)).
continuous(("Sky Weaver",1),1,filter(target,anything),always).
change(("Sky Weaver",1),1,add(keyword("flying"))).
target(("Sky Weaver",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(w),type(creature)),both(color(b),type(creature)))))).
instruction(("Sky Weaver",1),1,slot(1),grant("flying")).

card("Skybeast Tracker").
legal("Skybeast Tracker").
printed_size("Skybeast Tracker",2,4).
mana_value("Skybeast Tracker",4).
cost_symbol("Skybeast Tracker",1,g).
identity("Skybeast Tracker",g).
printed("Skybeast Tracker",type(creature)).
printed("Skybeast Tracker",subtype(creature,"Giant")).
printed("Skybeast Tracker",subtype(creature,"Archer")).
printed("Skybeast Tracker",color(g)).
printed("Skybeast Tracker",keyword("reach")).
printed("Skybeast Tracker",ability(("Skybeast Tracker",1))).
ability(("Skybeast Tracker",1),triggered).
may_trigger(("Skybeast Tracker",1),cast(you,filter(self,anything))).
instruction(("Skybeast Tracker",1),1,game,might(newcomers)).

card("Skybind").
legal("Skybind").
mana_value("Skybind",5).
cost_symbol("Skybind",1,w).
cost_symbol("Skybind",2,w).
identity("Skybind",w).
printed("Skybind",type(enchantment)).
printed("Skybind",color(w)).
printed("Skybind",ability(("Skybind",1))).
ability(("Skybind",1),triggered).
targeted(("Skybind",1)).
triggers(("Skybind",1),enters(filter(self,anything))).
triggers(("Skybind",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Skybind",1),1,1,1,permanent(filter(battlefield(everyone),non(type(enchantment))))).
instruction(("Skybind",1),1,slot(1),move(exile)).
instruction(("Skybind",1),2,future,might(anything)).

card("Skyblade of the Legion").
legal("Skyblade of the Legion").
printed_size("Skyblade of the Legion",1,3).
mana_value("Skyblade of the Legion",2).
cost_symbol("Skyblade of the Legion",1,w).
identity("Skyblade of the Legion",w).
printed("Skyblade of the Legion",type(creature)).
printed("Skyblade of the Legion",subtype(creature,"Vampire")).
printed("Skyblade of the Legion",subtype(creature,"Soldier")).
printed("Skyblade of the Legion",color(w)).
printed("Skyblade of the Legion",keyword("flying")).

card("Skyblade's Boon").
legal("Skyblade's Boon").
mana_value("Skyblade's Boon",2).
cost_symbol("Skyblade's Boon",1,w).
identity("Skyblade's Boon",w).
printed("Skyblade's Boon",type(enchantment)).
printed("Skyblade's Boon",subtype(enchantment,"Aura")).
printed("Skyblade's Boon",color(w)).
printed("Skyblade's Boon",keyword("enchant")).
printed("Skyblade's Boon",ability(("Skyblade's Boon",1))).
ability(("Skyblade's Boon",1),static).
enchants(("Skyblade's Boon",1)).
target(("Skyblade's Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Skyblade's Boon",ability(("Skyblade's Boon",2))).
ability(("Skyblade's Boon",2),static).
continuous(("Skyblade's Boon",2),1,filter(attached,anything),always).
change(("Skyblade's Boon",2),1,boost(1,1)).
change(("Skyblade's Boon",2),1,add(keyword("flying"))).
printed("Skyblade's Boon",ability(("Skyblade's Boon",3))).
ability(("Skyblade's Boon",3),activated).
restriction(("Skyblade's Boon",3),only_if(unknown)).
instruction(("Skyblade's Boon",3),1,self,move(bounce)).

card("Skyblinder Staff").
legal("Skyblinder Staff").
mana_value("Skyblinder Staff",1).
printed("Skyblinder Staff",type(artifact)).
printed("Skyblinder Staff",subtype(artifact,"Equipment")).
printed("Skyblinder Staff",keyword("equip")).
printed("Skyblinder Staff",ability(("Skyblinder Staff",1))).
ability(("Skyblinder Staff",1),static).
continuous(("Skyblinder Staff",1),1,filter(attached,anything),always).
change(("Skyblinder Staff",1),1,boost(1,0)).
printed("Skyblinder Staff",ability(("Skyblinder Staff",2))).
ability(("Skyblinder Staff",2),activated).
targeted(("Skyblinder Staff",2)).
target(("Skyblinder Staff",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Skyblinder Staff",2),1,slot(1),attach).

card("Skyboon Evangelist").
legal("Skyboon Evangelist").
printed_size("Skyboon Evangelist",3,3).
mana_value("Skyboon Evangelist",5).
cost_symbol("Skyboon Evangelist",1,w).
identity("Skyboon Evangelist",w).
printed("Skyboon Evangelist",type(creature)).
printed("Skyboon Evangelist",subtype(creature,"Bird")).
printed("Skyboon Evangelist",subtype(creature,"Advisor")).
printed("Skyboon Evangelist",color(w)).
printed("Skyboon Evangelist",keyword("flying")).
printed("Skyboon Evangelist",ability(("Skyboon Evangelist",1))).
ability(("Skyboon Evangelist",1),triggered).
triggers(("Skyboon Evangelist",1),enters(filter(self,anything))).
instruction(("Skyboon Evangelist",1),1,all,might(counters)).
instruction(("Skyboon Evangelist",1),1,game,might(newcomers)).
printed("Skyboon Evangelist",ability(("Skyboon Evangelist",2))).
ability(("Skyboon Evangelist",2),triggered).
lasting(("Skyboon Evangelist",2)).
continuous(("Skyboon Evangelist",2),1,filter(target,anything),always).
change(("Skyboon Evangelist",2),1,add(keyword("flying"))).

card("Skybox Ferry").
legal("Skybox Ferry").
printed_size("Skybox Ferry",4,4).
mana_value("Skybox Ferry",5).
printed("Skybox Ferry",type(artifact)).
printed("Skybox Ferry",subtype(artifact,"Vehicle")).
printed("Skybox Ferry",keyword("flying")).
printed("Skybox Ferry",keyword("crew")).
printed("Skybox Ferry",keyword("cycling")).
printed("Skybox Ferry",ability(("Skybox Ferry",1))).
ability(("Skybox Ferry",1),activated).
lasting(("Skybox Ferry",1)).
on_source(("Skybox Ferry",1)).
continuous(("Skybox Ferry",1),1,filter(target,anything),always).
change(("Skybox Ferry",1),1,add(type(artifact))).
change(("Skybox Ferry",1),1,add(type(creature))).
cost(("Skybox Ferry",1),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Skybox Ferry",1),1,self,begin(turn)).
instruction(("Skybox Ferry",1),1,self,otherwise(brief(traits))).
instruction(("Skybox Ferry",1),1,self,otherwise(brief(size))).
instruction(("Skybox Ferry",1),1,self,otherwise(presence)).
instruction(("Skybox Ferry",1),1,self,otherwise(counters)).
printed("Skybox Ferry",ability(("Skybox Ferry",2))).
ability(("Skybox Ferry",2),activated).
cost(("Skybox Ferry",2),give(discard,1,filter(self,anything))).
restriction(("Skybox Ferry",2),elsewhere).

card("Skybreen").
printed("Skybreen",type(plane)).
printed("Skybreen",subtype(plane,"Kaldheim")).
printed("Skybreen",ability(("Skybreen",1))).
ability(("Skybreen",1),static).
printed("Skybreen",ability(("Skybreen",2))).
ability(("Skybreen",2),static).
governs(("Skybreen",2),unread(casting),all,always).
printed("Skybreen",ability(("Skybreen",3))).
ability(("Skybreen",3),triggered).
targeted(("Skybreen",3)).

card("Skybridge Towers").
legal("Skybridge Towers").
identity("Skybridge Towers",w).
identity("Skybridge Towers",u).
printed("Skybridge Towers",type(land)).
printed("Skybridge Towers",ability(("Skybridge Towers",1))).
ability(("Skybridge Towers",1),static).
on_entering(("Skybridge Towers",1)).
instruction(("Skybridge Towers",1),1,self,tap).
printed("Skybridge Towers",ability(("Skybridge Towers",2))).
ability(("Skybridge Towers",2),activated).
tap_cost(("Skybridge Towers",2)).
adds(("Skybridge Towers",2),mana(or(w,u),1)).
instruction(("Skybridge Towers",2),1,game,might(mana)).
printed("Skybridge Towers",ability(("Skybridge Towers",3))).
ability(("Skybridge Towers",3),activated).
tap_cost(("Skybridge Towers",3)).
cost(("Skybridge Towers",3),give(sacrifice,1,filter(self,anything))).
instruction(("Skybridge Towers",3),1,game,draw).

card("Skycat Sovereign").
legal("Skycat Sovereign").
printed_size("Skycat Sovereign",1,1).
mana_value("Skycat Sovereign",2).
cost_symbol("Skycat Sovereign",1,w).
cost_symbol("Skycat Sovereign",2,u).
identity("Skycat Sovereign",w).
identity("Skycat Sovereign",u).
printed("Skycat Sovereign",type(creature)).
printed("Skycat Sovereign",subtype(creature,"Elemental")).
printed("Skycat Sovereign",subtype(creature,"Cat")).
printed("Skycat Sovereign",color(w)).
printed("Skycat Sovereign",color(u)).
printed("Skycat Sovereign",keyword("flying")).
printed("Skycat Sovereign",ability(("Skycat Sovereign",1))).
ability(("Skycat Sovereign",1),static).
continuous(("Skycat Sovereign",1),1,filter(self,anything),always).
change(("Skycat Sovereign",1),1,boost(count(filter(except(battlefield(you),self),both(type(creature),keyword("flying")))),count(filter(except(battlefield(you),self),both(type(creature),keyword("flying")))))).
printed("Skycat Sovereign",ability(("Skycat Sovereign",2))).
ability(("Skycat Sovereign",2),activated).
instruction(("Skycat Sovereign",2),1,game,might(newcomers)).

card("Skyclave Aerialist").
legal("Skyclave Aerialist").
printed_size("Skyclave Aerialist",2,1).
mana_value("Skyclave Aerialist",2).
cost_symbol("Skyclave Aerialist",1,u).
identity("Skyclave Aerialist",u).
identity("Skyclave Aerialist",g).
printed("Skyclave Aerialist",type(creature)).
printed("Skyclave Aerialist",subtype(creature,"Merfolk")).
printed("Skyclave Aerialist",subtype(creature,"Scout")).
printed("Skyclave Aerialist",color(u)).
printed("Skyclave Aerialist",keyword("flying")).
printed("Skyclave Aerialist",ability(("Skyclave Aerialist",1))).
ability(("Skyclave Aerialist",1),activated).
instruction(("Skyclave Aerialist",1),1,self,might(traits)).
instruction(("Skyclave Aerialist",1),1,self,might(size)).
instruction(("Skyclave Aerialist",1),1,self,might(presence)).
instruction(("Skyclave Aerialist",1),1,self,might(counters)).
face_of("Skyclave Aerialist","Skyclave Aerialist // Skyclave Invader",1).

card("Skyclave Apparition").
legal("Skyclave Apparition").
printed_size("Skyclave Apparition",2,2).
mana_value("Skyclave Apparition",3).
cost_symbol("Skyclave Apparition",1,w).
cost_symbol("Skyclave Apparition",2,w).
identity("Skyclave Apparition",w).
printed("Skyclave Apparition",type(creature)).
printed("Skyclave Apparition",subtype(creature,"Kor")).
printed("Skyclave Apparition",subtype(creature,"Spirit")).
printed("Skyclave Apparition",color(w)).
printed("Skyclave Apparition",ability(("Skyclave Apparition",1))).
ability(("Skyclave Apparition",1),triggered).
targeted(("Skyclave Apparition",1)).
triggers(("Skyclave Apparition",1),enters(filter(self,anything))).
target(("Skyclave Apparition",1),1,0,1,permanent(filter(except(battlefield(opponents),token),both(non(type(land)),non(at_least(mana_value,5)))))).
instruction(("Skyclave Apparition",1),1,slot(1),move(exile)).
printed("Skyclave Apparition",ability(("Skyclave Apparition",2))).
ability(("Skyclave Apparition",2),triggered).
triggers(("Skyclave Apparition",2),leaves(filter(self,anything))).
instruction(("Skyclave Apparition",2),1,game,might(newcomers)).

card("Skyclave Basilica").
legal("Skyclave Basilica").
identity("Skyclave Basilica",w).
printed("Skyclave Basilica",type(land)).
printed("Skyclave Basilica",ability(("Skyclave Basilica",1))).
ability(("Skyclave Basilica",1),static).
on_entering(("Skyclave Basilica",1)).
instruction(("Skyclave Basilica",1),1,self,tap).
printed("Skyclave Basilica",ability(("Skyclave Basilica",2))).
ability(("Skyclave Basilica",2),activated).
tap_cost(("Skyclave Basilica",2)).
adds(("Skyclave Basilica",2),mana(w,1)).
instruction(("Skyclave Basilica",2),1,game,might(mana)).
face_of("Skyclave Basilica","Skyclave Cleric // Skyclave Basilica",2).

card("Skyclave Cleric").
legal("Skyclave Cleric").
printed_size("Skyclave Cleric",1,3).
mana_value("Skyclave Cleric",2).
cost_symbol("Skyclave Cleric",1,w).
identity("Skyclave Cleric",w).
printed("Skyclave Cleric",type(creature)).
printed("Skyclave Cleric",subtype(creature,"Kor")).
printed("Skyclave Cleric",subtype(creature,"Cleric")).
printed("Skyclave Cleric",color(w)).
printed("Skyclave Cleric",ability(("Skyclave Cleric",1))).
ability(("Skyclave Cleric",1),triggered).
triggers(("Skyclave Cleric",1),enters(filter(self,anything))).
instruction(("Skyclave Cleric",1),1,players(you),gain_life(2)).
face_of("Skyclave Cleric","Skyclave Cleric // Skyclave Basilica",1).

card("Skyclave Geopede").
legal("Skyclave Geopede").
printed_size("Skyclave Geopede",3,1).
mana_value("Skyclave Geopede",3).
cost_symbol("Skyclave Geopede",1,r).
identity("Skyclave Geopede",r).
printed("Skyclave Geopede",type(creature)).
printed("Skyclave Geopede",subtype(creature,"Insect")).
printed("Skyclave Geopede",color(r)).
printed("Skyclave Geopede",keyword("trample")).
printed("Skyclave Geopede",ability(("Skyclave Geopede",1))).
ability(("Skyclave Geopede",1),triggered).
lasting(("Skyclave Geopede",1)).
on_source(("Skyclave Geopede",1)).
continuous(("Skyclave Geopede",1),1,filter(target,anything),always).
change(("Skyclave Geopede",1),1,boost(2,2)).
triggers(("Skyclave Geopede",1),enters(filter(battlefield(you),type(land)))).
instruction(("Skyclave Geopede",1),1,self,boost(2,2)).

card("Skyclave Invader").
legal("Skyclave Invader").
printed_size("Skyclave Invader",2,4).
mana_value("Skyclave Invader",2).
costless("Skyclave Invader").
identity("Skyclave Invader",u).
identity("Skyclave Invader",g).
printed("Skyclave Invader",type(creature)).
printed("Skyclave Invader",subtype(creature,"Phyrexian")).
printed("Skyclave Invader",subtype(creature,"Merfolk")).
printed("Skyclave Invader",subtype(creature,"Scout")).
printed("Skyclave Invader",color(u)).
printed("Skyclave Invader",color(g)).
printed("Skyclave Invader",keyword("flying")).
printed("Skyclave Invader",ability(("Skyclave Invader",1))).
ability(("Skyclave Invader",1),triggered).
face_of("Skyclave Invader","Skyclave Aerialist // Skyclave Invader",2).

card("Skyclave Pick-Axe").
legal("Skyclave Pick-Axe").
mana_value("Skyclave Pick-Axe",1).
cost_symbol("Skyclave Pick-Axe",1,g).
identity("Skyclave Pick-Axe",g).
printed("Skyclave Pick-Axe",type(artifact)).
printed("Skyclave Pick-Axe",subtype(artifact,"Equipment")).
printed("Skyclave Pick-Axe",color(g)).
printed("Skyclave Pick-Axe",keyword("equip")).
printed("Skyclave Pick-Axe",ability(("Skyclave Pick-Axe",1))).
ability(("Skyclave Pick-Axe",1),triggered).
targeted(("Skyclave Pick-Axe",1)).
triggers(("Skyclave Pick-Axe",1),enters(filter(self,anything))).
target(("Skyclave Pick-Axe",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Skyclave Pick-Axe",1),1,all,might(traits)).
instruction(("Skyclave Pick-Axe",1),1,all,might(size)).
instruction(("Skyclave Pick-Axe",1),1,all,might(presence)).
printed("Skyclave Pick-Axe",ability(("Skyclave Pick-Axe",2))).
ability(("Skyclave Pick-Axe",2),triggered).
lasting(("Skyclave Pick-Axe",2)).
continuous(("Skyclave Pick-Axe",2),1,filter(target,anything),always).
change(("Skyclave Pick-Axe",2),1,boost(2,2)).
triggers(("Skyclave Pick-Axe",2),enters(filter(battlefield(you),type(land)))).
instruction(("Skyclave Pick-Axe",2),1,each(filter(attached,anything)),boost(2,2)).
printed("Skyclave Pick-Axe",ability(("Skyclave Pick-Axe",3))).
ability(("Skyclave Pick-Axe",3),activated).
targeted(("Skyclave Pick-Axe",3)).
target(("Skyclave Pick-Axe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Skyclave Pick-Axe",3),1,slot(1),attach).

card("Skyclave Plunder").
legal("Skyclave Plunder").
mana_value("Skyclave Plunder",5).
cost_symbol("Skyclave Plunder",1,u).
identity("Skyclave Plunder",u).
printed("Skyclave Plunder",type(sorcery)).
printed("Skyclave Plunder",color(u)).
printed("Skyclave Plunder",ability(("Skyclave Plunder",1))).
ability(("Skyclave Plunder",1),spell).
instruction(("Skyclave Plunder",1),1,game,might(cards)).

card("Skyclave Relic").
legal("Skyclave Relic").
mana_value("Skyclave Relic",3).
printed("Skyclave Relic",type(artifact)).
printed("Skyclave Relic",keyword("kicker")).
printed("Skyclave Relic",keyword("indestructible")).
printed("Skyclave Relic",ability(("Skyclave Relic",1))).
ability(("Skyclave Relic",1),triggered).
triggers(("Skyclave Relic",1),enters(filter(self,anything))).
triggers_if(("Skyclave Relic",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Skyclave Relic",1),1,future,might(anything)).
printed("Skyclave Relic",ability(("Skyclave Relic",2))).
ability(("Skyclave Relic",2),activated).
tap_cost(("Skyclave Relic",2)).
adds(("Skyclave Relic",2),mana(any_color,1)).
instruction(("Skyclave Relic",2),1,game,might(mana)).

card("Skyclave Sentinel").
legal("Skyclave Sentinel").
printed_size("Skyclave Sentinel",2,3).
mana_value("Skyclave Sentinel",3).
printed("Skyclave Sentinel",type(artifact)).
printed("Skyclave Sentinel",type(creature)).
printed("Skyclave Sentinel",subtype(creature,"Gargoyle")).
printed("Skyclave Sentinel",keyword("kicker")).
printed("Skyclave Sentinel",keyword("flying")).
printed("Skyclave Sentinel",keyword("defender")).
printed("Skyclave Sentinel",ability(("Skyclave Sentinel",1))).
ability(("Skyclave Sentinel",1),static).
on_entering(("Skyclave Sentinel",1)).
instruction(("Skyclave Sentinel",1),1,self,put("+1/+1",2)).
guard(("Skyclave Sentinel",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Skyclave Sentinel",ability(("Skyclave Sentinel",2))).
ability(("Skyclave Sentinel",2),static).

card("Skyclave Shade").
legal("Skyclave Shade").
printed_size("Skyclave Shade",3,1).
mana_value("Skyclave Shade",2).
cost_symbol("Skyclave Shade",1,b).
identity("Skyclave Shade",b).
printed("Skyclave Shade",type(creature)).
printed("Skyclave Shade",subtype(creature,"Shade")).
printed("Skyclave Shade",color(b)).
printed("Skyclave Shade",keyword("kicker")).
printed("Skyclave Shade",ability(("Skyclave Shade",1))).
ability(("Skyclave Shade",1),static).
printed("Skyclave Shade",ability(("Skyclave Shade",2))).
ability(("Skyclave Shade",2),static).
on_entering(("Skyclave Shade",2)).
instruction(("Skyclave Shade",2),1,self,put("+1/+1",2)).
guard(("Skyclave Shade",2),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Skyclave Shade",ability(("Skyclave Shade",3))).
ability(("Skyclave Shade",3),triggered).
triggers(("Skyclave Shade",3),enters(filter(battlefield(you),type(land)))).
works_elsewhere(("Skyclave Shade",3)).
triggers_if(("Skyclave Shade",3),unknown).
instruction(("Skyclave Shade",3),1,future,might(anything)).

card("Skyclave Shadowcat").
legal("Skyclave Shadowcat").
printed_size("Skyclave Shadowcat",3,3).
mana_value("Skyclave Shadowcat",4).
cost_symbol("Skyclave Shadowcat",1,b).
identity("Skyclave Shadowcat",b).
printed("Skyclave Shadowcat",type(creature)).
printed("Skyclave Shadowcat",subtype(creature,"Cat")).
printed("Skyclave Shadowcat",subtype(creature,"Horror")).
printed("Skyclave Shadowcat",color(b)).
printed("Skyclave Shadowcat",ability(("Skyclave Shadowcat",1))).
ability(("Skyclave Shadowcat",1),activated).
cost(("Skyclave Shadowcat",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Skyclave Shadowcat",1),1,self,put("+1/+1",1)).
printed("Skyclave Shadowcat",ability(("Skyclave Shadowcat",2))).
ability(("Skyclave Shadowcat",2),triggered).
triggers(("Skyclave Shadowcat",2),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Skyclave Shadowcat",2),1,game,draw).

card("Skyclave Squid").
legal("Skyclave Squid").
printed_size("Skyclave Squid",3,2).
mana_value("Skyclave Squid",2).
cost_symbol("Skyclave Squid",1,u).
identity("Skyclave Squid",u).
printed("Skyclave Squid",type(creature)).
printed("Skyclave Squid",subtype(creature,"Squid")).
printed("Skyclave Squid",color(u)).
printed("Skyclave Squid",keyword("defender")).
printed("Skyclave Squid",ability(("Skyclave Squid",1))).
ability(("Skyclave Squid",1),triggered).
triggers(("Skyclave Squid",1),enters(filter(battlefield(you),type(land)))).
instruction(("Skyclave Squid",1),1,self,might(brief(traits))).
instruction(("Skyclave Squid",1),1,subject,might(brief(traits))).

card("Skyclaw Thrash").
legal("Skyclaw Thrash").
printed_size("Skyclaw Thrash",4,4).
mana_value("Skyclaw Thrash",5).
cost_symbol("Skyclaw Thrash",1,u).
cost_symbol("Skyclaw Thrash",2,r).
identity("Skyclaw Thrash",u).
identity("Skyclaw Thrash",r).
printed("Skyclaw Thrash",type(artifact)).
printed("Skyclaw Thrash",type(creature)).
printed("Skyclaw Thrash",subtype(creature,"Lizard")).
printed("Skyclaw Thrash",subtype(creature,"Warrior")).
printed("Skyclaw Thrash",color(u)).
printed("Skyclaw Thrash",color(r)).
printed("Skyclaw Thrash",ability(("Skyclaw Thrash",1))).
ability(("Skyclaw Thrash",1),triggered).
lasting(("Skyclaw Thrash",1)).
on_source(("Skyclaw Thrash",1)).
continuous(("Skyclaw Thrash",1),1,filter(target,anything),always).
change(("Skyclaw Thrash",1),1,boost(1,1)).
change(("Skyclaw Thrash",1),1,add(keyword("flying"))).

card("Skycloud Egg").
legal("Skycloud Egg").
mana_value("Skycloud Egg",1).
identity("Skycloud Egg",w).
identity("Skycloud Egg",u).
printed("Skycloud Egg",type(artifact)).
printed("Skycloud Egg",ability(("Skycloud Egg",1))).
ability(("Skycloud Egg",1),activated).
tap_cost(("Skycloud Egg",1)).
moves_library(("Skycloud Egg",1)).
adds(("Skycloud Egg",1),plus(mana(w,1),mana(u,1))).
sacrifices_source(("Skycloud Egg",1)).
cost(("Skycloud Egg",1),give(sacrifice,1,filter(self,anything))).
instruction(("Skycloud Egg",1),1,game,might(mana)).
instruction(("Skycloud Egg",1),2,game,draw).

card("Skycloud Expanse").
legal("Skycloud Expanse").
identity("Skycloud Expanse",w).
identity("Skycloud Expanse",u).
printed("Skycloud Expanse",type(land)).
printed("Skycloud Expanse",ability(("Skycloud Expanse",1))).
ability(("Skycloud Expanse",1),activated).
tap_cost(("Skycloud Expanse",1)).
adds(("Skycloud Expanse",1),plus(mana(w,1),mana(u,1))).
instruction(("Skycloud Expanse",1),1,game,might(mana)).

card("Skycoach Conductor").
printed_size("Skycoach Conductor",2,3).
mana_value("Skycoach Conductor",3).
cost_symbol("Skycoach Conductor",1,u).
identity("Skycoach Conductor",u).
printed("Skycoach Conductor",type(creature)).
printed("Skycoach Conductor",subtype(creature,"Bird")).
printed("Skycoach Conductor",subtype(creature,"Pilot")).
printed("Skycoach Conductor",color(u)).
printed("Skycoach Conductor",keyword("flash")).
printed("Skycoach Conductor",keyword("flying")).
printed("Skycoach Conductor",keyword("vigilance")).
printed("Skycoach Conductor",ability(("Skycoach Conductor",1))).
ability(("Skycoach Conductor",1),static).
face_of("Skycoach Conductor","Skycoach Conductor // All Aboard",1).

card("Skycoach Waypoint").
printed("Skycoach Waypoint",type(land)).
printed("Skycoach Waypoint",ability(("Skycoach Waypoint",1))).
ability(("Skycoach Waypoint",1),activated).
tap_cost(("Skycoach Waypoint",1)).
adds(("Skycoach Waypoint",1),mana(c,1)).
instruction(("Skycoach Waypoint",1),1,game,might(mana)).
printed("Skycoach Waypoint",ability(("Skycoach Waypoint",2))).
ability(("Skycoach Waypoint",2),activated).
tap_cost(("Skycoach Waypoint",2)).
targeted(("Skycoach Waypoint",2)).
target(("Skycoach Waypoint",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skycoach Waypoint",2),1,slot(1),begin(game)).
instruction(("Skycoach Waypoint",2),1,slot(1),otherwise(traits)).
instruction(("Skycoach Waypoint",2),1,slot(1),otherwise(size)).
instruction(("Skycoach Waypoint",2),1,slot(1),otherwise(presence)).
instruction(("Skycoach Waypoint",2),1,slot(1),otherwise(counters)).

card("Skycrash").
legal("Skycrash").
mana_value("Skycrash",2).
cost_symbol("Skycrash",1,r).
identity("Skycrash",r).
printed("Skycrash",type(instant)).
printed("Skycrash",color(r)).
printed("Skycrash",keyword("cycling")).
printed("Skycrash",ability(("Skycrash",1))).
ability(("Skycrash",1),spell).
targeted(("Skycrash",1)).
target(("Skycrash",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Skycrash",1),1,slot(1),move(destroy)).
printed("Skycrash",ability(("Skycrash",2))).
ability(("Skycrash",2),activated).
cost(("Skycrash",2),give(discard,1,filter(self,anything))).
restriction(("Skycrash",2),elsewhere).

card("Skyfire Kirin").
legal("Skyfire Kirin").
printed_size("Skyfire Kirin",3,3).
mana_value("Skyfire Kirin",4).
cost_symbol("Skyfire Kirin",1,r).
cost_symbol("Skyfire Kirin",2,r).
identity("Skyfire Kirin",r).
printed("Skyfire Kirin",supertype(legendary)).
printed("Skyfire Kirin",type(creature)).
printed("Skyfire Kirin",subtype(creature,"Kirin")).
printed("Skyfire Kirin",subtype(creature,"Spirit")).
printed("Skyfire Kirin",color(r)).
printed("Skyfire Kirin",keyword("flying")).
printed("Skyfire Kirin",ability(("Skyfire Kirin",1))).
ability(("Skyfire Kirin",1),triggered).
targeted(("Skyfire Kirin",1)).
lasting(("Skyfire Kirin",1)).
continuous(("Skyfire Kirin",1),1,filter(target,anything),always).
change(("Skyfire Kirin",1),1,take_control).
triggers(("Skyfire Kirin",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Skyfire Kirin",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Skyfire Kirin",1),1,slot(1),might(control)).

card("Skyfire Phoenix").
legal("Skyfire Phoenix").
printed_size("Skyfire Phoenix",3,3).
mana_value("Skyfire Phoenix",4).
cost_symbol("Skyfire Phoenix",1,r).
cost_symbol("Skyfire Phoenix",2,r).
identity("Skyfire Phoenix",r).
printed("Skyfire Phoenix",type(creature)).
printed("Skyfire Phoenix",subtype(creature,"Phoenix")).
printed("Skyfire Phoenix",color(r)).
printed("Skyfire Phoenix",keyword("flying")).
printed("Skyfire Phoenix",keyword("haste")).
printed("Skyfire Phoenix",ability(("Skyfire Phoenix",1))).
ability(("Skyfire Phoenix",1),triggered).
may_trigger(("Skyfire Phoenix",1),cast(you,filter(self,anything))).
works_elsewhere(("Skyfire Phoenix",1)).
instruction(("Skyfire Phoenix",1),1,future,might(anything)).

card("Skyfisher Spider").
legal("Skyfisher Spider").
printed_size("Skyfisher Spider",3,3).
mana_value("Skyfisher Spider",4).
cost_symbol("Skyfisher Spider",1,b).
cost_symbol("Skyfisher Spider",2,g).
identity("Skyfisher Spider",b).
identity("Skyfisher Spider",g).
printed("Skyfisher Spider",type(creature)).
printed("Skyfisher Spider",subtype(creature,"Spider")).
printed("Skyfisher Spider",color(b)).
printed("Skyfisher Spider",color(g)).
printed("Skyfisher Spider",keyword("reach")).
printed("Skyfisher Spider",ability(("Skyfisher Spider",1))).
ability(("Skyfisher Spider",1),triggered).
triggers(("Skyfisher Spider",1),enters(filter(self,anything))).
instruction(("Skyfisher Spider",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Skyfisher Spider",1),1,game,might(cards)).
instruction(("Skyfisher Spider",1),1,all,might(presence)).
printed("Skyfisher Spider",ability(("Skyfisher Spider",2))).
ability(("Skyfisher Spider",2),triggered).
triggers(("Skyfisher Spider",2),dies(filter(self,anything))).
instruction(("Skyfisher Spider",2),1,game,might(life)).
instruction(("Skyfisher Spider",2),1,self,might(presence)).
instruction(("Skyfisher Spider",2),1,game,might(cards)).

card("Skygames").
legal("Skygames").
mana_value("Skygames",2).
cost_symbol("Skygames",1,u).
identity("Skygames",u).
printed("Skygames",type(enchantment)).
printed("Skygames",subtype(enchantment,"Aura")).
printed("Skygames",color(u)).
printed("Skygames",keyword("enchant")).
printed("Skygames",ability(("Skygames",1))).
ability(("Skygames",1),static).
enchants(("Skygames",1)).
target(("Skygames",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Skygames",ability(("Skygames",2))).
ability(("Skygames",2),static).
ability(("Skygames",3),activated).
tap_cost(("Skygames",3)).
targeted(("Skygames",3)).
lasting(("Skygames",3)).
continuous(("Skygames",3),1,filter(target,anything),always).
change(("Skygames",3),1,add(keyword("flying"))).
target(("Skygames",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Skygames",3),1,slot(1),grant("flying")).
continuous(("Skygames",2),1,filter(attached,anything),always).
change(("Skygames",2),1,add(ability(("Skygames",3)))).

card("Skyhunter Cub").
legal("Skyhunter Cub").
printed_size("Skyhunter Cub",2,2).
mana_value("Skyhunter Cub",3).
cost_symbol("Skyhunter Cub",1,w).
identity("Skyhunter Cub",w).
printed("Skyhunter Cub",type(creature)).
printed("Skyhunter Cub",subtype(creature,"Cat")).
printed("Skyhunter Cub",subtype(creature,"Knight")).
printed("Skyhunter Cub",color(w)).
printed("Skyhunter Cub",ability(("Skyhunter Cub",1))).
ability(("Skyhunter Cub",1),static).
continuous(("Skyhunter Cub",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Skyhunter Cub",1),1,boost(1,1)).
change(("Skyhunter Cub",1),1,add(keyword("flying"))).

card("Skyhunter Patrol").
legal("Skyhunter Patrol").
printed_size("Skyhunter Patrol",2,3).
mana_value("Skyhunter Patrol",4).
cost_symbol("Skyhunter Patrol",1,w).
cost_symbol("Skyhunter Patrol",2,w).
identity("Skyhunter Patrol",w).
printed("Skyhunter Patrol",type(creature)).
printed("Skyhunter Patrol",subtype(creature,"Cat")).
printed("Skyhunter Patrol",subtype(creature,"Knight")).
printed("Skyhunter Patrol",color(w)).
printed("Skyhunter Patrol",keyword("flying")).
printed("Skyhunter Patrol",keyword("first strike")).

card("Skyhunter Prowler").
legal("Skyhunter Prowler").
printed_size("Skyhunter Prowler",1,3).
mana_value("Skyhunter Prowler",3).
cost_symbol("Skyhunter Prowler",1,w).
identity("Skyhunter Prowler",w).
printed("Skyhunter Prowler",type(creature)).
printed("Skyhunter Prowler",subtype(creature,"Cat")).
printed("Skyhunter Prowler",subtype(creature,"Knight")).
printed("Skyhunter Prowler",color(w)).
printed("Skyhunter Prowler",keyword("flying")).
printed("Skyhunter Prowler",keyword("vigilance")).

card("Skyhunter Skirmisher").
legal("Skyhunter Skirmisher").
printed_size("Skyhunter Skirmisher",1,1).
mana_value("Skyhunter Skirmisher",3).
cost_symbol("Skyhunter Skirmisher",1,w).
cost_symbol("Skyhunter Skirmisher",2,w).
identity("Skyhunter Skirmisher",w).
printed("Skyhunter Skirmisher",type(creature)).
printed("Skyhunter Skirmisher",subtype(creature,"Cat")).
printed("Skyhunter Skirmisher",subtype(creature,"Knight")).
printed("Skyhunter Skirmisher",color(w)).
printed("Skyhunter Skirmisher",keyword("flying")).
printed("Skyhunter Skirmisher",keyword("double strike")).

card("Skyhunter Strike Force").
legal("Skyhunter Strike Force").
printed_size("Skyhunter Strike Force",2,2).
mana_value("Skyhunter Strike Force",3).
cost_symbol("Skyhunter Strike Force",1,w).
identity("Skyhunter Strike Force",w).
printed("Skyhunter Strike Force",type(creature)).
printed("Skyhunter Strike Force",subtype(creature,"Cat")).
printed("Skyhunter Strike Force",subtype(creature,"Knight")).
printed("Skyhunter Strike Force",color(w)).
printed("Skyhunter Strike Force",keyword("flying")).
printed("Skyhunter Strike Force",keyword("melee")).
printed("Skyhunter Strike Force",ability(("Skyhunter Strike Force",1))).
ability(("Skyhunter Strike Force",1),static).
continuous(("Skyhunter Strike Force",1),1,filter(except(battlefield(you),self),type(creature)),exists(filter(only(only(battlefield(you),commander),owned),anything))).
change(("Skyhunter Strike Force",1),1,add(keyword("melee"))).

card("Skyknight Legionnaire").
legal("Skyknight Legionnaire").
printed_size("Skyknight Legionnaire",2,2).
mana_value("Skyknight Legionnaire",3).
cost_symbol("Skyknight Legionnaire",1,r).
cost_symbol("Skyknight Legionnaire",2,w).
identity("Skyknight Legionnaire",w).
identity("Skyknight Legionnaire",r).
printed("Skyknight Legionnaire",type(creature)).
printed("Skyknight Legionnaire",subtype(creature,"Human")).
printed("Skyknight Legionnaire",subtype(creature,"Knight")).
printed("Skyknight Legionnaire",color(w)).
printed("Skyknight Legionnaire",color(r)).
printed("Skyknight Legionnaire",keyword("flying")).
printed("Skyknight Legionnaire",keyword("haste")).

card("Skyknight Squire").
legal("Skyknight Squire").
printed_size("Skyknight Squire",1,1).
mana_value("Skyknight Squire",2).
cost_symbol("Skyknight Squire",1,w).
identity("Skyknight Squire",w).
printed("Skyknight Squire",type(creature)).
printed("Skyknight Squire",subtype(creature,"Cat")).
printed("Skyknight Squire",subtype(creature,"Scout")).
printed("Skyknight Squire",color(w)).
printed("Skyknight Squire",ability(("Skyknight Squire",1))).
ability(("Skyknight Squire",1),triggered).
triggers(("Skyknight Squire",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Skyknight Squire",1),1,self,put("+1/+1",1)).
printed("Skyknight Squire",ability(("Skyknight Squire",2))).
ability(("Skyknight Squire",2),static).
continuous(("Skyknight Squire",2),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),3)).
change(("Skyknight Squire",2),1,add(keyword("flying"))).
change(("Skyknight Squire",2),1,add(subtype(creature,"Knight"))).

card("Skyknight Vanguard").
legal("Skyknight Vanguard").
printed_size("Skyknight Vanguard",1,2).
mana_value("Skyknight Vanguard",2).
cost_symbol("Skyknight Vanguard",1,r).
cost_symbol("Skyknight Vanguard",2,w).
identity("Skyknight Vanguard",w).
identity("Skyknight Vanguard",r).
printed("Skyknight Vanguard",type(creature)).
printed("Skyknight Vanguard",subtype(creature,"Human")).
printed("Skyknight Vanguard",subtype(creature,"Knight")).
printed("Skyknight Vanguard",color(w)).
printed("Skyknight Vanguard",color(r)).
printed("Skyknight Vanguard",keyword("flying")).
printed("Skyknight Vanguard",ability(("Skyknight Vanguard",1))).
ability(("Skyknight Vanguard",1),triggered).

card("Skylasher").
legal("Skylasher").
printed_size("Skylasher",2,2).
mana_value("Skylasher",2).
cost_symbol("Skylasher",1,g).
identity("Skylasher",g).
printed("Skylasher",type(creature)).
printed("Skylasher",subtype(creature,"Insect")).
printed("Skylasher",color(g)).
printed("Skylasher",keyword("flash")).
printed("Skylasher",keyword("reach")).
printed("Skylasher",keyword("protection from blue")).
printed("Skylasher",ability(("Skylasher",1))).
ability(("Skylasher",1),static).
governs(("Skylasher",1),unread(countering),filter(self,anything),always).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Skyline Cascade").
legal("Skyline Cascade").
identity("Skyline Cascade",u).
printed("Skyline Cascade",type(land)).
printed("Skyline Cascade",ability(("Skyline Cascade",1))).
ability(("Skyline Cascade",1),static).
on_entering(("Skyline Cascade",1)).
instruction(("Skyline Cascade",1),1,self,tap).
printed("Skyline Cascade",ability(("Skyline Cascade",2))).
ability(("Skyline Cascade",2),triggered).
targeted(("Skyline Cascade",2)).
triggers(("Skyline Cascade",2),enters(filter(self,anything))).
target(("Skyline Cascade",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Skyline Cascade",2),1,slot(1),hold).
printed("Skyline Cascade",ability(("Skyline Cascade",3))).
ability(("Skyline Cascade",3),activated).
tap_cost(("Skyline Cascade",3)).
adds(("Skyline Cascade",3),mana(u,1)).
instruction(("Skyline Cascade",3),1,game,might(mana)).

card("Skyline Despot").
legal("Skyline Despot").
printed_size("Skyline Despot",5,5).
mana_value("Skyline Despot",7).
cost_symbol("Skyline Despot",1,r).
cost_symbol("Skyline Despot",2,r).
identity("Skyline Despot",r).
printed("Skyline Despot",type(creature)).
printed("Skyline Despot",subtype(creature,"Dragon")).
printed("Skyline Despot",color(r)).
printed("Skyline Despot",keyword("flying")).
printed("Skyline Despot",ability(("Skyline Despot",1))).
ability(("Skyline Despot",1),triggered).
triggers(("Skyline Despot",1),enters(filter(self,anything))).
instruction(("Skyline Despot",1),1,game,might(life)).
printed("Skyline Despot",ability(("Skyline Despot",2))).
ability(("Skyline Despot",2),triggered).
may_trigger(("Skyline Despot",2),turn_begins(you)).
triggers_if(("Skyline Despot",2),at_least(stat(you,"monarch"),1)).
instruction(("Skyline Despot",2),1,game,might(newcomers)).

card("Skyline Predator").
legal("Skyline Predator").
printed_size("Skyline Predator",3,4).
mana_value("Skyline Predator",6).
cost_symbol("Skyline Predator",1,u).
cost_symbol("Skyline Predator",2,u).
identity("Skyline Predator",u).
printed("Skyline Predator",type(creature)).
printed("Skyline Predator",subtype(creature,"Drake")).
printed("Skyline Predator",color(u)).
printed("Skyline Predator",keyword("flash")).
printed("Skyline Predator",keyword("flying")).

card("Skyline Savior").
printed_size("Skyline Savior",3,4).
mana_value("Skyline Savior",3).
cost_symbol("Skyline Savior",1,w).
cost_symbol("Skyline Savior",2,w).
identity("Skyline Savior",w).
printed("Skyline Savior",type(creature)).
printed("Skyline Savior",subtype(creature,"Angel")).
printed("Skyline Savior",color(w)).
printed("Skyline Savior",keyword("flying")).
printed("Skyline Savior",ability(("Skyline Savior",1))).
ability(("Skyline Savior",1),triggered).
lasting(("Skyline Savior",1)).
unmodelled(("Skyline Savior",1),size,filter(target,anything)).
unmodelled(("Skyline Savior",1),keyword("flying"),filter(target,anything)).
unmodelled(("Skyline Savior",1),subtypes(creature),filter(target,anything)).
triggers(("Skyline Savior",1),enters(filter(self,anything))).
instruction(("Skyline Savior",1),1,all,might(presence)).
instruction(("Skyline Savior",1),1,game,might(cards)).
instruction(("Skyline Savior",1),1,self,might(size)).
instruction(("Skyline Savior",1),1,all,might(size)).
instruction(("Skyline Savior",1),1,self,might(traits)).
instruction(("Skyline Savior",1),1,all,might(traits)).
instruction(("Skyline Savior",1),1,self,might(presence)).
instruction(("Skyline Savior",1),1,self,might(counters)).
instruction(("Skyline Savior",1),1,all,might(counters)).

card("Skyline Scout").
legal("Skyline Scout").
printed_size("Skyline Scout",2,1).
mana_value("Skyline Scout",2).
cost_symbol("Skyline Scout",1,w).
identity("Skyline Scout",w).
printed("Skyline Scout",type(creature)).
printed("Skyline Scout",subtype(creature,"Human")).
printed("Skyline Scout",subtype(creature,"Scout")).
printed("Skyline Scout",color(w)).
printed("Skyline Scout",ability(("Skyline Scout",1))).
ability(("Skyline Scout",1),triggered).
lasting(("Skyline Scout",1)).
continuous(("Skyline Scout",1),1,filter(target,anything),always).
change(("Skyline Scout",1),1,add(keyword("flying"))).

card("Skymarch Bloodletter").
legal("Skymarch Bloodletter").
printed_size("Skymarch Bloodletter",2,2).
mana_value("Skymarch Bloodletter",3).
cost_symbol("Skymarch Bloodletter",1,b).
identity("Skymarch Bloodletter",b).
printed("Skymarch Bloodletter",type(creature)).
printed("Skymarch Bloodletter",subtype(creature,"Vampire")).
printed("Skymarch Bloodletter",subtype(creature,"Soldier")).
printed("Skymarch Bloodletter",color(b)).
printed("Skymarch Bloodletter",keyword("flying")).
printed("Skymarch Bloodletter",ability(("Skymarch Bloodletter",1))).
ability(("Skymarch Bloodletter",1),triggered).
targeted(("Skymarch Bloodletter",1)).
triggers(("Skymarch Bloodletter",1),enters(filter(self,anything))).
target(("Skymarch Bloodletter",1),1,1,1,player(opponents)).
instruction(("Skymarch Bloodletter",1),1,slot(1),lose_life(1)).
instruction(("Skymarch Bloodletter",1),2,players(you),gain_life(1)).

card("Skymarcher Aspirant").
legal("Skymarcher Aspirant").
printed_size("Skymarcher Aspirant",2,1).
mana_value("Skymarcher Aspirant",1).
cost_symbol("Skymarcher Aspirant",1,w).
identity("Skymarcher Aspirant",w).
printed("Skymarcher Aspirant",type(creature)).
printed("Skymarcher Aspirant",subtype(creature,"Vampire")).
printed("Skymarcher Aspirant",subtype(creature,"Soldier")).
printed("Skymarcher Aspirant",color(w)).
printed("Skymarcher Aspirant",keyword("ascend")).
printed("Skymarcher Aspirant",ability(("Skymarcher Aspirant",1))).
ability(("Skymarcher Aspirant",1),static).
continuous(("Skymarcher Aspirant",1),1,filter(self,anything),either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10))).
change(("Skymarcher Aspirant",1),1,add(keyword("flying"))).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Skymark Roc").
legal("Skymark Roc").
printed_size("Skymark Roc",3,3).
mana_value("Skymark Roc",4).
cost_symbol("Skymark Roc",1,w).
cost_symbol("Skymark Roc",2,u).
identity("Skymark Roc",w).
identity("Skymark Roc",u).
printed("Skymark Roc",type(creature)).
printed("Skymark Roc",subtype(creature,"Bird")).
printed("Skymark Roc",color(w)).
printed("Skymark Roc",color(u)).
printed("Skymark Roc",keyword("flying")).
printed("Skymark Roc",ability(("Skymark Roc",1))).
ability(("Skymark Roc",1),triggered).
targeted(("Skymark Roc",1)).

card("Skyraker Giant").
legal("Skyraker Giant").
printed_size("Skyraker Giant",4,3).
mana_value("Skyraker Giant",4).
cost_symbol("Skyraker Giant",1,r).
cost_symbol("Skyraker Giant",2,r).
identity("Skyraker Giant",r).
printed("Skyraker Giant",type(creature)).
printed("Skyraker Giant",subtype(creature,"Giant")).
printed("Skyraker Giant",color(r)).
printed("Skyraker Giant",keyword("reach")).

card("Skyreach Manta").
legal("Skyreach Manta").
printed_size("Skyreach Manta",0,0).
mana_value("Skyreach Manta",5).
printed("Skyreach Manta",type(artifact)).
printed("Skyreach Manta",type(creature)).
printed("Skyreach Manta",subtype(creature,"Fish")).
printed("Skyreach Manta",keyword("sunburst")).
printed("Skyreach Manta",keyword("flying")).
frail("Skyreach Manta").
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Skyreaping").
legal("Skyreaping").
mana_value("Skyreaping",2).
cost_symbol("Skyreaping",1,g).
identity("Skyreaping",g).
printed("Skyreaping",type(sorcery)).
printed("Skyreaping",color(g)).
printed("Skyreaping",ability(("Skyreaping",1))).
ability(("Skyreaping",1),spell).
instruction(("Skyreaping",1),1,all,might(damage)).
instruction(("Skyreaping",1),1,game,might(life)).

card("Skyrider Elf").
legal("Skyrider Elf").
printed_size("Skyrider Elf",0,0).
mana_value("Skyrider Elf",2).
cost_symbol("Skyrider Elf",1,g).
cost_symbol("Skyrider Elf",2,u).
identity("Skyrider Elf",u).
identity("Skyrider Elf",g).
printed("Skyrider Elf",type(creature)).
printed("Skyrider Elf",subtype(creature,"Elf")).
printed("Skyrider Elf",subtype(creature,"Warrior")).
printed("Skyrider Elf",subtype(creature,"Ally")).
printed("Skyrider Elf",color(u)).
printed("Skyrider Elf",color(g)).
printed("Skyrider Elf",keyword("flying")).
printed("Skyrider Elf",ability(("Skyrider Elf",1))).
ability(("Skyrider Elf",1),static).
on_entering(("Skyrider Elf",1)).
instruction(("Skyrider Elf",1),1,self,might(counters)).
x_symbols("Skyrider Elf",1).
frail("Skyrider Elf").

card("Skyrider Patrol").
legal("Skyrider Patrol").
printed_size("Skyrider Patrol",2,3).
mana_value("Skyrider Patrol",4).
cost_symbol("Skyrider Patrol",1,g).
cost_symbol("Skyrider Patrol",2,u).
identity("Skyrider Patrol",u).
identity("Skyrider Patrol",g).
printed("Skyrider Patrol",type(creature)).
printed("Skyrider Patrol",subtype(creature,"Elf")).
printed("Skyrider Patrol",subtype(creature,"Scout")).
printed("Skyrider Patrol",color(u)).
printed("Skyrider Patrol",color(g)).
printed("Skyrider Patrol",keyword("flying")).
printed("Skyrider Patrol",ability(("Skyrider Patrol",1))).
ability(("Skyrider Patrol",1),triggered).
lasting(("Skyrider Patrol",1)).
continuous(("Skyrider Patrol",1),1,filter(target,anything),always).
change(("Skyrider Patrol",1),1,add(keyword("flying"))).
may_trigger(("Skyrider Patrol",1),turn_ends(you)).
instruction(("Skyrider Patrol",1),1,all,might(counters)).
instruction(("Skyrider Patrol",1),1,all,might(brief(traits))).

card("Skyrider Trainee").
legal("Skyrider Trainee").
printed_size("Skyrider Trainee",3,3).
mana_value("Skyrider Trainee",5).
cost_symbol("Skyrider Trainee",1,w).
identity("Skyrider Trainee",w).
printed("Skyrider Trainee",type(creature)).
printed("Skyrider Trainee",subtype(creature,"Human")).
printed("Skyrider Trainee",subtype(creature,"Soldier")).
printed("Skyrider Trainee",color(w)).
printed("Skyrider Trainee",ability(("Skyrider Trainee",1))).
ability(("Skyrider Trainee",1),static).
continuous(("Skyrider Trainee",1),1,filter(self,anything),exists(filter(only(self,enchanted),anything))).
change(("Skyrider Trainee",1),1,add(keyword("flying"))).

card("Skyscanner").
legal("Skyscanner").
printed_size("Skyscanner",1,1).
mana_value("Skyscanner",3).
printed("Skyscanner",type(artifact)).
printed("Skyscanner",type(creature)).
printed("Skyscanner",subtype(creature,"Thopter")).
printed("Skyscanner",keyword("flying")).
printed("Skyscanner",ability(("Skyscanner",1))).
ability(("Skyscanner",1),triggered).
triggers(("Skyscanner",1),enters(filter(self,anything))).
instruction(("Skyscanner",1),1,game,draw).

card("Skyscribing").
legal("Skyscribing").
mana_value("Skyscribing",2).
cost_symbol("Skyscribing",1,u).
cost_symbol("Skyscribing",2,u).
identity("Skyscribing",u).
printed("Skyscribing",type(sorcery)).
printed("Skyscribing",color(u)).
printed("Skyscribing",ability(("Skyscribing",1))).
ability(("Skyscribing",1),spell).
instruction(("Skyscribing",1),1,game,might(cards)).
printed("Skyscribing",ability(("Skyscribing",2))).
ability(("Skyscribing",2),activated).
cost(("Skyscribing",2),give(reveal,1,filter(self,anything))).
restriction(("Skyscribing",2),elsewhere).
x_symbols("Skyscribing",1).

card("Skyscythe Engulfer").
legal("Skyscythe Engulfer").
printed_size("Skyscythe Engulfer",6,5).
mana_value("Skyscythe Engulfer",6).
cost_symbol("Skyscythe Engulfer",1,g).
identity("Skyscythe Engulfer",g).
printed("Skyscythe Engulfer",type(creature)).
printed("Skyscythe Engulfer",subtype(creature,"Phyrexian")).
printed("Skyscythe Engulfer",subtype(creature,"Beast")).
printed("Skyscythe Engulfer",color(g)).
printed("Skyscythe Engulfer",keyword("reach")).
printed("Skyscythe Engulfer",keyword("trample")).
printed("Skyscythe Engulfer",ability(("Skyscythe Engulfer",1))).
ability(("Skyscythe Engulfer",1),static).

card("Skyseer's Chariot").
legal("Skyseer's Chariot").
printed_size("Skyseer's Chariot",3,3).
mana_value("Skyseer's Chariot",2).
cost_symbol("Skyseer's Chariot",1,w).
identity("Skyseer's Chariot",w).
printed("Skyseer's Chariot",type(artifact)).
printed("Skyseer's Chariot",subtype(artifact,"Vehicle")).
printed("Skyseer's Chariot",color(w)).
printed("Skyseer's Chariot",keyword("flying")).
printed("Skyseer's Chariot",keyword("crew")).
choice("Skyseer's Chariot",name,names(non(type(land)))).
printed("Skyseer's Chariot",ability(("Skyseer's Chariot",1))).
ability(("Skyseer's Chariot",1),static).
printed("Skyseer's Chariot",ability(("Skyseer's Chariot",2))).
ability(("Skyseer's Chariot",2),static).
printed("Skyseer's Chariot",ability(("Skyseer's Chariot",3))).
ability(("Skyseer's Chariot",3),activated).
lasting(("Skyseer's Chariot",3)).
on_source(("Skyseer's Chariot",3)).
continuous(("Skyseer's Chariot",3),1,filter(target,anything),always).
change(("Skyseer's Chariot",3),1,add(type(artifact))).
change(("Skyseer's Chariot",3),1,add(type(creature))).
cost(("Skyseer's Chariot",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Skyseer's Chariot",3),1,self,begin(turn)).
instruction(("Skyseer's Chariot",3),1,self,otherwise(brief(traits))).
instruction(("Skyseer's Chariot",3),1,self,otherwise(brief(size))).
instruction(("Skyseer's Chariot",3),1,self,otherwise(presence)).
instruction(("Skyseer's Chariot",3),1,self,otherwise(counters)).

card("Skyserpent Seeker").
legal("Skyserpent Seeker").
printed_size("Skyserpent Seeker",1,1).
mana_value("Skyserpent Seeker",2).
cost_symbol("Skyserpent Seeker",1,g).
cost_symbol("Skyserpent Seeker",2,u).
identity("Skyserpent Seeker",u).
identity("Skyserpent Seeker",g).
printed("Skyserpent Seeker",type(creature)).
printed("Skyserpent Seeker",subtype(creature,"Snake")).
printed("Skyserpent Seeker",color(u)).
printed("Skyserpent Seeker",color(g)).
printed("Skyserpent Seeker",keyword("flying")).
printed("Skyserpent Seeker",keyword("deathtouch")).
printed("Skyserpent Seeker",ability(("Skyserpent Seeker",1))).
ability(("Skyserpent Seeker",1),activated).
restriction(("Skyserpent Seeker",1),once).
instruction(("Skyserpent Seeker",1),1,future,might(anything)).
instruction(("Skyserpent Seeker",1),2,self,put("+1/+1",1)).

card("Skyshaper").
legal("Skyshaper").
mana_value("Skyshaper",2).
printed("Skyshaper",type(artifact)).
printed("Skyshaper",ability(("Skyshaper",1))).
ability(("Skyshaper",1),activated).
lasting(("Skyshaper",1)).
continuous(("Skyshaper",1),1,filter(battlefield(you),type(creature)),always).
change(("Skyshaper",1),1,add(keyword("flying"))).
cost(("Skyshaper",1),give(sacrifice,1,filter(self,anything))).
instruction(("Skyshaper",1),1,each(filter(battlefield(you),type(creature))),grant("flying")).

card("Skyship Buccaneer").
legal("Skyship Buccaneer").
printed_size("Skyship Buccaneer",4,3).
mana_value("Skyship Buccaneer",5).
cost_symbol("Skyship Buccaneer",1,u).
cost_symbol("Skyship Buccaneer",2,u).
identity("Skyship Buccaneer",u).
printed("Skyship Buccaneer",type(creature)).
printed("Skyship Buccaneer",subtype(creature,"Human")).
printed("Skyship Buccaneer",subtype(creature,"Pirate")).
printed("Skyship Buccaneer",color(u)).
printed("Skyship Buccaneer",keyword("flying")).
printed("Skyship Buccaneer",ability(("Skyship Buccaneer",1))).
ability(("Skyship Buccaneer",1),triggered).
triggers(("Skyship Buccaneer",1),enters(filter(self,anything))).
triggers_if(("Skyship Buccaneer",1),at_least(stat(you,"attackers"),1)).
instruction(("Skyship Buccaneer",1),1,game,draw).

card("Skyship Plunderer").
legal("Skyship Plunderer").
printed_size("Skyship Plunderer",2,1).
mana_value("Skyship Plunderer",2).
cost_symbol("Skyship Plunderer",1,u).
identity("Skyship Plunderer",u).
printed("Skyship Plunderer",type(creature)).
printed("Skyship Plunderer",subtype(creature,"Human")).
printed("Skyship Plunderer",subtype(creature,"Pirate")).
printed("Skyship Plunderer",color(u)).
printed("Skyship Plunderer",keyword("flying")).
printed("Skyship Plunderer",ability(("Skyship Plunderer",1))).
ability(("Skyship Plunderer",1),triggered).
targeted(("Skyship Plunderer",1)).

card("Skyship Stalker").
legal("Skyship Stalker").
printed_size("Skyship Stalker",3,3).
mana_value("Skyship Stalker",4).
cost_symbol("Skyship Stalker",1,r).
cost_symbol("Skyship Stalker",2,r).
identity("Skyship Stalker",r).
printed("Skyship Stalker",type(creature)).
printed("Skyship Stalker",subtype(creature,"Cat")).
printed("Skyship Stalker",subtype(creature,"Dragon")).
printed("Skyship Stalker",color(r)).
printed("Skyship Stalker",keyword("flying")).
printed("Skyship Stalker",ability(("Skyship Stalker",1))).
ability(("Skyship Stalker",1),activated).
lasting(("Skyship Stalker",1)).
on_source(("Skyship Stalker",1)).
continuous(("Skyship Stalker",1),1,filter(target,anything),always).
change(("Skyship Stalker",1),1,boost(1,0)).
instruction(("Skyship Stalker",1),1,self,boost(1,0)).
printed("Skyship Stalker",ability(("Skyship Stalker",2))).
ability(("Skyship Stalker",2),activated).
lasting(("Skyship Stalker",2)).
on_source(("Skyship Stalker",2)).
continuous(("Skyship Stalker",2),1,filter(target,anything),always).
change(("Skyship Stalker",2),1,add(keyword("first strike"))).
instruction(("Skyship Stalker",2),1,self,grant("first strike")).
printed("Skyship Stalker",ability(("Skyship Stalker",3))).
ability(("Skyship Stalker",3),activated).
lasting(("Skyship Stalker",3)).
on_source(("Skyship Stalker",3)).
continuous(("Skyship Stalker",3),1,filter(target,anything),always).
change(("Skyship Stalker",3),1,add(keyword("haste"))).
instruction(("Skyship Stalker",3),1,self,grant("haste")).

card("Skyship Weatherlight").
legal("Skyship Weatherlight").
mana_value("Skyship Weatherlight",4).
printed("Skyship Weatherlight",supertype(legendary)).
printed("Skyship Weatherlight",type(artifact)).
printed("Skyship Weatherlight",ability(("Skyship Weatherlight",1))).
ability(("Skyship Weatherlight",1),triggered).
triggers(("Skyship Weatherlight",1),enters(filter(self,anything))).
instruction(("Skyship Weatherlight",1),1,game,might(cards)).
printed("Skyship Weatherlight",ability(("Skyship Weatherlight",2))).
ability(("Skyship Weatherlight",2),activated).
tap_cost(("Skyship Weatherlight",2)).
instruction(("Skyship Weatherlight",2),1,game,might(cards)).

card("Skyshooter").
legal("Skyshooter").
printed_size("Skyshooter",1,2).
mana_value("Skyshooter",2).
cost_symbol("Skyshooter",1,g).
identity("Skyshooter",g).
printed("Skyshooter",type(creature)).
printed("Skyshooter",subtype(creature,"Centaur")).
printed("Skyshooter",subtype(creature,"Archer")).
printed("Skyshooter",color(g)).
printed("Skyshooter",keyword("reach")).
printed("Skyshooter",ability(("Skyshooter",1))).
ability(("Skyshooter",1),activated).
tap_cost(("Skyshooter",1)).
targeted(("Skyshooter",1)).
cost(("Skyshooter",1),give(sacrifice,1,filter(self,anything))).
target(("Skyshooter",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),both(type(creature),keyword("flying"))))).
instruction(("Skyshooter",1),1,slot(1),move(destroy)).

card("Skyshroud Ambush").
mana_value("Skyshroud Ambush",2).
cost_symbol("Skyshroud Ambush",1,g).
identity("Skyshroud Ambush",g).
printed("Skyshroud Ambush",type(instant)).
printed("Skyshroud Ambush",color(g)).
printed("Skyshroud Ambush",ability(("Skyshroud Ambush",1))).
ability(("Skyshroud Ambush",1),spell).
targeted(("Skyshroud Ambush",1)).
target(("Skyshroud Ambush",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Skyshroud Ambush",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Skyshroud Ambush",1),1,slot(1),might(presence)).
instruction(("Skyshroud Ambush",1),1,slot(2),might(presence)).
instruction(("Skyshroud Ambush",1),1,game,might(cards)).
instruction(("Skyshroud Ambush",1),1,future,might(presence)).

card("Skyshroud Archer").
legal("Skyshroud Archer").
printed_size("Skyshroud Archer",1,1).
mana_value("Skyshroud Archer",1).
cost_symbol("Skyshroud Archer",1,g).
identity("Skyshroud Archer",g).
printed("Skyshroud Archer",type(creature)).
printed("Skyshroud Archer",subtype(creature,"Elf")).
printed("Skyshroud Archer",subtype(creature,"Archer")).
printed("Skyshroud Archer",color(g)).
printed("Skyshroud Archer",ability(("Skyshroud Archer",1))).
ability(("Skyshroud Archer",1),activated).
tap_cost(("Skyshroud Archer",1)).
targeted(("Skyshroud Archer",1)).
lasting(("Skyshroud Archer",1)).
continuous(("Skyshroud Archer",1),1,filter(target,anything),always).
change(("Skyshroud Archer",1),1,boost(-1,-1)).
target(("Skyshroud Archer",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Skyshroud Archer",1),1,slot(1),boost(-1,-1)).

card("Skyshroud Behemoth").
legal("Skyshroud Behemoth").
printed_size("Skyshroud Behemoth",10,10).
mana_value("Skyshroud Behemoth",7).
cost_symbol("Skyshroud Behemoth",1,g).
cost_symbol("Skyshroud Behemoth",2,g).
identity("Skyshroud Behemoth",g).
printed("Skyshroud Behemoth",type(creature)).
printed("Skyshroud Behemoth",subtype(creature,"Beast")).
printed("Skyshroud Behemoth",color(g)).
printed("Skyshroud Behemoth",keyword("fading")).
printed("Skyshroud Behemoth",ability(("Skyshroud Behemoth",1))).
ability(("Skyshroud Behemoth",1),static).
on_entering(("Skyshroud Behemoth",1)).
instruction(("Skyshroud Behemoth",1),1,self,tap).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Skyshroud Behemoth","fade",2).

card("Skyshroud Blessing").
legal("Skyshroud Blessing").
mana_value("Skyshroud Blessing",2).
cost_symbol("Skyshroud Blessing",1,g).
identity("Skyshroud Blessing",g).
printed("Skyshroud Blessing",type(instant)).
printed("Skyshroud Blessing",color(g)).
printed("Skyshroud Blessing",ability(("Skyshroud Blessing",1))).
ability(("Skyshroud Blessing",1),spell).
lasting(("Skyshroud Blessing",1)).
continuous(("Skyshroud Blessing",1),1,filter(battlefield(everyone),type(land)),always).
change(("Skyshroud Blessing",1),1,add(keyword("shroud"))).
instruction(("Skyshroud Blessing",1),1,each(filter(battlefield(everyone),type(land))),grant("shroud")).
instruction(("Skyshroud Blessing",1),2,game,draw).

card("Skyshroud Claim").
legal("Skyshroud Claim").
mana_value("Skyshroud Claim",4).
cost_symbol("Skyshroud Claim",1,g).
identity("Skyshroud Claim",g).
printed("Skyshroud Claim",type(sorcery)).
printed("Skyshroud Claim",color(g)).
printed("Skyshroud Claim",ability(("Skyshroud Claim",1))).
ability(("Skyshroud Claim",1),spell).
instruction(("Skyshroud Claim",1),1,game,might(newcomers)).
instruction(("Skyshroud Claim",1),1,game,might(cards)).
instruction(("Skyshroud Claim",1),1,game,might(life)).

card("Skyshroud Condor").
legal("Skyshroud Condor").
printed_size("Skyshroud Condor",2,2).
mana_value("Skyshroud Condor",2).
cost_symbol("Skyshroud Condor",1,u).
identity("Skyshroud Condor",u).
printed("Skyshroud Condor",type(creature)).
printed("Skyshroud Condor",subtype(creature,"Bird")).
printed("Skyshroud Condor",color(u)).
printed("Skyshroud Condor",keyword("flying")).
printed("Skyshroud Condor",ability(("Skyshroud Condor",1))).
ability(("Skyshroud Condor",1),static).
on_casting(("Skyshroud Condor",1)).
restriction(("Skyshroud Condor",1),only_if(unknown)).

card("Skyshroud Cutter").
legal("Skyshroud Cutter").
printed_size("Skyshroud Cutter",2,2).
mana_value("Skyshroud Cutter",4).
cost_symbol("Skyshroud Cutter",1,g).
identity("Skyshroud Cutter",g).
printed("Skyshroud Cutter",type(creature)).
printed("Skyshroud Cutter",subtype(creature,"Beast")).
printed("Skyshroud Cutter",color(g)).
printed("Skyshroud Cutter",ability(("Skyshroud Cutter",1))).
ability(("Skyshroud Cutter",1),static).

card("Skyshroud Elf").
legal("Skyshroud Elf").
printed_size("Skyshroud Elf",1,1).
mana_value("Skyshroud Elf",2).
cost_symbol("Skyshroud Elf",1,g).
identity("Skyshroud Elf",w).
identity("Skyshroud Elf",r).
identity("Skyshroud Elf",g).
printed("Skyshroud Elf",type(creature)).
printed("Skyshroud Elf",subtype(creature,"Elf")).
printed("Skyshroud Elf",subtype(creature,"Druid")).
printed("Skyshroud Elf",color(g)).
printed("Skyshroud Elf",ability(("Skyshroud Elf",1))).
ability(("Skyshroud Elf",1),activated).
tap_cost(("Skyshroud Elf",1)).
adds(("Skyshroud Elf",1),mana(g,1)).
instruction(("Skyshroud Elf",1),1,game,might(mana)).
printed("Skyshroud Elf",ability(("Skyshroud Elf",2))).
ability(("Skyshroud Elf",2),activated).
adds(("Skyshroud Elf",2),mana(or(r,w),1)).
instruction(("Skyshroud Elf",2),1,game,might(mana)).

card("Skyshroud Elite").
legal("Skyshroud Elite").
printed_size("Skyshroud Elite",1,1).
mana_value("Skyshroud Elite",1).
cost_symbol("Skyshroud Elite",1,g).
identity("Skyshroud Elite",g).
printed("Skyshroud Elite",type(creature)).
printed("Skyshroud Elite",subtype(creature,"Elf")).
printed("Skyshroud Elite",color(g)).
printed("Skyshroud Elite",ability(("Skyshroud Elite",1))).
ability(("Skyshroud Elite",1),static).
continuous(("Skyshroud Elite",1),1,filter(self,anything),exists(filter(battlefield(opponents),both(non(supertype(basic)),type(land))))).
change(("Skyshroud Elite",1),1,boost(1,2)).

card("Skyshroud Falcon").
legal("Skyshroud Falcon").
printed_size("Skyshroud Falcon",1,1).
mana_value("Skyshroud Falcon",2).
cost_symbol("Skyshroud Falcon",1,w).
identity("Skyshroud Falcon",w).
printed("Skyshroud Falcon",type(creature)).
printed("Skyshroud Falcon",subtype(creature,"Bird")).
printed("Skyshroud Falcon",color(w)).
printed("Skyshroud Falcon",keyword("flying")).
printed("Skyshroud Falcon",keyword("vigilance")).

card("Skyshroud Forest").
legal("Skyshroud Forest").
identity("Skyshroud Forest",u).
identity("Skyshroud Forest",g).
printed("Skyshroud Forest",type(land)).
printed("Skyshroud Forest",ability(("Skyshroud Forest",1))).
ability(("Skyshroud Forest",1),static).
on_entering(("Skyshroud Forest",1)).
instruction(("Skyshroud Forest",1),1,self,tap).
printed("Skyshroud Forest",ability(("Skyshroud Forest",2))).
ability(("Skyshroud Forest",2),activated).
tap_cost(("Skyshroud Forest",2)).
adds(("Skyshroud Forest",2),mana(c,1)).
instruction(("Skyshroud Forest",2),1,game,might(mana)).
printed("Skyshroud Forest",ability(("Skyshroud Forest",3))).
ability(("Skyshroud Forest",3),activated).
tap_cost(("Skyshroud Forest",3)).
adds(("Skyshroud Forest",3),mana(or(g,u),1)).
instruction(("Skyshroud Forest",3),1,game,might(mana)).
instruction(("Skyshroud Forest",3),2,players(you),damage(1)).

card("Skyshroud Lookout").
printed_size("Skyshroud Lookout",1,1).
mana_value("Skyshroud Lookout",2).
cost_symbol("Skyshroud Lookout",1,g).
identity("Skyshroud Lookout",g).
printed("Skyshroud Lookout",type(creature)).
printed("Skyshroud Lookout",subtype(creature,"Elf")).
printed("Skyshroud Lookout",subtype(creature,"Archer")).
printed("Skyshroud Lookout",color(g)).
printed("Skyshroud Lookout",keyword("reach")).
printed("Skyshroud Lookout",ability(("Skyshroud Lookout",1))).
ability(("Skyshroud Lookout",1),triggered).
triggers(("Skyshroud Lookout",1),enters(filter(self,anything))).
instruction(("Skyshroud Lookout",1),1,game,might(cards)).

card("Skyshroud Poacher").
legal("Skyshroud Poacher").
printed_size("Skyshroud Poacher",2,2).
mana_value("Skyshroud Poacher",4).
cost_symbol("Skyshroud Poacher",1,g).
cost_symbol("Skyshroud Poacher",2,g).
identity("Skyshroud Poacher",g).
printed("Skyshroud Poacher",type(creature)).
printed("Skyshroud Poacher",subtype(creature,"Human")).
printed("Skyshroud Poacher",subtype(creature,"Rebel")).
printed("Skyshroud Poacher",color(g)).
printed("Skyshroud Poacher",ability(("Skyshroud Poacher",1))).
ability(("Skyshroud Poacher",1),activated).
tap_cost(("Skyshroud Poacher",1)).
instruction(("Skyshroud Poacher",1),1,future,might(anything)).

card("Skyshroud Ranger").
legal("Skyshroud Ranger").
printed_size("Skyshroud Ranger",1,1).
mana_value("Skyshroud Ranger",1).
cost_symbol("Skyshroud Ranger",1,g).
identity("Skyshroud Ranger",g).
printed("Skyshroud Ranger",type(creature)).
printed("Skyshroud Ranger",subtype(creature,"Elf")).
printed("Skyshroud Ranger",subtype(creature,"Ranger")).
printed("Skyshroud Ranger",color(g)).
printed("Skyshroud Ranger",ability(("Skyshroud Ranger",1))).
ability(("Skyshroud Ranger",1),activated).
tap_cost(("Skyshroud Ranger",1)).
instruction(("Skyshroud Ranger",1),1,future,might(anything)).

card("Skyshroud Ridgeback").
legal("Skyshroud Ridgeback").
printed_size("Skyshroud Ridgeback",2,3).
mana_value("Skyshroud Ridgeback",1).
cost_symbol("Skyshroud Ridgeback",1,g).
identity("Skyshroud Ridgeback",g).
printed("Skyshroud Ridgeback",type(creature)).
printed("Skyshroud Ridgeback",subtype(creature,"Beast")).
printed("Skyshroud Ridgeback",color(g)).
printed("Skyshroud Ridgeback",keyword("fading")).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Skyshroud Ridgeback","fade",2).

card("Skyshroud Sentinel").
legal("Skyshroud Sentinel").
printed_size("Skyshroud Sentinel",1,1).
mana_value("Skyshroud Sentinel",3).
cost_symbol("Skyshroud Sentinel",1,g).
identity("Skyshroud Sentinel",g).
printed("Skyshroud Sentinel",type(creature)).
printed("Skyshroud Sentinel",subtype(creature,"Elf")).
printed("Skyshroud Sentinel",color(g)).
printed("Skyshroud Sentinel",ability(("Skyshroud Sentinel",1))).
ability(("Skyshroud Sentinel",1),triggered).
triggers(("Skyshroud Sentinel",1),enters(filter(self,anything))).
instruction(("Skyshroud Sentinel",1),1,self,might(presence)).
instruction(("Skyshroud Sentinel",1),1,game,might(cards)).

card("Skyshroud Troll").
legal("Skyshroud Troll").
printed_size("Skyshroud Troll",3,3).
mana_value("Skyshroud Troll",4).
cost_symbol("Skyshroud Troll",1,g).
cost_symbol("Skyshroud Troll",2,g).
identity("Skyshroud Troll",g).
printed("Skyshroud Troll",type(creature)).
printed("Skyshroud Troll",subtype(creature,"Troll")).
printed("Skyshroud Troll",subtype(creature,"Giant")).
printed("Skyshroud Troll",color(g)).
printed("Skyshroud Troll",ability(("Skyshroud Troll",1))).
ability(("Skyshroud Troll",1),activated).
instruction(("Skyshroud Troll",1),1,self,might(shield)).

card("Skyshroud Troopers").
legal("Skyshroud Troopers").
printed_size("Skyshroud Troopers",3,3).
mana_value("Skyshroud Troopers",4).
cost_symbol("Skyshroud Troopers",1,g).
identity("Skyshroud Troopers",g).
printed("Skyshroud Troopers",type(creature)).
printed("Skyshroud Troopers",subtype(creature,"Elf")).
printed("Skyshroud Troopers",subtype(creature,"Druid")).
printed("Skyshroud Troopers",subtype(creature,"Warrior")).
printed("Skyshroud Troopers",color(g)).
printed("Skyshroud Troopers",ability(("Skyshroud Troopers",1))).
ability(("Skyshroud Troopers",1),activated).
tap_cost(("Skyshroud Troopers",1)).
adds(("Skyshroud Troopers",1),mana(g,1)).
instruction(("Skyshroud Troopers",1),1,game,might(mana)).

card("Skyshroud Vampire").
legal("Skyshroud Vampire").
printed_size("Skyshroud Vampire",3,3).
mana_value("Skyshroud Vampire",5).
cost_symbol("Skyshroud Vampire",1,b).
cost_symbol("Skyshroud Vampire",2,b).
identity("Skyshroud Vampire",b).
printed("Skyshroud Vampire",type(creature)).
printed("Skyshroud Vampire",subtype(creature,"Vampire")).
printed("Skyshroud Vampire",color(b)).
printed("Skyshroud Vampire",keyword("flying")).
printed("Skyshroud Vampire",ability(("Skyshroud Vampire",1))).
ability(("Skyshroud Vampire",1),activated).
lasting(("Skyshroud Vampire",1)).
on_source(("Skyshroud Vampire",1)).
continuous(("Skyshroud Vampire",1),1,filter(target,anything),always).
change(("Skyshroud Vampire",1),1,boost(2,2)).
cost(("Skyshroud Vampire",1),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Skyshroud Vampire",1),1,self,boost(2,2)).

card("Skyshroud War Beast").
legal("Skyshroud War Beast").
printed_size("Skyshroud War Beast",0,0).
mana_value("Skyshroud War Beast",2).
cost_symbol("Skyshroud War Beast",1,g).
identity("Skyshroud War Beast",g).
printed("Skyshroud War Beast",type(creature)).
printed("Skyshroud War Beast",subtype(creature,"Beast")).
printed("Skyshroud War Beast",color(g)).
printed("Skyshroud War Beast",keyword("trample")).
choice("Skyshroud War Beast",player,opponents).
printed("Skyshroud War Beast",ability(("Skyshroud War Beast",1))).
ability(("Skyshroud War Beast",1),static).
printed("Skyshroud War Beast",ability(("Skyshroud War Beast",2))).
ability(("Skyshroud War Beast",2),static).
continuous(("Skyshroud War Beast",2),1,filter(self,anything),always).
change(("Skyshroud War Beast",2),1,define_size(count(filter(battlefield(chosen_player),both(non(supertype(basic)),type(land)))),count(filter(battlefield(chosen_player),both(non(supertype(basic)),type(land)))))).
frail("Skyshroud War Beast").

card("Skyskipper Duo").
legal("Skyskipper Duo").
printed_size("Skyskipper Duo",3,3).
mana_value("Skyskipper Duo",5).
cost_symbol("Skyskipper Duo",1,u).
identity("Skyskipper Duo",u).
printed("Skyskipper Duo",type(creature)).
printed("Skyskipper Duo",subtype(creature,"Bird")).
printed("Skyskipper Duo",subtype(creature,"Frog")).
printed("Skyskipper Duo",color(u)).
printed("Skyskipper Duo",keyword("flying")).
printed("Skyskipper Duo",ability(("Skyskipper Duo",1))).
ability(("Skyskipper Duo",1),triggered).
targeted(("Skyskipper Duo",1)).
triggers(("Skyskipper Duo",1),enters(filter(self,anything))).
target(("Skyskipper Duo",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Skyskipper Duo",1),1,not_source).
instruction(("Skyskipper Duo",1),1,slot(1),move(exile)).
instruction(("Skyskipper Duo",1),2,future,might(anything)).

card("Skysnare Spider").
legal("Skysnare Spider").
printed_size("Skysnare Spider",6,6).
mana_value("Skysnare Spider",6).
cost_symbol("Skysnare Spider",1,g).
cost_symbol("Skysnare Spider",2,g).
identity("Skysnare Spider",g).
printed("Skysnare Spider",type(creature)).
printed("Skysnare Spider",subtype(creature,"Spider")).
printed("Skysnare Spider",color(g)).
printed("Skysnare Spider",keyword("vigilance")).
printed("Skysnare Spider",keyword("reach")).

card("Skysovereign, Consul Flagship").
legal("Skysovereign, Consul Flagship").
printed_size("Skysovereign, Consul Flagship",6,5).
mana_value("Skysovereign, Consul Flagship",5).
printed("Skysovereign, Consul Flagship",supertype(legendary)).
printed("Skysovereign, Consul Flagship",type(artifact)).
printed("Skysovereign, Consul Flagship",subtype(artifact,"Vehicle")).
printed("Skysovereign, Consul Flagship",keyword("flying")).
printed("Skysovereign, Consul Flagship",keyword("crew")).
printed("Skysovereign, Consul Flagship",ability(("Skysovereign, Consul Flagship",1))).
ability(("Skysovereign, Consul Flagship",1),triggered).
targeted(("Skysovereign, Consul Flagship",1)).
triggers(("Skysovereign, Consul Flagship",1),enters(filter(self,anything))).
target(("Skysovereign, Consul Flagship",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Skysovereign, Consul Flagship",1),1,slot(1),damage(3)).
printed("Skysovereign, Consul Flagship",ability(("Skysovereign, Consul Flagship",2))).
ability(("Skysovereign, Consul Flagship",2),activated).
lasting(("Skysovereign, Consul Flagship",2)).
on_source(("Skysovereign, Consul Flagship",2)).
continuous(("Skysovereign, Consul Flagship",2),1,filter(target,anything),always).
change(("Skysovereign, Consul Flagship",2),1,add(type(artifact))).
change(("Skysovereign, Consul Flagship",2),1,add(type(creature))).
cost(("Skysovereign, Consul Flagship",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Skysovereign, Consul Flagship",2),1,self,begin(turn)).
instruction(("Skysovereign, Consul Flagship",2),1,self,otherwise(brief(traits))).
instruction(("Skysovereign, Consul Flagship",2),1,self,otherwise(brief(size))).
instruction(("Skysovereign, Consul Flagship",2),1,self,otherwise(presence)).
instruction(("Skysovereign, Consul Flagship",2),1,self,otherwise(counters)).

card("Skyspear Cavalry").
legal("Skyspear Cavalry").
printed_size("Skyspear Cavalry",2,2).
mana_value("Skyspear Cavalry",5).
cost_symbol("Skyspear Cavalry",1,w).
cost_symbol("Skyspear Cavalry",2,w).
identity("Skyspear Cavalry",w).
printed("Skyspear Cavalry",type(creature)).
printed("Skyspear Cavalry",subtype(creature,"Human")).
printed("Skyspear Cavalry",subtype(creature,"Soldier")).
printed("Skyspear Cavalry",color(w)).
printed("Skyspear Cavalry",keyword("flying")).
printed("Skyspear Cavalry",keyword("double strike")).

card("Skystinger").
legal("Skystinger").
printed_size("Skystinger",3,3).
mana_value("Skystinger",3).
cost_symbol("Skystinger",1,g).
identity("Skystinger",g).
printed("Skystinger",type(creature)).
printed("Skystinger",subtype(creature,"Insect")).
printed("Skystinger",subtype(creature,"Warrior")).
printed("Skystinger",color(g)).
printed("Skystinger",keyword("reach")).
printed("Skystinger",ability(("Skystinger",1))).
ability(("Skystinger",1),triggered).
lasting(("Skystinger",1)).
on_source(("Skystinger",1)).
continuous(("Skystinger",1),1,filter(target,anything),always).
change(("Skystinger",1),1,boost(5,0)).

card("Skystreak Engineer").
legal("Skystreak Engineer").
printed_size("Skystreak Engineer",1,3).
mana_value("Skystreak Engineer",2).
cost_symbol("Skystreak Engineer",1,u).
identity("Skystreak Engineer",u).
printed("Skystreak Engineer",type(creature)).
printed("Skystreak Engineer",subtype(creature,"Human")).
printed("Skystreak Engineer",subtype(creature,"Pilot")).
printed("Skystreak Engineer",color(u)).
printed("Skystreak Engineer",keyword("flying")).
printed("Skystreak Engineer",ability(("Skystreak Engineer",1))).
ability(("Skystreak Engineer",1),activated).
restriction(("Skystreak Engineer",1),once).
instruction(("Skystreak Engineer",1),1,self,put("+1/+1",2)).

card("Skystreamer").
legal("Skystreamer").
printed_size("Skystreamer",3,2).
mana_value("Skystreamer",5).
cost_symbol("Skystreamer",1,w).
identity("Skystreamer",w).
printed("Skystreamer",type(creature)).
printed("Skystreamer",subtype(creature,"Griffin")).
printed("Skystreamer",color(w)).
printed("Skystreamer",keyword("assist")).
printed("Skystreamer",keyword("flying")).
printed("Skystreamer",ability(("Skystreamer",1))).
ability(("Skystreamer",1),triggered).
targeted(("Skystreamer",1)).
triggers(("Skystreamer",1),enters(filter(self,anything))).
target(("Skystreamer",1),1,1,1,player(everyone)).
instruction(("Skystreamer",1),1,slot(1),gain_life(4)).

card("Skystrike Officer").
legal("Skystrike Officer").
printed_size("Skystrike Officer",2,3).
mana_value("Skystrike Officer",3).
cost_symbol("Skystrike Officer",1,u).
identity("Skystrike Officer",u).
printed("Skystrike Officer",type(creature)).
printed("Skystrike Officer",subtype(creature,"Human")).
printed("Skystrike Officer",subtype(creature,"Soldier")).
printed("Skystrike Officer",color(u)).
printed("Skystrike Officer",keyword("flying")).
printed("Skystrike Officer",ability(("Skystrike Officer",1))).
ability(("Skystrike Officer",1),triggered).
printed("Skystrike Officer",ability(("Skystrike Officer",2))).
ability(("Skystrike Officer",2),activated).
cost(("Skystrike Officer",2),give(tap,3,filter(battlefield(you),subtype(creature,"Soldier")))).
instruction(("Skystrike Officer",2),1,game,draw).

card("Skyswimmer Koi").
legal("Skyswimmer Koi").
printed_size("Skyswimmer Koi",3,3).
mana_value("Skyswimmer Koi",4).
cost_symbol("Skyswimmer Koi",1,u).
identity("Skyswimmer Koi",u).
printed("Skyswimmer Koi",type(creature)).
printed("Skyswimmer Koi",subtype(creature,"Fish")).
printed("Skyswimmer Koi",color(u)).
printed("Skyswimmer Koi",keyword("flying")).
printed("Skyswimmer Koi",ability(("Skyswimmer Koi",1))).
ability(("Skyswimmer Koi",1),triggered).
triggers(("Skyswimmer Koi",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Skyswimmer Koi",1),1,game,might(cards)).

card("Skyswirl Harrier").
legal("Skyswirl Harrier").
printed_size("Skyswirl Harrier",3,4).
mana_value("Skyswirl Harrier",5).
cost_symbol("Skyswirl Harrier",1,w).
identity("Skyswirl Harrier",w).
printed("Skyswirl Harrier",type(creature)).
printed("Skyswirl Harrier",subtype(creature,"Bird")).
printed("Skyswirl Harrier",color(w)).
printed("Skyswirl Harrier",keyword("flying")).

card("Skyward Eye Prophets").
legal("Skyward Eye Prophets").
printed_size("Skyward Eye Prophets",3,3).
mana_value("Skyward Eye Prophets",6).
cost_symbol("Skyward Eye Prophets",1,g).
cost_symbol("Skyward Eye Prophets",2,w).
cost_symbol("Skyward Eye Prophets",3,u).
identity("Skyward Eye Prophets",w).
identity("Skyward Eye Prophets",u).
identity("Skyward Eye Prophets",g).
printed("Skyward Eye Prophets",type(creature)).
printed("Skyward Eye Prophets",subtype(creature,"Human")).
printed("Skyward Eye Prophets",subtype(creature,"Wizard")).
printed("Skyward Eye Prophets",color(w)).
printed("Skyward Eye Prophets",color(u)).
printed("Skyward Eye Prophets",color(g)).
printed("Skyward Eye Prophets",keyword("vigilance")).
printed("Skyward Eye Prophets",ability(("Skyward Eye Prophets",1))).
ability(("Skyward Eye Prophets",1),activated).
tap_cost(("Skyward Eye Prophets",1)).
instruction(("Skyward Eye Prophets",1),1,future,might(anything)).

card("Skyward Spider").
legal("Skyward Spider").
printed_size("Skyward Spider",2,2).
mana_value("Skyward Spider",2).
cost_symbol("Skyward Spider",1,w).
cost_symbol("Skyward Spider",1,u).
cost_symbol("Skyward Spider",2,w).
cost_symbol("Skyward Spider",2,u).
identity("Skyward Spider",w).
identity("Skyward Spider",u).
printed("Skyward Spider",type(creature)).
printed("Skyward Spider",subtype(creature,"Spider")).
printed("Skyward Spider",subtype(creature,"Human")).
printed("Skyward Spider",subtype(creature,"Hero")).
printed("Skyward Spider",color(w)).
printed("Skyward Spider",color(u)).
printed("Skyward Spider",keyword("ward")).
printed("Skyward Spider",ability(("Skyward Spider",1))).
ability(("Skyward Spider",1),static).
continuous(("Skyward Spider",1),1,filter(self,anything),exists(filter(only(self,modified),anything))).
change(("Skyward Spider",1),1,add(keyword("flying"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Skywarp Skaab").
legal("Skywarp Skaab").
printed_size("Skywarp Skaab",2,5).
mana_value("Skywarp Skaab",5).
cost_symbol("Skywarp Skaab",1,u).
cost_symbol("Skywarp Skaab",2,u).
identity("Skywarp Skaab",u).
printed("Skywarp Skaab",type(creature)).
printed("Skywarp Skaab",subtype(creature,"Zombie")).
printed("Skywarp Skaab",subtype(creature,"Drake")).
printed("Skywarp Skaab",color(u)).
printed("Skywarp Skaab",keyword("flying")).
printed("Skywarp Skaab",ability(("Skywarp Skaab",1))).
ability(("Skywarp Skaab",1),triggered).
triggers(("Skywarp Skaab",1),enters(filter(self,anything))).
instruction(("Skywarp Skaab",1),1,game,might(cards)).

card("Skywatcher Adept").
legal("Skywatcher Adept").
printed_size("Skywatcher Adept",1,1).
mana_value("Skywatcher Adept",1).
cost_symbol("Skywatcher Adept",1,u).
identity("Skywatcher Adept",u).
printed("Skywatcher Adept",type(creature)).
printed("Skywatcher Adept",subtype(creature,"Merfolk")).
printed("Skywatcher Adept",subtype(creature,"Wizard")).
printed("Skywatcher Adept",color(u)).
printed("Skywatcher Adept",keyword("level up")).
printed("Skywatcher Adept",ability(("Skywatcher Adept",1))).
ability(("Skywatcher Adept",1),activated).
instruction(("Skywatcher Adept",1),1,self,put("level",1)).
printed("Skywatcher Adept",ability(("Skywatcher Adept",2))).
ability(("Skywatcher Adept",2),static).
continuous(("Skywatcher Adept",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Skywatcher Adept",2),1,set_size(2,2)).
governs(("Skywatcher Adept",2),unread(shrinking),filter(self,anything),always).
printed("Skywatcher Adept",ability(("Skywatcher Adept",3))).
ability(("Skywatcher Adept",3),static).
continuous(("Skywatcher Adept",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Skywatcher Adept",3),1,add(keyword("flying"))).
printed("Skywatcher Adept",ability(("Skywatcher Adept",4))).
ability(("Skywatcher Adept",4),static).
continuous(("Skywatcher Adept",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Skywatcher Adept",4),1,set_size(4,2)).
governs(("Skywatcher Adept",4),unread(shrinking),filter(self,anything),always).
printed("Skywatcher Adept",ability(("Skywatcher Adept",5))).
ability(("Skywatcher Adept",5),static).
continuous(("Skywatcher Adept",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Skywatcher Adept",5),1,add(keyword("flying"))).

card("Skyway Robber").
legal("Skyway Robber").
printed_size("Skyway Robber",3,3).
mana_value("Skyway Robber",4).
cost_symbol("Skyway Robber",1,u).
identity("Skyway Robber",u).
printed("Skyway Robber",type(creature)).
printed("Skyway Robber",subtype(creature,"Bird")).
printed("Skyway Robber",subtype(creature,"Rogue")).
printed("Skyway Robber",color(u)).
printed("Skyway Robber",keyword("flying")).
printed("Skyway Robber",keyword("escape")).
printed("Skyway Robber",ability(("Skyway Robber",1))).
ability(("Skyway Robber",1),static).

card("Skyway Sniper").
legal("Skyway Sniper").
printed_size("Skyway Sniper",1,2).
mana_value("Skyway Sniper",1).
cost_symbol("Skyway Sniper",1,g).
identity("Skyway Sniper",g).
printed("Skyway Sniper",type(creature)).
printed("Skyway Sniper",subtype(creature,"Elf")).
printed("Skyway Sniper",subtype(creature,"Archer")).
printed("Skyway Sniper",color(g)).
printed("Skyway Sniper",keyword("reach")).
printed("Skyway Sniper",ability(("Skyway Sniper",1))).
ability(("Skyway Sniper",1),activated).
targeted(("Skyway Sniper",1)).
target(("Skyway Sniper",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Skyway Sniper",1),1,slot(1),damage(1)).

card("Skywhaler's Shot").
legal("Skywhaler's Shot").
mana_value("Skywhaler's Shot",3).
cost_symbol("Skywhaler's Shot",1,w).
identity("Skywhaler's Shot",w).
printed("Skywhaler's Shot",type(instant)).
printed("Skywhaler's Shot",color(w)).
printed("Skywhaler's Shot",ability(("Skywhaler's Shot",1))).
ability(("Skywhaler's Shot",1),spell).
targeted(("Skywhaler's Shot",1)).
target(("Skywhaler's Shot",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,3))))).
instruction(("Skywhaler's Shot",1),1,slot(1),move(destroy)).

card("Skywinder Drake").
legal("Skywinder Drake").
printed_size("Skywinder Drake",3,1).
mana_value("Skywinder Drake",3).
cost_symbol("Skywinder Drake",1,u).
identity("Skywinder Drake",u).
printed("Skywinder Drake",type(creature)).
printed("Skywinder Drake",subtype(creature,"Drake")).
printed("Skywinder Drake",color(u)).
printed("Skywinder Drake",keyword("flying")).
printed("Skywinder Drake",ability(("Skywinder Drake",1))).
ability(("Skywinder Drake",1),static).

card("Skywing Aven").
legal("Skywing Aven").
printed_size("Skywing Aven",2,1).
mana_value("Skywing Aven",3).
cost_symbol("Skywing Aven",1,u).
identity("Skywing Aven",u).
printed("Skywing Aven",type(creature)).
printed("Skywing Aven",subtype(creature,"Bird")).
printed("Skywing Aven",subtype(creature,"Soldier")).
printed("Skywing Aven",color(u)).
printed("Skywing Aven",keyword("flying")).
printed("Skywing Aven",ability(("Skywing Aven",1))).
ability(("Skywing Aven",1),activated).
cost(("Skywing Aven",1),give(discard,1,filter(hand(you),anything))).
instruction(("Skywing Aven",1),1,self,move(bounce)).

card("Skywise Teachings").
legal("Skywise Teachings").
mana_value("Skywise Teachings",4).
cost_symbol("Skywise Teachings",1,u).
identity("Skywise Teachings",u).
printed("Skywise Teachings",type(enchantment)).
printed("Skywise Teachings",color(u)).
printed("Skywise Teachings",ability(("Skywise Teachings",1))).
ability(("Skywise Teachings",1),triggered).
triggers(("Skywise Teachings",1),cast(you,filter(self,non(type(creature))))).
instruction(("Skywise Teachings",1),1,game,might(newcomers)).

card("Skywriter Djinn").
printed_size("Skywriter Djinn",3,4).
mana_value("Skywriter Djinn",4).
cost_symbol("Skywriter Djinn",1,u).
identity("Skywriter Djinn",u).
printed("Skywriter Djinn",type(creature)).
printed("Skywriter Djinn",subtype(creature,"Djinn")).
printed("Skywriter Djinn",color(u)).
printed("Skywriter Djinn",keyword("flying")).
printed("Skywriter Djinn",ability(("Skywriter Djinn",1))).
ability(("Skywriter Djinn",1),triggered).
triggers(("Skywriter Djinn",1),enters(filter(self,anything))).
instruction(("Skywriter Djinn",1),1,future,might(anything)).

card("Slab Hammer").
legal("Slab Hammer").
mana_value("Slab Hammer",2).
printed("Slab Hammer",type(artifact)).
printed("Slab Hammer",subtype(artifact,"Equipment")).
printed("Slab Hammer",keyword("equip")).
printed("Slab Hammer",ability(("Slab Hammer",1))).
ability(("Slab Hammer",1),triggered).
lasting(("Slab Hammer",1)).
continuous(("Slab Hammer",1),1,filter(target,anything),always).
change(("Slab Hammer",1),1,boost(2,2)).
printed("Slab Hammer",ability(("Slab Hammer",2))).
ability(("Slab Hammer",2),activated).
targeted(("Slab Hammer",2)).
target(("Slab Hammer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Slab Hammer",2),1,slot(1),attach).

card("Slag Fiend").
legal("Slag Fiend").
printed_size("Slag Fiend",0,0).
mana_value("Slag Fiend",1).
cost_symbol("Slag Fiend",1,r).
identity("Slag Fiend",r).
printed("Slag Fiend",type(creature)).
printed("Slag Fiend",subtype(creature,"Phyrexian")).
printed("Slag Fiend",subtype(creature,"Construct")).
printed("Slag Fiend",color(r)).
printed("Slag Fiend",ability(("Slag Fiend",1))).
ability(("Slag Fiend",1),static).
continuous(("Slag Fiend",1),1,filter(self,anything),always).
change(("Slag Fiend",1),1,define_size(count(filter(graveyard(everyone),type(artifact))),count(filter(graveyard(everyone),type(artifact))))).
frail("Slag Fiend").

card("Slag Strider").
legal("Slag Strider").
printed_size("Slag Strider",3,3).
mana_value("Slag Strider",7).
cost_symbol("Slag Strider",1,r).
cost_symbol("Slag Strider",2,r).
identity("Slag Strider",r).
printed("Slag Strider",type(creature)).
printed("Slag Strider",subtype(creature,"Elemental")).
printed("Slag Strider",color(r)).
printed("Slag Strider",keyword("affinity")).
printed("Slag Strider",ability(("Slag Strider",1))).
ability(("Slag Strider",1),activated).
targeted(("Slag Strider",1)).
cost(("Slag Strider",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Slag Strider",1),1,1,1,any).
instruction(("Slag Strider",1),1,slot(1),damage(1)).

card("Slagdrill Scrapper").
legal("Slagdrill Scrapper").
printed_size("Slagdrill Scrapper",1,2).
mana_value("Slagdrill Scrapper",1).
cost_symbol("Slagdrill Scrapper",1,r).
identity("Slagdrill Scrapper",r).
printed("Slagdrill Scrapper",type(artifact)).
printed("Slagdrill Scrapper",type(creature)).
printed("Slagdrill Scrapper",subtype(creature,"Robot")).
printed("Slagdrill Scrapper",subtype(creature,"Scout")).
printed("Slagdrill Scrapper",color(r)).
printed("Slagdrill Scrapper",ability(("Slagdrill Scrapper",1))).
ability(("Slagdrill Scrapper",1),activated).
tap_cost(("Slagdrill Scrapper",1)).
cost(("Slagdrill Scrapper",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(artifact),type(land))))).
instruction(("Slagdrill Scrapper",1),1,game,draw).

card("Slagstone Refinery").
legal("Slagstone Refinery").
mana_value("Slagstone Refinery",4).
printed("Slagstone Refinery",type(artifact)).
printed("Slagstone Refinery",ability(("Slagstone Refinery",1))).
ability(("Slagstone Refinery",1),triggered).
may_trigger(("Slagstone Refinery",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Slagstone Refinery",1),cards).
instruction(("Slagstone Refinery",1),1,game,might(newcomers)).

card("Slagstorm").
legal("Slagstorm").
mana_value("Slagstorm",3).
cost_symbol("Slagstorm",1,r).
cost_symbol("Slagstorm",2,r).
identity("Slagstorm",r).
printed("Slagstorm",type(sorcery)).
printed("Slagstorm",color(r)).
printed("Slagstorm",ability(("Slagstorm",1))).
ability(("Slagstorm",1),spell).
instruction(("Slagstorm",1),1,all,might(damage)).
instruction(("Slagstorm",1),1,game,might(life)).
instruction(("Slagstorm",1),1,self,might(damage)).

card("Slagwoods Bridge").
legal("Slagwoods Bridge").
identity("Slagwoods Bridge",r).
identity("Slagwoods Bridge",g).
printed("Slagwoods Bridge",type(artifact)).
printed("Slagwoods Bridge",type(land)).
printed("Slagwoods Bridge",keyword("indestructible")).
printed("Slagwoods Bridge",ability(("Slagwoods Bridge",1))).
ability(("Slagwoods Bridge",1),static).
on_entering(("Slagwoods Bridge",1)).
instruction(("Slagwoods Bridge",1),1,self,tap).
printed("Slagwoods Bridge",ability(("Slagwoods Bridge",2))).
ability(("Slagwoods Bridge",2),activated).
tap_cost(("Slagwoods Bridge",2)).
adds(("Slagwoods Bridge",2),mana(or(r,g),1)).
instruction(("Slagwoods Bridge",2),1,game,might(mana)).

card("Slagwurm Armor").
legal("Slagwurm Armor").
mana_value("Slagwurm Armor",1).
printed("Slagwurm Armor",type(artifact)).
printed("Slagwurm Armor",subtype(artifact,"Equipment")).
printed("Slagwurm Armor",keyword("equip")).
printed("Slagwurm Armor",ability(("Slagwurm Armor",1))).
ability(("Slagwurm Armor",1),static).
continuous(("Slagwurm Armor",1),1,filter(attached,anything),always).
change(("Slagwurm Armor",1),1,boost(0,6)).
printed("Slagwurm Armor",ability(("Slagwurm Armor",2))).
ability(("Slagwurm Armor",2),activated).
targeted(("Slagwurm Armor",2)).
target(("Slagwurm Armor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Slagwurm Armor",2),1,slot(1),attach).

card("Slash of Light").
legal("Slash of Light").
mana_value("Slash of Light",2).
cost_symbol("Slash of Light",1,w).
identity("Slash of Light",w).
printed("Slash of Light",type(instant)).
printed("Slash of Light",color(w)).
printed("Slash of Light",ability(("Slash of Light",1))).
ability(("Slash of Light",1),spell).
targeted(("Slash of Light",1)).
target(("Slash of Light",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slash of Light",1),1,slot(1),might(damage)).
instruction(("Slash of Light",1),1,game,might(life)).

card("Slash of Talons").
legal("Slash of Talons").
mana_value("Slash of Talons",1).
cost_symbol("Slash of Talons",1,w).
identity("Slash of Talons",w).
printed("Slash of Talons",type(instant)).
printed("Slash of Talons",color(w)).
printed("Slash of Talons",ability(("Slash of Talons",1))).
ability(("Slash of Talons",1),spell).
targeted(("Slash of Talons",1)).
target(("Slash of Talons",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Slash of Talons",1),1,slot(1),damage(2)).

card("Slash Panther").
legal("Slash Panther").
printed_size("Slash Panther",4,2).
mana_value("Slash Panther",5).
cost_symbol("Slash Panther",1,r).
identity("Slash Panther",r).
printed("Slash Panther",type(artifact)).
printed("Slash Panther",type(creature)).
printed("Slash Panther",subtype(creature,"Phyrexian")).
printed("Slash Panther",subtype(creature,"Cat")).
printed("Slash Panther",color(r)).
printed("Slash Panther",keyword("haste")).

card("Slash, Reptile Rampager").
printed_size("Slash, Reptile Rampager",7,5).
mana_value("Slash, Reptile Rampager",5).
cost_symbol("Slash, Reptile Rampager",1,r).
cost_symbol("Slash, Reptile Rampager",2,r).
identity("Slash, Reptile Rampager",r).
printed("Slash, Reptile Rampager",supertype(legendary)).
printed("Slash, Reptile Rampager",type(creature)).
printed("Slash, Reptile Rampager",subtype(creature,"Mutant")).
printed("Slash, Reptile Rampager",subtype(creature,"Berserker")).
printed("Slash, Reptile Rampager",subtype(creature,"Turtle")).
printed("Slash, Reptile Rampager",color(r)).
printed("Slash, Reptile Rampager",ability(("Slash, Reptile Rampager",1))).
ability(("Slash, Reptile Rampager",1),triggered).
triggers(("Slash, Reptile Rampager",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Slash, Reptile Rampager",1),1,players(opponents),damage(2)).
printed("Slash, Reptile Rampager",ability(("Slash, Reptile Rampager",2))).
ability(("Slash, Reptile Rampager",2),triggered).

card("Slash the Ranks").
legal("Slash the Ranks").
mana_value("Slash the Ranks",5).
cost_symbol("Slash the Ranks",1,w).
cost_symbol("Slash the Ranks",2,w).
identity("Slash the Ranks",w).
printed("Slash the Ranks",type(sorcery)).
printed("Slash the Ranks",color(w)).
printed("Slash the Ranks",ability(("Slash the Ranks",1))).
ability(("Slash the Ranks",1),spell).
instruction(("Slash the Ranks",1),1,all,might(presence)).
instruction(("Slash the Ranks",1),1,game,might(cards)).

card("Slashing Tiger").
legal("Slashing Tiger").
printed_size("Slashing Tiger",3,3).
mana_value("Slashing Tiger",4).
cost_symbol("Slashing Tiger",1,g).
cost_symbol("Slashing Tiger",2,g).
identity("Slashing Tiger",g).
printed("Slashing Tiger",type(creature)).
printed("Slashing Tiger",subtype(creature,"Cat")).
printed("Slashing Tiger",color(g)).
printed("Slashing Tiger",ability(("Slashing Tiger",1))).
ability(("Slashing Tiger",1),triggered).
lasting(("Slashing Tiger",1)).
on_source(("Slashing Tiger",1)).
continuous(("Slashing Tiger",1),1,filter(target,anything),always).
change(("Slashing Tiger",1),1,boost(2,2)).

card("Slate of Ancestry").
legal("Slate of Ancestry").
mana_value("Slate of Ancestry",4).
printed("Slate of Ancestry",type(artifact)).
printed("Slate of Ancestry",ability(("Slate of Ancestry",1))).
ability(("Slate of Ancestry",1),activated).
tap_cost(("Slate of Ancestry",1)).
cost(("Slate of Ancestry",1),discard_hand).
instruction(("Slate of Ancestry",1),1,game,might(cards)).

card("Slate Street Ruffian").
legal("Slate Street Ruffian").
printed_size("Slate Street Ruffian",2,2).
mana_value("Slate Street Ruffian",3).
cost_symbol("Slate Street Ruffian",1,b).
identity("Slate Street Ruffian",b).
printed("Slate Street Ruffian",type(creature)).
printed("Slate Street Ruffian",subtype(creature,"Human")).
printed("Slate Street Ruffian",subtype(creature,"Warrior")).
printed("Slate Street Ruffian",color(b)).
printed("Slate Street Ruffian",ability(("Slate Street Ruffian",1))).
ability(("Slate Street Ruffian",1),triggered).

card("Slaughter").
legal("Slaughter").
mana_value("Slaughter",4).
cost_symbol("Slaughter",1,b).
cost_symbol("Slaughter",2,b).
identity("Slaughter",b).
printed("Slaughter",type(instant)).
printed("Slaughter",color(b)).
printed("Slaughter",keyword("buyback")).
printed("Slaughter",ability(("Slaughter",1))).
ability(("Slaughter",1),spell).
targeted(("Slaughter",1)).
target(("Slaughter",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Slaughter",1),1,slot(1),move(destroy)).

card("Slaughter Cry").
legal("Slaughter Cry").
mana_value("Slaughter Cry",3).
cost_symbol("Slaughter Cry",1,r).
identity("Slaughter Cry",r).
printed("Slaughter Cry",type(instant)).
printed("Slaughter Cry",color(r)).
printed("Slaughter Cry",ability(("Slaughter Cry",1))).
ability(("Slaughter Cry",1),spell).
targeted(("Slaughter Cry",1)).
lasting(("Slaughter Cry",1)).
continuous(("Slaughter Cry",1),1,filter(target,anything),always).
change(("Slaughter Cry",1),1,boost(3,0)).
change(("Slaughter Cry",1),1,add(keyword("first strike"))).
target(("Slaughter Cry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slaughter Cry",1),1,slot(1),boost(3,0)).
instruction(("Slaughter Cry",1),1,slot(1),grant("first strike")).

card("Slaughter Drone").
legal("Slaughter Drone").
printed_size("Slaughter Drone",2,2).
mana_value("Slaughter Drone",2).
cost_symbol("Slaughter Drone",1,b).
identity("Slaughter Drone",b).
printed("Slaughter Drone",type(creature)).
printed("Slaughter Drone",subtype(creature,"Eldrazi")).
printed("Slaughter Drone",subtype(creature,"Drone")).
printed("Slaughter Drone",keyword("devoid")).
printed("Slaughter Drone",ability(("Slaughter Drone",1))).
ability(("Slaughter Drone",1),activated).
lasting(("Slaughter Drone",1)).
on_source(("Slaughter Drone",1)).
continuous(("Slaughter Drone",1),1,filter(target,anything),always).
change(("Slaughter Drone",1),1,add(keyword("deathtouch"))).
instruction(("Slaughter Drone",1),1,self,grant("deathtouch")).

card("Slaughter Games").
legal("Slaughter Games").
mana_value("Slaughter Games",4).
cost_symbol("Slaughter Games",1,b).
cost_symbol("Slaughter Games",2,r).
identity("Slaughter Games",b).
identity("Slaughter Games",r).
printed("Slaughter Games",type(sorcery)).
printed("Slaughter Games",color(b)).
printed("Slaughter Games",color(r)).
printed("Slaughter Games",ability(("Slaughter Games",1))).
ability(("Slaughter Games",1),spell).
targeted(("Slaughter Games",1)).
governs(("Slaughter Games",1),unread(countering),filter(self,anything),always).
target(("Slaughter Games",1),1,1,1,player(opponents)).
instruction(("Slaughter Games",1),1,slot(1),might(presence)).
instruction(("Slaughter Games",1),1,game,might(cards)).

card("Slaughter Pact").
legal("Slaughter Pact").
identity("Slaughter Pact",b).
printed("Slaughter Pact",type(instant)).
printed("Slaughter Pact",color(b)).
printed("Slaughter Pact",ability(("Slaughter Pact",1))).
ability(("Slaughter Pact",1),spell).
targeted(("Slaughter Pact",1)).
target(("Slaughter Pact",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Slaughter Pact",1),1,slot(1),move(destroy)).
instruction(("Slaughter Pact",1),2,game,might(rules)).

card("Slaughter-Priest of Mogis").
legal("Slaughter-Priest of Mogis").
printed_size("Slaughter-Priest of Mogis",2,2).
mana_value("Slaughter-Priest of Mogis",2).
cost_symbol("Slaughter-Priest of Mogis",1,b).
cost_symbol("Slaughter-Priest of Mogis",2,r).
identity("Slaughter-Priest of Mogis",b).
identity("Slaughter-Priest of Mogis",r).
printed("Slaughter-Priest of Mogis",type(creature)).
printed("Slaughter-Priest of Mogis",subtype(creature,"Minotaur")).
printed("Slaughter-Priest of Mogis",subtype(creature,"Shaman")).
printed("Slaughter-Priest of Mogis",color(b)).
printed("Slaughter-Priest of Mogis",color(r)).
printed("Slaughter-Priest of Mogis",ability(("Slaughter-Priest of Mogis",1))).
ability(("Slaughter-Priest of Mogis",1),triggered).
lasting(("Slaughter-Priest of Mogis",1)).
on_source(("Slaughter-Priest of Mogis",1)).
continuous(("Slaughter-Priest of Mogis",1),1,filter(target,anything),always).
change(("Slaughter-Priest of Mogis",1),1,boost(2,0)).
may_trigger(("Slaughter-Priest of Mogis",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Slaughter-Priest of Mogis",1),1,self,boost(2,0)).
printed("Slaughter-Priest of Mogis",ability(("Slaughter-Priest of Mogis",2))).
ability(("Slaughter-Priest of Mogis",2),activated).
lasting(("Slaughter-Priest of Mogis",2)).
on_source(("Slaughter-Priest of Mogis",2)).
continuous(("Slaughter-Priest of Mogis",2),1,filter(target,anything),always).
change(("Slaughter-Priest of Mogis",2),1,add(keyword("first strike"))).
cost(("Slaughter-Priest of Mogis",2),unknown).
instruction(("Slaughter-Priest of Mogis",2),1,self,grant("first strike")).

card("Slaughter Singer").
legal("Slaughter Singer").
printed_size("Slaughter Singer",2,2).
mana_value("Slaughter Singer",2).
cost_symbol("Slaughter Singer",1,g).
cost_symbol("Slaughter Singer",2,w).
identity("Slaughter Singer",w).
identity("Slaughter Singer",g).
printed("Slaughter Singer",type(creature)).
printed("Slaughter Singer",subtype(creature,"Phyrexian")).
printed("Slaughter Singer",subtype(creature,"Cleric")).
printed("Slaughter Singer",color(w)).
printed("Slaughter Singer",color(g)).
printed("Slaughter Singer",keyword("toxic")).
printed("Slaughter Singer",ability(("Slaughter Singer",1))).
ability(("Slaughter Singer",1),triggered).
lasting(("Slaughter Singer",1)).
continuous(("Slaughter Singer",1),1,filter(target,anything),always).
change(("Slaughter Singer",1),1,boost(1,1)).

card("Slaughter Specialist").
legal("Slaughter Specialist").
printed_size("Slaughter Specialist",3,3).
mana_value("Slaughter Specialist",2).
cost_symbol("Slaughter Specialist",1,b).
identity("Slaughter Specialist",b).
printed("Slaughter Specialist",type(creature)).
printed("Slaughter Specialist",subtype(creature,"Vampire")).
printed("Slaughter Specialist",subtype(creature,"Warrior")).
printed("Slaughter Specialist",color(b)).
printed("Slaughter Specialist",ability(("Slaughter Specialist",1))).
ability(("Slaughter Specialist",1),triggered).
triggers(("Slaughter Specialist",1),enters(filter(self,anything))).
instruction(("Slaughter Specialist",1),1,game,might(newcomers)).
printed("Slaughter Specialist",ability(("Slaughter Specialist",2))).
ability(("Slaughter Specialist",2),triggered).
triggers(("Slaughter Specialist",2),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Slaughter Specialist",2),1,self,put("+1/+1",1)).

card("Slaughter the Strong").
legal("Slaughter the Strong").
mana_value("Slaughter the Strong",3).
cost_symbol("Slaughter the Strong",1,w).
cost_symbol("Slaughter the Strong",2,w).
identity("Slaughter the Strong",w).
printed("Slaughter the Strong",type(sorcery)).
printed("Slaughter the Strong",color(w)).
printed("Slaughter the Strong",ability(("Slaughter the Strong",1))).
ability(("Slaughter the Strong",1),spell).
instruction(("Slaughter the Strong",1),1,all,might(presence)).
instruction(("Slaughter the Strong",1),1,game,might(cards)).

card("Slaughterhorn").
legal("Slaughterhorn").
printed_size("Slaughterhorn",3,2).
mana_value("Slaughterhorn",3).
cost_symbol("Slaughterhorn",1,g).
identity("Slaughterhorn",g).
printed("Slaughterhorn",type(creature)).
printed("Slaughterhorn",subtype(creature,"Beast")).
printed("Slaughterhorn",color(g)).
printed("Slaughterhorn",ability(("Slaughterhorn",1))).
ability(("Slaughterhorn",1),activated).
targeted(("Slaughterhorn",1)).
lasting(("Slaughterhorn",1)).
continuous(("Slaughterhorn",1),1,filter(target,anything),always).
change(("Slaughterhorn",1),1,boost(3,2)).
cost(("Slaughterhorn",1),give(discard,1,filter(self,anything))).
restriction(("Slaughterhorn",1),elsewhere).

card("Slaughterhouse Bouncer").
legal("Slaughterhouse Bouncer").
printed_size("Slaughterhouse Bouncer",3,3).
mana_value("Slaughterhouse Bouncer",5).
cost_symbol("Slaughterhouse Bouncer",1,b).
identity("Slaughterhouse Bouncer",b).
printed("Slaughterhouse Bouncer",type(creature)).
printed("Slaughterhouse Bouncer",subtype(creature,"Ogre")).
printed("Slaughterhouse Bouncer",subtype(creature,"Warrior")).
printed("Slaughterhouse Bouncer",color(b)).
printed("Slaughterhouse Bouncer",ability(("Slaughterhouse Bouncer",1))).
ability(("Slaughterhouse Bouncer",1),triggered).
targeted(("Slaughterhouse Bouncer",1)).
lasting(("Slaughterhouse Bouncer",1)).
continuous(("Slaughterhouse Bouncer",1),1,filter(target,anything),always).
change(("Slaughterhouse Bouncer",1),1,boost(-3,-3)).
triggers(("Slaughterhouse Bouncer",1),dies(filter(self,anything))).
triggers_if(("Slaughterhouse Bouncer",1),non(exists(filter(hand(you),anything)))).
target(("Slaughterhouse Bouncer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slaughterhouse Bouncer",1),1,slot(1),boost(-3,-3)).

card("Slave of Bolas").
legal("Slave of Bolas").
mana_value("Slave of Bolas",5).
cost_symbol("Slave of Bolas",1,u).
cost_symbol("Slave of Bolas",1,r).
cost_symbol("Slave of Bolas",2,b).
identity("Slave of Bolas",u).
identity("Slave of Bolas",b).
identity("Slave of Bolas",r).
printed("Slave of Bolas",type(sorcery)).
printed("Slave of Bolas",color(u)).
printed("Slave of Bolas",color(b)).
printed("Slave of Bolas",color(r)).
printed("Slave of Bolas",ability(("Slave of Bolas",1))).
ability(("Slave of Bolas",1),spell).
targeted(("Slave of Bolas",1)).
lasting(("Slave of Bolas",1)).
continuous(("Slave of Bolas",1),1,filter(target,anything),always).
change(("Slave of Bolas",1),1,take_control).
change(("Slave of Bolas",1),1,add(keyword("haste"))).
target(("Slave of Bolas",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slave of Bolas",1),1,slot(1),seize(game)).
instruction(("Slave of Bolas",1),2,slot(1),untap).
instruction(("Slave of Bolas",1),3,slot(1),grant("haste")).
instruction(("Slave of Bolas",1),4,future,might(presence)).
instruction(("Slave of Bolas",1),4,game,might(cards)).

card("Slavering Branchsnapper").
legal("Slavering Branchsnapper").
printed_size("Slavering Branchsnapper",7,6).
mana_value("Slavering Branchsnapper",6).
cost_symbol("Slavering Branchsnapper",1,g).
cost_symbol("Slavering Branchsnapper",2,g).
identity("Slavering Branchsnapper",g).
printed("Slavering Branchsnapper",type(creature)).
printed("Slavering Branchsnapper",subtype(creature,"Lizard")).
printed("Slavering Branchsnapper",color(g)).
printed("Slavering Branchsnapper",keyword("trample")).
printed("Slavering Branchsnapper",keyword("forestcycling")).
printed("Slavering Branchsnapper",ability(("Slavering Branchsnapper",1))).
ability(("Slavering Branchsnapper",1),activated).
cost(("Slavering Branchsnapper",1),give(discard,1,filter(self,anything))).
restriction(("Slavering Branchsnapper",1),elsewhere).

card("Slavering Nulls").
legal("Slavering Nulls").
printed_size("Slavering Nulls",2,1).
mana_value("Slavering Nulls",2).
cost_symbol("Slavering Nulls",1,r).
identity("Slavering Nulls",r).
printed("Slavering Nulls",type(creature)).
printed("Slavering Nulls",subtype(creature,"Goblin")).
printed("Slavering Nulls",subtype(creature,"Zombie")).
printed("Slavering Nulls",color(r)).
printed("Slavering Nulls",ability(("Slavering Nulls",1))).
ability(("Slavering Nulls",1),triggered).

card("Slay").
legal("Slay").
mana_value("Slay",3).
cost_symbol("Slay",1,b).
identity("Slay",b).
printed("Slay",type(instant)).
printed("Slay",color(b)).
printed("Slay",ability(("Slay",1))).
ability(("Slay",1),spell).
targeted(("Slay",1)).
target(("Slay",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Slay",1),1,slot(1),move(destroy)).
instruction(("Slay",1),2,game,draw).

card("Slayer of the Wicked").
legal("Slayer of the Wicked").
printed_size("Slayer of the Wicked",3,2).
mana_value("Slayer of the Wicked",4).
cost_symbol("Slayer of the Wicked",1,w).
identity("Slayer of the Wicked",w).
printed("Slayer of the Wicked",type(creature)).
printed("Slayer of the Wicked",subtype(creature,"Human")).
printed("Slayer of the Wicked",subtype(creature,"Soldier")).
printed("Slayer of the Wicked",color(w)).
printed("Slayer of the Wicked",ability(("Slayer of the Wicked",1))).
ability(("Slayer of the Wicked",1),triggered).
targeted(("Slayer of the Wicked",1)).
triggers(("Slayer of the Wicked",1),enters(filter(self,anything))).
target(("Slayer of the Wicked",1),1,1,1,permanent(filter(battlefield(everyone),either(either(subtype(creature,"Vampire"),subtype(creature,"Werewolf")),subtype(creature,"Zombie"))))).
instruction(("Slayer of the Wicked",1),1,slot(1),might(presence)).
instruction(("Slayer of the Wicked",1),1,game,might(cards)).

card("Slayer's Bounty").
mana_value("Slayer's Bounty",1).
cost_symbol("Slayer's Bounty",1,w).
identity("Slayer's Bounty",w).
printed("Slayer's Bounty",supertype(legendary)).
printed("Slayer's Bounty",type(artifact)).
printed("Slayer's Bounty",subtype(artifact,"Clue")).
printed("Slayer's Bounty",color(w)).
printed("Slayer's Bounty",ability(("Slayer's Bounty",1))).
ability(("Slayer's Bounty",1),triggered).
targeted(("Slayer's Bounty",1)).
may_trigger(("Slayer's Bounty",1),enters(filter(self,anything))).
target(("Slayer's Bounty",1),1,1,1,player(opponents)).
printed("Slayer's Bounty",ability(("Slayer's Bounty",2))).
ability(("Slayer's Bounty",2),triggered).
may_trigger(("Slayer's Bounty",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Slayer's Bounty",2),1,future,might(anything)).
printed("Slayer's Bounty",ability(("Slayer's Bounty",3))).
ability(("Slayer's Bounty",3),activated).
cost(("Slayer's Bounty",3),give(sacrifice,1,filter(self,anything))).
instruction(("Slayer's Bounty",3),1,game,draw).

card("Slayer's Cleaver").
legal("Slayer's Cleaver").
mana_value("Slayer's Cleaver",3).
printed("Slayer's Cleaver",type(artifact)).
printed("Slayer's Cleaver",subtype(artifact,"Equipment")).
printed("Slayer's Cleaver",keyword("equip")).
printed("Slayer's Cleaver",ability(("Slayer's Cleaver",1))).
ability(("Slayer's Cleaver",1),static).
continuous(("Slayer's Cleaver",1),1,filter(attached,anything),always).
change(("Slayer's Cleaver",1),1,boost(3,1)).
printed("Slayer's Cleaver",ability(("Slayer's Cleaver",2))).
ability(("Slayer's Cleaver",2),activated).
targeted(("Slayer's Cleaver",2)).
target(("Slayer's Cleaver",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Slayer's Cleaver",2),1,slot(1),attach).

card("Slayer's Plate").
legal("Slayer's Plate").
mana_value("Slayer's Plate",3).
printed("Slayer's Plate",type(artifact)).
printed("Slayer's Plate",subtype(artifact,"Equipment")).
printed("Slayer's Plate",keyword("equip")).
printed("Slayer's Plate",ability(("Slayer's Plate",1))).
ability(("Slayer's Plate",1),static).
continuous(("Slayer's Plate",1),1,filter(attached,anything),always).
change(("Slayer's Plate",1),1,boost(4,2)).
printed("Slayer's Plate",ability(("Slayer's Plate",2))).
ability(("Slayer's Plate",2),triggered).
triggers(("Slayer's Plate",2),dies(filter(attached,anything))).
triggers_if(("Slayer's Plate",2),unknown).
instruction(("Slayer's Plate",2),1,game,might(newcomers)).
printed("Slayer's Plate",ability(("Slayer's Plate",3))).
ability(("Slayer's Plate",3),activated).
targeted(("Slayer's Plate",3)).
target(("Slayer's Plate",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Slayer's Plate",3),1,slot(1),attach).

card("Slayers' Stronghold").
legal("Slayers' Stronghold").
identity("Slayers' Stronghold",w).
identity("Slayers' Stronghold",r).
printed("Slayers' Stronghold",type(land)).
printed("Slayers' Stronghold",ability(("Slayers' Stronghold",1))).
ability(("Slayers' Stronghold",1),activated).
tap_cost(("Slayers' Stronghold",1)).
adds(("Slayers' Stronghold",1),mana(c,1)).
instruction(("Slayers' Stronghold",1),1,game,might(mana)).
printed("Slayers' Stronghold",ability(("Slayers' Stronghold",2))).
ability(("Slayers' Stronghold",2),activated).
tap_cost(("Slayers' Stronghold",2)).
targeted(("Slayers' Stronghold",2)).
lasting(("Slayers' Stronghold",2)).
continuous(("Slayers' Stronghold",2),1,filter(target,anything),always).
change(("Slayers' Stronghold",2),1,boost(2,0)).
change(("Slayers' Stronghold",2),1,add(keyword("vigilance"))).
change(("Slayers' Stronghold",2),1,add(keyword("haste"))).
target(("Slayers' Stronghold",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slayers' Stronghold",2),1,slot(1),boost(2,0)).
instruction(("Slayers' Stronghold",2),1,slot(1),grant("vigilance")).
instruction(("Slayers' Stronghold",2),1,slot(1),grant("haste")).

card("Slaying Fire").
legal("Slaying Fire").
mana_value("Slaying Fire",3).
cost_symbol("Slaying Fire",1,r).
identity("Slaying Fire",r).
printed("Slaying Fire",type(instant)).
printed("Slaying Fire",color(r)).
printed("Slaying Fire",ability(("Slaying Fire",1))).
ability(("Slaying Fire",1),spell).
targeted(("Slaying Fire",1)).
target(("Slaying Fire",1),1,1,1,any).
instruction(("Slaying Fire",1),1,slot(1),might(damage)).
instruction(("Slaying Fire",1),1,game,might(life)).
instruction(("Slaying Fire",1),1,self,might(damage)).

card("Slaying Mantis").
printed_size("Slaying Mantis",6,6).
mana_value("Slaying Mantis",7).
cost_symbol("Slaying Mantis",1,g).
cost_symbol("Slaying Mantis",2,g).
identity("Slaying Mantis",g).
printed("Slaying Mantis",type(creature)).
printed("Slaying Mantis",subtype(creature,"Insect")).
printed("Slaying Mantis",subtype(creature,"Wrestler")).
printed("Slaying Mantis",color(g)).
printed("Slaying Mantis",ability(("Slaying Mantis",1))).
ability(("Slaying Mantis",1),static).
printed("Slaying Mantis",ability(("Slaying Mantis",2))).
ability(("Slaying Mantis",2),static).
printed("Slaying Mantis",ability(("Slaying Mantis",3))).
ability(("Slaying Mantis",3),triggered).
triggers(("Slaying Mantis",3),enters(filter(self,anything))).
instruction(("Slaying Mantis",3),1,all,might(presence)).
instruction(("Slaying Mantis",3),1,game,might(cards)).

card("Sledding Otter-Penguin").
printed_size("Sledding Otter-Penguin",2,3).
mana_value("Sledding Otter-Penguin",3).
cost_symbol("Sledding Otter-Penguin",1,w).
identity("Sledding Otter-Penguin",w).
printed("Sledding Otter-Penguin",type(creature)).
printed("Sledding Otter-Penguin",subtype(creature,"Otter")).
printed("Sledding Otter-Penguin",subtype(creature,"Bird")).
printed("Sledding Otter-Penguin",color(w)).
printed("Sledding Otter-Penguin",ability(("Sledding Otter-Penguin",1))).
ability(("Sledding Otter-Penguin",1),activated).
instruction(("Sledding Otter-Penguin",1),1,self,put("+1/+1",1)).

card("Sledge-Class Seedship").
legal("Sledge-Class Seedship").
printed_size("Sledge-Class Seedship",4,5).
mana_value("Sledge-Class Seedship",3).
cost_symbol("Sledge-Class Seedship",1,g).
identity("Sledge-Class Seedship",g).
printed("Sledge-Class Seedship",type(artifact)).
printed("Sledge-Class Seedship",subtype(artifact,"Spacecraft")).
printed("Sledge-Class Seedship",color(g)).
printed("Sledge-Class Seedship",keyword("station")).
printed("Sledge-Class Seedship",ability(("Sledge-Class Seedship",1))).
ability(("Sledge-Class Seedship",1),activated).
cost(("Sledge-Class Seedship",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Sledge-Class Seedship",1),1,self,might(counters)).
printed("Sledge-Class Seedship",ability(("Sledge-Class Seedship",2))).
ability(("Sledge-Class Seedship",2),static).
continuous(("Sledge-Class Seedship",2),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Sledge-Class Seedship",2),1,add(type(creature))).
printed("Sledge-Class Seedship",ability(("Sledge-Class Seedship",3))).
ability(("Sledge-Class Seedship",3),static).
continuous(("Sledge-Class Seedship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Sledge-Class Seedship",3),1,add(keyword("flying"))).
printed("Sledge-Class Seedship",ability(("Sledge-Class Seedship",4))).
ability(("Sledge-Class Seedship",4),static).
ability(("Sledge-Class Seedship",5),triggered).
continuous(("Sledge-Class Seedship",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Sledge-Class Seedship",4),1,add(ability(("Sledge-Class Seedship",5)))).

card("Sleek Schooner").
legal("Sleek Schooner").
printed_size("Sleek Schooner",4,3).
mana_value("Sleek Schooner",3).
printed("Sleek Schooner",type(artifact)).
printed("Sleek Schooner",subtype(artifact,"Vehicle")).
printed("Sleek Schooner",keyword("crew")).
printed("Sleek Schooner",ability(("Sleek Schooner",1))).
ability(("Sleek Schooner",1),activated).
lasting(("Sleek Schooner",1)).
on_source(("Sleek Schooner",1)).
continuous(("Sleek Schooner",1),1,filter(target,anything),always).
change(("Sleek Schooner",1),1,add(type(artifact))).
change(("Sleek Schooner",1),1,add(type(creature))).
cost(("Sleek Schooner",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Sleek Schooner",1),1,self,begin(turn)).
instruction(("Sleek Schooner",1),1,self,otherwise(brief(traits))).
instruction(("Sleek Schooner",1),1,self,otherwise(brief(size))).
instruction(("Sleek Schooner",1),1,self,otherwise(presence)).
instruction(("Sleek Schooner",1),1,self,otherwise(counters)).

card("Sleep").
legal("Sleep").
mana_value("Sleep",4).
cost_symbol("Sleep",1,u).
cost_symbol("Sleep",2,u).
identity("Sleep",u).
printed("Sleep",type(sorcery)).
printed("Sleep",color(u)).
printed("Sleep",ability(("Sleep",1))).
ability(("Sleep",1),spell).
targeted(("Sleep",1)).
target(("Sleep",1),1,1,1,unknown).
instruction(("Sleep",1),1,all,might(tapped)).
instruction(("Sleep",1),1,all,might(untapping)).

card("Sleep-Cursed Faerie").
legal("Sleep-Cursed Faerie").
printed_size("Sleep-Cursed Faerie",3,3).
mana_value("Sleep-Cursed Faerie",1).
cost_symbol("Sleep-Cursed Faerie",1,u).
identity("Sleep-Cursed Faerie",u).
printed("Sleep-Cursed Faerie",type(creature)).
printed("Sleep-Cursed Faerie",subtype(creature,"Faerie")).
printed("Sleep-Cursed Faerie",subtype(creature,"Wizard")).
printed("Sleep-Cursed Faerie",color(u)).
printed("Sleep-Cursed Faerie",keyword("flying")).
printed("Sleep-Cursed Faerie",keyword("ward")).
printed("Sleep-Cursed Faerie",ability(("Sleep-Cursed Faerie",1))).
ability(("Sleep-Cursed Faerie",1),static).
on_entering(("Sleep-Cursed Faerie",1)).
instruction(("Sleep-Cursed Faerie",1),1,self,put("stun",3)).
instruction(("Sleep-Cursed Faerie",1),1,self,tap).
printed("Sleep-Cursed Faerie",ability(("Sleep-Cursed Faerie",2))).
ability(("Sleep-Cursed Faerie",2),activated).
instruction(("Sleep-Cursed Faerie",2),1,self,untap).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Sleep Magic").
legal("Sleep Magic").
mana_value("Sleep Magic",1).
cost_symbol("Sleep Magic",1,u).
identity("Sleep Magic",u).
printed("Sleep Magic",type(enchantment)).
printed("Sleep Magic",subtype(enchantment,"Aura")).
printed("Sleep Magic",color(u)).
printed("Sleep Magic",keyword("enchant")).
printed("Sleep Magic",ability(("Sleep Magic",1))).
ability(("Sleep Magic",1),static).
enchants(("Sleep Magic",1)).
target(("Sleep Magic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sleep Magic",ability(("Sleep Magic",2))).
ability(("Sleep Magic",2),triggered).
triggers(("Sleep Magic",2),enters(filter(self,anything))).
instruction(("Sleep Magic",2),1,each(filter(attached,anything)),tap).
printed("Sleep Magic",ability(("Sleep Magic",3))).
ability(("Sleep Magic",3),static).
governs(("Sleep Magic",3),stays_tapped,filter(attached,anything),always).
printed("Sleep Magic",ability(("Sleep Magic",4))).
ability(("Sleep Magic",4),triggered).
may_trigger(("Sleep Magic",4),damage).
instruction(("Sleep Magic",4),1,self,move(sacrifice)).

card("Sleep of the Dead").
legal("Sleep of the Dead").
mana_value("Sleep of the Dead",1).
cost_symbol("Sleep of the Dead",1,u).
identity("Sleep of the Dead",u).
printed("Sleep of the Dead",type(sorcery)).
printed("Sleep of the Dead",color(u)).
printed("Sleep of the Dead",keyword("escape")).
printed("Sleep of the Dead",ability(("Sleep of the Dead",1))).
ability(("Sleep of the Dead",1),spell).
targeted(("Sleep of the Dead",1)).
target(("Sleep of the Dead",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sleep of the Dead",1),1,slot(1),tap).
instruction(("Sleep of the Dead",1),2,slot(1),hold).

card("Sleep Paralysis").
legal("Sleep Paralysis").
mana_value("Sleep Paralysis",4).
cost_symbol("Sleep Paralysis",1,u).
identity("Sleep Paralysis",u).
printed("Sleep Paralysis",type(enchantment)).
printed("Sleep Paralysis",subtype(enchantment,"Aura")).
printed("Sleep Paralysis",color(u)).
printed("Sleep Paralysis",keyword("enchant")).
printed("Sleep Paralysis",ability(("Sleep Paralysis",1))).
ability(("Sleep Paralysis",1),static).
enchants(("Sleep Paralysis",1)).
target(("Sleep Paralysis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sleep Paralysis",ability(("Sleep Paralysis",2))).
ability(("Sleep Paralysis",2),triggered).
triggers(("Sleep Paralysis",2),enters(filter(self,anything))).
instruction(("Sleep Paralysis",2),1,each(filter(attached,anything)),tap).
printed("Sleep Paralysis",ability(("Sleep Paralysis",3))).
ability(("Sleep Paralysis",3),static).
governs(("Sleep Paralysis",3),stays_tapped,filter(attached,anything),always).

card("Sleep with the Fishes").
legal("Sleep with the Fishes").
mana_value("Sleep with the Fishes",4).
cost_symbol("Sleep with the Fishes",1,u).
cost_symbol("Sleep with the Fishes",2,u).
identity("Sleep with the Fishes",u).
printed("Sleep with the Fishes",type(enchantment)).
printed("Sleep with the Fishes",subtype(enchantment,"Aura")).
printed("Sleep with the Fishes",color(u)).
printed("Sleep with the Fishes",keyword("enchant")).
printed("Sleep with the Fishes",ability(("Sleep with the Fishes",1))).
ability(("Sleep with the Fishes",1),static).
enchants(("Sleep with the Fishes",1)).
target(("Sleep with the Fishes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sleep with the Fishes",ability(("Sleep with the Fishes",2))).
ability(("Sleep with the Fishes",2),triggered).
triggers(("Sleep with the Fishes",2),enters(filter(self,anything))).
instruction(("Sleep with the Fishes",2),1,each(filter(attached,anything)),tap).
instruction(("Sleep with the Fishes",2),2,game,might(newcomers)).
printed("Sleep with the Fishes",ability(("Sleep with the Fishes",3))).
ability(("Sleep with the Fishes",3),static).
governs(("Sleep with the Fishes",3),stays_tapped,filter(attached,anything),always).

card("Sleeper Agent").
legal("Sleeper Agent").
printed_size("Sleeper Agent",3,3).
mana_value("Sleeper Agent",1).
cost_symbol("Sleeper Agent",1,b).
identity("Sleeper Agent",b).
printed("Sleeper Agent",type(creature)).
printed("Sleeper Agent",subtype(creature,"Phyrexian")).
printed("Sleeper Agent",subtype(creature,"Minion")).
printed("Sleeper Agent",color(b)).
printed("Sleeper Agent",ability(("Sleeper Agent",1))).
ability(("Sleeper Agent",1),triggered).
targeted(("Sleeper Agent",1)).
lasting(("Sleeper Agent",1)).
unmodelled(("Sleeper Agent",1),control,filter(battlefield(everyone),anything)).
triggers(("Sleeper Agent",1),enters(filter(self,anything))).
target(("Sleeper Agent",1),1,1,1,player(opponents)).
instruction(("Sleeper Agent",1),1,slot(1),might(control)).
instruction(("Sleeper Agent",1),1,self,might(control)).
printed("Sleeper Agent",ability(("Sleeper Agent",2))).
ability(("Sleeper Agent",2),triggered).
may_trigger(("Sleeper Agent",2),turn_begins(you)).
instruction(("Sleeper Agent",2),1,players(you),damage(2)).

card("Sleeper Dart").
legal("Sleeper Dart").
mana_value("Sleeper Dart",2).
printed("Sleeper Dart",type(artifact)).
printed("Sleeper Dart",ability(("Sleeper Dart",1))).
ability(("Sleeper Dart",1),triggered).
triggers(("Sleeper Dart",1),enters(filter(self,anything))).
instruction(("Sleeper Dart",1),1,game,draw).
printed("Sleeper Dart",ability(("Sleeper Dart",2))).
ability(("Sleeper Dart",2),activated).
tap_cost(("Sleeper Dart",2)).
targeted(("Sleeper Dart",2)).
cost(("Sleeper Dart",2),give(sacrifice,1,filter(self,anything))).
target(("Sleeper Dart",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sleeper Dart",2),1,slot(1),hold).

card("Sleeper's Guile").
legal("Sleeper's Guile").
mana_value("Sleeper's Guile",3).
cost_symbol("Sleeper's Guile",1,b).
identity("Sleeper's Guile",b).
printed("Sleeper's Guile",type(enchantment)).
printed("Sleeper's Guile",subtype(enchantment,"Aura")).
printed("Sleeper's Guile",color(b)).
printed("Sleeper's Guile",keyword("enchant")).
printed("Sleeper's Guile",ability(("Sleeper's Guile",1))).
ability(("Sleeper's Guile",1),static).
enchants(("Sleeper's Guile",1)).
target(("Sleeper's Guile",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sleeper's Guile",ability(("Sleeper's Guile",2))).
ability(("Sleeper's Guile",2),static).
continuous(("Sleeper's Guile",2),1,filter(attached,anything),always).
change(("Sleeper's Guile",2),1,add(keyword("fear"))).
printed("Sleeper's Guile",ability(("Sleeper's Guile",3))).
ability(("Sleeper's Guile",3),triggered).
triggers(("Sleeper's Guile",3),dies(filter(self,anything))).
instruction(("Sleeper's Guile",3),1,self,move(bounce)).

card("Sleeper's Robe").
legal("Sleeper's Robe").
mana_value("Sleeper's Robe",2).
cost_symbol("Sleeper's Robe",1,u).
cost_symbol("Sleeper's Robe",2,b).
identity("Sleeper's Robe",u).
identity("Sleeper's Robe",b).
printed("Sleeper's Robe",type(enchantment)).
printed("Sleeper's Robe",subtype(enchantment,"Aura")).
printed("Sleeper's Robe",color(u)).
printed("Sleeper's Robe",color(b)).
printed("Sleeper's Robe",keyword("enchant")).
printed("Sleeper's Robe",ability(("Sleeper's Robe",1))).
ability(("Sleeper's Robe",1),static).
enchants(("Sleeper's Robe",1)).
target(("Sleeper's Robe",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sleeper's Robe",ability(("Sleeper's Robe",2))).
ability(("Sleeper's Robe",2),static).
continuous(("Sleeper's Robe",2),1,filter(attached,anything),always).
change(("Sleeper's Robe",2),1,add(keyword("fear"))).
printed("Sleeper's Robe",ability(("Sleeper's Robe",3))).
ability(("Sleeper's Robe",3),triggered).

card("Sleeping Potion").
legal("Sleeping Potion").
mana_value("Sleeping Potion",2).
cost_symbol("Sleeping Potion",1,u).
identity("Sleeping Potion",u).
printed("Sleeping Potion",type(enchantment)).
printed("Sleeping Potion",subtype(enchantment,"Aura")).
printed("Sleeping Potion",color(u)).
printed("Sleeping Potion",keyword("enchant")).
printed("Sleeping Potion",ability(("Sleeping Potion",1))).
ability(("Sleeping Potion",1),static).
enchants(("Sleeping Potion",1)).
target(("Sleeping Potion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sleeping Potion",ability(("Sleeping Potion",2))).
ability(("Sleeping Potion",2),triggered).
triggers(("Sleeping Potion",2),enters(filter(self,anything))).
instruction(("Sleeping Potion",2),1,each(filter(attached,anything)),tap).
printed("Sleeping Potion",ability(("Sleeping Potion",3))).
ability(("Sleeping Potion",3),static).
governs(("Sleeping Potion",3),stays_tapped,filter(attached,anything),always).
printed("Sleeping Potion",ability(("Sleeping Potion",4))).
ability(("Sleeping Potion",4),triggered).
triggers(("Sleeping Potion",4),targeted(filter(attached,anything),everyone)).
instruction(("Sleeping Potion",4),1,self,move(sacrifice)).

card("Sleight of Hand").
legal("Sleight of Hand").
mana_value("Sleight of Hand",1).
cost_symbol("Sleight of Hand",1,u).
identity("Sleight of Hand",u).
printed("Sleight of Hand",type(sorcery)).
printed("Sleight of Hand",color(u)).
printed("Sleight of Hand",ability(("Sleight of Hand",1))).
ability(("Sleight of Hand",1),spell).
instruction(("Sleight of Hand",1),1,game,might(cards)).

card("Sleight of Mind").
legal("Sleight of Mind").
mana_value("Sleight of Mind",1).
cost_symbol("Sleight of Mind",1,u).
identity("Sleight of Mind",u).
printed("Sleight of Mind",type(instant)).
printed("Sleight of Mind",color(u)).
printed("Sleight of Mind",ability(("Sleight of Mind",1))).
ability(("Sleight of Mind",1),spell).
targeted(("Sleight of Mind",1)).
lasting(("Sleight of Mind",1)).
unmodelled(("Sleight of Mind",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Sleight of Mind",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Sleight of Mind",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Sleight of Mind",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Sleight of Mind",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Sleight of Mind",1),mana,filter(battlefield(everyone),anything)).
target(("Sleight of Mind",1),1,1,1,unknown).
instruction(("Sleight of Mind",1),1,future,might(anything)).

card("Sleuth Instructor").
printed_size("Sleuth Instructor",3,2).
mana_value("Sleuth Instructor",2).
cost_symbol("Sleuth Instructor",1,w).
identity("Sleuth Instructor",w).
printed("Sleuth Instructor",type(creature)).
printed("Sleuth Instructor",subtype(creature,"Elephant")).
printed("Sleuth Instructor",subtype(creature,"Detective")).
printed("Sleuth Instructor",color(w)).
printed("Sleuth Instructor",keyword("disguise")).
printed("Sleuth Instructor",ability(("Sleuth Instructor",1))).
ability(("Sleuth Instructor",1),triggered).

card("Slice and Dice").
legal("Slice and Dice").
mana_value("Slice and Dice",6).
cost_symbol("Slice and Dice",1,r).
cost_symbol("Slice and Dice",2,r).
identity("Slice and Dice",r).
printed("Slice and Dice",type(sorcery)).
printed("Slice and Dice",color(r)).
printed("Slice and Dice",keyword("cycling")).
printed("Slice and Dice",ability(("Slice and Dice",1))).
ability(("Slice and Dice",1),spell).
instruction(("Slice and Dice",1),1,each(filter(battlefield(everyone),type(creature))),damage(4)).
printed("Slice and Dice",ability(("Slice and Dice",2))).
ability(("Slice and Dice",2),activated).
cost(("Slice and Dice",2),give(discard,1,filter(self,anything))).
restriction(("Slice and Dice",2),elsewhere).
printed("Slice and Dice",ability(("Slice and Dice",3))).
ability(("Slice and Dice",3),triggered).

card("Slice from the Shadows").
legal("Slice from the Shadows").
mana_value("Slice from the Shadows",1).
cost_symbol("Slice from the Shadows",1,b).
identity("Slice from the Shadows",b).
printed("Slice from the Shadows",type(instant)).
printed("Slice from the Shadows",color(b)).
printed("Slice from the Shadows",ability(("Slice from the Shadows",1))).
ability(("Slice from the Shadows",1),spell).
targeted(("Slice from the Shadows",1)).
lasting(("Slice from the Shadows",1)).
unmodelled(("Slice from the Shadows",1),size,filter(target,anything)).
governs(("Slice from the Shadows",1),unread(countering),filter(self,anything),always).
target(("Slice from the Shadows",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slice from the Shadows",1),1,slot(1),boost(difference(0,x),difference(0,x))).
x_symbols("Slice from the Shadows",1).

card("Slice in Twain").
legal("Slice in Twain").
mana_value("Slice in Twain",4).
cost_symbol("Slice in Twain",1,g).
cost_symbol("Slice in Twain",2,g).
identity("Slice in Twain",g).
printed("Slice in Twain",type(instant)).
printed("Slice in Twain",color(g)).
printed("Slice in Twain",ability(("Slice in Twain",1))).
ability(("Slice in Twain",1),spell).
targeted(("Slice in Twain",1)).
target(("Slice in Twain",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Slice in Twain",1),1,slot(1),move(destroy)).
instruction(("Slice in Twain",1),2,game,draw).

card("Slicer, High-Speed Antagonist").
legal("Slicer, High-Speed Antagonist").
printed_size("Slicer, High-Speed Antagonist",3,2).
mana_value("Slicer, High-Speed Antagonist",5).
costless("Slicer, High-Speed Antagonist").
identity("Slicer, High-Speed Antagonist",r).
printed("Slicer, High-Speed Antagonist",supertype(legendary)).
printed("Slicer, High-Speed Antagonist",type(artifact)).
printed("Slicer, High-Speed Antagonist",subtype(artifact,"Vehicle")).
printed("Slicer, High-Speed Antagonist",color(r)).
printed("Slicer, High-Speed Antagonist",keyword("living metal")).
printed("Slicer, High-Speed Antagonist",keyword("first strike")).
printed("Slicer, High-Speed Antagonist",keyword("haste")).
printed("Slicer, High-Speed Antagonist",ability(("Slicer, High-Speed Antagonist",1))).
ability(("Slicer, High-Speed Antagonist",1),static).
continuous(("Slicer, High-Speed Antagonist",1),1,filter(self,anything),your_turn).
change(("Slicer, High-Speed Antagonist",1),1,add(type(artifact))).
change(("Slicer, High-Speed Antagonist",1),1,add(type(creature))).
printed("Slicer, High-Speed Antagonist",ability(("Slicer, High-Speed Antagonist",2))).
ability(("Slicer, High-Speed Antagonist",2),triggered).
face_of("Slicer, High-Speed Antagonist","Slicer, Hired Muscle // Slicer, High-Speed Antagonist",2).

card("Slicer, Hired Muscle").
legal("Slicer, Hired Muscle").
printed_size("Slicer, Hired Muscle",3,4).
mana_value("Slicer, Hired Muscle",5).
cost_symbol("Slicer, Hired Muscle",1,r).
identity("Slicer, Hired Muscle",r).
printed("Slicer, Hired Muscle",supertype(legendary)).
printed("Slicer, Hired Muscle",type(artifact)).
printed("Slicer, Hired Muscle",type(creature)).
printed("Slicer, Hired Muscle",subtype(creature,"Robot")).
printed("Slicer, Hired Muscle",color(r)).
printed("Slicer, Hired Muscle",keyword("more than meets the eye")).
printed("Slicer, Hired Muscle",keyword("double strike")).
printed("Slicer, Hired Muscle",keyword("haste")).
printed("Slicer, Hired Muscle",ability(("Slicer, Hired Muscle",1))).
ability(("Slicer, Hired Muscle",1),triggered).
lasting(("Slicer, Hired Muscle",1)).
unmodelled(("Slicer, Hired Muscle",1),control,filter(target,anything)).
governs(("Slicer, Hired Muscle",1),unread(paying),all,always).
may_trigger(("Slicer, Hired Muscle",1),turn_begins(opponents)).
instruction(("Slicer, Hired Muscle",1),1,self,might(brief(traits))).
instruction(("Slicer, Hired Muscle",1),1,self,might(control)).
instruction(("Slicer, Hired Muscle",1),1,self,might(tapped)).
instruction(("Slicer, Hired Muscle",1),1,self,might(traits)).
instruction(("Slicer, Hired Muscle",1),1,self,might(size)).
instruction(("Slicer, Hired Muscle",1),1,self,might(presence)).
instruction(("Slicer, Hired Muscle",1),1,self,might(counters)).
face_of("Slicer, Hired Muscle","Slicer, Hired Muscle // Slicer, High-Speed Antagonist",1).

card("Slick Imitator").
legal("Slick Imitator").
printed_size("Slick Imitator",1,3).
mana_value("Slick Imitator",2).
cost_symbol("Slick Imitator",1,u).
identity("Slick Imitator",u).
printed("Slick Imitator",type(creature)).
printed("Slick Imitator",subtype(creature,"Ooze")).
printed("Slick Imitator",color(u)).
printed("Slick Imitator",keyword("start your engines")).
printed("Slick Imitator",ability(("Slick Imitator",1))).
ability(("Slick Imitator",1),static).
ability(("Slick Imitator",2),activated).
targeted(("Slick Imitator",2)).
cost(("Slick Imitator",2),give(sacrifice,1,filter(self,anything))).
target(("Slick Imitator",2),1,1,1,spell(you,filter(self,anything))).
instruction(("Slick Imitator",2),1,future,might(anything)).
continuous(("Slick Imitator",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Slick Imitator",1),1,add(ability(("Slick Imitator",2)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Slick Sequence").
legal("Slick Sequence").
mana_value("Slick Sequence",2).
cost_symbol("Slick Sequence",1,u).
cost_symbol("Slick Sequence",2,r).
identity("Slick Sequence",u).
identity("Slick Sequence",r).
printed("Slick Sequence",type(instant)).
printed("Slick Sequence",color(u)).
printed("Slick Sequence",color(r)).
printed("Slick Sequence",ability(("Slick Sequence",1))).
ability(("Slick Sequence",1),spell).
targeted(("Slick Sequence",1)).
target(("Slick Sequence",1),1,1,1,any).
instruction(("Slick Sequence",1),1,slot(1),damage(2)).
instruction(("Slick Sequence",1),2,game,might(cards)).

card("Slickshot Lockpicker").
legal("Slickshot Lockpicker").
printed_size("Slickshot Lockpicker",2,3).
mana_value("Slickshot Lockpicker",3).
cost_symbol("Slickshot Lockpicker",1,u).
identity("Slickshot Lockpicker",u).
printed("Slickshot Lockpicker",type(creature)).
printed("Slickshot Lockpicker",subtype(creature,"Human")).
printed("Slickshot Lockpicker",subtype(creature,"Rogue")).
printed("Slickshot Lockpicker",color(u)).
printed("Slickshot Lockpicker",keyword("plot")).
printed("Slickshot Lockpicker",ability(("Slickshot Lockpicker",1))).
ability(("Slickshot Lockpicker",1),triggered).
targeted(("Slickshot Lockpicker",1)).
lasting(("Slickshot Lockpicker",1)).
continuous(("Slickshot Lockpicker",1),1,filter(target,anything),always).
change(("Slickshot Lockpicker",1),1,add(keyword("flashback"))).
triggers(("Slickshot Lockpicker",1),enters(filter(self,anything))).
target(("Slickshot Lockpicker",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Slickshot Lockpicker",1),1,slot(1),grant("flashback")).
instruction(("Slickshot Lockpicker",1),2,future,might(anything)).

card("Slickshot Show-Off").
legal("Slickshot Show-Off").
printed_size("Slickshot Show-Off",1,2).
mana_value("Slickshot Show-Off",2).
cost_symbol("Slickshot Show-Off",1,r).
identity("Slickshot Show-Off",r).
printed("Slickshot Show-Off",type(creature)).
printed("Slickshot Show-Off",subtype(creature,"Bird")).
printed("Slickshot Show-Off",subtype(creature,"Wizard")).
printed("Slickshot Show-Off",color(r)).
printed("Slickshot Show-Off",keyword("flying")).
printed("Slickshot Show-Off",keyword("haste")).
printed("Slickshot Show-Off",keyword("plot")).
printed("Slickshot Show-Off",ability(("Slickshot Show-Off",1))).
ability(("Slickshot Show-Off",1),triggered).
lasting(("Slickshot Show-Off",1)).
on_source(("Slickshot Show-Off",1)).
continuous(("Slickshot Show-Off",1),1,filter(target,anything),always).
change(("Slickshot Show-Off",1),1,boost(2,0)).
triggers(("Slickshot Show-Off",1),cast(you,filter(self,non(type(creature))))).
instruction(("Slickshot Show-Off",1),1,self,boost(2,0)).

card("Slickshot Vault-Buster").
legal("Slickshot Vault-Buster").
printed_size("Slickshot Vault-Buster",1,4).
mana_value("Slickshot Vault-Buster",3).
cost_symbol("Slickshot Vault-Buster",1,u).
identity("Slickshot Vault-Buster",u).
printed("Slickshot Vault-Buster",type(creature)).
printed("Slickshot Vault-Buster",subtype(creature,"Human")).
printed("Slickshot Vault-Buster",subtype(creature,"Rogue")).
printed("Slickshot Vault-Buster",color(u)).
printed("Slickshot Vault-Buster",keyword("vigilance")).
printed("Slickshot Vault-Buster",ability(("Slickshot Vault-Buster",1))).
ability(("Slickshot Vault-Buster",1),static).
unmodelled(("Slickshot Vault-Buster",1),size,filter(self,anything)).

card("Slight Malfunction").
legal("Slight Malfunction").
mana_value("Slight Malfunction",2).
cost_symbol("Slight Malfunction",1,r).
identity("Slight Malfunction",r).
printed("Slight Malfunction",type(sorcery)).
printed("Slight Malfunction",color(r)).
printed("Slight Malfunction",ability(("Slight Malfunction",1))).
ability(("Slight Malfunction",1),spell).
targeted(("Slight Malfunction",1)).
mode_target(("Slight Malfunction",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Slight Malfunction",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Slight Malfunction",1),1,modal).
instruction(("Slight Malfunction",1),1,slot(1),might(presence)).
instruction(("Slight Malfunction",1),1,game,might(cards)).
instruction(("Slight Malfunction",1),1,all,might(damage)).
instruction(("Slight Malfunction",1),1,game,might(life)).

card("Slime Against Humanity").
legal("Slime Against Humanity").
mana_value("Slime Against Humanity",3).
cost_symbol("Slime Against Humanity",1,g).
identity("Slime Against Humanity",g).
printed("Slime Against Humanity",type(sorcery)).
printed("Slime Against Humanity",color(g)).
printed("Slime Against Humanity",ability(("Slime Against Humanity",1))).
ability(("Slime Against Humanity",1),spell).
instruction(("Slime Against Humanity",1),1,game,might(newcomers)).
instruction(("Slime Against Humanity",1),1,all,might(counters)).
instruction(("Slime Against Humanity",1),1,all,might(presence)).
instruction(("Slime Against Humanity",1),1,game,might(cards)).
instruction(("Slime Against Humanity",1),1,self,might(traits)).

card("Slime Molding").
legal("Slime Molding").
mana_value("Slime Molding",1).
cost_symbol("Slime Molding",1,g).
identity("Slime Molding",g).
printed("Slime Molding",type(sorcery)).
printed("Slime Molding",color(g)).
printed("Slime Molding",ability(("Slime Molding",1))).
ability(("Slime Molding",1),spell).
instruction(("Slime Molding",1),1,game,might(newcomers)).
x_symbols("Slime Molding",1).

card("Slimebind").
legal("Slimebind").
mana_value("Slimebind",2).
cost_symbol("Slimebind",1,u).
identity("Slimebind",u).
printed("Slimebind",type(enchantment)).
printed("Slimebind",subtype(enchantment,"Aura")).
printed("Slimebind",color(u)).
printed("Slimebind",keyword("flash")).
printed("Slimebind",keyword("enchant")).
printed("Slimebind",ability(("Slimebind",1))).
ability(("Slimebind",1),static).
enchants(("Slimebind",1)).
target(("Slimebind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Slimebind",ability(("Slimebind",2))).
ability(("Slimebind",2),static).
continuous(("Slimebind",2),1,filter(attached,anything),always).
change(("Slimebind",2),1,boost(-4,0)).
governs(("Slimebind",2),unread(shrinking),filter(attached,anything),always).

card("Slimefoot and Squee").
legal("Slimefoot and Squee").
printed_size("Slimefoot and Squee",3,3).
mana_value("Slimefoot and Squee",3).
cost_symbol("Slimefoot and Squee",1,b).
cost_symbol("Slimefoot and Squee",2,r).
cost_symbol("Slimefoot and Squee",3,g).
identity("Slimefoot and Squee",b).
identity("Slimefoot and Squee",r).
identity("Slimefoot and Squee",g).
printed("Slimefoot and Squee",supertype(legendary)).
printed("Slimefoot and Squee",type(creature)).
printed("Slimefoot and Squee",subtype(creature,"Fungus")).
printed("Slimefoot and Squee",subtype(creature,"Goblin")).
printed("Slimefoot and Squee",color(b)).
printed("Slimefoot and Squee",color(r)).
printed("Slimefoot and Squee",color(g)).
printed("Slimefoot and Squee",ability(("Slimefoot and Squee",1))).
ability(("Slimefoot and Squee",1),triggered).
triggers(("Slimefoot and Squee",1),enters(filter(self,anything))).
instruction(("Slimefoot and Squee",1),1,game,might(newcomers)).
printed("Slimefoot and Squee",ability(("Slimefoot and Squee",2))).
ability(("Slimefoot and Squee",2),activated).
targeted(("Slimefoot and Squee",2)).
cost(("Slimefoot and Squee",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
restriction(("Slimefoot and Squee",2),elsewhere).

card("Slimefoot, Thallid Transplant").
printed_size("Slimefoot, Thallid Transplant",2,2).
mana_value("Slimefoot, Thallid Transplant",2).
cost_symbol("Slimefoot, Thallid Transplant",1,b).
cost_symbol("Slimefoot, Thallid Transplant",2,g).
identity("Slimefoot, Thallid Transplant",b).
identity("Slimefoot, Thallid Transplant",g).
printed("Slimefoot, Thallid Transplant",supertype(legendary)).
printed("Slimefoot, Thallid Transplant",type(creature)).
printed("Slimefoot, Thallid Transplant",subtype(creature,"Fungus")).
printed("Slimefoot, Thallid Transplant",color(b)).
printed("Slimefoot, Thallid Transplant",color(g)).
printed("Slimefoot, Thallid Transplant",ability(("Slimefoot, Thallid Transplant",1))).
ability(("Slimefoot, Thallid Transplant",1),triggered).
may_trigger(("Slimefoot, Thallid Transplant",1),enters(filter(battlefield(everyone),either(subtype(land,"Swamp"),subtype(land,"Forest"))))).
instruction(("Slimefoot, Thallid Transplant",1),1,future,might(anything)).

card("Slimefoot, the Stowaway").
legal("Slimefoot, the Stowaway").
printed_size("Slimefoot, the Stowaway",2,3).
mana_value("Slimefoot, the Stowaway",3).
cost_symbol("Slimefoot, the Stowaway",1,b).
cost_symbol("Slimefoot, the Stowaway",2,g).
identity("Slimefoot, the Stowaway",b).
identity("Slimefoot, the Stowaway",g).
printed("Slimefoot, the Stowaway",supertype(legendary)).
printed("Slimefoot, the Stowaway",type(creature)).
printed("Slimefoot, the Stowaway",subtype(creature,"Fungus")).
printed("Slimefoot, the Stowaway",color(b)).
printed("Slimefoot, the Stowaway",color(g)).
printed("Slimefoot, the Stowaway",ability(("Slimefoot, the Stowaway",1))).
ability(("Slimefoot, the Stowaway",1),triggered).
triggers(("Slimefoot, the Stowaway",1),dies(filter(battlefield(you),subtype(creature,"Saproling")))).
instruction(("Slimefoot, the Stowaway",1),1,players(opponents),damage(1)).
instruction(("Slimefoot, the Stowaway",1),2,players(you),gain_life(1)).
printed("Slimefoot, the Stowaway",ability(("Slimefoot, the Stowaway",2))).
ability(("Slimefoot, the Stowaway",2),activated).
instruction(("Slimefoot, the Stowaway",2),1,game,might(newcomers)).

card("Slimefoot's Survey").
legal("Slimefoot's Survey").
mana_value("Slimefoot's Survey",5).
cost_symbol("Slimefoot's Survey",1,g).
identity("Slimefoot's Survey",g).
printed("Slimefoot's Survey",type(sorcery)).
printed("Slimefoot's Survey",color(g)).
printed("Slimefoot's Survey",ability(("Slimefoot's Survey",1))).
ability(("Slimefoot's Survey",1),spell).
instruction(("Slimefoot's Survey",1),1,future,might(anything)).

card("Slimy Aquarium").
legal("Slimy Aquarium").
mana_value("Slimy Aquarium",4).
cost_symbol("Slimy Aquarium",1,u).
identity("Slimy Aquarium",u).
printed("Slimy Aquarium",type(enchantment)).
printed("Slimy Aquarium",subtype(enchantment,"Room")).
printed("Slimy Aquarium",color(u)).
printed("Slimy Aquarium",ability(("Slimy Aquarium",1))).
ability(("Slimy Aquarium",1),triggered).
triggers(("Slimy Aquarium",1),enters(filter(self,anything))).
instruction(("Slimy Aquarium",1),1,game,might(newcomers)).
instruction(("Slimy Aquarium",1),1,game,might(cards)).
instruction(("Slimy Aquarium",1),1,self,might(counters)).
face_of("Slimy Aquarium","Underwater Tunnel // Slimy Aquarium",2).

card("Slimy Burrito Illusion").
printed("Slimy Burrito Illusion",keyword("bushido")).
printed("Slimy Burrito Illusion",keyword("double strike")).
printed("Slimy Burrito Illusion",ability(("Slimy Burrito Illusion",1))).
ability(("Slimy Burrito Illusion",1),static).
unmodelled(("Slimy Burrito Illusion",1),size,filter(battlefield(everyone),anything)).
printed("Slimy Burrito Illusion",ability(("Slimy Burrito Illusion",2))).
ability(("Slimy Burrito Illusion",2),static).
unmodelled(("Slimy Burrito Illusion",2),size,filter(battlefield(everyone),anything)).

card("Slimy Dualleech").
legal("Slimy Dualleech").
printed_size("Slimy Dualleech",2,4).
mana_value("Slimy Dualleech",4).
cost_symbol("Slimy Dualleech",1,b).
identity("Slimy Dualleech",b).
printed("Slimy Dualleech",type(creature)).
printed("Slimy Dualleech",subtype(creature,"Leech")).
printed("Slimy Dualleech",color(b)).
printed("Slimy Dualleech",ability(("Slimy Dualleech",1))).
ability(("Slimy Dualleech",1),triggered).
targeted(("Slimy Dualleech",1)).
lasting(("Slimy Dualleech",1)).
continuous(("Slimy Dualleech",1),1,filter(target,anything),always).
change(("Slimy Dualleech",1),1,boost(1,0)).
change(("Slimy Dualleech",1),1,add(keyword("deathtouch"))).
may_trigger(("Slimy Dualleech",1),turn_ends(you)).
target(("Slimy Dualleech",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(at_least(power,3)))))).
instruction(("Slimy Dualleech",1),1,slot(1),boost(1,0)).
instruction(("Slimy Dualleech",1),1,slot(1),grant("deathtouch")).

card("Slimy Kavu").
legal("Slimy Kavu").
printed_size("Slimy Kavu",2,2).
mana_value("Slimy Kavu",3).
cost_symbol("Slimy Kavu",1,r).
identity("Slimy Kavu",r).
printed("Slimy Kavu",type(creature)).
printed("Slimy Kavu",subtype(creature,"Kavu")).
printed("Slimy Kavu",color(r)).
printed("Slimy Kavu",ability(("Slimy Kavu",1))).
ability(("Slimy Kavu",1),activated).
tap_cost(("Slimy Kavu",1)).
targeted(("Slimy Kavu",1)).
lasting(("Slimy Kavu",1)).
continuous(("Slimy Kavu",1),1,filter(target,anything),always).
change(("Slimy Kavu",1),1,clear(subtypes(land))).
change(("Slimy Kavu",1),1,add(subtype(land,"Swamp"))).
target(("Slimy Kavu",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Slimy Kavu",1),1,slot(1),begin(turn)).
instruction(("Slimy Kavu",1),1,slot(1),otherwise(brief(traits))).
instruction(("Slimy Kavu",1),1,slot(1),otherwise(brief(size))).
instruction(("Slimy Kavu",1),1,slot(1),otherwise(presence)).
instruction(("Slimy Kavu",1),1,slot(1),otherwise(counters)).

card("Slimy Piper").
legal("Slimy Piper").
printed_size("Slimy Piper",2,1).
mana_value("Slimy Piper",2).
cost_symbol("Slimy Piper",1,g).
identity("Slimy Piper",g).
printed("Slimy Piper",type(creature)).
printed("Slimy Piper",subtype(creature,"Fungus")).
printed("Slimy Piper",subtype(creature,"Bard")).
printed("Slimy Piper",color(g)).
printed("Slimy Piper",ability(("Slimy Piper",1))).
ability(("Slimy Piper",1),triggered).
lasting(("Slimy Piper",1)).
on_source(("Slimy Piper",1)).
unmodelled(("Slimy Piper",1),size,filter(target,anything)).
unmodelled(("Slimy Piper",1),keyword("indestructible"),filter(target,anything)).

card("Sling-Gang Lieutenant").
legal("Sling-Gang Lieutenant").
printed_size("Sling-Gang Lieutenant",1,1).
mana_value("Sling-Gang Lieutenant",4).
cost_symbol("Sling-Gang Lieutenant",1,b).
identity("Sling-Gang Lieutenant",b).
printed("Sling-Gang Lieutenant",type(creature)).
printed("Sling-Gang Lieutenant",subtype(creature,"Goblin")).
printed("Sling-Gang Lieutenant",color(b)).
printed("Sling-Gang Lieutenant",ability(("Sling-Gang Lieutenant",1))).
ability(("Sling-Gang Lieutenant",1),triggered).
triggers(("Sling-Gang Lieutenant",1),enters(filter(self,anything))).
instruction(("Sling-Gang Lieutenant",1),1,game,might(newcomers)).
printed("Sling-Gang Lieutenant",ability(("Sling-Gang Lieutenant",2))).
ability(("Sling-Gang Lieutenant",2),activated).
targeted(("Sling-Gang Lieutenant",2)).
cost(("Sling-Gang Lieutenant",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Sling-Gang Lieutenant",2),1,1,1,player(everyone)).
instruction(("Sling-Gang Lieutenant",2),1,slot(1),lose_life(1)).
instruction(("Sling-Gang Lieutenant",2),2,players(you),gain_life(1)).

card("Slingbow Trap").
legal("Slingbow Trap").
mana_value("Slingbow Trap",4).
cost_symbol("Slingbow Trap",1,g).
identity("Slingbow Trap",g).
printed("Slingbow Trap",type(instant)).
printed("Slingbow Trap",subtype(instant,"Trap")).
printed("Slingbow Trap",color(g)).
printed("Slingbow Trap",ability(("Slingbow Trap",1))).
ability(("Slingbow Trap",1),spell).
targeted(("Slingbow Trap",1)).
target(("Slingbow Trap",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),keyword("flying"))))).
instruction(("Slingbow Trap",1),1,slot(1),move(destroy)).

card("Slingshot Goblin").
legal("Slingshot Goblin").
printed_size("Slingshot Goblin",2,2).
mana_value("Slingshot Goblin",3).
cost_symbol("Slingshot Goblin",1,r).
identity("Slingshot Goblin",r).
printed("Slingshot Goblin",type(creature)).
printed("Slingshot Goblin",subtype(creature,"Goblin")).
printed("Slingshot Goblin",color(r)).
printed("Slingshot Goblin",ability(("Slingshot Goblin",1))).
ability(("Slingshot Goblin",1),activated).
tap_cost(("Slingshot Goblin",1)).
targeted(("Slingshot Goblin",1)).
target(("Slingshot Goblin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(u),type(creature))))).
instruction(("Slingshot Goblin",1),1,slot(1),damage(2)).

card("Slinking Giant").
legal("Slinking Giant").
printed_size("Slinking Giant",4,4).
mana_value("Slinking Giant",4).
cost_symbol("Slinking Giant",1,r).
cost_symbol("Slinking Giant",2,r).
identity("Slinking Giant",r).
printed("Slinking Giant",type(creature)).
printed("Slinking Giant",subtype(creature,"Giant")).
printed("Slinking Giant",subtype(creature,"Rogue")).
printed("Slinking Giant",color(r)).
printed("Slinking Giant",keyword("wither")).
printed("Slinking Giant",ability(("Slinking Giant",1))).
ability(("Slinking Giant",1),triggered).
lasting(("Slinking Giant",1)).
continuous(("Slinking Giant",1),1,filter(target,anything),always).
change(("Slinking Giant",1),1,boost(-3,0)).

card("Slinking Serpent").
legal("Slinking Serpent").
printed_size("Slinking Serpent",2,3).
mana_value("Slinking Serpent",4).
cost_symbol("Slinking Serpent",1,u).
cost_symbol("Slinking Serpent",2,b).
identity("Slinking Serpent",u).
identity("Slinking Serpent",b).
printed("Slinking Serpent",type(creature)).
printed("Slinking Serpent",subtype(creature,"Serpent")).
printed("Slinking Serpent",color(u)).
printed("Slinking Serpent",color(b)).
printed("Slinking Serpent",keyword("forestwalk")).

card("Slinking Skirge").
legal("Slinking Skirge").
printed_size("Slinking Skirge",2,1).
mana_value("Slinking Skirge",4).
cost_symbol("Slinking Skirge",1,b).
identity("Slinking Skirge",b).
printed("Slinking Skirge",type(creature)).
printed("Slinking Skirge",subtype(creature,"Phyrexian")).
printed("Slinking Skirge",subtype(creature,"Imp")).
printed("Slinking Skirge",color(b)).
printed("Slinking Skirge",keyword("flying")).
printed("Slinking Skirge",ability(("Slinking Skirge",1))).
ability(("Slinking Skirge",1),activated).
cost(("Slinking Skirge",1),give(sacrifice,1,filter(self,anything))).
instruction(("Slinking Skirge",1),1,game,draw).

card("Slinn Voda, the Rising Deep").
legal("Slinn Voda, the Rising Deep").
printed_size("Slinn Voda, the Rising Deep",8,8).
mana_value("Slinn Voda, the Rising Deep",8).
cost_symbol("Slinn Voda, the Rising Deep",1,u).
cost_symbol("Slinn Voda, the Rising Deep",2,u).
identity("Slinn Voda, the Rising Deep",u).
printed("Slinn Voda, the Rising Deep",supertype(legendary)).
printed("Slinn Voda, the Rising Deep",type(creature)).
printed("Slinn Voda, the Rising Deep",subtype(creature,"Leviathan")).
printed("Slinn Voda, the Rising Deep",color(u)).
printed("Slinn Voda, the Rising Deep",keyword("kicker")).
printed("Slinn Voda, the Rising Deep",ability(("Slinn Voda, the Rising Deep",1))).
ability(("Slinn Voda, the Rising Deep",1),triggered).
triggers(("Slinn Voda, the Rising Deep",1),enters(filter(self,anything))).
triggers_if(("Slinn Voda, the Rising Deep",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Slinn Voda, the Rising Deep",1),1,all,might(presence)).
instruction(("Slinn Voda, the Rising Deep",1),1,game,might(cards)).

card("Slinza, the Spiked Stampede").
legal("Slinza, the Spiked Stampede").
printed_size("Slinza, the Spiked Stampede",5,5).
mana_value("Slinza, the Spiked Stampede",5).
cost_symbol("Slinza, the Spiked Stampede",1,g).
identity("Slinza, the Spiked Stampede",r).
identity("Slinza, the Spiked Stampede",g).
printed("Slinza, the Spiked Stampede",supertype(legendary)).
printed("Slinza, the Spiked Stampede",type(creature)).
printed("Slinza, the Spiked Stampede",subtype(creature,"Beast")).
printed("Slinza, the Spiked Stampede",color(g)).
printed("Slinza, the Spiked Stampede",ability(("Slinza, the Spiked Stampede",1))).
ability(("Slinza, the Spiked Stampede",1),static).
printed("Slinza, the Spiked Stampede",ability(("Slinza, the Spiked Stampede",2))).
ability(("Slinza, the Spiked Stampede",2),static).
governs(("Slinza, the Spiked Stampede",2),enters_with("+1/+1"),filter(except(battlefield(you),self),both(subtype(creature,"Beast"),type(creature))),always).
printed("Slinza, the Spiked Stampede",ability(("Slinza, the Spiked Stampede",3))).
ability(("Slinza, the Spiked Stampede",3),triggered).
triggers(("Slinza, the Spiked Stampede",3),enters(filter(self,anything))).
triggers(("Slinza, the Spiked Stampede",3),enters(filter(except(battlefield(everyone),self),both(type(creature),at_least(power,4))))).
instruction(("Slinza, the Spiked Stampede",3),1,all,might(presence)).
instruction(("Slinza, the Spiked Stampede",3),1,game,might(cards)).

card("Slip On the Ring").
legal("Slip On the Ring").
mana_value("Slip On the Ring",2).
cost_symbol("Slip On the Ring",1,w).
identity("Slip On the Ring",w).
printed("Slip On the Ring",type(instant)).
printed("Slip On the Ring",color(w)).
printed("Slip On the Ring",ability(("Slip On the Ring",1))).
ability(("Slip On the Ring",1),spell).
targeted(("Slip On the Ring",1)).
lasting(("Slip On the Ring",1)).
continuous(("Slip On the Ring",1),1,filter(target,anything),always).
change(("Slip On the Ring",1),1,add(supertype(legendary))).
target(("Slip On the Ring",1),1,1,1,permanent(filter(only(battlefield(everyone),owned),type(creature)))).
instruction(("Slip On the Ring",1),1,future,might(anything)).

card("Slip Out the Back").
legal("Slip Out the Back").
mana_value("Slip Out the Back",1).
cost_symbol("Slip Out the Back",1,u).
identity("Slip Out the Back",u).
printed("Slip Out the Back",type(instant)).
printed("Slip Out the Back",color(u)).
printed("Slip Out the Back",ability(("Slip Out the Back",1))).
ability(("Slip Out the Back",1),spell).
targeted(("Slip Out the Back",1)).
target(("Slip Out the Back",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slip Out the Back",1),1,slot(1),put("+1/+1",1)).
instruction(("Slip Out the Back",1),2,slot(1),might(presence)).
instruction(("Slip Out the Back",1),2,game,might(cards)).

card("Slip Through Space").
legal("Slip Through Space").
mana_value("Slip Through Space",1).
cost_symbol("Slip Through Space",1,u).
identity("Slip Through Space",u).
printed("Slip Through Space",type(sorcery)).
printed("Slip Through Space",keyword("devoid")).
printed("Slip Through Space",ability(("Slip Through Space",1))).
ability(("Slip Through Space",1),spell).
targeted(("Slip Through Space",1)).
target(("Slip Through Space",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slip Through Space",1),1,game,draw).

card("Slippery Bogbonder").
legal("Slippery Bogbonder").
printed_size("Slippery Bogbonder",3,3).
mana_value("Slippery Bogbonder",4).
cost_symbol("Slippery Bogbonder",1,g).
identity("Slippery Bogbonder",g).
printed("Slippery Bogbonder",type(creature)).
printed("Slippery Bogbonder",subtype(creature,"Human")).
printed("Slippery Bogbonder",subtype(creature,"Druid")).
printed("Slippery Bogbonder",color(g)).
printed("Slippery Bogbonder",keyword("flash")).
printed("Slippery Bogbonder",keyword("hexproof")).
printed("Slippery Bogbonder",ability(("Slippery Bogbonder",1))).
ability(("Slippery Bogbonder",1),triggered).
targeted(("Slippery Bogbonder",1)).
triggers(("Slippery Bogbonder",1),enters(filter(self,anything))).
target(("Slippery Bogbonder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Slippery Bogbonder",1),1,slot(1),put("hexproof",1)).
instruction(("Slippery Bogbonder",1),2,all,might(counters)).
instruction(("Slippery Bogbonder",1),2,all,might(presence)).

card("Slippery Bogle").
legal("Slippery Bogle").
printed_size("Slippery Bogle",1,1).
mana_value("Slippery Bogle",1).
cost_symbol("Slippery Bogle",1,g).
cost_symbol("Slippery Bogle",1,u).
identity("Slippery Bogle",u).
identity("Slippery Bogle",g).
printed("Slippery Bogle",type(creature)).
printed("Slippery Bogle",subtype(creature,"Beast")).
printed("Slippery Bogle",color(u)).
printed("Slippery Bogle",color(g)).
printed("Slippery Bogle",keyword("hexproof")).

card("Slippery Karst").
legal("Slippery Karst").
identity("Slippery Karst",g).
printed("Slippery Karst",type(land)).
printed("Slippery Karst",keyword("cycling")).
printed("Slippery Karst",ability(("Slippery Karst",1))).
ability(("Slippery Karst",1),static).
on_entering(("Slippery Karst",1)).
instruction(("Slippery Karst",1),1,self,tap).
printed("Slippery Karst",ability(("Slippery Karst",2))).
ability(("Slippery Karst",2),activated).
tap_cost(("Slippery Karst",2)).
adds(("Slippery Karst",2),mana(g,1)).
instruction(("Slippery Karst",2),1,game,might(mana)).
printed("Slippery Karst",ability(("Slippery Karst",3))).
ability(("Slippery Karst",3),activated).
cost(("Slippery Karst",3),give(discard,1,filter(self,anything))).
restriction(("Slippery Karst",3),elsewhere).

card("Slippery Scoundrel").
legal("Slippery Scoundrel").
printed_size("Slippery Scoundrel",2,2).
mana_value("Slippery Scoundrel",3).
cost_symbol("Slippery Scoundrel",1,u).
identity("Slippery Scoundrel",u).
printed("Slippery Scoundrel",type(creature)).
printed("Slippery Scoundrel",subtype(creature,"Human")).
printed("Slippery Scoundrel",subtype(creature,"Pirate")).
printed("Slippery Scoundrel",color(u)).
printed("Slippery Scoundrel",keyword("ascend")).
printed("Slippery Scoundrel",ability(("Slippery Scoundrel",1))).
ability(("Slippery Scoundrel",1),static).
continuous(("Slippery Scoundrel",1),1,filter(self,anything),either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10))).
change(("Slippery Scoundrel",1),1,add(keyword("hexproof"))).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Slipstream Eel").
legal("Slipstream Eel").
printed_size("Slipstream Eel",6,6).
mana_value("Slipstream Eel",7).
cost_symbol("Slipstream Eel",1,u).
cost_symbol("Slipstream Eel",2,u).
identity("Slipstream Eel",u).
printed("Slipstream Eel",type(creature)).
printed("Slipstream Eel",subtype(creature,"Fish")).
printed("Slipstream Eel",subtype(creature,"Beast")).
printed("Slipstream Eel",color(u)).
printed("Slipstream Eel",keyword("cycling")).
printed("Slipstream Eel",ability(("Slipstream Eel",1))).
ability(("Slipstream Eel",1),static).
printed("Slipstream Eel",ability(("Slipstream Eel",2))).
ability(("Slipstream Eel",2),activated).
cost(("Slipstream Eel",2),give(discard,1,filter(self,anything))).
restriction(("Slipstream Eel",2),elsewhere).

card("Slipstream Serpent").
legal("Slipstream Serpent").
printed_size("Slipstream Serpent",6,6).
mana_value("Slipstream Serpent",8).
cost_symbol("Slipstream Serpent",1,u).
identity("Slipstream Serpent",u).
printed("Slipstream Serpent",type(creature)).
printed("Slipstream Serpent",subtype(creature,"Serpent")).
printed("Slipstream Serpent",color(u)).
printed("Slipstream Serpent",keyword("morph")).
printed("Slipstream Serpent",ability(("Slipstream Serpent",1))).
ability(("Slipstream Serpent",1),static).
printed("Slipstream Serpent",ability(("Slipstream Serpent",2))).
ability(("Slipstream Serpent",2),triggered).
may_trigger(("Slipstream Serpent",2),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Slipstream Serpent",2),1,self,move(sacrifice)).

card("Sliptide Serpent").
legal("Sliptide Serpent").
printed_size("Sliptide Serpent",4,4).
mana_value("Sliptide Serpent",6).
cost_symbol("Sliptide Serpent",1,u).
cost_symbol("Sliptide Serpent",2,u).
identity("Sliptide Serpent",u).
printed("Sliptide Serpent",type(creature)).
printed("Sliptide Serpent",subtype(creature,"Serpent")).
printed("Sliptide Serpent",color(u)).
printed("Sliptide Serpent",ability(("Sliptide Serpent",1))).
ability(("Sliptide Serpent",1),activated).
instruction(("Sliptide Serpent",1),1,self,move(bounce)).

card("Slith Ascendant").
legal("Slith Ascendant").
printed_size("Slith Ascendant",1,1).
mana_value("Slith Ascendant",3).
cost_symbol("Slith Ascendant",1,w).
cost_symbol("Slith Ascendant",2,w).
identity("Slith Ascendant",w).
printed("Slith Ascendant",type(creature)).
printed("Slith Ascendant",subtype(creature,"Slith")).
printed("Slith Ascendant",color(w)).
printed("Slith Ascendant",keyword("flying")).
printed("Slith Ascendant",ability(("Slith Ascendant",1))).
ability(("Slith Ascendant",1),triggered).

card("Slith Bloodletter").
legal("Slith Bloodletter").
printed_size("Slith Bloodletter",1,1).
mana_value("Slith Bloodletter",2).
cost_symbol("Slith Bloodletter",1,b).
cost_symbol("Slith Bloodletter",2,b).
identity("Slith Bloodletter",b).
printed("Slith Bloodletter",type(creature)).
printed("Slith Bloodletter",subtype(creature,"Slith")).
printed("Slith Bloodletter",color(b)).
printed("Slith Bloodletter",ability(("Slith Bloodletter",1))).
ability(("Slith Bloodletter",1),triggered).
printed("Slith Bloodletter",ability(("Slith Bloodletter",2))).
ability(("Slith Bloodletter",2),activated).
instruction(("Slith Bloodletter",2),1,self,might(shield)).

card("Slith Firewalker").
legal("Slith Firewalker").
printed_size("Slith Firewalker",1,1).
mana_value("Slith Firewalker",2).
cost_symbol("Slith Firewalker",1,r).
cost_symbol("Slith Firewalker",2,r).
identity("Slith Firewalker",r).
printed("Slith Firewalker",type(creature)).
printed("Slith Firewalker",subtype(creature,"Slith")).
printed("Slith Firewalker",color(r)).
printed("Slith Firewalker",keyword("haste")).
printed("Slith Firewalker",ability(("Slith Firewalker",1))).
ability(("Slith Firewalker",1),triggered).

card("Slith Predator").
legal("Slith Predator").
printed_size("Slith Predator",1,1).
mana_value("Slith Predator",2).
cost_symbol("Slith Predator",1,g).
cost_symbol("Slith Predator",2,g).
identity("Slith Predator",g).
printed("Slith Predator",type(creature)).
printed("Slith Predator",subtype(creature,"Slith")).
printed("Slith Predator",color(g)).
printed("Slith Predator",keyword("trample")).
printed("Slith Predator",ability(("Slith Predator",1))).
ability(("Slith Predator",1),triggered).

card("Slith Strider").
legal("Slith Strider").
printed_size("Slith Strider",1,1).
mana_value("Slith Strider",3).
cost_symbol("Slith Strider",1,u).
cost_symbol("Slith Strider",2,u).
identity("Slith Strider",u).
printed("Slith Strider",type(creature)).
printed("Slith Strider",subtype(creature,"Slith")).
printed("Slith Strider",color(u)).
printed("Slith Strider",ability(("Slith Strider",1))).
ability(("Slith Strider",1),triggered).
printed("Slith Strider",ability(("Slith Strider",2))).
ability(("Slith Strider",2),triggered).

card("Slither Blade").
legal("Slither Blade").
printed_size("Slither Blade",1,2).
mana_value("Slither Blade",1).
cost_symbol("Slither Blade",1,u).
identity("Slither Blade",u).
printed("Slither Blade",type(creature)).
printed("Slither Blade",subtype(creature,"Snake")).
printed("Slither Blade",subtype(creature,"Rogue")).
printed("Slither Blade",color(u)).
printed("Slither Blade",ability(("Slither Blade",1))).
ability(("Slither Blade",1),static).

card("Slitherbore Pathway").
legal("Slitherbore Pathway").
identity("Slitherbore Pathway",b).
identity("Slitherbore Pathway",g).
printed("Slitherbore Pathway",type(land)).
printed("Slitherbore Pathway",ability(("Slitherbore Pathway",1))).
ability(("Slitherbore Pathway",1),activated).
tap_cost(("Slitherbore Pathway",1)).
adds(("Slitherbore Pathway",1),mana(g,1)).
instruction(("Slitherbore Pathway",1),1,game,might(mana)).
face_of("Slitherbore Pathway","Darkbore Pathway // Slitherbore Pathway",2).

card("Slitherhead").
legal("Slitherhead").
printed_size("Slitherhead",1,1).
mana_value("Slitherhead",1).
cost_symbol("Slitherhead",1,b).
cost_symbol("Slitherhead",1,g).
identity("Slitherhead",b).
identity("Slitherhead",g).
printed("Slitherhead",type(creature)).
printed("Slitherhead",subtype(creature,"Plant")).
printed("Slitherhead",subtype(creature,"Zombie")).
printed("Slitherhead",color(b)).
printed("Slitherhead",color(g)).
printed("Slitherhead",keyword("scavenge")).

card("Slithering Cryptid").
printed_size("Slithering Cryptid",2,3).
mana_value("Slithering Cryptid",3).
cost_symbol("Slithering Cryptid",1,g).
cost_symbol("Slithering Cryptid",1,u).
identity("Slithering Cryptid",u).
identity("Slithering Cryptid",g).
printed("Slithering Cryptid",type(creature)).
printed("Slithering Cryptid",subtype(creature,"Fish")).
printed("Slithering Cryptid",subtype(creature,"Mutant")).
printed("Slithering Cryptid",color(u)).
printed("Slithering Cryptid",color(g)).
printed("Slithering Cryptid",ability(("Slithering Cryptid",1))).
ability(("Slithering Cryptid",1),triggered).
triggers(("Slithering Cryptid",1),enters(filter(self,anything))).
instruction(("Slithering Cryptid",1),1,game,might(newcomers)).

card("Slithering Shade").
legal("Slithering Shade").
printed_size("Slithering Shade",0,1).
mana_value("Slithering Shade",1).
cost_symbol("Slithering Shade",1,b).
identity("Slithering Shade",b).
printed("Slithering Shade",type(creature)).
printed("Slithering Shade",subtype(creature,"Shade")).
printed("Slithering Shade",color(b)).
printed("Slithering Shade",keyword("defender")).
printed("Slithering Shade",ability(("Slithering Shade",1))).
ability(("Slithering Shade",1),activated).
lasting(("Slithering Shade",1)).
on_source(("Slithering Shade",1)).
continuous(("Slithering Shade",1),1,filter(target,anything),always).
change(("Slithering Shade",1),1,boost(1,1)).
instruction(("Slithering Shade",1),1,self,boost(1,1)).
printed("Slithering Shade",ability(("Slithering Shade",2))).
ability(("Slithering Shade",2),static).

card("Slithermuse").
legal("Slithermuse").
printed_size("Slithermuse",3,3).
mana_value("Slithermuse",4).
cost_symbol("Slithermuse",1,u).
cost_symbol("Slithermuse",2,u).
identity("Slithermuse",u).
printed("Slithermuse",type(creature)).
printed("Slithermuse",subtype(creature,"Elemental")).
printed("Slithermuse",color(u)).
printed("Slithermuse",keyword("evoke")).
printed("Slithermuse",ability(("Slithermuse",1))).
ability(("Slithermuse",1),triggered).
triggers(("Slithermuse",1),leaves(filter(self,anything))).
instruction(("Slithermuse",1),1,game,might(cards)).

card("Slitherwisp").
legal("Slitherwisp").
printed_size("Slitherwisp",3,2).
mana_value("Slitherwisp",3).
cost_symbol("Slitherwisp",1,u).
cost_symbol("Slitherwisp",2,b).
cost_symbol("Slitherwisp",3,b).
identity("Slitherwisp",u).
identity("Slitherwisp",b).
printed("Slitherwisp",type(creature)).
printed("Slitherwisp",subtype(creature,"Elemental")).
printed("Slitherwisp",subtype(creature,"Nightmare")).
printed("Slitherwisp",color(u)).
printed("Slitherwisp",color(b)).
printed("Slitherwisp",keyword("flash")).
printed("Slitherwisp",ability(("Slitherwisp",1))).
ability(("Slitherwisp",1),triggered).
may_trigger(("Slitherwisp",1),cast(you,filter(self,anything))).
instruction(("Slitherwisp",1),1,game,might(life)).
instruction(("Slitherwisp",1),1,game,might(cards)).

card("Slithery Stalker").
legal("Slithery Stalker").
printed_size("Slithery Stalker",1,1).
mana_value("Slithery Stalker",3).
cost_symbol("Slithery Stalker",1,b).
cost_symbol("Slithery Stalker",2,b).
identity("Slithery Stalker",b).
printed("Slithery Stalker",type(creature)).
printed("Slithery Stalker",subtype(creature,"Nightmare")).
printed("Slithery Stalker",subtype(creature,"Horror")).
printed("Slithery Stalker",color(b)).
printed("Slithery Stalker",keyword("swampwalk")).
printed("Slithery Stalker",ability(("Slithery Stalker",1))).
ability(("Slithery Stalker",1),triggered).
targeted(("Slithery Stalker",1)).
triggers(("Slithery Stalker",1),enters(filter(self,anything))).
target(("Slithery Stalker",1),1,1,1,permanent(filter(battlefield(opponents),either(both(color(g),type(creature)),both(color(w),type(creature)))))).
instruction(("Slithery Stalker",1),1,slot(1),move(exile)).
printed("Slithery Stalker",ability(("Slithery Stalker",2))).
ability(("Slithery Stalker",2),triggered).
triggers(("Slithery Stalker",2),leaves(filter(self,anything))).
instruction(("Slithery Stalker",2),1,future,might(anything)).

card("Sliv-Mizzet, Hivemind").
printed_size("Sliv-Mizzet, Hivemind",4,4).
mana_value("Sliv-Mizzet, Hivemind",6).
cost_symbol("Sliv-Mizzet, Hivemind",1,u).
cost_symbol("Sliv-Mizzet, Hivemind",2,u).
cost_symbol("Sliv-Mizzet, Hivemind",3,r).
cost_symbol("Sliv-Mizzet, Hivemind",4,r).
identity("Sliv-Mizzet, Hivemind",u).
identity("Sliv-Mizzet, Hivemind",r).
printed("Sliv-Mizzet, Hivemind",supertype(legendary)).
printed("Sliv-Mizzet, Hivemind",type(creature)).
printed("Sliv-Mizzet, Hivemind",subtype(creature,"Dragon")).
printed("Sliv-Mizzet, Hivemind",subtype(creature,"Sliver")).
printed("Sliv-Mizzet, Hivemind",color(u)).
printed("Sliv-Mizzet, Hivemind",color(r)).
printed("Sliv-Mizzet, Hivemind",ability(("Sliv-Mizzet, Hivemind",1))).
ability(("Sliv-Mizzet, Hivemind",1),static).
ability(("Sliv-Mizzet, Hivemind",2),triggered).
targeted(("Sliv-Mizzet, Hivemind",2)).
may_trigger(("Sliv-Mizzet, Hivemind",2),drawing).
may_trigger(("Sliv-Mizzet, Hivemind",2),turn_begins(you)).
target(("Sliv-Mizzet, Hivemind",2),1,1,1,any).
instruction(("Sliv-Mizzet, Hivemind",2),1,slot(1),damage(1)).
ability(("Sliv-Mizzet, Hivemind",3),activated).
tap_cost(("Sliv-Mizzet, Hivemind",3)).
instruction(("Sliv-Mizzet, Hivemind",3),1,game,draw).
continuous(("Sliv-Mizzet, Hivemind",1),1,filter(battlefield(you),subtype(creature,"Sliver")),always).
change(("Sliv-Mizzet, Hivemind",1),1,add(keyword("flying"))).
change(("Sliv-Mizzet, Hivemind",1),1,add(ability(("Sliv-Mizzet, Hivemind",2)))).
change(("Sliv-Mizzet, Hivemind",1),1,add(ability(("Sliv-Mizzet, Hivemind",3)))).

card("Slivdrazi Monstrosity").
printed_size("Slivdrazi Monstrosity",8,8).
mana_value("Slivdrazi Monstrosity",6).
cost_symbol("Slivdrazi Monstrosity",1,c).
cost_symbol("Slivdrazi Monstrosity",2,w).
cost_symbol("Slivdrazi Monstrosity",3,u).
cost_symbol("Slivdrazi Monstrosity",4,b).
cost_symbol("Slivdrazi Monstrosity",5,r).
cost_symbol("Slivdrazi Monstrosity",6,g).
identity("Slivdrazi Monstrosity",w).
identity("Slivdrazi Monstrosity",u).
identity("Slivdrazi Monstrosity",b).
identity("Slivdrazi Monstrosity",r).
identity("Slivdrazi Monstrosity",g).
printed("Slivdrazi Monstrosity",supertype(legendary)).
printed("Slivdrazi Monstrosity",type(creature)).
printed("Slivdrazi Monstrosity",subtype(creature,"Sliver")).
printed("Slivdrazi Monstrosity",subtype(creature,"Eldrazi")).
printed("Slivdrazi Monstrosity",color(w)).
printed("Slivdrazi Monstrosity",color(u)).
printed("Slivdrazi Monstrosity",color(b)).
printed("Slivdrazi Monstrosity",color(r)).
printed("Slivdrazi Monstrosity",color(g)).
printed("Slivdrazi Monstrosity",ability(("Slivdrazi Monstrosity",1))).
ability(("Slivdrazi Monstrosity",1),static).
continuous(("Slivdrazi Monstrosity",1),1,filter(battlefield(you),subtype(creature,"Eldrazi")),always).
change(("Slivdrazi Monstrosity",1),1,add(subtype(creature,"Sliver"))).
printed("Slivdrazi Monstrosity",ability(("Slivdrazi Monstrosity",2))).
ability(("Slivdrazi Monstrosity",2),static).
continuous(("Slivdrazi Monstrosity",2),1,filter(battlefield(you),subtype(creature,"Sliver")),always).
change(("Slivdrazi Monstrosity",2),1,add(keyword("devoid"))).
change(("Slivdrazi Monstrosity",2),1,add(keyword("annihilator"))).
printed("Slivdrazi Monstrosity",ability(("Slivdrazi Monstrosity",3))).
ability(("Slivdrazi Monstrosity",3),activated).
instruction(("Slivdrazi Monstrosity",3),1,game,might(newcomers)).

card("Sliver").
token_card("Sliver").
printed_size("Sliver",1,1).
printed("Sliver",type(creature)).
printed("Sliver",subtype(creature,"Sliver")).

card("Sliver Army").
token_card("Sliver Army").
printed_size("Sliver Army",0,0).
printed("Sliver Army",type(creature)).
printed("Sliver Army",subtype(creature,"Sliver")).
printed("Sliver Army",subtype(creature,"Army")).
printed("Sliver Army",color(b)).
frail("Sliver Army").

card("Sliver Construct").
legal("Sliver Construct").
printed_size("Sliver Construct",2,2).
mana_value("Sliver Construct",3).
printed("Sliver Construct",type(artifact)).
printed("Sliver Construct",type(creature)).
printed("Sliver Construct",subtype(creature,"Sliver")).
printed("Sliver Construct",subtype(creature,"Construct")).

card("Sliver Gravemother").
legal("Sliver Gravemother").
printed_size("Sliver Gravemother",6,6).
mana_value("Sliver Gravemother",5).
cost_symbol("Sliver Gravemother",1,w).
cost_symbol("Sliver Gravemother",2,u).
cost_symbol("Sliver Gravemother",3,b).
cost_symbol("Sliver Gravemother",4,r).
cost_symbol("Sliver Gravemother",5,g).
identity("Sliver Gravemother",w).
identity("Sliver Gravemother",u).
identity("Sliver Gravemother",b).
identity("Sliver Gravemother",r).
identity("Sliver Gravemother",g).
printed("Sliver Gravemother",supertype(legendary)).
printed("Sliver Gravemother",type(creature)).
printed("Sliver Gravemother",subtype(creature,"Sliver")).
printed("Sliver Gravemother",color(w)).
printed("Sliver Gravemother",color(u)).
printed("Sliver Gravemother",color(b)).
printed("Sliver Gravemother",color(r)).
printed("Sliver Gravemother",color(g)).
printed("Sliver Gravemother",keyword("encore")).
printed("Sliver Gravemother",ability(("Sliver Gravemother",1))).
ability(("Sliver Gravemother",1),static).
printed("Sliver Gravemother",ability(("Sliver Gravemother",2))).
ability(("Sliver Gravemother",2),static).
continuous(("Sliver Gravemother",2),1,filter(graveyard(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Sliver Gravemother",2),1,add(keyword("encore"))).

card("Sliver Hive").
legal("Sliver Hive").
printed("Sliver Hive",type(land)).
printed("Sliver Hive",ability(("Sliver Hive",1))).
ability(("Sliver Hive",1),activated).
tap_cost(("Sliver Hive",1)).
adds(("Sliver Hive",1),mana(c,1)).
instruction(("Sliver Hive",1),1,game,might(mana)).
printed("Sliver Hive",ability(("Sliver Hive",2))).
ability(("Sliver Hive",2),activated).
tap_cost(("Sliver Hive",2)).
adds(("Sliver Hive",2),mana(any_color,1)).
spending(("Sliver Hive",2),only_to(cast(subtype(creature,"Sliver")))).
instruction(("Sliver Hive",2),1,game,might(mana)).
printed("Sliver Hive",ability(("Sliver Hive",3))).
ability(("Sliver Hive",3),activated).
tap_cost(("Sliver Hive",3)).
restriction(("Sliver Hive",3),only_if(exists(filter(battlefield(you),subtype(creature,"Sliver"))))).
instruction(("Sliver Hive",3),1,game,might(newcomers)).

card("Sliver Hivelord").
legal("Sliver Hivelord").
printed_size("Sliver Hivelord",5,5).
mana_value("Sliver Hivelord",5).
cost_symbol("Sliver Hivelord",1,w).
cost_symbol("Sliver Hivelord",2,u).
cost_symbol("Sliver Hivelord",3,b).
cost_symbol("Sliver Hivelord",4,r).
cost_symbol("Sliver Hivelord",5,g).
identity("Sliver Hivelord",w).
identity("Sliver Hivelord",u).
identity("Sliver Hivelord",b).
identity("Sliver Hivelord",r).
identity("Sliver Hivelord",g).
printed("Sliver Hivelord",supertype(legendary)).
printed("Sliver Hivelord",type(creature)).
printed("Sliver Hivelord",subtype(creature,"Sliver")).
printed("Sliver Hivelord",color(w)).
printed("Sliver Hivelord",color(u)).
printed("Sliver Hivelord",color(b)).
printed("Sliver Hivelord",color(r)).
printed("Sliver Hivelord",color(g)).
printed("Sliver Hivelord",ability(("Sliver Hivelord",1))).
ability(("Sliver Hivelord",1),static).
continuous(("Sliver Hivelord",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Sliver Hivelord",1),1,add(keyword("indestructible"))).

card("Sliver Legion").
legal("Sliver Legion").
printed_size("Sliver Legion",7,7).
mana_value("Sliver Legion",5).
cost_symbol("Sliver Legion",1,w).
cost_symbol("Sliver Legion",2,u).
cost_symbol("Sliver Legion",3,b).
cost_symbol("Sliver Legion",4,r).
cost_symbol("Sliver Legion",5,g).
identity("Sliver Legion",w).
identity("Sliver Legion",u).
identity("Sliver Legion",b).
identity("Sliver Legion",r).
identity("Sliver Legion",g).
printed("Sliver Legion",supertype(legendary)).
printed("Sliver Legion",type(creature)).
printed("Sliver Legion",subtype(creature,"Sliver")).
printed("Sliver Legion",color(w)).
printed("Sliver Legion",color(u)).
printed("Sliver Legion",color(b)).
printed("Sliver Legion",color(r)).
printed("Sliver Legion",color(g)).
printed("Sliver Legion",ability(("Sliver Legion",1))).
ability(("Sliver Legion",1),static).
unmodelled(("Sliver Legion",1),size,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature)))).

card("Sliver of Hope").
printed_size("Sliver of Hope",3,3).
mana_value("Sliver of Hope",4).
cost_symbol("Sliver of Hope",1,w).
identity("Sliver of Hope",w).
printed("Sliver of Hope",type(creature)).
printed("Sliver of Hope",subtype(creature,"Sliver")).
printed("Sliver of Hope",color(w)).
printed("Sliver of Hope",ability(("Sliver of Hope",1))).
ability(("Sliver of Hope",1),static).
unmodelled(("Sliver of Hope",1),abilities,filter(battlefield(you),subtype(creature,"Sliver"))).
unmodelled(("Sliver of Hope",1),size,filter(battlefield(you),subtype(creature,"Sliver"))).

card("Sliver Overlord").
legal("Sliver Overlord").
printed_size("Sliver Overlord",7,7).
mana_value("Sliver Overlord",5).
cost_symbol("Sliver Overlord",1,w).
cost_symbol("Sliver Overlord",2,u).
cost_symbol("Sliver Overlord",3,b).
cost_symbol("Sliver Overlord",4,r).
cost_symbol("Sliver Overlord",5,g).
identity("Sliver Overlord",w).
identity("Sliver Overlord",u).
identity("Sliver Overlord",b).
identity("Sliver Overlord",r).
identity("Sliver Overlord",g).
printed("Sliver Overlord",supertype(legendary)).
printed("Sliver Overlord",type(creature)).
printed("Sliver Overlord",subtype(creature,"Sliver")).
printed("Sliver Overlord",subtype(creature,"Mutant")).
printed("Sliver Overlord",color(w)).
printed("Sliver Overlord",color(u)).
printed("Sliver Overlord",color(b)).
printed("Sliver Overlord",color(r)).
printed("Sliver Overlord",color(g)).
printed("Sliver Overlord",ability(("Sliver Overlord",1))).
ability(("Sliver Overlord",1),activated).
instruction(("Sliver Overlord",1),1,game,might(cards)).
printed("Sliver Overlord",ability(("Sliver Overlord",2))).
ability(("Sliver Overlord",2),activated).
targeted(("Sliver Overlord",2)).
lasting(("Sliver Overlord",2)).
continuous(("Sliver Overlord",2),1,filter(target,anything),always).
change(("Sliver Overlord",2),1,take_control).
target(("Sliver Overlord",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Sliver")))).
instruction(("Sliver Overlord",2),1,slot(1),seize(game)).

card("Sliver Queen").
legal("Sliver Queen").
printed_size("Sliver Queen",7,7).
mana_value("Sliver Queen",5).
cost_symbol("Sliver Queen",1,w).
cost_symbol("Sliver Queen",2,u).
cost_symbol("Sliver Queen",3,b).
cost_symbol("Sliver Queen",4,r).
cost_symbol("Sliver Queen",5,g).
identity("Sliver Queen",w).
identity("Sliver Queen",u).
identity("Sliver Queen",b).
identity("Sliver Queen",r).
identity("Sliver Queen",g).
printed("Sliver Queen",supertype(legendary)).
printed("Sliver Queen",type(creature)).
printed("Sliver Queen",subtype(creature,"Sliver")).
printed("Sliver Queen",color(w)).
printed("Sliver Queen",color(u)).
printed("Sliver Queen",color(b)).
printed("Sliver Queen",color(r)).
printed("Sliver Queen",color(g)).
printed("Sliver Queen",ability(("Sliver Queen",1))).
ability(("Sliver Queen",1),activated).
instruction(("Sliver Queen",1),1,game,might(newcomers)).

card("Sliver Queen Avatar").
printed("Sliver Queen Avatar",type(vanguard)).
printed("Sliver Queen Avatar",ability(("Sliver Queen Avatar",1))).
ability(("Sliver Queen Avatar",1),triggered).
triggers(("Sliver Queen Avatar",1),cast(you,filter(self,both(non(subtype(creature,"Sliver")),type(creature))))).
instruction(("Sliver Queen Avatar",1),1,future,might(anything)).

card("Sliver Queen, Brood Mother").
printed("Sliver Queen, Brood Mother",type(vanguard)).
printed("Sliver Queen, Brood Mother",ability(("Sliver Queen, Brood Mother",1))).
ability(("Sliver Queen, Brood Mother",1),activated).
instruction(("Sliver Queen, Brood Mother",1),1,game,might(newcomers)).

card("Sliver Weftwinder").
printed_size("Sliver Weftwinder",7,7).
mana_value("Sliver Weftwinder",5).
cost_symbol("Sliver Weftwinder",1,w).
cost_symbol("Sliver Weftwinder",2,u).
cost_symbol("Sliver Weftwinder",3,b).
cost_symbol("Sliver Weftwinder",4,r).
cost_symbol("Sliver Weftwinder",5,g).
identity("Sliver Weftwinder",w).
identity("Sliver Weftwinder",u).
identity("Sliver Weftwinder",b).
identity("Sliver Weftwinder",r).
identity("Sliver Weftwinder",g).
printed("Sliver Weftwinder",supertype(legendary)).
printed("Sliver Weftwinder",type(creature)).
printed("Sliver Weftwinder",subtype(creature,"Sliver")).
printed("Sliver Weftwinder",color(w)).
printed("Sliver Weftwinder",color(u)).
printed("Sliver Weftwinder",color(b)).
printed("Sliver Weftwinder",color(r)).
printed("Sliver Weftwinder",color(g)).
printed("Sliver Weftwinder",keyword("warp")).
printed("Sliver Weftwinder",ability(("Sliver Weftwinder",1))).
ability(("Sliver Weftwinder",1),static).
continuous(("Sliver Weftwinder",1),1,filter(hand(you),subtype(creature,"Sliver")),always).
change(("Sliver Weftwinder",1),1,add(keyword("warp"))).
printed("Sliver Weftwinder",ability(("Sliver Weftwinder",2))).
ability(("Sliver Weftwinder",2),static).
ability(("Sliver Weftwinder",3),triggered).
triggers(("Sliver Weftwinder",3),enters(filter(self,anything))).
instruction(("Sliver Weftwinder",3),1,game,might(cards)).
instruction(("Sliver Weftwinder",3),2,game,draw).
continuous(("Sliver Weftwinder",2),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Sliver Weftwinder",2),1,add(ability(("Sliver Weftwinder",3)))).

card("Sliversmith").
legal("Sliversmith").
printed_size("Sliversmith",1,1).
mana_value("Sliversmith",2).
printed("Sliversmith",type(artifact)).
printed("Sliversmith",type(creature)).
printed("Sliversmith",subtype(creature,"Spellshaper")).
printed("Sliversmith",ability(("Sliversmith",1))).
ability(("Sliversmith",1),activated).
tap_cost(("Sliversmith",1)).
cost(("Sliversmith",1),give(discard,1,filter(hand(you),anything))).
instruction(("Sliversmith",1),1,game,might(newcomers)).

card("Slobad, Actually Just Fine").
printed_size("Slobad, Actually Just Fine",3,3).
mana_value("Slobad, Actually Just Fine",3).
cost_symbol("Slobad, Actually Just Fine",1,b).
cost_symbol("Slobad, Actually Just Fine",2,r).
identity("Slobad, Actually Just Fine",b).
identity("Slobad, Actually Just Fine",r).
printed("Slobad, Actually Just Fine",supertype(legendary)).
printed("Slobad, Actually Just Fine",type(creature)).
printed("Slobad, Actually Just Fine",subtype(creature,"Goblin")).
printed("Slobad, Actually Just Fine",subtype(creature,"Artificer")).
printed("Slobad, Actually Just Fine",color(b)).
printed("Slobad, Actually Just Fine",color(r)).
printed("Slobad, Actually Just Fine",ability(("Slobad, Actually Just Fine",1))).
ability(("Slobad, Actually Just Fine",1),static).
printed("Slobad, Actually Just Fine",ability(("Slobad, Actually Just Fine",2))).
ability(("Slobad, Actually Just Fine",2),activated).
tap_cost(("Slobad, Actually Just Fine",2)).
cost(("Slobad, Actually Just Fine",2),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
instruction(("Slobad, Actually Just Fine",2),1,self,put("rebuilding",1)).
printed("Slobad, Actually Just Fine",ability(("Slobad, Actually Just Fine",3))).
ability(("Slobad, Actually Just Fine",3),activated).
tap_cost(("Slobad, Actually Just Fine",3)).
cost(("Slobad, Actually Just Fine",3),unknown).
instruction(("Slobad, Actually Just Fine",3),1,future,might(anything)).

card("Slobad, Goblin Tinkerer").
legal("Slobad, Goblin Tinkerer").
printed_size("Slobad, Goblin Tinkerer",1,2).
mana_value("Slobad, Goblin Tinkerer",2).
cost_symbol("Slobad, Goblin Tinkerer",1,r).
identity("Slobad, Goblin Tinkerer",r).
printed("Slobad, Goblin Tinkerer",supertype(legendary)).
printed("Slobad, Goblin Tinkerer",type(creature)).
printed("Slobad, Goblin Tinkerer",subtype(creature,"Goblin")).
printed("Slobad, Goblin Tinkerer",subtype(creature,"Artificer")).
printed("Slobad, Goblin Tinkerer",color(r)).
printed("Slobad, Goblin Tinkerer",ability(("Slobad, Goblin Tinkerer",1))).
ability(("Slobad, Goblin Tinkerer",1),activated).
targeted(("Slobad, Goblin Tinkerer",1)).
lasting(("Slobad, Goblin Tinkerer",1)).
continuous(("Slobad, Goblin Tinkerer",1),1,filter(target,anything),always).
change(("Slobad, Goblin Tinkerer",1),1,add(keyword("indestructible"))).
cost(("Slobad, Goblin Tinkerer",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Slobad, Goblin Tinkerer",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Slobad, Goblin Tinkerer",1),1,slot(1),grant("indestructible")).

card("Slobad, Iron Goblin").
legal("Slobad, Iron Goblin").
printed_size("Slobad, Iron Goblin",3,3).
mana_value("Slobad, Iron Goblin",3).
cost_symbol("Slobad, Iron Goblin",1,r).
identity("Slobad, Iron Goblin",r).
printed("Slobad, Iron Goblin",supertype(legendary)).
printed("Slobad, Iron Goblin",type(creature)).
printed("Slobad, Iron Goblin",subtype(creature,"Phyrexian")).
printed("Slobad, Iron Goblin",subtype(creature,"Goblin")).
printed("Slobad, Iron Goblin",subtype(creature,"Artificer")).
printed("Slobad, Iron Goblin",color(r)).
printed("Slobad, Iron Goblin",ability(("Slobad, Iron Goblin",1))).
ability(("Slobad, Iron Goblin",1),activated).
tap_cost(("Slobad, Iron Goblin",1)).
adds(("Slobad, Iron Goblin",1),mana(r,paid(one_of(mana_value,filter(battlefield(you),type(artifact)))))).
spending(("Slobad, Iron Goblin",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
cost(("Slobad, Iron Goblin",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Slobad, Iron Goblin",1),1,game,might(mana)).

card("Slogurk, the Overslime").
legal("Slogurk, the Overslime").
printed_size("Slogurk, the Overslime",3,3).
mana_value("Slogurk, the Overslime",3).
cost_symbol("Slogurk, the Overslime",1,g).
cost_symbol("Slogurk, the Overslime",2,u).
identity("Slogurk, the Overslime",u).
identity("Slogurk, the Overslime",g).
printed("Slogurk, the Overslime",supertype(legendary)).
printed("Slogurk, the Overslime",type(creature)).
printed("Slogurk, the Overslime",subtype(creature,"Ooze")).
printed("Slogurk, the Overslime",color(u)).
printed("Slogurk, the Overslime",color(g)).
printed("Slogurk, the Overslime",keyword("trample")).
printed("Slogurk, the Overslime",ability(("Slogurk, the Overslime",1))).
ability(("Slogurk, the Overslime",1),triggered).
may_trigger(("Slogurk, the Overslime",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Slogurk, the Overslime",1),cards).
instruction(("Slogurk, the Overslime",1),1,self,put("+1/+1",1)).
printed("Slogurk, the Overslime",ability(("Slogurk, the Overslime",2))).
ability(("Slogurk, the Overslime",2),activated).
cost(("Slogurk, the Overslime",2),remove("+1/+1",3)).
instruction(("Slogurk, the Overslime",2),1,self,move(bounce)).
printed("Slogurk, the Overslime",ability(("Slogurk, the Overslime",3))).
ability(("Slogurk, the Overslime",3),triggered).
targeted(("Slogurk, the Overslime",3)).
triggers(("Slogurk, the Overslime",3),leaves(filter(self,anything))).
target(("Slogurk, the Overslime",3),1,0,3,card(filter(graveyard(you),type(land)))).
instruction(("Slogurk, the Overslime",3),1,slot(1),might(presence)).
instruction(("Slogurk, the Overslime",3),1,game,might(cards)).

card("Sloppity Bilepiper").
legal("Sloppity Bilepiper").
printed_size("Sloppity Bilepiper",3,3).
mana_value("Sloppity Bilepiper",4).
cost_symbol("Sloppity Bilepiper",1,b).
identity("Sloppity Bilepiper",b).
printed("Sloppity Bilepiper",type(creature)).
printed("Sloppity Bilepiper",subtype(creature,"Demon")).
printed("Sloppity Bilepiper",color(b)).
printed("Sloppity Bilepiper",ability(("Sloppity Bilepiper",1))).
ability(("Sloppity Bilepiper",1),activated).
tap_cost(("Sloppity Bilepiper",1)).
lasting(("Sloppity Bilepiper",1)).
unmodelled(("Sloppity Bilepiper",1),keyword("cascade"),filter(target,anything)).
cost(("Sloppity Bilepiper",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Sloppity Bilepiper",1),1,future,might(anything)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Slow Motion").
legal("Slow Motion").
mana_value("Slow Motion",3).
cost_symbol("Slow Motion",1,u).
identity("Slow Motion",u).
printed("Slow Motion",type(enchantment)).
printed("Slow Motion",subtype(enchantment,"Aura")).
printed("Slow Motion",color(u)).
printed("Slow Motion",keyword("enchant")).
printed("Slow Motion",ability(("Slow Motion",1))).
ability(("Slow Motion",1),static).
enchants(("Slow Motion",1)).
target(("Slow Motion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Slow Motion",ability(("Slow Motion",2))).
ability(("Slow Motion",2),triggered).
may_trigger(("Slow Motion",2),turn_begins(everyone)).
instruction(("Slow Motion",2),1,self,might(presence)).
instruction(("Slow Motion",2),1,game,might(cards)).
printed("Slow Motion",ability(("Slow Motion",3))).
ability(("Slow Motion",3),triggered).
triggers(("Slow Motion",3),dies(filter(self,anything))).
instruction(("Slow Motion",3),1,self,move(bounce)).

card("Sludge Crawler").
legal("Sludge Crawler").
printed_size("Sludge Crawler",1,1).
mana_value("Sludge Crawler",1).
cost_symbol("Sludge Crawler",1,b).
identity("Sludge Crawler",b).
printed("Sludge Crawler",type(creature)).
printed("Sludge Crawler",subtype(creature,"Eldrazi")).
printed("Sludge Crawler",subtype(creature,"Drone")).
printed("Sludge Crawler",keyword("devoid")).
printed("Sludge Crawler",keyword("ingest")).
printed("Sludge Crawler",ability(("Sludge Crawler",1))).
ability(("Sludge Crawler",1),activated).
lasting(("Sludge Crawler",1)).
on_source(("Sludge Crawler",1)).
continuous(("Sludge Crawler",1),1,filter(target,anything),always).
change(("Sludge Crawler",1),1,boost(1,1)).
instruction(("Sludge Crawler",1),1,self,boost(1,1)).

card("Sludge Monster").
legal("Sludge Monster").
printed_size("Sludge Monster",5,5).
mana_value("Sludge Monster",5).
cost_symbol("Sludge Monster",1,u).
cost_symbol("Sludge Monster",2,u).
identity("Sludge Monster",u).
printed("Sludge Monster",type(creature)).
printed("Sludge Monster",subtype(creature,"Horror")).
printed("Sludge Monster",color(u)).
printed("Sludge Monster",ability(("Sludge Monster",1))).
ability(("Sludge Monster",1),triggered).
targeted(("Sludge Monster",1)).
triggers(("Sludge Monster",1),enters(filter(self,anything))).
target(("Sludge Monster",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Sludge Monster",1),1,not_source).
instruction(("Sludge Monster",1),1,slot(1),put("slime",1)).
printed("Sludge Monster",ability(("Sludge Monster",2))).
ability(("Sludge Monster",2),static).
continuous(("Sludge Monster",2),1,filter(only(battlefield(everyone),counter("slime")),both(non(subtype(creature,"Horror")),type(creature))),always).
change(("Sludge Monster",2),1,clear(abilities)).
change(("Sludge Monster",2),1,set_size(2,2)).
governs(("Sludge Monster",2),unread(shrinking),all,always).

card("Sludge Strider").
legal("Sludge Strider").
printed_size("Sludge Strider",3,3).
mana_value("Sludge Strider",4).
cost_symbol("Sludge Strider",1,w).
cost_symbol("Sludge Strider",2,u).
cost_symbol("Sludge Strider",3,b).
identity("Sludge Strider",w).
identity("Sludge Strider",u).
identity("Sludge Strider",b).
printed("Sludge Strider",type(artifact)).
printed("Sludge Strider",type(creature)).
printed("Sludge Strider",subtype(creature,"Insect")).
printed("Sludge Strider",color(w)).
printed("Sludge Strider",color(u)).
printed("Sludge Strider",color(b)).
printed("Sludge Strider",ability(("Sludge Strider",1))).
ability(("Sludge Strider",1),triggered).
targeted(("Sludge Strider",1)).
triggers(("Sludge Strider",1),enters(filter(except(battlefield(you),self),type(artifact)))).
triggers(("Sludge Strider",1),leaves(filter(except(battlefield(you),self),type(artifact)))).
target(("Sludge Strider",1),1,1,1,player(everyone)).
instruction(("Sludge Strider",1),1,game,might(life)).

card("Sludge Titan").
legal("Sludge Titan").
printed_size("Sludge Titan",6,6).
mana_value("Sludge Titan",6).
cost_symbol("Sludge Titan",1,b).
cost_symbol("Sludge Titan",1,g).
cost_symbol("Sludge Titan",2,b).
cost_symbol("Sludge Titan",2,g).
identity("Sludge Titan",b).
identity("Sludge Titan",g).
printed("Sludge Titan",type(creature)).
printed("Sludge Titan",subtype(creature,"Zombie")).
printed("Sludge Titan",subtype(creature,"Giant")).
printed("Sludge Titan",color(b)).
printed("Sludge Titan",color(g)).
printed("Sludge Titan",keyword("trample")).
printed("Sludge Titan",ability(("Sludge Titan",1))).
ability(("Sludge Titan",1),triggered).
triggers(("Sludge Titan",1),enters(filter(self,anything))).
instruction(("Sludge Titan",1),1,game,might(cards)).

card("Slug").
token_card("Slug").
printed_size("Slug",1,1).
printed("Slug",type(creature)).
printed("Slug",subtype(creature,"Slug")).
printed("Slug",color(b)).

card("Sluggishness").
legal("Sluggishness").
mana_value("Sluggishness",2).
cost_symbol("Sluggishness",1,r).
identity("Sluggishness",r).
printed("Sluggishness",type(enchantment)).
printed("Sluggishness",subtype(enchantment,"Aura")).
printed("Sluggishness",color(r)).
printed("Sluggishness",keyword("enchant")).
printed("Sluggishness",ability(("Sluggishness",1))).
ability(("Sluggishness",1),static).
enchants(("Sluggishness",1)).
target(("Sluggishness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sluggishness",ability(("Sluggishness",2))).
ability(("Sluggishness",2),static).
printed("Sluggishness",ability(("Sluggishness",3))).
ability(("Sluggishness",3),triggered).
triggers(("Sluggishness",3),dies(filter(self,anything))).
instruction(("Sluggishness",3),1,self,move(bounce)).

card("Sluiceway Scorpion").
legal("Sluiceway Scorpion").
printed_size("Sluiceway Scorpion",2,2).
mana_value("Sluiceway Scorpion",4).
cost_symbol("Sluiceway Scorpion",1,b).
cost_symbol("Sluiceway Scorpion",2,g).
identity("Sluiceway Scorpion",b).
identity("Sluiceway Scorpion",g).
printed("Sluiceway Scorpion",type(creature)).
printed("Sluiceway Scorpion",subtype(creature,"Scorpion")).
printed("Sluiceway Scorpion",color(b)).
printed("Sluiceway Scorpion",color(g)).
printed("Sluiceway Scorpion",keyword("deathtouch")).
printed("Sluiceway Scorpion",keyword("scavenge")).

card("Slum Reaper").
legal("Slum Reaper").
printed_size("Slum Reaper",4,2).
mana_value("Slum Reaper",4).
cost_symbol("Slum Reaper",1,b).
identity("Slum Reaper",b).
printed("Slum Reaper",type(creature)).
printed("Slum Reaper",subtype(creature,"Horror")).
printed("Slum Reaper",color(b)).
printed("Slum Reaper",ability(("Slum Reaper",1))).
ability(("Slum Reaper",1),triggered).
triggers(("Slum Reaper",1),enters(filter(self,anything))).
instruction(("Slum Reaper",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Slum Reaper",1),1,game,might(cards)).

card("Slumbering Cerberus").
legal("Slumbering Cerberus").
printed_size("Slumbering Cerberus",4,2).
mana_value("Slumbering Cerberus",2).
cost_symbol("Slumbering Cerberus",1,r).
identity("Slumbering Cerberus",r).
printed("Slumbering Cerberus",type(creature)).
printed("Slumbering Cerberus",subtype(creature,"Dog")).
printed("Slumbering Cerberus",color(r)).
printed("Slumbering Cerberus",ability(("Slumbering Cerberus",1))).
ability(("Slumbering Cerberus",1),static).
governs(("Slumbering Cerberus",1),stays_tapped,filter(self,anything),always).
printed("Slumbering Cerberus",ability(("Slumbering Cerberus",2))).
ability(("Slumbering Cerberus",2),triggered).
may_trigger(("Slumbering Cerberus",2),turn_ends(everyone)).
triggers_if(("Slumbering Cerberus",2),unknown).
instruction(("Slumbering Cerberus",2),1,self,untap).

card("Slumbering Dragon").
legal("Slumbering Dragon").
printed_size("Slumbering Dragon",3,3).
mana_value("Slumbering Dragon",1).
cost_symbol("Slumbering Dragon",1,r).
identity("Slumbering Dragon",r).
printed("Slumbering Dragon",type(creature)).
printed("Slumbering Dragon",subtype(creature,"Dragon")).
printed("Slumbering Dragon",color(r)).
printed("Slumbering Dragon",keyword("flying")).
printed("Slumbering Dragon",ability(("Slumbering Dragon",1))).
ability(("Slumbering Dragon",1),static).
printed("Slumbering Dragon",ability(("Slumbering Dragon",2))).
ability(("Slumbering Dragon",2),triggered).

card("Slumbering Keepguard").
legal("Slumbering Keepguard").
printed_size("Slumbering Keepguard",1,1).
mana_value("Slumbering Keepguard",1).
cost_symbol("Slumbering Keepguard",1,w).
identity("Slumbering Keepguard",w).
printed("Slumbering Keepguard",type(creature)).
printed("Slumbering Keepguard",subtype(creature,"Human")).
printed("Slumbering Keepguard",subtype(creature,"Knight")).
printed("Slumbering Keepguard",color(w)).
printed("Slumbering Keepguard",ability(("Slumbering Keepguard",1))).
ability(("Slumbering Keepguard",1),triggered).
triggers(("Slumbering Keepguard",1),enters(filter(battlefield(you),type(enchantment)))).
printed("Slumbering Keepguard",ability(("Slumbering Keepguard",2))).
ability(("Slumbering Keepguard",2),activated).
lasting(("Slumbering Keepguard",2)).
on_source(("Slumbering Keepguard",2)).
unmodelled(("Slumbering Keepguard",2),size,filter(target,anything)).
instruction(("Slumbering Keepguard",2),1,self,might(brief(size))).

card("Slumbering Tora").
legal("Slumbering Tora").
mana_value("Slumbering Tora",3).
printed("Slumbering Tora",type(artifact)).
printed("Slumbering Tora",ability(("Slumbering Tora",1))).
ability(("Slumbering Tora",1),activated).
lasting(("Slumbering Tora",1)).
on_source(("Slumbering Tora",1)).
continuous(("Slumbering Tora",1),1,filter(target,anything),always).
change(("Slumbering Tora",1),1,clear(subtypes(creature))).
change(("Slumbering Tora",1),1,add(subtype(creature,"Cat"))).
change(("Slumbering Tora",1),1,add(type(artifact))).
change(("Slumbering Tora",1),1,add(type(creature))).
unmodelled(("Slumbering Tora",1),size,filter(target,anything)).
cost(("Slumbering Tora",1),give(discard,1,filter(hand(you),either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Slumbering Tora",1),1,self,might(brief(traits))).
instruction(("Slumbering Tora",1),1,self,might(brief(size))).
instruction(("Slumbering Tora",1),1,self,might(presence)).
instruction(("Slumbering Tora",1),1,self,might(counters)).

card("Slumbering Trudge").
printed_size("Slumbering Trudge",6,6).
mana_value("Slumbering Trudge",1).
cost_symbol("Slumbering Trudge",1,g).
identity("Slumbering Trudge",g).
printed("Slumbering Trudge",type(creature)).
printed("Slumbering Trudge",subtype(creature,"Plant")).
printed("Slumbering Trudge",subtype(creature,"Beast")).
printed("Slumbering Trudge",color(g)).
printed("Slumbering Trudge",ability(("Slumbering Trudge",1))).
ability(("Slumbering Trudge",1),static).
on_entering(("Slumbering Trudge",1)).
instruction(("Slumbering Trudge",1),1,self,put("stun",difference(3,x))).
instruction(("Slumbering Trudge",1),2,self,tap).
guard(("Slumbering Trudge",1),2,only_if(at_least(2,x))).
x_symbols("Slumbering Trudge",1).

card("Slumbering Walker").
printed_size("Slumbering Walker",4,7).
mana_value("Slumbering Walker",5).
cost_symbol("Slumbering Walker",1,w).
cost_symbol("Slumbering Walker",2,w).
identity("Slumbering Walker",w).
printed("Slumbering Walker",type(creature)).
printed("Slumbering Walker",subtype(creature,"Giant")).
printed("Slumbering Walker",subtype(creature,"Warrior")).
printed("Slumbering Walker",color(w)).
printed("Slumbering Walker",ability(("Slumbering Walker",1))).
ability(("Slumbering Walker",1),static).
on_entering(("Slumbering Walker",1)).
instruction(("Slumbering Walker",1),1,self,put("-1/-1",2)).
printed("Slumbering Walker",ability(("Slumbering Walker",2))).
ability(("Slumbering Walker",2),triggered).
may_trigger(("Slumbering Walker",2),turn_ends(you)).
instruction(("Slumbering Walker",2),1,future,might(anything)).

card("Slumbering Waterways").
identity("Slumbering Waterways",u).
identity("Slumbering Waterways",g).
printed("Slumbering Waterways",type(land)).
printed("Slumbering Waterways",keyword("flying")).
printed("Slumbering Waterways",keyword("vigilance")).
printed("Slumbering Waterways",keyword("trample")).
printed("Slumbering Waterways",ability(("Slumbering Waterways",1))).
ability(("Slumbering Waterways",1),static).
on_entering(("Slumbering Waterways",1)).
instruction(("Slumbering Waterways",1),1,self,tap).
printed("Slumbering Waterways",ability(("Slumbering Waterways",2))).
ability(("Slumbering Waterways",2),activated).
tap_cost(("Slumbering Waterways",2)).
adds(("Slumbering Waterways",2),mana(or(g,u),1)).
instruction(("Slumbering Waterways",2),1,game,might(mana)).

card("Slurrk, All-Ingesting").
legal("Slurrk, All-Ingesting").
printed_size("Slurrk, All-Ingesting",0,0).
mana_value("Slurrk, All-Ingesting",6).
cost_symbol("Slurrk, All-Ingesting",1,g).
identity("Slurrk, All-Ingesting",g).
printed("Slurrk, All-Ingesting",supertype(legendary)).
printed("Slurrk, All-Ingesting",type(creature)).
printed("Slurrk, All-Ingesting",subtype(creature,"Ooze")).
printed("Slurrk, All-Ingesting",color(g)).
printed("Slurrk, All-Ingesting",keyword("partner")).
printed("Slurrk, All-Ingesting",ability(("Slurrk, All-Ingesting",1))).
ability(("Slurrk, All-Ingesting",1),static).
on_entering(("Slurrk, All-Ingesting",1)).
instruction(("Slurrk, All-Ingesting",1),1,self,put("+1/+1",5)).
printed("Slurrk, All-Ingesting",ability(("Slurrk, All-Ingesting",2))).
ability(("Slurrk, All-Ingesting",2),triggered).
triggers(("Slurrk, All-Ingesting",2),dies(filter(self,anything))).
triggers(("Slurrk, All-Ingesting",2),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Slurrk, All-Ingesting",2),unknown).
instruction(("Slurrk, All-Ingesting",2),1,all,might(counters)).
instruction(("Slurrk, All-Ingesting",2),1,all,might(traits)).
frail("Slurrk, All-Ingesting").

card("Sly Instigator").
legal("Sly Instigator").
printed_size("Sly Instigator",2,4).
mana_value("Sly Instigator",4).
cost_symbol("Sly Instigator",1,u).
identity("Sly Instigator",u).
printed("Sly Instigator",type(creature)).
printed("Sly Instigator",subtype(creature,"Human")).
printed("Sly Instigator",subtype(creature,"Wizard")).
printed("Sly Instigator",color(u)).
printed("Sly Instigator",ability(("Sly Instigator",1))).
ability(("Sly Instigator",1),activated).
tap_cost(("Sly Instigator",1)).
targeted(("Sly Instigator",1)).
target(("Sly Instigator",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Sly Requisitioner").
legal("Sly Requisitioner").
printed_size("Sly Requisitioner",2,2).
mana_value("Sly Requisitioner",5).
cost_symbol("Sly Requisitioner",1,b).
identity("Sly Requisitioner",b).
printed("Sly Requisitioner",type(creature)).
printed("Sly Requisitioner",subtype(creature,"Human")).
printed("Sly Requisitioner",subtype(creature,"Artificer")).
printed("Sly Requisitioner",color(b)).
printed("Sly Requisitioner",keyword("improvise")).
printed("Sly Requisitioner",ability(("Sly Requisitioner",1))).
ability(("Sly Requisitioner",1),triggered).
triggers(("Sly Requisitioner",1),dies(filter(except(battlefield(you),token),type(artifact)))).
instruction(("Sly Requisitioner",1),1,game,might(newcomers)).

card("Sly Spy").
printed_size("Sly Spy",2,2).
mana_value("Sly Spy",3).
cost_symbol("Sly Spy",1,b).
identity("Sly Spy",b).
printed("Sly Spy",type(creature)).
printed("Sly Spy",subtype(creature,"Human")).
printed("Sly Spy",subtype(creature,"Spy")).
printed("Sly Spy",color(b)).
printed("Sly Spy",ability(("Sly Spy",1))).
ability(("Sly Spy",1),triggered).

card("Sly Spy (2)").
true_name("Sly Spy (2)","Sly Spy").
printed_size("Sly Spy (2)",2,2).
mana_value("Sly Spy (2)",3).
cost_symbol("Sly Spy (2)",1,b).
identity("Sly Spy (2)",b).
printed("Sly Spy (2)",type(creature)).
printed("Sly Spy (2)",subtype(creature,"Human")).
printed("Sly Spy (2)",subtype(creature,"Spy")).
printed("Sly Spy (2)",color(b)).
printed("Sly Spy (2)",ability(("Sly Spy (2)",1))).
ability(("Sly Spy (2)",1),triggered).
targeted(("Sly Spy (2)",1)).

card("Smallpox").
legal("Smallpox").
mana_value("Smallpox",2).
cost_symbol("Smallpox",1,b).
cost_symbol("Smallpox",2,b).
identity("Smallpox",b).
printed("Smallpox",type(sorcery)).
printed("Smallpox",color(b)).
printed("Smallpox",ability(("Smallpox",1))).
ability(("Smallpox",1),spell).
instruction(("Smallpox",1),1,all,might(presence)).
instruction(("Smallpox",1),1,game,might(cards)).
instruction(("Smallpox",1),1,game,might(life)).

card("Smart Ass").
printed_size("Smart Ass",2,1).
mana_value("Smart Ass",3).
cost_symbol("Smart Ass",1,u).
identity("Smart Ass",u).
printed("Smart Ass",type(creature)).
printed("Smart Ass",subtype(creature,"Donkey")).
printed("Smart Ass",subtype(creature,"Wizard")).
printed("Smart Ass",color(u)).
printed("Smart Ass",ability(("Smart Ass",1))).
ability(("Smart Ass",1),triggered).

card("Smash").
legal("Smash").
mana_value("Smash",3).
cost_symbol("Smash",1,r).
identity("Smash",r).
printed("Smash",type(instant)).
printed("Smash",color(r)).
printed("Smash",ability(("Smash",1))).
ability(("Smash",1),spell).
targeted(("Smash",1)).
target(("Smash",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Smash",1),1,slot(1),move(destroy)).
instruction(("Smash",1),2,game,draw).

card("Smash to Dust").
legal("Smash to Dust").
mana_value("Smash to Dust",2).
cost_symbol("Smash to Dust",1,r).
identity("Smash to Dust",r).
printed("Smash to Dust",type(sorcery)).
printed("Smash to Dust",color(r)).
printed("Smash to Dust",ability(("Smash to Dust",1))).
ability(("Smash to Dust",1),spell).
targeted(("Smash to Dust",1)).
mode_target(("Smash to Dust",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Smash to Dust",1),2,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
target(("Smash to Dust",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Smash to Dust",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
target_limit(("Smash to Dust",1),1,modal).
instruction(("Smash to Dust",1),1,slot(1),might(presence)).
instruction(("Smash to Dust",1),1,game,might(cards)).
instruction(("Smash to Dust",1),1,all,might(damage)).
instruction(("Smash to Dust",1),1,game,might(life)).

card("Smash to Smithereens").
legal("Smash to Smithereens").
mana_value("Smash to Smithereens",2).
cost_symbol("Smash to Smithereens",1,r).
identity("Smash to Smithereens",r).
printed("Smash to Smithereens",type(instant)).
printed("Smash to Smithereens",color(r)).
printed("Smash to Smithereens",ability(("Smash to Smithereens",1))).
ability(("Smash to Smithereens",1),spell).
targeted(("Smash to Smithereens",1)).
target(("Smash to Smithereens",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Smash to Smithereens",1),1,slot(1),move(destroy)).
instruction(("Smash to Smithereens",1),2,slot(1),might(damage)).
instruction(("Smash to Smithereens",1),2,game,might(life)).

card("Smashing Spree").
mana_value("Smashing Spree",2).
cost_symbol("Smashing Spree",1,r).
identity("Smashing Spree",r).
printed("Smashing Spree",type(instant)).
printed("Smashing Spree",color(r)).
printed("Smashing Spree",ability(("Smashing Spree",1))).
ability(("Smashing Spree",1),spell).
targeted(("Smashing Spree",1)).
lasting(("Smashing Spree",1)).
continuous(("Smashing Spree",1),1,filter(target,anything),always).
change(("Smashing Spree",1),1,boost(3,3)).
change(("Smashing Spree",1),1,add(keyword("trample"))).
target(("Smashing Spree",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Smashing Spree",1),1,slot(1),boost(3,3)).
instruction(("Smashing Spree",1),1,slot(1),grant("trample")).

card("Smashing Success").
legal("Smashing Success").
mana_value("Smashing Success",4).
cost_symbol("Smashing Success",1,r).
identity("Smashing Success",r).
printed("Smashing Success",type(instant)).
printed("Smashing Success",color(r)).
printed("Smashing Success",ability(("Smashing Success",1))).
ability(("Smashing Success",1),spell).
targeted(("Smashing Success",1)).
target(("Smashing Success",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Smashing Success",1),1,slot(1),move(destroy)).
instruction(("Smashing Success",1),2,game,might(newcomers)).

card("Smaug").
token_card("Smaug").
printed_size("Smaug",6,6).
printed("Smaug",supertype(legendary)).
printed("Smaug",type(creature)).
printed("Smaug",subtype(creature,"Dragon")).
printed("Smaug",color(r)).
printed("Smaug",keyword("flying")).
printed("Smaug",keyword("haste")).
printed("Smaug",ability(("Smaug",1))).
ability(("Smaug",1),triggered).
triggers(("Smaug",1),dies(filter(self,anything))).
instruction(("Smaug",1),1,game,might(newcomers)).

card("Smaug the Magnificent").
printed_size("Smaug the Magnificent",4,3).
mana_value("Smaug the Magnificent",4).
cost_symbol("Smaug the Magnificent",1,r).
cost_symbol("Smaug the Magnificent",2,r).
identity("Smaug the Magnificent",r).
printed("Smaug the Magnificent",supertype(legendary)).
printed("Smaug the Magnificent",type(creature)).
printed("Smaug the Magnificent",subtype(creature,"Dragon")).
printed("Smaug the Magnificent",color(r)).
printed("Smaug the Magnificent",keyword("flying")).
printed("Smaug the Magnificent",keyword("haste")).
printed("Smaug the Magnificent",ability(("Smaug the Magnificent",1))).
ability(("Smaug the Magnificent",1),triggered).
targeted(("Smaug the Magnificent",1)).
printed("Smaug the Magnificent",ability(("Smaug the Magnificent",2))).
ability(("Smaug the Magnificent",2),triggered).
may_trigger(("Smaug the Magnificent",2),turn_begins(you)).
instruction(("Smaug the Magnificent",2),1,game,might(newcomers)).

card("Sméagol, Helpful Guide").
legal("Sméagol, Helpful Guide").
printed_size("Sméagol, Helpful Guide",4,2).
mana_value("Sméagol, Helpful Guide",3).
cost_symbol("Sméagol, Helpful Guide",1,b).
cost_symbol("Sméagol, Helpful Guide",2,g).
identity("Sméagol, Helpful Guide",b).
identity("Sméagol, Helpful Guide",g).
printed("Sméagol, Helpful Guide",supertype(legendary)).
printed("Sméagol, Helpful Guide",type(creature)).
printed("Sméagol, Helpful Guide",subtype(creature,"Halfling")).
printed("Sméagol, Helpful Guide",subtype(creature,"Horror")).
printed("Sméagol, Helpful Guide",color(b)).
printed("Sméagol, Helpful Guide",color(g)).
printed("Sméagol, Helpful Guide",ability(("Sméagol, Helpful Guide",1))).
ability(("Sméagol, Helpful Guide",1),triggered).
lasting(("Sméagol, Helpful Guide",1)).
continuous(("Sméagol, Helpful Guide",1),1,filter(target,anything),always).
change(("Sméagol, Helpful Guide",1),1,add(supertype(legendary))).
may_trigger(("Sméagol, Helpful Guide",1),turn_ends(you)).
triggers_if(("Sméagol, Helpful Guide",1),unknown).
instruction(("Sméagol, Helpful Guide",1),1,future,might(anything)).
printed("Sméagol, Helpful Guide",ability(("Sméagol, Helpful Guide",2))).
ability(("Sméagol, Helpful Guide",2),triggered).
targeted(("Sméagol, Helpful Guide",2)).
may_trigger(("Sméagol, Helpful Guide",2),effect).
target(("Sméagol, Helpful Guide",2),1,1,1,player(opponents)).
instruction(("Sméagol, Helpful Guide",2),1,future,might(anything)).

card("Smell Fear").
legal("Smell Fear").
mana_value("Smell Fear",2).
cost_symbol("Smell Fear",1,g).
identity("Smell Fear",g).
printed("Smell Fear",type(sorcery)).
printed("Smell Fear",color(g)).
printed("Smell Fear",ability(("Smell Fear",1))).
ability(("Smell Fear",1),spell).
targeted(("Smell Fear",1)).
target(("Smell Fear",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Smell Fear",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Smell Fear",1),1,all,might(counters)).
instruction(("Smell Fear",1),1,all,might(presence)).
instruction(("Smell Fear",1),1,game,might(life)).
instruction(("Smell Fear",1),1,slot(1),might(presence)).
instruction(("Smell Fear",1),1,slot(2),might(presence)).
instruction(("Smell Fear",1),1,game,might(cards)).

card("Smellerbee, Rebel Fighter").
printed_size("Smellerbee, Rebel Fighter",3,3).
mana_value("Smellerbee, Rebel Fighter",4).
cost_symbol("Smellerbee, Rebel Fighter",1,r).
identity("Smellerbee, Rebel Fighter",r).
printed("Smellerbee, Rebel Fighter",supertype(legendary)).
printed("Smellerbee, Rebel Fighter",type(creature)).
printed("Smellerbee, Rebel Fighter",subtype(creature,"Human")).
printed("Smellerbee, Rebel Fighter",subtype(creature,"Rebel")).
printed("Smellerbee, Rebel Fighter",subtype(creature,"Ally")).
printed("Smellerbee, Rebel Fighter",color(r)).
printed("Smellerbee, Rebel Fighter",keyword("first strike")).
printed("Smellerbee, Rebel Fighter",ability(("Smellerbee, Rebel Fighter",1))).
ability(("Smellerbee, Rebel Fighter",1),static).
continuous(("Smellerbee, Rebel Fighter",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Smellerbee, Rebel Fighter",1),1,add(keyword("haste"))).
printed("Smellerbee, Rebel Fighter",ability(("Smellerbee, Rebel Fighter",2))).
ability(("Smellerbee, Rebel Fighter",2),triggered).

card("Smelt").
legal("Smelt").
mana_value("Smelt",1).
cost_symbol("Smelt",1,r).
identity("Smelt",r).
printed("Smelt",type(instant)).
printed("Smelt",color(r)).
printed("Smelt",ability(("Smelt",1))).
ability(("Smelt",1),spell).
targeted(("Smelt",1)).
target(("Smelt",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Smelt",1),1,slot(1),move(destroy)).

card("Smelt (Herd)").
true_name("Smelt (Herd)","Smelt").
mana_value("Smelt (Herd)",1).
cost_symbol("Smelt (Herd)",1,r).
identity("Smelt (Herd)",b).
identity("Smelt (Herd)",r).
identity("Smelt (Herd)",g).
printed("Smelt (Herd)",type(instant)).
printed("Smelt (Herd)",color(r)).
printed("Smelt (Herd)",ability(("Smelt (Herd)",1))).
ability(("Smelt (Herd)",1),spell).
targeted(("Smelt (Herd)",1)).
target(("Smelt (Herd)",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Smelt (Herd)",1),1,slot(1),move(destroy)).
face_of("Smelt (Herd)","Smelt // Herd // Saw",1).

card("Smelt // Herd // Saw").
mana_value("Smelt // Herd // Saw",9).
cost_symbol("Smelt // Herd // Saw",1,r).
cost_symbol("Smelt // Herd // Saw",2,g).
cost_symbol("Smelt // Herd // Saw",3,b).
identity("Smelt // Herd // Saw",b).
identity("Smelt // Herd // Saw",r).
identity("Smelt // Herd // Saw",g).
printed("Smelt // Herd // Saw",type(instant)).
printed("Smelt // Herd // Saw",type(sorcery)).
printed("Smelt // Herd // Saw",color(b)).
printed("Smelt // Herd // Saw",color(r)).
printed("Smelt // Herd // Saw",color(g)).

card("Smelt-Ward Gatekeepers").
legal("Smelt-Ward Gatekeepers").
printed_size("Smelt-Ward Gatekeepers",2,4).
mana_value("Smelt-Ward Gatekeepers",4).
cost_symbol("Smelt-Ward Gatekeepers",1,r).
identity("Smelt-Ward Gatekeepers",r).
printed("Smelt-Ward Gatekeepers",type(creature)).
printed("Smelt-Ward Gatekeepers",subtype(creature,"Human")).
printed("Smelt-Ward Gatekeepers",subtype(creature,"Warrior")).
printed("Smelt-Ward Gatekeepers",color(r)).
printed("Smelt-Ward Gatekeepers",ability(("Smelt-Ward Gatekeepers",1))).
ability(("Smelt-Ward Gatekeepers",1),triggered).
targeted(("Smelt-Ward Gatekeepers",1)).
lasting(("Smelt-Ward Gatekeepers",1)).
continuous(("Smelt-Ward Gatekeepers",1),1,filter(target,anything),always).
change(("Smelt-Ward Gatekeepers",1),1,take_control).
change(("Smelt-Ward Gatekeepers",1),1,add(keyword("haste"))).
triggers(("Smelt-Ward Gatekeepers",1),enters(filter(self,anything))).
triggers_if(("Smelt-Ward Gatekeepers",1),at_least(count(filter(battlefield(you),subtype(land,"Gate"))),2)).
target(("Smelt-Ward Gatekeepers",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Smelt-Ward Gatekeepers",1),1,slot(1),seize(turn)).
instruction(("Smelt-Ward Gatekeepers",1),2,slot(1),untap).
instruction(("Smelt-Ward Gatekeepers",1),3,self,might(brief(traits))).
instruction(("Smelt-Ward Gatekeepers",1),3,slot(1),might(brief(traits))).

card("Smelt-Ward Ignus").
legal("Smelt-Ward Ignus").
printed_size("Smelt-Ward Ignus",2,1).
mana_value("Smelt-Ward Ignus",2).
cost_symbol("Smelt-Ward Ignus",1,r).
identity("Smelt-Ward Ignus",r).
printed("Smelt-Ward Ignus",type(creature)).
printed("Smelt-Ward Ignus",subtype(creature,"Elemental")).
printed("Smelt-Ward Ignus",color(r)).
printed("Smelt-Ward Ignus",ability(("Smelt-Ward Ignus",1))).
ability(("Smelt-Ward Ignus",1),activated).
targeted(("Smelt-Ward Ignus",1)).
lasting(("Smelt-Ward Ignus",1)).
continuous(("Smelt-Ward Ignus",1),1,filter(target,anything),always).
change(("Smelt-Ward Ignus",1),1,take_control).
change(("Smelt-Ward Ignus",1),1,add(keyword("haste"))).
cost(("Smelt-Ward Ignus",1),give(sacrifice,1,filter(self,anything))).
target(("Smelt-Ward Ignus",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Smelt-Ward Ignus",1),1,slot(1),seize(turn)).
instruction(("Smelt-Ward Ignus",1),2,slot(1),untap).
instruction(("Smelt-Ward Ignus",1),3,self,might(brief(traits))).
instruction(("Smelt-Ward Ignus",1),3,slot(1),might(brief(traits))).

card("Smelt-Ward Minotaur").
legal("Smelt-Ward Minotaur").
printed_size("Smelt-Ward Minotaur",2,3).
mana_value("Smelt-Ward Minotaur",3).
cost_symbol("Smelt-Ward Minotaur",1,r).
identity("Smelt-Ward Minotaur",r).
printed("Smelt-Ward Minotaur",type(creature)).
printed("Smelt-Ward Minotaur",subtype(creature,"Minotaur")).
printed("Smelt-Ward Minotaur",subtype(creature,"Warrior")).
printed("Smelt-Ward Minotaur",color(r)).
printed("Smelt-Ward Minotaur",ability(("Smelt-Ward Minotaur",1))).
ability(("Smelt-Ward Minotaur",1),triggered).
targeted(("Smelt-Ward Minotaur",1)).
triggers(("Smelt-Ward Minotaur",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Smelt-Ward Minotaur",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Smelted Chargebug").
legal("Smelted Chargebug").
printed_size("Smelted Chargebug",1,3).
mana_value("Smelted Chargebug",2).
cost_symbol("Smelted Chargebug",1,r).
identity("Smelted Chargebug",r).
printed("Smelted Chargebug",type(artifact)).
printed("Smelted Chargebug",type(creature)).
printed("Smelted Chargebug",subtype(creature,"Insect")).
printed("Smelted Chargebug",color(r)).
printed("Smelted Chargebug",keyword("menace")).
printed("Smelted Chargebug",ability(("Smelted Chargebug",1))).
ability(("Smelted Chargebug",1),triggered).
triggers(("Smelted Chargebug",1),enters(filter(self,anything))).
instruction(("Smelted Chargebug",1),1,game,might(life)).
printed("Smelted Chargebug",ability(("Smelted Chargebug",2))).
ability(("Smelted Chargebug",2),triggered).
targeted(("Smelted Chargebug",2)).
lasting(("Smelted Chargebug",2)).
continuous(("Smelted Chargebug",2),1,filter(target,anything),always).
change(("Smelted Chargebug",2),1,boost(1,0)).
change(("Smelted Chargebug",2),1,add(keyword("menace"))).

card("Smelting Vat").
legal("Smelting Vat").
mana_value("Smelting Vat",4).
printed("Smelting Vat",type(artifact)).
printed("Smelting Vat",ability(("Smelting Vat",1))).
ability(("Smelting Vat",1),activated).
tap_cost(("Smelting Vat",1)).
cost(("Smelting Vat",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Smelting Vat",1),1,future,might(anything)).

card("Smile at Death").
legal("Smile at Death").
mana_value("Smile at Death",5).
cost_symbol("Smile at Death",1,w).
cost_symbol("Smile at Death",2,w).
identity("Smile at Death",w).
printed("Smile at Death",type(enchantment)).
printed("Smile at Death",color(w)).
printed("Smile at Death",ability(("Smile at Death",1))).
ability(("Smile at Death",1),triggered).
targeted(("Smile at Death",1)).
may_trigger(("Smile at Death",1),turn_begins(you)).
target(("Smile at Death",1),1,0,2,card(filter(graveyard(you),both(type(creature),non(at_least(power,3)))))).
instruction(("Smile at Death",1),1,future,might(anything)).

card("Smirking Spelljacker").
legal("Smirking Spelljacker").
printed_size("Smirking Spelljacker",3,3).
mana_value("Smirking Spelljacker",5).
cost_symbol("Smirking Spelljacker",1,u).
identity("Smirking Spelljacker",u).
printed("Smirking Spelljacker",type(creature)).
printed("Smirking Spelljacker",subtype(creature,"Djinn")).
printed("Smirking Spelljacker",subtype(creature,"Wizard")).
printed("Smirking Spelljacker",subtype(creature,"Rogue")).
printed("Smirking Spelljacker",color(u)).
printed("Smirking Spelljacker",keyword("flash")).
printed("Smirking Spelljacker",keyword("flying")).
printed("Smirking Spelljacker",ability(("Smirking Spelljacker",1))).
ability(("Smirking Spelljacker",1),triggered).
targeted(("Smirking Spelljacker",1)).
triggers(("Smirking Spelljacker",1),enters(filter(self,anything))).
target(("Smirking Spelljacker",1),1,1,1,spell(opponents,filter(self,anything))).
instruction(("Smirking Spelljacker",1),1,slot(1),move(exile)).
printed("Smirking Spelljacker",ability(("Smirking Spelljacker",2))).
ability(("Smirking Spelljacker",2),triggered).

card("Smite").
legal("Smite").
mana_value("Smite",1).
cost_symbol("Smite",1,w).
identity("Smite",w).
printed("Smite",type(instant)).
printed("Smite",color(w)).
printed("Smite",ability(("Smite",1))).
ability(("Smite",1),spell).
targeted(("Smite",1)).
target(("Smite",1),1,1,1,unknown).
instruction(("Smite",1),1,slot(1),move(destroy)).

card("Smite the Deathless").
legal("Smite the Deathless").
mana_value("Smite the Deathless",2).
cost_symbol("Smite the Deathless",1,r).
identity("Smite the Deathless",r).
printed("Smite the Deathless",type(instant)).
printed("Smite the Deathless",color(r)).
printed("Smite the Deathless",ability(("Smite the Deathless",1))).
ability(("Smite the Deathless",1),spell).
targeted(("Smite the Deathless",1)).
lasting(("Smite the Deathless",1)).
continuous(("Smite the Deathless",1),1,filter(target,anything),always).
change(("Smite the Deathless",1),1,remove(keyword("indestructible"))).
target(("Smite the Deathless",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Smite the Deathless",1),1,slot(1),might(damage)).
instruction(("Smite the Deathless",1),1,game,might(life)).
instruction(("Smite the Deathless",1),1,slot(1),might(brief(traits))).
instruction(("Smite the Deathless",1),1,slot(1),might(presence)).
instruction(("Smite the Deathless",1),1,self,might(presence)).
instruction(("Smite the Deathless",1),1,game,might(cards)).

card("Smite the Monstrous").
legal("Smite the Monstrous").
mana_value("Smite the Monstrous",4).
cost_symbol("Smite the Monstrous",1,w).
identity("Smite the Monstrous",w).
printed("Smite the Monstrous",type(instant)).
printed("Smite the Monstrous",color(w)).
printed("Smite the Monstrous",ability(("Smite the Monstrous",1))).
ability(("Smite the Monstrous",1),spell).
targeted(("Smite the Monstrous",1)).
target(("Smite the Monstrous",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Smite the Monstrous",1),1,slot(1),move(destroy)).

card("Smiting Helix").
legal("Smiting Helix").
mana_value("Smiting Helix",4).
cost_symbol("Smiting Helix",1,b).
identity("Smiting Helix",w).
identity("Smiting Helix",b).
identity("Smiting Helix",r).
printed("Smiting Helix",type(sorcery)).
printed("Smiting Helix",color(b)).
printed("Smiting Helix",keyword("flashback")).
printed("Smiting Helix",ability(("Smiting Helix",1))).
ability(("Smiting Helix",1),spell).
targeted(("Smiting Helix",1)).
target(("Smiting Helix",1),1,1,1,any).
instruction(("Smiting Helix",1),1,slot(1),damage(3)).
instruction(("Smiting Helix",1),2,players(you),gain_life(3)).

card("Smitten Swordmaster").
legal("Smitten Swordmaster").
printed_size("Smitten Swordmaster",2,1).
mana_value("Smitten Swordmaster",2).
cost_symbol("Smitten Swordmaster",1,b).
identity("Smitten Swordmaster",b).
printed("Smitten Swordmaster",type(creature)).
printed("Smitten Swordmaster",subtype(creature,"Human")).
printed("Smitten Swordmaster",subtype(creature,"Knight")).
printed("Smitten Swordmaster",color(b)).
printed("Smitten Swordmaster",keyword("lifelink")).
face_of("Smitten Swordmaster","Smitten Swordmaster // Curry Favor",1).

card("Smog Elemental").
legal("Smog Elemental").
printed_size("Smog Elemental",3,3).
mana_value("Smog Elemental",6).
cost_symbol("Smog Elemental",1,b).
cost_symbol("Smog Elemental",2,b).
identity("Smog Elemental",b).
printed("Smog Elemental",type(creature)).
printed("Smog Elemental",subtype(creature,"Elemental")).
printed("Smog Elemental",color(b)).
printed("Smog Elemental",keyword("flying")).
printed("Smog Elemental",ability(("Smog Elemental",1))).
ability(("Smog Elemental",1),static).
continuous(("Smog Elemental",1),1,filter(battlefield(opponents),both(type(creature),keyword("flying"))),always).
change(("Smog Elemental",1),1,boost(-1,-1)).
governs(("Smog Elemental",1),unread(shrinking),all,always).

card("Smog Smasher").
printed_size("Smog Smasher",4,4).
mana_value("Smog Smasher",5).
cost_symbol("Smog Smasher",1,r).
identity("Smog Smasher",r).
printed("Smog Smasher",type(creature)).
printed("Smog Smasher",subtype(creature,"Mutant")).
printed("Smog Smasher",subtype(creature,"Berserker")).
printed("Smog Smasher",color(r)).
printed("Smog Smasher",keyword("menace")).
printed("Smog Smasher",keyword("start your engines")).
printed("Smog Smasher",ability(("Smog Smasher",1))).
ability(("Smog Smasher",1),triggered).
targeted(("Smog Smasher",1)).
printed("Smog Smasher",ability(("Smog Smasher",2))).
ability(("Smog Smasher",2),static).
ability(("Smog Smasher",3),triggered).
lasting(("Smog Smasher",3)).
continuous(("Smog Smasher",3),1,filter(target,anything),always).
change(("Smog Smasher",3),1,add(keyword("haste"))).
may_trigger(("Smog Smasher",3),turn_ends(you)).
instruction(("Smog Smasher",3),1,future,might(anything)).
continuous(("Smog Smasher",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Smog Smasher",2),1,add(ability(("Smog Smasher",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Smogbelcher Chariot").
printed_size("Smogbelcher Chariot",3,3).
mana_value("Smogbelcher Chariot",3).
cost_symbol("Smogbelcher Chariot",1,b).
identity("Smogbelcher Chariot",b).
printed("Smogbelcher Chariot",type(artifact)).
printed("Smogbelcher Chariot",subtype(artifact,"Vehicle")).
printed("Smogbelcher Chariot",color(b)).
printed("Smogbelcher Chariot",keyword("menace")).
printed("Smogbelcher Chariot",keyword("deathtouch")).
printed("Smogbelcher Chariot",keyword("lifelink")).
printed("Smogbelcher Chariot",keyword("crew")).
printed("Smogbelcher Chariot",ability(("Smogbelcher Chariot",1))).
ability(("Smogbelcher Chariot",1),triggered).
targeted(("Smogbelcher Chariot",1)).
lasting(("Smogbelcher Chariot",1)).
unmodelled(("Smogbelcher Chariot",1),keyword("menace"),filter(target,anything)).
unmodelled(("Smogbelcher Chariot",1),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Smogbelcher Chariot",1),keyword("lifelink"),filter(target,anything)).
printed("Smogbelcher Chariot",ability(("Smogbelcher Chariot",2))).
ability(("Smogbelcher Chariot",2),activated).
lasting(("Smogbelcher Chariot",2)).
on_source(("Smogbelcher Chariot",2)).
continuous(("Smogbelcher Chariot",2),1,filter(target,anything),always).
change(("Smogbelcher Chariot",2),1,add(type(artifact))).
change(("Smogbelcher Chariot",2),1,add(type(creature))).
cost(("Smogbelcher Chariot",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Smogbelcher Chariot",2),1,self,begin(turn)).
instruction(("Smogbelcher Chariot",2),1,self,otherwise(brief(traits))).
instruction(("Smogbelcher Chariot",2),1,self,otherwise(brief(size))).
instruction(("Smogbelcher Chariot",2),1,self,otherwise(presence)).
instruction(("Smogbelcher Chariot",2),1,self,otherwise(counters)).

card("Smogsteed Rider").
legal("Smogsteed Rider").
printed_size("Smogsteed Rider",2,2).
mana_value("Smogsteed Rider",4).
cost_symbol("Smogsteed Rider",1,b).
cost_symbol("Smogsteed Rider",2,b).
identity("Smogsteed Rider",b).
printed("Smogsteed Rider",type(creature)).
printed("Smogsteed Rider",subtype(creature,"Human")).
printed("Smogsteed Rider",subtype(creature,"Wizard")).
printed("Smogsteed Rider",color(b)).
printed("Smogsteed Rider",ability(("Smogsteed Rider",1))).
ability(("Smogsteed Rider",1),triggered).
lasting(("Smogsteed Rider",1)).
unmodelled(("Smogsteed Rider",1),keyword("fear"),filter(only(except(battlefield(everyone),self),attacking),type(creature))).

card("Smoke").
legal("Smoke").
mana_value("Smoke",2).
cost_symbol("Smoke",1,r).
cost_symbol("Smoke",2,r).
identity("Smoke",r).
printed("Smoke",type(enchantment)).
printed("Smoke",color(r)).
printed("Smoke",ability(("Smoke",1))).
ability(("Smoke",1),static).
governs(("Smoke",1),unread(untapping),filter(battlefield(everyone),type(creature)),always).

card("Smoke Blessing").
token_card("Smoke Blessing").
printed("Smoke Blessing",type(enchantment)).
printed("Smoke Blessing",subtype(enchantment,"Aura")).
printed("Smoke Blessing",color(r)).
printed("Smoke Blessing",keyword("enchant")).
printed("Smoke Blessing",ability(("Smoke Blessing",1))).
ability(("Smoke Blessing",1),static).
enchants(("Smoke Blessing",1)).
target(("Smoke Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Smoke Blessing",ability(("Smoke Blessing",2))).
ability(("Smoke Blessing",2),triggered).
triggers(("Smoke Blessing",2),dies(filter(attached,anything))).
instruction(("Smoke Blessing",2),1,all,might(damage)).
instruction(("Smoke Blessing",2),1,game,might(life)).
instruction(("Smoke Blessing",2),1,game,might(newcomers)).

card("Smoke Bomb").
legal("Smoke Bomb").
mana_value("Smoke Bomb",3).
printed("Smoke Bomb",type(artifact)).
printed("Smoke Bomb",keyword("flash")).
printed("Smoke Bomb",ability(("Smoke Bomb",1))).
ability(("Smoke Bomb",1),static).
continuous(("Smoke Bomb",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Smoke Bomb",1),1,add(keyword("shroud"))).
printed("Smoke Bomb",ability(("Smoke Bomb",2))).
ability(("Smoke Bomb",2),triggered).
may_trigger(("Smoke Bomb",2),turn_begins(you)).
instruction(("Smoke Bomb",2),1,self,move(sacrifice)).

card("Smoke Shroud").
legal("Smoke Shroud").
mana_value("Smoke Shroud",2).
cost_symbol("Smoke Shroud",1,u).
identity("Smoke Shroud",u).
printed("Smoke Shroud",type(enchantment)).
printed("Smoke Shroud",subtype(enchantment,"Aura")).
printed("Smoke Shroud",color(u)).
printed("Smoke Shroud",keyword("enchant")).
printed("Smoke Shroud",ability(("Smoke Shroud",1))).
ability(("Smoke Shroud",1),static).
enchants(("Smoke Shroud",1)).
target(("Smoke Shroud",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Smoke Shroud",ability(("Smoke Shroud",2))).
ability(("Smoke Shroud",2),static).
continuous(("Smoke Shroud",2),1,filter(attached,anything),always).
change(("Smoke Shroud",2),1,boost(1,1)).
change(("Smoke Shroud",2),1,add(keyword("flying"))).
printed("Smoke Shroud",ability(("Smoke Shroud",3))).
ability(("Smoke Shroud",3),triggered).
triggers(("Smoke Shroud",3),enters(filter(battlefield(you),subtype(creature,"Ninja")))).
works_elsewhere(("Smoke Shroud",3)).
instruction(("Smoke Shroud",3),1,future,might(anything)).

card("Smoke Spirits' Aid").
legal("Smoke Spirits' Aid").
mana_value("Smoke Spirits' Aid",1).
cost_symbol("Smoke Spirits' Aid",1,r).
identity("Smoke Spirits' Aid",r).
printed("Smoke Spirits' Aid",type(sorcery)).
printed("Smoke Spirits' Aid",color(r)).
printed("Smoke Spirits' Aid",ability(("Smoke Spirits' Aid",1))).
ability(("Smoke Spirits' Aid",1),spell).
targeted(("Smoke Spirits' Aid",1)).
lasting(("Smoke Spirits' Aid",1)).
unmodelled(("Smoke Spirits' Aid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Smoke Spirits' Aid",1),keyword("enchant"),filter(target,anything)).
target(("Smoke Spirits' Aid",1),1,0,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Smoke Spirits' Aid",1),1,future,might(anything)).
x_symbols("Smoke Spirits' Aid",1).

card("Smoke Teller").
legal("Smoke Teller").
printed_size("Smoke Teller",2,2).
mana_value("Smoke Teller",2).
cost_symbol("Smoke Teller",1,g).
identity("Smoke Teller",u).
identity("Smoke Teller",g).
printed("Smoke Teller",type(creature)).
printed("Smoke Teller",subtype(creature,"Human")).
printed("Smoke Teller",subtype(creature,"Shaman")).
printed("Smoke Teller",color(g)).
printed("Smoke Teller",ability(("Smoke Teller",1))).
ability(("Smoke Teller",1),activated).
targeted(("Smoke Teller",1)).
target(("Smoke Teller",1),1,1,1,permanent(filter(only(battlefield(everyone),face_down),type(creature)))).

card("Smokebraider").
legal("Smokebraider").
printed_size("Smokebraider",1,1).
mana_value("Smokebraider",2).
cost_symbol("Smokebraider",1,r).
identity("Smokebraider",r).
printed("Smokebraider",type(creature)).
printed("Smokebraider",subtype(creature,"Elemental")).
printed("Smokebraider",subtype(creature,"Shaman")).
printed("Smokebraider",color(r)).
printed("Smokebraider",ability(("Smokebraider",1))).
ability(("Smokebraider",1),activated).
tap_cost(("Smokebraider",1)).
adds(("Smokebraider",1),combination(any_color,2)).
spending(("Smokebraider",1),only_to(either(cast(subtype(creature,"Elemental")),activate(subtype(creature,"Elemental"))))).
instruction(("Smokebraider",1),1,game,might(mana)).

card("Smokespew Invoker").
legal("Smokespew Invoker").
printed_size("Smokespew Invoker",3,1).
mana_value("Smokespew Invoker",3).
cost_symbol("Smokespew Invoker",1,b).
identity("Smokespew Invoker",b).
printed("Smokespew Invoker",type(creature)).
printed("Smokespew Invoker",subtype(creature,"Zombie")).
printed("Smokespew Invoker",subtype(creature,"Mutant")).
printed("Smokespew Invoker",color(b)).
printed("Smokespew Invoker",ability(("Smokespew Invoker",1))).
ability(("Smokespew Invoker",1),activated).
targeted(("Smokespew Invoker",1)).
lasting(("Smokespew Invoker",1)).
continuous(("Smokespew Invoker",1),1,filter(target,anything),always).
change(("Smokespew Invoker",1),1,boost(-3,-3)).
target(("Smokespew Invoker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Smokespew Invoker",1),1,slot(1),boost(-3,-3)).

card("Smokestack").
legal("Smokestack").
mana_value("Smokestack",4).
printed("Smokestack",type(artifact)).
printed("Smokestack",ability(("Smokestack",1))).
ability(("Smokestack",1),triggered).
may_trigger(("Smokestack",1),turn_begins(you)).
instruction(("Smokestack",1),1,self,might(counters)).
printed("Smokestack",ability(("Smokestack",2))).
ability(("Smokestack",2),triggered).
may_trigger(("Smokestack",2),turn_begins(everyone)).
instruction(("Smokestack",2),1,all,might(presence)).
instruction(("Smokestack",2),1,game,might(cards)).

card("Smoky Lounge").
legal("Smoky Lounge").
mana_value("Smoky Lounge",3).
cost_symbol("Smoky Lounge",1,r).
identity("Smoky Lounge",u).
identity("Smoky Lounge",r).
printed("Smoky Lounge",type(enchantment)).
printed("Smoky Lounge",subtype(enchantment,"Room")).
printed("Smoky Lounge",color(r)).
printed("Smoky Lounge",ability(("Smoky Lounge",1))).
ability(("Smoky Lounge",1),triggered).
adds(("Smoky Lounge",1),mana(r,2)).
spending(("Smoky Lounge",1),only_to(either(cast(subtype(enchantment,"Room")),other))).
may_trigger(("Smoky Lounge",1),turn_begins(you)).
instruction(("Smoky Lounge",1),1,game,might(mana)).
face_of("Smoky Lounge","Smoky Lounge // Misty Salon",1).

card("Smoky Lounge // Misty Salon").
legal("Smoky Lounge // Misty Salon").
mana_value("Smoky Lounge // Misty Salon",7).
cost_symbol("Smoky Lounge // Misty Salon",1,r).
cost_symbol("Smoky Lounge // Misty Salon",2,u).
identity("Smoky Lounge // Misty Salon",u).
identity("Smoky Lounge // Misty Salon",r).
printed("Smoky Lounge // Misty Salon",type(enchantment)).
printed("Smoky Lounge // Misty Salon",subtype(enchantment,"Room")).
printed("Smoky Lounge // Misty Salon",color(u)).
printed("Smoky Lounge // Misty Salon",color(r)).
printed("Smoky Lounge // Misty Salon",ability(("Smoky Lounge // Misty Salon",1))).
ability(("Smoky Lounge // Misty Salon",1),triggered).
adds(("Smoky Lounge // Misty Salon",1),mana(r,2)).
spending(("Smoky Lounge // Misty Salon",1),only_to(either(cast(subtype(enchantment,"Room")),other))).
may_trigger(("Smoky Lounge // Misty Salon",1),turn_begins(you)).
instruction(("Smoky Lounge // Misty Salon",1),1,game,might(mana)).
printed("Smoky Lounge // Misty Salon",ability(("Smoky Lounge // Misty Salon",2))).
ability(("Smoky Lounge // Misty Salon",2),triggered).
triggers(("Smoky Lounge // Misty Salon",2),enters(filter(self,anything))).
instruction(("Smoky Lounge // Misty Salon",2),1,future,might(anything)).

card("Smolder Initiate").
legal("Smolder Initiate").
printed_size("Smolder Initiate",1,1).
mana_value("Smolder Initiate",1).
cost_symbol("Smolder Initiate",1,b).
identity("Smolder Initiate",b).
printed("Smolder Initiate",type(creature)).
printed("Smolder Initiate",subtype(creature,"Elemental")).
printed("Smolder Initiate",subtype(creature,"Shaman")).
printed("Smolder Initiate",color(b)).
printed("Smolder Initiate",ability(("Smolder Initiate",1))).
ability(("Smolder Initiate",1),triggered).
targeted(("Smolder Initiate",1)).
triggers(("Smolder Initiate",1),cast(everyone,filter(self,color(b)))).
target(("Smolder Initiate",1),1,1,1,player(everyone)).
instruction(("Smolder Initiate",1),1,game,might(life)).

card("Smoldering Butcher").
legal("Smoldering Butcher").
printed_size("Smoldering Butcher",4,2).
mana_value("Smoldering Butcher",4).
cost_symbol("Smoldering Butcher",1,b).
identity("Smoldering Butcher",b).
printed("Smoldering Butcher",type(creature)).
printed("Smoldering Butcher",subtype(creature,"Elemental")).
printed("Smoldering Butcher",subtype(creature,"Warrior")).
printed("Smoldering Butcher",color(b)).
printed("Smoldering Butcher",keyword("wither")).

card("Smoldering Crater").
legal("Smoldering Crater").
identity("Smoldering Crater",r).
printed("Smoldering Crater",type(land)).
printed("Smoldering Crater",keyword("cycling")).
printed("Smoldering Crater",ability(("Smoldering Crater",1))).
ability(("Smoldering Crater",1),static).
on_entering(("Smoldering Crater",1)).
instruction(("Smoldering Crater",1),1,self,tap).
printed("Smoldering Crater",ability(("Smoldering Crater",2))).
ability(("Smoldering Crater",2),activated).
tap_cost(("Smoldering Crater",2)).
adds(("Smoldering Crater",2),mana(r,1)).
instruction(("Smoldering Crater",2),1,game,might(mana)).
printed("Smoldering Crater",ability(("Smoldering Crater",3))).
ability(("Smoldering Crater",3),activated).
cost(("Smoldering Crater",3),give(discard,1,filter(self,anything))).
restriction(("Smoldering Crater",3),elsewhere).

card("Smoldering Efreet").
legal("Smoldering Efreet").
printed_size("Smoldering Efreet",2,2).
mana_value("Smoldering Efreet",2).
cost_symbol("Smoldering Efreet",1,r).
identity("Smoldering Efreet",r).
printed("Smoldering Efreet",type(creature)).
printed("Smoldering Efreet",subtype(creature,"Efreet")).
printed("Smoldering Efreet",subtype(creature,"Monk")).
printed("Smoldering Efreet",color(r)).
printed("Smoldering Efreet",ability(("Smoldering Efreet",1))).
ability(("Smoldering Efreet",1),triggered).
triggers(("Smoldering Efreet",1),dies(filter(self,anything))).
instruction(("Smoldering Efreet",1),1,players(you),damage(2)).

card("Smoldering Egg").
legal("Smoldering Egg").
printed_size("Smoldering Egg",0,4).
mana_value("Smoldering Egg",2).
cost_symbol("Smoldering Egg",1,r).
identity("Smoldering Egg",r).
printed("Smoldering Egg",type(creature)).
printed("Smoldering Egg",subtype(creature,"Dragon")).
printed("Smoldering Egg",subtype(creature,"Egg")).
printed("Smoldering Egg",color(r)).
printed("Smoldering Egg",keyword("defender")).
printed("Smoldering Egg",ability(("Smoldering Egg",1))).
ability(("Smoldering Egg",1),triggered).
triggers(("Smoldering Egg",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Smoldering Egg",1),1,self,might(counters)).
instruction(("Smoldering Egg",1),1,all,might(counters)).
instruction(("Smoldering Egg",1),1,self,might(traits)).
instruction(("Smoldering Egg",1),1,all,might(traits)).
instruction(("Smoldering Egg",1),1,self,might(size)).
instruction(("Smoldering Egg",1),1,all,might(size)).
instruction(("Smoldering Egg",1),1,self,might(presence)).
instruction(("Smoldering Egg",1),1,all,might(presence)).
face_of("Smoldering Egg","Smoldering Egg // Ashmouth Dragon",1).

card("Smoldering Marsh").
legal("Smoldering Marsh").
identity("Smoldering Marsh",b).
identity("Smoldering Marsh",r).
printed("Smoldering Marsh",type(land)).
printed("Smoldering Marsh",subtype(land,"Swamp")).
printed("Smoldering Marsh",subtype(land,"Mountain")).
printed("Smoldering Marsh",ability(("Smoldering Marsh",1))).
ability(("Smoldering Marsh",1),static).
on_entering(("Smoldering Marsh",1)).
instruction(("Smoldering Marsh",1),1,self,tap).
guard(("Smoldering Marsh",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Smoldering Spires").
legal("Smoldering Spires").
identity("Smoldering Spires",r).
printed("Smoldering Spires",type(land)).
printed("Smoldering Spires",ability(("Smoldering Spires",1))).
ability(("Smoldering Spires",1),static).
on_entering(("Smoldering Spires",1)).
instruction(("Smoldering Spires",1),1,self,tap).
printed("Smoldering Spires",ability(("Smoldering Spires",2))).
ability(("Smoldering Spires",2),triggered).
targeted(("Smoldering Spires",2)).
triggers(("Smoldering Spires",2),enters(filter(self,anything))).
target(("Smoldering Spires",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Smoldering Spires",ability(("Smoldering Spires",3))).
ability(("Smoldering Spires",3),activated).
tap_cost(("Smoldering Spires",3)).
adds(("Smoldering Spires",3),mana(r,1)).
instruction(("Smoldering Spires",3),1,game,might(mana)).

card("Smoldering Stagecoach").
legal("Smoldering Stagecoach").
printed_size("Smoldering Stagecoach",0,5).
mana_value("Smoldering Stagecoach",4).
cost_symbol("Smoldering Stagecoach",1,r).
identity("Smoldering Stagecoach",r).
printed("Smoldering Stagecoach",type(artifact)).
printed("Smoldering Stagecoach",subtype(artifact,"Vehicle")).
printed("Smoldering Stagecoach",color(r)).
printed("Smoldering Stagecoach",keyword("crew")).
printed("Smoldering Stagecoach",ability(("Smoldering Stagecoach",1))).
ability(("Smoldering Stagecoach",1),static).
continuous(("Smoldering Stagecoach",1),1,filter(self,anything),always).
change(("Smoldering Stagecoach",1),1,define_size(count(filter(graveyard(you),either(type(instant),type(sorcery)))),same)).
printed("Smoldering Stagecoach",ability(("Smoldering Stagecoach",2))).
ability(("Smoldering Stagecoach",2),triggered).
lasting(("Smoldering Stagecoach",2)).
unmodelled(("Smoldering Stagecoach",2),keyword("cascade"),filter(target,anything)).
printed("Smoldering Stagecoach",ability(("Smoldering Stagecoach",3))).
ability(("Smoldering Stagecoach",3),activated).
lasting(("Smoldering Stagecoach",3)).
on_source(("Smoldering Stagecoach",3)).
continuous(("Smoldering Stagecoach",3),1,filter(target,anything),always).
change(("Smoldering Stagecoach",3),1,add(type(artifact))).
change(("Smoldering Stagecoach",3),1,add(type(creature))).
cost(("Smoldering Stagecoach",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Smoldering Stagecoach",3),1,self,begin(turn)).
instruction(("Smoldering Stagecoach",3),1,self,otherwise(brief(traits))).
instruction(("Smoldering Stagecoach",3),1,self,otherwise(brief(size))).
instruction(("Smoldering Stagecoach",3),1,self,otherwise(presence)).
instruction(("Smoldering Stagecoach",3),1,self,otherwise(counters)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Smoldering Tar").
legal("Smoldering Tar").
mana_value("Smoldering Tar",4).
cost_symbol("Smoldering Tar",1,b).
cost_symbol("Smoldering Tar",2,r).
identity("Smoldering Tar",b).
identity("Smoldering Tar",r).
printed("Smoldering Tar",type(enchantment)).
printed("Smoldering Tar",color(b)).
printed("Smoldering Tar",color(r)).
printed("Smoldering Tar",ability(("Smoldering Tar",1))).
ability(("Smoldering Tar",1),triggered).
targeted(("Smoldering Tar",1)).
may_trigger(("Smoldering Tar",1),turn_begins(you)).
target(("Smoldering Tar",1),1,1,1,player(everyone)).
instruction(("Smoldering Tar",1),1,slot(1),lose_life(1)).
printed("Smoldering Tar",ability(("Smoldering Tar",2))).
ability(("Smoldering Tar",2),activated).
targeted(("Smoldering Tar",2)).
cost(("Smoldering Tar",2),give(sacrifice,1,filter(self,anything))).
target(("Smoldering Tar",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Smoldering Tar",2),1,slot(1),damage(4)).

card("Smoldering Werewolf").
legal("Smoldering Werewolf").
printed_size("Smoldering Werewolf",3,2).
mana_value("Smoldering Werewolf",4).
cost_symbol("Smoldering Werewolf",1,r).
cost_symbol("Smoldering Werewolf",2,r).
identity("Smoldering Werewolf",r).
printed("Smoldering Werewolf",type(creature)).
printed("Smoldering Werewolf",subtype(creature,"Werewolf")).
printed("Smoldering Werewolf",subtype(creature,"Horror")).
printed("Smoldering Werewolf",color(r)).
printed("Smoldering Werewolf",ability(("Smoldering Werewolf",1))).
ability(("Smoldering Werewolf",1),triggered).
targeted(("Smoldering Werewolf",1)).
triggers(("Smoldering Werewolf",1),enters(filter(self,anything))).
target(("Smoldering Werewolf",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Smoldering Werewolf",1),1,slot(1),damage(1)).
printed("Smoldering Werewolf",ability(("Smoldering Werewolf",2))).
ability(("Smoldering Werewolf",2),activated).
instruction(("Smoldering Werewolf",2),1,self,might(traits)).
instruction(("Smoldering Werewolf",2),1,self,might(size)).
instruction(("Smoldering Werewolf",2),1,self,might(presence)).
instruction(("Smoldering Werewolf",2),1,self,might(counters)).
face_of("Smoldering Werewolf","Smoldering Werewolf // Erupting Dreadwolf",1).

card("Smother").
legal("Smother").
mana_value("Smother",2).
cost_symbol("Smother",1,b).
identity("Smother",b).
printed("Smother",type(instant)).
printed("Smother",color(b)).
printed("Smother",ability(("Smother",1))).
ability(("Smother",1),spell).
targeted(("Smother",1)).
target(("Smother",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Smother",1),1,slot(1),move(destroy)).

card("Smothering Abomination").
legal("Smothering Abomination").
printed_size("Smothering Abomination",4,3).
mana_value("Smothering Abomination",4).
cost_symbol("Smothering Abomination",1,b).
cost_symbol("Smothering Abomination",2,b).
identity("Smothering Abomination",b).
printed("Smothering Abomination",type(creature)).
printed("Smothering Abomination",subtype(creature,"Eldrazi")).
printed("Smothering Abomination",keyword("devoid")).
printed("Smothering Abomination",keyword("flying")).
printed("Smothering Abomination",ability(("Smothering Abomination",1))).
ability(("Smothering Abomination",1),triggered).
may_trigger(("Smothering Abomination",1),turn_begins(you)).
instruction(("Smothering Abomination",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Smothering Abomination",1),1,game,might(cards)).
printed("Smothering Abomination",ability(("Smothering Abomination",2))).
ability(("Smothering Abomination",2),triggered).
may_trigger(("Smothering Abomination",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Smothering Abomination",2),1,game,draw).

card("Smothering Tithe").
legal("Smothering Tithe").
mana_value("Smothering Tithe",4).
cost_symbol("Smothering Tithe",1,w).
identity("Smothering Tithe",w).
printed("Smothering Tithe",type(enchantment)).
printed("Smothering Tithe",color(w)).
printed("Smothering Tithe",ability(("Smothering Tithe",1))).
ability(("Smothering Tithe",1),triggered).
may_trigger(("Smothering Tithe",1),drawing).
may_trigger(("Smothering Tithe",1),turn_begins(opponents)).
instruction(("Smothering Tithe",1),1,game,might(newcomers)).

card("Smuggler Captain").
legal("Smuggler Captain").
printed_size("Smuggler Captain",2,2).
mana_value("Smuggler Captain",4).
cost_symbol("Smuggler Captain",1,b).
identity("Smuggler Captain",b).
printed("Smuggler Captain",type(creature)).
printed("Smuggler Captain",subtype(creature,"Human")).
printed("Smuggler Captain",subtype(creature,"Pirate")).
printed("Smuggler Captain",color(b)).
printed("Smuggler Captain",ability(("Smuggler Captain",1))).
ability(("Smuggler Captain",1),static).
printed("Smuggler Captain",ability(("Smuggler Captain",2))).
ability(("Smuggler Captain",2),static).
printed("Smuggler Captain",ability(("Smuggler Captain",3))).
ability(("Smuggler Captain",3),triggered).
triggers(("Smuggler Captain",3),enters(filter(self,anything))).
instruction(("Smuggler Captain",3),1,self,might(presence)).
instruction(("Smuggler Captain",3),1,game,might(cards)).

card("Smuggler's Buggy").
legal("Smuggler's Buggy").
printed_size("Smuggler's Buggy",5,5).
mana_value("Smuggler's Buggy",4).
printed("Smuggler's Buggy",type(artifact)).
printed("Smuggler's Buggy",subtype(artifact,"Vehicle")).
printed("Smuggler's Buggy",keyword("hideaway")).
printed("Smuggler's Buggy",keyword("crew")).
printed("Smuggler's Buggy",ability(("Smuggler's Buggy",1))).
ability(("Smuggler's Buggy",1),triggered).
printed("Smuggler's Buggy",ability(("Smuggler's Buggy",2))).
ability(("Smuggler's Buggy",2),activated).
lasting(("Smuggler's Buggy",2)).
on_source(("Smuggler's Buggy",2)).
continuous(("Smuggler's Buggy",2),1,filter(target,anything),always).
change(("Smuggler's Buggy",2),1,add(type(artifact))).
change(("Smuggler's Buggy",2),1,add(type(creature))).
cost(("Smuggler's Buggy",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Smuggler's Buggy",2),1,self,begin(turn)).
instruction(("Smuggler's Buggy",2),1,self,otherwise(brief(traits))).
instruction(("Smuggler's Buggy",2),1,self,otherwise(brief(size))).
instruction(("Smuggler's Buggy",2),1,self,otherwise(presence)).
instruction(("Smuggler's Buggy",2),1,self,otherwise(counters)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Smuggler's Copter").
legal("Smuggler's Copter").
printed_size("Smuggler's Copter",3,3).
mana_value("Smuggler's Copter",2).
printed("Smuggler's Copter",type(artifact)).
printed("Smuggler's Copter",subtype(artifact,"Vehicle")).
printed("Smuggler's Copter",keyword("flying")).
printed("Smuggler's Copter",keyword("crew")).
printed("Smuggler's Copter",ability(("Smuggler's Copter",1))).
ability(("Smuggler's Copter",1),triggered).
printed("Smuggler's Copter",ability(("Smuggler's Copter",2))).
ability(("Smuggler's Copter",2),activated).
lasting(("Smuggler's Copter",2)).
on_source(("Smuggler's Copter",2)).
continuous(("Smuggler's Copter",2),1,filter(target,anything),always).
change(("Smuggler's Copter",2),1,add(type(artifact))).
change(("Smuggler's Copter",2),1,add(type(creature))).
cost(("Smuggler's Copter",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Smuggler's Copter",2),1,self,begin(turn)).
instruction(("Smuggler's Copter",2),1,self,otherwise(brief(traits))).
instruction(("Smuggler's Copter",2),1,self,otherwise(brief(size))).
instruction(("Smuggler's Copter",2),1,self,otherwise(presence)).
instruction(("Smuggler's Copter",2),1,self,otherwise(counters)).

card("Smuggler's Share").
legal("Smuggler's Share").
mana_value("Smuggler's Share",3).
cost_symbol("Smuggler's Share",1,w).
identity("Smuggler's Share",w).
printed("Smuggler's Share",type(enchantment)).
printed("Smuggler's Share",color(w)).
printed("Smuggler's Share",ability(("Smuggler's Share",1))).
ability(("Smuggler's Share",1),triggered).
may_trigger(("Smuggler's Share",1),turn_ends(everyone)).
instruction(("Smuggler's Share",1),1,game,might(cards)).
instruction(("Smuggler's Share",1),1,game,might(newcomers)).

card("Smuggler's Surprise").
legal("Smuggler's Surprise").
mana_value("Smuggler's Surprise",1).
cost_symbol("Smuggler's Surprise",1,g).
identity("Smuggler's Surprise",g).
printed("Smuggler's Surprise",type(instant)).
printed("Smuggler's Surprise",color(g)).
printed("Smuggler's Surprise",keyword("spree")).
printed("Smuggler's Surprise",ability(("Smuggler's Surprise",1))).
ability(("Smuggler's Surprise",1),spell).
lasting(("Smuggler's Surprise",1)).
unmodelled(("Smuggler's Surprise",1),keyword("hexproof"),filter(battlefield(you),type(creature))).
unmodelled(("Smuggler's Surprise",1),keyword("indestructible"),filter(battlefield(you),type(creature))).
instruction(("Smuggler's Surprise",1),1,future,might(anything)).

card("Snag").
legal("Snag").
mana_value("Snag",4).
cost_symbol("Snag",1,g).
identity("Snag",g).
printed("Snag",type(instant)).
printed("Snag",color(g)).
printed("Snag",ability(("Snag",1))).
ability(("Snag",1),spell).
instruction(("Snag",1),1,future,might(shield)).

card("Snail").
token_card("Snail").
printed_size("Snail",1,1).
printed("Snail",type(creature)).
printed("Snail",subtype(creature,"Snail")).
printed("Snail",color(b)).

card("Snake").
token_card("Snake").
printed("Snake",type(creature)).
printed("Snake",subtype(creature,"Snake")).
variant("Snake","Snake (1/1 green)").
variant("Snake","Snake (5/4 green)").
variant("Snake","Snake (1/1 blue green)").
variant("Snake","Snake (1/1 black)").
variant("Snake","Snake (1/1 green deathtouch)").
variant("Snake","Snake (1/1 black green)").
printed("Snake",ability(("Snake",0))).
ability(("Snake",0),static).
unmodelled(("Snake",0),colors,filter(self,anything)).
unmodelled(("Snake",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Snake",0),size,filter(self,anything)).
unmodelled(("Snake",0),type(enchantment),filter(self,anything)).

card("Snake (1/1 black)").
true_name("Snake (1/1 black)","Snake").
token_card("Snake (1/1 black)").
printed_size("Snake (1/1 black)",1,1).
printed("Snake (1/1 black)",type(creature)).
printed("Snake (1/1 black)",subtype(creature,"Snake")).
printed("Snake (1/1 black)",color(b)).
printed("Snake (1/1 black)",keyword("deathtouch")).

card("Snake (1/1 black green)").
true_name("Snake (1/1 black green)","Snake").
token_card("Snake (1/1 black green)").
printed_size("Snake (1/1 black green)",1,1).
printed("Snake (1/1 black green)",type(enchantment)).
printed("Snake (1/1 black green)",type(creature)).
printed("Snake (1/1 black green)",subtype(creature,"Snake")).
printed("Snake (1/1 black green)",color(b)).
printed("Snake (1/1 black green)",color(g)).
printed("Snake (1/1 black green)",keyword("deathtouch")).

card("Snake (1/1 blue green)").
true_name("Snake (1/1 blue green)","Snake").
token_card("Snake (1/1 blue green)").
printed_size("Snake (1/1 blue green)",1,1).
printed("Snake (1/1 blue green)",type(creature)).
printed("Snake (1/1 blue green)",subtype(creature,"Snake")).
printed("Snake (1/1 blue green)",color(u)).
printed("Snake (1/1 blue green)",color(g)).

card("Snake (1/1 green)").
true_name("Snake (1/1 green)","Snake").
token_card("Snake (1/1 green)").
printed_size("Snake (1/1 green)",1,1).
printed("Snake (1/1 green)",type(creature)).
printed("Snake (1/1 green)",subtype(creature,"Snake")).
printed("Snake (1/1 green)",color(g)).

card("Snake (1/1 green deathtouch)").
true_name("Snake (1/1 green deathtouch)","Snake").
token_card("Snake (1/1 green deathtouch)").
printed_size("Snake (1/1 green deathtouch)",1,1).
printed("Snake (1/1 green deathtouch)",type(creature)).
printed("Snake (1/1 green deathtouch)",subtype(creature,"Snake")).
printed("Snake (1/1 green deathtouch)",color(g)).
printed("Snake (1/1 green deathtouch)",keyword("deathtouch")).

card("Snake (5/4 green)").
true_name("Snake (5/4 green)","Snake").
token_card("Snake (5/4 green)").
printed_size("Snake (5/4 green)",5,4).
printed("Snake (5/4 green)",type(creature)).
printed("Snake (5/4 green)",subtype(creature,"Snake")).
printed("Snake (5/4 green)",color(g)).

card("Snake Basket").
legal("Snake Basket").
mana_value("Snake Basket",4).
printed("Snake Basket",type(artifact)).
printed("Snake Basket",ability(("Snake Basket",1))).
ability(("Snake Basket",1),activated).
cost(("Snake Basket",1),x).
cost(("Snake Basket",1),give(sacrifice,1,filter(self,anything))).
instruction(("Snake Basket",1),1,game,might(newcomers)).

card("Snake Cult Initiation").
legal("Snake Cult Initiation").
mana_value("Snake Cult Initiation",4).
cost_symbol("Snake Cult Initiation",1,b).
identity("Snake Cult Initiation",b).
printed("Snake Cult Initiation",type(enchantment)).
printed("Snake Cult Initiation",subtype(enchantment,"Aura")).
printed("Snake Cult Initiation",color(b)).
printed("Snake Cult Initiation",keyword("enchant")).
printed("Snake Cult Initiation",ability(("Snake Cult Initiation",1))).
ability(("Snake Cult Initiation",1),static).
enchants(("Snake Cult Initiation",1)).
target(("Snake Cult Initiation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Snake Cult Initiation",ability(("Snake Cult Initiation",2))).
ability(("Snake Cult Initiation",2),static).
continuous(("Snake Cult Initiation",2),1,filter(attached,anything),always).
change(("Snake Cult Initiation",2),1,add(keyword("poisonous"))).

card("Snake of the Golden Grove").
legal("Snake of the Golden Grove").
printed_size("Snake of the Golden Grove",4,4).
mana_value("Snake of the Golden Grove",5).
cost_symbol("Snake of the Golden Grove",1,g).
identity("Snake of the Golden Grove",g).
printed("Snake of the Golden Grove",type(creature)).
printed("Snake of the Golden Grove",subtype(creature,"Snake")).
printed("Snake of the Golden Grove",color(g)).
printed("Snake of the Golden Grove",keyword("tribute")).
printed("Snake of the Golden Grove",ability(("Snake of the Golden Grove",1))).
ability(("Snake of the Golden Grove",1),triggered).
triggers(("Snake of the Golden Grove",1),enters(filter(self,anything))).
triggers_if(("Snake of the Golden Grove",1),unknown).
instruction(("Snake of the Golden Grove",1),1,players(you),gain_life(4)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Snake Pit").
legal("Snake Pit").
mana_value("Snake Pit",4).
cost_symbol("Snake Pit",1,g).
identity("Snake Pit",g).
printed("Snake Pit",type(enchantment)).
printed("Snake Pit",color(g)).
printed("Snake Pit",ability(("Snake Pit",1))).
ability(("Snake Pit",1),triggered).
triggers(("Snake Pit",1),cast(opponents,filter(self,either(color(u),color(b))))).
instruction(("Snake Pit",1),1,game,might(newcomers)).

card("Snake Umbra").
legal("Snake Umbra").
mana_value("Snake Umbra",3).
cost_symbol("Snake Umbra",1,g).
identity("Snake Umbra",g).
printed("Snake Umbra",type(enchantment)).
printed("Snake Umbra",subtype(enchantment,"Aura")).
printed("Snake Umbra",color(g)).
printed("Snake Umbra",keyword("enchant")).
printed("Snake Umbra",keyword("umbra armor")).
printed("Snake Umbra",ability(("Snake Umbra",1))).
ability(("Snake Umbra",1),static).
enchants(("Snake Umbra",1)).
target(("Snake Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Snake Umbra",ability(("Snake Umbra",2))).
ability(("Snake Umbra",2),static).
ability(("Snake Umbra",3),triggered).
may_trigger(("Snake Umbra",3),damage).
instruction(("Snake Umbra",3),1,game,might(cards)).
continuous(("Snake Umbra",2),1,filter(attached,anything),always).
change(("Snake Umbra",2),1,boost(1,1)).
change(("Snake Umbra",2),1,add(ability(("Snake Umbra",3)))).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Snakeform").
legal("Snakeform").
mana_value("Snakeform",3).
cost_symbol("Snakeform",1,g).
cost_symbol("Snakeform",1,u).
identity("Snakeform",u).
identity("Snakeform",g).
printed("Snakeform",type(instant)).
printed("Snakeform",color(u)).
printed("Snakeform",color(g)).
printed("Snakeform",ability(("Snakeform",1))).
ability(("Snakeform",1),spell).
targeted(("Snakeform",1)).
lasting(("Snakeform",1)).
continuous(("Snakeform",1),1,filter(target,anything),always).
change(("Snakeform",1),1,clear(abilities)).
change(("Snakeform",1),1,clear(colors)).
change(("Snakeform",1),1,clear(subtypes(creature))).
change(("Snakeform",1),1,add(color(g))).
change(("Snakeform",1),1,add(subtype(creature,"Snake"))).
change(("Snakeform",1),1,set_size(1,1)).
target(("Snakeform",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Snakeform",1),1,all,might(brief(size))).
instruction(("Snakeform",1),1,all,might(presence)).
instruction(("Snakeform",1),1,all,might(brief(traits))).
instruction(("Snakeform",1),1,all,might(counters)).
instruction(("Snakeform",1),2,game,draw).

card("Snakeskin Veil").
legal("Snakeskin Veil").
mana_value("Snakeskin Veil",1).
cost_symbol("Snakeskin Veil",1,g).
identity("Snakeskin Veil",g).
printed("Snakeskin Veil",type(instant)).
printed("Snakeskin Veil",color(g)).
printed("Snakeskin Veil",ability(("Snakeskin Veil",1))).
ability(("Snakeskin Veil",1),spell).
targeted(("Snakeskin Veil",1)).
lasting(("Snakeskin Veil",1)).
continuous(("Snakeskin Veil",1),1,filter(target,anything),always).
change(("Snakeskin Veil",1),1,add(keyword("hexproof"))).
target(("Snakeskin Veil",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Snakeskin Veil",1),1,slot(1),put("+1/+1",1)).
instruction(("Snakeskin Veil",1),2,slot(1),grant("hexproof")).

card("Snap").
legal("Snap").
mana_value("Snap",2).
cost_symbol("Snap",1,u).
identity("Snap",u).
printed("Snap",type(instant)).
printed("Snap",color(u)).
printed("Snap",ability(("Snap",1))).
ability(("Snap",1),spell).
targeted(("Snap",1)).
target(("Snap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Snap",1),1,slot(1),move(bounce)).
instruction(("Snap",1),2,all,might(tapped)).

card("Snap Judgment").
mana_value("Snap Judgment",5).
cost_symbol("Snap Judgment",1,r).
identity("Snap Judgment",r).
printed("Snap Judgment",type(instant)).
printed("Snap Judgment",color(r)).
printed("Snap Judgment",keyword("cycling")).
printed("Snap Judgment",ability(("Snap Judgment",1))).
ability(("Snap Judgment",1),spell).
instruction(("Snap Judgment",1),1,future,might(anything)).
printed("Snap Judgment",ability(("Snap Judgment",2))).
ability(("Snap Judgment",2),activated).
cost(("Snap Judgment",2),give(discard,1,filter(self,anything))).
restriction(("Snap Judgment",2),elsewhere).

card("Snapback").
legal("Snapback").
mana_value("Snapback",2).
cost_symbol("Snapback",1,u).
identity("Snapback",u).
printed("Snapback",type(instant)).
printed("Snapback",color(u)).
printed("Snapback",ability(("Snapback",1))).
ability(("Snapback",1),spell).
targeted(("Snapback",1)).
target(("Snapback",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Snapback",1),1,slot(1),move(bounce)).

card("Snapcaster Mage").
legal("Snapcaster Mage").
printed_size("Snapcaster Mage",2,1).
mana_value("Snapcaster Mage",2).
cost_symbol("Snapcaster Mage",1,u).
identity("Snapcaster Mage",u).
printed("Snapcaster Mage",type(creature)).
printed("Snapcaster Mage",subtype(creature,"Human")).
printed("Snapcaster Mage",subtype(creature,"Wizard")).
printed("Snapcaster Mage",color(u)).
printed("Snapcaster Mage",keyword("flash")).
printed("Snapcaster Mage",ability(("Snapcaster Mage",1))).
ability(("Snapcaster Mage",1),triggered).
targeted(("Snapcaster Mage",1)).
lasting(("Snapcaster Mage",1)).
continuous(("Snapcaster Mage",1),1,filter(target,anything),always).
change(("Snapcaster Mage",1),1,add(keyword("flashback"))).
triggers(("Snapcaster Mage",1),enters(filter(self,anything))).
target(("Snapcaster Mage",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Snapcaster Mage",1),1,slot(1),grant("flashback")).
instruction(("Snapcaster Mage",1),2,future,might(anything)).

card("Snapdax, Apex of the Hunt").
legal("Snapdax, Apex of the Hunt").
printed_size("Snapdax, Apex of the Hunt",3,5).
mana_value("Snapdax, Apex of the Hunt",4).
cost_symbol("Snapdax, Apex of the Hunt",1,r).
cost_symbol("Snapdax, Apex of the Hunt",2,w).
cost_symbol("Snapdax, Apex of the Hunt",3,b).
identity("Snapdax, Apex of the Hunt",w).
identity("Snapdax, Apex of the Hunt",b).
identity("Snapdax, Apex of the Hunt",r).
printed("Snapdax, Apex of the Hunt",supertype(legendary)).
printed("Snapdax, Apex of the Hunt",type(creature)).
printed("Snapdax, Apex of the Hunt",subtype(creature,"Dinosaur")).
printed("Snapdax, Apex of the Hunt",subtype(creature,"Cat")).
printed("Snapdax, Apex of the Hunt",subtype(creature,"Nightmare")).
printed("Snapdax, Apex of the Hunt",color(w)).
printed("Snapdax, Apex of the Hunt",color(b)).
printed("Snapdax, Apex of the Hunt",color(r)).
printed("Snapdax, Apex of the Hunt",keyword("mutate")).
printed("Snapdax, Apex of the Hunt",keyword("double strike")).
printed("Snapdax, Apex of the Hunt",ability(("Snapdax, Apex of the Hunt",1))).
ability(("Snapdax, Apex of the Hunt",1),triggered).
targeted(("Snapdax, Apex of the Hunt",1)).

card("Snapping Creeper").
legal("Snapping Creeper").
printed_size("Snapping Creeper",2,3).
mana_value("Snapping Creeper",3).
cost_symbol("Snapping Creeper",1,g).
identity("Snapping Creeper",g).
printed("Snapping Creeper",type(creature)).
printed("Snapping Creeper",subtype(creature,"Plant")).
printed("Snapping Creeper",color(g)).
printed("Snapping Creeper",ability(("Snapping Creeper",1))).
ability(("Snapping Creeper",1),triggered).
lasting(("Snapping Creeper",1)).
on_source(("Snapping Creeper",1)).
continuous(("Snapping Creeper",1),1,filter(target,anything),always).
change(("Snapping Creeper",1),1,add(keyword("vigilance"))).
triggers(("Snapping Creeper",1),enters(filter(battlefield(you),type(land)))).
instruction(("Snapping Creeper",1),1,self,grant("vigilance")).

card("Snapping Drake").
legal("Snapping Drake").
printed_size("Snapping Drake",3,2).
mana_value("Snapping Drake",4).
cost_symbol("Snapping Drake",1,u).
identity("Snapping Drake",u).
printed("Snapping Drake",type(creature)).
printed("Snapping Drake",subtype(creature,"Drake")).
printed("Snapping Drake",color(u)).
printed("Snapping Drake",keyword("flying")).

card("Snapping Fang Head").
token_card("Snapping Fang Head").
printed_size("Snapping Fang Head",0,8).
printed("Snapping Fang Head",type(creature)).
printed("Snapping Fang Head",subtype(creature,"Head")).
printed("Snapping Fang Head",ability(("Snapping Fang Head",1))).
ability(("Snapping Fang Head",1),triggered).
may_trigger(("Snapping Fang Head",1),turn_ends(everyone)).
instruction(("Snapping Fang Head",1),1,players(everyone),damage(1)).
printed("Snapping Fang Head",ability(("Snapping Fang Head",2))).
ability(("Snapping Fang Head",2),triggered).
triggers(("Snapping Fang Head",2),leaves(filter(self,anything))).
instruction(("Snapping Fang Head",2),1,players(everyone),gain_life(4)).
instruction(("Snapping Fang Head",2),2,game,might(cards)).

card("Snapping Gnarlid").
legal("Snapping Gnarlid").
printed_size("Snapping Gnarlid",2,2).
mana_value("Snapping Gnarlid",2).
cost_symbol("Snapping Gnarlid",1,g).
identity("Snapping Gnarlid",g).
printed("Snapping Gnarlid",type(creature)).
printed("Snapping Gnarlid",subtype(creature,"Beast")).
printed("Snapping Gnarlid",color(g)).
printed("Snapping Gnarlid",ability(("Snapping Gnarlid",1))).
ability(("Snapping Gnarlid",1),triggered).
lasting(("Snapping Gnarlid",1)).
on_source(("Snapping Gnarlid",1)).
continuous(("Snapping Gnarlid",1),1,filter(target,anything),always).
change(("Snapping Gnarlid",1),1,boost(1,1)).
triggers(("Snapping Gnarlid",1),enters(filter(battlefield(you),type(land)))).
instruction(("Snapping Gnarlid",1),1,self,boost(1,1)).

card("Snapping Sailback").
legal("Snapping Sailback").
printed_size("Snapping Sailback",4,4).
mana_value("Snapping Sailback",5).
cost_symbol("Snapping Sailback",1,g).
identity("Snapping Sailback",g).
printed("Snapping Sailback",type(creature)).
printed("Snapping Sailback",subtype(creature,"Dinosaur")).
printed("Snapping Sailback",color(g)).
printed("Snapping Sailback",keyword("flash")).
printed("Snapping Sailback",ability(("Snapping Sailback",1))).
ability(("Snapping Sailback",1),triggered).
may_trigger(("Snapping Sailback",1),damage).
instruction(("Snapping Sailback",1),1,all,might(counters)).

card("Snapping Thragg").
legal("Snapping Thragg").
printed_size("Snapping Thragg",3,3).
mana_value("Snapping Thragg",5).
cost_symbol("Snapping Thragg",1,r).
identity("Snapping Thragg",r).
printed("Snapping Thragg",type(creature)).
printed("Snapping Thragg",subtype(creature,"Beast")).
printed("Snapping Thragg",color(r)).
printed("Snapping Thragg",keyword("morph")).
printed("Snapping Thragg",ability(("Snapping Thragg",1))).
ability(("Snapping Thragg",1),triggered).
targeted(("Snapping Thragg",1)).

card("Snapping Voidcraw").
legal("Snapping Voidcraw").
printed_size("Snapping Voidcraw",1,3).
mana_value("Snapping Voidcraw",3).
cost_symbol("Snapping Voidcraw",1,g).
cost_symbol("Snapping Voidcraw",2,u).
identity("Snapping Voidcraw",u).
identity("Snapping Voidcraw",g).
printed("Snapping Voidcraw",type(creature)).
printed("Snapping Voidcraw",subtype(creature,"Eldrazi")).
printed("Snapping Voidcraw",subtype(creature,"Turtle")).
printed("Snapping Voidcraw",keyword("devoid")).
printed("Snapping Voidcraw",ability(("Snapping Voidcraw",1))).
ability(("Snapping Voidcraw",1),activated).
tap_cost(("Snapping Voidcraw",1)).
adds(("Snapping Voidcraw",1),mana(c,2)).
instruction(("Snapping Voidcraw",1),1,game,might(mana)).
printed("Snapping Voidcraw",ability(("Snapping Voidcraw",2))).
ability(("Snapping Voidcraw",2),activated).
tap_cost(("Snapping Voidcraw",2)).
instruction(("Snapping Voidcraw",2),1,game,draw).

card("Snapsail Glider").
legal("Snapsail Glider").
printed_size("Snapsail Glider",2,2).
mana_value("Snapsail Glider",3).
printed("Snapsail Glider",type(artifact)).
printed("Snapsail Glider",type(creature)).
printed("Snapsail Glider",subtype(creature,"Construct")).
printed("Snapsail Glider",ability(("Snapsail Glider",1))).
ability(("Snapsail Glider",1),static).
continuous(("Snapsail Glider",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Snapsail Glider",1),1,add(keyword("flying"))).

card("Snapsail Rider").
printed_size("Snapsail Rider",6,5).
mana_value("Snapsail Rider",5).
cost_symbol("Snapsail Rider",1,r).
identity("Snapsail Rider",r).
printed("Snapsail Rider",type(creature)).
printed("Snapsail Rider",subtype(creature,"Goblin")).
printed("Snapsail Rider",subtype(creature,"Rogue")).
printed("Snapsail Rider",color(r)).
printed("Snapsail Rider",keyword("trample")).
printed("Snapsail Rider",ability(("Snapsail Rider",1))).
ability(("Snapsail Rider",1),triggered).
may_trigger(("Snapsail Rider",1),enters(filter(self,anything))).
instruction(("Snapsail Rider",1),1,future,might(anything)).

card("Snare Tactician").
legal("Snare Tactician").
printed_size("Snare Tactician",2,3).
mana_value("Snare Tactician",3).
cost_symbol("Snare Tactician",1,w).
identity("Snare Tactician",w).
printed("Snare Tactician",type(creature)).
printed("Snare Tactician",subtype(creature,"Human")).
printed("Snare Tactician",subtype(creature,"Soldier")).
printed("Snare Tactician",color(w)).
printed("Snare Tactician",ability(("Snare Tactician",1))).
ability(("Snare Tactician",1),triggered).
targeted(("Snare Tactician",1)).

card("Snare the Skies").
legal("Snare the Skies").
mana_value("Snare the Skies",1).
cost_symbol("Snare the Skies",1,g).
identity("Snare the Skies",g).
printed("Snare the Skies",type(instant)).
printed("Snare the Skies",color(g)).
printed("Snare the Skies",ability(("Snare the Skies",1))).
ability(("Snare the Skies",1),spell).
targeted(("Snare the Skies",1)).
lasting(("Snare the Skies",1)).
continuous(("Snare the Skies",1),1,filter(target,anything),always).
change(("Snare the Skies",1),1,boost(1,1)).
change(("Snare the Skies",1),1,add(keyword("reach"))).
target(("Snare the Skies",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Snare the Skies",1),1,slot(1),boost(1,1)).
instruction(("Snare the Skies",1),1,slot(1),grant("reach")).

card("Snare Thopter").
legal("Snare Thopter").
printed_size("Snare Thopter",3,2).
mana_value("Snare Thopter",4).
printed("Snare Thopter",type(artifact)).
printed("Snare Thopter",type(creature)).
printed("Snare Thopter",subtype(creature,"Thopter")).
printed("Snare Thopter",keyword("flying")).
printed("Snare Thopter",keyword("haste")).

card("Snaremaster Sprite").
legal("Snaremaster Sprite").
printed_size("Snaremaster Sprite",1,1).
mana_value("Snaremaster Sprite",1).
cost_symbol("Snaremaster Sprite",1,u).
identity("Snaremaster Sprite",u).
printed("Snaremaster Sprite",type(creature)).
printed("Snaremaster Sprite",subtype(creature,"Faerie")).
printed("Snaremaster Sprite",subtype(creature,"Wizard")).
printed("Snaremaster Sprite",color(u)).
printed("Snaremaster Sprite",keyword("flying")).
printed("Snaremaster Sprite",ability(("Snaremaster Sprite",1))).
ability(("Snaremaster Sprite",1),triggered).
triggers(("Snaremaster Sprite",1),enters(filter(self,anything))).
instruction(("Snaremaster Sprite",1),1,all,might(tapped)).
instruction(("Snaremaster Sprite",1),1,all,might(untapping)).
instruction(("Snaremaster Sprite",1),1,all,might(counters)).

card("Snarespinner").
legal("Snarespinner").
printed_size("Snarespinner",1,3).
mana_value("Snarespinner",2).
cost_symbol("Snarespinner",1,g).
identity("Snarespinner",g).
printed("Snarespinner",type(creature)).
printed("Snarespinner",subtype(creature,"Spider")).
printed("Snarespinner",color(g)).
printed("Snarespinner",keyword("reach")).
printed("Snarespinner",ability(("Snarespinner",1))).
ability(("Snarespinner",1),triggered).
lasting(("Snarespinner",1)).
on_source(("Snarespinner",1)).
continuous(("Snarespinner",1),1,filter(target,anything),always).
change(("Snarespinner",1),1,boost(2,0)).

card("Snarl Song").
mana_value("Snarl Song",6).
cost_symbol("Snarl Song",1,g).
identity("Snarl Song",g).
printed("Snarl Song",type(sorcery)).
printed("Snarl Song",color(g)).
printed("Snarl Song",ability(("Snarl Song",1))).
ability(("Snarl Song",1),spell).
instruction(("Snarl Song",1),1,game,might(newcomers)).
instruction(("Snarl Song",1),1,self,might(counters)).
instruction(("Snarl Song",1),1,game,might(life)).

card("Snarlfang Vermin").
printed_size("Snarlfang Vermin",2,1).
mana_value("Snarlfang Vermin",1).
cost_symbol("Snarlfang Vermin",1,b).
identity("Snarlfang Vermin",b).
printed("Snarlfang Vermin",type(creature)).
printed("Snarlfang Vermin",subtype(creature,"Rat")).
printed("Snarlfang Vermin",color(b)).
printed("Snarlfang Vermin",ability(("Snarlfang Vermin",1))).
ability(("Snarlfang Vermin",1),triggered).
lasting(("Snarlfang Vermin",1)).
unmodelled(("Snarlfang Vermin",1),abilities,filter(target,anything)).
printed("Snarlfang Vermin",ability(("Snarlfang Vermin",2))).
ability(("Snarlfang Vermin",2),triggered).
may_trigger(("Snarlfang Vermin",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Snarlfang Vermin",2),cards).
instruction(("Snarlfang Vermin",2),1,game,might(life)).

card("Snarling Gorehound").
legal("Snarling Gorehound").
printed_size("Snarling Gorehound",1,1).
mana_value("Snarling Gorehound",1).
cost_symbol("Snarling Gorehound",1,b).
identity("Snarling Gorehound",b).
printed("Snarling Gorehound",type(creature)).
printed("Snarling Gorehound",subtype(creature,"Dog")).
printed("Snarling Gorehound",color(b)).
printed("Snarling Gorehound",keyword("menace")).
printed("Snarling Gorehound",ability(("Snarling Gorehound",1))).
ability(("Snarling Gorehound",1),triggered).
triggers(("Snarling Gorehound",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
instruction(("Snarling Gorehound",1),1,game,might(cards)).

card("Snarling Undorak").
legal("Snarling Undorak").
printed_size("Snarling Undorak",3,3).
mana_value("Snarling Undorak",4).
cost_symbol("Snarling Undorak",1,g).
cost_symbol("Snarling Undorak",2,g).
identity("Snarling Undorak",g).
printed("Snarling Undorak",type(creature)).
printed("Snarling Undorak",subtype(creature,"Beast")).
printed("Snarling Undorak",color(g)).
printed("Snarling Undorak",keyword("morph")).
printed("Snarling Undorak",ability(("Snarling Undorak",1))).
ability(("Snarling Undorak",1),activated).
targeted(("Snarling Undorak",1)).
lasting(("Snarling Undorak",1)).
continuous(("Snarling Undorak",1),1,filter(target,anything),always).
change(("Snarling Undorak",1),1,boost(1,1)).
target(("Snarling Undorak",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Beast"),type(creature))))).
instruction(("Snarling Undorak",1),1,slot(1),boost(1,1)).

card("Snarling Warg").
legal("Snarling Warg").
printed_size("Snarling Warg",3,4).
mana_value("Snarling Warg",4).
cost_symbol("Snarling Warg",1,b).
identity("Snarling Warg",b).
printed("Snarling Warg",type(creature)).
printed("Snarling Warg",subtype(creature,"Wolf")).
printed("Snarling Warg",color(b)).
printed("Snarling Warg",keyword("menace")).
printed("Snarling Warg",ability(("Snarling Warg",1))).
ability(("Snarling Warg",1),static).
continuous(("Snarling Warg",1),1,filter(self,anything),either(exists(filter(battlefield(you),subtype(creature,"Goblin"))),exists(filter(battlefield(you),subtype(creature,"Orc"))))).
change(("Snarling Warg",1),1,boost(1,0)).

card("Snarling Wolf").
legal("Snarling Wolf").
printed_size("Snarling Wolf",1,1).
mana_value("Snarling Wolf",1).
cost_symbol("Snarling Wolf",1,g).
identity("Snarling Wolf",g).
printed("Snarling Wolf",type(creature)).
printed("Snarling Wolf",subtype(creature,"Wolf")).
printed("Snarling Wolf",color(g)).
printed("Snarling Wolf",ability(("Snarling Wolf",1))).
ability(("Snarling Wolf",1),activated).
lasting(("Snarling Wolf",1)).
on_source(("Snarling Wolf",1)).
continuous(("Snarling Wolf",1),1,filter(target,anything),always).
change(("Snarling Wolf",1),1,boost(2,2)).
restriction(("Snarling Wolf",1),each_turn(1)).
instruction(("Snarling Wolf",1),1,self,boost(2,2)).

card("Snazzy Aether Homunculus").
printed("Snazzy Aether Homunculus",ability(("Snazzy Aether Homunculus",1))).
ability(("Snazzy Aether Homunculus",1),activated).
targeted(("Snazzy Aether Homunculus",1)).
lasting(("Snazzy Aether Homunculus",1)).
continuous(("Snazzy Aether Homunculus",1),1,filter(target,anything),always).
change(("Snazzy Aether Homunculus",1),1,add(every(creature))).
target(("Snazzy Aether Homunculus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Snazzy Aether Homunculus",1),1,all,might(brief(traits))).
printed("Snazzy Aether Homunculus",ability(("Snazzy Aether Homunculus",2))).
ability(("Snazzy Aether Homunculus",2),triggered).
triggers(("Snazzy Aether Homunculus",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Snazzy Aether Homunculus",2),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Snazzy Aether Homunculus",2),1,game,draw).
printed("Snazzy Aether Homunculus",ability(("Snazzy Aether Homunculus",3))).
ability(("Snazzy Aether Homunculus",3),static).
unmodelled(("Snazzy Aether Homunculus",3),size,filter(battlefield(everyone),anything)).
printed("Snazzy Aether Homunculus",ability(("Snazzy Aether Homunculus",4))).
ability(("Snazzy Aether Homunculus",4),static).
unmodelled(("Snazzy Aether Homunculus",4),size,filter(battlefield(everyone),anything)).

card("Sneak Attack").
legal("Sneak Attack").
mana_value("Sneak Attack",4).
cost_symbol("Sneak Attack",1,r).
identity("Sneak Attack",r).
printed("Sneak Attack",type(enchantment)).
printed("Sneak Attack",color(r)).
printed("Sneak Attack",ability(("Sneak Attack",1))).
ability(("Sneak Attack",1),activated).
lasting(("Sneak Attack",1)).
continuous(("Sneak Attack",1),1,filter(target,anything),always).
change(("Sneak Attack",1),1,add(keyword("haste"))).
instruction(("Sneak Attack",1),1,future,might(anything)).

card("Sneaking Guide").
legal("Sneaking Guide").
printed_size("Sneaking Guide",1,1).
mana_value("Sneaking Guide",1).
cost_symbol("Sneaking Guide",1,r).
identity("Sneaking Guide",r).
printed("Sneaking Guide",type(creature)).
printed("Sneaking Guide",subtype(creature,"Goblin")).
printed("Sneaking Guide",subtype(creature,"Rogue")).
printed("Sneaking Guide",color(r)).
printed("Sneaking Guide",ability(("Sneaking Guide",1))).
ability(("Sneaking Guide",1),activated).
tap_cost(("Sneaking Guide",1)).
targeted(("Sneaking Guide",1)).
target(("Sneaking Guide",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Sneaky Homunculus").
legal("Sneaky Homunculus").
printed_size("Sneaky Homunculus",1,1).
mana_value("Sneaky Homunculus",2).
cost_symbol("Sneaky Homunculus",1,u).
identity("Sneaky Homunculus",u).
printed("Sneaky Homunculus",type(creature)).
printed("Sneaky Homunculus",subtype(creature,"Homunculus")).
printed("Sneaky Homunculus",subtype(creature,"Illusion")).
printed("Sneaky Homunculus",color(u)).
printed("Sneaky Homunculus",ability(("Sneaky Homunculus",1))).
ability(("Sneaky Homunculus",1),static).

card("Sneaky Snacker").
legal("Sneaky Snacker").
printed_size("Sneaky Snacker",2,1).
mana_value("Sneaky Snacker",2).
cost_symbol("Sneaky Snacker",1,u).
cost_symbol("Sneaky Snacker",2,b).
identity("Sneaky Snacker",u).
identity("Sneaky Snacker",b).
printed("Sneaky Snacker",type(creature)).
printed("Sneaky Snacker",subtype(creature,"Faerie")).
printed("Sneaky Snacker",subtype(creature,"Rogue")).
printed("Sneaky Snacker",color(u)).
printed("Sneaky Snacker",color(b)).
printed("Sneaky Snacker",keyword("flying")).
printed("Sneaky Snacker",ability(("Sneaky Snacker",1))).
ability(("Sneaky Snacker",1),triggered).
may_trigger(("Sneaky Snacker",1),drawing).
works_elsewhere(("Sneaky Snacker",1)).
instruction(("Sneaky Snacker",1),1,future,might(anything)).

card("Sneering Shadewriter").
printed_size("Sneering Shadewriter",3,3).
mana_value("Sneering Shadewriter",5).
cost_symbol("Sneering Shadewriter",1,b).
identity("Sneering Shadewriter",b).
printed("Sneering Shadewriter",type(creature)).
printed("Sneering Shadewriter",subtype(creature,"Vampire")).
printed("Sneering Shadewriter",subtype(creature,"Warlock")).
printed("Sneering Shadewriter",color(b)).
printed("Sneering Shadewriter",keyword("flying")).
printed("Sneering Shadewriter",ability(("Sneering Shadewriter",1))).
ability(("Sneering Shadewriter",1),triggered).
triggers(("Sneering Shadewriter",1),enters(filter(self,anything))).
instruction(("Sneering Shadewriter",1),1,players(opponents),lose_life(2)).
instruction(("Sneering Shadewriter",1),2,players(you),gain_life(2)).

card("Snickering Squirrel").
printed_size("Snickering Squirrel",1,1).
mana_value("Snickering Squirrel",1).
cost_symbol("Snickering Squirrel",1,b).
identity("Snickering Squirrel",b).
printed("Snickering Squirrel",type(creature)).
printed("Snickering Squirrel",subtype(creature,"Squirrel")).
printed("Snickering Squirrel",subtype(creature,"Advisor")).
printed("Snickering Squirrel",color(b)).
printed("Snickering Squirrel",ability(("Snickering Squirrel",1))).
ability(("Snickering Squirrel",1),static).

card("Snooping Newsie").
legal("Snooping Newsie").
printed_size("Snooping Newsie",2,2).
mana_value("Snooping Newsie",2).
cost_symbol("Snooping Newsie",1,u).
cost_symbol("Snooping Newsie",2,b).
identity("Snooping Newsie",u).
identity("Snooping Newsie",b).
printed("Snooping Newsie",type(creature)).
printed("Snooping Newsie",subtype(creature,"Human")).
printed("Snooping Newsie",subtype(creature,"Rogue")).
printed("Snooping Newsie",color(u)).
printed("Snooping Newsie",color(b)).
printed("Snooping Newsie",ability(("Snooping Newsie",1))).
ability(("Snooping Newsie",1),triggered).
triggers(("Snooping Newsie",1),enters(filter(self,anything))).
instruction(("Snooping Newsie",1),1,game,might(cards)).
printed("Snooping Newsie",ability(("Snooping Newsie",2))).
ability(("Snooping Newsie",2),static).
unmodelled(("Snooping Newsie",2),size,filter(self,anything)).
unmodelled(("Snooping Newsie",2),keyword("lifelink"),filter(self,anything)).

card("Snooping Page").
printed_size("Snooping Page",2,3).
mana_value("Snooping Page",3).
cost_symbol("Snooping Page",1,w).
cost_symbol("Snooping Page",2,b).
identity("Snooping Page",w).
identity("Snooping Page",b).
printed("Snooping Page",type(creature)).
printed("Snooping Page",subtype(creature,"Human")).
printed("Snooping Page",subtype(creature,"Cleric")).
printed("Snooping Page",color(w)).
printed("Snooping Page",color(b)).
printed("Snooping Page",ability(("Snooping Page",1))).
ability(("Snooping Page",1),triggered).
may_trigger(("Snooping Page",1),cast(you,filter(self,anything))).
printed("Snooping Page",ability(("Snooping Page",2))).
ability(("Snooping Page",2),triggered).

card("Snort").
legal("Snort").
mana_value("Snort",4).
cost_symbol("Snort",1,r).
identity("Snort",r).
printed("Snort",type(sorcery)).
printed("Snort",color(r)).
printed("Snort",keyword("flashback")).
printed("Snort",ability(("Snort",1))).
ability(("Snort",1),spell).
instruction(("Snort",1),1,game,might(cards)).
instruction(("Snort",1),1,game,might(life)).

card("Snorting Gahr").
legal("Snorting Gahr").
printed_size("Snorting Gahr",3,3).
mana_value("Snorting Gahr",4).
cost_symbol("Snorting Gahr",1,g).
cost_symbol("Snorting Gahr",2,g).
identity("Snorting Gahr",g).
printed("Snorting Gahr",type(creature)).
printed("Snorting Gahr",subtype(creature,"Rhino")).
printed("Snorting Gahr",subtype(creature,"Beast")).
printed("Snorting Gahr",color(g)).
printed("Snorting Gahr",ability(("Snorting Gahr",1))).
ability(("Snorting Gahr",1),triggered).
lasting(("Snorting Gahr",1)).
on_source(("Snorting Gahr",1)).
continuous(("Snorting Gahr",1),1,filter(target,anything),always).
change(("Snorting Gahr",1),1,boost(2,2)).

card("Snow-Covered Forest").
legal("Snow-Covered Forest").
identity("Snow-Covered Forest",g).
printed("Snow-Covered Forest",supertype(basic)).
printed("Snow-Covered Forest",supertype(snow)).
printed("Snow-Covered Forest",type(land)).
printed("Snow-Covered Forest",subtype(land,"Forest")).

card("Snow-Covered Island").
legal("Snow-Covered Island").
identity("Snow-Covered Island",u).
printed("Snow-Covered Island",supertype(basic)).
printed("Snow-Covered Island",supertype(snow)).
printed("Snow-Covered Island",type(land)).
printed("Snow-Covered Island",subtype(land,"Island")).

card("Snow-Covered Mountain").
legal("Snow-Covered Mountain").
identity("Snow-Covered Mountain",r).
printed("Snow-Covered Mountain",supertype(basic)).
printed("Snow-Covered Mountain",supertype(snow)).
printed("Snow-Covered Mountain",type(land)).
printed("Snow-Covered Mountain",subtype(land,"Mountain")).

card("Snow-Covered Plains").
legal("Snow-Covered Plains").
identity("Snow-Covered Plains",w).
printed("Snow-Covered Plains",supertype(basic)).
printed("Snow-Covered Plains",supertype(snow)).
printed("Snow-Covered Plains",type(land)).
printed("Snow-Covered Plains",subtype(land,"Plains")).

card("Snow-Covered Swamp").
legal("Snow-Covered Swamp").
identity("Snow-Covered Swamp",b).
printed("Snow-Covered Swamp",supertype(basic)).
printed("Snow-Covered Swamp",supertype(snow)).
printed("Snow-Covered Swamp",type(land)).
printed("Snow-Covered Swamp",subtype(land,"Swamp")).

card("Snow-Covered Wastes").
legal("Snow-Covered Wastes").
printed("Snow-Covered Wastes",supertype(basic)).
printed("Snow-Covered Wastes",supertype(snow)).
printed("Snow-Covered Wastes",type(land)).
printed("Snow-Covered Wastes",ability(("Snow-Covered Wastes",1))).
ability(("Snow-Covered Wastes",1),activated).
tap_cost(("Snow-Covered Wastes",1)).
adds(("Snow-Covered Wastes",1),mana(c,1)).
instruction(("Snow-Covered Wastes",1),1,game,might(mana)).

card("Snow Day").
legal("Snow Day").
mana_value("Snow Day",6).
cost_symbol("Snow Day",1,u).
cost_symbol("Snow Day",2,u).
identity("Snow Day",u).
printed("Snow Day",type(instant)).
printed("Snow Day",color(u)).
printed("Snow Day",ability(("Snow Day",1))).
ability(("Snow Day",1),spell).
targeted(("Snow Day",1)).
target(("Snow Day",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Snow Day",1),1,slot(1),tap).
instruction(("Snow Day",1),2,slot(1),hold).
instruction(("Snow Day",1),3,game,draw).
instruction(("Snow Day",1),4,game,might(cards)).

card("Snow Devil").
legal("Snow Devil").
mana_value("Snow Devil",2).
cost_symbol("Snow Devil",1,u).
identity("Snow Devil",u).
printed("Snow Devil",type(enchantment)).
printed("Snow Devil",subtype(enchantment,"Aura")).
printed("Snow Devil",color(u)).
printed("Snow Devil",keyword("enchant")).
printed("Snow Devil",ability(("Snow Devil",1))).
ability(("Snow Devil",1),static).
enchants(("Snow Devil",1)).
target(("Snow Devil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Snow Devil",ability(("Snow Devil",2))).
ability(("Snow Devil",2),static).
continuous(("Snow Devil",2),1,filter(attached,anything),always).
change(("Snow Devil",2),1,add(keyword("flying"))).
printed("Snow Devil",ability(("Snow Devil",3))).
ability(("Snow Devil",3),static).
continuous(("Snow Devil",3),1,filter(attached,anything),both(exists(filter(only(attached,mark("blocking")),anything)),exists(filter(battlefield(you),both(supertype(snow),type(land)))))).
change(("Snow Devil",3),1,add(keyword("first strike"))).

card("Snow Fortress").
legal("Snow Fortress").
printed_size("Snow Fortress",0,4).
mana_value("Snow Fortress",5).
printed("Snow Fortress",type(artifact)).
printed("Snow Fortress",type(creature)).
printed("Snow Fortress",subtype(creature,"Wall")).
printed("Snow Fortress",keyword("defender")).
printed("Snow Fortress",ability(("Snow Fortress",1))).
ability(("Snow Fortress",1),activated).
lasting(("Snow Fortress",1)).
on_source(("Snow Fortress",1)).
continuous(("Snow Fortress",1),1,filter(target,anything),always).
change(("Snow Fortress",1),1,boost(1,0)).
instruction(("Snow Fortress",1),1,self,boost(1,0)).
printed("Snow Fortress",ability(("Snow Fortress",2))).
ability(("Snow Fortress",2),activated).
lasting(("Snow Fortress",2)).
on_source(("Snow Fortress",2)).
continuous(("Snow Fortress",2),1,filter(target,anything),always).
change(("Snow Fortress",2),1,boost(0,1)).
instruction(("Snow Fortress",2),1,self,boost(0,1)).
printed("Snow Fortress",ability(("Snow Fortress",3))).
ability(("Snow Fortress",3),activated).
targeted(("Snow Fortress",3)).
target(("Snow Fortress",3),1,1,1,roughly(permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))))).
instruction(("Snow Fortress",3),1,slot(1),damage(1)).

card("Snow Hound").
legal("Snow Hound").
printed_size("Snow Hound",1,1).
mana_value("Snow Hound",3).
cost_symbol("Snow Hound",1,w).
identity("Snow Hound",w).
printed("Snow Hound",type(creature)).
printed("Snow Hound",subtype(creature,"Dog")).
printed("Snow Hound",color(w)).
printed("Snow Hound",ability(("Snow Hound",1))).
ability(("Snow Hound",1),activated).
tap_cost(("Snow Hound",1)).
targeted(("Snow Hound",1)).
target(("Snow Hound",1),1,1,1,permanent(filter(battlefield(you),either(both(color(g),type(creature)),both(color(u),type(creature)))))).
instruction(("Snow Hound",1),1,self,move(bounce)).
instruction(("Snow Hound",1),1,slot(1),move(bounce)).

card("Snow Mercy").
mana_value("Snow Mercy",4).
cost_symbol("Snow Mercy",1,w).
cost_symbol("Snow Mercy",2,w).
identity("Snow Mercy",w).
printed("Snow Mercy",supertype(snow)).
printed("Snow Mercy",type(enchantment)).
printed("Snow Mercy",color(w)).
printed("Snow Mercy",ability(("Snow Mercy",1))).
ability(("Snow Mercy",1),triggered).
may_trigger(("Snow Mercy",1),damage).
instruction(("Snow Mercy",1),1,all,might(counters)).
printed("Snow Mercy",ability(("Snow Mercy",2))).
ability(("Snow Mercy",2),activated).
tap_cost(("Snow Mercy",2)).
cost(("Snow Mercy",2),untap).
instruction(("Snow Mercy",2),1,each(filter(only(battlefield(everyone),counter("globe")),type(creature))),tap).

card("Snow Villiers").
legal("Snow Villiers").
printed_size("Snow Villiers",0,3).
mana_value("Snow Villiers",3).
cost_symbol("Snow Villiers",1,w).
identity("Snow Villiers",w).
printed("Snow Villiers",supertype(legendary)).
printed("Snow Villiers",type(creature)).
printed("Snow Villiers",subtype(creature,"Human")).
printed("Snow Villiers",subtype(creature,"Rebel")).
printed("Snow Villiers",subtype(creature,"Monk")).
printed("Snow Villiers",color(w)).
printed("Snow Villiers",keyword("vigilance")).
printed("Snow Villiers",ability(("Snow Villiers",1))).
ability(("Snow Villiers",1),static).
continuous(("Snow Villiers",1),1,filter(self,anything),always).
change(("Snow Villiers",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).

card("Snowblind").
legal("Snowblind").
mana_value("Snowblind",4).
cost_symbol("Snowblind",1,g).
identity("Snowblind",g).
printed("Snowblind",type(enchantment)).
printed("Snowblind",subtype(enchantment,"Aura")).
printed("Snowblind",color(g)).
printed("Snowblind",keyword("enchant")).
printed("Snowblind",ability(("Snowblind",1))).
ability(("Snowblind",1),static).
enchants(("Snowblind",1)).
target(("Snowblind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Snowblind",ability(("Snowblind",2))).
ability(("Snowblind",2),static).
unmodelled(("Snowblind",2),size,filter(attached,anything)).
unmodelled(("Snowblind",2),size,filter(battlefield(everyone),anything)).
governs(("Snowblind",2),unread(shrinking),filter(attached,anything),always).

card("Snowborn Simulacra").
mana_value("Snowborn Simulacra",2).
cost_symbol("Snowborn Simulacra",1,u).
cost_symbol("Snowborn Simulacra",2,u).
identity("Snowborn Simulacra",u).
printed("Snowborn Simulacra",type(sorcery)).
printed("Snowborn Simulacra",color(u)).
printed("Snowborn Simulacra",ability(("Snowborn Simulacra",1))).
ability(("Snowborn Simulacra",1),spell).
targeted(("Snowborn Simulacra",1)).
lasting(("Snowborn Simulacra",1)).
unmodelled(("Snowborn Simulacra",1),nonmana_abilities,filter(target,anything)).
target(("Snowborn Simulacra",1),1,x,x,permanent(filter(except(battlefield(everyone),token),anything))).
instruction(("Snowborn Simulacra",1),1,future,might(anything)).
x_symbols("Snowborn Simulacra",1).

card("Snowfall").
legal("Snowfall").
mana_value("Snowfall",3).
cost_symbol("Snowfall",1,u).
identity("Snowfall",u).
printed("Snowfall",type(enchantment)).
printed("Snowfall",color(u)).
printed("Snowfall",keyword("cumulative upkeep")).
printed("Snowfall",ability(("Snowfall",1))).
ability(("Snowfall",1),triggered).
adds(("Snowfall",1),if(exists(filter(that,supertype(snow))),choose(mana(u,2),nothing),choose(mana(u,1),nothing))).
spending(("Snowfall",1),only_to(other)).
tap_trigger(("Snowfall",1),filter(battlefield(everyone),subtype(land,"Island")),always,tapped).
may_trigger(("Snowfall",1),mana).
instruction(("Snowfall",1),1,game,might(mana)).
receiver(("Snowfall",1),tapper).
unread_trigger(("Snowfall",1),filter(battlefield(everyone),anything),mana).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Snowfield Sinkhole").
legal("Snowfield Sinkhole").
identity("Snowfield Sinkhole",w).
identity("Snowfield Sinkhole",b).
printed("Snowfield Sinkhole",supertype(snow)).
printed("Snowfield Sinkhole",type(land)).
printed("Snowfield Sinkhole",subtype(land,"Plains")).
printed("Snowfield Sinkhole",subtype(land,"Swamp")).
printed("Snowfield Sinkhole",ability(("Snowfield Sinkhole",1))).
ability(("Snowfield Sinkhole",1),static).
on_entering(("Snowfield Sinkhole",1)).
instruction(("Snowfield Sinkhole",1),1,self,tap).

card("Snowhorn Rider").
legal("Snowhorn Rider").
printed_size("Snowhorn Rider",5,5).
mana_value("Snowhorn Rider",6).
cost_symbol("Snowhorn Rider",1,g).
cost_symbol("Snowhorn Rider",2,u).
cost_symbol("Snowhorn Rider",3,r).
identity("Snowhorn Rider",u).
identity("Snowhorn Rider",r).
identity("Snowhorn Rider",g).
printed("Snowhorn Rider",type(creature)).
printed("Snowhorn Rider",subtype(creature,"Human")).
printed("Snowhorn Rider",subtype(creature,"Warrior")).
printed("Snowhorn Rider",color(u)).
printed("Snowhorn Rider",color(r)).
printed("Snowhorn Rider",color(g)).
printed("Snowhorn Rider",keyword("trample")).
printed("Snowhorn Rider",keyword("morph")).

card("Snowmelt Stag").
legal("Snowmelt Stag").
printed_size("Snowmelt Stag",2,5).
mana_value("Snowmelt Stag",4).
cost_symbol("Snowmelt Stag",1,u).
identity("Snowmelt Stag",u).
printed("Snowmelt Stag",type(creature)).
printed("Snowmelt Stag",subtype(creature,"Elemental")).
printed("Snowmelt Stag",subtype(creature,"Elk")).
printed("Snowmelt Stag",color(u)).
printed("Snowmelt Stag",keyword("vigilance")).
printed("Snowmelt Stag",ability(("Snowmelt Stag",1))).
ability(("Snowmelt Stag",1),static).
continuous(("Snowmelt Stag",1),1,filter(self,anything),your_turn).
change(("Snowmelt Stag",1),1,set_size(5,2)).
governs(("Snowmelt Stag",1),unread(shrinking),filter(self,anything),always).
printed("Snowmelt Stag",ability(("Snowmelt Stag",2))).
ability(("Snowmelt Stag",2),activated).

card("Snubhorn Sentry").
legal("Snubhorn Sentry").
printed_size("Snubhorn Sentry",0,3).
mana_value("Snubhorn Sentry",1).
cost_symbol("Snubhorn Sentry",1,w).
identity("Snubhorn Sentry",w).
printed("Snubhorn Sentry",type(creature)).
printed("Snubhorn Sentry",subtype(creature,"Dinosaur")).
printed("Snubhorn Sentry",color(w)).
printed("Snubhorn Sentry",keyword("ascend")).
printed("Snubhorn Sentry",ability(("Snubhorn Sentry",1))).
ability(("Snubhorn Sentry",1),static).
continuous(("Snubhorn Sentry",1),1,filter(self,anything),either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10))).
change(("Snubhorn Sentry",1),1,boost(3,0)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Snuff Out").
legal("Snuff Out").
mana_value("Snuff Out",4).
cost_symbol("Snuff Out",1,b).
identity("Snuff Out",b).
printed("Snuff Out",type(instant)).
printed("Snuff Out",color(b)).
printed("Snuff Out",ability(("Snuff Out",1))).
ability(("Snuff Out",1),spell).
targeted(("Snuff Out",1)).
target(("Snuff Out",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Snuff Out",1),1,slot(1),move(destroy)).

