% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ion Storm").
legal("Ion Storm").
mana_value("Ion Storm",3).
cost_symbol("Ion Storm",1,r).
identity("Ion Storm",r).
printed("Ion Storm",type(enchantment)).
printed("Ion Storm",color(r)).
printed("Ion Storm",ability(("Ion Storm",1))).
ability(("Ion Storm",1),activated).
targeted(("Ion Storm",1)).
cost(("Ion Storm",1),unknown).
target(("Ion Storm",1),1,1,1,any).
instruction(("Ion Storm",1),1,slot(1),damage(2)).

card("Iona, Shield of Emeria").
legal("Iona, Shield of Emeria").
printed_size("Iona, Shield of Emeria",7,7).
mana_value("Iona, Shield of Emeria",9).
cost_symbol("Iona, Shield of Emeria",1,w).
cost_symbol("Iona, Shield of Emeria",2,w).
cost_symbol("Iona, Shield of Emeria",3,w).
identity("Iona, Shield of Emeria",w).
printed("Iona, Shield of Emeria",supertype(legendary)).
printed("Iona, Shield of Emeria",type(creature)).
printed("Iona, Shield of Emeria",subtype(creature,"Angel")).
printed("Iona, Shield of Emeria",color(w)).
printed("Iona, Shield of Emeria",keyword("flying")).
choice("Iona, Shield of Emeria",color,colors).
printed("Iona, Shield of Emeria",ability(("Iona, Shield of Emeria",1))).
ability(("Iona, Shield of Emeria",1),static).
printed("Iona, Shield of Emeria",ability(("Iona, Shield of Emeria",2))).
ability(("Iona, Shield of Emeria",2),static).
governs(("Iona, Shield of Emeria",2),unread(casting),all,always).

card("Iona's Blessing").
legal("Iona's Blessing").
mana_value("Iona's Blessing",4).
cost_symbol("Iona's Blessing",1,w).
identity("Iona's Blessing",w).
printed("Iona's Blessing",type(enchantment)).
printed("Iona's Blessing",subtype(enchantment,"Aura")).
printed("Iona's Blessing",color(w)).
printed("Iona's Blessing",keyword("enchant")).
printed("Iona's Blessing",ability(("Iona's Blessing",1))).
ability(("Iona's Blessing",1),static).
enchants(("Iona's Blessing",1)).
target(("Iona's Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Iona's Blessing",ability(("Iona's Blessing",2))).
ability(("Iona's Blessing",2),static).
continuous(("Iona's Blessing",2),1,filter(attached,anything),always).
change(("Iona's Blessing",2),1,boost(2,2)).
change(("Iona's Blessing",2),1,add(keyword("vigilance"))).

card("Iona's Judgment").
legal("Iona's Judgment").
mana_value("Iona's Judgment",5).
cost_symbol("Iona's Judgment",1,w).
identity("Iona's Judgment",w).
printed("Iona's Judgment",type(sorcery)).
printed("Iona's Judgment",color(w)).
printed("Iona's Judgment",ability(("Iona's Judgment",1))).
ability(("Iona's Judgment",1),spell).
targeted(("Iona's Judgment",1)).
target(("Iona's Judgment",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Iona's Judgment",1),1,slot(1),move(exile)).

card("Ionize").
legal("Ionize").
mana_value("Ionize",3).
cost_symbol("Ionize",1,u).
cost_symbol("Ionize",2,r).
identity("Ionize",u).
identity("Ionize",r).
printed("Ionize",type(instant)).
printed("Ionize",color(u)).
printed("Ionize",color(r)).
printed("Ionize",ability(("Ionize",1))).
ability(("Ionize",1),spell).
targeted(("Ionize",1)).
target(("Ionize",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ionize",1),1,slot(1),cancel).
instruction(("Ionize",1),2,slot(1),might(damage)).
instruction(("Ionize",1),2,game,might(life)).

card("Ior Ruin Expedition").
legal("Ior Ruin Expedition").
mana_value("Ior Ruin Expedition",2).
cost_symbol("Ior Ruin Expedition",1,u).
identity("Ior Ruin Expedition",u).
printed("Ior Ruin Expedition",type(enchantment)).
printed("Ior Ruin Expedition",color(u)).
printed("Ior Ruin Expedition",ability(("Ior Ruin Expedition",1))).
ability(("Ior Ruin Expedition",1),triggered).
triggers(("Ior Ruin Expedition",1),enters(filter(battlefield(you),type(land)))).
instruction(("Ior Ruin Expedition",1),1,self,might(counters)).
printed("Ior Ruin Expedition",ability(("Ior Ruin Expedition",2))).
ability(("Ior Ruin Expedition",2),activated).
cost(("Ior Ruin Expedition",2),remove("quest",3)).
cost(("Ior Ruin Expedition",2),give(sacrifice,1,filter(self,anything))).
instruction(("Ior Ruin Expedition",2),1,game,draw).

card("Ioreth of the Healing House").
legal("Ioreth of the Healing House").
printed_size("Ioreth of the Healing House",1,4).
mana_value("Ioreth of the Healing House",3).
cost_symbol("Ioreth of the Healing House",1,u).
identity("Ioreth of the Healing House",u).
printed("Ioreth of the Healing House",supertype(legendary)).
printed("Ioreth of the Healing House",type(creature)).
printed("Ioreth of the Healing House",subtype(creature,"Human")).
printed("Ioreth of the Healing House",subtype(creature,"Cleric")).
printed("Ioreth of the Healing House",color(u)).
printed("Ioreth of the Healing House",ability(("Ioreth of the Healing House",1))).
ability(("Ioreth of the Healing House",1),activated).
tap_cost(("Ioreth of the Healing House",1)).
targeted(("Ioreth of the Healing House",1)).
target(("Ioreth of the Healing House",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Ioreth of the Healing House",1),1,not_source).
instruction(("Ioreth of the Healing House",1),1,slot(1),untap).
printed("Ioreth of the Healing House",ability(("Ioreth of the Healing House",2))).
ability(("Ioreth of the Healing House",2),activated).
tap_cost(("Ioreth of the Healing House",2)).
targeted(("Ioreth of the Healing House",2)).
target(("Ioreth of the Healing House",2),1,2,2,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
target_limit(("Ioreth of the Healing House",2),1,not_source).
instruction(("Ioreth of the Healing House",2),1,slot(1),untap).

card("Ipnu Rivulet").
legal("Ipnu Rivulet").
identity("Ipnu Rivulet",u).
printed("Ipnu Rivulet",type(land)).
printed("Ipnu Rivulet",subtype(land,"Desert")).
printed("Ipnu Rivulet",ability(("Ipnu Rivulet",1))).
ability(("Ipnu Rivulet",1),activated).
tap_cost(("Ipnu Rivulet",1)).
adds(("Ipnu Rivulet",1),mana(c,1)).
instruction(("Ipnu Rivulet",1),1,game,might(mana)).
printed("Ipnu Rivulet",ability(("Ipnu Rivulet",2))).
ability(("Ipnu Rivulet",2),activated).
tap_cost(("Ipnu Rivulet",2)).
adds(("Ipnu Rivulet",2),mana(u,1)).
cost(("Ipnu Rivulet",2),pay("life",1)).
instruction(("Ipnu Rivulet",2),1,game,might(mana)).
printed("Ipnu Rivulet",ability(("Ipnu Rivulet",3))).
ability(("Ipnu Rivulet",3),activated).
tap_cost(("Ipnu Rivulet",3)).
targeted(("Ipnu Rivulet",3)).
cost(("Ipnu Rivulet",3),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Desert")))).
target(("Ipnu Rivulet",3),1,1,1,player(everyone)).
instruction(("Ipnu Rivulet",3),1,game,might(cards)).

card("Irascible Wolverine").
legal("Irascible Wolverine").
printed_size("Irascible Wolverine",3,2).
mana_value("Irascible Wolverine",3).
cost_symbol("Irascible Wolverine",1,r).
identity("Irascible Wolverine",r).
printed("Irascible Wolverine",type(creature)).
printed("Irascible Wolverine",subtype(creature,"Wolverine")).
printed("Irascible Wolverine",color(r)).
printed("Irascible Wolverine",keyword("plot")).
printed("Irascible Wolverine",ability(("Irascible Wolverine",1))).
ability(("Irascible Wolverine",1),triggered).
triggers(("Irascible Wolverine",1),enters(filter(self,anything))).
instruction(("Irascible Wolverine",1),1,game,might(cards)).

card("Iraxxa, Empress of Mars").
legal("Iraxxa, Empress of Mars").
printed_size("Iraxxa, Empress of Mars",5,4).
mana_value("Iraxxa, Empress of Mars",4).
cost_symbol("Iraxxa, Empress of Mars",1,r).
cost_symbol("Iraxxa, Empress of Mars",2,r).
identity("Iraxxa, Empress of Mars",r).
printed("Iraxxa, Empress of Mars",supertype(legendary)).
printed("Iraxxa, Empress of Mars",type(creature)).
printed("Iraxxa, Empress of Mars",subtype(creature,"Alien")).
printed("Iraxxa, Empress of Mars",subtype(creature,"Warrior")).
printed("Iraxxa, Empress of Mars",color(r)).
printed("Iraxxa, Empress of Mars",keyword("trample")).
printed("Iraxxa, Empress of Mars",keyword("battle cry")).
printed("Iraxxa, Empress of Mars",ability(("Iraxxa, Empress of Mars",1))).
ability(("Iraxxa, Empress of Mars",1),triggered).
may_trigger(("Iraxxa, Empress of Mars",1),cast(you,filter(self,anything))).
instruction(("Iraxxa, Empress of Mars",1),1,game,might(newcomers)).

card("Ire of Kaminari").
legal("Ire of Kaminari").
mana_value("Ire of Kaminari",4).
cost_symbol("Ire of Kaminari",1,r).
identity("Ire of Kaminari",r).
printed("Ire of Kaminari",type(instant)).
printed("Ire of Kaminari",subtype(instant,"Arcane")).
printed("Ire of Kaminari",color(r)).
printed("Ire of Kaminari",ability(("Ire of Kaminari",1))).
ability(("Ire of Kaminari",1),spell).
targeted(("Ire of Kaminari",1)).
target(("Ire of Kaminari",1),1,1,1,any).
instruction(("Ire of Kaminari",1),1,slot(1),might(damage)).
instruction(("Ire of Kaminari",1),1,game,might(life)).

card("Ire Shaman").
legal("Ire Shaman").
printed_size("Ire Shaman",2,1).
mana_value("Ire Shaman",2).
cost_symbol("Ire Shaman",1,r).
identity("Ire Shaman",r).
printed("Ire Shaman",type(creature)).
printed("Ire Shaman",subtype(creature,"Orc")).
printed("Ire Shaman",subtype(creature,"Shaman")).
printed("Ire Shaman",color(r)).
printed("Ire Shaman",keyword("menace")).
printed("Ire Shaman",keyword("megamorph")).
printed("Ire Shaman",ability(("Ire Shaman",1))).
ability(("Ire Shaman",1),triggered).

card("Irencrag Feat").
legal("Irencrag Feat").
mana_value("Irencrag Feat",4).
cost_symbol("Irencrag Feat",1,r).
cost_symbol("Irencrag Feat",2,r).
cost_symbol("Irencrag Feat",3,r).
identity("Irencrag Feat",r).
printed("Irencrag Feat",type(sorcery)).
printed("Irencrag Feat",color(r)).
printed("Irencrag Feat",ability(("Irencrag Feat",1))).
ability(("Irencrag Feat",1),spell).
adds(("Irencrag Feat",1),mana(r,7)).
instruction(("Irencrag Feat",1),1,future,might(anything)).

card("Irencrag Pyromancer").
legal("Irencrag Pyromancer").
printed_size("Irencrag Pyromancer",0,4).
mana_value("Irencrag Pyromancer",3).
cost_symbol("Irencrag Pyromancer",1,r).
identity("Irencrag Pyromancer",r).
printed("Irencrag Pyromancer",type(creature)).
printed("Irencrag Pyromancer",subtype(creature,"Human")).
printed("Irencrag Pyromancer",subtype(creature,"Wizard")).
printed("Irencrag Pyromancer",color(r)).
printed("Irencrag Pyromancer",ability(("Irencrag Pyromancer",1))).
ability(("Irencrag Pyromancer",1),triggered).
targeted(("Irencrag Pyromancer",1)).
may_trigger(("Irencrag Pyromancer",1),drawing).
target(("Irencrag Pyromancer",1),1,1,1,any).
instruction(("Irencrag Pyromancer",1),1,slot(1),damage(3)).

card("Irenicus's Vile Duplication").
legal("Irenicus's Vile Duplication").
mana_value("Irenicus's Vile Duplication",4).
cost_symbol("Irenicus's Vile Duplication",1,u).
identity("Irenicus's Vile Duplication",u).
printed("Irenicus's Vile Duplication",type(sorcery)).
printed("Irenicus's Vile Duplication",color(u)).
printed("Irenicus's Vile Duplication",ability(("Irenicus's Vile Duplication",1))).
ability(("Irenicus's Vile Duplication",1),spell).
targeted(("Irenicus's Vile Duplication",1)).
target(("Irenicus's Vile Duplication",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Irenicus's Vile Duplication",1),1,future,might(anything)).

card("Iridescent Angel").
legal("Iridescent Angel").
printed_size("Iridescent Angel",4,4).
mana_value("Iridescent Angel",7).
cost_symbol("Iridescent Angel",1,w).
cost_symbol("Iridescent Angel",2,u).
identity("Iridescent Angel",w).
identity("Iridescent Angel",u).
printed("Iridescent Angel",type(creature)).
printed("Iridescent Angel",subtype(creature,"Angel")).
printed("Iridescent Angel",color(w)).
printed("Iridescent Angel",color(u)).
printed("Iridescent Angel",keyword("flying")).
printed("Iridescent Angel",keyword("protection from white")).
printed("Iridescent Angel",keyword("protection from blue")).
printed("Iridescent Angel",keyword("protection from black")).
printed("Iridescent Angel",keyword("protection from red")).
printed("Iridescent Angel",keyword("protection from green")).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Iridescent Blademaster").
legal("Iridescent Blademaster").
printed_size("Iridescent Blademaster",2,2).
mana_value("Iridescent Blademaster",2).
cost_symbol("Iridescent Blademaster",1,g).
identity("Iridescent Blademaster",g).
printed("Iridescent Blademaster",type(creature)).
printed("Iridescent Blademaster",subtype(creature,"Elf")).
printed("Iridescent Blademaster",subtype(creature,"Warrior")).
printed("Iridescent Blademaster",color(g)).
printed("Iridescent Blademaster",ability(("Iridescent Blademaster",1))).
ability(("Iridescent Blademaster",1),activated).
lasting(("Iridescent Blademaster",1)).
on_source(("Iridescent Blademaster",1)).
continuous(("Iridescent Blademaster",1),1,filter(target,anything),always).
change(("Iridescent Blademaster",1),1,boost(2,2)).
instruction(("Iridescent Blademaster",1),1,self,boost(2,2)).

card("Iridescent Drake").
legal("Iridescent Drake").
printed_size("Iridescent Drake",2,2).
mana_value("Iridescent Drake",4).
cost_symbol("Iridescent Drake",1,u).
identity("Iridescent Drake",u).
printed("Iridescent Drake",type(creature)).
printed("Iridescent Drake",subtype(creature,"Drake")).
printed("Iridescent Drake",color(u)).
printed("Iridescent Drake",keyword("flying")).
printed("Iridescent Drake",ability(("Iridescent Drake",1))).
ability(("Iridescent Drake",1),triggered).
targeted(("Iridescent Drake",1)).
triggers(("Iridescent Drake",1),enters(filter(self,anything))).
target(("Iridescent Drake",1),1,1,1,card(filter(graveyard(everyone),subtype(enchantment,"Aura")))).
instruction(("Iridescent Drake",1),1,future,might(anything)).

card("Iridescent Hornbeetle").
legal("Iridescent Hornbeetle").
printed_size("Iridescent Hornbeetle",3,4).
mana_value("Iridescent Hornbeetle",5).
cost_symbol("Iridescent Hornbeetle",1,g).
identity("Iridescent Hornbeetle",g).
printed("Iridescent Hornbeetle",type(creature)).
printed("Iridescent Hornbeetle",subtype(creature,"Insect")).
printed("Iridescent Hornbeetle",color(g)).
printed("Iridescent Hornbeetle",ability(("Iridescent Hornbeetle",1))).
ability(("Iridescent Hornbeetle",1),triggered).
may_trigger(("Iridescent Hornbeetle",1),turn_ends(you)).
instruction(("Iridescent Hornbeetle",1),1,game,might(newcomers)).

card("Iridescent Tiger").
legal("Iridescent Tiger").
printed_size("Iridescent Tiger",3,4).
mana_value("Iridescent Tiger",5).
cost_symbol("Iridescent Tiger",1,r).
identity("Iridescent Tiger",w).
identity("Iridescent Tiger",u).
identity("Iridescent Tiger",b).
identity("Iridescent Tiger",r).
identity("Iridescent Tiger",g).
printed("Iridescent Tiger",type(creature)).
printed("Iridescent Tiger",subtype(creature,"Cat")).
printed("Iridescent Tiger",color(r)).
printed("Iridescent Tiger",ability(("Iridescent Tiger",1))).
ability(("Iridescent Tiger",1),triggered).
adds(("Iridescent Tiger",1),if(exists(filter(union(only(self,mark("cast")),only(self,mark("cast_from_hand"))),anything)),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1)),nothing)).
triggers(("Iridescent Tiger",1),enters(filter(self,anything))).
triggers_if(("Iridescent Tiger",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Iridescent Tiger",1),1,game,might(mana)).

card("Iridescent Vinelasher").
legal("Iridescent Vinelasher").
printed_size("Iridescent Vinelasher",1,2).
mana_value("Iridescent Vinelasher",1).
cost_symbol("Iridescent Vinelasher",1,b).
identity("Iridescent Vinelasher",b).
printed("Iridescent Vinelasher",type(creature)).
printed("Iridescent Vinelasher",subtype(creature,"Lizard")).
printed("Iridescent Vinelasher",subtype(creature,"Assassin")).
printed("Iridescent Vinelasher",color(b)).
printed("Iridescent Vinelasher",keyword("offspring")).
printed("Iridescent Vinelasher",ability(("Iridescent Vinelasher",1))).
ability(("Iridescent Vinelasher",1),triggered).
targeted(("Iridescent Vinelasher",1)).
triggers(("Iridescent Vinelasher",1),enters(filter(battlefield(you),type(land)))).
target(("Iridescent Vinelasher",1),1,1,1,player(opponents)).
instruction(("Iridescent Vinelasher",1),1,slot(1),damage(1)).

card("Iridescent Vinelasher Token").
true_name("Iridescent Vinelasher Token","Iridescent Vinelasher").
token_card("Iridescent Vinelasher Token").
printed_size("Iridescent Vinelasher Token",1,1).
mana_value("Iridescent Vinelasher Token",1).
cost_symbol("Iridescent Vinelasher Token",1,b).
printed("Iridescent Vinelasher Token",type(creature)).
printed("Iridescent Vinelasher Token",subtype(creature,"Lizard")).
printed("Iridescent Vinelasher Token",subtype(creature,"Assassin")).
printed("Iridescent Vinelasher Token",color(b)).
printed("Iridescent Vinelasher Token",ability(("Iridescent Vinelasher Token",1))).
ability(("Iridescent Vinelasher Token",1),triggered).
targeted(("Iridescent Vinelasher Token",1)).
triggers(("Iridescent Vinelasher Token",1),enters(filter(battlefield(you),type(land)))).
target(("Iridescent Vinelasher Token",1),1,1,1,player(opponents)).
instruction(("Iridescent Vinelasher Token",1),1,slot(1),damage(1)).

card("Iridian Maelstrom").
legal("Iridian Maelstrom").
mana_value("Iridian Maelstrom",5).
cost_symbol("Iridian Maelstrom",1,w).
cost_symbol("Iridian Maelstrom",2,u).
cost_symbol("Iridian Maelstrom",3,b).
cost_symbol("Iridian Maelstrom",4,r).
cost_symbol("Iridian Maelstrom",5,g).
identity("Iridian Maelstrom",w).
identity("Iridian Maelstrom",u).
identity("Iridian Maelstrom",b).
identity("Iridian Maelstrom",r).
identity("Iridian Maelstrom",g).
printed("Iridian Maelstrom",type(sorcery)).
printed("Iridian Maelstrom",color(w)).
printed("Iridian Maelstrom",color(u)).
printed("Iridian Maelstrom",color(b)).
printed("Iridian Maelstrom",color(r)).
printed("Iridian Maelstrom",color(g)).
printed("Iridian Maelstrom",ability(("Iridian Maelstrom",1))).
ability(("Iridian Maelstrom",1),spell).
instruction(("Iridian Maelstrom",1),1,all,might(presence)).
instruction(("Iridian Maelstrom",1),1,game,might(cards)).

card("Irini Sengir").
legal("Irini Sengir").
printed_size("Irini Sengir",2,2).
mana_value("Irini Sengir",4).
cost_symbol("Irini Sengir",1,b).
cost_symbol("Irini Sengir",2,b).
identity("Irini Sengir",b).
printed("Irini Sengir",supertype(legendary)).
printed("Irini Sengir",type(creature)).
printed("Irini Sengir",subtype(creature,"Vampire")).
printed("Irini Sengir",subtype(creature,"Dwarf")).
printed("Irini Sengir",color(b)).
printed("Irini Sengir",ability(("Irini Sengir",1))).
ability(("Irini Sengir",1),static).

card("Irma, Part-Time Mutant").
printed_size("Irma, Part-Time Mutant",1,1).
mana_value("Irma, Part-Time Mutant",3).
cost_symbol("Irma, Part-Time Mutant",1,u).
identity("Irma, Part-Time Mutant",u).
printed("Irma, Part-Time Mutant",supertype(legendary)).
printed("Irma, Part-Time Mutant",type(creature)).
printed("Irma, Part-Time Mutant",subtype(creature,"Human")).
printed("Irma, Part-Time Mutant",subtype(creature,"Mutant")).
printed("Irma, Part-Time Mutant",subtype(creature,"Shapeshifter")).
printed("Irma, Part-Time Mutant",color(u)).
printed("Irma, Part-Time Mutant",ability(("Irma, Part-Time Mutant",1))).
ability(("Irma, Part-Time Mutant",1),triggered).
targeted(("Irma, Part-Time Mutant",1)).
lasting(("Irma, Part-Time Mutant",1)).
unmodelled(("Irma, Part-Time Mutant",1),types,filter(target,anything)).
unmodelled(("Irma, Part-Time Mutant",1),colors,filter(target,anything)).
unmodelled(("Irma, Part-Time Mutant",1),abilities,filter(target,anything)).
unmodelled(("Irma, Part-Time Mutant",1),size,filter(target,anything)).
unmodelled(("Irma, Part-Time Mutant",1),name,filter(target,anything)).
may_trigger(("Irma, Part-Time Mutant",1),turn_ends(you)).
target(("Irma, Part-Time Mutant",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Irma, Part-Time Mutant",1),1,not_source).
instruction(("Irma, Part-Time Mutant",1),1,future,might(anything)).
copy_exception("Irma, Part-Time Mutant",add(ability(("Irma, Part-Time Mutant",1)))).
ability(("Irma, Part-Time Mutant",2),static).
copy_exception("Irma, Part-Time Mutant",add(ability(("Irma, Part-Time Mutant",2)))).
unmodelled(("Irma, Part-Time Mutant",2),types,filter(self,anything)).
unmodelled(("Irma, Part-Time Mutant",2),colors,filter(self,anything)).
unmodelled(("Irma, Part-Time Mutant",2),abilities,filter(self,anything)).
unmodelled(("Irma, Part-Time Mutant",2),size,filter(self,anything)).
unmodelled(("Irma, Part-Time Mutant",2),name,filter(self,anything)).

card("Iroas, God of Victory").
legal("Iroas, God of Victory").
printed_size("Iroas, God of Victory",7,4).
mana_value("Iroas, God of Victory",4).
cost_symbol("Iroas, God of Victory",1,r).
cost_symbol("Iroas, God of Victory",2,w).
identity("Iroas, God of Victory",w).
identity("Iroas, God of Victory",r).
printed("Iroas, God of Victory",supertype(legendary)).
printed("Iroas, God of Victory",type(enchantment)).
printed("Iroas, God of Victory",type(creature)).
printed("Iroas, God of Victory",subtype(creature,"God")).
printed("Iroas, God of Victory",color(w)).
printed("Iroas, God of Victory",color(r)).
printed("Iroas, God of Victory",keyword("indestructible")).
printed("Iroas, God of Victory",ability(("Iroas, God of Victory",1))).
ability(("Iroas, God of Victory",1),static).
continuous(("Iroas, God of Victory",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(r,w)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Iroas, God of Victory",1),1,remove(type(creature))).
printed("Iroas, God of Victory",ability(("Iroas, God of Victory",2))).
ability(("Iroas, God of Victory",2),static).
continuous(("Iroas, God of Victory",2),1,filter(battlefield(you),type(creature)),always).
change(("Iroas, God of Victory",2),1,add(keyword("menace"))).
printed("Iroas, God of Victory",ability(("Iroas, God of Victory",3))).
ability(("Iroas, God of Victory",3),static).
governs(("Iroas, God of Victory",3),unread(damage),all,always).

card("Iroas's Blessing").
legal("Iroas's Blessing").
mana_value("Iroas's Blessing",4).
cost_symbol("Iroas's Blessing",1,r).
identity("Iroas's Blessing",r).
printed("Iroas's Blessing",type(enchantment)).
printed("Iroas's Blessing",subtype(enchantment,"Aura")).
printed("Iroas's Blessing",color(r)).
printed("Iroas's Blessing",keyword("enchant")).
printed("Iroas's Blessing",ability(("Iroas's Blessing",1))).
ability(("Iroas's Blessing",1),static).
enchants(("Iroas's Blessing",1)).
target(("Iroas's Blessing",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Iroas's Blessing",ability(("Iroas's Blessing",2))).
ability(("Iroas's Blessing",2),triggered).
targeted(("Iroas's Blessing",2)).
triggers(("Iroas's Blessing",2),enters(filter(self,anything))).
target(("Iroas's Blessing",2),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Iroas's Blessing",2),1,slot(1),damage(4)).
printed("Iroas's Blessing",ability(("Iroas's Blessing",3))).
ability(("Iroas's Blessing",3),static).
continuous(("Iroas's Blessing",3),1,filter(attached,anything),always).
change(("Iroas's Blessing",3),1,boost(1,1)).

card("Iroas's Champion").
legal("Iroas's Champion").
printed_size("Iroas's Champion",2,2).
mana_value("Iroas's Champion",3).
cost_symbol("Iroas's Champion",1,r).
cost_symbol("Iroas's Champion",2,w).
identity("Iroas's Champion",w).
identity("Iroas's Champion",r).
printed("Iroas's Champion",type(creature)).
printed("Iroas's Champion",subtype(creature,"Human")).
printed("Iroas's Champion",subtype(creature,"Soldier")).
printed("Iroas's Champion",color(w)).
printed("Iroas's Champion",color(r)).
printed("Iroas's Champion",keyword("double strike")).

card("Iroh, Dragon of the West").
printed_size("Iroh, Dragon of the West",4,4).
mana_value("Iroh, Dragon of the West",4).
cost_symbol("Iroh, Dragon of the West",1,r).
cost_symbol("Iroh, Dragon of the West",2,r).
identity("Iroh, Dragon of the West",r).
printed("Iroh, Dragon of the West",supertype(legendary)).
printed("Iroh, Dragon of the West",type(creature)).
printed("Iroh, Dragon of the West",subtype(creature,"Human")).
printed("Iroh, Dragon of the West",subtype(creature,"Noble")).
printed("Iroh, Dragon of the West",subtype(creature,"Ally")).
printed("Iroh, Dragon of the West",color(r)).
printed("Iroh, Dragon of the West",keyword("haste")).
printed("Iroh, Dragon of the West",keyword("mentor")).
printed("Iroh, Dragon of the West",ability(("Iroh, Dragon of the West",1))).
ability(("Iroh, Dragon of the West",1),triggered).
lasting(("Iroh, Dragon of the West",1)).
ability(("Iroh, Dragon of the West",2),triggered).
adds(("Iroh, Dragon of the West",2),mana(r,2)).
continuous(("Iroh, Dragon of the West",1),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Iroh, Dragon of the West",1),1,add(keyword("firebending"))).
change(("Iroh, Dragon of the West",1),1,add(ability(("Iroh, Dragon of the West",2)))).
may_trigger(("Iroh, Dragon of the West",1),turn_ends(you)).
instruction(("Iroh, Dragon of the West",1),1,all,might(counters)).
instruction(("Iroh, Dragon of the West",1),1,all,might(brief(traits))).

card("Iroh, Firebending Instructor").
printed_size("Iroh, Firebending Instructor",2,2).
mana_value("Iroh, Firebending Instructor",3).
cost_symbol("Iroh, Firebending Instructor",1,r).
identity("Iroh, Firebending Instructor",r).
printed("Iroh, Firebending Instructor",supertype(legendary)).
printed("Iroh, Firebending Instructor",type(creature)).
printed("Iroh, Firebending Instructor",subtype(creature,"Human")).
printed("Iroh, Firebending Instructor",subtype(creature,"Noble")).
printed("Iroh, Firebending Instructor",subtype(creature,"Ally")).
printed("Iroh, Firebending Instructor",color(r)).
printed("Iroh, Firebending Instructor",ability(("Iroh, Firebending Instructor",1))).
ability(("Iroh, Firebending Instructor",1),triggered).
lasting(("Iroh, Firebending Instructor",1)).
continuous(("Iroh, Firebending Instructor",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Iroh, Firebending Instructor",1),1,boost(1,1)).

card("Iroh, Grand Lotus").
printed_size("Iroh, Grand Lotus",5,5).
mana_value("Iroh, Grand Lotus",6).
cost_symbol("Iroh, Grand Lotus",1,g).
cost_symbol("Iroh, Grand Lotus",2,u).
cost_symbol("Iroh, Grand Lotus",3,r).
identity("Iroh, Grand Lotus",u).
identity("Iroh, Grand Lotus",r).
identity("Iroh, Grand Lotus",g).
printed("Iroh, Grand Lotus",supertype(legendary)).
printed("Iroh, Grand Lotus",type(creature)).
printed("Iroh, Grand Lotus",subtype(creature,"Human")).
printed("Iroh, Grand Lotus",subtype(creature,"Noble")).
printed("Iroh, Grand Lotus",subtype(creature,"Ally")).
printed("Iroh, Grand Lotus",color(u)).
printed("Iroh, Grand Lotus",color(r)).
printed("Iroh, Grand Lotus",color(g)).
printed("Iroh, Grand Lotus",keyword("firebending")).
printed("Iroh, Grand Lotus",ability(("Iroh, Grand Lotus",1))).
ability(("Iroh, Grand Lotus",1),triggered).
adds(("Iroh, Grand Lotus",1),mana(r,2)).
printed("Iroh, Grand Lotus",ability(("Iroh, Grand Lotus",2))).
ability(("Iroh, Grand Lotus",2),static).
continuous(("Iroh, Grand Lotus",2),1,filter(graveyard(you),either(both(non(subtype(instant,"Lesson")),type(instant)),both(non(subtype(instant,"Lesson")),type(sorcery)))),your_turn).
change(("Iroh, Grand Lotus",2),1,add(keyword("flashback"))).
printed("Iroh, Grand Lotus",ability(("Iroh, Grand Lotus",3))).
ability(("Iroh, Grand Lotus",3),static).
continuous(("Iroh, Grand Lotus",3),1,filter(graveyard(you),subtype(instant,"Lesson")),your_turn).
change(("Iroh, Grand Lotus",3),1,add(keyword("flashback"))).

card("Iroh, Tea Master").
printed_size("Iroh, Tea Master",2,2).
mana_value("Iroh, Tea Master",3).
cost_symbol("Iroh, Tea Master",1,r).
cost_symbol("Iroh, Tea Master",2,w).
identity("Iroh, Tea Master",w).
identity("Iroh, Tea Master",r).
printed("Iroh, Tea Master",supertype(legendary)).
printed("Iroh, Tea Master",type(creature)).
printed("Iroh, Tea Master",subtype(creature,"Human")).
printed("Iroh, Tea Master",subtype(creature,"Citizen")).
printed("Iroh, Tea Master",subtype(creature,"Ally")).
printed("Iroh, Tea Master",color(w)).
printed("Iroh, Tea Master",color(r)).
printed("Iroh, Tea Master",ability(("Iroh, Tea Master",1))).
ability(("Iroh, Tea Master",1),triggered).
triggers(("Iroh, Tea Master",1),enters(filter(self,anything))).
instruction(("Iroh, Tea Master",1),1,game,might(newcomers)).
printed("Iroh, Tea Master",ability(("Iroh, Tea Master",2))).
ability(("Iroh, Tea Master",2),triggered).
targeted(("Iroh, Tea Master",2)).
lasting(("Iroh, Tea Master",2)).
unmodelled(("Iroh, Tea Master",2),control,filter(battlefield(everyone),anything)).
may_trigger(("Iroh, Tea Master",2),turn_ends(you)).
target(("Iroh, Tea Master",2),1,1,1,player(opponents)).
target(("Iroh, Tea Master",2),2,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Iroh, Tea Master",2),1,slot(1),might(control)).
instruction(("Iroh, Tea Master",2),1,slot(2),might(control)).
instruction(("Iroh, Tea Master",2),1,game,might(newcomers)).
instruction(("Iroh, Tea Master",2),1,slot(1),might(counters)).
instruction(("Iroh, Tea Master",2),1,slot(2),might(counters)).

card("Iroh's Demonstration").
mana_value("Iroh's Demonstration",2).
cost_symbol("Iroh's Demonstration",1,r).
identity("Iroh's Demonstration",r).
printed("Iroh's Demonstration",type(sorcery)).
printed("Iroh's Demonstration",subtype(instant,"Lesson")).
printed("Iroh's Demonstration",color(r)).
printed("Iroh's Demonstration",ability(("Iroh's Demonstration",1))).
ability(("Iroh's Demonstration",1),spell).
targeted(("Iroh's Demonstration",1)).
mode_target(("Iroh's Demonstration",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Iroh's Demonstration",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Iroh's Demonstration",1),1,modal).
instruction(("Iroh's Demonstration",1),1,all,might(damage)).
instruction(("Iroh's Demonstration",1),1,game,might(life)).
instruction(("Iroh's Demonstration",1),1,slot(1),might(damage)).

card("Iron Apprentice").
legal("Iron Apprentice").
printed_size("Iron Apprentice",0,0).
mana_value("Iron Apprentice",1).
printed("Iron Apprentice",type(artifact)).
printed("Iron Apprentice",type(creature)).
printed("Iron Apprentice",subtype(creature,"Construct")).
printed("Iron Apprentice",ability(("Iron Apprentice",1))).
ability(("Iron Apprentice",1),static).
on_entering(("Iron Apprentice",1)).
instruction(("Iron Apprentice",1),1,self,put("+1/+1",1)).
printed("Iron Apprentice",ability(("Iron Apprentice",2))).
ability(("Iron Apprentice",2),triggered).
targeted(("Iron Apprentice",2)).
triggers(("Iron Apprentice",2),dies(filter(self,anything))).
triggers_if(("Iron Apprentice",2),unknown).
target(("Iron Apprentice",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Iron Apprentice",2),1,slot(1),might(counters)).
instruction(("Iron Apprentice",2),1,self,might(counters)).
frail("Iron Apprentice").

card("Iron-Barb Hellion").
legal("Iron-Barb Hellion").
printed_size("Iron-Barb Hellion",5,4).
mana_value("Iron-Barb Hellion",6).
cost_symbol("Iron-Barb Hellion",1,r).
identity("Iron-Barb Hellion",r).
printed("Iron-Barb Hellion",type(creature)).
printed("Iron-Barb Hellion",subtype(creature,"Hellion")).
printed("Iron-Barb Hellion",subtype(creature,"Beast")).
printed("Iron-Barb Hellion",color(r)).
printed("Iron-Barb Hellion",keyword("haste")).
printed("Iron-Barb Hellion",ability(("Iron-Barb Hellion",1))).
ability(("Iron-Barb Hellion",1),static).

card("Iron Bully").
legal("Iron Bully").
printed_size("Iron Bully",1,1).
mana_value("Iron Bully",3).
printed("Iron Bully",type(artifact)).
printed("Iron Bully",type(creature)).
printed("Iron Bully",subtype(creature,"Golem")).
printed("Iron Bully",keyword("menace")).
printed("Iron Bully",ability(("Iron Bully",1))).
ability(("Iron Bully",1),triggered).
targeted(("Iron Bully",1)).
triggers(("Iron Bully",1),enters(filter(self,anything))).
target(("Iron Bully",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Iron Bully",1),1,slot(1),put("+1/+1",1)).

card("Iron-Craw Crusher").
legal("Iron-Craw Crusher").
printed_size("Iron-Craw Crusher",4,6).
mana_value("Iron-Craw Crusher",7).
identity("Iron-Craw Crusher",g).
printed("Iron-Craw Crusher",type(artifact)).
printed("Iron-Craw Crusher",type(creature)).
printed("Iron-Craw Crusher",subtype(creature,"Wurm")).
printed("Iron-Craw Crusher",keyword("prototype")).
printed("Iron-Craw Crusher",ability(("Iron-Craw Crusher",1))).
ability(("Iron-Craw Crusher",1),triggered).
targeted(("Iron-Craw Crusher",1)).
lasting(("Iron-Craw Crusher",1)).
unmodelled(("Iron-Craw Crusher",1),size,filter(target,anything)).

card("Iron Fist, Hero for Hire").
printed_size("Iron Fist, Hero for Hire",2,2).
mana_value("Iron Fist, Hero for Hire",2).
cost_symbol("Iron Fist, Hero for Hire",1,r).
identity("Iron Fist, Hero for Hire",r).
printed("Iron Fist, Hero for Hire",supertype(legendary)).
printed("Iron Fist, Hero for Hire",type(creature)).
printed("Iron Fist, Hero for Hire",subtype(creature,"Human")).
printed("Iron Fist, Hero for Hire",subtype(creature,"Mercenary")).
printed("Iron Fist, Hero for Hire",subtype(creature,"Hero")).
printed("Iron Fist, Hero for Hire",color(r)).
printed("Iron Fist, Hero for Hire",keyword("trample")).
printed("Iron Fist, Hero for Hire",keyword("prowess")).
printed("Iron Fist, Hero for Hire",ability(("Iron Fist, Hero for Hire",1))).
ability(("Iron Fist, Hero for Hire",1),activated).
restriction(("Iron Fist, Hero for Hire",1),once).
target(("Iron Fist, Hero for Hire",1),1,0,5,any).
instruction(("Iron Fist, Hero for Hire",1),1,slot(1),might(damage)).
instruction(("Iron Fist, Hero for Hire",1),1,game,might(life)).
instruction(("Iron Fist, Hero for Hire",1),2,self,put("+1/+1",5)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Iron Fist, Living Weapon").
printed_size("Iron Fist, Living Weapon",2,3).
mana_value("Iron Fist, Living Weapon",3).
cost_symbol("Iron Fist, Living Weapon",1,r).
identity("Iron Fist, Living Weapon",r).
printed("Iron Fist, Living Weapon",supertype(legendary)).
printed("Iron Fist, Living Weapon",type(creature)).
printed("Iron Fist, Living Weapon",subtype(creature,"Human")).
printed("Iron Fist, Living Weapon",subtype(creature,"Warrior")).
printed("Iron Fist, Living Weapon",subtype(creature,"Hero")).
printed("Iron Fist, Living Weapon",color(r)).
printed("Iron Fist, Living Weapon",ability(("Iron Fist, Living Weapon",1))).
ability(("Iron Fist, Living Weapon",1),triggered).
lasting(("Iron Fist, Living Weapon",1)).
on_source(("Iron Fist, Living Weapon",1)).
ability(("Iron Fist, Living Weapon",2),activated).
tap_cost(("Iron Fist, Living Weapon",2)).
targeted(("Iron Fist, Living Weapon",2)).
target(("Iron Fist, Living Weapon",2),1,1,1,any).
target_limit(("Iron Fist, Living Weapon",2),1,not_source).
instruction(("Iron Fist, Living Weapon",2),1,all,might(damage)).
instruction(("Iron Fist, Living Weapon",2),1,game,might(life)).
continuous(("Iron Fist, Living Weapon",1),1,filter(target,anything),always).
change(("Iron Fist, Living Weapon",1),1,add(ability(("Iron Fist, Living Weapon",2)))).
may_trigger(("Iron Fist, Living Weapon",1),cast(you,filter(self,anything))).
instruction(("Iron Fist, Living Weapon",1),1,self,begin(turn)).
instruction(("Iron Fist, Living Weapon",1),1,self,otherwise(brief(traits))).

card("Iron-Fist Pulverizer").
legal("Iron-Fist Pulverizer").
printed_size("Iron-Fist Pulverizer",4,5).
mana_value("Iron-Fist Pulverizer",5).
cost_symbol("Iron-Fist Pulverizer",1,r).
identity("Iron-Fist Pulverizer",r).
printed("Iron-Fist Pulverizer",type(creature)).
printed("Iron-Fist Pulverizer",subtype(creature,"Giant")).
printed("Iron-Fist Pulverizer",subtype(creature,"Warrior")).
printed("Iron-Fist Pulverizer",color(r)).
printed("Iron-Fist Pulverizer",keyword("reach")).
printed("Iron-Fist Pulverizer",ability(("Iron-Fist Pulverizer",1))).
ability(("Iron-Fist Pulverizer",1),triggered).
targeted(("Iron-Fist Pulverizer",1)).
may_trigger(("Iron-Fist Pulverizer",1),cast(you,filter(self,anything))).
target(("Iron-Fist Pulverizer",1),1,1,1,player(opponents)).
instruction(("Iron-Fist Pulverizer",1),1,slot(1),damage(2)).

card("Iron Giant").
legal("Iron Giant").
printed_size("Iron Giant",6,6).
mana_value("Iron Giant",7).
printed("Iron Giant",type(artifact)).
printed("Iron Giant",type(creature)).
printed("Iron Giant",subtype(creature,"Demon")).
printed("Iron Giant",keyword("vigilance")).
printed("Iron Giant",keyword("reach")).
printed("Iron Giant",keyword("trample")).

card("Iron Golem").
legal("Iron Golem").
printed_size("Iron Golem",5,3).
mana_value("Iron Golem",4).
printed("Iron Golem",type(artifact)).
printed("Iron Golem",type(creature)).
printed("Iron Golem",subtype(creature,"Golem")).
printed("Iron Golem",keyword("vigilance")).
printed("Iron Golem",ability(("Iron Golem",1))).
ability(("Iron Golem",1),static).

card("Iron-Heart Chimera").
legal("Iron-Heart Chimera").
printed_size("Iron-Heart Chimera",2,2).
mana_value("Iron-Heart Chimera",4).
printed("Iron-Heart Chimera",type(artifact)).
printed("Iron-Heart Chimera",type(creature)).
printed("Iron-Heart Chimera",subtype(creature,"Chimera")).
printed("Iron-Heart Chimera",keyword("vigilance")).
printed("Iron-Heart Chimera",ability(("Iron-Heart Chimera",1))).
ability(("Iron-Heart Chimera",1),activated).
targeted(("Iron-Heart Chimera",1)).
lasting(("Iron-Heart Chimera",1)).
continuous(("Iron-Heart Chimera",1),1,filter(target,anything),always).
change(("Iron-Heart Chimera",1),1,add(keyword("vigilance"))).
cost(("Iron-Heart Chimera",1),give(sacrifice,1,filter(self,anything))).
target(("Iron-Heart Chimera",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Chimera"),type(creature))))).
instruction(("Iron-Heart Chimera",1),1,slot(1),put("+2/+2",1)).
instruction(("Iron-Heart Chimera",1),2,self,might(traits)).
instruction(("Iron-Heart Chimera",1),2,slot(1),might(traits)).

card("Iron Lad, Diverging Destiny").
printed_size("Iron Lad, Diverging Destiny",2,2).
mana_value("Iron Lad, Diverging Destiny",3).
cost_symbol("Iron Lad, Diverging Destiny",1,u).
identity("Iron Lad, Diverging Destiny",u).
printed("Iron Lad, Diverging Destiny",supertype(legendary)).
printed("Iron Lad, Diverging Destiny",type(artifact)).
printed("Iron Lad, Diverging Destiny",type(creature)).
printed("Iron Lad, Diverging Destiny",subtype(creature,"Human")).
printed("Iron Lad, Diverging Destiny",subtype(creature,"Hero")).
printed("Iron Lad, Diverging Destiny",color(u)).
printed("Iron Lad, Diverging Destiny",keyword("flying")).
printed("Iron Lad, Diverging Destiny",keyword("vigilance")).
printed("Iron Lad, Diverging Destiny",ability(("Iron Lad, Diverging Destiny",1))).
ability(("Iron Lad, Diverging Destiny",1),static).
printed("Iron Lad, Diverging Destiny",ability(("Iron Lad, Diverging Destiny",2))).
ability(("Iron Lad, Diverging Destiny",2),activated).
tap_cost(("Iron Lad, Diverging Destiny",2)).
instruction(("Iron Lad, Diverging Destiny",2),1,game,might(cards)).

card("Iron Lad, Young Avenger").
printed_size("Iron Lad, Young Avenger",2,2).
mana_value("Iron Lad, Young Avenger",3).
cost_symbol("Iron Lad, Young Avenger",1,u).
cost_symbol("Iron Lad, Young Avenger",1,r).
identity("Iron Lad, Young Avenger",u).
identity("Iron Lad, Young Avenger",r).
printed("Iron Lad, Young Avenger",supertype(legendary)).
printed("Iron Lad, Young Avenger",type(artifact)).
printed("Iron Lad, Young Avenger",type(creature)).
printed("Iron Lad, Young Avenger",subtype(creature,"Human")).
printed("Iron Lad, Young Avenger",subtype(creature,"Hero")).
printed("Iron Lad, Young Avenger",color(u)).
printed("Iron Lad, Young Avenger",color(r)).
printed("Iron Lad, Young Avenger",keyword("flying")).
printed("Iron Lad, Young Avenger",ability(("Iron Lad, Young Avenger",1))).
ability(("Iron Lad, Young Avenger",1),static).

card("Iron Lance").
legal("Iron Lance").
mana_value("Iron Lance",2).
printed("Iron Lance",type(artifact)).
printed("Iron Lance",ability(("Iron Lance",1))).
ability(("Iron Lance",1),activated).
tap_cost(("Iron Lance",1)).
targeted(("Iron Lance",1)).
lasting(("Iron Lance",1)).
continuous(("Iron Lance",1),1,filter(target,anything),always).
change(("Iron Lance",1),1,add(keyword("first strike"))).
target(("Iron Lance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Iron Lance",1),1,slot(1),grant("first strike")).

card("Iron League Steed").
legal("Iron League Steed").
printed_size("Iron League Steed",2,2).
mana_value("Iron League Steed",4).
printed("Iron League Steed",type(artifact)).
printed("Iron League Steed",type(creature)).
printed("Iron League Steed",subtype(creature,"Construct")).
printed("Iron League Steed",keyword("haste")).
printed("Iron League Steed",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Iron Maiden").
legal("Iron Maiden").
mana_value("Iron Maiden",3).
printed("Iron Maiden",type(artifact)).
printed("Iron Maiden",ability(("Iron Maiden",1))).
ability(("Iron Maiden",1),triggered).
may_trigger(("Iron Maiden",1),turn_begins(opponents)).
instruction(("Iron Maiden",1),1,self,might(damage)).
instruction(("Iron Maiden",1),1,game,might(life)).

card("Iron Man Armor").
mana_value("Iron Man Armor",3).
printed("Iron Man Armor",type(artifact)).
printed("Iron Man Armor",subtype(artifact,"Equipment")).
printed("Iron Man Armor",keyword("equip")).
printed("Iron Man Armor",ability(("Iron Man Armor",1))).
ability(("Iron Man Armor",1),triggered).
targeted(("Iron Man Armor",1)).
triggers(("Iron Man Armor",1),enters(filter(self,anything))).
target(("Iron Man Armor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Iron Man Armor",1),1,all,might(traits)).
instruction(("Iron Man Armor",1),1,all,might(size)).
instruction(("Iron Man Armor",1),1,all,might(presence)).
printed("Iron Man Armor",ability(("Iron Man Armor",2))).
ability(("Iron Man Armor",2),static).
continuous(("Iron Man Armor",2),1,filter(attached,anything),always).
change(("Iron Man Armor",2),1,boost(2,1)).
change(("Iron Man Armor",2),1,add(keyword("flying"))).
printed("Iron Man Armor",ability(("Iron Man Armor",3))).
ability(("Iron Man Armor",3),activated).
lasting(("Iron Man Armor",3)).
ability(("Iron Man Armor",5),static).
continuous(("Iron Man Armor",3),1,filter(target,anything),always).
change(("Iron Man Armor",3),1,clear(subtypes(creature))).
change(("Iron Man Armor",3),1,add(subtype(creature,"Construct"))).
change(("Iron Man Armor",3),1,add(subtype(creature,"Hero"))).
change(("Iron Man Armor",3),1,add(type(artifact))).
change(("Iron Man Armor",3),1,add(type(creature))).
change(("Iron Man Armor",3),1,set_size(0,0)).
change(("Iron Man Armor",3),1,add(keyword("flying"))).
change(("Iron Man Armor",3),1,add(ability(("Iron Man Armor",5)))).
unmodelled(("Iron Man Armor",3),size,filter(target,anything)).
instruction(("Iron Man Armor",3),1,self,might(brief(traits))).
instruction(("Iron Man Armor",3),1,self,might(brief(size))).
instruction(("Iron Man Armor",3),1,self,might(presence)).
instruction(("Iron Man Armor",3),1,self,might(counters)).
guard(("Iron Man Armor",3),1,only_if(non(exists(filter(self,type(creature)))))).
printed("Iron Man Armor",ability(("Iron Man Armor",4))).
ability(("Iron Man Armor",4),activated).
targeted(("Iron Man Armor",4)).
target(("Iron Man Armor",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Iron Man Armor",4),1,slot(1),attach).

card("Iron Man, Armored Avenger").
printed_size("Iron Man, Armored Avenger",2,2).
mana_value("Iron Man, Armored Avenger",4).
cost_symbol("Iron Man, Armored Avenger",1,u).
identity("Iron Man, Armored Avenger",u).
printed("Iron Man, Armored Avenger",supertype(legendary)).
printed("Iron Man, Armored Avenger",type(artifact)).
printed("Iron Man, Armored Avenger",type(creature)).
printed("Iron Man, Armored Avenger",subtype(creature,"Human")).
printed("Iron Man, Armored Avenger",subtype(creature,"Hero")).
printed("Iron Man, Armored Avenger",color(u)).
printed("Iron Man, Armored Avenger",keyword("flying")).
printed("Iron Man, Armored Avenger",ability(("Iron Man, Armored Avenger",1))).
ability(("Iron Man, Armored Avenger",1),triggered).
targeted(("Iron Man, Armored Avenger",1)).
may_trigger(("Iron Man, Armored Avenger",1),drawing).
may_trigger(("Iron Man, Armored Avenger",1),turn_begins(you)).
target(("Iron Man, Armored Avenger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Iron Man, Armored Avenger",1),1,slot(1),put("+1/+1",1)).
printed("Iron Man, Armored Avenger",ability(("Iron Man, Armored Avenger",2))).
ability(("Iron Man, Armored Avenger",2),triggered).
lasting(("Iron Man, Armored Avenger",2)).
unmodelled(("Iron Man, Armored Avenger",2),keyword("flying"),filter(only(only(except(battlefield(everyone),self),attacking),modified),type(creature))).

card("Iron Man, Bleeding Edge").
printed_size("Iron Man, Bleeding Edge",3,5).
mana_value("Iron Man, Bleeding Edge",5).
cost_symbol("Iron Man, Bleeding Edge",1,u).
cost_symbol("Iron Man, Bleeding Edge",2,u).
identity("Iron Man, Bleeding Edge",u).
printed("Iron Man, Bleeding Edge",supertype(legendary)).
printed("Iron Man, Bleeding Edge",type(artifact)).
printed("Iron Man, Bleeding Edge",type(creature)).
printed("Iron Man, Bleeding Edge",subtype(creature,"Human")).
printed("Iron Man, Bleeding Edge",subtype(creature,"Hero")).
printed("Iron Man, Bleeding Edge",color(u)).
printed("Iron Man, Bleeding Edge",keyword("flying")).
printed("Iron Man, Bleeding Edge",ability(("Iron Man, Bleeding Edge",1))).
ability(("Iron Man, Bleeding Edge",1),triggered).
lasting(("Iron Man, Bleeding Edge",1)).
unmodelled(("Iron Man, Bleeding Edge",1),supertype(legendary),filter(battlefield(everyone),anything)).
may_trigger(("Iron Man, Bleeding Edge",1),cast(you,filter(self,type(artifact)))).
instruction(("Iron Man, Bleeding Edge",1),1,future,might(anything)).

card("Iron Man, Futurist Paragon").
printed_size("Iron Man, Futurist Paragon",5,5).
mana_value("Iron Man, Futurist Paragon",6).
cost_symbol("Iron Man, Futurist Paragon",1,u).
cost_symbol("Iron Man, Futurist Paragon",2,u).
identity("Iron Man, Futurist Paragon",u).
printed("Iron Man, Futurist Paragon",supertype(legendary)).
printed("Iron Man, Futurist Paragon",type(artifact)).
printed("Iron Man, Futurist Paragon",type(creature)).
printed("Iron Man, Futurist Paragon",subtype(creature,"Human")).
printed("Iron Man, Futurist Paragon",subtype(creature,"Hero")).
printed("Iron Man, Futurist Paragon",color(u)).
printed("Iron Man, Futurist Paragon",keyword("flying")).
printed("Iron Man, Futurist Paragon",ability(("Iron Man, Futurist Paragon",1))).
ability(("Iron Man, Futurist Paragon",1),triggered).
targeted(("Iron Man, Futurist Paragon",1)).
lasting(("Iron Man, Futurist Paragon",1)).
continuous(("Iron Man, Futurist Paragon",1),1,filter(target,anything),always).
change(("Iron Man, Futurist Paragon",1),1,add(type(artifact))).
change(("Iron Man, Futurist Paragon",1),1,add(type(creature))).
change(("Iron Man, Futurist Paragon",1),1,set_size(5,5)).
change(("Iron Man, Futurist Paragon",1),1,add(keyword("flying"))).
may_trigger(("Iron Man, Futurist Paragon",1),turn_ends(you)).
target(("Iron Man, Futurist Paragon",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Iron Man, Futurist Paragon",1),1,slot(1),might(size)).
instruction(("Iron Man, Futurist Paragon",1),1,slot(1),might(presence)).
instruction(("Iron Man, Futurist Paragon",1),1,slot(1),might(traits)).
instruction(("Iron Man, Futurist Paragon",1),1,slot(1),might(counters)).

card("Iron Man, Master of Machines").
printed_size("Iron Man, Master of Machines",1,4).
mana_value("Iron Man, Master of Machines",4).
cost_symbol("Iron Man, Master of Machines",1,u).
cost_symbol("Iron Man, Master of Machines",2,r).
identity("Iron Man, Master of Machines",u).
identity("Iron Man, Master of Machines",r).
printed("Iron Man, Master of Machines",supertype(legendary)).
printed("Iron Man, Master of Machines",type(artifact)).
printed("Iron Man, Master of Machines",type(creature)).
printed("Iron Man, Master of Machines",subtype(creature,"Human")).
printed("Iron Man, Master of Machines",subtype(creature,"Hero")).
printed("Iron Man, Master of Machines",color(u)).
printed("Iron Man, Master of Machines",color(r)).
printed("Iron Man, Master of Machines",keyword("flying")).
printed("Iron Man, Master of Machines",keyword("vigilance")).
printed("Iron Man, Master of Machines",ability(("Iron Man, Master of Machines",1))).
ability(("Iron Man, Master of Machines",1),static).
continuous(("Iron Man, Master of Machines",1),1,filter(self,anything),always).
change(("Iron Man, Master of Machines",1),1,boost(count(filter(except(battlefield(you),self),type(artifact))),0)).
printed("Iron Man, Master of Machines",ability(("Iron Man, Master of Machines",2))).
ability(("Iron Man, Master of Machines",2),triggered).

card("Iron Man, Modern Marvel").
printed_size("Iron Man, Modern Marvel",3,3).
mana_value("Iron Man, Modern Marvel",4).
cost_symbol("Iron Man, Modern Marvel",1,u).
cost_symbol("Iron Man, Modern Marvel",2,u).
identity("Iron Man, Modern Marvel",u).
printed("Iron Man, Modern Marvel",supertype(legendary)).
printed("Iron Man, Modern Marvel",type(artifact)).
printed("Iron Man, Modern Marvel",type(creature)).
printed("Iron Man, Modern Marvel",subtype(creature,"Human")).
printed("Iron Man, Modern Marvel",subtype(creature,"Hero")).
printed("Iron Man, Modern Marvel",color(u)).
printed("Iron Man, Modern Marvel",keyword("flying")).
printed("Iron Man, Modern Marvel",ability(("Iron Man, Modern Marvel",1))).
ability(("Iron Man, Modern Marvel",1),static).
continuous(("Iron Man, Modern Marvel",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Iron Man, Modern Marvel",1),1,boost(1,1)).
printed("Iron Man, Modern Marvel",ability(("Iron Man, Modern Marvel",2))).
ability(("Iron Man, Modern Marvel",2),triggered).

card("Iron Man, Titan of Innovation").
printed_size("Iron Man, Titan of Innovation",4,4).
mana_value("Iron Man, Titan of Innovation",5).
cost_symbol("Iron Man, Titan of Innovation",1,u).
cost_symbol("Iron Man, Titan of Innovation",2,r).
identity("Iron Man, Titan of Innovation",u).
identity("Iron Man, Titan of Innovation",r).
printed("Iron Man, Titan of Innovation",supertype(legendary)).
printed("Iron Man, Titan of Innovation",type(artifact)).
printed("Iron Man, Titan of Innovation",type(creature)).
printed("Iron Man, Titan of Innovation",subtype(creature,"Human")).
printed("Iron Man, Titan of Innovation",subtype(creature,"Hero")).
printed("Iron Man, Titan of Innovation",color(u)).
printed("Iron Man, Titan of Innovation",color(r)).
printed("Iron Man, Titan of Innovation",keyword("flying")).
printed("Iron Man, Titan of Innovation",keyword("haste")).
printed("Iron Man, Titan of Innovation",ability(("Iron Man, Titan of Innovation",1))).
ability(("Iron Man, Titan of Innovation",1),triggered).

card("Iron Man, Tony Stark").
printed_size("Iron Man, Tony Stark",3,3).
mana_value("Iron Man, Tony Stark",5).
cost_symbol("Iron Man, Tony Stark",1,r).
cost_symbol("Iron Man, Tony Stark",2,r).
identity("Iron Man, Tony Stark",r).
printed("Iron Man, Tony Stark",supertype(legendary)).
printed("Iron Man, Tony Stark",type(artifact)).
printed("Iron Man, Tony Stark",type(creature)).
printed("Iron Man, Tony Stark",subtype(creature,"Human")).
printed("Iron Man, Tony Stark",subtype(creature,"Hero")).
printed("Iron Man, Tony Stark",color(r)).
printed("Iron Man, Tony Stark",keyword("flying")).
printed("Iron Man, Tony Stark",ability(("Iron Man, Tony Stark",1))).
ability(("Iron Man, Tony Stark",1),static).
continuous(("Iron Man, Tony Stark",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Iron Man, Tony Stark",1),1,boost(1,0)).
printed("Iron Man, Tony Stark",ability(("Iron Man, Tony Stark",2))).
ability(("Iron Man, Tony Stark",2),triggered).
triggers(("Iron Man, Tony Stark",2),cast(you,filter(self,color(r)))).
instruction(("Iron Man, Tony Stark",2),1,game,might(newcomers)).

card("Iron Mastiff").
legal("Iron Mastiff").
printed_size("Iron Mastiff",4,4).
mana_value("Iron Mastiff",4).
printed("Iron Mastiff",type(artifact)).
printed("Iron Mastiff",type(creature)).
printed("Iron Mastiff",subtype(creature,"Dog")).
printed("Iron Mastiff",ability(("Iron Mastiff",1))).
ability(("Iron Mastiff",1),triggered).

card("Iron Monger, Sadistic Tycoon").
printed_size("Iron Monger, Sadistic Tycoon",2,2).
mana_value("Iron Monger, Sadistic Tycoon",3).
cost_symbol("Iron Monger, Sadistic Tycoon",1,b).
identity("Iron Monger, Sadistic Tycoon",b).
printed("Iron Monger, Sadistic Tycoon",supertype(legendary)).
printed("Iron Monger, Sadistic Tycoon",type(artifact)).
printed("Iron Monger, Sadistic Tycoon",type(creature)).
printed("Iron Monger, Sadistic Tycoon",subtype(creature,"Human")).
printed("Iron Monger, Sadistic Tycoon",subtype(creature,"Villain")).
printed("Iron Monger, Sadistic Tycoon",color(b)).
printed("Iron Monger, Sadistic Tycoon",keyword("flying")).
printed("Iron Monger, Sadistic Tycoon",ability(("Iron Monger, Sadistic Tycoon",1))).
ability(("Iron Monger, Sadistic Tycoon",1),triggered).
may_trigger(("Iron Monger, Sadistic Tycoon",1),cards).
instruction(("Iron Monger, Sadistic Tycoon",1),1,each(filter(battlefield(you),subtype(creature,"Villain"))),put("+1/+1",1)).

card("Iron Myr").
legal("Iron Myr").
printed_size("Iron Myr",1,1).
mana_value("Iron Myr",2).
identity("Iron Myr",r).
printed("Iron Myr",type(artifact)).
printed("Iron Myr",type(creature)).
printed("Iron Myr",subtype(creature,"Myr")).
printed("Iron Myr",ability(("Iron Myr",1))).
ability(("Iron Myr",1),activated).
tap_cost(("Iron Myr",1)).
adds(("Iron Myr",1),mana(r,1)).
instruction(("Iron Myr",1),1,game,might(mana)).

card("Iron-Shield Elf").
printed_size("Iron-Shield Elf",3,1).
mana_value("Iron-Shield Elf",2).
cost_symbol("Iron-Shield Elf",1,b).
identity("Iron-Shield Elf",b).
printed("Iron-Shield Elf",type(creature)).
printed("Iron-Shield Elf",subtype(creature,"Elf")).
printed("Iron-Shield Elf",subtype(creature,"Warrior")).
printed("Iron-Shield Elf",color(b)).
printed("Iron-Shield Elf",ability(("Iron-Shield Elf",1))).
ability(("Iron-Shield Elf",1),activated).
lasting(("Iron-Shield Elf",1)).
on_source(("Iron-Shield Elf",1)).
continuous(("Iron-Shield Elf",1),1,filter(target,anything),always).
change(("Iron-Shield Elf",1),1,add(keyword("indestructible"))).
cost(("Iron-Shield Elf",1),give(discard,1,filter(hand(you),anything))).
instruction(("Iron-Shield Elf",1),1,self,grant("indestructible")).
instruction(("Iron-Shield Elf",1),2,self,tap).

card("Iron Spider, Stark Upgrade").
legal("Iron Spider, Stark Upgrade").
printed_size("Iron Spider, Stark Upgrade",2,3).
mana_value("Iron Spider, Stark Upgrade",3).
printed("Iron Spider, Stark Upgrade",supertype(legendary)).
printed("Iron Spider, Stark Upgrade",type(artifact)).
printed("Iron Spider, Stark Upgrade",type(creature)).
printed("Iron Spider, Stark Upgrade",subtype(creature,"Spider")).
printed("Iron Spider, Stark Upgrade",subtype(creature,"Hero")).
printed("Iron Spider, Stark Upgrade",keyword("vigilance")).
printed("Iron Spider, Stark Upgrade",ability(("Iron Spider, Stark Upgrade",1))).
ability(("Iron Spider, Stark Upgrade",1),activated).
tap_cost(("Iron Spider, Stark Upgrade",1)).
instruction(("Iron Spider, Stark Upgrade",1),1,each(filter(battlefield(you),either(both(type(artifact),type(creature)),subtype(artifact,"Vehicle")))),put("+1/+1",1)).
printed("Iron Spider, Stark Upgrade",ability(("Iron Spider, Stark Upgrade",2))).
ability(("Iron Spider, Stark Upgrade",2),activated).
cost(("Iron Spider, Stark Upgrade",2),unknown).
instruction(("Iron Spider, Stark Upgrade",2),1,game,draw).

card("Iron Star").
legal("Iron Star").
mana_value("Iron Star",1).
printed("Iron Star",type(artifact)).
printed("Iron Star",ability(("Iron Star",1))).
ability(("Iron Star",1),triggered).
triggers(("Iron Star",1),cast(everyone,filter(self,color(r)))).
instruction(("Iron Star",1),1,game,might(life)).

card("Iron Suitcase").
mana_value("Iron Suitcase",1).
printed("Iron Suitcase",type(artifact)).
printed("Iron Suitcase",ability(("Iron Suitcase",1))).
ability(("Iron Suitcase",1),triggered).
triggers(("Iron Suitcase",1),enters(filter(self,anything))).
printed("Iron Suitcase",ability(("Iron Suitcase",2))).
ability(("Iron Suitcase",2),activated).
lasting(("Iron Suitcase",2)).
on_source(("Iron Suitcase",2)).
continuous(("Iron Suitcase",2),1,filter(target,anything),always).
change(("Iron Suitcase",2),1,clear(subtypes(creature))).
change(("Iron Suitcase",2),1,add(subtype(creature,"Construct"))).
change(("Iron Suitcase",2),1,add(type(artifact))).
change(("Iron Suitcase",2),1,add(type(creature))).
change(("Iron Suitcase",2),1,set_size(3,3)).
change(("Iron Suitcase",2),1,add(keyword("flying"))).
instruction(("Iron Suitcase",2),1,self,begin(turn)).
instruction(("Iron Suitcase",2),1,self,otherwise(brief(traits))).
instruction(("Iron Suitcase",2),1,self,otherwise(brief(size))).
instruction(("Iron Suitcase",2),1,self,otherwise(presence)).
instruction(("Iron Suitcase",2),1,self,otherwise(counters)).

card("Iron Tusk Elephant").
legal("Iron Tusk Elephant").
printed_size("Iron Tusk Elephant",3,3).
mana_value("Iron Tusk Elephant",5).
cost_symbol("Iron Tusk Elephant",1,w).
identity("Iron Tusk Elephant",w).
printed("Iron Tusk Elephant",type(creature)).
printed("Iron Tusk Elephant",subtype(creature,"Elephant")).
printed("Iron Tusk Elephant",color(w)).
printed("Iron Tusk Elephant",keyword("trample")).

card("Iron Verdict").
legal("Iron Verdict").
mana_value("Iron Verdict",3).
cost_symbol("Iron Verdict",1,w).
identity("Iron Verdict",w).
printed("Iron Verdict",type(instant)).
printed("Iron Verdict",color(w)).
printed("Iron Verdict",keyword("foretell")).
printed("Iron Verdict",ability(("Iron Verdict",1))).
ability(("Iron Verdict",1),spell).
targeted(("Iron Verdict",1)).
target(("Iron Verdict",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Iron Verdict",1),1,slot(1),damage(5)).

card("Iron Will").
legal("Iron Will").
mana_value("Iron Will",1).
cost_symbol("Iron Will",1,w).
identity("Iron Will",w).
printed("Iron Will",type(instant)).
printed("Iron Will",color(w)).
printed("Iron Will",keyword("cycling")).
printed("Iron Will",ability(("Iron Will",1))).
ability(("Iron Will",1),spell).
targeted(("Iron Will",1)).
lasting(("Iron Will",1)).
continuous(("Iron Will",1),1,filter(target,anything),always).
change(("Iron Will",1),1,boost(0,4)).
target(("Iron Will",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Iron Will",1),1,slot(1),boost(0,4)).
printed("Iron Will",ability(("Iron Will",2))).
ability(("Iron Will",2),activated).
cost(("Iron Will",2),give(discard,1,filter(self,anything))).
restriction(("Iron Will",2),elsewhere).

card("Ironclad Krovod").
legal("Ironclad Krovod").
printed_size("Ironclad Krovod",2,5).
mana_value("Ironclad Krovod",4).
cost_symbol("Ironclad Krovod",1,w).
identity("Ironclad Krovod",w).
printed("Ironclad Krovod",type(creature)).
printed("Ironclad Krovod",subtype(creature,"Beast")).
printed("Ironclad Krovod",color(w)).

card("Ironclad Revolutionary").
legal("Ironclad Revolutionary").
printed_size("Ironclad Revolutionary",4,4).
mana_value("Ironclad Revolutionary",6).
cost_symbol("Ironclad Revolutionary",1,b).
cost_symbol("Ironclad Revolutionary",2,b).
identity("Ironclad Revolutionary",b).
printed("Ironclad Revolutionary",type(creature)).
printed("Ironclad Revolutionary",subtype(creature,"Aetherborn")).
printed("Ironclad Revolutionary",subtype(creature,"Artificer")).
printed("Ironclad Revolutionary",color(b)).
printed("Ironclad Revolutionary",ability(("Ironclad Revolutionary",1))).
ability(("Ironclad Revolutionary",1),triggered).
triggers(("Ironclad Revolutionary",1),enters(filter(self,anything))).
instruction(("Ironclad Revolutionary",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Ironclad Revolutionary",1),1,game,might(cards)).
instruction(("Ironclad Revolutionary",1),1,self,might(counters)).
instruction(("Ironclad Revolutionary",1),1,game,might(life)).

card("Ironclad Slayer").
legal("Ironclad Slayer").
printed_size("Ironclad Slayer",3,2).
mana_value("Ironclad Slayer",3).
cost_symbol("Ironclad Slayer",1,w).
identity("Ironclad Slayer",w).
printed("Ironclad Slayer",type(creature)).
printed("Ironclad Slayer",subtype(creature,"Human")).
printed("Ironclad Slayer",subtype(creature,"Warrior")).
printed("Ironclad Slayer",color(w)).
printed("Ironclad Slayer",ability(("Ironclad Slayer",1))).
ability(("Ironclad Slayer",1),triggered).
targeted(("Ironclad Slayer",1)).
triggers(("Ironclad Slayer",1),enters(filter(self,anything))).
target(("Ironclad Slayer",1),1,1,1,card(filter(graveyard(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
instruction(("Ironclad Slayer",1),1,slot(1),might(presence)).
instruction(("Ironclad Slayer",1),1,game,might(cards)).

card("Ironclaw Buzzardiers").
legal("Ironclaw Buzzardiers").
printed_size("Ironclaw Buzzardiers",2,2).
mana_value("Ironclaw Buzzardiers",3).
cost_symbol("Ironclaw Buzzardiers",1,r).
identity("Ironclaw Buzzardiers",r).
printed("Ironclaw Buzzardiers",type(creature)).
printed("Ironclaw Buzzardiers",subtype(creature,"Orc")).
printed("Ironclaw Buzzardiers",subtype(creature,"Scout")).
printed("Ironclaw Buzzardiers",color(r)).
printed("Ironclaw Buzzardiers",ability(("Ironclaw Buzzardiers",1))).
ability(("Ironclaw Buzzardiers",1),static).
printed("Ironclaw Buzzardiers",ability(("Ironclaw Buzzardiers",2))).
ability(("Ironclaw Buzzardiers",2),activated).
lasting(("Ironclaw Buzzardiers",2)).
on_source(("Ironclaw Buzzardiers",2)).
continuous(("Ironclaw Buzzardiers",2),1,filter(target,anything),always).
change(("Ironclaw Buzzardiers",2),1,add(keyword("flying"))).
instruction(("Ironclaw Buzzardiers",2),1,self,grant("flying")).

card("Ironclaw Curse").
legal("Ironclaw Curse").
mana_value("Ironclaw Curse",1).
cost_symbol("Ironclaw Curse",1,r).
identity("Ironclaw Curse",r).
printed("Ironclaw Curse",type(enchantment)).
printed("Ironclaw Curse",subtype(enchantment,"Aura")).
printed("Ironclaw Curse",color(r)).
printed("Ironclaw Curse",keyword("enchant")).
printed("Ironclaw Curse",ability(("Ironclaw Curse",1))).
ability(("Ironclaw Curse",1),static).
enchants(("Ironclaw Curse",1)).
target(("Ironclaw Curse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ironclaw Curse",ability(("Ironclaw Curse",2))).
ability(("Ironclaw Curse",2),static).
continuous(("Ironclaw Curse",2),1,filter(attached,anything),always).
change(("Ironclaw Curse",2),1,boost(0,-1)).
governs(("Ironclaw Curse",2),unread(shrinking),filter(attached,anything),always).
printed("Ironclaw Curse",ability(("Ironclaw Curse",3))).
ability(("Ironclaw Curse",3),static).

card("Ironclaw Orcs").
legal("Ironclaw Orcs").
printed_size("Ironclaw Orcs",2,2).
mana_value("Ironclaw Orcs",2).
cost_symbol("Ironclaw Orcs",1,r).
identity("Ironclaw Orcs",r).
printed("Ironclaw Orcs",type(creature)).
printed("Ironclaw Orcs",subtype(creature,"Orc")).
printed("Ironclaw Orcs",color(r)).
printed("Ironclaw Orcs",ability(("Ironclaw Orcs",1))).
ability(("Ironclaw Orcs",1),static).

card("Ironfang").
legal("Ironfang").
printed_size("Ironfang",3,1).
mana_value("Ironfang",2).
costless("Ironfang").
identity("Ironfang",r).
printed("Ironfang",type(creature)).
printed("Ironfang",subtype(creature,"Werewolf")).
printed("Ironfang",color(r)).
printed("Ironfang",keyword("first strike")).
printed("Ironfang",ability(("Ironfang",1))).
ability(("Ironfang",1),triggered).
may_trigger(("Ironfang",1),turn_begins(everyone)).
triggers_if(("Ironfang",1),unknown).
instruction(("Ironfang",1),1,self,might(traits)).
instruction(("Ironfang",1),1,self,might(size)).
instruction(("Ironfang",1),1,self,might(presence)).
instruction(("Ironfang",1),1,self,might(counters)).
face_of("Ironfang","Village Ironsmith // Ironfang",2).

card("Ironfist Crusher").
legal("Ironfist Crusher").
printed_size("Ironfist Crusher",2,4).
mana_value("Ironfist Crusher",5).
cost_symbol("Ironfist Crusher",1,w).
identity("Ironfist Crusher",w).
printed("Ironfist Crusher",type(creature)).
printed("Ironfist Crusher",subtype(creature,"Human")).
printed("Ironfist Crusher",subtype(creature,"Soldier")).
printed("Ironfist Crusher",color(w)).
printed("Ironfist Crusher",keyword("morph")).
printed("Ironfist Crusher",ability(("Ironfist Crusher",1))).
ability(("Ironfist Crusher",1),static).

card("Ironheart, Clever Champion").
printed_size("Ironheart, Clever Champion",3,4).
mana_value("Ironheart, Clever Champion",5).
cost_symbol("Ironheart, Clever Champion",1,u).
identity("Ironheart, Clever Champion",u).
printed("Ironheart, Clever Champion",supertype(legendary)).
printed("Ironheart, Clever Champion",type(artifact)).
printed("Ironheart, Clever Champion",type(creature)).
printed("Ironheart, Clever Champion",subtype(creature,"Human")).
printed("Ironheart, Clever Champion",subtype(creature,"Hero")).
printed("Ironheart, Clever Champion",color(u)).
printed("Ironheart, Clever Champion",keyword("improvise")).
printed("Ironheart, Clever Champion",keyword("flying")).
printed("Ironheart, Clever Champion",ability(("Ironheart, Clever Champion",1))).
ability(("Ironheart, Clever Champion",1),static).

card("Ironhoof Boar").
legal("Ironhoof Boar").
printed_size("Ironhoof Boar",5,4).
mana_value("Ironhoof Boar",6).
cost_symbol("Ironhoof Boar",1,r).
identity("Ironhoof Boar",r).
printed("Ironhoof Boar",type(artifact)).
printed("Ironhoof Boar",type(creature)).
printed("Ironhoof Boar",subtype(creature,"Boar")).
printed("Ironhoof Boar",color(r)).
printed("Ironhoof Boar",keyword("trample")).
printed("Ironhoof Boar",keyword("haste")).
printed("Ironhoof Boar",ability(("Ironhoof Boar",1))).
ability(("Ironhoof Boar",1),activated).
targeted(("Ironhoof Boar",1)).
lasting(("Ironhoof Boar",1)).
continuous(("Ironhoof Boar",1),1,filter(target,anything),always).
change(("Ironhoof Boar",1),1,boost(3,1)).
change(("Ironhoof Boar",1),1,add(keyword("trample"))).
cost(("Ironhoof Boar",1),give(discard,1,filter(self,anything))).
restriction(("Ironhoof Boar",1),elsewhere).

card("Ironhoof Ox").
legal("Ironhoof Ox").
printed_size("Ironhoof Ox",4,4).
mana_value("Ironhoof Ox",5).
cost_symbol("Ironhoof Ox",1,g).
cost_symbol("Ironhoof Ox",2,g).
identity("Ironhoof Ox",g).
printed("Ironhoof Ox",type(creature)).
printed("Ironhoof Ox",subtype(creature,"Ox")).
printed("Ironhoof Ox",color(g)).
printed("Ironhoof Ox",ability(("Ironhoof Ox",1))).
ability(("Ironhoof Ox",1),static).

card("Ironpaw Aspirant").
legal("Ironpaw Aspirant").
printed_size("Ironpaw Aspirant",1,2).
mana_value("Ironpaw Aspirant",2).
cost_symbol("Ironpaw Aspirant",1,w).
identity("Ironpaw Aspirant",w).
printed("Ironpaw Aspirant",type(creature)).
printed("Ironpaw Aspirant",subtype(creature,"Cat")).
printed("Ironpaw Aspirant",subtype(creature,"Warrior")).
printed("Ironpaw Aspirant",color(w)).
printed("Ironpaw Aspirant",ability(("Ironpaw Aspirant",1))).
ability(("Ironpaw Aspirant",1),triggered).
targeted(("Ironpaw Aspirant",1)).
triggers(("Ironpaw Aspirant",1),enters(filter(self,anything))).
target(("Ironpaw Aspirant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ironpaw Aspirant",1),1,slot(1),put("+1/+1",1)).

card("Ironroot Treefolk").
legal("Ironroot Treefolk").
printed_size("Ironroot Treefolk",3,5).
mana_value("Ironroot Treefolk",5).
cost_symbol("Ironroot Treefolk",1,g).
identity("Ironroot Treefolk",g).
printed("Ironroot Treefolk",type(creature)).
printed("Ironroot Treefolk",subtype(creature,"Treefolk")).
printed("Ironroot Treefolk",color(g)).

card("Ironroot Warlord").
legal("Ironroot Warlord").
printed_size("Ironroot Warlord",0,5).
mana_value("Ironroot Warlord",3).
cost_symbol("Ironroot Warlord",1,g).
cost_symbol("Ironroot Warlord",2,w).
identity("Ironroot Warlord",w).
identity("Ironroot Warlord",g).
printed("Ironroot Warlord",type(creature)).
printed("Ironroot Warlord",subtype(creature,"Treefolk")).
printed("Ironroot Warlord",subtype(creature,"Soldier")).
printed("Ironroot Warlord",color(w)).
printed("Ironroot Warlord",color(g)).
printed("Ironroot Warlord",ability(("Ironroot Warlord",1))).
ability(("Ironroot Warlord",1),static).
continuous(("Ironroot Warlord",1),1,filter(self,anything),always).
change(("Ironroot Warlord",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).
printed("Ironroot Warlord",ability(("Ironroot Warlord",2))).
ability(("Ironroot Warlord",2),activated).
instruction(("Ironroot Warlord",2),1,game,might(newcomers)).

card("Ironscale Hydra").
legal("Ironscale Hydra").
printed_size("Ironscale Hydra",5,5).
mana_value("Ironscale Hydra",5).
cost_symbol("Ironscale Hydra",1,g).
cost_symbol("Ironscale Hydra",2,g).
identity("Ironscale Hydra",g).
printed("Ironscale Hydra",type(creature)).
printed("Ironscale Hydra",subtype(creature,"Hydra")).
printed("Ironscale Hydra",color(g)).
printed("Ironscale Hydra",ability(("Ironscale Hydra",1))).
ability(("Ironscale Hydra",1),static).

card("Ironshell Beetle").
legal("Ironshell Beetle").
printed_size("Ironshell Beetle",1,1).
mana_value("Ironshell Beetle",2).
cost_symbol("Ironshell Beetle",1,g).
identity("Ironshell Beetle",g).
printed("Ironshell Beetle",type(creature)).
printed("Ironshell Beetle",subtype(creature,"Insect")).
printed("Ironshell Beetle",color(g)).
printed("Ironshell Beetle",ability(("Ironshell Beetle",1))).
ability(("Ironshell Beetle",1),triggered).
targeted(("Ironshell Beetle",1)).
triggers(("Ironshell Beetle",1),enters(filter(self,anything))).
target(("Ironshell Beetle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ironshell Beetle",1),1,slot(1),put("+1/+1",1)).

card("Ironsoul Enforcer").
legal("Ironsoul Enforcer").
printed_size("Ironsoul Enforcer",4,4).
mana_value("Ironsoul Enforcer",5).
cost_symbol("Ironsoul Enforcer",1,w).
identity("Ironsoul Enforcer",w).
printed("Ironsoul Enforcer",type(artifact)).
printed("Ironsoul Enforcer",type(creature)).
printed("Ironsoul Enforcer",subtype(creature,"Human")).
printed("Ironsoul Enforcer",subtype(creature,"Samurai")).
printed("Ironsoul Enforcer",color(w)).
printed("Ironsoul Enforcer",ability(("Ironsoul Enforcer",1))).
ability(("Ironsoul Enforcer",1),triggered).
targeted(("Ironsoul Enforcer",1)).

card("Irontread Crusher").
legal("Irontread Crusher").
printed_size("Irontread Crusher",6,6).
mana_value("Irontread Crusher",4).
printed("Irontread Crusher",type(artifact)).
printed("Irontread Crusher",subtype(artifact,"Vehicle")).
printed("Irontread Crusher",keyword("crew")).
printed("Irontread Crusher",ability(("Irontread Crusher",1))).
ability(("Irontread Crusher",1),activated).
lasting(("Irontread Crusher",1)).
on_source(("Irontread Crusher",1)).
continuous(("Irontread Crusher",1),1,filter(target,anything),always).
change(("Irontread Crusher",1),1,add(type(artifact))).
change(("Irontread Crusher",1),1,add(type(creature))).
cost(("Irontread Crusher",1),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Irontread Crusher",1),1,self,begin(turn)).
instruction(("Irontread Crusher",1),1,self,otherwise(brief(traits))).
instruction(("Irontread Crusher",1),1,self,otherwise(brief(size))).
instruction(("Irontread Crusher",1),1,self,otherwise(presence)).
instruction(("Irontread Crusher",1),1,self,otherwise(counters)).

card("Ironwill Forger").
legal("Ironwill Forger").
printed_size("Ironwill Forger",3,3).
mana_value("Ironwill Forger",4).
cost_symbol("Ironwill Forger",1,w).
identity("Ironwill Forger",w).
printed("Ironwill Forger",type(creature)).
printed("Ironwill Forger",subtype(creature,"Orc")).
printed("Ironwill Forger",subtype(creature,"Artificer")).
printed("Ironwill Forger",color(w)).
printed("Ironwill Forger",ability(("Ironwill Forger",1))).
ability(("Ironwill Forger",1),triggered).
targeted(("Ironwill Forger",1)).
lasting(("Ironwill Forger",1)).
continuous(("Ironwill Forger",1),1,filter(target,anything),always).
change(("Ironwill Forger",1),1,add(keyword("myriad"))).
may_trigger(("Ironwill Forger",1),turn_ends(you)).
triggers_if(("Ironwill Forger",1),exists(filter(only(only(battlefield(you),commander),owned),anything))).
target(("Ironwill Forger",1),1,1,1,permanent(filter(battlefield(you),both(non(supertype(legendary)),type(creature))))).
instruction(("Ironwill Forger",1),1,slot(1),grant("myriad")).

card("Ironwright's Cleansing").
legal("Ironwright's Cleansing").
mana_value("Ironwright's Cleansing",3).
cost_symbol("Ironwright's Cleansing",1,w).
identity("Ironwright's Cleansing",w).
printed("Ironwright's Cleansing",type(sorcery)).
printed("Ironwright's Cleansing",color(w)).
printed("Ironwright's Cleansing",ability(("Ironwright's Cleansing",1))).
ability(("Ironwright's Cleansing",1),spell).
targeted(("Ironwright's Cleansing",1)).
target(("Ironwright's Cleansing",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Ironwright's Cleansing",1),1,slot(1),move(exile)).

card("Irradiate").
legal("Irradiate").
mana_value("Irradiate",4).
cost_symbol("Irradiate",1,b).
identity("Irradiate",b).
printed("Irradiate",type(instant)).
printed("Irradiate",color(b)).
printed("Irradiate",ability(("Irradiate",1))).
ability(("Irradiate",1),spell).
targeted(("Irradiate",1)).
lasting(("Irradiate",1)).
unmodelled(("Irradiate",1),size,filter(target,anything)).
target(("Irradiate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Irradiate",1),1,slot(1),might(brief(size))).
instruction(("Irradiate",1),1,slot(1),might(presence)).

card("Irrefutable Evidence").
mana_value("Irrefutable Evidence",2).
cost_symbol("Irrefutable Evidence",1,u).
identity("Irrefutable Evidence",u).
printed("Irrefutable Evidence",type(instant)).
printed("Irrefutable Evidence",color(u)).
printed("Irrefutable Evidence",ability(("Irrefutable Evidence",1))).
ability(("Irrefutable Evidence",1),spell).
instruction(("Irrefutable Evidence",1),1,future,might(anything)).
instruction(("Irrefutable Evidence",1),2,game,draw).
printed("Irrefutable Evidence",ability(("Irrefutable Evidence",2))).
ability(("Irrefutable Evidence",2),triggered).
may_trigger(("Irrefutable Evidence",2),cards).
instruction(("Irrefutable Evidence",2),1,game,draw).

card("Irregular Cohort").
legal("Irregular Cohort").
printed_size("Irregular Cohort",2,2).
mana_value("Irregular Cohort",4).
cost_symbol("Irregular Cohort",1,w).
cost_symbol("Irregular Cohort",2,w).
identity("Irregular Cohort",w).
printed("Irregular Cohort",type(creature)).
printed("Irregular Cohort",subtype(creature,"Shapeshifter")).
printed("Irregular Cohort",color(w)).
printed("Irregular Cohort",keyword("changeling")).
printed("Irregular Cohort",every(creature)).
printed("Irregular Cohort",ability(("Irregular Cohort",1))).
ability(("Irregular Cohort",1),triggered).
triggers(("Irregular Cohort",1),enters(filter(self,anything))).
instruction(("Irregular Cohort",1),1,game,might(newcomers)).

card("Irresistible Prey").
legal("Irresistible Prey").
mana_value("Irresistible Prey",1).
cost_symbol("Irresistible Prey",1,g).
identity("Irresistible Prey",g).
printed("Irresistible Prey",type(sorcery)).
printed("Irresistible Prey",color(g)).
printed("Irresistible Prey",ability(("Irresistible Prey",1))).
ability(("Irresistible Prey",1),spell).
targeted(("Irresistible Prey",1)).
target(("Irresistible Prey",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Irresistible Prey",1),1,game,draw).

card("Irreverent Gremlin").
legal("Irreverent Gremlin").
printed_size("Irreverent Gremlin",2,2).
mana_value("Irreverent Gremlin",2).
cost_symbol("Irreverent Gremlin",1,r).
identity("Irreverent Gremlin",r).
printed("Irreverent Gremlin",type(creature)).
printed("Irreverent Gremlin",subtype(creature,"Gremlin")).
printed("Irreverent Gremlin",color(r)).
printed("Irreverent Gremlin",keyword("menace")).
printed("Irreverent Gremlin",ability(("Irreverent Gremlin",1))).
ability(("Irreverent Gremlin",1),triggered).
may_trigger(("Irreverent Gremlin",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
instruction(("Irreverent Gremlin",1),1,future,might(anything)).

card("Irreverent Revelers").
legal("Irreverent Revelers").
printed_size("Irreverent Revelers",2,2).
mana_value("Irreverent Revelers",3).
cost_symbol("Irreverent Revelers",1,r).
identity("Irreverent Revelers",r).
printed("Irreverent Revelers",type(creature)).
printed("Irreverent Revelers",subtype(creature,"Satyr")).
printed("Irreverent Revelers",color(r)).
printed("Irreverent Revelers",ability(("Irreverent Revelers",1))).
ability(("Irreverent Revelers",1),triggered).
targeted(("Irreverent Revelers",1)).
lasting(("Irreverent Revelers",1)).
on_source(("Irreverent Revelers",1)).
continuous(("Irreverent Revelers",1),1,filter(target,anything),always).
change(("Irreverent Revelers",1),1,add(keyword("haste"))).
triggers(("Irreverent Revelers",1),enters(filter(self,anything))).
mode_target(("Irreverent Revelers",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Irreverent Revelers",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Irreverent Revelers",1),1,modal).
instruction(("Irreverent Revelers",1),1,slot(1),might(presence)).
instruction(("Irreverent Revelers",1),1,game,might(cards)).
instruction(("Irreverent Revelers",1),1,self,might(brief(traits))).

card("Irrigated Farmland").
legal("Irrigated Farmland").
identity("Irrigated Farmland",w).
identity("Irrigated Farmland",u).
printed("Irrigated Farmland",type(land)).
printed("Irrigated Farmland",subtype(land,"Plains")).
printed("Irrigated Farmland",subtype(land,"Island")).
printed("Irrigated Farmland",keyword("cycling")).
printed("Irrigated Farmland",ability(("Irrigated Farmland",1))).
ability(("Irrigated Farmland",1),static).
on_entering(("Irrigated Farmland",1)).
instruction(("Irrigated Farmland",1),1,self,tap).
printed("Irrigated Farmland",ability(("Irrigated Farmland",2))).
ability(("Irrigated Farmland",2),activated).
cost(("Irrigated Farmland",2),give(discard,1,filter(self,anything))).
restriction(("Irrigated Farmland",2),elsewhere).

card("Irrigation Ditch").
legal("Irrigation Ditch").
identity("Irrigation Ditch",w).
identity("Irrigation Ditch",u).
identity("Irrigation Ditch",g).
printed("Irrigation Ditch",type(land)).
printed("Irrigation Ditch",ability(("Irrigation Ditch",1))).
ability(("Irrigation Ditch",1),static).
on_entering(("Irrigation Ditch",1)).
instruction(("Irrigation Ditch",1),1,self,tap).
printed("Irrigation Ditch",ability(("Irrigation Ditch",2))).
ability(("Irrigation Ditch",2),activated).
tap_cost(("Irrigation Ditch",2)).
adds(("Irrigation Ditch",2),mana(w,1)).
instruction(("Irrigation Ditch",2),1,game,might(mana)).
printed("Irrigation Ditch",ability(("Irrigation Ditch",3))).
ability(("Irrigation Ditch",3),activated).
tap_cost(("Irrigation Ditch",3)).
adds(("Irrigation Ditch",3),plus(mana(g,1),mana(u,1))).
sacrifices_source(("Irrigation Ditch",3)).
cost(("Irrigation Ditch",3),give(sacrifice,1,filter(self,anything))).
instruction(("Irrigation Ditch",3),1,game,might(mana)).

card("Isamaru and Yoshimaru").
printed_size("Isamaru and Yoshimaru",2,2).
mana_value("Isamaru and Yoshimaru",1).
cost_symbol("Isamaru and Yoshimaru",1,w).
identity("Isamaru and Yoshimaru",w).
printed("Isamaru and Yoshimaru",supertype(legendary)).
printed("Isamaru and Yoshimaru",type(creature)).
printed("Isamaru and Yoshimaru",subtype(creature,"Dog")).
printed("Isamaru and Yoshimaru",color(w)).
printed("Isamaru and Yoshimaru",ability(("Isamaru and Yoshimaru",1))).
ability(("Isamaru and Yoshimaru",1),triggered).
may_trigger(("Isamaru and Yoshimaru",1),enters(filter(except(battlefield(everyone),self),both(supertype(legendary),type(creature))))).
instruction(("Isamaru and Yoshimaru",1),1,self,put("+1/+1",1)).

card("Isamaru, Hound of Konda").
legal("Isamaru, Hound of Konda").
printed_size("Isamaru, Hound of Konda",2,2).
mana_value("Isamaru, Hound of Konda",1).
cost_symbol("Isamaru, Hound of Konda",1,w).
identity("Isamaru, Hound of Konda",w).
printed("Isamaru, Hound of Konda",supertype(legendary)).
printed("Isamaru, Hound of Konda",type(creature)).
printed("Isamaru, Hound of Konda",subtype(creature,"Dog")).
printed("Isamaru, Hound of Konda",color(w)).

card("Isao, Enlightened Bushi").
legal("Isao, Enlightened Bushi").
printed_size("Isao, Enlightened Bushi",2,1).
mana_value("Isao, Enlightened Bushi",3).
cost_symbol("Isao, Enlightened Bushi",1,g).
identity("Isao, Enlightened Bushi",g).
printed("Isao, Enlightened Bushi",supertype(legendary)).
printed("Isao, Enlightened Bushi",type(creature)).
printed("Isao, Enlightened Bushi",subtype(creature,"Human")).
printed("Isao, Enlightened Bushi",subtype(creature,"Samurai")).
printed("Isao, Enlightened Bushi",color(g)).
printed("Isao, Enlightened Bushi",keyword("bushido")).
printed("Isao, Enlightened Bushi",ability(("Isao, Enlightened Bushi",1))).
ability(("Isao, Enlightened Bushi",1),static).
governs(("Isao, Enlightened Bushi",1),unread(countering),filter(self,anything),always).
printed("Isao, Enlightened Bushi",ability(("Isao, Enlightened Bushi",2))).
ability(("Isao, Enlightened Bushi",2),activated).
targeted(("Isao, Enlightened Bushi",2)).
target(("Isao, Enlightened Bushi",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Samurai")))).
instruction(("Isao, Enlightened Bushi",2),1,slot(1),might(shield)).

card("Isareth the Awakener").
legal("Isareth the Awakener").
printed_size("Isareth the Awakener",3,3).
mana_value("Isareth the Awakener",3).
cost_symbol("Isareth the Awakener",1,b).
cost_symbol("Isareth the Awakener",2,b).
identity("Isareth the Awakener",b).
printed("Isareth the Awakener",supertype(legendary)).
printed("Isareth the Awakener",type(creature)).
printed("Isareth the Awakener",subtype(creature,"Human")).
printed("Isareth the Awakener",subtype(creature,"Wizard")).
printed("Isareth the Awakener",color(b)).
printed("Isareth the Awakener",keyword("deathtouch")).
printed("Isareth the Awakener",ability(("Isareth the Awakener",1))).
ability(("Isareth the Awakener",1),triggered).

card("Isengard Unleashed").
legal("Isengard Unleashed").
mana_value("Isengard Unleashed",5).
cost_symbol("Isengard Unleashed",1,r).
cost_symbol("Isengard Unleashed",2,r).
cost_symbol("Isengard Unleashed",3,r).
identity("Isengard Unleashed",r).
printed("Isengard Unleashed",type(sorcery)).
printed("Isengard Unleashed",color(r)).
printed("Isengard Unleashed",keyword("flashback")).
printed("Isengard Unleashed",ability(("Isengard Unleashed",1))).
ability(("Isengard Unleashed",1),spell).
instruction(("Isengard Unleashed",1),1,self,might(brief(shield))).
instruction(("Isengard Unleashed",1),1,self,might(damage)).
instruction(("Isengard Unleashed",1),1,game,might(life)).

card("Ishai, Ojutai Dragonspeaker").
legal("Ishai, Ojutai Dragonspeaker").
printed_size("Ishai, Ojutai Dragonspeaker",1,1).
mana_value("Ishai, Ojutai Dragonspeaker",4).
cost_symbol("Ishai, Ojutai Dragonspeaker",1,w).
cost_symbol("Ishai, Ojutai Dragonspeaker",2,u).
identity("Ishai, Ojutai Dragonspeaker",w).
identity("Ishai, Ojutai Dragonspeaker",u).
printed("Ishai, Ojutai Dragonspeaker",supertype(legendary)).
printed("Ishai, Ojutai Dragonspeaker",type(creature)).
printed("Ishai, Ojutai Dragonspeaker",subtype(creature,"Bird")).
printed("Ishai, Ojutai Dragonspeaker",subtype(creature,"Monk")).
printed("Ishai, Ojutai Dragonspeaker",color(w)).
printed("Ishai, Ojutai Dragonspeaker",color(u)).
printed("Ishai, Ojutai Dragonspeaker",keyword("flying")).
printed("Ishai, Ojutai Dragonspeaker",keyword("partner")).
printed("Ishai, Ojutai Dragonspeaker",ability(("Ishai, Ojutai Dragonspeaker",1))).
ability(("Ishai, Ojutai Dragonspeaker",1),triggered).
triggers(("Ishai, Ojutai Dragonspeaker",1),cast(opponents,filter(self,anything))).
instruction(("Ishai, Ojutai Dragonspeaker",1),1,self,put("+1/+1",1)).

card("Ishgard, the Holy See").
legal("Ishgard, the Holy See").
mana_value("Ishgard, the Holy See",5).
cost_symbol("Ishgard, the Holy See",1,w).
cost_symbol("Ishgard, the Holy See",2,w).
identity("Ishgard, the Holy See",w).
printed("Ishgard, the Holy See",type(land)).
printed("Ishgard, the Holy See",subtype(land,"Town")).
printed("Ishgard, the Holy See",color(w)).
printed("Ishgard, the Holy See",ability(("Ishgard, the Holy See",1))).
ability(("Ishgard, the Holy See",1),static).
on_entering(("Ishgard, the Holy See",1)).
instruction(("Ishgard, the Holy See",1),1,self,tap).
printed("Ishgard, the Holy See",ability(("Ishgard, the Holy See",2))).
ability(("Ishgard, the Holy See",2),activated).
tap_cost(("Ishgard, the Holy See",2)).
adds(("Ishgard, the Holy See",2),mana(w,1)).
instruction(("Ishgard, the Holy See",2),1,game,might(mana)).
face_of("Ishgard, the Holy See","Ishgard, the Holy See // Faith & Grief",1).

card("Ishi-Ishi, Akki Crackshot").
legal("Ishi-Ishi, Akki Crackshot").
printed_size("Ishi-Ishi, Akki Crackshot",1,1).
mana_value("Ishi-Ishi, Akki Crackshot",2).
cost_symbol("Ishi-Ishi, Akki Crackshot",1,r).
identity("Ishi-Ishi, Akki Crackshot",r).
printed("Ishi-Ishi, Akki Crackshot",supertype(legendary)).
printed("Ishi-Ishi, Akki Crackshot",type(creature)).
printed("Ishi-Ishi, Akki Crackshot",subtype(creature,"Goblin")).
printed("Ishi-Ishi, Akki Crackshot",subtype(creature,"Warrior")).
printed("Ishi-Ishi, Akki Crackshot",color(r)).
printed("Ishi-Ishi, Akki Crackshot",ability(("Ishi-Ishi, Akki Crackshot",1))).
ability(("Ishi-Ishi, Akki Crackshot",1),triggered).
triggers(("Ishi-Ishi, Akki Crackshot",1),cast(opponents,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Ishi-Ishi, Akki Crackshot",1),1,self,might(damage)).
instruction(("Ishi-Ishi, Akki Crackshot",1),1,game,might(life)).

card("Ishkanah, Broodmother").
printed_size("Ishkanah, Broodmother",3,5).
mana_value("Ishkanah, Broodmother",4).
cost_symbol("Ishkanah, Broodmother",1,g).
identity("Ishkanah, Broodmother",b).
identity("Ishkanah, Broodmother",g).
printed("Ishkanah, Broodmother",supertype(legendary)).
printed("Ishkanah, Broodmother",type(creature)).
printed("Ishkanah, Broodmother",subtype(creature,"Spider")).
printed("Ishkanah, Broodmother",color(g)).
printed("Ishkanah, Broodmother",keyword("reach")).
printed("Ishkanah, Broodmother",ability(("Ishkanah, Broodmother",1))).
ability(("Ishkanah, Broodmother",1),static).
continuous(("Ishkanah, Broodmother",1),1,filter(except(battlefield(you),self),subtype(creature,"Spider")),always).
change(("Ishkanah, Broodmother",1),1,boost(1,2)).
printed("Ishkanah, Broodmother",ability(("Ishkanah, Broodmother",2))).
ability(("Ishkanah, Broodmother",2),activated).
cost(("Ishkanah, Broodmother",2),give(exile,2,filter(graveyard(you),anything))).
instruction(("Ishkanah, Broodmother",2),1,future,might(anything)).

card("Ishkanah, Grafwidow").
legal("Ishkanah, Grafwidow").
printed_size("Ishkanah, Grafwidow",3,5).
mana_value("Ishkanah, Grafwidow",5).
cost_symbol("Ishkanah, Grafwidow",1,g).
identity("Ishkanah, Grafwidow",b).
identity("Ishkanah, Grafwidow",g).
printed("Ishkanah, Grafwidow",supertype(legendary)).
printed("Ishkanah, Grafwidow",type(creature)).
printed("Ishkanah, Grafwidow",subtype(creature,"Spider")).
printed("Ishkanah, Grafwidow",color(g)).
printed("Ishkanah, Grafwidow",keyword("reach")).
printed("Ishkanah, Grafwidow",ability(("Ishkanah, Grafwidow",1))).
ability(("Ishkanah, Grafwidow",1),triggered).
triggers(("Ishkanah, Grafwidow",1),enters(filter(self,anything))).
triggers_if(("Ishkanah, Grafwidow",1),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
instruction(("Ishkanah, Grafwidow",1),1,game,might(newcomers)).
printed("Ishkanah, Grafwidow",ability(("Ishkanah, Grafwidow",2))).
ability(("Ishkanah, Grafwidow",2),activated).
targeted(("Ishkanah, Grafwidow",2)).
target(("Ishkanah, Grafwidow",2),1,1,1,player(opponents)).
instruction(("Ishkanah, Grafwidow",2),1,game,might(life)).

card("Isildur's Fateful Strike").
legal("Isildur's Fateful Strike").
mana_value("Isildur's Fateful Strike",4).
cost_symbol("Isildur's Fateful Strike",1,b).
cost_symbol("Isildur's Fateful Strike",2,b).
identity("Isildur's Fateful Strike",b).
printed("Isildur's Fateful Strike",supertype(legendary)).
printed("Isildur's Fateful Strike",type(instant)).
printed("Isildur's Fateful Strike",color(b)).
printed("Isildur's Fateful Strike",ability(("Isildur's Fateful Strike",1))).
ability(("Isildur's Fateful Strike",1),spell).
targeted(("Isildur's Fateful Strike",1)).
target(("Isildur's Fateful Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Isildur's Fateful Strike",1),1,slot(1),move(destroy)).
instruction(("Isildur's Fateful Strike",1),2,game,might(cards)).

card("Isilu, Carrier of Twilight").
printed_size("Isilu, Carrier of Twilight",5,5).
mana_value("Isilu, Carrier of Twilight",5).
costless("Isilu, Carrier of Twilight").
identity("Isilu, Carrier of Twilight",w).
identity("Isilu, Carrier of Twilight",b).
printed("Isilu, Carrier of Twilight",supertype(legendary)).
printed("Isilu, Carrier of Twilight",type(creature)).
printed("Isilu, Carrier of Twilight",subtype(creature,"Elemental")).
printed("Isilu, Carrier of Twilight",subtype(creature,"God")).
printed("Isilu, Carrier of Twilight",color(b)).
printed("Isilu, Carrier of Twilight",keyword("flying")).
printed("Isilu, Carrier of Twilight",keyword("lifelink")).
printed("Isilu, Carrier of Twilight",ability(("Isilu, Carrier of Twilight",1))).
ability(("Isilu, Carrier of Twilight",1),static).
continuous(("Isilu, Carrier of Twilight",1),1,filter(except(except(battlefield(you),self),token),type(creature)),always).
change(("Isilu, Carrier of Twilight",1),1,add(keyword("persist"))).
printed("Isilu, Carrier of Twilight",ability(("Isilu, Carrier of Twilight",2))).
ability(("Isilu, Carrier of Twilight",2),triggered).
may_trigger(("Isilu, Carrier of Twilight",2),turn_begins(you)).
instruction(("Isilu, Carrier of Twilight",2),1,self,might(traits)).
instruction(("Isilu, Carrier of Twilight",2),1,self,might(size)).
instruction(("Isilu, Carrier of Twilight",2),1,self,might(presence)).
instruction(("Isilu, Carrier of Twilight",2),1,self,might(counters)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).
face_of("Isilu, Carrier of Twilight","Eirdu, Carrier of Dawn // Isilu, Carrier of Twilight",2).

card("Island").
legal("Island").
identity("Island",u).
printed("Island",supertype(basic)).
printed("Island",type(land)).
printed("Island",subtype(land,"Island")).

card("Island Fish Jasconius").
legal("Island Fish Jasconius").
printed_size("Island Fish Jasconius",6,8).
mana_value("Island Fish Jasconius",7).
cost_symbol("Island Fish Jasconius",1,u).
cost_symbol("Island Fish Jasconius",2,u).
cost_symbol("Island Fish Jasconius",3,u).
identity("Island Fish Jasconius",u).
printed("Island Fish Jasconius",type(creature)).
printed("Island Fish Jasconius",subtype(creature,"Fish")).
printed("Island Fish Jasconius",color(u)).
printed("Island Fish Jasconius",ability(("Island Fish Jasconius",1))).
ability(("Island Fish Jasconius",1),static).
governs(("Island Fish Jasconius",1),stays_tapped,filter(self,anything),always).
printed("Island Fish Jasconius",ability(("Island Fish Jasconius",2))).
ability(("Island Fish Jasconius",2),triggered).
may_trigger(("Island Fish Jasconius",2),turn_begins(you)).
instruction(("Island Fish Jasconius",2),1,self,might(tapped)).
printed("Island Fish Jasconius",ability(("Island Fish Jasconius",3))).
ability(("Island Fish Jasconius",3),static).
printed("Island Fish Jasconius",ability(("Island Fish Jasconius",4))).
ability(("Island Fish Jasconius",4),triggered).
may_trigger(("Island Fish Jasconius",4),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Island Fish Jasconius",4),1,self,move(sacrifice)).

card("Island of Wak-Wak").
legal("Island of Wak-Wak").
printed("Island of Wak-Wak",type(land)).
printed("Island of Wak-Wak",ability(("Island of Wak-Wak",1))).
ability(("Island of Wak-Wak",1),activated).
tap_cost(("Island of Wak-Wak",1)).
targeted(("Island of Wak-Wak",1)).
lasting(("Island of Wak-Wak",1)).
continuous(("Island of Wak-Wak",1),1,filter(target,anything),always).
change(("Island of Wak-Wak",1),1,set_size(0,same)).
target(("Island of Wak-Wak",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Island of Wak-Wak",1),1,slot(1),might(brief(size))).
instruction(("Island of Wak-Wak",1),1,slot(1),might(presence)).
instruction(("Island of Wak-Wak",1),1,slot(1),might(brief(traits))).

card("Island Sanctuary").
legal("Island Sanctuary").
mana_value("Island Sanctuary",2).
cost_symbol("Island Sanctuary",1,w).
identity("Island Sanctuary",w).
printed("Island Sanctuary",type(enchantment)).
printed("Island Sanctuary",color(w)).
printed("Island Sanctuary",ability(("Island Sanctuary",1))).
ability(("Island Sanctuary",1),static).

card("Isle of Vesuva").
printed("Isle of Vesuva",type(plane)).
printed("Isle of Vesuva",subtype(plane,"Dominaria")).
printed("Isle of Vesuva",ability(("Isle of Vesuva",1))).
ability(("Isle of Vesuva",1),triggered).
triggers(("Isle of Vesuva",1),enters(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Isle of Vesuva",1),1,future,might(anything)).
printed("Isle of Vesuva",ability(("Isle of Vesuva",2))).
ability(("Isle of Vesuva",2),triggered).
targeted(("Isle of Vesuva",2)).

card("Isleback Spawn").
legal("Isleback Spawn").
printed_size("Isleback Spawn",4,8).
mana_value("Isleback Spawn",7).
cost_symbol("Isleback Spawn",1,u).
cost_symbol("Isleback Spawn",2,u).
identity("Isleback Spawn",u).
printed("Isleback Spawn",type(creature)).
printed("Isleback Spawn",subtype(creature,"Kraken")).
printed("Isleback Spawn",color(u)).
printed("Isleback Spawn",keyword("shroud")).
printed("Isleback Spawn",ability(("Isleback Spawn",1))).
ability(("Isleback Spawn",1),static).
unmodelled(("Isleback Spawn",1),size,filter(self,anything)).

card("Isochron Scepter").
legal("Isochron Scepter").
mana_value("Isochron Scepter",2).
printed("Isochron Scepter",type(artifact)).
printed("Isochron Scepter",ability(("Isochron Scepter",1))).
ability(("Isochron Scepter",1),triggered).
triggers(("Isochron Scepter",1),enters(filter(self,anything))).
instruction(("Isochron Scepter",1),1,game,might(cards)).
printed("Isochron Scepter",ability(("Isochron Scepter",2))).
ability(("Isochron Scepter",2),activated).
tap_cost(("Isochron Scepter",2)).
instruction(("Isochron Scepter",2),1,future,might(anything)).

card("Isolate").
legal("Isolate").
mana_value("Isolate",1).
cost_symbol("Isolate",1,w).
identity("Isolate",w).
printed("Isolate",type(instant)).
printed("Isolate",color(w)).
printed("Isolate",ability(("Isolate",1))).
ability(("Isolate",1),spell).
targeted(("Isolate",1)).
target(("Isolate",1),1,1,1,permanent(filter(battlefield(everyone),both(at_least(mana_value,1),non(at_least(mana_value,2)))))).
instruction(("Isolate",1),1,slot(1),move(exile)).

card("Isolated Chapel").
legal("Isolated Chapel").
identity("Isolated Chapel",w).
identity("Isolated Chapel",b).
printed("Isolated Chapel",type(land)).
printed("Isolated Chapel",ability(("Isolated Chapel",1))).
ability(("Isolated Chapel",1),static).
on_entering(("Isolated Chapel",1)).
instruction(("Isolated Chapel",1),1,self,tap).
guard(("Isolated Chapel",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Plains"))),exists(filter(except(battlefield(you),self),subtype(land,"Swamp"))))))).
printed("Isolated Chapel",ability(("Isolated Chapel",2))).
ability(("Isolated Chapel",2),activated).
tap_cost(("Isolated Chapel",2)).
adds(("Isolated Chapel",2),mana(or(w,b),1)).
instruction(("Isolated Chapel",2),1,game,might(mana)).

card("Isolated Watchtower").
legal("Isolated Watchtower").
printed("Isolated Watchtower",type(land)).
printed("Isolated Watchtower",ability(("Isolated Watchtower",1))).
ability(("Isolated Watchtower",1),activated).
tap_cost(("Isolated Watchtower",1)).
adds(("Isolated Watchtower",1),mana(c,1)).
instruction(("Isolated Watchtower",1),1,game,might(mana)).
printed("Isolated Watchtower",ability(("Isolated Watchtower",2))).
ability(("Isolated Watchtower",2),activated).
tap_cost(("Isolated Watchtower",2)).
restriction(("Isolated Watchtower",2),only_if(unknown)).
instruction(("Isolated Watchtower",2),1,game,might(newcomers)).
instruction(("Isolated Watchtower",2),1,game,might(cards)).

card("Isolation at Orthanc").
legal("Isolation at Orthanc").
mana_value("Isolation at Orthanc",4).
cost_symbol("Isolation at Orthanc",1,u).
identity("Isolation at Orthanc",u).
printed("Isolation at Orthanc",type(instant)).
printed("Isolation at Orthanc",color(u)).
printed("Isolation at Orthanc",ability(("Isolation at Orthanc",1))).
ability(("Isolation at Orthanc",1),spell).
targeted(("Isolation at Orthanc",1)).
target(("Isolation at Orthanc",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Isolation at Orthanc",1),1,slot(1),might(presence)).
instruction(("Isolation at Orthanc",1),1,game,might(cards)).

card("Isolation Cell").
legal("Isolation Cell").
mana_value("Isolation Cell",4).
printed("Isolation Cell",type(artifact)).
printed("Isolation Cell",ability(("Isolation Cell",1))).
ability(("Isolation Cell",1),triggered).
triggers(("Isolation Cell",1),cast(opponents,filter(self,type(creature)))).
instruction(("Isolation Cell",1),1,game,might(life)).

card("Isolation Zone").
legal("Isolation Zone").
mana_value("Isolation Zone",4).
cost_symbol("Isolation Zone",1,w).
cost_symbol("Isolation Zone",2,w).
identity("Isolation Zone",w).
printed("Isolation Zone",type(enchantment)).
printed("Isolation Zone",color(w)).
printed("Isolation Zone",ability(("Isolation Zone",1))).
ability(("Isolation Zone",1),triggered).
targeted(("Isolation Zone",1)).
triggers(("Isolation Zone",1),enters(filter(self,anything))).
target(("Isolation Zone",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(enchantment))))).
instruction(("Isolation Zone",1),1,slot(1),might(presence)).
instruction(("Isolation Zone",1),1,game,might(cards)).
returns_exiled("Isolation Zone").

card("Isperia, Supreme Judge").
legal("Isperia, Supreme Judge").
printed_size("Isperia, Supreme Judge",6,4).
mana_value("Isperia, Supreme Judge",6).
cost_symbol("Isperia, Supreme Judge",1,w).
cost_symbol("Isperia, Supreme Judge",2,w).
cost_symbol("Isperia, Supreme Judge",3,u).
cost_symbol("Isperia, Supreme Judge",4,u).
identity("Isperia, Supreme Judge",w).
identity("Isperia, Supreme Judge",u).
printed("Isperia, Supreme Judge",supertype(legendary)).
printed("Isperia, Supreme Judge",type(creature)).
printed("Isperia, Supreme Judge",subtype(creature,"Sphinx")).
printed("Isperia, Supreme Judge",color(w)).
printed("Isperia, Supreme Judge",color(u)).
printed("Isperia, Supreme Judge",keyword("flying")).
printed("Isperia, Supreme Judge",ability(("Isperia, Supreme Judge",1))).
ability(("Isperia, Supreme Judge",1),triggered).

card("Isperia the Inscrutable").
legal("Isperia the Inscrutable").
printed_size("Isperia the Inscrutable",3,6).
mana_value("Isperia the Inscrutable",5).
cost_symbol("Isperia the Inscrutable",1,w).
cost_symbol("Isperia the Inscrutable",2,w).
cost_symbol("Isperia the Inscrutable",3,u).
cost_symbol("Isperia the Inscrutable",4,u).
identity("Isperia the Inscrutable",w).
identity("Isperia the Inscrutable",u).
printed("Isperia the Inscrutable",supertype(legendary)).
printed("Isperia the Inscrutable",type(creature)).
printed("Isperia the Inscrutable",subtype(creature,"Sphinx")).
printed("Isperia the Inscrutable",color(w)).
printed("Isperia the Inscrutable",color(u)).
printed("Isperia the Inscrutable",keyword("flying")).
printed("Isperia the Inscrutable",ability(("Isperia the Inscrutable",1))).
ability(("Isperia the Inscrutable",1),triggered).

card("Isperia's Skywatch").
legal("Isperia's Skywatch").
printed_size("Isperia's Skywatch",3,3).
mana_value("Isperia's Skywatch",6).
cost_symbol("Isperia's Skywatch",1,u).
identity("Isperia's Skywatch",u).
printed("Isperia's Skywatch",type(creature)).
printed("Isperia's Skywatch",subtype(creature,"Vedalken")).
printed("Isperia's Skywatch",subtype(creature,"Knight")).
printed("Isperia's Skywatch",color(u)).
printed("Isperia's Skywatch",keyword("flying")).
printed("Isperia's Skywatch",ability(("Isperia's Skywatch",1))).
ability(("Isperia's Skywatch",1),triggered).
targeted(("Isperia's Skywatch",1)).
lasting(("Isperia's Skywatch",1)).
governs(("Isperia's Skywatch",1),forbid(all),filter(target,anything),always).
triggers(("Isperia's Skywatch",1),enters(filter(self,anything))).
target(("Isperia's Skywatch",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Isperia's Skywatch",1),1,slot(1),might(traits)).
instruction(("Isperia's Skywatch",1),1,slot(1),might(size)).
instruction(("Isperia's Skywatch",1),1,slot(1),might(presence)).
instruction(("Isperia's Skywatch",1),1,slot(1),might(counters)).

card("Isshin, Two Heavens as One").
legal("Isshin, Two Heavens as One").
printed_size("Isshin, Two Heavens as One",3,4).
mana_value("Isshin, Two Heavens as One",3).
cost_symbol("Isshin, Two Heavens as One",1,r).
cost_symbol("Isshin, Two Heavens as One",2,w).
cost_symbol("Isshin, Two Heavens as One",3,b).
identity("Isshin, Two Heavens as One",w).
identity("Isshin, Two Heavens as One",b).
identity("Isshin, Two Heavens as One",r).
printed("Isshin, Two Heavens as One",supertype(legendary)).
printed("Isshin, Two Heavens as One",type(creature)).
printed("Isshin, Two Heavens as One",subtype(creature,"Human")).
printed("Isshin, Two Heavens as One",subtype(creature,"Samurai")).
printed("Isshin, Two Heavens as One",color(w)).
printed("Isshin, Two Heavens as One",color(b)).
printed("Isshin, Two Heavens as One",color(r)).
printed("Isshin, Two Heavens as One",ability(("Isshin, Two Heavens as One",1))).
ability(("Isshin, Two Heavens as One",1),static).
governs(("Isshin, Two Heavens as One",1),unread(triggering),all,always).

card("Isu the Abominable").
printed_size("Isu the Abominable",5,5).
mana_value("Isu the Abominable",5).
cost_symbol("Isu the Abominable",1,u).
cost_symbol("Isu the Abominable",2,u).
identity("Isu the Abominable",w).
identity("Isu the Abominable",u).
identity("Isu the Abominable",g).
printed("Isu the Abominable",supertype(legendary)).
printed("Isu the Abominable",supertype(snow)).
printed("Isu the Abominable",type(creature)).
printed("Isu the Abominable",subtype(creature,"Yeti")).
printed("Isu the Abominable",color(u)).
printed("Isu the Abominable",ability(("Isu the Abominable",1))).
ability(("Isu the Abominable",1),static).
printed("Isu the Abominable",ability(("Isu the Abominable",2))).
ability(("Isu the Abominable",2),static).
printed("Isu the Abominable",ability(("Isu the Abominable",3))).
ability(("Isu the Abominable",3),triggered).
triggers(("Isu the Abominable",3),enters(filter(except(battlefield(you),self),supertype(snow)))).
instruction(("Isu the Abominable",3),1,self,might(counters)).

card("It Came from Planet Glurg").
printed_size("It Came from Planet Glurg",0,0).
mana_value("It Came from Planet Glurg",2).
cost_symbol("It Came from Planet Glurg",1,g).
cost_symbol("It Came from Planet Glurg",2,u).
identity("It Came from Planet Glurg",u).
identity("It Came from Planet Glurg",g).
printed("It Came from Planet Glurg",supertype(legendary)).
printed("It Came from Planet Glurg",type(creature)).
printed("It Came from Planet Glurg",subtype(creature,"Alien")).
printed("It Came from Planet Glurg",subtype(creature,"Ooze")).
printed("It Came from Planet Glurg",color(u)).
printed("It Came from Planet Glurg",color(g)).
printed("It Came from Planet Glurg",ability(("It Came from Planet Glurg",1))).
ability(("It Came from Planet Glurg",1),static).
on_entering(("It Came from Planet Glurg",1)).
enters_as_copy(("It Came from Planet Glurg",1),unknown).
x_symbols("It Came from Planet Glurg",2).
frail("It Came from Planet Glurg").

card("It Doesn't Add Up").
legal("It Doesn't Add Up").
mana_value("It Doesn't Add Up",5).
cost_symbol("It Doesn't Add Up",1,b).
cost_symbol("It Doesn't Add Up",2,b).
identity("It Doesn't Add Up",b).
printed("It Doesn't Add Up",type(instant)).
printed("It Doesn't Add Up",color(b)).
printed("It Doesn't Add Up",ability(("It Doesn't Add Up",1))).
ability(("It Doesn't Add Up",1),spell).
targeted(("It Doesn't Add Up",1)).
target(("It Doesn't Add Up",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("It Doesn't Add Up",1),1,future,might(anything)).

card("It of the Horrid Swarm").
legal("It of the Horrid Swarm").
printed_size("It of the Horrid Swarm",4,4).
mana_value("It of the Horrid Swarm",8).
identity("It of the Horrid Swarm",g).
printed("It of the Horrid Swarm",type(creature)).
printed("It of the Horrid Swarm",subtype(creature,"Eldrazi")).
printed("It of the Horrid Swarm",subtype(creature,"Insect")).
printed("It of the Horrid Swarm",keyword("emerge")).
printed("It of the Horrid Swarm",ability(("It of the Horrid Swarm",1))).
ability(("It of the Horrid Swarm",1),triggered).
triggers(("It of the Horrid Swarm",1),cast_itself).
instruction(("It of the Horrid Swarm",1),1,game,might(newcomers)).

card("It That Betrays").
legal("It That Betrays").
printed_size("It That Betrays",11,11).
mana_value("It That Betrays",12).
printed("It That Betrays",type(creature)).
printed("It That Betrays",subtype(creature,"Eldrazi")).
printed("It That Betrays",keyword("annihilator")).
printed("It That Betrays",ability(("It That Betrays",1))).
ability(("It That Betrays",1),triggered).
may_trigger(("It That Betrays",1),leaves(filter(battlefield(everyone),anything))).
instruction(("It That Betrays",1),1,future,might(anything)).

card("It That Gets Left Hanging").
printed_size("It That Gets Left Hanging",5,4).
mana_value("It That Gets Left Hanging",6).
cost_symbol("It That Gets Left Hanging",1,r).
identity("It That Gets Left Hanging",r).
printed("It That Gets Left Hanging",type(creature)).
printed("It That Gets Left Hanging",subtype(creature,"Elemental")).
printed("It That Gets Left Hanging",subtype(creature,"Horror")).
printed("It That Gets Left Hanging",color(r)).
printed("It That Gets Left Hanging",ability(("It That Gets Left Hanging",1))).
ability(("It That Gets Left Hanging",1),triggered).
lasting(("It That Gets Left Hanging",1)).
on_source(("It That Gets Left Hanging",1)).
continuous(("It That Gets Left Hanging",1),1,filter(target,anything),always).
change(("It That Gets Left Hanging",1),1,add(keyword("haste"))).
triggers(("It That Gets Left Hanging",1),enters(filter(self,anything))).
instruction(("It That Gets Left Hanging",1),1,future,might(anything)).

card("It That Heralds the End").
legal("It That Heralds the End").
printed_size("It That Heralds the End",2,2).
mana_value("It That Heralds the End",2).
cost_symbol("It That Heralds the End",1,c).
printed("It That Heralds the End",type(creature)).
printed("It That Heralds the End",subtype(creature,"Eldrazi")).
printed("It That Heralds the End",subtype(creature,"Drone")).
printed("It That Heralds the End",ability(("It That Heralds the End",1))).
ability(("It That Heralds the End",1),static).
printed("It That Heralds the End",ability(("It That Heralds the End",2))).
ability(("It That Heralds the End",2),static).
continuous(("It That Heralds the End",2),1,filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))),always).
change(("It That Heralds the End",2),1,boost(1,1)).

card("It That Rides as One").
legal("It That Rides as One").
printed_size("It That Rides as One",4,4).
mana_value("It That Rides as One",2).
costless("It That Rides as One").
identity("It That Rides as One",w).
printed("It That Rides as One",type(creature)).
printed("It That Rides as One",subtype(creature,"Eldrazi")).
printed("It That Rides as One",subtype(creature,"Horror")).
printed("It That Rides as One",keyword("first strike")).
printed("It That Rides as One",keyword("trample")).
printed("It That Rides as One",keyword("lifelink")).
face_of("It That Rides as One","Lone Rider // It That Rides as One",2).

card("Item Crate").
mana_value("Item Crate",2).
printed("Item Crate",type(artifact)).
printed("Item Crate",ability(("Item Crate",1))).
ability(("Item Crate",1),activated).
tap_cost(("Item Crate",1)).
cost(("Item Crate",1),give(sacrifice,1,filter(self,anything))).
instruction(("Item Crate",1),1,future,might(anything)).

card("Item Shopkeep").
legal("Item Shopkeep").
printed_size("Item Shopkeep",2,2).
mana_value("Item Shopkeep",2).
cost_symbol("Item Shopkeep",1,r).
identity("Item Shopkeep",r).
printed("Item Shopkeep",type(creature)).
printed("Item Shopkeep",subtype(creature,"Human")).
printed("Item Shopkeep",subtype(creature,"Citizen")).
printed("Item Shopkeep",color(r)).
printed("Item Shopkeep",ability(("Item Shopkeep",1))).
ability(("Item Shopkeep",1),triggered).
targeted(("Item Shopkeep",1)).
lasting(("Item Shopkeep",1)).
continuous(("Item Shopkeep",1),1,filter(target,anything),always).
change(("Item Shopkeep",1),1,add(keyword("menace"))).

card("Iterative Analysis").
legal("Iterative Analysis").
printed("Iterative Analysis",type(conspiracy)).
printed("Iterative Analysis",keyword("hidden agenda")).
printed("Iterative Analysis",ability(("Iterative Analysis",1))).
ability(("Iterative Analysis",1),triggered).
may_trigger(("Iterative Analysis",1),cast(you,filter(self,anything))).
instruction(("Iterative Analysis",1),1,game,might(cards)).

card("Ith, High Arcanist").
legal("Ith, High Arcanist").
printed_size("Ith, High Arcanist",3,5).
mana_value("Ith, High Arcanist",7).
cost_symbol("Ith, High Arcanist",1,w).
cost_symbol("Ith, High Arcanist",2,u).
identity("Ith, High Arcanist",w).
identity("Ith, High Arcanist",u).
printed("Ith, High Arcanist",supertype(legendary)).
printed("Ith, High Arcanist",type(creature)).
printed("Ith, High Arcanist",subtype(creature,"Human")).
printed("Ith, High Arcanist",subtype(creature,"Wizard")).
printed("Ith, High Arcanist",color(w)).
printed("Ith, High Arcanist",color(u)).
printed("Ith, High Arcanist",keyword("vigilance")).
printed("Ith, High Arcanist",keyword("suspend")).
printed("Ith, High Arcanist",ability(("Ith, High Arcanist",1))).
ability(("Ith, High Arcanist",1),activated).
tap_cost(("Ith, High Arcanist",1)).
targeted(("Ith, High Arcanist",1)).
target(("Ith, High Arcanist",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Ith, High Arcanist",1),1,slot(1),untap).
instruction(("Ith, High Arcanist",1),2,future,might(shield)).

card("Ithilien Kingfisher").
legal("Ithilien Kingfisher").
printed_size("Ithilien Kingfisher",2,1).
mana_value("Ithilien Kingfisher",3).
cost_symbol("Ithilien Kingfisher",1,u).
identity("Ithilien Kingfisher",u).
printed("Ithilien Kingfisher",type(creature)).
printed("Ithilien Kingfisher",subtype(creature,"Bird")).
printed("Ithilien Kingfisher",color(u)).
printed("Ithilien Kingfisher",keyword("flying")).
printed("Ithilien Kingfisher",ability(("Ithilien Kingfisher",1))).
ability(("Ithilien Kingfisher",1),triggered).
triggers(("Ithilien Kingfisher",1),dies(filter(self,anything))).
instruction(("Ithilien Kingfisher",1),1,game,draw).

card("Itlimoc, Cradle of the Sun").
legal("Itlimoc, Cradle of the Sun").
mana_value("Itlimoc, Cradle of the Sun",3).
costless("Itlimoc, Cradle of the Sun").
identity("Itlimoc, Cradle of the Sun",g).
printed("Itlimoc, Cradle of the Sun",supertype(legendary)).
printed("Itlimoc, Cradle of the Sun",type(land)).
printed("Itlimoc, Cradle of the Sun",ability(("Itlimoc, Cradle of the Sun",1))).
ability(("Itlimoc, Cradle of the Sun",1),activated).
tap_cost(("Itlimoc, Cradle of the Sun",1)).
adds(("Itlimoc, Cradle of the Sun",1),mana(g,1)).
instruction(("Itlimoc, Cradle of the Sun",1),1,game,might(mana)).
printed("Itlimoc, Cradle of the Sun",ability(("Itlimoc, Cradle of the Sun",2))).
ability(("Itlimoc, Cradle of the Sun",2),activated).
tap_cost(("Itlimoc, Cradle of the Sun",2)).
adds(("Itlimoc, Cradle of the Sun",2),mana(g,count(filter(battlefield(you),type(creature))))).
instruction(("Itlimoc, Cradle of the Sun",2),1,game,might(mana)).
face_of("Itlimoc, Cradle of the Sun","Growing Rites of Itlimoc // Itlimoc, Cradle of the Sun",2).

card("It'll Quench Ya!").
mana_value("It'll Quench Ya!",2).
cost_symbol("It'll Quench Ya!",1,u).
identity("It'll Quench Ya!",u).
printed("It'll Quench Ya!",type(instant)).
printed("It'll Quench Ya!",subtype(instant,"Lesson")).
printed("It'll Quench Ya!",color(u)).
printed("It'll Quench Ya!",ability(("It'll Quench Ya!",1))).
ability(("It'll Quench Ya!",1),spell).
targeted(("It'll Quench Ya!",1)).
target(("It'll Quench Ya!",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("It'll Quench Ya!",1),1,slot(1),might(stack)).

card("It's Clobberin' Time!").
mana_value("It's Clobberin' Time!",3).
cost_symbol("It's Clobberin' Time!",1,g).
identity("It's Clobberin' Time!",g).
printed("It's Clobberin' Time!",type(sorcery)).
printed("It's Clobberin' Time!",color(g)).
printed("It's Clobberin' Time!",keyword("rebound")).
printed("It's Clobberin' Time!",ability(("It's Clobberin' Time!",1))).
ability(("It's Clobberin' Time!",1),spell).
targeted(("It's Clobberin' Time!",1)).
target(("It's Clobberin' Time!",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("It's Clobberin' Time!",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("It's Clobberin' Time!",1),1,0,many,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("It's Clobberin' Time!",1),1,uncounted).
instruction(("It's Clobberin' Time!",1),1,slot(1),might(damage)).
instruction(("It's Clobberin' Time!",1),1,game,might(life)).
instruction(("It's Clobberin' Time!",1),1,slot(1),might(presence)).
instruction(("It's Clobberin' Time!",1),1,game,might(cards)).

card("Itzquinth, Firstborn of Gishath").
legal("Itzquinth, Firstborn of Gishath").
printed_size("Itzquinth, Firstborn of Gishath",2,3).
mana_value("Itzquinth, Firstborn of Gishath",2).
cost_symbol("Itzquinth, Firstborn of Gishath",1,r).
cost_symbol("Itzquinth, Firstborn of Gishath",2,g).
identity("Itzquinth, Firstborn of Gishath",r).
identity("Itzquinth, Firstborn of Gishath",g).
printed("Itzquinth, Firstborn of Gishath",supertype(legendary)).
printed("Itzquinth, Firstborn of Gishath",type(creature)).
printed("Itzquinth, Firstborn of Gishath",subtype(creature,"Dinosaur")).
printed("Itzquinth, Firstborn of Gishath",color(r)).
printed("Itzquinth, Firstborn of Gishath",color(g)).
printed("Itzquinth, Firstborn of Gishath",keyword("haste")).
printed("Itzquinth, Firstborn of Gishath",ability(("Itzquinth, Firstborn of Gishath",1))).
ability(("Itzquinth, Firstborn of Gishath",1),triggered).
triggers(("Itzquinth, Firstborn of Gishath",1),enters(filter(self,anything))).
instruction(("Itzquinth, Firstborn of Gishath",1),1,all,might(damage)).
instruction(("Itzquinth, Firstborn of Gishath",1),1,game,might(life)).

