% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Reach for the Sky").
legal("Reach for the Sky").
mana_value("Reach for the Sky",4).
cost_symbol("Reach for the Sky",1,g).
identity("Reach for the Sky",g).
printed("Reach for the Sky",type(enchantment)).
printed("Reach for the Sky",subtype(enchantment,"Aura")).
printed("Reach for the Sky",color(g)).
printed("Reach for the Sky",keyword("flash")).
printed("Reach for the Sky",keyword("enchant")).
printed("Reach for the Sky",ability(("Reach for the Sky",1))).
ability(("Reach for the Sky",1),static).
enchants(("Reach for the Sky",1)).
target(("Reach for the Sky",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Reach for the Sky",ability(("Reach for the Sky",2))).
ability(("Reach for the Sky",2),static).
continuous(("Reach for the Sky",2),1,filter(attached,anything),always).
change(("Reach for the Sky",2),1,boost(3,2)).
change(("Reach for the Sky",2),1,add(keyword("reach"))).
printed("Reach for the Sky",ability(("Reach for the Sky",3))).
ability(("Reach for the Sky",3),triggered).
triggers(("Reach for the Sky",3),dies(filter(self,anything))).
instruction(("Reach for the Sky",3),1,game,draw).

card("Reach of Branches").
legal("Reach of Branches").
mana_value("Reach of Branches",5).
cost_symbol("Reach of Branches",1,g).
identity("Reach of Branches",g).
printed("Reach of Branches",type(kindred)).
printed("Reach of Branches",type(instant)).
printed("Reach of Branches",subtype(creature,"Treefolk")).
printed("Reach of Branches",color(g)).
printed("Reach of Branches",ability(("Reach of Branches",1))).
ability(("Reach of Branches",1),spell).
instruction(("Reach of Branches",1),1,game,might(newcomers)).
instruction(("Reach of Branches",1),1,future,might(presence)).
instruction(("Reach of Branches",1),1,game,might(cards)).

card("Reach of Shadows").
legal("Reach of Shadows").
mana_value("Reach of Shadows",5).
cost_symbol("Reach of Shadows",1,b).
identity("Reach of Shadows",b).
printed("Reach of Shadows",type(instant)).
printed("Reach of Shadows",color(b)).
printed("Reach of Shadows",ability(("Reach of Shadows",1))).
ability(("Reach of Shadows",1),spell).
targeted(("Reach of Shadows",1)).
target(("Reach of Shadows",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Reach of Shadows",1),1,slot(1),move(destroy)).

card("Reach the Horizon").
legal("Reach the Horizon").
mana_value("Reach the Horizon",4).
cost_symbol("Reach the Horizon",1,g).
identity("Reach the Horizon",g).
printed("Reach the Horizon",type(sorcery)).
printed("Reach the Horizon",color(g)).
printed("Reach the Horizon",ability(("Reach the Horizon",1))).
ability(("Reach the Horizon",1),spell).
instruction(("Reach the Horizon",1),1,game,might(newcomers)).
instruction(("Reach the Horizon",1),1,game,might(cards)).

card("Reach Through Mists").
legal("Reach Through Mists").
mana_value("Reach Through Mists",1).
cost_symbol("Reach Through Mists",1,u).
identity("Reach Through Mists",u).
printed("Reach Through Mists",type(instant)).
printed("Reach Through Mists",subtype(instant,"Arcane")).
printed("Reach Through Mists",color(u)).
printed("Reach Through Mists",ability(("Reach Through Mists",1))).
ability(("Reach Through Mists",1),spell).
instruction(("Reach Through Mists",1),1,game,draw).

card("Reactor Raid").
legal("Reactor Raid").
identity("Reactor Raid",b).
printed("Reactor Raid",type(sorcery)).
printed("Reactor Raid",subtype(instant,"Adventure")).
printed("Reactor Raid",ability(("Reactor Raid",1))).
ability(("Reactor Raid",1),spell).
instruction(("Reactor Raid",1),1,all,might(presence)).
instruction(("Reactor Raid",1),1,game,might(cards)).
printed("Reactor Raid",ability(("Reactor Raid",2))).
ability(("Reactor Raid",2),static).
unmodelled(("Reactor Raid",2),colors,filter(self,anything)).
face_of("Reactor Raid","Midgar, City of Mako // Reactor Raid",2).

card("Read the Bones").
legal("Read the Bones").
mana_value("Read the Bones",3).
cost_symbol("Read the Bones",1,b).
identity("Read the Bones",b).
printed("Read the Bones",type(sorcery)).
printed("Read the Bones",color(b)).
printed("Read the Bones",ability(("Read the Bones",1))).
ability(("Read the Bones",1),spell).
instruction(("Read the Bones",1),1,game,draw).
instruction(("Read the Bones",1),2,players(you),lose_life(2)).

card("Read the Runes").
legal("Read the Runes").
mana_value("Read the Runes",1).
cost_symbol("Read the Runes",1,u).
identity("Read the Runes",u).
printed("Read the Runes",type(instant)).
printed("Read the Runes",color(u)).
printed("Read the Runes",ability(("Read the Runes",1))).
ability(("Read the Runes",1),spell).
instruction(("Read the Runes",1),1,game,draw).
instruction(("Read the Runes",1),2,all,might(presence)).
instruction(("Read the Runes",1),2,game,might(cards)).
x_symbols("Read the Runes",1).

card("Read the Tides").
legal("Read the Tides").
mana_value("Read the Tides",6).
cost_symbol("Read the Tides",1,u).
identity("Read the Tides",u).
printed("Read the Tides",type(sorcery)).
printed("Read the Tides",color(u)).
printed("Read the Tides",ability(("Read the Tides",1))).
ability(("Read the Tides",1),spell).
targeted(("Read the Tides",1)).
target(("Read the Tides",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Read the Tides",1),1,uncounted).
instruction(("Read the Tides",1),1,game,might(cards)).
instruction(("Read the Tides",1),1,slot(1),might(presence)).

card("Ready").
legal("Ready").
mana_value("Ready",3).
cost_symbol("Ready",1,g).
cost_symbol("Ready",2,w).
identity("Ready",w).
identity("Ready",b).
identity("Ready",g).
printed("Ready",type(instant)).
printed("Ready",color(w)).
printed("Ready",color(g)).
printed("Ready",keyword("fuse")).
printed("Ready",ability(("Ready",1))).
ability(("Ready",1),spell).
lasting(("Ready",1)).
continuous(("Ready",1),1,filter(battlefield(you),type(creature)),always).
change(("Ready",1),1,add(keyword("indestructible"))).
instruction(("Ready",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).
instruction(("Ready",1),2,each(filter(battlefield(you),type(creature))),untap).
face_of("Ready","Ready // Willing",1).

card("Ready to Rumble").
legal("Ready to Rumble").
mana_value("Ready to Rumble",5).
cost_symbol("Ready to Rumble",1,r).
identity("Ready to Rumble",r).
printed("Ready to Rumble",type(sorcery)).
printed("Ready to Rumble",color(r)).
printed("Ready to Rumble",ability(("Ready to Rumble",1))).
ability(("Ready to Rumble",1),spell).
targeted(("Ready to Rumble",1)).
mode_target(("Ready to Rumble",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
mode_target(("Ready to Rumble",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Ready to Rumble",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Ready to Rumble",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Ready to Rumble",1),1,modal).
instruction(("Ready to Rumble",1),1,slot(1),might(damage)).
instruction(("Ready to Rumble",1),1,game,might(life)).
instruction(("Ready to Rumble",1),1,slot(1),might(presence)).
instruction(("Ready to Rumble",1),1,game,might(cards)).

card("Ready // Willing").
legal("Ready // Willing").
mana_value("Ready // Willing",6).
cost_symbol("Ready // Willing",1,g).
cost_symbol("Ready // Willing",2,w).
cost_symbol("Ready // Willing",3,w).
cost_symbol("Ready // Willing",4,b).
identity("Ready // Willing",w).
identity("Ready // Willing",b).
identity("Ready // Willing",g).
printed("Ready // Willing",type(instant)).
printed("Ready // Willing",color(w)).
printed("Ready // Willing",color(b)).
printed("Ready // Willing",color(g)).

card("Reality").
legal("Reality").
mana_value("Reality",3).
cost_symbol("Reality",1,g).
identity("Reality",u).
identity("Reality",g).
printed("Reality",type(instant)).
printed("Reality",color(g)).
printed("Reality",ability(("Reality",1))).
ability(("Reality",1),spell).
targeted(("Reality",1)).
target(("Reality",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Reality",1),1,slot(1),move(destroy)).
face_of("Reality","Illusion // Reality",2).

card("Reality Acid").
legal("Reality Acid").
mana_value("Reality Acid",3).
cost_symbol("Reality Acid",1,u).
identity("Reality Acid",u).
printed("Reality Acid",type(enchantment)).
printed("Reality Acid",subtype(enchantment,"Aura")).
printed("Reality Acid",color(u)).
printed("Reality Acid",keyword("enchant")).
printed("Reality Acid",keyword("vanishing")).
printed("Reality Acid",ability(("Reality Acid",1))).
ability(("Reality Acid",1),static).
enchants(("Reality Acid",1)).
target(("Reality Acid",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Reality Acid",ability(("Reality Acid",2))).
ability(("Reality Acid",2),triggered).
triggers(("Reality Acid",2),leaves(filter(self,anything))).
instruction(("Reality Acid",2),1,all,might(presence)).
instruction(("Reality Acid",2),1,game,might(cards)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Reality Acid","time",3).

card("Reality Anchor").
legal("Reality Anchor").
mana_value("Reality Anchor",2).
cost_symbol("Reality Anchor",1,g).
identity("Reality Anchor",g).
printed("Reality Anchor",type(instant)).
printed("Reality Anchor",color(g)).
printed("Reality Anchor",ability(("Reality Anchor",1))).
ability(("Reality Anchor",1),spell).
targeted(("Reality Anchor",1)).
lasting(("Reality Anchor",1)).
continuous(("Reality Anchor",1),1,filter(target,anything),always).
change(("Reality Anchor",1),1,remove(keyword("shadow"))).
target(("Reality Anchor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reality Anchor",1),1,slot(1),might(brief(traits))).
instruction(("Reality Anchor",1),2,game,draw).

card("Reality Heist").
legal("Reality Heist").
mana_value("Reality Heist",7).
cost_symbol("Reality Heist",1,u).
cost_symbol("Reality Heist",2,u).
identity("Reality Heist",u).
printed("Reality Heist",type(instant)).
printed("Reality Heist",color(u)).
printed("Reality Heist",keyword("affinity")).
printed("Reality Heist",ability(("Reality Heist",1))).
ability(("Reality Heist",1),spell).
instruction(("Reality Heist",1),1,game,might(cards)).

card("Reality Hemorrhage").
legal("Reality Hemorrhage").
mana_value("Reality Hemorrhage",2).
cost_symbol("Reality Hemorrhage",1,r).
identity("Reality Hemorrhage",r).
printed("Reality Hemorrhage",type(instant)).
printed("Reality Hemorrhage",keyword("devoid")).
printed("Reality Hemorrhage",ability(("Reality Hemorrhage",1))).
ability(("Reality Hemorrhage",1),spell).
targeted(("Reality Hemorrhage",1)).
target(("Reality Hemorrhage",1),1,1,1,any).
instruction(("Reality Hemorrhage",1),1,slot(1),damage(2)).

card("Reality Is Mine to Control").
printed("Reality Is Mine to Control",supertype(ongoing)).
printed("Reality Is Mine to Control",type(scheme)).
printed("Reality Is Mine to Control",ability(("Reality Is Mine to Control",1))).
ability(("Reality Is Mine to Control",1),triggered).
triggers(("Reality Is Mine to Control",1),cast(you,filter(self,anything))).
instruction(("Reality Is Mine to Control",1),1,future,might(anything)).

card("Reality Ripple").
legal("Reality Ripple").
mana_value("Reality Ripple",2).
cost_symbol("Reality Ripple",1,u).
identity("Reality Ripple",u).
printed("Reality Ripple",type(instant)).
printed("Reality Ripple",color(u)).
printed("Reality Ripple",ability(("Reality Ripple",1))).
ability(("Reality Ripple",1),spell).
targeted(("Reality Ripple",1)).
target(("Reality Ripple",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Reality Ripple",1),1,slot(1),might(presence)).
instruction(("Reality Ripple",1),1,game,might(cards)).

card("Reality Scramble").
legal("Reality Scramble").
mana_value("Reality Scramble",4).
cost_symbol("Reality Scramble",1,r).
cost_symbol("Reality Scramble",2,r).
identity("Reality Scramble",r).
printed("Reality Scramble",type(sorcery)).
printed("Reality Scramble",color(r)).
printed("Reality Scramble",keyword("retrace")).
printed("Reality Scramble",ability(("Reality Scramble",1))).
ability(("Reality Scramble",1),spell).
targeted(("Reality Scramble",1)).
target(("Reality Scramble",1),1,1,1,permanent(filter(only(battlefield(everyone),owned),anything))).
instruction(("Reality Scramble",1),1,future,might(anything)).

card("Reality Shaping").
printed("Reality Shaping",type(phenomenon)).
printed("Reality Shaping",ability(("Reality Shaping",1))).
ability(("Reality Shaping",1),triggered).

card("Reality Shift").
legal("Reality Shift").
mana_value("Reality Shift",2).
cost_symbol("Reality Shift",1,u).
identity("Reality Shift",u).
printed("Reality Shift",type(instant)).
printed("Reality Shift",color(u)).
printed("Reality Shift",ability(("Reality Shift",1))).
ability(("Reality Shift",1),spell).
targeted(("Reality Shift",1)).
target(("Reality Shift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reality Shift",1),1,slot(1),move(exile)).
instruction(("Reality Shift",1),2,game,might(newcomers)).
instruction(("Reality Shift",1),2,game,might(cards)).

card("Reality Smasher").
legal("Reality Smasher").
printed_size("Reality Smasher",5,5).
mana_value("Reality Smasher",5).
cost_symbol("Reality Smasher",1,c).
printed("Reality Smasher",type(creature)).
printed("Reality Smasher",subtype(creature,"Eldrazi")).
printed("Reality Smasher",keyword("trample")).
printed("Reality Smasher",keyword("haste")).
printed("Reality Smasher",ability(("Reality Smasher",1))).
ability(("Reality Smasher",1),triggered).
may_trigger(("Reality Smasher",1),targeted(filter(self,anything),everyone)).
instruction(("Reality Smasher",1),1,game,might(cards)).

card("Reality Spasm").
legal("Reality Spasm").
mana_value("Reality Spasm",2).
cost_symbol("Reality Spasm",1,u).
cost_symbol("Reality Spasm",2,u).
identity("Reality Spasm",u).
printed("Reality Spasm",type(instant)).
printed("Reality Spasm",color(u)).
printed("Reality Spasm",ability(("Reality Spasm",1))).
ability(("Reality Spasm",1),spell).
targeted(("Reality Spasm",1)).
target(("Reality Spasm",1),1,0,many,permanent(filter(battlefield(everyone),anything))).
target_limit(("Reality Spasm",1),1,uncounted).
instruction(("Reality Spasm",1),1,slot(1),might(tapped)).
x_symbols("Reality Spasm",1).

card("Reality Strobe").
legal("Reality Strobe").
mana_value("Reality Strobe",6).
cost_symbol("Reality Strobe",1,u).
cost_symbol("Reality Strobe",2,u).
identity("Reality Strobe",u).
printed("Reality Strobe",type(sorcery)).
printed("Reality Strobe",color(u)).
printed("Reality Strobe",keyword("suspend")).
printed("Reality Strobe",ability(("Reality Strobe",1))).
ability(("Reality Strobe",1),spell).
targeted(("Reality Strobe",1)).
target(("Reality Strobe",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Reality Strobe",1),1,slot(1),move(bounce)).
instruction(("Reality Strobe",1),2,self,might(counters)).
instruction(("Reality Strobe",1),2,slot(1),might(counters)).
instruction(("Reality Strobe",1),2,self,might(presence)).
instruction(("Reality Strobe",1),2,slot(1),might(presence)).
instruction(("Reality Strobe",1),2,game,might(cards)).

card("Reality Twist").
legal("Reality Twist").
mana_value("Reality Twist",3).
cost_symbol("Reality Twist",1,u).
cost_symbol("Reality Twist",2,u).
cost_symbol("Reality Twist",3,u).
identity("Reality Twist",w).
identity("Reality Twist",u).
identity("Reality Twist",b).
identity("Reality Twist",r).
identity("Reality Twist",g).
printed("Reality Twist",type(enchantment)).
printed("Reality Twist",color(u)).
printed("Reality Twist",keyword("cumulative upkeep")).
printed("Reality Twist",ability(("Reality Twist",1))).
ability(("Reality Twist",1),static).
replaces(("Reality Twist",1),filter(battlefield(everyone),either(either(either(subtype(land,"Plains"),subtype(land,"Swamp")),subtype(land,"Mountain")),subtype(land,"Forest"))),always,tapped,become(by_land_type,same)).
land_produces(("Reality Twist",1),"Plains",r).
land_produces(("Reality Twist",1),"Swamp",g).
land_produces(("Reality Twist",1),"Mountain",w).
land_produces(("Reality Twist",1),"Forest",b).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Really Charming Prince").
printed_size("Really Charming Prince",2,1).
mana_value("Really Charming Prince",2).
cost_symbol("Really Charming Prince",1,u).
identity("Really Charming Prince",u).
printed("Really Charming Prince",type(creature)).
printed("Really Charming Prince",subtype(creature,"Faerie")).
printed("Really Charming Prince",subtype(creature,"Noble")).
printed("Really Charming Prince",color(u)).
printed("Really Charming Prince",keyword("flying")).
printed("Really Charming Prince",ability(("Really Charming Prince",1))).
ability(("Really Charming Prince",1),triggered).
may_trigger(("Really Charming Prince",1),enters(filter(self,anything))).
instruction(("Really Charming Prince",1),1,future,might(anything)).

card("Really Epic Punch").
mana_value("Really Epic Punch",2).
cost_symbol("Really Epic Punch",1,g).
identity("Really Epic Punch",g).
printed("Really Epic Punch",type(sorcery)).
printed("Really Epic Punch",color(g)).
printed("Really Epic Punch",ability(("Really Epic Punch",1))).
ability(("Really Epic Punch",1),spell).
targeted(("Really Epic Punch",1)).
lasting(("Really Epic Punch",1)).
continuous(("Really Epic Punch",1),1,filter(target,anything),always).
change(("Really Epic Punch",1),1,boost(2,2)).
target(("Really Epic Punch",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Really Epic Punch",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Really Epic Punch",1),1,slot(1),might(size)).
instruction(("Really Epic Punch",1),1,slot(1),might(traits)).
instruction(("Really Epic Punch",1),1,slot(1),might(presence)).
instruction(("Really Epic Punch",1),1,slot(1),might(counters)).
instruction(("Really Epic Punch",1),1,slot(2),might(presence)).
instruction(("Really Epic Punch",1),1,game,might(cards)).

card("Realm-Cloaked Giant").
legal("Realm-Cloaked Giant").
printed_size("Realm-Cloaked Giant",7,7).
mana_value("Realm-Cloaked Giant",7).
cost_symbol("Realm-Cloaked Giant",1,w).
cost_symbol("Realm-Cloaked Giant",2,w).
identity("Realm-Cloaked Giant",w).
printed("Realm-Cloaked Giant",type(creature)).
printed("Realm-Cloaked Giant",subtype(creature,"Giant")).
printed("Realm-Cloaked Giant",color(w)).
printed("Realm-Cloaked Giant",keyword("vigilance")).
face_of("Realm-Cloaked Giant","Realm-Cloaked Giant // Cast Off",1).

card("Realm of Koh").
identity("Realm of Koh",b).
printed("Realm of Koh",type(land)).
printed("Realm of Koh",ability(("Realm of Koh",1))).
ability(("Realm of Koh",1),static).
on_entering(("Realm of Koh",1)).
instruction(("Realm of Koh",1),1,self,tap).
guard(("Realm of Koh",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(basic),type(land))))))).
printed("Realm of Koh",ability(("Realm of Koh",2))).
ability(("Realm of Koh",2),activated).
tap_cost(("Realm of Koh",2)).
adds(("Realm of Koh",2),mana(b,1)).
instruction(("Realm of Koh",2),1,game,might(mana)).
printed("Realm of Koh",ability(("Realm of Koh",3))).
ability(("Realm of Koh",3),activated).
tap_cost(("Realm of Koh",3)).
instruction(("Realm of Koh",3),1,game,might(newcomers)).

card("Realm Razer").
legal("Realm Razer").
printed_size("Realm Razer",4,2).
mana_value("Realm Razer",6).
cost_symbol("Realm Razer",1,r).
cost_symbol("Realm Razer",2,g).
cost_symbol("Realm Razer",3,w).
identity("Realm Razer",w).
identity("Realm Razer",r).
identity("Realm Razer",g).
printed("Realm Razer",type(creature)).
printed("Realm Razer",subtype(creature,"Beast")).
printed("Realm Razer",color(w)).
printed("Realm Razer",color(r)).
printed("Realm Razer",color(g)).
printed("Realm Razer",ability(("Realm Razer",1))).
ability(("Realm Razer",1),triggered).
triggers(("Realm Razer",1),enters(filter(self,anything))).
instruction(("Realm Razer",1),1,each(filter(battlefield(everyone),type(land))),move(exile)).
printed("Realm Razer",ability(("Realm Razer",2))).
ability(("Realm Razer",2),triggered).
triggers(("Realm Razer",2),leaves(filter(self,anything))).
instruction(("Realm Razer",2),1,future,might(anything)).

card("Realm-Scorcher Hellkite").
legal("Realm-Scorcher Hellkite").
printed_size("Realm-Scorcher Hellkite",4,6).
mana_value("Realm-Scorcher Hellkite",6).
cost_symbol("Realm-Scorcher Hellkite",1,r).
cost_symbol("Realm-Scorcher Hellkite",2,r).
identity("Realm-Scorcher Hellkite",r).
printed("Realm-Scorcher Hellkite",type(creature)).
printed("Realm-Scorcher Hellkite",subtype(creature,"Dragon")).
printed("Realm-Scorcher Hellkite",color(r)).
printed("Realm-Scorcher Hellkite",keyword("bargain")).
printed("Realm-Scorcher Hellkite",keyword("flying")).
printed("Realm-Scorcher Hellkite",keyword("haste")).
printed("Realm-Scorcher Hellkite",ability(("Realm-Scorcher Hellkite",1))).
ability(("Realm-Scorcher Hellkite",1),triggered).
adds(("Realm-Scorcher Hellkite",1),if(exists(filter(only(self,mark("bargained")),anything)),combination(any_color,4),nothing)).
triggers(("Realm-Scorcher Hellkite",1),enters(filter(self,anything))).
triggers_if(("Realm-Scorcher Hellkite",1),unknown).
instruction(("Realm-Scorcher Hellkite",1),1,game,might(mana)).
printed("Realm-Scorcher Hellkite",ability(("Realm-Scorcher Hellkite",2))).
ability(("Realm-Scorcher Hellkite",2),activated).
targeted(("Realm-Scorcher Hellkite",2)).
target(("Realm-Scorcher Hellkite",2),1,1,1,any).
instruction(("Realm-Scorcher Hellkite",2),1,slot(1),damage(1)).

card("Realm Seekers").
legal("Realm Seekers").
printed_size("Realm Seekers",0,0).
mana_value("Realm Seekers",6).
cost_symbol("Realm Seekers",1,g).
cost_symbol("Realm Seekers",2,g).
identity("Realm Seekers",g).
printed("Realm Seekers",type(creature)).
printed("Realm Seekers",subtype(creature,"Elf")).
printed("Realm Seekers",subtype(creature,"Scout")).
printed("Realm Seekers",color(g)).
printed("Realm Seekers",ability(("Realm Seekers",1))).
ability(("Realm Seekers",1),static).
on_entering(("Realm Seekers",1)).
instruction(("Realm Seekers",1),1,self,put("+1/+1",count(filter(hand(everyone),anything)))).
printed("Realm Seekers",ability(("Realm Seekers",2))).
ability(("Realm Seekers",2),activated).
cost(("Realm Seekers",2),remove("+1/+1",1)).
instruction(("Realm Seekers",2),1,game,might(cards)).
frail("Realm Seekers").

card("Realmbreaker, the Invasion Tree").
legal("Realmbreaker, the Invasion Tree").
mana_value("Realmbreaker, the Invasion Tree",3).
printed("Realmbreaker, the Invasion Tree",supertype(legendary)).
printed("Realmbreaker, the Invasion Tree",type(artifact)).
printed("Realmbreaker, the Invasion Tree",ability(("Realmbreaker, the Invasion Tree",1))).
ability(("Realmbreaker, the Invasion Tree",1),activated).
tap_cost(("Realmbreaker, the Invasion Tree",1)).
targeted(("Realmbreaker, the Invasion Tree",1)).
lasting(("Realmbreaker, the Invasion Tree",1)).
ability(("Realmbreaker, the Invasion Tree",3),static).
governs(("Realmbreaker, the Invasion Tree",3),unread(leaving),filter(self,anything),always).
continuous(("Realmbreaker, the Invasion Tree",1),1,filter(target,anything),always).
change(("Realmbreaker, the Invasion Tree",1),1,add(ability(("Realmbreaker, the Invasion Tree",3)))).
target(("Realmbreaker, the Invasion Tree",1),1,1,1,player(opponents)).
instruction(("Realmbreaker, the Invasion Tree",1),1,future,might(anything)).
printed("Realmbreaker, the Invasion Tree",ability(("Realmbreaker, the Invasion Tree",2))).
ability(("Realmbreaker, the Invasion Tree",2),activated).
tap_cost(("Realmbreaker, the Invasion Tree",2)).
cost(("Realmbreaker, the Invasion Tree",2),give(sacrifice,1,filter(self,anything))).
instruction(("Realmbreaker, the Invasion Tree",2),1,future,might(anything)).

card("Realmbreaker's Grasp").
legal("Realmbreaker's Grasp").
mana_value("Realmbreaker's Grasp",2).
cost_symbol("Realmbreaker's Grasp",1,w).
identity("Realmbreaker's Grasp",w).
printed("Realmbreaker's Grasp",type(enchantment)).
printed("Realmbreaker's Grasp",subtype(enchantment,"Aura")).
printed("Realmbreaker's Grasp",color(w)).
printed("Realmbreaker's Grasp",keyword("enchant")).
printed("Realmbreaker's Grasp",ability(("Realmbreaker's Grasp",1))).
ability(("Realmbreaker's Grasp",1),static).
enchants(("Realmbreaker's Grasp",1)).
target(("Realmbreaker's Grasp",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Realmbreaker's Grasp",ability(("Realmbreaker's Grasp",2))).
ability(("Realmbreaker's Grasp",2),static).
governs(("Realmbreaker's Grasp",2),forbid(nonmana),filter(attached,anything),always).

card("Realms Befitting My Majesty").
printed("Realms Befitting My Majesty",type(scheme)).
printed("Realms Befitting My Majesty",ability(("Realms Befitting My Majesty",1))).
ability(("Realms Befitting My Majesty",1),triggered).

card("Realms Uncharted").
legal("Realms Uncharted").
mana_value("Realms Uncharted",3).
cost_symbol("Realms Uncharted",1,g).
identity("Realms Uncharted",g).
printed("Realms Uncharted",type(instant)).
printed("Realms Uncharted",color(g)).
printed("Realms Uncharted",ability(("Realms Uncharted",1))).
ability(("Realms Uncharted",1),spell).
instruction(("Realms Uncharted",1),1,game,might(cards)).

card("Realmwalker").
legal("Realmwalker").
printed_size("Realmwalker",2,3).
mana_value("Realmwalker",3).
cost_symbol("Realmwalker",1,g).
identity("Realmwalker",g).
printed("Realmwalker",type(creature)).
printed("Realmwalker",subtype(creature,"Shapeshifter")).
printed("Realmwalker",color(g)).
printed("Realmwalker",keyword("changeling")).
printed("Realmwalker",every(creature)).
choice("Realmwalker",type,creature_types).
printed("Realmwalker",ability(("Realmwalker",1))).
ability(("Realmwalker",1),static).
printed("Realmwalker",ability(("Realmwalker",2))).
ability(("Realmwalker",2),static).
printed("Realmwalker",ability(("Realmwalker",3))).
ability(("Realmwalker",3),static).

card("Realmwright").
legal("Realmwright").
printed_size("Realmwright",1,1).
mana_value("Realmwright",1).
cost_symbol("Realmwright",1,u).
identity("Realmwright",u).
printed("Realmwright",type(creature)).
printed("Realmwright",subtype(creature,"Vedalken")).
printed("Realmwright",subtype(creature,"Wizard")).
printed("Realmwright",color(u)).
choice("Realmwright",type,basic_land_types).
printed("Realmwright",ability(("Realmwright",1))).
ability(("Realmwright",1),static).
printed("Realmwright",ability(("Realmwright",2))).
ability(("Realmwright",2),static).
continuous(("Realmwright",2),1,filter(battlefield(you),type(land)),always).
change(("Realmwright",2),1,add_chosen(type,subtypes(land))).

card("Reanimate").
legal("Reanimate").
mana_value("Reanimate",1).
cost_symbol("Reanimate",1,b).
identity("Reanimate",b).
printed("Reanimate",type(sorcery)).
printed("Reanimate",color(b)).
printed("Reanimate",ability(("Reanimate",1))).
ability(("Reanimate",1),spell).
targeted(("Reanimate",1)).
target(("Reanimate",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Reanimate",1),1,future,might(anything)).

card("Reanimate (Grave Researcher)").
true_name("Reanimate (Grave Researcher)","Reanimate").
mana_value("Reanimate (Grave Researcher)",1).
cost_symbol("Reanimate (Grave Researcher)",1,b).
identity("Reanimate (Grave Researcher)",b).
printed("Reanimate (Grave Researcher)",type(sorcery)).
printed("Reanimate (Grave Researcher)",color(b)).
unreadable("Reanimate (Grave Researcher)").
printed("Reanimate (Grave Researcher)",ability(("Reanimate (Grave Researcher)",1))).
ability(("Reanimate (Grave Researcher)",1),static).
unmodelled(("Reanimate (Grave Researcher)",1),mana,filter(self,anything)).
unmodelled(("Reanimate (Grave Researcher)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Reanimate (Grave Researcher)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Reanimate (Grave Researcher)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Reanimate (Grave Researcher)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Reanimate (Grave Researcher)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Reanimate (Grave Researcher)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Reanimate (Grave Researcher)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Reanimate (Grave Researcher)",1)).
face_of("Reanimate (Grave Researcher)","Grave Researcher // Reanimate",2).

card("Reap").
legal("Reap").
mana_value("Reap",2).
cost_symbol("Reap",1,g).
identity("Reap",g).
printed("Reap",type(instant)).
printed("Reap",color(g)).
printed("Reap",ability(("Reap",1))).
ability(("Reap",1),spell).
targeted(("Reap",1)).
target(("Reap",1),1,0,many,card(filter(graveyard(you),anything))).
target_limit(("Reap",1),1,uncounted).
target(("Reap",1),2,1,1,unknown).
instruction(("Reap",1),1,slot(1),might(presence)).
instruction(("Reap",1),1,slot(2),might(presence)).
instruction(("Reap",1),1,self,might(presence)).
instruction(("Reap",1),1,game,might(cards)).

card("Reap and Sow").
legal("Reap and Sow").
mana_value("Reap and Sow",4).
cost_symbol("Reap and Sow",1,g).
identity("Reap and Sow",g).
printed("Reap and Sow",type(sorcery)).
printed("Reap and Sow",color(g)).
printed("Reap and Sow",keyword("entwine")).
printed("Reap and Sow",ability(("Reap and Sow",1))).
ability(("Reap and Sow",1),spell).
targeted(("Reap and Sow",1)).
mode_target(("Reap and Sow",1),1,permanent(filter(battlefield(everyone),type(land)))).
target(("Reap and Sow",1),1,0,1,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Reap and Sow",1),1,modal).
instruction(("Reap and Sow",1),1,future,might(anything)).

card("Reap Intellect").
legal("Reap Intellect").
mana_value("Reap Intellect",4).
cost_symbol("Reap Intellect",1,u).
cost_symbol("Reap Intellect",2,b).
identity("Reap Intellect",u).
identity("Reap Intellect",b).
printed("Reap Intellect",type(sorcery)).
printed("Reap Intellect",color(u)).
printed("Reap Intellect",color(b)).
printed("Reap Intellect",ability(("Reap Intellect",1))).
ability(("Reap Intellect",1),spell).
targeted(("Reap Intellect",1)).
target(("Reap Intellect",1),1,1,1,player(opponents)).
instruction(("Reap Intellect",1),1,game,might(cards)).
x_symbols("Reap Intellect",1).

card("Reap the Past").
legal("Reap the Past").
mana_value("Reap the Past",2).
cost_symbol("Reap the Past",1,r).
cost_symbol("Reap the Past",2,g).
identity("Reap the Past",r).
identity("Reap the Past",g).
printed("Reap the Past",type(sorcery)).
printed("Reap the Past",color(r)).
printed("Reap the Past",color(g)).
printed("Reap the Past",ability(("Reap the Past",1))).
ability(("Reap the Past",1),spell).
instruction(("Reap the Past",1),1,game,might(cards)).
instruction(("Reap the Past",1),2,self,move(exile)).
x_symbols("Reap the Past",1).

card("Reap the Seagraf").
legal("Reap the Seagraf").
mana_value("Reap the Seagraf",3).
cost_symbol("Reap the Seagraf",1,b).
identity("Reap the Seagraf",u).
identity("Reap the Seagraf",b).
printed("Reap the Seagraf",type(sorcery)).
printed("Reap the Seagraf",color(b)).
printed("Reap the Seagraf",keyword("flashback")).
printed("Reap the Seagraf",ability(("Reap the Seagraf",1))).
ability(("Reap the Seagraf",1),spell).
instruction(("Reap the Seagraf",1),1,game,might(newcomers)).

card("Reap What Is Sown").
legal("Reap What Is Sown").
mana_value("Reap What Is Sown",3).
cost_symbol("Reap What Is Sown",1,g).
cost_symbol("Reap What Is Sown",2,w).
identity("Reap What Is Sown",w).
identity("Reap What Is Sown",g).
printed("Reap What Is Sown",type(instant)).
printed("Reap What Is Sown",color(w)).
printed("Reap What Is Sown",color(g)).
printed("Reap What Is Sown",ability(("Reap What Is Sown",1))).
ability(("Reap What Is Sown",1),spell).
targeted(("Reap What Is Sown",1)).
target(("Reap What Is Sown",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reap What Is Sown",1),1,slot(1),put("+1/+1",1)).

card("Reaper from the Abyss").
legal("Reaper from the Abyss").
printed_size("Reaper from the Abyss",6,6).
mana_value("Reaper from the Abyss",6).
cost_symbol("Reaper from the Abyss",1,b).
cost_symbol("Reaper from the Abyss",2,b).
cost_symbol("Reaper from the Abyss",3,b).
identity("Reaper from the Abyss",b).
printed("Reaper from the Abyss",type(creature)).
printed("Reaper from the Abyss",subtype(creature,"Demon")).
printed("Reaper from the Abyss",color(b)).
printed("Reaper from the Abyss",keyword("flying")).
printed("Reaper from the Abyss",ability(("Reaper from the Abyss",1))).
ability(("Reaper from the Abyss",1),triggered).
targeted(("Reaper from the Abyss",1)).
may_trigger(("Reaper from the Abyss",1),turn_ends(everyone)).
triggers_if(("Reaper from the Abyss",1),unknown).
target(("Reaper from the Abyss",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Demon")),type(creature))))).
instruction(("Reaper from the Abyss",1),1,slot(1),move(destroy)).

card("Reaper King").
legal("Reaper King").
printed_size("Reaper King",6,6).
mana_value("Reaper King",10).
cost_symbol("Reaper King",1,w).
cost_symbol("Reaper King",1,generic(2)).
cost_symbol("Reaper King",2,u).
cost_symbol("Reaper King",2,generic(2)).
cost_symbol("Reaper King",3,b).
cost_symbol("Reaper King",3,generic(2)).
cost_symbol("Reaper King",4,r).
cost_symbol("Reaper King",4,generic(2)).
cost_symbol("Reaper King",5,g).
cost_symbol("Reaper King",5,generic(2)).
identity("Reaper King",w).
identity("Reaper King",u).
identity("Reaper King",b).
identity("Reaper King",r).
identity("Reaper King",g).
printed("Reaper King",supertype(legendary)).
printed("Reaper King",type(artifact)).
printed("Reaper King",type(creature)).
printed("Reaper King",subtype(creature,"Scarecrow")).
printed("Reaper King",color(w)).
printed("Reaper King",color(u)).
printed("Reaper King",color(b)).
printed("Reaper King",color(r)).
printed("Reaper King",color(g)).
printed("Reaper King",ability(("Reaper King",1))).
ability(("Reaper King",1),static).
continuous(("Reaper King",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Scarecrow"),type(creature))),always).
change(("Reaper King",1),1,boost(1,1)).
printed("Reaper King",ability(("Reaper King",2))).
ability(("Reaper King",2),triggered).
targeted(("Reaper King",2)).
triggers(("Reaper King",2),enters(filter(except(battlefield(you),self),subtype(creature,"Scarecrow")))).
target(("Reaper King",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Reaper King",2),1,slot(1),move(destroy)).

card("Reaper King Avatar").
printed("Reaper King Avatar",type(vanguard)).
printed("Reaper King Avatar",ability(("Reaper King Avatar",1))).
ability(("Reaper King Avatar",1),static).
unmodelled(("Reaper King Avatar",1),size,filter(battlefield(you),type(creature))).

card("Reaper of Flight Moonsilver").
legal("Reaper of Flight Moonsilver").
printed_size("Reaper of Flight Moonsilver",3,3).
mana_value("Reaper of Flight Moonsilver",5).
cost_symbol("Reaper of Flight Moonsilver",1,w).
cost_symbol("Reaper of Flight Moonsilver",2,w).
identity("Reaper of Flight Moonsilver",w).
printed("Reaper of Flight Moonsilver",type(creature)).
printed("Reaper of Flight Moonsilver",subtype(creature,"Angel")).
printed("Reaper of Flight Moonsilver",color(w)).
printed("Reaper of Flight Moonsilver",keyword("flying")).
printed("Reaper of Flight Moonsilver",ability(("Reaper of Flight Moonsilver",1))).
ability(("Reaper of Flight Moonsilver",1),activated).
lasting(("Reaper of Flight Moonsilver",1)).
on_source(("Reaper of Flight Moonsilver",1)).
continuous(("Reaper of Flight Moonsilver",1),1,filter(target,anything),always).
change(("Reaper of Flight Moonsilver",1),1,boost(2,1)).
cost(("Reaper of Flight Moonsilver",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Reaper of Flight Moonsilver",1),only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).
instruction(("Reaper of Flight Moonsilver",1),1,self,boost(2,1)).

card("Reaper of Night").
legal("Reaper of Night").
printed_size("Reaper of Night",4,5).
mana_value("Reaper of Night",7).
cost_symbol("Reaper of Night",1,b).
cost_symbol("Reaper of Night",2,b).
identity("Reaper of Night",b).
printed("Reaper of Night",type(creature)).
printed("Reaper of Night",subtype(creature,"Specter")).
printed("Reaper of Night",color(b)).
printed("Reaper of Night",ability(("Reaper of Night",1))).
ability(("Reaper of Night",1),triggered).
lasting(("Reaper of Night",1)).
on_source(("Reaper of Night",1)).
continuous(("Reaper of Night",1),1,filter(target,anything),always).
change(("Reaper of Night",1),1,add(keyword("flying"))).
face_of("Reaper of Night","Reaper of Night // Harvest Fear",1).

card("Reaper of Sheoldred").
legal("Reaper of Sheoldred").
printed_size("Reaper of Sheoldred",2,5).
mana_value("Reaper of Sheoldred",5).
cost_symbol("Reaper of Sheoldred",1,b).
identity("Reaper of Sheoldred",b).
printed("Reaper of Sheoldred",type(creature)).
printed("Reaper of Sheoldred",subtype(creature,"Phyrexian")).
printed("Reaper of Sheoldred",subtype(creature,"Horror")).
printed("Reaper of Sheoldred",color(b)).
printed("Reaper of Sheoldred",keyword("infect")).
printed("Reaper of Sheoldred",ability(("Reaper of Sheoldred",1))).
ability(("Reaper of Sheoldred",1),triggered).
may_trigger(("Reaper of Sheoldred",1),damage).
instruction(("Reaper of Sheoldred",1),1,all,might(counters)).
instruction(("Reaper of Sheoldred",1),1,game,might(life)).

card("Reaper of the Wilds").
legal("Reaper of the Wilds").
printed_size("Reaper of the Wilds",4,5).
mana_value("Reaper of the Wilds",4).
cost_symbol("Reaper of the Wilds",1,b).
cost_symbol("Reaper of the Wilds",2,g).
identity("Reaper of the Wilds",b).
identity("Reaper of the Wilds",g).
printed("Reaper of the Wilds",type(creature)).
printed("Reaper of the Wilds",subtype(creature,"Gorgon")).
printed("Reaper of the Wilds",color(b)).
printed("Reaper of the Wilds",color(g)).
printed("Reaper of the Wilds",ability(("Reaper of the Wilds",1))).
ability(("Reaper of the Wilds",1),triggered).
triggers(("Reaper of the Wilds",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
printed("Reaper of the Wilds",ability(("Reaper of the Wilds",2))).
ability(("Reaper of the Wilds",2),activated).
lasting(("Reaper of the Wilds",2)).
on_source(("Reaper of the Wilds",2)).
continuous(("Reaper of the Wilds",2),1,filter(target,anything),always).
change(("Reaper of the Wilds",2),1,add(keyword("deathtouch"))).
instruction(("Reaper of the Wilds",2),1,self,grant("deathtouch")).
printed("Reaper of the Wilds",ability(("Reaper of the Wilds",3))).
ability(("Reaper of the Wilds",3),activated).
lasting(("Reaper of the Wilds",3)).
on_source(("Reaper of the Wilds",3)).
continuous(("Reaper of the Wilds",3),1,filter(target,anything),always).
change(("Reaper of the Wilds",3),1,add(keyword("hexproof"))).
instruction(("Reaper of the Wilds",3),1,self,grant("hexproof")).

card("Reaper's Scythe").
legal("Reaper's Scythe").
mana_value("Reaper's Scythe",3).
cost_symbol("Reaper's Scythe",1,b).
identity("Reaper's Scythe",b).
printed("Reaper's Scythe",type(artifact)).
printed("Reaper's Scythe",subtype(artifact,"Equipment")).
printed("Reaper's Scythe",color(b)).
printed("Reaper's Scythe",keyword("job select")).
printed("Reaper's Scythe",keyword("equip")).
printed("Reaper's Scythe",ability(("Reaper's Scythe",1))).
ability(("Reaper's Scythe",1),triggered).
may_trigger(("Reaper's Scythe",1),turn_ends(you)).
instruction(("Reaper's Scythe",1),1,self,might(counters)).
printed("Reaper's Scythe",ability(("Reaper's Scythe",2))).
ability(("Reaper's Scythe",2),static).
continuous(("Reaper's Scythe",2),1,filter(attached,anything),always).
change(("Reaper's Scythe",2),1,boost(total(counters("soul"),filter(self,anything)),total(counters("soul"),filter(self,anything)))).
change(("Reaper's Scythe",2),1,add(subtype(creature,"Assassin"))).
printed("Reaper's Scythe",ability(("Reaper's Scythe",3))).
ability(("Reaper's Scythe",3),activated).
targeted(("Reaper's Scythe",3)).
target(("Reaper's Scythe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Reaper's Scythe",3),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Reaper's Talisman").
legal("Reaper's Talisman").
mana_value("Reaper's Talisman",1).
cost_symbol("Reaper's Talisman",1,b).
identity("Reaper's Talisman",b).
printed("Reaper's Talisman",type(artifact)).
printed("Reaper's Talisman",subtype(artifact,"Equipment")).
printed("Reaper's Talisman",color(b)).
printed("Reaper's Talisman",keyword("equip")).
printed("Reaper's Talisman",ability(("Reaper's Talisman",1))).
ability(("Reaper's Talisman",1),triggered).
lasting(("Reaper's Talisman",1)).
continuous(("Reaper's Talisman",1),1,filter(target,anything),always).
change(("Reaper's Talisman",1),1,add(keyword("deathtouch"))).
printed("Reaper's Talisman",ability(("Reaper's Talisman",2))).
ability(("Reaper's Talisman",2),triggered).
printed("Reaper's Talisman",ability(("Reaper's Talisman",3))).
ability(("Reaper's Talisman",3),activated).
targeted(("Reaper's Talisman",3)).
target(("Reaper's Talisman",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Reaper's Talisman",3),1,slot(1),attach).

card("Reaping the Graves").
legal("Reaping the Graves").
mana_value("Reaping the Graves",3).
cost_symbol("Reaping the Graves",1,b).
identity("Reaping the Graves",b).
printed("Reaping the Graves",type(instant)).
printed("Reaping the Graves",color(b)).
printed("Reaping the Graves",keyword("storm")).
printed("Reaping the Graves",ability(("Reaping the Graves",1))).
ability(("Reaping the Graves",1),spell).
targeted(("Reaping the Graves",1)).
target(("Reaping the Graves",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Reaping the Graves",1),1,slot(1),might(presence)).
instruction(("Reaping the Graves",1),1,game,might(cards)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Reaping the Rewards").
legal("Reaping the Rewards").
mana_value("Reaping the Rewards",1).
cost_symbol("Reaping the Rewards",1,w).
identity("Reaping the Rewards",w).
printed("Reaping the Rewards",type(instant)).
printed("Reaping the Rewards",color(w)).
printed("Reaping the Rewards",keyword("buyback")).
printed("Reaping the Rewards",ability(("Reaping the Rewards",1))).
ability(("Reaping the Rewards",1),spell).
instruction(("Reaping the Rewards",1),1,players(you),gain_life(2)).

card("Reaping Willow").
printed_size("Reaping Willow",3,6).
mana_value("Reaping Willow",4).
cost_symbol("Reaping Willow",1,w).
cost_symbol("Reaping Willow",1,b).
cost_symbol("Reaping Willow",2,w).
cost_symbol("Reaping Willow",2,b).
cost_symbol("Reaping Willow",3,w).
cost_symbol("Reaping Willow",3,b).
identity("Reaping Willow",w).
identity("Reaping Willow",b).
printed("Reaping Willow",type(creature)).
printed("Reaping Willow",subtype(creature,"Treefolk")).
printed("Reaping Willow",subtype(creature,"Cleric")).
printed("Reaping Willow",color(w)).
printed("Reaping Willow",color(b)).
printed("Reaping Willow",keyword("lifelink")).
printed("Reaping Willow",ability(("Reaping Willow",1))).
ability(("Reaping Willow",1),static).
on_entering(("Reaping Willow",1)).
instruction(("Reaping Willow",1),1,self,put("-1/-1",2)).
printed("Reaping Willow",ability(("Reaping Willow",2))).
ability(("Reaping Willow",2),activated).
targeted(("Reaping Willow",2)).
cost(("Reaping Willow",2),unknown).
target(("Reaping Willow",2),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Reaping Willow",2),1,future,might(anything)).

card("Rearing Embermare").
printed_size("Rearing Embermare",4,5).
mana_value("Rearing Embermare",5).
cost_symbol("Rearing Embermare",1,r).
identity("Rearing Embermare",r).
printed("Rearing Embermare",type(creature)).
printed("Rearing Embermare",subtype(creature,"Horse")).
printed("Rearing Embermare",subtype(creature,"Beast")).
printed("Rearing Embermare",color(r)).
printed("Rearing Embermare",keyword("reach")).
printed("Rearing Embermare",keyword("haste")).

card("Reason").
legal("Reason").
mana_value("Reason",1).
cost_symbol("Reason",1,u).
identity("Reason",u).
identity("Reason",g).
printed("Reason",type(sorcery)).
printed("Reason",color(u)).
printed("Reason",ability(("Reason",1))).
ability(("Reason",1),spell).
face_of("Reason","Reason // Believe",1).

card("Reason // Believe").
legal("Reason // Believe").
mana_value("Reason // Believe",6).
cost_symbol("Reason // Believe",1,u).
cost_symbol("Reason // Believe",2,g).
identity("Reason // Believe",u).
identity("Reason // Believe",g).
printed("Reason // Believe",type(sorcery)).
printed("Reason // Believe",color(u)).
printed("Reason // Believe",color(g)).

card("Reasonable Doubt").
legal("Reasonable Doubt").
mana_value("Reasonable Doubt",2).
cost_symbol("Reasonable Doubt",1,u).
identity("Reasonable Doubt",u).
printed("Reasonable Doubt",type(instant)).
printed("Reasonable Doubt",color(u)).
printed("Reasonable Doubt",ability(("Reasonable Doubt",1))).
ability(("Reasonable Doubt",1),spell).
targeted(("Reasonable Doubt",1)).
target(("Reasonable Doubt",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Reasonable Doubt",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reasonable Doubt",1),1,slot(1),might(stack)).
instruction(("Reasonable Doubt",1),1,slot(2),might(traits)).

card("Reassembling Skeleton").
legal("Reassembling Skeleton").
printed_size("Reassembling Skeleton",1,1).
mana_value("Reassembling Skeleton",2).
cost_symbol("Reassembling Skeleton",1,b).
identity("Reassembling Skeleton",b).
printed("Reassembling Skeleton",type(creature)).
printed("Reassembling Skeleton",subtype(creature,"Skeleton")).
printed("Reassembling Skeleton",subtype(creature,"Warrior")).
printed("Reassembling Skeleton",color(b)).
printed("Reassembling Skeleton",ability(("Reassembling Skeleton",1))).
ability(("Reassembling Skeleton",1),activated).
restriction(("Reassembling Skeleton",1),elsewhere).

card("Reave Soul").
legal("Reave Soul").
mana_value("Reave Soul",2).
cost_symbol("Reave Soul",1,b).
identity("Reave Soul",b).
printed("Reave Soul",type(sorcery)).
printed("Reave Soul",color(b)).
printed("Reave Soul",ability(("Reave Soul",1))).
ability(("Reave Soul",1),spell).
targeted(("Reave Soul",1)).
target(("Reave Soul",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Reave Soul",1),1,slot(1),move(destroy)).

card("Reaver Ambush").
legal("Reaver Ambush").
mana_value("Reaver Ambush",3).
cost_symbol("Reaver Ambush",1,b).
identity("Reaver Ambush",b).
printed("Reaver Ambush",type(instant)).
printed("Reaver Ambush",color(b)).
printed("Reaver Ambush",ability(("Reaver Ambush",1))).
ability(("Reaver Ambush",1),spell).
targeted(("Reaver Ambush",1)).
target(("Reaver Ambush",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Reaver Ambush",1),1,slot(1),move(exile)).

card("Reaver Drone").
legal("Reaver Drone").
printed_size("Reaver Drone",2,1).
mana_value("Reaver Drone",1).
cost_symbol("Reaver Drone",1,b).
identity("Reaver Drone",b).
printed("Reaver Drone",type(creature)).
printed("Reaver Drone",subtype(creature,"Eldrazi")).
printed("Reaver Drone",subtype(creature,"Drone")).
printed("Reaver Drone",keyword("devoid")).
printed("Reaver Drone",ability(("Reaver Drone",1))).
ability(("Reaver Drone",1),triggered).
may_trigger(("Reaver Drone",1),turn_begins(you)).
instruction(("Reaver Drone",1),1,game,might(life)).

card("Reaver Titan").
legal("Reaver Titan").
printed_size("Reaver Titan",10,10).
mana_value("Reaver Titan",7).
printed("Reaver Titan",type(artifact)).
printed("Reaver Titan",subtype(artifact,"Vehicle")).
printed("Reaver Titan",keyword("protection from mana value 3 or less")).
printed("Reaver Titan",keyword("crew")).
printed("Reaver Titan",ability(("Reaver Titan",1))).
ability(("Reaver Titan",1),triggered).
printed("Reaver Titan",ability(("Reaver Titan",2))).
ability(("Reaver Titan",2),activated).
lasting(("Reaver Titan",2)).
on_source(("Reaver Titan",2)).
continuous(("Reaver Titan",2),1,filter(target,anything),always).
change(("Reaver Titan",2),1,add(type(artifact))).
change(("Reaver Titan",2),1,add(type(creature))).
cost(("Reaver Titan",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Reaver Titan",2),1,self,begin(turn)).
instruction(("Reaver Titan",2),1,self,otherwise(brief(traits))).
instruction(("Reaver Titan",2),1,self,otherwise(brief(size))).
instruction(("Reaver Titan",2),1,self,otherwise(presence)).
instruction(("Reaver Titan",2),1,self,otherwise(counters)).
shield(keyword("protection from mana value 3 or less"),protection,unknown).

card("Rebbec, Architect of Ascension").
legal("Rebbec, Architect of Ascension").
printed_size("Rebbec, Architect of Ascension",3,4).
mana_value("Rebbec, Architect of Ascension",4).
cost_symbol("Rebbec, Architect of Ascension",1,w).
identity("Rebbec, Architect of Ascension",w).
printed("Rebbec, Architect of Ascension",supertype(legendary)).
printed("Rebbec, Architect of Ascension",type(creature)).
printed("Rebbec, Architect of Ascension",subtype(creature,"Human")).
printed("Rebbec, Architect of Ascension",subtype(creature,"Artificer")).
printed("Rebbec, Architect of Ascension",color(w)).
printed("Rebbec, Architect of Ascension",keyword("partner")).
printed("Rebbec, Architect of Ascension",ability(("Rebbec, Architect of Ascension",1))).
ability(("Rebbec, Architect of Ascension",1),static).
continuous(("Rebbec, Architect of Ascension",1),1,filter(battlefield(you),type(artifact)),always).
change(("Rebbec, Architect of Ascension",1),1,add(keyword("protection from each mana value among artifacts you control"))).
shield(keyword("protection from each mana value among artifacts you control"),protection,unknown).

card("Rebel").
token_card("Rebel").
printed_size("Rebel",2,2).
printed("Rebel",type(creature)).
printed("Rebel",subtype(creature,"Rebel")).
printed("Rebel",color(r)).

card("Rebel Informer").
legal("Rebel Informer").
printed_size("Rebel Informer",1,2).
mana_value("Rebel Informer",3).
cost_symbol("Rebel Informer",1,b).
identity("Rebel Informer",b).
printed("Rebel Informer",type(creature)).
printed("Rebel Informer",subtype(creature,"Human")).
printed("Rebel Informer",subtype(creature,"Mercenary")).
printed("Rebel Informer",subtype(creature,"Rebel")).
printed("Rebel Informer",color(b)).
printed("Rebel Informer",ability(("Rebel Informer",1))).
ability(("Rebel Informer",1),static).
governs(("Rebel Informer",1),unread(targeting),filter(self,anything),always).
printed("Rebel Informer",ability(("Rebel Informer",2))).
ability(("Rebel Informer",2),activated).
targeted(("Rebel Informer",2)).
target(("Rebel Informer",2),1,1,1,permanent(filter(except(battlefield(everyone),token),subtype(creature,"Rebel")))).
instruction(("Rebel Informer",2),1,slot(1),might(presence)).
instruction(("Rebel Informer",2),1,game,might(cards)).

card("Rebel Salvo").
legal("Rebel Salvo").
mana_value("Rebel Salvo",3).
cost_symbol("Rebel Salvo",1,r).
identity("Rebel Salvo",r).
printed("Rebel Salvo",type(instant)).
printed("Rebel Salvo",color(r)).
printed("Rebel Salvo",keyword("affinity")).
printed("Rebel Salvo",ability(("Rebel Salvo",1))).
ability(("Rebel Salvo",1),spell).
targeted(("Rebel Salvo",1)).
lasting(("Rebel Salvo",1)).
continuous(("Rebel Salvo",1),1,filter(target,anything),always).
change(("Rebel Salvo",1),1,remove(keyword("indestructible"))).
target(("Rebel Salvo",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Rebel Salvo",1),1,slot(1),damage(5)).
instruction(("Rebel Salvo",1),2,slot(1),might(brief(traits))).

card("Rebellion of the Flamekin").
legal("Rebellion of the Flamekin").
mana_value("Rebellion of the Flamekin",4).
cost_symbol("Rebellion of the Flamekin",1,r).
identity("Rebellion of the Flamekin",r).
printed("Rebellion of the Flamekin",type(kindred)).
printed("Rebellion of the Flamekin",type(enchantment)).
printed("Rebellion of the Flamekin",subtype(creature,"Elemental")).
printed("Rebellion of the Flamekin",color(r)).
printed("Rebellion of the Flamekin",ability(("Rebellion of the Flamekin",1))).
ability(("Rebellion of the Flamekin",1),triggered).
lasting(("Rebellion of the Flamekin",1)).
continuous(("Rebellion of the Flamekin",1),1,filter(target,anything),always).
change(("Rebellion of the Flamekin",1),1,add(keyword("haste"))).
may_trigger(("Rebellion of the Flamekin",1),effect).
instruction(("Rebellion of the Flamekin",1),1,game,might(newcomers)).
instruction(("Rebellion of the Flamekin",1),1,all,might(brief(traits))).

card("Rebellious Captives").
printed_size("Rebellious Captives",2,2).
mana_value("Rebellious Captives",2).
cost_symbol("Rebellious Captives",1,g).
identity("Rebellious Captives",g).
printed("Rebellious Captives",type(creature)).
printed("Rebellious Captives",subtype(creature,"Human")).
printed("Rebellious Captives",subtype(creature,"Peasant")).
printed("Rebellious Captives",subtype(creature,"Ally")).
printed("Rebellious Captives",color(g)).
printed("Rebellious Captives",ability(("Rebellious Captives",1))).
ability(("Rebellious Captives",1),activated).
lasting(("Rebellious Captives",1)).
continuous(("Rebellious Captives",1),1,filter(target,anything),always).
change(("Rebellious Captives",1),1,add(type(creature))).
change(("Rebellious Captives",1),1,set_size(0,0)).
change(("Rebellious Captives",1),1,add(keyword("haste"))).
restriction(("Rebellious Captives",1),once).
instruction(("Rebellious Captives",1),1,self,might(counters)).
instruction(("Rebellious Captives",1),1,self,might(traits)).
instruction(("Rebellious Captives",1),1,self,might(size)).
instruction(("Rebellious Captives",1),1,self,might(presence)).

card("Rebellious Strike").
legal("Rebellious Strike").
mana_value("Rebellious Strike",2).
cost_symbol("Rebellious Strike",1,w).
identity("Rebellious Strike",w).
printed("Rebellious Strike",type(instant)).
printed("Rebellious Strike",color(w)).
printed("Rebellious Strike",ability(("Rebellious Strike",1))).
ability(("Rebellious Strike",1),spell).
targeted(("Rebellious Strike",1)).
lasting(("Rebellious Strike",1)).
continuous(("Rebellious Strike",1),1,filter(target,anything),always).
change(("Rebellious Strike",1),1,boost(3,0)).
target(("Rebellious Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rebellious Strike",1),1,slot(1),boost(3,0)).
instruction(("Rebellious Strike",1),2,game,draw).

card("Rebirth").
legal("Rebirth").
mana_value("Rebirth",6).
cost_symbol("Rebirth",1,g).
cost_symbol("Rebirth",2,g).
cost_symbol("Rebirth",3,g).
identity("Rebirth",g).
printed("Rebirth",type(sorcery)).
printed("Rebirth",color(g)).
printed("Rebirth",ability(("Rebirth",1))).
ability(("Rebirth",1),spell).
instruction(("Rebirth",1),1,future,might(anything)).

card("Reborn Hero").
legal("Reborn Hero").
printed_size("Reborn Hero",2,2).
mana_value("Reborn Hero",3).
cost_symbol("Reborn Hero",1,w).
identity("Reborn Hero",w).
printed("Reborn Hero",type(creature)).
printed("Reborn Hero",subtype(creature,"Human")).
printed("Reborn Hero",subtype(creature,"Soldier")).
printed("Reborn Hero",color(w)).
printed("Reborn Hero",keyword("vigilance")).
printed("Reborn Hero",ability(("Reborn Hero",1))).
ability(("Reborn Hero",1),static).
ability(("Reborn Hero",2),triggered).
triggers(("Reborn Hero",2),dies(filter(self,anything))).
instruction(("Reborn Hero",2),1,future,might(anything)).
continuous(("Reborn Hero",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Reborn Hero",1),1,add(ability(("Reborn Hero",2)))).

card("Reborn Hope").
legal("Reborn Hope").
mana_value("Reborn Hope",2).
cost_symbol("Reborn Hope",1,g).
cost_symbol("Reborn Hope",2,w).
identity("Reborn Hope",w).
identity("Reborn Hope",g).
printed("Reborn Hope",type(sorcery)).
printed("Reborn Hope",color(w)).
printed("Reborn Hope",color(g)).
printed("Reborn Hope",ability(("Reborn Hope",1))).
ability(("Reborn Hope",1),spell).
targeted(("Reborn Hope",1)).
target(("Reborn Hope",1),1,1,1,card(filter(graveyard(you),at_least(color_count,2)))).
instruction(("Reborn Hope",1),1,slot(1),might(presence)).
instruction(("Reborn Hope",1),1,game,might(cards)).

card("Rebound").
legal("Rebound").
mana_value("Rebound",2).
cost_symbol("Rebound",1,u).
identity("Rebound",u).
printed("Rebound",type(instant)).
printed("Rebound",color(u)).
printed("Rebound",ability(("Rebound",1))).
ability(("Rebound",1),spell).
targeted(("Rebound",1)).
target(("Rebound",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Rebound",1),1,future,might(anything)).

card("Rebuff the Wicked").
legal("Rebuff the Wicked").
mana_value("Rebuff the Wicked",1).
cost_symbol("Rebuff the Wicked",1,w).
identity("Rebuff the Wicked",w).
printed("Rebuff the Wicked",type(instant)).
printed("Rebuff the Wicked",color(w)).
printed("Rebuff the Wicked",ability(("Rebuff the Wicked",1))).
ability(("Rebuff the Wicked",1),spell).
targeted(("Rebuff the Wicked",1)).
target(("Rebuff the Wicked",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Rebuff the Wicked",1),1,slot(1),cancel).

card("Rebuild").
legal("Rebuild").
mana_value("Rebuild",3).
cost_symbol("Rebuild",1,u).
identity("Rebuild",u).
printed("Rebuild",type(instant)).
printed("Rebuild",color(u)).
printed("Rebuild",keyword("cycling")).
printed("Rebuild",ability(("Rebuild",1))).
ability(("Rebuild",1),spell).
instruction(("Rebuild",1),1,each(filter(battlefield(everyone),type(artifact))),move(bounce)).
printed("Rebuild",ability(("Rebuild",2))).
ability(("Rebuild",2),activated).
cost(("Rebuild",2),give(discard,1,filter(self,anything))).
restriction(("Rebuild",2),elsewhere).

card("Rebuild the City").
legal("Rebuild the City").
mana_value("Rebuild the City",6).
cost_symbol("Rebuild the City",1,b).
cost_symbol("Rebuild the City",2,r).
cost_symbol("Rebuild the City",3,g).
identity("Rebuild the City",b).
identity("Rebuild the City",r).
identity("Rebuild the City",g).
printed("Rebuild the City",type(sorcery)).
printed("Rebuild the City",color(b)).
printed("Rebuild the City",color(r)).
printed("Rebuild the City",color(g)).
printed("Rebuild the City",ability(("Rebuild the City",1))).
ability(("Rebuild the City",1),spell).
targeted(("Rebuild the City",1)).
target(("Rebuild the City",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rebuild the City",1),1,future,might(anything)).

card("Rebuke").
legal("Rebuke").
mana_value("Rebuke",3).
cost_symbol("Rebuke",1,w).
identity("Rebuke",w).
printed("Rebuke",type(instant)).
printed("Rebuke",color(w)).
printed("Rebuke",ability(("Rebuke",1))).
ability(("Rebuke",1),spell).
targeted(("Rebuke",1)).
target(("Rebuke",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Rebuke",1),1,slot(1),move(destroy)).

card("Rebuking Ceremony").
legal("Rebuking Ceremony").
mana_value("Rebuking Ceremony",5).
cost_symbol("Rebuking Ceremony",1,g).
cost_symbol("Rebuking Ceremony",2,g).
identity("Rebuking Ceremony",g).
printed("Rebuking Ceremony",type(sorcery)).
printed("Rebuking Ceremony",color(g)).
printed("Rebuking Ceremony",ability(("Rebuking Ceremony",1))).
ability(("Rebuking Ceremony",1),spell).
targeted(("Rebuking Ceremony",1)).
target(("Rebuking Ceremony",1),1,2,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Rebuking Ceremony",1),1,slot(1),might(presence)).
instruction(("Rebuking Ceremony",1),1,game,might(cards)).

card("Recalibrate").
legal("Recalibrate").
mana_value("Recalibrate",2).
cost_symbol("Recalibrate",1,u).
identity("Recalibrate",u).
printed("Recalibrate",type(instant)).
printed("Recalibrate",color(u)).
printed("Recalibrate",ability(("Recalibrate",1))).
ability(("Recalibrate",1),spell).
targeted(("Recalibrate",1)).
target(("Recalibrate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Recalibrate",1),1,slot(1),move(bounce)).
instruction(("Recalibrate",1),2,game,might(cards)).

card("Recall").
legal("Recall").
mana_value("Recall",1).
cost_symbol("Recall",1,u).
identity("Recall",u).
printed("Recall",type(sorcery)).
printed("Recall",color(u)).
printed("Recall",ability(("Recall",1))).
ability(("Recall",1),spell).
instruction(("Recall",1),1,game,might(cards)).
instruction(("Recall",1),2,self,move(exile)).
x_symbols("Recall",2).

card("Recantation").
legal("Recantation").
mana_value("Recantation",5).
cost_symbol("Recantation",1,u).
cost_symbol("Recantation",2,u).
identity("Recantation",u).
printed("Recantation",type(enchantment)).
printed("Recantation",color(u)).
printed("Recantation",ability(("Recantation",1))).
ability(("Recantation",1),triggered).
may_trigger(("Recantation",1),turn_begins(you)).
instruction(("Recantation",1),1,self,might(counters)).
printed("Recantation",ability(("Recantation",2))).
ability(("Recantation",2),activated).
targeted(("Recantation",2)).
cost(("Recantation",2),give(sacrifice,1,filter(self,anything))).
target(("Recantation",2),1,0,many,permanent(filter(battlefield(everyone),anything))).
target_limit(("Recantation",2),1,uncounted).
instruction(("Recantation",2),1,slot(1),might(presence)).
instruction(("Recantation",2),1,self,might(presence)).
instruction(("Recantation",2),1,game,might(cards)).

card("Reciprocate").
legal("Reciprocate").
mana_value("Reciprocate",1).
cost_symbol("Reciprocate",1,w).
identity("Reciprocate",w).
printed("Reciprocate",type(instant)).
printed("Reciprocate",color(w)).
printed("Reciprocate",ability(("Reciprocate",1))).
ability(("Reciprocate",1),spell).
targeted(("Reciprocate",1)).
target(("Reciprocate",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Reciprocate",1),1,slot(1),might(presence)).
instruction(("Reciprocate",1),1,game,might(cards)).

card("Reckless Abandon").
legal("Reckless Abandon").
mana_value("Reckless Abandon",1).
cost_symbol("Reckless Abandon",1,r).
identity("Reckless Abandon",r).
printed("Reckless Abandon",type(sorcery)).
printed("Reckless Abandon",color(r)).
printed("Reckless Abandon",ability(("Reckless Abandon",1))).
ability(("Reckless Abandon",1),spell).
targeted(("Reckless Abandon",1)).
on_casting(("Reckless Abandon",1)).
cost(("Reckless Abandon",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Reckless Abandon",1),1,1,1,any).
instruction(("Reckless Abandon",1),1,slot(1),damage(4)).

card("Reckless Air Strike").
legal("Reckless Air Strike").
mana_value("Reckless Air Strike",1).
cost_symbol("Reckless Air Strike",1,r).
identity("Reckless Air Strike",r).
printed("Reckless Air Strike",type(sorcery)).
printed("Reckless Air Strike",color(r)).
printed("Reckless Air Strike",ability(("Reckless Air Strike",1))).
ability(("Reckless Air Strike",1),spell).
targeted(("Reckless Air Strike",1)).
mode_target(("Reckless Air Strike",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Reckless Air Strike",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Reckless Air Strike",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Reckless Air Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Reckless Air Strike",1),1,modal).
instruction(("Reckless Air Strike",1),1,slot(1),might(damage)).
instruction(("Reckless Air Strike",1),1,game,might(life)).
instruction(("Reckless Air Strike",1),1,slot(1),might(presence)).
instruction(("Reckless Air Strike",1),1,game,might(cards)).

card("Reckless Amplimancer").
legal("Reckless Amplimancer").
printed_size("Reckless Amplimancer",2,2).
mana_value("Reckless Amplimancer",2).
cost_symbol("Reckless Amplimancer",1,g).
identity("Reckless Amplimancer",g).
printed("Reckless Amplimancer",type(creature)).
printed("Reckless Amplimancer",subtype(creature,"Elf")).
printed("Reckless Amplimancer",subtype(creature,"Druid")).
printed("Reckless Amplimancer",color(g)).
printed("Reckless Amplimancer",ability(("Reckless Amplimancer",1))).
ability(("Reckless Amplimancer",1),activated).
lasting(("Reckless Amplimancer",1)).
unmodelled(("Reckless Amplimancer",1),size,filter(target,anything)).
instruction(("Reckless Amplimancer",1),1,self,might(brief(size))).
instruction(("Reckless Amplimancer",1),1,self,might(presence)).

card("Reckless Assault").
legal("Reckless Assault").
mana_value("Reckless Assault",4).
cost_symbol("Reckless Assault",1,b).
cost_symbol("Reckless Assault",2,r).
identity("Reckless Assault",b).
identity("Reckless Assault",r).
printed("Reckless Assault",type(enchantment)).
printed("Reckless Assault",color(b)).
printed("Reckless Assault",color(r)).
printed("Reckless Assault",ability(("Reckless Assault",1))).
ability(("Reckless Assault",1),activated).
targeted(("Reckless Assault",1)).
cost(("Reckless Assault",1),pay("life",2)).
target(("Reckless Assault",1),1,1,1,any).
instruction(("Reckless Assault",1),1,slot(1),damage(1)).

card("Reckless Barbarian").
legal("Reckless Barbarian").
printed_size("Reckless Barbarian",2,2).
mana_value("Reckless Barbarian",2).
cost_symbol("Reckless Barbarian",1,r).
identity("Reckless Barbarian",r).
printed("Reckless Barbarian",type(creature)).
printed("Reckless Barbarian",subtype(creature,"Dragon")).
printed("Reckless Barbarian",subtype(creature,"Barbarian")).
printed("Reckless Barbarian",color(r)).
printed("Reckless Barbarian",ability(("Reckless Barbarian",1))).
ability(("Reckless Barbarian",1),activated).
adds(("Reckless Barbarian",1),mana(r,2)).
sacrifices_source(("Reckless Barbarian",1)).
cost(("Reckless Barbarian",1),give(sacrifice,1,filter(self,anything))).
instruction(("Reckless Barbarian",1),1,game,might(mana)).

card("Reckless Blaze").
mana_value("Reckless Blaze",5).
cost_symbol("Reckless Blaze",1,r).
cost_symbol("Reckless Blaze",2,r).
identity("Reckless Blaze",r).
printed("Reckless Blaze",type(sorcery)).
printed("Reckless Blaze",subtype(instant,"Lesson")).
printed("Reckless Blaze",color(r)).
printed("Reckless Blaze",ability(("Reckless Blaze",1))).
ability(("Reckless Blaze",1),spell).
instruction(("Reckless Blaze",1),1,each(filter(battlefield(everyone),type(creature))),damage(5)).
instruction(("Reckless Blaze",1),2,game,might(mana)).

card("Reckless Brute").
legal("Reckless Brute").
printed_size("Reckless Brute",3,1).
mana_value("Reckless Brute",3).
cost_symbol("Reckless Brute",1,r).
identity("Reckless Brute",r).
printed("Reckless Brute",type(creature)).
printed("Reckless Brute",subtype(creature,"Ogre")).
printed("Reckless Brute",subtype(creature,"Warrior")).
printed("Reckless Brute",color(r)).
printed("Reckless Brute",keyword("haste")).
printed("Reckless Brute",ability(("Reckless Brute",1))).
ability(("Reckless Brute",1),static).

card("Reckless Bushwhacker").
legal("Reckless Bushwhacker").
printed_size("Reckless Bushwhacker",2,1).
mana_value("Reckless Bushwhacker",3).
cost_symbol("Reckless Bushwhacker",1,r).
identity("Reckless Bushwhacker",r).
printed("Reckless Bushwhacker",type(creature)).
printed("Reckless Bushwhacker",subtype(creature,"Goblin")).
printed("Reckless Bushwhacker",subtype(creature,"Warrior")).
printed("Reckless Bushwhacker",subtype(creature,"Ally")).
printed("Reckless Bushwhacker",color(r)).
printed("Reckless Bushwhacker",keyword("surge")).
printed("Reckless Bushwhacker",keyword("haste")).
printed("Reckless Bushwhacker",ability(("Reckless Bushwhacker",1))).
ability(("Reckless Bushwhacker",1),triggered).
lasting(("Reckless Bushwhacker",1)).
unmodelled(("Reckless Bushwhacker",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Reckless Bushwhacker",1),keyword("haste"),filter(except(battlefield(you),self),type(creature))).
triggers(("Reckless Bushwhacker",1),enters(filter(self,anything))).
triggers_if(("Reckless Bushwhacker",1),unknown).
instruction(("Reckless Bushwhacker",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(1,0)).
instruction(("Reckless Bushwhacker",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("haste")).

card("Reckless Charge").
legal("Reckless Charge").
mana_value("Reckless Charge",1).
cost_symbol("Reckless Charge",1,r).
identity("Reckless Charge",r).
printed("Reckless Charge",type(sorcery)).
printed("Reckless Charge",color(r)).
printed("Reckless Charge",keyword("flashback")).
printed("Reckless Charge",ability(("Reckless Charge",1))).
ability(("Reckless Charge",1),spell).
targeted(("Reckless Charge",1)).
lasting(("Reckless Charge",1)).
continuous(("Reckless Charge",1),1,filter(target,anything),always).
change(("Reckless Charge",1),1,boost(3,0)).
change(("Reckless Charge",1),1,add(keyword("haste"))).
target(("Reckless Charge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reckless Charge",1),1,slot(1),boost(3,0)).
instruction(("Reckless Charge",1),1,slot(1),grant("haste")).

card("Reckless Cohort").
legal("Reckless Cohort").
printed_size("Reckless Cohort",2,2).
mana_value("Reckless Cohort",2).
cost_symbol("Reckless Cohort",1,r).
identity("Reckless Cohort",r).
printed("Reckless Cohort",type(creature)).
printed("Reckless Cohort",subtype(creature,"Human")).
printed("Reckless Cohort",subtype(creature,"Warrior")).
printed("Reckless Cohort",subtype(creature,"Ally")).
printed("Reckless Cohort",color(r)).
printed("Reckless Cohort",ability(("Reckless Cohort",1))).
ability(("Reckless Cohort",1),static).

card("Reckless Crew").
legal("Reckless Crew").
mana_value("Reckless Crew",4).
cost_symbol("Reckless Crew",1,r).
identity("Reckless Crew",r).
printed("Reckless Crew",type(sorcery)).
printed("Reckless Crew",color(r)).
printed("Reckless Crew",ability(("Reckless Crew",1))).
ability(("Reckless Crew",1),spell).
instruction(("Reckless Crew",1),1,game,might(newcomers)).
instruction(("Reckless Crew",1),1,all,might(traits)).
instruction(("Reckless Crew",1),1,all,might(size)).
instruction(("Reckless Crew",1),1,all,might(presence)).

card("Reckless Detective").
legal("Reckless Detective").
printed_size("Reckless Detective",0,3).
mana_value("Reckless Detective",2).
cost_symbol("Reckless Detective",1,r).
identity("Reckless Detective",r).
printed("Reckless Detective",type(creature)).
printed("Reckless Detective",subtype(creature,"Devil")).
printed("Reckless Detective",subtype(creature,"Detective")).
printed("Reckless Detective",color(r)).
printed("Reckless Detective",ability(("Reckless Detective",1))).
ability(("Reckless Detective",1),triggered).
lasting(("Reckless Detective",1)).
on_source(("Reckless Detective",1)).
continuous(("Reckless Detective",1),1,filter(target,anything),always).
change(("Reckless Detective",1),1,boost(2,0)).

card("Reckless Embermage").
legal("Reckless Embermage").
printed_size("Reckless Embermage",2,2).
mana_value("Reckless Embermage",4).
cost_symbol("Reckless Embermage",1,r).
identity("Reckless Embermage",r).
printed("Reckless Embermage",type(creature)).
printed("Reckless Embermage",subtype(creature,"Human")).
printed("Reckless Embermage",subtype(creature,"Wizard")).
printed("Reckless Embermage",color(r)).
printed("Reckless Embermage",ability(("Reckless Embermage",1))).
ability(("Reckless Embermage",1),activated).
targeted(("Reckless Embermage",1)).
target(("Reckless Embermage",1),1,1,1,any).
instruction(("Reckless Embermage",1),1,slot(1),damage(1)).
instruction(("Reckless Embermage",1),2,self,might(damage)).
instruction(("Reckless Embermage",1),2,game,might(life)).

card("Reckless Endeavor").
legal("Reckless Endeavor").
mana_value("Reckless Endeavor",7).
cost_symbol("Reckless Endeavor",1,r).
cost_symbol("Reckless Endeavor",2,r).
identity("Reckless Endeavor",r).
printed("Reckless Endeavor",type(sorcery)).
printed("Reckless Endeavor",color(r)).
printed("Reckless Endeavor",ability(("Reckless Endeavor",1))).
ability(("Reckless Endeavor",1),spell).
instruction(("Reckless Endeavor",1),1,all,might(damage)).
instruction(("Reckless Endeavor",1),1,game,might(life)).
instruction(("Reckless Endeavor",1),1,game,might(newcomers)).

card("Reckless Fireweaver").
legal("Reckless Fireweaver").
printed_size("Reckless Fireweaver",1,3).
mana_value("Reckless Fireweaver",2).
cost_symbol("Reckless Fireweaver",1,r).
identity("Reckless Fireweaver",r).
printed("Reckless Fireweaver",type(creature)).
printed("Reckless Fireweaver",subtype(creature,"Human")).
printed("Reckless Fireweaver",subtype(creature,"Artificer")).
printed("Reckless Fireweaver",color(r)).
printed("Reckless Fireweaver",ability(("Reckless Fireweaver",1))).
ability(("Reckless Fireweaver",1),triggered).
triggers(("Reckless Fireweaver",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Reckless Fireweaver",1),1,players(opponents),damage(1)).

card("Reckless Handling").
legal("Reckless Handling").
mana_value("Reckless Handling",2).
cost_symbol("Reckless Handling",1,r).
identity("Reckless Handling",r).
printed("Reckless Handling",type(sorcery)).
printed("Reckless Handling",color(r)).
printed("Reckless Handling",ability(("Reckless Handling",1))).
ability(("Reckless Handling",1),spell).
instruction(("Reckless Handling",1),1,game,might(cards)).
instruction(("Reckless Handling",1),1,self,might(damage)).
instruction(("Reckless Handling",1),1,game,might(life)).

card("Reckless Imp").
legal("Reckless Imp").
printed_size("Reckless Imp",2,2).
mana_value("Reckless Imp",3).
cost_symbol("Reckless Imp",1,b).
identity("Reckless Imp",b).
printed("Reckless Imp",type(creature)).
printed("Reckless Imp",subtype(creature,"Imp")).
printed("Reckless Imp",color(b)).
printed("Reckless Imp",keyword("flying")).
printed("Reckless Imp",keyword("dash")).
printed("Reckless Imp",ability(("Reckless Imp",1))).
ability(("Reckless Imp",1),static).

card("Reckless Impulse").
legal("Reckless Impulse").
mana_value("Reckless Impulse",2).
cost_symbol("Reckless Impulse",1,r).
identity("Reckless Impulse",r).
printed("Reckless Impulse",type(sorcery)).
printed("Reckless Impulse",color(r)).
printed("Reckless Impulse",ability(("Reckless Impulse",1))).
ability(("Reckless Impulse",1),spell).
instruction(("Reckless Impulse",1),1,game,might(cards)).

card("Reckless Lackey").
legal("Reckless Lackey").
printed_size("Reckless Lackey",1,2).
mana_value("Reckless Lackey",1).
cost_symbol("Reckless Lackey",1,r).
identity("Reckless Lackey",r).
printed("Reckless Lackey",type(creature)).
printed("Reckless Lackey",subtype(creature,"Goblin")).
printed("Reckless Lackey",subtype(creature,"Pirate")).
printed("Reckless Lackey",color(r)).
printed("Reckless Lackey",keyword("first strike")).
printed("Reckless Lackey",keyword("haste")).
printed("Reckless Lackey",ability(("Reckless Lackey",1))).
ability(("Reckless Lackey",1),activated).
cost(("Reckless Lackey",1),give(sacrifice,1,filter(self,anything))).
instruction(("Reckless Lackey",1),1,game,draw).
instruction(("Reckless Lackey",1),2,game,might(newcomers)).

card("Reckless Minotaur").
token_card("Reckless Minotaur").
printed_size("Reckless Minotaur",4,1).
printed("Reckless Minotaur",type(creature)).
printed("Reckless Minotaur",subtype(creature,"Minotaur")).
printed("Reckless Minotaur",keyword("haste")).
printed("Reckless Minotaur",ability(("Reckless Minotaur",1))).
ability(("Reckless Minotaur",1),static).
printed("Reckless Minotaur",ability(("Reckless Minotaur",2))).
ability(("Reckless Minotaur",2),triggered).
may_trigger(("Reckless Minotaur",2),turn_ends(everyone)).
instruction(("Reckless Minotaur",2),1,self,move(destroy)).

card("Reckless Ogre").
legal("Reckless Ogre").
printed_size("Reckless Ogre",3,2).
mana_value("Reckless Ogre",4).
cost_symbol("Reckless Ogre",1,r).
identity("Reckless Ogre",r).
printed("Reckless Ogre",type(creature)).
printed("Reckless Ogre",subtype(creature,"Ogre")).
printed("Reckless Ogre",color(r)).
printed("Reckless Ogre",ability(("Reckless Ogre",1))).
ability(("Reckless Ogre",1),triggered).
lasting(("Reckless Ogre",1)).
on_source(("Reckless Ogre",1)).
continuous(("Reckless Ogre",1),1,filter(target,anything),always).
change(("Reckless Ogre",1),1,boost(3,0)).

card("Reckless One").
legal("Reckless One").
printed_size("Reckless One",0,0).
mana_value("Reckless One",4).
cost_symbol("Reckless One",1,r).
identity("Reckless One",r).
printed("Reckless One",type(creature)).
printed("Reckless One",subtype(creature,"Goblin")).
printed("Reckless One",subtype(creature,"Avatar")).
printed("Reckless One",color(r)).
printed("Reckless One",keyword("haste")).
printed("Reckless One",ability(("Reckless One",1))).
ability(("Reckless One",1),static).
continuous(("Reckless One",1),1,filter(self,anything),always).
change(("Reckless One",1),1,define_size(count(filter(battlefield(everyone),subtype(creature,"Goblin"))),count(filter(battlefield(everyone),subtype(creature,"Goblin"))))).
frail("Reckless One").

card("Reckless Pangolin").
legal("Reckless Pangolin").
printed_size("Reckless Pangolin",2,2).
mana_value("Reckless Pangolin",3).
cost_symbol("Reckless Pangolin",1,g).
identity("Reckless Pangolin",g).
printed("Reckless Pangolin",type(creature)).
printed("Reckless Pangolin",subtype(creature,"Pangolin")).
printed("Reckless Pangolin",color(g)).
printed("Reckless Pangolin",ability(("Reckless Pangolin",1))).
ability(("Reckless Pangolin",1),triggered).
lasting(("Reckless Pangolin",1)).
on_source(("Reckless Pangolin",1)).
continuous(("Reckless Pangolin",1),1,filter(target,anything),always).
change(("Reckless Pangolin",1),1,boost(1,1)).

card("Reckless Pyrosurfer").
legal("Reckless Pyrosurfer").
printed_size("Reckless Pyrosurfer",2,2).
mana_value("Reckless Pyrosurfer",2).
cost_symbol("Reckless Pyrosurfer",1,r).
identity("Reckless Pyrosurfer",r).
printed("Reckless Pyrosurfer",type(creature)).
printed("Reckless Pyrosurfer",subtype(creature,"Human")).
printed("Reckless Pyrosurfer",subtype(creature,"Scout")).
printed("Reckless Pyrosurfer",color(r)).
printed("Reckless Pyrosurfer",keyword("haste")).
printed("Reckless Pyrosurfer",ability(("Reckless Pyrosurfer",1))).
ability(("Reckless Pyrosurfer",1),triggered).
lasting(("Reckless Pyrosurfer",1)).
on_source(("Reckless Pyrosurfer",1)).
continuous(("Reckless Pyrosurfer",1),1,filter(target,anything),always).
change(("Reckless Pyrosurfer",1),1,add(keyword("battle cry"))).
triggers(("Reckless Pyrosurfer",1),enters(filter(battlefield(you),type(land)))).
instruction(("Reckless Pyrosurfer",1),1,self,grant("battle cry")).

card("Reckless Racer").
legal("Reckless Racer").
printed_size("Reckless Racer",2,3).
mana_value("Reckless Racer",3).
cost_symbol("Reckless Racer",1,r).
identity("Reckless Racer",r).
printed("Reckless Racer",type(creature)).
printed("Reckless Racer",subtype(creature,"Human")).
printed("Reckless Racer",subtype(creature,"Pilot")).
printed("Reckless Racer",color(r)).
printed("Reckless Racer",keyword("first strike")).
printed("Reckless Racer",ability(("Reckless Racer",1))).
ability(("Reckless Racer",1),triggered).
triggers(("Reckless Racer",1),taps(filter(self,anything))).
instruction(("Reckless Racer",1),1,game,might(cards)).
other_trigger(("Reckless Racer",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Reckless Racer",1),1,other).

card("Reckless Rage").
legal("Reckless Rage").
mana_value("Reckless Rage",1).
cost_symbol("Reckless Rage",1,r).
identity("Reckless Rage",r).
printed("Reckless Rage",type(instant)).
printed("Reckless Rage",color(r)).
printed("Reckless Rage",ability(("Reckless Rage",1))).
ability(("Reckless Rage",1),spell).
targeted(("Reckless Rage",1)).
target(("Reckless Rage",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Reckless Rage",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Reckless Rage",1),1,slot(1),damage(4)).
instruction(("Reckless Rage",1),2,slot(2),damage(2)).

card("Reckless Ransacking").
mana_value("Reckless Ransacking",2).
cost_symbol("Reckless Ransacking",1,r).
identity("Reckless Ransacking",r).
printed("Reckless Ransacking",type(instant)).
printed("Reckless Ransacking",color(r)).
printed("Reckless Ransacking",ability(("Reckless Ransacking",1))).
ability(("Reckless Ransacking",1),spell).
targeted(("Reckless Ransacking",1)).
lasting(("Reckless Ransacking",1)).
continuous(("Reckless Ransacking",1),1,filter(target,anything),always).
change(("Reckless Ransacking",1),1,boost(3,2)).
target(("Reckless Ransacking",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reckless Ransacking",1),1,slot(1),boost(3,2)).
instruction(("Reckless Ransacking",1),2,game,might(newcomers)).

card("Reckless Reveler").
legal("Reckless Reveler").
printed_size("Reckless Reveler",2,1).
mana_value("Reckless Reveler",2).
cost_symbol("Reckless Reveler",1,r).
identity("Reckless Reveler",r).
printed("Reckless Reveler",type(creature)).
printed("Reckless Reveler",subtype(creature,"Satyr")).
printed("Reckless Reveler",color(r)).
printed("Reckless Reveler",ability(("Reckless Reveler",1))).
ability(("Reckless Reveler",1),activated).
targeted(("Reckless Reveler",1)).
cost(("Reckless Reveler",1),give(sacrifice,1,filter(self,anything))).
target(("Reckless Reveler",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Reckless Reveler",1),1,slot(1),move(destroy)).

card("Reckless Ringleader").
printed_size("Reckless Ringleader",1,1).
mana_value("Reckless Ringleader",1).
cost_symbol("Reckless Ringleader",1,r).
identity("Reckless Ringleader",r).
printed("Reckless Ringleader",type(creature)).
printed("Reckless Ringleader",subtype(creature,"Goblin")).
printed("Reckless Ringleader",subtype(creature,"Rogue")).
printed("Reckless Ringleader",color(r)).
printed("Reckless Ringleader",keyword("haste")).
printed("Reckless Ringleader",ability(("Reckless Ringleader",1))).
ability(("Reckless Ringleader",1),triggered).
lasting(("Reckless Ringleader",1)).
unmodelled(("Reckless Ringleader",1),keyword("haste"),filter(target,anything)).
may_trigger(("Reckless Ringleader",1),enters(filter(self,anything))).
instruction(("Reckless Ringleader",1),1,self,might(traits)).

card("Reckless Scholar").
legal("Reckless Scholar").
printed_size("Reckless Scholar",2,1).
mana_value("Reckless Scholar",3).
cost_symbol("Reckless Scholar",1,u).
identity("Reckless Scholar",u).
printed("Reckless Scholar",type(creature)).
printed("Reckless Scholar",subtype(creature,"Human")).
printed("Reckless Scholar",subtype(creature,"Wizard")).
printed("Reckless Scholar",color(u)).
printed("Reckless Scholar",ability(("Reckless Scholar",1))).
ability(("Reckless Scholar",1),activated).
tap_cost(("Reckless Scholar",1)).
targeted(("Reckless Scholar",1)).
target(("Reckless Scholar",1),1,1,1,player(everyone)).
instruction(("Reckless Scholar",1),1,game,might(cards)).

card("Reckless Spite").
legal("Reckless Spite").
mana_value("Reckless Spite",3).
cost_symbol("Reckless Spite",1,b).
cost_symbol("Reckless Spite",2,b).
identity("Reckless Spite",b).
printed("Reckless Spite",type(instant)).
printed("Reckless Spite",color(b)).
printed("Reckless Spite",ability(("Reckless Spite",1))).
ability(("Reckless Spite",1),spell).
targeted(("Reckless Spite",1)).
target(("Reckless Spite",1),1,2,2,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Reckless Spite",1),1,slot(1),move(destroy)).
instruction(("Reckless Spite",1),2,players(you),lose_life(5)).

card("Reckless Stormseeker").
legal("Reckless Stormseeker").
printed_size("Reckless Stormseeker",2,3).
mana_value("Reckless Stormseeker",3).
cost_symbol("Reckless Stormseeker",1,r).
identity("Reckless Stormseeker",r).
printed("Reckless Stormseeker",type(creature)).
printed("Reckless Stormseeker",subtype(creature,"Human")).
printed("Reckless Stormseeker",subtype(creature,"Werewolf")).
printed("Reckless Stormseeker",color(r)).
printed("Reckless Stormseeker",keyword("daybound")).
printed("Reckless Stormseeker",ability(("Reckless Stormseeker",1))).
ability(("Reckless Stormseeker",1),triggered).
targeted(("Reckless Stormseeker",1)).
lasting(("Reckless Stormseeker",1)).
continuous(("Reckless Stormseeker",1),1,filter(target,anything),always).
change(("Reckless Stormseeker",1),1,boost(1,0)).
change(("Reckless Stormseeker",1),1,add(keyword("haste"))).
may_trigger(("Reckless Stormseeker",1),turn_ends(you)).
target(("Reckless Stormseeker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Reckless Stormseeker",1),1,slot(1),boost(1,0)).
instruction(("Reckless Stormseeker",1),1,slot(1),grant("haste")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Reckless Stormseeker","Reckless Stormseeker // Storm-Charged Slasher",1).

card("Reckless Velocitaur").
legal("Reckless Velocitaur").
printed_size("Reckless Velocitaur",3,3).
mana_value("Reckless Velocitaur",4).
cost_symbol("Reckless Velocitaur",1,r).
identity("Reckless Velocitaur",r).
printed("Reckless Velocitaur",type(creature)).
printed("Reckless Velocitaur",subtype(creature,"Minotaur")).
printed("Reckless Velocitaur",subtype(creature,"Pilot")).
printed("Reckless Velocitaur",color(r)).
printed("Reckless Velocitaur",ability(("Reckless Velocitaur",1))).
ability(("Reckless Velocitaur",1),triggered).
lasting(("Reckless Velocitaur",1)).
unmodelled(("Reckless Velocitaur",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Reckless Velocitaur",1),keyword("trample"),filter(battlefield(everyone),anything)).
may_trigger(("Reckless Velocitaur",1),tapping).
instruction(("Reckless Velocitaur",1),1,all,might(brief(size))).
instruction(("Reckless Velocitaur",1),1,all,might(brief(traits))).

card("Reckless Waif").
legal("Reckless Waif").
printed_size("Reckless Waif",1,1).
mana_value("Reckless Waif",1).
cost_symbol("Reckless Waif",1,r).
identity("Reckless Waif",r).
printed("Reckless Waif",type(creature)).
printed("Reckless Waif",subtype(creature,"Human")).
printed("Reckless Waif",subtype(creature,"Rogue")).
printed("Reckless Waif",subtype(creature,"Werewolf")).
printed("Reckless Waif",color(r)).
printed("Reckless Waif",ability(("Reckless Waif",1))).
ability(("Reckless Waif",1),triggered).
may_trigger(("Reckless Waif",1),turn_begins(everyone)).
triggers_if(("Reckless Waif",1),unknown).
instruction(("Reckless Waif",1),1,self,might(traits)).
instruction(("Reckless Waif",1),1,self,might(size)).
instruction(("Reckless Waif",1),1,self,might(presence)).
instruction(("Reckless Waif",1),1,self,might(counters)).
face_of("Reckless Waif","Reckless Waif // Merciless Predator",1).

card("Reckless Wurm").
legal("Reckless Wurm").
printed_size("Reckless Wurm",4,4).
mana_value("Reckless Wurm",5).
cost_symbol("Reckless Wurm",1,r).
cost_symbol("Reckless Wurm",2,r).
identity("Reckless Wurm",r).
printed("Reckless Wurm",type(creature)).
printed("Reckless Wurm",subtype(creature,"Wurm")).
printed("Reckless Wurm",color(r)).
printed("Reckless Wurm",keyword("trample")).
printed("Reckless Wurm",keyword("madness")).

card("Reckoner Bankbuster").
legal("Reckoner Bankbuster").
printed_size("Reckoner Bankbuster",4,4).
mana_value("Reckoner Bankbuster",2).
printed("Reckoner Bankbuster",type(artifact)).
printed("Reckoner Bankbuster",subtype(artifact,"Vehicle")).
printed("Reckoner Bankbuster",keyword("crew")).
printed("Reckoner Bankbuster",ability(("Reckoner Bankbuster",1))).
ability(("Reckoner Bankbuster",1),static).
on_entering(("Reckoner Bankbuster",1)).
instruction(("Reckoner Bankbuster",1),1,self,put("charge",3)).
printed("Reckoner Bankbuster",ability(("Reckoner Bankbuster",2))).
ability(("Reckoner Bankbuster",2),activated).
tap_cost(("Reckoner Bankbuster",2)).
cost(("Reckoner Bankbuster",2),remove("charge",1)).
instruction(("Reckoner Bankbuster",2),1,future,might(anything)).
printed("Reckoner Bankbuster",ability(("Reckoner Bankbuster",3))).
ability(("Reckoner Bankbuster",3),activated).
lasting(("Reckoner Bankbuster",3)).
on_source(("Reckoner Bankbuster",3)).
continuous(("Reckoner Bankbuster",3),1,filter(target,anything),always).
change(("Reckoner Bankbuster",3),1,add(type(artifact))).
change(("Reckoner Bankbuster",3),1,add(type(creature))).
cost(("Reckoner Bankbuster",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Reckoner Bankbuster",3),1,self,begin(turn)).
instruction(("Reckoner Bankbuster",3),1,self,otherwise(brief(traits))).
instruction(("Reckoner Bankbuster",3),1,self,otherwise(brief(size))).
instruction(("Reckoner Bankbuster",3),1,self,otherwise(presence)).
instruction(("Reckoner Bankbuster",3),1,self,otherwise(counters)).

card("Reckoner Shakedown").
legal("Reckoner Shakedown").
mana_value("Reckoner Shakedown",3).
cost_symbol("Reckoner Shakedown",1,b).
identity("Reckoner Shakedown",b).
printed("Reckoner Shakedown",type(sorcery)).
printed("Reckoner Shakedown",color(b)).
printed("Reckoner Shakedown",ability(("Reckoner Shakedown",1))).
ability(("Reckoner Shakedown",1),spell).
targeted(("Reckoner Shakedown",1)).
target(("Reckoner Shakedown",1),1,1,1,player(opponents)).
instruction(("Reckoner Shakedown",1),1,game,might(cards)).
instruction(("Reckoner Shakedown",1),1,all,might(counters)).

card("Reckoner's Bargain").
legal("Reckoner's Bargain").
mana_value("Reckoner's Bargain",2).
cost_symbol("Reckoner's Bargain",1,b).
identity("Reckoner's Bargain",b).
printed("Reckoner's Bargain",type(instant)).
printed("Reckoner's Bargain",color(b)).
printed("Reckoner's Bargain",ability(("Reckoner's Bargain",1))).
ability(("Reckoner's Bargain",1),spell).
on_casting(("Reckoner's Bargain",1)).
cost(("Reckoner's Bargain",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Reckoner's Bargain",1),1,game,might(life)).
instruction(("Reckoner's Bargain",1),2,game,draw).

card("Reclaim").
legal("Reclaim").
mana_value("Reclaim",1).
cost_symbol("Reclaim",1,g).
identity("Reclaim",g).
printed("Reclaim",type(instant)).
printed("Reclaim",color(g)).
printed("Reclaim",ability(("Reclaim",1))).
ability(("Reclaim",1),spell).
targeted(("Reclaim",1)).
target(("Reclaim",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Reclaim",1),1,slot(1),might(presence)).
instruction(("Reclaim",1),1,game,might(cards)).

card("Reclaim the Wastes").
legal("Reclaim the Wastes").
mana_value("Reclaim the Wastes",1).
cost_symbol("Reclaim the Wastes",1,g).
identity("Reclaim the Wastes",g).
printed("Reclaim the Wastes",type(sorcery)).
printed("Reclaim the Wastes",color(g)).
printed("Reclaim the Wastes",keyword("kicker")).
printed("Reclaim the Wastes",ability(("Reclaim the Wastes",1))).
ability(("Reclaim the Wastes",1),spell).
instruction(("Reclaim the Wastes",1),1,game,might(cards)).

card("Reclaiming Vines").
legal("Reclaiming Vines").
mana_value("Reclaiming Vines",4).
cost_symbol("Reclaiming Vines",1,g).
cost_symbol("Reclaiming Vines",2,g).
identity("Reclaiming Vines",g).
printed("Reclaiming Vines",type(sorcery)).
printed("Reclaiming Vines",color(g)).
printed("Reclaiming Vines",ability(("Reclaiming Vines",1))).
ability(("Reclaiming Vines",1),spell).
targeted(("Reclaiming Vines",1)).
target(("Reclaiming Vines",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(enchantment)),type(land))))).
instruction(("Reclaiming Vines",1),1,slot(1),move(destroy)).

card("Reclamation").
legal("Reclamation").
mana_value("Reclamation",4).
cost_symbol("Reclamation",1,g).
cost_symbol("Reclamation",2,w).
identity("Reclamation",w).
identity("Reclamation",g).
printed("Reclamation",type(enchantment)).
printed("Reclamation",color(w)).
printed("Reclamation",color(g)).
printed("Reclamation",ability(("Reclamation",1))).
ability(("Reclamation",1),static).

card("Reclamation Sage").
legal("Reclamation Sage").
printed_size("Reclamation Sage",2,1).
mana_value("Reclamation Sage",3).
cost_symbol("Reclamation Sage",1,g).
identity("Reclamation Sage",g).
printed("Reclamation Sage",type(creature)).
printed("Reclamation Sage",subtype(creature,"Elf")).
printed("Reclamation Sage",subtype(creature,"Shaman")).
printed("Reclamation Sage",color(g)).
printed("Reclamation Sage",ability(("Reclamation Sage",1))).
ability(("Reclamation Sage",1),triggered).
targeted(("Reclamation Sage",1)).
triggers(("Reclamation Sage",1),enters(filter(self,anything))).
target(("Reclamation Sage",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Reclamation Sage",1),1,slot(1),might(presence)).
instruction(("Reclamation Sage",1),1,game,might(cards)).

card("Reclusive Artificer").
legal("Reclusive Artificer").
printed_size("Reclusive Artificer",2,3).
mana_value("Reclusive Artificer",4).
cost_symbol("Reclusive Artificer",1,u).
cost_symbol("Reclusive Artificer",2,r).
identity("Reclusive Artificer",u).
identity("Reclusive Artificer",r).
printed("Reclusive Artificer",type(creature)).
printed("Reclusive Artificer",subtype(creature,"Human")).
printed("Reclusive Artificer",subtype(creature,"Artificer")).
printed("Reclusive Artificer",color(u)).
printed("Reclusive Artificer",color(r)).
printed("Reclusive Artificer",keyword("haste")).
printed("Reclusive Artificer",ability(("Reclusive Artificer",1))).
ability(("Reclusive Artificer",1),triggered).
targeted(("Reclusive Artificer",1)).
triggers(("Reclusive Artificer",1),enters(filter(self,anything))).
target(("Reclusive Artificer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reclusive Artificer",1),1,slot(1),might(damage)).
instruction(("Reclusive Artificer",1),1,self,might(damage)).
instruction(("Reclusive Artificer",1),1,game,might(life)).

card("Reclusive Taxidermist").
legal("Reclusive Taxidermist").
printed_size("Reclusive Taxidermist",1,2).
mana_value("Reclusive Taxidermist",2).
cost_symbol("Reclusive Taxidermist",1,g).
identity("Reclusive Taxidermist",g).
printed("Reclusive Taxidermist",type(creature)).
printed("Reclusive Taxidermist",subtype(creature,"Human")).
printed("Reclusive Taxidermist",subtype(creature,"Druid")).
printed("Reclusive Taxidermist",color(g)).
printed("Reclusive Taxidermist",ability(("Reclusive Taxidermist",1))).
ability(("Reclusive Taxidermist",1),static).
continuous(("Reclusive Taxidermist",1),1,filter(self,anything),at_least(count(filter(graveyard(you),type(creature))),4)).
change(("Reclusive Taxidermist",1),1,boost(3,2)).
printed("Reclusive Taxidermist",ability(("Reclusive Taxidermist",2))).
ability(("Reclusive Taxidermist",2),activated).
tap_cost(("Reclusive Taxidermist",2)).
adds(("Reclusive Taxidermist",2),mana(any_color,1)).
instruction(("Reclusive Taxidermist",2),1,game,might(mana)).

card("Reclusive Wight").
legal("Reclusive Wight").
printed_size("Reclusive Wight",4,4).
mana_value("Reclusive Wight",4).
cost_symbol("Reclusive Wight",1,b).
identity("Reclusive Wight",b).
printed("Reclusive Wight",type(creature)).
printed("Reclusive Wight",subtype(creature,"Zombie")).
printed("Reclusive Wight",subtype(creature,"Minion")).
printed("Reclusive Wight",color(b)).
printed("Reclusive Wight",ability(("Reclusive Wight",1))).
ability(("Reclusive Wight",1),triggered).
may_trigger(("Reclusive Wight",1),turn_begins(you)).
triggers_if(("Reclusive Wight",1),exists(filter(except(battlefield(you),self),non(type(land))))).
instruction(("Reclusive Wight",1),1,self,move(sacrifice)).

card("Recoil").
legal("Recoil").
mana_value("Recoil",3).
cost_symbol("Recoil",1,u).
cost_symbol("Recoil",2,b).
identity("Recoil",u).
identity("Recoil",b).
printed("Recoil",type(instant)).
printed("Recoil",color(u)).
printed("Recoil",color(b)).
printed("Recoil",ability(("Recoil",1))).
ability(("Recoil",1),spell).
targeted(("Recoil",1)).
target(("Recoil",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Recoil",1),1,slot(1),move(bounce)).
instruction(("Recoil",1),2,game,might(cards)).

card("Recollect").
legal("Recollect").
mana_value("Recollect",3).
cost_symbol("Recollect",1,g).
identity("Recollect",g).
printed("Recollect",type(sorcery)).
printed("Recollect",color(g)).
printed("Recollect",ability(("Recollect",1))).
ability(("Recollect",1),spell).
targeted(("Recollect",1)).
target(("Recollect",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Recollect",1),1,slot(1),might(presence)).
instruction(("Recollect",1),1,game,might(cards)).

card("Recommission").
legal("Recommission").
mana_value("Recommission",2).
cost_symbol("Recommission",1,w).
identity("Recommission",w).
printed("Recommission",type(sorcery)).
printed("Recommission",color(w)).
printed("Recommission",ability(("Recommission",1))).
ability(("Recommission",1),spell).
targeted(("Recommission",1)).
target(("Recommission",1),1,1,1,card(filter(graveyard(you),either(both(type(artifact),non(at_least(mana_value,4))),both(type(creature),non(at_least(mana_value,4))))))).
instruction(("Recommission",1),1,future,might(anything)).

card("Recon Craft Theta").
legal("Recon Craft Theta").
printed_size("Recon Craft Theta",4,4).
mana_value("Recon Craft Theta",4).
printed("Recon Craft Theta",type(artifact)).
printed("Recon Craft Theta",subtype(artifact,"Vehicle")).
printed("Recon Craft Theta",keyword("flying")).
printed("Recon Craft Theta",keyword("crew")).
printed("Recon Craft Theta",ability(("Recon Craft Theta",1))).
ability(("Recon Craft Theta",1),triggered).
triggers(("Recon Craft Theta",1),enters(filter(self,anything))).
instruction(("Recon Craft Theta",1),1,game,might(newcomers)).
instruction(("Recon Craft Theta",1),2,self,put("+1/+1",1)).
printed("Recon Craft Theta",ability(("Recon Craft Theta",2))).
ability(("Recon Craft Theta",2),triggered).
printed("Recon Craft Theta",ability(("Recon Craft Theta",3))).
ability(("Recon Craft Theta",3),activated).
lasting(("Recon Craft Theta",3)).
on_source(("Recon Craft Theta",3)).
continuous(("Recon Craft Theta",3),1,filter(target,anything),always).
change(("Recon Craft Theta",3),1,add(type(artifact))).
change(("Recon Craft Theta",3),1,add(type(creature))).
cost(("Recon Craft Theta",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Recon Craft Theta",3),1,self,begin(turn)).
instruction(("Recon Craft Theta",3),1,self,otherwise(brief(traits))).
instruction(("Recon Craft Theta",3),1,self,otherwise(brief(size))).
instruction(("Recon Craft Theta",3),1,self,otherwise(presence)).
instruction(("Recon Craft Theta",3),1,self,otherwise(counters)).

card("Reconnaissance").
legal("Reconnaissance").
mana_value("Reconnaissance",1).
cost_symbol("Reconnaissance",1,w).
identity("Reconnaissance",w).
printed("Reconnaissance",type(enchantment)).
printed("Reconnaissance",color(w)).
printed("Reconnaissance",ability(("Reconnaissance",1))).
ability(("Reconnaissance",1),activated).
targeted(("Reconnaissance",1)).
target(("Reconnaissance",1),1,1,1,roughly(permanent(filter(only(battlefield(you),attacking),type(creature))))).
instruction(("Reconnaissance",1),1,future,might(anything)).
instruction(("Reconnaissance",1),2,slot(1),untap).

card("Reconnaissance Mission").
legal("Reconnaissance Mission").
mana_value("Reconnaissance Mission",4).
cost_symbol("Reconnaissance Mission",1,u).
cost_symbol("Reconnaissance Mission",2,u).
identity("Reconnaissance Mission",u).
printed("Reconnaissance Mission",type(enchantment)).
printed("Reconnaissance Mission",color(u)).
printed("Reconnaissance Mission",keyword("cycling")).
printed("Reconnaissance Mission",ability(("Reconnaissance Mission",1))).
ability(("Reconnaissance Mission",1),triggered).
printed("Reconnaissance Mission",ability(("Reconnaissance Mission",2))).
ability(("Reconnaissance Mission",2),activated).
cost(("Reconnaissance Mission",2),give(discard,1,filter(self,anything))).
restriction(("Reconnaissance Mission",2),elsewhere).

card("Reconstruct History").
legal("Reconstruct History").
mana_value("Reconstruct History",4).
cost_symbol("Reconstruct History",1,r).
cost_symbol("Reconstruct History",2,w).
identity("Reconstruct History",w).
identity("Reconstruct History",r).
printed("Reconstruct History",type(sorcery)).
printed("Reconstruct History",color(w)).
printed("Reconstruct History",color(r)).
printed("Reconstruct History",ability(("Reconstruct History",1))).
ability(("Reconstruct History",1),spell).
targeted(("Reconstruct History",1)).
target(("Reconstruct History",1),1,0,many,roughly(card(unknown))).
target(("Reconstruct History",1),1,0,many,card(filter(graveyard(you),type(planeswalker)))).
target_limit(("Reconstruct History",1),1,uncounted).
instruction(("Reconstruct History",1),1,slot(1),might(presence)).
instruction(("Reconstruct History",1),1,game,might(cards)).
instruction(("Reconstruct History",1),1,self,might(presence)).

card("Reconstructed Thopter").
legal("Reconstructed Thopter").
printed_size("Reconstructed Thopter",2,1).
mana_value("Reconstructed Thopter",3).
printed("Reconstructed Thopter",type(artifact)).
printed("Reconstructed Thopter",type(creature)).
printed("Reconstructed Thopter",subtype(creature,"Thopter")).
printed("Reconstructed Thopter",keyword("flying")).
printed("Reconstructed Thopter",keyword("unearth")).

card("Reconstruction").
legal("Reconstruction").
mana_value("Reconstruction",1).
cost_symbol("Reconstruction",1,u).
identity("Reconstruction",u).
printed("Reconstruction",type(sorcery)).
printed("Reconstruction",color(u)).
printed("Reconstruction",ability(("Reconstruction",1))).
ability(("Reconstruction",1),spell).
targeted(("Reconstruction",1)).
target(("Reconstruction",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Reconstruction",1),1,slot(1),might(presence)).
instruction(("Reconstruction",1),1,game,might(cards)).

card("Record Store").
printed("Record Store",type(artifact)).
printed("Record Store",subtype(artifact,"Contraption")).
printed("Record Store",ability(("Record Store",1))).
ability(("Record Store",1),triggered).

card("Recoup").
legal("Recoup").
mana_value("Recoup",2).
cost_symbol("Recoup",1,r).
identity("Recoup",r).
printed("Recoup",type(sorcery)).
printed("Recoup",color(r)).
printed("Recoup",keyword("flashback")).
printed("Recoup",ability(("Recoup",1))).
ability(("Recoup",1),spell).
targeted(("Recoup",1)).
lasting(("Recoup",1)).
continuous(("Recoup",1),1,filter(target,anything),always).
change(("Recoup",1),1,add(keyword("flashback"))).
target(("Recoup",1),1,1,1,card(filter(graveyard(you),type(sorcery)))).
instruction(("Recoup",1),1,slot(1),grant("flashback")).
instruction(("Recoup",1),2,future,might(anything)).

card("Recover").
legal("Recover").
mana_value("Recover",3).
cost_symbol("Recover",1,b).
identity("Recover",b).
printed("Recover",type(sorcery)).
printed("Recover",color(b)).
printed("Recover",ability(("Recover",1))).
ability(("Recover",1),spell).
targeted(("Recover",1)).
target(("Recover",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Recover",1),1,slot(1),might(presence)).
instruction(("Recover",1),1,game,might(cards)).
instruction(("Recover",1),2,game,draw).

card("Recross the Paths").
legal("Recross the Paths").
mana_value("Recross the Paths",3).
cost_symbol("Recross the Paths",1,g).
identity("Recross the Paths",g).
printed("Recross the Paths",type(sorcery)).
printed("Recross the Paths",color(g)).
printed("Recross the Paths",ability(("Recross the Paths",1))).
ability(("Recross the Paths",1),spell).
instruction(("Recross the Paths",1),1,future,might(anything)).

card("Recruit Instructor").
printed_size("Recruit Instructor",1,1).
mana_value("Recruit Instructor",2).
cost_symbol("Recruit Instructor",1,r).
cost_symbol("Recruit Instructor",2,w).
identity("Recruit Instructor",w).
identity("Recruit Instructor",r).
printed("Recruit Instructor",type(creature)).
printed("Recruit Instructor",subtype(creature,"Mouse")).
printed("Recruit Instructor",subtype(creature,"Warrior")).
printed("Recruit Instructor",color(w)).
printed("Recruit Instructor",color(r)).
printed("Recruit Instructor",ability(("Recruit Instructor",1))).
ability(("Recruit Instructor",1),triggered).
printed("Recruit Instructor",ability(("Recruit Instructor",2))).
ability(("Recruit Instructor",2),triggered).
may_trigger(("Recruit Instructor",2),targeted(filter(self,anything),everyone)).
instruction(("Recruit Instructor",2),1,game,might(newcomers)).

card("Recruit the Worthy").
legal("Recruit the Worthy").
mana_value("Recruit the Worthy",1).
cost_symbol("Recruit the Worthy",1,w).
identity("Recruit the Worthy",w).
printed("Recruit the Worthy",type(instant)).
printed("Recruit the Worthy",color(w)).
printed("Recruit the Worthy",keyword("buyback")).
printed("Recruit the Worthy",ability(("Recruit the Worthy",1))).
ability(("Recruit the Worthy",1),spell).
instruction(("Recruit the Worthy",1),1,game,might(newcomers)).

card("Recruiter of the Guard").
legal("Recruiter of the Guard").
printed_size("Recruiter of the Guard",1,1).
mana_value("Recruiter of the Guard",3).
cost_symbol("Recruiter of the Guard",1,w).
identity("Recruiter of the Guard",w).
printed("Recruiter of the Guard",type(creature)).
printed("Recruiter of the Guard",subtype(creature,"Human")).
printed("Recruiter of the Guard",subtype(creature,"Soldier")).
printed("Recruiter of the Guard",color(w)).
printed("Recruiter of the Guard",ability(("Recruiter of the Guard",1))).
ability(("Recruiter of the Guard",1),triggered).
triggers(("Recruiter of the Guard",1),enters(filter(self,anything))).
instruction(("Recruiter of the Guard",1),1,game,might(cards)).

card("Recruitment Drive").
legal("Recruitment Drive").
mana_value("Recruitment Drive",3).
cost_symbol("Recruitment Drive",1,w).
identity("Recruitment Drive",w).
printed("Recruitment Drive",type(sorcery)).
printed("Recruitment Drive",color(w)).
printed("Recruitment Drive",ability(("Recruitment Drive",1))).
ability(("Recruitment Drive",1),spell).
instruction(("Recruitment Drive",1),1,game,might(newcomers)).

card("Recruitment Officer").
legal("Recruitment Officer").
printed_size("Recruitment Officer",2,1).
mana_value("Recruitment Officer",1).
cost_symbol("Recruitment Officer",1,w).
identity("Recruitment Officer",w).
printed("Recruitment Officer",type(creature)).
printed("Recruitment Officer",subtype(creature,"Human")).
printed("Recruitment Officer",subtype(creature,"Soldier")).
printed("Recruitment Officer",color(w)).
printed("Recruitment Officer",ability(("Recruitment Officer",1))).
ability(("Recruitment Officer",1),activated).
instruction(("Recruitment Officer",1),1,game,might(cards)).

card("Recumbent Bliss").
legal("Recumbent Bliss").
mana_value("Recumbent Bliss",3).
cost_symbol("Recumbent Bliss",1,w).
identity("Recumbent Bliss",w).
printed("Recumbent Bliss",type(enchantment)).
printed("Recumbent Bliss",subtype(enchantment,"Aura")).
printed("Recumbent Bliss",color(w)).
printed("Recumbent Bliss",keyword("enchant")).
printed("Recumbent Bliss",ability(("Recumbent Bliss",1))).
ability(("Recumbent Bliss",1),static).
enchants(("Recumbent Bliss",1)).
target(("Recumbent Bliss",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Recumbent Bliss",ability(("Recumbent Bliss",2))).
ability(("Recumbent Bliss",2),static).
printed("Recumbent Bliss",ability(("Recumbent Bliss",3))).
ability(("Recumbent Bliss",3),triggered).
may_trigger(("Recumbent Bliss",3),turn_begins(you)).
instruction(("Recumbent Bliss",3),1,game,might(life)).

card("Recuperate").
legal("Recuperate").
mana_value("Recuperate",4).
cost_symbol("Recuperate",1,w).
identity("Recuperate",w).
printed("Recuperate",type(instant)).
printed("Recuperate",color(w)).
printed("Recuperate",ability(("Recuperate",1))).
ability(("Recuperate",1),spell).
targeted(("Recuperate",1)).
mode_target(("Recuperate",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Recuperate",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Recuperate",1),1,modal).
instruction(("Recuperate",1),1,game,might(life)).
instruction(("Recuperate",1),1,future,might(shield)).

card("Recurring Insight").
legal("Recurring Insight").
mana_value("Recurring Insight",6).
cost_symbol("Recurring Insight",1,u).
cost_symbol("Recurring Insight",2,u).
identity("Recurring Insight",u).
printed("Recurring Insight",type(sorcery)).
printed("Recurring Insight",color(u)).
printed("Recurring Insight",keyword("rebound")).
printed("Recurring Insight",ability(("Recurring Insight",1))).
ability(("Recurring Insight",1),spell).
targeted(("Recurring Insight",1)).
target(("Recurring Insight",1),1,1,1,player(opponents)).
instruction(("Recurring Insight",1),1,game,might(cards)).

card("Recurring Nightmare").
legal("Recurring Nightmare").
mana_value("Recurring Nightmare",3).
cost_symbol("Recurring Nightmare",1,b).
identity("Recurring Nightmare",b).
printed("Recurring Nightmare",type(enchantment)).
printed("Recurring Nightmare",color(b)).
printed("Recurring Nightmare",ability(("Recurring Nightmare",1))).
ability(("Recurring Nightmare",1),activated).
targeted(("Recurring Nightmare",1)).
cost(("Recurring Nightmare",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
cost(("Recurring Nightmare",1),give(bounce,1,filter(self,anything))).
target(("Recurring Nightmare",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Recurring Nightmare",1),1,future,might(anything)).

card("Recycla-bird").
printed_size("Recycla-bird",1,1).
mana_value("Recycla-bird",1).
cost_symbol("Recycla-bird",1,u).
identity("Recycla-bird",u).
printed("Recycla-bird",type(creature)).
printed("Recycla-bird",subtype(creature,"Bird")).
printed("Recycla-bird",color(u)).
printed("Recycla-bird",keyword("flying")).
printed("Recycla-bird",ability(("Recycla-bird",1))).
ability(("Recycla-bird",1),triggered).
targeted(("Recycla-bird",1)).
triggers(("Recycla-bird",1),dies(filter(self,anything))).
target(("Recycla-bird",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Recycla-bird",1),1,slot(1),put("flying",1)).

card("Recycle").
legal("Recycle").
mana_value("Recycle",6).
cost_symbol("Recycle",1,g).
cost_symbol("Recycle",2,g).
identity("Recycle",g).
printed("Recycle",type(enchantment)).
printed("Recycle",color(g)).
printed("Recycle",ability(("Recycle",1))).
ability(("Recycle",1),static).
printed("Recycle",ability(("Recycle",2))).
ability(("Recycle",2),triggered).
may_trigger(("Recycle",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Recycle",2),cast(everyone,filter(self,anything))).
instruction(("Recycle",2),1,game,draw).
printed("Recycle",ability(("Recycle",3))).
ability(("Recycle",3),static).

card("Red and Black Legac").
printed_size("Red and Black Legac",2,1).
mana_value("Red and Black Legac",2).
cost_symbol("Red and Black Legac",1,b).
cost_symbol("Red and Black Legac",1,r).
identity("Red and Black Legac",b).
identity("Red and Black Legac",r).
printed("Red and Black Legac",type(creature)).
printed("Red and Black Legac",subtype(creature,"Lizard")).
printed("Red and Black Legac",color(b)).
printed("Red and Black Legac",color(r)).
printed("Red and Black Legac",ability(("Red and Black Legac",1))).
ability(("Red and Black Legac",1),static).
on_entering(("Red and Black Legac",1)).
instruction(("Red and Black Legac",1),1,self,might(counters)).
guard(("Red and Black Legac",1),1,only_if(unknown)).
instruction(("Red and Black Legac",1),2,self,might(counters)).
guard(("Red and Black Legac",1),2,only_if(unknown)).
instruction(("Red and Black Legac",1),3,self,might(counters)).
guard(("Red and Black Legac",1),3,only_if(unknown)).
printed("Red and Black Legac",ability(("Red and Black Legac",2))).
ability(("Red and Black Legac",2),triggered).
may_trigger(("Red and Black Legac",2),turn_begins(you)).
instruction(("Red and Black Legac",2),1,self,might(traits)).
instruction(("Red and Black Legac",2),1,game,might(newcomers)).

card("Red Cliffs Armada").
legal("Red Cliffs Armada").
printed_size("Red Cliffs Armada",5,4).
mana_value("Red Cliffs Armada",5).
cost_symbol("Red Cliffs Armada",1,u).
identity("Red Cliffs Armada",u).
printed("Red Cliffs Armada",type(creature)).
printed("Red Cliffs Armada",subtype(creature,"Human")).
printed("Red Cliffs Armada",subtype(creature,"Soldier")).
printed("Red Cliffs Armada",color(u)).
printed("Red Cliffs Armada",ability(("Red Cliffs Armada",1))).
ability(("Red Cliffs Armada",1),static).

card("Red Death, Shipwrecker").
legal("Red Death, Shipwrecker").
printed_size("Red Death, Shipwrecker",1,3).
mana_value("Red Death, Shipwrecker",2).
cost_symbol("Red Death, Shipwrecker",1,u).
cost_symbol("Red Death, Shipwrecker",2,r).
identity("Red Death, Shipwrecker",u).
identity("Red Death, Shipwrecker",r).
printed("Red Death, Shipwrecker",supertype(legendary)).
printed("Red Death, Shipwrecker",type(creature)).
printed("Red Death, Shipwrecker",subtype(creature,"Crab")).
printed("Red Death, Shipwrecker",subtype(creature,"Mutant")).
printed("Red Death, Shipwrecker",color(u)).
printed("Red Death, Shipwrecker",color(r)).
printed("Red Death, Shipwrecker",ability(("Red Death, Shipwrecker",1))).
ability(("Red Death, Shipwrecker",1),activated).
tap_cost(("Red Death, Shipwrecker",1)).
targeted(("Red Death, Shipwrecker",1)).
moves_library(("Red Death, Shipwrecker",1)).
adds(("Red Death, Shipwrecker",1),mana(r,1)).
target(("Red Death, Shipwrecker",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Red Death, Shipwrecker",1),1,game,might(cards)).
instruction(("Red Death, Shipwrecker",1),1,game,might(mana)).

card("Red Dragon").
legal("Red Dragon").
printed_size("Red Dragon",4,4).
mana_value("Red Dragon",6).
cost_symbol("Red Dragon",1,r).
cost_symbol("Red Dragon",2,r).
identity("Red Dragon",r).
printed("Red Dragon",type(creature)).
printed("Red Dragon",subtype(creature,"Dragon")).
printed("Red Dragon",color(r)).
printed("Red Dragon",keyword("flying")).
printed("Red Dragon",ability(("Red Dragon",1))).
ability(("Red Dragon",1),triggered).
triggers(("Red Dragon",1),enters(filter(self,anything))).
instruction(("Red Dragon",1),1,players(opponents),damage(4)).

card("Red Elemental Blast").
legal("Red Elemental Blast").
mana_value("Red Elemental Blast",1).
cost_symbol("Red Elemental Blast",1,r).
identity("Red Elemental Blast",r).
printed("Red Elemental Blast",type(instant)).
printed("Red Elemental Blast",color(r)).
printed("Red Elemental Blast",ability(("Red Elemental Blast",1))).
ability(("Red Elemental Blast",1),spell).
targeted(("Red Elemental Blast",1)).
mode_target(("Red Elemental Blast",1),1,spell(everyone,filter(self,color(u)))).
mode_target(("Red Elemental Blast",1),2,permanent(filter(battlefield(everyone),color(u)))).
target(("Red Elemental Blast",1),1,1,1,spell(everyone,filter(self,color(u)))).
target(("Red Elemental Blast",1),1,1,1,permanent(filter(battlefield(everyone),color(u)))).
target_limit(("Red Elemental Blast",1),1,modal).
instruction(("Red Elemental Blast",1),1,slot(1),might(stack)).
instruction(("Red Elemental Blast",1),1,slot(1),might(presence)).
instruction(("Red Elemental Blast",1),1,game,might(cards)).

card("Red Ghost, Intangible Genius").
printed_size("Red Ghost, Intangible Genius",2,3).
mana_value("Red Ghost, Intangible Genius",4).
cost_symbol("Red Ghost, Intangible Genius",1,u).
cost_symbol("Red Ghost, Intangible Genius",2,r).
identity("Red Ghost, Intangible Genius",u).
identity("Red Ghost, Intangible Genius",r).
printed("Red Ghost, Intangible Genius",supertype(legendary)).
printed("Red Ghost, Intangible Genius",type(creature)).
printed("Red Ghost, Intangible Genius",subtype(creature,"Human")).
printed("Red Ghost, Intangible Genius",subtype(creature,"Scientist")).
printed("Red Ghost, Intangible Genius",subtype(creature,"Villain")).
printed("Red Ghost, Intangible Genius",color(u)).
printed("Red Ghost, Intangible Genius",color(r)).
printed("Red Ghost, Intangible Genius",keyword("ward")).
printed("Red Ghost, Intangible Genius",ability(("Red Ghost, Intangible Genius",1))).
ability(("Red Ghost, Intangible Genius",1),static).
printed("Red Ghost, Intangible Genius",ability(("Red Ghost, Intangible Genius",2))).
ability(("Red Ghost, Intangible Genius",2),triggered).
may_trigger(("Red Ghost, Intangible Genius",2),drawing).
instruction(("Red Ghost, Intangible Genius",2),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Red Guardian, Super-Soldier").
printed_size("Red Guardian, Super-Soldier",2,2).
mana_value("Red Guardian, Super-Soldier",3).
cost_symbol("Red Guardian, Super-Soldier",1,w).
identity("Red Guardian, Super-Soldier",w).
printed("Red Guardian, Super-Soldier",supertype(legendary)).
printed("Red Guardian, Super-Soldier",type(creature)).
printed("Red Guardian, Super-Soldier",subtype(creature,"Human")).
printed("Red Guardian, Super-Soldier",subtype(creature,"Soldier")).
printed("Red Guardian, Super-Soldier",subtype(creature,"Villain")).
printed("Red Guardian, Super-Soldier",color(w)).
printed("Red Guardian, Super-Soldier",keyword("flash")).
printed("Red Guardian, Super-Soldier",ability(("Red Guardian, Super-Soldier",1))).
ability(("Red Guardian, Super-Soldier",1),triggered).
targeted(("Red Guardian, Super-Soldier",1)).
triggers(("Red Guardian, Super-Soldier",1),enters(filter(self,anything))).
target(("Red Guardian, Super-Soldier",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Red Guardian, Super-Soldier",1),1,slot(1),might(presence)).
instruction(("Red Guardian, Super-Soldier",1),1,game,might(cards)).

card("Red Herring").
legal("Red Herring").
printed_size("Red Herring",2,2).
mana_value("Red Herring",2).
cost_symbol("Red Herring",1,r).
identity("Red Herring",r).
printed("Red Herring",type(artifact)).
printed("Red Herring",type(creature)).
printed("Red Herring",subtype(artifact,"Clue")).
printed("Red Herring",subtype(creature,"Fish")).
printed("Red Herring",color(r)).
printed("Red Herring",keyword("haste")).
printed("Red Herring",ability(("Red Herring",1))).
ability(("Red Herring",1),static).
printed("Red Herring",ability(("Red Herring",2))).
ability(("Red Herring",2),activated).
cost(("Red Herring",2),give(sacrifice,1,filter(self,anything))).
instruction(("Red Herring",2),1,game,draw).

card("Red Herring (2)").
true_name("Red Herring (2)","Red Herring").
printed_size("Red Herring (2)",2,2).
mana_value("Red Herring (2)",2).
cost_symbol("Red Herring (2)",1,r).
identity("Red Herring (2)",u).
identity("Red Herring (2)",r).
printed("Red Herring (2)",type(creature)).
printed("Red Herring (2)",subtype(creature,"Fish")).
printed("Red Herring (2)",color(r)).
printed("Red Herring (2)",ability(("Red Herring (2)",1))).
ability(("Red Herring (2)",1),activated).
targeted(("Red Herring (2)",1)).
restriction(("Red Herring (2)",1),elsewhere).

card("Red-Hot Hottie").
printed_size("Red-Hot Hottie",2,5).
mana_value("Red-Hot Hottie",4).
cost_symbol("Red-Hot Hottie",1,r).
cost_symbol("Red-Hot Hottie",2,r).
identity("Red-Hot Hottie",r).
printed("Red-Hot Hottie",type(creature)).
printed("Red-Hot Hottie",subtype(creature,"Elemental")).
printed("Red-Hot Hottie",color(r)).
printed("Red-Hot Hottie",ability(("Red-Hot Hottie",1))).
ability(("Red-Hot Hottie",1),triggered).
lasting(("Red-Hot Hottie",1)).
ability(("Red-Hot Hottie",2),triggered).
may_trigger(("Red-Hot Hottie",2),turn_ends(everyone)).
instruction(("Red-Hot Hottie",2),1,self,might(presence)).
instruction(("Red-Hot Hottie",2),1,game,might(cards)).
continuous(("Red-Hot Hottie",1),1,filter(target,anything),always).
change(("Red-Hot Hottie",1),1,add(ability(("Red-Hot Hottie",2)))).
may_trigger(("Red-Hot Hottie",1),damage).
instruction(("Red-Hot Hottie",1),1,all,might(counters)).
instruction(("Red-Hot Hottie",1),1,all,might(traits)).

card("Red Hulk").
printed_size("Red Hulk",6,7).
mana_value("Red Hulk",6).
cost_symbol("Red Hulk",1,r).
cost_symbol("Red Hulk",2,r).
identity("Red Hulk",r).
printed("Red Hulk",supertype(legendary)).
printed("Red Hulk",type(creature)).
printed("Red Hulk",subtype(creature,"Gamma")).
printed("Red Hulk",subtype(creature,"Berserker")).
printed("Red Hulk",subtype(creature,"Villain")).
printed("Red Hulk",color(r)).
printed("Red Hulk",keyword("reach")).
printed("Red Hulk",keyword("trample")).
printed("Red Hulk",ability(("Red Hulk",1))).
ability(("Red Hulk",1),triggered).
may_trigger(("Red Hulk",1),damage).
instruction(("Red Hulk",1),1,all,might(counters)).
instruction(("Red Hulk",1),1,all,might(damage)).
instruction(("Red Hulk",1),1,game,might(life)).

card("Red Mage's Rapier").
legal("Red Mage's Rapier").
mana_value("Red Mage's Rapier",2).
cost_symbol("Red Mage's Rapier",1,r).
identity("Red Mage's Rapier",r).
printed("Red Mage's Rapier",type(artifact)).
printed("Red Mage's Rapier",subtype(artifact,"Equipment")).
printed("Red Mage's Rapier",color(r)).
printed("Red Mage's Rapier",keyword("job select")).
printed("Red Mage's Rapier",keyword("equip")).
printed("Red Mage's Rapier",ability(("Red Mage's Rapier",1))).
ability(("Red Mage's Rapier",1),static).
ability(("Red Mage's Rapier",3),triggered).
lasting(("Red Mage's Rapier",3)).
on_source(("Red Mage's Rapier",3)).
continuous(("Red Mage's Rapier",3),1,filter(target,anything),always).
change(("Red Mage's Rapier",3),1,boost(2,0)).
triggers(("Red Mage's Rapier",3),cast(you,filter(self,non(type(creature))))).
instruction(("Red Mage's Rapier",3),1,self,boost(2,0)).
continuous(("Red Mage's Rapier",1),1,filter(attached,anything),always).
change(("Red Mage's Rapier",1),1,add(ability(("Red Mage's Rapier",3)))).
change(("Red Mage's Rapier",1),1,add(subtype(creature,"Wizard"))).
printed("Red Mage's Rapier",ability(("Red Mage's Rapier",2))).
ability(("Red Mage's Rapier",2),activated).
targeted(("Red Mage's Rapier",2)).
target(("Red Mage's Rapier",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Red Mage's Rapier",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Red Mana Battery").
legal("Red Mana Battery").
mana_value("Red Mana Battery",4).
identity("Red Mana Battery",r).
printed("Red Mana Battery",type(artifact)).
printed("Red Mana Battery",ability(("Red Mana Battery",1))).
ability(("Red Mana Battery",1),activated).
tap_cost(("Red Mana Battery",1)).
instruction(("Red Mana Battery",1),1,self,put("charge",1)).
printed("Red Mana Battery",ability(("Red Mana Battery",2))).
ability(("Red Mana Battery",2),activated).
tap_cost(("Red Mana Battery",2)).
adds(("Red Mana Battery",2),plus(mana(r,1),mana(r,paid(up_to(total(counters("charge"),filter(self,anything))))))).
cost(("Red Mana Battery",2),x).
cost(("Red Mana Battery",2),remove("charge",x)).
instruction(("Red Mana Battery",2),1,game,might(mana)).

card("Red Priest of Yawgmoth").
printed_size("Red Priest of Yawgmoth",1,2).
mana_value("Red Priest of Yawgmoth",2).
cost_symbol("Red Priest of Yawgmoth",1,r).
identity("Red Priest of Yawgmoth",r).
printed("Red Priest of Yawgmoth",type(artifact)).
printed("Red Priest of Yawgmoth",type(creature)).
printed("Red Priest of Yawgmoth",subtype(creature,"Phyrexian")).
printed("Red Priest of Yawgmoth",subtype(creature,"Cleric")).
printed("Red Priest of Yawgmoth",color(r)).
printed("Red Priest of Yawgmoth",ability(("Red Priest of Yawgmoth",1))).
ability(("Red Priest of Yawgmoth",1),activated).
tap_cost(("Red Priest of Yawgmoth",1)).
adds(("Red Priest of Yawgmoth",1),mana(r,paid(one_of(mana_value,filter(battlefield(you),type(artifact)))))).
cost(("Red Priest of Yawgmoth",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Red Priest of Yawgmoth",1),1,game,might(mana)).

card("Red Room Recruit").
printed_size("Red Room Recruit",1,2).
mana_value("Red Room Recruit",2).
cost_symbol("Red Room Recruit",1,b).
identity("Red Room Recruit",b).
printed("Red Room Recruit",type(creature)).
printed("Red Room Recruit",subtype(creature,"Human")).
printed("Red Room Recruit",subtype(creature,"Spy")).
printed("Red Room Recruit",subtype(creature,"Villain")).
printed("Red Room Recruit",color(b)).
printed("Red Room Recruit",ability(("Red Room Recruit",1))).
ability(("Red Room Recruit",1),triggered).
triggers(("Red Room Recruit",1),enters(filter(self,anything))).
instruction(("Red Room Recruit",1),1,game,might(cards)).
instruction(("Red Room Recruit",1),1,self,might(counters)).

card("Red Scarab").
legal("Red Scarab").
mana_value("Red Scarab",1).
cost_symbol("Red Scarab",1,w).
identity("Red Scarab",w).
printed("Red Scarab",type(enchantment)).
printed("Red Scarab",subtype(enchantment,"Aura")).
printed("Red Scarab",color(w)).
printed("Red Scarab",keyword("enchant")).
printed("Red Scarab",ability(("Red Scarab",1))).
ability(("Red Scarab",1),static).
enchants(("Red Scarab",1)).
target(("Red Scarab",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Red Scarab",ability(("Red Scarab",2))).
ability(("Red Scarab",2),static).
printed("Red Scarab",ability(("Red Scarab",3))).
ability(("Red Scarab",3),static).
continuous(("Red Scarab",3),1,filter(attached,anything),exists(filter(battlefield(opponents),color(r)))).
change(("Red Scarab",3),1,boost(2,2)).

card("Red Sun's Twilight").
legal("Red Sun's Twilight").
mana_value("Red Sun's Twilight",2).
cost_symbol("Red Sun's Twilight",1,r).
cost_symbol("Red Sun's Twilight",2,r).
identity("Red Sun's Twilight",r).
printed("Red Sun's Twilight",type(sorcery)).
printed("Red Sun's Twilight",color(r)).
printed("Red Sun's Twilight",ability(("Red Sun's Twilight",1))).
ability(("Red Sun's Twilight",1),spell).
targeted(("Red Sun's Twilight",1)).
lasting(("Red Sun's Twilight",1)).
continuous(("Red Sun's Twilight",1),1,filter(target,anything),always).
change(("Red Sun's Twilight",1),1,add(keyword("haste"))).
target(("Red Sun's Twilight",1),1,0,x,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Red Sun's Twilight",1),1,slot(1),move(destroy)).
instruction(("Red Sun's Twilight",1),2,future,might(anything)).
instruction(("Red Sun's Twilight",1),3,slot(1),might(traits)).
instruction(("Red Sun's Twilight",1),3,all,might(traits)).
instruction(("Red Sun's Twilight",1),3,future,might(presence)).
instruction(("Red Sun's Twilight",1),3,game,might(cards)).
guard(("Red Sun's Twilight",1),2,only_if(at_least(x,5))).
x_symbols("Red Sun's Twilight",1).

card("Red Sun's Zenith").
legal("Red Sun's Zenith").
mana_value("Red Sun's Zenith",1).
cost_symbol("Red Sun's Zenith",1,r).
identity("Red Sun's Zenith",r).
printed("Red Sun's Zenith",type(sorcery)).
printed("Red Sun's Zenith",color(r)).
printed("Red Sun's Zenith",ability(("Red Sun's Zenith",1))).
ability(("Red Sun's Zenith",1),spell).
targeted(("Red Sun's Zenith",1)).
target(("Red Sun's Zenith",1),1,1,1,any).
instruction(("Red Sun's Zenith",1),1,slot(1),might(damage)).
instruction(("Red Sun's Zenith",1),1,game,might(life)).
instruction(("Red Sun's Zenith",1),1,slot(1),might(presence)).
instruction(("Red Sun's Zenith",1),1,self,might(presence)).
instruction(("Red Sun's Zenith",1),1,game,might(cards)).
x_symbols("Red Sun's Zenith",1).

card("Red Tiger Mechan").
legal("Red Tiger Mechan").
printed_size("Red Tiger Mechan",3,3).
mana_value("Red Tiger Mechan",4).
cost_symbol("Red Tiger Mechan",1,r).
identity("Red Tiger Mechan",r).
printed("Red Tiger Mechan",type(artifact)).
printed("Red Tiger Mechan",type(creature)).
printed("Red Tiger Mechan",subtype(creature,"Robot")).
printed("Red Tiger Mechan",subtype(creature,"Cat")).
printed("Red Tiger Mechan",color(r)).
printed("Red Tiger Mechan",keyword("haste")).
printed("Red Tiger Mechan",keyword("warp")).

card("Red Ward").
legal("Red Ward").
mana_value("Red Ward",1).
cost_symbol("Red Ward",1,w).
identity("Red Ward",w).
printed("Red Ward",type(enchantment)).
printed("Red Ward",subtype(enchantment,"Aura")).
printed("Red Ward",color(w)).
printed("Red Ward",keyword("enchant")).
printed("Red Ward",ability(("Red Ward",1))).
ability(("Red Ward",1),static).
enchants(("Red Ward",1)).
target(("Red Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Red Ward",ability(("Red Ward",2))).
ability(("Red Ward",2),static).
continuous(("Red Ward",2),1,filter(attached,anything),always).
change(("Red Ward",2),1,add(keyword("protection from red"))).
governs(("Red Ward",2),unread(detaching),filter(self,anything),always).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Red XIII, Proud Warrior").
legal("Red XIII, Proud Warrior").
printed_size("Red XIII, Proud Warrior",3,3).
mana_value("Red XIII, Proud Warrior",3).
cost_symbol("Red XIII, Proud Warrior",1,r).
cost_symbol("Red XIII, Proud Warrior",2,g).
identity("Red XIII, Proud Warrior",r).
identity("Red XIII, Proud Warrior",g).
printed("Red XIII, Proud Warrior",supertype(legendary)).
printed("Red XIII, Proud Warrior",type(creature)).
printed("Red XIII, Proud Warrior",subtype(creature,"Beast")).
printed("Red XIII, Proud Warrior",subtype(creature,"Warrior")).
printed("Red XIII, Proud Warrior",color(r)).
printed("Red XIII, Proud Warrior",color(g)).
printed("Red XIII, Proud Warrior",keyword("vigilance")).
printed("Red XIII, Proud Warrior",keyword("trample")).
printed("Red XIII, Proud Warrior",ability(("Red XIII, Proud Warrior",1))).
ability(("Red XIII, Proud Warrior",1),static).
continuous(("Red XIII, Proud Warrior",1),1,filter(only(except(battlefield(you),self),modified),type(creature)),always).
change(("Red XIII, Proud Warrior",1),1,add(keyword("vigilance"))).
change(("Red XIII, Proud Warrior",1),1,add(keyword("trample"))).
printed("Red XIII, Proud Warrior",ability(("Red XIII, Proud Warrior",2))).
ability(("Red XIII, Proud Warrior",2),triggered).
targeted(("Red XIII, Proud Warrior",2)).
triggers(("Red XIII, Proud Warrior",2),enters(filter(self,anything))).
target(("Red XIII, Proud Warrior",2),1,1,1,card(filter(graveyard(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
instruction(("Red XIII, Proud Warrior",2),1,slot(1),might(presence)).
instruction(("Red XIII, Proud Warrior",2),1,game,might(cards)).

card("Redcap Gutter-Dweller").
legal("Redcap Gutter-Dweller").
printed_size("Redcap Gutter-Dweller",3,3).
mana_value("Redcap Gutter-Dweller",4).
cost_symbol("Redcap Gutter-Dweller",1,r).
cost_symbol("Redcap Gutter-Dweller",2,r).
identity("Redcap Gutter-Dweller",r).
printed("Redcap Gutter-Dweller",type(creature)).
printed("Redcap Gutter-Dweller",subtype(creature,"Goblin")).
printed("Redcap Gutter-Dweller",subtype(creature,"Warrior")).
printed("Redcap Gutter-Dweller",color(r)).
printed("Redcap Gutter-Dweller",keyword("menace")).
printed("Redcap Gutter-Dweller",ability(("Redcap Gutter-Dweller",1))).
ability(("Redcap Gutter-Dweller",1),triggered).
triggers(("Redcap Gutter-Dweller",1),enters(filter(self,anything))).
instruction(("Redcap Gutter-Dweller",1),1,game,might(newcomers)).
printed("Redcap Gutter-Dweller",ability(("Redcap Gutter-Dweller",2))).
ability(("Redcap Gutter-Dweller",2),triggered).
may_trigger(("Redcap Gutter-Dweller",2),turn_begins(you)).
instruction(("Redcap Gutter-Dweller",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Redcap Gutter-Dweller",2),1,game,might(cards)).
instruction(("Redcap Gutter-Dweller",2),1,self,might(counters)).
instruction(("Redcap Gutter-Dweller",2),1,self,might(presence)).

card("Redcap Heelslasher").
legal("Redcap Heelslasher").
printed_size("Redcap Heelslasher",2,3).
mana_value("Redcap Heelslasher",4).
cost_symbol("Redcap Heelslasher",1,r).
identity("Redcap Heelslasher",r).
printed("Redcap Heelslasher",type(creature)).
printed("Redcap Heelslasher",subtype(creature,"Goblin")).
printed("Redcap Heelslasher",subtype(creature,"Rogue")).
printed("Redcap Heelslasher",color(r)).
printed("Redcap Heelslasher",keyword("backup")).
printed("Redcap Heelslasher",keyword("first strike")).
printed("Redcap Heelslasher",ability(("Redcap Heelslasher",1))).
ability(("Redcap Heelslasher",1),triggered).
targeted(("Redcap Heelslasher",1)).
lasting(("Redcap Heelslasher",1)).
unmodelled(("Redcap Heelslasher",1),abilities,filter(target,anything)).
triggers(("Redcap Heelslasher",1),enters(filter(self,anything))).
target(("Redcap Heelslasher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Redcap Heelslasher",1),1,all,might(counters)).
instruction(("Redcap Heelslasher",1),1,game,might(newcomers)).
instruction(("Redcap Heelslasher",1),1,all,might(traits)).

card("Redcap Melee").
legal("Redcap Melee").
mana_value("Redcap Melee",1).
cost_symbol("Redcap Melee",1,r).
identity("Redcap Melee",r).
printed("Redcap Melee",type(instant)).
printed("Redcap Melee",color(r)).
printed("Redcap Melee",ability(("Redcap Melee",1))).
ability(("Redcap Melee",1),spell).
targeted(("Redcap Melee",1)).
target(("Redcap Melee",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Redcap Melee",1),1,slot(1),damage(4)).
instruction(("Redcap Melee",1),2,all,might(presence)).
instruction(("Redcap Melee",1),2,game,might(cards)).

card("Redcap Raiders").
legal("Redcap Raiders").
printed_size("Redcap Raiders",3,2).
mana_value("Redcap Raiders",3).
cost_symbol("Redcap Raiders",1,r).
identity("Redcap Raiders",r).
printed("Redcap Raiders",type(creature)).
printed("Redcap Raiders",subtype(creature,"Goblin")).
printed("Redcap Raiders",subtype(creature,"Warrior")).
printed("Redcap Raiders",color(r)).
printed("Redcap Raiders",ability(("Redcap Raiders",1))).
ability(("Redcap Raiders",1),triggered).
lasting(("Redcap Raiders",1)).
on_source(("Redcap Raiders",1)).
continuous(("Redcap Raiders",1),1,filter(target,anything),always).
change(("Redcap Raiders",1),1,boost(1,1)).
change(("Redcap Raiders",1),1,add(keyword("trample"))).

card("Redcap Thief").
legal("Redcap Thief").
printed_size("Redcap Thief",2,3).
mana_value("Redcap Thief",3).
cost_symbol("Redcap Thief",1,r).
identity("Redcap Thief",r).
printed("Redcap Thief",type(creature)).
printed("Redcap Thief",subtype(creature,"Goblin")).
printed("Redcap Thief",subtype(creature,"Rogue")).
printed("Redcap Thief",color(r)).
printed("Redcap Thief",ability(("Redcap Thief",1))).
ability(("Redcap Thief",1),triggered).
triggers(("Redcap Thief",1),enters(filter(self,anything))).
instruction(("Redcap Thief",1),1,game,might(newcomers)).

card("Redeem").
legal("Redeem").
mana_value("Redeem",2).
cost_symbol("Redeem",1,w).
identity("Redeem",w).
printed("Redeem",type(instant)).
printed("Redeem",color(w)).
printed("Redeem",ability(("Redeem",1))).
ability(("Redeem",1),spell).
targeted(("Redeem",1)).
target(("Redeem",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Redeem",1),1,future,might(shield)).

card("Redeem the Lost").
legal("Redeem the Lost").
mana_value("Redeem the Lost",2).
cost_symbol("Redeem the Lost",1,w).
identity("Redeem the Lost",w).
printed("Redeem the Lost",type(instant)).
printed("Redeem the Lost",color(w)).
printed("Redeem the Lost",ability(("Redeem the Lost",1))).
ability(("Redeem the Lost",1),spell).
targeted(("Redeem the Lost",1)).
lasting(("Redeem the Lost",1)).
continuous(("Redeem the Lost",1),1,filter(target,anything),always).
change(("Redeem the Lost",1),1,add(keyword("protection from the color of your choice"))).
target(("Redeem the Lost",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Redeem the Lost",1),1,slot(1),might(brief(traits))).
instruction(("Redeem the Lost",1),1,self,might(presence)).
instruction(("Redeem the Lost",1),1,game,might(cards)).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Redemption Arc").
legal("Redemption Arc").
mana_value("Redemption Arc",3).
cost_symbol("Redemption Arc",1,w).
identity("Redemption Arc",w).
printed("Redemption Arc",type(enchantment)).
printed("Redemption Arc",subtype(enchantment,"Aura")).
printed("Redemption Arc",color(w)).
printed("Redemption Arc",keyword("enchant")).
printed("Redemption Arc",ability(("Redemption Arc",1))).
ability(("Redemption Arc",1),static).
enchants(("Redemption Arc",1)).
target(("Redemption Arc",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Redemption Arc",ability(("Redemption Arc",2))).
ability(("Redemption Arc",2),static).
continuous(("Redemption Arc",2),1,filter(attached,anything),always).
change(("Redemption Arc",2),1,add(keyword("indestructible"))).
printed("Redemption Arc",ability(("Redemption Arc",3))).
ability(("Redemption Arc",3),activated).
instruction(("Redemption Arc",3),1,each(filter(attached,anything)),move(exile)).

card("Redemption Choir").
legal("Redemption Choir").
printed_size("Redemption Choir",3,3).
mana_value("Redemption Choir",4).
cost_symbol("Redemption Choir",1,w).
cost_symbol("Redemption Choir",2,w).
identity("Redemption Choir",w).
printed("Redemption Choir",type(creature)).
printed("Redemption Choir",subtype(creature,"Vampire")).
printed("Redemption Choir",subtype(creature,"Cleric")).
printed("Redemption Choir",color(w)).
printed("Redemption Choir",keyword("lifelink")).
printed("Redemption Choir",ability(("Redemption Choir",1))).
ability(("Redemption Choir",1),triggered).
targeted(("Redemption Choir",1)).
triggers(("Redemption Choir",1),enters(filter(self,anything))).
triggers_if(("Redemption Choir",1),unknown).
target(("Redemption Choir",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Redemption Choir",1),1,future,might(anything)).

card("Redemptor Dreadnought").
legal("Redemptor Dreadnought").
printed_size("Redemptor Dreadnought",4,4).
mana_value("Redemptor Dreadnought",5).
printed("Redemptor Dreadnought",type(artifact)).
printed("Redemptor Dreadnought",type(creature)).
printed("Redemptor Dreadnought",subtype(creature,"Astartes")).
printed("Redemptor Dreadnought",subtype(creature,"Dreadnought")).
printed("Redemptor Dreadnought",keyword("trample")).
printed("Redemptor Dreadnought",ability(("Redemptor Dreadnought",1))).
ability(("Redemptor Dreadnought",1),static).
printed("Redemptor Dreadnought",ability(("Redemptor Dreadnought",2))).
ability(("Redemptor Dreadnought",2),triggered).
lasting(("Redemptor Dreadnought",2)).
on_source(("Redemptor Dreadnought",2)).
unmodelled(("Redemptor Dreadnought",2),size,filter(target,anything)).

card("Redirect").
legal("Redirect").
mana_value("Redirect",2).
cost_symbol("Redirect",1,u).
cost_symbol("Redirect",2,u).
identity("Redirect",u).
printed("Redirect",type(instant)).
printed("Redirect",color(u)).
printed("Redirect",ability(("Redirect",1))).
ability(("Redirect",1),spell).
targeted(("Redirect",1)).
target(("Redirect",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Redirect",1),1,slot(1),retarget).

card("Redirect Lightning").
mana_value("Redirect Lightning",1).
cost_symbol("Redirect Lightning",1,r).
identity("Redirect Lightning",r).
printed("Redirect Lightning",type(instant)).
printed("Redirect Lightning",subtype(instant,"Lesson")).
printed("Redirect Lightning",color(r)).
printed("Redirect Lightning",ability(("Redirect Lightning",1))).
ability(("Redirect Lightning",1),spell).
targeted(("Redirect Lightning",1)).
on_casting(("Redirect Lightning",1)).
cost(("Redirect Lightning",1),unknown).
target(("Redirect Lightning",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("Redirect Lightning",1),1,1,1,roughly(ability(everyone,activated))).
target(("Redirect Lightning",1),1,1,1,roughly(ability(everyone,triggered))).
instruction(("Redirect Lightning",1),1,all,might(stack)).

card("Rediscover the Way").
legal("Rediscover the Way").
mana_value("Rediscover the Way",3).
cost_symbol("Rediscover the Way",1,u).
cost_symbol("Rediscover the Way",2,r).
cost_symbol("Rediscover the Way",3,w).
identity("Rediscover the Way",w).
identity("Rediscover the Way",u).
identity("Rediscover the Way",r).
printed("Rediscover the Way",type(enchantment)).
printed("Rediscover the Way",subtype(enchantment,"Saga")).
printed("Rediscover the Way",color(w)).
printed("Rediscover the Way",color(u)).
printed("Rediscover the Way",color(r)).
printed("Rediscover the Way",ability(("Rediscover the Way",1))).
ability(("Rediscover the Way",1),triggered).
triggers(("Rediscover the Way",1),enters(filter(self,anything))).
may_trigger(("Rediscover the Way",1),turn_begins(you)).
may_trigger(("Rediscover the Way",1),more_lore).
instruction(("Rediscover the Way",1),1,game,might(cards)).
printed("Rediscover the Way",ability(("Rediscover the Way",2))).
ability(("Rediscover the Way",2),triggered).
lasting(("Rediscover the Way",2)).
continuous(("Rediscover the Way",2),1,filter(target,anything),always).
change(("Rediscover the Way",2),1,add(keyword("double strike"))).
may_trigger(("Rediscover the Way",2),turn_begins(you)).
may_trigger(("Rediscover the Way",2),more_lore).
target(("Rediscover the Way",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rediscover the Way",2),1,future,might(traits)).
starts_with("Rediscover the Way","lore",1).

card("Redoubled Stormsinger").
legal("Redoubled Stormsinger").
printed_size("Redoubled Stormsinger",3,3).
mana_value("Redoubled Stormsinger",3).
cost_symbol("Redoubled Stormsinger",1,r).
identity("Redoubled Stormsinger",r).
printed("Redoubled Stormsinger",type(creature)).
printed("Redoubled Stormsinger",subtype(creature,"Orc")).
printed("Redoubled Stormsinger",subtype(creature,"Wizard")).
printed("Redoubled Stormsinger",color(r)).
printed("Redoubled Stormsinger",keyword("first strike")).
printed("Redoubled Stormsinger",ability(("Redoubled Stormsinger",1))).
ability(("Redoubled Stormsinger",1),triggered).

card("Redress Fate").
legal("Redress Fate").
mana_value("Redress Fate",8).
cost_symbol("Redress Fate",1,w).
cost_symbol("Redress Fate",2,w).
identity("Redress Fate",w).
printed("Redress Fate",type(sorcery)).
printed("Redress Fate",color(w)).
printed("Redress Fate",keyword("miracle")).
printed("Redress Fate",ability(("Redress Fate",1))).
ability(("Redress Fate",1),spell).
instruction(("Redress Fate",1),1,future,might(anything)).

card("Redrock Sentinel").
legal("Redrock Sentinel").
printed_size("Redrock Sentinel",2,4).
mana_value("Redrock Sentinel",3).
printed("Redrock Sentinel",type(artifact)).
printed("Redrock Sentinel",type(creature)).
printed("Redrock Sentinel",subtype(creature,"Golem")).
printed("Redrock Sentinel",keyword("defender")).
printed("Redrock Sentinel",ability(("Redrock Sentinel",1))).
ability(("Redrock Sentinel",1),activated).
tap_cost(("Redrock Sentinel",1)).
cost(("Redrock Sentinel",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Redrock Sentinel",1),1,game,draw).
instruction(("Redrock Sentinel",1),2,game,might(newcomers)).

card("Redshift, Rocketeer Chief").
legal("Redshift, Rocketeer Chief").
printed_size("Redshift, Rocketeer Chief",2,3).
mana_value("Redshift, Rocketeer Chief",2).
cost_symbol("Redshift, Rocketeer Chief",1,r).
cost_symbol("Redshift, Rocketeer Chief",2,g).
identity("Redshift, Rocketeer Chief",r).
identity("Redshift, Rocketeer Chief",g).
printed("Redshift, Rocketeer Chief",supertype(legendary)).
printed("Redshift, Rocketeer Chief",type(creature)).
printed("Redshift, Rocketeer Chief",subtype(creature,"Goblin")).
printed("Redshift, Rocketeer Chief",subtype(creature,"Pilot")).
printed("Redshift, Rocketeer Chief",color(r)).
printed("Redshift, Rocketeer Chief",color(g)).
printed("Redshift, Rocketeer Chief",keyword("vigilance")).
printed("Redshift, Rocketeer Chief",ability(("Redshift, Rocketeer Chief",1))).
ability(("Redshift, Rocketeer Chief",1),activated).
tap_cost(("Redshift, Rocketeer Chief",1)).
adds(("Redshift, Rocketeer Chief",1),mana(any_color,total(power,filter(self,anything)))).
spending(("Redshift, Rocketeer Chief",1),only_to(activate(anything))).
instruction(("Redshift, Rocketeer Chief",1),1,game,might(mana)).
printed("Redshift, Rocketeer Chief",ability(("Redshift, Rocketeer Chief",2))).
ability(("Redshift, Rocketeer Chief",2),activated).
restriction(("Redshift, Rocketeer Chief",2),once).
instruction(("Redshift, Rocketeer Chief",2),1,future,might(anything)).

card("Redtooth Genealogist").
legal("Redtooth Genealogist").
printed_size("Redtooth Genealogist",2,3).
mana_value("Redtooth Genealogist",3).
cost_symbol("Redtooth Genealogist",1,g).
identity("Redtooth Genealogist",g).
printed("Redtooth Genealogist",type(creature)).
printed("Redtooth Genealogist",subtype(creature,"Elf")).
printed("Redtooth Genealogist",subtype(creature,"Advisor")).
printed("Redtooth Genealogist",color(g)).
printed("Redtooth Genealogist",ability(("Redtooth Genealogist",1))).
ability(("Redtooth Genealogist",1),triggered).
targeted(("Redtooth Genealogist",1)).
triggers(("Redtooth Genealogist",1),enters(filter(self,anything))).
target(("Redtooth Genealogist",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Redtooth Genealogist",1),1,not_source).
instruction(("Redtooth Genealogist",1),1,future,might(anything)).

card("Redtooth Vanguard").
legal("Redtooth Vanguard").
printed_size("Redtooth Vanguard",3,1).
mana_value("Redtooth Vanguard",2).
cost_symbol("Redtooth Vanguard",1,g).
identity("Redtooth Vanguard",g).
printed("Redtooth Vanguard",type(creature)).
printed("Redtooth Vanguard",subtype(creature,"Elf")).
printed("Redtooth Vanguard",subtype(creature,"Warrior")).
printed("Redtooth Vanguard",color(g)).
printed("Redtooth Vanguard",keyword("trample")).
printed("Redtooth Vanguard",ability(("Redtooth Vanguard",1))).
ability(("Redtooth Vanguard",1),triggered).
triggers(("Redtooth Vanguard",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Redtooth Vanguard",1),1,self,might(presence)).
instruction(("Redtooth Vanguard",1),1,game,might(cards)).

card("Reduce").
legal("Reduce").
mana_value("Reduce",3).
cost_symbol("Reduce",1,u).
identity("Reduce",u).
identity("Reduce",r).
printed("Reduce",type(instant)).
printed("Reduce",color(u)).
printed("Reduce",ability(("Reduce",1))).
ability(("Reduce",1),spell).
targeted(("Reduce",1)).
target(("Reduce",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Reduce",1),1,slot(1),might(stack)).
face_of("Reduce","Reduce // Rubble",1).

card("Reduce in Stature").
legal("Reduce in Stature").
mana_value("Reduce in Stature",3).
cost_symbol("Reduce in Stature",1,u).
identity("Reduce in Stature",u).
printed("Reduce in Stature",type(enchantment)).
printed("Reduce in Stature",subtype(enchantment,"Aura")).
printed("Reduce in Stature",color(u)).
printed("Reduce in Stature",keyword("enchant")).
printed("Reduce in Stature",ability(("Reduce in Stature",1))).
ability(("Reduce in Stature",1),static).
enchants(("Reduce in Stature",1)).
target(("Reduce in Stature",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Reduce in Stature",ability(("Reduce in Stature",2))).
ability(("Reduce in Stature",2),static).
continuous(("Reduce in Stature",2),1,filter(attached,anything),always).
change(("Reduce in Stature",2),1,set_size(0,2)).
governs(("Reduce in Stature",2),unread(shrinking),filter(attached,anything),always).

card("Reduce // Rubble").
legal("Reduce // Rubble").
mana_value("Reduce // Rubble",6).
cost_symbol("Reduce // Rubble",1,u).
cost_symbol("Reduce // Rubble",2,r).
identity("Reduce // Rubble",u).
identity("Reduce // Rubble",r).
printed("Reduce // Rubble",type(instant)).
printed("Reduce // Rubble",type(sorcery)).
printed("Reduce // Rubble",color(u)).
printed("Reduce // Rubble",color(r)).

card("Reduce to Ashes").
legal("Reduce to Ashes").
mana_value("Reduce to Ashes",5).
cost_symbol("Reduce to Ashes",1,r).
identity("Reduce to Ashes",r).
printed("Reduce to Ashes",type(sorcery)).
printed("Reduce to Ashes",color(r)).
printed("Reduce to Ashes",ability(("Reduce to Ashes",1))).
ability(("Reduce to Ashes",1),spell).
targeted(("Reduce to Ashes",1)).
target(("Reduce to Ashes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reduce to Ashes",1),1,slot(1),might(damage)).
instruction(("Reduce to Ashes",1),1,game,might(life)).
instruction(("Reduce to Ashes",1),1,slot(1),might(presence)).
instruction(("Reduce to Ashes",1),1,self,might(presence)).
instruction(("Reduce to Ashes",1),1,game,might(cards)).

card("Reduce to Dreams").
legal("Reduce to Dreams").
mana_value("Reduce to Dreams",5).
cost_symbol("Reduce to Dreams",1,u).
cost_symbol("Reduce to Dreams",2,u).
identity("Reduce to Dreams",u).
printed("Reduce to Dreams",type(sorcery)).
printed("Reduce to Dreams",color(u)).
printed("Reduce to Dreams",ability(("Reduce to Dreams",1))).
ability(("Reduce to Dreams",1),spell).
instruction(("Reduce to Dreams",1),1,each(filter(battlefield(everyone),either(type(artifact),type(enchantment)))),move(bounce)).

card("Reduce to Memory").
legal("Reduce to Memory").
mana_value("Reduce to Memory",3).
cost_symbol("Reduce to Memory",1,w).
cost_symbol("Reduce to Memory",2,w).
identity("Reduce to Memory",w).
printed("Reduce to Memory",type(sorcery)).
printed("Reduce to Memory",subtype(instant,"Lesson")).
printed("Reduce to Memory",color(w)).
printed("Reduce to Memory",ability(("Reduce to Memory",1))).
ability(("Reduce to Memory",1),spell).
targeted(("Reduce to Memory",1)).
target(("Reduce to Memory",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Reduce to Memory",1),1,slot(1),move(exile)).
instruction(("Reduce to Memory",1),2,game,might(newcomers)).

card("Redwood Treefolk").
legal("Redwood Treefolk").
printed_size("Redwood Treefolk",3,6).
mana_value("Redwood Treefolk",5).
cost_symbol("Redwood Treefolk",1,g).
identity("Redwood Treefolk",g).
printed("Redwood Treefolk",type(creature)).
printed("Redwood Treefolk",subtype(creature,"Treefolk")).
printed("Redwood Treefolk",color(g)).

card("Reed Richards, Smartest Man").
printed_size("Reed Richards, Smartest Man",2,4).
mana_value("Reed Richards, Smartest Man",6).
cost_symbol("Reed Richards, Smartest Man",1,u).
identity("Reed Richards, Smartest Man",u).
printed("Reed Richards, Smartest Man",supertype(legendary)).
printed("Reed Richards, Smartest Man",type(creature)).
printed("Reed Richards, Smartest Man",subtype(creature,"Human")).
printed("Reed Richards, Smartest Man",subtype(creature,"Scientist")).
printed("Reed Richards, Smartest Man",subtype(creature,"Hero")).
printed("Reed Richards, Smartest Man",color(u)).
printed("Reed Richards, Smartest Man",keyword("reach")).
printed("Reed Richards, Smartest Man",ability(("Reed Richards, Smartest Man",1))).
ability(("Reed Richards, Smartest Man",1),static).
printed("Reed Richards, Smartest Man",ability(("Reed Richards, Smartest Man",2))).
ability(("Reed Richards, Smartest Man",2),static).

card("Reef Pirates").
legal("Reef Pirates").
printed_size("Reef Pirates",2,2).
mana_value("Reef Pirates",3).
cost_symbol("Reef Pirates",1,u).
cost_symbol("Reef Pirates",2,u).
identity("Reef Pirates",u).
printed("Reef Pirates",type(creature)).
printed("Reef Pirates",subtype(creature,"Zombie")).
printed("Reef Pirates",subtype(creature,"Pirate")).
printed("Reef Pirates",color(u)).
printed("Reef Pirates",ability(("Reef Pirates",1))).
ability(("Reef Pirates",1),triggered).
may_trigger(("Reef Pirates",1),damage).
instruction(("Reef Pirates",1),1,game,might(cards)).

card("Reef Roads").
legal("Reef Roads").
identity("Reef Roads",u).
printed("Reef Roads",type(land)).
printed("Reef Roads",ability(("Reef Roads",1))).
ability(("Reef Roads",1),static).
on_entering(("Reef Roads",1)).
instruction(("Reef Roads",1),1,self,tap).
guard(("Reef Roads",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(creature,"Mount"))),exists(filter(except(battlefield(you),self),subtype(artifact,"Vehicle"))))))).
printed("Reef Roads",ability(("Reef Roads",2))).
ability(("Reef Roads",2),activated).
tap_cost(("Reef Roads",2)).
adds(("Reef Roads",2),mana(u,1)).
instruction(("Reef Roads",2),1,game,might(mana)).
printed("Reef Roads",ability(("Reef Roads",3))).
ability(("Reef Roads",3),activated).
tap_cost(("Reef Roads",3)).
cost(("Reef Roads",3),give(sacrifice,1,filter(self,anything))).
instruction(("Reef Roads",3),1,future,might(anything)).

card("Reef Shaman").
legal("Reef Shaman").
printed_size("Reef Shaman",0,2).
mana_value("Reef Shaman",1).
cost_symbol("Reef Shaman",1,u).
identity("Reef Shaman",u).
printed("Reef Shaman",type(creature)).
printed("Reef Shaman",subtype(creature,"Merfolk")).
printed("Reef Shaman",subtype(creature,"Shaman")).
printed("Reef Shaman",color(u)).
printed("Reef Shaman",ability(("Reef Shaman",1))).
ability(("Reef Shaman",1),activated).
tap_cost(("Reef Shaman",1)).
targeted(("Reef Shaman",1)).
lasting(("Reef Shaman",1)).
choice("Reef Shaman",type,basic_land_types).
continuous(("Reef Shaman",1),1,filter(target,anything),always).
change(("Reef Shaman",1),1,clear(subtypes(land))).
change(("Reef Shaman",1),1,add_chosen(type,subtypes(land))).
target(("Reef Shaman",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Reef Shaman",1),1,slot(1),begin(turn)).
instruction(("Reef Shaman",1),1,all,otherwise(brief(traits))).
instruction(("Reef Shaman",1),1,all,otherwise(brief(size))).
instruction(("Reef Shaman",1),1,all,otherwise(presence)).
instruction(("Reef Shaman",1),1,all,otherwise(counters)).

card("Reef Worm").
legal("Reef Worm").
printed_size("Reef Worm",0,1).
mana_value("Reef Worm",4).
cost_symbol("Reef Worm",1,u).
identity("Reef Worm",u).
printed("Reef Worm",type(creature)).
printed("Reef Worm",subtype(creature,"Worm")).
printed("Reef Worm",color(u)).
printed("Reef Worm",ability(("Reef Worm",1))).
ability(("Reef Worm",1),triggered).
triggers(("Reef Worm",1),dies(filter(self,anything))).
instruction(("Reef Worm",1),1,future,might(anything)).

card("Reenact the Crime").
legal("Reenact the Crime").
mana_value("Reenact the Crime",4).
cost_symbol("Reenact the Crime",1,u).
cost_symbol("Reenact the Crime",2,u).
cost_symbol("Reenact the Crime",3,u).
identity("Reenact the Crime",u).
printed("Reenact the Crime",type(instant)).
printed("Reenact the Crime",color(u)).
printed("Reenact the Crime",ability(("Reenact the Crime",1))).
ability(("Reenact the Crime",1),spell).
targeted(("Reenact the Crime",1)).
target(("Reenact the Crime",1),1,1,1,roughly(card(filter(graveyard(everyone),non(type(land)))))).
instruction(("Reenact the Crime",1),1,future,might(anything)).

card("Reezug, the Bonecobbler").
printed_size("Reezug, the Bonecobbler",1,3).
mana_value("Reezug, the Bonecobbler",2).
cost_symbol("Reezug, the Bonecobbler",1,b).
identity("Reezug, the Bonecobbler",b).
printed("Reezug, the Bonecobbler",supertype(legendary)).
printed("Reezug, the Bonecobbler",type(creature)).
printed("Reezug, the Bonecobbler",subtype(creature,"Spirit")).
printed("Reezug, the Bonecobbler",subtype(creature,"Artificer")).
printed("Reezug, the Bonecobbler",color(b)).
printed("Reezug, the Bonecobbler",ability(("Reezug, the Bonecobbler",1))).
ability(("Reezug, the Bonecobbler",1),activated).
tap_cost(("Reezug, the Bonecobbler",1)).
targeted(("Reezug, the Bonecobbler",1)).
lasting(("Reezug, the Bonecobbler",1)).
continuous(("Reezug, the Bonecobbler",1),1,filter(target,anything),always).
change(("Reezug, the Bonecobbler",1),1,clear(types)).
change(("Reezug, the Bonecobbler",1),1,add(type(artifact))).
target(("Reezug, the Bonecobbler",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Reezug, the Bonecobbler",1),1,future,might(anything)).

card("Referee Squad").
legal("Referee Squad").
printed_size("Referee Squad",2,2).
mana_value("Referee Squad",3).
cost_symbol("Referee Squad",1,u).
identity("Referee Squad",u).
printed("Referee Squad",type(creature)).
printed("Referee Squad",subtype(creature,"Homunculus")).
printed("Referee Squad",color(u)).
printed("Referee Squad",keyword("convoke")).
printed("Referee Squad",keyword("vigilance")).
printed("Referee Squad",ability(("Referee Squad",1))).
ability(("Referee Squad",1),triggered).
targeted(("Referee Squad",1)).
triggers(("Referee Squad",1),enters(filter(self,anything))).
target(("Referee Squad",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Referee Squad",1),1,slot(1),tap).
instruction(("Referee Squad",1),2,slot(1),put("stun",1)).

card("Refibrillator").
printed("Refibrillator",type(artifact)).
printed("Refibrillator",subtype(artifact,"Contraption")).
printed("Refibrillator",ability(("Refibrillator",1))).
ability(("Refibrillator",1),triggered).
targeted(("Refibrillator",1)).

card("Reflect Damage").
legal("Reflect Damage").
mana_value("Reflect Damage",5).
cost_symbol("Reflect Damage",1,r).
cost_symbol("Reflect Damage",2,w).
identity("Reflect Damage",w).
identity("Reflect Damage",r).
printed("Reflect Damage",type(instant)).
printed("Reflect Damage",color(w)).
printed("Reflect Damage",color(r)).
printed("Reflect Damage",ability(("Reflect Damage",1))).
ability(("Reflect Damage",1),spell).
instruction(("Reflect Damage",1),1,future,might(damage)).
instruction(("Reflect Damage",1),1,game,might(life)).
instruction(("Reflect Damage",1),1,future,might(shield)).

card("Reflecting Mirror").
legal("Reflecting Mirror").
mana_value("Reflecting Mirror",4).
printed("Reflecting Mirror",type(artifact)).
printed("Reflecting Mirror",ability(("Reflecting Mirror",1))).
ability(("Reflecting Mirror",1),activated).
tap_cost(("Reflecting Mirror",1)).
targeted(("Reflecting Mirror",1)).
target(("Reflecting Mirror",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Reflecting Mirror",1),1,future,might(anything)).

card("Reflecting Pool").
legal("Reflecting Pool").
printed("Reflecting Pool",type(land)).
printed("Reflecting Pool",ability(("Reflecting Pool",1))).
ability(("Reflecting Pool",1),activated).
tap_cost(("Reflecting Pool",1)).
adds(("Reflecting Pool",1),mana(types_producible(filter(battlefield(you),type(land))),1)).
instruction(("Reflecting Pool",1),1,game,might(mana)).

card("Reflection").
token_card("Reflection").
printed_size("Reflection",3,2).
printed("Reflection",type(creature)).
printed("Reflection",subtype(creature,"Reflection")).
printed("Reflection",color(u)).

card("Reflection Net").
mana_value("Reflection Net",3).
cost_symbol("Reflection Net",1,w).
cost_symbol("Reflection Net",2,u).
identity("Reflection Net",w).
identity("Reflection Net",u).
printed("Reflection Net",type(artifact)).
printed("Reflection Net",color(w)).
printed("Reflection Net",color(u)).
printed("Reflection Net",keyword("flash")).
printed("Reflection Net",ability(("Reflection Net",1))).
ability(("Reflection Net",1),triggered).
targeted(("Reflection Net",1)).
triggers(("Reflection Net",1),enters(filter(self,anything))).
target(("Reflection Net",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reflection Net",1),1,slot(1),might(presence)).
instruction(("Reflection Net",1),1,game,might(cards)).
printed("Reflection Net",ability(("Reflection Net",2))).
ability(("Reflection Net",2),activated).
targeted(("Reflection Net",2)).
lasting(("Reflection Net",2)).
unmodelled(("Reflection Net",2),types,filter(target,anything)).
unmodelled(("Reflection Net",2),colors,filter(target,anything)).
unmodelled(("Reflection Net",2),abilities,filter(target,anything)).
unmodelled(("Reflection Net",2),size,filter(target,anything)).
unmodelled(("Reflection Net",2),name,filter(target,anything)).
restriction(("Reflection Net",2),once).
target(("Reflection Net",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Reflection Net",2),1,future,might(anything)).
returns_exiled("Reflection Net").

card("Reflection of Kiki-Jiki").
legal("Reflection of Kiki-Jiki").
printed_size("Reflection of Kiki-Jiki",2,2).
mana_value("Reflection of Kiki-Jiki",3).
costless("Reflection of Kiki-Jiki").
identity("Reflection of Kiki-Jiki",r).
printed("Reflection of Kiki-Jiki",type(enchantment)).
printed("Reflection of Kiki-Jiki",type(creature)).
printed("Reflection of Kiki-Jiki",subtype(creature,"Goblin")).
printed("Reflection of Kiki-Jiki",subtype(creature,"Shaman")).
printed("Reflection of Kiki-Jiki",color(r)).
printed("Reflection of Kiki-Jiki",ability(("Reflection of Kiki-Jiki",1))).
ability(("Reflection of Kiki-Jiki",1),activated).
tap_cost(("Reflection of Kiki-Jiki",1)).
targeted(("Reflection of Kiki-Jiki",1)).
target(("Reflection of Kiki-Jiki",1),1,1,1,permanent(filter(battlefield(you),both(non(supertype(legendary)),type(creature))))).
target_limit(("Reflection of Kiki-Jiki",1),1,not_source).
instruction(("Reflection of Kiki-Jiki",1),1,future,might(anything)).
face_of("Reflection of Kiki-Jiki","Fable of the Mirror-Breaker // Reflection of Kiki-Jiki",2).

card("Reflections of Littjara").
legal("Reflections of Littjara").
mana_value("Reflections of Littjara",5).
cost_symbol("Reflections of Littjara",1,u).
identity("Reflections of Littjara",u).
printed("Reflections of Littjara",type(enchantment)).
printed("Reflections of Littjara",color(u)).
choice("Reflections of Littjara",type,creature_types).
printed("Reflections of Littjara",ability(("Reflections of Littjara",1))).
ability(("Reflections of Littjara",1),static).
printed("Reflections of Littjara",ability(("Reflections of Littjara",2))).
ability(("Reflections of Littjara",2),triggered).
may_trigger(("Reflections of Littjara",2),cast(you,filter(self,anything))).
instruction(("Reflections of Littjara",2),1,future,might(anything)).

card("Reflective Gate").
printed("Reflective Gate",type(artifact)).
printed("Reflective Gate",type(land)).
printed("Reflective Gate",subtype(land,"Gate")).
printed("Reflective Gate",subtype(artifact,"Food")).
printed("Reflective Gate",ability(("Reflective Gate",1))).
ability(("Reflective Gate",1),activated).
tap_cost(("Reflective Gate",1)).
adds(("Reflective Gate",1),mana(c,1)).
instruction(("Reflective Gate",1),1,game,might(mana)).
printed("Reflective Gate",ability(("Reflective Gate",2))).
ability(("Reflective Gate",2),activated).
tap_cost(("Reflective Gate",2)).
unmodelled(("Reflective Gate",2),mana,filter(self,anything)).
instruction(("Reflective Gate",2),1,game,might(mana)).
printed("Reflective Gate",ability(("Reflective Gate",3))).
ability(("Reflective Gate",3),activated).
tap_cost(("Reflective Gate",3)).
cost(("Reflective Gate",3),give(sacrifice,1,filter(self,anything))).
instruction(("Reflective Gate",3),1,players(you),gain_life(3)).

card("Reflective Golem").
legal("Reflective Golem").
printed_size("Reflective Golem",2,3).
mana_value("Reflective Golem",3).
printed("Reflective Golem",type(artifact)).
printed("Reflective Golem",type(creature)).
printed("Reflective Golem",subtype(creature,"Golem")).
printed("Reflective Golem",ability(("Reflective Golem",1))).
ability(("Reflective Golem",1),triggered).
may_trigger(("Reflective Golem",1),cast(you,filter(self,anything))).
instruction(("Reflective Golem",1),1,future,might(anything)).

card("Reflective Rimekin").
printed_size("Reflective Rimekin",3,2).
mana_value("Reflective Rimekin",3).
cost_symbol("Reflective Rimekin",1,u).
identity("Reflective Rimekin",u).
printed("Reflective Rimekin",type(creature)).
printed("Reflective Rimekin",subtype(creature,"Elemental")).
printed("Reflective Rimekin",subtype(creature,"Wizard")).
printed("Reflective Rimekin",color(u)).
printed("Reflective Rimekin",ability(("Reflective Rimekin",1))).
ability(("Reflective Rimekin",1),triggered).
triggers(("Reflective Rimekin",1),enters(filter(self,anything))).
instruction(("Reflective Rimekin",1),1,future,might(anything)).

card("Reflector Mage").
legal("Reflector Mage").
printed_size("Reflector Mage",2,3).
mana_value("Reflector Mage",3).
cost_symbol("Reflector Mage",1,w).
cost_symbol("Reflector Mage",2,u).
identity("Reflector Mage",w).
identity("Reflector Mage",u).
printed("Reflector Mage",type(creature)).
printed("Reflector Mage",subtype(creature,"Human")).
printed("Reflector Mage",subtype(creature,"Wizard")).
printed("Reflector Mage",color(w)).
printed("Reflector Mage",color(u)).
printed("Reflector Mage",ability(("Reflector Mage",1))).
ability(("Reflector Mage",1),triggered).
targeted(("Reflector Mage",1)).
triggers(("Reflector Mage",1),enters(filter(self,anything))).
target(("Reflector Mage",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Reflector Mage",1),1,slot(1),move(bounce)).
instruction(("Reflector Mage",1),2,game,might(casting)).

card("Reflex Sliver").
legal("Reflex Sliver").
printed_size("Reflex Sliver",2,2).
mana_value("Reflex Sliver",4).
cost_symbol("Reflex Sliver",1,g).
identity("Reflex Sliver",g).
printed("Reflex Sliver",type(creature)).
printed("Reflex Sliver",subtype(creature,"Sliver")).
printed("Reflex Sliver",color(g)).
printed("Reflex Sliver",ability(("Reflex Sliver",1))).
ability(("Reflex Sliver",1),static).
continuous(("Reflex Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Reflex Sliver",1),1,add(keyword("haste"))).

card("Reflexes").
legal("Reflexes").
mana_value("Reflexes",1).
cost_symbol("Reflexes",1,r).
identity("Reflexes",r).
printed("Reflexes",type(enchantment)).
printed("Reflexes",subtype(enchantment,"Aura")).
printed("Reflexes",color(r)).
printed("Reflexes",keyword("enchant")).
printed("Reflexes",ability(("Reflexes",1))).
ability(("Reflexes",1),static).
enchants(("Reflexes",1)).
target(("Reflexes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Reflexes",ability(("Reflexes",2))).
ability(("Reflexes",2),static).
continuous(("Reflexes",2),1,filter(attached,anything),always).
change(("Reflexes",2),1,add(keyword("first strike"))).

card("Refocus").
legal("Refocus").
mana_value("Refocus",2).
cost_symbol("Refocus",1,u).
identity("Refocus",u).
printed("Refocus",type(instant)).
printed("Refocus",color(u)).
printed("Refocus",ability(("Refocus",1))).
ability(("Refocus",1),spell).
targeted(("Refocus",1)).
target(("Refocus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Refocus",1),1,slot(1),untap).
instruction(("Refocus",1),2,game,draw).

card("Reforge the Soul").
legal("Reforge the Soul").
mana_value("Reforge the Soul",5).
cost_symbol("Reforge the Soul",1,r).
cost_symbol("Reforge the Soul",2,r).
identity("Reforge the Soul",r).
printed("Reforge the Soul",type(sorcery)).
printed("Reforge the Soul",color(r)).
printed("Reforge the Soul",keyword("miracle")).
printed("Reforge the Soul",ability(("Reforge the Soul",1))).
ability(("Reforge the Soul",1),spell).
instruction(("Reforge the Soul",1),1,game,might(cards)).

card("Refraction Elemental").
legal("Refraction Elemental").
printed_size("Refraction Elemental",4,4).
mana_value("Refraction Elemental",4).
costless("Refraction Elemental").
identity("Refraction Elemental",r).
printed("Refraction Elemental",type(creature)).
printed("Refraction Elemental",subtype(creature,"Elemental")).
printed("Refraction Elemental",color(r)).
printed("Refraction Elemental",keyword("ward")).
printed("Refraction Elemental",ability(("Refraction Elemental",1))).
ability(("Refraction Elemental",1),triggered).
triggers(("Refraction Elemental",1),cast(you,filter(self,anything))).
instruction(("Refraction Elemental",1),1,players(opponents),damage(2)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Refraction Elemental","Invasion of Karsus // Refraction Elemental",2).

card("Refraction Trap").
legal("Refraction Trap").
mana_value("Refraction Trap",4).
cost_symbol("Refraction Trap",1,w).
identity("Refraction Trap",w).
printed("Refraction Trap",type(instant)).
printed("Refraction Trap",subtype(instant,"Trap")).
printed("Refraction Trap",color(w)).
printed("Refraction Trap",ability(("Refraction Trap",1))).
ability(("Refraction Trap",1),spell).
targeted(("Refraction Trap",1)).
target(("Refraction Trap",1),1,1,1,any).
instruction(("Refraction Trap",1),1,future,might(shield)).
instruction(("Refraction Trap",1),1,slot(1),might(damage)).
instruction(("Refraction Trap",1),1,all,might(damage)).
instruction(("Refraction Trap",1),1,game,might(life)).

card("Refresh").
legal("Refresh").
mana_value("Refresh",3).
cost_symbol("Refresh",1,g).
identity("Refresh",g).
printed("Refresh",type(instant)).
printed("Refresh",color(g)).
printed("Refresh",ability(("Refresh",1))).
ability(("Refresh",1),spell).
targeted(("Refresh",1)).
target(("Refresh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Refresh",1),1,slot(1),might(shield)).
instruction(("Refresh",1),2,game,draw).

card("Refreshing Elixir").
printed("Refreshing Elixir",type(artifact)).
printed("Refreshing Elixir",ability(("Refreshing Elixir",1))).
ability(("Refreshing Elixir",1),triggered).
may_trigger(("Refreshing Elixir",1),turn_begins(everyone)).
instruction(("Refreshing Elixir",1),1,future,might(anything)).
printed("Refreshing Elixir",ability(("Refreshing Elixir",2))).
ability(("Refreshing Elixir",2),triggered).
triggers(("Refreshing Elixir",2),dies(filter(self,anything))).
instruction(("Refreshing Elixir",2),1,players(everyone),gain_life(5)).

card("Refreshing Rain").
legal("Refreshing Rain").
mana_value("Refreshing Rain",4).
cost_symbol("Refreshing Rain",1,g).
identity("Refreshing Rain",g).
printed("Refreshing Rain",type(instant)).
printed("Refreshing Rain",color(g)).
printed("Refreshing Rain",ability(("Refreshing Rain",1))).
ability(("Refreshing Rain",1),spell).
targeted(("Refreshing Rain",1)).
target(("Refreshing Rain",1),1,1,1,player(everyone)).
instruction(("Refreshing Rain",1),1,slot(1),gain_life(6)).

card("Refurbish").
legal("Refurbish").
mana_value("Refurbish",4).
cost_symbol("Refurbish",1,w).
identity("Refurbish",w).
printed("Refurbish",type(sorcery)).
printed("Refurbish",color(w)).
printed("Refurbish",ability(("Refurbish",1))).
ability(("Refurbish",1),spell).
targeted(("Refurbish",1)).
target(("Refurbish",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Refurbish",1),1,future,might(anything)).

card("Refurbished Familiar").
legal("Refurbished Familiar").
printed_size("Refurbished Familiar",2,1).
mana_value("Refurbished Familiar",4).
cost_symbol("Refurbished Familiar",1,b).
identity("Refurbished Familiar",b).
printed("Refurbished Familiar",type(artifact)).
printed("Refurbished Familiar",type(creature)).
printed("Refurbished Familiar",subtype(creature,"Zombie")).
printed("Refurbished Familiar",subtype(creature,"Rat")).
printed("Refurbished Familiar",color(b)).
printed("Refurbished Familiar",keyword("affinity")).
printed("Refurbished Familiar",keyword("flying")).
printed("Refurbished Familiar",ability(("Refurbished Familiar",1))).
ability(("Refurbished Familiar",1),triggered).
triggers(("Refurbished Familiar",1),enters(filter(self,anything))).
instruction(("Refurbished Familiar",1),1,game,might(cards)).

card("Refuse").
legal("Refuse").
mana_value("Refuse",4).
cost_symbol("Refuse",1,r).
identity("Refuse",u).
identity("Refuse",r).
printed("Refuse",type(instant)).
printed("Refuse",color(r)).
printed("Refuse",ability(("Refuse",1))).
ability(("Refuse",1),spell).
targeted(("Refuse",1)).
target(("Refuse",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Refuse",1),1,slot(1),might(damage)).
instruction(("Refuse",1),1,game,might(life)).
face_of("Refuse","Refuse // Cooperate",1).

card("Refuse // Cooperate").
legal("Refuse // Cooperate").
mana_value("Refuse // Cooperate",7).
cost_symbol("Refuse // Cooperate",1,r).
cost_symbol("Refuse // Cooperate",2,u).
identity("Refuse // Cooperate",u).
identity("Refuse // Cooperate",r).
printed("Refuse // Cooperate",type(instant)).
printed("Refuse // Cooperate",color(u)).
printed("Refuse // Cooperate",color(r)).

card("Refuse to Yield").
legal("Refuse to Yield").
mana_value("Refuse to Yield",2).
cost_symbol("Refuse to Yield",1,w).
identity("Refuse to Yield",w).
printed("Refuse to Yield",type(instant)).
printed("Refuse to Yield",color(w)).
printed("Refuse to Yield",ability(("Refuse to Yield",1))).
ability(("Refuse to Yield",1),spell).
targeted(("Refuse to Yield",1)).
lasting(("Refuse to Yield",1)).
continuous(("Refuse to Yield",1),1,filter(target,anything),always).
change(("Refuse to Yield",1),1,boost(2,7)).
target(("Refuse to Yield",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Refuse to Yield",1),1,slot(1),boost(2,7)).
instruction(("Refuse to Yield",1),2,slot(1),untap).

card("Refute").
legal("Refute").
mana_value("Refute",3).
cost_symbol("Refute",1,u).
cost_symbol("Refute",2,u).
identity("Refute",u).
printed("Refute",type(instant)).
printed("Refute",color(u)).
printed("Refute",ability(("Refute",1))).
ability(("Refute",1),spell).
targeted(("Refute",1)).
target(("Refute",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Refute",1),1,slot(1),cancel).
instruction(("Refute",1),2,game,draw).
instruction(("Refute",1),3,game,might(cards)).

card("Regal Behemoth").
legal("Regal Behemoth").
printed_size("Regal Behemoth",5,5).
mana_value("Regal Behemoth",6).
cost_symbol("Regal Behemoth",1,g).
cost_symbol("Regal Behemoth",2,g).
identity("Regal Behemoth",g).
printed("Regal Behemoth",type(creature)).
printed("Regal Behemoth",subtype(creature,"Dinosaur")).
printed("Regal Behemoth",color(g)).
printed("Regal Behemoth",keyword("trample")).
printed("Regal Behemoth",ability(("Regal Behemoth",1))).
ability(("Regal Behemoth",1),triggered).
triggers(("Regal Behemoth",1),enters(filter(self,anything))).
instruction(("Regal Behemoth",1),1,game,might(life)).
printed("Regal Behemoth",ability(("Regal Behemoth",2))).
ability(("Regal Behemoth",2),triggered).
adds(("Regal Behemoth",2),mana(any_color,1)).
tap_trigger(("Regal Behemoth",2),filter(battlefield(you),type(land)),at_least(stat(you,"monarch"),1),tapped).
may_trigger(("Regal Behemoth",2),mana).
instruction(("Regal Behemoth",2),1,game,might(mana)).
unread_trigger(("Regal Behemoth",2),filter(battlefield(everyone),anything),mana).

card("Regal Bloodlord").
legal("Regal Bloodlord").
printed_size("Regal Bloodlord",2,4).
mana_value("Regal Bloodlord",5).
cost_symbol("Regal Bloodlord",1,w).
cost_symbol("Regal Bloodlord",2,b).
identity("Regal Bloodlord",w).
identity("Regal Bloodlord",b).
printed("Regal Bloodlord",type(creature)).
printed("Regal Bloodlord",subtype(creature,"Vampire")).
printed("Regal Bloodlord",subtype(creature,"Soldier")).
printed("Regal Bloodlord",color(w)).
printed("Regal Bloodlord",color(b)).
printed("Regal Bloodlord",keyword("flying")).
printed("Regal Bloodlord",ability(("Regal Bloodlord",1))).
ability(("Regal Bloodlord",1),triggered).
may_trigger(("Regal Bloodlord",1),turn_ends(everyone)).
triggers_if(("Regal Bloodlord",1),at_least(stat(you,"life_gained"),1)).
instruction(("Regal Bloodlord",1),1,game,might(newcomers)).

card("Regal Bunnicorn").
legal("Regal Bunnicorn").
printed_size("Regal Bunnicorn",0,0).
mana_value("Regal Bunnicorn",2).
cost_symbol("Regal Bunnicorn",1,w).
identity("Regal Bunnicorn",w).
printed("Regal Bunnicorn",type(creature)).
printed("Regal Bunnicorn",subtype(creature,"Rabbit")).
printed("Regal Bunnicorn",subtype(creature,"Unicorn")).
printed("Regal Bunnicorn",color(w)).
printed("Regal Bunnicorn",ability(("Regal Bunnicorn",1))).
ability(("Regal Bunnicorn",1),static).
continuous(("Regal Bunnicorn",1),1,filter(self,anything),always).
change(("Regal Bunnicorn",1),1,define_size(count(filter(battlefield(you),non(type(land)))),count(filter(battlefield(you),non(type(land)))))).
frail("Regal Bunnicorn").

card("Regal Caracal").
legal("Regal Caracal").
printed_size("Regal Caracal",3,3).
mana_value("Regal Caracal",5).
cost_symbol("Regal Caracal",1,w).
cost_symbol("Regal Caracal",2,w).
identity("Regal Caracal",w).
printed("Regal Caracal",type(creature)).
printed("Regal Caracal",subtype(creature,"Cat")).
printed("Regal Caracal",color(w)).
printed("Regal Caracal",ability(("Regal Caracal",1))).
ability(("Regal Caracal",1),static).
continuous(("Regal Caracal",1),1,filter(except(battlefield(you),self),subtype(creature,"Cat")),always).
change(("Regal Caracal",1),1,boost(1,1)).
change(("Regal Caracal",1),1,add(keyword("lifelink"))).
printed("Regal Caracal",ability(("Regal Caracal",2))).
ability(("Regal Caracal",2),triggered).
triggers(("Regal Caracal",2),enters(filter(self,anything))).
instruction(("Regal Caracal",2),1,game,might(newcomers)).

card("Regal Force").
legal("Regal Force").
printed_size("Regal Force",5,5).
mana_value("Regal Force",7).
cost_symbol("Regal Force",1,g).
cost_symbol("Regal Force",2,g).
cost_symbol("Regal Force",3,g).
identity("Regal Force",g).
printed("Regal Force",type(creature)).
printed("Regal Force",subtype(creature,"Elemental")).
printed("Regal Force",color(g)).
printed("Regal Force",ability(("Regal Force",1))).
ability(("Regal Force",1),triggered).
triggers(("Regal Force",1),enters(filter(self,anything))).
instruction(("Regal Force",1),1,game,might(cards)).

card("Regal Imperiosaur").
legal("Regal Imperiosaur").
printed_size("Regal Imperiosaur",5,4).
mana_value("Regal Imperiosaur",3).
cost_symbol("Regal Imperiosaur",1,g).
cost_symbol("Regal Imperiosaur",2,g).
identity("Regal Imperiosaur",g).
printed("Regal Imperiosaur",type(creature)).
printed("Regal Imperiosaur",subtype(creature,"Dinosaur")).
printed("Regal Imperiosaur",color(g)).
printed("Regal Imperiosaur",ability(("Regal Imperiosaur",1))).
ability(("Regal Imperiosaur",1),static).
continuous(("Regal Imperiosaur",1),1,filter(except(battlefield(you),self),subtype(creature,"Dinosaur")),always).
change(("Regal Imperiosaur",1),1,boost(1,1)).

card("Regal Leosaur").
legal("Regal Leosaur").
printed_size("Regal Leosaur",2,2).
mana_value("Regal Leosaur",2).
cost_symbol("Regal Leosaur",1,r).
cost_symbol("Regal Leosaur",2,w).
identity("Regal Leosaur",w).
identity("Regal Leosaur",r).
printed("Regal Leosaur",type(creature)).
printed("Regal Leosaur",subtype(creature,"Dinosaur")).
printed("Regal Leosaur",subtype(creature,"Cat")).
printed("Regal Leosaur",color(w)).
printed("Regal Leosaur",color(r)).
printed("Regal Leosaur",keyword("mutate")).
printed("Regal Leosaur",ability(("Regal Leosaur",1))).
ability(("Regal Leosaur",1),triggered).
lasting(("Regal Leosaur",1)).
unmodelled(("Regal Leosaur",1),size,filter(except(battlefield(you),self),type(creature))).

card("Regal Sliver").
legal("Regal Sliver").
printed_size("Regal Sliver",3,3).
mana_value("Regal Sliver",4).
cost_symbol("Regal Sliver",1,w).
identity("Regal Sliver",w).
printed("Regal Sliver",type(creature)).
printed("Regal Sliver",subtype(creature,"Sliver")).
printed("Regal Sliver",color(w)).
printed("Regal Sliver",ability(("Regal Sliver",1))).
ability(("Regal Sliver",1),static).
ability(("Regal Sliver",2),triggered).
lasting(("Regal Sliver",2)).
unmodelled(("Regal Sliver",2),size,filter(battlefield(you),subtype(creature,"Sliver"))).
triggers(("Regal Sliver",2),enters(filter(self,anything))).
instruction(("Regal Sliver",2),1,self,might(brief(size))).
instruction(("Regal Sliver",2),1,game,might(life)).
continuous(("Regal Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Regal Sliver",1),1,add(ability(("Regal Sliver",2)))).

card("Regal Unicorn").
legal("Regal Unicorn").
printed_size("Regal Unicorn",2,3).
mana_value("Regal Unicorn",3).
cost_symbol("Regal Unicorn",1,w).
identity("Regal Unicorn",w).
printed("Regal Unicorn",type(creature)).
printed("Regal Unicorn",subtype(creature,"Unicorn")).
printed("Regal Unicorn",color(w)).

card("Regathan Firecat").
legal("Regathan Firecat").
printed_size("Regathan Firecat",4,1).
mana_value("Regathan Firecat",3).
cost_symbol("Regathan Firecat",1,r).
identity("Regathan Firecat",r).
printed("Regathan Firecat",type(creature)).
printed("Regathan Firecat",subtype(creature,"Elemental")).
printed("Regathan Firecat",subtype(creature,"Cat")).
printed("Regathan Firecat",color(r)).

card("Regenerate").
legal("Regenerate").
mana_value("Regenerate",2).
cost_symbol("Regenerate",1,g).
identity("Regenerate",g).
printed("Regenerate",type(instant)).
printed("Regenerate",color(g)).
printed("Regenerate",ability(("Regenerate",1))).
ability(("Regenerate",1),spell).
targeted(("Regenerate",1)).
target(("Regenerate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Regenerate",1),1,slot(1),might(shield)).

card("Regeneration").
legal("Regeneration").
mana_value("Regeneration",2).
cost_symbol("Regeneration",1,g).
identity("Regeneration",g).
printed("Regeneration",type(enchantment)).
printed("Regeneration",subtype(enchantment,"Aura")).
printed("Regeneration",color(g)).
printed("Regeneration",keyword("enchant")).
printed("Regeneration",ability(("Regeneration",1))).
ability(("Regeneration",1),static).
enchants(("Regeneration",1)).
target(("Regeneration",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Regeneration",ability(("Regeneration",2))).
ability(("Regeneration",2),activated).
instruction(("Regeneration",2),1,all,might(shield)).

card("Regenerations Restored").
legal("Regenerations Restored").
mana_value("Regenerations Restored",2).
cost_symbol("Regenerations Restored",1,w).
cost_symbol("Regenerations Restored",2,u).
identity("Regenerations Restored",w).
identity("Regenerations Restored",u).
printed("Regenerations Restored",type(enchantment)).
printed("Regenerations Restored",color(w)).
printed("Regenerations Restored",color(u)).
printed("Regenerations Restored",keyword("vanishing")).
printed("Regenerations Restored",ability(("Regenerations Restored",1))).
ability(("Regenerations Restored",1),triggered).
may_trigger(("Regenerations Restored",1),loses_counters(filter(self,anything))).
instruction(("Regenerations Restored",1),1,players(you),gain_life(1)).
instruction(("Regenerations Restored",1),2,self,move(exile)).
guard(("Regenerations Restored",1),2,only_if(non(at_least(total(counters("time"),filter(self,anything)),1)))).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Regenerations Restored","time",12).

card("Regenesis").
legal("Regenesis").
mana_value("Regenesis",5).
cost_symbol("Regenesis",1,g).
cost_symbol("Regenesis",2,g).
identity("Regenesis",g).
printed("Regenesis",type(instant)).
printed("Regenesis",color(g)).
printed("Regenesis",ability(("Regenesis",1))).
ability(("Regenesis",1),spell).
targeted(("Regenesis",1)).
target(("Regenesis",1),1,0,2,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Regenesis",1),1,slot(1),might(presence)).
instruction(("Regenesis",1),1,game,might(cards)).

card("Regent's Authority").
legal("Regent's Authority").
mana_value("Regent's Authority",1).
cost_symbol("Regent's Authority",1,w).
identity("Regent's Authority",w).
printed("Regent's Authority",type(instant)).
printed("Regent's Authority",color(w)).
printed("Regent's Authority",ability(("Regent's Authority",1))).
ability(("Regent's Authority",1),spell).
targeted(("Regent's Authority",1)).
lasting(("Regent's Authority",1)).
unmodelled(("Regent's Authority",1),size,filter(target,anything)).
unmodelled(("Regent's Authority",1),size,filter(battlefield(everyone),anything)).
target(("Regent's Authority",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Regent's Authority",1),1,slot(1),might(brief(size))).
instruction(("Regent's Authority",1),1,slot(1),might(counters)).

card("Regicide").
legal("Regicide").
mana_value("Regicide",1).
cost_symbol("Regicide",1,b).
identity("Regicide",b).
printed("Regicide",type(instant)).
printed("Regicide",color(b)).
printed("Regicide",ability(("Regicide",1))).
ability(("Regicide",1),spell).
targeted(("Regicide",1)).
target(("Regicide",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Regicide",1),1,slot(1),might(presence)).
instruction(("Regicide",1),1,self,might(presence)).
instruction(("Regicide",1),1,game,might(cards)).

card("Regisaur Alpha").
legal("Regisaur Alpha").
printed_size("Regisaur Alpha",4,4).
mana_value("Regisaur Alpha",5).
cost_symbol("Regisaur Alpha",1,r).
cost_symbol("Regisaur Alpha",2,g).
identity("Regisaur Alpha",r).
identity("Regisaur Alpha",g).
printed("Regisaur Alpha",type(creature)).
printed("Regisaur Alpha",subtype(creature,"Dinosaur")).
printed("Regisaur Alpha",color(r)).
printed("Regisaur Alpha",color(g)).
printed("Regisaur Alpha",ability(("Regisaur Alpha",1))).
ability(("Regisaur Alpha",1),static).
continuous(("Regisaur Alpha",1),1,filter(except(battlefield(you),self),subtype(creature,"Dinosaur")),always).
change(("Regisaur Alpha",1),1,add(keyword("haste"))).
printed("Regisaur Alpha",ability(("Regisaur Alpha",2))).
ability(("Regisaur Alpha",2),triggered).
triggers(("Regisaur Alpha",2),enters(filter(self,anything))).
instruction(("Regisaur Alpha",2),1,game,might(newcomers)).

card("Regna, the Redeemer").
legal("Regna, the Redeemer").
printed_size("Regna, the Redeemer",4,4).
mana_value("Regna, the Redeemer",6).
cost_symbol("Regna, the Redeemer",1,w).
identity("Regna, the Redeemer",w).
printed("Regna, the Redeemer",supertype(legendary)).
printed("Regna, the Redeemer",type(creature)).
printed("Regna, the Redeemer",subtype(creature,"Angel")).
printed("Regna, the Redeemer",color(w)).
printed("Regna, the Redeemer",keyword("partner")).
printed("Regna, the Redeemer",keyword("flying")).
printed("Regna, the Redeemer",ability(("Regna, the Redeemer",1))).
ability(("Regna, the Redeemer",1),triggered).
may_trigger(("Regna, the Redeemer",1),turn_ends(everyone)).
triggers_if(("Regna, the Redeemer",1),unknown).
instruction(("Regna, the Redeemer",1),1,game,might(newcomers)).

card("Regna's Sanction").
legal("Regna's Sanction").
mana_value("Regna's Sanction",4).
cost_symbol("Regna's Sanction",1,w).
identity("Regna's Sanction",w).
printed("Regna's Sanction",type(sorcery)).
printed("Regna's Sanction",color(w)).
printed("Regna's Sanction",ability(("Regna's Sanction",1))).
ability(("Regna's Sanction",1),spell).
instruction(("Regna's Sanction",1),1,all,might(counters)).
instruction(("Regna's Sanction",1),1,all,might(tapped)).

card("Regress").
legal("Regress").
mana_value("Regress",3).
cost_symbol("Regress",1,u).
identity("Regress",u).
printed("Regress",type(instant)).
printed("Regress",color(u)).
printed("Regress",ability(("Regress",1))).
ability(("Regress",1),spell).
targeted(("Regress",1)).
target(("Regress",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Regress",1),1,slot(1),move(bounce)).

card("Regrowth").
legal("Regrowth").
mana_value("Regrowth",2).
cost_symbol("Regrowth",1,g).
identity("Regrowth",g).
printed("Regrowth",type(sorcery)).
printed("Regrowth",color(g)).
printed("Regrowth",ability(("Regrowth",1))).
ability(("Regrowth",1),spell).
targeted(("Regrowth",1)).
target(("Regrowth",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Regrowth",1),1,slot(1),might(presence)).
instruction(("Regrowth",1),1,game,might(cards)).

card("Regrowth (Emeritus of Abundance)").
true_name("Regrowth (Emeritus of Abundance)","Regrowth").
mana_value("Regrowth (Emeritus of Abundance)",2).
cost_symbol("Regrowth (Emeritus of Abundance)",1,g).
identity("Regrowth (Emeritus of Abundance)",g).
printed("Regrowth (Emeritus of Abundance)",type(sorcery)).
printed("Regrowth (Emeritus of Abundance)",color(g)).
unreadable("Regrowth (Emeritus of Abundance)").
printed("Regrowth (Emeritus of Abundance)",ability(("Regrowth (Emeritus of Abundance)",1))).
ability(("Regrowth (Emeritus of Abundance)",1),static).
unmodelled(("Regrowth (Emeritus of Abundance)",1),mana,filter(self,anything)).
unmodelled(("Regrowth (Emeritus of Abundance)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Regrowth (Emeritus of Abundance)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Regrowth (Emeritus of Abundance)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Regrowth (Emeritus of Abundance)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Regrowth (Emeritus of Abundance)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Regrowth (Emeritus of Abundance)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Regrowth (Emeritus of Abundance)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Regrowth (Emeritus of Abundance)",1)).
face_of("Regrowth (Emeritus of Abundance)","Emeritus of Abundance // Regrowth",2).

card("Rehearsed Debater").
printed_size("Rehearsed Debater",3,3).
mana_value("Rehearsed Debater",3).
cost_symbol("Rehearsed Debater",1,w).
identity("Rehearsed Debater",w).
printed("Rehearsed Debater",type(creature)).
printed("Rehearsed Debater",subtype(creature,"Djinn")).
printed("Rehearsed Debater",subtype(creature,"Bard")).
printed("Rehearsed Debater",color(w)).
printed("Rehearsed Debater",keyword("vigilance")).
printed("Rehearsed Debater",ability(("Rehearsed Debater",1))).
ability(("Rehearsed Debater",1),triggered).
lasting(("Rehearsed Debater",1)).
on_source(("Rehearsed Debater",1)).
continuous(("Rehearsed Debater",1),1,filter(target,anything),always).
change(("Rehearsed Debater",1),1,boost(1,1)).
may_trigger(("Rehearsed Debater",1),cast(you,filter(self,anything))).
instruction(("Rehearsed Debater",1),1,self,boost(1,1)).

card("Reidane, God of the Worthy").
legal("Reidane, God of the Worthy").
printed_size("Reidane, God of the Worthy",2,3).
mana_value("Reidane, God of the Worthy",3).
cost_symbol("Reidane, God of the Worthy",1,w).
identity("Reidane, God of the Worthy",w).
printed("Reidane, God of the Worthy",supertype(legendary)).
printed("Reidane, God of the Worthy",type(creature)).
printed("Reidane, God of the Worthy",subtype(creature,"God")).
printed("Reidane, God of the Worthy",color(w)).
printed("Reidane, God of the Worthy",keyword("flying")).
printed("Reidane, God of the Worthy",keyword("vigilance")).
printed("Reidane, God of the Worthy",ability(("Reidane, God of the Worthy",1))).
ability(("Reidane, God of the Worthy",1),static).
governs(("Reidane, God of the Worthy",1),enters_tapped,filter(battlefield(opponents),both(supertype(snow),type(land))),always).
printed("Reidane, God of the Worthy",ability(("Reidane, God of the Worthy",2))).
ability(("Reidane, God of the Worthy",2),static).
face_of("Reidane, God of the Worthy","Reidane, God of the Worthy // Valkmira, Protector's Shield",1).

card("Reign of Chaos").
legal("Reign of Chaos").
mana_value("Reign of Chaos",4).
cost_symbol("Reign of Chaos",1,r).
cost_symbol("Reign of Chaos",2,r).
identity("Reign of Chaos",r).
printed("Reign of Chaos",type(sorcery)).
printed("Reign of Chaos",color(r)).
printed("Reign of Chaos",ability(("Reign of Chaos",1))).
ability(("Reign of Chaos",1),spell).
targeted(("Reign of Chaos",1)).
target(("Reign of Chaos",1),1,0,many,permanent(filter(battlefield(everyone),subtype(land,"Plains")))).
target(("Reign of Chaos",1),1,0,many,permanent(filter(battlefield(everyone),both(color(w),type(creature))))).
target(("Reign of Chaos",1),1,0,many,permanent(filter(battlefield(everyone),subtype(land,"Island")))).
target(("Reign of Chaos",1),1,0,many,permanent(filter(battlefield(everyone),both(color(u),type(creature))))).
target_limit(("Reign of Chaos",1),1,uncounted).
instruction(("Reign of Chaos",1),1,slot(1),might(presence)).
instruction(("Reign of Chaos",1),1,game,might(cards)).

card("Reign of Terror").
legal("Reign of Terror").
mana_value("Reign of Terror",5).
cost_symbol("Reign of Terror",1,b).
cost_symbol("Reign of Terror",2,b).
identity("Reign of Terror",b).
printed("Reign of Terror",type(sorcery)).
printed("Reign of Terror",color(b)).
printed("Reign of Terror",ability(("Reign of Terror",1))).
ability(("Reign of Terror",1),spell).
instruction(("Reign of Terror",1),1,each(filter(battlefield(everyone),either(both(color(g),type(creature)),both(color(w),type(creature))))),move(destroy)).
instruction(("Reign of Terror",1),2,game,might(life)).

card("Reign of the Pit").
legal("Reign of the Pit").
mana_value("Reign of the Pit",6).
cost_symbol("Reign of the Pit",1,b).
cost_symbol("Reign of the Pit",2,b).
identity("Reign of the Pit",b).
printed("Reign of the Pit",type(sorcery)).
printed("Reign of the Pit",color(b)).
printed("Reign of the Pit",ability(("Reign of the Pit",1))).
ability(("Reign of the Pit",1),spell).
instruction(("Reign of the Pit",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Reign of the Pit",1),1,game,might(cards)).
instruction(("Reign of the Pit",1),1,game,might(newcomers)).

card("Reigning Victor").
legal("Reigning Victor").
printed_size("Reigning Victor",3,3).
mana_value("Reigning Victor",6).
cost_symbol("Reigning Victor",1,r).
cost_symbol("Reigning Victor",1,generic(2)).
cost_symbol("Reigning Victor",2,w).
cost_symbol("Reigning Victor",2,generic(2)).
cost_symbol("Reigning Victor",3,b).
cost_symbol("Reigning Victor",3,generic(2)).
identity("Reigning Victor",w).
identity("Reigning Victor",b).
identity("Reigning Victor",r).
printed("Reigning Victor",type(creature)).
printed("Reigning Victor",subtype(creature,"Orc")).
printed("Reigning Victor",subtype(creature,"Warrior")).
printed("Reigning Victor",color(w)).
printed("Reigning Victor",color(b)).
printed("Reigning Victor",color(r)).
printed("Reigning Victor",keyword("mobilize")).
printed("Reigning Victor",ability(("Reigning Victor",1))).
ability(("Reigning Victor",1),triggered).
targeted(("Reigning Victor",1)).
lasting(("Reigning Victor",1)).
continuous(("Reigning Victor",1),1,filter(target,anything),always).
change(("Reigning Victor",1),1,boost(1,0)).
change(("Reigning Victor",1),1,add(keyword("indestructible"))).
triggers(("Reigning Victor",1),enters(filter(self,anything))).
target(("Reigning Victor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reigning Victor",1),1,slot(1),boost(1,0)).
instruction(("Reigning Victor",1),1,slot(1),grant("indestructible")).

card("Reincarnation").
legal("Reincarnation").
mana_value("Reincarnation",3).
cost_symbol("Reincarnation",1,g).
cost_symbol("Reincarnation",2,g).
identity("Reincarnation",g).
printed("Reincarnation",type(instant)).
printed("Reincarnation",color(g)).
printed("Reincarnation",ability(("Reincarnation",1))).
ability(("Reincarnation",1),spell).
targeted(("Reincarnation",1)).
target(("Reincarnation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reincarnation",1),1,future,might(anything)).

card("Reinforced Bulwark").
legal("Reinforced Bulwark").
printed_size("Reinforced Bulwark",0,4).
mana_value("Reinforced Bulwark",3).
printed("Reinforced Bulwark",type(artifact)).
printed("Reinforced Bulwark",type(creature)).
printed("Reinforced Bulwark",subtype(creature,"Wall")).
printed("Reinforced Bulwark",keyword("defender")).
printed("Reinforced Bulwark",ability(("Reinforced Bulwark",1))).
ability(("Reinforced Bulwark",1),activated).
tap_cost(("Reinforced Bulwark",1)).
instruction(("Reinforced Bulwark",1),1,future,might(shield)).

card("Reinforced Ronin").
legal("Reinforced Ronin").
printed_size("Reinforced Ronin",2,2).
mana_value("Reinforced Ronin",1).
cost_symbol("Reinforced Ronin",1,r).
identity("Reinforced Ronin",r).
printed("Reinforced Ronin",type(artifact)).
printed("Reinforced Ronin",type(creature)).
printed("Reinforced Ronin",subtype(creature,"Human")).
printed("Reinforced Ronin",subtype(creature,"Samurai")).
printed("Reinforced Ronin",color(r)).
printed("Reinforced Ronin",keyword("haste")).
printed("Reinforced Ronin",ability(("Reinforced Ronin",1))).
ability(("Reinforced Ronin",1),triggered).
may_trigger(("Reinforced Ronin",1),turn_ends(you)).
instruction(("Reinforced Ronin",1),1,self,move(bounce)).
printed("Reinforced Ronin",ability(("Reinforced Ronin",2))).
ability(("Reinforced Ronin",2),activated).
cost(("Reinforced Ronin",2),give(discard,1,filter(self,anything))).
restriction(("Reinforced Ronin",2),elsewhere).

card("Reinforcements").
legal("Reinforcements").
mana_value("Reinforcements",1).
cost_symbol("Reinforcements",1,w).
identity("Reinforcements",w).
printed("Reinforcements",type(instant)).
printed("Reinforcements",color(w)).
printed("Reinforcements",ability(("Reinforcements",1))).
ability(("Reinforcements",1),spell).
targeted(("Reinforcements",1)).
target(("Reinforcements",1),1,0,3,card(filter(graveyard(you),type(creature)))).
instruction(("Reinforcements",1),1,slot(1),might(presence)).
instruction(("Reinforcements",1),1,game,might(cards)).

card("Reins of Power").
legal("Reins of Power").
mana_value("Reins of Power",4).
cost_symbol("Reins of Power",1,u).
cost_symbol("Reins of Power",2,u).
identity("Reins of Power",u).
printed("Reins of Power",type(instant)).
printed("Reins of Power",color(u)).
printed("Reins of Power",ability(("Reins of Power",1))).
ability(("Reins of Power",1),spell).
targeted(("Reins of Power",1)).
lasting(("Reins of Power",1)).
unmodelled(("Reins of Power",1),control,filter(target,anything)).
unmodelled(("Reins of Power",1),keyword("haste"),filter(target,anything)).
target(("Reins of Power",1),1,1,1,unknown).
instruction(("Reins of Power",1),1,all,might(tapped)).
instruction(("Reins of Power",1),1,all,might(control)).
instruction(("Reins of Power",1),1,all,might(brief(traits))).

card("Reins of the Vinesteed").
legal("Reins of the Vinesteed").
mana_value("Reins of the Vinesteed",4).
cost_symbol("Reins of the Vinesteed",1,g).
identity("Reins of the Vinesteed",g).
printed("Reins of the Vinesteed",type(enchantment)).
printed("Reins of the Vinesteed",subtype(enchantment,"Aura")).
printed("Reins of the Vinesteed",color(g)).
printed("Reins of the Vinesteed",keyword("enchant")).
printed("Reins of the Vinesteed",ability(("Reins of the Vinesteed",1))).
ability(("Reins of the Vinesteed",1),static).
enchants(("Reins of the Vinesteed",1)).
target(("Reins of the Vinesteed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Reins of the Vinesteed",ability(("Reins of the Vinesteed",2))).
ability(("Reins of the Vinesteed",2),static).
continuous(("Reins of the Vinesteed",2),1,filter(attached,anything),always).
change(("Reins of the Vinesteed",2),1,boost(2,2)).
printed("Reins of the Vinesteed",ability(("Reins of the Vinesteed",3))).
ability(("Reins of the Vinesteed",3),triggered).
triggers(("Reins of the Vinesteed",3),dies(filter(attached,anything))).
instruction(("Reins of the Vinesteed",3),1,future,might(anything)).

card("Reinterpret").
legal("Reinterpret").
mana_value("Reinterpret",4).
cost_symbol("Reinterpret",1,u).
cost_symbol("Reinterpret",2,r).
identity("Reinterpret",u).
identity("Reinterpret",r).
printed("Reinterpret",type(instant)).
printed("Reinterpret",color(u)).
printed("Reinterpret",color(r)).
printed("Reinterpret",ability(("Reinterpret",1))).
ability(("Reinterpret",1),spell).
targeted(("Reinterpret",1)).
target(("Reinterpret",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Reinterpret",1),1,slot(1),cancel).
instruction(("Reinterpret",1),2,future,might(anything)).

card("Reiterate").
legal("Reiterate").
mana_value("Reiterate",3).
cost_symbol("Reiterate",1,r).
cost_symbol("Reiterate",2,r).
identity("Reiterate",r).
printed("Reiterate",type(instant)).
printed("Reiterate",color(r)).
printed("Reiterate",keyword("buyback")).
printed("Reiterate",ability(("Reiterate",1))).
ability(("Reiterate",1),spell).
targeted(("Reiterate",1)).
target(("Reiterate",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Reiterate",1),1,future,might(anything)).

card("Reiterating Bolt").
legal("Reiterating Bolt").
mana_value("Reiterating Bolt",2).
cost_symbol("Reiterating Bolt",1,r).
identity("Reiterating Bolt",r).
printed("Reiterating Bolt",type(sorcery)).
printed("Reiterating Bolt",color(r)).
printed("Reiterating Bolt",keyword("replicate")).
printed("Reiterating Bolt",ability(("Reiterating Bolt",1))).
ability(("Reiterating Bolt",1),spell).
targeted(("Reiterating Bolt",1)).
target(("Reiterating Bolt",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Reiterating Bolt",1),1,slot(1),damage(3)).

card("Reito Lantern").
legal("Reito Lantern").
mana_value("Reito Lantern",2).
printed("Reito Lantern",type(artifact)).
printed("Reito Lantern",ability(("Reito Lantern",1))).
ability(("Reito Lantern",1),activated).
targeted(("Reito Lantern",1)).
target(("Reito Lantern",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Reito Lantern",1),1,slot(1),might(presence)).
instruction(("Reito Lantern",1),1,game,might(cards)).

card("Reito Sentinel").
legal("Reito Sentinel").
printed_size("Reito Sentinel",3,3).
mana_value("Reito Sentinel",3).
printed("Reito Sentinel",type(artifact)).
printed("Reito Sentinel",type(creature)).
printed("Reito Sentinel",subtype(creature,"Construct")).
printed("Reito Sentinel",keyword("defender")).
printed("Reito Sentinel",ability(("Reito Sentinel",1))).
ability(("Reito Sentinel",1),triggered).
targeted(("Reito Sentinel",1)).
triggers(("Reito Sentinel",1),enters(filter(self,anything))).
target(("Reito Sentinel",1),1,1,1,player(everyone)).
instruction(("Reito Sentinel",1),1,game,might(cards)).
printed("Reito Sentinel",ability(("Reito Sentinel",2))).
ability(("Reito Sentinel",2),activated).
targeted(("Reito Sentinel",2)).
target(("Reito Sentinel",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Reito Sentinel",2),1,slot(1),might(presence)).
instruction(("Reito Sentinel",2),1,game,might(cards)).

card("Reiver Demon").
legal("Reiver Demon").
printed_size("Reiver Demon",6,6).
mana_value("Reiver Demon",8).
cost_symbol("Reiver Demon",1,b).
cost_symbol("Reiver Demon",2,b).
cost_symbol("Reiver Demon",3,b).
cost_symbol("Reiver Demon",4,b).
identity("Reiver Demon",b).
printed("Reiver Demon",type(creature)).
printed("Reiver Demon",subtype(creature,"Demon")).
printed("Reiver Demon",color(b)).
printed("Reiver Demon",keyword("flying")).
printed("Reiver Demon",ability(("Reiver Demon",1))).
ability(("Reiver Demon",1),triggered).
triggers(("Reiver Demon",1),enters(filter(self,anything))).
triggers_if(("Reiver Demon",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Reiver Demon",1),1,each(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature)))),move(destroy)).

card("Reject").
legal("Reject").
mana_value("Reject",2).
cost_symbol("Reject",1,u).
identity("Reject",u).
printed("Reject",type(instant)).
printed("Reject",color(u)).
printed("Reject",ability(("Reject",1))).
ability(("Reject",1),spell).
targeted(("Reject",1)).
target(("Reject",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(planeswalker))))).
instruction(("Reject",1),1,slot(1),might(stack)).
instruction(("Reject",1),1,game,might(cards)).

card("Reject Imperfection").
legal("Reject Imperfection").
mana_value("Reject Imperfection",3).
cost_symbol("Reject Imperfection",1,u).
cost_symbol("Reject Imperfection",2,u).
identity("Reject Imperfection",u).
printed("Reject Imperfection",type(instant)).
printed("Reject Imperfection",color(u)).
printed("Reject Imperfection",ability(("Reject Imperfection",1))).
ability(("Reject Imperfection",1),spell).
targeted(("Reject Imperfection",1)).
target(("Reject Imperfection",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Reject Imperfection",1),1,slot(1),cancel).
instruction(("Reject Imperfection",1),2,all,might(counters)).
instruction(("Reject Imperfection",1),2,all,might(presence)).
instruction(("Reject Imperfection",1),2,game,might(life)).

card("Rejoin the Fight").
legal("Rejoin the Fight").
mana_value("Rejoin the Fight",6).
cost_symbol("Rejoin the Fight",1,b).
identity("Rejoin the Fight",b).
printed("Rejoin the Fight",type(sorcery)).
printed("Rejoin the Fight",color(b)).
printed("Rejoin the Fight",ability(("Rejoin the Fight",1))).
ability(("Rejoin the Fight",1),spell).
instruction(("Rejoin the Fight",1),1,future,might(anything)).

card("Rejoinder").
mana_value("Rejoinder",2).
cost_symbol("Rejoinder",1,w).
identity("Rejoinder",w).
printed("Rejoinder",type(sorcery)).
printed("Rejoinder",color(w)).
unreadable("Rejoinder").
printed("Rejoinder",ability(("Rejoinder",1))).
ability(("Rejoinder",1),static).
unmodelled(("Rejoinder",1),mana,filter(self,anything)).
unmodelled(("Rejoinder",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Rejoinder",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Rejoinder",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Rejoinder",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Rejoinder",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Rejoinder",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Rejoinder",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Rejoinder",1)).
face_of("Rejoinder","Elite Interceptor // Rejoinder",2).

card("Rejuvenate").
legal("Rejuvenate").
mana_value("Rejuvenate",4).
cost_symbol("Rejuvenate",1,g).
identity("Rejuvenate",g).
printed("Rejuvenate",type(sorcery)).
printed("Rejuvenate",color(g)).
printed("Rejuvenate",keyword("cycling")).
printed("Rejuvenate",ability(("Rejuvenate",1))).
ability(("Rejuvenate",1),spell).
instruction(("Rejuvenate",1),1,players(you),gain_life(6)).
printed("Rejuvenate",ability(("Rejuvenate",2))).
ability(("Rejuvenate",2),activated).
cost(("Rejuvenate",2),give(discard,1,filter(self,anything))).
restriction(("Rejuvenate",2),elsewhere).

card("Rejuvenating Springs").
legal("Rejuvenating Springs").
identity("Rejuvenating Springs",u).
identity("Rejuvenating Springs",g).
printed("Rejuvenating Springs",type(land)).
printed("Rejuvenating Springs",ability(("Rejuvenating Springs",1))).
ability(("Rejuvenating Springs",1),static).
on_entering(("Rejuvenating Springs",1)).
instruction(("Rejuvenating Springs",1),1,self,tap).
guard(("Rejuvenating Springs",1),1,only_if(non(at_least(players(opponents),2)))).
printed("Rejuvenating Springs",ability(("Rejuvenating Springs",2))).
ability(("Rejuvenating Springs",2),activated).
tap_cost(("Rejuvenating Springs",2)).
adds(("Rejuvenating Springs",2),mana(or(g,u),1)).
instruction(("Rejuvenating Springs",2),1,game,might(mana)).

card("Rejuvenation Chamber").
legal("Rejuvenation Chamber").
mana_value("Rejuvenation Chamber",3).
printed("Rejuvenation Chamber",type(artifact)).
printed("Rejuvenation Chamber",keyword("fading")).
printed("Rejuvenation Chamber",ability(("Rejuvenation Chamber",1))).
ability(("Rejuvenation Chamber",1),activated).
tap_cost(("Rejuvenation Chamber",1)).
instruction(("Rejuvenation Chamber",1),1,players(you),gain_life(2)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Rejuvenation Chamber","fade",2).

card("Reki, the History of Kamigawa").
legal("Reki, the History of Kamigawa").
printed_size("Reki, the History of Kamigawa",1,2).
mana_value("Reki, the History of Kamigawa",3).
cost_symbol("Reki, the History of Kamigawa",1,g).
identity("Reki, the History of Kamigawa",g).
printed("Reki, the History of Kamigawa",supertype(legendary)).
printed("Reki, the History of Kamigawa",type(creature)).
printed("Reki, the History of Kamigawa",subtype(creature,"Human")).
printed("Reki, the History of Kamigawa",subtype(creature,"Shaman")).
printed("Reki, the History of Kamigawa",color(g)).
printed("Reki, the History of Kamigawa",ability(("Reki, the History of Kamigawa",1))).
ability(("Reki, the History of Kamigawa",1),triggered).
triggers(("Reki, the History of Kamigawa",1),cast(you,filter(self,supertype(legendary)))).
instruction(("Reki, the History of Kamigawa",1),1,game,draw).

card("Rekindled Flame").
legal("Rekindled Flame").
mana_value("Rekindled Flame",4).
cost_symbol("Rekindled Flame",1,r).
cost_symbol("Rekindled Flame",2,r).
identity("Rekindled Flame",r).
printed("Rekindled Flame",type(sorcery)).
printed("Rekindled Flame",color(r)).
printed("Rekindled Flame",ability(("Rekindled Flame",1))).
ability(("Rekindled Flame",1),spell).
targeted(("Rekindled Flame",1)).
target(("Rekindled Flame",1),1,1,1,any).
instruction(("Rekindled Flame",1),1,slot(1),damage(4)).
instruction(("Rekindled Flame",1),2,future,might(presence)).
instruction(("Rekindled Flame",1),2,game,might(cards)).

card("Rekindling Phoenix").
legal("Rekindling Phoenix").
printed_size("Rekindling Phoenix",4,3).
mana_value("Rekindling Phoenix",4).
cost_symbol("Rekindling Phoenix",1,r).
cost_symbol("Rekindling Phoenix",2,r).
identity("Rekindling Phoenix",r).
printed("Rekindling Phoenix",type(creature)).
printed("Rekindling Phoenix",subtype(creature,"Phoenix")).
printed("Rekindling Phoenix",color(r)).
printed("Rekindling Phoenix",keyword("flying")).
printed("Rekindling Phoenix",ability(("Rekindling Phoenix",1))).
ability(("Rekindling Phoenix",1),triggered).
triggers(("Rekindling Phoenix",1),dies(filter(self,anything))).
instruction(("Rekindling Phoenix",1),1,future,might(anything)).

card("Reknit").
legal("Reknit").
mana_value("Reknit",2).
cost_symbol("Reknit",1,g).
cost_symbol("Reknit",1,w).
identity("Reknit",w).
identity("Reknit",g).
printed("Reknit",type(instant)).
printed("Reknit",color(w)).
printed("Reknit",color(g)).
printed("Reknit",ability(("Reknit",1))).
ability(("Reknit",1),spell).
targeted(("Reknit",1)).
target(("Reknit",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Reknit",1),1,slot(1),might(shield)).

card("Relearn").
legal("Relearn").
mana_value("Relearn",3).
cost_symbol("Relearn",1,u).
cost_symbol("Relearn",2,u).
identity("Relearn",u).
printed("Relearn",type(sorcery)).
printed("Relearn",color(u)).
printed("Relearn",ability(("Relearn",1))).
ability(("Relearn",1),spell).
targeted(("Relearn",1)).
target(("Relearn",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Relearn",1),1,slot(1),might(presence)).
instruction(("Relearn",1),1,game,might(cards)).

card("Release").
legal("Release").
mana_value("Release",6).
cost_symbol("Release",1,r).
cost_symbol("Release",2,w).
identity("Release",w).
identity("Release",u).
identity("Release",r).
printed("Release",type(sorcery)).
printed("Release",color(w)).
printed("Release",color(r)).
printed("Release",keyword("fuse")).
printed("Release",ability(("Release",1))).
ability(("Release",1),spell).
instruction(("Release",1),1,all,might(presence)).
instruction(("Release",1),1,game,might(cards)).
face_of("Release","Catch // Release",2).

card("Release the Ants").
legal("Release the Ants").
mana_value("Release the Ants",2).
cost_symbol("Release the Ants",1,r).
identity("Release the Ants",r).
printed("Release the Ants",type(instant)).
printed("Release the Ants",color(r)).
printed("Release the Ants",ability(("Release the Ants",1))).
ability(("Release the Ants",1),spell).
targeted(("Release the Ants",1)).
target(("Release the Ants",1),1,1,1,any).
instruction(("Release the Ants",1),1,slot(1),damage(1)).
instruction(("Release the Ants",1),2,self,might(presence)).
instruction(("Release the Ants",1),2,game,might(cards)).

card("Release the Dogs").
legal("Release the Dogs").
mana_value("Release the Dogs",4).
cost_symbol("Release the Dogs",1,w).
identity("Release the Dogs",w).
printed("Release the Dogs",type(sorcery)).
printed("Release the Dogs",color(w)).
printed("Release the Dogs",ability(("Release the Dogs",1))).
ability(("Release the Dogs",1),spell).
instruction(("Release the Dogs",1),1,game,might(newcomers)).

card("Release the Gremlins").
legal("Release the Gremlins").
mana_value("Release the Gremlins",1).
cost_symbol("Release the Gremlins",1,r).
identity("Release the Gremlins",r).
printed("Release the Gremlins",type(sorcery)).
printed("Release the Gremlins",color(r)).
printed("Release the Gremlins",ability(("Release the Gremlins",1))).
ability(("Release the Gremlins",1),spell).
targeted(("Release the Gremlins",1)).
target(("Release the Gremlins",1),1,x,x,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Release the Gremlins",1),1,slot(1),move(destroy)).
instruction(("Release the Gremlins",1),2,game,might(newcomers)).
x_symbols("Release the Gremlins",2).

card("Release to Memory").
legal("Release to Memory").
mana_value("Release to Memory",4).
cost_symbol("Release to Memory",1,w).
identity("Release to Memory",w).
printed("Release to Memory",type(instant)).
printed("Release to Memory",color(w)).
printed("Release to Memory",ability(("Release to Memory",1))).
ability(("Release to Memory",1),spell).
targeted(("Release to Memory",1)).
target(("Release to Memory",1),1,1,1,player(opponents)).
instruction(("Release to Memory",1),1,slot(1),might(presence)).
instruction(("Release to Memory",1),1,game,might(cards)).
instruction(("Release to Memory",1),1,game,might(newcomers)).

card("Release to the Wind").
legal("Release to the Wind").
mana_value("Release to the Wind",3).
cost_symbol("Release to the Wind",1,u).
identity("Release to the Wind",u).
printed("Release to the Wind",type(instant)).
printed("Release to the Wind",color(u)).
printed("Release to the Wind",ability(("Release to the Wind",1))).
ability(("Release to the Wind",1),spell).
targeted(("Release to the Wind",1)).
target(("Release to the Wind",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Release to the Wind",1),1,slot(1),move(exile)).
instruction(("Release to the Wind",1),2,future,might(anything)).

card("Relentless Advance").
legal("Relentless Advance").
mana_value("Relentless Advance",4).
cost_symbol("Relentless Advance",1,u).
identity("Relentless Advance",u).
printed("Relentless Advance",type(sorcery)).
printed("Relentless Advance",color(u)).
printed("Relentless Advance",ability(("Relentless Advance",1))).
ability(("Relentless Advance",1),spell).
lasting(("Relentless Advance",1)).
continuous(("Relentless Advance",1),1,filter(target,anything),always).
change(("Relentless Advance",1),1,add(subtype(creature,"Zombie"))).
instruction(("Relentless Advance",1),1,all,might(counters)).
instruction(("Relentless Advance",1),1,game,might(newcomers)).

card("Relentless Assault").
legal("Relentless Assault").
mana_value("Relentless Assault",4).
cost_symbol("Relentless Assault",1,r).
cost_symbol("Relentless Assault",2,r).
identity("Relentless Assault",r).
printed("Relentless Assault",type(sorcery)).
printed("Relentless Assault",color(r)).
printed("Relentless Assault",ability(("Relentless Assault",1))).
ability(("Relentless Assault",1),spell).
instruction(("Relentless Assault",1),1,all,might(tapped)).
instruction(("Relentless Assault",1),1,self,might(traits)).
instruction(("Relentless Assault",1),1,self,might(size)).
instruction(("Relentless Assault",1),1,self,might(presence)).
instruction(("Relentless Assault",1),1,self,might(counters)).

card("Relentless Dead").
legal("Relentless Dead").
printed_size("Relentless Dead",2,2).
mana_value("Relentless Dead",2).
cost_symbol("Relentless Dead",1,b).
cost_symbol("Relentless Dead",2,b).
identity("Relentless Dead",b).
printed("Relentless Dead",type(creature)).
printed("Relentless Dead",subtype(creature,"Zombie")).
printed("Relentless Dead",color(b)).
printed("Relentless Dead",keyword("menace")).
printed("Relentless Dead",ability(("Relentless Dead",1))).
ability(("Relentless Dead",1),triggered).
triggers(("Relentless Dead",1),dies(filter(self,anything))).
instruction(("Relentless Dead",1),1,game,might(cards)).
printed("Relentless Dead",ability(("Relentless Dead",2))).
ability(("Relentless Dead",2),triggered).
targeted(("Relentless Dead",2)).
triggers(("Relentless Dead",2),dies(filter(self,anything))).
target(("Relentless Dead",2),1,1,1,roughly(card(unknown))).
target_limit(("Relentless Dead",2),1,not_source).
instruction(("Relentless Dead",2),1,future,might(anything)).

card("Relentless Hunter").
legal("Relentless Hunter").
printed_size("Relentless Hunter",3,3).
mana_value("Relentless Hunter",3).
cost_symbol("Relentless Hunter",1,r).
cost_symbol("Relentless Hunter",2,g).
identity("Relentless Hunter",r).
identity("Relentless Hunter",g).
printed("Relentless Hunter",type(creature)).
printed("Relentless Hunter",subtype(creature,"Human")).
printed("Relentless Hunter",subtype(creature,"Warrior")).
printed("Relentless Hunter",color(r)).
printed("Relentless Hunter",color(g)).
printed("Relentless Hunter",ability(("Relentless Hunter",1))).
ability(("Relentless Hunter",1),activated).
lasting(("Relentless Hunter",1)).
on_source(("Relentless Hunter",1)).
continuous(("Relentless Hunter",1),1,filter(target,anything),always).
change(("Relentless Hunter",1),1,boost(1,1)).
change(("Relentless Hunter",1),1,add(keyword("trample"))).
instruction(("Relentless Hunter",1),1,self,boost(1,1)).
instruction(("Relentless Hunter",1),1,self,grant("trample")).

card("Relentless Pursuit").
legal("Relentless Pursuit").
mana_value("Relentless Pursuit",3).
cost_symbol("Relentless Pursuit",1,g).
identity("Relentless Pursuit",g).
printed("Relentless Pursuit",type(sorcery)).
printed("Relentless Pursuit",color(g)).
printed("Relentless Pursuit",ability(("Relentless Pursuit",1))).
ability(("Relentless Pursuit",1),spell).
instruction(("Relentless Pursuit",1),1,game,might(cards)).

card("Relentless Raptor").
legal("Relentless Raptor").
printed_size("Relentless Raptor",3,3).
mana_value("Relentless Raptor",2).
cost_symbol("Relentless Raptor",1,r).
cost_symbol("Relentless Raptor",2,w).
identity("Relentless Raptor",w).
identity("Relentless Raptor",r).
printed("Relentless Raptor",type(creature)).
printed("Relentless Raptor",subtype(creature,"Dinosaur")).
printed("Relentless Raptor",color(w)).
printed("Relentless Raptor",color(r)).
printed("Relentless Raptor",keyword("vigilance")).
printed("Relentless Raptor",ability(("Relentless Raptor",1))).
ability(("Relentless Raptor",1),static).

card("Relentless Rats").
legal("Relentless Rats").
printed_size("Relentless Rats",2,2).
mana_value("Relentless Rats",3).
cost_symbol("Relentless Rats",1,b).
cost_symbol("Relentless Rats",2,b).
identity("Relentless Rats",b).
printed("Relentless Rats",type(creature)).
printed("Relentless Rats",subtype(creature,"Rat")).
printed("Relentless Rats",color(b)).
printed("Relentless Rats",ability(("Relentless Rats",1))).
ability(("Relentless Rats",1),static).
continuous(("Relentless Rats",1),1,filter(self,anything),always).
change(("Relentless Rats",1),1,boost(count(filter(only(except(battlefield(everyone),self),named("Relentless Rats")),type(creature))),count(filter(only(except(battlefield(everyone),self),named("Relentless Rats")),type(creature))))).
printed("Relentless Rats",ability(("Relentless Rats",2))).
ability(("Relentless Rats",2),static).

card("Relentless Rohirrim").
legal("Relentless Rohirrim").
printed_size("Relentless Rohirrim",4,3).
mana_value("Relentless Rohirrim",4).
cost_symbol("Relentless Rohirrim",1,r).
identity("Relentless Rohirrim",r).
printed("Relentless Rohirrim",type(creature)).
printed("Relentless Rohirrim",subtype(creature,"Human")).
printed("Relentless Rohirrim",subtype(creature,"Knight")).
printed("Relentless Rohirrim",color(r)).
printed("Relentless Rohirrim",ability(("Relentless Rohirrim",1))).
ability(("Relentless Rohirrim",1),triggered).
lasting(("Relentless Rohirrim",1)).
continuous(("Relentless Rohirrim",1),1,filter(target,anything),always).
change(("Relentless Rohirrim",1),1,add(supertype(legendary))).
triggers(("Relentless Rohirrim",1),enters(filter(self,anything))).
instruction(("Relentless Rohirrim",1),1,future,might(anything)).

card("Relentless Skaabs").
legal("Relentless Skaabs").
printed_size("Relentless Skaabs",4,4).
mana_value("Relentless Skaabs",5).
cost_symbol("Relentless Skaabs",1,u).
cost_symbol("Relentless Skaabs",2,u).
identity("Relentless Skaabs",u).
printed("Relentless Skaabs",type(creature)).
printed("Relentless Skaabs",subtype(creature,"Zombie")).
printed("Relentless Skaabs",color(u)).
printed("Relentless Skaabs",keyword("undying")).
printed("Relentless Skaabs",ability(("Relentless Skaabs",1))).
ability(("Relentless Skaabs",1),static).
on_casting(("Relentless Skaabs",1)).
cost(("Relentless Skaabs",1),give(exile,1,filter(graveyard(you),type(creature)))).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Relentless X-ATM092").
legal("Relentless X-ATM092").
printed_size("Relentless X-ATM092",6,5).
mana_value("Relentless X-ATM092",6).
printed("Relentless X-ATM092",type(artifact)).
printed("Relentless X-ATM092",type(creature)).
printed("Relentless X-ATM092",subtype(creature,"Robot")).
printed("Relentless X-ATM092",subtype(creature,"Spider")).
printed("Relentless X-ATM092",ability(("Relentless X-ATM092",1))).
ability(("Relentless X-ATM092",1),static).
printed("Relentless X-ATM092",ability(("Relentless X-ATM092",2))).
ability(("Relentless X-ATM092",2),activated).
restriction(("Relentless X-ATM092",2),elsewhere).

card("Relic Amulet").
legal("Relic Amulet").
mana_value("Relic Amulet",2).
printed("Relic Amulet",type(artifact)).
printed("Relic Amulet",ability(("Relic Amulet",1))).
ability(("Relic Amulet",1),triggered).
triggers(("Relic Amulet",1),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
instruction(("Relic Amulet",1),1,self,put("charge",1)).
printed("Relic Amulet",ability(("Relic Amulet",2))).
ability(("Relic Amulet",2),activated).
tap_cost(("Relic Amulet",2)).
targeted(("Relic Amulet",2)).
cost(("Relic Amulet",2),remove("charge",all)).
target(("Relic Amulet",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Relic Amulet",2),1,slot(1),might(damage)).
instruction(("Relic Amulet",2),1,self,might(damage)).
instruction(("Relic Amulet",2),1,game,might(life)).

card("Relic Axe").
legal("Relic Axe").
mana_value("Relic Axe",2).
printed("Relic Axe",type(artifact)).
printed("Relic Axe",subtype(artifact,"Equipment")).
printed("Relic Axe",keyword("equip")).
printed("Relic Axe",ability(("Relic Axe",1))).
ability(("Relic Axe",1),triggered).
targeted(("Relic Axe",1)).
triggers(("Relic Axe",1),enters(filter(self,anything))).
target(("Relic Axe",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Relic Axe",1),1,all,might(traits)).
instruction(("Relic Axe",1),1,all,might(size)).
instruction(("Relic Axe",1),1,all,might(presence)).
printed("Relic Axe",ability(("Relic Axe",2))).
ability(("Relic Axe",2),static).
continuous(("Relic Axe",2),1,filter(attached,anything),always).
change(("Relic Axe",2),1,boost(1,1)).
unmodelled(("Relic Axe",2),size,filter(attached,anything)).
printed("Relic Axe",ability(("Relic Axe",3))).
ability(("Relic Axe",3),activated).
targeted(("Relic Axe",3)).
target(("Relic Axe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Relic Axe",3),1,slot(1),attach).

card("Relic Bane").
legal("Relic Bane").
mana_value("Relic Bane",3).
cost_symbol("Relic Bane",1,b).
cost_symbol("Relic Bane",2,b).
identity("Relic Bane",b).
printed("Relic Bane",type(enchantment)).
printed("Relic Bane",subtype(enchantment,"Aura")).
printed("Relic Bane",color(b)).
printed("Relic Bane",keyword("enchant")).
printed("Relic Bane",ability(("Relic Bane",1))).
ability(("Relic Bane",1),static).
enchants(("Relic Bane",1)).
target(("Relic Bane",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Relic Bane",ability(("Relic Bane",2))).
ability(("Relic Bane",2),static).
ability(("Relic Bane",3),triggered).
may_trigger(("Relic Bane",3),turn_begins(you)).
instruction(("Relic Bane",3),1,players(you),lose_life(2)).
continuous(("Relic Bane",2),1,filter(attached,anything),always).
change(("Relic Bane",2),1,add(ability(("Relic Bane",3)))).

card("Relic Barrier").
legal("Relic Barrier").
mana_value("Relic Barrier",2).
printed("Relic Barrier",type(artifact)).
printed("Relic Barrier",ability(("Relic Barrier",1))).
ability(("Relic Barrier",1),activated).
tap_cost(("Relic Barrier",1)).
targeted(("Relic Barrier",1)).
target(("Relic Barrier",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Relic Barrier",1),1,slot(1),tap).

card("Relic Bind").
legal("Relic Bind").
mana_value("Relic Bind",3).
cost_symbol("Relic Bind",1,u).
identity("Relic Bind",u).
printed("Relic Bind",type(enchantment)).
printed("Relic Bind",subtype(enchantment,"Aura")).
printed("Relic Bind",color(u)).
printed("Relic Bind",keyword("enchant")).
printed("Relic Bind",ability(("Relic Bind",1))).
ability(("Relic Bind",1),static).
enchants(("Relic Bind",1)).
target(("Relic Bind",1),1,1,1,permanent(filter(battlefield(opponents),type(artifact)))).
printed("Relic Bind",ability(("Relic Bind",2))).
ability(("Relic Bind",2),triggered).
targeted(("Relic Bind",2)).
triggers(("Relic Bind",2),taps(filter(attached,anything))).
mode_target(("Relic Bind",2),1,player(everyone)).
mode_target(("Relic Bind",2),1,permanent(filter(battlefield(everyone),type(planeswalker)))).
mode_target(("Relic Bind",2),2,player(everyone)).
target(("Relic Bind",2),1,1,1,player(everyone)).
target(("Relic Bind",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Relic Bind",2),1,modal).
instruction(("Relic Bind",2),1,slot(1),might(damage)).
instruction(("Relic Bind",2),1,game,might(life)).
other_trigger(("Relic Bind",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Relic Bind",2),1,other).

card("Relic Crush").
legal("Relic Crush").
mana_value("Relic Crush",5).
cost_symbol("Relic Crush",1,g).
identity("Relic Crush",g).
printed("Relic Crush",type(instant)).
printed("Relic Crush",color(g)).
printed("Relic Crush",ability(("Relic Crush",1))).
ability(("Relic Crush",1),spell).
targeted(("Relic Crush",1)).
target(("Relic Crush",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Relic Crush",1),2,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Relic Crush",1),2,distinct).
instruction(("Relic Crush",1),1,slot(1),move(destroy)).
instruction(("Relic Crush",1),1,slot(2),move(destroy)).

card("Relic Golem").
legal("Relic Golem").
printed_size("Relic Golem",6,6).
mana_value("Relic Golem",3).
printed("Relic Golem",type(artifact)).
printed("Relic Golem",type(creature)).
printed("Relic Golem",subtype(creature,"Golem")).
printed("Relic Golem",ability(("Relic Golem",1))).
ability(("Relic Golem",1),static).
printed("Relic Golem",ability(("Relic Golem",2))).
ability(("Relic Golem",2),activated).
tap_cost(("Relic Golem",2)).
targeted(("Relic Golem",2)).
target(("Relic Golem",2),1,1,1,player(everyone)).
instruction(("Relic Golem",2),1,game,might(cards)).

card("Relic of Legends").
legal("Relic of Legends").
mana_value("Relic of Legends",3).
printed("Relic of Legends",type(artifact)).
printed("Relic of Legends",ability(("Relic of Legends",1))).
ability(("Relic of Legends",1),activated).
tap_cost(("Relic of Legends",1)).
adds(("Relic of Legends",1),mana(any_color,1)).
instruction(("Relic of Legends",1),1,game,might(mana)).
printed("Relic of Legends",ability(("Relic of Legends",2))).
ability(("Relic of Legends",2),activated).
adds(("Relic of Legends",2),mana(any_color,1)).
cost(("Relic of Legends",2),give(tap,1,filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Relic of Legends",2),1,game,might(mana)).

card("Relic of Progenitus").
legal("Relic of Progenitus").
mana_value("Relic of Progenitus",1).
printed("Relic of Progenitus",type(artifact)).
printed("Relic of Progenitus",ability(("Relic of Progenitus",1))).
ability(("Relic of Progenitus",1),activated).
tap_cost(("Relic of Progenitus",1)).
targeted(("Relic of Progenitus",1)).
target(("Relic of Progenitus",1),1,1,1,player(everyone)).
instruction(("Relic of Progenitus",1),1,slot(1),might(presence)).
instruction(("Relic of Progenitus",1),1,game,might(cards)).
printed("Relic of Progenitus",ability(("Relic of Progenitus",2))).
ability(("Relic of Progenitus",2),activated).
cost(("Relic of Progenitus",2),give(exile,1,filter(self,anything))).
instruction(("Relic of Progenitus",2),1,game,might(cards)).
instruction(("Relic of Progenitus",2),2,game,draw).

card("Relic of Sauron").
legal("Relic of Sauron").
mana_value("Relic of Sauron",4).
identity("Relic of Sauron",u).
identity("Relic of Sauron",b).
identity("Relic of Sauron",r).
printed("Relic of Sauron",type(artifact)).
printed("Relic of Sauron",ability(("Relic of Sauron",1))).
ability(("Relic of Sauron",1),activated).
tap_cost(("Relic of Sauron",1)).
adds(("Relic of Sauron",1),combination(or(or(u,b),r),2)).
instruction(("Relic of Sauron",1),1,game,might(mana)).
printed("Relic of Sauron",ability(("Relic of Sauron",2))).
ability(("Relic of Sauron",2),activated).
tap_cost(("Relic of Sauron",2)).
instruction(("Relic of Sauron",2),1,game,draw).
instruction(("Relic of Sauron",2),2,game,might(cards)).

card("Relic Putrescence").
legal("Relic Putrescence").
mana_value("Relic Putrescence",3).
cost_symbol("Relic Putrescence",1,b).
identity("Relic Putrescence",b).
printed("Relic Putrescence",type(enchantment)).
printed("Relic Putrescence",subtype(enchantment,"Aura")).
printed("Relic Putrescence",color(b)).
printed("Relic Putrescence",keyword("enchant")).
printed("Relic Putrescence",ability(("Relic Putrescence",1))).
ability(("Relic Putrescence",1),static).
enchants(("Relic Putrescence",1)).
target(("Relic Putrescence",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Relic Putrescence",ability(("Relic Putrescence",2))).
ability(("Relic Putrescence",2),triggered).
triggers(("Relic Putrescence",2),taps(filter(attached,anything))).
instruction(("Relic Putrescence",2),1,subject,might(counters)).
instruction(("Relic Putrescence",2),1,game,might(life)).
other_trigger(("Relic Putrescence",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Relic Putrescence",2),1,other).

card("Relic Retriever").
printed_size("Relic Retriever",2,1).
mana_value("Relic Retriever",2).
cost_symbol("Relic Retriever",1,r).
identity("Relic Retriever",r).
printed("Relic Retriever",type(creature)).
printed("Relic Retriever",subtype(creature,"Spirit")).
printed("Relic Retriever",subtype(creature,"Monkey")).
printed("Relic Retriever",color(r)).
printed("Relic Retriever",keyword("first strike")).
printed("Relic Retriever",ability(("Relic Retriever",1))).
ability(("Relic Retriever",1),triggered).
may_trigger(("Relic Retriever",1),turn_ends(everyone)).
triggers_if(("Relic Retriever",1),unknown).
instruction(("Relic Retriever",1),1,game,might(newcomers)).

card("Relic Robber").
legal("Relic Robber").
printed_size("Relic Robber",2,2).
mana_value("Relic Robber",3).
cost_symbol("Relic Robber",1,r).
identity("Relic Robber",r).
printed("Relic Robber",type(creature)).
printed("Relic Robber",subtype(creature,"Goblin")).
printed("Relic Robber",subtype(creature,"Rogue")).
printed("Relic Robber",color(r)).
printed("Relic Robber",keyword("haste")).
printed("Relic Robber",ability(("Relic Robber",1))).
ability(("Relic Robber",1),triggered).

card("Relic Runner").
legal("Relic Runner").
printed_size("Relic Runner",2,1).
mana_value("Relic Runner",2).
cost_symbol("Relic Runner",1,u).
identity("Relic Runner",u).
printed("Relic Runner",type(creature)).
printed("Relic Runner",subtype(creature,"Human")).
printed("Relic Runner",subtype(creature,"Rogue")).
printed("Relic Runner",color(u)).
printed("Relic Runner",ability(("Relic Runner",1))).
ability(("Relic Runner",1),static).

card("Relic Seeker").
legal("Relic Seeker").
printed_size("Relic Seeker",2,2).
mana_value("Relic Seeker",2).
cost_symbol("Relic Seeker",1,w).
identity("Relic Seeker",w).
printed("Relic Seeker",type(creature)).
printed("Relic Seeker",subtype(creature,"Human")).
printed("Relic Seeker",subtype(creature,"Soldier")).
printed("Relic Seeker",color(w)).
printed("Relic Seeker",keyword("renown")).
printed("Relic Seeker",ability(("Relic Seeker",1))).
ability(("Relic Seeker",1),triggered).
may_trigger(("Relic Seeker",1),state(unknown)).
instruction(("Relic Seeker",1),1,game,might(cards)).

card("Relic Sloth").
legal("Relic Sloth").
printed_size("Relic Sloth",4,4).
mana_value("Relic Sloth",5).
cost_symbol("Relic Sloth",1,r).
cost_symbol("Relic Sloth",2,w).
identity("Relic Sloth",w).
identity("Relic Sloth",r).
printed("Relic Sloth",type(creature)).
printed("Relic Sloth",subtype(creature,"Sloth")).
printed("Relic Sloth",subtype(creature,"Beast")).
printed("Relic Sloth",color(w)).
printed("Relic Sloth",color(r)).
printed("Relic Sloth",keyword("vigilance")).
printed("Relic Sloth",keyword("menace")).

card("Relic Vial").
legal("Relic Vial").
mana_value("Relic Vial",3).
printed("Relic Vial",type(artifact)).
printed("Relic Vial",ability(("Relic Vial",1))).
ability(("Relic Vial",1),activated).
tap_cost(("Relic Vial",1)).
cost(("Relic Vial",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Relic Vial",1),1,game,draw).
printed("Relic Vial",ability(("Relic Vial",2))).
ability(("Relic Vial",2),static).
ability(("Relic Vial",3),triggered).
triggers(("Relic Vial",3),dies(filter(battlefield(you),type(creature)))).
instruction(("Relic Vial",3),1,players(opponents),lose_life(1)).
instruction(("Relic Vial",3),2,players(you),gain_life(1)).
continuous(("Relic Vial",2),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Cleric")))).
change(("Relic Vial",2),1,add(ability(("Relic Vial",3)))).

card("Relic Ward").
legal("Relic Ward").
mana_value("Relic Ward",2).
cost_symbol("Relic Ward",1,w).
identity("Relic Ward",w).
printed("Relic Ward",type(enchantment)).
printed("Relic Ward",subtype(enchantment,"Aura")).
printed("Relic Ward",color(w)).
printed("Relic Ward",keyword("enchant")).
printed("Relic Ward",ability(("Relic Ward",1))).
ability(("Relic Ward",1),static).
printed("Relic Ward",ability(("Relic Ward",2))).
ability(("Relic Ward",2),static).
enchants(("Relic Ward",2)).
target(("Relic Ward",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Relic Ward",ability(("Relic Ward",3))).
ability(("Relic Ward",3),static).
continuous(("Relic Ward",3),1,filter(attached,anything),always).
change(("Relic Ward",3),1,add(keyword("shroud"))).

card("Relics of the Rubblebelt").
mana_value("Relics of the Rubblebelt",3).
cost_symbol("Relics of the Rubblebelt",1,g).
identity("Relics of the Rubblebelt",g).
printed("Relics of the Rubblebelt",type(sorcery)).
printed("Relics of the Rubblebelt",color(g)).
printed("Relics of the Rubblebelt",ability(("Relics of the Rubblebelt",1))).
ability(("Relics of the Rubblebelt",1),spell).
instruction(("Relics of the Rubblebelt",1),1,future,might(anything)).

card("Relic's Roar").
legal("Relic's Roar").
mana_value("Relic's Roar",1).
cost_symbol("Relic's Roar",1,u).
identity("Relic's Roar",u).
printed("Relic's Roar",type(instant)).
printed("Relic's Roar",color(u)).
printed("Relic's Roar",ability(("Relic's Roar",1))).
ability(("Relic's Roar",1),spell).
targeted(("Relic's Roar",1)).
lasting(("Relic's Roar",1)).
continuous(("Relic's Roar",1),1,filter(target,anything),always).
change(("Relic's Roar",1),1,add(subtype(creature,"Dinosaur"))).
change(("Relic's Roar",1),1,add(type(artifact))).
change(("Relic's Roar",1),1,add(type(creature))).
change(("Relic's Roar",1),1,set_size(4,3)).
target(("Relic's Roar",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Relic's Roar",1),1,slot(1),begin(turn)).
instruction(("Relic's Roar",1),1,slot(1),otherwise(brief(size))).
instruction(("Relic's Roar",1),1,slot(1),otherwise(presence)).
instruction(("Relic's Roar",1),1,slot(1),otherwise(brief(traits))).
instruction(("Relic's Roar",1),1,slot(1),otherwise(counters)).

card("Relief Captain").
legal("Relief Captain").
printed_size("Relief Captain",3,2).
mana_value("Relief Captain",4).
cost_symbol("Relief Captain",1,w).
cost_symbol("Relief Captain",2,w).
identity("Relief Captain",w).
printed("Relief Captain",type(creature)).
printed("Relief Captain",subtype(creature,"Kor")).
printed("Relief Captain",subtype(creature,"Knight")).
printed("Relief Captain",subtype(creature,"Ally")).
printed("Relief Captain",color(w)).
printed("Relief Captain",ability(("Relief Captain",1))).
ability(("Relief Captain",1),triggered).
triggers(("Relief Captain",1),enters(filter(self,anything))).
instruction(("Relief Captain",1),1,all,might(counters)).
instruction(("Relief Captain",1),1,game,might(newcomers)).

card("Reliquary Dragon").
token_card("Reliquary Dragon").
printed_size("Reliquary Dragon",4,4).
printed("Reliquary Dragon",type(creature)).
printed("Reliquary Dragon",subtype(creature,"Dragon")).
printed("Reliquary Dragon",color(w)).
printed("Reliquary Dragon",color(u)).
printed("Reliquary Dragon",color(b)).
printed("Reliquary Dragon",color(r)).
printed("Reliquary Dragon",color(g)).
printed("Reliquary Dragon",keyword("flying")).
printed("Reliquary Dragon",keyword("lifelink")).
printed("Reliquary Dragon",ability(("Reliquary Dragon",1))).
ability(("Reliquary Dragon",1),static).
printed("Reliquary Dragon",ability(("Reliquary Dragon",2))).
ability(("Reliquary Dragon",2),triggered).
targeted(("Reliquary Dragon",2)).
triggers(("Reliquary Dragon",2),enters(filter(self,anything))).
target(("Reliquary Dragon",2),1,1,1,any).
instruction(("Reliquary Dragon",2),1,slot(1),damage(3)).

card("Reliquary Monk").
legal("Reliquary Monk").
printed_size("Reliquary Monk",2,2).
mana_value("Reliquary Monk",3).
cost_symbol("Reliquary Monk",1,w).
identity("Reliquary Monk",w).
printed("Reliquary Monk",type(creature)).
printed("Reliquary Monk",subtype(creature,"Human")).
printed("Reliquary Monk",subtype(creature,"Monk")).
printed("Reliquary Monk",subtype(creature,"Cleric")).
printed("Reliquary Monk",color(w)).
printed("Reliquary Monk",ability(("Reliquary Monk",1))).
ability(("Reliquary Monk",1),triggered).
targeted(("Reliquary Monk",1)).
triggers(("Reliquary Monk",1),dies(filter(self,anything))).
target(("Reliquary Monk",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Reliquary Monk",1),1,slot(1),move(destroy)).

card("Reliquary Tower").
legal("Reliquary Tower").
printed("Reliquary Tower",type(land)).
printed("Reliquary Tower",ability(("Reliquary Tower",1))).
ability(("Reliquary Tower",1),static).
printed("Reliquary Tower",ability(("Reliquary Tower",2))).
ability(("Reliquary Tower",2),activated).
tap_cost(("Reliquary Tower",2)).
adds(("Reliquary Tower",2),mana(c,1)).
instruction(("Reliquary Tower",2),1,game,might(mana)).

card("Relive the Past").
legal("Relive the Past").
mana_value("Relive the Past",7).
cost_symbol("Relive the Past",1,g).
cost_symbol("Relive the Past",2,w).
identity("Relive the Past",w).
identity("Relive the Past",g).
printed("Relive the Past",type(sorcery)).
printed("Relive the Past",color(w)).
printed("Relive the Past",color(g)).
printed("Relive the Past",ability(("Relive the Past",1))).
ability(("Relive the Past",1),spell).
targeted(("Relive the Past",1)).
lasting(("Relive the Past",1)).
unmodelled(("Relive the Past",1),subtypes(creature),filter(target,anything)).
unmodelled(("Relive the Past",1),type(creature),filter(target,anything)).
unmodelled(("Relive the Past",1),size,filter(target,anything)).
target(("Relive the Past",1),1,0,many,roughly(card(unknown))).
target(("Relive the Past",1),1,0,many,card(filter(graveyard(you),both(non(subtype(enchantment,"Aura")),type(enchantment))))).
target_limit(("Relive the Past",1),1,uncounted).
instruction(("Relive the Past",1),1,future,might(anything)).

card("Relm's Sketching").
legal("Relm's Sketching").
mana_value("Relm's Sketching",4).
cost_symbol("Relm's Sketching",1,u).
cost_symbol("Relm's Sketching",2,u).
identity("Relm's Sketching",u).
printed("Relm's Sketching",type(sorcery)).
printed("Relm's Sketching",color(u)).
printed("Relm's Sketching",ability(("Relm's Sketching",1))).
ability(("Relm's Sketching",1),spell).
targeted(("Relm's Sketching",1)).
target(("Relm's Sketching",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Relm's Sketching",1),1,future,might(anything)).

card("Reluctant Dounguard").
printed_size("Reluctant Dounguard",4,4).
mana_value("Reluctant Dounguard",3).
cost_symbol("Reluctant Dounguard",1,w).
identity("Reluctant Dounguard",w).
printed("Reluctant Dounguard",type(creature)).
printed("Reluctant Dounguard",subtype(creature,"Kithkin")).
printed("Reluctant Dounguard",subtype(creature,"Soldier")).
printed("Reluctant Dounguard",color(w)).
printed("Reluctant Dounguard",ability(("Reluctant Dounguard",1))).
ability(("Reluctant Dounguard",1),static).
on_entering(("Reluctant Dounguard",1)).
instruction(("Reluctant Dounguard",1),1,self,put("-1/-1",2)).
printed("Reluctant Dounguard",ability(("Reluctant Dounguard",2))).
ability(("Reluctant Dounguard",2),triggered).
may_trigger(("Reluctant Dounguard",2),enters(filter(except(battlefield(you),self),type(creature)))).
may_trigger(("Reluctant Dounguard",2),counters).
instruction(("Reluctant Dounguard",2),1,self,might(counters)).
instruction(("Reluctant Dounguard",2),1,self,might(presence)).

card("Reluctant Role Model").
legal("Reluctant Role Model").
printed_size("Reluctant Role Model",2,2).
mana_value("Reluctant Role Model",2).
cost_symbol("Reluctant Role Model",1,w).
identity("Reluctant Role Model",w).
printed("Reluctant Role Model",type(creature)).
printed("Reluctant Role Model",subtype(creature,"Human")).
printed("Reluctant Role Model",subtype(creature,"Survivor")).
printed("Reluctant Role Model",color(w)).
printed("Reluctant Role Model",ability(("Reluctant Role Model",1))).
ability(("Reluctant Role Model",1),triggered).
may_trigger(("Reluctant Role Model",1),turn_ends(you)).
triggers_if(("Reluctant Role Model",1),exists(filter(only(self,tapped),anything))).
instruction(("Reluctant Role Model",1),1,self,might(counters)).
printed("Reluctant Role Model",ability(("Reluctant Role Model",2))).
ability(("Reluctant Role Model",2),triggered).
targeted(("Reluctant Role Model",2)).
triggers(("Reluctant Role Model",2),dies(filter(self,anything))).
triggers(("Reluctant Role Model",2),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Reluctant Role Model",2),unknown).
target(("Reluctant Role Model",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reluctant Role Model",2),1,slot(1),might(counters)).
instruction(("Reluctant Role Model",2),1,all,might(counters)).

card("Rem Karolus, Stalwart Slayer").
legal("Rem Karolus, Stalwart Slayer").
printed_size("Rem Karolus, Stalwart Slayer",2,3).
mana_value("Rem Karolus, Stalwart Slayer",3).
cost_symbol("Rem Karolus, Stalwart Slayer",1,r).
cost_symbol("Rem Karolus, Stalwart Slayer",2,w).
identity("Rem Karolus, Stalwart Slayer",w).
identity("Rem Karolus, Stalwart Slayer",r).
printed("Rem Karolus, Stalwart Slayer",supertype(legendary)).
printed("Rem Karolus, Stalwart Slayer",type(creature)).
printed("Rem Karolus, Stalwart Slayer",subtype(creature,"Human")).
printed("Rem Karolus, Stalwart Slayer",subtype(creature,"Knight")).
printed("Rem Karolus, Stalwart Slayer",color(w)).
printed("Rem Karolus, Stalwart Slayer",color(r)).
printed("Rem Karolus, Stalwart Slayer",keyword("flying")).
printed("Rem Karolus, Stalwart Slayer",keyword("haste")).
printed("Rem Karolus, Stalwart Slayer",ability(("Rem Karolus, Stalwart Slayer",1))).
ability(("Rem Karolus, Stalwart Slayer",1),static).
governs(("Rem Karolus, Stalwart Slayer",1),unread(damage),all,always).
printed("Rem Karolus, Stalwart Slayer",ability(("Rem Karolus, Stalwart Slayer",2))).
ability(("Rem Karolus, Stalwart Slayer",2),static).
governs(("Rem Karolus, Stalwart Slayer",2),unread(damage),all,always).

card("Remand").
legal("Remand").
mana_value("Remand",2).
cost_symbol("Remand",1,u).
identity("Remand",u).
printed("Remand",type(instant)).
printed("Remand",color(u)).
printed("Remand",ability(("Remand",1))).
ability(("Remand",1),spell).
targeted(("Remand",1)).
target(("Remand",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Remand",1),1,slot(1),might(stack)).
instruction(("Remand",1),1,game,might(cards)).

card("Remedy").
legal("Remedy").
mana_value("Remedy",2).
cost_symbol("Remedy",1,w).
identity("Remedy",w).
printed("Remedy",type(instant)).
printed("Remedy",color(w)).
printed("Remedy",ability(("Remedy",1))).
ability(("Remedy",1),spell).
targeted(("Remedy",1)).
target(("Remedy",1),1,0,many,any).
instruction(("Remedy",1),1,future,might(shield)).

card("Remember the Fallen").
legal("Remember the Fallen").
mana_value("Remember the Fallen",3).
cost_symbol("Remember the Fallen",1,w).
identity("Remember the Fallen",w).
printed("Remember the Fallen",type(sorcery)).
printed("Remember the Fallen",color(w)).
printed("Remember the Fallen",ability(("Remember the Fallen",1))).
ability(("Remember the Fallen",1),spell).
targeted(("Remember the Fallen",1)).
mode_target(("Remember the Fallen",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Remember the Fallen",1),2,card(filter(graveyard(you),type(artifact)))).
target(("Remember the Fallen",1),1,1,2,card(filter(graveyard(you),type(creature)))).
target(("Remember the Fallen",1),1,1,2,card(filter(graveyard(you),type(artifact)))).
target_limit(("Remember the Fallen",1),1,modal).
instruction(("Remember the Fallen",1),1,slot(1),might(presence)).
instruction(("Remember the Fallen",1),1,game,might(cards)).

card("Remembrance").
legal("Remembrance").
mana_value("Remembrance",4).
cost_symbol("Remembrance",1,w).
identity("Remembrance",w).
printed("Remembrance",type(enchantment)).
printed("Remembrance",color(w)).
printed("Remembrance",ability(("Remembrance",1))).
ability(("Remembrance",1),triggered).
triggers(("Remembrance",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Remembrance",1),1,game,might(cards)).

card("Reminisce").
legal("Reminisce").
mana_value("Reminisce",3).
cost_symbol("Reminisce",1,u).
identity("Reminisce",u).
printed("Reminisce",type(sorcery)).
printed("Reminisce",color(u)).
printed("Reminisce",ability(("Reminisce",1))).
ability(("Reminisce",1),spell).
targeted(("Reminisce",1)).
target(("Reminisce",1),1,1,1,player(everyone)).
instruction(("Reminisce",1),1,slot(1),might(presence)).
instruction(("Reminisce",1),1,game,might(cards)).

card("Remnant Elemental").
legal("Remnant Elemental").
printed_size("Remnant Elemental",0,4).
mana_value("Remnant Elemental",2).
cost_symbol("Remnant Elemental",1,r).
identity("Remnant Elemental",r).
printed("Remnant Elemental",type(creature)).
printed("Remnant Elemental",subtype(creature,"Elemental")).
printed("Remnant Elemental",color(r)).
printed("Remnant Elemental",keyword("reach")).
printed("Remnant Elemental",ability(("Remnant Elemental",1))).
ability(("Remnant Elemental",1),triggered).
lasting(("Remnant Elemental",1)).
on_source(("Remnant Elemental",1)).
continuous(("Remnant Elemental",1),1,filter(target,anything),always).
change(("Remnant Elemental",1),1,boost(2,0)).
triggers(("Remnant Elemental",1),enters(filter(battlefield(you),type(land)))).
instruction(("Remnant Elemental",1),1,self,boost(2,0)).

card("Remnant of the Rising Star").
legal("Remnant of the Rising Star").
printed_size("Remnant of the Rising Star",2,2).
mana_value("Remnant of the Rising Star",3).
costless("Remnant of the Rising Star").
identity("Remnant of the Rising Star",g).
printed("Remnant of the Rising Star",type(enchantment)).
printed("Remnant of the Rising Star",type(creature)).
printed("Remnant of the Rising Star",subtype(creature,"Dragon")).
printed("Remnant of the Rising Star",subtype(creature,"Spirit")).
printed("Remnant of the Rising Star",color(g)).
printed("Remnant of the Rising Star",keyword("flying")).
printed("Remnant of the Rising Star",ability(("Remnant of the Rising Star",1))).
ability(("Remnant of the Rising Star",1),triggered).
triggers(("Remnant of the Rising Star",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Remnant of the Rising Star",1),1,subject,might(counters)).
printed("Remnant of the Rising Star",ability(("Remnant of the Rising Star",2))).
ability(("Remnant of the Rising Star",2),static).
continuous(("Remnant of the Rising Star",2),1,filter(self,anything),at_least(count(filter(only(battlefield(you),modified),type(creature))),5)).
change(("Remnant of the Rising Star",2),1,boost(5,5)).
change(("Remnant of the Rising Star",2),1,add(keyword("trample"))).
face_of("Remnant of the Rising Star","Jugan Defends the Temple // Remnant of the Rising Star",2).

card("Remodel").
mana_value("Remodel",3).
cost_symbol("Remodel",1,g).
identity("Remodel",g).
printed("Remodel",type(instant)).
printed("Remodel",color(g)).
printed("Remodel",ability(("Remodel",1))).
ability(("Remodel",1),spell).
targeted(("Remodel",1)).
target(("Remodel",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Remodel",1),1,slot(1),move(exile)).

card("Remorseful Cleric").
legal("Remorseful Cleric").
printed_size("Remorseful Cleric",2,1).
mana_value("Remorseful Cleric",2).
cost_symbol("Remorseful Cleric",1,w).
identity("Remorseful Cleric",w).
printed("Remorseful Cleric",type(creature)).
printed("Remorseful Cleric",subtype(creature,"Spirit")).
printed("Remorseful Cleric",subtype(creature,"Cleric")).
printed("Remorseful Cleric",color(w)).
printed("Remorseful Cleric",keyword("flying")).
printed("Remorseful Cleric",ability(("Remorseful Cleric",1))).
ability(("Remorseful Cleric",1),activated).
targeted(("Remorseful Cleric",1)).
cost(("Remorseful Cleric",1),give(sacrifice,1,filter(self,anything))).
target(("Remorseful Cleric",1),1,1,1,player(everyone)).
instruction(("Remorseful Cleric",1),1,slot(1),might(presence)).
instruction(("Remorseful Cleric",1),1,game,might(cards)).

card("Remorseless Punishment").
legal("Remorseless Punishment").
mana_value("Remorseless Punishment",5).
cost_symbol("Remorseless Punishment",1,b).
cost_symbol("Remorseless Punishment",2,b).
identity("Remorseless Punishment",b).
printed("Remorseless Punishment",type(sorcery)).
printed("Remorseless Punishment",color(b)).
printed("Remorseless Punishment",ability(("Remorseless Punishment",1))).
ability(("Remorseless Punishment",1),spell).
targeted(("Remorseless Punishment",1)).
target(("Remorseless Punishment",1),1,1,1,player(opponents)).
instruction(("Remorseless Punishment",1),1,future,might(anything)).

card("Remote Farm").
legal("Remote Farm").
identity("Remote Farm",w).
printed("Remote Farm",type(land)).
printed("Remote Farm",ability(("Remote Farm",1))).
ability(("Remote Farm",1),static).
on_entering(("Remote Farm",1)).
instruction(("Remote Farm",1),1,self,put("depletion",2)).
instruction(("Remote Farm",1),1,self,tap).
printed("Remote Farm",ability(("Remote Farm",2))).
ability(("Remote Farm",2),activated).
tap_cost(("Remote Farm",2)).
adds(("Remote Farm",2),mana(w,2)).
cost(("Remote Farm",2),remove("depletion",1)).
instruction(("Remote Farm",2),1,game,might(mana)).
instruction(("Remote Farm",2),2,self,move(sacrifice)).
guard(("Remote Farm",2),2,only_if(non(at_least(total(counters("depletion"),filter(self,anything)),1)))).

card("Remote Isle").
legal("Remote Isle").
identity("Remote Isle",u).
printed("Remote Isle",type(land)).
printed("Remote Isle",keyword("cycling")).
printed("Remote Isle",ability(("Remote Isle",1))).
ability(("Remote Isle",1),static).
on_entering(("Remote Isle",1)).
instruction(("Remote Isle",1),1,self,tap).
printed("Remote Isle",ability(("Remote Isle",2))).
ability(("Remote Isle",2),activated).
tap_cost(("Remote Isle",2)).
adds(("Remote Isle",2),mana(u,1)).
instruction(("Remote Isle",2),1,game,might(mana)).
printed("Remote Isle",ability(("Remote Isle",3))).
ability(("Remote Isle",3),activated).
cost(("Remote Isle",3),give(discard,1,filter(self,anything))).
restriction(("Remote Isle",3),elsewhere).

card("Remove").
legal("Remove").
mana_value("Remove",1).
cost_symbol("Remove",1,u).
identity("Remove",u).
printed("Remove",type(instant)).
printed("Remove",color(u)).
printed("Remove",ability(("Remove",1))).
ability(("Remove",1),spell).
targeted(("Remove",1)).
on_casting(("Remove",1)).
restriction(("Remove",1),only_if(unknown)).
target(("Remove",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Remove",1),1,slot(1),move(bounce)).

card("Remove Enchantments").
legal("Remove Enchantments").
mana_value("Remove Enchantments",1).
cost_symbol("Remove Enchantments",1,w).
identity("Remove Enchantments",w).
printed("Remove Enchantments",type(instant)).
printed("Remove Enchantments",color(w)).
printed("Remove Enchantments",ability(("Remove Enchantments",1))).
ability(("Remove Enchantments",1),spell).
instruction(("Remove Enchantments",1),1,all,might(presence)).
instruction(("Remove Enchantments",1),1,game,might(cards)).

card("Remove Soul").
legal("Remove Soul").
mana_value("Remove Soul",2).
cost_symbol("Remove Soul",1,u).
identity("Remove Soul",u).
printed("Remove Soul",type(instant)).
printed("Remove Soul",color(u)).
printed("Remove Soul",ability(("Remove Soul",1))).
ability(("Remove Soul",1),spell).
targeted(("Remove Soul",1)).
target(("Remove Soul",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Remove Soul",1),1,slot(1),cancel).

card("Renari, Merchant of Marvels").
legal("Renari, Merchant of Marvels").
printed_size("Renari, Merchant of Marvels",2,4).
mana_value("Renari, Merchant of Marvels",4).
cost_symbol("Renari, Merchant of Marvels",1,u).
identity("Renari, Merchant of Marvels",u).
printed("Renari, Merchant of Marvels",supertype(legendary)).
printed("Renari, Merchant of Marvels",type(creature)).
printed("Renari, Merchant of Marvels",subtype(creature,"Dragon")).
printed("Renari, Merchant of Marvels",subtype(creature,"Artificer")).
printed("Renari, Merchant of Marvels",color(u)).
printed("Renari, Merchant of Marvels",keyword("choose a background")).
printed("Renari, Merchant of Marvels",ability(("Renari, Merchant of Marvels",1))).
ability(("Renari, Merchant of Marvels",1),static).

card("Renata, Called to the Hunt").
legal("Renata, Called to the Hunt").
printed_size("Renata, Called to the Hunt",0,3).
mana_value("Renata, Called to the Hunt",4).
cost_symbol("Renata, Called to the Hunt",1,g).
cost_symbol("Renata, Called to the Hunt",2,g).
identity("Renata, Called to the Hunt",g).
printed("Renata, Called to the Hunt",supertype(legendary)).
printed("Renata, Called to the Hunt",type(enchantment)).
printed("Renata, Called to the Hunt",type(creature)).
printed("Renata, Called to the Hunt",subtype(creature,"Demigod")).
printed("Renata, Called to the Hunt",color(g)).
printed("Renata, Called to the Hunt",ability(("Renata, Called to the Hunt",1))).
ability(("Renata, Called to the Hunt",1),static).
continuous(("Renata, Called to the Hunt",1),1,filter(self,anything),always).
change(("Renata, Called to the Hunt",1),1,define_size(sum(total(symbols(g),filter(battlefield(you),anything)),devotion_bonus),same)).
printed("Renata, Called to the Hunt",ability(("Renata, Called to the Hunt",2))).
ability(("Renata, Called to the Hunt",2),static).
governs(("Renata, Called to the Hunt",2),enters_with("+1/+1"),filter(except(battlefield(you),self),type(creature)),always).

card("Rend Flesh").
legal("Rend Flesh").
mana_value("Rend Flesh",3).
cost_symbol("Rend Flesh",1,b).
identity("Rend Flesh",b).
printed("Rend Flesh",type(instant)).
printed("Rend Flesh",subtype(instant,"Arcane")).
printed("Rend Flesh",color(b)).
printed("Rend Flesh",ability(("Rend Flesh",1))).
ability(("Rend Flesh",1),spell).
targeted(("Rend Flesh",1)).
target(("Rend Flesh",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Spirit")),type(creature))))).
instruction(("Rend Flesh",1),1,slot(1),move(destroy)).

card("Rend Spirit").
legal("Rend Spirit").
mana_value("Rend Spirit",3).
cost_symbol("Rend Spirit",1,b).
identity("Rend Spirit",b).
printed("Rend Spirit",type(instant)).
printed("Rend Spirit",color(b)).
printed("Rend Spirit",ability(("Rend Spirit",1))).
ability(("Rend Spirit",1),spell).
targeted(("Rend Spirit",1)).
target(("Rend Spirit",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Spirit")))).
instruction(("Rend Spirit",1),1,slot(1),move(destroy)).

card("Rendclaw Trow").
legal("Rendclaw Trow").
printed_size("Rendclaw Trow",2,2).
mana_value("Rendclaw Trow",3).
cost_symbol("Rendclaw Trow",1,b).
cost_symbol("Rendclaw Trow",1,g).
identity("Rendclaw Trow",b).
identity("Rendclaw Trow",g).
printed("Rendclaw Trow",type(creature)).
printed("Rendclaw Trow",subtype(creature,"Troll")).
printed("Rendclaw Trow",color(b)).
printed("Rendclaw Trow",color(g)).
printed("Rendclaw Trow",keyword("wither")).
printed("Rendclaw Trow",keyword("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Render Inert").
legal("Render Inert").
mana_value("Render Inert",3).
cost_symbol("Render Inert",1,b).
identity("Render Inert",b).
printed("Render Inert",type(sorcery)).
printed("Render Inert",color(b)).
printed("Render Inert",ability(("Render Inert",1))).
ability(("Render Inert",1),spell).
targeted(("Render Inert",1)).
target(("Render Inert",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Render Inert",1),1,slot(1),might(counters)).
instruction(("Render Inert",1),1,slot(1),might(presence)).
instruction(("Render Inert",1),2,game,draw).

card("Render Silent").
legal("Render Silent").
mana_value("Render Silent",3).
cost_symbol("Render Silent",1,w).
cost_symbol("Render Silent",2,u).
cost_symbol("Render Silent",3,u).
identity("Render Silent",w).
identity("Render Silent",u).
printed("Render Silent",type(instant)).
printed("Render Silent",color(w)).
printed("Render Silent",color(u)).
printed("Render Silent",ability(("Render Silent",1))).
ability(("Render Silent",1),spell).
targeted(("Render Silent",1)).
target(("Render Silent",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Render Silent",1),1,slot(1),cancel).
instruction(("Render Silent",1),2,game,might(brief(casting))).

card("Render Speechless").
mana_value("Render Speechless",4).
cost_symbol("Render Speechless",1,w).
cost_symbol("Render Speechless",2,b).
identity("Render Speechless",w).
identity("Render Speechless",b).
printed("Render Speechless",type(sorcery)).
printed("Render Speechless",color(w)).
printed("Render Speechless",color(b)).
printed("Render Speechless",ability(("Render Speechless",1))).
ability(("Render Speechless",1),spell).
targeted(("Render Speechless",1)).
target(("Render Speechless",1),1,1,1,player(opponents)).
target(("Render Speechless",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Render Speechless",1),1,game,might(cards)).
instruction(("Render Speechless",1),2,slot(2),put("+1/+1",2)).

card("Rending Flame").
legal("Rending Flame").
mana_value("Rending Flame",3).
cost_symbol("Rending Flame",1,r).
identity("Rending Flame",r).
printed("Rending Flame",type(instant)).
printed("Rending Flame",color(r)).
printed("Rending Flame",ability(("Rending Flame",1))).
ability(("Rending Flame",1),spell).
targeted(("Rending Flame",1)).
target(("Rending Flame",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Rending Flame",1),1,slot(1),damage(5)).
instruction(("Rending Flame",1),2,self,might(damage)).
instruction(("Rending Flame",1),2,slot(1),might(damage)).
instruction(("Rending Flame",1),2,game,might(life)).

card("Rending Vines").
legal("Rending Vines").
mana_value("Rending Vines",3).
cost_symbol("Rending Vines",1,g).
cost_symbol("Rending Vines",2,g).
identity("Rending Vines",g).
printed("Rending Vines",type(instant)).
printed("Rending Vines",subtype(instant,"Arcane")).
printed("Rending Vines",color(g)).
printed("Rending Vines",ability(("Rending Vines",1))).
ability(("Rending Vines",1),spell).
targeted(("Rending Vines",1)).
target(("Rending Vines",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Rending Vines",1),1,slot(1),might(presence)).
instruction(("Rending Vines",1),1,game,might(cards)).
instruction(("Rending Vines",1),2,game,draw).

card("Rending Volley").
legal("Rending Volley").
mana_value("Rending Volley",1).
cost_symbol("Rending Volley",1,r).
identity("Rending Volley",r).
printed("Rending Volley",type(instant)).
printed("Rending Volley",color(r)).
printed("Rending Volley",ability(("Rending Volley",1))).
ability(("Rending Volley",1),spell).
targeted(("Rending Volley",1)).
governs(("Rending Volley",1),unread(countering),filter(self,anything),always).
target(("Rending Volley",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(w),type(creature)),both(color(u),type(creature)))))).
instruction(("Rending Volley",1),1,slot(1),damage(4)).

card("Rendmaw, Creaking Nest").
legal("Rendmaw, Creaking Nest").
printed_size("Rendmaw, Creaking Nest",5,5).
mana_value("Rendmaw, Creaking Nest",5).
cost_symbol("Rendmaw, Creaking Nest",1,b).
cost_symbol("Rendmaw, Creaking Nest",2,g).
identity("Rendmaw, Creaking Nest",b).
identity("Rendmaw, Creaking Nest",g).
printed("Rendmaw, Creaking Nest",supertype(legendary)).
printed("Rendmaw, Creaking Nest",type(artifact)).
printed("Rendmaw, Creaking Nest",type(creature)).
printed("Rendmaw, Creaking Nest",subtype(creature,"Scarecrow")).
printed("Rendmaw, Creaking Nest",color(b)).
printed("Rendmaw, Creaking Nest",color(g)).
printed("Rendmaw, Creaking Nest",keyword("menace")).
printed("Rendmaw, Creaking Nest",keyword("reach")).
printed("Rendmaw, Creaking Nest",ability(("Rendmaw, Creaking Nest",1))).
ability(("Rendmaw, Creaking Nest",1),triggered).
triggers(("Rendmaw, Creaking Nest",1),enters(filter(self,anything))).
may_trigger(("Rendmaw, Creaking Nest",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Rendmaw, Creaking Nest",1),cast(everyone,filter(self,anything))).
instruction(("Rendmaw, Creaking Nest",1),1,game,might(newcomers)).

card("Renegade Bull").
printed_size("Renegade Bull",0,5).
mana_value("Renegade Bull",5).
cost_symbol("Renegade Bull",1,r).
identity("Renegade Bull",r).
printed("Renegade Bull",type(creature)).
printed("Renegade Bull",subtype(creature,"Ox")).
printed("Renegade Bull",color(r)).
printed("Renegade Bull",keyword("trample")).
printed("Renegade Bull",ability(("Renegade Bull",1))).
ability(("Renegade Bull",1),triggered).
lasting(("Renegade Bull",1)).
on_source(("Renegade Bull",1)).
unmodelled(("Renegade Bull",1),size,filter(target,anything)).
triggers(("Renegade Bull",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Renegade Bull",1),1,self,might(brief(size))).
printed("Renegade Bull",ability(("Renegade Bull",2))).
ability(("Renegade Bull",2),triggered).
targeted(("Renegade Bull",2)).

card("Renegade Demon").
legal("Renegade Demon").
printed_size("Renegade Demon",5,3).
mana_value("Renegade Demon",5).
cost_symbol("Renegade Demon",1,b).
cost_symbol("Renegade Demon",2,b).
identity("Renegade Demon",b).
printed("Renegade Demon",type(creature)).
printed("Renegade Demon",subtype(creature,"Demon")).
printed("Renegade Demon",color(b)).

card("Renegade Doppelganger").
legal("Renegade Doppelganger").
printed_size("Renegade Doppelganger",0,1).
mana_value("Renegade Doppelganger",2).
cost_symbol("Renegade Doppelganger",1,u).
identity("Renegade Doppelganger",u).
printed("Renegade Doppelganger",type(creature)).
printed("Renegade Doppelganger",subtype(creature,"Shapeshifter")).
printed("Renegade Doppelganger",color(u)).
printed("Renegade Doppelganger",ability(("Renegade Doppelganger",1))).
ability(("Renegade Doppelganger",1),triggered).
lasting(("Renegade Doppelganger",1)).
on_source(("Renegade Doppelganger",1)).
unmodelled(("Renegade Doppelganger",1),types,filter(target,anything)).
unmodelled(("Renegade Doppelganger",1),colors,filter(target,anything)).
unmodelled(("Renegade Doppelganger",1),abilities,filter(target,anything)).
unmodelled(("Renegade Doppelganger",1),size,filter(target,anything)).
unmodelled(("Renegade Doppelganger",1),name,filter(target,anything)).
triggers(("Renegade Doppelganger",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Renegade Doppelganger",1),1,future,might(anything)).

card("Renegade Firebrand").
legal("Renegade Firebrand").
printed_size("Renegade Firebrand",3,2).
mana_value("Renegade Firebrand",3).
cost_symbol("Renegade Firebrand",1,r).
identity("Renegade Firebrand",r).
printed("Renegade Firebrand",type(creature)).
printed("Renegade Firebrand",subtype(creature,"Human")).
printed("Renegade Firebrand",subtype(creature,"Warrior")).
printed("Renegade Firebrand",color(r)).
printed("Renegade Firebrand",ability(("Renegade Firebrand",1))).
ability(("Renegade Firebrand",1),static).
continuous(("Renegade Firebrand",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Chandra"),type(planeswalker))))).
change(("Renegade Firebrand",1),1,boost(1,0)).
change(("Renegade Firebrand",1),1,add(keyword("first strike"))).

card("Renegade Freighter").
legal("Renegade Freighter").
printed_size("Renegade Freighter",4,3).
mana_value("Renegade Freighter",3).
printed("Renegade Freighter",type(artifact)).
printed("Renegade Freighter",subtype(artifact,"Vehicle")).
printed("Renegade Freighter",keyword("crew")).
printed("Renegade Freighter",ability(("Renegade Freighter",1))).
ability(("Renegade Freighter",1),triggered).
lasting(("Renegade Freighter",1)).
on_source(("Renegade Freighter",1)).
continuous(("Renegade Freighter",1),1,filter(target,anything),always).
change(("Renegade Freighter",1),1,boost(1,1)).
change(("Renegade Freighter",1),1,add(keyword("trample"))).
printed("Renegade Freighter",ability(("Renegade Freighter",2))).
ability(("Renegade Freighter",2),activated).
lasting(("Renegade Freighter",2)).
on_source(("Renegade Freighter",2)).
continuous(("Renegade Freighter",2),1,filter(target,anything),always).
change(("Renegade Freighter",2),1,add(type(artifact))).
change(("Renegade Freighter",2),1,add(type(creature))).
cost(("Renegade Freighter",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Renegade Freighter",2),1,self,begin(turn)).
instruction(("Renegade Freighter",2),1,self,otherwise(brief(traits))).
instruction(("Renegade Freighter",2),1,self,otherwise(brief(size))).
instruction(("Renegade Freighter",2),1,self,otherwise(presence)).
instruction(("Renegade Freighter",2),1,self,otherwise(counters)).

card("Renegade Krasis").
legal("Renegade Krasis").
printed_size("Renegade Krasis",3,2).
mana_value("Renegade Krasis",3).
cost_symbol("Renegade Krasis",1,g).
cost_symbol("Renegade Krasis",2,g).
identity("Renegade Krasis",g).
printed("Renegade Krasis",type(creature)).
printed("Renegade Krasis",subtype(creature,"Beast")).
printed("Renegade Krasis",subtype(creature,"Mutant")).
printed("Renegade Krasis",color(g)).
printed("Renegade Krasis",keyword("evolve")).
printed("Renegade Krasis",ability(("Renegade Krasis",1))).
ability(("Renegade Krasis",1),triggered).
may_trigger(("Renegade Krasis",1),state(unknown)).
instruction(("Renegade Krasis",1),1,each(filter(only(except(battlefield(you),self),counter("+1/+1")),type(creature))),put("+1/+1",1)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Renegade Map").
legal("Renegade Map").
mana_value("Renegade Map",1).
printed("Renegade Map",type(artifact)).
printed("Renegade Map",ability(("Renegade Map",1))).
ability(("Renegade Map",1),static).
on_entering(("Renegade Map",1)).
instruction(("Renegade Map",1),1,self,tap).
printed("Renegade Map",ability(("Renegade Map",2))).
ability(("Renegade Map",2),activated).
tap_cost(("Renegade Map",2)).
cost(("Renegade Map",2),give(sacrifice,1,filter(self,anything))).
instruction(("Renegade Map",2),1,game,might(cards)).

card("Renegade Rallier").
legal("Renegade Rallier").
printed_size("Renegade Rallier",3,2).
mana_value("Renegade Rallier",3).
cost_symbol("Renegade Rallier",1,g).
cost_symbol("Renegade Rallier",2,w).
identity("Renegade Rallier",w).
identity("Renegade Rallier",g).
printed("Renegade Rallier",type(creature)).
printed("Renegade Rallier",subtype(creature,"Human")).
printed("Renegade Rallier",subtype(creature,"Warrior")).
printed("Renegade Rallier",color(w)).
printed("Renegade Rallier",color(g)).
printed("Renegade Rallier",ability(("Renegade Rallier",1))).
ability(("Renegade Rallier",1),triggered).
targeted(("Renegade Rallier",1)).
triggers(("Renegade Rallier",1),enters(filter(self,anything))).
triggers_if(("Renegade Rallier",1),at_least(stat(you,"permanents_left"),1)).
target(("Renegade Rallier",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,3)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Renegade Rallier",1),1,future,might(anything)).

card("Renegade Reaper").
legal("Renegade Reaper").
printed_size("Renegade Reaper",2,3).
mana_value("Renegade Reaper",3).
cost_symbol("Renegade Reaper",1,b).
identity("Renegade Reaper",b).
printed("Renegade Reaper",type(creature)).
printed("Renegade Reaper",subtype(creature,"Angel")).
printed("Renegade Reaper",subtype(creature,"Berserker")).
printed("Renegade Reaper",color(b)).
printed("Renegade Reaper",keyword("flying")).
printed("Renegade Reaper",ability(("Renegade Reaper",1))).
ability(("Renegade Reaper",1),triggered).
triggers(("Renegade Reaper",1),enters(filter(self,anything))).
instruction(("Renegade Reaper",1),1,game,might(cards)).
instruction(("Renegade Reaper",1),1,game,might(life)).

card("Renegade Silent").
legal("Renegade Silent").
printed_size("Renegade Silent",3,3).
mana_value("Renegade Silent",4).
cost_symbol("Renegade Silent",1,u).
identity("Renegade Silent",u).
printed("Renegade Silent",type(creature)).
printed("Renegade Silent",subtype(creature,"Alien")).
printed("Renegade Silent",subtype(creature,"Horror")).
printed("Renegade Silent",color(u)).
printed("Renegade Silent",ability(("Renegade Silent",1))).
ability(("Renegade Silent",1),triggered).
targeted(("Renegade Silent",1)).
may_trigger(("Renegade Silent",1),turn_ends(you)).
target(("Renegade Silent",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Renegade Silent",1),1,self,put("+1/+1",1)).
instruction(("Renegade Silent",1),2,self,might(presence)).
instruction(("Renegade Silent",1),2,game,might(cards)).

card("Renegade Tactics").
legal("Renegade Tactics").
mana_value("Renegade Tactics",1).
cost_symbol("Renegade Tactics",1,r).
identity("Renegade Tactics",r).
printed("Renegade Tactics",type(sorcery)).
printed("Renegade Tactics",color(r)).
printed("Renegade Tactics",ability(("Renegade Tactics",1))).
ability(("Renegade Tactics",1),spell).
targeted(("Renegade Tactics",1)).
target(("Renegade Tactics",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Renegade Tactics",1),1,game,draw).

card("Renegade Troops").
legal("Renegade Troops").
printed_size("Renegade Troops",4,2).
mana_value("Renegade Troops",5).
cost_symbol("Renegade Troops",1,r).
identity("Renegade Troops",r).
printed("Renegade Troops",type(creature)).
printed("Renegade Troops",subtype(creature,"Human")).
printed("Renegade Troops",subtype(creature,"Soldier")).
printed("Renegade Troops",color(r)).
printed("Renegade Troops",keyword("haste")).

card("Renegade Warlord").
legal("Renegade Warlord").
printed_size("Renegade Warlord",3,3).
mana_value("Renegade Warlord",5).
cost_symbol("Renegade Warlord",1,r).
identity("Renegade Warlord",r).
printed("Renegade Warlord",type(creature)).
printed("Renegade Warlord",subtype(creature,"Human")).
printed("Renegade Warlord",subtype(creature,"Soldier")).
printed("Renegade Warlord",color(r)).
printed("Renegade Warlord",keyword("first strike")).
printed("Renegade Warlord",ability(("Renegade Warlord",1))).
ability(("Renegade Warlord",1),triggered).
lasting(("Renegade Warlord",1)).
unmodelled(("Renegade Warlord",1),size,filter(only(except(battlefield(everyone),self),attacking),type(creature))).

card("Renegade Wheelsmith").
legal("Renegade Wheelsmith").
printed_size("Renegade Wheelsmith",3,2).
mana_value("Renegade Wheelsmith",3).
cost_symbol("Renegade Wheelsmith",1,r).
cost_symbol("Renegade Wheelsmith",2,w).
identity("Renegade Wheelsmith",w).
identity("Renegade Wheelsmith",r).
printed("Renegade Wheelsmith",type(creature)).
printed("Renegade Wheelsmith",subtype(creature,"Dwarf")).
printed("Renegade Wheelsmith",subtype(creature,"Pilot")).
printed("Renegade Wheelsmith",color(w)).
printed("Renegade Wheelsmith",color(r)).
printed("Renegade Wheelsmith",ability(("Renegade Wheelsmith",1))).
ability(("Renegade Wheelsmith",1),triggered).
targeted(("Renegade Wheelsmith",1)).
triggers(("Renegade Wheelsmith",1),taps(filter(self,anything))).
target(("Renegade Wheelsmith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
other_trigger(("Renegade Wheelsmith",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Renegade Wheelsmith",1),1,other).

card("Renegade's Getaway").
legal("Renegade's Getaway").
mana_value("Renegade's Getaway",3).
cost_symbol("Renegade's Getaway",1,b).
identity("Renegade's Getaway",b).
printed("Renegade's Getaway",type(instant)).
printed("Renegade's Getaway",color(b)).
printed("Renegade's Getaway",ability(("Renegade's Getaway",1))).
ability(("Renegade's Getaway",1),spell).
targeted(("Renegade's Getaway",1)).
lasting(("Renegade's Getaway",1)).
continuous(("Renegade's Getaway",1),1,filter(target,anything),always).
change(("Renegade's Getaway",1),1,add(keyword("indestructible"))).
target(("Renegade's Getaway",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Renegade's Getaway",1),1,slot(1),grant("indestructible")).
instruction(("Renegade's Getaway",1),2,game,might(newcomers)).

card("Renet, Temporal Apprentice").
printed_size("Renet, Temporal Apprentice",4,3).
mana_value("Renet, Temporal Apprentice",5).
cost_symbol("Renet, Temporal Apprentice",1,u).
cost_symbol("Renet, Temporal Apprentice",2,u).
identity("Renet, Temporal Apprentice",u).
printed("Renet, Temporal Apprentice",supertype(legendary)).
printed("Renet, Temporal Apprentice",type(creature)).
printed("Renet, Temporal Apprentice",subtype(creature,"Human")).
printed("Renet, Temporal Apprentice",subtype(creature,"Wizard")).
printed("Renet, Temporal Apprentice",color(u)).
printed("Renet, Temporal Apprentice",keyword("flash")).
printed("Renet, Temporal Apprentice",ability(("Renet, Temporal Apprentice",1))).
ability(("Renet, Temporal Apprentice",1),triggered).
triggers(("Renet, Temporal Apprentice",1),enters(filter(self,anything))).
instruction(("Renet, Temporal Apprentice",1),1,each(filter(only(except(battlefield(everyone),self),mark("entered_this_turn")),non(type(land)))),move(bounce)).

card("Renewal").
legal("Renewal").
mana_value("Renewal",3).
cost_symbol("Renewal",1,g).
identity("Renewal",g).
printed("Renewal",type(sorcery)).
printed("Renewal",color(g)).
printed("Renewal",ability(("Renewal",1))).
ability(("Renewal",1),spell).
on_casting(("Renewal",1)).
cost(("Renewal",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Renewal",1),1,game,might(newcomers)).
instruction(("Renewal",1),1,game,might(cards)).

card("Renewed Faith").
legal("Renewed Faith").
mana_value("Renewed Faith",3).
cost_symbol("Renewed Faith",1,w).
identity("Renewed Faith",w).
printed("Renewed Faith",type(instant)).
printed("Renewed Faith",color(w)).
printed("Renewed Faith",keyword("cycling")).
printed("Renewed Faith",ability(("Renewed Faith",1))).
ability(("Renewed Faith",1),spell).
instruction(("Renewed Faith",1),1,players(you),gain_life(6)).
printed("Renewed Faith",ability(("Renewed Faith",2))).
ability(("Renewed Faith",2),activated).
cost(("Renewed Faith",2),give(discard,1,filter(self,anything))).
restriction(("Renewed Faith",2),elsewhere).
printed("Renewed Faith",ability(("Renewed Faith",3))).
ability(("Renewed Faith",3),triggered).

card("Renewed Solidarity").
legal("Renewed Solidarity").
mana_value("Renewed Solidarity",3).
cost_symbol("Renewed Solidarity",1,w).
identity("Renewed Solidarity",w).
printed("Renewed Solidarity",type(enchantment)).
printed("Renewed Solidarity",color(w)).
choice("Renewed Solidarity",type,creature_types).
printed("Renewed Solidarity",ability(("Renewed Solidarity",1))).
ability(("Renewed Solidarity",1),static).
printed("Renewed Solidarity",ability(("Renewed Solidarity",2))).
ability(("Renewed Solidarity",2),static).
continuous(("Renewed Solidarity",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Renewed Solidarity",2),1,boost(1,0)).
printed("Renewed Solidarity",ability(("Renewed Solidarity",3))).
ability(("Renewed Solidarity",3),triggered).
may_trigger(("Renewed Solidarity",3),turn_ends(you)).
instruction(("Renewed Solidarity",3),1,future,might(anything)).

card("Renewing Dawn").
legal("Renewing Dawn").
mana_value("Renewing Dawn",2).
cost_symbol("Renewing Dawn",1,w).
identity("Renewing Dawn",w).
printed("Renewing Dawn",type(sorcery)).
printed("Renewing Dawn",color(w)).
printed("Renewing Dawn",ability(("Renewing Dawn",1))).
ability(("Renewing Dawn",1),spell).
targeted(("Renewing Dawn",1)).
target(("Renewing Dawn",1),1,1,1,unknown).
instruction(("Renewing Dawn",1),1,game,might(life)).

card("Renewing Touch").
legal("Renewing Touch").
mana_value("Renewing Touch",1).
cost_symbol("Renewing Touch",1,g).
identity("Renewing Touch",g).
printed("Renewing Touch",type(sorcery)).
printed("Renewing Touch",color(g)).
printed("Renewing Touch",ability(("Renewing Touch",1))).
ability(("Renewing Touch",1),spell).
targeted(("Renewing Touch",1)).
target(("Renewing Touch",1),1,0,many,card(filter(graveyard(you),type(creature)))).
instruction(("Renewing Touch",1),1,slot(1),might(presence)).
instruction(("Renewing Touch",1),1,game,might(cards)).

card("Reno and Rude").
legal("Reno and Rude").
printed_size("Reno and Rude",2,1).
mana_value("Reno and Rude",2).
cost_symbol("Reno and Rude",1,b).
identity("Reno and Rude",b).
printed("Reno and Rude",supertype(legendary)).
printed("Reno and Rude",type(creature)).
printed("Reno and Rude",subtype(creature,"Human")).
printed("Reno and Rude",subtype(creature,"Assassin")).
printed("Reno and Rude",color(b)).
printed("Reno and Rude",keyword("menace")).
printed("Reno and Rude",ability(("Reno and Rude",1))).
ability(("Reno and Rude",1),triggered).

card("Renounce").
legal("Renounce").
mana_value("Renounce",2).
cost_symbol("Renounce",1,w).
identity("Renounce",w).
printed("Renounce",type(instant)).
printed("Renounce",color(w)).
printed("Renounce",ability(("Renounce",1))).
ability(("Renounce",1),spell).
instruction(("Renounce",1),1,all,might(presence)).
instruction(("Renounce",1),1,game,might(cards)).
instruction(("Renounce",1),1,game,might(life)).

card("Renounce the Guilds").
legal("Renounce the Guilds").
mana_value("Renounce the Guilds",2).
cost_symbol("Renounce the Guilds",1,w).
identity("Renounce the Guilds",w).
printed("Renounce the Guilds",type(instant)).
printed("Renounce the Guilds",color(w)).
printed("Renounce the Guilds",ability(("Renounce the Guilds",1))).
ability(("Renounce the Guilds",1),spell).
instruction(("Renounce the Guilds",1),1,all,might(presence)).
instruction(("Renounce the Guilds",1),1,game,might(cards)).

card("Renowned Weaponsmith").
legal("Renowned Weaponsmith").
printed_size("Renowned Weaponsmith",1,3).
mana_value("Renowned Weaponsmith",2).
cost_symbol("Renowned Weaponsmith",1,u).
identity("Renowned Weaponsmith",u).
printed("Renowned Weaponsmith",type(creature)).
printed("Renowned Weaponsmith",subtype(creature,"Human")).
printed("Renowned Weaponsmith",subtype(creature,"Artificer")).
printed("Renowned Weaponsmith",color(u)).
printed("Renowned Weaponsmith",ability(("Renowned Weaponsmith",1))).
ability(("Renowned Weaponsmith",1),activated).
tap_cost(("Renowned Weaponsmith",1)).
adds(("Renowned Weaponsmith",1),mana(c,2)).
spending(("Renowned Weaponsmith",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Renowned Weaponsmith",1),1,game,might(mana)).
printed("Renowned Weaponsmith",ability(("Renowned Weaponsmith",2))).
ability(("Renowned Weaponsmith",2),activated).
tap_cost(("Renowned Weaponsmith",2)).
instruction(("Renowned Weaponsmith",2),1,game,might(cards)).

card("Renowned Weaver").
legal("Renowned Weaver").
printed_size("Renowned Weaver",1,1).
mana_value("Renowned Weaver",1).
cost_symbol("Renowned Weaver",1,g).
identity("Renowned Weaver",g).
printed("Renowned Weaver",type(creature)).
printed("Renowned Weaver",subtype(creature,"Human")).
printed("Renowned Weaver",subtype(creature,"Shaman")).
printed("Renowned Weaver",color(g)).
printed("Renowned Weaver",ability(("Renowned Weaver",1))).
ability(("Renowned Weaver",1),activated).
cost(("Renowned Weaver",1),give(sacrifice,1,filter(self,anything))).
instruction(("Renowned Weaver",1),1,game,might(newcomers)).

card("Rent Is Due").
legal("Rent Is Due").
mana_value("Rent Is Due",1).
cost_symbol("Rent Is Due",1,w).
identity("Rent Is Due",w).
printed("Rent Is Due",type(enchantment)).
printed("Rent Is Due",color(w)).
printed("Rent Is Due",ability(("Rent Is Due",1))).
ability(("Rent Is Due",1),triggered).
may_trigger(("Rent Is Due",1),turn_ends(you)).
instruction(("Rent Is Due",1),1,all,might(tapped)).
instruction(("Rent Is Due",1),1,game,might(cards)).
instruction(("Rent Is Due",1),1,self,might(presence)).

card("Repair and Recharge").
legal("Repair and Recharge").
mana_value("Repair and Recharge",5).
cost_symbol("Repair and Recharge",1,w).
cost_symbol("Repair and Recharge",2,w).
identity("Repair and Recharge",w).
printed("Repair and Recharge",type(sorcery)).
printed("Repair and Recharge",color(w)).
printed("Repair and Recharge",ability(("Repair and Recharge",1))).
ability(("Repair and Recharge",1),spell).
targeted(("Repair and Recharge",1)).
target(("Repair and Recharge",1),1,1,1,card(filter(graveyard(you),either(either(type(artifact),type(enchantment)),type(planeswalker))))).
instruction(("Repair and Recharge",1),1,future,might(anything)).

card("Reparations").
legal("Reparations").
mana_value("Reparations",3).
cost_symbol("Reparations",1,w).
cost_symbol("Reparations",2,u).
identity("Reparations",w).
identity("Reparations",u).
printed("Reparations",type(enchantment)).
printed("Reparations",color(w)).
printed("Reparations",color(u)).
printed("Reparations",ability(("Reparations",1))).
ability(("Reparations",1),triggered).
may_trigger(("Reparations",1),cast(opponents,filter(self,anything))).
may_trigger(("Reparations",1),targeted).
instruction(("Reparations",1),1,game,might(cards)).

card("Repay in Kind").
legal("Repay in Kind").
mana_value("Repay in Kind",7).
cost_symbol("Repay in Kind",1,b).
cost_symbol("Repay in Kind",2,b).
identity("Repay in Kind",b).
printed("Repay in Kind",type(sorcery)).
printed("Repay in Kind",color(b)).
printed("Repay in Kind",ability(("Repay in Kind",1))).
ability(("Repay in Kind",1),spell).
instruction(("Repay in Kind",1),1,self,might(traits)).
instruction(("Repay in Kind",1),1,self,might(size)).
instruction(("Repay in Kind",1),1,self,might(presence)).
instruction(("Repay in Kind",1),1,self,might(counters)).
instruction(("Repay in Kind",1),1,game,might(life)).

card("Repeal").
legal("Repeal").
mana_value("Repeal",1).
cost_symbol("Repeal",1,u).
identity("Repeal",u).
printed("Repeal",type(instant)).
printed("Repeal",color(u)).
printed("Repeal",ability(("Repeal",1))).
ability(("Repeal",1),spell).
targeted(("Repeal",1)).
target(("Repeal",1),1,1,1,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
instruction(("Repeal",1),1,slot(1),move(bounce)).
instruction(("Repeal",1),2,game,draw).
x_symbols("Repeal",1).

card("Repeat Offender").
legal("Repeat Offender").
printed_size("Repeat Offender",2,1).
mana_value("Repeat Offender",2).
cost_symbol("Repeat Offender",1,b).
identity("Repeat Offender",b).
printed("Repeat Offender",type(creature)).
printed("Repeat Offender",subtype(creature,"Human")).
printed("Repeat Offender",subtype(creature,"Assassin")).
printed("Repeat Offender",color(b)).
printed("Repeat Offender",ability(("Repeat Offender",1))).
ability(("Repeat Offender",1),activated).
instruction(("Repeat Offender",1),1,self,might(counters)).
instruction(("Repeat Offender",1),1,self,might(traits)).

card("Repeated Reverberation").
legal("Repeated Reverberation").
mana_value("Repeated Reverberation",4).
cost_symbol("Repeated Reverberation",1,r).
cost_symbol("Repeated Reverberation",2,r).
identity("Repeated Reverberation",r).
printed("Repeated Reverberation",type(instant)).
printed("Repeated Reverberation",color(r)).
printed("Repeated Reverberation",ability(("Repeated Reverberation",1))).
ability(("Repeated Reverberation",1),spell).
instruction(("Repeated Reverberation",1),1,future,might(anything)).

card("Repeating Barrage").
legal("Repeating Barrage").
mana_value("Repeating Barrage",3).
cost_symbol("Repeating Barrage",1,r).
cost_symbol("Repeating Barrage",2,r).
identity("Repeating Barrage",r).
printed("Repeating Barrage",type(sorcery)).
printed("Repeating Barrage",color(r)).
printed("Repeating Barrage",ability(("Repeating Barrage",1))).
ability(("Repeating Barrage",1),spell).
targeted(("Repeating Barrage",1)).
target(("Repeating Barrage",1),1,1,1,any).
instruction(("Repeating Barrage",1),1,slot(1),damage(3)).
printed("Repeating Barrage",ability(("Repeating Barrage",2))).
ability(("Repeating Barrage",2),activated).
restriction(("Repeating Barrage",2),elsewhere).
restriction(("Repeating Barrage",2),only_if(at_least(stat(you,"attackers"),1))).

card("Repel").
legal("Repel").
mana_value("Repel",4).
cost_symbol("Repel",1,u).
identity("Repel",u).
printed("Repel",type(instant)).
printed("Repel",color(u)).
printed("Repel",ability(("Repel",1))).
ability(("Repel",1),spell).
targeted(("Repel",1)).
target(("Repel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Repel",1),1,slot(1),might(presence)).
instruction(("Repel",1),1,game,might(cards)).

card("Repel Calamity").
legal("Repel Calamity").
mana_value("Repel Calamity",2).
cost_symbol("Repel Calamity",1,w).
identity("Repel Calamity",w).
printed("Repel Calamity",type(instant)).
printed("Repel Calamity",color(w)).
printed("Repel Calamity",ability(("Repel Calamity",1))).
ability(("Repel Calamity",1),spell).
targeted(("Repel Calamity",1)).
target(("Repel Calamity",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Repel Calamity",1),1,slot(1),move(destroy)).

card("Repel Intruders").
legal("Repel Intruders").
mana_value("Repel Intruders",4).
cost_symbol("Repel Intruders",1,w).
cost_symbol("Repel Intruders",1,u).
identity("Repel Intruders",w).
identity("Repel Intruders",u).
printed("Repel Intruders",type(instant)).
printed("Repel Intruders",color(w)).
printed("Repel Intruders",color(u)).
printed("Repel Intruders",ability(("Repel Intruders",1))).
ability(("Repel Intruders",1),spell).
targeted(("Repel Intruders",1)).
target(("Repel Intruders",1),1,0,1,spell(everyone,filter(self,type(creature)))).
instruction(("Repel Intruders",1),1,game,might(newcomers)).
instruction(("Repel Intruders",1),1,slot(1),might(stack)).
instruction(("Repel Intruders",1),1,self,might(stack)).

card("Repel the Abominable").
legal("Repel the Abominable").
mana_value("Repel the Abominable",2).
cost_symbol("Repel the Abominable",1,w).
identity("Repel the Abominable",w).
printed("Repel the Abominable",type(instant)).
printed("Repel the Abominable",color(w)).
printed("Repel the Abominable",ability(("Repel the Abominable",1))).
ability(("Repel the Abominable",1),spell).
instruction(("Repel the Abominable",1),1,future,might(shield)).

card("Repel the Darkness").
legal("Repel the Darkness").
mana_value("Repel the Darkness",3).
cost_symbol("Repel the Darkness",1,w).
identity("Repel the Darkness",w).
printed("Repel the Darkness",type(instant)).
printed("Repel the Darkness",color(w)).
printed("Repel the Darkness",ability(("Repel the Darkness",1))).
ability(("Repel the Darkness",1),spell).
targeted(("Repel the Darkness",1)).
target(("Repel the Darkness",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Repel the Darkness",1),1,slot(1),tap).
instruction(("Repel the Darkness",1),2,game,draw).

card("Repel the Vile").
legal("Repel the Vile").
mana_value("Repel the Vile",4).
cost_symbol("Repel the Vile",1,w).
identity("Repel the Vile",w).
printed("Repel the Vile",type(instant)).
printed("Repel the Vile",color(w)).
printed("Repel the Vile",ability(("Repel the Vile",1))).
ability(("Repel the Vile",1),spell).
targeted(("Repel the Vile",1)).
mode_target(("Repel the Vile",1),1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
mode_target(("Repel the Vile",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Repel the Vile",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target(("Repel the Vile",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Repel the Vile",1),1,modal).
instruction(("Repel the Vile",1),1,slot(1),might(presence)).
instruction(("Repel the Vile",1),1,game,might(cards)).

card("Repentance").
legal("Repentance").
mana_value("Repentance",3).
cost_symbol("Repentance",1,w).
identity("Repentance",w).
printed("Repentance",type(sorcery)).
printed("Repentance",color(w)).
printed("Repentance",ability(("Repentance",1))).
ability(("Repentance",1),spell).
targeted(("Repentance",1)).
target(("Repentance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Repentance",1),1,slot(1),might(damage)).
instruction(("Repentance",1),1,game,might(life)).

card("Repentant Blacksmith").
legal("Repentant Blacksmith").
printed_size("Repentant Blacksmith",1,2).
mana_value("Repentant Blacksmith",2).
cost_symbol("Repentant Blacksmith",1,w).
identity("Repentant Blacksmith",w).
printed("Repentant Blacksmith",type(creature)).
printed("Repentant Blacksmith",subtype(creature,"Human")).
printed("Repentant Blacksmith",color(w)).
printed("Repentant Blacksmith",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Repentant Vampire").
legal("Repentant Vampire").
printed_size("Repentant Vampire",3,3).
mana_value("Repentant Vampire",5).
cost_symbol("Repentant Vampire",1,b).
cost_symbol("Repentant Vampire",2,b).
identity("Repentant Vampire",b).
printed("Repentant Vampire",type(creature)).
printed("Repentant Vampire",subtype(creature,"Vampire")).
printed("Repentant Vampire",color(b)).
printed("Repentant Vampire",keyword("flying")).
printed("Repentant Vampire",ability(("Repentant Vampire",1))).
ability(("Repentant Vampire",1),triggered).
may_trigger(("Repentant Vampire",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Repentant Vampire",1),damage).
instruction(("Repentant Vampire",1),1,self,put("+1/+1",1)).
printed("Repentant Vampire",ability(("Repentant Vampire",2))).
ability(("Repentant Vampire",2),static).
ability(("Repentant Vampire",3),activated).
tap_cost(("Repentant Vampire",3)).
targeted(("Repentant Vampire",3)).
target(("Repentant Vampire",3),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Repentant Vampire",3),1,slot(1),move(destroy)).
continuous(("Repentant Vampire",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Repentant Vampire",2),1,clear(colors)).
change(("Repentant Vampire",2),1,add(color(w))).
change(("Repentant Vampire",2),1,add(ability(("Repentant Vampire",3)))).

card("Repercussion").
legal("Repercussion").
mana_value("Repercussion",3).
cost_symbol("Repercussion",1,r).
cost_symbol("Repercussion",2,r).
identity("Repercussion",r).
printed("Repercussion",type(enchantment)).
printed("Repercussion",color(r)).
printed("Repercussion",ability(("Repercussion",1))).
ability(("Repercussion",1),triggered).
may_trigger(("Repercussion",1),damage).
instruction(("Repercussion",1),1,all,might(damage)).
instruction(("Repercussion",1),1,game,might(life)).

card("Replenish").
legal("Replenish").
mana_value("Replenish",4).
cost_symbol("Replenish",1,w).
identity("Replenish",w).
printed("Replenish",type(sorcery)).
printed("Replenish",color(w)).
printed("Replenish",ability(("Replenish",1))).
ability(("Replenish",1),spell).
instruction(("Replenish",1),1,future,might(anything)).

card("Replenish (Eiganjo Dynastorian)").
true_name("Replenish (Eiganjo Dynastorian)","Replenish").
mana_value("Replenish (Eiganjo Dynastorian)",4).
cost_symbol("Replenish (Eiganjo Dynastorian)",1,w).
identity("Replenish (Eiganjo Dynastorian)",w).
printed("Replenish (Eiganjo Dynastorian)",type(sorcery)).
printed("Replenish (Eiganjo Dynastorian)",color(w)).
unreadable("Replenish (Eiganjo Dynastorian)").
printed("Replenish (Eiganjo Dynastorian)",ability(("Replenish (Eiganjo Dynastorian)",1))).
ability(("Replenish (Eiganjo Dynastorian)",1),static).
unmodelled(("Replenish (Eiganjo Dynastorian)",1),mana,filter(self,anything)).
unmodelled(("Replenish (Eiganjo Dynastorian)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Replenish (Eiganjo Dynastorian)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Replenish (Eiganjo Dynastorian)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Replenish (Eiganjo Dynastorian)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Replenish (Eiganjo Dynastorian)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Replenish (Eiganjo Dynastorian)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Replenish (Eiganjo Dynastorian)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Replenish (Eiganjo Dynastorian)",1)).
face_of("Replenish (Eiganjo Dynastorian)","Eiganjo Dynastorian // Replenish",2).

card("Replicate").
legal("Replicate").
mana_value("Replicate",3).
cost_symbol("Replicate",1,g).
cost_symbol("Replicate",2,u).
identity("Replicate",u).
identity("Replicate",g).
printed("Replicate",type(sorcery)).
printed("Replicate",color(u)).
printed("Replicate",color(g)).
printed("Replicate",ability(("Replicate",1))).
ability(("Replicate",1),spell).
targeted(("Replicate",1)).
target(("Replicate",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Replicate",1),1,future,might(anything)).
face_of("Replicate","Repudiate // Replicate",2).

card("Replicated Ring").
token_card("Replicated Ring").
printed("Replicated Ring",supertype(snow)).
printed("Replicated Ring",type(artifact)).
printed("Replicated Ring",ability(("Replicated Ring",1))).
ability(("Replicated Ring",1),activated).
tap_cost(("Replicated Ring",1)).
adds(("Replicated Ring",1),mana(any_color,1)).
instruction(("Replicated Ring",1),1,game,might(mana)).

card("Replicating Ring").
legal("Replicating Ring").
mana_value("Replicating Ring",3).
printed("Replicating Ring",supertype(snow)).
printed("Replicating Ring",type(artifact)).
printed("Replicating Ring",ability(("Replicating Ring",1))).
ability(("Replicating Ring",1),activated).
tap_cost(("Replicating Ring",1)).
adds(("Replicating Ring",1),mana(any_color,1)).
instruction(("Replicating Ring",1),1,game,might(mana)).
printed("Replicating Ring",ability(("Replicating Ring",2))).
ability(("Replicating Ring",2),triggered).
may_trigger(("Replicating Ring",2),turn_begins(you)).
instruction(("Replicating Ring",2),1,self,put("night",1)).
instruction(("Replicating Ring",2),2,game,might(newcomers)).

card("Replicating Terror").
mana_value("Replicating Terror",2).
cost_symbol("Replicating Terror",1,b).
identity("Replicating Terror",b).
printed("Replicating Terror",type(instant)).
printed("Replicating Terror",color(b)).
printed("Replicating Terror",ability(("Replicating Terror",1))).
ability(("Replicating Terror",1),spell).
instruction(("Replicating Terror",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Replicating Terror",1),1,game,might(cards)).

card("Replication Specialist").
legal("Replication Specialist").
printed_size("Replication Specialist",3,4).
mana_value("Replication Specialist",5).
cost_symbol("Replication Specialist",1,u).
identity("Replication Specialist",u).
printed("Replication Specialist",type(creature)).
printed("Replication Specialist",subtype(creature,"Moonfolk")).
printed("Replication Specialist",subtype(creature,"Artificer")).
printed("Replication Specialist",color(u)).
printed("Replication Specialist",keyword("flying")).
printed("Replication Specialist",ability(("Replication Specialist",1))).
ability(("Replication Specialist",1),triggered).
triggers(("Replication Specialist",1),enters(filter(except(battlefield(you),token),type(artifact)))).
instruction(("Replication Specialist",1),1,future,might(anything)).

card("Replication Technique").
legal("Replication Technique").
mana_value("Replication Technique",5).
cost_symbol("Replication Technique",1,u).
identity("Replication Technique",u).
printed("Replication Technique",type(sorcery)).
printed("Replication Technique",color(u)).
printed("Replication Technique",keyword("demonstrate")).
printed("Replication Technique",ability(("Replication Technique",1))).
ability(("Replication Technique",1),spell).
targeted(("Replication Technique",1)).
target(("Replication Technique",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Replication Technique",1),1,future,might(anything)).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Repopulate").
legal("Repopulate").
mana_value("Repopulate",2).
cost_symbol("Repopulate",1,g).
identity("Repopulate",g).
printed("Repopulate",type(instant)).
printed("Repopulate",color(g)).
printed("Repopulate",keyword("cycling")).
printed("Repopulate",ability(("Repopulate",1))).
ability(("Repopulate",1),spell).
targeted(("Repopulate",1)).
target(("Repopulate",1),1,1,1,player(everyone)).
instruction(("Repopulate",1),1,slot(1),might(presence)).
instruction(("Repopulate",1),1,game,might(cards)).
printed("Repopulate",ability(("Repopulate",2))).
ability(("Repopulate",2),activated).
cost(("Repopulate",2),give(discard,1,filter(self,anything))).
restriction(("Repopulate",2),elsewhere).

card("Repository Skaab").
legal("Repository Skaab").
printed_size("Repository Skaab",3,3).
mana_value("Repository Skaab",4).
cost_symbol("Repository Skaab",1,u).
identity("Repository Skaab",u).
printed("Repository Skaab",type(creature)).
printed("Repository Skaab",subtype(creature,"Zombie")).
printed("Repository Skaab",color(u)).
printed("Repository Skaab",keyword("exploit")).
printed("Repository Skaab",ability(("Repository Skaab",1))).
ability(("Repository Skaab",1),triggered).
targeted(("Repository Skaab",1)).
may_trigger(("Repository Skaab",1),leaves(filter(battlefield(everyone),anything))).
target(("Repository Skaab",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Repository Skaab",1),1,slot(1),might(presence)).
instruction(("Repository Skaab",1),1,game,might(cards)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Reprieve").
legal("Reprieve").
mana_value("Reprieve",2).
cost_symbol("Reprieve",1,w).
identity("Reprieve",w).
printed("Reprieve",type(instant)).
printed("Reprieve",color(w)).
printed("Reprieve",ability(("Reprieve",1))).
ability(("Reprieve",1),spell).
targeted(("Reprieve",1)).
target(("Reprieve",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Reprieve",1),1,slot(1),move(bounce)).
instruction(("Reprieve",1),2,game,draw).

card("Reprisal").
legal("Reprisal").
mana_value("Reprisal",2).
cost_symbol("Reprisal",1,w).
identity("Reprisal",w).
printed("Reprisal",type(instant)).
printed("Reprisal",color(w)).
printed("Reprisal",ability(("Reprisal",1))).
ability(("Reprisal",1),spell).
targeted(("Reprisal",1)).
target(("Reprisal",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Reprisal",1),1,slot(1),move(destroy)).

card("Reprobation").
legal("Reprobation").
mana_value("Reprobation",2).
cost_symbol("Reprobation",1,w).
identity("Reprobation",w).
printed("Reprobation",type(enchantment)).
printed("Reprobation",subtype(enchantment,"Aura")).
printed("Reprobation",color(w)).
printed("Reprobation",keyword("enchant")).
printed("Reprobation",ability(("Reprobation",1))).
ability(("Reprobation",1),static).
enchants(("Reprobation",1)).
target(("Reprobation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Reprobation",ability(("Reprobation",2))).
ability(("Reprobation",2),static).
continuous(("Reprobation",2),1,filter(attached,anything),always).
change(("Reprobation",2),1,clear(abilities)).
change(("Reprobation",2),1,clear(types)).
change(("Reprobation",2),1,clear(subtypes(creature))).
change(("Reprobation",2),1,add(subtype(creature,"Coward"))).
change(("Reprobation",2),1,add(type(creature))).
change(("Reprobation",2),1,set_size(0,1)).
governs(("Reprobation",2),unread(shrinking),filter(attached,anything),always).

card("Reprocess").
legal("Reprocess").
mana_value("Reprocess",4).
cost_symbol("Reprocess",1,b).
cost_symbol("Reprocess",2,b).
identity("Reprocess",b).
printed("Reprocess",type(sorcery)).
printed("Reprocess",color(b)).
printed("Reprocess",ability(("Reprocess",1))).
ability(("Reprocess",1),spell).
instruction(("Reprocess",1),1,all,might(presence)).
instruction(("Reprocess",1),1,game,might(cards)).

card("Reptil, Dinomorpher").
printed_size("Reptil, Dinomorpher",1,2).
mana_value("Reptil, Dinomorpher",1).
cost_symbol("Reptil, Dinomorpher",1,g).
identity("Reptil, Dinomorpher",g).
printed("Reptil, Dinomorpher",supertype(legendary)).
printed("Reptil, Dinomorpher",type(creature)).
printed("Reptil, Dinomorpher",subtype(creature,"Human")).
printed("Reptil, Dinomorpher",subtype(creature,"Hero")).
printed("Reptil, Dinomorpher",color(g)).
printed("Reptil, Dinomorpher",ability(("Reptil, Dinomorpher",1))).
ability(("Reptil, Dinomorpher",1),activated).
lasting(("Reptil, Dinomorpher",1)).
on_source(("Reptil, Dinomorpher",1)).
continuous(("Reptil, Dinomorpher",1),1,filter(target,anything),always).
change(("Reptil, Dinomorpher",1),1,clear(subtypes(creature))).
change(("Reptil, Dinomorpher",1),1,add(subtype(creature,"Dinosaur"))).
change(("Reptil, Dinomorpher",1),1,add(subtype(creature,"Hero"))).
change(("Reptil, Dinomorpher",1),1,set_size(3,5)).
change(("Reptil, Dinomorpher",1),1,add(keyword("vigilance"))).
change(("Reptil, Dinomorpher",1),1,add(keyword("reach"))).
instruction(("Reptil, Dinomorpher",1),1,self,might(brief(size))).
instruction(("Reptil, Dinomorpher",1),1,self,might(presence)).
instruction(("Reptil, Dinomorpher",1),1,self,might(brief(traits))).
instruction(("Reptil, Dinomorpher",1),1,self,might(counters)).
printed("Reptil, Dinomorpher",ability(("Reptil, Dinomorpher",2))).
ability(("Reptil, Dinomorpher",2),activated).
lasting(("Reptil, Dinomorpher",2)).
on_source(("Reptil, Dinomorpher",2)).
continuous(("Reptil, Dinomorpher",2),1,filter(target,anything),always).
change(("Reptil, Dinomorpher",2),1,clear(subtypes(creature))).
change(("Reptil, Dinomorpher",2),1,add(subtype(creature,"Dinosaur"))).
change(("Reptil, Dinomorpher",2),1,add(subtype(creature,"Hero"))).
change(("Reptil, Dinomorpher",2),1,set_size(6,6)).
change(("Reptil, Dinomorpher",2),1,add(keyword("trample"))).
instruction(("Reptil, Dinomorpher",2),1,self,might(brief(size))).
instruction(("Reptil, Dinomorpher",2),1,self,might(presence)).
instruction(("Reptil, Dinomorpher",2),1,self,might(brief(traits))).
instruction(("Reptil, Dinomorpher",2),1,self,might(counters)).

card("Reptilian Recruiter").
legal("Reptilian Recruiter").
printed_size("Reptilian Recruiter",4,2).
mana_value("Reptilian Recruiter",5).
cost_symbol("Reptilian Recruiter",1,r).
cost_symbol("Reptilian Recruiter",2,r).
identity("Reptilian Recruiter",r).
printed("Reptilian Recruiter",type(creature)).
printed("Reptilian Recruiter",subtype(creature,"Lizard")).
printed("Reptilian Recruiter",subtype(creature,"Warrior")).
printed("Reptilian Recruiter",color(r)).
printed("Reptilian Recruiter",keyword("trample")).
printed("Reptilian Recruiter",ability(("Reptilian Recruiter",1))).
ability(("Reptilian Recruiter",1),triggered).
targeted(("Reptilian Recruiter",1)).
lasting(("Reptilian Recruiter",1)).
continuous(("Reptilian Recruiter",1),1,filter(target,anything),always).
change(("Reptilian Recruiter",1),1,take_control).
change(("Reptilian Recruiter",1),1,add(keyword("haste"))).
triggers(("Reptilian Recruiter",1),enters(filter(self,anything))).
target(("Reptilian Recruiter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reptilian Recruiter",1),1,self,might(tapped)).
instruction(("Reptilian Recruiter",1),1,slot(1),might(tapped)).
instruction(("Reptilian Recruiter",1),1,self,might(brief(traits))).
instruction(("Reptilian Recruiter",1),1,slot(1),might(brief(traits))).
instruction(("Reptilian Recruiter",1),1,self,might(control)).
instruction(("Reptilian Recruiter",1),1,slot(1),might(control)).

card("Reptilian Reflection").
legal("Reptilian Reflection").
mana_value("Reptilian Reflection",3).
cost_symbol("Reptilian Reflection",1,r).
identity("Reptilian Reflection",r).
printed("Reptilian Reflection",type(enchantment)).
printed("Reptilian Reflection",color(r)).
printed("Reptilian Reflection",ability(("Reptilian Reflection",1))).
ability(("Reptilian Reflection",1),triggered).
lasting(("Reptilian Reflection",1)).
on_source(("Reptilian Reflection",1)).
continuous(("Reptilian Reflection",1),1,filter(target,anything),always).
change(("Reptilian Reflection",1),1,add(subtype(creature,"Dinosaur"))).
change(("Reptilian Reflection",1),1,add(type(creature))).
change(("Reptilian Reflection",1),1,set_size(5,4)).
change(("Reptilian Reflection",1),1,add(keyword("trample"))).
change(("Reptilian Reflection",1),1,add(keyword("haste"))).

card("Repudiate").
legal("Repudiate").
mana_value("Repudiate",2).
cost_symbol("Repudiate",1,g).
cost_symbol("Repudiate",1,u).
cost_symbol("Repudiate",2,g).
cost_symbol("Repudiate",2,u).
identity("Repudiate",u).
identity("Repudiate",g).
printed("Repudiate",type(instant)).
printed("Repudiate",color(u)).
printed("Repudiate",color(g)).
printed("Repudiate",ability(("Repudiate",1))).
ability(("Repudiate",1),spell).
targeted(("Repudiate",1)).
target(("Repudiate",1),1,1,1,ability(everyone,activated)).
target(("Repudiate",1),1,1,1,ability(everyone,triggered)).
instruction(("Repudiate",1),1,slot(1),cancel).
face_of("Repudiate","Repudiate // Replicate",1).

card("Repudiate // Replicate").
legal("Repudiate // Replicate").
mana_value("Repudiate // Replicate",5).
cost_symbol("Repudiate // Replicate",1,g).
cost_symbol("Repudiate // Replicate",1,u).
cost_symbol("Repudiate // Replicate",2,g).
cost_symbol("Repudiate // Replicate",2,u).
cost_symbol("Repudiate // Replicate",3,g).
cost_symbol("Repudiate // Replicate",4,u).
identity("Repudiate // Replicate",u).
identity("Repudiate // Replicate",g).
printed("Repudiate // Replicate",type(instant)).
printed("Repudiate // Replicate",type(sorcery)).
printed("Repudiate // Replicate",color(u)).
printed("Repudiate // Replicate",color(g)).

card("Repulse").
legal("Repulse").
mana_value("Repulse",3).
cost_symbol("Repulse",1,u).
identity("Repulse",u).
printed("Repulse",type(instant)).
printed("Repulse",color(u)).
printed("Repulse",ability(("Repulse",1))).
ability(("Repulse",1),spell).
targeted(("Repulse",1)).
target(("Repulse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Repulse",1),1,slot(1),move(bounce)).
instruction(("Repulse",1),2,game,draw).

card("Repulsive Mutation").
legal("Repulsive Mutation").
mana_value("Repulsive Mutation",2).
cost_symbol("Repulsive Mutation",1,g).
cost_symbol("Repulsive Mutation",2,u).
identity("Repulsive Mutation",u).
identity("Repulsive Mutation",g).
printed("Repulsive Mutation",type(instant)).
printed("Repulsive Mutation",color(u)).
printed("Repulsive Mutation",color(g)).
printed("Repulsive Mutation",ability(("Repulsive Mutation",1))).
ability(("Repulsive Mutation",1),spell).
targeted(("Repulsive Mutation",1)).
target(("Repulsive Mutation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Repulsive Mutation",1),2,0,1,spell(everyone,filter(self,anything))).
instruction(("Repulsive Mutation",1),1,slot(1),put("+1/+1",x)).
instruction(("Repulsive Mutation",1),2,slot(2),might(stack)).
instruction(("Repulsive Mutation",1),2,slot(1),might(stack)).
x_symbols("Repulsive Mutation",1).

card("Repulsor Blast").
mana_value("Repulsor Blast",4).
cost_symbol("Repulsor Blast",1,r).
identity("Repulsor Blast",r).
printed("Repulsor Blast",type(sorcery)).
printed("Repulsor Blast",color(r)).
printed("Repulsor Blast",keyword("teamwork")).
printed("Repulsor Blast",ability(("Repulsor Blast",1))).
ability(("Repulsor Blast",1),spell).
targeted(("Repulsor Blast",1)).
target(("Repulsor Blast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Repulsor Blast",1),1,slot(1),damage(5)).
instruction(("Repulsor Blast",1),2,slot(1),might(damage)).
instruction(("Repulsor Blast",1),2,self,might(damage)).
instruction(("Repulsor Blast",1),2,game,might(life)).

card("Repulsor Bots").
printed_size("Repulsor Bots",4,4).
mana_value("Repulsor Bots",6).
cost_symbol("Repulsor Bots",1,u).
cost_symbol("Repulsor Bots",2,u).
identity("Repulsor Bots",u).
printed("Repulsor Bots",type(artifact)).
printed("Repulsor Bots",type(creature)).
printed("Repulsor Bots",subtype(creature,"Robot")).
printed("Repulsor Bots",subtype(creature,"Hero")).
printed("Repulsor Bots",color(u)).
printed("Repulsor Bots",keyword("flying")).
printed("Repulsor Bots",ability(("Repulsor Bots",1))).
ability(("Repulsor Bots",1),triggered).
targeted(("Repulsor Bots",1)).
triggers(("Repulsor Bots",1),enters(filter(self,anything))).
target(("Repulsor Bots",1),1,0,2,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Repulsor Bots",1),1,not_source).
instruction(("Repulsor Bots",1),1,all,might(presence)).
instruction(("Repulsor Bots",1),1,game,might(cards)).

card("Repulsor Rays").
mana_value("Repulsor Rays",1).
cost_symbol("Repulsor Rays",1,r).
identity("Repulsor Rays",r).
printed("Repulsor Rays",type(sorcery)).
printed("Repulsor Rays",color(r)).
printed("Repulsor Rays",ability(("Repulsor Rays",1))).
ability(("Repulsor Rays",1),spell).
targeted(("Repulsor Rays",1)).
target(("Repulsor Rays",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Repulsor Rays",1),1,slot(1),damage(3)).

card("Repurposing Bay").
legal("Repurposing Bay").
mana_value("Repurposing Bay",3).
cost_symbol("Repurposing Bay",1,u).
identity("Repurposing Bay",u).
printed("Repurposing Bay",type(artifact)).
printed("Repurposing Bay",color(u)).
printed("Repurposing Bay",ability(("Repurposing Bay",1))).
ability(("Repurposing Bay",1),activated).
tap_cost(("Repurposing Bay",1)).
cost(("Repurposing Bay",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Repurposing Bay",1),1,future,might(anything)).

card("Reputable Merchant").
legal("Reputable Merchant").
printed_size("Reputable Merchant",2,2).
mana_value("Reputable Merchant",6).
cost_symbol("Reputable Merchant",1,w).
cost_symbol("Reputable Merchant",1,generic(2)).
cost_symbol("Reputable Merchant",2,b).
cost_symbol("Reputable Merchant",2,generic(2)).
cost_symbol("Reputable Merchant",3,g).
cost_symbol("Reputable Merchant",3,generic(2)).
identity("Reputable Merchant",w).
identity("Reputable Merchant",b).
identity("Reputable Merchant",g).
printed("Reputable Merchant",type(creature)).
printed("Reputable Merchant",subtype(creature,"Human")).
printed("Reputable Merchant",subtype(creature,"Citizen")).
printed("Reputable Merchant",color(w)).
printed("Reputable Merchant",color(b)).
printed("Reputable Merchant",color(g)).
printed("Reputable Merchant",ability(("Reputable Merchant",1))).
ability(("Reputable Merchant",1),triggered).
targeted(("Reputable Merchant",1)).
triggers(("Reputable Merchant",1),enters(filter(self,anything))).
triggers(("Reputable Merchant",1),dies(filter(self,anything))).
target(("Reputable Merchant",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Reputable Merchant",1),1,slot(1),put("+1/+1",1)).

card("Requiem Angel").
legal("Requiem Angel").
printed_size("Requiem Angel",5,5).
mana_value("Requiem Angel",6).
cost_symbol("Requiem Angel",1,w).
identity("Requiem Angel",w).
printed("Requiem Angel",type(creature)).
printed("Requiem Angel",subtype(creature,"Angel")).
printed("Requiem Angel",color(w)).
printed("Requiem Angel",keyword("flying")).
printed("Requiem Angel",ability(("Requiem Angel",1))).
ability(("Requiem Angel",1),triggered).
triggers(("Requiem Angel",1),dies(filter(except(battlefield(you),self),both(non(subtype(creature,"Spirit")),type(creature))))).
instruction(("Requiem Angel",1),1,game,might(newcomers)).

card("Requiem Monolith").
legal("Requiem Monolith").
mana_value("Requiem Monolith",3).
cost_symbol("Requiem Monolith",1,b).
identity("Requiem Monolith",b).
printed("Requiem Monolith",type(artifact)).
printed("Requiem Monolith",color(b)).
printed("Requiem Monolith",ability(("Requiem Monolith",1))).
ability(("Requiem Monolith",1),activated).
tap_cost(("Requiem Monolith",1)).
targeted(("Requiem Monolith",1)).
lasting(("Requiem Monolith",1)).
ability(("Requiem Monolith",2),triggered).
may_trigger(("Requiem Monolith",2),damage).
instruction(("Requiem Monolith",2),1,game,might(life)).
instruction(("Requiem Monolith",2),1,game,might(cards)).
continuous(("Requiem Monolith",1),1,filter(target,anything),always).
change(("Requiem Monolith",1),1,add(ability(("Requiem Monolith",2)))).
target(("Requiem Monolith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Requiem Monolith",1),1,slot(1),might(brief(traits))).
instruction(("Requiem Monolith",1),1,self,might(damage)).
instruction(("Requiem Monolith",1),1,slot(1),might(damage)).
instruction(("Requiem Monolith",1),1,game,might(life)).

card("Requisition Raid").
legal("Requisition Raid").
mana_value("Requisition Raid",1).
cost_symbol("Requisition Raid",1,w).
identity("Requisition Raid",w).
printed("Requisition Raid",type(sorcery)).
printed("Requisition Raid",color(w)).
printed("Requisition Raid",keyword("spree")).
printed("Requisition Raid",ability(("Requisition Raid",1))).
ability(("Requisition Raid",1),spell).
targeted(("Requisition Raid",1)).
mode_target(("Requisition Raid",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Requisition Raid",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Requisition Raid",1),3,unknown).
target(("Requisition Raid",1),1,1,3,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Requisition Raid",1),1,1,3,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Requisition Raid",1),1,1,3,unknown).
target_limit(("Requisition Raid",1),1,modal).
instruction(("Requisition Raid",1),1,slot(1),might(presence)).
instruction(("Requisition Raid",1),1,game,might(cards)).
instruction(("Requisition Raid",1),1,all,might(counters)).

card("Requiting Hex").
mana_value("Requiting Hex",1).
cost_symbol("Requiting Hex",1,b).
identity("Requiting Hex",b).
printed("Requiting Hex",type(instant)).
printed("Requiting Hex",color(b)).
printed("Requiting Hex",ability(("Requiting Hex",1))).
ability(("Requiting Hex",1),spell).
targeted(("Requiting Hex",1)).
target(("Requiting Hex",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Requiting Hex",1),1,slot(1),move(destroy)).
instruction(("Requiting Hex",1),2,game,might(life)).

card("Reroute").
legal("Reroute").
mana_value("Reroute",2).
cost_symbol("Reroute",1,r).
identity("Reroute",r).
printed("Reroute",type(instant)).
printed("Reroute",color(r)).
printed("Reroute",ability(("Reroute",1))).
ability(("Reroute",1),spell).
targeted(("Reroute",1)).
target(("Reroute",1),1,1,1,roughly(ability(everyone,activated))).
instruction(("Reroute",1),1,all,might(stack)).
instruction(("Reroute",1),2,game,draw).

card("Reroute Systems").
legal("Reroute Systems").
mana_value("Reroute Systems",1).
cost_symbol("Reroute Systems",1,w).
identity("Reroute Systems",w).
printed("Reroute Systems",type(instant)).
printed("Reroute Systems",color(w)).
printed("Reroute Systems",ability(("Reroute Systems",1))).
ability(("Reroute Systems",1),spell).
targeted(("Reroute Systems",1)).
lasting(("Reroute Systems",1)).
continuous(("Reroute Systems",1),1,filter(target,anything),always).
change(("Reroute Systems",1),1,add(keyword("indestructible"))).
mode_target(("Reroute Systems",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
mode_target(("Reroute Systems",1),2,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
target(("Reroute Systems",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Reroute Systems",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
target_limit(("Reroute Systems",1),1,modal).
instruction(("Reroute Systems",1),1,slot(1),might(brief(traits))).
instruction(("Reroute Systems",1),1,slot(1),might(damage)).
instruction(("Reroute Systems",1),1,game,might(life)).

card("Rescind").
legal("Rescind").
mana_value("Rescind",3).
cost_symbol("Rescind",1,u).
cost_symbol("Rescind",2,u).
identity("Rescind",u).
printed("Rescind",type(instant)).
printed("Rescind",color(u)).
printed("Rescind",keyword("cycling")).
printed("Rescind",ability(("Rescind",1))).
ability(("Rescind",1),spell).
targeted(("Rescind",1)).
target(("Rescind",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Rescind",1),1,slot(1),move(bounce)).
printed("Rescind",ability(("Rescind",2))).
ability(("Rescind",2),activated).
cost(("Rescind",2),give(discard,1,filter(self,anything))).
restriction(("Rescind",2),elsewhere).

card("Rescue").
legal("Rescue").
mana_value("Rescue",1).
cost_symbol("Rescue",1,u).
identity("Rescue",u).
printed("Rescue",type(instant)).
printed("Rescue",color(u)).
printed("Rescue",ability(("Rescue",1))).
ability(("Rescue",1),spell).
targeted(("Rescue",1)).
target(("Rescue",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Rescue",1),1,slot(1),move(bounce)).

card("Rescue from the Underworld").
legal("Rescue from the Underworld").
mana_value("Rescue from the Underworld",5).
cost_symbol("Rescue from the Underworld",1,b).
identity("Rescue from the Underworld",b).
printed("Rescue from the Underworld",type(instant)).
printed("Rescue from the Underworld",color(b)).
printed("Rescue from the Underworld",ability(("Rescue from the Underworld",1))).
ability(("Rescue from the Underworld",1),spell).
targeted(("Rescue from the Underworld",1)).
on_casting(("Rescue from the Underworld",1)).
cost(("Rescue from the Underworld",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Rescue from the Underworld",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Rescue from the Underworld",1),1,future,might(anything)).
instruction(("Rescue from the Underworld",1),2,self,move(exile)).

card("Rescue Leopard").
legal("Rescue Leopard").
printed_size("Rescue Leopard",4,2).
mana_value("Rescue Leopard",3).
cost_symbol("Rescue Leopard",1,r).
identity("Rescue Leopard",r).
printed("Rescue Leopard",type(creature)).
printed("Rescue Leopard",subtype(creature,"Cat")).
printed("Rescue Leopard",color(r)).
printed("Rescue Leopard",ability(("Rescue Leopard",1))).
ability(("Rescue Leopard",1),triggered).
triggers(("Rescue Leopard",1),taps(filter(self,anything))).
instruction(("Rescue Leopard",1),1,game,might(cards)).
other_trigger(("Rescue Leopard",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Rescue Leopard",1),1,other).

card("Rescue, Pepper Potts").
printed_size("Rescue, Pepper Potts",2,1).
mana_value("Rescue, Pepper Potts",2).
cost_symbol("Rescue, Pepper Potts",1,u).
identity("Rescue, Pepper Potts",u).
printed("Rescue, Pepper Potts",supertype(legendary)).
printed("Rescue, Pepper Potts",type(artifact)).
printed("Rescue, Pepper Potts",type(creature)).
printed("Rescue, Pepper Potts",subtype(creature,"Human")).
printed("Rescue, Pepper Potts",subtype(creature,"Hero")).
printed("Rescue, Pepper Potts",color(u)).
printed("Rescue, Pepper Potts",keyword("flash")).
printed("Rescue, Pepper Potts",keyword("flying")).
printed("Rescue, Pepper Potts",ability(("Rescue, Pepper Potts",1))).
ability(("Rescue, Pepper Potts",1),triggered).
targeted(("Rescue, Pepper Potts",1)).
triggers(("Rescue, Pepper Potts",1),enters(filter(self,anything))).
target(("Rescue, Pepper Potts",1),1,0,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
target_limit(("Rescue, Pepper Potts",1),1,not_source).
instruction(("Rescue, Pepper Potts",1),1,slot(1),move(bounce)).
instruction(("Rescue, Pepper Potts",1),2,self,might(counters)).

card("Rescue Retriever").
legal("Rescue Retriever").
printed_size("Rescue Retriever",3,3).
mana_value("Rescue Retriever",5).
cost_symbol("Rescue Retriever",1,w).
cost_symbol("Rescue Retriever",2,w).
identity("Rescue Retriever",w).
printed("Rescue Retriever",type(creature)).
printed("Rescue Retriever",subtype(creature,"Dog")).
printed("Rescue Retriever",subtype(creature,"Soldier")).
printed("Rescue Retriever",color(w)).
printed("Rescue Retriever",keyword("flash")).
printed("Rescue Retriever",ability(("Rescue Retriever",1))).
ability(("Rescue Retriever",1),triggered).
triggers(("Rescue Retriever",1),enters(filter(self,anything))).
instruction(("Rescue Retriever",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Soldier"))),put("+1/+1",1)).
printed("Rescue Retriever",ability(("Rescue Retriever",2))).
ability(("Rescue Retriever",2),static).
governs(("Rescue Retriever",2),unread(damage),all,always).

card("Rescue Skiff").
legal("Rescue Skiff").
printed_size("Rescue Skiff",5,6).
mana_value("Rescue Skiff",6).
cost_symbol("Rescue Skiff",1,w).
identity("Rescue Skiff",w).
printed("Rescue Skiff",type(artifact)).
printed("Rescue Skiff",subtype(artifact,"Spacecraft")).
printed("Rescue Skiff",color(w)).
printed("Rescue Skiff",keyword("station")).
printed("Rescue Skiff",ability(("Rescue Skiff",1))).
ability(("Rescue Skiff",1),triggered).
targeted(("Rescue Skiff",1)).
triggers(("Rescue Skiff",1),enters(filter(self,anything))).
target(("Rescue Skiff",1),1,1,1,card(filter(graveyard(you),either(type(creature),type(enchantment))))).
instruction(("Rescue Skiff",1),1,future,might(anything)).
printed("Rescue Skiff",ability(("Rescue Skiff",2))).
ability(("Rescue Skiff",2),activated).
cost(("Rescue Skiff",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Rescue Skiff",2),1,self,might(counters)).
printed("Rescue Skiff",ability(("Rescue Skiff",3))).
ability(("Rescue Skiff",3),static).
continuous(("Rescue Skiff",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),10)).
change(("Rescue Skiff",3),1,add(type(creature))).
printed("Rescue Skiff",ability(("Rescue Skiff",4))).
ability(("Rescue Skiff",4),static).
continuous(("Rescue Skiff",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),10)).
change(("Rescue Skiff",4),1,add(keyword("flying"))).

card("Rescue the Foal").
legal("Rescue the Foal").
mana_value("Rescue the Foal",2).
cost_symbol("Rescue the Foal",1,w).
identity("Rescue the Foal",w).
printed("Rescue the Foal",type(instant)).
printed("Rescue the Foal",subtype(instant,"Adventure")).
printed("Rescue the Foal",color(w)).
printed("Rescue the Foal",ability(("Rescue the Foal",1))).
ability(("Rescue the Foal",1),spell).
targeted(("Rescue the Foal",1)).
target(("Rescue the Foal",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rescue the Foal",1),1,future,might(anything)).
face_of("Rescue the Foal","Pegasus Guardian // Rescue the Foal",2).

card("Rescuer Chwinga").
legal("Rescuer Chwinga").
printed_size("Rescuer Chwinga",2,2).
mana_value("Rescuer Chwinga",2).
cost_symbol("Rescuer Chwinga",1,w).
identity("Rescuer Chwinga",w).
printed("Rescuer Chwinga",type(creature)).
printed("Rescuer Chwinga",subtype(creature,"Elemental")).
printed("Rescuer Chwinga",subtype(creature,"Spirit")).
printed("Rescuer Chwinga",color(w)).
printed("Rescuer Chwinga",keyword("flash")).
printed("Rescuer Chwinga",ability(("Rescuer Chwinga",1))).
ability(("Rescuer Chwinga",1),triggered).
triggers(("Rescuer Chwinga",1),enters(filter(self,anything))).
instruction(("Rescuer Chwinga",1),1,all,might(presence)).
instruction(("Rescuer Chwinga",1),1,game,might(cards)).

card("Rescuer Sphinx").
legal("Rescuer Sphinx").
printed_size("Rescuer Sphinx",3,2).
mana_value("Rescuer Sphinx",4).
cost_symbol("Rescuer Sphinx",1,u).
cost_symbol("Rescuer Sphinx",2,u).
identity("Rescuer Sphinx",u).
printed("Rescuer Sphinx",type(creature)).
printed("Rescuer Sphinx",subtype(creature,"Sphinx")).
printed("Rescuer Sphinx",color(u)).
printed("Rescuer Sphinx",keyword("flying")).
printed("Rescuer Sphinx",ability(("Rescuer Sphinx",1))).
ability(("Rescuer Sphinx",1),static).
on_entering(("Rescuer Sphinx",1)).
instruction(("Rescuer Sphinx",1),1,all,might(presence)).
instruction(("Rescuer Sphinx",1),1,game,might(cards)).
instruction(("Rescuer Sphinx",1),2,self,put("+1/+1",1)).
guard(("Rescuer Sphinx",1),2,only_if(unknown)).

card("Resculpt").
legal("Resculpt").
mana_value("Resculpt",2).
cost_symbol("Resculpt",1,u).
identity("Resculpt",u).
printed("Resculpt",type(instant)).
printed("Resculpt",color(u)).
printed("Resculpt",ability(("Resculpt",1))).
ability(("Resculpt",1),spell).
targeted(("Resculpt",1)).
target(("Resculpt",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Resculpt",1),1,slot(1),move(exile)).
instruction(("Resculpt",1),2,game,might(newcomers)).

card("Research").
legal("Research").
mana_value("Research",2).
cost_symbol("Research",1,g).
cost_symbol("Research",2,u).
identity("Research",u).
identity("Research",r).
identity("Research",g).
printed("Research",type(instant)).
printed("Research",color(u)).
printed("Research",color(g)).
printed("Research",ability(("Research",1))).
ability(("Research",1),spell).
instruction(("Research",1),1,game,might(cards)).
face_of("Research","Research // Development",1).

card("Research Assistant").
legal("Research Assistant").
printed_size("Research Assistant",1,3).
mana_value("Research Assistant",2).
cost_symbol("Research Assistant",1,u).
identity("Research Assistant",u).
printed("Research Assistant",type(creature)).
printed("Research Assistant",subtype(creature,"Human")).
printed("Research Assistant",subtype(creature,"Wizard")).
printed("Research Assistant",color(u)).
printed("Research Assistant",ability(("Research Assistant",1))).
ability(("Research Assistant",1),activated).
tap_cost(("Research Assistant",1)).
instruction(("Research Assistant",1),1,game,draw).
instruction(("Research Assistant",1),2,game,might(cards)).

card("Research // Development").
legal("Research // Development").
mana_value("Research // Development",7).
cost_symbol("Research // Development",1,g).
cost_symbol("Research // Development",2,u).
cost_symbol("Research // Development",3,u).
cost_symbol("Research // Development",4,r).
identity("Research // Development",u).
identity("Research // Development",r).
identity("Research // Development",g).
printed("Research // Development",type(instant)).
printed("Research // Development",color(u)).
printed("Research // Development",color(r)).
printed("Research // Development",color(g)).

card("Research the Deep").
legal("Research the Deep").
mana_value("Research the Deep",2).
cost_symbol("Research the Deep",1,u).
identity("Research the Deep",u).
printed("Research the Deep",type(sorcery)).
printed("Research the Deep",color(u)).
printed("Research the Deep",ability(("Research the Deep",1))).
ability(("Research the Deep",1),spell).
instruction(("Research the Deep",1),1,game,draw).
instruction(("Research the Deep",1),2,self,might(presence)).
instruction(("Research the Deep",1),2,game,might(cards)).

card("Research Thief").
legal("Research Thief").
printed_size("Research Thief",3,3).
mana_value("Research Thief",5).
cost_symbol("Research Thief",1,u).
identity("Research Thief",u).
printed("Research Thief",type(artifact)).
printed("Research Thief",type(creature)).
printed("Research Thief",subtype(creature,"Moonfolk")).
printed("Research Thief",subtype(creature,"Wizard")).
printed("Research Thief",color(u)).
printed("Research Thief",keyword("flash")).
printed("Research Thief",keyword("flying")).
printed("Research Thief",ability(("Research Thief",1))).
ability(("Research Thief",1),triggered).

card("Resentful Revelation").
legal("Resentful Revelation").
mana_value("Resentful Revelation",2).
cost_symbol("Resentful Revelation",1,b).
identity("Resentful Revelation",b).
printed("Resentful Revelation",type(sorcery)).
printed("Resentful Revelation",color(b)).
printed("Resentful Revelation",keyword("flashback")).
printed("Resentful Revelation",ability(("Resentful Revelation",1))).
ability(("Resentful Revelation",1),spell).
instruction(("Resentful Revelation",1),1,game,might(cards)).

card("Reservoir Kraken").
legal("Reservoir Kraken").
printed_size("Reservoir Kraken",6,6).
mana_value("Reservoir Kraken",4).
cost_symbol("Reservoir Kraken",1,u).
cost_symbol("Reservoir Kraken",2,u).
identity("Reservoir Kraken",u).
printed("Reservoir Kraken",type(creature)).
printed("Reservoir Kraken",subtype(creature,"Kraken")).
printed("Reservoir Kraken",color(u)).
printed("Reservoir Kraken",keyword("trample")).
printed("Reservoir Kraken",keyword("ward")).
printed("Reservoir Kraken",ability(("Reservoir Kraken",1))).
ability(("Reservoir Kraken",1),triggered).
may_trigger(("Reservoir Kraken",1),turn_ends(everyone)).
triggers_if(("Reservoir Kraken",1),exists(filter(except(self,tapped),anything))).
instruction(("Reservoir Kraken",1),1,all,might(tapped)).
instruction(("Reservoir Kraken",1),1,self,might(tapped)).
instruction(("Reservoir Kraken",1),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Reservoir Walker").
legal("Reservoir Walker").
printed_size("Reservoir Walker",3,3).
mana_value("Reservoir Walker",5).
printed("Reservoir Walker",type(artifact)).
printed("Reservoir Walker",type(creature)).
printed("Reservoir Walker",subtype(creature,"Construct")).
printed("Reservoir Walker",ability(("Reservoir Walker",1))).
ability(("Reservoir Walker",1),triggered).
triggers(("Reservoir Walker",1),enters(filter(self,anything))).
instruction(("Reservoir Walker",1),1,game,might(life)).

card("Reset").
legal("Reset").
mana_value("Reset",2).
cost_symbol("Reset",1,u).
cost_symbol("Reset",2,u).
identity("Reset",u).
printed("Reset",type(instant)).
printed("Reset",color(u)).
printed("Reset",ability(("Reset",1))).
ability(("Reset",1),spell).
on_casting(("Reset",1)).
restriction(("Reset",1),only_if(non(your_turn))).
instruction(("Reset",1),1,each(filter(battlefield(you),type(land))),untap).

card("Reshape").
legal("Reshape").
mana_value("Reshape",2).
cost_symbol("Reshape",1,u).
cost_symbol("Reshape",2,u).
identity("Reshape",u).
printed("Reshape",type(sorcery)).
printed("Reshape",color(u)).
printed("Reshape",ability(("Reshape",1))).
ability(("Reshape",1),spell).
on_casting(("Reshape",1)).
cost(("Reshape",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Reshape",1),1,future,might(anything)).
x_symbols("Reshape",1).

card("Reshape the Earth").
legal("Reshape the Earth").
mana_value("Reshape the Earth",9).
cost_symbol("Reshape the Earth",1,g).
cost_symbol("Reshape the Earth",2,g).
cost_symbol("Reshape the Earth",3,g).
identity("Reshape the Earth",g).
printed("Reshape the Earth",type(sorcery)).
printed("Reshape the Earth",color(g)).
printed("Reshape the Earth",ability(("Reshape the Earth",1))).
ability(("Reshape the Earth",1),spell).
instruction(("Reshape the Earth",1),1,future,might(anything)).

card("Resilient Khenra").
legal("Resilient Khenra").
printed_size("Resilient Khenra",2,2).
mana_value("Resilient Khenra",2).
cost_symbol("Resilient Khenra",1,g).
identity("Resilient Khenra",g).
printed("Resilient Khenra",type(creature)).
printed("Resilient Khenra",subtype(creature,"Jackal")).
printed("Resilient Khenra",subtype(creature,"Wizard")).
printed("Resilient Khenra",color(g)).
printed("Resilient Khenra",keyword("eternalize")).
printed("Resilient Khenra",ability(("Resilient Khenra",1))).
ability(("Resilient Khenra",1),triggered).
targeted(("Resilient Khenra",1)).
lasting(("Resilient Khenra",1)).
unmodelled(("Resilient Khenra",1),size,filter(target,anything)).
triggers(("Resilient Khenra",1),enters(filter(self,anything))).
target(("Resilient Khenra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Resilient Khenra",1),1,slot(1),might(brief(size))).

card("Resilient Khenra Token").
true_name("Resilient Khenra Token","Resilient Khenra").
token_card("Resilient Khenra Token").
printed_size("Resilient Khenra Token",4,4).
printed("Resilient Khenra Token",type(creature)).
printed("Resilient Khenra Token",subtype(creature,"Zombie")).
printed("Resilient Khenra Token",subtype(creature,"Jackal")).
printed("Resilient Khenra Token",subtype(creature,"Wizard")).
printed("Resilient Khenra Token",color(b)).
printed("Resilient Khenra Token",ability(("Resilient Khenra Token",1))).
ability(("Resilient Khenra Token",1),triggered).
targeted(("Resilient Khenra Token",1)).
lasting(("Resilient Khenra Token",1)).
unmodelled(("Resilient Khenra Token",1),size,filter(target,anything)).
may_trigger(("Resilient Khenra Token",1),enters(filter(self,anything))).
target(("Resilient Khenra Token",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Resilient Khenra Token",1),1,slot(1),might(brief(size))).

card("Resilient Roadrunner").
legal("Resilient Roadrunner").
printed_size("Resilient Roadrunner",2,2).
mana_value("Resilient Roadrunner",2).
cost_symbol("Resilient Roadrunner",1,r).
identity("Resilient Roadrunner",r).
printed("Resilient Roadrunner",type(creature)).
printed("Resilient Roadrunner",subtype(creature,"Bird")).
printed("Resilient Roadrunner",color(r)).
printed("Resilient Roadrunner",keyword("haste")).
printed("Resilient Roadrunner",keyword("protection from coyotes")).
printed("Resilient Roadrunner",ability(("Resilient Roadrunner",1))).
ability(("Resilient Roadrunner",1),activated).
shield(keyword("protection from coyotes"),protection,filter(self,subtype(creature,"Coyote"))).

card("Resilient Wanderer").
legal("Resilient Wanderer").
printed_size("Resilient Wanderer",2,3).
mana_value("Resilient Wanderer",4).
cost_symbol("Resilient Wanderer",1,w).
cost_symbol("Resilient Wanderer",2,w).
identity("Resilient Wanderer",w).
printed("Resilient Wanderer",type(creature)).
printed("Resilient Wanderer",subtype(creature,"Human")).
printed("Resilient Wanderer",subtype(creature,"Nomad")).
printed("Resilient Wanderer",color(w)).
printed("Resilient Wanderer",keyword("first strike")).
printed("Resilient Wanderer",ability(("Resilient Wanderer",1))).
ability(("Resilient Wanderer",1),activated).
lasting(("Resilient Wanderer",1)).
on_source(("Resilient Wanderer",1)).
continuous(("Resilient Wanderer",1),1,filter(target,anything),always).
change(("Resilient Wanderer",1),1,add(keyword("protection from the color of your choice"))).
cost(("Resilient Wanderer",1),give(discard,1,filter(hand(you),anything))).
instruction(("Resilient Wanderer",1),1,self,might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Resistance Fighter").
legal("Resistance Fighter").
printed_size("Resistance Fighter",1,1).
mana_value("Resistance Fighter",1).
cost_symbol("Resistance Fighter",1,w).
identity("Resistance Fighter",w).
printed("Resistance Fighter",type(creature)).
printed("Resistance Fighter",subtype(creature,"Human")).
printed("Resistance Fighter",subtype(creature,"Soldier")).
printed("Resistance Fighter",color(w)).
printed("Resistance Fighter",ability(("Resistance Fighter",1))).
ability(("Resistance Fighter",1),activated).
targeted(("Resistance Fighter",1)).
cost(("Resistance Fighter",1),give(sacrifice,1,filter(self,anything))).
target(("Resistance Fighter",1),1,1,1,unknown).
instruction(("Resistance Fighter",1),1,future,might(brief(shield))).

card("Resistance Reunited").
legal("Resistance Reunited").
mana_value("Resistance Reunited",2).
cost_symbol("Resistance Reunited",1,w).
identity("Resistance Reunited",w).
printed("Resistance Reunited",type(instant)).
printed("Resistance Reunited",color(w)).
printed("Resistance Reunited",ability(("Resistance Reunited",1))).
ability(("Resistance Reunited",1),spell).
targeted(("Resistance Reunited",1)).
lasting(("Resistance Reunited",1)).
continuous(("Resistance Reunited",1),1,filter(target,anything),always).
change(("Resistance Reunited",1),1,boost(2,2)).
continuous(("Resistance Reunited",1),2,filter(only(battlefield(you),equipped),type(creature)),always).
change(("Resistance Reunited",1),2,add(keyword("indestructible"))).
target(("Resistance Reunited",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Resistance Reunited",1),1,slot(1),boost(2,2)).
instruction(("Resistance Reunited",1),2,each(filter(only(battlefield(you),equipped),type(creature))),grant("indestructible")).

card("Resistance Skywarden").
legal("Resistance Skywarden").
printed_size("Resistance Skywarden",5,5).
mana_value("Resistance Skywarden",5).
cost_symbol("Resistance Skywarden",1,r).
cost_symbol("Resistance Skywarden",2,r).
identity("Resistance Skywarden",r).
printed("Resistance Skywarden",type(creature)).
printed("Resistance Skywarden",subtype(creature,"Ogre")).
printed("Resistance Skywarden",subtype(creature,"Rebel")).
printed("Resistance Skywarden",color(r)).
printed("Resistance Skywarden",keyword("menace")).
printed("Resistance Skywarden",keyword("reach")).

card("Resistance Squad").
legal("Resistance Squad").
printed_size("Resistance Squad",3,2).
mana_value("Resistance Squad",3).
cost_symbol("Resistance Squad",1,w).
identity("Resistance Squad",w).
printed("Resistance Squad",type(creature)).
printed("Resistance Squad",subtype(creature,"Human")).
printed("Resistance Squad",subtype(creature,"Soldier")).
printed("Resistance Squad",color(w)).
printed("Resistance Squad",ability(("Resistance Squad",1))).
ability(("Resistance Squad",1),triggered).
triggers(("Resistance Squad",1),enters(filter(self,anything))).
triggers_if(("Resistance Squad",1),exists(filter(except(battlefield(you),self),subtype(creature,"Human")))).
instruction(("Resistance Squad",1),1,game,draw).

card("Resize").
legal("Resize").
mana_value("Resize",2).
cost_symbol("Resize",1,g).
identity("Resize",g).
printed("Resize",type(instant)).
printed("Resize",color(g)).
printed("Resize",keyword("recover")).
printed("Resize",ability(("Resize",1))).
ability(("Resize",1),spell).
targeted(("Resize",1)).
lasting(("Resize",1)).
continuous(("Resize",1),1,filter(target,anything),always).
change(("Resize",1),1,boost(3,3)).
target(("Resize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Resize",1),1,slot(1),boost(3,3)).

card("Resolute Archangel").
legal("Resolute Archangel").
printed_size("Resolute Archangel",4,4).
mana_value("Resolute Archangel",7).
cost_symbol("Resolute Archangel",1,w).
cost_symbol("Resolute Archangel",2,w).
identity("Resolute Archangel",w).
printed("Resolute Archangel",type(creature)).
printed("Resolute Archangel",subtype(creature,"Angel")).
printed("Resolute Archangel",color(w)).
printed("Resolute Archangel",keyword("flying")).
printed("Resolute Archangel",ability(("Resolute Archangel",1))).
ability(("Resolute Archangel",1),triggered).
triggers(("Resolute Archangel",1),enters(filter(self,anything))).
triggers_if(("Resolute Archangel",1),unknown).
instruction(("Resolute Archangel",1),1,future,might(anything)).

card("Resolute Blademaster").
legal("Resolute Blademaster").
printed_size("Resolute Blademaster",2,2).
mana_value("Resolute Blademaster",5).
cost_symbol("Resolute Blademaster",1,r).
cost_symbol("Resolute Blademaster",2,w).
identity("Resolute Blademaster",w).
identity("Resolute Blademaster",r).
printed("Resolute Blademaster",type(creature)).
printed("Resolute Blademaster",subtype(creature,"Human")).
printed("Resolute Blademaster",subtype(creature,"Soldier")).
printed("Resolute Blademaster",subtype(creature,"Ally")).
printed("Resolute Blademaster",color(w)).
printed("Resolute Blademaster",color(r)).
printed("Resolute Blademaster",ability(("Resolute Blademaster",1))).
ability(("Resolute Blademaster",1),triggered).
lasting(("Resolute Blademaster",1)).
continuous(("Resolute Blademaster",1),1,filter(battlefield(you),type(creature)),always).
change(("Resolute Blademaster",1),1,add(keyword("double strike"))).
triggers(("Resolute Blademaster",1),enters(filter(self,anything))).
triggers(("Resolute Blademaster",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Resolute Blademaster",1),1,each(filter(battlefield(you),type(creature))),grant("double strike")).

card("Resolute Reinforcements").
legal("Resolute Reinforcements").
printed_size("Resolute Reinforcements",1,1).
mana_value("Resolute Reinforcements",2).
cost_symbol("Resolute Reinforcements",1,w).
identity("Resolute Reinforcements",w).
printed("Resolute Reinforcements",type(creature)).
printed("Resolute Reinforcements",subtype(creature,"Human")).
printed("Resolute Reinforcements",subtype(creature,"Soldier")).
printed("Resolute Reinforcements",color(w)).
printed("Resolute Reinforcements",keyword("flash")).
printed("Resolute Reinforcements",ability(("Resolute Reinforcements",1))).
ability(("Resolute Reinforcements",1),triggered).
triggers(("Resolute Reinforcements",1),enters(filter(self,anything))).
instruction(("Resolute Reinforcements",1),1,game,might(newcomers)).

card("Resolute Rejection").
mana_value("Resolute Rejection",2).
cost_symbol("Resolute Rejection",1,w).
identity("Resolute Rejection",w).
printed("Resolute Rejection",type(instant)).
printed("Resolute Rejection",color(w)).
printed("Resolute Rejection",keyword("cycling")).
printed("Resolute Rejection",ability(("Resolute Rejection",1))).
ability(("Resolute Rejection",1),spell).
targeted(("Resolute Rejection",1)).
lasting(("Resolute Rejection",1)).
unmodelled(("Resolute Rejection",1),abilities,filter(target,anything)).
target(("Resolute Rejection",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Resolute Rejection",1),1,all,might(damage)).
instruction(("Resolute Rejection",1),1,game,might(life)).
instruction(("Resolute Rejection",1),1,all,might(traits)).
printed("Resolute Rejection",ability(("Resolute Rejection",2))).
ability(("Resolute Rejection",2),activated).
cost(("Resolute Rejection",2),give(discard,1,filter(self,anything))).
restriction(("Resolute Rejection",2),elsewhere).

card("Resolute Rider").
legal("Resolute Rider").
printed_size("Resolute Rider",4,2).
mana_value("Resolute Rider",4).
cost_symbol("Resolute Rider",1,w).
cost_symbol("Resolute Rider",1,b).
cost_symbol("Resolute Rider",2,w).
cost_symbol("Resolute Rider",2,b).
cost_symbol("Resolute Rider",3,w).
cost_symbol("Resolute Rider",3,b).
cost_symbol("Resolute Rider",4,w).
cost_symbol("Resolute Rider",4,b).
identity("Resolute Rider",w).
identity("Resolute Rider",b).
printed("Resolute Rider",type(creature)).
printed("Resolute Rider",subtype(creature,"Human")).
printed("Resolute Rider",subtype(creature,"Knight")).
printed("Resolute Rider",color(w)).
printed("Resolute Rider",color(b)).
printed("Resolute Rider",ability(("Resolute Rider",1))).
ability(("Resolute Rider",1),activated).
lasting(("Resolute Rider",1)).
on_source(("Resolute Rider",1)).
continuous(("Resolute Rider",1),1,filter(target,anything),always).
change(("Resolute Rider",1),1,add(keyword("lifelink"))).
instruction(("Resolute Rider",1),1,self,grant("lifelink")).
printed("Resolute Rider",ability(("Resolute Rider",2))).
ability(("Resolute Rider",2),activated).
lasting(("Resolute Rider",2)).
on_source(("Resolute Rider",2)).
continuous(("Resolute Rider",2),1,filter(target,anything),always).
change(("Resolute Rider",2),1,add(keyword("indestructible"))).
instruction(("Resolute Rider",2),1,self,grant("indestructible")).

card("Resolute Strike").
legal("Resolute Strike").
mana_value("Resolute Strike",1).
cost_symbol("Resolute Strike",1,w).
identity("Resolute Strike",w).
printed("Resolute Strike",type(instant)).
printed("Resolute Strike",color(w)).
printed("Resolute Strike",ability(("Resolute Strike",1))).
ability(("Resolute Strike",1),spell).
targeted(("Resolute Strike",1)).
lasting(("Resolute Strike",1)).
continuous(("Resolute Strike",1),1,filter(target,anything),always).
change(("Resolute Strike",1),1,boost(2,2)).
target(("Resolute Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Resolute Strike",1),1,slot(1),boost(2,2)).
instruction(("Resolute Strike",1),2,all,might(traits)).
instruction(("Resolute Strike",1),2,all,might(size)).
instruction(("Resolute Strike",1),2,all,might(presence)).

card("Resolute Survivors").
legal("Resolute Survivors").
printed_size("Resolute Survivors",3,3).
mana_value("Resolute Survivors",3).
cost_symbol("Resolute Survivors",1,r).
cost_symbol("Resolute Survivors",2,w).
identity("Resolute Survivors",w).
identity("Resolute Survivors",r).
printed("Resolute Survivors",type(creature)).
printed("Resolute Survivors",subtype(creature,"Human")).
printed("Resolute Survivors",subtype(creature,"Warrior")).
printed("Resolute Survivors",color(w)).
printed("Resolute Survivors",color(r)).
printed("Resolute Survivors",ability(("Resolute Survivors",1))).
ability(("Resolute Survivors",1),static).
printed("Resolute Survivors",ability(("Resolute Survivors",2))).
ability(("Resolute Survivors",2),triggered).
may_trigger(("Resolute Survivors",2),tapping).
instruction(("Resolute Survivors",2),1,players(opponents),damage(1)).
instruction(("Resolute Survivors",2),2,players(you),gain_life(1)).

card("Resolute Veggiesaur").
legal("Resolute Veggiesaur").
printed_size("Resolute Veggiesaur",3,3).
mana_value("Resolute Veggiesaur",3).
cost_symbol("Resolute Veggiesaur",1,g).
identity("Resolute Veggiesaur",g).
printed("Resolute Veggiesaur",type(creature)).
printed("Resolute Veggiesaur",subtype(creature,"Dinosaur")).
printed("Resolute Veggiesaur",subtype(creature,"Employee")).
printed("Resolute Veggiesaur",color(g)).
printed("Resolute Veggiesaur",keyword("trample")).
printed("Resolute Veggiesaur",ability(("Resolute Veggiesaur",1))).
ability(("Resolute Veggiesaur",1),triggered).
may_trigger(("Resolute Veggiesaur",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Resolute Veggiesaur",1),effect).
instruction(("Resolute Veggiesaur",1),1,self,put("+1/+1",1)).

card("Resolute Watchdog").
legal("Resolute Watchdog").
printed_size("Resolute Watchdog",1,3).
mana_value("Resolute Watchdog",1).
cost_symbol("Resolute Watchdog",1,w).
identity("Resolute Watchdog",w).
printed("Resolute Watchdog",type(creature)).
printed("Resolute Watchdog",subtype(creature,"Dog")).
printed("Resolute Watchdog",color(w)).
printed("Resolute Watchdog",keyword("defender")).
printed("Resolute Watchdog",ability(("Resolute Watchdog",1))).
ability(("Resolute Watchdog",1),activated).
targeted(("Resolute Watchdog",1)).
lasting(("Resolute Watchdog",1)).
continuous(("Resolute Watchdog",1),1,filter(target,anything),always).
change(("Resolute Watchdog",1),1,add(keyword("indestructible"))).
cost(("Resolute Watchdog",1),give(sacrifice,1,filter(self,anything))).
target(("Resolute Watchdog",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Resolute Watchdog",1),1,slot(1),grant("indestructible")).

card("Resonance Technician").
legal("Resonance Technician").
printed_size("Resonance Technician",4,4).
mana_value("Resonance Technician",5).
cost_symbol("Resonance Technician",1,u).
cost_symbol("Resonance Technician",1,r).
cost_symbol("Resonance Technician",2,u).
cost_symbol("Resonance Technician",2,r).
identity("Resonance Technician",u).
identity("Resonance Technician",r).
printed("Resonance Technician",type(creature)).
printed("Resonance Technician",subtype(creature,"Weird")).
printed("Resonance Technician",subtype(creature,"Detective")).
printed("Resonance Technician",color(u)).
printed("Resonance Technician",color(r)).
printed("Resonance Technician",keyword("flying")).
printed("Resonance Technician",ability(("Resonance Technician",1))).
ability(("Resonance Technician",1),triggered).
triggers(("Resonance Technician",1),enters(filter(self,anything))).
instruction(("Resonance Technician",1),1,game,might(cards)).
instruction(("Resonance Technician",1),1,game,might(newcomers)).
printed("Resonance Technician",ability(("Resonance Technician",2))).
ability(("Resonance Technician",2),activated).
tap_cost(("Resonance Technician",2)).
targeted(("Resonance Technician",2)).
cost(("Resonance Technician",2),x).
cost(("Resonance Technician",2),give(tap,x,filter(battlefield(you),type(artifact)))).
target(("Resonance Technician",2),1,1,1,roughly(spell(you,filter(self,either(type(instant),type(sorcery)))))).
instruction(("Resonance Technician",2),1,future,might(anything)).

card("Resonating Lute").
mana_value("Resonating Lute",4).
cost_symbol("Resonating Lute",1,u).
cost_symbol("Resonating Lute",2,r).
identity("Resonating Lute",u).
identity("Resonating Lute",r).
printed("Resonating Lute",type(artifact)).
printed("Resonating Lute",color(u)).
printed("Resonating Lute",color(r)).
printed("Resonating Lute",ability(("Resonating Lute",1))).
ability(("Resonating Lute",1),static).
ability(("Resonating Lute",3),activated).
tap_cost(("Resonating Lute",3)).
adds(("Resonating Lute",3),mana(any_color,2)).
spending(("Resonating Lute",3),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Resonating Lute",3),1,game,might(mana)).
continuous(("Resonating Lute",1),1,filter(battlefield(you),type(land)),always).
change(("Resonating Lute",1),1,add(ability(("Resonating Lute",3)))).
printed("Resonating Lute",ability(("Resonating Lute",2))).
ability(("Resonating Lute",2),activated).
tap_cost(("Resonating Lute",2)).
restriction(("Resonating Lute",2),only_if(at_least(count(filter(hand(you),anything)),7))).
instruction(("Resonating Lute",2),1,game,draw).

card("Resounding Roar").
legal("Resounding Roar").
mana_value("Resounding Roar",2).
cost_symbol("Resounding Roar",1,g).
identity("Resounding Roar",w).
identity("Resounding Roar",r).
identity("Resounding Roar",g).
printed("Resounding Roar",type(instant)).
printed("Resounding Roar",color(g)).
printed("Resounding Roar",keyword("cycling")).
printed("Resounding Roar",ability(("Resounding Roar",1))).
ability(("Resounding Roar",1),spell).
targeted(("Resounding Roar",1)).
lasting(("Resounding Roar",1)).
continuous(("Resounding Roar",1),1,filter(target,anything),always).
change(("Resounding Roar",1),1,boost(3,3)).
target(("Resounding Roar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Resounding Roar",1),1,slot(1),boost(3,3)).
printed("Resounding Roar",ability(("Resounding Roar",2))).
ability(("Resounding Roar",2),activated).
cost(("Resounding Roar",2),give(discard,1,filter(self,anything))).
restriction(("Resounding Roar",2),elsewhere).
printed("Resounding Roar",ability(("Resounding Roar",3))).
ability(("Resounding Roar",3),triggered).
targeted(("Resounding Roar",3)).
lasting(("Resounding Roar",3)).
continuous(("Resounding Roar",3),1,filter(target,anything),always).
change(("Resounding Roar",3),1,boost(6,6)).

card("Resounding Scream").
legal("Resounding Scream").
mana_value("Resounding Scream",3).
cost_symbol("Resounding Scream",1,b).
identity("Resounding Scream",u).
identity("Resounding Scream",b).
identity("Resounding Scream",r).
printed("Resounding Scream",type(sorcery)).
printed("Resounding Scream",color(b)).
printed("Resounding Scream",keyword("cycling")).
printed("Resounding Scream",ability(("Resounding Scream",1))).
ability(("Resounding Scream",1),spell).
targeted(("Resounding Scream",1)).
target(("Resounding Scream",1),1,1,1,player(everyone)).
instruction(("Resounding Scream",1),1,game,might(cards)).
printed("Resounding Scream",ability(("Resounding Scream",2))).
ability(("Resounding Scream",2),activated).
cost(("Resounding Scream",2),give(discard,1,filter(self,anything))).
restriction(("Resounding Scream",2),elsewhere).
printed("Resounding Scream",ability(("Resounding Scream",3))).
ability(("Resounding Scream",3),triggered).
targeted(("Resounding Scream",3)).

card("Resounding Silence").
legal("Resounding Silence").
mana_value("Resounding Silence",4).
cost_symbol("Resounding Silence",1,w).
identity("Resounding Silence",w).
identity("Resounding Silence",u).
identity("Resounding Silence",g).
printed("Resounding Silence",type(instant)).
printed("Resounding Silence",color(w)).
printed("Resounding Silence",keyword("cycling")).
printed("Resounding Silence",ability(("Resounding Silence",1))).
ability(("Resounding Silence",1),spell).
targeted(("Resounding Silence",1)).
target(("Resounding Silence",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Resounding Silence",1),1,slot(1),move(exile)).
printed("Resounding Silence",ability(("Resounding Silence",2))).
ability(("Resounding Silence",2),activated).
cost(("Resounding Silence",2),give(discard,1,filter(self,anything))).
restriction(("Resounding Silence",2),elsewhere).
printed("Resounding Silence",ability(("Resounding Silence",3))).
ability(("Resounding Silence",3),triggered).
targeted(("Resounding Silence",3)).

card("Resounding Thunder").
legal("Resounding Thunder").
mana_value("Resounding Thunder",3).
cost_symbol("Resounding Thunder",1,r).
identity("Resounding Thunder",b).
identity("Resounding Thunder",r).
identity("Resounding Thunder",g).
printed("Resounding Thunder",type(instant)).
printed("Resounding Thunder",color(r)).
printed("Resounding Thunder",keyword("cycling")).
printed("Resounding Thunder",ability(("Resounding Thunder",1))).
ability(("Resounding Thunder",1),spell).
targeted(("Resounding Thunder",1)).
target(("Resounding Thunder",1),1,1,1,any).
instruction(("Resounding Thunder",1),1,slot(1),damage(3)).
printed("Resounding Thunder",ability(("Resounding Thunder",2))).
ability(("Resounding Thunder",2),activated).
cost(("Resounding Thunder",2),give(discard,1,filter(self,anything))).
restriction(("Resounding Thunder",2),elsewhere).
printed("Resounding Thunder",ability(("Resounding Thunder",3))).
ability(("Resounding Thunder",3),triggered).
targeted(("Resounding Thunder",3)).

card("Resounding Wave").
legal("Resounding Wave").
mana_value("Resounding Wave",3).
cost_symbol("Resounding Wave",1,u).
identity("Resounding Wave",w).
identity("Resounding Wave",u).
identity("Resounding Wave",b).
printed("Resounding Wave",type(instant)).
printed("Resounding Wave",color(u)).
printed("Resounding Wave",keyword("cycling")).
printed("Resounding Wave",ability(("Resounding Wave",1))).
ability(("Resounding Wave",1),spell).
targeted(("Resounding Wave",1)).
target(("Resounding Wave",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Resounding Wave",1),1,slot(1),move(bounce)).
printed("Resounding Wave",ability(("Resounding Wave",2))).
ability(("Resounding Wave",2),activated).
cost(("Resounding Wave",2),give(discard,1,filter(self,anything))).
restriction(("Resounding Wave",2),elsewhere).
printed("Resounding Wave",ability(("Resounding Wave",3))).
ability(("Resounding Wave",3),triggered).
targeted(("Resounding Wave",3)).

card("Resourceful Collector").
printed_size("Resourceful Collector",3,3).
mana_value("Resourceful Collector",3).
cost_symbol("Resourceful Collector",1,r).
cost_symbol("Resourceful Collector",2,g).
identity("Resourceful Collector",r).
identity("Resourceful Collector",g).
printed("Resourceful Collector",type(creature)).
printed("Resourceful Collector",subtype(creature,"Raccoon")).
printed("Resourceful Collector",subtype(creature,"Druid")).
printed("Resourceful Collector",color(r)).
printed("Resourceful Collector",color(g)).
printed("Resourceful Collector",keyword("haste")).
printed("Resourceful Collector",ability(("Resourceful Collector",1))).
ability(("Resourceful Collector",1),triggered).
lasting(("Resourceful Collector",1)).
unmodelled(("Resourceful Collector",1),subtypes(artifact),filter(battlefield(everyone),anything)).
unmodelled(("Resourceful Collector",1),type(artifact),filter(battlefield(everyone),anything)).
unmodelled(("Resourceful Collector",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Resourceful Collector",1),subtypes(artifact),filter(elsewhere(everyone),anything)).
unmodelled(("Resourceful Collector",1),type(artifact),filter(elsewhere(everyone),anything)).
unmodelled(("Resourceful Collector",1),nonmana_abilities,filter(elsewhere(everyone),anything)).
may_trigger(("Resourceful Collector",1),turn_ends(you)).

card("Resourceful Defense").
legal("Resourceful Defense").
mana_value("Resourceful Defense",3).
cost_symbol("Resourceful Defense",1,w).
identity("Resourceful Defense",w).
printed("Resourceful Defense",type(enchantment)).
printed("Resourceful Defense",color(w)).
printed("Resourceful Defense",ability(("Resourceful Defense",1))).
ability(("Resourceful Defense",1),triggered).
targeted(("Resourceful Defense",1)).
triggers(("Resourceful Defense",1),leaves(filter(battlefield(you),anything))).
triggers_if(("Resourceful Defense",1),unknown).
target(("Resourceful Defense",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Resourceful Defense",1),1,slot(1),might(counters)).
instruction(("Resourceful Defense",1),1,all,might(counters)).
printed("Resourceful Defense",ability(("Resourceful Defense",2))).
ability(("Resourceful Defense",2),activated).
targeted(("Resourceful Defense",2)).
target(("Resourceful Defense",2),1,1,1,permanent(filter(battlefield(you),anything))).
target(("Resourceful Defense",2),2,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Resourceful Defense",2),2,distinct).
instruction(("Resourceful Defense",2),1,slot(1),might(counters)).
instruction(("Resourceful Defense",2),1,slot(2),might(counters)).
instruction(("Resourceful Defense",2),1,slot(1),might(presence)).
instruction(("Resourceful Defense",2),1,slot(2),might(presence)).

card("Resourceful Return").
legal("Resourceful Return").
mana_value("Resourceful Return",2).
cost_symbol("Resourceful Return",1,b).
identity("Resourceful Return",b).
printed("Resourceful Return",type(sorcery)).
printed("Resourceful Return",color(b)).
printed("Resourceful Return",ability(("Resourceful Return",1))).
ability(("Resourceful Return",1),spell).
targeted(("Resourceful Return",1)).
target(("Resourceful Return",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Resourceful Return",1),1,slot(1),might(presence)).
instruction(("Resourceful Return",1),1,game,might(cards)).
instruction(("Resourceful Return",1),2,game,draw).
guard(("Resourceful Return",1),2,only_if(exists(filter(battlefield(you),type(artifact))))).

card("Respite").
legal("Respite").
mana_value("Respite",2).
cost_symbol("Respite",1,g).
identity("Respite",g).
printed("Respite",type(instant)).
printed("Respite",color(g)).
printed("Respite",ability(("Respite",1))).
ability(("Respite",1),spell).
instruction(("Respite",1),1,future,might(shield)).
instruction(("Respite",1),1,game,might(life)).

card("Resplendent Angel").
legal("Resplendent Angel").
printed_size("Resplendent Angel",3,3).
mana_value("Resplendent Angel",3).
cost_symbol("Resplendent Angel",1,w).
cost_symbol("Resplendent Angel",2,w).
identity("Resplendent Angel",w).
printed("Resplendent Angel",type(creature)).
printed("Resplendent Angel",subtype(creature,"Angel")).
printed("Resplendent Angel",color(w)).
printed("Resplendent Angel",keyword("flying")).
printed("Resplendent Angel",ability(("Resplendent Angel",1))).
ability(("Resplendent Angel",1),triggered).
may_trigger(("Resplendent Angel",1),turn_ends(everyone)).
triggers_if(("Resplendent Angel",1),at_least(stat(you,"life_gained"),5)).
instruction(("Resplendent Angel",1),1,game,might(newcomers)).
printed("Resplendent Angel",ability(("Resplendent Angel",2))).
ability(("Resplendent Angel",2),activated).
lasting(("Resplendent Angel",2)).
on_source(("Resplendent Angel",2)).
continuous(("Resplendent Angel",2),1,filter(target,anything),always).
change(("Resplendent Angel",2),1,boost(2,2)).
change(("Resplendent Angel",2),1,add(keyword("lifelink"))).
instruction(("Resplendent Angel",2),1,self,might(brief(size))).

card("Resplendent Griffin").
legal("Resplendent Griffin").
printed_size("Resplendent Griffin",2,2).
mana_value("Resplendent Griffin",3).
cost_symbol("Resplendent Griffin",1,w).
cost_symbol("Resplendent Griffin",2,u).
identity("Resplendent Griffin",w).
identity("Resplendent Griffin",u).
printed("Resplendent Griffin",type(creature)).
printed("Resplendent Griffin",subtype(creature,"Griffin")).
printed("Resplendent Griffin",color(w)).
printed("Resplendent Griffin",color(u)).
printed("Resplendent Griffin",keyword("flying")).
printed("Resplendent Griffin",keyword("ascend")).
printed("Resplendent Griffin",ability(("Resplendent Griffin",1))).
ability(("Resplendent Griffin",1),triggered).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Resplendent Marshal").
legal("Resplendent Marshal").
printed_size("Resplendent Marshal",3,3).
mana_value("Resplendent Marshal",3).
cost_symbol("Resplendent Marshal",1,w).
cost_symbol("Resplendent Marshal",2,w).
identity("Resplendent Marshal",w).
printed("Resplendent Marshal",type(creature)).
printed("Resplendent Marshal",subtype(creature,"Angel")).
printed("Resplendent Marshal",subtype(creature,"Warrior")).
printed("Resplendent Marshal",color(w)).
printed("Resplendent Marshal",keyword("flying")).
printed("Resplendent Marshal",ability(("Resplendent Marshal",1))).
ability(("Resplendent Marshal",1),triggered).
triggers(("Resplendent Marshal",1),enters(filter(self,anything))).
triggers(("Resplendent Marshal",1),dies(filter(self,anything))).
instruction(("Resplendent Marshal",1),1,game,might(cards)).
instruction(("Resplendent Marshal",1),1,all,might(counters)).

card("Resplendent Mentor").
legal("Resplendent Mentor").
printed_size("Resplendent Mentor",2,2).
mana_value("Resplendent Mentor",5).
cost_symbol("Resplendent Mentor",1,w).
identity("Resplendent Mentor",w).
printed("Resplendent Mentor",type(creature)).
printed("Resplendent Mentor",subtype(creature,"Kithkin")).
printed("Resplendent Mentor",subtype(creature,"Cleric")).
printed("Resplendent Mentor",color(w)).
printed("Resplendent Mentor",ability(("Resplendent Mentor",1))).
ability(("Resplendent Mentor",1),static).
ability(("Resplendent Mentor",2),activated).
tap_cost(("Resplendent Mentor",2)).
instruction(("Resplendent Mentor",2),1,players(you),gain_life(1)).
continuous(("Resplendent Mentor",1),1,filter(battlefield(you),both(color(w),type(creature))),always).
change(("Resplendent Mentor",1),1,add(ability(("Resplendent Mentor",2)))).

card("Response").
legal("Response").
mana_value("Response",2).
cost_symbol("Response",1,r).
cost_symbol("Response",1,w).
cost_symbol("Response",2,r).
cost_symbol("Response",2,w).
identity("Response",w).
identity("Response",r).
printed("Response",type(instant)).
printed("Response",color(w)).
printed("Response",color(r)).
printed("Response",ability(("Response",1))).
ability(("Response",1),spell).
targeted(("Response",1)).
target(("Response",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Response",1),1,slot(1),damage(5)).
face_of("Response","Response // Resurgence",1).

card("Response // Resurgence").
legal("Response // Resurgence").
mana_value("Response // Resurgence",7).
cost_symbol("Response // Resurgence",1,r).
cost_symbol("Response // Resurgence",1,w).
cost_symbol("Response // Resurgence",2,r).
cost_symbol("Response // Resurgence",2,w).
cost_symbol("Response // Resurgence",3,r).
cost_symbol("Response // Resurgence",4,w).
identity("Response // Resurgence",w).
identity("Response // Resurgence",r).
printed("Response // Resurgence",type(instant)).
printed("Response // Resurgence",type(sorcery)).
printed("Response // Resurgence",color(w)).
printed("Response // Resurgence",color(r)).

card("Rest for the Weary").
legal("Rest for the Weary").
mana_value("Rest for the Weary",2).
cost_symbol("Rest for the Weary",1,w).
identity("Rest for the Weary",w).
printed("Rest for the Weary",type(instant)).
printed("Rest for the Weary",color(w)).
printed("Rest for the Weary",ability(("Rest for the Weary",1))).
ability(("Rest for the Weary",1),spell).
targeted(("Rest for the Weary",1)).
target(("Rest for the Weary",1),1,1,1,player(everyone)).
instruction(("Rest for the Weary",1),1,game,might(life)).

card("Rest in Peace").
legal("Rest in Peace").
mana_value("Rest in Peace",2).
cost_symbol("Rest in Peace",1,w).
identity("Rest in Peace",w).
printed("Rest in Peace",type(enchantment)).
printed("Rest in Peace",color(w)).
printed("Rest in Peace",ability(("Rest in Peace",1))).
ability(("Rest in Peace",1),triggered).
triggers(("Rest in Peace",1),enters(filter(self,anything))).
instruction(("Rest in Peace",1),1,game,might(cards)).
printed("Rest in Peace",ability(("Rest in Peace",2))).
ability(("Rest in Peace",2),static).
governs(("Rest in Peace",2),unread(leaving),all,always).

card("Restart Sequence").
legal("Restart Sequence").
mana_value("Restart Sequence",4).
cost_symbol("Restart Sequence",1,b).
identity("Restart Sequence",b).
printed("Restart Sequence",type(sorcery)).
printed("Restart Sequence",color(b)).
printed("Restart Sequence",keyword("freerunning")).
printed("Restart Sequence",ability(("Restart Sequence",1))).
ability(("Restart Sequence",1),spell).
targeted(("Restart Sequence",1)).
target(("Restart Sequence",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Restart Sequence",1),1,future,might(anything)).

card("Restless Anchorage").
legal("Restless Anchorage").
identity("Restless Anchorage",w).
identity("Restless Anchorage",u).
printed("Restless Anchorage",type(land)).
printed("Restless Anchorage",ability(("Restless Anchorage",1))).
ability(("Restless Anchorage",1),static).
on_entering(("Restless Anchorage",1)).
instruction(("Restless Anchorage",1),1,self,tap).
printed("Restless Anchorage",ability(("Restless Anchorage",2))).
ability(("Restless Anchorage",2),activated).
tap_cost(("Restless Anchorage",2)).
adds(("Restless Anchorage",2),mana(or(w,u),1)).
instruction(("Restless Anchorage",2),1,game,might(mana)).
printed("Restless Anchorage",ability(("Restless Anchorage",3))).
ability(("Restless Anchorage",3),activated).
lasting(("Restless Anchorage",3)).
on_source(("Restless Anchorage",3)).
continuous(("Restless Anchorage",3),1,filter(target,anything),always).
change(("Restless Anchorage",3),1,clear(colors)).
change(("Restless Anchorage",3),1,add(color(w))).
change(("Restless Anchorage",3),1,add(color(u))).
change(("Restless Anchorage",3),1,add(subtype(creature,"Bird"))).
change(("Restless Anchorage",3),1,add(type(creature))).
change(("Restless Anchorage",3),1,set_size(2,3)).
change(("Restless Anchorage",3),1,add(keyword("flying"))).
instruction(("Restless Anchorage",3),1,self,begin(turn)).
instruction(("Restless Anchorage",3),1,self,otherwise(brief(traits))).
instruction(("Restless Anchorage",3),1,self,otherwise(brief(size))).
instruction(("Restless Anchorage",3),1,self,otherwise(presence)).
instruction(("Restless Anchorage",3),1,self,otherwise(counters)).
printed("Restless Anchorage",ability(("Restless Anchorage",4))).
ability(("Restless Anchorage",4),triggered).

card("Restless Apparition").
legal("Restless Apparition").
printed_size("Restless Apparition",2,2).
mana_value("Restless Apparition",3).
cost_symbol("Restless Apparition",1,w).
cost_symbol("Restless Apparition",1,b).
cost_symbol("Restless Apparition",2,w).
cost_symbol("Restless Apparition",2,b).
cost_symbol("Restless Apparition",3,w).
cost_symbol("Restless Apparition",3,b).
identity("Restless Apparition",w).
identity("Restless Apparition",b).
printed("Restless Apparition",type(creature)).
printed("Restless Apparition",subtype(creature,"Spirit")).
printed("Restless Apparition",color(w)).
printed("Restless Apparition",color(b)).
printed("Restless Apparition",keyword("persist")).
printed("Restless Apparition",ability(("Restless Apparition",1))).
ability(("Restless Apparition",1),activated).
lasting(("Restless Apparition",1)).
on_source(("Restless Apparition",1)).
continuous(("Restless Apparition",1),1,filter(target,anything),always).
change(("Restless Apparition",1),1,boost(3,3)).
instruction(("Restless Apparition",1),1,self,boost(3,3)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Restless Bivouac").
legal("Restless Bivouac").
identity("Restless Bivouac",w).
identity("Restless Bivouac",r).
printed("Restless Bivouac",type(land)).
printed("Restless Bivouac",ability(("Restless Bivouac",1))).
ability(("Restless Bivouac",1),static).
on_entering(("Restless Bivouac",1)).
instruction(("Restless Bivouac",1),1,self,tap).
printed("Restless Bivouac",ability(("Restless Bivouac",2))).
ability(("Restless Bivouac",2),activated).
tap_cost(("Restless Bivouac",2)).
adds(("Restless Bivouac",2),mana(or(r,w),1)).
instruction(("Restless Bivouac",2),1,game,might(mana)).
printed("Restless Bivouac",ability(("Restless Bivouac",3))).
ability(("Restless Bivouac",3),activated).
lasting(("Restless Bivouac",3)).
on_source(("Restless Bivouac",3)).
continuous(("Restless Bivouac",3),1,filter(target,anything),always).
change(("Restless Bivouac",3),1,clear(colors)).
change(("Restless Bivouac",3),1,add(color(r))).
change(("Restless Bivouac",3),1,add(color(w))).
change(("Restless Bivouac",3),1,add(subtype(creature,"Ox"))).
change(("Restless Bivouac",3),1,add(type(creature))).
change(("Restless Bivouac",3),1,set_size(2,2)).
instruction(("Restless Bivouac",3),1,self,begin(turn)).
instruction(("Restless Bivouac",3),1,self,otherwise(brief(traits))).
instruction(("Restless Bivouac",3),1,self,otherwise(brief(size))).
instruction(("Restless Bivouac",3),1,self,otherwise(presence)).
instruction(("Restless Bivouac",3),1,self,otherwise(counters)).
printed("Restless Bivouac",ability(("Restless Bivouac",4))).
ability(("Restless Bivouac",4),triggered).
targeted(("Restless Bivouac",4)).

card("Restless Bloodseeker").
legal("Restless Bloodseeker").
printed_size("Restless Bloodseeker",1,3).
mana_value("Restless Bloodseeker",2).
cost_symbol("Restless Bloodseeker",1,b).
identity("Restless Bloodseeker",b).
printed("Restless Bloodseeker",type(creature)).
printed("Restless Bloodseeker",subtype(creature,"Vampire")).
printed("Restless Bloodseeker",color(b)).
printed("Restless Bloodseeker",ability(("Restless Bloodseeker",1))).
ability(("Restless Bloodseeker",1),triggered).
may_trigger(("Restless Bloodseeker",1),turn_ends(you)).
triggers_if(("Restless Bloodseeker",1),at_least(stat(you,"life_gained"),1)).
instruction(("Restless Bloodseeker",1),1,game,might(newcomers)).
printed("Restless Bloodseeker",ability(("Restless Bloodseeker",2))).
ability(("Restless Bloodseeker",2),activated).
cost(("Restless Bloodseeker",2),give(sacrifice,2,filter(only(battlefield(everyone),token),subtype(artifact,"Blood")))).
instruction(("Restless Bloodseeker",2),1,self,might(traits)).
instruction(("Restless Bloodseeker",2),1,self,might(size)).
instruction(("Restless Bloodseeker",2),1,self,might(presence)).
instruction(("Restless Bloodseeker",2),1,self,might(counters)).
face_of("Restless Bloodseeker","Restless Bloodseeker // Bloodsoaked Reveler",1).

card("Restless Bones").
legal("Restless Bones").
printed_size("Restless Bones",1,1).
mana_value("Restless Bones",3).
cost_symbol("Restless Bones",1,b).
identity("Restless Bones",b).
printed("Restless Bones",type(creature)).
printed("Restless Bones",subtype(creature,"Skeleton")).
printed("Restless Bones",color(b)).
printed("Restless Bones",ability(("Restless Bones",1))).
ability(("Restless Bones",1),activated).
tap_cost(("Restless Bones",1)).
targeted(("Restless Bones",1)).
lasting(("Restless Bones",1)).
continuous(("Restless Bones",1),1,filter(target,anything),always).
change(("Restless Bones",1),1,add(keyword("swampwalk"))).
target(("Restless Bones",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Restless Bones",1),1,slot(1),might(brief(traits))).
printed("Restless Bones",ability(("Restless Bones",2))).
ability(("Restless Bones",2),activated).
instruction(("Restless Bones",2),1,self,might(shield)).

card("Restless Cottage").
legal("Restless Cottage").
identity("Restless Cottage",b).
identity("Restless Cottage",g).
printed("Restless Cottage",type(land)).
printed("Restless Cottage",ability(("Restless Cottage",1))).
ability(("Restless Cottage",1),static).
on_entering(("Restless Cottage",1)).
instruction(("Restless Cottage",1),1,self,tap).
printed("Restless Cottage",ability(("Restless Cottage",2))).
ability(("Restless Cottage",2),activated).
tap_cost(("Restless Cottage",2)).
adds(("Restless Cottage",2),mana(or(b,g),1)).
instruction(("Restless Cottage",2),1,game,might(mana)).
printed("Restless Cottage",ability(("Restless Cottage",3))).
ability(("Restless Cottage",3),activated).
lasting(("Restless Cottage",3)).
on_source(("Restless Cottage",3)).
continuous(("Restless Cottage",3),1,filter(target,anything),always).
change(("Restless Cottage",3),1,clear(colors)).
change(("Restless Cottage",3),1,add(color(b))).
change(("Restless Cottage",3),1,add(color(g))).
change(("Restless Cottage",3),1,add(subtype(creature,"Horror"))).
change(("Restless Cottage",3),1,add(type(creature))).
change(("Restless Cottage",3),1,set_size(4,4)).
instruction(("Restless Cottage",3),1,self,begin(turn)).
instruction(("Restless Cottage",3),1,self,otherwise(brief(traits))).
instruction(("Restless Cottage",3),1,self,otherwise(brief(size))).
instruction(("Restless Cottage",3),1,self,otherwise(presence)).
instruction(("Restless Cottage",3),1,self,otherwise(counters)).
printed("Restless Cottage",ability(("Restless Cottage",4))).
ability(("Restless Cottage",4),triggered).
targeted(("Restless Cottage",4)).

card("Restless Dead").
legal("Restless Dead").
printed_size("Restless Dead",1,1).
mana_value("Restless Dead",2).
cost_symbol("Restless Dead",1,b).
identity("Restless Dead",b).
printed("Restless Dead",type(creature)).
printed("Restless Dead",subtype(creature,"Skeleton")).
printed("Restless Dead",color(b)).
printed("Restless Dead",ability(("Restless Dead",1))).
ability(("Restless Dead",1),activated).
instruction(("Restless Dead",1),1,self,might(shield)).

card("Restless Dreams").
legal("Restless Dreams").
mana_value("Restless Dreams",1).
cost_symbol("Restless Dreams",1,b).
identity("Restless Dreams",b).
printed("Restless Dreams",type(sorcery)).
printed("Restless Dreams",color(b)).
printed("Restless Dreams",ability(("Restless Dreams",1))).
ability(("Restless Dreams",1),spell).
targeted(("Restless Dreams",1)).
on_casting(("Restless Dreams",1)).
cost(("Restless Dreams",1),x).
cost(("Restless Dreams",1),give(discard,x,filter(hand(you),anything))).
target(("Restless Dreams",1),1,x,x,card(filter(graveyard(you),type(creature)))).
instruction(("Restless Dreams",1),1,slot(1),might(presence)).
instruction(("Restless Dreams",1),1,game,might(cards)).

card("Restless Fortress").
legal("Restless Fortress").
identity("Restless Fortress",w).
identity("Restless Fortress",b).
printed("Restless Fortress",type(land)).
printed("Restless Fortress",ability(("Restless Fortress",1))).
ability(("Restless Fortress",1),static).
on_entering(("Restless Fortress",1)).
instruction(("Restless Fortress",1),1,self,tap).
printed("Restless Fortress",ability(("Restless Fortress",2))).
ability(("Restless Fortress",2),activated).
tap_cost(("Restless Fortress",2)).
adds(("Restless Fortress",2),mana(or(w,b),1)).
instruction(("Restless Fortress",2),1,game,might(mana)).
printed("Restless Fortress",ability(("Restless Fortress",3))).
ability(("Restless Fortress",3),activated).
lasting(("Restless Fortress",3)).
on_source(("Restless Fortress",3)).
continuous(("Restless Fortress",3),1,filter(target,anything),always).
change(("Restless Fortress",3),1,clear(colors)).
change(("Restless Fortress",3),1,add(color(w))).
change(("Restless Fortress",3),1,add(color(b))).
change(("Restless Fortress",3),1,add(subtype(creature,"Nightmare"))).
change(("Restless Fortress",3),1,add(type(creature))).
change(("Restless Fortress",3),1,set_size(1,4)).
instruction(("Restless Fortress",3),1,self,begin(turn)).
instruction(("Restless Fortress",3),1,self,otherwise(brief(traits))).
instruction(("Restless Fortress",3),1,self,otherwise(brief(size))).
instruction(("Restless Fortress",3),1,self,otherwise(presence)).
instruction(("Restless Fortress",3),1,self,otherwise(counters)).
printed("Restless Fortress",ability(("Restless Fortress",4))).
ability(("Restless Fortress",4),triggered).

card("Restless Prairie").
legal("Restless Prairie").
identity("Restless Prairie",w).
identity("Restless Prairie",g).
printed("Restless Prairie",type(land)).
printed("Restless Prairie",ability(("Restless Prairie",1))).
ability(("Restless Prairie",1),static).
on_entering(("Restless Prairie",1)).
instruction(("Restless Prairie",1),1,self,tap).
printed("Restless Prairie",ability(("Restless Prairie",2))).
ability(("Restless Prairie",2),activated).
tap_cost(("Restless Prairie",2)).
adds(("Restless Prairie",2),mana(or(g,w),1)).
instruction(("Restless Prairie",2),1,game,might(mana)).
printed("Restless Prairie",ability(("Restless Prairie",3))).
ability(("Restless Prairie",3),activated).
lasting(("Restless Prairie",3)).
on_source(("Restless Prairie",3)).
continuous(("Restless Prairie",3),1,filter(target,anything),always).
change(("Restless Prairie",3),1,clear(colors)).
change(("Restless Prairie",3),1,add(color(g))).
change(("Restless Prairie",3),1,add(color(w))).
change(("Restless Prairie",3),1,add(subtype(creature,"Llama"))).
change(("Restless Prairie",3),1,add(type(creature))).
change(("Restless Prairie",3),1,set_size(3,3)).
instruction(("Restless Prairie",3),1,self,begin(turn)).
instruction(("Restless Prairie",3),1,self,otherwise(brief(traits))).
instruction(("Restless Prairie",3),1,self,otherwise(brief(size))).
instruction(("Restless Prairie",3),1,self,otherwise(presence)).
instruction(("Restless Prairie",3),1,self,otherwise(counters)).
printed("Restless Prairie",ability(("Restless Prairie",4))).
ability(("Restless Prairie",4),triggered).
lasting(("Restless Prairie",4)).
unmodelled(("Restless Prairie",4),size,filter(except(battlefield(you),self),type(creature))).

card("Restless Reef").
legal("Restless Reef").
identity("Restless Reef",u).
identity("Restless Reef",b).
printed("Restless Reef",type(land)).
printed("Restless Reef",ability(("Restless Reef",1))).
ability(("Restless Reef",1),static).
on_entering(("Restless Reef",1)).
instruction(("Restless Reef",1),1,self,tap).
printed("Restless Reef",ability(("Restless Reef",2))).
ability(("Restless Reef",2),activated).
tap_cost(("Restless Reef",2)).
adds(("Restless Reef",2),mana(or(u,b),1)).
instruction(("Restless Reef",2),1,game,might(mana)).
printed("Restless Reef",ability(("Restless Reef",3))).
ability(("Restless Reef",3),activated).
lasting(("Restless Reef",3)).
on_source(("Restless Reef",3)).
continuous(("Restless Reef",3),1,filter(target,anything),always).
change(("Restless Reef",3),1,clear(colors)).
change(("Restless Reef",3),1,add(color(u))).
change(("Restless Reef",3),1,add(color(b))).
change(("Restless Reef",3),1,add(subtype(creature,"Shark"))).
change(("Restless Reef",3),1,add(type(creature))).
change(("Restless Reef",3),1,set_size(4,4)).
change(("Restless Reef",3),1,add(keyword("deathtouch"))).
instruction(("Restless Reef",3),1,self,begin(turn)).
instruction(("Restless Reef",3),1,self,otherwise(brief(traits))).
instruction(("Restless Reef",3),1,self,otherwise(brief(size))).
instruction(("Restless Reef",3),1,self,otherwise(presence)).
instruction(("Restless Reef",3),1,self,otherwise(counters)).
printed("Restless Reef",ability(("Restless Reef",4))).
ability(("Restless Reef",4),triggered).
targeted(("Restless Reef",4)).

card("Restless Ridgeline").
legal("Restless Ridgeline").
identity("Restless Ridgeline",r).
identity("Restless Ridgeline",g).
printed("Restless Ridgeline",type(land)).
printed("Restless Ridgeline",ability(("Restless Ridgeline",1))).
ability(("Restless Ridgeline",1),static).
on_entering(("Restless Ridgeline",1)).
instruction(("Restless Ridgeline",1),1,self,tap).
printed("Restless Ridgeline",ability(("Restless Ridgeline",2))).
ability(("Restless Ridgeline",2),activated).
tap_cost(("Restless Ridgeline",2)).
adds(("Restless Ridgeline",2),mana(or(r,g),1)).
instruction(("Restless Ridgeline",2),1,game,might(mana)).
printed("Restless Ridgeline",ability(("Restless Ridgeline",3))).
ability(("Restless Ridgeline",3),activated).
lasting(("Restless Ridgeline",3)).
on_source(("Restless Ridgeline",3)).
continuous(("Restless Ridgeline",3),1,filter(target,anything),always).
change(("Restless Ridgeline",3),1,clear(colors)).
change(("Restless Ridgeline",3),1,add(color(r))).
change(("Restless Ridgeline",3),1,add(color(g))).
change(("Restless Ridgeline",3),1,add(subtype(creature,"Dinosaur"))).
change(("Restless Ridgeline",3),1,add(type(creature))).
change(("Restless Ridgeline",3),1,set_size(3,4)).
instruction(("Restless Ridgeline",3),1,self,begin(turn)).
instruction(("Restless Ridgeline",3),1,self,otherwise(brief(traits))).
instruction(("Restless Ridgeline",3),1,self,otherwise(brief(size))).
instruction(("Restless Ridgeline",3),1,self,otherwise(presence)).
instruction(("Restless Ridgeline",3),1,self,otherwise(counters)).
printed("Restless Ridgeline",ability(("Restless Ridgeline",4))).
ability(("Restless Ridgeline",4),triggered).
targeted(("Restless Ridgeline",4)).
lasting(("Restless Ridgeline",4)).
continuous(("Restless Ridgeline",4),1,filter(target,anything),always).
change(("Restless Ridgeline",4),1,boost(2,0)).

card("Restless Spire").
legal("Restless Spire").
identity("Restless Spire",u).
identity("Restless Spire",r).
printed("Restless Spire",type(land)).
printed("Restless Spire",ability(("Restless Spire",1))).
ability(("Restless Spire",1),static).
on_entering(("Restless Spire",1)).
instruction(("Restless Spire",1),1,self,tap).
printed("Restless Spire",ability(("Restless Spire",2))).
ability(("Restless Spire",2),activated).
tap_cost(("Restless Spire",2)).
adds(("Restless Spire",2),mana(or(u,r),1)).
instruction(("Restless Spire",2),1,game,might(mana)).
printed("Restless Spire",ability(("Restless Spire",3))).
ability(("Restless Spire",3),activated).
lasting(("Restless Spire",3)).
on_source(("Restless Spire",3)).
ability(("Restless Spire",5),static).
continuous(("Restless Spire",3),1,filter(target,anything),always).
change(("Restless Spire",3),1,clear(colors)).
change(("Restless Spire",3),1,add(color(u))).
change(("Restless Spire",3),1,add(color(r))).
change(("Restless Spire",3),1,add(subtype(creature,"Elemental"))).
change(("Restless Spire",3),1,add(type(creature))).
change(("Restless Spire",3),1,set_size(2,1)).
change(("Restless Spire",3),1,add(ability(("Restless Spire",5)))).
unmodelled(("Restless Spire",3),keyword("first strike"),filter(target,anything)).
instruction(("Restless Spire",3),1,self,begin(turn)).
instruction(("Restless Spire",3),1,self,otherwise(brief(traits))).
instruction(("Restless Spire",3),1,self,otherwise(brief(size))).
instruction(("Restless Spire",3),1,self,otherwise(presence)).
instruction(("Restless Spire",3),1,self,otherwise(counters)).
printed("Restless Spire",ability(("Restless Spire",4))).
ability(("Restless Spire",4),triggered).

card("Restless Vents").
legal("Restless Vents").
identity("Restless Vents",b).
identity("Restless Vents",r).
printed("Restless Vents",type(land)).
printed("Restless Vents",ability(("Restless Vents",1))).
ability(("Restless Vents",1),static).
on_entering(("Restless Vents",1)).
instruction(("Restless Vents",1),1,self,tap).
printed("Restless Vents",ability(("Restless Vents",2))).
ability(("Restless Vents",2),activated).
tap_cost(("Restless Vents",2)).
adds(("Restless Vents",2),mana(or(b,r),1)).
instruction(("Restless Vents",2),1,game,might(mana)).
printed("Restless Vents",ability(("Restless Vents",3))).
ability(("Restless Vents",3),activated).
lasting(("Restless Vents",3)).
on_source(("Restless Vents",3)).
continuous(("Restless Vents",3),1,filter(target,anything),always).
change(("Restless Vents",3),1,clear(colors)).
change(("Restless Vents",3),1,add(color(b))).
change(("Restless Vents",3),1,add(color(r))).
change(("Restless Vents",3),1,add(subtype(creature,"Insect"))).
change(("Restless Vents",3),1,add(type(creature))).
change(("Restless Vents",3),1,set_size(2,3)).
change(("Restless Vents",3),1,add(keyword("menace"))).
instruction(("Restless Vents",3),1,self,begin(turn)).
instruction(("Restless Vents",3),1,self,otherwise(brief(traits))).
instruction(("Restless Vents",3),1,self,otherwise(brief(size))).
instruction(("Restless Vents",3),1,self,otherwise(presence)).
instruction(("Restless Vents",3),1,self,otherwise(counters)).
printed("Restless Vents",ability(("Restless Vents",4))).
ability(("Restless Vents",4),triggered).

card("Restless Vinestalk").
legal("Restless Vinestalk").
identity("Restless Vinestalk",u).
identity("Restless Vinestalk",g).
printed("Restless Vinestalk",type(land)).
printed("Restless Vinestalk",ability(("Restless Vinestalk",1))).
ability(("Restless Vinestalk",1),static).
on_entering(("Restless Vinestalk",1)).
instruction(("Restless Vinestalk",1),1,self,tap).
printed("Restless Vinestalk",ability(("Restless Vinestalk",2))).
ability(("Restless Vinestalk",2),activated).
tap_cost(("Restless Vinestalk",2)).
adds(("Restless Vinestalk",2),mana(or(g,u),1)).
instruction(("Restless Vinestalk",2),1,game,might(mana)).
printed("Restless Vinestalk",ability(("Restless Vinestalk",3))).
ability(("Restless Vinestalk",3),activated).
lasting(("Restless Vinestalk",3)).
on_source(("Restless Vinestalk",3)).
continuous(("Restless Vinestalk",3),1,filter(target,anything),always).
change(("Restless Vinestalk",3),1,clear(colors)).
change(("Restless Vinestalk",3),1,add(color(g))).
change(("Restless Vinestalk",3),1,add(color(u))).
change(("Restless Vinestalk",3),1,add(subtype(creature,"Plant"))).
change(("Restless Vinestalk",3),1,add(type(creature))).
change(("Restless Vinestalk",3),1,set_size(5,5)).
change(("Restless Vinestalk",3),1,add(keyword("trample"))).
instruction(("Restless Vinestalk",3),1,self,begin(turn)).
instruction(("Restless Vinestalk",3),1,self,otherwise(brief(traits))).
instruction(("Restless Vinestalk",3),1,self,otherwise(brief(size))).
instruction(("Restless Vinestalk",3),1,self,otherwise(presence)).
instruction(("Restless Vinestalk",3),1,self,otherwise(counters)).
printed("Restless Vinestalk",ability(("Restless Vinestalk",4))).
ability(("Restless Vinestalk",4),triggered).
targeted(("Restless Vinestalk",4)).
lasting(("Restless Vinestalk",4)).
continuous(("Restless Vinestalk",4),1,filter(target,anything),always).
change(("Restless Vinestalk",4),1,set_size(3,3)).

card("Restock").
legal("Restock").
mana_value("Restock",5).
cost_symbol("Restock",1,g).
cost_symbol("Restock",2,g).
identity("Restock",g).
printed("Restock",type(sorcery)).
printed("Restock",color(g)).
printed("Restock",ability(("Restock",1))).
ability(("Restock",1),spell).
targeted(("Restock",1)).
target(("Restock",1),1,2,2,card(filter(graveyard(you),anything))).
instruction(("Restock",1),1,slot(1),might(presence)).
instruction(("Restock",1),1,game,might(cards)).
instruction(("Restock",1),2,self,move(exile)).

card("Restoration Angel").
legal("Restoration Angel").
printed_size("Restoration Angel",3,4).
mana_value("Restoration Angel",4).
cost_symbol("Restoration Angel",1,w).
identity("Restoration Angel",w).
printed("Restoration Angel",type(creature)).
printed("Restoration Angel",subtype(creature,"Angel")).
printed("Restoration Angel",color(w)).
printed("Restoration Angel",keyword("flash")).
printed("Restoration Angel",keyword("flying")).
printed("Restoration Angel",ability(("Restoration Angel",1))).
ability(("Restoration Angel",1),triggered).
targeted(("Restoration Angel",1)).
triggers(("Restoration Angel",1),enters(filter(self,anything))).
target(("Restoration Angel",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Angel")),type(creature))))).
instruction(("Restoration Angel",1),1,future,might(anything)).

card("Restoration Gearsmith").
legal("Restoration Gearsmith").
printed_size("Restoration Gearsmith",3,3).
mana_value("Restoration Gearsmith",4).
cost_symbol("Restoration Gearsmith",1,w).
cost_symbol("Restoration Gearsmith",2,b).
identity("Restoration Gearsmith",w).
identity("Restoration Gearsmith",b).
printed("Restoration Gearsmith",type(creature)).
printed("Restoration Gearsmith",subtype(creature,"Human")).
printed("Restoration Gearsmith",subtype(creature,"Artificer")).
printed("Restoration Gearsmith",color(w)).
printed("Restoration Gearsmith",color(b)).
printed("Restoration Gearsmith",ability(("Restoration Gearsmith",1))).
ability(("Restoration Gearsmith",1),triggered).
targeted(("Restoration Gearsmith",1)).
triggers(("Restoration Gearsmith",1),enters(filter(self,anything))).
target(("Restoration Gearsmith",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(creature))))).
instruction(("Restoration Gearsmith",1),1,slot(1),might(presence)).
instruction(("Restoration Gearsmith",1),1,game,might(cards)).

card("Restoration Magic").
legal("Restoration Magic").
mana_value("Restoration Magic",1).
cost_symbol("Restoration Magic",1,w).
identity("Restoration Magic",w).
printed("Restoration Magic",type(instant)).
printed("Restoration Magic",color(w)).
printed("Restoration Magic",keyword("tiered")).
printed("Restoration Magic",ability(("Restoration Magic",1))).
ability(("Restoration Magic",1),spell).
ability(("Restoration Magic",2),spell).
lasting(("Restoration Magic",2)).
continuous(("Restoration Magic",2),1,filter(target,anything),always).
change(("Restoration Magic",2),1,add(keyword("hexproof"))).
change(("Restoration Magic",2),1,add(keyword("indestructible"))).
ability(("Restoration Magic",3),spell).
lasting(("Restoration Magic",3)).
continuous(("Restoration Magic",3),1,filter(target,anything),always).
change(("Restoration Magic",3),1,add(keyword("hexproof"))).
change(("Restoration Magic",3),1,add(keyword("indestructible"))).
ability(("Restoration Magic",4),spell).
lasting(("Restoration Magic",4)).
continuous(("Restoration Magic",4),1,filter(battlefield(you),anything),always).
change(("Restoration Magic",4),1,add(keyword("hexproof"))).
change(("Restoration Magic",4),1,add(keyword("indestructible"))).
mode_target(("Restoration Magic",1),1,permanent(filter(battlefield(everyone),anything))).
mode_target(("Restoration Magic",1),2,permanent(filter(battlefield(everyone),anything))).
target(("Restoration Magic",1),1,0,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Restoration Magic",1),1,modal).
instruction(("Restoration Magic",1),1,slot(1),might(brief(traits))).
instruction(("Restoration Magic",1),1,game,might(life)).
instruction(("Restoration Magic",1),1,all,might(brief(traits))).

card("Restoration Seminar").
mana_value("Restoration Seminar",7).
cost_symbol("Restoration Seminar",1,w).
cost_symbol("Restoration Seminar",2,w).
identity("Restoration Seminar",w).
printed("Restoration Seminar",type(sorcery)).
printed("Restoration Seminar",subtype(instant,"Lesson")).
printed("Restoration Seminar",color(w)).
printed("Restoration Seminar",keyword("paradigm")).
printed("Restoration Seminar",ability(("Restoration Seminar",1))).
ability(("Restoration Seminar",1),spell).
targeted(("Restoration Seminar",1)).
target(("Restoration Seminar",1),1,1,1,card(filter(graveyard(you),both(non(type(land)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Restoration Seminar",1),1,future,might(anything)).

card("Restoration Specialist").
legal("Restoration Specialist").
printed_size("Restoration Specialist",2,1).
mana_value("Restoration Specialist",2).
cost_symbol("Restoration Specialist",1,w).
identity("Restoration Specialist",w).
printed("Restoration Specialist",type(creature)).
printed("Restoration Specialist",subtype(creature,"Dwarf")).
printed("Restoration Specialist",subtype(creature,"Artificer")).
printed("Restoration Specialist",color(w)).
printed("Restoration Specialist",ability(("Restoration Specialist",1))).
ability(("Restoration Specialist",1),activated).
targeted(("Restoration Specialist",1)).
cost(("Restoration Specialist",1),give(sacrifice,1,filter(self,anything))).
target(("Restoration Specialist",1),1,0,many,roughly(card(unknown))).
target(("Restoration Specialist",1),1,0,many,card(filter(graveyard(you),type(enchantment)))).
target_limit(("Restoration Specialist",1),1,uncounted).
instruction(("Restoration Specialist",1),1,slot(1),might(presence)).
instruction(("Restoration Specialist",1),1,game,might(cards)).

card("Restorative Burst").
legal("Restorative Burst").
mana_value("Restorative Burst",5).
cost_symbol("Restorative Burst",1,g).
cost_symbol("Restorative Burst",2,g).
identity("Restorative Burst",b).
identity("Restorative Burst",g).
printed("Restorative Burst",type(sorcery)).
printed("Restorative Burst",color(g)).
printed("Restorative Burst",ability(("Restorative Burst",1))).
ability(("Restorative Burst",1),spell).
targeted(("Restorative Burst",1)).
target(("Restorative Burst",1),1,0,2,unknown).
instruction(("Restorative Burst",1),1,slot(1),might(presence)).
instruction(("Restorative Burst",1),1,game,might(cards)).
instruction(("Restorative Burst",1),2,players(everyone),gain_life(4)).
instruction(("Restorative Burst",1),3,self,move(exile)).
face_of("Restorative Burst","Pestilent Cauldron // Restorative Burst",2).

card("Restorative Technique").
mana_value("Restorative Technique",3).
cost_symbol("Restorative Technique",1,g).
identity("Restorative Technique",g).
printed("Restorative Technique",type(sorcery)).
printed("Restorative Technique",color(g)).
printed("Restorative Technique",ability(("Restorative Technique",1))).
ability(("Restorative Technique",1),spell).
targeted(("Restorative Technique",1)).
target(("Restorative Technique",1),1,1,1,player(everyone)).
target(("Restorative Technique",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Restorative Technique",1),1,future,might(anything)).
instruction(("Restorative Technique",1),2,slot(2),put("+1/+1",1)).

card("Restore").
legal("Restore").
mana_value("Restore",2).
cost_symbol("Restore",1,g).
identity("Restore",g).
printed("Restore",type(sorcery)).
printed("Restore",color(g)).
printed("Restore",ability(("Restore",1))).
ability(("Restore",1),spell).
targeted(("Restore",1)).
target(("Restore",1),1,1,1,card(filter(graveyard(everyone),type(land)))).
instruction(("Restore",1),1,future,might(anything)).

card("Restore Balance").
legal("Restore Balance").
identity("Restore Balance",w).
printed("Restore Balance",type(sorcery)).
printed("Restore Balance",color(w)).
printed("Restore Balance",keyword("suspend")).
printed("Restore Balance",ability(("Restore Balance",1))).
ability(("Restore Balance",1),spell).
instruction(("Restore Balance",1),1,all,might(presence)).
instruction(("Restore Balance",1),1,game,might(cards)).

card("Restore Relic").
mana_value("Restore Relic",4).
cost_symbol("Restore Relic",1,r).
cost_symbol("Restore Relic",2,w).
identity("Restore Relic",w).
identity("Restore Relic",r).
printed("Restore Relic",type(sorcery)).
printed("Restore Relic",color(w)).
printed("Restore Relic",color(r)).
unreadable("Restore Relic").
printed("Restore Relic",ability(("Restore Relic",1))).
ability(("Restore Relic",1),static).
unmodelled(("Restore Relic",1),mana,filter(self,anything)).
unmodelled(("Restore Relic",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Restore Relic",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Restore Relic",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Restore Relic",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Restore Relic",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Restore Relic",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Restore Relic",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Restore Relic",1)).
face_of("Restore Relic","Lorehold Archivist // Restore Relic",2).

card("Restore the Peace").
legal("Restore the Peace").
mana_value("Restore the Peace",3).
cost_symbol("Restore the Peace",1,w).
cost_symbol("Restore the Peace",2,u).
identity("Restore the Peace",w).
identity("Restore the Peace",u).
printed("Restore the Peace",type(instant)).
printed("Restore the Peace",color(w)).
printed("Restore the Peace",color(u)).
printed("Restore the Peace",ability(("Restore the Peace",1))).
ability(("Restore the Peace",1),spell).
instruction(("Restore the Peace",1),1,all,might(presence)).
instruction(("Restore the Peace",1),1,game,might(cards)).

card("Restrain").
legal("Restrain").
mana_value("Restrain",3).
cost_symbol("Restrain",1,w).
identity("Restrain",w).
printed("Restrain",type(instant)).
printed("Restrain",color(w)).
printed("Restrain",ability(("Restrain",1))).
ability(("Restrain",1),spell).
targeted(("Restrain",1)).
target(("Restrain",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Restrain",1),1,future,might(shield)).
instruction(("Restrain",1),2,game,draw).

card("Restricted Office").
legal("Restricted Office").
mana_value("Restricted Office",4).
cost_symbol("Restricted Office",1,w).
cost_symbol("Restricted Office",2,w).
identity("Restricted Office",w).
identity("Restricted Office",u).
printed("Restricted Office",type(enchantment)).
printed("Restricted Office",subtype(enchantment,"Room")).
printed("Restricted Office",color(w)).
printed("Restricted Office",ability(("Restricted Office",1))).
ability(("Restricted Office",1),triggered).
triggers(("Restricted Office",1),enters(filter(self,anything))).
instruction(("Restricted Office",1),1,each(filter(battlefield(everyone),both(type(creature),at_least(power,3)))),move(destroy)).
face_of("Restricted Office","Restricted Office // Lecture Hall",1).

card("Restricted Office // Lecture Hall").
legal("Restricted Office // Lecture Hall").
mana_value("Restricted Office // Lecture Hall",11).
cost_symbol("Restricted Office // Lecture Hall",1,w).
cost_symbol("Restricted Office // Lecture Hall",2,w).
cost_symbol("Restricted Office // Lecture Hall",3,u).
cost_symbol("Restricted Office // Lecture Hall",4,u).
identity("Restricted Office // Lecture Hall",w).
identity("Restricted Office // Lecture Hall",u).
printed("Restricted Office // Lecture Hall",type(enchantment)).
printed("Restricted Office // Lecture Hall",subtype(enchantment,"Room")).
printed("Restricted Office // Lecture Hall",color(w)).
printed("Restricted Office // Lecture Hall",color(u)).
printed("Restricted Office // Lecture Hall",ability(("Restricted Office // Lecture Hall",1))).
ability(("Restricted Office // Lecture Hall",1),triggered).
triggers(("Restricted Office // Lecture Hall",1),enters(filter(self,anything))).
instruction(("Restricted Office // Lecture Hall",1),1,each(filter(battlefield(everyone),both(type(creature),at_least(power,3)))),move(destroy)).
printed("Restricted Office // Lecture Hall",ability(("Restricted Office // Lecture Hall",2))).
ability(("Restricted Office // Lecture Hall",2),static).
continuous(("Restricted Office // Lecture Hall",2),1,filter(except(battlefield(you),self),anything),always).
change(("Restricted Office // Lecture Hall",2),1,add(keyword("hexproof"))).

card("Resupply").
legal("Resupply").
mana_value("Resupply",6).
cost_symbol("Resupply",1,w).
identity("Resupply",w).
printed("Resupply",type(instant)).
printed("Resupply",color(w)).
printed("Resupply",ability(("Resupply",1))).
ability(("Resupply",1),spell).
instruction(("Resupply",1),1,players(you),gain_life(6)).
instruction(("Resupply",1),2,game,draw).

card("Resurgence").
legal("Resurgence").
mana_value("Resurgence",5).
cost_symbol("Resurgence",1,r).
cost_symbol("Resurgence",2,w).
identity("Resurgence",w).
identity("Resurgence",r).
printed("Resurgence",type(sorcery)).
printed("Resurgence",color(w)).
printed("Resurgence",color(r)).
printed("Resurgence",ability(("Resurgence",1))).
ability(("Resurgence",1),spell).
lasting(("Resurgence",1)).
continuous(("Resurgence",1),1,filter(battlefield(you),type(creature)),always).
change(("Resurgence",1),1,add(keyword("first strike"))).
change(("Resurgence",1),1,add(keyword("vigilance"))).
instruction(("Resurgence",1),1,each(filter(battlefield(you),type(creature))),grant("first strike")).
instruction(("Resurgence",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).
instruction(("Resurgence",1),2,self,might(traits)).
instruction(("Resurgence",1),2,self,might(size)).
instruction(("Resurgence",1),2,self,might(presence)).
instruction(("Resurgence",1),2,self,might(counters)).
face_of("Resurgence","Response // Resurgence",2).

card("Resurgent Belief").
legal("Resurgent Belief").
identity("Resurgent Belief",w).
printed("Resurgent Belief",type(sorcery)).
printed("Resurgent Belief",color(w)).
printed("Resurgent Belief",keyword("suspend")).
printed("Resurgent Belief",ability(("Resurgent Belief",1))).
ability(("Resurgent Belief",1),spell).
instruction(("Resurgent Belief",1),1,future,might(anything)).

card("Resurrected Cultist").
legal("Resurrected Cultist").
printed_size("Resurrected Cultist",4,1).
mana_value("Resurrected Cultist",3).
cost_symbol("Resurrected Cultist",1,b).
identity("Resurrected Cultist",b).
printed("Resurrected Cultist",type(creature)).
printed("Resurrected Cultist",subtype(creature,"Human")).
printed("Resurrected Cultist",subtype(creature,"Cleric")).
printed("Resurrected Cultist",color(b)).
printed("Resurrected Cultist",ability(("Resurrected Cultist",1))).
ability(("Resurrected Cultist",1),activated).
restriction(("Resurrected Cultist",1),elsewhere).
restriction(("Resurrected Cultist",1),only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).

card("Resurrection").
legal("Resurrection").
mana_value("Resurrection",4).
cost_symbol("Resurrection",1,w).
cost_symbol("Resurrection",2,w).
identity("Resurrection",w).
printed("Resurrection",type(sorcery)).
printed("Resurrection",color(w)).
printed("Resurrection",ability(("Resurrection",1))).
ability(("Resurrection",1),spell).
targeted(("Resurrection",1)).
target(("Resurrection",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Resurrection",1),1,future,might(anything)).

card("Resurrection Orb").
legal("Resurrection Orb").
mana_value("Resurrection Orb",2).
printed("Resurrection Orb",type(artifact)).
printed("Resurrection Orb",subtype(artifact,"Equipment")).
printed("Resurrection Orb",keyword("equip")).
printed("Resurrection Orb",ability(("Resurrection Orb",1))).
ability(("Resurrection Orb",1),static).
continuous(("Resurrection Orb",1),1,filter(attached,anything),always).
change(("Resurrection Orb",1),1,add(keyword("lifelink"))).
printed("Resurrection Orb",ability(("Resurrection Orb",2))).
ability(("Resurrection Orb",2),triggered).
triggers(("Resurrection Orb",2),dies(filter(attached,anything))).
instruction(("Resurrection Orb",2),1,future,might(anything)).
printed("Resurrection Orb",ability(("Resurrection Orb",3))).
ability(("Resurrection Orb",3),activated).
targeted(("Resurrection Orb",3)).
target(("Resurrection Orb",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Resurrection Orb",3),1,slot(1),attach).

card("Resuscitate").
legal("Resuscitate").
mana_value("Resuscitate",2).
cost_symbol("Resuscitate",1,g).
identity("Resuscitate",g).
printed("Resuscitate",type(instant)).
printed("Resuscitate",color(g)).
printed("Resuscitate",ability(("Resuscitate",1))).
ability(("Resuscitate",1),spell).
lasting(("Resuscitate",1)).
ability(("Resuscitate",2),activated).
instruction(("Resuscitate",2),1,self,might(shield)).
continuous(("Resuscitate",1),1,filter(battlefield(you),type(creature)),always).
change(("Resuscitate",1),1,add(ability(("Resuscitate",2)))).
instruction(("Resuscitate",1),1,game,begin(turn)).
instruction(("Resuscitate",1),1,all,otherwise(brief(traits))).

card("Retaliate").
legal("Retaliate").
mana_value("Retaliate",4).
cost_symbol("Retaliate",1,w).
cost_symbol("Retaliate",2,w).
identity("Retaliate",w).
printed("Retaliate",type(instant)).
printed("Retaliate",color(w)).
printed("Retaliate",ability(("Retaliate",1))).
ability(("Retaliate",1),spell).
instruction(("Retaliate",1),1,all,might(presence)).
instruction(("Retaliate",1),1,game,might(cards)).

card("Retaliation").
legal("Retaliation").
mana_value("Retaliation",3).
cost_symbol("Retaliation",1,g).
identity("Retaliation",g).
printed("Retaliation",type(enchantment)).
printed("Retaliation",color(g)).
printed("Retaliation",ability(("Retaliation",1))).
ability(("Retaliation",1),static).
ability(("Retaliation",2),triggered).
lasting(("Retaliation",2)).
on_source(("Retaliation",2)).
continuous(("Retaliation",2),1,filter(target,anything),always).
change(("Retaliation",2),1,boost(1,1)).
continuous(("Retaliation",1),1,filter(battlefield(you),type(creature)),always).
change(("Retaliation",1),1,add(ability(("Retaliation",2)))).

card("Retaliator Griffin").
legal("Retaliator Griffin").
printed_size("Retaliator Griffin",2,2).
mana_value("Retaliator Griffin",4).
cost_symbol("Retaliator Griffin",1,r).
cost_symbol("Retaliator Griffin",2,g).
cost_symbol("Retaliator Griffin",3,w).
identity("Retaliator Griffin",w).
identity("Retaliator Griffin",r).
identity("Retaliator Griffin",g).
printed("Retaliator Griffin",type(creature)).
printed("Retaliator Griffin",subtype(creature,"Griffin")).
printed("Retaliator Griffin",color(w)).
printed("Retaliator Griffin",color(r)).
printed("Retaliator Griffin",color(g)).
printed("Retaliator Griffin",keyword("flying")).
printed("Retaliator Griffin",ability(("Retaliator Griffin",1))).
ability(("Retaliator Griffin",1),triggered).
may_trigger(("Retaliator Griffin",1),damage).
instruction(("Retaliator Griffin",1),1,self,might(counters)).
instruction(("Retaliator Griffin",1),1,all,might(counters)).

card("Retched Wretch").
printed_size("Retched Wretch",4,2).
mana_value("Retched Wretch",3).
cost_symbol("Retched Wretch",1,b).
identity("Retched Wretch",b).
printed("Retched Wretch",type(creature)).
printed("Retched Wretch",subtype(creature,"Goblin")).
printed("Retched Wretch",color(b)).
printed("Retched Wretch",ability(("Retched Wretch",1))).
ability(("Retched Wretch",1),triggered).
lasting(("Retched Wretch",1)).
continuous(("Retched Wretch",1),1,filter(target,anything),always).
change(("Retched Wretch",1),1,clear(abilities)).
triggers(("Retched Wretch",1),dies(filter(self,anything))).
triggers_if(("Retched Wretch",1),unknown).
instruction(("Retched Wretch",1),1,future,might(anything)).

card("Retether").
legal("Retether").
mana_value("Retether",4).
cost_symbol("Retether",1,w).
identity("Retether",w).
printed("Retether",type(sorcery)).
printed("Retether",color(w)).
printed("Retether",ability(("Retether",1))).
ability(("Retether",1),spell).
instruction(("Retether",1),1,future,might(anything)).

card("Rethink").
legal("Rethink").
mana_value("Rethink",3).
cost_symbol("Rethink",1,u).
identity("Rethink",u).
printed("Rethink",type(instant)).
printed("Rethink",color(u)).
printed("Rethink",ability(("Rethink",1))).
ability(("Rethink",1),spell).
targeted(("Rethink",1)).
target(("Rethink",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Rethink",1),1,slot(1),might(stack)).

card("Retraced Image").
legal("Retraced Image").
mana_value("Retraced Image",1).
cost_symbol("Retraced Image",1,u).
identity("Retraced Image",u).
printed("Retraced Image",type(sorcery)).
printed("Retraced Image",color(u)).
printed("Retraced Image",ability(("Retraced Image",1))).
ability(("Retraced Image",1),spell).
instruction(("Retraced Image",1),1,future,might(anything)).

card("Retract").
legal("Retract").
mana_value("Retract",1).
cost_symbol("Retract",1,u).
identity("Retract",u).
printed("Retract",type(instant)).
printed("Retract",color(u)).
printed("Retract",ability(("Retract",1))).
ability(("Retract",1),spell).
instruction(("Retract",1),1,each(filter(battlefield(you),type(artifact))),move(bounce)).

card("Retraction Helix").
legal("Retraction Helix").
mana_value("Retraction Helix",1).
cost_symbol("Retraction Helix",1,u).
identity("Retraction Helix",u).
printed("Retraction Helix",type(instant)).
printed("Retraction Helix",color(u)).
printed("Retraction Helix",ability(("Retraction Helix",1))).
ability(("Retraction Helix",1),spell).
targeted(("Retraction Helix",1)).
lasting(("Retraction Helix",1)).
ability(("Retraction Helix",2),activated).
tap_cost(("Retraction Helix",2)).
targeted(("Retraction Helix",2)).
target(("Retraction Helix",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Retraction Helix",2),1,slot(1),move(bounce)).
continuous(("Retraction Helix",1),1,filter(target,anything),always).
change(("Retraction Helix",1),1,add(ability(("Retraction Helix",2)))).
target(("Retraction Helix",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Retraction Helix",1),1,slot(1),begin(turn)).
instruction(("Retraction Helix",1),1,slot(1),otherwise(brief(traits))).

card("Retreat to Coralhelm").
legal("Retreat to Coralhelm").
mana_value("Retreat to Coralhelm",3).
cost_symbol("Retreat to Coralhelm",1,u).
identity("Retreat to Coralhelm",u).
printed("Retreat to Coralhelm",type(enchantment)).
printed("Retreat to Coralhelm",color(u)).
printed("Retreat to Coralhelm",ability(("Retreat to Coralhelm",1))).
ability(("Retreat to Coralhelm",1),triggered).
targeted(("Retreat to Coralhelm",1)).
triggers(("Retreat to Coralhelm",1),enters(filter(battlefield(you),type(land)))).
mode_target(("Retreat to Coralhelm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Retreat to Coralhelm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Retreat to Coralhelm",1),1,modal).
instruction(("Retreat to Coralhelm",1),1,slot(1),might(tapped)).

card("Retreat to Emeria").
legal("Retreat to Emeria").
mana_value("Retreat to Emeria",4).
cost_symbol("Retreat to Emeria",1,w).
identity("Retreat to Emeria",w).
printed("Retreat to Emeria",type(enchantment)).
printed("Retreat to Emeria",color(w)).
printed("Retreat to Emeria",ability(("Retreat to Emeria",1))).
ability(("Retreat to Emeria",1),triggered).
lasting(("Retreat to Emeria",1)).
continuous(("Retreat to Emeria",1),1,filter(battlefield(you),type(creature)),always).
change(("Retreat to Emeria",1),1,boost(1,1)).
triggers(("Retreat to Emeria",1),enters(filter(battlefield(you),type(land)))).
instruction(("Retreat to Emeria",1),1,game,might(newcomers)).
instruction(("Retreat to Emeria",1),1,all,might(brief(size))).

card("Retreat to Hagra").
legal("Retreat to Hagra").
mana_value("Retreat to Hagra",3).
cost_symbol("Retreat to Hagra",1,b).
identity("Retreat to Hagra",b).
printed("Retreat to Hagra",type(enchantment)).
printed("Retreat to Hagra",color(b)).
printed("Retreat to Hagra",ability(("Retreat to Hagra",1))).
ability(("Retreat to Hagra",1),triggered).
lasting(("Retreat to Hagra",1)).
continuous(("Retreat to Hagra",1),1,filter(target,anything),always).
change(("Retreat to Hagra",1),1,boost(1,0)).
change(("Retreat to Hagra",1),1,add(keyword("deathtouch"))).
triggers(("Retreat to Hagra",1),enters(filter(battlefield(you),type(land)))).
mode_target(("Retreat to Hagra",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Retreat to Hagra",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Retreat to Hagra",1),1,modal).
instruction(("Retreat to Hagra",1),1,slot(1),might(brief(size))).
instruction(("Retreat to Hagra",1),1,slot(1),might(brief(traits))).
instruction(("Retreat to Hagra",1),1,game,might(life)).

card("Retreat to Kazandu").
legal("Retreat to Kazandu").
mana_value("Retreat to Kazandu",3).
cost_symbol("Retreat to Kazandu",1,g).
identity("Retreat to Kazandu",g).
printed("Retreat to Kazandu",type(enchantment)).
printed("Retreat to Kazandu",color(g)).
printed("Retreat to Kazandu",ability(("Retreat to Kazandu",1))).
ability(("Retreat to Kazandu",1),triggered).
targeted(("Retreat to Kazandu",1)).
triggers(("Retreat to Kazandu",1),enters(filter(battlefield(you),type(land)))).
mode_target(("Retreat to Kazandu",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Retreat to Kazandu",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Retreat to Kazandu",1),1,modal).
instruction(("Retreat to Kazandu",1),1,slot(1),might(counters)).
instruction(("Retreat to Kazandu",1),1,game,might(life)).

card("Retreat to Valakut").
legal("Retreat to Valakut").
mana_value("Retreat to Valakut",3).
cost_symbol("Retreat to Valakut",1,r).
identity("Retreat to Valakut",r).
printed("Retreat to Valakut",type(enchantment)).
printed("Retreat to Valakut",color(r)).
printed("Retreat to Valakut",ability(("Retreat to Valakut",1))).
ability(("Retreat to Valakut",1),triggered).
lasting(("Retreat to Valakut",1)).
continuous(("Retreat to Valakut",1),1,filter(target,anything),always).
change(("Retreat to Valakut",1),1,boost(2,0)).
triggers(("Retreat to Valakut",1),enters(filter(battlefield(you),type(land)))).
mode_target(("Retreat to Valakut",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Retreat to Valakut",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Retreat to Valakut",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Retreat to Valakut",1),1,modal).
instruction(("Retreat to Valakut",1),1,slot(1),might(brief(size))).

card("Retribution").
legal("Retribution").
mana_value("Retribution",4).
cost_symbol("Retribution",1,r).
cost_symbol("Retribution",2,r).
identity("Retribution",r).
printed("Retribution",type(sorcery)).
printed("Retribution",color(r)).
printed("Retribution",ability(("Retribution",1))).
ability(("Retribution",1),spell).
targeted(("Retribution",1)).
target(("Retribution",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Retribution",1),1,slot(1),might(presence)).
instruction(("Retribution",1),1,game,might(cards)).
instruction(("Retribution",1),1,slot(1),might(counters)).

card("Retribution of the Ancients").
legal("Retribution of the Ancients").
mana_value("Retribution of the Ancients",1).
cost_symbol("Retribution of the Ancients",1,b).
identity("Retribution of the Ancients",b).
printed("Retribution of the Ancients",type(enchantment)).
printed("Retribution of the Ancients",color(b)).
printed("Retribution of the Ancients",ability(("Retribution of the Ancients",1))).
ability(("Retribution of the Ancients",1),activated).
targeted(("Retribution of the Ancients",1)).
lasting(("Retribution of the Ancients",1)).
unmodelled(("Retribution of the Ancients",1),size,filter(target,anything)).
cost(("Retribution of the Ancients",1),x).
cost(("Retribution of the Ancients",1),unknown).
target(("Retribution of the Ancients",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Retribution of the Ancients",1),1,slot(1),boost(difference(0,x),difference(0,x))).

card("Retribution of the Meek").
legal("Retribution of the Meek").
mana_value("Retribution of the Meek",3).
cost_symbol("Retribution of the Meek",1,w).
identity("Retribution of the Meek",w).
printed("Retribution of the Meek",type(sorcery)).
printed("Retribution of the Meek",color(w)).
printed("Retribution of the Meek",ability(("Retribution of the Meek",1))).
ability(("Retribution of the Meek",1),spell).
instruction(("Retribution of the Meek",1),1,each(filter(battlefield(everyone),both(type(creature),at_least(power,4)))),move(destroy)).

card("Retributive Wand").
legal("Retributive Wand").
mana_value("Retributive Wand",3).
printed("Retributive Wand",type(artifact)).
printed("Retributive Wand",ability(("Retributive Wand",1))).
ability(("Retributive Wand",1),activated).
tap_cost(("Retributive Wand",1)).
targeted(("Retributive Wand",1)).
target(("Retributive Wand",1),1,1,1,any).
instruction(("Retributive Wand",1),1,slot(1),damage(1)).
printed("Retributive Wand",ability(("Retributive Wand",2))).
ability(("Retributive Wand",2),triggered).
targeted(("Retributive Wand",2)).
triggers(("Retributive Wand",2),dies(filter(self,anything))).
target(("Retributive Wand",2),1,1,1,any).
instruction(("Retributive Wand",2),1,slot(1),damage(5)).

card("Retrieval Agent").
legal("Retrieval Agent").
printed_size("Retrieval Agent",2,5).
mana_value("Retrieval Agent",4).
cost_symbol("Retrieval Agent",1,u).
identity("Retrieval Agent",u).
printed("Retrieval Agent",type(creature)).
printed("Retrieval Agent",subtype(creature,"Human")).
printed("Retrieval Agent",subtype(creature,"Soldier")).
printed("Retrieval Agent",color(u)).
printed("Retrieval Agent",ability(("Retrieval Agent",1))).
ability(("Retrieval Agent",1),activated).
lasting(("Retrieval Agent",1)).
on_source(("Retrieval Agent",1)).
continuous(("Retrieval Agent",1),1,filter(target,anything),always).
change(("Retrieval Agent",1),1,boost(1,-1)).
instruction(("Retrieval Agent",1),1,self,boost(1,-1)).

card("Retrieve").
legal("Retrieve").
mana_value("Retrieve",3).
cost_symbol("Retrieve",1,g).
identity("Retrieve",g).
printed("Retrieve",type(sorcery)).
printed("Retrieve",color(g)).
printed("Retrieve",ability(("Retrieve",1))).
ability(("Retrieve",1),spell).
targeted(("Retrieve",1)).
target(("Retrieve",1),1,0,many,roughly(card(unknown))).
target(("Retrieve",1),1,0,many,card(filter(graveyard(you),both(non(type(creature)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target_limit(("Retrieve",1),1,uncounted).
instruction(("Retrieve",1),1,slot(1),might(presence)).
instruction(("Retrieve",1),1,game,might(cards)).
instruction(("Retrieve",1),1,self,might(presence)).

card("Retrieve Prey").
legal("Retrieve Prey").
mana_value("Retrieve Prey",2).
cost_symbol("Retrieve Prey",1,g).
identity("Retrieve Prey",g).
printed("Retrieve Prey",type(sorcery)).
printed("Retrieve Prey",subtype(instant,"Adventure")).
printed("Retrieve Prey",color(g)).
printed("Retrieve Prey",ability(("Retrieve Prey",1))).
ability(("Retrieve Prey",1),spell).
targeted(("Retrieve Prey",1)).
target(("Retrieve Prey",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Retrieve Prey",1),1,slot(1),move(exile)).
instruction(("Retrieve Prey",1),2,future,might(anything)).
face_of("Retrieve Prey","Tlincalli Hunter // Retrieve Prey",2).

card("Retrieve the Esper").
legal("Retrieve the Esper").
mana_value("Retrieve the Esper",4).
cost_symbol("Retrieve the Esper",1,u).
identity("Retrieve the Esper",u).
printed("Retrieve the Esper",type(sorcery)).
printed("Retrieve the Esper",color(u)).
printed("Retrieve the Esper",keyword("flashback")).
printed("Retrieve the Esper",ability(("Retrieve the Esper",1))).
ability(("Retrieve the Esper",1),spell).
instruction(("Retrieve the Esper",1),1,game,might(newcomers)).
instruction(("Retrieve the Esper",1),1,self,might(counters)).

card("Retriever Phoenix").
legal("Retriever Phoenix").
printed_size("Retriever Phoenix",2,2).
mana_value("Retriever Phoenix",4).
cost_symbol("Retriever Phoenix",1,r).
identity("Retriever Phoenix",r).
printed("Retriever Phoenix",type(creature)).
printed("Retriever Phoenix",subtype(creature,"Phoenix")).
printed("Retriever Phoenix",color(r)).
printed("Retriever Phoenix",keyword("flying")).
printed("Retriever Phoenix",keyword("haste")).
printed("Retriever Phoenix",ability(("Retriever Phoenix",1))).
ability(("Retriever Phoenix",1),triggered).
triggers(("Retriever Phoenix",1),enters(filter(self,anything))).
triggers_if(("Retriever Phoenix",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Retriever Phoenix",1),1,game,might(cards)).
printed("Retriever Phoenix",ability(("Retriever Phoenix",2))).
ability(("Retriever Phoenix",2),static).

card("Retro-Mutation").
mana_value("Retro-Mutation",3).
cost_symbol("Retro-Mutation",1,u).
identity("Retro-Mutation",u).
printed("Retro-Mutation",type(enchantment)).
printed("Retro-Mutation",subtype(enchantment,"Aura")).
printed("Retro-Mutation",color(u)).
printed("Retro-Mutation",keyword("flash")).
printed("Retro-Mutation",keyword("enchant")).
printed("Retro-Mutation",ability(("Retro-Mutation",1))).
ability(("Retro-Mutation",1),static).
enchants(("Retro-Mutation",1)).
target(("Retro-Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Retro-Mutation",ability(("Retro-Mutation",2))).
ability(("Retro-Mutation",2),static).
continuous(("Retro-Mutation",2),1,filter(attached,anything),always).
change(("Retro-Mutation",2),1,clear(subtypes(creature))).
change(("Retro-Mutation",2),1,add(subtype(creature,"Turtle"))).
change(("Retro-Mutation",2),1,set_size(0,1)).
change(("Retro-Mutation",2),1,clear(abilities)).
governs(("Retro-Mutation",2),unread(shrinking),filter(attached,anything),always).

card("Retrofitted Transmogrant").
legal("Retrofitted Transmogrant").
printed_size("Retrofitted Transmogrant",1,1).
mana_value("Retrofitted Transmogrant",1).
cost_symbol("Retrofitted Transmogrant",1,b).
identity("Retrofitted Transmogrant",b).
printed("Retrofitted Transmogrant",type(artifact)).
printed("Retrofitted Transmogrant",type(creature)).
printed("Retrofitted Transmogrant",subtype(creature,"Zombie")).
printed("Retrofitted Transmogrant",color(b)).
printed("Retrofitted Transmogrant",ability(("Retrofitted Transmogrant",1))).
ability(("Retrofitted Transmogrant",1),activated).
restriction(("Retrofitted Transmogrant",1),elsewhere).

card("Retrofitter Foundry").
legal("Retrofitter Foundry").
mana_value("Retrofitter Foundry",1).
printed("Retrofitter Foundry",type(artifact)).
printed("Retrofitter Foundry",ability(("Retrofitter Foundry",1))).
ability(("Retrofitter Foundry",1),activated).
instruction(("Retrofitter Foundry",1),1,self,untap).
printed("Retrofitter Foundry",ability(("Retrofitter Foundry",2))).
ability(("Retrofitter Foundry",2),activated).
tap_cost(("Retrofitter Foundry",2)).
instruction(("Retrofitter Foundry",2),1,game,might(newcomers)).
printed("Retrofitter Foundry",ability(("Retrofitter Foundry",3))).
ability(("Retrofitter Foundry",3),activated).
tap_cost(("Retrofitter Foundry",3)).
cost(("Retrofitter Foundry",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Servo")))).
instruction(("Retrofitter Foundry",3),1,game,might(newcomers)).
printed("Retrofitter Foundry",ability(("Retrofitter Foundry",4))).
ability(("Retrofitter Foundry",4),activated).
tap_cost(("Retrofitter Foundry",4)).
cost(("Retrofitter Foundry",4),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Thopter")))).
instruction(("Retrofitter Foundry",4),1,game,might(newcomers)).

card("Retromancer").
legal("Retromancer").
printed_size("Retromancer",3,3).
mana_value("Retromancer",4).
cost_symbol("Retromancer",1,r).
cost_symbol("Retromancer",2,r).
identity("Retromancer",r).
printed("Retromancer",type(creature)).
printed("Retromancer",subtype(creature,"Lizard")).
printed("Retromancer",subtype(creature,"Shaman")).
printed("Retromancer",color(r)).
printed("Retromancer",ability(("Retromancer",1))).
ability(("Retromancer",1),triggered).
triggers(("Retromancer",1),targeted(filter(self,anything),everyone)).
instruction(("Retromancer",1),1,all,might(damage)).
instruction(("Retromancer",1),1,game,might(life)).

card("Retto, Family Racer").
printed_size("Retto, Family Racer",2,2).
mana_value("Retto, Family Racer",2).
cost_symbol("Retto, Family Racer",1,g).
identity("Retto, Family Racer",g).
printed("Retto, Family Racer",supertype(legendary)).
printed("Retto, Family Racer",type(creature)).
printed("Retto, Family Racer",subtype(creature,"Human")).
printed("Retto, Family Racer",subtype(creature,"Pilot")).
printed("Retto, Family Racer",color(g)).
printed("Retto, Family Racer",ability(("Retto, Family Racer",1))).
ability(("Retto, Family Racer",1),static).
printed("Retto, Family Racer",ability(("Retto, Family Racer",2))).
ability(("Retto, Family Racer",2),static).
governs(("Retto, Family Racer",2),unread(entering),all,always).
governs(("Retto, Family Racer",2),unread(entering_counters),all,always).

card("Return").
legal("Return").
mana_value("Return",4).
cost_symbol("Return",1,b).
identity("Return",b).
printed("Return",type(sorcery)).
printed("Return",color(b)).
printed("Return",keyword("aftermath")).
printed("Return",ability(("Return",1))).
ability(("Return",1),spell).
targeted(("Return",1)).
target(("Return",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Return",1),1,slot(1),move(exile)).
instruction(("Return",1),2,game,might(newcomers)).
face_of("Return","Never // Return",2).

card("Return from Extinction").
legal("Return from Extinction").
mana_value("Return from Extinction",2).
cost_symbol("Return from Extinction",1,b).
identity("Return from Extinction",b).
printed("Return from Extinction",type(sorcery)).
printed("Return from Extinction",color(b)).
printed("Return from Extinction",ability(("Return from Extinction",1))).
ability(("Return from Extinction",1),spell).
targeted(("Return from Extinction",1)).
target(("Return from Extinction",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("Return from Extinction",1),1,0,many,roughly(card(unknown))).
target_limit(("Return from Extinction",1),1,uncounted).
instruction(("Return from Extinction",1),1,slot(1),might(presence)).
instruction(("Return from Extinction",1),1,game,might(cards)).

card("Return from the Wilds").
legal("Return from the Wilds").
mana_value("Return from the Wilds",3).
cost_symbol("Return from the Wilds",1,g).
identity("Return from the Wilds",g).
printed("Return from the Wilds",type(sorcery)).
printed("Return from the Wilds",color(g)).
printed("Return from the Wilds",ability(("Return from the Wilds",1))).
ability(("Return from the Wilds",1),spell).
instruction(("Return from the Wilds",1),1,game,might(newcomers)).
instruction(("Return from the Wilds",1),1,game,might(cards)).

card("Return of the Mole Man").
mana_value("Return of the Mole Man",2).
cost_symbol("Return of the Mole Man",1,g).
identity("Return of the Mole Man",g).
printed("Return of the Mole Man",type(enchantment)).
printed("Return of the Mole Man",color(g)).
printed("Return of the Mole Man",ability(("Return of the Mole Man",1))).
ability(("Return of the Mole Man",1),triggered).
triggers(("Return of the Mole Man",1),enters(filter(battlefield(you),type(land)))).
instruction(("Return of the Mole Man",1),1,game,might(cards)).
printed("Return of the Mole Man",ability(("Return of the Mole Man",2))).
ability(("Return of the Mole Man",2),activated).
lasting(("Return of the Mole Man",2)).
ability(("Return of the Mole Man",3),triggered).
continuous(("Return of the Mole Man",2),1,filter(target,anything),always).
change(("Return of the Mole Man",2),1,add(ability(("Return of the Mole Man",3)))).
cost(("Return of the Mole Man",2),give(sacrifice,1,filter(self,anything))).
instruction(("Return of the Mole Man",2),1,game,might(newcomers)).
instruction(("Return of the Mole Man",2),1,all,might(traits)).

card("Return of the Nightstalkers").
legal("Return of the Nightstalkers").
mana_value("Return of the Nightstalkers",7).
cost_symbol("Return of the Nightstalkers",1,b).
cost_symbol("Return of the Nightstalkers",2,b).
identity("Return of the Nightstalkers",b).
printed("Return of the Nightstalkers",type(sorcery)).
printed("Return of the Nightstalkers",color(b)).
printed("Return of the Nightstalkers",ability(("Return of the Nightstalkers",1))).
ability(("Return of the Nightstalkers",1),spell).
instruction(("Return of the Nightstalkers",1),1,future,might(anything)).
instruction(("Return of the Nightstalkers",1),2,each(filter(battlefield(you),subtype(land,"Swamp"))),move(destroy)).

card("Return of the Wildspeaker").
legal("Return of the Wildspeaker").
mana_value("Return of the Wildspeaker",5).
cost_symbol("Return of the Wildspeaker",1,g).
identity("Return of the Wildspeaker",g).
printed("Return of the Wildspeaker",type(instant)).
printed("Return of the Wildspeaker",color(g)).
printed("Return of the Wildspeaker",ability(("Return of the Wildspeaker",1))).
ability(("Return of the Wildspeaker",1),spell).
lasting(("Return of the Wildspeaker",1)).
continuous(("Return of the Wildspeaker",1),1,filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))),always).
change(("Return of the Wildspeaker",1),1,boost(3,3)).
instruction(("Return of the Wildspeaker",1),1,game,might(cards)).
instruction(("Return of the Wildspeaker",1),1,all,might(brief(size))).

card("Return the Favor").
legal("Return the Favor").
mana_value("Return the Favor",2).
cost_symbol("Return the Favor",1,r).
cost_symbol("Return the Favor",2,r).
identity("Return the Favor",r).
printed("Return the Favor",type(instant)).
printed("Return the Favor",color(r)).
printed("Return the Favor",keyword("spree")).
printed("Return the Favor",ability(("Return the Favor",1))).
ability(("Return the Favor",1),spell).
targeted(("Return the Favor",1)).
mode_target(("Return the Favor",1),1,spell(everyone,filter(self,type(instant)))).
mode_target(("Return the Favor",1),2,spell(everyone,filter(self,anything))).
mode_target(("Return the Favor",1),2,ability(everyone,activated)).
mode_target(("Return the Favor",1),2,ability(everyone,triggered)).
target(("Return the Favor",1),1,1,2,spell(everyone,filter(self,type(instant)))).
target(("Return the Favor",1),1,1,2,roughly(spell(everyone,filter(self,anything)))).
target(("Return the Favor",1),1,1,2,roughly(ability(everyone,activated))).
target(("Return the Favor",1),1,1,2,roughly(ability(everyone,triggered))).
target_limit(("Return the Favor",1),1,modal).
instruction(("Return the Favor",1),1,future,might(anything)).

card("Return the Past").
legal("Return the Past").
mana_value("Return the Past",6).
cost_symbol("Return the Past",1,r).
cost_symbol("Return the Past",2,r).
identity("Return the Past",r).
printed("Return the Past",type(enchantment)).
printed("Return the Past",color(r)).
printed("Return the Past",ability(("Return the Past",1))).
ability(("Return the Past",1),static).
continuous(("Return the Past",1),1,filter(graveyard(you),either(type(instant),type(sorcery))),your_turn).
change(("Return the Past",1),1,add(keyword("flashback"))).

card("Return to Action").
legal("Return to Action").
mana_value("Return to Action",2).
cost_symbol("Return to Action",1,b).
identity("Return to Action",b).
printed("Return to Action",type(instant)).
printed("Return to Action",color(b)).
printed("Return to Action",ability(("Return to Action",1))).
ability(("Return to Action",1),spell).
targeted(("Return to Action",1)).
lasting(("Return to Action",1)).
ability(("Return to Action",2),triggered).
triggers(("Return to Action",2),dies(filter(self,anything))).
instruction(("Return to Action",2),1,future,might(anything)).
continuous(("Return to Action",1),1,filter(target,anything),always).
change(("Return to Action",1),1,boost(1,0)).
change(("Return to Action",1),1,add(keyword("lifelink"))).
change(("Return to Action",1),1,add(ability(("Return to Action",2)))).
target(("Return to Action",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Return to Action",1),1,slot(1),might(brief(size))).

card("Return to Battle").
legal("Return to Battle").
mana_value("Return to Battle",1).
cost_symbol("Return to Battle",1,b).
identity("Return to Battle",b).
printed("Return to Battle",type(sorcery)).
printed("Return to Battle",color(b)).
printed("Return to Battle",ability(("Return to Battle",1))).
ability(("Return to Battle",1),spell).
targeted(("Return to Battle",1)).
target(("Return to Battle",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Return to Battle",1),1,slot(1),might(presence)).
instruction(("Return to Battle",1),1,game,might(cards)).

card("Return to Dust").
legal("Return to Dust").
mana_value("Return to Dust",4).
cost_symbol("Return to Dust",1,w).
cost_symbol("Return to Dust",2,w).
identity("Return to Dust",w).
printed("Return to Dust",type(instant)).
printed("Return to Dust",color(w)).
printed("Return to Dust",ability(("Return to Dust",1))).
ability(("Return to Dust",1),spell).
targeted(("Return to Dust",1)).
target(("Return to Dust",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Return to Dust",1),2,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Return to Dust",1),2,distinct).
instruction(("Return to Dust",1),1,slot(1),move(exile)).
instruction(("Return to Dust",1),2,slot(2),might(presence)).
instruction(("Return to Dust",1),2,game,might(cards)).

card("Return to Nature").
legal("Return to Nature").
mana_value("Return to Nature",2).
cost_symbol("Return to Nature",1,g).
identity("Return to Nature",g).
printed("Return to Nature",type(instant)).
printed("Return to Nature",color(g)).
printed("Return to Nature",ability(("Return to Nature",1))).
ability(("Return to Nature",1),spell).
targeted(("Return to Nature",1)).
mode_target(("Return to Nature",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Return to Nature",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Return to Nature",1),3,card(filter(graveyard(everyone),anything))).
target(("Return to Nature",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Return to Nature",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Return to Nature",1),1,1,1,card(filter(graveyard(everyone),anything))).
target_limit(("Return to Nature",1),1,modal).
instruction(("Return to Nature",1),1,slot(1),might(presence)).
instruction(("Return to Nature",1),1,game,might(cards)).

card("Return to the Earth").
legal("Return to the Earth").
mana_value("Return to the Earth",4).
cost_symbol("Return to the Earth",1,g).
identity("Return to the Earth",g).
printed("Return to the Earth",type(instant)).
printed("Return to the Earth",color(g)).
printed("Return to the Earth",ability(("Return to the Earth",1))).
ability(("Return to the Earth",1),spell).
targeted(("Return to the Earth",1)).
target(("Return to the Earth",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Return to the Earth",1),1,slot(1),move(destroy)).

card("Return to the Ranks").
legal("Return to the Ranks").
mana_value("Return to the Ranks",2).
cost_symbol("Return to the Ranks",1,w).
cost_symbol("Return to the Ranks",2,w).
identity("Return to the Ranks",w).
printed("Return to the Ranks",type(sorcery)).
printed("Return to the Ranks",color(w)).
printed("Return to the Ranks",keyword("convoke")).
printed("Return to the Ranks",ability(("Return to the Ranks",1))).
ability(("Return to the Ranks",1),spell).
targeted(("Return to the Ranks",1)).
target(("Return to the Ranks",1),1,x,x,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Return to the Ranks",1),1,future,might(anything)).
x_symbols("Return to the Ranks",1).

card("Return to the Sewers").
mana_value("Return to the Sewers",4).
cost_symbol("Return to the Sewers",1,u).
identity("Return to the Sewers",u).
printed("Return to the Sewers",type(instant)).
printed("Return to the Sewers",color(u)).
printed("Return to the Sewers",ability(("Return to the Sewers",1))).
ability(("Return to the Sewers",1),spell).
targeted(("Return to the Sewers",1)).
target(("Return to the Sewers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Return to the Sewers",1),1,slot(1),might(presence)).
instruction(("Return to the Sewers",1),1,game,might(cards)).
instruction(("Return to the Sewers",1),1,game,might(newcomers)).

card("Return Triumphant").
legal("Return Triumphant").
mana_value("Return Triumphant",2).
cost_symbol("Return Triumphant",1,w).
identity("Return Triumphant",w).
printed("Return Triumphant",type(sorcery)).
printed("Return Triumphant",color(w)).
printed("Return Triumphant",ability(("Return Triumphant",1))).
ability(("Return Triumphant",1),spell).
targeted(("Return Triumphant",1)).
target(("Return Triumphant",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Return Triumphant",1),1,future,might(anything)).

card("Return Upon the Tide").
legal("Return Upon the Tide").
mana_value("Return Upon the Tide",5).
cost_symbol("Return Upon the Tide",1,b).
identity("Return Upon the Tide",b).
printed("Return Upon the Tide",type(sorcery)).
printed("Return Upon the Tide",color(b)).
printed("Return Upon the Tide",keyword("foretell")).
printed("Return Upon the Tide",ability(("Return Upon the Tide",1))).
ability(("Return Upon the Tide",1),spell).
targeted(("Return Upon the Tide",1)).
target(("Return Upon the Tide",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Return Upon the Tide",1),1,future,might(anything)).

card("Returned Centaur").
legal("Returned Centaur").
printed_size("Returned Centaur",2,4).
mana_value("Returned Centaur",4).
cost_symbol("Returned Centaur",1,b).
identity("Returned Centaur",b).
printed("Returned Centaur",type(creature)).
printed("Returned Centaur",subtype(creature,"Zombie")).
printed("Returned Centaur",subtype(creature,"Centaur")).
printed("Returned Centaur",color(b)).
printed("Returned Centaur",ability(("Returned Centaur",1))).
ability(("Returned Centaur",1),triggered).
targeted(("Returned Centaur",1)).
triggers(("Returned Centaur",1),enters(filter(self,anything))).
target(("Returned Centaur",1),1,1,1,player(everyone)).
instruction(("Returned Centaur",1),1,game,might(cards)).

card("Returned Pastcaller").
legal("Returned Pastcaller").
printed_size("Returned Pastcaller",4,2).
mana_value("Returned Pastcaller",6).
cost_symbol("Returned Pastcaller",1,r).
cost_symbol("Returned Pastcaller",2,r).
cost_symbol("Returned Pastcaller",2,w).
cost_symbol("Returned Pastcaller",3,w).
identity("Returned Pastcaller",w).
identity("Returned Pastcaller",r).
printed("Returned Pastcaller",type(creature)).
printed("Returned Pastcaller",subtype(creature,"Spirit")).
printed("Returned Pastcaller",subtype(creature,"Cleric")).
printed("Returned Pastcaller",color(w)).
printed("Returned Pastcaller",color(r)).
printed("Returned Pastcaller",keyword("flying")).
printed("Returned Pastcaller",ability(("Returned Pastcaller",1))).
ability(("Returned Pastcaller",1),triggered).
targeted(("Returned Pastcaller",1)).
triggers(("Returned Pastcaller",1),enters(filter(self,anything))).
target(("Returned Pastcaller",1),1,1,1,card(filter(graveyard(you),either(either(subtype(creature,"Spirit"),type(instant)),type(sorcery))))).
instruction(("Returned Pastcaller",1),1,slot(1),might(presence)).
instruction(("Returned Pastcaller",1),1,game,might(cards)).

card("Returned Phalanx").
legal("Returned Phalanx").
printed_size("Returned Phalanx",3,3).
mana_value("Returned Phalanx",2).
cost_symbol("Returned Phalanx",1,b).
identity("Returned Phalanx",u).
identity("Returned Phalanx",b).
printed("Returned Phalanx",type(creature)).
printed("Returned Phalanx",subtype(creature,"Zombie")).
printed("Returned Phalanx",subtype(creature,"Soldier")).
printed("Returned Phalanx",color(b)).
printed("Returned Phalanx",keyword("defender")).
printed("Returned Phalanx",ability(("Returned Phalanx",1))).
ability(("Returned Phalanx",1),activated).
instruction(("Returned Phalanx",1),1,self,might(brief(traits))).

card("Returned Reveler").
legal("Returned Reveler").
printed_size("Returned Reveler",1,3).
mana_value("Returned Reveler",2).
cost_symbol("Returned Reveler",1,b).
identity("Returned Reveler",b).
printed("Returned Reveler",type(creature)).
printed("Returned Reveler",subtype(creature,"Zombie")).
printed("Returned Reveler",subtype(creature,"Satyr")).
printed("Returned Reveler",color(b)).
printed("Returned Reveler",ability(("Returned Reveler",1))).
ability(("Returned Reveler",1),triggered).
triggers(("Returned Reveler",1),dies(filter(self,anything))).
instruction(("Returned Reveler",1),1,game,might(cards)).

card("Reunion of the House").
legal("Reunion of the House").
mana_value("Reunion of the House",7).
cost_symbol("Reunion of the House",1,w).
cost_symbol("Reunion of the House",2,w).
identity("Reunion of the House",w).
printed("Reunion of the House",type(sorcery)).
printed("Reunion of the House",color(w)).
printed("Reunion of the House",ability(("Reunion of the House",1))).
ability(("Reunion of the House",1),spell).
targeted(("Reunion of the House",1)).
target(("Reunion of the House",1),1,0,many,roughly(card(unknown))).
instruction(("Reunion of the House",1),1,future,might(anything)).
instruction(("Reunion of the House",1),2,self,move(exile)).

card("Rev, Tithe Extractor").
legal("Rev, Tithe Extractor").
printed_size("Rev, Tithe Extractor",3,3).
mana_value("Rev, Tithe Extractor",4).
cost_symbol("Rev, Tithe Extractor",1,b).
identity("Rev, Tithe Extractor",b).
printed("Rev, Tithe Extractor",supertype(legendary)).
printed("Rev, Tithe Extractor",type(creature)).
printed("Rev, Tithe Extractor",subtype(creature,"Human")).
printed("Rev, Tithe Extractor",subtype(creature,"Rogue")).
printed("Rev, Tithe Extractor",color(b)).
printed("Rev, Tithe Extractor",ability(("Rev, Tithe Extractor",1))).
ability(("Rev, Tithe Extractor",1),triggered).
targeted(("Rev, Tithe Extractor",1)).
lasting(("Rev, Tithe Extractor",1)).
continuous(("Rev, Tithe Extractor",1),1,filter(target,anything),always).
change(("Rev, Tithe Extractor",1),1,add(keyword("deathtouch"))).
printed("Rev, Tithe Extractor",ability(("Rev, Tithe Extractor",2))).
ability(("Rev, Tithe Extractor",2),triggered).

card("Revealing Eye").
legal("Revealing Eye").
printed_size("Revealing Eye",3,4).
mana_value("Revealing Eye",1).
costless("Revealing Eye").
identity("Revealing Eye",b).
printed("Revealing Eye",type(creature)).
printed("Revealing Eye",subtype(creature,"Eye")).
printed("Revealing Eye",subtype(creature,"Horror")).
printed("Revealing Eye",color(b)).
printed("Revealing Eye",keyword("menace")).
printed("Revealing Eye",ability(("Revealing Eye",1))).
ability(("Revealing Eye",1),triggered).
targeted(("Revealing Eye",1)).
face_of("Revealing Eye","Concealing Curtains // Revealing Eye",2).

card("Revealing Wind").
legal("Revealing Wind").
mana_value("Revealing Wind",3).
cost_symbol("Revealing Wind",1,g).
identity("Revealing Wind",g).
printed("Revealing Wind",type(instant)).
printed("Revealing Wind",color(g)).
printed("Revealing Wind",ability(("Revealing Wind",1))).
ability(("Revealing Wind",1),spell).
instruction(("Revealing Wind",1),1,future,might(shield)).

card("Reveillark").
legal("Reveillark").
printed_size("Reveillark",4,3).
mana_value("Reveillark",5).
cost_symbol("Reveillark",1,w).
identity("Reveillark",w).
printed("Reveillark",type(creature)).
printed("Reveillark",subtype(creature,"Elemental")).
printed("Reveillark",color(w)).
printed("Reveillark",keyword("flying")).
printed("Reveillark",keyword("evoke")).
printed("Reveillark",ability(("Reveillark",1))).
ability(("Reveillark",1),triggered).
targeted(("Reveillark",1)).
triggers(("Reveillark",1),leaves(filter(self,anything))).
target(("Reveillark",1),1,0,2,card(filter(graveyard(you),both(type(creature),non(at_least(power,3)))))).
instruction(("Reveillark",1),1,future,might(anything)).

card("Reveille Squad").
legal("Reveille Squad").
printed_size("Reveille Squad",3,3).
mana_value("Reveille Squad",4).
cost_symbol("Reveille Squad",1,w).
cost_symbol("Reveille Squad",2,w).
identity("Reveille Squad",w).
printed("Reveille Squad",type(creature)).
printed("Reveille Squad",subtype(creature,"Human")).
printed("Reveille Squad",subtype(creature,"Rebel")).
printed("Reveille Squad",color(w)).
printed("Reveille Squad",ability(("Reveille Squad",1))).
ability(("Reveille Squad",1),triggered).

card("Reveka, Wizard Savant").
legal("Reveka, Wizard Savant").
printed_size("Reveka, Wizard Savant",0,1).
mana_value("Reveka, Wizard Savant",4).
cost_symbol("Reveka, Wizard Savant",1,u).
cost_symbol("Reveka, Wizard Savant",2,u).
identity("Reveka, Wizard Savant",u).
printed("Reveka, Wizard Savant",supertype(legendary)).
printed("Reveka, Wizard Savant",type(creature)).
printed("Reveka, Wizard Savant",subtype(creature,"Dwarf")).
printed("Reveka, Wizard Savant",subtype(creature,"Wizard")).
printed("Reveka, Wizard Savant",color(u)).
printed("Reveka, Wizard Savant",ability(("Reveka, Wizard Savant",1))).
ability(("Reveka, Wizard Savant",1),activated).
tap_cost(("Reveka, Wizard Savant",1)).
targeted(("Reveka, Wizard Savant",1)).
target(("Reveka, Wizard Savant",1),1,1,1,any).
instruction(("Reveka, Wizard Savant",1),1,slot(1),might(tapped)).
instruction(("Reveka, Wizard Savant",1),1,slot(1),might(untapping)).
instruction(("Reveka, Wizard Savant",1),1,slot(1),might(damage)).
instruction(("Reveka, Wizard Savant",1),1,game,might(life)).

card("Revel in Riches").
legal("Revel in Riches").
mana_value("Revel in Riches",5).
cost_symbol("Revel in Riches",1,b).
identity("Revel in Riches",b).
printed("Revel in Riches",type(enchantment)).
printed("Revel in Riches",color(b)).
printed("Revel in Riches",ability(("Revel in Riches",1))).
ability(("Revel in Riches",1),triggered).
triggers(("Revel in Riches",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Revel in Riches",1),1,game,might(newcomers)).
printed("Revel in Riches",ability(("Revel in Riches",2))).
ability(("Revel in Riches",2),triggered).
may_trigger(("Revel in Riches",2),turn_begins(you)).
triggers_if(("Revel in Riches",2),at_least(count(filter(battlefield(you),subtype(artifact,"Treasure"))),10)).
instruction(("Revel in Riches",2),1,game,might(rules)).

card("Revel in Silence").
legal("Revel in Silence").
mana_value("Revel in Silence",2).
cost_symbol("Revel in Silence",1,w).
cost_symbol("Revel in Silence",2,w).
identity("Revel in Silence",w).
identity("Revel in Silence",r).
printed("Revel in Silence",type(instant)).
printed("Revel in Silence",color(w)).
printed("Revel in Silence",ability(("Revel in Silence",1))).
ability(("Revel in Silence",1),spell).
instruction(("Revel in Silence",1),1,game,might(brief(rules))).
instruction(("Revel in Silence",1),1,game,might(brief(casting))).
instruction(("Revel in Silence",1),2,self,move(exile)).
face_of("Revel in Silence","Flamescroll Celebrant // Revel in Silence",2).

card("Revel of the Fallen God").
legal("Revel of the Fallen God").
mana_value("Revel of the Fallen God",7).
cost_symbol("Revel of the Fallen God",1,r).
cost_symbol("Revel of the Fallen God",2,r).
cost_symbol("Revel of the Fallen God",3,g).
cost_symbol("Revel of the Fallen God",4,g).
identity("Revel of the Fallen God",r).
identity("Revel of the Fallen God",g).
printed("Revel of the Fallen God",type(sorcery)).
printed("Revel of the Fallen God",color(r)).
printed("Revel of the Fallen God",color(g)).
printed("Revel of the Fallen God",ability(("Revel of the Fallen God",1))).
ability(("Revel of the Fallen God",1),spell).
instruction(("Revel of the Fallen God",1),1,game,might(newcomers)).

card("Revel Ruiner").
legal("Revel Ruiner").
printed_size("Revel Ruiner",3,1).
mana_value("Revel Ruiner",4).
cost_symbol("Revel Ruiner",1,b).
identity("Revel Ruiner",b).
printed("Revel Ruiner",type(creature)).
printed("Revel Ruiner",subtype(creature,"Octopus")).
printed("Revel Ruiner",subtype(creature,"Rogue")).
printed("Revel Ruiner",color(b)).
printed("Revel Ruiner",keyword("menace")).
printed("Revel Ruiner",ability(("Revel Ruiner",1))).
ability(("Revel Ruiner",1),triggered).
triggers(("Revel Ruiner",1),enters(filter(self,anything))).
instruction(("Revel Ruiner",1),1,game,might(cards)).
instruction(("Revel Ruiner",1),1,self,might(counters)).

card("Revelation").
legal("Revelation").
mana_value("Revelation",1).
cost_symbol("Revelation",1,g).
identity("Revelation",g).
printed("Revelation",supertype(world)).
printed("Revelation",type(enchantment)).
printed("Revelation",color(g)).
printed("Revelation",ability(("Revelation",1))).
ability(("Revelation",1),static).

card("Revelation of Power").
legal("Revelation of Power").
mana_value("Revelation of Power",2).
cost_symbol("Revelation of Power",1,w).
identity("Revelation of Power",w).
printed("Revelation of Power",type(instant)).
printed("Revelation of Power",color(w)).
printed("Revelation of Power",ability(("Revelation of Power",1))).
ability(("Revelation of Power",1),spell).
targeted(("Revelation of Power",1)).
lasting(("Revelation of Power",1)).
unmodelled(("Revelation of Power",1),size,filter(target,anything)).
unmodelled(("Revelation of Power",1),keyword("flying"),filter(target,anything)).
unmodelled(("Revelation of Power",1),keyword("lifelink"),filter(target,anything)).
target(("Revelation of Power",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Revelation of Power",1),1,slot(1),boost(2,2)).
instruction(("Revelation of Power",1),2,future,might(anything)).

card("Revelsong Horn").
legal("Revelsong Horn").
mana_value("Revelsong Horn",2).
printed("Revelsong Horn",type(artifact)).
printed("Revelsong Horn",ability(("Revelsong Horn",1))).
ability(("Revelsong Horn",1),activated).
tap_cost(("Revelsong Horn",1)).
targeted(("Revelsong Horn",1)).
lasting(("Revelsong Horn",1)).
continuous(("Revelsong Horn",1),1,filter(target,anything),always).
change(("Revelsong Horn",1),1,boost(1,1)).
cost(("Revelsong Horn",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Revelsong Horn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Revelsong Horn",1),1,slot(1),boost(1,1)).

card("Revenant").
legal("Revenant").
printed_size("Revenant",0,0).
mana_value("Revenant",5).
cost_symbol("Revenant",1,b).
identity("Revenant",b).
printed("Revenant",type(creature)).
printed("Revenant",subtype(creature,"Spirit")).
printed("Revenant",color(b)).
printed("Revenant",keyword("flying")).
printed("Revenant",ability(("Revenant",1))).
ability(("Revenant",1),static).
continuous(("Revenant",1),1,filter(self,anything),always).
change(("Revenant",1),1,define_size(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
frail("Revenant").

card("Revenant Patriarch").
legal("Revenant Patriarch").
printed_size("Revenant Patriarch",4,3).
mana_value("Revenant Patriarch",5).
cost_symbol("Revenant Patriarch",1,b).
identity("Revenant Patriarch",w).
identity("Revenant Patriarch",b).
printed("Revenant Patriarch",type(creature)).
printed("Revenant Patriarch",subtype(creature,"Spirit")).
printed("Revenant Patriarch",color(b)).
printed("Revenant Patriarch",ability(("Revenant Patriarch",1))).
ability(("Revenant Patriarch",1),triggered).
targeted(("Revenant Patriarch",1)).
triggers(("Revenant Patriarch",1),enters(filter(self,anything))).
triggers_if(("Revenant Patriarch",1),unknown).
target(("Revenant Patriarch",1),1,1,1,player(everyone)).
instruction(("Revenant Patriarch",1),1,future,might(untapping)).
printed("Revenant Patriarch",ability(("Revenant Patriarch",2))).
ability(("Revenant Patriarch",2),static).

card("Revenge").
legal("Revenge").
mana_value("Revenge",6).
cost_symbol("Revenge",1,w).
cost_symbol("Revenge",2,b).
identity("Revenge",w).
identity("Revenge",b).
printed("Revenge",type(sorcery)).
printed("Revenge",color(w)).
printed("Revenge",color(b)).
printed("Revenge",ability(("Revenge",1))).
ability(("Revenge",1),spell).
targeted(("Revenge",1)).
target(("Revenge",1),1,1,1,player(opponents)).
instruction(("Revenge",1),1,game,might(life)).
face_of("Revenge","Revival // Revenge",2).

card("Revenge of Ravens").
legal("Revenge of Ravens").
mana_value("Revenge of Ravens",4).
cost_symbol("Revenge of Ravens",1,b).
identity("Revenge of Ravens",b).
printed("Revenge of Ravens",type(enchantment)).
printed("Revenge of Ravens",color(b)).
printed("Revenge of Ravens",ability(("Revenge of Ravens",1))).
ability(("Revenge of Ravens",1),triggered).

card("Revenge of the Drowned").
legal("Revenge of the Drowned").
mana_value("Revenge of the Drowned",4).
cost_symbol("Revenge of the Drowned",1,u).
identity("Revenge of the Drowned",u).
printed("Revenge of the Drowned",type(instant)).
printed("Revenge of the Drowned",color(u)).
printed("Revenge of the Drowned",ability(("Revenge of the Drowned",1))).
ability(("Revenge of the Drowned",1),spell).
targeted(("Revenge of the Drowned",1)).
target(("Revenge of the Drowned",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Revenge of the Drowned",1),1,slot(1),might(presence)).
instruction(("Revenge of the Drowned",1),1,game,might(cards)).
instruction(("Revenge of the Drowned",1),1,game,might(newcomers)).

card("Revenge of the Hunted").
legal("Revenge of the Hunted").
mana_value("Revenge of the Hunted",6).
cost_symbol("Revenge of the Hunted",1,g).
cost_symbol("Revenge of the Hunted",2,g).
identity("Revenge of the Hunted",g).
printed("Revenge of the Hunted",type(sorcery)).
printed("Revenge of the Hunted",color(g)).
printed("Revenge of the Hunted",keyword("miracle")).
printed("Revenge of the Hunted",ability(("Revenge of the Hunted",1))).
ability(("Revenge of the Hunted",1),spell).
targeted(("Revenge of the Hunted",1)).
lasting(("Revenge of the Hunted",1)).
continuous(("Revenge of the Hunted",1),1,filter(target,anything),always).
change(("Revenge of the Hunted",1),1,boost(6,6)).
unmodelled(("Revenge of the Hunted",1),keyword("trample"),filter(target,anything)).
target(("Revenge of the Hunted",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Revenge of the Hunted",1),1,all,might(brief(size))).
instruction(("Revenge of the Hunted",1),1,all,might(brief(traits))).

card("Revenge of the Rats").
legal("Revenge of the Rats").
mana_value("Revenge of the Rats",4).
cost_symbol("Revenge of the Rats",1,b).
cost_symbol("Revenge of the Rats",2,b).
identity("Revenge of the Rats",b).
printed("Revenge of the Rats",type(sorcery)).
printed("Revenge of the Rats",color(b)).
printed("Revenge of the Rats",keyword("flashback")).
printed("Revenge of the Rats",ability(("Revenge of the Rats",1))).
ability(("Revenge of the Rats",1),spell).
instruction(("Revenge of the Rats",1),1,game,might(newcomers)).

card("Reverberate").
legal("Reverberate").
mana_value("Reverberate",2).
cost_symbol("Reverberate",1,r).
cost_symbol("Reverberate",2,r).
identity("Reverberate",r).
printed("Reverberate",type(instant)).
printed("Reverberate",color(r)).
printed("Reverberate",ability(("Reverberate",1))).
ability(("Reverberate",1),spell).
targeted(("Reverberate",1)).
target(("Reverberate",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Reverberate",1),1,future,might(anything)).

card("Reverberating Summons").
legal("Reverberating Summons").
mana_value("Reverberating Summons",2).
cost_symbol("Reverberating Summons",1,r).
identity("Reverberating Summons",r).
printed("Reverberating Summons",type(enchantment)).
printed("Reverberating Summons",color(r)).
printed("Reverberating Summons",ability(("Reverberating Summons",1))).
ability(("Reverberating Summons",1),triggered).
lasting(("Reverberating Summons",1)).
on_source(("Reverberating Summons",1)).
continuous(("Reverberating Summons",1),1,filter(target,anything),always).
change(("Reverberating Summons",1),1,add(subtype(creature,"Monk"))).
change(("Reverberating Summons",1),1,add(type(creature))).
change(("Reverberating Summons",1),1,set_size(3,3)).
change(("Reverberating Summons",1),1,add(keyword("haste"))).
may_trigger(("Reverberating Summons",1),turn_ends(everyone)).
triggers_if(("Reverberating Summons",1),at_least(stat(you,"spells_cast"),2)).
instruction(("Reverberating Summons",1),1,self,begin(turn)).
instruction(("Reverberating Summons",1),1,self,otherwise(brief(traits))).
instruction(("Reverberating Summons",1),1,all,otherwise(brief(traits))).
instruction(("Reverberating Summons",1),1,self,otherwise(brief(size))).
instruction(("Reverberating Summons",1),1,all,otherwise(brief(size))).
instruction(("Reverberating Summons",1),1,self,otherwise(presence)).
instruction(("Reverberating Summons",1),1,all,otherwise(presence)).
instruction(("Reverberating Summons",1),1,self,otherwise(counters)).
instruction(("Reverberating Summons",1),1,all,otherwise(counters)).
printed("Reverberating Summons",ability(("Reverberating Summons",2))).
ability(("Reverberating Summons",2),activated).
cost(("Reverberating Summons",2),discard_hand).
cost(("Reverberating Summons",2),give(sacrifice,1,filter(self,anything))).
instruction(("Reverberating Summons",2),1,game,draw).

card("Reverberation").
legal("Reverberation").
mana_value("Reverberation",4).
cost_symbol("Reverberation",1,u).
cost_symbol("Reverberation",2,u).
identity("Reverberation",u).
printed("Reverberation",type(instant)).
printed("Reverberation",color(u)).
printed("Reverberation",ability(("Reverberation",1))).
ability(("Reverberation",1),spell).
targeted(("Reverberation",1)).
target(("Reverberation",1),1,1,1,spell(everyone,filter(self,type(sorcery)))).
instruction(("Reverberation",1),1,future,might(shield)).

card("Revered Dead").
legal("Revered Dead").
printed_size("Revered Dead",1,1).
mana_value("Revered Dead",2).
cost_symbol("Revered Dead",1,w).
identity("Revered Dead",w).
printed("Revered Dead",type(creature)).
printed("Revered Dead",subtype(creature,"Spirit")).
printed("Revered Dead",subtype(creature,"Soldier")).
printed("Revered Dead",color(w)).
printed("Revered Dead",ability(("Revered Dead",1))).
ability(("Revered Dead",1),activated).
instruction(("Revered Dead",1),1,self,might(shield)).

card("Revered Elder").
legal("Revered Elder").
printed_size("Revered Elder",1,2).
mana_value("Revered Elder",3).
cost_symbol("Revered Elder",1,w).
identity("Revered Elder",w).
printed("Revered Elder",type(creature)).
printed("Revered Elder",subtype(creature,"Human")).
printed("Revered Elder",subtype(creature,"Cleric")).
printed("Revered Elder",color(w)).
printed("Revered Elder",ability(("Revered Elder",1))).
ability(("Revered Elder",1),activated).
instruction(("Revered Elder",1),1,future,might(shield)).

card("Revered Unicorn").
legal("Revered Unicorn").
printed_size("Revered Unicorn",2,3).
mana_value("Revered Unicorn",2).
cost_symbol("Revered Unicorn",1,w).
identity("Revered Unicorn",w).
printed("Revered Unicorn",type(creature)).
printed("Revered Unicorn",subtype(creature,"Unicorn")).
printed("Revered Unicorn",color(w)).
printed("Revered Unicorn",keyword("cumulative upkeep")).
printed("Revered Unicorn",ability(("Revered Unicorn",1))).
ability(("Revered Unicorn",1),triggered).
triggers(("Revered Unicorn",1),leaves(filter(self,anything))).
instruction(("Revered Unicorn",1),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Reverence").
legal("Reverence").
mana_value("Reverence",4).
cost_symbol("Reverence",1,w).
cost_symbol("Reverence",2,w).
identity("Reverence",w).
printed("Reverence",type(enchantment)).
printed("Reverence",color(w)).
printed("Reverence",ability(("Reverence",1))).
ability(("Reverence",1),static).

card("Reverent Hoplite").
legal("Reverent Hoplite").
printed_size("Reverent Hoplite",1,2).
mana_value("Reverent Hoplite",5).
cost_symbol("Reverent Hoplite",1,w).
identity("Reverent Hoplite",w).
printed("Reverent Hoplite",type(creature)).
printed("Reverent Hoplite",subtype(creature,"Human")).
printed("Reverent Hoplite",subtype(creature,"Soldier")).
printed("Reverent Hoplite",color(w)).
printed("Reverent Hoplite",ability(("Reverent Hoplite",1))).
ability(("Reverent Hoplite",1),triggered).
triggers(("Reverent Hoplite",1),enters(filter(self,anything))).
instruction(("Reverent Hoplite",1),1,game,might(newcomers)).

card("Reverent Hunter").
legal("Reverent Hunter").
printed_size("Reverent Hunter",1,1).
mana_value("Reverent Hunter",3).
cost_symbol("Reverent Hunter",1,g).
identity("Reverent Hunter",g).
printed("Reverent Hunter",type(creature)).
printed("Reverent Hunter",subtype(creature,"Human")).
printed("Reverent Hunter",subtype(creature,"Archer")).
printed("Reverent Hunter",color(g)).
printed("Reverent Hunter",ability(("Reverent Hunter",1))).
ability(("Reverent Hunter",1),triggered).
triggers(("Reverent Hunter",1),enters(filter(self,anything))).
instruction(("Reverent Hunter",1),1,self,might(counters)).

card("Reverent Mantra").
legal("Reverent Mantra").
mana_value("Reverent Mantra",4).
cost_symbol("Reverent Mantra",1,w).
identity("Reverent Mantra",w).
printed("Reverent Mantra",type(instant)).
printed("Reverent Mantra",color(w)).
printed("Reverent Mantra",ability(("Reverent Mantra",1))).
ability(("Reverent Mantra",1),spell).
lasting(("Reverent Mantra",1)).
choice("Reverent Mantra",color,colors).
continuous(("Reverent Mantra",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Reverent Mantra",1),1,add(keyword("protection from the chosen color"))).
instruction(("Reverent Mantra",1),1,all,might(brief(traits))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Reverent Silence").
legal("Reverent Silence").
mana_value("Reverent Silence",4).
cost_symbol("Reverent Silence",1,g).
identity("Reverent Silence",g).
printed("Reverent Silence",type(sorcery)).
printed("Reverent Silence",color(g)).
printed("Reverent Silence",ability(("Reverent Silence",1))).
ability(("Reverent Silence",1),spell).
instruction(("Reverent Silence",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).

card("Reversal of Fortune").
legal("Reversal of Fortune").
mana_value("Reversal of Fortune",6).
cost_symbol("Reversal of Fortune",1,r).
cost_symbol("Reversal of Fortune",2,r).
identity("Reversal of Fortune",r).
printed("Reversal of Fortune",type(sorcery)).
printed("Reversal of Fortune",color(r)).
printed("Reversal of Fortune",ability(("Reversal of Fortune",1))).
ability(("Reversal of Fortune",1),spell).
targeted(("Reversal of Fortune",1)).
target(("Reversal of Fortune",1),1,1,1,player(opponents)).
instruction(("Reversal of Fortune",1),1,future,might(anything)).

card("Reverse Damage").
legal("Reverse Damage").
mana_value("Reverse Damage",3).
cost_symbol("Reverse Damage",1,w).
cost_symbol("Reverse Damage",2,w).
identity("Reverse Damage",w).
printed("Reverse Damage",type(instant)).
printed("Reverse Damage",color(w)).
printed("Reverse Damage",ability(("Reverse Damage",1))).
ability(("Reverse Damage",1),spell).
instruction(("Reverse Damage",1),1,future,might(damage)).
instruction(("Reverse Damage",1),1,game,might(life)).
instruction(("Reverse Damage",1),1,future,might(shield)).

card("Reverse Engineer").
legal("Reverse Engineer").
mana_value("Reverse Engineer",5).
cost_symbol("Reverse Engineer",1,u).
cost_symbol("Reverse Engineer",2,u).
identity("Reverse Engineer",u).
printed("Reverse Engineer",type(sorcery)).
printed("Reverse Engineer",color(u)).
printed("Reverse Engineer",keyword("improvise")).
printed("Reverse Engineer",ability(("Reverse Engineer",1))).
ability(("Reverse Engineer",1),spell).
instruction(("Reverse Engineer",1),1,game,draw).

card("Reverse Ninja").
printed_size("Reverse Ninja",1,1).
mana_value("Reverse Ninja",2).
cost_symbol("Reverse Ninja",1,b).
identity("Reverse Ninja",b).
printed("Reverse Ninja",type(creature)).
printed("Reverse Ninja",subtype(creature,"Snake")).
printed("Reverse Ninja",subtype(creature,"Ninja")).
printed("Reverse Ninja",color(b)).
printed("Reverse Ninja",keyword("deathtouch")).
printed("Reverse Ninja",ability(("Reverse Ninja",1))).
ability(("Reverse Ninja",1),activated).
cost(("Reverse Ninja",1),unknown).
restriction(("Reverse Ninja",1),elsewhere).

card("Reverse Polarity").
legal("Reverse Polarity").
mana_value("Reverse Polarity",2).
cost_symbol("Reverse Polarity",1,w).
cost_symbol("Reverse Polarity",2,w).
identity("Reverse Polarity",w).
printed("Reverse Polarity",type(instant)).
printed("Reverse Polarity",color(w)).
printed("Reverse Polarity",ability(("Reverse Polarity",1))).
ability(("Reverse Polarity",1),spell).
instruction(("Reverse Polarity",1),1,game,might(life)).

card("Reverse the Polarity").
legal("Reverse the Polarity").
mana_value("Reverse the Polarity",3).
cost_symbol("Reverse the Polarity",1,u).
cost_symbol("Reverse the Polarity",2,u).
identity("Reverse the Polarity",u).
printed("Reverse the Polarity",type(instant)).
printed("Reverse the Polarity",color(u)).
printed("Reverse the Polarity",ability(("Reverse the Polarity",1))).
ability(("Reverse the Polarity",1),spell).
lasting(("Reverse the Polarity",1)).
continuous(("Reverse the Polarity",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Reverse the Polarity",1),1,switch_size).
instruction(("Reverse the Polarity",1),1,all,might(stack)).
instruction(("Reverse the Polarity",1),1,all,might(brief(size))).
instruction(("Reverse the Polarity",1),1,all,might(presence)).

card("Reverse the Sands").
legal("Reverse the Sands").
mana_value("Reverse the Sands",8).
cost_symbol("Reverse the Sands",1,w).
cost_symbol("Reverse the Sands",2,w).
identity("Reverse the Sands",w).
printed("Reverse the Sands",type(sorcery)).
printed("Reverse the Sands",color(w)).
printed("Reverse the Sands",ability(("Reverse the Sands",1))).
ability(("Reverse the Sands",1),spell).
instruction(("Reverse the Sands",1),1,game,might(life)).

card("Revitalize").
legal("Revitalize").
mana_value("Revitalize",2).
cost_symbol("Revitalize",1,w).
identity("Revitalize",w).
printed("Revitalize",type(instant)).
printed("Revitalize",color(w)).
printed("Revitalize",ability(("Revitalize",1))).
ability(("Revitalize",1),spell).
instruction(("Revitalize",1),1,players(you),gain_life(3)).
instruction(("Revitalize",1),2,game,draw).

card("Revitalizing Repast").
legal("Revitalizing Repast").
mana_value("Revitalizing Repast",1).
cost_symbol("Revitalizing Repast",1,b).
cost_symbol("Revitalizing Repast",1,g).
identity("Revitalizing Repast",b).
identity("Revitalizing Repast",g).
printed("Revitalizing Repast",type(instant)).
printed("Revitalizing Repast",color(b)).
printed("Revitalizing Repast",color(g)).
printed("Revitalizing Repast",ability(("Revitalizing Repast",1))).
ability(("Revitalizing Repast",1),spell).
targeted(("Revitalizing Repast",1)).
lasting(("Revitalizing Repast",1)).
continuous(("Revitalizing Repast",1),1,filter(target,anything),always).
change(("Revitalizing Repast",1),1,add(keyword("indestructible"))).
target(("Revitalizing Repast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Revitalizing Repast",1),1,slot(1),put("+1/+1",1)).
instruction(("Revitalizing Repast",1),2,slot(1),grant("indestructible")).
face_of("Revitalizing Repast","Revitalizing Repast // Old-Growth Grove",1).

card("Revival").
legal("Revival").
mana_value("Revival",2).
cost_symbol("Revival",1,w).
cost_symbol("Revival",1,b).
cost_symbol("Revival",2,w).
cost_symbol("Revival",2,b).
identity("Revival",w).
identity("Revival",b).
printed("Revival",type(sorcery)).
printed("Revival",color(w)).
printed("Revival",color(b)).
printed("Revival",ability(("Revival",1))).
ability(("Revival",1),spell).
targeted(("Revival",1)).
target(("Revival",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Revival",1),1,future,might(anything)).
face_of("Revival","Revival // Revenge",1).

card("Revival Experiment").
legal("Revival Experiment").
mana_value("Revival Experiment",6).
cost_symbol("Revival Experiment",1,b).
cost_symbol("Revival Experiment",2,g).
identity("Revival Experiment",b).
identity("Revival Experiment",g).
printed("Revival Experiment",type(sorcery)).
printed("Revival Experiment",color(b)).
printed("Revival Experiment",color(g)).
printed("Revival Experiment",ability(("Revival Experiment",1))).
ability(("Revival Experiment",1),spell).
instruction(("Revival Experiment",1),1,future,might(anything)).
instruction(("Revival Experiment",1),2,self,move(exile)).

card("Revival of the Ancestors").
legal("Revival of the Ancestors").
mana_value("Revival of the Ancestors",4).
cost_symbol("Revival of the Ancestors",1,w).
cost_symbol("Revival of the Ancestors",2,b).
cost_symbol("Revival of the Ancestors",3,g).
identity("Revival of the Ancestors",w).
identity("Revival of the Ancestors",b).
identity("Revival of the Ancestors",g).
printed("Revival of the Ancestors",type(enchantment)).
printed("Revival of the Ancestors",subtype(enchantment,"Saga")).
printed("Revival of the Ancestors",color(w)).
printed("Revival of the Ancestors",color(b)).
printed("Revival of the Ancestors",color(g)).
printed("Revival of the Ancestors",ability(("Revival of the Ancestors",1))).
ability(("Revival of the Ancestors",1),triggered).
triggers(("Revival of the Ancestors",1),enters(filter(self,anything))).
instruction(("Revival of the Ancestors",1),1,game,might(newcomers)).
printed("Revival of the Ancestors",ability(("Revival of the Ancestors",2))).
ability(("Revival of the Ancestors",2),triggered).
targeted(("Revival of the Ancestors",2)).
may_trigger(("Revival of the Ancestors",2),turn_begins(you)).
may_trigger(("Revival of the Ancestors",2),more_lore).
target(("Revival of the Ancestors",2),1,1,3,permanent(filter(battlefield(you),type(creature)))).
instruction(("Revival of the Ancestors",2),1,slot(1),might(counters)).
printed("Revival of the Ancestors",ability(("Revival of the Ancestors",3))).
ability(("Revival of the Ancestors",3),triggered).
lasting(("Revival of the Ancestors",3)).
continuous(("Revival of the Ancestors",3),1,filter(battlefield(you),type(creature)),always).
change(("Revival of the Ancestors",3),1,add(keyword("trample"))).
change(("Revival of the Ancestors",3),1,add(keyword("lifelink"))).
may_trigger(("Revival of the Ancestors",3),turn_begins(you)).
may_trigger(("Revival of the Ancestors",3),more_lore).
instruction(("Revival of the Ancestors",3),1,each(filter(battlefield(you),type(creature))),grant("trample")).
instruction(("Revival of the Ancestors",3),1,each(filter(battlefield(you),type(creature))),grant("lifelink")).
starts_with("Revival of the Ancestors","lore",1).

card("Revival // Revenge").
legal("Revival // Revenge").
mana_value("Revival // Revenge",8).
cost_symbol("Revival // Revenge",1,w).
cost_symbol("Revival // Revenge",1,b).
cost_symbol("Revival // Revenge",2,w).
cost_symbol("Revival // Revenge",2,b).
cost_symbol("Revival // Revenge",3,w).
cost_symbol("Revival // Revenge",4,b).
identity("Revival // Revenge",w).
identity("Revival // Revenge",b).
printed("Revival // Revenge",type(sorcery)).
printed("Revival // Revenge",color(w)).
printed("Revival // Revenge",color(b)).

card("Revive").
legal("Revive").
mana_value("Revive",2).
cost_symbol("Revive",1,g).
identity("Revive",g).
printed("Revive",type(sorcery)).
printed("Revive",color(g)).
printed("Revive",ability(("Revive",1))).
ability(("Revive",1),spell).
targeted(("Revive",1)).
target(("Revive",1),1,1,1,card(filter(graveyard(you),color(g)))).
instruction(("Revive",1),1,slot(1),might(presence)).
instruction(("Revive",1),1,game,might(cards)).

card("Revive the Fallen").
legal("Revive the Fallen").
mana_value("Revive the Fallen",2).
cost_symbol("Revive the Fallen",1,b).
identity("Revive the Fallen",b).
printed("Revive the Fallen",type(sorcery)).
printed("Revive the Fallen",color(b)).
printed("Revive the Fallen",ability(("Revive the Fallen",1))).
ability(("Revive the Fallen",1),spell).
targeted(("Revive the Fallen",1)).
target(("Revive the Fallen",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Revive the Fallen",1),1,slot(1),move(bounce)).
instruction(("Revive the Fallen",1),2,self,might(presence)).
instruction(("Revive the Fallen",1),2,game,might(cards)).

card("Revive the Shire").
legal("Revive the Shire").
mana_value("Revive the Shire",2).
cost_symbol("Revive the Shire",1,g).
identity("Revive the Shire",g).
printed("Revive the Shire",type(sorcery)).
printed("Revive the Shire",color(g)).
printed("Revive the Shire",ability(("Revive the Shire",1))).
ability(("Revive the Shire",1),spell).
targeted(("Revive the Shire",1)).
target(("Revive the Shire",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Revive the Shire",1),1,slot(1),might(presence)).
instruction(("Revive the Shire",1),1,game,might(cards)).
instruction(("Revive the Shire",1),1,game,might(newcomers)).

card("Revivify").
legal("Revivify").
mana_value("Revivify",3).
cost_symbol("Revivify",1,w).
identity("Revivify",w).
printed("Revivify",type(instant)).
printed("Revivify",color(w)).
printed("Revivify",ability(("Revivify",1))).
ability(("Revivify",1),spell).
unmodelled(("Revivify",1),mana,filter(self,anything)).
instruction(("Revivify",1),1,future,might(anything)).

card("Reviving Dose").
legal("Reviving Dose").
mana_value("Reviving Dose",3).
cost_symbol("Reviving Dose",1,w).
identity("Reviving Dose",w).
printed("Reviving Dose",type(instant)).
printed("Reviving Dose",color(w)).
printed("Reviving Dose",ability(("Reviving Dose",1))).
ability(("Reviving Dose",1),spell).
instruction(("Reviving Dose",1),1,players(you),gain_life(3)).
instruction(("Reviving Dose",1),2,game,draw).

card("Reviving Melody").
legal("Reviving Melody").
mana_value("Reviving Melody",3).
cost_symbol("Reviving Melody",1,g).
identity("Reviving Melody",g).
printed("Reviving Melody",type(sorcery)).
printed("Reviving Melody",color(g)).
printed("Reviving Melody",ability(("Reviving Melody",1))).
ability(("Reviving Melody",1),spell).
targeted(("Reviving Melody",1)).
mode_target(("Reviving Melody",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Reviving Melody",1),2,card(filter(graveyard(you),type(enchantment)))).
target(("Reviving Melody",1),1,1,2,card(filter(graveyard(you),type(creature)))).
target(("Reviving Melody",1),1,1,2,card(filter(graveyard(you),type(enchantment)))).
target_limit(("Reviving Melody",1),1,modal).
instruction(("Reviving Melody",1),1,slot(1),might(presence)).
instruction(("Reviving Melody",1),1,game,might(cards)).

card("Reviving Vapors").
legal("Reviving Vapors").
mana_value("Reviving Vapors",4).
cost_symbol("Reviving Vapors",1,w).
cost_symbol("Reviving Vapors",2,u).
identity("Reviving Vapors",w).
identity("Reviving Vapors",u).
printed("Reviving Vapors",type(instant)).
printed("Reviving Vapors",color(w)).
printed("Reviving Vapors",color(u)).
printed("Reviving Vapors",ability(("Reviving Vapors",1))).
ability(("Reviving Vapors",1),spell).
instruction(("Reviving Vapors",1),1,game,might(cards)).
instruction(("Reviving Vapors",1),1,game,might(life)).

card("Revoke Demise").
legal("Revoke Demise").
mana_value("Revoke Demise",5).
cost_symbol("Revoke Demise",1,b).
identity("Revoke Demise",b).
printed("Revoke Demise",type(sorcery)).
printed("Revoke Demise",color(b)).
printed("Revoke Demise",ability(("Revoke Demise",1))).
ability(("Revoke Demise",1),spell).
targeted(("Revoke Demise",1)).
target(("Revoke Demise",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Revoke Demise",1),1,future,might(anything)).
instruction(("Revoke Demise",1),2,players(you),gain_life(2)).

card("Revoke Existence").
legal("Revoke Existence").
mana_value("Revoke Existence",2).
cost_symbol("Revoke Existence",1,w).
identity("Revoke Existence",w).
printed("Revoke Existence",type(sorcery)).
printed("Revoke Existence",color(w)).
printed("Revoke Existence",ability(("Revoke Existence",1))).
ability(("Revoke Existence",1),spell).
targeted(("Revoke Existence",1)).
target(("Revoke Existence",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Revoke Existence",1),1,slot(1),move(exile)).

card("Revoke Privileges").
legal("Revoke Privileges").
mana_value("Revoke Privileges",3).
cost_symbol("Revoke Privileges",1,w).
identity("Revoke Privileges",w).
printed("Revoke Privileges",type(enchantment)).
printed("Revoke Privileges",subtype(enchantment,"Aura")).
printed("Revoke Privileges",color(w)).
printed("Revoke Privileges",keyword("enchant")).
printed("Revoke Privileges",ability(("Revoke Privileges",1))).
ability(("Revoke Privileges",1),static).
enchants(("Revoke Privileges",1)).
target(("Revoke Privileges",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Revoke Privileges",ability(("Revoke Privileges",2))).
ability(("Revoke Privileges",2),static).
governs(("Revoke Privileges",2),unread(tapping),filter(attached,anything),always).

card("Revolutionary Rebuff").
legal("Revolutionary Rebuff").
mana_value("Revolutionary Rebuff",2).
cost_symbol("Revolutionary Rebuff",1,u).
identity("Revolutionary Rebuff",u).
printed("Revolutionary Rebuff",type(instant)).
printed("Revolutionary Rebuff",color(u)).
printed("Revolutionary Rebuff",ability(("Revolutionary Rebuff",1))).
ability(("Revolutionary Rebuff",1),spell).
targeted(("Revolutionary Rebuff",1)).
target(("Revolutionary Rebuff",1),1,1,1,spell(everyone,filter(self,non(type(artifact))))).
instruction(("Revolutionary Rebuff",1),1,slot(1),might(stack)).

card("Revolutionist").
legal("Revolutionist").
printed_size("Revolutionist",3,3).
mana_value("Revolutionist",6).
cost_symbol("Revolutionist",1,r).
identity("Revolutionist",r).
printed("Revolutionist",type(creature)).
printed("Revolutionist",subtype(creature,"Human")).
printed("Revolutionist",subtype(creature,"Wizard")).
printed("Revolutionist",color(r)).
printed("Revolutionist",keyword("madness")).
printed("Revolutionist",ability(("Revolutionist",1))).
ability(("Revolutionist",1),triggered).
targeted(("Revolutionist",1)).
triggers(("Revolutionist",1),enters(filter(self,anything))).
target(("Revolutionist",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Revolutionist",1),1,slot(1),might(presence)).
instruction(("Revolutionist",1),1,game,might(cards)).

card("Reward the Faithful").
legal("Reward the Faithful").
mana_value("Reward the Faithful",1).
cost_symbol("Reward the Faithful",1,w).
identity("Reward the Faithful",w).
printed("Reward the Faithful",type(instant)).
printed("Reward the Faithful",color(w)).
printed("Reward the Faithful",ability(("Reward the Faithful",1))).
ability(("Reward the Faithful",1),spell).
targeted(("Reward the Faithful",1)).
target(("Reward the Faithful",1),1,0,many,player(everyone)).
instruction(("Reward the Faithful",1),1,game,might(life)).

card("Rewards of Diversity").
legal("Rewards of Diversity").
mana_value("Rewards of Diversity",3).
cost_symbol("Rewards of Diversity",1,w).
identity("Rewards of Diversity",w).
printed("Rewards of Diversity",type(enchantment)).
printed("Rewards of Diversity",color(w)).
printed("Rewards of Diversity",ability(("Rewards of Diversity",1))).
ability(("Rewards of Diversity",1),triggered).
triggers(("Rewards of Diversity",1),cast(opponents,filter(self,at_least(color_count,2)))).
instruction(("Rewards of Diversity",1),1,players(you),gain_life(4)).

card("Reweave").
legal("Reweave").
mana_value("Reweave",6).
cost_symbol("Reweave",1,u).
identity("Reweave",u).
printed("Reweave",type(instant)).
printed("Reweave",subtype(instant,"Arcane")).
printed("Reweave",color(u)).
printed("Reweave",keyword("splice")).
printed("Reweave",ability(("Reweave",1))).
ability(("Reweave",1),spell).
targeted(("Reweave",1)).
target(("Reweave",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Reweave",1),1,future,might(anything)).

card("Rewind").
legal("Rewind").
mana_value("Rewind",4).
cost_symbol("Rewind",1,u).
cost_symbol("Rewind",2,u).
identity("Rewind",u).
printed("Rewind",type(instant)).
printed("Rewind",color(u)).
printed("Rewind",ability(("Rewind",1))).
ability(("Rewind",1),spell).
targeted(("Rewind",1)).
target(("Rewind",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Rewind",1),1,slot(1),cancel).
instruction(("Rewind",1),2,all,might(tapped)).

card("Rewrite History").
mana_value("Rewrite History",3).
cost_symbol("Rewrite History",1,u).
identity("Rewrite History",u).
printed("Rewrite History",type(enchantment)).
printed("Rewrite History",subtype(enchantment,"Plan")).
printed("Rewrite History",color(u)).
printed("Rewrite History",ability(("Rewrite History",1))).
ability(("Rewrite History",1),triggered).
may_trigger(("Rewrite History",1),tapping).
instruction(("Rewrite History",1),1,game,draw).
instruction(("Rewrite History",1),2,game,might(cards)).
instruction(("Rewrite History",1),3,self,put("plan",1)).
other_trigger(("Rewrite History",1),filter(battlefield(you),type(creature)),always,becomes_tapped).
trigger_effect(("Rewrite History",1),1,other).
printed("Rewrite History",ability(("Rewrite History",2))).
ability(("Rewrite History",2),triggered).
may_trigger(("Rewrite History",2),gets_counters(filter(self,anything))).
instruction(("Rewrite History",2),1,self,move(sacrifice)).
instruction(("Rewrite History",2),2,all,might(presence)).
instruction(("Rewrite History",2),2,game,might(cards)).

card("Rex, Cyber-Hound").
legal("Rex, Cyber-Hound").
printed_size("Rex, Cyber-Hound",2,2).
mana_value("Rex, Cyber-Hound",3).
cost_symbol("Rex, Cyber-Hound",1,w).
cost_symbol("Rex, Cyber-Hound",2,u).
identity("Rex, Cyber-Hound",w).
identity("Rex, Cyber-Hound",u).
printed("Rex, Cyber-Hound",supertype(legendary)).
printed("Rex, Cyber-Hound",type(artifact)).
printed("Rex, Cyber-Hound",type(creature)).
printed("Rex, Cyber-Hound",subtype(creature,"Robot")).
printed("Rex, Cyber-Hound",subtype(creature,"Dog")).
printed("Rex, Cyber-Hound",color(w)).
printed("Rex, Cyber-Hound",color(u)).
printed("Rex, Cyber-Hound",ability(("Rex, Cyber-Hound",1))).
ability(("Rex, Cyber-Hound",1),triggered).
printed("Rex, Cyber-Hound",ability(("Rex, Cyber-Hound",2))).
ability(("Rex, Cyber-Hound",2),activated).
targeted(("Rex, Cyber-Hound",2)).
cost(("Rex, Cyber-Hound",2),pay("energy",2)).
target(("Rex, Cyber-Hound",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Rex, Cyber-Hound",2),1,slot(1),might(counters)).
instruction(("Rex, Cyber-Hound",2),1,slot(1),might(presence)).
instruction(("Rex, Cyber-Hound",2),1,game,might(cards)).
printed("Rex, Cyber-Hound",ability(("Rex, Cyber-Hound",3))).
ability(("Rex, Cyber-Hound",3),static).
continuous(("Rex, Cyber-Hound",3),1,filter(self,anything),always).
change(("Rex, Cyber-Hound",3),1,borrow(filter(exiled_with,anything),activated)).

card("Reya Dawnbringer").
legal("Reya Dawnbringer").
printed_size("Reya Dawnbringer",4,6).
mana_value("Reya Dawnbringer",9).
cost_symbol("Reya Dawnbringer",1,w).
cost_symbol("Reya Dawnbringer",2,w).
cost_symbol("Reya Dawnbringer",3,w).
identity("Reya Dawnbringer",w).
printed("Reya Dawnbringer",supertype(legendary)).
printed("Reya Dawnbringer",type(creature)).
printed("Reya Dawnbringer",subtype(creature,"Angel")).
printed("Reya Dawnbringer",color(w)).
printed("Reya Dawnbringer",keyword("flying")).
printed("Reya Dawnbringer",ability(("Reya Dawnbringer",1))).
ability(("Reya Dawnbringer",1),triggered).
targeted(("Reya Dawnbringer",1)).
may_trigger(("Reya Dawnbringer",1),turn_begins(you)).
target(("Reya Dawnbringer",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Reya Dawnbringer",1),1,future,might(anything)).

card("Reyav, Master Smith").
legal("Reyav, Master Smith").
printed_size("Reyav, Master Smith",2,2).
mana_value("Reyav, Master Smith",2).
cost_symbol("Reyav, Master Smith",1,r).
cost_symbol("Reyav, Master Smith",2,w).
identity("Reyav, Master Smith",w).
identity("Reyav, Master Smith",r).
printed("Reyav, Master Smith",supertype(legendary)).
printed("Reyav, Master Smith",type(creature)).
printed("Reyav, Master Smith",subtype(creature,"Dwarf")).
printed("Reyav, Master Smith",subtype(creature,"Artificer")).
printed("Reyav, Master Smith",color(w)).
printed("Reyav, Master Smith",color(r)).
printed("Reyav, Master Smith",ability(("Reyav, Master Smith",1))).
ability(("Reyav, Master Smith",1),triggered).
lasting(("Reyav, Master Smith",1)).
continuous(("Reyav, Master Smith",1),1,filter(target,anything),always).
change(("Reyav, Master Smith",1),1,add(keyword("double strike"))).

card("Reyhan, Last of the Abzan").
legal("Reyhan, Last of the Abzan").
printed_size("Reyhan, Last of the Abzan",0,0).
mana_value("Reyhan, Last of the Abzan",3).
cost_symbol("Reyhan, Last of the Abzan",1,b).
cost_symbol("Reyhan, Last of the Abzan",2,g).
identity("Reyhan, Last of the Abzan",b).
identity("Reyhan, Last of the Abzan",g).
printed("Reyhan, Last of the Abzan",supertype(legendary)).
printed("Reyhan, Last of the Abzan",type(creature)).
printed("Reyhan, Last of the Abzan",subtype(creature,"Human")).
printed("Reyhan, Last of the Abzan",subtype(creature,"Warrior")).
printed("Reyhan, Last of the Abzan",color(b)).
printed("Reyhan, Last of the Abzan",color(g)).
printed("Reyhan, Last of the Abzan",keyword("partner")).
printed("Reyhan, Last of the Abzan",ability(("Reyhan, Last of the Abzan",1))).
ability(("Reyhan, Last of the Abzan",1),static).
on_entering(("Reyhan, Last of the Abzan",1)).
instruction(("Reyhan, Last of the Abzan",1),1,self,put("+1/+1",3)).
printed("Reyhan, Last of the Abzan",ability(("Reyhan, Last of the Abzan",2))).
ability(("Reyhan, Last of the Abzan",2),triggered).
targeted(("Reyhan, Last of the Abzan",2)).
may_trigger(("Reyhan, Last of the Abzan",2),leaves(filter(battlefield(everyone),anything))).
triggers_if(("Reyhan, Last of the Abzan",2),unknown).
target(("Reyhan, Last of the Abzan",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Reyhan, Last of the Abzan",2),1,slot(1),might(counters)).
instruction(("Reyhan, Last of the Abzan",2),1,all,might(counters)).
frail("Reyhan, Last of the Abzan").

card("Rhet-Crop Spearmaster").
legal("Rhet-Crop Spearmaster").
printed_size("Rhet-Crop Spearmaster",3,1).
mana_value("Rhet-Crop Spearmaster",3).
cost_symbol("Rhet-Crop Spearmaster",1,w).
identity("Rhet-Crop Spearmaster",w).
printed("Rhet-Crop Spearmaster",type(creature)).
printed("Rhet-Crop Spearmaster",subtype(creature,"Human")).
printed("Rhet-Crop Spearmaster",subtype(creature,"Warrior")).
printed("Rhet-Crop Spearmaster",color(w)).
printed("Rhet-Crop Spearmaster",ability(("Rhet-Crop Spearmaster",1))).
ability(("Rhet-Crop Spearmaster",1),static).
ability(("Rhet-Crop Spearmaster",2),static).
lasting(("Rhet-Crop Spearmaster",2)).
continuous(("Rhet-Crop Spearmaster",2),1,filter(target,anything),always).
change(("Rhet-Crop Spearmaster",2),1,boost(1,0)).
change(("Rhet-Crop Spearmaster",2),1,add(keyword("first strike"))).

card("Rhet-Tomb Mystic").
legal("Rhet-Tomb Mystic").
printed_size("Rhet-Tomb Mystic",2,1).
mana_value("Rhet-Tomb Mystic",2).
cost_symbol("Rhet-Tomb Mystic",1,u).
identity("Rhet-Tomb Mystic",u).
printed("Rhet-Tomb Mystic",type(creature)).
printed("Rhet-Tomb Mystic",subtype(creature,"Zombie")).
printed("Rhet-Tomb Mystic",subtype(creature,"Bird")).
printed("Rhet-Tomb Mystic",subtype(creature,"Wizard")).
printed("Rhet-Tomb Mystic",color(u)).
printed("Rhet-Tomb Mystic",keyword("flying")).
printed("Rhet-Tomb Mystic",ability(("Rhet-Tomb Mystic",1))).
ability(("Rhet-Tomb Mystic",1),static).
ability(("Rhet-Tomb Mystic",2),activated).
cost(("Rhet-Tomb Mystic",2),give(discard,1,filter(self,anything))).
restriction(("Rhet-Tomb Mystic",2),elsewhere).
continuous(("Rhet-Tomb Mystic",1),1,filter(hand(you),type(creature)),always).
change(("Rhet-Tomb Mystic",1),1,add(keyword("cycling"))).
change(("Rhet-Tomb Mystic",1),1,add(ability(("Rhet-Tomb Mystic",2)))).

card("Rhino").
token_card("Rhino").
printed_size("Rhino",4,4).
printed("Rhino",type(creature)).
printed("Rhino",subtype(creature,"Rhino")).
printed("Rhino",color(g)).
printed("Rhino",keyword("trample")).

card("Rhino-").
printed_size("Rhino-",1,4).
identity("Rhino-",w).
printed("Rhino-",type(creature)).
printed("Rhino-",subtype(creature,"Rhino")).
printed("Rhino-",color(w)).
printed("Rhino-",keyword("augment")).
printed("Rhino-",ability(("Rhino-",1))).
ability(("Rhino-",1),triggered).
frail("Rhino-").

card("Rhino, Barreling Brute").
legal("Rhino, Barreling Brute").
printed_size("Rhino, Barreling Brute",6,7).
mana_value("Rhino, Barreling Brute",7).
cost_symbol("Rhino, Barreling Brute",1,r).
cost_symbol("Rhino, Barreling Brute",2,r).
cost_symbol("Rhino, Barreling Brute",3,g).
cost_symbol("Rhino, Barreling Brute",4,g).
identity("Rhino, Barreling Brute",r).
identity("Rhino, Barreling Brute",g).
printed("Rhino, Barreling Brute",supertype(legendary)).
printed("Rhino, Barreling Brute",type(creature)).
printed("Rhino, Barreling Brute",subtype(creature,"Human")).
printed("Rhino, Barreling Brute",subtype(creature,"Villain")).
printed("Rhino, Barreling Brute",color(r)).
printed("Rhino, Barreling Brute",color(g)).
printed("Rhino, Barreling Brute",keyword("vigilance")).
printed("Rhino, Barreling Brute",keyword("trample")).
printed("Rhino, Barreling Brute",keyword("haste")).
printed("Rhino, Barreling Brute",ability(("Rhino, Barreling Brute",1))).
ability(("Rhino, Barreling Brute",1),triggered).

card("Rhino, Terrible Trampler").
printed_size("Rhino, Terrible Trampler",7,6).
mana_value("Rhino, Terrible Trampler",6).
cost_symbol("Rhino, Terrible Trampler",1,g).
cost_symbol("Rhino, Terrible Trampler",2,g).
identity("Rhino, Terrible Trampler",g).
printed("Rhino, Terrible Trampler",supertype(legendary)).
printed("Rhino, Terrible Trampler",type(creature)).
printed("Rhino, Terrible Trampler",subtype(creature,"Human")).
printed("Rhino, Terrible Trampler",subtype(creature,"Villain")).
printed("Rhino, Terrible Trampler",color(g)).
printed("Rhino, Terrible Trampler",keyword("trample")).
printed("Rhino, Terrible Trampler",ability(("Rhino, Terrible Trampler",1))).
ability(("Rhino, Terrible Trampler",1),triggered).
targeted(("Rhino, Terrible Trampler",1)).
lasting(("Rhino, Terrible Trampler",1)).
unmodelled(("Rhino, Terrible Trampler",1),keyword("trample"),filter(target,anything)).
triggers(("Rhino, Terrible Trampler",1),enters(filter(self,anything))).
target(("Rhino, Terrible Trampler",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
target(("Rhino, Terrible Trampler",1),2,0,3,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Rhino, Terrible Trampler",1),2,distinct).
instruction(("Rhino, Terrible Trampler",1),1,slot(1),move(destroy)).
instruction(("Rhino, Terrible Trampler",1),2,slot(2),might(counters)).
instruction(("Rhino, Terrible Trampler",1),2,self,might(brief(traits))).
instruction(("Rhino, Terrible Trampler",1),2,slot(1),might(brief(traits))).
instruction(("Rhino, Terrible Trampler",1),2,slot(2),might(brief(traits))).

card("Rhino Warrior").
token_card("Rhino Warrior").
printed_size("Rhino Warrior",4,4).
printed("Rhino Warrior",type(creature)).
printed("Rhino Warrior",subtype(creature,"Rhino")).
printed("Rhino Warrior",subtype(creature,"Warrior")).
printed("Rhino Warrior",color(g)).

card("Rhino's Rampage").
legal("Rhino's Rampage").
mana_value("Rhino's Rampage",1).
cost_symbol("Rhino's Rampage",1,r).
cost_symbol("Rhino's Rampage",1,g).
identity("Rhino's Rampage",r).
identity("Rhino's Rampage",g).
printed("Rhino's Rampage",type(sorcery)).
printed("Rhino's Rampage",color(r)).
printed("Rhino's Rampage",color(g)).
printed("Rhino's Rampage",ability(("Rhino's Rampage",1))).
ability(("Rhino's Rampage",1),spell).
targeted(("Rhino's Rampage",1)).
lasting(("Rhino's Rampage",1)).
unmodelled(("Rhino's Rampage",1),size,filter(target,anything)).
target(("Rhino's Rampage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Rhino's Rampage",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Rhino's Rampage",1),1,slot(1),boost(1,0)).
instruction(("Rhino's Rampage",1),2,slot(2),might(presence)).
instruction(("Rhino's Rampage",1),2,slot(1),might(presence)).
instruction(("Rhino's Rampage",1),2,game,might(cards)).
instruction(("Rhino's Rampage",1),2,future,might(presence)).

card("Rhizome Lurcher").
legal("Rhizome Lurcher").
printed_size("Rhizome Lurcher",2,2).
mana_value("Rhizome Lurcher",4).
cost_symbol("Rhizome Lurcher",1,b).
cost_symbol("Rhizome Lurcher",2,g).
identity("Rhizome Lurcher",b).
identity("Rhizome Lurcher",g).
printed("Rhizome Lurcher",type(creature)).
printed("Rhizome Lurcher",subtype(creature,"Fungus")).
printed("Rhizome Lurcher",subtype(creature,"Zombie")).
printed("Rhizome Lurcher",color(b)).
printed("Rhizome Lurcher",color(g)).
printed("Rhizome Lurcher",ability(("Rhizome Lurcher",1))).
ability(("Rhizome Lurcher",1),static).
on_entering(("Rhizome Lurcher",1)).
instruction(("Rhizome Lurcher",1),1,self,put("+1/+1",count(filter(graveyard(you),type(creature))))).

card("Rhoda, Geist Avenger").
legal("Rhoda, Geist Avenger").
printed_size("Rhoda, Geist Avenger",3,3).
mana_value("Rhoda, Geist Avenger",4).
cost_symbol("Rhoda, Geist Avenger",1,w).
identity("Rhoda, Geist Avenger",w).
printed("Rhoda, Geist Avenger",supertype(legendary)).
printed("Rhoda, Geist Avenger",type(creature)).
printed("Rhoda, Geist Avenger",subtype(creature,"Human")).
printed("Rhoda, Geist Avenger",subtype(creature,"Soldier")).
printed("Rhoda, Geist Avenger",color(w)).
printed("Rhoda, Geist Avenger",keyword("partner")).
printed("Rhoda, Geist Avenger",keyword("vigilance")).
printed("Rhoda, Geist Avenger",ability(("Rhoda, Geist Avenger",1))).
ability(("Rhoda, Geist Avenger",1),triggered).
triggers(("Rhoda, Geist Avenger",1),taps(filter(battlefield(opponents),type(creature)))).
triggers_if(("Rhoda, Geist Avenger",1),unknown).
instruction(("Rhoda, Geist Avenger",1),1,self,put("+1/+1",1)).
other_trigger(("Rhoda, Geist Avenger",1),filter(battlefield(opponents),type(creature)),always,becomes_tapped).
trigger_effect(("Rhoda, Geist Avenger",1),1,other).

card("Rhonas the Indomitable").
legal("Rhonas the Indomitable").
printed_size("Rhonas the Indomitable",5,5).
mana_value("Rhonas the Indomitable",3).
cost_symbol("Rhonas the Indomitable",1,g).
identity("Rhonas the Indomitable",g).
printed("Rhonas the Indomitable",supertype(legendary)).
printed("Rhonas the Indomitable",type(creature)).
printed("Rhonas the Indomitable",subtype(creature,"God")).
printed("Rhonas the Indomitable",color(g)).
printed("Rhonas the Indomitable",keyword("deathtouch")).
printed("Rhonas the Indomitable",keyword("indestructible")).
printed("Rhonas the Indomitable",ability(("Rhonas the Indomitable",1))).
ability(("Rhonas the Indomitable",1),static).
printed("Rhonas the Indomitable",ability(("Rhonas the Indomitable",2))).
ability(("Rhonas the Indomitable",2),activated).
targeted(("Rhonas the Indomitable",2)).
lasting(("Rhonas the Indomitable",2)).
continuous(("Rhonas the Indomitable",2),1,filter(target,anything),always).
change(("Rhonas the Indomitable",2),1,boost(2,0)).
change(("Rhonas the Indomitable",2),1,add(keyword("trample"))).
target(("Rhonas the Indomitable",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Rhonas the Indomitable",2),1,not_source).
instruction(("Rhonas the Indomitable",2),1,slot(1),boost(2,0)).
instruction(("Rhonas the Indomitable",2),1,slot(1),grant("trample")).

card("Rhonas's Last Stand").
legal("Rhonas's Last Stand").
mana_value("Rhonas's Last Stand",2).
cost_symbol("Rhonas's Last Stand",1,g).
cost_symbol("Rhonas's Last Stand",2,g).
identity("Rhonas's Last Stand",g).
printed("Rhonas's Last Stand",type(sorcery)).
printed("Rhonas's Last Stand",color(g)).
printed("Rhonas's Last Stand",ability(("Rhonas's Last Stand",1))).
ability(("Rhonas's Last Stand",1),spell).
instruction(("Rhonas's Last Stand",1),1,game,might(newcomers)).
instruction(("Rhonas's Last Stand",1),1,all,might(tapped)).
instruction(("Rhonas's Last Stand",1),1,all,might(untapping)).

card("Rhonas's Monument").
legal("Rhonas's Monument").
mana_value("Rhonas's Monument",3).
printed("Rhonas's Monument",supertype(legendary)).
printed("Rhonas's Monument",type(artifact)).
printed("Rhonas's Monument",ability(("Rhonas's Monument",1))).
ability(("Rhonas's Monument",1),static).
printed("Rhonas's Monument",ability(("Rhonas's Monument",2))).
ability(("Rhonas's Monument",2),triggered).
targeted(("Rhonas's Monument",2)).
lasting(("Rhonas's Monument",2)).
continuous(("Rhonas's Monument",2),1,filter(target,anything),always).
change(("Rhonas's Monument",2),1,boost(2,2)).
change(("Rhonas's Monument",2),1,add(keyword("trample"))).
triggers(("Rhonas's Monument",2),cast(you,filter(self,type(creature)))).
target(("Rhonas's Monument",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rhonas's Monument",2),1,slot(1),boost(2,2)).
instruction(("Rhonas's Monument",2),1,slot(1),grant("trample")).

card("Rhonas's Stalwart").
legal("Rhonas's Stalwart").
printed_size("Rhonas's Stalwart",2,2).
mana_value("Rhonas's Stalwart",2).
cost_symbol("Rhonas's Stalwart",1,g).
identity("Rhonas's Stalwart",g).
printed("Rhonas's Stalwart",type(creature)).
printed("Rhonas's Stalwart",subtype(creature,"Human")).
printed("Rhonas's Stalwart",subtype(creature,"Warrior")).
printed("Rhonas's Stalwart",color(g)).
printed("Rhonas's Stalwart",ability(("Rhonas's Stalwart",1))).
ability(("Rhonas's Stalwart",1),static).
ability(("Rhonas's Stalwart",2),static).
lasting(("Rhonas's Stalwart",2)).
continuous(("Rhonas's Stalwart",2),1,filter(target,anything),always).
change(("Rhonas's Stalwart",2),1,boost(1,1)).

card("Rhox").
legal("Rhox").
printed_size("Rhox",5,5).
mana_value("Rhox",6).
cost_symbol("Rhox",1,g).
cost_symbol("Rhox",2,g).
identity("Rhox",g).
printed("Rhox",type(creature)).
printed("Rhox",subtype(creature,"Rhino")).
printed("Rhox",subtype(creature,"Beast")).
printed("Rhox",color(g)).
printed("Rhox",ability(("Rhox",1))).
ability(("Rhox",1),static).
printed("Rhox",ability(("Rhox",2))).
ability(("Rhox",2),activated).
instruction(("Rhox",2),1,self,might(shield)).

card("Rhox Bodyguard").
legal("Rhox Bodyguard").
printed_size("Rhox Bodyguard",2,3).
mana_value("Rhox Bodyguard",5).
cost_symbol("Rhox Bodyguard",1,g).
cost_symbol("Rhox Bodyguard",2,w).
identity("Rhox Bodyguard",w).
identity("Rhox Bodyguard",g).
printed("Rhox Bodyguard",type(creature)).
printed("Rhox Bodyguard",subtype(creature,"Rhino")).
printed("Rhox Bodyguard",subtype(creature,"Monk")).
printed("Rhox Bodyguard",subtype(creature,"Soldier")).
printed("Rhox Bodyguard",color(w)).
printed("Rhox Bodyguard",color(g)).
printed("Rhox Bodyguard",keyword("exalted")).
printed("Rhox Bodyguard",ability(("Rhox Bodyguard",1))).
ability(("Rhox Bodyguard",1),triggered).
triggers(("Rhox Bodyguard",1),enters(filter(self,anything))).
instruction(("Rhox Bodyguard",1),1,players(you),gain_life(3)).

card("Rhox Brute").
legal("Rhox Brute").
printed_size("Rhox Brute",4,4).
mana_value("Rhox Brute",4).
cost_symbol("Rhox Brute",1,r).
cost_symbol("Rhox Brute",2,g).
identity("Rhox Brute",r).
identity("Rhox Brute",g).
printed("Rhox Brute",type(creature)).
printed("Rhox Brute",subtype(creature,"Rhino")).
printed("Rhox Brute",subtype(creature,"Warrior")).
printed("Rhox Brute",color(r)).
printed("Rhox Brute",color(g)).

card("Rhox Charger").
legal("Rhox Charger").
printed_size("Rhox Charger",3,3).
mana_value("Rhox Charger",4).
cost_symbol("Rhox Charger",1,g).
identity("Rhox Charger",g).
printed("Rhox Charger",type(creature)).
printed("Rhox Charger",subtype(creature,"Rhino")).
printed("Rhox Charger",subtype(creature,"Soldier")).
printed("Rhox Charger",color(g)).
printed("Rhox Charger",keyword("trample")).
printed("Rhox Charger",keyword("exalted")).

card("Rhox Faithmender").
legal("Rhox Faithmender").
printed_size("Rhox Faithmender",1,5).
mana_value("Rhox Faithmender",4).
cost_symbol("Rhox Faithmender",1,w).
identity("Rhox Faithmender",w).
printed("Rhox Faithmender",type(creature)).
printed("Rhox Faithmender",subtype(creature,"Rhino")).
printed("Rhox Faithmender",subtype(creature,"Monk")).
printed("Rhox Faithmender",color(w)).
printed("Rhox Faithmender",keyword("lifelink")).
printed("Rhox Faithmender",ability(("Rhox Faithmender",1))).
ability(("Rhox Faithmender",1),static).
governs(("Rhox Faithmender",1),unread(life),all,always).

card("Rhox Maulers").
legal("Rhox Maulers").
printed_size("Rhox Maulers",4,4).
mana_value("Rhox Maulers",5).
cost_symbol("Rhox Maulers",1,g).
identity("Rhox Maulers",g).
printed("Rhox Maulers",type(creature)).
printed("Rhox Maulers",subtype(creature,"Rhino")).
printed("Rhox Maulers",subtype(creature,"Soldier")).
printed("Rhox Maulers",color(g)).
printed("Rhox Maulers",keyword("trample")).
printed("Rhox Maulers",keyword("renown")).

card("Rhox Meditant").
legal("Rhox Meditant").
printed_size("Rhox Meditant",2,4).
mana_value("Rhox Meditant",4).
cost_symbol("Rhox Meditant",1,w).
identity("Rhox Meditant",w).
printed("Rhox Meditant",type(creature)).
printed("Rhox Meditant",subtype(creature,"Rhino")).
printed("Rhox Meditant",subtype(creature,"Monk")).
printed("Rhox Meditant",color(w)).
printed("Rhox Meditant",ability(("Rhox Meditant",1))).
ability(("Rhox Meditant",1),triggered).
triggers(("Rhox Meditant",1),enters(filter(self,anything))).
triggers_if(("Rhox Meditant",1),exists(filter(battlefield(you),color(g)))).
instruction(("Rhox Meditant",1),1,game,draw).

card("Rhox Oracle").
legal("Rhox Oracle").
printed_size("Rhox Oracle",4,2).
mana_value("Rhox Oracle",5).
cost_symbol("Rhox Oracle",1,g).
identity("Rhox Oracle",g).
printed("Rhox Oracle",type(creature)).
printed("Rhox Oracle",subtype(creature,"Rhino")).
printed("Rhox Oracle",subtype(creature,"Monk")).
printed("Rhox Oracle",color(g)).
printed("Rhox Oracle",ability(("Rhox Oracle",1))).
ability(("Rhox Oracle",1),triggered).
triggers(("Rhox Oracle",1),enters(filter(self,anything))).
instruction(("Rhox Oracle",1),1,game,draw).

card("Rhox Pikemaster").
legal("Rhox Pikemaster").
printed_size("Rhox Pikemaster",3,3).
mana_value("Rhox Pikemaster",4).
cost_symbol("Rhox Pikemaster",1,w).
cost_symbol("Rhox Pikemaster",2,w).
identity("Rhox Pikemaster",w).
printed("Rhox Pikemaster",type(creature)).
printed("Rhox Pikemaster",subtype(creature,"Rhino")).
printed("Rhox Pikemaster",subtype(creature,"Soldier")).
printed("Rhox Pikemaster",color(w)).
printed("Rhox Pikemaster",keyword("first strike")).
printed("Rhox Pikemaster",ability(("Rhox Pikemaster",1))).
ability(("Rhox Pikemaster",1),static).
continuous(("Rhox Pikemaster",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Rhox Pikemaster",1),1,add(keyword("first strike"))).

card("Rhox Pummeler").
legal("Rhox Pummeler").
printed_size("Rhox Pummeler",6,3).
mana_value("Rhox Pummeler",6).
cost_symbol("Rhox Pummeler",1,g).
identity("Rhox Pummeler",g).
printed("Rhox Pummeler",type(creature)).
printed("Rhox Pummeler",subtype(creature,"Rhino")).
printed("Rhox Pummeler",subtype(creature,"Soldier")).
printed("Rhox Pummeler",color(g)).
printed("Rhox Pummeler",ability(("Rhox Pummeler",1))).
ability(("Rhox Pummeler",1),static).
on_entering(("Rhox Pummeler",1)).
instruction(("Rhox Pummeler",1),1,self,put("shield",1)).
printed("Rhox Pummeler",ability(("Rhox Pummeler",2))).
ability(("Rhox Pummeler",2),static).
continuous(("Rhox Pummeler",2),1,filter(self,anything),at_least(total(counters("shield"),filter(self,anything)),1)).
change(("Rhox Pummeler",2),1,add(keyword("trample"))).

card("Rhox Veteran").
legal("Rhox Veteran").
printed_size("Rhox Veteran",2,4).
mana_value("Rhox Veteran",4).
cost_symbol("Rhox Veteran",1,w).
identity("Rhox Veteran",w).
printed("Rhox Veteran",type(creature)).
printed("Rhox Veteran",subtype(creature,"Rhino")).
printed("Rhox Veteran",subtype(creature,"Soldier")).
printed("Rhox Veteran",color(w)).
printed("Rhox Veteran",keyword("battle cry")).
printed("Rhox Veteran",ability(("Rhox Veteran",1))).
ability(("Rhox Veteran",1),triggered).
targeted(("Rhox Veteran",1)).

card("Rhox War Monk").
legal("Rhox War Monk").
printed_size("Rhox War Monk",3,4).
mana_value("Rhox War Monk",3).
cost_symbol("Rhox War Monk",1,g).
cost_symbol("Rhox War Monk",2,w).
cost_symbol("Rhox War Monk",3,u).
identity("Rhox War Monk",w).
identity("Rhox War Monk",u).
identity("Rhox War Monk",g).
printed("Rhox War Monk",type(creature)).
printed("Rhox War Monk",subtype(creature,"Rhino")).
printed("Rhox War Monk",subtype(creature,"Monk")).
printed("Rhox War Monk",color(w)).
printed("Rhox War Monk",color(u)).
printed("Rhox War Monk",color(g)).
printed("Rhox War Monk",keyword("lifelink")).

card("Rhuk, Hexgold Nabber").
legal("Rhuk, Hexgold Nabber").
printed_size("Rhuk, Hexgold Nabber",2,2).
mana_value("Rhuk, Hexgold Nabber",3).
cost_symbol("Rhuk, Hexgold Nabber",1,r).
identity("Rhuk, Hexgold Nabber",r).
printed("Rhuk, Hexgold Nabber",supertype(legendary)).
printed("Rhuk, Hexgold Nabber",type(creature)).
printed("Rhuk, Hexgold Nabber",subtype(creature,"Goblin")).
printed("Rhuk, Hexgold Nabber",subtype(creature,"Rebel")).
printed("Rhuk, Hexgold Nabber",color(r)).
printed("Rhuk, Hexgold Nabber",keyword("trample")).
printed("Rhuk, Hexgold Nabber",keyword("haste")).
printed("Rhuk, Hexgold Nabber",ability(("Rhuk, Hexgold Nabber",1))).
ability(("Rhuk, Hexgold Nabber",1),triggered).
triggers(("Rhuk, Hexgold Nabber",1),dies(filter(except(only(battlefield(you),equipped),self),type(creature)))).
instruction(("Rhuk, Hexgold Nabber",1),1,all,might(traits)).
instruction(("Rhuk, Hexgold Nabber",1),1,all,might(size)).
instruction(("Rhuk, Hexgold Nabber",1),1,all,might(presence)).

card("Rhys, the Evermore").
printed_size("Rhys, the Evermore",2,2).
mana_value("Rhys, the Evermore",2).
cost_symbol("Rhys, the Evermore",1,w).
identity("Rhys, the Evermore",w).
printed("Rhys, the Evermore",supertype(legendary)).
printed("Rhys, the Evermore",type(creature)).
printed("Rhys, the Evermore",subtype(creature,"Elf")).
printed("Rhys, the Evermore",subtype(creature,"Warrior")).
printed("Rhys, the Evermore",color(w)).
printed("Rhys, the Evermore",keyword("flash")).
printed("Rhys, the Evermore",ability(("Rhys, the Evermore",1))).
ability(("Rhys, the Evermore",1),triggered).
targeted(("Rhys, the Evermore",1)).
lasting(("Rhys, the Evermore",1)).
continuous(("Rhys, the Evermore",1),1,filter(target,anything),always).
change(("Rhys, the Evermore",1),1,add(keyword("persist"))).
triggers(("Rhys, the Evermore",1),enters(filter(self,anything))).
target(("Rhys, the Evermore",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Rhys, the Evermore",1),1,not_source).
instruction(("Rhys, the Evermore",1),1,slot(1),grant("persist")).
printed("Rhys, the Evermore",ability(("Rhys, the Evermore",2))).
ability(("Rhys, the Evermore",2),activated).
tap_cost(("Rhys, the Evermore",2)).
targeted(("Rhys, the Evermore",2)).
target(("Rhys, the Evermore",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rhys, the Evermore",2),1,slot(1),might(counters)).
instruction(("Rhys, the Evermore",2),1,slot(1),might(presence)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Rhys the Exiled").
legal("Rhys the Exiled").
printed_size("Rhys the Exiled",3,2).
mana_value("Rhys the Exiled",3).
cost_symbol("Rhys the Exiled",1,g).
identity("Rhys the Exiled",b).
identity("Rhys the Exiled",g).
printed("Rhys the Exiled",supertype(legendary)).
printed("Rhys the Exiled",type(creature)).
printed("Rhys the Exiled",subtype(creature,"Elf")).
printed("Rhys the Exiled",subtype(creature,"Warrior")).
printed("Rhys the Exiled",color(g)).
printed("Rhys the Exiled",ability(("Rhys the Exiled",1))).
ability(("Rhys the Exiled",1),triggered).
printed("Rhys the Exiled",ability(("Rhys the Exiled",2))).
ability(("Rhys the Exiled",2),activated).
cost(("Rhys the Exiled",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Elf")))).
instruction(("Rhys the Exiled",2),1,self,might(shield)).

card("Rhys the Redeemed").
legal("Rhys the Redeemed").
printed_size("Rhys the Redeemed",1,1).
mana_value("Rhys the Redeemed",1).
cost_symbol("Rhys the Redeemed",1,g).
cost_symbol("Rhys the Redeemed",1,w).
identity("Rhys the Redeemed",w).
identity("Rhys the Redeemed",g).
printed("Rhys the Redeemed",supertype(legendary)).
printed("Rhys the Redeemed",type(creature)).
printed("Rhys the Redeemed",subtype(creature,"Elf")).
printed("Rhys the Redeemed",subtype(creature,"Warrior")).
printed("Rhys the Redeemed",color(w)).
printed("Rhys the Redeemed",color(g)).
printed("Rhys the Redeemed",ability(("Rhys the Redeemed",1))).
ability(("Rhys the Redeemed",1),activated).
tap_cost(("Rhys the Redeemed",1)).
instruction(("Rhys the Redeemed",1),1,game,might(newcomers)).
printed("Rhys the Redeemed",ability(("Rhys the Redeemed",2))).
ability(("Rhys the Redeemed",2),activated).
tap_cost(("Rhys the Redeemed",2)).
instruction(("Rhys the Redeemed",2),1,future,might(anything)).

card("Rhystic Cave").
legal("Rhystic Cave").
printed("Rhystic Cave",type(land)).
printed("Rhystic Cave",ability(("Rhystic Cave",1))).
ability(("Rhystic Cave",1),activated).
tap_cost(("Rhystic Cave",1)).
adds(("Rhystic Cave",1),choose(mana(any_color,1),nothing)).
instruction(("Rhystic Cave",1),1,game,might(mana)).

card("Rhystic Circle").
legal("Rhystic Circle").
mana_value("Rhystic Circle",4).
cost_symbol("Rhystic Circle",1,w).
cost_symbol("Rhystic Circle",2,w).
identity("Rhystic Circle",w).
printed("Rhystic Circle",type(enchantment)).
printed("Rhystic Circle",color(w)).
printed("Rhystic Circle",ability(("Rhystic Circle",1))).
ability(("Rhystic Circle",1),activated).
instruction(("Rhystic Circle",1),1,future,might(damage)).
instruction(("Rhystic Circle",1),1,game,might(life)).
instruction(("Rhystic Circle",1),1,future,might(shield)).

card("Rhystic Deluge").
legal("Rhystic Deluge").
mana_value("Rhystic Deluge",3).
cost_symbol("Rhystic Deluge",1,u).
identity("Rhystic Deluge",u).
printed("Rhystic Deluge",type(enchantment)).
printed("Rhystic Deluge",color(u)).
printed("Rhystic Deluge",ability(("Rhystic Deluge",1))).
ability(("Rhystic Deluge",1),activated).
targeted(("Rhystic Deluge",1)).
target(("Rhystic Deluge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rhystic Deluge",1),1,slot(1),might(tapped)).

card("Rhystic Lightning").
legal("Rhystic Lightning").
mana_value("Rhystic Lightning",3).
cost_symbol("Rhystic Lightning",1,r).
identity("Rhystic Lightning",r).
printed("Rhystic Lightning",type(instant)).
printed("Rhystic Lightning",color(r)).
printed("Rhystic Lightning",ability(("Rhystic Lightning",1))).
ability(("Rhystic Lightning",1),spell).
targeted(("Rhystic Lightning",1)).
target(("Rhystic Lightning",1),1,1,1,any).
instruction(("Rhystic Lightning",1),1,slot(1),might(damage)).
instruction(("Rhystic Lightning",1),1,game,might(life)).
instruction(("Rhystic Lightning",1),1,all,might(damage)).

card("Rhystic Scrying").
legal("Rhystic Scrying").
mana_value("Rhystic Scrying",4).
cost_symbol("Rhystic Scrying",1,u).
cost_symbol("Rhystic Scrying",2,u).
identity("Rhystic Scrying",u).
printed("Rhystic Scrying",type(sorcery)).
printed("Rhystic Scrying",color(u)).
printed("Rhystic Scrying",ability(("Rhystic Scrying",1))).
ability(("Rhystic Scrying",1),spell).
instruction(("Rhystic Scrying",1),1,game,draw).
instruction(("Rhystic Scrying",1),2,game,might(cards)).

card("Rhystic Shield").
legal("Rhystic Shield").
mana_value("Rhystic Shield",2).
cost_symbol("Rhystic Shield",1,w).
identity("Rhystic Shield",w).
printed("Rhystic Shield",type(instant)).
printed("Rhystic Shield",color(w)).
printed("Rhystic Shield",ability(("Rhystic Shield",1))).
ability(("Rhystic Shield",1),spell).
lasting(("Rhystic Shield",1)).
unmodelled(("Rhystic Shield",1),size,filter(battlefield(you),type(creature))).
instruction(("Rhystic Shield",1),1,each(filter(battlefield(you),type(creature))),boost(0,1)).

card("Rhystic Study").
legal("Rhystic Study").
mana_value("Rhystic Study",3).
cost_symbol("Rhystic Study",1,u).
identity("Rhystic Study",u).
printed("Rhystic Study",type(enchantment)).
printed("Rhystic Study",color(u)).
printed("Rhystic Study",ability(("Rhystic Study",1))).
ability(("Rhystic Study",1),triggered).
triggers(("Rhystic Study",1),cast(opponents,filter(self,anything))).
instruction(("Rhystic Study",1),1,game,might(cards)).

card("Rhystic Syphon").
legal("Rhystic Syphon").
mana_value("Rhystic Syphon",5).
cost_symbol("Rhystic Syphon",1,b).
cost_symbol("Rhystic Syphon",2,b).
identity("Rhystic Syphon",b).
printed("Rhystic Syphon",type(sorcery)).
printed("Rhystic Syphon",color(b)).
printed("Rhystic Syphon",ability(("Rhystic Syphon",1))).
ability(("Rhystic Syphon",1),spell).
targeted(("Rhystic Syphon",1)).
target(("Rhystic Syphon",1),1,1,1,unknown).
instruction(("Rhystic Syphon",1),1,game,might(life)).

card("Rhystic Tutor").
legal("Rhystic Tutor").
mana_value("Rhystic Tutor",3).
cost_symbol("Rhystic Tutor",1,b).
identity("Rhystic Tutor",b).
printed("Rhystic Tutor",type(sorcery)).
printed("Rhystic Tutor",color(b)).
printed("Rhystic Tutor",ability(("Rhystic Tutor",1))).
ability(("Rhystic Tutor",1),spell).
instruction(("Rhystic Tutor",1),1,game,might(cards)).

card("Rhythm of the Wild").
legal("Rhythm of the Wild").
mana_value("Rhythm of the Wild",3).
cost_symbol("Rhythm of the Wild",1,r).
cost_symbol("Rhythm of the Wild",2,g).
identity("Rhythm of the Wild",r).
identity("Rhythm of the Wild",g).
printed("Rhythm of the Wild",type(enchantment)).
printed("Rhythm of the Wild",color(r)).
printed("Rhythm of the Wild",color(g)).
printed("Rhythm of the Wild",ability(("Rhythm of the Wild",1))).
ability(("Rhythm of the Wild",1),static).
governs(("Rhythm of the Wild",1),unread(countering),all,always).
printed("Rhythm of the Wild",ability(("Rhythm of the Wild",2))).
ability(("Rhythm of the Wild",2),static).
ability(("Rhythm of the Wild",3),static).
continuous(("Rhythm of the Wild",2),1,filter(except(battlefield(you),token),type(creature)),always).
change(("Rhythm of the Wild",2),1,add(keyword("riot"))).
change(("Rhythm of the Wild",2),1,add(ability(("Rhythm of the Wild",3)))).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Rhythmic Water Vortex").
legal("Rhythmic Water Vortex").
mana_value("Rhythmic Water Vortex",5).
cost_symbol("Rhythmic Water Vortex",1,u).
cost_symbol("Rhythmic Water Vortex",2,u).
identity("Rhythmic Water Vortex",u).
printed("Rhythmic Water Vortex",type(sorcery)).
printed("Rhythmic Water Vortex",color(u)).
printed("Rhythmic Water Vortex",ability(("Rhythmic Water Vortex",1))).
ability(("Rhythmic Water Vortex",1),spell).
targeted(("Rhythmic Water Vortex",1)).
target(("Rhythmic Water Vortex",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rhythmic Water Vortex",1),1,slot(1),move(bounce)).
instruction(("Rhythmic Water Vortex",1),2,game,might(cards)).

