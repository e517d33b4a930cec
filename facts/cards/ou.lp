% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Oubliette").
legal("Oubliette").
mana_value("Oubliette",3).
cost_symbol("Oubliette",1,b).
cost_symbol("Oubliette",2,b).
identity("Oubliette",b).
printed("Oubliette",type(enchantment)).
printed("Oubliette",color(b)).
printed("Oubliette",ability(("Oubliette",1))).
ability(("Oubliette",1),triggered).
targeted(("Oubliette",1)).
triggers(("Oubliette",1),enters(filter(self,anything))).
target(("Oubliette",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oubliette",1),1,slot(1),might(presence)).
instruction(("Oubliette",1),1,game,might(cards)).
instruction(("Oubliette",1),1,self,might(tapped)).
instruction(("Oubliette",1),1,all,might(tapped)).

card("Ouphe Vandals").
legal("Ouphe Vandals").
printed_size("Ouphe Vandals",2,2).
mana_value("Ouphe Vandals",3).
cost_symbol("Ouphe Vandals",1,g).
identity("Ouphe Vandals",g).
printed("Ouphe Vandals",type(creature)).
printed("Ouphe Vandals",subtype(creature,"Ouphe")).
printed("Ouphe Vandals",subtype(creature,"Rogue")).
printed("Ouphe Vandals",color(g)).
printed("Ouphe Vandals",ability(("Ouphe Vandals",1))).
ability(("Ouphe Vandals",1),activated).
targeted(("Ouphe Vandals",1)).
cost(("Ouphe Vandals",1),give(sacrifice,1,filter(self,anything))).
target(("Ouphe Vandals",1),1,1,1,roughly(ability(everyone,activated))).
instruction(("Ouphe Vandals",1),1,all,might(presence)).
instruction(("Ouphe Vandals",1),1,game,might(cards)).
instruction(("Ouphe Vandals",1),1,all,might(stack)).

card("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental").
printed_size("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",2,2).
mana_value("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",3).
cost_symbol("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",1,g).
cost_symbol("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",2,g).
identity("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",g).
printed("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",type(creature)).
printed("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",subtype(creature,"Elemental")).
printed("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",color(g)).
printed("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",ability(("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",1))).
ability(("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",1),triggered).
lasting(("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",1)).
unmodelled(("Our Market Research Shows That Players Like Really Long Card Names So We Made this Card to Have the Absolute Longest Card Name Ever Elemental",1),size,filter(target,anything)).

card("Oura, the Imitator").
printed_size("Oura, the Imitator",2,3).
mana_value("Oura, the Imitator",3).
cost_symbol("Oura, the Imitator",1,u).
cost_symbol("Oura, the Imitator",2,b).
identity("Oura, the Imitator",u).
identity("Oura, the Imitator",b).
printed("Oura, the Imitator",supertype(legendary)).
printed("Oura, the Imitator",type(creature)).
printed("Oura, the Imitator",subtype(creature,"Faerie")).
printed("Oura, the Imitator",subtype(creature,"Noble")).
printed("Oura, the Imitator",color(u)).
printed("Oura, the Imitator",color(b)).
printed("Oura, the Imitator",keyword("flash")).
printed("Oura, the Imitator",keyword("flying")).
printed("Oura, the Imitator",keyword("lifelink")).
printed("Oura, the Imitator",ability(("Oura, the Imitator",1))).
ability(("Oura, the Imitator",1),static).
printed("Oura, the Imitator",ability(("Oura, the Imitator",2))).
ability(("Oura, the Imitator",2),static).

card("Ouroboroid").
legal("Ouroboroid").
printed_size("Ouroboroid",1,3).
mana_value("Ouroboroid",4).
cost_symbol("Ouroboroid",1,g).
cost_symbol("Ouroboroid",2,g).
identity("Ouroboroid",g).
printed("Ouroboroid",type(creature)).
printed("Ouroboroid",subtype(creature,"Plant")).
printed("Ouroboroid",subtype(creature,"Wurm")).
printed("Ouroboroid",color(g)).
printed("Ouroboroid",ability(("Ouroboroid",1))).
ability(("Ouroboroid",1),triggered).
may_trigger(("Ouroboroid",1),turn_ends(you)).
instruction(("Ouroboroid",1),1,all,might(counters)).

card("Oust").
legal("Oust").
mana_value("Oust",1).
cost_symbol("Oust",1,w).
identity("Oust",w).
printed("Oust",type(sorcery)).
printed("Oust",color(w)).
printed("Oust",ability(("Oust",1))).
ability(("Oust",1),spell).
targeted(("Oust",1)).
target(("Oust",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oust",1),1,slot(1),might(presence)).
instruction(("Oust",1),1,game,might(cards)).
instruction(("Oust",1),1,game,might(life)).

card("Out Cold").
legal("Out Cold").
mana_value("Out Cold",4).
cost_symbol("Out Cold",1,u).
identity("Out Cold",u).
printed("Out Cold",type(instant)).
printed("Out Cold",color(u)).
printed("Out Cold",ability(("Out Cold",1))).
ability(("Out Cold",1),spell).
targeted(("Out Cold",1)).
governs(("Out Cold",1),unread(countering),filter(self,anything),always).
target(("Out Cold",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Out Cold",1),1,slot(1),tap).
instruction(("Out Cold",1),2,slot(1),put("stun",1)).
instruction(("Out Cold",1),3,game,might(newcomers)).

card("Out of Air").
legal("Out of Air").
mana_value("Out of Air",4).
cost_symbol("Out of Air",1,u).
cost_symbol("Out of Air",2,u).
identity("Out of Air",u).
printed("Out of Air",type(instant)).
printed("Out of Air",color(u)).
printed("Out of Air",ability(("Out of Air",1))).
ability(("Out of Air",1),spell).
targeted(("Out of Air",1)).
target(("Out of Air",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Out of Air",1),1,slot(1),cancel).

card("Out of Bounds").
legal("Out of Bounds").
mana_value("Out of Bounds",4).
cost_symbol("Out of Bounds",1,u).
identity("Out of Bounds",u).
printed("Out of Bounds",type(instant)).
printed("Out of Bounds",color(u)).
printed("Out of Bounds",keyword("assist")).
printed("Out of Bounds",ability(("Out of Bounds",1))).
ability(("Out of Bounds",1),spell).
targeted(("Out of Bounds",1)).
target(("Out of Bounds",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Out of Bounds",1),1,slot(1),cancel).

card("Out of the Tombs").
legal("Out of the Tombs").
mana_value("Out of the Tombs",3).
cost_symbol("Out of the Tombs",1,b).
identity("Out of the Tombs",b).
printed("Out of the Tombs",type(enchantment)).
printed("Out of the Tombs",color(b)).
printed("Out of the Tombs",ability(("Out of the Tombs",1))).
ability(("Out of the Tombs",1),triggered).
may_trigger(("Out of the Tombs",1),turn_begins(you)).
instruction(("Out of the Tombs",1),1,self,put("eon",2)).
instruction(("Out of the Tombs",1),2,game,might(cards)).
printed("Out of the Tombs",ability(("Out of the Tombs",2))).
ability(("Out of the Tombs",2),static).

card("Out of the Way").
legal("Out of the Way").
mana_value("Out of the Way",4).
cost_symbol("Out of the Way",1,u).
identity("Out of the Way",u).
printed("Out of the Way",type(instant)).
printed("Out of the Way",color(u)).
printed("Out of the Way",ability(("Out of the Way",1))).
ability(("Out of the Way",1),spell).
targeted(("Out of the Way",1)).
target(("Out of the Way",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Out of the Way",1),1,slot(1),move(bounce)).
instruction(("Out of the Way",1),2,game,draw).

card("Out of Time").
legal("Out of Time").
mana_value("Out of Time",3).
cost_symbol("Out of Time",1,w).
cost_symbol("Out of Time",2,w).
identity("Out of Time",w).
printed("Out of Time",type(enchantment)).
printed("Out of Time",color(w)).
printed("Out of Time",keyword("vanishing")).
printed("Out of Time",ability(("Out of Time",1))).
ability(("Out of Time",1),triggered).
triggers(("Out of Time",1),enters(filter(self,anything))).
instruction(("Out of Time",1),1,all,might(tapped)).
instruction(("Out of Time",1),1,self,might(tapped)).
instruction(("Out of Time",1),1,all,might(presence)).
instruction(("Out of Time",1),1,self,might(presence)).
instruction(("Out of Time",1),1,game,might(cards)).
instruction(("Out of Time",1),1,self,might(counters)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).

card("Out of Town").
mana_value("Out of Town",1).
cost_symbol("Out of Town",1,w).
identity("Out of Town",w).
printed("Out of Town",type(enchantment)).
printed("Out of Town",color(w)).
printed("Out of Town",ability(("Out of Town",1))).
ability(("Out of Town",1),triggered).
targeted(("Out of Town",1)).
triggers(("Out of Town",1),enters(filter(self,anything))).
target(("Out of Town",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Out of Town",1),1,slot(1),might(presence)).
instruction(("Out of Town",1),1,game,might(cards)).
printed("Out of Town",ability(("Out of Town",2))).
ability(("Out of Town",2),triggered).
may_trigger(("Out of Town",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Out of Town",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Out of Town",2),effect).
instruction(("Out of Town",2),1,self,move(sacrifice)).
returns_exiled("Out of Town").

card("Outbreak").
legal("Outbreak").
mana_value("Outbreak",4).
cost_symbol("Outbreak",1,b).
identity("Outbreak",b).
printed("Outbreak",type(sorcery)).
printed("Outbreak",color(b)).
printed("Outbreak",ability(("Outbreak",1))).
ability(("Outbreak",1),spell).
lasting(("Outbreak",1)).
choice("Outbreak",type,creature_types).
continuous(("Outbreak",1),1,of_chosen(type,subtypes(creature),battlefield(everyone),type(creature)),always).
change(("Outbreak",1),1,boost(-1,-1)).
instruction(("Outbreak",1),1,all,might(brief(size))).
instruction(("Outbreak",1),1,all,might(presence)).

card("Outcaster Greenblade").
legal("Outcaster Greenblade").
printed_size("Outcaster Greenblade",1,2).
mana_value("Outcaster Greenblade",3).
cost_symbol("Outcaster Greenblade",1,g).
identity("Outcaster Greenblade",g).
printed("Outcaster Greenblade",type(creature)).
printed("Outcaster Greenblade",subtype(creature,"Human")).
printed("Outcaster Greenblade",subtype(creature,"Mercenary")).
printed("Outcaster Greenblade",color(g)).
printed("Outcaster Greenblade",ability(("Outcaster Greenblade",1))).
ability(("Outcaster Greenblade",1),triggered).
triggers(("Outcaster Greenblade",1),enters(filter(self,anything))).
instruction(("Outcaster Greenblade",1),1,game,might(cards)).
printed("Outcaster Greenblade",ability(("Outcaster Greenblade",2))).
ability(("Outcaster Greenblade",2),static).
continuous(("Outcaster Greenblade",2),1,filter(self,anything),always).
change(("Outcaster Greenblade",2),1,boost(count(filter(battlefield(you),subtype(land,"Desert"))),count(filter(battlefield(you),subtype(land,"Desert"))))).

card("Outcaster Trailblazer").
legal("Outcaster Trailblazer").
printed_size("Outcaster Trailblazer",4,2).
mana_value("Outcaster Trailblazer",3).
cost_symbol("Outcaster Trailblazer",1,g).
identity("Outcaster Trailblazer",g).
printed("Outcaster Trailblazer",type(creature)).
printed("Outcaster Trailblazer",subtype(creature,"Human")).
printed("Outcaster Trailblazer",subtype(creature,"Druid")).
printed("Outcaster Trailblazer",color(g)).
printed("Outcaster Trailblazer",keyword("plot")).
printed("Outcaster Trailblazer",ability(("Outcaster Trailblazer",1))).
ability(("Outcaster Trailblazer",1),triggered).
adds(("Outcaster Trailblazer",1),mana(any_color,1)).
triggers(("Outcaster Trailblazer",1),enters(filter(self,anything))).
instruction(("Outcaster Trailblazer",1),1,game,might(mana)).
printed("Outcaster Trailblazer",ability(("Outcaster Trailblazer",2))).
ability(("Outcaster Trailblazer",2),triggered).
triggers(("Outcaster Trailblazer",2),enters(filter(except(battlefield(you),self),both(type(creature),at_least(power,4))))).
instruction(("Outcaster Trailblazer",2),1,game,draw).

card("Outfitted Jouster").
printed_size("Outfitted Jouster",2,2).
mana_value("Outfitted Jouster",4).
cost_symbol("Outfitted Jouster",1,b).
cost_symbol("Outfitted Jouster",2,r).
identity("Outfitted Jouster",b).
identity("Outfitted Jouster",r).
printed("Outfitted Jouster",type(creature)).
printed("Outfitted Jouster",subtype(creature,"Human")).
printed("Outfitted Jouster",subtype(creature,"Knight")).
printed("Outfitted Jouster",color(b)).
printed("Outfitted Jouster",color(r)).
printed("Outfitted Jouster",ability(("Outfitted Jouster",1))).
ability(("Outfitted Jouster",1),triggered).
triggers(("Outfitted Jouster",1),enters(filter(self,anything))).
instruction(("Outfitted Jouster",1),1,future,might(anything)).
printed("Outfitted Jouster",ability(("Outfitted Jouster",2))).
ability(("Outfitted Jouster",2),static).
governs(("Outfitted Jouster",2),unread(damage),filter(self,anything),always).

card("Outflank").
legal("Outflank").
mana_value("Outflank",1).
cost_symbol("Outflank",1,w).
identity("Outflank",w).
printed("Outflank",type(instant)).
printed("Outflank",color(w)).
printed("Outflank",ability(("Outflank",1))).
ability(("Outflank",1),spell).
targeted(("Outflank",1)).
target(("Outflank",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Outflank",1),1,slot(1),might(damage)).
instruction(("Outflank",1),1,game,might(life)).

card("Outland Boar").
legal("Outland Boar").
printed_size("Outland Boar",4,4).
mana_value("Outland Boar",4).
cost_symbol("Outland Boar",1,r).
cost_symbol("Outland Boar",2,g).
identity("Outland Boar",r).
identity("Outland Boar",g).
printed("Outland Boar",type(creature)).
printed("Outland Boar",subtype(creature,"Boar")).
printed("Outland Boar",color(r)).
printed("Outland Boar",color(g)).
printed("Outland Boar",ability(("Outland Boar",1))).
ability(("Outland Boar",1),static).

card("Outland Colossus").
legal("Outland Colossus").
printed_size("Outland Colossus",6,6).
mana_value("Outland Colossus",5).
cost_symbol("Outland Colossus",1,g).
cost_symbol("Outland Colossus",2,g).
identity("Outland Colossus",g).
printed("Outland Colossus",type(creature)).
printed("Outland Colossus",subtype(creature,"Giant")).
printed("Outland Colossus",color(g)).
printed("Outland Colossus",keyword("renown")).
printed("Outland Colossus",ability(("Outland Colossus",1))).
ability(("Outland Colossus",1),static).

card("Outland Liberator").
legal("Outland Liberator").
printed_size("Outland Liberator",2,2).
mana_value("Outland Liberator",2).
cost_symbol("Outland Liberator",1,g).
identity("Outland Liberator",g).
printed("Outland Liberator",type(creature)).
printed("Outland Liberator",subtype(creature,"Human")).
printed("Outland Liberator",subtype(creature,"Werewolf")).
printed("Outland Liberator",color(g)).
printed("Outland Liberator",keyword("daybound")).
printed("Outland Liberator",ability(("Outland Liberator",1))).
ability(("Outland Liberator",1),activated).
targeted(("Outland Liberator",1)).
cost(("Outland Liberator",1),give(sacrifice,1,filter(self,anything))).
target(("Outland Liberator",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Outland Liberator",1),1,slot(1),move(destroy)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Outland Liberator","Outland Liberator // Frenzied Trapbreaker",1).

card("Outlaw Medic").
legal("Outlaw Medic").
printed_size("Outlaw Medic",1,3).
mana_value("Outlaw Medic",2).
cost_symbol("Outlaw Medic",1,w).
identity("Outlaw Medic",w).
printed("Outlaw Medic",type(creature)).
printed("Outlaw Medic",subtype(creature,"Human")).
printed("Outlaw Medic",subtype(creature,"Rogue")).
printed("Outlaw Medic",color(w)).
printed("Outlaw Medic",keyword("lifelink")).
printed("Outlaw Medic",ability(("Outlaw Medic",1))).
ability(("Outlaw Medic",1),triggered).
triggers(("Outlaw Medic",1),dies(filter(self,anything))).
instruction(("Outlaw Medic",1),1,game,draw).

card("Outlaw Stitcher").
legal("Outlaw Stitcher").
printed_size("Outlaw Stitcher",1,4).
mana_value("Outlaw Stitcher",4).
cost_symbol("Outlaw Stitcher",1,u).
identity("Outlaw Stitcher",u).
printed("Outlaw Stitcher",type(creature)).
printed("Outlaw Stitcher",subtype(creature,"Human")).
printed("Outlaw Stitcher",subtype(creature,"Warlock")).
printed("Outlaw Stitcher",color(u)).
printed("Outlaw Stitcher",keyword("plot")).
printed("Outlaw Stitcher",ability(("Outlaw Stitcher",1))).
ability(("Outlaw Stitcher",1),triggered).
triggers(("Outlaw Stitcher",1),enters(filter(self,anything))).
instruction(("Outlaw Stitcher",1),1,self,might(counters)).
instruction(("Outlaw Stitcher",1),1,game,might(newcomers)).

card("Outlaws' Fury").
legal("Outlaws' Fury").
mana_value("Outlaws' Fury",3).
cost_symbol("Outlaws' Fury",1,r).
identity("Outlaws' Fury",r).
printed("Outlaws' Fury",type(instant)).
printed("Outlaws' Fury",color(r)).
printed("Outlaws' Fury",ability(("Outlaws' Fury",1))).
ability(("Outlaws' Fury",1),spell).
lasting(("Outlaws' Fury",1)).
continuous(("Outlaws' Fury",1),1,filter(battlefield(you),type(creature)),always).
change(("Outlaws' Fury",1),1,boost(2,0)).
instruction(("Outlaws' Fury",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
instruction(("Outlaws' Fury",1),2,game,might(cards)).
guard(("Outlaws' Fury",1),2,only_if(exists(filter(battlefield(you),either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock"))))))))).

card("Outlaws' Merriment").
legal("Outlaws' Merriment").
mana_value("Outlaws' Merriment",4).
cost_symbol("Outlaws' Merriment",1,r).
cost_symbol("Outlaws' Merriment",2,w).
cost_symbol("Outlaws' Merriment",3,w).
identity("Outlaws' Merriment",w).
identity("Outlaws' Merriment",r).
printed("Outlaws' Merriment",type(enchantment)).
printed("Outlaws' Merriment",color(w)).
printed("Outlaws' Merriment",color(r)).
printed("Outlaws' Merriment",ability(("Outlaws' Merriment",1))).
ability(("Outlaws' Merriment",1),triggered).
may_trigger(("Outlaws' Merriment",1),turn_begins(you)).
instruction(("Outlaws' Merriment",1),1,future,might(anything)).

card("Outmaneuver").
legal("Outmaneuver").
mana_value("Outmaneuver",1).
cost_symbol("Outmaneuver",1,r).
identity("Outmaneuver",r).
printed("Outmaneuver",type(instant)).
printed("Outmaneuver",color(r)).
printed("Outmaneuver",ability(("Outmaneuver",1))).
ability(("Outmaneuver",1),spell).
targeted(("Outmaneuver",1)).
target(("Outmaneuver",1),1,x,x,unknown).
x_symbols("Outmaneuver",1).

card("Outmuscle").
legal("Outmuscle").
mana_value("Outmuscle",4).
cost_symbol("Outmuscle",1,g).
identity("Outmuscle",g).
printed("Outmuscle",type(sorcery)).
printed("Outmuscle",color(g)).
printed("Outmuscle",ability(("Outmuscle",1))).
ability(("Outmuscle",1),spell).
targeted(("Outmuscle",1)).
lasting(("Outmuscle",1)).
unmodelled(("Outmuscle",1),keyword("indestructible"),filter(target,anything)).
target(("Outmuscle",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Outmuscle",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Outmuscle",1),1,slot(1),might(counters)).
instruction(("Outmuscle",1),1,slot(2),might(counters)).
instruction(("Outmuscle",1),1,slot(1),might(presence)).
instruction(("Outmuscle",1),1,slot(2),might(presence)).
instruction(("Outmuscle",1),1,game,might(cards)).
instruction(("Outmuscle",1),1,all,might(brief(traits))).

card("Outnumber").
legal("Outnumber").
mana_value("Outnumber",1).
cost_symbol("Outnumber",1,r).
identity("Outnumber",r).
printed("Outnumber",type(instant)).
printed("Outnumber",color(r)).
printed("Outnumber",ability(("Outnumber",1))).
ability(("Outnumber",1),spell).
targeted(("Outnumber",1)).
target(("Outnumber",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Outnumber",1),1,slot(1),might(damage)).
instruction(("Outnumber",1),1,game,might(life)).

card("Outpace Oblivion").
legal("Outpace Oblivion").
mana_value("Outpace Oblivion",3).
cost_symbol("Outpace Oblivion",1,r).
identity("Outpace Oblivion",r).
printed("Outpace Oblivion",type(enchantment)).
printed("Outpace Oblivion",color(r)).
printed("Outpace Oblivion",keyword("start your engines")).
printed("Outpace Oblivion",ability(("Outpace Oblivion",1))).
ability(("Outpace Oblivion",1),triggered).
targeted(("Outpace Oblivion",1)).
triggers(("Outpace Oblivion",1),enters(filter(self,anything))).
target(("Outpace Oblivion",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Outpace Oblivion",1),1,slot(1),damage(5)).
printed("Outpace Oblivion",ability(("Outpace Oblivion",2))).
ability(("Outpace Oblivion",2),activated).
cost(("Outpace Oblivion",2),give(sacrifice,1,filter(self,anything))).
instruction(("Outpace Oblivion",2),1,self,might(damage)).
instruction(("Outpace Oblivion",2),1,game,might(life)).
instruction(("Outpace Oblivion",2),1,self,might(traits)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Outpost Siege").
legal("Outpost Siege").
mana_value("Outpost Siege",4).
cost_symbol("Outpost Siege",1,r).
identity("Outpost Siege",r).
printed("Outpost Siege",type(enchantment)).
printed("Outpost Siege",color(r)).
choice("Outpost Siege",mode,value("khans")).
choice("Outpost Siege",mode,value("dragons")).
printed("Outpost Siege",ability(("Outpost Siege",1))).
ability(("Outpost Siege",1),static).
printed("Outpost Siege",ability(("Outpost Siege",2))).
ability(("Outpost Siege",2),static).
ability(("Outpost Siege",4),triggered).
may_trigger(("Outpost Siege",4),turn_begins(you)).
instruction(("Outpost Siege",4),1,game,might(cards)).
continuous(("Outpost Siege",2),1,filter(self,anything),chose(mode,"khans")).
change(("Outpost Siege",2),1,add(ability(("Outpost Siege",4)))).
printed("Outpost Siege",ability(("Outpost Siege",3))).
ability(("Outpost Siege",3),static).
ability(("Outpost Siege",5),triggered).
targeted(("Outpost Siege",5)).
triggers(("Outpost Siege",5),leaves(filter(battlefield(you),type(creature)))).
target(("Outpost Siege",5),1,1,1,any).
instruction(("Outpost Siege",5),1,slot(1),damage(1)).
continuous(("Outpost Siege",3),1,filter(self,anything),chose(mode,"dragons")).
change(("Outpost Siege",3),1,add(ability(("Outpost Siege",5)))).

card("Outrage Shaman").
legal("Outrage Shaman").
printed_size("Outrage Shaman",2,2).
mana_value("Outrage Shaman",5).
cost_symbol("Outrage Shaman",1,r).
cost_symbol("Outrage Shaman",2,r).
identity("Outrage Shaman",r).
printed("Outrage Shaman",type(creature)).
printed("Outrage Shaman",subtype(creature,"Goblin")).
printed("Outrage Shaman",subtype(creature,"Shaman")).
printed("Outrage Shaman",color(r)).
printed("Outrage Shaman",ability(("Outrage Shaman",1))).
ability(("Outrage Shaman",1),triggered).
targeted(("Outrage Shaman",1)).
triggers(("Outrage Shaman",1),enters(filter(self,anything))).
target(("Outrage Shaman",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Outrage Shaman",1),1,slot(1),might(damage)).
instruction(("Outrage Shaman",1),1,game,might(life)).

card("Outrageous Robbery").
legal("Outrageous Robbery").
mana_value("Outrageous Robbery",2).
cost_symbol("Outrageous Robbery",1,b).
cost_symbol("Outrageous Robbery",2,b).
identity("Outrageous Robbery",b).
printed("Outrageous Robbery",type(instant)).
printed("Outrageous Robbery",color(b)).
printed("Outrageous Robbery",ability(("Outrageous Robbery",1))).
ability(("Outrageous Robbery",1),spell).
targeted(("Outrageous Robbery",1)).
target(("Outrageous Robbery",1),1,1,1,player(opponents)).
instruction(("Outrageous Robbery",1),1,slot(1),might(presence)).
instruction(("Outrageous Robbery",1),1,game,might(cards)).
x_symbols("Outrageous Robbery",1).

card("Outrider en-Kor").
legal("Outrider en-Kor").
printed_size("Outrider en-Kor",2,2).
mana_value("Outrider en-Kor",3).
cost_symbol("Outrider en-Kor",1,w).
identity("Outrider en-Kor",w).
printed("Outrider en-Kor",type(creature)).
printed("Outrider en-Kor",subtype(creature,"Kor")).
printed("Outrider en-Kor",subtype(creature,"Rebel")).
printed("Outrider en-Kor",subtype(creature,"Knight")).
printed("Outrider en-Kor",color(w)).
printed("Outrider en-Kor",keyword("flanking")).
printed("Outrider en-Kor",ability(("Outrider en-Kor",1))).
ability(("Outrider en-Kor",1),activated).
targeted(("Outrider en-Kor",1)).
target(("Outrider en-Kor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Outrider en-Kor",1),1,future,might(shield)).
instruction(("Outrider en-Kor",1),1,slot(1),might(redirecting)).

card("Outrider of Jhess").
legal("Outrider of Jhess").
printed_size("Outrider of Jhess",2,2).
mana_value("Outrider of Jhess",4).
cost_symbol("Outrider of Jhess",1,u).
identity("Outrider of Jhess",u).
printed("Outrider of Jhess",type(creature)).
printed("Outrider of Jhess",subtype(creature,"Human")).
printed("Outrider of Jhess",subtype(creature,"Knight")).
printed("Outrider of Jhess",color(u)).
printed("Outrider of Jhess",keyword("exalted")).

card("Outwit").
legal("Outwit").
mana_value("Outwit",1).
cost_symbol("Outwit",1,u).
identity("Outwit",u).
printed("Outwit",type(instant)).
printed("Outwit",color(u)).
printed("Outwit",ability(("Outwit",1))).
ability(("Outwit",1),spell).
targeted(("Outwit",1)).
target(("Outwit",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Outwit",1),1,slot(1),cancel).

card("Ovalchase Daredevil").
legal("Ovalchase Daredevil").
printed_size("Ovalchase Daredevil",4,2).
mana_value("Ovalchase Daredevil",4).
cost_symbol("Ovalchase Daredevil",1,b).
identity("Ovalchase Daredevil",b).
printed("Ovalchase Daredevil",type(creature)).
printed("Ovalchase Daredevil",subtype(creature,"Human")).
printed("Ovalchase Daredevil",subtype(creature,"Pilot")).
printed("Ovalchase Daredevil",color(b)).
printed("Ovalchase Daredevil",ability(("Ovalchase Daredevil",1))).
ability(("Ovalchase Daredevil",1),triggered).
triggers(("Ovalchase Daredevil",1),enters(filter(battlefield(you),type(artifact)))).
works_elsewhere(("Ovalchase Daredevil",1)).
instruction(("Ovalchase Daredevil",1),1,self,might(presence)).
instruction(("Ovalchase Daredevil",1),1,game,might(cards)).

card("Ovalchase Dragster").
legal("Ovalchase Dragster").
printed_size("Ovalchase Dragster",6,1).
mana_value("Ovalchase Dragster",4).
printed("Ovalchase Dragster",type(artifact)).
printed("Ovalchase Dragster",subtype(artifact,"Vehicle")).
printed("Ovalchase Dragster",keyword("trample")).
printed("Ovalchase Dragster",keyword("haste")).
printed("Ovalchase Dragster",keyword("crew")).
printed("Ovalchase Dragster",ability(("Ovalchase Dragster",1))).
ability(("Ovalchase Dragster",1),activated).
lasting(("Ovalchase Dragster",1)).
on_source(("Ovalchase Dragster",1)).
continuous(("Ovalchase Dragster",1),1,filter(target,anything),always).
change(("Ovalchase Dragster",1),1,add(type(artifact))).
change(("Ovalchase Dragster",1),1,add(type(creature))).
cost(("Ovalchase Dragster",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Ovalchase Dragster",1),1,self,begin(turn)).
instruction(("Ovalchase Dragster",1),1,self,otherwise(brief(traits))).
instruction(("Ovalchase Dragster",1),1,self,otherwise(brief(size))).
instruction(("Ovalchase Dragster",1),1,self,otherwise(presence)).
instruction(("Ovalchase Dragster",1),1,self,otherwise(counters)).

card("Over My Dead Bodies").
mana_value("Over My Dead Bodies",6).
cost_symbol("Over My Dead Bodies",1,b).
cost_symbol("Over My Dead Bodies",2,b).
identity("Over My Dead Bodies",b).
printed("Over My Dead Bodies",type(enchantment)).
printed("Over My Dead Bodies",color(b)).
printed("Over My Dead Bodies",ability(("Over My Dead Bodies",1))).
ability(("Over My Dead Bodies",1),static).
continuous(("Over My Dead Bodies",1),1,filter(graveyard(everyone),type(creature)),always).
change(("Over My Dead Bodies",1),1,add(subtype(creature,"Zombie"))).
unmodelled(("Over My Dead Bodies",1),abilities,filter(graveyard(everyone),type(creature))).
unmodelled(("Over My Dead Bodies",1),size,filter(graveyard(everyone),type(creature))).
printed("Over My Dead Bodies",ability(("Over My Dead Bodies",2))).
ability(("Over My Dead Bodies",2),static).
continuous(("Over My Dead Bodies",2),1,filter(graveyard(you),type(creature)),always).
change(("Over My Dead Bodies",2),1,add(keyword("haste"))).

card("Over the Edge").
legal("Over the Edge").
mana_value("Over the Edge",2).
cost_symbol("Over the Edge",1,g).
identity("Over the Edge",g).
printed("Over the Edge",type(sorcery)).
printed("Over the Edge",color(g)).
printed("Over the Edge",ability(("Over the Edge",1))).
ability(("Over the Edge",1),spell).
targeted(("Over the Edge",1)).
mode_target(("Over the Edge",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
mode_target(("Over the Edge",1),2,permanent(filter(battlefield(you),type(creature)))).
target(("Over the Edge",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Over the Edge",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Over the Edge",1),1,modal).
instruction(("Over the Edge",1),1,slot(1),might(presence)).
instruction(("Over the Edge",1),1,game,might(cards)).
instruction(("Over the Edge",1),1,slot(1),might(counters)).

card("Over the Top").
legal("Over the Top").
mana_value("Over the Top",7).
cost_symbol("Over the Top",1,r).
cost_symbol("Over the Top",2,r).
identity("Over the Top",r).
printed("Over the Top",type(sorcery)).
printed("Over the Top",color(r)).
printed("Over the Top",ability(("Over the Top",1))).
ability(("Over the Top",1),spell).
instruction(("Over the Top",1),1,future,might(anything)).

card("Overabundance").
legal("Overabundance").
mana_value("Overabundance",3).
cost_symbol("Overabundance",1,r).
cost_symbol("Overabundance",2,g).
identity("Overabundance",r).
identity("Overabundance",g).
printed("Overabundance",type(enchantment)).
printed("Overabundance",color(r)).
printed("Overabundance",color(g)).
printed("Overabundance",ability(("Overabundance",1))).
ability(("Overabundance",1),triggered).
adds(("Overabundance",1),mana(produced,1)).
tap_trigger(("Overabundance",1),filter(battlefield(everyone),type(land)),always,tapped).
may_trigger(("Overabundance",1),mana).
instruction(("Overabundance",1),1,self,might(damage)).
instruction(("Overabundance",1),1,subject,might(damage)).
instruction(("Overabundance",1),1,game,might(life)).
instruction(("Overabundance",1),1,game,might(mana)).
receiver(("Overabundance",1),tapper).
trigger_effect(("Overabundance",1),1,damage(tapper,1)).
unread_trigger(("Overabundance",1),filter(battlefield(everyone),anything),mana).

card("Overbeing of Myth").
legal("Overbeing of Myth").
printed_size("Overbeing of Myth",0,0).
mana_value("Overbeing of Myth",5).
cost_symbol("Overbeing of Myth",1,g).
cost_symbol("Overbeing of Myth",1,u).
cost_symbol("Overbeing of Myth",2,g).
cost_symbol("Overbeing of Myth",2,u).
cost_symbol("Overbeing of Myth",3,g).
cost_symbol("Overbeing of Myth",3,u).
cost_symbol("Overbeing of Myth",4,g).
cost_symbol("Overbeing of Myth",4,u).
cost_symbol("Overbeing of Myth",5,g).
cost_symbol("Overbeing of Myth",5,u).
identity("Overbeing of Myth",u).
identity("Overbeing of Myth",g).
printed("Overbeing of Myth",type(creature)).
printed("Overbeing of Myth",subtype(creature,"Spirit")).
printed("Overbeing of Myth",subtype(creature,"Avatar")).
printed("Overbeing of Myth",color(u)).
printed("Overbeing of Myth",color(g)).
printed("Overbeing of Myth",ability(("Overbeing of Myth",1))).
ability(("Overbeing of Myth",1),static).
continuous(("Overbeing of Myth",1),1,filter(self,anything),always).
change(("Overbeing of Myth",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Overbeing of Myth",ability(("Overbeing of Myth",2))).
ability(("Overbeing of Myth",2),triggered).
may_trigger(("Overbeing of Myth",2),turn_begins(you)).
instruction(("Overbeing of Myth",2),1,game,might(cards)).
frail("Overbeing of Myth").

card("Overblaze").
legal("Overblaze").
mana_value("Overblaze",4).
cost_symbol("Overblaze",1,r).
identity("Overblaze",r).
printed("Overblaze",type(instant)).
printed("Overblaze",subtype(instant,"Arcane")).
printed("Overblaze",color(r)).
printed("Overblaze",keyword("splice")).
printed("Overblaze",ability(("Overblaze",1))).
ability(("Overblaze",1),spell).
targeted(("Overblaze",1)).
target(("Overblaze",1),1,1,1,unknown).
instruction(("Overblaze",1),1,all,might(damage)).
instruction(("Overblaze",1),1,game,might(life)).

card("Overburden").
legal("Overburden").
mana_value("Overburden",2).
cost_symbol("Overburden",1,u).
identity("Overburden",u).
printed("Overburden",type(enchantment)).
printed("Overburden",color(u)).
printed("Overburden",ability(("Overburden",1))).
ability(("Overburden",1),triggered).
may_trigger(("Overburden",1),enters(filter(battlefield(everyone),anything))).
instruction(("Overburden",1),1,all,might(presence)).
instruction(("Overburden",1),1,game,might(cards)).

card("Overcharged Amalgam").
legal("Overcharged Amalgam").
printed_size("Overcharged Amalgam",3,3).
mana_value("Overcharged Amalgam",4).
cost_symbol("Overcharged Amalgam",1,u).
cost_symbol("Overcharged Amalgam",2,u).
identity("Overcharged Amalgam",u).
printed("Overcharged Amalgam",type(creature)).
printed("Overcharged Amalgam",subtype(creature,"Zombie")).
printed("Overcharged Amalgam",subtype(creature,"Horror")).
printed("Overcharged Amalgam",color(u)).
printed("Overcharged Amalgam",keyword("flash")).
printed("Overcharged Amalgam",keyword("flying")).
printed("Overcharged Amalgam",keyword("exploit")).
printed("Overcharged Amalgam",ability(("Overcharged Amalgam",1))).
ability(("Overcharged Amalgam",1),triggered).
targeted(("Overcharged Amalgam",1)).
may_trigger(("Overcharged Amalgam",1),leaves(filter(battlefield(everyone),anything))).
target(("Overcharged Amalgam",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Overcharged Amalgam",1),1,1,1,ability(everyone,activated)).
target(("Overcharged Amalgam",1),1,1,1,ability(everyone,triggered)).
instruction(("Overcharged Amalgam",1),1,slot(1),cancel).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Overclocked Electromancer").
legal("Overclocked Electromancer").
printed_size("Overclocked Electromancer",2,2).
mana_value("Overclocked Electromancer",3).
cost_symbol("Overclocked Electromancer",1,r).
identity("Overclocked Electromancer",r).
printed("Overclocked Electromancer",type(creature)).
printed("Overclocked Electromancer",subtype(creature,"Lizard")).
printed("Overclocked Electromancer",subtype(creature,"Wizard")).
printed("Overclocked Electromancer",color(r)).
printed("Overclocked Electromancer",ability(("Overclocked Electromancer",1))).
ability(("Overclocked Electromancer",1),triggered).
may_trigger(("Overclocked Electromancer",1),turn_ends(you)).
instruction(("Overclocked Electromancer",1),1,game,might(life)).
instruction(("Overclocked Electromancer",1),1,self,might(counters)).
printed("Overclocked Electromancer",ability(("Overclocked Electromancer",2))).
ability(("Overclocked Electromancer",2),triggered).
lasting(("Overclocked Electromancer",2)).
unmodelled(("Overclocked Electromancer",2),size,filter(target,anything)).
printed("Overclocked Electromancer",ability(("Overclocked Electromancer",3))).
ability(("Overclocked Electromancer",3),triggered).

card("Overcome").
legal("Overcome").
mana_value("Overcome",5).
cost_symbol("Overcome",1,g).
cost_symbol("Overcome",2,g).
identity("Overcome",g).
printed("Overcome",type(sorcery)).
printed("Overcome",color(g)).
printed("Overcome",ability(("Overcome",1))).
ability(("Overcome",1),spell).
lasting(("Overcome",1)).
continuous(("Overcome",1),1,filter(battlefield(you),type(creature)),always).
change(("Overcome",1),1,boost(2,2)).
change(("Overcome",1),1,add(keyword("trample"))).
instruction(("Overcome",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Overcome",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Overcooked").
mana_value("Overcooked",3).
cost_symbol("Overcooked",1,r).
identity("Overcooked",r).
printed("Overcooked",type(enchantment)).
printed("Overcooked",color(r)).
printed("Overcooked",ability(("Overcooked",1))).
ability(("Overcooked",1),static).
governs(("Overcooked",1),unread(life),all,always).
printed("Overcooked",ability(("Overcooked",2))).
ability(("Overcooked",2),triggered).
may_trigger(("Overcooked",2),turn_ends(you)).
instruction(("Overcooked",2),1,future,might(anything)).

card("Overeager Apprentice").
legal("Overeager Apprentice").
printed_size("Overeager Apprentice",1,2).
mana_value("Overeager Apprentice",3).
cost_symbol("Overeager Apprentice",1,b).
identity("Overeager Apprentice",b).
printed("Overeager Apprentice",type(creature)).
printed("Overeager Apprentice",subtype(creature,"Human")).
printed("Overeager Apprentice",subtype(creature,"Minion")).
printed("Overeager Apprentice",color(b)).
printed("Overeager Apprentice",ability(("Overeager Apprentice",1))).
ability(("Overeager Apprentice",1),activated).
adds(("Overeager Apprentice",1),mana(b,3)).
sacrifices_source(("Overeager Apprentice",1)).
cost(("Overeager Apprentice",1),give(discard,1,filter(hand(you),anything))).
cost(("Overeager Apprentice",1),give(sacrifice,1,filter(self,anything))).
instruction(("Overeager Apprentice",1),1,game,might(mana)).

card("Overencumbered").
legal("Overencumbered").
mana_value("Overencumbered",2).
cost_symbol("Overencumbered",1,w).
identity("Overencumbered",w).
printed("Overencumbered",type(enchantment)).
printed("Overencumbered",subtype(enchantment,"Aura")).
printed("Overencumbered",color(w)).
printed("Overencumbered",keyword("enchant")).
printed("Overencumbered",ability(("Overencumbered",1))).
ability(("Overencumbered",1),static).
enchants(("Overencumbered",1)).
target(("Overencumbered",1),1,1,1,player(opponents)).
printed("Overencumbered",ability(("Overencumbered",2))).
ability(("Overencumbered",2),triggered).
triggers(("Overencumbered",2),enters(filter(self,anything))).
instruction(("Overencumbered",2),1,game,might(newcomers)).
printed("Overencumbered",ability(("Overencumbered",3))).
ability(("Overencumbered",3),triggered).
may_trigger(("Overencumbered",3),turn_ends(opponents)).

card("Overflowing Basin").
legal("Overflowing Basin").
identity("Overflowing Basin",u).
identity("Overflowing Basin",g).
printed("Overflowing Basin",type(land)).
printed("Overflowing Basin",ability(("Overflowing Basin",1))).
ability(("Overflowing Basin",1),activated).
tap_cost(("Overflowing Basin",1)).
adds(("Overflowing Basin",1),plus(mana(g,1),mana(u,1))).
instruction(("Overflowing Basin",1),1,game,might(mana)).

card("Overflowing Insight").
legal("Overflowing Insight").
mana_value("Overflowing Insight",7).
cost_symbol("Overflowing Insight",1,u).
cost_symbol("Overflowing Insight",2,u).
cost_symbol("Overflowing Insight",3,u).
identity("Overflowing Insight",u).
printed("Overflowing Insight",type(sorcery)).
printed("Overflowing Insight",color(u)).
printed("Overflowing Insight",ability(("Overflowing Insight",1))).
ability(("Overflowing Insight",1),spell).
targeted(("Overflowing Insight",1)).
target(("Overflowing Insight",1),1,1,1,player(everyone)).
instruction(("Overflowing Insight",1),1,game,might(cards)).

card("Overgrown Arch").
legal("Overgrown Arch").
printed_size("Overgrown Arch",0,4).
mana_value("Overgrown Arch",2).
cost_symbol("Overgrown Arch",1,g).
identity("Overgrown Arch",g).
printed("Overgrown Arch",type(creature)).
printed("Overgrown Arch",subtype(creature,"Plant")).
printed("Overgrown Arch",subtype(creature,"Wall")).
printed("Overgrown Arch",color(g)).
printed("Overgrown Arch",keyword("defender")).
printed("Overgrown Arch",ability(("Overgrown Arch",1))).
ability(("Overgrown Arch",1),activated).
tap_cost(("Overgrown Arch",1)).
instruction(("Overgrown Arch",1),1,players(you),gain_life(1)).
printed("Overgrown Arch",ability(("Overgrown Arch",2))).
ability(("Overgrown Arch",2),activated).
cost(("Overgrown Arch",2),give(sacrifice,1,filter(self,anything))).
instruction(("Overgrown Arch",2),1,game,might(cards)).

card("Overgrown Armasaur").
legal("Overgrown Armasaur").
printed_size("Overgrown Armasaur",4,4).
mana_value("Overgrown Armasaur",5).
cost_symbol("Overgrown Armasaur",1,g).
cost_symbol("Overgrown Armasaur",2,g).
identity("Overgrown Armasaur",g).
printed("Overgrown Armasaur",type(creature)).
printed("Overgrown Armasaur",subtype(creature,"Dinosaur")).
printed("Overgrown Armasaur",color(g)).
printed("Overgrown Armasaur",ability(("Overgrown Armasaur",1))).
ability(("Overgrown Armasaur",1),triggered).
may_trigger(("Overgrown Armasaur",1),damage).
instruction(("Overgrown Armasaur",1),1,game,might(newcomers)).

card("Overgrown Battlement").
legal("Overgrown Battlement").
printed_size("Overgrown Battlement",0,4).
mana_value("Overgrown Battlement",2).
cost_symbol("Overgrown Battlement",1,g).
identity("Overgrown Battlement",g).
printed("Overgrown Battlement",type(creature)).
printed("Overgrown Battlement",subtype(creature,"Wall")).
printed("Overgrown Battlement",color(g)).
printed("Overgrown Battlement",keyword("defender")).
printed("Overgrown Battlement",ability(("Overgrown Battlement",1))).
ability(("Overgrown Battlement",1),activated).
tap_cost(("Overgrown Battlement",1)).
adds(("Overgrown Battlement",1),mana(g,count(filter(battlefield(you),both(type(creature),keyword("defender")))))).
instruction(("Overgrown Battlement",1),1,game,might(mana)).

card("Overgrown Estate").
legal("Overgrown Estate").
mana_value("Overgrown Estate",3).
cost_symbol("Overgrown Estate",1,w).
cost_symbol("Overgrown Estate",2,b).
cost_symbol("Overgrown Estate",3,g).
identity("Overgrown Estate",w).
identity("Overgrown Estate",b).
identity("Overgrown Estate",g).
printed("Overgrown Estate",type(enchantment)).
printed("Overgrown Estate",color(w)).
printed("Overgrown Estate",color(b)).
printed("Overgrown Estate",color(g)).
printed("Overgrown Estate",ability(("Overgrown Estate",1))).
ability(("Overgrown Estate",1),activated).
cost(("Overgrown Estate",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Overgrown Estate",1),1,players(you),gain_life(3)).

card("Overgrown Farmland").
legal("Overgrown Farmland").
identity("Overgrown Farmland",w).
identity("Overgrown Farmland",g).
printed("Overgrown Farmland",type(land)).
printed("Overgrown Farmland",ability(("Overgrown Farmland",1))).
ability(("Overgrown Farmland",1),static).
on_entering(("Overgrown Farmland",1)).
instruction(("Overgrown Farmland",1),1,self,tap).
guard(("Overgrown Farmland",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Overgrown Farmland",ability(("Overgrown Farmland",2))).
ability(("Overgrown Farmland",2),activated).
tap_cost(("Overgrown Farmland",2)).
adds(("Overgrown Farmland",2),mana(or(g,w),1)).
instruction(("Overgrown Farmland",2),1,game,might(mana)).

card("Overgrown Pest").
legal("Overgrown Pest").
printed_size("Overgrown Pest",2,2).
mana_value("Overgrown Pest",3).
cost_symbol("Overgrown Pest",1,g).
identity("Overgrown Pest",g).
printed("Overgrown Pest",type(creature)).
printed("Overgrown Pest",subtype(creature,"Pest")).
printed("Overgrown Pest",color(g)).
printed("Overgrown Pest",ability(("Overgrown Pest",1))).
ability(("Overgrown Pest",1),triggered).
triggers(("Overgrown Pest",1),enters(filter(self,anything))).
instruction(("Overgrown Pest",1),1,all,might(presence)).
instruction(("Overgrown Pest",1),1,game,might(cards)).

card("Overgrown Tomb").
legal("Overgrown Tomb").
identity("Overgrown Tomb",b).
identity("Overgrown Tomb",g).
printed("Overgrown Tomb",type(land)).
printed("Overgrown Tomb",subtype(land,"Swamp")).
printed("Overgrown Tomb",subtype(land,"Forest")).
printed("Overgrown Tomb",ability(("Overgrown Tomb",1))).
ability(("Overgrown Tomb",1),static).
on_entering(("Overgrown Tomb",1)).
instruction(("Overgrown Tomb",1),1,game,might(life)).
instruction(("Overgrown Tomb",1),2,self,tap).
guard(("Overgrown Tomb",1),2,only_if(unknown)).

card("Overgrown Zealot").
legal("Overgrown Zealot").
printed_size("Overgrown Zealot",0,4).
mana_value("Overgrown Zealot",2).
cost_symbol("Overgrown Zealot",1,g).
identity("Overgrown Zealot",g).
printed("Overgrown Zealot",type(creature)).
printed("Overgrown Zealot",subtype(creature,"Elf")).
printed("Overgrown Zealot",subtype(creature,"Druid")).
printed("Overgrown Zealot",color(g)).
printed("Overgrown Zealot",ability(("Overgrown Zealot",1))).
ability(("Overgrown Zealot",1),activated).
tap_cost(("Overgrown Zealot",1)).
adds(("Overgrown Zealot",1),mana(any_color,1)).
instruction(("Overgrown Zealot",1),1,game,might(mana)).
printed("Overgrown Zealot",ability(("Overgrown Zealot",2))).
ability(("Overgrown Zealot",2),activated).
tap_cost(("Overgrown Zealot",2)).
adds(("Overgrown Zealot",2),mana(any_color,2)).
spending(("Overgrown Zealot",2),only_to(other)).
instruction(("Overgrown Zealot",2),1,game,might(mana)).

card("Overgrowth").
legal("Overgrowth").
mana_value("Overgrowth",3).
cost_symbol("Overgrowth",1,g).
identity("Overgrowth",g).
printed("Overgrowth",type(enchantment)).
printed("Overgrowth",subtype(enchantment,"Aura")).
printed("Overgrowth",color(g)).
printed("Overgrowth",keyword("enchant")).
printed("Overgrowth",ability(("Overgrowth",1))).
ability(("Overgrowth",1),static).
enchants(("Overgrowth",1)).
target(("Overgrowth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Overgrowth",ability(("Overgrowth",2))).
ability(("Overgrowth",2),triggered).
adds(("Overgrowth",2),mana(g,2)).
tap_trigger(("Overgrowth",2),filter(attached,anything),always,tapped).
may_trigger(("Overgrowth",2),mana).
instruction(("Overgrowth",2),1,game,might(mana)).
receiver(("Overgrowth",2),tapper).
unread_trigger(("Overgrowth",2),filter(battlefield(everyone),anything),mana).

card("Overgrowth Elemental").
legal("Overgrowth Elemental").
printed_size("Overgrowth Elemental",3,2).
mana_value("Overgrowth Elemental",3).
cost_symbol("Overgrowth Elemental",1,g).
identity("Overgrowth Elemental",g).
printed("Overgrowth Elemental",type(creature)).
printed("Overgrowth Elemental",subtype(creature,"Elemental")).
printed("Overgrowth Elemental",color(g)).
printed("Overgrowth Elemental",ability(("Overgrowth Elemental",1))).
ability(("Overgrowth Elemental",1),triggered).
targeted(("Overgrowth Elemental",1)).
triggers(("Overgrowth Elemental",1),enters(filter(self,anything))).
target(("Overgrowth Elemental",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Elemental")))).
target_limit(("Overgrowth Elemental",1),1,not_source).
instruction(("Overgrowth Elemental",1),1,slot(1),put("+1/+1",1)).
printed("Overgrowth Elemental",ability(("Overgrowth Elemental",2))).
ability(("Overgrowth Elemental",2),triggered).
triggers(("Overgrowth Elemental",2),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Overgrowth Elemental",2),1,players(you),gain_life(1)).
instruction(("Overgrowth Elemental",2),2,self,might(counters)).

card("Overkill").
legal("Overkill").
mana_value("Overkill",3).
cost_symbol("Overkill",1,b).
identity("Overkill",b).
printed("Overkill",type(instant)).
printed("Overkill",color(b)).
printed("Overkill",ability(("Overkill",1))).
ability(("Overkill",1),spell).
targeted(("Overkill",1)).
lasting(("Overkill",1)).
continuous(("Overkill",1),1,filter(target,anything),always).
change(("Overkill",1),1,boost(0,-9999)).
target(("Overkill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Overkill",1),1,slot(1),boost(0,-9999)).

card("Overlaid Terrain").
legal("Overlaid Terrain").
mana_value("Overlaid Terrain",4).
cost_symbol("Overlaid Terrain",1,g).
cost_symbol("Overlaid Terrain",2,g).
identity("Overlaid Terrain",g).
printed("Overlaid Terrain",type(enchantment)).
printed("Overlaid Terrain",color(g)).
printed("Overlaid Terrain",ability(("Overlaid Terrain",1))).
ability(("Overlaid Terrain",1),static).
on_entering(("Overlaid Terrain",1)).
instruction(("Overlaid Terrain",1),1,all,might(presence)).
instruction(("Overlaid Terrain",1),1,game,might(cards)).
printed("Overlaid Terrain",ability(("Overlaid Terrain",2))).
ability(("Overlaid Terrain",2),static).
ability(("Overlaid Terrain",3),activated).
tap_cost(("Overlaid Terrain",3)).
adds(("Overlaid Terrain",3),mana(any_color,2)).
instruction(("Overlaid Terrain",3),1,game,might(mana)).
continuous(("Overlaid Terrain",2),1,filter(battlefield(you),type(land)),always).
change(("Overlaid Terrain",2),1,add(ability(("Overlaid Terrain",3)))).

card("Overload").
legal("Overload").
mana_value("Overload",1).
cost_symbol("Overload",1,r).
identity("Overload",r).
printed("Overload",type(instant)).
printed("Overload",color(r)).
printed("Overload",keyword("kicker")).
printed("Overload",ability(("Overload",1))).
ability(("Overload",1),spell).
targeted(("Overload",1)).
target(("Overload",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Overload",1),1,slot(1),might(presence)).
instruction(("Overload",1),1,game,might(cards)).
instruction(("Overload",1),1,self,might(presence)).

card("Overloaded Mage-Ring").
legal("Overloaded Mage-Ring").
mana_value("Overloaded Mage-Ring",4).
costless("Overloaded Mage-Ring").
identity("Overloaded Mage-Ring",u).
printed("Overloaded Mage-Ring",type(artifact)).
printed("Overloaded Mage-Ring",color(u)).
printed("Overloaded Mage-Ring",ability(("Overloaded Mage-Ring",1))).
ability(("Overloaded Mage-Ring",1),activated).
tap_cost(("Overloaded Mage-Ring",1)).
targeted(("Overloaded Mage-Ring",1)).
cost(("Overloaded Mage-Ring",1),give(sacrifice,1,filter(self,anything))).
target(("Overloaded Mage-Ring",1),1,1,1,spell(you,filter(self,anything))).
instruction(("Overloaded Mage-Ring",1),1,future,might(anything)).
face_of("Overloaded Mage-Ring","Invasion of Vryn // Overloaded Mage-Ring",2).

card("Overlord of the Balemurk").
legal("Overlord of the Balemurk").
printed_size("Overlord of the Balemurk",5,5).
mana_value("Overlord of the Balemurk",5).
cost_symbol("Overlord of the Balemurk",1,b).
cost_symbol("Overlord of the Balemurk",2,b).
identity("Overlord of the Balemurk",b).
printed("Overlord of the Balemurk",type(enchantment)).
printed("Overlord of the Balemurk",type(creature)).
printed("Overlord of the Balemurk",subtype(creature,"Avatar")).
printed("Overlord of the Balemurk",subtype(creature,"Horror")).
printed("Overlord of the Balemurk",color(b)).
printed("Overlord of the Balemurk",keyword("impending")).
printed("Overlord of the Balemurk",ability(("Overlord of the Balemurk",1))).
ability(("Overlord of the Balemurk",1),static).
continuous(("Overlord of the Balemurk",1),1,filter(self,anything),at_least(total(counters("time"),filter(self,anything)),1)).
change(("Overlord of the Balemurk",1),1,remove(type(creature))).
printed("Overlord of the Balemurk",ability(("Overlord of the Balemurk",2))).
ability(("Overlord of the Balemurk",2),triggered).
triggers(("Overlord of the Balemurk",2),enters(filter(self,anything))).
instruction(("Overlord of the Balemurk",2),1,game,might(cards)).

card("Overlord of the Boilerbilges").
legal("Overlord of the Boilerbilges").
printed_size("Overlord of the Boilerbilges",5,5).
mana_value("Overlord of the Boilerbilges",6).
cost_symbol("Overlord of the Boilerbilges",1,r).
cost_symbol("Overlord of the Boilerbilges",2,r).
identity("Overlord of the Boilerbilges",r).
printed("Overlord of the Boilerbilges",type(enchantment)).
printed("Overlord of the Boilerbilges",type(creature)).
printed("Overlord of the Boilerbilges",subtype(creature,"Avatar")).
printed("Overlord of the Boilerbilges",subtype(creature,"Horror")).
printed("Overlord of the Boilerbilges",color(r)).
printed("Overlord of the Boilerbilges",keyword("impending")).
printed("Overlord of the Boilerbilges",ability(("Overlord of the Boilerbilges",1))).
ability(("Overlord of the Boilerbilges",1),static).
continuous(("Overlord of the Boilerbilges",1),1,filter(self,anything),at_least(total(counters("time"),filter(self,anything)),1)).
change(("Overlord of the Boilerbilges",1),1,remove(type(creature))).
printed("Overlord of the Boilerbilges",ability(("Overlord of the Boilerbilges",2))).
ability(("Overlord of the Boilerbilges",2),triggered).
targeted(("Overlord of the Boilerbilges",2)).
triggers(("Overlord of the Boilerbilges",2),enters(filter(self,anything))).
target(("Overlord of the Boilerbilges",2),1,1,1,any).
instruction(("Overlord of the Boilerbilges",2),1,slot(1),damage(4)).

card("Overlord of the Floodpits").
legal("Overlord of the Floodpits").
printed_size("Overlord of the Floodpits",5,3).
mana_value("Overlord of the Floodpits",5).
cost_symbol("Overlord of the Floodpits",1,u).
cost_symbol("Overlord of the Floodpits",2,u).
identity("Overlord of the Floodpits",u).
printed("Overlord of the Floodpits",type(enchantment)).
printed("Overlord of the Floodpits",type(creature)).
printed("Overlord of the Floodpits",subtype(creature,"Avatar")).
printed("Overlord of the Floodpits",subtype(creature,"Horror")).
printed("Overlord of the Floodpits",color(u)).
printed("Overlord of the Floodpits",keyword("impending")).
printed("Overlord of the Floodpits",keyword("flying")).
printed("Overlord of the Floodpits",ability(("Overlord of the Floodpits",1))).
ability(("Overlord of the Floodpits",1),static).
continuous(("Overlord of the Floodpits",1),1,filter(self,anything),at_least(total(counters("time"),filter(self,anything)),1)).
change(("Overlord of the Floodpits",1),1,remove(type(creature))).
printed("Overlord of the Floodpits",ability(("Overlord of the Floodpits",2))).
ability(("Overlord of the Floodpits",2),triggered).
triggers(("Overlord of the Floodpits",2),enters(filter(self,anything))).
instruction(("Overlord of the Floodpits",2),1,game,draw).
instruction(("Overlord of the Floodpits",2),2,game,might(cards)).

card("Overlord of the Hauntwoods").
legal("Overlord of the Hauntwoods").
printed_size("Overlord of the Hauntwoods",6,5).
mana_value("Overlord of the Hauntwoods",5).
cost_symbol("Overlord of the Hauntwoods",1,g).
cost_symbol("Overlord of the Hauntwoods",2,g).
identity("Overlord of the Hauntwoods",g).
printed("Overlord of the Hauntwoods",type(enchantment)).
printed("Overlord of the Hauntwoods",type(creature)).
printed("Overlord of the Hauntwoods",subtype(creature,"Avatar")).
printed("Overlord of the Hauntwoods",subtype(creature,"Horror")).
printed("Overlord of the Hauntwoods",color(g)).
printed("Overlord of the Hauntwoods",keyword("impending")).
printed("Overlord of the Hauntwoods",ability(("Overlord of the Hauntwoods",1))).
ability(("Overlord of the Hauntwoods",1),static).
continuous(("Overlord of the Hauntwoods",1),1,filter(self,anything),at_least(total(counters("time"),filter(self,anything)),1)).
change(("Overlord of the Hauntwoods",1),1,remove(type(creature))).
printed("Overlord of the Hauntwoods",ability(("Overlord of the Hauntwoods",2))).
ability(("Overlord of the Hauntwoods",2),triggered).
triggers(("Overlord of the Hauntwoods",2),enters(filter(self,anything))).
instruction(("Overlord of the Hauntwoods",2),1,game,might(newcomers)).

card("Overlord of the Mistmoors").
legal("Overlord of the Mistmoors").
printed_size("Overlord of the Mistmoors",6,6).
mana_value("Overlord of the Mistmoors",7).
cost_symbol("Overlord of the Mistmoors",1,w).
cost_symbol("Overlord of the Mistmoors",2,w).
identity("Overlord of the Mistmoors",w).
printed("Overlord of the Mistmoors",type(enchantment)).
printed("Overlord of the Mistmoors",type(creature)).
printed("Overlord of the Mistmoors",subtype(creature,"Avatar")).
printed("Overlord of the Mistmoors",subtype(creature,"Horror")).
printed("Overlord of the Mistmoors",color(w)).
printed("Overlord of the Mistmoors",keyword("impending")).
printed("Overlord of the Mistmoors",ability(("Overlord of the Mistmoors",1))).
ability(("Overlord of the Mistmoors",1),static).
continuous(("Overlord of the Mistmoors",1),1,filter(self,anything),at_least(total(counters("time"),filter(self,anything)),1)).
change(("Overlord of the Mistmoors",1),1,remove(type(creature))).
printed("Overlord of the Mistmoors",ability(("Overlord of the Mistmoors",2))).
ability(("Overlord of the Mistmoors",2),triggered).
triggers(("Overlord of the Mistmoors",2),enters(filter(self,anything))).
instruction(("Overlord of the Mistmoors",2),1,game,might(newcomers)).

card("Overmaster").
legal("Overmaster").
mana_value("Overmaster",1).
cost_symbol("Overmaster",1,r).
identity("Overmaster",r).
printed("Overmaster",type(sorcery)).
printed("Overmaster",color(r)).
printed("Overmaster",ability(("Overmaster",1))).
ability(("Overmaster",1),spell).
instruction(("Overmaster",1),1,all,might(stack)).
instruction(("Overmaster",1),2,game,draw).

card("Overpowering Attack").
legal("Overpowering Attack").
mana_value("Overpowering Attack",5).
cost_symbol("Overpowering Attack",1,r).
cost_symbol("Overpowering Attack",2,r).
identity("Overpowering Attack",r).
printed("Overpowering Attack",type(sorcery)).
printed("Overpowering Attack",color(r)).
printed("Overpowering Attack",keyword("freerunning")).
printed("Overpowering Attack",ability(("Overpowering Attack",1))).
ability(("Overpowering Attack",1),spell).
instruction(("Overpowering Attack",1),1,all,might(tapped)).
instruction(("Overpowering Attack",1),1,self,might(traits)).
instruction(("Overpowering Attack",1),1,self,might(size)).
instruction(("Overpowering Attack",1),1,self,might(presence)).
instruction(("Overpowering Attack",1),1,self,might(counters)).

card("Overprotect").
legal("Overprotect").
mana_value("Overprotect",2).
cost_symbol("Overprotect",1,g).
identity("Overprotect",g).
printed("Overprotect",type(instant)).
printed("Overprotect",color(g)).
printed("Overprotect",ability(("Overprotect",1))).
ability(("Overprotect",1),spell).
targeted(("Overprotect",1)).
lasting(("Overprotect",1)).
continuous(("Overprotect",1),1,filter(target,anything),always).
change(("Overprotect",1),1,boost(3,3)).
change(("Overprotect",1),1,add(keyword("trample"))).
change(("Overprotect",1),1,add(keyword("hexproof"))).
change(("Overprotect",1),1,add(keyword("indestructible"))).
target(("Overprotect",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Overprotect",1),1,slot(1),boost(3,3)).
instruction(("Overprotect",1),1,slot(1),grant("trample")).
instruction(("Overprotect",1),1,slot(1),grant("hexproof")).
instruction(("Overprotect",1),1,slot(1),grant("indestructible")).

card("Override").
legal("Override").
mana_value("Override",3).
cost_symbol("Override",1,u).
identity("Override",u).
printed("Override",type(instant)).
printed("Override",color(u)).
printed("Override",ability(("Override",1))).
ability(("Override",1),spell).
targeted(("Override",1)).
target(("Override",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Override",1),1,slot(1),might(stack)).

card("Overrule").
legal("Overrule").
mana_value("Overrule",2).
cost_symbol("Overrule",1,w).
cost_symbol("Overrule",2,u).
identity("Overrule",w).
identity("Overrule",u).
printed("Overrule",type(instant)).
printed("Overrule",color(w)).
printed("Overrule",color(u)).
printed("Overrule",ability(("Overrule",1))).
ability(("Overrule",1),spell).
targeted(("Overrule",1)).
target(("Overrule",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Overrule",1),1,slot(1),might(stack)).
instruction(("Overrule",1),2,players(you),gain_life(x)).
x_symbols("Overrule",1).

card("Overrun").
legal("Overrun").
mana_value("Overrun",5).
cost_symbol("Overrun",1,g).
cost_symbol("Overrun",2,g).
cost_symbol("Overrun",3,g).
identity("Overrun",g).
printed("Overrun",type(sorcery)).
printed("Overrun",color(g)).
printed("Overrun",ability(("Overrun",1))).
ability(("Overrun",1),spell).
lasting(("Overrun",1)).
continuous(("Overrun",1),1,filter(battlefield(you),type(creature)),always).
change(("Overrun",1),1,boost(3,3)).
change(("Overrun",1),1,add(keyword("trample"))).
instruction(("Overrun",1),1,each(filter(battlefield(you),type(creature))),boost(3,3)).
instruction(("Overrun",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Overseer of the Damned").
legal("Overseer of the Damned").
printed_size("Overseer of the Damned",5,5).
mana_value("Overseer of the Damned",7).
cost_symbol("Overseer of the Damned",1,b).
cost_symbol("Overseer of the Damned",2,b).
identity("Overseer of the Damned",b).
printed("Overseer of the Damned",type(creature)).
printed("Overseer of the Damned",subtype(creature,"Demon")).
printed("Overseer of the Damned",color(b)).
printed("Overseer of the Damned",keyword("flying")).
printed("Overseer of the Damned",ability(("Overseer of the Damned",1))).
ability(("Overseer of the Damned",1),triggered).
targeted(("Overseer of the Damned",1)).
triggers(("Overseer of the Damned",1),enters(filter(self,anything))).
target(("Overseer of the Damned",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Overseer of the Damned",1),1,slot(1),might(presence)).
instruction(("Overseer of the Damned",1),1,game,might(cards)).
printed("Overseer of the Damned",ability(("Overseer of the Damned",2))).
ability(("Overseer of the Damned",2),triggered).
triggers(("Overseer of the Damned",2),dies(filter(except(battlefield(opponents),token),type(creature)))).
instruction(("Overseer of the Damned",2),1,game,might(newcomers)).

card("Overseer of Vault 76").
legal("Overseer of Vault 76").
printed_size("Overseer of Vault 76",3,3).
mana_value("Overseer of Vault 76",3).
cost_symbol("Overseer of Vault 76",1,w).
identity("Overseer of Vault 76",w).
printed("Overseer of Vault 76",supertype(legendary)).
printed("Overseer of Vault 76",type(creature)).
printed("Overseer of Vault 76",subtype(creature,"Human")).
printed("Overseer of Vault 76",subtype(creature,"Advisor")).
printed("Overseer of Vault 76",color(w)).
printed("Overseer of Vault 76",ability(("Overseer of Vault 76",1))).
ability(("Overseer of Vault 76",1),triggered).
triggers(("Overseer of Vault 76",1),enters(filter(self,anything))).
triggers(("Overseer of Vault 76",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,4)))))).
instruction(("Overseer of Vault 76",1),1,self,put("quest",1)).
printed("Overseer of Vault 76",ability(("Overseer of Vault 76",2))).
ability(("Overseer of Vault 76",2),triggered).
lasting(("Overseer of Vault 76",2)).
continuous(("Overseer of Vault 76",2),1,filter(target,anything),always).
change(("Overseer of Vault 76",2),1,add(keyword("vigilance"))).
may_trigger(("Overseer of Vault 76",2),turn_ends(you)).
instruction(("Overseer of Vault 76",2),1,all,might(counters)).
instruction(("Overseer of Vault 76",2),1,all,might(presence)).
instruction(("Overseer of Vault 76",2),1,all,might(brief(traits))).

card("Oversimplify").
legal("Oversimplify").
mana_value("Oversimplify",5).
cost_symbol("Oversimplify",1,g).
cost_symbol("Oversimplify",2,u).
identity("Oversimplify",u).
identity("Oversimplify",g).
printed("Oversimplify",type(sorcery)).
printed("Oversimplify",color(u)).
printed("Oversimplify",color(g)).
printed("Oversimplify",ability(("Oversimplify",1))).
ability(("Oversimplify",1),spell).
instruction(("Oversimplify",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).
instruction(("Oversimplify",1),2,game,might(newcomers)).
instruction(("Oversimplify",1),2,all,might(counters)).

card("Oversold Cemetery").
legal("Oversold Cemetery").
mana_value("Oversold Cemetery",2).
cost_symbol("Oversold Cemetery",1,b).
identity("Oversold Cemetery",b).
printed("Oversold Cemetery",type(enchantment)).
printed("Oversold Cemetery",color(b)).
printed("Oversold Cemetery",ability(("Oversold Cemetery",1))).
ability(("Oversold Cemetery",1),triggered).
targeted(("Oversold Cemetery",1)).
may_trigger(("Oversold Cemetery",1),turn_begins(you)).
triggers_if(("Oversold Cemetery",1),at_least(count(filter(graveyard(you),type(creature))),4)).
target(("Oversold Cemetery",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Oversold Cemetery",1),1,slot(1),might(presence)).
instruction(("Oversold Cemetery",1),1,game,might(cards)).

card("Oversoul of Dusk").
legal("Oversoul of Dusk").
printed_size("Oversoul of Dusk",5,5).
mana_value("Oversoul of Dusk",5).
cost_symbol("Oversoul of Dusk",1,g).
cost_symbol("Oversoul of Dusk",1,w).
cost_symbol("Oversoul of Dusk",2,g).
cost_symbol("Oversoul of Dusk",2,w).
cost_symbol("Oversoul of Dusk",3,g).
cost_symbol("Oversoul of Dusk",3,w).
cost_symbol("Oversoul of Dusk",4,g).
cost_symbol("Oversoul of Dusk",4,w).
cost_symbol("Oversoul of Dusk",5,g).
cost_symbol("Oversoul of Dusk",5,w).
identity("Oversoul of Dusk",w).
identity("Oversoul of Dusk",g).
printed("Oversoul of Dusk",type(creature)).
printed("Oversoul of Dusk",subtype(creature,"Spirit")).
printed("Oversoul of Dusk",subtype(creature,"Avatar")).
printed("Oversoul of Dusk",color(w)).
printed("Oversoul of Dusk",color(g)).
printed("Oversoul of Dusk",keyword("protection from blue")).
printed("Oversoul of Dusk",keyword("protection from black")).
printed("Oversoul of Dusk",keyword("protection from red")).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Overt Operative").
printed_size("Overt Operative",2,3).
mana_value("Overt Operative",4).
cost_symbol("Overt Operative",1,b).
identity("Overt Operative",b).
printed("Overt Operative",type(creature)).
printed("Overt Operative",subtype(creature,"Human")).
printed("Overt Operative",subtype(creature,"Ninja")).
printed("Overt Operative",subtype(creature,"Rigger")).
printed("Overt Operative",color(b)).
printed("Overt Operative",keyword("menace")).
printed("Overt Operative",ability(("Overt Operative",1))).
ability(("Overt Operative",1),triggered).

card("Overtaker").
legal("Overtaker").
printed_size("Overtaker",1,1).
mana_value("Overtaker",2).
cost_symbol("Overtaker",1,u).
identity("Overtaker",u).
printed("Overtaker",type(creature)).
printed("Overtaker",subtype(creature,"Merfolk")).
printed("Overtaker",subtype(creature,"Spellshaper")).
printed("Overtaker",color(u)).
printed("Overtaker",ability(("Overtaker",1))).
ability(("Overtaker",1),activated).
tap_cost(("Overtaker",1)).
targeted(("Overtaker",1)).
lasting(("Overtaker",1)).
continuous(("Overtaker",1),1,filter(target,anything),always).
change(("Overtaker",1),1,take_control).
change(("Overtaker",1),1,add(keyword("haste"))).
cost(("Overtaker",1),give(discard,1,filter(hand(you),anything))).
target(("Overtaker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Overtaker",1),1,slot(1),untap).
instruction(("Overtaker",1),2,slot(1),seize(turn)).
instruction(("Overtaker",1),3,slot(1),grant("haste")).

card("Overture").
legal("Overture").
identity("Overture",u).
printed("Overture",type(sorcery)).
printed("Overture",subtype(instant,"Adventure")).
printed("Overture",ability(("Overture",1))).
ability(("Overture",1),spell).
targeted(("Overture",1)).
target(("Overture",1),1,1,1,player(opponents)).
instruction(("Overture",1),1,game,might(cards)).
printed("Overture",ability(("Overture",2))).
ability(("Overture",2),static).
unmodelled(("Overture",2),colors,filter(self,anything)).
face_of("Overture","Jidoor, Aristocratic Capital // Overture",2).

card("Overwhelm").
legal("Overwhelm").
mana_value("Overwhelm",7).
cost_symbol("Overwhelm",1,g).
cost_symbol("Overwhelm",2,g).
identity("Overwhelm",g).
printed("Overwhelm",type(sorcery)).
printed("Overwhelm",color(g)).
printed("Overwhelm",keyword("convoke")).
printed("Overwhelm",ability(("Overwhelm",1))).
ability(("Overwhelm",1),spell).
lasting(("Overwhelm",1)).
continuous(("Overwhelm",1),1,filter(battlefield(you),type(creature)),always).
change(("Overwhelm",1),1,boost(3,3)).
instruction(("Overwhelm",1),1,each(filter(battlefield(you),type(creature))),boost(3,3)).

card("Overwhelmed Apprentice").
legal("Overwhelmed Apprentice").
printed_size("Overwhelmed Apprentice",1,2).
mana_value("Overwhelmed Apprentice",1).
cost_symbol("Overwhelmed Apprentice",1,u).
identity("Overwhelmed Apprentice",u).
printed("Overwhelmed Apprentice",type(creature)).
printed("Overwhelmed Apprentice",subtype(creature,"Human")).
printed("Overwhelmed Apprentice",subtype(creature,"Wizard")).
printed("Overwhelmed Apprentice",color(u)).
printed("Overwhelmed Apprentice",ability(("Overwhelmed Apprentice",1))).
ability(("Overwhelmed Apprentice",1),triggered).
triggers(("Overwhelmed Apprentice",1),enters(filter(self,anything))).
instruction(("Overwhelmed Apprentice",1),1,game,might(cards)).

card("Overwhelmed Archivist").
legal("Overwhelmed Archivist").
printed_size("Overwhelmed Archivist",3,2).
mana_value("Overwhelmed Archivist",3).
cost_symbol("Overwhelmed Archivist",1,u).
identity("Overwhelmed Archivist",u).
printed("Overwhelmed Archivist",type(creature)).
printed("Overwhelmed Archivist",subtype(creature,"Human")).
printed("Overwhelmed Archivist",subtype(creature,"Wizard")).
printed("Overwhelmed Archivist",color(u)).
printed("Overwhelmed Archivist",keyword("disturb")).
printed("Overwhelmed Archivist",ability(("Overwhelmed Archivist",1))).
ability(("Overwhelmed Archivist",1),triggered).
triggers(("Overwhelmed Archivist",1),enters(filter(self,anything))).
instruction(("Overwhelmed Archivist",1),1,game,draw).
instruction(("Overwhelmed Archivist",1),2,game,might(cards)).
face_of("Overwhelmed Archivist","Overwhelmed Archivist // Archive Haunt",1).

card("Overwhelming Denial").
legal("Overwhelming Denial").
mana_value("Overwhelming Denial",4).
cost_symbol("Overwhelming Denial",1,u).
cost_symbol("Overwhelming Denial",2,u).
identity("Overwhelming Denial",u).
printed("Overwhelming Denial",type(instant)).
printed("Overwhelming Denial",color(u)).
printed("Overwhelming Denial",keyword("surge")).
printed("Overwhelming Denial",ability(("Overwhelming Denial",1))).
ability(("Overwhelming Denial",1),spell).
targeted(("Overwhelming Denial",1)).
governs(("Overwhelming Denial",1),unread(countering),filter(self,anything),always).
target(("Overwhelming Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Overwhelming Denial",1),1,slot(1),cancel).

card("Overwhelming Encounter").
legal("Overwhelming Encounter").
mana_value("Overwhelming Encounter",5).
cost_symbol("Overwhelming Encounter",1,g).
cost_symbol("Overwhelming Encounter",2,g).
identity("Overwhelming Encounter",g).
printed("Overwhelming Encounter",type(sorcery)).
printed("Overwhelming Encounter",color(g)).
printed("Overwhelming Encounter",ability(("Overwhelming Encounter",1))).
ability(("Overwhelming Encounter",1),spell).
ability(("Overwhelming Encounter",2),spell).
lasting(("Overwhelming Encounter",2)).
continuous(("Overwhelming Encounter",2),1,filter(battlefield(you),type(creature)),always).
change(("Overwhelming Encounter",2),1,add(keyword("vigilance"))).
change(("Overwhelming Encounter",2),1,add(keyword("trample"))).
ability(("Overwhelming Encounter",3),spell).
lasting(("Overwhelming Encounter",3)).
continuous(("Overwhelming Encounter",3),1,filter(battlefield(you),type(creature)),always).
change(("Overwhelming Encounter",3),1,boost(2,2)).
instruction(("Overwhelming Encounter",1),1,all,might(brief(traits))).
instruction(("Overwhelming Encounter",1),1,all,might(brief(size))).
instruction(("Overwhelming Encounter",1),1,all,might(counters)).

card("Overwhelming Forces").
legal("Overwhelming Forces").
mana_value("Overwhelming Forces",8).
cost_symbol("Overwhelming Forces",1,b).
cost_symbol("Overwhelming Forces",2,b).
identity("Overwhelming Forces",b).
printed("Overwhelming Forces",type(sorcery)).
printed("Overwhelming Forces",color(b)).
printed("Overwhelming Forces",ability(("Overwhelming Forces",1))).
ability(("Overwhelming Forces",1),spell).
targeted(("Overwhelming Forces",1)).
target(("Overwhelming Forces",1),1,1,1,unknown).
instruction(("Overwhelming Forces",1),1,all,might(presence)).
instruction(("Overwhelming Forces",1),1,game,might(cards)).

card("Overwhelming Instinct").
legal("Overwhelming Instinct").
mana_value("Overwhelming Instinct",3).
cost_symbol("Overwhelming Instinct",1,g).
identity("Overwhelming Instinct",g).
printed("Overwhelming Instinct",type(enchantment)).
printed("Overwhelming Instinct",color(g)).
printed("Overwhelming Instinct",ability(("Overwhelming Instinct",1))).
ability(("Overwhelming Instinct",1),triggered).

card("Overwhelming Intellect").
legal("Overwhelming Intellect").
mana_value("Overwhelming Intellect",6).
cost_symbol("Overwhelming Intellect",1,u).
cost_symbol("Overwhelming Intellect",2,u).
identity("Overwhelming Intellect",u).
printed("Overwhelming Intellect",type(instant)).
printed("Overwhelming Intellect",color(u)).
printed("Overwhelming Intellect",ability(("Overwhelming Intellect",1))).
ability(("Overwhelming Intellect",1),spell).
targeted(("Overwhelming Intellect",1)).
target(("Overwhelming Intellect",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Overwhelming Intellect",1),1,slot(1),cancel).
instruction(("Overwhelming Intellect",1),2,game,might(cards)).

card("Overwhelming Remorse").
legal("Overwhelming Remorse").
mana_value("Overwhelming Remorse",5).
cost_symbol("Overwhelming Remorse",1,b).
identity("Overwhelming Remorse",b).
printed("Overwhelming Remorse",type(instant)).
printed("Overwhelming Remorse",color(b)).
printed("Overwhelming Remorse",ability(("Overwhelming Remorse",1))).
ability(("Overwhelming Remorse",1),spell).
targeted(("Overwhelming Remorse",1)).
target(("Overwhelming Remorse",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Overwhelming Remorse",1),1,slot(1),move(exile)).

card("Overwhelming Splendor").
legal("Overwhelming Splendor").
mana_value("Overwhelming Splendor",8).
cost_symbol("Overwhelming Splendor",1,w).
cost_symbol("Overwhelming Splendor",2,w).
identity("Overwhelming Splendor",w).
printed("Overwhelming Splendor",type(enchantment)).
printed("Overwhelming Splendor",subtype(enchantment,"Aura")).
printed("Overwhelming Splendor",subtype(enchantment,"Curse")).
printed("Overwhelming Splendor",color(w)).
printed("Overwhelming Splendor",keyword("enchant")).
printed("Overwhelming Splendor",ability(("Overwhelming Splendor",1))).
ability(("Overwhelming Splendor",1),static).
enchants(("Overwhelming Splendor",1)).
target(("Overwhelming Splendor",1),1,1,1,player(everyone)).
printed("Overwhelming Splendor",ability(("Overwhelming Splendor",2))).
ability(("Overwhelming Splendor",2),static).
continuous(("Overwhelming Splendor",2),1,filter(battlefield(attached_player),type(creature)),always).
change(("Overwhelming Splendor",2),1,clear(abilities)).
change(("Overwhelming Splendor",2),1,set_size(1,1)).
governs(("Overwhelming Splendor",2),unread(shrinking),all,always).
printed("Overwhelming Splendor",ability(("Overwhelming Splendor",3))).
ability(("Overwhelming Splendor",3),static).
governs(("Overwhelming Splendor",3),unread(activating),all,always).

card("Overwhelming Stampede").
legal("Overwhelming Stampede").
mana_value("Overwhelming Stampede",5).
cost_symbol("Overwhelming Stampede",1,g).
cost_symbol("Overwhelming Stampede",2,g).
identity("Overwhelming Stampede",g).
printed("Overwhelming Stampede",type(sorcery)).
printed("Overwhelming Stampede",color(g)).
printed("Overwhelming Stampede",ability(("Overwhelming Stampede",1))).
ability(("Overwhelming Stampede",1),spell).
lasting(("Overwhelming Stampede",1)).
continuous(("Overwhelming Stampede",1),1,filter(battlefield(you),type(creature)),always).
change(("Overwhelming Stampede",1),1,add(keyword("trample"))).
unmodelled(("Overwhelming Stampede",1),size,filter(battlefield(you),type(creature))).
instruction(("Overwhelming Stampede",1),1,all,might(brief(size))).
instruction(("Overwhelming Stampede",1),1,all,might(brief(traits))).

card("Overwhelming Surge").
legal("Overwhelming Surge").
mana_value("Overwhelming Surge",3).
cost_symbol("Overwhelming Surge",1,r).
identity("Overwhelming Surge",r).
printed("Overwhelming Surge",type(instant)).
printed("Overwhelming Surge",color(r)).
printed("Overwhelming Surge",ability(("Overwhelming Surge",1))).
ability(("Overwhelming Surge",1),spell).
targeted(("Overwhelming Surge",1)).
mode_target(("Overwhelming Surge",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Overwhelming Surge",1),2,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
target(("Overwhelming Surge",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Overwhelming Surge",1),1,1,2,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
target_limit(("Overwhelming Surge",1),1,modal).
instruction(("Overwhelming Surge",1),1,slot(1),might(damage)).
instruction(("Overwhelming Surge",1),1,game,might(life)).
instruction(("Overwhelming Surge",1),1,slot(1),might(presence)).
instruction(("Overwhelming Surge",1),1,game,might(cards)).

card("Overwhelming Victory").
mana_value("Overwhelming Victory",5).
cost_symbol("Overwhelming Victory",1,r).
identity("Overwhelming Victory",r).
printed("Overwhelming Victory",type(instant)).
printed("Overwhelming Victory",subtype(instant,"Lesson")).
printed("Overwhelming Victory",color(r)).
printed("Overwhelming Victory",ability(("Overwhelming Victory",1))).
ability(("Overwhelming Victory",1),spell).
targeted(("Overwhelming Victory",1)).
lasting(("Overwhelming Victory",1)).
continuous(("Overwhelming Victory",1),1,filter(battlefield(you),type(creature)),always).
change(("Overwhelming Victory",1),1,add(keyword("trample"))).
unmodelled(("Overwhelming Victory",1),size,filter(battlefield(you),type(creature))).
target(("Overwhelming Victory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Overwhelming Victory",1),1,slot(1),damage(5)).
instruction(("Overwhelming Victory",1),2,all,might(brief(size))).
instruction(("Overwhelming Victory",1),2,all,might(brief(traits))).

card("Overzealous Muscle").
legal("Overzealous Muscle").
printed_size("Overzealous Muscle",5,4).
mana_value("Overzealous Muscle",5).
cost_symbol("Overzealous Muscle",1,b).
identity("Overzealous Muscle",b).
printed("Overzealous Muscle",type(creature)).
printed("Overzealous Muscle",subtype(creature,"Ogre")).
printed("Overzealous Muscle",subtype(creature,"Mercenary")).
printed("Overzealous Muscle",color(b)).
printed("Overzealous Muscle",ability(("Overzealous Muscle",1))).
ability(("Overzealous Muscle",1),triggered).
lasting(("Overzealous Muscle",1)).
on_source(("Overzealous Muscle",1)).
continuous(("Overzealous Muscle",1),1,filter(target,anything),always).
change(("Overzealous Muscle",1),1,add(keyword("indestructible"))).
may_trigger(("Overzealous Muscle",1),targeted).
instruction(("Overzealous Muscle",1),1,self,grant("indestructible")).

card("Ovika, Enigma Goliath").
legal("Ovika, Enigma Goliath").
printed_size("Ovika, Enigma Goliath",6,6).
mana_value("Ovika, Enigma Goliath",7).
cost_symbol("Ovika, Enigma Goliath",1,u).
cost_symbol("Ovika, Enigma Goliath",2,r).
identity("Ovika, Enigma Goliath",u).
identity("Ovika, Enigma Goliath",r).
printed("Ovika, Enigma Goliath",supertype(legendary)).
printed("Ovika, Enigma Goliath",type(creature)).
printed("Ovika, Enigma Goliath",subtype(creature,"Phyrexian")).
printed("Ovika, Enigma Goliath",subtype(creature,"Nightmare")).
printed("Ovika, Enigma Goliath",color(u)).
printed("Ovika, Enigma Goliath",color(r)).
printed("Ovika, Enigma Goliath",keyword("flying")).
printed("Ovika, Enigma Goliath",keyword("ward")).
printed("Ovika, Enigma Goliath",ability(("Ovika, Enigma Goliath",1))).
ability(("Ovika, Enigma Goliath",1),triggered).
lasting(("Ovika, Enigma Goliath",1)).
continuous(("Ovika, Enigma Goliath",1),1,filter(target,anything),always).
change(("Ovika, Enigma Goliath",1),1,add(keyword("haste"))).
triggers(("Ovika, Enigma Goliath",1),cast(you,filter(self,non(type(creature))))).
instruction(("Ovika, Enigma Goliath",1),1,game,might(newcomers)).
instruction(("Ovika, Enigma Goliath",1),1,all,might(brief(traits))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Ovinize").
legal("Ovinize").
mana_value("Ovinize",2).
cost_symbol("Ovinize",1,u).
identity("Ovinize",u).
printed("Ovinize",type(instant)).
printed("Ovinize",color(u)).
printed("Ovinize",ability(("Ovinize",1))).
ability(("Ovinize",1),spell).
targeted(("Ovinize",1)).
lasting(("Ovinize",1)).
continuous(("Ovinize",1),1,filter(target,anything),always).
change(("Ovinize",1),1,clear(abilities)).
change(("Ovinize",1),1,set_size(0,1)).
target(("Ovinize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ovinize",1),1,slot(1),begin(turn)).
instruction(("Ovinize",1),1,all,otherwise(brief(size))).
instruction(("Ovinize",1),1,all,otherwise(presence)).
instruction(("Ovinize",1),1,all,otherwise(brief(traits))).

card("Ovinomancer").
legal("Ovinomancer").
printed_size("Ovinomancer",0,1).
mana_value("Ovinomancer",3).
cost_symbol("Ovinomancer",1,u).
identity("Ovinomancer",u).
printed("Ovinomancer",type(creature)).
printed("Ovinomancer",subtype(creature,"Human")).
printed("Ovinomancer",subtype(creature,"Wizard")).
printed("Ovinomancer",color(u)).
printed("Ovinomancer",ability(("Ovinomancer",1))).
ability(("Ovinomancer",1),triggered).
triggers(("Ovinomancer",1),enters(filter(self,anything))).
instruction(("Ovinomancer",1),1,all,might(presence)).
instruction(("Ovinomancer",1),1,game,might(cards)).
printed("Ovinomancer",ability(("Ovinomancer",2))).
ability(("Ovinomancer",2),activated).
tap_cost(("Ovinomancer",2)).
targeted(("Ovinomancer",2)).
cost(("Ovinomancer",2),give(bounce,1,filter(self,anything))).
target(("Ovinomancer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ovinomancer",2),1,slot(1),move(destroy)).
instruction(("Ovinomancer",2),2,game,might(newcomers)).

card("Oviya, Automech Artisan").
legal("Oviya, Automech Artisan").
printed_size("Oviya, Automech Artisan",1,2).
mana_value("Oviya, Automech Artisan",4).
cost_symbol("Oviya, Automech Artisan",1,g).
identity("Oviya, Automech Artisan",g).
printed("Oviya, Automech Artisan",supertype(legendary)).
printed("Oviya, Automech Artisan",type(creature)).
printed("Oviya, Automech Artisan",subtype(creature,"Human")).
printed("Oviya, Automech Artisan",subtype(creature,"Artificer")).
printed("Oviya, Automech Artisan",color(g)).
printed("Oviya, Automech Artisan",ability(("Oviya, Automech Artisan",1))).
ability(("Oviya, Automech Artisan",1),static).
unmodelled(("Oviya, Automech Artisan",1),keyword("trample"),filter(battlefield(everyone),anything)).
printed("Oviya, Automech Artisan",ability(("Oviya, Automech Artisan",2))).
ability(("Oviya, Automech Artisan",2),activated).
tap_cost(("Oviya, Automech Artisan",2)).
instruction(("Oviya, Automech Artisan",2),1,future,might(anything)).

card("Oviya Pashiri, Sage Lifecrafter").
legal("Oviya Pashiri, Sage Lifecrafter").
printed_size("Oviya Pashiri, Sage Lifecrafter",1,2).
mana_value("Oviya Pashiri, Sage Lifecrafter",1).
cost_symbol("Oviya Pashiri, Sage Lifecrafter",1,g).
identity("Oviya Pashiri, Sage Lifecrafter",g).
printed("Oviya Pashiri, Sage Lifecrafter",supertype(legendary)).
printed("Oviya Pashiri, Sage Lifecrafter",type(creature)).
printed("Oviya Pashiri, Sage Lifecrafter",subtype(creature,"Human")).
printed("Oviya Pashiri, Sage Lifecrafter",subtype(creature,"Artificer")).
printed("Oviya Pashiri, Sage Lifecrafter",color(g)).
printed("Oviya Pashiri, Sage Lifecrafter",ability(("Oviya Pashiri, Sage Lifecrafter",1))).
ability(("Oviya Pashiri, Sage Lifecrafter",1),activated).
tap_cost(("Oviya Pashiri, Sage Lifecrafter",1)).
instruction(("Oviya Pashiri, Sage Lifecrafter",1),1,game,might(newcomers)).
printed("Oviya Pashiri, Sage Lifecrafter",ability(("Oviya Pashiri, Sage Lifecrafter",2))).
ability(("Oviya Pashiri, Sage Lifecrafter",2),activated).
tap_cost(("Oviya Pashiri, Sage Lifecrafter",2)).
instruction(("Oviya Pashiri, Sage Lifecrafter",2),1,game,might(newcomers)).

card("Ow").
mana_value("Ow",1).
cost_symbol("Ow",1,b).
identity("Ow",b).
printed("Ow",type(enchantment)).
printed("Ow",color(b)).
printed("Ow",ability(("Ow",1))).
ability(("Ow",1),triggered).
may_trigger(("Ow",1),damage).
instruction(("Ow",1),1,future,might(anything)).

card("Owen Grady, Raptor Trainer").
legal("Owen Grady, Raptor Trainer").
printed_size("Owen Grady, Raptor Trainer",3,2).
mana_value("Owen Grady, Raptor Trainer",3).
cost_symbol("Owen Grady, Raptor Trainer",1,r).
cost_symbol("Owen Grady, Raptor Trainer",2,g).
identity("Owen Grady, Raptor Trainer",r).
identity("Owen Grady, Raptor Trainer",g).
printed("Owen Grady, Raptor Trainer",supertype(legendary)).
printed("Owen Grady, Raptor Trainer",type(creature)).
printed("Owen Grady, Raptor Trainer",subtype(creature,"Human")).
printed("Owen Grady, Raptor Trainer",subtype(creature,"Soldier")).
printed("Owen Grady, Raptor Trainer",subtype(creature,"Scientist")).
printed("Owen Grady, Raptor Trainer",color(r)).
printed("Owen Grady, Raptor Trainer",color(g)).
printed("Owen Grady, Raptor Trainer",keyword("partner")).
printed("Owen Grady, Raptor Trainer",ability(("Owen Grady, Raptor Trainer",1))).
ability(("Owen Grady, Raptor Trainer",1),activated).
tap_cost(("Owen Grady, Raptor Trainer",1)).
targeted(("Owen Grady, Raptor Trainer",1)).
target(("Owen Grady, Raptor Trainer",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Dinosaur")))).
instruction(("Owen Grady, Raptor Trainer",1),1,slot(1),might(counters)).

card("Owl Familiar").
legal("Owl Familiar").
printed_size("Owl Familiar",1,1).
mana_value("Owl Familiar",2).
cost_symbol("Owl Familiar",1,u).
identity("Owl Familiar",u).
printed("Owl Familiar",type(creature)).
printed("Owl Familiar",subtype(creature,"Bird")).
printed("Owl Familiar",color(u)).
printed("Owl Familiar",keyword("flying")).
printed("Owl Familiar",ability(("Owl Familiar",1))).
ability(("Owl Familiar",1),triggered).
triggers(("Owl Familiar",1),enters(filter(self,anything))).
instruction(("Owl Familiar",1),1,game,draw).
instruction(("Owl Familiar",1),2,game,might(cards)).

card("Owlbear").
legal("Owlbear").
printed_size("Owlbear",4,4).
mana_value("Owlbear",5).
cost_symbol("Owlbear",1,g).
cost_symbol("Owlbear",2,g).
identity("Owlbear",g).
printed("Owlbear",type(creature)).
printed("Owlbear",subtype(creature,"Bird")).
printed("Owlbear",subtype(creature,"Bear")).
printed("Owlbear",color(g)).
printed("Owlbear",keyword("trample")).
printed("Owlbear",ability(("Owlbear",1))).
ability(("Owlbear",1),triggered).
triggers(("Owlbear",1),enters(filter(self,anything))).
instruction(("Owlbear",1),1,game,draw).

card("Owlbear Cub").
legal("Owlbear Cub").
printed_size("Owlbear Cub",3,3).
mana_value("Owlbear Cub",3).
cost_symbol("Owlbear Cub",1,g).
identity("Owlbear Cub",g).
printed("Owlbear Cub",type(creature)).
printed("Owlbear Cub",subtype(creature,"Bird")).
printed("Owlbear Cub",subtype(creature,"Bear")).
printed("Owlbear Cub",color(g)).
printed("Owlbear Cub",ability(("Owlbear Cub",1))).
ability(("Owlbear Cub",1),triggered).

card("Owlbear Shepherd").
legal("Owlbear Shepherd").
printed_size("Owlbear Shepherd",1,4).
mana_value("Owlbear Shepherd",3).
cost_symbol("Owlbear Shepherd",1,g).
identity("Owlbear Shepherd",g).
printed("Owlbear Shepherd",type(creature)).
printed("Owlbear Shepherd",subtype(creature,"Goblin")).
printed("Owlbear Shepherd",subtype(creature,"Druid")).
printed("Owlbear Shepherd",color(g)).
printed("Owlbear Shepherd",ability(("Owlbear Shepherd",1))).
ability(("Owlbear Shepherd",1),triggered).
may_trigger(("Owlbear Shepherd",1),turn_ends(you)).
triggers_if(("Owlbear Shepherd",1),unknown).
instruction(("Owlbear Shepherd",1),1,game,draw).

card("Owlin Historian").
printed_size("Owlin Historian",2,3).
mana_value("Owlin Historian",3).
cost_symbol("Owlin Historian",1,w).
identity("Owlin Historian",w).
printed("Owlin Historian",type(creature)).
printed("Owlin Historian",subtype(creature,"Bird")).
printed("Owlin Historian",subtype(creature,"Cleric")).
printed("Owlin Historian",color(w)).
printed("Owlin Historian",keyword("flying")).
printed("Owlin Historian",ability(("Owlin Historian",1))).
ability(("Owlin Historian",1),triggered).
triggers(("Owlin Historian",1),enters(filter(self,anything))).
instruction(("Owlin Historian",1),1,game,might(cards)).
printed("Owlin Historian",ability(("Owlin Historian",2))).
ability(("Owlin Historian",2),triggered).
lasting(("Owlin Historian",2)).
on_source(("Owlin Historian",2)).
continuous(("Owlin Historian",2),1,filter(target,anything),always).
change(("Owlin Historian",2),1,boost(1,1)).
may_trigger(("Owlin Historian",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Owlin Historian",2),cards).
instruction(("Owlin Historian",2),1,self,boost(1,1)).

card("Owlin Shieldmage").
legal("Owlin Shieldmage").
printed_size("Owlin Shieldmage",3,3).
mana_value("Owlin Shieldmage",5).
cost_symbol("Owlin Shieldmage",1,w).
cost_symbol("Owlin Shieldmage",2,b).
identity("Owlin Shieldmage",w).
identity("Owlin Shieldmage",b).
printed("Owlin Shieldmage",type(creature)).
printed("Owlin Shieldmage",subtype(creature,"Bird")).
printed("Owlin Shieldmage",subtype(creature,"Warlock")).
printed("Owlin Shieldmage",color(w)).
printed("Owlin Shieldmage",color(b)).
printed("Owlin Shieldmage",keyword("flying")).
printed("Owlin Shieldmage",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Owlin Spiralmancer").
printed_size("Owlin Spiralmancer",3,4).
mana_value("Owlin Spiralmancer",4).
cost_symbol("Owlin Spiralmancer",1,u).
identity("Owlin Spiralmancer",u).
printed("Owlin Spiralmancer",type(creature)).
printed("Owlin Spiralmancer",subtype(creature,"Bird")).
printed("Owlin Spiralmancer",subtype(creature,"Wizard")).
printed("Owlin Spiralmancer",color(u)).
printed("Owlin Spiralmancer",keyword("flying")).
printed("Owlin Spiralmancer",keyword("vigilance")).
printed("Owlin Spiralmancer",ability(("Owlin Spiralmancer",1))).
ability(("Owlin Spiralmancer",1),triggered).
may_trigger(("Owlin Spiralmancer",1),cast(you,filter(self,anything))).
instruction(("Owlin Spiralmancer",1),1,future,might(anything)).

card("Ox").
token_card("Ox").
printed("Ox",type(creature)).
printed("Ox",subtype(creature,"Ox")).
variant("Ox","Ox (2/2 white)").
variant("Ox","Ox (2/4 white)").
variant("Ox","Ox (4/4 green)").
printed("Ox",ability(("Ox",0))).
ability(("Ox",0),static).
unmodelled(("Ox",0),colors,filter(self,anything)).
unmodelled(("Ox",0),size,filter(self,anything)).

card("Ox (2/2 white)").
true_name("Ox (2/2 white)","Ox").
token_card("Ox (2/2 white)").
printed_size("Ox (2/2 white)",2,2).
printed("Ox (2/2 white)",type(creature)).
printed("Ox (2/2 white)",subtype(creature,"Ox")).
printed("Ox (2/2 white)",color(w)).

card("Ox (2/4 white)").
true_name("Ox (2/4 white)","Ox").
token_card("Ox (2/4 white)").
printed_size("Ox (2/4 white)",2,4).
printed("Ox (2/4 white)",type(creature)).
printed("Ox (2/4 white)",subtype(creature,"Ox")).
printed("Ox (2/4 white)",color(w)).

card("Ox (4/4 green)").
true_name("Ox (4/4 green)","Ox").
token_card("Ox (4/4 green)").
printed_size("Ox (4/4 green)",4,4).
printed("Ox (4/4 green)",type(creature)).
printed("Ox (4/4 green)",subtype(creature,"Ox")).
printed("Ox (4/4 green)",color(g)).

card("Ox Drover").
legal("Ox Drover").
printed_size("Ox Drover",4,4).
mana_value("Ox Drover",4).
cost_symbol("Ox Drover",1,w).
identity("Ox Drover",w).
printed("Ox Drover",type(creature)).
printed("Ox Drover",subtype(creature,"Human")).
printed("Ox Drover",subtype(creature,"Peasant")).
printed("Ox Drover",color(w)).
printed("Ox Drover",keyword("vigilance")).
printed("Ox Drover",ability(("Ox Drover",1))).
ability(("Ox Drover",1),static).
printed("Ox Drover",ability(("Ox Drover",2))).
ability(("Ox Drover",2),triggered).
targeted(("Ox Drover",2)).
triggers(("Ox Drover",2),enters(filter(self,anything))).
target(("Ox Drover",2),1,1,1,player(opponents)).
instruction(("Ox Drover",2),1,game,might(newcomers)).
instruction(("Ox Drover",2),2,game,draw).

card("Ox of Agonas").
legal("Ox of Agonas").
printed_size("Ox of Agonas",4,2).
mana_value("Ox of Agonas",5).
cost_symbol("Ox of Agonas",1,r).
cost_symbol("Ox of Agonas",2,r).
identity("Ox of Agonas",r).
printed("Ox of Agonas",type(creature)).
printed("Ox of Agonas",subtype(creature,"Ox")).
printed("Ox of Agonas",color(r)).
printed("Ox of Agonas",keyword("escape")).
printed("Ox of Agonas",ability(("Ox of Agonas",1))).
ability(("Ox of Agonas",1),triggered).
triggers(("Ox of Agonas",1),enters(filter(self,anything))).
instruction(("Ox of Agonas",1),1,game,might(cards)).
instruction(("Ox of Agonas",1),2,game,draw).
printed("Ox of Agonas",ability(("Ox of Agonas",2))).
ability(("Ox of Agonas",2),static).

card("Oxidda Daredevil").
legal("Oxidda Daredevil").
printed_size("Oxidda Daredevil",2,1).
mana_value("Oxidda Daredevil",2).
cost_symbol("Oxidda Daredevil",1,r).
identity("Oxidda Daredevil",r).
printed("Oxidda Daredevil",type(creature)).
printed("Oxidda Daredevil",subtype(creature,"Goblin")).
printed("Oxidda Daredevil",subtype(creature,"Artificer")).
printed("Oxidda Daredevil",color(r)).
printed("Oxidda Daredevil",ability(("Oxidda Daredevil",1))).
ability(("Oxidda Daredevil",1),activated).
lasting(("Oxidda Daredevil",1)).
on_source(("Oxidda Daredevil",1)).
continuous(("Oxidda Daredevil",1),1,filter(target,anything),always).
change(("Oxidda Daredevil",1),1,add(keyword("haste"))).
cost(("Oxidda Daredevil",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Oxidda Daredevil",1),1,self,grant("haste")).

card("Oxidda Finisher").
legal("Oxidda Finisher").
printed_size("Oxidda Finisher",7,5).
mana_value("Oxidda Finisher",7).
cost_symbol("Oxidda Finisher",1,r).
cost_symbol("Oxidda Finisher",2,r).
identity("Oxidda Finisher",r).
printed("Oxidda Finisher",type(creature)).
printed("Oxidda Finisher",subtype(creature,"Ogre")).
printed("Oxidda Finisher",subtype(creature,"Rebel")).
printed("Oxidda Finisher",color(r)).
printed("Oxidda Finisher",keyword("affinity")).
printed("Oxidda Finisher",keyword("trample")).

card("Oxidda Golem").
legal("Oxidda Golem").
printed_size("Oxidda Golem",3,2).
mana_value("Oxidda Golem",6).
printed("Oxidda Golem",type(artifact)).
printed("Oxidda Golem",type(creature)).
printed("Oxidda Golem",subtype(creature,"Golem")).
printed("Oxidda Golem",keyword("affinity")).
printed("Oxidda Golem",keyword("haste")).

card("Oxidda Scrapmelter").
legal("Oxidda Scrapmelter").
printed_size("Oxidda Scrapmelter",3,3).
mana_value("Oxidda Scrapmelter",4).
cost_symbol("Oxidda Scrapmelter",1,r).
identity("Oxidda Scrapmelter",r).
printed("Oxidda Scrapmelter",type(creature)).
printed("Oxidda Scrapmelter",subtype(creature,"Beast")).
printed("Oxidda Scrapmelter",color(r)).
printed("Oxidda Scrapmelter",ability(("Oxidda Scrapmelter",1))).
ability(("Oxidda Scrapmelter",1),triggered).
targeted(("Oxidda Scrapmelter",1)).
triggers(("Oxidda Scrapmelter",1),enters(filter(self,anything))).
target(("Oxidda Scrapmelter",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Oxidda Scrapmelter",1),1,slot(1),move(destroy)).

card("Oxidize").
legal("Oxidize").
mana_value("Oxidize",1).
cost_symbol("Oxidize",1,g).
identity("Oxidize",g).
printed("Oxidize",type(instant)).
printed("Oxidize",color(g)).
printed("Oxidize",ability(("Oxidize",1))).
ability(("Oxidize",1),spell).
targeted(("Oxidize",1)).
target(("Oxidize",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Oxidize",1),1,slot(1),move(destroy)).

card("Oyaminartok, Polar Werebear").
printed_size("Oyaminartok, Polar Werebear",4,5).
mana_value("Oyaminartok, Polar Werebear",4).
cost_symbol("Oyaminartok, Polar Werebear",1,g).
cost_symbol("Oyaminartok, Polar Werebear",2,g).
identity("Oyaminartok, Polar Werebear",u).
identity("Oyaminartok, Polar Werebear",g).
printed("Oyaminartok, Polar Werebear",supertype(legendary)).
printed("Oyaminartok, Polar Werebear",type(creature)).
printed("Oyaminartok, Polar Werebear",subtype(creature,"Giant")).
printed("Oyaminartok, Polar Werebear",subtype(creature,"Bear")).
printed("Oyaminartok, Polar Werebear",color(g)).
printed("Oyaminartok, Polar Werebear",ability(("Oyaminartok, Polar Werebear",1))).
ability(("Oyaminartok, Polar Werebear",1),static).
unmodelled(("Oyaminartok, Polar Werebear",1),keyword("hexproof"),filter(self,anything)).
printed("Oyaminartok, Polar Werebear",ability(("Oyaminartok, Polar Werebear",2))).
ability(("Oyaminartok, Polar Werebear",2),triggered).
printed("Oyaminartok, Polar Werebear",ability(("Oyaminartok, Polar Werebear",3))).
ability(("Oyaminartok, Polar Werebear",3),activated).
unmodelled(("Oyaminartok, Polar Werebear",3),mana,filter(self,anything)).
cost(("Oyaminartok, Polar Werebear",3),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Oyaminartok, Polar Werebear",3),1,future,might(anything)).

card("Oyobi, Who Split the Heavens").
legal("Oyobi, Who Split the Heavens").
printed_size("Oyobi, Who Split the Heavens",3,6).
mana_value("Oyobi, Who Split the Heavens",7).
cost_symbol("Oyobi, Who Split the Heavens",1,w).
identity("Oyobi, Who Split the Heavens",w).
printed("Oyobi, Who Split the Heavens",supertype(legendary)).
printed("Oyobi, Who Split the Heavens",type(creature)).
printed("Oyobi, Who Split the Heavens",subtype(creature,"Spirit")).
printed("Oyobi, Who Split the Heavens",color(w)).
printed("Oyobi, Who Split the Heavens",keyword("flying")).
printed("Oyobi, Who Split the Heavens",ability(("Oyobi, Who Split the Heavens",1))).
ability(("Oyobi, Who Split the Heavens",1),triggered).
triggers(("Oyobi, Who Split the Heavens",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Oyobi, Who Split the Heavens",1),1,game,might(newcomers)).

card("Ozai, the Phoenix King").
printed_size("Ozai, the Phoenix King",7,7).
mana_value("Ozai, the Phoenix King",6).
cost_symbol("Ozai, the Phoenix King",1,b).
cost_symbol("Ozai, the Phoenix King",2,b).
cost_symbol("Ozai, the Phoenix King",3,r).
cost_symbol("Ozai, the Phoenix King",4,r).
identity("Ozai, the Phoenix King",b).
identity("Ozai, the Phoenix King",r).
printed("Ozai, the Phoenix King",supertype(legendary)).
printed("Ozai, the Phoenix King",type(creature)).
printed("Ozai, the Phoenix King",subtype(creature,"Human")).
printed("Ozai, the Phoenix King",subtype(creature,"Noble")).
printed("Ozai, the Phoenix King",color(b)).
printed("Ozai, the Phoenix King",color(r)).
printed("Ozai, the Phoenix King",keyword("trample")).
printed("Ozai, the Phoenix King",keyword("firebending")).
printed("Ozai, the Phoenix King",keyword("haste")).
printed("Ozai, the Phoenix King",ability(("Ozai, the Phoenix King",1))).
ability(("Ozai, the Phoenix King",1),triggered).
adds(("Ozai, the Phoenix King",1),mana(r,4)).
printed("Ozai, the Phoenix King",ability(("Ozai, the Phoenix King",2))).
ability(("Ozai, the Phoenix King",2),static).
ability(("Ozai, the Phoenix King",4),static).
lasting(("Ozai, the Phoenix King",4)).
unmodelled(("Ozai, the Phoenix King",4),colors,filter(target,anything)).
governs(("Ozai, the Phoenix King",2),unread(emptying),all,always).
printed("Ozai, the Phoenix King",ability(("Ozai, the Phoenix King",3))).
ability(("Ozai, the Phoenix King",3),static).
unmodelled(("Ozai, the Phoenix King",3),keyword("flying"),filter(self,anything)).
unmodelled(("Ozai, the Phoenix King",3),keyword("indestructible"),filter(self,anything)).

card("Ozai's Cruelty").
mana_value("Ozai's Cruelty",3).
cost_symbol("Ozai's Cruelty",1,b).
identity("Ozai's Cruelty",b).
printed("Ozai's Cruelty",type(sorcery)).
printed("Ozai's Cruelty",subtype(instant,"Lesson")).
printed("Ozai's Cruelty",color(b)).
printed("Ozai's Cruelty",ability(("Ozai's Cruelty",1))).
ability(("Ozai's Cruelty",1),spell).
targeted(("Ozai's Cruelty",1)).
target(("Ozai's Cruelty",1),1,1,1,player(everyone)).
instruction(("Ozai's Cruelty",1),1,slot(1),damage(2)).
instruction(("Ozai's Cruelty",1),2,game,might(cards)).

card("Ozolith, the Shattered Spire").
legal("Ozolith, the Shattered Spire").
mana_value("Ozolith, the Shattered Spire",2).
cost_symbol("Ozolith, the Shattered Spire",1,g).
identity("Ozolith, the Shattered Spire",g).
printed("Ozolith, the Shattered Spire",supertype(legendary)).
printed("Ozolith, the Shattered Spire",type(artifact)).
printed("Ozolith, the Shattered Spire",color(g)).
printed("Ozolith, the Shattered Spire",keyword("cycling")).
printed("Ozolith, the Shattered Spire",ability(("Ozolith, the Shattered Spire",1))).
ability(("Ozolith, the Shattered Spire",1),static).
governs(("Ozolith, the Shattered Spire",1),more_counters("+1/+1",plus_one),filter(battlefield(you),either(type(artifact),type(creature))),always).
printed("Ozolith, the Shattered Spire",ability(("Ozolith, the Shattered Spire",2))).
ability(("Ozolith, the Shattered Spire",2),activated).
tap_cost(("Ozolith, the Shattered Spire",2)).
targeted(("Ozolith, the Shattered Spire",2)).
target(("Ozolith, the Shattered Spire",2),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Ozolith, the Shattered Spire",2),1,slot(1),put("+1/+1",1)).
printed("Ozolith, the Shattered Spire",ability(("Ozolith, the Shattered Spire",3))).
ability(("Ozolith, the Shattered Spire",3),activated).
cost(("Ozolith, the Shattered Spire",3),give(discard,1,filter(self,anything))).
restriction(("Ozolith, the Shattered Spire",3),elsewhere).

card("Ozox, the Clattering King").
legal("Ozox, the Clattering King").
printed_size("Ozox, the Clattering King",3,2).
mana_value("Ozox, the Clattering King",3).
cost_symbol("Ozox, the Clattering King",1,b).
identity("Ozox, the Clattering King",b).
printed("Ozox, the Clattering King",supertype(legendary)).
printed("Ozox, the Clattering King",type(creature)).
printed("Ozox, the Clattering King",subtype(creature,"Skeleton")).
printed("Ozox, the Clattering King",subtype(creature,"Noble")).
printed("Ozox, the Clattering King",color(b)).
printed("Ozox, the Clattering King",ability(("Ozox, the Clattering King",1))).
ability(("Ozox, the Clattering King",1),static).
printed("Ozox, the Clattering King",ability(("Ozox, the Clattering King",2))).
ability(("Ozox, the Clattering King",2),triggered).
triggers(("Ozox, the Clattering King",2),dies(filter(self,anything))).
instruction(("Ozox, the Clattering King",2),1,future,might(anything)).

