% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Wagon Wrecker").
printed_size("Wagon Wrecker",2,1).
mana_value("Wagon Wrecker",2).
cost_symbol("Wagon Wrecker",1,r).
identity("Wagon Wrecker",r).
printed("Wagon Wrecker",type(creature)).
printed("Wagon Wrecker",subtype(creature,"Ogre")).
printed("Wagon Wrecker",subtype(creature,"Mercenary")).
printed("Wagon Wrecker",color(r)).
printed("Wagon Wrecker",keyword("menace")).
printed("Wagon Wrecker",ability(("Wagon Wrecker",1))).
ability(("Wagon Wrecker",1),triggered).
lasting(("Wagon Wrecker",1)).
unmodelled(("Wagon Wrecker",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Wagon Wrecker",1),nonmana_abilities,filter(elsewhere(everyone),anything)).

card("Wail of the Forgotten").
legal("Wail of the Forgotten").
mana_value("Wail of the Forgotten",2).
cost_symbol("Wail of the Forgotten",1,u).
cost_symbol("Wail of the Forgotten",2,b).
identity("Wail of the Forgotten",u).
identity("Wail of the Forgotten",b).
printed("Wail of the Forgotten",type(sorcery)).
printed("Wail of the Forgotten",color(u)).
printed("Wail of the Forgotten",color(b)).
printed("Wail of the Forgotten",ability(("Wail of the Forgotten",1))).
ability(("Wail of the Forgotten",1),spell).
targeted(("Wail of the Forgotten",1)).
target(("Wail of the Forgotten",1),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Wail of the Forgotten",1),1,0,many,player(opponents)).
target_limit(("Wail of the Forgotten",1),1,uncounted).
instruction(("Wail of the Forgotten",1),1,slot(1),might(presence)).
instruction(("Wail of the Forgotten",1),1,game,might(cards)).

card("Wail of the Nim").
legal("Wail of the Nim").
mana_value("Wail of the Nim",3).
cost_symbol("Wail of the Nim",1,b).
identity("Wail of the Nim",b).
printed("Wail of the Nim",type(instant)).
printed("Wail of the Nim",color(b)).
printed("Wail of the Nim",keyword("entwine")).
printed("Wail of the Nim",ability(("Wail of the Nim",1))).
ability(("Wail of the Nim",1),spell).
instruction(("Wail of the Nim",1),1,all,might(shield)).
instruction(("Wail of the Nim",1),1,all,might(damage)).
instruction(("Wail of the Nim",1),1,game,might(life)).

card("Wail of War").
legal("Wail of War").
mana_value("Wail of War",3).
cost_symbol("Wail of War",1,b).
identity("Wail of War",b).
printed("Wail of War",type(instant)).
printed("Wail of War",color(b)).
printed("Wail of War",ability(("Wail of War",1))).
ability(("Wail of War",1),spell).
targeted(("Wail of War",1)).
lasting(("Wail of War",1)).
continuous(("Wail of War",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Wail of War",1),1,boost(-1,-1)).
target(("Wail of War",1),1,0,many,unknown).
target(("Wail of War",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target_limit(("Wail of War",1),1,uncounted).
instruction(("Wail of War",1),1,all,might(brief(size))).
instruction(("Wail of War",1),1,all,might(presence)).
instruction(("Wail of War",1),1,slot(1),might(presence)).
instruction(("Wail of War",1),1,game,might(cards)).

card("Waildrifter").
legal("Waildrifter").
printed_size("Waildrifter",2,2).
mana_value("Waildrifter",4).
costless("Waildrifter").
identity("Waildrifter",u).
printed("Waildrifter",type(creature)).
printed("Waildrifter",subtype(creature,"Hippogriff")).
printed("Waildrifter",subtype(creature,"Spirit")).
printed("Waildrifter",color(u)).
printed("Waildrifter",keyword("flying")).
printed("Waildrifter",ability(("Waildrifter",1))).
ability(("Waildrifter",1),static).
governs(("Waildrifter",1),unread(leaving),filter(self,anything),always).
face_of("Waildrifter","Galedrifter // Waildrifter",2).

card("Wailing Ghoul").
legal("Wailing Ghoul").
printed_size("Wailing Ghoul",1,3).
mana_value("Wailing Ghoul",2).
cost_symbol("Wailing Ghoul",1,b).
identity("Wailing Ghoul",b).
printed("Wailing Ghoul",type(creature)).
printed("Wailing Ghoul",subtype(creature,"Zombie")).
printed("Wailing Ghoul",color(b)).
printed("Wailing Ghoul",ability(("Wailing Ghoul",1))).
ability(("Wailing Ghoul",1),triggered).
triggers(("Wailing Ghoul",1),enters(filter(self,anything))).
instruction(("Wailing Ghoul",1),1,game,might(cards)).

card("Waiting in the Weeds").
legal("Waiting in the Weeds").
mana_value("Waiting in the Weeds",3).
cost_symbol("Waiting in the Weeds",1,g).
cost_symbol("Waiting in the Weeds",2,g).
identity("Waiting in the Weeds",g).
printed("Waiting in the Weeds",type(sorcery)).
printed("Waiting in the Weeds",color(g)).
printed("Waiting in the Weeds",ability(("Waiting in the Weeds",1))).
ability(("Waiting in the Weeds",1),spell).
instruction(("Waiting in the Weeds",1),1,game,might(newcomers)).

card("Wakanda Forever!").
mana_value("Wakanda Forever!",6).
cost_symbol("Wakanda Forever!",1,g).
cost_symbol("Wakanda Forever!",2,g).
identity("Wakanda Forever!",g).
printed("Wakanda Forever!",type(sorcery)).
printed("Wakanda Forever!",color(g)).
printed("Wakanda Forever!",ability(("Wakanda Forever!",1))).
ability(("Wakanda Forever!",1),spell).
instruction(("Wakanda Forever!",1),1,future,might(anything)).

card("Wakandan Drone Flock").
printed_size("Wakandan Drone Flock",3,3).
mana_value("Wakandan Drone Flock",4).
cost_symbol("Wakandan Drone Flock",1,w).
identity("Wakandan Drone Flock",w).
printed("Wakandan Drone Flock",type(artifact)).
printed("Wakandan Drone Flock",type(creature)).
printed("Wakandan Drone Flock",subtype(creature,"Robot")).
printed("Wakandan Drone Flock",color(w)).
printed("Wakandan Drone Flock",keyword("flying")).
printed("Wakandan Drone Flock",ability(("Wakandan Drone Flock",1))).
ability(("Wakandan Drone Flock",1),triggered).
triggers(("Wakandan Drone Flock",1),enters(filter(self,anything))).

card("Wakandan Royal Guard").
printed_size("Wakandan Royal Guard",4,4).
mana_value("Wakandan Royal Guard",5).
cost_symbol("Wakandan Royal Guard",1,g).
identity("Wakandan Royal Guard",g).
printed("Wakandan Royal Guard",type(creature)).
printed("Wakandan Royal Guard",subtype(creature,"Human")).
printed("Wakandan Royal Guard",subtype(creature,"Soldier")).
printed("Wakandan Royal Guard",subtype(creature,"Hero")).
printed("Wakandan Royal Guard",color(g)).
printed("Wakandan Royal Guard",keyword("vigilance")).
printed("Wakandan Royal Guard",ability(("Wakandan Royal Guard",1))).
ability(("Wakandan Royal Guard",1),triggered).
targeted(("Wakandan Royal Guard",1)).
triggers(("Wakandan Royal Guard",1),enters(filter(self,anything))).
target(("Wakandan Royal Guard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wakandan Royal Guard",1),1,slot(1),might(counters)).
instruction(("Wakandan Royal Guard",1),1,self,might(counters)).

card("Wakandan Shield Guard").
printed_size("Wakandan Shield Guard",1,1).
mana_value("Wakandan Shield Guard",2).
cost_symbol("Wakandan Shield Guard",1,w).
identity("Wakandan Shield Guard",w).
printed("Wakandan Shield Guard",type(creature)).
printed("Wakandan Shield Guard",subtype(creature,"Human")).
printed("Wakandan Shield Guard",subtype(creature,"Soldier")).
printed("Wakandan Shield Guard",color(w)).
printed("Wakandan Shield Guard",ability(("Wakandan Shield Guard",1))).
ability(("Wakandan Shield Guard",1),triggered).
triggers(("Wakandan Shield Guard",1),enters(filter(self,anything))).
instruction(("Wakandan Shield Guard",1),1,game,might(newcomers)).

card("Wakandan Tusker").
printed_size("Wakandan Tusker",2,3).
mana_value("Wakandan Tusker",2).
cost_symbol("Wakandan Tusker",1,g).
cost_symbol("Wakandan Tusker",1,w).
identity("Wakandan Tusker",w).
identity("Wakandan Tusker",g).
printed("Wakandan Tusker",type(creature)).
printed("Wakandan Tusker",subtype(creature,"Elephant")).
printed("Wakandan Tusker",color(w)).
printed("Wakandan Tusker",color(g)).
printed("Wakandan Tusker",ability(("Wakandan Tusker",1))).
ability(("Wakandan Tusker",1),triggered).
triggers(("Wakandan Tusker",1),taps(filter(self,anything))).
instruction(("Wakandan Tusker",1),1,players(you),gain_life(1)).
other_trigger(("Wakandan Tusker",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Wakandan Tusker",1),1,other).

card("Wake of Destruction").
legal("Wake of Destruction").
mana_value("Wake of Destruction",6).
cost_symbol("Wake of Destruction",1,r).
cost_symbol("Wake of Destruction",2,r).
cost_symbol("Wake of Destruction",3,r).
identity("Wake of Destruction",r).
printed("Wake of Destruction",type(sorcery)).
printed("Wake of Destruction",color(r)).
printed("Wake of Destruction",ability(("Wake of Destruction",1))).
ability(("Wake of Destruction",1),spell).
targeted(("Wake of Destruction",1)).
target(("Wake of Destruction",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Wake of Destruction",1),1,all,might(presence)).
instruction(("Wake of Destruction",1),1,game,might(cards)).

card("Wake of Vultures").
legal("Wake of Vultures").
printed_size("Wake of Vultures",3,1).
mana_value("Wake of Vultures",4).
cost_symbol("Wake of Vultures",1,b).
identity("Wake of Vultures",b).
printed("Wake of Vultures",type(creature)).
printed("Wake of Vultures",subtype(creature,"Bird")).
printed("Wake of Vultures",color(b)).
printed("Wake of Vultures",keyword("flying")).
printed("Wake of Vultures",ability(("Wake of Vultures",1))).
ability(("Wake of Vultures",1),activated).
cost(("Wake of Vultures",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Wake of Vultures",1),1,self,might(shield)).

card("Wake the Dead").
legal("Wake the Dead").
mana_value("Wake the Dead",2).
cost_symbol("Wake the Dead",1,b).
cost_symbol("Wake the Dead",2,b).
identity("Wake the Dead",b).
printed("Wake the Dead",type(instant)).
printed("Wake the Dead",color(b)).
printed("Wake the Dead",ability(("Wake the Dead",1))).
ability(("Wake the Dead",1),spell).
targeted(("Wake the Dead",1)).
on_casting(("Wake the Dead",1)).
restriction(("Wake the Dead",1),only_if(non(your_turn))).
target(("Wake the Dead",1),1,x,x,card(filter(graveyard(you),type(creature)))).
instruction(("Wake the Dead",1),1,future,might(anything)).
x_symbols("Wake the Dead",1).

card("Wake the Dragon").
legal("Wake the Dragon").
mana_value("Wake the Dragon",6).
cost_symbol("Wake the Dragon",1,b).
cost_symbol("Wake the Dragon",2,r).
identity("Wake the Dragon",b).
identity("Wake the Dragon",r).
printed("Wake the Dragon",type(sorcery)).
printed("Wake the Dragon",color(b)).
printed("Wake the Dragon",color(r)).
printed("Wake the Dragon",keyword("flashback")).
printed("Wake the Dragon",ability(("Wake the Dragon",1))).
ability(("Wake the Dragon",1),spell).
instruction(("Wake the Dragon",1),1,future,might(anything)).

card("Wake the Past").
legal("Wake the Past").
mana_value("Wake the Past",7).
cost_symbol("Wake the Past",1,r).
cost_symbol("Wake the Past",2,w).
identity("Wake the Past",w).
identity("Wake the Past",r).
printed("Wake the Past",type(sorcery)).
printed("Wake the Past",color(w)).
printed("Wake the Past",color(r)).
printed("Wake the Past",ability(("Wake the Past",1))).
ability(("Wake the Past",1),spell).
lasting(("Wake the Past",1)).
continuous(("Wake the Past",1),1,filter(target,anything),always).
change(("Wake the Past",1),1,add(keyword("haste"))).
instruction(("Wake the Past",1),1,future,might(anything)).

card("Wake the Reflections").
legal("Wake the Reflections").
mana_value("Wake the Reflections",1).
cost_symbol("Wake the Reflections",1,w).
identity("Wake the Reflections",w).
printed("Wake the Reflections",type(sorcery)).
printed("Wake the Reflections",color(w)).
printed("Wake the Reflections",ability(("Wake the Reflections",1))).
ability(("Wake the Reflections",1),spell).
instruction(("Wake the Reflections",1),1,future,might(anything)).

card("Wake Thrasher").
legal("Wake Thrasher").
printed_size("Wake Thrasher",1,1).
mana_value("Wake Thrasher",3).
cost_symbol("Wake Thrasher",1,u).
identity("Wake Thrasher",u).
printed("Wake Thrasher",type(creature)).
printed("Wake Thrasher",subtype(creature,"Merfolk")).
printed("Wake Thrasher",subtype(creature,"Soldier")).
printed("Wake Thrasher",color(u)).
printed("Wake Thrasher",ability(("Wake Thrasher",1))).
ability(("Wake Thrasher",1),triggered).
lasting(("Wake Thrasher",1)).
on_source(("Wake Thrasher",1)).
continuous(("Wake Thrasher",1),1,filter(target,anything),always).
change(("Wake Thrasher",1),1,boost(1,1)).
triggers(("Wake Thrasher",1),untaps(filter(battlefield(you),anything))).
instruction(("Wake Thrasher",1),1,self,boost(1,1)).

card("Wake to Slaughter").
legal("Wake to Slaughter").
mana_value("Wake to Slaughter",5).
cost_symbol("Wake to Slaughter",1,b).
cost_symbol("Wake to Slaughter",2,r).
identity("Wake to Slaughter",b).
identity("Wake to Slaughter",r).
printed("Wake to Slaughter",type(sorcery)).
printed("Wake to Slaughter",color(b)).
printed("Wake to Slaughter",color(r)).
printed("Wake to Slaughter",keyword("flashback")).
printed("Wake to Slaughter",ability(("Wake to Slaughter",1))).
ability(("Wake to Slaughter",1),spell).
targeted(("Wake to Slaughter",1)).
lasting(("Wake to Slaughter",1)).
continuous(("Wake to Slaughter",1),1,filter(target,anything),always).
change(("Wake to Slaughter",1),1,add(keyword("haste"))).
target(("Wake to Slaughter",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Wake to Slaughter",1),1,future,might(anything)).

card("Wakedancer").
legal("Wakedancer").
printed_size("Wakedancer",2,2).
mana_value("Wakedancer",3).
cost_symbol("Wakedancer",1,b).
identity("Wakedancer",b).
printed("Wakedancer",type(creature)).
printed("Wakedancer",subtype(creature,"Human")).
printed("Wakedancer",subtype(creature,"Shaman")).
printed("Wakedancer",color(b)).
printed("Wakedancer",ability(("Wakedancer",1))).
ability(("Wakedancer",1),triggered).
triggers(("Wakedancer",1),enters(filter(self,anything))).
triggers_if(("Wakedancer",1),unknown).
instruction(("Wakedancer",1),1,game,might(newcomers)).

card("Wakening Sun's Avatar").
legal("Wakening Sun's Avatar").
printed_size("Wakening Sun's Avatar",7,7).
mana_value("Wakening Sun's Avatar",8).
cost_symbol("Wakening Sun's Avatar",1,w).
cost_symbol("Wakening Sun's Avatar",2,w).
cost_symbol("Wakening Sun's Avatar",3,w).
identity("Wakening Sun's Avatar",w).
printed("Wakening Sun's Avatar",type(creature)).
printed("Wakening Sun's Avatar",subtype(creature,"Dinosaur")).
printed("Wakening Sun's Avatar",subtype(creature,"Avatar")).
printed("Wakening Sun's Avatar",color(w)).
printed("Wakening Sun's Avatar",ability(("Wakening Sun's Avatar",1))).
ability(("Wakening Sun's Avatar",1),triggered).
triggers(("Wakening Sun's Avatar",1),enters(filter(self,anything))).
triggers_if(("Wakening Sun's Avatar",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Wakening Sun's Avatar",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Dinosaur")),type(creature)))),move(destroy)).

card("Waker of the Wilds").
legal("Waker of the Wilds").
printed_size("Waker of the Wilds",3,3).
mana_value("Waker of the Wilds",4).
cost_symbol("Waker of the Wilds",1,g).
cost_symbol("Waker of the Wilds",2,g).
identity("Waker of the Wilds",g).
printed("Waker of the Wilds",type(creature)).
printed("Waker of the Wilds",subtype(creature,"Merfolk")).
printed("Waker of the Wilds",subtype(creature,"Shaman")).
printed("Waker of the Wilds",color(g)).
printed("Waker of the Wilds",ability(("Waker of the Wilds",1))).
ability(("Waker of the Wilds",1),activated).
targeted(("Waker of the Wilds",1)).
lasting(("Waker of the Wilds",1)).
continuous(("Waker of the Wilds",1),1,filter(target,anything),always).
change(("Waker of the Wilds",1),1,add(subtype(creature,"Elemental"))).
change(("Waker of the Wilds",1),1,add(type(creature))).
change(("Waker of the Wilds",1),1,set_size(0,0)).
change(("Waker of the Wilds",1),1,add(keyword("haste"))).
cost(("Waker of the Wilds",1),x).
target(("Waker of the Wilds",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Waker of the Wilds",1),1,slot(1),put("+1/+1",x)).
instruction(("Waker of the Wilds",1),2,slot(1),might(traits)).
instruction(("Waker of the Wilds",1),2,slot(1),might(size)).
instruction(("Waker of the Wilds",1),2,slot(1),might(presence)).
instruction(("Waker of the Wilds",1),2,slot(1),might(counters)).

card("Waker of Waves").
legal("Waker of Waves").
printed_size("Waker of Waves",7,7).
mana_value("Waker of Waves",7).
cost_symbol("Waker of Waves",1,u).
cost_symbol("Waker of Waves",2,u).
identity("Waker of Waves",u).
printed("Waker of Waves",type(creature)).
printed("Waker of Waves",subtype(creature,"Whale")).
printed("Waker of Waves",color(u)).
printed("Waker of Waves",ability(("Waker of Waves",1))).
ability(("Waker of Waves",1),static).
continuous(("Waker of Waves",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Waker of Waves",1),1,boost(-1,0)).
governs(("Waker of Waves",1),unread(shrinking),all,always).
printed("Waker of Waves",ability(("Waker of Waves",2))).
ability(("Waker of Waves",2),activated).
cost(("Waker of Waves",2),give(discard,1,filter(self,anything))).
restriction(("Waker of Waves",2),elsewhere).

card("Wakeroot Elemental").
legal("Wakeroot Elemental").
printed_size("Wakeroot Elemental",5,5).
mana_value("Wakeroot Elemental",6).
cost_symbol("Wakeroot Elemental",1,g).
cost_symbol("Wakeroot Elemental",2,g).
identity("Wakeroot Elemental",g).
printed("Wakeroot Elemental",type(creature)).
printed("Wakeroot Elemental",subtype(creature,"Elemental")).
printed("Wakeroot Elemental",color(g)).
printed("Wakeroot Elemental",ability(("Wakeroot Elemental",1))).
ability(("Wakeroot Elemental",1),activated).
targeted(("Wakeroot Elemental",1)).
lasting(("Wakeroot Elemental",1)).
continuous(("Wakeroot Elemental",1),1,filter(target,anything),always).
change(("Wakeroot Elemental",1),1,add(subtype(creature,"Elemental"))).
change(("Wakeroot Elemental",1),1,add(type(creature))).
change(("Wakeroot Elemental",1),1,set_size(5,5)).
change(("Wakeroot Elemental",1),1,add(keyword("haste"))).
target(("Wakeroot Elemental",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Wakeroot Elemental",1),1,slot(1),untap).
instruction(("Wakeroot Elemental",1),2,slot(1),might(traits)).
instruction(("Wakeroot Elemental",1),2,slot(1),might(size)).
instruction(("Wakeroot Elemental",1),2,slot(1),might(presence)).
instruction(("Wakeroot Elemental",1),2,slot(1),might(counters)).

card("Wakestone Gargoyle").
legal("Wakestone Gargoyle").
printed_size("Wakestone Gargoyle",3,4).
mana_value("Wakestone Gargoyle",4).
cost_symbol("Wakestone Gargoyle",1,w).
identity("Wakestone Gargoyle",w).
printed("Wakestone Gargoyle",type(creature)).
printed("Wakestone Gargoyle",subtype(creature,"Gargoyle")).
printed("Wakestone Gargoyle",color(w)).
printed("Wakestone Gargoyle",keyword("defender")).
printed("Wakestone Gargoyle",keyword("flying")).
printed("Wakestone Gargoyle",ability(("Wakestone Gargoyle",1))).
ability(("Wakestone Gargoyle",1),activated).
instruction(("Wakestone Gargoyle",1),1,all,might(brief(traits))).

card("Waking Nightmare").
legal("Waking Nightmare").
mana_value("Waking Nightmare",3).
cost_symbol("Waking Nightmare",1,b).
identity("Waking Nightmare",b).
printed("Waking Nightmare",type(sorcery)).
printed("Waking Nightmare",subtype(instant,"Arcane")).
printed("Waking Nightmare",color(b)).
printed("Waking Nightmare",ability(("Waking Nightmare",1))).
ability(("Waking Nightmare",1),spell).
targeted(("Waking Nightmare",1)).
target(("Waking Nightmare",1),1,1,1,player(everyone)).
instruction(("Waking Nightmare",1),1,game,might(cards)).

card("Waking the Trolls").
legal("Waking the Trolls").
mana_value("Waking the Trolls",6).
cost_symbol("Waking the Trolls",1,r).
cost_symbol("Waking the Trolls",2,g).
identity("Waking the Trolls",r).
identity("Waking the Trolls",g).
printed("Waking the Trolls",type(enchantment)).
printed("Waking the Trolls",subtype(enchantment,"Saga")).
printed("Waking the Trolls",color(r)).
printed("Waking the Trolls",color(g)).
printed("Waking the Trolls",ability(("Waking the Trolls",1))).
ability(("Waking the Trolls",1),triggered).
targeted(("Waking the Trolls",1)).
triggers(("Waking the Trolls",1),enters(filter(self,anything))).
target(("Waking the Trolls",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Waking the Trolls",1),1,slot(1),move(destroy)).
printed("Waking the Trolls",ability(("Waking the Trolls",2))).
ability(("Waking the Trolls",2),triggered).
targeted(("Waking the Trolls",2)).
may_trigger(("Waking the Trolls",2),turn_begins(you)).
may_trigger(("Waking the Trolls",2),more_lore).
target(("Waking the Trolls",2),1,1,1,card(filter(graveyard(everyone),type(land)))).
instruction(("Waking the Trolls",2),1,future,might(anything)).
printed("Waking the Trolls",ability(("Waking the Trolls",3))).
ability(("Waking the Trolls",3),triggered).
targeted(("Waking the Trolls",3)).
may_trigger(("Waking the Trolls",3),turn_begins(you)).
may_trigger(("Waking the Trolls",3),more_lore).
target(("Waking the Trolls",3),1,1,1,player(opponents)).
instruction(("Waking the Trolls",3),1,game,might(newcomers)).
starts_with("Waking the Trolls","lore",1).

card("Wakka, Devoted Guardian").
legal("Wakka, Devoted Guardian").
printed_size("Wakka, Devoted Guardian",4,4).
mana_value("Wakka, Devoted Guardian",4).
cost_symbol("Wakka, Devoted Guardian",1,g).
cost_symbol("Wakka, Devoted Guardian",2,w).
identity("Wakka, Devoted Guardian",w).
identity("Wakka, Devoted Guardian",g).
printed("Wakka, Devoted Guardian",supertype(legendary)).
printed("Wakka, Devoted Guardian",type(creature)).
printed("Wakka, Devoted Guardian",subtype(creature,"Human")).
printed("Wakka, Devoted Guardian",subtype(creature,"Warrior")).
printed("Wakka, Devoted Guardian",color(w)).
printed("Wakka, Devoted Guardian",color(g)).
printed("Wakka, Devoted Guardian",keyword("reach")).
printed("Wakka, Devoted Guardian",keyword("trample")).
printed("Wakka, Devoted Guardian",ability(("Wakka, Devoted Guardian",1))).
ability(("Wakka, Devoted Guardian",1),triggered).
targeted(("Wakka, Devoted Guardian",1)).
printed("Wakka, Devoted Guardian",ability(("Wakka, Devoted Guardian",2))).
ability(("Wakka, Devoted Guardian",2),triggered).
may_trigger(("Wakka, Devoted Guardian",2),turn_ends(you)).
triggers_if(("Wakka, Devoted Guardian",2),unknown).
instruction(("Wakka, Devoted Guardian",2),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Walk-In Closet").
legal("Walk-In Closet").
mana_value("Walk-In Closet",3).
cost_symbol("Walk-In Closet",1,g).
identity("Walk-In Closet",g).
printed("Walk-In Closet",type(enchantment)).
printed("Walk-In Closet",subtype(enchantment,"Room")).
printed("Walk-In Closet",color(g)).
printed("Walk-In Closet",ability(("Walk-In Closet",1))).
ability(("Walk-In Closet",1),static).
face_of("Walk-In Closet","Walk-In Closet // Forgotten Cellar",1).

card("Walk-In Closet // Forgotten Cellar").
legal("Walk-In Closet // Forgotten Cellar").
mana_value("Walk-In Closet // Forgotten Cellar",8).
cost_symbol("Walk-In Closet // Forgotten Cellar",1,g).
cost_symbol("Walk-In Closet // Forgotten Cellar",2,g).
cost_symbol("Walk-In Closet // Forgotten Cellar",3,g).
identity("Walk-In Closet // Forgotten Cellar",g).
printed("Walk-In Closet // Forgotten Cellar",type(enchantment)).
printed("Walk-In Closet // Forgotten Cellar",subtype(enchantment,"Room")).
printed("Walk-In Closet // Forgotten Cellar",color(g)).
printed("Walk-In Closet // Forgotten Cellar",ability(("Walk-In Closet // Forgotten Cellar",1))).
ability(("Walk-In Closet // Forgotten Cellar",1),static).
printed("Walk-In Closet // Forgotten Cellar",ability(("Walk-In Closet // Forgotten Cellar",2))).
ability(("Walk-In Closet // Forgotten Cellar",2),triggered).
triggers(("Walk-In Closet // Forgotten Cellar",2),enters(filter(self,anything))).
instruction(("Walk-In Closet // Forgotten Cellar",2),1,future,might(presence)).
instruction(("Walk-In Closet // Forgotten Cellar",2),1,game,might(cards)).

card("Walk the Aeons").
legal("Walk the Aeons").
mana_value("Walk the Aeons",6).
cost_symbol("Walk the Aeons",1,u).
cost_symbol("Walk the Aeons",2,u).
identity("Walk the Aeons",u).
printed("Walk the Aeons",type(sorcery)).
printed("Walk the Aeons",color(u)).
printed("Walk the Aeons",keyword("buyback")).
printed("Walk the Aeons",ability(("Walk the Aeons",1))).
ability(("Walk the Aeons",1),spell).
targeted(("Walk the Aeons",1)).
target(("Walk the Aeons",1),1,1,1,player(everyone)).

card("Walk the Plank").
legal("Walk the Plank").
mana_value("Walk the Plank",2).
cost_symbol("Walk the Plank",1,b).
cost_symbol("Walk the Plank",2,b).
identity("Walk the Plank",b).
printed("Walk the Plank",type(sorcery)).
printed("Walk the Plank",color(b)).
printed("Walk the Plank",ability(("Walk the Plank",1))).
ability(("Walk the Plank",1),spell).
targeted(("Walk the Plank",1)).
target(("Walk the Plank",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Merfolk")),type(creature))))).
instruction(("Walk the Plank",1),1,slot(1),move(destroy)).

card("Walk with the Ancestors").
legal("Walk with the Ancestors").
mana_value("Walk with the Ancestors",5).
cost_symbol("Walk with the Ancestors",1,g).
identity("Walk with the Ancestors",g).
printed("Walk with the Ancestors",type(sorcery)).
printed("Walk with the Ancestors",color(g)).
printed("Walk with the Ancestors",ability(("Walk with the Ancestors",1))).
ability(("Walk with the Ancestors",1),spell).
targeted(("Walk with the Ancestors",1)).
target(("Walk with the Ancestors",1),1,0,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Walk with the Ancestors",1),1,future,might(anything)).

card("Walker of Secret Ways").
legal("Walker of Secret Ways").
printed_size("Walker of Secret Ways",1,2).
mana_value("Walker of Secret Ways",3).
cost_symbol("Walker of Secret Ways",1,u).
identity("Walker of Secret Ways",u).
printed("Walker of Secret Ways",type(creature)).
printed("Walker of Secret Ways",subtype(creature,"Human")).
printed("Walker of Secret Ways",subtype(creature,"Ninja")).
printed("Walker of Secret Ways",color(u)).
printed("Walker of Secret Ways",keyword("ninjutsu")).
printed("Walker of Secret Ways",ability(("Walker of Secret Ways",1))).
ability(("Walker of Secret Ways",1),triggered).
printed("Walker of Secret Ways",ability(("Walker of Secret Ways",2))).
ability(("Walker of Secret Ways",2),activated).
targeted(("Walker of Secret Ways",2)).
restriction(("Walker of Secret Ways",2),only_if(your_turn)).
target(("Walker of Secret Ways",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Ninja")))).
instruction(("Walker of Secret Ways",2),1,slot(1),move(bounce)).

card("Walker of the Grove").
legal("Walker of the Grove").
printed_size("Walker of the Grove",7,7).
mana_value("Walker of the Grove",8).
cost_symbol("Walker of the Grove",1,g).
cost_symbol("Walker of the Grove",2,g).
identity("Walker of the Grove",g).
printed("Walker of the Grove",type(creature)).
printed("Walker of the Grove",subtype(creature,"Elemental")).
printed("Walker of the Grove",color(g)).
printed("Walker of the Grove",keyword("evoke")).
printed("Walker of the Grove",ability(("Walker of the Grove",1))).
ability(("Walker of the Grove",1),triggered).
triggers(("Walker of the Grove",1),leaves(filter(self,anything))).
instruction(("Walker of the Grove",1),1,game,might(newcomers)).

card("Walker of the Wastes").
legal("Walker of the Wastes").
printed_size("Walker of the Wastes",4,4).
mana_value("Walker of the Wastes",5).
cost_symbol("Walker of the Wastes",1,c).
printed("Walker of the Wastes",type(creature)).
printed("Walker of the Wastes",subtype(creature,"Eldrazi")).
printed("Walker of the Wastes",keyword("trample")).
printed("Walker of the Wastes",ability(("Walker of the Wastes",1))).
ability(("Walker of the Wastes",1),static).
continuous(("Walker of the Wastes",1),1,filter(self,anything),always).
change(("Walker of the Wastes",1),1,boost(count(filter(only(battlefield(you),named("Wastes")),type(land))),count(filter(only(battlefield(you),named("Wastes")),type(land))))).

card("Walking Archive").
legal("Walking Archive").
printed_size("Walking Archive",1,1).
mana_value("Walking Archive",3).
identity("Walking Archive",w).
identity("Walking Archive",u).
printed("Walking Archive",type(artifact)).
printed("Walking Archive",type(creature)).
printed("Walking Archive",subtype(creature,"Golem")).
printed("Walking Archive",keyword("defender")).
printed("Walking Archive",ability(("Walking Archive",1))).
ability(("Walking Archive",1),static).
on_entering(("Walking Archive",1)).
instruction(("Walking Archive",1),1,self,put("+1/+1",1)).
printed("Walking Archive",ability(("Walking Archive",2))).
ability(("Walking Archive",2),triggered).
may_trigger(("Walking Archive",2),turn_begins(everyone)).
instruction(("Walking Archive",2),1,game,might(cards)).
printed("Walking Archive",ability(("Walking Archive",3))).
ability(("Walking Archive",3),activated).
instruction(("Walking Archive",3),1,self,put("+1/+1",1)).

card("Walking Atlas").
legal("Walking Atlas").
printed_size("Walking Atlas",1,1).
mana_value("Walking Atlas",2).
printed("Walking Atlas",type(artifact)).
printed("Walking Atlas",type(creature)).
printed("Walking Atlas",subtype(creature,"Construct")).
printed("Walking Atlas",ability(("Walking Atlas",1))).
ability(("Walking Atlas",1),activated).
tap_cost(("Walking Atlas",1)).
instruction(("Walking Atlas",1),1,future,might(anything)).

card("Walking Ballista").
legal("Walking Ballista").
printed_size("Walking Ballista",0,0).
printed("Walking Ballista",type(artifact)).
printed("Walking Ballista",type(creature)).
printed("Walking Ballista",subtype(creature,"Construct")).
printed("Walking Ballista",ability(("Walking Ballista",1))).
ability(("Walking Ballista",1),static).
on_entering(("Walking Ballista",1)).
instruction(("Walking Ballista",1),1,self,put("+1/+1",x)).
printed("Walking Ballista",ability(("Walking Ballista",2))).
ability(("Walking Ballista",2),activated).
instruction(("Walking Ballista",2),1,self,put("+1/+1",1)).
printed("Walking Ballista",ability(("Walking Ballista",3))).
ability(("Walking Ballista",3),activated).
targeted(("Walking Ballista",3)).
cost(("Walking Ballista",3),remove("+1/+1",1)).
target(("Walking Ballista",3),1,1,1,any).
instruction(("Walking Ballista",3),1,slot(1),damage(1)).
x_symbols("Walking Ballista",2).
frail("Walking Ballista").

card("Walking Bulwark").
legal("Walking Bulwark").
printed_size("Walking Bulwark",0,3).
mana_value("Walking Bulwark",1).
printed("Walking Bulwark",type(artifact)).
printed("Walking Bulwark",type(creature)).
printed("Walking Bulwark",subtype(creature,"Golem")).
printed("Walking Bulwark",keyword("defender")).
printed("Walking Bulwark",ability(("Walking Bulwark",1))).
ability(("Walking Bulwark",1),activated).
targeted(("Walking Bulwark",1)).
lasting(("Walking Bulwark",1)).
continuous(("Walking Bulwark",1),1,filter(target,anything),always).
change(("Walking Bulwark",1),1,add(keyword("haste"))).
target(("Walking Bulwark",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
instruction(("Walking Bulwark",1),1,slot(1),might(brief(traits))).

card("Walking Corpse").
legal("Walking Corpse").
printed_size("Walking Corpse",2,2).
mana_value("Walking Corpse",2).
cost_symbol("Walking Corpse",1,b).
identity("Walking Corpse",b).
printed("Walking Corpse",type(creature)).
printed("Walking Corpse",subtype(creature,"Zombie")).
printed("Walking Corpse",color(b)).

card("Walking Dead").
legal("Walking Dead").
printed_size("Walking Dead",1,1).
mana_value("Walking Dead",2).
cost_symbol("Walking Dead",1,b).
identity("Walking Dead",b).
printed("Walking Dead",type(creature)).
printed("Walking Dead",subtype(creature,"Zombie")).
printed("Walking Dead",color(b)).
printed("Walking Dead",ability(("Walking Dead",1))).
ability(("Walking Dead",1),activated).
instruction(("Walking Dead",1),1,self,might(shield)).

card("Walking Desecration").
legal("Walking Desecration").
printed_size("Walking Desecration",1,1).
mana_value("Walking Desecration",3).
cost_symbol("Walking Desecration",1,b).
identity("Walking Desecration",b).
printed("Walking Desecration",type(creature)).
printed("Walking Desecration",subtype(creature,"Zombie")).
printed("Walking Desecration",color(b)).
printed("Walking Desecration",ability(("Walking Desecration",1))).
ability(("Walking Desecration",1),activated).
tap_cost(("Walking Desecration",1)).

card("Walking Dream").
legal("Walking Dream").
printed_size("Walking Dream",3,3).
mana_value("Walking Dream",4).
cost_symbol("Walking Dream",1,u).
identity("Walking Dream",u).
printed("Walking Dream",type(creature)).
printed("Walking Dream",subtype(creature,"Illusion")).
printed("Walking Dream",color(u)).
printed("Walking Dream",ability(("Walking Dream",1))).
ability(("Walking Dream",1),static).
printed("Walking Dream",ability(("Walking Dream",2))).
ability(("Walking Dream",2),static).
governs(("Walking Dream",2),stays_tapped,filter(self,anything),unknown).

card("Walking Sarcophagus").
legal("Walking Sarcophagus").
printed_size("Walking Sarcophagus",2,1).
mana_value("Walking Sarcophagus",2).
printed("Walking Sarcophagus",type(artifact)).
printed("Walking Sarcophagus",type(creature)).
printed("Walking Sarcophagus",subtype(creature,"Zombie")).
printed("Walking Sarcophagus",subtype(creature,"Cat")).
printed("Walking Sarcophagus",keyword("start your engines")).
printed("Walking Sarcophagus",ability(("Walking Sarcophagus",1))).
ability(("Walking Sarcophagus",1),static).
continuous(("Walking Sarcophagus",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Walking Sarcophagus",1),1,boost(1,2)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Walking Skyscraper").
legal("Walking Skyscraper").
printed_size("Walking Skyscraper",8,8).
mana_value("Walking Skyscraper",8).
printed("Walking Skyscraper",type(artifact)).
printed("Walking Skyscraper",type(creature)).
printed("Walking Skyscraper",subtype(creature,"Construct")).
printed("Walking Skyscraper",keyword("trample")).
printed("Walking Skyscraper",ability(("Walking Skyscraper",1))).
ability(("Walking Skyscraper",1),static).
printed("Walking Skyscraper",ability(("Walking Skyscraper",2))).
ability(("Walking Skyscraper",2),static).
continuous(("Walking Skyscraper",2),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Walking Skyscraper",2),1,add(keyword("hexproof"))).

card("Walking Sponge").
legal("Walking Sponge").
printed_size("Walking Sponge",1,1).
mana_value("Walking Sponge",2).
cost_symbol("Walking Sponge",1,u).
identity("Walking Sponge",u).
printed("Walking Sponge",type(creature)).
printed("Walking Sponge",subtype(creature,"Sponge")).
printed("Walking Sponge",color(u)).
printed("Walking Sponge",ability(("Walking Sponge",1))).
ability(("Walking Sponge",1),activated).
tap_cost(("Walking Sponge",1)).
targeted(("Walking Sponge",1)).
lasting(("Walking Sponge",1)).
unmodelled(("Walking Sponge",1),keyword("flying"),filter(target,anything)).
unmodelled(("Walking Sponge",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Walking Sponge",1),keyword("trample"),filter(target,anything)).
target(("Walking Sponge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Walking Sponge",1),1,slot(1),begin(turn)).
instruction(("Walking Sponge",1),1,slot(1),otherwise(brief(traits))).

card("Walking Wall").
legal("Walking Wall").
printed_size("Walking Wall",0,6).
mana_value("Walking Wall",4).
printed("Walking Wall",type(artifact)).
printed("Walking Wall",type(creature)).
printed("Walking Wall",subtype(creature,"Wall")).
printed("Walking Wall",keyword("defender")).
printed("Walking Wall",ability(("Walking Wall",1))).
ability(("Walking Wall",1),activated).
lasting(("Walking Wall",1)).
on_source(("Walking Wall",1)).
continuous(("Walking Wall",1),1,filter(target,anything),always).
change(("Walking Wall",1),1,boost(3,-1)).
restriction(("Walking Wall",1),each_turn(1)).
instruction(("Walking Wall",1),1,self,might(brief(size))).
instruction(("Walking Wall",1),1,self,might(presence)).
instruction(("Walking Wall",1),1,self,might(brief(traits))).

card("Wall").
token_card("Wall").
printed("Wall",type(creature)).
printed("Wall",subtype(creature,"Wall")).
printed("Wall",keyword("defender")).
variant("Wall","Wall (0/3 white)").
variant("Wall","Wall (0/4 white defender)").
variant("Wall","Wall (1/3 white)").
variant("Wall","Wall (5/5 blue)").
variant("Wall","Wall (0/4 colorless)").
variant("Wall","Wall (0/4 white defender flying)").
printed("Wall",ability(("Wall",0))).
ability(("Wall",0),static).
unmodelled(("Wall",0),colors,filter(self,anything)).
unmodelled(("Wall",0),keyword("flying"),filter(self,anything)).
unmodelled(("Wall",0),size,filter(self,anything)).
unmodelled(("Wall",0),type(artifact),filter(self,anything)).

card("Wall (0/3 white)").
true_name("Wall (0/3 white)","Wall").
token_card("Wall (0/3 white)").
printed_size("Wall (0/3 white)",0,3).
printed("Wall (0/3 white)",type(creature)).
printed("Wall (0/3 white)",subtype(creature,"Wall")).
printed("Wall (0/3 white)",color(w)).
printed("Wall (0/3 white)",keyword("defender")).

card("Wall (0/4 colorless)").
true_name("Wall (0/4 colorless)","Wall").
token_card("Wall (0/4 colorless)").
printed_size("Wall (0/4 colorless)",0,4).
printed("Wall (0/4 colorless)",type(artifact)).
printed("Wall (0/4 colorless)",type(creature)).
printed("Wall (0/4 colorless)",subtype(creature,"Wall")).
printed("Wall (0/4 colorless)",keyword("defender")).

card("Wall (0/4 white defender)").
true_name("Wall (0/4 white defender)","Wall").
token_card("Wall (0/4 white defender)").
printed_size("Wall (0/4 white defender)",0,4).
printed("Wall (0/4 white defender)",type(creature)).
printed("Wall (0/4 white defender)",subtype(creature,"Wall")).
printed("Wall (0/4 white defender)",color(w)).
printed("Wall (0/4 white defender)",keyword("defender")).

card("Wall (0/4 white defender flying)").
true_name("Wall (0/4 white defender flying)","Wall").
token_card("Wall (0/4 white defender flying)").
printed_size("Wall (0/4 white defender flying)",0,4).
printed("Wall (0/4 white defender flying)",type(creature)).
printed("Wall (0/4 white defender flying)",subtype(creature,"Wall")).
printed("Wall (0/4 white defender flying)",color(w)).
printed("Wall (0/4 white defender flying)",keyword("defender")).
printed("Wall (0/4 white defender flying)",keyword("flying")).

card("Wall (1/3 white)").
true_name("Wall (1/3 white)","Wall").
token_card("Wall (1/3 white)").
printed_size("Wall (1/3 white)",1,3).
printed("Wall (1/3 white)",type(creature)).
printed("Wall (1/3 white)",subtype(creature,"Wall")).
printed("Wall (1/3 white)",color(w)).
printed("Wall (1/3 white)",keyword("defender")).

card("Wall (5/5 blue)").
true_name("Wall (5/5 blue)","Wall").
token_card("Wall (5/5 blue)").
printed_size("Wall (5/5 blue)",5,5).
printed("Wall (5/5 blue)",type(creature)).
printed("Wall (5/5 blue)",subtype(creature,"Wall")).
printed("Wall (5/5 blue)",color(u)).
printed("Wall (5/5 blue)",keyword("defender")).

card("Wall Crawl").
legal("Wall Crawl").
mana_value("Wall Crawl",4).
cost_symbol("Wall Crawl",1,g).
identity("Wall Crawl",g).
printed("Wall Crawl",type(enchantment)).
printed("Wall Crawl",color(g)).
printed("Wall Crawl",ability(("Wall Crawl",1))).
ability(("Wall Crawl",1),triggered).
triggers(("Wall Crawl",1),enters(filter(self,anything))).
instruction(("Wall Crawl",1),1,game,might(life)).
instruction(("Wall Crawl",1),1,game,might(newcomers)).
printed("Wall Crawl",ability(("Wall Crawl",2))).
ability(("Wall Crawl",2),static).
continuous(("Wall Crawl",2),1,filter(battlefield(you),subtype(creature,"Spider")),always).
change(("Wall Crawl",2),1,boost(1,1)).

card("Wall of Air").
legal("Wall of Air").
printed_size("Wall of Air",1,5).
mana_value("Wall of Air",3).
cost_symbol("Wall of Air",1,u).
cost_symbol("Wall of Air",2,u).
identity("Wall of Air",u).
printed("Wall of Air",type(creature)).
printed("Wall of Air",subtype(creature,"Wall")).
printed("Wall of Air",color(u)).
printed("Wall of Air",keyword("defender")).
printed("Wall of Air",keyword("flying")).

card("Wall of Blood").
legal("Wall of Blood").
printed_size("Wall of Blood",0,2).
mana_value("Wall of Blood",3).
cost_symbol("Wall of Blood",1,b).
identity("Wall of Blood",b).
printed("Wall of Blood",type(creature)).
printed("Wall of Blood",subtype(creature,"Wall")).
printed("Wall of Blood",color(b)).
printed("Wall of Blood",keyword("defender")).
printed("Wall of Blood",ability(("Wall of Blood",1))).
ability(("Wall of Blood",1),activated).
lasting(("Wall of Blood",1)).
on_source(("Wall of Blood",1)).
continuous(("Wall of Blood",1),1,filter(target,anything),always).
change(("Wall of Blood",1),1,boost(1,1)).
cost(("Wall of Blood",1),pay("life",1)).
instruction(("Wall of Blood",1),1,self,boost(1,1)).

card("Wall of Blossoms").
legal("Wall of Blossoms").
printed_size("Wall of Blossoms",0,4).
mana_value("Wall of Blossoms",2).
cost_symbol("Wall of Blossoms",1,g).
identity("Wall of Blossoms",g).
printed("Wall of Blossoms",type(creature)).
printed("Wall of Blossoms",subtype(creature,"Plant")).
printed("Wall of Blossoms",subtype(creature,"Wall")).
printed("Wall of Blossoms",color(g)).
printed("Wall of Blossoms",keyword("defender")).
printed("Wall of Blossoms",ability(("Wall of Blossoms",1))).
ability(("Wall of Blossoms",1),triggered).
triggers(("Wall of Blossoms",1),enters(filter(self,anything))).
instruction(("Wall of Blossoms",1),1,game,draw).

card("Wall of Bone").
legal("Wall of Bone").
printed_size("Wall of Bone",1,4).
mana_value("Wall of Bone",3).
cost_symbol("Wall of Bone",1,b).
identity("Wall of Bone",b).
printed("Wall of Bone",type(creature)).
printed("Wall of Bone",subtype(creature,"Skeleton")).
printed("Wall of Bone",subtype(creature,"Wall")).
printed("Wall of Bone",color(b)).
printed("Wall of Bone",keyword("defender")).
printed("Wall of Bone",ability(("Wall of Bone",1))).
ability(("Wall of Bone",1),activated).
instruction(("Wall of Bone",1),1,self,might(shield)).

card("Wall of Brambles").
legal("Wall of Brambles").
printed_size("Wall of Brambles",2,3).
mana_value("Wall of Brambles",3).
cost_symbol("Wall of Brambles",1,g).
identity("Wall of Brambles",g).
printed("Wall of Brambles",type(creature)).
printed("Wall of Brambles",subtype(creature,"Plant")).
printed("Wall of Brambles",subtype(creature,"Wall")).
printed("Wall of Brambles",color(g)).
printed("Wall of Brambles",keyword("defender")).
printed("Wall of Brambles",ability(("Wall of Brambles",1))).
ability(("Wall of Brambles",1),activated).
instruction(("Wall of Brambles",1),1,self,might(shield)).

card("Wall of Caltrops").
legal("Wall of Caltrops").
printed_size("Wall of Caltrops",2,1).
mana_value("Wall of Caltrops",2).
cost_symbol("Wall of Caltrops",1,w).
identity("Wall of Caltrops",w).
printed("Wall of Caltrops",type(creature)).
printed("Wall of Caltrops",subtype(creature,"Wall")).
printed("Wall of Caltrops",color(w)).
printed("Wall of Caltrops",keyword("defender")).
printed("Wall of Caltrops",ability(("Wall of Caltrops",1))).
ability(("Wall of Caltrops",1),triggered).
lasting(("Wall of Caltrops",1)).
on_source(("Wall of Caltrops",1)).
continuous(("Wall of Caltrops",1),1,filter(target,anything),always).
change(("Wall of Caltrops",1),1,add(keyword("banding"))).

card("Wall of Corpses").
legal("Wall of Corpses").
printed_size("Wall of Corpses",0,2).
mana_value("Wall of Corpses",2).
cost_symbol("Wall of Corpses",1,b).
identity("Wall of Corpses",b).
printed("Wall of Corpses",type(creature)).
printed("Wall of Corpses",subtype(creature,"Wall")).
printed("Wall of Corpses",color(b)).
printed("Wall of Corpses",keyword("defender")).
printed("Wall of Corpses",ability(("Wall of Corpses",1))).
ability(("Wall of Corpses",1),activated).
targeted(("Wall of Corpses",1)).
cost(("Wall of Corpses",1),give(sacrifice,1,filter(self,anything))).
target(("Wall of Corpses",1),1,1,1,permanent(filter(self,anything))).
instruction(("Wall of Corpses",1),1,slot(1),might(presence)).
instruction(("Wall of Corpses",1),1,game,might(cards)).

card("Wall of Deceit").
legal("Wall of Deceit").
printed_size("Wall of Deceit",0,5).
mana_value("Wall of Deceit",2).
cost_symbol("Wall of Deceit",1,u).
identity("Wall of Deceit",u).
printed("Wall of Deceit",type(creature)).
printed("Wall of Deceit",subtype(creature,"Wall")).
printed("Wall of Deceit",color(u)).
printed("Wall of Deceit",keyword("defender")).
printed("Wall of Deceit",keyword("morph")).
printed("Wall of Deceit",ability(("Wall of Deceit",1))).
ability(("Wall of Deceit",1),activated).
instruction(("Wall of Deceit",1),1,self,might(traits)).
instruction(("Wall of Deceit",1),1,self,might(size)).
instruction(("Wall of Deceit",1),1,self,might(presence)).
instruction(("Wall of Deceit",1),1,self,might(counters)).

card("Wall of Denial").
legal("Wall of Denial").
printed_size("Wall of Denial",0,8).
mana_value("Wall of Denial",3).
cost_symbol("Wall of Denial",1,w).
cost_symbol("Wall of Denial",2,u).
identity("Wall of Denial",w).
identity("Wall of Denial",u).
printed("Wall of Denial",type(creature)).
printed("Wall of Denial",subtype(creature,"Wall")).
printed("Wall of Denial",color(w)).
printed("Wall of Denial",color(u)).
printed("Wall of Denial",keyword("defender")).
printed("Wall of Denial",keyword("flying")).
printed("Wall of Denial",keyword("shroud")).

card("Wall of Diffusion").
legal("Wall of Diffusion").
printed_size("Wall of Diffusion",0,5).
mana_value("Wall of Diffusion",2).
cost_symbol("Wall of Diffusion",1,r).
identity("Wall of Diffusion",r).
printed("Wall of Diffusion",type(creature)).
printed("Wall of Diffusion",subtype(creature,"Wall")).
printed("Wall of Diffusion",color(r)).
printed("Wall of Diffusion",keyword("defender")).
printed("Wall of Diffusion",ability(("Wall of Diffusion",1))).
ability(("Wall of Diffusion",1),static).

card("Wall of Distortion").
legal("Wall of Distortion").
printed_size("Wall of Distortion",1,3).
mana_value("Wall of Distortion",4).
cost_symbol("Wall of Distortion",1,b).
cost_symbol("Wall of Distortion",2,b).
identity("Wall of Distortion",b).
printed("Wall of Distortion",type(creature)).
printed("Wall of Distortion",subtype(creature,"Wall")).
printed("Wall of Distortion",color(b)).
printed("Wall of Distortion",keyword("defender")).
printed("Wall of Distortion",ability(("Wall of Distortion",1))).
ability(("Wall of Distortion",1),activated).
tap_cost(("Wall of Distortion",1)).
targeted(("Wall of Distortion",1)).
target(("Wall of Distortion",1),1,1,1,player(everyone)).
instruction(("Wall of Distortion",1),1,game,might(cards)).

card("Wall of Dust").
legal("Wall of Dust").
printed_size("Wall of Dust",1,4).
mana_value("Wall of Dust",3).
cost_symbol("Wall of Dust",1,r).
identity("Wall of Dust",r).
printed("Wall of Dust",type(creature)).
printed("Wall of Dust",subtype(creature,"Wall")).
printed("Wall of Dust",color(r)).
printed("Wall of Dust",keyword("defender")).
printed("Wall of Dust",ability(("Wall of Dust",1))).
ability(("Wall of Dust",1),triggered).

card("Wall of Earth").
legal("Wall of Earth").
printed_size("Wall of Earth",0,6).
mana_value("Wall of Earth",2).
cost_symbol("Wall of Earth",1,r).
identity("Wall of Earth",r).
printed("Wall of Earth",type(creature)).
printed("Wall of Earth",subtype(creature,"Wall")).
printed("Wall of Earth",color(r)).
printed("Wall of Earth",keyword("defender")).

card("Wall of Essence").
legal("Wall of Essence").
printed_size("Wall of Essence",0,4).
mana_value("Wall of Essence",2).
cost_symbol("Wall of Essence",1,w).
identity("Wall of Essence",w).
printed("Wall of Essence",type(creature)).
printed("Wall of Essence",subtype(creature,"Wall")).
printed("Wall of Essence",color(w)).
printed("Wall of Essence",keyword("defender")).
printed("Wall of Essence",ability(("Wall of Essence",1))).
ability(("Wall of Essence",1),triggered).

card("Wall of Faith").
legal("Wall of Faith").
printed_size("Wall of Faith",0,5).
mana_value("Wall of Faith",4).
cost_symbol("Wall of Faith",1,w).
identity("Wall of Faith",w).
printed("Wall of Faith",type(creature)).
printed("Wall of Faith",subtype(creature,"Wall")).
printed("Wall of Faith",color(w)).
printed("Wall of Faith",keyword("defender")).
printed("Wall of Faith",ability(("Wall of Faith",1))).
ability(("Wall of Faith",1),activated).
lasting(("Wall of Faith",1)).
on_source(("Wall of Faith",1)).
continuous(("Wall of Faith",1),1,filter(target,anything),always).
change(("Wall of Faith",1),1,boost(0,1)).
instruction(("Wall of Faith",1),1,self,boost(0,1)).

card("Wall of Fire").
legal("Wall of Fire").
printed_size("Wall of Fire",0,5).
mana_value("Wall of Fire",3).
cost_symbol("Wall of Fire",1,r).
cost_symbol("Wall of Fire",2,r).
identity("Wall of Fire",r).
printed("Wall of Fire",type(creature)).
printed("Wall of Fire",subtype(creature,"Wall")).
printed("Wall of Fire",color(r)).
printed("Wall of Fire",keyword("defender")).
printed("Wall of Fire",ability(("Wall of Fire",1))).
ability(("Wall of Fire",1),activated).
lasting(("Wall of Fire",1)).
on_source(("Wall of Fire",1)).
continuous(("Wall of Fire",1),1,filter(target,anything),always).
change(("Wall of Fire",1),1,boost(1,0)).
instruction(("Wall of Fire",1),1,self,boost(1,0)).

card("Wall of Forgotten Pharaohs").
legal("Wall of Forgotten Pharaohs").
printed_size("Wall of Forgotten Pharaohs",0,4).
mana_value("Wall of Forgotten Pharaohs",2).
printed("Wall of Forgotten Pharaohs",type(artifact)).
printed("Wall of Forgotten Pharaohs",type(creature)).
printed("Wall of Forgotten Pharaohs",subtype(creature,"Wall")).
printed("Wall of Forgotten Pharaohs",keyword("defender")).
printed("Wall of Forgotten Pharaohs",ability(("Wall of Forgotten Pharaohs",1))).
ability(("Wall of Forgotten Pharaohs",1),activated).
tap_cost(("Wall of Forgotten Pharaohs",1)).
targeted(("Wall of Forgotten Pharaohs",1)).
restriction(("Wall of Forgotten Pharaohs",1),only_if(either(exists(filter(battlefield(you),subtype(land,"Desert"))),exists(filter(graveyard(you),subtype(land,"Desert")))))).
target(("Wall of Forgotten Pharaohs",1),1,1,1,player(everyone)).
target(("Wall of Forgotten Pharaohs",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Wall of Forgotten Pharaohs",1),1,slot(1),damage(1)).

card("Wall of Fortune").
printed_size("Wall of Fortune",0,4).
mana_value("Wall of Fortune",2).
cost_symbol("Wall of Fortune",1,u).
identity("Wall of Fortune",u).
printed("Wall of Fortune",type(artifact)).
printed("Wall of Fortune",type(creature)).
printed("Wall of Fortune",subtype(creature,"Wall")).
printed("Wall of Fortune",color(u)).
printed("Wall of Fortune",keyword("defender")).
printed("Wall of Fortune",ability(("Wall of Fortune",1))).
ability(("Wall of Fortune",1),static).

card("Wall of Frost").
legal("Wall of Frost").
printed_size("Wall of Frost",0,7).
mana_value("Wall of Frost",3).
cost_symbol("Wall of Frost",1,u).
cost_symbol("Wall of Frost",2,u).
identity("Wall of Frost",u).
printed("Wall of Frost",type(creature)).
printed("Wall of Frost",subtype(creature,"Wall")).
printed("Wall of Frost",color(u)).
printed("Wall of Frost",keyword("defender")).
printed("Wall of Frost",ability(("Wall of Frost",1))).
ability(("Wall of Frost",1),triggered).

card("Wall of Glare").
legal("Wall of Glare").
printed_size("Wall of Glare",0,5).
mana_value("Wall of Glare",2).
cost_symbol("Wall of Glare",1,w).
identity("Wall of Glare",w).
printed("Wall of Glare",type(creature)).
printed("Wall of Glare",subtype(creature,"Wall")).
printed("Wall of Glare",color(w)).
printed("Wall of Glare",keyword("defender")).
printed("Wall of Glare",ability(("Wall of Glare",1))).
ability(("Wall of Glare",1),static).

card("Wall of Granite").
legal("Wall of Granite").
printed_size("Wall of Granite",0,7).
mana_value("Wall of Granite",3).
cost_symbol("Wall of Granite",1,r).
identity("Wall of Granite",r).
printed("Wall of Granite",type(creature)).
printed("Wall of Granite",subtype(creature,"Wall")).
printed("Wall of Granite",color(r)).
printed("Wall of Granite",keyword("defender")).

card("Wall of Heat").
legal("Wall of Heat").
printed_size("Wall of Heat",2,6).
mana_value("Wall of Heat",3).
cost_symbol("Wall of Heat",1,r).
identity("Wall of Heat",r).
printed("Wall of Heat",type(creature)).
printed("Wall of Heat",subtype(creature,"Wall")).
printed("Wall of Heat",color(r)).
printed("Wall of Heat",keyword("defender")).

card("Wall of Hope").
legal("Wall of Hope").
printed_size("Wall of Hope",0,3).
mana_value("Wall of Hope",1).
cost_symbol("Wall of Hope",1,w).
identity("Wall of Hope",w).
printed("Wall of Hope",type(creature)).
printed("Wall of Hope",subtype(creature,"Wall")).
printed("Wall of Hope",color(w)).
printed("Wall of Hope",keyword("defender")).
printed("Wall of Hope",ability(("Wall of Hope",1))).
ability(("Wall of Hope",1),triggered).
may_trigger(("Wall of Hope",1),damage).
instruction(("Wall of Hope",1),1,game,might(life)).

card("Wall of Ice").
legal("Wall of Ice").
printed_size("Wall of Ice",0,7).
mana_value("Wall of Ice",3).
cost_symbol("Wall of Ice",1,g).
identity("Wall of Ice",g).
printed("Wall of Ice",type(creature)).
printed("Wall of Ice",subtype(creature,"Wall")).
printed("Wall of Ice",color(g)).
printed("Wall of Ice",keyword("defender")).

card("Wall of Junk").
legal("Wall of Junk").
printed_size("Wall of Junk",0,7).
mana_value("Wall of Junk",2).
printed("Wall of Junk",type(artifact)).
printed("Wall of Junk",type(creature)).
printed("Wall of Junk",subtype(creature,"Wall")).
printed("Wall of Junk",keyword("defender")).
printed("Wall of Junk",ability(("Wall of Junk",1))).
ability(("Wall of Junk",1),triggered).

card("Wall of Kelp").
legal("Wall of Kelp").
printed_size("Wall of Kelp",0,3).
mana_value("Wall of Kelp",2).
cost_symbol("Wall of Kelp",1,u).
cost_symbol("Wall of Kelp",2,u).
identity("Wall of Kelp",u).
printed("Wall of Kelp",type(creature)).
printed("Wall of Kelp",subtype(creature,"Plant")).
printed("Wall of Kelp",subtype(creature,"Wall")).
printed("Wall of Kelp",color(u)).
printed("Wall of Kelp",keyword("defender")).
printed("Wall of Kelp",ability(("Wall of Kelp",1))).
ability(("Wall of Kelp",1),activated).
tap_cost(("Wall of Kelp",1)).
instruction(("Wall of Kelp",1),1,game,might(newcomers)).

card("Wall of Lava").
legal("Wall of Lava").
printed_size("Wall of Lava",1,3).
mana_value("Wall of Lava",3).
cost_symbol("Wall of Lava",1,r).
cost_symbol("Wall of Lava",2,r).
identity("Wall of Lava",r).
printed("Wall of Lava",type(creature)).
printed("Wall of Lava",subtype(creature,"Wall")).
printed("Wall of Lava",color(r)).
printed("Wall of Lava",keyword("defender")).
printed("Wall of Lava",ability(("Wall of Lava",1))).
ability(("Wall of Lava",1),activated).
lasting(("Wall of Lava",1)).
on_source(("Wall of Lava",1)).
continuous(("Wall of Lava",1),1,filter(target,anything),always).
change(("Wall of Lava",1),1,boost(1,1)).
instruction(("Wall of Lava",1),1,self,boost(1,1)).

card("Wall of Light").
legal("Wall of Light").
printed_size("Wall of Light",1,5).
mana_value("Wall of Light",3).
cost_symbol("Wall of Light",1,w).
identity("Wall of Light",w).
printed("Wall of Light",type(creature)).
printed("Wall of Light",subtype(creature,"Wall")).
printed("Wall of Light",color(w)).
printed("Wall of Light",keyword("defender")).
printed("Wall of Light",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Wall of Limbs").
legal("Wall of Limbs").
printed_size("Wall of Limbs",0,3).
mana_value("Wall of Limbs",3).
cost_symbol("Wall of Limbs",1,b).
identity("Wall of Limbs",b).
printed("Wall of Limbs",type(creature)).
printed("Wall of Limbs",subtype(creature,"Zombie")).
printed("Wall of Limbs",subtype(creature,"Wall")).
printed("Wall of Limbs",color(b)).
printed("Wall of Limbs",keyword("defender")).
printed("Wall of Limbs",ability(("Wall of Limbs",1))).
ability(("Wall of Limbs",1),triggered).
may_trigger(("Wall of Limbs",1),life).
instruction(("Wall of Limbs",1),1,self,put("+1/+1",1)).
printed("Wall of Limbs",ability(("Wall of Limbs",2))).
ability(("Wall of Limbs",2),activated).
targeted(("Wall of Limbs",2)).
cost(("Wall of Limbs",2),give(sacrifice,1,filter(self,anything))).
target(("Wall of Limbs",2),1,1,1,player(everyone)).
instruction(("Wall of Limbs",2),1,game,might(life)).

card("Wall of Lost Thoughts").
legal("Wall of Lost Thoughts").
printed_size("Wall of Lost Thoughts",0,4).
mana_value("Wall of Lost Thoughts",2).
cost_symbol("Wall of Lost Thoughts",1,u).
identity("Wall of Lost Thoughts",u).
printed("Wall of Lost Thoughts",type(creature)).
printed("Wall of Lost Thoughts",subtype(creature,"Wall")).
printed("Wall of Lost Thoughts",color(u)).
printed("Wall of Lost Thoughts",keyword("defender")).
printed("Wall of Lost Thoughts",ability(("Wall of Lost Thoughts",1))).
ability(("Wall of Lost Thoughts",1),triggered).
targeted(("Wall of Lost Thoughts",1)).
triggers(("Wall of Lost Thoughts",1),enters(filter(self,anything))).
target(("Wall of Lost Thoughts",1),1,1,1,player(everyone)).
instruction(("Wall of Lost Thoughts",1),1,game,might(cards)).

card("Wall of Mist").
legal("Wall of Mist").
printed_size("Wall of Mist",0,5).
mana_value("Wall of Mist",2).
cost_symbol("Wall of Mist",1,u).
identity("Wall of Mist",u).
printed("Wall of Mist",type(creature)).
printed("Wall of Mist",subtype(creature,"Wall")).
printed("Wall of Mist",color(u)).
printed("Wall of Mist",keyword("defender")).

card("Wall of Mourning").
legal("Wall of Mourning").
printed_size("Wall of Mourning",0,4).
mana_value("Wall of Mourning",2).
cost_symbol("Wall of Mourning",1,w).
identity("Wall of Mourning",w).
printed("Wall of Mourning",type(creature)).
printed("Wall of Mourning",subtype(creature,"Wall")).
printed("Wall of Mourning",color(w)).
printed("Wall of Mourning",keyword("defender")).
printed("Wall of Mourning",ability(("Wall of Mourning",1))).
ability(("Wall of Mourning",1),triggered).
triggers(("Wall of Mourning",1),enters(filter(self,anything))).
instruction(("Wall of Mourning",1),1,game,might(cards)).
printed("Wall of Mourning",ability(("Wall of Mourning",2))).
ability(("Wall of Mourning",2),triggered).
may_trigger(("Wall of Mourning",2),turn_ends(you)).
triggers_if(("Wall of Mourning",2),unknown).
instruction(("Wall of Mourning",2),1,self,might(presence)).
instruction(("Wall of Mourning",2),1,game,might(cards)).

card("Wall of Mulch").
legal("Wall of Mulch").
printed_size("Wall of Mulch",0,4).
mana_value("Wall of Mulch",2).
cost_symbol("Wall of Mulch",1,g).
identity("Wall of Mulch",g).
printed("Wall of Mulch",type(creature)).
printed("Wall of Mulch",subtype(creature,"Wall")).
printed("Wall of Mulch",color(g)).
printed("Wall of Mulch",keyword("defender")).
printed("Wall of Mulch",ability(("Wall of Mulch",1))).
ability(("Wall of Mulch",1),activated).
cost(("Wall of Mulch",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Wall of Mulch",1),1,game,draw).

card("Wall of Nets").
legal("Wall of Nets").
printed_size("Wall of Nets",0,7).
mana_value("Wall of Nets",3).
cost_symbol("Wall of Nets",1,w).
cost_symbol("Wall of Nets",2,w).
identity("Wall of Nets",w).
printed("Wall of Nets",type(creature)).
printed("Wall of Nets",subtype(creature,"Wall")).
printed("Wall of Nets",color(w)).
printed("Wall of Nets",keyword("defender")).
printed("Wall of Nets",ability(("Wall of Nets",1))).
ability(("Wall of Nets",1),triggered).
printed("Wall of Nets",ability(("Wall of Nets",2))).
ability(("Wall of Nets",2),triggered).
triggers(("Wall of Nets",2),leaves(filter(self,anything))).
instruction(("Wall of Nets",2),1,future,might(anything)).

card("Wall of Omens").
legal("Wall of Omens").
printed_size("Wall of Omens",0,4).
mana_value("Wall of Omens",2).
cost_symbol("Wall of Omens",1,w).
identity("Wall of Omens",w).
printed("Wall of Omens",type(creature)).
printed("Wall of Omens",subtype(creature,"Wall")).
printed("Wall of Omens",color(w)).
printed("Wall of Omens",keyword("defender")).
printed("Wall of Omens",ability(("Wall of Omens",1))).
ability(("Wall of Omens",1),triggered).
triggers(("Wall of Omens",1),enters(filter(self,anything))).
instruction(("Wall of Omens",1),1,game,draw).

card("Wall of One Thousand Cuts").
legal("Wall of One Thousand Cuts").
printed_size("Wall of One Thousand Cuts",3,5).
mana_value("Wall of One Thousand Cuts",5).
cost_symbol("Wall of One Thousand Cuts",1,w).
cost_symbol("Wall of One Thousand Cuts",2,w).
identity("Wall of One Thousand Cuts",w).
printed("Wall of One Thousand Cuts",type(creature)).
printed("Wall of One Thousand Cuts",subtype(creature,"Wall")).
printed("Wall of One Thousand Cuts",color(w)).
printed("Wall of One Thousand Cuts",keyword("defender")).
printed("Wall of One Thousand Cuts",keyword("flying")).
printed("Wall of One Thousand Cuts",ability(("Wall of One Thousand Cuts",1))).
ability(("Wall of One Thousand Cuts",1),activated).
instruction(("Wall of One Thousand Cuts",1),1,self,might(brief(traits))).

card("Wall of Opposition").
legal("Wall of Opposition").
printed_size("Wall of Opposition",0,6).
mana_value("Wall of Opposition",5).
cost_symbol("Wall of Opposition",1,r).
cost_symbol("Wall of Opposition",2,r).
identity("Wall of Opposition",r).
printed("Wall of Opposition",type(creature)).
printed("Wall of Opposition",subtype(creature,"Wall")).
printed("Wall of Opposition",color(r)).
printed("Wall of Opposition",keyword("defender")).
printed("Wall of Opposition",ability(("Wall of Opposition",1))).
ability(("Wall of Opposition",1),activated).
lasting(("Wall of Opposition",1)).
on_source(("Wall of Opposition",1)).
continuous(("Wall of Opposition",1),1,filter(target,anything),always).
change(("Wall of Opposition",1),1,boost(1,0)).
instruction(("Wall of Opposition",1),1,self,boost(1,0)).

card("Wall of Pine Needles").
legal("Wall of Pine Needles").
printed_size("Wall of Pine Needles",3,3).
mana_value("Wall of Pine Needles",4).
cost_symbol("Wall of Pine Needles",1,g).
identity("Wall of Pine Needles",g).
printed("Wall of Pine Needles",type(creature)).
printed("Wall of Pine Needles",subtype(creature,"Plant")).
printed("Wall of Pine Needles",subtype(creature,"Wall")).
printed("Wall of Pine Needles",color(g)).
printed("Wall of Pine Needles",keyword("defender")).
printed("Wall of Pine Needles",ability(("Wall of Pine Needles",1))).
ability(("Wall of Pine Needles",1),activated).
instruction(("Wall of Pine Needles",1),1,self,might(shield)).

card("Wall of Putrid Flesh").
legal("Wall of Putrid Flesh").
printed_size("Wall of Putrid Flesh",2,4).
mana_value("Wall of Putrid Flesh",3).
cost_symbol("Wall of Putrid Flesh",1,b).
identity("Wall of Putrid Flesh",b).
printed("Wall of Putrid Flesh",type(creature)).
printed("Wall of Putrid Flesh",subtype(creature,"Wall")).
printed("Wall of Putrid Flesh",color(b)).
printed("Wall of Putrid Flesh",keyword("defender")).
printed("Wall of Putrid Flesh",keyword("protection from white")).
printed("Wall of Putrid Flesh",ability(("Wall of Putrid Flesh",1))).
ability(("Wall of Putrid Flesh",1),static).
governs(("Wall of Putrid Flesh",1),unread(damage),all,always).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Wall of Razors").
legal("Wall of Razors").
printed_size("Wall of Razors",4,1).
mana_value("Wall of Razors",2).
cost_symbol("Wall of Razors",1,r).
identity("Wall of Razors",r).
printed("Wall of Razors",type(creature)).
printed("Wall of Razors",subtype(creature,"Wall")).
printed("Wall of Razors",color(r)).
printed("Wall of Razors",keyword("defender")).
printed("Wall of Razors",keyword("first strike")).

card("Wall of Resistance").
legal("Wall of Resistance").
printed_size("Wall of Resistance",0,3).
mana_value("Wall of Resistance",2).
cost_symbol("Wall of Resistance",1,w).
identity("Wall of Resistance",w).
printed("Wall of Resistance",type(creature)).
printed("Wall of Resistance",subtype(creature,"Wall")).
printed("Wall of Resistance",color(w)).
printed("Wall of Resistance",keyword("defender")).
printed("Wall of Resistance",keyword("flying")).
printed("Wall of Resistance",ability(("Wall of Resistance",1))).
ability(("Wall of Resistance",1),triggered).
may_trigger(("Wall of Resistance",1),turn_ends(everyone)).
triggers_if(("Wall of Resistance",1),unknown).
instruction(("Wall of Resistance",1),1,self,put("+0/+1",1)).

card("Wall of Resurgence").
legal("Wall of Resurgence").
printed_size("Wall of Resurgence",0,6).
mana_value("Wall of Resurgence",3).
cost_symbol("Wall of Resurgence",1,w).
identity("Wall of Resurgence",w).
printed("Wall of Resurgence",type(creature)).
printed("Wall of Resurgence",subtype(creature,"Wall")).
printed("Wall of Resurgence",color(w)).
printed("Wall of Resurgence",keyword("defender")).
printed("Wall of Resurgence",ability(("Wall of Resurgence",1))).
ability(("Wall of Resurgence",1),triggered).
targeted(("Wall of Resurgence",1)).
lasting(("Wall of Resurgence",1)).
continuous(("Wall of Resurgence",1),1,filter(target,anything),always).
change(("Wall of Resurgence",1),1,add(subtype(creature,"Elemental"))).
change(("Wall of Resurgence",1),1,add(type(creature))).
change(("Wall of Resurgence",1),1,set_size(0,0)).
change(("Wall of Resurgence",1),1,add(keyword("haste"))).
triggers(("Wall of Resurgence",1),enters(filter(self,anything))).
target(("Wall of Resurgence",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Wall of Resurgence",1),1,slot(1),might(counters)).
instruction(("Wall of Resurgence",1),1,slot(1),might(traits)).
instruction(("Wall of Resurgence",1),1,slot(1),might(size)).
instruction(("Wall of Resurgence",1),1,slot(1),might(presence)).

card("Wall of Reverence").
legal("Wall of Reverence").
printed_size("Wall of Reverence",1,6).
mana_value("Wall of Reverence",4).
cost_symbol("Wall of Reverence",1,w).
identity("Wall of Reverence",w).
printed("Wall of Reverence",type(creature)).
printed("Wall of Reverence",subtype(creature,"Spirit")).
printed("Wall of Reverence",subtype(creature,"Wall")).
printed("Wall of Reverence",color(w)).
printed("Wall of Reverence",keyword("defender")).
printed("Wall of Reverence",keyword("flying")).
printed("Wall of Reverence",ability(("Wall of Reverence",1))).
ability(("Wall of Reverence",1),triggered).
targeted(("Wall of Reverence",1)).
may_trigger(("Wall of Reverence",1),turn_ends(you)).
target(("Wall of Reverence",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wall of Reverence",1),1,game,might(life)).

card("Wall of Roots").
legal("Wall of Roots").
printed_size("Wall of Roots",0,5).
mana_value("Wall of Roots",2).
cost_symbol("Wall of Roots",1,g).
identity("Wall of Roots",g).
printed("Wall of Roots",type(creature)).
printed("Wall of Roots",subtype(creature,"Plant")).
printed("Wall of Roots",subtype(creature,"Wall")).
printed("Wall of Roots",color(g)).
printed("Wall of Roots",keyword("defender")).
printed("Wall of Roots",ability(("Wall of Roots",1))).
ability(("Wall of Roots",1),activated).
adds(("Wall of Roots",1),mana(g,1)).
cost(("Wall of Roots",1),put("-0/-1",1)).
restriction(("Wall of Roots",1),each_turn(1)).
instruction(("Wall of Roots",1),1,game,might(mana)).

card("Wall of Runes").
legal("Wall of Runes").
printed_size("Wall of Runes",0,4).
mana_value("Wall of Runes",1).
cost_symbol("Wall of Runes",1,u).
identity("Wall of Runes",u).
printed("Wall of Runes",type(creature)).
printed("Wall of Runes",subtype(creature,"Wall")).
printed("Wall of Runes",color(u)).
printed("Wall of Runes",keyword("defender")).
printed("Wall of Runes",ability(("Wall of Runes",1))).
ability(("Wall of Runes",1),triggered).
triggers(("Wall of Runes",1),enters(filter(self,anything))).

card("Wall of Shadows").
legal("Wall of Shadows").
printed_size("Wall of Shadows",0,1).
mana_value("Wall of Shadows",3).
cost_symbol("Wall of Shadows",1,b).
cost_symbol("Wall of Shadows",2,b).
identity("Wall of Shadows",b).
printed("Wall of Shadows",type(creature)).
printed("Wall of Shadows",subtype(creature,"Wall")).
printed("Wall of Shadows",color(b)).
printed("Wall of Shadows",keyword("defender")).
printed("Wall of Shadows",ability(("Wall of Shadows",1))).
ability(("Wall of Shadows",1),static).
governs(("Wall of Shadows",1),unread(damage),all,always).
printed("Wall of Shadows",ability(("Wall of Shadows",2))).
ability(("Wall of Shadows",2),static).
governs(("Wall of Shadows",2),unread(targeting),filter(self,anything),always).

card("Wall of Shards").
legal("Wall of Shards").
printed_size("Wall of Shards",1,8).
mana_value("Wall of Shards",2).
cost_symbol("Wall of Shards",1,w).
identity("Wall of Shards",w).
printed("Wall of Shards",supertype(snow)).
printed("Wall of Shards",type(creature)).
printed("Wall of Shards",subtype(creature,"Wall")).
printed("Wall of Shards",color(w)).
printed("Wall of Shards",keyword("defender")).
printed("Wall of Shards",keyword("flying")).
printed("Wall of Shards",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Wall of Shields").
legal("Wall of Shields").
printed_size("Wall of Shields",0,4).
mana_value("Wall of Shields",3).
printed("Wall of Shields",type(artifact)).
printed("Wall of Shields",type(creature)).
printed("Wall of Shields",subtype(creature,"Wall")).
printed("Wall of Shields",keyword("defender")).
printed("Wall of Shields",keyword("banding")).

card("Wall of Souls").
legal("Wall of Souls").
printed_size("Wall of Souls",0,4).
mana_value("Wall of Souls",2).
cost_symbol("Wall of Souls",1,b).
identity("Wall of Souls",b).
printed("Wall of Souls",type(creature)).
printed("Wall of Souls",subtype(creature,"Wall")).
printed("Wall of Souls",color(b)).
printed("Wall of Souls",keyword("defender")).
printed("Wall of Souls",ability(("Wall of Souls",1))).
ability(("Wall of Souls",1),triggered).
targeted(("Wall of Souls",1)).

card("Wall of Spears").
legal("Wall of Spears").
printed_size("Wall of Spears",2,3).
mana_value("Wall of Spears",3).
printed("Wall of Spears",type(artifact)).
printed("Wall of Spears",type(creature)).
printed("Wall of Spears",subtype(creature,"Wall")).
printed("Wall of Spears",keyword("defender")).
printed("Wall of Spears",keyword("first strike")).

card("Wall of Stolen Identity").
legal("Wall of Stolen Identity").
printed_size("Wall of Stolen Identity",0,0).
mana_value("Wall of Stolen Identity",4).
cost_symbol("Wall of Stolen Identity",1,u).
identity("Wall of Stolen Identity",u).
printed("Wall of Stolen Identity",type(creature)).
printed("Wall of Stolen Identity",subtype(creature,"Shapeshifter")).
printed("Wall of Stolen Identity",subtype(creature,"Wall")).
printed("Wall of Stolen Identity",color(u)).
printed("Wall of Stolen Identity",ability(("Wall of Stolen Identity",1))).
ability(("Wall of Stolen Identity",1),static).
on_entering(("Wall of Stolen Identity",1)).
enters_as_copy(("Wall of Stolen Identity",1),filter(battlefield(everyone),type(creature))).
copy_exception("Wall of Stolen Identity",add(subtype(creature,"Wall"))).
copy_exception("Wall of Stolen Identity",add(keyword("defender"))).
frail("Wall of Stolen Identity").

card("Wall of Stone").
legal("Wall of Stone").
printed_size("Wall of Stone",0,8).
mana_value("Wall of Stone",3).
cost_symbol("Wall of Stone",1,r).
cost_symbol("Wall of Stone",2,r).
identity("Wall of Stone",r).
printed("Wall of Stone",type(creature)).
printed("Wall of Stone",subtype(creature,"Wall")).
printed("Wall of Stone",color(r)).
printed("Wall of Stone",keyword("defender")).

card("Wall of Swords").
legal("Wall of Swords").
printed_size("Wall of Swords",3,5).
mana_value("Wall of Swords",4).
cost_symbol("Wall of Swords",1,w).
identity("Wall of Swords",w).
printed("Wall of Swords",type(creature)).
printed("Wall of Swords",subtype(creature,"Wall")).
printed("Wall of Swords",color(w)).
printed("Wall of Swords",keyword("defender")).
printed("Wall of Swords",keyword("flying")).

card("Wall of Tanglecord").
legal("Wall of Tanglecord").
printed_size("Wall of Tanglecord",0,6).
mana_value("Wall of Tanglecord",2).
identity("Wall of Tanglecord",g).
printed("Wall of Tanglecord",type(artifact)).
printed("Wall of Tanglecord",type(creature)).
printed("Wall of Tanglecord",subtype(creature,"Wall")).
printed("Wall of Tanglecord",keyword("defender")).
printed("Wall of Tanglecord",ability(("Wall of Tanglecord",1))).
ability(("Wall of Tanglecord",1),activated).
lasting(("Wall of Tanglecord",1)).
on_source(("Wall of Tanglecord",1)).
continuous(("Wall of Tanglecord",1),1,filter(target,anything),always).
change(("Wall of Tanglecord",1),1,add(keyword("reach"))).
instruction(("Wall of Tanglecord",1),1,self,grant("reach")).

card("Wall of Tears").
legal("Wall of Tears").
printed_size("Wall of Tears",0,4).
mana_value("Wall of Tears",2).
cost_symbol("Wall of Tears",1,u).
identity("Wall of Tears",u).
printed("Wall of Tears",type(creature)).
printed("Wall of Tears",subtype(creature,"Wall")).
printed("Wall of Tears",color(u)).
printed("Wall of Tears",keyword("defender")).
printed("Wall of Tears",ability(("Wall of Tears",1))).
ability(("Wall of Tears",1),triggered).

card("Wall of Tombstones").
legal("Wall of Tombstones").
printed_size("Wall of Tombstones",0,1).
mana_value("Wall of Tombstones",2).
cost_symbol("Wall of Tombstones",1,b).
identity("Wall of Tombstones",b).
printed("Wall of Tombstones",type(creature)).
printed("Wall of Tombstones",subtype(creature,"Wall")).
printed("Wall of Tombstones",color(b)).
printed("Wall of Tombstones",keyword("defender")).
printed("Wall of Tombstones",ability(("Wall of Tombstones",1))).
ability(("Wall of Tombstones",1),triggered).
lasting(("Wall of Tombstones",1)).
unmodelled(("Wall of Tombstones",1),size,filter(target,anything)).
may_trigger(("Wall of Tombstones",1),turn_begins(you)).
instruction(("Wall of Tombstones",1),1,self,might(size)).
instruction(("Wall of Tombstones",1),1,self,might(presence)).

card("Wall of Torches").
legal("Wall of Torches").
printed_size("Wall of Torches",4,1).
mana_value("Wall of Torches",2).
cost_symbol("Wall of Torches",1,r).
identity("Wall of Torches",r).
printed("Wall of Torches",type(creature)).
printed("Wall of Torches",subtype(creature,"Wall")).
printed("Wall of Torches",color(r)).
printed("Wall of Torches",keyword("defender")).

card("Wall of Vapor").
legal("Wall of Vapor").
printed_size("Wall of Vapor",0,1).
mana_value("Wall of Vapor",4).
cost_symbol("Wall of Vapor",1,u).
identity("Wall of Vapor",u).
printed("Wall of Vapor",type(creature)).
printed("Wall of Vapor",subtype(creature,"Wall")).
printed("Wall of Vapor",color(u)).
printed("Wall of Vapor",keyword("defender")).
printed("Wall of Vapor",ability(("Wall of Vapor",1))).
ability(("Wall of Vapor",1),static).
governs(("Wall of Vapor",1),unread(damage),all,always).

card("Wall of Vines").
legal("Wall of Vines").
printed_size("Wall of Vines",0,3).
mana_value("Wall of Vines",1).
cost_symbol("Wall of Vines",1,g).
identity("Wall of Vines",g).
printed("Wall of Vines",type(creature)).
printed("Wall of Vines",subtype(creature,"Plant")).
printed("Wall of Vines",subtype(creature,"Wall")).
printed("Wall of Vines",color(g)).
printed("Wall of Vines",keyword("defender")).
printed("Wall of Vines",keyword("reach")).

card("Wall of Vipers").
legal("Wall of Vipers").
printed_size("Wall of Vipers",2,4).
mana_value("Wall of Vipers",3).
cost_symbol("Wall of Vipers",1,b).
identity("Wall of Vipers",b).
printed("Wall of Vipers",type(creature)).
printed("Wall of Vipers",subtype(creature,"Snake")).
printed("Wall of Vipers",subtype(creature,"Wall")).
printed("Wall of Vipers",color(b)).
printed("Wall of Vipers",keyword("defender")).
printed("Wall of Vipers",ability(("Wall of Vipers",1))).
ability(("Wall of Vipers",1),activated).
targeted(("Wall of Vipers",1)).
restriction(("Wall of Vipers",1),activator(everyone)).
target(("Wall of Vipers",1),1,1,1,unknown).
instruction(("Wall of Vipers",1),1,self,move(destroy)).
instruction(("Wall of Vipers",1),1,slot(1),move(destroy)).

card("Wall of Water").
legal("Wall of Water").
printed_size("Wall of Water",0,5).
mana_value("Wall of Water",3).
cost_symbol("Wall of Water",1,u).
cost_symbol("Wall of Water",2,u).
identity("Wall of Water",u).
printed("Wall of Water",type(creature)).
printed("Wall of Water",subtype(creature,"Wall")).
printed("Wall of Water",color(u)).
printed("Wall of Water",keyword("defender")).
printed("Wall of Water",ability(("Wall of Water",1))).
ability(("Wall of Water",1),activated).
lasting(("Wall of Water",1)).
on_source(("Wall of Water",1)).
continuous(("Wall of Water",1),1,filter(target,anything),always).
change(("Wall of Water",1),1,boost(1,0)).
instruction(("Wall of Water",1),1,self,boost(1,0)).

card("Wall of Wonder").
legal("Wall of Wonder").
printed_size("Wall of Wonder",1,5).
mana_value("Wall of Wonder",4).
cost_symbol("Wall of Wonder",1,u).
cost_symbol("Wall of Wonder",2,u).
identity("Wall of Wonder",u).
printed("Wall of Wonder",type(creature)).
printed("Wall of Wonder",subtype(creature,"Wall")).
printed("Wall of Wonder",color(u)).
printed("Wall of Wonder",keyword("defender")).
printed("Wall of Wonder",ability(("Wall of Wonder",1))).
ability(("Wall of Wonder",1),activated).
lasting(("Wall of Wonder",1)).
on_source(("Wall of Wonder",1)).
continuous(("Wall of Wonder",1),1,filter(target,anything),always).
change(("Wall of Wonder",1),1,boost(4,-4)).
instruction(("Wall of Wonder",1),1,self,might(brief(size))).
instruction(("Wall of Wonder",1),1,self,might(presence)).
instruction(("Wall of Wonder",1),1,self,might(brief(traits))).

card("Wall of Wood").
legal("Wall of Wood").
printed_size("Wall of Wood",0,3).
mana_value("Wall of Wood",1).
cost_symbol("Wall of Wood",1,g).
identity("Wall of Wood",g).
printed("Wall of Wood",type(creature)).
printed("Wall of Wood",subtype(creature,"Wall")).
printed("Wall of Wood",color(g)).
printed("Wall of Wood",keyword("defender")).

card("Wall Off").
mana_value("Wall Off",4).
cost_symbol("Wall Off",1,w).
identity("Wall Off",w).
printed("Wall Off",type(instant)).
printed("Wall Off",color(w)).
printed("Wall Off",ability(("Wall Off",1))).
ability(("Wall Off",1),spell).
instruction(("Wall Off",1),1,game,might(newcomers)).
instruction(("Wall Off",1),2,players(you),gain_life(4)).

card("Wallop").
legal("Wallop").
mana_value("Wallop",2).
cost_symbol("Wallop",1,g).
identity("Wallop",g).
printed("Wallop",type(sorcery)).
printed("Wallop",color(g)).
printed("Wallop",ability(("Wallop",1))).
ability(("Wallop",1),spell).
targeted(("Wallop",1)).
target(("Wallop",1),1,1,1,permanent(filter(battlefield(everyone),either(both(both(color(u),type(creature)),keyword("flying")),both(both(color(b),type(creature)),keyword("flying")))))).
instruction(("Wallop",1),1,slot(1),move(destroy)).

card("Walltop Sentries").
printed_size("Walltop Sentries",2,3).
mana_value("Walltop Sentries",3).
cost_symbol("Walltop Sentries",1,g).
identity("Walltop Sentries",g).
printed("Walltop Sentries",type(creature)).
printed("Walltop Sentries",subtype(creature,"Human")).
printed("Walltop Sentries",subtype(creature,"Soldier")).
printed("Walltop Sentries",subtype(creature,"Ally")).
printed("Walltop Sentries",color(g)).
printed("Walltop Sentries",keyword("reach")).
printed("Walltop Sentries",keyword("deathtouch")).
printed("Walltop Sentries",ability(("Walltop Sentries",1))).
ability(("Walltop Sentries",1),triggered).
triggers(("Walltop Sentries",1),dies(filter(self,anything))).
triggers_if(("Walltop Sentries",1),exists(filter(graveyard(you),subtype(instant,"Lesson")))).
instruction(("Walltop Sentries",1),1,players(you),gain_life(2)).

card("Waltz of Rage").
legal("Waltz of Rage").
mana_value("Waltz of Rage",5).
cost_symbol("Waltz of Rage",1,r).
cost_symbol("Waltz of Rage",2,r).
identity("Waltz of Rage",r).
printed("Waltz of Rage",type(sorcery)).
printed("Waltz of Rage",color(r)).
printed("Waltz of Rage",ability(("Waltz of Rage",1))).
ability(("Waltz of Rage",1),spell).
targeted(("Waltz of Rage",1)).
target(("Waltz of Rage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Waltz of Rage",1),1,all,might(damage)).
instruction(("Waltz of Rage",1),1,game,might(life)).
instruction(("Waltz of Rage",1),1,future,might(presence)).
instruction(("Waltz of Rage",1),1,game,might(cards)).

card("Wan Shi Tong, All-Knowing").
printed_size("Wan Shi Tong, All-Knowing",4,4).
mana_value("Wan Shi Tong, All-Knowing",5).
cost_symbol("Wan Shi Tong, All-Knowing",1,u).
cost_symbol("Wan Shi Tong, All-Knowing",2,u).
identity("Wan Shi Tong, All-Knowing",u).
printed("Wan Shi Tong, All-Knowing",supertype(legendary)).
printed("Wan Shi Tong, All-Knowing",type(creature)).
printed("Wan Shi Tong, All-Knowing",subtype(creature,"Bird")).
printed("Wan Shi Tong, All-Knowing",subtype(creature,"Spirit")).
printed("Wan Shi Tong, All-Knowing",color(u)).
printed("Wan Shi Tong, All-Knowing",keyword("flying")).
printed("Wan Shi Tong, All-Knowing",ability(("Wan Shi Tong, All-Knowing",1))).
ability(("Wan Shi Tong, All-Knowing",1),triggered).
targeted(("Wan Shi Tong, All-Knowing",1)).
triggers(("Wan Shi Tong, All-Knowing",1),enters(filter(self,anything))).
target(("Wan Shi Tong, All-Knowing",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Wan Shi Tong, All-Knowing",1),1,slot(1),might(presence)).
instruction(("Wan Shi Tong, All-Knowing",1),1,game,might(cards)).
printed("Wan Shi Tong, All-Knowing",ability(("Wan Shi Tong, All-Knowing",2))).
ability(("Wan Shi Tong, All-Knowing",2),triggered).
may_trigger(("Wan Shi Tong, All-Knowing",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Wan Shi Tong, All-Knowing",2),effect).
instruction(("Wan Shi Tong, All-Knowing",2),1,game,might(newcomers)).

card("Wan Shi Tong, Librarian").
printed_size("Wan Shi Tong, Librarian",1,1).
mana_value("Wan Shi Tong, Librarian",2).
cost_symbol("Wan Shi Tong, Librarian",1,u).
cost_symbol("Wan Shi Tong, Librarian",2,u).
identity("Wan Shi Tong, Librarian",u).
printed("Wan Shi Tong, Librarian",supertype(legendary)).
printed("Wan Shi Tong, Librarian",type(creature)).
printed("Wan Shi Tong, Librarian",subtype(creature,"Bird")).
printed("Wan Shi Tong, Librarian",subtype(creature,"Spirit")).
printed("Wan Shi Tong, Librarian",color(u)).
printed("Wan Shi Tong, Librarian",keyword("flash")).
printed("Wan Shi Tong, Librarian",keyword("flying")).
printed("Wan Shi Tong, Librarian",keyword("vigilance")).
printed("Wan Shi Tong, Librarian",ability(("Wan Shi Tong, Librarian",1))).
ability(("Wan Shi Tong, Librarian",1),triggered).
triggers(("Wan Shi Tong, Librarian",1),enters(filter(self,anything))).
instruction(("Wan Shi Tong, Librarian",1),1,self,put("+1/+1",x)).
instruction(("Wan Shi Tong, Librarian",1),2,game,draw).
printed("Wan Shi Tong, Librarian",ability(("Wan Shi Tong, Librarian",2))).
ability(("Wan Shi Tong, Librarian",2),triggered).
may_trigger(("Wan Shi Tong, Librarian",2),effect).
instruction(("Wan Shi Tong, Librarian",2),1,self,put("+1/+1",1)).
instruction(("Wan Shi Tong, Librarian",2),2,game,draw).
x_symbols("Wan Shi Tong, Librarian",1).

card("Wand of Denial").
legal("Wand of Denial").
mana_value("Wand of Denial",2).
printed("Wand of Denial",type(artifact)).
printed("Wand of Denial",ability(("Wand of Denial",1))).
ability(("Wand of Denial",1),activated).
tap_cost(("Wand of Denial",1)).
targeted(("Wand of Denial",1)).
target(("Wand of Denial",1),1,1,1,player(everyone)).
instruction(("Wand of Denial",1),1,game,might(life)).
instruction(("Wand of Denial",1),1,game,might(cards)).

card("Wand of Ith").
legal("Wand of Ith").
mana_value("Wand of Ith",4).
printed("Wand of Ith",type(artifact)).
printed("Wand of Ith",ability(("Wand of Ith",1))).
ability(("Wand of Ith",1),activated).
tap_cost(("Wand of Ith",1)).
targeted(("Wand of Ith",1)).
restriction(("Wand of Ith",1),only_if(your_turn)).
target(("Wand of Ith",1),1,1,1,player(everyone)).
instruction(("Wand of Ith",1),1,game,might(life)).
instruction(("Wand of Ith",1),1,game,might(cards)).

card("Wand of Orcus").
legal("Wand of Orcus").
mana_value("Wand of Orcus",3).
cost_symbol("Wand of Orcus",1,b).
identity("Wand of Orcus",b).
printed("Wand of Orcus",supertype(legendary)).
printed("Wand of Orcus",type(artifact)).
printed("Wand of Orcus",subtype(artifact,"Equipment")).
printed("Wand of Orcus",color(b)).
printed("Wand of Orcus",keyword("equip")).
printed("Wand of Orcus",ability(("Wand of Orcus",1))).
ability(("Wand of Orcus",1),triggered).
lasting(("Wand of Orcus",1)).
unmodelled(("Wand of Orcus",1),keyword("deathtouch"),filter(battlefield(everyone),anything)).
printed("Wand of Orcus",ability(("Wand of Orcus",2))).
ability(("Wand of Orcus",2),triggered).
printed("Wand of Orcus",ability(("Wand of Orcus",3))).
ability(("Wand of Orcus",3),activated).
targeted(("Wand of Orcus",3)).
target(("Wand of Orcus",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wand of Orcus",3),1,slot(1),attach).

card("Wand of the Elements").
legal("Wand of the Elements").
mana_value("Wand of the Elements",4).
printed("Wand of the Elements",type(artifact)).
printed("Wand of the Elements",ability(("Wand of the Elements",1))).
ability(("Wand of the Elements",1),activated).
tap_cost(("Wand of the Elements",1)).
cost(("Wand of the Elements",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Island")))).
instruction(("Wand of the Elements",1),1,game,might(newcomers)).
printed("Wand of the Elements",ability(("Wand of the Elements",2))).
ability(("Wand of the Elements",2),activated).
tap_cost(("Wand of the Elements",2)).
cost(("Wand of the Elements",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Mountain")))).
instruction(("Wand of the Elements",2),1,game,might(newcomers)).

card("Wand of the Worldsoul").
legal("Wand of the Worldsoul").
mana_value("Wand of the Worldsoul",3).
cost_symbol("Wand of the Worldsoul",1,w).
identity("Wand of the Worldsoul",w).
printed("Wand of the Worldsoul",type(artifact)).
printed("Wand of the Worldsoul",color(w)).
printed("Wand of the Worldsoul",ability(("Wand of the Worldsoul",1))).
ability(("Wand of the Worldsoul",1),static).
on_entering(("Wand of the Worldsoul",1)).
instruction(("Wand of the Worldsoul",1),1,self,tap).
printed("Wand of the Worldsoul",ability(("Wand of the Worldsoul",2))).
ability(("Wand of the Worldsoul",2),activated).
tap_cost(("Wand of the Worldsoul",2)).
adds(("Wand of the Worldsoul",2),mana(w,1)).
instruction(("Wand of the Worldsoul",2),1,game,might(mana)).
printed("Wand of the Worldsoul",ability(("Wand of the Worldsoul",3))).
ability(("Wand of the Worldsoul",3),activated).
tap_cost(("Wand of the Worldsoul",3)).
lasting(("Wand of the Worldsoul",3)).
unmodelled(("Wand of the Worldsoul",3),keyword("convoke"),filter(target,anything)).
instruction(("Wand of the Worldsoul",3),1,all,might(brief(traits))).

card("Wand of Vertebrae").
legal("Wand of Vertebrae").
mana_value("Wand of Vertebrae",1).
printed("Wand of Vertebrae",type(artifact)).
printed("Wand of Vertebrae",ability(("Wand of Vertebrae",1))).
ability(("Wand of Vertebrae",1),activated).
tap_cost(("Wand of Vertebrae",1)).
instruction(("Wand of Vertebrae",1),1,game,might(cards)).
printed("Wand of Vertebrae",ability(("Wand of Vertebrae",2))).
ability(("Wand of Vertebrae",2),activated).
tap_cost(("Wand of Vertebrae",2)).
targeted(("Wand of Vertebrae",2)).
cost(("Wand of Vertebrae",2),give(exile,1,filter(self,anything))).
target(("Wand of Vertebrae",2),1,0,5,card(filter(graveyard(you),anything))).
instruction(("Wand of Vertebrae",2),1,slot(1),might(presence)).
instruction(("Wand of Vertebrae",2),1,game,might(cards)).

card("Wand of Wonder").
legal("Wand of Wonder").
mana_value("Wand of Wonder",4).
cost_symbol("Wand of Wonder",1,r).
identity("Wand of Wonder",r).
printed("Wand of Wonder",type(artifact)).
printed("Wand of Wonder",color(r)).
printed("Wand of Wonder",ability(("Wand of Wonder",1))).
ability(("Wand of Wonder",1),activated).
tap_cost(("Wand of Wonder",1)).
instruction(("Wand of Wonder",1),1,future,might(anything)).

card("Wanda's Vision").
mana_value("Wanda's Vision",5).
cost_symbol("Wanda's Vision",1,r).
cost_symbol("Wanda's Vision",2,r).
identity("Wanda's Vision",r).
printed("Wanda's Vision",type(enchantment)).
printed("Wanda's Vision",color(r)).
printed("Wanda's Vision",ability(("Wanda's Vision",1))).
ability(("Wanda's Vision",1),triggered).
may_trigger(("Wanda's Vision",1),cast(you,filter(self,anything))).
instruction(("Wanda's Vision",1),1,future,might(anything)).

card("Wander in Death").
legal("Wander in Death").
mana_value("Wander in Death",3).
cost_symbol("Wander in Death",1,b).
identity("Wander in Death",b).
printed("Wander in Death",type(sorcery)).
printed("Wander in Death",color(b)).
printed("Wander in Death",keyword("cycling")).
printed("Wander in Death",ability(("Wander in Death",1))).
ability(("Wander in Death",1),spell).
targeted(("Wander in Death",1)).
target(("Wander in Death",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Wander in Death",1),1,slot(1),might(presence)).
instruction(("Wander in Death",1),1,game,might(cards)).
printed("Wander in Death",ability(("Wander in Death",2))).
ability(("Wander in Death",2),activated).
cost(("Wander in Death",2),give(discard,1,filter(self,anything))).
restriction(("Wander in Death",2),elsewhere).

card("Wander Off").
mana_value("Wander Off",4).
cost_symbol("Wander Off",1,b).
identity("Wander Off",b).
printed("Wander Off",type(instant)).
printed("Wander Off",color(b)).
printed("Wander Off",ability(("Wander Off",1))).
ability(("Wander Off",1),spell).
targeted(("Wander Off",1)).
target(("Wander Off",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wander Off",1),1,slot(1),move(exile)).

card("Wanderbrine Preacher").
printed_size("Wanderbrine Preacher",2,2).
mana_value("Wanderbrine Preacher",2).
cost_symbol("Wanderbrine Preacher",1,w).
identity("Wanderbrine Preacher",w).
printed("Wanderbrine Preacher",type(creature)).
printed("Wanderbrine Preacher",subtype(creature,"Merfolk")).
printed("Wanderbrine Preacher",subtype(creature,"Cleric")).
printed("Wanderbrine Preacher",color(w)).
printed("Wanderbrine Preacher",ability(("Wanderbrine Preacher",1))).
ability(("Wanderbrine Preacher",1),triggered).
triggers(("Wanderbrine Preacher",1),taps(filter(self,anything))).
instruction(("Wanderbrine Preacher",1),1,players(you),gain_life(2)).
other_trigger(("Wanderbrine Preacher",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Wanderbrine Preacher",1),1,other).

card("Wanderbrine Rootcutters").
legal("Wanderbrine Rootcutters").
printed_size("Wanderbrine Rootcutters",3,3).
mana_value("Wanderbrine Rootcutters",4).
cost_symbol("Wanderbrine Rootcutters",1,u).
cost_symbol("Wanderbrine Rootcutters",1,b).
cost_symbol("Wanderbrine Rootcutters",2,u).
cost_symbol("Wanderbrine Rootcutters",2,b).
identity("Wanderbrine Rootcutters",u).
identity("Wanderbrine Rootcutters",b).
printed("Wanderbrine Rootcutters",type(creature)).
printed("Wanderbrine Rootcutters",subtype(creature,"Merfolk")).
printed("Wanderbrine Rootcutters",subtype(creature,"Rogue")).
printed("Wanderbrine Rootcutters",color(u)).
printed("Wanderbrine Rootcutters",color(b)).
printed("Wanderbrine Rootcutters",ability(("Wanderbrine Rootcutters",1))).
ability(("Wanderbrine Rootcutters",1),static).

card("Wanderbrine Trapper").
printed_size("Wanderbrine Trapper",2,1).
mana_value("Wanderbrine Trapper",1).
cost_symbol("Wanderbrine Trapper",1,w).
identity("Wanderbrine Trapper",w).
printed("Wanderbrine Trapper",type(creature)).
printed("Wanderbrine Trapper",subtype(creature,"Merfolk")).
printed("Wanderbrine Trapper",subtype(creature,"Scout")).
printed("Wanderbrine Trapper",color(w)).
printed("Wanderbrine Trapper",ability(("Wanderbrine Trapper",1))).
ability(("Wanderbrine Trapper",1),activated).
tap_cost(("Wanderbrine Trapper",1)).
targeted(("Wanderbrine Trapper",1)).
cost(("Wanderbrine Trapper",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
target(("Wanderbrine Trapper",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wanderbrine Trapper",1),1,slot(1),tap).

card("Wanderer's Intervention").
legal("Wanderer's Intervention").
mana_value("Wanderer's Intervention",2).
cost_symbol("Wanderer's Intervention",1,w).
identity("Wanderer's Intervention",w).
printed("Wanderer's Intervention",type(instant)).
printed("Wanderer's Intervention",color(w)).
printed("Wanderer's Intervention",ability(("Wanderer's Intervention",1))).
ability(("Wanderer's Intervention",1),spell).
targeted(("Wanderer's Intervention",1)).
target(("Wanderer's Intervention",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Wanderer's Intervention",1),1,slot(1),damage(4)).

card("Wanderer's Strike").
legal("Wanderer's Strike").
mana_value("Wanderer's Strike",5).
cost_symbol("Wanderer's Strike",1,w).
identity("Wanderer's Strike",w).
printed("Wanderer's Strike",type(sorcery)).
printed("Wanderer's Strike",color(w)).
printed("Wanderer's Strike",ability(("Wanderer's Strike",1))).
ability(("Wanderer's Strike",1),spell).
targeted(("Wanderer's Strike",1)).
target(("Wanderer's Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wanderer's Strike",1),1,slot(1),might(presence)).
instruction(("Wanderer's Strike",1),1,game,might(cards)).
instruction(("Wanderer's Strike",1),1,all,might(counters)).
instruction(("Wanderer's Strike",1),1,all,might(presence)).
instruction(("Wanderer's Strike",1),1,game,might(life)).

card("Wanderer's Twig").
legal("Wanderer's Twig").
mana_value("Wanderer's Twig",1).
printed("Wanderer's Twig",type(artifact)).
printed("Wanderer's Twig",ability(("Wanderer's Twig",1))).
ability(("Wanderer's Twig",1),activated).
cost(("Wanderer's Twig",1),give(sacrifice,1,filter(self,anything))).
instruction(("Wanderer's Twig",1),1,game,might(cards)).

card("Wanderguard Sentry").
legal("Wanderguard Sentry").
printed_size("Wanderguard Sentry",3,3).
mana_value("Wanderguard Sentry",5).
cost_symbol("Wanderguard Sentry",1,u).
identity("Wanderguard Sentry",u).
printed("Wanderguard Sentry",type(creature)).
printed("Wanderguard Sentry",subtype(creature,"Drone")).
printed("Wanderguard Sentry",color(u)).
printed("Wanderguard Sentry",ability(("Wanderguard Sentry",1))).
ability(("Wanderguard Sentry",1),triggered).
targeted(("Wanderguard Sentry",1)).
triggers(("Wanderguard Sentry",1),enters(filter(self,anything))).
target(("Wanderguard Sentry",1),1,1,1,player(opponents)).

card("Wandering Archaic").
legal("Wandering Archaic").
printed_size("Wandering Archaic",4,4).
mana_value("Wandering Archaic",5).
printed("Wandering Archaic",type(creature)).
printed("Wandering Archaic",subtype(creature,"Avatar")).
printed("Wandering Archaic",ability(("Wandering Archaic",1))).
ability(("Wandering Archaic",1),triggered).
triggers(("Wandering Archaic",1),cast(opponents,filter(self,either(type(instant),type(sorcery))))).
instruction(("Wandering Archaic",1),1,future,might(anything)).
face_of("Wandering Archaic","Wandering Archaic // Explore the Vastlands",1).

card("Wandering Champion").
legal("Wandering Champion").
printed_size("Wandering Champion",3,1).
mana_value("Wandering Champion",2).
cost_symbol("Wandering Champion",1,w).
identity("Wandering Champion",w).
printed("Wandering Champion",type(creature)).
printed("Wandering Champion",subtype(creature,"Human")).
printed("Wandering Champion",subtype(creature,"Monk")).
printed("Wandering Champion",color(w)).
printed("Wandering Champion",ability(("Wandering Champion",1))).
ability(("Wandering Champion",1),triggered).

card("Wandering Eye").
legal("Wandering Eye").
printed_size("Wandering Eye",1,3).
mana_value("Wandering Eye",3).
cost_symbol("Wandering Eye",1,u).
identity("Wandering Eye",u).
printed("Wandering Eye",type(creature)).
printed("Wandering Eye",subtype(creature,"Illusion")).
printed("Wandering Eye",color(u)).
printed("Wandering Eye",keyword("flying")).
printed("Wandering Eye",ability(("Wandering Eye",1))).
ability(("Wandering Eye",1),static).

card("Wandering Fumarole").
legal("Wandering Fumarole").
identity("Wandering Fumarole",u).
identity("Wandering Fumarole",r).
printed("Wandering Fumarole",type(land)).
printed("Wandering Fumarole",ability(("Wandering Fumarole",1))).
ability(("Wandering Fumarole",1),static).
on_entering(("Wandering Fumarole",1)).
instruction(("Wandering Fumarole",1),1,self,tap).
printed("Wandering Fumarole",ability(("Wandering Fumarole",2))).
ability(("Wandering Fumarole",2),activated).
tap_cost(("Wandering Fumarole",2)).
adds(("Wandering Fumarole",2),mana(or(u,r),1)).
instruction(("Wandering Fumarole",2),1,game,might(mana)).
printed("Wandering Fumarole",ability(("Wandering Fumarole",3))).
ability(("Wandering Fumarole",3),activated).
lasting(("Wandering Fumarole",3)).
on_source(("Wandering Fumarole",3)).
ability(("Wandering Fumarole",4),activated).
lasting(("Wandering Fumarole",4)).
on_source(("Wandering Fumarole",4)).
continuous(("Wandering Fumarole",4),1,filter(target,anything),always).
change(("Wandering Fumarole",4),1,switch_size).
instruction(("Wandering Fumarole",4),1,self,might(brief(size))).
instruction(("Wandering Fumarole",4),1,self,might(presence)).
continuous(("Wandering Fumarole",3),1,filter(target,anything),always).
change(("Wandering Fumarole",3),1,clear(colors)).
change(("Wandering Fumarole",3),1,add(color(u))).
change(("Wandering Fumarole",3),1,add(color(r))).
change(("Wandering Fumarole",3),1,add(subtype(creature,"Elemental"))).
change(("Wandering Fumarole",3),1,add(type(creature))).
change(("Wandering Fumarole",3),1,set_size(1,4)).
change(("Wandering Fumarole",3),1,add(ability(("Wandering Fumarole",4)))).
instruction(("Wandering Fumarole",3),1,self,begin(turn)).
instruction(("Wandering Fumarole",3),1,self,otherwise(brief(traits))).
instruction(("Wandering Fumarole",3),1,self,otherwise(brief(size))).
instruction(("Wandering Fumarole",3),1,self,otherwise(presence)).
instruction(("Wandering Fumarole",3),1,self,otherwise(counters)).

card("Wandering Goblins").
legal("Wandering Goblins").
printed_size("Wandering Goblins",0,3).
mana_value("Wandering Goblins",3).
cost_symbol("Wandering Goblins",1,r).
identity("Wandering Goblins",r).
printed("Wandering Goblins",type(creature)).
printed("Wandering Goblins",subtype(creature,"Goblin")).
printed("Wandering Goblins",subtype(creature,"Warrior")).
printed("Wandering Goblins",color(r)).
printed("Wandering Goblins",ability(("Wandering Goblins",1))).
ability(("Wandering Goblins",1),activated).
lasting(("Wandering Goblins",1)).
on_source(("Wandering Goblins",1)).
unmodelled(("Wandering Goblins",1),size,filter(target,anything)).
instruction(("Wandering Goblins",1),1,self,might(brief(size))).

card("Wandering Graybeard").
legal("Wandering Graybeard").
printed_size("Wandering Graybeard",4,4).
mana_value("Wandering Graybeard",5).
cost_symbol("Wandering Graybeard",1,w).
cost_symbol("Wandering Graybeard",2,w).
identity("Wandering Graybeard",w).
printed("Wandering Graybeard",type(creature)).
printed("Wandering Graybeard",subtype(creature,"Giant")).
printed("Wandering Graybeard",subtype(creature,"Wizard")).
printed("Wandering Graybeard",color(w)).
printed("Wandering Graybeard",ability(("Wandering Graybeard",1))).
ability(("Wandering Graybeard",1),triggered).
may_trigger(("Wandering Graybeard",1),turn_begins(you)).
instruction(("Wandering Graybeard",1),1,game,might(life)).

card("Wandering Mage").
legal("Wandering Mage").
printed_size("Wandering Mage",0,3).
mana_value("Wandering Mage",3).
cost_symbol("Wandering Mage",1,w).
cost_symbol("Wandering Mage",2,u).
cost_symbol("Wandering Mage",3,b).
identity("Wandering Mage",w).
identity("Wandering Mage",u).
identity("Wandering Mage",b).
printed("Wandering Mage",type(creature)).
printed("Wandering Mage",subtype(creature,"Human")).
printed("Wandering Mage",subtype(creature,"Cleric")).
printed("Wandering Mage",subtype(creature,"Wizard")).
printed("Wandering Mage",color(w)).
printed("Wandering Mage",color(u)).
printed("Wandering Mage",color(b)).
printed("Wandering Mage",ability(("Wandering Mage",1))).
ability(("Wandering Mage",1),activated).
targeted(("Wandering Mage",1)).
cost(("Wandering Mage",1),pay("life",1)).
target(("Wandering Mage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wandering Mage",1),1,future,might(shield)).
printed("Wandering Mage",ability(("Wandering Mage",2))).
ability(("Wandering Mage",2),activated).
targeted(("Wandering Mage",2)).
target(("Wandering Mage",2),1,1,1,permanent(filter(battlefield(everyone),either(both(subtype(creature,"Cleric"),type(creature)),both(subtype(creature,"Wizard"),type(creature)))))).
instruction(("Wandering Mage",2),1,future,might(shield)).
printed("Wandering Mage",ability(("Wandering Mage",3))).
ability(("Wandering Mage",3),activated).
targeted(("Wandering Mage",3)).
cost(("Wandering Mage",3),unknown).
target(("Wandering Mage",3),1,1,1,player(everyone)).
target(("Wandering Mage",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Wandering Mage",3),1,future,might(shield)).

card("Wandering Mind").
legal("Wandering Mind").
printed_size("Wandering Mind",2,1).
mana_value("Wandering Mind",3).
cost_symbol("Wandering Mind",1,u).
cost_symbol("Wandering Mind",2,r).
identity("Wandering Mind",u).
identity("Wandering Mind",r).
printed("Wandering Mind",type(creature)).
printed("Wandering Mind",subtype(creature,"Horror")).
printed("Wandering Mind",color(u)).
printed("Wandering Mind",color(r)).
printed("Wandering Mind",keyword("flying")).
printed("Wandering Mind",ability(("Wandering Mind",1))).
ability(("Wandering Mind",1),triggered).
triggers(("Wandering Mind",1),enters(filter(self,anything))).
instruction(("Wandering Mind",1),1,game,might(cards)).

card("Wandering Musicians").
printed_size("Wandering Musicians",2,5).
mana_value("Wandering Musicians",4).
cost_symbol("Wandering Musicians",1,r).
cost_symbol("Wandering Musicians",1,w).
identity("Wandering Musicians",w).
identity("Wandering Musicians",r).
printed("Wandering Musicians",type(creature)).
printed("Wandering Musicians",subtype(creature,"Human")).
printed("Wandering Musicians",subtype(creature,"Bard")).
printed("Wandering Musicians",subtype(creature,"Ally")).
printed("Wandering Musicians",color(w)).
printed("Wandering Musicians",color(r)).
printed("Wandering Musicians",ability(("Wandering Musicians",1))).
ability(("Wandering Musicians",1),triggered).
lasting(("Wandering Musicians",1)).
continuous(("Wandering Musicians",1),1,filter(battlefield(you),type(creature)),always).
change(("Wandering Musicians",1),1,boost(1,0)).

card("Wandering Ones").
legal("Wandering Ones").
printed_size("Wandering Ones",1,1).
mana_value("Wandering Ones",1).
cost_symbol("Wandering Ones",1,u).
identity("Wandering Ones",u).
printed("Wandering Ones",type(creature)).
printed("Wandering Ones",subtype(creature,"Spirit")).
printed("Wandering Ones",color(u)).

card("Wandering Stream").
legal("Wandering Stream").
mana_value("Wandering Stream",3).
cost_symbol("Wandering Stream",1,g).
identity("Wandering Stream",g).
printed("Wandering Stream",type(sorcery)).
printed("Wandering Stream",color(g)).
printed("Wandering Stream",ability(("Wandering Stream",1))).
ability(("Wandering Stream",1),spell).
instruction(("Wandering Stream",1),1,game,might(life)).

card("Wandering Tombshell").
legal("Wandering Tombshell").
printed_size("Wandering Tombshell",1,6).
mana_value("Wandering Tombshell",4).
cost_symbol("Wandering Tombshell",1,b).
identity("Wandering Tombshell",b).
printed("Wandering Tombshell",type(creature)).
printed("Wandering Tombshell",subtype(creature,"Zombie")).
printed("Wandering Tombshell",subtype(creature,"Turtle")).
printed("Wandering Tombshell",color(b)).

card("Wandering Treefolk").
printed_size("Wandering Treefolk",2,3).
mana_value("Wandering Treefolk",2).
cost_symbol("Wandering Treefolk",1,g).
identity("Wandering Treefolk",g).
printed("Wandering Treefolk",type(creature)).
printed("Wandering Treefolk",subtype(creature,"Treefolk")).
printed("Wandering Treefolk",color(g)).
printed("Wandering Treefolk",keyword("vigilance")).
printed("Wandering Treefolk",ability(("Wandering Treefolk",1))).
ability(("Wandering Treefolk",1),activated).
instruction(("Wandering Treefolk",1),1,game,might(cards)).

card("Wandering Troubadour").
legal("Wandering Troubadour").
printed_size("Wandering Troubadour",4,2).
mana_value("Wandering Troubadour",4).
cost_symbol("Wandering Troubadour",1,g).
identity("Wandering Troubadour",g).
printed("Wandering Troubadour",type(creature)).
printed("Wandering Troubadour",subtype(creature,"Dragon")).
printed("Wandering Troubadour",subtype(creature,"Bard")).
printed("Wandering Troubadour",color(g)).
printed("Wandering Troubadour",ability(("Wandering Troubadour",1))).
ability(("Wandering Troubadour",1),triggered).
may_trigger(("Wandering Troubadour",1),turn_ends(you)).
triggers_if(("Wandering Troubadour",1),unknown).
instruction(("Wandering Troubadour",1),1,future,might(anything)).

card("Wandering Wolf").
legal("Wandering Wolf").
printed_size("Wandering Wolf",2,1).
mana_value("Wandering Wolf",2).
cost_symbol("Wandering Wolf",1,g).
identity("Wandering Wolf",g).
printed("Wandering Wolf",type(creature)).
printed("Wandering Wolf",subtype(creature,"Wolf")).
printed("Wandering Wolf",color(g)).
printed("Wandering Wolf",ability(("Wandering Wolf",1))).
ability(("Wandering Wolf",1),static).

card("Wanderlight Spirit").
legal("Wanderlight Spirit").
printed_size("Wanderlight Spirit",2,3).
mana_value("Wanderlight Spirit",3).
cost_symbol("Wanderlight Spirit",1,u).
identity("Wanderlight Spirit",u).
printed("Wanderlight Spirit",type(creature)).
printed("Wanderlight Spirit",subtype(creature,"Spirit")).
printed("Wanderlight Spirit",color(u)).
printed("Wanderlight Spirit",keyword("flying")).
printed("Wanderlight Spirit",ability(("Wanderlight Spirit",1))).
ability(("Wanderlight Spirit",1),static).

card("Wanderlust").
legal("Wanderlust").
mana_value("Wanderlust",3).
cost_symbol("Wanderlust",1,g).
identity("Wanderlust",g).
printed("Wanderlust",type(enchantment)).
printed("Wanderlust",subtype(enchantment,"Aura")).
printed("Wanderlust",color(g)).
printed("Wanderlust",keyword("enchant")).
printed("Wanderlust",ability(("Wanderlust",1))).
ability(("Wanderlust",1),static).
enchants(("Wanderlust",1)).
target(("Wanderlust",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Wanderlust",ability(("Wanderlust",2))).
ability(("Wanderlust",2),triggered).
may_trigger(("Wanderlust",2),turn_begins(everyone)).
instruction(("Wanderlust",2),1,self,might(damage)).
instruction(("Wanderlust",2),1,game,might(life)).

card("Wandermare").
legal("Wandermare").
printed_size("Wandermare",3,3).
mana_value("Wandermare",3).
cost_symbol("Wandermare",1,g).
cost_symbol("Wandermare",2,w).
identity("Wandermare",w).
identity("Wandermare",g).
printed("Wandermare",type(creature)).
printed("Wandermare",subtype(creature,"Horse")).
printed("Wandermare",color(w)).
printed("Wandermare",color(g)).
printed("Wandermare",ability(("Wandermare",1))).
ability(("Wandermare",1),triggered).
may_trigger(("Wandermare",1),cast(you,filter(self,anything))).
instruction(("Wandermare",1),1,self,put("+1/+1",1)).

card("Wandertale Mentor").
legal("Wandertale Mentor").
printed_size("Wandertale Mentor",2,2).
mana_value("Wandertale Mentor",2).
cost_symbol("Wandertale Mentor",1,r).
cost_symbol("Wandertale Mentor",2,g).
identity("Wandertale Mentor",r).
identity("Wandertale Mentor",g).
printed("Wandertale Mentor",type(creature)).
printed("Wandertale Mentor",subtype(creature,"Raccoon")).
printed("Wandertale Mentor",subtype(creature,"Bard")).
printed("Wandertale Mentor",color(r)).
printed("Wandertale Mentor",color(g)).
printed("Wandertale Mentor",ability(("Wandertale Mentor",1))).
ability(("Wandertale Mentor",1),triggered).
may_trigger(("Wandertale Mentor",1),cast(everyone,filter(self,anything))).
instruction(("Wandertale Mentor",1),1,self,put("+1/+1",1)).
printed("Wandertale Mentor",ability(("Wandertale Mentor",2))).
ability(("Wandertale Mentor",2),activated).
tap_cost(("Wandertale Mentor",2)).
adds(("Wandertale Mentor",2),mana(or(r,g),1)).
instruction(("Wandertale Mentor",2),1,game,might(mana)).

card("Wanderwine Distracter").
printed_size("Wanderwine Distracter",4,3).
mana_value("Wanderwine Distracter",4).
cost_symbol("Wanderwine Distracter",1,u).
identity("Wanderwine Distracter",u).
printed("Wanderwine Distracter",type(creature)).
printed("Wanderwine Distracter",subtype(creature,"Merfolk")).
printed("Wanderwine Distracter",subtype(creature,"Wizard")).
printed("Wanderwine Distracter",color(u)).
printed("Wanderwine Distracter",ability(("Wanderwine Distracter",1))).
ability(("Wanderwine Distracter",1),triggered).
targeted(("Wanderwine Distracter",1)).
lasting(("Wanderwine Distracter",1)).
continuous(("Wanderwine Distracter",1),1,filter(target,anything),always).
change(("Wanderwine Distracter",1),1,boost(-3,0)).
triggers(("Wanderwine Distracter",1),taps(filter(self,anything))).
target(("Wanderwine Distracter",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wanderwine Distracter",1),1,slot(1),boost(-3,0)).
other_trigger(("Wanderwine Distracter",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Wanderwine Distracter",1),1,other).

card("Wanderwine Farewell").
mana_value("Wanderwine Farewell",7).
cost_symbol("Wanderwine Farewell",1,u).
cost_symbol("Wanderwine Farewell",2,u).
identity("Wanderwine Farewell",u).
printed("Wanderwine Farewell",type(kindred)).
printed("Wanderwine Farewell",type(sorcery)).
printed("Wanderwine Farewell",subtype(creature,"Merfolk")).
printed("Wanderwine Farewell",color(u)).
printed("Wanderwine Farewell",keyword("convoke")).
printed("Wanderwine Farewell",ability(("Wanderwine Farewell",1))).
ability(("Wanderwine Farewell",1),spell).
targeted(("Wanderwine Farewell",1)).
target(("Wanderwine Farewell",1),1,1,2,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Wanderwine Farewell",1),1,slot(1),move(bounce)).
instruction(("Wanderwine Farewell",1),2,game,might(newcomers)).
guard(("Wanderwine Farewell",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Merfolk"))))).

card("Wanderwine Hub").
legal("Wanderwine Hub").
identity("Wanderwine Hub",w).
identity("Wanderwine Hub",u).
printed("Wanderwine Hub",type(land)).
printed("Wanderwine Hub",ability(("Wanderwine Hub",1))).
ability(("Wanderwine Hub",1),static).
on_entering(("Wanderwine Hub",1)).
instruction(("Wanderwine Hub",1),2,self,tap).
guard(("Wanderwine Hub",1),2,only_if(unknown)).
printed("Wanderwine Hub",ability(("Wanderwine Hub",2))).
ability(("Wanderwine Hub",2),activated).
tap_cost(("Wanderwine Hub",2)).
adds(("Wanderwine Hub",2),mana(or(w,u),1)).
instruction(("Wanderwine Hub",2),1,game,might(mana)).

card("Wanderwine Prophets").
legal("Wanderwine Prophets").
printed_size("Wanderwine Prophets",4,4).
mana_value("Wanderwine Prophets",6).
cost_symbol("Wanderwine Prophets",1,u).
cost_symbol("Wanderwine Prophets",2,u).
identity("Wanderwine Prophets",u).
printed("Wanderwine Prophets",type(creature)).
printed("Wanderwine Prophets",subtype(creature,"Merfolk")).
printed("Wanderwine Prophets",subtype(creature,"Wizard")).
printed("Wanderwine Prophets",color(u)).
printed("Wanderwine Prophets",keyword("champion")).
printed("Wanderwine Prophets",ability(("Wanderwine Prophets",1))).
ability(("Wanderwine Prophets",1),triggered).
returns_exiled("Wanderwine Prophets").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Wane").
legal("Wane").
mana_value("Wane",1).
cost_symbol("Wane",1,w).
identity("Wane",w).
identity("Wane",g).
printed("Wane",type(instant)).
printed("Wane",color(w)).
printed("Wane",ability(("Wane",1))).
ability(("Wane",1),spell).
targeted(("Wane",1)).
target(("Wane",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Wane",1),1,slot(1),move(destroy)).
face_of("Wane","Wax // Wane",2).

card("Waning Wurm").
legal("Waning Wurm").
printed_size("Waning Wurm",7,6).
mana_value("Waning Wurm",4).
cost_symbol("Waning Wurm",1,b).
identity("Waning Wurm",b).
printed("Waning Wurm",type(creature)).
printed("Waning Wurm",subtype(creature,"Zombie")).
printed("Waning Wurm",subtype(creature,"Wurm")).
printed("Waning Wurm",color(b)).
printed("Waning Wurm",keyword("vanishing")).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Waning Wurm","time",2).

card("Wanted Griffin").
legal("Wanted Griffin").
printed_size("Wanted Griffin",3,2).
mana_value("Wanted Griffin",4).
cost_symbol("Wanted Griffin",1,w).
identity("Wanted Griffin",w).
printed("Wanted Griffin",type(creature)).
printed("Wanted Griffin",subtype(creature,"Griffin")).
printed("Wanted Griffin",color(w)).
printed("Wanted Griffin",keyword("flying")).
printed("Wanted Griffin",ability(("Wanted Griffin",1))).
ability(("Wanted Griffin",1),triggered).
triggers(("Wanted Griffin",1),dies(filter(self,anything))).
instruction(("Wanted Griffin",1),1,game,might(newcomers)).

card("Wanted Scoundrels").
legal("Wanted Scoundrels").
printed_size("Wanted Scoundrels",4,3).
mana_value("Wanted Scoundrels",2).
cost_symbol("Wanted Scoundrels",1,b).
identity("Wanted Scoundrels",b).
printed("Wanted Scoundrels",type(creature)).
printed("Wanted Scoundrels",subtype(creature,"Human")).
printed("Wanted Scoundrels",subtype(creature,"Pirate")).
printed("Wanted Scoundrels",color(b)).
printed("Wanted Scoundrels",ability(("Wanted Scoundrels",1))).
ability(("Wanted Scoundrels",1),triggered).
targeted(("Wanted Scoundrels",1)).
triggers(("Wanted Scoundrels",1),dies(filter(self,anything))).
target(("Wanted Scoundrels",1),1,1,1,player(opponents)).
instruction(("Wanted Scoundrels",1),1,game,might(newcomers)).

card("War Balloon").
printed_size("War Balloon",4,3).
mana_value("War Balloon",3).
cost_symbol("War Balloon",1,r).
identity("War Balloon",r).
printed("War Balloon",type(artifact)).
printed("War Balloon",subtype(artifact,"Vehicle")).
printed("War Balloon",color(r)).
printed("War Balloon",keyword("flying")).
printed("War Balloon",keyword("crew")).
printed("War Balloon",ability(("War Balloon",1))).
ability(("War Balloon",1),activated).
instruction(("War Balloon",1),1,self,put("fire",1)).
printed("War Balloon",ability(("War Balloon",2))).
ability(("War Balloon",2),static).
continuous(("War Balloon",2),1,filter(self,anything),at_least(total(counters("fire"),filter(self,anything)),3)).
change(("War Balloon",2),1,add(type(artifact))).
change(("War Balloon",2),1,add(type(creature))).
printed("War Balloon",ability(("War Balloon",3))).
ability(("War Balloon",3),activated).
lasting(("War Balloon",3)).
on_source(("War Balloon",3)).
continuous(("War Balloon",3),1,filter(target,anything),always).
change(("War Balloon",3),1,add(type(artifact))).
change(("War Balloon",3),1,add(type(creature))).
cost(("War Balloon",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("War Balloon",3),1,self,begin(turn)).
instruction(("War Balloon",3),1,self,otherwise(brief(traits))).
instruction(("War Balloon",3),1,self,otherwise(brief(size))).
instruction(("War Balloon",3),1,self,otherwise(presence)).
instruction(("War Balloon",3),1,self,otherwise(counters)).

card("War Barge").
legal("War Barge").
mana_value("War Barge",4).
printed("War Barge",type(artifact)).
printed("War Barge",ability(("War Barge",1))).
ability(("War Barge",1),activated).
targeted(("War Barge",1)).
lasting(("War Barge",1)).
continuous(("War Barge",1),1,filter(target,anything),always).
change(("War Barge",1),1,add(keyword("islandwalk"))).
target(("War Barge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("War Barge",1),1,slot(1),might(brief(traits))).
instruction(("War Barge",1),1,future,might(presence)).
instruction(("War Barge",1),1,game,might(cards)).

card("War Behemoth").
legal("War Behemoth").
printed_size("War Behemoth",3,6).
mana_value("War Behemoth",6).
cost_symbol("War Behemoth",1,w).
identity("War Behemoth",w).
printed("War Behemoth",type(creature)).
printed("War Behemoth",subtype(creature,"Beast")).
printed("War Behemoth",color(w)).
printed("War Behemoth",keyword("morph")).

card("War Cadence").
legal("War Cadence").
mana_value("War Cadence",3).
cost_symbol("War Cadence",1,r).
identity("War Cadence",r).
printed("War Cadence",type(enchantment)).
printed("War Cadence",color(r)).
printed("War Cadence",ability(("War Cadence",1))).
ability(("War Cadence",1),activated).
cost(("War Cadence",1),x).

card("War Chariot").
legal("War Chariot").
mana_value("War Chariot",3).
printed("War Chariot",type(artifact)).
printed("War Chariot",ability(("War Chariot",1))).
ability(("War Chariot",1),activated).
tap_cost(("War Chariot",1)).
targeted(("War Chariot",1)).
lasting(("War Chariot",1)).
continuous(("War Chariot",1),1,filter(target,anything),always).
change(("War Chariot",1),1,add(keyword("trample"))).
target(("War Chariot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("War Chariot",1),1,slot(1),grant("trample")).

card("War Dance").
legal("War Dance").
mana_value("War Dance",1).
cost_symbol("War Dance",1,g).
identity("War Dance",g).
printed("War Dance",type(enchantment)).
printed("War Dance",color(g)).
printed("War Dance",ability(("War Dance",1))).
ability(("War Dance",1),triggered).
may_trigger(("War Dance",1),turn_begins(you)).
instruction(("War Dance",1),1,self,might(counters)).
printed("War Dance",ability(("War Dance",2))).
ability(("War Dance",2),activated).
targeted(("War Dance",2)).
lasting(("War Dance",2)).
unmodelled(("War Dance",2),size,filter(target,anything)).
cost(("War Dance",2),give(sacrifice,1,filter(self,anything))).
target(("War Dance",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("War Dance",2),1,slot(1),might(brief(size))).
instruction(("War Dance",2),1,self,might(brief(size))).

card("War Effort").
legal("War Effort").
mana_value("War Effort",4).
cost_symbol("War Effort",1,r).
identity("War Effort",r).
printed("War Effort",type(enchantment)).
printed("War Effort",color(r)).
printed("War Effort",ability(("War Effort",1))).
ability(("War Effort",1),static).
continuous(("War Effort",1),1,filter(battlefield(you),type(creature)),always).
change(("War Effort",1),1,boost(1,0)).
printed("War Effort",ability(("War Effort",2))).
ability(("War Effort",2),triggered).

card("War Elemental").
legal("War Elemental").
printed_size("War Elemental",1,1).
mana_value("War Elemental",3).
cost_symbol("War Elemental",1,r).
cost_symbol("War Elemental",2,r).
cost_symbol("War Elemental",3,r).
identity("War Elemental",r).
printed("War Elemental",type(creature)).
printed("War Elemental",subtype(creature,"Elemental")).
printed("War Elemental",color(r)).
printed("War Elemental",ability(("War Elemental",1))).
ability(("War Elemental",1),triggered).
triggers(("War Elemental",1),enters(filter(self,anything))).
instruction(("War Elemental",1),1,self,might(presence)).
instruction(("War Elemental",1),1,game,might(cards)).
printed("War Elemental",ability(("War Elemental",2))).
ability(("War Elemental",2),triggered).
may_trigger(("War Elemental",2),damage).
instruction(("War Elemental",2),1,self,might(counters)).
instruction(("War Elemental",2),1,all,might(counters)).

card("War Elephant").
legal("War Elephant").
printed_size("War Elephant",2,2).
mana_value("War Elephant",4).
cost_symbol("War Elephant",1,w).
identity("War Elephant",w).
printed("War Elephant",type(creature)).
printed("War Elephant",subtype(creature,"Elephant")).
printed("War Elephant",color(w)).
printed("War Elephant",keyword("trample")).
printed("War Elephant",keyword("banding")).

card("War Falcon").
legal("War Falcon").
printed_size("War Falcon",2,1).
mana_value("War Falcon",1).
cost_symbol("War Falcon",1,w).
identity("War Falcon",w).
printed("War Falcon",type(creature)).
printed("War Falcon",subtype(creature,"Bird")).
printed("War Falcon",color(w)).
printed("War Falcon",keyword("flying")).
printed("War Falcon",ability(("War Falcon",1))).
ability(("War Falcon",1),static).

card("War Flare").
legal("War Flare").
mana_value("War Flare",4).
cost_symbol("War Flare",1,r).
cost_symbol("War Flare",2,w).
identity("War Flare",w).
identity("War Flare",r).
printed("War Flare",type(instant)).
printed("War Flare",color(w)).
printed("War Flare",color(r)).
printed("War Flare",ability(("War Flare",1))).
ability(("War Flare",1),spell).
lasting(("War Flare",1)).
continuous(("War Flare",1),1,filter(battlefield(you),type(creature)),always).
change(("War Flare",1),1,boost(2,1)).
instruction(("War Flare",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).
instruction(("War Flare",1),2,all,might(tapped)).

card("War Historian").
legal("War Historian").
printed_size("War Historian",3,3).
mana_value("War Historian",3).
cost_symbol("War Historian",1,g).
identity("War Historian",g).
printed("War Historian",type(creature)).
printed("War Historian",subtype(creature,"Human")).
printed("War Historian",subtype(creature,"Monk")).
printed("War Historian",color(g)).
printed("War Historian",keyword("reach")).
printed("War Historian",ability(("War Historian",1))).
ability(("War Historian",1),static).
unmodelled(("War Historian",1),keyword("indestructible"),filter(self,anything)).

card("War Horn").
legal("War Horn").
mana_value("War Horn",3).
printed("War Horn",type(artifact)).
printed("War Horn",ability(("War Horn",1))).
ability(("War Horn",1),static).
continuous(("War Horn",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("War Horn",1),1,boost(1,0)).

card("War Machine, Avenging Arsenal").
printed_size("War Machine, Avenging Arsenal",3,5).
mana_value("War Machine, Avenging Arsenal",5).
cost_symbol("War Machine, Avenging Arsenal",1,r).
identity("War Machine, Avenging Arsenal",r).
printed("War Machine, Avenging Arsenal",supertype(legendary)).
printed("War Machine, Avenging Arsenal",type(artifact)).
printed("War Machine, Avenging Arsenal",type(creature)).
printed("War Machine, Avenging Arsenal",subtype(creature,"Human")).
printed("War Machine, Avenging Arsenal",subtype(creature,"Hero")).
printed("War Machine, Avenging Arsenal",color(r)).
printed("War Machine, Avenging Arsenal",keyword("flying")).
printed("War Machine, Avenging Arsenal",ability(("War Machine, Avenging Arsenal",1))).
ability(("War Machine, Avenging Arsenal",1),triggered).
lasting(("War Machine, Avenging Arsenal",1)).
continuous(("War Machine, Avenging Arsenal",1),1,filter(only(only(battlefield(you),attacking),modified),type(creature)),always).
change(("War Machine, Avenging Arsenal",1),1,add(keyword("double strike"))).

card("War Machine, James Rhodes").
printed_size("War Machine, James Rhodes",3,2).
mana_value("War Machine, James Rhodes",4).
cost_symbol("War Machine, James Rhodes",1,w).
cost_symbol("War Machine, James Rhodes",1,u).
identity("War Machine, James Rhodes",w).
identity("War Machine, James Rhodes",u).
printed("War Machine, James Rhodes",supertype(legendary)).
printed("War Machine, James Rhodes",type(artifact)).
printed("War Machine, James Rhodes",type(creature)).
printed("War Machine, James Rhodes",subtype(creature,"Human")).
printed("War Machine, James Rhodes",subtype(creature,"Hero")).
printed("War Machine, James Rhodes",color(w)).
printed("War Machine, James Rhodes",color(u)).
printed("War Machine, James Rhodes",keyword("flying")).
printed("War Machine, James Rhodes",ability(("War Machine, James Rhodes",1))).
ability(("War Machine, James Rhodes",1),triggered).
targeted(("War Machine, James Rhodes",1)).

card("War Machine, Legacy of Iron").
printed_size("War Machine, Legacy of Iron",1,3).
mana_value("War Machine, Legacy of Iron",3).
cost_symbol("War Machine, Legacy of Iron",1,r).
cost_symbol("War Machine, Legacy of Iron",1,w).
identity("War Machine, Legacy of Iron",w).
identity("War Machine, Legacy of Iron",r).
printed("War Machine, Legacy of Iron",supertype(legendary)).
printed("War Machine, Legacy of Iron",type(artifact)).
printed("War Machine, Legacy of Iron",type(creature)).
printed("War Machine, Legacy of Iron",subtype(creature,"Human")).
printed("War Machine, Legacy of Iron",subtype(creature,"Hero")).
printed("War Machine, Legacy of Iron",color(w)).
printed("War Machine, Legacy of Iron",color(r)).
printed("War Machine, Legacy of Iron",keyword("flying")).
printed("War Machine, Legacy of Iron",ability(("War Machine, Legacy of Iron",1))).
ability(("War Machine, Legacy of Iron",1),triggered).
targeted(("War Machine, Legacy of Iron",1)).
lasting(("War Machine, Legacy of Iron",1)).
unmodelled(("War Machine, Legacy of Iron",1),size,filter(target,anything)).
may_trigger(("War Machine, Legacy of Iron",1),turn_ends(you)).
target(("War Machine, Legacy of Iron",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("War Machine, Legacy of Iron",1),1,not_source).
instruction(("War Machine, Legacy of Iron",1),1,slot(1),might(brief(size))).

card("War Mammoth").
legal("War Mammoth").
printed_size("War Mammoth",3,3).
mana_value("War Mammoth",4).
cost_symbol("War Mammoth",1,g).
identity("War Mammoth",g).
printed("War Mammoth",type(creature)).
printed("War Mammoth",subtype(creature,"Elephant")).
printed("War Mammoth",color(g)).
printed("War Mammoth",keyword("trample")).

card("War-Name Aspirant").
legal("War-Name Aspirant").
printed_size("War-Name Aspirant",2,1).
mana_value("War-Name Aspirant",2).
cost_symbol("War-Name Aspirant",1,r).
identity("War-Name Aspirant",r).
printed("War-Name Aspirant",type(creature)).
printed("War-Name Aspirant",subtype(creature,"Human")).
printed("War-Name Aspirant",subtype(creature,"Warrior")).
printed("War-Name Aspirant",color(r)).
printed("War-Name Aspirant",ability(("War-Name Aspirant",1))).
ability(("War-Name Aspirant",1),static).
on_entering(("War-Name Aspirant",1)).
instruction(("War-Name Aspirant",1),1,self,put("+1/+1",1)).
guard(("War-Name Aspirant",1),1,only_if(at_least(stat(you,"attackers"),1))).
printed("War-Name Aspirant",ability(("War-Name Aspirant",2))).
ability(("War-Name Aspirant",2),static).

card("War of the Last Alliance").
legal("War of the Last Alliance").
mana_value("War of the Last Alliance",4).
cost_symbol("War of the Last Alliance",1,w).
identity("War of the Last Alliance",w).
printed("War of the Last Alliance",type(enchantment)).
printed("War of the Last Alliance",subtype(enchantment,"Saga")).
printed("War of the Last Alliance",color(w)).
printed("War of the Last Alliance",ability(("War of the Last Alliance",1))).
ability(("War of the Last Alliance",1),triggered).
triggers(("War of the Last Alliance",1),enters(filter(self,anything))).
may_trigger(("War of the Last Alliance",1),turn_begins(you)).
may_trigger(("War of the Last Alliance",1),more_lore).
instruction(("War of the Last Alliance",1),1,game,might(cards)).
printed("War of the Last Alliance",ability(("War of the Last Alliance",2))).
ability(("War of the Last Alliance",2),triggered).
lasting(("War of the Last Alliance",2)).
continuous(("War of the Last Alliance",2),1,filter(battlefield(you),type(creature)),always).
change(("War of the Last Alliance",2),1,add(keyword("double strike"))).
continuous(("War of the Last Alliance",2),2,filter(target,anything),always).
change(("War of the Last Alliance",2),2,add(supertype(legendary))).
may_trigger(("War of the Last Alliance",2),turn_begins(you)).
may_trigger(("War of the Last Alliance",2),more_lore).
instruction(("War of the Last Alliance",2),1,each(filter(battlefield(you),type(creature))),grant("double strike")).
instruction(("War of the Last Alliance",2),2,future,might(anything)).
starts_with("War of the Last Alliance","lore",1).

card("War of the Spark").
mana_value("War of the Spark",4).
cost_symbol("War of the Spark",1,b).
identity("War of the Spark",b).
printed("War of the Spark",type(enchantment)).
printed("War of the Spark",subtype(enchantment,"Saga")).
printed("War of the Spark",color(b)).
printed("War of the Spark",ability(("War of the Spark",1))).
ability(("War of the Spark",1),triggered).
triggers(("War of the Spark",1),enters(filter(self,anything))).
instruction(("War of the Spark",1),1,future,might(anything)).
printed("War of the Spark",ability(("War of the Spark",2))).
ability(("War of the Spark",2),triggered).
may_trigger(("War of the Spark",2),turn_begins(you)).
may_trigger(("War of the Spark",2),more_lore).
instruction(("War of the Spark",2),1,all,might(presence)).
instruction(("War of the Spark",2),1,game,might(cards)).
printed("War of the Spark",ability(("War of the Spark",3))).
ability(("War of the Spark",3),triggered).
targeted(("War of the Spark",3)).
may_trigger(("War of the Spark",3),turn_begins(you)).
may_trigger(("War of the Spark",3),more_lore).
target(("War of the Spark",3),1,0,1,permanent(filter(battlefield(everyone),subtype(planeswalker,"Bolas")))).
instruction(("War of the Spark",3),1,slot(1),move(exile)).
instruction(("War of the Spark",3),2,all,might(counters)).
instruction(("War of the Spark",3),2,all,might(presence)).
instruction(("War of the Spark",3),2,game,might(life)).
starts_with("War of the Spark","lore",1).

card("War Oracle").
legal("War Oracle").
printed_size("War Oracle",3,3).
mana_value("War Oracle",4).
cost_symbol("War Oracle",1,w).
cost_symbol("War Oracle",2,w).
identity("War Oracle",w).
printed("War Oracle",type(creature)).
printed("War Oracle",subtype(creature,"Human")).
printed("War Oracle",subtype(creature,"Cleric")).
printed("War Oracle",color(w)).
printed("War Oracle",keyword("lifelink")).
printed("War Oracle",keyword("renown")).

card("War Priest of Thune").
legal("War Priest of Thune").
printed_size("War Priest of Thune",2,2).
mana_value("War Priest of Thune",2).
cost_symbol("War Priest of Thune",1,w).
identity("War Priest of Thune",w).
printed("War Priest of Thune",type(creature)).
printed("War Priest of Thune",subtype(creature,"Human")).
printed("War Priest of Thune",subtype(creature,"Cleric")).
printed("War Priest of Thune",color(w)).
printed("War Priest of Thune",ability(("War Priest of Thune",1))).
ability(("War Priest of Thune",1),triggered).
targeted(("War Priest of Thune",1)).
triggers(("War Priest of Thune",1),enters(filter(self,anything))).
target(("War Priest of Thune",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("War Priest of Thune",1),1,slot(1),might(presence)).
instruction(("War Priest of Thune",1),1,game,might(cards)).

card("War Report").
legal("War Report").
mana_value("War Report",4).
cost_symbol("War Report",1,w).
identity("War Report",w).
printed("War Report",type(instant)).
printed("War Report",color(w)).
printed("War Report",ability(("War Report",1))).
ability(("War Report",1),spell).
instruction(("War Report",1),1,game,might(life)).

card("War Room").
legal("War Room").
printed("War Room",type(land)).
printed("War Room",ability(("War Room",1))).
ability(("War Room",1),activated).
tap_cost(("War Room",1)).
adds(("War Room",1),mana(c,1)).
instruction(("War Room",1),1,game,might(mana)).
printed("War Room",ability(("War Room",2))).
ability(("War Room",2),activated).
tap_cost(("War Room",2)).
cost(("War Room",2),unknown).
instruction(("War Room",2),1,game,draw).

card("War Screecher").
legal("War Screecher").
printed_size("War Screecher",1,3).
mana_value("War Screecher",2).
cost_symbol("War Screecher",1,w).
identity("War Screecher",w).
printed("War Screecher",type(creature)).
printed("War Screecher",subtype(creature,"Bird")).
printed("War Screecher",color(w)).
printed("War Screecher",keyword("flying")).
printed("War Screecher",ability(("War Screecher",1))).
ability(("War Screecher",1),activated).
tap_cost(("War Screecher",1)).
lasting(("War Screecher",1)).
unmodelled(("War Screecher",1),size,filter(except(battlefield(you),self),type(creature))).
instruction(("War Screecher",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(1,1)).

card("War-Spike Changeling").
legal("War-Spike Changeling").
printed_size("War-Spike Changeling",3,3).
mana_value("War-Spike Changeling",4).
cost_symbol("War-Spike Changeling",1,r).
identity("War-Spike Changeling",r).
printed("War-Spike Changeling",type(creature)).
printed("War-Spike Changeling",subtype(creature,"Shapeshifter")).
printed("War-Spike Changeling",color(r)).
printed("War-Spike Changeling",keyword("changeling")).
printed("War-Spike Changeling",every(creature)).
printed("War-Spike Changeling",ability(("War-Spike Changeling",1))).
ability(("War-Spike Changeling",1),activated).
lasting(("War-Spike Changeling",1)).
on_source(("War-Spike Changeling",1)).
continuous(("War-Spike Changeling",1),1,filter(target,anything),always).
change(("War-Spike Changeling",1),1,add(keyword("first strike"))).
instruction(("War-Spike Changeling",1),1,self,grant("first strike")).

card("War Squeak").
legal("War Squeak").
mana_value("War Squeak",1).
cost_symbol("War Squeak",1,r).
identity("War Squeak",r).
printed("War Squeak",type(enchantment)).
printed("War Squeak",subtype(enchantment,"Aura")).
printed("War Squeak",color(r)).
printed("War Squeak",keyword("enchant")).
printed("War Squeak",ability(("War Squeak",1))).
ability(("War Squeak",1),static).
enchants(("War Squeak",1)).
target(("War Squeak",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("War Squeak",ability(("War Squeak",2))).
ability(("War Squeak",2),triggered).
targeted(("War Squeak",2)).
triggers(("War Squeak",2),enters(filter(self,anything))).
target(("War Squeak",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("War Squeak",ability(("War Squeak",3))).
ability(("War Squeak",3),static).
continuous(("War Squeak",3),1,filter(attached,anything),always).
change(("War Squeak",3),1,boost(1,1)).
change(("War Squeak",3),1,add(keyword("haste"))).

card("War Tax").
legal("War Tax").
mana_value("War Tax",3).
cost_symbol("War Tax",1,u).
identity("War Tax",u).
printed("War Tax",type(enchantment)).
printed("War Tax",color(u)).
printed("War Tax",ability(("War Tax",1))).
ability(("War Tax",1),activated).
cost(("War Tax",1),x).

card("War-Torch Goblin").
legal("War-Torch Goblin").
printed_size("War-Torch Goblin",1,1).
mana_value("War-Torch Goblin",1).
cost_symbol("War-Torch Goblin",1,r).
identity("War-Torch Goblin",r).
printed("War-Torch Goblin",type(creature)).
printed("War-Torch Goblin",subtype(creature,"Goblin")).
printed("War-Torch Goblin",subtype(creature,"Warrior")).
printed("War-Torch Goblin",color(r)).
printed("War-Torch Goblin",ability(("War-Torch Goblin",1))).
ability(("War-Torch Goblin",1),activated).
targeted(("War-Torch Goblin",1)).
cost(("War-Torch Goblin",1),give(sacrifice,1,filter(self,anything))).
target(("War-Torch Goblin",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("War-Torch Goblin",1),1,slot(1),damage(2)).

card("War-Trained Slasher").
legal("War-Trained Slasher").
printed_size("War-Trained Slasher",4,3).
mana_value("War-Trained Slasher",4).
cost_symbol("War-Trained Slasher",1,r).
identity("War-Trained Slasher",r).
printed("War-Trained Slasher",type(creature)).
printed("War-Trained Slasher",subtype(creature,"Wolverine")).
printed("War-Trained Slasher",subtype(creature,"Dinosaur")).
printed("War-Trained Slasher",color(r)).
printed("War-Trained Slasher",keyword("menace")).
printed("War-Trained Slasher",ability(("War-Trained Slasher",1))).
ability(("War-Trained Slasher",1),triggered).
lasting(("War-Trained Slasher",1)).
unmodelled(("War-Trained Slasher",1),size,filter(target,anything)).

card("War-Wing Siren").
legal("War-Wing Siren").
printed_size("War-Wing Siren",1,3).
mana_value("War-Wing Siren",3).
cost_symbol("War-Wing Siren",1,u).
identity("War-Wing Siren",u).
printed("War-Wing Siren",type(creature)).
printed("War-Wing Siren",subtype(creature,"Siren")).
printed("War-Wing Siren",subtype(creature,"Soldier")).
printed("War-Wing Siren",color(u)).
printed("War-Wing Siren",keyword("flying")).
printed("War-Wing Siren",ability(("War-Wing Siren",1))).
ability(("War-Wing Siren",1),triggered).
may_trigger(("War-Wing Siren",1),cast(you,filter(self,anything))).
instruction(("War-Wing Siren",1),1,self,put("+1/+1",1)).

card("Warbeast of Gorgoroth").
legal("Warbeast of Gorgoroth").
printed_size("Warbeast of Gorgoroth",5,4).
mana_value("Warbeast of Gorgoroth",5).
cost_symbol("Warbeast of Gorgoroth",1,r).
identity("Warbeast of Gorgoroth",r).
printed("Warbeast of Gorgoroth",type(creature)).
printed("Warbeast of Gorgoroth",subtype(creature,"Beast")).
printed("Warbeast of Gorgoroth",color(r)).
printed("Warbeast of Gorgoroth",ability(("Warbeast of Gorgoroth",1))).
ability(("Warbeast of Gorgoroth",1),triggered).
lasting(("Warbeast of Gorgoroth",1)).
continuous(("Warbeast of Gorgoroth",1),1,filter(target,anything),always).
change(("Warbeast of Gorgoroth",1),1,add(subtype(creature,"Orc"))).
triggers(("Warbeast of Gorgoroth",1),dies(filter(self,anything))).
triggers(("Warbeast of Gorgoroth",1),dies(filter(except(battlefield(you),self),both(type(creature),at_least(power,4))))).
instruction(("Warbeast of Gorgoroth",1),1,all,might(counters)).
instruction(("Warbeast of Gorgoroth",1),1,game,might(newcomers)).

card("Warbreak Trumpeter").
legal("Warbreak Trumpeter").
printed_size("Warbreak Trumpeter",1,1).
mana_value("Warbreak Trumpeter",1).
cost_symbol("Warbreak Trumpeter",1,r).
identity("Warbreak Trumpeter",r).
printed("Warbreak Trumpeter",type(creature)).
printed("Warbreak Trumpeter",subtype(creature,"Goblin")).
printed("Warbreak Trumpeter",color(r)).
printed("Warbreak Trumpeter",keyword("morph")).
printed("Warbreak Trumpeter",ability(("Warbreak Trumpeter",1))).
ability(("Warbreak Trumpeter",1),triggered).

card("Warbriar Blessing").
legal("Warbriar Blessing").
mana_value("Warbriar Blessing",2).
cost_symbol("Warbriar Blessing",1,g).
identity("Warbriar Blessing",g).
printed("Warbriar Blessing",type(enchantment)).
printed("Warbriar Blessing",subtype(enchantment,"Aura")).
printed("Warbriar Blessing",color(g)).
printed("Warbriar Blessing",keyword("enchant")).
printed("Warbriar Blessing",ability(("Warbriar Blessing",1))).
ability(("Warbriar Blessing",1),static).
enchants(("Warbriar Blessing",1)).
target(("Warbriar Blessing",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Warbriar Blessing",ability(("Warbriar Blessing",2))).
ability(("Warbriar Blessing",2),triggered).
targeted(("Warbriar Blessing",2)).
triggers(("Warbriar Blessing",2),enters(filter(self,anything))).
target(("Warbriar Blessing",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Warbriar Blessing",2),1,all,might(presence)).
instruction(("Warbriar Blessing",2),1,game,might(cards)).
printed("Warbriar Blessing",ability(("Warbriar Blessing",3))).
ability(("Warbriar Blessing",3),static).
continuous(("Warbriar Blessing",3),1,filter(attached,anything),always).
change(("Warbriar Blessing",3),1,boost(0,2)).

card("Warbringer").
legal("Warbringer").
printed_size("Warbringer",3,3).
mana_value("Warbringer",4).
cost_symbol("Warbringer",1,r).
identity("Warbringer",r).
printed("Warbringer",type(creature)).
printed("Warbringer",subtype(creature,"Orc")).
printed("Warbringer",subtype(creature,"Berserker")).
printed("Warbringer",color(r)).
printed("Warbringer",keyword("dash")).
printed("Warbringer",ability(("Warbringer",1))).
ability(("Warbringer",1),static).

card("Warchanter of Mogis").
legal("Warchanter of Mogis").
printed_size("Warchanter of Mogis",3,3).
mana_value("Warchanter of Mogis",5).
cost_symbol("Warchanter of Mogis",1,b).
cost_symbol("Warchanter of Mogis",2,b).
identity("Warchanter of Mogis",b).
printed("Warchanter of Mogis",type(creature)).
printed("Warchanter of Mogis",subtype(creature,"Minotaur")).
printed("Warchanter of Mogis",subtype(creature,"Shaman")).
printed("Warchanter of Mogis",color(b)).
printed("Warchanter of Mogis",ability(("Warchanter of Mogis",1))).
ability(("Warchanter of Mogis",1),triggered).
targeted(("Warchanter of Mogis",1)).
lasting(("Warchanter of Mogis",1)).
continuous(("Warchanter of Mogis",1),1,filter(target,anything),always).
change(("Warchanter of Mogis",1),1,add(keyword("intimidate"))).
triggers(("Warchanter of Mogis",1),untaps(filter(self,anything))).
target(("Warchanter of Mogis",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Warchanter of Mogis",1),1,slot(1),grant("intimidate")).

card("Warchanter Skald").
legal("Warchanter Skald").
printed_size("Warchanter Skald",2,3).
mana_value("Warchanter Skald",3).
cost_symbol("Warchanter Skald",1,w).
identity("Warchanter Skald",w).
printed("Warchanter Skald",type(creature)).
printed("Warchanter Skald",subtype(creature,"Dwarf")).
printed("Warchanter Skald",subtype(creature,"Cleric")).
printed("Warchanter Skald",color(w)).
printed("Warchanter Skald",ability(("Warchanter Skald",1))).
ability(("Warchanter Skald",1),triggered).
triggers(("Warchanter Skald",1),taps(filter(self,anything))).
triggers_if(("Warchanter Skald",1),unknown).
instruction(("Warchanter Skald",1),1,game,might(newcomers)).
other_trigger(("Warchanter Skald",1),filter(self,anything),unknown,becomes_tapped).
trigger_effect(("Warchanter Skald",1),1,token(perhaps)).

card("Warchief Giant").
legal("Warchief Giant").
printed_size("Warchief Giant",5,3).
mana_value("Warchief Giant",5).
cost_symbol("Warchief Giant",1,r).
cost_symbol("Warchief Giant",2,r).
identity("Warchief Giant",r).
printed("Warchief Giant",type(creature)).
printed("Warchief Giant",subtype(creature,"Giant")).
printed("Warchief Giant",subtype(creature,"Warrior")).
printed("Warchief Giant",color(r)).
printed("Warchief Giant",keyword("haste")).
printed("Warchief Giant",keyword("myriad")).

card("Warclamp Mastiff").
legal("Warclamp Mastiff").
printed_size("Warclamp Mastiff",1,1).
mana_value("Warclamp Mastiff",1).
cost_symbol("Warclamp Mastiff",1,w).
identity("Warclamp Mastiff",w).
printed("Warclamp Mastiff",type(creature)).
printed("Warclamp Mastiff",subtype(creature,"Dog")).
printed("Warclamp Mastiff",color(w)).
printed("Warclamp Mastiff",keyword("first strike")).

card("Warcry Phoenix").
legal("Warcry Phoenix").
printed_size("Warcry Phoenix",2,2).
mana_value("Warcry Phoenix",4).
cost_symbol("Warcry Phoenix",1,r).
identity("Warcry Phoenix",r).
printed("Warcry Phoenix",type(creature)).
printed("Warcry Phoenix",subtype(creature,"Phoenix")).
printed("Warcry Phoenix",color(r)).
printed("Warcry Phoenix",keyword("flying")).
printed("Warcry Phoenix",keyword("haste")).
printed("Warcry Phoenix",ability(("Warcry Phoenix",1))).
ability(("Warcry Phoenix",1),triggered).

card("Ward of Bones").
legal("Ward of Bones").
mana_value("Ward of Bones",6).
printed("Ward of Bones",type(artifact)).
printed("Ward of Bones",ability(("Ward of Bones",1))).
ability(("Ward of Bones",1),static).
governs(("Ward of Bones",1),unread(casting),all,always).
printed("Ward of Bones",ability(("Ward of Bones",2))).
ability(("Ward of Bones",2),static).

card("Ward of Lights").
legal("Ward of Lights").
mana_value("Ward of Lights",2).
cost_symbol("Ward of Lights",1,w).
cost_symbol("Ward of Lights",2,w).
identity("Ward of Lights",w).
printed("Ward of Lights",type(enchantment)).
printed("Ward of Lights",subtype(enchantment,"Aura")).
printed("Ward of Lights",color(w)).
printed("Ward of Lights",keyword("enchant")).
choice("Ward of Lights",color,colors).
printed("Ward of Lights",ability(("Ward of Lights",1))).
ability(("Ward of Lights",1),static).
printed("Ward of Lights",ability(("Ward of Lights",2))).
ability(("Ward of Lights",2),static).
enchants(("Ward of Lights",2)).
target(("Ward of Lights",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ward of Lights",ability(("Ward of Lights",3))).
ability(("Ward of Lights",3),static).
printed("Ward of Lights",ability(("Ward of Lights",4))).
ability(("Ward of Lights",4),static).
continuous(("Ward of Lights",4),1,filter(attached,anything),always).
change(("Ward of Lights",4),1,add(keyword("protection from the chosen color"))).
governs(("Ward of Lights",4),unread(detaching),filter(self,anything),always).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Ward of Piety").
legal("Ward of Piety").
mana_value("Ward of Piety",2).
cost_symbol("Ward of Piety",1,w).
identity("Ward of Piety",w).
printed("Ward of Piety",type(enchantment)).
printed("Ward of Piety",subtype(enchantment,"Aura")).
printed("Ward of Piety",color(w)).
printed("Ward of Piety",keyword("enchant")).
printed("Ward of Piety",ability(("Ward of Piety",1))).
ability(("Ward of Piety",1),static).
enchants(("Ward of Piety",1)).
target(("Ward of Piety",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ward of Piety",ability(("Ward of Piety",2))).
ability(("Ward of Piety",2),activated).
targeted(("Ward of Piety",2)).
target(("Ward of Piety",2),1,1,1,any).
instruction(("Ward of Piety",2),1,future,might(shield)).
instruction(("Ward of Piety",2),1,slot(1),might(redirecting)).

card("Ward Sliver").
legal("Ward Sliver").
printed_size("Ward Sliver",2,2).
mana_value("Ward Sliver",5).
cost_symbol("Ward Sliver",1,w).
identity("Ward Sliver",w).
printed("Ward Sliver",type(creature)).
printed("Ward Sliver",subtype(creature,"Sliver")).
printed("Ward Sliver",color(w)).
choice("Ward Sliver",color,colors).
printed("Ward Sliver",ability(("Ward Sliver",1))).
ability(("Ward Sliver",1),static).
printed("Ward Sliver",ability(("Ward Sliver",2))).
ability(("Ward Sliver",2),static).
continuous(("Ward Sliver",2),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Ward Sliver",2),1,add(keyword("protection from the chosen color"))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Warded Battlements").
legal("Warded Battlements").
printed_size("Warded Battlements",0,3).
mana_value("Warded Battlements",3).
cost_symbol("Warded Battlements",1,w).
identity("Warded Battlements",w).
printed("Warded Battlements",type(creature)).
printed("Warded Battlements",subtype(creature,"Wall")).
printed("Warded Battlements",color(w)).
printed("Warded Battlements",keyword("defender")).
printed("Warded Battlements",ability(("Warded Battlements",1))).
ability(("Warded Battlements",1),static).
continuous(("Warded Battlements",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Warded Battlements",1),1,boost(1,0)).

card("Warden").
legal("Warden").
mana_value("Warden",5).
cost_symbol("Warden",1,w).
cost_symbol("Warden",2,u).
identity("Warden",w).
identity("Warden",u).
printed("Warden",type(sorcery)).
printed("Warden",color(w)).
printed("Warden",color(u)).
printed("Warden",ability(("Warden",1))).
ability(("Warden",1),spell).
instruction(("Warden",1),1,game,might(newcomers)).
face_of("Warden","Warrant // Warden",2).

card("Warden of Evos Isle").
legal("Warden of Evos Isle").
printed_size("Warden of Evos Isle",2,2).
mana_value("Warden of Evos Isle",3).
cost_symbol("Warden of Evos Isle",1,u).
identity("Warden of Evos Isle",u).
printed("Warden of Evos Isle",type(creature)).
printed("Warden of Evos Isle",subtype(creature,"Bird")).
printed("Warden of Evos Isle",subtype(creature,"Wizard")).
printed("Warden of Evos Isle",color(u)).
printed("Warden of Evos Isle",keyword("flying")).
printed("Warden of Evos Isle",ability(("Warden of Evos Isle",1))).
ability(("Warden of Evos Isle",1),static).

card("Warden of Geometries").
legal("Warden of Geometries").
printed_size("Warden of Geometries",2,3).
mana_value("Warden of Geometries",4).
printed("Warden of Geometries",type(creature)).
printed("Warden of Geometries",subtype(creature,"Eldrazi")).
printed("Warden of Geometries",subtype(creature,"Drone")).
printed("Warden of Geometries",keyword("vigilance")).
printed("Warden of Geometries",ability(("Warden of Geometries",1))).
ability(("Warden of Geometries",1),activated).
tap_cost(("Warden of Geometries",1)).
adds(("Warden of Geometries",1),mana(c,1)).
instruction(("Warden of Geometries",1),1,game,might(mana)).

card("Warden of the Beyond").
legal("Warden of the Beyond").
printed_size("Warden of the Beyond",2,2).
mana_value("Warden of the Beyond",3).
cost_symbol("Warden of the Beyond",1,w).
identity("Warden of the Beyond",w).
printed("Warden of the Beyond",type(creature)).
printed("Warden of the Beyond",subtype(creature,"Human")).
printed("Warden of the Beyond",subtype(creature,"Wizard")).
printed("Warden of the Beyond",color(w)).
printed("Warden of the Beyond",keyword("vigilance")).
printed("Warden of the Beyond",ability(("Warden of the Beyond",1))).
ability(("Warden of the Beyond",1),static).
unmodelled(("Warden of the Beyond",1),size,filter(self,anything)).

card("Warden of the Chained").
legal("Warden of the Chained").
printed_size("Warden of the Chained",4,4).
mana_value("Warden of the Chained",3).
cost_symbol("Warden of the Chained",1,r).
cost_symbol("Warden of the Chained",2,g).
identity("Warden of the Chained",r).
identity("Warden of the Chained",g).
printed("Warden of the Chained",type(creature)).
printed("Warden of the Chained",subtype(creature,"Minotaur")).
printed("Warden of the Chained",subtype(creature,"Warrior")).
printed("Warden of the Chained",color(r)).
printed("Warden of the Chained",color(g)).
printed("Warden of the Chained",keyword("trample")).
printed("Warden of the Chained",ability(("Warden of the Chained",1))).
ability(("Warden of the Chained",1),static).

card("Warden of the Eye").
legal("Warden of the Eye").
printed_size("Warden of the Eye",3,3).
mana_value("Warden of the Eye",5).
cost_symbol("Warden of the Eye",1,u).
cost_symbol("Warden of the Eye",2,r).
cost_symbol("Warden of the Eye",3,w).
identity("Warden of the Eye",w).
identity("Warden of the Eye",u).
identity("Warden of the Eye",r).
printed("Warden of the Eye",type(creature)).
printed("Warden of the Eye",subtype(creature,"Djinn")).
printed("Warden of the Eye",subtype(creature,"Wizard")).
printed("Warden of the Eye",color(w)).
printed("Warden of the Eye",color(u)).
printed("Warden of the Eye",color(r)).
printed("Warden of the Eye",ability(("Warden of the Eye",1))).
ability(("Warden of the Eye",1),triggered).
targeted(("Warden of the Eye",1)).
triggers(("Warden of the Eye",1),enters(filter(self,anything))).
target(("Warden of the Eye",1),1,1,1,card(filter(graveyard(you),both(non(type(creature)),non(type(land)))))).
instruction(("Warden of the Eye",1),1,slot(1),might(presence)).
instruction(("Warden of the Eye",1),1,game,might(cards)).

card("Warden of the First Tree").
legal("Warden of the First Tree").
printed_size("Warden of the First Tree",1,1).
mana_value("Warden of the First Tree",1).
cost_symbol("Warden of the First Tree",1,g).
identity("Warden of the First Tree",w).
identity("Warden of the First Tree",b).
identity("Warden of the First Tree",g).
printed("Warden of the First Tree",type(creature)).
printed("Warden of the First Tree",subtype(creature,"Human")).
printed("Warden of the First Tree",color(g)).
printed("Warden of the First Tree",ability(("Warden of the First Tree",1))).
ability(("Warden of the First Tree",1),activated).
lasting(("Warden of the First Tree",1)).
on_source(("Warden of the First Tree",1)).
continuous(("Warden of the First Tree",1),1,filter(target,anything),always).
change(("Warden of the First Tree",1),1,clear(subtypes(creature))).
change(("Warden of the First Tree",1),1,add(subtype(creature,"Human"))).
change(("Warden of the First Tree",1),1,add(subtype(creature,"Warrior"))).
change(("Warden of the First Tree",1),1,set_size(3,3)).
instruction(("Warden of the First Tree",1),1,self,begin(game)).
instruction(("Warden of the First Tree",1),1,self,otherwise(size)).
instruction(("Warden of the First Tree",1),1,self,otherwise(presence)).
instruction(("Warden of the First Tree",1),1,self,otherwise(traits)).
instruction(("Warden of the First Tree",1),1,self,otherwise(counters)).
printed("Warden of the First Tree",ability(("Warden of the First Tree",2))).
ability(("Warden of the First Tree",2),activated).
lasting(("Warden of the First Tree",2)).
continuous(("Warden of the First Tree",2),1,filter(target,anything),always).
change(("Warden of the First Tree",2),1,clear(subtypes(creature))).
change(("Warden of the First Tree",2),1,add(subtype(creature,"Human"))).
change(("Warden of the First Tree",2),1,add(subtype(creature,"Spirit"))).
change(("Warden of the First Tree",2),1,add(subtype(creature,"Warrior"))).
change(("Warden of the First Tree",2),1,add(keyword("trample"))).
change(("Warden of the First Tree",2),1,add(keyword("lifelink"))).
instruction(("Warden of the First Tree",2),1,self,might(traits)).
instruction(("Warden of the First Tree",2),1,self,might(size)).
instruction(("Warden of the First Tree",2),1,self,might(presence)).
instruction(("Warden of the First Tree",2),1,self,might(counters)).
guard(("Warden of the First Tree",2),1,only_if(exists(filter(self,subtype(creature,"Warrior"))))).
printed("Warden of the First Tree",ability(("Warden of the First Tree",3))).
ability(("Warden of the First Tree",3),activated).
instruction(("Warden of the First Tree",3),1,self,might(counters)).
guard(("Warden of the First Tree",3),1,only_if(exists(filter(self,subtype(creature,"Spirit"))))).

card("Warden of the Grove").
legal("Warden of the Grove").
printed_size("Warden of the Grove",2,2).
mana_value("Warden of the Grove",3).
cost_symbol("Warden of the Grove",1,g).
identity("Warden of the Grove",g).
printed("Warden of the Grove",type(creature)).
printed("Warden of the Grove",subtype(creature,"Hydra")).
printed("Warden of the Grove",color(g)).
printed("Warden of the Grove",ability(("Warden of the Grove",1))).
ability(("Warden of the Grove",1),triggered).
may_trigger(("Warden of the Grove",1),turn_ends(you)).
instruction(("Warden of the Grove",1),1,self,put("+1/+1",1)).
printed("Warden of the Grove",ability(("Warden of the Grove",2))).
ability(("Warden of the Grove",2),triggered).
triggers(("Warden of the Grove",2),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Warden of the Grove",2),1,self,might(counters)).
instruction(("Warden of the Grove",2),1,subject,might(counters)).
instruction(("Warden of the Grove",2),1,game,might(newcomers)).

card("Warden of the Inner Sky").
legal("Warden of the Inner Sky").
printed_size("Warden of the Inner Sky",1,2).
mana_value("Warden of the Inner Sky",1).
cost_symbol("Warden of the Inner Sky",1,w).
identity("Warden of the Inner Sky",w).
printed("Warden of the Inner Sky",type(creature)).
printed("Warden of the Inner Sky",subtype(creature,"Human")).
printed("Warden of the Inner Sky",subtype(creature,"Soldier")).
printed("Warden of the Inner Sky",color(w)).
printed("Warden of the Inner Sky",ability(("Warden of the Inner Sky",1))).
ability(("Warden of the Inner Sky",1),static).
continuous(("Warden of the Inner Sky",1),1,filter(self,anything),at_least(total(counters(any),filter(self,anything)),3)).
change(("Warden of the Inner Sky",1),1,add(keyword("flying"))).
change(("Warden of the Inner Sky",1),1,add(keyword("vigilance"))).
printed("Warden of the Inner Sky",ability(("Warden of the Inner Sky",2))).
ability(("Warden of the Inner Sky",2),activated).
cost(("Warden of the Inner Sky",2),give(tap,3,filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Warden of the Inner Sky",2),1,self,put("+1/+1",1)).

card("Warden of the Wall").
legal("Warden of the Wall").
mana_value("Warden of the Wall",3).
printed("Warden of the Wall",type(artifact)).
printed("Warden of the Wall",ability(("Warden of the Wall",1))).
ability(("Warden of the Wall",1),static).
on_entering(("Warden of the Wall",1)).
instruction(("Warden of the Wall",1),1,self,tap).
printed("Warden of the Wall",ability(("Warden of the Wall",2))).
ability(("Warden of the Wall",2),activated).
tap_cost(("Warden of the Wall",2)).
adds(("Warden of the Wall",2),mana(c,1)).
instruction(("Warden of the Wall",2),1,game,might(mana)).
printed("Warden of the Wall",ability(("Warden of the Wall",3))).
ability(("Warden of the Wall",3),static).
continuous(("Warden of the Wall",3),1,filter(self,anything),non(your_turn)).
change(("Warden of the Wall",3),1,clear(subtypes(creature))).
change(("Warden of the Wall",3),1,add(subtype(creature,"Gargoyle"))).
change(("Warden of the Wall",3),1,add(type(artifact))).
change(("Warden of the Wall",3),1,add(type(creature))).
change(("Warden of the Wall",3),1,set_size(2,3)).
change(("Warden of the Wall",3),1,add(keyword("flying"))).

card("Warden of the Woods").
legal("Warden of the Woods").
printed_size("Warden of the Woods",5,7).
mana_value("Warden of the Woods",6).
cost_symbol("Warden of the Woods",1,g).
cost_symbol("Warden of the Woods",2,g).
identity("Warden of the Woods",g).
printed("Warden of the Woods",type(creature)).
printed("Warden of the Woods",subtype(creature,"Treefolk")).
printed("Warden of the Woods",color(g)).
printed("Warden of the Woods",keyword("vigilance")).
printed("Warden of the Woods",ability(("Warden of the Woods",1))).
ability(("Warden of the Woods",1),triggered).
triggers(("Warden of the Woods",1),targeted(filter(self,anything),opponents)).
instruction(("Warden of the Woods",1),1,game,might(cards)).

card("Wardens of the Cycle").
legal("Wardens of the Cycle").
printed_size("Wardens of the Cycle",3,4).
mana_value("Wardens of the Cycle",4).
cost_symbol("Wardens of the Cycle",1,b).
cost_symbol("Wardens of the Cycle",2,g).
cost_symbol("Wardens of the Cycle",3,g).
identity("Wardens of the Cycle",b).
identity("Wardens of the Cycle",g).
printed("Wardens of the Cycle",type(creature)).
printed("Wardens of the Cycle",subtype(creature,"Elf")).
printed("Wardens of the Cycle",subtype(creature,"Warlock")).
printed("Wardens of the Cycle",color(b)).
printed("Wardens of the Cycle",color(g)).
printed("Wardens of the Cycle",ability(("Wardens of the Cycle",1))).
ability(("Wardens of the Cycle",1),triggered).
may_trigger(("Wardens of the Cycle",1),turn_ends(you)).
triggers_if(("Wardens of the Cycle",1),unknown).
instruction(("Wardens of the Cycle",1),1,game,might(life)).
instruction(("Wardens of the Cycle",1),1,game,might(cards)).

card("Wardscale Crocodile").
legal("Wardscale Crocodile").
printed_size("Wardscale Crocodile",5,3).
mana_value("Wardscale Crocodile",5).
cost_symbol("Wardscale Crocodile",1,g).
identity("Wardscale Crocodile",g).
printed("Wardscale Crocodile",type(creature)).
printed("Wardscale Crocodile",subtype(creature,"Crocodile")).
printed("Wardscale Crocodile",color(g)).
printed("Wardscale Crocodile",keyword("hexproof")).

card("Wardscale Dragon").
legal("Wardscale Dragon").
printed_size("Wardscale Dragon",4,4).
mana_value("Wardscale Dragon",6).
cost_symbol("Wardscale Dragon",1,w).
cost_symbol("Wardscale Dragon",2,w).
identity("Wardscale Dragon",w).
printed("Wardscale Dragon",type(creature)).
printed("Wardscale Dragon",subtype(creature,"Dragon")).
printed("Wardscale Dragon",color(w)).
printed("Wardscale Dragon",keyword("flying")).
printed("Wardscale Dragon",ability(("Wardscale Dragon",1))).
ability(("Wardscale Dragon",1),static).
governs(("Wardscale Dragon",1),unread(casting),all,always).

card("Warehouse Tabby").
legal("Warehouse Tabby").
printed_size("Warehouse Tabby",1,1).
mana_value("Warehouse Tabby",1).
cost_symbol("Warehouse Tabby",1,b).
identity("Warehouse Tabby",b).
printed("Warehouse Tabby",type(creature)).
printed("Warehouse Tabby",subtype(creature,"Cat")).
printed("Warehouse Tabby",color(b)).
printed("Warehouse Tabby",ability(("Warehouse Tabby",1))).
ability(("Warehouse Tabby",1),triggered).
triggers(("Warehouse Tabby",1),dies(filter(battlefield(you),type(enchantment)))).
instruction(("Warehouse Tabby",1),1,game,might(newcomers)).
printed("Warehouse Tabby",ability(("Warehouse Tabby",2))).
ability(("Warehouse Tabby",2),activated).
lasting(("Warehouse Tabby",2)).
on_source(("Warehouse Tabby",2)).
continuous(("Warehouse Tabby",2),1,filter(target,anything),always).
change(("Warehouse Tabby",2),1,add(keyword("deathtouch"))).
instruction(("Warehouse Tabby",2),1,self,grant("deathtouch")).

card("Warehouse Thief").
legal("Warehouse Thief").
printed_size("Warehouse Thief",4,2).
mana_value("Warehouse Thief",4).
cost_symbol("Warehouse Thief",1,r).
identity("Warehouse Thief",r).
printed("Warehouse Thief",type(creature)).
printed("Warehouse Thief",subtype(creature,"Tiefling")).
printed("Warehouse Thief",subtype(creature,"Rogue")).
printed("Warehouse Thief",color(r)).
printed("Warehouse Thief",ability(("Warehouse Thief",1))).
ability(("Warehouse Thief",1),activated).
tap_cost(("Warehouse Thief",1)).
cost(("Warehouse Thief",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Warehouse Thief",1),1,game,might(cards)).

card("Warfire Javelineer").
legal("Warfire Javelineer").
printed_size("Warfire Javelineer",2,3).
mana_value("Warfire Javelineer",4).
cost_symbol("Warfire Javelineer",1,r).
identity("Warfire Javelineer",r).
printed("Warfire Javelineer",type(creature)).
printed("Warfire Javelineer",subtype(creature,"Minotaur")).
printed("Warfire Javelineer",subtype(creature,"Warrior")).
printed("Warfire Javelineer",color(r)).
printed("Warfire Javelineer",ability(("Warfire Javelineer",1))).
ability(("Warfire Javelineer",1),triggered).
targeted(("Warfire Javelineer",1)).
triggers(("Warfire Javelineer",1),enters(filter(self,anything))).
target(("Warfire Javelineer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Warfire Javelineer",1),1,slot(1),might(damage)).
instruction(("Warfire Javelineer",1),1,game,might(life)).

card("Warg Rider").
legal("Warg Rider").
printed_size("Warg Rider",4,3).
mana_value("Warg Rider",5).
cost_symbol("Warg Rider",1,b).
identity("Warg Rider",b).
printed("Warg Rider",type(creature)).
printed("Warg Rider",subtype(creature,"Orc")).
printed("Warg Rider",subtype(creature,"Warrior")).
printed("Warg Rider",color(b)).
printed("Warg Rider",keyword("menace")).
printed("Warg Rider",ability(("Warg Rider",1))).
ability(("Warg Rider",1),static).
continuous(("Warg Rider",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Orc"),subtype(creature,"Goblin"))),always).
change(("Warg Rider",1),1,add(keyword("menace"))).
printed("Warg Rider",ability(("Warg Rider",2))).
ability(("Warg Rider",2),triggered).
lasting(("Warg Rider",2)).
continuous(("Warg Rider",2),1,filter(target,anything),always).
change(("Warg Rider",2),1,add(subtype(creature,"Orc"))).
may_trigger(("Warg Rider",2),turn_ends(you)).
instruction(("Warg Rider",2),1,all,might(counters)).
instruction(("Warg Rider",2),1,game,might(newcomers)).

card("Wargate").
legal("Wargate").
mana_value("Wargate",3).
cost_symbol("Wargate",1,g).
cost_symbol("Wargate",2,w).
cost_symbol("Wargate",3,u).
identity("Wargate",w).
identity("Wargate",u).
identity("Wargate",g).
printed("Wargate",type(sorcery)).
printed("Wargate",color(w)).
printed("Wargate",color(u)).
printed("Wargate",color(g)).
printed("Wargate",ability(("Wargate",1))).
ability(("Wargate",1),spell).
instruction(("Wargate",1),1,future,might(anything)).
x_symbols("Wargate",1).

card("Warhorn Blast").
legal("Warhorn Blast").
mana_value("Warhorn Blast",5).
cost_symbol("Warhorn Blast",1,w).
identity("Warhorn Blast",w).
printed("Warhorn Blast",type(instant)).
printed("Warhorn Blast",color(w)).
printed("Warhorn Blast",keyword("foretell")).
printed("Warhorn Blast",ability(("Warhorn Blast",1))).
ability(("Warhorn Blast",1),spell).
lasting(("Warhorn Blast",1)).
continuous(("Warhorn Blast",1),1,filter(battlefield(you),type(creature)),always).
change(("Warhorn Blast",1),1,boost(2,1)).
instruction(("Warhorn Blast",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).

card("Warhost's Frenzy").
legal("Warhost's Frenzy").
mana_value("Warhost's Frenzy",3).
cost_symbol("Warhost's Frenzy",1,r).
identity("Warhost's Frenzy",b).
identity("Warhost's Frenzy",r).
printed("Warhost's Frenzy",type(instant)).
printed("Warhost's Frenzy",color(r)).
printed("Warhost's Frenzy",keyword("kicker")).
printed("Warhost's Frenzy",ability(("Warhost's Frenzy",1))).
ability(("Warhost's Frenzy",1),spell).
lasting(("Warhost's Frenzy",1)).
continuous(("Warhost's Frenzy",1),1,filter(battlefield(you),type(creature)),always).
change(("Warhost's Frenzy",1),1,boost(2,0)).
instruction(("Warhost's Frenzy",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
instruction(("Warhost's Frenzy",1),2,game,might(cards)).
guard(("Warhost's Frenzy",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Warkite Marauder").
legal("Warkite Marauder").
printed_size("Warkite Marauder",2,1).
mana_value("Warkite Marauder",2).
cost_symbol("Warkite Marauder",1,u).
identity("Warkite Marauder",u).
printed("Warkite Marauder",type(creature)).
printed("Warkite Marauder",subtype(creature,"Human")).
printed("Warkite Marauder",subtype(creature,"Pirate")).
printed("Warkite Marauder",color(u)).
printed("Warkite Marauder",keyword("flying")).
printed("Warkite Marauder",ability(("Warkite Marauder",1))).
ability(("Warkite Marauder",1),triggered).
targeted(("Warkite Marauder",1)).
lasting(("Warkite Marauder",1)).
continuous(("Warkite Marauder",1),1,filter(target,anything),always).
change(("Warkite Marauder",1),1,clear(abilities)).
change(("Warkite Marauder",1),1,set_size(0,1)).

card("Warleader's Call").
legal("Warleader's Call").
mana_value("Warleader's Call",3).
cost_symbol("Warleader's Call",1,r).
cost_symbol("Warleader's Call",2,w).
identity("Warleader's Call",w).
identity("Warleader's Call",r).
printed("Warleader's Call",type(enchantment)).
printed("Warleader's Call",color(w)).
printed("Warleader's Call",color(r)).
printed("Warleader's Call",ability(("Warleader's Call",1))).
ability(("Warleader's Call",1),static).
continuous(("Warleader's Call",1),1,filter(battlefield(you),type(creature)),always).
change(("Warleader's Call",1),1,boost(1,1)).
printed("Warleader's Call",ability(("Warleader's Call",2))).
ability(("Warleader's Call",2),triggered).
triggers(("Warleader's Call",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Warleader's Call",2),1,players(opponents),damage(1)).

card("Warleader's Helix").
legal("Warleader's Helix").
mana_value("Warleader's Helix",4).
cost_symbol("Warleader's Helix",1,r).
cost_symbol("Warleader's Helix",2,w).
identity("Warleader's Helix",w).
identity("Warleader's Helix",r).
printed("Warleader's Helix",type(instant)).
printed("Warleader's Helix",color(w)).
printed("Warleader's Helix",color(r)).
printed("Warleader's Helix",ability(("Warleader's Helix",1))).
ability(("Warleader's Helix",1),spell).
targeted(("Warleader's Helix",1)).
target(("Warleader's Helix",1),1,1,1,any).
instruction(("Warleader's Helix",1),1,slot(1),damage(4)).
instruction(("Warleader's Helix",1),2,players(you),gain_life(4)).

card("Warlock Class").
legal("Warlock Class").
mana_value("Warlock Class",1).
cost_symbol("Warlock Class",1,b).
identity("Warlock Class",b).
printed("Warlock Class",type(enchantment)).
printed("Warlock Class",subtype(enchantment,"Class")).
printed("Warlock Class",color(b)).
printed("Warlock Class",ability(("Warlock Class",1))).
ability(("Warlock Class",1),triggered).
may_trigger(("Warlock Class",1),turn_ends(you)).
triggers_if(("Warlock Class",1),unknown).
instruction(("Warlock Class",1),1,players(opponents),lose_life(1)).
printed("Warlock Class",ability(("Warlock Class",2))).
ability(("Warlock Class",2),activated).
instruction(("Warlock Class",2),1,future,might(anything)).
printed("Warlock Class",ability(("Warlock Class",3))).
ability(("Warlock Class",3),static).
ability(("Warlock Class",6),triggered).
may_trigger(("Warlock Class",6),effect).
instruction(("Warlock Class",6),1,game,might(cards)).
continuous(("Warlock Class",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Warlock Class",3),1,add(ability(("Warlock Class",6)))).
printed("Warlock Class",ability(("Warlock Class",4))).
ability(("Warlock Class",4),activated).
instruction(("Warlock Class",4),1,future,might(anything)).
printed("Warlock Class",ability(("Warlock Class",5))).
ability(("Warlock Class",5),static).
ability(("Warlock Class",7),triggered).
may_trigger(("Warlock Class",7),turn_ends(you)).
instruction(("Warlock Class",7),1,game,might(life)).
continuous(("Warlock Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Warlock Class",5),1,add(ability(("Warlock Class",7)))).

card("Warlord's Axe").
legal("Warlord's Axe").
mana_value("Warlord's Axe",3).
printed("Warlord's Axe",type(artifact)).
printed("Warlord's Axe",subtype(artifact,"Equipment")).
printed("Warlord's Axe",keyword("equip")).
printed("Warlord's Axe",ability(("Warlord's Axe",1))).
ability(("Warlord's Axe",1),static).
continuous(("Warlord's Axe",1),1,filter(attached,anything),always).
change(("Warlord's Axe",1),1,boost(3,1)).
printed("Warlord's Axe",ability(("Warlord's Axe",2))).
ability(("Warlord's Axe",2),activated).
targeted(("Warlord's Axe",2)).
target(("Warlord's Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Warlord's Axe",2),1,slot(1),attach).

card("Warlord's Elite").
legal("Warlord's Elite").
printed_size("Warlord's Elite",4,4).
mana_value("Warlord's Elite",3).
cost_symbol("Warlord's Elite",1,w).
identity("Warlord's Elite",w).
printed("Warlord's Elite",type(creature)).
printed("Warlord's Elite",subtype(creature,"Human")).
printed("Warlord's Elite",subtype(creature,"Soldier")).
printed("Warlord's Elite",color(w)).
printed("Warlord's Elite",ability(("Warlord's Elite",1))).
ability(("Warlord's Elite",1),static).
on_casting(("Warlord's Elite",1)).
cost(("Warlord's Elite",1),give(tap,2,filter(battlefield(you),either(either(type(artifact),type(creature)),type(land))))).

card("Warlord's Fury").
legal("Warlord's Fury").
mana_value("Warlord's Fury",1).
cost_symbol("Warlord's Fury",1,r).
identity("Warlord's Fury",r).
printed("Warlord's Fury",type(sorcery)).
printed("Warlord's Fury",color(r)).
printed("Warlord's Fury",ability(("Warlord's Fury",1))).
ability(("Warlord's Fury",1),spell).
lasting(("Warlord's Fury",1)).
continuous(("Warlord's Fury",1),1,filter(battlefield(you),type(creature)),always).
change(("Warlord's Fury",1),1,add(keyword("first strike"))).
instruction(("Warlord's Fury",1),1,each(filter(battlefield(you),type(creature))),grant("first strike")).
instruction(("Warlord's Fury",1),2,game,draw).

card("Warm Welcome").
legal("Warm Welcome").
mana_value("Warm Welcome",3).
cost_symbol("Warm Welcome",1,g).
identity("Warm Welcome",g).
printed("Warm Welcome",type(instant)).
printed("Warm Welcome",color(g)).
printed("Warm Welcome",ability(("Warm Welcome",1))).
ability(("Warm Welcome",1),spell).
instruction(("Warm Welcome",1),1,game,might(cards)).
instruction(("Warm Welcome",1),1,game,might(newcomers)).

card("Warmaker Gunship").
legal("Warmaker Gunship").
printed_size("Warmaker Gunship",4,3).
mana_value("Warmaker Gunship",3).
cost_symbol("Warmaker Gunship",1,r).
identity("Warmaker Gunship",r).
printed("Warmaker Gunship",type(artifact)).
printed("Warmaker Gunship",subtype(artifact,"Spacecraft")).
printed("Warmaker Gunship",color(r)).
printed("Warmaker Gunship",keyword("station")).
printed("Warmaker Gunship",ability(("Warmaker Gunship",1))).
ability(("Warmaker Gunship",1),triggered).
targeted(("Warmaker Gunship",1)).
triggers(("Warmaker Gunship",1),enters(filter(self,anything))).
target(("Warmaker Gunship",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Warmaker Gunship",1),1,slot(1),might(damage)).
instruction(("Warmaker Gunship",1),1,game,might(life)).
printed("Warmaker Gunship",ability(("Warmaker Gunship",2))).
ability(("Warmaker Gunship",2),activated).
cost(("Warmaker Gunship",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Warmaker Gunship",2),1,self,might(counters)).
printed("Warmaker Gunship",ability(("Warmaker Gunship",3))).
ability(("Warmaker Gunship",3),static).
continuous(("Warmaker Gunship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),6)).
change(("Warmaker Gunship",3),1,add(type(creature))).
printed("Warmaker Gunship",ability(("Warmaker Gunship",4))).
ability(("Warmaker Gunship",4),static).
continuous(("Warmaker Gunship",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),6)).
change(("Warmaker Gunship",4),1,add(keyword("flying"))).

card("Warmind Infantry").
legal("Warmind Infantry").
printed_size("Warmind Infantry",2,3).
mana_value("Warmind Infantry",3).
cost_symbol("Warmind Infantry",1,r).
identity("Warmind Infantry",r).
printed("Warmind Infantry",type(creature)).
printed("Warmind Infantry",subtype(creature,"Elemental")).
printed("Warmind Infantry",subtype(creature,"Soldier")).
printed("Warmind Infantry",color(r)).
printed("Warmind Infantry",ability(("Warmind Infantry",1))).
ability(("Warmind Infantry",1),triggered).
lasting(("Warmind Infantry",1)).
on_source(("Warmind Infantry",1)).
continuous(("Warmind Infantry",1),1,filter(target,anything),always).
change(("Warmind Infantry",1),1,boost(2,0)).

card("Warmonger").
legal("Warmonger").
printed_size("Warmonger",3,3).
mana_value("Warmonger",4).
cost_symbol("Warmonger",1,r).
identity("Warmonger",r).
printed("Warmonger",type(creature)).
printed("Warmonger",subtype(creature,"Minotaur")).
printed("Warmonger",subtype(creature,"Monger")).
printed("Warmonger",color(r)).
printed("Warmonger",ability(("Warmonger",1))).
ability(("Warmonger",1),activated).
restriction(("Warmonger",1),activator(everyone)).
instruction(("Warmonger",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).
instruction(("Warmonger",1),1,players(everyone),damage(1)).

card("Warmonger Hellkite").
legal("Warmonger Hellkite").
printed_size("Warmonger Hellkite",5,5).
mana_value("Warmonger Hellkite",6).
cost_symbol("Warmonger Hellkite",1,r).
cost_symbol("Warmonger Hellkite",2,r).
identity("Warmonger Hellkite",r).
printed("Warmonger Hellkite",type(creature)).
printed("Warmonger Hellkite",subtype(creature,"Dragon")).
printed("Warmonger Hellkite",color(r)).
printed("Warmonger Hellkite",keyword("flying")).
printed("Warmonger Hellkite",ability(("Warmonger Hellkite",1))).
ability(("Warmonger Hellkite",1),static).
printed("Warmonger Hellkite",ability(("Warmonger Hellkite",2))).
ability(("Warmonger Hellkite",2),activated).
lasting(("Warmonger Hellkite",2)).
continuous(("Warmonger Hellkite",2),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Warmonger Hellkite",2),1,boost(1,0)).
instruction(("Warmonger Hellkite",2),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(1,0)).

card("Warmonger's Chariot").
legal("Warmonger's Chariot").
mana_value("Warmonger's Chariot",2).
printed("Warmonger's Chariot",type(artifact)).
printed("Warmonger's Chariot",subtype(artifact,"Equipment")).
printed("Warmonger's Chariot",keyword("equip")).
printed("Warmonger's Chariot",ability(("Warmonger's Chariot",1))).
ability(("Warmonger's Chariot",1),static).
continuous(("Warmonger's Chariot",1),1,filter(attached,anything),always).
change(("Warmonger's Chariot",1),1,boost(2,2)).
printed("Warmonger's Chariot",ability(("Warmonger's Chariot",2))).
ability(("Warmonger's Chariot",2),static).
printed("Warmonger's Chariot",ability(("Warmonger's Chariot",3))).
ability(("Warmonger's Chariot",3),activated).
targeted(("Warmonger's Chariot",3)).
target(("Warmonger's Chariot",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Warmonger's Chariot",3),1,slot(1),attach).

card("Warmth").
legal("Warmth").
mana_value("Warmth",2).
cost_symbol("Warmth",1,w).
identity("Warmth",w).
printed("Warmth",type(enchantment)).
printed("Warmth",color(w)).
printed("Warmth",ability(("Warmth",1))).
ability(("Warmth",1),triggered).
triggers(("Warmth",1),cast(opponents,filter(self,color(r)))).
instruction(("Warmth",1),1,players(you),gain_life(2)).

card("Warning").
legal("Warning").
mana_value("Warning",1).
cost_symbol("Warning",1,w).
identity("Warning",w).
printed("Warning",type(instant)).
printed("Warning",color(w)).
printed("Warning",ability(("Warning",1))).
ability(("Warning",1),spell).
targeted(("Warning",1)).
target(("Warning",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Warning",1),1,future,might(shield)).

card("Warning Tremor").
identity("Warning Tremor",u).
identity("Warning Tremor",r).
identity("Warning Tremor",g).
unreadable("Warning Tremor").
printed("Warning Tremor",ability(("Warning Tremor",1))).
ability(("Warning Tremor",1),static).
unmodelled(("Warning Tremor",1),colors,filter(self,anything)).
unmodelled(("Warning Tremor",1),types,filter(self,anything)).
printed("Warning Tremor",ability(("Warning Tremor",2))).
ability(("Warning Tremor",2),static).
unmodelled(("Warning Tremor",2),mana,filter(self,anything)).
unmodelled(("Warning Tremor",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Warning Tremor",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Warning Tremor",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Warning Tremor",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Warning Tremor",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Warning Tremor",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Warning Tremor",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Warning Tremor","Stonehide Ancient // Warning Tremor",2).

card("Warp Artifact").
legal("Warp Artifact").
mana_value("Warp Artifact",2).
cost_symbol("Warp Artifact",1,b).
cost_symbol("Warp Artifact",2,b).
identity("Warp Artifact",b).
printed("Warp Artifact",type(enchantment)).
printed("Warp Artifact",subtype(enchantment,"Aura")).
printed("Warp Artifact",color(b)).
printed("Warp Artifact",keyword("enchant")).
printed("Warp Artifact",ability(("Warp Artifact",1))).
ability(("Warp Artifact",1),static).
enchants(("Warp Artifact",1)).
target(("Warp Artifact",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Warp Artifact",ability(("Warp Artifact",2))).
ability(("Warp Artifact",2),triggered).
may_trigger(("Warp Artifact",2),turn_begins(everyone)).
instruction(("Warp Artifact",2),1,self,might(damage)).
instruction(("Warp Artifact",2),1,game,might(life)).

card("Warp World").
legal("Warp World").
mana_value("Warp World",8).
cost_symbol("Warp World",1,r).
cost_symbol("Warp World",2,r).
cost_symbol("Warp World",3,r).
identity("Warp World",r).
printed("Warp World",type(sorcery)).
printed("Warp World",color(r)).
printed("Warp World",ability(("Warp World",1))).
ability(("Warp World",1),spell).
instruction(("Warp World",1),1,future,might(anything)).

card("Warpath").
legal("Warpath").
mana_value("Warpath",4).
cost_symbol("Warpath",1,r).
identity("Warpath",r).
printed("Warpath",type(instant)).
printed("Warpath",color(r)).
printed("Warpath",ability(("Warpath",1))).
ability(("Warpath",1),spell).
instruction(("Warpath",1),1,all,might(damage)).
instruction(("Warpath",1),1,game,might(life)).

card("Warpath Ghoul").
legal("Warpath Ghoul").
printed_size("Warpath Ghoul",3,2).
mana_value("Warpath Ghoul",3).
cost_symbol("Warpath Ghoul",1,b).
identity("Warpath Ghoul",b).
printed("Warpath Ghoul",type(creature)).
printed("Warpath Ghoul",subtype(creature,"Zombie")).
printed("Warpath Ghoul",color(b)).

card("Warped Devotion").
legal("Warped Devotion").
mana_value("Warped Devotion",3).
cost_symbol("Warped Devotion",1,b).
identity("Warped Devotion",b).
printed("Warped Devotion",type(enchantment)).
printed("Warped Devotion",color(b)).
printed("Warped Devotion",ability(("Warped Devotion",1))).
ability(("Warped Devotion",1),triggered).
may_trigger(("Warped Devotion",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Warped Devotion",1),1,game,might(cards)).

card("Warped Landscape").
legal("Warped Landscape").
printed("Warped Landscape",type(land)).
printed("Warped Landscape",ability(("Warped Landscape",1))).
ability(("Warped Landscape",1),activated).
tap_cost(("Warped Landscape",1)).
adds(("Warped Landscape",1),mana(c,1)).
instruction(("Warped Landscape",1),1,game,might(mana)).
printed("Warped Landscape",ability(("Warped Landscape",2))).
ability(("Warped Landscape",2),activated).
tap_cost(("Warped Landscape",2)).
cost(("Warped Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Warped Landscape",2),1,game,might(newcomers)).
instruction(("Warped Landscape",2),1,game,might(cards)).

card("Warped Physique").
legal("Warped Physique").
mana_value("Warped Physique",2).
cost_symbol("Warped Physique",1,u).
cost_symbol("Warped Physique",2,b).
identity("Warped Physique",u).
identity("Warped Physique",b).
printed("Warped Physique",type(instant)).
printed("Warped Physique",color(u)).
printed("Warped Physique",color(b)).
printed("Warped Physique",ability(("Warped Physique",1))).
ability(("Warped Physique",1),spell).
targeted(("Warped Physique",1)).
lasting(("Warped Physique",1)).
unmodelled(("Warped Physique",1),size,filter(target,anything)).
target(("Warped Physique",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Warped Physique",1),1,slot(1),might(brief(size))).
instruction(("Warped Physique",1),1,slot(1),might(presence)).

card("Warped Researcher").
legal("Warped Researcher").
printed_size("Warped Researcher",3,4).
mana_value("Warped Researcher",5).
cost_symbol("Warped Researcher",1,u).
identity("Warped Researcher",u).
printed("Warped Researcher",type(creature)).
printed("Warped Researcher",subtype(creature,"Human")).
printed("Warped Researcher",subtype(creature,"Wizard")).
printed("Warped Researcher",subtype(creature,"Mutant")).
printed("Warped Researcher",color(u)).
printed("Warped Researcher",ability(("Warped Researcher",1))).
ability(("Warped Researcher",1),triggered).
lasting(("Warped Researcher",1)).
on_source(("Warped Researcher",1)).
continuous(("Warped Researcher",1),1,filter(target,anything),always).
change(("Warped Researcher",1),1,add(keyword("flying"))).
change(("Warped Researcher",1),1,add(keyword("shroud"))).

card("Warped Space").
legal("Warped Space").
mana_value("Warped Space",6).
cost_symbol("Warped Space",1,r).
cost_symbol("Warped Space",2,r).
identity("Warped Space",r).
printed("Warped Space",type(enchantment)).
printed("Warped Space",subtype(enchantment,"Room")).
printed("Warped Space",color(r)).
printed("Warped Space",ability(("Warped Space",1))).
ability(("Warped Space",1),static).
face_of("Warped Space","Charred Foyer // Warped Space",2).

card("Warped Tusker").
legal("Warped Tusker").
printed_size("Warped Tusker",6,8).
mana_value("Warped Tusker",7).
identity("Warped Tusker",g).
printed("Warped Tusker",type(creature)).
printed("Warped Tusker",subtype(creature,"Eldrazi")).
printed("Warped Tusker",subtype(creature,"Boar")).
printed("Warped Tusker",subtype(creature,"Beast")).
printed("Warped Tusker",keyword("reach")).
printed("Warped Tusker",keyword("cycling")).
printed("Warped Tusker",ability(("Warped Tusker",1))).
ability(("Warped Tusker",1),triggered).
may_trigger(("Warped Tusker",1),cast(you,filter(self,anything))).
instruction(("Warped Tusker",1),1,game,might(newcomers)).
printed("Warped Tusker",ability(("Warped Tusker",2))).
ability(("Warped Tusker",2),activated).
cost(("Warped Tusker",2),give(discard,1,filter(self,anything))).
restriction(("Warped Tusker",2),elsewhere).

card("Warping Wail").
legal("Warping Wail").
mana_value("Warping Wail",2).
cost_symbol("Warping Wail",1,c).
printed("Warping Wail",type(instant)).
printed("Warping Wail",ability(("Warping Wail",1))).
ability(("Warping Wail",1),spell).
targeted(("Warping Wail",1)).
mode_target(("Warping Wail",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Warping Wail",1),2,spell(everyone,filter(self,type(sorcery)))).
target(("Warping Wail",1),1,0,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target(("Warping Wail",1),1,0,1,spell(everyone,filter(self,type(sorcery)))).
target_limit(("Warping Wail",1),1,modal).
instruction(("Warping Wail",1),1,slot(1),might(presence)).
instruction(("Warping Wail",1),1,game,might(cards)).
instruction(("Warping Wail",1),1,slot(1),might(stack)).
instruction(("Warping Wail",1),1,game,might(newcomers)).

card("Warping Wurm").
legal("Warping Wurm").
printed_size("Warping Wurm",1,1).
mana_value("Warping Wurm",4).
cost_symbol("Warping Wurm",1,g).
cost_symbol("Warping Wurm",2,u).
identity("Warping Wurm",u).
identity("Warping Wurm",g).
printed("Warping Wurm",type(creature)).
printed("Warping Wurm",subtype(creature,"Wurm")).
printed("Warping Wurm",color(u)).
printed("Warping Wurm",color(g)).
printed("Warping Wurm",keyword("phasing")).
printed("Warping Wurm",ability(("Warping Wurm",1))).
ability(("Warping Wurm",1),triggered).
may_trigger(("Warping Wurm",1),turn_begins(you)).
instruction(("Warping Wurm",1),1,self,might(presence)).
instruction(("Warping Wurm",1),1,game,might(cards)).
printed("Warping Wurm",ability(("Warping Wurm",2))).
ability(("Warping Wurm",2),triggered).
may_trigger(("Warping Wurm",2),effect).
instruction(("Warping Wurm",2),1,all,might(counters)).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Warrant").
legal("Warrant").
mana_value("Warrant",2).
cost_symbol("Warrant",1,w).
cost_symbol("Warrant",1,u).
cost_symbol("Warrant",2,w).
cost_symbol("Warrant",2,u).
identity("Warrant",w).
identity("Warrant",u).
printed("Warrant",type(instant)).
printed("Warrant",color(w)).
printed("Warrant",color(u)).
printed("Warrant",ability(("Warrant",1))).
ability(("Warrant",1),spell).
targeted(("Warrant",1)).
target(("Warrant",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Warrant",1),1,slot(1),might(presence)).
instruction(("Warrant",1),1,game,might(cards)).
face_of("Warrant","Warrant // Warden",1).

card("Warrant // Warden").
legal("Warrant // Warden").
mana_value("Warrant // Warden",7).
cost_symbol("Warrant // Warden",1,w).
cost_symbol("Warrant // Warden",1,u).
cost_symbol("Warrant // Warden",2,w).
cost_symbol("Warrant // Warden",2,u).
cost_symbol("Warrant // Warden",3,w).
cost_symbol("Warrant // Warden",4,u).
identity("Warrant // Warden",w).
identity("Warrant // Warden",u).
printed("Warrant // Warden",type(instant)).
printed("Warrant // Warden",type(sorcery)).
printed("Warrant // Warden",color(w)).
printed("Warrant // Warden",color(u)).

card("Warren Elder").
legal("Warren Elder").
printed_size("Warren Elder",2,2).
mana_value("Warren Elder",2).
cost_symbol("Warren Elder",1,w).
identity("Warren Elder",w).
printed("Warren Elder",type(creature)).
printed("Warren Elder",subtype(creature,"Rabbit")).
printed("Warren Elder",subtype(creature,"Cleric")).
printed("Warren Elder",color(w)).
printed("Warren Elder",ability(("Warren Elder",1))).
ability(("Warren Elder",1),activated).
lasting(("Warren Elder",1)).
continuous(("Warren Elder",1),1,filter(battlefield(you),type(creature)),always).
change(("Warren Elder",1),1,boost(1,1)).
instruction(("Warren Elder",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Warren Instigator").
legal("Warren Instigator").
printed_size("Warren Instigator",1,1).
mana_value("Warren Instigator",2).
cost_symbol("Warren Instigator",1,r).
cost_symbol("Warren Instigator",2,r).
identity("Warren Instigator",r).
printed("Warren Instigator",type(creature)).
printed("Warren Instigator",subtype(creature,"Goblin")).
printed("Warren Instigator",subtype(creature,"Berserker")).
printed("Warren Instigator",color(r)).
printed("Warren Instigator",keyword("double strike")).
printed("Warren Instigator",ability(("Warren Instigator",1))).
ability(("Warren Instigator",1),triggered).
may_trigger(("Warren Instigator",1),damage).
instruction(("Warren Instigator",1),1,future,might(anything)).

card("Warren Pilferers").
legal("Warren Pilferers").
printed_size("Warren Pilferers",3,3).
mana_value("Warren Pilferers",5).
cost_symbol("Warren Pilferers",1,b).
identity("Warren Pilferers",b).
printed("Warren Pilferers",type(creature)).
printed("Warren Pilferers",subtype(creature,"Goblin")).
printed("Warren Pilferers",subtype(creature,"Rogue")).
printed("Warren Pilferers",color(b)).
printed("Warren Pilferers",ability(("Warren Pilferers",1))).
ability(("Warren Pilferers",1),triggered).
targeted(("Warren Pilferers",1)).
lasting(("Warren Pilferers",1)).
on_source(("Warren Pilferers",1)).
continuous(("Warren Pilferers",1),1,filter(target,anything),always).
change(("Warren Pilferers",1),1,add(keyword("haste"))).
triggers(("Warren Pilferers",1),enters(filter(self,anything))).
target(("Warren Pilferers",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Warren Pilferers",1),1,slot(1),might(presence)).
instruction(("Warren Pilferers",1),1,game,might(cards)).
instruction(("Warren Pilferers",1),1,self,might(brief(traits))).

card("Warren-Scourge Elf").
legal("Warren-Scourge Elf").
printed_size("Warren-Scourge Elf",1,1).
mana_value("Warren-Scourge Elf",2).
cost_symbol("Warren-Scourge Elf",1,g).
identity("Warren-Scourge Elf",g).
printed("Warren-Scourge Elf",type(creature)).
printed("Warren-Scourge Elf",subtype(creature,"Elf")).
printed("Warren-Scourge Elf",subtype(creature,"Warrior")).
printed("Warren-Scourge Elf",color(g)).
printed("Warren-Scourge Elf",keyword("protection from goblins")).
shield(keyword("protection from goblins"),protection,filter(self,subtype(creature,"Goblin"))).

card("Warren Soultrader").
legal("Warren Soultrader").
printed_size("Warren Soultrader",3,3).
mana_value("Warren Soultrader",3).
cost_symbol("Warren Soultrader",1,b).
identity("Warren Soultrader",b).
printed("Warren Soultrader",type(creature)).
printed("Warren Soultrader",subtype(creature,"Zombie")).
printed("Warren Soultrader",subtype(creature,"Goblin")).
printed("Warren Soultrader",subtype(creature,"Wizard")).
printed("Warren Soultrader",color(b)).
printed("Warren Soultrader",ability(("Warren Soultrader",1))).
ability(("Warren Soultrader",1),activated).
cost(("Warren Soultrader",1),pay("life",1)).
cost(("Warren Soultrader",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Warren Soultrader",1),1,game,might(newcomers)).

card("Warren Torchmaster").
printed_size("Warren Torchmaster",2,2).
mana_value("Warren Torchmaster",2).
cost_symbol("Warren Torchmaster",1,r).
identity("Warren Torchmaster",r).
printed("Warren Torchmaster",type(creature)).
printed("Warren Torchmaster",subtype(creature,"Goblin")).
printed("Warren Torchmaster",subtype(creature,"Warrior")).
printed("Warren Torchmaster",color(r)).
printed("Warren Torchmaster",ability(("Warren Torchmaster",1))).
ability(("Warren Torchmaster",1),triggered).
lasting(("Warren Torchmaster",1)).
continuous(("Warren Torchmaster",1),1,filter(target,anything),always).
change(("Warren Torchmaster",1),1,add(keyword("haste"))).
may_trigger(("Warren Torchmaster",1),turn_ends(you)).
instruction(("Warren Torchmaster",1),1,all,might(counters)).
instruction(("Warren Torchmaster",1),1,all,might(presence)).
instruction(("Warren Torchmaster",1),1,game,might(life)).
instruction(("Warren Torchmaster",1),1,all,might(brief(traits))).

card("Warren Warleader").
legal("Warren Warleader").
printed_size("Warren Warleader",4,4).
mana_value("Warren Warleader",4).
cost_symbol("Warren Warleader",1,w).
cost_symbol("Warren Warleader",2,w).
identity("Warren Warleader",w).
printed("Warren Warleader",type(creature)).
printed("Warren Warleader",subtype(creature,"Rabbit")).
printed("Warren Warleader",subtype(creature,"Knight")).
printed("Warren Warleader",color(w)).
printed("Warren Warleader",keyword("offspring")).
printed("Warren Warleader",ability(("Warren Warleader",1))).
ability(("Warren Warleader",1),triggered).
lasting(("Warren Warleader",1)).
continuous(("Warren Warleader",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Warren Warleader",1),1,boost(1,1)).

card("Warren Warleader Token").
true_name("Warren Warleader Token","Warren Warleader").
token_card("Warren Warleader Token").
printed_size("Warren Warleader Token",1,1).
mana_value("Warren Warleader Token",4).
cost_symbol("Warren Warleader Token",1,w).
cost_symbol("Warren Warleader Token",2,w).
printed("Warren Warleader Token",type(creature)).
printed("Warren Warleader Token",subtype(creature,"Rabbit")).
printed("Warren Warleader Token",subtype(creature,"Knight")).
printed("Warren Warleader Token",color(w)).
printed("Warren Warleader Token",ability(("Warren Warleader Token",1))).
ability(("Warren Warleader Token",1),triggered).
lasting(("Warren Warleader Token",1)).
continuous(("Warren Warleader Token",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Warren Warleader Token",1),1,boost(1,1)).

card("Warren Weirding").
legal("Warren Weirding").
mana_value("Warren Weirding",2).
cost_symbol("Warren Weirding",1,b).
identity("Warren Weirding",b).
printed("Warren Weirding",type(kindred)).
printed("Warren Weirding",type(sorcery)).
printed("Warren Weirding",subtype(creature,"Goblin")).
printed("Warren Weirding",color(b)).
printed("Warren Weirding",ability(("Warren Weirding",1))).
ability(("Warren Weirding",1),spell).
targeted(("Warren Weirding",1)).
target(("Warren Weirding",1),1,1,1,player(everyone)).
instruction(("Warren Weirding",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Warren Weirding",1),1,game,might(cards)).
instruction(("Warren Weirding",1),1,all,might(brief(traits))).
instruction(("Warren Weirding",1),1,game,might(newcomers)).

card("Warrior").
token_card("Warrior").
printed("Warrior",type(creature)).
printed("Warrior",subtype(creature,"Warrior")).
variant("Warrior","Warrior (1/1 red)").
variant("Warrior","Warrior (1/1 white)").
variant("Warrior","Warrior (2/1 black)").
variant("Warrior","Warrior (1/1 white vigilance)").
variant("Warrior","Warrior (3/2 white red)").
printed("Warrior",ability(("Warrior",0))).
ability(("Warrior",0),static).
unmodelled(("Warrior",0),colors,filter(self,anything)).
unmodelled(("Warrior",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Warrior",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Warrior",0),size,filter(self,anything)).

card("Warrior (1/1 red)").
true_name("Warrior (1/1 red)","Warrior").
token_card("Warrior (1/1 red)").
printed_size("Warrior (1/1 red)",1,1).
printed("Warrior (1/1 red)",type(creature)).
printed("Warrior (1/1 red)",subtype(creature,"Warrior")).
printed("Warrior (1/1 red)",color(r)).

card("Warrior (1/1 white)").
true_name("Warrior (1/1 white)","Warrior").
token_card("Warrior (1/1 white)").
printed_size("Warrior (1/1 white)",1,1).
printed("Warrior (1/1 white)",type(creature)).
printed("Warrior (1/1 white)",subtype(creature,"Warrior")).
printed("Warrior (1/1 white)",color(w)).

card("Warrior (1/1 white vigilance)").
true_name("Warrior (1/1 white vigilance)","Warrior").
token_card("Warrior (1/1 white vigilance)").
printed_size("Warrior (1/1 white vigilance)",1,1).
printed("Warrior (1/1 white vigilance)",type(creature)).
printed("Warrior (1/1 white vigilance)",subtype(creature,"Warrior")).
printed("Warrior (1/1 white vigilance)",color(w)).
printed("Warrior (1/1 white vigilance)",keyword("vigilance")).

card("Warrior (2/1 black)").
true_name("Warrior (2/1 black)","Warrior").
token_card("Warrior (2/1 black)").
printed_size("Warrior (2/1 black)",2,1).
printed("Warrior (2/1 black)",type(creature)).
printed("Warrior (2/1 black)",subtype(creature,"Warrior")).
printed("Warrior (2/1 black)",color(b)).

card("Warrior (3/2 white red)").
true_name("Warrior (3/2 white red)","Warrior").
token_card("Warrior (3/2 white red)").
printed_size("Warrior (3/2 white red)",3,2).
printed("Warrior (3/2 white red)",type(creature)).
printed("Warrior (3/2 white red)",subtype(creature,"Warrior")).
printed("Warrior (3/2 white red)",color(w)).
printed("Warrior (3/2 white red)",color(r)).
printed("Warrior (3/2 white red)",ability(("Warrior (3/2 white red)",1))).
ability(("Warrior (3/2 white red)",1),triggered).

card("Warrior Angel").
legal("Warrior Angel").
printed_size("Warrior Angel",3,4).
mana_value("Warrior Angel",6).
cost_symbol("Warrior Angel",1,w).
cost_symbol("Warrior Angel",2,w).
identity("Warrior Angel",w).
printed("Warrior Angel",type(creature)).
printed("Warrior Angel",subtype(creature,"Angel")).
printed("Warrior Angel",subtype(creature,"Warrior")).
printed("Warrior Angel",color(w)).
printed("Warrior Angel",keyword("flying")).
printed("Warrior Angel",ability(("Warrior Angel",1))).
ability(("Warrior Angel",1),triggered).
may_trigger(("Warrior Angel",1),damage).
instruction(("Warrior Angel",1),1,game,might(life)).

card("Warrior en-Kor").
legal("Warrior en-Kor").
printed_size("Warrior en-Kor",2,2).
mana_value("Warrior en-Kor",2).
cost_symbol("Warrior en-Kor",1,w).
cost_symbol("Warrior en-Kor",2,w).
identity("Warrior en-Kor",w).
printed("Warrior en-Kor",type(creature)).
printed("Warrior en-Kor",subtype(creature,"Kor")).
printed("Warrior en-Kor",subtype(creature,"Warrior")).
printed("Warrior en-Kor",subtype(creature,"Knight")).
printed("Warrior en-Kor",color(w)).
printed("Warrior en-Kor",ability(("Warrior en-Kor",1))).
ability(("Warrior en-Kor",1),activated).
targeted(("Warrior en-Kor",1)).
target(("Warrior en-Kor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Warrior en-Kor",1),1,future,might(shield)).
instruction(("Warrior en-Kor",1),1,slot(1),might(redirecting)).

card("Warrior's Charge").
legal("Warrior's Charge").
mana_value("Warrior's Charge",3).
cost_symbol("Warrior's Charge",1,w).
identity("Warrior's Charge",w).
printed("Warrior's Charge",type(sorcery)).
printed("Warrior's Charge",color(w)).
printed("Warrior's Charge",ability(("Warrior's Charge",1))).
ability(("Warrior's Charge",1),spell).
lasting(("Warrior's Charge",1)).
continuous(("Warrior's Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Warrior's Charge",1),1,boost(1,1)).
instruction(("Warrior's Charge",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Warrior's Honor").
legal("Warrior's Honor").
mana_value("Warrior's Honor",3).
cost_symbol("Warrior's Honor",1,w).
identity("Warrior's Honor",w).
printed("Warrior's Honor",type(instant)).
printed("Warrior's Honor",color(w)).
printed("Warrior's Honor",ability(("Warrior's Honor",1))).
ability(("Warrior's Honor",1),spell).
lasting(("Warrior's Honor",1)).
continuous(("Warrior's Honor",1),1,filter(battlefield(you),type(creature)),always).
change(("Warrior's Honor",1),1,boost(1,1)).
instruction(("Warrior's Honor",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Warriors' Lesson").
legal("Warriors' Lesson").
mana_value("Warriors' Lesson",1).
cost_symbol("Warriors' Lesson",1,g).
identity("Warriors' Lesson",g).
printed("Warriors' Lesson",type(instant)).
printed("Warriors' Lesson",color(g)).
printed("Warriors' Lesson",ability(("Warriors' Lesson",1))).
ability(("Warriors' Lesson",1),spell).
targeted(("Warriors' Lesson",1)).
lasting(("Warriors' Lesson",1)).
ability(("Warriors' Lesson",2),triggered).
continuous(("Warriors' Lesson",1),1,filter(target,anything),always).
change(("Warriors' Lesson",1),1,add(ability(("Warriors' Lesson",2)))).
target(("Warriors' Lesson",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Warriors' Lesson",1),1,slot(1),might(brief(traits))).

card("Warrior's Oath").
legal("Warrior's Oath").
mana_value("Warrior's Oath",2).
cost_symbol("Warrior's Oath",1,r).
cost_symbol("Warrior's Oath",2,r).
identity("Warrior's Oath",r).
printed("Warrior's Oath",type(sorcery)).
printed("Warrior's Oath",color(r)).
printed("Warrior's Oath",ability(("Warrior's Oath",1))).
ability(("Warrior's Oath",1),spell).
instruction(("Warrior's Oath",1),1,game,might(rules)).

card("Warriors of Tiamat").
printed_size("Warriors of Tiamat",4,2).
mana_value("Warriors of Tiamat",5).
cost_symbol("Warriors of Tiamat",1,r).
identity("Warriors of Tiamat",r).
printed("Warriors of Tiamat",type(creature)).
printed("Warriors of Tiamat",subtype(creature,"Dragon")).
printed("Warriors of Tiamat",subtype(creature,"Warrior")).
printed("Warriors of Tiamat",color(r)).
printed("Warriors of Tiamat",keyword("haste")).
printed("Warriors of Tiamat",keyword("double team")).

card("Warriors of Wakanda").
printed_size("Warriors of Wakanda",4,4).
mana_value("Warriors of Wakanda",4).
cost_symbol("Warriors of Wakanda",1,g).
identity("Warriors of Wakanda",g).
printed("Warriors of Wakanda",type(creature)).
printed("Warriors of Wakanda",subtype(creature,"Human")).
printed("Warriors of Wakanda",subtype(creature,"Warrior")).
printed("Warriors of Wakanda",color(g)).
printed("Warriors of Wakanda",keyword("trample")).

card("Warrior's Resolve").
mana_value("Warrior's Resolve",3).
cost_symbol("Warrior's Resolve",1,w).
identity("Warrior's Resolve",w).
printed("Warrior's Resolve",type(enchantment)).
printed("Warrior's Resolve",color(w)).
printed("Warrior's Resolve",ability(("Warrior's Resolve",1))).
ability(("Warrior's Resolve",1),static).
continuous(("Warrior's Resolve",1),1,filter(battlefield(you),type(creature)),always).
change(("Warrior's Resolve",1),1,add(keyword("training"))).
printed("Warrior's Resolve",ability(("Warrior's Resolve",2))).
ability(("Warrior's Resolve",2),triggered).
may_trigger(("Warrior's Resolve",2),turn_ends(you)).
triggers_if(("Warrior's Resolve",2),unknown).
instruction(("Warrior's Resolve",2),1,game,draw).

card("Warrior's Stand").
legal("Warrior's Stand").
mana_value("Warrior's Stand",2).
cost_symbol("Warrior's Stand",1,w).
identity("Warrior's Stand",w).
printed("Warrior's Stand",type(instant)).
printed("Warrior's Stand",color(w)).
printed("Warrior's Stand",ability(("Warrior's Stand",1))).
ability(("Warrior's Stand",1),spell).
lasting(("Warrior's Stand",1)).
continuous(("Warrior's Stand",1),1,filter(battlefield(you),type(creature)),always).
change(("Warrior's Stand",1),1,boost(2,2)).
on_casting(("Warrior's Stand",1)).
restriction(("Warrior's Stand",1),only_if(unknown)).
instruction(("Warrior's Stand",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).

card("Warrior's Sword").
legal("Warrior's Sword").
mana_value("Warrior's Sword",4).
cost_symbol("Warrior's Sword",1,r).
identity("Warrior's Sword",r).
printed("Warrior's Sword",type(artifact)).
printed("Warrior's Sword",subtype(artifact,"Equipment")).
printed("Warrior's Sword",color(r)).
printed("Warrior's Sword",keyword("job select")).
printed("Warrior's Sword",keyword("equip")).
printed("Warrior's Sword",ability(("Warrior's Sword",1))).
ability(("Warrior's Sword",1),static).
continuous(("Warrior's Sword",1),1,filter(attached,anything),always).
change(("Warrior's Sword",1),1,boost(3,2)).
change(("Warrior's Sword",1),1,add(subtype(creature,"Warrior"))).
printed("Warrior's Sword",ability(("Warrior's Sword",2))).
ability(("Warrior's Sword",2),activated).
targeted(("Warrior's Sword",2)).
target(("Warrior's Sword",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Warrior's Sword",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("War's Toll").
legal("War's Toll").
mana_value("War's Toll",4).
cost_symbol("War's Toll",1,r).
identity("War's Toll",r).
printed("War's Toll",type(enchantment)).
printed("War's Toll",color(r)).
printed("War's Toll",ability(("War's Toll",1))).
ability(("War's Toll",1),triggered).
tap_trigger(("War's Toll",1),filter(battlefield(opponents),type(land)),always,tapped).
may_trigger(("War's Toll",1),mana).
instruction(("War's Toll",1),1,their_lands(all),tap).
trigger_effect(("War's Toll",1),1,tap_lands(all)).
unread_trigger(("War's Toll",1),filter(battlefield(everyone),anything),other).
printed("War's Toll",ability(("War's Toll",2))).
ability(("War's Toll",2),static).

card("Warship Scout").
printed_size("Warship Scout",2,1).
mana_value("Warship Scout",1).
cost_symbol("Warship Scout",1,r).
identity("Warship Scout",r).
printed("Warship Scout",type(creature)).
printed("Warship Scout",subtype(creature,"Human")).
printed("Warship Scout",subtype(creature,"Scout")).
printed("Warship Scout",color(r)).

card("Warstorm Surge").
legal("Warstorm Surge").
mana_value("Warstorm Surge",6).
cost_symbol("Warstorm Surge",1,r).
identity("Warstorm Surge",r).
printed("Warstorm Surge",type(enchantment)).
printed("Warstorm Surge",color(r)).
printed("Warstorm Surge",ability(("Warstorm Surge",1))).
ability(("Warstorm Surge",1),triggered).
targeted(("Warstorm Surge",1)).
triggers(("Warstorm Surge",1),enters(filter(battlefield(you),type(creature)))).
target(("Warstorm Surge",1),1,1,1,any).
instruction(("Warstorm Surge",1),1,slot(1),might(damage)).
instruction(("Warstorm Surge",1),1,game,might(life)).

card("Warteye Witch").
legal("Warteye Witch").
printed_size("Warteye Witch",3,2).
mana_value("Warteye Witch",3).
cost_symbol("Warteye Witch",1,b).
identity("Warteye Witch",b).
printed("Warteye Witch",type(creature)).
printed("Warteye Witch",subtype(creature,"Goblin")).
printed("Warteye Witch",subtype(creature,"Shaman")).
printed("Warteye Witch",color(b)).
printed("Warteye Witch",ability(("Warteye Witch",1))).
ability(("Warteye Witch",1),triggered).
triggers(("Warteye Witch",1),dies(filter(self,anything))).
triggers(("Warteye Witch",1),dies(filter(except(battlefield(you),self),type(creature)))).

card("Warthog").
legal("Warthog").
printed_size("Warthog",3,2).
mana_value("Warthog",3).
cost_symbol("Warthog",1,g).
cost_symbol("Warthog",2,g).
identity("Warthog",g).
printed("Warthog",type(creature)).
printed("Warthog",subtype(creature,"Boar")).
printed("Warthog",color(g)).
printed("Warthog",keyword("swampwalk")).

card("Wartime Protestors").
printed_size("Wartime Protestors",4,4).
mana_value("Wartime Protestors",4).
cost_symbol("Wartime Protestors",1,r).
identity("Wartime Protestors",r).
printed("Wartime Protestors",type(creature)).
printed("Wartime Protestors",subtype(creature,"Human")).
printed("Wartime Protestors",subtype(creature,"Rebel")).
printed("Wartime Protestors",subtype(creature,"Ally")).
printed("Wartime Protestors",color(r)).
printed("Wartime Protestors",keyword("haste")).
printed("Wartime Protestors",ability(("Wartime Protestors",1))).
ability(("Wartime Protestors",1),triggered).
lasting(("Wartime Protestors",1)).
continuous(("Wartime Protestors",1),1,filter(target,anything),always).
change(("Wartime Protestors",1),1,add(keyword("haste"))).
triggers(("Wartime Protestors",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Wartime Protestors",1),1,subject,might(counters)).
instruction(("Wartime Protestors",1),1,subject,might(brief(traits))).

card("Wary Farmer").
printed_size("Wary Farmer",3,3).
mana_value("Wary Farmer",3).
cost_symbol("Wary Farmer",1,g).
cost_symbol("Wary Farmer",1,w).
cost_symbol("Wary Farmer",2,g).
cost_symbol("Wary Farmer",2,w).
identity("Wary Farmer",w).
identity("Wary Farmer",g).
printed("Wary Farmer",type(creature)).
printed("Wary Farmer",subtype(creature,"Kithkin")).
printed("Wary Farmer",subtype(creature,"Citizen")).
printed("Wary Farmer",color(w)).
printed("Wary Farmer",color(g)).
printed("Wary Farmer",ability(("Wary Farmer",1))).
ability(("Wary Farmer",1),triggered).
may_trigger(("Wary Farmer",1),turn_ends(you)).
triggers_if(("Wary Farmer",1),unknown).
instruction(("Wary Farmer",1),1,game,might(cards)).

card("Wary Okapi").
legal("Wary Okapi").
printed_size("Wary Okapi",3,2).
mana_value("Wary Okapi",3).
cost_symbol("Wary Okapi",1,g).
identity("Wary Okapi",g).
printed("Wary Okapi",type(creature)).
printed("Wary Okapi",subtype(creature,"Antelope")).
printed("Wary Okapi",color(g)).
printed("Wary Okapi",keyword("vigilance")).

card("Wary Thespian").
legal("Wary Thespian").
printed_size("Wary Thespian",3,1).
mana_value("Wary Thespian",2).
cost_symbol("Wary Thespian",1,g).
identity("Wary Thespian",g).
printed("Wary Thespian",type(creature)).
printed("Wary Thespian",subtype(creature,"Cat")).
printed("Wary Thespian",subtype(creature,"Druid")).
printed("Wary Thespian",color(g)).
printed("Wary Thespian",ability(("Wary Thespian",1))).
ability(("Wary Thespian",1),triggered).
triggers(("Wary Thespian",1),enters(filter(self,anything))).
triggers(("Wary Thespian",1),dies(filter(self,anything))).
instruction(("Wary Thespian",1),1,game,might(cards)).

card("Wary Watchdog").
legal("Wary Watchdog").
printed_size("Wary Watchdog",3,1).
mana_value("Wary Watchdog",2).
cost_symbol("Wary Watchdog",1,g).
identity("Wary Watchdog",g).
printed("Wary Watchdog",type(creature)).
printed("Wary Watchdog",subtype(creature,"Dog")).
printed("Wary Watchdog",color(g)).
printed("Wary Watchdog",ability(("Wary Watchdog",1))).
ability(("Wary Watchdog",1),triggered).
triggers(("Wary Watchdog",1),enters(filter(self,anything))).
triggers(("Wary Watchdog",1),dies(filter(self,anything))).
instruction(("Wary Watchdog",1),1,game,might(cards)).

card("Wary Zone Guard").
printed_size("Wary Zone Guard",3,3).
mana_value("Wary Zone Guard",3).
cost_symbol("Wary Zone Guard",1,g).
identity("Wary Zone Guard",g).
printed("Wary Zone Guard",type(creature)).
printed("Wary Zone Guard",subtype(creature,"Human")).
printed("Wary Zone Guard",subtype(creature,"Survivor")).
printed("Wary Zone Guard",color(g)).
printed("Wary Zone Guard",ability(("Wary Zone Guard",1))).
ability(("Wary Zone Guard",1),static).
on_entering(("Wary Zone Guard",1)).
instruction(("Wary Zone Guard",1),1,self,tap).
printed("Wary Zone Guard",ability(("Wary Zone Guard",2))).
ability(("Wary Zone Guard",2),triggered).
targeted(("Wary Zone Guard",2)).
lasting(("Wary Zone Guard",2)).
unmodelled(("Wary Zone Guard",2),size,filter(target,anything)).
may_trigger(("Wary Zone Guard",2),turn_ends(you)).
triggers_if(("Wary Zone Guard",2),exists(filter(only(self,tapped),anything))).
target(("Wary Zone Guard",2),1,0,1,card(filter(graveyard(you),type(land)))).
instruction(("Wary Zone Guard",2),1,future,might(anything)).

card("Warzone Duplicator").
printed_size("Warzone Duplicator",6,6).
mana_value("Warzone Duplicator",6).
identity("Warzone Duplicator",u).
printed("Warzone Duplicator",type(artifact)).
printed("Warzone Duplicator",type(creature)).
printed("Warzone Duplicator",subtype(creature,"Construct")).
printed("Warzone Duplicator",keyword("prototype")).
printed("Warzone Duplicator",ability(("Warzone Duplicator",1))).
ability(("Warzone Duplicator",1),triggered).
targeted(("Warzone Duplicator",1)).
lasting(("Warzone Duplicator",1)).
unmodelled(("Warzone Duplicator",1),nonmana_abilities,filter(target,anything)).
triggers(("Warzone Duplicator",1),enters(filter(self,anything))).
target(("Warzone Duplicator",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Warzone Duplicator",1),1,future,might(anything)).

card("Wash Away").
legal("Wash Away").
mana_value("Wash Away",1).
cost_symbol("Wash Away",1,u).
identity("Wash Away",u).
printed("Wash Away",type(instant)).
printed("Wash Away",color(u)).
printed("Wash Away",keyword("cleave")).
printed("Wash Away",ability(("Wash Away",1))).
ability(("Wash Away",1),spell).
targeted(("Wash Away",1)).
target(("Wash Away",1),1,1,1,unknown).
instruction(("Wash Away",1),1,slot(1),might(stack)).

card("Wash Out").
legal("Wash Out").
mana_value("Wash Out",4).
cost_symbol("Wash Out",1,u).
identity("Wash Out",u).
printed("Wash Out",type(sorcery)).
printed("Wash Out",color(u)).
printed("Wash Out",ability(("Wash Out",1))).
ability(("Wash Out",1),spell).
instruction(("Wash Out",1),1,all,might(presence)).
instruction(("Wash Out",1),1,game,might(cards)).

card("Wasitora, Nekoru Queen").
legal("Wasitora, Nekoru Queen").
printed_size("Wasitora, Nekoru Queen",5,4).
mana_value("Wasitora, Nekoru Queen",5).
cost_symbol("Wasitora, Nekoru Queen",1,b).
cost_symbol("Wasitora, Nekoru Queen",2,r).
cost_symbol("Wasitora, Nekoru Queen",3,g).
identity("Wasitora, Nekoru Queen",b).
identity("Wasitora, Nekoru Queen",r).
identity("Wasitora, Nekoru Queen",g).
printed("Wasitora, Nekoru Queen",supertype(legendary)).
printed("Wasitora, Nekoru Queen",type(creature)).
printed("Wasitora, Nekoru Queen",subtype(creature,"Cat")).
printed("Wasitora, Nekoru Queen",subtype(creature,"Dragon")).
printed("Wasitora, Nekoru Queen",color(b)).
printed("Wasitora, Nekoru Queen",color(r)).
printed("Wasitora, Nekoru Queen",color(g)).
printed("Wasitora, Nekoru Queen",keyword("flying")).
printed("Wasitora, Nekoru Queen",keyword("trample")).
printed("Wasitora, Nekoru Queen",ability(("Wasitora, Nekoru Queen",1))).
ability(("Wasitora, Nekoru Queen",1),triggered).

card("Wasp").
token_card("Wasp").
printed_size("Wasp",1,1).
printed("Wasp",type(artifact)).
printed("Wasp",type(creature)).
printed("Wasp",subtype(creature,"Insect")).
printed("Wasp",keyword("flying")).

card("Wasp Lancer").
legal("Wasp Lancer").
printed_size("Wasp Lancer",3,2).
mana_value("Wasp Lancer",3).
cost_symbol("Wasp Lancer",1,u).
cost_symbol("Wasp Lancer",1,b).
cost_symbol("Wasp Lancer",2,u).
cost_symbol("Wasp Lancer",2,b).
cost_symbol("Wasp Lancer",3,u).
cost_symbol("Wasp Lancer",3,b).
identity("Wasp Lancer",u).
identity("Wasp Lancer",b).
printed("Wasp Lancer",type(creature)).
printed("Wasp Lancer",subtype(creature,"Faerie")).
printed("Wasp Lancer",subtype(creature,"Soldier")).
printed("Wasp Lancer",color(u)).
printed("Wasp Lancer",color(b)).
printed("Wasp Lancer",keyword("flying")).

card("Wasp of the Bitter End").
legal("Wasp of the Bitter End").
printed_size("Wasp of the Bitter End",2,1).
mana_value("Wasp of the Bitter End",2).
cost_symbol("Wasp of the Bitter End",1,b).
identity("Wasp of the Bitter End",b).
printed("Wasp of the Bitter End",type(creature)).
printed("Wasp of the Bitter End",subtype(creature,"Insect")).
printed("Wasp of the Bitter End",subtype(creature,"Horror")).
printed("Wasp of the Bitter End",color(b)).
printed("Wasp of the Bitter End",keyword("flying")).
printed("Wasp of the Bitter End",ability(("Wasp of the Bitter End",1))).
ability(("Wasp of the Bitter End",1),triggered).
targeted(("Wasp of the Bitter End",1)).
triggers(("Wasp of the Bitter End",1),cast(you,filter(self,both(subtype(planeswalker,"Bolas"),type(planeswalker))))).
target(("Wasp of the Bitter End",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wasp of the Bitter End",1),1,self,might(presence)).
instruction(("Wasp of the Bitter End",1),1,game,might(cards)).
instruction(("Wasp of the Bitter End",1),1,slot(1),might(presence)).

card("Wasp, Shrinking Savior").
printed_size("Wasp, Shrinking Savior",1,3).
mana_value("Wasp, Shrinking Savior",3).
cost_symbol("Wasp, Shrinking Savior",1,u).
identity("Wasp, Shrinking Savior",u).
printed("Wasp, Shrinking Savior",supertype(legendary)).
printed("Wasp, Shrinking Savior",type(creature)).
printed("Wasp, Shrinking Savior",subtype(creature,"Human")).
printed("Wasp, Shrinking Savior",subtype(creature,"Hero")).
printed("Wasp, Shrinking Savior",color(u)).
printed("Wasp, Shrinking Savior",keyword("flying")).
printed("Wasp, Shrinking Savior",ability(("Wasp, Shrinking Savior",1))).
ability(("Wasp, Shrinking Savior",1),triggered).
targeted(("Wasp, Shrinking Savior",1)).
lasting(("Wasp, Shrinking Savior",1)).
continuous(("Wasp, Shrinking Savior",1),1,filter(target,anything),always).
change(("Wasp, Shrinking Savior",1),1,boost(-3,0)).

card("Waste Away").
legal("Waste Away").
mana_value("Waste Away",5).
cost_symbol("Waste Away",1,b).
identity("Waste Away",b).
printed("Waste Away",type(instant)).
printed("Waste Away",color(b)).
printed("Waste Away",ability(("Waste Away",1))).
ability(("Waste Away",1),spell).
targeted(("Waste Away",1)).
lasting(("Waste Away",1)).
continuous(("Waste Away",1),1,filter(target,anything),always).
change(("Waste Away",1),1,boost(-5,-5)).
on_casting(("Waste Away",1)).
cost(("Waste Away",1),give(discard,1,filter(hand(you),anything))).
target(("Waste Away",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Waste Away",1),1,slot(1),boost(-5,-5)).

card("Waste Land").
printed("Waste Land",type(land)).
printed("Waste Land",ability(("Waste Land",1))).
ability(("Waste Land",1),activated).
tap_cost(("Waste Land",1)).
adds(("Waste Land",1),mana(c,1)).
instruction(("Waste Land",1),1,game,might(mana)).
printed("Waste Land",ability(("Waste Land",2))).
ability(("Waste Land",2),activated).
tap_cost(("Waste Land",2)).
targeted(("Waste Land",2)).
cost(("Waste Land",2),give(sacrifice,1,filter(self,anything))).
target(("Waste Land",2),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Waste Land",2),1,slot(1),move(destroy)).
instruction(("Waste Land",2),2,game,might(newcomers)).

card("Waste Management").
legal("Waste Management").
mana_value("Waste Management",3).
cost_symbol("Waste Management",1,b).
identity("Waste Management",b).
printed("Waste Management",type(instant)).
printed("Waste Management",color(b)).
printed("Waste Management",keyword("kicker")).
printed("Waste Management",ability(("Waste Management",1))).
ability(("Waste Management",1),spell).
targeted(("Waste Management",1)).
target(("Waste Management",1),1,0,many,roughly(card(unknown))).
target(("Waste Management",1),1,0,many,player(everyone)).
target_limit(("Waste Management",1),1,uncounted).
instruction(("Waste Management",1),1,slot(1),might(presence)).
instruction(("Waste Management",1),1,game,might(cards)).
instruction(("Waste Management",1),1,game,might(newcomers)).

card("Waste Not").
legal("Waste Not").
mana_value("Waste Not",2).
cost_symbol("Waste Not",1,b).
identity("Waste Not",b).
printed("Waste Not",type(enchantment)).
printed("Waste Not",color(b)).
printed("Waste Not",ability(("Waste Not",1))).
ability(("Waste Not",1),triggered).
may_trigger(("Waste Not",1),cards).
instruction(("Waste Not",1),1,game,might(newcomers)).
printed("Waste Not",ability(("Waste Not",2))).
ability(("Waste Not",2),triggered).
adds(("Waste Not",2),mana(b,2)).
may_trigger(("Waste Not",2),cards).
instruction(("Waste Not",2),1,game,might(mana)).
printed("Waste Not",ability(("Waste Not",3))).
ability(("Waste Not",3),triggered).
may_trigger(("Waste Not",3),cards).
instruction(("Waste Not",3),1,game,draw).

card("Wasteful Harvest").
legal("Wasteful Harvest").
mana_value("Wasteful Harvest",3).
cost_symbol("Wasteful Harvest",1,g).
identity("Wasteful Harvest",g).
printed("Wasteful Harvest",type(instant)).
printed("Wasteful Harvest",color(g)).
printed("Wasteful Harvest",ability(("Wasteful Harvest",1))).
ability(("Wasteful Harvest",1),spell).
instruction(("Wasteful Harvest",1),1,game,might(cards)).

card("Wasteland").
legal("Wasteland").
printed("Wasteland",type(land)).
printed("Wasteland",ability(("Wasteland",1))).
ability(("Wasteland",1),activated).
tap_cost(("Wasteland",1)).
adds(("Wasteland",1),mana(c,1)).
instruction(("Wasteland",1),1,game,might(mana)).
printed("Wasteland",ability(("Wasteland",2))).
ability(("Wasteland",2),activated).
tap_cost(("Wasteland",2)).
targeted(("Wasteland",2)).
cost(("Wasteland",2),give(sacrifice,1,filter(self,anything))).
target(("Wasteland",2),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Wasteland",2),1,slot(1),move(destroy)).

card("Wasteland Raider").
legal("Wasteland Raider").
printed_size("Wasteland Raider",4,3).
mana_value("Wasteland Raider",4).
cost_symbol("Wasteland Raider",1,b).
cost_symbol("Wasteland Raider",2,b).
identity("Wasteland Raider",b).
printed("Wasteland Raider",type(creature)).
printed("Wasteland Raider",subtype(creature,"Human")).
printed("Wasteland Raider",subtype(creature,"Mercenary")).
printed("Wasteland Raider",color(b)).
printed("Wasteland Raider",keyword("squad")).
printed("Wasteland Raider",ability(("Wasteland Raider",1))).
ability(("Wasteland Raider",1),triggered).
triggers(("Wasteland Raider",1),enters(filter(self,anything))).
instruction(("Wasteland Raider",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Wasteland Raider",1),1,game,might(cards)).

card("Wasteland Scorpion").
legal("Wasteland Scorpion").
printed_size("Wasteland Scorpion",2,2).
mana_value("Wasteland Scorpion",3).
cost_symbol("Wasteland Scorpion",1,b).
identity("Wasteland Scorpion",b).
printed("Wasteland Scorpion",type(creature)).
printed("Wasteland Scorpion",subtype(creature,"Scorpion")).
printed("Wasteland Scorpion",color(b)).
printed("Wasteland Scorpion",keyword("deathtouch")).
printed("Wasteland Scorpion",keyword("cycling")).
printed("Wasteland Scorpion",ability(("Wasteland Scorpion",1))).
ability(("Wasteland Scorpion",1),activated).
cost(("Wasteland Scorpion",1),give(discard,1,filter(self,anything))).
restriction(("Wasteland Scorpion",1),elsewhere).

card("Wasteland Strangler").
legal("Wasteland Strangler").
printed_size("Wasteland Strangler",3,2).
mana_value("Wasteland Strangler",3).
cost_symbol("Wasteland Strangler",1,b).
identity("Wasteland Strangler",b).
printed("Wasteland Strangler",type(creature)).
printed("Wasteland Strangler",subtype(creature,"Eldrazi")).
printed("Wasteland Strangler",subtype(creature,"Processor")).
printed("Wasteland Strangler",keyword("devoid")).
printed("Wasteland Strangler",ability(("Wasteland Strangler",1))).
ability(("Wasteland Strangler",1),triggered).
targeted(("Wasteland Strangler",1)).
lasting(("Wasteland Strangler",1)).
continuous(("Wasteland Strangler",1),1,filter(target,anything),always).
change(("Wasteland Strangler",1),1,boost(-3,-3)).
triggers(("Wasteland Strangler",1),enters(filter(self,anything))).
target(("Wasteland Strangler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wasteland Strangler",1),1,game,might(cards)).
instruction(("Wasteland Strangler",1),1,slot(1),might(brief(size))).
instruction(("Wasteland Strangler",1),1,slot(1),might(presence)).

card("Wasteland Survival Guide").
token_card("Wasteland Survival Guide").
printed("Wasteland Survival Guide",type(artifact)).
printed("Wasteland Survival Guide",subtype(artifact,"Equipment")).
printed("Wasteland Survival Guide",keyword("equip")).
printed("Wasteland Survival Guide",ability(("Wasteland Survival Guide",1))).
ability(("Wasteland Survival Guide",1),static).
continuous(("Wasteland Survival Guide",1),1,filter(attached,anything),always).
change(("Wasteland Survival Guide",1),1,boost(total(counters("quest"),filter(battlefield(you),anything)),total(counters("quest"),filter(battlefield(you),anything)))).
printed("Wasteland Survival Guide",ability(("Wasteland Survival Guide",2))).
ability(("Wasteland Survival Guide",2),activated).
targeted(("Wasteland Survival Guide",2)).
target(("Wasteland Survival Guide",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Wasteland Survival Guide",2),1,slot(1),attach).

card("Wasteland Viper").
legal("Wasteland Viper").
printed_size("Wasteland Viper",1,2).
mana_value("Wasteland Viper",1).
cost_symbol("Wasteland Viper",1,g).
identity("Wasteland Viper",g).
printed("Wasteland Viper",type(creature)).
printed("Wasteland Viper",subtype(creature,"Snake")).
printed("Wasteland Viper",color(g)).
printed("Wasteland Viper",keyword("deathtouch")).
printed("Wasteland Viper",ability(("Wasteland Viper",1))).
ability(("Wasteland Viper",1),activated).
targeted(("Wasteland Viper",1)).
lasting(("Wasteland Viper",1)).
continuous(("Wasteland Viper",1),1,filter(target,anything),always).
change(("Wasteland Viper",1),1,boost(1,2)).
change(("Wasteland Viper",1),1,add(keyword("deathtouch"))).
cost(("Wasteland Viper",1),give(discard,1,filter(self,anything))).
restriction(("Wasteland Viper",1),elsewhere).

card("Wastes").
legal("Wastes").
printed("Wastes",supertype(basic)).
printed("Wastes",type(land)).
printed("Wastes",ability(("Wastes",1))).
ability(("Wastes",1),activated).
tap_cost(("Wastes",1)).
adds(("Wastes",1),mana(c,1)).
instruction(("Wastes",1),1,game,might(mana)).

card("Wastescape Battlemage").
legal("Wastescape Battlemage").
printed_size("Wastescape Battlemage",2,2).
mana_value("Wastescape Battlemage",2).
cost_symbol("Wastescape Battlemage",1,c).
identity("Wastescape Battlemage",u).
identity("Wastescape Battlemage",g).
printed("Wastescape Battlemage",type(creature)).
printed("Wastescape Battlemage",subtype(creature,"Eldrazi")).
printed("Wastescape Battlemage",subtype(creature,"Wizard")).
printed("Wastescape Battlemage",keyword("kicker")).
printed("Wastescape Battlemage",ability(("Wastescape Battlemage",1))).
ability(("Wastescape Battlemage",1),triggered).
targeted(("Wastescape Battlemage",1)).
triggers(("Wastescape Battlemage",1),cast_itself).
triggers_if(("Wastescape Battlemage",1),unknown).
target(("Wastescape Battlemage",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
instruction(("Wastescape Battlemage",1),1,slot(1),move(exile)).
printed("Wastescape Battlemage",ability(("Wastescape Battlemage",2))).
ability(("Wastescape Battlemage",2),triggered).
targeted(("Wastescape Battlemage",2)).
triggers(("Wastescape Battlemage",2),cast_itself).
triggers_if(("Wastescape Battlemage",2),unknown).
target(("Wastescape Battlemage",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wastescape Battlemage",2),1,slot(1),move(bounce)).

card("Wastewood Verge").
legal("Wastewood Verge").
identity("Wastewood Verge",b).
identity("Wastewood Verge",g).
printed("Wastewood Verge",type(land)).
printed("Wastewood Verge",ability(("Wastewood Verge",1))).
ability(("Wastewood Verge",1),activated).
tap_cost(("Wastewood Verge",1)).
adds(("Wastewood Verge",1),mana(g,1)).
instruction(("Wastewood Verge",1),1,game,might(mana)).
printed("Wastewood Verge",ability(("Wastewood Verge",2))).
ability(("Wastewood Verge",2),activated).
tap_cost(("Wastewood Verge",2)).
adds(("Wastewood Verge",2),mana(b,1)).
restriction(("Wastewood Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Swamp"))),exists(filter(battlefield(you),subtype(land,"Forest")))))).
instruction(("Wastewood Verge",2),1,game,might(mana)).

card("Watchdog").
legal("Watchdog").
printed_size("Watchdog",1,2).
mana_value("Watchdog",3).
printed("Watchdog",type(artifact)).
printed("Watchdog",type(creature)).
printed("Watchdog",subtype(creature,"Dog")).
printed("Watchdog",ability(("Watchdog",1))).
ability(("Watchdog",1),static).
printed("Watchdog",ability(("Watchdog",2))).
ability(("Watchdog",2),static).
unmodelled(("Watchdog",2),size,filter(battlefield(everyone),anything)).
governs(("Watchdog",2),unread(shrinking),all,always).

card("Watcher for Tomorrow").
legal("Watcher for Tomorrow").
printed_size("Watcher for Tomorrow",2,1).
mana_value("Watcher for Tomorrow",2).
cost_symbol("Watcher for Tomorrow",1,u).
identity("Watcher for Tomorrow",u).
printed("Watcher for Tomorrow",type(creature)).
printed("Watcher for Tomorrow",subtype(creature,"Human")).
printed("Watcher for Tomorrow",subtype(creature,"Wizard")).
printed("Watcher for Tomorrow",color(u)).
printed("Watcher for Tomorrow",keyword("hideaway")).
printed("Watcher for Tomorrow",ability(("Watcher for Tomorrow",1))).
ability(("Watcher for Tomorrow",1),static).
on_entering(("Watcher for Tomorrow",1)).
instruction(("Watcher for Tomorrow",1),1,self,tap).
printed("Watcher for Tomorrow",ability(("Watcher for Tomorrow",2))).
ability(("Watcher for Tomorrow",2),triggered).
triggers(("Watcher for Tomorrow",2),leaves(filter(self,anything))).
instruction(("Watcher for Tomorrow",2),1,game,might(cards)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Watcher in the Mist").
legal("Watcher in the Mist").
printed_size("Watcher in the Mist",3,4).
mana_value("Watcher in the Mist",5).
cost_symbol("Watcher in the Mist",1,u).
cost_symbol("Watcher in the Mist",2,u).
identity("Watcher in the Mist",u).
printed("Watcher in the Mist",type(creature)).
printed("Watcher in the Mist",subtype(creature,"Spirit")).
printed("Watcher in the Mist",color(u)).
printed("Watcher in the Mist",keyword("flying")).
printed("Watcher in the Mist",ability(("Watcher in the Mist",1))).
ability(("Watcher in the Mist",1),triggered).
triggers(("Watcher in the Mist",1),enters(filter(self,anything))).
instruction(("Watcher in the Mist",1),1,game,might(cards)).

card("Watcher in the Web").
legal("Watcher in the Web").
printed_size("Watcher in the Web",2,5).
mana_value("Watcher in the Web",5).
cost_symbol("Watcher in the Web",1,g).
identity("Watcher in the Web",g).
printed("Watcher in the Web",type(creature)).
printed("Watcher in the Web",subtype(creature,"Spider")).
printed("Watcher in the Web",color(g)).
printed("Watcher in the Web",keyword("reach")).
printed("Watcher in the Web",ability(("Watcher in the Web",1))).
ability(("Watcher in the Web",1),static).

card("Watcher of Hours").
legal("Watcher of Hours").
printed_size("Watcher of Hours",6,6).
mana_value("Watcher of Hours",6).
cost_symbol("Watcher of Hours",1,u).
identity("Watcher of Hours",u).
printed("Watcher of Hours",type(creature)).
printed("Watcher of Hours",subtype(creature,"Sphinx")).
printed("Watcher of Hours",color(u)).
printed("Watcher of Hours",keyword("flying")).
printed("Watcher of Hours",keyword("ward")).
printed("Watcher of Hours",keyword("suspend")).
printed("Watcher of Hours",ability(("Watcher of Hours",1))).
ability(("Watcher of Hours",1),triggered).
may_trigger(("Watcher of Hours",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Watcher of Hours",1),counters).
instruction(("Watcher of Hours",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Watcher of the Roost").
legal("Watcher of the Roost").
printed_size("Watcher of the Roost",2,1).
mana_value("Watcher of the Roost",3).
cost_symbol("Watcher of the Roost",1,w).
identity("Watcher of the Roost",w).
printed("Watcher of the Roost",type(creature)).
printed("Watcher of the Roost",subtype(creature,"Bird")).
printed("Watcher of the Roost",subtype(creature,"Soldier")).
printed("Watcher of the Roost",color(w)).
printed("Watcher of the Roost",keyword("flying")).
printed("Watcher of the Roost",keyword("morph")).
printed("Watcher of the Roost",ability(("Watcher of the Roost",1))).
ability(("Watcher of the Roost",1),triggered).

card("Watcher of the Spheres").
legal("Watcher of the Spheres").
printed_size("Watcher of the Spheres",2,2).
mana_value("Watcher of the Spheres",2).
cost_symbol("Watcher of the Spheres",1,w).
cost_symbol("Watcher of the Spheres",2,u).
identity("Watcher of the Spheres",w).
identity("Watcher of the Spheres",u).
printed("Watcher of the Spheres",type(creature)).
printed("Watcher of the Spheres",subtype(creature,"Bird")).
printed("Watcher of the Spheres",subtype(creature,"Wizard")).
printed("Watcher of the Spheres",color(w)).
printed("Watcher of the Spheres",color(u)).
printed("Watcher of the Spheres",keyword("flying")).
printed("Watcher of the Spheres",ability(("Watcher of the Spheres",1))).
ability(("Watcher of the Spheres",1),static).
printed("Watcher of the Spheres",ability(("Watcher of the Spheres",2))).
ability(("Watcher of the Spheres",2),triggered).
lasting(("Watcher of the Spheres",2)).
on_source(("Watcher of the Spheres",2)).
continuous(("Watcher of the Spheres",2),1,filter(target,anything),always).
change(("Watcher of the Spheres",2),1,boost(1,1)).
triggers(("Watcher of the Spheres",2),enters(filter(except(battlefield(you),self),both(type(creature),keyword("flying"))))).
instruction(("Watcher of the Spheres",2),1,self,boost(1,1)).

card("Watcher of the Wayside").
legal("Watcher of the Wayside").
printed_size("Watcher of the Wayside",3,2).
mana_value("Watcher of the Wayside",3).
printed("Watcher of the Wayside",type(artifact)).
printed("Watcher of the Wayside",type(creature)).
printed("Watcher of the Wayside",subtype(creature,"Golem")).
printed("Watcher of the Wayside",ability(("Watcher of the Wayside",1))).
ability(("Watcher of the Wayside",1),triggered).
targeted(("Watcher of the Wayside",1)).
triggers(("Watcher of the Wayside",1),enters(filter(self,anything))).
target(("Watcher of the Wayside",1),1,1,1,player(everyone)).
instruction(("Watcher of the Wayside",1),1,game,might(cards)).
instruction(("Watcher of the Wayside",1),2,players(you),gain_life(2)).

card("Watcher Sliver").
legal("Watcher Sliver").
printed_size("Watcher Sliver",2,2).
mana_value("Watcher Sliver",4).
cost_symbol("Watcher Sliver",1,w).
identity("Watcher Sliver",w).
printed("Watcher Sliver",type(creature)).
printed("Watcher Sliver",subtype(creature,"Sliver")).
printed("Watcher Sliver",color(w)).
printed("Watcher Sliver",ability(("Watcher Sliver",1))).
ability(("Watcher Sliver",1),static).
continuous(("Watcher Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Watcher Sliver",1),1,boost(0,2)).

card("Watchers of the Dead").
legal("Watchers of the Dead").
printed_size("Watchers of the Dead",2,2).
mana_value("Watchers of the Dead",2).
printed("Watchers of the Dead",type(artifact)).
printed("Watchers of the Dead",type(creature)).
printed("Watchers of the Dead",subtype(creature,"Cat")).
printed("Watchers of the Dead",ability(("Watchers of the Dead",1))).
ability(("Watchers of the Dead",1),activated).
cost(("Watchers of the Dead",1),give(exile,1,filter(self,anything))).
instruction(("Watchers of the Dead",1),1,game,might(cards)).

card("Watchful Automaton").
legal("Watchful Automaton").
printed_size("Watchful Automaton",2,2).
mana_value("Watchful Automaton",3).
identity("Watchful Automaton",u).
printed("Watchful Automaton",type(artifact)).
printed("Watchful Automaton",type(creature)).
printed("Watchful Automaton",subtype(creature,"Construct")).
printed("Watchful Automaton",ability(("Watchful Automaton",1))).
ability(("Watchful Automaton",1),activated).

card("Watchful Blisterzoa").
legal("Watchful Blisterzoa").
printed_size("Watchful Blisterzoa",4,4).
mana_value("Watchful Blisterzoa",6).
cost_symbol("Watchful Blisterzoa",1,u).
cost_symbol("Watchful Blisterzoa",2,u).
identity("Watchful Blisterzoa",u).
printed("Watchful Blisterzoa",type(creature)).
printed("Watchful Blisterzoa",subtype(creature,"Phyrexian")).
printed("Watchful Blisterzoa",subtype(creature,"Jellyfish")).
printed("Watchful Blisterzoa",color(u)).
printed("Watchful Blisterzoa",keyword("flying")).
printed("Watchful Blisterzoa",ability(("Watchful Blisterzoa",1))).
ability(("Watchful Blisterzoa",1),static).
on_entering(("Watchful Blisterzoa",1)).
instruction(("Watchful Blisterzoa",1),1,self,put("oil",1)).
printed("Watchful Blisterzoa",ability(("Watchful Blisterzoa",2))).
ability(("Watchful Blisterzoa",2),triggered).
triggers(("Watchful Blisterzoa",2),dies(filter(self,anything))).
instruction(("Watchful Blisterzoa",2),1,game,might(cards)).

card("Watchful Giant").
legal("Watchful Giant").
printed_size("Watchful Giant",3,6).
mana_value("Watchful Giant",6).
cost_symbol("Watchful Giant",1,w).
identity("Watchful Giant",w).
printed("Watchful Giant",type(creature)).
printed("Watchful Giant",subtype(creature,"Giant")).
printed("Watchful Giant",subtype(creature,"Soldier")).
printed("Watchful Giant",color(w)).
printed("Watchful Giant",ability(("Watchful Giant",1))).
ability(("Watchful Giant",1),triggered).
triggers(("Watchful Giant",1),enters(filter(self,anything))).
instruction(("Watchful Giant",1),1,game,might(newcomers)).

card("Watchful Naga").
legal("Watchful Naga").
printed_size("Watchful Naga",2,2).
mana_value("Watchful Naga",3).
cost_symbol("Watchful Naga",1,g).
identity("Watchful Naga",g).
printed("Watchful Naga",type(creature)).
printed("Watchful Naga",subtype(creature,"Snake")).
printed("Watchful Naga",subtype(creature,"Wizard")).
printed("Watchful Naga",color(g)).
printed("Watchful Naga",ability(("Watchful Naga",1))).
ability(("Watchful Naga",1),static).

card("Watchful Radstag").
legal("Watchful Radstag").
printed_size("Watchful Radstag",2,2).
mana_value("Watchful Radstag",3).
cost_symbol("Watchful Radstag",1,g).
identity("Watchful Radstag",g).
printed("Watchful Radstag",type(creature)).
printed("Watchful Radstag",subtype(creature,"Elk")).
printed("Watchful Radstag",subtype(creature,"Mutant")).
printed("Watchful Radstag",color(g)).
printed("Watchful Radstag",keyword("evolve")).
printed("Watchful Radstag",ability(("Watchful Radstag",1))).
ability(("Watchful Radstag",1),triggered).
may_trigger(("Watchful Radstag",1),state(unknown)).
instruction(("Watchful Radstag",1),1,future,might(anything)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Watchwing Scarecrow").
legal("Watchwing Scarecrow").
printed_size("Watchwing Scarecrow",2,4).
mana_value("Watchwing Scarecrow",4).
printed("Watchwing Scarecrow",type(artifact)).
printed("Watchwing Scarecrow",type(creature)).
printed("Watchwing Scarecrow",subtype(creature,"Scarecrow")).
printed("Watchwing Scarecrow",ability(("Watchwing Scarecrow",1))).
ability(("Watchwing Scarecrow",1),static).
continuous(("Watchwing Scarecrow",1),1,filter(self,anything),exists(filter(battlefield(you),both(color(w),type(creature))))).
change(("Watchwing Scarecrow",1),1,add(keyword("vigilance"))).
printed("Watchwing Scarecrow",ability(("Watchwing Scarecrow",2))).
ability(("Watchwing Scarecrow",2),static).
continuous(("Watchwing Scarecrow",2),1,filter(self,anything),exists(filter(battlefield(you),both(color(u),type(creature))))).
change(("Watchwing Scarecrow",2),1,add(keyword("flying"))).

card("Watchwolf").
legal("Watchwolf").
printed_size("Watchwolf",3,3).
mana_value("Watchwolf",2).
cost_symbol("Watchwolf",1,g).
cost_symbol("Watchwolf",2,w).
identity("Watchwolf",w).
identity("Watchwolf",g).
printed("Watchwolf",type(creature)).
printed("Watchwolf",subtype(creature,"Wolf")).
printed("Watchwolf",color(w)).
printed("Watchwolf",color(g)).

card("Water Elemental").
legal("Water Elemental").
printed_size("Water Elemental",5,4).
mana_value("Water Elemental",5).
cost_symbol("Water Elemental",1,u).
cost_symbol("Water Elemental",2,u).
identity("Water Elemental",u).
printed("Water Elemental",type(creature)).
printed("Water Elemental",subtype(creature,"Elemental")).
printed("Water Elemental",color(u)).

card("Water Gun Balloon Game").
mana_value("Water Gun Balloon Game",2).
printed("Water Gun Balloon Game",type(artifact)).
printed("Water Gun Balloon Game",ability(("Water Gun Balloon Game",1))).
ability(("Water Gun Balloon Game",1),static).
on_entering(("Water Gun Balloon Game",1)).
instruction(("Water Gun Balloon Game",1),1,self,might(counters)).
printed("Water Gun Balloon Game",ability(("Water Gun Balloon Game",2))).
ability(("Water Gun Balloon Game",2),triggered).
triggers(("Water Gun Balloon Game",2),cast(everyone,filter(self,anything))).
instruction(("Water Gun Balloon Game",2),1,self,might(counters)).
instruction(("Water Gun Balloon Game",2),1,self,might(presence)).
printed("Water Gun Balloon Game",ability(("Water Gun Balloon Game",3))).
ability(("Water Gun Balloon Game",3),triggered).
may_trigger(("Water Gun Balloon Game",3),counters).
instruction(("Water Gun Balloon Game",3),1,future,might(anything)).

card("Water Servant").
legal("Water Servant").
printed_size("Water Servant",3,4).
mana_value("Water Servant",4).
cost_symbol("Water Servant",1,u).
cost_symbol("Water Servant",2,u).
identity("Water Servant",u).
printed("Water Servant",type(creature)).
printed("Water Servant",subtype(creature,"Elemental")).
printed("Water Servant",color(u)).
printed("Water Servant",ability(("Water Servant",1))).
ability(("Water Servant",1),activated).
lasting(("Water Servant",1)).
on_source(("Water Servant",1)).
continuous(("Water Servant",1),1,filter(target,anything),always).
change(("Water Servant",1),1,boost(1,-1)).
instruction(("Water Servant",1),1,self,boost(1,-1)).
printed("Water Servant",ability(("Water Servant",2))).
ability(("Water Servant",2),activated).
lasting(("Water Servant",2)).
on_source(("Water Servant",2)).
continuous(("Water Servant",2),1,filter(target,anything),always).
change(("Water Servant",2),1,boost(-1,1)).
instruction(("Water Servant",2),1,self,boost(-1,1)).

card("Water Tribe Captain").
printed_size("Water Tribe Captain",3,3).
mana_value("Water Tribe Captain",3).
cost_symbol("Water Tribe Captain",1,w).
identity("Water Tribe Captain",w).
printed("Water Tribe Captain",type(creature)).
printed("Water Tribe Captain",subtype(creature,"Human")).
printed("Water Tribe Captain",subtype(creature,"Soldier")).
printed("Water Tribe Captain",subtype(creature,"Ally")).
printed("Water Tribe Captain",color(w)).
printed("Water Tribe Captain",ability(("Water Tribe Captain",1))).
ability(("Water Tribe Captain",1),activated).
lasting(("Water Tribe Captain",1)).
continuous(("Water Tribe Captain",1),1,filter(battlefield(you),type(creature)),always).
change(("Water Tribe Captain",1),1,boost(1,1)).
instruction(("Water Tribe Captain",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Water Tribe Rallier").
printed_size("Water Tribe Rallier",2,2).
mana_value("Water Tribe Rallier",2).
cost_symbol("Water Tribe Rallier",1,w).
identity("Water Tribe Rallier",w).
printed("Water Tribe Rallier",type(creature)).
printed("Water Tribe Rallier",subtype(creature,"Human")).
printed("Water Tribe Rallier",subtype(creature,"Soldier")).
printed("Water Tribe Rallier",subtype(creature,"Ally")).
printed("Water Tribe Rallier",color(w)).
printed("Water Tribe Rallier",ability(("Water Tribe Rallier",1))).
ability(("Water Tribe Rallier",1),activated).
instruction(("Water Tribe Rallier",1),1,game,might(cards)).

card("Water Weird").
printed_size("Water Weird",3,4).
mana_value("Water Weird",4).
cost_symbol("Water Weird",1,u).
identity("Water Weird",u).
printed("Water Weird",type(creature)).
printed("Water Weird",subtype(creature,"Elemental")).
printed("Water Weird",subtype(creature,"Weird")).
printed("Water Weird",color(u)).
printed("Water Weird",ability(("Water Weird",1))).
ability(("Water Weird",1),triggered).
printed("Water Weird",ability(("Water Weird",2))).
ability(("Water Weird",2),activated).
lasting(("Water Weird",2)).
on_source(("Water Weird",2)).
continuous(("Water Weird",2),1,filter(target,anything),always).
change(("Water Weird",2),1,boost(1,-1)).
instruction(("Water Weird",2),1,self,boost(1,-1)).

card("Water Whip").
mana_value("Water Whip",2).
cost_symbol("Water Whip",1,u).
cost_symbol("Water Whip",2,u).
identity("Water Whip",u).
printed("Water Whip",type(sorcery)).
printed("Water Whip",subtype(instant,"Lesson")).
printed("Water Whip",color(u)).
printed("Water Whip",ability(("Water Whip",1))).
ability(("Water Whip",1),spell).
targeted(("Water Whip",1)).
target(("Water Whip",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Water Whip",1),1,slot(1),move(bounce)).
instruction(("Water Whip",1),2,game,draw).

card("Water Wings").
legal("Water Wings").
mana_value("Water Wings",2).
cost_symbol("Water Wings",1,u).
identity("Water Wings",u).
printed("Water Wings",type(instant)).
printed("Water Wings",color(u)).
printed("Water Wings",ability(("Water Wings",1))).
ability(("Water Wings",1),spell).
targeted(("Water Wings",1)).
lasting(("Water Wings",1)).
continuous(("Water Wings",1),1,filter(target,anything),always).
change(("Water Wings",1),1,set_size(4,4)).
change(("Water Wings",1),1,add(keyword("flying"))).
change(("Water Wings",1),1,add(keyword("hexproof"))).
target(("Water Wings",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Water Wings",1),1,slot(1),might(brief(size))).
instruction(("Water Wings",1),1,slot(1),might(presence)).
instruction(("Water Wings",1),1,slot(1),might(brief(traits))).

card("Water Wurm").
legal("Water Wurm").
printed_size("Water Wurm",1,1).
mana_value("Water Wurm",1).
cost_symbol("Water Wurm",1,u).
identity("Water Wurm",u).
printed("Water Wurm",type(creature)).
printed("Water Wurm",subtype(creature,"Wurm")).
printed("Water Wurm",color(u)).
printed("Water Wurm",ability(("Water Wurm",1))).
ability(("Water Wurm",1),static).
continuous(("Water Wurm",1),1,filter(self,anything),exists(filter(battlefield(opponents),subtype(land,"Island")))).
change(("Water Wurm",1),1,boost(0,1)).

card("Waterbender Ascension").
mana_value("Waterbender Ascension",2).
cost_symbol("Waterbender Ascension",1,u).
identity("Waterbender Ascension",u).
printed("Waterbender Ascension",type(enchantment)).
printed("Waterbender Ascension",color(u)).
printed("Waterbender Ascension",ability(("Waterbender Ascension",1))).
ability(("Waterbender Ascension",1),triggered).
printed("Waterbender Ascension",ability(("Waterbender Ascension",2))).
ability(("Waterbender Ascension",2),activated).
targeted(("Waterbender Ascension",2)).
target(("Waterbender Ascension",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Waterbender's Restoration").
mana_value("Waterbender's Restoration",2).
cost_symbol("Waterbender's Restoration",1,u).
cost_symbol("Waterbender's Restoration",2,u).
identity("Waterbender's Restoration",u).
printed("Waterbender's Restoration",type(instant)).
printed("Waterbender's Restoration",subtype(instant,"Lesson")).
printed("Waterbender's Restoration",color(u)).
printed("Waterbender's Restoration",ability(("Waterbender's Restoration",1))).
ability(("Waterbender's Restoration",1),spell).
targeted(("Waterbender's Restoration",1)).
on_casting(("Waterbender's Restoration",1)).
cost(("Waterbender's Restoration",1),x).
target(("Waterbender's Restoration",1),1,x,x,permanent(filter(battlefield(you),type(creature)))).
instruction(("Waterbender's Restoration",1),1,slot(1),move(exile)).
instruction(("Waterbender's Restoration",1),2,future,might(anything)).

card("Waterbending Lesson").
mana_value("Waterbending Lesson",4).
cost_symbol("Waterbending Lesson",1,u).
identity("Waterbending Lesson",u).
printed("Waterbending Lesson",type(sorcery)).
printed("Waterbending Lesson",subtype(instant,"Lesson")).
printed("Waterbending Lesson",color(u)).
printed("Waterbending Lesson",ability(("Waterbending Lesson",1))).
ability(("Waterbending Lesson",1),spell).
instruction(("Waterbending Lesson",1),1,game,draw).
instruction(("Waterbending Lesson",1),2,game,might(cards)).

card("Waterbending Scroll").
mana_value("Waterbending Scroll",2).
cost_symbol("Waterbending Scroll",1,u).
identity("Waterbending Scroll",u).
printed("Waterbending Scroll",type(artifact)).
printed("Waterbending Scroll",color(u)).
printed("Waterbending Scroll",ability(("Waterbending Scroll",1))).
ability(("Waterbending Scroll",1),activated).
tap_cost(("Waterbending Scroll",1)).
instruction(("Waterbending Scroll",1),1,game,draw).

card("Watercourser").
legal("Watercourser").
printed_size("Watercourser",2,3).
mana_value("Watercourser",3).
cost_symbol("Watercourser",1,u).
identity("Watercourser",u).
printed("Watercourser",type(creature)).
printed("Watercourser",subtype(creature,"Elemental")).
printed("Watercourser",color(u)).
printed("Watercourser",ability(("Watercourser",1))).
ability(("Watercourser",1),activated).
lasting(("Watercourser",1)).
on_source(("Watercourser",1)).
continuous(("Watercourser",1),1,filter(target,anything),always).
change(("Watercourser",1),1,boost(1,-1)).
instruction(("Watercourser",1),1,self,boost(1,-1)).

card("Waterfall Aerialist").
legal("Waterfall Aerialist").
printed_size("Waterfall Aerialist",3,1).
mana_value("Waterfall Aerialist",4).
cost_symbol("Waterfall Aerialist",1,u).
identity("Waterfall Aerialist",u).
printed("Waterfall Aerialist",type(creature)).
printed("Waterfall Aerialist",subtype(creature,"Djinn")).
printed("Waterfall Aerialist",subtype(creature,"Wizard")).
printed("Waterfall Aerialist",color(u)).
printed("Waterfall Aerialist",keyword("flying")).
printed("Waterfall Aerialist",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Waterfront Bouncer").
legal("Waterfront Bouncer").
printed_size("Waterfront Bouncer",1,1).
mana_value("Waterfront Bouncer",2).
cost_symbol("Waterfront Bouncer",1,u).
identity("Waterfront Bouncer",u).
printed("Waterfront Bouncer",type(creature)).
printed("Waterfront Bouncer",subtype(creature,"Merfolk")).
printed("Waterfront Bouncer",subtype(creature,"Spellshaper")).
printed("Waterfront Bouncer",color(u)).
printed("Waterfront Bouncer",ability(("Waterfront Bouncer",1))).
ability(("Waterfront Bouncer",1),activated).
tap_cost(("Waterfront Bouncer",1)).
targeted(("Waterfront Bouncer",1)).
cost(("Waterfront Bouncer",1),give(discard,1,filter(hand(you),anything))).
target(("Waterfront Bouncer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Waterfront Bouncer",1),1,slot(1),move(bounce)).

card("Waterfront District").
legal("Waterfront District").
identity("Waterfront District",u).
identity("Waterfront District",b).
printed("Waterfront District",type(land)).
printed("Waterfront District",ability(("Waterfront District",1))).
ability(("Waterfront District",1),static).
on_entering(("Waterfront District",1)).
instruction(("Waterfront District",1),1,self,tap).
printed("Waterfront District",ability(("Waterfront District",2))).
ability(("Waterfront District",2),activated).
tap_cost(("Waterfront District",2)).
adds(("Waterfront District",2),mana(or(u,b),1)).
instruction(("Waterfront District",2),1,game,might(mana)).
printed("Waterfront District",ability(("Waterfront District",3))).
ability(("Waterfront District",3),activated).
tap_cost(("Waterfront District",3)).
cost(("Waterfront District",3),give(sacrifice,1,filter(self,anything))).
instruction(("Waterfront District",3),1,game,draw).

card("Waterkin Shaman").
legal("Waterkin Shaman").
printed_size("Waterkin Shaman",2,1).
mana_value("Waterkin Shaman",2).
cost_symbol("Waterkin Shaman",1,u).
identity("Waterkin Shaman",u).
printed("Waterkin Shaman",type(creature)).
printed("Waterkin Shaman",subtype(creature,"Elemental")).
printed("Waterkin Shaman",subtype(creature,"Shaman")).
printed("Waterkin Shaman",color(u)).
printed("Waterkin Shaman",ability(("Waterkin Shaman",1))).
ability(("Waterkin Shaman",1),triggered).
lasting(("Waterkin Shaman",1)).
on_source(("Waterkin Shaman",1)).
continuous(("Waterkin Shaman",1),1,filter(target,anything),always).
change(("Waterkin Shaman",1),1,boost(1,1)).
triggers(("Waterkin Shaman",1),enters(filter(battlefield(you),both(type(creature),keyword("flying"))))).
instruction(("Waterkin Shaman",1),1,self,boost(1,1)).

card("Waterknot").
legal("Waterknot").
mana_value("Waterknot",3).
cost_symbol("Waterknot",1,u).
cost_symbol("Waterknot",2,u).
identity("Waterknot",u).
printed("Waterknot",type(enchantment)).
printed("Waterknot",subtype(enchantment,"Aura")).
printed("Waterknot",color(u)).
printed("Waterknot",keyword("enchant")).
printed("Waterknot",ability(("Waterknot",1))).
ability(("Waterknot",1),static).
enchants(("Waterknot",1)).
target(("Waterknot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Waterknot",ability(("Waterknot",2))).
ability(("Waterknot",2),triggered).
triggers(("Waterknot",2),enters(filter(self,anything))).
instruction(("Waterknot",2),1,each(filter(attached,anything)),tap).
printed("Waterknot",ability(("Waterknot",3))).
ability(("Waterknot",3),static).
governs(("Waterknot",3),stays_tapped,filter(attached,anything),always).

card("Waterlogged Grove").
legal("Waterlogged Grove").
identity("Waterlogged Grove",u).
identity("Waterlogged Grove",g).
printed("Waterlogged Grove",type(land)).
printed("Waterlogged Grove",ability(("Waterlogged Grove",1))).
ability(("Waterlogged Grove",1),activated).
tap_cost(("Waterlogged Grove",1)).
adds(("Waterlogged Grove",1),mana(or(g,u),1)).
cost(("Waterlogged Grove",1),pay("life",1)).
instruction(("Waterlogged Grove",1),1,game,might(mana)).
printed("Waterlogged Grove",ability(("Waterlogged Grove",2))).
ability(("Waterlogged Grove",2),activated).
tap_cost(("Waterlogged Grove",2)).
cost(("Waterlogged Grove",2),give(sacrifice,1,filter(self,anything))).
instruction(("Waterlogged Grove",2),1,game,draw).

card("Waterlogged Hulk").
legal("Waterlogged Hulk").
mana_value("Waterlogged Hulk",1).
cost_symbol("Waterlogged Hulk",1,u).
identity("Waterlogged Hulk",u).
printed("Waterlogged Hulk",type(artifact)).
printed("Waterlogged Hulk",color(u)).
printed("Waterlogged Hulk",keyword("craft")).
printed("Waterlogged Hulk",ability(("Waterlogged Hulk",1))).
ability(("Waterlogged Hulk",1),activated).
tap_cost(("Waterlogged Hulk",1)).
instruction(("Waterlogged Hulk",1),1,game,might(cards)).
face_of("Waterlogged Hulk","Waterlogged Hulk // Watertight Gondola",1).

card("Waterlogged Teachings").
legal("Waterlogged Teachings").
mana_value("Waterlogged Teachings",4).
cost_symbol("Waterlogged Teachings",1,u).
cost_symbol("Waterlogged Teachings",1,b).
identity("Waterlogged Teachings",u).
identity("Waterlogged Teachings",b).
printed("Waterlogged Teachings",type(instant)).
printed("Waterlogged Teachings",color(u)).
printed("Waterlogged Teachings",color(b)).
printed("Waterlogged Teachings",ability(("Waterlogged Teachings",1))).
ability(("Waterlogged Teachings",1),spell).
instruction(("Waterlogged Teachings",1),1,game,might(cards)).
face_of("Waterlogged Teachings","Waterlogged Teachings // Inundated Archive",1).

card("Watermarket").
printed("Watermarket",type(land)).
printed("Watermarket",ability(("Watermarket",1))).
ability(("Watermarket",1),activated).
tap_cost(("Watermarket",1)).
adds(("Watermarket",1),mana(c,2)).
spending(("Watermarket",1),only_to(other)).
instruction(("Watermarket",1),1,game,might(mana)).

card("Waterspout Djinn").
legal("Waterspout Djinn").
printed_size("Waterspout Djinn",4,4).
mana_value("Waterspout Djinn",4).
cost_symbol("Waterspout Djinn",1,u).
cost_symbol("Waterspout Djinn",2,u).
identity("Waterspout Djinn",u).
printed("Waterspout Djinn",type(creature)).
printed("Waterspout Djinn",subtype(creature,"Djinn")).
printed("Waterspout Djinn",color(u)).
printed("Waterspout Djinn",keyword("flying")).
printed("Waterspout Djinn",ability(("Waterspout Djinn",1))).
ability(("Waterspout Djinn",1),triggered).
may_trigger(("Waterspout Djinn",1),turn_begins(you)).
instruction(("Waterspout Djinn",1),1,all,might(presence)).
instruction(("Waterspout Djinn",1),1,game,might(cards)).

card("Waterspout Elemental").
legal("Waterspout Elemental").
printed_size("Waterspout Elemental",3,4).
mana_value("Waterspout Elemental",5).
cost_symbol("Waterspout Elemental",1,u).
cost_symbol("Waterspout Elemental",2,u).
identity("Waterspout Elemental",u).
printed("Waterspout Elemental",type(creature)).
printed("Waterspout Elemental",subtype(creature,"Elemental")).
printed("Waterspout Elemental",color(u)).
printed("Waterspout Elemental",keyword("kicker")).
printed("Waterspout Elemental",keyword("flying")).
printed("Waterspout Elemental",ability(("Waterspout Elemental",1))).
ability(("Waterspout Elemental",1),triggered).
triggers(("Waterspout Elemental",1),enters(filter(self,anything))).
triggers_if(("Waterspout Elemental",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Waterspout Elemental",1),1,future,might(untapping)).
instruction(("Waterspout Elemental",1),1,future,might(presence)).
instruction(("Waterspout Elemental",1),1,game,might(cards)).

card("Waterspout Warden").
legal("Waterspout Warden").
printed_size("Waterspout Warden",3,2).
mana_value("Waterspout Warden",3).
cost_symbol("Waterspout Warden",1,u).
identity("Waterspout Warden",u).
printed("Waterspout Warden",type(creature)).
printed("Waterspout Warden",subtype(creature,"Frog")).
printed("Waterspout Warden",subtype(creature,"Soldier")).
printed("Waterspout Warden",color(u)).
printed("Waterspout Warden",ability(("Waterspout Warden",1))).
ability(("Waterspout Warden",1),triggered).
lasting(("Waterspout Warden",1)).
on_source(("Waterspout Warden",1)).
continuous(("Waterspout Warden",1),1,filter(target,anything),always).
change(("Waterspout Warden",1),1,add(keyword("flying"))).

card("Waterspout Weavers").
legal("Waterspout Weavers").
printed_size("Waterspout Weavers",3,3).
mana_value("Waterspout Weavers",5).
cost_symbol("Waterspout Weavers",1,u).
cost_symbol("Waterspout Weavers",2,u).
identity("Waterspout Weavers",u).
printed("Waterspout Weavers",type(creature)).
printed("Waterspout Weavers",subtype(creature,"Merfolk")).
printed("Waterspout Weavers",subtype(creature,"Wizard")).
printed("Waterspout Weavers",color(u)).
printed("Waterspout Weavers",ability(("Waterspout Weavers",1))).
ability(("Waterspout Weavers",1),triggered).
lasting(("Waterspout Weavers",1)).
continuous(("Waterspout Weavers",1),1,filter(battlefield(you),type(creature)),always).
change(("Waterspout Weavers",1),1,add(keyword("flying"))).
may_trigger(("Waterspout Weavers",1),turn_begins(you)).
instruction(("Waterspout Weavers",1),1,all,might(brief(traits))).

card("Watertight Gondola").
legal("Watertight Gondola").
printed_size("Watertight Gondola",4,4).
mana_value("Watertight Gondola",1).
costless("Watertight Gondola").
identity("Watertight Gondola",u).
printed("Watertight Gondola",type(artifact)).
printed("Watertight Gondola",subtype(artifact,"Vehicle")).
printed("Watertight Gondola",color(u)).
printed("Watertight Gondola",keyword("vigilance")).
printed("Watertight Gondola",keyword("crew")).
printed("Watertight Gondola",ability(("Watertight Gondola",1))).
ability(("Watertight Gondola",1),static).
printed("Watertight Gondola",ability(("Watertight Gondola",2))).
ability(("Watertight Gondola",2),activated).
lasting(("Watertight Gondola",2)).
on_source(("Watertight Gondola",2)).
continuous(("Watertight Gondola",2),1,filter(target,anything),always).
change(("Watertight Gondola",2),1,add(type(artifact))).
change(("Watertight Gondola",2),1,add(type(creature))).
cost(("Watertight Gondola",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Watertight Gondola",2),1,self,begin(turn)).
instruction(("Watertight Gondola",2),1,self,otherwise(brief(traits))).
instruction(("Watertight Gondola",2),1,self,otherwise(brief(size))).
instruction(("Watertight Gondola",2),1,self,otherwise(presence)).
instruction(("Watertight Gondola",2),1,self,otherwise(counters)).
face_of("Watertight Gondola","Waterlogged Hulk // Watertight Gondola",2).

card("Watertrap Weaver").
legal("Watertrap Weaver").
printed_size("Watertrap Weaver",2,2).
mana_value("Watertrap Weaver",3).
cost_symbol("Watertrap Weaver",1,u).
identity("Watertrap Weaver",u).
printed("Watertrap Weaver",type(creature)).
printed("Watertrap Weaver",subtype(creature,"Merfolk")).
printed("Watertrap Weaver",subtype(creature,"Wizard")).
printed("Watertrap Weaver",color(u)).
printed("Watertrap Weaver",ability(("Watertrap Weaver",1))).
ability(("Watertrap Weaver",1),triggered).
targeted(("Watertrap Weaver",1)).
triggers(("Watertrap Weaver",1),enters(filter(self,anything))).
target(("Watertrap Weaver",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Watertrap Weaver",1),1,slot(1),tap).
instruction(("Watertrap Weaver",1),2,slot(1),hold).

card("Waterveil Cavern").
legal("Waterveil Cavern").
identity("Waterveil Cavern",u).
identity("Waterveil Cavern",b).
printed("Waterveil Cavern",type(land)).
printed("Waterveil Cavern",ability(("Waterveil Cavern",1))).
ability(("Waterveil Cavern",1),activated).
tap_cost(("Waterveil Cavern",1)).
adds(("Waterveil Cavern",1),mana(c,1)).
instruction(("Waterveil Cavern",1),1,game,might(mana)).
printed("Waterveil Cavern",ability(("Waterveil Cavern",2))).
ability(("Waterveil Cavern",2),activated).
tap_cost(("Waterveil Cavern",2)).
adds(("Waterveil Cavern",2),mana(or(u,b),1)).
instruction(("Waterveil Cavern",2),1,game,might(mana)).
instruction(("Waterveil Cavern",2),1,self,might(tapped)).
instruction(("Waterveil Cavern",2),1,self,might(untapping)).

card("Waterwhirl").
legal("Waterwhirl").
mana_value("Waterwhirl",6).
cost_symbol("Waterwhirl",1,u).
cost_symbol("Waterwhirl",2,u).
identity("Waterwhirl",u).
printed("Waterwhirl",type(instant)).
printed("Waterwhirl",color(u)).
printed("Waterwhirl",ability(("Waterwhirl",1))).
ability(("Waterwhirl",1),spell).
targeted(("Waterwhirl",1)).
target(("Waterwhirl",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Waterwhirl",1),1,slot(1),move(bounce)).

card("Waterwind Scout").
legal("Waterwind Scout").
printed_size("Waterwind Scout",2,2).
mana_value("Waterwind Scout",3).
cost_symbol("Waterwind Scout",1,u).
identity("Waterwind Scout",u).
printed("Waterwind Scout",type(creature)).
printed("Waterwind Scout",subtype(creature,"Merfolk")).
printed("Waterwind Scout",subtype(creature,"Scout")).
printed("Waterwind Scout",color(u)).
printed("Waterwind Scout",keyword("flying")).
printed("Waterwind Scout",ability(("Waterwind Scout",1))).
ability(("Waterwind Scout",1),triggered).
triggers(("Waterwind Scout",1),enters(filter(self,anything))).
instruction(("Waterwind Scout",1),1,game,might(newcomers)).

card("Watery Grasp").
mana_value("Watery Grasp",1).
cost_symbol("Watery Grasp",1,u).
identity("Watery Grasp",u).
printed("Watery Grasp",type(enchantment)).
printed("Watery Grasp",subtype(enchantment,"Aura")).
printed("Watery Grasp",color(u)).
printed("Watery Grasp",keyword("enchant")).
printed("Watery Grasp",ability(("Watery Grasp",1))).
ability(("Watery Grasp",1),static).
enchants(("Watery Grasp",1)).
target(("Watery Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Watery Grasp",ability(("Watery Grasp",2))).
ability(("Watery Grasp",2),static).
governs(("Watery Grasp",2),stays_tapped,filter(attached,anything),always).
printed("Watery Grasp",ability(("Watery Grasp",3))).
ability(("Watery Grasp",3),activated).
instruction(("Watery Grasp",3),1,all,might(presence)).
instruction(("Watery Grasp",3),1,game,might(cards)).

card("Watery Grave").
legal("Watery Grave").
identity("Watery Grave",u).
identity("Watery Grave",b).
printed("Watery Grave",type(land)).
printed("Watery Grave",subtype(land,"Island")).
printed("Watery Grave",subtype(land,"Swamp")).
printed("Watery Grave",ability(("Watery Grave",1))).
ability(("Watery Grave",1),static).
on_entering(("Watery Grave",1)).
instruction(("Watery Grave",1),1,game,might(life)).
instruction(("Watery Grave",1),2,self,tap).
guard(("Watery Grave",1),2,only_if(unknown)).

card("Wave Elemental").
legal("Wave Elemental").
printed_size("Wave Elemental",2,3).
mana_value("Wave Elemental",4).
cost_symbol("Wave Elemental",1,u).
cost_symbol("Wave Elemental",2,u).
identity("Wave Elemental",u).
printed("Wave Elemental",type(creature)).
printed("Wave Elemental",subtype(creature,"Elemental")).
printed("Wave Elemental",color(u)).
printed("Wave Elemental",ability(("Wave Elemental",1))).
ability(("Wave Elemental",1),activated).
tap_cost(("Wave Elemental",1)).
targeted(("Wave Elemental",1)).
cost(("Wave Elemental",1),give(sacrifice,1,filter(self,anything))).
target(("Wave Elemental",1),1,0,3,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Wave Elemental",1),1,slot(1),tap).

card("Wave Goodbye").
legal("Wave Goodbye").
mana_value("Wave Goodbye",4).
cost_symbol("Wave Goodbye",1,u).
cost_symbol("Wave Goodbye",2,u).
identity("Wave Goodbye",u).
printed("Wave Goodbye",type(sorcery)).
printed("Wave Goodbye",color(u)).
printed("Wave Goodbye",ability(("Wave Goodbye",1))).
ability(("Wave Goodbye",1),spell).
instruction(("Wave Goodbye",1),1,each(filter(except(battlefield(everyone),counter("+1/+1")),type(creature))),move(bounce)).

card("Wave of Indifference").
legal("Wave of Indifference").
mana_value("Wave of Indifference",1).
cost_symbol("Wave of Indifference",1,r).
identity("Wave of Indifference",r).
printed("Wave of Indifference",type(sorcery)).
printed("Wave of Indifference",color(r)).
printed("Wave of Indifference",ability(("Wave of Indifference",1))).
ability(("Wave of Indifference",1),spell).
targeted(("Wave of Indifference",1)).
target(("Wave of Indifference",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
x_symbols("Wave of Indifference",1).

card("Wave of Rats").
legal("Wave of Rats").
printed_size("Wave of Rats",4,2).
mana_value("Wave of Rats",4).
cost_symbol("Wave of Rats",1,b).
identity("Wave of Rats",b).
printed("Wave of Rats",type(creature)).
printed("Wave of Rats",subtype(creature,"Rat")).
printed("Wave of Rats",color(b)).
printed("Wave of Rats",keyword("trample")).
printed("Wave of Rats",keyword("blitz")).
printed("Wave of Rats",ability(("Wave of Rats",1))).
ability(("Wave of Rats",1),triggered).
triggers(("Wave of Rats",1),dies(filter(self,anything))).
triggers_if(("Wave of Rats",1),unknown).
instruction(("Wave of Rats",1),1,future,might(anything)).

card("Wave of Reckoning").
legal("Wave of Reckoning").
mana_value("Wave of Reckoning",5).
cost_symbol("Wave of Reckoning",1,w).
identity("Wave of Reckoning",w).
printed("Wave of Reckoning",type(sorcery)).
printed("Wave of Reckoning",color(w)).
printed("Wave of Reckoning",ability(("Wave of Reckoning",1))).
ability(("Wave of Reckoning",1),spell).
instruction(("Wave of Reckoning",1),1,all,might(damage)).
instruction(("Wave of Reckoning",1),1,game,might(life)).

card("Wave of Terror").
legal("Wave of Terror").
mana_value("Wave of Terror",3).
cost_symbol("Wave of Terror",1,b).
identity("Wave of Terror",b).
printed("Wave of Terror",type(enchantment)).
printed("Wave of Terror",color(b)).
printed("Wave of Terror",keyword("cumulative upkeep")).
printed("Wave of Terror",ability(("Wave of Terror",1))).
ability(("Wave of Terror",1),triggered).
may_trigger(("Wave of Terror",1),turn_begins(you)).
instruction(("Wave of Terror",1),1,all,might(presence)).
instruction(("Wave of Terror",1),1,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Wave of Vitriol").
legal("Wave of Vitriol").
mana_value("Wave of Vitriol",7).
cost_symbol("Wave of Vitriol",1,g).
cost_symbol("Wave of Vitriol",2,g).
identity("Wave of Vitriol",g).
printed("Wave of Vitriol",type(sorcery)).
printed("Wave of Vitriol",color(g)).
printed("Wave of Vitriol",ability(("Wave of Vitriol",1))).
ability(("Wave of Vitriol",1),spell).
instruction(("Wave of Vitriol",1),1,all,might(presence)).
instruction(("Wave of Vitriol",1),1,game,might(cards)).
instruction(("Wave of Vitriol",1),1,game,might(newcomers)).

card("Wave-Wing Elemental").
legal("Wave-Wing Elemental").
printed_size("Wave-Wing Elemental",3,4).
mana_value("Wave-Wing Elemental",6).
cost_symbol("Wave-Wing Elemental",1,u).
identity("Wave-Wing Elemental",u).
printed("Wave-Wing Elemental",type(creature)).
printed("Wave-Wing Elemental",subtype(creature,"Elemental")).
printed("Wave-Wing Elemental",color(u)).
printed("Wave-Wing Elemental",keyword("flying")).
printed("Wave-Wing Elemental",ability(("Wave-Wing Elemental",1))).
ability(("Wave-Wing Elemental",1),triggered).
lasting(("Wave-Wing Elemental",1)).
on_source(("Wave-Wing Elemental",1)).
continuous(("Wave-Wing Elemental",1),1,filter(target,anything),always).
change(("Wave-Wing Elemental",1),1,boost(2,2)).
triggers(("Wave-Wing Elemental",1),enters(filter(battlefield(you),type(land)))).
instruction(("Wave-Wing Elemental",1),1,self,boost(2,2)).

card("Wavebreak Hippocamp").
legal("Wavebreak Hippocamp").
printed_size("Wavebreak Hippocamp",2,2).
mana_value("Wavebreak Hippocamp",3).
cost_symbol("Wavebreak Hippocamp",1,u).
identity("Wavebreak Hippocamp",u).
printed("Wavebreak Hippocamp",type(enchantment)).
printed("Wavebreak Hippocamp",type(creature)).
printed("Wavebreak Hippocamp",subtype(creature,"Horse")).
printed("Wavebreak Hippocamp",subtype(creature,"Fish")).
printed("Wavebreak Hippocamp",color(u)).
printed("Wavebreak Hippocamp",ability(("Wavebreak Hippocamp",1))).
ability(("Wavebreak Hippocamp",1),triggered).
may_trigger(("Wavebreak Hippocamp",1),cast(you,filter(self,anything))).
instruction(("Wavebreak Hippocamp",1),1,game,draw).

card("Wavecrash Triton").
legal("Wavecrash Triton").
printed_size("Wavecrash Triton",1,4).
mana_value("Wavecrash Triton",3).
cost_symbol("Wavecrash Triton",1,u).
identity("Wavecrash Triton",u).
printed("Wavecrash Triton",type(creature)).
printed("Wavecrash Triton",subtype(creature,"Merfolk")).
printed("Wavecrash Triton",subtype(creature,"Wizard")).
printed("Wavecrash Triton",color(u)).
printed("Wavecrash Triton",ability(("Wavecrash Triton",1))).
ability(("Wavecrash Triton",1),triggered).
targeted(("Wavecrash Triton",1)).
may_trigger(("Wavecrash Triton",1),cast(you,filter(self,anything))).
target(("Wavecrash Triton",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wavecrash Triton",1),1,slot(1),tap).
instruction(("Wavecrash Triton",1),2,all,might(tapped)).
instruction(("Wavecrash Triton",1),2,slot(1),might(tapped)).
instruction(("Wavecrash Triton",1),2,all,might(untapping)).
instruction(("Wavecrash Triton",1),2,slot(1),might(untapping)).

card("Waves of Aggression").
legal("Waves of Aggression").
mana_value("Waves of Aggression",5).
cost_symbol("Waves of Aggression",1,r).
cost_symbol("Waves of Aggression",1,w).
cost_symbol("Waves of Aggression",2,r).
cost_symbol("Waves of Aggression",2,w).
identity("Waves of Aggression",w).
identity("Waves of Aggression",r).
printed("Waves of Aggression",type(sorcery)).
printed("Waves of Aggression",color(w)).
printed("Waves of Aggression",color(r)).
printed("Waves of Aggression",keyword("retrace")).
printed("Waves of Aggression",ability(("Waves of Aggression",1))).
ability(("Waves of Aggression",1),spell).
instruction(("Waves of Aggression",1),1,all,might(tapped)).
instruction(("Waves of Aggression",1),1,self,might(traits)).
instruction(("Waves of Aggression",1),1,self,might(size)).
instruction(("Waves of Aggression",1),1,self,might(presence)).
instruction(("Waves of Aggression",1),1,self,might(counters)).

card("Wavesifter").
legal("Wavesifter").
printed_size("Wavesifter",3,2).
mana_value("Wavesifter",5).
cost_symbol("Wavesifter",1,g).
cost_symbol("Wavesifter",2,u).
identity("Wavesifter",u).
identity("Wavesifter",g).
printed("Wavesifter",type(creature)).
printed("Wavesifter",subtype(creature,"Elemental")).
printed("Wavesifter",color(u)).
printed("Wavesifter",color(g)).
printed("Wavesifter",keyword("flying")).
printed("Wavesifter",keyword("evoke")).
printed("Wavesifter",ability(("Wavesifter",1))).
ability(("Wavesifter",1),triggered).
triggers(("Wavesifter",1),enters(filter(self,anything))).
instruction(("Wavesifter",1),1,game,might(newcomers)).

card("Waveskimmer Aven").
legal("Waveskimmer Aven").
printed_size("Waveskimmer Aven",2,4).
mana_value("Waveskimmer Aven",5).
cost_symbol("Waveskimmer Aven",1,g).
cost_symbol("Waveskimmer Aven",2,w).
cost_symbol("Waveskimmer Aven",3,u).
identity("Waveskimmer Aven",w).
identity("Waveskimmer Aven",u).
identity("Waveskimmer Aven",g).
printed("Waveskimmer Aven",type(creature)).
printed("Waveskimmer Aven",subtype(creature,"Bird")).
printed("Waveskimmer Aven",subtype(creature,"Soldier")).
printed("Waveskimmer Aven",color(w)).
printed("Waveskimmer Aven",color(u)).
printed("Waveskimmer Aven",color(g)).
printed("Waveskimmer Aven",keyword("flying")).
printed("Waveskimmer Aven",keyword("exalted")).

card("Wax").
legal("Wax").
mana_value("Wax",1).
cost_symbol("Wax",1,g).
identity("Wax",w).
identity("Wax",g).
printed("Wax",type(instant)).
printed("Wax",color(g)).
printed("Wax",ability(("Wax",1))).
ability(("Wax",1),spell).
targeted(("Wax",1)).
lasting(("Wax",1)).
continuous(("Wax",1),1,filter(target,anything),always).
change(("Wax",1),1,boost(2,2)).
target(("Wax",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wax",1),1,slot(1),boost(2,2)).
face_of("Wax","Wax // Wane",1).

card("Wax // Wane").
legal("Wax // Wane").
mana_value("Wax // Wane",2).
cost_symbol("Wax // Wane",1,g).
cost_symbol("Wax // Wane",2,w).
identity("Wax // Wane",w).
identity("Wax // Wane",g).
printed("Wax // Wane",type(instant)).
printed("Wax // Wane",color(w)).
printed("Wax // Wane",color(g)).

card("Wax-Wane Witness").
legal("Wax-Wane Witness").
printed_size("Wax-Wane Witness",2,4).
mana_value("Wax-Wane Witness",4).
cost_symbol("Wax-Wane Witness",1,w).
identity("Wax-Wane Witness",w).
printed("Wax-Wane Witness",type(creature)).
printed("Wax-Wane Witness",subtype(creature,"Bat")).
printed("Wax-Wane Witness",subtype(creature,"Cleric")).
printed("Wax-Wane Witness",color(w)).
printed("Wax-Wane Witness",keyword("flying")).
printed("Wax-Wane Witness",keyword("vigilance")).
printed("Wax-Wane Witness",ability(("Wax-Wane Witness",1))).
ability(("Wax-Wane Witness",1),triggered).
lasting(("Wax-Wane Witness",1)).
on_source(("Wax-Wane Witness",1)).
continuous(("Wax-Wane Witness",1),1,filter(target,anything),always).
change(("Wax-Wane Witness",1),1,boost(1,0)).
may_trigger(("Wax-Wane Witness",1),life).
instruction(("Wax-Wane Witness",1),1,self,boost(1,0)).

card("Waxen Shapethief").
legal("Waxen Shapethief").
printed_size("Waxen Shapethief",0,0).
mana_value("Waxen Shapethief",4).
cost_symbol("Waxen Shapethief",1,u).
identity("Waxen Shapethief",u).
printed("Waxen Shapethief",type(creature)).
printed("Waxen Shapethief",subtype(creature,"Shapeshifter")).
printed("Waxen Shapethief",color(u)).
printed("Waxen Shapethief",keyword("flash")).
printed("Waxen Shapethief",keyword("cycling")).
printed("Waxen Shapethief",ability(("Waxen Shapethief",1))).
ability(("Waxen Shapethief",1),static).
on_entering(("Waxen Shapethief",1)).
enters_as_copy(("Waxen Shapethief",1),filter(battlefield(you),either(type(artifact),type(creature)))).
printed("Waxen Shapethief",ability(("Waxen Shapethief",2))).
ability(("Waxen Shapethief",2),activated).
cost(("Waxen Shapethief",2),give(discard,1,filter(self,anything))).
restriction(("Waxen Shapethief",2),elsewhere).
frail("Waxen Shapethief").

card("Waxing Moon").
legal("Waxing Moon").
mana_value("Waxing Moon",2).
cost_symbol("Waxing Moon",1,g).
identity("Waxing Moon",g).
printed("Waxing Moon",type(instant)).
printed("Waxing Moon",color(g)).
printed("Waxing Moon",ability(("Waxing Moon",1))).
ability(("Waxing Moon",1),spell).
targeted(("Waxing Moon",1)).
lasting(("Waxing Moon",1)).
continuous(("Waxing Moon",1),1,filter(battlefield(you),type(creature)),always).
change(("Waxing Moon",1),1,add(keyword("trample"))).
target(("Waxing Moon",1),1,0,1,permanent(filter(battlefield(you),subtype(creature,"Werewolf")))).
instruction(("Waxing Moon",1),1,slot(1),might(traits)).
instruction(("Waxing Moon",1),1,slot(1),might(size)).
instruction(("Waxing Moon",1),1,slot(1),might(presence)).
instruction(("Waxing Moon",1),1,slot(1),might(counters)).
instruction(("Waxing Moon",1),2,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Waxmane Baku").
legal("Waxmane Baku").
printed_size("Waxmane Baku",2,2).
mana_value("Waxmane Baku",3).
cost_symbol("Waxmane Baku",1,w).
identity("Waxmane Baku",w).
printed("Waxmane Baku",type(creature)).
printed("Waxmane Baku",subtype(creature,"Spirit")).
printed("Waxmane Baku",color(w)).
printed("Waxmane Baku",ability(("Waxmane Baku",1))).
ability(("Waxmane Baku",1),triggered).
triggers(("Waxmane Baku",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Waxmane Baku",1),1,self,might(counters)).
printed("Waxmane Baku",ability(("Waxmane Baku",2))).
ability(("Waxmane Baku",2),activated).
targeted(("Waxmane Baku",2)).
cost(("Waxmane Baku",2),x).
cost(("Waxmane Baku",2),remove("ki",x)).
target(("Waxmane Baku",2),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Waxmane Baku",2),1,slot(1),tap).

card("Way of the Thief").
legal("Way of the Thief").
mana_value("Way of the Thief",4).
cost_symbol("Way of the Thief",1,u).
identity("Way of the Thief",u).
printed("Way of the Thief",type(enchantment)).
printed("Way of the Thief",subtype(enchantment,"Aura")).
printed("Way of the Thief",color(u)).
printed("Way of the Thief",keyword("enchant")).
printed("Way of the Thief",ability(("Way of the Thief",1))).
ability(("Way of the Thief",1),static).
enchants(("Way of the Thief",1)).
target(("Way of the Thief",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Way of the Thief",ability(("Way of the Thief",2))).
ability(("Way of the Thief",2),static).
continuous(("Way of the Thief",2),1,filter(attached,anything),always).
change(("Way of the Thief",2),1,boost(2,2)).
printed("Way of the Thief",ability(("Way of the Thief",3))).
ability(("Way of the Thief",3),static).

card("Wayfarer's Bauble").
legal("Wayfarer's Bauble").
mana_value("Wayfarer's Bauble",1).
printed("Wayfarer's Bauble",type(artifact)).
printed("Wayfarer's Bauble",ability(("Wayfarer's Bauble",1))).
ability(("Wayfarer's Bauble",1),activated).
tap_cost(("Wayfarer's Bauble",1)).
cost(("Wayfarer's Bauble",1),give(sacrifice,1,filter(self,anything))).
instruction(("Wayfarer's Bauble",1),1,game,might(newcomers)).
instruction(("Wayfarer's Bauble",1),1,game,might(cards)).

card("Wayfaring Giant").
legal("Wayfaring Giant").
printed_size("Wayfaring Giant",1,3).
mana_value("Wayfaring Giant",6).
cost_symbol("Wayfaring Giant",1,w).
identity("Wayfaring Giant",w).
printed("Wayfaring Giant",type(creature)).
printed("Wayfaring Giant",subtype(creature,"Giant")).
printed("Wayfaring Giant",color(w)).
printed("Wayfaring Giant",ability(("Wayfaring Giant",1))).
ability(("Wayfaring Giant",1),static).
continuous(("Wayfaring Giant",1),1,filter(self,anything),always).
change(("Wayfaring Giant",1),1,boost(variety(basic_land_types,filter(battlefield(you),type(land))),variety(basic_land_types,filter(battlefield(you),type(land))))).

card("Wayfaring Temple").
legal("Wayfaring Temple").
printed_size("Wayfaring Temple",0,0).
mana_value("Wayfaring Temple",3).
cost_symbol("Wayfaring Temple",1,g).
cost_symbol("Wayfaring Temple",2,w).
identity("Wayfaring Temple",w).
identity("Wayfaring Temple",g).
printed("Wayfaring Temple",type(creature)).
printed("Wayfaring Temple",subtype(creature,"Elemental")).
printed("Wayfaring Temple",color(w)).
printed("Wayfaring Temple",color(g)).
printed("Wayfaring Temple",ability(("Wayfaring Temple",1))).
ability(("Wayfaring Temple",1),static).
continuous(("Wayfaring Temple",1),1,filter(self,anything),always).
change(("Wayfaring Temple",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Wayfaring Temple",ability(("Wayfaring Temple",2))).
ability(("Wayfaring Temple",2),triggered).
frail("Wayfaring Temple").

card("Waylay").
legal("Waylay").
mana_value("Waylay",3).
cost_symbol("Waylay",1,w).
identity("Waylay",w).
printed("Waylay",type(instant)).
printed("Waylay",color(w)).
printed("Waylay",ability(("Waylay",1))).
ability(("Waylay",1),spell).
instruction(("Waylay",1),1,game,might(newcomers)).
instruction(("Waylay",1),1,future,might(presence)).
instruction(("Waylay",1),1,game,might(cards)).

card("Waylaying Pirates").
legal("Waylaying Pirates").
printed_size("Waylaying Pirates",3,3).
mana_value("Waylaying Pirates",4).
cost_symbol("Waylaying Pirates",1,u).
identity("Waylaying Pirates",u).
printed("Waylaying Pirates",type(creature)).
printed("Waylaying Pirates",subtype(creature,"Human")).
printed("Waylaying Pirates",subtype(creature,"Pirate")).
printed("Waylaying Pirates",color(u)).
printed("Waylaying Pirates",ability(("Waylaying Pirates",1))).
ability(("Waylaying Pirates",1),triggered).
targeted(("Waylaying Pirates",1)).
triggers(("Waylaying Pirates",1),enters(filter(self,anything))).
triggers_if(("Waylaying Pirates",1),exists(filter(battlefield(you),type(artifact)))).
target(("Waylaying Pirates",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Waylaying Pirates",1),1,slot(1),tap).
instruction(("Waylaying Pirates",1),2,slot(1),put("stun",1)).

card("Wayspeaker Bodyguard").
legal("Wayspeaker Bodyguard").
printed_size("Wayspeaker Bodyguard",3,4).
mana_value("Wayspeaker Bodyguard",4).
cost_symbol("Wayspeaker Bodyguard",1,w).
identity("Wayspeaker Bodyguard",w).
printed("Wayspeaker Bodyguard",type(creature)).
printed("Wayspeaker Bodyguard",subtype(creature,"Orc")).
printed("Wayspeaker Bodyguard",subtype(creature,"Monk")).
printed("Wayspeaker Bodyguard",color(w)).
printed("Wayspeaker Bodyguard",ability(("Wayspeaker Bodyguard",1))).
ability(("Wayspeaker Bodyguard",1),triggered).
targeted(("Wayspeaker Bodyguard",1)).
triggers(("Wayspeaker Bodyguard",1),enters(filter(self,anything))).
target(("Wayspeaker Bodyguard",1),1,1,1,card(filter(graveyard(you),both(both(non(type(land)),non(at_least(mana_value,3))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Wayspeaker Bodyguard",1),1,slot(1),might(presence)).
instruction(("Wayspeaker Bodyguard",1),1,game,might(cards)).
printed("Wayspeaker Bodyguard",ability(("Wayspeaker Bodyguard",2))).
ability(("Wayspeaker Bodyguard",2),triggered).
targeted(("Wayspeaker Bodyguard",2)).
may_trigger(("Wayspeaker Bodyguard",2),cast(you,filter(self,anything))).
target(("Wayspeaker Bodyguard",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Wayspeaker Bodyguard",2),1,slot(1),tap).

card("Waystone's Guidance").
mana_value("Waystone's Guidance",2).
cost_symbol("Waystone's Guidance",1,w).
identity("Waystone's Guidance",w).
printed("Waystone's Guidance",type(enchantment)).
printed("Waystone's Guidance",color(w)).
printed("Waystone's Guidance",ability(("Waystone's Guidance",1))).
ability(("Waystone's Guidance",1),static).
continuous(("Waystone's Guidance",1),1,filter(only(only(battlefield(you),attacking),token),anything),always).
change(("Waystone's Guidance",1),1,boost(1,0)).
printed("Waystone's Guidance",ability(("Waystone's Guidance",2))).
ability(("Waystone's Guidance",2),triggered).
lasting(("Waystone's Guidance",2)).
continuous(("Waystone's Guidance",2),1,filter(target,anything),always).
change(("Waystone's Guidance",2),1,add(keyword("mobilize"))).
may_trigger(("Waystone's Guidance",2),cast(you,filter(self,anything))).
instruction(("Waystone's Guidance",2),1,all,might(traits)).

card("Wayta, Trainer Prodigy").
legal("Wayta, Trainer Prodigy").
printed_size("Wayta, Trainer Prodigy",1,5).
mana_value("Wayta, Trainer Prodigy",3).
cost_symbol("Wayta, Trainer Prodigy",1,r).
cost_symbol("Wayta, Trainer Prodigy",2,g).
cost_symbol("Wayta, Trainer Prodigy",3,w).
identity("Wayta, Trainer Prodigy",w).
identity("Wayta, Trainer Prodigy",r).
identity("Wayta, Trainer Prodigy",g).
printed("Wayta, Trainer Prodigy",supertype(legendary)).
printed("Wayta, Trainer Prodigy",type(creature)).
printed("Wayta, Trainer Prodigy",subtype(creature,"Human")).
printed("Wayta, Trainer Prodigy",subtype(creature,"Warrior")).
printed("Wayta, Trainer Prodigy",color(w)).
printed("Wayta, Trainer Prodigy",color(r)).
printed("Wayta, Trainer Prodigy",color(g)).
printed("Wayta, Trainer Prodigy",keyword("haste")).
printed("Wayta, Trainer Prodigy",ability(("Wayta, Trainer Prodigy",1))).
ability(("Wayta, Trainer Prodigy",1),activated).
tap_cost(("Wayta, Trainer Prodigy",1)).
targeted(("Wayta, Trainer Prodigy",1)).
target(("Wayta, Trainer Prodigy",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Wayta, Trainer Prodigy",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Wayta, Trainer Prodigy",1),2,distinct).
instruction(("Wayta, Trainer Prodigy",1),1,slot(1),might(presence)).
instruction(("Wayta, Trainer Prodigy",1),1,slot(2),might(presence)).
instruction(("Wayta, Trainer Prodigy",1),1,game,might(cards)).
printed("Wayta, Trainer Prodigy",ability(("Wayta, Trainer Prodigy",2))).
ability(("Wayta, Trainer Prodigy",2),static).
governs(("Wayta, Trainer Prodigy",2),unread(triggering),all,always).

card("Wayward Angel").
legal("Wayward Angel").
printed_size("Wayward Angel",4,4).
mana_value("Wayward Angel",6).
cost_symbol("Wayward Angel",1,w).
cost_symbol("Wayward Angel",2,w).
identity("Wayward Angel",w).
printed("Wayward Angel",type(creature)).
printed("Wayward Angel",subtype(creature,"Angel")).
printed("Wayward Angel",subtype(creature,"Horror")).
printed("Wayward Angel",color(w)).
printed("Wayward Angel",keyword("flying")).
printed("Wayward Angel",keyword("vigilance")).
printed("Wayward Angel",ability(("Wayward Angel",1))).
ability(("Wayward Angel",1),static).
ability(("Wayward Angel",2),triggered).
may_trigger(("Wayward Angel",2),turn_begins(you)).
instruction(("Wayward Angel",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Wayward Angel",2),1,game,might(cards)).
continuous(("Wayward Angel",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Wayward Angel",1),1,boost(3,3)).
change(("Wayward Angel",1),1,clear(colors)).
change(("Wayward Angel",1),1,add(color(b))).
change(("Wayward Angel",1),1,add(keyword("trample"))).
change(("Wayward Angel",1),1,add(ability(("Wayward Angel",2)))).

card("Wayward Disciple").
legal("Wayward Disciple").
printed_size("Wayward Disciple",2,4).
mana_value("Wayward Disciple",3).
costless("Wayward Disciple").
identity("Wayward Disciple",w).
identity("Wayward Disciple",b).
printed("Wayward Disciple",type(creature)).
printed("Wayward Disciple",subtype(creature,"Human")).
printed("Wayward Disciple",subtype(creature,"Cleric")).
printed("Wayward Disciple",color(b)).
printed("Wayward Disciple",ability(("Wayward Disciple",1))).
ability(("Wayward Disciple",1),triggered).
targeted(("Wayward Disciple",1)).
triggers(("Wayward Disciple",1),dies(filter(self,anything))).
triggers(("Wayward Disciple",1),dies(filter(except(battlefield(you),self),type(creature)))).
target(("Wayward Disciple",1),1,1,1,player(opponents)).
instruction(("Wayward Disciple",1),1,slot(1),lose_life(1)).
instruction(("Wayward Disciple",1),2,players(you),gain_life(1)).
face_of("Wayward Disciple","Pious Evangel // Wayward Disciple",2).

card("Wayward Giant").
legal("Wayward Giant").
printed_size("Wayward Giant",4,5).
mana_value("Wayward Giant",5).
cost_symbol("Wayward Giant",1,r).
identity("Wayward Giant",r).
printed("Wayward Giant",type(creature)).
printed("Wayward Giant",subtype(creature,"Giant")).
printed("Wayward Giant",color(r)).
printed("Wayward Giant",keyword("menace")).

card("Wayward Guide-Beast").
legal("Wayward Guide-Beast").
printed_size("Wayward Guide-Beast",2,2).
mana_value("Wayward Guide-Beast",1).
cost_symbol("Wayward Guide-Beast",1,r).
identity("Wayward Guide-Beast",r).
printed("Wayward Guide-Beast",type(creature)).
printed("Wayward Guide-Beast",subtype(creature,"Beast")).
printed("Wayward Guide-Beast",color(r)).
printed("Wayward Guide-Beast",keyword("trample")).
printed("Wayward Guide-Beast",keyword("haste")).
printed("Wayward Guide-Beast",ability(("Wayward Guide-Beast",1))).
ability(("Wayward Guide-Beast",1),triggered).

card("Wayward Servant").
legal("Wayward Servant").
printed_size("Wayward Servant",2,2).
mana_value("Wayward Servant",2).
cost_symbol("Wayward Servant",1,w).
cost_symbol("Wayward Servant",2,b).
identity("Wayward Servant",w).
identity("Wayward Servant",b).
printed("Wayward Servant",type(creature)).
printed("Wayward Servant",subtype(creature,"Zombie")).
printed("Wayward Servant",color(w)).
printed("Wayward Servant",color(b)).
printed("Wayward Servant",ability(("Wayward Servant",1))).
ability(("Wayward Servant",1),triggered).
triggers(("Wayward Servant",1),enters(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
instruction(("Wayward Servant",1),1,players(opponents),lose_life(1)).
instruction(("Wayward Servant",1),2,players(you),gain_life(1)).

card("Wayward Soul").
legal("Wayward Soul").
printed_size("Wayward Soul",3,2).
mana_value("Wayward Soul",4).
cost_symbol("Wayward Soul",1,u).
cost_symbol("Wayward Soul",2,u).
identity("Wayward Soul",u).
printed("Wayward Soul",type(creature)).
printed("Wayward Soul",subtype(creature,"Spirit")).
printed("Wayward Soul",color(u)).
printed("Wayward Soul",keyword("flying")).
printed("Wayward Soul",ability(("Wayward Soul",1))).
ability(("Wayward Soul",1),activated).
instruction(("Wayward Soul",1),1,self,might(presence)).
instruction(("Wayward Soul",1),1,game,might(cards)).

card("Wayward Swordtooth").
legal("Wayward Swordtooth").
printed_size("Wayward Swordtooth",5,5).
mana_value("Wayward Swordtooth",3).
cost_symbol("Wayward Swordtooth",1,g).
identity("Wayward Swordtooth",g).
printed("Wayward Swordtooth",type(creature)).
printed("Wayward Swordtooth",subtype(creature,"Dinosaur")).
printed("Wayward Swordtooth",color(g)).
printed("Wayward Swordtooth",keyword("ascend")).
printed("Wayward Swordtooth",ability(("Wayward Swordtooth",1))).
ability(("Wayward Swordtooth",1),static).
printed("Wayward Swordtooth",ability(("Wayward Swordtooth",2))).
ability(("Wayward Swordtooth",2),static).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

