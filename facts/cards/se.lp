% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Sea-Dasher Octopus").
legal("Sea-Dasher Octopus").
printed_size("Sea-Dasher Octopus",2,2).
mana_value("Sea-Dasher Octopus",3).
cost_symbol("Sea-Dasher Octopus",1,u).
cost_symbol("Sea-Dasher Octopus",2,u).
identity("Sea-Dasher Octopus",u).
printed("Sea-Dasher Octopus",type(creature)).
printed("Sea-Dasher Octopus",subtype(creature,"Octopus")).
printed("Sea-Dasher Octopus",color(u)).
printed("Sea-Dasher Octopus",keyword("mutate")).
printed("Sea-Dasher Octopus",keyword("flash")).
printed("Sea-Dasher Octopus",ability(("Sea-Dasher Octopus",1))).
ability(("Sea-Dasher Octopus",1),triggered).

card("Sea Drake").
legal("Sea Drake").
printed_size("Sea Drake",4,3).
mana_value("Sea Drake",3).
cost_symbol("Sea Drake",1,u).
identity("Sea Drake",u).
printed("Sea Drake",type(creature)).
printed("Sea Drake",subtype(creature,"Drake")).
printed("Sea Drake",color(u)).
printed("Sea Drake",keyword("flying")).
printed("Sea Drake",ability(("Sea Drake",1))).
ability(("Sea Drake",1),triggered).
targeted(("Sea Drake",1)).
triggers(("Sea Drake",1),enters(filter(self,anything))).
target(("Sea Drake",1),1,2,2,permanent(filter(battlefield(you),type(land)))).
instruction(("Sea Drake",1),1,slot(1),move(bounce)).

card("Sea Eagle").
legal("Sea Eagle").
printed_size("Sea Eagle",1,1).
mana_value("Sea Eagle",2).
cost_symbol("Sea Eagle",1,u).
identity("Sea Eagle",u).
printed("Sea Eagle",type(creature)).
printed("Sea Eagle",subtype(creature,"Bird")).
printed("Sea Eagle",color(u)).
printed("Sea Eagle",keyword("flying")).

card("Sea Gate").
legal("Sea Gate").
identity("Sea Gate",u).
printed("Sea Gate",type(land)).
printed("Sea Gate",subtype(land,"Gate")).
choice("Sea Gate",color,colors_but(u)).
printed("Sea Gate",ability(("Sea Gate",1))).
ability(("Sea Gate",1),static).
on_entering(("Sea Gate",1)).
instruction(("Sea Gate",1),1,self,tap).
printed("Sea Gate",ability(("Sea Gate",2))).
ability(("Sea Gate",2),static).
printed("Sea Gate",ability(("Sea Gate",3))).
ability(("Sea Gate",3),activated).
tap_cost(("Sea Gate",3)).
adds(("Sea Gate",3),mana(or(u,chosen(color)),1)).
instruction(("Sea Gate",3),1,game,might(mana)).

card("Sea Gate Banneret").
legal("Sea Gate Banneret").
printed_size("Sea Gate Banneret",1,2).
mana_value("Sea Gate Banneret",1).
cost_symbol("Sea Gate Banneret",1,w).
identity("Sea Gate Banneret",w).
printed("Sea Gate Banneret",type(creature)).
printed("Sea Gate Banneret",subtype(creature,"Kor")).
printed("Sea Gate Banneret",subtype(creature,"Warrior")).
printed("Sea Gate Banneret",color(w)).
printed("Sea Gate Banneret",ability(("Sea Gate Banneret",1))).
ability(("Sea Gate Banneret",1),activated).
lasting(("Sea Gate Banneret",1)).
continuous(("Sea Gate Banneret",1),1,filter(battlefield(you),type(creature)),always).
change(("Sea Gate Banneret",1),1,boost(1,1)).
instruction(("Sea Gate Banneret",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Sea Gate Colossus").
legal("Sea Gate Colossus").
printed_size("Sea Gate Colossus",7,5).
mana_value("Sea Gate Colossus",7).
printed("Sea Gate Colossus",type(artifact)).
printed("Sea Gate Colossus",type(creature)).
printed("Sea Gate Colossus",subtype(creature,"Golem")).
printed("Sea Gate Colossus",subtype(creature,"Warrior")).
printed("Sea Gate Colossus",ability(("Sea Gate Colossus",1))).
ability(("Sea Gate Colossus",1),static).

card("Sea Gate Loremaster").
legal("Sea Gate Loremaster").
printed_size("Sea Gate Loremaster",1,3).
mana_value("Sea Gate Loremaster",5).
cost_symbol("Sea Gate Loremaster",1,u).
identity("Sea Gate Loremaster",u).
printed("Sea Gate Loremaster",type(creature)).
printed("Sea Gate Loremaster",subtype(creature,"Merfolk")).
printed("Sea Gate Loremaster",subtype(creature,"Wizard")).
printed("Sea Gate Loremaster",subtype(creature,"Ally")).
printed("Sea Gate Loremaster",color(u)).
printed("Sea Gate Loremaster",ability(("Sea Gate Loremaster",1))).
ability(("Sea Gate Loremaster",1),activated).
tap_cost(("Sea Gate Loremaster",1)).
instruction(("Sea Gate Loremaster",1),1,game,might(cards)).

card("Sea Gate Oracle").
legal("Sea Gate Oracle").
printed_size("Sea Gate Oracle",1,3).
mana_value("Sea Gate Oracle",3).
cost_symbol("Sea Gate Oracle",1,u).
identity("Sea Gate Oracle",u).
printed("Sea Gate Oracle",type(creature)).
printed("Sea Gate Oracle",subtype(creature,"Human")).
printed("Sea Gate Oracle",subtype(creature,"Wizard")).
printed("Sea Gate Oracle",color(u)).
printed("Sea Gate Oracle",ability(("Sea Gate Oracle",1))).
ability(("Sea Gate Oracle",1),triggered).
triggers(("Sea Gate Oracle",1),enters(filter(self,anything))).
instruction(("Sea Gate Oracle",1),1,game,might(cards)).

card("Sea Gate, Reborn").
legal("Sea Gate, Reborn").
identity("Sea Gate, Reborn",u).
printed("Sea Gate, Reborn",type(land)).
printed("Sea Gate, Reborn",ability(("Sea Gate, Reborn",1))).
ability(("Sea Gate, Reborn",1),static).
on_entering(("Sea Gate, Reborn",1)).
instruction(("Sea Gate, Reborn",1),1,game,might(life)).
instruction(("Sea Gate, Reborn",1),2,self,tap).
guard(("Sea Gate, Reborn",1),2,only_if(unknown)).
printed("Sea Gate, Reborn",ability(("Sea Gate, Reborn",2))).
ability(("Sea Gate, Reborn",2),activated).
tap_cost(("Sea Gate, Reborn",2)).
adds(("Sea Gate, Reborn",2),mana(u,1)).
instruction(("Sea Gate, Reborn",2),1,game,might(mana)).
face_of("Sea Gate, Reborn","Sea Gate Restoration // Sea Gate, Reborn",2).

card("Sea Gate Restoration").
legal("Sea Gate Restoration").
mana_value("Sea Gate Restoration",7).
cost_symbol("Sea Gate Restoration",1,u).
cost_symbol("Sea Gate Restoration",2,u).
cost_symbol("Sea Gate Restoration",3,u).
identity("Sea Gate Restoration",u).
printed("Sea Gate Restoration",type(sorcery)).
printed("Sea Gate Restoration",color(u)).
printed("Sea Gate Restoration",ability(("Sea Gate Restoration",1))).
ability(("Sea Gate Restoration",1),spell).
instruction(("Sea Gate Restoration",1),1,future,might(anything)).
face_of("Sea Gate Restoration","Sea Gate Restoration // Sea Gate, Reborn",1).

card("Sea Gate Stormcaller").
legal("Sea Gate Stormcaller").
printed_size("Sea Gate Stormcaller",2,1).
mana_value("Sea Gate Stormcaller",2).
cost_symbol("Sea Gate Stormcaller",1,u).
identity("Sea Gate Stormcaller",u).
printed("Sea Gate Stormcaller",type(creature)).
printed("Sea Gate Stormcaller",subtype(creature,"Human")).
printed("Sea Gate Stormcaller",subtype(creature,"Wizard")).
printed("Sea Gate Stormcaller",color(u)).
printed("Sea Gate Stormcaller",keyword("kicker")).
printed("Sea Gate Stormcaller",ability(("Sea Gate Stormcaller",1))).
ability(("Sea Gate Stormcaller",1),triggered).
triggers(("Sea Gate Stormcaller",1),enters(filter(self,anything))).
instruction(("Sea Gate Stormcaller",1),1,future,might(anything)).

card("Sea Gate Wreckage").
legal("Sea Gate Wreckage").
printed("Sea Gate Wreckage",type(land)).
printed("Sea Gate Wreckage",ability(("Sea Gate Wreckage",1))).
ability(("Sea Gate Wreckage",1),activated).
tap_cost(("Sea Gate Wreckage",1)).
adds(("Sea Gate Wreckage",1),mana(c,1)).
instruction(("Sea Gate Wreckage",1),1,game,might(mana)).
printed("Sea Gate Wreckage",ability(("Sea Gate Wreckage",2))).
ability(("Sea Gate Wreckage",2),activated).
tap_cost(("Sea Gate Wreckage",2)).
restriction(("Sea Gate Wreckage",2),only_if(non(exists(filter(hand(you),anything))))).
instruction(("Sea Gate Wreckage",2),1,game,draw).

card("Sea God's Revenge").
legal("Sea God's Revenge").
mana_value("Sea God's Revenge",6).
cost_symbol("Sea God's Revenge",1,u).
identity("Sea God's Revenge",u).
printed("Sea God's Revenge",type(sorcery)).
printed("Sea God's Revenge",color(u)).
printed("Sea God's Revenge",ability(("Sea God's Revenge",1))).
ability(("Sea God's Revenge",1),spell).
targeted(("Sea God's Revenge",1)).
target(("Sea God's Revenge",1),1,0,3,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Sea God's Revenge",1),1,slot(1),move(bounce)).

card("Sea God's Scorn").
legal("Sea God's Scorn").
mana_value("Sea God's Scorn",6).
cost_symbol("Sea God's Scorn",1,u).
cost_symbol("Sea God's Scorn",2,u).
identity("Sea God's Scorn",u).
printed("Sea God's Scorn",type(sorcery)).
printed("Sea God's Scorn",color(u)).
printed("Sea God's Scorn",ability(("Sea God's Scorn",1))).
ability(("Sea God's Scorn",1),spell).
targeted(("Sea God's Scorn",1)).
target(("Sea God's Scorn",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sea God's Scorn",1),1,all,might(presence)).
instruction(("Sea God's Scorn",1),1,game,might(cards)).

card("Sea Hag").
legal("Sea Hag").
printed_size("Sea Hag",3,5).
mana_value("Sea Hag",5).
cost_symbol("Sea Hag",1,u).
identity("Sea Hag",u).
printed("Sea Hag",type(creature)).
printed("Sea Hag",subtype(creature,"Hag")).
printed("Sea Hag",color(u)).
printed("Sea Hag",ability(("Sea Hag",1))).
ability(("Sea Hag",1),triggered).
lasting(("Sea Hag",1)).
continuous(("Sea Hag",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Sea Hag",1),1,boost(-4,0)).
triggers(("Sea Hag",1),enters(filter(self,anything))).
instruction(("Sea Hag",1),1,each(filter(battlefield(opponents),type(creature))),boost(-4,0)).
face_of("Sea Hag","Sea Hag // Aquatic Ingress",1).

card("Sea Kings' Blessing").
legal("Sea Kings' Blessing").
mana_value("Sea Kings' Blessing",1).
cost_symbol("Sea Kings' Blessing",1,u).
identity("Sea Kings' Blessing",u).
printed("Sea Kings' Blessing",type(instant)).
printed("Sea Kings' Blessing",color(u)).
printed("Sea Kings' Blessing",ability(("Sea Kings' Blessing",1))).
ability(("Sea Kings' Blessing",1),spell).
targeted(("Sea Kings' Blessing",1)).
lasting(("Sea Kings' Blessing",1)).
continuous(("Sea Kings' Blessing",1),1,filter(target,anything),always).
change(("Sea Kings' Blessing",1),1,clear(colors)).
change(("Sea Kings' Blessing",1),1,add(color(u))).
target(("Sea Kings' Blessing",1),1,1,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sea Kings' Blessing",1),1,slot(1),begin(turn)).
instruction(("Sea Kings' Blessing",1),1,slot(1),otherwise(brief(traits))).
instruction(("Sea Kings' Blessing",1),1,slot(1),otherwise(brief(size))).
instruction(("Sea Kings' Blessing",1),1,slot(1),otherwise(presence)).
instruction(("Sea Kings' Blessing",1),1,slot(1),otherwise(counters)).

card("Sea Legs").
legal("Sea Legs").
mana_value("Sea Legs",1).
cost_symbol("Sea Legs",1,u).
identity("Sea Legs",u).
printed("Sea Legs",type(enchantment)).
printed("Sea Legs",subtype(enchantment,"Aura")).
printed("Sea Legs",color(u)).
printed("Sea Legs",keyword("flash")).
printed("Sea Legs",keyword("enchant")).
printed("Sea Legs",ability(("Sea Legs",1))).
ability(("Sea Legs",1),static).
enchants(("Sea Legs",1)).
target(("Sea Legs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sea Legs",ability(("Sea Legs",2))).
ability(("Sea Legs",2),static).
continuous(("Sea Legs",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Pirate")))).
change(("Sea Legs",2),1,boost(0,2)).
continuous(("Sea Legs",2),2,filter(attached,anything),non(exists(filter(attached,subtype(creature,"Pirate"))))).
change(("Sea Legs",2),2,boost(-2,0)).
governs(("Sea Legs",2),unread(shrinking),all,always).

card("Sea Monster").
legal("Sea Monster").
printed_size("Sea Monster",6,6).
mana_value("Sea Monster",6).
cost_symbol("Sea Monster",1,u).
cost_symbol("Sea Monster",2,u).
identity("Sea Monster",u).
printed("Sea Monster",type(creature)).
printed("Sea Monster",subtype(creature,"Serpent")).
printed("Sea Monster",color(u)).
printed("Sea Monster",ability(("Sea Monster",1))).
ability(("Sea Monster",1),static).

card("Sea of Clouds").
legal("Sea of Clouds").
identity("Sea of Clouds",w).
identity("Sea of Clouds",u).
printed("Sea of Clouds",type(land)).
printed("Sea of Clouds",ability(("Sea of Clouds",1))).
ability(("Sea of Clouds",1),static).
on_entering(("Sea of Clouds",1)).
instruction(("Sea of Clouds",1),1,self,tap).
guard(("Sea of Clouds",1),1,only_if(non(at_least(players(opponents),2)))).
printed("Sea of Clouds",ability(("Sea of Clouds",2))).
ability(("Sea of Clouds",2),activated).
tap_cost(("Sea of Clouds",2)).
adds(("Sea of Clouds",2),mana(or(w,u),1)).
instruction(("Sea of Clouds",2),1,game,might(mana)).

card("Sea of Sand").
printed("Sea of Sand",type(plane)).
printed("Sea of Sand",subtype(plane,"Rabiah")).
printed("Sea of Sand",ability(("Sea of Sand",1))).
ability(("Sea of Sand",1),static).
printed("Sea of Sand",ability(("Sea of Sand",2))).
ability(("Sea of Sand",2),triggered).
may_trigger(("Sea of Sand",2),drawing).
may_trigger(("Sea of Sand",2),turn_begins(everyone)).
instruction(("Sea of Sand",2),1,game,might(life)).
printed("Sea of Sand",ability(("Sea of Sand",3))).
ability(("Sea of Sand",3),triggered).
may_trigger(("Sea of Sand",3),drawing).
may_trigger(("Sea of Sand",3),turn_begins(everyone)).
instruction(("Sea of Sand",3),1,game,might(life)).
printed("Sea of Sand",ability(("Sea of Sand",4))).
ability(("Sea of Sand",4),triggered).
targeted(("Sea of Sand",4)).

card("Sea Scryer").
legal("Sea Scryer").
printed_size("Sea Scryer",1,1).
mana_value("Sea Scryer",2).
cost_symbol("Sea Scryer",1,u).
identity("Sea Scryer",u).
printed("Sea Scryer",type(creature)).
printed("Sea Scryer",subtype(creature,"Merfolk")).
printed("Sea Scryer",subtype(creature,"Wizard")).
printed("Sea Scryer",color(u)).
printed("Sea Scryer",ability(("Sea Scryer",1))).
ability(("Sea Scryer",1),activated).
tap_cost(("Sea Scryer",1)).
adds(("Sea Scryer",1),mana(c,1)).
instruction(("Sea Scryer",1),1,game,might(mana)).
printed("Sea Scryer",ability(("Sea Scryer",2))).
ability(("Sea Scryer",2),activated).
tap_cost(("Sea Scryer",2)).
adds(("Sea Scryer",2),mana(u,1)).
instruction(("Sea Scryer",2),1,game,might(mana)).

card("Sea Serpent").
legal("Sea Serpent").
printed_size("Sea Serpent",5,5).
mana_value("Sea Serpent",6).
cost_symbol("Sea Serpent",1,u).
identity("Sea Serpent",u).
printed("Sea Serpent",type(creature)).
printed("Sea Serpent",subtype(creature,"Serpent")).
printed("Sea Serpent",color(u)).
printed("Sea Serpent",ability(("Sea Serpent",1))).
ability(("Sea Serpent",1),static).
printed("Sea Serpent",ability(("Sea Serpent",2))).
ability(("Sea Serpent",2),triggered).
may_trigger(("Sea Serpent",2),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Sea Serpent",2),1,self,move(sacrifice)).

card("Sea Snidd").
legal("Sea Snidd").
printed_size("Sea Snidd",3,3).
mana_value("Sea Snidd",5).
cost_symbol("Sea Snidd",1,u).
identity("Sea Snidd",u).
printed("Sea Snidd",type(creature)).
printed("Sea Snidd",subtype(creature,"Beast")).
printed("Sea Snidd",color(u)).
printed("Sea Snidd",ability(("Sea Snidd",1))).
ability(("Sea Snidd",1),activated).
tap_cost(("Sea Snidd",1)).
targeted(("Sea Snidd",1)).
lasting(("Sea Snidd",1)).
choice("Sea Snidd",type,basic_land_types).
continuous(("Sea Snidd",1),1,filter(target,anything),always).
change(("Sea Snidd",1),1,clear(subtypes(land))).
change(("Sea Snidd",1),1,add_chosen(type,subtypes(land))).
target(("Sea Snidd",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Sea Snidd",1),1,slot(1),begin(turn)).
instruction(("Sea Snidd",1),1,all,otherwise(brief(traits))).
instruction(("Sea Snidd",1),1,all,otherwise(brief(size))).
instruction(("Sea Snidd",1),1,all,otherwise(presence)).
instruction(("Sea Snidd",1),1,all,otherwise(counters)).

card("Sea Spirit").
legal("Sea Spirit").
printed_size("Sea Spirit",2,3).
mana_value("Sea Spirit",5).
cost_symbol("Sea Spirit",1,u).
identity("Sea Spirit",u).
printed("Sea Spirit",type(creature)).
printed("Sea Spirit",subtype(creature,"Elemental")).
printed("Sea Spirit",subtype(creature,"Spirit")).
printed("Sea Spirit",color(u)).
printed("Sea Spirit",ability(("Sea Spirit",1))).
ability(("Sea Spirit",1),activated).
lasting(("Sea Spirit",1)).
on_source(("Sea Spirit",1)).
continuous(("Sea Spirit",1),1,filter(target,anything),always).
change(("Sea Spirit",1),1,boost(1,0)).
instruction(("Sea Spirit",1),1,self,boost(1,0)).

card("Sea Sprite").
legal("Sea Sprite").
printed_size("Sea Sprite",1,1).
mana_value("Sea Sprite",2).
cost_symbol("Sea Sprite",1,u).
identity("Sea Sprite",u).
printed("Sea Sprite",type(creature)).
printed("Sea Sprite",subtype(creature,"Faerie")).
printed("Sea Sprite",color(u)).
printed("Sea Sprite",keyword("flying")).
printed("Sea Sprite",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Sea Troll").
legal("Sea Troll").
printed_size("Sea Troll",2,1).
mana_value("Sea Troll",3).
cost_symbol("Sea Troll",1,u).
identity("Sea Troll",u).
printed("Sea Troll",type(creature)).
printed("Sea Troll",subtype(creature,"Troll")).
printed("Sea Troll",color(u)).
printed("Sea Troll",ability(("Sea Troll",1))).
ability(("Sea Troll",1),activated).
restriction(("Sea Troll",1),only_if(unknown)).
instruction(("Sea Troll",1),1,self,might(shield)).

card("Seachrome Coast").
legal("Seachrome Coast").
identity("Seachrome Coast",w).
identity("Seachrome Coast",u).
printed("Seachrome Coast",type(land)).
printed("Seachrome Coast",ability(("Seachrome Coast",1))).
ability(("Seachrome Coast",1),static).
on_entering(("Seachrome Coast",1)).
instruction(("Seachrome Coast",1),1,self,tap).
guard(("Seachrome Coast",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Seachrome Coast",ability(("Seachrome Coast",2))).
ability(("Seachrome Coast",2),activated).
tap_cost(("Seachrome Coast",2)).
adds(("Seachrome Coast",2),mana(or(w,u),1)).
instruction(("Seachrome Coast",2),1,game,might(mana)).

card("Seacoast Drake").
legal("Seacoast Drake").
printed_size("Seacoast Drake",1,3).
mana_value("Seacoast Drake",2).
cost_symbol("Seacoast Drake",1,u).
identity("Seacoast Drake",u).
printed("Seacoast Drake",type(creature)).
printed("Seacoast Drake",subtype(creature,"Drake")).
printed("Seacoast Drake",color(u)).
printed("Seacoast Drake",keyword("flying")).

card("Seafarer's Quay").
legal("Seafarer's Quay").
printed("Seafarer's Quay",type(land)).
printed("Seafarer's Quay",ability(("Seafarer's Quay",1))).
ability(("Seafarer's Quay",1),static).
continuous(("Seafarer's Quay",1),1,filter(battlefield(you),both(both(color(u),supertype(legendary)),type(creature))),always).
change(("Seafarer's Quay",1),1,add(keyword("bands with other"))).

card("Seafaring Werewolf").
legal("Seafaring Werewolf").
printed_size("Seafaring Werewolf",2,1).
mana_value("Seafaring Werewolf",2).
costless("Seafaring Werewolf").
identity("Seafaring Werewolf",u).
identity("Seafaring Werewolf",g).
printed("Seafaring Werewolf",type(creature)).
printed("Seafaring Werewolf",subtype(creature,"Werewolf")).
printed("Seafaring Werewolf",color(g)).
printed("Seafaring Werewolf",keyword("nightbound")).
printed("Seafaring Werewolf",ability(("Seafaring Werewolf",1))).
ability(("Seafaring Werewolf",1),static).
printed("Seafaring Werewolf",ability(("Seafaring Werewolf",2))).
ability(("Seafaring Werewolf",2),triggered).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Seafaring Werewolf","Suspicious Stowaway // Seafaring Werewolf",2).

card("Seafloor Debris").
legal("Seafloor Debris").
identity("Seafloor Debris",u).
printed("Seafloor Debris",type(land)).
printed("Seafloor Debris",ability(("Seafloor Debris",1))).
ability(("Seafloor Debris",1),static).
on_entering(("Seafloor Debris",1)).
instruction(("Seafloor Debris",1),1,self,tap).
printed("Seafloor Debris",ability(("Seafloor Debris",2))).
ability(("Seafloor Debris",2),activated).
tap_cost(("Seafloor Debris",2)).
adds(("Seafloor Debris",2),mana(u,1)).
instruction(("Seafloor Debris",2),1,game,might(mana)).
printed("Seafloor Debris",ability(("Seafloor Debris",3))).
ability(("Seafloor Debris",3),activated).
tap_cost(("Seafloor Debris",3)).
adds(("Seafloor Debris",3),mana(any_color,1)).
sacrifices_source(("Seafloor Debris",3)).
cost(("Seafloor Debris",3),give(sacrifice,1,filter(self,anything))).
instruction(("Seafloor Debris",3),1,game,might(mana)).

card("Seafloor Oracle").
legal("Seafloor Oracle").
printed_size("Seafloor Oracle",2,3).
mana_value("Seafloor Oracle",4).
cost_symbol("Seafloor Oracle",1,u).
cost_symbol("Seafloor Oracle",2,u).
identity("Seafloor Oracle",u).
printed("Seafloor Oracle",type(creature)).
printed("Seafloor Oracle",subtype(creature,"Merfolk")).
printed("Seafloor Oracle",subtype(creature,"Wizard")).
printed("Seafloor Oracle",color(u)).
printed("Seafloor Oracle",ability(("Seafloor Oracle",1))).
ability(("Seafloor Oracle",1),triggered).

card("Seafloor Stalker").
legal("Seafloor Stalker").
printed_size("Seafloor Stalker",2,3).
mana_value("Seafloor Stalker",3).
cost_symbol("Seafloor Stalker",1,u).
identity("Seafloor Stalker",u).
printed("Seafloor Stalker",type(creature)).
printed("Seafloor Stalker",subtype(creature,"Merfolk")).
printed("Seafloor Stalker",subtype(creature,"Rogue")).
printed("Seafloor Stalker",color(u)).
printed("Seafloor Stalker",ability(("Seafloor Stalker",1))).
ability(("Seafloor Stalker",1),activated).
lasting(("Seafloor Stalker",1)).
on_source(("Seafloor Stalker",1)).
continuous(("Seafloor Stalker",1),1,filter(target,anything),always).
change(("Seafloor Stalker",1),1,boost(1,0)).
instruction(("Seafloor Stalker",1),1,self,might(brief(size))).

card("Seagraf Skaab").
legal("Seagraf Skaab").
printed_size("Seagraf Skaab",1,3).
mana_value("Seagraf Skaab",2).
cost_symbol("Seagraf Skaab",1,u).
identity("Seagraf Skaab",u).
printed("Seagraf Skaab",type(creature)).
printed("Seagraf Skaab",subtype(creature,"Zombie")).
printed("Seagraf Skaab",color(u)).

card("Seahunter").
legal("Seahunter").
printed_size("Seahunter",2,2).
mana_value("Seahunter",4).
cost_symbol("Seahunter",1,u).
cost_symbol("Seahunter",2,u).
identity("Seahunter",u).
printed("Seahunter",type(creature)).
printed("Seahunter",subtype(creature,"Human")).
printed("Seahunter",subtype(creature,"Mercenary")).
printed("Seahunter",color(u)).
printed("Seahunter",ability(("Seahunter",1))).
ability(("Seahunter",1),activated).
tap_cost(("Seahunter",1)).
instruction(("Seahunter",1),1,future,might(anything)).

card("Seal Away").
legal("Seal Away").
mana_value("Seal Away",2).
cost_symbol("Seal Away",1,w).
identity("Seal Away",w).
printed("Seal Away",type(enchantment)).
printed("Seal Away",color(w)).
printed("Seal Away",keyword("flash")).
printed("Seal Away",ability(("Seal Away",1))).
ability(("Seal Away",1),triggered).
targeted(("Seal Away",1)).
triggers(("Seal Away",1),enters(filter(self,anything))).
target(("Seal Away",1),1,1,1,permanent(filter(only(battlefield(opponents),tapped),type(creature)))).
instruction(("Seal Away",1),1,slot(1),might(presence)).
instruction(("Seal Away",1),1,game,might(cards)).
returns_exiled("Seal Away").

card("Seal from Existence").
legal("Seal from Existence").
mana_value("Seal from Existence",3).
cost_symbol("Seal from Existence",1,w).
cost_symbol("Seal from Existence",2,w).
identity("Seal from Existence",w).
printed("Seal from Existence",type(enchantment)).
printed("Seal from Existence",color(w)).
printed("Seal from Existence",keyword("ward")).
printed("Seal from Existence",ability(("Seal from Existence",1))).
ability(("Seal from Existence",1),triggered).
targeted(("Seal from Existence",1)).
triggers(("Seal from Existence",1),enters(filter(self,anything))).
target(("Seal from Existence",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Seal from Existence",1),1,slot(1),might(presence)).
instruction(("Seal from Existence",1),1,game,might(cards)).
returns_exiled("Seal from Existence").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Seal of Cleansing").
legal("Seal of Cleansing").
mana_value("Seal of Cleansing",2).
cost_symbol("Seal of Cleansing",1,w).
identity("Seal of Cleansing",w).
printed("Seal of Cleansing",type(enchantment)).
printed("Seal of Cleansing",color(w)).
printed("Seal of Cleansing",ability(("Seal of Cleansing",1))).
ability(("Seal of Cleansing",1),activated).
targeted(("Seal of Cleansing",1)).
cost(("Seal of Cleansing",1),give(sacrifice,1,filter(self,anything))).
target(("Seal of Cleansing",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Seal of Cleansing",1),1,slot(1),move(destroy)).

card("Seal of Doom").
legal("Seal of Doom").
mana_value("Seal of Doom",3).
cost_symbol("Seal of Doom",1,b).
identity("Seal of Doom",b).
printed("Seal of Doom",type(enchantment)).
printed("Seal of Doom",color(b)).
printed("Seal of Doom",ability(("Seal of Doom",1))).
ability(("Seal of Doom",1),activated).
targeted(("Seal of Doom",1)).
cost(("Seal of Doom",1),give(sacrifice,1,filter(self,anything))).
target(("Seal of Doom",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Seal of Doom",1),1,slot(1),move(destroy)).

card("Seal of Fire").
legal("Seal of Fire").
mana_value("Seal of Fire",1).
cost_symbol("Seal of Fire",1,r).
identity("Seal of Fire",r).
printed("Seal of Fire",type(enchantment)).
printed("Seal of Fire",color(r)).
printed("Seal of Fire",ability(("Seal of Fire",1))).
ability(("Seal of Fire",1),activated).
targeted(("Seal of Fire",1)).
cost(("Seal of Fire",1),give(sacrifice,1,filter(self,anything))).
target(("Seal of Fire",1),1,1,1,any).
instruction(("Seal of Fire",1),1,slot(1),damage(2)).

card("Seal of Primordium").
legal("Seal of Primordium").
mana_value("Seal of Primordium",2).
cost_symbol("Seal of Primordium",1,g).
identity("Seal of Primordium",g).
printed("Seal of Primordium",type(enchantment)).
printed("Seal of Primordium",color(g)).
printed("Seal of Primordium",ability(("Seal of Primordium",1))).
ability(("Seal of Primordium",1),activated).
targeted(("Seal of Primordium",1)).
cost(("Seal of Primordium",1),give(sacrifice,1,filter(self,anything))).
target(("Seal of Primordium",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Seal of Primordium",1),1,slot(1),move(destroy)).

card("Seal of Removal").
legal("Seal of Removal").
mana_value("Seal of Removal",1).
cost_symbol("Seal of Removal",1,u).
identity("Seal of Removal",u).
printed("Seal of Removal",type(enchantment)).
printed("Seal of Removal",color(u)).
printed("Seal of Removal",ability(("Seal of Removal",1))).
ability(("Seal of Removal",1),activated).
targeted(("Seal of Removal",1)).
cost(("Seal of Removal",1),give(sacrifice,1,filter(self,anything))).
target(("Seal of Removal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seal of Removal",1),1,slot(1),move(bounce)).

card("Seal of Strength").
legal("Seal of Strength").
mana_value("Seal of Strength",1).
cost_symbol("Seal of Strength",1,g).
identity("Seal of Strength",g).
printed("Seal of Strength",type(enchantment)).
printed("Seal of Strength",color(g)).
printed("Seal of Strength",ability(("Seal of Strength",1))).
ability(("Seal of Strength",1),activated).
targeted(("Seal of Strength",1)).
lasting(("Seal of Strength",1)).
continuous(("Seal of Strength",1),1,filter(target,anything),always).
change(("Seal of Strength",1),1,boost(3,3)).
cost(("Seal of Strength",1),give(sacrifice,1,filter(self,anything))).
target(("Seal of Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seal of Strength",1),1,slot(1),boost(3,3)).

card("Seal of the Guildpact").
legal("Seal of the Guildpact").
mana_value("Seal of the Guildpact",5).
printed("Seal of the Guildpact",type(artifact)).
choice("Seal of the Guildpact",color,colors).
choice("Seal of the Guildpact",second_color,colors).
printed("Seal of the Guildpact",ability(("Seal of the Guildpact",1))).
ability(("Seal of the Guildpact",1),static).
printed("Seal of the Guildpact",ability(("Seal of the Guildpact",2))).
ability(("Seal of the Guildpact",2),static).

card("Sealed Fate").
legal("Sealed Fate").
mana_value("Sealed Fate",2).
cost_symbol("Sealed Fate",1,u).
cost_symbol("Sealed Fate",2,b).
identity("Sealed Fate",u).
identity("Sealed Fate",b).
printed("Sealed Fate",type(sorcery)).
printed("Sealed Fate",color(u)).
printed("Sealed Fate",color(b)).
printed("Sealed Fate",ability(("Sealed Fate",1))).
ability(("Sealed Fate",1),spell).
targeted(("Sealed Fate",1)).
target(("Sealed Fate",1),1,1,1,player(opponents)).
instruction(("Sealed Fate",1),1,game,might(cards)).
x_symbols("Sealed Fate",1).

card("Sealock Monster").
legal("Sealock Monster").
printed_size("Sealock Monster",5,5).
mana_value("Sealock Monster",5).
cost_symbol("Sealock Monster",1,u).
cost_symbol("Sealock Monster",2,u).
identity("Sealock Monster",u).
printed("Sealock Monster",type(creature)).
printed("Sealock Monster",subtype(creature,"Octopus")).
printed("Sealock Monster",color(u)).
printed("Sealock Monster",ability(("Sealock Monster",1))).
ability(("Sealock Monster",1),static).
printed("Sealock Monster",ability(("Sealock Monster",2))).
ability(("Sealock Monster",2),activated).
instruction(("Sealock Monster",2),1,self,might(traits)).
instruction(("Sealock Monster",2),1,self,might(size)).
instruction(("Sealock Monster",2),1,self,might(presence)).
instruction(("Sealock Monster",2),1,self,might(counters)).
printed("Sealock Monster",ability(("Sealock Monster",3))).
ability(("Sealock Monster",3),triggered).
targeted(("Sealock Monster",3)).
lasting(("Sealock Monster",3)).
continuous(("Sealock Monster",3),1,filter(target,anything),always).
change(("Sealock Monster",3),1,add(subtype(land,"Island"))).

card("Seam Rip").
legal("Seam Rip").
mana_value("Seam Rip",1).
cost_symbol("Seam Rip",1,w).
identity("Seam Rip",w).
printed("Seam Rip",type(enchantment)).
printed("Seam Rip",color(w)).
printed("Seam Rip",ability(("Seam Rip",1))).
ability(("Seam Rip",1),triggered).
targeted(("Seam Rip",1)).
triggers(("Seam Rip",1),enters(filter(self,anything))).
target(("Seam Rip",1),1,1,1,permanent(filter(battlefield(opponents),both(non(type(land)),non(at_least(mana_value,3)))))).
instruction(("Seam Rip",1),1,slot(1),might(presence)).
instruction(("Seam Rip",1),1,game,might(cards)).
returns_exiled("Seam Rip").

card("Séance").
legal("Séance").
mana_value("Séance",4).
cost_symbol("Séance",1,w).
cost_symbol("Séance",2,w).
identity("Séance",w).
printed("Séance",type(enchantment)).
printed("Séance",color(w)).
printed("Séance",ability(("Séance",1))).
ability(("Séance",1),triggered).
targeted(("Séance",1)).
may_trigger(("Séance",1),turn_begins(everyone)).
target(("Séance",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Séance",1),1,future,might(anything)).

card("Séance Board").
legal("Séance Board").
mana_value("Séance Board",2).
printed("Séance Board",type(artifact)).
printed("Séance Board",ability(("Séance Board",1))).
ability(("Séance Board",1),triggered).
may_trigger(("Séance Board",1),turn_ends(everyone)).
triggers_if(("Séance Board",1),unknown).
instruction(("Séance Board",1),1,self,put("soul",1)).
printed("Séance Board",ability(("Séance Board",2))).
ability(("Séance Board",2),activated).
tap_cost(("Séance Board",2)).
adds(("Séance Board",2),mana(any_color,total(counters("soul"),filter(self,anything)))).
spending(("Séance Board",2),only_to(cast(either(either(either(type(instant),type(sorcery)),subtype(creature,"Demon")),subtype(creature,"Spirit"))))).
instruction(("Séance Board",2),1,game,might(mana)).

card("Sear").
mana_value("Sear",2).
cost_symbol("Sear",1,r).
identity("Sear",r).
printed("Sear",type(instant)).
printed("Sear",color(r)).
printed("Sear",ability(("Sear",1))).
ability(("Sear",1),spell).
targeted(("Sear",1)).
target(("Sear",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Sear",1),1,slot(1),damage(4)).

card("Search Elemental").
printed_size("Search Elemental",1,1).
mana_value("Search Elemental",1).
cost_symbol("Search Elemental",1,u).
identity("Search Elemental",u).
printed("Search Elemental",type(creature)).
printed("Search Elemental",subtype(creature,"Elemental")).
printed("Search Elemental",color(u)).
printed("Search Elemental",ability(("Search Elemental",1))).
ability(("Search Elemental",1),triggered).
may_trigger(("Search Elemental",1),effect).
printed("Search Elemental",ability(("Search Elemental",2))).
ability(("Search Elemental",2),triggered).
may_trigger(("Search Elemental",2),effect).
instruction(("Search Elemental",2),1,self,put("+1/+1",1)).

card("Search for Azcanta").
legal("Search for Azcanta").
mana_value("Search for Azcanta",2).
cost_symbol("Search for Azcanta",1,u).
identity("Search for Azcanta",u).
printed("Search for Azcanta",supertype(legendary)).
printed("Search for Azcanta",type(enchantment)).
printed("Search for Azcanta",color(u)).
printed("Search for Azcanta",ability(("Search for Azcanta",1))).
ability(("Search for Azcanta",1),triggered).
may_trigger(("Search for Azcanta",1),turn_begins(you)).
instruction(("Search for Azcanta",1),1,game,might(cards)).
instruction(("Search for Azcanta",1),2,self,might(traits)).
instruction(("Search for Azcanta",1),2,self,might(size)).
instruction(("Search for Azcanta",1),2,self,might(presence)).
instruction(("Search for Azcanta",1),2,self,might(counters)).
guard(("Search for Azcanta",1),2,only_if(at_least(count(filter(graveyard(you),anything)),7))).
face_of("Search for Azcanta","Search for Azcanta // Azcanta, the Sunken Ruin",1).

card("Search for Blex").
legal("Search for Blex").
mana_value("Search for Blex",4).
cost_symbol("Search for Blex",1,b).
cost_symbol("Search for Blex",2,b).
identity("Search for Blex",b).
identity("Search for Blex",g).
printed("Search for Blex",type(sorcery)).
printed("Search for Blex",color(b)).
printed("Search for Blex",ability(("Search for Blex",1))).
ability(("Search for Blex",1),spell).
instruction(("Search for Blex",1),1,game,might(cards)).
instruction(("Search for Blex",1),1,game,might(life)).
face_of("Search for Blex","Blex, Vexing Pest // Search for Blex",2).

card("Search for Dagger").
mana_value("Search for Dagger",2).
cost_symbol("Search for Dagger",1,w).
identity("Search for Dagger",w).
printed("Search for Dagger",type(enchantment)).
printed("Search for Dagger",color(w)).
printed("Search for Dagger",ability(("Search for Dagger",1))).
ability(("Search for Dagger",1),triggered).
triggers(("Search for Dagger",1),enters(filter(only(only(battlefield(everyone),commander),owned),anything))).
instruction(("Search for Dagger",1),1,game,might(cards)).

card("Search for Glory").
legal("Search for Glory").
mana_value("Search for Glory",3).
cost_symbol("Search for Glory",1,w).
identity("Search for Glory",w).
printed("Search for Glory",supertype(snow)).
printed("Search for Glory",type(sorcery)).
printed("Search for Glory",color(w)).
printed("Search for Glory",ability(("Search for Glory",1))).
ability(("Search for Glory",1),spell).
instruction(("Search for Glory",1),1,game,might(cards)).
instruction(("Search for Glory",1),1,game,might(life)).

card("Search for Survivors").
legal("Search for Survivors").
mana_value("Search for Survivors",3).
cost_symbol("Search for Survivors",1,r).
identity("Search for Survivors",r).
printed("Search for Survivors",type(sorcery)).
printed("Search for Survivors",color(r)).
printed("Search for Survivors",ability(("Search for Survivors",1))).
ability(("Search for Survivors",1),spell).
instruction(("Search for Survivors",1),1,future,might(anything)).

card("Search for Tomorrow").
legal("Search for Tomorrow").
mana_value("Search for Tomorrow",3).
cost_symbol("Search for Tomorrow",1,g).
identity("Search for Tomorrow",g).
printed("Search for Tomorrow",type(sorcery)).
printed("Search for Tomorrow",color(g)).
printed("Search for Tomorrow",keyword("suspend")).
printed("Search for Tomorrow",ability(("Search for Tomorrow",1))).
ability(("Search for Tomorrow",1),spell).
instruction(("Search for Tomorrow",1),1,game,might(newcomers)).
instruction(("Search for Tomorrow",1),1,game,might(cards)).

card("Search Party Captain").
legal("Search Party Captain").
printed_size("Search Party Captain",2,2).
mana_value("Search Party Captain",4).
cost_symbol("Search Party Captain",1,w).
identity("Search Party Captain",w).
printed("Search Party Captain",type(creature)).
printed("Search Party Captain",subtype(creature,"Human")).
printed("Search Party Captain",subtype(creature,"Soldier")).
printed("Search Party Captain",color(w)).
printed("Search Party Captain",ability(("Search Party Captain",1))).
ability(("Search Party Captain",1),static).
printed("Search Party Captain",ability(("Search Party Captain",2))).
ability(("Search Party Captain",2),triggered).
triggers(("Search Party Captain",2),enters(filter(self,anything))).
instruction(("Search Party Captain",2),1,game,draw).

card("Search the City").
legal("Search the City").
mana_value("Search the City",5).
cost_symbol("Search the City",1,u).
identity("Search the City",u).
printed("Search the City",type(enchantment)).
printed("Search the City",color(u)).
printed("Search the City",ability(("Search the City",1))).
ability(("Search the City",1),triggered).
triggers(("Search the City",1),enters(filter(self,anything))).
instruction(("Search the City",1),1,game,might(cards)).
printed("Search the City",ability(("Search the City",2))).
ability(("Search the City",2),triggered).
may_trigger(("Search the City",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Search the City",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Search the City",2),cast(everyone,filter(self,anything))).
instruction(("Search the City",2),1,game,might(cards)).
instruction(("Search the City",2),2,all,might(presence)).
instruction(("Search the City",2),2,game,might(cards)).
guard(("Search the City",2),2,only_if(non(exists(filter(exiled_with,anything))))).

card("Search the Premises").
legal("Search the Premises").
mana_value("Search the Premises",4).
cost_symbol("Search the Premises",1,w).
identity("Search the Premises",w).
printed("Search the Premises",type(enchantment)).
printed("Search the Premises",color(w)).
printed("Search the Premises",ability(("Search the Premises",1))).
ability(("Search the Premises",1),triggered).

card("Search Warrant").
legal("Search Warrant").
mana_value("Search Warrant",2).
cost_symbol("Search Warrant",1,w).
cost_symbol("Search Warrant",2,u).
identity("Search Warrant",w).
identity("Search Warrant",u).
printed("Search Warrant",type(sorcery)).
printed("Search Warrant",color(w)).
printed("Search Warrant",color(u)).
printed("Search Warrant",ability(("Search Warrant",1))).
ability(("Search Warrant",1),spell).
targeted(("Search Warrant",1)).
target(("Search Warrant",1),1,1,1,player(everyone)).
instruction(("Search Warrant",1),1,game,might(life)).

card("Searchlight Companion").
legal("Searchlight Companion").
printed_size("Searchlight Companion",1,1).
mana_value("Searchlight Companion",3).
printed("Searchlight Companion",type(artifact)).
printed("Searchlight Companion",type(creature)).
printed("Searchlight Companion",subtype(creature,"Drone")).
printed("Searchlight Companion",keyword("flying")).
printed("Searchlight Companion",ability(("Searchlight Companion",1))).
ability(("Searchlight Companion",1),triggered).
triggers(("Searchlight Companion",1),enters(filter(self,anything))).
instruction(("Searchlight Companion",1),1,game,might(newcomers)).

card("Searchlight Geist").
legal("Searchlight Geist").
printed_size("Searchlight Geist",2,1).
mana_value("Searchlight Geist",3).
cost_symbol("Searchlight Geist",1,b).
identity("Searchlight Geist",b).
printed("Searchlight Geist",type(creature)).
printed("Searchlight Geist",subtype(creature,"Spirit")).
printed("Searchlight Geist",color(b)).
printed("Searchlight Geist",keyword("flying")).
printed("Searchlight Geist",ability(("Searchlight Geist",1))).
ability(("Searchlight Geist",1),activated).
lasting(("Searchlight Geist",1)).
on_source(("Searchlight Geist",1)).
continuous(("Searchlight Geist",1),1,filter(target,anything),always).
change(("Searchlight Geist",1),1,add(keyword("deathtouch"))).
instruction(("Searchlight Geist",1),1,self,grant("deathtouch")).

card("Searing Barb").
legal("Searing Barb").
mana_value("Searing Barb",3).
cost_symbol("Searing Barb",1,r).
identity("Searing Barb",r).
printed("Searing Barb",type(sorcery)).
printed("Searing Barb",color(r)).
printed("Searing Barb",ability(("Searing Barb",1))).
ability(("Searing Barb",1),spell).
targeted(("Searing Barb",1)).
target(("Searing Barb",1),1,1,1,any).
instruction(("Searing Barb",1),1,slot(1),damage(2)).
instruction(("Searing Barb",1),2,game,might(newcomers)).

card("Searing Barrage").
legal("Searing Barrage").
mana_value("Searing Barrage",5).
cost_symbol("Searing Barrage",1,r).
identity("Searing Barrage",r).
printed("Searing Barrage",type(instant)).
printed("Searing Barrage",color(r)).
printed("Searing Barrage",ability(("Searing Barrage",1))).
ability(("Searing Barrage",1),spell).
targeted(("Searing Barrage",1)).
target(("Searing Barrage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Searing Barrage",1),1,slot(1),damage(5)).
instruction(("Searing Barrage",1),2,slot(1),might(damage)).
instruction(("Searing Barrage",1),2,game,might(life)).

card("Searing Blaze").
legal("Searing Blaze").
mana_value("Searing Blaze",2).
cost_symbol("Searing Blaze",1,r).
cost_symbol("Searing Blaze",2,r).
identity("Searing Blaze",r).
printed("Searing Blaze",type(instant)).
printed("Searing Blaze",color(r)).
printed("Searing Blaze",ability(("Searing Blaze",1))).
ability(("Searing Blaze",1),spell).
targeted(("Searing Blaze",1)).
target(("Searing Blaze",1),1,1,1,player(everyone)).
target(("Searing Blaze",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Searing Blaze",1),2,1,1,unknown).
instruction(("Searing Blaze",1),1,slot(1),might(damage)).
instruction(("Searing Blaze",1),1,slot(2),might(damage)).
instruction(("Searing Blaze",1),1,game,might(life)).
instruction(("Searing Blaze",1),1,all,might(damage)).

card("Searing Blood").
legal("Searing Blood").
mana_value("Searing Blood",2).
cost_symbol("Searing Blood",1,r).
cost_symbol("Searing Blood",2,r).
identity("Searing Blood",r).
printed("Searing Blood",type(instant)).
printed("Searing Blood",color(r)).
printed("Searing Blood",ability(("Searing Blood",1))).
ability(("Searing Blood",1),spell).
targeted(("Searing Blood",1)).
target(("Searing Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Searing Blood",1),1,slot(1),damage(2)).
instruction(("Searing Blood",1),2,future,might(damage)).
instruction(("Searing Blood",1),2,game,might(life)).

card("Searing Flesh").
legal("Searing Flesh").
mana_value("Searing Flesh",7).
cost_symbol("Searing Flesh",1,r).
identity("Searing Flesh",r).
printed("Searing Flesh",type(sorcery)).
printed("Searing Flesh",color(r)).
printed("Searing Flesh",ability(("Searing Flesh",1))).
ability(("Searing Flesh",1),spell).
targeted(("Searing Flesh",1)).
target(("Searing Flesh",1),1,1,1,player(opponents)).
target(("Searing Flesh",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Searing Flesh",1),1,slot(1),damage(7)).

card("Searing Light").
legal("Searing Light").
mana_value("Searing Light",1).
cost_symbol("Searing Light",1,w).
identity("Searing Light",w).
printed("Searing Light",type(instant)).
printed("Searing Light",color(w)).
printed("Searing Light",ability(("Searing Light",1))).
ability(("Searing Light",1),spell).
targeted(("Searing Light",1)).
target(("Searing Light",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),both(type(creature),non(at_least(power,3)))))).
instruction(("Searing Light",1),1,slot(1),move(destroy)).

card("Searing Meditation").
legal("Searing Meditation").
mana_value("Searing Meditation",3).
cost_symbol("Searing Meditation",1,r).
cost_symbol("Searing Meditation",2,w).
identity("Searing Meditation",w).
identity("Searing Meditation",r).
printed("Searing Meditation",type(enchantment)).
printed("Searing Meditation",color(w)).
printed("Searing Meditation",color(r)).
printed("Searing Meditation",ability(("Searing Meditation",1))).
ability(("Searing Meditation",1),triggered).
targeted(("Searing Meditation",1)).
may_trigger(("Searing Meditation",1),life).
target(("Searing Meditation",1),1,1,1,any).
instruction(("Searing Meditation",1),1,slot(1),might(damage)).
instruction(("Searing Meditation",1),1,game,might(life)).

card("Searing Rays").
legal("Searing Rays").
mana_value("Searing Rays",3).
cost_symbol("Searing Rays",1,r).
identity("Searing Rays",r).
printed("Searing Rays",type(sorcery)).
printed("Searing Rays",color(r)).
printed("Searing Rays",ability(("Searing Rays",1))).
ability(("Searing Rays",1),spell).
instruction(("Searing Rays",1),1,self,might(damage)).
instruction(("Searing Rays",1),1,game,might(life)).

card("Searing Spear").
legal("Searing Spear").
mana_value("Searing Spear",2).
cost_symbol("Searing Spear",1,r).
identity("Searing Spear",r).
printed("Searing Spear",type(instant)).
printed("Searing Spear",color(r)).
printed("Searing Spear",ability(("Searing Spear",1))).
ability(("Searing Spear",1),spell).
targeted(("Searing Spear",1)).
target(("Searing Spear",1),1,1,1,any).
instruction(("Searing Spear",1),1,slot(1),damage(3)).

card("Searing Spear Askari").
legal("Searing Spear Askari").
printed_size("Searing Spear Askari",2,2).
mana_value("Searing Spear Askari",3).
cost_symbol("Searing Spear Askari",1,r).
identity("Searing Spear Askari",r).
printed("Searing Spear Askari",type(creature)).
printed("Searing Spear Askari",subtype(creature,"Human")).
printed("Searing Spear Askari",subtype(creature,"Knight")).
printed("Searing Spear Askari",color(r)).
printed("Searing Spear Askari",keyword("flanking")).
printed("Searing Spear Askari",ability(("Searing Spear Askari",1))).
ability(("Searing Spear Askari",1),activated).
lasting(("Searing Spear Askari",1)).
on_source(("Searing Spear Askari",1)).
continuous(("Searing Spear Askari",1),1,filter(target,anything),always).
change(("Searing Spear Askari",1),1,add(keyword("menace"))).
instruction(("Searing Spear Askari",1),1,self,grant("menace")).

card("Searing Touch").
legal("Searing Touch").
mana_value("Searing Touch",1).
cost_symbol("Searing Touch",1,r).
identity("Searing Touch",r).
printed("Searing Touch",type(instant)).
printed("Searing Touch",color(r)).
printed("Searing Touch",keyword("buyback")).
printed("Searing Touch",ability(("Searing Touch",1))).
ability(("Searing Touch",1),spell).
targeted(("Searing Touch",1)).
target(("Searing Touch",1),1,1,1,any).
instruction(("Searing Touch",1),1,slot(1),damage(1)).

card("Searing Wind").
legal("Searing Wind").
mana_value("Searing Wind",9).
cost_symbol("Searing Wind",1,r).
identity("Searing Wind",r).
printed("Searing Wind",type(instant)).
printed("Searing Wind",color(r)).
printed("Searing Wind",ability(("Searing Wind",1))).
ability(("Searing Wind",1),spell).
targeted(("Searing Wind",1)).
target(("Searing Wind",1),1,1,1,any).
instruction(("Searing Wind",1),1,slot(1),damage(10)).

card("Searslicer Goblin").
legal("Searslicer Goblin").
printed_size("Searslicer Goblin",2,1).
mana_value("Searslicer Goblin",2).
cost_symbol("Searslicer Goblin",1,r).
identity("Searslicer Goblin",r).
printed("Searslicer Goblin",type(creature)).
printed("Searslicer Goblin",subtype(creature,"Goblin")).
printed("Searslicer Goblin",subtype(creature,"Warrior")).
printed("Searslicer Goblin",color(r)).
printed("Searslicer Goblin",ability(("Searslicer Goblin",1))).
ability(("Searslicer Goblin",1),triggered).
may_trigger(("Searslicer Goblin",1),turn_ends(you)).
triggers_if(("Searslicer Goblin",1),at_least(stat(you,"attackers"),1)).
instruction(("Searslicer Goblin",1),1,game,might(newcomers)).

card("Searstep Pathway").
legal("Searstep Pathway").
identity("Searstep Pathway",b).
identity("Searstep Pathway",r).
printed("Searstep Pathway",type(land)).
printed("Searstep Pathway",ability(("Searstep Pathway",1))).
ability(("Searstep Pathway",1),activated).
tap_cost(("Searstep Pathway",1)).
adds(("Searstep Pathway",1),mana(r,1)).
instruction(("Searstep Pathway",1),1,game,might(mana)).
face_of("Searstep Pathway","Blightstep Pathway // Searstep Pathway",2).

card("Sea's Claim").
legal("Sea's Claim").
mana_value("Sea's Claim",1).
cost_symbol("Sea's Claim",1,u).
identity("Sea's Claim",u).
printed("Sea's Claim",type(enchantment)).
printed("Sea's Claim",subtype(enchantment,"Aura")).
printed("Sea's Claim",color(u)).
printed("Sea's Claim",keyword("enchant")).
printed("Sea's Claim",ability(("Sea's Claim",1))).
ability(("Sea's Claim",1),static).
enchants(("Sea's Claim",1)).
target(("Sea's Claim",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Sea's Claim",ability(("Sea's Claim",2))).
ability(("Sea's Claim",2),static).
continuous(("Sea's Claim",2),1,filter(attached,anything),always).
change(("Sea's Claim",2),1,clear(subtypes(land))).
change(("Sea's Claim",2),1,add(subtype(land,"Island"))).

card("Seascape Aerialist").
legal("Seascape Aerialist").
printed_size("Seascape Aerialist",2,3).
mana_value("Seascape Aerialist",5).
cost_symbol("Seascape Aerialist",1,u).
identity("Seascape Aerialist",u).
printed("Seascape Aerialist",type(creature)).
printed("Seascape Aerialist",subtype(creature,"Merfolk")).
printed("Seascape Aerialist",subtype(creature,"Wizard")).
printed("Seascape Aerialist",subtype(creature,"Ally")).
printed("Seascape Aerialist",color(u)).
printed("Seascape Aerialist",ability(("Seascape Aerialist",1))).
ability(("Seascape Aerialist",1),triggered).
lasting(("Seascape Aerialist",1)).
continuous(("Seascape Aerialist",1),1,filter(battlefield(you),both(subtype(creature,"Ally"),type(creature))),always).
change(("Seascape Aerialist",1),1,add(keyword("flying"))).
triggers(("Seascape Aerialist",1),enters(filter(self,anything))).
triggers(("Seascape Aerialist",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Seascape Aerialist",1),1,all,might(brief(traits))).

card("Seashell Cameo").
legal("Seashell Cameo").
mana_value("Seashell Cameo",3).
identity("Seashell Cameo",w).
identity("Seashell Cameo",u).
printed("Seashell Cameo",type(artifact)).
printed("Seashell Cameo",ability(("Seashell Cameo",1))).
ability(("Seashell Cameo",1),activated).
tap_cost(("Seashell Cameo",1)).
adds(("Seashell Cameo",1),mana(or(w,u),1)).
instruction(("Seashell Cameo",1),1,game,might(mana)).

card("Seaside Citadel").
legal("Seaside Citadel").
identity("Seaside Citadel",w).
identity("Seaside Citadel",u).
identity("Seaside Citadel",g).
printed("Seaside Citadel",type(land)).
printed("Seaside Citadel",ability(("Seaside Citadel",1))).
ability(("Seaside Citadel",1),static).
on_entering(("Seaside Citadel",1)).
instruction(("Seaside Citadel",1),1,self,tap).
printed("Seaside Citadel",ability(("Seaside Citadel",2))).
ability(("Seaside Citadel",2),activated).
tap_cost(("Seaside Citadel",2)).
adds(("Seaside Citadel",2),mana(or(or(g,w),u),1)).
instruction(("Seaside Citadel",2),1,game,might(mana)).

card("Seaside Haven").
legal("Seaside Haven").
identity("Seaside Haven",w).
identity("Seaside Haven",u).
printed("Seaside Haven",type(land)).
printed("Seaside Haven",ability(("Seaside Haven",1))).
ability(("Seaside Haven",1),activated).
tap_cost(("Seaside Haven",1)).
adds(("Seaside Haven",1),mana(c,1)).
instruction(("Seaside Haven",1),1,game,might(mana)).
printed("Seaside Haven",ability(("Seaside Haven",2))).
ability(("Seaside Haven",2),activated).
tap_cost(("Seaside Haven",2)).
cost(("Seaside Haven",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Bird")))).
instruction(("Seaside Haven",2),1,game,draw).

card("Seasinger").
legal("Seasinger").
printed_size("Seasinger",0,1).
mana_value("Seasinger",3).
cost_symbol("Seasinger",1,u).
cost_symbol("Seasinger",2,u).
identity("Seasinger",u).
printed("Seasinger",type(creature)).
printed("Seasinger",subtype(creature,"Merfolk")).
printed("Seasinger",color(u)).
printed("Seasinger",ability(("Seasinger",1))).
ability(("Seasinger",1),triggered).
may_trigger(("Seasinger",1),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Seasinger",1),1,self,move(sacrifice)).
printed("Seasinger",ability(("Seasinger",2))).
ability(("Seasinger",2),static).
governs(("Seasinger",2),unread(untapping),filter(self,anything),always).
printed("Seasinger",ability(("Seasinger",3))).
ability(("Seasinger",3),activated).
tap_cost(("Seasinger",3)).
targeted(("Seasinger",3)).
lasting(("Seasinger",3)).
continuous(("Seasinger",3),1,filter(target,anything),always).
change(("Seasinger",3),1,take_control).
target(("Seasinger",3),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Seasinger",3),1,slot(1),might(control)).
instruction(("Seasinger",3),1,self,might(control)).

card("Season of Gathering").
legal("Season of Gathering").
mana_value("Season of Gathering",6).
cost_symbol("Season of Gathering",1,g).
cost_symbol("Season of Gathering",2,g).
identity("Season of Gathering",g).
printed("Season of Gathering",type(sorcery)).
printed("Season of Gathering",color(g)).
printed("Season of Gathering",ability(("Season of Gathering",1))).
ability(("Season of Gathering",1),spell).
lasting(("Season of Gathering",1)).
continuous(("Season of Gathering",1),1,filter(target,anything),always).
change(("Season of Gathering",1),1,add(keyword("vigilance"))).
change(("Season of Gathering",1),1,add(keyword("trample"))).
instruction(("Season of Gathering",1),1,all,might(counters)).
instruction(("Season of Gathering",1),1,all,might(brief(traits))).
instruction(("Season of Gathering",1),1,all,might(presence)).
instruction(("Season of Gathering",1),1,game,might(cards)).

card("Season of Growth").
legal("Season of Growth").
mana_value("Season of Growth",2).
cost_symbol("Season of Growth",1,g).
identity("Season of Growth",g).
printed("Season of Growth",type(enchantment)).
printed("Season of Growth",color(g)).
printed("Season of Growth",ability(("Season of Growth",1))).
ability(("Season of Growth",1),triggered).
triggers(("Season of Growth",1),enters(filter(battlefield(you),type(creature)))).
printed("Season of Growth",ability(("Season of Growth",2))).
ability(("Season of Growth",2),triggered).
may_trigger(("Season of Growth",2),cast(you,filter(self,anything))).
instruction(("Season of Growth",2),1,game,draw).

card("Season of Loss").
legal("Season of Loss").
mana_value("Season of Loss",5).
cost_symbol("Season of Loss",1,b).
cost_symbol("Season of Loss",2,b).
identity("Season of Loss",b).
printed("Season of Loss",type(sorcery)).
printed("Season of Loss",color(b)).
printed("Season of Loss",ability(("Season of Loss",1))).
ability(("Season of Loss",1),spell).
instruction(("Season of Loss",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Season of Loss",1),1,game,might(cards)).
instruction(("Season of Loss",1),1,game,might(life)).

card("Season of Renewal").
legal("Season of Renewal").
mana_value("Season of Renewal",3).
cost_symbol("Season of Renewal",1,g).
identity("Season of Renewal",g).
printed("Season of Renewal",type(instant)).
printed("Season of Renewal",color(g)).
printed("Season of Renewal",ability(("Season of Renewal",1))).
ability(("Season of Renewal",1),spell).
targeted(("Season of Renewal",1)).
mode_target(("Season of Renewal",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Season of Renewal",1),2,card(filter(graveyard(you),type(enchantment)))).
target(("Season of Renewal",1),1,1,2,card(filter(graveyard(you),type(creature)))).
target(("Season of Renewal",1),1,1,2,card(filter(graveyard(you),type(enchantment)))).
target_limit(("Season of Renewal",1),1,modal).
instruction(("Season of Renewal",1),1,slot(1),might(presence)).
instruction(("Season of Renewal",1),1,game,might(cards)).

card("Season of the Bold").
legal("Season of the Bold").
mana_value("Season of the Bold",5).
cost_symbol("Season of the Bold",1,r).
cost_symbol("Season of the Bold",2,r).
identity("Season of the Bold",r).
printed("Season of the Bold",type(sorcery)).
printed("Season of the Bold",color(r)).
printed("Season of the Bold",ability(("Season of the Bold",1))).
ability(("Season of the Bold",1),spell).
targeted(("Season of the Bold",1)).
target(("Season of the Bold",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Season of the Bold",1),1,uncounted).
instruction(("Season of the Bold",1),1,game,might(newcomers)).
instruction(("Season of the Bold",1),1,game,might(cards)).
instruction(("Season of the Bold",1),1,future,might(damage)).
instruction(("Season of the Bold",1),1,game,might(life)).

card("Season of the Burrow").
legal("Season of the Burrow").
mana_value("Season of the Burrow",5).
cost_symbol("Season of the Burrow",1,w).
cost_symbol("Season of the Burrow",2,w).
identity("Season of the Burrow",w).
printed("Season of the Burrow",type(sorcery)).
printed("Season of the Burrow",color(w)).
printed("Season of the Burrow",ability(("Season of the Burrow",1))).
ability(("Season of the Burrow",1),spell).
targeted(("Season of the Burrow",1)).
target(("Season of the Burrow",1),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Season of the Burrow",1),1,0,many,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target_limit(("Season of the Burrow",1),1,uncounted).
instruction(("Season of the Burrow",1),1,future,might(anything)).

card("Season of the Witch").
legal("Season of the Witch").
mana_value("Season of the Witch",3).
cost_symbol("Season of the Witch",1,b).
cost_symbol("Season of the Witch",2,b).
cost_symbol("Season of the Witch",3,b).
identity("Season of the Witch",b).
printed("Season of the Witch",type(enchantment)).
printed("Season of the Witch",color(b)).
printed("Season of the Witch",ability(("Season of the Witch",1))).
ability(("Season of the Witch",1),triggered).
may_trigger(("Season of the Witch",1),turn_begins(you)).
instruction(("Season of the Witch",1),1,self,might(presence)).
instruction(("Season of the Witch",1),1,game,might(cards)).
instruction(("Season of the Witch",1),1,game,might(life)).
printed("Season of the Witch",ability(("Season of the Witch",2))).
ability(("Season of the Witch",2),triggered).
may_trigger(("Season of the Witch",2),turn_ends(everyone)).
instruction(("Season of the Witch",2),1,all,might(presence)).
instruction(("Season of the Witch",2),1,game,might(cards)).

card("Season of Weaving").
legal("Season of Weaving").
mana_value("Season of Weaving",6).
cost_symbol("Season of Weaving",1,u).
cost_symbol("Season of Weaving",2,u).
identity("Season of Weaving",u).
printed("Season of Weaving",type(sorcery)).
printed("Season of Weaving",color(u)).
printed("Season of Weaving",ability(("Season of Weaving",1))).
ability(("Season of Weaving",1),spell).
instruction(("Season of Weaving",1),1,future,might(anything)).

card("Seasonal Ritual").
legal("Seasonal Ritual").
mana_value("Seasonal Ritual",1).
cost_symbol("Seasonal Ritual",1,g).
identity("Seasonal Ritual",g).
printed("Seasonal Ritual",type(sorcery)).
printed("Seasonal Ritual",subtype(instant,"Adventure")).
printed("Seasonal Ritual",color(g)).
printed("Seasonal Ritual",ability(("Seasonal Ritual",1))).
ability(("Seasonal Ritual",1),spell).
adds(("Seasonal Ritual",1),mana(any_color,1)).
instruction(("Seasonal Ritual",1),1,game,might(mana)).
face_of("Seasonal Ritual","Rosethorn Acolyte // Seasonal Ritual",2).

card("Seasonal Sequels").
mana_value("Seasonal Sequels",3).
cost_symbol("Seasonal Sequels",1,u).
cost_symbol("Seasonal Sequels",2,u).
cost_symbol("Seasonal Sequels",3,u).
identity("Seasonal Sequels",u).
printed("Seasonal Sequels",type(instant)).
printed("Seasonal Sequels",color(u)).
printed("Seasonal Sequels",ability(("Seasonal Sequels",1))).
ability(("Seasonal Sequels",1),spell).
targeted(("Seasonal Sequels",1)).
target(("Seasonal Sequels",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Seasonal Sequels",1),1,future,might(anything)).
x_symbols("Seasonal Sequels",1).

card("Seasoned Buttoneer").
legal("Seasoned Buttoneer").
printed_size("Seasoned Buttoneer",2,2).
mana_value("Seasoned Buttoneer",3).
cost_symbol("Seasoned Buttoneer",1,u).
identity("Seasoned Buttoneer",u).
printed("Seasoned Buttoneer",type(creature)).
printed("Seasoned Buttoneer",subtype(creature,"Vedalken")).
printed("Seasoned Buttoneer",subtype(creature,"Employee")).
printed("Seasoned Buttoneer",color(u)).
printed("Seasoned Buttoneer",ability(("Seasoned Buttoneer",1))).
ability(("Seasoned Buttoneer",1),triggered).
triggers(("Seasoned Buttoneer",1),enters(filter(self,anything))).
instruction(("Seasoned Buttoneer",1),1,future,might(anything)).

card("Seasoned Cathar").
legal("Seasoned Cathar").
printed_size("Seasoned Cathar",3,3).
mana_value("Seasoned Cathar",2).
costless("Seasoned Cathar").
identity("Seasoned Cathar",w).
printed("Seasoned Cathar",type(creature)).
printed("Seasoned Cathar",subtype(creature,"Human")).
printed("Seasoned Cathar",subtype(creature,"Knight")).
printed("Seasoned Cathar",color(w)).
printed("Seasoned Cathar",keyword("lifelink")).
face_of("Seasoned Cathar","Ambitious Farmhand // Seasoned Cathar",2).

card("Seasoned Consultant").
legal("Seasoned Consultant").
printed_size("Seasoned Consultant",1,3).
mana_value("Seasoned Consultant",2).
cost_symbol("Seasoned Consultant",1,w).
identity("Seasoned Consultant",w).
printed("Seasoned Consultant",type(creature)).
printed("Seasoned Consultant",subtype(creature,"Human")).
printed("Seasoned Consultant",subtype(creature,"Detective")).
printed("Seasoned Consultant",color(w)).
printed("Seasoned Consultant",ability(("Seasoned Consultant",1))).
ability(("Seasoned Consultant",1),triggered).
lasting(("Seasoned Consultant",1)).
on_source(("Seasoned Consultant",1)).
continuous(("Seasoned Consultant",1),1,filter(target,anything),always).
change(("Seasoned Consultant",1),1,boost(2,0)).

card("Seasoned Dungeoneer").
legal("Seasoned Dungeoneer").
printed_size("Seasoned Dungeoneer",3,4).
mana_value("Seasoned Dungeoneer",4).
cost_symbol("Seasoned Dungeoneer",1,w).
identity("Seasoned Dungeoneer",w).
printed("Seasoned Dungeoneer",type(creature)).
printed("Seasoned Dungeoneer",subtype(creature,"Human")).
printed("Seasoned Dungeoneer",subtype(creature,"Warrior")).
printed("Seasoned Dungeoneer",color(w)).
printed("Seasoned Dungeoneer",ability(("Seasoned Dungeoneer",1))).
ability(("Seasoned Dungeoneer",1),triggered).
triggers(("Seasoned Dungeoneer",1),enters(filter(self,anything))).
instruction(("Seasoned Dungeoneer",1),1,future,might(anything)).
printed("Seasoned Dungeoneer",ability(("Seasoned Dungeoneer",2))).
ability(("Seasoned Dungeoneer",2),triggered).
targeted(("Seasoned Dungeoneer",2)).
lasting(("Seasoned Dungeoneer",2)).
continuous(("Seasoned Dungeoneer",2),1,filter(target,anything),always).
change(("Seasoned Dungeoneer",2),1,add(keyword("protection from creatures"))).
shield(keyword("protection from creatures"),protection,filter(self,type(creature))).

card("Seasoned Hallowblade").
legal("Seasoned Hallowblade").
printed_size("Seasoned Hallowblade",3,1).
mana_value("Seasoned Hallowblade",2).
cost_symbol("Seasoned Hallowblade",1,w).
identity("Seasoned Hallowblade",w).
printed("Seasoned Hallowblade",type(creature)).
printed("Seasoned Hallowblade",subtype(creature,"Human")).
printed("Seasoned Hallowblade",subtype(creature,"Warrior")).
printed("Seasoned Hallowblade",color(w)).
printed("Seasoned Hallowblade",ability(("Seasoned Hallowblade",1))).
ability(("Seasoned Hallowblade",1),activated).
lasting(("Seasoned Hallowblade",1)).
continuous(("Seasoned Hallowblade",1),1,filter(target,anything),always).
change(("Seasoned Hallowblade",1),1,add(keyword("indestructible"))).
cost(("Seasoned Hallowblade",1),give(discard,1,filter(hand(you),anything))).
instruction(("Seasoned Hallowblade",1),1,self,tap).
instruction(("Seasoned Hallowblade",1),2,self,grant("indestructible")).

card("Seasoned Marshal").
legal("Seasoned Marshal").
printed_size("Seasoned Marshal",2,2).
mana_value("Seasoned Marshal",4).
cost_symbol("Seasoned Marshal",1,w).
cost_symbol("Seasoned Marshal",2,w).
identity("Seasoned Marshal",w).
printed("Seasoned Marshal",type(creature)).
printed("Seasoned Marshal",subtype(creature,"Human")).
printed("Seasoned Marshal",subtype(creature,"Soldier")).
printed("Seasoned Marshal",color(w)).
printed("Seasoned Marshal",ability(("Seasoned Marshal",1))).
ability(("Seasoned Marshal",1),triggered).
targeted(("Seasoned Marshal",1)).

card("Seasoned Pyromancer").
legal("Seasoned Pyromancer").
printed_size("Seasoned Pyromancer",2,2).
mana_value("Seasoned Pyromancer",3).
cost_symbol("Seasoned Pyromancer",1,r).
cost_symbol("Seasoned Pyromancer",2,r).
identity("Seasoned Pyromancer",r).
printed("Seasoned Pyromancer",type(creature)).
printed("Seasoned Pyromancer",subtype(creature,"Human")).
printed("Seasoned Pyromancer",subtype(creature,"Shaman")).
printed("Seasoned Pyromancer",color(r)).
printed("Seasoned Pyromancer",ability(("Seasoned Pyromancer",1))).
ability(("Seasoned Pyromancer",1),triggered).
triggers(("Seasoned Pyromancer",1),enters(filter(self,anything))).
instruction(("Seasoned Pyromancer",1),1,game,might(cards)).
instruction(("Seasoned Pyromancer",1),2,game,draw).
instruction(("Seasoned Pyromancer",1),3,game,might(newcomers)).
printed("Seasoned Pyromancer",ability(("Seasoned Pyromancer",2))).
ability(("Seasoned Pyromancer",2),activated).
cost(("Seasoned Pyromancer",2),give(exile,1,filter(self,anything))).
restriction(("Seasoned Pyromancer",2),elsewhere).

card("Seasoned Tactician").
legal("Seasoned Tactician").
printed_size("Seasoned Tactician",1,3).
mana_value("Seasoned Tactician",3).
cost_symbol("Seasoned Tactician",1,w).
identity("Seasoned Tactician",w).
printed("Seasoned Tactician",type(creature)).
printed("Seasoned Tactician",subtype(creature,"Human")).
printed("Seasoned Tactician",subtype(creature,"Advisor")).
printed("Seasoned Tactician",color(w)).
printed("Seasoned Tactician",ability(("Seasoned Tactician",1))).
ability(("Seasoned Tactician",1),activated).
cost(("Seasoned Tactician",1),mill).
instruction(("Seasoned Tactician",1),1,future,might(damage)).
instruction(("Seasoned Tactician",1),1,game,might(life)).
instruction(("Seasoned Tactician",1),1,future,might(shield)).

card("Seasoned Warrenguard").
legal("Seasoned Warrenguard").
printed_size("Seasoned Warrenguard",1,2).
mana_value("Seasoned Warrenguard",1).
cost_symbol("Seasoned Warrenguard",1,w).
identity("Seasoned Warrenguard",w).
printed("Seasoned Warrenguard",type(creature)).
printed("Seasoned Warrenguard",subtype(creature,"Rabbit")).
printed("Seasoned Warrenguard",subtype(creature,"Warrior")).
printed("Seasoned Warrenguard",color(w)).
printed("Seasoned Warrenguard",ability(("Seasoned Warrenguard",1))).
ability(("Seasoned Warrenguard",1),triggered).
lasting(("Seasoned Warrenguard",1)).
on_source(("Seasoned Warrenguard",1)).
continuous(("Seasoned Warrenguard",1),1,filter(target,anything),always).
change(("Seasoned Warrenguard",1),1,boost(2,0)).

card("Seasoned Weaponsmith").
printed_size("Seasoned Weaponsmith",5,2).
mana_value("Seasoned Weaponsmith",3).
cost_symbol("Seasoned Weaponsmith",1,r).
identity("Seasoned Weaponsmith",r).
printed("Seasoned Weaponsmith",type(creature)).
printed("Seasoned Weaponsmith",subtype(creature,"Bird")).
printed("Seasoned Weaponsmith",subtype(creature,"Warrior")).
printed("Seasoned Weaponsmith",color(r)).
printed("Seasoned Weaponsmith",ability(("Seasoned Weaponsmith",1))).
ability(("Seasoned Weaponsmith",1),static).

card("Season's Beatings").
mana_value("Season's Beatings",4).
cost_symbol("Season's Beatings",1,r).
cost_symbol("Season's Beatings",2,r).
cost_symbol("Season's Beatings",3,r).
cost_symbol("Season's Beatings",4,r).
identity("Season's Beatings",r).
printed("Season's Beatings",type(sorcery)).
printed("Season's Beatings",color(r)).
printed("Season's Beatings",ability(("Season's Beatings",1))).
ability(("Season's Beatings",1),spell).
targeted(("Season's Beatings",1)).
target(("Season's Beatings",1),1,1,1,unknown).
instruction(("Season's Beatings",1),1,all,might(damage)).
instruction(("Season's Beatings",1),1,game,might(life)).

card("Seasons Past").
legal("Seasons Past").
mana_value("Seasons Past",6).
cost_symbol("Seasons Past",1,g).
cost_symbol("Seasons Past",2,g).
identity("Seasons Past",g).
printed("Seasons Past",type(sorcery)).
printed("Seasons Past",color(g)).
printed("Seasons Past",ability(("Seasons Past",1))).
ability(("Seasons Past",1),spell).
instruction(("Seasons Past",1),1,game,might(cards)).
instruction(("Seasons Past",1),1,self,might(presence)).

card("Seat of the Synod").
legal("Seat of the Synod").
identity("Seat of the Synod",u).
printed("Seat of the Synod",type(artifact)).
printed("Seat of the Synod",type(land)).
printed("Seat of the Synod",ability(("Seat of the Synod",1))).
ability(("Seat of the Synod",1),activated).
tap_cost(("Seat of the Synod",1)).
adds(("Seat of the Synod",1),mana(u,1)).
instruction(("Seat of the Synod",1),1,game,might(mana)).

card("Seatower Imprisonment").
mana_value("Seatower Imprisonment",4).
cost_symbol("Seatower Imprisonment",1,w).
cost_symbol("Seatower Imprisonment",2,w).
identity("Seatower Imprisonment",w).
printed("Seatower Imprisonment",type(enchantment)).
printed("Seatower Imprisonment",subtype(enchantment,"Aura")).
printed("Seatower Imprisonment",color(w)).
printed("Seatower Imprisonment",keyword("enchant")).
printed("Seatower Imprisonment",ability(("Seatower Imprisonment",1))).
ability(("Seatower Imprisonment",1),static).
enchants(("Seatower Imprisonment",1)).
target(("Seatower Imprisonment",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
printed("Seatower Imprisonment",ability(("Seatower Imprisonment",2))).
ability(("Seatower Imprisonment",2),triggered).
triggers(("Seatower Imprisonment",2),enters(filter(self,anything))).
instruction(("Seatower Imprisonment",2),1,future,might(anything)).
printed("Seatower Imprisonment",ability(("Seatower Imprisonment",3))).
ability(("Seatower Imprisonment",3),static).
governs(("Seatower Imprisonment",3),forbid(all),filter(attached,anything),always).

card("Secluded Courtyard").
legal("Secluded Courtyard").
printed("Secluded Courtyard",type(land)).
choice("Secluded Courtyard",type,creature_types).
printed("Secluded Courtyard",ability(("Secluded Courtyard",1))).
ability(("Secluded Courtyard",1),static).
printed("Secluded Courtyard",ability(("Secluded Courtyard",2))).
ability(("Secluded Courtyard",2),activated).
tap_cost(("Secluded Courtyard",2)).
adds(("Secluded Courtyard",2),mana(c,1)).
instruction(("Secluded Courtyard",2),1,game,might(mana)).
printed("Secluded Courtyard",ability(("Secluded Courtyard",3))).
ability(("Secluded Courtyard",3),activated).
tap_cost(("Secluded Courtyard",3)).
adds(("Secluded Courtyard",3),mana(any_color,1)).
spending(("Secluded Courtyard",3),only_to(either(cast(type(creature)),activate(type(creature))))).
spending(("Secluded Courtyard",3),only_to(other)).
instruction(("Secluded Courtyard",3),1,game,might(mana)).

card("Secluded Glen").
legal("Secluded Glen").
identity("Secluded Glen",u).
identity("Secluded Glen",b).
printed("Secluded Glen",type(land)).
printed("Secluded Glen",ability(("Secluded Glen",1))).
ability(("Secluded Glen",1),static).
on_entering(("Secluded Glen",1)).
instruction(("Secluded Glen",1),2,self,tap).
guard(("Secluded Glen",1),2,only_if(unknown)).
printed("Secluded Glen",ability(("Secluded Glen",2))).
ability(("Secluded Glen",2),activated).
tap_cost(("Secluded Glen",2)).
adds(("Secluded Glen",2),mana(or(u,b),1)).
instruction(("Secluded Glen",2),1,game,might(mana)).

card("Secluded Starforge").
legal("Secluded Starforge").
printed("Secluded Starforge",type(land)).
printed("Secluded Starforge",ability(("Secluded Starforge",1))).
ability(("Secluded Starforge",1),activated).
tap_cost(("Secluded Starforge",1)).
adds(("Secluded Starforge",1),mana(c,1)).
instruction(("Secluded Starforge",1),1,game,might(mana)).
printed("Secluded Starforge",ability(("Secluded Starforge",2))).
ability(("Secluded Starforge",2),activated).
tap_cost(("Secluded Starforge",2)).
targeted(("Secluded Starforge",2)).
lasting(("Secluded Starforge",2)).
unmodelled(("Secluded Starforge",2),size,filter(target,anything)).
cost(("Secluded Starforge",2),x).
cost(("Secluded Starforge",2),give(tap,x,filter(battlefield(you),type(artifact)))).
target(("Secluded Starforge",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Secluded Starforge",2),1,slot(1),boost(x,0)).
printed("Secluded Starforge",ability(("Secluded Starforge",3))).
ability(("Secluded Starforge",3),activated).
tap_cost(("Secluded Starforge",3)).
instruction(("Secluded Starforge",3),1,game,might(newcomers)).

card("Secluded Steppe").
legal("Secluded Steppe").
identity("Secluded Steppe",w).
printed("Secluded Steppe",type(land)).
printed("Secluded Steppe",keyword("cycling")).
printed("Secluded Steppe",ability(("Secluded Steppe",1))).
ability(("Secluded Steppe",1),static).
on_entering(("Secluded Steppe",1)).
instruction(("Secluded Steppe",1),1,self,tap).
printed("Secluded Steppe",ability(("Secluded Steppe",2))).
ability(("Secluded Steppe",2),activated).
tap_cost(("Secluded Steppe",2)).
adds(("Secluded Steppe",2),mana(w,1)).
instruction(("Secluded Steppe",2),1,game,might(mana)).
printed("Secluded Steppe",ability(("Secluded Steppe",3))).
ability(("Secluded Steppe",3),activated).
cost(("Secluded Steppe",3),give(discard,1,filter(self,anything))).
restriction(("Secluded Steppe",3),elsewhere).

card("Second Breakfast").
legal("Second Breakfast").
mana_value("Second Breakfast",3).
cost_symbol("Second Breakfast",1,w).
identity("Second Breakfast",w).
printed("Second Breakfast",type(instant)).
printed("Second Breakfast",color(w)).
printed("Second Breakfast",ability(("Second Breakfast",1))).
ability(("Second Breakfast",1),spell).
targeted(("Second Breakfast",1)).
lasting(("Second Breakfast",1)).
continuous(("Second Breakfast",1),1,filter(target,anything),always).
change(("Second Breakfast",1),1,boost(2,1)).
target(("Second Breakfast",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Second Breakfast",1),1,slot(1),boost(2,1)).
instruction(("Second Breakfast",1),2,game,might(newcomers)).

card("Second Chance").
legal("Second Chance").
mana_value("Second Chance",3).
cost_symbol("Second Chance",1,u).
identity("Second Chance",u).
printed("Second Chance",type(enchantment)).
printed("Second Chance",color(u)).
printed("Second Chance",ability(("Second Chance",1))).
ability(("Second Chance",1),triggered).
may_trigger(("Second Chance",1),turn_begins(you)).
triggers_if(("Second Chance",1),non(at_least(stat(you,"life"),6))).
instruction(("Second Chance",1),1,self,might(presence)).
instruction(("Second Chance",1),1,game,might(cards)).

card("Second City").
printed("Second City",type(land)).
printed("Second City",subtype(land,"Town")).
printed("Second City",ability(("Second City",1))).
ability(("Second City",1),activated).
tap_cost(("Second City",1)).
adds(("Second City",1),mana(c,1)).
instruction(("Second City",1),1,game,might(mana)).
printed("Second City",ability(("Second City",2))).
ability(("Second City",2),activated).
tap_cost(("Second City",2)).
adds(("Second City",2),mana(any_color,1)).
spending(("Second City",2),only_to(other)).
instruction(("Second City",2),1,game,might(mana)).
instruction(("Second City",2),1,game,might(newcomers)).

card("Second Guess").
legal("Second Guess").
mana_value("Second Guess",2).
cost_symbol("Second Guess",1,u).
identity("Second Guess",u).
printed("Second Guess",type(instant)).
printed("Second Guess",color(u)).
printed("Second Guess",ability(("Second Guess",1))).
ability(("Second Guess",1),spell).
targeted(("Second Guess",1)).
target(("Second Guess",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Second Guess",1),1,slot(1),might(stack)).

card("Second Harvest").
legal("Second Harvest").
mana_value("Second Harvest",4).
cost_symbol("Second Harvest",1,g).
cost_symbol("Second Harvest",2,g).
identity("Second Harvest",g).
printed("Second Harvest",type(instant)).
printed("Second Harvest",color(g)).
printed("Second Harvest",ability(("Second Harvest",1))).
ability(("Second Harvest",1),spell).
instruction(("Second Harvest",1),1,future,might(anything)).

card("Second Little Pig").
printed_size("Second Little Pig",2,3).
mana_value("Second Little Pig",2).
cost_symbol("Second Little Pig",1,w).
cost_symbol("Second Little Pig",1,b).
identity("Second Little Pig",w).
identity("Second Little Pig",b).
printed("Second Little Pig",type(creature)).
printed("Second Little Pig",subtype(creature,"Boar")).
printed("Second Little Pig",color(w)).
printed("Second Little Pig",color(b)).
printed("Second Little Pig",ability(("Second Little Pig",1))).
ability(("Second Little Pig",1),activated).
lasting(("Second Little Pig",1)).
unmodelled(("Second Little Pig",1),subtypes(creature),filter(target,anything)).
unmodelled(("Second Little Pig",1),size,filter(target,anything)).
unmodelled(("Second Little Pig",1),keyword("flying"),filter(target,anything)).
restriction(("Second Little Pig",1),only_if(non(exists(filter(self,subtype(creature,"Spirit")))))).
instruction(("Second Little Pig",1),1,self,might(size)).
instruction(("Second Little Pig",1),1,self,might(presence)).
instruction(("Second Little Pig",1),1,self,might(traits)).
instruction(("Second Little Pig",1),1,self,might(counters)).

card("Second Sight").
legal("Second Sight").
mana_value("Second Sight",3).
cost_symbol("Second Sight",1,u).
identity("Second Sight",u).
printed("Second Sight",type(instant)).
printed("Second Sight",color(u)).
printed("Second Sight",keyword("entwine")).
printed("Second Sight",ability(("Second Sight",1))).
ability(("Second Sight",1),spell).
targeted(("Second Sight",1)).
mode_target(("Second Sight",1),1,player(opponents)).
target(("Second Sight",1),1,0,1,player(opponents)).
target_limit(("Second Sight",1),1,modal).

card("Second Stage of Magic Design").
mana_value("Second Stage of Magic Design",3).
cost_symbol("Second Stage of Magic Design",1,u).
identity("Second Stage of Magic Design",u).
printed("Second Stage of Magic Design",type(enchantment)).
printed("Second Stage of Magic Design",color(u)).
printed("Second Stage of Magic Design",ability(("Second Stage of Magic Design",1))).
ability(("Second Stage of Magic Design",1),triggered).
may_trigger(("Second Stage of Magic Design",1),cast(you,filter(self,anything))).
triggers_if(("Second Stage of Magic Design",1),unknown).
instruction(("Second Stage of Magic Design",1),1,game,draw).

card("Second Sunrise").
legal("Second Sunrise").
mana_value("Second Sunrise",3).
cost_symbol("Second Sunrise",1,w).
cost_symbol("Second Sunrise",2,w).
identity("Second Sunrise",w).
printed("Second Sunrise",type(instant)).
printed("Second Sunrise",color(w)).
printed("Second Sunrise",ability(("Second Sunrise",1))).
ability(("Second Sunrise",1),spell).
instruction(("Second Sunrise",1),1,future,might(anything)).

card("Second Thoughts").
legal("Second Thoughts").
mana_value("Second Thoughts",5).
cost_symbol("Second Thoughts",1,w).
identity("Second Thoughts",w).
printed("Second Thoughts",type(instant)).
printed("Second Thoughts",color(w)).
printed("Second Thoughts",ability(("Second Thoughts",1))).
ability(("Second Thoughts",1),spell).
targeted(("Second Thoughts",1)).
target(("Second Thoughts",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Second Thoughts",1),1,slot(1),move(exile)).
instruction(("Second Thoughts",1),2,game,draw).

card("Second Wind").
legal("Second Wind").
mana_value("Second Wind",3).
cost_symbol("Second Wind",1,u).
identity("Second Wind",u).
printed("Second Wind",type(enchantment)).
printed("Second Wind",subtype(enchantment,"Aura")).
printed("Second Wind",color(u)).
printed("Second Wind",keyword("enchant")).
printed("Second Wind",ability(("Second Wind",1))).
ability(("Second Wind",1),static).
enchants(("Second Wind",1)).
target(("Second Wind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Second Wind",ability(("Second Wind",2))).
ability(("Second Wind",2),activated).
tap_cost(("Second Wind",2)).
instruction(("Second Wind",2),1,each(filter(attached,anything)),tap).
printed("Second Wind",ability(("Second Wind",3))).
ability(("Second Wind",3),activated).
tap_cost(("Second Wind",3)).
instruction(("Second Wind",3),1,each(filter(attached,anything)),untap).

card("Secret Arcade").
legal("Secret Arcade").
mana_value("Secret Arcade",5).
cost_symbol("Secret Arcade",1,w).
identity("Secret Arcade",w).
printed("Secret Arcade",type(enchantment)).
printed("Secret Arcade",subtype(enchantment,"Room")).
printed("Secret Arcade",color(w)).
printed("Secret Arcade",ability(("Secret Arcade",1))).
ability(("Secret Arcade",1),static).
continuous(("Secret Arcade",1),1,filter(battlefield(you),non(type(land))),always).
change(("Secret Arcade",1),1,add(type(enchantment))).
face_of("Secret Arcade","Secret Arcade // Dusty Parlor",1).

card("Secret Arcade // Dusty Parlor").
legal("Secret Arcade // Dusty Parlor").
mana_value("Secret Arcade // Dusty Parlor",8).
cost_symbol("Secret Arcade // Dusty Parlor",1,w).
cost_symbol("Secret Arcade // Dusty Parlor",2,w).
identity("Secret Arcade // Dusty Parlor",w).
printed("Secret Arcade // Dusty Parlor",type(enchantment)).
printed("Secret Arcade // Dusty Parlor",subtype(enchantment,"Room")).
printed("Secret Arcade // Dusty Parlor",color(w)).
printed("Secret Arcade // Dusty Parlor",ability(("Secret Arcade // Dusty Parlor",1))).
ability(("Secret Arcade // Dusty Parlor",1),static).
continuous(("Secret Arcade // Dusty Parlor",1),1,filter(battlefield(you),non(type(land))),always).
change(("Secret Arcade // Dusty Parlor",1),1,add(type(enchantment))).
printed("Secret Arcade // Dusty Parlor",ability(("Secret Arcade // Dusty Parlor",2))).
ability(("Secret Arcade // Dusty Parlor",2),triggered).
targeted(("Secret Arcade // Dusty Parlor",2)).
triggers(("Secret Arcade // Dusty Parlor",2),cast(you,filter(self,type(enchantment)))).
target(("Secret Arcade // Dusty Parlor",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Secret Arcade // Dusty Parlor",2),1,slot(1),might(counters)).

card("Secret Base").
printed("Secret Base",type(land)).
printed("Secret Base",ability(("Secret Base",1))).
ability(("Secret Base",1),activated).
tap_cost(("Secret Base",1)).
adds(("Secret Base",1),mana(c,1)).
instruction(("Secret Base",1),1,game,might(mana)).
printed("Secret Base",ability(("Secret Base",2))).
ability(("Secret Base",2),activated).
tap_cost(("Secret Base",2)).
adds(("Secret Base",2),mana(any_color,1)).
spending(("Secret Base",2),only_to(other)).
instruction(("Secret Base",2),1,game,might(mana)).

card("Secret Door").
legal("Secret Door").
printed_size("Secret Door",0,4).
mana_value("Secret Door",1).
cost_symbol("Secret Door",1,u).
identity("Secret Door",u).
printed("Secret Door",type(artifact)).
printed("Secret Door",type(creature)).
printed("Secret Door",subtype(creature,"Wall")).
printed("Secret Door",color(u)).
printed("Secret Door",keyword("defender")).
printed("Secret Door",ability(("Secret Door",1))).
ability(("Secret Door",1),activated).
instruction(("Secret Door",1),1,future,might(anything)).

card("Secret Identity").
legal("Secret Identity").
mana_value("Secret Identity",1).
cost_symbol("Secret Identity",1,u).
identity("Secret Identity",u).
printed("Secret Identity",type(instant)).
printed("Secret Identity",color(u)).
printed("Secret Identity",ability(("Secret Identity",1))).
ability(("Secret Identity",1),spell).
targeted(("Secret Identity",1)).
ability(("Secret Identity",2),spell).
lasting(("Secret Identity",2)).
continuous(("Secret Identity",2),1,filter(target,anything),always).
change(("Secret Identity",2),1,clear(subtypes(creature))).
change(("Secret Identity",2),1,add(subtype(creature,"Citizen"))).
change(("Secret Identity",2),1,set_size(1,1)).
change(("Secret Identity",2),1,add(keyword("hexproof"))).
ability(("Secret Identity",3),spell).
lasting(("Secret Identity",3)).
continuous(("Secret Identity",3),1,filter(target,anything),always).
change(("Secret Identity",3),1,clear(subtypes(creature))).
change(("Secret Identity",3),1,add(subtype(creature,"Hero"))).
change(("Secret Identity",3),1,set_size(3,4)).
change(("Secret Identity",3),1,add(keyword("flying"))).
change(("Secret Identity",3),1,add(keyword("vigilance"))).
mode_target(("Secret Identity",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Secret Identity",1),2,permanent(filter(battlefield(you),type(creature)))).
target(("Secret Identity",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Secret Identity",1),1,modal).
instruction(("Secret Identity",1),1,slot(1),might(brief(size))).
instruction(("Secret Identity",1),1,slot(1),might(presence)).
instruction(("Secret Identity",1),1,slot(1),might(brief(traits))).
instruction(("Secret Identity",1),1,slot(1),might(counters)).

card("Secret Invasion").
mana_value("Secret Invasion",3).
cost_symbol("Secret Invasion",1,u).
cost_symbol("Secret Invasion",2,u).
identity("Secret Invasion",u).
printed("Secret Invasion",type(enchantment)).
printed("Secret Invasion",subtype(enchantment,"Aura")).
printed("Secret Invasion",color(u)).
printed("Secret Invasion",keyword("enchant")).
printed("Secret Invasion",ability(("Secret Invasion",1))).
ability(("Secret Invasion",1),static).
enchants(("Secret Invasion",1)).
target(("Secret Invasion",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Secret Invasion",ability(("Secret Invasion",2))).
ability(("Secret Invasion",2),triggered).
targeted(("Secret Invasion",2)).
lasting(("Secret Invasion",2)).
unmodelled(("Secret Invasion",2),types,filter(target,anything)).
unmodelled(("Secret Invasion",2),colors,filter(target,anything)).
unmodelled(("Secret Invasion",2),abilities,filter(target,anything)).
unmodelled(("Secret Invasion",2),size,filter(target,anything)).
unmodelled(("Secret Invasion",2),name,filter(target,anything)).
triggers(("Secret Invasion",2),enters(filter(self,anything))).
target(("Secret Invasion",2),1,0,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Secret Invasion",2),1,future,might(anything)).
printed("Secret Invasion",ability(("Secret Invasion",3))).
ability(("Secret Invasion",3),static).
continuous(("Secret Invasion",3),1,filter(attached,anything),always).
change(("Secret Invasion",3),1,add(keyword("ward"))).
returns_exiled("Secret Invasion").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Secret of Bloodbending").
mana_value("Secret of Bloodbending",4).
cost_symbol("Secret of Bloodbending",1,u).
cost_symbol("Secret of Bloodbending",2,u).
cost_symbol("Secret of Bloodbending",3,u).
cost_symbol("Secret of Bloodbending",4,u).
identity("Secret of Bloodbending",u).
printed("Secret of Bloodbending",type(sorcery)).
printed("Secret of Bloodbending",subtype(instant,"Lesson")).
printed("Secret of Bloodbending",color(u)).
printed("Secret of Bloodbending",ability(("Secret of Bloodbending",1))).
ability(("Secret of Bloodbending",1),spell).
targeted(("Secret of Bloodbending",1)).
target(("Secret of Bloodbending",1),1,1,1,unknown).
instruction(("Secret of Bloodbending",1),1,future,might(anything)).

card("Secret Passage").
legal("Secret Passage").
identity("Secret Passage",u).
identity("Secret Passage",b).
printed("Secret Passage",type(land)).
printed("Secret Passage",ability(("Secret Passage",1))).
ability(("Secret Passage",1),static).
on_entering(("Secret Passage",1)).
instruction(("Secret Passage",1),1,self,tap).
printed("Secret Passage",ability(("Secret Passage",2))).
ability(("Secret Passage",2),activated).
tap_cost(("Secret Passage",2)).
adds(("Secret Passage",2),mana(or(u,b),1)).
instruction(("Secret Passage",2),1,game,might(mana)).
printed("Secret Passage",ability(("Secret Passage",3))).
ability(("Secret Passage",3),activated).
tap_cost(("Secret Passage",3)).
instruction(("Secret Passage",3),1,game,might(newcomers)).

card("Secret Plans").
legal("Secret Plans").
mana_value("Secret Plans",2).
cost_symbol("Secret Plans",1,g).
cost_symbol("Secret Plans",2,u).
identity("Secret Plans",u).
identity("Secret Plans",g).
printed("Secret Plans",type(enchantment)).
printed("Secret Plans",color(u)).
printed("Secret Plans",color(g)).
printed("Secret Plans",ability(("Secret Plans",1))).
ability(("Secret Plans",1),static).
continuous(("Secret Plans",1),1,filter(only(battlefield(you),face_down),type(creature)),always).
change(("Secret Plans",1),1,boost(0,1)).
printed("Secret Plans",ability(("Secret Plans",2))).
ability(("Secret Plans",2),triggered).

card("Secret Rendezvous").
legal("Secret Rendezvous").
mana_value("Secret Rendezvous",3).
cost_symbol("Secret Rendezvous",1,w).
cost_symbol("Secret Rendezvous",2,w).
identity("Secret Rendezvous",w).
printed("Secret Rendezvous",type(sorcery)).
printed("Secret Rendezvous",color(w)).
printed("Secret Rendezvous",ability(("Secret Rendezvous",1))).
ability(("Secret Rendezvous",1),spell).
targeted(("Secret Rendezvous",1)).
target(("Secret Rendezvous",1),1,1,1,player(opponents)).
instruction(("Secret Rendezvous",1),1,game,might(cards)).

card("Secret Rendezvous (Joined Researchers)").
true_name("Secret Rendezvous (Joined Researchers)","Secret Rendezvous").
mana_value("Secret Rendezvous (Joined Researchers)",3).
cost_symbol("Secret Rendezvous (Joined Researchers)",1,w).
cost_symbol("Secret Rendezvous (Joined Researchers)",2,w).
identity("Secret Rendezvous (Joined Researchers)",w).
printed("Secret Rendezvous (Joined Researchers)",type(sorcery)).
printed("Secret Rendezvous (Joined Researchers)",color(w)).
unreadable("Secret Rendezvous (Joined Researchers)").
printed("Secret Rendezvous (Joined Researchers)",ability(("Secret Rendezvous (Joined Researchers)",1))).
ability(("Secret Rendezvous (Joined Researchers)",1),static).
unmodelled(("Secret Rendezvous (Joined Researchers)",1),mana,filter(self,anything)).
unmodelled(("Secret Rendezvous (Joined Researchers)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Secret Rendezvous (Joined Researchers)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Secret Rendezvous (Joined Researchers)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Secret Rendezvous (Joined Researchers)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Secret Rendezvous (Joined Researchers)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Secret Rendezvous (Joined Researchers)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Secret Rendezvous (Joined Researchers)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Secret Rendezvous (Joined Researchers)",1)).
face_of("Secret Rendezvous (Joined Researchers)","Joined Researchers // Secret Rendezvous",2).

card("Secret Salvage").
legal("Secret Salvage").
mana_value("Secret Salvage",5).
cost_symbol("Secret Salvage",1,b).
cost_symbol("Secret Salvage",2,b).
identity("Secret Salvage",b).
printed("Secret Salvage",type(sorcery)).
printed("Secret Salvage",color(b)).
printed("Secret Salvage",ability(("Secret Salvage",1))).
ability(("Secret Salvage",1),spell).
targeted(("Secret Salvage",1)).
target(("Secret Salvage",1),1,1,1,card(filter(graveyard(you),non(type(land))))).
instruction(("Secret Salvage",1),1,slot(1),move(exile)).
instruction(("Secret Salvage",1),2,game,might(cards)).

card("Secret Summoning").
legal("Secret Summoning").
printed("Secret Summoning",type(conspiracy)).
printed("Secret Summoning",keyword("hidden agenda")).
printed("Secret Summoning",ability(("Secret Summoning",1))).
ability(("Secret Summoning",1),triggered).
triggers(("Secret Summoning",1),enters(filter(only(battlefield(you),chosen_name),type(creature)))).
instruction(("Secret Summoning",1),1,game,might(cards)).

card("Secret Tunnel").
printed("Secret Tunnel",type(land)).
printed("Secret Tunnel",subtype(land,"Cave")).
printed("Secret Tunnel",ability(("Secret Tunnel",1))).
ability(("Secret Tunnel",1),static).
printed("Secret Tunnel",ability(("Secret Tunnel",2))).
ability(("Secret Tunnel",2),activated).
tap_cost(("Secret Tunnel",2)).
adds(("Secret Tunnel",2),mana(c,1)).
instruction(("Secret Tunnel",2),1,game,might(mana)).
printed("Secret Tunnel",ability(("Secret Tunnel",3))).
ability(("Secret Tunnel",3),activated).
tap_cost(("Secret Tunnel",3)).
targeted(("Secret Tunnel",3)).
target(("Secret Tunnel",3),1,2,2,roughly(permanent(filter(battlefield(you),type(creature))))).

card("Secretkeeper").
legal("Secretkeeper").
printed_size("Secretkeeper",2,2).
mana_value("Secretkeeper",4).
cost_symbol("Secretkeeper",1,u).
identity("Secretkeeper",u).
printed("Secretkeeper",type(creature)).
printed("Secretkeeper",subtype(creature,"Spirit")).
printed("Secretkeeper",color(u)).
printed("Secretkeeper",ability(("Secretkeeper",1))).
ability(("Secretkeeper",1),static).
unmodelled(("Secretkeeper",1),size,filter(self,anything)).
unmodelled(("Secretkeeper",1),keyword("flying"),filter(self,anything)).

card("Secrets of Paradise").
legal("Secrets of Paradise").
printed("Secrets of Paradise",type(conspiracy)).
printed("Secrets of Paradise",keyword("hidden agenda")).
printed("Secrets of Paradise",ability(("Secrets of Paradise",1))).
ability(("Secrets of Paradise",1),static).
unmodelled(("Secrets of Paradise",1),mana,filter(battlefield(you),type(creature))).

card("Secrets of the Dead").
legal("Secrets of the Dead").
mana_value("Secrets of the Dead",3).
cost_symbol("Secrets of the Dead",1,u).
identity("Secrets of the Dead",u).
printed("Secrets of the Dead",type(enchantment)).
printed("Secrets of the Dead",color(u)).
printed("Secrets of the Dead",ability(("Secrets of the Dead",1))).
ability(("Secrets of the Dead",1),triggered).
may_trigger(("Secrets of the Dead",1),cast(you,filter(self,anything))).
instruction(("Secrets of the Dead",1),1,game,draw).

card("Secrets of the Golden City").
legal("Secrets of the Golden City").
mana_value("Secrets of the Golden City",3).
cost_symbol("Secrets of the Golden City",1,u).
cost_symbol("Secrets of the Golden City",2,u).
identity("Secrets of the Golden City",u).
printed("Secrets of the Golden City",type(sorcery)).
printed("Secrets of the Golden City",color(u)).
printed("Secrets of the Golden City",keyword("ascend")).
printed("Secrets of the Golden City",ability(("Secrets of the Golden City",1))).
ability(("Secrets of the Golden City",1),spell).
instruction(("Secrets of the Golden City",1),1,game,might(cards)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Secrets of the Key").
legal("Secrets of the Key").
mana_value("Secrets of the Key",1).
cost_symbol("Secrets of the Key",1,u).
identity("Secrets of the Key",u).
printed("Secrets of the Key",type(instant)).
printed("Secrets of the Key",color(u)).
printed("Secrets of the Key",keyword("flashback")).
printed("Secrets of the Key",ability(("Secrets of the Key",1))).
ability(("Secrets of the Key",1),spell).
instruction(("Secrets of the Key",1),1,game,might(newcomers)).

card("Secure Detention").
mana_value("Secure Detention",4).
cost_symbol("Secure Detention",1,w).
identity("Secure Detention",w).
printed("Secure Detention",type(enchantment)).
printed("Secure Detention",subtype(enchantment,"Aura")).
printed("Secure Detention",color(w)).
printed("Secure Detention",keyword("enchant")).
printed("Secure Detention",ability(("Secure Detention",1))).
ability(("Secure Detention",1),static).
enchants(("Secure Detention",1)).
target(("Secure Detention",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Secure Detention",ability(("Secure Detention",2))).
ability(("Secure Detention",2),triggered).
triggers(("Secure Detention",2),enters(filter(self,anything))).
instruction(("Secure Detention",2),1,game,might(newcomers)).
printed("Secure Detention",ability(("Secure Detention",3))).
ability(("Secure Detention",3),static).
governs(("Secure Detention",3),forbid(all),filter(attached,anything),always).

card("Secure the Scene").
legal("Secure the Scene").
mana_value("Secure the Scene",5).
cost_symbol("Secure the Scene",1,w).
identity("Secure the Scene",w).
printed("Secure the Scene",type(sorcery)).
printed("Secure the Scene",color(w)).
printed("Secure the Scene",ability(("Secure the Scene",1))).
ability(("Secure the Scene",1),spell).
targeted(("Secure the Scene",1)).
target(("Secure the Scene",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Secure the Scene",1),1,slot(1),move(exile)).
instruction(("Secure the Scene",1),2,game,might(newcomers)).

card("Secure the Wastes").
legal("Secure the Wastes").
mana_value("Secure the Wastes",1).
cost_symbol("Secure the Wastes",1,w).
identity("Secure the Wastes",w).
printed("Secure the Wastes",type(instant)).
printed("Secure the Wastes",color(w)).
printed("Secure the Wastes",ability(("Secure the Wastes",1))).
ability(("Secure the Wastes",1),spell).
instruction(("Secure the Wastes",1),1,game,might(newcomers)).
x_symbols("Secure the Wastes",1).

card("Securitron Squadron").
legal("Securitron Squadron").
printed_size("Securitron Squadron",2,2).
mana_value("Securitron Squadron",2).
cost_symbol("Securitron Squadron",1,w).
identity("Securitron Squadron",w).
printed("Securitron Squadron",type(artifact)).
printed("Securitron Squadron",type(creature)).
printed("Securitron Squadron",subtype(creature,"Robot")).
printed("Securitron Squadron",color(w)).
printed("Securitron Squadron",keyword("squad")).
printed("Securitron Squadron",keyword("vigilance")).
printed("Securitron Squadron",ability(("Securitron Squadron",1))).
ability(("Securitron Squadron",1),triggered).
triggers(("Securitron Squadron",1),enters(filter(only(battlefield(you),token),type(creature)))).
instruction(("Securitron Squadron",1),1,subject,put("+1/+1",1)).

card("Security Blockade").
legal("Security Blockade").
mana_value("Security Blockade",3).
cost_symbol("Security Blockade",1,w).
identity("Security Blockade",w).
printed("Security Blockade",type(enchantment)).
printed("Security Blockade",subtype(enchantment,"Aura")).
printed("Security Blockade",color(w)).
printed("Security Blockade",keyword("enchant")).
printed("Security Blockade",ability(("Security Blockade",1))).
ability(("Security Blockade",1),static).
enchants(("Security Blockade",1)).
target(("Security Blockade",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Security Blockade",ability(("Security Blockade",2))).
ability(("Security Blockade",2),triggered).
triggers(("Security Blockade",2),enters(filter(self,anything))).
instruction(("Security Blockade",2),1,game,might(newcomers)).
printed("Security Blockade",ability(("Security Blockade",3))).
ability(("Security Blockade",3),static).
ability(("Security Blockade",4),activated).
tap_cost(("Security Blockade",4)).
instruction(("Security Blockade",4),1,future,might(shield)).
continuous(("Security Blockade",3),1,filter(attached,anything),always).
change(("Security Blockade",3),1,add(ability(("Security Blockade",4)))).

card("Security Bypass").
legal("Security Bypass").
mana_value("Security Bypass",2).
cost_symbol("Security Bypass",1,u).
identity("Security Bypass",u).
printed("Security Bypass",type(enchantment)).
printed("Security Bypass",subtype(enchantment,"Aura")).
printed("Security Bypass",color(u)).
printed("Security Bypass",keyword("enchant")).
printed("Security Bypass",ability(("Security Bypass",1))).
ability(("Security Bypass",1),static).
enchants(("Security Bypass",1)).
target(("Security Bypass",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Security Bypass",ability(("Security Bypass",2))).
ability(("Security Bypass",2),static).
printed("Security Bypass",ability(("Security Bypass",3))).
ability(("Security Bypass",3),static).
ability(("Security Bypass",4),triggered).
continuous(("Security Bypass",3),1,filter(attached,anything),always).
change(("Security Bypass",3),1,add(ability(("Security Bypass",4)))).

card("Security Detail").
legal("Security Detail").
mana_value("Security Detail",4).
cost_symbol("Security Detail",1,w).
identity("Security Detail",w).
printed("Security Detail",type(enchantment)).
printed("Security Detail",color(w)).
printed("Security Detail",ability(("Security Detail",1))).
ability(("Security Detail",1),activated).
restriction(("Security Detail",1),only_if(non(exists(filter(battlefield(you),type(creature)))))).
restriction(("Security Detail",1),each_turn(1)).
instruction(("Security Detail",1),1,game,might(newcomers)).

card("Security Rhox").
legal("Security Rhox").
printed_size("Security Rhox",5,4).
mana_value("Security Rhox",4).
cost_symbol("Security Rhox",1,r).
cost_symbol("Security Rhox",2,g).
identity("Security Rhox",r).
identity("Security Rhox",g).
printed("Security Rhox",type(creature)).
printed("Security Rhox",subtype(creature,"Rhino")).
printed("Security Rhox",subtype(creature,"Warrior")).
printed("Security Rhox",color(r)).
printed("Security Rhox",color(g)).
printed("Security Rhox",ability(("Security Rhox",1))).
ability(("Security Rhox",1),static).

card("Sedge Scorpion").
legal("Sedge Scorpion").
printed_size("Sedge Scorpion",1,1).
mana_value("Sedge Scorpion",1).
cost_symbol("Sedge Scorpion",1,g).
identity("Sedge Scorpion",g).
printed("Sedge Scorpion",type(creature)).
printed("Sedge Scorpion",subtype(creature,"Scorpion")).
printed("Sedge Scorpion",color(g)).
printed("Sedge Scorpion",keyword("deathtouch")).

card("Sedge Sliver").
legal("Sedge Sliver").
printed_size("Sedge Sliver",2,2).
mana_value("Sedge Sliver",3).
cost_symbol("Sedge Sliver",1,r).
identity("Sedge Sliver",b).
identity("Sedge Sliver",r).
printed("Sedge Sliver",type(creature)).
printed("Sedge Sliver",subtype(creature,"Sliver")).
printed("Sedge Sliver",color(r)).
printed("Sedge Sliver",ability(("Sedge Sliver",1))).
ability(("Sedge Sliver",1),static).
ability(("Sedge Sliver",3),static).
continuous(("Sedge Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Sedge Sliver",1),1,add(ability(("Sedge Sliver",3)))).
unmodelled(("Sedge Sliver",1),size,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature)))).
printed("Sedge Sliver",ability(("Sedge Sliver",2))).
ability(("Sedge Sliver",2),static).
ability(("Sedge Sliver",4),activated).
instruction(("Sedge Sliver",4),1,self,might(shield)).
continuous(("Sedge Sliver",2),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Sedge Sliver",2),1,add(ability(("Sedge Sliver",4)))).

card("Sedge Troll").
legal("Sedge Troll").
printed_size("Sedge Troll",2,2).
mana_value("Sedge Troll",3).
cost_symbol("Sedge Troll",1,r).
identity("Sedge Troll",b).
identity("Sedge Troll",r).
printed("Sedge Troll",type(creature)).
printed("Sedge Troll",subtype(creature,"Troll")).
printed("Sedge Troll",color(r)).
printed("Sedge Troll",ability(("Sedge Troll",1))).
ability(("Sedge Troll",1),static).
continuous(("Sedge Troll",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Swamp")))).
change(("Sedge Troll",1),1,boost(1,1)).
printed("Sedge Troll",ability(("Sedge Troll",2))).
ability(("Sedge Troll",2),activated).
instruction(("Sedge Troll",2),1,self,might(shield)).

card("Sedgemoor Witch").
legal("Sedgemoor Witch").
printed_size("Sedgemoor Witch",3,2).
mana_value("Sedgemoor Witch",3).
cost_symbol("Sedgemoor Witch",1,b).
identity("Sedgemoor Witch",b).
printed("Sedgemoor Witch",type(creature)).
printed("Sedgemoor Witch",subtype(creature,"Human")).
printed("Sedgemoor Witch",subtype(creature,"Warlock")).
printed("Sedgemoor Witch",color(b)).
printed("Sedgemoor Witch",keyword("menace")).
printed("Sedgemoor Witch",keyword("ward")).
printed("Sedgemoor Witch",ability(("Sedgemoor Witch",1))).
ability(("Sedgemoor Witch",1),triggered).
triggers(("Sedgemoor Witch",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Sedgemoor Witch",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Sedgemoor Witch",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Sedraxis Alchemist").
legal("Sedraxis Alchemist").
printed_size("Sedraxis Alchemist",2,2).
mana_value("Sedraxis Alchemist",3).
cost_symbol("Sedraxis Alchemist",1,b).
identity("Sedraxis Alchemist",b).
printed("Sedraxis Alchemist",type(creature)).
printed("Sedraxis Alchemist",subtype(creature,"Zombie")).
printed("Sedraxis Alchemist",subtype(creature,"Wizard")).
printed("Sedraxis Alchemist",color(b)).
printed("Sedraxis Alchemist",ability(("Sedraxis Alchemist",1))).
ability(("Sedraxis Alchemist",1),triggered).
targeted(("Sedraxis Alchemist",1)).
triggers(("Sedraxis Alchemist",1),enters(filter(self,anything))).
triggers_if(("Sedraxis Alchemist",1),exists(filter(battlefield(you),color(u)))).
target(("Sedraxis Alchemist",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Sedraxis Alchemist",1),1,slot(1),move(bounce)).

card("Sedraxis Specter").
legal("Sedraxis Specter").
printed_size("Sedraxis Specter",3,2).
mana_value("Sedraxis Specter",3).
cost_symbol("Sedraxis Specter",1,u).
cost_symbol("Sedraxis Specter",2,b).
cost_symbol("Sedraxis Specter",3,r).
identity("Sedraxis Specter",u).
identity("Sedraxis Specter",b).
identity("Sedraxis Specter",r).
printed("Sedraxis Specter",type(creature)).
printed("Sedraxis Specter",subtype(creature,"Specter")).
printed("Sedraxis Specter",color(u)).
printed("Sedraxis Specter",color(b)).
printed("Sedraxis Specter",color(r)).
printed("Sedraxis Specter",keyword("flying")).
printed("Sedraxis Specter",keyword("unearth")).
printed("Sedraxis Specter",ability(("Sedraxis Specter",1))).
ability(("Sedraxis Specter",1),triggered).

card("Sedris, the Traitor King").
legal("Sedris, the Traitor King").
printed_size("Sedris, the Traitor King",5,5).
mana_value("Sedris, the Traitor King",6).
cost_symbol("Sedris, the Traitor King",1,u).
cost_symbol("Sedris, the Traitor King",2,b).
cost_symbol("Sedris, the Traitor King",3,r).
identity("Sedris, the Traitor King",u).
identity("Sedris, the Traitor King",b).
identity("Sedris, the Traitor King",r).
printed("Sedris, the Traitor King",supertype(legendary)).
printed("Sedris, the Traitor King",type(creature)).
printed("Sedris, the Traitor King",subtype(creature,"Zombie")).
printed("Sedris, the Traitor King",subtype(creature,"Warrior")).
printed("Sedris, the Traitor King",color(u)).
printed("Sedris, the Traitor King",color(b)).
printed("Sedris, the Traitor King",color(r)).
printed("Sedris, the Traitor King",ability(("Sedris, the Traitor King",1))).
ability(("Sedris, the Traitor King",1),static).
continuous(("Sedris, the Traitor King",1),1,filter(graveyard(you),type(creature)),always).
change(("Sedris, the Traitor King",1),1,add(keyword("unearth"))).

card("See Beyond").
legal("See Beyond").
mana_value("See Beyond",2).
cost_symbol("See Beyond",1,u).
identity("See Beyond",u).
printed("See Beyond",type(sorcery)).
printed("See Beyond",color(u)).
printed("See Beyond",ability(("See Beyond",1))).
ability(("See Beyond",1),spell).
instruction(("See Beyond",1),1,game,might(cards)).

card("See Double").
legal("See Double").
mana_value("See Double",4).
cost_symbol("See Double",1,u).
cost_symbol("See Double",2,u).
identity("See Double",u).
printed("See Double",type(instant)).
printed("See Double",color(u)).
printed("See Double",ability(("See Double",1))).
ability(("See Double",1),spell).
targeted(("See Double",1)).
target(("See Double",1),1,0,many,spell(everyone,filter(self,anything))).
target(("See Double",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("See Double",1),1,uncounted).
instruction(("See Double",1),1,future,might(anything)).

card("See Red").
legal("See Red").
mana_value("See Red",2).
cost_symbol("See Red",1,r).
identity("See Red",r).
printed("See Red",type(enchantment)).
printed("See Red",subtype(enchantment,"Aura")).
printed("See Red",color(r)).
printed("See Red",keyword("enchant")).
printed("See Red",ability(("See Red",1))).
ability(("See Red",1),static).
enchants(("See Red",1)).
target(("See Red",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("See Red",ability(("See Red",2))).
ability(("See Red",2),static).
continuous(("See Red",2),1,filter(attached,anything),always).
change(("See Red",2),1,boost(2,1)).
change(("See Red",2),1,add(keyword("first strike"))).
printed("See Red",ability(("See Red",3))).
ability(("See Red",3),triggered).
may_trigger(("See Red",3),turn_ends(you)).
triggers_if(("See Red",3),unknown).
instruction(("See Red",3),1,self,move(sacrifice)).

card("See the Truth").
legal("See the Truth").
mana_value("See the Truth",2).
cost_symbol("See the Truth",1,u).
identity("See the Truth",u).
printed("See the Truth",type(sorcery)).
printed("See the Truth",color(u)).
printed("See the Truth",ability(("See the Truth",1))).
ability(("See the Truth",1),spell).
instruction(("See the Truth",1),1,game,might(cards)).
instruction(("See the Truth",1),1,self,might(presence)).

card("See the Unwritten").
legal("See the Unwritten").
mana_value("See the Unwritten",6).
cost_symbol("See the Unwritten",1,g).
cost_symbol("See the Unwritten",2,g).
identity("See the Unwritten",g).
printed("See the Unwritten",type(sorcery)).
printed("See the Unwritten",color(g)).
printed("See the Unwritten",ability(("See the Unwritten",1))).
ability(("See the Unwritten",1),spell).
instruction(("See the Unwritten",1),1,future,might(anything)).

card("Seed Guardian").
legal("Seed Guardian").
printed_size("Seed Guardian",3,4).
mana_value("Seed Guardian",4).
cost_symbol("Seed Guardian",1,g).
cost_symbol("Seed Guardian",2,g).
identity("Seed Guardian",g).
printed("Seed Guardian",type(creature)).
printed("Seed Guardian",subtype(creature,"Elemental")).
printed("Seed Guardian",color(g)).
printed("Seed Guardian",keyword("reach")).
printed("Seed Guardian",ability(("Seed Guardian",1))).
ability(("Seed Guardian",1),triggered).
triggers(("Seed Guardian",1),dies(filter(self,anything))).
instruction(("Seed Guardian",1),1,game,might(newcomers)).

card("Seed of Hope").
legal("Seed of Hope").
mana_value("Seed of Hope",1).
cost_symbol("Seed of Hope",1,g).
identity("Seed of Hope",g).
printed("Seed of Hope",type(instant)).
printed("Seed of Hope",color(g)).
printed("Seed of Hope",ability(("Seed of Hope",1))).
ability(("Seed of Hope",1),spell).
instruction(("Seed of Hope",1),1,game,might(cards)).
instruction(("Seed of Hope",1),2,players(you),gain_life(2)).

card("Seed Spark").
legal("Seed Spark").
mana_value("Seed Spark",4).
cost_symbol("Seed Spark",1,w).
identity("Seed Spark",w).
identity("Seed Spark",g).
printed("Seed Spark",type(instant)).
printed("Seed Spark",color(w)).
printed("Seed Spark",ability(("Seed Spark",1))).
ability(("Seed Spark",1),spell).
targeted(("Seed Spark",1)).
target(("Seed Spark",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Seed Spark",1),1,slot(1),move(destroy)).
instruction(("Seed Spark",1),2,game,might(newcomers)).

card("Seed the Land").
legal("Seed the Land").
mana_value("Seed the Land",4).
cost_symbol("Seed the Land",1,g).
cost_symbol("Seed the Land",2,g).
identity("Seed the Land",g).
printed("Seed the Land",type(enchantment)).
printed("Seed the Land",color(g)).
printed("Seed the Land",ability(("Seed the Land",1))).
ability(("Seed the Land",1),triggered).
triggers(("Seed the Land",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Seed the Land",1),1,game,might(newcomers)).

card("Seedborn Muse").
legal("Seedborn Muse").
printed_size("Seedborn Muse",2,4).
mana_value("Seedborn Muse",5).
cost_symbol("Seedborn Muse",1,g).
cost_symbol("Seedborn Muse",2,g).
identity("Seedborn Muse",g).
printed("Seedborn Muse",type(creature)).
printed("Seedborn Muse",subtype(creature,"Spirit")).
printed("Seedborn Muse",color(g)).
printed("Seedborn Muse",ability(("Seedborn Muse",1))).
ability(("Seedborn Muse",1),static).
governs(("Seedborn Muse",1),untaps_each_turn,filter(battlefield(you),anything),always).

card("Seedcradle Witch").
legal("Seedcradle Witch").
printed_size("Seedcradle Witch",1,1).
mana_value("Seedcradle Witch",1).
cost_symbol("Seedcradle Witch",1,g).
cost_symbol("Seedcradle Witch",1,w).
identity("Seedcradle Witch",w).
identity("Seedcradle Witch",g).
printed("Seedcradle Witch",type(creature)).
printed("Seedcradle Witch",subtype(creature,"Elf")).
printed("Seedcradle Witch",subtype(creature,"Shaman")).
printed("Seedcradle Witch",color(w)).
printed("Seedcradle Witch",color(g)).
printed("Seedcradle Witch",ability(("Seedcradle Witch",1))).
ability(("Seedcradle Witch",1),activated).
targeted(("Seedcradle Witch",1)).
lasting(("Seedcradle Witch",1)).
continuous(("Seedcradle Witch",1),1,filter(target,anything),always).
change(("Seedcradle Witch",1),1,boost(3,3)).
target(("Seedcradle Witch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seedcradle Witch",1),1,slot(1),boost(3,3)).
instruction(("Seedcradle Witch",1),2,slot(1),untap).

card("Seedglaive Mentor").
legal("Seedglaive Mentor").
printed_size("Seedglaive Mentor",3,2).
mana_value("Seedglaive Mentor",3).
cost_symbol("Seedglaive Mentor",1,r).
cost_symbol("Seedglaive Mentor",2,w).
identity("Seedglaive Mentor",w).
identity("Seedglaive Mentor",r).
printed("Seedglaive Mentor",type(creature)).
printed("Seedglaive Mentor",subtype(creature,"Mouse")).
printed("Seedglaive Mentor",subtype(creature,"Soldier")).
printed("Seedglaive Mentor",color(w)).
printed("Seedglaive Mentor",color(r)).
printed("Seedglaive Mentor",keyword("vigilance")).
printed("Seedglaive Mentor",keyword("haste")).
printed("Seedglaive Mentor",ability(("Seedglaive Mentor",1))).
ability(("Seedglaive Mentor",1),triggered).
may_trigger(("Seedglaive Mentor",1),targeted(filter(self,anything),everyone)).
instruction(("Seedglaive Mentor",1),1,self,put("+1/+1",1)).

card("Seedguide Ash").
legal("Seedguide Ash").
printed_size("Seedguide Ash",4,4).
mana_value("Seedguide Ash",5).
cost_symbol("Seedguide Ash",1,g).
identity("Seedguide Ash",g).
printed("Seedguide Ash",type(creature)).
printed("Seedguide Ash",subtype(creature,"Treefolk")).
printed("Seedguide Ash",subtype(creature,"Druid")).
printed("Seedguide Ash",color(g)).
printed("Seedguide Ash",ability(("Seedguide Ash",1))).
ability(("Seedguide Ash",1),triggered).
triggers(("Seedguide Ash",1),dies(filter(self,anything))).
instruction(("Seedguide Ash",1),1,game,might(newcomers)).
instruction(("Seedguide Ash",1),1,game,might(cards)).
instruction(("Seedguide Ash",1),1,game,might(life)).

card("Seedling Charm").
legal("Seedling Charm").
mana_value("Seedling Charm",1).
cost_symbol("Seedling Charm",1,g).
identity("Seedling Charm",g).
printed("Seedling Charm",type(instant)).
printed("Seedling Charm",color(g)).
printed("Seedling Charm",ability(("Seedling Charm",1))).
ability(("Seedling Charm",1),spell).
targeted(("Seedling Charm",1)).
lasting(("Seedling Charm",1)).
continuous(("Seedling Charm",1),1,filter(target,anything),always).
change(("Seedling Charm",1),1,add(keyword("trample"))).
mode_target(("Seedling Charm",1),1,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
mode_target(("Seedling Charm",1),2,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
mode_target(("Seedling Charm",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Seedling Charm",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
target(("Seedling Charm",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
target(("Seedling Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Seedling Charm",1),1,modal).
instruction(("Seedling Charm",1),1,all,might(presence)).
instruction(("Seedling Charm",1),1,game,might(cards)).
instruction(("Seedling Charm",1),1,slot(1),might(shield)).
instruction(("Seedling Charm",1),1,slot(1),might(brief(traits))).

card("Seedpod Caretaker").
legal("Seedpod Caretaker").
printed_size("Seedpod Caretaker",2,2).
mana_value("Seedpod Caretaker",3).
cost_symbol("Seedpod Caretaker",1,w).
identity("Seedpod Caretaker",w).
printed("Seedpod Caretaker",type(creature)).
printed("Seedpod Caretaker",subtype(creature,"Phyrexian")).
printed("Seedpod Caretaker",subtype(creature,"Cleric")).
printed("Seedpod Caretaker",color(w)).
printed("Seedpod Caretaker",ability(("Seedpod Caretaker",1))).
ability(("Seedpod Caretaker",1),triggered).
targeted(("Seedpod Caretaker",1)).
triggers(("Seedpod Caretaker",1),enters(filter(self,anything))).
mode_target(("Seedpod Caretaker",1),1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
mode_target(("Seedpod Caretaker",1),2,permanent(filter(only(battlefield(you),token),subtype(artifact,"Incubator")))).
target(("Seedpod Caretaker",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
target(("Seedpod Caretaker",1),1,1,1,permanent(filter(only(battlefield(you),token),subtype(artifact,"Incubator")))).
target_limit(("Seedpod Caretaker",1),1,modal).
instruction(("Seedpod Caretaker",1),1,slot(1),might(counters)).
instruction(("Seedpod Caretaker",1),1,slot(1),might(traits)).
instruction(("Seedpod Caretaker",1),1,slot(1),might(size)).
instruction(("Seedpod Caretaker",1),1,slot(1),might(presence)).

card("Seedpod Squire").
legal("Seedpod Squire").
printed_size("Seedpod Squire",3,3).
mana_value("Seedpod Squire",4).
cost_symbol("Seedpod Squire",1,w).
cost_symbol("Seedpod Squire",1,u).
identity("Seedpod Squire",w).
identity("Seedpod Squire",u).
printed("Seedpod Squire",type(creature)).
printed("Seedpod Squire",subtype(creature,"Bird")).
printed("Seedpod Squire",subtype(creature,"Scout")).
printed("Seedpod Squire",color(w)).
printed("Seedpod Squire",color(u)).
printed("Seedpod Squire",keyword("flying")).
printed("Seedpod Squire",ability(("Seedpod Squire",1))).
ability(("Seedpod Squire",1),triggered).
targeted(("Seedpod Squire",1)).
lasting(("Seedpod Squire",1)).
continuous(("Seedpod Squire",1),1,filter(target,anything),always).
change(("Seedpod Squire",1),1,boost(1,1)).

card("Seeds of Innocence").
legal("Seeds of Innocence").
mana_value("Seeds of Innocence",3).
cost_symbol("Seeds of Innocence",1,g).
cost_symbol("Seeds of Innocence",2,g).
identity("Seeds of Innocence",g).
printed("Seeds of Innocence",type(sorcery)).
printed("Seeds of Innocence",color(g)).
printed("Seeds of Innocence",ability(("Seeds of Innocence",1))).
ability(("Seeds of Innocence",1),spell).
instruction(("Seeds of Innocence",1),1,each(filter(battlefield(everyone),type(artifact))),move(destroy)).
instruction(("Seeds of Innocence",1),2,game,might(life)).

card("Seeds of Renewal").
legal("Seeds of Renewal").
mana_value("Seeds of Renewal",7).
cost_symbol("Seeds of Renewal",1,g).
identity("Seeds of Renewal",g).
printed("Seeds of Renewal",type(sorcery)).
printed("Seeds of Renewal",color(g)).
printed("Seeds of Renewal",keyword("undaunted")).
printed("Seeds of Renewal",ability(("Seeds of Renewal",1))).
ability(("Seeds of Renewal",1),spell).
targeted(("Seeds of Renewal",1)).
target(("Seeds of Renewal",1),1,0,2,card(filter(graveyard(you),anything))).
instruction(("Seeds of Renewal",1),1,slot(1),might(presence)).
instruction(("Seeds of Renewal",1),1,game,might(cards)).
instruction(("Seeds of Renewal",1),2,self,move(exile)).

card("Seeds of Strength").
legal("Seeds of Strength").
mana_value("Seeds of Strength",2).
cost_symbol("Seeds of Strength",1,g).
cost_symbol("Seeds of Strength",2,w).
identity("Seeds of Strength",w).
identity("Seeds of Strength",g).
printed("Seeds of Strength",type(instant)).
printed("Seeds of Strength",color(w)).
printed("Seeds of Strength",color(g)).
printed("Seeds of Strength",ability(("Seeds of Strength",1))).
ability(("Seeds of Strength",1),spell).
targeted(("Seeds of Strength",1)).
lasting(("Seeds of Strength",1)).
unmodelled(("Seeds of Strength",1),size,filter(target,anything)).
target(("Seeds of Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Seeds of Strength",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Seeds of Strength",1),3,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seeds of Strength",1),1,slot(1),boost(1,1)).
instruction(("Seeds of Strength",1),2,slot(2),boost(1,1)).
instruction(("Seeds of Strength",1),3,slot(3),boost(1,1)).

card("Seedship Agrarian").
legal("Seedship Agrarian").
printed_size("Seedship Agrarian",3,3).
mana_value("Seedship Agrarian",4).
cost_symbol("Seedship Agrarian",1,g).
identity("Seedship Agrarian",g).
printed("Seedship Agrarian",type(creature)).
printed("Seedship Agrarian",subtype(creature,"Insect")).
printed("Seedship Agrarian",subtype(creature,"Scientist")).
printed("Seedship Agrarian",color(g)).
printed("Seedship Agrarian",ability(("Seedship Agrarian",1))).
ability(("Seedship Agrarian",1),triggered).
triggers(("Seedship Agrarian",1),taps(filter(self,anything))).
instruction(("Seedship Agrarian",1),1,game,might(newcomers)).
other_trigger(("Seedship Agrarian",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Seedship Agrarian",1),1,other).
printed("Seedship Agrarian",ability(("Seedship Agrarian",2))).
ability(("Seedship Agrarian",2),triggered).
triggers(("Seedship Agrarian",2),enters(filter(battlefield(you),type(land)))).
instruction(("Seedship Agrarian",2),1,self,put("+1/+1",1)).

card("Seedship Broodtender").
legal("Seedship Broodtender").
printed_size("Seedship Broodtender",2,3).
mana_value("Seedship Broodtender",2).
cost_symbol("Seedship Broodtender",1,b).
cost_symbol("Seedship Broodtender",2,g).
identity("Seedship Broodtender",b).
identity("Seedship Broodtender",g).
printed("Seedship Broodtender",type(creature)).
printed("Seedship Broodtender",subtype(creature,"Insect")).
printed("Seedship Broodtender",subtype(creature,"Citizen")).
printed("Seedship Broodtender",color(b)).
printed("Seedship Broodtender",color(g)).
printed("Seedship Broodtender",ability(("Seedship Broodtender",1))).
ability(("Seedship Broodtender",1),triggered).
triggers(("Seedship Broodtender",1),enters(filter(self,anything))).
instruction(("Seedship Broodtender",1),1,game,might(cards)).
printed("Seedship Broodtender",ability(("Seedship Broodtender",2))).
ability(("Seedship Broodtender",2),activated).
targeted(("Seedship Broodtender",2)).
cost(("Seedship Broodtender",2),give(sacrifice,1,filter(self,anything))).
target(("Seedship Broodtender",2),1,1,1,card(filter(graveyard(you),either(type(creature),subtype(artifact,"Spacecraft"))))).
instruction(("Seedship Broodtender",2),1,future,might(anything)).

card("Seedship Impact").
legal("Seedship Impact").
mana_value("Seedship Impact",2).
cost_symbol("Seedship Impact",1,g).
identity("Seedship Impact",g).
printed("Seedship Impact",type(instant)).
printed("Seedship Impact",color(g)).
printed("Seedship Impact",ability(("Seedship Impact",1))).
ability(("Seedship Impact",1),spell).
targeted(("Seedship Impact",1)).
target(("Seedship Impact",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Seedship Impact",1),1,slot(1),move(destroy)).
instruction(("Seedship Impact",1),2,game,might(newcomers)).

card("Seedtime").
legal("Seedtime").
mana_value("Seedtime",2).
cost_symbol("Seedtime",1,g).
identity("Seedtime",g).
printed("Seedtime",type(instant)).
printed("Seedtime",color(g)).
printed("Seedtime",ability(("Seedtime",1))).
ability(("Seedtime",1),spell).
on_casting(("Seedtime",1)).
restriction(("Seedtime",1),only_if(your_turn)).

card("Seek").
legal("Seek").
mana_value("Seek",2).
cost_symbol("Seek",1,w).
cost_symbol("Seek",2,b).
identity("Seek",w).
identity("Seek",b).
identity("Seek",r).
printed("Seek",type(instant)).
printed("Seek",color(w)).
printed("Seek",color(b)).
printed("Seek",ability(("Seek",1))).
ability(("Seek",1),spell).
targeted(("Seek",1)).
target(("Seek",1),1,1,1,player(opponents)).
instruction(("Seek",1),1,slot(1),might(presence)).
instruction(("Seek",1),1,game,might(cards)).
instruction(("Seek",1),1,game,might(life)).
face_of("Seek","Hide // Seek",2).

card("Seek Bolas's Counsel").
mana_value("Seek Bolas's Counsel",3).
cost_symbol("Seek Bolas's Counsel",1,u).
cost_symbol("Seek Bolas's Counsel",2,b).
cost_symbol("Seek Bolas's Counsel",3,r).
identity("Seek Bolas's Counsel",u).
identity("Seek Bolas's Counsel",b).
identity("Seek Bolas's Counsel",r).
printed("Seek Bolas's Counsel",type(sorcery)).
printed("Seek Bolas's Counsel",color(u)).
printed("Seek Bolas's Counsel",color(b)).
printed("Seek Bolas's Counsel",color(r)).
printed("Seek Bolas's Counsel",ability(("Seek Bolas's Counsel",1))).
ability(("Seek Bolas's Counsel",1),spell).
instruction(("Seek Bolas's Counsel",1),1,future,might(anything)).

card("Seek New Knowledge").
mana_value("Seek New Knowledge",2).
cost_symbol("Seek New Knowledge",1,u).
identity("Seek New Knowledge",u).
printed("Seek New Knowledge",type(instant)).
printed("Seek New Knowledge",color(u)).
printed("Seek New Knowledge",ability(("Seek New Knowledge",1))).
ability(("Seek New Knowledge",1),spell).
instruction(("Seek New Knowledge",1),1,game,might(cards)).

card("Seek the Beast").
legal("Seek the Beast").
mana_value("Seek the Beast",2).
cost_symbol("Seek the Beast",1,r).
identity("Seek the Beast",r).
identity("Seek the Beast",g).
printed("Seek the Beast",type(instant)).
printed("Seek the Beast",subtype(instant,"Adventure")).
printed("Seek the Beast",color(r)).
printed("Seek the Beast",ability(("Seek the Beast",1))).
ability(("Seek the Beast",1),spell).
instruction(("Seek the Beast",1),1,game,might(cards)).
face_of("Seek the Beast","Questing Druid // Seek the Beast",2).

card("Seek the Heart").
mana_value("Seek the Heart",3).
cost_symbol("Seek the Heart",1,w).
identity("Seek the Heart",w).
printed("Seek the Heart",type(sorcery)).
printed("Seek the Heart",subtype(instant,"Adventure")).
printed("Seek the Heart",color(w)).
unreadable("Seek the Heart").
printed("Seek the Heart",ability(("Seek the Heart",1))).
ability(("Seek the Heart",1),static).
unmodelled(("Seek the Heart",1),mana,filter(self,anything)).
unmodelled(("Seek the Heart",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Seek the Heart",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Seek the Heart",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Seek the Heart",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Seek the Heart",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Seek the Heart",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Seek the Heart",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Seek the Heart",1)).
face_of("Seek the Heart","The Arkenstone // Seek the Heart",2).

card("Seek the Horizon").
legal("Seek the Horizon").
mana_value("Seek the Horizon",4).
cost_symbol("Seek the Horizon",1,g).
identity("Seek the Horizon",g).
printed("Seek the Horizon",type(sorcery)).
printed("Seek the Horizon",color(g)).
printed("Seek the Horizon",ability(("Seek the Horizon",1))).
ability(("Seek the Horizon",1),spell).
instruction(("Seek the Horizon",1),1,game,might(cards)).

card("Seek the Wilds").
legal("Seek the Wilds").
mana_value("Seek the Wilds",2).
cost_symbol("Seek the Wilds",1,g).
identity("Seek the Wilds",g).
printed("Seek the Wilds",type(sorcery)).
printed("Seek the Wilds",color(g)).
printed("Seek the Wilds",ability(("Seek the Wilds",1))).
ability(("Seek the Wilds",1),spell).
instruction(("Seek the Wilds",1),1,game,might(cards)).

card("Seek Thrills").
legal("Seek Thrills").
mana_value("Seek Thrills",5).
cost_symbol("Seek Thrills",1,g).
cost_symbol("Seek Thrills",2,u).
cost_symbol("Seek Thrills",3,r).
identity("Seek Thrills",u).
identity("Seek Thrills",r).
identity("Seek Thrills",g).
printed("Seek Thrills",type(instant)).
printed("Seek Thrills",subtype(instant,"Adventure")).
printed("Seek Thrills",color(u)).
printed("Seek Thrills",color(r)).
printed("Seek Thrills",color(g)).
printed("Seek Thrills",ability(("Seek Thrills",1))).
ability(("Seek Thrills",1),spell).
instruction(("Seek Thrills",1),1,future,might(anything)).
face_of("Seek Thrills","Beluna Grandsquall // Seek Thrills",2).

card("Seeker").
legal("Seeker").
mana_value("Seeker",4).
cost_symbol("Seeker",1,w).
cost_symbol("Seeker",2,w).
identity("Seeker",w).
printed("Seeker",type(enchantment)).
printed("Seeker",subtype(enchantment,"Aura")).
printed("Seeker",color(w)).
printed("Seeker",keyword("enchant")).
printed("Seeker",ability(("Seeker",1))).
ability(("Seeker",1),static).
enchants(("Seeker",1)).
target(("Seeker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Seeker",ability(("Seeker",2))).
ability(("Seeker",2),static).

card("Seeker of Insight").
legal("Seeker of Insight").
printed_size("Seeker of Insight",1,3).
mana_value("Seeker of Insight",2).
cost_symbol("Seeker of Insight",1,u).
identity("Seeker of Insight",u).
printed("Seeker of Insight",type(creature)).
printed("Seeker of Insight",subtype(creature,"Human")).
printed("Seeker of Insight",subtype(creature,"Wizard")).
printed("Seeker of Insight",color(u)).
printed("Seeker of Insight",ability(("Seeker of Insight",1))).
ability(("Seeker of Insight",1),activated).
tap_cost(("Seeker of Insight",1)).
restriction(("Seeker of Insight",1),only_if(unknown)).
instruction(("Seeker of Insight",1),1,game,draw).
instruction(("Seeker of Insight",1),2,game,might(cards)).

card("Seeker of Skybreak").
legal("Seeker of Skybreak").
printed_size("Seeker of Skybreak",2,1).
mana_value("Seeker of Skybreak",2).
cost_symbol("Seeker of Skybreak",1,g).
identity("Seeker of Skybreak",g).
printed("Seeker of Skybreak",type(creature)).
printed("Seeker of Skybreak",subtype(creature,"Elf")).
printed("Seeker of Skybreak",color(g)).
printed("Seeker of Skybreak",ability(("Seeker of Skybreak",1))).
ability(("Seeker of Skybreak",1),activated).
tap_cost(("Seeker of Skybreak",1)).
targeted(("Seeker of Skybreak",1)).
target(("Seeker of Skybreak",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seeker of Skybreak",1),1,slot(1),untap).

card("Seeker of Slaanesh").
legal("Seeker of Slaanesh").
printed_size("Seeker of Slaanesh",3,3).
mana_value("Seeker of Slaanesh",4).
cost_symbol("Seeker of Slaanesh",1,r).
identity("Seeker of Slaanesh",r).
printed("Seeker of Slaanesh",type(creature)).
printed("Seeker of Slaanesh",subtype(creature,"Demon")).
printed("Seeker of Slaanesh",color(r)).
printed("Seeker of Slaanesh",keyword("haste")).
printed("Seeker of Slaanesh",ability(("Seeker of Slaanesh",1))).
ability(("Seeker of Slaanesh",1),static).

card("Seeker of Sunlight").
legal("Seeker of Sunlight").
printed_size("Seeker of Sunlight",1,1).
mana_value("Seeker of Sunlight",1).
cost_symbol("Seeker of Sunlight",1,g).
identity("Seeker of Sunlight",g).
printed("Seeker of Sunlight",type(creature)).
printed("Seeker of Sunlight",subtype(creature,"Merfolk")).
printed("Seeker of Sunlight",subtype(creature,"Scout")).
printed("Seeker of Sunlight",color(g)).
printed("Seeker of Sunlight",ability(("Seeker of Sunlight",1))).
ability(("Seeker of Sunlight",1),activated).
instruction(("Seeker of Sunlight",1),1,game,might(cards)).
instruction(("Seeker of Sunlight",1),1,self,might(counters)).

card("Seeker of the Way").
legal("Seeker of the Way").
printed_size("Seeker of the Way",2,2).
mana_value("Seeker of the Way",2).
cost_symbol("Seeker of the Way",1,w).
identity("Seeker of the Way",w).
printed("Seeker of the Way",type(creature)).
printed("Seeker of the Way",subtype(creature,"Human")).
printed("Seeker of the Way",subtype(creature,"Warrior")).
printed("Seeker of the Way",color(w)).
printed("Seeker of the Way",keyword("prowess")).
printed("Seeker of the Way",ability(("Seeker of the Way",1))).
ability(("Seeker of the Way",1),triggered).
lasting(("Seeker of the Way",1)).
on_source(("Seeker of the Way",1)).
continuous(("Seeker of the Way",1),1,filter(target,anything),always).
change(("Seeker of the Way",1),1,add(keyword("lifelink"))).
triggers(("Seeker of the Way",1),cast(you,filter(self,non(type(creature))))).
instruction(("Seeker of the Way",1),1,self,grant("lifelink")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Seeker's Folly").
legal("Seeker's Folly").
mana_value("Seeker's Folly",3).
cost_symbol("Seeker's Folly",1,b).
identity("Seeker's Folly",b).
printed("Seeker's Folly",type(sorcery)).
printed("Seeker's Folly",color(b)).
printed("Seeker's Folly",ability(("Seeker's Folly",1))).
ability(("Seeker's Folly",1),spell).
lasting(("Seeker's Folly",1)).
continuous(("Seeker's Folly",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Seeker's Folly",1),1,boost(-1,-1)).
mode_target(("Seeker's Folly",1),1,player(opponents)).
target(("Seeker's Folly",1),1,0,1,player(opponents)).
target_limit(("Seeker's Folly",1),1,modal).
instruction(("Seeker's Folly",1),1,game,might(cards)).
instruction(("Seeker's Folly",1),1,all,might(brief(size))).
instruction(("Seeker's Folly",1),1,all,might(presence)).

card("Seekers' Squire").
legal("Seekers' Squire").
printed_size("Seekers' Squire",1,2).
mana_value("Seekers' Squire",2).
cost_symbol("Seekers' Squire",1,b).
identity("Seekers' Squire",b).
printed("Seekers' Squire",type(creature)).
printed("Seekers' Squire",subtype(creature,"Human")).
printed("Seekers' Squire",subtype(creature,"Scout")).
printed("Seekers' Squire",color(b)).
printed("Seekers' Squire",ability(("Seekers' Squire",1))).
ability(("Seekers' Squire",1),triggered).
triggers(("Seekers' Squire",1),enters(filter(self,anything))).
instruction(("Seekers' Squire",1),1,game,might(cards)).
instruction(("Seekers' Squire",1),1,self,might(counters)).

card("Seer of Stolen Sight").
legal("Seer of Stolen Sight").
printed_size("Seer of Stolen Sight",2,3).
mana_value("Seer of Stolen Sight",3).
cost_symbol("Seer of Stolen Sight",1,b).
identity("Seer of Stolen Sight",b).
printed("Seer of Stolen Sight",type(creature)).
printed("Seer of Stolen Sight",subtype(creature,"Phyrexian")).
printed("Seer of Stolen Sight",subtype(creature,"Warlock")).
printed("Seer of Stolen Sight",color(b)).
printed("Seer of Stolen Sight",keyword("menace")).
printed("Seer of Stolen Sight",ability(("Seer of Stolen Sight",1))).
ability(("Seer of Stolen Sight",1),triggered).
may_trigger(("Seer of Stolen Sight",1),leaves(filter(battlefield(you),either(type(artifact),type(creature))))).
may_trigger(("Seer of Stolen Sight",1),cards).
instruction(("Seer of Stolen Sight",1),1,game,might(cards)).

card("Seer of the Bright Side").
printed_size("Seer of the Bright Side",4,4).
mana_value("Seer of the Bright Side",2).
cost_symbol("Seer of the Bright Side",1,b).
identity("Seer of the Bright Side",b).
printed("Seer of the Bright Side",type(creature)).
printed("Seer of the Bright Side",subtype(creature,"Human")).
printed("Seer of the Bright Side",subtype(creature,"Assassin")).
printed("Seer of the Bright Side",color(b)).
printed("Seer of the Bright Side",ability(("Seer of the Bright Side",1))).
ability(("Seer of the Bright Side",1),static).
on_entering(("Seer of the Bright Side",1)).
instruction(("Seer of the Bright Side",1),1,self,put("cage",2)).
printed("Seer of the Bright Side",ability(("Seer of the Bright Side",2))).
ability(("Seer of the Bright Side",2),static).
printed("Seer of the Bright Side",ability(("Seer of the Bright Side",3))).
ability(("Seer of the Bright Side",3),triggered).
may_trigger(("Seer of the Bright Side",3),turn_begins(you)).
instruction(("Seer of the Bright Side",3),1,self,might(counters)).
instruction(("Seer of the Bright Side",3),1,self,might(presence)).
instruction(("Seer of the Bright Side",3),1,future,might(presence)).
instruction(("Seer of the Bright Side",3),1,game,might(cards)).

card("Seer of the Last Tomorrow").
legal("Seer of the Last Tomorrow").
printed_size("Seer of the Last Tomorrow",1,4).
mana_value("Seer of the Last Tomorrow",3).
cost_symbol("Seer of the Last Tomorrow",1,u).
identity("Seer of the Last Tomorrow",u).
printed("Seer of the Last Tomorrow",type(creature)).
printed("Seer of the Last Tomorrow",subtype(creature,"Snake")).
printed("Seer of the Last Tomorrow",subtype(creature,"Cleric")).
printed("Seer of the Last Tomorrow",color(u)).
printed("Seer of the Last Tomorrow",ability(("Seer of the Last Tomorrow",1))).
ability(("Seer of the Last Tomorrow",1),activated).
tap_cost(("Seer of the Last Tomorrow",1)).
targeted(("Seer of the Last Tomorrow",1)).
cost(("Seer of the Last Tomorrow",1),give(discard,1,filter(hand(you),anything))).
target(("Seer of the Last Tomorrow",1),1,1,1,player(everyone)).
instruction(("Seer of the Last Tomorrow",1),1,game,might(cards)).

card("Seer's Lantern").
legal("Seer's Lantern").
mana_value("Seer's Lantern",3).
printed("Seer's Lantern",type(artifact)).
printed("Seer's Lantern",ability(("Seer's Lantern",1))).
ability(("Seer's Lantern",1),activated).
tap_cost(("Seer's Lantern",1)).
adds(("Seer's Lantern",1),mana(c,1)).
instruction(("Seer's Lantern",1),1,game,might(mana)).
printed("Seer's Lantern",ability(("Seer's Lantern",2))).
ability(("Seer's Lantern",2),activated).
tap_cost(("Seer's Lantern",2)).

card("Seer's Sundial").
legal("Seer's Sundial").
mana_value("Seer's Sundial",4).
printed("Seer's Sundial",type(artifact)).
printed("Seer's Sundial",ability(("Seer's Sundial",1))).
ability(("Seer's Sundial",1),triggered).
triggers(("Seer's Sundial",1),enters(filter(battlefield(you),type(land)))).
instruction(("Seer's Sundial",1),1,game,might(cards)).

card("Seer's Vision").
legal("Seer's Vision").
mana_value("Seer's Vision",4).
cost_symbol("Seer's Vision",1,u).
cost_symbol("Seer's Vision",2,b).
identity("Seer's Vision",u).
identity("Seer's Vision",b).
printed("Seer's Vision",type(enchantment)).
printed("Seer's Vision",color(u)).
printed("Seer's Vision",color(b)).
printed("Seer's Vision",ability(("Seer's Vision",1))).
ability(("Seer's Vision",1),static).
printed("Seer's Vision",ability(("Seer's Vision",2))).
ability(("Seer's Vision",2),activated).
targeted(("Seer's Vision",2)).
cost(("Seer's Vision",2),give(sacrifice,1,filter(self,anything))).
target(("Seer's Vision",2),1,1,1,player(everyone)).
instruction(("Seer's Vision",2),1,game,might(cards)).

card("Seething Anger").
legal("Seething Anger").
mana_value("Seething Anger",1).
cost_symbol("Seething Anger",1,r).
identity("Seething Anger",r).
printed("Seething Anger",type(sorcery)).
printed("Seething Anger",color(r)).
printed("Seething Anger",keyword("buyback")).
printed("Seething Anger",ability(("Seething Anger",1))).
ability(("Seething Anger",1),spell).
targeted(("Seething Anger",1)).
lasting(("Seething Anger",1)).
continuous(("Seething Anger",1),1,filter(target,anything),always).
change(("Seething Anger",1),1,boost(3,0)).
target(("Seething Anger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seething Anger",1),1,slot(1),boost(3,0)).

card("Seething Landscape").
legal("Seething Landscape").
identity("Seething Landscape",u).
identity("Seething Landscape",b).
identity("Seething Landscape",r).
printed("Seething Landscape",type(land)).
printed("Seething Landscape",keyword("cycling")).
printed("Seething Landscape",ability(("Seething Landscape",1))).
ability(("Seething Landscape",1),activated).
tap_cost(("Seething Landscape",1)).
adds(("Seething Landscape",1),mana(c,1)).
instruction(("Seething Landscape",1),1,game,might(mana)).
printed("Seething Landscape",ability(("Seething Landscape",2))).
ability(("Seething Landscape",2),activated).
tap_cost(("Seething Landscape",2)).
cost(("Seething Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Seething Landscape",2),1,future,might(anything)).
printed("Seething Landscape",ability(("Seething Landscape",3))).
ability(("Seething Landscape",3),activated).
cost(("Seething Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Seething Landscape",3),elsewhere).

card("Seething Pathblazer").
legal("Seething Pathblazer").
printed_size("Seething Pathblazer",2,2).
mana_value("Seething Pathblazer",3).
cost_symbol("Seething Pathblazer",1,r).
identity("Seething Pathblazer",r).
printed("Seething Pathblazer",type(creature)).
printed("Seething Pathblazer",subtype(creature,"Elemental")).
printed("Seething Pathblazer",subtype(creature,"Warrior")).
printed("Seething Pathblazer",color(r)).
printed("Seething Pathblazer",ability(("Seething Pathblazer",1))).
ability(("Seething Pathblazer",1),activated).
lasting(("Seething Pathblazer",1)).
on_source(("Seething Pathblazer",1)).
continuous(("Seething Pathblazer",1),1,filter(target,anything),always).
change(("Seething Pathblazer",1),1,boost(2,0)).
change(("Seething Pathblazer",1),1,add(keyword("first strike"))).
cost(("Seething Pathblazer",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Elemental")))).
instruction(("Seething Pathblazer",1),1,self,boost(2,0)).
instruction(("Seething Pathblazer",1),1,self,grant("first strike")).

card("Seething Skitter-Priest").
printed_size("Seething Skitter-Priest",3,3).
mana_value("Seething Skitter-Priest",4).
cost_symbol("Seething Skitter-Priest",1,w).
cost_symbol("Seething Skitter-Priest",2,b).
identity("Seething Skitter-Priest",w).
identity("Seething Skitter-Priest",b).
printed("Seething Skitter-Priest",type(creature)).
printed("Seething Skitter-Priest",subtype(creature,"Phyrexian")).
printed("Seething Skitter-Priest",subtype(creature,"Cleric")).
printed("Seething Skitter-Priest",color(w)).
printed("Seething Skitter-Priest",color(b)).
printed("Seething Skitter-Priest",keyword("toxic")).
printed("Seething Skitter-Priest",ability(("Seething Skitter-Priest",1))).
ability(("Seething Skitter-Priest",1),triggered).
lasting(("Seething Skitter-Priest",1)).
unmodelled(("Seething Skitter-Priest",1),nonmana_abilities,filter(elsewhere(everyone),type(creature))).
triggers(("Seething Skitter-Priest",1),enters(filter(self,anything))).
instruction(("Seething Skitter-Priest",1),1,all,might(traits)).

card("Seething Song").
legal("Seething Song").
mana_value("Seething Song",3).
cost_symbol("Seething Song",1,r).
identity("Seething Song",r).
printed("Seething Song",type(instant)).
printed("Seething Song",color(r)).
printed("Seething Song",ability(("Seething Song",1))).
ability(("Seething Song",1),spell).
adds(("Seething Song",1),mana(r,5)).
instruction(("Seething Song",1),1,players(you),add(r,5)).

card("Seething Song (Blazing Firesinger)").
true_name("Seething Song (Blazing Firesinger)","Seething Song").
mana_value("Seething Song (Blazing Firesinger)",3).
cost_symbol("Seething Song (Blazing Firesinger)",1,r).
identity("Seething Song (Blazing Firesinger)",r).
printed("Seething Song (Blazing Firesinger)",type(instant)).
printed("Seething Song (Blazing Firesinger)",color(r)).
unreadable("Seething Song (Blazing Firesinger)").
printed("Seething Song (Blazing Firesinger)",ability(("Seething Song (Blazing Firesinger)",1))).
ability(("Seething Song (Blazing Firesinger)",1),static).
unmodelled(("Seething Song (Blazing Firesinger)",1),mana,filter(self,anything)).
unmodelled(("Seething Song (Blazing Firesinger)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Seething Song (Blazing Firesinger)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Seething Song (Blazing Firesinger)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Seething Song (Blazing Firesinger)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Seething Song (Blazing Firesinger)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Seething Song (Blazing Firesinger)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Seething Song (Blazing Firesinger)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Seething Song (Blazing Firesinger)",1)).
face_of("Seething Song (Blazing Firesinger)","Blazing Firesinger // Seething Song",2).

card("Sefris of the Hidden Ways").
legal("Sefris of the Hidden Ways").
printed_size("Sefris of the Hidden Ways",2,3).
mana_value("Sefris of the Hidden Ways",3).
cost_symbol("Sefris of the Hidden Ways",1,w).
cost_symbol("Sefris of the Hidden Ways",2,u).
cost_symbol("Sefris of the Hidden Ways",3,b).
identity("Sefris of the Hidden Ways",w).
identity("Sefris of the Hidden Ways",u).
identity("Sefris of the Hidden Ways",b).
printed("Sefris of the Hidden Ways",supertype(legendary)).
printed("Sefris of the Hidden Ways",type(creature)).
printed("Sefris of the Hidden Ways",subtype(creature,"Human")).
printed("Sefris of the Hidden Ways",subtype(creature,"Wizard")).
printed("Sefris of the Hidden Ways",color(w)).
printed("Sefris of the Hidden Ways",color(u)).
printed("Sefris of the Hidden Ways",color(b)).
printed("Sefris of the Hidden Ways",ability(("Sefris of the Hidden Ways",1))).
ability(("Sefris of the Hidden Ways",1),triggered).
may_trigger(("Sefris of the Hidden Ways",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Sefris of the Hidden Ways",1),cards).
instruction(("Sefris of the Hidden Ways",1),1,future,might(anything)).
printed("Sefris of the Hidden Ways",ability(("Sefris of the Hidden Ways",2))).
ability(("Sefris of the Hidden Ways",2),triggered).
targeted(("Sefris of the Hidden Ways",2)).
may_trigger(("Sefris of the Hidden Ways",2),effect).
target(("Sefris of the Hidden Ways",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Sefris of the Hidden Ways",2),1,future,might(anything)).

card("Segmented Krotiq").
legal("Segmented Krotiq").
printed_size("Segmented Krotiq",6,5).
mana_value("Segmented Krotiq",6).
cost_symbol("Segmented Krotiq",1,g).
identity("Segmented Krotiq",g).
printed("Segmented Krotiq",type(creature)).
printed("Segmented Krotiq",subtype(creature,"Insect")).
printed("Segmented Krotiq",color(g)).
printed("Segmented Krotiq",keyword("megamorph")).

card("Segmented Wurm").
legal("Segmented Wurm").
printed_size("Segmented Wurm",5,5).
mana_value("Segmented Wurm",5).
cost_symbol("Segmented Wurm",1,r).
cost_symbol("Segmented Wurm",2,g).
identity("Segmented Wurm",r).
identity("Segmented Wurm",g).
printed("Segmented Wurm",type(creature)).
printed("Segmented Wurm",subtype(creature,"Wurm")).
printed("Segmented Wurm",color(r)).
printed("Segmented Wurm",color(g)).
printed("Segmented Wurm",ability(("Segmented Wurm",1))).
ability(("Segmented Wurm",1),triggered).
triggers(("Segmented Wurm",1),targeted(filter(self,anything),everyone)).
instruction(("Segmented Wurm",1),1,self,put("-1/-1",1)).

card("Segovian Angel").
legal("Segovian Angel").
printed_size("Segovian Angel",1,1).
mana_value("Segovian Angel",1).
cost_symbol("Segovian Angel",1,w).
identity("Segovian Angel",w).
printed("Segovian Angel",type(creature)).
printed("Segovian Angel",subtype(creature,"Angel")).
printed("Segovian Angel",color(w)).
printed("Segovian Angel",keyword("flying")).
printed("Segovian Angel",keyword("vigilance")).

card("Segovian Leviathan").
legal("Segovian Leviathan").
printed_size("Segovian Leviathan",3,3).
mana_value("Segovian Leviathan",5).
cost_symbol("Segovian Leviathan",1,u).
identity("Segovian Leviathan",u).
printed("Segovian Leviathan",type(creature)).
printed("Segovian Leviathan",subtype(creature,"Leviathan")).
printed("Segovian Leviathan",color(u)).
printed("Segovian Leviathan",keyword("islandwalk")).

card("Segovian Sword").
mana_value("Segovian Sword",3).
printed("Segovian Sword",type(artifact)).
printed("Segovian Sword",subtype(artifact,"Equipment")).
printed("Segovian Sword",keyword("equip")).
printed("Segovian Sword",ability(("Segovian Sword",1))).
ability(("Segovian Sword",1),triggered).
may_trigger(("Segovian Sword",1),enters(filter(self,anything))).
instruction(("Segovian Sword",1),1,game,might(newcomers)).
instruction(("Segovian Sword",1),1,all,might(traits)).
instruction(("Segovian Sword",1),1,all,might(size)).
instruction(("Segovian Sword",1),1,all,might(presence)).
instruction(("Segovian Sword",1),1,all,might(counters)).
printed("Segovian Sword",ability(("Segovian Sword",2))).
ability(("Segovian Sword",2),static).
continuous(("Segovian Sword",2),1,filter(attached,anything),always).
change(("Segovian Sword",2),1,boost(2,2)).
change(("Segovian Sword",2),1,add(keyword("skulk"))).
printed("Segovian Sword",ability(("Segovian Sword",3))).
ability(("Segovian Sword",3),activated).
targeted(("Segovian Sword",3)).
target(("Segovian Sword",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Segovian Sword",3),1,slot(1),attach).

card("Seht's Tiger").
legal("Seht's Tiger").
printed_size("Seht's Tiger",3,3).
mana_value("Seht's Tiger",4).
cost_symbol("Seht's Tiger",1,w).
cost_symbol("Seht's Tiger",2,w).
identity("Seht's Tiger",w).
printed("Seht's Tiger",type(creature)).
printed("Seht's Tiger",subtype(creature,"Cat")).
printed("Seht's Tiger",color(w)).
printed("Seht's Tiger",keyword("flash")).
printed("Seht's Tiger",ability(("Seht's Tiger",1))).
ability(("Seht's Tiger",1),triggered).
triggers(("Seht's Tiger",1),enters(filter(self,anything))).
instruction(("Seht's Tiger",1),1,self,might(brief(traits))).
instruction(("Seht's Tiger",1),1,players(you),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Seifer Almasy").
legal("Seifer Almasy").
printed_size("Seifer Almasy",3,4).
mana_value("Seifer Almasy",4).
cost_symbol("Seifer Almasy",1,r).
identity("Seifer Almasy",r).
printed("Seifer Almasy",supertype(legendary)).
printed("Seifer Almasy",type(creature)).
printed("Seifer Almasy",subtype(creature,"Human")).
printed("Seifer Almasy",subtype(creature,"Knight")).
printed("Seifer Almasy",color(r)).
printed("Seifer Almasy",ability(("Seifer Almasy",1))).
ability(("Seifer Almasy",1),triggered).
lasting(("Seifer Almasy",1)).
continuous(("Seifer Almasy",1),1,filter(target,anything),always).
change(("Seifer Almasy",1),1,add(keyword("double strike"))).
printed("Seifer Almasy",ability(("Seifer Almasy",2))).
ability(("Seifer Almasy",2),triggered).
targeted(("Seifer Almasy",2)).

card("Seifer, Balamb Rival").
printed_size("Seifer, Balamb Rival",4,3).
mana_value("Seifer, Balamb Rival",4).
cost_symbol("Seifer, Balamb Rival",1,b).
cost_symbol("Seifer, Balamb Rival",2,r).
identity("Seifer, Balamb Rival",b).
identity("Seifer, Balamb Rival",r).
printed("Seifer, Balamb Rival",supertype(legendary)).
printed("Seifer, Balamb Rival",type(creature)).
printed("Seifer, Balamb Rival",subtype(creature,"Human")).
printed("Seifer, Balamb Rival",subtype(creature,"Mercenary")).
printed("Seifer, Balamb Rival",color(b)).
printed("Seifer, Balamb Rival",color(r)).
printed("Seifer, Balamb Rival",keyword("first strike")).
printed("Seifer, Balamb Rival",ability(("Seifer, Balamb Rival",1))).
ability(("Seifer, Balamb Rival",1),triggered).
targeted(("Seifer, Balamb Rival",1)).
printed("Seifer, Balamb Rival",ability(("Seifer, Balamb Rival",2))).
ability(("Seifer, Balamb Rival",2),triggered).
lasting(("Seifer, Balamb Rival",2)).
continuous(("Seifer, Balamb Rival",2),1,filter(target,anything),always).
change(("Seifer, Balamb Rival",2),1,add(keyword("deathtouch"))).

card("Seismic Assault").
legal("Seismic Assault").
mana_value("Seismic Assault",3).
cost_symbol("Seismic Assault",1,r).
cost_symbol("Seismic Assault",2,r).
cost_symbol("Seismic Assault",3,r).
identity("Seismic Assault",r).
printed("Seismic Assault",type(enchantment)).
printed("Seismic Assault",color(r)).
printed("Seismic Assault",ability(("Seismic Assault",1))).
ability(("Seismic Assault",1),activated).
targeted(("Seismic Assault",1)).
cost(("Seismic Assault",1),give(discard,1,filter(hand(you),type(land)))).
target(("Seismic Assault",1),1,1,1,any).
instruction(("Seismic Assault",1),1,slot(1),damage(2)).

card("Seismic Elemental").
legal("Seismic Elemental").
printed_size("Seismic Elemental",4,4).
mana_value("Seismic Elemental",5).
cost_symbol("Seismic Elemental",1,r).
cost_symbol("Seismic Elemental",2,r).
identity("Seismic Elemental",r).
printed("Seismic Elemental",type(creature)).
printed("Seismic Elemental",subtype(creature,"Elemental")).
printed("Seismic Elemental",color(r)).
printed("Seismic Elemental",ability(("Seismic Elemental",1))).
ability(("Seismic Elemental",1),triggered).
triggers(("Seismic Elemental",1),enters(filter(self,anything))).

card("Seismic Mage").
legal("Seismic Mage").
printed_size("Seismic Mage",1,1).
mana_value("Seismic Mage",4).
cost_symbol("Seismic Mage",1,r).
identity("Seismic Mage",r).
printed("Seismic Mage",type(creature)).
printed("Seismic Mage",subtype(creature,"Human")).
printed("Seismic Mage",subtype(creature,"Spellshaper")).
printed("Seismic Mage",color(r)).
printed("Seismic Mage",ability(("Seismic Mage",1))).
ability(("Seismic Mage",1),activated).
tap_cost(("Seismic Mage",1)).
targeted(("Seismic Mage",1)).
cost(("Seismic Mage",1),give(discard,1,filter(hand(you),anything))).
target(("Seismic Mage",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Seismic Mage",1),1,slot(1),move(destroy)).

card("Seismic Monstrosaur").
legal("Seismic Monstrosaur").
printed_size("Seismic Monstrosaur",6,5).
mana_value("Seismic Monstrosaur",6).
cost_symbol("Seismic Monstrosaur",1,r).
cost_symbol("Seismic Monstrosaur",2,r).
identity("Seismic Monstrosaur",r).
printed("Seismic Monstrosaur",type(creature)).
printed("Seismic Monstrosaur",subtype(creature,"Dinosaur")).
printed("Seismic Monstrosaur",color(r)).
printed("Seismic Monstrosaur",keyword("trample")).
printed("Seismic Monstrosaur",keyword("mountaincycling")).
printed("Seismic Monstrosaur",ability(("Seismic Monstrosaur",1))).
ability(("Seismic Monstrosaur",1),activated).
cost(("Seismic Monstrosaur",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Seismic Monstrosaur",1),1,game,draw).
printed("Seismic Monstrosaur",ability(("Seismic Monstrosaur",2))).
ability(("Seismic Monstrosaur",2),activated).
cost(("Seismic Monstrosaur",2),give(discard,1,filter(self,anything))).
restriction(("Seismic Monstrosaur",2),elsewhere).

card("Seismic Rupture").
legal("Seismic Rupture").
mana_value("Seismic Rupture",3).
cost_symbol("Seismic Rupture",1,r).
identity("Seismic Rupture",r).
printed("Seismic Rupture",type(sorcery)).
printed("Seismic Rupture",color(r)).
printed("Seismic Rupture",ability(("Seismic Rupture",1))).
ability(("Seismic Rupture",1),spell).
instruction(("Seismic Rupture",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(2)).

card("Seismic Sense").
mana_value("Seismic Sense",1).
cost_symbol("Seismic Sense",1,g).
identity("Seismic Sense",g).
printed("Seismic Sense",type(sorcery)).
printed("Seismic Sense",subtype(instant,"Lesson")).
printed("Seismic Sense",color(g)).
printed("Seismic Sense",ability(("Seismic Sense",1))).
ability(("Seismic Sense",1),spell).
instruction(("Seismic Sense",1),1,game,might(cards)).

card("Seismic Shift").
legal("Seismic Shift").
mana_value("Seismic Shift",4).
cost_symbol("Seismic Shift",1,r).
identity("Seismic Shift",r).
printed("Seismic Shift",type(sorcery)).
printed("Seismic Shift",color(r)).
printed("Seismic Shift",ability(("Seismic Shift",1))).
ability(("Seismic Shift",1),spell).
targeted(("Seismic Shift",1)).
target(("Seismic Shift",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
target(("Seismic Shift",1),2,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seismic Shift",1),1,slot(1),move(destroy)).

card("Seismic Shudder").
legal("Seismic Shudder").
mana_value("Seismic Shudder",2).
cost_symbol("Seismic Shudder",1,r).
identity("Seismic Shudder",r).
printed("Seismic Shudder",type(instant)).
printed("Seismic Shudder",color(r)).
printed("Seismic Shudder",ability(("Seismic Shudder",1))).
ability(("Seismic Shudder",1),spell).
instruction(("Seismic Shudder",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).

card("Seismic Spike").
legal("Seismic Spike").
mana_value("Seismic Spike",4).
cost_symbol("Seismic Spike",1,r).
cost_symbol("Seismic Spike",2,r).
identity("Seismic Spike",r).
printed("Seismic Spike",type(sorcery)).
printed("Seismic Spike",color(r)).
printed("Seismic Spike",ability(("Seismic Spike",1))).
ability(("Seismic Spike",1),spell).
targeted(("Seismic Spike",1)).
adds(("Seismic Spike",1),mana(r,2)).
target(("Seismic Spike",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Seismic Spike",1),1,slot(1),move(destroy)).
instruction(("Seismic Spike",1),2,game,might(mana)).

card("Seismic Stomp").
legal("Seismic Stomp").
mana_value("Seismic Stomp",2).
cost_symbol("Seismic Stomp",1,r).
identity("Seismic Stomp",r).
printed("Seismic Stomp",type(sorcery)).
printed("Seismic Stomp",color(r)).
printed("Seismic Stomp",ability(("Seismic Stomp",1))).
ability(("Seismic Stomp",1),spell).

card("Seismic Strike").
legal("Seismic Strike").
mana_value("Seismic Strike",3).
cost_symbol("Seismic Strike",1,r).
identity("Seismic Strike",r).
printed("Seismic Strike",type(instant)).
printed("Seismic Strike",color(r)).
printed("Seismic Strike",ability(("Seismic Strike",1))).
ability(("Seismic Strike",1),spell).
targeted(("Seismic Strike",1)).
target(("Seismic Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seismic Strike",1),1,slot(1),might(damage)).
instruction(("Seismic Strike",1),1,game,might(life)).

card("Seismic Tutelage").
mana_value("Seismic Tutelage",4).
cost_symbol("Seismic Tutelage",1,g).
identity("Seismic Tutelage",g).
printed("Seismic Tutelage",type(enchantment)).
printed("Seismic Tutelage",subtype(enchantment,"Aura")).
printed("Seismic Tutelage",color(g)).
printed("Seismic Tutelage",keyword("enchant")).
printed("Seismic Tutelage",ability(("Seismic Tutelage",1))).
ability(("Seismic Tutelage",1),static).
enchants(("Seismic Tutelage",1)).
target(("Seismic Tutelage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Seismic Tutelage",ability(("Seismic Tutelage",2))).
ability(("Seismic Tutelage",2),triggered).
triggers(("Seismic Tutelage",2),enters(filter(self,anything))).
instruction(("Seismic Tutelage",2),1,each(filter(attached,anything)),put("+1/+1",1)).
printed("Seismic Tutelage",ability(("Seismic Tutelage",3))).
ability(("Seismic Tutelage",3),triggered).

card("Seismic Wave").
legal("Seismic Wave").
mana_value("Seismic Wave",3).
cost_symbol("Seismic Wave",1,r).
identity("Seismic Wave",r).
printed("Seismic Wave",type(instant)).
printed("Seismic Wave",color(r)).
printed("Seismic Wave",ability(("Seismic Wave",1))).
ability(("Seismic Wave",1),spell).
targeted(("Seismic Wave",1)).
target(("Seismic Wave",1),1,1,1,any).
target(("Seismic Wave",1),2,1,1,unknown).
instruction(("Seismic Wave",1),1,slot(1),damage(2)).
instruction(("Seismic Wave",1),2,all,might(damage)).
instruction(("Seismic Wave",1),2,game,might(life)).

card("Seizan, Perverter of Truth").
legal("Seizan, Perverter of Truth").
printed_size("Seizan, Perverter of Truth",6,5).
mana_value("Seizan, Perverter of Truth",5).
cost_symbol("Seizan, Perverter of Truth",1,b).
cost_symbol("Seizan, Perverter of Truth",2,b).
identity("Seizan, Perverter of Truth",b).
printed("Seizan, Perverter of Truth",supertype(legendary)).
printed("Seizan, Perverter of Truth",type(creature)).
printed("Seizan, Perverter of Truth",subtype(creature,"Demon")).
printed("Seizan, Perverter of Truth",subtype(creature,"Spirit")).
printed("Seizan, Perverter of Truth",color(b)).
printed("Seizan, Perverter of Truth",ability(("Seizan, Perverter of Truth",1))).
ability(("Seizan, Perverter of Truth",1),triggered).
may_trigger(("Seizan, Perverter of Truth",1),turn_begins(everyone)).
instruction(("Seizan, Perverter of Truth",1),1,game,might(life)).
instruction(("Seizan, Perverter of Truth",1),1,game,might(cards)).

card("Seize Opportunity").
legal("Seize Opportunity").
mana_value("Seize Opportunity",3).
cost_symbol("Seize Opportunity",1,r).
identity("Seize Opportunity",r).
printed("Seize Opportunity",type(instant)).
printed("Seize Opportunity",color(r)).
printed("Seize Opportunity",ability(("Seize Opportunity",1))).
ability(("Seize Opportunity",1),spell).
targeted(("Seize Opportunity",1)).
lasting(("Seize Opportunity",1)).
continuous(("Seize Opportunity",1),1,filter(target,anything),always).
change(("Seize Opportunity",1),1,boost(2,1)).
target(("Seize Opportunity",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Seize Opportunity",1),1,uncounted).
instruction(("Seize Opportunity",1),1,game,might(cards)).
instruction(("Seize Opportunity",1),1,slot(1),might(brief(size))).

card("Seize the Day").
legal("Seize the Day").
mana_value("Seize the Day",4).
cost_symbol("Seize the Day",1,r).
identity("Seize the Day",r).
printed("Seize the Day",type(sorcery)).
printed("Seize the Day",color(r)).
printed("Seize the Day",keyword("flashback")).
printed("Seize the Day",ability(("Seize the Day",1))).
ability(("Seize the Day",1),spell).
targeted(("Seize the Day",1)).
target(("Seize the Day",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seize the Day",1),1,slot(1),untap).
instruction(("Seize the Day",1),2,self,might(traits)).
instruction(("Seize the Day",1),2,self,might(size)).
instruction(("Seize the Day",1),2,self,might(presence)).
instruction(("Seize the Day",1),2,self,might(counters)).

card("Seize the Initiative").
legal("Seize the Initiative").
mana_value("Seize the Initiative",1).
cost_symbol("Seize the Initiative",1,w).
identity("Seize the Initiative",w).
printed("Seize the Initiative",type(instant)).
printed("Seize the Initiative",color(w)).
printed("Seize the Initiative",ability(("Seize the Initiative",1))).
ability(("Seize the Initiative",1),spell).
targeted(("Seize the Initiative",1)).
lasting(("Seize the Initiative",1)).
continuous(("Seize the Initiative",1),1,filter(target,anything),always).
change(("Seize the Initiative",1),1,boost(1,1)).
change(("Seize the Initiative",1),1,add(keyword("first strike"))).
target(("Seize the Initiative",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seize the Initiative",1),1,slot(1),boost(1,1)).
instruction(("Seize the Initiative",1),1,slot(1),grant("first strike")).

card("Seize the Secrets").
legal("Seize the Secrets").
mana_value("Seize the Secrets",3).
cost_symbol("Seize the Secrets",1,u).
identity("Seize the Secrets",u).
printed("Seize the Secrets",type(sorcery)).
printed("Seize the Secrets",color(u)).
printed("Seize the Secrets",ability(("Seize the Secrets",1))).
ability(("Seize the Secrets",1),spell).
instruction(("Seize the Secrets",1),1,game,draw).

card("Seize the Soul").
legal("Seize the Soul").
mana_value("Seize the Soul",4).
cost_symbol("Seize the Soul",1,b).
cost_symbol("Seize the Soul",2,b).
identity("Seize the Soul",b).
printed("Seize the Soul",type(instant)).
printed("Seize the Soul",color(b)).
printed("Seize the Soul",keyword("haunt")).
printed("Seize the Soul",ability(("Seize the Soul",1))).
ability(("Seize the Soul",1),spell).
targeted(("Seize the Soul",1)).
target(("Seize the Soul",1),1,1,1,permanent(filter(battlefield(everyone),both(both(non(color(w)),non(color(b))),type(creature))))).
instruction(("Seize the Soul",1),1,slot(1),move(destroy)).
instruction(("Seize the Soul",1),2,game,might(newcomers)).
printed("Seize the Soul",ability(("Seize the Soul",2))).
ability(("Seize the Soul",2),triggered).
targeted(("Seize the Soul",2)).
may_trigger(("Seize the Soul",2),leaves(filter(battlefield(everyone),anything))).
target(("Seize the Soul",2),1,1,1,permanent(filter(battlefield(everyone),both(both(non(color(w)),non(color(b))),type(creature))))).
instruction(("Seize the Soul",2),1,slot(1),move(destroy)).
instruction(("Seize the Soul",2),2,game,might(newcomers)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Seize the Spoils").
legal("Seize the Spoils").
mana_value("Seize the Spoils",3).
cost_symbol("Seize the Spoils",1,r).
identity("Seize the Spoils",r).
printed("Seize the Spoils",type(sorcery)).
printed("Seize the Spoils",color(r)).
printed("Seize the Spoils",ability(("Seize the Spoils",1))).
ability(("Seize the Spoils",1),spell).
on_casting(("Seize the Spoils",1)).
cost(("Seize the Spoils",1),give(discard,1,filter(hand(you),anything))).
instruction(("Seize the Spoils",1),1,game,draw).
instruction(("Seize the Spoils",1),2,game,might(newcomers)).

card("Seize the Spotlight").
legal("Seize the Spotlight").
mana_value("Seize the Spotlight",3).
cost_symbol("Seize the Spotlight",1,r).
identity("Seize the Spotlight",r).
printed("Seize the Spotlight",type(sorcery)).
printed("Seize the Spotlight",color(r)).
printed("Seize the Spotlight",ability(("Seize the Spotlight",1))).
ability(("Seize the Spotlight",1),spell).
lasting(("Seize the Spotlight",1)).
unmodelled(("Seize the Spotlight",1),control,filter(target,anything)).
unmodelled(("Seize the Spotlight",1),keyword("haste"),filter(target,anything)).
instruction(("Seize the Spotlight",1),1,all,might(control)).
instruction(("Seize the Spotlight",1),1,all,might(tapped)).
instruction(("Seize the Spotlight",1),1,all,might(brief(traits))).
instruction(("Seize the Spotlight",1),1,game,might(cards)).
instruction(("Seize the Spotlight",1),1,game,might(newcomers)).

card("Seize the Storm").
legal("Seize the Storm").
mana_value("Seize the Storm",5).
cost_symbol("Seize the Storm",1,r).
identity("Seize the Storm",r).
printed("Seize the Storm",type(sorcery)).
printed("Seize the Storm",color(r)).
printed("Seize the Storm",keyword("flashback")).
printed("Seize the Storm",ability(("Seize the Storm",1))).
ability(("Seize the Storm",1),spell).
instruction(("Seize the Storm",1),1,game,might(newcomers)).

card("Seized from Slumber").
legal("Seized from Slumber").
mana_value("Seized from Slumber",5).
cost_symbol("Seized from Slumber",1,w).
identity("Seized from Slumber",w).
printed("Seized from Slumber",type(instant)).
printed("Seized from Slumber",color(w)).
printed("Seized from Slumber",ability(("Seized from Slumber",1))).
ability(("Seized from Slumber",1),spell).
targeted(("Seized from Slumber",1)).
target(("Seized from Slumber",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Seized from Slumber",1),1,slot(1),move(destroy)).

card("Seizures").
legal("Seizures").
mana_value("Seizures",2).
cost_symbol("Seizures",1,b).
identity("Seizures",b).
printed("Seizures",type(enchantment)).
printed("Seizures",subtype(enchantment,"Aura")).
printed("Seizures",color(b)).
printed("Seizures",keyword("enchant")).
printed("Seizures",ability(("Seizures",1))).
ability(("Seizures",1),static).
enchants(("Seizures",1)).
target(("Seizures",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Seizures",ability(("Seizures",2))).
ability(("Seizures",2),triggered).
triggers(("Seizures",2),taps(filter(attached,anything))).
instruction(("Seizures",2),1,subject,might(damage)).
instruction(("Seizures",2),1,game,might(life)).
other_trigger(("Seizures",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Seizures",2),1,other).

card("Sejiri Glacier").
legal("Sejiri Glacier").
identity("Sejiri Glacier",w).
printed("Sejiri Glacier",type(land)).
printed("Sejiri Glacier",ability(("Sejiri Glacier",1))).
ability(("Sejiri Glacier",1),static).
on_entering(("Sejiri Glacier",1)).
instruction(("Sejiri Glacier",1),1,self,tap).
printed("Sejiri Glacier",ability(("Sejiri Glacier",2))).
ability(("Sejiri Glacier",2),activated).
tap_cost(("Sejiri Glacier",2)).
adds(("Sejiri Glacier",2),mana(w,1)).
instruction(("Sejiri Glacier",2),1,game,might(mana)).
face_of("Sejiri Glacier","Sejiri Shelter // Sejiri Glacier",2).

card("Sejiri Merfolk").
legal("Sejiri Merfolk").
printed_size("Sejiri Merfolk",2,1).
mana_value("Sejiri Merfolk",2).
cost_symbol("Sejiri Merfolk",1,u).
identity("Sejiri Merfolk",u).
printed("Sejiri Merfolk",type(creature)).
printed("Sejiri Merfolk",subtype(creature,"Merfolk")).
printed("Sejiri Merfolk",subtype(creature,"Soldier")).
printed("Sejiri Merfolk",color(u)).
printed("Sejiri Merfolk",ability(("Sejiri Merfolk",1))).
ability(("Sejiri Merfolk",1),static).
continuous(("Sejiri Merfolk",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Plains")))).
change(("Sejiri Merfolk",1),1,add(keyword("first strike"))).
change(("Sejiri Merfolk",1),1,add(keyword("lifelink"))).

card("Sejiri Refuge").
legal("Sejiri Refuge").
identity("Sejiri Refuge",w).
identity("Sejiri Refuge",u).
printed("Sejiri Refuge",type(land)).
printed("Sejiri Refuge",ability(("Sejiri Refuge",1))).
ability(("Sejiri Refuge",1),static).
on_entering(("Sejiri Refuge",1)).
instruction(("Sejiri Refuge",1),1,self,tap).
printed("Sejiri Refuge",ability(("Sejiri Refuge",2))).
ability(("Sejiri Refuge",2),triggered).
triggers(("Sejiri Refuge",2),enters(filter(self,anything))).
instruction(("Sejiri Refuge",2),1,players(you),gain_life(1)).
printed("Sejiri Refuge",ability(("Sejiri Refuge",3))).
ability(("Sejiri Refuge",3),activated).
tap_cost(("Sejiri Refuge",3)).
adds(("Sejiri Refuge",3),mana(or(w,u),1)).
instruction(("Sejiri Refuge",3),1,game,might(mana)).

card("Sejiri Shelter").
legal("Sejiri Shelter").
mana_value("Sejiri Shelter",2).
cost_symbol("Sejiri Shelter",1,w).
identity("Sejiri Shelter",w).
printed("Sejiri Shelter",type(instant)).
printed("Sejiri Shelter",color(w)).
printed("Sejiri Shelter",ability(("Sejiri Shelter",1))).
ability(("Sejiri Shelter",1),spell).
targeted(("Sejiri Shelter",1)).
lasting(("Sejiri Shelter",1)).
continuous(("Sejiri Shelter",1),1,filter(target,anything),always).
change(("Sejiri Shelter",1),1,add(keyword("protection from the color of your choice"))).
target(("Sejiri Shelter",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sejiri Shelter",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).
face_of("Sejiri Shelter","Sejiri Shelter // Sejiri Glacier",1).

card("Sejiri Steppe").
legal("Sejiri Steppe").
identity("Sejiri Steppe",w).
printed("Sejiri Steppe",type(land)).
printed("Sejiri Steppe",ability(("Sejiri Steppe",1))).
ability(("Sejiri Steppe",1),static).
on_entering(("Sejiri Steppe",1)).
instruction(("Sejiri Steppe",1),1,self,tap).
printed("Sejiri Steppe",ability(("Sejiri Steppe",2))).
ability(("Sejiri Steppe",2),triggered).
targeted(("Sejiri Steppe",2)).
lasting(("Sejiri Steppe",2)).
continuous(("Sejiri Steppe",2),1,filter(target,anything),always).
change(("Sejiri Steppe",2),1,add(keyword("protection from the color of your choice"))).
triggers(("Sejiri Steppe",2),enters(filter(self,anything))).
target(("Sejiri Steppe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sejiri Steppe",2),1,slot(1),might(brief(traits))).
printed("Sejiri Steppe",ability(("Sejiri Steppe",3))).
ability(("Sejiri Steppe",3),activated).
tap_cost(("Sejiri Steppe",3)).
adds(("Sejiri Steppe",3),mana(w,1)).
instruction(("Sejiri Steppe",3),1,game,might(mana)).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Sekki, Seasons' Guide").
legal("Sekki, Seasons' Guide").
printed_size("Sekki, Seasons' Guide",0,0).
mana_value("Sekki, Seasons' Guide",8).
cost_symbol("Sekki, Seasons' Guide",1,g).
cost_symbol("Sekki, Seasons' Guide",2,g).
cost_symbol("Sekki, Seasons' Guide",3,g).
identity("Sekki, Seasons' Guide",g).
printed("Sekki, Seasons' Guide",supertype(legendary)).
printed("Sekki, Seasons' Guide",type(creature)).
printed("Sekki, Seasons' Guide",subtype(creature,"Spirit")).
printed("Sekki, Seasons' Guide",color(g)).
printed("Sekki, Seasons' Guide",ability(("Sekki, Seasons' Guide",1))).
ability(("Sekki, Seasons' Guide",1),static).
on_entering(("Sekki, Seasons' Guide",1)).
instruction(("Sekki, Seasons' Guide",1),1,self,put("+1/+1",8)).
printed("Sekki, Seasons' Guide",ability(("Sekki, Seasons' Guide",2))).
ability(("Sekki, Seasons' Guide",2),static).
governs(("Sekki, Seasons' Guide",2),unread(damage),filter(self,anything),always).
printed("Sekki, Seasons' Guide",ability(("Sekki, Seasons' Guide",3))).
ability(("Sekki, Seasons' Guide",3),activated).
cost(("Sekki, Seasons' Guide",3),give(sacrifice,8,filter(battlefield(everyone),subtype(creature,"Spirit")))).
restriction(("Sekki, Seasons' Guide",3),elsewhere).
frail("Sekki, Seasons' Guide").

card("Sek'Kuar, Deathkeeper").
legal("Sek'Kuar, Deathkeeper").
printed_size("Sek'Kuar, Deathkeeper",4,3).
mana_value("Sek'Kuar, Deathkeeper",5).
cost_symbol("Sek'Kuar, Deathkeeper",1,b).
cost_symbol("Sek'Kuar, Deathkeeper",2,r).
cost_symbol("Sek'Kuar, Deathkeeper",3,g).
identity("Sek'Kuar, Deathkeeper",b).
identity("Sek'Kuar, Deathkeeper",r).
identity("Sek'Kuar, Deathkeeper",g).
printed("Sek'Kuar, Deathkeeper",supertype(legendary)).
printed("Sek'Kuar, Deathkeeper",type(creature)).
printed("Sek'Kuar, Deathkeeper",subtype(creature,"Orc")).
printed("Sek'Kuar, Deathkeeper",subtype(creature,"Shaman")).
printed("Sek'Kuar, Deathkeeper",color(b)).
printed("Sek'Kuar, Deathkeeper",color(r)).
printed("Sek'Kuar, Deathkeeper",color(g)).
printed("Sek'Kuar, Deathkeeper",ability(("Sek'Kuar, Deathkeeper",1))).
ability(("Sek'Kuar, Deathkeeper",1),triggered).
triggers(("Sek'Kuar, Deathkeeper",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Sek'Kuar, Deathkeeper",1),1,game,might(newcomers)).

card("Select for Inspection").
legal("Select for Inspection").
mana_value("Select for Inspection",1).
cost_symbol("Select for Inspection",1,u).
identity("Select for Inspection",u).
printed("Select for Inspection",type(instant)).
printed("Select for Inspection",color(u)).
printed("Select for Inspection",ability(("Select for Inspection",1))).
ability(("Select for Inspection",1),spell).
targeted(("Select for Inspection",1)).
target(("Select for Inspection",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Select for Inspection",1),1,slot(1),move(bounce)).

card("Selective Adaptation").
legal("Selective Adaptation").
mana_value("Selective Adaptation",6).
cost_symbol("Selective Adaptation",1,g).
cost_symbol("Selective Adaptation",2,g).
identity("Selective Adaptation",g).
printed("Selective Adaptation",type(sorcery)).
printed("Selective Adaptation",color(g)).
printed("Selective Adaptation",ability(("Selective Adaptation",1))).
ability(("Selective Adaptation",1),spell).
instruction(("Selective Adaptation",1),1,future,might(anything)).

card("Selective Memory").
legal("Selective Memory").
mana_value("Selective Memory",4).
cost_symbol("Selective Memory",1,u).
identity("Selective Memory",u).
printed("Selective Memory",type(sorcery)).
printed("Selective Memory",color(u)).
printed("Selective Memory",ability(("Selective Memory",1))).
ability(("Selective Memory",1),spell).
instruction(("Selective Memory",1),1,game,might(cards)).

card("Selective Obliteration").
legal("Selective Obliteration").
mana_value("Selective Obliteration",5).
cost_symbol("Selective Obliteration",1,c).
cost_symbol("Selective Obliteration",2,c).
printed("Selective Obliteration",type(sorcery)).
printed("Selective Obliteration",ability(("Selective Obliteration",1))).
ability(("Selective Obliteration",1),spell).
instruction(("Selective Obliteration",1),1,all,might(presence)).
instruction(("Selective Obliteration",1),1,game,might(cards)).

card("Selective Snare").
legal("Selective Snare").
mana_value("Selective Snare",1).
cost_symbol("Selective Snare",1,u).
identity("Selective Snare",u).
printed("Selective Snare",type(sorcery)).
printed("Selective Snare",color(u)).
printed("Selective Snare",ability(("Selective Snare",1))).
ability(("Selective Snare",1),spell).
targeted(("Selective Snare",1)).
target(("Selective Snare",1),1,x,x,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Selective Snare",1),1,slot(1),move(bounce)).
x_symbols("Selective Snare",1).

card("Selenia").
printed("Selenia",type(vanguard)).
printed("Selenia",ability(("Selenia",1))).
ability(("Selenia",1),static).
continuous(("Selenia",1),1,filter(battlefield(you),type(creature)),always).
change(("Selenia",1),1,add(keyword("vigilance"))).

card("Selenia, Dark Angel").
legal("Selenia, Dark Angel").
printed_size("Selenia, Dark Angel",3,3).
mana_value("Selenia, Dark Angel",5).
cost_symbol("Selenia, Dark Angel",1,w).
cost_symbol("Selenia, Dark Angel",2,b).
identity("Selenia, Dark Angel",w).
identity("Selenia, Dark Angel",b).
printed("Selenia, Dark Angel",supertype(legendary)).
printed("Selenia, Dark Angel",type(creature)).
printed("Selenia, Dark Angel",subtype(creature,"Phyrexian")).
printed("Selenia, Dark Angel",subtype(creature,"Angel")).
printed("Selenia, Dark Angel",color(w)).
printed("Selenia, Dark Angel",color(b)).
printed("Selenia, Dark Angel",keyword("flying")).
printed("Selenia, Dark Angel",ability(("Selenia, Dark Angel",1))).
ability(("Selenia, Dark Angel",1),activated).
cost(("Selenia, Dark Angel",1),pay("life",2)).
instruction(("Selenia, Dark Angel",1),1,self,move(bounce)).

card("Selesnya Charm").
legal("Selesnya Charm").
mana_value("Selesnya Charm",2).
cost_symbol("Selesnya Charm",1,g).
cost_symbol("Selesnya Charm",2,w).
identity("Selesnya Charm",w).
identity("Selesnya Charm",g).
printed("Selesnya Charm",type(instant)).
printed("Selesnya Charm",color(w)).
printed("Selesnya Charm",color(g)).
printed("Selesnya Charm",ability(("Selesnya Charm",1))).
ability(("Selesnya Charm",1),spell).
targeted(("Selesnya Charm",1)).
lasting(("Selesnya Charm",1)).
continuous(("Selesnya Charm",1),1,filter(target,anything),always).
change(("Selesnya Charm",1),1,boost(2,2)).
change(("Selesnya Charm",1),1,add(keyword("trample"))).
mode_target(("Selesnya Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Selesnya Charm",1),2,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,5))))).
target(("Selesnya Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Selesnya Charm",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,5))))).
target_limit(("Selesnya Charm",1),1,modal).
instruction(("Selesnya Charm",1),1,slot(1),might(brief(size))).
instruction(("Selesnya Charm",1),1,slot(1),might(brief(traits))).
instruction(("Selesnya Charm",1),1,slot(1),might(presence)).
instruction(("Selesnya Charm",1),1,game,might(cards)).
instruction(("Selesnya Charm",1),1,game,might(newcomers)).

card("Selesnya Cluestone").
legal("Selesnya Cluestone").
mana_value("Selesnya Cluestone",3).
identity("Selesnya Cluestone",w).
identity("Selesnya Cluestone",g).
printed("Selesnya Cluestone",type(artifact)).
printed("Selesnya Cluestone",ability(("Selesnya Cluestone",1))).
ability(("Selesnya Cluestone",1),activated).
tap_cost(("Selesnya Cluestone",1)).
adds(("Selesnya Cluestone",1),mana(or(g,w),1)).
instruction(("Selesnya Cluestone",1),1,game,might(mana)).
printed("Selesnya Cluestone",ability(("Selesnya Cluestone",2))).
ability(("Selesnya Cluestone",2),activated).
tap_cost(("Selesnya Cluestone",2)).
cost(("Selesnya Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Selesnya Cluestone",2),1,game,draw).

card("Selesnya Eulogist").
legal("Selesnya Eulogist").
printed_size("Selesnya Eulogist",3,3).
mana_value("Selesnya Eulogist",3).
cost_symbol("Selesnya Eulogist",1,g).
identity("Selesnya Eulogist",g).
printed("Selesnya Eulogist",type(creature)).
printed("Selesnya Eulogist",subtype(creature,"Centaur")).
printed("Selesnya Eulogist",subtype(creature,"Druid")).
printed("Selesnya Eulogist",color(g)).
printed("Selesnya Eulogist",ability(("Selesnya Eulogist",1))).
ability(("Selesnya Eulogist",1),activated).
targeted(("Selesnya Eulogist",1)).
target(("Selesnya Eulogist",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Selesnya Eulogist",1),1,future,might(anything)).

card("Selesnya Evangel").
legal("Selesnya Evangel").
printed_size("Selesnya Evangel",1,2).
mana_value("Selesnya Evangel",2).
cost_symbol("Selesnya Evangel",1,g).
cost_symbol("Selesnya Evangel",2,w).
identity("Selesnya Evangel",w).
identity("Selesnya Evangel",g).
printed("Selesnya Evangel",type(creature)).
printed("Selesnya Evangel",subtype(creature,"Elf")).
printed("Selesnya Evangel",subtype(creature,"Shaman")).
printed("Selesnya Evangel",color(w)).
printed("Selesnya Evangel",color(g)).
printed("Selesnya Evangel",ability(("Selesnya Evangel",1))).
ability(("Selesnya Evangel",1),activated).
tap_cost(("Selesnya Evangel",1)).
cost(("Selesnya Evangel",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Selesnya Evangel",1),1,game,might(newcomers)).

card("Selesnya Guildgate").
legal("Selesnya Guildgate").
identity("Selesnya Guildgate",w).
identity("Selesnya Guildgate",g).
printed("Selesnya Guildgate",type(land)).
printed("Selesnya Guildgate",subtype(land,"Gate")).
printed("Selesnya Guildgate",ability(("Selesnya Guildgate",1))).
ability(("Selesnya Guildgate",1),static).
on_entering(("Selesnya Guildgate",1)).
instruction(("Selesnya Guildgate",1),1,self,tap).
printed("Selesnya Guildgate",ability(("Selesnya Guildgate",2))).
ability(("Selesnya Guildgate",2),activated).
tap_cost(("Selesnya Guildgate",2)).
adds(("Selesnya Guildgate",2),mana(or(g,w),1)).
instruction(("Selesnya Guildgate",2),1,game,might(mana)).

card("Selesnya Guildmage").
legal("Selesnya Guildmage").
printed_size("Selesnya Guildmage",2,2).
mana_value("Selesnya Guildmage",2).
cost_symbol("Selesnya Guildmage",1,g).
cost_symbol("Selesnya Guildmage",1,w).
cost_symbol("Selesnya Guildmage",2,g).
cost_symbol("Selesnya Guildmage",2,w).
identity("Selesnya Guildmage",w).
identity("Selesnya Guildmage",g).
printed("Selesnya Guildmage",type(creature)).
printed("Selesnya Guildmage",subtype(creature,"Elf")).
printed("Selesnya Guildmage",subtype(creature,"Wizard")).
printed("Selesnya Guildmage",color(w)).
printed("Selesnya Guildmage",color(g)).
printed("Selesnya Guildmage",ability(("Selesnya Guildmage",1))).
ability(("Selesnya Guildmage",1),activated).
instruction(("Selesnya Guildmage",1),1,game,might(newcomers)).
printed("Selesnya Guildmage",ability(("Selesnya Guildmage",2))).
ability(("Selesnya Guildmage",2),activated).
lasting(("Selesnya Guildmage",2)).
continuous(("Selesnya Guildmage",2),1,filter(battlefield(you),type(creature)),always).
change(("Selesnya Guildmage",2),1,boost(1,1)).
instruction(("Selesnya Guildmage",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Selesnya Keyrune").
legal("Selesnya Keyrune").
mana_value("Selesnya Keyrune",3).
identity("Selesnya Keyrune",w).
identity("Selesnya Keyrune",g).
printed("Selesnya Keyrune",type(artifact)).
printed("Selesnya Keyrune",ability(("Selesnya Keyrune",1))).
ability(("Selesnya Keyrune",1),activated).
tap_cost(("Selesnya Keyrune",1)).
adds(("Selesnya Keyrune",1),mana(or(g,w),1)).
instruction(("Selesnya Keyrune",1),1,game,might(mana)).
printed("Selesnya Keyrune",ability(("Selesnya Keyrune",2))).
ability(("Selesnya Keyrune",2),activated).
lasting(("Selesnya Keyrune",2)).
on_source(("Selesnya Keyrune",2)).
continuous(("Selesnya Keyrune",2),1,filter(target,anything),always).
change(("Selesnya Keyrune",2),1,clear(colors)).
change(("Selesnya Keyrune",2),1,clear(subtypes(creature))).
change(("Selesnya Keyrune",2),1,add(color(g))).
change(("Selesnya Keyrune",2),1,add(color(w))).
change(("Selesnya Keyrune",2),1,add(subtype(creature,"Wolf"))).
change(("Selesnya Keyrune",2),1,add(type(artifact))).
change(("Selesnya Keyrune",2),1,add(type(creature))).
change(("Selesnya Keyrune",2),1,set_size(3,3)).
instruction(("Selesnya Keyrune",2),1,self,begin(turn)).
instruction(("Selesnya Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Selesnya Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Selesnya Keyrune",2),1,self,otherwise(presence)).
instruction(("Selesnya Keyrune",2),1,self,otherwise(counters)).

card("Selesnya Locket").
legal("Selesnya Locket").
mana_value("Selesnya Locket",3).
identity("Selesnya Locket",w).
identity("Selesnya Locket",g).
printed("Selesnya Locket",type(artifact)).
printed("Selesnya Locket",ability(("Selesnya Locket",1))).
ability(("Selesnya Locket",1),activated).
tap_cost(("Selesnya Locket",1)).
adds(("Selesnya Locket",1),mana(or(g,w),1)).
instruction(("Selesnya Locket",1),1,game,might(mana)).
printed("Selesnya Locket",ability(("Selesnya Locket",2))).
ability(("Selesnya Locket",2),activated).
tap_cost(("Selesnya Locket",2)).
cost(("Selesnya Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Selesnya Locket",2),1,game,draw).

card("Selesnya Loft Gardens").
printed("Selesnya Loft Gardens",type(plane)).
printed("Selesnya Loft Gardens",subtype(plane,"Ravnica")).
printed("Selesnya Loft Gardens",ability(("Selesnya Loft Gardens",1))).
ability(("Selesnya Loft Gardens",1),static).
printed("Selesnya Loft Gardens",ability(("Selesnya Loft Gardens",2))).
ability(("Selesnya Loft Gardens",2),static).
governs(("Selesnya Loft Gardens",2),more_counters(from_effects,double),filter(battlefield(everyone),anything),always).
printed("Selesnya Loft Gardens",ability(("Selesnya Loft Gardens",3))).
ability(("Selesnya Loft Gardens",3),triggered).
lasting(("Selesnya Loft Gardens",3)).
tap_trigger(("Selesnya Loft Gardens",3),filter(battlefield(you),type(land)),always,tapped).
adds(("Selesnya Loft Gardens",3),mana(produced,1)).

card("Selesnya Sagittars").
legal("Selesnya Sagittars").
printed_size("Selesnya Sagittars",2,5).
mana_value("Selesnya Sagittars",5).
cost_symbol("Selesnya Sagittars",1,g).
cost_symbol("Selesnya Sagittars",2,w).
identity("Selesnya Sagittars",w).
identity("Selesnya Sagittars",g).
printed("Selesnya Sagittars",type(creature)).
printed("Selesnya Sagittars",subtype(creature,"Elf")).
printed("Selesnya Sagittars",subtype(creature,"Archer")).
printed("Selesnya Sagittars",color(w)).
printed("Selesnya Sagittars",color(g)).
printed("Selesnya Sagittars",keyword("reach")).
printed("Selesnya Sagittars",ability(("Selesnya Sagittars",1))).
ability(("Selesnya Sagittars",1),static).

card("Selesnya Sanctuary").
legal("Selesnya Sanctuary").
identity("Selesnya Sanctuary",w).
identity("Selesnya Sanctuary",g).
printed("Selesnya Sanctuary",type(land)).
printed("Selesnya Sanctuary",ability(("Selesnya Sanctuary",1))).
ability(("Selesnya Sanctuary",1),static).
on_entering(("Selesnya Sanctuary",1)).
instruction(("Selesnya Sanctuary",1),1,self,tap).
printed("Selesnya Sanctuary",ability(("Selesnya Sanctuary",2))).
ability(("Selesnya Sanctuary",2),triggered).
triggers(("Selesnya Sanctuary",2),enters(filter(self,anything))).
instruction(("Selesnya Sanctuary",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Selesnya Sanctuary",2),1,game,might(cards)).
printed("Selesnya Sanctuary",ability(("Selesnya Sanctuary",3))).
ability(("Selesnya Sanctuary",3),activated).
tap_cost(("Selesnya Sanctuary",3)).
adds(("Selesnya Sanctuary",3),plus(mana(g,1),mana(w,1))).
instruction(("Selesnya Sanctuary",3),1,game,might(mana)).

card("Selesnya Sentry").
legal("Selesnya Sentry").
printed_size("Selesnya Sentry",3,2).
mana_value("Selesnya Sentry",3).
cost_symbol("Selesnya Sentry",1,w).
identity("Selesnya Sentry",w).
identity("Selesnya Sentry",g).
printed("Selesnya Sentry",type(creature)).
printed("Selesnya Sentry",subtype(creature,"Elephant")).
printed("Selesnya Sentry",subtype(creature,"Soldier")).
printed("Selesnya Sentry",color(w)).
printed("Selesnya Sentry",ability(("Selesnya Sentry",1))).
ability(("Selesnya Sentry",1),activated).
instruction(("Selesnya Sentry",1),1,self,might(shield)).

card("Selesnya Signet").
legal("Selesnya Signet").
mana_value("Selesnya Signet",2).
identity("Selesnya Signet",w).
identity("Selesnya Signet",g).
printed("Selesnya Signet",type(artifact)).
printed("Selesnya Signet",ability(("Selesnya Signet",1))).
ability(("Selesnya Signet",1),activated).
tap_cost(("Selesnya Signet",1)).
adds(("Selesnya Signet",1),plus(mana(g,1),mana(w,1))).
instruction(("Selesnya Signet",1),1,game,might(mana)).

card("Self-Assembler").
legal("Self-Assembler").
printed_size("Self-Assembler",4,4).
mana_value("Self-Assembler",5).
printed("Self-Assembler",type(artifact)).
printed("Self-Assembler",type(creature)).
printed("Self-Assembler",subtype(creature,"Assembly-Worker")).
printed("Self-Assembler",ability(("Self-Assembler",1))).
ability(("Self-Assembler",1),triggered).
triggers(("Self-Assembler",1),enters(filter(self,anything))).
instruction(("Self-Assembler",1),1,game,might(cards)).

card("Self-Destruct").
legal("Self-Destruct").
mana_value("Self-Destruct",2).
cost_symbol("Self-Destruct",1,r).
identity("Self-Destruct",r).
printed("Self-Destruct",type(instant)).
printed("Self-Destruct",color(r)).
printed("Self-Destruct",ability(("Self-Destruct",1))).
ability(("Self-Destruct",1),spell).
targeted(("Self-Destruct",1)).
target(("Self-Destruct",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Self-Destruct",1),2,1,1,any).
target_limit(("Self-Destruct",1),2,distinct).
instruction(("Self-Destruct",1),1,slot(1),might(damage)).
instruction(("Self-Destruct",1),1,slot(2),might(damage)).
instruction(("Self-Destruct",1),1,game,might(life)).

card("Self-Inflicted Wound").
legal("Self-Inflicted Wound").
mana_value("Self-Inflicted Wound",2).
cost_symbol("Self-Inflicted Wound",1,b).
identity("Self-Inflicted Wound",b).
printed("Self-Inflicted Wound",type(sorcery)).
printed("Self-Inflicted Wound",color(b)).
printed("Self-Inflicted Wound",ability(("Self-Inflicted Wound",1))).
ability(("Self-Inflicted Wound",1),spell).
targeted(("Self-Inflicted Wound",1)).
target(("Self-Inflicted Wound",1),1,1,1,player(opponents)).
instruction(("Self-Inflicted Wound",1),1,all,might(presence)).
instruction(("Self-Inflicted Wound",1),1,game,might(cards)).
instruction(("Self-Inflicted Wound",1),1,game,might(life)).

card("Self-Reflection").
legal("Self-Reflection").
mana_value("Self-Reflection",6).
cost_symbol("Self-Reflection",1,u).
cost_symbol("Self-Reflection",2,u).
identity("Self-Reflection",u).
printed("Self-Reflection",type(sorcery)).
printed("Self-Reflection",color(u)).
printed("Self-Reflection",keyword("flashback")).
printed("Self-Reflection",ability(("Self-Reflection",1))).
ability(("Self-Reflection",1),spell).
targeted(("Self-Reflection",1)).
target(("Self-Reflection",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Self-Reflection",1),1,future,might(anything)).

card("Selfcraft Mechan").
legal("Selfcraft Mechan").
printed_size("Selfcraft Mechan",3,4).
mana_value("Selfcraft Mechan",4).
cost_symbol("Selfcraft Mechan",1,u).
identity("Selfcraft Mechan",u).
printed("Selfcraft Mechan",type(artifact)).
printed("Selfcraft Mechan",type(creature)).
printed("Selfcraft Mechan",subtype(creature,"Robot")).
printed("Selfcraft Mechan",subtype(creature,"Artificer")).
printed("Selfcraft Mechan",color(u)).
printed("Selfcraft Mechan",ability(("Selfcraft Mechan",1))).
ability(("Selfcraft Mechan",1),triggered).
triggers(("Selfcraft Mechan",1),enters(filter(self,anything))).
instruction(("Selfcraft Mechan",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Selfcraft Mechan",1),1,game,might(cards)).
instruction(("Selfcraft Mechan",1),1,all,might(counters)).

card("Selfie Preservation").
mana_value("Selfie Preservation",2).
cost_symbol("Selfie Preservation",1,g).
identity("Selfie Preservation",g).
printed("Selfie Preservation",type(sorcery)).
printed("Selfie Preservation",color(g)).
printed("Selfie Preservation",ability(("Selfie Preservation",1))).
ability(("Selfie Preservation",1),spell).
instruction(("Selfie Preservation",1),1,future,might(anything)).

card("Selfless Cathar").
legal("Selfless Cathar").
printed_size("Selfless Cathar",1,1).
mana_value("Selfless Cathar",1).
cost_symbol("Selfless Cathar",1,w).
identity("Selfless Cathar",w).
printed("Selfless Cathar",type(creature)).
printed("Selfless Cathar",subtype(creature,"Human")).
printed("Selfless Cathar",subtype(creature,"Cleric")).
printed("Selfless Cathar",color(w)).
printed("Selfless Cathar",ability(("Selfless Cathar",1))).
ability(("Selfless Cathar",1),activated).
lasting(("Selfless Cathar",1)).
continuous(("Selfless Cathar",1),1,filter(battlefield(you),type(creature)),always).
change(("Selfless Cathar",1),1,boost(1,1)).
cost(("Selfless Cathar",1),give(sacrifice,1,filter(self,anything))).
instruction(("Selfless Cathar",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Selfless Exorcist").
legal("Selfless Exorcist").
printed_size("Selfless Exorcist",3,4).
mana_value("Selfless Exorcist",5).
cost_symbol("Selfless Exorcist",1,w).
cost_symbol("Selfless Exorcist",2,w).
identity("Selfless Exorcist",w).
printed("Selfless Exorcist",type(creature)).
printed("Selfless Exorcist",subtype(creature,"Human")).
printed("Selfless Exorcist",subtype(creature,"Cleric")).
printed("Selfless Exorcist",color(w)).
printed("Selfless Exorcist",ability(("Selfless Exorcist",1))).
ability(("Selfless Exorcist",1),activated).
tap_cost(("Selfless Exorcist",1)).
targeted(("Selfless Exorcist",1)).
target(("Selfless Exorcist",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Selfless Exorcist",1),1,slot(1),move(exile)).
instruction(("Selfless Exorcist",1),2,self,might(damage)).
instruction(("Selfless Exorcist",1),2,game,might(life)).

card("Selfless Glyphweaver").
legal("Selfless Glyphweaver").
printed_size("Selfless Glyphweaver",2,3).
mana_value("Selfless Glyphweaver",3).
cost_symbol("Selfless Glyphweaver",1,w).
identity("Selfless Glyphweaver",w).
identity("Selfless Glyphweaver",b).
printed("Selfless Glyphweaver",type(creature)).
printed("Selfless Glyphweaver",subtype(creature,"Human")).
printed("Selfless Glyphweaver",subtype(creature,"Cleric")).
printed("Selfless Glyphweaver",color(w)).
printed("Selfless Glyphweaver",ability(("Selfless Glyphweaver",1))).
ability(("Selfless Glyphweaver",1),activated).
lasting(("Selfless Glyphweaver",1)).
continuous(("Selfless Glyphweaver",1),1,filter(battlefield(you),type(creature)),always).
change(("Selfless Glyphweaver",1),1,add(keyword("indestructible"))).
cost(("Selfless Glyphweaver",1),give(exile,1,filter(self,anything))).
instruction(("Selfless Glyphweaver",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).
face_of("Selfless Glyphweaver","Selfless Glyphweaver // Deadly Vanity",1).

card("Selfless Police Captain").
legal("Selfless Police Captain").
printed_size("Selfless Police Captain",1,1).
mana_value("Selfless Police Captain",2).
cost_symbol("Selfless Police Captain",1,w).
identity("Selfless Police Captain",w).
printed("Selfless Police Captain",type(creature)).
printed("Selfless Police Captain",subtype(creature,"Human")).
printed("Selfless Police Captain",subtype(creature,"Detective")).
printed("Selfless Police Captain",color(w)).
printed("Selfless Police Captain",ability(("Selfless Police Captain",1))).
ability(("Selfless Police Captain",1),static).
on_entering(("Selfless Police Captain",1)).
instruction(("Selfless Police Captain",1),1,self,put("+1/+1",1)).
printed("Selfless Police Captain",ability(("Selfless Police Captain",2))).
ability(("Selfless Police Captain",2),triggered).
targeted(("Selfless Police Captain",2)).
triggers(("Selfless Police Captain",2),leaves(filter(self,anything))).
target(("Selfless Police Captain",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Selfless Police Captain",2),1,slot(1),might(counters)).
instruction(("Selfless Police Captain",2),1,self,might(counters)).

card("Selfless Safewright").
printed_size("Selfless Safewright",4,2).
mana_value("Selfless Safewright",5).
cost_symbol("Selfless Safewright",1,g).
cost_symbol("Selfless Safewright",2,g).
identity("Selfless Safewright",g).
printed("Selfless Safewright",type(creature)).
printed("Selfless Safewright",subtype(creature,"Elf")).
printed("Selfless Safewright",subtype(creature,"Warrior")).
printed("Selfless Safewright",color(g)).
printed("Selfless Safewright",keyword("flash")).
printed("Selfless Safewright",keyword("convoke")).
printed("Selfless Safewright",ability(("Selfless Safewright",1))).
ability(("Selfless Safewright",1),triggered).
lasting(("Selfless Safewright",1)).
choice("Selfless Safewright",type,creature_types).
unmodelled(("Selfless Safewright",1),keyword("hexproof"),filter(except(battlefield(you),self),anything)).
unmodelled(("Selfless Safewright",1),keyword("indestructible"),filter(except(battlefield(you),self),anything)).
triggers(("Selfless Safewright",1),enters(filter(self,anything))).
instruction(("Selfless Safewright",1),1,all,might(brief(traits))).

card("Selfless Samurai").
legal("Selfless Samurai").
printed_size("Selfless Samurai",2,2).
mana_value("Selfless Samurai",2).
cost_symbol("Selfless Samurai",1,w).
identity("Selfless Samurai",w).
printed("Selfless Samurai",type(creature)).
printed("Selfless Samurai",subtype(creature,"Fox")).
printed("Selfless Samurai",subtype(creature,"Samurai")).
printed("Selfless Samurai",color(w)).
printed("Selfless Samurai",ability(("Selfless Samurai",1))).
ability(("Selfless Samurai",1),triggered).
lasting(("Selfless Samurai",1)).
continuous(("Selfless Samurai",1),1,filter(target,anything),always).
change(("Selfless Samurai",1),1,add(keyword("lifelink"))).
printed("Selfless Samurai",ability(("Selfless Samurai",2))).
ability(("Selfless Samurai",2),activated).
targeted(("Selfless Samurai",2)).
lasting(("Selfless Samurai",2)).
continuous(("Selfless Samurai",2),1,filter(target,anything),always).
change(("Selfless Samurai",2),1,add(keyword("indestructible"))).
cost(("Selfless Samurai",2),give(sacrifice,1,filter(self,anything))).
target(("Selfless Samurai",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Selfless Samurai",2),1,not_source).
instruction(("Selfless Samurai",2),1,slot(1),grant("indestructible")).

card("Selfless Savior").
legal("Selfless Savior").
printed_size("Selfless Savior",1,1).
mana_value("Selfless Savior",1).
cost_symbol("Selfless Savior",1,w).
identity("Selfless Savior",w).
printed("Selfless Savior",type(creature)).
printed("Selfless Savior",subtype(creature,"Dog")).
printed("Selfless Savior",color(w)).
printed("Selfless Savior",ability(("Selfless Savior",1))).
ability(("Selfless Savior",1),activated).
targeted(("Selfless Savior",1)).
lasting(("Selfless Savior",1)).
continuous(("Selfless Savior",1),1,filter(target,anything),always).
change(("Selfless Savior",1),1,add(keyword("indestructible"))).
cost(("Selfless Savior",1),give(sacrifice,1,filter(self,anything))).
target(("Selfless Savior",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Selfless Savior",1),1,not_source).
instruction(("Selfless Savior",1),1,slot(1),grant("indestructible")).

card("Selfless Spirit").
legal("Selfless Spirit").
printed_size("Selfless Spirit",2,1).
mana_value("Selfless Spirit",2).
cost_symbol("Selfless Spirit",1,w).
identity("Selfless Spirit",w).
printed("Selfless Spirit",type(creature)).
printed("Selfless Spirit",subtype(creature,"Spirit")).
printed("Selfless Spirit",subtype(creature,"Cleric")).
printed("Selfless Spirit",color(w)).
printed("Selfless Spirit",keyword("flying")).
printed("Selfless Spirit",ability(("Selfless Spirit",1))).
ability(("Selfless Spirit",1),activated).
lasting(("Selfless Spirit",1)).
continuous(("Selfless Spirit",1),1,filter(battlefield(you),type(creature)),always).
change(("Selfless Spirit",1),1,add(keyword("indestructible"))).
cost(("Selfless Spirit",1),give(sacrifice,1,filter(self,anything))).
instruction(("Selfless Spirit",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).

card("Selfless Squire").
legal("Selfless Squire").
printed_size("Selfless Squire",1,1).
mana_value("Selfless Squire",4).
cost_symbol("Selfless Squire",1,w).
identity("Selfless Squire",w).
printed("Selfless Squire",type(creature)).
printed("Selfless Squire",subtype(creature,"Human")).
printed("Selfless Squire",subtype(creature,"Soldier")).
printed("Selfless Squire",color(w)).
printed("Selfless Squire",keyword("flash")).
printed("Selfless Squire",ability(("Selfless Squire",1))).
ability(("Selfless Squire",1),triggered).
triggers(("Selfless Squire",1),enters(filter(self,anything))).
instruction(("Selfless Squire",1),1,future,might(shield)).
printed("Selfless Squire",ability(("Selfless Squire",2))).
ability(("Selfless Squire",2),triggered).
may_trigger(("Selfless Squire",2),damage).
instruction(("Selfless Squire",2),1,self,might(counters)).
instruction(("Selfless Squire",2),1,all,might(counters)).

card("Selhoff Entomber").
legal("Selhoff Entomber").
printed_size("Selhoff Entomber",1,3).
mana_value("Selhoff Entomber",2).
cost_symbol("Selhoff Entomber",1,u).
identity("Selhoff Entomber",u).
printed("Selhoff Entomber",type(creature)).
printed("Selhoff Entomber",subtype(creature,"Zombie")).
printed("Selhoff Entomber",color(u)).
printed("Selhoff Entomber",ability(("Selhoff Entomber",1))).
ability(("Selhoff Entomber",1),activated).
tap_cost(("Selhoff Entomber",1)).
cost(("Selhoff Entomber",1),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Selhoff Entomber",1),1,game,draw).

card("Selhoff Occultist").
legal("Selhoff Occultist").
printed_size("Selhoff Occultist",2,3).
mana_value("Selhoff Occultist",3).
cost_symbol("Selhoff Occultist",1,u).
identity("Selhoff Occultist",u).
printed("Selhoff Occultist",type(creature)).
printed("Selhoff Occultist",subtype(creature,"Human")).
printed("Selhoff Occultist",subtype(creature,"Rogue")).
printed("Selhoff Occultist",color(u)).
printed("Selhoff Occultist",ability(("Selhoff Occultist",1))).
ability(("Selhoff Occultist",1),triggered).
targeted(("Selhoff Occultist",1)).
triggers(("Selhoff Occultist",1),dies(filter(self,anything))).
triggers(("Selhoff Occultist",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
target(("Selhoff Occultist",1),1,1,1,player(everyone)).
instruction(("Selhoff Occultist",1),1,game,might(cards)).

card("Selkie Hedge-Mage").
legal("Selkie Hedge-Mage").
printed_size("Selkie Hedge-Mage",2,2).
mana_value("Selkie Hedge-Mage",3).
cost_symbol("Selkie Hedge-Mage",1,g).
cost_symbol("Selkie Hedge-Mage",1,u).
identity("Selkie Hedge-Mage",u).
identity("Selkie Hedge-Mage",g).
printed("Selkie Hedge-Mage",type(creature)).
printed("Selkie Hedge-Mage",subtype(creature,"Merfolk")).
printed("Selkie Hedge-Mage",subtype(creature,"Wizard")).
printed("Selkie Hedge-Mage",color(u)).
printed("Selkie Hedge-Mage",color(g)).
printed("Selkie Hedge-Mage",ability(("Selkie Hedge-Mage",1))).
ability(("Selkie Hedge-Mage",1),triggered).
triggers(("Selkie Hedge-Mage",1),enters(filter(self,anything))).
triggers_if(("Selkie Hedge-Mage",1),at_least(count(filter(battlefield(you),subtype(land,"Forest"))),2)).
instruction(("Selkie Hedge-Mage",1),1,game,might(life)).
printed("Selkie Hedge-Mage",ability(("Selkie Hedge-Mage",2))).
ability(("Selkie Hedge-Mage",2),triggered).
targeted(("Selkie Hedge-Mage",2)).
triggers(("Selkie Hedge-Mage",2),enters(filter(self,anything))).
triggers_if(("Selkie Hedge-Mage",2),at_least(count(filter(battlefield(you),subtype(land,"Island"))),2)).
target(("Selkie Hedge-Mage",2),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Selkie Hedge-Mage",2),1,slot(1),might(presence)).
instruction(("Selkie Hedge-Mage",2),1,game,might(cards)).

card("Sell-Sword Brute").
legal("Sell-Sword Brute").
printed_size("Sell-Sword Brute",2,2).
mana_value("Sell-Sword Brute",2).
cost_symbol("Sell-Sword Brute",1,r).
identity("Sell-Sword Brute",r).
printed("Sell-Sword Brute",type(creature)).
printed("Sell-Sword Brute",subtype(creature,"Human")).
printed("Sell-Sword Brute",subtype(creature,"Mercenary")).
printed("Sell-Sword Brute",color(r)).
printed("Sell-Sword Brute",ability(("Sell-Sword Brute",1))).
ability(("Sell-Sword Brute",1),triggered).
triggers(("Sell-Sword Brute",1),dies(filter(self,anything))).
instruction(("Sell-Sword Brute",1),1,players(you),damage(2)).

card("Seller of Songbirds").
legal("Seller of Songbirds").
printed_size("Seller of Songbirds",1,2).
mana_value("Seller of Songbirds",3).
cost_symbol("Seller of Songbirds",1,w).
identity("Seller of Songbirds",w).
printed("Seller of Songbirds",type(creature)).
printed("Seller of Songbirds",subtype(creature,"Human")).
printed("Seller of Songbirds",color(w)).
printed("Seller of Songbirds",ability(("Seller of Songbirds",1))).
ability(("Seller of Songbirds",1),triggered).
triggers(("Seller of Songbirds",1),enters(filter(self,anything))).
instruction(("Seller of Songbirds",1),1,game,might(newcomers)).

card("Selvala, Eager Trailblazer").
legal("Selvala, Eager Trailblazer").
printed_size("Selvala, Eager Trailblazer",4,5).
mana_value("Selvala, Eager Trailblazer",4).
cost_symbol("Selvala, Eager Trailblazer",1,g).
cost_symbol("Selvala, Eager Trailblazer",2,w).
identity("Selvala, Eager Trailblazer",w).
identity("Selvala, Eager Trailblazer",g).
printed("Selvala, Eager Trailblazer",supertype(legendary)).
printed("Selvala, Eager Trailblazer",type(creature)).
printed("Selvala, Eager Trailblazer",subtype(creature,"Elf")).
printed("Selvala, Eager Trailblazer",subtype(creature,"Scout")).
printed("Selvala, Eager Trailblazer",color(w)).
printed("Selvala, Eager Trailblazer",color(g)).
printed("Selvala, Eager Trailblazer",keyword("vigilance")).
printed("Selvala, Eager Trailblazer",ability(("Selvala, Eager Trailblazer",1))).
ability(("Selvala, Eager Trailblazer",1),triggered).
triggers(("Selvala, Eager Trailblazer",1),cast(you,filter(self,type(creature)))).
instruction(("Selvala, Eager Trailblazer",1),1,game,might(newcomers)).
printed("Selvala, Eager Trailblazer",ability(("Selvala, Eager Trailblazer",2))).
ability(("Selvala, Eager Trailblazer",2),activated).
tap_cost(("Selvala, Eager Trailblazer",2)).
adds(("Selvala, Eager Trailblazer",2),mana(any_color,variety(powers,filter(battlefield(you),type(creature))))).
instruction(("Selvala, Eager Trailblazer",2),1,game,might(mana)).

card("Selvala, Explorer Returned").
legal("Selvala, Explorer Returned").
printed_size("Selvala, Explorer Returned",2,4).
mana_value("Selvala, Explorer Returned",3).
cost_symbol("Selvala, Explorer Returned",1,g).
cost_symbol("Selvala, Explorer Returned",2,w).
identity("Selvala, Explorer Returned",w).
identity("Selvala, Explorer Returned",g).
printed("Selvala, Explorer Returned",supertype(legendary)).
printed("Selvala, Explorer Returned",type(creature)).
printed("Selvala, Explorer Returned",subtype(creature,"Elf")).
printed("Selvala, Explorer Returned",subtype(creature,"Scout")).
printed("Selvala, Explorer Returned",color(w)).
printed("Selvala, Explorer Returned",color(g)).
printed("Selvala, Explorer Returned",ability(("Selvala, Explorer Returned",1))).
ability(("Selvala, Explorer Returned",1),activated).
tap_cost(("Selvala, Explorer Returned",1)).
moves_library(("Selvala, Explorer Returned",1)).
instruction(("Selvala, Explorer Returned",1),1,game,might(life)).
instruction(("Selvala, Explorer Returned",1),1,game,might(mana)).
instruction(("Selvala, Explorer Returned",1),1,game,might(cards)).
adds(("Selvala, Explorer Returned",1),mana(g,paid(up_to(players(everyone))))).

card("Selvala, Heart of the Wilds").
legal("Selvala, Heart of the Wilds").
printed_size("Selvala, Heart of the Wilds",2,3).
mana_value("Selvala, Heart of the Wilds",3).
cost_symbol("Selvala, Heart of the Wilds",1,g).
cost_symbol("Selvala, Heart of the Wilds",2,g).
identity("Selvala, Heart of the Wilds",g).
printed("Selvala, Heart of the Wilds",supertype(legendary)).
printed("Selvala, Heart of the Wilds",type(creature)).
printed("Selvala, Heart of the Wilds",subtype(creature,"Elf")).
printed("Selvala, Heart of the Wilds",subtype(creature,"Scout")).
printed("Selvala, Heart of the Wilds",color(g)).
printed("Selvala, Heart of the Wilds",ability(("Selvala, Heart of the Wilds",1))).
ability(("Selvala, Heart of the Wilds",1),triggered).
triggers(("Selvala, Heart of the Wilds",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Selvala, Heart of the Wilds",1),1,game,might(cards)).
printed("Selvala, Heart of the Wilds",ability(("Selvala, Heart of the Wilds",2))).
ability(("Selvala, Heart of the Wilds",2),activated).
tap_cost(("Selvala, Heart of the Wilds",2)).
adds(("Selvala, Heart of the Wilds",2),combination(any_color,greatest(power,filter(battlefield(you),type(creature))))).
instruction(("Selvala, Heart of the Wilds",2),1,game,might(mana)).

card("Selvala's Charge").
legal("Selvala's Charge").
mana_value("Selvala's Charge",5).
cost_symbol("Selvala's Charge",1,g).
identity("Selvala's Charge",g).
printed("Selvala's Charge",type(sorcery)).
printed("Selvala's Charge",color(g)).
printed("Selvala's Charge",ability(("Selvala's Charge",1))).
ability(("Selvala's Charge",1),spell).
instruction(("Selvala's Charge",1),1,game,might(newcomers)).
instruction(("Selvala's Charge",1),1,game,might(cards)).

card("Selvala's Enforcer").
legal("Selvala's Enforcer").
printed_size("Selvala's Enforcer",2,2).
mana_value("Selvala's Enforcer",4).
cost_symbol("Selvala's Enforcer",1,g).
identity("Selvala's Enforcer",g).
printed("Selvala's Enforcer",type(creature)).
printed("Selvala's Enforcer",subtype(creature,"Elf")).
printed("Selvala's Enforcer",subtype(creature,"Warrior")).
printed("Selvala's Enforcer",color(g)).
printed("Selvala's Enforcer",ability(("Selvala's Enforcer",1))).
ability(("Selvala's Enforcer",1),triggered).
triggers(("Selvala's Enforcer",1),enters(filter(self,anything))).
instruction(("Selvala's Enforcer",1),1,self,might(counters)).
instruction(("Selvala's Enforcer",1),1,game,might(cards)).

card("Selvala's Stampede").
legal("Selvala's Stampede").
mana_value("Selvala's Stampede",6).
cost_symbol("Selvala's Stampede",1,g).
cost_symbol("Selvala's Stampede",2,g).
identity("Selvala's Stampede",g).
printed("Selvala's Stampede",type(sorcery)).
printed("Selvala's Stampede",color(g)).
printed("Selvala's Stampede",ability(("Selvala's Stampede",1))).
ability(("Selvala's Stampede",1),spell).
instruction(("Selvala's Stampede",1),1,future,might(anything)).

card("Semblance Anvil").
legal("Semblance Anvil").
mana_value("Semblance Anvil",3).
printed("Semblance Anvil",type(artifact)).
printed("Semblance Anvil",ability(("Semblance Anvil",1))).
ability(("Semblance Anvil",1),triggered).
triggers(("Semblance Anvil",1),enters(filter(self,anything))).
instruction(("Semblance Anvil",1),1,game,might(cards)).
printed("Semblance Anvil",ability(("Semblance Anvil",2))).
ability(("Semblance Anvil",2),static).

card("Semblance Scanner").
printed_size("Semblance Scanner",3,2).
mana_value("Semblance Scanner",3).
cost_symbol("Semblance Scanner",1,u).
identity("Semblance Scanner",u).
printed("Semblance Scanner",type(artifact)).
printed("Semblance Scanner",type(creature)).
printed("Semblance Scanner",subtype(artifact,"Equipment")).
printed("Semblance Scanner",subtype(creature,"Shapeshifter")).
printed("Semblance Scanner",color(u)).
printed("Semblance Scanner",keyword("reconfigure")).
printed("Semblance Scanner",ability(("Semblance Scanner",1))).
ability(("Semblance Scanner",1),triggered).
printed("Semblance Scanner",ability(("Semblance Scanner",2))).
ability(("Semblance Scanner",2),activated).
targeted(("Semblance Scanner",2)).
target(("Semblance Scanner",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Semblance Scanner",2),1,not_source).
instruction(("Semblance Scanner",2),1,slot(1),attach).
printed("Semblance Scanner",ability(("Semblance Scanner",3))).
ability(("Semblance Scanner",3),activated).
restriction(("Semblance Scanner",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Semblance Scanner",3),1,all,might(traits)).
instruction(("Semblance Scanner",3),1,all,might(size)).
instruction(("Semblance Scanner",3),1,all,might(presence)).
printed("Semblance Scanner",ability(("Semblance Scanner",4))).
ability(("Semblance Scanner",4),static).
continuous(("Semblance Scanner",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Semblance Scanner",4),1,remove(type(creature))).

card("Semester's End").
legal("Semester's End").
mana_value("Semester's End",4).
cost_symbol("Semester's End",1,w).
identity("Semester's End",w).
printed("Semester's End",type(instant)).
printed("Semester's End",color(w)).
printed("Semester's End",ability(("Semester's End",1))).
ability(("Semester's End",1),spell).
targeted(("Semester's End",1)).
target(("Semester's End",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Semester's End",1),1,future,might(anything)).

card("Sen Triplets").
legal("Sen Triplets").
printed_size("Sen Triplets",3,3).
mana_value("Sen Triplets",5).
cost_symbol("Sen Triplets",1,w).
cost_symbol("Sen Triplets",2,u).
cost_symbol("Sen Triplets",3,b).
identity("Sen Triplets",w).
identity("Sen Triplets",u).
identity("Sen Triplets",b).
printed("Sen Triplets",supertype(legendary)).
printed("Sen Triplets",type(artifact)).
printed("Sen Triplets",type(creature)).
printed("Sen Triplets",subtype(creature,"Human")).
printed("Sen Triplets",subtype(creature,"Wizard")).
printed("Sen Triplets",color(w)).
printed("Sen Triplets",color(u)).
printed("Sen Triplets",color(b)).
printed("Sen Triplets",ability(("Sen Triplets",1))).
ability(("Sen Triplets",1),triggered).
targeted(("Sen Triplets",1)).
lasting(("Sen Triplets",1)).
governs(("Sen Triplets",1),forbid(all),filter(battlefield(target_player),anything),always).
may_trigger(("Sen Triplets",1),turn_begins(you)).
target(("Sen Triplets",1),1,1,1,player(opponents)).
instruction(("Sen Triplets",1),1,game,might(brief(rules))).
instruction(("Sen Triplets",1),1,game,might(brief(casting))).

card("Senate Courier").
legal("Senate Courier").
printed_size("Senate Courier",1,4).
mana_value("Senate Courier",3).
cost_symbol("Senate Courier",1,u).
identity("Senate Courier",w).
identity("Senate Courier",u).
printed("Senate Courier",type(creature)).
printed("Senate Courier",subtype(creature,"Bird")).
printed("Senate Courier",color(u)).
printed("Senate Courier",keyword("flying")).
printed("Senate Courier",ability(("Senate Courier",1))).
ability(("Senate Courier",1),activated).
lasting(("Senate Courier",1)).
on_source(("Senate Courier",1)).
continuous(("Senate Courier",1),1,filter(target,anything),always).
change(("Senate Courier",1),1,add(keyword("vigilance"))).
instruction(("Senate Courier",1),1,self,grant("vigilance")).

card("Senate Griffin").
legal("Senate Griffin").
printed_size("Senate Griffin",3,2).
mana_value("Senate Griffin",4).
cost_symbol("Senate Griffin",1,w).
cost_symbol("Senate Griffin",1,u).
cost_symbol("Senate Griffin",2,w).
cost_symbol("Senate Griffin",2,u).
identity("Senate Griffin",w).
identity("Senate Griffin",u).
printed("Senate Griffin",type(creature)).
printed("Senate Griffin",subtype(creature,"Griffin")).
printed("Senate Griffin",color(w)).
printed("Senate Griffin",color(u)).
printed("Senate Griffin",keyword("flying")).
printed("Senate Griffin",ability(("Senate Griffin",1))).
ability(("Senate Griffin",1),triggered).
triggers(("Senate Griffin",1),enters(filter(self,anything))).

card("Senate Guildmage").
legal("Senate Guildmage").
printed_size("Senate Guildmage",2,2).
mana_value("Senate Guildmage",2).
cost_symbol("Senate Guildmage",1,w).
cost_symbol("Senate Guildmage",2,u).
identity("Senate Guildmage",w).
identity("Senate Guildmage",u).
printed("Senate Guildmage",type(creature)).
printed("Senate Guildmage",subtype(creature,"Human")).
printed("Senate Guildmage",subtype(creature,"Wizard")).
printed("Senate Guildmage",color(w)).
printed("Senate Guildmage",color(u)).
printed("Senate Guildmage",ability(("Senate Guildmage",1))).
ability(("Senate Guildmage",1),activated).
tap_cost(("Senate Guildmage",1)).
instruction(("Senate Guildmage",1),1,players(you),gain_life(2)).
printed("Senate Guildmage",ability(("Senate Guildmage",2))).
ability(("Senate Guildmage",2),activated).
tap_cost(("Senate Guildmage",2)).
instruction(("Senate Guildmage",2),1,game,draw).
instruction(("Senate Guildmage",2),2,game,might(cards)).

card("Senator Peacock").
legal("Senator Peacock").
printed_size("Senator Peacock",3,4).
mana_value("Senator Peacock",5).
cost_symbol("Senator Peacock",1,u).
cost_symbol("Senator Peacock",2,u).
identity("Senator Peacock",u).
printed("Senator Peacock",supertype(legendary)).
printed("Senator Peacock",type(creature)).
printed("Senator Peacock",subtype(creature,"Human")).
printed("Senator Peacock",subtype(creature,"Advisor")).
printed("Senator Peacock",color(u)).
printed("Senator Peacock",ability(("Senator Peacock",1))).
ability(("Senator Peacock",1),static).
ability(("Senator Peacock",3),activated).
cost(("Senator Peacock",3),give(sacrifice,1,filter(self,anything))).
instruction(("Senator Peacock",3),1,game,draw).
continuous(("Senator Peacock",1),1,filter(battlefield(you),type(artifact)),always).
change(("Senator Peacock",1),1,add(subtype(artifact,"Clue"))).
change(("Senator Peacock",1),1,add(ability(("Senator Peacock",3)))).
printed("Senator Peacock",ability(("Senator Peacock",2))).
ability(("Senator Peacock",2),triggered).
targeted(("Senator Peacock",2)).
may_trigger(("Senator Peacock",2),leaves(filter(battlefield(everyone),anything))).
target(("Senator Peacock",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Send in the Pest").
mana_value("Send in the Pest",2).
cost_symbol("Send in the Pest",1,b).
identity("Send in the Pest",b).
printed("Send in the Pest",type(sorcery)).
printed("Send in the Pest",color(b)).
printed("Send in the Pest",ability(("Send in the Pest",1))).
ability(("Send in the Pest",1),spell).
instruction(("Send in the Pest",1),1,game,might(cards)).
instruction(("Send in the Pest",1),1,game,might(newcomers)).

card("Send to Sleep").
legal("Send to Sleep").
mana_value("Send to Sleep",2).
cost_symbol("Send to Sleep",1,u).
identity("Send to Sleep",u).
printed("Send to Sleep",type(instant)).
printed("Send to Sleep",color(u)).
printed("Send to Sleep",ability(("Send to Sleep",1))).
ability(("Send to Sleep",1),spell).
targeted(("Send to Sleep",1)).
target(("Send to Sleep",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Send to Sleep",1),1,slot(1),tap).
instruction(("Send to Sleep",1),2,slot(1),hold).
guard(("Send to Sleep",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Sengir Autocrat").
legal("Sengir Autocrat").
printed_size("Sengir Autocrat",2,2).
mana_value("Sengir Autocrat",4).
cost_symbol("Sengir Autocrat",1,b).
identity("Sengir Autocrat",b).
printed("Sengir Autocrat",type(creature)).
printed("Sengir Autocrat",subtype(creature,"Human")).
printed("Sengir Autocrat",color(b)).
printed("Sengir Autocrat",ability(("Sengir Autocrat",1))).
ability(("Sengir Autocrat",1),triggered).
triggers(("Sengir Autocrat",1),enters(filter(self,anything))).
instruction(("Sengir Autocrat",1),1,game,might(newcomers)).
printed("Sengir Autocrat",ability(("Sengir Autocrat",2))).
ability(("Sengir Autocrat",2),triggered).
triggers(("Sengir Autocrat",2),leaves(filter(self,anything))).
instruction(("Sengir Autocrat",2),1,each(filter(only(battlefield(everyone),token),subtype(creature,"Serf"))),move(exile)).

card("Sengir Bats").
legal("Sengir Bats").
printed_size("Sengir Bats",1,2).
mana_value("Sengir Bats",3).
cost_symbol("Sengir Bats",1,b).
cost_symbol("Sengir Bats",2,b).
identity("Sengir Bats",b).
printed("Sengir Bats",type(creature)).
printed("Sengir Bats",subtype(creature,"Bat")).
printed("Sengir Bats",color(b)).
printed("Sengir Bats",keyword("flying")).
printed("Sengir Bats",ability(("Sengir Bats",1))).
ability(("Sengir Bats",1),triggered).
may_trigger(("Sengir Bats",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Sengir Bats",1),damage).
instruction(("Sengir Bats",1),1,self,put("+1/+1",1)).

card("Sengir Connoisseur").
legal("Sengir Connoisseur").
printed_size("Sengir Connoisseur",3,3).
mana_value("Sengir Connoisseur",5).
cost_symbol("Sengir Connoisseur",1,b).
cost_symbol("Sengir Connoisseur",2,b).
identity("Sengir Connoisseur",b).
printed("Sengir Connoisseur",type(creature)).
printed("Sengir Connoisseur",subtype(creature,"Vampire")).
printed("Sengir Connoisseur",color(b)).
printed("Sengir Connoisseur",keyword("flying")).
printed("Sengir Connoisseur",ability(("Sengir Connoisseur",1))).
ability(("Sengir Connoisseur",1),triggered).
may_trigger(("Sengir Connoisseur",1),leaves(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Sengir Connoisseur",1),1,self,put("+1/+1",1)).

card("Sengir Nosferatu").
legal("Sengir Nosferatu").
printed_size("Sengir Nosferatu",4,4).
mana_value("Sengir Nosferatu",5).
cost_symbol("Sengir Nosferatu",1,b).
cost_symbol("Sengir Nosferatu",2,b).
identity("Sengir Nosferatu",b).
printed("Sengir Nosferatu",type(creature)).
printed("Sengir Nosferatu",subtype(creature,"Vampire")).
printed("Sengir Nosferatu",color(b)).
printed("Sengir Nosferatu",keyword("flying")).
printed("Sengir Nosferatu",ability(("Sengir Nosferatu",1))).
ability(("Sengir Nosferatu",1),activated).
lasting(("Sengir Nosferatu",1)).
ability(("Sengir Nosferatu",2),activated).
cost(("Sengir Nosferatu",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sengir Nosferatu",2),1,future,might(anything)).
continuous(("Sengir Nosferatu",1),1,filter(target,anything),always).
change(("Sengir Nosferatu",1),1,add(ability(("Sengir Nosferatu",2)))).
cost(("Sengir Nosferatu",1),give(exile,1,filter(self,anything))).
instruction(("Sengir Nosferatu",1),1,game,might(newcomers)).

card("Sengir, the Dark Baron").
legal("Sengir, the Dark Baron").
printed_size("Sengir, the Dark Baron",4,4).
mana_value("Sengir, the Dark Baron",6).
cost_symbol("Sengir, the Dark Baron",1,b).
cost_symbol("Sengir, the Dark Baron",2,b).
identity("Sengir, the Dark Baron",b).
printed("Sengir, the Dark Baron",supertype(legendary)).
printed("Sengir, the Dark Baron",type(creature)).
printed("Sengir, the Dark Baron",subtype(creature,"Vampire")).
printed("Sengir, the Dark Baron",subtype(creature,"Noble")).
printed("Sengir, the Dark Baron",color(b)).
printed("Sengir, the Dark Baron",keyword("flying")).
printed("Sengir, the Dark Baron",keyword("partner")).
printed("Sengir, the Dark Baron",ability(("Sengir, the Dark Baron",1))).
ability(("Sengir, the Dark Baron",1),triggered).
triggers(("Sengir, the Dark Baron",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Sengir, the Dark Baron",1),1,self,put("+1/+1",2)).
printed("Sengir, the Dark Baron",ability(("Sengir, the Dark Baron",2))).
ability(("Sengir, the Dark Baron",2),triggered).
may_trigger(("Sengir, the Dark Baron",2),state(unknown)).
instruction(("Sengir, the Dark Baron",2),1,game,might(life)).

card("Sengir Vampire").
legal("Sengir Vampire").
printed_size("Sengir Vampire",4,4).
mana_value("Sengir Vampire",5).
cost_symbol("Sengir Vampire",1,b).
cost_symbol("Sengir Vampire",2,b).
identity("Sengir Vampire",b).
printed("Sengir Vampire",type(creature)).
printed("Sengir Vampire",subtype(creature,"Vampire")).
printed("Sengir Vampire",color(b)).
printed("Sengir Vampire",keyword("flying")).
printed("Sengir Vampire",ability(("Sengir Vampire",1))).
ability(("Sengir Vampire",1),triggered).
may_trigger(("Sengir Vampire",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Sengir Vampire",1),damage).
instruction(("Sengir Vampire",1),1,self,put("+1/+1",1)).

card("Sensation Gorger").
legal("Sensation Gorger").
printed_size("Sensation Gorger",2,2).
mana_value("Sensation Gorger",3).
cost_symbol("Sensation Gorger",1,r).
cost_symbol("Sensation Gorger",2,r).
identity("Sensation Gorger",r).
printed("Sensation Gorger",type(creature)).
printed("Sensation Gorger",subtype(creature,"Goblin")).
printed("Sensation Gorger",subtype(creature,"Shaman")).
printed("Sensation Gorger",color(r)).
printed("Sensation Gorger",ability(("Sensation Gorger",1))).
ability(("Sensation Gorger",1),triggered).
may_trigger(("Sensation Gorger",1),turn_begins(you)).
instruction(("Sensation Gorger",1),1,game,might(cards)).

card("Sensational Spider-Man").
legal("Sensational Spider-Man").
printed_size("Sensational Spider-Man",3,3).
mana_value("Sensational Spider-Man",3).
cost_symbol("Sensational Spider-Man",1,w).
cost_symbol("Sensational Spider-Man",2,u).
identity("Sensational Spider-Man",w).
identity("Sensational Spider-Man",u).
printed("Sensational Spider-Man",supertype(legendary)).
printed("Sensational Spider-Man",type(creature)).
printed("Sensational Spider-Man",subtype(creature,"Spider")).
printed("Sensational Spider-Man",subtype(creature,"Human")).
printed("Sensational Spider-Man",subtype(creature,"Hero")).
printed("Sensational Spider-Man",color(w)).
printed("Sensational Spider-Man",color(u)).
printed("Sensational Spider-Man",ability(("Sensational Spider-Man",1))).
ability(("Sensational Spider-Man",1),triggered).
targeted(("Sensational Spider-Man",1)).

card("Sensei Golden-Tail").
legal("Sensei Golden-Tail").
printed_size("Sensei Golden-Tail",2,1).
mana_value("Sensei Golden-Tail",2).
cost_symbol("Sensei Golden-Tail",1,w).
identity("Sensei Golden-Tail",w).
printed("Sensei Golden-Tail",supertype(legendary)).
printed("Sensei Golden-Tail",type(creature)).
printed("Sensei Golden-Tail",subtype(creature,"Fox")).
printed("Sensei Golden-Tail",subtype(creature,"Samurai")).
printed("Sensei Golden-Tail",color(w)).
printed("Sensei Golden-Tail",keyword("bushido")).
printed("Sensei Golden-Tail",ability(("Sensei Golden-Tail",1))).
ability(("Sensei Golden-Tail",1),activated).
tap_cost(("Sensei Golden-Tail",1)).
targeted(("Sensei Golden-Tail",1)).
lasting(("Sensei Golden-Tail",1)).
continuous(("Sensei Golden-Tail",1),1,filter(target,anything),always).
change(("Sensei Golden-Tail",1),1,add(keyword("bushido"))).
change(("Sensei Golden-Tail",1),1,add(subtype(creature,"Samurai"))).
target(("Sensei Golden-Tail",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sensei Golden-Tail",1),1,slot(1),put("training",1)).
instruction(("Sensei Golden-Tail",1),2,slot(1),might(traits)).
instruction(("Sensei Golden-Tail",1),2,slot(1),might(size)).
instruction(("Sensei Golden-Tail",1),2,slot(1),might(presence)).
instruction(("Sensei Golden-Tail",1),2,slot(1),might(counters)).

card("Sensei's Divining Top").
legal("Sensei's Divining Top").
mana_value("Sensei's Divining Top",1).
printed("Sensei's Divining Top",type(artifact)).
printed("Sensei's Divining Top",ability(("Sensei's Divining Top",1))).
ability(("Sensei's Divining Top",1),activated).
printed("Sensei's Divining Top",ability(("Sensei's Divining Top",2))).
ability(("Sensei's Divining Top",2),activated).
tap_cost(("Sensei's Divining Top",2)).
instruction(("Sensei's Divining Top",2),1,game,draw).
instruction(("Sensei's Divining Top",2),2,self,might(presence)).
instruction(("Sensei's Divining Top",2),2,game,might(cards)).

card("Senseless Rage").
legal("Senseless Rage").
mana_value("Senseless Rage",2).
cost_symbol("Senseless Rage",1,r).
identity("Senseless Rage",r).
printed("Senseless Rage",type(enchantment)).
printed("Senseless Rage",subtype(enchantment,"Aura")).
printed("Senseless Rage",color(r)).
printed("Senseless Rage",keyword("enchant")).
printed("Senseless Rage",keyword("madness")).
printed("Senseless Rage",ability(("Senseless Rage",1))).
ability(("Senseless Rage",1),static).
enchants(("Senseless Rage",1)).
target(("Senseless Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Senseless Rage",ability(("Senseless Rage",2))).
ability(("Senseless Rage",2),static).
continuous(("Senseless Rage",2),1,filter(attached,anything),always).
change(("Senseless Rage",2),1,boost(2,2)).

card("Sensor Splicer").
legal("Sensor Splicer").
printed_size("Sensor Splicer",1,1).
mana_value("Sensor Splicer",5).
cost_symbol("Sensor Splicer",1,w).
identity("Sensor Splicer",w).
printed("Sensor Splicer",type(creature)).
printed("Sensor Splicer",subtype(creature,"Phyrexian")).
printed("Sensor Splicer",subtype(creature,"Artificer")).
printed("Sensor Splicer",color(w)).
printed("Sensor Splicer",ability(("Sensor Splicer",1))).
ability(("Sensor Splicer",1),triggered).
triggers(("Sensor Splicer",1),enters(filter(self,anything))).
instruction(("Sensor Splicer",1),1,game,might(newcomers)).
printed("Sensor Splicer",ability(("Sensor Splicer",2))).
ability(("Sensor Splicer",2),static).
continuous(("Sensor Splicer",2),1,filter(battlefield(you),both(subtype(creature,"Golem"),type(creature))),always).
change(("Sensor Splicer",2),1,add(keyword("vigilance"))).

card("Sensory Deprivation").
legal("Sensory Deprivation").
mana_value("Sensory Deprivation",1).
cost_symbol("Sensory Deprivation",1,u).
identity("Sensory Deprivation",u).
printed("Sensory Deprivation",type(enchantment)).
printed("Sensory Deprivation",subtype(enchantment,"Aura")).
printed("Sensory Deprivation",color(u)).
printed("Sensory Deprivation",keyword("enchant")).
printed("Sensory Deprivation",ability(("Sensory Deprivation",1))).
ability(("Sensory Deprivation",1),static).
enchants(("Sensory Deprivation",1)).
target(("Sensory Deprivation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sensory Deprivation",ability(("Sensory Deprivation",2))).
ability(("Sensory Deprivation",2),static).
continuous(("Sensory Deprivation",2),1,filter(attached,anything),always).
change(("Sensory Deprivation",2),1,boost(-3,0)).
governs(("Sensory Deprivation",2),unread(shrinking),filter(attached,anything),always).

card("Sentinel").
legal("Sentinel").
printed_size("Sentinel",1,1).
mana_value("Sentinel",4).
printed("Sentinel",type(artifact)).
printed("Sentinel",type(creature)).
printed("Sentinel",subtype(creature,"Shapeshifter")).
printed("Sentinel",ability(("Sentinel",1))).
ability(("Sentinel",1),activated).
targeted(("Sentinel",1)).
lasting(("Sentinel",1)).
unmodelled(("Sentinel",1),size,filter(target,anything)).
target(("Sentinel",1),1,1,1,unknown).
instruction(("Sentinel",1),1,slot(1),might(size)).
instruction(("Sentinel",1),1,self,might(size)).
instruction(("Sentinel",1),1,slot(1),might(presence)).
instruction(("Sentinel",1),1,self,might(presence)).

card("Sentinel Dispatch").
legal("Sentinel Dispatch").
printed("Sentinel Dispatch",type(conspiracy)).
printed("Sentinel Dispatch",ability(("Sentinel Dispatch",1))).
ability(("Sentinel Dispatch",1),triggered).
may_trigger(("Sentinel Dispatch",1),turn_begins(everyone)).
instruction(("Sentinel Dispatch",1),1,game,might(newcomers)).

card("Sentinel of Lost Lore").
legal("Sentinel of Lost Lore").
printed_size("Sentinel of Lost Lore",3,4).
mana_value("Sentinel of Lost Lore",3).
cost_symbol("Sentinel of Lost Lore",1,g).
cost_symbol("Sentinel of Lost Lore",2,g).
identity("Sentinel of Lost Lore",g).
printed("Sentinel of Lost Lore",type(creature)).
printed("Sentinel of Lost Lore",subtype(creature,"Elf")).
printed("Sentinel of Lost Lore",subtype(creature,"Knight")).
printed("Sentinel of Lost Lore",color(g)).
printed("Sentinel of Lost Lore",ability(("Sentinel of Lost Lore",1))).
ability(("Sentinel of Lost Lore",1),triggered).
targeted(("Sentinel of Lost Lore",1)).
triggers(("Sentinel of Lost Lore",1),enters(filter(self,anything))).
mode_target(("Sentinel of Lost Lore",1),1,card(unknown)).
mode_target(("Sentinel of Lost Lore",1),2,card(unknown)).
mode_target(("Sentinel of Lost Lore",1),3,player(everyone)).
target(("Sentinel of Lost Lore",1),1,1,3,roughly(card(unknown))).
target(("Sentinel of Lost Lore",1),1,1,3,player(everyone)).
target_limit(("Sentinel of Lost Lore",1),1,modal).
instruction(("Sentinel of Lost Lore",1),1,future,might(anything)).

card("Sentinel of the Eternal Watch").
legal("Sentinel of the Eternal Watch").
printed_size("Sentinel of the Eternal Watch",4,6).
mana_value("Sentinel of the Eternal Watch",6).
cost_symbol("Sentinel of the Eternal Watch",1,w).
identity("Sentinel of the Eternal Watch",w).
printed("Sentinel of the Eternal Watch",type(creature)).
printed("Sentinel of the Eternal Watch",subtype(creature,"Giant")).
printed("Sentinel of the Eternal Watch",subtype(creature,"Soldier")).
printed("Sentinel of the Eternal Watch",color(w)).
printed("Sentinel of the Eternal Watch",keyword("vigilance")).
printed("Sentinel of the Eternal Watch",ability(("Sentinel of the Eternal Watch",1))).
ability(("Sentinel of the Eternal Watch",1),triggered).
targeted(("Sentinel of the Eternal Watch",1)).
may_trigger(("Sentinel of the Eternal Watch",1),turn_ends(opponents)).
target(("Sentinel of the Eternal Watch",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Sentinel of the Eternal Watch",1),1,slot(1),tap).

card("Sentinel of the Nameless City").
legal("Sentinel of the Nameless City").
printed_size("Sentinel of the Nameless City",3,4).
mana_value("Sentinel of the Nameless City",3).
cost_symbol("Sentinel of the Nameless City",1,g).
identity("Sentinel of the Nameless City",g).
printed("Sentinel of the Nameless City",type(creature)).
printed("Sentinel of the Nameless City",subtype(creature,"Merfolk")).
printed("Sentinel of the Nameless City",subtype(creature,"Warrior")).
printed("Sentinel of the Nameless City",subtype(creature,"Scout")).
printed("Sentinel of the Nameless City",color(g)).
printed("Sentinel of the Nameless City",keyword("vigilance")).
printed("Sentinel of the Nameless City",ability(("Sentinel of the Nameless City",1))).
ability(("Sentinel of the Nameless City",1),triggered).
triggers(("Sentinel of the Nameless City",1),enters(filter(self,anything))).
instruction(("Sentinel of the Nameless City",1),1,game,might(newcomers)).

card("Sentinel of the Pearl Trident").
legal("Sentinel of the Pearl Trident").
printed_size("Sentinel of the Pearl Trident",3,3).
mana_value("Sentinel of the Pearl Trident",5).
cost_symbol("Sentinel of the Pearl Trident",1,u).
identity("Sentinel of the Pearl Trident",u).
printed("Sentinel of the Pearl Trident",type(creature)).
printed("Sentinel of the Pearl Trident",subtype(creature,"Merfolk")).
printed("Sentinel of the Pearl Trident",subtype(creature,"Soldier")).
printed("Sentinel of the Pearl Trident",color(u)).
printed("Sentinel of the Pearl Trident",keyword("flash")).
printed("Sentinel of the Pearl Trident",ability(("Sentinel of the Pearl Trident",1))).
ability(("Sentinel of the Pearl Trident",1),triggered).
targeted(("Sentinel of the Pearl Trident",1)).
triggers(("Sentinel of the Pearl Trident",1),enters(filter(self,anything))).
target(("Sentinel of the Pearl Trident",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Sentinel of the Pearl Trident",1),1,future,might(anything)).

card("Sentinel Sarah Lyons").
legal("Sentinel Sarah Lyons").
printed_size("Sentinel Sarah Lyons",4,4).
mana_value("Sentinel Sarah Lyons",5).
cost_symbol("Sentinel Sarah Lyons",1,r).
cost_symbol("Sentinel Sarah Lyons",2,w).
identity("Sentinel Sarah Lyons",w).
identity("Sentinel Sarah Lyons",r).
printed("Sentinel Sarah Lyons",supertype(legendary)).
printed("Sentinel Sarah Lyons",type(creature)).
printed("Sentinel Sarah Lyons",subtype(creature,"Human")).
printed("Sentinel Sarah Lyons",subtype(creature,"Knight")).
printed("Sentinel Sarah Lyons",color(w)).
printed("Sentinel Sarah Lyons",color(r)).
printed("Sentinel Sarah Lyons",keyword("haste")).
printed("Sentinel Sarah Lyons",ability(("Sentinel Sarah Lyons",1))).
ability(("Sentinel Sarah Lyons",1),static).
unmodelled(("Sentinel Sarah Lyons",1),size,filter(battlefield(you),type(creature))).
printed("Sentinel Sarah Lyons",ability(("Sentinel Sarah Lyons",2))).
ability(("Sentinel Sarah Lyons",2),triggered).
targeted(("Sentinel Sarah Lyons",2)).

card("Sentinel Sliver").
legal("Sentinel Sliver").
printed_size("Sentinel Sliver",2,2).
mana_value("Sentinel Sliver",2).
cost_symbol("Sentinel Sliver",1,w).
identity("Sentinel Sliver",w).
printed("Sentinel Sliver",type(creature)).
printed("Sentinel Sliver",subtype(creature,"Sliver")).
printed("Sentinel Sliver",color(w)).
printed("Sentinel Sliver",ability(("Sentinel Sliver",1))).
ability(("Sentinel Sliver",1),static).
continuous(("Sentinel Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Sentinel Sliver",1),1,add(keyword("vigilance"))).

card("Sentinel Spider").
legal("Sentinel Spider").
printed_size("Sentinel Spider",4,4).
mana_value("Sentinel Spider",5).
cost_symbol("Sentinel Spider",1,g).
cost_symbol("Sentinel Spider",2,g).
identity("Sentinel Spider",g).
printed("Sentinel Spider",type(creature)).
printed("Sentinel Spider",subtype(creature,"Spider")).
printed("Sentinel Spider",color(g)).
printed("Sentinel Spider",keyword("vigilance")).
printed("Sentinel Spider",keyword("reach")).

card("Sentinel Totem").
legal("Sentinel Totem").
mana_value("Sentinel Totem",1).
printed("Sentinel Totem",type(artifact)).
printed("Sentinel Totem",ability(("Sentinel Totem",1))).
ability(("Sentinel Totem",1),triggered).
triggers(("Sentinel Totem",1),enters(filter(self,anything))).
printed("Sentinel Totem",ability(("Sentinel Totem",2))).
ability(("Sentinel Totem",2),activated).
tap_cost(("Sentinel Totem",2)).
cost(("Sentinel Totem",2),give(exile,1,filter(self,anything))).
instruction(("Sentinel Totem",2),1,game,might(cards)).

card("Sentinel Tower").
legal("Sentinel Tower").
mana_value("Sentinel Tower",4).
printed("Sentinel Tower",type(artifact)).
printed("Sentinel Tower",ability(("Sentinel Tower",1))).
ability(("Sentinel Tower",1),triggered).
targeted(("Sentinel Tower",1)).
may_trigger(("Sentinel Tower",1),cast(everyone,filter(self,anything))).
target(("Sentinel Tower",1),1,1,1,any).
instruction(("Sentinel Tower",1),1,all,might(damage)).
instruction(("Sentinel Tower",1),1,game,might(life)).

card("Sentinel's Eyes").
legal("Sentinel's Eyes").
mana_value("Sentinel's Eyes",1).
cost_symbol("Sentinel's Eyes",1,w).
identity("Sentinel's Eyes",w).
printed("Sentinel's Eyes",type(enchantment)).
printed("Sentinel's Eyes",subtype(enchantment,"Aura")).
printed("Sentinel's Eyes",color(w)).
printed("Sentinel's Eyes",keyword("enchant")).
printed("Sentinel's Eyes",keyword("escape")).
printed("Sentinel's Eyes",ability(("Sentinel's Eyes",1))).
ability(("Sentinel's Eyes",1),static).
enchants(("Sentinel's Eyes",1)).
target(("Sentinel's Eyes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sentinel's Eyes",ability(("Sentinel's Eyes",2))).
ability(("Sentinel's Eyes",2),static).
continuous(("Sentinel's Eyes",2),1,filter(attached,anything),always).
change(("Sentinel's Eyes",2),1,boost(1,1)).
change(("Sentinel's Eyes",2),1,add(keyword("vigilance"))).

card("Sentinel's Mark").
legal("Sentinel's Mark").
mana_value("Sentinel's Mark",2).
cost_symbol("Sentinel's Mark",1,w).
identity("Sentinel's Mark",w).
printed("Sentinel's Mark",type(enchantment)).
printed("Sentinel's Mark",subtype(enchantment,"Aura")).
printed("Sentinel's Mark",color(w)).
printed("Sentinel's Mark",keyword("flash")).
printed("Sentinel's Mark",keyword("enchant")).
printed("Sentinel's Mark",ability(("Sentinel's Mark",1))).
ability(("Sentinel's Mark",1),static).
enchants(("Sentinel's Mark",1)).
target(("Sentinel's Mark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sentinel's Mark",ability(("Sentinel's Mark",2))).
ability(("Sentinel's Mark",2),static).
continuous(("Sentinel's Mark",2),1,filter(attached,anything),always).
change(("Sentinel's Mark",2),1,boost(1,2)).
change(("Sentinel's Mark",2),1,add(keyword("vigilance"))).
printed("Sentinel's Mark",ability(("Sentinel's Mark",3))).
ability(("Sentinel's Mark",3),triggered).
lasting(("Sentinel's Mark",3)).
continuous(("Sentinel's Mark",3),1,filter(target,anything),always).
change(("Sentinel's Mark",3),1,add(keyword("lifelink"))).
triggers(("Sentinel's Mark",3),enters(filter(self,anything))).
triggers_if(("Sentinel's Mark",3),unknown).
instruction(("Sentinel's Mark",3),1,each(filter(attached,anything)),grant("lifelink")).

card("Sentinels of Glen Elendra").
legal("Sentinels of Glen Elendra").
printed_size("Sentinels of Glen Elendra",2,3).
mana_value("Sentinels of Glen Elendra",4).
cost_symbol("Sentinels of Glen Elendra",1,u).
identity("Sentinels of Glen Elendra",u).
printed("Sentinels of Glen Elendra",type(creature)).
printed("Sentinels of Glen Elendra",subtype(creature,"Faerie")).
printed("Sentinels of Glen Elendra",subtype(creature,"Soldier")).
printed("Sentinels of Glen Elendra",color(u)).
printed("Sentinels of Glen Elendra",keyword("flash")).
printed("Sentinels of Glen Elendra",keyword("flying")).

card("Sentry Bot").
legal("Sentry Bot").
printed_size("Sentry Bot",2,5).
mana_value("Sentry Bot",5).
cost_symbol("Sentry Bot",1,w).
identity("Sentry Bot",w).
printed("Sentry Bot",type(artifact)).
printed("Sentry Bot",type(creature)).
printed("Sentry Bot",subtype(creature,"Robot")).
printed("Sentry Bot",color(w)).
printed("Sentry Bot",keyword("flash")).
printed("Sentry Bot",ability(("Sentry Bot",1))).
ability(("Sentry Bot",1),static).
printed("Sentry Bot",ability(("Sentry Bot",2))).
ability(("Sentry Bot",2),triggered).
triggers(("Sentry Bot",2),enters(filter(self,anything))).
instruction(("Sentry Bot",2),1,game,might(life)).
printed("Sentry Bot",ability(("Sentry Bot",3))).
ability(("Sentry Bot",3),triggered).
may_trigger(("Sentry Bot",3),turn_ends(you)).
instruction(("Sentry Bot",3),1,game,might(life)).
instruction(("Sentry Bot",3),1,all,might(counters)).

card("Sentry Oak").
legal("Sentry Oak").
printed_size("Sentry Oak",3,5).
mana_value("Sentry Oak",5).
cost_symbol("Sentry Oak",1,w).
identity("Sentry Oak",w).
printed("Sentry Oak",type(creature)).
printed("Sentry Oak",subtype(creature,"Treefolk")).
printed("Sentry Oak",subtype(creature,"Warrior")).
printed("Sentry Oak",color(w)).
printed("Sentry Oak",keyword("defender")).
printed("Sentry Oak",ability(("Sentry Oak",1))).
ability(("Sentry Oak",1),triggered).
lasting(("Sentry Oak",1)).
on_source(("Sentry Oak",1)).
continuous(("Sentry Oak",1),1,filter(target,anything),always).
change(("Sentry Oak",1),1,boost(2,0)).
change(("Sentry Oak",1),1,remove(keyword("defender"))).
may_trigger(("Sentry Oak",1),turn_ends(you)).
instruction(("Sentry Oak",1),1,self,might(brief(size))).
instruction(("Sentry Oak",1),1,self,might(brief(traits))).

card("Sentry of the Underworld").
legal("Sentry of the Underworld").
printed_size("Sentry of the Underworld",3,3).
mana_value("Sentry of the Underworld",5).
cost_symbol("Sentry of the Underworld",1,w).
cost_symbol("Sentry of the Underworld",2,b).
identity("Sentry of the Underworld",w).
identity("Sentry of the Underworld",b).
printed("Sentry of the Underworld",type(creature)).
printed("Sentry of the Underworld",subtype(creature,"Griffin")).
printed("Sentry of the Underworld",subtype(creature,"Skeleton")).
printed("Sentry of the Underworld",color(w)).
printed("Sentry of the Underworld",color(b)).
printed("Sentry of the Underworld",keyword("flying")).
printed("Sentry of the Underworld",keyword("vigilance")).
printed("Sentry of the Underworld",ability(("Sentry of the Underworld",1))).
ability(("Sentry of the Underworld",1),activated).
cost(("Sentry of the Underworld",1),pay("life",3)).
instruction(("Sentry of the Underworld",1),1,self,might(shield)).

card("Senu, Keen-Eyed Protector").
legal("Senu, Keen-Eyed Protector").
printed_size("Senu, Keen-Eyed Protector",2,1).
mana_value("Senu, Keen-Eyed Protector",2).
cost_symbol("Senu, Keen-Eyed Protector",1,w).
identity("Senu, Keen-Eyed Protector",w).
printed("Senu, Keen-Eyed Protector",supertype(legendary)).
printed("Senu, Keen-Eyed Protector",type(creature)).
printed("Senu, Keen-Eyed Protector",subtype(creature,"Bird")).
printed("Senu, Keen-Eyed Protector",subtype(creature,"Scout")).
printed("Senu, Keen-Eyed Protector",color(w)).
printed("Senu, Keen-Eyed Protector",keyword("flying")).
printed("Senu, Keen-Eyed Protector",keyword("vigilance")).
printed("Senu, Keen-Eyed Protector",ability(("Senu, Keen-Eyed Protector",1))).
ability(("Senu, Keen-Eyed Protector",1),activated).
tap_cost(("Senu, Keen-Eyed Protector",1)).
cost(("Senu, Keen-Eyed Protector",1),give(exile,1,filter(self,anything))).
instruction(("Senu, Keen-Eyed Protector",1),1,players(you),gain_life(2)).
printed("Senu, Keen-Eyed Protector",ability(("Senu, Keen-Eyed Protector",2))).
ability(("Senu, Keen-Eyed Protector",2),triggered).

card("Separatist Voidmage").
legal("Separatist Voidmage").
printed_size("Separatist Voidmage",2,2).
mana_value("Separatist Voidmage",4).
cost_symbol("Separatist Voidmage",1,u).
identity("Separatist Voidmage",u).
printed("Separatist Voidmage",type(creature)).
printed("Separatist Voidmage",subtype(creature,"Human")).
printed("Separatist Voidmage",subtype(creature,"Wizard")).
printed("Separatist Voidmage",color(u)).
printed("Separatist Voidmage",ability(("Separatist Voidmage",1))).
ability(("Separatist Voidmage",1),triggered).
targeted(("Separatist Voidmage",1)).
triggers(("Separatist Voidmage",1),enters(filter(self,anything))).
target(("Separatist Voidmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Separatist Voidmage",1),1,slot(1),might(presence)).
instruction(("Separatist Voidmage",1),1,game,might(cards)).

card("Sephara, Sky's Blade").
legal("Sephara, Sky's Blade").
printed_size("Sephara, Sky's Blade",7,7).
mana_value("Sephara, Sky's Blade",7).
cost_symbol("Sephara, Sky's Blade",1,w).
cost_symbol("Sephara, Sky's Blade",2,w).
cost_symbol("Sephara, Sky's Blade",3,w).
identity("Sephara, Sky's Blade",w).
printed("Sephara, Sky's Blade",supertype(legendary)).
printed("Sephara, Sky's Blade",type(creature)).
printed("Sephara, Sky's Blade",subtype(creature,"Angel")).
printed("Sephara, Sky's Blade",color(w)).
printed("Sephara, Sky's Blade",keyword("flying")).
printed("Sephara, Sky's Blade",keyword("lifelink")).
printed("Sephara, Sky's Blade",ability(("Sephara, Sky's Blade",1))).
ability(("Sephara, Sky's Blade",1),static).
printed("Sephara, Sky's Blade",ability(("Sephara, Sky's Blade",2))).
ability(("Sephara, Sky's Blade",2),static).
continuous(("Sephara, Sky's Blade",2),1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))),always).
change(("Sephara, Sky's Blade",2),1,add(keyword("indestructible"))).

card("Sephiroth, Fabled SOLDIER").
legal("Sephiroth, Fabled SOLDIER").
printed_size("Sephiroth, Fabled SOLDIER",3,3).
mana_value("Sephiroth, Fabled SOLDIER",3).
cost_symbol("Sephiroth, Fabled SOLDIER",1,b).
identity("Sephiroth, Fabled SOLDIER",b).
printed("Sephiroth, Fabled SOLDIER",supertype(legendary)).
printed("Sephiroth, Fabled SOLDIER",type(creature)).
printed("Sephiroth, Fabled SOLDIER",subtype(creature,"Human")).
printed("Sephiroth, Fabled SOLDIER",subtype(creature,"Avatar")).
printed("Sephiroth, Fabled SOLDIER",subtype(creature,"Soldier")).
printed("Sephiroth, Fabled SOLDIER",color(b)).
printed("Sephiroth, Fabled SOLDIER",ability(("Sephiroth, Fabled SOLDIER",1))).
ability(("Sephiroth, Fabled SOLDIER",1),triggered).
triggers(("Sephiroth, Fabled SOLDIER",1),enters(filter(self,anything))).
instruction(("Sephiroth, Fabled SOLDIER",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Sephiroth, Fabled SOLDIER",1),1,game,might(cards)).
printed("Sephiroth, Fabled SOLDIER",ability(("Sephiroth, Fabled SOLDIER",2))).
ability(("Sephiroth, Fabled SOLDIER",2),triggered).
targeted(("Sephiroth, Fabled SOLDIER",2)).
triggers(("Sephiroth, Fabled SOLDIER",2),dies(filter(except(battlefield(everyone),self),type(creature)))).
target(("Sephiroth, Fabled SOLDIER",2),1,1,1,player(opponents)).
instruction(("Sephiroth, Fabled SOLDIER",2),1,slot(1),lose_life(1)).
instruction(("Sephiroth, Fabled SOLDIER",2),2,players(you),gain_life(1)).
instruction(("Sephiroth, Fabled SOLDIER",2),3,self,might(brief(traits))).
instruction(("Sephiroth, Fabled SOLDIER",2),3,self,might(brief(size))).
instruction(("Sephiroth, Fabled SOLDIER",2),3,self,might(presence)).
instruction(("Sephiroth, Fabled SOLDIER",2),3,self,might(counters)).
face_of("Sephiroth, Fabled SOLDIER","Sephiroth, Fabled SOLDIER // Sephiroth, One-Winged Angel",1).

card("Sephiroth, Fallen Hero").
legal("Sephiroth, Fallen Hero").
printed_size("Sephiroth, Fallen Hero",7,5).
mana_value("Sephiroth, Fallen Hero",5).
cost_symbol("Sephiroth, Fallen Hero",1,r).
cost_symbol("Sephiroth, Fallen Hero",2,w).
identity("Sephiroth, Fallen Hero",w).
identity("Sephiroth, Fallen Hero",r).
printed("Sephiroth, Fallen Hero",supertype(legendary)).
printed("Sephiroth, Fallen Hero",type(creature)).
printed("Sephiroth, Fallen Hero",subtype(creature,"Human")).
printed("Sephiroth, Fallen Hero",subtype(creature,"Avatar")).
printed("Sephiroth, Fallen Hero",subtype(creature,"Soldier")).
printed("Sephiroth, Fallen Hero",color(w)).
printed("Sephiroth, Fallen Hero",color(r)).
printed("Sephiroth, Fallen Hero",ability(("Sephiroth, Fallen Hero",1))).
ability(("Sephiroth, Fallen Hero",1),triggered).
targeted(("Sephiroth, Fallen Hero",1)).
lasting(("Sephiroth, Fallen Hero",1)).
continuous(("Sephiroth, Fallen Hero",1),1,filter(only(battlefield(you),modified),type(creature)),always).
change(("Sephiroth, Fallen Hero",1),1,set_size(7,5)).
printed("Sephiroth, Fallen Hero",ability(("Sephiroth, Fallen Hero",2))).
ability(("Sephiroth, Fallen Hero",2),activated).
cost(("Sephiroth, Fallen Hero",2),give(sacrifice,1,filter(only(battlefield(everyone),modified),type(creature)))).
restriction(("Sephiroth, Fallen Hero",2),elsewhere).

card("Sephiroth, One-Winged Angel").
legal("Sephiroth, One-Winged Angel").
printed_size("Sephiroth, One-Winged Angel",5,5).
mana_value("Sephiroth, One-Winged Angel",3).
costless("Sephiroth, One-Winged Angel").
identity("Sephiroth, One-Winged Angel",b).
printed("Sephiroth, One-Winged Angel",supertype(legendary)).
printed("Sephiroth, One-Winged Angel",type(creature)).
printed("Sephiroth, One-Winged Angel",subtype(creature,"Angel")).
printed("Sephiroth, One-Winged Angel",subtype(creature,"Nightmare")).
printed("Sephiroth, One-Winged Angel",subtype(creature,"Avatar")).
printed("Sephiroth, One-Winged Angel",color(b)).
printed("Sephiroth, One-Winged Angel",keyword("flying")).
printed("Sephiroth, One-Winged Angel",ability(("Sephiroth, One-Winged Angel",1))).
ability(("Sephiroth, One-Winged Angel",1),static).
printed("Sephiroth, One-Winged Angel",ability(("Sephiroth, One-Winged Angel",2))).
ability(("Sephiroth, One-Winged Angel",2),triggered).
face_of("Sephiroth, One-Winged Angel","Sephiroth, Fabled SOLDIER // Sephiroth, One-Winged Angel",2).

card("Sephiroth, One-Winged Angel Emblem").
token_card("Sephiroth, One-Winged Angel Emblem").
printed("Sephiroth, One-Winged Angel Emblem",ability(("Sephiroth, One-Winged Angel Emblem",1))).
ability(("Sephiroth, One-Winged Angel Emblem",1),triggered).

card("Sephiroth, Planet's Heir").
legal("Sephiroth, Planet's Heir").
printed_size("Sephiroth, Planet's Heir",4,4).
mana_value("Sephiroth, Planet's Heir",6).
cost_symbol("Sephiroth, Planet's Heir",1,u).
cost_symbol("Sephiroth, Planet's Heir",2,b).
identity("Sephiroth, Planet's Heir",u).
identity("Sephiroth, Planet's Heir",b).
printed("Sephiroth, Planet's Heir",supertype(legendary)).
printed("Sephiroth, Planet's Heir",type(creature)).
printed("Sephiroth, Planet's Heir",subtype(creature,"Human")).
printed("Sephiroth, Planet's Heir",subtype(creature,"Avatar")).
printed("Sephiroth, Planet's Heir",subtype(creature,"Soldier")).
printed("Sephiroth, Planet's Heir",color(u)).
printed("Sephiroth, Planet's Heir",color(b)).
printed("Sephiroth, Planet's Heir",keyword("vigilance")).
printed("Sephiroth, Planet's Heir",ability(("Sephiroth, Planet's Heir",1))).
ability(("Sephiroth, Planet's Heir",1),triggered).
lasting(("Sephiroth, Planet's Heir",1)).
continuous(("Sephiroth, Planet's Heir",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Sephiroth, Planet's Heir",1),1,boost(-2,-2)).
triggers(("Sephiroth, Planet's Heir",1),enters(filter(self,anything))).
instruction(("Sephiroth, Planet's Heir",1),1,each(filter(battlefield(opponents),type(creature))),boost(-2,-2)).
printed("Sephiroth, Planet's Heir",ability(("Sephiroth, Planet's Heir",2))).
ability(("Sephiroth, Planet's Heir",2),triggered).
triggers(("Sephiroth, Planet's Heir",2),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Sephiroth, Planet's Heir",2),1,self,put("+1/+1",1)).

card("Sephiroth's Intervention").
legal("Sephiroth's Intervention").
mana_value("Sephiroth's Intervention",4).
cost_symbol("Sephiroth's Intervention",1,b).
identity("Sephiroth's Intervention",b).
printed("Sephiroth's Intervention",type(instant)).
printed("Sephiroth's Intervention",color(b)).
printed("Sephiroth's Intervention",ability(("Sephiroth's Intervention",1))).
ability(("Sephiroth's Intervention",1),spell).
targeted(("Sephiroth's Intervention",1)).
target(("Sephiroth's Intervention",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sephiroth's Intervention",1),1,slot(1),move(destroy)).
instruction(("Sephiroth's Intervention",1),2,players(you),gain_life(2)).

card("Septic Rats").
legal("Septic Rats").
printed_size("Septic Rats",2,2).
mana_value("Septic Rats",3).
cost_symbol("Septic Rats",1,b).
cost_symbol("Septic Rats",2,b).
identity("Septic Rats",b).
printed("Septic Rats",type(creature)).
printed("Septic Rats",subtype(creature,"Phyrexian")).
printed("Septic Rats",subtype(creature,"Rat")).
printed("Septic Rats",color(b)).
printed("Septic Rats",keyword("infect")).
printed("Septic Rats",ability(("Septic Rats",1))).
ability(("Septic Rats",1),triggered).
lasting(("Septic Rats",1)).
on_source(("Septic Rats",1)).
continuous(("Septic Rats",1),1,filter(target,anything),always).
change(("Septic Rats",1),1,boost(1,1)).

card("Sepulcher Ghoul").
legal("Sepulcher Ghoul").
printed_size("Sepulcher Ghoul",2,1).
mana_value("Sepulcher Ghoul",2).
cost_symbol("Sepulcher Ghoul",1,b).
identity("Sepulcher Ghoul",b).
printed("Sepulcher Ghoul",type(creature)).
printed("Sepulcher Ghoul",subtype(creature,"Zombie")).
printed("Sepulcher Ghoul",color(b)).
printed("Sepulcher Ghoul",ability(("Sepulcher Ghoul",1))).
ability(("Sepulcher Ghoul",1),activated).
lasting(("Sepulcher Ghoul",1)).
on_source(("Sepulcher Ghoul",1)).
continuous(("Sepulcher Ghoul",1),1,filter(target,anything),always).
change(("Sepulcher Ghoul",1),1,boost(2,2)).
cost(("Sepulcher Ghoul",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Sepulcher Ghoul",1),each_turn(1)).
instruction(("Sepulcher Ghoul",1),1,self,boost(2,2)).

card("Sepulchral Primordial").
legal("Sepulchral Primordial").
printed_size("Sepulchral Primordial",5,4).
mana_value("Sepulchral Primordial",7).
cost_symbol("Sepulchral Primordial",1,b).
cost_symbol("Sepulchral Primordial",2,b).
identity("Sepulchral Primordial",b).
printed("Sepulchral Primordial",type(creature)).
printed("Sepulchral Primordial",subtype(creature,"Avatar")).
printed("Sepulchral Primordial",color(b)).
printed("Sepulchral Primordial",keyword("intimidate")).
printed("Sepulchral Primordial",ability(("Sepulchral Primordial",1))).
ability(("Sepulchral Primordial",1),triggered).
targeted(("Sepulchral Primordial",1)).
triggers(("Sepulchral Primordial",1),enters(filter(self,anything))).
target(("Sepulchral Primordial",1),1,0,many,roughly(card(unknown))).
target_limit(("Sepulchral Primordial",1),1,uncounted).
instruction(("Sepulchral Primordial",1),1,future,might(anything)).

card("Sequence Engine").
legal("Sequence Engine").
mana_value("Sequence Engine",3).
cost_symbol("Sequence Engine",1,g).
identity("Sequence Engine",g).
printed("Sequence Engine",type(artifact)).
printed("Sequence Engine",color(g)).
printed("Sequence Engine",ability(("Sequence Engine",1))).
ability(("Sequence Engine",1),activated).
tap_cost(("Sequence Engine",1)).
targeted(("Sequence Engine",1)).
cost(("Sequence Engine",1),x).
target(("Sequence Engine",1),1,1,1,roughly(card(unknown))).
instruction(("Sequence Engine",1),1,slot(1),move(exile)).
instruction(("Sequence Engine",1),2,game,might(newcomers)).
instruction(("Sequence Engine",1),3,slot(1),put("+1/+1",x)).

card("Sequestered Stash").
legal("Sequestered Stash").
printed("Sequestered Stash",type(land)).
printed("Sequestered Stash",ability(("Sequestered Stash",1))).
ability(("Sequestered Stash",1),activated).
tap_cost(("Sequestered Stash",1)).
adds(("Sequestered Stash",1),mana(c,1)).
instruction(("Sequestered Stash",1),1,game,might(mana)).
printed("Sequestered Stash",ability(("Sequestered Stash",2))).
ability(("Sequestered Stash",2),activated).
tap_cost(("Sequestered Stash",2)).
cost(("Sequestered Stash",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sequestered Stash",2),1,game,might(cards)).

card("Serah Farron").
legal("Serah Farron").
printed_size("Serah Farron",2,2).
mana_value("Serah Farron",3).
cost_symbol("Serah Farron",1,g).
cost_symbol("Serah Farron",2,w).
identity("Serah Farron",w).
identity("Serah Farron",g).
printed("Serah Farron",supertype(legendary)).
printed("Serah Farron",type(creature)).
printed("Serah Farron",subtype(creature,"Human")).
printed("Serah Farron",subtype(creature,"Citizen")).
printed("Serah Farron",color(w)).
printed("Serah Farron",color(g)).
printed("Serah Farron",ability(("Serah Farron",1))).
ability(("Serah Farron",1),static).
printed("Serah Farron",ability(("Serah Farron",2))).
ability(("Serah Farron",2),triggered).
may_trigger(("Serah Farron",2),turn_ends(you)).
triggers_if(("Serah Farron",2),at_least(count(filter(except(battlefield(you),self),both(supertype(legendary),type(creature)))),2)).
instruction(("Serah Farron",2),1,self,might(traits)).
instruction(("Serah Farron",2),1,self,might(size)).
instruction(("Serah Farron",2),1,self,might(presence)).
instruction(("Serah Farron",2),1,self,might(counters)).
face_of("Serah Farron","Serah Farron // Crystallized Serah",1).

card("Seraph").
legal("Seraph").
printed_size("Seraph",4,4).
mana_value("Seraph",7).
cost_symbol("Seraph",1,w).
identity("Seraph",w).
printed("Seraph",type(creature)).
printed("Seraph",subtype(creature,"Angel")).
printed("Seraph",color(w)).
printed("Seraph",keyword("flying")).
printed("Seraph",ability(("Seraph",1))).
ability(("Seraph",1),triggered).
may_trigger(("Seraph",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Seraph",1),damage).
instruction(("Seraph",1),1,future,might(anything)).

card("Seraph of Dawn").
legal("Seraph of Dawn").
printed_size("Seraph of Dawn",2,4).
mana_value("Seraph of Dawn",4).
cost_symbol("Seraph of Dawn",1,w).
cost_symbol("Seraph of Dawn",2,w).
identity("Seraph of Dawn",w).
printed("Seraph of Dawn",type(creature)).
printed("Seraph of Dawn",subtype(creature,"Angel")).
printed("Seraph of Dawn",color(w)).
printed("Seraph of Dawn",keyword("flying")).
printed("Seraph of Dawn",keyword("lifelink")).

card("Seraph of New Capenna").
legal("Seraph of New Capenna").
printed_size("Seraph of New Capenna",2,2).
mana_value("Seraph of New Capenna",3).
cost_symbol("Seraph of New Capenna",1,w).
identity("Seraph of New Capenna",w).
identity("Seraph of New Capenna",b).
printed("Seraph of New Capenna",type(creature)).
printed("Seraph of New Capenna",subtype(creature,"Angel")).
printed("Seraph of New Capenna",subtype(creature,"Soldier")).
printed("Seraph of New Capenna",color(w)).
printed("Seraph of New Capenna",keyword("flying")).
printed("Seraph of New Capenna",ability(("Seraph of New Capenna",1))).
ability(("Seraph of New Capenna",1),activated).
instruction(("Seraph of New Capenna",1),1,self,might(traits)).
instruction(("Seraph of New Capenna",1),1,self,might(size)).
instruction(("Seraph of New Capenna",1),1,self,might(presence)).
instruction(("Seraph of New Capenna",1),1,self,might(counters)).
face_of("Seraph of New Capenna","Seraph of New Capenna // Seraph of New Phyrexia",1).

card("Seraph of New Phyrexia").
legal("Seraph of New Phyrexia").
printed_size("Seraph of New Phyrexia",3,3).
mana_value("Seraph of New Phyrexia",3).
costless("Seraph of New Phyrexia").
identity("Seraph of New Phyrexia",w).
identity("Seraph of New Phyrexia",b).
printed("Seraph of New Phyrexia",type(creature)).
printed("Seraph of New Phyrexia",subtype(creature,"Phyrexian")).
printed("Seraph of New Phyrexia",subtype(creature,"Angel")).
printed("Seraph of New Phyrexia",color(w)).
printed("Seraph of New Phyrexia",color(b)).
printed("Seraph of New Phyrexia",keyword("flying")).
printed("Seraph of New Phyrexia",ability(("Seraph of New Phyrexia",1))).
ability(("Seraph of New Phyrexia",1),triggered).
lasting(("Seraph of New Phyrexia",1)).
on_source(("Seraph of New Phyrexia",1)).
continuous(("Seraph of New Phyrexia",1),1,filter(target,anything),always).
change(("Seraph of New Phyrexia",1),1,boost(2,1)).
face_of("Seraph of New Phyrexia","Seraph of New Capenna // Seraph of New Phyrexia",2).

card("Seraph of the Masses").
legal("Seraph of the Masses").
printed_size("Seraph of the Masses",0,0).
mana_value("Seraph of the Masses",7).
cost_symbol("Seraph of the Masses",1,w).
cost_symbol("Seraph of the Masses",2,w).
identity("Seraph of the Masses",w).
printed("Seraph of the Masses",type(creature)).
printed("Seraph of the Masses",subtype(creature,"Angel")).
printed("Seraph of the Masses",color(w)).
printed("Seraph of the Masses",keyword("convoke")).
printed("Seraph of the Masses",keyword("flying")).
printed("Seraph of the Masses",ability(("Seraph of the Masses",1))).
ability(("Seraph of the Masses",1),static).
continuous(("Seraph of the Masses",1),1,filter(self,anything),always).
change(("Seraph of the Masses",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
frail("Seraph of the Masses").

card("Seraph of the Scales").
legal("Seraph of the Scales").
printed_size("Seraph of the Scales",4,3).
mana_value("Seraph of the Scales",4).
cost_symbol("Seraph of the Scales",1,w).
cost_symbol("Seraph of the Scales",2,b).
identity("Seraph of the Scales",w).
identity("Seraph of the Scales",b).
printed("Seraph of the Scales",type(creature)).
printed("Seraph of the Scales",subtype(creature,"Angel")).
printed("Seraph of the Scales",color(w)).
printed("Seraph of the Scales",color(b)).
printed("Seraph of the Scales",keyword("flying")).
printed("Seraph of the Scales",keyword("afterlife")).
printed("Seraph of the Scales",ability(("Seraph of the Scales",1))).
ability(("Seraph of the Scales",1),activated).
lasting(("Seraph of the Scales",1)).
on_source(("Seraph of the Scales",1)).
continuous(("Seraph of the Scales",1),1,filter(target,anything),always).
change(("Seraph of the Scales",1),1,add(keyword("vigilance"))).
instruction(("Seraph of the Scales",1),1,self,grant("vigilance")).
printed("Seraph of the Scales",ability(("Seraph of the Scales",2))).
ability(("Seraph of the Scales",2),activated).
lasting(("Seraph of the Scales",2)).
on_source(("Seraph of the Scales",2)).
continuous(("Seraph of the Scales",2),1,filter(target,anything),always).
change(("Seraph of the Scales",2),1,add(keyword("deathtouch"))).
instruction(("Seraph of the Scales",2),1,self,grant("deathtouch")).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Seraph of the Suns").
legal("Seraph of the Suns").
printed_size("Seraph of the Suns",4,4).
mana_value("Seraph of the Suns",7).
cost_symbol("Seraph of the Suns",1,w).
cost_symbol("Seraph of the Suns",2,w).
identity("Seraph of the Suns",w).
printed("Seraph of the Suns",type(creature)).
printed("Seraph of the Suns",subtype(creature,"Angel")).
printed("Seraph of the Suns",color(w)).
printed("Seraph of the Suns",keyword("flying")).
printed("Seraph of the Suns",keyword("indestructible")).

card("Seraph of the Sword").
legal("Seraph of the Sword").
printed_size("Seraph of the Sword",3,3).
mana_value("Seraph of the Sword",4).
cost_symbol("Seraph of the Sword",1,w).
identity("Seraph of the Sword",w).
printed("Seraph of the Sword",type(creature)).
printed("Seraph of the Sword",subtype(creature,"Angel")).
printed("Seraph of the Sword",color(w)).
printed("Seraph of the Sword",keyword("flying")).
printed("Seraph of the Sword",ability(("Seraph of the Sword",1))).
ability(("Seraph of the Sword",1),static).
governs(("Seraph of the Sword",1),unread(damage),filter(self,anything),always).

card("Seraph Sanctuary").
legal("Seraph Sanctuary").
printed("Seraph Sanctuary",type(land)).
printed("Seraph Sanctuary",ability(("Seraph Sanctuary",1))).
ability(("Seraph Sanctuary",1),triggered).
triggers(("Seraph Sanctuary",1),enters(filter(self,anything))).
instruction(("Seraph Sanctuary",1),1,players(you),gain_life(1)).
printed("Seraph Sanctuary",ability(("Seraph Sanctuary",2))).
ability(("Seraph Sanctuary",2),triggered).
triggers(("Seraph Sanctuary",2),enters(filter(battlefield(you),subtype(creature,"Angel")))).
instruction(("Seraph Sanctuary",2),1,players(you),gain_life(1)).
printed("Seraph Sanctuary",ability(("Seraph Sanctuary",3))).
ability(("Seraph Sanctuary",3),activated).
tap_cost(("Seraph Sanctuary",3)).
adds(("Seraph Sanctuary",3),mana(c,1)).
instruction(("Seraph Sanctuary",3),1,game,might(mana)).

card("Seraphic Greatsword").
legal("Seraphic Greatsword").
mana_value("Seraphic Greatsword",2).
cost_symbol("Seraphic Greatsword",1,w).
identity("Seraphic Greatsword",w).
printed("Seraphic Greatsword",type(artifact)).
printed("Seraphic Greatsword",subtype(artifact,"Equipment")).
printed("Seraphic Greatsword",color(w)).
printed("Seraphic Greatsword",keyword("equip")).
printed("Seraphic Greatsword",ability(("Seraphic Greatsword",1))).
ability(("Seraphic Greatsword",1),static).
continuous(("Seraphic Greatsword",1),1,filter(attached,anything),always).
change(("Seraphic Greatsword",1),1,boost(2,2)).
printed("Seraphic Greatsword",ability(("Seraphic Greatsword",2))).
ability(("Seraphic Greatsword",2),triggered).
may_trigger(("Seraphic Greatsword",2),life).
instruction(("Seraphic Greatsword",2),1,game,might(newcomers)).
printed("Seraphic Greatsword",ability(("Seraphic Greatsword",3))).
ability(("Seraphic Greatsword",3),activated).
targeted(("Seraphic Greatsword",3)).
target(("Seraphic Greatsword",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Seraphic Greatsword",3),1,slot(1),attach).

card("Seraphic Steed").
legal("Seraphic Steed").
printed_size("Seraphic Steed",2,2).
mana_value("Seraphic Steed",2).
cost_symbol("Seraphic Steed",1,g).
cost_symbol("Seraphic Steed",2,w).
identity("Seraphic Steed",w).
identity("Seraphic Steed",g).
printed("Seraphic Steed",type(creature)).
printed("Seraphic Steed",subtype(creature,"Unicorn")).
printed("Seraphic Steed",subtype(creature,"Mount")).
printed("Seraphic Steed",color(w)).
printed("Seraphic Steed",color(g)).
printed("Seraphic Steed",keyword("first strike")).
printed("Seraphic Steed",keyword("lifelink")).
printed("Seraphic Steed",keyword("saddle")).
printed("Seraphic Steed",ability(("Seraphic Steed",1))).
ability(("Seraphic Steed",1),triggered).
printed("Seraphic Steed",ability(("Seraphic Steed",2))).
ability(("Seraphic Steed",2),activated).
cost(("Seraphic Steed",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Seraphic Steed",2),1,self,might(brief(traits))).
instruction(("Seraphic Steed",2),1,self,might(brief(size))).
instruction(("Seraphic Steed",2),1,self,might(presence)).
instruction(("Seraphic Steed",2),1,self,might(counters)).

card("Serendib Djinn").
legal("Serendib Djinn").
printed_size("Serendib Djinn",5,6).
mana_value("Serendib Djinn",4).
cost_symbol("Serendib Djinn",1,u).
cost_symbol("Serendib Djinn",2,u).
identity("Serendib Djinn",u).
printed("Serendib Djinn",type(creature)).
printed("Serendib Djinn",subtype(creature,"Djinn")).
printed("Serendib Djinn",color(u)).
printed("Serendib Djinn",keyword("flying")).
printed("Serendib Djinn",ability(("Serendib Djinn",1))).
ability(("Serendib Djinn",1),triggered).
may_trigger(("Serendib Djinn",1),turn_begins(you)).
instruction(("Serendib Djinn",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Serendib Djinn",1),1,game,might(cards)).
instruction(("Serendib Djinn",1),1,self,might(damage)).
instruction(("Serendib Djinn",1),1,game,might(life)).
printed("Serendib Djinn",ability(("Serendib Djinn",2))).
ability(("Serendib Djinn",2),triggered).
may_trigger(("Serendib Djinn",2),state(non(exists(filter(battlefield(you),type(land)))))).
instruction(("Serendib Djinn",2),1,self,move(sacrifice)).

card("Serendib Efreet").
legal("Serendib Efreet").
printed_size("Serendib Efreet",3,4).
mana_value("Serendib Efreet",3).
cost_symbol("Serendib Efreet",1,u).
identity("Serendib Efreet",u).
printed("Serendib Efreet",type(creature)).
printed("Serendib Efreet",subtype(creature,"Efreet")).
printed("Serendib Efreet",color(u)).
printed("Serendib Efreet",keyword("flying")).
printed("Serendib Efreet",ability(("Serendib Efreet",1))).
ability(("Serendib Efreet",1),triggered).
may_trigger(("Serendib Efreet",1),turn_begins(you)).
instruction(("Serendib Efreet",1),1,players(you),damage(1)).

card("Serendib Sorcerer").
legal("Serendib Sorcerer").
printed_size("Serendib Sorcerer",1,1).
mana_value("Serendib Sorcerer",3).
cost_symbol("Serendib Sorcerer",1,u).
cost_symbol("Serendib Sorcerer",2,u).
identity("Serendib Sorcerer",u).
printed("Serendib Sorcerer",type(creature)).
printed("Serendib Sorcerer",subtype(creature,"Human")).
printed("Serendib Sorcerer",subtype(creature,"Wizard")).
printed("Serendib Sorcerer",subtype(creature,"Sorcerer")).
printed("Serendib Sorcerer",color(u)).
printed("Serendib Sorcerer",ability(("Serendib Sorcerer",1))).
ability(("Serendib Sorcerer",1),activated).
tap_cost(("Serendib Sorcerer",1)).
targeted(("Serendib Sorcerer",1)).
lasting(("Serendib Sorcerer",1)).
continuous(("Serendib Sorcerer",1),1,filter(target,anything),always).
change(("Serendib Sorcerer",1),1,set_size(0,2)).
target(("Serendib Sorcerer",1),1,1,1,permanent(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Serendib Sorcerer",1),1,slot(1),might(brief(size))).
instruction(("Serendib Sorcerer",1),1,slot(1),might(presence)).
instruction(("Serendib Sorcerer",1),1,slot(1),might(brief(traits))).

card("Serene Heart").
legal("Serene Heart").
mana_value("Serene Heart",2).
cost_symbol("Serene Heart",1,g).
identity("Serene Heart",g).
printed("Serene Heart",type(instant)).
printed("Serene Heart",color(g)).
printed("Serene Heart",ability(("Serene Heart",1))).
ability(("Serene Heart",1),spell).
instruction(("Serene Heart",1),1,each(filter(battlefield(everyone),subtype(enchantment,"Aura"))),move(destroy)).

card("Serene Master").
legal("Serene Master").
printed_size("Serene Master",0,2).
mana_value("Serene Master",2).
cost_symbol("Serene Master",1,w).
identity("Serene Master",w).
printed("Serene Master",type(creature)).
printed("Serene Master",subtype(creature,"Human")).
printed("Serene Master",subtype(creature,"Monk")).
printed("Serene Master",color(w)).
printed("Serene Master",ability(("Serene Master",1))).
ability(("Serene Master",1),triggered).
targeted(("Serene Master",1)).
lasting(("Serene Master",1)).
unmodelled(("Serene Master",1),size,filter(target,anything)).

card("Serene Offering").
legal("Serene Offering").
mana_value("Serene Offering",2).
cost_symbol("Serene Offering",1,w).
identity("Serene Offering",w).
printed("Serene Offering",type(instant)).
printed("Serene Offering",color(w)).
printed("Serene Offering",ability(("Serene Offering",1))).
ability(("Serene Offering",1),spell).
targeted(("Serene Offering",1)).
target(("Serene Offering",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Serene Offering",1),1,slot(1),move(destroy)).
instruction(("Serene Offering",1),2,game,might(life)).

card("Serene Remembrance").
legal("Serene Remembrance").
mana_value("Serene Remembrance",1).
cost_symbol("Serene Remembrance",1,g).
identity("Serene Remembrance",g).
printed("Serene Remembrance",type(sorcery)).
printed("Serene Remembrance",color(g)).
printed("Serene Remembrance",ability(("Serene Remembrance",1))).
ability(("Serene Remembrance",1),spell).
targeted(("Serene Remembrance",1)).
target(("Serene Remembrance",1),1,0,3,roughly(card(unknown))).
instruction(("Serene Remembrance",1),1,slot(1),might(presence)).
instruction(("Serene Remembrance",1),1,self,might(presence)).
instruction(("Serene Remembrance",1),1,game,might(cards)).

card("Serene Sleuth").
legal("Serene Sleuth").
printed_size("Serene Sleuth",2,2).
mana_value("Serene Sleuth",2).
cost_symbol("Serene Sleuth",1,w).
identity("Serene Sleuth",w).
printed("Serene Sleuth",type(creature)).
printed("Serene Sleuth",subtype(creature,"Human")).
printed("Serene Sleuth",subtype(creature,"Detective")).
printed("Serene Sleuth",color(w)).
printed("Serene Sleuth",ability(("Serene Sleuth",1))).
ability(("Serene Sleuth",1),triggered).
triggers(("Serene Sleuth",1),enters(filter(self,anything))).
instruction(("Serene Sleuth",1),1,game,might(newcomers)).
printed("Serene Sleuth",ability(("Serene Sleuth",2))).
ability(("Serene Sleuth",2),triggered).
may_trigger(("Serene Sleuth",2),turn_ends(you)).
instruction(("Serene Sleuth",2),1,game,might(newcomers)).

card("Serene Steward").
legal("Serene Steward").
printed_size("Serene Steward",2,2).
mana_value("Serene Steward",2).
cost_symbol("Serene Steward",1,w).
identity("Serene Steward",w).
printed("Serene Steward",type(creature)).
printed("Serene Steward",subtype(creature,"Human")).
printed("Serene Steward",subtype(creature,"Cleric")).
printed("Serene Steward",subtype(creature,"Ally")).
printed("Serene Steward",color(w)).
printed("Serene Steward",ability(("Serene Steward",1))).
ability(("Serene Steward",1),triggered).
targeted(("Serene Steward",1)).
may_trigger(("Serene Steward",1),life).
target(("Serene Steward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Serene Steward",1),1,slot(1),might(counters)).

card("Serene Sunset").
legal("Serene Sunset").
mana_value("Serene Sunset",1).
cost_symbol("Serene Sunset",1,g).
identity("Serene Sunset",g).
printed("Serene Sunset",type(instant)).
printed("Serene Sunset",color(g)).
printed("Serene Sunset",ability(("Serene Sunset",1))).
ability(("Serene Sunset",1),spell).
targeted(("Serene Sunset",1)).
target(("Serene Sunset",1),1,x,x,unknown).
instruction(("Serene Sunset",1),1,future,might(brief(shield))).
x_symbols("Serene Sunset",1).

card("Serenity").
legal("Serenity").
mana_value("Serenity",2).
cost_symbol("Serenity",1,w).
identity("Serenity",w).
printed("Serenity",type(enchantment)).
printed("Serenity",color(w)).
printed("Serenity",ability(("Serenity",1))).
ability(("Serenity",1),triggered).
may_trigger(("Serenity",1),turn_begins(you)).
instruction(("Serenity",1),1,each(filter(battlefield(everyone),either(type(artifact),type(enchantment)))),move(destroy)).

card("Serf").
token_card("Serf").
printed_size("Serf",0,1).
printed("Serf",type(creature)).
printed("Serf",subtype(creature,"Serf")).
printed("Serf",color(b)).

card("Sergeant-at-Arms").
legal("Sergeant-at-Arms").
printed_size("Sergeant-at-Arms",2,3).
mana_value("Sergeant-at-Arms",3).
cost_symbol("Sergeant-at-Arms",1,w).
identity("Sergeant-at-Arms",w).
printed("Sergeant-at-Arms",type(creature)).
printed("Sergeant-at-Arms",subtype(creature,"Human")).
printed("Sergeant-at-Arms",subtype(creature,"Soldier")).
printed("Sergeant-at-Arms",color(w)).
printed("Sergeant-at-Arms",keyword("kicker")).
printed("Sergeant-at-Arms",ability(("Sergeant-at-Arms",1))).
ability(("Sergeant-at-Arms",1),triggered).
triggers(("Sergeant-at-Arms",1),enters(filter(self,anything))).
triggers_if(("Sergeant-at-Arms",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Sergeant-at-Arms",1),1,game,might(newcomers)).

card("Sergeant John Benton").
legal("Sergeant John Benton").
printed_size("Sergeant John Benton",2,4).
mana_value("Sergeant John Benton",3).
cost_symbol("Sergeant John Benton",1,g).
cost_symbol("Sergeant John Benton",2,w).
identity("Sergeant John Benton",w).
identity("Sergeant John Benton",g).
printed("Sergeant John Benton",supertype(legendary)).
printed("Sergeant John Benton",type(creature)).
printed("Sergeant John Benton",subtype(creature,"Human")).
printed("Sergeant John Benton",subtype(creature,"Soldier")).
printed("Sergeant John Benton",color(w)).
printed("Sergeant John Benton",color(g)).
printed("Sergeant John Benton",keyword("trample")).
printed("Sergeant John Benton",keyword("haste")).
printed("Sergeant John Benton",ability(("Sergeant John Benton",1))).
ability(("Sergeant John Benton",1),triggered).

card("Serpent Assassin").
legal("Serpent Assassin").
printed_size("Serpent Assassin",2,2).
mana_value("Serpent Assassin",5).
cost_symbol("Serpent Assassin",1,b).
cost_symbol("Serpent Assassin",2,b).
identity("Serpent Assassin",b).
printed("Serpent Assassin",type(creature)).
printed("Serpent Assassin",subtype(creature,"Snake")).
printed("Serpent Assassin",subtype(creature,"Assassin")).
printed("Serpent Assassin",color(b)).
printed("Serpent Assassin",ability(("Serpent Assassin",1))).
ability(("Serpent Assassin",1),triggered).
targeted(("Serpent Assassin",1)).
triggers(("Serpent Assassin",1),enters(filter(self,anything))).
target(("Serpent Assassin",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Serpent Assassin",1),1,slot(1),might(presence)).
instruction(("Serpent Assassin",1),1,game,might(cards)).

card("Serpent-Blade Assailant").
legal("Serpent-Blade Assailant").
printed_size("Serpent-Blade Assailant",2,1).
mana_value("Serpent-Blade Assailant",3).
cost_symbol("Serpent-Blade Assailant",1,g).
identity("Serpent-Blade Assailant",g).
printed("Serpent-Blade Assailant",type(creature)).
printed("Serpent-Blade Assailant",subtype(creature,"Elf")).
printed("Serpent-Blade Assailant",subtype(creature,"Warrior")).
printed("Serpent-Blade Assailant",color(g)).
printed("Serpent-Blade Assailant",keyword("backup")).
printed("Serpent-Blade Assailant",keyword("deathtouch")).
printed("Serpent-Blade Assailant",ability(("Serpent-Blade Assailant",1))).
ability(("Serpent-Blade Assailant",1),triggered).
targeted(("Serpent-Blade Assailant",1)).
lasting(("Serpent-Blade Assailant",1)).
unmodelled(("Serpent-Blade Assailant",1),abilities,filter(target,anything)).
triggers(("Serpent-Blade Assailant",1),enters(filter(self,anything))).
target(("Serpent-Blade Assailant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Serpent-Blade Assailant",1),1,all,might(counters)).
instruction(("Serpent-Blade Assailant",1),1,game,might(newcomers)).
instruction(("Serpent-Blade Assailant",1),1,all,might(traits)).

card("Serpent Dancers").
token_card("Serpent Dancers").
printed_size("Serpent Dancers",2,4).
printed("Serpent Dancers",type(creature)).
printed("Serpent Dancers",subtype(creature,"Human")).
printed("Serpent Dancers",subtype(creature,"Reveler")).
printed("Serpent Dancers",keyword("deathtouch")).
printed("Serpent Dancers",ability(("Serpent Dancers",1))).
ability(("Serpent Dancers",1),triggered).
triggers(("Serpent Dancers",1),leaves(filter(self,anything))).
instruction(("Serpent Dancers",1),1,game,might(cards)).

card("Serpent Generator").
legal("Serpent Generator").
mana_value("Serpent Generator",6).
printed("Serpent Generator",type(artifact)).
printed("Serpent Generator",ability(("Serpent Generator",1))).
ability(("Serpent Generator",1),activated).
tap_cost(("Serpent Generator",1)).
instruction(("Serpent Generator",1),1,future,might(anything)).

card("Serpent of the Endless Sea").
legal("Serpent of the Endless Sea").
printed_size("Serpent of the Endless Sea",0,0).
mana_value("Serpent of the Endless Sea",5).
cost_symbol("Serpent of the Endless Sea",1,u).
identity("Serpent of the Endless Sea",u).
printed("Serpent of the Endless Sea",type(creature)).
printed("Serpent of the Endless Sea",subtype(creature,"Serpent")).
printed("Serpent of the Endless Sea",color(u)).
printed("Serpent of the Endless Sea",ability(("Serpent of the Endless Sea",1))).
ability(("Serpent of the Endless Sea",1),static).
continuous(("Serpent of the Endless Sea",1),1,filter(self,anything),always).
change(("Serpent of the Endless Sea",1),1,define_size(count(filter(battlefield(you),subtype(land,"Island"))),count(filter(battlefield(you),subtype(land,"Island"))))).
printed("Serpent of the Endless Sea",ability(("Serpent of the Endless Sea",2))).
ability(("Serpent of the Endless Sea",2),static).
frail("Serpent of the Endless Sea").

card("Serpent of the Pass").
printed_size("Serpent of the Pass",6,5).
mana_value("Serpent of the Pass",7).
cost_symbol("Serpent of the Pass",1,u).
cost_symbol("Serpent of the Pass",2,u).
identity("Serpent of the Pass",u).
printed("Serpent of the Pass",type(creature)).
printed("Serpent of the Pass",subtype(creature,"Serpent")).
printed("Serpent of the Pass",color(u)).
printed("Serpent of the Pass",ability(("Serpent of the Pass",1))).
ability(("Serpent of the Pass",1),static).
printed("Serpent of the Pass",ability(("Serpent of the Pass",2))).
ability(("Serpent of the Pass",2),static).

card("Serpent of Yawning Depths").
legal("Serpent of Yawning Depths").
printed_size("Serpent of Yawning Depths",6,6).
mana_value("Serpent of Yawning Depths",6).
cost_symbol("Serpent of Yawning Depths",1,u).
cost_symbol("Serpent of Yawning Depths",2,u).
identity("Serpent of Yawning Depths",u).
printed("Serpent of Yawning Depths",type(enchantment)).
printed("Serpent of Yawning Depths",type(creature)).
printed("Serpent of Yawning Depths",subtype(creature,"Serpent")).
printed("Serpent of Yawning Depths",color(u)).
printed("Serpent of Yawning Depths",ability(("Serpent of Yawning Depths",1))).
ability(("Serpent of Yawning Depths",1),static).

card("Serpent Skin").
legal("Serpent Skin").
mana_value("Serpent Skin",3).
cost_symbol("Serpent Skin",1,g).
identity("Serpent Skin",g).
printed("Serpent Skin",type(enchantment)).
printed("Serpent Skin",subtype(enchantment,"Aura")).
printed("Serpent Skin",color(g)).
printed("Serpent Skin",keyword("flash")).
printed("Serpent Skin",keyword("enchant")).
printed("Serpent Skin",ability(("Serpent Skin",1))).
ability(("Serpent Skin",1),static).
enchants(("Serpent Skin",1)).
target(("Serpent Skin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Serpent Skin",ability(("Serpent Skin",2))).
ability(("Serpent Skin",2),static).
continuous(("Serpent Skin",2),1,filter(attached,anything),always).
change(("Serpent Skin",2),1,boost(1,1)).
printed("Serpent Skin",ability(("Serpent Skin",3))).
ability(("Serpent Skin",3),activated).
instruction(("Serpent Skin",3),1,all,might(shield)).

card("Serpent Specialist").
printed_size("Serpent Specialist",1,1).
mana_value("Serpent Specialist",1).
cost_symbol("Serpent Specialist",1,g).
identity("Serpent Specialist",g).
printed("Serpent Specialist",type(creature)).
printed("Serpent Specialist",subtype(creature,"Human")).
printed("Serpent Specialist",subtype(creature,"Snake")).
printed("Serpent Specialist",subtype(creature,"Villain")).
printed("Serpent Specialist",color(g)).
printed("Serpent Specialist",keyword("deathtouch")).
printed("Serpent Specialist",ability(("Serpent Specialist",1))).
ability(("Serpent Specialist",1),activated).
restriction(("Serpent Specialist",1),once).
instruction(("Serpent Specialist",1),1,self,put("+1/+1",2)).

card("Serpent Warrior").
legal("Serpent Warrior").
printed_size("Serpent Warrior",3,3).
mana_value("Serpent Warrior",3).
cost_symbol("Serpent Warrior",1,b).
identity("Serpent Warrior",b).
printed("Serpent Warrior",type(creature)).
printed("Serpent Warrior",subtype(creature,"Snake")).
printed("Serpent Warrior",subtype(creature,"Warrior")).
printed("Serpent Warrior",color(b)).
printed("Serpent Warrior",ability(("Serpent Warrior",1))).
ability(("Serpent Warrior",1),triggered).
triggers(("Serpent Warrior",1),enters(filter(self,anything))).
instruction(("Serpent Warrior",1),1,players(you),lose_life(3)).

card("Serpentine").
printed_size("Serpentine",3,3).
identity("Serpentine",g).
printed("Serpentine",type(creature)).
printed("Serpentine",subtype(creature,"Wurm")).
printed("Serpentine",color(g)).
printed("Serpentine",keyword("augment")).
printed("Serpentine",ability(("Serpentine",1))).
ability(("Serpentine",1),triggered).
may_trigger(("Serpentine",1),enters(filter(battlefield(you),type(land)))).
frail("Serpentine").

card("Serpentine Ambush").
legal("Serpentine Ambush").
mana_value("Serpentine Ambush",2).
cost_symbol("Serpentine Ambush",1,u).
identity("Serpentine Ambush",u).
printed("Serpentine Ambush",type(instant)).
printed("Serpentine Ambush",color(u)).
printed("Serpentine Ambush",ability(("Serpentine Ambush",1))).
ability(("Serpentine Ambush",1),spell).
targeted(("Serpentine Ambush",1)).
lasting(("Serpentine Ambush",1)).
continuous(("Serpentine Ambush",1),1,filter(target,anything),always).
change(("Serpentine Ambush",1),1,clear(colors)).
change(("Serpentine Ambush",1),1,clear(subtypes(creature))).
change(("Serpentine Ambush",1),1,add(color(u))).
change(("Serpentine Ambush",1),1,add(subtype(creature,"Serpent"))).
change(("Serpentine Ambush",1),1,set_size(5,5)).
target(("Serpentine Ambush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Serpentine Ambush",1),1,slot(1),begin(turn)).
instruction(("Serpentine Ambush",1),1,slot(1),otherwise(brief(size))).
instruction(("Serpentine Ambush",1),1,slot(1),otherwise(presence)).
instruction(("Serpentine Ambush",1),1,slot(1),otherwise(brief(traits))).
instruction(("Serpentine Ambush",1),1,slot(1),otherwise(counters)).

card("Serpentine Basilisk").
legal("Serpentine Basilisk").
printed_size("Serpentine Basilisk",2,3).
mana_value("Serpentine Basilisk",4).
cost_symbol("Serpentine Basilisk",1,g).
cost_symbol("Serpentine Basilisk",2,g).
identity("Serpentine Basilisk",g).
printed("Serpentine Basilisk",type(creature)).
printed("Serpentine Basilisk",subtype(creature,"Basilisk")).
printed("Serpentine Basilisk",color(g)).
printed("Serpentine Basilisk",keyword("morph")).
printed("Serpentine Basilisk",ability(("Serpentine Basilisk",1))).
ability(("Serpentine Basilisk",1),triggered).

card("Serpentine Curve").
legal("Serpentine Curve").
mana_value("Serpentine Curve",4).
cost_symbol("Serpentine Curve",1,u).
identity("Serpentine Curve",u).
printed("Serpentine Curve",type(sorcery)).
printed("Serpentine Curve",color(u)).
printed("Serpentine Curve",ability(("Serpentine Curve",1))).
ability(("Serpentine Curve",1),spell).
instruction(("Serpentine Curve",1),1,game,might(newcomers)).
instruction(("Serpentine Curve",1),1,self,might(counters)).
instruction(("Serpentine Curve",1),1,self,might(presence)).
instruction(("Serpentine Curve",1),1,game,might(cards)).

card("Serpentine Kavu").
legal("Serpentine Kavu").
printed_size("Serpentine Kavu",4,4).
mana_value("Serpentine Kavu",5).
cost_symbol("Serpentine Kavu",1,g).
identity("Serpentine Kavu",r).
identity("Serpentine Kavu",g).
printed("Serpentine Kavu",type(creature)).
printed("Serpentine Kavu",subtype(creature,"Kavu")).
printed("Serpentine Kavu",color(g)).
printed("Serpentine Kavu",ability(("Serpentine Kavu",1))).
ability(("Serpentine Kavu",1),activated).
lasting(("Serpentine Kavu",1)).
on_source(("Serpentine Kavu",1)).
continuous(("Serpentine Kavu",1),1,filter(target,anything),always).
change(("Serpentine Kavu",1),1,add(keyword("haste"))).
instruction(("Serpentine Kavu",1),1,self,grant("haste")).

card("Serpentine Spike").
legal("Serpentine Spike").
mana_value("Serpentine Spike",7).
cost_symbol("Serpentine Spike",1,r).
cost_symbol("Serpentine Spike",2,r).
identity("Serpentine Spike",r).
printed("Serpentine Spike",type(sorcery)).
printed("Serpentine Spike",keyword("devoid")).
printed("Serpentine Spike",ability(("Serpentine Spike",1))).
ability(("Serpentine Spike",1),spell).
targeted(("Serpentine Spike",1)).
target(("Serpentine Spike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Serpentine Spike",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Serpentine Spike",1),2,distinct).
target(("Serpentine Spike",1),3,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Serpentine Spike",1),3,distinct).
instruction(("Serpentine Spike",1),1,slot(1),might(damage)).
instruction(("Serpentine Spike",1),1,slot(2),might(damage)).
instruction(("Serpentine Spike",1),1,slot(3),might(damage)).
instruction(("Serpentine Spike",1),1,game,might(life)).
instruction(("Serpentine Spike",1),1,slot(1),might(presence)).
instruction(("Serpentine Spike",1),1,slot(2),might(presence)).
instruction(("Serpentine Spike",1),1,slot(3),might(presence)).
instruction(("Serpentine Spike",1),1,self,might(presence)).
instruction(("Serpentine Spike",1),1,game,might(cards)).

card("Serpent's Gift").
legal("Serpent's Gift").
mana_value("Serpent's Gift",3).
cost_symbol("Serpent's Gift",1,g).
identity("Serpent's Gift",g).
printed("Serpent's Gift",type(instant)).
printed("Serpent's Gift",color(g)).
printed("Serpent's Gift",ability(("Serpent's Gift",1))).
ability(("Serpent's Gift",1),spell).
targeted(("Serpent's Gift",1)).
lasting(("Serpent's Gift",1)).
continuous(("Serpent's Gift",1),1,filter(target,anything),always).
change(("Serpent's Gift",1),1,add(keyword("deathtouch"))).
target(("Serpent's Gift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Serpent's Gift",1),1,slot(1),grant("deathtouch")).

card("Serpent's Pass").
identity("Serpent's Pass",u).
identity("Serpent's Pass",b).
printed("Serpent's Pass",type(land)).
printed("Serpent's Pass",ability(("Serpent's Pass",1))).
ability(("Serpent's Pass",1),static).
on_entering(("Serpent's Pass",1)).
instruction(("Serpent's Pass",1),1,self,tap).
printed("Serpent's Pass",ability(("Serpent's Pass",2))).
ability(("Serpent's Pass",2),activated).
tap_cost(("Serpent's Pass",2)).
adds(("Serpent's Pass",2),mana(or(u,b),1)).
instruction(("Serpent's Pass",2),1,game,might(mana)).
printed("Serpent's Pass",ability(("Serpent's Pass",3))).
ability(("Serpent's Pass",3),activated).
tap_cost(("Serpent's Pass",3)).
cost(("Serpent's Pass",3),give(sacrifice,1,filter(self,anything))).
instruction(("Serpent's Pass",3),1,game,draw).

card("Serpent's Soul-Jar").
legal("Serpent's Soul-Jar").
mana_value("Serpent's Soul-Jar",3).
cost_symbol("Serpent's Soul-Jar",1,b).
identity("Serpent's Soul-Jar",b).
printed("Serpent's Soul-Jar",type(artifact)).
printed("Serpent's Soul-Jar",color(b)).
printed("Serpent's Soul-Jar",ability(("Serpent's Soul-Jar",1))).
ability(("Serpent's Soul-Jar",1),triggered).
triggers(("Serpent's Soul-Jar",1),dies(filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("Serpent's Soul-Jar",1),1,all,might(presence)).
instruction(("Serpent's Soul-Jar",1),1,game,might(cards)).
printed("Serpent's Soul-Jar",ability(("Serpent's Soul-Jar",2))).
ability(("Serpent's Soul-Jar",2),activated).
tap_cost(("Serpent's Soul-Jar",2)).
cost(("Serpent's Soul-Jar",2),pay("life",2)).
instruction(("Serpent's Soul-Jar",2),1,future,might(anything)).

card("Serra").
printed("Serra",type(vanguard)).
printed("Serra",ability(("Serra",1))).
ability(("Serra",1),static).
continuous(("Serra",1),1,filter(battlefield(you),type(creature)),always).
change(("Serra",1),1,boost(0,2)).

card("Serra Advocate").
legal("Serra Advocate").
printed_size("Serra Advocate",2,2).
mana_value("Serra Advocate",4).
cost_symbol("Serra Advocate",1,w).
identity("Serra Advocate",w).
printed("Serra Advocate",type(creature)).
printed("Serra Advocate",subtype(creature,"Angel")).
printed("Serra Advocate",color(w)).
printed("Serra Advocate",keyword("flying")).
printed("Serra Advocate",ability(("Serra Advocate",1))).
ability(("Serra Advocate",1),activated).
tap_cost(("Serra Advocate",1)).
targeted(("Serra Advocate",1)).
lasting(("Serra Advocate",1)).
continuous(("Serra Advocate",1),1,filter(target,anything),always).
change(("Serra Advocate",1),1,boost(2,2)).
target(("Serra Advocate",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Serra Advocate",1),1,slot(1),boost(2,2)).

card("Serra Angel").
legal("Serra Angel").
printed_size("Serra Angel",4,4).
mana_value("Serra Angel",5).
cost_symbol("Serra Angel",1,w).
cost_symbol("Serra Angel",2,w).
identity("Serra Angel",w).
printed("Serra Angel",type(creature)).
printed("Serra Angel",subtype(creature,"Angel")).
printed("Serra Angel",color(w)).
printed("Serra Angel",keyword("flying")).
printed("Serra Angel",keyword("vigilance")).

card("Serra Angel Avatar").
printed("Serra Angel Avatar",type(vanguard)).
printed("Serra Angel Avatar",ability(("Serra Angel Avatar",1))).
ability(("Serra Angel Avatar",1),triggered).
triggers(("Serra Angel Avatar",1),cast(you,filter(self,anything))).
instruction(("Serra Angel Avatar",1),1,players(you),gain_life(2)).

card("Serra Ascendant").
legal("Serra Ascendant").
printed_size("Serra Ascendant",1,1).
mana_value("Serra Ascendant",1).
cost_symbol("Serra Ascendant",1,w).
identity("Serra Ascendant",w).
printed("Serra Ascendant",type(creature)).
printed("Serra Ascendant",subtype(creature,"Human")).
printed("Serra Ascendant",subtype(creature,"Monk")).
printed("Serra Ascendant",color(w)).
printed("Serra Ascendant",keyword("lifelink")).
printed("Serra Ascendant",ability(("Serra Ascendant",1))).
ability(("Serra Ascendant",1),static).
continuous(("Serra Ascendant",1),1,filter(self,anything),at_least(stat(you,"life"),30)).
change(("Serra Ascendant",1),1,boost(5,5)).
change(("Serra Ascendant",1),1,add(keyword("flying"))).

card("Serra Avatar").
legal("Serra Avatar").
printed_size("Serra Avatar",0,0).
mana_value("Serra Avatar",7).
cost_symbol("Serra Avatar",1,w).
cost_symbol("Serra Avatar",2,w).
cost_symbol("Serra Avatar",3,w).
identity("Serra Avatar",w).
printed("Serra Avatar",type(creature)).
printed("Serra Avatar",subtype(creature,"Avatar")).
printed("Serra Avatar",color(w)).
printed("Serra Avatar",ability(("Serra Avatar",1))).
ability(("Serra Avatar",1),static).
continuous(("Serra Avatar",1),1,filter(self,anything),always).
change(("Serra Avatar",1),1,define_size(stat(you,"life"),stat(you,"life"))).
printed("Serra Avatar",ability(("Serra Avatar",2))).
ability(("Serra Avatar",2),triggered).
triggers(("Serra Avatar",2),dies(filter(self,anything))).
instruction(("Serra Avatar",2),1,game,might(cards)).
frail("Serra Avatar").

card("Serra Avenger").
legal("Serra Avenger").
printed_size("Serra Avenger",3,3).
mana_value("Serra Avenger",2).
cost_symbol("Serra Avenger",1,w).
cost_symbol("Serra Avenger",2,w).
identity("Serra Avenger",w).
printed("Serra Avenger",type(creature)).
printed("Serra Avenger",subtype(creature,"Angel")).
printed("Serra Avenger",color(w)).
printed("Serra Avenger",keyword("flying")).
printed("Serra Avenger",keyword("vigilance")).
printed("Serra Avenger",ability(("Serra Avenger",1))).
ability(("Serra Avenger",1),static).
on_casting(("Serra Avenger",1)).
restriction(("Serra Avenger",1),only_if(unknown)).

card("Serra Aviary").
legal("Serra Aviary").
mana_value("Serra Aviary",4).
cost_symbol("Serra Aviary",1,w).
identity("Serra Aviary",w).
printed("Serra Aviary",supertype(world)).
printed("Serra Aviary",type(enchantment)).
printed("Serra Aviary",color(w)).
printed("Serra Aviary",ability(("Serra Aviary",1))).
ability(("Serra Aviary",1),static).
continuous(("Serra Aviary",1),1,filter(battlefield(everyone),both(type(creature),keyword("flying"))),always).
change(("Serra Aviary",1),1,boost(1,1)).

card("Serra Bestiary").
legal("Serra Bestiary").
mana_value("Serra Bestiary",2).
cost_symbol("Serra Bestiary",1,w).
cost_symbol("Serra Bestiary",2,w).
identity("Serra Bestiary",w).
printed("Serra Bestiary",type(enchantment)).
printed("Serra Bestiary",subtype(enchantment,"Aura")).
printed("Serra Bestiary",color(w)).
printed("Serra Bestiary",keyword("enchant")).
printed("Serra Bestiary",ability(("Serra Bestiary",1))).
ability(("Serra Bestiary",1),static).
enchants(("Serra Bestiary",1)).
target(("Serra Bestiary",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Serra Bestiary",ability(("Serra Bestiary",2))).
ability(("Serra Bestiary",2),triggered).
may_trigger(("Serra Bestiary",2),turn_begins(you)).
instruction(("Serra Bestiary",2),1,self,might(presence)).
instruction(("Serra Bestiary",2),1,game,might(cards)).
printed("Serra Bestiary",ability(("Serra Bestiary",3))).
ability(("Serra Bestiary",3),static).
governs(("Serra Bestiary",3),forbid(tap_cost),filter(attached,anything),always).

card("Serra Disciple").
legal("Serra Disciple").
printed_size("Serra Disciple",1,1).
mana_value("Serra Disciple",2).
cost_symbol("Serra Disciple",1,w).
identity("Serra Disciple",w).
printed("Serra Disciple",type(creature)).
printed("Serra Disciple",subtype(creature,"Bird")).
printed("Serra Disciple",subtype(creature,"Cleric")).
printed("Serra Disciple",color(w)).
printed("Serra Disciple",keyword("flying")).
printed("Serra Disciple",keyword("first strike")).
printed("Serra Disciple",ability(("Serra Disciple",1))).
ability(("Serra Disciple",1),triggered).
lasting(("Serra Disciple",1)).
on_source(("Serra Disciple",1)).
continuous(("Serra Disciple",1),1,filter(target,anything),always).
change(("Serra Disciple",1),1,boost(1,1)).
triggers(("Serra Disciple",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Serra Disciple",1),1,self,boost(1,1)).

card("Serra Faithkeeper").
legal("Serra Faithkeeper").
printed_size("Serra Faithkeeper",4,4).
mana_value("Serra Faithkeeper",3).
costless("Serra Faithkeeper").
identity("Serra Faithkeeper",w).
printed("Serra Faithkeeper",type(creature)).
printed("Serra Faithkeeper",subtype(creature,"Angel")).
printed("Serra Faithkeeper",color(w)).
printed("Serra Faithkeeper",keyword("flying")).
printed("Serra Faithkeeper",keyword("vigilance")).
face_of("Serra Faithkeeper","Invasion of Dominaria // Serra Faithkeeper",2).

card("Serra Inquisitors").
legal("Serra Inquisitors").
printed_size("Serra Inquisitors",3,3).
mana_value("Serra Inquisitors",5).
cost_symbol("Serra Inquisitors",1,w).
identity("Serra Inquisitors",w).
printed("Serra Inquisitors",type(creature)).
printed("Serra Inquisitors",subtype(creature,"Human")).
printed("Serra Inquisitors",subtype(creature,"Cleric")).
printed("Serra Inquisitors",color(w)).
printed("Serra Inquisitors",ability(("Serra Inquisitors",1))).
ability(("Serra Inquisitors",1),triggered).
lasting(("Serra Inquisitors",1)).
on_source(("Serra Inquisitors",1)).
continuous(("Serra Inquisitors",1),1,filter(target,anything),always).
change(("Serra Inquisitors",1),1,boost(2,0)).

card("Serra Paladin").
legal("Serra Paladin").
printed_size("Serra Paladin",2,2).
mana_value("Serra Paladin",4).
cost_symbol("Serra Paladin",1,w).
cost_symbol("Serra Paladin",2,w).
identity("Serra Paladin",w).
printed("Serra Paladin",type(creature)).
printed("Serra Paladin",subtype(creature,"Human")).
printed("Serra Paladin",subtype(creature,"Knight")).
printed("Serra Paladin",color(w)).
printed("Serra Paladin",ability(("Serra Paladin",1))).
ability(("Serra Paladin",1),activated).
tap_cost(("Serra Paladin",1)).
targeted(("Serra Paladin",1)).
target(("Serra Paladin",1),1,1,1,any).
instruction(("Serra Paladin",1),1,future,might(shield)).
printed("Serra Paladin",ability(("Serra Paladin",2))).
ability(("Serra Paladin",2),activated).
tap_cost(("Serra Paladin",2)).
targeted(("Serra Paladin",2)).
lasting(("Serra Paladin",2)).
continuous(("Serra Paladin",2),1,filter(target,anything),always).
change(("Serra Paladin",2),1,add(keyword("vigilance"))).
target(("Serra Paladin",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Serra Paladin",2),1,slot(1),grant("vigilance")).

card("Serra Paragon").
legal("Serra Paragon").
printed_size("Serra Paragon",3,4).
mana_value("Serra Paragon",4).
cost_symbol("Serra Paragon",1,w).
cost_symbol("Serra Paragon",2,w).
identity("Serra Paragon",w).
printed("Serra Paragon",type(creature)).
printed("Serra Paragon",subtype(creature,"Angel")).
printed("Serra Paragon",color(w)).
printed("Serra Paragon",keyword("flying")).
printed("Serra Paragon",ability(("Serra Paragon",1))).
ability(("Serra Paragon",1),static).
ability(("Serra Paragon",2),static).
lasting(("Serra Paragon",2)).
ability(("Serra Paragon",3),triggered).
triggers(("Serra Paragon",3),dies(filter(self,anything))).
instruction(("Serra Paragon",3),1,self,move(exile)).
instruction(("Serra Paragon",3),2,players(you),gain_life(2)).
continuous(("Serra Paragon",2),1,filter(target,anything),always).
change(("Serra Paragon",2),1,add(ability(("Serra Paragon",3)))).

card("Serra Redeemer").
legal("Serra Redeemer").
printed_size("Serra Redeemer",2,4).
mana_value("Serra Redeemer",5).
cost_symbol("Serra Redeemer",1,w).
cost_symbol("Serra Redeemer",2,w).
identity("Serra Redeemer",w).
printed("Serra Redeemer",type(creature)).
printed("Serra Redeemer",subtype(creature,"Angel")).
printed("Serra Redeemer",subtype(creature,"Soldier")).
printed("Serra Redeemer",color(w)).
printed("Serra Redeemer",keyword("flying")).
printed("Serra Redeemer",ability(("Serra Redeemer",1))).
ability(("Serra Redeemer",1),triggered).
triggers(("Serra Redeemer",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
instruction(("Serra Redeemer",1),1,subject,put("+1/+1",2)).

card("Serra Sphinx").
legal("Serra Sphinx").
printed_size("Serra Sphinx",4,4).
mana_value("Serra Sphinx",5).
cost_symbol("Serra Sphinx",1,u).
cost_symbol("Serra Sphinx",2,u).
identity("Serra Sphinx",u).
printed("Serra Sphinx",type(creature)).
printed("Serra Sphinx",subtype(creature,"Sphinx")).
printed("Serra Sphinx",color(u)).
printed("Serra Sphinx",keyword("flying")).
printed("Serra Sphinx",keyword("vigilance")).

card("Serra the Benevolent").
legal("Serra the Benevolent").
mana_value("Serra the Benevolent",4).
cost_symbol("Serra the Benevolent",1,w).
cost_symbol("Serra the Benevolent",2,w).
identity("Serra the Benevolent",w).
printed("Serra the Benevolent",supertype(legendary)).
printed("Serra the Benevolent",type(planeswalker)).
printed("Serra the Benevolent",subtype(planeswalker,"Serra")).
printed("Serra the Benevolent",color(w)).
printed("Serra the Benevolent",ability(("Serra the Benevolent",1))).
ability(("Serra the Benevolent",1),loyalty).
lasting(("Serra the Benevolent",1)).
continuous(("Serra the Benevolent",1),1,filter(battlefield(you),both(type(creature),keyword("flying"))),always).
change(("Serra the Benevolent",1),1,boost(1,1)).
cost(("Serra the Benevolent",1),put("loyalty",2)).
instruction(("Serra the Benevolent",1),1,each(filter(battlefield(you),both(type(creature),keyword("flying")))),boost(1,1)).
printed("Serra the Benevolent",ability(("Serra the Benevolent",2))).
ability(("Serra the Benevolent",2),loyalty).
cost(("Serra the Benevolent",2),remove("loyalty",3)).
instruction(("Serra the Benevolent",2),1,game,might(newcomers)).
printed("Serra the Benevolent",ability(("Serra the Benevolent",3))).
ability(("Serra the Benevolent",3),loyalty).
cost(("Serra the Benevolent",3),remove("loyalty",6)).
instruction(("Serra the Benevolent",3),1,future,might(anything)).
starts_with("Serra the Benevolent","loyalty",4).

card("Serra the Benevolent Emblem").
token_card("Serra the Benevolent Emblem").
printed("Serra the Benevolent Emblem",ability(("Serra the Benevolent Emblem",1))).
ability(("Serra the Benevolent Emblem",1),static).

card("Serra Zealot").
legal("Serra Zealot").
printed_size("Serra Zealot",1,1).
mana_value("Serra Zealot",1).
cost_symbol("Serra Zealot",1,w).
identity("Serra Zealot",w).
printed("Serra Zealot",type(creature)).
printed("Serra Zealot",subtype(creature,"Human")).
printed("Serra Zealot",subtype(creature,"Soldier")).
printed("Serra Zealot",color(w)).
printed("Serra Zealot",keyword("first strike")).

card("Serra's Blessing").
legal("Serra's Blessing").
mana_value("Serra's Blessing",2).
cost_symbol("Serra's Blessing",1,w).
identity("Serra's Blessing",w).
printed("Serra's Blessing",type(enchantment)).
printed("Serra's Blessing",color(w)).
printed("Serra's Blessing",ability(("Serra's Blessing",1))).
ability(("Serra's Blessing",1),static).
continuous(("Serra's Blessing",1),1,filter(battlefield(you),type(creature)),always).
change(("Serra's Blessing",1),1,add(keyword("vigilance"))).

card("Serra's Boon").
legal("Serra's Boon").
mana_value("Serra's Boon",3).
cost_symbol("Serra's Boon",1,w).
identity("Serra's Boon",w).
printed("Serra's Boon",type(enchantment)).
printed("Serra's Boon",subtype(enchantment,"Aura")).
printed("Serra's Boon",color(w)).
printed("Serra's Boon",keyword("enchant")).
printed("Serra's Boon",ability(("Serra's Boon",1))).
ability(("Serra's Boon",1),static).
enchants(("Serra's Boon",1)).
target(("Serra's Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Serra's Boon",ability(("Serra's Boon",2))).
ability(("Serra's Boon",2),static).
continuous(("Serra's Boon",2),1,filter(attached,anything),exists(filter(attached,color(w)))).
change(("Serra's Boon",2),1,boost(1,2)).
continuous(("Serra's Boon",2),2,filter(attached,anything),non(exists(filter(attached,color(w))))).
change(("Serra's Boon",2),2,boost(-2,-1)).
governs(("Serra's Boon",2),unread(shrinking),all,always).

card("Serra's Embrace").
legal("Serra's Embrace").
mana_value("Serra's Embrace",4).
cost_symbol("Serra's Embrace",1,w).
cost_symbol("Serra's Embrace",2,w).
identity("Serra's Embrace",w).
printed("Serra's Embrace",type(enchantment)).
printed("Serra's Embrace",subtype(enchantment,"Aura")).
printed("Serra's Embrace",color(w)).
printed("Serra's Embrace",keyword("enchant")).
printed("Serra's Embrace",ability(("Serra's Embrace",1))).
ability(("Serra's Embrace",1),static).
enchants(("Serra's Embrace",1)).
target(("Serra's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Serra's Embrace",ability(("Serra's Embrace",2))).
ability(("Serra's Embrace",2),static).
continuous(("Serra's Embrace",2),1,filter(attached,anything),always).
change(("Serra's Embrace",2),1,boost(2,2)).
change(("Serra's Embrace",2),1,add(keyword("flying"))).
change(("Serra's Embrace",2),1,add(keyword("vigilance"))).

card("Serra's Emissary").
legal("Serra's Emissary").
printed_size("Serra's Emissary",7,7).
mana_value("Serra's Emissary",7).
cost_symbol("Serra's Emissary",1,w).
cost_symbol("Serra's Emissary",2,w).
cost_symbol("Serra's Emissary",3,w).
identity("Serra's Emissary",w).
printed("Serra's Emissary",type(creature)).
printed("Serra's Emissary",subtype(creature,"Angel")).
printed("Serra's Emissary",color(w)).
printed("Serra's Emissary",keyword("flying")).
choice("Serra's Emissary",type,card_types).
printed("Serra's Emissary",ability(("Serra's Emissary",1))).
ability(("Serra's Emissary",1),static).
printed("Serra's Emissary",ability(("Serra's Emissary",2))).
ability(("Serra's Emissary",2),static).
continuous(("Serra's Emissary",2),1,filter(battlefield(you),type(creature)),always).
change(("Serra's Emissary",2),1,add(keyword("protection from the chosen card type"))).
governs(("Serra's Emissary",2),unread(targeting),all,always).
shield(keyword("protection from the chosen card type"),protection,unknown).

card("Serra's Guardian").
legal("Serra's Guardian").
printed_size("Serra's Guardian",5,5).
mana_value("Serra's Guardian",6).
cost_symbol("Serra's Guardian",1,w).
cost_symbol("Serra's Guardian",2,w).
identity("Serra's Guardian",w).
printed("Serra's Guardian",type(creature)).
printed("Serra's Guardian",subtype(creature,"Angel")).
printed("Serra's Guardian",color(w)).
printed("Serra's Guardian",keyword("flying")).
printed("Serra's Guardian",keyword("vigilance")).
printed("Serra's Guardian",ability(("Serra's Guardian",1))).
ability(("Serra's Guardian",1),static).
continuous(("Serra's Guardian",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Serra's Guardian",1),1,add(keyword("vigilance"))).

card("Serra's Hymn").
legal("Serra's Hymn").
mana_value("Serra's Hymn",1).
cost_symbol("Serra's Hymn",1,w).
identity("Serra's Hymn",w).
printed("Serra's Hymn",type(enchantment)).
printed("Serra's Hymn",color(w)).
printed("Serra's Hymn",ability(("Serra's Hymn",1))).
ability(("Serra's Hymn",1),triggered).
may_trigger(("Serra's Hymn",1),turn_begins(you)).
instruction(("Serra's Hymn",1),1,self,might(counters)).
printed("Serra's Hymn",ability(("Serra's Hymn",2))).
ability(("Serra's Hymn",2),activated).
targeted(("Serra's Hymn",2)).
cost(("Serra's Hymn",2),give(sacrifice,1,filter(self,anything))).
target(("Serra's Hymn",2),1,0,many,any).
instruction(("Serra's Hymn",2),1,future,might(shield)).

card("Serra's Liturgy").
legal("Serra's Liturgy").
mana_value("Serra's Liturgy",4).
cost_symbol("Serra's Liturgy",1,w).
cost_symbol("Serra's Liturgy",2,w).
identity("Serra's Liturgy",w).
printed("Serra's Liturgy",type(enchantment)).
printed("Serra's Liturgy",color(w)).
printed("Serra's Liturgy",ability(("Serra's Liturgy",1))).
ability(("Serra's Liturgy",1),triggered).
may_trigger(("Serra's Liturgy",1),turn_begins(you)).
instruction(("Serra's Liturgy",1),1,self,might(counters)).
printed("Serra's Liturgy",ability(("Serra's Liturgy",2))).
ability(("Serra's Liturgy",2),activated).
targeted(("Serra's Liturgy",2)).
cost(("Serra's Liturgy",2),give(sacrifice,1,filter(self,anything))).
target(("Serra's Liturgy",2),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Serra's Liturgy",2),1,uncounted).
instruction(("Serra's Liturgy",2),1,all,might(presence)).
instruction(("Serra's Liturgy",2),1,game,might(cards)).

card("Serra's Sanctum").
legal("Serra's Sanctum").
identity("Serra's Sanctum",w).
printed("Serra's Sanctum",supertype(legendary)).
printed("Serra's Sanctum",type(land)).
printed("Serra's Sanctum",ability(("Serra's Sanctum",1))).
ability(("Serra's Sanctum",1),activated).
tap_cost(("Serra's Sanctum",1)).
adds(("Serra's Sanctum",1),mana(w,count(filter(battlefield(you),type(enchantment))))).
instruction(("Serra's Sanctum",1),1,game,might(mana)).

card("Serrated Arrows").
legal("Serrated Arrows").
mana_value("Serrated Arrows",4).
printed("Serrated Arrows",type(artifact)).
printed("Serrated Arrows",ability(("Serrated Arrows",1))).
ability(("Serrated Arrows",1),static).
on_entering(("Serrated Arrows",1)).
instruction(("Serrated Arrows",1),1,self,put("arrowhead",3)).
printed("Serrated Arrows",ability(("Serrated Arrows",2))).
ability(("Serrated Arrows",2),triggered).
may_trigger(("Serrated Arrows",2),turn_begins(you)).
triggers_if(("Serrated Arrows",2),non(at_least(total(counters("arrowhead"),filter(self,anything)),1))).
instruction(("Serrated Arrows",2),1,self,move(sacrifice)).
printed("Serrated Arrows",ability(("Serrated Arrows",3))).
ability(("Serrated Arrows",3),activated).
tap_cost(("Serrated Arrows",3)).
targeted(("Serrated Arrows",3)).
cost(("Serrated Arrows",3),remove("arrowhead",1)).
target(("Serrated Arrows",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Serrated Arrows",3),1,slot(1),put("-1/-1",1)).

card("Serrated Biskelion").
legal("Serrated Biskelion").
printed_size("Serrated Biskelion",2,2).
mana_value("Serrated Biskelion",3).
printed("Serrated Biskelion",type(artifact)).
printed("Serrated Biskelion",type(creature)).
printed("Serrated Biskelion",subtype(creature,"Construct")).
printed("Serrated Biskelion",ability(("Serrated Biskelion",1))).
ability(("Serrated Biskelion",1),activated).
tap_cost(("Serrated Biskelion",1)).
targeted(("Serrated Biskelion",1)).
target(("Serrated Biskelion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Serrated Biskelion",1),1,slot(1),might(counters)).
instruction(("Serrated Biskelion",1),1,self,might(counters)).

card("Serrated Scorpion").
legal("Serrated Scorpion").
printed_size("Serrated Scorpion",1,2).
mana_value("Serrated Scorpion",1).
cost_symbol("Serrated Scorpion",1,b).
identity("Serrated Scorpion",b).
printed("Serrated Scorpion",type(creature)).
printed("Serrated Scorpion",subtype(creature,"Scorpion")).
printed("Serrated Scorpion",color(b)).
printed("Serrated Scorpion",ability(("Serrated Scorpion",1))).
ability(("Serrated Scorpion",1),triggered).
triggers(("Serrated Scorpion",1),dies(filter(self,anything))).
instruction(("Serrated Scorpion",1),1,players(opponents),damage(2)).
instruction(("Serrated Scorpion",1),2,players(you),gain_life(2)).

card("Serum-Core Chimera").
legal("Serum-Core Chimera").
printed_size("Serum-Core Chimera",2,4).
mana_value("Serum-Core Chimera",4).
cost_symbol("Serum-Core Chimera",1,u).
cost_symbol("Serum-Core Chimera",2,r).
identity("Serum-Core Chimera",u).
identity("Serum-Core Chimera",r).
printed("Serum-Core Chimera",type(creature)).
printed("Serum-Core Chimera",subtype(creature,"Phyrexian")).
printed("Serum-Core Chimera",subtype(creature,"Chimera")).
printed("Serum-Core Chimera",color(u)).
printed("Serum-Core Chimera",color(r)).
printed("Serum-Core Chimera",keyword("flying")).
printed("Serum-Core Chimera",ability(("Serum-Core Chimera",1))).
ability(("Serum-Core Chimera",1),triggered).
triggers(("Serum-Core Chimera",1),cast(you,filter(self,non(type(creature))))).
instruction(("Serum-Core Chimera",1),1,self,put("oil",1)).
printed("Serum-Core Chimera",ability(("Serum-Core Chimera",2))).
ability(("Serum-Core Chimera",2),activated).
cost(("Serum-Core Chimera",2),remove("oil",3)).
instruction(("Serum-Core Chimera",2),1,game,draw).
instruction(("Serum-Core Chimera",2),2,game,might(cards)).
instruction(("Serum-Core Chimera",2),2,future,might(damage)).
instruction(("Serum-Core Chimera",2),2,game,might(life)).

card("Serum Powder").
legal("Serum Powder").
mana_value("Serum Powder",3).
printed("Serum Powder",type(artifact)).
printed("Serum Powder",ability(("Serum Powder",1))).
ability(("Serum Powder",1),activated).
tap_cost(("Serum Powder",1)).
adds(("Serum Powder",1),mana(c,1)).
instruction(("Serum Powder",1),1,game,might(mana)).
printed("Serum Powder",ability(("Serum Powder",2))).
ability(("Serum Powder",2),static).

card("Serum Raker").
legal("Serum Raker").
printed_size("Serum Raker",3,2).
mana_value("Serum Raker",4).
cost_symbol("Serum Raker",1,u).
cost_symbol("Serum Raker",2,u).
identity("Serum Raker",u).
printed("Serum Raker",type(creature)).
printed("Serum Raker",subtype(creature,"Phyrexian")).
printed("Serum Raker",subtype(creature,"Drake")).
printed("Serum Raker",color(u)).
printed("Serum Raker",keyword("flying")).
printed("Serum Raker",ability(("Serum Raker",1))).
ability(("Serum Raker",1),triggered).
triggers(("Serum Raker",1),dies(filter(self,anything))).
instruction(("Serum Raker",1),1,game,might(cards)).

card("Serum Snare").
legal("Serum Snare").
mana_value("Serum Snare",2).
cost_symbol("Serum Snare",1,u).
identity("Serum Snare",u).
printed("Serum Snare",type(instant)).
printed("Serum Snare",color(u)).
printed("Serum Snare",ability(("Serum Snare",1))).
ability(("Serum Snare",1),spell).
targeted(("Serum Snare",1)).
target(("Serum Snare",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Serum Snare",1),1,slot(1),move(bounce)).
instruction(("Serum Snare",1),2,all,might(counters)).
instruction(("Serum Snare",1),2,all,might(presence)).
instruction(("Serum Snare",1),2,game,might(life)).

card("Serum Sovereign").
legal("Serum Sovereign").
printed_size("Serum Sovereign",4,4).
mana_value("Serum Sovereign",5).
cost_symbol("Serum Sovereign",1,u).
identity("Serum Sovereign",u).
printed("Serum Sovereign",type(creature)).
printed("Serum Sovereign",subtype(creature,"Phyrexian")).
printed("Serum Sovereign",subtype(creature,"Sphinx")).
printed("Serum Sovereign",color(u)).
printed("Serum Sovereign",keyword("flying")).
printed("Serum Sovereign",ability(("Serum Sovereign",1))).
ability(("Serum Sovereign",1),triggered).
triggers(("Serum Sovereign",1),cast(you,filter(self,non(type(creature))))).
instruction(("Serum Sovereign",1),1,self,put("oil",1)).
printed("Serum Sovereign",ability(("Serum Sovereign",2))).
ability(("Serum Sovereign",2),activated).
cost(("Serum Sovereign",2),remove("oil",1)).
instruction(("Serum Sovereign",2),1,game,draw).

card("Serum Tank").
legal("Serum Tank").
mana_value("Serum Tank",3).
printed("Serum Tank",type(artifact)).
printed("Serum Tank",ability(("Serum Tank",1))).
ability(("Serum Tank",1),triggered).
triggers(("Serum Tank",1),enters(filter(self,anything))).
triggers(("Serum Tank",1),enters(filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Serum Tank",1),1,self,put("charge",1)).
printed("Serum Tank",ability(("Serum Tank",2))).
ability(("Serum Tank",2),activated).
tap_cost(("Serum Tank",2)).
cost(("Serum Tank",2),remove("charge",1)).
instruction(("Serum Tank",2),1,game,draw).

card("Serum Visionary").
legal("Serum Visionary").
printed_size("Serum Visionary",2,2).
mana_value("Serum Visionary",3).
cost_symbol("Serum Visionary",1,u).
identity("Serum Visionary",u).
printed("Serum Visionary",type(creature)).
printed("Serum Visionary",subtype(creature,"Vedalken")).
printed("Serum Visionary",subtype(creature,"Wizard")).
printed("Serum Visionary",color(u)).
printed("Serum Visionary",ability(("Serum Visionary",1))).
ability(("Serum Visionary",1),triggered).
triggers(("Serum Visionary",1),enters(filter(self,anything))).
instruction(("Serum Visionary",1),1,game,draw).

card("Serum Visions").
legal("Serum Visions").
mana_value("Serum Visions",1).
cost_symbol("Serum Visions",1,u).
identity("Serum Visions",u).
printed("Serum Visions",type(sorcery)).
printed("Serum Visions",color(u)).
printed("Serum Visions",ability(("Serum Visions",1))).
ability(("Serum Visions",1),spell).
instruction(("Serum Visions",1),1,game,draw).

card("Servant of Nefarox").
legal("Servant of Nefarox").
printed_size("Servant of Nefarox",3,1).
mana_value("Servant of Nefarox",3).
cost_symbol("Servant of Nefarox",1,b).
identity("Servant of Nefarox",b).
printed("Servant of Nefarox",type(creature)).
printed("Servant of Nefarox",subtype(creature,"Human")).
printed("Servant of Nefarox",subtype(creature,"Cleric")).
printed("Servant of Nefarox",color(b)).
printed("Servant of Nefarox",keyword("exalted")).

card("Servant of the Conduit").
legal("Servant of the Conduit").
printed_size("Servant of the Conduit",2,2).
mana_value("Servant of the Conduit",2).
cost_symbol("Servant of the Conduit",1,g).
identity("Servant of the Conduit",g).
printed("Servant of the Conduit",type(creature)).
printed("Servant of the Conduit",subtype(creature,"Elf")).
printed("Servant of the Conduit",subtype(creature,"Druid")).
printed("Servant of the Conduit",color(g)).
printed("Servant of the Conduit",ability(("Servant of the Conduit",1))).
ability(("Servant of the Conduit",1),triggered).
triggers(("Servant of the Conduit",1),enters(filter(self,anything))).
instruction(("Servant of the Conduit",1),1,game,might(life)).
printed("Servant of the Conduit",ability(("Servant of the Conduit",2))).
ability(("Servant of the Conduit",2),activated).
tap_cost(("Servant of the Conduit",2)).
adds(("Servant of the Conduit",2),mana(any_color,1)).
cost(("Servant of the Conduit",2),pay("energy",1)).
instruction(("Servant of the Conduit",2),1,game,might(mana)).

card("Servant of the Scale").
legal("Servant of the Scale").
printed_size("Servant of the Scale",0,0).
mana_value("Servant of the Scale",1).
cost_symbol("Servant of the Scale",1,g).
identity("Servant of the Scale",g).
printed("Servant of the Scale",type(creature)).
printed("Servant of the Scale",subtype(creature,"Human")).
printed("Servant of the Scale",subtype(creature,"Soldier")).
printed("Servant of the Scale",color(g)).
printed("Servant of the Scale",ability(("Servant of the Scale",1))).
ability(("Servant of the Scale",1),static).
on_entering(("Servant of the Scale",1)).
instruction(("Servant of the Scale",1),1,self,put("+1/+1",1)).
printed("Servant of the Scale",ability(("Servant of the Scale",2))).
ability(("Servant of the Scale",2),triggered).
targeted(("Servant of the Scale",2)).
triggers(("Servant of the Scale",2),dies(filter(self,anything))).
target(("Servant of the Scale",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Servant of the Scale",2),1,slot(1),might(counters)).
instruction(("Servant of the Scale",2),1,self,might(counters)).
frail("Servant of the Scale").

card("Servant of the Stinger").
legal("Servant of the Stinger").
printed_size("Servant of the Stinger",1,3).
mana_value("Servant of the Stinger",2).
cost_symbol("Servant of the Stinger",1,b).
identity("Servant of the Stinger",b).
printed("Servant of the Stinger",type(creature)).
printed("Servant of the Stinger",subtype(creature,"Human")).
printed("Servant of the Stinger",subtype(creature,"Warlock")).
printed("Servant of the Stinger",color(b)).
printed("Servant of the Stinger",keyword("deathtouch")).
printed("Servant of the Stinger",ability(("Servant of the Stinger",1))).
ability(("Servant of the Stinger",1),triggered).

card("Servant of Tymaret").
legal("Servant of Tymaret").
printed_size("Servant of Tymaret",1,3).
mana_value("Servant of Tymaret",3).
cost_symbol("Servant of Tymaret",1,b).
identity("Servant of Tymaret",b).
printed("Servant of Tymaret",type(creature)).
printed("Servant of Tymaret",subtype(creature,"Zombie")).
printed("Servant of Tymaret",color(b)).
printed("Servant of Tymaret",ability(("Servant of Tymaret",1))).
ability(("Servant of Tymaret",1),triggered).
triggers(("Servant of Tymaret",1),untaps(filter(self,anything))).
instruction(("Servant of Tymaret",1),1,players(opponents),lose_life(1)).
instruction(("Servant of Tymaret",1),2,game,might(life)).
printed("Servant of Tymaret",ability(("Servant of Tymaret",2))).
ability(("Servant of Tymaret",2),activated).
instruction(("Servant of Tymaret",2),1,self,might(shield)).

card("Servant of Volrath").
legal("Servant of Volrath").
printed_size("Servant of Volrath",3,3).
mana_value("Servant of Volrath",3).
cost_symbol("Servant of Volrath",1,b).
identity("Servant of Volrath",b).
printed("Servant of Volrath",type(creature)).
printed("Servant of Volrath",subtype(creature,"Minion")).
printed("Servant of Volrath",color(b)).
printed("Servant of Volrath",ability(("Servant of Volrath",1))).
ability(("Servant of Volrath",1),triggered).
triggers(("Servant of Volrath",1),leaves(filter(self,anything))).
instruction(("Servant of Volrath",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Servant of Volrath",1),1,game,might(cards)).

card("Serve").
legal("Serve").
mana_value("Serve",2).
cost_symbol("Serve",1,u).
identity("Serve",w).
identity("Serve",u).
printed("Serve",type(instant)).
printed("Serve",color(u)).
printed("Serve",keyword("fuse")).
printed("Serve",ability(("Serve",1))).
ability(("Serve",1),spell).
targeted(("Serve",1)).
lasting(("Serve",1)).
continuous(("Serve",1),1,filter(target,anything),always).
change(("Serve",1),1,boost(-6,0)).
target(("Serve",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Serve",1),1,slot(1),boost(-6,0)).
face_of("Serve","Protect // Serve",2).

card("Servo").
token_card("Servo").
printed_size("Servo",1,1).
printed("Servo",type(artifact)).
printed("Servo",type(creature)).
printed("Servo",subtype(creature,"Servo")).

card("Servo Exhibition").
legal("Servo Exhibition").
mana_value("Servo Exhibition",2).
cost_symbol("Servo Exhibition",1,w).
identity("Servo Exhibition",w).
printed("Servo Exhibition",type(sorcery)).
printed("Servo Exhibition",color(w)).
printed("Servo Exhibition",ability(("Servo Exhibition",1))).
ability(("Servo Exhibition",1),spell).
instruction(("Servo Exhibition",1),1,game,might(newcomers)).

card("Servo Schematic").
legal("Servo Schematic").
mana_value("Servo Schematic",2).
printed("Servo Schematic",type(artifact)).
printed("Servo Schematic",ability(("Servo Schematic",1))).
ability(("Servo Schematic",1),triggered).
triggers(("Servo Schematic",1),enters(filter(self,anything))).
triggers(("Servo Schematic",1),dies(filter(self,anything))).
instruction(("Servo Schematic",1),1,game,might(newcomers)).

card("Seshiro the Anointed").
legal("Seshiro the Anointed").
printed_size("Seshiro the Anointed",3,4).
mana_value("Seshiro the Anointed",6).
cost_symbol("Seshiro the Anointed",1,g).
cost_symbol("Seshiro the Anointed",2,g).
identity("Seshiro the Anointed",g).
printed("Seshiro the Anointed",supertype(legendary)).
printed("Seshiro the Anointed",type(creature)).
printed("Seshiro the Anointed",subtype(creature,"Snake")).
printed("Seshiro the Anointed",subtype(creature,"Monk")).
printed("Seshiro the Anointed",color(g)).
printed("Seshiro the Anointed",ability(("Seshiro the Anointed",1))).
ability(("Seshiro the Anointed",1),static).
continuous(("Seshiro the Anointed",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Snake"),type(creature))),always).
change(("Seshiro the Anointed",1),1,boost(2,2)).
printed("Seshiro the Anointed",ability(("Seshiro the Anointed",2))).
ability(("Seshiro the Anointed",2),triggered).

card("Seshiro the Anointed Avatar").
printed("Seshiro the Anointed Avatar",type(vanguard)).
printed("Seshiro the Anointed Avatar",ability(("Seshiro the Anointed Avatar",1))).
ability(("Seshiro the Anointed Avatar",1),triggered).
lasting(("Seshiro the Anointed Avatar",1)).
choice("Seshiro the Anointed Avatar",type,creature_types).
unmodelled(("Seshiro the Anointed Avatar",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Seshiro the Anointed Avatar",1),types,filter(elsewhere(everyone),anything)).
may_trigger(("Seshiro the Anointed Avatar",1),turn_ends(everyone)).
instruction(("Seshiro the Anointed Avatar",1),1,all,might(traits)).

card("Seshiro's Living Legacy").
legal("Seshiro's Living Legacy").
printed_size("Seshiro's Living Legacy",5,5).
mana_value("Seshiro's Living Legacy",5).
costless("Seshiro's Living Legacy").
identity("Seshiro's Living Legacy",g).
printed("Seshiro's Living Legacy",type(enchantment)).
printed("Seshiro's Living Legacy",type(creature)).
printed("Seshiro's Living Legacy",subtype(creature,"Snake")).
printed("Seshiro's Living Legacy",subtype(creature,"Warrior")).
printed("Seshiro's Living Legacy",color(g)).
printed("Seshiro's Living Legacy",keyword("vigilance")).
printed("Seshiro's Living Legacy",keyword("haste")).
face_of("Seshiro's Living Legacy","Tales of Master Seshiro // Seshiro's Living Legacy",2).

card("Set Adrift").
legal("Set Adrift").
mana_value("Set Adrift",6).
cost_symbol("Set Adrift",1,u).
identity("Set Adrift",u).
printed("Set Adrift",type(sorcery)).
printed("Set Adrift",color(u)).
printed("Set Adrift",keyword("delve")).
printed("Set Adrift",ability(("Set Adrift",1))).
ability(("Set Adrift",1),spell).
targeted(("Set Adrift",1)).
target(("Set Adrift",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Set Adrift",1),1,slot(1),might(presence)).
instruction(("Set Adrift",1),1,game,might(cards)).

card("Setessan Battle Priest").
legal("Setessan Battle Priest").
printed_size("Setessan Battle Priest",1,3).
mana_value("Setessan Battle Priest",2).
cost_symbol("Setessan Battle Priest",1,w).
identity("Setessan Battle Priest",w).
printed("Setessan Battle Priest",type(creature)).
printed("Setessan Battle Priest",subtype(creature,"Human")).
printed("Setessan Battle Priest",subtype(creature,"Cleric")).
printed("Setessan Battle Priest",color(w)).
printed("Setessan Battle Priest",ability(("Setessan Battle Priest",1))).
ability(("Setessan Battle Priest",1),triggered).
may_trigger(("Setessan Battle Priest",1),cast(you,filter(self,anything))).
instruction(("Setessan Battle Priest",1),1,players(you),gain_life(2)).

card("Setessan Champion").
legal("Setessan Champion").
printed_size("Setessan Champion",1,3).
mana_value("Setessan Champion",3).
cost_symbol("Setessan Champion",1,g).
identity("Setessan Champion",g).
printed("Setessan Champion",type(creature)).
printed("Setessan Champion",subtype(creature,"Human")).
printed("Setessan Champion",subtype(creature,"Warrior")).
printed("Setessan Champion",color(g)).
printed("Setessan Champion",ability(("Setessan Champion",1))).
ability(("Setessan Champion",1),triggered).
triggers(("Setessan Champion",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Setessan Champion",1),1,self,put("+1/+1",1)).
instruction(("Setessan Champion",1),2,game,draw).

card("Setessan Griffin").
legal("Setessan Griffin").
printed_size("Setessan Griffin",3,2).
mana_value("Setessan Griffin",5).
cost_symbol("Setessan Griffin",1,w).
identity("Setessan Griffin",w).
identity("Setessan Griffin",g).
printed("Setessan Griffin",type(creature)).
printed("Setessan Griffin",subtype(creature,"Griffin")).
printed("Setessan Griffin",color(w)).
printed("Setessan Griffin",keyword("flying")).
printed("Setessan Griffin",ability(("Setessan Griffin",1))).
ability(("Setessan Griffin",1),activated).
lasting(("Setessan Griffin",1)).
on_source(("Setessan Griffin",1)).
continuous(("Setessan Griffin",1),1,filter(target,anything),always).
change(("Setessan Griffin",1),1,boost(2,2)).
restriction(("Setessan Griffin",1),each_turn(1)).
instruction(("Setessan Griffin",1),1,self,boost(2,2)).

card("Setessan Oathsworn").
legal("Setessan Oathsworn").
printed_size("Setessan Oathsworn",1,1).
mana_value("Setessan Oathsworn",3).
cost_symbol("Setessan Oathsworn",1,g).
cost_symbol("Setessan Oathsworn",2,g).
identity("Setessan Oathsworn",g).
printed("Setessan Oathsworn",type(creature)).
printed("Setessan Oathsworn",subtype(creature,"Satyr")).
printed("Setessan Oathsworn",subtype(creature,"Warrior")).
printed("Setessan Oathsworn",color(g)).
printed("Setessan Oathsworn",ability(("Setessan Oathsworn",1))).
ability(("Setessan Oathsworn",1),triggered).
may_trigger(("Setessan Oathsworn",1),cast(you,filter(self,anything))).
instruction(("Setessan Oathsworn",1),1,self,put("+1/+1",2)).

card("Setessan Petitioner").
legal("Setessan Petitioner").
printed_size("Setessan Petitioner",2,2).
mana_value("Setessan Petitioner",3).
cost_symbol("Setessan Petitioner",1,g).
cost_symbol("Setessan Petitioner",2,g).
identity("Setessan Petitioner",g).
printed("Setessan Petitioner",type(creature)).
printed("Setessan Petitioner",subtype(creature,"Human")).
printed("Setessan Petitioner",subtype(creature,"Druid")).
printed("Setessan Petitioner",color(g)).
printed("Setessan Petitioner",ability(("Setessan Petitioner",1))).
ability(("Setessan Petitioner",1),triggered).
triggers(("Setessan Petitioner",1),enters(filter(self,anything))).
instruction(("Setessan Petitioner",1),1,game,might(life)).

card("Setessan Skirmisher").
legal("Setessan Skirmisher").
printed_size("Setessan Skirmisher",2,1).
mana_value("Setessan Skirmisher",2).
cost_symbol("Setessan Skirmisher",1,g).
identity("Setessan Skirmisher",g).
printed("Setessan Skirmisher",type(creature)).
printed("Setessan Skirmisher",subtype(creature,"Human")).
printed("Setessan Skirmisher",subtype(creature,"Warrior")).
printed("Setessan Skirmisher",color(g)).
printed("Setessan Skirmisher",ability(("Setessan Skirmisher",1))).
ability(("Setessan Skirmisher",1),triggered).
lasting(("Setessan Skirmisher",1)).
on_source(("Setessan Skirmisher",1)).
continuous(("Setessan Skirmisher",1),1,filter(target,anything),always).
change(("Setessan Skirmisher",1),1,boost(1,1)).
triggers(("Setessan Skirmisher",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Setessan Skirmisher",1),1,self,boost(1,1)).

card("Setessan Starbreaker").
legal("Setessan Starbreaker").
printed_size("Setessan Starbreaker",2,1).
mana_value("Setessan Starbreaker",4).
cost_symbol("Setessan Starbreaker",1,g).
identity("Setessan Starbreaker",g).
printed("Setessan Starbreaker",type(creature)).
printed("Setessan Starbreaker",subtype(creature,"Human")).
printed("Setessan Starbreaker",subtype(creature,"Warrior")).
printed("Setessan Starbreaker",color(g)).
printed("Setessan Starbreaker",ability(("Setessan Starbreaker",1))).
ability(("Setessan Starbreaker",1),triggered).
targeted(("Setessan Starbreaker",1)).
triggers(("Setessan Starbreaker",1),enters(filter(self,anything))).
target(("Setessan Starbreaker",1),1,1,1,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
instruction(("Setessan Starbreaker",1),1,slot(1),might(presence)).
instruction(("Setessan Starbreaker",1),1,game,might(cards)).

card("Setessan Tactics").
legal("Setessan Tactics").
mana_value("Setessan Tactics",2).
cost_symbol("Setessan Tactics",1,g).
identity("Setessan Tactics",g).
printed("Setessan Tactics",type(instant)).
printed("Setessan Tactics",color(g)).
printed("Setessan Tactics",ability(("Setessan Tactics",1))).
ability(("Setessan Tactics",1),spell).
targeted(("Setessan Tactics",1)).
lasting(("Setessan Tactics",1)).
unmodelled(("Setessan Tactics",1),size,filter(target,anything)).
unmodelled(("Setessan Tactics",1),nonmana_abilities,filter(target,anything)).
target(("Setessan Tactics",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Setessan Tactics",1),1,slot(1),might(brief(size))).
instruction(("Setessan Tactics",1),1,slot(1),might(brief(traits))).

card("Setessan Training").
legal("Setessan Training").
mana_value("Setessan Training",2).
cost_symbol("Setessan Training",1,g).
identity("Setessan Training",g).
printed("Setessan Training",type(enchantment)).
printed("Setessan Training",subtype(enchantment,"Aura")).
printed("Setessan Training",color(g)).
printed("Setessan Training",keyword("enchant")).
printed("Setessan Training",ability(("Setessan Training",1))).
ability(("Setessan Training",1),static).
enchants(("Setessan Training",1)).
target(("Setessan Training",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Setessan Training",ability(("Setessan Training",2))).
ability(("Setessan Training",2),triggered).
triggers(("Setessan Training",2),enters(filter(self,anything))).
instruction(("Setessan Training",2),1,game,draw).
printed("Setessan Training",ability(("Setessan Training",3))).
ability(("Setessan Training",3),static).
continuous(("Setessan Training",3),1,filter(attached,anything),always).
change(("Setessan Training",3),1,boost(1,0)).
change(("Setessan Training",3),1,add(keyword("trample"))).

card("Sethron, Hurloon General").
legal("Sethron, Hurloon General").
printed_size("Sethron, Hurloon General",4,4).
mana_value("Sethron, Hurloon General",5).
cost_symbol("Sethron, Hurloon General",1,r).
cost_symbol("Sethron, Hurloon General",2,r).
identity("Sethron, Hurloon General",b).
identity("Sethron, Hurloon General",r).
printed("Sethron, Hurloon General",supertype(legendary)).
printed("Sethron, Hurloon General",type(creature)).
printed("Sethron, Hurloon General",subtype(creature,"Minotaur")).
printed("Sethron, Hurloon General",subtype(creature,"Warrior")).
printed("Sethron, Hurloon General",color(r)).
printed("Sethron, Hurloon General",ability(("Sethron, Hurloon General",1))).
ability(("Sethron, Hurloon General",1),triggered).
triggers(("Sethron, Hurloon General",1),enters(filter(self,anything))).
triggers(("Sethron, Hurloon General",1),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Minotaur")))).
instruction(("Sethron, Hurloon General",1),1,game,might(newcomers)).
printed("Sethron, Hurloon General",ability(("Sethron, Hurloon General",2))).
ability(("Sethron, Hurloon General",2),activated).
lasting(("Sethron, Hurloon General",2)).
continuous(("Sethron, Hurloon General",2),1,filter(battlefield(you),subtype(creature,"Minotaur")),always).
change(("Sethron, Hurloon General",2),1,boost(1,0)).
change(("Sethron, Hurloon General",2),1,add(keyword("menace"))).
change(("Sethron, Hurloon General",2),1,add(keyword("haste"))).
instruction(("Sethron, Hurloon General",2),1,each(filter(battlefield(you),subtype(creature,"Minotaur"))),boost(1,0)).
instruction(("Sethron, Hurloon General",2),1,each(filter(battlefield(you),subtype(creature,"Minotaur"))),grant("menace")).
instruction(("Sethron, Hurloon General",2),1,each(filter(battlefield(you),subtype(creature,"Minotaur"))),grant("haste")).

card("Seton, Krosan Protector").
legal("Seton, Krosan Protector").
printed_size("Seton, Krosan Protector",2,2).
mana_value("Seton, Krosan Protector",3).
cost_symbol("Seton, Krosan Protector",1,g).
cost_symbol("Seton, Krosan Protector",2,g).
cost_symbol("Seton, Krosan Protector",3,g).
identity("Seton, Krosan Protector",g).
printed("Seton, Krosan Protector",supertype(legendary)).
printed("Seton, Krosan Protector",type(creature)).
printed("Seton, Krosan Protector",subtype(creature,"Centaur")).
printed("Seton, Krosan Protector",subtype(creature,"Druid")).
printed("Seton, Krosan Protector",color(g)).
printed("Seton, Krosan Protector",ability(("Seton, Krosan Protector",1))).
ability(("Seton, Krosan Protector",1),activated).
adds(("Seton, Krosan Protector",1),mana(g,1)).
cost(("Seton, Krosan Protector",1),give(tap,1,filter(battlefield(you),subtype(creature,"Druid")))).
instruction(("Seton, Krosan Protector",1),1,game,might(mana)).

card("Seton's Desire").
legal("Seton's Desire").
mana_value("Seton's Desire",3).
cost_symbol("Seton's Desire",1,g).
identity("Seton's Desire",g).
printed("Seton's Desire",type(enchantment)).
printed("Seton's Desire",subtype(enchantment,"Aura")).
printed("Seton's Desire",color(g)).
printed("Seton's Desire",keyword("enchant")).
printed("Seton's Desire",ability(("Seton's Desire",1))).
ability(("Seton's Desire",1),static).
enchants(("Seton's Desire",1)).
target(("Seton's Desire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Seton's Desire",ability(("Seton's Desire",2))).
ability(("Seton's Desire",2),static).
continuous(("Seton's Desire",2),1,filter(attached,anything),always).
change(("Seton's Desire",2),1,boost(2,2)).
printed("Seton's Desire",ability(("Seton's Desire",3))).
ability(("Seton's Desire",3),static).

card("Seton's Scout").
legal("Seton's Scout").
printed_size("Seton's Scout",2,1).
mana_value("Seton's Scout",2).
cost_symbol("Seton's Scout",1,g).
identity("Seton's Scout",g).
printed("Seton's Scout",type(creature)).
printed("Seton's Scout",subtype(creature,"Centaur")).
printed("Seton's Scout",subtype(creature,"Druid")).
printed("Seton's Scout",subtype(creature,"Scout")).
printed("Seton's Scout",subtype(creature,"Archer")).
printed("Seton's Scout",color(g)).
printed("Seton's Scout",keyword("reach")).
printed("Seton's Scout",ability(("Seton's Scout",1))).
ability(("Seton's Scout",1),static).
continuous(("Seton's Scout",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Seton's Scout",1),1,boost(2,2)).

card("Settle Beyond Reality").
legal("Settle Beyond Reality").
mana_value("Settle Beyond Reality",5).
cost_symbol("Settle Beyond Reality",1,w).
identity("Settle Beyond Reality",w).
printed("Settle Beyond Reality",type(sorcery)).
printed("Settle Beyond Reality",color(w)).
printed("Settle Beyond Reality",ability(("Settle Beyond Reality",1))).
ability(("Settle Beyond Reality",1),spell).
targeted(("Settle Beyond Reality",1)).
mode_target(("Settle Beyond Reality",1),1,permanent(filter(battlefield(opponents),type(creature)))).
mode_target(("Settle Beyond Reality",1),2,permanent(filter(battlefield(you),type(creature)))).
target(("Settle Beyond Reality",1),1,1,2,permanent(filter(battlefield(opponents),type(creature)))).
target(("Settle Beyond Reality",1),1,1,2,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Settle Beyond Reality",1),1,modal).
instruction(("Settle Beyond Reality",1),1,future,might(anything)).

card("Settle the Score").
legal("Settle the Score").
mana_value("Settle the Score",4).
cost_symbol("Settle the Score",1,b).
cost_symbol("Settle the Score",2,b).
identity("Settle the Score",b).
printed("Settle the Score",type(sorcery)).
printed("Settle the Score",color(b)).
printed("Settle the Score",ability(("Settle the Score",1))).
ability(("Settle the Score",1),spell).
targeted(("Settle the Score",1)).
target(("Settle the Score",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Settle the Score",1),1,slot(1),move(exile)).
instruction(("Settle the Score",1),2,all,might(counters)).

card("Settle the Wilds").
mana_value("Settle the Wilds",3).
cost_symbol("Settle the Wilds",1,g).
identity("Settle the Wilds",g).
printed("Settle the Wilds",type(sorcery)).
printed("Settle the Wilds",color(g)).
printed("Settle the Wilds",ability(("Settle the Wilds",1))).
ability(("Settle the Wilds",1),spell).
instruction(("Settle the Wilds",1),1,future,might(anything)).

card("Settle the Wreckage").
legal("Settle the Wreckage").
mana_value("Settle the Wreckage",4).
cost_symbol("Settle the Wreckage",1,w).
cost_symbol("Settle the Wreckage",2,w).
identity("Settle the Wreckage",w).
printed("Settle the Wreckage",type(instant)).
printed("Settle the Wreckage",color(w)).
printed("Settle the Wreckage",ability(("Settle the Wreckage",1))).
ability(("Settle the Wreckage",1),spell).
targeted(("Settle the Wreckage",1)).
target(("Settle the Wreckage",1),1,1,1,unknown).
instruction(("Settle the Wreckage",1),1,all,might(presence)).
instruction(("Settle the Wreckage",1),1,game,might(cards)).
instruction(("Settle the Wreckage",1),1,game,might(newcomers)).

card("Settlement").
token_card("Settlement").
printed("Settlement",type(enchantment)).
printed("Settlement",subtype(enchantment,"Aura")).
printed("Settlement",color(g)).
printed("Settlement",keyword("enchant")).
printed("Settlement",ability(("Settlement",1))).
ability(("Settlement",1),static).
enchants(("Settlement",1)).
target(("Settlement",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Settlement",ability(("Settlement",2))).
ability(("Settlement",2),static).
ability(("Settlement",3),activated).
tap_cost(("Settlement",3)).
adds(("Settlement",3),mana(any_color,1)).
instruction(("Settlement",3),1,game,might(mana)).
continuous(("Settlement",2),1,filter(attached,anything),always).
change(("Settlement",2),1,add(ability(("Settlement",3)))).

card("Settlement Blacksmith").
legal("Settlement Blacksmith").
printed_size("Settlement Blacksmith",3,3).
mana_value("Settlement Blacksmith",3).
cost_symbol("Settlement Blacksmith",1,w).
identity("Settlement Blacksmith",w).
printed("Settlement Blacksmith",type(creature)).
printed("Settlement Blacksmith",subtype(creature,"Human")).
printed("Settlement Blacksmith",subtype(creature,"Artificer")).
printed("Settlement Blacksmith",color(w)).
printed("Settlement Blacksmith",ability(("Settlement Blacksmith",1))).
ability(("Settlement Blacksmith",1),triggered).
triggers(("Settlement Blacksmith",1),enters(filter(self,anything))).
triggers_if(("Settlement Blacksmith",1),exists(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Settlement Blacksmith",1),1,game,draw).

card("Setzer, Wandering Gambler").
legal("Setzer, Wandering Gambler").
printed_size("Setzer, Wandering Gambler",2,2).
mana_value("Setzer, Wandering Gambler",3).
cost_symbol("Setzer, Wandering Gambler",1,b).
cost_symbol("Setzer, Wandering Gambler",2,r).
identity("Setzer, Wandering Gambler",b).
identity("Setzer, Wandering Gambler",r).
printed("Setzer, Wandering Gambler",supertype(legendary)).
printed("Setzer, Wandering Gambler",type(creature)).
printed("Setzer, Wandering Gambler",subtype(creature,"Human")).
printed("Setzer, Wandering Gambler",subtype(creature,"Rogue")).
printed("Setzer, Wandering Gambler",subtype(creature,"Pilot")).
printed("Setzer, Wandering Gambler",color(b)).
printed("Setzer, Wandering Gambler",color(r)).
printed("Setzer, Wandering Gambler",ability(("Setzer, Wandering Gambler",1))).
ability(("Setzer, Wandering Gambler",1),triggered).
triggers(("Setzer, Wandering Gambler",1),enters(filter(self,anything))).
instruction(("Setzer, Wandering Gambler",1),1,game,might(newcomers)).
printed("Setzer, Wandering Gambler",ability(("Setzer, Wandering Gambler",2))).
ability(("Setzer, Wandering Gambler",2),triggered).
printed("Setzer, Wandering Gambler",ability(("Setzer, Wandering Gambler",3))).
ability(("Setzer, Wandering Gambler",3),triggered).
may_trigger(("Setzer, Wandering Gambler",3),effect).
instruction(("Setzer, Wandering Gambler",3),1,game,might(newcomers)).

card("Seven Dwarves").
legal("Seven Dwarves").
printed_size("Seven Dwarves",2,2).
mana_value("Seven Dwarves",2).
cost_symbol("Seven Dwarves",1,r).
identity("Seven Dwarves",r).
printed("Seven Dwarves",type(creature)).
printed("Seven Dwarves",subtype(creature,"Dwarf")).
printed("Seven Dwarves",color(r)).
printed("Seven Dwarves",ability(("Seven Dwarves",1))).
ability(("Seven Dwarves",1),static).
continuous(("Seven Dwarves",1),1,filter(self,anything),always).
change(("Seven Dwarves",1),1,boost(count(filter(only(except(battlefield(you),self),named("Seven Dwarves")),type(creature))),count(filter(only(except(battlefield(you),self),named("Seven Dwarves")),type(creature))))).
printed("Seven Dwarves",ability(("Seven Dwarves",2))).
ability(("Seven Dwarves",2),static).

card("Seven-Tail Mentor").
legal("Seven-Tail Mentor").
printed_size("Seven-Tail Mentor",2,3).
mana_value("Seven-Tail Mentor",4).
cost_symbol("Seven-Tail Mentor",1,w).
identity("Seven-Tail Mentor",w).
printed("Seven-Tail Mentor",type(creature)).
printed("Seven-Tail Mentor",subtype(creature,"Fox")).
printed("Seven-Tail Mentor",subtype(creature,"Samurai")).
printed("Seven-Tail Mentor",color(w)).
printed("Seven-Tail Mentor",ability(("Seven-Tail Mentor",1))).
ability(("Seven-Tail Mentor",1),triggered).
targeted(("Seven-Tail Mentor",1)).
triggers(("Seven-Tail Mentor",1),enters(filter(self,anything))).
triggers(("Seven-Tail Mentor",1),dies(filter(self,anything))).
target(("Seven-Tail Mentor",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Seven-Tail Mentor",1),1,slot(1),put("+1/+1",1)).

card("Seventh Stage of Magic Design").
mana_value("Seventh Stage of Magic Design",6).
cost_symbol("Seventh Stage of Magic Design",1,g).
cost_symbol("Seventh Stage of Magic Design",2,u).
identity("Seventh Stage of Magic Design",u).
identity("Seventh Stage of Magic Design",g).
printed("Seventh Stage of Magic Design",type(enchantment)).
printed("Seventh Stage of Magic Design",color(u)).
printed("Seventh Stage of Magic Design",color(g)).
printed("Seventh Stage of Magic Design",ability(("Seventh Stage of Magic Design",1))).
ability(("Seventh Stage of Magic Design",1),static).
unmodelled(("Seventh Stage of Magic Design",1),abilities,filter(battlefield(everyone),anything)).

card("Sever Soul").
legal("Sever Soul").
mana_value("Sever Soul",5).
cost_symbol("Sever Soul",1,b).
cost_symbol("Sever Soul",2,b).
identity("Sever Soul",b).
printed("Sever Soul",type(sorcery)).
printed("Sever Soul",color(b)).
printed("Sever Soul",ability(("Sever Soul",1))).
ability(("Sever Soul",1),spell).
targeted(("Sever Soul",1)).
target(("Sever Soul",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Sever Soul",1),1,slot(1),move(destroy)).
instruction(("Sever Soul",1),2,game,might(life)).

card("Sever the Bloodline").
legal("Sever the Bloodline").
mana_value("Sever the Bloodline",4).
cost_symbol("Sever the Bloodline",1,b).
identity("Sever the Bloodline",b).
printed("Sever the Bloodline",type(sorcery)).
printed("Sever the Bloodline",color(b)).
printed("Sever the Bloodline",keyword("flashback")).
printed("Sever the Bloodline",ability(("Sever the Bloodline",1))).
ability(("Sever the Bloodline",1),spell).
targeted(("Sever the Bloodline",1)).
target(("Sever the Bloodline",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sever the Bloodline",1),1,all,might(presence)).
instruction(("Sever the Bloodline",1),1,game,might(cards)).

card("Severance Priest").
legal("Severance Priest").
printed_size("Severance Priest",3,3).
mana_value("Severance Priest",3).
cost_symbol("Severance Priest",1,w).
cost_symbol("Severance Priest",2,b).
cost_symbol("Severance Priest",3,g).
identity("Severance Priest",w).
identity("Severance Priest",b).
identity("Severance Priest",g).
printed("Severance Priest",type(creature)).
printed("Severance Priest",subtype(creature,"Djinn")).
printed("Severance Priest",subtype(creature,"Cleric")).
printed("Severance Priest",color(w)).
printed("Severance Priest",color(b)).
printed("Severance Priest",color(g)).
printed("Severance Priest",keyword("deathtouch")).
printed("Severance Priest",ability(("Severance Priest",1))).
ability(("Severance Priest",1),triggered).
targeted(("Severance Priest",1)).
triggers(("Severance Priest",1),enters(filter(self,anything))).
target(("Severance Priest",1),1,1,1,player(opponents)).
instruction(("Severance Priest",1),1,game,might(cards)).
printed("Severance Priest",ability(("Severance Priest",2))).
ability(("Severance Priest",2),triggered).
triggers(("Severance Priest",2),leaves(filter(self,anything))).
instruction(("Severance Priest",2),1,game,might(newcomers)).

card("Severed Legion").
legal("Severed Legion").
printed_size("Severed Legion",2,2).
mana_value("Severed Legion",3).
cost_symbol("Severed Legion",1,b).
cost_symbol("Severed Legion",2,b).
identity("Severed Legion",b).
printed("Severed Legion",type(creature)).
printed("Severed Legion",subtype(creature,"Zombie")).
printed("Severed Legion",color(b)).
printed("Severed Legion",keyword("fear")).

card("Severed Strands").
legal("Severed Strands").
mana_value("Severed Strands",2).
cost_symbol("Severed Strands",1,b).
identity("Severed Strands",b).
printed("Severed Strands",type(sorcery)).
printed("Severed Strands",color(b)).
printed("Severed Strands",ability(("Severed Strands",1))).
ability(("Severed Strands",1),spell).
targeted(("Severed Strands",1)).
on_casting(("Severed Strands",1)).
cost(("Severed Strands",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Severed Strands",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Severed Strands",1),1,game,might(life)).
instruction(("Severed Strands",1),2,slot(1),move(destroy)).

card("Sevinne, the Chronoclasm").
legal("Sevinne, the Chronoclasm").
printed_size("Sevinne, the Chronoclasm",2,2).
mana_value("Sevinne, the Chronoclasm",5).
cost_symbol("Sevinne, the Chronoclasm",1,u).
cost_symbol("Sevinne, the Chronoclasm",2,r).
cost_symbol("Sevinne, the Chronoclasm",3,w).
identity("Sevinne, the Chronoclasm",w).
identity("Sevinne, the Chronoclasm",u).
identity("Sevinne, the Chronoclasm",r).
printed("Sevinne, the Chronoclasm",supertype(legendary)).
printed("Sevinne, the Chronoclasm",type(creature)).
printed("Sevinne, the Chronoclasm",subtype(creature,"Human")).
printed("Sevinne, the Chronoclasm",subtype(creature,"Wizard")).
printed("Sevinne, the Chronoclasm",color(w)).
printed("Sevinne, the Chronoclasm",color(u)).
printed("Sevinne, the Chronoclasm",color(r)).
printed("Sevinne, the Chronoclasm",ability(("Sevinne, the Chronoclasm",1))).
ability(("Sevinne, the Chronoclasm",1),static).
governs(("Sevinne, the Chronoclasm",1),unread(damage),filter(self,anything),always).
printed("Sevinne, the Chronoclasm",ability(("Sevinne, the Chronoclasm",2))).
ability(("Sevinne, the Chronoclasm",2),triggered).
may_trigger(("Sevinne, the Chronoclasm",2),cast(you,filter(self,anything))).
instruction(("Sevinne, the Chronoclasm",2),1,future,might(anything)).

card("Sevinne's Reclamation").
legal("Sevinne's Reclamation").
mana_value("Sevinne's Reclamation",3).
cost_symbol("Sevinne's Reclamation",1,w).
identity("Sevinne's Reclamation",w).
printed("Sevinne's Reclamation",type(sorcery)).
printed("Sevinne's Reclamation",color(w)).
printed("Sevinne's Reclamation",keyword("flashback")).
printed("Sevinne's Reclamation",ability(("Sevinne's Reclamation",1))).
ability(("Sevinne's Reclamation",1),spell).
targeted(("Sevinne's Reclamation",1)).
target(("Sevinne's Reclamation",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Sevinne's Reclamation",1),1,future,might(anything)).

card("Sewer Crocodile").
legal("Sewer Crocodile").
printed_size("Sewer Crocodile",4,6).
mana_value("Sewer Crocodile",6).
cost_symbol("Sewer Crocodile",1,u).
identity("Sewer Crocodile",u).
printed("Sewer Crocodile",type(creature)).
printed("Sewer Crocodile",subtype(creature,"Crocodile")).
printed("Sewer Crocodile",color(u)).
printed("Sewer Crocodile",ability(("Sewer Crocodile",1))).
ability(("Sewer Crocodile",1),activated).

card("Sewer Nemesis").
legal("Sewer Nemesis").
printed_size("Sewer Nemesis",0,0).
mana_value("Sewer Nemesis",4).
cost_symbol("Sewer Nemesis",1,b).
identity("Sewer Nemesis",b).
printed("Sewer Nemesis",type(creature)).
printed("Sewer Nemesis",subtype(creature,"Horror")).
printed("Sewer Nemesis",color(b)).
choice("Sewer Nemesis",player,players).
printed("Sewer Nemesis",ability(("Sewer Nemesis",1))).
ability(("Sewer Nemesis",1),static).
printed("Sewer Nemesis",ability(("Sewer Nemesis",2))).
ability(("Sewer Nemesis",2),static).
unmodelled(("Sewer Nemesis",2),size,filter(self,anything)).
printed("Sewer Nemesis",ability(("Sewer Nemesis",3))).
ability(("Sewer Nemesis",3),triggered).
may_trigger(("Sewer Nemesis",3),cast(everyone,filter(self,anything))).
instruction(("Sewer Nemesis",3),1,game,might(cards)).
frail("Sewer Nemesis").

card("Sewer Plague").
mana_value("Sewer Plague",3).
cost_symbol("Sewer Plague",1,b).
identity("Sewer Plague",b).
printed("Sewer Plague",type(instant)).
printed("Sewer Plague",color(b)).
printed("Sewer Plague",ability(("Sewer Plague",1))).
ability(("Sewer Plague",1),spell).
targeted(("Sewer Plague",1)).
lasting(("Sewer Plague",1)).
ability(("Sewer Plague",2),static).
governs(("Sewer Plague",2),unread(shrinking),all,always).
continuous(("Sewer Plague",1),1,filter(target,anything),always).
change(("Sewer Plague",1),1,boost(-2,-2)).
change(("Sewer Plague",1),1,add(ability(("Sewer Plague",2)))).
target(("Sewer Plague",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Sewer Plague",1),1,slot(1),might(size)).
instruction(("Sewer Plague",1),1,slot(1),might(presence)).
instruction(("Sewer Plague",1),1,slot(1),might(traits)).

card("Sewer Rats").
legal("Sewer Rats").
printed_size("Sewer Rats",1,1).
mana_value("Sewer Rats",1).
cost_symbol("Sewer Rats",1,b).
identity("Sewer Rats",b).
printed("Sewer Rats",type(creature)).
printed("Sewer Rats",subtype(creature,"Rat")).
printed("Sewer Rats",color(b)).
printed("Sewer Rats",ability(("Sewer Rats",1))).
ability(("Sewer Rats",1),activated).
lasting(("Sewer Rats",1)).
on_source(("Sewer Rats",1)).
continuous(("Sewer Rats",1),1,filter(target,anything),always).
change(("Sewer Rats",1),1,boost(1,0)).
cost(("Sewer Rats",1),pay("life",1)).
restriction(("Sewer Rats",1),each_turn(3)).
instruction(("Sewer Rats",1),1,self,boost(1,0)).

card("Sewer Shambler").
legal("Sewer Shambler").
printed_size("Sewer Shambler",2,1).
mana_value("Sewer Shambler",3).
cost_symbol("Sewer Shambler",1,b).
identity("Sewer Shambler",b).
printed("Sewer Shambler",type(creature)).
printed("Sewer Shambler",subtype(creature,"Zombie")).
printed("Sewer Shambler",color(b)).
printed("Sewer Shambler",keyword("swampwalk")).
printed("Sewer Shambler",keyword("scavenge")).

card("Sewer-veillance Cam").
mana_value("Sewer-veillance Cam",1).
cost_symbol("Sewer-veillance Cam",1,u).
identity("Sewer-veillance Cam",u).
printed("Sewer-veillance Cam",type(artifact)).
printed("Sewer-veillance Cam",color(u)).
printed("Sewer-veillance Cam",keyword("flash")).
printed("Sewer-veillance Cam",ability(("Sewer-veillance Cam",1))).
ability(("Sewer-veillance Cam",1),triggered).
targeted(("Sewer-veillance Cam",1)).
triggers(("Sewer-veillance Cam",1),enters(filter(self,anything))).
triggers(("Sewer-veillance Cam",1),leaves(filter(self,anything))).
target(("Sewer-veillance Cam",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sewer-veillance Cam",1),1,slot(1),might(tapped)).
printed("Sewer-veillance Cam",ability(("Sewer-veillance Cam",2))).
ability(("Sewer-veillance Cam",2),activated).
cost(("Sewer-veillance Cam",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sewer-veillance Cam",2),1,game,draw).

card("Sewerdreg").
legal("Sewerdreg").
printed_size("Sewerdreg",3,3).
mana_value("Sewerdreg",5).
cost_symbol("Sewerdreg",1,b).
cost_symbol("Sewerdreg",2,b).
identity("Sewerdreg",b).
printed("Sewerdreg",type(creature)).
printed("Sewerdreg",subtype(creature,"Spirit")).
printed("Sewerdreg",color(b)).
printed("Sewerdreg",keyword("swampwalk")).
printed("Sewerdreg",ability(("Sewerdreg",1))).
ability(("Sewerdreg",1),activated).
targeted(("Sewerdreg",1)).
cost(("Sewerdreg",1),give(sacrifice,1,filter(self,anything))).
target(("Sewerdreg",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Sewerdreg",1),1,slot(1),move(exile)).

card("Sewers of Estark").
legal("Sewers of Estark").
mana_value("Sewers of Estark",4).
cost_symbol("Sewers of Estark",1,b).
cost_symbol("Sewers of Estark",2,b).
identity("Sewers of Estark",b).
printed("Sewers of Estark",type(instant)).
printed("Sewers of Estark",color(b)).
printed("Sewers of Estark",ability(("Sewers of Estark",1))).
ability(("Sewers of Estark",1),spell).
targeted(("Sewers of Estark",1)).
target(("Sewers of Estark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sewers of Estark",1),1,future,might(shield)).

card("Sewn-Eye Drake").
legal("Sewn-Eye Drake").
printed_size("Sewn-Eye Drake",3,1).
mana_value("Sewn-Eye Drake",4).
cost_symbol("Sewn-Eye Drake",1,u).
cost_symbol("Sewn-Eye Drake",1,r).
cost_symbol("Sewn-Eye Drake",2,b).
identity("Sewn-Eye Drake",u).
identity("Sewn-Eye Drake",b).
identity("Sewn-Eye Drake",r).
printed("Sewn-Eye Drake",type(creature)).
printed("Sewn-Eye Drake",subtype(creature,"Zombie")).
printed("Sewn-Eye Drake",subtype(creature,"Drake")).
printed("Sewn-Eye Drake",color(u)).
printed("Sewn-Eye Drake",color(b)).
printed("Sewn-Eye Drake",color(r)).
printed("Sewn-Eye Drake",keyword("flying")).
printed("Sewn-Eye Drake",keyword("haste")).

card("Sex Appeal").
mana_value("Sex Appeal",1).
cost_symbol("Sex Appeal",1,w).
identity("Sex Appeal",w).
printed("Sex Appeal",type(instant)).
printed("Sex Appeal",color(w)).
printed("Sex Appeal",ability(("Sex Appeal",1))).
ability(("Sex Appeal",1),spell).
targeted(("Sex Appeal",1)).
target(("Sex Appeal",1),1,0,many,any).
instruction(("Sex Appeal",1),1,future,might(shield)).
instruction(("Sex Appeal",1),1,self,might(shield)).

card("Seymour Flux").
legal("Seymour Flux").
printed_size("Seymour Flux",5,5).
mana_value("Seymour Flux",5).
cost_symbol("Seymour Flux",1,b).
identity("Seymour Flux",b).
printed("Seymour Flux",supertype(legendary)).
printed("Seymour Flux",type(creature)).
printed("Seymour Flux",subtype(creature,"Spirit")).
printed("Seymour Flux",subtype(creature,"Avatar")).
printed("Seymour Flux",color(b)).
printed("Seymour Flux",ability(("Seymour Flux",1))).
ability(("Seymour Flux",1),triggered).
may_trigger(("Seymour Flux",1),turn_begins(you)).
instruction(("Seymour Flux",1),1,game,might(life)).
instruction(("Seymour Flux",1),1,self,might(counters)).
instruction(("Seymour Flux",1),1,game,might(cards)).

card("Shabraz, the Skyshark").
legal("Shabraz, the Skyshark").
printed_size("Shabraz, the Skyshark",3,3).
mana_value("Shabraz, the Skyshark",5).
cost_symbol("Shabraz, the Skyshark",1,w).
cost_symbol("Shabraz, the Skyshark",2,u).
identity("Shabraz, the Skyshark",w).
identity("Shabraz, the Skyshark",u).
printed("Shabraz, the Skyshark",supertype(legendary)).
printed("Shabraz, the Skyshark",type(creature)).
printed("Shabraz, the Skyshark",subtype(creature,"Shark")).
printed("Shabraz, the Skyshark",subtype(creature,"Bird")).
printed("Shabraz, the Skyshark",color(w)).
printed("Shabraz, the Skyshark",color(u)).
printed("Shabraz, the Skyshark",keyword("partner")).
printed("Shabraz, the Skyshark",keyword("flying")).
printed("Shabraz, the Skyshark",ability(("Shabraz, the Skyshark",1))).
ability(("Shabraz, the Skyshark",1),triggered).
may_trigger(("Shabraz, the Skyshark",1),drawing).
may_trigger(("Shabraz, the Skyshark",1),turn_begins(you)).
instruction(("Shabraz, the Skyshark",1),1,self,put("+1/+1",1)).
instruction(("Shabraz, the Skyshark",1),2,players(you),gain_life(1)).
printed("Shabraz, the Skyshark",ability(("Shabraz, the Skyshark",2))).
ability(("Shabraz, the Skyshark",2),activated).
targeted(("Shabraz, the Skyshark",2)).
lasting(("Shabraz, the Skyshark",2)).
continuous(("Shabraz, the Skyshark",2),1,filter(target,anything),always).
change(("Shabraz, the Skyshark",2),1,add(keyword("flying"))).
target(("Shabraz, the Skyshark",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Human")))).
instruction(("Shabraz, the Skyshark",2),1,slot(1),grant("flying")).

card("Shackle Slinger").
legal("Shackle Slinger").
printed_size("Shackle Slinger",3,2).
mana_value("Shackle Slinger",3).
cost_symbol("Shackle Slinger",1,u).
identity("Shackle Slinger",u).
printed("Shackle Slinger",type(creature)).
printed("Shackle Slinger",subtype(creature,"Human")).
printed("Shackle Slinger",subtype(creature,"Soldier")).
printed("Shackle Slinger",color(u)).
printed("Shackle Slinger",ability(("Shackle Slinger",1))).
ability(("Shackle Slinger",1),triggered).
targeted(("Shackle Slinger",1)).
may_trigger(("Shackle Slinger",1),cast(you,filter(self,anything))).
target(("Shackle Slinger",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Shackle Slinger",1),1,all,might(untapping)).
instruction(("Shackle Slinger",1),1,slot(1),might(untapping)).
instruction(("Shackle Slinger",1),1,all,might(counters)).
instruction(("Shackle Slinger",1),1,slot(1),might(counters)).
instruction(("Shackle Slinger",1),1,all,might(tapped)).
instruction(("Shackle Slinger",1),1,slot(1),might(tapped)).

card("Shacklegeist").
legal("Shacklegeist").
printed_size("Shacklegeist",2,2).
mana_value("Shacklegeist",2).
cost_symbol("Shacklegeist",1,u).
identity("Shacklegeist",u).
printed("Shacklegeist",type(creature)).
printed("Shacklegeist",subtype(creature,"Spirit")).
printed("Shacklegeist",color(u)).
printed("Shacklegeist",keyword("flying")).
printed("Shacklegeist",ability(("Shacklegeist",1))).
ability(("Shacklegeist",1),static).
printed("Shacklegeist",ability(("Shacklegeist",2))).
ability(("Shacklegeist",2),activated).
targeted(("Shacklegeist",2)).
cost(("Shacklegeist",2),give(tap,2,filter(battlefield(you),subtype(creature,"Spirit")))).
target(("Shacklegeist",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Shacklegeist",2),1,slot(1),tap).

card("Shackles").
legal("Shackles").
mana_value("Shackles",3).
cost_symbol("Shackles",1,w).
identity("Shackles",w).
printed("Shackles",type(enchantment)).
printed("Shackles",subtype(enchantment,"Aura")).
printed("Shackles",color(w)).
printed("Shackles",keyword("enchant")).
printed("Shackles",ability(("Shackles",1))).
ability(("Shackles",1),static).
enchants(("Shackles",1)).
target(("Shackles",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shackles",ability(("Shackles",2))).
ability(("Shackles",2),static).
governs(("Shackles",2),stays_tapped,filter(attached,anything),always).
printed("Shackles",ability(("Shackles",3))).
ability(("Shackles",3),activated).
instruction(("Shackles",3),1,self,move(bounce)).

card("Shackles of Treachery").
legal("Shackles of Treachery").
mana_value("Shackles of Treachery",3).
cost_symbol("Shackles of Treachery",1,r).
identity("Shackles of Treachery",r).
printed("Shackles of Treachery",type(sorcery)).
printed("Shackles of Treachery",color(r)).
printed("Shackles of Treachery",ability(("Shackles of Treachery",1))).
ability(("Shackles of Treachery",1),spell).
targeted(("Shackles of Treachery",1)).
lasting(("Shackles of Treachery",1)).
ability(("Shackles of Treachery",2),triggered).
targeted(("Shackles of Treachery",2)).
may_trigger(("Shackles of Treachery",2),damage).
target(("Shackles of Treachery",2),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(artifact,"Equipment"))))).
instruction(("Shackles of Treachery",2),1,slot(1),might(presence)).
instruction(("Shackles of Treachery",2),1,all,might(presence)).
instruction(("Shackles of Treachery",2),1,game,might(cards)).
continuous(("Shackles of Treachery",1),1,filter(target,anything),always).
change(("Shackles of Treachery",1),1,take_control).
change(("Shackles of Treachery",1),1,add(keyword("haste"))).
change(("Shackles of Treachery",1),1,add(ability(("Shackles of Treachery",2)))).
target(("Shackles of Treachery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shackles of Treachery",1),1,slot(1),seize(turn)).
instruction(("Shackles of Treachery",1),2,slot(1),untap).
instruction(("Shackles of Treachery",1),3,slot(1),might(brief(traits))).

card("Shade of Trokair").
legal("Shade of Trokair").
printed_size("Shade of Trokair",1,2).
mana_value("Shade of Trokair",4).
cost_symbol("Shade of Trokair",1,w).
identity("Shade of Trokair",w).
printed("Shade of Trokair",type(creature)).
printed("Shade of Trokair",subtype(creature,"Shade")).
printed("Shade of Trokair",color(w)).
printed("Shade of Trokair",keyword("suspend")).
printed("Shade of Trokair",ability(("Shade of Trokair",1))).
ability(("Shade of Trokair",1),activated).
lasting(("Shade of Trokair",1)).
on_source(("Shade of Trokair",1)).
continuous(("Shade of Trokair",1),1,filter(target,anything),always).
change(("Shade of Trokair",1),1,boost(1,1)).
instruction(("Shade of Trokair",1),1,self,boost(1,1)).

card("Shade's Breath").
legal("Shade's Breath").
mana_value("Shade's Breath",2).
cost_symbol("Shade's Breath",1,b).
identity("Shade's Breath",b).
printed("Shade's Breath",type(instant)).
printed("Shade's Breath",color(b)).
printed("Shade's Breath",ability(("Shade's Breath",1))).
ability(("Shade's Breath",1),spell).
lasting(("Shade's Breath",1)).
ability(("Shade's Breath",2),activated).
lasting(("Shade's Breath",2)).
on_source(("Shade's Breath",2)).
continuous(("Shade's Breath",2),1,filter(target,anything),always).
change(("Shade's Breath",2),1,boost(1,1)).
instruction(("Shade's Breath",2),1,self,boost(1,1)).
continuous(("Shade's Breath",1),1,filter(battlefield(you),type(creature)),always).
change(("Shade's Breath",1),1,clear(colors)).
change(("Shade's Breath",1),1,clear(subtypes(creature))).
change(("Shade's Breath",1),1,add(color(b))).
change(("Shade's Breath",1),1,add(subtype(creature,"Shade"))).
change(("Shade's Breath",1),1,add(ability(("Shade's Breath",2)))).
instruction(("Shade's Breath",1),1,all,might(brief(traits))).
instruction(("Shade's Breath",1),1,all,might(brief(size))).
instruction(("Shade's Breath",1),1,all,might(presence)).
instruction(("Shade's Breath",1),1,all,might(counters)).

card("Shade's Form").
legal("Shade's Form").
mana_value("Shade's Form",3).
cost_symbol("Shade's Form",1,b).
cost_symbol("Shade's Form",2,b).
identity("Shade's Form",b).
printed("Shade's Form",type(enchantment)).
printed("Shade's Form",subtype(enchantment,"Aura")).
printed("Shade's Form",color(b)).
printed("Shade's Form",keyword("enchant")).
printed("Shade's Form",ability(("Shade's Form",1))).
ability(("Shade's Form",1),static).
enchants(("Shade's Form",1)).
target(("Shade's Form",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shade's Form",ability(("Shade's Form",2))).
ability(("Shade's Form",2),static).
ability(("Shade's Form",4),activated).
lasting(("Shade's Form",4)).
on_source(("Shade's Form",4)).
continuous(("Shade's Form",4),1,filter(target,anything),always).
change(("Shade's Form",4),1,boost(1,1)).
instruction(("Shade's Form",4),1,self,boost(1,1)).
continuous(("Shade's Form",2),1,filter(attached,anything),always).
change(("Shade's Form",2),1,add(ability(("Shade's Form",4)))).
printed("Shade's Form",ability(("Shade's Form",3))).
ability(("Shade's Form",3),triggered).
triggers(("Shade's Form",3),dies(filter(attached,anything))).
instruction(("Shade's Form",3),1,future,might(anything)).

card("Shadewing Laureate").
legal("Shadewing Laureate").
printed_size("Shadewing Laureate",2,2).
mana_value("Shadewing Laureate",3).
cost_symbol("Shadewing Laureate",1,w).
cost_symbol("Shadewing Laureate",2,w).
cost_symbol("Shadewing Laureate",2,b).
cost_symbol("Shadewing Laureate",3,b).
identity("Shadewing Laureate",w).
identity("Shadewing Laureate",b).
printed("Shadewing Laureate",type(creature)).
printed("Shadewing Laureate",subtype(creature,"Human")).
printed("Shadewing Laureate",subtype(creature,"Warlock")).
printed("Shadewing Laureate",color(w)).
printed("Shadewing Laureate",color(b)).
printed("Shadewing Laureate",keyword("flying")).
printed("Shadewing Laureate",ability(("Shadewing Laureate",1))).
ability(("Shadewing Laureate",1),triggered).
targeted(("Shadewing Laureate",1)).
triggers(("Shadewing Laureate",1),dies(filter(except(battlefield(you),self),both(type(creature),keyword("flying"))))).
target(("Shadewing Laureate",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shadewing Laureate",1),1,slot(1),put("+1/+1",1)).

card("Shadow Alley Denizen").
legal("Shadow Alley Denizen").
printed_size("Shadow Alley Denizen",1,1).
mana_value("Shadow Alley Denizen",1).
cost_symbol("Shadow Alley Denizen",1,b).
identity("Shadow Alley Denizen",b).
printed("Shadow Alley Denizen",type(creature)).
printed("Shadow Alley Denizen",subtype(creature,"Vampire")).
printed("Shadow Alley Denizen",subtype(creature,"Rogue")).
printed("Shadow Alley Denizen",color(b)).
printed("Shadow Alley Denizen",ability(("Shadow Alley Denizen",1))).
ability(("Shadow Alley Denizen",1),triggered).
targeted(("Shadow Alley Denizen",1)).
lasting(("Shadow Alley Denizen",1)).
continuous(("Shadow Alley Denizen",1),1,filter(target,anything),always).
change(("Shadow Alley Denizen",1),1,add(keyword("intimidate"))).
triggers(("Shadow Alley Denizen",1),enters(filter(except(battlefield(you),self),both(color(b),type(creature))))).
target(("Shadow Alley Denizen",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shadow Alley Denizen",1),1,slot(1),grant("intimidate")).

card("Shadow Glider").
legal("Shadow Glider").
printed_size("Shadow Glider",2,2).
mana_value("Shadow Glider",3).
cost_symbol("Shadow Glider",1,w).
identity("Shadow Glider",w).
printed("Shadow Glider",type(creature)).
printed("Shadow Glider",subtype(creature,"Kor")).
printed("Shadow Glider",subtype(creature,"Soldier")).
printed("Shadow Glider",color(w)).
printed("Shadow Glider",keyword("flying")).

card("Shadow Guildmage").
legal("Shadow Guildmage").
printed_size("Shadow Guildmage",1,1).
mana_value("Shadow Guildmage",1).
cost_symbol("Shadow Guildmage",1,b).
identity("Shadow Guildmage",u).
identity("Shadow Guildmage",b).
identity("Shadow Guildmage",r).
printed("Shadow Guildmage",type(creature)).
printed("Shadow Guildmage",subtype(creature,"Human")).
printed("Shadow Guildmage",subtype(creature,"Wizard")).
printed("Shadow Guildmage",color(b)).
printed("Shadow Guildmage",ability(("Shadow Guildmage",1))).
ability(("Shadow Guildmage",1),activated).
tap_cost(("Shadow Guildmage",1)).
targeted(("Shadow Guildmage",1)).
target(("Shadow Guildmage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shadow Guildmage",1),1,slot(1),might(presence)).
instruction(("Shadow Guildmage",1),1,game,might(cards)).
printed("Shadow Guildmage",ability(("Shadow Guildmage",2))).
ability(("Shadow Guildmage",2),activated).
tap_cost(("Shadow Guildmage",2)).
targeted(("Shadow Guildmage",2)).
target(("Shadow Guildmage",2),1,1,1,any).
instruction(("Shadow Guildmage",2),1,slot(1),damage(1)).
instruction(("Shadow Guildmage",2),2,players(you),damage(1)).

card("Shadow in the Warp").
legal("Shadow in the Warp").
mana_value("Shadow in the Warp",3).
cost_symbol("Shadow in the Warp",1,r).
cost_symbol("Shadow in the Warp",2,g).
identity("Shadow in the Warp",r).
identity("Shadow in the Warp",g).
printed("Shadow in the Warp",type(enchantment)).
printed("Shadow in the Warp",color(r)).
printed("Shadow in the Warp",color(g)).
printed("Shadow in the Warp",ability(("Shadow in the Warp",1))).
ability(("Shadow in the Warp",1),static).
printed("Shadow in the Warp",ability(("Shadow in the Warp",2))).
ability(("Shadow in the Warp",2),triggered).
may_trigger(("Shadow in the Warp",2),cast(opponents,filter(self,anything))).
instruction(("Shadow in the Warp",2),1,self,might(damage)).
instruction(("Shadow in the Warp",2),1,game,might(life)).

card("Shadow Kin").
legal("Shadow Kin").
printed_size("Shadow Kin",2,2).
mana_value("Shadow Kin",4).
cost_symbol("Shadow Kin",1,u).
identity("Shadow Kin",u).
printed("Shadow Kin",type(creature)).
printed("Shadow Kin",subtype(creature,"Shapeshifter")).
printed("Shadow Kin",color(u)).
printed("Shadow Kin",keyword("flash")).
printed("Shadow Kin",ability(("Shadow Kin",1))).
ability(("Shadow Kin",1),triggered).
lasting(("Shadow Kin",1)).
on_source(("Shadow Kin",1)).
unmodelled(("Shadow Kin",1),types,filter(target,anything)).
unmodelled(("Shadow Kin",1),colors,filter(target,anything)).
unmodelled(("Shadow Kin",1),abilities,filter(target,anything)).
unmodelled(("Shadow Kin",1),size,filter(target,anything)).
unmodelled(("Shadow Kin",1),name,filter(target,anything)).
may_trigger(("Shadow Kin",1),turn_begins(you)).
instruction(("Shadow Kin",1),1,future,might(anything)).
copy_exception("Shadow Kin",add(ability(("Shadow Kin",1)))).

card("Shadow Lance").
legal("Shadow Lance").
mana_value("Shadow Lance",1).
cost_symbol("Shadow Lance",1,w).
identity("Shadow Lance",w).
identity("Shadow Lance",b).
printed("Shadow Lance",type(enchantment)).
printed("Shadow Lance",subtype(enchantment,"Aura")).
printed("Shadow Lance",color(w)).
printed("Shadow Lance",keyword("enchant")).
printed("Shadow Lance",ability(("Shadow Lance",1))).
ability(("Shadow Lance",1),static).
enchants(("Shadow Lance",1)).
target(("Shadow Lance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shadow Lance",ability(("Shadow Lance",2))).
ability(("Shadow Lance",2),static).
continuous(("Shadow Lance",2),1,filter(attached,anything),always).
change(("Shadow Lance",2),1,add(keyword("first strike"))).
printed("Shadow Lance",ability(("Shadow Lance",3))).
ability(("Shadow Lance",3),activated).
lasting(("Shadow Lance",3)).
continuous(("Shadow Lance",3),1,filter(target,anything),always).
change(("Shadow Lance",3),1,boost(2,2)).
instruction(("Shadow Lance",3),1,each(filter(attached,anything)),boost(2,2)).

card("Shadow, Mysterious Assassin").
legal("Shadow, Mysterious Assassin").
printed_size("Shadow, Mysterious Assassin",3,3).
mana_value("Shadow, Mysterious Assassin",3).
cost_symbol("Shadow, Mysterious Assassin",1,b).
identity("Shadow, Mysterious Assassin",b).
printed("Shadow, Mysterious Assassin",supertype(legendary)).
printed("Shadow, Mysterious Assassin",type(creature)).
printed("Shadow, Mysterious Assassin",subtype(creature,"Human")).
printed("Shadow, Mysterious Assassin",subtype(creature,"Assassin")).
printed("Shadow, Mysterious Assassin",color(b)).
printed("Shadow, Mysterious Assassin",keyword("deathtouch")).
printed("Shadow, Mysterious Assassin",ability(("Shadow, Mysterious Assassin",1))).
ability(("Shadow, Mysterious Assassin",1),triggered).

card("Shadow of Doubt").
legal("Shadow of Doubt").
mana_value("Shadow of Doubt",2).
cost_symbol("Shadow of Doubt",1,u).
cost_symbol("Shadow of Doubt",1,b).
cost_symbol("Shadow of Doubt",2,u).
cost_symbol("Shadow of Doubt",2,b).
identity("Shadow of Doubt",u).
identity("Shadow of Doubt",b).
printed("Shadow of Doubt",type(instant)).
printed("Shadow of Doubt",color(u)).
printed("Shadow of Doubt",color(b)).
printed("Shadow of Doubt",ability(("Shadow of Doubt",1))).
ability(("Shadow of Doubt",1),spell).
instruction(("Shadow of Doubt",1),1,game,might(cards)).
instruction(("Shadow of Doubt",1),2,game,draw).

card("Shadow of Mortality").
legal("Shadow of Mortality").
printed_size("Shadow of Mortality",7,7).
mana_value("Shadow of Mortality",15).
cost_symbol("Shadow of Mortality",1,b).
cost_symbol("Shadow of Mortality",2,b).
identity("Shadow of Mortality",b).
printed("Shadow of Mortality",type(creature)).
printed("Shadow of Mortality",subtype(creature,"Avatar")).
printed("Shadow of Mortality",color(b)).
printed("Shadow of Mortality",ability(("Shadow of Mortality",1))).
ability(("Shadow of Mortality",1),static).

card("Shadow of the Enemy").
legal("Shadow of the Enemy").
mana_value("Shadow of the Enemy",6).
cost_symbol("Shadow of the Enemy",1,b).
cost_symbol("Shadow of the Enemy",2,b).
cost_symbol("Shadow of the Enemy",3,b).
identity("Shadow of the Enemy",b).
printed("Shadow of the Enemy",type(sorcery)).
printed("Shadow of the Enemy",color(b)).
printed("Shadow of the Enemy",ability(("Shadow of the Enemy",1))).
ability(("Shadow of the Enemy",1),spell).
targeted(("Shadow of the Enemy",1)).
target(("Shadow of the Enemy",1),1,1,1,player(everyone)).
instruction(("Shadow of the Enemy",1),1,future,might(anything)).

card("Shadow of the Goblin").
legal("Shadow of the Goblin").
mana_value("Shadow of the Goblin",2).
cost_symbol("Shadow of the Goblin",1,r).
identity("Shadow of the Goblin",r).
printed("Shadow of the Goblin",type(enchantment)).
printed("Shadow of the Goblin",color(r)).
printed("Shadow of the Goblin",ability(("Shadow of the Goblin",1))).
ability(("Shadow of the Goblin",1),triggered).
may_trigger(("Shadow of the Goblin",1),turn_begins(you)).
instruction(("Shadow of the Goblin",1),1,game,might(cards)).
printed("Shadow of the Goblin",ability(("Shadow of the Goblin",2))).
ability(("Shadow of the Goblin",2),triggered).
may_trigger(("Shadow of the Goblin",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Shadow of the Goblin",2),cast(everyone,filter(self,anything))).
instruction(("Shadow of the Goblin",2),1,players(opponents),damage(1)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Shadow of the Grave").
legal("Shadow of the Grave").
mana_value("Shadow of the Grave",2).
cost_symbol("Shadow of the Grave",1,b).
identity("Shadow of the Grave",b).
printed("Shadow of the Grave",type(instant)).
printed("Shadow of the Grave",color(b)).
printed("Shadow of the Grave",ability(("Shadow of the Grave",1))).
ability(("Shadow of the Grave",1),spell).
instruction(("Shadow of the Grave",1),1,game,might(cards)).

card("Shadow of the Second Sun").
legal("Shadow of the Second Sun").
mana_value("Shadow of the Second Sun",6).
cost_symbol("Shadow of the Second Sun",1,u).
cost_symbol("Shadow of the Second Sun",2,u).
identity("Shadow of the Second Sun",u).
printed("Shadow of the Second Sun",type(enchantment)).
printed("Shadow of the Second Sun",subtype(enchantment,"Aura")).
printed("Shadow of the Second Sun",color(u)).
printed("Shadow of the Second Sun",keyword("enchant")).
printed("Shadow of the Second Sun",ability(("Shadow of the Second Sun",1))).
ability(("Shadow of the Second Sun",1),static).
enchants(("Shadow of the Second Sun",1)).
target(("Shadow of the Second Sun",1),1,1,1,player(everyone)).
printed("Shadow of the Second Sun",ability(("Shadow of the Second Sun",2))).
ability(("Shadow of the Second Sun",2),triggered).
may_trigger(("Shadow of the Second Sun",2),turn_begins(everyone)).
instruction(("Shadow of the Second Sun",2),1,self,might(traits)).
instruction(("Shadow of the Second Sun",2),1,self,might(size)).
instruction(("Shadow of the Second Sun",2),1,self,might(presence)).
instruction(("Shadow of the Second Sun",2),1,self,might(counters)).

card("Shadow Prophecy").
legal("Shadow Prophecy").
mana_value("Shadow Prophecy",3).
cost_symbol("Shadow Prophecy",1,b).
identity("Shadow Prophecy",b).
printed("Shadow Prophecy",type(instant)).
printed("Shadow Prophecy",color(b)).
printed("Shadow Prophecy",ability(("Shadow Prophecy",1))).
ability(("Shadow Prophecy",1),spell).
instruction(("Shadow Prophecy",1),1,game,might(cards)).
instruction(("Shadow Prophecy",1),2,players(you),lose_life(2)).

card("Shadow Puppeteers").
legal("Shadow Puppeteers").
printed_size("Shadow Puppeteers",4,4).
mana_value("Shadow Puppeteers",7).
cost_symbol("Shadow Puppeteers",1,u).
identity("Shadow Puppeteers",u).
printed("Shadow Puppeteers",type(creature)).
printed("Shadow Puppeteers",subtype(creature,"Faerie")).
printed("Shadow Puppeteers",subtype(creature,"Wizard")).
printed("Shadow Puppeteers",color(u)).
printed("Shadow Puppeteers",keyword("flying")).
printed("Shadow Puppeteers",keyword("ward")).
printed("Shadow Puppeteers",ability(("Shadow Puppeteers",1))).
ability(("Shadow Puppeteers",1),triggered).
triggers(("Shadow Puppeteers",1),enters(filter(self,anything))).
instruction(("Shadow Puppeteers",1),1,game,might(newcomers)).
printed("Shadow Puppeteers",ability(("Shadow Puppeteers",2))).
ability(("Shadow Puppeteers",2),triggered).
lasting(("Shadow Puppeteers",2)).
continuous(("Shadow Puppeteers",2),1,filter(target,anything),always).
change(("Shadow Puppeteers",2),1,add(color(r))).
change(("Shadow Puppeteers",2),1,add(subtype(creature,"Dragon"))).
change(("Shadow Puppeteers",2),1,set_size(4,4)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Shadow Rider").
legal("Shadow Rider").
printed_size("Shadow Rider",3,3).
mana_value("Shadow Rider",4).
cost_symbol("Shadow Rider",1,b).
cost_symbol("Shadow Rider",2,b).
identity("Shadow Rider",b).
printed("Shadow Rider",type(creature)).
printed("Shadow Rider",subtype(creature,"Knight")).
printed("Shadow Rider",color(b)).
printed("Shadow Rider",keyword("flanking")).

card("Shadow Rift").
legal("Shadow Rift").
mana_value("Shadow Rift",1).
cost_symbol("Shadow Rift",1,u).
identity("Shadow Rift",u).
printed("Shadow Rift",type(instant)).
printed("Shadow Rift",color(u)).
printed("Shadow Rift",ability(("Shadow Rift",1))).
ability(("Shadow Rift",1),spell).
targeted(("Shadow Rift",1)).
lasting(("Shadow Rift",1)).
continuous(("Shadow Rift",1),1,filter(target,anything),always).
change(("Shadow Rift",1),1,add(keyword("shadow"))).
target(("Shadow Rift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shadow Rift",1),1,slot(1),grant("shadow")).
instruction(("Shadow Rift",1),2,game,draw).

card("Shadow-Rite Priest").
legal("Shadow-Rite Priest").
printed_size("Shadow-Rite Priest",2,2).
mana_value("Shadow-Rite Priest",2).
cost_symbol("Shadow-Rite Priest",1,b).
identity("Shadow-Rite Priest",b).
printed("Shadow-Rite Priest",type(creature)).
printed("Shadow-Rite Priest",subtype(creature,"Human")).
printed("Shadow-Rite Priest",subtype(creature,"Cleric")).
printed("Shadow-Rite Priest",color(b)).
printed("Shadow-Rite Priest",ability(("Shadow-Rite Priest",1))).
ability(("Shadow-Rite Priest",1),static).
continuous(("Shadow-Rite Priest",1),1,filter(except(battlefield(you),self),subtype(creature,"Cleric")),always).
change(("Shadow-Rite Priest",1),1,boost(1,1)).
printed("Shadow-Rite Priest",ability(("Shadow-Rite Priest",2))).
ability(("Shadow-Rite Priest",2),activated).
tap_cost(("Shadow-Rite Priest",2)).
cost(("Shadow-Rite Priest",2),give(sacrifice,1,filter(except(battlefield(everyone),self),subtype(creature,"Cleric")))).
instruction(("Shadow-Rite Priest",2),1,future,might(anything)).

card("Shadow Slice").
legal("Shadow Slice").
mana_value("Shadow Slice",5).
cost_symbol("Shadow Slice",1,b).
identity("Shadow Slice",b).
printed("Shadow Slice",type(sorcery)).
printed("Shadow Slice",color(b)).
printed("Shadow Slice",keyword("cipher")).
printed("Shadow Slice",ability(("Shadow Slice",1))).
ability(("Shadow Slice",1),spell).
targeted(("Shadow Slice",1)).
target(("Shadow Slice",1),1,1,1,player(opponents)).
instruction(("Shadow Slice",1),1,slot(1),lose_life(3)).

card("Shadow Sliver").
legal("Shadow Sliver").
printed_size("Shadow Sliver",1,1).
mana_value("Shadow Sliver",3).
cost_symbol("Shadow Sliver",1,u).
identity("Shadow Sliver",u).
printed("Shadow Sliver",type(creature)).
printed("Shadow Sliver",subtype(creature,"Sliver")).
printed("Shadow Sliver",color(u)).
printed("Shadow Sliver",ability(("Shadow Sliver",1))).
ability(("Shadow Sliver",1),static).
continuous(("Shadow Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Shadow Sliver",1),1,add(keyword("shadow"))).

card("Shadow Stinger").
legal("Shadow Stinger").
printed_size("Shadow Stinger",1,4).
mana_value("Shadow Stinger",3).
cost_symbol("Shadow Stinger",1,b).
identity("Shadow Stinger",b).
printed("Shadow Stinger",type(creature)).
printed("Shadow Stinger",subtype(creature,"Vampire")).
printed("Shadow Stinger",subtype(creature,"Rogue")).
printed("Shadow Stinger",color(b)).
printed("Shadow Stinger",ability(("Shadow Stinger",1))).
ability(("Shadow Stinger",1),activated).
lasting(("Shadow Stinger",1)).
on_source(("Shadow Stinger",1)).
continuous(("Shadow Stinger",1),1,filter(target,anything),always).
change(("Shadow Stinger",1),1,add(keyword("deathtouch"))).
cost(("Shadow Stinger",1),give(tap,1,filter(except(battlefield(you),self),subtype(creature,"Rogue")))).
instruction(("Shadow Stinger",1),1,self,grant("deathtouch")).
printed("Shadow Stinger",ability(("Shadow Stinger",2))).
ability(("Shadow Stinger",2),triggered).

card("Shadow Summoning").
legal("Shadow Summoning").
mana_value("Shadow Summoning",2).
cost_symbol("Shadow Summoning",1,w).
cost_symbol("Shadow Summoning",2,b).
identity("Shadow Summoning",w).
identity("Shadow Summoning",b).
printed("Shadow Summoning",type(sorcery)).
printed("Shadow Summoning",color(w)).
printed("Shadow Summoning",color(b)).
printed("Shadow Summoning",ability(("Shadow Summoning",1))).
ability(("Shadow Summoning",1),spell).
instruction(("Shadow Summoning",1),1,game,might(newcomers)).

card("Shadow the Hedgehog").
printed_size("Shadow the Hedgehog",4,2).
mana_value("Shadow the Hedgehog",4).
cost_symbol("Shadow the Hedgehog",1,b).
cost_symbol("Shadow the Hedgehog",2,b).
cost_symbol("Shadow the Hedgehog",3,r).
cost_symbol("Shadow the Hedgehog",4,r).
identity("Shadow the Hedgehog",b).
identity("Shadow the Hedgehog",r).
printed("Shadow the Hedgehog",supertype(legendary)).
printed("Shadow the Hedgehog",type(creature)).
printed("Shadow the Hedgehog",subtype(creature,"Hedgehog")).
printed("Shadow the Hedgehog",subtype(creature,"Mercenary")).
printed("Shadow the Hedgehog",color(b)).
printed("Shadow the Hedgehog",color(r)).
printed("Shadow the Hedgehog",keyword("haste")).
printed("Shadow the Hedgehog",ability(("Shadow the Hedgehog",1))).
ability(("Shadow the Hedgehog",1),triggered).
triggers(("Shadow the Hedgehog",1),dies(filter(self,anything))).
triggers(("Shadow the Hedgehog",1),dies(filter(except(battlefield(you),self),both(type(creature),either(keyword("flash"),keyword("haste")))))).
instruction(("Shadow the Hedgehog",1),1,game,draw).
printed("Shadow the Hedgehog",ability(("Shadow the Hedgehog",2))).
ability(("Shadow the Hedgehog",2),static).
governs(("Shadow the Hedgehog",2),unread(responding),players(you),always).

card("Shadow Urchin").
printed_size("Shadow Urchin",3,4).
mana_value("Shadow Urchin",3).
cost_symbol("Shadow Urchin",1,b).
cost_symbol("Shadow Urchin",1,r).
identity("Shadow Urchin",b).
identity("Shadow Urchin",r).
printed("Shadow Urchin",type(creature)).
printed("Shadow Urchin",subtype(creature,"Ouphe")).
printed("Shadow Urchin",color(b)).
printed("Shadow Urchin",color(r)).
printed("Shadow Urchin",ability(("Shadow Urchin",1))).
ability(("Shadow Urchin",1),triggered).
printed("Shadow Urchin",ability(("Shadow Urchin",2))).
ability(("Shadow Urchin",2),triggered).
triggers(("Shadow Urchin",2),dies(filter(only(battlefield(you),counter(any)),type(creature)))).
instruction(("Shadow Urchin",2),1,game,might(cards)).

card("Shadowbane").
legal("Shadowbane").
mana_value("Shadowbane",2).
cost_symbol("Shadowbane",1,w).
identity("Shadowbane",w).
printed("Shadowbane",type(instant)).
printed("Shadowbane",color(w)).
printed("Shadowbane",ability(("Shadowbane",1))).
ability(("Shadowbane",1),spell).
instruction(("Shadowbane",1),1,future,might(damage)).
instruction(("Shadowbane",1),1,game,might(life)).
instruction(("Shadowbane",1),1,future,might(shield)).

card("Shadowbeast Sighting").
legal("Shadowbeast Sighting").
mana_value("Shadowbeast Sighting",4).
cost_symbol("Shadowbeast Sighting",1,g).
identity("Shadowbeast Sighting",g).
printed("Shadowbeast Sighting",type(sorcery)).
printed("Shadowbeast Sighting",color(g)).
printed("Shadowbeast Sighting",keyword("flashback")).
printed("Shadowbeast Sighting",ability(("Shadowbeast Sighting",1))).
ability(("Shadowbeast Sighting",1),spell).
instruction(("Shadowbeast Sighting",1),1,game,might(newcomers)).

card("Shadowblood Egg").
legal("Shadowblood Egg").
mana_value("Shadowblood Egg",1).
identity("Shadowblood Egg",b).
identity("Shadowblood Egg",r).
printed("Shadowblood Egg",type(artifact)).
printed("Shadowblood Egg",ability(("Shadowblood Egg",1))).
ability(("Shadowblood Egg",1),activated).
tap_cost(("Shadowblood Egg",1)).
moves_library(("Shadowblood Egg",1)).
adds(("Shadowblood Egg",1),plus(mana(b,1),mana(r,1))).
sacrifices_source(("Shadowblood Egg",1)).
cost(("Shadowblood Egg",1),give(sacrifice,1,filter(self,anything))).
instruction(("Shadowblood Egg",1),1,game,might(mana)).
instruction(("Shadowblood Egg",1),2,game,draw).

card("Shadowblood Ridge").
legal("Shadowblood Ridge").
identity("Shadowblood Ridge",b).
identity("Shadowblood Ridge",r).
printed("Shadowblood Ridge",type(land)).
printed("Shadowblood Ridge",ability(("Shadowblood Ridge",1))).
ability(("Shadowblood Ridge",1),activated).
tap_cost(("Shadowblood Ridge",1)).
adds(("Shadowblood Ridge",1),plus(mana(b,1),mana(r,1))).
instruction(("Shadowblood Ridge",1),1,game,might(mana)).

card("Shadowborn Apostle").
legal("Shadowborn Apostle").
printed_size("Shadowborn Apostle",1,1).
mana_value("Shadowborn Apostle",1).
cost_symbol("Shadowborn Apostle",1,b).
identity("Shadowborn Apostle",b).
printed("Shadowborn Apostle",type(creature)).
printed("Shadowborn Apostle",subtype(creature,"Human")).
printed("Shadowborn Apostle",subtype(creature,"Cleric")).
printed("Shadowborn Apostle",color(b)).
printed("Shadowborn Apostle",ability(("Shadowborn Apostle",1))).
ability(("Shadowborn Apostle",1),static).
printed("Shadowborn Apostle",ability(("Shadowborn Apostle",2))).
ability(("Shadowborn Apostle",2),activated).
cost(("Shadowborn Apostle",2),unknown).
instruction(("Shadowborn Apostle",2),1,future,might(anything)).

card("Shadowborn Demon").
legal("Shadowborn Demon").
printed_size("Shadowborn Demon",5,6).
mana_value("Shadowborn Demon",5).
cost_symbol("Shadowborn Demon",1,b).
cost_symbol("Shadowborn Demon",2,b).
identity("Shadowborn Demon",b).
printed("Shadowborn Demon",type(creature)).
printed("Shadowborn Demon",subtype(creature,"Demon")).
printed("Shadowborn Demon",color(b)).
printed("Shadowborn Demon",keyword("flying")).
printed("Shadowborn Demon",ability(("Shadowborn Demon",1))).
ability(("Shadowborn Demon",1),triggered).
targeted(("Shadowborn Demon",1)).
triggers(("Shadowborn Demon",1),enters(filter(self,anything))).
target(("Shadowborn Demon",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Demon")),type(creature))))).
instruction(("Shadowborn Demon",1),1,slot(1),move(destroy)).
printed("Shadowborn Demon",ability(("Shadowborn Demon",2))).
ability(("Shadowborn Demon",2),triggered).
may_trigger(("Shadowborn Demon",2),turn_begins(you)).
triggers_if(("Shadowborn Demon",2),non(at_least(count(filter(graveyard(you),type(creature))),6))).
instruction(("Shadowborn Demon",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Shadowborn Demon",2),1,game,might(cards)).

card("Shadowcloak Vampire").
legal("Shadowcloak Vampire").
printed_size("Shadowcloak Vampire",4,3).
mana_value("Shadowcloak Vampire",5).
cost_symbol("Shadowcloak Vampire",1,b).
identity("Shadowcloak Vampire",b).
printed("Shadowcloak Vampire",type(creature)).
printed("Shadowcloak Vampire",subtype(creature,"Vampire")).
printed("Shadowcloak Vampire",color(b)).
printed("Shadowcloak Vampire",ability(("Shadowcloak Vampire",1))).
ability(("Shadowcloak Vampire",1),activated).
lasting(("Shadowcloak Vampire",1)).
on_source(("Shadowcloak Vampire",1)).
continuous(("Shadowcloak Vampire",1),1,filter(target,anything),always).
change(("Shadowcloak Vampire",1),1,add(keyword("flying"))).
cost(("Shadowcloak Vampire",1),pay("life",2)).
instruction(("Shadowcloak Vampire",1),1,self,grant("flying")).

card("Shadowed Caravel").
legal("Shadowed Caravel").
printed_size("Shadowed Caravel",2,2).
mana_value("Shadowed Caravel",2).
printed("Shadowed Caravel",type(artifact)).
printed("Shadowed Caravel",subtype(artifact,"Vehicle")).
printed("Shadowed Caravel",keyword("crew")).
printed("Shadowed Caravel",ability(("Shadowed Caravel",1))).
ability(("Shadowed Caravel",1),triggered).
may_trigger(("Shadowed Caravel",1),cards).
instruction(("Shadowed Caravel",1),1,self,put("+1/+1",1)).
printed("Shadowed Caravel",ability(("Shadowed Caravel",2))).
ability(("Shadowed Caravel",2),activated).
lasting(("Shadowed Caravel",2)).
on_source(("Shadowed Caravel",2)).
continuous(("Shadowed Caravel",2),1,filter(target,anything),always).
change(("Shadowed Caravel",2),1,add(type(artifact))).
change(("Shadowed Caravel",2),1,add(type(creature))).
cost(("Shadowed Caravel",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Shadowed Caravel",2),1,self,begin(turn)).
instruction(("Shadowed Caravel",2),1,self,otherwise(brief(traits))).
instruction(("Shadowed Caravel",2),1,self,otherwise(brief(size))).
instruction(("Shadowed Caravel",2),1,self,otherwise(presence)).
instruction(("Shadowed Caravel",2),1,self,otherwise(counters)).

card("Shadowfax, Lord of Horses").
legal("Shadowfax, Lord of Horses").
printed_size("Shadowfax, Lord of Horses",4,4).
mana_value("Shadowfax, Lord of Horses",5).
cost_symbol("Shadowfax, Lord of Horses",1,r).
cost_symbol("Shadowfax, Lord of Horses",2,w).
identity("Shadowfax, Lord of Horses",w).
identity("Shadowfax, Lord of Horses",r).
printed("Shadowfax, Lord of Horses",supertype(legendary)).
printed("Shadowfax, Lord of Horses",type(creature)).
printed("Shadowfax, Lord of Horses",subtype(creature,"Horse")).
printed("Shadowfax, Lord of Horses",color(w)).
printed("Shadowfax, Lord of Horses",color(r)).
printed("Shadowfax, Lord of Horses",ability(("Shadowfax, Lord of Horses",1))).
ability(("Shadowfax, Lord of Horses",1),static).
continuous(("Shadowfax, Lord of Horses",1),1,filter(battlefield(you),subtype(creature,"Horse")),always).
change(("Shadowfax, Lord of Horses",1),1,add(keyword("haste"))).
printed("Shadowfax, Lord of Horses",ability(("Shadowfax, Lord of Horses",2))).
ability(("Shadowfax, Lord of Horses",2),triggered).

card("Shadowfeed").
legal("Shadowfeed").
mana_value("Shadowfeed",1).
cost_symbol("Shadowfeed",1,b).
identity("Shadowfeed",b).
printed("Shadowfeed",type(instant)).
printed("Shadowfeed",color(b)).
printed("Shadowfeed",ability(("Shadowfeed",1))).
ability(("Shadowfeed",1),spell).
targeted(("Shadowfeed",1)).
target(("Shadowfeed",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Shadowfeed",1),1,slot(1),move(exile)).
instruction(("Shadowfeed",1),2,players(you),gain_life(3)).

card("Shadowgrange Archfiend").
legal("Shadowgrange Archfiend").
printed_size("Shadowgrange Archfiend",8,4).
mana_value("Shadowgrange Archfiend",7).
cost_symbol("Shadowgrange Archfiend",1,b).
identity("Shadowgrange Archfiend",b).
printed("Shadowgrange Archfiend",type(creature)).
printed("Shadowgrange Archfiend",subtype(creature,"Demon")).
printed("Shadowgrange Archfiend",color(b)).
printed("Shadowgrange Archfiend",keyword("madness")).
printed("Shadowgrange Archfiend",ability(("Shadowgrange Archfiend",1))).
ability(("Shadowgrange Archfiend",1),triggered).
triggers(("Shadowgrange Archfiend",1),enters(filter(self,anything))).
instruction(("Shadowgrange Archfiend",1),1,all,might(presence)).
instruction(("Shadowgrange Archfiend",1),1,game,might(cards)).
instruction(("Shadowgrange Archfiend",1),1,game,might(life)).

card("Shadowheart, Cleric of Graves").
printed_size("Shadowheart, Cleric of Graves",4,4).
mana_value("Shadowheart, Cleric of Graves",3).
cost_symbol("Shadowheart, Cleric of Graves",1,b).
cost_symbol("Shadowheart, Cleric of Graves",2,b).
identity("Shadowheart, Cleric of Graves",b).
printed("Shadowheart, Cleric of Graves",supertype(legendary)).
printed("Shadowheart, Cleric of Graves",type(creature)).
printed("Shadowheart, Cleric of Graves",subtype(creature,"Human")).
printed("Shadowheart, Cleric of Graves",subtype(creature,"Elf")).
printed("Shadowheart, Cleric of Graves",subtype(creature,"Cleric")).
printed("Shadowheart, Cleric of Graves",color(b)).
printed("Shadowheart, Cleric of Graves",keyword("deathtouch")).
printed("Shadowheart, Cleric of Graves",keyword("lifelink")).
printed("Shadowheart, Cleric of Graves",ability(("Shadowheart, Cleric of Graves",1))).
ability(("Shadowheart, Cleric of Graves",1),triggered).
may_trigger(("Shadowheart, Cleric of Graves",1),turn_ends(you)).
instruction(("Shadowheart, Cleric of Graves",1),1,players(everyone),damage(1)).

card("Shadowheart, Cleric of Order").
printed_size("Shadowheart, Cleric of Order",4,4).
mana_value("Shadowheart, Cleric of Order",3).
cost_symbol("Shadowheart, Cleric of Order",1,w).
cost_symbol("Shadowheart, Cleric of Order",2,b).
identity("Shadowheart, Cleric of Order",w).
identity("Shadowheart, Cleric of Order",b).
printed("Shadowheart, Cleric of Order",supertype(legendary)).
printed("Shadowheart, Cleric of Order",type(creature)).
printed("Shadowheart, Cleric of Order",subtype(creature,"Human")).
printed("Shadowheart, Cleric of Order",subtype(creature,"Elf")).
printed("Shadowheart, Cleric of Order",subtype(creature,"Cleric")).
printed("Shadowheart, Cleric of Order",color(w)).
printed("Shadowheart, Cleric of Order",color(b)).
printed("Shadowheart, Cleric of Order",keyword("deathtouch")).
printed("Shadowheart, Cleric of Order",ability(("Shadowheart, Cleric of Order",1))).
ability(("Shadowheart, Cleric of Order",1),triggered).
may_trigger(("Shadowheart, Cleric of Order",1),turn_ends(you)).
instruction(("Shadowheart, Cleric of Order",1),1,players(everyone),damage(1)).
printed("Shadowheart, Cleric of Order",ability(("Shadowheart, Cleric of Order",2))).
ability(("Shadowheart, Cleric of Order",2),triggered).
may_trigger(("Shadowheart, Cleric of Order",2),life).
instruction(("Shadowheart, Cleric of Order",2),1,game,might(newcomers)).

card("Shadowheart, Cleric of Trickery").
printed_size("Shadowheart, Cleric of Trickery",4,4).
mana_value("Shadowheart, Cleric of Trickery",3).
cost_symbol("Shadowheart, Cleric of Trickery",1,u).
cost_symbol("Shadowheart, Cleric of Trickery",2,b).
identity("Shadowheart, Cleric of Trickery",u).
identity("Shadowheart, Cleric of Trickery",b).
printed("Shadowheart, Cleric of Trickery",supertype(legendary)).
printed("Shadowheart, Cleric of Trickery",type(creature)).
printed("Shadowheart, Cleric of Trickery",subtype(creature,"Human")).
printed("Shadowheart, Cleric of Trickery",subtype(creature,"Elf")).
printed("Shadowheart, Cleric of Trickery",subtype(creature,"Cleric")).
printed("Shadowheart, Cleric of Trickery",color(u)).
printed("Shadowheart, Cleric of Trickery",color(b)).
printed("Shadowheart, Cleric of Trickery",keyword("deathtouch")).
printed("Shadowheart, Cleric of Trickery",ability(("Shadowheart, Cleric of Trickery",1))).
ability(("Shadowheart, Cleric of Trickery",1),triggered).
may_trigger(("Shadowheart, Cleric of Trickery",1),turn_ends(you)).
instruction(("Shadowheart, Cleric of Trickery",1),1,players(everyone),damage(1)).
printed("Shadowheart, Cleric of Trickery",ability(("Shadowheart, Cleric of Trickery",2))).
ability(("Shadowheart, Cleric of Trickery",2),triggered).
may_trigger(("Shadowheart, Cleric of Trickery",2),life).
instruction(("Shadowheart, Cleric of Trickery",2),1,game,draw).

card("Shadowheart, Cleric of Twilight").
printed_size("Shadowheart, Cleric of Twilight",4,4).
mana_value("Shadowheart, Cleric of Twilight",3).
cost_symbol("Shadowheart, Cleric of Twilight",1,b).
cost_symbol("Shadowheart, Cleric of Twilight",2,g).
identity("Shadowheart, Cleric of Twilight",b).
identity("Shadowheart, Cleric of Twilight",g).
printed("Shadowheart, Cleric of Twilight",supertype(legendary)).
printed("Shadowheart, Cleric of Twilight",type(creature)).
printed("Shadowheart, Cleric of Twilight",subtype(creature,"Human")).
printed("Shadowheart, Cleric of Twilight",subtype(creature,"Elf")).
printed("Shadowheart, Cleric of Twilight",subtype(creature,"Cleric")).
printed("Shadowheart, Cleric of Twilight",color(b)).
printed("Shadowheart, Cleric of Twilight",color(g)).
printed("Shadowheart, Cleric of Twilight",keyword("deathtouch")).
printed("Shadowheart, Cleric of Twilight",ability(("Shadowheart, Cleric of Twilight",1))).
ability(("Shadowheart, Cleric of Twilight",1),static).
printed("Shadowheart, Cleric of Twilight",ability(("Shadowheart, Cleric of Twilight",2))).
ability(("Shadowheart, Cleric of Twilight",2),triggered).
may_trigger(("Shadowheart, Cleric of Twilight",2),turn_ends(you)).
instruction(("Shadowheart, Cleric of Twilight",2),1,players(everyone),damage(1)).
printed("Shadowheart, Cleric of Twilight",ability(("Shadowheart, Cleric of Twilight",3))).
ability(("Shadowheart, Cleric of Twilight",3),triggered).
may_trigger(("Shadowheart, Cleric of Twilight",3),life).
instruction(("Shadowheart, Cleric of Twilight",3),1,self,put("+1/+1",1)).

card("Shadowheart, Cleric of War").
printed_size("Shadowheart, Cleric of War",4,4).
mana_value("Shadowheart, Cleric of War",3).
cost_symbol("Shadowheart, Cleric of War",1,b).
cost_symbol("Shadowheart, Cleric of War",2,r).
identity("Shadowheart, Cleric of War",b).
identity("Shadowheart, Cleric of War",r).
printed("Shadowheart, Cleric of War",supertype(legendary)).
printed("Shadowheart, Cleric of War",type(creature)).
printed("Shadowheart, Cleric of War",subtype(creature,"Human")).
printed("Shadowheart, Cleric of War",subtype(creature,"Elf")).
printed("Shadowheart, Cleric of War",subtype(creature,"Cleric")).
printed("Shadowheart, Cleric of War",color(b)).
printed("Shadowheart, Cleric of War",color(r)).
printed("Shadowheart, Cleric of War",keyword("deathtouch")).
printed("Shadowheart, Cleric of War",ability(("Shadowheart, Cleric of War",1))).
ability(("Shadowheart, Cleric of War",1),triggered).
may_trigger(("Shadowheart, Cleric of War",1),turn_ends(you)).
instruction(("Shadowheart, Cleric of War",1),1,players(everyone),damage(1)).
printed("Shadowheart, Cleric of War",ability(("Shadowheart, Cleric of War",2))).
ability(("Shadowheart, Cleric of War",2),triggered).
may_trigger(("Shadowheart, Cleric of War",2),life).
instruction(("Shadowheart, Cleric of War",2),1,all,might(damage)).
instruction(("Shadowheart, Cleric of War",2),1,game,might(life)).

card("Shadowheart, Dark Justiciar").
legal("Shadowheart, Dark Justiciar").
printed_size("Shadowheart, Dark Justiciar",3,4).
mana_value("Shadowheart, Dark Justiciar",4).
cost_symbol("Shadowheart, Dark Justiciar",1,b).
identity("Shadowheart, Dark Justiciar",b).
printed("Shadowheart, Dark Justiciar",supertype(legendary)).
printed("Shadowheart, Dark Justiciar",type(creature)).
printed("Shadowheart, Dark Justiciar",subtype(creature,"Human")).
printed("Shadowheart, Dark Justiciar",subtype(creature,"Elf")).
printed("Shadowheart, Dark Justiciar",subtype(creature,"Cleric")).
printed("Shadowheart, Dark Justiciar",color(b)).
printed("Shadowheart, Dark Justiciar",keyword("choose a background")).
printed("Shadowheart, Dark Justiciar",ability(("Shadowheart, Dark Justiciar",1))).
ability(("Shadowheart, Dark Justiciar",1),activated).
tap_cost(("Shadowheart, Dark Justiciar",1)).
cost(("Shadowheart, Dark Justiciar",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Shadowheart, Dark Justiciar",1),1,game,might(cards)).

card("Shadowheart, Sharran Cleric").
printed_size("Shadowheart, Sharran Cleric",2,2).
mana_value("Shadowheart, Sharran Cleric",2).
cost_symbol("Shadowheart, Sharran Cleric",1,b).
identity("Shadowheart, Sharran Cleric",b).
printed("Shadowheart, Sharran Cleric",supertype(legendary)).
printed("Shadowheart, Sharran Cleric",type(creature)).
printed("Shadowheart, Sharran Cleric",subtype(creature,"Human")).
printed("Shadowheart, Sharran Cleric",subtype(creature,"Elf")).
printed("Shadowheart, Sharran Cleric",subtype(creature,"Cleric")).
printed("Shadowheart, Sharran Cleric",color(b)).
printed("Shadowheart, Sharran Cleric",keyword("deathtouch")).
printed("Shadowheart, Sharran Cleric",keyword("specialize")).
printed("Shadowheart, Sharran Cleric",ability(("Shadowheart, Sharran Cleric",1))).
ability(("Shadowheart, Sharran Cleric",1),triggered).
may_trigger(("Shadowheart, Sharran Cleric",1),turn_ends(you)).
instruction(("Shadowheart, Sharran Cleric",1),1,players(everyone),damage(1)).

card("Shadowmage Infiltrator").
legal("Shadowmage Infiltrator").
printed_size("Shadowmage Infiltrator",1,3).
mana_value("Shadowmage Infiltrator",3).
cost_symbol("Shadowmage Infiltrator",1,u).
cost_symbol("Shadowmage Infiltrator",2,b).
identity("Shadowmage Infiltrator",u).
identity("Shadowmage Infiltrator",b).
printed("Shadowmage Infiltrator",type(creature)).
printed("Shadowmage Infiltrator",subtype(creature,"Human")).
printed("Shadowmage Infiltrator",subtype(creature,"Wizard")).
printed("Shadowmage Infiltrator",color(u)).
printed("Shadowmage Infiltrator",color(b)).
printed("Shadowmage Infiltrator",keyword("fear")).
printed("Shadowmage Infiltrator",ability(("Shadowmage Infiltrator",1))).
ability(("Shadowmage Infiltrator",1),triggered).

card("Shadowmoor Draw Spell").
mana_value("Shadowmoor Draw Spell",4).
cost_symbol("Shadowmoor Draw Spell",1,u).
identity("Shadowmoor Draw Spell",u).
printed("Shadowmoor Draw Spell",type(instant)).
printed("Shadowmoor Draw Spell",color(u)).
printed("Shadowmoor Draw Spell",ability(("Shadowmoor Draw Spell",1))).
ability(("Shadowmoor Draw Spell",1),spell).
instruction(("Shadowmoor Draw Spell",1),1,future,might(anything)).
instruction(("Shadowmoor Draw Spell",1),2,game,draw).

card("Shadows' Lair").
legal("Shadows' Lair").
mana_value("Shadows' Lair",4).
costless("Shadows' Lair").
identity("Shadows' Lair",b).
printed("Shadows' Lair",type(land)).
printed("Shadows' Lair",subtype(land,"Cave")).
printed("Shadows' Lair",ability(("Shadows' Lair",1))).
ability(("Shadows' Lair",1),activated).
tap_cost(("Shadows' Lair",1)).
adds(("Shadows' Lair",1),mana(b,1)).
instruction(("Shadows' Lair",1),1,game,might(mana)).
printed("Shadows' Lair",ability(("Shadows' Lair",2))).
ability(("Shadows' Lair",2),activated).
tap_cost(("Shadows' Lair",2)).
cost(("Shadows' Lair",2),remove("dread",1)).
instruction(("Shadows' Lair",2),1,game,draw).
instruction(("Shadows' Lair",2),2,players(you),lose_life(1)).
face_of("Shadows' Lair","Grasping Shadows // Shadows' Lair",2).

card("Shadows of the Past").
legal("Shadows of the Past").
mana_value("Shadows of the Past",2).
cost_symbol("Shadows of the Past",1,b).
identity("Shadows of the Past",b).
printed("Shadows of the Past",type(enchantment)).
printed("Shadows of the Past",color(b)).
printed("Shadows of the Past",ability(("Shadows of the Past",1))).
ability(("Shadows of the Past",1),triggered).
triggers(("Shadows of the Past",1),dies(filter(battlefield(everyone),type(creature)))).
printed("Shadows of the Past",ability(("Shadows of the Past",2))).
ability(("Shadows of the Past",2),activated).
restriction(("Shadows of the Past",2),only_if(at_least(count(filter(graveyard(you),type(creature))),4))).
instruction(("Shadows of the Past",2),1,players(opponents),lose_life(2)).
instruction(("Shadows of the Past",2),2,players(you),gain_life(2)).

card("Shadows' Verdict").
legal("Shadows' Verdict").
mana_value("Shadows' Verdict",5).
cost_symbol("Shadows' Verdict",1,b).
cost_symbol("Shadows' Verdict",2,b).
identity("Shadows' Verdict",b).
printed("Shadows' Verdict",type(sorcery)).
printed("Shadows' Verdict",color(b)).
printed("Shadows' Verdict",ability(("Shadows' Verdict",1))).
ability(("Shadows' Verdict",1),spell).
instruction(("Shadows' Verdict",1),1,all,might(presence)).
instruction(("Shadows' Verdict",1),1,game,might(cards)).

card("Shadowspear").
legal("Shadowspear").
mana_value("Shadowspear",1).
printed("Shadowspear",supertype(legendary)).
printed("Shadowspear",type(artifact)).
printed("Shadowspear",subtype(artifact,"Equipment")).
printed("Shadowspear",keyword("equip")).
printed("Shadowspear",ability(("Shadowspear",1))).
ability(("Shadowspear",1),static).
continuous(("Shadowspear",1),1,filter(attached,anything),always).
change(("Shadowspear",1),1,boost(1,1)).
change(("Shadowspear",1),1,add(keyword("trample"))).
change(("Shadowspear",1),1,add(keyword("lifelink"))).
printed("Shadowspear",ability(("Shadowspear",2))).
ability(("Shadowspear",2),activated).
lasting(("Shadowspear",2)).
continuous(("Shadowspear",2),1,filter(battlefield(opponents),anything),always).
change(("Shadowspear",2),1,remove(keyword("hexproof"))).
change(("Shadowspear",2),1,remove(keyword("indestructible"))).
instruction(("Shadowspear",2),1,all,might(brief(traits))).
printed("Shadowspear",ability(("Shadowspear",3))).
ability(("Shadowspear",3),activated).
targeted(("Shadowspear",3)).
target(("Shadowspear",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shadowspear",3),1,slot(1),attach).

card("Shadowstorm").
legal("Shadowstorm").
mana_value("Shadowstorm",1).
cost_symbol("Shadowstorm",1,r).
identity("Shadowstorm",r).
printed("Shadowstorm",type(sorcery)).
printed("Shadowstorm",color(r)).
printed("Shadowstorm",ability(("Shadowstorm",1))).
ability(("Shadowstorm",1),spell).
instruction(("Shadowstorm",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("shadow")))),damage(2)).

card("Shadowstorm Vizier").
legal("Shadowstorm Vizier").
printed_size("Shadowstorm Vizier",1,3).
mana_value("Shadowstorm Vizier",2).
cost_symbol("Shadowstorm Vizier",1,u).
cost_symbol("Shadowstorm Vizier",2,b).
identity("Shadowstorm Vizier",u).
identity("Shadowstorm Vizier",b).
printed("Shadowstorm Vizier",type(creature)).
printed("Shadowstorm Vizier",subtype(creature,"Human")).
printed("Shadowstorm Vizier",subtype(creature,"Cleric")).
printed("Shadowstorm Vizier",color(u)).
printed("Shadowstorm Vizier",color(b)).
printed("Shadowstorm Vizier",keyword("flying")).
printed("Shadowstorm Vizier",ability(("Shadowstorm Vizier",1))).
ability(("Shadowstorm Vizier",1),triggered).
lasting(("Shadowstorm Vizier",1)).
on_source(("Shadowstorm Vizier",1)).
continuous(("Shadowstorm Vizier",1),1,filter(target,anything),always).
change(("Shadowstorm Vizier",1),1,boost(1,1)).
may_trigger(("Shadowstorm Vizier",1),cards).
instruction(("Shadowstorm Vizier",1),1,self,boost(1,1)).

card("Shadowy Backstreet").
legal("Shadowy Backstreet").
identity("Shadowy Backstreet",w).
identity("Shadowy Backstreet",b).
printed("Shadowy Backstreet",type(land)).
printed("Shadowy Backstreet",subtype(land,"Plains")).
printed("Shadowy Backstreet",subtype(land,"Swamp")).
printed("Shadowy Backstreet",ability(("Shadowy Backstreet",1))).
ability(("Shadowy Backstreet",1),static).
on_entering(("Shadowy Backstreet",1)).
instruction(("Shadowy Backstreet",1),1,self,tap).
printed("Shadowy Backstreet",ability(("Shadowy Backstreet",2))).
ability(("Shadowy Backstreet",2),triggered).
triggers(("Shadowy Backstreet",2),enters(filter(self,anything))).
instruction(("Shadowy Backstreet",2),1,game,might(cards)).

card("Shadrix Silverquill").
legal("Shadrix Silverquill").
printed_size("Shadrix Silverquill",2,5).
mana_value("Shadrix Silverquill",5).
cost_symbol("Shadrix Silverquill",1,w).
cost_symbol("Shadrix Silverquill",2,b).
identity("Shadrix Silverquill",w).
identity("Shadrix Silverquill",b).
printed("Shadrix Silverquill",supertype(legendary)).
printed("Shadrix Silverquill",type(creature)).
printed("Shadrix Silverquill",subtype(creature,"Elder")).
printed("Shadrix Silverquill",subtype(creature,"Dragon")).
printed("Shadrix Silverquill",color(w)).
printed("Shadrix Silverquill",color(b)).
printed("Shadrix Silverquill",keyword("flying")).
printed("Shadrix Silverquill",keyword("double strike")).
printed("Shadrix Silverquill",ability(("Shadrix Silverquill",1))).
ability(("Shadrix Silverquill",1),triggered).
targeted(("Shadrix Silverquill",1)).
may_trigger(("Shadrix Silverquill",1),turn_ends(you)).
target(("Shadrix Silverquill",1),1,0,many,player(everyone)).
target_limit(("Shadrix Silverquill",1),1,uncounted).
instruction(("Shadrix Silverquill",1),1,future,might(anything)).

card("Shady Informant").
legal("Shady Informant").
printed_size("Shady Informant",4,2).
mana_value("Shady Informant",5).
cost_symbol("Shady Informant",1,b).
cost_symbol("Shady Informant",2,r).
identity("Shady Informant",b).
identity("Shady Informant",r).
printed("Shady Informant",type(creature)).
printed("Shady Informant",subtype(creature,"Ogre")).
printed("Shady Informant",subtype(creature,"Rogue")).
printed("Shady Informant",color(b)).
printed("Shady Informant",color(r)).
printed("Shady Informant",keyword("disguise")).
printed("Shady Informant",ability(("Shady Informant",1))).
ability(("Shady Informant",1),triggered).
targeted(("Shady Informant",1)).
triggers(("Shady Informant",1),dies(filter(self,anything))).
target(("Shady Informant",1),1,1,1,any).
instruction(("Shady Informant",1),1,slot(1),damage(2)).

card("Shady Traveler").
legal("Shady Traveler").
printed_size("Shady Traveler",2,3).
mana_value("Shady Traveler",3).
cost_symbol("Shady Traveler",1,b).
identity("Shady Traveler",b).
printed("Shady Traveler",type(creature)).
printed("Shady Traveler",subtype(creature,"Human")).
printed("Shady Traveler",subtype(creature,"Werewolf")).
printed("Shady Traveler",color(b)).
printed("Shady Traveler",keyword("menace")).
printed("Shady Traveler",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Shady Traveler","Shady Traveler // Stalking Predator",1).

card("Shaggy Camel").
printed_size("Shaggy Camel",3,3).
mana_value("Shaggy Camel",4).
cost_symbol("Shaggy Camel",1,w).
identity("Shaggy Camel",w).
printed("Shaggy Camel",type(creature)).
printed("Shaggy Camel",subtype(creature,"Camel")).
printed("Shaggy Camel",color(w)).
printed("Shaggy Camel",ability(("Shaggy Camel",1))).
ability(("Shaggy Camel",1),triggered).
lasting(("Shaggy Camel",1)).
continuous(("Shaggy Camel",1),1,filter(battlefield(you),type(creature)),always).
change(("Shaggy Camel",1),1,boost(1,1)).
triggers(("Shaggy Camel",1),enters(filter(self,anything))).
instruction(("Shaggy Camel",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Shagrat, Loot Bearer").
legal("Shagrat, Loot Bearer").
printed_size("Shagrat, Loot Bearer",4,4).
mana_value("Shagrat, Loot Bearer",4).
cost_symbol("Shagrat, Loot Bearer",1,b).
cost_symbol("Shagrat, Loot Bearer",2,r).
identity("Shagrat, Loot Bearer",b).
identity("Shagrat, Loot Bearer",r).
printed("Shagrat, Loot Bearer",supertype(legendary)).
printed("Shagrat, Loot Bearer",type(creature)).
printed("Shagrat, Loot Bearer",subtype(creature,"Orc")).
printed("Shagrat, Loot Bearer",subtype(creature,"Soldier")).
printed("Shagrat, Loot Bearer",color(b)).
printed("Shagrat, Loot Bearer",color(r)).
printed("Shagrat, Loot Bearer",ability(("Shagrat, Loot Bearer",1))).
ability(("Shagrat, Loot Bearer",1),triggered).
targeted(("Shagrat, Loot Bearer",1)).
lasting(("Shagrat, Loot Bearer",1)).
unmodelled(("Shagrat, Loot Bearer",1),subtypes(creature),filter(battlefield(everyone),anything)).

card("Shah of Naar Isle").
legal("Shah of Naar Isle").
printed_size("Shah of Naar Isle",6,6).
mana_value("Shah of Naar Isle",4).
cost_symbol("Shah of Naar Isle",1,r).
identity("Shah of Naar Isle",r).
printed("Shah of Naar Isle",type(creature)).
printed("Shah of Naar Isle",subtype(creature,"Efreet")).
printed("Shah of Naar Isle",color(r)).
printed("Shah of Naar Isle",keyword("trample")).
printed("Shah of Naar Isle",keyword("echo")).
printed("Shah of Naar Isle",ability(("Shah of Naar Isle",1))).
ability(("Shah of Naar Isle",1),triggered).
may_trigger(("Shah of Naar Isle",1),state(unknown)).
instruction(("Shah of Naar Isle",1),1,game,might(cards)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Shahrazad").
legal("Shahrazad").
mana_value("Shahrazad",2).
cost_symbol("Shahrazad",1,w).
cost_symbol("Shahrazad",2,w).
identity("Shahrazad",w).
printed("Shahrazad",type(sorcery)).
printed("Shahrazad",color(w)).
printed("Shahrazad",ability(("Shahrazad",1))).
ability(("Shahrazad",1),spell).
instruction(("Shahrazad",1),1,future,might(anything)).

card("Shahrazad and Sindbad").
printed_size("Shahrazad and Sindbad",3,4).
mana_value("Shahrazad and Sindbad",4).
cost_symbol("Shahrazad and Sindbad",1,w).
cost_symbol("Shahrazad and Sindbad",2,u).
identity("Shahrazad and Sindbad",w).
identity("Shahrazad and Sindbad",u).
printed("Shahrazad and Sindbad",type(creature)).
printed("Shahrazad and Sindbad",subtype(creature,"Human")).
printed("Shahrazad and Sindbad",color(w)).
printed("Shahrazad and Sindbad",color(u)).
printed("Shahrazad and Sindbad",ability(("Shahrazad and Sindbad",1))).
ability(("Shahrazad and Sindbad",1),triggered).
printed("Shahrazad and Sindbad",ability(("Shahrazad and Sindbad",2))).
ability(("Shahrazad and Sindbad",2),activated).
tap_cost(("Shahrazad and Sindbad",2)).
instruction(("Shahrazad and Sindbad",2),1,game,might(cards)).

card("Shaile, Dean of Radiance").
legal("Shaile, Dean of Radiance").
printed_size("Shaile, Dean of Radiance",1,1).
mana_value("Shaile, Dean of Radiance",2).
cost_symbol("Shaile, Dean of Radiance",1,w).
identity("Shaile, Dean of Radiance",w).
identity("Shaile, Dean of Radiance",b).
printed("Shaile, Dean of Radiance",supertype(legendary)).
printed("Shaile, Dean of Radiance",type(creature)).
printed("Shaile, Dean of Radiance",subtype(creature,"Bird")).
printed("Shaile, Dean of Radiance",subtype(creature,"Cleric")).
printed("Shaile, Dean of Radiance",color(w)).
printed("Shaile, Dean of Radiance",keyword("flying")).
printed("Shaile, Dean of Radiance",keyword("vigilance")).
printed("Shaile, Dean of Radiance",ability(("Shaile, Dean of Radiance",1))).
ability(("Shaile, Dean of Radiance",1),activated).
tap_cost(("Shaile, Dean of Radiance",1)).
instruction(("Shaile, Dean of Radiance",1),1,all,might(counters)).
face_of("Shaile, Dean of Radiance","Shaile, Dean of Radiance // Embrose, Dean of Shadow",1).

card("Shake the Foundations").
legal("Shake the Foundations").
mana_value("Shake the Foundations",3).
cost_symbol("Shake the Foundations",1,r).
identity("Shake the Foundations",r).
printed("Shake the Foundations",type(instant)).
printed("Shake the Foundations",color(r)).
printed("Shake the Foundations",ability(("Shake the Foundations",1))).
ability(("Shake the Foundations",1),spell).
instruction(("Shake the Foundations",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).
instruction(("Shake the Foundations",1),2,game,draw).

card("Shakedown Heavy").
legal("Shakedown Heavy").
printed_size("Shakedown Heavy",6,4).
mana_value("Shakedown Heavy",3).
cost_symbol("Shakedown Heavy",1,b).
identity("Shakedown Heavy",b).
printed("Shakedown Heavy",type(creature)).
printed("Shakedown Heavy",subtype(creature,"Ogre")).
printed("Shakedown Heavy",subtype(creature,"Warrior")).
printed("Shakedown Heavy",color(b)).
printed("Shakedown Heavy",keyword("menace")).
printed("Shakedown Heavy",ability(("Shakedown Heavy",1))).
ability(("Shakedown Heavy",1),triggered).

card("Shalai and Hallar").
legal("Shalai and Hallar").
printed_size("Shalai and Hallar",3,3).
mana_value("Shalai and Hallar",4).
cost_symbol("Shalai and Hallar",1,r).
cost_symbol("Shalai and Hallar",2,g).
cost_symbol("Shalai and Hallar",3,w).
identity("Shalai and Hallar",w).
identity("Shalai and Hallar",r).
identity("Shalai and Hallar",g).
printed("Shalai and Hallar",supertype(legendary)).
printed("Shalai and Hallar",type(creature)).
printed("Shalai and Hallar",subtype(creature,"Angel")).
printed("Shalai and Hallar",subtype(creature,"Elf")).
printed("Shalai and Hallar",color(w)).
printed("Shalai and Hallar",color(r)).
printed("Shalai and Hallar",color(g)).
printed("Shalai and Hallar",keyword("flying")).
printed("Shalai and Hallar",keyword("vigilance")).
printed("Shalai and Hallar",ability(("Shalai and Hallar",1))).
ability(("Shalai and Hallar",1),triggered).
targeted(("Shalai and Hallar",1)).
may_trigger(("Shalai and Hallar",1),gets_counters(filter(battlefield(you),type(creature)))).
target(("Shalai and Hallar",1),1,1,1,player(opponents)).
instruction(("Shalai and Hallar",1),1,slot(1),might(damage)).
instruction(("Shalai and Hallar",1),1,all,might(damage)).
instruction(("Shalai and Hallar",1),1,game,might(life)).

card("Shalai, Voice of Plenty").
legal("Shalai, Voice of Plenty").
printed_size("Shalai, Voice of Plenty",3,4).
mana_value("Shalai, Voice of Plenty",4).
cost_symbol("Shalai, Voice of Plenty",1,w).
identity("Shalai, Voice of Plenty",w).
identity("Shalai, Voice of Plenty",g).
printed("Shalai, Voice of Plenty",supertype(legendary)).
printed("Shalai, Voice of Plenty",type(creature)).
printed("Shalai, Voice of Plenty",subtype(creature,"Angel")).
printed("Shalai, Voice of Plenty",color(w)).
printed("Shalai, Voice of Plenty",keyword("flying")).
printed("Shalai, Voice of Plenty",ability(("Shalai, Voice of Plenty",1))).
ability(("Shalai, Voice of Plenty",1),static).
continuous(("Shalai, Voice of Plenty",1),1,filter(battlefield(you),type(planeswalker)),always).
change(("Shalai, Voice of Plenty",1),1,add(keyword("hexproof"))).
continuous(("Shalai, Voice of Plenty",1),2,filter(except(battlefield(you),self),type(creature)),always).
change(("Shalai, Voice of Plenty",1),2,add(keyword("hexproof"))).
governs(("Shalai, Voice of Plenty",1),hexproof,players(you),always).
printed("Shalai, Voice of Plenty",ability(("Shalai, Voice of Plenty",2))).
ability(("Shalai, Voice of Plenty",2),activated).
instruction(("Shalai, Voice of Plenty",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Shalai's Acolyte").
legal("Shalai's Acolyte").
printed_size("Shalai's Acolyte",3,4).
mana_value("Shalai's Acolyte",5).
cost_symbol("Shalai's Acolyte",1,w).
identity("Shalai's Acolyte",w).
identity("Shalai's Acolyte",g).
printed("Shalai's Acolyte",type(creature)).
printed("Shalai's Acolyte",subtype(creature,"Angel")).
printed("Shalai's Acolyte",color(w)).
printed("Shalai's Acolyte",keyword("kicker")).
printed("Shalai's Acolyte",keyword("flying")).
printed("Shalai's Acolyte",ability(("Shalai's Acolyte",1))).
ability(("Shalai's Acolyte",1),static).
on_entering(("Shalai's Acolyte",1)).
instruction(("Shalai's Acolyte",1),1,self,put("+1/+1",2)).
guard(("Shalai's Acolyte",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Shaleskin Bruiser").
legal("Shaleskin Bruiser").
printed_size("Shaleskin Bruiser",4,4).
mana_value("Shaleskin Bruiser",7).
cost_symbol("Shaleskin Bruiser",1,r).
identity("Shaleskin Bruiser",r).
printed("Shaleskin Bruiser",type(creature)).
printed("Shaleskin Bruiser",subtype(creature,"Beast")).
printed("Shaleskin Bruiser",color(r)).
printed("Shaleskin Bruiser",keyword("trample")).
printed("Shaleskin Bruiser",ability(("Shaleskin Bruiser",1))).
ability(("Shaleskin Bruiser",1),triggered).
lasting(("Shaleskin Bruiser",1)).
on_source(("Shaleskin Bruiser",1)).
unmodelled(("Shaleskin Bruiser",1),size,filter(target,anything)).

card("Shaleskin Plower").
legal("Shaleskin Plower").
printed_size("Shaleskin Plower",3,2).
mana_value("Shaleskin Plower",4).
cost_symbol("Shaleskin Plower",1,r).
identity("Shaleskin Plower",r).
printed("Shaleskin Plower",type(creature)).
printed("Shaleskin Plower",subtype(creature,"Beast")).
printed("Shaleskin Plower",color(r)).
printed("Shaleskin Plower",keyword("morph")).
printed("Shaleskin Plower",ability(("Shaleskin Plower",1))).
ability(("Shaleskin Plower",1),triggered).
targeted(("Shaleskin Plower",1)).

card("Shallow Grave").
legal("Shallow Grave").
mana_value("Shallow Grave",2).
cost_symbol("Shallow Grave",1,b).
identity("Shallow Grave",b).
printed("Shallow Grave",type(instant)).
printed("Shallow Grave",color(b)).
printed("Shallow Grave",ability(("Shallow Grave",1))).
ability(("Shallow Grave",1),spell).
lasting(("Shallow Grave",1)).
continuous(("Shallow Grave",1),1,filter(target,anything),always).
change(("Shallow Grave",1),1,add(keyword("haste"))).
instruction(("Shallow Grave",1),1,future,might(anything)).

card("Shaman en-Kor").
legal("Shaman en-Kor").
printed_size("Shaman en-Kor",1,2).
mana_value("Shaman en-Kor",2).
cost_symbol("Shaman en-Kor",1,w).
identity("Shaman en-Kor",w).
printed("Shaman en-Kor",type(creature)).
printed("Shaman en-Kor",subtype(creature,"Kor")).
printed("Shaman en-Kor",subtype(creature,"Cleric")).
printed("Shaman en-Kor",subtype(creature,"Shaman")).
printed("Shaman en-Kor",color(w)).
printed("Shaman en-Kor",ability(("Shaman en-Kor",1))).
ability(("Shaman en-Kor",1),activated).
targeted(("Shaman en-Kor",1)).
target(("Shaman en-Kor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shaman en-Kor",1),1,future,might(shield)).
instruction(("Shaman en-Kor",1),1,slot(1),might(redirecting)).
printed("Shaman en-Kor",ability(("Shaman en-Kor",2))).
ability(("Shaman en-Kor",2),activated).
targeted(("Shaman en-Kor",2)).
target(("Shaman en-Kor",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shaman en-Kor",2),1,future,might(damage)).
instruction(("Shaman en-Kor",2),1,game,might(life)).
instruction(("Shaman en-Kor",2),1,future,might(shield)).
instruction(("Shaman en-Kor",2),1,self,might(redirecting)).

card("Shaman of Forgotten Ways").
legal("Shaman of Forgotten Ways").
printed_size("Shaman of Forgotten Ways",2,3).
mana_value("Shaman of Forgotten Ways",3).
cost_symbol("Shaman of Forgotten Ways",1,g).
identity("Shaman of Forgotten Ways",g).
printed("Shaman of Forgotten Ways",type(creature)).
printed("Shaman of Forgotten Ways",subtype(creature,"Human")).
printed("Shaman of Forgotten Ways",subtype(creature,"Shaman")).
printed("Shaman of Forgotten Ways",color(g)).
printed("Shaman of Forgotten Ways",ability(("Shaman of Forgotten Ways",1))).
ability(("Shaman of Forgotten Ways",1),activated).
tap_cost(("Shaman of Forgotten Ways",1)).
adds(("Shaman of Forgotten Ways",1),combination(any_color,2)).
spending(("Shaman of Forgotten Ways",1),only_to(cast(type(creature)))).
instruction(("Shaman of Forgotten Ways",1),1,game,might(mana)).
printed("Shaman of Forgotten Ways",ability(("Shaman of Forgotten Ways",2))).
ability(("Shaman of Forgotten Ways",2),activated).
tap_cost(("Shaman of Forgotten Ways",2)).
restriction(("Shaman of Forgotten Ways",2),only_if(unknown)).
instruction(("Shaman of Forgotten Ways",2),1,all,might(traits)).
instruction(("Shaman of Forgotten Ways",2),1,all,might(size)).
instruction(("Shaman of Forgotten Ways",2),1,all,might(presence)).
instruction(("Shaman of Forgotten Ways",2),1,all,might(counters)).
instruction(("Shaman of Forgotten Ways",2),1,game,might(life)).

card("Shaman of Spring").
legal("Shaman of Spring").
printed_size("Shaman of Spring",2,2).
mana_value("Shaman of Spring",4).
cost_symbol("Shaman of Spring",1,g).
identity("Shaman of Spring",g).
printed("Shaman of Spring",type(creature)).
printed("Shaman of Spring",subtype(creature,"Elf")).
printed("Shaman of Spring",subtype(creature,"Shaman")).
printed("Shaman of Spring",color(g)).
printed("Shaman of Spring",ability(("Shaman of Spring",1))).
ability(("Shaman of Spring",1),triggered).
triggers(("Shaman of Spring",1),enters(filter(self,anything))).
instruction(("Shaman of Spring",1),1,game,draw).

card("Shaman of the Great Hunt").
legal("Shaman of the Great Hunt").
printed_size("Shaman of the Great Hunt",4,2).
mana_value("Shaman of the Great Hunt",4).
cost_symbol("Shaman of the Great Hunt",1,r).
identity("Shaman of the Great Hunt",u).
identity("Shaman of the Great Hunt",r).
identity("Shaman of the Great Hunt",g).
printed("Shaman of the Great Hunt",type(creature)).
printed("Shaman of the Great Hunt",subtype(creature,"Orc")).
printed("Shaman of the Great Hunt",subtype(creature,"Shaman")).
printed("Shaman of the Great Hunt",color(r)).
printed("Shaman of the Great Hunt",keyword("haste")).
printed("Shaman of the Great Hunt",ability(("Shaman of the Great Hunt",1))).
ability(("Shaman of the Great Hunt",1),triggered).
printed("Shaman of the Great Hunt",ability(("Shaman of the Great Hunt",2))).
ability(("Shaman of the Great Hunt",2),activated).
instruction(("Shaman of the Great Hunt",2),1,game,might(cards)).

card("Shaman of the Pack").
legal("Shaman of the Pack").
printed_size("Shaman of the Pack",3,2).
mana_value("Shaman of the Pack",3).
cost_symbol("Shaman of the Pack",1,b).
cost_symbol("Shaman of the Pack",2,g).
identity("Shaman of the Pack",b).
identity("Shaman of the Pack",g).
printed("Shaman of the Pack",type(creature)).
printed("Shaman of the Pack",subtype(creature,"Elf")).
printed("Shaman of the Pack",subtype(creature,"Shaman")).
printed("Shaman of the Pack",color(b)).
printed("Shaman of the Pack",color(g)).
printed("Shaman of the Pack",ability(("Shaman of the Pack",1))).
ability(("Shaman of the Pack",1),triggered).
targeted(("Shaman of the Pack",1)).
triggers(("Shaman of the Pack",1),enters(filter(self,anything))).
target(("Shaman of the Pack",1),1,1,1,player(opponents)).
instruction(("Shaman of the Pack",1),1,game,might(life)).

card("Shamanic Revelation").
legal("Shamanic Revelation").
mana_value("Shamanic Revelation",5).
cost_symbol("Shamanic Revelation",1,g).
cost_symbol("Shamanic Revelation",2,g).
identity("Shamanic Revelation",g).
printed("Shamanic Revelation",type(sorcery)).
printed("Shamanic Revelation",color(g)).
printed("Shamanic Revelation",ability(("Shamanic Revelation",1))).
ability(("Shamanic Revelation",1),spell).
instruction(("Shamanic Revelation",1),1,game,might(cards)).
instruction(("Shamanic Revelation",1),1,game,might(life)).

card("Shaman's Trance").
legal("Shaman's Trance").
mana_value("Shaman's Trance",3).
cost_symbol("Shaman's Trance",1,r).
identity("Shaman's Trance",r).
printed("Shaman's Trance",type(instant)).
printed("Shaman's Trance",color(r)).
printed("Shaman's Trance",ability(("Shaman's Trance",1))).
ability(("Shaman's Trance",1),spell).
instruction(("Shaman's Trance",1),1,future,might(anything)).

card("Shamble Back").
legal("Shamble Back").
mana_value("Shamble Back",1).
cost_symbol("Shamble Back",1,b).
identity("Shamble Back",b).
printed("Shamble Back",type(sorcery)).
printed("Shamble Back",color(b)).
printed("Shamble Back",ability(("Shamble Back",1))).
ability(("Shamble Back",1),spell).
targeted(("Shamble Back",1)).
target(("Shamble Back",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Shamble Back",1),1,slot(1),move(exile)).
instruction(("Shamble Back",1),2,game,might(newcomers)).
instruction(("Shamble Back",1),3,players(you),gain_life(2)).

card("Shambleshark").
legal("Shambleshark").
printed_size("Shambleshark",2,1).
mana_value("Shambleshark",2).
cost_symbol("Shambleshark",1,g).
cost_symbol("Shambleshark",2,u).
identity("Shambleshark",u).
identity("Shambleshark",g).
printed("Shambleshark",type(creature)).
printed("Shambleshark",subtype(creature,"Shark")).
printed("Shambleshark",subtype(creature,"Crab")).
printed("Shambleshark",color(u)).
printed("Shambleshark",color(g)).
printed("Shambleshark",keyword("flash")).
printed("Shambleshark",keyword("evolve")).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Shambling Attendants").
legal("Shambling Attendants").
printed_size("Shambling Attendants",3,5).
mana_value("Shambling Attendants",8).
cost_symbol("Shambling Attendants",1,b).
identity("Shambling Attendants",b).
printed("Shambling Attendants",type(creature)).
printed("Shambling Attendants",subtype(creature,"Zombie")).
printed("Shambling Attendants",color(b)).
printed("Shambling Attendants",keyword("delve")).
printed("Shambling Attendants",keyword("deathtouch")).

card("Shambling Cie'th").
legal("Shambling Cie'th").
printed_size("Shambling Cie'th",3,3).
mana_value("Shambling Cie'th",3).
cost_symbol("Shambling Cie'th",1,b).
identity("Shambling Cie'th",b).
printed("Shambling Cie'th",type(creature)).
printed("Shambling Cie'th",subtype(creature,"Mutant")).
printed("Shambling Cie'th",subtype(creature,"Horror")).
printed("Shambling Cie'th",color(b)).
printed("Shambling Cie'th",ability(("Shambling Cie'th",1))).
ability(("Shambling Cie'th",1),static).
on_entering(("Shambling Cie'th",1)).
instruction(("Shambling Cie'th",1),1,self,tap).
printed("Shambling Cie'th",ability(("Shambling Cie'th",2))).
ability(("Shambling Cie'th",2),triggered).
triggers(("Shambling Cie'th",2),cast(you,filter(self,non(type(creature))))).
instruction(("Shambling Cie'th",2),1,self,might(presence)).
instruction(("Shambling Cie'th",2),1,game,might(cards)).

card("Shambling Ghast").
legal("Shambling Ghast").
printed_size("Shambling Ghast",1,1).
mana_value("Shambling Ghast",1).
cost_symbol("Shambling Ghast",1,b).
identity("Shambling Ghast",b).
printed("Shambling Ghast",type(creature)).
printed("Shambling Ghast",subtype(creature,"Zombie")).
printed("Shambling Ghast",color(b)).
printed("Shambling Ghast",ability(("Shambling Ghast",1))).
ability(("Shambling Ghast",1),triggered).
lasting(("Shambling Ghast",1)).
continuous(("Shambling Ghast",1),1,filter(target,anything),always).
change(("Shambling Ghast",1),1,boost(-1,-1)).
triggers(("Shambling Ghast",1),dies(filter(self,anything))).
mode_target(("Shambling Ghast",1),1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Shambling Ghast",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Shambling Ghast",1),1,modal).
instruction(("Shambling Ghast",1),1,slot(1),might(brief(size))).
instruction(("Shambling Ghast",1),1,slot(1),might(presence)).
instruction(("Shambling Ghast",1),1,game,might(newcomers)).

card("Shambling Ghoul").
legal("Shambling Ghoul").
printed_size("Shambling Ghoul",2,3).
mana_value("Shambling Ghoul",2).
cost_symbol("Shambling Ghoul",1,b).
identity("Shambling Ghoul",b).
printed("Shambling Ghoul",type(creature)).
printed("Shambling Ghoul",subtype(creature,"Zombie")).
printed("Shambling Ghoul",color(b)).
printed("Shambling Ghoul",ability(("Shambling Ghoul",1))).
ability(("Shambling Ghoul",1),static).
on_entering(("Shambling Ghoul",1)).
instruction(("Shambling Ghoul",1),1,self,tap).

card("Shambling Goblin").
legal("Shambling Goblin").
printed_size("Shambling Goblin",1,1).
mana_value("Shambling Goblin",1).
cost_symbol("Shambling Goblin",1,b).
identity("Shambling Goblin",b).
printed("Shambling Goblin",type(creature)).
printed("Shambling Goblin",subtype(creature,"Zombie")).
printed("Shambling Goblin",subtype(creature,"Goblin")).
printed("Shambling Goblin",color(b)).
printed("Shambling Goblin",ability(("Shambling Goblin",1))).
ability(("Shambling Goblin",1),triggered).
targeted(("Shambling Goblin",1)).
lasting(("Shambling Goblin",1)).
continuous(("Shambling Goblin",1),1,filter(target,anything),always).
change(("Shambling Goblin",1),1,boost(-1,-1)).
triggers(("Shambling Goblin",1),dies(filter(self,anything))).
target(("Shambling Goblin",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Shambling Goblin",1),1,slot(1),boost(-1,-1)).

card("Shambling Remains").
legal("Shambling Remains").
printed_size("Shambling Remains",4,3).
mana_value("Shambling Remains",3).
cost_symbol("Shambling Remains",1,b).
cost_symbol("Shambling Remains",2,r).
identity("Shambling Remains",b).
identity("Shambling Remains",r).
printed("Shambling Remains",type(creature)).
printed("Shambling Remains",subtype(creature,"Zombie")).
printed("Shambling Remains",subtype(creature,"Horror")).
printed("Shambling Remains",color(b)).
printed("Shambling Remains",color(r)).
printed("Shambling Remains",keyword("unearth")).
printed("Shambling Remains",ability(("Shambling Remains",1))).
ability(("Shambling Remains",1),static).

card("Shambling Shell").
legal("Shambling Shell").
printed_size("Shambling Shell",3,1).
mana_value("Shambling Shell",3).
cost_symbol("Shambling Shell",1,b).
cost_symbol("Shambling Shell",2,g).
identity("Shambling Shell",b).
identity("Shambling Shell",g).
printed("Shambling Shell",type(creature)).
printed("Shambling Shell",subtype(creature,"Plant")).
printed("Shambling Shell",subtype(creature,"Zombie")).
printed("Shambling Shell",color(b)).
printed("Shambling Shell",color(g)).
printed("Shambling Shell",keyword("dredge")).
printed("Shambling Shell",ability(("Shambling Shell",1))).
ability(("Shambling Shell",1),activated).
targeted(("Shambling Shell",1)).
cost(("Shambling Shell",1),give(sacrifice,1,filter(self,anything))).
target(("Shambling Shell",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shambling Shell",1),1,slot(1),put("+1/+1",1)).

card("Shambling Strider").
legal("Shambling Strider").
printed_size("Shambling Strider",5,5).
mana_value("Shambling Strider",6).
cost_symbol("Shambling Strider",1,g).
cost_symbol("Shambling Strider",2,g).
identity("Shambling Strider",r).
identity("Shambling Strider",g).
printed("Shambling Strider",type(creature)).
printed("Shambling Strider",subtype(creature,"Yeti")).
printed("Shambling Strider",color(g)).
printed("Shambling Strider",ability(("Shambling Strider",1))).
ability(("Shambling Strider",1),activated).
lasting(("Shambling Strider",1)).
on_source(("Shambling Strider",1)).
continuous(("Shambling Strider",1),1,filter(target,anything),always).
change(("Shambling Strider",1),1,boost(1,-1)).
instruction(("Shambling Strider",1),1,self,boost(1,-1)).

card("Shambling Suit").
legal("Shambling Suit").
printed_size("Shambling Suit",0,3).
mana_value("Shambling Suit",3).
printed("Shambling Suit",type(artifact)).
printed("Shambling Suit",type(creature)).
printed("Shambling Suit",subtype(creature,"Construct")).
printed("Shambling Suit",ability(("Shambling Suit",1))).
ability(("Shambling Suit",1),static).
continuous(("Shambling Suit",1),1,filter(self,anything),always).
change(("Shambling Suit",1),1,define_size(count(filter(battlefield(you),either(type(artifact),type(enchantment)))),same)).

card("Shambling Swarm").
legal("Shambling Swarm").
printed_size("Shambling Swarm",3,3).
mana_value("Shambling Swarm",4).
cost_symbol("Shambling Swarm",1,b).
cost_symbol("Shambling Swarm",2,b).
cost_symbol("Shambling Swarm",3,b).
identity("Shambling Swarm",b).
printed("Shambling Swarm",type(creature)).
printed("Shambling Swarm",subtype(creature,"Horror")).
printed("Shambling Swarm",color(b)).
printed("Shambling Swarm",ability(("Shambling Swarm",1))).
ability(("Shambling Swarm",1),triggered).
targeted(("Shambling Swarm",1)).
triggers(("Shambling Swarm",1),dies(filter(self,anything))).
target(("Shambling Swarm",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shambling Swarm",1),1,slot(1),might(counters)).
instruction(("Shambling Swarm",1),1,future,might(counters)).
instruction(("Shambling Swarm",1),1,future,might(presence)).

card("Shambling Vent").
legal("Shambling Vent").
identity("Shambling Vent",w).
identity("Shambling Vent",b).
printed("Shambling Vent",type(land)).
printed("Shambling Vent",ability(("Shambling Vent",1))).
ability(("Shambling Vent",1),static).
on_entering(("Shambling Vent",1)).
instruction(("Shambling Vent",1),1,self,tap).
printed("Shambling Vent",ability(("Shambling Vent",2))).
ability(("Shambling Vent",2),activated).
tap_cost(("Shambling Vent",2)).
adds(("Shambling Vent",2),mana(or(w,b),1)).
instruction(("Shambling Vent",2),1,game,might(mana)).
printed("Shambling Vent",ability(("Shambling Vent",3))).
ability(("Shambling Vent",3),activated).
lasting(("Shambling Vent",3)).
on_source(("Shambling Vent",3)).
continuous(("Shambling Vent",3),1,filter(target,anything),always).
change(("Shambling Vent",3),1,clear(colors)).
change(("Shambling Vent",3),1,add(color(w))).
change(("Shambling Vent",3),1,add(color(b))).
change(("Shambling Vent",3),1,add(subtype(creature,"Elemental"))).
change(("Shambling Vent",3),1,add(type(creature))).
change(("Shambling Vent",3),1,set_size(2,3)).
change(("Shambling Vent",3),1,add(keyword("lifelink"))).
instruction(("Shambling Vent",3),1,self,begin(turn)).
instruction(("Shambling Vent",3),1,self,otherwise(brief(traits))).
instruction(("Shambling Vent",3),1,self,otherwise(brief(size))).
instruction(("Shambling Vent",3),1,self,otherwise(presence)).
instruction(("Shambling Vent",3),1,self,otherwise(counters)).

card("Shameless Charlatan").
legal("Shameless Charlatan").
mana_value("Shameless Charlatan",2).
cost_symbol("Shameless Charlatan",1,u).
identity("Shameless Charlatan",u).
printed("Shameless Charlatan",supertype(legendary)).
printed("Shameless Charlatan",type(enchantment)).
printed("Shameless Charlatan",subtype(enchantment,"Background")).
printed("Shameless Charlatan",color(u)).
printed("Shameless Charlatan",ability(("Shameless Charlatan",1))).
ability(("Shameless Charlatan",1),static).
ability(("Shameless Charlatan",2),activated).
targeted(("Shameless Charlatan",2)).
lasting(("Shameless Charlatan",2)).
on_source(("Shameless Charlatan",2)).
unmodelled(("Shameless Charlatan",2),types,filter(target,anything)).
unmodelled(("Shameless Charlatan",2),colors,filter(target,anything)).
unmodelled(("Shameless Charlatan",2),abilities,filter(target,anything)).
unmodelled(("Shameless Charlatan",2),size,filter(target,anything)).
unmodelled(("Shameless Charlatan",2),name,filter(target,anything)).
target(("Shameless Charlatan",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Shameless Charlatan",2),1,not_source).
instruction(("Shameless Charlatan",2),1,future,might(anything)).
continuous(("Shameless Charlatan",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Shameless Charlatan",1),1,add(ability(("Shameless Charlatan",2)))).

card("Shang-Chi and the Ten Rings").
printed_size("Shang-Chi and the Ten Rings",2,2).
mana_value("Shang-Chi and the Ten Rings",3).
cost_symbol("Shang-Chi and the Ten Rings",1,w).
cost_symbol("Shang-Chi and the Ten Rings",2,u).
identity("Shang-Chi and the Ten Rings",w).
identity("Shang-Chi and the Ten Rings",u).
printed("Shang-Chi and the Ten Rings",supertype(legendary)).
printed("Shang-Chi and the Ten Rings",type(creature)).
printed("Shang-Chi and the Ten Rings",subtype(creature,"Human")).
printed("Shang-Chi and the Ten Rings",subtype(creature,"Warrior")).
printed("Shang-Chi and the Ten Rings",subtype(creature,"Hero")).
printed("Shang-Chi and the Ten Rings",color(w)).
printed("Shang-Chi and the Ten Rings",color(u)).
printed("Shang-Chi and the Ten Rings",keyword("first strike")).
printed("Shang-Chi and the Ten Rings",ability(("Shang-Chi and the Ten Rings",1))).
ability(("Shang-Chi and the Ten Rings",1),triggered).
may_trigger(("Shang-Chi and the Ten Rings",1),drawing).
may_trigger(("Shang-Chi and the Ten Rings",1),turn_begins(you)).
instruction(("Shang-Chi and the Ten Rings",1),1,self,put("+1/+1",1)).
printed("Shang-Chi and the Ten Rings",ability(("Shang-Chi and the Ten Rings",2))).
ability(("Shang-Chi and the Ten Rings",2),triggered).
may_trigger(("Shang-Chi and the Ten Rings",2),gets_counters(filter(self,anything))).
instruction(("Shang-Chi and the Ten Rings",2),1,game,draw).
instruction(("Shang-Chi and the Ten Rings",2),2,game,might(life)).

card("Shang-Chi, Martial Mentor").
printed_size("Shang-Chi, Martial Mentor",4,4).
mana_value("Shang-Chi, Martial Mentor",5).
cost_symbol("Shang-Chi, Martial Mentor",1,g).
cost_symbol("Shang-Chi, Martial Mentor",2,g).
identity("Shang-Chi, Martial Mentor",g).
printed("Shang-Chi, Martial Mentor",supertype(legendary)).
printed("Shang-Chi, Martial Mentor",type(creature)).
printed("Shang-Chi, Martial Mentor",subtype(creature,"Human")).
printed("Shang-Chi, Martial Mentor",subtype(creature,"Warrior")).
printed("Shang-Chi, Martial Mentor",subtype(creature,"Hero")).
printed("Shang-Chi, Martial Mentor",color(g)).
printed("Shang-Chi, Martial Mentor",ability(("Shang-Chi, Martial Mentor",1))).
ability(("Shang-Chi, Martial Mentor",1),static).
governs(("Shang-Chi, Martial Mentor",1),more_counters("+1/+1",double),filter(battlefield(you),type(creature)),always).
printed("Shang-Chi, Martial Mentor",ability(("Shang-Chi, Martial Mentor",2))).
ability(("Shang-Chi, Martial Mentor",2),activated).
restriction(("Shang-Chi, Martial Mentor",2),once).
instruction(("Shang-Chi, Martial Mentor",2),1,self,put("+1/+1",3)).

card("Shang-Chi, Master of Kung Fu").
printed_size("Shang-Chi, Master of Kung Fu",2,2).
mana_value("Shang-Chi, Master of Kung Fu",2).
cost_symbol("Shang-Chi, Master of Kung Fu",1,g).
identity("Shang-Chi, Master of Kung Fu",g).
printed("Shang-Chi, Master of Kung Fu",supertype(legendary)).
printed("Shang-Chi, Master of Kung Fu",type(creature)).
printed("Shang-Chi, Master of Kung Fu",subtype(creature,"Human")).
printed("Shang-Chi, Master of Kung Fu",subtype(creature,"Warrior")).
printed("Shang-Chi, Master of Kung Fu",subtype(creature,"Hero")).
printed("Shang-Chi, Master of Kung Fu",color(g)).
printed("Shang-Chi, Master of Kung Fu",ability(("Shang-Chi, Master of Kung Fu",1))).
ability(("Shang-Chi, Master of Kung Fu",1),static).
governs(("Shang-Chi, Master of Kung Fu",1),as_though_haste,filter(battlefield(you),type(creature)),always).
printed("Shang-Chi, Master of Kung Fu",ability(("Shang-Chi, Master of Kung Fu",2))).
ability(("Shang-Chi, Master of Kung Fu",2),activated).
tap_cost(("Shang-Chi, Master of Kung Fu",2)).
adds(("Shang-Chi, Master of Kung Fu",2),mana(any_color,2)).
spending(("Shang-Chi, Master of Kung Fu",2),only_to(activate(type(creature)))).
instruction(("Shang-Chi, Master of Kung Fu",2),1,game,might(mana)).

card("Shanid, Sleepers' Scourge").
legal("Shanid, Sleepers' Scourge").
printed_size("Shanid, Sleepers' Scourge",2,4).
mana_value("Shanid, Sleepers' Scourge",4).
cost_symbol("Shanid, Sleepers' Scourge",1,r).
cost_symbol("Shanid, Sleepers' Scourge",2,w).
cost_symbol("Shanid, Sleepers' Scourge",3,b).
identity("Shanid, Sleepers' Scourge",w).
identity("Shanid, Sleepers' Scourge",b).
identity("Shanid, Sleepers' Scourge",r).
printed("Shanid, Sleepers' Scourge",supertype(legendary)).
printed("Shanid, Sleepers' Scourge",type(creature)).
printed("Shanid, Sleepers' Scourge",subtype(creature,"Human")).
printed("Shanid, Sleepers' Scourge",subtype(creature,"Knight")).
printed("Shanid, Sleepers' Scourge",color(w)).
printed("Shanid, Sleepers' Scourge",color(b)).
printed("Shanid, Sleepers' Scourge",color(r)).
printed("Shanid, Sleepers' Scourge",keyword("menace")).
printed("Shanid, Sleepers' Scourge",ability(("Shanid, Sleepers' Scourge",1))).
ability(("Shanid, Sleepers' Scourge",1),static).
continuous(("Shanid, Sleepers' Scourge",1),1,filter(except(battlefield(you),self),both(supertype(legendary),type(creature))),always).
change(("Shanid, Sleepers' Scourge",1),1,add(keyword("menace"))).
printed("Shanid, Sleepers' Scourge",ability(("Shanid, Sleepers' Scourge",2))).
ability(("Shanid, Sleepers' Scourge",2),triggered).
may_trigger(("Shanid, Sleepers' Scourge",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Shanid, Sleepers' Scourge",2),cast(everyone,filter(self,anything))).
instruction(("Shanid, Sleepers' Scourge",2),1,game,draw).
instruction(("Shanid, Sleepers' Scourge",2),2,players(you),lose_life(1)).

card("Shanna, Purifying Blade").
legal("Shanna, Purifying Blade").
printed_size("Shanna, Purifying Blade",3,3).
mana_value("Shanna, Purifying Blade",3).
cost_symbol("Shanna, Purifying Blade",1,g).
cost_symbol("Shanna, Purifying Blade",2,w).
cost_symbol("Shanna, Purifying Blade",3,u).
identity("Shanna, Purifying Blade",w).
identity("Shanna, Purifying Blade",u).
identity("Shanna, Purifying Blade",g).
printed("Shanna, Purifying Blade",supertype(legendary)).
printed("Shanna, Purifying Blade",type(creature)).
printed("Shanna, Purifying Blade",subtype(creature,"Human")).
printed("Shanna, Purifying Blade",subtype(creature,"Warrior")).
printed("Shanna, Purifying Blade",color(w)).
printed("Shanna, Purifying Blade",color(u)).
printed("Shanna, Purifying Blade",color(g)).
printed("Shanna, Purifying Blade",keyword("lifelink")).
printed("Shanna, Purifying Blade",ability(("Shanna, Purifying Blade",1))).
ability(("Shanna, Purifying Blade",1),triggered).
may_trigger(("Shanna, Purifying Blade",1),turn_ends(you)).
instruction(("Shanna, Purifying Blade",1),1,game,might(cards)).

card("Shanna, Sisay's Legacy").
legal("Shanna, Sisay's Legacy").
printed_size("Shanna, Sisay's Legacy",0,0).
mana_value("Shanna, Sisay's Legacy",2).
cost_symbol("Shanna, Sisay's Legacy",1,g).
cost_symbol("Shanna, Sisay's Legacy",2,w).
identity("Shanna, Sisay's Legacy",w).
identity("Shanna, Sisay's Legacy",g).
printed("Shanna, Sisay's Legacy",supertype(legendary)).
printed("Shanna, Sisay's Legacy",type(creature)).
printed("Shanna, Sisay's Legacy",subtype(creature,"Human")).
printed("Shanna, Sisay's Legacy",subtype(creature,"Warrior")).
printed("Shanna, Sisay's Legacy",color(w)).
printed("Shanna, Sisay's Legacy",color(g)).
printed("Shanna, Sisay's Legacy",ability(("Shanna, Sisay's Legacy",1))).
ability(("Shanna, Sisay's Legacy",1),static).
governs(("Shanna, Sisay's Legacy",1),unread(targeting),filter(self,anything),always).
printed("Shanna, Sisay's Legacy",ability(("Shanna, Sisay's Legacy",2))).
ability(("Shanna, Sisay's Legacy",2),static).
continuous(("Shanna, Sisay's Legacy",2),1,filter(self,anything),always).
change(("Shanna, Sisay's Legacy",2),1,boost(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
frail("Shanna, Sisay's Legacy").

card("Shanodin Dryads").
legal("Shanodin Dryads").
printed_size("Shanodin Dryads",1,1).
mana_value("Shanodin Dryads",1).
cost_symbol("Shanodin Dryads",1,g).
identity("Shanodin Dryads",g).
printed("Shanodin Dryads",type(creature)).
printed("Shanodin Dryads",subtype(creature,"Nymph")).
printed("Shanodin Dryads",subtype(creature,"Dryad")).
printed("Shanodin Dryads",color(g)).
printed("Shanodin Dryads",keyword("forestwalk")).

card("Shantotto, Tactician Magician").
legal("Shantotto, Tactician Magician").
printed_size("Shantotto, Tactician Magician",0,4).
mana_value("Shantotto, Tactician Magician",3).
cost_symbol("Shantotto, Tactician Magician",1,u).
cost_symbol("Shantotto, Tactician Magician",2,r).
identity("Shantotto, Tactician Magician",u).
identity("Shantotto, Tactician Magician",r).
printed("Shantotto, Tactician Magician",supertype(legendary)).
printed("Shantotto, Tactician Magician",type(creature)).
printed("Shantotto, Tactician Magician",subtype(creature,"Dwarf")).
printed("Shantotto, Tactician Magician",subtype(creature,"Wizard")).
printed("Shantotto, Tactician Magician",color(u)).
printed("Shantotto, Tactician Magician",color(r)).
printed("Shantotto, Tactician Magician",ability(("Shantotto, Tactician Magician",1))).
ability(("Shantotto, Tactician Magician",1),triggered).
lasting(("Shantotto, Tactician Magician",1)).
on_source(("Shantotto, Tactician Magician",1)).
unmodelled(("Shantotto, Tactician Magician",1),size,filter(target,anything)).
triggers(("Shantotto, Tactician Magician",1),cast(you,filter(self,non(type(creature))))).
instruction(("Shantotto, Tactician Magician",1),1,self,might(brief(size))).
instruction(("Shantotto, Tactician Magician",1),1,all,might(brief(size))).
instruction(("Shantotto, Tactician Magician",1),1,game,might(cards)).

card("Shao Jun").
legal("Shao Jun").
printed_size("Shao Jun",3,3).
mana_value("Shao Jun",3).
cost_symbol("Shao Jun",1,u).
cost_symbol("Shao Jun",2,r).
identity("Shao Jun",u).
identity("Shao Jun",r).
printed("Shao Jun",supertype(legendary)).
printed("Shao Jun",type(creature)).
printed("Shao Jun",subtype(creature,"Human")).
printed("Shao Jun",subtype(creature,"Assassin")).
printed("Shao Jun",color(u)).
printed("Shao Jun",color(r)).
printed("Shao Jun",ability(("Shao Jun",1))).
ability(("Shao Jun",1),static).
continuous(("Shao Jun",1),1,filter(self,anything),your_turn).
change(("Shao Jun",1),1,add(keyword("flying"))).
change(("Shao Jun",1),1,add(keyword("first strike"))).
printed("Shao Jun",ability(("Shao Jun",2))).
ability(("Shao Jun",2),activated).
cost(("Shao Jun",2),give(tap,2,filter(battlefield(you),type(artifact)))).
instruction(("Shao Jun",2),1,players(opponents),damage(1)).

card("Shape Anew").
legal("Shape Anew").
mana_value("Shape Anew",4).
cost_symbol("Shape Anew",1,u).
identity("Shape Anew",u).
printed("Shape Anew",type(sorcery)).
printed("Shape Anew",color(u)).
printed("Shape Anew",ability(("Shape Anew",1))).
ability(("Shape Anew",1),spell).
targeted(("Shape Anew",1)).
target(("Shape Anew",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Shape Anew",1),1,future,might(anything)).

card("Shape of the Wiitigo").
legal("Shape of the Wiitigo").
mana_value("Shape of the Wiitigo",6).
cost_symbol("Shape of the Wiitigo",1,g).
cost_symbol("Shape of the Wiitigo",2,g).
cost_symbol("Shape of the Wiitigo",3,g).
identity("Shape of the Wiitigo",g).
printed("Shape of the Wiitigo",type(enchantment)).
printed("Shape of the Wiitigo",subtype(enchantment,"Aura")).
printed("Shape of the Wiitigo",color(g)).
printed("Shape of the Wiitigo",keyword("enchant")).
printed("Shape of the Wiitigo",ability(("Shape of the Wiitigo",1))).
ability(("Shape of the Wiitigo",1),static).
enchants(("Shape of the Wiitigo",1)).
target(("Shape of the Wiitigo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shape of the Wiitigo",ability(("Shape of the Wiitigo",2))).
ability(("Shape of the Wiitigo",2),triggered).
triggers(("Shape of the Wiitigo",2),enters(filter(self,anything))).
instruction(("Shape of the Wiitigo",2),1,each(filter(attached,anything)),put("+1/+1",6)).
printed("Shape of the Wiitigo",ability(("Shape of the Wiitigo",3))).
ability(("Shape of the Wiitigo",3),triggered).
may_trigger(("Shape of the Wiitigo",3),turn_begins(you)).
instruction(("Shape of the Wiitigo",3),1,all,might(counters)).
instruction(("Shape of the Wiitigo",3),1,all,might(presence)).

card("Shape Stealer").
legal("Shape Stealer").
printed_size("Shape Stealer",1,1).
mana_value("Shape Stealer",2).
cost_symbol("Shape Stealer",1,u).
cost_symbol("Shape Stealer",2,u).
identity("Shape Stealer",u).
printed("Shape Stealer",type(creature)).
printed("Shape Stealer",subtype(creature,"Shapeshifter")).
printed("Shape Stealer",subtype(creature,"Spirit")).
printed("Shape Stealer",color(u)).
printed("Shape Stealer",ability(("Shape Stealer",1))).
ability(("Shape Stealer",1),triggered).
lasting(("Shape Stealer",1)).
unmodelled(("Shape Stealer",1),size,filter(target,anything)).

card("Shape the Sands").
legal("Shape the Sands").
mana_value("Shape the Sands",1).
cost_symbol("Shape the Sands",1,g).
identity("Shape the Sands",g).
printed("Shape the Sands",type(instant)).
printed("Shape the Sands",color(g)).
printed("Shape the Sands",ability(("Shape the Sands",1))).
ability(("Shape the Sands",1),spell).
targeted(("Shape the Sands",1)).
lasting(("Shape the Sands",1)).
continuous(("Shape the Sands",1),1,filter(target,anything),always).
change(("Shape the Sands",1),1,boost(0,5)).
change(("Shape the Sands",1),1,add(keyword("reach"))).
target(("Shape the Sands",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shape the Sands",1),1,slot(1),boost(0,5)).
instruction(("Shape the Sands",1),1,slot(1),grant("reach")).

card("Shaper Apprentice").
legal("Shaper Apprentice").
printed_size("Shaper Apprentice",2,1).
mana_value("Shaper Apprentice",2).
cost_symbol("Shaper Apprentice",1,u).
identity("Shaper Apprentice",u).
printed("Shaper Apprentice",type(creature)).
printed("Shaper Apprentice",subtype(creature,"Merfolk")).
printed("Shaper Apprentice",subtype(creature,"Wizard")).
printed("Shaper Apprentice",color(u)).
printed("Shaper Apprentice",ability(("Shaper Apprentice",1))).
ability(("Shaper Apprentice",1),static).
continuous(("Shaper Apprentice",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Merfolk")))).
change(("Shaper Apprentice",1),1,add(keyword("flying"))).

card("Shaper Guildmage").
legal("Shaper Guildmage").
printed_size("Shaper Guildmage",1,1).
mana_value("Shaper Guildmage",1).
cost_symbol("Shaper Guildmage",1,u).
identity("Shaper Guildmage",w).
identity("Shaper Guildmage",u).
identity("Shaper Guildmage",b).
printed("Shaper Guildmage",type(creature)).
printed("Shaper Guildmage",subtype(creature,"Human")).
printed("Shaper Guildmage",subtype(creature,"Wizard")).
printed("Shaper Guildmage",color(u)).
printed("Shaper Guildmage",ability(("Shaper Guildmage",1))).
ability(("Shaper Guildmage",1),activated).
tap_cost(("Shaper Guildmage",1)).
targeted(("Shaper Guildmage",1)).
lasting(("Shaper Guildmage",1)).
continuous(("Shaper Guildmage",1),1,filter(target,anything),always).
change(("Shaper Guildmage",1),1,add(keyword("first strike"))).
target(("Shaper Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shaper Guildmage",1),1,slot(1),grant("first strike")).
printed("Shaper Guildmage",ability(("Shaper Guildmage",2))).
ability(("Shaper Guildmage",2),activated).
tap_cost(("Shaper Guildmage",2)).
targeted(("Shaper Guildmage",2)).
lasting(("Shaper Guildmage",2)).
continuous(("Shaper Guildmage",2),1,filter(target,anything),always).
change(("Shaper Guildmage",2),1,boost(1,0)).
target(("Shaper Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shaper Guildmage",2),1,slot(1),boost(1,0)).

card("Shaper Parasite").
legal("Shaper Parasite").
printed_size("Shaper Parasite",2,3).
mana_value("Shaper Parasite",3).
cost_symbol("Shaper Parasite",1,u).
cost_symbol("Shaper Parasite",2,u).
identity("Shaper Parasite",u).
printed("Shaper Parasite",type(creature)).
printed("Shaper Parasite",subtype(creature,"Illusion")).
printed("Shaper Parasite",color(u)).
printed("Shaper Parasite",keyword("morph")).
printed("Shaper Parasite",ability(("Shaper Parasite",1))).
ability(("Shaper Parasite",1),triggered).
targeted(("Shaper Parasite",1)).
lasting(("Shaper Parasite",1)).
unmodelled(("Shaper Parasite",1),size,filter(target,anything)).

card("Shapers of Nature").
legal("Shapers of Nature").
printed_size("Shapers of Nature",3,3).
mana_value("Shapers of Nature",3).
cost_symbol("Shapers of Nature",1,g).
cost_symbol("Shapers of Nature",2,u).
identity("Shapers of Nature",u).
identity("Shapers of Nature",g).
printed("Shapers of Nature",type(creature)).
printed("Shapers of Nature",subtype(creature,"Merfolk")).
printed("Shapers of Nature",subtype(creature,"Shaman")).
printed("Shapers of Nature",color(u)).
printed("Shapers of Nature",color(g)).
printed("Shapers of Nature",ability(("Shapers of Nature",1))).
ability(("Shapers of Nature",1),activated).
targeted(("Shapers of Nature",1)).
target(("Shapers of Nature",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shapers of Nature",1),1,slot(1),put("+1/+1",1)).
printed("Shapers of Nature",ability(("Shapers of Nature",2))).
ability(("Shapers of Nature",2),activated).
cost(("Shapers of Nature",2),unknown).
instruction(("Shapers of Nature",2),1,game,draw).

card("Shapers' Sanctuary").
legal("Shapers' Sanctuary").
mana_value("Shapers' Sanctuary",1).
cost_symbol("Shapers' Sanctuary",1,g).
identity("Shapers' Sanctuary",g).
printed("Shapers' Sanctuary",type(enchantment)).
printed("Shapers' Sanctuary",color(g)).
printed("Shapers' Sanctuary",ability(("Shapers' Sanctuary",1))).
ability(("Shapers' Sanctuary",1),triggered).
triggers(("Shapers' Sanctuary",1),targeted(filter(battlefield(you),type(creature)),opponents)).
instruction(("Shapers' Sanctuary",1),1,game,might(cards)).

card("Shapesharer").
legal("Shapesharer").
printed_size("Shapesharer",1,1).
mana_value("Shapesharer",2).
cost_symbol("Shapesharer",1,u).
identity("Shapesharer",u).
printed("Shapesharer",type(creature)).
printed("Shapesharer",subtype(creature,"Shapeshifter")).
printed("Shapesharer",color(u)).
printed("Shapesharer",keyword("changeling")).
printed("Shapesharer",every(creature)).
printed("Shapesharer",ability(("Shapesharer",1))).
ability(("Shapesharer",1),activated).
targeted(("Shapesharer",1)).
lasting(("Shapesharer",1)).
unmodelled(("Shapesharer",1),types,filter(target,anything)).
unmodelled(("Shapesharer",1),colors,filter(target,anything)).
unmodelled(("Shapesharer",1),abilities,filter(target,anything)).
unmodelled(("Shapesharer",1),size,filter(target,anything)).
unmodelled(("Shapesharer",1),name,filter(target,anything)).
target(("Shapesharer",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Shapeshifter")))).
target(("Shapesharer",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shapesharer",1),1,future,might(anything)).

card("Shapeshifter").
legal("Shapeshifter").
printed_size("Shapeshifter",0,7).
mana_value("Shapeshifter",6).
printed("Shapeshifter",type(artifact)).
printed("Shapeshifter",type(creature)).
printed("Shapeshifter",subtype(creature,"Shapeshifter")).
printed("Shapeshifter",ability(("Shapeshifter",1))).
ability(("Shapeshifter",1),static).
printed("Shapeshifter",ability(("Shapeshifter",2))).
ability(("Shapeshifter",2),triggered).
may_trigger(("Shapeshifter",2),turn_begins(you)).
printed("Shapeshifter",ability(("Shapeshifter",3))).
ability(("Shapeshifter",3),static).
unmodelled(("Shapeshifter",3),size,filter(self,anything)).
frail("Shapeshifter").

card("Shapeshifter (0/0 colorless)").
true_name("Shapeshifter (0/0 colorless)","Shapeshifter").
token_card("Shapeshifter (0/0 colorless)").
printed_size("Shapeshifter (0/0 colorless)",0,0).
printed("Shapeshifter (0/0 colorless)",type(creature)).
printed("Shapeshifter (0/0 colorless)",subtype(creature,"Shapeshifter")).
printed("Shapeshifter (0/0 colorless)",keyword("changeling")).
printed("Shapeshifter (0/0 colorless)",every(creature)).
printed("Shapeshifter (0/0 colorless)",keyword("deathtouch")).
frail("Shapeshifter (0/0 colorless)").
printed("Shapeshifter (0/0 colorless)",ability(("Shapeshifter (0/0 colorless)",1))).
ability(("Shapeshifter (0/0 colorless)",1),static).
unmodelled(("Shapeshifter (0/0 colorless)",1),size,filter(self,anything)).

card("Shapeshifter (1/1 colorless)").
true_name("Shapeshifter (1/1 colorless)","Shapeshifter").
token_card("Shapeshifter (1/1 colorless)").
printed_size("Shapeshifter (1/1 colorless)",1,1).
printed("Shapeshifter (1/1 colorless)",type(creature)).
printed("Shapeshifter (1/1 colorless)",subtype(creature,"Shapeshifter")).
printed("Shapeshifter (1/1 colorless)",keyword("changeling")).
printed("Shapeshifter (1/1 colorless)",every(creature)).

card("Shapeshifter (2/2 blue)").
true_name("Shapeshifter (2/2 blue)","Shapeshifter").
token_card("Shapeshifter (2/2 blue)").
printed_size("Shapeshifter (2/2 blue)",2,2).
printed("Shapeshifter (2/2 blue)",type(creature)).
printed("Shapeshifter (2/2 blue)",subtype(creature,"Shapeshifter")).
printed("Shapeshifter (2/2 blue)",color(u)).
printed("Shapeshifter (2/2 blue)",keyword("changeling")).
printed("Shapeshifter (2/2 blue)",every(creature)).

card("Shapeshifter (2/2 colorless)").
true_name("Shapeshifter (2/2 colorless)","Shapeshifter").
token_card("Shapeshifter (2/2 colorless)").
printed_size("Shapeshifter (2/2 colorless)",2,2).
printed("Shapeshifter (2/2 colorless)",type(creature)).
printed("Shapeshifter (2/2 colorless)",subtype(creature,"Shapeshifter")).
printed("Shapeshifter (2/2 colorless)",keyword("changeling")).
printed("Shapeshifter (2/2 colorless)",every(creature)).

card("Shapeshifter (3/2 colorless)").
true_name("Shapeshifter (3/2 colorless)","Shapeshifter").
token_card("Shapeshifter (3/2 colorless)").
printed_size("Shapeshifter (3/2 colorless)",3,2).
printed("Shapeshifter (3/2 colorless)",type(creature)).
printed("Shapeshifter (3/2 colorless)",subtype(creature,"Shapeshifter")).
printed("Shapeshifter (3/2 colorless)",keyword("changeling")).
printed("Shapeshifter (3/2 colorless)",every(creature)).

card("Shapeshifter Token").
true_name("Shapeshifter Token","Shapeshifter").
token_card("Shapeshifter Token").
printed("Shapeshifter Token",type(creature)).
printed("Shapeshifter Token",subtype(creature,"Shapeshifter")).
printed("Shapeshifter Token",keyword("changeling")).
printed("Shapeshifter Token",every(creature)).
variant("Shapeshifter Token","Shapeshifter (1/1 colorless)").
variant("Shapeshifter Token","Shapeshifter (2/2 colorless)").
variant("Shapeshifter Token","Shapeshifter (3/2 colorless)").
variant("Shapeshifter Token","Shapeshifter (2/2 blue)").
variant("Shapeshifter Token","Shapeshifter (0/0 colorless)").
printed("Shapeshifter Token",ability(("Shapeshifter Token",0))).
ability(("Shapeshifter Token",0),static).
unmodelled(("Shapeshifter Token",0),colors,filter(self,anything)).
unmodelled(("Shapeshifter Token",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Shapeshifter Token",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Shapeshifter Token",0),size,filter(self,anything)).

card("Shapeshifter's Marrow").
legal("Shapeshifter's Marrow").
mana_value("Shapeshifter's Marrow",4).
cost_symbol("Shapeshifter's Marrow",1,u).
cost_symbol("Shapeshifter's Marrow",2,u).
identity("Shapeshifter's Marrow",u).
printed("Shapeshifter's Marrow",type(enchantment)).
printed("Shapeshifter's Marrow",color(u)).
printed("Shapeshifter's Marrow",ability(("Shapeshifter's Marrow",1))).
ability(("Shapeshifter's Marrow",1),triggered).
lasting(("Shapeshifter's Marrow",1)).
unmodelled(("Shapeshifter's Marrow",1),types,filter(target,anything)).
unmodelled(("Shapeshifter's Marrow",1),colors,filter(target,anything)).
unmodelled(("Shapeshifter's Marrow",1),abilities,filter(target,anything)).
unmodelled(("Shapeshifter's Marrow",1),size,filter(target,anything)).
unmodelled(("Shapeshifter's Marrow",1),name,filter(target,anything)).
may_trigger(("Shapeshifter's Marrow",1),turn_begins(opponents)).
instruction(("Shapeshifter's Marrow",1),1,future,might(anything)).

card("Sharae of Numbing Depths").
legal("Sharae of Numbing Depths").
printed_size("Sharae of Numbing Depths",2,3).
mana_value("Sharae of Numbing Depths",4).
cost_symbol("Sharae of Numbing Depths",1,w).
cost_symbol("Sharae of Numbing Depths",2,u).
identity("Sharae of Numbing Depths",w).
identity("Sharae of Numbing Depths",u).
printed("Sharae of Numbing Depths",supertype(legendary)).
printed("Sharae of Numbing Depths",type(creature)).
printed("Sharae of Numbing Depths",subtype(creature,"Merfolk")).
printed("Sharae of Numbing Depths",subtype(creature,"Wizard")).
printed("Sharae of Numbing Depths",color(w)).
printed("Sharae of Numbing Depths",color(u)).
printed("Sharae of Numbing Depths",ability(("Sharae of Numbing Depths",1))).
ability(("Sharae of Numbing Depths",1),triggered).
targeted(("Sharae of Numbing Depths",1)).
triggers(("Sharae of Numbing Depths",1),enters(filter(self,anything))).
target(("Sharae of Numbing Depths",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Sharae of Numbing Depths",1),1,slot(1),tap).
instruction(("Sharae of Numbing Depths",1),2,slot(1),put("stun",1)).
printed("Sharae of Numbing Depths",ability(("Sharae of Numbing Depths",2))).
ability(("Sharae of Numbing Depths",2),triggered).
may_trigger(("Sharae of Numbing Depths",2),tapping).
instruction(("Sharae of Numbing Depths",2),1,game,draw).

card("Shard").
token_card("Shard").
printed("Shard",type(enchantment)).
printed("Shard",subtype(enchantment,"Shard")).
printed("Shard",ability(("Shard",1))).
ability(("Shard",1),activated).
cost(("Shard",1),give(sacrifice,1,filter(self,anything))).
instruction(("Shard",1),1,game,draw).

card("Shard Convergence").
legal("Shard Convergence").
mana_value("Shard Convergence",4).
cost_symbol("Shard Convergence",1,g).
identity("Shard Convergence",g).
printed("Shard Convergence",type(sorcery)).
printed("Shard Convergence",color(g)).
printed("Shard Convergence",ability(("Shard Convergence",1))).
ability(("Shard Convergence",1),spell).
instruction(("Shard Convergence",1),1,game,might(cards)).

card("Shard of Broken Glass").
legal("Shard of Broken Glass").
mana_value("Shard of Broken Glass",1).
printed("Shard of Broken Glass",type(artifact)).
printed("Shard of Broken Glass",subtype(artifact,"Equipment")).
printed("Shard of Broken Glass",keyword("equip")).
printed("Shard of Broken Glass",ability(("Shard of Broken Glass",1))).
ability(("Shard of Broken Glass",1),static).
continuous(("Shard of Broken Glass",1),1,filter(attached,anything),always).
change(("Shard of Broken Glass",1),1,boost(1,0)).
printed("Shard of Broken Glass",ability(("Shard of Broken Glass",2))).
ability(("Shard of Broken Glass",2),triggered).
printed("Shard of Broken Glass",ability(("Shard of Broken Glass",3))).
ability(("Shard of Broken Glass",3),activated).
targeted(("Shard of Broken Glass",3)).
target(("Shard of Broken Glass",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shard of Broken Glass",3),1,slot(1),attach).

card("Shard of the Nightbringer").
legal("Shard of the Nightbringer").
printed_size("Shard of the Nightbringer",8,8).
mana_value("Shard of the Nightbringer",8).
cost_symbol("Shard of the Nightbringer",1,b).
cost_symbol("Shard of the Nightbringer",2,b).
cost_symbol("Shard of the Nightbringer",3,b).
identity("Shard of the Nightbringer",b).
printed("Shard of the Nightbringer",type(creature)).
printed("Shard of the Nightbringer",subtype(creature,"C'tan")).
printed("Shard of the Nightbringer",color(b)).
printed("Shard of the Nightbringer",keyword("flying")).
printed("Shard of the Nightbringer",ability(("Shard of the Nightbringer",1))).
ability(("Shard of the Nightbringer",1),triggered).
targeted(("Shard of the Nightbringer",1)).
triggers(("Shard of the Nightbringer",1),enters(filter(self,anything))).
triggers_if(("Shard of the Nightbringer",1),exists(filter(only(self,mark("cast")),anything))).
target(("Shard of the Nightbringer",1),1,1,1,player(opponents)).
instruction(("Shard of the Nightbringer",1),1,game,might(life)).

card("Shard of the Void Dragon").
legal("Shard of the Void Dragon").
printed_size("Shard of the Void Dragon",7,7).
mana_value("Shard of the Void Dragon",7).
cost_symbol("Shard of the Void Dragon",1,b).
cost_symbol("Shard of the Void Dragon",2,b).
cost_symbol("Shard of the Void Dragon",3,b).
identity("Shard of the Void Dragon",b).
printed("Shard of the Void Dragon",type(creature)).
printed("Shard of the Void Dragon",subtype(creature,"C'tan")).
printed("Shard of the Void Dragon",color(b)).
printed("Shard of the Void Dragon",keyword("flying")).
printed("Shard of the Void Dragon",ability(("Shard of the Void Dragon",1))).
ability(("Shard of the Void Dragon",1),triggered).
printed("Shard of the Void Dragon",ability(("Shard of the Void Dragon",2))).
ability(("Shard of the Void Dragon",2),triggered).
may_trigger(("Shard of the Void Dragon",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Shard of the Void Dragon",2),cards).
instruction(("Shard of the Void Dragon",2),1,self,put("+1/+1",2)).

card("Shard Phoenix").
legal("Shard Phoenix").
printed_size("Shard Phoenix",2,2).
mana_value("Shard Phoenix",5).
cost_symbol("Shard Phoenix",1,r).
identity("Shard Phoenix",r).
printed("Shard Phoenix",type(creature)).
printed("Shard Phoenix",subtype(creature,"Phoenix")).
printed("Shard Phoenix",color(r)).
printed("Shard Phoenix",keyword("flying")).
printed("Shard Phoenix",ability(("Shard Phoenix",1))).
ability(("Shard Phoenix",1),activated).
cost(("Shard Phoenix",1),give(sacrifice,1,filter(self,anything))).
instruction(("Shard Phoenix",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(2)).
printed("Shard Phoenix",ability(("Shard Phoenix",2))).
ability(("Shard Phoenix",2),activated).
restriction(("Shard Phoenix",2),elsewhere).
restriction(("Shard Phoenix",2),only_if(your_turn)).

card("Shard Volley").
legal("Shard Volley").
mana_value("Shard Volley",1).
cost_symbol("Shard Volley",1,r).
identity("Shard Volley",r).
printed("Shard Volley",type(instant)).
printed("Shard Volley",color(r)).
printed("Shard Volley",ability(("Shard Volley",1))).
ability(("Shard Volley",1),spell).
targeted(("Shard Volley",1)).
on_casting(("Shard Volley",1)).
cost(("Shard Volley",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Shard Volley",1),1,1,1,any).
instruction(("Shard Volley",1),1,slot(1),damage(3)).

card("Sharding Sphinx").
legal("Sharding Sphinx").
printed_size("Sharding Sphinx",4,4).
mana_value("Sharding Sphinx",6).
cost_symbol("Sharding Sphinx",1,u).
cost_symbol("Sharding Sphinx",2,u).
identity("Sharding Sphinx",u).
printed("Sharding Sphinx",type(artifact)).
printed("Sharding Sphinx",type(creature)).
printed("Sharding Sphinx",subtype(creature,"Sphinx")).
printed("Sharding Sphinx",color(u)).
printed("Sharding Sphinx",keyword("flying")).
printed("Sharding Sphinx",ability(("Sharding Sphinx",1))).
ability(("Sharding Sphinx",1),triggered).

card("Shardless Agent").
legal("Shardless Agent").
printed_size("Shardless Agent",2,2).
mana_value("Shardless Agent",3).
cost_symbol("Shardless Agent",1,g).
cost_symbol("Shardless Agent",2,u).
identity("Shardless Agent",u).
identity("Shardless Agent",g).
printed("Shardless Agent",type(artifact)).
printed("Shardless Agent",type(creature)).
printed("Shardless Agent",subtype(creature,"Human")).
printed("Shardless Agent",subtype(creature,"Rogue")).
printed("Shardless Agent",color(u)).
printed("Shardless Agent",color(g)).
printed("Shardless Agent",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Shardless Outlander").
legal("Shardless Outlander").
printed_size("Shardless Outlander",6,5).
mana_value("Shardless Outlander",7).
printed("Shardless Outlander",type(artifact)).
printed("Shardless Outlander",type(creature)).
printed("Shardless Outlander",subtype(creature,"Construct")).
printed("Shardless Outlander",subtype(creature,"Scout")).
printed("Shardless Outlander",keyword("trample")).
printed("Shardless Outlander",keyword("basic landcycling")).
printed("Shardless Outlander",ability(("Shardless Outlander",1))).
ability(("Shardless Outlander",1),activated).
cost(("Shardless Outlander",1),give(discard,1,filter(self,anything))).
restriction(("Shardless Outlander",1),elsewhere).

card("Shardmage's Rescue").
legal("Shardmage's Rescue").
mana_value("Shardmage's Rescue",1).
cost_symbol("Shardmage's Rescue",1,w).
identity("Shardmage's Rescue",w).
printed("Shardmage's Rescue",type(enchantment)).
printed("Shardmage's Rescue",subtype(enchantment,"Aura")).
printed("Shardmage's Rescue",color(w)).
printed("Shardmage's Rescue",keyword("flash")).
printed("Shardmage's Rescue",keyword("enchant")).
printed("Shardmage's Rescue",ability(("Shardmage's Rescue",1))).
ability(("Shardmage's Rescue",1),static).
enchants(("Shardmage's Rescue",1)).
target(("Shardmage's Rescue",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Shardmage's Rescue",ability(("Shardmage's Rescue",2))).
ability(("Shardmage's Rescue",2),static).
continuous(("Shardmage's Rescue",2),1,filter(attached,anything),exists(filter(only(self,mark("entered_this_turn")),anything))).
change(("Shardmage's Rescue",2),1,add(keyword("hexproof"))).
printed("Shardmage's Rescue",ability(("Shardmage's Rescue",3))).
ability(("Shardmage's Rescue",3),static).
continuous(("Shardmage's Rescue",3),1,filter(attached,anything),always).
change(("Shardmage's Rescue",3),1,boost(1,1)).

card("Share the Spoils").
legal("Share the Spoils").
mana_value("Share the Spoils",2).
cost_symbol("Share the Spoils",1,r).
identity("Share the Spoils",r).
printed("Share the Spoils",type(enchantment)).
printed("Share the Spoils",color(r)).
printed("Share the Spoils",ability(("Share the Spoils",1))).
ability(("Share the Spoils",1),triggered).
triggers(("Share the Spoils",1),enters(filter(self,anything))).
may_trigger(("Share the Spoils",1),state(unknown)).
instruction(("Share the Spoils",1),1,game,might(cards)).
printed("Share the Spoils",ability(("Share the Spoils",2))).
ability(("Share the Spoils",2),static).

card("Shared Animosity").
legal("Shared Animosity").
mana_value("Shared Animosity",3).
cost_symbol("Shared Animosity",1,r).
identity("Shared Animosity",r).
printed("Shared Animosity",type(enchantment)).
printed("Shared Animosity",color(r)).
printed("Shared Animosity",ability(("Shared Animosity",1))).
ability(("Shared Animosity",1),triggered).
lasting(("Shared Animosity",1)).
unmodelled(("Shared Animosity",1),size,filter(target,anything)).

card("Shared Discovery").
legal("Shared Discovery").
mana_value("Shared Discovery",1).
cost_symbol("Shared Discovery",1,u).
identity("Shared Discovery",u).
printed("Shared Discovery",type(sorcery)).
printed("Shared Discovery",color(u)).
printed("Shared Discovery",ability(("Shared Discovery",1))).
ability(("Shared Discovery",1),spell).
on_casting(("Shared Discovery",1)).
cost(("Shared Discovery",1),give(tap,4,filter(battlefield(you),type(creature)))).
instruction(("Shared Discovery",1),1,game,draw).

card("Shared Fate").
legal("Shared Fate").
mana_value("Shared Fate",5).
cost_symbol("Shared Fate",1,u).
identity("Shared Fate",u).
printed("Shared Fate",type(enchantment)).
printed("Shared Fate",color(u)).
printed("Shared Fate",ability(("Shared Fate",1))).
ability(("Shared Fate",1),static).
printed("Shared Fate",ability(("Shared Fate",2))).
ability(("Shared Fate",2),static).

card("Shared Roots").
mana_value("Shared Roots",2).
cost_symbol("Shared Roots",1,g).
identity("Shared Roots",g).
printed("Shared Roots",type(sorcery)).
printed("Shared Roots",subtype(instant,"Lesson")).
printed("Shared Roots",color(g)).
printed("Shared Roots",ability(("Shared Roots",1))).
ability(("Shared Roots",1),spell).
instruction(("Shared Roots",1),1,game,might(newcomers)).
instruction(("Shared Roots",1),1,game,might(cards)).

card("Shared Summons").
legal("Shared Summons").
mana_value("Shared Summons",5).
cost_symbol("Shared Summons",1,g).
cost_symbol("Shared Summons",2,g).
identity("Shared Summons",g).
printed("Shared Summons",type(instant)).
printed("Shared Summons",color(g)).
printed("Shared Summons",ability(("Shared Summons",1))).
ability(("Shared Summons",1),spell).
instruction(("Shared Summons",1),1,game,might(cards)).

card("Shared Trauma").
legal("Shared Trauma").
mana_value("Shared Trauma",1).
cost_symbol("Shared Trauma",1,b).
identity("Shared Trauma",b).
printed("Shared Trauma",type(sorcery)).
printed("Shared Trauma",color(b)).
printed("Shared Trauma",ability(("Shared Trauma",1))).
ability(("Shared Trauma",1),spell).
instruction(("Shared Trauma",1),1,game,might(cards)).

card("Shared Triumph").
legal("Shared Triumph").
mana_value("Shared Triumph",2).
cost_symbol("Shared Triumph",1,w).
identity("Shared Triumph",w).
printed("Shared Triumph",type(enchantment)).
printed("Shared Triumph",color(w)).
choice("Shared Triumph",type,creature_types).
printed("Shared Triumph",ability(("Shared Triumph",1))).
ability(("Shared Triumph",1),static).
printed("Shared Triumph",ability(("Shared Triumph",2))).
ability(("Shared Triumph",2),static).
continuous(("Shared Triumph",2),1,of_chosen(type,subtypes(creature),battlefield(everyone),type(creature)),always).
change(("Shared Triumph",2),1,boost(1,1)).

card("Shark").
token_card("Shark").
printed("Shark",type(creature)).
printed("Shark",subtype(creature,"Shark")).
printed("Shark",color(u)).
variant("Shark","Shark (3/3 blue)").
variant("Shark","Shark (0/0 blue)").
printed("Shark",ability(("Shark",0))).
ability(("Shark",0),static).
unmodelled(("Shark",0),keyword("flying"),filter(self,anything)).
unmodelled(("Shark",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Shark",0),size,filter(self,anything)).

card("Shark (0/0 blue)").
true_name("Shark (0/0 blue)","Shark").
token_card("Shark (0/0 blue)").
printed_size("Shark (0/0 blue)",0,0).
printed("Shark (0/0 blue)",type(creature)).
printed("Shark (0/0 blue)",subtype(creature,"Shark")).
printed("Shark (0/0 blue)",color(u)).
printed("Shark (0/0 blue)",keyword("flying")).
frail("Shark (0/0 blue)").
printed("Shark (0/0 blue)",ability(("Shark (0/0 blue)",1))).
ability(("Shark (0/0 blue)",1),static).
unmodelled(("Shark (0/0 blue)",1),size,filter(self,anything)).

card("Shark (3/3 blue)").
true_name("Shark (3/3 blue)","Shark").
token_card("Shark (3/3 blue)").
printed_size("Shark (3/3 blue)",3,3).
printed("Shark (3/3 blue)",type(creature)).
printed("Shark (3/3 blue)",subtype(creature,"Shark")).
printed("Shark (3/3 blue)",color(u)).

card("Shark Shredder, Killer Clone").
printed_size("Shark Shredder, Killer Clone",4,4).
mana_value("Shark Shredder, Killer Clone",4).
cost_symbol("Shark Shredder, Killer Clone",1,b).
cost_symbol("Shark Shredder, Killer Clone",2,b).
identity("Shark Shredder, Killer Clone",b).
printed("Shark Shredder, Killer Clone",supertype(legendary)).
printed("Shark Shredder, Killer Clone",type(creature)).
printed("Shark Shredder, Killer Clone",subtype(creature,"Shark")).
printed("Shark Shredder, Killer Clone",subtype(creature,"Octopus")).
printed("Shark Shredder, Killer Clone",subtype(creature,"Ninja")).
printed("Shark Shredder, Killer Clone",color(b)).
printed("Shark Shredder, Killer Clone",keyword("sneak")).
printed("Shark Shredder, Killer Clone",keyword("first strike")).
printed("Shark Shredder, Killer Clone",ability(("Shark Shredder, Killer Clone",1))).
ability(("Shark Shredder, Killer Clone",1),triggered).
targeted(("Shark Shredder, Killer Clone",1)).

card("Shark Typhoon").
legal("Shark Typhoon").
mana_value("Shark Typhoon",6).
cost_symbol("Shark Typhoon",1,u).
identity("Shark Typhoon",u).
printed("Shark Typhoon",type(enchantment)).
printed("Shark Typhoon",color(u)).
printed("Shark Typhoon",keyword("cycling")).
printed("Shark Typhoon",ability(("Shark Typhoon",1))).
ability(("Shark Typhoon",1),triggered).
triggers(("Shark Typhoon",1),cast(you,filter(self,non(type(creature))))).
instruction(("Shark Typhoon",1),1,game,might(newcomers)).
printed("Shark Typhoon",ability(("Shark Typhoon",2))).
ability(("Shark Typhoon",2),activated).
cost(("Shark Typhoon",2),x).
cost(("Shark Typhoon",2),give(discard,1,filter(self,anything))).
restriction(("Shark Typhoon",2),elsewhere).
printed("Shark Typhoon",ability(("Shark Typhoon",3))).
ability(("Shark Typhoon",3),triggered).

card("Sharkey, Tyrant of the Shire").
legal("Sharkey, Tyrant of the Shire").
printed_size("Sharkey, Tyrant of the Shire",2,4).
mana_value("Sharkey, Tyrant of the Shire",4).
cost_symbol("Sharkey, Tyrant of the Shire",1,u).
cost_symbol("Sharkey, Tyrant of the Shire",2,b).
identity("Sharkey, Tyrant of the Shire",u).
identity("Sharkey, Tyrant of the Shire",b).
printed("Sharkey, Tyrant of the Shire",supertype(legendary)).
printed("Sharkey, Tyrant of the Shire",type(creature)).
printed("Sharkey, Tyrant of the Shire",subtype(creature,"Avatar")).
printed("Sharkey, Tyrant of the Shire",subtype(creature,"Rogue")).
printed("Sharkey, Tyrant of the Shire",color(u)).
printed("Sharkey, Tyrant of the Shire",color(b)).
printed("Sharkey, Tyrant of the Shire",ability(("Sharkey, Tyrant of the Shire",1))).
ability(("Sharkey, Tyrant of the Shire",1),static).
governs(("Sharkey, Tyrant of the Shire",1),forbid(nonmana),filter(battlefield(opponents),type(land)),always).
printed("Sharkey, Tyrant of the Shire",ability(("Sharkey, Tyrant of the Shire",2))).
ability(("Sharkey, Tyrant of the Shire",2),static).
unmodelled(("Sharkey, Tyrant of the Shire",2),abilities,filter(self,anything)).
printed("Sharkey, Tyrant of the Shire",ability(("Sharkey, Tyrant of the Shire",3))).
ability(("Sharkey, Tyrant of the Shire",3),static).

card("Sharktocrab").
legal("Sharktocrab").
printed_size("Sharktocrab",4,4).
mana_value("Sharktocrab",4).
cost_symbol("Sharktocrab",1,g).
cost_symbol("Sharktocrab",2,u).
identity("Sharktocrab",u).
identity("Sharktocrab",g).
printed("Sharktocrab",type(creature)).
printed("Sharktocrab",subtype(creature,"Shark")).
printed("Sharktocrab",subtype(creature,"Octopus")).
printed("Sharktocrab",subtype(creature,"Crab")).
printed("Sharktocrab",color(u)).
printed("Sharktocrab",color(g)).
printed("Sharktocrab",ability(("Sharktocrab",1))).
ability(("Sharktocrab",1),activated).
instruction(("Sharktocrab",1),1,self,might(counters)).
printed("Sharktocrab",ability(("Sharktocrab",2))).
ability(("Sharktocrab",2),triggered).
targeted(("Sharktocrab",2)).
may_trigger(("Sharktocrab",2),gets_counters(filter(self,anything))).
target(("Sharktocrab",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Sharktocrab",2),1,slot(1),tap).
instruction(("Sharktocrab",2),2,slot(1),hold).

card("Sharlayan, Nation of Scholars").
legal("Sharlayan, Nation of Scholars").
identity("Sharlayan, Nation of Scholars",w).
identity("Sharlayan, Nation of Scholars",u).
printed("Sharlayan, Nation of Scholars",type(land)).
printed("Sharlayan, Nation of Scholars",subtype(land,"Town")).
printed("Sharlayan, Nation of Scholars",ability(("Sharlayan, Nation of Scholars",1))).
ability(("Sharlayan, Nation of Scholars",1),static).
on_entering(("Sharlayan, Nation of Scholars",1)).
instruction(("Sharlayan, Nation of Scholars",1),1,self,tap).
printed("Sharlayan, Nation of Scholars",ability(("Sharlayan, Nation of Scholars",2))).
ability(("Sharlayan, Nation of Scholars",2),activated).
tap_cost(("Sharlayan, Nation of Scholars",2)).
adds(("Sharlayan, Nation of Scholars",2),mana(or(w,u),1)).
instruction(("Sharlayan, Nation of Scholars",2),1,game,might(mana)).

card("Sharp Eraser").
mana_value("Sharp Eraser",6).
printed("Sharp Eraser",type(artifact)).
printed("Sharp Eraser",ability(("Sharp Eraser",1))).
ability(("Sharp Eraser",1),activated).
tap_cost(("Sharp Eraser",1)).
instruction(("Sharp Eraser",1),1,future,might(anything)).

card("Sharp-Eyed Rookie").
legal("Sharp-Eyed Rookie").
printed_size("Sharp-Eyed Rookie",2,2).
mana_value("Sharp-Eyed Rookie",2).
cost_symbol("Sharp-Eyed Rookie",1,g).
identity("Sharp-Eyed Rookie",g).
printed("Sharp-Eyed Rookie",type(creature)).
printed("Sharp-Eyed Rookie",subtype(creature,"Human")).
printed("Sharp-Eyed Rookie",subtype(creature,"Detective")).
printed("Sharp-Eyed Rookie",color(g)).
printed("Sharp-Eyed Rookie",keyword("vigilance")).
printed("Sharp-Eyed Rookie",ability(("Sharp-Eyed Rookie",1))).
ability(("Sharp-Eyed Rookie",1),triggered).
triggers(("Sharp-Eyed Rookie",1),enters(filter(battlefield(you),type(creature)))).
triggers_if(("Sharp-Eyed Rookie",1),unknown).
instruction(("Sharp-Eyed Rookie",1),1,self,might(counters)).
instruction(("Sharp-Eyed Rookie",1),1,game,might(newcomers)).

card("Sharpened Pitchfork").
legal("Sharpened Pitchfork").
mana_value("Sharpened Pitchfork",2).
printed("Sharpened Pitchfork",type(artifact)).
printed("Sharpened Pitchfork",subtype(artifact,"Equipment")).
printed("Sharpened Pitchfork",keyword("equip")).
printed("Sharpened Pitchfork",ability(("Sharpened Pitchfork",1))).
ability(("Sharpened Pitchfork",1),static).
continuous(("Sharpened Pitchfork",1),1,filter(attached,anything),always).
change(("Sharpened Pitchfork",1),1,add(keyword("first strike"))).
printed("Sharpened Pitchfork",ability(("Sharpened Pitchfork",2))).
ability(("Sharpened Pitchfork",2),static).
continuous(("Sharpened Pitchfork",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("Sharpened Pitchfork",2),1,boost(1,1)).
printed("Sharpened Pitchfork",ability(("Sharpened Pitchfork",3))).
ability(("Sharpened Pitchfork",3),activated).
targeted(("Sharpened Pitchfork",3)).
target(("Sharpened Pitchfork",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sharpened Pitchfork",3),1,slot(1),attach).

card("Sharpshooter Elf").
legal("Sharpshooter Elf").
printed_size("Sharpshooter Elf",0,2).
mana_value("Sharpshooter Elf",3).
cost_symbol("Sharpshooter Elf",1,g).
identity("Sharpshooter Elf",g).
printed("Sharpshooter Elf",type(creature)).
printed("Sharpshooter Elf",subtype(creature,"Elf")).
printed("Sharpshooter Elf",subtype(creature,"Ranger")).
printed("Sharpshooter Elf",color(g)).
printed("Sharpshooter Elf",keyword("reach")).
printed("Sharpshooter Elf",ability(("Sharpshooter Elf",1))).
ability(("Sharpshooter Elf",1),static).
continuous(("Sharpshooter Elf",1),1,filter(self,anything),always).
change(("Sharpshooter Elf",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).
printed("Sharpshooter Elf",ability(("Sharpshooter Elf",2))).
ability(("Sharpshooter Elf",2),triggered).
targeted(("Sharpshooter Elf",2)).
triggers(("Sharpshooter Elf",2),enters(filter(self,anything))).
target(("Sharpshooter Elf",2),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),keyword("flying"))))).
instruction(("Sharpshooter Elf",2),1,slot(1),might(damage)).
instruction(("Sharpshooter Elf",2),1,game,might(life)).

card("Sharuum the Hegemon").
legal("Sharuum the Hegemon").
printed_size("Sharuum the Hegemon",5,5).
mana_value("Sharuum the Hegemon",6).
cost_symbol("Sharuum the Hegemon",1,w).
cost_symbol("Sharuum the Hegemon",2,u).
cost_symbol("Sharuum the Hegemon",3,b).
identity("Sharuum the Hegemon",w).
identity("Sharuum the Hegemon",u).
identity("Sharuum the Hegemon",b).
printed("Sharuum the Hegemon",supertype(legendary)).
printed("Sharuum the Hegemon",type(artifact)).
printed("Sharuum the Hegemon",type(creature)).
printed("Sharuum the Hegemon",subtype(creature,"Sphinx")).
printed("Sharuum the Hegemon",color(w)).
printed("Sharuum the Hegemon",color(u)).
printed("Sharuum the Hegemon",color(b)).
printed("Sharuum the Hegemon",keyword("flying")).
printed("Sharuum the Hegemon",ability(("Sharuum the Hegemon",1))).
ability(("Sharuum the Hegemon",1),triggered).
targeted(("Sharuum the Hegemon",1)).
triggers(("Sharuum the Hegemon",1),enters(filter(self,anything))).
target(("Sharuum the Hegemon",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Sharuum the Hegemon",1),1,future,might(anything)).

card("Shatter").
legal("Shatter").
mana_value("Shatter",2).
cost_symbol("Shatter",1,r).
identity("Shatter",r).
printed("Shatter",type(instant)).
printed("Shatter",color(r)).
printed("Shatter",ability(("Shatter",1))).
ability(("Shatter",1),spell).
targeted(("Shatter",1)).
target(("Shatter",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Shatter",1),1,slot(1),move(destroy)).

card("Shatter Assumptions").
legal("Shatter Assumptions").
mana_value("Shatter Assumptions",3).
cost_symbol("Shatter Assumptions",1,b).
cost_symbol("Shatter Assumptions",2,b).
identity("Shatter Assumptions",b).
printed("Shatter Assumptions",type(sorcery)).
printed("Shatter Assumptions",color(b)).
printed("Shatter Assumptions",ability(("Shatter Assumptions",1))).
ability(("Shatter Assumptions",1),spell).
mode_target(("Shatter Assumptions",1),1,player(opponents)).
mode_target(("Shatter Assumptions",1),2,player(opponents)).
target(("Shatter Assumptions",1),1,1,1,player(opponents)).
target_limit(("Shatter Assumptions",1),1,modal).
instruction(("Shatter Assumptions",1),1,game,might(cards)).

card("Shatter the Oath").
legal("Shatter the Oath").
mana_value("Shatter the Oath",5).
cost_symbol("Shatter the Oath",1,b).
cost_symbol("Shatter the Oath",2,b).
identity("Shatter the Oath",b).
printed("Shatter the Oath",type(sorcery)).
printed("Shatter the Oath",color(b)).
printed("Shatter the Oath",ability(("Shatter the Oath",1))).
ability(("Shatter the Oath",1),spell).
targeted(("Shatter the Oath",1)).
target(("Shatter the Oath",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
target(("Shatter the Oath",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shatter the Oath",1),1,slot(1),move(destroy)).
instruction(("Shatter the Oath",1),2,future,might(anything)).

card("Shatter the Sky").
legal("Shatter the Sky").
mana_value("Shatter the Sky",4).
cost_symbol("Shatter the Sky",1,w).
cost_symbol("Shatter the Sky",2,w).
identity("Shatter the Sky",w).
printed("Shatter the Sky",type(sorcery)).
printed("Shatter the Sky",color(w)).
printed("Shatter the Sky",ability(("Shatter the Sky",1))).
ability(("Shatter the Sky",1),spell).
instruction(("Shatter the Sky",1),1,game,might(cards)).
instruction(("Shatter the Sky",1),2,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Shatter the Source").
legal("Shatter the Source").
mana_value("Shatter the Source",6).
cost_symbol("Shatter the Source",1,r).
identity("Shatter the Source",r).
printed("Shatter the Source",type(instant)).
printed("Shatter the Source",color(r)).
printed("Shatter the Source",keyword("convoke")).
printed("Shatter the Source",ability(("Shatter the Source",1))).
ability(("Shatter the Source",1),spell).
targeted(("Shatter the Source",1)).
mode_target(("Shatter the Source",1),1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),type(battle))))).
mode_target(("Shatter the Source",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Shatter the Source",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),type(battle))))).
target(("Shatter the Source",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Shatter the Source",1),1,modal).
instruction(("Shatter the Source",1),1,slot(1),might(damage)).
instruction(("Shatter the Source",1),1,game,might(life)).
instruction(("Shatter the Source",1),1,slot(1),might(presence)).
instruction(("Shatter the Source",1),1,game,might(cards)).

card("Shattered Acolyte").
printed_size("Shattered Acolyte",2,2).
mana_value("Shattered Acolyte",2).
cost_symbol("Shattered Acolyte",1,w).
identity("Shattered Acolyte",w).
printed("Shattered Acolyte",type(creature)).
printed("Shattered Acolyte",subtype(creature,"Dwarf")).
printed("Shattered Acolyte",subtype(creature,"Warlock")).
printed("Shattered Acolyte",color(w)).
printed("Shattered Acolyte",keyword("lifelink")).
printed("Shattered Acolyte",ability(("Shattered Acolyte",1))).
ability(("Shattered Acolyte",1),activated).
targeted(("Shattered Acolyte",1)).
cost(("Shattered Acolyte",1),give(sacrifice,1,filter(self,anything))).
target(("Shattered Acolyte",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Shattered Acolyte",1),1,slot(1),move(destroy)).

card("Shattered Angel").
legal("Shattered Angel").
printed_size("Shattered Angel",3,3).
mana_value("Shattered Angel",5).
cost_symbol("Shattered Angel",1,w).
cost_symbol("Shattered Angel",2,w).
identity("Shattered Angel",w).
printed("Shattered Angel",type(creature)).
printed("Shattered Angel",subtype(creature,"Phyrexian")).
printed("Shattered Angel",subtype(creature,"Angel")).
printed("Shattered Angel",color(w)).
printed("Shattered Angel",keyword("flying")).
printed("Shattered Angel",ability(("Shattered Angel",1))).
ability(("Shattered Angel",1),triggered).
triggers(("Shattered Angel",1),enters(filter(battlefield(opponents),type(land)))).
instruction(("Shattered Angel",1),1,game,might(life)).

card("Shattered Crypt").
legal("Shattered Crypt").
mana_value("Shattered Crypt",2).
cost_symbol("Shattered Crypt",1,b).
cost_symbol("Shattered Crypt",2,b).
identity("Shattered Crypt",b).
printed("Shattered Crypt",type(sorcery)).
printed("Shattered Crypt",color(b)).
printed("Shattered Crypt",ability(("Shattered Crypt",1))).
ability(("Shattered Crypt",1),spell).
targeted(("Shattered Crypt",1)).
target(("Shattered Crypt",1),1,x,x,card(filter(graveyard(you),type(creature)))).
instruction(("Shattered Crypt",1),1,slot(1),might(presence)).
instruction(("Shattered Crypt",1),1,game,might(cards)).
instruction(("Shattered Crypt",1),2,players(you),lose_life(x)).
x_symbols("Shattered Crypt",1).

card("Shattered Dreams").
legal("Shattered Dreams").
mana_value("Shattered Dreams",1).
cost_symbol("Shattered Dreams",1,b).
identity("Shattered Dreams",b).
printed("Shattered Dreams",type(sorcery)).
printed("Shattered Dreams",color(b)).
printed("Shattered Dreams",ability(("Shattered Dreams",1))).
ability(("Shattered Dreams",1),spell).
targeted(("Shattered Dreams",1)).
target(("Shattered Dreams",1),1,1,1,player(opponents)).
instruction(("Shattered Dreams",1),1,game,might(cards)).

card("Shattered Ego").
legal("Shattered Ego").
mana_value("Shattered Ego",1).
cost_symbol("Shattered Ego",1,u).
identity("Shattered Ego",u).
printed("Shattered Ego",type(enchantment)).
printed("Shattered Ego",subtype(enchantment,"Aura")).
printed("Shattered Ego",color(u)).
printed("Shattered Ego",keyword("enchant")).
printed("Shattered Ego",ability(("Shattered Ego",1))).
ability(("Shattered Ego",1),static).
enchants(("Shattered Ego",1)).
target(("Shattered Ego",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shattered Ego",ability(("Shattered Ego",2))).
ability(("Shattered Ego",2),static).
continuous(("Shattered Ego",2),1,filter(attached,anything),always).
change(("Shattered Ego",2),1,boost(-3,0)).
governs(("Shattered Ego",2),unread(shrinking),filter(attached,anything),always).
printed("Shattered Ego",ability(("Shattered Ego",3))).
ability(("Shattered Ego",3),activated).
instruction(("Shattered Ego",3),1,all,might(presence)).
instruction(("Shattered Ego",3),1,game,might(cards)).

card("Shattered Landscape").
legal("Shattered Landscape").
identity("Shattered Landscape",w).
identity("Shattered Landscape",b).
identity("Shattered Landscape",r).
printed("Shattered Landscape",type(land)).
printed("Shattered Landscape",keyword("cycling")).
printed("Shattered Landscape",ability(("Shattered Landscape",1))).
ability(("Shattered Landscape",1),activated).
tap_cost(("Shattered Landscape",1)).
adds(("Shattered Landscape",1),mana(c,1)).
instruction(("Shattered Landscape",1),1,game,might(mana)).
printed("Shattered Landscape",ability(("Shattered Landscape",2))).
ability(("Shattered Landscape",2),activated).
tap_cost(("Shattered Landscape",2)).
cost(("Shattered Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Shattered Landscape",2),1,future,might(anything)).
printed("Shattered Landscape",ability(("Shattered Landscape",3))).
ability(("Shattered Landscape",3),activated).
cost(("Shattered Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Shattered Landscape",3),elsewhere).

card("Shattered Perception").
legal("Shattered Perception").
mana_value("Shattered Perception",3).
cost_symbol("Shattered Perception",1,r).
identity("Shattered Perception",r).
printed("Shattered Perception",type(sorcery)).
printed("Shattered Perception",color(r)).
printed("Shattered Perception",keyword("flashback")).
printed("Shattered Perception",ability(("Shattered Perception",1))).
ability(("Shattered Perception",1),spell).
instruction(("Shattered Perception",1),1,game,might(cards)).

card("Shattered Sanctum").
legal("Shattered Sanctum").
identity("Shattered Sanctum",w).
identity("Shattered Sanctum",b).
printed("Shattered Sanctum",type(land)).
printed("Shattered Sanctum",ability(("Shattered Sanctum",1))).
ability(("Shattered Sanctum",1),static).
on_entering(("Shattered Sanctum",1)).
instruction(("Shattered Sanctum",1),1,self,tap).
guard(("Shattered Sanctum",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Shattered Sanctum",ability(("Shattered Sanctum",2))).
ability(("Shattered Sanctum",2),activated).
tap_cost(("Shattered Sanctum",2)).
adds(("Shattered Sanctum",2),mana(or(w,b),1)).
instruction(("Shattered Sanctum",2),1,game,might(mana)).

card("Shattered Seraph").
legal("Shattered Seraph").
printed_size("Shattered Seraph",4,4).
mana_value("Shattered Seraph",7).
cost_symbol("Shattered Seraph",1,w).
cost_symbol("Shattered Seraph",2,u).
cost_symbol("Shattered Seraph",3,b).
identity("Shattered Seraph",w).
identity("Shattered Seraph",u).
identity("Shattered Seraph",b).
printed("Shattered Seraph",type(creature)).
printed("Shattered Seraph",subtype(creature,"Angel")).
printed("Shattered Seraph",subtype(creature,"Rogue")).
printed("Shattered Seraph",color(w)).
printed("Shattered Seraph",color(u)).
printed("Shattered Seraph",color(b)).
printed("Shattered Seraph",keyword("flying")).
printed("Shattered Seraph",ability(("Shattered Seraph",1))).
ability(("Shattered Seraph",1),triggered).
triggers(("Shattered Seraph",1),enters(filter(self,anything))).
instruction(("Shattered Seraph",1),1,players(you),gain_life(3)).
printed("Shattered Seraph",ability(("Shattered Seraph",2))).
ability(("Shattered Seraph",2),activated).
targeted(("Shattered Seraph",2)).
lasting(("Shattered Seraph",2)).
ability(("Shattered Seraph",3),activated).
tap_cost(("Shattered Seraph",3)).
adds(("Shattered Seraph",3),mana(or(or(w,u),b),1)).
instruction(("Shattered Seraph",3),1,game,might(mana)).
continuous(("Shattered Seraph",2),1,filter(target,anything),always).
change(("Shattered Seraph",2),1,add(ability(("Shattered Seraph",3)))).
cost(("Shattered Seraph",2),give(exile,1,filter(self,anything))).
restriction(("Shattered Seraph",2),elsewhere).

card("Shattered Wings").
legal("Shattered Wings").
mana_value("Shattered Wings",3).
cost_symbol("Shattered Wings",1,g).
identity("Shattered Wings",g).
printed("Shattered Wings",type(sorcery)).
printed("Shattered Wings",color(g)).
printed("Shattered Wings",ability(("Shattered Wings",1))).
ability(("Shattered Wings",1),spell).
targeted(("Shattered Wings",1)).
target(("Shattered Wings",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Shattered Wings",1),1,slot(1),move(destroy)).
instruction(("Shattered Wings",1),2,game,might(cards)).

card("Shattered Yard").
legal("Shattered Yard").
mana_value("Shattered Yard",5).
cost_symbol("Shattered Yard",1,r).
identity("Shattered Yard",r).
printed("Shattered Yard",type(enchantment)).
printed("Shattered Yard",subtype(enchantment,"Room")).
printed("Shattered Yard",color(r)).
printed("Shattered Yard",ability(("Shattered Yard",1))).
ability(("Shattered Yard",1),triggered).
may_trigger(("Shattered Yard",1),turn_ends(you)).
instruction(("Shattered Yard",1),1,players(opponents),damage(1)).
face_of("Shattered Yard","Glassworks // Shattered Yard",2).

card("Shattergang Brothers").
legal("Shattergang Brothers").
printed_size("Shattergang Brothers",3,3).
mana_value("Shattergang Brothers",4).
cost_symbol("Shattergang Brothers",1,b).
cost_symbol("Shattergang Brothers",2,r).
cost_symbol("Shattergang Brothers",3,g).
identity("Shattergang Brothers",b).
identity("Shattergang Brothers",r).
identity("Shattergang Brothers",g).
printed("Shattergang Brothers",supertype(legendary)).
printed("Shattergang Brothers",type(creature)).
printed("Shattergang Brothers",subtype(creature,"Goblin")).
printed("Shattergang Brothers",subtype(creature,"Artificer")).
printed("Shattergang Brothers",color(b)).
printed("Shattergang Brothers",color(r)).
printed("Shattergang Brothers",color(g)).
printed("Shattergang Brothers",ability(("Shattergang Brothers",1))).
ability(("Shattergang Brothers",1),activated).
cost(("Shattergang Brothers",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Shattergang Brothers",1),1,all,might(presence)).
instruction(("Shattergang Brothers",1),1,game,might(cards)).
printed("Shattergang Brothers",ability(("Shattergang Brothers",2))).
ability(("Shattergang Brothers",2),activated).
cost(("Shattergang Brothers",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Shattergang Brothers",2),1,all,might(presence)).
instruction(("Shattergang Brothers",2),1,game,might(cards)).
printed("Shattergang Brothers",ability(("Shattergang Brothers",3))).
ability(("Shattergang Brothers",3),activated).
cost(("Shattergang Brothers",3),give(sacrifice,1,filter(battlefield(everyone),type(enchantment)))).
instruction(("Shattergang Brothers",3),1,all,might(presence)).
instruction(("Shattergang Brothers",3),1,game,might(cards)).

card("Shattering Blow").
legal("Shattering Blow").
mana_value("Shattering Blow",2).
cost_symbol("Shattering Blow",1,r).
cost_symbol("Shattering Blow",1,w).
identity("Shattering Blow",w).
identity("Shattering Blow",r).
printed("Shattering Blow",type(instant)).
printed("Shattering Blow",color(w)).
printed("Shattering Blow",color(r)).
printed("Shattering Blow",ability(("Shattering Blow",1))).
ability(("Shattering Blow",1),spell).
targeted(("Shattering Blow",1)).
target(("Shattering Blow",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Shattering Blow",1),1,slot(1),move(exile)).

card("Shattering Finale").
mana_value("Shattering Finale",2).
cost_symbol("Shattering Finale",1,b).
identity("Shattering Finale",b).
printed("Shattering Finale",type(sorcery)).
printed("Shattering Finale",color(b)).
printed("Shattering Finale",keyword("casualty")).
printed("Shattering Finale",ability(("Shattering Finale",1))).
ability(("Shattering Finale",1),spell).
targeted(("Shattering Finale",1)).
lasting(("Shattering Finale",1)).
continuous(("Shattering Finale",1),1,filter(target,anything),always).
change(("Shattering Finale",1),1,boost(0,-3)).
target(("Shattering Finale",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Shattering Finale",1),1,slot(1),might(size)).
instruction(("Shattering Finale",1),1,slot(1),might(presence)).

card("Shattering Pulse").
legal("Shattering Pulse").
mana_value("Shattering Pulse",2).
cost_symbol("Shattering Pulse",1,r).
identity("Shattering Pulse",r).
printed("Shattering Pulse",type(instant)).
printed("Shattering Pulse",color(r)).
printed("Shattering Pulse",keyword("buyback")).
printed("Shattering Pulse",ability(("Shattering Pulse",1))).
ability(("Shattering Pulse",1),spell).
targeted(("Shattering Pulse",1)).
target(("Shattering Pulse",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Shattering Pulse",1),1,slot(1),move(destroy)).

card("Shattering Spree").
legal("Shattering Spree").
mana_value("Shattering Spree",1).
cost_symbol("Shattering Spree",1,r).
identity("Shattering Spree",r).
printed("Shattering Spree",type(sorcery)).
printed("Shattering Spree",color(r)).
printed("Shattering Spree",keyword("replicate")).
printed("Shattering Spree",ability(("Shattering Spree",1))).
ability(("Shattering Spree",1),spell).
targeted(("Shattering Spree",1)).
target(("Shattering Spree",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Shattering Spree",1),1,slot(1),move(destroy)).

card("Shatterskull Charger").
legal("Shatterskull Charger").
printed_size("Shatterskull Charger",4,3).
mana_value("Shatterskull Charger",3).
cost_symbol("Shatterskull Charger",1,r).
cost_symbol("Shatterskull Charger",2,r).
identity("Shatterskull Charger",r).
printed("Shatterskull Charger",type(creature)).
printed("Shatterskull Charger",subtype(creature,"Giant")).
printed("Shatterskull Charger",subtype(creature,"Warrior")).
printed("Shatterskull Charger",color(r)).
printed("Shatterskull Charger",keyword("kicker")).
printed("Shatterskull Charger",keyword("trample")).
printed("Shatterskull Charger",keyword("haste")).
printed("Shatterskull Charger",ability(("Shatterskull Charger",1))).
ability(("Shatterskull Charger",1),static).
on_entering(("Shatterskull Charger",1)).
instruction(("Shatterskull Charger",1),1,self,put("+1/+1",1)).
guard(("Shatterskull Charger",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Shatterskull Charger",ability(("Shatterskull Charger",2))).
ability(("Shatterskull Charger",2),triggered).
may_trigger(("Shatterskull Charger",2),turn_ends(you)).
triggers_if(("Shatterskull Charger",2),unknown).
instruction(("Shatterskull Charger",2),1,self,move(bounce)).

card("Shatterskull Giant").
legal("Shatterskull Giant").
printed_size("Shatterskull Giant",4,3).
mana_value("Shatterskull Giant",4).
cost_symbol("Shatterskull Giant",1,r).
cost_symbol("Shatterskull Giant",2,r).
identity("Shatterskull Giant",r).
printed("Shatterskull Giant",type(creature)).
printed("Shatterskull Giant",subtype(creature,"Giant")).
printed("Shatterskull Giant",subtype(creature,"Warrior")).
printed("Shatterskull Giant",color(r)).

card("Shatterskull Minotaur").
legal("Shatterskull Minotaur").
printed_size("Shatterskull Minotaur",5,4).
mana_value("Shatterskull Minotaur",6).
cost_symbol("Shatterskull Minotaur",1,r).
cost_symbol("Shatterskull Minotaur",2,r).
identity("Shatterskull Minotaur",r).
printed("Shatterskull Minotaur",type(creature)).
printed("Shatterskull Minotaur",subtype(creature,"Minotaur")).
printed("Shatterskull Minotaur",subtype(creature,"Warrior")).
printed("Shatterskull Minotaur",color(r)).
printed("Shatterskull Minotaur",keyword("haste")).
printed("Shatterskull Minotaur",ability(("Shatterskull Minotaur",1))).
ability(("Shatterskull Minotaur",1),static).

card("Shatterskull Recruit").
legal("Shatterskull Recruit").
printed_size("Shatterskull Recruit",4,4).
mana_value("Shatterskull Recruit",5).
cost_symbol("Shatterskull Recruit",1,r).
cost_symbol("Shatterskull Recruit",2,r).
identity("Shatterskull Recruit",r).
printed("Shatterskull Recruit",type(creature)).
printed("Shatterskull Recruit",subtype(creature,"Giant")).
printed("Shatterskull Recruit",subtype(creature,"Warrior")).
printed("Shatterskull Recruit",subtype(creature,"Ally")).
printed("Shatterskull Recruit",color(r)).
printed("Shatterskull Recruit",keyword("menace")).

card("Shatterskull Smashing").
legal("Shatterskull Smashing").
mana_value("Shatterskull Smashing",2).
cost_symbol("Shatterskull Smashing",1,r).
cost_symbol("Shatterskull Smashing",2,r).
identity("Shatterskull Smashing",r).
printed("Shatterskull Smashing",type(sorcery)).
printed("Shatterskull Smashing",color(r)).
printed("Shatterskull Smashing",ability(("Shatterskull Smashing",1))).
ability(("Shatterskull Smashing",1),spell).
targeted(("Shatterskull Smashing",1)).
target(("Shatterskull Smashing",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shatterskull Smashing",1),1,all,might(damage)).
instruction(("Shatterskull Smashing",1),1,game,might(life)).
x_symbols("Shatterskull Smashing",1).
face_of("Shatterskull Smashing","Shatterskull Smashing // Shatterskull, the Hammer Pass",1).

card("Shatterskull, the Hammer Pass").
legal("Shatterskull, the Hammer Pass").
identity("Shatterskull, the Hammer Pass",r).
printed("Shatterskull, the Hammer Pass",type(land)).
printed("Shatterskull, the Hammer Pass",ability(("Shatterskull, the Hammer Pass",1))).
ability(("Shatterskull, the Hammer Pass",1),static).
on_entering(("Shatterskull, the Hammer Pass",1)).
instruction(("Shatterskull, the Hammer Pass",1),1,game,might(life)).
instruction(("Shatterskull, the Hammer Pass",1),2,self,tap).
guard(("Shatterskull, the Hammer Pass",1),2,only_if(unknown)).
printed("Shatterskull, the Hammer Pass",ability(("Shatterskull, the Hammer Pass",2))).
ability(("Shatterskull, the Hammer Pass",2),activated).
tap_cost(("Shatterskull, the Hammer Pass",2)).
adds(("Shatterskull, the Hammer Pass",2),mana(r,1)).
instruction(("Shatterskull, the Hammer Pass",2),1,game,might(mana)).
face_of("Shatterskull, the Hammer Pass","Shatterskull Smashing // Shatterskull, the Hammer Pass",2).

card("Shatterstorm").
legal("Shatterstorm").
mana_value("Shatterstorm",4).
cost_symbol("Shatterstorm",1,r).
cost_symbol("Shatterstorm",2,r).
identity("Shatterstorm",r).
printed("Shatterstorm",type(sorcery)).
printed("Shatterstorm",color(r)).
printed("Shatterstorm",ability(("Shatterstorm",1))).
ability(("Shatterstorm",1),spell).
instruction(("Shatterstorm",1),1,each(filter(battlefield(everyone),type(artifact))),move(destroy)).

card("Shauku, Endbringer").
legal("Shauku, Endbringer").
printed_size("Shauku, Endbringer",5,5).
mana_value("Shauku, Endbringer",7).
cost_symbol("Shauku, Endbringer",1,b).
cost_symbol("Shauku, Endbringer",2,b).
identity("Shauku, Endbringer",b).
printed("Shauku, Endbringer",supertype(legendary)).
printed("Shauku, Endbringer",type(creature)).
printed("Shauku, Endbringer",subtype(creature,"Vampire")).
printed("Shauku, Endbringer",color(b)).
printed("Shauku, Endbringer",keyword("flying")).
printed("Shauku, Endbringer",ability(("Shauku, Endbringer",1))).
ability(("Shauku, Endbringer",1),static).
printed("Shauku, Endbringer",ability(("Shauku, Endbringer",2))).
ability(("Shauku, Endbringer",2),triggered).
may_trigger(("Shauku, Endbringer",2),turn_begins(you)).
instruction(("Shauku, Endbringer",2),1,players(you),lose_life(3)).
printed("Shauku, Endbringer",ability(("Shauku, Endbringer",3))).
ability(("Shauku, Endbringer",3),activated).
tap_cost(("Shauku, Endbringer",3)).
targeted(("Shauku, Endbringer",3)).
target(("Shauku, Endbringer",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shauku, Endbringer",3),1,slot(1),move(exile)).
instruction(("Shauku, Endbringer",3),2,self,put("+1/+1",1)).

card("Shauku's Minion").
legal("Shauku's Minion").
printed_size("Shauku's Minion",2,2).
mana_value("Shauku's Minion",3).
cost_symbol("Shauku's Minion",1,b).
cost_symbol("Shauku's Minion",2,r).
identity("Shauku's Minion",b).
identity("Shauku's Minion",r).
printed("Shauku's Minion",type(creature)).
printed("Shauku's Minion",subtype(creature,"Human")).
printed("Shauku's Minion",subtype(creature,"Minion")).
printed("Shauku's Minion",color(b)).
printed("Shauku's Minion",color(r)).
printed("Shauku's Minion",ability(("Shauku's Minion",1))).
ability(("Shauku's Minion",1),activated).
tap_cost(("Shauku's Minion",1)).
targeted(("Shauku's Minion",1)).
target(("Shauku's Minion",1),1,1,1,permanent(filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Shauku's Minion",1),1,slot(1),damage(2)).

card("Shaun, Father of Synths").
legal("Shaun, Father of Synths").
printed_size("Shaun, Father of Synths",3,4).
mana_value("Shaun, Father of Synths",5).
cost_symbol("Shaun, Father of Synths",1,u).
cost_symbol("Shaun, Father of Synths",2,r).
identity("Shaun, Father of Synths",u).
identity("Shaun, Father of Synths",r).
printed("Shaun, Father of Synths",supertype(legendary)).
printed("Shaun, Father of Synths",type(creature)).
printed("Shaun, Father of Synths",subtype(creature,"Human")).
printed("Shaun, Father of Synths",subtype(creature,"Scientist")).
printed("Shaun, Father of Synths",color(u)).
printed("Shaun, Father of Synths",color(r)).
printed("Shaun, Father of Synths",ability(("Shaun, Father of Synths",1))).
ability(("Shaun, Father of Synths",1),triggered).
targeted(("Shaun, Father of Synths",1)).
printed("Shaun, Father of Synths",ability(("Shaun, Father of Synths",2))).
ability(("Shaun, Father of Synths",2),triggered).
triggers(("Shaun, Father of Synths",2),leaves(filter(self,anything))).
instruction(("Shaun, Father of Synths",2),1,each(filter(only(battlefield(you),token),subtype(creature,"Synth"))),move(exile)).

card("Shaun & Rebecca, Agents").
legal("Shaun & Rebecca, Agents").
printed_size("Shaun & Rebecca, Agents",4,4).
mana_value("Shaun & Rebecca, Agents",4).
cost_symbol("Shaun & Rebecca, Agents",1,g).
cost_symbol("Shaun & Rebecca, Agents",2,w).
cost_symbol("Shaun & Rebecca, Agents",3,u).
identity("Shaun & Rebecca, Agents",w).
identity("Shaun & Rebecca, Agents",u).
identity("Shaun & Rebecca, Agents",g).
printed("Shaun & Rebecca, Agents",supertype(legendary)).
printed("Shaun & Rebecca, Agents",type(creature)).
printed("Shaun & Rebecca, Agents",subtype(creature,"Human")).
printed("Shaun & Rebecca, Agents",subtype(creature,"Assassin")).
printed("Shaun & Rebecca, Agents",subtype(creature,"Scientist")).
printed("Shaun & Rebecca, Agents",color(w)).
printed("Shaun & Rebecca, Agents",color(u)).
printed("Shaun & Rebecca, Agents",color(g)).
printed("Shaun & Rebecca, Agents",keyword("vigilance")).
printed("Shaun & Rebecca, Agents",ability(("Shaun & Rebecca, Agents",1))).
ability(("Shaun & Rebecca, Agents",1),triggered).
may_trigger(("Shaun & Rebecca, Agents",1),enters(filter(self,anything))).
may_trigger(("Shaun & Rebecca, Agents",1),cards).
may_trigger(("Shaun & Rebecca, Agents",1),effect).
printed("Shaun & Rebecca, Agents",ability(("Shaun & Rebecca, Agents",2))).
ability(("Shaun & Rebecca, Agents",2),activated).
tap_cost(("Shaun & Rebecca, Agents",2)).
adds(("Shaun & Rebecca, Agents",2),mana(c,1)).
instruction(("Shaun & Rebecca, Agents",2),1,game,might(mana)).
instruction(("Shaun & Rebecca, Agents",2),1,game,might(cards)).

card("Shay Cormac").
legal("Shay Cormac").
printed_size("Shay Cormac",1,1).
mana_value("Shay Cormac",2).
cost_symbol("Shay Cormac",1,w).
cost_symbol("Shay Cormac",2,b).
identity("Shay Cormac",w).
identity("Shay Cormac",b).
printed("Shay Cormac",supertype(legendary)).
printed("Shay Cormac",type(creature)).
printed("Shay Cormac",subtype(creature,"Human")).
printed("Shay Cormac",subtype(creature,"Knight")).
printed("Shay Cormac",subtype(creature,"Rogue")).
printed("Shay Cormac",color(w)).
printed("Shay Cormac",color(b)).
printed("Shay Cormac",ability(("Shay Cormac",1))).
ability(("Shay Cormac",1),activated).
lasting(("Shay Cormac",1)).
continuous(("Shay Cormac",1),1,filter(battlefield(opponents),anything),always).
change(("Shay Cormac",1),1,remove(keyword("hexproof"))).
change(("Shay Cormac",1),1,remove(keyword("indestructible"))).
change(("Shay Cormac",1),1,remove(keyword("protection"))).
change(("Shay Cormac",1),1,remove(keyword("shroud"))).
change(("Shay Cormac",1),1,remove(keyword("ward"))).
instruction(("Shay Cormac",1),1,all,might(brief(traits))).
printed("Shay Cormac",ability(("Shay Cormac",2))).
ability(("Shay Cormac",2),triggered).
may_trigger(("Shay Cormac",2),targeted(filter(battlefield(opponents),type(creature)),everyone)).
instruction(("Shay Cormac",2),1,all,might(counters)).
printed("Shay Cormac",ability(("Shay Cormac",3))).
ability(("Shay Cormac",3),triggered).
triggers(("Shay Cormac",3),dies(filter(only(battlefield(everyone),counter("bounty")),type(creature)))).
instruction(("Shay Cormac",3),1,self,put("+1/+1",2)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("She-Hulk, Attorney-at-Law").
printed_size("She-Hulk, Attorney-at-Law",3,3).
mana_value("She-Hulk, Attorney-at-Law",3).
cost_symbol("She-Hulk, Attorney-at-Law",1,g).
cost_symbol("She-Hulk, Attorney-at-Law",1,w).
identity("She-Hulk, Attorney-at-Law",w).
identity("She-Hulk, Attorney-at-Law",g).
printed("She-Hulk, Attorney-at-Law",supertype(legendary)).
printed("She-Hulk, Attorney-at-Law",type(creature)).
printed("She-Hulk, Attorney-at-Law",subtype(creature,"Gamma")).
printed("She-Hulk, Attorney-at-Law",subtype(creature,"Advisor")).
printed("She-Hulk, Attorney-at-Law",subtype(creature,"Hero")).
printed("She-Hulk, Attorney-at-Law",color(w)).
printed("She-Hulk, Attorney-at-Law",color(g)).
printed("She-Hulk, Attorney-at-Law",keyword("vigilance")).
printed("She-Hulk, Attorney-at-Law",ability(("She-Hulk, Attorney-at-Law",1))).
ability(("She-Hulk, Attorney-at-Law",1),activated).
restriction(("She-Hulk, Attorney-at-Law",1),once).
instruction(("She-Hulk, Attorney-at-Law",1),1,self,put("+1/+1",1)).
instruction(("She-Hulk, Attorney-at-Law",1),2,all,might(counters)).

card("She-Hulk, Jade Defender").
printed_size("She-Hulk, Jade Defender",4,4).
mana_value("She-Hulk, Jade Defender",4).
cost_symbol("She-Hulk, Jade Defender",1,g).
identity("She-Hulk, Jade Defender",g).
printed("She-Hulk, Jade Defender",supertype(legendary)).
printed("She-Hulk, Jade Defender",type(creature)).
printed("She-Hulk, Jade Defender",subtype(creature,"Gamma")).
printed("She-Hulk, Jade Defender",subtype(creature,"Hero")).
printed("She-Hulk, Jade Defender",color(g)).
printed("She-Hulk, Jade Defender",keyword("reach")).
printed("She-Hulk, Jade Defender",keyword("trample")).
printed("She-Hulk, Jade Defender",ability(("She-Hulk, Jade Defender",1))).
ability(("She-Hulk, Jade Defender",1),activated).
targeted(("She-Hulk, Jade Defender",1)).
restriction(("She-Hulk, Jade Defender",1),once).
target(("She-Hulk, Jade Defender",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("She-Hulk, Jade Defender",1),1,slot(1),move(destroy)).
instruction(("She-Hulk, Jade Defender",1),2,self,put("+1/+1",1)).

card("She-Hulk, Jennifer Walters").
printed_size("She-Hulk, Jennifer Walters",4,4).
mana_value("She-Hulk, Jennifer Walters",4).
cost_symbol("She-Hulk, Jennifer Walters",1,r).
identity("She-Hulk, Jennifer Walters",r).
printed("She-Hulk, Jennifer Walters",supertype(legendary)).
printed("She-Hulk, Jennifer Walters",type(creature)).
printed("She-Hulk, Jennifer Walters",subtype(creature,"Gamma")).
printed("She-Hulk, Jennifer Walters",subtype(creature,"Berserker")).
printed("She-Hulk, Jennifer Walters",subtype(creature,"Hero")).
printed("She-Hulk, Jennifer Walters",color(r)).
printed("She-Hulk, Jennifer Walters",keyword("trample")).
printed("She-Hulk, Jennifer Walters",ability(("She-Hulk, Jennifer Walters",1))).
ability(("She-Hulk, Jennifer Walters",1),activated).
cost(("She-Hulk, Jennifer Walters",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("She-Hulk, Jennifer Walters",1),1,game,draw).
instruction(("She-Hulk, Jennifer Walters",1),2,self,put("+1/+1",1)).

card("She-Hulk, Wallbreaker").
printed_size("She-Hulk, Wallbreaker",5,5).
mana_value("She-Hulk, Wallbreaker",6).
cost_symbol("She-Hulk, Wallbreaker",1,r).
identity("She-Hulk, Wallbreaker",r).
printed("She-Hulk, Wallbreaker",supertype(legendary)).
printed("She-Hulk, Wallbreaker",type(creature)).
printed("She-Hulk, Wallbreaker",subtype(creature,"Gamma")).
printed("She-Hulk, Wallbreaker",subtype(creature,"Hero")).
printed("She-Hulk, Wallbreaker",color(r)).
printed("She-Hulk, Wallbreaker",keyword("trample")).
printed("She-Hulk, Wallbreaker",ability(("She-Hulk, Wallbreaker",1))).
ability(("She-Hulk, Wallbreaker",1),static).
continuous(("She-Hulk, Wallbreaker",1),1,filter(except(battlefield(you),self),subtype(creature,"Hero")),always).
change(("She-Hulk, Wallbreaker",1),1,add(keyword("trample"))).
printed("She-Hulk, Wallbreaker",ability(("She-Hulk, Wallbreaker",2))).
ability(("She-Hulk, Wallbreaker",2),triggered).

card("Shed Weakness").
legal("Shed Weakness").
mana_value("Shed Weakness",1).
cost_symbol("Shed Weakness",1,g).
identity("Shed Weakness",g).
printed("Shed Weakness",type(instant)).
printed("Shed Weakness",color(g)).
printed("Shed Weakness",ability(("Shed Weakness",1))).
ability(("Shed Weakness",1),spell).
targeted(("Shed Weakness",1)).
lasting(("Shed Weakness",1)).
continuous(("Shed Weakness",1),1,filter(target,anything),always).
change(("Shed Weakness",1),1,boost(2,2)).
target(("Shed Weakness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shed Weakness",1),1,slot(1),boost(2,2)).
instruction(("Shed Weakness",1),2,slot(1),might(counters)).
instruction(("Shed Weakness",1),2,slot(1),might(presence)).

card("Shedding Snake").
printed_size("Shedding Snake",6,5).
mana_value("Shedding Snake",5).
cost_symbol("Shedding Snake",1,b).
identity("Shedding Snake",b).
printed("Shedding Snake",type(creature)).
printed("Shedding Snake",subtype(creature,"Snake")).
printed("Shedding Snake",color(b)).
printed("Shedding Snake",keyword("menace")).
printed("Shedding Snake",ability(("Shedding Snake",1))).
ability(("Shedding Snake",1),triggered).
may_trigger(("Shedding Snake",1),enters(filter(self,anything))).
instruction(("Shedding Snake",1),1,future,might(anything)).

card("Sheep").
token_card("Sheep").
printed("Sheep",type(creature)).
printed("Sheep",subtype(creature,"Sheep")).
variant("Sheep","Sheep (0/1 green)").
variant("Sheep","Sheep (1/1 white)").
variant("Sheep","Sheep (2/2 green)").
printed("Sheep",ability(("Sheep",0))).
ability(("Sheep",0),static).
unmodelled(("Sheep",0),colors,filter(self,anything)).
unmodelled(("Sheep",0),size,filter(self,anything)).

card("Sheep (0/1 green)").
true_name("Sheep (0/1 green)","Sheep").
token_card("Sheep (0/1 green)").
printed_size("Sheep (0/1 green)",0,1).
printed("Sheep (0/1 green)",type(creature)).
printed("Sheep (0/1 green)",subtype(creature,"Sheep")).
printed("Sheep (0/1 green)",color(g)).

card("Sheep (1/1 white)").
true_name("Sheep (1/1 white)","Sheep").
token_card("Sheep (1/1 white)").
printed_size("Sheep (1/1 white)",1,1).
printed("Sheep (1/1 white)",type(creature)).
printed("Sheep (1/1 white)",subtype(creature,"Sheep")).
printed("Sheep (1/1 white)",color(w)).

card("Sheep (2/2 green)").
true_name("Sheep (2/2 green)","Sheep").
token_card("Sheep (2/2 green)").
printed_size("Sheep (2/2 green)",2,2).
printed("Sheep (2/2 green)",type(creature)).
printed("Sheep (2/2 green)",subtype(creature,"Sheep")).
printed("Sheep (2/2 green)",color(g)).

card("Sheer Drop").
legal("Sheer Drop").
mana_value("Sheer Drop",3).
cost_symbol("Sheer Drop",1,w).
identity("Sheer Drop",w).
printed("Sheer Drop",type(sorcery)).
printed("Sheer Drop",color(w)).
printed("Sheer Drop",keyword("awaken")).
printed("Sheer Drop",ability(("Sheer Drop",1))).
ability(("Sheer Drop",1),spell).
targeted(("Sheer Drop",1)).
lasting(("Sheer Drop",1)).
continuous(("Sheer Drop",1),1,filter(target,anything),always).
change(("Sheer Drop",1),1,add(subtype(creature,"Elemental"))).
change(("Sheer Drop",1),1,add(type(creature))).
change(("Sheer Drop",1),1,set_size(0,0)).
change(("Sheer Drop",1),1,add(keyword("haste"))).
target(("Sheer Drop",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Sheer Drop",1),1,slot(1),move(destroy)).

card("Shefet Archfiend").
legal("Shefet Archfiend").
printed_size("Shefet Archfiend",5,5).
mana_value("Shefet Archfiend",7).
cost_symbol("Shefet Archfiend",1,b).
cost_symbol("Shefet Archfiend",2,b).
identity("Shefet Archfiend",b).
printed("Shefet Archfiend",type(creature)).
printed("Shefet Archfiend",subtype(creature,"Demon")).
printed("Shefet Archfiend",color(b)).
printed("Shefet Archfiend",keyword("flying")).
printed("Shefet Archfiend",keyword("cycling")).
printed("Shefet Archfiend",ability(("Shefet Archfiend",1))).
ability(("Shefet Archfiend",1),triggered).
lasting(("Shefet Archfiend",1)).
unmodelled(("Shefet Archfiend",1),size,filter(except(battlefield(everyone),self),type(creature))).
triggers(("Shefet Archfiend",1),enters(filter(self,anything))).
instruction(("Shefet Archfiend",1),1,each(filter(except(battlefield(everyone),self),type(creature))),boost(-2,-2)).
printed("Shefet Archfiend",ability(("Shefet Archfiend",2))).
ability(("Shefet Archfiend",2),activated).
cost(("Shefet Archfiend",2),give(discard,1,filter(self,anything))).
restriction(("Shefet Archfiend",2),elsewhere).

card("Shefet Dunes").
legal("Shefet Dunes").
identity("Shefet Dunes",w).
printed("Shefet Dunes",type(land)).
printed("Shefet Dunes",subtype(land,"Desert")).
printed("Shefet Dunes",ability(("Shefet Dunes",1))).
ability(("Shefet Dunes",1),activated).
tap_cost(("Shefet Dunes",1)).
adds(("Shefet Dunes",1),mana(c,1)).
instruction(("Shefet Dunes",1),1,game,might(mana)).
printed("Shefet Dunes",ability(("Shefet Dunes",2))).
ability(("Shefet Dunes",2),activated).
tap_cost(("Shefet Dunes",2)).
adds(("Shefet Dunes",2),mana(w,1)).
cost(("Shefet Dunes",2),pay("life",1)).
instruction(("Shefet Dunes",2),1,game,might(mana)).
printed("Shefet Dunes",ability(("Shefet Dunes",3))).
ability(("Shefet Dunes",3),activated).
tap_cost(("Shefet Dunes",3)).
lasting(("Shefet Dunes",3)).
continuous(("Shefet Dunes",3),1,filter(battlefield(you),type(creature)),always).
change(("Shefet Dunes",3),1,boost(1,1)).
cost(("Shefet Dunes",3),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Desert")))).
instruction(("Shefet Dunes",3),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Shefet Monitor").
legal("Shefet Monitor").
printed_size("Shefet Monitor",6,5).
mana_value("Shefet Monitor",6).
cost_symbol("Shefet Monitor",1,g).
identity("Shefet Monitor",g).
printed("Shefet Monitor",type(creature)).
printed("Shefet Monitor",subtype(creature,"Lizard")).
printed("Shefet Monitor",color(g)).
printed("Shefet Monitor",keyword("cycling")).
printed("Shefet Monitor",ability(("Shefet Monitor",1))).
ability(("Shefet Monitor",1),activated).
cost(("Shefet Monitor",1),give(discard,1,filter(self,anything))).
restriction(("Shefet Monitor",1),elsewhere).
printed("Shefet Monitor",ability(("Shefet Monitor",2))).
ability(("Shefet Monitor",2),triggered).

card("Shelinda, Yevon Acolyte").
legal("Shelinda, Yevon Acolyte").
printed_size("Shelinda, Yevon Acolyte",2,2).
mana_value("Shelinda, Yevon Acolyte",2).
cost_symbol("Shelinda, Yevon Acolyte",1,g).
cost_symbol("Shelinda, Yevon Acolyte",2,w).
identity("Shelinda, Yevon Acolyte",w).
identity("Shelinda, Yevon Acolyte",g).
printed("Shelinda, Yevon Acolyte",supertype(legendary)).
printed("Shelinda, Yevon Acolyte",type(creature)).
printed("Shelinda, Yevon Acolyte",subtype(creature,"Human")).
printed("Shelinda, Yevon Acolyte",subtype(creature,"Cleric")).
printed("Shelinda, Yevon Acolyte",color(w)).
printed("Shelinda, Yevon Acolyte",color(g)).
printed("Shelinda, Yevon Acolyte",keyword("lifelink")).
printed("Shelinda, Yevon Acolyte",ability(("Shelinda, Yevon Acolyte",1))).
ability(("Shelinda, Yevon Acolyte",1),triggered).
triggers(("Shelinda, Yevon Acolyte",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Shelinda, Yevon Acolyte",1),1,self,might(counters)).
instruction(("Shelinda, Yevon Acolyte",1),1,subject,might(counters)).

card("Shelkin Brownie").
legal("Shelkin Brownie").
printed_size("Shelkin Brownie",1,1).
mana_value("Shelkin Brownie",2).
cost_symbol("Shelkin Brownie",1,g).
identity("Shelkin Brownie",g).
printed("Shelkin Brownie",type(creature)).
printed("Shelkin Brownie",subtype(creature,"Ouphe")).
printed("Shelkin Brownie",color(g)).
printed("Shelkin Brownie",ability(("Shelkin Brownie",1))).
ability(("Shelkin Brownie",1),activated).
tap_cost(("Shelkin Brownie",1)).
targeted(("Shelkin Brownie",1)).
lasting(("Shelkin Brownie",1)).
unmodelled(("Shelkin Brownie",1),keyword("bands with other"),filter(target,anything)).
unmodelled(("Shelkin Brownie",1),abilities,filter(target,anything)).
target(("Shelkin Brownie",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shelkin Brownie",1),1,slot(1),begin(turn)).
instruction(("Shelkin Brownie",1),1,all,otherwise(brief(traits))).

card("Shell of the Last Kappa").
legal("Shell of the Last Kappa").
mana_value("Shell of the Last Kappa",3).
printed("Shell of the Last Kappa",supertype(legendary)).
printed("Shell of the Last Kappa",type(artifact)).
printed("Shell of the Last Kappa",ability(("Shell of the Last Kappa",1))).
ability(("Shell of the Last Kappa",1),activated).
tap_cost(("Shell of the Last Kappa",1)).
targeted(("Shell of the Last Kappa",1)).
target(("Shell of the Last Kappa",1),1,1,1,roughly(spell(everyone,filter(self,either(type(instant),type(sorcery)))))).
instruction(("Shell of the Last Kappa",1),1,slot(1),move(exile)).
printed("Shell of the Last Kappa",ability(("Shell of the Last Kappa",2))).
ability(("Shell of the Last Kappa",2),activated).
tap_cost(("Shell of the Last Kappa",2)).
cost(("Shell of the Last Kappa",2),give(sacrifice,1,filter(self,anything))).
instruction(("Shell of the Last Kappa",2),1,future,might(anything)).

card("Shell Shield").
legal("Shell Shield").
mana_value("Shell Shield",1).
cost_symbol("Shell Shield",1,u).
identity("Shell Shield",u).
printed("Shell Shield",type(instant)).
printed("Shell Shield",color(u)).
printed("Shell Shield",keyword("kicker")).
printed("Shell Shield",ability(("Shell Shield",1))).
ability(("Shell Shield",1),spell).
targeted(("Shell Shield",1)).
lasting(("Shell Shield",1)).
unmodelled(("Shell Shield",1),size,filter(target,anything)).
unmodelled(("Shell Shield",1),keyword("hexproof"),filter(target,anything)).
target(("Shell Shield",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shell Shield",1),1,slot(1),boost(0,3)).
instruction(("Shell Shield",1),2,slot(1),might(brief(traits))).
guard(("Shell Shield",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Shell Skulkin").
legal("Shell Skulkin").
printed_size("Shell Skulkin",3,2).
mana_value("Shell Skulkin",4).
printed("Shell Skulkin",type(artifact)).
printed("Shell Skulkin",type(creature)).
printed("Shell Skulkin",subtype(creature,"Scarecrow")).
printed("Shell Skulkin",ability(("Shell Skulkin",1))).
ability(("Shell Skulkin",1),activated).
targeted(("Shell Skulkin",1)).
lasting(("Shell Skulkin",1)).
continuous(("Shell Skulkin",1),1,filter(target,anything),always).
change(("Shell Skulkin",1),1,add(keyword("shroud"))).
target(("Shell Skulkin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(u),type(creature))))).
instruction(("Shell Skulkin",1),1,slot(1),grant("shroud")).

card("Shelldock Isle").
legal("Shelldock Isle").
identity("Shelldock Isle",u).
printed("Shelldock Isle",type(land)).
printed("Shelldock Isle",keyword("hideaway")).
printed("Shelldock Isle",ability(("Shelldock Isle",1))).
ability(("Shelldock Isle",1),static).
on_entering(("Shelldock Isle",1)).
instruction(("Shelldock Isle",1),1,self,tap).
printed("Shelldock Isle",ability(("Shelldock Isle",2))).
ability(("Shelldock Isle",2),activated).
tap_cost(("Shelldock Isle",2)).
adds(("Shelldock Isle",2),mana(u,1)).
instruction(("Shelldock Isle",2),1,game,might(mana)).
printed("Shelldock Isle",ability(("Shelldock Isle",3))).
ability(("Shelldock Isle",3),activated).
tap_cost(("Shelldock Isle",3)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Shellephant").
printed_size("Shellephant",0,0).
mana_value("Shellephant",3).
cost_symbol("Shellephant",1,g).
cost_symbol("Shellephant",2,g).
identity("Shellephant",g).
printed("Shellephant",type(creature)).
printed("Shellephant",subtype(creature,"Turtle")).
printed("Shellephant",subtype(creature,"and/or")).
printed("Shellephant",subtype(creature,"Elephant")).
printed("Shellephant",color(g)).
printed("Shellephant",ability(("Shellephant",1))).
ability(("Shellephant",1),activated).
ability(("Shellephant",2),activated).
lasting(("Shellephant",2)).
on_source(("Shellephant",2)).
continuous(("Shellephant",2),1,filter(target,anything),always).
change(("Shellephant",2),1,set_size(1,4)).
ability(("Shellephant",3),activated).
lasting(("Shellephant",3)).
on_source(("Shellephant",3)).
continuous(("Shellephant",3),1,filter(target,anything),always).
change(("Shellephant",3),1,set_size(3,3)).
instruction(("Shellephant",1),1,future,might(anything)).
frail("Shellephant").

card("Shellfish Scholar").
printed_size("Shellfish Scholar",2,2).
mana_value("Shellfish Scholar",2).
cost_symbol("Shellfish Scholar",1,u).
identity("Shellfish Scholar",u).
printed("Shellfish Scholar",type(creature)).
printed("Shellfish Scholar",subtype(creature,"Rat")).
printed("Shellfish Scholar",subtype(creature,"Wizard")).
printed("Shellfish Scholar",color(u)).
printed("Shellfish Scholar",ability(("Shellfish Scholar",1))).
ability(("Shellfish Scholar",1),triggered).
triggers(("Shellfish Scholar",1),enters(filter(self,anything))).
triggers(("Shellfish Scholar",1),enters(filter(except(battlefield(you),self),subtype(creature,"Rat")))).
instruction(("Shellfish Scholar",1),1,game,might(cards)).
printed("Shellfish Scholar",ability(("Shellfish Scholar",2))).
ability(("Shellfish Scholar",2),activated).
tap_cost(("Shellfish Scholar",2)).
restriction(("Shellfish Scholar",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).

card("Shellshock").
mana_value("Shellshock",1).
cost_symbol("Shellshock",1,r).
identity("Shellshock",r).
printed("Shellshock",type(instant)).
printed("Shellshock",color(r)).
printed("Shellshock",ability(("Shellshock",1))).
ability(("Shellshock",1),spell).
targeted(("Shellshock",1)).
target(("Shellshock",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Shellshock",1),1,uncounted).
instruction(("Shellshock",1),1,slot(1),might(damage)).
instruction(("Shellshock",1),1,game,might(life)).
instruction(("Shellshock",1),1,game,might(newcomers)).
x_symbols("Shellshock",1).

card("Shelob, Child of Ungoliant").
legal("Shelob, Child of Ungoliant").
printed_size("Shelob, Child of Ungoliant",8,8).
mana_value("Shelob, Child of Ungoliant",6).
cost_symbol("Shelob, Child of Ungoliant",1,b).
cost_symbol("Shelob, Child of Ungoliant",2,g).
identity("Shelob, Child of Ungoliant",b).
identity("Shelob, Child of Ungoliant",g).
printed("Shelob, Child of Ungoliant",supertype(legendary)).
printed("Shelob, Child of Ungoliant",type(creature)).
printed("Shelob, Child of Ungoliant",subtype(creature,"Spider")).
printed("Shelob, Child of Ungoliant",subtype(creature,"Demon")).
printed("Shelob, Child of Ungoliant",color(b)).
printed("Shelob, Child of Ungoliant",color(g)).
printed("Shelob, Child of Ungoliant",keyword("deathtouch")).
printed("Shelob, Child of Ungoliant",keyword("ward")).
printed("Shelob, Child of Ungoliant",ability(("Shelob, Child of Ungoliant",1))).
ability(("Shelob, Child of Ungoliant",1),static).
continuous(("Shelob, Child of Ungoliant",1),1,filter(except(battlefield(you),self),subtype(creature,"Spider")),always).
change(("Shelob, Child of Ungoliant",1),1,add(keyword("deathtouch"))).
change(("Shelob, Child of Ungoliant",1),1,add(keyword("ward"))).
printed("Shelob, Child of Ungoliant",ability(("Shelob, Child of Ungoliant",2))).
ability(("Shelob, Child of Ungoliant",2),triggered).
may_trigger(("Shelob, Child of Ungoliant",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Shelob, Child of Ungoliant",2),damage).
may_trigger(("Shelob, Child of Ungoliant",2),effect).
instruction(("Shelob, Child of Ungoliant",2),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Shelob, Dread Weaver").
legal("Shelob, Dread Weaver").
printed_size("Shelob, Dread Weaver",3,3).
mana_value("Shelob, Dread Weaver",4).
cost_symbol("Shelob, Dread Weaver",1,b).
identity("Shelob, Dread Weaver",b).
printed("Shelob, Dread Weaver",supertype(legendary)).
printed("Shelob, Dread Weaver",type(creature)).
printed("Shelob, Dread Weaver",subtype(creature,"Spider")).
printed("Shelob, Dread Weaver",subtype(creature,"Demon")).
printed("Shelob, Dread Weaver",color(b)).
printed("Shelob, Dread Weaver",ability(("Shelob, Dread Weaver",1))).
ability(("Shelob, Dread Weaver",1),triggered).
triggers(("Shelob, Dread Weaver",1),dies(filter(except(battlefield(opponents),token),type(creature)))).
instruction(("Shelob, Dread Weaver",1),1,all,might(presence)).
instruction(("Shelob, Dread Weaver",1),1,game,might(cards)).
printed("Shelob, Dread Weaver",ability(("Shelob, Dread Weaver",2))).
ability(("Shelob, Dread Weaver",2),activated).
cost(("Shelob, Dread Weaver",2),unknown).
instruction(("Shelob, Dread Weaver",2),1,self,put("+1/+1",2)).
instruction(("Shelob, Dread Weaver",2),2,game,draw).
printed("Shelob, Dread Weaver",ability(("Shelob, Dread Weaver",3))).
ability(("Shelob, Dread Weaver",3),activated).
targeted(("Shelob, Dread Weaver",3)).
cost(("Shelob, Dread Weaver",3),x).
target(("Shelob, Dread Weaver",3),1,1,1,roughly(card(unknown))).
instruction(("Shelob, Dread Weaver",3),1,future,might(anything)).

card("Shelob's Ambush").
legal("Shelob's Ambush").
mana_value("Shelob's Ambush",1).
cost_symbol("Shelob's Ambush",1,b).
identity("Shelob's Ambush",b).
printed("Shelob's Ambush",type(instant)).
printed("Shelob's Ambush",color(b)).
printed("Shelob's Ambush",ability(("Shelob's Ambush",1))).
ability(("Shelob's Ambush",1),spell).
targeted(("Shelob's Ambush",1)).
lasting(("Shelob's Ambush",1)).
continuous(("Shelob's Ambush",1),1,filter(target,anything),always).
change(("Shelob's Ambush",1),1,boost(1,2)).
change(("Shelob's Ambush",1),1,add(keyword("deathtouch"))).
target(("Shelob's Ambush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shelob's Ambush",1),1,slot(1),boost(1,2)).
instruction(("Shelob's Ambush",1),1,slot(1),grant("deathtouch")).
instruction(("Shelob's Ambush",1),2,game,might(newcomers)).

card("Shelter").
legal("Shelter").
mana_value("Shelter",2).
cost_symbol("Shelter",1,w).
identity("Shelter",w).
printed("Shelter",type(instant)).
printed("Shelter",color(w)).
printed("Shelter",ability(("Shelter",1))).
ability(("Shelter",1),spell).
targeted(("Shelter",1)).
lasting(("Shelter",1)).
continuous(("Shelter",1),1,filter(target,anything),always).
change(("Shelter",1),1,add(keyword("protection from the color of your choice"))).
target(("Shelter",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shelter",1),1,slot(1),might(brief(traits))).
instruction(("Shelter",1),2,game,draw).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Sheltered Aerie").
legal("Sheltered Aerie").
mana_value("Sheltered Aerie",3).
cost_symbol("Sheltered Aerie",1,g).
identity("Sheltered Aerie",g).
printed("Sheltered Aerie",type(enchantment)).
printed("Sheltered Aerie",subtype(enchantment,"Aura")).
printed("Sheltered Aerie",color(g)).
printed("Sheltered Aerie",keyword("enchant")).
printed("Sheltered Aerie",ability(("Sheltered Aerie",1))).
ability(("Sheltered Aerie",1),static).
enchants(("Sheltered Aerie",1)).
target(("Sheltered Aerie",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Sheltered Aerie",ability(("Sheltered Aerie",2))).
ability(("Sheltered Aerie",2),static).
ability(("Sheltered Aerie",3),activated).
tap_cost(("Sheltered Aerie",3)).
adds(("Sheltered Aerie",3),mana(any_color,2)).
instruction(("Sheltered Aerie",3),1,game,might(mana)).
continuous(("Sheltered Aerie",2),1,filter(attached,anything),always).
change(("Sheltered Aerie",2),1,add(ability(("Sheltered Aerie",3)))).

card("Sheltered by Ghosts").
legal("Sheltered by Ghosts").
mana_value("Sheltered by Ghosts",2).
cost_symbol("Sheltered by Ghosts",1,w).
identity("Sheltered by Ghosts",w).
printed("Sheltered by Ghosts",type(enchantment)).
printed("Sheltered by Ghosts",subtype(enchantment,"Aura")).
printed("Sheltered by Ghosts",color(w)).
printed("Sheltered by Ghosts",keyword("enchant")).
printed("Sheltered by Ghosts",ability(("Sheltered by Ghosts",1))).
ability(("Sheltered by Ghosts",1),static).
enchants(("Sheltered by Ghosts",1)).
target(("Sheltered by Ghosts",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Sheltered by Ghosts",ability(("Sheltered by Ghosts",2))).
ability(("Sheltered by Ghosts",2),triggered).
targeted(("Sheltered by Ghosts",2)).
triggers(("Sheltered by Ghosts",2),enters(filter(self,anything))).
target(("Sheltered by Ghosts",2),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Sheltered by Ghosts",2),1,slot(1),might(presence)).
instruction(("Sheltered by Ghosts",2),1,game,might(cards)).
printed("Sheltered by Ghosts",ability(("Sheltered by Ghosts",3))).
ability(("Sheltered by Ghosts",3),static).
continuous(("Sheltered by Ghosts",3),1,filter(attached,anything),always).
change(("Sheltered by Ghosts",3),1,boost(1,0)).
change(("Sheltered by Ghosts",3),1,add(keyword("lifelink"))).
change(("Sheltered by Ghosts",3),1,add(keyword("ward"))).
returns_exiled("Sheltered by Ghosts").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Sheltered Thicket").
legal("Sheltered Thicket").
identity("Sheltered Thicket",r).
identity("Sheltered Thicket",g).
printed("Sheltered Thicket",type(land)).
printed("Sheltered Thicket",subtype(land,"Mountain")).
printed("Sheltered Thicket",subtype(land,"Forest")).
printed("Sheltered Thicket",keyword("cycling")).
printed("Sheltered Thicket",ability(("Sheltered Thicket",1))).
ability(("Sheltered Thicket",1),static).
on_entering(("Sheltered Thicket",1)).
instruction(("Sheltered Thicket",1),1,self,tap).
printed("Sheltered Thicket",ability(("Sheltered Thicket",2))).
ability(("Sheltered Thicket",2),activated).
cost(("Sheltered Thicket",2),give(discard,1,filter(self,anything))).
restriction(("Sheltered Thicket",2),elsewhere).

card("Sheltered Valley").
legal("Sheltered Valley").
printed("Sheltered Valley",type(land)).
printed("Sheltered Valley",ability(("Sheltered Valley",1))).
ability(("Sheltered Valley",1),static).
on_entering(("Sheltered Valley",1)).
instruction(("Sheltered Valley",1),1,self,might(presence)).
instruction(("Sheltered Valley",1),1,all,might(presence)).
instruction(("Sheltered Valley",1),1,game,might(cards)).
guard(("Sheltered Valley",1),1,only_if(unknown)).
printed("Sheltered Valley",ability(("Sheltered Valley",2))).
ability(("Sheltered Valley",2),triggered).
may_trigger(("Sheltered Valley",2),turn_begins(you)).
triggers_if(("Sheltered Valley",2),non(at_least(count(filter(battlefield(you),type(land))),4))).
instruction(("Sheltered Valley",2),1,players(you),gain_life(1)).
printed("Sheltered Valley",ability(("Sheltered Valley",3))).
ability(("Sheltered Valley",3),activated).
tap_cost(("Sheltered Valley",3)).
adds(("Sheltered Valley",3),mana(c,1)).
instruction(("Sheltered Valley",3),1,game,might(mana)).

card("Sheltering Ancient").
legal("Sheltering Ancient").
printed_size("Sheltering Ancient",5,5).
mana_value("Sheltering Ancient",2).
cost_symbol("Sheltering Ancient",1,g).
identity("Sheltering Ancient",g).
printed("Sheltering Ancient",type(creature)).
printed("Sheltering Ancient",subtype(creature,"Treefolk")).
printed("Sheltering Ancient",color(g)).
printed("Sheltering Ancient",keyword("trample")).
printed("Sheltering Ancient",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Sheltering Boughs").
legal("Sheltering Boughs").
mana_value("Sheltering Boughs",3).
cost_symbol("Sheltering Boughs",1,g).
identity("Sheltering Boughs",g).
printed("Sheltering Boughs",type(enchantment)).
printed("Sheltering Boughs",subtype(enchantment,"Aura")).
printed("Sheltering Boughs",color(g)).
printed("Sheltering Boughs",keyword("enchant")).
printed("Sheltering Boughs",ability(("Sheltering Boughs",1))).
ability(("Sheltering Boughs",1),static).
enchants(("Sheltering Boughs",1)).
target(("Sheltering Boughs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Sheltering Boughs",ability(("Sheltering Boughs",2))).
ability(("Sheltering Boughs",2),triggered).
triggers(("Sheltering Boughs",2),enters(filter(self,anything))).
instruction(("Sheltering Boughs",2),1,game,draw).
printed("Sheltering Boughs",ability(("Sheltering Boughs",3))).
ability(("Sheltering Boughs",3),static).
continuous(("Sheltering Boughs",3),1,filter(attached,anything),always).
change(("Sheltering Boughs",3),1,boost(1,3)).

card("Sheltering Landscape").
legal("Sheltering Landscape").
identity("Sheltering Landscape",w).
identity("Sheltering Landscape",r).
identity("Sheltering Landscape",g).
printed("Sheltering Landscape",type(land)).
printed("Sheltering Landscape",keyword("cycling")).
printed("Sheltering Landscape",ability(("Sheltering Landscape",1))).
ability(("Sheltering Landscape",1),activated).
tap_cost(("Sheltering Landscape",1)).
adds(("Sheltering Landscape",1),mana(c,1)).
instruction(("Sheltering Landscape",1),1,game,might(mana)).
printed("Sheltering Landscape",ability(("Sheltering Landscape",2))).
ability(("Sheltering Landscape",2),activated).
tap_cost(("Sheltering Landscape",2)).
cost(("Sheltering Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Sheltering Landscape",2),1,future,might(anything)).
printed("Sheltering Landscape",ability(("Sheltering Landscape",3))).
ability(("Sheltering Landscape",3),activated).
cost(("Sheltering Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Sheltering Landscape",3),elsewhere).

card("Sheltering Light").
legal("Sheltering Light").
mana_value("Sheltering Light",1).
cost_symbol("Sheltering Light",1,w).
identity("Sheltering Light",w).
printed("Sheltering Light",type(instant)).
printed("Sheltering Light",color(w)).
printed("Sheltering Light",ability(("Sheltering Light",1))).
ability(("Sheltering Light",1),spell).
targeted(("Sheltering Light",1)).
lasting(("Sheltering Light",1)).
continuous(("Sheltering Light",1),1,filter(target,anything),always).
change(("Sheltering Light",1),1,add(keyword("indestructible"))).
target(("Sheltering Light",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Sheltering Light",1),1,slot(1),grant("indestructible")).

card("Sheltering Prayers").
legal("Sheltering Prayers").
mana_value("Sheltering Prayers",1).
cost_symbol("Sheltering Prayers",1,w).
identity("Sheltering Prayers",w).
printed("Sheltering Prayers",type(enchantment)).
printed("Sheltering Prayers",color(w)).
printed("Sheltering Prayers",ability(("Sheltering Prayers",1))).
ability(("Sheltering Prayers",1),static).
unmodelled(("Sheltering Prayers",1),keyword("shroud"),filter(battlefield(everyone),anything)).

card("Sheltering Word").
legal("Sheltering Word").
mana_value("Sheltering Word",2).
cost_symbol("Sheltering Word",1,g).
identity("Sheltering Word",g).
printed("Sheltering Word",type(instant)).
printed("Sheltering Word",color(g)).
printed("Sheltering Word",ability(("Sheltering Word",1))).
ability(("Sheltering Word",1),spell).
targeted(("Sheltering Word",1)).
lasting(("Sheltering Word",1)).
continuous(("Sheltering Word",1),1,filter(target,anything),always).
change(("Sheltering Word",1),1,add(keyword("hexproof"))).
target(("Sheltering Word",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Sheltering Word",1),1,slot(1),grant("hexproof")).
instruction(("Sheltering Word",1),2,game,might(life)).

card("Shen, Wish Granter").
printed_size("Shen, Wish Granter",6,6).
mana_value("Shen, Wish Granter",4).
cost_symbol("Shen, Wish Granter",1,g).
cost_symbol("Shen, Wish Granter",2,u).
cost_symbol("Shen, Wish Granter",3,r).
identity("Shen, Wish Granter",u).
identity("Shen, Wish Granter",r).
identity("Shen, Wish Granter",g).
printed("Shen, Wish Granter",supertype(legendary)).
printed("Shen, Wish Granter",type(creature)).
printed("Shen, Wish Granter",subtype(creature,"Dragon")).
printed("Shen, Wish Granter",color(u)).
printed("Shen, Wish Granter",color(r)).
printed("Shen, Wish Granter",color(g)).
printed("Shen, Wish Granter",keyword("defender")).
printed("Shen, Wish Granter",keyword("flying")).
printed("Shen, Wish Granter",ability(("Shen, Wish Granter",1))).
ability(("Shen, Wish Granter",1),triggered).
triggers(("Shen, Wish Granter",1),enters(filter(self,anything))).
triggers_if(("Shen, Wish Granter",1),unknown).
instruction(("Shen, Wish Granter",1),1,future,might(anything)).
printed("Shen, Wish Granter",ability(("Shen, Wish Granter",2))).
ability(("Shen, Wish Granter",2),triggered).
triggers(("Shen, Wish Granter",2),enters(filter(only(battlefield(you),named("Dragonstorm Globe")),anything))).
instruction(("Shen, Wish Granter",2),1,game,draw).
instruction(("Shen, Wish Granter",2),2,game,might(rules)).
guard(("Shen, Wish Granter",2),2,only_if(at_least(count(filter(only(battlefield(you),named("Dragonstorm Globe")),anything)),7))).

card("Shenanigans").
legal("Shenanigans").
mana_value("Shenanigans",2).
cost_symbol("Shenanigans",1,r).
identity("Shenanigans",r).
printed("Shenanigans",type(sorcery)).
printed("Shenanigans",color(r)).
printed("Shenanigans",keyword("dredge")).
printed("Shenanigans",ability(("Shenanigans",1))).
ability(("Shenanigans",1),spell).
targeted(("Shenanigans",1)).
target(("Shenanigans",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Shenanigans",1),1,slot(1),move(destroy)).

card("Sheoldred").
legal("Sheoldred").
printed_size("Sheoldred",4,5).
mana_value("Sheoldred",5).
cost_symbol("Sheoldred",1,b).
cost_symbol("Sheoldred",2,b).
identity("Sheoldred",b).
printed("Sheoldred",supertype(legendary)).
printed("Sheoldred",type(creature)).
printed("Sheoldred",subtype(creature,"Phyrexian")).
printed("Sheoldred",subtype(creature,"Praetor")).
printed("Sheoldred",color(b)).
printed("Sheoldred",keyword("menace")).
printed("Sheoldred",ability(("Sheoldred",1))).
ability(("Sheoldred",1),triggered).
triggers(("Sheoldred",1),enters(filter(self,anything))).
instruction(("Sheoldred",1),1,all,might(presence)).
instruction(("Sheoldred",1),1,game,might(cards)).
printed("Sheoldred",ability(("Sheoldred",2))).
ability(("Sheoldred",2),activated).
restriction(("Sheoldred",2),only_if(unknown)).
instruction(("Sheoldred",2),1,future,might(anything)).
face_of("Sheoldred","Sheoldred // The True Scriptures",1).

card("Sheoldred, the Apocalypse").
legal("Sheoldred, the Apocalypse").
printed_size("Sheoldred, the Apocalypse",4,5).
mana_value("Sheoldred, the Apocalypse",4).
cost_symbol("Sheoldred, the Apocalypse",1,b).
cost_symbol("Sheoldred, the Apocalypse",2,b).
identity("Sheoldred, the Apocalypse",b).
printed("Sheoldred, the Apocalypse",supertype(legendary)).
printed("Sheoldred, the Apocalypse",type(creature)).
printed("Sheoldred, the Apocalypse",subtype(creature,"Phyrexian")).
printed("Sheoldred, the Apocalypse",subtype(creature,"Praetor")).
printed("Sheoldred, the Apocalypse",color(b)).
printed("Sheoldred, the Apocalypse",keyword("deathtouch")).
printed("Sheoldred, the Apocalypse",ability(("Sheoldred, the Apocalypse",1))).
ability(("Sheoldred, the Apocalypse",1),triggered).
may_trigger(("Sheoldred, the Apocalypse",1),drawing).
may_trigger(("Sheoldred, the Apocalypse",1),turn_begins(you)).
instruction(("Sheoldred, the Apocalypse",1),1,players(you),gain_life(2)).
printed("Sheoldred, the Apocalypse",ability(("Sheoldred, the Apocalypse",2))).
ability(("Sheoldred, the Apocalypse",2),triggered).
may_trigger(("Sheoldred, the Apocalypse",2),drawing).
may_trigger(("Sheoldred, the Apocalypse",2),turn_begins(opponents)).
instruction(("Sheoldred, the Apocalypse",2),1,game,might(life)).

card("Sheoldred, Whispering One").
legal("Sheoldred, Whispering One").
printed_size("Sheoldred, Whispering One",6,6).
mana_value("Sheoldred, Whispering One",7).
cost_symbol("Sheoldred, Whispering One",1,b).
cost_symbol("Sheoldred, Whispering One",2,b).
identity("Sheoldred, Whispering One",b).
printed("Sheoldred, Whispering One",supertype(legendary)).
printed("Sheoldred, Whispering One",type(creature)).
printed("Sheoldred, Whispering One",subtype(creature,"Phyrexian")).
printed("Sheoldred, Whispering One",subtype(creature,"Praetor")).
printed("Sheoldred, Whispering One",color(b)).
printed("Sheoldred, Whispering One",keyword("swampwalk")).
printed("Sheoldred, Whispering One",ability(("Sheoldred, Whispering One",1))).
ability(("Sheoldred, Whispering One",1),triggered).
targeted(("Sheoldred, Whispering One",1)).
may_trigger(("Sheoldred, Whispering One",1),turn_begins(you)).
target(("Sheoldred, Whispering One",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Sheoldred, Whispering One",1),1,future,might(anything)).
printed("Sheoldred, Whispering One",ability(("Sheoldred, Whispering One",2))).
ability(("Sheoldred, Whispering One",2),triggered).
may_trigger(("Sheoldred, Whispering One",2),turn_begins(opponents)).
instruction(("Sheoldred, Whispering One",2),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Sheoldred, Whispering One",2),1,game,might(cards)).

card("Sheoldred's Assimilator").
printed_size("Sheoldred's Assimilator",3,1).
mana_value("Sheoldred's Assimilator",2).
cost_symbol("Sheoldred's Assimilator",1,b).
identity("Sheoldred's Assimilator",b).
printed("Sheoldred's Assimilator",type(creature)).
printed("Sheoldred's Assimilator",subtype(creature,"Phyrexian")).
printed("Sheoldred's Assimilator",subtype(creature,"Horror")).
printed("Sheoldred's Assimilator",color(b)).
printed("Sheoldred's Assimilator",keyword("menace")).
printed("Sheoldred's Assimilator",ability(("Sheoldred's Assimilator",1))).
ability(("Sheoldred's Assimilator",1),triggered).
targeted(("Sheoldred's Assimilator",1)).
triggers(("Sheoldred's Assimilator",1),enters(filter(self,anything))).
target(("Sheoldred's Assimilator",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Sheoldred's Assimilator",1),1,slot(1),move(exile)).
instruction(("Sheoldred's Assimilator",1),2,game,might(cards)).

card("Sheoldred's Edict").
legal("Sheoldred's Edict").
mana_value("Sheoldred's Edict",2).
cost_symbol("Sheoldred's Edict",1,b).
identity("Sheoldred's Edict",b).
printed("Sheoldred's Edict",type(instant)).
printed("Sheoldred's Edict",color(b)).
printed("Sheoldred's Edict",ability(("Sheoldred's Edict",1))).
ability(("Sheoldred's Edict",1),spell).
instruction(("Sheoldred's Edict",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Sheoldred's Edict",1),1,game,might(cards)).
instruction(("Sheoldred's Edict",1),1,all,might(presence)).

card("Sheoldred's Headcleaver").
legal("Sheoldred's Headcleaver").
printed_size("Sheoldred's Headcleaver",2,4).
mana_value("Sheoldred's Headcleaver",4).
cost_symbol("Sheoldred's Headcleaver",1,b).
identity("Sheoldred's Headcleaver",b).
printed("Sheoldred's Headcleaver",type(creature)).
printed("Sheoldred's Headcleaver",subtype(creature,"Phyrexian")).
printed("Sheoldred's Headcleaver",subtype(creature,"Warrior")).
printed("Sheoldred's Headcleaver",color(b)).
printed("Sheoldred's Headcleaver",keyword("menace")).
printed("Sheoldred's Headcleaver",keyword("toxic")).

card("Sheoldred's Restoration").
legal("Sheoldred's Restoration").
mana_value("Sheoldred's Restoration",4).
cost_symbol("Sheoldred's Restoration",1,b).
identity("Sheoldred's Restoration",w).
identity("Sheoldred's Restoration",b).
printed("Sheoldred's Restoration",type(sorcery)).
printed("Sheoldred's Restoration",color(b)).
printed("Sheoldred's Restoration",keyword("kicker")).
printed("Sheoldred's Restoration",ability(("Sheoldred's Restoration",1))).
ability(("Sheoldred's Restoration",1),spell).
targeted(("Sheoldred's Restoration",1)).
target(("Sheoldred's Restoration",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Sheoldred's Restoration",1),1,future,might(anything)).

card("Sheoldred's Terror").
mana_value("Sheoldred's Terror",1).
cost_symbol("Sheoldred's Terror",1,b).
identity("Sheoldred's Terror",b).
printed("Sheoldred's Terror",type(instant)).
printed("Sheoldred's Terror",color(b)).
printed("Sheoldred's Terror",ability(("Sheoldred's Terror",1))).
ability(("Sheoldred's Terror",1),spell).
targeted(("Sheoldred's Terror",1)).
target(("Sheoldred's Terror",1),1,1,1,unknown).
instruction(("Sheoldred's Terror",1),1,slot(1),move(destroy)).

card("Shepherd of Heroes").
legal("Shepherd of Heroes").
printed_size("Shepherd of Heroes",3,4).
mana_value("Shepherd of Heroes",5).
cost_symbol("Shepherd of Heroes",1,w).
identity("Shepherd of Heroes",w).
printed("Shepherd of Heroes",type(creature)).
printed("Shepherd of Heroes",subtype(creature,"Angel")).
printed("Shepherd of Heroes",subtype(creature,"Cleric")).
printed("Shepherd of Heroes",color(w)).
printed("Shepherd of Heroes",keyword("flying")).
printed("Shepherd of Heroes",ability(("Shepherd of Heroes",1))).
ability(("Shepherd of Heroes",1),triggered).
triggers(("Shepherd of Heroes",1),enters(filter(self,anything))).
instruction(("Shepherd of Heroes",1),1,game,might(life)).

card("Shepherd of Rot").
legal("Shepherd of Rot").
printed_size("Shepherd of Rot",1,1).
mana_value("Shepherd of Rot",2).
cost_symbol("Shepherd of Rot",1,b).
identity("Shepherd of Rot",b).
printed("Shepherd of Rot",type(creature)).
printed("Shepherd of Rot",subtype(creature,"Zombie")).
printed("Shepherd of Rot",subtype(creature,"Cleric")).
printed("Shepherd of Rot",color(b)).
printed("Shepherd of Rot",ability(("Shepherd of Rot",1))).
ability(("Shepherd of Rot",1),activated).
tap_cost(("Shepherd of Rot",1)).
instruction(("Shepherd of Rot",1),1,game,might(life)).

card("Shepherd of the Clouds").
legal("Shepherd of the Clouds").
printed_size("Shepherd of the Clouds",4,3).
mana_value("Shepherd of the Clouds",5).
cost_symbol("Shepherd of the Clouds",1,w).
identity("Shepherd of the Clouds",w).
printed("Shepherd of the Clouds",type(creature)).
printed("Shepherd of the Clouds",subtype(creature,"Pegasus")).
printed("Shepherd of the Clouds",color(w)).
printed("Shepherd of the Clouds",keyword("flying")).
printed("Shepherd of the Clouds",keyword("vigilance")).
printed("Shepherd of the Clouds",ability(("Shepherd of the Clouds",1))).
ability(("Shepherd of the Clouds",1),triggered).
targeted(("Shepherd of the Clouds",1)).
triggers(("Shepherd of the Clouds",1),enters(filter(self,anything))).
target(("Shepherd of the Clouds",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Shepherd of the Clouds",1),1,future,might(anything)).

card("Shepherd of the Cosmos").
legal("Shepherd of the Cosmos").
printed_size("Shepherd of the Cosmos",3,3).
mana_value("Shepherd of the Cosmos",6).
cost_symbol("Shepherd of the Cosmos",1,w).
cost_symbol("Shepherd of the Cosmos",2,w).
identity("Shepherd of the Cosmos",w).
printed("Shepherd of the Cosmos",type(creature)).
printed("Shepherd of the Cosmos",subtype(creature,"Angel")).
printed("Shepherd of the Cosmos",subtype(creature,"Warrior")).
printed("Shepherd of the Cosmos",color(w)).
printed("Shepherd of the Cosmos",keyword("flying")).
printed("Shepherd of the Cosmos",keyword("foretell")).
printed("Shepherd of the Cosmos",ability(("Shepherd of the Cosmos",1))).
ability(("Shepherd of the Cosmos",1),triggered).
targeted(("Shepherd of the Cosmos",1)).
triggers(("Shepherd of the Cosmos",1),enters(filter(self,anything))).
target(("Shepherd of the Cosmos",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,3)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Shepherd of the Cosmos",1),1,future,might(anything)).

card("Shepherd of the Flock").
legal("Shepherd of the Flock").
printed_size("Shepherd of the Flock",3,1).
mana_value("Shepherd of the Flock",2).
cost_symbol("Shepherd of the Flock",1,w).
identity("Shepherd of the Flock",w).
printed("Shepherd of the Flock",type(creature)).
printed("Shepherd of the Flock",subtype(creature,"Human")).
printed("Shepherd of the Flock",subtype(creature,"Peasant")).
printed("Shepherd of the Flock",color(w)).
face_of("Shepherd of the Flock","Shepherd of the Flock // Usher to Safety",1).

card("Shepherd of the Lost").
legal("Shepherd of the Lost").
printed_size("Shepherd of the Lost",3,3).
mana_value("Shepherd of the Lost",5).
cost_symbol("Shepherd of the Lost",1,w).
identity("Shepherd of the Lost",w).
printed("Shepherd of the Lost",type(creature)).
printed("Shepherd of the Lost",subtype(creature,"Angel")).
printed("Shepherd of the Lost",color(w)).
printed("Shepherd of the Lost",keyword("flying")).
printed("Shepherd of the Lost",keyword("first strike")).
printed("Shepherd of the Lost",keyword("vigilance")).

card("Shepherding Spirits").
legal("Shepherding Spirits").
printed_size("Shepherding Spirits",4,5).
mana_value("Shepherding Spirits",6).
cost_symbol("Shepherding Spirits",1,w).
cost_symbol("Shepherding Spirits",2,w).
identity("Shepherding Spirits",w).
printed("Shepherding Spirits",type(creature)).
printed("Shepherding Spirits",subtype(creature,"Spirit")).
printed("Shepherding Spirits",color(w)).
printed("Shepherding Spirits",keyword("flying")).
printed("Shepherding Spirits",keyword("plainscycling")).
printed("Shepherding Spirits",ability(("Shepherding Spirits",1))).
ability(("Shepherding Spirits",1),activated).
cost(("Shepherding Spirits",1),give(discard,1,filter(self,anything))).
restriction(("Shepherding Spirits",1),elsewhere).

card("Sheriff of Safe Passage").
legal("Sheriff of Safe Passage").
printed_size("Sheriff of Safe Passage",0,0).
mana_value("Sheriff of Safe Passage",3).
cost_symbol("Sheriff of Safe Passage",1,w).
identity("Sheriff of Safe Passage",w).
printed("Sheriff of Safe Passage",type(creature)).
printed("Sheriff of Safe Passage",subtype(creature,"Human")).
printed("Sheriff of Safe Passage",subtype(creature,"Knight")).
printed("Sheriff of Safe Passage",color(w)).
printed("Sheriff of Safe Passage",keyword("plot")).
printed("Sheriff of Safe Passage",ability(("Sheriff of Safe Passage",1))).
ability(("Sheriff of Safe Passage",1),static).
on_entering(("Sheriff of Safe Passage",1)).
instruction(("Sheriff of Safe Passage",1),1,self,might(counters)).
frail("Sheriff of Safe Passage").

card("Shessra, Death's Whisper").
legal("Shessra, Death's Whisper").
printed_size("Shessra, Death's Whisper",1,3).
mana_value("Shessra, Death's Whisper",4).
cost_symbol("Shessra, Death's Whisper",1,b).
cost_symbol("Shessra, Death's Whisper",2,g).
identity("Shessra, Death's Whisper",b).
identity("Shessra, Death's Whisper",g).
printed("Shessra, Death's Whisper",supertype(legendary)).
printed("Shessra, Death's Whisper",type(creature)).
printed("Shessra, Death's Whisper",subtype(creature,"Human")).
printed("Shessra, Death's Whisper",subtype(creature,"Elf")).
printed("Shessra, Death's Whisper",subtype(creature,"Warlock")).
printed("Shessra, Death's Whisper",color(b)).
printed("Shessra, Death's Whisper",color(g)).
printed("Shessra, Death's Whisper",ability(("Shessra, Death's Whisper",1))).
ability(("Shessra, Death's Whisper",1),triggered).
targeted(("Shessra, Death's Whisper",1)).
triggers(("Shessra, Death's Whisper",1),enters(filter(self,anything))).
target(("Shessra, Death's Whisper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shessra, Death's Whisper",ability(("Shessra, Death's Whisper",2))).
ability(("Shessra, Death's Whisper",2),triggered).
may_trigger(("Shessra, Death's Whisper",2),turn_ends(you)).
triggers_if(("Shessra, Death's Whisper",2),unknown).
instruction(("Shessra, Death's Whisper",2),1,game,might(life)).
instruction(("Shessra, Death's Whisper",2),1,game,might(cards)).

card("Shi'ar Soldier").
printed_size("Shi'ar Soldier",1,3).
mana_value("Shi'ar Soldier",2).
cost_symbol("Shi'ar Soldier",1,u).
identity("Shi'ar Soldier",u).
printed("Shi'ar Soldier",type(creature)).
printed("Shi'ar Soldier",subtype(creature,"Shi'ar")).
printed("Shi'ar Soldier",subtype(creature,"Soldier")).
printed("Shi'ar Soldier",color(u)).
printed("Shi'ar Soldier",keyword("flying")).
printed("Shi'ar Soldier",ability(("Shi'ar Soldier",1))).
ability(("Shi'ar Soldier",1),activated).
tap_cost(("Shi'ar Soldier",1)).
targeted(("Shi'ar Soldier",1)).
restriction(("Shi'ar Soldier",1),only_if(your_turn)).
target(("Shi'ar Soldier",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Shi'ar Soldier",1),1,not_source).
instruction(("Shi'ar Soldier",1),1,slot(1),move(bounce)).

card("Shichifukujin Dragon").
printed_size("Shichifukujin Dragon",0,0).
mana_value("Shichifukujin Dragon",9).
cost_symbol("Shichifukujin Dragon",1,r).
cost_symbol("Shichifukujin Dragon",2,r).
cost_symbol("Shichifukujin Dragon",3,r).
identity("Shichifukujin Dragon",r).
printed("Shichifukujin Dragon",color(r)).
printed("Shichifukujin Dragon",ability(("Shichifukujin Dragon",1))).
ability(("Shichifukujin Dragon",1),triggered).
may_trigger(("Shichifukujin Dragon",1),enters(filter(battlefield(everyone),anything))).
instruction(("Shichifukujin Dragon",1),1,subject,put("+1/+1",7)).
printed("Shichifukujin Dragon",ability(("Shichifukujin Dragon",2))).
ability(("Shichifukujin Dragon",2),activated).
cost(("Shichifukujin Dragon",2),unknown).
instruction(("Shichifukujin Dragon",2),1,future,might(anything)).
frail("Shichifukujin Dragon").

card("Shidako, Broodmistress").
legal("Shidako, Broodmistress").
printed_size("Shidako, Broodmistress",3,3).
mana_value("Shidako, Broodmistress",3).
cost_symbol("Shidako, Broodmistress",1,g).
identity("Shidako, Broodmistress",g).
printed("Shidako, Broodmistress",supertype(legendary)).
printed("Shidako, Broodmistress",type(creature)).
printed("Shidako, Broodmistress",subtype(creature,"Snake")).
printed("Shidako, Broodmistress",subtype(creature,"Shaman")).
printed("Shidako, Broodmistress",color(g)).
printed("Shidako, Broodmistress",ability(("Shidako, Broodmistress",1))).
ability(("Shidako, Broodmistress",1),activated).
targeted(("Shidako, Broodmistress",1)).
lasting(("Shidako, Broodmistress",1)).
continuous(("Shidako, Broodmistress",1),1,filter(target,anything),always).
change(("Shidako, Broodmistress",1),1,boost(3,3)).
cost(("Shidako, Broodmistress",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Shidako, Broodmistress",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shidako, Broodmistress",1),1,slot(1),boost(3,3)).
face_of("Shidako, Broodmistress","Orochi Eggwatcher // Shidako, Broodmistress",2).

card("Shield Bearer").
legal("Shield Bearer").
printed_size("Shield Bearer",0,3).
mana_value("Shield Bearer",2).
cost_symbol("Shield Bearer",1,w).
identity("Shield Bearer",w).
printed("Shield Bearer",type(creature)).
printed("Shield Bearer",subtype(creature,"Human")).
printed("Shield Bearer",subtype(creature,"Soldier")).
printed("Shield Bearer",color(w)).
printed("Shield Bearer",keyword("banding")).

card("Shield Broker").
legal("Shield Broker").
printed_size("Shield Broker",3,4).
mana_value("Shield Broker",5).
cost_symbol("Shield Broker",1,u).
cost_symbol("Shield Broker",2,u).
identity("Shield Broker",u).
printed("Shield Broker",type(creature)).
printed("Shield Broker",subtype(creature,"Octopus")).
printed("Shield Broker",subtype(creature,"Advisor")).
printed("Shield Broker",color(u)).
printed("Shield Broker",ability(("Shield Broker",1))).
ability(("Shield Broker",1),triggered).
targeted(("Shield Broker",1)).
lasting(("Shield Broker",1)).
continuous(("Shield Broker",1),1,filter(only(target,counter("shield")),anything),always).
change(("Shield Broker",1),1,take_control).
triggers(("Shield Broker",1),enters(filter(self,anything))).
target(("Shield Broker",1),1,1,1,unknown).
instruction(("Shield Broker",1),1,slot(1),put("shield",1)).
instruction(("Shield Broker",1),2,self,might(counters)).
instruction(("Shield Broker",1),2,slot(1),might(counters)).
instruction(("Shield Broker",1),2,self,might(traits)).
instruction(("Shield Broker",1),2,slot(1),might(traits)).
instruction(("Shield Broker",1),2,self,might(control)).
instruction(("Shield Broker",1),2,slot(1),might(control)).

card("Shield Dancer").
legal("Shield Dancer").
printed_size("Shield Dancer",1,3).
mana_value("Shield Dancer",3).
cost_symbol("Shield Dancer",1,w).
identity("Shield Dancer",w).
printed("Shield Dancer",type(creature)).
printed("Shield Dancer",subtype(creature,"Human")).
printed("Shield Dancer",subtype(creature,"Rebel")).
printed("Shield Dancer",color(w)).
printed("Shield Dancer",ability(("Shield Dancer",1))).
ability(("Shield Dancer",1),activated).
targeted(("Shield Dancer",1)).
target(("Shield Dancer",1),1,1,1,unknown).
instruction(("Shield Dancer",1),1,future,might(damage)).
instruction(("Shield Dancer",1),1,game,might(life)).
instruction(("Shield Dancer",1),1,all,might(redirecting)).

card("Shield Mare").
legal("Shield Mare").
printed_size("Shield Mare",2,3).
mana_value("Shield Mare",3).
cost_symbol("Shield Mare",1,w).
cost_symbol("Shield Mare",2,w).
identity("Shield Mare",w).
printed("Shield Mare",type(creature)).
printed("Shield Mare",subtype(creature,"Horse")).
printed("Shield Mare",color(w)).
printed("Shield Mare",ability(("Shield Mare",1))).
ability(("Shield Mare",1),static).
printed("Shield Mare",ability(("Shield Mare",2))).
ability(("Shield Mare",2),triggered).
may_trigger(("Shield Mare",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Shield Mare",2),targeted).
instruction(("Shield Mare",2),1,players(you),gain_life(3)).

card("Shield Mate").
legal("Shield Mate").
printed_size("Shield Mate",1,1).
mana_value("Shield Mate",1).
cost_symbol("Shield Mate",1,w).
identity("Shield Mate",w).
printed("Shield Mate",type(creature)).
printed("Shield Mate",subtype(creature,"Human")).
printed("Shield Mate",subtype(creature,"Soldier")).
printed("Shield Mate",color(w)).
printed("Shield Mate",ability(("Shield Mate",1))).
ability(("Shield Mate",1),activated).
targeted(("Shield Mate",1)).
lasting(("Shield Mate",1)).
continuous(("Shield Mate",1),1,filter(target,anything),always).
change(("Shield Mate",1),1,boost(0,4)).
cost(("Shield Mate",1),give(sacrifice,1,filter(self,anything))).
target(("Shield Mate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shield Mate",1),1,slot(1),boost(0,4)).

card("Shield of Duty and Reason").
legal("Shield of Duty and Reason").
mana_value("Shield of Duty and Reason",1).
cost_symbol("Shield of Duty and Reason",1,w).
identity("Shield of Duty and Reason",w).
printed("Shield of Duty and Reason",type(enchantment)).
printed("Shield of Duty and Reason",subtype(enchantment,"Aura")).
printed("Shield of Duty and Reason",color(w)).
printed("Shield of Duty and Reason",keyword("enchant")).
printed("Shield of Duty and Reason",ability(("Shield of Duty and Reason",1))).
ability(("Shield of Duty and Reason",1),static).
enchants(("Shield of Duty and Reason",1)).
target(("Shield of Duty and Reason",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shield of Duty and Reason",ability(("Shield of Duty and Reason",2))).
ability(("Shield of Duty and Reason",2),static).
continuous(("Shield of Duty and Reason",2),1,filter(attached,anything),always).
change(("Shield of Duty and Reason",2),1,add(keyword("protection from green"))).
change(("Shield of Duty and Reason",2),1,add(keyword("protection from blue"))).
shield(keyword("protection from green"),protection,filter(self,color(g))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Shield of Kaldra").
legal("Shield of Kaldra").
mana_value("Shield of Kaldra",4).
printed("Shield of Kaldra",supertype(legendary)).
printed("Shield of Kaldra",type(artifact)).
printed("Shield of Kaldra",subtype(artifact,"Equipment")).
printed("Shield of Kaldra",keyword("equip")).
printed("Shield of Kaldra",ability(("Shield of Kaldra",1))).
ability(("Shield of Kaldra",1),static).
unmodelled(("Shield of Kaldra",1),keyword("indestructible"),filter(battlefield(everyone),anything)).
printed("Shield of Kaldra",ability(("Shield of Kaldra",2))).
ability(("Shield of Kaldra",2),static).
continuous(("Shield of Kaldra",2),1,filter(attached,anything),always).
change(("Shield of Kaldra",2),1,add(keyword("indestructible"))).
printed("Shield of Kaldra",ability(("Shield of Kaldra",3))).
ability(("Shield of Kaldra",3),activated).
targeted(("Shield of Kaldra",3)).
target(("Shield of Kaldra",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shield of Kaldra",3),1,slot(1),attach).

card("Shield of the Ages").
legal("Shield of the Ages").
mana_value("Shield of the Ages",2).
printed("Shield of the Ages",type(artifact)).
printed("Shield of the Ages",ability(("Shield of the Ages",1))).
ability(("Shield of the Ages",1),activated).
instruction(("Shield of the Ages",1),1,future,might(shield)).

card("Shield of the Avatar").
legal("Shield of the Avatar").
mana_value("Shield of the Avatar",1).
printed("Shield of the Avatar",type(artifact)).
printed("Shield of the Avatar",subtype(artifact,"Equipment")).
printed("Shield of the Avatar",keyword("equip")).
printed("Shield of the Avatar",ability(("Shield of the Avatar",1))).
ability(("Shield of the Avatar",1),static).
governs(("Shield of the Avatar",1),unread(damage),all,always).
printed("Shield of the Avatar",ability(("Shield of the Avatar",2))).
ability(("Shield of the Avatar",2),activated).
targeted(("Shield of the Avatar",2)).
target(("Shield of the Avatar",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shield of the Avatar",2),1,slot(1),attach).

card("Shield of the Oversoul").
legal("Shield of the Oversoul").
mana_value("Shield of the Oversoul",3).
cost_symbol("Shield of the Oversoul",1,g).
cost_symbol("Shield of the Oversoul",1,w).
identity("Shield of the Oversoul",w).
identity("Shield of the Oversoul",g).
printed("Shield of the Oversoul",type(enchantment)).
printed("Shield of the Oversoul",subtype(enchantment,"Aura")).
printed("Shield of the Oversoul",color(w)).
printed("Shield of the Oversoul",color(g)).
printed("Shield of the Oversoul",keyword("enchant")).
printed("Shield of the Oversoul",ability(("Shield of the Oversoul",1))).
ability(("Shield of the Oversoul",1),static).
enchants(("Shield of the Oversoul",1)).
target(("Shield of the Oversoul",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shield of the Oversoul",ability(("Shield of the Oversoul",2))).
ability(("Shield of the Oversoul",2),static).
continuous(("Shield of the Oversoul",2),1,filter(attached,anything),exists(filter(attached,color(g)))).
change(("Shield of the Oversoul",2),1,boost(1,1)).
change(("Shield of the Oversoul",2),1,add(keyword("indestructible"))).
printed("Shield of the Oversoul",ability(("Shield of the Oversoul",3))).
ability(("Shield of the Oversoul",3),static).
continuous(("Shield of the Oversoul",3),1,filter(attached,anything),exists(filter(attached,color(w)))).
change(("Shield of the Oversoul",3),1,boost(1,1)).
change(("Shield of the Oversoul",3),1,add(keyword("flying"))).

card("Shield of the Realm").
legal("Shield of the Realm").
mana_value("Shield of the Realm",2).
printed("Shield of the Realm",type(artifact)).
printed("Shield of the Realm",subtype(artifact,"Equipment")).
printed("Shield of the Realm",keyword("equip")).
printed("Shield of the Realm",ability(("Shield of the Realm",1))).
ability(("Shield of the Realm",1),static).
governs(("Shield of the Realm",1),unread(damage),all,always).
printed("Shield of the Realm",ability(("Shield of the Realm",2))).
ability(("Shield of the Realm",2),activated).
targeted(("Shield of the Realm",2)).
target(("Shield of the Realm",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shield of the Realm",2),1,slot(1),attach).

card("Shield of the Righteous").
legal("Shield of the Righteous").
mana_value("Shield of the Righteous",2).
cost_symbol("Shield of the Righteous",1,w).
cost_symbol("Shield of the Righteous",2,u).
identity("Shield of the Righteous",w).
identity("Shield of the Righteous",u).
printed("Shield of the Righteous",type(artifact)).
printed("Shield of the Righteous",subtype(artifact,"Equipment")).
printed("Shield of the Righteous",color(w)).
printed("Shield of the Righteous",color(u)).
printed("Shield of the Righteous",keyword("equip")).
printed("Shield of the Righteous",ability(("Shield of the Righteous",1))).
ability(("Shield of the Righteous",1),static).
continuous(("Shield of the Righteous",1),1,filter(attached,anything),always).
change(("Shield of the Righteous",1),1,boost(0,2)).
change(("Shield of the Righteous",1),1,add(keyword("vigilance"))).
printed("Shield of the Righteous",ability(("Shield of the Righteous",2))).
ability(("Shield of the Righteous",2),triggered).
printed("Shield of the Righteous",ability(("Shield of the Righteous",3))).
ability(("Shield of the Righteous",3),activated).
targeted(("Shield of the Righteous",3)).
target(("Shield of the Righteous",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shield of the Righteous",3),1,slot(1),attach).

card("Shield Sphere").
legal("Shield Sphere").
printed_size("Shield Sphere",0,6).
printed("Shield Sphere",type(artifact)).
printed("Shield Sphere",type(creature)).
printed("Shield Sphere",subtype(creature,"Wall")).
printed("Shield Sphere",keyword("defender")).
printed("Shield Sphere",ability(("Shield Sphere",1))).
ability(("Shield Sphere",1),triggered).

card("Shield Wall").
legal("Shield Wall").
mana_value("Shield Wall",2).
cost_symbol("Shield Wall",1,w).
identity("Shield Wall",w).
printed("Shield Wall",type(instant)).
printed("Shield Wall",color(w)).
printed("Shield Wall",ability(("Shield Wall",1))).
ability(("Shield Wall",1),spell).
lasting(("Shield Wall",1)).
continuous(("Shield Wall",1),1,filter(battlefield(you),type(creature)),always).
change(("Shield Wall",1),1,boost(0,2)).
instruction(("Shield Wall",1),1,each(filter(battlefield(you),type(creature))),boost(0,2)).

card("Shield-Wall Sentinel").
legal("Shield-Wall Sentinel").
printed_size("Shield-Wall Sentinel",1,3).
mana_value("Shield-Wall Sentinel",4).
printed("Shield-Wall Sentinel",type(artifact)).
printed("Shield-Wall Sentinel",type(creature)).
printed("Shield-Wall Sentinel",subtype(creature,"Golem")).
printed("Shield-Wall Sentinel",keyword("defender")).
printed("Shield-Wall Sentinel",ability(("Shield-Wall Sentinel",1))).
ability(("Shield-Wall Sentinel",1),triggered).
triggers(("Shield-Wall Sentinel",1),enters(filter(self,anything))).
instruction(("Shield-Wall Sentinel",1),1,game,might(cards)).

card("Shielded Aether Thief").
legal("Shielded Aether Thief").
printed_size("Shielded Aether Thief",0,4).
mana_value("Shielded Aether Thief",2).
cost_symbol("Shielded Aether Thief",1,u).
identity("Shielded Aether Thief",u).
printed("Shielded Aether Thief",type(creature)).
printed("Shielded Aether Thief",subtype(creature,"Vedalken")).
printed("Shielded Aether Thief",subtype(creature,"Rogue")).
printed("Shielded Aether Thief",color(u)).
printed("Shielded Aether Thief",keyword("flash")).
printed("Shielded Aether Thief",ability(("Shielded Aether Thief",1))).
ability(("Shielded Aether Thief",1),triggered).
printed("Shielded Aether Thief",ability(("Shielded Aether Thief",2))).
ability(("Shielded Aether Thief",2),activated).
tap_cost(("Shielded Aether Thief",2)).
cost(("Shielded Aether Thief",2),pay("energy",3)).
instruction(("Shielded Aether Thief",2),1,game,draw).

card("Shielded by Faith").
legal("Shielded by Faith").
mana_value("Shielded by Faith",3).
cost_symbol("Shielded by Faith",1,w).
cost_symbol("Shielded by Faith",2,w).
identity("Shielded by Faith",w).
printed("Shielded by Faith",type(enchantment)).
printed("Shielded by Faith",subtype(enchantment,"Aura")).
printed("Shielded by Faith",color(w)).
printed("Shielded by Faith",keyword("enchant")).
printed("Shielded by Faith",ability(("Shielded by Faith",1))).
ability(("Shielded by Faith",1),static).
enchants(("Shielded by Faith",1)).
target(("Shielded by Faith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shielded by Faith",ability(("Shielded by Faith",2))).
ability(("Shielded by Faith",2),static).
continuous(("Shielded by Faith",2),1,filter(attached,anything),always).
change(("Shielded by Faith",2),1,add(keyword("indestructible"))).
printed("Shielded by Faith",ability(("Shielded by Faith",3))).
ability(("Shielded by Faith",3),triggered).
triggers(("Shielded by Faith",3),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Shielded by Faith",3),1,all,might(traits)).
instruction(("Shielded by Faith",3),1,all,might(size)).
instruction(("Shielded by Faith",3),1,all,might(presence)).

card("Shielded Passage").
legal("Shielded Passage").
mana_value("Shielded Passage",1).
cost_symbol("Shielded Passage",1,w).
identity("Shielded Passage",w).
printed("Shielded Passage",type(instant)).
printed("Shielded Passage",color(w)).
printed("Shielded Passage",ability(("Shielded Passage",1))).
ability(("Shielded Passage",1),spell).
targeted(("Shielded Passage",1)).
target(("Shielded Passage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shielded Passage",1),1,future,might(shield)).

card("Shieldhide Dragon").
legal("Shieldhide Dragon").
printed_size("Shieldhide Dragon",3,3).
mana_value("Shieldhide Dragon",6).
cost_symbol("Shieldhide Dragon",1,w).
identity("Shieldhide Dragon",w).
printed("Shieldhide Dragon",type(creature)).
printed("Shieldhide Dragon",subtype(creature,"Dragon")).
printed("Shieldhide Dragon",color(w)).
printed("Shieldhide Dragon",keyword("flying")).
printed("Shieldhide Dragon",keyword("lifelink")).
printed("Shieldhide Dragon",keyword("megamorph")).
printed("Shieldhide Dragon",ability(("Shieldhide Dragon",1))).
ability(("Shieldhide Dragon",1),triggered).

card("Shielding Plax").
legal("Shielding Plax").
mana_value("Shielding Plax",3).
cost_symbol("Shielding Plax",1,g).
cost_symbol("Shielding Plax",1,u).
identity("Shielding Plax",u).
identity("Shielding Plax",g).
printed("Shielding Plax",type(enchantment)).
printed("Shielding Plax",subtype(enchantment,"Aura")).
printed("Shielding Plax",color(u)).
printed("Shielding Plax",color(g)).
printed("Shielding Plax",keyword("enchant")).
printed("Shielding Plax",ability(("Shielding Plax",1))).
ability(("Shielding Plax",1),static).
enchants(("Shielding Plax",1)).
target(("Shielding Plax",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shielding Plax",ability(("Shielding Plax",2))).
ability(("Shielding Plax",2),triggered).
triggers(("Shielding Plax",2),enters(filter(self,anything))).
instruction(("Shielding Plax",2),1,game,draw).
printed("Shielding Plax",ability(("Shielding Plax",3))).
ability(("Shielding Plax",3),static).
governs(("Shielding Plax",3),unread(targeting),filter(attached,anything),always).

card("Shieldmage Advocate").
legal("Shieldmage Advocate").
printed_size("Shieldmage Advocate",1,3).
mana_value("Shieldmage Advocate",3).
cost_symbol("Shieldmage Advocate",1,w).
identity("Shieldmage Advocate",w).
printed("Shieldmage Advocate",type(creature)).
printed("Shieldmage Advocate",subtype(creature,"Human")).
printed("Shieldmage Advocate",subtype(creature,"Cleric")).
printed("Shieldmage Advocate",color(w)).
printed("Shieldmage Advocate",ability(("Shieldmage Advocate",1))).
ability(("Shieldmage Advocate",1),activated).
tap_cost(("Shieldmage Advocate",1)).
targeted(("Shieldmage Advocate",1)).
target(("Shieldmage Advocate",1),1,1,1,roughly(card(unknown))).
target(("Shieldmage Advocate",1),2,1,1,any).
instruction(("Shieldmage Advocate",1),1,slot(1),might(presence)).
instruction(("Shieldmage Advocate",1),1,game,might(cards)).
instruction(("Shieldmage Advocate",1),1,future,might(shield)).

card("Shieldmage Elder").
legal("Shieldmage Elder").
printed_size("Shieldmage Elder",2,3).
mana_value("Shieldmage Elder",6).
cost_symbol("Shieldmage Elder",1,w).
identity("Shieldmage Elder",w).
printed("Shieldmage Elder",type(creature)).
printed("Shieldmage Elder",subtype(creature,"Human")).
printed("Shieldmage Elder",subtype(creature,"Cleric")).
printed("Shieldmage Elder",subtype(creature,"Wizard")).
printed("Shieldmage Elder",color(w)).
printed("Shieldmage Elder",ability(("Shieldmage Elder",1))).
ability(("Shieldmage Elder",1),activated).
targeted(("Shieldmage Elder",1)).
cost(("Shieldmage Elder",1),give(tap,2,filter(battlefield(you),subtype(creature,"Cleric")))).
target(("Shieldmage Elder",1),1,1,1,unknown).
instruction(("Shieldmage Elder",1),1,future,might(brief(shield))).
printed("Shieldmage Elder",ability(("Shieldmage Elder",2))).
ability(("Shieldmage Elder",2),activated).
targeted(("Shieldmage Elder",2)).
cost(("Shieldmage Elder",2),give(tap,2,filter(battlefield(you),subtype(creature,"Wizard")))).
target(("Shieldmage Elder",2),1,1,1,unknown).
instruction(("Shieldmage Elder",2),1,future,might(brief(shield))).

card("Shieldmate's Blessing").
legal("Shieldmate's Blessing").
mana_value("Shieldmate's Blessing",1).
cost_symbol("Shieldmate's Blessing",1,w).
identity("Shieldmate's Blessing",w).
printed("Shieldmate's Blessing",type(instant)).
printed("Shieldmate's Blessing",color(w)).
printed("Shieldmate's Blessing",ability(("Shieldmate's Blessing",1))).
ability(("Shieldmate's Blessing",1),spell).
targeted(("Shieldmate's Blessing",1)).
target(("Shieldmate's Blessing",1),1,1,1,any).
instruction(("Shieldmate's Blessing",1),1,future,might(shield)).

card("Shield's Might").
legal("Shield's Might").
mana_value("Shield's Might",2).
cost_symbol("Shield's Might",1,g).
identity("Shield's Might",g).
printed("Shield's Might",type(instant)).
printed("Shield's Might",subtype(instant,"Adventure")).
printed("Shield's Might",color(g)).
printed("Shield's Might",ability(("Shield's Might",1))).
ability(("Shield's Might",1),spell).
targeted(("Shield's Might",1)).
lasting(("Shield's Might",1)).
continuous(("Shield's Might",1),1,filter(target,anything),always).
change(("Shield's Might",1),1,boost(2,2)).
target(("Shield's Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shield's Might",1),1,slot(1),boost(2,2)).
face_of("Shield's Might","Garenbrig Carver // Shield's Might",2).

card("Shields of Velis Vel").
legal("Shields of Velis Vel").
mana_value("Shields of Velis Vel",1).
cost_symbol("Shields of Velis Vel",1,w).
identity("Shields of Velis Vel",w).
printed("Shields of Velis Vel",type(kindred)).
printed("Shields of Velis Vel",type(instant)).
printed("Shields of Velis Vel",subtype(creature,"Shapeshifter")).
printed("Shields of Velis Vel",color(w)).
printed("Shields of Velis Vel",keyword("changeling")).
printed("Shields of Velis Vel",every(creature)).
printed("Shields of Velis Vel",ability(("Shields of Velis Vel",1))).
ability(("Shields of Velis Vel",1),spell).
targeted(("Shields of Velis Vel",1)).
lasting(("Shields of Velis Vel",1)).
continuous(("Shields of Velis Vel",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Shields of Velis Vel",1),1,boost(0,1)).
change(("Shields of Velis Vel",1),1,add(every(creature))).
target(("Shields of Velis Vel",1),1,1,1,unknown).
instruction(("Shields of Velis Vel",1),1,all,might(brief(size))).
instruction(("Shields of Velis Vel",1),1,all,might(brief(traits))).

card("Shifting Borders").
legal("Shifting Borders").
mana_value("Shifting Borders",4).
cost_symbol("Shifting Borders",1,u).
identity("Shifting Borders",u).
printed("Shifting Borders",type(instant)).
printed("Shifting Borders",subtype(instant,"Arcane")).
printed("Shifting Borders",color(u)).
printed("Shifting Borders",keyword("splice")).
printed("Shifting Borders",ability(("Shifting Borders",1))).
ability(("Shifting Borders",1),spell).
targeted(("Shifting Borders",1)).
lasting(("Shifting Borders",1)).
unmodelled(("Shifting Borders",1),control,filter(target,anything)).
target(("Shifting Borders",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Shifting Borders",1),1,slot(1),might(control)).

card("Shifting Ceratops").
legal("Shifting Ceratops").
printed_size("Shifting Ceratops",5,4).
mana_value("Shifting Ceratops",4).
cost_symbol("Shifting Ceratops",1,g).
cost_symbol("Shifting Ceratops",2,g).
identity("Shifting Ceratops",g).
printed("Shifting Ceratops",type(creature)).
printed("Shifting Ceratops",subtype(creature,"Dinosaur")).
printed("Shifting Ceratops",color(g)).
printed("Shifting Ceratops",keyword("protection from blue")).
printed("Shifting Ceratops",ability(("Shifting Ceratops",1))).
ability(("Shifting Ceratops",1),static).
governs(("Shifting Ceratops",1),unread(countering),filter(self,anything),always).
printed("Shifting Ceratops",ability(("Shifting Ceratops",2))).
ability(("Shifting Ceratops",2),activated).
lasting(("Shifting Ceratops",2)).
on_source(("Shifting Ceratops",2)).
unmodelled(("Shifting Ceratops",2),keyword("reach"),filter(target,anything)).
unmodelled(("Shifting Ceratops",2),keyword("trample"),filter(target,anything)).
unmodelled(("Shifting Ceratops",2),keyword("haste"),filter(target,anything)).
instruction(("Shifting Ceratops",2),1,self,might(brief(traits))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Shifting Grift").
legal("Shifting Grift").
mana_value("Shifting Grift",2).
cost_symbol("Shifting Grift",1,u).
cost_symbol("Shifting Grift",2,u).
identity("Shifting Grift",u).
printed("Shifting Grift",type(sorcery)).
printed("Shifting Grift",color(u)).
printed("Shifting Grift",keyword("spree")).
printed("Shifting Grift",ability(("Shifting Grift",1))).
ability(("Shifting Grift",1),spell).
targeted(("Shifting Grift",1)).
ability(("Shifting Grift",2),spell).
lasting(("Shifting Grift",2)).
unmodelled(("Shifting Grift",2),control,filter(target,anything)).
ability(("Shifting Grift",3),spell).
lasting(("Shifting Grift",3)).
unmodelled(("Shifting Grift",3),control,filter(target,anything)).
ability(("Shifting Grift",4),spell).
lasting(("Shifting Grift",4)).
unmodelled(("Shifting Grift",4),control,filter(target,anything)).
target(("Shifting Grift",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Shifting Grift",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Shifting Grift",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Shifting Grift",1),1,uncounted).
instruction(("Shifting Grift",1),1,slot(1),might(control)).

card("Shifting Loyalties").
legal("Shifting Loyalties").
mana_value("Shifting Loyalties",6).
cost_symbol("Shifting Loyalties",1,u).
identity("Shifting Loyalties",u).
printed("Shifting Loyalties",type(sorcery)).
printed("Shifting Loyalties",color(u)).
printed("Shifting Loyalties",ability(("Shifting Loyalties",1))).
ability(("Shifting Loyalties",1),spell).
targeted(("Shifting Loyalties",1)).
lasting(("Shifting Loyalties",1)).
unmodelled(("Shifting Loyalties",1),control,filter(target,anything)).
target(("Shifting Loyalties",1),1,2,2,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Shifting Loyalties",1),1,slot(1),might(control)).

card("Shifting Shadow").
legal("Shifting Shadow").
mana_value("Shifting Shadow",3).
cost_symbol("Shifting Shadow",1,r).
identity("Shifting Shadow",r).
printed("Shifting Shadow",type(enchantment)).
printed("Shifting Shadow",subtype(enchantment,"Aura")).
printed("Shifting Shadow",color(r)).
printed("Shifting Shadow",keyword("enchant")).
printed("Shifting Shadow",ability(("Shifting Shadow",1))).
ability(("Shifting Shadow",1),static).
enchants(("Shifting Shadow",1)).
target(("Shifting Shadow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shifting Shadow",ability(("Shifting Shadow",2))).
ability(("Shifting Shadow",2),static).
ability(("Shifting Shadow",3),triggered).
may_trigger(("Shifting Shadow",3),turn_begins(you)).
instruction(("Shifting Shadow",3),1,self,move(destroy)).
instruction(("Shifting Shadow",3),2,future,might(anything)).
continuous(("Shifting Shadow",2),1,filter(attached,anything),always).
change(("Shifting Shadow",2),1,add(keyword("haste"))).
change(("Shifting Shadow",2),1,add(ability(("Shifting Shadow",3)))).

card("Shifting Sky").
legal("Shifting Sky").
mana_value("Shifting Sky",3).
cost_symbol("Shifting Sky",1,u).
identity("Shifting Sky",u).
printed("Shifting Sky",type(enchantment)).
printed("Shifting Sky",color(u)).
choice("Shifting Sky",color,colors).
printed("Shifting Sky",ability(("Shifting Sky",1))).
ability(("Shifting Sky",1),static).
printed("Shifting Sky",ability(("Shifting Sky",2))).
ability(("Shifting Sky",2),static).
continuous(("Shifting Sky",2),1,filter(battlefield(everyone),non(type(land))),always).
change(("Shifting Sky",2),1,clear(colors)).
change(("Shifting Sky",2),1,add_chosen(color,colors)).

card("Shifting Sliver").
legal("Shifting Sliver").
printed_size("Shifting Sliver",2,2).
mana_value("Shifting Sliver",4).
cost_symbol("Shifting Sliver",1,u).
identity("Shifting Sliver",u).
printed("Shifting Sliver",type(creature)).
printed("Shifting Sliver",subtype(creature,"Sliver")).
printed("Shifting Sliver",color(u)).
printed("Shifting Sliver",ability(("Shifting Sliver",1))).
ability(("Shifting Sliver",1),static).

card("Shifting Wall").
legal("Shifting Wall").
printed_size("Shifting Wall",0,0).
printed("Shifting Wall",type(artifact)).
printed("Shifting Wall",type(creature)).
printed("Shifting Wall",subtype(creature,"Wall")).
printed("Shifting Wall",keyword("defender")).
printed("Shifting Wall",ability(("Shifting Wall",1))).
ability(("Shifting Wall",1),static).
on_entering(("Shifting Wall",1)).
instruction(("Shifting Wall",1),1,self,put("+1/+1",x)).
x_symbols("Shifting Wall",1).
frail("Shifting Wall").

card("Shifting Woodland").
legal("Shifting Woodland").
identity("Shifting Woodland",g).
printed("Shifting Woodland",type(land)).
printed("Shifting Woodland",ability(("Shifting Woodland",1))).
ability(("Shifting Woodland",1),static).
on_entering(("Shifting Woodland",1)).
instruction(("Shifting Woodland",1),1,self,tap).
guard(("Shifting Woodland",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Forest")))))).
printed("Shifting Woodland",ability(("Shifting Woodland",2))).
ability(("Shifting Woodland",2),activated).
tap_cost(("Shifting Woodland",2)).
adds(("Shifting Woodland",2),mana(g,1)).
instruction(("Shifting Woodland",2),1,game,might(mana)).
printed("Shifting Woodland",ability(("Shifting Woodland",3))).
ability(("Shifting Woodland",3),activated).
targeted(("Shifting Woodland",3)).
lasting(("Shifting Woodland",3)).
on_source(("Shifting Woodland",3)).
unmodelled(("Shifting Woodland",3),types,filter(target,anything)).
unmodelled(("Shifting Woodland",3),colors,filter(target,anything)).
unmodelled(("Shifting Woodland",3),abilities,filter(target,anything)).
unmodelled(("Shifting Woodland",3),size,filter(target,anything)).
unmodelled(("Shifting Woodland",3),name,filter(target,anything)).
restriction(("Shifting Woodland",3),only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).
target(("Shifting Woodland",3),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Shifting Woodland",3),1,future,might(anything)).

card("Shifty Doppelganger").
legal("Shifty Doppelganger").
printed_size("Shifty Doppelganger",1,1).
mana_value("Shifty Doppelganger",3).
cost_symbol("Shifty Doppelganger",1,u).
identity("Shifty Doppelganger",u).
printed("Shifty Doppelganger",type(creature)).
printed("Shifty Doppelganger",subtype(creature,"Shapeshifter")).
printed("Shifty Doppelganger",color(u)).
printed("Shifty Doppelganger",ability(("Shifty Doppelganger",1))).
ability(("Shifty Doppelganger",1),activated).
lasting(("Shifty Doppelganger",1)).
continuous(("Shifty Doppelganger",1),1,filter(target,anything),always).
change(("Shifty Doppelganger",1),1,add(keyword("haste"))).
cost(("Shifty Doppelganger",1),give(exile,1,filter(self,anything))).
instruction(("Shifty Doppelganger",1),1,future,might(anything)).

card("Shigeki, Jukai Visionary").
legal("Shigeki, Jukai Visionary").
printed_size("Shigeki, Jukai Visionary",1,3).
mana_value("Shigeki, Jukai Visionary",2).
cost_symbol("Shigeki, Jukai Visionary",1,g).
identity("Shigeki, Jukai Visionary",g).
printed("Shigeki, Jukai Visionary",supertype(legendary)).
printed("Shigeki, Jukai Visionary",type(enchantment)).
printed("Shigeki, Jukai Visionary",type(creature)).
printed("Shigeki, Jukai Visionary",subtype(creature,"Snake")).
printed("Shigeki, Jukai Visionary",subtype(creature,"Druid")).
printed("Shigeki, Jukai Visionary",color(g)).
printed("Shigeki, Jukai Visionary",ability(("Shigeki, Jukai Visionary",1))).
ability(("Shigeki, Jukai Visionary",1),activated).
tap_cost(("Shigeki, Jukai Visionary",1)).
cost(("Shigeki, Jukai Visionary",1),give(bounce,1,filter(self,anything))).
instruction(("Shigeki, Jukai Visionary",1),1,future,might(anything)).
printed("Shigeki, Jukai Visionary",ability(("Shigeki, Jukai Visionary",2))).
ability(("Shigeki, Jukai Visionary",2),activated).
targeted(("Shigeki, Jukai Visionary",2)).
cost(("Shigeki, Jukai Visionary",2),x).
cost(("Shigeki, Jukai Visionary",2),give(discard,1,filter(self,anything))).
restriction(("Shigeki, Jukai Visionary",2),elsewhere).

card("Shiko and Narset, Unified").
legal("Shiko and Narset, Unified").
printed_size("Shiko and Narset, Unified",4,4).
mana_value("Shiko and Narset, Unified",4).
cost_symbol("Shiko and Narset, Unified",1,u).
cost_symbol("Shiko and Narset, Unified",2,r).
cost_symbol("Shiko and Narset, Unified",3,w).
identity("Shiko and Narset, Unified",w).
identity("Shiko and Narset, Unified",u).
identity("Shiko and Narset, Unified",r).
printed("Shiko and Narset, Unified",supertype(legendary)).
printed("Shiko and Narset, Unified",type(creature)).
printed("Shiko and Narset, Unified",subtype(creature,"Human")).
printed("Shiko and Narset, Unified",subtype(creature,"Spirit")).
printed("Shiko and Narset, Unified",subtype(creature,"Dragon")).
printed("Shiko and Narset, Unified",color(w)).
printed("Shiko and Narset, Unified",color(u)).
printed("Shiko and Narset, Unified",color(r)).
printed("Shiko and Narset, Unified",keyword("flying")).
printed("Shiko and Narset, Unified",keyword("vigilance")).
printed("Shiko and Narset, Unified",ability(("Shiko and Narset, Unified",1))).
ability(("Shiko and Narset, Unified",1),triggered).
may_trigger(("Shiko and Narset, Unified",1),cast(you,filter(self,anything))).
instruction(("Shiko and Narset, Unified",1),1,future,might(anything)).

card("Shiko, Paragon of the Way").
legal("Shiko, Paragon of the Way").
printed_size("Shiko, Paragon of the Way",4,5).
mana_value("Shiko, Paragon of the Way",5).
cost_symbol("Shiko, Paragon of the Way",1,u).
cost_symbol("Shiko, Paragon of the Way",2,r).
cost_symbol("Shiko, Paragon of the Way",3,w).
identity("Shiko, Paragon of the Way",w).
identity("Shiko, Paragon of the Way",u).
identity("Shiko, Paragon of the Way",r).
printed("Shiko, Paragon of the Way",supertype(legendary)).
printed("Shiko, Paragon of the Way",type(creature)).
printed("Shiko, Paragon of the Way",subtype(creature,"Spirit")).
printed("Shiko, Paragon of the Way",subtype(creature,"Dragon")).
printed("Shiko, Paragon of the Way",color(w)).
printed("Shiko, Paragon of the Way",color(u)).
printed("Shiko, Paragon of the Way",color(r)).
printed("Shiko, Paragon of the Way",keyword("flying")).
printed("Shiko, Paragon of the Way",keyword("vigilance")).
printed("Shiko, Paragon of the Way",ability(("Shiko, Paragon of the Way",1))).
ability(("Shiko, Paragon of the Way",1),triggered).
targeted(("Shiko, Paragon of the Way",1)).
triggers(("Shiko, Paragon of the Way",1),enters(filter(self,anything))).
target(("Shiko, Paragon of the Way",1),1,1,1,card(filter(graveyard(you),both(non(type(land)),non(at_least(mana_value,4)))))).
instruction(("Shiko, Paragon of the Way",1),1,slot(1),move(exile)).
instruction(("Shiko, Paragon of the Way",1),2,future,might(anything)).

card("Shilgengar, Sire of Famine").
legal("Shilgengar, Sire of Famine").
printed_size("Shilgengar, Sire of Famine",6,6).
mana_value("Shilgengar, Sire of Famine",5).
cost_symbol("Shilgengar, Sire of Famine",1,b).
cost_symbol("Shilgengar, Sire of Famine",2,b).
identity("Shilgengar, Sire of Famine",w).
identity("Shilgengar, Sire of Famine",b).
printed("Shilgengar, Sire of Famine",supertype(legendary)).
printed("Shilgengar, Sire of Famine",type(creature)).
printed("Shilgengar, Sire of Famine",subtype(creature,"Elder")).
printed("Shilgengar, Sire of Famine",subtype(creature,"Demon")).
printed("Shilgengar, Sire of Famine",color(b)).
printed("Shilgengar, Sire of Famine",keyword("flying")).
printed("Shilgengar, Sire of Famine",ability(("Shilgengar, Sire of Famine",1))).
ability(("Shilgengar, Sire of Famine",1),activated).
cost(("Shilgengar, Sire of Famine",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Shilgengar, Sire of Famine",1),1,game,might(newcomers)).
printed("Shilgengar, Sire of Famine",ability(("Shilgengar, Sire of Famine",2))).
ability(("Shilgengar, Sire of Famine",2),activated).
lasting(("Shilgengar, Sire of Famine",2)).
continuous(("Shilgengar, Sire of Famine",2),1,filter(target,anything),always).
change(("Shilgengar, Sire of Famine",2),1,add(subtype(creature,"Vampire"))).
cost(("Shilgengar, Sire of Famine",2),give(sacrifice,6,filter(only(battlefield(everyone),token),subtype(artifact,"Blood")))).
instruction(("Shilgengar, Sire of Famine",2),1,future,might(anything)).

card("Shimatsu the Bloodcloaked").
legal("Shimatsu the Bloodcloaked").
printed_size("Shimatsu the Bloodcloaked",0,0).
mana_value("Shimatsu the Bloodcloaked",4).
cost_symbol("Shimatsu the Bloodcloaked",1,r).
identity("Shimatsu the Bloodcloaked",r).
printed("Shimatsu the Bloodcloaked",supertype(legendary)).
printed("Shimatsu the Bloodcloaked",type(creature)).
printed("Shimatsu the Bloodcloaked",subtype(creature,"Demon")).
printed("Shimatsu the Bloodcloaked",subtype(creature,"Spirit")).
printed("Shimatsu the Bloodcloaked",color(r)).
printed("Shimatsu the Bloodcloaked",ability(("Shimatsu the Bloodcloaked",1))).
ability(("Shimatsu the Bloodcloaked",1),static).
on_entering(("Shimatsu the Bloodcloaked",1)).
instruction(("Shimatsu the Bloodcloaked",1),1,all,might(presence)).
instruction(("Shimatsu the Bloodcloaked",1),1,game,might(cards)).
instruction(("Shimatsu the Bloodcloaked",1),2,self,might(counters)).
frail("Shimatsu the Bloodcloaked").

card("Shimian Night Stalker").
legal("Shimian Night Stalker").
printed_size("Shimian Night Stalker",4,4).
mana_value("Shimian Night Stalker",5).
cost_symbol("Shimian Night Stalker",1,b).
cost_symbol("Shimian Night Stalker",2,b).
identity("Shimian Night Stalker",b).
printed("Shimian Night Stalker",type(creature)).
printed("Shimian Night Stalker",subtype(creature,"Nightstalker")).
printed("Shimian Night Stalker",color(b)).
printed("Shimian Night Stalker",ability(("Shimian Night Stalker",1))).
ability(("Shimian Night Stalker",1),activated).
tap_cost(("Shimian Night Stalker",1)).
targeted(("Shimian Night Stalker",1)).
target(("Shimian Night Stalker",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Shimian Night Stalker",1),1,future,might(shield)).
instruction(("Shimian Night Stalker",1),1,self,might(redirecting)).

card("Shimian Specter").
legal("Shimian Specter").
printed_size("Shimian Specter",2,2).
mana_value("Shimian Specter",4).
cost_symbol("Shimian Specter",1,b).
cost_symbol("Shimian Specter",2,b).
identity("Shimian Specter",b).
printed("Shimian Specter",type(creature)).
printed("Shimian Specter",subtype(creature,"Specter")).
printed("Shimian Specter",color(b)).
printed("Shimian Specter",keyword("flying")).
printed("Shimian Specter",ability(("Shimian Specter",1))).
ability(("Shimian Specter",1),triggered).

card("Shimmer").
legal("Shimmer").
mana_value("Shimmer",4).
cost_symbol("Shimmer",1,u).
cost_symbol("Shimmer",2,u).
identity("Shimmer",u).
printed("Shimmer",type(enchantment)).
printed("Shimmer",color(u)).
choice("Shimmer",type,land_types).
printed("Shimmer",ability(("Shimmer",1))).
ability(("Shimmer",1),static).
printed("Shimmer",ability(("Shimmer",2))).
ability(("Shimmer",2),static).
continuous(("Shimmer",2),1,of_chosen(type,subtypes(land),battlefield(everyone),type(land)),always).
change(("Shimmer",2),1,add(keyword("phasing"))).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Shimmer Dragon").
legal("Shimmer Dragon").
printed_size("Shimmer Dragon",5,6).
mana_value("Shimmer Dragon",6).
cost_symbol("Shimmer Dragon",1,u).
cost_symbol("Shimmer Dragon",2,u).
identity("Shimmer Dragon",u).
printed("Shimmer Dragon",type(creature)).
printed("Shimmer Dragon",subtype(creature,"Dragon")).
printed("Shimmer Dragon",color(u)).
printed("Shimmer Dragon",keyword("flying")).
printed("Shimmer Dragon",ability(("Shimmer Dragon",1))).
ability(("Shimmer Dragon",1),static).
continuous(("Shimmer Dragon",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),4)).
change(("Shimmer Dragon",1),1,add(keyword("hexproof"))).
printed("Shimmer Dragon",ability(("Shimmer Dragon",2))).
ability(("Shimmer Dragon",2),activated).
cost(("Shimmer Dragon",2),give(tap,2,filter(battlefield(you),type(artifact)))).
instruction(("Shimmer Dragon",2),1,game,draw).

card("Shimmer Myr").
legal("Shimmer Myr").
printed_size("Shimmer Myr",2,2).
mana_value("Shimmer Myr",3).
printed("Shimmer Myr",type(artifact)).
printed("Shimmer Myr",type(creature)).
printed("Shimmer Myr",subtype(creature,"Myr")).
printed("Shimmer Myr",keyword("flash")).
printed("Shimmer Myr",ability(("Shimmer Myr",1))).
ability(("Shimmer Myr",1),static).

card("Shimmer of Possibility").
legal("Shimmer of Possibility").
mana_value("Shimmer of Possibility",2).
cost_symbol("Shimmer of Possibility",1,u).
identity("Shimmer of Possibility",u).
printed("Shimmer of Possibility",type(sorcery)).
printed("Shimmer of Possibility",color(u)).
printed("Shimmer of Possibility",ability(("Shimmer of Possibility",1))).
ability(("Shimmer of Possibility",1),spell).
instruction(("Shimmer of Possibility",1),1,game,might(cards)).

card("Shimmercreep").
printed_size("Shimmercreep",3,5).
mana_value("Shimmercreep",5).
cost_symbol("Shimmercreep",1,b).
identity("Shimmercreep",b).
printed("Shimmercreep",type(creature)).
printed("Shimmercreep",subtype(creature,"Elemental")).
printed("Shimmercreep",color(b)).
printed("Shimmercreep",keyword("menace")).
printed("Shimmercreep",ability(("Shimmercreep",1))).
ability(("Shimmercreep",1),triggered).
triggers(("Shimmercreep",1),enters(filter(self,anything))).
instruction(("Shimmercreep",1),1,game,might(life)).

card("Shimmerdrift Vale").
legal("Shimmerdrift Vale").
printed("Shimmerdrift Vale",supertype(snow)).
printed("Shimmerdrift Vale",type(land)).
choice("Shimmerdrift Vale",color,colors).
printed("Shimmerdrift Vale",ability(("Shimmerdrift Vale",1))).
ability(("Shimmerdrift Vale",1),static).
on_entering(("Shimmerdrift Vale",1)).
instruction(("Shimmerdrift Vale",1),1,self,tap).
printed("Shimmerdrift Vale",ability(("Shimmerdrift Vale",2))).
ability(("Shimmerdrift Vale",2),static).
printed("Shimmerdrift Vale",ability(("Shimmerdrift Vale",3))).
ability(("Shimmerdrift Vale",3),activated).
tap_cost(("Shimmerdrift Vale",3)).
adds(("Shimmerdrift Vale",3),mana(chosen(color),1)).
instruction(("Shimmerdrift Vale",3),1,game,might(mana)).

card("Shimmering Barrier").
legal("Shimmering Barrier").
printed_size("Shimmering Barrier",1,3).
mana_value("Shimmering Barrier",2).
cost_symbol("Shimmering Barrier",1,w).
identity("Shimmering Barrier",w).
printed("Shimmering Barrier",type(creature)).
printed("Shimmering Barrier",subtype(creature,"Wall")).
printed("Shimmering Barrier",color(w)).
printed("Shimmering Barrier",keyword("defender")).
printed("Shimmering Barrier",keyword("first strike")).
printed("Shimmering Barrier",keyword("cycling")).
printed("Shimmering Barrier",ability(("Shimmering Barrier",1))).
ability(("Shimmering Barrier",1),activated).
cost(("Shimmering Barrier",1),give(discard,1,filter(self,anything))).
restriction(("Shimmering Barrier",1),elsewhere).

card("Shimmering Efreet").
legal("Shimmering Efreet").
printed_size("Shimmering Efreet",2,2).
mana_value("Shimmering Efreet",3).
cost_symbol("Shimmering Efreet",1,u).
identity("Shimmering Efreet",u).
printed("Shimmering Efreet",type(creature)).
printed("Shimmering Efreet",subtype(creature,"Efreet")).
printed("Shimmering Efreet",color(u)).
printed("Shimmering Efreet",keyword("flying")).
printed("Shimmering Efreet",keyword("phasing")).
printed("Shimmering Efreet",ability(("Shimmering Efreet",1))).
ability(("Shimmering Efreet",1),triggered).
targeted(("Shimmering Efreet",1)).
may_trigger(("Shimmering Efreet",1),effect).
target(("Shimmering Efreet",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shimmering Efreet",1),1,slot(1),might(presence)).
instruction(("Shimmering Efreet",1),1,game,might(cards)).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Shimmering Glasskite").
legal("Shimmering Glasskite").
printed_size("Shimmering Glasskite",2,3).
mana_value("Shimmering Glasskite",4).
cost_symbol("Shimmering Glasskite",1,u).
identity("Shimmering Glasskite",u).
printed("Shimmering Glasskite",type(creature)).
printed("Shimmering Glasskite",subtype(creature,"Spirit")).
printed("Shimmering Glasskite",color(u)).
printed("Shimmering Glasskite",keyword("flying")).
printed("Shimmering Glasskite",ability(("Shimmering Glasskite",1))).
ability(("Shimmering Glasskite",1),triggered).
may_trigger(("Shimmering Glasskite",1),targeted(filter(self,anything),everyone)).
instruction(("Shimmering Glasskite",1),1,all,might(stack)).

card("Shimmering Grotto").
legal("Shimmering Grotto").
printed("Shimmering Grotto",type(land)).
printed("Shimmering Grotto",ability(("Shimmering Grotto",1))).
ability(("Shimmering Grotto",1),activated).
tap_cost(("Shimmering Grotto",1)).
adds(("Shimmering Grotto",1),mana(c,1)).
instruction(("Shimmering Grotto",1),1,game,might(mana)).
printed("Shimmering Grotto",ability(("Shimmering Grotto",2))).
ability(("Shimmering Grotto",2),activated).
tap_cost(("Shimmering Grotto",2)).
adds(("Shimmering Grotto",2),mana(any_color,1)).
instruction(("Shimmering Grotto",2),1,game,might(mana)).

card("Shimmering Mirage").
legal("Shimmering Mirage").
mana_value("Shimmering Mirage",2).
cost_symbol("Shimmering Mirage",1,u).
identity("Shimmering Mirage",u).
printed("Shimmering Mirage",type(instant)).
printed("Shimmering Mirage",color(u)).
printed("Shimmering Mirage",ability(("Shimmering Mirage",1))).
ability(("Shimmering Mirage",1),spell).
targeted(("Shimmering Mirage",1)).
lasting(("Shimmering Mirage",1)).
choice("Shimmering Mirage",type,basic_land_types).
continuous(("Shimmering Mirage",1),1,filter(target,anything),always).
change(("Shimmering Mirage",1),1,clear(subtypes(land))).
change(("Shimmering Mirage",1),1,add_chosen(type,subtypes(land))).
target(("Shimmering Mirage",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Shimmering Mirage",1),1,all,might(brief(traits))).
instruction(("Shimmering Mirage",1),1,all,might(brief(size))).
instruction(("Shimmering Mirage",1),1,all,might(presence)).
instruction(("Shimmering Mirage",1),1,all,might(counters)).
instruction(("Shimmering Mirage",1),2,game,draw).

card("Shimmering Wings").
legal("Shimmering Wings").
mana_value("Shimmering Wings",1).
cost_symbol("Shimmering Wings",1,u).
identity("Shimmering Wings",u).
printed("Shimmering Wings",type(enchantment)).
printed("Shimmering Wings",subtype(enchantment,"Aura")).
printed("Shimmering Wings",color(u)).
printed("Shimmering Wings",keyword("enchant")).
printed("Shimmering Wings",ability(("Shimmering Wings",1))).
ability(("Shimmering Wings",1),static).
enchants(("Shimmering Wings",1)).
target(("Shimmering Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shimmering Wings",ability(("Shimmering Wings",2))).
ability(("Shimmering Wings",2),static).
continuous(("Shimmering Wings",2),1,filter(attached,anything),always).
change(("Shimmering Wings",2),1,add(keyword("flying"))).
printed("Shimmering Wings",ability(("Shimmering Wings",3))).
ability(("Shimmering Wings",3),activated).
instruction(("Shimmering Wings",3),1,self,move(bounce)).

card("Shimmerscale Drake").
legal("Shimmerscale Drake").
printed_size("Shimmerscale Drake",3,4).
mana_value("Shimmerscale Drake",5).
cost_symbol("Shimmerscale Drake",1,u).
identity("Shimmerscale Drake",u).
printed("Shimmerscale Drake",type(creature)).
printed("Shimmerscale Drake",subtype(creature,"Drake")).
printed("Shimmerscale Drake",color(u)).
printed("Shimmerscale Drake",keyword("flying")).
printed("Shimmerscale Drake",keyword("cycling")).
printed("Shimmerscale Drake",ability(("Shimmerscale Drake",1))).
ability(("Shimmerscale Drake",1),activated).
cost(("Shimmerscale Drake",1),give(discard,1,filter(self,anything))).
restriction(("Shimmerscale Drake",1),elsewhere).

card("Shimmerwilds Growth").
mana_value("Shimmerwilds Growth",2).
cost_symbol("Shimmerwilds Growth",1,g).
identity("Shimmerwilds Growth",g).
printed("Shimmerwilds Growth",type(enchantment)).
printed("Shimmerwilds Growth",subtype(enchantment,"Aura")).
printed("Shimmerwilds Growth",color(g)).
printed("Shimmerwilds Growth",keyword("enchant")).
choice("Shimmerwilds Growth",color,colors).
printed("Shimmerwilds Growth",ability(("Shimmerwilds Growth",1))).
ability(("Shimmerwilds Growth",1),static).
enchants(("Shimmerwilds Growth",1)).
target(("Shimmerwilds Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Shimmerwilds Growth",ability(("Shimmerwilds Growth",2))).
ability(("Shimmerwilds Growth",2),static).
printed("Shimmerwilds Growth",ability(("Shimmerwilds Growth",3))).
ability(("Shimmerwilds Growth",3),static).
continuous(("Shimmerwilds Growth",3),1,filter(attached,anything),always).
change(("Shimmerwilds Growth",3),1,clear(colors)).
change(("Shimmerwilds Growth",3),1,add_chosen(color,colors)).
printed("Shimmerwilds Growth",ability(("Shimmerwilds Growth",4))).
ability(("Shimmerwilds Growth",4),triggered).
adds(("Shimmerwilds Growth",4),mana(chosen(color),1)).
tap_trigger(("Shimmerwilds Growth",4),filter(attached,anything),always,tapped).
may_trigger(("Shimmerwilds Growth",4),mana).
instruction(("Shimmerwilds Growth",4),1,game,might(mana)).
receiver(("Shimmerwilds Growth",4),tapper).
unread_trigger(("Shimmerwilds Growth",4),filter(battlefield(everyone),anything),mana).

card("Shimmerwing Chimera").
legal("Shimmerwing Chimera").
printed_size("Shimmerwing Chimera",3,2).
mana_value("Shimmerwing Chimera",4).
cost_symbol("Shimmerwing Chimera",1,u).
identity("Shimmerwing Chimera",u).
printed("Shimmerwing Chimera",type(enchantment)).
printed("Shimmerwing Chimera",type(creature)).
printed("Shimmerwing Chimera",subtype(creature,"Chimera")).
printed("Shimmerwing Chimera",color(u)).
printed("Shimmerwing Chimera",keyword("flying")).
printed("Shimmerwing Chimera",ability(("Shimmerwing Chimera",1))).
ability(("Shimmerwing Chimera",1),triggered).
targeted(("Shimmerwing Chimera",1)).
may_trigger(("Shimmerwing Chimera",1),turn_begins(you)).
target(("Shimmerwing Chimera",1),1,0,1,permanent(filter(battlefield(you),type(enchantment)))).
target_limit(("Shimmerwing Chimera",1),1,not_source).
instruction(("Shimmerwing Chimera",1),1,slot(1),move(bounce)).

card("Shinechaser").
legal("Shinechaser").
printed_size("Shinechaser",1,1).
mana_value("Shinechaser",3).
cost_symbol("Shinechaser",1,w).
cost_symbol("Shinechaser",2,u).
identity("Shinechaser",w).
identity("Shinechaser",u).
printed("Shinechaser",type(creature)).
printed("Shinechaser",subtype(creature,"Faerie")).
printed("Shinechaser",color(w)).
printed("Shinechaser",color(u)).
printed("Shinechaser",keyword("flying")).
printed("Shinechaser",keyword("vigilance")).
printed("Shinechaser",ability(("Shinechaser",1))).
ability(("Shinechaser",1),static).
continuous(("Shinechaser",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Shinechaser",1),1,boost(1,1)).
printed("Shinechaser",ability(("Shinechaser",2))).
ability(("Shinechaser",2),static).
continuous(("Shinechaser",2),1,filter(self,anything),exists(filter(battlefield(you),type(enchantment)))).
change(("Shinechaser",2),1,boost(1,1)).

card("Shinen of Fear's Chill").
legal("Shinen of Fear's Chill").
printed_size("Shinen of Fear's Chill",3,2).
mana_value("Shinen of Fear's Chill",5).
cost_symbol("Shinen of Fear's Chill",1,b).
identity("Shinen of Fear's Chill",b).
printed("Shinen of Fear's Chill",type(creature)).
printed("Shinen of Fear's Chill",subtype(creature,"Spirit")).
printed("Shinen of Fear's Chill",color(b)).
printed("Shinen of Fear's Chill",ability(("Shinen of Fear's Chill",1))).
ability(("Shinen of Fear's Chill",1),static).
printed("Shinen of Fear's Chill",ability(("Shinen of Fear's Chill",2))).
ability(("Shinen of Fear's Chill",2),activated).
targeted(("Shinen of Fear's Chill",2)).
cost(("Shinen of Fear's Chill",2),give(discard,1,filter(self,anything))).
restriction(("Shinen of Fear's Chill",2),elsewhere).

card("Shinen of Flight's Wings").
legal("Shinen of Flight's Wings").
printed_size("Shinen of Flight's Wings",3,3).
mana_value("Shinen of Flight's Wings",5).
cost_symbol("Shinen of Flight's Wings",1,u).
identity("Shinen of Flight's Wings",u).
printed("Shinen of Flight's Wings",type(creature)).
printed("Shinen of Flight's Wings",subtype(creature,"Spirit")).
printed("Shinen of Flight's Wings",color(u)).
printed("Shinen of Flight's Wings",keyword("flying")).
printed("Shinen of Flight's Wings",ability(("Shinen of Flight's Wings",1))).
ability(("Shinen of Flight's Wings",1),activated).
targeted(("Shinen of Flight's Wings",1)).
lasting(("Shinen of Flight's Wings",1)).
continuous(("Shinen of Flight's Wings",1),1,filter(target,anything),always).
change(("Shinen of Flight's Wings",1),1,add(keyword("flying"))).
cost(("Shinen of Flight's Wings",1),give(discard,1,filter(self,anything))).
restriction(("Shinen of Flight's Wings",1),elsewhere).

card("Shinen of Fury's Fire").
legal("Shinen of Fury's Fire").
printed_size("Shinen of Fury's Fire",2,1).
mana_value("Shinen of Fury's Fire",3).
cost_symbol("Shinen of Fury's Fire",1,r).
identity("Shinen of Fury's Fire",r).
printed("Shinen of Fury's Fire",type(creature)).
printed("Shinen of Fury's Fire",subtype(creature,"Spirit")).
printed("Shinen of Fury's Fire",color(r)).
printed("Shinen of Fury's Fire",keyword("haste")).
printed("Shinen of Fury's Fire",ability(("Shinen of Fury's Fire",1))).
ability(("Shinen of Fury's Fire",1),activated).
targeted(("Shinen of Fury's Fire",1)).
lasting(("Shinen of Fury's Fire",1)).
continuous(("Shinen of Fury's Fire",1),1,filter(target,anything),always).
change(("Shinen of Fury's Fire",1),1,add(keyword("haste"))).
cost(("Shinen of Fury's Fire",1),give(discard,1,filter(self,anything))).
restriction(("Shinen of Fury's Fire",1),elsewhere).

card("Shinen of Life's Roar").
legal("Shinen of Life's Roar").
printed_size("Shinen of Life's Roar",1,2).
mana_value("Shinen of Life's Roar",2).
cost_symbol("Shinen of Life's Roar",1,g).
identity("Shinen of Life's Roar",g).
printed("Shinen of Life's Roar",type(creature)).
printed("Shinen of Life's Roar",subtype(creature,"Spirit")).
printed("Shinen of Life's Roar",color(g)).
printed("Shinen of Life's Roar",ability(("Shinen of Life's Roar",1))).
ability(("Shinen of Life's Roar",1),static).
printed("Shinen of Life's Roar",ability(("Shinen of Life's Roar",2))).
ability(("Shinen of Life's Roar",2),activated).
targeted(("Shinen of Life's Roar",2)).
cost(("Shinen of Life's Roar",2),give(discard,1,filter(self,anything))).
restriction(("Shinen of Life's Roar",2),elsewhere).

card("Shinen of Stars' Light").
legal("Shinen of Stars' Light").
printed_size("Shinen of Stars' Light",2,1).
mana_value("Shinen of Stars' Light",3).
cost_symbol("Shinen of Stars' Light",1,w).
identity("Shinen of Stars' Light",w).
printed("Shinen of Stars' Light",type(creature)).
printed("Shinen of Stars' Light",subtype(creature,"Spirit")).
printed("Shinen of Stars' Light",color(w)).
printed("Shinen of Stars' Light",keyword("first strike")).
printed("Shinen of Stars' Light",ability(("Shinen of Stars' Light",1))).
ability(("Shinen of Stars' Light",1),activated).
targeted(("Shinen of Stars' Light",1)).
lasting(("Shinen of Stars' Light",1)).
continuous(("Shinen of Stars' Light",1),1,filter(target,anything),always).
change(("Shinen of Stars' Light",1),1,add(keyword("first strike"))).
cost(("Shinen of Stars' Light",1),give(discard,1,filter(self,anything))).
restriction(("Shinen of Stars' Light",1),elsewhere).

card("Shineshadow Snarl").
legal("Shineshadow Snarl").
identity("Shineshadow Snarl",w).
identity("Shineshadow Snarl",b).
printed("Shineshadow Snarl",type(land)).
printed("Shineshadow Snarl",ability(("Shineshadow Snarl",1))).
ability(("Shineshadow Snarl",1),static).
on_entering(("Shineshadow Snarl",1)).
instruction(("Shineshadow Snarl",1),2,self,tap).
guard(("Shineshadow Snarl",1),2,only_if(unknown)).
printed("Shineshadow Snarl",ability(("Shineshadow Snarl",2))).
ability(("Shineshadow Snarl",2),activated).
tap_cost(("Shineshadow Snarl",2)).
adds(("Shineshadow Snarl",2),mana(or(w,b),1)).
instruction(("Shineshadow Snarl",2),1,game,might(mana)).

card("Shinestriker").
printed_size("Shinestriker",3,3).
mana_value("Shinestriker",6).
cost_symbol("Shinestriker",1,u).
cost_symbol("Shinestriker",2,u).
identity("Shinestriker",u).
printed("Shinestriker",type(creature)).
printed("Shinestriker",subtype(creature,"Elemental")).
printed("Shinestriker",color(u)).
printed("Shinestriker",keyword("flying")).
printed("Shinestriker",ability(("Shinestriker",1))).
ability(("Shinestriker",1),triggered).
triggers(("Shinestriker",1),enters(filter(self,anything))).
instruction(("Shinestriker",1),1,game,might(cards)).

card("Shinewend").
legal("Shinewend").
printed_size("Shinewend",0,0).
mana_value("Shinewend",2).
cost_symbol("Shinewend",1,w).
identity("Shinewend",w).
printed("Shinewend",type(creature)).
printed("Shinewend",subtype(creature,"Elemental")).
printed("Shinewend",color(w)).
printed("Shinewend",keyword("flying")).
printed("Shinewend",ability(("Shinewend",1))).
ability(("Shinewend",1),static).
on_entering(("Shinewend",1)).
instruction(("Shinewend",1),1,self,put("+1/+1",1)).
printed("Shinewend",ability(("Shinewend",2))).
ability(("Shinewend",2),activated).
targeted(("Shinewend",2)).
cost(("Shinewend",2),remove("+1/+1",1)).
target(("Shinewend",2),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Shinewend",2),1,slot(1),move(destroy)).
frail("Shinewend").

card("Shining Aerosaur").
legal("Shining Aerosaur").
printed_size("Shining Aerosaur",3,4).
mana_value("Shining Aerosaur",5).
cost_symbol("Shining Aerosaur",1,w).
identity("Shining Aerosaur",w).
printed("Shining Aerosaur",type(creature)).
printed("Shining Aerosaur",subtype(creature,"Dinosaur")).
printed("Shining Aerosaur",color(w)).
printed("Shining Aerosaur",keyword("flying")).

card("Shining Armor").
legal("Shining Armor").
mana_value("Shining Armor",2).
cost_symbol("Shining Armor",1,w).
identity("Shining Armor",w).
printed("Shining Armor",type(artifact)).
printed("Shining Armor",subtype(artifact,"Equipment")).
printed("Shining Armor",color(w)).
printed("Shining Armor",keyword("flash")).
printed("Shining Armor",keyword("equip")).
printed("Shining Armor",ability(("Shining Armor",1))).
ability(("Shining Armor",1),triggered).
targeted(("Shining Armor",1)).
triggers(("Shining Armor",1),enters(filter(self,anything))).
target(("Shining Armor",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Knight")))).
instruction(("Shining Armor",1),1,all,might(traits)).
instruction(("Shining Armor",1),1,all,might(size)).
instruction(("Shining Armor",1),1,all,might(presence)).
printed("Shining Armor",ability(("Shining Armor",2))).
ability(("Shining Armor",2),static).
continuous(("Shining Armor",2),1,filter(attached,anything),always).
change(("Shining Armor",2),1,boost(0,2)).
change(("Shining Armor",2),1,add(keyword("vigilance"))).
printed("Shining Armor",ability(("Shining Armor",3))).
ability(("Shining Armor",3),activated).
targeted(("Shining Armor",3)).
target(("Shining Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shining Armor",3),1,slot(1),attach).

card("Shining Shoal").
legal("Shining Shoal").
mana_value("Shining Shoal",2).
cost_symbol("Shining Shoal",1,w).
cost_symbol("Shining Shoal",2,w).
identity("Shining Shoal",w).
printed("Shining Shoal",type(instant)).
printed("Shining Shoal",subtype(instant,"Arcane")).
printed("Shining Shoal",color(w)).
printed("Shining Shoal",ability(("Shining Shoal",1))).
ability(("Shining Shoal",1),spell).
targeted(("Shining Shoal",1)).
target(("Shining Shoal",1),1,1,1,any).
instruction(("Shining Shoal",1),1,future,might(shield)).
instruction(("Shining Shoal",1),1,slot(1),might(redirecting)).
x_symbols("Shining Shoal",1).

card("Shinka Gatekeeper").
legal("Shinka Gatekeeper").
printed_size("Shinka Gatekeeper",3,2).
mana_value("Shinka Gatekeeper",3).
cost_symbol("Shinka Gatekeeper",1,r).
identity("Shinka Gatekeeper",r).
printed("Shinka Gatekeeper",type(creature)).
printed("Shinka Gatekeeper",subtype(creature,"Ogre")).
printed("Shinka Gatekeeper",subtype(creature,"Warrior")).
printed("Shinka Gatekeeper",color(r)).
printed("Shinka Gatekeeper",ability(("Shinka Gatekeeper",1))).
ability(("Shinka Gatekeeper",1),triggered).
may_trigger(("Shinka Gatekeeper",1),damage).
instruction(("Shinka Gatekeeper",1),1,all,might(damage)).
instruction(("Shinka Gatekeeper",1),1,game,might(life)).

card("Shinka, the Bloodsoaked Keep").
legal("Shinka, the Bloodsoaked Keep").
identity("Shinka, the Bloodsoaked Keep",r).
printed("Shinka, the Bloodsoaked Keep",supertype(legendary)).
printed("Shinka, the Bloodsoaked Keep",type(land)).
printed("Shinka, the Bloodsoaked Keep",ability(("Shinka, the Bloodsoaked Keep",1))).
ability(("Shinka, the Bloodsoaked Keep",1),activated).
tap_cost(("Shinka, the Bloodsoaked Keep",1)).
adds(("Shinka, the Bloodsoaked Keep",1),mana(r,1)).
instruction(("Shinka, the Bloodsoaked Keep",1),1,game,might(mana)).
printed("Shinka, the Bloodsoaked Keep",ability(("Shinka, the Bloodsoaked Keep",2))).
ability(("Shinka, the Bloodsoaked Keep",2),activated).
tap_cost(("Shinka, the Bloodsoaked Keep",2)).
targeted(("Shinka, the Bloodsoaked Keep",2)).
lasting(("Shinka, the Bloodsoaked Keep",2)).
continuous(("Shinka, the Bloodsoaked Keep",2),1,filter(target,anything),always).
change(("Shinka, the Bloodsoaked Keep",2),1,add(keyword("first strike"))).
target(("Shinka, the Bloodsoaked Keep",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Shinka, the Bloodsoaked Keep",2),1,slot(1),grant("first strike")).

card("Shinra Reinforcements").
legal("Shinra Reinforcements").
printed_size("Shinra Reinforcements",2,3).
mana_value("Shinra Reinforcements",3).
cost_symbol("Shinra Reinforcements",1,b).
identity("Shinra Reinforcements",b).
printed("Shinra Reinforcements",type(creature)).
printed("Shinra Reinforcements",subtype(creature,"Human")).
printed("Shinra Reinforcements",subtype(creature,"Soldier")).
printed("Shinra Reinforcements",color(b)).
printed("Shinra Reinforcements",ability(("Shinra Reinforcements",1))).
ability(("Shinra Reinforcements",1),triggered).
triggers(("Shinra Reinforcements",1),enters(filter(self,anything))).
instruction(("Shinra Reinforcements",1),1,game,might(cards)).
instruction(("Shinra Reinforcements",1),2,players(you),gain_life(3)).

card("Shinryu, Transcendent Rival").
legal("Shinryu, Transcendent Rival").
printed_size("Shinryu, Transcendent Rival",8,8).
mana_value("Shinryu, Transcendent Rival",5).
costless("Shinryu, Transcendent Rival").
identity("Shinryu, Transcendent Rival",b).
printed("Shinryu, Transcendent Rival",supertype(legendary)).
printed("Shinryu, Transcendent Rival",type(creature)).
printed("Shinryu, Transcendent Rival",subtype(creature,"Dragon")).
printed("Shinryu, Transcendent Rival",color(b)).
printed("Shinryu, Transcendent Rival",keyword("flying")).
printed("Shinryu, Transcendent Rival",ability(("Shinryu, Transcendent Rival",1))).
ability(("Shinryu, Transcendent Rival",1),static).
printed("Shinryu, Transcendent Rival",ability(("Shinryu, Transcendent Rival",2))).
ability(("Shinryu, Transcendent Rival",2),triggered).
may_trigger(("Shinryu, Transcendent Rival",2),state(unknown)).
instruction(("Shinryu, Transcendent Rival",2),1,game,might(rules)).
face_of("Shinryu, Transcendent Rival","Zenos yae Galvus // Shinryu, Transcendent Rival",2).

card("Shiny Impetus").
legal("Shiny Impetus").
mana_value("Shiny Impetus",3).
cost_symbol("Shiny Impetus",1,r).
identity("Shiny Impetus",r).
printed("Shiny Impetus",type(enchantment)).
printed("Shiny Impetus",subtype(enchantment,"Aura")).
printed("Shiny Impetus",color(r)).
printed("Shiny Impetus",keyword("enchant")).
printed("Shiny Impetus",ability(("Shiny Impetus",1))).
ability(("Shiny Impetus",1),static).
enchants(("Shiny Impetus",1)).
target(("Shiny Impetus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shiny Impetus",ability(("Shiny Impetus",2))).
ability(("Shiny Impetus",2),static).
continuous(("Shiny Impetus",2),1,filter(attached,anything),always).
change(("Shiny Impetus",2),1,boost(2,2)).
printed("Shiny Impetus",ability(("Shiny Impetus",3))).
ability(("Shiny Impetus",3),triggered).

card("Shipbreaker Kraken").
legal("Shipbreaker Kraken").
printed_size("Shipbreaker Kraken",6,6).
mana_value("Shipbreaker Kraken",6).
cost_symbol("Shipbreaker Kraken",1,u).
cost_symbol("Shipbreaker Kraken",2,u).
identity("Shipbreaker Kraken",u).
printed("Shipbreaker Kraken",type(creature)).
printed("Shipbreaker Kraken",subtype(creature,"Kraken")).
printed("Shipbreaker Kraken",color(u)).
printed("Shipbreaker Kraken",ability(("Shipbreaker Kraken",1))).
ability(("Shipbreaker Kraken",1),activated).
instruction(("Shipbreaker Kraken",1),1,self,might(traits)).
instruction(("Shipbreaker Kraken",1),1,self,might(size)).
instruction(("Shipbreaker Kraken",1),1,self,might(presence)).
instruction(("Shipbreaker Kraken",1),1,self,might(counters)).
printed("Shipbreaker Kraken",ability(("Shipbreaker Kraken",2))).
ability(("Shipbreaker Kraken",2),triggered).
targeted(("Shipbreaker Kraken",2)).

card("Shipwreck Dowser").
legal("Shipwreck Dowser").
printed_size("Shipwreck Dowser",3,3).
mana_value("Shipwreck Dowser",5).
cost_symbol("Shipwreck Dowser",1,u).
cost_symbol("Shipwreck Dowser",2,u).
identity("Shipwreck Dowser",u).
printed("Shipwreck Dowser",type(creature)).
printed("Shipwreck Dowser",subtype(creature,"Merfolk")).
printed("Shipwreck Dowser",subtype(creature,"Wizard")).
printed("Shipwreck Dowser",color(u)).
printed("Shipwreck Dowser",keyword("prowess")).
printed("Shipwreck Dowser",ability(("Shipwreck Dowser",1))).
ability(("Shipwreck Dowser",1),triggered).
targeted(("Shipwreck Dowser",1)).
triggers(("Shipwreck Dowser",1),enters(filter(self,anything))).
target(("Shipwreck Dowser",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Shipwreck Dowser",1),1,slot(1),might(presence)).
instruction(("Shipwreck Dowser",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Shipwreck Looter").
legal("Shipwreck Looter").
printed_size("Shipwreck Looter",2,1).
mana_value("Shipwreck Looter",2).
cost_symbol("Shipwreck Looter",1,u).
identity("Shipwreck Looter",u).
printed("Shipwreck Looter",type(creature)).
printed("Shipwreck Looter",subtype(creature,"Human")).
printed("Shipwreck Looter",subtype(creature,"Pirate")).
printed("Shipwreck Looter",color(u)).
printed("Shipwreck Looter",ability(("Shipwreck Looter",1))).
ability(("Shipwreck Looter",1),triggered).
triggers(("Shipwreck Looter",1),enters(filter(self,anything))).
triggers_if(("Shipwreck Looter",1),at_least(stat(you,"attackers"),1)).
instruction(("Shipwreck Looter",1),1,game,might(cards)).

card("Shipwreck Marsh").
legal("Shipwreck Marsh").
identity("Shipwreck Marsh",u).
identity("Shipwreck Marsh",b).
printed("Shipwreck Marsh",type(land)).
printed("Shipwreck Marsh",ability(("Shipwreck Marsh",1))).
ability(("Shipwreck Marsh",1),static).
on_entering(("Shipwreck Marsh",1)).
instruction(("Shipwreck Marsh",1),1,self,tap).
guard(("Shipwreck Marsh",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Shipwreck Marsh",ability(("Shipwreck Marsh",2))).
ability(("Shipwreck Marsh",2),activated).
tap_cost(("Shipwreck Marsh",2)).
adds(("Shipwreck Marsh",2),mana(or(u,b),1)).
instruction(("Shipwreck Marsh",2),1,game,might(mana)).

card("Shipwreck Moray").
legal("Shipwreck Moray").
printed_size("Shipwreck Moray",0,5).
mana_value("Shipwreck Moray",4).
cost_symbol("Shipwreck Moray",1,u).
identity("Shipwreck Moray",u).
printed("Shipwreck Moray",type(creature)).
printed("Shipwreck Moray",subtype(creature,"Fish")).
printed("Shipwreck Moray",color(u)).
printed("Shipwreck Moray",ability(("Shipwreck Moray",1))).
ability(("Shipwreck Moray",1),triggered).
triggers(("Shipwreck Moray",1),enters(filter(self,anything))).
instruction(("Shipwreck Moray",1),1,game,might(life)).
printed("Shipwreck Moray",ability(("Shipwreck Moray",2))).
ability(("Shipwreck Moray",2),activated).
lasting(("Shipwreck Moray",2)).
on_source(("Shipwreck Moray",2)).
continuous(("Shipwreck Moray",2),1,filter(target,anything),always).
change(("Shipwreck Moray",2),1,boost(2,-2)).
cost(("Shipwreck Moray",2),pay("energy",1)).
instruction(("Shipwreck Moray",2),1,self,boost(2,-2)).

card("Shipwreck Patrol").
printed_size("Shipwreck Patrol",3,3).
mana_value("Shipwreck Patrol",4).
cost_symbol("Shipwreck Patrol",1,u).
identity("Shipwreck Patrol",u).
printed("Shipwreck Patrol",type(creature)).
printed("Shipwreck Patrol",subtype(creature,"Merfolk")).
printed("Shipwreck Patrol",subtype(creature,"Warrior")).
printed("Shipwreck Patrol",color(u)).
printed("Shipwreck Patrol",ability(("Shipwreck Patrol",1))).
ability(("Shipwreck Patrol",1),triggered).
targeted(("Shipwreck Patrol",1)).
triggers(("Shipwreck Patrol",1),enters(filter(self,anything))).
target(("Shipwreck Patrol",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Shipwreck Patrol",1),1,slot(1),tap).
instruction(("Shipwreck Patrol",1),2,slot(1),put("stun",1)).

card("Shipwreck Sentry").
legal("Shipwreck Sentry").
printed_size("Shipwreck Sentry",3,3).
mana_value("Shipwreck Sentry",2).
cost_symbol("Shipwreck Sentry",1,u).
identity("Shipwreck Sentry",u).
printed("Shipwreck Sentry",type(creature)).
printed("Shipwreck Sentry",subtype(creature,"Human")).
printed("Shipwreck Sentry",subtype(creature,"Pirate")).
printed("Shipwreck Sentry",color(u)).
printed("Shipwreck Sentry",keyword("defender")).
printed("Shipwreck Sentry",ability(("Shipwreck Sentry",1))).
ability(("Shipwreck Sentry",1),static).

card("Shipwreck Sifters").
legal("Shipwreck Sifters").
printed_size("Shipwreck Sifters",1,2).
mana_value("Shipwreck Sifters",2).
cost_symbol("Shipwreck Sifters",1,u).
identity("Shipwreck Sifters",u).
printed("Shipwreck Sifters",type(creature)).
printed("Shipwreck Sifters",subtype(creature,"Spirit")).
printed("Shipwreck Sifters",color(u)).
printed("Shipwreck Sifters",ability(("Shipwreck Sifters",1))).
ability(("Shipwreck Sifters",1),triggered).
triggers(("Shipwreck Sifters",1),enters(filter(self,anything))).
instruction(("Shipwreck Sifters",1),1,game,draw).
instruction(("Shipwreck Sifters",1),2,game,might(cards)).
printed("Shipwreck Sifters",ability(("Shipwreck Sifters",2))).
ability(("Shipwreck Sifters",2),triggered).
may_trigger(("Shipwreck Sifters",2),cards).
instruction(("Shipwreck Sifters",2),1,self,put("+1/+1",1)).

card("Shipwreck Singer").
legal("Shipwreck Singer").
printed_size("Shipwreck Singer",1,2).
mana_value("Shipwreck Singer",2).
cost_symbol("Shipwreck Singer",1,u).
cost_symbol("Shipwreck Singer",2,b).
identity("Shipwreck Singer",u).
identity("Shipwreck Singer",b).
printed("Shipwreck Singer",type(creature)).
printed("Shipwreck Singer",subtype(creature,"Siren")).
printed("Shipwreck Singer",color(u)).
printed("Shipwreck Singer",color(b)).
printed("Shipwreck Singer",keyword("flying")).
printed("Shipwreck Singer",ability(("Shipwreck Singer",1))).
ability(("Shipwreck Singer",1),activated).
targeted(("Shipwreck Singer",1)).
target(("Shipwreck Singer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("Shipwreck Singer",ability(("Shipwreck Singer",2))).
ability(("Shipwreck Singer",2),activated).
tap_cost(("Shipwreck Singer",2)).
lasting(("Shipwreck Singer",2)).
continuous(("Shipwreck Singer",2),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Shipwreck Singer",2),1,boost(-1,-1)).
instruction(("Shipwreck Singer",2),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(-1,-1)).

card("Shire Scarecrow").
legal("Shire Scarecrow").
printed_size("Shire Scarecrow",0,3).
mana_value("Shire Scarecrow",2).
printed("Shire Scarecrow",type(artifact)).
printed("Shire Scarecrow",type(creature)).
printed("Shire Scarecrow",subtype(creature,"Scarecrow")).
printed("Shire Scarecrow",keyword("defender")).
printed("Shire Scarecrow",ability(("Shire Scarecrow",1))).
ability(("Shire Scarecrow",1),activated).
adds(("Shire Scarecrow",1),mana(any_color,1)).
restriction(("Shire Scarecrow",1),each_turn(1)).
instruction(("Shire Scarecrow",1),1,game,might(mana)).

card("Shire Shirriff").
legal("Shire Shirriff").
printed_size("Shire Shirriff",2,2).
mana_value("Shire Shirriff",2).
cost_symbol("Shire Shirriff",1,w).
identity("Shire Shirriff",w).
printed("Shire Shirriff",type(creature)).
printed("Shire Shirriff",subtype(creature,"Halfling")).
printed("Shire Shirriff",subtype(creature,"Soldier")).
printed("Shire Shirriff",color(w)).
printed("Shire Shirriff",keyword("vigilance")).
printed("Shire Shirriff",ability(("Shire Shirriff",1))).
ability(("Shire Shirriff",1),triggered).
triggers(("Shire Shirriff",1),enters(filter(self,anything))).
instruction(("Shire Shirriff",1),1,all,might(presence)).
instruction(("Shire Shirriff",1),1,game,might(cards)).
returns_exiled("Shire Shirriff").

card("Shire Terrace").
legal("Shire Terrace").
printed("Shire Terrace",type(land)).
printed("Shire Terrace",ability(("Shire Terrace",1))).
ability(("Shire Terrace",1),activated).
tap_cost(("Shire Terrace",1)).
adds(("Shire Terrace",1),mana(c,1)).
instruction(("Shire Terrace",1),1,game,might(mana)).
printed("Shire Terrace",ability(("Shire Terrace",2))).
ability(("Shire Terrace",2),activated).
tap_cost(("Shire Terrace",2)).
cost(("Shire Terrace",2),give(sacrifice,1,filter(self,anything))).
instruction(("Shire Terrace",2),1,game,might(newcomers)).
instruction(("Shire Terrace",2),1,game,might(cards)).

card("Shirei, Shizo's Caretaker").
legal("Shirei, Shizo's Caretaker").
printed_size("Shirei, Shizo's Caretaker",2,2).
mana_value("Shirei, Shizo's Caretaker",5).
cost_symbol("Shirei, Shizo's Caretaker",1,b).
identity("Shirei, Shizo's Caretaker",b).
printed("Shirei, Shizo's Caretaker",supertype(legendary)).
printed("Shirei, Shizo's Caretaker",type(creature)).
printed("Shirei, Shizo's Caretaker",subtype(creature,"Spirit")).
printed("Shirei, Shizo's Caretaker",color(b)).
printed("Shirei, Shizo's Caretaker",ability(("Shirei, Shizo's Caretaker",1))).
ability(("Shirei, Shizo's Caretaker",1),triggered).
may_trigger(("Shirei, Shizo's Caretaker",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Shirei, Shizo's Caretaker",1),cards).
instruction(("Shirei, Shizo's Caretaker",1),1,future,might(anything)).

card("Shisato, Whispering Hunter").
legal("Shisato, Whispering Hunter").
printed_size("Shisato, Whispering Hunter",2,2).
mana_value("Shisato, Whispering Hunter",4).
cost_symbol("Shisato, Whispering Hunter",1,g).
identity("Shisato, Whispering Hunter",g).
printed("Shisato, Whispering Hunter",supertype(legendary)).
printed("Shisato, Whispering Hunter",type(creature)).
printed("Shisato, Whispering Hunter",subtype(creature,"Snake")).
printed("Shisato, Whispering Hunter",subtype(creature,"Warrior")).
printed("Shisato, Whispering Hunter",color(g)).
printed("Shisato, Whispering Hunter",ability(("Shisato, Whispering Hunter",1))).
ability(("Shisato, Whispering Hunter",1),triggered).
may_trigger(("Shisato, Whispering Hunter",1),turn_begins(you)).
instruction(("Shisato, Whispering Hunter",1),1,all,might(presence)).
instruction(("Shisato, Whispering Hunter",1),1,game,might(cards)).
printed("Shisato, Whispering Hunter",ability(("Shisato, Whispering Hunter",2))).
ability(("Shisato, Whispering Hunter",2),triggered).

card("Shiv").
identity("Shiv",r).
printed("Shiv",type(plane)).
printed("Shiv",subtype(plane,"Dominaria")).
printed("Shiv",ability(("Shiv",1))).
ability(("Shiv",1),static).
ability(("Shiv",3),activated).
lasting(("Shiv",3)).
on_source(("Shiv",3)).
continuous(("Shiv",3),1,filter(target,anything),always).
change(("Shiv",3),1,boost(1,0)).
instruction(("Shiv",3),1,self,boost(1,0)).
continuous(("Shiv",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Shiv",1),1,add(ability(("Shiv",3)))).
printed("Shiv",ability(("Shiv",2))).
ability(("Shiv",2),triggered).

card("Shiva, Warden of Ice").
legal("Shiva, Warden of Ice").
printed_size("Shiva, Warden of Ice",4,5).
mana_value("Shiva, Warden of Ice",3).
costless("Shiva, Warden of Ice").
identity("Shiva, Warden of Ice",u).
printed("Shiva, Warden of Ice",supertype(legendary)).
printed("Shiva, Warden of Ice",type(enchantment)).
printed("Shiva, Warden of Ice",type(creature)).
printed("Shiva, Warden of Ice",subtype(enchantment,"Saga")).
printed("Shiva, Warden of Ice",subtype(creature,"Elemental")).
printed("Shiva, Warden of Ice",color(u)).
printed("Shiva, Warden of Ice",ability(("Shiva, Warden of Ice",1))).
ability(("Shiva, Warden of Ice",1),triggered).
targeted(("Shiva, Warden of Ice",1)).
triggers(("Shiva, Warden of Ice",1),enters(filter(self,anything))).
may_trigger(("Shiva, Warden of Ice",1),turn_begins(you)).
may_trigger(("Shiva, Warden of Ice",1),more_lore).
target(("Shiva, Warden of Ice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shiva, Warden of Ice",ability(("Shiva, Warden of Ice",2))).
ability(("Shiva, Warden of Ice",2),triggered).
may_trigger(("Shiva, Warden of Ice",2),turn_begins(you)).
may_trigger(("Shiva, Warden of Ice",2),more_lore).
instruction(("Shiva, Warden of Ice",2),1,each(filter(battlefield(opponents),type(land))),tap).
instruction(("Shiva, Warden of Ice",2),2,future,might(anything)).
starts_with("Shiva, Warden of Ice","lore",1).
face_of("Shiva, Warden of Ice","Jill, Shiva's Dominant // Shiva, Warden of Ice",2).

card("Shivan Branch-Burner").
legal("Shivan Branch-Burner").
printed_size("Shivan Branch-Burner",4,4).
mana_value("Shivan Branch-Burner",7).
cost_symbol("Shivan Branch-Burner",1,r).
cost_symbol("Shivan Branch-Burner",2,r).
identity("Shivan Branch-Burner",r).
printed("Shivan Branch-Burner",type(creature)).
printed("Shivan Branch-Burner",subtype(creature,"Dragon")).
printed("Shivan Branch-Burner",color(r)).
printed("Shivan Branch-Burner",keyword("convoke")).
printed("Shivan Branch-Burner",keyword("flying")).
printed("Shivan Branch-Burner",keyword("haste")).

card("Shivan Devastator").
legal("Shivan Devastator").
printed_size("Shivan Devastator",0,0).
mana_value("Shivan Devastator",1).
cost_symbol("Shivan Devastator",1,r).
identity("Shivan Devastator",r).
printed("Shivan Devastator",type(creature)).
printed("Shivan Devastator",subtype(creature,"Dragon")).
printed("Shivan Devastator",subtype(creature,"Hydra")).
printed("Shivan Devastator",color(r)).
printed("Shivan Devastator",keyword("flying")).
printed("Shivan Devastator",keyword("haste")).
printed("Shivan Devastator",ability(("Shivan Devastator",1))).
ability(("Shivan Devastator",1),static).
on_entering(("Shivan Devastator",1)).
instruction(("Shivan Devastator",1),1,self,put("+1/+1",x)).
x_symbols("Shivan Devastator",1).
frail("Shivan Devastator").

card("Shivan Dragon").
legal("Shivan Dragon").
printed_size("Shivan Dragon",5,5).
mana_value("Shivan Dragon",6).
cost_symbol("Shivan Dragon",1,r).
cost_symbol("Shivan Dragon",2,r).
identity("Shivan Dragon",r).
printed("Shivan Dragon",type(creature)).
printed("Shivan Dragon",subtype(creature,"Dragon")).
printed("Shivan Dragon",color(r)).
printed("Shivan Dragon",keyword("flying")).
printed("Shivan Dragon",ability(("Shivan Dragon",1))).
ability(("Shivan Dragon",1),activated).
lasting(("Shivan Dragon",1)).
on_source(("Shivan Dragon",1)).
continuous(("Shivan Dragon",1),1,filter(target,anything),always).
change(("Shivan Dragon",1),1,boost(1,0)).
instruction(("Shivan Dragon",1),1,self,boost(1,0)).

card("Shivan Emissary").
legal("Shivan Emissary").
printed_size("Shivan Emissary",1,1).
mana_value("Shivan Emissary",3).
cost_symbol("Shivan Emissary",1,r).
identity("Shivan Emissary",b).
identity("Shivan Emissary",r).
printed("Shivan Emissary",type(creature)).
printed("Shivan Emissary",subtype(creature,"Human")).
printed("Shivan Emissary",subtype(creature,"Wizard")).
printed("Shivan Emissary",color(r)).
printed("Shivan Emissary",keyword("kicker")).
printed("Shivan Emissary",ability(("Shivan Emissary",1))).
ability(("Shivan Emissary",1),triggered).
targeted(("Shivan Emissary",1)).
triggers(("Shivan Emissary",1),enters(filter(self,anything))).
triggers_if(("Shivan Emissary",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Shivan Emissary",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Shivan Emissary",1),1,slot(1),move(destroy)).

card("Shivan Fire").
legal("Shivan Fire").
mana_value("Shivan Fire",1).
cost_symbol("Shivan Fire",1,r).
identity("Shivan Fire",r).
printed("Shivan Fire",type(instant)).
printed("Shivan Fire",color(r)).
printed("Shivan Fire",keyword("kicker")).
printed("Shivan Fire",ability(("Shivan Fire",1))).
ability(("Shivan Fire",1),spell).
targeted(("Shivan Fire",1)).
target(("Shivan Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shivan Fire",1),1,slot(1),might(damage)).
instruction(("Shivan Fire",1),1,game,might(life)).
instruction(("Shivan Fire",1),1,self,might(damage)).

card("Shivan Gorge").
legal("Shivan Gorge").
identity("Shivan Gorge",r).
printed("Shivan Gorge",supertype(legendary)).
printed("Shivan Gorge",type(land)).
printed("Shivan Gorge",ability(("Shivan Gorge",1))).
ability(("Shivan Gorge",1),activated).
tap_cost(("Shivan Gorge",1)).
adds(("Shivan Gorge",1),mana(c,1)).
instruction(("Shivan Gorge",1),1,game,might(mana)).
printed("Shivan Gorge",ability(("Shivan Gorge",2))).
ability(("Shivan Gorge",2),activated).
tap_cost(("Shivan Gorge",2)).
instruction(("Shivan Gorge",2),1,players(opponents),damage(1)).

card("Shivan Harvest").
legal("Shivan Harvest").
mana_value("Shivan Harvest",2).
cost_symbol("Shivan Harvest",1,r).
identity("Shivan Harvest",r).
printed("Shivan Harvest",type(enchantment)).
printed("Shivan Harvest",color(r)).
printed("Shivan Harvest",ability(("Shivan Harvest",1))).
ability(("Shivan Harvest",1),activated).
targeted(("Shivan Harvest",1)).
cost(("Shivan Harvest",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Shivan Harvest",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Shivan Harvest",1),1,slot(1),move(destroy)).

card("Shivan Hellkite").
legal("Shivan Hellkite").
printed_size("Shivan Hellkite",5,5).
mana_value("Shivan Hellkite",7).
cost_symbol("Shivan Hellkite",1,r).
cost_symbol("Shivan Hellkite",2,r).
identity("Shivan Hellkite",r).
printed("Shivan Hellkite",type(creature)).
printed("Shivan Hellkite",subtype(creature,"Dragon")).
printed("Shivan Hellkite",color(r)).
printed("Shivan Hellkite",keyword("flying")).
printed("Shivan Hellkite",ability(("Shivan Hellkite",1))).
ability(("Shivan Hellkite",1),activated).
targeted(("Shivan Hellkite",1)).
target(("Shivan Hellkite",1),1,1,1,any).
instruction(("Shivan Hellkite",1),1,slot(1),damage(1)).

card("Shivan Meteor").
legal("Shivan Meteor").
mana_value("Shivan Meteor",5).
cost_symbol("Shivan Meteor",1,r).
cost_symbol("Shivan Meteor",2,r).
identity("Shivan Meteor",r).
printed("Shivan Meteor",type(sorcery)).
printed("Shivan Meteor",color(r)).
printed("Shivan Meteor",keyword("suspend")).
printed("Shivan Meteor",ability(("Shivan Meteor",1))).
ability(("Shivan Meteor",1),spell).
targeted(("Shivan Meteor",1)).
target(("Shivan Meteor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shivan Meteor",1),1,slot(1),damage(13)).

card("Shivan Oasis").
legal("Shivan Oasis").
identity("Shivan Oasis",r).
identity("Shivan Oasis",g).
printed("Shivan Oasis",type(land)).
printed("Shivan Oasis",ability(("Shivan Oasis",1))).
ability(("Shivan Oasis",1),static).
on_entering(("Shivan Oasis",1)).
instruction(("Shivan Oasis",1),1,self,tap).
printed("Shivan Oasis",ability(("Shivan Oasis",2))).
ability(("Shivan Oasis",2),activated).
tap_cost(("Shivan Oasis",2)).
adds(("Shivan Oasis",2),mana(or(r,g),1)).
instruction(("Shivan Oasis",2),1,game,might(mana)).

card("Shivan Phoenix").
legal("Shivan Phoenix").
printed_size("Shivan Phoenix",3,4).
mana_value("Shivan Phoenix",6).
cost_symbol("Shivan Phoenix",1,r).
cost_symbol("Shivan Phoenix",2,r).
identity("Shivan Phoenix",r).
printed("Shivan Phoenix",type(creature)).
printed("Shivan Phoenix",subtype(creature,"Phoenix")).
printed("Shivan Phoenix",color(r)).
printed("Shivan Phoenix",keyword("flying")).
printed("Shivan Phoenix",ability(("Shivan Phoenix",1))).
ability(("Shivan Phoenix",1),triggered).
triggers(("Shivan Phoenix",1),dies(filter(self,anything))).
instruction(("Shivan Phoenix",1),1,self,move(bounce)).

card("Shivan Raptor").
legal("Shivan Raptor").
printed_size("Shivan Raptor",3,1).
mana_value("Shivan Raptor",3).
cost_symbol("Shivan Raptor",1,r).
identity("Shivan Raptor",r).
printed("Shivan Raptor",type(creature)).
printed("Shivan Raptor",subtype(creature,"Dinosaur")).
printed("Shivan Raptor",color(r)).
printed("Shivan Raptor",keyword("first strike")).
printed("Shivan Raptor",keyword("haste")).
printed("Shivan Raptor",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Shivan Reef").
legal("Shivan Reef").
identity("Shivan Reef",u).
identity("Shivan Reef",r).
printed("Shivan Reef",type(land)).
printed("Shivan Reef",ability(("Shivan Reef",1))).
ability(("Shivan Reef",1),activated).
tap_cost(("Shivan Reef",1)).
adds(("Shivan Reef",1),mana(c,1)).
instruction(("Shivan Reef",1),1,game,might(mana)).
printed("Shivan Reef",ability(("Shivan Reef",2))).
ability(("Shivan Reef",2),activated).
tap_cost(("Shivan Reef",2)).
adds(("Shivan Reef",2),mana(or(u,r),1)).
instruction(("Shivan Reef",2),1,game,might(mana)).
instruction(("Shivan Reef",2),2,players(you),damage(1)).

card("Shivan Sand-Mage").
legal("Shivan Sand-Mage").
printed_size("Shivan Sand-Mage",3,2).
mana_value("Shivan Sand-Mage",4).
cost_symbol("Shivan Sand-Mage",1,r).
cost_symbol("Shivan Sand-Mage",2,r).
identity("Shivan Sand-Mage",r).
printed("Shivan Sand-Mage",type(creature)).
printed("Shivan Sand-Mage",subtype(creature,"Lizard")).
printed("Shivan Sand-Mage",subtype(creature,"Shaman")).
printed("Shivan Sand-Mage",color(r)).
printed("Shivan Sand-Mage",keyword("suspend")).
printed("Shivan Sand-Mage",ability(("Shivan Sand-Mage",1))).
ability(("Shivan Sand-Mage",1),triggered).
targeted(("Shivan Sand-Mage",1)).
triggers(("Shivan Sand-Mage",1),enters(filter(self,anything))).
mode_target(("Shivan Sand-Mage",1),1,card(unknown)).
mode_target(("Shivan Sand-Mage",1),2,card(unknown)).
target(("Shivan Sand-Mage",1),1,1,1,roughly(card(unknown))).
target_limit(("Shivan Sand-Mage",1),1,modal).
instruction(("Shivan Sand-Mage",1),1,slot(1),might(counters)).
instruction(("Shivan Sand-Mage",1),1,slot(1),might(presence)).

card("Shivan Wumpus").
legal("Shivan Wumpus").
printed_size("Shivan Wumpus",6,6).
mana_value("Shivan Wumpus",4).
cost_symbol("Shivan Wumpus",1,r).
identity("Shivan Wumpus",r).
printed("Shivan Wumpus",type(creature)).
printed("Shivan Wumpus",subtype(creature,"Beast")).
printed("Shivan Wumpus",color(r)).
printed("Shivan Wumpus",keyword("trample")).
printed("Shivan Wumpus",ability(("Shivan Wumpus",1))).
ability(("Shivan Wumpus",1),triggered).
triggers(("Shivan Wumpus",1),enters(filter(self,anything))).
instruction(("Shivan Wumpus",1),1,all,might(presence)).
instruction(("Shivan Wumpus",1),1,game,might(cards)).
instruction(("Shivan Wumpus",1),1,self,might(presence)).

card("Shivan Wurm").
legal("Shivan Wurm").
printed_size("Shivan Wurm",7,7).
mana_value("Shivan Wurm",5).
cost_symbol("Shivan Wurm",1,r).
cost_symbol("Shivan Wurm",2,g).
identity("Shivan Wurm",r).
identity("Shivan Wurm",g).
printed("Shivan Wurm",type(creature)).
printed("Shivan Wurm",subtype(creature,"Wurm")).
printed("Shivan Wurm",color(r)).
printed("Shivan Wurm",color(g)).
printed("Shivan Wurm",keyword("trample")).
printed("Shivan Wurm",ability(("Shivan Wurm",1))).
ability(("Shivan Wurm",1),triggered).
triggers(("Shivan Wurm",1),enters(filter(self,anything))).
instruction(("Shivan Wurm",1),1,all,might(presence)).
instruction(("Shivan Wurm",1),1,game,might(cards)).

card("Shivan Zombie").
legal("Shivan Zombie").
printed_size("Shivan Zombie",2,2).
mana_value("Shivan Zombie",2).
cost_symbol("Shivan Zombie",1,b).
cost_symbol("Shivan Zombie",2,r).
identity("Shivan Zombie",b).
identity("Shivan Zombie",r).
printed("Shivan Zombie",type(creature)).
printed("Shivan Zombie",subtype(creature,"Phyrexian")).
printed("Shivan Zombie",subtype(creature,"Barbarian")).
printed("Shivan Zombie",subtype(creature,"Zombie")).
printed("Shivan Zombie",color(b)).
printed("Shivan Zombie",color(r)).
printed("Shivan Zombie",keyword("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Shiv's Embrace").
legal("Shiv's Embrace").
mana_value("Shiv's Embrace",4).
cost_symbol("Shiv's Embrace",1,r).
cost_symbol("Shiv's Embrace",2,r).
identity("Shiv's Embrace",r).
printed("Shiv's Embrace",type(enchantment)).
printed("Shiv's Embrace",subtype(enchantment,"Aura")).
printed("Shiv's Embrace",color(r)).
printed("Shiv's Embrace",keyword("enchant")).
printed("Shiv's Embrace",ability(("Shiv's Embrace",1))).
ability(("Shiv's Embrace",1),static).
enchants(("Shiv's Embrace",1)).
target(("Shiv's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shiv's Embrace",ability(("Shiv's Embrace",2))).
ability(("Shiv's Embrace",2),static).
continuous(("Shiv's Embrace",2),1,filter(attached,anything),always).
change(("Shiv's Embrace",2),1,boost(2,2)).
change(("Shiv's Embrace",2),1,add(keyword("flying"))).
printed("Shiv's Embrace",ability(("Shiv's Embrace",3))).
ability(("Shiv's Embrace",3),activated).
lasting(("Shiv's Embrace",3)).
continuous(("Shiv's Embrace",3),1,filter(target,anything),always).
change(("Shiv's Embrace",3),1,boost(1,0)).
instruction(("Shiv's Embrace",3),1,each(filter(attached,anything)),boost(1,0)).

card("Shizo, Death's Storehouse").
legal("Shizo, Death's Storehouse").
identity("Shizo, Death's Storehouse",b).
printed("Shizo, Death's Storehouse",supertype(legendary)).
printed("Shizo, Death's Storehouse",type(land)).
printed("Shizo, Death's Storehouse",ability(("Shizo, Death's Storehouse",1))).
ability(("Shizo, Death's Storehouse",1),activated).
tap_cost(("Shizo, Death's Storehouse",1)).
adds(("Shizo, Death's Storehouse",1),mana(b,1)).
instruction(("Shizo, Death's Storehouse",1),1,game,might(mana)).
printed("Shizo, Death's Storehouse",ability(("Shizo, Death's Storehouse",2))).
ability(("Shizo, Death's Storehouse",2),activated).
tap_cost(("Shizo, Death's Storehouse",2)).
targeted(("Shizo, Death's Storehouse",2)).
lasting(("Shizo, Death's Storehouse",2)).
continuous(("Shizo, Death's Storehouse",2),1,filter(target,anything),always).
change(("Shizo, Death's Storehouse",2),1,add(keyword("fear"))).
target(("Shizo, Death's Storehouse",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Shizo, Death's Storehouse",2),1,slot(1),grant("fear")).

card("Shizuko, Caller of Autumn").
legal("Shizuko, Caller of Autumn").
printed_size("Shizuko, Caller of Autumn",2,3).
mana_value("Shizuko, Caller of Autumn",3).
cost_symbol("Shizuko, Caller of Autumn",1,g).
cost_symbol("Shizuko, Caller of Autumn",2,g).
identity("Shizuko, Caller of Autumn",g).
printed("Shizuko, Caller of Autumn",supertype(legendary)).
printed("Shizuko, Caller of Autumn",type(creature)).
printed("Shizuko, Caller of Autumn",subtype(creature,"Snake")).
printed("Shizuko, Caller of Autumn",subtype(creature,"Shaman")).
printed("Shizuko, Caller of Autumn",color(g)).
printed("Shizuko, Caller of Autumn",ability(("Shizuko, Caller of Autumn",1))).
ability(("Shizuko, Caller of Autumn",1),triggered).
adds(("Shizuko, Caller of Autumn",1),mana(g,3)).
may_trigger(("Shizuko, Caller of Autumn",1),turn_begins(everyone)).
instruction(("Shizuko, Caller of Autumn",1),1,game,might(mana)).
instruction(("Shizuko, Caller of Autumn",1),1,self,might(brief(traits))).

card("Shoal Kraken").
legal("Shoal Kraken").
printed_size("Shoal Kraken",3,5).
mana_value("Shoal Kraken",5).
cost_symbol("Shoal Kraken",1,u).
identity("Shoal Kraken",u).
printed("Shoal Kraken",type(creature)).
printed("Shoal Kraken",subtype(creature,"Kraken")).
printed("Shoal Kraken",color(u)).
printed("Shoal Kraken",ability(("Shoal Kraken",1))).
ability(("Shoal Kraken",1),triggered).
triggers(("Shoal Kraken",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Shoal Kraken",1),1,game,might(cards)).

card("Shoal Serpent").
legal("Shoal Serpent").
printed_size("Shoal Serpent",5,5).
mana_value("Shoal Serpent",6).
cost_symbol("Shoal Serpent",1,u).
identity("Shoal Serpent",u).
printed("Shoal Serpent",type(creature)).
printed("Shoal Serpent",subtype(creature,"Serpent")).
printed("Shoal Serpent",color(u)).
printed("Shoal Serpent",keyword("defender")).
printed("Shoal Serpent",ability(("Shoal Serpent",1))).
ability(("Shoal Serpent",1),triggered).
lasting(("Shoal Serpent",1)).
on_source(("Shoal Serpent",1)).
continuous(("Shoal Serpent",1),1,filter(target,anything),always).
change(("Shoal Serpent",1),1,remove(keyword("defender"))).
triggers(("Shoal Serpent",1),enters(filter(battlefield(you),type(land)))).
instruction(("Shoal Serpent",1),1,self,begin(turn)).
instruction(("Shoal Serpent",1),1,self,otherwise(brief(traits))).

card("Shock").
legal("Shock").
mana_value("Shock",1).
cost_symbol("Shock",1,r).
identity("Shock",r).
printed("Shock",type(instant)).
printed("Shock",color(r)).
printed("Shock",ability(("Shock",1))).
ability(("Shock",1),spell).
targeted(("Shock",1)).
target(("Shock",1),1,1,1,any).
instruction(("Shock",1),1,slot(1),damage(2)).

card("Shock Brigade").
legal("Shock Brigade").
printed_size("Shock Brigade",1,3).
mana_value("Shock Brigade",2).
cost_symbol("Shock Brigade",1,r).
identity("Shock Brigade",r).
printed("Shock Brigade",type(creature)).
printed("Shock Brigade",subtype(creature,"Goblin")).
printed("Shock Brigade",subtype(creature,"Soldier")).
printed("Shock Brigade",color(r)).
printed("Shock Brigade",keyword("menace")).
printed("Shock Brigade",keyword("mobilize")).

card("Shock Troops").
legal("Shock Troops").
printed_size("Shock Troops",2,2).
mana_value("Shock Troops",4).
cost_symbol("Shock Troops",1,r).
identity("Shock Troops",r).
printed("Shock Troops",type(creature)).
printed("Shock Troops",subtype(creature,"Human")).
printed("Shock Troops",subtype(creature,"Soldier")).
printed("Shock Troops",color(r)).
printed("Shock Troops",ability(("Shock Troops",1))).
ability(("Shock Troops",1),activated).
targeted(("Shock Troops",1)).
cost(("Shock Troops",1),give(sacrifice,1,filter(self,anything))).
target(("Shock Troops",1),1,1,1,any).
instruction(("Shock Troops",1),1,slot(1),damage(2)).

card("Shocker").
legal("Shocker").
printed_size("Shocker",1,1).
mana_value("Shocker",2).
cost_symbol("Shocker",1,r).
identity("Shocker",r).
printed("Shocker",type(creature)).
printed("Shocker",subtype(creature,"Insect")).
printed("Shocker",color(r)).
printed("Shocker",ability(("Shocker",1))).
ability(("Shocker",1),triggered).
may_trigger(("Shocker",1),damage).
instruction(("Shocker",1),1,game,might(cards)).

card("Shocker, Unshakable").
legal("Shocker, Unshakable").
printed_size("Shocker, Unshakable",5,5).
mana_value("Shocker, Unshakable",6).
cost_symbol("Shocker, Unshakable",1,r).
cost_symbol("Shocker, Unshakable",2,r).
identity("Shocker, Unshakable",r).
printed("Shocker, Unshakable",supertype(legendary)).
printed("Shocker, Unshakable",type(creature)).
printed("Shocker, Unshakable",subtype(creature,"Human")).
printed("Shocker, Unshakable",subtype(creature,"Rogue")).
printed("Shocker, Unshakable",subtype(creature,"Villain")).
printed("Shocker, Unshakable",color(r)).
printed("Shocker, Unshakable",ability(("Shocker, Unshakable",1))).
ability(("Shocker, Unshakable",1),static).
continuous(("Shocker, Unshakable",1),1,filter(self,anything),your_turn).
change(("Shocker, Unshakable",1),1,add(keyword("first strike"))).
printed("Shocker, Unshakable",ability(("Shocker, Unshakable",2))).
ability(("Shocker, Unshakable",2),triggered).
targeted(("Shocker, Unshakable",2)).
triggers(("Shocker, Unshakable",2),enters(filter(self,anything))).
target(("Shocker, Unshakable",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shocker, Unshakable",2),1,slot(1),damage(2)).
instruction(("Shocker, Unshakable",2),2,slot(1),might(damage)).
instruction(("Shocker, Unshakable",2),2,game,might(life)).

card("Shocking Grasp").
legal("Shocking Grasp").
mana_value("Shocking Grasp",2).
cost_symbol("Shocking Grasp",1,u).
identity("Shocking Grasp",u).
printed("Shocking Grasp",type(instant)).
printed("Shocking Grasp",color(u)).
printed("Shocking Grasp",ability(("Shocking Grasp",1))).
ability(("Shocking Grasp",1),spell).
targeted(("Shocking Grasp",1)).
lasting(("Shocking Grasp",1)).
continuous(("Shocking Grasp",1),1,filter(target,anything),always).
change(("Shocking Grasp",1),1,boost(-2,0)).
target(("Shocking Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shocking Grasp",1),1,slot(1),boost(-2,0)).
instruction(("Shocking Grasp",1),2,game,draw).

card("Shocking Sharpshooter").
legal("Shocking Sharpshooter").
printed_size("Shocking Sharpshooter",1,3).
mana_value("Shocking Sharpshooter",2).
cost_symbol("Shocking Sharpshooter",1,r).
identity("Shocking Sharpshooter",r).
printed("Shocking Sharpshooter",type(creature)).
printed("Shocking Sharpshooter",subtype(creature,"Human")).
printed("Shocking Sharpshooter",subtype(creature,"Archer")).
printed("Shocking Sharpshooter",color(r)).
printed("Shocking Sharpshooter",keyword("reach")).
printed("Shocking Sharpshooter",ability(("Shocking Sharpshooter",1))).
ability(("Shocking Sharpshooter",1),triggered).
targeted(("Shocking Sharpshooter",1)).
triggers(("Shocking Sharpshooter",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Shocking Sharpshooter",1),1,1,1,player(opponents)).
instruction(("Shocking Sharpshooter",1),1,slot(1),damage(1)).

card("Shockmaw Dragon").
legal("Shockmaw Dragon").
printed_size("Shockmaw Dragon",4,4).
mana_value("Shockmaw Dragon",6).
cost_symbol("Shockmaw Dragon",1,r).
cost_symbol("Shockmaw Dragon",2,r).
identity("Shockmaw Dragon",r).
printed("Shockmaw Dragon",type(creature)).
printed("Shockmaw Dragon",subtype(creature,"Dragon")).
printed("Shockmaw Dragon",color(r)).
printed("Shockmaw Dragon",keyword("flying")).
printed("Shockmaw Dragon",ability(("Shockmaw Dragon",1))).
ability(("Shockmaw Dragon",1),triggered).

card("Shoe Tree").
printed_size("Shoe Tree",3,3).
mana_value("Shoe Tree",5).
cost_symbol("Shoe Tree",1,g).
identity("Shoe Tree",g).
printed("Shoe Tree",type(creature)).
printed("Shoe Tree",subtype(creature,"Treefolk")).
printed("Shoe Tree",color(g)).
printed("Shoe Tree",ability(("Shoe Tree",1))).
ability(("Shoe Tree",1),static).
on_entering(("Shoe Tree",1)).
instruction(("Shoe Tree",1),1,self,might(counters)).
instruction(("Shoe Tree",1),2,self,might(counters)).
printed("Shoe Tree",ability(("Shoe Tree",2))).
ability(("Shoe Tree",2),static).
continuous(("Shoe Tree",2),1,filter(self,anything),always).
change(("Shoe Tree",2),1,boost(total(counters("shoe"),filter(self,anything)),total(counters("shoe"),filter(self,anything)))).

card("Shoot Down").
legal("Shoot Down").
mana_value("Shoot Down",4).
cost_symbol("Shoot Down",1,g).
identity("Shoot Down",g).
printed("Shoot Down",type(sorcery)).
printed("Shoot Down",color(g)).
printed("Shoot Down",ability(("Shoot Down",1))).
ability(("Shoot Down",1),spell).
targeted(("Shoot Down",1)).
target(("Shoot Down",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Shoot Down",1),1,slot(1),move(exile)).

card("Shoot the Sheriff").
legal("Shoot the Sheriff").
mana_value("Shoot the Sheriff",2).
cost_symbol("Shoot the Sheriff",1,b).
identity("Shoot the Sheriff",b).
printed("Shoot the Sheriff",type(instant)).
printed("Shoot the Sheriff",color(b)).
printed("Shoot the Sheriff",ability(("Shoot the Sheriff",1))).
ability(("Shoot the Sheriff",1),spell).
targeted(("Shoot the Sheriff",1)).
target(("Shoot the Sheriff",1),1,1,1,unknown).
instruction(("Shoot the Sheriff",1),1,slot(1),move(destroy)).

card("Shopkeeper's Bane").
printed_size("Shopkeeper's Bane",4,2).
mana_value("Shopkeeper's Bane",3).
cost_symbol("Shopkeeper's Bane",1,g).
identity("Shopkeeper's Bane",g).
printed("Shopkeeper's Bane",type(creature)).
printed("Shopkeeper's Bane",subtype(creature,"Badger")).
printed("Shopkeeper's Bane",subtype(creature,"Pest")).
printed("Shopkeeper's Bane",color(g)).
printed("Shopkeeper's Bane",keyword("trample")).
printed("Shopkeeper's Bane",ability(("Shopkeeper's Bane",1))).
ability(("Shopkeeper's Bane",1),triggered).

card("Shore Keeper").
legal("Shore Keeper").
printed_size("Shore Keeper",0,3).
mana_value("Shore Keeper",1).
cost_symbol("Shore Keeper",1,u).
identity("Shore Keeper",u).
printed("Shore Keeper",type(creature)).
printed("Shore Keeper",subtype(creature,"Trilobite")).
printed("Shore Keeper",color(u)).
printed("Shore Keeper",ability(("Shore Keeper",1))).
ability(("Shore Keeper",1),activated).
tap_cost(("Shore Keeper",1)).
cost(("Shore Keeper",1),give(sacrifice,1,filter(self,anything))).
instruction(("Shore Keeper",1),1,game,draw).

card("Shore Lurker").
printed_size("Shore Lurker",3,3).
mana_value("Shore Lurker",4).
cost_symbol("Shore Lurker",1,w).
identity("Shore Lurker",w).
printed("Shore Lurker",type(creature)).
printed("Shore Lurker",subtype(creature,"Merfolk")).
printed("Shore Lurker",subtype(creature,"Scout")).
printed("Shore Lurker",color(w)).
printed("Shore Lurker",keyword("flying")).
printed("Shore Lurker",ability(("Shore Lurker",1))).
ability(("Shore Lurker",1),triggered).
triggers(("Shore Lurker",1),enters(filter(self,anything))).
instruction(("Shore Lurker",1),1,game,might(cards)).

card("Shore Snapper").
legal("Shore Snapper").
printed_size("Shore Snapper",2,2).
mana_value("Shore Snapper",3).
cost_symbol("Shore Snapper",1,b).
identity("Shore Snapper",u).
identity("Shore Snapper",b).
printed("Shore Snapper",type(creature)).
printed("Shore Snapper",subtype(creature,"Beast")).
printed("Shore Snapper",color(b)).
printed("Shore Snapper",ability(("Shore Snapper",1))).
ability(("Shore Snapper",1),activated).
lasting(("Shore Snapper",1)).
on_source(("Shore Snapper",1)).
continuous(("Shore Snapper",1),1,filter(target,anything),always).
change(("Shore Snapper",1),1,add(keyword("islandwalk"))).
instruction(("Shore Snapper",1),1,self,might(brief(traits))).

card("Shore Up").
legal("Shore Up").
mana_value("Shore Up",1).
cost_symbol("Shore Up",1,u).
identity("Shore Up",u).
printed("Shore Up",type(instant)).
printed("Shore Up",color(u)).
printed("Shore Up",ability(("Shore Up",1))).
ability(("Shore Up",1),spell).
targeted(("Shore Up",1)).
lasting(("Shore Up",1)).
continuous(("Shore Up",1),1,filter(target,anything),always).
change(("Shore Up",1),1,boost(1,1)).
change(("Shore Up",1),1,add(keyword("hexproof"))).
target(("Shore Up",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shore Up",1),1,slot(1),boost(1,1)).
instruction(("Shore Up",1),1,slot(1),grant("hexproof")).
instruction(("Shore Up",1),2,slot(1),untap).

card("Shorecomber Crab").
legal("Shorecomber Crab").
printed_size("Shorecomber Crab",0,4).
mana_value("Shorecomber Crab",1).
cost_symbol("Shorecomber Crab",1,u).
identity("Shorecomber Crab",u).
printed("Shorecomber Crab",type(creature)).
printed("Shorecomber Crab",subtype(creature,"Crab")).
printed("Shorecomber Crab",color(u)).

card("Shorecrasher Elemental").
legal("Shorecrasher Elemental").
printed_size("Shorecrasher Elemental",3,3).
mana_value("Shorecrasher Elemental",3).
cost_symbol("Shorecrasher Elemental",1,u).
cost_symbol("Shorecrasher Elemental",2,u).
cost_symbol("Shorecrasher Elemental",3,u).
identity("Shorecrasher Elemental",u).
printed("Shorecrasher Elemental",type(creature)).
printed("Shorecrasher Elemental",subtype(creature,"Elemental")).
printed("Shorecrasher Elemental",color(u)).
printed("Shorecrasher Elemental",keyword("megamorph")).
printed("Shorecrasher Elemental",ability(("Shorecrasher Elemental",1))).
ability(("Shorecrasher Elemental",1),activated).
instruction(("Shorecrasher Elemental",1),1,future,might(anything)).
printed("Shorecrasher Elemental",ability(("Shorecrasher Elemental",2))).
ability(("Shorecrasher Elemental",2),activated).
lasting(("Shorecrasher Elemental",2)).
on_source(("Shorecrasher Elemental",2)).
unmodelled(("Shorecrasher Elemental",2),size,filter(target,anything)).
instruction(("Shorecrasher Elemental",2),1,self,might(brief(size))).
instruction(("Shorecrasher Elemental",2),1,self,might(presence)).

card("Shorecrasher Mimic").
legal("Shorecrasher Mimic").
printed_size("Shorecrasher Mimic",2,1).
mana_value("Shorecrasher Mimic",2).
cost_symbol("Shorecrasher Mimic",1,g).
cost_symbol("Shorecrasher Mimic",1,u).
identity("Shorecrasher Mimic",u).
identity("Shorecrasher Mimic",g).
printed("Shorecrasher Mimic",type(creature)).
printed("Shorecrasher Mimic",subtype(creature,"Shapeshifter")).
printed("Shorecrasher Mimic",color(u)).
printed("Shorecrasher Mimic",color(g)).
printed("Shorecrasher Mimic",ability(("Shorecrasher Mimic",1))).
ability(("Shorecrasher Mimic",1),triggered).
lasting(("Shorecrasher Mimic",1)).
on_source(("Shorecrasher Mimic",1)).
continuous(("Shorecrasher Mimic",1),1,filter(target,anything),always).
change(("Shorecrasher Mimic",1),1,set_size(5,3)).
change(("Shorecrasher Mimic",1),1,add(keyword("trample"))).
may_trigger(("Shorecrasher Mimic",1),cast(you,filter(self,anything))).
instruction(("Shorecrasher Mimic",1),1,self,might(brief(size))).
instruction(("Shorecrasher Mimic",1),1,self,might(presence)).
instruction(("Shorecrasher Mimic",1),1,self,might(brief(traits))).

card("Shoreline Looter").
legal("Shoreline Looter").
printed_size("Shoreline Looter",1,1).
mana_value("Shoreline Looter",2).
cost_symbol("Shoreline Looter",1,u).
identity("Shoreline Looter",u).
printed("Shoreline Looter",type(creature)).
printed("Shoreline Looter",subtype(creature,"Rat")).
printed("Shoreline Looter",subtype(creature,"Rogue")).
printed("Shoreline Looter",color(u)).
printed("Shoreline Looter",ability(("Shoreline Looter",1))).
ability(("Shoreline Looter",1),static).
printed("Shoreline Looter",ability(("Shoreline Looter",2))).
ability(("Shoreline Looter",2),triggered).

card("Shoreline Raider").
legal("Shoreline Raider").
printed_size("Shoreline Raider",2,2).
mana_value("Shoreline Raider",3).
cost_symbol("Shoreline Raider",1,u).
identity("Shoreline Raider",u).
printed("Shoreline Raider",type(creature)).
printed("Shoreline Raider",subtype(creature,"Merfolk")).
printed("Shoreline Raider",color(u)).
printed("Shoreline Raider",keyword("protection from kavu")).
shield(keyword("protection from kavu"),protection,filter(self,subtype(creature,"Kavu"))).

card("Shoreline Ranger").
legal("Shoreline Ranger").
printed_size("Shoreline Ranger",3,4).
mana_value("Shoreline Ranger",6).
cost_symbol("Shoreline Ranger",1,u).
identity("Shoreline Ranger",u).
printed("Shoreline Ranger",type(creature)).
printed("Shoreline Ranger",subtype(creature,"Bird")).
printed("Shoreline Ranger",subtype(creature,"Soldier")).
printed("Shoreline Ranger",subtype(creature,"Ranger")).
printed("Shoreline Ranger",color(u)).
printed("Shoreline Ranger",keyword("flying")).
printed("Shoreline Ranger",keyword("islandcycling")).
printed("Shoreline Ranger",ability(("Shoreline Ranger",1))).
ability(("Shoreline Ranger",1),activated).
cost(("Shoreline Ranger",1),give(discard,1,filter(self,anything))).
restriction(("Shoreline Ranger",1),elsewhere).

card("Shoreline Salvager").
legal("Shoreline Salvager").
printed_size("Shoreline Salvager",3,3).
mana_value("Shoreline Salvager",4).
cost_symbol("Shoreline Salvager",1,b).
identity("Shoreline Salvager",b).
printed("Shoreline Salvager",type(creature)).
printed("Shoreline Salvager",subtype(creature,"Surrakar")).
printed("Shoreline Salvager",color(b)).
printed("Shoreline Salvager",ability(("Shoreline Salvager",1))).
ability(("Shoreline Salvager",1),triggered).

card("Shoreline Scout").
printed_size("Shoreline Scout",1,1).
mana_value("Shoreline Scout",1).
cost_symbol("Shoreline Scout",1,u).
identity("Shoreline Scout",u).
printed("Shoreline Scout",type(creature)).
printed("Shoreline Scout",subtype(creature,"Merfolk")).
printed("Shoreline Scout",subtype(creature,"Scout")).
printed("Shoreline Scout",color(u)).
printed("Shoreline Scout",ability(("Shoreline Scout",1))).
ability(("Shoreline Scout",1),triggered).
may_trigger(("Shoreline Scout",1),enters(filter(self,anything))).
instruction(("Shoreline Scout",1),1,game,might(cards)).
printed("Shoreline Scout",ability(("Shoreline Scout",2))).
ability(("Shoreline Scout",2),static).
unmodelled(("Shoreline Scout",2),size,filter(self,anything)).

card("Shorikai, Genesis Engine").
legal("Shorikai, Genesis Engine").
printed_size("Shorikai, Genesis Engine",8,8).
mana_value("Shorikai, Genesis Engine",4).
cost_symbol("Shorikai, Genesis Engine",1,w).
cost_symbol("Shorikai, Genesis Engine",2,u).
identity("Shorikai, Genesis Engine",w).
identity("Shorikai, Genesis Engine",u).
printed("Shorikai, Genesis Engine",supertype(legendary)).
printed("Shorikai, Genesis Engine",type(artifact)).
printed("Shorikai, Genesis Engine",subtype(artifact,"Vehicle")).
printed("Shorikai, Genesis Engine",color(w)).
printed("Shorikai, Genesis Engine",color(u)).
printed("Shorikai, Genesis Engine",keyword("crew")).
printed("Shorikai, Genesis Engine",ability(("Shorikai, Genesis Engine",1))).
ability(("Shorikai, Genesis Engine",1),activated).
tap_cost(("Shorikai, Genesis Engine",1)).
instruction(("Shorikai, Genesis Engine",1),1,future,might(anything)).
printed("Shorikai, Genesis Engine",ability(("Shorikai, Genesis Engine",2))).
ability(("Shorikai, Genesis Engine",2),activated).
lasting(("Shorikai, Genesis Engine",2)).
on_source(("Shorikai, Genesis Engine",2)).
continuous(("Shorikai, Genesis Engine",2),1,filter(target,anything),always).
change(("Shorikai, Genesis Engine",2),1,add(type(artifact))).
change(("Shorikai, Genesis Engine",2),1,add(type(creature))).
cost(("Shorikai, Genesis Engine",2),crew(8,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Shorikai, Genesis Engine",2),1,self,begin(turn)).
instruction(("Shorikai, Genesis Engine",2),1,self,otherwise(brief(traits))).
instruction(("Shorikai, Genesis Engine",2),1,self,otherwise(brief(size))).
instruction(("Shorikai, Genesis Engine",2),1,self,otherwise(presence)).
instruction(("Shorikai, Genesis Engine",2),1,self,otherwise(counters)).

card("Short Bow").
legal("Short Bow").
mana_value("Short Bow",2).
printed("Short Bow",type(artifact)).
printed("Short Bow",subtype(artifact,"Equipment")).
printed("Short Bow",keyword("equip")).
printed("Short Bow",ability(("Short Bow",1))).
ability(("Short Bow",1),static).
continuous(("Short Bow",1),1,filter(attached,anything),always).
change(("Short Bow",1),1,boost(1,1)).
change(("Short Bow",1),1,add(keyword("vigilance"))).
change(("Short Bow",1),1,add(keyword("reach"))).
printed("Short Bow",ability(("Short Bow",2))).
ability(("Short Bow",2),activated).
targeted(("Short Bow",2)).
target(("Short Bow",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Short Bow",2),1,slot(1),attach).

card("Short Circuit").
legal("Short Circuit").
mana_value("Short Circuit",2).
cost_symbol("Short Circuit",1,u).
identity("Short Circuit",u).
printed("Short Circuit",type(enchantment)).
printed("Short Circuit",subtype(enchantment,"Aura")).
printed("Short Circuit",color(u)).
printed("Short Circuit",keyword("flash")).
printed("Short Circuit",keyword("enchant")).
printed("Short Circuit",ability(("Short Circuit",1))).
ability(("Short Circuit",1),static).
enchants(("Short Circuit",1)).
target(("Short Circuit",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Short Circuit",ability(("Short Circuit",2))).
ability(("Short Circuit",2),static).
continuous(("Short Circuit",2),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Short Circuit",2),1,boost(-3,0)).
change(("Short Circuit",2),1,remove(keyword("flying"))).
governs(("Short Circuit",2),unread(shrinking),filter(attached,anything),always).

card("Short Sword").
legal("Short Sword").
mana_value("Short Sword",1).
printed("Short Sword",type(artifact)).
printed("Short Sword",subtype(artifact,"Equipment")).
printed("Short Sword",keyword("equip")).
printed("Short Sword",ability(("Short Sword",1))).
ability(("Short Sword",1),static).
continuous(("Short Sword",1),1,filter(attached,anything),always).
change(("Short Sword",1),1,boost(1,1)).
printed("Short Sword",ability(("Short Sword",2))).
ability(("Short Sword",2),activated).
targeted(("Short Sword",2)).
target(("Short Sword",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Short Sword",2),1,slot(1),attach).

card("Shortcut Seeker").
legal("Shortcut Seeker").
printed_size("Shortcut Seeker",2,5).
mana_value("Shortcut Seeker",4).
cost_symbol("Shortcut Seeker",1,u).
identity("Shortcut Seeker",u).
printed("Shortcut Seeker",type(creature)).
printed("Shortcut Seeker",subtype(creature,"Human")).
printed("Shortcut Seeker",subtype(creature,"Rogue")).
printed("Shortcut Seeker",color(u)).
printed("Shortcut Seeker",ability(("Shortcut Seeker",1))).
ability(("Shortcut Seeker",1),triggered).

card("Shortcut to Mushrooms").
legal("Shortcut to Mushrooms").
mana_value("Shortcut to Mushrooms",2).
cost_symbol("Shortcut to Mushrooms",1,g).
identity("Shortcut to Mushrooms",g).
printed("Shortcut to Mushrooms",type(enchantment)).
printed("Shortcut to Mushrooms",color(g)).
printed("Shortcut to Mushrooms",ability(("Shortcut to Mushrooms",1))).
ability(("Shortcut to Mushrooms",1),triggered).
lasting(("Shortcut to Mushrooms",1)).
continuous(("Shortcut to Mushrooms",1),1,filter(target,anything),always).
change(("Shortcut to Mushrooms",1),1,add(supertype(legendary))).
triggers(("Shortcut to Mushrooms",1),enters(filter(self,anything))).
instruction(("Shortcut to Mushrooms",1),1,future,might(anything)).
printed("Shortcut to Mushrooms",ability(("Shortcut to Mushrooms",2))).
ability(("Shortcut to Mushrooms",2),triggered).
targeted(("Shortcut to Mushrooms",2)).
may_trigger(("Shortcut to Mushrooms",2),turn_ends(you)).
triggers_if(("Shortcut to Mushrooms",2),at_least(stat(you,"permanents_left"),1)).
target(("Shortcut to Mushrooms",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shortcut to Mushrooms",2),1,slot(1),put("+1/+1",1)).

card("Shoulder to Shoulder").
legal("Shoulder to Shoulder").
mana_value("Shoulder to Shoulder",3).
cost_symbol("Shoulder to Shoulder",1,w).
identity("Shoulder to Shoulder",w).
printed("Shoulder to Shoulder",type(sorcery)).
printed("Shoulder to Shoulder",color(w)).
printed("Shoulder to Shoulder",ability(("Shoulder to Shoulder",1))).
ability(("Shoulder to Shoulder",1),spell).
instruction(("Shoulder to Shoulder",1),1,all,might(counters)).
instruction(("Shoulder to Shoulder",1),1,game,might(newcomers)).
instruction(("Shoulder to Shoulder",1),2,game,draw).

card("Shove Aside").
mana_value("Shove Aside",1).
cost_symbol("Shove Aside",1,r).
identity("Shove Aside",r).
printed("Shove Aside",type(sorcery)).
printed("Shove Aside",color(r)).
printed("Shove Aside",ability(("Shove Aside",1))).
ability(("Shove Aside",1),spell).
targeted(("Shove Aside",1)).
target(("Shove Aside",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Shove Aside",1),1,slot(1),damage(3)).

card("Shoving Match").
legal("Shoving Match").
mana_value("Shoving Match",3).
cost_symbol("Shoving Match",1,u).
identity("Shoving Match",u).
printed("Shoving Match",type(instant)).
printed("Shoving Match",color(u)).
printed("Shoving Match",ability(("Shoving Match",1))).
ability(("Shoving Match",1),spell).
lasting(("Shoving Match",1)).
ability(("Shoving Match",2),activated).
tap_cost(("Shoving Match",2)).
targeted(("Shoving Match",2)).
target(("Shoving Match",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shoving Match",2),1,slot(1),tap).
continuous(("Shoving Match",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Shoving Match",1),1,add(ability(("Shoving Match",2)))).
instruction(("Shoving Match",1),1,game,begin(turn)).
instruction(("Shoving Match",1),1,all,otherwise(brief(traits))).

card("Show and Tell").
legal("Show and Tell").
mana_value("Show and Tell",3).
cost_symbol("Show and Tell",1,u).
identity("Show and Tell",u).
printed("Show and Tell",type(sorcery)).
printed("Show and Tell",color(u)).
printed("Show and Tell",ability(("Show and Tell",1))).
ability(("Show and Tell",1),spell).
instruction(("Show and Tell",1),1,future,might(anything)).

card("Show of Confidence").
legal("Show of Confidence").
mana_value("Show of Confidence",2).
cost_symbol("Show of Confidence",1,w).
identity("Show of Confidence",w).
printed("Show of Confidence",type(instant)).
printed("Show of Confidence",color(w)).
printed("Show of Confidence",ability(("Show of Confidence",1))).
ability(("Show of Confidence",1),triggered).
triggers(("Show of Confidence",1),cast_itself).
instruction(("Show of Confidence",1),1,future,might(anything)).
printed("Show of Confidence",ability(("Show of Confidence",2))).
ability(("Show of Confidence",2),spell).
targeted(("Show of Confidence",2)).
lasting(("Show of Confidence",2)).
continuous(("Show of Confidence",2),1,filter(target,anything),always).
change(("Show of Confidence",2),1,add(keyword("vigilance"))).
target(("Show of Confidence",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Show of Confidence",2),1,slot(1),put("+1/+1",1)).
instruction(("Show of Confidence",2),2,slot(1),grant("vigilance")).

card("Show of Valor").
legal("Show of Valor").
mana_value("Show of Valor",2).
cost_symbol("Show of Valor",1,w).
identity("Show of Valor",w).
printed("Show of Valor",type(instant)).
printed("Show of Valor",color(w)).
printed("Show of Valor",ability(("Show of Valor",1))).
ability(("Show of Valor",1),spell).
targeted(("Show of Valor",1)).
lasting(("Show of Valor",1)).
continuous(("Show of Valor",1),1,filter(target,anything),always).
change(("Show of Valor",1),1,boost(2,4)).
target(("Show of Valor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Show of Valor",1),1,slot(1),boost(2,4)).

card("Showdown of the Skalds").
legal("Showdown of the Skalds").
mana_value("Showdown of the Skalds",4).
cost_symbol("Showdown of the Skalds",1,r).
cost_symbol("Showdown of the Skalds",2,w).
identity("Showdown of the Skalds",w).
identity("Showdown of the Skalds",r).
printed("Showdown of the Skalds",type(enchantment)).
printed("Showdown of the Skalds",subtype(enchantment,"Saga")).
printed("Showdown of the Skalds",color(w)).
printed("Showdown of the Skalds",color(r)).
printed("Showdown of the Skalds",ability(("Showdown of the Skalds",1))).
ability(("Showdown of the Skalds",1),triggered).
triggers(("Showdown of the Skalds",1),enters(filter(self,anything))).
instruction(("Showdown of the Skalds",1),1,game,might(cards)).
printed("Showdown of the Skalds",ability(("Showdown of the Skalds",2))).
ability(("Showdown of the Skalds",2),triggered).
may_trigger(("Showdown of the Skalds",2),turn_begins(you)).
may_trigger(("Showdown of the Skalds",2),more_lore).
target(("Showdown of the Skalds",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Showdown of the Skalds",2),1,future,might(counters)).
starts_with("Showdown of the Skalds","lore",1).

card("Shower of Arrows").
legal("Shower of Arrows").
mana_value("Shower of Arrows",3).
cost_symbol("Shower of Arrows",1,g).
identity("Shower of Arrows",g).
printed("Shower of Arrows",type(instant)).
printed("Shower of Arrows",color(g)).
printed("Shower of Arrows",ability(("Shower of Arrows",1))).
ability(("Shower of Arrows",1),spell).
targeted(("Shower of Arrows",1)).
target(("Shower of Arrows",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Shower of Arrows",1),1,slot(1),move(destroy)).

card("Shower of Coals").
legal("Shower of Coals").
mana_value("Shower of Coals",5).
cost_symbol("Shower of Coals",1,r).
cost_symbol("Shower of Coals",2,r).
identity("Shower of Coals",r).
printed("Shower of Coals",type(sorcery)).
printed("Shower of Coals",color(r)).
printed("Shower of Coals",ability(("Shower of Coals",1))).
ability(("Shower of Coals",1),spell).
targeted(("Shower of Coals",1)).
target(("Shower of Coals",1),1,0,3,any).
instruction(("Shower of Coals",1),1,slot(1),might(damage)).
instruction(("Shower of Coals",1),1,game,might(life)).

card("Shower of Sparks").
legal("Shower of Sparks").
mana_value("Shower of Sparks",1).
cost_symbol("Shower of Sparks",1,r).
identity("Shower of Sparks",r).
printed("Shower of Sparks",type(instant)).
printed("Shower of Sparks",color(r)).
printed("Shower of Sparks",ability(("Shower of Sparks",1))).
ability(("Shower of Sparks",1),spell).
targeted(("Shower of Sparks",1)).
target(("Shower of Sparks",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Shower of Sparks",1),2,1,1,player(everyone)).
target(("Shower of Sparks",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Shower of Sparks",1),1,slot(1),damage(1)).
instruction(("Shower of Sparks",1),2,slot(2),damage(1)).

card("Showstopper").
legal("Showstopper").
mana_value("Showstopper",3).
cost_symbol("Showstopper",1,b).
cost_symbol("Showstopper",2,r).
identity("Showstopper",b).
identity("Showstopper",r).
printed("Showstopper",type(instant)).
printed("Showstopper",color(b)).
printed("Showstopper",color(r)).
printed("Showstopper",ability(("Showstopper",1))).
ability(("Showstopper",1),spell).
lasting(("Showstopper",1)).
ability(("Showstopper",2),triggered).
targeted(("Showstopper",2)).
triggers(("Showstopper",2),dies(filter(self,anything))).
target(("Showstopper",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Showstopper",2),1,slot(1),damage(2)).
continuous(("Showstopper",1),1,filter(battlefield(you),type(creature)),always).
change(("Showstopper",1),1,add(ability(("Showstopper",2)))).
instruction(("Showstopper",1),1,game,begin(turn)).
instruction(("Showstopper",1),1,all,otherwise(brief(traits))).

card("Showstopping Surprise").
legal("Showstopping Surprise").
mana_value("Showstopping Surprise",5).
cost_symbol("Showstopping Surprise",1,r).
cost_symbol("Showstopping Surprise",2,r).
identity("Showstopping Surprise",r).
printed("Showstopping Surprise",type(instant)).
printed("Showstopping Surprise",color(r)).
printed("Showstopping Surprise",ability(("Showstopping Surprise",1))).
ability(("Showstopping Surprise",1),spell).
targeted(("Showstopping Surprise",1)).
target(("Showstopping Surprise",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Showstopping Surprise",1),1,slot(1),might(traits)).
instruction(("Showstopping Surprise",1),1,slot(1),might(size)).
instruction(("Showstopping Surprise",1),1,slot(1),might(presence)).
instruction(("Showstopping Surprise",1),1,slot(1),might(counters)).
instruction(("Showstopping Surprise",1),1,all,might(damage)).
instruction(("Showstopping Surprise",1),1,game,might(life)).

card("Shrapnel Blast").
legal("Shrapnel Blast").
mana_value("Shrapnel Blast",2).
cost_symbol("Shrapnel Blast",1,r).
identity("Shrapnel Blast",r).
printed("Shrapnel Blast",type(instant)).
printed("Shrapnel Blast",color(r)).
printed("Shrapnel Blast",ability(("Shrapnel Blast",1))).
ability(("Shrapnel Blast",1),spell).
targeted(("Shrapnel Blast",1)).
on_casting(("Shrapnel Blast",1)).
cost(("Shrapnel Blast",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Shrapnel Blast",1),1,1,1,any).
instruction(("Shrapnel Blast",1),1,slot(1),damage(5)).

card("Shrapnel Slinger").
legal("Shrapnel Slinger").
printed_size("Shrapnel Slinger",2,2).
mana_value("Shrapnel Slinger",2).
cost_symbol("Shrapnel Slinger",1,r).
identity("Shrapnel Slinger",r).
printed("Shrapnel Slinger",type(artifact)).
printed("Shrapnel Slinger",type(creature)).
printed("Shrapnel Slinger",subtype(creature,"Phyrexian")).
printed("Shrapnel Slinger",subtype(creature,"Beast")).
printed("Shrapnel Slinger",color(r)).
printed("Shrapnel Slinger",ability(("Shrapnel Slinger",1))).
ability(("Shrapnel Slinger",1),triggered).
triggers(("Shrapnel Slinger",1),enters(filter(self,anything))).
instruction(("Shrapnel Slinger",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Shrapnel Slinger",1),1,game,might(cards)).
instruction(("Shrapnel Slinger",1),1,all,might(presence)).

card("Shred Memory").
legal("Shred Memory").
mana_value("Shred Memory",2).
cost_symbol("Shred Memory",1,b).
identity("Shred Memory",b).
printed("Shred Memory",type(instant)).
printed("Shred Memory",color(b)).
printed("Shred Memory",keyword("transmute")).
printed("Shred Memory",ability(("Shred Memory",1))).
ability(("Shred Memory",1),spell).
targeted(("Shred Memory",1)).
target(("Shred Memory",1),1,0,4,roughly(card(unknown))).
instruction(("Shred Memory",1),1,slot(1),move(exile)).

card("Shredded Sails").
legal("Shredded Sails").
mana_value("Shredded Sails",2).
cost_symbol("Shredded Sails",1,r).
identity("Shredded Sails",r).
printed("Shredded Sails",type(instant)).
printed("Shredded Sails",color(r)).
printed("Shredded Sails",keyword("cycling")).
printed("Shredded Sails",ability(("Shredded Sails",1))).
ability(("Shredded Sails",1),spell).
targeted(("Shredded Sails",1)).
mode_target(("Shredded Sails",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Shredded Sails",1),2,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Shredded Sails",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Shredded Sails",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target_limit(("Shredded Sails",1),1,modal).
instruction(("Shredded Sails",1),1,slot(1),might(presence)).
instruction(("Shredded Sails",1),1,game,might(cards)).
instruction(("Shredded Sails",1),1,slot(1),might(damage)).
instruction(("Shredded Sails",1),1,game,might(life)).
printed("Shredded Sails",ability(("Shredded Sails",2))).
ability(("Shredded Sails",2),activated).
cost(("Shredded Sails",2),give(discard,1,filter(self,anything))).
restriction(("Shredded Sails",2),elsewhere).

card("Shredder, Shadow Master").
printed_size("Shredder, Shadow Master",5,5).
mana_value("Shredder, Shadow Master",5).
cost_symbol("Shredder, Shadow Master",1,b).
cost_symbol("Shredder, Shadow Master",2,b).
identity("Shredder, Shadow Master",b).
printed("Shredder, Shadow Master",supertype(legendary)).
printed("Shredder, Shadow Master",type(creature)).
printed("Shredder, Shadow Master",subtype(creature,"Human")).
printed("Shredder, Shadow Master",subtype(creature,"Ninja")).
printed("Shredder, Shadow Master",color(b)).
printed("Shredder, Shadow Master",ability(("Shredder, Shadow Master",1))).
ability(("Shredder, Shadow Master",1),triggered).
printed("Shredder, Shadow Master",ability(("Shredder, Shadow Master",2))).
ability(("Shredder, Shadow Master",2),triggered).

card("Shredder, Unrelenting").
printed_size("Shredder, Unrelenting",6,4).
mana_value("Shredder, Unrelenting",5).
cost_symbol("Shredder, Unrelenting",1,b).
identity("Shredder, Unrelenting",b).
printed("Shredder, Unrelenting",supertype(legendary)).
printed("Shredder, Unrelenting",type(creature)).
printed("Shredder, Unrelenting",subtype(creature,"Human")).
printed("Shredder, Unrelenting",subtype(creature,"Ninja")).
printed("Shredder, Unrelenting",color(b)).
printed("Shredder, Unrelenting",keyword("sneak")).
printed("Shredder, Unrelenting",keyword("deathtouch")).
printed("Shredder, Unrelenting",ability(("Shredder, Unrelenting",1))).
ability(("Shredder, Unrelenting",1),triggered).
targeted(("Shredder, Unrelenting",1)).
lasting(("Shredder, Unrelenting",1)).
continuous(("Shredder, Unrelenting",1),1,filter(target,anything),always).
change(("Shredder, Unrelenting",1),1,add(keyword("deathtouch"))).
triggers(("Shredder, Unrelenting",1),enters(filter(self,anything))).
target(("Shredder, Unrelenting",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Shredder, Unrelenting",1),1,not_source).
instruction(("Shredder, Unrelenting",1),1,slot(1),grant("deathtouch")).

card("Shredder's Armor").
mana_value("Shredder's Armor",2).
cost_symbol("Shredder's Armor",1,b).
identity("Shredder's Armor",b).
printed("Shredder's Armor",type(artifact)).
printed("Shredder's Armor",subtype(artifact,"Equipment")).
printed("Shredder's Armor",color(b)).
printed("Shredder's Armor",keyword("equip")).
printed("Shredder's Armor",ability(("Shredder's Armor",1))).
ability(("Shredder's Armor",1),static).
continuous(("Shredder's Armor",1),1,filter(attached,anything),always).
change(("Shredder's Armor",1),1,boost(2,1)).
printed("Shredder's Armor",ability(("Shredder's Armor",2))).
ability(("Shredder's Armor",2),triggered).
targeted(("Shredder's Armor",2)).
triggers(("Shredder's Armor",2),enters(filter(self,anything))).
target(("Shredder's Armor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shredder's Armor",2),1,all,might(traits)).
instruction(("Shredder's Armor",2),1,all,might(size)).
instruction(("Shredder's Armor",2),1,all,might(presence)).
printed("Shredder's Armor",ability(("Shredder's Armor",3))).
ability(("Shredder's Armor",3),activated).
targeted(("Shredder's Armor",3)).
cost(("Shredder's Armor",3),give(sacrifice,1,filter(except(battlefield(everyone),self),non(type(land))))).
restriction(("Shredder's Armor",3),each_turn(1)).
target(("Shredder's Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shredder's Armor",3),1,slot(1),attach).

card("Shredder's Revenge").
mana_value("Shredder's Revenge",3).
cost_symbol("Shredder's Revenge",1,b).
identity("Shredder's Revenge",b).
printed("Shredder's Revenge",type(sorcery)).
printed("Shredder's Revenge",color(b)).
printed("Shredder's Revenge",ability(("Shredder's Revenge",1))).
ability(("Shredder's Revenge",1),spell).
mode_target(("Shredder's Revenge",1),1,player(everyone)).
mode_target(("Shredder's Revenge",1),2,player(everyone)).
target(("Shredder's Revenge",1),1,1,1,player(everyone)).
target_limit(("Shredder's Revenge",1),1,modal).
instruction(("Shredder's Revenge",1),1,game,might(cards)).
instruction(("Shredder's Revenge",1),1,game,might(life)).

card("Shredder's Technique").
mana_value("Shredder's Technique",3).
cost_symbol("Shredder's Technique",1,b).
identity("Shredder's Technique",b).
printed("Shredder's Technique",type(sorcery)).
printed("Shredder's Technique",color(b)).
printed("Shredder's Technique",keyword("sneak")).
printed("Shredder's Technique",ability(("Shredder's Technique",1))).
ability(("Shredder's Technique",1),spell).
targeted(("Shredder's Technique",1)).
target(("Shredder's Technique",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Shredder's Technique",1),1,slot(1),move(destroy)).
instruction(("Shredder's Technique",1),2,game,might(life)).

card("Shredding Winds").
legal("Shredding Winds").
mana_value("Shredding Winds",3).
cost_symbol("Shredding Winds",1,g).
identity("Shredding Winds",g).
printed("Shredding Winds",type(instant)).
printed("Shredding Winds",color(g)).
printed("Shredding Winds",ability(("Shredding Winds",1))).
ability(("Shredding Winds",1),spell).
targeted(("Shredding Winds",1)).
target(("Shredding Winds",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Shredding Winds",1),1,slot(1),damage(7)).

card("Shreds of Sanity").
legal("Shreds of Sanity").
mana_value("Shreds of Sanity",3).
cost_symbol("Shreds of Sanity",1,r).
identity("Shreds of Sanity",r).
printed("Shreds of Sanity",type(sorcery)).
printed("Shreds of Sanity",color(r)).
printed("Shreds of Sanity",ability(("Shreds of Sanity",1))).
ability(("Shreds of Sanity",1),spell).
targeted(("Shreds of Sanity",1)).
target(("Shreds of Sanity",1),1,0,many,roughly(card(unknown))).
target(("Shreds of Sanity",1),1,0,many,card(filter(graveyard(you),type(sorcery)))).
target_limit(("Shreds of Sanity",1),1,uncounted).
instruction(("Shreds of Sanity",1),1,slot(1),might(presence)).
instruction(("Shreds of Sanity",1),1,game,might(cards)).
instruction(("Shreds of Sanity",1),1,self,might(presence)).

card("Shrewd Hatchling").
legal("Shrewd Hatchling").
printed_size("Shrewd Hatchling",6,6).
mana_value("Shrewd Hatchling",4).
cost_symbol("Shrewd Hatchling",1,u).
cost_symbol("Shrewd Hatchling",1,r).
identity("Shrewd Hatchling",u).
identity("Shrewd Hatchling",r).
printed("Shrewd Hatchling",type(creature)).
printed("Shrewd Hatchling",subtype(creature,"Elemental")).
printed("Shrewd Hatchling",color(u)).
printed("Shrewd Hatchling",color(r)).
printed("Shrewd Hatchling",ability(("Shrewd Hatchling",1))).
ability(("Shrewd Hatchling",1),static).
on_entering(("Shrewd Hatchling",1)).
instruction(("Shrewd Hatchling",1),1,self,put("-1/-1",4)).
printed("Shrewd Hatchling",ability(("Shrewd Hatchling",2))).
ability(("Shrewd Hatchling",2),activated).
targeted(("Shrewd Hatchling",2)).
target(("Shrewd Hatchling",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Shrewd Hatchling",ability(("Shrewd Hatchling",3))).
ability(("Shrewd Hatchling",3),triggered).
triggers(("Shrewd Hatchling",3),cast(you,filter(self,color(u)))).
instruction(("Shrewd Hatchling",3),1,self,might(counters)).
instruction(("Shrewd Hatchling",3),1,self,might(presence)).
printed("Shrewd Hatchling",ability(("Shrewd Hatchling",4))).
ability(("Shrewd Hatchling",4),triggered).
triggers(("Shrewd Hatchling",4),cast(you,filter(self,color(r)))).
instruction(("Shrewd Hatchling",4),1,self,might(counters)).
instruction(("Shrewd Hatchling",4),1,self,might(presence)).

card("Shrewd Negotiation").
legal("Shrewd Negotiation").
mana_value("Shrewd Negotiation",5).
cost_symbol("Shrewd Negotiation",1,u).
identity("Shrewd Negotiation",u).
printed("Shrewd Negotiation",type(sorcery)).
printed("Shrewd Negotiation",color(u)).
printed("Shrewd Negotiation",ability(("Shrewd Negotiation",1))).
ability(("Shrewd Negotiation",1),spell).
targeted(("Shrewd Negotiation",1)).
lasting(("Shrewd Negotiation",1)).
unmodelled(("Shrewd Negotiation",1),control,filter(target,anything)).
target(("Shrewd Negotiation",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
target(("Shrewd Negotiation",1),2,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Shrewd Negotiation",1),1,slot(1),might(control)).
instruction(("Shrewd Negotiation",1),1,slot(2),might(control)).

card("Shrewd Storyteller").
legal("Shrewd Storyteller").
printed_size("Shrewd Storyteller",3,3).
mana_value("Shrewd Storyteller",3).
cost_symbol("Shrewd Storyteller",1,g).
cost_symbol("Shrewd Storyteller",2,w).
identity("Shrewd Storyteller",w).
identity("Shrewd Storyteller",g).
printed("Shrewd Storyteller",type(creature)).
printed("Shrewd Storyteller",subtype(creature,"Human")).
printed("Shrewd Storyteller",subtype(creature,"Survivor")).
printed("Shrewd Storyteller",color(w)).
printed("Shrewd Storyteller",color(g)).
printed("Shrewd Storyteller",ability(("Shrewd Storyteller",1))).
ability(("Shrewd Storyteller",1),triggered).
targeted(("Shrewd Storyteller",1)).
may_trigger(("Shrewd Storyteller",1),turn_ends(you)).
triggers_if(("Shrewd Storyteller",1),exists(filter(only(self,tapped),anything))).
target(("Shrewd Storyteller",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shrewd Storyteller",1),1,slot(1),put("+1/+1",1)).

card("Shriek of Dread").
legal("Shriek of Dread").
mana_value("Shriek of Dread",2).
cost_symbol("Shriek of Dread",1,b).
identity("Shriek of Dread",b).
printed("Shriek of Dread",type(instant)).
printed("Shriek of Dread",color(b)).
printed("Shriek of Dread",ability(("Shriek of Dread",1))).
ability(("Shriek of Dread",1),spell).
targeted(("Shriek of Dread",1)).
lasting(("Shriek of Dread",1)).
continuous(("Shriek of Dread",1),1,filter(target,anything),always).
change(("Shriek of Dread",1),1,add(keyword("fear"))).
target(("Shriek of Dread",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shriek of Dread",1),1,slot(1),grant("fear")).

card("Shriek Raptor").
legal("Shriek Raptor").
printed_size("Shriek Raptor",2,3).
mana_value("Shriek Raptor",5).
cost_symbol("Shriek Raptor",1,w).
cost_symbol("Shriek Raptor",2,w).
identity("Shriek Raptor",w).
printed("Shriek Raptor",type(creature)).
printed("Shriek Raptor",subtype(creature,"Phyrexian")).
printed("Shriek Raptor",subtype(creature,"Bird")).
printed("Shriek Raptor",color(w)).
printed("Shriek Raptor",keyword("flying")).
printed("Shriek Raptor",keyword("infect")).

card("Shriek, Treblemaker").
legal("Shriek, Treblemaker").
printed_size("Shriek, Treblemaker",2,3).
mana_value("Shriek, Treblemaker",3).
cost_symbol("Shriek, Treblemaker",1,b).
cost_symbol("Shriek, Treblemaker",1,r).
identity("Shriek, Treblemaker",b).
identity("Shriek, Treblemaker",r).
printed("Shriek, Treblemaker",supertype(legendary)).
printed("Shriek, Treblemaker",type(creature)).
printed("Shriek, Treblemaker",subtype(creature,"Mutant")).
printed("Shriek, Treblemaker",subtype(creature,"Villain")).
printed("Shriek, Treblemaker",color(b)).
printed("Shriek, Treblemaker",color(r)).
printed("Shriek, Treblemaker",ability(("Shriek, Treblemaker",1))).
ability(("Shriek, Treblemaker",1),triggered).
may_trigger(("Shriek, Treblemaker",1),turn_begins(you)).
instruction(("Shriek, Treblemaker",1),1,game,might(cards)).
printed("Shriek, Treblemaker",ability(("Shriek, Treblemaker",2))).
ability(("Shriek, Treblemaker",2),triggered).
triggers(("Shriek, Treblemaker",2),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Shriek, Treblemaker",2),1,self,might(damage)).
instruction(("Shriek, Treblemaker",2),1,game,might(life)).

card("Shriekdiver").
legal("Shriekdiver").
printed_size("Shriekdiver",2,1).
mana_value("Shriekdiver",3).
cost_symbol("Shriekdiver",1,b).
identity("Shriekdiver",b).
printed("Shriekdiver",type(creature)).
printed("Shriekdiver",subtype(creature,"Zombie")).
printed("Shriekdiver",subtype(creature,"Bird")).
printed("Shriekdiver",subtype(creature,"Warrior")).
printed("Shriekdiver",color(b)).
printed("Shriekdiver",keyword("flying")).
printed("Shriekdiver",ability(("Shriekdiver",1))).
ability(("Shriekdiver",1),activated).
lasting(("Shriekdiver",1)).
on_source(("Shriekdiver",1)).
continuous(("Shriekdiver",1),1,filter(target,anything),always).
change(("Shriekdiver",1),1,add(keyword("haste"))).
instruction(("Shriekdiver",1),1,self,grant("haste")).

card("Shriekgeist").
legal("Shriekgeist").
printed_size("Shriekgeist",1,1).
mana_value("Shriekgeist",2).
cost_symbol("Shriekgeist",1,u).
identity("Shriekgeist",u).
printed("Shriekgeist",type(creature)).
printed("Shriekgeist",subtype(creature,"Spirit")).
printed("Shriekgeist",color(u)).
printed("Shriekgeist",keyword("flying")).
printed("Shriekgeist",ability(("Shriekgeist",1))).
ability(("Shriekgeist",1),triggered).

card("Shriekhorn").
legal("Shriekhorn").
mana_value("Shriekhorn",1).
printed("Shriekhorn",type(artifact)).
printed("Shriekhorn",ability(("Shriekhorn",1))).
ability(("Shriekhorn",1),static).
on_entering(("Shriekhorn",1)).
instruction(("Shriekhorn",1),1,self,put("charge",3)).
printed("Shriekhorn",ability(("Shriekhorn",2))).
ability(("Shriekhorn",2),activated).
tap_cost(("Shriekhorn",2)).
targeted(("Shriekhorn",2)).
cost(("Shriekhorn",2),remove("charge",1)).
target(("Shriekhorn",2),1,1,1,player(everyone)).
instruction(("Shriekhorn",2),1,game,might(cards)).

card("Shrieking Affliction").
legal("Shrieking Affliction").
mana_value("Shrieking Affliction",1).
cost_symbol("Shrieking Affliction",1,b).
identity("Shrieking Affliction",b).
printed("Shrieking Affliction",type(enchantment)).
printed("Shrieking Affliction",color(b)).
printed("Shrieking Affliction",ability(("Shrieking Affliction",1))).
ability(("Shrieking Affliction",1),triggered).
may_trigger(("Shrieking Affliction",1),turn_begins(opponents)).
triggers_if(("Shrieking Affliction",1),unknown).
instruction(("Shrieking Affliction",1),1,game,might(life)).

card("Shrieking Drake").
legal("Shrieking Drake").
printed_size("Shrieking Drake",1,1).
mana_value("Shrieking Drake",1).
cost_symbol("Shrieking Drake",1,u).
identity("Shrieking Drake",u).
printed("Shrieking Drake",type(creature)).
printed("Shrieking Drake",subtype(creature,"Drake")).
printed("Shrieking Drake",color(u)).
printed("Shrieking Drake",keyword("flying")).
printed("Shrieking Drake",ability(("Shrieking Drake",1))).
ability(("Shrieking Drake",1),triggered).
triggers(("Shrieking Drake",1),enters(filter(self,anything))).
instruction(("Shrieking Drake",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Shrieking Drake",1),1,game,might(cards)).

card("Shrieking Grotesque").
legal("Shrieking Grotesque").
printed_size("Shrieking Grotesque",2,1).
mana_value("Shrieking Grotesque",3).
cost_symbol("Shrieking Grotesque",1,w).
identity("Shrieking Grotesque",w).
identity("Shrieking Grotesque",b).
printed("Shrieking Grotesque",type(creature)).
printed("Shrieking Grotesque",subtype(creature,"Gargoyle")).
printed("Shrieking Grotesque",color(w)).
printed("Shrieking Grotesque",keyword("flying")).
printed("Shrieking Grotesque",ability(("Shrieking Grotesque",1))).
ability(("Shrieking Grotesque",1),triggered).
targeted(("Shrieking Grotesque",1)).
triggers(("Shrieking Grotesque",1),enters(filter(self,anything))).
triggers_if(("Shrieking Grotesque",1),unknown).
target(("Shrieking Grotesque",1),1,1,1,player(everyone)).
instruction(("Shrieking Grotesque",1),1,game,might(cards)).

card("Shrieking Mogg").
legal("Shrieking Mogg").
printed_size("Shrieking Mogg",1,1).
mana_value("Shrieking Mogg",2).
cost_symbol("Shrieking Mogg",1,r).
identity("Shrieking Mogg",r).
printed("Shrieking Mogg",type(creature)).
printed("Shrieking Mogg",subtype(creature,"Goblin")).
printed("Shrieking Mogg",color(r)).
printed("Shrieking Mogg",keyword("haste")).
printed("Shrieking Mogg",ability(("Shrieking Mogg",1))).
ability(("Shrieking Mogg",1),triggered).
triggers(("Shrieking Mogg",1),enters(filter(self,anything))).
instruction(("Shrieking Mogg",1),1,each(filter(except(battlefield(everyone),self),type(creature))),tap).

card("Shrieking Specter").
legal("Shrieking Specter").
printed_size("Shrieking Specter",2,2).
mana_value("Shrieking Specter",6).
cost_symbol("Shrieking Specter",1,b).
identity("Shrieking Specter",b).
printed("Shrieking Specter",type(creature)).
printed("Shrieking Specter",subtype(creature,"Specter")).
printed("Shrieking Specter",color(b)).
printed("Shrieking Specter",keyword("flying")).
printed("Shrieking Specter",ability(("Shrieking Specter",1))).
ability(("Shrieking Specter",1),triggered).

card("Shrieking Titan Head").
token_card("Shrieking Titan Head").
printed_size("Shrieking Titan Head",0,8).
printed("Shrieking Titan Head",type(creature)).
printed("Shrieking Titan Head",subtype(creature,"Head")).
printed("Shrieking Titan Head",ability(("Shrieking Titan Head",1))).
ability(("Shrieking Titan Head",1),triggered).
may_trigger(("Shrieking Titan Head",1),turn_ends(everyone)).
instruction(("Shrieking Titan Head",1),1,game,might(cards)).
printed("Shrieking Titan Head",ability(("Shrieking Titan Head",2))).
ability(("Shrieking Titan Head",2),triggered).
triggers(("Shrieking Titan Head",2),leaves(filter(self,anything))).
instruction(("Shrieking Titan Head",2),1,players(everyone),gain_life(4)).
instruction(("Shrieking Titan Head",2),2,game,might(cards)).

card("Shriekmaw").
legal("Shriekmaw").
printed_size("Shriekmaw",3,2).
mana_value("Shriekmaw",5).
cost_symbol("Shriekmaw",1,b).
identity("Shriekmaw",b).
printed("Shriekmaw",type(creature)).
printed("Shriekmaw",subtype(creature,"Elemental")).
printed("Shriekmaw",color(b)).
printed("Shriekmaw",keyword("fear")).
printed("Shriekmaw",keyword("evoke")).
printed("Shriekmaw",ability(("Shriekmaw",1))).
ability(("Shriekmaw",1),triggered).
targeted(("Shriekmaw",1)).
triggers(("Shriekmaw",1),enters(filter(self,anything))).
target(("Shriekmaw",1),1,1,1,permanent(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature))))).
instruction(("Shriekmaw",1),1,slot(1),move(destroy)).

card("Shriekwood Devourer").
legal("Shriekwood Devourer").
printed_size("Shriekwood Devourer",7,5).
mana_value("Shriekwood Devourer",7).
cost_symbol("Shriekwood Devourer",1,g).
cost_symbol("Shriekwood Devourer",2,g).
identity("Shriekwood Devourer",g).
printed("Shriekwood Devourer",type(creature)).
printed("Shriekwood Devourer",subtype(creature,"Treefolk")).
printed("Shriekwood Devourer",color(g)).
printed("Shriekwood Devourer",keyword("trample")).
printed("Shriekwood Devourer",ability(("Shriekwood Devourer",1))).
ability(("Shriekwood Devourer",1),triggered).

card("Shrike Force").
legal("Shrike Force").
printed_size("Shrike Force",1,3).
mana_value("Shrike Force",3).
cost_symbol("Shrike Force",1,w).
identity("Shrike Force",w).
printed("Shrike Force",type(creature)).
printed("Shrike Force",subtype(creature,"Bird")).
printed("Shrike Force",subtype(creature,"Knight")).
printed("Shrike Force",color(w)).
printed("Shrike Force",keyword("flying")).
printed("Shrike Force",keyword("double strike")).
printed("Shrike Force",keyword("vigilance")).

card("Shrike Harpy").
legal("Shrike Harpy").
printed_size("Shrike Harpy",2,2).
mana_value("Shrike Harpy",5).
cost_symbol("Shrike Harpy",1,b).
cost_symbol("Shrike Harpy",2,b).
identity("Shrike Harpy",b).
printed("Shrike Harpy",type(creature)).
printed("Shrike Harpy",subtype(creature,"Harpy")).
printed("Shrike Harpy",color(b)).
printed("Shrike Harpy",keyword("flying")).
printed("Shrike Harpy",keyword("tribute")).
printed("Shrike Harpy",ability(("Shrike Harpy",1))).
ability(("Shrike Harpy",1),triggered).
targeted(("Shrike Harpy",1)).
triggers(("Shrike Harpy",1),enters(filter(self,anything))).
triggers_if(("Shrike Harpy",1),unknown).
target(("Shrike Harpy",1),1,1,1,player(opponents)).
instruction(("Shrike Harpy",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Shrike Harpy",1),1,game,might(cards)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Shrill Howler").
legal("Shrill Howler").
printed_size("Shrill Howler",3,1).
mana_value("Shrill Howler",3).
cost_symbol("Shrill Howler",1,g).
identity("Shrill Howler",g).
printed("Shrill Howler",type(creature)).
printed("Shrill Howler",subtype(creature,"Werewolf")).
printed("Shrill Howler",subtype(creature,"Horror")).
printed("Shrill Howler",color(g)).
printed("Shrill Howler",ability(("Shrill Howler",1))).
ability(("Shrill Howler",1),static).
printed("Shrill Howler",ability(("Shrill Howler",2))).
ability(("Shrill Howler",2),activated).
instruction(("Shrill Howler",2),1,self,might(traits)).
instruction(("Shrill Howler",2),1,self,might(size)).
instruction(("Shrill Howler",2),1,self,might(presence)).
instruction(("Shrill Howler",2),1,self,might(counters)).
face_of("Shrill Howler","Shrill Howler // Howling Chorus",1).

card("Shrine").
token_card("Shrine").
printed_size("Shrine",1,1).
printed("Shrine",type(enchantment)).
printed("Shrine",type(creature)).
printed("Shrine",subtype(enchantment,"Shrine")).

card("Shrine Keeper").
printed_size("Shrine Keeper",2,2).
mana_value("Shrine Keeper",2).
cost_symbol("Shrine Keeper",1,w).
cost_symbol("Shrine Keeper",2,w).
identity("Shrine Keeper",w).
printed("Shrine Keeper",type(creature)).
printed("Shrine Keeper",subtype(creature,"Human")).
printed("Shrine Keeper",subtype(creature,"Cleric")).
printed("Shrine Keeper",color(w)).

card("Shrine of Boundless Growth").
legal("Shrine of Boundless Growth").
mana_value("Shrine of Boundless Growth",3).
printed("Shrine of Boundless Growth",type(artifact)).
printed("Shrine of Boundless Growth",ability(("Shrine of Boundless Growth",1))).
ability(("Shrine of Boundless Growth",1),triggered).
may_trigger(("Shrine of Boundless Growth",1),turn_begins(you)).
triggers(("Shrine of Boundless Growth",1),cast(you,filter(self,color(g)))).
instruction(("Shrine of Boundless Growth",1),1,self,put("charge",1)).
printed("Shrine of Boundless Growth",ability(("Shrine of Boundless Growth",2))).
ability(("Shrine of Boundless Growth",2),activated).
tap_cost(("Shrine of Boundless Growth",2)).
adds(("Shrine of Boundless Growth",2),mana(c,total(counters("charge"),filter(self,anything)))).
sacrifices_source(("Shrine of Boundless Growth",2)).
cost(("Shrine of Boundless Growth",2),give(sacrifice,1,filter(self,anything))).
instruction(("Shrine of Boundless Growth",2),1,game,might(mana)).

card("Shrine of Burning Rage").
legal("Shrine of Burning Rage").
mana_value("Shrine of Burning Rage",2).
printed("Shrine of Burning Rage",type(artifact)).
printed("Shrine of Burning Rage",ability(("Shrine of Burning Rage",1))).
ability(("Shrine of Burning Rage",1),triggered).
may_trigger(("Shrine of Burning Rage",1),turn_begins(you)).
triggers(("Shrine of Burning Rage",1),cast(you,filter(self,color(r)))).
instruction(("Shrine of Burning Rage",1),1,self,put("charge",1)).
printed("Shrine of Burning Rage",ability(("Shrine of Burning Rage",2))).
ability(("Shrine of Burning Rage",2),activated).
tap_cost(("Shrine of Burning Rage",2)).
targeted(("Shrine of Burning Rage",2)).
cost(("Shrine of Burning Rage",2),give(sacrifice,1,filter(self,anything))).
target(("Shrine of Burning Rage",2),1,1,1,any).
instruction(("Shrine of Burning Rage",2),1,slot(1),might(damage)).
instruction(("Shrine of Burning Rage",2),1,self,might(damage)).
instruction(("Shrine of Burning Rage",2),1,game,might(life)).

card("Shrine of Limitless Power").
legal("Shrine of Limitless Power").
mana_value("Shrine of Limitless Power",3).
printed("Shrine of Limitless Power",type(artifact)).
printed("Shrine of Limitless Power",ability(("Shrine of Limitless Power",1))).
ability(("Shrine of Limitless Power",1),triggered).
may_trigger(("Shrine of Limitless Power",1),turn_begins(you)).
triggers(("Shrine of Limitless Power",1),cast(you,filter(self,color(b)))).
instruction(("Shrine of Limitless Power",1),1,self,put("charge",1)).
printed("Shrine of Limitless Power",ability(("Shrine of Limitless Power",2))).
ability(("Shrine of Limitless Power",2),activated).
tap_cost(("Shrine of Limitless Power",2)).
targeted(("Shrine of Limitless Power",2)).
cost(("Shrine of Limitless Power",2),give(sacrifice,1,filter(self,anything))).
target(("Shrine of Limitless Power",2),1,1,1,player(everyone)).
instruction(("Shrine of Limitless Power",2),1,game,might(cards)).

card("Shrine of Loyal Legions").
legal("Shrine of Loyal Legions").
mana_value("Shrine of Loyal Legions",2).
printed("Shrine of Loyal Legions",type(artifact)).
printed("Shrine of Loyal Legions",ability(("Shrine of Loyal Legions",1))).
ability(("Shrine of Loyal Legions",1),triggered).
may_trigger(("Shrine of Loyal Legions",1),turn_begins(you)).
triggers(("Shrine of Loyal Legions",1),cast(you,filter(self,color(w)))).
instruction(("Shrine of Loyal Legions",1),1,self,put("charge",1)).
printed("Shrine of Loyal Legions",ability(("Shrine of Loyal Legions",2))).
ability(("Shrine of Loyal Legions",2),activated).
tap_cost(("Shrine of Loyal Legions",2)).
cost(("Shrine of Loyal Legions",2),give(sacrifice,1,filter(self,anything))).
instruction(("Shrine of Loyal Legions",2),1,game,might(newcomers)).

card("Shrine of Piercing Vision").
legal("Shrine of Piercing Vision").
mana_value("Shrine of Piercing Vision",2).
printed("Shrine of Piercing Vision",type(artifact)).
printed("Shrine of Piercing Vision",ability(("Shrine of Piercing Vision",1))).
ability(("Shrine of Piercing Vision",1),triggered).
may_trigger(("Shrine of Piercing Vision",1),turn_begins(you)).
triggers(("Shrine of Piercing Vision",1),cast(you,filter(self,color(u)))).
instruction(("Shrine of Piercing Vision",1),1,self,put("charge",1)).
printed("Shrine of Piercing Vision",ability(("Shrine of Piercing Vision",2))).
ability(("Shrine of Piercing Vision",2),activated).
tap_cost(("Shrine of Piercing Vision",2)).
cost(("Shrine of Piercing Vision",2),give(sacrifice,1,filter(self,anything))).
instruction(("Shrine of Piercing Vision",2),1,game,might(cards)).

card("Shrine of the Forsaken Gods").
legal("Shrine of the Forsaken Gods").
printed("Shrine of the Forsaken Gods",type(land)).
printed("Shrine of the Forsaken Gods",ability(("Shrine of the Forsaken Gods",1))).
ability(("Shrine of the Forsaken Gods",1),activated).
tap_cost(("Shrine of the Forsaken Gods",1)).
adds(("Shrine of the Forsaken Gods",1),mana(c,1)).
instruction(("Shrine of the Forsaken Gods",1),1,game,might(mana)).
printed("Shrine of the Forsaken Gods",ability(("Shrine of the Forsaken Gods",2))).
ability(("Shrine of the Forsaken Gods",2),activated).
tap_cost(("Shrine of the Forsaken Gods",2)).
adds(("Shrine of the Forsaken Gods",2),mana(c,2)).
spending(("Shrine of the Forsaken Gods",2),only_to(cast(non(at_least(color_count,1))))).
restriction(("Shrine of the Forsaken Gods",2),only_if(at_least(count(filter(battlefield(you),type(land))),7))).
instruction(("Shrine of the Forsaken Gods",2),1,game,might(mana)).

card("Shrine Steward").
legal("Shrine Steward").
printed_size("Shrine Steward",3,2).
mana_value("Shrine Steward",5).
printed("Shrine Steward",type(artifact)).
printed("Shrine Steward",type(creature)).
printed("Shrine Steward",subtype(creature,"Construct")).
printed("Shrine Steward",ability(("Shrine Steward",1))).
ability(("Shrine Steward",1),triggered).
triggers(("Shrine Steward",1),enters(filter(self,anything))).
instruction(("Shrine Steward",1),1,game,might(cards)).

card("Shrink").
legal("Shrink").
mana_value("Shrink",1).
cost_symbol("Shrink",1,g).
identity("Shrink",g).
printed("Shrink",type(instant)).
printed("Shrink",color(g)).
printed("Shrink",ability(("Shrink",1))).
ability(("Shrink",1),spell).
targeted(("Shrink",1)).
lasting(("Shrink",1)).
continuous(("Shrink",1),1,filter(target,anything),always).
change(("Shrink",1),1,boost(-5,0)).
target(("Shrink",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shrink",1),1,slot(1),boost(-5,0)).

card("Shrinking Plane").
printed("Shrinking Plane",type(plane)).
printed("Shrinking Plane",subtype(plane,"Foldaria")).
printed("Shrinking Plane",ability(("Shrinking Plane",1))).
ability(("Shrinking Plane",1),triggered).
may_trigger(("Shrinking Plane",1),turn_begins(you)).
instruction(("Shrinking Plane",1),1,future,might(anything)).
printed("Shrinking Plane",ability(("Shrinking Plane",2))).
ability(("Shrinking Plane",2),activated).
cost(("Shrinking Plane",2),unknown).
instruction(("Shrinking Plane",2),1,future,might(anything)).

card("Shrivel").
legal("Shrivel").
mana_value("Shrivel",2).
cost_symbol("Shrivel",1,b).
identity("Shrivel",b).
printed("Shrivel",type(sorcery)).
printed("Shrivel",color(b)).
printed("Shrivel",ability(("Shrivel",1))).
ability(("Shrivel",1),spell).
lasting(("Shrivel",1)).
continuous(("Shrivel",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Shrivel",1),1,boost(-1,-1)).
instruction(("Shrivel",1),1,each(filter(battlefield(everyone),type(creature))),boost(-1,-1)).

card("Shriveling Rot").
legal("Shriveling Rot").
mana_value("Shriveling Rot",4).
cost_symbol("Shriveling Rot",1,b).
cost_symbol("Shriveling Rot",2,b).
identity("Shriveling Rot",b).
printed("Shriveling Rot",type(instant)).
printed("Shriveling Rot",color(b)).
printed("Shriveling Rot",keyword("entwine")).
printed("Shriveling Rot",ability(("Shriveling Rot",1))).
ability(("Shriveling Rot",1),spell).
instruction(("Shriveling Rot",1),1,future,might(presence)).
instruction(("Shriveling Rot",1),1,game,might(cards)).
instruction(("Shriveling Rot",1),1,game,might(life)).

card("Shroofus Sproutsire").
legal("Shroofus Sproutsire").
printed_size("Shroofus Sproutsire",1,1).
mana_value("Shroofus Sproutsire",3).
cost_symbol("Shroofus Sproutsire",1,g).
identity("Shroofus Sproutsire",g).
printed("Shroofus Sproutsire",supertype(legendary)).
printed("Shroofus Sproutsire",type(creature)).
printed("Shroofus Sproutsire",subtype(creature,"Saproling")).
printed("Shroofus Sproutsire",color(g)).
printed("Shroofus Sproutsire",keyword("trample")).
printed("Shroofus Sproutsire",ability(("Shroofus Sproutsire",1))).
ability(("Shroofus Sproutsire",1),triggered).

card("Shrouded Lore").
legal("Shrouded Lore").
mana_value("Shrouded Lore",1).
cost_symbol("Shrouded Lore",1,b).
identity("Shrouded Lore",b).
printed("Shrouded Lore",type(sorcery)).
printed("Shrouded Lore",color(b)).
printed("Shrouded Lore",ability(("Shrouded Lore",1))).
ability(("Shrouded Lore",1),spell).
targeted(("Shrouded Lore",1)).
target(("Shrouded Lore",1),1,1,1,player(opponents)).
instruction(("Shrouded Lore",1),1,future,might(anything)).

card("Shrouded Serpent").
legal("Shrouded Serpent").
printed_size("Shrouded Serpent",4,4).
mana_value("Shrouded Serpent",7).
cost_symbol("Shrouded Serpent",1,u).
cost_symbol("Shrouded Serpent",2,u).
cost_symbol("Shrouded Serpent",3,u).
identity("Shrouded Serpent",u).
printed("Shrouded Serpent",type(creature)).
printed("Shrouded Serpent",subtype(creature,"Serpent")).
printed("Shrouded Serpent",color(u)).
printed("Shrouded Serpent",ability(("Shrouded Serpent",1))).
ability(("Shrouded Serpent",1),triggered).

card("Shrouded Shepherd").
legal("Shrouded Shepherd").
printed_size("Shrouded Shepherd",2,2).
mana_value("Shrouded Shepherd",2).
cost_symbol("Shrouded Shepherd",1,w).
identity("Shrouded Shepherd",w).
identity("Shrouded Shepherd",b).
printed("Shrouded Shepherd",type(creature)).
printed("Shrouded Shepherd",subtype(creature,"Spirit")).
printed("Shrouded Shepherd",subtype(creature,"Warrior")).
printed("Shrouded Shepherd",color(w)).
printed("Shrouded Shepherd",ability(("Shrouded Shepherd",1))).
ability(("Shrouded Shepherd",1),triggered).
targeted(("Shrouded Shepherd",1)).
lasting(("Shrouded Shepherd",1)).
continuous(("Shrouded Shepherd",1),1,filter(target,anything),always).
change(("Shrouded Shepherd",1),1,boost(2,2)).
triggers(("Shrouded Shepherd",1),enters(filter(self,anything))).
target(("Shrouded Shepherd",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shrouded Shepherd",1),1,slot(1),boost(2,2)).
face_of("Shrouded Shepherd","Shrouded Shepherd // Cleave Shadows",1).

card("Shroudstomper").
legal("Shroudstomper").
printed_size("Shroudstomper",5,5).
mana_value("Shroudstomper",7).
cost_symbol("Shroudstomper",1,w).
cost_symbol("Shroudstomper",2,w).
cost_symbol("Shroudstomper",3,b).
cost_symbol("Shroudstomper",4,b).
identity("Shroudstomper",w).
identity("Shroudstomper",b).
printed("Shroudstomper",type(creature)).
printed("Shroudstomper",subtype(creature,"Elemental")).
printed("Shroudstomper",color(w)).
printed("Shroudstomper",color(b)).
printed("Shroudstomper",keyword("deathtouch")).
printed("Shroudstomper",ability(("Shroudstomper",1))).
ability(("Shroudstomper",1),triggered).
triggers(("Shroudstomper",1),enters(filter(self,anything))).
instruction(("Shroudstomper",1),1,players(opponents),lose_life(2)).
instruction(("Shroudstomper",1),2,players(you),gain_life(2)).
instruction(("Shroudstomper",1),3,game,draw).

card("Shu Cavalry").
legal("Shu Cavalry").
printed_size("Shu Cavalry",2,2).
mana_value("Shu Cavalry",3).
cost_symbol("Shu Cavalry",1,w).
identity("Shu Cavalry",w).
printed("Shu Cavalry",type(creature)).
printed("Shu Cavalry",subtype(creature,"Human")).
printed("Shu Cavalry",subtype(creature,"Soldier")).
printed("Shu Cavalry",color(w)).
printed("Shu Cavalry",keyword("horsemanship")).

card("Shu Defender").
legal("Shu Defender").
printed_size("Shu Defender",2,2).
mana_value("Shu Defender",3).
cost_symbol("Shu Defender",1,w).
identity("Shu Defender",w).
printed("Shu Defender",type(creature)).
printed("Shu Defender",subtype(creature,"Human")).
printed("Shu Defender",subtype(creature,"Soldier")).
printed("Shu Defender",color(w)).
printed("Shu Defender",ability(("Shu Defender",1))).
ability(("Shu Defender",1),triggered).
lasting(("Shu Defender",1)).
on_source(("Shu Defender",1)).
continuous(("Shu Defender",1),1,filter(target,anything),always).
change(("Shu Defender",1),1,boost(0,2)).

card("Shu Elite Companions").
legal("Shu Elite Companions").
printed_size("Shu Elite Companions",3,3).
mana_value("Shu Elite Companions",5).
cost_symbol("Shu Elite Companions",1,w).
identity("Shu Elite Companions",w).
printed("Shu Elite Companions",type(creature)).
printed("Shu Elite Companions",subtype(creature,"Human")).
printed("Shu Elite Companions",subtype(creature,"Soldier")).
printed("Shu Elite Companions",color(w)).
printed("Shu Elite Companions",keyword("horsemanship")).

card("Shu Elite Infantry").
legal("Shu Elite Infantry").
printed_size("Shu Elite Infantry",3,3).
mana_value("Shu Elite Infantry",4).
cost_symbol("Shu Elite Infantry",1,w).
identity("Shu Elite Infantry",w).
printed("Shu Elite Infantry",type(creature)).
printed("Shu Elite Infantry",subtype(creature,"Human")).
printed("Shu Elite Infantry",subtype(creature,"Soldier")).
printed("Shu Elite Infantry",color(w)).

card("Shu Farmer").
legal("Shu Farmer").
printed_size("Shu Farmer",1,1).
mana_value("Shu Farmer",2).
cost_symbol("Shu Farmer",1,w).
identity("Shu Farmer",w).
printed("Shu Farmer",type(creature)).
printed("Shu Farmer",subtype(creature,"Human")).
printed("Shu Farmer",color(w)).
printed("Shu Farmer",ability(("Shu Farmer",1))).
ability(("Shu Farmer",1),activated).
tap_cost(("Shu Farmer",1)).
restriction(("Shu Farmer",1),only_if(your_turn)).
instruction(("Shu Farmer",1),1,players(you),gain_life(1)).

card("Shu Foot Soldiers").
legal("Shu Foot Soldiers").
printed_size("Shu Foot Soldiers",2,3).
mana_value("Shu Foot Soldiers",3).
cost_symbol("Shu Foot Soldiers",1,w).
identity("Shu Foot Soldiers",w).
printed("Shu Foot Soldiers",type(creature)).
printed("Shu Foot Soldiers",subtype(creature,"Human")).
printed("Shu Foot Soldiers",subtype(creature,"Soldier")).
printed("Shu Foot Soldiers",color(w)).

card("Shu General").
legal("Shu General").
printed_size("Shu General",2,2).
mana_value("Shu General",4).
cost_symbol("Shu General",1,w).
identity("Shu General",w).
printed("Shu General",type(creature)).
printed("Shu General",subtype(creature,"Human")).
printed("Shu General",subtype(creature,"Soldier")).
printed("Shu General",color(w)).
printed("Shu General",keyword("vigilance")).
printed("Shu General",keyword("horsemanship")).

card("Shu Grain Caravan").
legal("Shu Grain Caravan").
printed_size("Shu Grain Caravan",2,2).
mana_value("Shu Grain Caravan",3).
cost_symbol("Shu Grain Caravan",1,w).
identity("Shu Grain Caravan",w).
printed("Shu Grain Caravan",type(creature)).
printed("Shu Grain Caravan",subtype(creature,"Human")).
printed("Shu Grain Caravan",subtype(creature,"Soldier")).
printed("Shu Grain Caravan",color(w)).
printed("Shu Grain Caravan",ability(("Shu Grain Caravan",1))).
ability(("Shu Grain Caravan",1),triggered).
triggers(("Shu Grain Caravan",1),enters(filter(self,anything))).
instruction(("Shu Grain Caravan",1),1,players(you),gain_life(2)).

card("Shu Soldier-Farmers").
legal("Shu Soldier-Farmers").
printed_size("Shu Soldier-Farmers",2,4).
mana_value("Shu Soldier-Farmers",5).
cost_symbol("Shu Soldier-Farmers",1,w).
identity("Shu Soldier-Farmers",w).
printed("Shu Soldier-Farmers",type(creature)).
printed("Shu Soldier-Farmers",subtype(creature,"Human")).
printed("Shu Soldier-Farmers",subtype(creature,"Soldier")).
printed("Shu Soldier-Farmers",color(w)).
printed("Shu Soldier-Farmers",ability(("Shu Soldier-Farmers",1))).
ability(("Shu Soldier-Farmers",1),triggered).
triggers(("Shu Soldier-Farmers",1),enters(filter(self,anything))).
instruction(("Shu Soldier-Farmers",1),1,players(you),gain_life(4)).

card("Shu Yun, the Silent Tempest").
legal("Shu Yun, the Silent Tempest").
printed_size("Shu Yun, the Silent Tempest",3,2).
mana_value("Shu Yun, the Silent Tempest",3).
cost_symbol("Shu Yun, the Silent Tempest",1,u).
identity("Shu Yun, the Silent Tempest",w).
identity("Shu Yun, the Silent Tempest",u).
identity("Shu Yun, the Silent Tempest",r).
printed("Shu Yun, the Silent Tempest",supertype(legendary)).
printed("Shu Yun, the Silent Tempest",type(creature)).
printed("Shu Yun, the Silent Tempest",subtype(creature,"Human")).
printed("Shu Yun, the Silent Tempest",subtype(creature,"Monk")).
printed("Shu Yun, the Silent Tempest",color(u)).
printed("Shu Yun, the Silent Tempest",keyword("prowess")).
printed("Shu Yun, the Silent Tempest",ability(("Shu Yun, the Silent Tempest",1))).
ability(("Shu Yun, the Silent Tempest",1),triggered).
targeted(("Shu Yun, the Silent Tempest",1)).
lasting(("Shu Yun, the Silent Tempest",1)).
continuous(("Shu Yun, the Silent Tempest",1),1,filter(target,anything),always).
change(("Shu Yun, the Silent Tempest",1),1,add(keyword("double strike"))).
triggers(("Shu Yun, the Silent Tempest",1),cast(you,filter(self,non(type(creature))))).
target(("Shu Yun, the Silent Tempest",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shu Yun, the Silent Tempest",1),1,slot(1),might(brief(traits))).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Shuko").
legal("Shuko").
mana_value("Shuko",1).
printed("Shuko",type(artifact)).
printed("Shuko",subtype(artifact,"Equipment")).
printed("Shuko",keyword("equip")).
printed("Shuko",ability(("Shuko",1))).
ability(("Shuko",1),static).
continuous(("Shuko",1),1,filter(attached,anything),always).
change(("Shuko",1),1,boost(1,0)).
printed("Shuko",ability(("Shuko",2))).
ability(("Shuko",2),activated).
targeted(("Shuko",2)).
target(("Shuko",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shuko",2),1,slot(1),attach).

card("Shunt").
legal("Shunt").
mana_value("Shunt",3).
cost_symbol("Shunt",1,r).
cost_symbol("Shunt",2,r).
identity("Shunt",r).
printed("Shunt",type(instant)).
printed("Shunt",color(r)).
printed("Shunt",ability(("Shunt",1))).
ability(("Shunt",1),spell).
targeted(("Shunt",1)).
target(("Shunt",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Shunt",1),1,all,might(stack)).

card("Shuri, the Black Panther").
printed_size("Shuri, the Black Panther",2,3).
mana_value("Shuri, the Black Panther",2).
cost_symbol("Shuri, the Black Panther",1,g).
cost_symbol("Shuri, the Black Panther",2,w).
identity("Shuri, the Black Panther",w).
identity("Shuri, the Black Panther",g).
printed("Shuri, the Black Panther",supertype(legendary)).
printed("Shuri, the Black Panther",type(creature)).
printed("Shuri, the Black Panther",subtype(creature,"Human")).
printed("Shuri, the Black Panther",subtype(creature,"Noble")).
printed("Shuri, the Black Panther",subtype(creature,"Hero")).
printed("Shuri, the Black Panther",color(w)).
printed("Shuri, the Black Panther",color(g)).
printed("Shuri, the Black Panther",keyword("lifelink")).
printed("Shuri, the Black Panther",ability(("Shuri, the Black Panther",1))).
ability(("Shuri, the Black Panther",1),triggered).
lasting(("Shuri, the Black Panther",1)).
unmodelled(("Shuri, the Black Panther",1),size,filter(battlefield(you),type(creature))).

card("Shuri, Vibranium Technologist").
printed_size("Shuri, Vibranium Technologist",2,2).
mana_value("Shuri, Vibranium Technologist",3).
cost_symbol("Shuri, Vibranium Technologist",1,w).
cost_symbol("Shuri, Vibranium Technologist",1,u).
identity("Shuri, Vibranium Technologist",w).
identity("Shuri, Vibranium Technologist",u).
printed("Shuri, Vibranium Technologist",supertype(legendary)).
printed("Shuri, Vibranium Technologist",type(creature)).
printed("Shuri, Vibranium Technologist",subtype(creature,"Human")).
printed("Shuri, Vibranium Technologist",subtype(creature,"Artificer")).
printed("Shuri, Vibranium Technologist",subtype(creature,"Hero")).
printed("Shuri, Vibranium Technologist",color(w)).
printed("Shuri, Vibranium Technologist",color(u)).
printed("Shuri, Vibranium Technologist",keyword("vigilance")).
printed("Shuri, Vibranium Technologist",ability(("Shuri, Vibranium Technologist",1))).
ability(("Shuri, Vibranium Technologist",1),triggered).
triggers(("Shuri, Vibranium Technologist",1),enters(filter(self,anything))).
instruction(("Shuri, Vibranium Technologist",1),1,game,might(newcomers)).
instruction(("Shuri, Vibranium Technologist",1),1,game,might(cards)).

card("Shuri, Wakandan Inventor").
printed_size("Shuri, Wakandan Inventor",2,1).
mana_value("Shuri, Wakandan Inventor",2).
cost_symbol("Shuri, Wakandan Inventor",1,u).
identity("Shuri, Wakandan Inventor",u).
printed("Shuri, Wakandan Inventor",supertype(legendary)).
printed("Shuri, Wakandan Inventor",type(creature)).
printed("Shuri, Wakandan Inventor",subtype(creature,"Human")).
printed("Shuri, Wakandan Inventor",subtype(creature,"Artificer")).
printed("Shuri, Wakandan Inventor",subtype(creature,"Hero")).
printed("Shuri, Wakandan Inventor",color(u)).
printed("Shuri, Wakandan Inventor",ability(("Shuri, Wakandan Inventor",1))).
ability(("Shuri, Wakandan Inventor",1),static).
printed("Shuri, Wakandan Inventor",ability(("Shuri, Wakandan Inventor",2))).
ability(("Shuri, Wakandan Inventor",2),activated).
tap_cost(("Shuri, Wakandan Inventor",2)).
targeted(("Shuri, Wakandan Inventor",2)).
lasting(("Shuri, Wakandan Inventor",2)).
unmodelled(("Shuri, Wakandan Inventor",2),types,filter(target,anything)).
unmodelled(("Shuri, Wakandan Inventor",2),colors,filter(target,anything)).
unmodelled(("Shuri, Wakandan Inventor",2),abilities,filter(target,anything)).
unmodelled(("Shuri, Wakandan Inventor",2),size,filter(target,anything)).
unmodelled(("Shuri, Wakandan Inventor",2),name,filter(target,anything)).
target(("Shuri, Wakandan Inventor",2),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
target(("Shuri, Wakandan Inventor",2),2,1,1,permanent(filter(battlefield(you),type(artifact)))).
target_limit(("Shuri, Wakandan Inventor",2),2,distinct).
instruction(("Shuri, Wakandan Inventor",2),1,future,might(anything)).

card("Shuriken").
legal("Shuriken").
mana_value("Shuriken",1).
printed("Shuriken",type(artifact)).
printed("Shuriken",subtype(artifact,"Equipment")).
printed("Shuriken",keyword("equip")).
printed("Shuriken",ability(("Shuriken",1))).
ability(("Shuriken",1),static).
ability(("Shuriken",3),activated).
tap_cost(("Shuriken",3)).
targeted(("Shuriken",3)).
lasting(("Shuriken",3)).
unmodelled(("Shuriken",3),control,filter(target,anything)).
cost(("Shuriken",3),unknown).
target(("Shuriken",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Shuriken",3),1,all,might(damage)).
instruction(("Shuriken",3),1,game,might(life)).
instruction(("Shuriken",3),1,all,might(control)).
continuous(("Shuriken",1),1,filter(attached,anything),always).
change(("Shuriken",1),1,add(ability(("Shuriken",3)))).
printed("Shuriken",ability(("Shuriken",2))).
ability(("Shuriken",2),activated).
targeted(("Shuriken",2)).
target(("Shuriken",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Shuriken",2),1,slot(1),attach).

card("Shuri's Fabricator").
mana_value("Shuri's Fabricator",4).
printed("Shuri's Fabricator",type(artifact)).
printed("Shuri's Fabricator",ability(("Shuri's Fabricator",1))).
ability(("Shuri's Fabricator",1),triggered).
triggers(("Shuri's Fabricator",1),enters(filter(self,anything))).
instruction(("Shuri's Fabricator",1),1,game,might(newcomers)).
printed("Shuri's Fabricator",ability(("Shuri's Fabricator",2))).
ability(("Shuri's Fabricator",2),activated).
tap_cost(("Shuri's Fabricator",2)).
targeted(("Shuri's Fabricator",2)).
target(("Shuri's Fabricator",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Shuri's Fabricator",2),1,future,might(anything)).

card("Shy Town").
printed("Shy Town",type(plane)).
printed("Shy Town",subtype(plane,"Chicago")).
printed("Shy Town",ability(("Shy Town",1))).
ability(("Shy Town",1),triggered).
targeted(("Shy Town",1)).
lasting(("Shy Town",1)).
continuous(("Shy Town",1),1,filter(target,anything),always).
change(("Shy Town",1),1,add(subtype(creature,"Coward"))).
printed("Shy Town",ability(("Shy Town",2))).
ability(("Shy Town",2),triggered).
may_trigger(("Shy Town",2),turn_begins(you)).
instruction(("Shy Town",2),1,game,might(newcomers)).

card("Shyft").
legal("Shyft").
printed_size("Shyft",4,2).
mana_value("Shyft",5).
cost_symbol("Shyft",1,u).
identity("Shyft",u).
printed("Shyft",type(creature)).
printed("Shyft",subtype(creature,"Shapeshifter")).
printed("Shyft",color(u)).
printed("Shyft",ability(("Shyft",1))).
ability(("Shyft",1),triggered).
lasting(("Shyft",1)).
on_source(("Shyft",1)).
unmodelled(("Shyft",1),colors,filter(target,anything)).
may_trigger(("Shyft",1),turn_begins(you)).
instruction(("Shyft",1),1,self,might(traits)).
instruction(("Shyft",1),1,self,might(size)).
instruction(("Shyft",1),1,self,might(presence)).
instruction(("Shyft",1),1,self,might(counters)).

