% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Iizuka the Ruthless").
legal("Iizuka the Ruthless").
printed_size("Iizuka the Ruthless",3,3).
mana_value("Iizuka the Ruthless",5).
cost_symbol("Iizuka the Ruthless",1,r).
cost_symbol("Iizuka the Ruthless",2,r).
identity("Iizuka the Ruthless",r).
printed("Iizuka the Ruthless",supertype(legendary)).
printed("Iizuka the Ruthless",type(creature)).
printed("Iizuka the Ruthless",subtype(creature,"Human")).
printed("Iizuka the Ruthless",subtype(creature,"Samurai")).
printed("Iizuka the Ruthless",color(r)).
printed("Iizuka the Ruthless",keyword("bushido")).
printed("Iizuka the Ruthless",ability(("Iizuka the Ruthless",1))).
ability(("Iizuka the Ruthless",1),activated).
lasting(("Iizuka the Ruthless",1)).
continuous(("Iizuka the Ruthless",1),1,filter(battlefield(you),both(subtype(creature,"Samurai"),type(creature))),always).
change(("Iizuka the Ruthless",1),1,add(keyword("double strike"))).
cost(("Iizuka the Ruthless",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Samurai")))).
instruction(("Iizuka the Ruthless",1),1,each(filter(battlefield(you),both(subtype(creature,"Samurai"),type(creature)))),grant("double strike")).

card("Ikiral Outrider").
legal("Ikiral Outrider").
printed_size("Ikiral Outrider",1,2).
mana_value("Ikiral Outrider",2).
cost_symbol("Ikiral Outrider",1,w).
identity("Ikiral Outrider",w).
printed("Ikiral Outrider",type(creature)).
printed("Ikiral Outrider",subtype(creature,"Human")).
printed("Ikiral Outrider",subtype(creature,"Soldier")).
printed("Ikiral Outrider",color(w)).
printed("Ikiral Outrider",keyword("level up")).
printed("Ikiral Outrider",ability(("Ikiral Outrider",1))).
ability(("Ikiral Outrider",1),activated).
instruction(("Ikiral Outrider",1),1,self,put("level",1)).
printed("Ikiral Outrider",ability(("Ikiral Outrider",2))).
ability(("Ikiral Outrider",2),static).
continuous(("Ikiral Outrider",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Ikiral Outrider",2),1,set_size(2,6)).
governs(("Ikiral Outrider",2),unread(shrinking),filter(self,anything),always).
printed("Ikiral Outrider",ability(("Ikiral Outrider",3))).
ability(("Ikiral Outrider",3),static).
continuous(("Ikiral Outrider",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Ikiral Outrider",3),1,add(keyword("vigilance"))).
printed("Ikiral Outrider",ability(("Ikiral Outrider",4))).
ability(("Ikiral Outrider",4),static).
continuous(("Ikiral Outrider",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Ikiral Outrider",4),1,set_size(3,10)).
governs(("Ikiral Outrider",4),unread(shrinking),filter(self,anything),always).
printed("Ikiral Outrider",ability(("Ikiral Outrider",5))).
ability(("Ikiral Outrider",5),static).
continuous(("Ikiral Outrider",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Ikiral Outrider",5),1,add(keyword("vigilance"))).

card("Ikra Shidiqi, the Usurper").
legal("Ikra Shidiqi, the Usurper").
printed_size("Ikra Shidiqi, the Usurper",3,7).
mana_value("Ikra Shidiqi, the Usurper",5).
cost_symbol("Ikra Shidiqi, the Usurper",1,b).
cost_symbol("Ikra Shidiqi, the Usurper",2,g).
identity("Ikra Shidiqi, the Usurper",b).
identity("Ikra Shidiqi, the Usurper",g).
printed("Ikra Shidiqi, the Usurper",supertype(legendary)).
printed("Ikra Shidiqi, the Usurper",type(creature)).
printed("Ikra Shidiqi, the Usurper",subtype(creature,"Snake")).
printed("Ikra Shidiqi, the Usurper",subtype(creature,"Wizard")).
printed("Ikra Shidiqi, the Usurper",color(b)).
printed("Ikra Shidiqi, the Usurper",color(g)).
printed("Ikra Shidiqi, the Usurper",keyword("menace")).
printed("Ikra Shidiqi, the Usurper",keyword("partner")).
printed("Ikra Shidiqi, the Usurper",ability(("Ikra Shidiqi, the Usurper",1))).
ability(("Ikra Shidiqi, the Usurper",1),triggered).

card("Il Mheg Pixie").
legal("Il Mheg Pixie").
printed_size("Il Mheg Pixie",2,1).
mana_value("Il Mheg Pixie",2).
cost_symbol("Il Mheg Pixie",1,u).
identity("Il Mheg Pixie",u).
printed("Il Mheg Pixie",type(creature)).
printed("Il Mheg Pixie",subtype(creature,"Faerie")).
printed("Il Mheg Pixie",color(u)).
printed("Il Mheg Pixie",keyword("flying")).
printed("Il Mheg Pixie",ability(("Il Mheg Pixie",1))).
ability(("Il Mheg Pixie",1),triggered).

card("Ilharg, the Raze-Boar").
legal("Ilharg, the Raze-Boar").
printed_size("Ilharg, the Raze-Boar",6,6).
mana_value("Ilharg, the Raze-Boar",5).
cost_symbol("Ilharg, the Raze-Boar",1,r).
cost_symbol("Ilharg, the Raze-Boar",2,r).
identity("Ilharg, the Raze-Boar",r).
printed("Ilharg, the Raze-Boar",supertype(legendary)).
printed("Ilharg, the Raze-Boar",type(creature)).
printed("Ilharg, the Raze-Boar",subtype(creature,"Boar")).
printed("Ilharg, the Raze-Boar",subtype(creature,"God")).
printed("Ilharg, the Raze-Boar",color(r)).
printed("Ilharg, the Raze-Boar",keyword("trample")).
printed("Ilharg, the Raze-Boar",ability(("Ilharg, the Raze-Boar",1))).
ability(("Ilharg, the Raze-Boar",1),triggered).
printed("Ilharg, the Raze-Boar",ability(("Ilharg, the Raze-Boar",2))).
ability(("Ilharg, the Raze-Boar",2),triggered).
may_trigger(("Ilharg, the Raze-Boar",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Ilharg, the Raze-Boar",2),1,game,might(cards)).

card("Ill-Gotten Gains").
legal("Ill-Gotten Gains").
mana_value("Ill-Gotten Gains",4).
cost_symbol("Ill-Gotten Gains",1,b).
cost_symbol("Ill-Gotten Gains",2,b).
identity("Ill-Gotten Gains",b).
printed("Ill-Gotten Gains",type(sorcery)).
printed("Ill-Gotten Gains",color(b)).
printed("Ill-Gotten Gains",ability(("Ill-Gotten Gains",1))).
ability(("Ill-Gotten Gains",1),spell).
instruction(("Ill-Gotten Gains",1),1,self,move(exile)).
instruction(("Ill-Gotten Gains",1),2,game,might(cards)).

card("Ill-Gotten Inheritance").
legal("Ill-Gotten Inheritance").
mana_value("Ill-Gotten Inheritance",4).
cost_symbol("Ill-Gotten Inheritance",1,b).
identity("Ill-Gotten Inheritance",b).
printed("Ill-Gotten Inheritance",type(enchantment)).
printed("Ill-Gotten Inheritance",color(b)).
printed("Ill-Gotten Inheritance",ability(("Ill-Gotten Inheritance",1))).
ability(("Ill-Gotten Inheritance",1),triggered).
may_trigger(("Ill-Gotten Inheritance",1),turn_begins(you)).
instruction(("Ill-Gotten Inheritance",1),1,players(opponents),damage(1)).
instruction(("Ill-Gotten Inheritance",1),2,players(you),gain_life(1)).
printed("Ill-Gotten Inheritance",ability(("Ill-Gotten Inheritance",2))).
ability(("Ill-Gotten Inheritance",2),activated).
targeted(("Ill-Gotten Inheritance",2)).
cost(("Ill-Gotten Inheritance",2),give(sacrifice,1,filter(self,anything))).
target(("Ill-Gotten Inheritance",2),1,1,1,player(opponents)).
instruction(("Ill-Gotten Inheritance",2),1,slot(1),damage(4)).
instruction(("Ill-Gotten Inheritance",2),2,players(you),gain_life(4)).

card("Ill-Tempered Cyclops").
legal("Ill-Tempered Cyclops").
printed_size("Ill-Tempered Cyclops",3,3).
mana_value("Ill-Tempered Cyclops",4).
cost_symbol("Ill-Tempered Cyclops",1,r).
identity("Ill-Tempered Cyclops",r).
printed("Ill-Tempered Cyclops",type(creature)).
printed("Ill-Tempered Cyclops",subtype(creature,"Cyclops")).
printed("Ill-Tempered Cyclops",color(r)).
printed("Ill-Tempered Cyclops",keyword("trample")).
printed("Ill-Tempered Cyclops",ability(("Ill-Tempered Cyclops",1))).
ability(("Ill-Tempered Cyclops",1),activated).
instruction(("Ill-Tempered Cyclops",1),1,self,might(traits)).
instruction(("Ill-Tempered Cyclops",1),1,self,might(size)).
instruction(("Ill-Tempered Cyclops",1),1,self,might(presence)).
instruction(("Ill-Tempered Cyclops",1),1,self,might(counters)).

card("Ill-Tempered Loner").
legal("Ill-Tempered Loner").
printed_size("Ill-Tempered Loner",3,3).
mana_value("Ill-Tempered Loner",4).
cost_symbol("Ill-Tempered Loner",1,r).
cost_symbol("Ill-Tempered Loner",2,r).
identity("Ill-Tempered Loner",r).
printed("Ill-Tempered Loner",type(creature)).
printed("Ill-Tempered Loner",subtype(creature,"Human")).
printed("Ill-Tempered Loner",subtype(creature,"Werewolf")).
printed("Ill-Tempered Loner",color(r)).
printed("Ill-Tempered Loner",keyword("daybound")).
printed("Ill-Tempered Loner",ability(("Ill-Tempered Loner",1))).
ability(("Ill-Tempered Loner",1),triggered).
targeted(("Ill-Tempered Loner",1)).
may_trigger(("Ill-Tempered Loner",1),damage).
target(("Ill-Tempered Loner",1),1,1,1,any).
instruction(("Ill-Tempered Loner",1),1,slot(1),might(damage)).
instruction(("Ill-Tempered Loner",1),1,all,might(damage)).
instruction(("Ill-Tempered Loner",1),1,game,might(life)).
printed("Ill-Tempered Loner",ability(("Ill-Tempered Loner",2))).
ability(("Ill-Tempered Loner",2),activated).
lasting(("Ill-Tempered Loner",2)).
on_source(("Ill-Tempered Loner",2)).
continuous(("Ill-Tempered Loner",2),1,filter(target,anything),always).
change(("Ill-Tempered Loner",2),1,boost(2,0)).
instruction(("Ill-Tempered Loner",2),1,self,boost(2,0)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Ill-Tempered Loner","Ill-Tempered Loner // Howlpack Avenger",1).

card("Ill-Timed Explosion").
legal("Ill-Timed Explosion").
mana_value("Ill-Timed Explosion",4).
cost_symbol("Ill-Timed Explosion",1,u).
cost_symbol("Ill-Timed Explosion",2,r).
identity("Ill-Timed Explosion",u).
identity("Ill-Timed Explosion",r).
printed("Ill-Timed Explosion",type(sorcery)).
printed("Ill-Timed Explosion",color(u)).
printed("Ill-Timed Explosion",color(r)).
printed("Ill-Timed Explosion",ability(("Ill-Timed Explosion",1))).
ability(("Ill-Timed Explosion",1),spell).
instruction(("Ill-Timed Explosion",1),1,game,draw).
instruction(("Ill-Timed Explosion",1),2,game,might(cards)).
instruction(("Ill-Timed Explosion",1),2,all,might(damage)).
instruction(("Ill-Timed Explosion",1),2,game,might(life)).

card("Illegitimate Business").
identity("Illegitimate Business",b).
identity("Illegitimate Business",g).
printed("Illegitimate Business",type(land)).
printed("Illegitimate Business",ability(("Illegitimate Business",1))).
ability(("Illegitimate Business",1),static).
on_entering(("Illegitimate Business",1)).
instruction(("Illegitimate Business",1),1,self,tap).
printed("Illegitimate Business",ability(("Illegitimate Business",2))).
ability(("Illegitimate Business",2),triggered).
triggers(("Illegitimate Business",2),enters(filter(self,anything))).
instruction(("Illegitimate Business",2),1,players(you),gain_life(1)).
printed("Illegitimate Business",ability(("Illegitimate Business",3))).
ability(("Illegitimate Business",3),activated).
tap_cost(("Illegitimate Business",3)).
adds(("Illegitimate Business",3),mana(or(b,g),1)).
instruction(("Illegitimate Business",3),1,game,might(mana)).

card("Illicit Auction").
legal("Illicit Auction").
mana_value("Illicit Auction",5).
cost_symbol("Illicit Auction",1,r).
cost_symbol("Illicit Auction",2,r).
identity("Illicit Auction",r).
printed("Illicit Auction",type(sorcery)).
printed("Illicit Auction",color(r)).
printed("Illicit Auction",ability(("Illicit Auction",1))).
ability(("Illicit Auction",1),spell).
targeted(("Illicit Auction",1)).
lasting(("Illicit Auction",1)).
unmodelled(("Illicit Auction",1),control,filter(target,anything)).
target(("Illicit Auction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Illicit Auction",1),1,future,might(anything)).

card("Illicit Masquerade").
legal("Illicit Masquerade").
mana_value("Illicit Masquerade",4).
cost_symbol("Illicit Masquerade",1,b).
identity("Illicit Masquerade",b).
printed("Illicit Masquerade",type(enchantment)).
printed("Illicit Masquerade",color(b)).
printed("Illicit Masquerade",keyword("flash")).
printed("Illicit Masquerade",ability(("Illicit Masquerade",1))).
ability(("Illicit Masquerade",1),triggered).
triggers(("Illicit Masquerade",1),enters(filter(self,anything))).
instruction(("Illicit Masquerade",1),1,each(filter(battlefield(you),type(creature))),put("impostor",1)).
printed("Illicit Masquerade",ability(("Illicit Masquerade",2))).
ability(("Illicit Masquerade",2),triggered).
targeted(("Illicit Masquerade",2)).
triggers(("Illicit Masquerade",2),dies(filter(only(battlefield(you),counter("impostor")),type(creature)))).
target(("Illicit Masquerade",2),1,0,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Illicit Masquerade",2),1,not_source).
instruction(("Illicit Masquerade",2),1,future,might(anything)).

card("Illicit Shipment").
legal("Illicit Shipment").
mana_value("Illicit Shipment",5).
cost_symbol("Illicit Shipment",1,b).
cost_symbol("Illicit Shipment",2,b).
identity("Illicit Shipment",b).
printed("Illicit Shipment",type(sorcery)).
printed("Illicit Shipment",color(b)).
printed("Illicit Shipment",keyword("casualty")).
printed("Illicit Shipment",ability(("Illicit Shipment",1))).
ability(("Illicit Shipment",1),spell).
instruction(("Illicit Shipment",1),1,game,might(cards)).

card("Illithid Harvester").
legal("Illithid Harvester").
printed_size("Illithid Harvester",4,4).
mana_value("Illithid Harvester",5).
cost_symbol("Illithid Harvester",1,u).
identity("Illithid Harvester",u).
printed("Illithid Harvester",type(creature)).
printed("Illithid Harvester",subtype(creature,"Horror")).
printed("Illithid Harvester",color(u)).
printed("Illithid Harvester",ability(("Illithid Harvester",1))).
ability(("Illithid Harvester",1),triggered).
targeted(("Illithid Harvester",1)).
lasting(("Illithid Harvester",1)).
continuous(("Illithid Harvester",1),1,filter(target,anything),always).
change(("Illithid Harvester",1),1,clear(types)).
change(("Illithid Harvester",1),1,clear(subtypes(creature))).
change(("Illithid Harvester",1),1,add(subtype(creature,"Horror"))).
change(("Illithid Harvester",1),1,add(type(creature))).
change(("Illithid Harvester",1),1,set_size(2,2)).
triggers(("Illithid Harvester",1),enters(filter(self,anything))).
target(("Illithid Harvester",1),1,0,many,permanent(filter(only(except(only(battlefield(everyone),tapped),token),face_down),type(creature)))).
instruction(("Illithid Harvester",1),1,future,might(anything)).
face_of("Illithid Harvester","Illithid Harvester // Plant Tadpoles",1).

card("Illness in the Ranks").
legal("Illness in the Ranks").
mana_value("Illness in the Ranks",1).
cost_symbol("Illness in the Ranks",1,b).
identity("Illness in the Ranks",b).
printed("Illness in the Ranks",type(enchantment)).
printed("Illness in the Ranks",color(b)).
printed("Illness in the Ranks",ability(("Illness in the Ranks",1))).
ability(("Illness in the Ranks",1),static).
continuous(("Illness in the Ranks",1),1,filter(only(battlefield(everyone),token),type(creature)),always).
change(("Illness in the Ranks",1),1,boost(-1,-1)).
governs(("Illness in the Ranks",1),unread(shrinking),all,always).

card("Illuminate").
legal("Illuminate").
mana_value("Illuminate",1).
cost_symbol("Illuminate",1,r).
identity("Illuminate",u).
identity("Illuminate",r).
printed("Illuminate",type(sorcery)).
printed("Illuminate",color(r)).
printed("Illuminate",keyword("kicker")).
printed("Illuminate",ability(("Illuminate",1))).
ability(("Illuminate",1),spell).
targeted(("Illuminate",1)).
target(("Illuminate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Illuminate",1),1,slot(1),damage(x)).
instruction(("Illuminate",1),2,slot(1),might(damage)).
instruction(("Illuminate",1),2,self,might(damage)).
instruction(("Illuminate",1),2,game,might(life)).
instruction(("Illuminate",1),2,game,might(cards)).
x_symbols("Illuminate",1).

card("Illuminate History").
legal("Illuminate History").
mana_value("Illuminate History",4).
cost_symbol("Illuminate History",1,r).
cost_symbol("Illuminate History",2,r).
identity("Illuminate History",r).
printed("Illuminate History",type(sorcery)).
printed("Illuminate History",subtype(instant,"Lesson")).
printed("Illuminate History",color(r)).
printed("Illuminate History",ability(("Illuminate History",1))).
ability(("Illuminate History",1),spell).
instruction(("Illuminate History",1),1,game,might(cards)).
instruction(("Illuminate History",1),2,game,might(newcomers)).
guard(("Illuminate History",1),2,only_if(at_least(count(filter(graveyard(you),anything)),7))).

card("Illuminated Folio").
legal("Illuminated Folio").
mana_value("Illuminated Folio",5).
printed("Illuminated Folio",type(artifact)).
printed("Illuminated Folio",subtype(artifact,"Book")).
printed("Illuminated Folio",ability(("Illuminated Folio",1))).
ability(("Illuminated Folio",1),activated).
tap_cost(("Illuminated Folio",1)).
cost(("Illuminated Folio",1),unknown).
instruction(("Illuminated Folio",1),1,game,draw).

card("Illuminated Wings").
legal("Illuminated Wings").
mana_value("Illuminated Wings",2).
cost_symbol("Illuminated Wings",1,u).
identity("Illuminated Wings",u).
printed("Illuminated Wings",type(enchantment)).
printed("Illuminated Wings",subtype(enchantment,"Aura")).
printed("Illuminated Wings",color(u)).
printed("Illuminated Wings",keyword("enchant")).
printed("Illuminated Wings",ability(("Illuminated Wings",1))).
ability(("Illuminated Wings",1),static).
enchants(("Illuminated Wings",1)).
target(("Illuminated Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Illuminated Wings",ability(("Illuminated Wings",2))).
ability(("Illuminated Wings",2),static).
continuous(("Illuminated Wings",2),1,filter(attached,anything),always).
change(("Illuminated Wings",2),1,add(keyword("flying"))).
printed("Illuminated Wings",ability(("Illuminated Wings",3))).
ability(("Illuminated Wings",3),activated).
cost(("Illuminated Wings",3),give(sacrifice,1,filter(self,anything))).
instruction(("Illuminated Wings",3),1,game,draw).

card("Illuminating Detective").
printed_size("Illuminating Detective",2,2).
mana_value("Illuminating Detective",2).
cost_symbol("Illuminating Detective",1,w).
identity("Illuminating Detective",w).
printed("Illuminating Detective",type(creature)).
printed("Illuminating Detective",subtype(creature,"Insect")).
printed("Illuminating Detective",subtype(creature,"Detective")).
printed("Illuminating Detective",color(w)).
printed("Illuminating Detective",ability(("Illuminating Detective",1))).
ability(("Illuminating Detective",1),triggered).
may_trigger(("Illuminating Detective",1),enters(filter(self,anything))).
instruction(("Illuminating Detective",1),1,self,might(counters)).

card("Illuminating Lash").
mana_value("Illuminating Lash",2).
cost_symbol("Illuminating Lash",1,u).
cost_symbol("Illuminating Lash",2,r).
identity("Illuminating Lash",u).
identity("Illuminating Lash",r).
printed("Illuminating Lash",type(sorcery)).
printed("Illuminating Lash",color(u)).
printed("Illuminating Lash",color(r)).
printed("Illuminating Lash",ability(("Illuminating Lash",1))).
ability(("Illuminating Lash",1),spell).
targeted(("Illuminating Lash",1)).
target(("Illuminating Lash",1),1,1,1,any).
instruction(("Illuminating Lash",1),1,slot(1),damage(3)).
instruction(("Illuminating Lash",1),2,future,might(anything)).

card("Illumination").
legal("Illumination").
mana_value("Illumination",2).
cost_symbol("Illumination",1,w).
cost_symbol("Illumination",2,w).
identity("Illumination",w).
printed("Illumination",type(instant)).
printed("Illumination",color(w)).
printed("Illumination",ability(("Illumination",1))).
ability(("Illumination",1),spell).
targeted(("Illumination",1)).
target(("Illumination",1),1,1,1,spell(everyone,filter(self,either(type(artifact),type(enchantment))))).
instruction(("Illumination",1),1,slot(1),cancel).
instruction(("Illumination",1),2,game,might(life)).

card("Illuminator Virtuoso").
legal("Illuminator Virtuoso").
printed_size("Illuminator Virtuoso",1,1).
mana_value("Illuminator Virtuoso",2).
cost_symbol("Illuminator Virtuoso",1,w).
identity("Illuminator Virtuoso",w).
printed("Illuminator Virtuoso",type(creature)).
printed("Illuminator Virtuoso",subtype(creature,"Human")).
printed("Illuminator Virtuoso",subtype(creature,"Rogue")).
printed("Illuminator Virtuoso",color(w)).
printed("Illuminator Virtuoso",keyword("double strike")).
printed("Illuminator Virtuoso",ability(("Illuminator Virtuoso",1))).
ability(("Illuminator Virtuoso",1),triggered).
may_trigger(("Illuminator Virtuoso",1),targeted(filter(self,anything),everyone)).
instruction(("Illuminator Virtuoso",1),1,game,might(cards)).
instruction(("Illuminator Virtuoso",1),1,self,might(counters)).

card("Illuminor Szeras").
legal("Illuminor Szeras").
printed_size("Illuminor Szeras",3,3).
mana_value("Illuminor Szeras",3).
cost_symbol("Illuminor Szeras",1,b).
identity("Illuminor Szeras",b).
printed("Illuminor Szeras",supertype(legendary)).
printed("Illuminor Szeras",type(artifact)).
printed("Illuminor Szeras",type(creature)).
printed("Illuminor Szeras",subtype(creature,"Necron")).
printed("Illuminor Szeras",color(b)).
printed("Illuminor Szeras",ability(("Illuminor Szeras",1))).
ability(("Illuminor Szeras",1),activated).
tap_cost(("Illuminor Szeras",1)).
adds(("Illuminor Szeras",1),mana(b,paid(one_of(mana_value,filter(except(battlefield(you),self),type(creature)))))).
cost(("Illuminor Szeras",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Illuminor Szeras",1),1,game,might(mana)).

card("Illuna, Apex of Wishes").
legal("Illuna, Apex of Wishes").
printed_size("Illuna, Apex of Wishes",6,6).
mana_value("Illuna, Apex of Wishes",5).
cost_symbol("Illuna, Apex of Wishes",1,g).
cost_symbol("Illuna, Apex of Wishes",2,u).
cost_symbol("Illuna, Apex of Wishes",3,r).
identity("Illuna, Apex of Wishes",u).
identity("Illuna, Apex of Wishes",r).
identity("Illuna, Apex of Wishes",g).
printed("Illuna, Apex of Wishes",supertype(legendary)).
printed("Illuna, Apex of Wishes",type(creature)).
printed("Illuna, Apex of Wishes",subtype(creature,"Beast")).
printed("Illuna, Apex of Wishes",subtype(creature,"Elemental")).
printed("Illuna, Apex of Wishes",subtype(creature,"Dinosaur")).
printed("Illuna, Apex of Wishes",color(u)).
printed("Illuna, Apex of Wishes",color(r)).
printed("Illuna, Apex of Wishes",color(g)).
printed("Illuna, Apex of Wishes",keyword("mutate")).
printed("Illuna, Apex of Wishes",keyword("flying")).
printed("Illuna, Apex of Wishes",keyword("trample")).
printed("Illuna, Apex of Wishes",ability(("Illuna, Apex of Wishes",1))).
ability(("Illuna, Apex of Wishes",1),triggered).

card("Illusion").
legal("Illusion").
mana_value("Illusion",1).
cost_symbol("Illusion",1,u).
identity("Illusion",u).
identity("Illusion",g).
printed("Illusion",type(instant)).
printed("Illusion",color(u)).
printed("Illusion",ability(("Illusion",1))).
ability(("Illusion",1),spell).
targeted(("Illusion",1)).
lasting(("Illusion",1)).
choice("Illusion",color,colors).
continuous(("Illusion",1),1,filter(target,anything),always).
change(("Illusion",1),1,clear(colors)).
change(("Illusion",1),1,add_chosen(color,colors)).
target(("Illusion",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Illusion",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Illusion",1),1,slot(1),begin(turn)).
instruction(("Illusion",1),1,slot(1),otherwise(brief(traits))).
instruction(("Illusion",1),1,slot(1),otherwise(brief(size))).
instruction(("Illusion",1),1,slot(1),otherwise(presence)).
instruction(("Illusion",1),1,slot(1),otherwise(counters)).
face_of("Illusion","Illusion // Reality",1).

card("Illusion (0/0 blue)").
true_name("Illusion (0/0 blue)","Illusion").
token_card("Illusion (0/0 blue)").
printed_size("Illusion (0/0 blue)",0,0).
printed("Illusion (0/0 blue)",type(creature)).
printed("Illusion (0/0 blue)",subtype(creature,"Illusion")).
printed("Illusion (0/0 blue)",color(u)).
frail("Illusion (0/0 blue)").
printed("Illusion (0/0 blue)",ability(("Illusion (0/0 blue)",1))).
ability(("Illusion (0/0 blue)",1),static).
unmodelled(("Illusion (0/0 blue)",1),size,filter(self,anything)).

card("Illusion (0/2 blue)").
true_name("Illusion (0/2 blue)","Illusion").
token_card("Illusion (0/2 blue)").
printed_size("Illusion (0/2 blue)",0,2).
printed("Illusion (0/2 blue)",type(creature)).
printed("Illusion (0/2 blue)",subtype(creature,"Illusion")).
printed("Illusion (0/2 blue)",color(u)).
printed("Illusion (0/2 blue)",ability(("Illusion (0/2 blue)",1))).
ability(("Illusion (0/2 blue)",1),triggered).

card("Illusion (1/1 blue)").
true_name("Illusion (1/1 blue)","Illusion").
token_card("Illusion (1/1 blue)").
printed_size("Illusion (1/1 blue)",1,1).
printed("Illusion (1/1 blue)",type(creature)).
printed("Illusion (1/1 blue)",subtype(creature,"Illusion")).
printed("Illusion (1/1 blue)",color(u)).
printed("Illusion (1/1 blue)",ability(("Illusion (1/1 blue)",1))).
ability(("Illusion (1/1 blue)",1),static).
continuous(("Illusion (1/1 blue)",1),1,filter(self,anything),always).
change(("Illusion (1/1 blue)",1),1,boost(count(filter(except(battlefield(you),self),subtype(creature,"Illusion"))),0)).

card("Illusion (1/1 blue flying)").
true_name("Illusion (1/1 blue flying)","Illusion").
token_card("Illusion (1/1 blue flying)").
printed_size("Illusion (1/1 blue flying)",1,1).
printed("Illusion (1/1 blue flying)",type(creature)).
printed("Illusion (1/1 blue flying)",subtype(creature,"Illusion")).
printed("Illusion (1/1 blue flying)",color(u)).
printed("Illusion (1/1 blue flying)",keyword("flying")).

card("Illusion (2/2 blue)").
true_name("Illusion (2/2 blue)","Illusion").
token_card("Illusion (2/2 blue)").
printed_size("Illusion (2/2 blue)",2,2).
printed("Illusion (2/2 blue)",type(creature)).
printed("Illusion (2/2 blue)",subtype(creature,"Illusion")).
printed("Illusion (2/2 blue)",color(u)).

card("Illusion (2/2 blue) (2)").
true_name("Illusion (2/2 blue) (2)","Illusion").
token_card("Illusion (2/2 blue) (2)").
printed_size("Illusion (2/2 blue) (2)",2,2).
printed("Illusion (2/2 blue) (2)",type(creature)).
printed("Illusion (2/2 blue) (2)",subtype(creature,"Illusion")).
printed("Illusion (2/2 blue) (2)",color(u)).
printed("Illusion (2/2 blue) (2)",ability(("Illusion (2/2 blue) (2)",1))).
ability(("Illusion (2/2 blue) (2)",1),triggered).
may_trigger(("Illusion (2/2 blue) (2)",1),targeted(filter(self,anything),everyone)).
instruction(("Illusion (2/2 blue) (2)",1),1,self,move(sacrifice)).

card("Illusion of Choice").
legal("Illusion of Choice").
mana_value("Illusion of Choice",1).
cost_symbol("Illusion of Choice",1,u).
identity("Illusion of Choice",u).
printed("Illusion of Choice",type(instant)).
printed("Illusion of Choice",color(u)).
printed("Illusion of Choice",ability(("Illusion of Choice",1))).
ability(("Illusion of Choice",1),spell).
instruction(("Illusion of Choice",1),1,game,draw).

card("Illusion // Reality").
legal("Illusion // Reality").
mana_value("Illusion // Reality",4).
cost_symbol("Illusion // Reality",1,u).
cost_symbol("Illusion // Reality",2,g).
identity("Illusion // Reality",u).
identity("Illusion // Reality",g).
printed("Illusion // Reality",type(instant)).
printed("Illusion // Reality",color(u)).
printed("Illusion // Reality",color(g)).

card("Illusion Spinners").
printed_size("Illusion Spinners",4,3).
mana_value("Illusion Spinners",5).
cost_symbol("Illusion Spinners",1,u).
identity("Illusion Spinners",u).
printed("Illusion Spinners",type(creature)).
printed("Illusion Spinners",subtype(creature,"Faerie")).
printed("Illusion Spinners",subtype(creature,"Wizard")).
printed("Illusion Spinners",color(u)).
printed("Illusion Spinners",keyword("flying")).
printed("Illusion Spinners",ability(("Illusion Spinners",1))).
ability(("Illusion Spinners",1),static).
printed("Illusion Spinners",ability(("Illusion Spinners",2))).
ability(("Illusion Spinners",2),static).
continuous(("Illusion Spinners",2),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Illusion Spinners",2),1,add(keyword("hexproof"))).

card("Illusion Token").
true_name("Illusion Token","Illusion").
token_card("Illusion Token").
printed("Illusion Token",type(creature)).
printed("Illusion Token",subtype(creature,"Illusion")).
printed("Illusion Token",color(u)).
variant("Illusion Token","Illusion (2/2 blue)").
variant("Illusion Token","Illusion (1/1 blue flying)").
variant("Illusion Token","Illusion (0/2 blue)").
variant("Illusion Token","Illusion (0/0 blue)").
variant("Illusion Token","Illusion (2/2 blue) (2)").
variant("Illusion Token","Illusion (1/1 blue)").
printed("Illusion Token",ability(("Illusion Token",0))).
ability(("Illusion Token",0),static).
unmodelled(("Illusion Token",0),keyword("flying"),filter(self,anything)).
unmodelled(("Illusion Token",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Illusion Token",0),size,filter(self,anything)).

card("Illusion Villain").
token_card("Illusion Villain").
printed_size("Illusion Villain",3,3).
printed("Illusion Villain",type(creature)).
printed("Illusion Villain",subtype(creature,"Illusion")).
printed("Illusion Villain",subtype(creature,"Villain")).
printed("Illusion Villain",color(u)).

card("Illusionary Armor").
legal("Illusionary Armor").
mana_value("Illusionary Armor",5).
cost_symbol("Illusionary Armor",1,u).
identity("Illusionary Armor",u).
printed("Illusionary Armor",type(enchantment)).
printed("Illusionary Armor",subtype(enchantment,"Aura")).
printed("Illusionary Armor",color(u)).
printed("Illusionary Armor",keyword("enchant")).
printed("Illusionary Armor",ability(("Illusionary Armor",1))).
ability(("Illusionary Armor",1),static).
enchants(("Illusionary Armor",1)).
target(("Illusionary Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Illusionary Armor",ability(("Illusionary Armor",2))).
ability(("Illusionary Armor",2),static).
continuous(("Illusionary Armor",2),1,filter(attached,anything),always).
change(("Illusionary Armor",2),1,boost(4,4)).
printed("Illusionary Armor",ability(("Illusionary Armor",3))).
ability(("Illusionary Armor",3),triggered).
triggers(("Illusionary Armor",3),targeted(filter(attached,anything),everyone)).
instruction(("Illusionary Armor",3),1,self,move(sacrifice)).

card("Illusionary Forces").
legal("Illusionary Forces").
printed_size("Illusionary Forces",4,4).
mana_value("Illusionary Forces",4).
cost_symbol("Illusionary Forces",1,u).
identity("Illusionary Forces",u).
printed("Illusionary Forces",type(creature)).
printed("Illusionary Forces",subtype(creature,"Illusion")).
printed("Illusionary Forces",color(u)).
printed("Illusionary Forces",keyword("flying")).
printed("Illusionary Forces",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Illusionary Informant").
legal("Illusionary Informant").
printed_size("Illusionary Informant",1,3).
mana_value("Illusionary Informant",2).
cost_symbol("Illusionary Informant",1,u).
identity("Illusionary Informant",u).
printed("Illusionary Informant",type(creature)).
printed("Illusionary Informant",subtype(creature,"Bird")).
printed("Illusionary Informant",subtype(creature,"Illusion")).
printed("Illusionary Informant",color(u)).
printed("Illusionary Informant",keyword("flying")).
printed("Illusionary Informant",ability(("Illusionary Informant",1))).
ability(("Illusionary Informant",1),static).
printed("Illusionary Informant",ability(("Illusionary Informant",2))).
ability(("Illusionary Informant",2),static).

card("Illusionary Mask").
legal("Illusionary Mask").
mana_value("Illusionary Mask",2).
printed("Illusionary Mask",type(artifact)).
printed("Illusionary Mask",ability(("Illusionary Mask",1))).
ability(("Illusionary Mask",1),activated).
cost(("Illusionary Mask",1),x).
instruction(("Illusionary Mask",1),1,future,might(anything)).

card("Illusionary Presence").
legal("Illusionary Presence").
printed_size("Illusionary Presence",2,2).
mana_value("Illusionary Presence",3).
cost_symbol("Illusionary Presence",1,u).
cost_symbol("Illusionary Presence",2,u).
identity("Illusionary Presence",u).
printed("Illusionary Presence",type(creature)).
printed("Illusionary Presence",subtype(creature,"Illusion")).
printed("Illusionary Presence",color(u)).
printed("Illusionary Presence",keyword("cumulative upkeep")).
printed("Illusionary Presence",ability(("Illusionary Presence",1))).
ability(("Illusionary Presence",1),triggered).
lasting(("Illusionary Presence",1)).
choice("Illusionary Presence",type,land_types).
on_source(("Illusionary Presence",1)).
unmodelled(("Illusionary Presence",1),keywords,filter(target,anything)).
may_trigger(("Illusionary Presence",1),turn_begins(you)).
instruction(("Illusionary Presence",1),1,all,might(brief(traits))).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Illusionary Servant").
legal("Illusionary Servant").
printed_size("Illusionary Servant",3,4).
mana_value("Illusionary Servant",3).
cost_symbol("Illusionary Servant",1,u).
cost_symbol("Illusionary Servant",2,u).
identity("Illusionary Servant",u).
printed("Illusionary Servant",type(creature)).
printed("Illusionary Servant",subtype(creature,"Illusion")).
printed("Illusionary Servant",color(u)).
printed("Illusionary Servant",keyword("flying")).
printed("Illusionary Servant",ability(("Illusionary Servant",1))).
ability(("Illusionary Servant",1),triggered).
triggers(("Illusionary Servant",1),targeted(filter(self,anything),everyone)).
instruction(("Illusionary Servant",1),1,self,move(sacrifice)).

card("Illusionary Terrain").
legal("Illusionary Terrain").
mana_value("Illusionary Terrain",2).
cost_symbol("Illusionary Terrain",1,u).
cost_symbol("Illusionary Terrain",2,u).
identity("Illusionary Terrain",u).
printed("Illusionary Terrain",type(enchantment)).
printed("Illusionary Terrain",color(u)).
printed("Illusionary Terrain",keyword("cumulative upkeep")).
choice("Illusionary Terrain",type,basic_land_types).
choice("Illusionary Terrain",second_type,basic_land_types).
printed("Illusionary Terrain",ability(("Illusionary Terrain",1))).
ability(("Illusionary Terrain",1),static).
printed("Illusionary Terrain",ability(("Illusionary Terrain",2))).
ability(("Illusionary Terrain",2),static).
continuous(("Illusionary Terrain",2),1,of_chosen(type,subtypes(land),battlefield(everyone),both(supertype(basic),type(land))),always).
change(("Illusionary Terrain",2),1,clear(subtypes(land))).
change(("Illusionary Terrain",2),1,add_chosen(second_type,subtypes(land))).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Illusionary Wall").
legal("Illusionary Wall").
printed_size("Illusionary Wall",7,4).
mana_value("Illusionary Wall",5).
cost_symbol("Illusionary Wall",1,u).
identity("Illusionary Wall",u).
printed("Illusionary Wall",type(creature)).
printed("Illusionary Wall",subtype(creature,"Illusion")).
printed("Illusionary Wall",subtype(creature,"Wall")).
printed("Illusionary Wall",color(u)).
printed("Illusionary Wall",keyword("defender")).
printed("Illusionary Wall",keyword("flying")).
printed("Illusionary Wall",keyword("first strike")).
printed("Illusionary Wall",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Illusionist's Bracers").
legal("Illusionist's Bracers").
mana_value("Illusionist's Bracers",2).
printed("Illusionist's Bracers",type(artifact)).
printed("Illusionist's Bracers",subtype(artifact,"Equipment")).
printed("Illusionist's Bracers",keyword("equip")).
printed("Illusionist's Bracers",ability(("Illusionist's Bracers",1))).
ability(("Illusionist's Bracers",1),triggered).
may_trigger(("Illusionist's Bracers",1),activated).
triggers_if(("Illusionist's Bracers",1),unknown).
instruction(("Illusionist's Bracers",1),1,future,might(anything)).
printed("Illusionist's Bracers",ability(("Illusionist's Bracers",2))).
ability(("Illusionist's Bracers",2),activated).
targeted(("Illusionist's Bracers",2)).
target(("Illusionist's Bracers",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Illusionist's Bracers",2),1,slot(1),attach).

card("Illusionist's Gambit").
legal("Illusionist's Gambit").
mana_value("Illusionist's Gambit",4).
cost_symbol("Illusionist's Gambit",1,u).
cost_symbol("Illusionist's Gambit",2,u).
identity("Illusionist's Gambit",u).
printed("Illusionist's Gambit",type(instant)).
printed("Illusionist's Gambit",color(u)).
printed("Illusionist's Gambit",ability(("Illusionist's Gambit",1))).
ability(("Illusionist's Gambit",1),spell).
on_casting(("Illusionist's Gambit",1)).
restriction(("Illusionist's Gambit",1),only_if(non(your_turn))).
instruction(("Illusionist's Gambit",1),1,future,might(anything)).

card("Illusionist's Stratagem").
legal("Illusionist's Stratagem").
mana_value("Illusionist's Stratagem",4).
cost_symbol("Illusionist's Stratagem",1,u).
identity("Illusionist's Stratagem",u).
printed("Illusionist's Stratagem",type(instant)).
printed("Illusionist's Stratagem",color(u)).
printed("Illusionist's Stratagem",ability(("Illusionist's Stratagem",1))).
ability(("Illusionist's Stratagem",1),spell).
targeted(("Illusionist's Stratagem",1)).
target(("Illusionist's Stratagem",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Illusionist's Stratagem",1),1,future,might(anything)).
instruction(("Illusionist's Stratagem",1),2,game,draw).

card("Illusions of Grandeur").
legal("Illusions of Grandeur").
mana_value("Illusions of Grandeur",4).
cost_symbol("Illusions of Grandeur",1,u).
identity("Illusions of Grandeur",u).
printed("Illusions of Grandeur",type(enchantment)).
printed("Illusions of Grandeur",color(u)).
printed("Illusions of Grandeur",keyword("cumulative upkeep")).
printed("Illusions of Grandeur",ability(("Illusions of Grandeur",1))).
ability(("Illusions of Grandeur",1),triggered).
triggers(("Illusions of Grandeur",1),enters(filter(self,anything))).
instruction(("Illusions of Grandeur",1),1,players(you),gain_life(20)).
printed("Illusions of Grandeur",ability(("Illusions of Grandeur",2))).
ability(("Illusions of Grandeur",2),triggered).
triggers(("Illusions of Grandeur",2),leaves(filter(self,anything))).
instruction(("Illusions of Grandeur",2),1,players(you),lose_life(20)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Illusory Ambusher").
legal("Illusory Ambusher").
printed_size("Illusory Ambusher",4,1).
mana_value("Illusory Ambusher",5).
cost_symbol("Illusory Ambusher",1,u).
identity("Illusory Ambusher",u).
printed("Illusory Ambusher",type(creature)).
printed("Illusory Ambusher",subtype(creature,"Cat")).
printed("Illusory Ambusher",subtype(creature,"Illusion")).
printed("Illusory Ambusher",color(u)).
printed("Illusory Ambusher",keyword("flash")).
printed("Illusory Ambusher",ability(("Illusory Ambusher",1))).
ability(("Illusory Ambusher",1),triggered).
may_trigger(("Illusory Ambusher",1),damage).
instruction(("Illusory Ambusher",1),1,game,might(cards)).

card("Illusory Angel").
legal("Illusory Angel").
printed_size("Illusory Angel",4,4).
mana_value("Illusory Angel",3).
cost_symbol("Illusory Angel",1,u).
identity("Illusory Angel",u).
printed("Illusory Angel",type(creature)).
printed("Illusory Angel",subtype(creature,"Angel")).
printed("Illusory Angel",subtype(creature,"Illusion")).
printed("Illusory Angel",color(u)).
printed("Illusory Angel",keyword("flying")).
printed("Illusory Angel",ability(("Illusory Angel",1))).
ability(("Illusory Angel",1),static).
on_casting(("Illusory Angel",1)).
restriction(("Illusory Angel",1),only_if(unknown)).

card("Illusory Demon").
legal("Illusory Demon").
printed_size("Illusory Demon",4,3).
mana_value("Illusory Demon",3).
cost_symbol("Illusory Demon",1,u).
cost_symbol("Illusory Demon",2,b).
identity("Illusory Demon",u).
identity("Illusory Demon",b).
printed("Illusory Demon",type(creature)).
printed("Illusory Demon",subtype(creature,"Demon")).
printed("Illusory Demon",subtype(creature,"Illusion")).
printed("Illusory Demon",color(u)).
printed("Illusory Demon",color(b)).
printed("Illusory Demon",keyword("flying")).
printed("Illusory Demon",ability(("Illusory Demon",1))).
ability(("Illusory Demon",1),triggered).
triggers(("Illusory Demon",1),cast(you,filter(self,anything))).
instruction(("Illusory Demon",1),1,self,move(sacrifice)).

card("Illusory Gains").
legal("Illusory Gains").
mana_value("Illusory Gains",5).
cost_symbol("Illusory Gains",1,u).
cost_symbol("Illusory Gains",2,u).
identity("Illusory Gains",u).
printed("Illusory Gains",type(enchantment)).
printed("Illusory Gains",subtype(enchantment,"Aura")).
printed("Illusory Gains",color(u)).
printed("Illusory Gains",keyword("enchant")).
printed("Illusory Gains",ability(("Illusory Gains",1))).
ability(("Illusory Gains",1),static).
enchants(("Illusory Gains",1)).
target(("Illusory Gains",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Illusory Gains",ability(("Illusory Gains",2))).
ability(("Illusory Gains",2),static).
continuous(("Illusory Gains",2),1,filter(attached,anything),always).
change(("Illusory Gains",2),1,take_control).
printed("Illusory Gains",ability(("Illusory Gains",3))).
ability(("Illusory Gains",3),triggered).
triggers(("Illusory Gains",3),enters(filter(battlefield(opponents),type(creature)))).
instruction(("Illusory Gains",3),1,subject,attach).

card("Illusory Wrappings").
legal("Illusory Wrappings").
mana_value("Illusory Wrappings",3).
cost_symbol("Illusory Wrappings",1,u).
identity("Illusory Wrappings",u).
printed("Illusory Wrappings",type(enchantment)).
printed("Illusory Wrappings",subtype(enchantment,"Aura")).
printed("Illusory Wrappings",color(u)).
printed("Illusory Wrappings",keyword("enchant")).
printed("Illusory Wrappings",ability(("Illusory Wrappings",1))).
ability(("Illusory Wrappings",1),static).
enchants(("Illusory Wrappings",1)).
target(("Illusory Wrappings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Illusory Wrappings",ability(("Illusory Wrappings",2))).
ability(("Illusory Wrappings",2),static).
continuous(("Illusory Wrappings",2),1,filter(attached,anything),always).
change(("Illusory Wrappings",2),1,set_size(0,2)).
governs(("Illusory Wrappings",2),unread(shrinking),filter(attached,anything),always).

card("Illustrious Historian").
legal("Illustrious Historian").
printed_size("Illustrious Historian",2,1).
mana_value("Illustrious Historian",2).
cost_symbol("Illustrious Historian",1,r).
identity("Illustrious Historian",r).
printed("Illustrious Historian",type(creature)).
printed("Illustrious Historian",subtype(creature,"Human")).
printed("Illustrious Historian",subtype(creature,"Shaman")).
printed("Illustrious Historian",color(r)).
printed("Illustrious Historian",ability(("Illustrious Historian",1))).
ability(("Illustrious Historian",1),activated).
cost(("Illustrious Historian",1),give(exile,1,filter(self,anything))).
restriction(("Illustrious Historian",1),elsewhere).

card("Illustrious Wanderglyph").
legal("Illustrious Wanderglyph").
printed_size("Illustrious Wanderglyph",2,2).
mana_value("Illustrious Wanderglyph",5).
cost_symbol("Illustrious Wanderglyph",1,w).
identity("Illustrious Wanderglyph",w).
printed("Illustrious Wanderglyph",type(artifact)).
printed("Illustrious Wanderglyph",type(creature)).
printed("Illustrious Wanderglyph",subtype(creature,"Golem")).
printed("Illustrious Wanderglyph",color(w)).
printed("Illustrious Wanderglyph",keyword("ascend")).
printed("Illustrious Wanderglyph",ability(("Illustrious Wanderglyph",1))).
ability(("Illustrious Wanderglyph",1),static).
continuous(("Illustrious Wanderglyph",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10))).
change(("Illustrious Wanderglyph",1),1,boost(2,2)).
printed("Illustrious Wanderglyph",ability(("Illustrious Wanderglyph",2))).
ability(("Illustrious Wanderglyph",2),triggered).
may_trigger(("Illustrious Wanderglyph",2),turn_begins(everyone)).
instruction(("Illustrious Wanderglyph",2),1,game,might(newcomers)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Illvoi Galeblade").
legal("Illvoi Galeblade").
printed_size("Illvoi Galeblade",1,1).
mana_value("Illvoi Galeblade",1).
cost_symbol("Illvoi Galeblade",1,u).
identity("Illvoi Galeblade",u).
printed("Illvoi Galeblade",type(creature)).
printed("Illvoi Galeblade",subtype(creature,"Jellyfish")).
printed("Illvoi Galeblade",subtype(creature,"Warrior")).
printed("Illvoi Galeblade",color(u)).
printed("Illvoi Galeblade",keyword("flash")).
printed("Illvoi Galeblade",keyword("flying")).
printed("Illvoi Galeblade",ability(("Illvoi Galeblade",1))).
ability(("Illvoi Galeblade",1),activated).
cost(("Illvoi Galeblade",1),give(sacrifice,1,filter(self,anything))).
instruction(("Illvoi Galeblade",1),1,game,draw).

card("Illvoi Infiltrator").
legal("Illvoi Infiltrator").
printed_size("Illvoi Infiltrator",1,3).
mana_value("Illvoi Infiltrator",3).
cost_symbol("Illvoi Infiltrator",1,u).
identity("Illvoi Infiltrator",u).
printed("Illvoi Infiltrator",type(creature)).
printed("Illvoi Infiltrator",subtype(creature,"Jellyfish")).
printed("Illvoi Infiltrator",subtype(creature,"Rogue")).
printed("Illvoi Infiltrator",color(u)).
printed("Illvoi Infiltrator",ability(("Illvoi Infiltrator",1))).
ability(("Illvoi Infiltrator",1),static).
printed("Illvoi Infiltrator",ability(("Illvoi Infiltrator",2))).
ability(("Illvoi Infiltrator",2),triggered).

card("Illvoi Light Jammer").
legal("Illvoi Light Jammer").
mana_value("Illvoi Light Jammer",2).
cost_symbol("Illvoi Light Jammer",1,u).
identity("Illvoi Light Jammer",u).
printed("Illvoi Light Jammer",type(artifact)).
printed("Illvoi Light Jammer",subtype(artifact,"Equipment")).
printed("Illvoi Light Jammer",color(u)).
printed("Illvoi Light Jammer",keyword("flash")).
printed("Illvoi Light Jammer",keyword("equip")).
printed("Illvoi Light Jammer",ability(("Illvoi Light Jammer",1))).
ability(("Illvoi Light Jammer",1),triggered).
targeted(("Illvoi Light Jammer",1)).
lasting(("Illvoi Light Jammer",1)).
continuous(("Illvoi Light Jammer",1),1,filter(target,anything),always).
change(("Illvoi Light Jammer",1),1,add(keyword("hexproof"))).
triggers(("Illvoi Light Jammer",1),enters(filter(self,anything))).
target(("Illvoi Light Jammer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Illvoi Light Jammer",1),1,all,might(traits)).
instruction(("Illvoi Light Jammer",1),1,all,might(size)).
instruction(("Illvoi Light Jammer",1),1,all,might(presence)).
instruction(("Illvoi Light Jammer",1),2,slot(1),grant("hexproof")).
printed("Illvoi Light Jammer",ability(("Illvoi Light Jammer",2))).
ability(("Illvoi Light Jammer",2),static).
continuous(("Illvoi Light Jammer",2),1,filter(attached,anything),always).
change(("Illvoi Light Jammer",2),1,boost(1,2)).
printed("Illvoi Light Jammer",ability(("Illvoi Light Jammer",3))).
ability(("Illvoi Light Jammer",3),activated).
targeted(("Illvoi Light Jammer",3)).
target(("Illvoi Light Jammer",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Illvoi Light Jammer",3),1,slot(1),attach).

card("Illvoi Operative").
legal("Illvoi Operative").
printed_size("Illvoi Operative",2,1).
mana_value("Illvoi Operative",2).
cost_symbol("Illvoi Operative",1,u).
identity("Illvoi Operative",u).
printed("Illvoi Operative",type(creature)).
printed("Illvoi Operative",subtype(creature,"Jellyfish")).
printed("Illvoi Operative",subtype(creature,"Rogue")).
printed("Illvoi Operative",color(u)).
printed("Illvoi Operative",ability(("Illvoi Operative",1))).
ability(("Illvoi Operative",1),triggered).
may_trigger(("Illvoi Operative",1),cast(you,filter(self,anything))).
instruction(("Illvoi Operative",1),1,self,put("+1/+1",1)).

card("Ilysian Caryatid").
legal("Ilysian Caryatid").
printed_size("Ilysian Caryatid",1,1).
mana_value("Ilysian Caryatid",2).
cost_symbol("Ilysian Caryatid",1,g).
identity("Ilysian Caryatid",g).
printed("Ilysian Caryatid",type(creature)).
printed("Ilysian Caryatid",subtype(creature,"Plant")).
printed("Ilysian Caryatid",color(g)).
printed("Ilysian Caryatid",ability(("Ilysian Caryatid",1))).
ability(("Ilysian Caryatid",1),activated).
tap_cost(("Ilysian Caryatid",1)).
adds(("Ilysian Caryatid",1),if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))),mana(any_color,2),mana(any_color,1))).
instruction(("Ilysian Caryatid",1),1,game,might(mana)).

card("I'm Rubber, You're Glue").
mana_value("I'm Rubber, You're Glue",2).
cost_symbol("I'm Rubber, You're Glue",1,w).
cost_symbol("I'm Rubber, You're Glue",2,w).
identity("I'm Rubber, You're Glue",w).
printed("I'm Rubber, You're Glue",type(enchantment)).
printed("I'm Rubber, You're Glue",color(w)).
printed("I'm Rubber, You're Glue",ability(("I'm Rubber, You're Glue",1))).
ability(("I'm Rubber, You're Glue",1),triggered).
may_trigger(("I'm Rubber, You're Glue",1),state(unknown)).
instruction(("I'm Rubber, You're Glue",1),1,self,move(sacrifice)).
printed("I'm Rubber, You're Glue",ability(("I'm Rubber, You're Glue",2))).
ability(("I'm Rubber, You're Glue",2),activated).
targeted(("I'm Rubber, You're Glue",2)).
cost(("I'm Rubber, You're Glue",2),unknown).
target(("I'm Rubber, You're Glue",2),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("I'm Rubber, You're Glue",2),1,1,1,roughly(ability(everyone,activated))).
target(("I'm Rubber, You're Glue",2),1,1,1,roughly(ability(everyone,triggered))).
instruction(("I'm Rubber, You're Glue",2),1,all,might(stack)).

card("Imagecrafter").
legal("Imagecrafter").
printed_size("Imagecrafter",1,1).
mana_value("Imagecrafter",1).
cost_symbol("Imagecrafter",1,u).
identity("Imagecrafter",u).
printed("Imagecrafter",type(creature)).
printed("Imagecrafter",subtype(creature,"Human")).
printed("Imagecrafter",subtype(creature,"Wizard")).
printed("Imagecrafter",color(u)).
printed("Imagecrafter",ability(("Imagecrafter",1))).
ability(("Imagecrafter",1),activated).
tap_cost(("Imagecrafter",1)).
targeted(("Imagecrafter",1)).
lasting(("Imagecrafter",1)).
choice("Imagecrafter",type,creature_types).
continuous(("Imagecrafter",1),1,filter(target,anything),always).
change(("Imagecrafter",1),1,clear(subtypes(creature))).
change(("Imagecrafter",1),1,add_chosen(type,subtypes(creature))).
target(("Imagecrafter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Imagecrafter",1),1,slot(1),might(brief(traits))).
instruction(("Imagecrafter",1),1,all,might(brief(traits))).
instruction(("Imagecrafter",1),1,slot(1),might(brief(size))).
instruction(("Imagecrafter",1),1,all,might(brief(size))).
instruction(("Imagecrafter",1),1,slot(1),might(presence)).
instruction(("Imagecrafter",1),1,all,might(presence)).
instruction(("Imagecrafter",1),1,slot(1),might(counters)).
instruction(("Imagecrafter",1),1,all,might(counters)).

card("Imaginary Friends").
mana_value("Imaginary Friends",2).
cost_symbol("Imaginary Friends",1,w).
identity("Imaginary Friends",w).
printed("Imaginary Friends",type(sorcery)).
printed("Imaginary Friends",subtype(instant,"Arcane")).
printed("Imaginary Friends",color(w)).
printed("Imaginary Friends",ability(("Imaginary Friends",1))).
ability(("Imaginary Friends",1),spell).
instruction(("Imaginary Friends",1),1,game,might(newcomers)).

card("Imaginary Friends (Plane)").
printed("Imaginary Friends (Plane)",type(plane)).
printed("Imaginary Friends (Plane)",subtype(plane,"Secret")).
printed("Imaginary Friends (Plane)",subtype(plane,"Lair")).
printed("Imaginary Friends (Plane)",ability(("Imaginary Friends (Plane)",1))).
ability(("Imaginary Friends (Plane)",1),static).
printed("Imaginary Friends (Plane)",ability(("Imaginary Friends (Plane)",2))).
ability(("Imaginary Friends (Plane)",2),triggered).

card("Imaginary Pet").
legal("Imaginary Pet").
printed_size("Imaginary Pet",4,4).
mana_value("Imaginary Pet",2).
cost_symbol("Imaginary Pet",1,u).
identity("Imaginary Pet",u).
printed("Imaginary Pet",type(creature)).
printed("Imaginary Pet",subtype(creature,"Illusion")).
printed("Imaginary Pet",color(u)).
printed("Imaginary Pet",ability(("Imaginary Pet",1))).
ability(("Imaginary Pet",1),triggered).
may_trigger(("Imaginary Pet",1),turn_begins(you)).
triggers_if(("Imaginary Pet",1),unknown).
instruction(("Imaginary Pet",1),1,self,move(bounce)).

card("Imaginary Threats").
legal("Imaginary Threats").
mana_value("Imaginary Threats",4).
cost_symbol("Imaginary Threats",1,u).
cost_symbol("Imaginary Threats",2,u).
identity("Imaginary Threats",u).
printed("Imaginary Threats",type(instant)).
printed("Imaginary Threats",color(u)).
printed("Imaginary Threats",keyword("cycling")).
printed("Imaginary Threats",ability(("Imaginary Threats",1))).
ability(("Imaginary Threats",1),spell).
targeted(("Imaginary Threats",1)).
target(("Imaginary Threats",1),1,1,1,unknown).
instruction(("Imaginary Threats",1),1,all,might(tapped)).
instruction(("Imaginary Threats",1),1,all,might(untapping)).
printed("Imaginary Threats",ability(("Imaginary Threats",2))).
ability(("Imaginary Threats",2),activated).
cost(("Imaginary Threats",2),give(discard,1,filter(self,anything))).
restriction(("Imaginary Threats",2),elsewhere).

card("Imaryll, Elfhame Elite").
legal("Imaryll, Elfhame Elite").
printed_size("Imaryll, Elfhame Elite",3,3).
mana_value("Imaryll, Elfhame Elite",4).
cost_symbol("Imaryll, Elfhame Elite",1,g).
cost_symbol("Imaryll, Elfhame Elite",2,g).
identity("Imaryll, Elfhame Elite",g).
printed("Imaryll, Elfhame Elite",supertype(legendary)).
printed("Imaryll, Elfhame Elite",type(creature)).
printed("Imaryll, Elfhame Elite",subtype(creature,"Elf")).
printed("Imaryll, Elfhame Elite",subtype(creature,"Warrior")).
printed("Imaryll, Elfhame Elite",color(g)).
printed("Imaryll, Elfhame Elite",ability(("Imaryll, Elfhame Elite",1))).
ability(("Imaryll, Elfhame Elite",1),triggered).
lasting(("Imaryll, Elfhame Elite",1)).
on_source(("Imaryll, Elfhame Elite",1)).
unmodelled(("Imaryll, Elfhame Elite",1),size,filter(target,anything)).
printed("Imaryll, Elfhame Elite",ability(("Imaryll, Elfhame Elite",2))).
ability(("Imaryll, Elfhame Elite",2),static).

card("Imbraham, Dean of Theory").
legal("Imbraham, Dean of Theory").
printed_size("Imbraham, Dean of Theory",3,3).
mana_value("Imbraham, Dean of Theory",4).
cost_symbol("Imbraham, Dean of Theory",1,u).
cost_symbol("Imbraham, Dean of Theory",2,u).
identity("Imbraham, Dean of Theory",u).
identity("Imbraham, Dean of Theory",g).
printed("Imbraham, Dean of Theory",supertype(legendary)).
printed("Imbraham, Dean of Theory",type(creature)).
printed("Imbraham, Dean of Theory",subtype(creature,"Bird")).
printed("Imbraham, Dean of Theory",subtype(creature,"Wizard")).
printed("Imbraham, Dean of Theory",color(u)).
printed("Imbraham, Dean of Theory",keyword("flying")).
printed("Imbraham, Dean of Theory",ability(("Imbraham, Dean of Theory",1))).
ability(("Imbraham, Dean of Theory",1),activated).
tap_cost(("Imbraham, Dean of Theory",1)).
cost(("Imbraham, Dean of Theory",1),x).
instruction(("Imbraham, Dean of Theory",1),1,game,might(cards)).
instruction(("Imbraham, Dean of Theory",1),1,self,might(counters)).
instruction(("Imbraham, Dean of Theory",1),1,self,might(presence)).
face_of("Imbraham, Dean of Theory","Kianne, Dean of Substance // Imbraham, Dean of Theory",2).

card("Imi Statue").
legal("Imi Statue").
mana_value("Imi Statue",3).
printed("Imi Statue",type(artifact)).
printed("Imi Statue",ability(("Imi Statue",1))).
ability(("Imi Statue",1),static).
governs(("Imi Statue",1),unread(untapping),filter(battlefield(everyone),type(artifact)),always).

card("Immaculate Magistrate").
legal("Immaculate Magistrate").
printed_size("Immaculate Magistrate",2,2).
mana_value("Immaculate Magistrate",4).
cost_symbol("Immaculate Magistrate",1,g).
identity("Immaculate Magistrate",g).
printed("Immaculate Magistrate",type(creature)).
printed("Immaculate Magistrate",subtype(creature,"Elf")).
printed("Immaculate Magistrate",subtype(creature,"Shaman")).
printed("Immaculate Magistrate",color(g)).
printed("Immaculate Magistrate",ability(("Immaculate Magistrate",1))).
ability(("Immaculate Magistrate",1),activated).
tap_cost(("Immaculate Magistrate",1)).
targeted(("Immaculate Magistrate",1)).
target(("Immaculate Magistrate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Immaculate Magistrate",1),1,slot(1),might(counters)).

card("Immard, the Stormcleaver").
legal("Immard, the Stormcleaver").
printed_size("Immard, the Stormcleaver",4,4).
mana_value("Immard, the Stormcleaver",4).
cost_symbol("Immard, the Stormcleaver",1,u).
cost_symbol("Immard, the Stormcleaver",2,r).
cost_symbol("Immard, the Stormcleaver",3,w).
identity("Immard, the Stormcleaver",w).
identity("Immard, the Stormcleaver",u).
identity("Immard, the Stormcleaver",r).
printed("Immard, the Stormcleaver",supertype(legendary)).
printed("Immard, the Stormcleaver",type(creature)).
printed("Immard, the Stormcleaver",subtype(creature,"Human")).
printed("Immard, the Stormcleaver",subtype(creature,"Soldier")).
printed("Immard, the Stormcleaver",color(w)).
printed("Immard, the Stormcleaver",color(u)).
printed("Immard, the Stormcleaver",color(r)).
printed("Immard, the Stormcleaver",ability(("Immard, the Stormcleaver",1))).
ability(("Immard, the Stormcleaver",1),triggered).
lasting(("Immard, the Stormcleaver",1)).
on_source(("Immard, the Stormcleaver",1)).
continuous(("Immard, the Stormcleaver",1),1,filter(target,anything),always).
change(("Immard, the Stormcleaver",1),1,add(keyword("lifelink"))).
change(("Immard, the Stormcleaver",1),1,add(keyword("indestructible"))).
triggers(("Immard, the Stormcleaver",1),enters(filter(self,anything))).
instruction(("Immard, the Stormcleaver",1),1,future,might(anything)).

card("Immediate Action").
legal("Immediate Action").
printed("Immediate Action",type(conspiracy)).
printed("Immediate Action",keyword("hidden agenda")).
printed("Immediate Action",ability(("Immediate Action",1))).
ability(("Immediate Action",1),static).
unmodelled(("Immediate Action",1),keyword("haste"),filter(battlefield(you),type(creature))).

card("Immersturm").
printed("Immersturm",type(plane)).
printed("Immersturm",subtype(plane,"Valla")).
printed("Immersturm",ability(("Immersturm",1))).
ability(("Immersturm",1),triggered).
targeted(("Immersturm",1)).
triggers(("Immersturm",1),enters(filter(battlefield(everyone),type(creature)))).
target(("Immersturm",1),1,1,1,roughly(any)).
instruction(("Immersturm",1),1,slot(1),might(damage)).
instruction(("Immersturm",1),1,subject,might(damage)).
instruction(("Immersturm",1),1,game,might(life)).
printed("Immersturm",ability(("Immersturm",2))).
ability(("Immersturm",2),triggered).
targeted(("Immersturm",2)).

card("Immersturm Battlefield").
mana_value("Immersturm Battlefield",2).
cost_symbol("Immersturm Battlefield",1,r).
identity("Immersturm Battlefield",r).
printed("Immersturm Battlefield",type(enchantment)).
printed("Immersturm Battlefield",subtype(enchantment,"Realm")).
printed("Immersturm Battlefield",color(r)).
printed("Immersturm Battlefield",ability(("Immersturm Battlefield",1))).
ability(("Immersturm Battlefield",1),static).
unmodelled(("Immersturm Battlefield",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Immersturm Battlefield",1),keyword("haste"),filter(battlefield(everyone),anything)).
printed("Immersturm Battlefield",ability(("Immersturm Battlefield",2))).
ability(("Immersturm Battlefield",2),activated).
targeted(("Immersturm Battlefield",2)).
target(("Immersturm Battlefield",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Immersturm Battlefield",2),1,future,might(anything)).

card("Immersturm Predator").
legal("Immersturm Predator").
printed_size("Immersturm Predator",3,3).
mana_value("Immersturm Predator",4).
cost_symbol("Immersturm Predator",1,b).
cost_symbol("Immersturm Predator",2,r).
identity("Immersturm Predator",b).
identity("Immersturm Predator",r).
printed("Immersturm Predator",type(creature)).
printed("Immersturm Predator",subtype(creature,"Vampire")).
printed("Immersturm Predator",subtype(creature,"Dragon")).
printed("Immersturm Predator",color(b)).
printed("Immersturm Predator",color(r)).
printed("Immersturm Predator",keyword("flying")).
printed("Immersturm Predator",ability(("Immersturm Predator",1))).
ability(("Immersturm Predator",1),triggered).
targeted(("Immersturm Predator",1)).
triggers(("Immersturm Predator",1),taps(filter(self,anything))).
target(("Immersturm Predator",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Immersturm Predator",1),1,slot(1),move(exile)).
instruction(("Immersturm Predator",1),2,self,put("+1/+1",1)).
other_trigger(("Immersturm Predator",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Immersturm Predator",1),1,other).
printed("Immersturm Predator",ability(("Immersturm Predator",2))).
ability(("Immersturm Predator",2),activated).
lasting(("Immersturm Predator",2)).
on_source(("Immersturm Predator",2)).
continuous(("Immersturm Predator",2),1,filter(target,anything),always).
change(("Immersturm Predator",2),1,add(keyword("indestructible"))).
cost(("Immersturm Predator",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Immersturm Predator",2),1,self,grant("indestructible")).
instruction(("Immersturm Predator",2),2,all,might(tapped)).
instruction(("Immersturm Predator",2),2,self,might(tapped)).

card("Immersturm Raider").
legal("Immersturm Raider").
printed_size("Immersturm Raider",2,1).
mana_value("Immersturm Raider",2).
cost_symbol("Immersturm Raider",1,r).
identity("Immersturm Raider",r).
printed("Immersturm Raider",type(creature)).
printed("Immersturm Raider",subtype(creature,"Demon")).
printed("Immersturm Raider",subtype(creature,"Berserker")).
printed("Immersturm Raider",color(r)).
printed("Immersturm Raider",ability(("Immersturm Raider",1))).
ability(("Immersturm Raider",1),triggered).
triggers(("Immersturm Raider",1),enters(filter(self,anything))).
instruction(("Immersturm Raider",1),1,game,might(cards)).

card("Immersturm Skullcairn").
legal("Immersturm Skullcairn").
identity("Immersturm Skullcairn",b).
identity("Immersturm Skullcairn",r).
printed("Immersturm Skullcairn",type(land)).
printed("Immersturm Skullcairn",ability(("Immersturm Skullcairn",1))).
ability(("Immersturm Skullcairn",1),static).
on_entering(("Immersturm Skullcairn",1)).
instruction(("Immersturm Skullcairn",1),1,self,tap).
printed("Immersturm Skullcairn",ability(("Immersturm Skullcairn",2))).
ability(("Immersturm Skullcairn",2),activated).
tap_cost(("Immersturm Skullcairn",2)).
adds(("Immersturm Skullcairn",2),mana(b,1)).
instruction(("Immersturm Skullcairn",2),1,game,might(mana)).
printed("Immersturm Skullcairn",ability(("Immersturm Skullcairn",3))).
ability(("Immersturm Skullcairn",3),activated).
tap_cost(("Immersturm Skullcairn",3)).
targeted(("Immersturm Skullcairn",3)).
cost(("Immersturm Skullcairn",3),give(sacrifice,1,filter(self,anything))).
target(("Immersturm Skullcairn",3),1,1,1,player(everyone)).
instruction(("Immersturm Skullcairn",3),1,slot(1),damage(3)).
instruction(("Immersturm Skullcairn",3),2,game,might(cards)).

card("Immerwolf").
legal("Immerwolf").
printed_size("Immerwolf",2,2).
mana_value("Immerwolf",3).
cost_symbol("Immerwolf",1,r).
cost_symbol("Immerwolf",2,g).
identity("Immerwolf",r).
identity("Immerwolf",g).
printed("Immerwolf",type(creature)).
printed("Immerwolf",subtype(creature,"Wolf")).
printed("Immerwolf",color(r)).
printed("Immerwolf",color(g)).
printed("Immerwolf",keyword("intimidate")).
printed("Immerwolf",ability(("Immerwolf",1))).
ability(("Immerwolf",1),static).
continuous(("Immerwolf",1),1,filter(except(battlefield(you),self),both(type(creature),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf")))),always).
change(("Immerwolf",1),1,boost(1,1)).
printed("Immerwolf",ability(("Immerwolf",2))).
ability(("Immerwolf",2),static).

card("Imminent Doom").
legal("Imminent Doom").
mana_value("Imminent Doom",3).
cost_symbol("Imminent Doom",1,r).
identity("Imminent Doom",r).
printed("Imminent Doom",type(enchantment)).
printed("Imminent Doom",color(r)).
printed("Imminent Doom",ability(("Imminent Doom",1))).
ability(("Imminent Doom",1),static).
on_entering(("Imminent Doom",1)).
instruction(("Imminent Doom",1),1,self,put("doom",1)).
printed("Imminent Doom",ability(("Imminent Doom",2))).
ability(("Imminent Doom",2),triggered).
targeted(("Imminent Doom",2)).
may_trigger(("Imminent Doom",2),cast(you,filter(self,anything))).
target(("Imminent Doom",2),1,1,1,any).
instruction(("Imminent Doom",2),1,slot(1),might(damage)).
instruction(("Imminent Doom",2),1,all,might(damage)).
instruction(("Imminent Doom",2),1,game,might(life)).
instruction(("Imminent Doom",2),2,self,put("doom",1)).

card("Immobilizer Eldrazi").
legal("Immobilizer Eldrazi").
printed_size("Immobilizer Eldrazi",2,1).
mana_value("Immobilizer Eldrazi",2).
cost_symbol("Immobilizer Eldrazi",1,r).
identity("Immobilizer Eldrazi",r).
printed("Immobilizer Eldrazi",type(creature)).
printed("Immobilizer Eldrazi",subtype(creature,"Eldrazi")).
printed("Immobilizer Eldrazi",subtype(creature,"Drone")).
printed("Immobilizer Eldrazi",keyword("devoid")).
printed("Immobilizer Eldrazi",ability(("Immobilizer Eldrazi",1))).
ability(("Immobilizer Eldrazi",1),activated).

card("Immobilizing Ink").
legal("Immobilizing Ink").
mana_value("Immobilizing Ink",2).
cost_symbol("Immobilizing Ink",1,u).
identity("Immobilizing Ink",u).
printed("Immobilizing Ink",type(enchantment)).
printed("Immobilizing Ink",subtype(enchantment,"Aura")).
printed("Immobilizing Ink",color(u)).
printed("Immobilizing Ink",keyword("enchant")).
printed("Immobilizing Ink",ability(("Immobilizing Ink",1))).
ability(("Immobilizing Ink",1),static).
enchants(("Immobilizing Ink",1)).
target(("Immobilizing Ink",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Immobilizing Ink",ability(("Immobilizing Ink",2))).
ability(("Immobilizing Ink",2),static).
governs(("Immobilizing Ink",2),stays_tapped,filter(attached,anything),always).
printed("Immobilizing Ink",ability(("Immobilizing Ink",3))).
ability(("Immobilizing Ink",3),static).
ability(("Immobilizing Ink",4),activated).
cost(("Immobilizing Ink",4),give(discard,1,filter(hand(you),anything))).
instruction(("Immobilizing Ink",4),1,self,untap).
continuous(("Immobilizing Ink",3),1,filter(attached,anything),always).
change(("Immobilizing Ink",3),1,add(ability(("Immobilizing Ink",4)))).

card("Immolating Glare").
legal("Immolating Glare").
mana_value("Immolating Glare",2).
cost_symbol("Immolating Glare",1,w).
identity("Immolating Glare",w).
printed("Immolating Glare",type(instant)).
printed("Immolating Glare",color(w)).
printed("Immolating Glare",ability(("Immolating Glare",1))).
ability(("Immolating Glare",1),spell).
targeted(("Immolating Glare",1)).
target(("Immolating Glare",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Immolating Glare",1),1,slot(1),move(destroy)).

card("Immolating Gyre").
legal("Immolating Gyre").
mana_value("Immolating Gyre",6).
cost_symbol("Immolating Gyre",1,r).
cost_symbol("Immolating Gyre",2,r).
identity("Immolating Gyre",r).
printed("Immolating Gyre",type(sorcery)).
printed("Immolating Gyre",color(r)).
printed("Immolating Gyre",ability(("Immolating Gyre",1))).
ability(("Immolating Gyre",1),spell).
instruction(("Immolating Gyre",1),1,all,might(damage)).
instruction(("Immolating Gyre",1),1,game,might(life)).

card("Immolating Souleater").
legal("Immolating Souleater").
printed_size("Immolating Souleater",1,1).
mana_value("Immolating Souleater",2).
identity("Immolating Souleater",r).
printed("Immolating Souleater",type(artifact)).
printed("Immolating Souleater",type(creature)).
printed("Immolating Souleater",subtype(creature,"Phyrexian")).
printed("Immolating Souleater",subtype(creature,"Dog")).
printed("Immolating Souleater",ability(("Immolating Souleater",1))).
ability(("Immolating Souleater",1),activated).
lasting(("Immolating Souleater",1)).
on_source(("Immolating Souleater",1)).
continuous(("Immolating Souleater",1),1,filter(target,anything),always).
change(("Immolating Souleater",1),1,boost(1,0)).
instruction(("Immolating Souleater",1),1,self,boost(1,0)).

card("Immolation").
legal("Immolation").
mana_value("Immolation",1).
cost_symbol("Immolation",1,r).
identity("Immolation",r).
printed("Immolation",type(enchantment)).
printed("Immolation",subtype(enchantment,"Aura")).
printed("Immolation",color(r)).
printed("Immolation",keyword("enchant")).
printed("Immolation",ability(("Immolation",1))).
ability(("Immolation",1),static).
enchants(("Immolation",1)).
target(("Immolation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Immolation",ability(("Immolation",2))).
ability(("Immolation",2),static).
continuous(("Immolation",2),1,filter(attached,anything),always).
change(("Immolation",2),1,boost(2,-2)).
governs(("Immolation",2),unread(shrinking),filter(attached,anything),always).

card("Immolation Shaman").
legal("Immolation Shaman").
printed_size("Immolation Shaman",1,3).
mana_value("Immolation Shaman",2).
cost_symbol("Immolation Shaman",1,r).
identity("Immolation Shaman",r).
printed("Immolation Shaman",type(creature)).
printed("Immolation Shaman",subtype(creature,"Lizard")).
printed("Immolation Shaman",subtype(creature,"Shaman")).
printed("Immolation Shaman",color(r)).
printed("Immolation Shaman",ability(("Immolation Shaman",1))).
ability(("Immolation Shaman",1),triggered).
may_trigger(("Immolation Shaman",1),mana).
may_trigger(("Immolation Shaman",1),activated).
instruction(("Immolation Shaman",1),1,self,might(damage)).
instruction(("Immolation Shaman",1),1,game,might(life)).
printed("Immolation Shaman",ability(("Immolation Shaman",2))).
ability(("Immolation Shaman",2),activated).
lasting(("Immolation Shaman",2)).
on_source(("Immolation Shaman",2)).
continuous(("Immolation Shaman",2),1,filter(target,anything),always).
change(("Immolation Shaman",2),1,boost(3,3)).
change(("Immolation Shaman",2),1,add(keyword("menace"))).
instruction(("Immolation Shaman",2),1,self,boost(3,3)).
instruction(("Immolation Shaman",2),1,self,grant("menace")).

card("Immoral Bargain").
mana_value("Immoral Bargain",3).
cost_symbol("Immoral Bargain",1,b).
cost_symbol("Immoral Bargain",2,g).
identity("Immoral Bargain",b).
identity("Immoral Bargain",g).
printed("Immoral Bargain",type(sorcery)).
printed("Immoral Bargain",color(b)).
printed("Immoral Bargain",color(g)).
printed("Immoral Bargain",ability(("Immoral Bargain",1))).
ability(("Immoral Bargain",1),spell).
targeted(("Immoral Bargain",1)).
on_casting(("Immoral Bargain",1)).
cost(("Immoral Bargain",1),x).
cost(("Immoral Bargain",1),give(sacrifice,x,filter(battlefield(everyone),type(creature)))).
target(("Immoral Bargain",1),1,x,x,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Immoral Bargain",1),1,slot(1),move(destroy)).

card("Immortal Coil").
legal("Immortal Coil").
mana_value("Immortal Coil",4).
cost_symbol("Immortal Coil",1,b).
cost_symbol("Immortal Coil",2,b).
identity("Immortal Coil",b).
printed("Immortal Coil",type(artifact)).
printed("Immortal Coil",color(b)).
printed("Immortal Coil",ability(("Immortal Coil",1))).
ability(("Immortal Coil",1),activated).
tap_cost(("Immortal Coil",1)).
cost(("Immortal Coil",1),give(exile,2,filter(graveyard(you),anything))).
instruction(("Immortal Coil",1),1,game,draw).
printed("Immortal Coil",ability(("Immortal Coil",2))).
ability(("Immortal Coil",2),static).
governs(("Immortal Coil",2),unread(damage),all,always).
printed("Immortal Coil",ability(("Immortal Coil",3))).
ability(("Immortal Coil",3),triggered).
may_trigger(("Immortal Coil",3),cards).
instruction(("Immortal Coil",3),1,game,might(rules)).

card("Immortal Obligation").
legal("Immortal Obligation").
mana_value("Immortal Obligation",2).
cost_symbol("Immortal Obligation",1,w).
identity("Immortal Obligation",w).
printed("Immortal Obligation",type(instant)).
printed("Immortal Obligation",color(w)).
printed("Immortal Obligation",ability(("Immortal Obligation",1))).
ability(("Immortal Obligation",1),spell).
targeted(("Immortal Obligation",1)).
target(("Immortal Obligation",1),1,1,1,roughly(card(unknown))).
instruction(("Immortal Obligation",1),1,future,might(anything)).

card("Immortal Phoenix").
legal("Immortal Phoenix").
printed_size("Immortal Phoenix",5,3).
mana_value("Immortal Phoenix",6).
cost_symbol("Immortal Phoenix",1,r).
cost_symbol("Immortal Phoenix",2,r).
identity("Immortal Phoenix",r).
printed("Immortal Phoenix",type(creature)).
printed("Immortal Phoenix",subtype(creature,"Phoenix")).
printed("Immortal Phoenix",color(r)).
printed("Immortal Phoenix",keyword("flying")).
printed("Immortal Phoenix",ability(("Immortal Phoenix",1))).
ability(("Immortal Phoenix",1),triggered).
triggers(("Immortal Phoenix",1),dies(filter(self,anything))).
instruction(("Immortal Phoenix",1),1,self,move(bounce)).

card("Immortal Servitude").
legal("Immortal Servitude").
mana_value("Immortal Servitude",3).
cost_symbol("Immortal Servitude",1,w).
cost_symbol("Immortal Servitude",1,b).
cost_symbol("Immortal Servitude",2,w).
cost_symbol("Immortal Servitude",2,b).
cost_symbol("Immortal Servitude",3,w).
cost_symbol("Immortal Servitude",3,b).
identity("Immortal Servitude",w).
identity("Immortal Servitude",b).
printed("Immortal Servitude",type(sorcery)).
printed("Immortal Servitude",color(w)).
printed("Immortal Servitude",color(b)).
printed("Immortal Servitude",ability(("Immortal Servitude",1))).
ability(("Immortal Servitude",1),spell).
instruction(("Immortal Servitude",1),1,future,might(anything)).
x_symbols("Immortal Servitude",1).

card("Immortus, Master of Eternity").
printed_size("Immortus, Master of Eternity",2,2).
mana_value("Immortus, Master of Eternity",4).
cost_symbol("Immortus, Master of Eternity",1,u).
cost_symbol("Immortus, Master of Eternity",2,u).
identity("Immortus, Master of Eternity",u).
printed("Immortus, Master of Eternity",supertype(legendary)).
printed("Immortus, Master of Eternity",type(creature)).
printed("Immortus, Master of Eternity",subtype(creature,"Human")).
printed("Immortus, Master of Eternity",subtype(creature,"Hero")).
printed("Immortus, Master of Eternity",subtype(creature,"Villain")).
printed("Immortus, Master of Eternity",color(u)).
printed("Immortus, Master of Eternity",ability(("Immortus, Master of Eternity",1))).
ability(("Immortus, Master of Eternity",1),activated).
tap_cost(("Immortus, Master of Eternity",1)).
adds(("Immortus, Master of Eternity",1),mana(u,stat(you,"cards_drawn"))).
spending(("Immortus, Master of Eternity",1),only_to(cast(non(type(creature))))).
instruction(("Immortus, Master of Eternity",1),1,game,might(mana)).
printed("Immortus, Master of Eternity",ability(("Immortus, Master of Eternity",2))).
ability(("Immortus, Master of Eternity",2),activated).
restriction(("Immortus, Master of Eternity",2),once).
instruction(("Immortus, Master of Eternity",2),1,game,might(cards)).
instruction(("Immortus, Master of Eternity",2),2,self,put("+1/+1",1)).

card("Immovable Rod").
legal("Immovable Rod").
mana_value("Immovable Rod",1).
cost_symbol("Immovable Rod",1,w).
identity("Immovable Rod",w).
printed("Immovable Rod",type(artifact)).
printed("Immovable Rod",color(w)).
printed("Immovable Rod",ability(("Immovable Rod",1))).
ability(("Immovable Rod",1),static).
governs(("Immovable Rod",1),unread(untapping),filter(self,anything),always).
printed("Immovable Rod",ability(("Immovable Rod",2))).
ability(("Immovable Rod",2),triggered).
triggers(("Immovable Rod",2),untaps(filter(self,anything))).
instruction(("Immovable Rod",2),1,future,might(anything)).
printed("Immovable Rod",ability(("Immovable Rod",3))).
ability(("Immovable Rod",3),activated).
tap_cost(("Immovable Rod",3)).
targeted(("Immovable Rod",3)).
lasting(("Immovable Rod",3)).
continuous(("Immovable Rod",3),1,filter(target,anything),always).
change(("Immovable Rod",3),1,clear(abilities)).
target(("Immovable Rod",3),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Immovable Rod",3),1,not_source).
instruction(("Immovable Rod",3),1,all,might(traits)).

card("Imodane, the Pyrohammer").
legal("Imodane, the Pyrohammer").
printed_size("Imodane, the Pyrohammer",4,4).
mana_value("Imodane, the Pyrohammer",4).
cost_symbol("Imodane, the Pyrohammer",1,r).
cost_symbol("Imodane, the Pyrohammer",2,r).
identity("Imodane, the Pyrohammer",r).
printed("Imodane, the Pyrohammer",supertype(legendary)).
printed("Imodane, the Pyrohammer",type(creature)).
printed("Imodane, the Pyrohammer",subtype(creature,"Human")).
printed("Imodane, the Pyrohammer",subtype(creature,"Knight")).
printed("Imodane, the Pyrohammer",color(r)).
printed("Imodane, the Pyrohammer",ability(("Imodane, the Pyrohammer",1))).
ability(("Imodane, the Pyrohammer",1),triggered).
may_trigger(("Imodane, the Pyrohammer",1),targeted).
may_trigger(("Imodane, the Pyrohammer",1),damage).
instruction(("Imodane, the Pyrohammer",1),1,all,might(damage)).
instruction(("Imodane, the Pyrohammer",1),1,game,might(life)).

card("Imodane's Recruiter").
legal("Imodane's Recruiter").
printed_size("Imodane's Recruiter",2,2).
mana_value("Imodane's Recruiter",3).
cost_symbol("Imodane's Recruiter",1,r).
identity("Imodane's Recruiter",w).
identity("Imodane's Recruiter",r).
printed("Imodane's Recruiter",type(creature)).
printed("Imodane's Recruiter",subtype(creature,"Human")).
printed("Imodane's Recruiter",subtype(creature,"Knight")).
printed("Imodane's Recruiter",color(r)).
printed("Imodane's Recruiter",ability(("Imodane's Recruiter",1))).
ability(("Imodane's Recruiter",1),triggered).
lasting(("Imodane's Recruiter",1)).
continuous(("Imodane's Recruiter",1),1,filter(battlefield(you),type(creature)),always).
change(("Imodane's Recruiter",1),1,boost(1,0)).
change(("Imodane's Recruiter",1),1,add(keyword("haste"))).
triggers(("Imodane's Recruiter",1),enters(filter(self,anything))).
instruction(("Imodane's Recruiter",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Imodane's Recruiter",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).
face_of("Imodane's Recruiter","Imodane's Recruiter // Train Troops",1).

card("Imoen, Chaotic Trickster").
printed_size("Imoen, Chaotic Trickster",3,2).
mana_value("Imoen, Chaotic Trickster",3).
cost_symbol("Imoen, Chaotic Trickster",1,u).
cost_symbol("Imoen, Chaotic Trickster",2,r).
identity("Imoen, Chaotic Trickster",u).
identity("Imoen, Chaotic Trickster",r).
printed("Imoen, Chaotic Trickster",supertype(legendary)).
printed("Imoen, Chaotic Trickster",type(creature)).
printed("Imoen, Chaotic Trickster",subtype(creature,"Human")).
printed("Imoen, Chaotic Trickster",subtype(creature,"Rogue")).
printed("Imoen, Chaotic Trickster",subtype(creature,"Wizard")).
printed("Imoen, Chaotic Trickster",color(u)).
printed("Imoen, Chaotic Trickster",color(r)).
printed("Imoen, Chaotic Trickster",ability(("Imoen, Chaotic Trickster",1))).
ability(("Imoen, Chaotic Trickster",1),static).
printed("Imoen, Chaotic Trickster",ability(("Imoen, Chaotic Trickster",2))).
ability(("Imoen, Chaotic Trickster",2),triggered).

card("Imoen, Honorable Trickster").
printed_size("Imoen, Honorable Trickster",3,2).
mana_value("Imoen, Honorable Trickster",3).
cost_symbol("Imoen, Honorable Trickster",1,w).
cost_symbol("Imoen, Honorable Trickster",2,u).
identity("Imoen, Honorable Trickster",w).
identity("Imoen, Honorable Trickster",u).
printed("Imoen, Honorable Trickster",supertype(legendary)).
printed("Imoen, Honorable Trickster",type(creature)).
printed("Imoen, Honorable Trickster",subtype(creature,"Human")).
printed("Imoen, Honorable Trickster",subtype(creature,"Rogue")).
printed("Imoen, Honorable Trickster",subtype(creature,"Wizard")).
printed("Imoen, Honorable Trickster",color(w)).
printed("Imoen, Honorable Trickster",color(u)).
printed("Imoen, Honorable Trickster",ability(("Imoen, Honorable Trickster",1))).
ability(("Imoen, Honorable Trickster",1),static).
printed("Imoen, Honorable Trickster",ability(("Imoen, Honorable Trickster",2))).
ability(("Imoen, Honorable Trickster",2),triggered).

card("Imoen, Mystic Trickster").
legal("Imoen, Mystic Trickster").
printed_size("Imoen, Mystic Trickster",2,3).
mana_value("Imoen, Mystic Trickster",3).
cost_symbol("Imoen, Mystic Trickster",1,u).
identity("Imoen, Mystic Trickster",u).
printed("Imoen, Mystic Trickster",supertype(legendary)).
printed("Imoen, Mystic Trickster",type(creature)).
printed("Imoen, Mystic Trickster",subtype(creature,"Human")).
printed("Imoen, Mystic Trickster",subtype(creature,"Rogue")).
printed("Imoen, Mystic Trickster",subtype(creature,"Wizard")).
printed("Imoen, Mystic Trickster",color(u)).
printed("Imoen, Mystic Trickster",keyword("ward")).
printed("Imoen, Mystic Trickster",keyword("choose a background")).
printed("Imoen, Mystic Trickster",ability(("Imoen, Mystic Trickster",1))).
ability(("Imoen, Mystic Trickster",1),triggered).
may_trigger(("Imoen, Mystic Trickster",1),turn_ends(you)).
triggers_if(("Imoen, Mystic Trickster",1),at_least(stat(you,"initiative"),1)).
instruction(("Imoen, Mystic Trickster",1),1,game,draw).
instruction(("Imoen, Mystic Trickster",1),2,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Imoen, Occult Trickster").
printed_size("Imoen, Occult Trickster",3,2).
mana_value("Imoen, Occult Trickster",3).
cost_symbol("Imoen, Occult Trickster",1,u).
cost_symbol("Imoen, Occult Trickster",2,b).
identity("Imoen, Occult Trickster",u).
identity("Imoen, Occult Trickster",b).
printed("Imoen, Occult Trickster",supertype(legendary)).
printed("Imoen, Occult Trickster",type(creature)).
printed("Imoen, Occult Trickster",subtype(creature,"Human")).
printed("Imoen, Occult Trickster",subtype(creature,"Rogue")).
printed("Imoen, Occult Trickster",subtype(creature,"Wizard")).
printed("Imoen, Occult Trickster",color(u)).
printed("Imoen, Occult Trickster",color(b)).
printed("Imoen, Occult Trickster",ability(("Imoen, Occult Trickster",1))).
ability(("Imoen, Occult Trickster",1),static).
printed("Imoen, Occult Trickster",ability(("Imoen, Occult Trickster",2))).
ability(("Imoen, Occult Trickster",2),triggered).

card("Imoen, Trickster Friend").
printed_size("Imoen, Trickster Friend",2,1).
mana_value("Imoen, Trickster Friend",2).
cost_symbol("Imoen, Trickster Friend",1,u).
identity("Imoen, Trickster Friend",u).
printed("Imoen, Trickster Friend",supertype(legendary)).
printed("Imoen, Trickster Friend",type(creature)).
printed("Imoen, Trickster Friend",subtype(creature,"Human")).
printed("Imoen, Trickster Friend",subtype(creature,"Rogue")).
printed("Imoen, Trickster Friend",subtype(creature,"Wizard")).
printed("Imoen, Trickster Friend",color(u)).
printed("Imoen, Trickster Friend",keyword("specialize")).
printed("Imoen, Trickster Friend",ability(("Imoen, Trickster Friend",1))).
ability(("Imoen, Trickster Friend",1),static).

card("Imoen, Wily Trickster").
printed_size("Imoen, Wily Trickster",3,2).
mana_value("Imoen, Wily Trickster",3).
cost_symbol("Imoen, Wily Trickster",1,u).
cost_symbol("Imoen, Wily Trickster",2,u).
identity("Imoen, Wily Trickster",u).
printed("Imoen, Wily Trickster",supertype(legendary)).
printed("Imoen, Wily Trickster",type(creature)).
printed("Imoen, Wily Trickster",subtype(creature,"Human")).
printed("Imoen, Wily Trickster",subtype(creature,"Rogue")).
printed("Imoen, Wily Trickster",subtype(creature,"Wizard")).
printed("Imoen, Wily Trickster",color(u)).
printed("Imoen, Wily Trickster",ability(("Imoen, Wily Trickster",1))).
ability(("Imoen, Wily Trickster",1),static).
printed("Imoen, Wily Trickster",ability(("Imoen, Wily Trickster",2))).
ability(("Imoen, Wily Trickster",2),triggered).

card("Imoen, Wise Trickster").
printed_size("Imoen, Wise Trickster",3,2).
mana_value("Imoen, Wise Trickster",3).
cost_symbol("Imoen, Wise Trickster",1,g).
cost_symbol("Imoen, Wise Trickster",2,u).
identity("Imoen, Wise Trickster",u).
identity("Imoen, Wise Trickster",g).
printed("Imoen, Wise Trickster",supertype(legendary)).
printed("Imoen, Wise Trickster",type(creature)).
printed("Imoen, Wise Trickster",subtype(creature,"Human")).
printed("Imoen, Wise Trickster",subtype(creature,"Rogue")).
printed("Imoen, Wise Trickster",subtype(creature,"Wizard")).
printed("Imoen, Wise Trickster",color(u)).
printed("Imoen, Wise Trickster",color(g)).
printed("Imoen, Wise Trickster",ability(("Imoen, Wise Trickster",1))).
ability(("Imoen, Wise Trickster",1),static).
printed("Imoen, Wise Trickster",ability(("Imoen, Wise Trickster",2))).
ability(("Imoen, Wise Trickster",2),triggered).

card("Imotekh the Stormlord").
legal("Imotekh the Stormlord").
printed_size("Imotekh the Stormlord",3,3).
mana_value("Imotekh the Stormlord",4).
cost_symbol("Imotekh the Stormlord",1,b).
cost_symbol("Imotekh the Stormlord",2,b).
identity("Imotekh the Stormlord",b).
printed("Imotekh the Stormlord",supertype(legendary)).
printed("Imotekh the Stormlord",type(artifact)).
printed("Imotekh the Stormlord",type(creature)).
printed("Imotekh the Stormlord",subtype(creature,"Necron")).
printed("Imotekh the Stormlord",color(b)).
printed("Imotekh the Stormlord",ability(("Imotekh the Stormlord",1))).
ability(("Imotekh the Stormlord",1),triggered).
may_trigger(("Imotekh the Stormlord",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Imotekh the Stormlord",1),cards).
instruction(("Imotekh the Stormlord",1),1,game,might(newcomers)).
printed("Imotekh the Stormlord",ability(("Imotekh the Stormlord",2))).
ability(("Imotekh the Stormlord",2),triggered).
targeted(("Imotekh the Stormlord",2)).
lasting(("Imotekh the Stormlord",2)).
continuous(("Imotekh the Stormlord",2),1,filter(target,anything),always).
change(("Imotekh the Stormlord",2),1,boost(2,2)).
change(("Imotekh the Stormlord",2),1,add(keyword("menace"))).
may_trigger(("Imotekh the Stormlord",2),turn_ends(you)).
target(("Imotekh the Stormlord",2),1,1,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
target_limit(("Imotekh the Stormlord",2),1,not_source).
instruction(("Imotekh the Stormlord",2),1,slot(1),boost(2,2)).
instruction(("Imotekh the Stormlord",2),1,slot(1),grant("menace")).

card("Imoti, Celebrant of Bounty").
legal("Imoti, Celebrant of Bounty").
printed_size("Imoti, Celebrant of Bounty",3,1).
mana_value("Imoti, Celebrant of Bounty",5).
cost_symbol("Imoti, Celebrant of Bounty",1,g).
cost_symbol("Imoti, Celebrant of Bounty",2,u).
identity("Imoti, Celebrant of Bounty",u).
identity("Imoti, Celebrant of Bounty",g).
printed("Imoti, Celebrant of Bounty",supertype(legendary)).
printed("Imoti, Celebrant of Bounty",type(creature)).
printed("Imoti, Celebrant of Bounty",subtype(creature,"Snake")).
printed("Imoti, Celebrant of Bounty",subtype(creature,"Druid")).
printed("Imoti, Celebrant of Bounty",color(u)).
printed("Imoti, Celebrant of Bounty",color(g)).
printed("Imoti, Celebrant of Bounty",keyword("cascade")).
printed("Imoti, Celebrant of Bounty",ability(("Imoti, Celebrant of Bounty",1))).
ability(("Imoti, Celebrant of Bounty",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Imp").
token_card("Imp").
printed_size("Imp",2,2).
printed("Imp",type(creature)).
printed("Imp",subtype(creature,"Imp")).
printed("Imp",color(r)).
printed("Imp",ability(("Imp",1))).
ability(("Imp",1),triggered).
triggers(("Imp",1),dies(filter(self,anything))).
instruction(("Imp",1),1,players(opponents),damage(2)).

card("Impact Resonance").
legal("Impact Resonance").
mana_value("Impact Resonance",2).
cost_symbol("Impact Resonance",1,r).
identity("Impact Resonance",r).
printed("Impact Resonance",type(instant)).
printed("Impact Resonance",color(r)).
printed("Impact Resonance",ability(("Impact Resonance",1))).
ability(("Impact Resonance",1),spell).
targeted(("Impact Resonance",1)).
target(("Impact Resonance",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Impact Resonance",1),1,all,might(damage)).
instruction(("Impact Resonance",1),1,game,might(life)).

card("Impact Tremors").
legal("Impact Tremors").
mana_value("Impact Tremors",2).
cost_symbol("Impact Tremors",1,r).
identity("Impact Tremors",r).
printed("Impact Tremors",type(enchantment)).
printed("Impact Tremors",color(r)).
printed("Impact Tremors",ability(("Impact Tremors",1))).
ability(("Impact Tremors",1),triggered).
triggers(("Impact Tremors",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Impact Tremors",1),1,players(opponents),damage(1)).

card("Impale").
legal("Impale").
mana_value("Impale",4).
cost_symbol("Impale",1,b).
cost_symbol("Impale",2,b).
identity("Impale",b).
printed("Impale",type(sorcery)).
printed("Impale",color(b)).
printed("Impale",ability(("Impale",1))).
ability(("Impale",1),spell).
targeted(("Impale",1)).
target(("Impale",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Impale",1),1,slot(1),move(destroy)).

card("Impaler Shrike").
legal("Impaler Shrike").
printed_size("Impaler Shrike",3,1).
mana_value("Impaler Shrike",4).
cost_symbol("Impaler Shrike",1,u).
cost_symbol("Impaler Shrike",2,u).
identity("Impaler Shrike",u).
printed("Impaler Shrike",type(creature)).
printed("Impaler Shrike",subtype(creature,"Phyrexian")).
printed("Impaler Shrike",subtype(creature,"Bird")).
printed("Impaler Shrike",color(u)).
printed("Impaler Shrike",keyword("flying")).
printed("Impaler Shrike",ability(("Impaler Shrike",1))).
ability(("Impaler Shrike",1),triggered).

card("Impassioned Orator").
legal("Impassioned Orator").
printed_size("Impassioned Orator",2,2).
mana_value("Impassioned Orator",2).
cost_symbol("Impassioned Orator",1,w).
identity("Impassioned Orator",w).
printed("Impassioned Orator",type(creature)).
printed("Impassioned Orator",subtype(creature,"Human")).
printed("Impassioned Orator",subtype(creature,"Cleric")).
printed("Impassioned Orator",color(w)).
printed("Impassioned Orator",ability(("Impassioned Orator",1))).
ability(("Impassioned Orator",1),triggered).
triggers(("Impassioned Orator",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Impassioned Orator",1),1,players(you),gain_life(1)).

card("Impatience").
legal("Impatience").
mana_value("Impatience",3).
cost_symbol("Impatience",1,r).
identity("Impatience",r).
printed("Impatience",type(enchantment)).
printed("Impatience",color(r)).
printed("Impatience",ability(("Impatience",1))).
ability(("Impatience",1),triggered).
may_trigger(("Impatience",1),turn_ends(everyone)).
triggers_if(("Impatience",1),unknown).
instruction(("Impatience",1),1,self,might(damage)).
instruction(("Impatience",1),1,game,might(life)).

card("Impatient Iguana").
printed_size("Impatient Iguana",2,1).
mana_value("Impatient Iguana",2).
cost_symbol("Impatient Iguana",1,r).
identity("Impatient Iguana",r).
printed("Impatient Iguana",type(creature)).
printed("Impatient Iguana",subtype(creature,"Lizard")).
printed("Impatient Iguana",subtype(creature,"Wizard")).
printed("Impatient Iguana",color(r)).
printed("Impatient Iguana",keyword("haste")).
printed("Impatient Iguana",ability(("Impatient Iguana",1))).
ability(("Impatient Iguana",1),static).

card("Impeccable Timing").
legal("Impeccable Timing").
mana_value("Impeccable Timing",2).
cost_symbol("Impeccable Timing",1,w).
identity("Impeccable Timing",w).
printed("Impeccable Timing",type(instant)).
printed("Impeccable Timing",color(w)).
printed("Impeccable Timing",ability(("Impeccable Timing",1))).
ability(("Impeccable Timing",1),spell).
targeted(("Impeccable Timing",1)).
target(("Impeccable Timing",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Impeccable Timing",1),1,slot(1),damage(3)).

card("Impede Momentum").
legal("Impede Momentum").
mana_value("Impede Momentum",2).
cost_symbol("Impede Momentum",1,u).
identity("Impede Momentum",u).
printed("Impede Momentum",type(sorcery)).
printed("Impede Momentum",color(u)).
printed("Impede Momentum",ability(("Impede Momentum",1))).
ability(("Impede Momentum",1),spell).
targeted(("Impede Momentum",1)).
target(("Impede Momentum",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Impede Momentum",1),1,slot(1),tap).
instruction(("Impede Momentum",1),2,slot(1),put("stun",3)).

card("Impelled Giant").
legal("Impelled Giant").
printed_size("Impelled Giant",3,3).
mana_value("Impelled Giant",6).
cost_symbol("Impelled Giant",1,r).
cost_symbol("Impelled Giant",2,r).
identity("Impelled Giant",r).
printed("Impelled Giant",type(creature)).
printed("Impelled Giant",subtype(creature,"Giant")).
printed("Impelled Giant",subtype(creature,"Warrior")).
printed("Impelled Giant",color(r)).
printed("Impelled Giant",keyword("trample")).
printed("Impelled Giant",ability(("Impelled Giant",1))).
ability(("Impelled Giant",1),activated).
lasting(("Impelled Giant",1)).
on_source(("Impelled Giant",1)).
unmodelled(("Impelled Giant",1),size,filter(target,anything)).
cost(("Impelled Giant",1),give(tap,1,filter(except(battlefield(you),self),both(color(r),type(creature))))).
instruction(("Impelled Giant",1),1,self,might(brief(size))).

card("Impending Disaster").
legal("Impending Disaster").
mana_value("Impending Disaster",2).
cost_symbol("Impending Disaster",1,r).
identity("Impending Disaster",r).
printed("Impending Disaster",type(enchantment)).
printed("Impending Disaster",color(r)).
printed("Impending Disaster",ability(("Impending Disaster",1))).
ability(("Impending Disaster",1),triggered).
may_trigger(("Impending Disaster",1),turn_begins(you)).
triggers_if(("Impending Disaster",1),at_least(count(filter(battlefield(everyone),type(land))),7)).
instruction(("Impending Disaster",1),1,all,might(presence)).
instruction(("Impending Disaster",1),1,game,might(cards)).

card("Impending Doom").
legal("Impending Doom").
mana_value("Impending Doom",3).
cost_symbol("Impending Doom",1,r).
identity("Impending Doom",r).
printed("Impending Doom",type(enchantment)).
printed("Impending Doom",subtype(enchantment,"Aura")).
printed("Impending Doom",color(r)).
printed("Impending Doom",keyword("enchant")).
printed("Impending Doom",ability(("Impending Doom",1))).
ability(("Impending Doom",1),static).
enchants(("Impending Doom",1)).
target(("Impending Doom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Impending Doom",ability(("Impending Doom",2))).
ability(("Impending Doom",2),static).
continuous(("Impending Doom",2),1,filter(attached,anything),always).
change(("Impending Doom",2),1,boost(3,3)).
printed("Impending Doom",ability(("Impending Doom",3))).
ability(("Impending Doom",3),triggered).
triggers(("Impending Doom",3),dies(filter(attached,anything))).
instruction(("Impending Doom",3),1,all,might(damage)).
instruction(("Impending Doom",3),1,game,might(life)).

card("Impending Flux").
legal("Impending Flux").
mana_value("Impending Flux",3).
cost_symbol("Impending Flux",1,r).
identity("Impending Flux",r).
printed("Impending Flux",type(sorcery)).
printed("Impending Flux",color(r)).
printed("Impending Flux",keyword("foretell")).
printed("Impending Flux",ability(("Impending Flux",1))).
ability(("Impending Flux",1),spell).
instruction(("Impending Flux",1),1,all,might(damage)).
instruction(("Impending Flux",1),1,game,might(life)).

card("Imperial Aerosaur").
legal("Imperial Aerosaur").
printed_size("Imperial Aerosaur",3,3).
mana_value("Imperial Aerosaur",4).
cost_symbol("Imperial Aerosaur",1,w).
identity("Imperial Aerosaur",w).
printed("Imperial Aerosaur",type(creature)).
printed("Imperial Aerosaur",subtype(creature,"Dinosaur")).
printed("Imperial Aerosaur",color(w)).
printed("Imperial Aerosaur",keyword("flying")).
printed("Imperial Aerosaur",ability(("Imperial Aerosaur",1))).
ability(("Imperial Aerosaur",1),triggered).
targeted(("Imperial Aerosaur",1)).
lasting(("Imperial Aerosaur",1)).
continuous(("Imperial Aerosaur",1),1,filter(target,anything),always).
change(("Imperial Aerosaur",1),1,boost(1,1)).
change(("Imperial Aerosaur",1),1,add(keyword("flying"))).
triggers(("Imperial Aerosaur",1),enters(filter(self,anything))).
target(("Imperial Aerosaur",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Imperial Aerosaur",1),1,not_source).
instruction(("Imperial Aerosaur",1),1,slot(1),boost(1,1)).
instruction(("Imperial Aerosaur",1),1,slot(1),grant("flying")).

card("Imperial Blademaster").
printed_size("Imperial Blademaster",2,3).
mana_value("Imperial Blademaster",3).
cost_symbol("Imperial Blademaster",1,r).
cost_symbol("Imperial Blademaster",2,w).
identity("Imperial Blademaster",w).
identity("Imperial Blademaster",r).
printed("Imperial Blademaster",type(creature)).
printed("Imperial Blademaster",subtype(creature,"Human")).
printed("Imperial Blademaster",subtype(creature,"Samurai")).
printed("Imperial Blademaster",color(w)).
printed("Imperial Blademaster",color(r)).
printed("Imperial Blademaster",keyword("double strike")).
printed("Imperial Blademaster",ability(("Imperial Blademaster",1))).
ability(("Imperial Blademaster",1),triggered).

card("Imperial Ceratops").
legal("Imperial Ceratops").
printed_size("Imperial Ceratops",3,5).
mana_value("Imperial Ceratops",5).
cost_symbol("Imperial Ceratops",1,w).
identity("Imperial Ceratops",w).
printed("Imperial Ceratops",type(creature)).
printed("Imperial Ceratops",subtype(creature,"Dinosaur")).
printed("Imperial Ceratops",color(w)).
printed("Imperial Ceratops",ability(("Imperial Ceratops",1))).
ability(("Imperial Ceratops",1),triggered).
may_trigger(("Imperial Ceratops",1),damage).
instruction(("Imperial Ceratops",1),1,players(you),gain_life(2)).

card("Imperial Cosmographer").
printed_size("Imperial Cosmographer",2,3).
mana_value("Imperial Cosmographer",3).
cost_symbol("Imperial Cosmographer",1,u).
identity("Imperial Cosmographer",u).
printed("Imperial Cosmographer",type(creature)).
printed("Imperial Cosmographer",subtype(creature,"Kree")).
printed("Imperial Cosmographer",subtype(creature,"Scientist")).
printed("Imperial Cosmographer",color(u)).
printed("Imperial Cosmographer",keyword("vigilance")).
printed("Imperial Cosmographer",ability(("Imperial Cosmographer",1))).
ability(("Imperial Cosmographer",1),triggered).
may_trigger(("Imperial Cosmographer",1),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Imperial Cosmographer",1),1,self,put("+1/+1",2)).

card("Imperial Edict").
legal("Imperial Edict").
mana_value("Imperial Edict",2).
cost_symbol("Imperial Edict",1,b).
identity("Imperial Edict",b).
printed("Imperial Edict",type(sorcery)).
printed("Imperial Edict",color(b)).
printed("Imperial Edict",ability(("Imperial Edict",1))).
ability(("Imperial Edict",1),spell).
targeted(("Imperial Edict",1)).
target(("Imperial Edict",1),1,1,1,player(opponents)).
instruction(("Imperial Edict",1),1,all,might(presence)).
instruction(("Imperial Edict",1),1,game,might(cards)).

card("Imperial Hellkite").
legal("Imperial Hellkite").
printed_size("Imperial Hellkite",6,6).
mana_value("Imperial Hellkite",7).
cost_symbol("Imperial Hellkite",1,r).
cost_symbol("Imperial Hellkite",2,r).
identity("Imperial Hellkite",r).
printed("Imperial Hellkite",type(creature)).
printed("Imperial Hellkite",subtype(creature,"Dragon")).
printed("Imperial Hellkite",color(r)).
printed("Imperial Hellkite",keyword("flying")).
printed("Imperial Hellkite",keyword("morph")).
printed("Imperial Hellkite",ability(("Imperial Hellkite",1))).
ability(("Imperial Hellkite",1),triggered).

card("Imperial Lancer").
legal("Imperial Lancer").
printed_size("Imperial Lancer",1,1).
mana_value("Imperial Lancer",1).
cost_symbol("Imperial Lancer",1,w).
identity("Imperial Lancer",w).
printed("Imperial Lancer",type(creature)).
printed("Imperial Lancer",subtype(creature,"Human")).
printed("Imperial Lancer",subtype(creature,"Knight")).
printed("Imperial Lancer",color(w)).
printed("Imperial Lancer",ability(("Imperial Lancer",1))).
ability(("Imperial Lancer",1),static).
continuous(("Imperial Lancer",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Dinosaur")))).
change(("Imperial Lancer",1),1,add(keyword("double strike"))).

card("Imperial Mask").
legal("Imperial Mask").
mana_value("Imperial Mask",5).
cost_symbol("Imperial Mask",1,w).
identity("Imperial Mask",w).
printed("Imperial Mask",type(enchantment)).
printed("Imperial Mask",color(w)).
printed("Imperial Mask",ability(("Imperial Mask",1))).
ability(("Imperial Mask",1),triggered).
triggers(("Imperial Mask",1),enters(filter(self,anything))).
triggers_if(("Imperial Mask",1),unknown).
instruction(("Imperial Mask",1),1,future,might(anything)).
printed("Imperial Mask",ability(("Imperial Mask",2))).
ability(("Imperial Mask",2),static).
governs(("Imperial Mask",2),hexproof,players(you),always).

card("Imperial Moth").
legal("Imperial Moth").
printed_size("Imperial Moth",2,4).
mana_value("Imperial Moth",4).
costless("Imperial Moth").
identity("Imperial Moth",w).
printed("Imperial Moth",type(enchantment)).
printed("Imperial Moth",type(creature)).
printed("Imperial Moth",subtype(creature,"Insect")).
printed("Imperial Moth",color(w)).
printed("Imperial Moth",keyword("flying")).
face_of("Imperial Moth","Befriending the Moths // Imperial Moth",2).

card("Imperial Oath").
legal("Imperial Oath").
mana_value("Imperial Oath",6).
cost_symbol("Imperial Oath",1,w).
identity("Imperial Oath",w).
printed("Imperial Oath",type(sorcery)).
printed("Imperial Oath",color(w)).
printed("Imperial Oath",ability(("Imperial Oath",1))).
ability(("Imperial Oath",1),spell).
instruction(("Imperial Oath",1),1,game,might(newcomers)).

card("Imperial Outrider").
legal("Imperial Outrider").
printed_size("Imperial Outrider",1,5).
mana_value("Imperial Outrider",4).
cost_symbol("Imperial Outrider",1,w).
identity("Imperial Outrider",w).
printed("Imperial Outrider",type(creature)).
printed("Imperial Outrider",subtype(creature,"Human")).
printed("Imperial Outrider",subtype(creature,"Knight")).
printed("Imperial Outrider",color(w)).

card("Imperial Recovery Unit").
legal("Imperial Recovery Unit").
printed_size("Imperial Recovery Unit",3,4).
mana_value("Imperial Recovery Unit",3).
cost_symbol("Imperial Recovery Unit",1,w).
identity("Imperial Recovery Unit",w).
printed("Imperial Recovery Unit",type(artifact)).
printed("Imperial Recovery Unit",subtype(artifact,"Vehicle")).
printed("Imperial Recovery Unit",color(w)).
printed("Imperial Recovery Unit",keyword("crew")).
printed("Imperial Recovery Unit",ability(("Imperial Recovery Unit",1))).
ability(("Imperial Recovery Unit",1),triggered).
targeted(("Imperial Recovery Unit",1)).
printed("Imperial Recovery Unit",ability(("Imperial Recovery Unit",2))).
ability(("Imperial Recovery Unit",2),activated).
lasting(("Imperial Recovery Unit",2)).
on_source(("Imperial Recovery Unit",2)).
continuous(("Imperial Recovery Unit",2),1,filter(target,anything),always).
change(("Imperial Recovery Unit",2),1,add(type(artifact))).
change(("Imperial Recovery Unit",2),1,add(type(creature))).
cost(("Imperial Recovery Unit",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Imperial Recovery Unit",2),1,self,begin(turn)).
instruction(("Imperial Recovery Unit",2),1,self,otherwise(brief(traits))).
instruction(("Imperial Recovery Unit",2),1,self,otherwise(brief(size))).
instruction(("Imperial Recovery Unit",2),1,self,otherwise(presence)).
instruction(("Imperial Recovery Unit",2),1,self,otherwise(counters)).

card("Imperial Recruiter").
legal("Imperial Recruiter").
printed_size("Imperial Recruiter",1,1).
mana_value("Imperial Recruiter",3).
cost_symbol("Imperial Recruiter",1,r).
identity("Imperial Recruiter",r).
printed("Imperial Recruiter",type(creature)).
printed("Imperial Recruiter",subtype(creature,"Human")).
printed("Imperial Recruiter",subtype(creature,"Advisor")).
printed("Imperial Recruiter",color(r)).
printed("Imperial Recruiter",ability(("Imperial Recruiter",1))).
ability(("Imperial Recruiter",1),triggered).
triggers(("Imperial Recruiter",1),enters(filter(self,anything))).
instruction(("Imperial Recruiter",1),1,game,might(cards)).

card("Imperial Seal").
legal("Imperial Seal").
mana_value("Imperial Seal",1).
cost_symbol("Imperial Seal",1,b).
identity("Imperial Seal",b).
printed("Imperial Seal",type(sorcery)).
printed("Imperial Seal",color(b)).
printed("Imperial Seal",ability(("Imperial Seal",1))).
ability(("Imperial Seal",1),spell).
instruction(("Imperial Seal",1),1,future,might(anything)).
instruction(("Imperial Seal",1),2,players(you),lose_life(2)).

card("Imperial Subduer").
legal("Imperial Subduer").
printed_size("Imperial Subduer",3,2).
mana_value("Imperial Subduer",3).
cost_symbol("Imperial Subduer",1,w).
identity("Imperial Subduer",w).
printed("Imperial Subduer",type(creature)).
printed("Imperial Subduer",subtype(creature,"Human")).
printed("Imperial Subduer",subtype(creature,"Samurai")).
printed("Imperial Subduer",color(w)).
printed("Imperial Subduer",ability(("Imperial Subduer",1))).
ability(("Imperial Subduer",1),triggered).
targeted(("Imperial Subduer",1)).

card("Imperiosaur").
legal("Imperiosaur").
printed_size("Imperiosaur",5,5).
mana_value("Imperiosaur",4).
cost_symbol("Imperiosaur",1,g).
cost_symbol("Imperiosaur",2,g).
identity("Imperiosaur",g).
printed("Imperiosaur",type(creature)).
printed("Imperiosaur",subtype(creature,"Dinosaur")).
printed("Imperiosaur",color(g)).
printed("Imperiosaur",ability(("Imperiosaur",1))).
ability(("Imperiosaur",1),static).

card("Imperious Inkmage").
printed_size("Imperious Inkmage",3,3).
mana_value("Imperious Inkmage",3).
cost_symbol("Imperious Inkmage",1,w).
cost_symbol("Imperious Inkmage",2,b).
identity("Imperious Inkmage",w).
identity("Imperious Inkmage",b).
printed("Imperious Inkmage",type(creature)).
printed("Imperious Inkmage",subtype(creature,"Orc")).
printed("Imperious Inkmage",subtype(creature,"Warlock")).
printed("Imperious Inkmage",color(w)).
printed("Imperious Inkmage",color(b)).
printed("Imperious Inkmage",keyword("vigilance")).
printed("Imperious Inkmage",ability(("Imperious Inkmage",1))).
ability(("Imperious Inkmage",1),triggered).
triggers(("Imperious Inkmage",1),enters(filter(self,anything))).
instruction(("Imperious Inkmage",1),1,game,might(cards)).

card("Imperious Mindbreaker").
legal("Imperious Mindbreaker").
printed_size("Imperious Mindbreaker",1,4).
mana_value("Imperious Mindbreaker",3).
cost_symbol("Imperious Mindbreaker",1,u).
cost_symbol("Imperious Mindbreaker",2,u).
identity("Imperious Mindbreaker",u).
printed("Imperious Mindbreaker",type(creature)).
printed("Imperious Mindbreaker",subtype(creature,"Human")).
printed("Imperious Mindbreaker",subtype(creature,"Wizard")).
printed("Imperious Mindbreaker",color(u)).
printed("Imperious Mindbreaker",keyword("soulbond")).
printed("Imperious Mindbreaker",ability(("Imperious Mindbreaker",1))).
ability(("Imperious Mindbreaker",1),static).
unmodelled(("Imperious Mindbreaker",1),nonmana_abilities,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Imperious Oligarch").
legal("Imperious Oligarch").
printed_size("Imperious Oligarch",2,1).
mana_value("Imperious Oligarch",2).
cost_symbol("Imperious Oligarch",1,w).
cost_symbol("Imperious Oligarch",2,b).
identity("Imperious Oligarch",w).
identity("Imperious Oligarch",b).
printed("Imperious Oligarch",type(creature)).
printed("Imperious Oligarch",subtype(creature,"Human")).
printed("Imperious Oligarch",subtype(creature,"Cleric")).
printed("Imperious Oligarch",color(w)).
printed("Imperious Oligarch",color(b)).
printed("Imperious Oligarch",keyword("vigilance")).
printed("Imperious Oligarch",keyword("afterlife")).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Imperious Perfect").
legal("Imperious Perfect").
printed_size("Imperious Perfect",2,2).
mana_value("Imperious Perfect",3).
cost_symbol("Imperious Perfect",1,g).
identity("Imperious Perfect",g).
printed("Imperious Perfect",type(creature)).
printed("Imperious Perfect",subtype(creature,"Elf")).
printed("Imperious Perfect",subtype(creature,"Warrior")).
printed("Imperious Perfect",color(g)).
printed("Imperious Perfect",ability(("Imperious Perfect",1))).
ability(("Imperious Perfect",1),static).
continuous(("Imperious Perfect",1),1,filter(except(battlefield(you),self),subtype(creature,"Elf")),always).
change(("Imperious Perfect",1),1,boost(1,1)).
printed("Imperious Perfect",ability(("Imperious Perfect",2))).
ability(("Imperious Perfect",2),activated).
tap_cost(("Imperious Perfect",2)).
instruction(("Imperious Perfect",2),1,game,might(newcomers)).

card("Impervious Greatwurm").
legal("Impervious Greatwurm").
printed_size("Impervious Greatwurm",16,16).
mana_value("Impervious Greatwurm",10).
cost_symbol("Impervious Greatwurm",1,g).
cost_symbol("Impervious Greatwurm",2,g).
cost_symbol("Impervious Greatwurm",3,g).
identity("Impervious Greatwurm",g).
printed("Impervious Greatwurm",type(creature)).
printed("Impervious Greatwurm",subtype(creature,"Wurm")).
printed("Impervious Greatwurm",color(g)).
printed("Impervious Greatwurm",keyword("convoke")).
printed("Impervious Greatwurm",keyword("indestructible")).

card("Impetuous Devils").
legal("Impetuous Devils").
printed_size("Impetuous Devils",6,1).
mana_value("Impetuous Devils",4).
cost_symbol("Impetuous Devils",1,r).
cost_symbol("Impetuous Devils",2,r).
identity("Impetuous Devils",r).
printed("Impetuous Devils",type(creature)).
printed("Impetuous Devils",subtype(creature,"Devil")).
printed("Impetuous Devils",color(r)).
printed("Impetuous Devils",keyword("trample")).
printed("Impetuous Devils",keyword("haste")).
printed("Impetuous Devils",ability(("Impetuous Devils",1))).
ability(("Impetuous Devils",1),triggered).
targeted(("Impetuous Devils",1)).
printed("Impetuous Devils",ability(("Impetuous Devils",2))).
ability(("Impetuous Devils",2),triggered).
may_trigger(("Impetuous Devils",2),turn_ends(everyone)).
instruction(("Impetuous Devils",2),1,self,move(sacrifice)).

card("Impetuous Lootmonger").
printed_size("Impetuous Lootmonger",2,2).
mana_value("Impetuous Lootmonger",2).
cost_symbol("Impetuous Lootmonger",1,r).
identity("Impetuous Lootmonger",r).
printed("Impetuous Lootmonger",type(creature)).
printed("Impetuous Lootmonger",subtype(creature,"Human")).
printed("Impetuous Lootmonger",subtype(creature,"Rogue")).
printed("Impetuous Lootmonger",color(r)).
printed("Impetuous Lootmonger",keyword("first strike")).
printed("Impetuous Lootmonger",ability(("Impetuous Lootmonger",1))).
ability(("Impetuous Lootmonger",1),triggered).
targeted(("Impetuous Lootmonger",1)).
triggers(("Impetuous Lootmonger",1),enters(filter(self,anything))).
target(("Impetuous Lootmonger",1),1,1,1,player(opponents)).
instruction(("Impetuous Lootmonger",1),1,game,might(cards)).
printed("Impetuous Lootmonger",ability(("Impetuous Lootmonger",2))).
ability(("Impetuous Lootmonger",2),triggered).
may_trigger(("Impetuous Lootmonger",2),cast(you,filter(self,anything))).
instruction(("Impetuous Lootmonger",2),1,game,might(newcomers)).

card("Impetuous Protege").
legal("Impetuous Protege").
printed_size("Impetuous Protege",0,4).
mana_value("Impetuous Protege",3).
cost_symbol("Impetuous Protege",1,r).
identity("Impetuous Protege",r).
printed("Impetuous Protege",type(creature)).
printed("Impetuous Protege",subtype(creature,"Human")).
printed("Impetuous Protege",subtype(creature,"Warrior")).
printed("Impetuous Protege",color(r)).
printed("Impetuous Protege",keyword("partner")).
printed("Impetuous Protege",ability(("Impetuous Protege",1))).
ability(("Impetuous Protege",1),triggered).
lasting(("Impetuous Protege",1)).
on_source(("Impetuous Protege",1)).
unmodelled(("Impetuous Protege",1),size,filter(target,anything)).

card("Impetuous Sunchaser").
legal("Impetuous Sunchaser").
printed_size("Impetuous Sunchaser",1,1).
mana_value("Impetuous Sunchaser",2).
cost_symbol("Impetuous Sunchaser",1,r).
identity("Impetuous Sunchaser",r).
printed("Impetuous Sunchaser",type(creature)).
printed("Impetuous Sunchaser",subtype(creature,"Human")).
printed("Impetuous Sunchaser",subtype(creature,"Soldier")).
printed("Impetuous Sunchaser",color(r)).
printed("Impetuous Sunchaser",keyword("flying")).
printed("Impetuous Sunchaser",keyword("haste")).
printed("Impetuous Sunchaser",ability(("Impetuous Sunchaser",1))).
ability(("Impetuous Sunchaser",1),static).

card("Implement of Combustion").
legal("Implement of Combustion").
mana_value("Implement of Combustion",1).
identity("Implement of Combustion",r).
printed("Implement of Combustion",type(artifact)).
printed("Implement of Combustion",ability(("Implement of Combustion",1))).
ability(("Implement of Combustion",1),activated).
targeted(("Implement of Combustion",1)).
cost(("Implement of Combustion",1),give(sacrifice,1,filter(self,anything))).
target(("Implement of Combustion",1),1,1,1,player(everyone)).
target(("Implement of Combustion",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Implement of Combustion",1),1,slot(1),damage(1)).
printed("Implement of Combustion",ability(("Implement of Combustion",2))).
ability(("Implement of Combustion",2),triggered).
triggers(("Implement of Combustion",2),dies(filter(self,anything))).
instruction(("Implement of Combustion",2),1,game,draw).

card("Implement of Examination").
legal("Implement of Examination").
mana_value("Implement of Examination",3).
identity("Implement of Examination",u).
printed("Implement of Examination",type(artifact)).
printed("Implement of Examination",ability(("Implement of Examination",1))).
ability(("Implement of Examination",1),activated).
cost(("Implement of Examination",1),give(sacrifice,1,filter(self,anything))).
instruction(("Implement of Examination",1),1,game,draw).
printed("Implement of Examination",ability(("Implement of Examination",2))).
ability(("Implement of Examination",2),triggered).
triggers(("Implement of Examination",2),dies(filter(self,anything))).
instruction(("Implement of Examination",2),1,game,draw).

card("Implement of Ferocity").
legal("Implement of Ferocity").
mana_value("Implement of Ferocity",1).
identity("Implement of Ferocity",g).
printed("Implement of Ferocity",type(artifact)).
printed("Implement of Ferocity",ability(("Implement of Ferocity",1))).
ability(("Implement of Ferocity",1),activated).
targeted(("Implement of Ferocity",1)).
cost(("Implement of Ferocity",1),give(sacrifice,1,filter(self,anything))).
target(("Implement of Ferocity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Implement of Ferocity",1),1,slot(1),put("+1/+1",1)).
printed("Implement of Ferocity",ability(("Implement of Ferocity",2))).
ability(("Implement of Ferocity",2),triggered).
triggers(("Implement of Ferocity",2),dies(filter(self,anything))).
instruction(("Implement of Ferocity",2),1,game,draw).

card("Implement of Improvement").
legal("Implement of Improvement").
mana_value("Implement of Improvement",1).
identity("Implement of Improvement",w).
printed("Implement of Improvement",type(artifact)).
printed("Implement of Improvement",ability(("Implement of Improvement",1))).
ability(("Implement of Improvement",1),activated).
cost(("Implement of Improvement",1),give(sacrifice,1,filter(self,anything))).
instruction(("Implement of Improvement",1),1,players(you),gain_life(2)).
printed("Implement of Improvement",ability(("Implement of Improvement",2))).
ability(("Implement of Improvement",2),triggered).
triggers(("Implement of Improvement",2),dies(filter(self,anything))).
instruction(("Implement of Improvement",2),1,game,draw).

card("Implement of Malice").
legal("Implement of Malice").
mana_value("Implement of Malice",2).
identity("Implement of Malice",b).
printed("Implement of Malice",type(artifact)).
printed("Implement of Malice",ability(("Implement of Malice",1))).
ability(("Implement of Malice",1),activated).
targeted(("Implement of Malice",1)).
cost(("Implement of Malice",1),give(sacrifice,1,filter(self,anything))).
target(("Implement of Malice",1),1,1,1,player(everyone)).
instruction(("Implement of Malice",1),1,game,might(cards)).
printed("Implement of Malice",ability(("Implement of Malice",2))).
ability(("Implement of Malice",2),triggered).
triggers(("Implement of Malice",2),dies(filter(self,anything))).
instruction(("Implement of Malice",2),1,game,draw).

card("Implements of Sacrifice").
legal("Implements of Sacrifice").
mana_value("Implements of Sacrifice",2).
printed("Implements of Sacrifice",type(artifact)).
printed("Implements of Sacrifice",ability(("Implements of Sacrifice",1))).
ability(("Implements of Sacrifice",1),activated).
tap_cost(("Implements of Sacrifice",1)).
adds(("Implements of Sacrifice",1),mana(any_color,2)).
sacrifices_source(("Implements of Sacrifice",1)).
cost(("Implements of Sacrifice",1),give(sacrifice,1,filter(self,anything))).
instruction(("Implements of Sacrifice",1),1,game,might(mana)).

card("Implode").
legal("Implode").
mana_value("Implode",5).
cost_symbol("Implode",1,r).
identity("Implode",r).
printed("Implode",type(sorcery)).
printed("Implode",color(r)).
printed("Implode",ability(("Implode",1))).
ability(("Implode",1),spell).
targeted(("Implode",1)).
target(("Implode",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Implode",1),1,slot(1),move(destroy)).
instruction(("Implode",1),2,game,draw).

card("Impolite Entrance").
mana_value("Impolite Entrance",1).
cost_symbol("Impolite Entrance",1,r).
identity("Impolite Entrance",r).
printed("Impolite Entrance",type(sorcery)).
printed("Impolite Entrance",color(r)).
printed("Impolite Entrance",ability(("Impolite Entrance",1))).
ability(("Impolite Entrance",1),spell).
targeted(("Impolite Entrance",1)).
lasting(("Impolite Entrance",1)).
continuous(("Impolite Entrance",1),1,filter(target,anything),always).
change(("Impolite Entrance",1),1,add(keyword("trample"))).
change(("Impolite Entrance",1),1,add(keyword("haste"))).
target(("Impolite Entrance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Impolite Entrance",1),1,slot(1),grant("trample")).
instruction(("Impolite Entrance",1),1,slot(1),grant("haste")).
instruction(("Impolite Entrance",1),2,game,draw).

card("Impose Hierarchy").
mana_value("Impose Hierarchy",2).
cost_symbol("Impose Hierarchy",1,b).
identity("Impose Hierarchy",b).
printed("Impose Hierarchy",type(instant)).
printed("Impose Hierarchy",color(b)).
printed("Impose Hierarchy",ability(("Impose Hierarchy",1))).
ability(("Impose Hierarchy",1),spell).
targeted(("Impose Hierarchy",1)).
target(("Impose Hierarchy",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,5)))))).
instruction(("Impose Hierarchy",1),1,slot(1),move(destroy)).
instruction(("Impose Hierarchy",1),2,game,might(life)).

card("Imposing Grandeur").
legal("Imposing Grandeur").
mana_value("Imposing Grandeur",5).
cost_symbol("Imposing Grandeur",1,r).
identity("Imposing Grandeur",r).
printed("Imposing Grandeur",type(sorcery)).
printed("Imposing Grandeur",color(r)).
printed("Imposing Grandeur",ability(("Imposing Grandeur",1))).
ability(("Imposing Grandeur",1),spell).
instruction(("Imposing Grandeur",1),1,game,might(cards)).

card("Imposing Sovereign").
legal("Imposing Sovereign").
printed_size("Imposing Sovereign",2,1).
mana_value("Imposing Sovereign",2).
cost_symbol("Imposing Sovereign",1,w).
identity("Imposing Sovereign",w).
printed("Imposing Sovereign",type(creature)).
printed("Imposing Sovereign",subtype(creature,"Human")).
printed("Imposing Sovereign",subtype(creature,"Noble")).
printed("Imposing Sovereign",color(w)).
printed("Imposing Sovereign",ability(("Imposing Sovereign",1))).
ability(("Imposing Sovereign",1),static).
governs(("Imposing Sovereign",1),enters_tapped,filter(battlefield(opponents),type(creature)),always).

card("Imposing Vantasaur").
legal("Imposing Vantasaur").
printed_size("Imposing Vantasaur",3,6).
mana_value("Imposing Vantasaur",6).
cost_symbol("Imposing Vantasaur",1,w).
identity("Imposing Vantasaur",w).
printed("Imposing Vantasaur",type(creature)).
printed("Imposing Vantasaur",subtype(creature,"Dinosaur")).
printed("Imposing Vantasaur",color(w)).
printed("Imposing Vantasaur",keyword("vigilance")).
printed("Imposing Vantasaur",keyword("cycling")).
printed("Imposing Vantasaur",ability(("Imposing Vantasaur",1))).
ability(("Imposing Vantasaur",1),activated).
cost(("Imposing Vantasaur",1),give(discard,1,filter(self,anything))).
restriction(("Imposing Vantasaur",1),elsewhere).

card("Imposing Visage").
legal("Imposing Visage").
mana_value("Imposing Visage",1).
cost_symbol("Imposing Visage",1,r).
identity("Imposing Visage",r).
printed("Imposing Visage",type(enchantment)).
printed("Imposing Visage",subtype(enchantment,"Aura")).
printed("Imposing Visage",color(r)).
printed("Imposing Visage",keyword("enchant")).
printed("Imposing Visage",ability(("Imposing Visage",1))).
ability(("Imposing Visage",1),static).
enchants(("Imposing Visage",1)).
target(("Imposing Visage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Imposing Visage",ability(("Imposing Visage",2))).
ability(("Imposing Visage",2),static).
continuous(("Imposing Visage",2),1,filter(attached,anything),always).
change(("Imposing Visage",2),1,add(keyword("menace"))).

card("Impossible Inferno").
legal("Impossible Inferno").
mana_value("Impossible Inferno",5).
cost_symbol("Impossible Inferno",1,r).
identity("Impossible Inferno",r).
printed("Impossible Inferno",type(instant)).
printed("Impossible Inferno",color(r)).
printed("Impossible Inferno",ability(("Impossible Inferno",1))).
ability(("Impossible Inferno",1),spell).
targeted(("Impossible Inferno",1)).
target(("Impossible Inferno",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Impossible Inferno",1),1,slot(1),damage(6)).
instruction(("Impossible Inferno",1),2,game,might(cards)).
guard(("Impossible Inferno",1),2,only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).

card("Impossible Man").
printed_size("Impossible Man",1,4).
mana_value("Impossible Man",3).
cost_symbol("Impossible Man",1,u).
identity("Impossible Man",u).
printed("Impossible Man",supertype(legendary)).
printed("Impossible Man",type(creature)).
printed("Impossible Man",subtype(creature,"Alien")).
printed("Impossible Man",subtype(creature,"Shapeshifter")).
printed("Impossible Man",color(u)).
printed("Impossible Man",keyword("flying")).
printed("Impossible Man",ability(("Impossible Man",1))).
ability(("Impossible Man",1),activated).
targeted(("Impossible Man",1)).
lasting(("Impossible Man",1)).
on_source(("Impossible Man",1)).
unmodelled(("Impossible Man",1),types,filter(target,anything)).
unmodelled(("Impossible Man",1),colors,filter(target,anything)).
unmodelled(("Impossible Man",1),abilities,filter(target,anything)).
unmodelled(("Impossible Man",1),size,filter(target,anything)).
unmodelled(("Impossible Man",1),name,filter(target,anything)).
target(("Impossible Man",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Impossible Man",1),1,not_source).
instruction(("Impossible Man",1),1,future,might(anything)).
copy_exception("Impossible Man",keep_name).

card("Imposter Mech").
legal("Imposter Mech").
printed_size("Imposter Mech",3,1).
mana_value("Imposter Mech",2).
cost_symbol("Imposter Mech",1,u).
identity("Imposter Mech",u).
printed("Imposter Mech",type(artifact)).
printed("Imposter Mech",subtype(artifact,"Vehicle")).
printed("Imposter Mech",color(u)).
printed("Imposter Mech",keyword("crew")).
printed("Imposter Mech",ability(("Imposter Mech",1))).
ability(("Imposter Mech",1),static).
on_entering(("Imposter Mech",1)).
enters_as_copy(("Imposter Mech",1),filter(battlefield(opponents),type(creature))).
ability(("Imposter Mech",3),activated).
lasting(("Imposter Mech",3)).
on_source(("Imposter Mech",3)).
continuous(("Imposter Mech",3),1,filter(target,anything),always).
change(("Imposter Mech",3),1,add(type(artifact))).
change(("Imposter Mech",3),1,add(type(creature))).
cost(("Imposter Mech",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Imposter Mech",3),1,self,begin(turn)).
instruction(("Imposter Mech",3),1,self,otherwise(brief(traits))).
instruction(("Imposter Mech",3),1,self,otherwise(brief(size))).
instruction(("Imposter Mech",3),1,self,otherwise(presence)).
instruction(("Imposter Mech",3),1,self,otherwise(counters)).
copy_exception("Imposter Mech",clear(types)).
copy_exception("Imposter Mech",clear(subtypes(artifact))).
copy_exception("Imposter Mech",add(subtype(artifact,"Vehicle"))).
copy_exception("Imposter Mech",add(type(artifact))).
copy_exception("Imposter Mech",add(keyword("crew"))).
copy_exception("Imposter Mech",add(ability(("Imposter Mech",3)))).
printed("Imposter Mech",ability(("Imposter Mech",2))).
ability(("Imposter Mech",2),activated).
lasting(("Imposter Mech",2)).
on_source(("Imposter Mech",2)).
continuous(("Imposter Mech",2),1,filter(target,anything),always).
change(("Imposter Mech",2),1,add(type(artifact))).
change(("Imposter Mech",2),1,add(type(creature))).
cost(("Imposter Mech",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Imposter Mech",2),1,self,begin(turn)).
instruction(("Imposter Mech",2),1,self,otherwise(brief(traits))).
instruction(("Imposter Mech",2),1,self,otherwise(brief(size))).
instruction(("Imposter Mech",2),1,self,otherwise(presence)).
instruction(("Imposter Mech",2),1,self,otherwise(counters)).

card("Impostor of the Sixth Pride").
legal("Impostor of the Sixth Pride").
printed_size("Impostor of the Sixth Pride",3,1).
mana_value("Impostor of the Sixth Pride",2).
cost_symbol("Impostor of the Sixth Pride",1,w).
identity("Impostor of the Sixth Pride",w).
printed("Impostor of the Sixth Pride",type(creature)).
printed("Impostor of the Sixth Pride",subtype(creature,"Shapeshifter")).
printed("Impostor of the Sixth Pride",color(w)).
printed("Impostor of the Sixth Pride",keyword("changeling")).
printed("Impostor of the Sixth Pride",every(creature)).

card("Impostor Syndrome").
legal("Impostor Syndrome").
mana_value("Impostor Syndrome",6).
cost_symbol("Impostor Syndrome",1,u).
cost_symbol("Impostor Syndrome",2,u).
identity("Impostor Syndrome",u).
printed("Impostor Syndrome",type(enchantment)).
printed("Impostor Syndrome",color(u)).
printed("Impostor Syndrome",ability(("Impostor Syndrome",1))).
ability(("Impostor Syndrome",1),triggered).

card("Impounding Lot-Bot").
printed_size("Impounding Lot-Bot",3,4).
mana_value("Impounding Lot-Bot",4).
cost_symbol("Impounding Lot-Bot",1,w).
identity("Impounding Lot-Bot",w).
printed("Impounding Lot-Bot",type(artifact)).
printed("Impounding Lot-Bot",type(creature)).
printed("Impounding Lot-Bot",subtype(creature,"Robot")).
printed("Impounding Lot-Bot",color(w)).
printed("Impounding Lot-Bot",ability(("Impounding Lot-Bot",1))).
ability(("Impounding Lot-Bot",1),triggered).
targeted(("Impounding Lot-Bot",1)).
triggers(("Impounding Lot-Bot",1),enters(filter(self,anything))).
target(("Impounding Lot-Bot",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Impounding Lot-Bot",1),1,not_source).
instruction(("Impounding Lot-Bot",1),1,future,might(anything)).
returns_exiled("Impounding Lot-Bot").

card("Impractical Joke").
mana_value("Impractical Joke",1).
cost_symbol("Impractical Joke",1,r).
identity("Impractical Joke",r).
printed("Impractical Joke",type(sorcery)).
printed("Impractical Joke",color(r)).
printed("Impractical Joke",ability(("Impractical Joke",1))).
ability(("Impractical Joke",1),spell).
targeted(("Impractical Joke",1)).
target(("Impractical Joke",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Impractical Joke",1),1,self,might(brief(shield))).
instruction(("Impractical Joke",1),2,slot(1),damage(3)).

card("Impressive Rat").
printed_size("Impressive Rat",3,2).
mana_value("Impressive Rat",3).
cost_symbol("Impressive Rat",1,b).
identity("Impressive Rat",b).
printed("Impressive Rat",type(creature)).
printed("Impressive Rat",subtype(creature,"Rat")).
printed("Impressive Rat",color(b)).
printed("Impressive Rat",ability(("Impressive Rat",1))).
ability(("Impressive Rat",1),triggered).
targeted(("Impressive Rat",1)).
triggers(("Impressive Rat",1),dies(filter(self,anything))).
target(("Impressive Rat",1),1,1,1,permanent(filter(battlefield(opponents),type(land)))).
instruction(("Impressive Rat",1),1,slot(1),put("hole",1)).
instruction(("Impressive Rat",1),2,game,might(newcomers)).

card("Imprison").
legal("Imprison").
mana_value("Imprison",1).
cost_symbol("Imprison",1,b).
identity("Imprison",b).
printed("Imprison",type(enchantment)).
printed("Imprison",subtype(enchantment,"Aura")).
printed("Imprison",color(b)).
printed("Imprison",keyword("enchant")).
printed("Imprison",ability(("Imprison",1))).
ability(("Imprison",1),static).
enchants(("Imprison",1)).
target(("Imprison",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Imprison",ability(("Imprison",2))).
ability(("Imprison",2),triggered).
may_trigger(("Imprison",2),mana).
may_trigger(("Imprison",2),activated).
instruction(("Imprison",2),1,all,might(stack)).
instruction(("Imprison",2),1,self,might(presence)).
instruction(("Imprison",2),1,game,might(cards)).
printed("Imprison",ability(("Imprison",3))).
ability(("Imprison",3),triggered).

card("Imprison This Insolent Wretch").
printed("Imprison This Insolent Wretch",supertype(ongoing)).
printed("Imprison This Insolent Wretch",type(scheme)).
printed("Imprison This Insolent Wretch",ability(("Imprison This Insolent Wretch",1))).
ability(("Imprison This Insolent Wretch",1),triggered).
printed("Imprison This Insolent Wretch",ability(("Imprison This Insolent Wretch",2))).
ability(("Imprison This Insolent Wretch",2),static).
governs(("Imprison This Insolent Wretch",2),unread(untapping),all,always).
printed("Imprison This Insolent Wretch",ability(("Imprison This Insolent Wretch",3))).
ability(("Imprison This Insolent Wretch",3),triggered).
may_trigger(("Imprison This Insolent Wretch",3),targeted).
instruction(("Imprison This Insolent Wretch",3),1,future,might(anything)).

card("Imprisoned in the Moon").
legal("Imprisoned in the Moon").
mana_value("Imprisoned in the Moon",3).
cost_symbol("Imprisoned in the Moon",1,u).
identity("Imprisoned in the Moon",u).
printed("Imprisoned in the Moon",type(enchantment)).
printed("Imprisoned in the Moon",subtype(enchantment,"Aura")).
printed("Imprisoned in the Moon",color(u)).
printed("Imprisoned in the Moon",keyword("enchant")).
printed("Imprisoned in the Moon",ability(("Imprisoned in the Moon",1))).
ability(("Imprisoned in the Moon",1),static).
enchants(("Imprisoned in the Moon",1)).
target(("Imprisoned in the Moon",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(land)),type(planeswalker))))).
printed("Imprisoned in the Moon",ability(("Imprisoned in the Moon",2))).
ability(("Imprisoned in the Moon",2),static).
ability(("Imprisoned in the Moon",3),activated).
tap_cost(("Imprisoned in the Moon",3)).
adds(("Imprisoned in the Moon",3),mana(c,1)).
instruction(("Imprisoned in the Moon",3),1,game,might(mana)).
continuous(("Imprisoned in the Moon",2),1,filter(attached,anything),always).
change(("Imprisoned in the Moon",2),1,clear(types)).
change(("Imprisoned in the Moon",2),1,clear(colors)).
change(("Imprisoned in the Moon",2),1,add(type(land))).
change(("Imprisoned in the Moon",2),1,add(ability(("Imprisoned in the Moon",3)))).
change(("Imprisoned in the Moon",2),1,clear(abilities)).

card("Improbable Alliance").
legal("Improbable Alliance").
mana_value("Improbable Alliance",2).
cost_symbol("Improbable Alliance",1,u).
cost_symbol("Improbable Alliance",2,r).
identity("Improbable Alliance",u).
identity("Improbable Alliance",r).
printed("Improbable Alliance",type(enchantment)).
printed("Improbable Alliance",color(u)).
printed("Improbable Alliance",color(r)).
printed("Improbable Alliance",ability(("Improbable Alliance",1))).
ability(("Improbable Alliance",1),triggered).
may_trigger(("Improbable Alliance",1),drawing).
instruction(("Improbable Alliance",1),1,game,might(newcomers)).
printed("Improbable Alliance",ability(("Improbable Alliance",2))).
ability(("Improbable Alliance",2),activated).
instruction(("Improbable Alliance",2),1,game,draw).
instruction(("Improbable Alliance",2),2,game,might(cards)).

card("Impromptu Raid").
legal("Impromptu Raid").
mana_value("Impromptu Raid",4).
cost_symbol("Impromptu Raid",1,r).
cost_symbol("Impromptu Raid",1,g).
identity("Impromptu Raid",r).
identity("Impromptu Raid",g).
printed("Impromptu Raid",type(enchantment)).
printed("Impromptu Raid",color(r)).
printed("Impromptu Raid",color(g)).
printed("Impromptu Raid",ability(("Impromptu Raid",1))).
ability(("Impromptu Raid",1),activated).
lasting(("Impromptu Raid",1)).
continuous(("Impromptu Raid",1),1,filter(target,anything),always).
change(("Impromptu Raid",1),1,add(keyword("haste"))).
instruction(("Impromptu Raid",1),1,future,might(anything)).

card("Improvisation Capstone").
mana_value("Improvisation Capstone",7).
cost_symbol("Improvisation Capstone",1,r).
cost_symbol("Improvisation Capstone",2,r).
identity("Improvisation Capstone",r).
printed("Improvisation Capstone",type(sorcery)).
printed("Improvisation Capstone",subtype(instant,"Lesson")).
printed("Improvisation Capstone",color(r)).
printed("Improvisation Capstone",keyword("paradigm")).
printed("Improvisation Capstone",ability(("Improvisation Capstone",1))).
ability(("Improvisation Capstone",1),spell).
instruction(("Improvisation Capstone",1),1,future,might(anything)).

card("Improvised Armor").
legal("Improvised Armor").
mana_value("Improvised Armor",4).
cost_symbol("Improvised Armor",1,w).
identity("Improvised Armor",w).
printed("Improvised Armor",type(enchantment)).
printed("Improvised Armor",subtype(enchantment,"Aura")).
printed("Improvised Armor",color(w)).
printed("Improvised Armor",keyword("enchant")).
printed("Improvised Armor",keyword("cycling")).
printed("Improvised Armor",ability(("Improvised Armor",1))).
ability(("Improvised Armor",1),static).
enchants(("Improvised Armor",1)).
target(("Improvised Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Improvised Armor",ability(("Improvised Armor",2))).
ability(("Improvised Armor",2),static).
continuous(("Improvised Armor",2),1,filter(attached,anything),always).
change(("Improvised Armor",2),1,boost(2,5)).
printed("Improvised Armor",ability(("Improvised Armor",3))).
ability(("Improvised Armor",3),activated).
cost(("Improvised Armor",3),give(discard,1,filter(self,anything))).
restriction(("Improvised Armor",3),elsewhere).

card("Improvised Arsenal").
mana_value("Improvised Arsenal",2).
cost_symbol("Improvised Arsenal",1,r).
identity("Improvised Arsenal",r).
printed("Improvised Arsenal",type(artifact)).
printed("Improvised Arsenal",subtype(artifact,"Equipment")).
printed("Improvised Arsenal",color(r)).
printed("Improvised Arsenal",keyword("equip")).
printed("Improvised Arsenal",ability(("Improvised Arsenal",1))).
ability(("Improvised Arsenal",1),static).
continuous(("Improvised Arsenal",1),1,filter(attached,anything),always).
change(("Improvised Arsenal",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).
printed("Improvised Arsenal",ability(("Improvised Arsenal",2))).
ability(("Improvised Arsenal",2),activated).
instruction(("Improvised Arsenal",2),1,future,might(anything)).
printed("Improvised Arsenal",ability(("Improvised Arsenal",3))).
ability(("Improvised Arsenal",3),activated).
targeted(("Improvised Arsenal",3)).
target(("Improvised Arsenal",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Improvised Arsenal",3),1,slot(1),attach).

card("Improvised Club").
legal("Improvised Club").
mana_value("Improvised Club",2).
cost_symbol("Improvised Club",1,r).
identity("Improvised Club",r).
printed("Improvised Club",type(instant)).
printed("Improvised Club",color(r)).
printed("Improvised Club",ability(("Improvised Club",1))).
ability(("Improvised Club",1),spell).
targeted(("Improvised Club",1)).
on_casting(("Improvised Club",1)).
cost(("Improvised Club",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Improvised Club",1),1,1,1,any).
instruction(("Improvised Club",1),1,slot(1),damage(4)).

card("Improvised Weaponry").
legal("Improvised Weaponry").
mana_value("Improvised Weaponry",3).
cost_symbol("Improvised Weaponry",1,r).
identity("Improvised Weaponry",r).
printed("Improvised Weaponry",type(sorcery)).
printed("Improvised Weaponry",color(r)).
printed("Improvised Weaponry",ability(("Improvised Weaponry",1))).
ability(("Improvised Weaponry",1),spell).
targeted(("Improvised Weaponry",1)).
target(("Improvised Weaponry",1),1,1,1,any).
instruction(("Improvised Weaponry",1),1,slot(1),damage(2)).
instruction(("Improvised Weaponry",1),2,game,might(newcomers)).

card("Improvising Aerialist").
printed_size("Improvising Aerialist",3,2).
mana_value("Improvising Aerialist",2).
cost_symbol("Improvising Aerialist",1,w).
identity("Improvising Aerialist",w).
printed("Improvising Aerialist",type(creature)).
printed("Improvising Aerialist",subtype(creature,"Human")).
printed("Improvising Aerialist",subtype(creature,"Survivor")).
printed("Improvising Aerialist",color(w)).
printed("Improvising Aerialist",ability(("Improvising Aerialist",1))).
ability(("Improvising Aerialist",1),triggered).
lasting(("Improvising Aerialist",1)).
unmodelled(("Improvising Aerialist",1),keyword("flying"),filter(target,anything)).
may_trigger(("Improvising Aerialist",1),turn_ends(you)).
triggers_if(("Improvising Aerialist",1),exists(filter(only(self,tapped),anything))).
instruction(("Improvising Aerialist",1),1,self,might(traits)).

card("Imp's Mischief").
legal("Imp's Mischief").
mana_value("Imp's Mischief",2).
cost_symbol("Imp's Mischief",1,b).
identity("Imp's Mischief",b).
printed("Imp's Mischief",type(instant)).
printed("Imp's Mischief",color(b)).
printed("Imp's Mischief",ability(("Imp's Mischief",1))).
ability(("Imp's Mischief",1),spell).
targeted(("Imp's Mischief",1)).
target(("Imp's Mischief",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Imp's Mischief",1),1,all,might(stack)).
instruction(("Imp's Mischief",1),1,game,might(life)).

card("Imps' Taunt").
legal("Imps' Taunt").
mana_value("Imps' Taunt",2).
cost_symbol("Imps' Taunt",1,b).
identity("Imps' Taunt",b).
printed("Imps' Taunt",type(instant)).
printed("Imps' Taunt",color(b)).
printed("Imps' Taunt",keyword("buyback")).
printed("Imps' Taunt",ability(("Imps' Taunt",1))).
ability(("Imps' Taunt",1),spell).
targeted(("Imps' Taunt",1)).
target(("Imps' Taunt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Impulse").
legal("Impulse").
mana_value("Impulse",2).
cost_symbol("Impulse",1,u).
identity("Impulse",u).
printed("Impulse",type(instant)).
printed("Impulse",color(u)).
printed("Impulse",ability(("Impulse",1))).
ability(("Impulse",1),spell).
instruction(("Impulse",1),1,game,might(cards)).

card("Impulsive Charge").
printed("Impulsive Charge",type(sorcery)).
printed("Impulsive Charge",ability(("Impulsive Charge",1))).
ability(("Impulsive Charge",1),spell).
lasting(("Impulsive Charge",1)).
unmodelled(("Impulsive Charge",1),keyword("haste"),filter(battlefield(everyone),anything)).
instruction(("Impulsive Charge",1),1,future,might(traits)).

card("Impulsive Destruction").
printed("Impulsive Destruction",type(sorcery)).
printed("Impulsive Destruction",ability(("Impulsive Destruction",1))).
ability(("Impulsive Destruction",1),spell).
instruction(("Impulsive Destruction",1),1,all,might(presence)).
instruction(("Impulsive Destruction",1),1,game,might(cards)).
instruction(("Impulsive Destruction",1),1,all,might(damage)).
instruction(("Impulsive Destruction",1),1,game,might(life)).

card("Impulsive Maneuvers").
legal("Impulsive Maneuvers").
mana_value("Impulsive Maneuvers",4).
cost_symbol("Impulsive Maneuvers",1,r).
cost_symbol("Impulsive Maneuvers",2,r).
identity("Impulsive Maneuvers",r).
printed("Impulsive Maneuvers",type(enchantment)).
printed("Impulsive Maneuvers",color(r)).
printed("Impulsive Maneuvers",ability(("Impulsive Maneuvers",1))).
ability(("Impulsive Maneuvers",1),triggered).

card("Impulsive Pilferer").
legal("Impulsive Pilferer").
printed_size("Impulsive Pilferer",1,1).
mana_value("Impulsive Pilferer",1).
cost_symbol("Impulsive Pilferer",1,r).
identity("Impulsive Pilferer",r).
printed("Impulsive Pilferer",type(creature)).
printed("Impulsive Pilferer",subtype(creature,"Goblin")).
printed("Impulsive Pilferer",subtype(creature,"Pirate")).
printed("Impulsive Pilferer",color(r)).
printed("Impulsive Pilferer",keyword("encore")).
printed("Impulsive Pilferer",ability(("Impulsive Pilferer",1))).
ability(("Impulsive Pilferer",1),triggered).
triggers(("Impulsive Pilferer",1),dies(filter(self,anything))).
instruction(("Impulsive Pilferer",1),1,game,might(newcomers)).

card("Impulsive Return").
printed("Impulsive Return",type(sorcery)).
printed("Impulsive Return",ability(("Impulsive Return",1))).
ability(("Impulsive Return",1),spell).
instruction(("Impulsive Return",1),1,future,might(anything)).

card("Impulsivity").
printed_size("Impulsivity",7,5).
mana_value("Impulsivity",7).
cost_symbol("Impulsivity",1,r).
identity("Impulsivity",r).
printed("Impulsivity",type(creature)).
printed("Impulsivity",subtype(creature,"Elemental")).
printed("Impulsivity",subtype(creature,"Incarnation")).
printed("Impulsivity",color(r)).
printed("Impulsivity",keyword("encore")).
printed("Impulsivity",ability(("Impulsivity",1))).
ability(("Impulsivity",1),triggered).
targeted(("Impulsivity",1)).
triggers(("Impulsivity",1),enters(filter(self,anything))).
target(("Impulsivity",1),1,1,1,roughly(card(filter(graveyard(everyone),either(type(instant),type(sorcery)))))).
instruction(("Impulsivity",1),1,future,might(anything)).

card("Imskir Iron-Eater").
legal("Imskir Iron-Eater").
printed_size("Imskir Iron-Eater",5,5).
mana_value("Imskir Iron-Eater",8).
cost_symbol("Imskir Iron-Eater",1,b).
cost_symbol("Imskir Iron-Eater",2,r).
identity("Imskir Iron-Eater",b).
identity("Imskir Iron-Eater",r).
printed("Imskir Iron-Eater",supertype(legendary)).
printed("Imskir Iron-Eater",type(creature)).
printed("Imskir Iron-Eater",subtype(creature,"Demon")).
printed("Imskir Iron-Eater",color(b)).
printed("Imskir Iron-Eater",color(r)).
printed("Imskir Iron-Eater",keyword("affinity")).
printed("Imskir Iron-Eater",ability(("Imskir Iron-Eater",1))).
ability(("Imskir Iron-Eater",1),triggered).
triggers(("Imskir Iron-Eater",1),enters(filter(self,anything))).
instruction(("Imskir Iron-Eater",1),1,game,might(life)).
instruction(("Imskir Iron-Eater",1),1,game,might(cards)).
printed("Imskir Iron-Eater",ability(("Imskir Iron-Eater",2))).
ability(("Imskir Iron-Eater",2),activated).
targeted(("Imskir Iron-Eater",2)).
cost(("Imskir Iron-Eater",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Imskir Iron-Eater",2),1,1,1,any).
instruction(("Imskir Iron-Eater",2),1,slot(1),might(damage)).
instruction(("Imskir Iron-Eater",2),1,game,might(life)).

card("In Bolas's Clutches").
legal("In Bolas's Clutches").
mana_value("In Bolas's Clutches",6).
cost_symbol("In Bolas's Clutches",1,u).
cost_symbol("In Bolas's Clutches",2,u).
identity("In Bolas's Clutches",u).
printed("In Bolas's Clutches",supertype(legendary)).
printed("In Bolas's Clutches",type(enchantment)).
printed("In Bolas's Clutches",subtype(enchantment,"Aura")).
printed("In Bolas's Clutches",color(u)).
printed("In Bolas's Clutches",keyword("enchant")).
printed("In Bolas's Clutches",ability(("In Bolas's Clutches",1))).
ability(("In Bolas's Clutches",1),static).
enchants(("In Bolas's Clutches",1)).
target(("In Bolas's Clutches",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("In Bolas's Clutches",ability(("In Bolas's Clutches",2))).
ability(("In Bolas's Clutches",2),static).
continuous(("In Bolas's Clutches",2),1,filter(attached,anything),always).
change(("In Bolas's Clutches",2),1,take_control).
printed("In Bolas's Clutches",ability(("In Bolas's Clutches",3))).
ability(("In Bolas's Clutches",3),static).
continuous(("In Bolas's Clutches",3),1,filter(attached,anything),always).
change(("In Bolas's Clutches",3),1,add(supertype(legendary))).

card("In Garruk's Wake").
legal("In Garruk's Wake").
mana_value("In Garruk's Wake",9).
cost_symbol("In Garruk's Wake",1,b).
cost_symbol("In Garruk's Wake",2,b).
identity("In Garruk's Wake",b).
printed("In Garruk's Wake",type(sorcery)).
printed("In Garruk's Wake",color(b)).
printed("In Garruk's Wake",ability(("In Garruk's Wake",1))).
ability(("In Garruk's Wake",1),spell).
instruction(("In Garruk's Wake",1),1,each(filter(battlefield(opponents),either(type(creature),type(planeswalker)))),move(destroy)).

card("In Oketra's Name").
legal("In Oketra's Name").
mana_value("In Oketra's Name",2).
cost_symbol("In Oketra's Name",1,w).
identity("In Oketra's Name",w).
printed("In Oketra's Name",type(instant)).
printed("In Oketra's Name",color(w)).
printed("In Oketra's Name",ability(("In Oketra's Name",1))).
ability(("In Oketra's Name",1),spell).
lasting(("In Oketra's Name",1)).
continuous(("In Oketra's Name",1),1,filter(battlefield(you),subtype(creature,"Zombie")),always).
change(("In Oketra's Name",1),1,boost(2,1)).
unmodelled(("In Oketra's Name",1),size,filter(except(battlefield(you),self),type(creature))).
instruction(("In Oketra's Name",1),1,each(filter(battlefield(you),subtype(creature,"Zombie"))),boost(2,1)).
instruction(("In Oketra's Name",1),2,each(filter(except(battlefield(you),self),type(creature))),boost(1,1)).

card("In Residence").
mana_value("In Residence",2).
cost_symbol("In Residence",1,r).
cost_symbol("In Residence",2,g).
identity("In Residence",r).
identity("In Residence",g).
printed("In Residence",type(enchantment)).
printed("In Residence",color(r)).
printed("In Residence",color(g)).
printed("In Residence",ability(("In Residence",1))).
ability(("In Residence",1),triggered).
triggers(("In Residence",1),enters(filter(self,anything))).
instruction(("In Residence",1),1,game,might(cards)).
printed("In Residence",ability(("In Residence",2))).
ability(("In Residence",2),triggered).
lasting(("In Residence",2)).
continuous(("In Residence",2),1,filter(target,anything),always).
change(("In Residence",2),1,add(keyword("haste"))).
may_trigger(("In Residence",2),turn_begins(you)).
instruction(("In Residence",2),1,future,might(anything)).
x_symbols("In Residence",1).

card("In Search of Greatness").
legal("In Search of Greatness").
mana_value("In Search of Greatness",2).
cost_symbol("In Search of Greatness",1,g).
cost_symbol("In Search of Greatness",2,g).
identity("In Search of Greatness",g).
printed("In Search of Greatness",type(enchantment)).
printed("In Search of Greatness",color(g)).
printed("In Search of Greatness",ability(("In Search of Greatness",1))).
ability(("In Search of Greatness",1),triggered).
may_trigger(("In Search of Greatness",1),turn_begins(you)).
instruction(("In Search of Greatness",1),1,future,might(anything)).

card("In the Darkness Bind Them").
legal("In the Darkness Bind Them").
mana_value("In the Darkness Bind Them",5).
cost_symbol("In the Darkness Bind Them",1,u).
cost_symbol("In the Darkness Bind Them",2,b).
cost_symbol("In the Darkness Bind Them",3,r).
identity("In the Darkness Bind Them",u).
identity("In the Darkness Bind Them",b).
identity("In the Darkness Bind Them",r).
printed("In the Darkness Bind Them",type(enchantment)).
printed("In the Darkness Bind Them",subtype(enchantment,"Saga")).
printed("In the Darkness Bind Them",color(u)).
printed("In the Darkness Bind Them",color(b)).
printed("In the Darkness Bind Them",color(r)).
printed("In the Darkness Bind Them",ability(("In the Darkness Bind Them",1))).
ability(("In the Darkness Bind Them",1),triggered).
lasting(("In the Darkness Bind Them",1)).
continuous(("In the Darkness Bind Them",1),1,filter(target,anything),always).
change(("In the Darkness Bind Them",1),1,add(supertype(legendary))).
triggers(("In the Darkness Bind Them",1),enters(filter(self,anything))).
may_trigger(("In the Darkness Bind Them",1),turn_begins(you)).
may_trigger(("In the Darkness Bind Them",1),more_lore).
instruction(("In the Darkness Bind Them",1),1,future,might(anything)).
printed("In the Darkness Bind Them",ability(("In the Darkness Bind Them",2))).
ability(("In the Darkness Bind Them",2),triggered).
targeted(("In the Darkness Bind Them",2)).
lasting(("In the Darkness Bind Them",2)).
unmodelled(("In the Darkness Bind Them",2),control,filter(target,anything)).
unmodelled(("In the Darkness Bind Them",2),keyword("haste"),filter(target,anything)).
unmodelled(("In the Darkness Bind Them",2),supertype(legendary),filter(target,anything)).
may_trigger(("In the Darkness Bind Them",2),turn_begins(you)).
may_trigger(("In the Darkness Bind Them",2),more_lore).
target(("In the Darkness Bind Them",2),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("In the Darkness Bind Them",2),1,uncounted).
instruction(("In the Darkness Bind Them",2),1,future,might(anything)).
starts_with("In the Darkness Bind Them","lore",1).

card("In the Eye of Chaos").
legal("In the Eye of Chaos").
mana_value("In the Eye of Chaos",3).
cost_symbol("In the Eye of Chaos",1,u).
identity("In the Eye of Chaos",u).
printed("In the Eye of Chaos",supertype(world)).
printed("In the Eye of Chaos",type(enchantment)).
printed("In the Eye of Chaos",color(u)).
printed("In the Eye of Chaos",ability(("In the Eye of Chaos",1))).
ability(("In the Eye of Chaos",1),triggered).
triggers(("In the Eye of Chaos",1),cast(everyone,filter(self,type(instant)))).
instruction(("In the Eye of Chaos",1),1,all,might(stack)).

card("In the Presence of Ages").
legal("In the Presence of Ages").
mana_value("In the Presence of Ages",3).
cost_symbol("In the Presence of Ages",1,g).
identity("In the Presence of Ages",g).
printed("In the Presence of Ages",type(instant)).
printed("In the Presence of Ages",color(g)).
printed("In the Presence of Ages",ability(("In the Presence of Ages",1))).
ability(("In the Presence of Ages",1),spell).
instruction(("In the Presence of Ages",1),1,game,might(cards)).

card("In the Trenches").
legal("In the Trenches").
mana_value("In the Trenches",3).
cost_symbol("In the Trenches",1,w).
cost_symbol("In the Trenches",2,w).
identity("In the Trenches",w).
printed("In the Trenches",type(enchantment)).
printed("In the Trenches",color(w)).
printed("In the Trenches",ability(("In the Trenches",1))).
ability(("In the Trenches",1),static).
continuous(("In the Trenches",1),1,filter(battlefield(you),type(creature)),always).
change(("In the Trenches",1),1,boost(1,1)).
printed("In the Trenches",ability(("In the Trenches",2))).
ability(("In the Trenches",2),activated).
targeted(("In the Trenches",2)).
restriction(("In the Trenches",2),once).
target(("In the Trenches",2),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("In the Trenches",2),1,slot(1),might(presence)).
instruction(("In the Trenches",2),1,game,might(cards)).
returns_exiled("In the Trenches").

card("In the Web of War").
legal("In the Web of War").
mana_value("In the Web of War",5).
cost_symbol("In the Web of War",1,r).
cost_symbol("In the Web of War",2,r).
identity("In the Web of War",r).
printed("In the Web of War",type(enchantment)).
printed("In the Web of War",color(r)).
printed("In the Web of War",ability(("In the Web of War",1))).
ability(("In the Web of War",1),triggered).
lasting(("In the Web of War",1)).
continuous(("In the Web of War",1),1,filter(target,anything),always).
change(("In the Web of War",1),1,boost(2,0)).
change(("In the Web of War",1),1,add(keyword("haste"))).
triggers(("In the Web of War",1),enters(filter(battlefield(you),type(creature)))).
instruction(("In the Web of War",1),1,subject,boost(2,0)).
instruction(("In the Web of War",1),1,subject,grant("haste")).

card("In Thrall to the Pit").
legal("In Thrall to the Pit").
mana_value("In Thrall to the Pit",4).
cost_symbol("In Thrall to the Pit",1,r).
identity("In Thrall to the Pit",b).
identity("In Thrall to the Pit",r).
printed("In Thrall to the Pit",type(sorcery)).
printed("In Thrall to the Pit",color(r)).
printed("In Thrall to the Pit",keyword("kicker")).
printed("In Thrall to the Pit",ability(("In Thrall to the Pit",1))).
ability(("In Thrall to the Pit",1),spell).
targeted(("In Thrall to the Pit",1)).
lasting(("In Thrall to the Pit",1)).
continuous(("In Thrall to the Pit",1),1,filter(target,anything),always).
change(("In Thrall to the Pit",1),1,take_control).
change(("In Thrall to the Pit",1),1,add(keyword("haste"))).
target(("In Thrall to the Pit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("In Thrall to the Pit",1),1,slot(1),seize(turn)).
instruction(("In Thrall to the Pit",1),2,slot(1),untap).
instruction(("In Thrall to the Pit",1),3,slot(1),grant("haste")).
instruction(("In Thrall to the Pit",1),4,future,might(presence)).
instruction(("In Thrall to the Pit",1),4,game,might(cards)).
guard(("In Thrall to the Pit",1),4,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("In Too Deep").
legal("In Too Deep").
mana_value("In Too Deep",2).
cost_symbol("In Too Deep",1,u).
cost_symbol("In Too Deep",2,u).
identity("In Too Deep",u).
printed("In Too Deep",type(enchantment)).
printed("In Too Deep",subtype(enchantment,"Aura")).
printed("In Too Deep",color(u)).
printed("In Too Deep",keyword("split second")).
printed("In Too Deep",keyword("enchant")).
printed("In Too Deep",ability(("In Too Deep",1))).
ability(("In Too Deep",1),static).
enchants(("In Too Deep",1)).
target(("In Too Deep",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),subtype(artifact,"Clue"))))).
printed("In Too Deep",ability(("In Too Deep",2))).
ability(("In Too Deep",2),static).
ability(("In Too Deep",3),activated).
cost(("In Too Deep",3),give(sacrifice,1,filter(self,anything))).
instruction(("In Too Deep",3),1,game,draw).
continuous(("In Too Deep",2),1,filter(attached,anything),always).
change(("In Too Deep",2),1,clear(types)).
change(("In Too Deep",2),1,clear(colors)).
change(("In Too Deep",2),1,clear(subtypes(artifact))).
change(("In Too Deep",2),1,add(subtype(artifact,"Clue"))).
change(("In Too Deep",2),1,add(type(artifact))).
change(("In Too Deep",2),1,add(ability(("In Too Deep",3)))).
change(("In Too Deep",2),1,clear(abilities)).

card("Inaction Injunction").
legal("Inaction Injunction").
mana_value("Inaction Injunction",2).
cost_symbol("Inaction Injunction",1,u).
identity("Inaction Injunction",u).
printed("Inaction Injunction",type(sorcery)).
printed("Inaction Injunction",color(u)).
printed("Inaction Injunction",ability(("Inaction Injunction",1))).
ability(("Inaction Injunction",1),spell).
targeted(("Inaction Injunction",1)).
lasting(("Inaction Injunction",1)).
governs(("Inaction Injunction",1),forbid(all),filter(target,anything),always).
target(("Inaction Injunction",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Inaction Injunction",1),1,slot(1),might(traits)).
instruction(("Inaction Injunction",1),1,slot(1),might(size)).
instruction(("Inaction Injunction",1),1,slot(1),might(presence)).
instruction(("Inaction Injunction",1),1,slot(1),might(counters)).
instruction(("Inaction Injunction",1),2,game,draw).

card("Inalla, Archmage Ritualist").
legal("Inalla, Archmage Ritualist").
printed_size("Inalla, Archmage Ritualist",4,5).
mana_value("Inalla, Archmage Ritualist",5).
cost_symbol("Inalla, Archmage Ritualist",1,u).
cost_symbol("Inalla, Archmage Ritualist",2,b).
cost_symbol("Inalla, Archmage Ritualist",3,r).
identity("Inalla, Archmage Ritualist",u).
identity("Inalla, Archmage Ritualist",b).
identity("Inalla, Archmage Ritualist",r).
printed("Inalla, Archmage Ritualist",supertype(legendary)).
printed("Inalla, Archmage Ritualist",type(creature)).
printed("Inalla, Archmage Ritualist",subtype(creature,"Human")).
printed("Inalla, Archmage Ritualist",subtype(creature,"Wizard")).
printed("Inalla, Archmage Ritualist",color(u)).
printed("Inalla, Archmage Ritualist",color(b)).
printed("Inalla, Archmage Ritualist",color(r)).
printed("Inalla, Archmage Ritualist",ability(("Inalla, Archmage Ritualist",1))).
ability(("Inalla, Archmage Ritualist",1),triggered).
lasting(("Inalla, Archmage Ritualist",1)).
continuous(("Inalla, Archmage Ritualist",1),1,filter(target,anything),always).
change(("Inalla, Archmage Ritualist",1),1,add(keyword("haste"))).
triggers(("Inalla, Archmage Ritualist",1),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Wizard")))).
triggers_if(("Inalla, Archmage Ritualist",1),unknown).
instruction(("Inalla, Archmage Ritualist",1),1,future,might(anything)).
printed("Inalla, Archmage Ritualist",ability(("Inalla, Archmage Ritualist",2))).
ability(("Inalla, Archmage Ritualist",2),activated).
targeted(("Inalla, Archmage Ritualist",2)).
cost(("Inalla, Archmage Ritualist",2),give(tap,5,filter(battlefield(you),subtype(creature,"Wizard")))).
target(("Inalla, Archmage Ritualist",2),1,1,1,player(everyone)).
instruction(("Inalla, Archmage Ritualist",2),1,slot(1),lose_life(7)).

card("Iname as One").
legal("Iname as One").
printed_size("Iname as One",8,8).
mana_value("Iname as One",12).
cost_symbol("Iname as One",1,b).
cost_symbol("Iname as One",2,b).
cost_symbol("Iname as One",3,g).
cost_symbol("Iname as One",4,g).
identity("Iname as One",b).
identity("Iname as One",g).
printed("Iname as One",supertype(legendary)).
printed("Iname as One",type(creature)).
printed("Iname as One",subtype(creature,"Spirit")).
printed("Iname as One",color(b)).
printed("Iname as One",color(g)).
printed("Iname as One",ability(("Iname as One",1))).
ability(("Iname as One",1),triggered).
triggers(("Iname as One",1),enters(filter(self,anything))).
triggers_if(("Iname as One",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Iname as One",1),1,future,might(anything)).
printed("Iname as One",ability(("Iname as One",2))).
ability(("Iname as One",2),triggered).
targeted(("Iname as One",2)).
triggers(("Iname as One",2),dies(filter(self,anything))).
target(("Iname as One",2),1,1,1,card(filter(graveyard(you),both(subtype(creature,"Spirit"),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Iname as One",2),1,future,might(anything)).

card("Iname, Death Aspect").
legal("Iname, Death Aspect").
printed_size("Iname, Death Aspect",4,4).
mana_value("Iname, Death Aspect",6).
cost_symbol("Iname, Death Aspect",1,b).
cost_symbol("Iname, Death Aspect",2,b).
identity("Iname, Death Aspect",b).
printed("Iname, Death Aspect",supertype(legendary)).
printed("Iname, Death Aspect",type(creature)).
printed("Iname, Death Aspect",subtype(creature,"Spirit")).
printed("Iname, Death Aspect",color(b)).
printed("Iname, Death Aspect",ability(("Iname, Death Aspect",1))).
ability(("Iname, Death Aspect",1),triggered).
triggers(("Iname, Death Aspect",1),enters(filter(self,anything))).
instruction(("Iname, Death Aspect",1),1,game,might(cards)).

card("Iname, Life Aspect").
legal("Iname, Life Aspect").
printed_size("Iname, Life Aspect",4,4).
mana_value("Iname, Life Aspect",6).
cost_symbol("Iname, Life Aspect",1,g).
cost_symbol("Iname, Life Aspect",2,g).
identity("Iname, Life Aspect",g).
printed("Iname, Life Aspect",supertype(legendary)).
printed("Iname, Life Aspect",type(creature)).
printed("Iname, Life Aspect",subtype(creature,"Spirit")).
printed("Iname, Life Aspect",color(g)).
printed("Iname, Life Aspect",ability(("Iname, Life Aspect",1))).
ability(("Iname, Life Aspect",1),triggered).
targeted(("Iname, Life Aspect",1)).
triggers(("Iname, Life Aspect",1),dies(filter(self,anything))).
target(("Iname, Life Aspect",1),1,0,many,card(filter(graveyard(you),subtype(creature,"Spirit")))).
instruction(("Iname, Life Aspect",1),1,self,might(presence)).
instruction(("Iname, Life Aspect",1),1,game,might(cards)).
instruction(("Iname, Life Aspect",1),1,slot(1),might(presence)).

card("Incandescent Aria").
legal("Incandescent Aria").
mana_value("Incandescent Aria",3).
cost_symbol("Incandescent Aria",1,r).
cost_symbol("Incandescent Aria",2,g).
cost_symbol("Incandescent Aria",3,w).
identity("Incandescent Aria",w).
identity("Incandescent Aria",r).
identity("Incandescent Aria",g).
printed("Incandescent Aria",type(sorcery)).
printed("Incandescent Aria",color(w)).
printed("Incandescent Aria",color(r)).
printed("Incandescent Aria",color(g)).
printed("Incandescent Aria",ability(("Incandescent Aria",1))).
ability(("Incandescent Aria",1),spell).
instruction(("Incandescent Aria",1),1,each(filter(except(battlefield(everyone),token),type(creature))),damage(3)).

card("Incandescent Soulstoke").
legal("Incandescent Soulstoke").
printed_size("Incandescent Soulstoke",2,2).
mana_value("Incandescent Soulstoke",3).
cost_symbol("Incandescent Soulstoke",1,r).
identity("Incandescent Soulstoke",r).
printed("Incandescent Soulstoke",type(creature)).
printed("Incandescent Soulstoke",subtype(creature,"Elemental")).
printed("Incandescent Soulstoke",subtype(creature,"Shaman")).
printed("Incandescent Soulstoke",color(r)).
printed("Incandescent Soulstoke",ability(("Incandescent Soulstoke",1))).
ability(("Incandescent Soulstoke",1),static).
continuous(("Incandescent Soulstoke",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Elemental"),type(creature))),always).
change(("Incandescent Soulstoke",1),1,boost(1,1)).
printed("Incandescent Soulstoke",ability(("Incandescent Soulstoke",2))).
ability(("Incandescent Soulstoke",2),activated).
tap_cost(("Incandescent Soulstoke",2)).
lasting(("Incandescent Soulstoke",2)).
continuous(("Incandescent Soulstoke",2),1,filter(target,anything),always).
change(("Incandescent Soulstoke",2),1,add(keyword("haste"))).
instruction(("Incandescent Soulstoke",2),1,future,might(anything)).

card("Incarnation Technique").
legal("Incarnation Technique").
mana_value("Incarnation Technique",5).
cost_symbol("Incarnation Technique",1,b).
identity("Incarnation Technique",b).
printed("Incarnation Technique",type(sorcery)).
printed("Incarnation Technique",color(b)).
printed("Incarnation Technique",keyword("demonstrate")).
printed("Incarnation Technique",ability(("Incarnation Technique",1))).
ability(("Incarnation Technique",1),spell).
instruction(("Incarnation Technique",1),1,future,might(anything)).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Incendiary").
legal("Incendiary").
mana_value("Incendiary",1).
cost_symbol("Incendiary",1,r).
identity("Incendiary",r).
printed("Incendiary",type(enchantment)).
printed("Incendiary",subtype(enchantment,"Aura")).
printed("Incendiary",color(r)).
printed("Incendiary",keyword("enchant")).
printed("Incendiary",ability(("Incendiary",1))).
ability(("Incendiary",1),static).
enchants(("Incendiary",1)).
target(("Incendiary",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Incendiary",ability(("Incendiary",2))).
ability(("Incendiary",2),triggered).
may_trigger(("Incendiary",2),turn_begins(you)).
instruction(("Incendiary",2),1,self,might(counters)).
printed("Incendiary",ability(("Incendiary",3))).
ability(("Incendiary",3),triggered).
targeted(("Incendiary",3)).
triggers(("Incendiary",3),dies(filter(attached,anything))).
target(("Incendiary",3),1,1,1,any).
instruction(("Incendiary",3),1,slot(1),might(damage)).
instruction(("Incendiary",3),1,self,might(damage)).
instruction(("Incendiary",3),1,game,might(life)).

card("Incendiary Command").
legal("Incendiary Command").
mana_value("Incendiary Command",5).
cost_symbol("Incendiary Command",1,r).
cost_symbol("Incendiary Command",2,r).
identity("Incendiary Command",r).
printed("Incendiary Command",type(sorcery)).
printed("Incendiary Command",color(r)).
printed("Incendiary Command",ability(("Incendiary Command",1))).
ability(("Incendiary Command",1),spell).
targeted(("Incendiary Command",1)).
mode_target(("Incendiary Command",1),1,player(everyone)).
mode_target(("Incendiary Command",1),1,permanent(filter(battlefield(everyone),type(planeswalker)))).
mode_target(("Incendiary Command",1),2,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
target(("Incendiary Command",1),1,0,2,player(everyone)).
target(("Incendiary Command",1),1,0,2,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Incendiary Command",1),1,0,2,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
target_limit(("Incendiary Command",1),1,modal).
instruction(("Incendiary Command",1),1,slot(1),might(damage)).
instruction(("Incendiary Command",1),1,game,might(life)).
instruction(("Incendiary Command",1),1,all,might(damage)).
instruction(("Incendiary Command",1),1,slot(1),might(presence)).
instruction(("Incendiary Command",1),1,game,might(cards)).

card("Incendiary Dissent").
legal("Incendiary Dissent").
identity("Incendiary Dissent",r).
printed("Incendiary Dissent",type(conspiracy)).
printed("Incendiary Dissent",keyword("hidden agenda")).
printed("Incendiary Dissent",ability(("Incendiary Dissent",1))).
ability(("Incendiary Dissent",1),static).
unmodelled(("Incendiary Dissent",1),nonmana_abilities,filter(battlefield(you),type(creature))).

card("Incendiary Flow").
legal("Incendiary Flow").
mana_value("Incendiary Flow",2).
cost_symbol("Incendiary Flow",1,r).
identity("Incendiary Flow",r).
printed("Incendiary Flow",type(sorcery)).
printed("Incendiary Flow",color(r)).
printed("Incendiary Flow",ability(("Incendiary Flow",1))).
ability(("Incendiary Flow",1),spell).
targeted(("Incendiary Flow",1)).
target(("Incendiary Flow",1),1,1,1,any).
instruction(("Incendiary Flow",1),1,slot(1),might(damage)).
instruction(("Incendiary Flow",1),1,game,might(life)).
instruction(("Incendiary Flow",1),1,slot(1),might(presence)).
instruction(("Incendiary Flow",1),1,self,might(presence)).
instruction(("Incendiary Flow",1),1,game,might(cards)).

card("Incendiary Oracle").
legal("Incendiary Oracle").
printed_size("Incendiary Oracle",2,2).
mana_value("Incendiary Oracle",2).
cost_symbol("Incendiary Oracle",1,r).
identity("Incendiary Oracle",r).
printed("Incendiary Oracle",type(creature)).
printed("Incendiary Oracle",subtype(creature,"Human")).
printed("Incendiary Oracle",subtype(creature,"Shaman")).
printed("Incendiary Oracle",color(r)).
printed("Incendiary Oracle",ability(("Incendiary Oracle",1))).
ability(("Incendiary Oracle",1),activated).
lasting(("Incendiary Oracle",1)).
on_source(("Incendiary Oracle",1)).
continuous(("Incendiary Oracle",1),1,filter(target,anything),always).
change(("Incendiary Oracle",1),1,boost(1,0)).
instruction(("Incendiary Oracle",1),1,self,boost(1,0)).
printed("Incendiary Oracle",ability(("Incendiary Oracle",2))).
ability(("Incendiary Oracle",2),static).
governs(("Incendiary Oracle",2),unread(leaving),all,always).

card("Incendiary Sabotage").
legal("Incendiary Sabotage").
mana_value("Incendiary Sabotage",4).
cost_symbol("Incendiary Sabotage",1,r).
cost_symbol("Incendiary Sabotage",2,r).
identity("Incendiary Sabotage",r).
printed("Incendiary Sabotage",type(instant)).
printed("Incendiary Sabotage",color(r)).
printed("Incendiary Sabotage",ability(("Incendiary Sabotage",1))).
ability(("Incendiary Sabotage",1),spell).
on_casting(("Incendiary Sabotage",1)).
cost(("Incendiary Sabotage",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Incendiary Sabotage",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).

card("Incessant Provocation").
mana_value("Incessant Provocation",4).
cost_symbol("Incessant Provocation",1,r).
identity("Incessant Provocation",r).
printed("Incessant Provocation",type(sorcery)).
printed("Incessant Provocation",color(r)).
printed("Incessant Provocation",ability(("Incessant Provocation",1))).
ability(("Incessant Provocation",1),spell).
targeted(("Incessant Provocation",1)).
lasting(("Incessant Provocation",1)).
unmodelled(("Incessant Provocation",1),control,filter(target,anything)).
unmodelled(("Incessant Provocation",1),keyword("haste"),filter(target,anything)).
unmodelled(("Incessant Provocation",1),nonmana_abilities,filter(target,anything)).
target(("Incessant Provocation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Incessant Provocation",1),1,slot(1),seize(turn)).
instruction(("Incessant Provocation",1),2,slot(1),untap).
instruction(("Incessant Provocation",1),3,slot(1),grant("haste")).
instruction(("Incessant Provocation",1),4,slot(1),might(traits)).

card("Inchblade Companion").
printed_size("Inchblade Companion",1,1).
mana_value("Inchblade Companion",1).
cost_symbol("Inchblade Companion",1,w).
identity("Inchblade Companion",w).
printed("Inchblade Companion",type(artifact)).
printed("Inchblade Companion",type(creature)).
printed("Inchblade Companion",subtype(artifact,"Equipment")).
printed("Inchblade Companion",subtype(creature,"Insect")).
printed("Inchblade Companion",color(w)).
printed("Inchblade Companion",keyword("reconfigure")).
printed("Inchblade Companion",ability(("Inchblade Companion",1))).
ability(("Inchblade Companion",1),static).
continuous(("Inchblade Companion",1),1,filter(attached,anything),always).
change(("Inchblade Companion",1),1,boost(1,1)).
printed("Inchblade Companion",ability(("Inchblade Companion",2))).
ability(("Inchblade Companion",2),triggered).
may_trigger(("Inchblade Companion",2),effect).
instruction(("Inchblade Companion",2),1,future,might(anything)).
printed("Inchblade Companion",ability(("Inchblade Companion",3))).
ability(("Inchblade Companion",3),activated).
targeted(("Inchblade Companion",3)).
target(("Inchblade Companion",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Inchblade Companion",3),1,not_source).
instruction(("Inchblade Companion",3),1,slot(1),attach).
printed("Inchblade Companion",ability(("Inchblade Companion",4))).
ability(("Inchblade Companion",4),activated).
restriction(("Inchblade Companion",4),only_if(exists(filter(attached,type(creature))))).
instruction(("Inchblade Companion",4),1,all,might(traits)).
instruction(("Inchblade Companion",4),1,all,might(size)).
instruction(("Inchblade Companion",4),1,all,might(presence)).
printed("Inchblade Companion",ability(("Inchblade Companion",5))).
ability(("Inchblade Companion",5),static).
continuous(("Inchblade Companion",5),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Inchblade Companion",5),1,remove(type(creature))).

card("Incinerate").
legal("Incinerate").
mana_value("Incinerate",2).
cost_symbol("Incinerate",1,r).
identity("Incinerate",r).
printed("Incinerate",type(instant)).
printed("Incinerate",color(r)).
printed("Incinerate",ability(("Incinerate",1))).
ability(("Incinerate",1),spell).
targeted(("Incinerate",1)).
target(("Incinerate",1),1,1,1,any).
instruction(("Incinerate",1),1,slot(1),damage(3)).

card("Incinerating Blast").
legal("Incinerating Blast").
mana_value("Incinerating Blast",5).
cost_symbol("Incinerating Blast",1,r).
identity("Incinerating Blast",r).
printed("Incinerating Blast",type(sorcery)).
printed("Incinerating Blast",color(r)).
printed("Incinerating Blast",ability(("Incinerating Blast",1))).
ability(("Incinerating Blast",1),spell).
targeted(("Incinerating Blast",1)).
target(("Incinerating Blast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Incinerating Blast",1),1,slot(1),damage(6)).
instruction(("Incinerating Blast",1),2,game,might(cards)).

card("Incinerator of the Guilty").
legal("Incinerator of the Guilty").
printed_size("Incinerator of the Guilty",6,6).
mana_value("Incinerator of the Guilty",6).
cost_symbol("Incinerator of the Guilty",1,r).
cost_symbol("Incinerator of the Guilty",2,r).
identity("Incinerator of the Guilty",r).
printed("Incinerator of the Guilty",type(creature)).
printed("Incinerator of the Guilty",subtype(creature,"Dragon")).
printed("Incinerator of the Guilty",color(r)).
printed("Incinerator of the Guilty",keyword("flying")).
printed("Incinerator of the Guilty",keyword("trample")).
printed("Incinerator of the Guilty",ability(("Incinerator of the Guilty",1))).
ability(("Incinerator of the Guilty",1),triggered).

card("Incisor Glider").
legal("Incisor Glider").
printed_size("Incisor Glider",1,3).
mana_value("Incisor Glider",2).
cost_symbol("Incisor Glider",1,w).
identity("Incisor Glider",w).
printed("Incisor Glider",type(artifact)).
printed("Incisor Glider",type(creature)).
printed("Incisor Glider",subtype(creature,"Phyrexian")).
printed("Incisor Glider",subtype(creature,"Construct")).
printed("Incisor Glider",color(w)).
printed("Incisor Glider",keyword("flying")).
printed("Incisor Glider",ability(("Incisor Glider",1))).
ability(("Incisor Glider",1),triggered).
lasting(("Incisor Glider",1)).
continuous(("Incisor Glider",1),1,filter(battlefield(you),type(creature)),always).
change(("Incisor Glider",1),1,boost(1,1)).

card("Incisor Steed").
printed_size("Incisor Steed",1,4).
mana_value("Incisor Steed",2).
cost_symbol("Incisor Steed",1,w).
identity("Incisor Steed",w).
printed("Incisor Steed",type(artifact)).
printed("Incisor Steed",type(creature)).
printed("Incisor Steed",subtype(creature,"Phyrexian")).
printed("Incisor Steed",subtype(creature,"Horse")).
printed("Incisor Steed",color(w)).
printed("Incisor Steed",keyword("vigilance")).
printed("Incisor Steed",ability(("Incisor Steed",1))).
ability(("Incisor Steed",1),static).
unmodelled(("Incisor Steed",1),size,filter(self,anything)).

card("Incite").
legal("Incite").
mana_value("Incite",1).
cost_symbol("Incite",1,r).
identity("Incite",r).
printed("Incite",type(instant)).
printed("Incite",color(r)).
printed("Incite",ability(("Incite",1))).
ability(("Incite",1),spell).
targeted(("Incite",1)).
lasting(("Incite",1)).
continuous(("Incite",1),1,filter(target,anything),always).
change(("Incite",1),1,clear(colors)).
change(("Incite",1),1,add(color(r))).
target(("Incite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Incite",1),1,slot(1),begin(turn)).
instruction(("Incite",1),1,slot(1),otherwise(brief(traits))).
instruction(("Incite",1),1,slot(1),otherwise(brief(size))).
instruction(("Incite",1),1,slot(1),otherwise(presence)).
instruction(("Incite",1),1,slot(1),otherwise(counters)).

card("Incite Hysteria").
legal("Incite Hysteria").
mana_value("Incite Hysteria",3).
cost_symbol("Incite Hysteria",1,r).
identity("Incite Hysteria",r).
printed("Incite Hysteria",type(sorcery)).
printed("Incite Hysteria",color(r)).
printed("Incite Hysteria",ability(("Incite Hysteria",1))).
ability(("Incite Hysteria",1),spell).
targeted(("Incite Hysteria",1)).
lasting(("Incite Hysteria",1)).
unmodelled(("Incite Hysteria",1),nonmana_abilities,filter(battlefield(everyone),anything)).
target(("Incite Hysteria",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Incite Hysteria",1),1,all,might(brief(traits))).

card("Incite Insight").
mana_value("Incite Insight",2).
cost_symbol("Incite Insight",1,u).
cost_symbol("Incite Insight",2,u).
identity("Incite Insight",u).
printed("Incite Insight",type(sorcery)).
printed("Incite Insight",color(u)).
printed("Incite Insight",ability(("Incite Insight",1))).
ability(("Incite Insight",1),spell).
instruction(("Incite Insight",1),1,future,might(anything)).
x_symbols("Incite Insight",1).

card("Incite Rebellion").
legal("Incite Rebellion").
mana_value("Incite Rebellion",6).
cost_symbol("Incite Rebellion",1,r).
cost_symbol("Incite Rebellion",2,r).
identity("Incite Rebellion",r).
printed("Incite Rebellion",type(sorcery)).
printed("Incite Rebellion",color(r)).
printed("Incite Rebellion",ability(("Incite Rebellion",1))).
ability(("Incite Rebellion",1),spell).
instruction(("Incite Rebellion",1),1,all,might(damage)).
instruction(("Incite Rebellion",1),1,game,might(life)).

card("Incite War").
legal("Incite War").
mana_value("Incite War",3).
cost_symbol("Incite War",1,r).
identity("Incite War",r).
printed("Incite War",type(instant)).
printed("Incite War",color(r)).
printed("Incite War",keyword("entwine")).
printed("Incite War",ability(("Incite War",1))).
ability(("Incite War",1),spell).
targeted(("Incite War",1)).
lasting(("Incite War",1)).
continuous(("Incite War",1),1,filter(battlefield(you),type(creature)),always).
change(("Incite War",1),1,add(keyword("first strike"))).
mode_target(("Incite War",1),1,unknown).
target(("Incite War",1),1,0,1,unknown).
target_limit(("Incite War",1),1,modal).
instruction(("Incite War",1),1,all,might(brief(traits))).

card("Incited Rabble").
legal("Incited Rabble").
printed_size("Incited Rabble",2,3).
mana_value("Incited Rabble",1).
costless("Incited Rabble").
identity("Incited Rabble",w).
identity("Incited Rabble",r).
printed("Incited Rabble",type(creature)).
printed("Incited Rabble",subtype(creature,"Human")).
printed("Incited Rabble",color(r)).
printed("Incited Rabble",ability(("Incited Rabble",1))).
ability(("Incited Rabble",1),static).
printed("Incited Rabble",ability(("Incited Rabble",2))).
ability(("Incited Rabble",2),activated).
lasting(("Incited Rabble",2)).
on_source(("Incited Rabble",2)).
continuous(("Incited Rabble",2),1,filter(target,anything),always).
change(("Incited Rabble",2),1,boost(1,0)).
instruction(("Incited Rabble",2),1,self,boost(1,0)).
face_of("Incited Rabble","Town Gossipmonger // Incited Rabble",2).

card("Incoming!").
mana_value("Incoming!",8).
cost_symbol("Incoming!",1,g).
cost_symbol("Incoming!",2,g).
cost_symbol("Incoming!",3,g).
cost_symbol("Incoming!",4,g).
identity("Incoming!",g).
printed("Incoming!",type(sorcery)).
printed("Incoming!",color(g)).
printed("Incoming!",ability(("Incoming!",1))).
ability(("Incoming!",1),spell).
instruction(("Incoming!",1),1,future,might(anything)).

card("Incongruity").
legal("Incongruity").
mana_value("Incongruity",3).
cost_symbol("Incongruity",1,g).
cost_symbol("Incongruity",2,u).
identity("Incongruity",u).
identity("Incongruity",g).
printed("Incongruity",type(instant)).
printed("Incongruity",color(u)).
printed("Incongruity",color(g)).
printed("Incongruity",ability(("Incongruity",1))).
ability(("Incongruity",1),spell).
targeted(("Incongruity",1)).
target(("Incongruity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Incongruity",1),1,slot(1),move(exile)).
instruction(("Incongruity",1),2,game,might(newcomers)).
face_of("Incongruity","Incubation // Incongruity",2).

card("Incorrigible Youths").
legal("Incorrigible Youths").
printed_size("Incorrigible Youths",4,3).
mana_value("Incorrigible Youths",5).
cost_symbol("Incorrigible Youths",1,r).
cost_symbol("Incorrigible Youths",2,r).
identity("Incorrigible Youths",r).
printed("Incorrigible Youths",type(creature)).
printed("Incorrigible Youths",subtype(creature,"Vampire")).
printed("Incorrigible Youths",color(r)).
printed("Incorrigible Youths",keyword("haste")).
printed("Incorrigible Youths",keyword("madness")).

card("Increasing Ambition").
legal("Increasing Ambition").
mana_value("Increasing Ambition",5).
cost_symbol("Increasing Ambition",1,b).
identity("Increasing Ambition",b).
printed("Increasing Ambition",type(sorcery)).
printed("Increasing Ambition",color(b)).
printed("Increasing Ambition",keyword("flashback")).
printed("Increasing Ambition",ability(("Increasing Ambition",1))).
ability(("Increasing Ambition",1),spell).
instruction(("Increasing Ambition",1),1,game,might(cards)).
instruction(("Increasing Ambition",1),1,self,might(presence)).

card("Increasing Confusion").
legal("Increasing Confusion").
mana_value("Increasing Confusion",1).
cost_symbol("Increasing Confusion",1,u).
identity("Increasing Confusion",u).
printed("Increasing Confusion",type(sorcery)).
printed("Increasing Confusion",color(u)).
printed("Increasing Confusion",keyword("flashback")).
printed("Increasing Confusion",ability(("Increasing Confusion",1))).
ability(("Increasing Confusion",1),spell).
targeted(("Increasing Confusion",1)).
target(("Increasing Confusion",1),1,1,1,player(everyone)).
instruction(("Increasing Confusion",1),1,game,might(cards)).
x_symbols("Increasing Confusion",1).

card("Increasing Devotion").
legal("Increasing Devotion").
mana_value("Increasing Devotion",5).
cost_symbol("Increasing Devotion",1,w).
cost_symbol("Increasing Devotion",2,w).
identity("Increasing Devotion",w).
printed("Increasing Devotion",type(sorcery)).
printed("Increasing Devotion",color(w)).
printed("Increasing Devotion",keyword("flashback")).
printed("Increasing Devotion",ability(("Increasing Devotion",1))).
ability(("Increasing Devotion",1),spell).
instruction(("Increasing Devotion",1),1,game,might(newcomers)).

card("Increasing Savagery").
legal("Increasing Savagery").
mana_value("Increasing Savagery",4).
cost_symbol("Increasing Savagery",1,g).
cost_symbol("Increasing Savagery",2,g).
identity("Increasing Savagery",g).
printed("Increasing Savagery",type(sorcery)).
printed("Increasing Savagery",color(g)).
printed("Increasing Savagery",keyword("flashback")).
printed("Increasing Savagery",ability(("Increasing Savagery",1))).
ability(("Increasing Savagery",1),spell).
targeted(("Increasing Savagery",1)).
target(("Increasing Savagery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Increasing Savagery",1),1,slot(1),might(counters)).
instruction(("Increasing Savagery",1),1,self,might(counters)).

card("Increasing Vengeance").
legal("Increasing Vengeance").
mana_value("Increasing Vengeance",2).
cost_symbol("Increasing Vengeance",1,r).
cost_symbol("Increasing Vengeance",2,r).
identity("Increasing Vengeance",r).
printed("Increasing Vengeance",type(instant)).
printed("Increasing Vengeance",color(r)).
printed("Increasing Vengeance",keyword("flashback")).
printed("Increasing Vengeance",ability(("Increasing Vengeance",1))).
ability(("Increasing Vengeance",1),spell).
targeted(("Increasing Vengeance",1)).
target(("Increasing Vengeance",1),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Increasing Vengeance",1),1,future,might(anything)).

card("Incremental Blight").
legal("Incremental Blight").
mana_value("Incremental Blight",5).
cost_symbol("Incremental Blight",1,b).
cost_symbol("Incremental Blight",2,b).
identity("Incremental Blight",b).
printed("Incremental Blight",type(sorcery)).
printed("Incremental Blight",color(b)).
printed("Incremental Blight",ability(("Incremental Blight",1))).
ability(("Incremental Blight",1),spell).
targeted(("Incremental Blight",1)).
target(("Incremental Blight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Incremental Blight",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Incremental Blight",1),2,distinct).
target(("Incremental Blight",1),3,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Incremental Blight",1),3,distinct).
instruction(("Incremental Blight",1),1,slot(1),might(counters)).
instruction(("Incremental Blight",1),1,slot(2),might(counters)).
instruction(("Incremental Blight",1),1,slot(3),might(counters)).

card("Incremental Growth").
legal("Incremental Growth").
mana_value("Incremental Growth",5).
cost_symbol("Incremental Growth",1,g).
cost_symbol("Incremental Growth",2,g).
identity("Incremental Growth",g).
printed("Incremental Growth",type(sorcery)).
printed("Incremental Growth",color(g)).
printed("Incremental Growth",ability(("Incremental Growth",1))).
ability(("Incremental Growth",1),spell).
targeted(("Incremental Growth",1)).
target(("Incremental Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Incremental Growth",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Incremental Growth",1),2,distinct).
target(("Incremental Growth",1),3,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Incremental Growth",1),3,distinct).
instruction(("Incremental Growth",1),1,slot(1),might(counters)).
instruction(("Incremental Growth",1),1,slot(2),might(counters)).
instruction(("Incremental Growth",1),1,slot(3),might(counters)).

card("Incriminate").
legal("Incriminate").
mana_value("Incriminate",2).
cost_symbol("Incriminate",1,b).
identity("Incriminate",b).
printed("Incriminate",type(sorcery)).
printed("Incriminate",color(b)).
printed("Incriminate",ability(("Incriminate",1))).
ability(("Incriminate",1),spell).
targeted(("Incriminate",1)).
target(("Incriminate",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Incriminate",1),1,slot(1),might(presence)).
instruction(("Incriminate",1),1,game,might(cards)).

card("Incriminating Impetus").
legal("Incriminating Impetus").
mana_value("Incriminating Impetus",3).
cost_symbol("Incriminating Impetus",1,b).
cost_symbol("Incriminating Impetus",1,r).
identity("Incriminating Impetus",b).
identity("Incriminating Impetus",r).
printed("Incriminating Impetus",type(enchantment)).
printed("Incriminating Impetus",subtype(enchantment,"Aura")).
printed("Incriminating Impetus",color(b)).
printed("Incriminating Impetus",color(r)).
printed("Incriminating Impetus",keyword("enchant")).
printed("Incriminating Impetus",ability(("Incriminating Impetus",1))).
ability(("Incriminating Impetus",1),static).
enchants(("Incriminating Impetus",1)).
target(("Incriminating Impetus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Incriminating Impetus",ability(("Incriminating Impetus",2))).
ability(("Incriminating Impetus",2),triggered).
triggers(("Incriminating Impetus",2),enters(filter(self,anything))).
instruction(("Incriminating Impetus",2),1,all,might(traits)).
printed("Incriminating Impetus",ability(("Incriminating Impetus",3))).
ability(("Incriminating Impetus",3),static).
continuous(("Incriminating Impetus",3),1,filter(attached,anything),always).
change(("Incriminating Impetus",3),1,boost(2,2)).

card("Incubation").
legal("Incubation").
mana_value("Incubation",1).
cost_symbol("Incubation",1,g).
cost_symbol("Incubation",1,u).
identity("Incubation",u).
identity("Incubation",g).
printed("Incubation",type(sorcery)).
printed("Incubation",color(u)).
printed("Incubation",color(g)).
printed("Incubation",ability(("Incubation",1))).
ability(("Incubation",1),spell).
instruction(("Incubation",1),1,game,might(cards)).
face_of("Incubation","Incubation // Incongruity",1).

card("Incubation Druid").
legal("Incubation Druid").
printed_size("Incubation Druid",0,2).
mana_value("Incubation Druid",2).
cost_symbol("Incubation Druid",1,g).
identity("Incubation Druid",g).
printed("Incubation Druid",type(creature)).
printed("Incubation Druid",subtype(creature,"Elf")).
printed("Incubation Druid",subtype(creature,"Druid")).
printed("Incubation Druid",color(g)).
printed("Incubation Druid",ability(("Incubation Druid",1))).
ability(("Incubation Druid",1),activated).
tap_cost(("Incubation Druid",1)).
adds(("Incubation Druid",1),if(at_least(total(counters("+1/+1"),filter(self,anything)),1),mana(types_producible(filter(battlefield(you),type(land))),3),mana(types_producible(filter(battlefield(you),type(land))),1))).
instruction(("Incubation Druid",1),1,game,might(mana)).
printed("Incubation Druid",ability(("Incubation Druid",2))).
ability(("Incubation Druid",2),activated).
instruction(("Incubation Druid",2),1,self,might(counters)).

card("Incubation // Incongruity").
legal("Incubation // Incongruity").
mana_value("Incubation // Incongruity",4).
cost_symbol("Incubation // Incongruity",1,g).
cost_symbol("Incubation // Incongruity",1,u).
cost_symbol("Incubation // Incongruity",2,g).
cost_symbol("Incubation // Incongruity",3,u).
identity("Incubation // Incongruity",u).
identity("Incubation // Incongruity",g).
printed("Incubation // Incongruity",type(sorcery)).
printed("Incubation // Incongruity",type(instant)).
printed("Incubation // Incongruity",color(u)).
printed("Incubation // Incongruity",color(g)).

card("Incubation Sac").
legal("Incubation Sac").
mana_value("Incubation Sac",1).
cost_symbol("Incubation Sac",1,g).
identity("Incubation Sac",g).
printed("Incubation Sac",type(artifact)).
printed("Incubation Sac",color(g)).
printed("Incubation Sac",ability(("Incubation Sac",1))).
ability(("Incubation Sac",1),static).
on_entering(("Incubation Sac",1)).
instruction(("Incubation Sac",1),1,self,put("oil",3)).
printed("Incubation Sac",ability(("Incubation Sac",2))).
ability(("Incubation Sac",2),activated).
tap_cost(("Incubation Sac",2)).
cost(("Incubation Sac",2),remove("oil",1)).
instruction(("Incubation Sac",2),1,game,might(newcomers)).

card("Incubation Triformer").
printed_size("Incubation Triformer",3,3).
mana_value("Incubation Triformer",3).
cost_symbol("Incubation Triformer",1,b).
identity("Incubation Triformer",b).
printed("Incubation Triformer",type(creature)).
printed("Incubation Triformer",subtype(creature,"Phyrexian")).
printed("Incubation Triformer",subtype(creature,"Cleric")).
printed("Incubation Triformer",color(b)).
printed("Incubation Triformer",ability(("Incubation Triformer",1))).
ability(("Incubation Triformer",1),triggered).
may_trigger(("Incubation Triformer",1),enters(filter(self,anything))).
instruction(("Incubation Triformer",1),1,game,might(newcomers)).
printed("Incubation Triformer",ability(("Incubation Triformer",2))).
ability(("Incubation Triformer",2),activated).
targeted(("Incubation Triformer",2)).
target(("Incubation Triformer",2),1,1,1,unknown).
instruction(("Incubation Triformer",2),1,all,might(traits)).
instruction(("Incubation Triformer",2),1,all,might(size)).
instruction(("Incubation Triformer",2),1,all,might(presence)).
instruction(("Incubation Triformer",2),1,all,might(counters)).

card("Incubator").
token_card("Incubator").
printed("Incubator",type(artifact)).
printed("Incubator",subtype(artifact,"Incubator")).
printed("Incubator",ability(("Incubator",1))).
ability(("Incubator",1),activated).
instruction(("Incubator",1),1,self,might(traits)).
instruction(("Incubator",1),1,self,might(size)).
instruction(("Incubator",1),1,self,might(presence)).
instruction(("Incubator",1),1,self,might(counters)).

card("Incubator Drone").
legal("Incubator Drone").
printed_size("Incubator Drone",2,3).
mana_value("Incubator Drone",4).
cost_symbol("Incubator Drone",1,u).
identity("Incubator Drone",u).
printed("Incubator Drone",type(creature)).
printed("Incubator Drone",subtype(creature,"Eldrazi")).
printed("Incubator Drone",subtype(creature,"Drone")).
printed("Incubator Drone",keyword("devoid")).
printed("Incubator Drone",ability(("Incubator Drone",1))).
ability(("Incubator Drone",1),triggered).
triggers(("Incubator Drone",1),enters(filter(self,anything))).
instruction(("Incubator Drone",1),1,game,might(newcomers)).

card("Incubob").
mana_value("Incubob",2).
cost_symbol("Incubob",1,b).
identity("Incubob",b).
printed("Incubob",type(sorcery)).
printed("Incubob",color(b)).
printed("Incubob",keyword("flashback")).
printed("Incubob",ability(("Incubob",1))).
ability(("Incubob",1),spell).
instruction(("Incubob",1),1,game,might(newcomers)).

card("Incurable Ogre").
legal("Incurable Ogre").
printed_size("Incurable Ogre",5,1).
mana_value("Incurable Ogre",4).
cost_symbol("Incurable Ogre",1,r).
identity("Incurable Ogre",r).
printed("Incurable Ogre",type(creature)).
printed("Incurable Ogre",subtype(creature,"Ogre")).
printed("Incurable Ogre",subtype(creature,"Mutant")).
printed("Incurable Ogre",color(r)).

card("Incursion Specialist").
legal("Incursion Specialist").
printed_size("Incursion Specialist",1,3).
mana_value("Incursion Specialist",2).
cost_symbol("Incursion Specialist",1,u).
identity("Incursion Specialist",u).
printed("Incursion Specialist",type(creature)).
printed("Incursion Specialist",subtype(creature,"Human")).
printed("Incursion Specialist",subtype(creature,"Wizard")).
printed("Incursion Specialist",color(u)).
printed("Incursion Specialist",ability(("Incursion Specialist",1))).
ability(("Incursion Specialist",1),triggered).
lasting(("Incursion Specialist",1)).
on_source(("Incursion Specialist",1)).
continuous(("Incursion Specialist",1),1,filter(target,anything),always).
change(("Incursion Specialist",1),1,boost(2,0)).
may_trigger(("Incursion Specialist",1),cast(you,filter(self,anything))).
instruction(("Incursion Specialist",1),1,self,might(brief(size))).

card("Indatha Crystal").
legal("Indatha Crystal").
mana_value("Indatha Crystal",3).
identity("Indatha Crystal",w).
identity("Indatha Crystal",b).
identity("Indatha Crystal",g).
printed("Indatha Crystal",type(artifact)).
printed("Indatha Crystal",keyword("cycling")).
printed("Indatha Crystal",ability(("Indatha Crystal",1))).
ability(("Indatha Crystal",1),activated).
tap_cost(("Indatha Crystal",1)).
adds(("Indatha Crystal",1),mana(or(or(w,b),g),1)).
instruction(("Indatha Crystal",1),1,game,might(mana)).
printed("Indatha Crystal",ability(("Indatha Crystal",2))).
ability(("Indatha Crystal",2),activated).
cost(("Indatha Crystal",2),give(discard,1,filter(self,anything))).
restriction(("Indatha Crystal",2),elsewhere).

card("Indatha Triome").
legal("Indatha Triome").
identity("Indatha Triome",w).
identity("Indatha Triome",b).
identity("Indatha Triome",g).
printed("Indatha Triome",type(land)).
printed("Indatha Triome",subtype(land,"Plains")).
printed("Indatha Triome",subtype(land,"Swamp")).
printed("Indatha Triome",subtype(land,"Forest")).
printed("Indatha Triome",keyword("cycling")).
printed("Indatha Triome",ability(("Indatha Triome",1))).
ability(("Indatha Triome",1),static).
on_entering(("Indatha Triome",1)).
instruction(("Indatha Triome",1),1,self,tap).
printed("Indatha Triome",ability(("Indatha Triome",2))).
ability(("Indatha Triome",2),activated).
cost(("Indatha Triome",2),give(discard,1,filter(self,anything))).
restriction(("Indatha Triome",2),elsewhere).

card("Indebted Samurai").
legal("Indebted Samurai").
printed_size("Indebted Samurai",2,3).
mana_value("Indebted Samurai",4).
cost_symbol("Indebted Samurai",1,w).
identity("Indebted Samurai",w).
printed("Indebted Samurai",type(creature)).
printed("Indebted Samurai",subtype(creature,"Human")).
printed("Indebted Samurai",subtype(creature,"Samurai")).
printed("Indebted Samurai",color(w)).
printed("Indebted Samurai",keyword("bushido")).
printed("Indebted Samurai",ability(("Indebted Samurai",1))).
ability(("Indebted Samurai",1),triggered).
triggers(("Indebted Samurai",1),dies(filter(battlefield(you),subtype(creature,"Samurai")))).
instruction(("Indebted Samurai",1),1,self,might(counters)).

card("Indebted Spirit").
legal("Indebted Spirit").
printed_size("Indebted Spirit",1,1).
mana_value("Indebted Spirit",1).
cost_symbol("Indebted Spirit",1,w).
identity("Indebted Spirit",w).
printed("Indebted Spirit",type(enchantment)).
printed("Indebted Spirit",type(creature)).
printed("Indebted Spirit",subtype(creature,"Spirit")).
printed("Indebted Spirit",color(w)).
printed("Indebted Spirit",keyword("bestow")).
printed("Indebted Spirit",keyword("afterlife")).
printed("Indebted Spirit",ability(("Indebted Spirit",1))).
ability(("Indebted Spirit",1),static).
continuous(("Indebted Spirit",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Indebted Spirit",1),1,clear(types)).
change(("Indebted Spirit",1),1,clear(subtypes(enchantment))).
change(("Indebted Spirit",1),1,add(subtype(enchantment,"Aura"))).
change(("Indebted Spirit",1),1,add(type(enchantment))).
printed("Indebted Spirit",ability(("Indebted Spirit",2))).
ability(("Indebted Spirit",2),static).
continuous(("Indebted Spirit",2),1,filter(attached,anything),always).
change(("Indebted Spirit",2),1,boost(1,1)).
change(("Indebted Spirit",2),1,add(keyword("afterlife"))).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Indentured Djinn").
legal("Indentured Djinn").
printed_size("Indentured Djinn",4,4).
mana_value("Indentured Djinn",3).
cost_symbol("Indentured Djinn",1,u).
cost_symbol("Indentured Djinn",2,u).
identity("Indentured Djinn",u).
printed("Indentured Djinn",type(creature)).
printed("Indentured Djinn",subtype(creature,"Djinn")).
printed("Indentured Djinn",color(u)).
printed("Indentured Djinn",keyword("flying")).
printed("Indentured Djinn",ability(("Indentured Djinn",1))).
ability(("Indentured Djinn",1),triggered).
triggers(("Indentured Djinn",1),enters(filter(self,anything))).
instruction(("Indentured Djinn",1),1,game,might(cards)).

card("Indentured Oaf").
legal("Indentured Oaf").
printed_size("Indentured Oaf",4,3).
mana_value("Indentured Oaf",4).
cost_symbol("Indentured Oaf",1,r).
identity("Indentured Oaf",r).
printed("Indentured Oaf",type(creature)).
printed("Indentured Oaf",subtype(creature,"Ogre")).
printed("Indentured Oaf",subtype(creature,"Warrior")).
printed("Indentured Oaf",color(r)).
printed("Indentured Oaf",ability(("Indentured Oaf",1))).
ability(("Indentured Oaf",1),static).
governs(("Indentured Oaf",1),unread(damage),all,always).

card("Independent Troops").
legal("Independent Troops").
printed_size("Independent Troops",2,1).
mana_value("Independent Troops",2).
cost_symbol("Independent Troops",1,r).
identity("Independent Troops",r).
printed("Independent Troops",type(creature)).
printed("Independent Troops",subtype(creature,"Human")).
printed("Independent Troops",subtype(creature,"Soldier")).
printed("Independent Troops",color(r)).

card("Indestructibility").
legal("Indestructibility").
mana_value("Indestructibility",4).
cost_symbol("Indestructibility",1,w).
identity("Indestructibility",w).
printed("Indestructibility",type(enchantment)).
printed("Indestructibility",subtype(enchantment,"Aura")).
printed("Indestructibility",color(w)).
printed("Indestructibility",keyword("enchant")).
printed("Indestructibility",ability(("Indestructibility",1))).
ability(("Indestructibility",1),static).
enchants(("Indestructibility",1)).
target(("Indestructibility",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Indestructibility",ability(("Indestructibility",2))).
ability(("Indestructibility",2),static).
continuous(("Indestructibility",2),1,filter(attached,anything),always).
change(("Indestructibility",2),1,add(keyword("indestructible"))).

card("Indestructible Aura").
legal("Indestructible Aura").
mana_value("Indestructible Aura",1).
cost_symbol("Indestructible Aura",1,w).
identity("Indestructible Aura",w).
printed("Indestructible Aura",type(instant)).
printed("Indestructible Aura",color(w)).
printed("Indestructible Aura",ability(("Indestructible Aura",1))).
ability(("Indestructible Aura",1),spell).
targeted(("Indestructible Aura",1)).
target(("Indestructible Aura",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Indestructible Aura",1),1,future,might(shield)).

card("Index").
legal("Index").
mana_value("Index",1).
cost_symbol("Index",1,u).
identity("Index",u).
printed("Index",type(sorcery)).
printed("Index",color(u)).
printed("Index",ability(("Index",1))).
ability(("Index",1),spell).

card("Indicate").
printed("Indicate",type(sorcery)).
printed("Indicate",ability(("Indicate",1))).
ability(("Indicate",1),spell).
targeted(("Indicate",1)).
target(("Indicate",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Indicate",1),1,future,might(anything)).

card("Indigo Faerie").
legal("Indigo Faerie").
printed_size("Indigo Faerie",1,1).
mana_value("Indigo Faerie",2).
cost_symbol("Indigo Faerie",1,u).
identity("Indigo Faerie",u).
printed("Indigo Faerie",type(creature)).
printed("Indigo Faerie",subtype(creature,"Faerie")).
printed("Indigo Faerie",subtype(creature,"Wizard")).
printed("Indigo Faerie",color(u)).
printed("Indigo Faerie",keyword("flying")).
printed("Indigo Faerie",ability(("Indigo Faerie",1))).
ability(("Indigo Faerie",1),activated).
targeted(("Indigo Faerie",1)).
lasting(("Indigo Faerie",1)).
continuous(("Indigo Faerie",1),1,filter(target,anything),always).
change(("Indigo Faerie",1),1,add(color(u))).
target(("Indigo Faerie",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Indigo Faerie",1),1,slot(1),begin(turn)).
instruction(("Indigo Faerie",1),1,slot(1),otherwise(brief(traits))).
instruction(("Indigo Faerie",1),1,slot(1),otherwise(brief(size))).
instruction(("Indigo Faerie",1),1,slot(1),otherwise(presence)).
instruction(("Indigo Faerie",1),1,slot(1),otherwise(counters)).

card("Indoctrination Attendant").
legal("Indoctrination Attendant").
printed_size("Indoctrination Attendant",3,4).
mana_value("Indoctrination Attendant",4).
cost_symbol("Indoctrination Attendant",1,w).
identity("Indoctrination Attendant",w).
printed("Indoctrination Attendant",type(creature)).
printed("Indoctrination Attendant",subtype(creature,"Phyrexian")).
printed("Indoctrination Attendant",subtype(creature,"Cleric")).
printed("Indoctrination Attendant",color(w)).
printed("Indoctrination Attendant",keyword("toxic")).
printed("Indoctrination Attendant",ability(("Indoctrination Attendant",1))).
ability(("Indoctrination Attendant",1),triggered).
triggers(("Indoctrination Attendant",1),enters(filter(self,anything))).
instruction(("Indoctrination Attendant",1),1,all,might(presence)).
instruction(("Indoctrination Attendant",1),1,game,might(cards)).
instruction(("Indoctrination Attendant",1),1,game,might(newcomers)).

card("Indominus Rex, Alpha").
legal("Indominus Rex, Alpha").
printed_size("Indominus Rex, Alpha",6,6).
mana_value("Indominus Rex, Alpha",5).
cost_symbol("Indominus Rex, Alpha",1,u).
cost_symbol("Indominus Rex, Alpha",1,b).
cost_symbol("Indominus Rex, Alpha",2,u).
cost_symbol("Indominus Rex, Alpha",2,b).
cost_symbol("Indominus Rex, Alpha",3,g).
cost_symbol("Indominus Rex, Alpha",4,g).
identity("Indominus Rex, Alpha",u).
identity("Indominus Rex, Alpha",b).
identity("Indominus Rex, Alpha",g).
printed("Indominus Rex, Alpha",supertype(legendary)).
printed("Indominus Rex, Alpha",type(creature)).
printed("Indominus Rex, Alpha",subtype(creature,"Dinosaur")).
printed("Indominus Rex, Alpha",subtype(creature,"Mutant")).
printed("Indominus Rex, Alpha",color(u)).
printed("Indominus Rex, Alpha",color(b)).
printed("Indominus Rex, Alpha",color(g)).
printed("Indominus Rex, Alpha",ability(("Indominus Rex, Alpha",1))).
ability(("Indominus Rex, Alpha",1),static).
on_entering(("Indominus Rex, Alpha",1)).
instruction(("Indominus Rex, Alpha",1),1,game,might(cards)).
instruction(("Indominus Rex, Alpha",1),2,self,put("flying",1)).
guard(("Indominus Rex, Alpha",1),2,only_if(unknown)).
printed("Indominus Rex, Alpha",ability(("Indominus Rex, Alpha",2))).
ability(("Indominus Rex, Alpha",2),triggered).
triggers(("Indominus Rex, Alpha",2),enters(filter(self,anything))).
instruction(("Indominus Rex, Alpha",2),1,game,might(cards)).

card("Indomitable Ancients").
legal("Indomitable Ancients").
printed_size("Indomitable Ancients",2,10).
mana_value("Indomitable Ancients",4).
cost_symbol("Indomitable Ancients",1,w).
cost_symbol("Indomitable Ancients",2,w).
identity("Indomitable Ancients",w).
printed("Indomitable Ancients",type(creature)).
printed("Indomitable Ancients",subtype(creature,"Treefolk")).
printed("Indomitable Ancients",subtype(creature,"Warrior")).
printed("Indomitable Ancients",color(w)).

card("Indomitable Archangel").
legal("Indomitable Archangel").
printed_size("Indomitable Archangel",4,4).
mana_value("Indomitable Archangel",4).
cost_symbol("Indomitable Archangel",1,w).
cost_symbol("Indomitable Archangel",2,w).
identity("Indomitable Archangel",w).
printed("Indomitable Archangel",type(creature)).
printed("Indomitable Archangel",subtype(creature,"Angel")).
printed("Indomitable Archangel",color(w)).
printed("Indomitable Archangel",keyword("flying")).
printed("Indomitable Archangel",ability(("Indomitable Archangel",1))).
ability(("Indomitable Archangel",1),static).
continuous(("Indomitable Archangel",1),1,filter(battlefield(you),type(artifact)),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Indomitable Archangel",1),1,add(keyword("shroud"))).

card("Indomitable Creativity").
legal("Indomitable Creativity").
mana_value("Indomitable Creativity",3).
cost_symbol("Indomitable Creativity",1,r).
cost_symbol("Indomitable Creativity",2,r).
cost_symbol("Indomitable Creativity",3,r).
identity("Indomitable Creativity",r).
printed("Indomitable Creativity",type(sorcery)).
printed("Indomitable Creativity",color(r)).
printed("Indomitable Creativity",ability(("Indomitable Creativity",1))).
ability(("Indomitable Creativity",1),spell).
targeted(("Indomitable Creativity",1)).
target(("Indomitable Creativity",1),1,x,x,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Indomitable Creativity",1),1,future,might(anything)).
x_symbols("Indomitable Creativity",1).

card("Indomitable Might").
legal("Indomitable Might").
mana_value("Indomitable Might",4).
cost_symbol("Indomitable Might",1,g).
identity("Indomitable Might",g).
printed("Indomitable Might",type(enchantment)).
printed("Indomitable Might",subtype(enchantment,"Aura")).
printed("Indomitable Might",color(g)).
printed("Indomitable Might",keyword("flash")).
printed("Indomitable Might",keyword("enchant")).
printed("Indomitable Might",ability(("Indomitable Might",1))).
ability(("Indomitable Might",1),static).
enchants(("Indomitable Might",1)).
target(("Indomitable Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Indomitable Might",ability(("Indomitable Might",2))).
ability(("Indomitable Might",2),static).
continuous(("Indomitable Might",2),1,filter(attached,anything),always).
change(("Indomitable Might",2),1,boost(3,3)).
printed("Indomitable Might",ability(("Indomitable Might",3))).
ability(("Indomitable Might",3),static).

card("Indomitable Will").
legal("Indomitable Will").
mana_value("Indomitable Will",2).
cost_symbol("Indomitable Will",1,w).
identity("Indomitable Will",w).
printed("Indomitable Will",type(enchantment)).
printed("Indomitable Will",subtype(enchantment,"Aura")).
printed("Indomitable Will",color(w)).
printed("Indomitable Will",keyword("flash")).
printed("Indomitable Will",keyword("enchant")).
printed("Indomitable Will",ability(("Indomitable Will",1))).
ability(("Indomitable Will",1),static).
enchants(("Indomitable Will",1)).
target(("Indomitable Will",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Indomitable Will",ability(("Indomitable Will",2))).
ability(("Indomitable Will",2),static).
continuous(("Indomitable Will",2),1,filter(attached,anything),always).
change(("Indomitable Will",2),1,boost(1,2)).

card("Indoraptor, the Perfect Hybrid").
legal("Indoraptor, the Perfect Hybrid").
printed_size("Indoraptor, the Perfect Hybrid",3,1).
mana_value("Indoraptor, the Perfect Hybrid",3).
cost_symbol("Indoraptor, the Perfect Hybrid",1,b).
cost_symbol("Indoraptor, the Perfect Hybrid",1,g).
cost_symbol("Indoraptor, the Perfect Hybrid",2,r).
identity("Indoraptor, the Perfect Hybrid",b).
identity("Indoraptor, the Perfect Hybrid",r).
identity("Indoraptor, the Perfect Hybrid",g).
printed("Indoraptor, the Perfect Hybrid",supertype(legendary)).
printed("Indoraptor, the Perfect Hybrid",type(creature)).
printed("Indoraptor, the Perfect Hybrid",subtype(creature,"Dinosaur")).
printed("Indoraptor, the Perfect Hybrid",subtype(creature,"Mutant")).
printed("Indoraptor, the Perfect Hybrid",color(b)).
printed("Indoraptor, the Perfect Hybrid",color(r)).
printed("Indoraptor, the Perfect Hybrid",color(g)).
printed("Indoraptor, the Perfect Hybrid",keyword("bloodthirst")).
printed("Indoraptor, the Perfect Hybrid",keyword("menace")).
printed("Indoraptor, the Perfect Hybrid",ability(("Indoraptor, the Perfect Hybrid",1))).
ability(("Indoraptor, the Perfect Hybrid",1),triggered).
may_trigger(("Indoraptor, the Perfect Hybrid",1),damage).
instruction(("Indoraptor, the Perfect Hybrid",1),1,all,might(presence)).
instruction(("Indoraptor, the Perfect Hybrid",1),1,game,might(cards)).
instruction(("Indoraptor, the Perfect Hybrid",1),1,all,might(damage)).
instruction(("Indoraptor, the Perfect Hybrid",1),1,game,might(life)).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Indrik Stomphowler").
legal("Indrik Stomphowler").
printed_size("Indrik Stomphowler",4,4).
mana_value("Indrik Stomphowler",5).
cost_symbol("Indrik Stomphowler",1,g).
identity("Indrik Stomphowler",g).
printed("Indrik Stomphowler",type(creature)).
printed("Indrik Stomphowler",subtype(creature,"Beast")).
printed("Indrik Stomphowler",color(g)).
printed("Indrik Stomphowler",ability(("Indrik Stomphowler",1))).
ability(("Indrik Stomphowler",1),triggered).
targeted(("Indrik Stomphowler",1)).
triggers(("Indrik Stomphowler",1),enters(filter(self,anything))).
target(("Indrik Stomphowler",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Indrik Stomphowler",1),1,slot(1),move(destroy)).

card("Indrik Umbra").
legal("Indrik Umbra").
mana_value("Indrik Umbra",6).
cost_symbol("Indrik Umbra",1,g).
cost_symbol("Indrik Umbra",2,w).
identity("Indrik Umbra",w).
identity("Indrik Umbra",g).
printed("Indrik Umbra",type(enchantment)).
printed("Indrik Umbra",subtype(enchantment,"Aura")).
printed("Indrik Umbra",color(w)).
printed("Indrik Umbra",color(g)).
printed("Indrik Umbra",keyword("enchant")).
printed("Indrik Umbra",keyword("umbra armor")).
printed("Indrik Umbra",ability(("Indrik Umbra",1))).
ability(("Indrik Umbra",1),static).
enchants(("Indrik Umbra",1)).
target(("Indrik Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Indrik Umbra",ability(("Indrik Umbra",2))).
ability(("Indrik Umbra",2),static).
continuous(("Indrik Umbra",2),1,filter(attached,anything),always).
change(("Indrik Umbra",2),1,boost(4,4)).
unmodelled(("Indrik Umbra",2),keyword("first strike"),filter(attached,anything)).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Indris, the Hydrostatic Surge").
printed_size("Indris, the Hydrostatic Surge",5,5).
mana_value("Indris, the Hydrostatic Surge",6).
cost_symbol("Indris, the Hydrostatic Surge",1,u).
cost_symbol("Indris, the Hydrostatic Surge",2,r).
identity("Indris, the Hydrostatic Surge",u).
identity("Indris, the Hydrostatic Surge",r).
printed("Indris, the Hydrostatic Surge",supertype(legendary)).
printed("Indris, the Hydrostatic Surge",type(creature)).
printed("Indris, the Hydrostatic Surge",subtype(creature,"Otter")).
printed("Indris, the Hydrostatic Surge",subtype(creature,"Incarnation")).
printed("Indris, the Hydrostatic Surge",color(u)).
printed("Indris, the Hydrostatic Surge",color(r)).
printed("Indris, the Hydrostatic Surge",ability(("Indris, the Hydrostatic Surge",1))).
ability(("Indris, the Hydrostatic Surge",1),triggered).
lasting(("Indris, the Hydrostatic Surge",1)).
unmodelled(("Indris, the Hydrostatic Surge",1),keyword("storm"),filter(target,anything)).
triggers(("Indris, the Hydrostatic Surge",1),enters(filter(self,anything))).
instruction(("Indris, the Hydrostatic Surge",1),1,game,might(cards)).
instruction(("Indris, the Hydrostatic Surge",1),1,self,might(traits)).
instruction(("Indris, the Hydrostatic Surge",1),1,all,might(traits)).
printed("Indris, the Hydrostatic Surge",ability(("Indris, the Hydrostatic Surge",2))).
ability(("Indris, the Hydrostatic Surge",2),triggered).
triggers(("Indris, the Hydrostatic Surge",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Indris, the Hydrostatic Surge",2),1,game,draw).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Induce Despair").
legal("Induce Despair").
mana_value("Induce Despair",3).
cost_symbol("Induce Despair",1,b).
identity("Induce Despair",b).
printed("Induce Despair",type(instant)).
printed("Induce Despair",color(b)).
printed("Induce Despair",ability(("Induce Despair",1))).
ability(("Induce Despair",1),spell).
targeted(("Induce Despair",1)).
lasting(("Induce Despair",1)).
unmodelled(("Induce Despair",1),size,filter(target,anything)).
on_casting(("Induce Despair",1)).
cost(("Induce Despair",1),give(reveal,1,filter(hand(you),type(creature)))).
target(("Induce Despair",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Induce Despair",1),1,slot(1),might(brief(size))).
instruction(("Induce Despair",1),1,slot(1),might(presence)).

card("Induce Paranoia").
legal("Induce Paranoia").
mana_value("Induce Paranoia",4).
cost_symbol("Induce Paranoia",1,u).
cost_symbol("Induce Paranoia",2,u).
identity("Induce Paranoia",u).
identity("Induce Paranoia",b).
printed("Induce Paranoia",type(instant)).
printed("Induce Paranoia",color(u)).
printed("Induce Paranoia",ability(("Induce Paranoia",1))).
ability(("Induce Paranoia",1),spell).
targeted(("Induce Paranoia",1)).
target(("Induce Paranoia",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Induce Paranoia",1),1,slot(1),cancel).
instruction(("Induce Paranoia",1),2,game,might(cards)).

card("Induced Amnesia").
legal("Induced Amnesia").
mana_value("Induced Amnesia",3).
cost_symbol("Induced Amnesia",1,u).
identity("Induced Amnesia",u).
printed("Induced Amnesia",type(enchantment)).
printed("Induced Amnesia",color(u)).
printed("Induced Amnesia",ability(("Induced Amnesia",1))).
ability(("Induced Amnesia",1),triggered).
targeted(("Induced Amnesia",1)).
triggers(("Induced Amnesia",1),enters(filter(self,anything))).
target(("Induced Amnesia",1),1,1,1,player(everyone)).
instruction(("Induced Amnesia",1),1,slot(1),might(presence)).
instruction(("Induced Amnesia",1),1,game,might(cards)).
printed("Induced Amnesia",ability(("Induced Amnesia",2))).
ability(("Induced Amnesia",2),triggered).
triggers(("Induced Amnesia",2),dies(filter(self,anything))).
instruction(("Induced Amnesia",2),1,game,might(cards)).

card("Indulge").
legal("Indulge").
mana_value("Indulge",3).
cost_symbol("Indulge",1,r).
identity("Indulge",r).
printed("Indulge",type(sorcery)).
printed("Indulge",color(r)).
printed("Indulge",ability(("Indulge",1))).
ability(("Indulge",1),spell).
instruction(("Indulge",1),1,game,might(newcomers)).
face_of("Indulge","Indulge // Excess",1).

card("Indulge // Excess").
legal("Indulge // Excess").
mana_value("Indulge // Excess",5).
cost_symbol("Indulge // Excess",1,r).
cost_symbol("Indulge // Excess",2,r).
identity("Indulge // Excess",r).
printed("Indulge // Excess",type(sorcery)).
printed("Indulge // Excess",color(r)).

card("Indulgent Aristocrat").
legal("Indulgent Aristocrat").
printed_size("Indulgent Aristocrat",1,1).
mana_value("Indulgent Aristocrat",1).
cost_symbol("Indulgent Aristocrat",1,b).
identity("Indulgent Aristocrat",b).
printed("Indulgent Aristocrat",type(creature)).
printed("Indulgent Aristocrat",subtype(creature,"Vampire")).
printed("Indulgent Aristocrat",subtype(creature,"Noble")).
printed("Indulgent Aristocrat",color(b)).
printed("Indulgent Aristocrat",keyword("lifelink")).
printed("Indulgent Aristocrat",ability(("Indulgent Aristocrat",1))).
ability(("Indulgent Aristocrat",1),activated).
cost(("Indulgent Aristocrat",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Indulgent Aristocrat",1),1,each(filter(battlefield(you),subtype(creature,"Vampire"))),put("+1/+1",1)).

card("Indulgent Tormentor").
legal("Indulgent Tormentor").
printed_size("Indulgent Tormentor",5,3).
mana_value("Indulgent Tormentor",5).
cost_symbol("Indulgent Tormentor",1,b).
cost_symbol("Indulgent Tormentor",2,b).
identity("Indulgent Tormentor",b).
printed("Indulgent Tormentor",type(creature)).
printed("Indulgent Tormentor",subtype(creature,"Demon")).
printed("Indulgent Tormentor",color(b)).
printed("Indulgent Tormentor",keyword("flying")).
printed("Indulgent Tormentor",ability(("Indulgent Tormentor",1))).
ability(("Indulgent Tormentor",1),triggered).
targeted(("Indulgent Tormentor",1)).
may_trigger(("Indulgent Tormentor",1),turn_begins(you)).
target(("Indulgent Tormentor",1),1,1,1,player(opponents)).
instruction(("Indulgent Tormentor",1),1,all,might(presence)).
instruction(("Indulgent Tormentor",1),1,game,might(cards)).
instruction(("Indulgent Tormentor",1),1,game,might(life)).

card("Indulging Patrician").
legal("Indulging Patrician").
printed_size("Indulging Patrician",1,4).
mana_value("Indulging Patrician",3).
cost_symbol("Indulging Patrician",1,w).
cost_symbol("Indulging Patrician",2,b).
identity("Indulging Patrician",w).
identity("Indulging Patrician",b).
printed("Indulging Patrician",type(creature)).
printed("Indulging Patrician",subtype(creature,"Vampire")).
printed("Indulging Patrician",subtype(creature,"Noble")).
printed("Indulging Patrician",color(w)).
printed("Indulging Patrician",color(b)).
printed("Indulging Patrician",keyword("flying")).
printed("Indulging Patrician",keyword("lifelink")).
printed("Indulging Patrician",ability(("Indulging Patrician",1))).
ability(("Indulging Patrician",1),triggered).
may_trigger(("Indulging Patrician",1),turn_ends(you)).
triggers_if(("Indulging Patrician",1),at_least(stat(you,"life_gained"),3)).
instruction(("Indulging Patrician",1),1,players(opponents),lose_life(3)).

card("Industrial Advancement").
legal("Industrial Advancement").
mana_value("Industrial Advancement",4).
cost_symbol("Industrial Advancement",1,r).
identity("Industrial Advancement",r).
printed("Industrial Advancement",type(enchantment)).
printed("Industrial Advancement",color(r)).
printed("Industrial Advancement",ability(("Industrial Advancement",1))).
ability(("Industrial Advancement",1),triggered).
may_trigger(("Industrial Advancement",1),turn_ends(you)).
instruction(("Industrial Advancement",1),1,future,might(anything)).

card("Ineffable Blessing").
mana_value("Ineffable Blessing",2).
cost_symbol("Ineffable Blessing",1,g).
identity("Ineffable Blessing",g).
printed("Ineffable Blessing",type(enchantment)).
printed("Ineffable Blessing",color(g)).
choice("Ineffable Blessing",mode,value("flavorful")).
choice("Ineffable Blessing",mode,value("bland")).
printed("Ineffable Blessing",ability(("Ineffable Blessing",1))).
ability(("Ineffable Blessing",1),static).
printed("Ineffable Blessing",ability(("Ineffable Blessing",2))).
ability(("Ineffable Blessing",2),static).
ability(("Ineffable Blessing",4),triggered).
may_trigger(("Ineffable Blessing",4),enters(filter(battlefield(you),type(creature)))).
instruction(("Ineffable Blessing",4),1,game,draw).
continuous(("Ineffable Blessing",2),1,filter(self,anything),chose(mode,"flavorful")).
change(("Ineffable Blessing",2),1,add(ability(("Ineffable Blessing",4)))).
printed("Ineffable Blessing",ability(("Ineffable Blessing",3))).
ability(("Ineffable Blessing",3),static).
ability(("Ineffable Blessing",5),triggered).
may_trigger(("Ineffable Blessing",5),enters(filter(battlefield(everyone),anything))).
instruction(("Ineffable Blessing",5),1,game,draw).
continuous(("Ineffable Blessing",3),1,filter(self,anything),chose(mode,"bland")).
change(("Ineffable Blessing",3),1,add(ability(("Ineffable Blessing",5)))).

card("Ineffable Blessing (2)").
true_name("Ineffable Blessing (2)","Ineffable Blessing").
mana_value("Ineffable Blessing (2)",2).
cost_symbol("Ineffable Blessing (2)",1,g).
identity("Ineffable Blessing (2)",g).
printed("Ineffable Blessing (2)",type(enchantment)).
printed("Ineffable Blessing (2)",color(g)).
choice("Ineffable Blessing (2)",mode,value("odd")).
choice("Ineffable Blessing (2)",mode,value("even")).
printed("Ineffable Blessing (2)",ability(("Ineffable Blessing (2)",1))).
ability(("Ineffable Blessing (2)",1),static).
printed("Ineffable Blessing (2)",ability(("Ineffable Blessing (2)",2))).
ability(("Ineffable Blessing (2)",2),triggered).
may_trigger(("Ineffable Blessing (2)",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Ineffable Blessing (2)",2),1,game,draw).

card("Ineffable Blessing (3)").
true_name("Ineffable Blessing (3)","Ineffable Blessing").
mana_value("Ineffable Blessing (3)",2).
cost_symbol("Ineffable Blessing (3)",1,g).
identity("Ineffable Blessing (3)",g).
printed("Ineffable Blessing (3)",type(enchantment)).
printed("Ineffable Blessing (3)",color(g)).
printed("Ineffable Blessing (3)",ability(("Ineffable Blessing (3)",1))).
ability(("Ineffable Blessing (3)",1),static).
printed("Ineffable Blessing (3)",ability(("Ineffable Blessing (3)",2))).
ability(("Ineffable Blessing (3)",2),triggered).
may_trigger(("Ineffable Blessing (3)",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Ineffable Blessing (3)",2),1,game,draw).

card("Inertia Bubble").
legal("Inertia Bubble").
mana_value("Inertia Bubble",2).
cost_symbol("Inertia Bubble",1,u).
identity("Inertia Bubble",u).
printed("Inertia Bubble",type(enchantment)).
printed("Inertia Bubble",subtype(enchantment,"Aura")).
printed("Inertia Bubble",color(u)).
printed("Inertia Bubble",keyword("enchant")).
printed("Inertia Bubble",ability(("Inertia Bubble",1))).
ability(("Inertia Bubble",1),static).
enchants(("Inertia Bubble",1)).
target(("Inertia Bubble",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Inertia Bubble",ability(("Inertia Bubble",2))).
ability(("Inertia Bubble",2),static).
governs(("Inertia Bubble",2),stays_tapped,filter(attached,anything),always).

card("Inescapable Blaze").
legal("Inescapable Blaze").
mana_value("Inescapable Blaze",6).
cost_symbol("Inescapable Blaze",1,r).
cost_symbol("Inescapable Blaze",2,r).
identity("Inescapable Blaze",r).
printed("Inescapable Blaze",type(instant)).
printed("Inescapable Blaze",color(r)).
printed("Inescapable Blaze",ability(("Inescapable Blaze",1))).
ability(("Inescapable Blaze",1),spell).
targeted(("Inescapable Blaze",1)).
governs(("Inescapable Blaze",1),unread(countering),filter(self,anything),always).
target(("Inescapable Blaze",1),1,1,1,any).
instruction(("Inescapable Blaze",1),1,slot(1),damage(6)).

card("Inescapable Brute").
legal("Inescapable Brute").
printed_size("Inescapable Brute",3,3).
mana_value("Inescapable Brute",6).
cost_symbol("Inescapable Brute",1,r).
identity("Inescapable Brute",r).
printed("Inescapable Brute",type(creature)).
printed("Inescapable Brute",subtype(creature,"Giant")).
printed("Inescapable Brute",subtype(creature,"Warrior")).
printed("Inescapable Brute",color(r)).
printed("Inescapable Brute",keyword("wither")).
printed("Inescapable Brute",ability(("Inescapable Brute",1))).
ability(("Inescapable Brute",1),static).

card("Inevitable Betrayal").
legal("Inevitable Betrayal").
identity("Inevitable Betrayal",u).
printed("Inevitable Betrayal",type(sorcery)).
printed("Inevitable Betrayal",color(u)).
printed("Inevitable Betrayal",keyword("suspend")).
printed("Inevitable Betrayal",ability(("Inevitable Betrayal",1))).
ability(("Inevitable Betrayal",1),spell).
targeted(("Inevitable Betrayal",1)).
target(("Inevitable Betrayal",1),1,1,1,player(opponents)).
instruction(("Inevitable Betrayal",1),1,future,might(anything)).

card("Inevitable Defeat").
legal("Inevitable Defeat").
mana_value("Inevitable Defeat",4).
cost_symbol("Inevitable Defeat",1,r).
cost_symbol("Inevitable Defeat",2,w).
cost_symbol("Inevitable Defeat",3,b).
identity("Inevitable Defeat",w).
identity("Inevitable Defeat",b).
identity("Inevitable Defeat",r).
printed("Inevitable Defeat",type(instant)).
printed("Inevitable Defeat",color(w)).
printed("Inevitable Defeat",color(b)).
printed("Inevitable Defeat",color(r)).
printed("Inevitable Defeat",ability(("Inevitable Defeat",1))).
ability(("Inevitable Defeat",1),spell).
targeted(("Inevitable Defeat",1)).
governs(("Inevitable Defeat",1),unread(countering),filter(self,anything),always).
target(("Inevitable Defeat",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Inevitable Defeat",1),1,slot(1),move(exile)).
instruction(("Inevitable Defeat",1),2,game,might(life)).
instruction(("Inevitable Defeat",1),3,players(you),gain_life(3)).

card("Inevitable End").
legal("Inevitable End").
mana_value("Inevitable End",3).
cost_symbol("Inevitable End",1,b).
identity("Inevitable End",b).
printed("Inevitable End",type(enchantment)).
printed("Inevitable End",subtype(enchantment,"Aura")).
printed("Inevitable End",color(b)).
printed("Inevitable End",keyword("enchant")).
printed("Inevitable End",ability(("Inevitable End",1))).
ability(("Inevitable End",1),static).
enchants(("Inevitable End",1)).
target(("Inevitable End",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Inevitable End",ability(("Inevitable End",2))).
ability(("Inevitable End",2),static).
ability(("Inevitable End",3),triggered).
may_trigger(("Inevitable End",3),turn_begins(you)).
instruction(("Inevitable End",3),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Inevitable End",3),1,game,might(cards)).
continuous(("Inevitable End",2),1,filter(attached,anything),always).
change(("Inevitable End",2),1,add(ability(("Inevitable End",3)))).

card("Inexorable Blob").
legal("Inexorable Blob").
printed_size("Inexorable Blob",3,3).
mana_value("Inexorable Blob",3).
cost_symbol("Inexorable Blob",1,g).
identity("Inexorable Blob",g).
printed("Inexorable Blob",type(creature)).
printed("Inexorable Blob",subtype(creature,"Ooze")).
printed("Inexorable Blob",color(g)).
printed("Inexorable Blob",ability(("Inexorable Blob",1))).
ability(("Inexorable Blob",1),triggered).

card("Inexorable Tide").
legal("Inexorable Tide").
mana_value("Inexorable Tide",5).
cost_symbol("Inexorable Tide",1,u).
cost_symbol("Inexorable Tide",2,u).
identity("Inexorable Tide",u).
printed("Inexorable Tide",type(enchantment)).
printed("Inexorable Tide",color(u)).
printed("Inexorable Tide",ability(("Inexorable Tide",1))).
ability(("Inexorable Tide",1),triggered).
triggers(("Inexorable Tide",1),cast(you,filter(self,anything))).
instruction(("Inexorable Tide",1),1,all,might(counters)).
instruction(("Inexorable Tide",1),1,all,might(presence)).
instruction(("Inexorable Tide",1),1,game,might(life)).

card("Infantry Shield").
legal("Infantry Shield").
mana_value("Infantry Shield",3).
cost_symbol("Infantry Shield",1,r).
identity("Infantry Shield",r).
printed("Infantry Shield",type(artifact)).
printed("Infantry Shield",subtype(artifact,"Equipment")).
printed("Infantry Shield",color(r)).
printed("Infantry Shield",keyword("equip")).
printed("Infantry Shield",ability(("Infantry Shield",1))).
ability(("Infantry Shield",1),static).
continuous(("Infantry Shield",1),1,filter(attached,anything),always).
change(("Infantry Shield",1),1,add(keyword("menace"))).
change(("Infantry Shield",1),1,add(keyword("mobilize"))).
printed("Infantry Shield",ability(("Infantry Shield",2))).
ability(("Infantry Shield",2),activated).
targeted(("Infantry Shield",2)).
target(("Infantry Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Infantry Shield",2),1,slot(1),attach).

card("Infantry Veteran").
legal("Infantry Veteran").
printed_size("Infantry Veteran",1,1).
mana_value("Infantry Veteran",1).
cost_symbol("Infantry Veteran",1,w).
identity("Infantry Veteran",w).
printed("Infantry Veteran",type(creature)).
printed("Infantry Veteran",subtype(creature,"Human")).
printed("Infantry Veteran",subtype(creature,"Soldier")).
printed("Infantry Veteran",color(w)).
printed("Infantry Veteran",ability(("Infantry Veteran",1))).
ability(("Infantry Veteran",1),activated).
tap_cost(("Infantry Veteran",1)).
targeted(("Infantry Veteran",1)).
lasting(("Infantry Veteran",1)).
continuous(("Infantry Veteran",1),1,filter(target,anything),always).
change(("Infantry Veteran",1),1,boost(1,1)).
target(("Infantry Veteran",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Infantry Veteran",1),1,slot(1),boost(1,1)).

card("Infected Defector").
legal("Infected Defector").
printed_size("Infected Defector",4,3).
mana_value("Infected Defector",5).
cost_symbol("Infected Defector",1,w).
identity("Infected Defector",w).
printed("Infected Defector",type(creature)).
printed("Infected Defector",subtype(creature,"Phyrexian")).
printed("Infected Defector",subtype(creature,"Knight")).
printed("Infected Defector",color(w)).
printed("Infected Defector",ability(("Infected Defector",1))).
ability(("Infected Defector",1),triggered).
triggers(("Infected Defector",1),dies(filter(self,anything))).
instruction(("Infected Defector",1),1,game,might(newcomers)).

card("Infected Vermin").
legal("Infected Vermin").
printed_size("Infected Vermin",1,1).
mana_value("Infected Vermin",3).
cost_symbol("Infected Vermin",1,b).
identity("Infected Vermin",b).
printed("Infected Vermin",type(creature)).
printed("Infected Vermin",subtype(creature,"Rat")).
printed("Infected Vermin",color(b)).
printed("Infected Vermin",ability(("Infected Vermin",1))).
ability(("Infected Vermin",1),activated).
instruction(("Infected Vermin",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Infected Vermin",1),1,players(everyone),damage(1)).
printed("Infected Vermin",ability(("Infected Vermin",2))).
ability(("Infected Vermin",2),activated).
restriction(("Infected Vermin",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
instruction(("Infected Vermin",2),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
instruction(("Infected Vermin",2),1,players(everyone),damage(3)).

card("Infectious Bite").
legal("Infectious Bite").
mana_value("Infectious Bite",2).
cost_symbol("Infectious Bite",1,g).
identity("Infectious Bite",g).
printed("Infectious Bite",type(instant)).
printed("Infectious Bite",color(g)).
printed("Infectious Bite",ability(("Infectious Bite",1))).
ability(("Infectious Bite",1),spell).
targeted(("Infectious Bite",1)).
target(("Infectious Bite",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Infectious Bite",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Infectious Bite",1),1,slot(1),might(damage)).
instruction(("Infectious Bite",1),1,slot(2),might(damage)).
instruction(("Infectious Bite",1),1,game,might(life)).
instruction(("Infectious Bite",1),1,self,might(counters)).

card("Infectious Bloodlust").
legal("Infectious Bloodlust").
mana_value("Infectious Bloodlust",2).
cost_symbol("Infectious Bloodlust",1,r).
identity("Infectious Bloodlust",r).
printed("Infectious Bloodlust",type(enchantment)).
printed("Infectious Bloodlust",subtype(enchantment,"Aura")).
printed("Infectious Bloodlust",color(r)).
printed("Infectious Bloodlust",keyword("enchant")).
printed("Infectious Bloodlust",ability(("Infectious Bloodlust",1))).
ability(("Infectious Bloodlust",1),static).
enchants(("Infectious Bloodlust",1)).
target(("Infectious Bloodlust",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Infectious Bloodlust",ability(("Infectious Bloodlust",2))).
ability(("Infectious Bloodlust",2),static).
continuous(("Infectious Bloodlust",2),1,filter(attached,anything),always).
change(("Infectious Bloodlust",2),1,boost(2,1)).
change(("Infectious Bloodlust",2),1,add(keyword("haste"))).
printed("Infectious Bloodlust",ability(("Infectious Bloodlust",3))).
ability(("Infectious Bloodlust",3),triggered).
triggers(("Infectious Bloodlust",3),dies(filter(attached,anything))).
instruction(("Infectious Bloodlust",3),1,self,might(presence)).
instruction(("Infectious Bloodlust",3),1,game,might(cards)).

card("Infectious Curse").
legal("Infectious Curse").
mana_value("Infectious Curse",4).
costless("Infectious Curse").
identity("Infectious Curse",b).
printed("Infectious Curse",type(enchantment)).
printed("Infectious Curse",subtype(enchantment,"Aura")).
printed("Infectious Curse",subtype(enchantment,"Curse")).
printed("Infectious Curse",color(b)).
printed("Infectious Curse",keyword("enchant")).
printed("Infectious Curse",ability(("Infectious Curse",1))).
ability(("Infectious Curse",1),static).
enchants(("Infectious Curse",1)).
target(("Infectious Curse",1),1,1,1,player(everyone)).
printed("Infectious Curse",ability(("Infectious Curse",2))).
ability(("Infectious Curse",2),static).
printed("Infectious Curse",ability(("Infectious Curse",3))).
ability(("Infectious Curse",3),triggered).
may_trigger(("Infectious Curse",3),turn_begins(everyone)).
instruction(("Infectious Curse",3),1,game,might(life)).
instruction(("Infectious Curse",3),2,players(you),gain_life(1)).
face_of("Infectious Curse","Accursed Witch // Infectious Curse",2).

card("Infectious Horror").
legal("Infectious Horror").
printed_size("Infectious Horror",2,2).
mana_value("Infectious Horror",4).
cost_symbol("Infectious Horror",1,b).
identity("Infectious Horror",b).
printed("Infectious Horror",type(creature)).
printed("Infectious Horror",subtype(creature,"Zombie")).
printed("Infectious Horror",subtype(creature,"Horror")).
printed("Infectious Horror",color(b)).
printed("Infectious Horror",ability(("Infectious Horror",1))).
ability(("Infectious Horror",1),triggered).

card("Infectious Host").
legal("Infectious Host").
printed_size("Infectious Host",1,1).
mana_value("Infectious Host",3).
cost_symbol("Infectious Host",1,b).
identity("Infectious Host",b).
printed("Infectious Host",type(creature)).
printed("Infectious Host",subtype(creature,"Zombie")).
printed("Infectious Host",color(b)).
printed("Infectious Host",ability(("Infectious Host",1))).
ability(("Infectious Host",1),triggered).
targeted(("Infectious Host",1)).
triggers(("Infectious Host",1),dies(filter(self,anything))).
target(("Infectious Host",1),1,1,1,player(everyone)).
instruction(("Infectious Host",1),1,slot(1),lose_life(2)).

card("Infectious Inquiry").
legal("Infectious Inquiry").
mana_value("Infectious Inquiry",3).
cost_symbol("Infectious Inquiry",1,b).
identity("Infectious Inquiry",b).
printed("Infectious Inquiry",type(sorcery)).
printed("Infectious Inquiry",color(b)).
printed("Infectious Inquiry",ability(("Infectious Inquiry",1))).
ability(("Infectious Inquiry",1),spell).
instruction(("Infectious Inquiry",1),1,game,draw).
instruction(("Infectious Inquiry",1),2,players(you),lose_life(2)).
instruction(("Infectious Inquiry",1),3,self,might(counters)).
instruction(("Infectious Inquiry",1),3,game,might(life)).

card("Infectious Rage").
legal("Infectious Rage").
mana_value("Infectious Rage",2).
cost_symbol("Infectious Rage",1,r).
identity("Infectious Rage",r).
printed("Infectious Rage",type(enchantment)).
printed("Infectious Rage",subtype(enchantment,"Aura")).
printed("Infectious Rage",color(r)).
printed("Infectious Rage",keyword("enchant")).
printed("Infectious Rage",ability(("Infectious Rage",1))).
ability(("Infectious Rage",1),static).
enchants(("Infectious Rage",1)).
target(("Infectious Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Infectious Rage",ability(("Infectious Rage",2))).
ability(("Infectious Rage",2),static).
continuous(("Infectious Rage",2),1,filter(attached,anything),always).
change(("Infectious Rage",2),1,boost(2,-1)).
governs(("Infectious Rage",2),unread(shrinking),filter(attached,anything),always).
printed("Infectious Rage",ability(("Infectious Rage",3))).
ability(("Infectious Rage",3),triggered).
triggers(("Infectious Rage",3),dies(filter(attached,anything))).
instruction(("Infectious Rage",3),1,future,might(anything)).

card("Infernal Captor").
legal("Infernal Captor").
printed_size("Infernal Captor",3,3).
mana_value("Infernal Captor",4).
cost_symbol("Infernal Captor",1,r).
identity("Infernal Captor",r).
printed("Infernal Captor",type(creature)).
printed("Infernal Captor",subtype(creature,"Devil")).
printed("Infernal Captor",subtype(creature,"Rogue")).
printed("Infernal Captor",color(r)).
printed("Infernal Captor",keyword("exploit")).
printed("Infernal Captor",ability(("Infernal Captor",1))).
ability(("Infernal Captor",1),triggered).
targeted(("Infernal Captor",1)).
lasting(("Infernal Captor",1)).
continuous(("Infernal Captor",1),1,filter(target,anything),always).
change(("Infernal Captor",1),1,take_control).
change(("Infernal Captor",1),1,add(keyword("haste"))).
may_trigger(("Infernal Captor",1),leaves(filter(battlefield(everyone),anything))).
target(("Infernal Captor",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Infernal Captor",1),1,slot(1),seize(turn)).
instruction(("Infernal Captor",1),2,all,might(tapped)).
instruction(("Infernal Captor",1),2,slot(1),might(tapped)).
instruction(("Infernal Captor",1),2,all,might(brief(traits))).
instruction(("Infernal Captor",1),2,slot(1),might(brief(traits))).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Infernal Caretaker").
legal("Infernal Caretaker").
printed_size("Infernal Caretaker",2,2).
mana_value("Infernal Caretaker",4).
cost_symbol("Infernal Caretaker",1,b).
identity("Infernal Caretaker",b).
printed("Infernal Caretaker",type(creature)).
printed("Infernal Caretaker",subtype(creature,"Human")).
printed("Infernal Caretaker",subtype(creature,"Cleric")).
printed("Infernal Caretaker",color(b)).
printed("Infernal Caretaker",keyword("morph")).
printed("Infernal Caretaker",ability(("Infernal Caretaker",1))).
ability(("Infernal Caretaker",1),triggered).

card("Infernal Contract").
legal("Infernal Contract").
mana_value("Infernal Contract",3).
cost_symbol("Infernal Contract",1,b).
cost_symbol("Infernal Contract",2,b).
cost_symbol("Infernal Contract",3,b).
identity("Infernal Contract",b).
printed("Infernal Contract",type(sorcery)).
printed("Infernal Contract",color(b)).
printed("Infernal Contract",ability(("Infernal Contract",1))).
ability(("Infernal Contract",1),spell).
instruction(("Infernal Contract",1),1,game,draw).
instruction(("Infernal Contract",1),2,game,might(life)).

card("Infernal Darkness").
legal("Infernal Darkness").
mana_value("Infernal Darkness",4).
cost_symbol("Infernal Darkness",1,b).
cost_symbol("Infernal Darkness",2,b).
identity("Infernal Darkness",b).
printed("Infernal Darkness",type(enchantment)).
printed("Infernal Darkness",color(b)).
printed("Infernal Darkness",keyword("cumulative upkeep")).
printed("Infernal Darkness",ability(("Infernal Darkness",1))).
ability(("Infernal Darkness",1),static).
replaces(("Infernal Darkness",1),filter(battlefield(everyone),type(land)),always,tapped,become(b,same)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Infernal Denizen").
legal("Infernal Denizen").
printed_size("Infernal Denizen",5,7).
mana_value("Infernal Denizen",8).
cost_symbol("Infernal Denizen",1,b).
identity("Infernal Denizen",b).
printed("Infernal Denizen",type(creature)).
printed("Infernal Denizen",subtype(creature,"Demon")).
printed("Infernal Denizen",color(b)).
printed("Infernal Denizen",ability(("Infernal Denizen",1))).
ability(("Infernal Denizen",1),triggered).
lasting(("Infernal Denizen",1)).
unmodelled(("Infernal Denizen",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Infernal Denizen",1),turn_begins(you)).
instruction(("Infernal Denizen",1),1,all,might(presence)).
instruction(("Infernal Denizen",1),1,game,might(cards)).
instruction(("Infernal Denizen",1),1,all,might(tapped)).
instruction(("Infernal Denizen",1),1,all,might(control)).
printed("Infernal Denizen",ability(("Infernal Denizen",2))).
ability(("Infernal Denizen",2),activated).
tap_cost(("Infernal Denizen",2)).
targeted(("Infernal Denizen",2)).
lasting(("Infernal Denizen",2)).
continuous(("Infernal Denizen",2),1,filter(target,anything),always).
change(("Infernal Denizen",2),1,take_control).
target(("Infernal Denizen",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Infernal Denizen",2),1,all,might(control)).

card("Infernal Genesis").
legal("Infernal Genesis").
mana_value("Infernal Genesis",6).
cost_symbol("Infernal Genesis",1,b).
cost_symbol("Infernal Genesis",2,b).
identity("Infernal Genesis",b).
printed("Infernal Genesis",type(enchantment)).
printed("Infernal Genesis",color(b)).
printed("Infernal Genesis",ability(("Infernal Genesis",1))).
ability(("Infernal Genesis",1),triggered).
may_trigger(("Infernal Genesis",1),turn_begins(everyone)).
instruction(("Infernal Genesis",1),1,game,might(cards)).
instruction(("Infernal Genesis",1),1,game,might(newcomers)).

card("Infernal Grasp").
legal("Infernal Grasp").
mana_value("Infernal Grasp",2).
cost_symbol("Infernal Grasp",1,b).
identity("Infernal Grasp",b).
printed("Infernal Grasp",type(instant)).
printed("Infernal Grasp",color(b)).
printed("Infernal Grasp",ability(("Infernal Grasp",1))).
ability(("Infernal Grasp",1),spell).
targeted(("Infernal Grasp",1)).
target(("Infernal Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Infernal Grasp",1),1,slot(1),move(destroy)).
instruction(("Infernal Grasp",1),2,players(you),lose_life(2)).

card("Infernal Harvest").
legal("Infernal Harvest").
mana_value("Infernal Harvest",2).
cost_symbol("Infernal Harvest",1,b).
identity("Infernal Harvest",b).
printed("Infernal Harvest",type(sorcery)).
printed("Infernal Harvest",color(b)).
printed("Infernal Harvest",ability(("Infernal Harvest",1))).
ability(("Infernal Harvest",1),spell).
targeted(("Infernal Harvest",1)).
on_casting(("Infernal Harvest",1)).
cost(("Infernal Harvest",1),x).
cost(("Infernal Harvest",1),give(bounce,x,filter(battlefield(you),subtype(land,"Swamp")))).
target(("Infernal Harvest",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Infernal Harvest",1),1,slot(1),might(damage)).
instruction(("Infernal Harvest",1),1,game,might(life)).

card("Infernal Idol").
mana_value("Infernal Idol",3).
identity("Infernal Idol",b).
printed("Infernal Idol",type(artifact)).
printed("Infernal Idol",ability(("Infernal Idol",1))).
ability(("Infernal Idol",1),activated).
tap_cost(("Infernal Idol",1)).
adds(("Infernal Idol",1),mana(b,1)).
instruction(("Infernal Idol",1),1,game,might(mana)).
printed("Infernal Idol",ability(("Infernal Idol",2))).
ability(("Infernal Idol",2),activated).
tap_cost(("Infernal Idol",2)).
cost(("Infernal Idol",2),give(sacrifice,1,filter(self,anything))).
instruction(("Infernal Idol",2),1,game,draw).
instruction(("Infernal Idol",2),2,players(you),lose_life(2)).

card("Infernal Kirin").
legal("Infernal Kirin").
printed_size("Infernal Kirin",3,3).
mana_value("Infernal Kirin",4).
cost_symbol("Infernal Kirin",1,b).
cost_symbol("Infernal Kirin",2,b).
identity("Infernal Kirin",b).
printed("Infernal Kirin",supertype(legendary)).
printed("Infernal Kirin",type(creature)).
printed("Infernal Kirin",subtype(creature,"Kirin")).
printed("Infernal Kirin",subtype(creature,"Spirit")).
printed("Infernal Kirin",color(b)).
printed("Infernal Kirin",keyword("flying")).
printed("Infernal Kirin",ability(("Infernal Kirin",1))).
ability(("Infernal Kirin",1),triggered).
targeted(("Infernal Kirin",1)).
triggers(("Infernal Kirin",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Infernal Kirin",1),1,1,1,player(everyone)).
instruction(("Infernal Kirin",1),1,game,might(cards)).

card("Infernal Medusa").
legal("Infernal Medusa").
printed_size("Infernal Medusa",2,4).
mana_value("Infernal Medusa",5).
cost_symbol("Infernal Medusa",1,b).
cost_symbol("Infernal Medusa",2,b).
identity("Infernal Medusa",b).
printed("Infernal Medusa",type(creature)).
printed("Infernal Medusa",subtype(creature,"Gorgon")).
printed("Infernal Medusa",color(b)).
printed("Infernal Medusa",ability(("Infernal Medusa",1))).
ability(("Infernal Medusa",1),triggered).
printed("Infernal Medusa",ability(("Infernal Medusa",2))).
ability(("Infernal Medusa",2),triggered).

card("Infernal Offering").
legal("Infernal Offering").
mana_value("Infernal Offering",5).
cost_symbol("Infernal Offering",1,b).
identity("Infernal Offering",b).
printed("Infernal Offering",type(sorcery)).
printed("Infernal Offering",color(b)).
printed("Infernal Offering",ability(("Infernal Offering",1))).
ability(("Infernal Offering",1),spell).
instruction(("Infernal Offering",1),1,future,might(anything)).

card("Infernal Pet").
legal("Infernal Pet").
printed_size("Infernal Pet",2,2).
mana_value("Infernal Pet",3).
cost_symbol("Infernal Pet",1,b).
identity("Infernal Pet",b).
printed("Infernal Pet",type(creature)).
printed("Infernal Pet",subtype(creature,"Imp")).
printed("Infernal Pet",color(b)).
printed("Infernal Pet",ability(("Infernal Pet",1))).
ability(("Infernal Pet",1),triggered).
lasting(("Infernal Pet",1)).
continuous(("Infernal Pet",1),1,filter(target,anything),always).
change(("Infernal Pet",1),1,add(keyword("flying"))).
may_trigger(("Infernal Pet",1),cast(you,filter(self,anything))).
instruction(("Infernal Pet",1),1,self,might(counters)).
instruction(("Infernal Pet",1),1,all,might(counters)).
instruction(("Infernal Pet",1),1,self,might(brief(traits))).
instruction(("Infernal Pet",1),1,all,might(brief(traits))).

card("Infernal Phantom").
legal("Infernal Phantom").
printed_size("Infernal Phantom",2,3).
mana_value("Infernal Phantom",4).
cost_symbol("Infernal Phantom",1,r).
identity("Infernal Phantom",r).
printed("Infernal Phantom",type(creature)).
printed("Infernal Phantom",subtype(creature,"Spirit")).
printed("Infernal Phantom",color(r)).
printed("Infernal Phantom",ability(("Infernal Phantom",1))).
ability(("Infernal Phantom",1),triggered).
lasting(("Infernal Phantom",1)).
on_source(("Infernal Phantom",1)).
continuous(("Infernal Phantom",1),1,filter(target,anything),always).
change(("Infernal Phantom",1),1,boost(2,0)).
triggers(("Infernal Phantom",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Infernal Phantom",1),1,self,boost(2,0)).
printed("Infernal Phantom",ability(("Infernal Phantom",2))).
ability(("Infernal Phantom",2),triggered).
targeted(("Infernal Phantom",2)).
triggers(("Infernal Phantom",2),dies(filter(self,anything))).
target(("Infernal Phantom",2),1,1,1,any).
instruction(("Infernal Phantom",2),1,slot(1),might(damage)).
instruction(("Infernal Phantom",2),1,game,might(life)).

card("Infernal Plunge").
legal("Infernal Plunge").
mana_value("Infernal Plunge",1).
cost_symbol("Infernal Plunge",1,r).
identity("Infernal Plunge",r).
printed("Infernal Plunge",type(sorcery)).
printed("Infernal Plunge",color(r)).
printed("Infernal Plunge",ability(("Infernal Plunge",1))).
ability(("Infernal Plunge",1),spell).
adds(("Infernal Plunge",1),mana(r,3)).
on_casting(("Infernal Plunge",1)).
cost(("Infernal Plunge",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Infernal Plunge",1),1,players(you),add(r,3)).

card("Infernal Rebirth").
mana_value("Infernal Rebirth",4).
cost_symbol("Infernal Rebirth",1,b).
identity("Infernal Rebirth",b).
printed("Infernal Rebirth",type(instant)).
printed("Infernal Rebirth",color(b)).
printed("Infernal Rebirth",keyword("basic landcycling")).
printed("Infernal Rebirth",ability(("Infernal Rebirth",1))).
ability(("Infernal Rebirth",1),spell).
targeted(("Infernal Rebirth",1)).
target(("Infernal Rebirth",1),1,1,2,card(filter(graveyard(you),type(creature)))).
instruction(("Infernal Rebirth",1),1,slot(1),might(presence)).
instruction(("Infernal Rebirth",1),1,game,might(cards)).
printed("Infernal Rebirth",ability(("Infernal Rebirth",2))).
ability(("Infernal Rebirth",2),activated).
cost(("Infernal Rebirth",2),give(discard,1,filter(self,anything))).
restriction(("Infernal Rebirth",2),elsewhere).

card("Infernal Reckoning").
legal("Infernal Reckoning").
mana_value("Infernal Reckoning",1).
cost_symbol("Infernal Reckoning",1,b).
identity("Infernal Reckoning",b).
printed("Infernal Reckoning",type(instant)).
printed("Infernal Reckoning",color(b)).
printed("Infernal Reckoning",ability(("Infernal Reckoning",1))).
ability(("Infernal Reckoning",1),spell).
targeted(("Infernal Reckoning",1)).
target(("Infernal Reckoning",1),1,1,1,permanent(filter(battlefield(everyone),both(non(at_least(color_count,1)),type(creature))))).
instruction(("Infernal Reckoning",1),1,slot(1),move(exile)).
instruction(("Infernal Reckoning",1),2,game,might(life)).

card("Infernal Scarring").
legal("Infernal Scarring").
mana_value("Infernal Scarring",2).
cost_symbol("Infernal Scarring",1,b).
identity("Infernal Scarring",b).
printed("Infernal Scarring",type(enchantment)).
printed("Infernal Scarring",subtype(enchantment,"Aura")).
printed("Infernal Scarring",color(b)).
printed("Infernal Scarring",keyword("enchant")).
printed("Infernal Scarring",ability(("Infernal Scarring",1))).
ability(("Infernal Scarring",1),static).
enchants(("Infernal Scarring",1)).
target(("Infernal Scarring",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Infernal Scarring",ability(("Infernal Scarring",2))).
ability(("Infernal Scarring",2),static).
ability(("Infernal Scarring",3),triggered).
triggers(("Infernal Scarring",3),dies(filter(self,anything))).
instruction(("Infernal Scarring",3),1,game,draw).
continuous(("Infernal Scarring",2),1,filter(attached,anything),always).
change(("Infernal Scarring",2),1,boost(2,0)).
change(("Infernal Scarring",2),1,add(ability(("Infernal Scarring",3)))).

card("Infernal Sovereign").
legal("Infernal Sovereign").
printed_size("Infernal Sovereign",6,6).
mana_value("Infernal Sovereign",6).
cost_symbol("Infernal Sovereign",1,b).
cost_symbol("Infernal Sovereign",2,b).
identity("Infernal Sovereign",b).
printed("Infernal Sovereign",type(creature)).
printed("Infernal Sovereign",subtype(creature,"Demon")).
printed("Infernal Sovereign",color(b)).
printed("Infernal Sovereign",keyword("flying")).
printed("Infernal Sovereign",keyword("trample")).
printed("Infernal Sovereign",ability(("Infernal Sovereign",1))).
ability(("Infernal Sovereign",1),static).
printed("Infernal Sovereign",ability(("Infernal Sovereign",2))).
ability(("Infernal Sovereign",2),triggered).
may_trigger(("Infernal Sovereign",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Infernal Sovereign",2),cast(everyone,filter(self,anything))).
instruction(("Infernal Sovereign",2),1,game,draw).
instruction(("Infernal Sovereign",2),2,players(you),lose_life(1)).

card("Infernal Spawn of Evil").
printed_size("Infernal Spawn of Evil",7,7).
mana_value("Infernal Spawn of Evil",9).
cost_symbol("Infernal Spawn of Evil",1,b).
cost_symbol("Infernal Spawn of Evil",2,b).
cost_symbol("Infernal Spawn of Evil",3,b).
identity("Infernal Spawn of Evil",b).
printed("Infernal Spawn of Evil",type(creature)).
printed("Infernal Spawn of Evil",subtype(creature,"Beast")).
printed("Infernal Spawn of Evil",color(b)).
printed("Infernal Spawn of Evil",keyword("flying")).
printed("Infernal Spawn of Evil",keyword("first strike")).
printed("Infernal Spawn of Evil",ability(("Infernal Spawn of Evil",1))).
ability(("Infernal Spawn of Evil",1),activated).
targeted(("Infernal Spawn of Evil",1)).
cost(("Infernal Spawn of Evil",1),give(reveal,1,filter(self,anything))).
cost(("Infernal Spawn of Evil",1),unknown).
restriction(("Infernal Spawn of Evil",1),elsewhere).
restriction(("Infernal Spawn of Evil",1),only_if(your_turn)).
restriction(("Infernal Spawn of Evil",1),each_turn(1)).

card("Infernal Spawn of Infernal Spawn of Evil").
printed_size("Infernal Spawn of Infernal Spawn of Evil",8,8).
mana_value("Infernal Spawn of Infernal Spawn of Evil",10).
cost_symbol("Infernal Spawn of Infernal Spawn of Evil",1,b).
cost_symbol("Infernal Spawn of Infernal Spawn of Evil",2,b).
identity("Infernal Spawn of Infernal Spawn of Evil",b).
printed("Infernal Spawn of Infernal Spawn of Evil",type(creature)).
printed("Infernal Spawn of Infernal Spawn of Evil",subtype(creature,"Demon")).
printed("Infernal Spawn of Infernal Spawn of Evil",subtype(creature,"Child")).
printed("Infernal Spawn of Infernal Spawn of Evil",color(b)).
printed("Infernal Spawn of Infernal Spawn of Evil",keyword("flying")).
printed("Infernal Spawn of Infernal Spawn of Evil",keyword("first strike")).
printed("Infernal Spawn of Infernal Spawn of Evil",keyword("trample")).
printed("Infernal Spawn of Infernal Spawn of Evil",ability(("Infernal Spawn of Infernal Spawn of Evil",1))).
ability(("Infernal Spawn of Infernal Spawn of Evil",1),static).

card("Infernal Tribute").
legal("Infernal Tribute").
mana_value("Infernal Tribute",3).
cost_symbol("Infernal Tribute",1,b).
cost_symbol("Infernal Tribute",2,b).
cost_symbol("Infernal Tribute",3,b).
identity("Infernal Tribute",b).
printed("Infernal Tribute",type(enchantment)).
printed("Infernal Tribute",color(b)).
printed("Infernal Tribute",ability(("Infernal Tribute",1))).
ability(("Infernal Tribute",1),activated).
cost(("Infernal Tribute",1),give(sacrifice,1,filter(except(battlefield(everyone),token),anything))).
instruction(("Infernal Tribute",1),1,game,draw).

card("Infernal Tutor").
legal("Infernal Tutor").
mana_value("Infernal Tutor",2).
cost_symbol("Infernal Tutor",1,b).
identity("Infernal Tutor",b).
printed("Infernal Tutor",type(sorcery)).
printed("Infernal Tutor",color(b)).
printed("Infernal Tutor",ability(("Infernal Tutor",1))).
ability(("Infernal Tutor",1),spell).
instruction(("Infernal Tutor",1),1,game,might(cards)).

card("Infernal Vessel").
legal("Infernal Vessel").
printed_size("Infernal Vessel",2,1).
mana_value("Infernal Vessel",3).
cost_symbol("Infernal Vessel",1,b).
identity("Infernal Vessel",b).
printed("Infernal Vessel",type(creature)).
printed("Infernal Vessel",subtype(creature,"Human")).
printed("Infernal Vessel",subtype(creature,"Cleric")).
printed("Infernal Vessel",color(b)).
printed("Infernal Vessel",ability(("Infernal Vessel",1))).
ability(("Infernal Vessel",1),triggered).
lasting(("Infernal Vessel",1)).
continuous(("Infernal Vessel",1),1,filter(target,anything),always).
change(("Infernal Vessel",1),1,add(subtype(creature,"Demon"))).
triggers(("Infernal Vessel",1),dies(filter(self,anything))).
triggers_if(("Infernal Vessel",1),unknown).
instruction(("Infernal Vessel",1),1,future,might(anything)).

card("Infernius Spawnington III, Esq.").
printed_size("Infernius Spawnington III, Esq.",9,9).
mana_value("Infernius Spawnington III, Esq.",11).
cost_symbol("Infernius Spawnington III, Esq.",1,b).
identity("Infernius Spawnington III, Esq.",b).
printed("Infernius Spawnington III, Esq.",type(creature)).
printed("Infernius Spawnington III, Esq.",subtype(creature,"Demon")).
printed("Infernius Spawnington III, Esq.",subtype(creature,"Beast")).
printed("Infernius Spawnington III, Esq.",subtype(creature,"Grandchild")).
printed("Infernius Spawnington III, Esq.",color(b)).
printed("Infernius Spawnington III, Esq.",keyword("flying")).
printed("Infernius Spawnington III, Esq.",keyword("first strike")).
printed("Infernius Spawnington III, Esq.",keyword("trample")).
printed("Infernius Spawnington III, Esq.",keyword("haste")).
printed("Infernius Spawnington III, Esq.",ability(("Infernius Spawnington III, Esq.",1))).
ability(("Infernius Spawnington III, Esq.",1),static).
printed("Infernius Spawnington III, Esq.",ability(("Infernius Spawnington III, Esq.",2))).
ability(("Infernius Spawnington III, Esq.",2),triggered).
targeted(("Infernius Spawnington III, Esq.",2)).
triggers(("Infernius Spawnington III, Esq.",2),enters(filter(self,anything))).
target(("Infernius Spawnington III, Esq.",2),1,1,1,player(everyone)).
instruction(("Infernius Spawnington III, Esq.",2),1,future,might(anything)).

card("Inferno").
legal("Inferno").
mana_value("Inferno",7).
cost_symbol("Inferno",1,r).
cost_symbol("Inferno",2,r).
identity("Inferno",r).
printed("Inferno",type(instant)).
printed("Inferno",color(r)).
printed("Inferno",ability(("Inferno",1))).
ability(("Inferno",1),spell).
instruction(("Inferno",1),1,each(filter(battlefield(everyone),type(creature))),damage(6)).
instruction(("Inferno",1),1,players(everyone),damage(6)).

card("Inferno Elemental").
legal("Inferno Elemental").
printed_size("Inferno Elemental",4,4).
mana_value("Inferno Elemental",6).
cost_symbol("Inferno Elemental",1,r).
cost_symbol("Inferno Elemental",2,r).
identity("Inferno Elemental",r).
printed("Inferno Elemental",type(creature)).
printed("Inferno Elemental",subtype(creature,"Elemental")).
printed("Inferno Elemental",color(r)).
printed("Inferno Elemental",ability(("Inferno Elemental",1))).
ability(("Inferno Elemental",1),triggered).

card("Inferno Fist").
legal("Inferno Fist").
mana_value("Inferno Fist",2).
cost_symbol("Inferno Fist",1,r).
identity("Inferno Fist",r).
printed("Inferno Fist",type(enchantment)).
printed("Inferno Fist",subtype(enchantment,"Aura")).
printed("Inferno Fist",color(r)).
printed("Inferno Fist",keyword("enchant")).
printed("Inferno Fist",ability(("Inferno Fist",1))).
ability(("Inferno Fist",1),static).
enchants(("Inferno Fist",1)).
target(("Inferno Fist",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Inferno Fist",ability(("Inferno Fist",2))).
ability(("Inferno Fist",2),static).
continuous(("Inferno Fist",2),1,filter(attached,anything),always).
change(("Inferno Fist",2),1,boost(2,0)).
printed("Inferno Fist",ability(("Inferno Fist",3))).
ability(("Inferno Fist",3),activated).
targeted(("Inferno Fist",3)).
cost(("Inferno Fist",3),give(sacrifice,1,filter(self,anything))).
target(("Inferno Fist",3),1,1,1,any).
instruction(("Inferno Fist",3),1,slot(1),damage(2)).

card("Inferno Hellion").
legal("Inferno Hellion").
printed_size("Inferno Hellion",7,3).
mana_value("Inferno Hellion",4).
cost_symbol("Inferno Hellion",1,r).
identity("Inferno Hellion",r).
printed("Inferno Hellion",type(creature)).
printed("Inferno Hellion",subtype(creature,"Hellion")).
printed("Inferno Hellion",color(r)).
printed("Inferno Hellion",keyword("trample")).
printed("Inferno Hellion",ability(("Inferno Hellion",1))).
ability(("Inferno Hellion",1),triggered).
may_trigger(("Inferno Hellion",1),turn_ends(everyone)).
triggers_if(("Inferno Hellion",1),unknown).
instruction(("Inferno Hellion",1),1,self,might(presence)).
instruction(("Inferno Hellion",1),1,game,might(cards)).

card("Inferno Jet").
legal("Inferno Jet").
mana_value("Inferno Jet",6).
cost_symbol("Inferno Jet",1,r).
identity("Inferno Jet",r).
printed("Inferno Jet",type(sorcery)).
printed("Inferno Jet",color(r)).
printed("Inferno Jet",keyword("cycling")).
printed("Inferno Jet",ability(("Inferno Jet",1))).
ability(("Inferno Jet",1),spell).
targeted(("Inferno Jet",1)).
target(("Inferno Jet",1),1,1,1,player(opponents)).
target(("Inferno Jet",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Inferno Jet",1),1,slot(1),damage(6)).
printed("Inferno Jet",ability(("Inferno Jet",2))).
ability(("Inferno Jet",2),activated).
cost(("Inferno Jet",2),give(discard,1,filter(self,anything))).
restriction(("Inferno Jet",2),elsewhere).

card("Inferno of the Star Mounts").
legal("Inferno of the Star Mounts").
printed_size("Inferno of the Star Mounts",6,6).
mana_value("Inferno of the Star Mounts",6).
cost_symbol("Inferno of the Star Mounts",1,r).
cost_symbol("Inferno of the Star Mounts",2,r).
identity("Inferno of the Star Mounts",r).
printed("Inferno of the Star Mounts",supertype(legendary)).
printed("Inferno of the Star Mounts",type(creature)).
printed("Inferno of the Star Mounts",subtype(creature,"Dragon")).
printed("Inferno of the Star Mounts",color(r)).
printed("Inferno of the Star Mounts",keyword("flying")).
printed("Inferno of the Star Mounts",keyword("haste")).
printed("Inferno of the Star Mounts",ability(("Inferno of the Star Mounts",1))).
ability(("Inferno of the Star Mounts",1),static).
governs(("Inferno of the Star Mounts",1),unread(countering),filter(self,anything),always).
printed("Inferno of the Star Mounts",ability(("Inferno of the Star Mounts",2))).
ability(("Inferno of the Star Mounts",2),activated).
lasting(("Inferno of the Star Mounts",2)).
on_source(("Inferno of the Star Mounts",2)).
continuous(("Inferno of the Star Mounts",2),1,filter(target,anything),always).
change(("Inferno of the Star Mounts",2),1,boost(1,0)).
instruction(("Inferno of the Star Mounts",2),1,self,boost(1,0)).
instruction(("Inferno of the Star Mounts",2),2,future,might(damage)).
instruction(("Inferno of the Star Mounts",2),2,game,might(life)).
instruction(("Inferno of the Star Mounts",2),2,future,might(traits)).
instruction(("Inferno of the Star Mounts",2),2,future,might(size)).
instruction(("Inferno of the Star Mounts",2),2,future,might(presence)).
instruction(("Inferno of the Star Mounts",2),2,future,might(counters)).

card("Inferno Project").
legal("Inferno Project").
printed_size("Inferno Project",0,0).
mana_value("Inferno Project",7).
cost_symbol("Inferno Project",1,r).
identity("Inferno Project",r).
printed("Inferno Project",type(creature)).
printed("Inferno Project",subtype(creature,"Elemental")).
printed("Inferno Project",color(r)).
printed("Inferno Project",keyword("trample")).
printed("Inferno Project",ability(("Inferno Project",1))).
ability(("Inferno Project",1),static).
on_entering(("Inferno Project",1)).
instruction(("Inferno Project",1),1,self,put("+1/+1",total(mana_value,filter(graveyard(you),either(type(instant),type(sorcery)))))).
frail("Inferno Project").

card("Inferno Titan").
legal("Inferno Titan").
printed_size("Inferno Titan",6,6).
mana_value("Inferno Titan",6).
cost_symbol("Inferno Titan",1,r).
cost_symbol("Inferno Titan",2,r).
identity("Inferno Titan",r).
printed("Inferno Titan",type(creature)).
printed("Inferno Titan",subtype(creature,"Giant")).
printed("Inferno Titan",color(r)).
printed("Inferno Titan",ability(("Inferno Titan",1))).
ability(("Inferno Titan",1),activated).
lasting(("Inferno Titan",1)).
on_source(("Inferno Titan",1)).
continuous(("Inferno Titan",1),1,filter(target,anything),always).
change(("Inferno Titan",1),1,boost(1,0)).
instruction(("Inferno Titan",1),1,self,boost(1,0)).
printed("Inferno Titan",ability(("Inferno Titan",2))).
ability(("Inferno Titan",2),triggered).
targeted(("Inferno Titan",2)).
triggers(("Inferno Titan",2),enters(filter(self,anything))).
target(("Inferno Titan",2),1,1,3,any).
instruction(("Inferno Titan",2),1,slot(1),might(damage)).
instruction(("Inferno Titan",2),1,game,might(life)).

card("Inferno Trap").
legal("Inferno Trap").
mana_value("Inferno Trap",4).
cost_symbol("Inferno Trap",1,r).
identity("Inferno Trap",r).
printed("Inferno Trap",type(instant)).
printed("Inferno Trap",subtype(instant,"Trap")).
printed("Inferno Trap",color(r)).
printed("Inferno Trap",ability(("Inferno Trap",1))).
ability(("Inferno Trap",1),spell).
targeted(("Inferno Trap",1)).
target(("Inferno Trap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inferno Trap",1),1,slot(1),damage(4)).

card("Infest").
legal("Infest").
mana_value("Infest",3).
cost_symbol("Infest",1,b).
cost_symbol("Infest",2,b).
identity("Infest",b).
printed("Infest",type(sorcery)).
printed("Infest",color(b)).
printed("Infest",ability(("Infest",1))).
ability(("Infest",1),spell).
lasting(("Infest",1)).
continuous(("Infest",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Infest",1),1,boost(-2,-2)).
instruction(("Infest",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).

card("Infestation").
printed_size("Infestation",6,5).
mana_value("Infestation",5).
cost_symbol("Infestation",1,b).
cost_symbol("Infestation",2,b).
identity("Infestation",b).
printed("Infestation",type(creature)).
printed("Infestation",subtype(creature,"Elemental")).
printed("Infestation",subtype(creature,"Incarnation")).
printed("Infestation",color(b)).
printed("Infestation",keyword("wither")).
printed("Infestation",keyword("evoke")).
printed("Infestation",ability(("Infestation",1))).
ability(("Infestation",1),triggered).
triggers(("Infestation",1),enters(filter(self,anything))).
instruction(("Infestation",1),1,future,might(anything)).
instruction(("Infestation",1),2,each(filter(battlefield(everyone),type(creature))),put("-1/-1",1)).

card("Infestation Expert").
legal("Infestation Expert").
printed_size("Infestation Expert",3,4).
mana_value("Infestation Expert",5).
cost_symbol("Infestation Expert",1,g).
identity("Infestation Expert",g).
printed("Infestation Expert",type(creature)).
printed("Infestation Expert",subtype(creature,"Human")).
printed("Infestation Expert",subtype(creature,"Werewolf")).
printed("Infestation Expert",color(g)).
printed("Infestation Expert",keyword("daybound")).
printed("Infestation Expert",ability(("Infestation Expert",1))).
ability(("Infestation Expert",1),triggered).
triggers(("Infestation Expert",1),enters(filter(self,anything))).
instruction(("Infestation Expert",1),1,game,might(newcomers)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Infestation Expert","Infestation Expert // Infested Werewolf",1).

card("Infestation Sage").
legal("Infestation Sage").
printed_size("Infestation Sage",1,1).
mana_value("Infestation Sage",1).
cost_symbol("Infestation Sage",1,b).
identity("Infestation Sage",b).
printed("Infestation Sage",type(creature)).
printed("Infestation Sage",subtype(creature,"Elf")).
printed("Infestation Sage",subtype(creature,"Warlock")).
printed("Infestation Sage",color(b)).
printed("Infestation Sage",ability(("Infestation Sage",1))).
ability(("Infestation Sage",1),triggered).
triggers(("Infestation Sage",1),dies(filter(self,anything))).
instruction(("Infestation Sage",1),1,game,might(newcomers)).

card("Infested Fleshcutter").
legal("Infested Fleshcutter").
mana_value("Infested Fleshcutter",2).
cost_symbol("Infested Fleshcutter",1,w).
identity("Infested Fleshcutter",w).
printed("Infested Fleshcutter",type(artifact)).
printed("Infested Fleshcutter",subtype(artifact,"Equipment")).
printed("Infested Fleshcutter",color(w)).
printed("Infested Fleshcutter",keyword("equip")).
printed("Infested Fleshcutter",ability(("Infested Fleshcutter",1))).
ability(("Infested Fleshcutter",1),static).
continuous(("Infested Fleshcutter",1),1,filter(attached,anything),always).
change(("Infested Fleshcutter",1),1,boost(2,0)).
printed("Infested Fleshcutter",ability(("Infested Fleshcutter",2))).
ability(("Infested Fleshcutter",2),triggered).
printed("Infested Fleshcutter",ability(("Infested Fleshcutter",3))).
ability(("Infested Fleshcutter",3),activated).
targeted(("Infested Fleshcutter",3)).
target(("Infested Fleshcutter",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Infested Fleshcutter",3),1,slot(1),attach).

card("Infested Roothold").
legal("Infested Roothold").
printed_size("Infested Roothold",0,3).
mana_value("Infested Roothold",5).
cost_symbol("Infested Roothold",1,g).
identity("Infested Roothold",g).
printed("Infested Roothold",type(creature)).
printed("Infested Roothold",subtype(creature,"Wall")).
printed("Infested Roothold",color(g)).
printed("Infested Roothold",keyword("defender")).
printed("Infested Roothold",keyword("protection from artifacts")).
printed("Infested Roothold",ability(("Infested Roothold",1))).
ability(("Infested Roothold",1),triggered).
triggers(("Infested Roothold",1),cast(opponents,filter(self,type(artifact)))).
instruction(("Infested Roothold",1),1,game,might(newcomers)).
shield(keyword("protection from artifacts"),protection,filter(self,type(artifact))).

card("Infested Thrinax").
legal("Infested Thrinax").
printed_size("Infested Thrinax",4,4).
mana_value("Infested Thrinax",5).
cost_symbol("Infested Thrinax",1,b).
cost_symbol("Infested Thrinax",2,g).
identity("Infested Thrinax",b).
identity("Infested Thrinax",g).
printed("Infested Thrinax",type(creature)).
printed("Infested Thrinax",subtype(creature,"Lizard")).
printed("Infested Thrinax",color(b)).
printed("Infested Thrinax",color(g)).
printed("Infested Thrinax",keyword("flash")).
printed("Infested Thrinax",ability(("Infested Thrinax",1))).
ability(("Infested Thrinax",1),triggered).
triggers(("Infested Thrinax",1),enters(filter(self,anything))).
instruction(("Infested Thrinax",1),1,game,might(newcomers)).

card("Infested Werewolf").
legal("Infested Werewolf").
printed_size("Infested Werewolf",4,5).
mana_value("Infested Werewolf",5).
costless("Infested Werewolf").
identity("Infested Werewolf",g).
printed("Infested Werewolf",type(creature)).
printed("Infested Werewolf",subtype(creature,"Werewolf")).
printed("Infested Werewolf",color(g)).
printed("Infested Werewolf",keyword("nightbound")).
printed("Infested Werewolf",ability(("Infested Werewolf",1))).
ability(("Infested Werewolf",1),triggered).
triggers(("Infested Werewolf",1),enters(filter(self,anything))).
instruction(("Infested Werewolf",1),1,game,might(newcomers)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Infested Werewolf","Infestation Expert // Infested Werewolf",2).

card("Infesting Radroach").
legal("Infesting Radroach").
printed_size("Infesting Radroach",2,2).
mana_value("Infesting Radroach",3).
cost_symbol("Infesting Radroach",1,b).
identity("Infesting Radroach",b).
printed("Infesting Radroach",type(creature)).
printed("Infesting Radroach",subtype(creature,"Insect")).
printed("Infesting Radroach",subtype(creature,"Mutant")).
printed("Infesting Radroach",color(b)).
printed("Infesting Radroach",keyword("flying")).
printed("Infesting Radroach",ability(("Infesting Radroach",1))).
ability(("Infesting Radroach",1),static).
printed("Infesting Radroach",ability(("Infesting Radroach",2))).
ability(("Infesting Radroach",2),triggered).
printed("Infesting Radroach",ability(("Infesting Radroach",3))).
ability(("Infesting Radroach",3),triggered).
may_trigger(("Infesting Radroach",3),cards).
works_elsewhere(("Infesting Radroach",3)).
triggers_if(("Infesting Radroach",3),unknown).
instruction(("Infesting Radroach",3),1,game,might(cards)).

card("Infiltrate").
legal("Infiltrate").
mana_value("Infiltrate",1).
cost_symbol("Infiltrate",1,u).
identity("Infiltrate",u).
printed("Infiltrate",type(instant)).
printed("Infiltrate",color(u)).
printed("Infiltrate",ability(("Infiltrate",1))).
ability(("Infiltrate",1),spell).
targeted(("Infiltrate",1)).
target(("Infiltrate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Infiltration Lens").
legal("Infiltration Lens").
mana_value("Infiltration Lens",1).
printed("Infiltration Lens",type(artifact)).
printed("Infiltration Lens",subtype(artifact,"Equipment")).
printed("Infiltration Lens",keyword("equip")).
printed("Infiltration Lens",ability(("Infiltration Lens",1))).
ability(("Infiltration Lens",1),triggered).
printed("Infiltration Lens",ability(("Infiltration Lens",2))).
ability(("Infiltration Lens",2),activated).
targeted(("Infiltration Lens",2)).
target(("Infiltration Lens",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Infiltration Lens",2),1,slot(1),attach).

card("Infiltrator il-Kor").
legal("Infiltrator il-Kor").
printed_size("Infiltrator il-Kor",3,1).
mana_value("Infiltrator il-Kor",5).
cost_symbol("Infiltrator il-Kor",1,u).
identity("Infiltrator il-Kor",u).
printed("Infiltrator il-Kor",type(creature)).
printed("Infiltrator il-Kor",subtype(creature,"Kor")).
printed("Infiltrator il-Kor",subtype(creature,"Rogue")).
printed("Infiltrator il-Kor",color(u)).
printed("Infiltrator il-Kor",keyword("shadow")).
printed("Infiltrator il-Kor",keyword("suspend")).

card("Infiltrator's Magemark").
legal("Infiltrator's Magemark").
mana_value("Infiltrator's Magemark",3).
cost_symbol("Infiltrator's Magemark",1,u).
identity("Infiltrator's Magemark",u).
printed("Infiltrator's Magemark",type(enchantment)).
printed("Infiltrator's Magemark",subtype(enchantment,"Aura")).
printed("Infiltrator's Magemark",color(u)).
printed("Infiltrator's Magemark",keyword("enchant")).
printed("Infiltrator's Magemark",ability(("Infiltrator's Magemark",1))).
ability(("Infiltrator's Magemark",1),static).
enchants(("Infiltrator's Magemark",1)).
target(("Infiltrator's Magemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Infiltrator's Magemark",ability(("Infiltrator's Magemark",2))).
ability(("Infiltrator's Magemark",2),static).
continuous(("Infiltrator's Magemark",2),1,filter(only(battlefield(you),enchanted),type(creature)),always).
change(("Infiltrator's Magemark",2),1,boost(1,1)).

card("Infinite Authority").
legal("Infinite Authority").
mana_value("Infinite Authority",3).
cost_symbol("Infinite Authority",1,w).
cost_symbol("Infinite Authority",2,w).
cost_symbol("Infinite Authority",3,w).
identity("Infinite Authority",w).
printed("Infinite Authority",type(enchantment)).
printed("Infinite Authority",subtype(enchantment,"Aura")).
printed("Infinite Authority",color(w)).
printed("Infinite Authority",keyword("enchant")).
printed("Infinite Authority",ability(("Infinite Authority",1))).
ability(("Infinite Authority",1),static).
enchants(("Infinite Authority",1)).
target(("Infinite Authority",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Infinite Authority",ability(("Infinite Authority",2))).
ability(("Infinite Authority",2),triggered).

card("Infinite Guideline Station").
legal("Infinite Guideline Station").
printed_size("Infinite Guideline Station",7,15).
mana_value("Infinite Guideline Station",5).
cost_symbol("Infinite Guideline Station",1,w).
cost_symbol("Infinite Guideline Station",2,u).
cost_symbol("Infinite Guideline Station",3,b).
cost_symbol("Infinite Guideline Station",4,r).
cost_symbol("Infinite Guideline Station",5,g).
identity("Infinite Guideline Station",w).
identity("Infinite Guideline Station",u).
identity("Infinite Guideline Station",b).
identity("Infinite Guideline Station",r).
identity("Infinite Guideline Station",g).
printed("Infinite Guideline Station",supertype(legendary)).
printed("Infinite Guideline Station",type(artifact)).
printed("Infinite Guideline Station",subtype(artifact,"Spacecraft")).
printed("Infinite Guideline Station",color(w)).
printed("Infinite Guideline Station",color(u)).
printed("Infinite Guideline Station",color(b)).
printed("Infinite Guideline Station",color(r)).
printed("Infinite Guideline Station",color(g)).
printed("Infinite Guideline Station",keyword("station")).
printed("Infinite Guideline Station",ability(("Infinite Guideline Station",1))).
ability(("Infinite Guideline Station",1),triggered).
triggers(("Infinite Guideline Station",1),enters(filter(self,anything))).
instruction(("Infinite Guideline Station",1),1,game,might(newcomers)).
printed("Infinite Guideline Station",ability(("Infinite Guideline Station",2))).
ability(("Infinite Guideline Station",2),activated).
cost(("Infinite Guideline Station",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Infinite Guideline Station",2),1,self,might(counters)).
printed("Infinite Guideline Station",ability(("Infinite Guideline Station",3))).
ability(("Infinite Guideline Station",3),static).
continuous(("Infinite Guideline Station",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Infinite Guideline Station",3),1,add(type(creature))).
printed("Infinite Guideline Station",ability(("Infinite Guideline Station",4))).
ability(("Infinite Guideline Station",4),static).
continuous(("Infinite Guideline Station",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Infinite Guideline Station",4),1,add(keyword("flying"))).
printed("Infinite Guideline Station",ability(("Infinite Guideline Station",5))).
ability(("Infinite Guideline Station",5),static).
ability(("Infinite Guideline Station",6),triggered).
continuous(("Infinite Guideline Station",5),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Infinite Guideline Station",5),1,add(ability(("Infinite Guideline Station",6)))).

card("Infinite Hourglass").
legal("Infinite Hourglass").
mana_value("Infinite Hourglass",4).
printed("Infinite Hourglass",type(artifact)).
printed("Infinite Hourglass",ability(("Infinite Hourglass",1))).
ability(("Infinite Hourglass",1),triggered).
may_trigger(("Infinite Hourglass",1),turn_begins(you)).
instruction(("Infinite Hourglass",1),1,self,put("time",1)).
printed("Infinite Hourglass",ability(("Infinite Hourglass",2))).
ability(("Infinite Hourglass",2),static).
continuous(("Infinite Hourglass",2),1,filter(battlefield(everyone),type(creature)),always).
change(("Infinite Hourglass",2),1,boost(total(counters("time"),filter(self,anything)),0)).
printed("Infinite Hourglass",ability(("Infinite Hourglass",3))).
ability(("Infinite Hourglass",3),activated).
restriction(("Infinite Hourglass",3),activator(everyone)).
instruction(("Infinite Hourglass",3),1,self,might(counters)).
instruction(("Infinite Hourglass",3),1,self,might(presence)).

card("Infinite Obliteration").
legal("Infinite Obliteration").
mana_value("Infinite Obliteration",3).
cost_symbol("Infinite Obliteration",1,b).
cost_symbol("Infinite Obliteration",2,b).
identity("Infinite Obliteration",b).
printed("Infinite Obliteration",type(sorcery)).
printed("Infinite Obliteration",color(b)).
printed("Infinite Obliteration",ability(("Infinite Obliteration",1))).
ability(("Infinite Obliteration",1),spell).
targeted(("Infinite Obliteration",1)).
target(("Infinite Obliteration",1),1,1,1,player(opponents)).
instruction(("Infinite Obliteration",1),1,slot(1),might(presence)).
instruction(("Infinite Obliteration",1),1,game,might(cards)).

card("Infinite Reflection").
legal("Infinite Reflection").
mana_value("Infinite Reflection",6).
cost_symbol("Infinite Reflection",1,u).
identity("Infinite Reflection",u).
printed("Infinite Reflection",type(enchantment)).
printed("Infinite Reflection",subtype(enchantment,"Aura")).
printed("Infinite Reflection",color(u)).
printed("Infinite Reflection",keyword("enchant")).
printed("Infinite Reflection",ability(("Infinite Reflection",1))).
ability(("Infinite Reflection",1),static).
enchants(("Infinite Reflection",1)).
target(("Infinite Reflection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Infinite Reflection",ability(("Infinite Reflection",2))).
ability(("Infinite Reflection",2),triggered).
lasting(("Infinite Reflection",2)).
unmodelled(("Infinite Reflection",2),types,filter(except(except(battlefield(you),self),token),type(creature))).
unmodelled(("Infinite Reflection",2),colors,filter(except(except(battlefield(you),self),token),type(creature))).
unmodelled(("Infinite Reflection",2),abilities,filter(except(except(battlefield(you),self),token),type(creature))).
unmodelled(("Infinite Reflection",2),size,filter(except(except(battlefield(you),self),token),type(creature))).
unmodelled(("Infinite Reflection",2),name,filter(except(except(battlefield(you),self),token),type(creature))).
may_trigger(("Infinite Reflection",2),enters(filter(self,anything))).
may_trigger(("Infinite Reflection",2),effect).
instruction(("Infinite Reflection",2),1,future,might(anything)).
printed("Infinite Reflection",ability(("Infinite Reflection",3))).
ability(("Infinite Reflection",3),static).
governs(("Infinite Reflection",3),unread(entering),filter(except(battlefield(you),token),type(creature)),always).

card("Infinity Elemental").
printed_size("Infinity Elemental",0,5).
mana_value("Infinity Elemental",7).
cost_symbol("Infinity Elemental",1,r).
cost_symbol("Infinity Elemental",2,r).
cost_symbol("Infinity Elemental",3,r).
identity("Infinity Elemental",r).
printed("Infinity Elemental",type(creature)).
printed("Infinity Elemental",subtype(creature,"Elemental")).
printed("Infinity Elemental",color(r)).

card("Infinity Formula").
mana_value("Infinity Formula",3).
cost_symbol("Infinity Formula",1,w).
identity("Infinity Formula",w).
printed("Infinity Formula",type(artifact)).
printed("Infinity Formula",subtype(artifact,"Equipment")).
printed("Infinity Formula",color(w)).
printed("Infinity Formula",keyword("equip")).
printed("Infinity Formula",ability(("Infinity Formula",1))).
ability(("Infinity Formula",1),triggered).
targeted(("Infinity Formula",1)).
triggers(("Infinity Formula",1),enters(filter(self,anything))).
target(("Infinity Formula",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Infinity Formula",1),1,all,might(traits)).
instruction(("Infinity Formula",1),1,all,might(size)).
instruction(("Infinity Formula",1),1,all,might(presence)).
printed("Infinity Formula",ability(("Infinity Formula",2))).
ability(("Infinity Formula",2),static).
ability(("Infinity Formula",4),triggered).
continuous(("Infinity Formula",2),1,filter(attached,anything),always).
change(("Infinity Formula",2),1,boost(1,2)).
change(("Infinity Formula",2),1,add(ability(("Infinity Formula",4)))).
printed("Infinity Formula",ability(("Infinity Formula",3))).
ability(("Infinity Formula",3),activated).
targeted(("Infinity Formula",3)).
target(("Infinity Formula",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Infinity Formula",3),1,slot(1),attach).

card("Infirmary Healer").
printed_size("Infirmary Healer",2,3).
mana_value("Infirmary Healer",2).
cost_symbol("Infirmary Healer",1,g).
identity("Infirmary Healer",g).
printed("Infirmary Healer",type(creature)).
printed("Infirmary Healer",subtype(creature,"Cat")).
printed("Infirmary Healer",subtype(creature,"Cleric")).
printed("Infirmary Healer",color(g)).
printed("Infirmary Healer",ability(("Infirmary Healer",1))).
ability(("Infirmary Healer",1),static).
face_of("Infirmary Healer","Infirmary Healer // Stream of Life",1).

card("Inflame").
legal("Inflame").
mana_value("Inflame",1).
cost_symbol("Inflame",1,r).
identity("Inflame",r).
printed("Inflame",type(instant)).
printed("Inflame",color(r)).
printed("Inflame",ability(("Inflame",1))).
ability(("Inflame",1),spell).
instruction(("Inflame",1),1,all,might(damage)).
instruction(("Inflame",1),1,game,might(life)).

card("Inflation Station").
printed("Inflation Station",type(artifact)).
printed("Inflation Station",subtype(artifact,"Contraption")).
printed("Inflation Station",ability(("Inflation Station",1))).
ability(("Inflation Station",1),triggered).
targeted(("Inflation Station",1)).
lasting(("Inflation Station",1)).
continuous(("Inflation Station",1),1,filter(target,anything),always).
change(("Inflation Station",1),1,boost(3,3)).

card("Information Booth").
printed("Information Booth",type(artifact)).
printed("Information Booth",subtype(artifact,"Attraction")).
printed("Information Booth",ability(("Information Booth",1))).
ability(("Information Booth",1),static).

card("Information Dealer").
legal("Information Dealer").
printed_size("Information Dealer",1,1).
mana_value("Information Dealer",2).
cost_symbol("Information Dealer",1,u).
identity("Information Dealer",u).
printed("Information Dealer",type(creature)).
printed("Information Dealer",subtype(creature,"Human")).
printed("Information Dealer",subtype(creature,"Wizard")).
printed("Information Dealer",color(u)).
printed("Information Dealer",ability(("Information Dealer",1))).
ability(("Information Dealer",1),activated).
tap_cost(("Information Dealer",1)).

card("Informed Inkwright").
printed_size("Informed Inkwright",2,2).
mana_value("Informed Inkwright",2).
cost_symbol("Informed Inkwright",1,w).
identity("Informed Inkwright",w).
printed("Informed Inkwright",type(creature)).
printed("Informed Inkwright",subtype(creature,"Human")).
printed("Informed Inkwright",subtype(creature,"Wizard")).
printed("Informed Inkwright",color(w)).
printed("Informed Inkwright",keyword("vigilance")).
printed("Informed Inkwright",ability(("Informed Inkwright",1))).
ability(("Informed Inkwright",1),triggered).
may_trigger(("Informed Inkwright",1),cast(you,filter(self,anything))).
instruction(("Informed Inkwright",1),1,game,might(newcomers)).

card("Infuriate").
legal("Infuriate").
mana_value("Infuriate",1).
cost_symbol("Infuriate",1,r).
identity("Infuriate",r).
printed("Infuriate",type(instant)).
printed("Infuriate",color(r)).
printed("Infuriate",ability(("Infuriate",1))).
ability(("Infuriate",1),spell).
targeted(("Infuriate",1)).
lasting(("Infuriate",1)).
continuous(("Infuriate",1),1,filter(target,anything),always).
change(("Infuriate",1),1,boost(3,2)).
target(("Infuriate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Infuriate",1),1,slot(1),boost(3,2)).

card("Infuse").
legal("Infuse").
mana_value("Infuse",3).
cost_symbol("Infuse",1,u).
identity("Infuse",u).
printed("Infuse",type(instant)).
printed("Infuse",color(u)).
printed("Infuse",ability(("Infuse",1))).
ability(("Infuse",1),spell).
targeted(("Infuse",1)).
target(("Infuse",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Infuse",1),1,slot(1),untap).
instruction(("Infuse",1),2,game,might(cards)).

card("Infuse with the Elements").
legal("Infuse with the Elements").
mana_value("Infuse with the Elements",4).
cost_symbol("Infuse with the Elements",1,g).
identity("Infuse with the Elements",g).
printed("Infuse with the Elements",type(instant)).
printed("Infuse with the Elements",color(g)).
printed("Infuse with the Elements",ability(("Infuse with the Elements",1))).
ability(("Infuse with the Elements",1),spell).
targeted(("Infuse with the Elements",1)).
lasting(("Infuse with the Elements",1)).
continuous(("Infuse with the Elements",1),1,filter(target,anything),always).
change(("Infuse with the Elements",1),1,add(keyword("trample"))).
target(("Infuse with the Elements",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Infuse with the Elements",1),1,slot(1),might(counters)).
instruction(("Infuse with the Elements",1),1,self,might(counters)).
instruction(("Infuse with the Elements",1),2,slot(1),grant("trample")).

card("Infuse with Vitality").
legal("Infuse with Vitality").
mana_value("Infuse with Vitality",2).
cost_symbol("Infuse with Vitality",1,b).
cost_symbol("Infuse with Vitality",2,g).
identity("Infuse with Vitality",b).
identity("Infuse with Vitality",g).
printed("Infuse with Vitality",type(instant)).
printed("Infuse with Vitality",color(b)).
printed("Infuse with Vitality",color(g)).
printed("Infuse with Vitality",ability(("Infuse with Vitality",1))).
ability(("Infuse with Vitality",1),spell).
targeted(("Infuse with Vitality",1)).
lasting(("Infuse with Vitality",1)).
ability(("Infuse with Vitality",2),triggered).
triggers(("Infuse with Vitality",2),dies(filter(self,anything))).
instruction(("Infuse with Vitality",2),1,future,might(anything)).
continuous(("Infuse with Vitality",1),1,filter(target,anything),always).
change(("Infuse with Vitality",1),1,add(keyword("deathtouch"))).
change(("Infuse with Vitality",1),1,add(ability(("Infuse with Vitality",2)))).
target(("Infuse with Vitality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Infuse with Vitality",1),1,slot(1),might(brief(traits))).
instruction(("Infuse with Vitality",1),2,players(you),gain_life(2)).

card("Infused Arrows").
legal("Infused Arrows").
mana_value("Infused Arrows",4).
printed("Infused Arrows",type(artifact)).
printed("Infused Arrows",keyword("sunburst")).
printed("Infused Arrows",ability(("Infused Arrows",1))).
ability(("Infused Arrows",1),activated).
tap_cost(("Infused Arrows",1)).
targeted(("Infused Arrows",1)).
lasting(("Infused Arrows",1)).
unmodelled(("Infused Arrows",1),size,filter(target,anything)).
cost(("Infused Arrows",1),x).
cost(("Infused Arrows",1),remove("charge",x)).
target(("Infused Arrows",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Infused Arrows",1),1,slot(1),boost(difference(0,x),difference(0,x))).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Inga and Esika").
legal("Inga and Esika").
printed_size("Inga and Esika",4,4).
mana_value("Inga and Esika",4).
cost_symbol("Inga and Esika",1,g).
cost_symbol("Inga and Esika",2,u).
identity("Inga and Esika",u).
identity("Inga and Esika",g).
printed("Inga and Esika",supertype(legendary)).
printed("Inga and Esika",type(creature)).
printed("Inga and Esika",subtype(creature,"Human")).
printed("Inga and Esika",subtype(creature,"God")).
printed("Inga and Esika",color(u)).
printed("Inga and Esika",color(g)).
printed("Inga and Esika",ability(("Inga and Esika",1))).
ability(("Inga and Esika",1),static).
ability(("Inga and Esika",3),activated).
tap_cost(("Inga and Esika",3)).
adds(("Inga and Esika",3),mana(any_color,1)).
spending(("Inga and Esika",3),only_to(cast(type(creature)))).
instruction(("Inga and Esika",3),1,game,might(mana)).
continuous(("Inga and Esika",1),1,filter(battlefield(you),type(creature)),always).
change(("Inga and Esika",1),1,add(keyword("vigilance"))).
change(("Inga and Esika",1),1,add(ability(("Inga and Esika",3)))).
printed("Inga and Esika",ability(("Inga and Esika",2))).
ability(("Inga and Esika",2),triggered).
triggers(("Inga and Esika",2),cast(you,filter(self,type(creature)))).
triggers_if(("Inga and Esika",2),unknown).
instruction(("Inga and Esika",2),1,game,draw).

card("Inga Rune-Eyes").
legal("Inga Rune-Eyes").
printed_size("Inga Rune-Eyes",3,3).
mana_value("Inga Rune-Eyes",4).
cost_symbol("Inga Rune-Eyes",1,u).
identity("Inga Rune-Eyes",u).
printed("Inga Rune-Eyes",supertype(legendary)).
printed("Inga Rune-Eyes",type(creature)).
printed("Inga Rune-Eyes",subtype(creature,"Human")).
printed("Inga Rune-Eyes",subtype(creature,"Wizard")).
printed("Inga Rune-Eyes",color(u)).
printed("Inga Rune-Eyes",ability(("Inga Rune-Eyes",1))).
ability(("Inga Rune-Eyes",1),triggered).
triggers(("Inga Rune-Eyes",1),enters(filter(self,anything))).
printed("Inga Rune-Eyes",ability(("Inga Rune-Eyes",2))).
ability(("Inga Rune-Eyes",2),triggered).
triggers(("Inga Rune-Eyes",2),dies(filter(self,anything))).
instruction(("Inga Rune-Eyes",2),1,game,might(cards)).

card("Ingenious Artillerist").
legal("Ingenious Artillerist").
printed_size("Ingenious Artillerist",3,1).
mana_value("Ingenious Artillerist",3).
cost_symbol("Ingenious Artillerist",1,r).
identity("Ingenious Artillerist",r).
printed("Ingenious Artillerist",type(creature)).
printed("Ingenious Artillerist",subtype(creature,"Human")).
printed("Ingenious Artillerist",subtype(creature,"Artificer")).
printed("Ingenious Artillerist",color(r)).
printed("Ingenious Artillerist",ability(("Ingenious Artillerist",1))).
ability(("Ingenious Artillerist",1),triggered).
may_trigger(("Ingenious Artillerist",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Ingenious Artillerist",1),1,subject,might(damage)).
instruction(("Ingenious Artillerist",1),1,game,might(life)).

card("Ingenious Infiltrator").
legal("Ingenious Infiltrator").
printed_size("Ingenious Infiltrator",2,3).
mana_value("Ingenious Infiltrator",4).
cost_symbol("Ingenious Infiltrator",1,u).
cost_symbol("Ingenious Infiltrator",2,b).
identity("Ingenious Infiltrator",u).
identity("Ingenious Infiltrator",b).
printed("Ingenious Infiltrator",type(creature)).
printed("Ingenious Infiltrator",subtype(creature,"Vedalken")).
printed("Ingenious Infiltrator",subtype(creature,"Ninja")).
printed("Ingenious Infiltrator",color(u)).
printed("Ingenious Infiltrator",color(b)).
printed("Ingenious Infiltrator",keyword("ninjutsu")).
printed("Ingenious Infiltrator",ability(("Ingenious Infiltrator",1))).
ability(("Ingenious Infiltrator",1),triggered).

card("Ingenious Leonin").
legal("Ingenious Leonin").
printed_size("Ingenious Leonin",4,4).
mana_value("Ingenious Leonin",5).
cost_symbol("Ingenious Leonin",1,w).
identity("Ingenious Leonin",w).
printed("Ingenious Leonin",type(creature)).
printed("Ingenious Leonin",subtype(creature,"Cat")).
printed("Ingenious Leonin",subtype(creature,"Soldier")).
printed("Ingenious Leonin",color(w)).
printed("Ingenious Leonin",ability(("Ingenious Leonin",1))).
ability(("Ingenious Leonin",1),activated).
targeted(("Ingenious Leonin",1)).
lasting(("Ingenious Leonin",1)).
continuous(("Ingenious Leonin",1),1,filter(target,anything),always).
change(("Ingenious Leonin",1),1,add(keyword("first strike"))).
target(("Ingenious Leonin",1),1,1,1,permanent(filter(only(battlefield(you),attacking),type(creature)))).
target_limit(("Ingenious Leonin",1),1,not_source).
instruction(("Ingenious Leonin",1),1,slot(1),put("+1/+1",1)).
instruction(("Ingenious Leonin",1),2,slot(1),might(brief(traits))).

card("Ingenious Mastery").
legal("Ingenious Mastery").
mana_value("Ingenious Mastery",3).
cost_symbol("Ingenious Mastery",1,u).
identity("Ingenious Mastery",u).
printed("Ingenious Mastery",type(sorcery)).
printed("Ingenious Mastery",color(u)).
printed("Ingenious Mastery",ability(("Ingenious Mastery",1))).
ability(("Ingenious Mastery",1),spell).
instruction(("Ingenious Mastery",1),1,game,might(cards)).
instruction(("Ingenious Mastery",1),1,game,might(newcomers)).
x_symbols("Ingenious Mastery",1).

card("Ingenious Prodigy").
legal("Ingenious Prodigy").
printed_size("Ingenious Prodigy",0,1).
mana_value("Ingenious Prodigy",1).
cost_symbol("Ingenious Prodigy",1,u).
identity("Ingenious Prodigy",u).
printed("Ingenious Prodigy",type(creature)).
printed("Ingenious Prodigy",subtype(creature,"Human")).
printed("Ingenious Prodigy",subtype(creature,"Wizard")).
printed("Ingenious Prodigy",color(u)).
printed("Ingenious Prodigy",keyword("skulk")).
printed("Ingenious Prodigy",ability(("Ingenious Prodigy",1))).
ability(("Ingenious Prodigy",1),static).
on_entering(("Ingenious Prodigy",1)).
instruction(("Ingenious Prodigy",1),1,self,put("+1/+1",x)).
printed("Ingenious Prodigy",ability(("Ingenious Prodigy",2))).
ability(("Ingenious Prodigy",2),triggered).
may_trigger(("Ingenious Prodigy",2),turn_begins(you)).
triggers_if(("Ingenious Prodigy",2),unknown).
instruction(("Ingenious Prodigy",2),1,self,might(counters)).
instruction(("Ingenious Prodigy",2),1,self,might(presence)).
instruction(("Ingenious Prodigy",2),1,game,might(cards)).
x_symbols("Ingenious Prodigy",1).

card("Ingenious Skaab").
legal("Ingenious Skaab").
printed_size("Ingenious Skaab",2,3).
mana_value("Ingenious Skaab",3).
cost_symbol("Ingenious Skaab",1,u).
identity("Ingenious Skaab",u).
printed("Ingenious Skaab",type(creature)).
printed("Ingenious Skaab",subtype(creature,"Zombie")).
printed("Ingenious Skaab",subtype(creature,"Horror")).
printed("Ingenious Skaab",color(u)).
printed("Ingenious Skaab",keyword("prowess")).
printed("Ingenious Skaab",ability(("Ingenious Skaab",1))).
ability(("Ingenious Skaab",1),activated).
lasting(("Ingenious Skaab",1)).
on_source(("Ingenious Skaab",1)).
continuous(("Ingenious Skaab",1),1,filter(target,anything),always).
change(("Ingenious Skaab",1),1,boost(1,-1)).
instruction(("Ingenious Skaab",1),1,self,boost(1,-1)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Ingenious Smith").
legal("Ingenious Smith").
printed_size("Ingenious Smith",1,1).
mana_value("Ingenious Smith",2).
cost_symbol("Ingenious Smith",1,w).
identity("Ingenious Smith",w).
printed("Ingenious Smith",type(creature)).
printed("Ingenious Smith",subtype(creature,"Human")).
printed("Ingenious Smith",subtype(creature,"Artificer")).
printed("Ingenious Smith",color(w)).
printed("Ingenious Smith",ability(("Ingenious Smith",1))).
ability(("Ingenious Smith",1),triggered).
triggers(("Ingenious Smith",1),enters(filter(self,anything))).
instruction(("Ingenious Smith",1),1,game,might(cards)).
printed("Ingenious Smith",ability(("Ingenious Smith",2))).
ability(("Ingenious Smith",2),triggered).
may_trigger(("Ingenious Smith",2),enters(filter(battlefield(you),type(artifact)))).
instruction(("Ingenious Smith",2),1,self,put("+1/+1",1)).

card("Ingenious Thief").
legal("Ingenious Thief").
printed_size("Ingenious Thief",1,1).
mana_value("Ingenious Thief",2).
cost_symbol("Ingenious Thief",1,u).
identity("Ingenious Thief",u).
printed("Ingenious Thief",type(creature)).
printed("Ingenious Thief",subtype(creature,"Human")).
printed("Ingenious Thief",subtype(creature,"Rogue")).
printed("Ingenious Thief",color(u)).
printed("Ingenious Thief",keyword("flying")).
printed("Ingenious Thief",ability(("Ingenious Thief",1))).
ability(("Ingenious Thief",1),triggered).
targeted(("Ingenious Thief",1)).
triggers(("Ingenious Thief",1),enters(filter(self,anything))).
target(("Ingenious Thief",1),1,1,1,player(everyone)).

card("Ingenuity Engine").
legal("Ingenuity Engine").
mana_value("Ingenuity Engine",7).
printed("Ingenuity Engine",type(artifact)).
printed("Ingenuity Engine",keyword("cascade")).
printed("Ingenuity Engine",ability(("Ingenuity Engine",1))).
ability(("Ingenuity Engine",1),activated).
tap_cost(("Ingenuity Engine",1)).
targeted(("Ingenuity Engine",1)).
cost(("Ingenuity Engine",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Ingenuity Engine",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Ingenuity Engine",1),1,slot(1),move(bounce)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Ingot Chewer").
legal("Ingot Chewer").
printed_size("Ingot Chewer",3,3).
mana_value("Ingot Chewer",5).
cost_symbol("Ingot Chewer",1,r).
identity("Ingot Chewer",r).
printed("Ingot Chewer",type(creature)).
printed("Ingot Chewer",subtype(creature,"Elemental")).
printed("Ingot Chewer",color(r)).
printed("Ingot Chewer",keyword("evoke")).
printed("Ingot Chewer",ability(("Ingot Chewer",1))).
ability(("Ingot Chewer",1),triggered).
targeted(("Ingot Chewer",1)).
triggers(("Ingot Chewer",1),enters(filter(self,anything))).
target(("Ingot Chewer",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Ingot Chewer",1),1,slot(1),move(destroy)).

card("Inheritance").
legal("Inheritance").
mana_value("Inheritance",1).
cost_symbol("Inheritance",1,w).
identity("Inheritance",w).
printed("Inheritance",type(enchantment)).
printed("Inheritance",color(w)).
printed("Inheritance",ability(("Inheritance",1))).
ability(("Inheritance",1),triggered).
triggers(("Inheritance",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Inheritance",1),1,game,might(cards)).

card("Inherited Envelope").
legal("Inherited Envelope").
mana_value("Inherited Envelope",3).
printed("Inherited Envelope",type(artifact)).
printed("Inherited Envelope",ability(("Inherited Envelope",1))).
ability(("Inherited Envelope",1),triggered).
lasting(("Inherited Envelope",1)).
continuous(("Inherited Envelope",1),1,filter(target,anything),always).
change(("Inherited Envelope",1),1,add(supertype(legendary))).
triggers(("Inherited Envelope",1),enters(filter(self,anything))).
instruction(("Inherited Envelope",1),1,future,might(anything)).
printed("Inherited Envelope",ability(("Inherited Envelope",2))).
ability(("Inherited Envelope",2),activated).
tap_cost(("Inherited Envelope",2)).
adds(("Inherited Envelope",2),mana(any_color,1)).
instruction(("Inherited Envelope",2),1,game,might(mana)).

card("Inherited Fiend").
legal("Inherited Fiend").
printed_size("Inherited Fiend",4,4).
mana_value("Inherited Fiend",2).
costless("Inherited Fiend").
identity("Inherited Fiend",b).
printed("Inherited Fiend",type(creature)).
printed("Inherited Fiend",subtype(creature,"Demon")).
printed("Inherited Fiend",color(b)).
printed("Inherited Fiend",keyword("flying")).
printed("Inherited Fiend",ability(("Inherited Fiend",1))).
ability(("Inherited Fiend",1),activated).
targeted(("Inherited Fiend",1)).
target(("Inherited Fiend",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Inherited Fiend",1),1,slot(1),move(exile)).
instruction(("Inherited Fiend",1),2,self,put("+1/+1",1)).
face_of("Inherited Fiend","Heirloom Mirror // Inherited Fiend",2).

card("Inhumaniac").
printed_size("Inhumaniac",1,1).
mana_value("Inhumaniac",2).
cost_symbol("Inhumaniac",1,b).
identity("Inhumaniac",b).
printed("Inhumaniac",type(creature)).
printed("Inhumaniac",subtype(creature,"Brainiac")).
printed("Inhumaniac",color(b)).
printed("Inhumaniac",ability(("Inhumaniac",1))).
ability(("Inhumaniac",1),triggered).
may_trigger(("Inhumaniac",1),turn_begins(you)).
instruction(("Inhumaniac",1),1,self,might(counters)).
instruction(("Inhumaniac",1),1,self,might(presence)).

card("Initiate of Blood").
legal("Initiate of Blood").
printed_size("Initiate of Blood",2,2).
mana_value("Initiate of Blood",4).
cost_symbol("Initiate of Blood",1,r).
identity("Initiate of Blood",r).
printed("Initiate of Blood",type(creature)).
printed("Initiate of Blood",subtype(creature,"Ogre")).
printed("Initiate of Blood",subtype(creature,"Shaman")).
printed("Initiate of Blood",color(r)).
printed("Initiate of Blood",ability(("Initiate of Blood",1))).
ability(("Initiate of Blood",1),activated).
tap_cost(("Initiate of Blood",1)).
targeted(("Initiate of Blood",1)).
target(("Initiate of Blood",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Initiate of Blood",1),1,slot(1),might(damage)).
instruction(("Initiate of Blood",1),1,game,might(life)).
instruction(("Initiate of Blood",1),1,future,might(traits)).
instruction(("Initiate of Blood",1),1,future,might(size)).
instruction(("Initiate of Blood",1),1,future,might(presence)).
instruction(("Initiate of Blood",1),1,future,might(counters)).
face_of("Initiate of Blood","Initiate of Blood // Goka the Unjust",1).

card("Initiate's Companion").
legal("Initiate's Companion").
printed_size("Initiate's Companion",3,1).
mana_value("Initiate's Companion",2).
cost_symbol("Initiate's Companion",1,g).
identity("Initiate's Companion",g).
printed("Initiate's Companion",type(creature)).
printed("Initiate's Companion",subtype(creature,"Cat")).
printed("Initiate's Companion",color(g)).
printed("Initiate's Companion",ability(("Initiate's Companion",1))).
ability(("Initiate's Companion",1),triggered).
targeted(("Initiate's Companion",1)).

card("Initiates of the Ebon Hand").
legal("Initiates of the Ebon Hand").
printed_size("Initiates of the Ebon Hand",1,1).
mana_value("Initiates of the Ebon Hand",1).
cost_symbol("Initiates of the Ebon Hand",1,b).
identity("Initiates of the Ebon Hand",b).
printed("Initiates of the Ebon Hand",type(creature)).
printed("Initiates of the Ebon Hand",subtype(creature,"Cleric")).
printed("Initiates of the Ebon Hand",color(b)).
printed("Initiates of the Ebon Hand",ability(("Initiates of the Ebon Hand",1))).
ability(("Initiates of the Ebon Hand",1),activated).
adds(("Initiates of the Ebon Hand",1),mana(b,1)).
instruction(("Initiates of the Ebon Hand",1),1,game,might(mana)).
instruction(("Initiates of the Ebon Hand",1),1,future,might(presence)).
instruction(("Initiates of the Ebon Hand",1),1,game,might(cards)).

card("Injector Crocodile").
legal("Injector Crocodile").
printed_size("Injector Crocodile",5,5).
mana_value("Injector Crocodile",6).
cost_symbol("Injector Crocodile",1,b).
cost_symbol("Injector Crocodile",2,b).
identity("Injector Crocodile",b).
printed("Injector Crocodile",type(creature)).
printed("Injector Crocodile",subtype(creature,"Phyrexian")).
printed("Injector Crocodile",subtype(creature,"Crocodile")).
printed("Injector Crocodile",color(b)).
printed("Injector Crocodile",keyword("swampcycling")).
printed("Injector Crocodile",ability(("Injector Crocodile",1))).
ability(("Injector Crocodile",1),triggered).
triggers(("Injector Crocodile",1),dies(filter(self,anything))).
instruction(("Injector Crocodile",1),1,game,might(newcomers)).
printed("Injector Crocodile",ability(("Injector Crocodile",2))).
ability(("Injector Crocodile",2),activated).
cost(("Injector Crocodile",2),give(discard,1,filter(self,anything))).
restriction(("Injector Crocodile",2),elsewhere).

card("Injury").
legal("Injury").
mana_value("Injury",3).
cost_symbol("Injury",1,r).
identity("Injury",r).
printed("Injury",type(sorcery)).
printed("Injury",color(r)).
printed("Injury",keyword("aftermath")).
printed("Injury",ability(("Injury",1))).
ability(("Injury",1),spell).
targeted(("Injury",1)).
target(("Injury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Injury",1),2,1,1,player(everyone)).
target(("Injury",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Injury",1),1,slot(1),damage(2)).
instruction(("Injury",1),2,slot(2),damage(2)).
face_of("Injury","Insult // Injury",2).

card("Ink Dissolver").
legal("Ink Dissolver").
printed_size("Ink Dissolver",2,1).
mana_value("Ink Dissolver",2).
cost_symbol("Ink Dissolver",1,u).
identity("Ink Dissolver",u).
printed("Ink Dissolver",type(creature)).
printed("Ink Dissolver",subtype(creature,"Merfolk")).
printed("Ink Dissolver",subtype(creature,"Wizard")).
printed("Ink Dissolver",color(u)).
printed("Ink Dissolver",ability(("Ink Dissolver",1))).
ability(("Ink Dissolver",1),triggered).
may_trigger(("Ink Dissolver",1),turn_begins(you)).
instruction(("Ink Dissolver",1),1,game,might(cards)).

card("Ink-Eyes, Servant of Oni").
legal("Ink-Eyes, Servant of Oni").
printed_size("Ink-Eyes, Servant of Oni",5,4).
mana_value("Ink-Eyes, Servant of Oni",6).
cost_symbol("Ink-Eyes, Servant of Oni",1,b).
cost_symbol("Ink-Eyes, Servant of Oni",2,b).
identity("Ink-Eyes, Servant of Oni",b).
printed("Ink-Eyes, Servant of Oni",supertype(legendary)).
printed("Ink-Eyes, Servant of Oni",type(creature)).
printed("Ink-Eyes, Servant of Oni",subtype(creature,"Rat")).
printed("Ink-Eyes, Servant of Oni",subtype(creature,"Ninja")).
printed("Ink-Eyes, Servant of Oni",color(b)).
printed("Ink-Eyes, Servant of Oni",keyword("ninjutsu")).
printed("Ink-Eyes, Servant of Oni",ability(("Ink-Eyes, Servant of Oni",1))).
ability(("Ink-Eyes, Servant of Oni",1),triggered).
targeted(("Ink-Eyes, Servant of Oni",1)).
printed("Ink-Eyes, Servant of Oni",ability(("Ink-Eyes, Servant of Oni",2))).
ability(("Ink-Eyes, Servant of Oni",2),activated).
instruction(("Ink-Eyes, Servant of Oni",2),1,self,might(shield)).

card("Ink-Eyes, Servant of Oni Avatar").
printed("Ink-Eyes, Servant of Oni Avatar",type(vanguard)).
printed("Ink-Eyes, Servant of Oni Avatar",ability(("Ink-Eyes, Servant of Oni Avatar",1))).
ability(("Ink-Eyes, Servant of Oni Avatar",1),triggered).
targeted(("Ink-Eyes, Servant of Oni Avatar",1)).
may_trigger(("Ink-Eyes, Servant of Oni Avatar",1),turn_ends(everyone)).
target(("Ink-Eyes, Servant of Oni Avatar",1),1,1,1,player(opponents)).
instruction(("Ink-Eyes, Servant of Oni Avatar",1),1,game,might(cards)).
printed("Ink-Eyes, Servant of Oni Avatar",ability(("Ink-Eyes, Servant of Oni Avatar",2))).
ability(("Ink-Eyes, Servant of Oni Avatar",2),activated).
targeted(("Ink-Eyes, Servant of Oni Avatar",2)).
cost(("Ink-Eyes, Servant of Oni Avatar",2),x).
cost(("Ink-Eyes, Servant of Oni Avatar",2),pay("life",x)).
target(("Ink-Eyes, Servant of Oni Avatar",2),1,1,1,roughly(card(unknown))).
instruction(("Ink-Eyes, Servant of Oni Avatar",2),1,future,might(anything)).

card("Ink-Treader Nephilim").
legal("Ink-Treader Nephilim").
printed_size("Ink-Treader Nephilim",3,3).
mana_value("Ink-Treader Nephilim",4).
cost_symbol("Ink-Treader Nephilim",1,r).
cost_symbol("Ink-Treader Nephilim",2,g).
cost_symbol("Ink-Treader Nephilim",3,w).
cost_symbol("Ink-Treader Nephilim",4,u).
identity("Ink-Treader Nephilim",w).
identity("Ink-Treader Nephilim",u).
identity("Ink-Treader Nephilim",r).
identity("Ink-Treader Nephilim",g).
printed("Ink-Treader Nephilim",type(creature)).
printed("Ink-Treader Nephilim",subtype(creature,"Nephilim")).
printed("Ink-Treader Nephilim",color(w)).
printed("Ink-Treader Nephilim",color(u)).
printed("Ink-Treader Nephilim",color(r)).
printed("Ink-Treader Nephilim",color(g)).
printed("Ink-Treader Nephilim",ability(("Ink-Treader Nephilim",1))).
ability(("Ink-Treader Nephilim",1),triggered).
targeted(("Ink-Treader Nephilim",1)).
triggers(("Ink-Treader Nephilim",1),cast(everyone,filter(self,either(type(instant),type(sorcery))))).
triggers_if(("Ink-Treader Nephilim",1),unknown).
instruction(("Ink-Treader Nephilim",1),1,future,might(anything)).

card("Inkfathom Divers").
legal("Inkfathom Divers").
printed_size("Inkfathom Divers",3,3).
mana_value("Inkfathom Divers",5).
cost_symbol("Inkfathom Divers",1,u).
cost_symbol("Inkfathom Divers",2,u).
identity("Inkfathom Divers",u).
printed("Inkfathom Divers",type(creature)).
printed("Inkfathom Divers",subtype(creature,"Merfolk")).
printed("Inkfathom Divers",subtype(creature,"Soldier")).
printed("Inkfathom Divers",color(u)).
printed("Inkfathom Divers",keyword("islandwalk")).
printed("Inkfathom Divers",ability(("Inkfathom Divers",1))).
ability(("Inkfathom Divers",1),triggered).
triggers(("Inkfathom Divers",1),enters(filter(self,anything))).

card("Inkfathom Infiltrator").
legal("Inkfathom Infiltrator").
printed_size("Inkfathom Infiltrator",2,1).
mana_value("Inkfathom Infiltrator",2).
cost_symbol("Inkfathom Infiltrator",1,u).
cost_symbol("Inkfathom Infiltrator",1,b).
cost_symbol("Inkfathom Infiltrator",2,u).
cost_symbol("Inkfathom Infiltrator",2,b).
identity("Inkfathom Infiltrator",u).
identity("Inkfathom Infiltrator",b).
printed("Inkfathom Infiltrator",type(creature)).
printed("Inkfathom Infiltrator",subtype(creature,"Merfolk")).
printed("Inkfathom Infiltrator",subtype(creature,"Rogue")).
printed("Inkfathom Infiltrator",color(u)).
printed("Inkfathom Infiltrator",color(b)).
printed("Inkfathom Infiltrator",ability(("Inkfathom Infiltrator",1))).
ability(("Inkfathom Infiltrator",1),static).

card("Inkfathom Witch").
legal("Inkfathom Witch").
printed_size("Inkfathom Witch",1,1).
mana_value("Inkfathom Witch",2).
cost_symbol("Inkfathom Witch",1,u).
cost_symbol("Inkfathom Witch",1,b).
identity("Inkfathom Witch",u).
identity("Inkfathom Witch",b).
printed("Inkfathom Witch",type(creature)).
printed("Inkfathom Witch",subtype(creature,"Merfolk")).
printed("Inkfathom Witch",subtype(creature,"Wizard")).
printed("Inkfathom Witch",color(u)).
printed("Inkfathom Witch",color(b)).
printed("Inkfathom Witch",keyword("fear")).
printed("Inkfathom Witch",ability(("Inkfathom Witch",1))).
ability(("Inkfathom Witch",1),activated).
lasting(("Inkfathom Witch",1)).
unmodelled(("Inkfathom Witch",1),size,filter(battlefield(everyone),anything)).
instruction(("Inkfathom Witch",1),1,all,might(brief(size))).
instruction(("Inkfathom Witch",1),1,all,might(presence)).
instruction(("Inkfathom Witch",1),1,all,might(brief(traits))).

card("Inkling").
token_card("Inkling").
printed_size("Inkling",2,1).
printed("Inkling",type(creature)).
printed("Inkling",subtype(creature,"Inkling")).
printed("Inkling",color(w)).
printed("Inkling",color(b)).
printed("Inkling",keyword("flying")).

card("Inkling Mascot").
printed_size("Inkling Mascot",2,2).
mana_value("Inkling Mascot",2).
cost_symbol("Inkling Mascot",1,w).
cost_symbol("Inkling Mascot",2,b).
identity("Inkling Mascot",w).
identity("Inkling Mascot",b).
printed("Inkling Mascot",type(creature)).
printed("Inkling Mascot",subtype(creature,"Inkling")).
printed("Inkling Mascot",subtype(creature,"Cat")).
printed("Inkling Mascot",color(w)).
printed("Inkling Mascot",color(b)).
printed("Inkling Mascot",ability(("Inkling Mascot",1))).
ability(("Inkling Mascot",1),triggered).
lasting(("Inkling Mascot",1)).
on_source(("Inkling Mascot",1)).
continuous(("Inkling Mascot",1),1,filter(target,anything),always).
change(("Inkling Mascot",1),1,add(keyword("flying"))).
may_trigger(("Inkling Mascot",1),cast(you,filter(self,anything))).
instruction(("Inkling Mascot",1),1,self,grant("flying")).
instruction(("Inkling Mascot",1),2,game,might(cards)).

card("Inkling Summoning").
legal("Inkling Summoning").
mana_value("Inkling Summoning",3).
cost_symbol("Inkling Summoning",1,w).
cost_symbol("Inkling Summoning",1,b).
cost_symbol("Inkling Summoning",2,w).
cost_symbol("Inkling Summoning",2,b).
identity("Inkling Summoning",w).
identity("Inkling Summoning",b).
printed("Inkling Summoning",type(sorcery)).
printed("Inkling Summoning",subtype(instant,"Lesson")).
printed("Inkling Summoning",color(w)).
printed("Inkling Summoning",color(b)).
printed("Inkling Summoning",ability(("Inkling Summoning",1))).
ability(("Inkling Summoning",1),spell).
instruction(("Inkling Summoning",1),1,game,might(newcomers)).

card("Inkmoth Nexus").
legal("Inkmoth Nexus").
printed("Inkmoth Nexus",type(land)).
printed("Inkmoth Nexus",ability(("Inkmoth Nexus",1))).
ability(("Inkmoth Nexus",1),activated).
tap_cost(("Inkmoth Nexus",1)).
adds(("Inkmoth Nexus",1),mana(c,1)).
instruction(("Inkmoth Nexus",1),1,game,might(mana)).
printed("Inkmoth Nexus",ability(("Inkmoth Nexus",2))).
ability(("Inkmoth Nexus",2),activated).
lasting(("Inkmoth Nexus",2)).
on_source(("Inkmoth Nexus",2)).
continuous(("Inkmoth Nexus",2),1,filter(target,anything),always).
change(("Inkmoth Nexus",2),1,add(subtype(creature,"Phyrexian"))).
change(("Inkmoth Nexus",2),1,add(subtype(creature,"Blinkmoth"))).
change(("Inkmoth Nexus",2),1,add(type(artifact))).
change(("Inkmoth Nexus",2),1,add(type(creature))).
change(("Inkmoth Nexus",2),1,set_size(1,1)).
change(("Inkmoth Nexus",2),1,add(keyword("flying"))).
change(("Inkmoth Nexus",2),1,add(keyword("infect"))).
instruction(("Inkmoth Nexus",2),1,self,begin(turn)).
instruction(("Inkmoth Nexus",2),1,self,otherwise(brief(traits))).
instruction(("Inkmoth Nexus",2),1,self,otherwise(brief(size))).
instruction(("Inkmoth Nexus",2),1,self,otherwise(presence)).
instruction(("Inkmoth Nexus",2),1,self,otherwise(counters)).

card("Inkrise Infiltrator").
legal("Inkrise Infiltrator").
printed_size("Inkrise Infiltrator",1,2).
mana_value("Inkrise Infiltrator",2).
cost_symbol("Inkrise Infiltrator",1,b).
identity("Inkrise Infiltrator",b).
printed("Inkrise Infiltrator",type(creature)).
printed("Inkrise Infiltrator",subtype(creature,"Human")).
printed("Inkrise Infiltrator",subtype(creature,"Ninja")).
printed("Inkrise Infiltrator",color(b)).
printed("Inkrise Infiltrator",keyword("flying")).
printed("Inkrise Infiltrator",ability(("Inkrise Infiltrator",1))).
ability(("Inkrise Infiltrator",1),activated).
lasting(("Inkrise Infiltrator",1)).
on_source(("Inkrise Infiltrator",1)).
continuous(("Inkrise Infiltrator",1),1,filter(target,anything),always).
change(("Inkrise Infiltrator",1),1,boost(2,2)).
instruction(("Inkrise Infiltrator",1),1,self,boost(2,2)).

card("Inkshape Demonstrator").
printed_size("Inkshape Demonstrator",3,4).
mana_value("Inkshape Demonstrator",4).
cost_symbol("Inkshape Demonstrator",1,w).
identity("Inkshape Demonstrator",w).
printed("Inkshape Demonstrator",type(creature)).
printed("Inkshape Demonstrator",subtype(creature,"Elephant")).
printed("Inkshape Demonstrator",subtype(creature,"Cleric")).
printed("Inkshape Demonstrator",color(w)).
printed("Inkshape Demonstrator",keyword("ward")).
printed("Inkshape Demonstrator",ability(("Inkshape Demonstrator",1))).
ability(("Inkshape Demonstrator",1),triggered).
lasting(("Inkshape Demonstrator",1)).
on_source(("Inkshape Demonstrator",1)).
continuous(("Inkshape Demonstrator",1),1,filter(target,anything),always).
change(("Inkshape Demonstrator",1),1,boost(1,0)).
change(("Inkshape Demonstrator",1),1,add(keyword("lifelink"))).
may_trigger(("Inkshape Demonstrator",1),cast(you,filter(self,anything))).
instruction(("Inkshape Demonstrator",1),1,self,boost(1,0)).
instruction(("Inkshape Demonstrator",1),1,self,grant("lifelink")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Inkshield").
legal("Inkshield").
mana_value("Inkshield",5).
cost_symbol("Inkshield",1,w).
cost_symbol("Inkshield",2,b).
identity("Inkshield",w).
identity("Inkshield",b).
printed("Inkshield",type(instant)).
printed("Inkshield",color(w)).
printed("Inkshield",color(b)).
printed("Inkshield",ability(("Inkshield",1))).
ability(("Inkshield",1),spell).
instruction(("Inkshield",1),1,future,might(shield)).
instruction(("Inkshield",1),1,self,might(shield)).
instruction(("Inkshield",1),1,game,might(newcomers)).

card("Inkwell Leviathan").
legal("Inkwell Leviathan").
printed_size("Inkwell Leviathan",7,11).
mana_value("Inkwell Leviathan",9).
cost_symbol("Inkwell Leviathan",1,u).
cost_symbol("Inkwell Leviathan",2,u).
identity("Inkwell Leviathan",u).
printed("Inkwell Leviathan",type(artifact)).
printed("Inkwell Leviathan",type(creature)).
printed("Inkwell Leviathan",subtype(creature,"Leviathan")).
printed("Inkwell Leviathan",color(u)).
printed("Inkwell Leviathan",keyword("trample")).
printed("Inkwell Leviathan",keyword("islandwalk")).
printed("Inkwell Leviathan",keyword("shroud")).

card("Inner Calm, Outer Strength").
legal("Inner Calm, Outer Strength").
mana_value("Inner Calm, Outer Strength",3).
cost_symbol("Inner Calm, Outer Strength",1,g).
identity("Inner Calm, Outer Strength",g).
printed("Inner Calm, Outer Strength",type(instant)).
printed("Inner Calm, Outer Strength",subtype(instant,"Arcane")).
printed("Inner Calm, Outer Strength",color(g)).
printed("Inner Calm, Outer Strength",ability(("Inner Calm, Outer Strength",1))).
ability(("Inner Calm, Outer Strength",1),spell).
targeted(("Inner Calm, Outer Strength",1)).
lasting(("Inner Calm, Outer Strength",1)).
unmodelled(("Inner Calm, Outer Strength",1),size,filter(target,anything)).
target(("Inner Calm, Outer Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inner Calm, Outer Strength",1),1,slot(1),might(brief(size))).

card("Inner-Chamber Guard").
legal("Inner-Chamber Guard").
printed_size("Inner-Chamber Guard",0,2).
mana_value("Inner-Chamber Guard",2).
cost_symbol("Inner-Chamber Guard",1,w).
identity("Inner-Chamber Guard",w).
printed("Inner-Chamber Guard",type(creature)).
printed("Inner-Chamber Guard",subtype(creature,"Human")).
printed("Inner-Chamber Guard",subtype(creature,"Samurai")).
printed("Inner-Chamber Guard",color(w)).
printed("Inner-Chamber Guard",keyword("bushido")).

card("Inner Demon").
legal("Inner Demon").
mana_value("Inner Demon",4).
cost_symbol("Inner Demon",1,b).
cost_symbol("Inner Demon",2,b).
identity("Inner Demon",b).
printed("Inner Demon",type(enchantment)).
printed("Inner Demon",subtype(enchantment,"Aura")).
printed("Inner Demon",color(b)).
printed("Inner Demon",keyword("enchant")).
printed("Inner Demon",ability(("Inner Demon",1))).
ability(("Inner Demon",1),static).
enchants(("Inner Demon",1)).
target(("Inner Demon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Inner Demon",ability(("Inner Demon",2))).
ability(("Inner Demon",2),static).
continuous(("Inner Demon",2),1,filter(attached,anything),always).
change(("Inner Demon",2),1,boost(2,2)).
change(("Inner Demon",2),1,add(keyword("flying"))).
change(("Inner Demon",2),1,add(subtype(creature,"Demon"))).
printed("Inner Demon",ability(("Inner Demon",3))).
ability(("Inner Demon",3),triggered).
lasting(("Inner Demon",3)).
continuous(("Inner Demon",3),1,filter(battlefield(everyone),both(non(subtype(creature,"Demon")),type(creature))),always).
change(("Inner Demon",3),1,boost(-2,-2)).
triggers(("Inner Demon",3),enters(filter(self,anything))).
instruction(("Inner Demon",3),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Demon")),type(creature)))),boost(-2,-2)).

card("Inner Demons Gangsters").
legal("Inner Demons Gangsters").
printed_size("Inner Demons Gangsters",3,4).
mana_value("Inner Demons Gangsters",4).
cost_symbol("Inner Demons Gangsters",1,b).
identity("Inner Demons Gangsters",b).
printed("Inner Demons Gangsters",type(creature)).
printed("Inner Demons Gangsters",subtype(creature,"Human")).
printed("Inner Demons Gangsters",subtype(creature,"Rogue")).
printed("Inner Demons Gangsters",subtype(creature,"Villain")).
printed("Inner Demons Gangsters",color(b)).
printed("Inner Demons Gangsters",ability(("Inner Demons Gangsters",1))).
ability(("Inner Demons Gangsters",1),activated).
lasting(("Inner Demons Gangsters",1)).
on_source(("Inner Demons Gangsters",1)).
continuous(("Inner Demons Gangsters",1),1,filter(target,anything),always).
change(("Inner Demons Gangsters",1),1,boost(1,0)).
change(("Inner Demons Gangsters",1),1,add(keyword("menace"))).
cost(("Inner Demons Gangsters",1),give(discard,1,filter(hand(you),anything))).
instruction(("Inner Demons Gangsters",1),1,self,boost(1,0)).
instruction(("Inner Demons Gangsters",1),1,self,grant("menace")).

card("Inner Fire").
legal("Inner Fire").
mana_value("Inner Fire",4).
cost_symbol("Inner Fire",1,r).
identity("Inner Fire",r).
printed("Inner Fire",type(sorcery)).
printed("Inner Fire",color(r)).
printed("Inner Fire",ability(("Inner Fire",1))).
ability(("Inner Fire",1),spell).
adds(("Inner Fire",1),mana(r,count(filter(hand(you),anything)))).
instruction(("Inner Fire",1),1,game,might(mana)).

card("Inner-Flame Acolyte").
legal("Inner-Flame Acolyte").
printed_size("Inner-Flame Acolyte",2,2).
mana_value("Inner-Flame Acolyte",3).
cost_symbol("Inner-Flame Acolyte",1,r).
cost_symbol("Inner-Flame Acolyte",2,r).
identity("Inner-Flame Acolyte",r).
printed("Inner-Flame Acolyte",type(creature)).
printed("Inner-Flame Acolyte",subtype(creature,"Elemental")).
printed("Inner-Flame Acolyte",subtype(creature,"Shaman")).
printed("Inner-Flame Acolyte",color(r)).
printed("Inner-Flame Acolyte",keyword("evoke")).
printed("Inner-Flame Acolyte",ability(("Inner-Flame Acolyte",1))).
ability(("Inner-Flame Acolyte",1),triggered).
targeted(("Inner-Flame Acolyte",1)).
lasting(("Inner-Flame Acolyte",1)).
continuous(("Inner-Flame Acolyte",1),1,filter(target,anything),always).
change(("Inner-Flame Acolyte",1),1,boost(2,0)).
change(("Inner-Flame Acolyte",1),1,add(keyword("haste"))).
triggers(("Inner-Flame Acolyte",1),enters(filter(self,anything))).
target(("Inner-Flame Acolyte",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inner-Flame Acolyte",1),1,slot(1),boost(2,0)).
instruction(("Inner-Flame Acolyte",1),1,slot(1),grant("haste")).

card("Inner-Flame Igniter").
legal("Inner-Flame Igniter").
printed_size("Inner-Flame Igniter",2,2).
mana_value("Inner-Flame Igniter",3).
cost_symbol("Inner-Flame Igniter",1,r).
identity("Inner-Flame Igniter",r).
printed("Inner-Flame Igniter",type(creature)).
printed("Inner-Flame Igniter",subtype(creature,"Elemental")).
printed("Inner-Flame Igniter",subtype(creature,"Warrior")).
printed("Inner-Flame Igniter",color(r)).
printed("Inner-Flame Igniter",ability(("Inner-Flame Igniter",1))).
ability(("Inner-Flame Igniter",1),activated).
lasting(("Inner-Flame Igniter",1)).
unmodelled(("Inner-Flame Igniter",1),size,filter(battlefield(you),type(creature))).
unmodelled(("Inner-Flame Igniter",1),keyword("first strike"),filter(battlefield(you),type(creature))).
instruction(("Inner-Flame Igniter",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Inner-Flame Igniter",1),2,all,might(brief(traits))).

card("Inner Sanctum").
legal("Inner Sanctum").
mana_value("Inner Sanctum",3).
cost_symbol("Inner Sanctum",1,w).
cost_symbol("Inner Sanctum",2,w).
identity("Inner Sanctum",w).
printed("Inner Sanctum",type(enchantment)).
printed("Inner Sanctum",color(w)).
printed("Inner Sanctum",keyword("cumulative upkeep")).
printed("Inner Sanctum",ability(("Inner Sanctum",1))).
ability(("Inner Sanctum",1),static).
governs(("Inner Sanctum",1),unread(damage),all,always).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Inner Struggle").
legal("Inner Struggle").
mana_value("Inner Struggle",4).
cost_symbol("Inner Struggle",1,r).
identity("Inner Struggle",r).
printed("Inner Struggle",type(instant)).
printed("Inner Struggle",color(r)).
printed("Inner Struggle",ability(("Inner Struggle",1))).
ability(("Inner Struggle",1),spell).
targeted(("Inner Struggle",1)).
target(("Inner Struggle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inner Struggle",1),1,slot(1),might(damage)).
instruction(("Inner Struggle",1),1,game,might(life)).

card("Inniaz, the Gale Force").
legal("Inniaz, the Gale Force").
printed_size("Inniaz, the Gale Force",4,4).
mana_value("Inniaz, the Gale Force",5).
cost_symbol("Inniaz, the Gale Force",1,u).
cost_symbol("Inniaz, the Gale Force",2,u).
identity("Inniaz, the Gale Force",w).
identity("Inniaz, the Gale Force",u).
printed("Inniaz, the Gale Force",supertype(legendary)).
printed("Inniaz, the Gale Force",type(creature)).
printed("Inniaz, the Gale Force",subtype(creature,"Djinn")).
printed("Inniaz, the Gale Force",color(u)).
printed("Inniaz, the Gale Force",keyword("flying")).
printed("Inniaz, the Gale Force",ability(("Inniaz, the Gale Force",1))).
ability(("Inniaz, the Gale Force",1),activated).
lasting(("Inniaz, the Gale Force",1)).
continuous(("Inniaz, the Gale Force",1),1,filter(only(battlefield(everyone),attacking),both(type(creature),keyword("flying"))),always).
change(("Inniaz, the Gale Force",1),1,boost(1,1)).
instruction(("Inniaz, the Gale Force",1),1,each(filter(only(battlefield(everyone),attacking),both(type(creature),keyword("flying")))),boost(1,1)).
printed("Inniaz, the Gale Force",ability(("Inniaz, the Gale Force",2))).
ability(("Inniaz, the Gale Force",2),triggered).
lasting(("Inniaz, the Gale Force",2)).
unmodelled(("Inniaz, the Gale Force",2),control,filter(battlefield(everyone),anything)).

card("Innistrad Charm").
mana_value("Innistrad Charm",2).
cost_symbol("Innistrad Charm",1,b).
identity("Innistrad Charm",b).
printed("Innistrad Charm",type(sorcery)).
printed("Innistrad Charm",color(b)).
printed("Innistrad Charm",ability(("Innistrad Charm",1))).
ability(("Innistrad Charm",1),spell).
instruction(("Innistrad Charm",1),1,future,might(anything)).

card("Innkeeper's Talent").
legal("Innkeeper's Talent").
mana_value("Innkeeper's Talent",2).
cost_symbol("Innkeeper's Talent",1,g).
identity("Innkeeper's Talent",g).
printed("Innkeeper's Talent",type(enchantment)).
printed("Innkeeper's Talent",subtype(enchantment,"Class")).
printed("Innkeeper's Talent",color(g)).
printed("Innkeeper's Talent",ability(("Innkeeper's Talent",1))).
ability(("Innkeeper's Talent",1),triggered).
targeted(("Innkeeper's Talent",1)).
may_trigger(("Innkeeper's Talent",1),turn_ends(you)).
target(("Innkeeper's Talent",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Innkeeper's Talent",1),1,slot(1),put("+1/+1",1)).
printed("Innkeeper's Talent",ability(("Innkeeper's Talent",2))).
ability(("Innkeeper's Talent",2),activated).
instruction(("Innkeeper's Talent",2),1,future,might(anything)).
printed("Innkeeper's Talent",ability(("Innkeeper's Talent",3))).
ability(("Innkeeper's Talent",3),static).
continuous(("Innkeeper's Talent",3),1,filter(only(battlefield(you),counter(any)),anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Innkeeper's Talent",3),1,add(keyword("ward"))).
printed("Innkeeper's Talent",ability(("Innkeeper's Talent",4))).
ability(("Innkeeper's Talent",4),activated).
instruction(("Innkeeper's Talent",4),1,future,might(anything)).
printed("Innkeeper's Talent",ability(("Innkeeper's Talent",5))).
ability(("Innkeeper's Talent",5),static).
governs(("Innkeeper's Talent",5),unread(counters),all,always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Innocence Kami").
legal("Innocence Kami").
printed_size("Innocence Kami",2,3).
mana_value("Innocence Kami",5).
cost_symbol("Innocence Kami",1,w).
cost_symbol("Innocence Kami",2,w).
identity("Innocence Kami",w).
printed("Innocence Kami",type(creature)).
printed("Innocence Kami",subtype(creature,"Spirit")).
printed("Innocence Kami",color(w)).
printed("Innocence Kami",ability(("Innocence Kami",1))).
ability(("Innocence Kami",1),activated).
tap_cost(("Innocence Kami",1)).
targeted(("Innocence Kami",1)).
target(("Innocence Kami",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Innocence Kami",1),1,slot(1),tap).
printed("Innocence Kami",ability(("Innocence Kami",2))).
ability(("Innocence Kami",2),triggered).
triggers(("Innocence Kami",2),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Innocence Kami",2),1,self,untap).

card("Innocent Blood").
legal("Innocent Blood").
mana_value("Innocent Blood",1).
cost_symbol("Innocent Blood",1,b).
identity("Innocent Blood",b).
printed("Innocent Blood",type(sorcery)).
printed("Innocent Blood",color(b)).
printed("Innocent Blood",ability(("Innocent Blood",1))).
ability(("Innocent Blood",1),spell).
instruction(("Innocent Blood",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Innocent Blood",1),1,game,might(cards)).

card("Innocent Bystander").
legal("Innocent Bystander").
printed_size("Innocent Bystander",2,1).
mana_value("Innocent Bystander",2).
cost_symbol("Innocent Bystander",1,r).
identity("Innocent Bystander",r).
printed("Innocent Bystander",type(creature)).
printed("Innocent Bystander",subtype(creature,"Goblin")).
printed("Innocent Bystander",subtype(creature,"Citizen")).
printed("Innocent Bystander",color(r)).
printed("Innocent Bystander",ability(("Innocent Bystander",1))).
ability(("Innocent Bystander",1),triggered).
may_trigger(("Innocent Bystander",1),damage).
instruction(("Innocent Bystander",1),1,game,might(newcomers)).

card("Innocent Traveler").
legal("Innocent Traveler").
printed_size("Innocent Traveler",1,3).
mana_value("Innocent Traveler",4).
cost_symbol("Innocent Traveler",1,b).
cost_symbol("Innocent Traveler",2,b).
identity("Innocent Traveler",b).
printed("Innocent Traveler",type(creature)).
printed("Innocent Traveler",subtype(creature,"Human")).
printed("Innocent Traveler",color(b)).
printed("Innocent Traveler",ability(("Innocent Traveler",1))).
ability(("Innocent Traveler",1),triggered).
may_trigger(("Innocent Traveler",1),turn_begins(you)).
instruction(("Innocent Traveler",1),1,all,might(presence)).
instruction(("Innocent Traveler",1),1,game,might(cards)).
instruction(("Innocent Traveler",1),1,self,might(traits)).
instruction(("Innocent Traveler",1),1,self,might(size)).
instruction(("Innocent Traveler",1),1,self,might(presence)).
instruction(("Innocent Traveler",1),1,self,might(counters)).
face_of("Innocent Traveler","Innocent Traveler // Malicious Invader",1).

card("Innocuous Insect").
printed_size("Innocuous Insect",2,1).
mana_value("Innocuous Insect",3).
cost_symbol("Innocuous Insect",1,u).
cost_symbol("Innocuous Insect",2,u).
identity("Innocuous Insect",u).
printed("Innocuous Insect",type(creature)).
printed("Innocuous Insect",subtype(creature,"Eldrazi")).
printed("Innocuous Insect",subtype(creature,"Insect")).
printed("Innocuous Insect",color(u)).
printed("Innocuous Insect",keyword("buyback")).
printed("Innocuous Insect",keyword("flash")).
printed("Innocuous Insect",keyword("flying")).
printed("Innocuous Insect",ability(("Innocuous Insect",1))).
ability(("Innocuous Insect",1),triggered).
triggers(("Innocuous Insect",1),cast_itself).
instruction(("Innocuous Insect",1),1,game,draw).

card("Innocuous Rat").
legal("Innocuous Rat").
printed_size("Innocuous Rat",1,1).
mana_value("Innocuous Rat",2).
cost_symbol("Innocuous Rat",1,b).
identity("Innocuous Rat",b).
printed("Innocuous Rat",type(creature)).
printed("Innocuous Rat",subtype(creature,"Rat")).
printed("Innocuous Rat",color(b)).
printed("Innocuous Rat",ability(("Innocuous Rat",1))).
ability(("Innocuous Rat",1),triggered).
triggers(("Innocuous Rat",1),dies(filter(self,anything))).
instruction(("Innocuous Rat",1),1,game,might(newcomers)).
instruction(("Innocuous Rat",1),1,game,might(cards)).

card("Innocuous Researcher").
legal("Innocuous Researcher").
printed_size("Innocuous Researcher",3,4).
mana_value("Innocuous Researcher",4).
cost_symbol("Innocuous Researcher",1,g).
identity("Innocuous Researcher",g).
printed("Innocuous Researcher",type(creature)).
printed("Innocuous Researcher",subtype(creature,"Centaur")).
printed("Innocuous Researcher",subtype(creature,"Detective")).
printed("Innocuous Researcher",color(g)).
printed("Innocuous Researcher",ability(("Innocuous Researcher",1))).
ability(("Innocuous Researcher",1),triggered).
printed("Innocuous Researcher",ability(("Innocuous Researcher",2))).
ability(("Innocuous Researcher",2),triggered).
may_trigger(("Innocuous Researcher",2),turn_ends(you)).
instruction(("Innocuous Researcher",2),1,all,might(tapped)).
instruction(("Innocuous Researcher",2),1,game,might(casting)).

card("Innovative Metatect").
printed_size("Innovative Metatect",1,3).
mana_value("Innovative Metatect",2).
cost_symbol("Innovative Metatect",1,w).
cost_symbol("Innovative Metatect",2,u).
identity("Innovative Metatect",w).
identity("Innovative Metatect",u).
printed("Innovative Metatect",type(creature)).
printed("Innovative Metatect",subtype(creature,"Phyrexian")).
printed("Innovative Metatect",subtype(creature,"Artificer")).
printed("Innovative Metatect",color(w)).
printed("Innovative Metatect",color(u)).
printed("Innovative Metatect",ability(("Innovative Metatect",1))).
ability(("Innovative Metatect",1),triggered).

card("Inordinate Rage").
legal("Inordinate Rage").
mana_value("Inordinate Rage",2).
cost_symbol("Inordinate Rage",1,r).
identity("Inordinate Rage",r).
printed("Inordinate Rage",type(instant)).
printed("Inordinate Rage",color(r)).
printed("Inordinate Rage",ability(("Inordinate Rage",1))).
ability(("Inordinate Rage",1),spell).
targeted(("Inordinate Rage",1)).
lasting(("Inordinate Rage",1)).
continuous(("Inordinate Rage",1),1,filter(target,anything),always).
change(("Inordinate Rage",1),1,boost(3,2)).
target(("Inordinate Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inordinate Rage",1),1,slot(1),boost(3,2)).

card("Inquisition").
legal("Inquisition").
mana_value("Inquisition",3).
cost_symbol("Inquisition",1,b).
identity("Inquisition",b).
printed("Inquisition",type(sorcery)).
printed("Inquisition",color(b)).
printed("Inquisition",ability(("Inquisition",1))).
ability(("Inquisition",1),spell).
targeted(("Inquisition",1)).
target(("Inquisition",1),1,1,1,player(everyone)).
instruction(("Inquisition",1),1,self,might(damage)).
instruction(("Inquisition",1),1,game,might(life)).

card("Inquisition of Kozilek").
legal("Inquisition of Kozilek").
mana_value("Inquisition of Kozilek",1).
cost_symbol("Inquisition of Kozilek",1,b).
identity("Inquisition of Kozilek",b).
printed("Inquisition of Kozilek",type(sorcery)).
printed("Inquisition of Kozilek",color(b)).
printed("Inquisition of Kozilek",ability(("Inquisition of Kozilek",1))).
ability(("Inquisition of Kozilek",1),spell).
targeted(("Inquisition of Kozilek",1)).
target(("Inquisition of Kozilek",1),1,1,1,player(everyone)).
instruction(("Inquisition of Kozilek",1),1,game,might(cards)).

card("Inquisitive Glimmer").
legal("Inquisitive Glimmer").
printed_size("Inquisitive Glimmer",2,3).
mana_value("Inquisitive Glimmer",2).
cost_symbol("Inquisitive Glimmer",1,w).
cost_symbol("Inquisitive Glimmer",2,u).
identity("Inquisitive Glimmer",w).
identity("Inquisitive Glimmer",u).
printed("Inquisitive Glimmer",type(enchantment)).
printed("Inquisitive Glimmer",type(creature)).
printed("Inquisitive Glimmer",subtype(creature,"Fox")).
printed("Inquisitive Glimmer",subtype(creature,"Glimmer")).
printed("Inquisitive Glimmer",color(w)).
printed("Inquisitive Glimmer",color(u)).
printed("Inquisitive Glimmer",ability(("Inquisitive Glimmer",1))).
ability(("Inquisitive Glimmer",1),static).
printed("Inquisitive Glimmer",ability(("Inquisitive Glimmer",2))).
ability(("Inquisitive Glimmer",2),static).

card("Inquisitive Puppet").
legal("Inquisitive Puppet").
printed_size("Inquisitive Puppet",0,2).
mana_value("Inquisitive Puppet",1).
printed("Inquisitive Puppet",type(artifact)).
printed("Inquisitive Puppet",type(creature)).
printed("Inquisitive Puppet",subtype(creature,"Construct")).
printed("Inquisitive Puppet",ability(("Inquisitive Puppet",1))).
ability(("Inquisitive Puppet",1),triggered).
triggers(("Inquisitive Puppet",1),enters(filter(self,anything))).
printed("Inquisitive Puppet",ability(("Inquisitive Puppet",2))).
ability(("Inquisitive Puppet",2),activated).
cost(("Inquisitive Puppet",2),give(exile,1,filter(self,anything))).
instruction(("Inquisitive Puppet",2),1,game,might(newcomers)).

card("Inquisitor Captain").
printed_size("Inquisitor Captain",3,3).
mana_value("Inquisitor Captain",4).
cost_symbol("Inquisitor Captain",1,w).
identity("Inquisitor Captain",w).
printed("Inquisitor Captain",type(creature)).
printed("Inquisitor Captain",subtype(creature,"Human")).
printed("Inquisitor Captain",subtype(creature,"Cleric")).
printed("Inquisitor Captain",color(w)).
printed("Inquisitor Captain",keyword("vigilance")).
printed("Inquisitor Captain",ability(("Inquisitor Captain",1))).
ability(("Inquisitor Captain",1),triggered).
triggers(("Inquisitor Captain",1),enters(filter(self,anything))).
triggers_if(("Inquisitor Captain",1),unknown).
instruction(("Inquisitor Captain",1),1,future,might(anything)).

card("Inquisitor Eisenhorn").
legal("Inquisitor Eisenhorn").
printed_size("Inquisitor Eisenhorn",2,3).
mana_value("Inquisitor Eisenhorn",4).
cost_symbol("Inquisitor Eisenhorn",1,u).
cost_symbol("Inquisitor Eisenhorn",2,b).
identity("Inquisitor Eisenhorn",u).
identity("Inquisitor Eisenhorn",b).
printed("Inquisitor Eisenhorn",supertype(legendary)).
printed("Inquisitor Eisenhorn",type(creature)).
printed("Inquisitor Eisenhorn",subtype(creature,"Human")).
printed("Inquisitor Eisenhorn",subtype(creature,"Inquisitor")).
printed("Inquisitor Eisenhorn",color(u)).
printed("Inquisitor Eisenhorn",color(b)).
printed("Inquisitor Eisenhorn",ability(("Inquisitor Eisenhorn",1))).
ability(("Inquisitor Eisenhorn",1),static).
printed("Inquisitor Eisenhorn",ability(("Inquisitor Eisenhorn",2))).
ability(("Inquisitor Eisenhorn",2),triggered).

card("Inquisitor Exarch").
legal("Inquisitor Exarch").
printed_size("Inquisitor Exarch",2,2).
mana_value("Inquisitor Exarch",2).
cost_symbol("Inquisitor Exarch",1,w).
cost_symbol("Inquisitor Exarch",2,w).
identity("Inquisitor Exarch",w).
printed("Inquisitor Exarch",type(creature)).
printed("Inquisitor Exarch",subtype(creature,"Phyrexian")).
printed("Inquisitor Exarch",subtype(creature,"Cleric")).
printed("Inquisitor Exarch",color(w)).
printed("Inquisitor Exarch",ability(("Inquisitor Exarch",1))).
ability(("Inquisitor Exarch",1),triggered).
triggers(("Inquisitor Exarch",1),enters(filter(self,anything))).
mode_target(("Inquisitor Exarch",1),1,player(opponents)).
target(("Inquisitor Exarch",1),1,0,1,player(opponents)).
target_limit(("Inquisitor Exarch",1),1,modal).
instruction(("Inquisitor Exarch",1),1,game,might(life)).

card("Inquisitor Greyfax").
legal("Inquisitor Greyfax").
printed_size("Inquisitor Greyfax",3,3).
mana_value("Inquisitor Greyfax",4).
cost_symbol("Inquisitor Greyfax",1,w).
cost_symbol("Inquisitor Greyfax",2,u).
cost_symbol("Inquisitor Greyfax",3,b).
identity("Inquisitor Greyfax",w).
identity("Inquisitor Greyfax",u).
identity("Inquisitor Greyfax",b).
printed("Inquisitor Greyfax",supertype(legendary)).
printed("Inquisitor Greyfax",type(creature)).
printed("Inquisitor Greyfax",subtype(creature,"Human")).
printed("Inquisitor Greyfax",subtype(creature,"Inquisitor")).
printed("Inquisitor Greyfax",color(w)).
printed("Inquisitor Greyfax",color(u)).
printed("Inquisitor Greyfax",color(b)).
printed("Inquisitor Greyfax",keyword("vigilance")).
printed("Inquisitor Greyfax",ability(("Inquisitor Greyfax",1))).
ability(("Inquisitor Greyfax",1),static).
continuous(("Inquisitor Greyfax",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Inquisitor Greyfax",1),1,boost(1,0)).
change(("Inquisitor Greyfax",1),1,add(keyword("vigilance"))).
printed("Inquisitor Greyfax",ability(("Inquisitor Greyfax",2))).
ability(("Inquisitor Greyfax",2),activated).
tap_cost(("Inquisitor Greyfax",2)).
targeted(("Inquisitor Greyfax",2)).
target(("Inquisitor Greyfax",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Inquisitor Greyfax",2),1,slot(1),tap).
instruction(("Inquisitor Greyfax",2),2,game,might(newcomers)).

card("Inquisitorial Rosette").
legal("Inquisitorial Rosette").
mana_value("Inquisitorial Rosette",2).
printed("Inquisitorial Rosette",type(artifact)).
printed("Inquisitorial Rosette",subtype(artifact,"Equipment")).
printed("Inquisitorial Rosette",keyword("equip")).
printed("Inquisitorial Rosette",ability(("Inquisitorial Rosette",1))).
ability(("Inquisitorial Rosette",1),triggered).
lasting(("Inquisitorial Rosette",1)).
unmodelled(("Inquisitorial Rosette",1),keyword("menace"),filter(battlefield(everyone),anything)).
printed("Inquisitorial Rosette",ability(("Inquisitorial Rosette",2))).
ability(("Inquisitorial Rosette",2),activated).
targeted(("Inquisitorial Rosette",2)).
target(("Inquisitorial Rosette",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Inquisitorial Rosette",2),1,slot(1),attach).

card("Inquisitor's Flail").
legal("Inquisitor's Flail").
mana_value("Inquisitor's Flail",2).
printed("Inquisitor's Flail",type(artifact)).
printed("Inquisitor's Flail",subtype(artifact,"Equipment")).
printed("Inquisitor's Flail",keyword("equip")).
printed("Inquisitor's Flail",ability(("Inquisitor's Flail",1))).
ability(("Inquisitor's Flail",1),static).
printed("Inquisitor's Flail",ability(("Inquisitor's Flail",2))).
ability(("Inquisitor's Flail",2),static).
printed("Inquisitor's Flail",ability(("Inquisitor's Flail",3))).
ability(("Inquisitor's Flail",3),activated).
targeted(("Inquisitor's Flail",3)).
target(("Inquisitor's Flail",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Inquisitor's Flail",3),1,slot(1),attach).

card("Inquisitor's Ox").
legal("Inquisitor's Ox").
printed_size("Inquisitor's Ox",2,5).
mana_value("Inquisitor's Ox",4).
cost_symbol("Inquisitor's Ox",1,w).
identity("Inquisitor's Ox",w).
printed("Inquisitor's Ox",type(creature)).
printed("Inquisitor's Ox",subtype(creature,"Ox")).
printed("Inquisitor's Ox",color(w)).
printed("Inquisitor's Ox",ability(("Inquisitor's Ox",1))).
ability(("Inquisitor's Ox",1),static).
continuous(("Inquisitor's Ox",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Inquisitor's Ox",1),1,boost(1,0)).
change(("Inquisitor's Ox",1),1,add(keyword("vigilance"))).

card("Inquisitor's Snare").
legal("Inquisitor's Snare").
mana_value("Inquisitor's Snare",2).
cost_symbol("Inquisitor's Snare",1,w).
identity("Inquisitor's Snare",w).
printed("Inquisitor's Snare",type(instant)).
printed("Inquisitor's Snare",color(w)).
printed("Inquisitor's Snare",ability(("Inquisitor's Snare",1))).
ability(("Inquisitor's Snare",1),spell).
targeted(("Inquisitor's Snare",1)).
target(("Inquisitor's Snare",1),1,1,1,unknown).
instruction(("Inquisitor's Snare",1),1,future,might(brief(shield))).
instruction(("Inquisitor's Snare",1),1,slot(1),might(presence)).
instruction(("Inquisitor's Snare",1),1,game,might(cards)).

card("Insatiable Appetite").
legal("Insatiable Appetite").
mana_value("Insatiable Appetite",2).
cost_symbol("Insatiable Appetite",1,g).
identity("Insatiable Appetite",g).
printed("Insatiable Appetite",type(instant)).
printed("Insatiable Appetite",color(g)).
printed("Insatiable Appetite",ability(("Insatiable Appetite",1))).
ability(("Insatiable Appetite",1),spell).
targeted(("Insatiable Appetite",1)).
lasting(("Insatiable Appetite",1)).
unmodelled(("Insatiable Appetite",1),size,filter(target,anything)).
target(("Insatiable Appetite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Insatiable Appetite",1),1,all,might(presence)).
instruction(("Insatiable Appetite",1),1,game,might(cards)).
instruction(("Insatiable Appetite",1),1,slot(1),might(brief(size))).
instruction(("Insatiable Appetite",1),1,all,might(brief(size))).

card("Insatiable Avarice").
legal("Insatiable Avarice").
mana_value("Insatiable Avarice",1).
cost_symbol("Insatiable Avarice",1,b).
identity("Insatiable Avarice",b).
printed("Insatiable Avarice",type(sorcery)).
printed("Insatiable Avarice",color(b)).
printed("Insatiable Avarice",keyword("spree")).
printed("Insatiable Avarice",ability(("Insatiable Avarice",1))).
ability(("Insatiable Avarice",1),spell).
mode_target(("Insatiable Avarice",1),1,player(everyone)).
target(("Insatiable Avarice",1),1,0,1,player(everyone)).
target_limit(("Insatiable Avarice",1),1,modal).
instruction(("Insatiable Avarice",1),1,game,might(cards)).
instruction(("Insatiable Avarice",1),1,game,might(life)).

card("Insatiable Frugivore").
legal("Insatiable Frugivore").
printed_size("Insatiable Frugivore",2,4).
mana_value("Insatiable Frugivore",4).
cost_symbol("Insatiable Frugivore",1,b).
identity("Insatiable Frugivore",b).
printed("Insatiable Frugivore",type(creature)).
printed("Insatiable Frugivore",subtype(creature,"Rat")).
printed("Insatiable Frugivore",subtype(creature,"Berserker")).
printed("Insatiable Frugivore",color(b)).
printed("Insatiable Frugivore",ability(("Insatiable Frugivore",1))).
ability(("Insatiable Frugivore",1),triggered).
triggers(("Insatiable Frugivore",1),enters(filter(self,anything))).
instruction(("Insatiable Frugivore",1),1,future,might(anything)).
printed("Insatiable Frugivore",ability(("Insatiable Frugivore",2))).
ability(("Insatiable Frugivore",2),activated).
lasting(("Insatiable Frugivore",2)).
continuous(("Insatiable Frugivore",2),1,filter(battlefield(you),type(creature)),always).
change(("Insatiable Frugivore",2),1,add(keyword("menace"))).
unmodelled(("Insatiable Frugivore",2),size,filter(battlefield(you),type(creature))).
cost(("Insatiable Frugivore",2),x).
cost(("Insatiable Frugivore",2),give(sacrifice,x,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Insatiable Frugivore",2),1,each(filter(battlefield(you),type(creature))),boost(x,0)).
instruction(("Insatiable Frugivore",2),1,each(filter(battlefield(you),type(creature))),grant("menace")).

card("Insatiable Gorgers").
legal("Insatiable Gorgers").
printed_size("Insatiable Gorgers",5,3).
mana_value("Insatiable Gorgers",4).
cost_symbol("Insatiable Gorgers",1,r).
cost_symbol("Insatiable Gorgers",2,r).
identity("Insatiable Gorgers",r).
printed("Insatiable Gorgers",type(creature)).
printed("Insatiable Gorgers",subtype(creature,"Vampire")).
printed("Insatiable Gorgers",subtype(creature,"Berserker")).
printed("Insatiable Gorgers",color(r)).
printed("Insatiable Gorgers",keyword("madness")).
printed("Insatiable Gorgers",ability(("Insatiable Gorgers",1))).
ability(("Insatiable Gorgers",1),static).

card("Insatiable Harpy").
legal("Insatiable Harpy").
printed_size("Insatiable Harpy",2,2).
mana_value("Insatiable Harpy",4).
cost_symbol("Insatiable Harpy",1,b).
cost_symbol("Insatiable Harpy",2,b).
identity("Insatiable Harpy",b).
printed("Insatiable Harpy",type(creature)).
printed("Insatiable Harpy",subtype(creature,"Harpy")).
printed("Insatiable Harpy",color(b)).
printed("Insatiable Harpy",keyword("flying")).
printed("Insatiable Harpy",keyword("lifelink")).

card("Insatiable Hemophage").
legal("Insatiable Hemophage").
printed_size("Insatiable Hemophage",3,3).
mana_value("Insatiable Hemophage",4).
cost_symbol("Insatiable Hemophage",1,b).
identity("Insatiable Hemophage",b).
printed("Insatiable Hemophage",type(creature)).
printed("Insatiable Hemophage",subtype(creature,"Nightmare")).
printed("Insatiable Hemophage",color(b)).
printed("Insatiable Hemophage",keyword("mutate")).
printed("Insatiable Hemophage",keyword("deathtouch")).
printed("Insatiable Hemophage",ability(("Insatiable Hemophage",1))).
ability(("Insatiable Hemophage",1),triggered).

card("Insatiable Skittermaw").
legal("Insatiable Skittermaw").
printed_size("Insatiable Skittermaw",2,2).
mana_value("Insatiable Skittermaw",3).
cost_symbol("Insatiable Skittermaw",1,b).
identity("Insatiable Skittermaw",b).
printed("Insatiable Skittermaw",type(creature)).
printed("Insatiable Skittermaw",subtype(creature,"Insect")).
printed("Insatiable Skittermaw",subtype(creature,"Horror")).
printed("Insatiable Skittermaw",color(b)).
printed("Insatiable Skittermaw",keyword("menace")).
printed("Insatiable Skittermaw",ability(("Insatiable Skittermaw",1))).
ability(("Insatiable Skittermaw",1),triggered).
may_trigger(("Insatiable Skittermaw",1),turn_ends(you)).
triggers_if(("Insatiable Skittermaw",1),unknown).
instruction(("Insatiable Skittermaw",1),1,self,put("+1/+1",1)).

card("Insatiable Souleater").
legal("Insatiable Souleater").
printed_size("Insatiable Souleater",5,1).
mana_value("Insatiable Souleater",4).
identity("Insatiable Souleater",g).
printed("Insatiable Souleater",type(artifact)).
printed("Insatiable Souleater",type(creature)).
printed("Insatiable Souleater",subtype(creature,"Phyrexian")).
printed("Insatiable Souleater",subtype(creature,"Beast")).
printed("Insatiable Souleater",ability(("Insatiable Souleater",1))).
ability(("Insatiable Souleater",1),activated).
lasting(("Insatiable Souleater",1)).
on_source(("Insatiable Souleater",1)).
continuous(("Insatiable Souleater",1),1,filter(target,anything),always).
change(("Insatiable Souleater",1),1,add(keyword("trample"))).
instruction(("Insatiable Souleater",1),1,self,grant("trample")).

card("Inscribed Tablet").
legal("Inscribed Tablet").
mana_value("Inscribed Tablet",1).
printed("Inscribed Tablet",type(artifact)).
printed("Inscribed Tablet",ability(("Inscribed Tablet",1))).
ability(("Inscribed Tablet",1),activated).
tap_cost(("Inscribed Tablet",1)).
cost(("Inscribed Tablet",1),give(sacrifice,1,filter(self,anything))).
instruction(("Inscribed Tablet",1),1,game,might(cards)).

card("Inscription of Abundance").
legal("Inscription of Abundance").
mana_value("Inscription of Abundance",2).
cost_symbol("Inscription of Abundance",1,g).
identity("Inscription of Abundance",g).
printed("Inscription of Abundance",type(instant)).
printed("Inscription of Abundance",color(g)).
printed("Inscription of Abundance",keyword("kicker")).
printed("Inscription of Abundance",ability(("Inscription of Abundance",1))).
ability(("Inscription of Abundance",1),spell).
targeted(("Inscription of Abundance",1)).
target(("Inscription of Abundance",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Inscription of Abundance",1),1,0,many,player(everyone)).
target(("Inscription of Abundance",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Inscription of Abundance",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Inscription of Abundance",1),1,uncounted).
instruction(("Inscription of Abundance",1),1,slot(1),might(counters)).
instruction(("Inscription of Abundance",1),1,game,might(life)).
instruction(("Inscription of Abundance",1),1,slot(1),might(presence)).
instruction(("Inscription of Abundance",1),1,game,might(cards)).

card("Inscription of Insight").
legal("Inscription of Insight").
mana_value("Inscription of Insight",4).
cost_symbol("Inscription of Insight",1,u).
identity("Inscription of Insight",u).
printed("Inscription of Insight",type(sorcery)).
printed("Inscription of Insight",color(u)).
printed("Inscription of Insight",keyword("kicker")).
printed("Inscription of Insight",ability(("Inscription of Insight",1))).
ability(("Inscription of Insight",1),spell).
targeted(("Inscription of Insight",1)).
target(("Inscription of Insight",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Inscription of Insight",1),1,0,many,player(everyone)).
target_limit(("Inscription of Insight",1),1,uncounted).
instruction(("Inscription of Insight",1),1,slot(1),might(presence)).
instruction(("Inscription of Insight",1),1,game,might(cards)).
instruction(("Inscription of Insight",1),1,game,might(newcomers)).

card("Inscription of Ruin").
legal("Inscription of Ruin").
mana_value("Inscription of Ruin",3).
cost_symbol("Inscription of Ruin",1,b).
identity("Inscription of Ruin",b).
printed("Inscription of Ruin",type(sorcery)).
printed("Inscription of Ruin",color(b)).
printed("Inscription of Ruin",keyword("kicker")).
printed("Inscription of Ruin",ability(("Inscription of Ruin",1))).
ability(("Inscription of Ruin",1),spell).
targeted(("Inscription of Ruin",1)).
target(("Inscription of Ruin",1),1,0,many,player(opponents)).
target(("Inscription of Ruin",1),1,0,many,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
target(("Inscription of Ruin",1),1,0,many,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
target_limit(("Inscription of Ruin",1),1,uncounted).
instruction(("Inscription of Ruin",1),1,future,might(anything)).

card("Insect").
token_card("Insect").
printed("Insect",type(creature)).
printed("Insect",subtype(creature,"Insect")).
variant("Insect","Insect (1/1 black)").
variant("Insect","Insect (1/1 green)").
variant("Insect","Insect (3/3 green)").
variant("Insect","Insect (1/1 black green)").
variant("Insect","Insect (1/1 black flying)").
variant("Insect","Insect (1/1 green infect)").
variant("Insect","Insect (2/1 white)").
variant("Insect","Insect (6/1 green)").
variant("Insect","Insect (1/1 colorless)").
variant("Insect","Insect (1/1 black green flying)").
variant("Insect","Insect (1/1 green flying deathtouch)").
variant("Insect","Insect (1/1 blue red)").
printed("Insect",ability(("Insect",0))).
ability(("Insect",0),static).
unmodelled(("Insect",0),colors,filter(self,anything)).
unmodelled(("Insect",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Insect",0),keyword("flying"),filter(self,anything)).
unmodelled(("Insect",0),keyword("haste"),filter(self,anything)).
unmodelled(("Insect",0),keyword("infect"),filter(self,anything)).
unmodelled(("Insect",0),keyword("shroud"),filter(self,anything)).
unmodelled(("Insect",0),size,filter(self,anything)).
unmodelled(("Insect",0),type(artifact),filter(self,anything)).

card("Insect (1/1 black)").
true_name("Insect (1/1 black)","Insect").
token_card("Insect (1/1 black)").
printed_size("Insect (1/1 black)",1,1).
printed("Insect (1/1 black)",type(creature)).
printed("Insect (1/1 black)",subtype(creature,"Insect")).
printed("Insect (1/1 black)",color(b)).

card("Insect (1/1 black flying)").
true_name("Insect (1/1 black flying)","Insect").
token_card("Insect (1/1 black flying)").
printed_size("Insect (1/1 black flying)",1,1).
printed("Insect (1/1 black flying)",type(creature)).
printed("Insect (1/1 black flying)",subtype(creature,"Insect")).
printed("Insect (1/1 black flying)",color(b)).
printed("Insect (1/1 black flying)",keyword("flying")).

card("Insect (1/1 black green)").
true_name("Insect (1/1 black green)","Insect").
token_card("Insect (1/1 black green)").
printed_size("Insect (1/1 black green)",1,1).
printed("Insect (1/1 black green)",type(creature)).
printed("Insect (1/1 black green)",subtype(creature,"Insect")).
printed("Insect (1/1 black green)",color(b)).
printed("Insect (1/1 black green)",color(g)).

card("Insect (1/1 black green flying)").
true_name("Insect (1/1 black green flying)","Insect").
token_card("Insect (1/1 black green flying)").
printed_size("Insect (1/1 black green flying)",1,1).
printed("Insect (1/1 black green flying)",type(creature)).
printed("Insect (1/1 black green flying)",subtype(creature,"Insect")).
printed("Insect (1/1 black green flying)",color(b)).
printed("Insect (1/1 black green flying)",color(g)).
printed("Insect (1/1 black green flying)",keyword("flying")).

card("Insect (1/1 blue red)").
true_name("Insect (1/1 blue red)","Insect").
token_card("Insect (1/1 blue red)").
printed_size("Insect (1/1 blue red)",1,1).
printed("Insect (1/1 blue red)",type(creature)).
printed("Insect (1/1 blue red)",subtype(creature,"Insect")).
printed("Insect (1/1 blue red)",color(u)).
printed("Insect (1/1 blue red)",color(r)).
printed("Insect (1/1 blue red)",keyword("flying")).
printed("Insect (1/1 blue red)",keyword("haste")).

card("Insect (1/1 colorless)").
true_name("Insect (1/1 colorless)","Insect").
token_card("Insect (1/1 colorless)").
printed_size("Insect (1/1 colorless)",1,1).
printed("Insect (1/1 colorless)",type(artifact)).
printed("Insect (1/1 colorless)",type(creature)).
printed("Insect (1/1 colorless)",subtype(creature,"Insect")).
printed("Insect (1/1 colorless)",keyword("flying")).

card("Insect (1/1 green)").
true_name("Insect (1/1 green)","Insect").
token_card("Insect (1/1 green)").
printed_size("Insect (1/1 green)",1,1).
printed("Insect (1/1 green)",type(creature)).
printed("Insect (1/1 green)",subtype(creature,"Insect")).
printed("Insect (1/1 green)",color(g)).

card("Insect (1/1 green flying deathtouch)").
true_name("Insect (1/1 green flying deathtouch)","Insect").
token_card("Insect (1/1 green flying deathtouch)").
printed_size("Insect (1/1 green flying deathtouch)",1,1).
printed("Insect (1/1 green flying deathtouch)",type(creature)).
printed("Insect (1/1 green flying deathtouch)",subtype(creature,"Insect")).
printed("Insect (1/1 green flying deathtouch)",color(g)).
printed("Insect (1/1 green flying deathtouch)",keyword("flying")).
printed("Insect (1/1 green flying deathtouch)",keyword("deathtouch")).

card("Insect (1/1 green infect)").
true_name("Insect (1/1 green infect)","Insect").
token_card("Insect (1/1 green infect)").
printed_size("Insect (1/1 green infect)",1,1).
printed("Insect (1/1 green infect)",type(creature)).
printed("Insect (1/1 green infect)",subtype(creature,"Insect")).
printed("Insect (1/1 green infect)",color(g)).
printed("Insect (1/1 green infect)",keyword("infect")).

card("Insect (2/1 white)").
true_name("Insect (2/1 white)","Insect").
token_card("Insect (2/1 white)").
printed_size("Insect (2/1 white)",2,1).
printed("Insect (2/1 white)",type(creature)).
printed("Insect (2/1 white)",subtype(creature,"Insect")).
printed("Insect (2/1 white)",color(w)).
printed("Insect (2/1 white)",keyword("flying")).

card("Insect (3/3 green)").
true_name("Insect (3/3 green)","Insect").
token_card("Insect (3/3 green)").
printed_size("Insect (3/3 green)",3,3).
printed("Insect (3/3 green)",type(creature)).
printed("Insect (3/3 green)",subtype(creature,"Insect")).
printed("Insect (3/3 green)",color(g)).

card("Insect (6/1 green)").
true_name("Insect (6/1 green)","Insect").
token_card("Insect (6/1 green)").
printed_size("Insect (6/1 green)",6,1).
printed("Insect (6/1 green)",type(creature)).
printed("Insect (6/1 green)",subtype(creature,"Insect")).
printed("Insect (6/1 green)",color(g)).
printed("Insect (6/1 green)",keyword("shroud")).

card("Insectile Aberration").
legal("Insectile Aberration").
printed_size("Insectile Aberration",3,2).
mana_value("Insectile Aberration",1).
costless("Insectile Aberration").
identity("Insectile Aberration",u).
printed("Insectile Aberration",type(creature)).
printed("Insectile Aberration",subtype(creature,"Human")).
printed("Insectile Aberration",subtype(creature,"Insect")).
printed("Insectile Aberration",color(u)).
printed("Insectile Aberration",keyword("flying")).
face_of("Insectile Aberration","Delver of Secrets // Insectile Aberration",2).

card("Insectoid Exterminator").
printed_size("Insectoid Exterminator",2,2).
mana_value("Insectoid Exterminator",3).
cost_symbol("Insectoid Exterminator",1,b).
identity("Insectoid Exterminator",b).
printed("Insectoid Exterminator",type(creature)).
printed("Insectoid Exterminator",subtype(creature,"Insect")).
printed("Insectoid Exterminator",subtype(creature,"Mutant")).
printed("Insectoid Exterminator",color(b)).
printed("Insectoid Exterminator",keyword("flying")).
printed("Insectoid Exterminator",ability(("Insectoid Exterminator",1))).
ability(("Insectoid Exterminator",1),triggered).
may_trigger(("Insectoid Exterminator",1),turn_ends(you)).
triggers_if(("Insectoid Exterminator",1),at_least(stat(you,"permanents_left"),1)).

card("Inside Out").
legal("Inside Out").
mana_value("Inside Out",2).
cost_symbol("Inside Out",1,u).
cost_symbol("Inside Out",1,r).
identity("Inside Out",u).
identity("Inside Out",r).
printed("Inside Out",type(instant)).
printed("Inside Out",color(u)).
printed("Inside Out",color(r)).
printed("Inside Out",ability(("Inside Out",1))).
ability(("Inside Out",1),spell).
targeted(("Inside Out",1)).
lasting(("Inside Out",1)).
continuous(("Inside Out",1),1,filter(target,anything),always).
change(("Inside Out",1),1,switch_size).
target(("Inside Out",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inside Out",1),1,slot(1),might(brief(size))).
instruction(("Inside Out",1),1,slot(1),might(presence)).
instruction(("Inside Out",1),2,game,draw).

card("Inside Source").
legal("Inside Source").
printed_size("Inside Source",1,1).
mana_value("Inside Source",3).
cost_symbol("Inside Source",1,w).
identity("Inside Source",w).
printed("Inside Source",type(creature)).
printed("Inside Source",subtype(creature,"Human")).
printed("Inside Source",subtype(creature,"Citizen")).
printed("Inside Source",color(w)).
printed("Inside Source",ability(("Inside Source",1))).
ability(("Inside Source",1),triggered).
triggers(("Inside Source",1),enters(filter(self,anything))).
instruction(("Inside Source",1),1,game,might(newcomers)).
printed("Inside Source",ability(("Inside Source",2))).
ability(("Inside Source",2),activated).
tap_cost(("Inside Source",2)).
targeted(("Inside Source",2)).
lasting(("Inside Source",2)).
continuous(("Inside Source",2),1,filter(target,anything),always).
change(("Inside Source",2),1,boost(2,0)).
change(("Inside Source",2),1,add(keyword("vigilance"))).
target(("Inside Source",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Detective")))).
instruction(("Inside Source",2),1,slot(1),boost(2,0)).
instruction(("Inside Source",2),1,slot(1),grant("vigilance")).

card("Insidious Bookworms").
legal("Insidious Bookworms").
printed_size("Insidious Bookworms",1,1).
mana_value("Insidious Bookworms",1).
cost_symbol("Insidious Bookworms",1,b).
identity("Insidious Bookworms",b).
printed("Insidious Bookworms",type(creature)).
printed("Insidious Bookworms",subtype(creature,"Worm")).
printed("Insidious Bookworms",color(b)).
printed("Insidious Bookworms",ability(("Insidious Bookworms",1))).
ability(("Insidious Bookworms",1),triggered).
targeted(("Insidious Bookworms",1)).
triggers(("Insidious Bookworms",1),dies(filter(self,anything))).
target(("Insidious Bookworms",1),1,1,1,player(everyone)).
instruction(("Insidious Bookworms",1),1,game,might(cards)).

card("Insidious Dreams").
legal("Insidious Dreams").
mana_value("Insidious Dreams",4).
cost_symbol("Insidious Dreams",1,b).
identity("Insidious Dreams",b).
printed("Insidious Dreams",type(instant)).
printed("Insidious Dreams",color(b)).
printed("Insidious Dreams",ability(("Insidious Dreams",1))).
ability(("Insidious Dreams",1),spell).
on_casting(("Insidious Dreams",1)).
cost(("Insidious Dreams",1),x).
cost(("Insidious Dreams",1),give(discard,x,filter(hand(you),anything))).
instruction(("Insidious Dreams",1),1,game,might(cards)).

card("Insidious Fungus").
legal("Insidious Fungus").
printed_size("Insidious Fungus",1,2).
mana_value("Insidious Fungus",1).
cost_symbol("Insidious Fungus",1,g).
identity("Insidious Fungus",g).
printed("Insidious Fungus",type(creature)).
printed("Insidious Fungus",subtype(creature,"Fungus")).
printed("Insidious Fungus",color(g)).
printed("Insidious Fungus",ability(("Insidious Fungus",1))).
ability(("Insidious Fungus",1),activated).
targeted(("Insidious Fungus",1)).
cost(("Insidious Fungus",1),give(sacrifice,1,filter(self,anything))).
mode_target(("Insidious Fungus",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Insidious Fungus",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Insidious Fungus",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Insidious Fungus",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Insidious Fungus",1),1,modal).
instruction(("Insidious Fungus",1),1,future,might(anything)).

card("Insidious Mist").
legal("Insidious Mist").
printed_size("Insidious Mist",0,1).
mana_value("Insidious Mist",4).
costless("Insidious Mist").
identity("Insidious Mist",u).
identity("Insidious Mist",b).
printed("Insidious Mist",type(creature)).
printed("Insidious Mist",subtype(creature,"Elemental")).
printed("Insidious Mist",color(u)).
printed("Insidious Mist",keyword("hexproof")).
printed("Insidious Mist",keyword("indestructible")).
printed("Insidious Mist",ability(("Insidious Mist",1))).
ability(("Insidious Mist",1),static).
printed("Insidious Mist",ability(("Insidious Mist",2))).
ability(("Insidious Mist",2),triggered).
face_of("Insidious Mist","Elusive Tormentor // Insidious Mist",2).

card("Insidious Roots").
legal("Insidious Roots").
mana_value("Insidious Roots",2).
cost_symbol("Insidious Roots",1,b).
cost_symbol("Insidious Roots",2,g).
identity("Insidious Roots",b).
identity("Insidious Roots",g).
printed("Insidious Roots",type(enchantment)).
printed("Insidious Roots",color(b)).
printed("Insidious Roots",color(g)).
printed("Insidious Roots",ability(("Insidious Roots",1))).
ability(("Insidious Roots",1),static).
ability(("Insidious Roots",3),activated).
tap_cost(("Insidious Roots",3)).
adds(("Insidious Roots",3),mana(any_color,1)).
instruction(("Insidious Roots",3),1,game,might(mana)).
continuous(("Insidious Roots",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Insidious Roots",1),1,add(ability(("Insidious Roots",3)))).
printed("Insidious Roots",ability(("Insidious Roots",2))).
ability(("Insidious Roots",2),triggered).
may_trigger(("Insidious Roots",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Insidious Roots",2),cards).
instruction(("Insidious Roots",2),1,game,might(newcomers)).
instruction(("Insidious Roots",2),2,each(filter(battlefield(you),subtype(creature,"Plant"))),put("+1/+1",1)).

card("Insidious Will").
legal("Insidious Will").
mana_value("Insidious Will",4).
cost_symbol("Insidious Will",1,u).
cost_symbol("Insidious Will",2,u).
identity("Insidious Will",u).
printed("Insidious Will",type(instant)).
printed("Insidious Will",color(u)).
printed("Insidious Will",ability(("Insidious Will",1))).
ability(("Insidious Will",1),spell).
targeted(("Insidious Will",1)).
mode_target(("Insidious Will",1),1,spell(everyone,filter(self,anything))).
mode_target(("Insidious Will",1),2,spell(everyone,filter(self,anything))).
mode_target(("Insidious Will",1),3,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
target(("Insidious Will",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Insidious Will",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
target_limit(("Insidious Will",1),1,modal).
instruction(("Insidious Will",1),1,future,might(anything)).

card("Insight").
legal("Insight").
mana_value("Insight",3).
cost_symbol("Insight",1,u).
identity("Insight",u).
printed("Insight",type(enchantment)).
printed("Insight",color(u)).
printed("Insight",ability(("Insight",1))).
ability(("Insight",1),triggered).
triggers(("Insight",1),cast(opponents,filter(self,color(g)))).
instruction(("Insight",1),1,game,draw).

card("Insight Engine").
legal("Insight Engine").
mana_value("Insight Engine",3).
cost_symbol("Insight Engine",1,u).
identity("Insight Engine",u).
printed("Insight Engine",type(artifact)).
printed("Insight Engine",color(u)).
printed("Insight Engine",ability(("Insight Engine",1))).
ability(("Insight Engine",1),activated).
tap_cost(("Insight Engine",1)).
instruction(("Insight Engine",1),1,self,might(counters)).
instruction(("Insight Engine",1),1,game,might(cards)).

card("Insist").
legal("Insist").
mana_value("Insist",1).
cost_symbol("Insist",1,g).
identity("Insist",g).
printed("Insist",type(sorcery)).
printed("Insist",color(g)).
printed("Insist",ability(("Insist",1))).
ability(("Insist",1),spell).
instruction(("Insist",1),1,all,might(stack)).
instruction(("Insist",1),2,game,draw).

card("Insolence").
legal("Insolence").
mana_value("Insolence",3).
cost_symbol("Insolence",1,r).
identity("Insolence",r).
printed("Insolence",type(enchantment)).
printed("Insolence",subtype(enchantment,"Aura")).
printed("Insolence",color(r)).
printed("Insolence",keyword("enchant")).
printed("Insolence",ability(("Insolence",1))).
ability(("Insolence",1),static).
enchants(("Insolence",1)).
target(("Insolence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Insolence",ability(("Insolence",2))).
ability(("Insolence",2),triggered).
triggers(("Insolence",2),taps(filter(attached,anything))).
instruction(("Insolence",2),1,subject,might(damage)).
instruction(("Insolence",2),1,game,might(life)).
other_trigger(("Insolence",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Insolence",2),1,other).

card("Insolent Neonate").
legal("Insolent Neonate").
printed_size("Insolent Neonate",1,1).
mana_value("Insolent Neonate",1).
cost_symbol("Insolent Neonate",1,r).
identity("Insolent Neonate",r).
printed("Insolent Neonate",type(creature)).
printed("Insolent Neonate",subtype(creature,"Vampire")).
printed("Insolent Neonate",color(r)).
printed("Insolent Neonate",keyword("menace")).
printed("Insolent Neonate",ability(("Insolent Neonate",1))).
ability(("Insolent Neonate",1),activated).
cost(("Insolent Neonate",1),give(discard,1,filter(hand(you),anything))).
cost(("Insolent Neonate",1),give(sacrifice,1,filter(self,anything))).
instruction(("Insolent Neonate",1),1,game,draw).

card("Insomnia, Crown City").
legal("Insomnia, Crown City").
identity("Insomnia, Crown City",w).
identity("Insomnia, Crown City",b).
printed("Insomnia, Crown City",type(land)).
printed("Insomnia, Crown City",subtype(land,"Town")).
printed("Insomnia, Crown City",ability(("Insomnia, Crown City",1))).
ability(("Insomnia, Crown City",1),static).
on_entering(("Insomnia, Crown City",1)).
instruction(("Insomnia, Crown City",1),1,self,tap).
printed("Insomnia, Crown City",ability(("Insomnia, Crown City",2))).
ability(("Insomnia, Crown City",2),activated).
tap_cost(("Insomnia, Crown City",2)).
adds(("Insomnia, Crown City",2),mana(or(w,b),1)).
instruction(("Insomnia, Crown City",2),1,game,might(mana)).

card("Inspiration").
legal("Inspiration").
mana_value("Inspiration",4).
cost_symbol("Inspiration",1,u).
identity("Inspiration",u).
printed("Inspiration",type(instant)).
printed("Inspiration",color(u)).
printed("Inspiration",ability(("Inspiration",1))).
ability(("Inspiration",1),spell).
targeted(("Inspiration",1)).
target(("Inspiration",1),1,1,1,player(everyone)).
instruction(("Inspiration",1),1,game,might(cards)).

card("Inspiration from Beyond").
legal("Inspiration from Beyond").
mana_value("Inspiration from Beyond",3).
cost_symbol("Inspiration from Beyond",1,u).
identity("Inspiration from Beyond",u).
printed("Inspiration from Beyond",type(sorcery)).
printed("Inspiration from Beyond",color(u)).
printed("Inspiration from Beyond",keyword("flashback")).
printed("Inspiration from Beyond",ability(("Inspiration from Beyond",1))).
ability(("Inspiration from Beyond",1),spell).
instruction(("Inspiration from Beyond",1),1,game,might(cards)).

card("Inspirational Antelope").
printed_size("Inspirational Antelope",1,3).
mana_value("Inspirational Antelope",2).
cost_symbol("Inspirational Antelope",1,g).
identity("Inspirational Antelope",g).
printed("Inspirational Antelope",type(creature)).
printed("Inspirational Antelope",subtype(creature,"Antelope")).
printed("Inspirational Antelope",color(g)).
printed("Inspirational Antelope",ability(("Inspirational Antelope",1))).
ability(("Inspirational Antelope",1),static).
printed("Inspirational Antelope",ability(("Inspirational Antelope",2))).
ability(("Inspirational Antelope",2),static).

card("Inspire Awe").
legal("Inspire Awe").
mana_value("Inspire Awe",4).
cost_symbol("Inspire Awe",1,g).
identity("Inspire Awe",g).
printed("Inspire Awe",type(instant)).
printed("Inspire Awe",color(g)).
printed("Inspire Awe",ability(("Inspire Awe",1))).
ability(("Inspire Awe",1),spell).
instruction(("Inspire Awe",1),1,future,might(shield)).

card("Inspired Charge").
legal("Inspired Charge").
mana_value("Inspired Charge",4).
cost_symbol("Inspired Charge",1,w).
cost_symbol("Inspired Charge",2,w).
identity("Inspired Charge",w).
printed("Inspired Charge",type(instant)).
printed("Inspired Charge",color(w)).
printed("Inspired Charge",ability(("Inspired Charge",1))).
ability(("Inspired Charge",1),spell).
lasting(("Inspired Charge",1)).
continuous(("Inspired Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Inspired Charge",1),1,boost(2,1)).
instruction(("Inspired Charge",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).

card("Inspired Fire").
mana_value("Inspired Fire",4).
cost_symbol("Inspired Fire",1,r).
identity("Inspired Fire",r).
printed("Inspired Fire",type(instant)).
printed("Inspired Fire",color(r)).
printed("Inspired Fire",ability(("Inspired Fire",1))).
ability(("Inspired Fire",1),spell).
targeted(("Inspired Fire",1)).
target(("Inspired Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inspired Fire",1),1,slot(1),damage(4)).

card("Inspired Idea").
legal("Inspired Idea").
mana_value("Inspired Idea",3).
cost_symbol("Inspired Idea",1,u).
identity("Inspired Idea",u).
printed("Inspired Idea",type(sorcery)).
printed("Inspired Idea",color(u)).
printed("Inspired Idea",keyword("cleave")).
printed("Inspired Idea",ability(("Inspired Idea",1))).
ability(("Inspired Idea",1),spell).
instruction(("Inspired Idea",1),1,game,draw).
instruction(("Inspired Idea",1),2,future,might(anything)).

card("Inspired Insurgent").
printed_size("Inspired Insurgent",2,2).
mana_value("Inspired Insurgent",2).
cost_symbol("Inspired Insurgent",1,w).
identity("Inspired Insurgent",w).
printed("Inspired Insurgent",type(creature)).
printed("Inspired Insurgent",subtype(creature,"Human")).
printed("Inspired Insurgent",subtype(creature,"Peasant")).
printed("Inspired Insurgent",subtype(creature,"Ally")).
printed("Inspired Insurgent",color(w)).
printed("Inspired Insurgent",ability(("Inspired Insurgent",1))).
ability(("Inspired Insurgent",1),activated).
targeted(("Inspired Insurgent",1)).
cost(("Inspired Insurgent",1),give(sacrifice,1,filter(self,anything))).
target(("Inspired Insurgent",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Inspired Insurgent",1),1,slot(1),move(destroy)).

card("Inspired Inventor").
legal("Inspired Inventor").
printed_size("Inspired Inventor",2,2).
mana_value("Inspired Inventor",3).
cost_symbol("Inspired Inventor",1,w).
identity("Inspired Inventor",w).
printed("Inspired Inventor",type(creature)).
printed("Inspired Inventor",subtype(creature,"Human")).
printed("Inspired Inventor",subtype(creature,"Artificer")).
printed("Inspired Inventor",color(w)).
printed("Inspired Inventor",ability(("Inspired Inventor",1))).
ability(("Inspired Inventor",1),triggered).
targeted(("Inspired Inventor",1)).
triggers(("Inspired Inventor",1),enters(filter(self,anything))).
mode_target(("Inspired Inventor",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Inspired Inventor",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Inspired Inventor",1),1,modal).
instruction(("Inspired Inventor",1),1,game,might(life)).
instruction(("Inspired Inventor",1),1,slot(1),might(counters)).
instruction(("Inspired Inventor",1),1,game,might(newcomers)).

card("Inspired Skypainter").
printed_size("Inspired Skypainter",2,2).
mana_value("Inspired Skypainter",2).
cost_symbol("Inspired Skypainter",1,u).
cost_symbol("Inspired Skypainter",2,r).
identity("Inspired Skypainter",u).
identity("Inspired Skypainter",r).
printed("Inspired Skypainter",type(creature)).
printed("Inspired Skypainter",subtype(creature,"Lizard")).
printed("Inspired Skypainter",subtype(creature,"Wizard")).
printed("Inspired Skypainter",color(u)).
printed("Inspired Skypainter",color(r)).
printed("Inspired Skypainter",keyword("flying")).
printed("Inspired Skypainter",ability(("Inspired Skypainter",1))).
ability(("Inspired Skypainter",1),triggered).
triggers(("Inspired Skypainter",1),enters(filter(self,anything))).
instruction(("Inspired Skypainter",1),1,self,begin(game)).
instruction(("Inspired Skypainter",1),1,self,otherwise(traits)).
instruction(("Inspired Skypainter",1),1,self,otherwise(size)).
instruction(("Inspired Skypainter",1),1,self,otherwise(presence)).
instruction(("Inspired Skypainter",1),1,self,otherwise(counters)).
face_of("Inspired Skypainter","Inspired Skypainter // Maestro's Gift",1).

card("Inspired Sphinx").
legal("Inspired Sphinx").
printed_size("Inspired Sphinx",5,5).
mana_value("Inspired Sphinx",7).
cost_symbol("Inspired Sphinx",1,u).
cost_symbol("Inspired Sphinx",2,u).
identity("Inspired Sphinx",u).
printed("Inspired Sphinx",type(creature)).
printed("Inspired Sphinx",subtype(creature,"Sphinx")).
printed("Inspired Sphinx",color(u)).
printed("Inspired Sphinx",keyword("flying")).
printed("Inspired Sphinx",ability(("Inspired Sphinx",1))).
ability(("Inspired Sphinx",1),triggered).
triggers(("Inspired Sphinx",1),enters(filter(self,anything))).
instruction(("Inspired Sphinx",1),1,game,might(cards)).
printed("Inspired Sphinx",ability(("Inspired Sphinx",2))).
ability(("Inspired Sphinx",2),activated).
instruction(("Inspired Sphinx",2),1,game,might(newcomers)).

card("Inspired Sprite").
legal("Inspired Sprite").
printed_size("Inspired Sprite",2,2).
mana_value("Inspired Sprite",4).
cost_symbol("Inspired Sprite",1,u).
identity("Inspired Sprite",u).
printed("Inspired Sprite",type(creature)).
printed("Inspired Sprite",subtype(creature,"Faerie")).
printed("Inspired Sprite",subtype(creature,"Wizard")).
printed("Inspired Sprite",color(u)).
printed("Inspired Sprite",keyword("flash")).
printed("Inspired Sprite",keyword("flying")).
printed("Inspired Sprite",ability(("Inspired Sprite",1))).
ability(("Inspired Sprite",1),triggered).
triggers(("Inspired Sprite",1),cast(you,filter(self,subtype(creature,"Wizard")))).
instruction(("Inspired Sprite",1),1,self,might(tapped)).
printed("Inspired Sprite",ability(("Inspired Sprite",2))).
ability(("Inspired Sprite",2),activated).
tap_cost(("Inspired Sprite",2)).
instruction(("Inspired Sprite",2),1,game,draw).
instruction(("Inspired Sprite",2),2,game,might(cards)).

card("Inspired Tinkering").
legal("Inspired Tinkering").
mana_value("Inspired Tinkering",5).
cost_symbol("Inspired Tinkering",1,r).
identity("Inspired Tinkering",r).
printed("Inspired Tinkering",type(sorcery)).
printed("Inspired Tinkering",color(r)).
printed("Inspired Tinkering",ability(("Inspired Tinkering",1))).
ability(("Inspired Tinkering",1),spell).
instruction(("Inspired Tinkering",1),1,game,might(cards)).
instruction(("Inspired Tinkering",1),1,game,might(newcomers)).

card("Inspired Ultimatum").
legal("Inspired Ultimatum").
mana_value("Inspired Ultimatum",7).
cost_symbol("Inspired Ultimatum",1,u).
cost_symbol("Inspired Ultimatum",2,u).
cost_symbol("Inspired Ultimatum",3,r).
cost_symbol("Inspired Ultimatum",4,r).
cost_symbol("Inspired Ultimatum",5,r).
cost_symbol("Inspired Ultimatum",6,w).
cost_symbol("Inspired Ultimatum",7,w).
identity("Inspired Ultimatum",w).
identity("Inspired Ultimatum",u).
identity("Inspired Ultimatum",r).
printed("Inspired Ultimatum",type(sorcery)).
printed("Inspired Ultimatum",color(w)).
printed("Inspired Ultimatum",color(u)).
printed("Inspired Ultimatum",color(r)).
printed("Inspired Ultimatum",ability(("Inspired Ultimatum",1))).
ability(("Inspired Ultimatum",1),spell).
targeted(("Inspired Ultimatum",1)).
target(("Inspired Ultimatum",1),1,1,1,player(everyone)).
target(("Inspired Ultimatum",1),2,1,1,any).
instruction(("Inspired Ultimatum",1),1,slot(1),might(damage)).
instruction(("Inspired Ultimatum",1),1,slot(2),might(damage)).
instruction(("Inspired Ultimatum",1),1,self,might(damage)).
instruction(("Inspired Ultimatum",1),1,game,might(life)).
instruction(("Inspired Ultimatum",1),2,game,draw).

card("Inspiring Bard").
legal("Inspiring Bard").
printed_size("Inspiring Bard",3,3).
mana_value("Inspiring Bard",4).
cost_symbol("Inspiring Bard",1,g).
identity("Inspiring Bard",g).
printed("Inspiring Bard",type(creature)).
printed("Inspiring Bard",subtype(creature,"Elf")).
printed("Inspiring Bard",subtype(creature,"Bard")).
printed("Inspiring Bard",color(g)).
printed("Inspiring Bard",ability(("Inspiring Bard",1))).
ability(("Inspiring Bard",1),triggered).
lasting(("Inspiring Bard",1)).
continuous(("Inspiring Bard",1),1,filter(target,anything),always).
change(("Inspiring Bard",1),1,boost(2,2)).
triggers(("Inspiring Bard",1),enters(filter(self,anything))).
mode_target(("Inspiring Bard",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Inspiring Bard",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Inspiring Bard",1),1,modal).
instruction(("Inspiring Bard",1),1,slot(1),might(brief(size))).
instruction(("Inspiring Bard",1),1,game,might(life)).

card("Inspiring Call").
legal("Inspiring Call").
mana_value("Inspiring Call",3).
cost_symbol("Inspiring Call",1,g).
identity("Inspiring Call",g).
printed("Inspiring Call",type(instant)).
printed("Inspiring Call",color(g)).
printed("Inspiring Call",ability(("Inspiring Call",1))).
ability(("Inspiring Call",1),spell).
lasting(("Inspiring Call",1)).
continuous(("Inspiring Call",1),1,filter(target,anything),always).
change(("Inspiring Call",1),1,add(keyword("indestructible"))).
instruction(("Inspiring Call",1),1,game,might(cards)).
instruction(("Inspiring Call",1),1,self,might(brief(traits))).

card("Inspiring Captain").
legal("Inspiring Captain").
printed_size("Inspiring Captain",3,3).
mana_value("Inspiring Captain",4).
cost_symbol("Inspiring Captain",1,w).
identity("Inspiring Captain",w).
printed("Inspiring Captain",type(creature)).
printed("Inspiring Captain",subtype(creature,"Human")).
printed("Inspiring Captain",subtype(creature,"Knight")).
printed("Inspiring Captain",color(w)).
printed("Inspiring Captain",ability(("Inspiring Captain",1))).
ability(("Inspiring Captain",1),triggered).
lasting(("Inspiring Captain",1)).
continuous(("Inspiring Captain",1),1,filter(battlefield(you),type(creature)),always).
change(("Inspiring Captain",1),1,boost(1,1)).
triggers(("Inspiring Captain",1),enters(filter(self,anything))).
instruction(("Inspiring Captain",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Inspiring Cleric").
legal("Inspiring Cleric").
printed_size("Inspiring Cleric",3,2).
mana_value("Inspiring Cleric",3).
cost_symbol("Inspiring Cleric",1,w).
identity("Inspiring Cleric",w).
printed("Inspiring Cleric",type(creature)).
printed("Inspiring Cleric",subtype(creature,"Vampire")).
printed("Inspiring Cleric",subtype(creature,"Cleric")).
printed("Inspiring Cleric",color(w)).
printed("Inspiring Cleric",ability(("Inspiring Cleric",1))).
ability(("Inspiring Cleric",1),triggered).
triggers(("Inspiring Cleric",1),enters(filter(self,anything))).
instruction(("Inspiring Cleric",1),1,players(you),gain_life(4)).

card("Inspiring Commander").
printed_size("Inspiring Commander",1,4).
mana_value("Inspiring Commander",6).
cost_symbol("Inspiring Commander",1,w).
cost_symbol("Inspiring Commander",2,w).
identity("Inspiring Commander",w).
printed("Inspiring Commander",type(creature)).
printed("Inspiring Commander",subtype(creature,"Human")).
printed("Inspiring Commander",subtype(creature,"Soldier")).
printed("Inspiring Commander",color(w)).
printed("Inspiring Commander",ability(("Inspiring Commander",1))).
ability(("Inspiring Commander",1),triggered).
triggers(("Inspiring Commander",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
instruction(("Inspiring Commander",1),1,players(you),gain_life(1)).
instruction(("Inspiring Commander",1),2,game,draw).

card("Inspiring Easel").
mana_value("Inspiring Easel",2).
cost_symbol("Inspiring Easel",1,u).
cost_symbol("Inspiring Easel",2,r).
identity("Inspiring Easel",u).
identity("Inspiring Easel",r).
printed("Inspiring Easel",type(artifact)).
printed("Inspiring Easel",color(u)).
printed("Inspiring Easel",color(r)).
printed("Inspiring Easel",ability(("Inspiring Easel",1))).
ability(("Inspiring Easel",1),activated).
tap_cost(("Inspiring Easel",1)).
adds(("Inspiring Easel",1),mana(any_color,1)).
spending(("Inspiring Easel",1),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Inspiring Easel",1),1,game,might(mana)).
printed("Inspiring Easel",ability(("Inspiring Easel",2))).
ability(("Inspiring Easel",2),activated).
tap_cost(("Inspiring Easel",2)).
lasting(("Inspiring Easel",2)).
unmodelled(("Inspiring Easel",2),nonmana_abilities,filter(target,anything)).
instruction(("Inspiring Easel",2),1,self,might(traits)).

card("Inspiring Leader").
legal("Inspiring Leader").
mana_value("Inspiring Leader",3).
cost_symbol("Inspiring Leader",1,w).
identity("Inspiring Leader",w).
printed("Inspiring Leader",supertype(legendary)).
printed("Inspiring Leader",type(enchantment)).
printed("Inspiring Leader",subtype(enchantment,"Background")).
printed("Inspiring Leader",color(w)).
printed("Inspiring Leader",ability(("Inspiring Leader",1))).
ability(("Inspiring Leader",1),static).
ability(("Inspiring Leader",2),static).
continuous(("Inspiring Leader",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Inspiring Leader",1),1,add(ability(("Inspiring Leader",2)))).
unmodelled(("Inspiring Leader",1),size,filter(battlefield(everyone),type(creature))).

card("Inspiring Overseer").
legal("Inspiring Overseer").
printed_size("Inspiring Overseer",2,1).
mana_value("Inspiring Overseer",3).
cost_symbol("Inspiring Overseer",1,w).
identity("Inspiring Overseer",w).
printed("Inspiring Overseer",type(creature)).
printed("Inspiring Overseer",subtype(creature,"Angel")).
printed("Inspiring Overseer",subtype(creature,"Cleric")).
printed("Inspiring Overseer",color(w)).
printed("Inspiring Overseer",keyword("flying")).
printed("Inspiring Overseer",ability(("Inspiring Overseer",1))).
ability(("Inspiring Overseer",1),triggered).
triggers(("Inspiring Overseer",1),enters(filter(self,anything))).
instruction(("Inspiring Overseer",1),1,players(you),gain_life(1)).
instruction(("Inspiring Overseer",1),2,game,draw).

card("Inspiring Paladin").
legal("Inspiring Paladin").
printed_size("Inspiring Paladin",3,3).
mana_value("Inspiring Paladin",3).
cost_symbol("Inspiring Paladin",1,w).
identity("Inspiring Paladin",w).
printed("Inspiring Paladin",type(creature)).
printed("Inspiring Paladin",subtype(creature,"Human")).
printed("Inspiring Paladin",subtype(creature,"Knight")).
printed("Inspiring Paladin",color(w)).
printed("Inspiring Paladin",ability(("Inspiring Paladin",1))).
ability(("Inspiring Paladin",1),static).
continuous(("Inspiring Paladin",1),1,filter(self,anything),your_turn).
change(("Inspiring Paladin",1),1,add(keyword("first strike"))).
printed("Inspiring Paladin",ability(("Inspiring Paladin",2))).
ability(("Inspiring Paladin",2),static).
continuous(("Inspiring Paladin",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),your_turn).
change(("Inspiring Paladin",2),1,add(keyword("first strike"))).

card("Inspiring Refrain").
legal("Inspiring Refrain").
mana_value("Inspiring Refrain",6).
cost_symbol("Inspiring Refrain",1,u).
cost_symbol("Inspiring Refrain",2,u).
identity("Inspiring Refrain",u).
printed("Inspiring Refrain",type(sorcery)).
printed("Inspiring Refrain",color(u)).
printed("Inspiring Refrain",keyword("suspend")).
printed("Inspiring Refrain",ability(("Inspiring Refrain",1))).
ability(("Inspiring Refrain",1),spell).
instruction(("Inspiring Refrain",1),1,game,draw).
instruction(("Inspiring Refrain",1),2,self,might(counters)).
instruction(("Inspiring Refrain",1),2,self,might(presence)).
instruction(("Inspiring Refrain",1),2,game,might(cards)).

card("Inspiring Roar").
legal("Inspiring Roar").
mana_value("Inspiring Roar",4).
cost_symbol("Inspiring Roar",1,w).
identity("Inspiring Roar",w).
printed("Inspiring Roar",type(sorcery)).
printed("Inspiring Roar",color(w)).
printed("Inspiring Roar",ability(("Inspiring Roar",1))).
ability(("Inspiring Roar",1),spell).
instruction(("Inspiring Roar",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Inspiring Statuary").
legal("Inspiring Statuary").
mana_value("Inspiring Statuary",3).
printed("Inspiring Statuary",type(artifact)).
printed("Inspiring Statuary",ability(("Inspiring Statuary",1))).
ability(("Inspiring Statuary",1),static).

card("Inspiring Unicorn").
legal("Inspiring Unicorn").
printed_size("Inspiring Unicorn",2,2).
mana_value("Inspiring Unicorn",4).
cost_symbol("Inspiring Unicorn",1,w).
cost_symbol("Inspiring Unicorn",2,w).
identity("Inspiring Unicorn",w).
printed("Inspiring Unicorn",type(creature)).
printed("Inspiring Unicorn",subtype(creature,"Unicorn")).
printed("Inspiring Unicorn",color(w)).
printed("Inspiring Unicorn",ability(("Inspiring Unicorn",1))).
ability(("Inspiring Unicorn",1),triggered).
lasting(("Inspiring Unicorn",1)).
continuous(("Inspiring Unicorn",1),1,filter(battlefield(you),type(creature)),always).
change(("Inspiring Unicorn",1),1,boost(1,1)).

card("Inspiring Vantage").
legal("Inspiring Vantage").
identity("Inspiring Vantage",w).
identity("Inspiring Vantage",r).
printed("Inspiring Vantage",type(land)).
printed("Inspiring Vantage",ability(("Inspiring Vantage",1))).
ability(("Inspiring Vantage",1),static).
on_entering(("Inspiring Vantage",1)).
instruction(("Inspiring Vantage",1),1,self,tap).
guard(("Inspiring Vantage",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Inspiring Vantage",ability(("Inspiring Vantage",2))).
ability(("Inspiring Vantage",2),activated).
tap_cost(("Inspiring Vantage",2)).
adds(("Inspiring Vantage",2),mana(or(r,w),1)).
instruction(("Inspiring Vantage",2),1,game,might(mana)).

card("Inspiring Veteran").
legal("Inspiring Veteran").
printed_size("Inspiring Veteran",2,2).
mana_value("Inspiring Veteran",2).
cost_symbol("Inspiring Veteran",1,r).
cost_symbol("Inspiring Veteran",2,w).
identity("Inspiring Veteran",w).
identity("Inspiring Veteran",r).
printed("Inspiring Veteran",type(creature)).
printed("Inspiring Veteran",subtype(creature,"Human")).
printed("Inspiring Veteran",subtype(creature,"Knight")).
printed("Inspiring Veteran",color(w)).
printed("Inspiring Veteran",color(r)).
printed("Inspiring Veteran",ability(("Inspiring Veteran",1))).
ability(("Inspiring Veteran",1),static).
continuous(("Inspiring Veteran",1),1,filter(except(battlefield(you),self),subtype(creature,"Knight")),always).
change(("Inspiring Veteran",1),1,boost(1,1)).

card("Inspirit").
legal("Inspirit").
mana_value("Inspirit",3).
cost_symbol("Inspirit",1,w).
identity("Inspirit",w).
printed("Inspirit",type(instant)).
printed("Inspirit",color(w)).
printed("Inspirit",ability(("Inspirit",1))).
ability(("Inspirit",1),spell).
targeted(("Inspirit",1)).
lasting(("Inspirit",1)).
continuous(("Inspirit",1),1,filter(target,anything),always).
change(("Inspirit",1),1,boost(2,4)).
target(("Inspirit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inspirit",1),1,slot(1),untap).
instruction(("Inspirit",1),2,slot(1),boost(2,4)).

card("Inspirit, Flagship Vessel").
legal("Inspirit, Flagship Vessel").
printed_size("Inspirit, Flagship Vessel",5,5).
mana_value("Inspirit, Flagship Vessel",3).
cost_symbol("Inspirit, Flagship Vessel",1,u).
cost_symbol("Inspirit, Flagship Vessel",2,r).
cost_symbol("Inspirit, Flagship Vessel",3,w).
identity("Inspirit, Flagship Vessel",w).
identity("Inspirit, Flagship Vessel",u).
identity("Inspirit, Flagship Vessel",r).
printed("Inspirit, Flagship Vessel",supertype(legendary)).
printed("Inspirit, Flagship Vessel",type(artifact)).
printed("Inspirit, Flagship Vessel",subtype(artifact,"Spacecraft")).
printed("Inspirit, Flagship Vessel",color(w)).
printed("Inspirit, Flagship Vessel",color(u)).
printed("Inspirit, Flagship Vessel",color(r)).
printed("Inspirit, Flagship Vessel",keyword("station")).
printed("Inspirit, Flagship Vessel",ability(("Inspirit, Flagship Vessel",1))).
ability(("Inspirit, Flagship Vessel",1),activated).
cost(("Inspirit, Flagship Vessel",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Inspirit, Flagship Vessel",1),1,self,might(counters)).
printed("Inspirit, Flagship Vessel",ability(("Inspirit, Flagship Vessel",2))).
ability(("Inspirit, Flagship Vessel",2),static).
ability(("Inspirit, Flagship Vessel",6),triggered).
targeted(("Inspirit, Flagship Vessel",6)).
may_trigger(("Inspirit, Flagship Vessel",6),turn_ends(you)).
target(("Inspirit, Flagship Vessel",6),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Inspirit, Flagship Vessel",6),1,not_source).
instruction(("Inspirit, Flagship Vessel",6),1,slot(1),might(counters)).
continuous(("Inspirit, Flagship Vessel",2),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),1)).
change(("Inspirit, Flagship Vessel",2),1,add(ability(("Inspirit, Flagship Vessel",6)))).
printed("Inspirit, Flagship Vessel",ability(("Inspirit, Flagship Vessel",3))).
ability(("Inspirit, Flagship Vessel",3),static).
continuous(("Inspirit, Flagship Vessel",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Inspirit, Flagship Vessel",3),1,add(type(creature))).
printed("Inspirit, Flagship Vessel",ability(("Inspirit, Flagship Vessel",4))).
ability(("Inspirit, Flagship Vessel",4),static).
continuous(("Inspirit, Flagship Vessel",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Inspirit, Flagship Vessel",4),1,add(keyword("flying"))).
printed("Inspirit, Flagship Vessel",ability(("Inspirit, Flagship Vessel",5))).
ability(("Inspirit, Flagship Vessel",5),static).
continuous(("Inspirit, Flagship Vessel",5),1,filter(except(battlefield(you),self),type(artifact)),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Inspirit, Flagship Vessel",5),1,add(keyword("hexproof"))).
change(("Inspirit, Flagship Vessel",5),1,add(keyword("indestructible"))).

card("Inspirited Vanguard").
legal("Inspirited Vanguard").
printed_size("Inspirited Vanguard",3,2).
mana_value("Inspirited Vanguard",5).
cost_symbol("Inspirited Vanguard",1,g).
identity("Inspirited Vanguard",g).
printed("Inspirited Vanguard",type(creature)).
printed("Inspirited Vanguard",subtype(creature,"Human")).
printed("Inspirited Vanguard",subtype(creature,"Soldier")).
printed("Inspirited Vanguard",color(g)).
printed("Inspirited Vanguard",ability(("Inspirited Vanguard",1))).
ability(("Inspirited Vanguard",1),triggered).
triggers(("Inspirited Vanguard",1),enters(filter(self,anything))).
instruction(("Inspirited Vanguard",1),1,self,might(counters)).
instruction(("Inspirited Vanguard",1),1,game,might(newcomers)).

card("Instant Ramen").
legal("Instant Ramen").
mana_value("Instant Ramen",2).
printed("Instant Ramen",type(artifact)).
printed("Instant Ramen",subtype(artifact,"Food")).
printed("Instant Ramen",keyword("flash")).
printed("Instant Ramen",ability(("Instant Ramen",1))).
ability(("Instant Ramen",1),triggered).
triggers(("Instant Ramen",1),enters(filter(self,anything))).
instruction(("Instant Ramen",1),1,game,draw).
printed("Instant Ramen",ability(("Instant Ramen",2))).
ability(("Instant Ramen",2),activated).
tap_cost(("Instant Ramen",2)).
cost(("Instant Ramen",2),give(sacrifice,1,filter(self,anything))).
instruction(("Instant Ramen",2),1,players(you),gain_life(3)).

card("Instigator").
legal("Instigator").
printed_size("Instigator",1,1).
mana_value("Instigator",2).
cost_symbol("Instigator",1,b).
identity("Instigator",b).
printed("Instigator",type(creature)).
printed("Instigator",subtype(creature,"Human")).
printed("Instigator",subtype(creature,"Spellshaper")).
printed("Instigator",color(b)).
printed("Instigator",ability(("Instigator",1))).
ability(("Instigator",1),activated).
tap_cost(("Instigator",1)).
targeted(("Instigator",1)).
cost(("Instigator",1),give(discard,1,filter(hand(you),anything))).
target(("Instigator",1),1,1,1,unknown).

card("Instigator Gang").
legal("Instigator Gang").
printed_size("Instigator Gang",2,3).
mana_value("Instigator Gang",4).
cost_symbol("Instigator Gang",1,r).
identity("Instigator Gang",r).
printed("Instigator Gang",type(creature)).
printed("Instigator Gang",subtype(creature,"Human")).
printed("Instigator Gang",subtype(creature,"Werewolf")).
printed("Instigator Gang",color(r)).
printed("Instigator Gang",ability(("Instigator Gang",1))).
ability(("Instigator Gang",1),static).
continuous(("Instigator Gang",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Instigator Gang",1),1,boost(1,0)).
printed("Instigator Gang",ability(("Instigator Gang",2))).
ability(("Instigator Gang",2),triggered).
may_trigger(("Instigator Gang",2),turn_begins(everyone)).
triggers_if(("Instigator Gang",2),unknown).
instruction(("Instigator Gang",2),1,self,might(traits)).
instruction(("Instigator Gang",2),1,self,might(size)).
instruction(("Instigator Gang",2),1,self,might(presence)).
instruction(("Instigator Gang",2),1,self,might(counters)).
face_of("Instigator Gang","Instigator Gang // Wildblood Pack",1).

card("Instill Energy").
legal("Instill Energy").
mana_value("Instill Energy",1).
cost_symbol("Instill Energy",1,g).
identity("Instill Energy",g).
printed("Instill Energy",type(enchantment)).
printed("Instill Energy",subtype(enchantment,"Aura")).
printed("Instill Energy",color(g)).
printed("Instill Energy",keyword("enchant")).
printed("Instill Energy",ability(("Instill Energy",1))).
ability(("Instill Energy",1),static).
enchants(("Instill Energy",1)).
target(("Instill Energy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Instill Energy",ability(("Instill Energy",2))).
ability(("Instill Energy",2),static).
printed("Instill Energy",ability(("Instill Energy",3))).
ability(("Instill Energy",3),activated).
restriction(("Instill Energy",3),only_if(your_turn)).
restriction(("Instill Energy",3),each_turn(1)).
instruction(("Instill Energy",3),1,each(filter(attached,anything)),untap).

card("Instill Furor").
legal("Instill Furor").
mana_value("Instill Furor",2).
cost_symbol("Instill Furor",1,r).
identity("Instill Furor",r).
printed("Instill Furor",type(enchantment)).
printed("Instill Furor",subtype(enchantment,"Aura")).
printed("Instill Furor",color(r)).
printed("Instill Furor",keyword("enchant")).
printed("Instill Furor",ability(("Instill Furor",1))).
ability(("Instill Furor",1),static).
enchants(("Instill Furor",1)).
target(("Instill Furor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Instill Furor",ability(("Instill Furor",2))).
ability(("Instill Furor",2),static).
ability(("Instill Furor",3),triggered).
may_trigger(("Instill Furor",3),turn_ends(you)).
instruction(("Instill Furor",3),1,self,might(presence)).
instruction(("Instill Furor",3),1,game,might(cards)).
continuous(("Instill Furor",2),1,filter(attached,anything),always).
change(("Instill Furor",2),1,add(ability(("Instill Furor",3)))).

card("Instill Infection").
legal("Instill Infection").
mana_value("Instill Infection",4).
cost_symbol("Instill Infection",1,b).
identity("Instill Infection",b).
printed("Instill Infection",type(instant)).
printed("Instill Infection",color(b)).
printed("Instill Infection",ability(("Instill Infection",1))).
ability(("Instill Infection",1),spell).
targeted(("Instill Infection",1)).
target(("Instill Infection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Instill Infection",1),1,slot(1),put("-1/-1",1)).
instruction(("Instill Infection",1),2,game,draw).

card("Instrument of the Bards").
legal("Instrument of the Bards").
mana_value("Instrument of the Bards",1).
cost_symbol("Instrument of the Bards",1,g).
identity("Instrument of the Bards",g).
printed("Instrument of the Bards",supertype(legendary)).
printed("Instrument of the Bards",type(artifact)).
printed("Instrument of the Bards",color(g)).
printed("Instrument of the Bards",ability(("Instrument of the Bards",1))).
ability(("Instrument of the Bards",1),triggered).
may_trigger(("Instrument of the Bards",1),turn_begins(you)).
instruction(("Instrument of the Bards",1),1,self,might(counters)).
printed("Instrument of the Bards",ability(("Instrument of the Bards",2))).
ability(("Instrument of the Bards",2),activated).
tap_cost(("Instrument of the Bards",2)).
instruction(("Instrument of the Bards",2),1,game,might(cards)).
instruction(("Instrument of the Bards",2),1,game,might(newcomers)).

card("Instruments of War").
mana_value("Instruments of War",4).
printed("Instruments of War",type(artifact)).
printed("Instruments of War",keyword("flash")).
choice("Instruments of War",type,creature_types).
printed("Instruments of War",ability(("Instruments of War",1))).
ability(("Instruments of War",1),static).
printed("Instruments of War",ability(("Instruments of War",2))).
ability(("Instruments of War",2),static).
continuous(("Instruments of War",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Instruments of War",2),1,boost(1,1)).

card("Insubordination").
legal("Insubordination").
mana_value("Insubordination",2).
cost_symbol("Insubordination",1,b).
cost_symbol("Insubordination",2,b).
identity("Insubordination",b).
printed("Insubordination",type(enchantment)).
printed("Insubordination",subtype(enchantment,"Aura")).
printed("Insubordination",color(b)).
printed("Insubordination",keyword("enchant")).
printed("Insubordination",ability(("Insubordination",1))).
ability(("Insubordination",1),static).
enchants(("Insubordination",1)).
target(("Insubordination",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Insubordination",ability(("Insubordination",2))).
ability(("Insubordination",2),triggered).
may_trigger(("Insubordination",2),turn_ends(everyone)).
instruction(("Insubordination",2),1,self,might(damage)).
instruction(("Insubordination",2),1,game,might(life)).

card("Insufferable Balladeer").
legal("Insufferable Balladeer").
printed_size("Insufferable Balladeer",2,1).
mana_value("Insufferable Balladeer",2).
cost_symbol("Insufferable Balladeer",1,r).
identity("Insufferable Balladeer",r).
printed("Insufferable Balladeer",type(creature)).
printed("Insufferable Balladeer",subtype(creature,"Dwarf")).
printed("Insufferable Balladeer",subtype(creature,"Bard")).
printed("Insufferable Balladeer",color(r)).
printed("Insufferable Balladeer",ability(("Insufferable Balladeer",1))).
ability(("Insufferable Balladeer",1),triggered).
targeted(("Insufferable Balladeer",1)).
triggers(("Insufferable Balladeer",1),enters(filter(self,anything))).
target(("Insufferable Balladeer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Insufferable Syphon").
printed("Insufferable Syphon",type(artifact)).
printed("Insufferable Syphon",subtype(artifact,"Contraption")).
printed("Insufferable Syphon",ability(("Insufferable Syphon",1))).
ability(("Insufferable Syphon",1),triggered).
targeted(("Insufferable Syphon",1)).

card("Insult").
legal("Insult").
mana_value("Insult",3).
cost_symbol("Insult",1,r).
identity("Insult",r).
printed("Insult",type(sorcery)).
printed("Insult",color(r)).
printed("Insult",ability(("Insult",1))).
ability(("Insult",1),spell).
instruction(("Insult",1),1,self,might(brief(shield))).
instruction(("Insult",1),1,self,might(damage)).
instruction(("Insult",1),1,game,might(life)).
face_of("Insult","Insult // Injury",1).

card("Insult // Injury").
legal("Insult // Injury").
mana_value("Insult // Injury",6).
cost_symbol("Insult // Injury",1,r).
cost_symbol("Insult // Injury",2,r).
identity("Insult // Injury",r).
printed("Insult // Injury",type(sorcery)).
printed("Insult // Injury",color(r)).

card("Insurrection").
legal("Insurrection").
mana_value("Insurrection",8).
cost_symbol("Insurrection",1,r).
cost_symbol("Insurrection",2,r).
cost_symbol("Insurrection",3,r).
identity("Insurrection",r).
printed("Insurrection",type(sorcery)).
printed("Insurrection",color(r)).
printed("Insurrection",ability(("Insurrection",1))).
ability(("Insurrection",1),spell).
lasting(("Insurrection",1)).
continuous(("Insurrection",1),1,filter(target,anything),always).
change(("Insurrection",1),1,take_control).
change(("Insurrection",1),1,add(keyword("haste"))).
instruction(("Insurrection",1),1,each(filter(battlefield(everyone),type(creature))),untap).
instruction(("Insurrection",1),2,each(filter(battlefield(everyone),type(creature))),seize(turn)).
instruction(("Insurrection",1),3,all,might(brief(traits))).

card("Intangible Vibes").
mana_value("Intangible Vibes",2).
cost_symbol("Intangible Vibes",1,w).
identity("Intangible Vibes",w).
printed("Intangible Vibes",type(enchantment)).
printed("Intangible Vibes",color(w)).
printed("Intangible Vibes",ability(("Intangible Vibes",1))).
ability(("Intangible Vibes",1),static).
unmodelled(("Intangible Vibes",1),types,filter(battlefield(everyone),type(creature))).
unmodelled(("Intangible Vibes",1),colors,filter(battlefield(everyone),type(creature))).
unmodelled(("Intangible Vibes",1),abilities,filter(battlefield(everyone),type(creature))).
unmodelled(("Intangible Vibes",1),size,filter(battlefield(everyone),type(creature))).
unmodelled(("Intangible Vibes",1),name,filter(battlefield(everyone),type(creature))).

card("Intangible Virtue").
legal("Intangible Virtue").
mana_value("Intangible Virtue",2).
cost_symbol("Intangible Virtue",1,w).
identity("Intangible Virtue",w).
printed("Intangible Virtue",type(enchantment)).
printed("Intangible Virtue",color(w)).
printed("Intangible Virtue",ability(("Intangible Virtue",1))).
ability(("Intangible Virtue",1),static).
continuous(("Intangible Virtue",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Intangible Virtue",1),1,boost(1,1)).
change(("Intangible Virtue",1),1,add(keyword("vigilance"))).

card("Integrity").
legal("Integrity").
mana_value("Integrity",1).
cost_symbol("Integrity",1,r).
cost_symbol("Integrity",1,w).
identity("Integrity",w).
identity("Integrity",r).
printed("Integrity",type(instant)).
printed("Integrity",color(w)).
printed("Integrity",color(r)).
printed("Integrity",ability(("Integrity",1))).
ability(("Integrity",1),spell).
targeted(("Integrity",1)).
lasting(("Integrity",1)).
continuous(("Integrity",1),1,filter(target,anything),always).
change(("Integrity",1),1,boost(2,2)).
target(("Integrity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Integrity",1),1,slot(1),boost(2,2)).
face_of("Integrity","Integrity // Intervention",1).

card("Integrity // Intervention").
legal("Integrity // Intervention").
mana_value("Integrity // Intervention",5).
cost_symbol("Integrity // Intervention",1,r).
cost_symbol("Integrity // Intervention",1,w).
cost_symbol("Integrity // Intervention",2,r).
cost_symbol("Integrity // Intervention",3,w).
identity("Integrity // Intervention",w).
identity("Integrity // Intervention",r).
printed("Integrity // Intervention",type(instant)).
printed("Integrity // Intervention",color(w)).
printed("Integrity // Intervention",color(r)).

card("Intellect Devourer").
legal("Intellect Devourer").
printed_size("Intellect Devourer",2,4).
mana_value("Intellect Devourer",4).
cost_symbol("Intellect Devourer",1,b).
identity("Intellect Devourer",b).
printed("Intellect Devourer",type(creature)).
printed("Intellect Devourer",subtype(creature,"Horror")).
printed("Intellect Devourer",color(b)).
printed("Intellect Devourer",ability(("Intellect Devourer",1))).
ability(("Intellect Devourer",1),triggered).
triggers(("Intellect Devourer",1),enters(filter(self,anything))).
instruction(("Intellect Devourer",1),1,game,might(cards)).
printed("Intellect Devourer",ability(("Intellect Devourer",2))).
ability(("Intellect Devourer",2),static).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Intellectual Offering").
legal("Intellectual Offering").
mana_value("Intellectual Offering",5).
cost_symbol("Intellectual Offering",1,u).
identity("Intellectual Offering",u).
printed("Intellectual Offering",type(instant)).
printed("Intellectual Offering",color(u)).
printed("Intellectual Offering",ability(("Intellectual Offering",1))).
ability(("Intellectual Offering",1),spell).
instruction(("Intellectual Offering",1),1,game,might(cards)).
instruction(("Intellectual Offering",1),1,all,might(tapped)).

card("Intelligence Bobblehead").
legal("Intelligence Bobblehead").
mana_value("Intelligence Bobblehead",3).
printed("Intelligence Bobblehead",type(artifact)).
printed("Intelligence Bobblehead",subtype(artifact,"Bobblehead")).
printed("Intelligence Bobblehead",ability(("Intelligence Bobblehead",1))).
ability(("Intelligence Bobblehead",1),activated).
tap_cost(("Intelligence Bobblehead",1)).
adds(("Intelligence Bobblehead",1),mana(any_color,1)).
instruction(("Intelligence Bobblehead",1),1,game,might(mana)).
printed("Intelligence Bobblehead",ability(("Intelligence Bobblehead",2))).
ability(("Intelligence Bobblehead",2),activated).
tap_cost(("Intelligence Bobblehead",2)).
instruction(("Intelligence Bobblehead",2),1,game,might(cards)).

card("Interceptor Mechan").
legal("Interceptor Mechan").
printed_size("Interceptor Mechan",2,2).
mana_value("Interceptor Mechan",4).
cost_symbol("Interceptor Mechan",1,b).
cost_symbol("Interceptor Mechan",2,r).
identity("Interceptor Mechan",b).
identity("Interceptor Mechan",r).
printed("Interceptor Mechan",type(artifact)).
printed("Interceptor Mechan",type(creature)).
printed("Interceptor Mechan",subtype(creature,"Robot")).
printed("Interceptor Mechan",color(b)).
printed("Interceptor Mechan",color(r)).
printed("Interceptor Mechan",keyword("flying")).
printed("Interceptor Mechan",ability(("Interceptor Mechan",1))).
ability(("Interceptor Mechan",1),triggered).
targeted(("Interceptor Mechan",1)).
triggers(("Interceptor Mechan",1),enters(filter(self,anything))).
target(("Interceptor Mechan",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(creature))))).
instruction(("Interceptor Mechan",1),1,slot(1),might(presence)).
instruction(("Interceptor Mechan",1),1,game,might(cards)).
printed("Interceptor Mechan",ability(("Interceptor Mechan",2))).
ability(("Interceptor Mechan",2),triggered).
may_trigger(("Interceptor Mechan",2),turn_ends(you)).
triggers_if(("Interceptor Mechan",2),unknown).
instruction(("Interceptor Mechan",2),1,self,put("+1/+1",1)).

card("Interceptor, Shadow's Hound").
legal("Interceptor, Shadow's Hound").
printed_size("Interceptor, Shadow's Hound",4,3).
mana_value("Interceptor, Shadow's Hound",4).
cost_symbol("Interceptor, Shadow's Hound",1,b).
cost_symbol("Interceptor, Shadow's Hound",2,b).
identity("Interceptor, Shadow's Hound",b).
printed("Interceptor, Shadow's Hound",supertype(legendary)).
printed("Interceptor, Shadow's Hound",type(creature)).
printed("Interceptor, Shadow's Hound",subtype(creature,"Dog")).
printed("Interceptor, Shadow's Hound",color(b)).
printed("Interceptor, Shadow's Hound",keyword("menace")).
printed("Interceptor, Shadow's Hound",ability(("Interceptor, Shadow's Hound",1))).
ability(("Interceptor, Shadow's Hound",1),static).
continuous(("Interceptor, Shadow's Hound",1),1,filter(battlefield(you),subtype(creature,"Assassin")),always).
change(("Interceptor, Shadow's Hound",1),1,add(keyword("menace"))).
printed("Interceptor, Shadow's Hound",ability(("Interceptor, Shadow's Hound",2))).
ability(("Interceptor, Shadow's Hound",2),triggered).

card("Intercessor's Arrest").
legal("Intercessor's Arrest").
mana_value("Intercessor's Arrest",3).
cost_symbol("Intercessor's Arrest",1,w).
identity("Intercessor's Arrest",w).
printed("Intercessor's Arrest",type(enchantment)).
printed("Intercessor's Arrest",subtype(enchantment,"Aura")).
printed("Intercessor's Arrest",color(w)).
printed("Intercessor's Arrest",keyword("enchant")).
printed("Intercessor's Arrest",ability(("Intercessor's Arrest",1))).
ability(("Intercessor's Arrest",1),static).
enchants(("Intercessor's Arrest",1)).
target(("Intercessor's Arrest",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Intercessor's Arrest",ability(("Intercessor's Arrest",2))).
ability(("Intercessor's Arrest",2),static).
governs(("Intercessor's Arrest",2),unread(tapping),filter(attached,anything),always).
governs(("Intercessor's Arrest",2),unread(activating),all,always).

card("Interdict").
legal("Interdict").
mana_value("Interdict",2).
cost_symbol("Interdict",1,u).
identity("Interdict",u).
printed("Interdict",type(instant)).
printed("Interdict",color(u)).
printed("Interdict",ability(("Interdict",1))).
ability(("Interdict",1),spell).
targeted(("Interdict",1)).
lasting(("Interdict",1)).
governs(("Interdict",1),forbid(all),filter(target,anything),always).
target(("Interdict",1),1,1,1,unknown).
instruction(("Interdict",1),1,slot(1),cancel).
instruction(("Interdict",1),2,future,might(brief(traits))).
instruction(("Interdict",1),3,game,draw).

card("Interdimensional Web Watch").
legal("Interdimensional Web Watch").
mana_value("Interdimensional Web Watch",4).
printed("Interdimensional Web Watch",type(artifact)).
printed("Interdimensional Web Watch",ability(("Interdimensional Web Watch",1))).
ability(("Interdimensional Web Watch",1),triggered).
triggers(("Interdimensional Web Watch",1),enters(filter(self,anything))).
instruction(("Interdimensional Web Watch",1),1,game,might(cards)).
printed("Interdimensional Web Watch",ability(("Interdimensional Web Watch",2))).
ability(("Interdimensional Web Watch",2),activated).
tap_cost(("Interdimensional Web Watch",2)).
adds(("Interdimensional Web Watch",2),combination(any_color,2)).
spending(("Interdimensional Web Watch",2),only_to(other)).
instruction(("Interdimensional Web Watch",2),1,game,might(mana)).

card("Interdisciplinary Mascot").
legal("Interdisciplinary Mascot").
printed_size("Interdisciplinary Mascot",5,5).
mana_value("Interdisciplinary Mascot",8).
cost_symbol("Interdisciplinary Mascot",1,u).
cost_symbol("Interdisciplinary Mascot",2,u).
identity("Interdisciplinary Mascot",u).
printed("Interdisciplinary Mascot",type(creature)).
printed("Interdisciplinary Mascot",subtype(creature,"Elemental")).
printed("Interdisciplinary Mascot",subtype(creature,"Fractal")).
printed("Interdisciplinary Mascot",color(u)).
printed("Interdisciplinary Mascot",keyword("convoke")).
printed("Interdisciplinary Mascot",keyword("ward")).
printed("Interdisciplinary Mascot",ability(("Interdisciplinary Mascot",1))).
ability(("Interdisciplinary Mascot",1),triggered).
triggers(("Interdisciplinary Mascot",1),enters(filter(self,anything))).
instruction(("Interdisciplinary Mascot",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Interdisciplinary Studies").
mana_value("Interdisciplinary Studies",3).
cost_symbol("Interdisciplinary Studies",1,u).
identity("Interdisciplinary Studies",u).
printed("Interdisciplinary Studies",type(instant)).
printed("Interdisciplinary Studies",color(u)).
printed("Interdisciplinary Studies",ability(("Interdisciplinary Studies",1))).
ability(("Interdisciplinary Studies",1),spell).
instruction(("Interdisciplinary Studies",1),1,game,might(cards)).

card("Interface Ace").
legal("Interface Ace").
printed_size("Interface Ace",0,4).
mana_value("Interface Ace",2).
cost_symbol("Interface Ace",1,w).
identity("Interface Ace",w).
printed("Interface Ace",type(artifact)).
printed("Interface Ace",type(creature)).
printed("Interface Ace",subtype(creature,"Robot")).
printed("Interface Ace",subtype(creature,"Pilot")).
printed("Interface Ace",color(w)).
printed("Interface Ace",ability(("Interface Ace",1))).
ability(("Interface Ace",1),static).
governs(("Interface Ace",1),unread(permitting),filter(self,anything),always).
printed("Interface Ace",ability(("Interface Ace",2))).
ability(("Interface Ace",2),triggered).
may_trigger(("Interface Ace",2),tapping).
instruction(("Interface Ace",2),1,all,might(tapped)).
other_trigger(("Interface Ace",2),filter(self,anything),your_turn,becomes_tapped).
once_each_turn(("Interface Ace",2)).
trigger_effect(("Interface Ace",2),1,other).

card("Interjection").
mana_value("Interjection",1).
cost_symbol("Interjection",1,w).
identity("Interjection",w).
printed("Interjection",type(instant)).
printed("Interjection",color(w)).
printed("Interjection",ability(("Interjection",1))).
ability(("Interjection",1),spell).
targeted(("Interjection",1)).
lasting(("Interjection",1)).
continuous(("Interjection",1),1,filter(target,anything),always).
change(("Interjection",1),1,boost(2,2)).
change(("Interjection",1),1,add(keyword("first strike"))).
target(("Interjection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Interjection",1),1,slot(1),boost(2,2)).
instruction(("Interjection",1),1,slot(1),grant("first strike")).

card("Intermediate Chirography").
mana_value("Intermediate Chirography",2).
cost_symbol("Intermediate Chirography",1,b).
identity("Intermediate Chirography",b).
printed("Intermediate Chirography",type(enchantment)).
printed("Intermediate Chirography",subtype(enchantment,"Class")).
printed("Intermediate Chirography",color(b)).
printed("Intermediate Chirography",ability(("Intermediate Chirography",1))).
ability(("Intermediate Chirography",1),triggered).
triggers(("Intermediate Chirography",1),enters(filter(self,anything))).
instruction(("Intermediate Chirography",1),1,game,might(newcomers)).
printed("Intermediate Chirography",ability(("Intermediate Chirography",2))).
ability(("Intermediate Chirography",2),activated).
instruction(("Intermediate Chirography",2),1,future,might(anything)).
printed("Intermediate Chirography",ability(("Intermediate Chirography",3))).
ability(("Intermediate Chirography",3),static).
ability(("Intermediate Chirography",6),triggered).
targeted(("Intermediate Chirography",6)).
may_trigger(("Intermediate Chirography",6),life).
target(("Intermediate Chirography",6),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Intermediate Chirography",6),1,slot(1),put("+1/+1",1)).
continuous(("Intermediate Chirography",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Intermediate Chirography",3),1,add(ability(("Intermediate Chirography",6)))).
printed("Intermediate Chirography",ability(("Intermediate Chirography",4))).
ability(("Intermediate Chirography",4),activated).
instruction(("Intermediate Chirography",4),1,future,might(anything)).
printed("Intermediate Chirography",ability(("Intermediate Chirography",5))).
ability(("Intermediate Chirography",5),static).
ability(("Intermediate Chirography",7),triggered).
may_trigger(("Intermediate Chirography",7),turn_ends(everyone)).
triggers_if(("Intermediate Chirography",7),unknown).
instruction(("Intermediate Chirography",7),1,game,might(newcomers)).
continuous(("Intermediate Chirography",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Intermediate Chirography",5),1,add(ability(("Intermediate Chirography",7)))).

card("Interplanar Beacon").
legal("Interplanar Beacon").
printed("Interplanar Beacon",type(land)).
printed("Interplanar Beacon",ability(("Interplanar Beacon",1))).
ability(("Interplanar Beacon",1),triggered).
triggers(("Interplanar Beacon",1),cast(you,filter(self,type(planeswalker)))).
instruction(("Interplanar Beacon",1),1,players(you),gain_life(1)).
printed("Interplanar Beacon",ability(("Interplanar Beacon",2))).
ability(("Interplanar Beacon",2),activated).
tap_cost(("Interplanar Beacon",2)).
adds(("Interplanar Beacon",2),mana(c,1)).
instruction(("Interplanar Beacon",2),1,game,might(mana)).
printed("Interplanar Beacon",ability(("Interplanar Beacon",3))).
ability(("Interplanar Beacon",3),activated).
tap_cost(("Interplanar Beacon",3)).
adds(("Interplanar Beacon",3),different(any_color,2)).
spending(("Interplanar Beacon",3),only_to(cast(type(planeswalker)))).
instruction(("Interplanar Beacon",3),1,game,might(mana)).

card("Interplanar Brushwagg").
printed_size("Interplanar Brushwagg",6,4).
mana_value("Interplanar Brushwagg",4).
cost_symbol("Interplanar Brushwagg",1,g).
identity("Interplanar Brushwagg",g).
printed("Interplanar Brushwagg",type(creature)).
printed("Interplanar Brushwagg",subtype(creature,"Brushwagg")).
printed("Interplanar Brushwagg",color(g)).
printed("Interplanar Brushwagg",keyword("vigilance")).
printed("Interplanar Brushwagg",keyword("haste")).
printed("Interplanar Brushwagg",ability(("Interplanar Brushwagg",1))).
ability(("Interplanar Brushwagg",1),static).
printed("Interplanar Brushwagg",ability(("Interplanar Brushwagg",2))).
ability(("Interplanar Brushwagg",2),triggered).

card("Interplanar Tunnel").
printed("Interplanar Tunnel",type(phenomenon)).
printed("Interplanar Tunnel",ability(("Interplanar Tunnel",1))).
ability(("Interplanar Tunnel",1),triggered).

card("Interpret the Signs").
legal("Interpret the Signs").
mana_value("Interpret the Signs",6).
cost_symbol("Interpret the Signs",1,u).
identity("Interpret the Signs",u).
printed("Interpret the Signs",type(sorcery)).
printed("Interpret the Signs",color(u)).
printed("Interpret the Signs",ability(("Interpret the Signs",1))).
ability(("Interpret the Signs",1),spell).
instruction(("Interpret the Signs",1),1,game,might(cards)).

card("Interrogation Robot").
printed_size("Interrogation Robot",2,2).
mana_value("Interrogation Robot",3).
printed("Interrogation Robot",type(artifact)).
printed("Interrogation Robot",type(creature)).
printed("Interrogation Robot",subtype(creature,"Construct")).
printed("Interrogation Robot",ability(("Interrogation Robot",1))).
ability(("Interrogation Robot",1),activated).
tap_cost(("Interrogation Robot",1)).
cost(("Interrogation Robot",1),give(discard,1,filter(hand(you),anything))).
instruction(("Interrogation Robot",1),1,future,might(anything)).

card("Intervene").
legal("Intervene").
mana_value("Intervene",1).
cost_symbol("Intervene",1,u).
identity("Intervene",u).
printed("Intervene",type(instant)).
printed("Intervene",color(u)).
printed("Intervene",ability(("Intervene",1))).
ability(("Intervene",1),spell).
targeted(("Intervene",1)).
target(("Intervene",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Intervene",1),1,slot(1),cancel).

card("Intervention").
legal("Intervention").
mana_value("Intervention",4).
cost_symbol("Intervention",1,r).
cost_symbol("Intervention",2,w).
identity("Intervention",w).
identity("Intervention",r).
printed("Intervention",type(instant)).
printed("Intervention",color(w)).
printed("Intervention",color(r)).
printed("Intervention",ability(("Intervention",1))).
ability(("Intervention",1),spell).
targeted(("Intervention",1)).
target(("Intervention",1),1,1,1,any).
instruction(("Intervention",1),1,slot(1),damage(3)).
instruction(("Intervention",1),2,players(you),gain_life(3)).
face_of("Intervention","Integrity // Intervention",2).

card("Intervention of Keranos").
printed("Intervention of Keranos",type(sorcery)).
printed("Intervention of Keranos",ability(("Intervention of Keranos",1))).
ability(("Intervention of Keranos",1),spell).
instruction(("Intervention of Keranos",1),1,future,might(damage)).
instruction(("Intervention of Keranos",1),1,game,might(life)).

card("Intervention Pact").
legal("Intervention Pact").
identity("Intervention Pact",w).
printed("Intervention Pact",type(instant)).
printed("Intervention Pact",color(w)).
printed("Intervention Pact",ability(("Intervention Pact",1))).
ability(("Intervention Pact",1),spell).
instruction(("Intervention Pact",1),1,future,might(damage)).
instruction(("Intervention Pact",1),1,game,might(life)).
instruction(("Intervention Pact",1),1,future,might(shield)).
instruction(("Intervention Pact",1),1,game,might(rules)).

card("Intet, the Dreamer").
legal("Intet, the Dreamer").
printed_size("Intet, the Dreamer",6,6).
mana_value("Intet, the Dreamer",6).
cost_symbol("Intet, the Dreamer",1,g).
cost_symbol("Intet, the Dreamer",2,u).
cost_symbol("Intet, the Dreamer",3,r).
identity("Intet, the Dreamer",u).
identity("Intet, the Dreamer",r).
identity("Intet, the Dreamer",g).
printed("Intet, the Dreamer",supertype(legendary)).
printed("Intet, the Dreamer",type(creature)).
printed("Intet, the Dreamer",subtype(creature,"Dragon")).
printed("Intet, the Dreamer",color(u)).
printed("Intet, the Dreamer",color(r)).
printed("Intet, the Dreamer",color(g)).
printed("Intet, the Dreamer",keyword("flying")).
printed("Intet, the Dreamer",ability(("Intet, the Dreamer",1))).
ability(("Intet, the Dreamer",1),triggered).

card("Inti, Seneschal of the Sun").
legal("Inti, Seneschal of the Sun").
printed_size("Inti, Seneschal of the Sun",2,2).
mana_value("Inti, Seneschal of the Sun",2).
cost_symbol("Inti, Seneschal of the Sun",1,r).
identity("Inti, Seneschal of the Sun",r).
printed("Inti, Seneschal of the Sun",supertype(legendary)).
printed("Inti, Seneschal of the Sun",type(creature)).
printed("Inti, Seneschal of the Sun",subtype(creature,"Human")).
printed("Inti, Seneschal of the Sun",subtype(creature,"Knight")).
printed("Inti, Seneschal of the Sun",color(r)).
printed("Inti, Seneschal of the Sun",ability(("Inti, Seneschal of the Sun",1))).
ability(("Inti, Seneschal of the Sun",1),triggered).
lasting(("Inti, Seneschal of the Sun",1)).
continuous(("Inti, Seneschal of the Sun",1),1,filter(target,anything),always).
change(("Inti, Seneschal of the Sun",1),1,add(keyword("trample"))).
printed("Inti, Seneschal of the Sun",ability(("Inti, Seneschal of the Sun",2))).
ability(("Inti, Seneschal of the Sun",2),triggered).
may_trigger(("Inti, Seneschal of the Sun",2),cards).
instruction(("Inti, Seneschal of the Sun",2),1,game,might(cards)).

card("Intimidation").
legal("Intimidation").
mana_value("Intimidation",5).
cost_symbol("Intimidation",1,b).
cost_symbol("Intimidation",2,b).
cost_symbol("Intimidation",3,b).
identity("Intimidation",b).
printed("Intimidation",type(enchantment)).
printed("Intimidation",color(b)).
printed("Intimidation",ability(("Intimidation",1))).
ability(("Intimidation",1),static).
continuous(("Intimidation",1),1,filter(battlefield(you),type(creature)),always).
change(("Intimidation",1),1,add(keyword("fear"))).

card("Intimidation Bolt").
legal("Intimidation Bolt").
mana_value("Intimidation Bolt",3).
cost_symbol("Intimidation Bolt",1,r).
cost_symbol("Intimidation Bolt",2,w).
identity("Intimidation Bolt",w).
identity("Intimidation Bolt",r).
printed("Intimidation Bolt",type(instant)).
printed("Intimidation Bolt",color(w)).
printed("Intimidation Bolt",color(r)).
printed("Intimidation Bolt",ability(("Intimidation Bolt",1))).
ability(("Intimidation Bolt",1),spell).
targeted(("Intimidation Bolt",1)).
target(("Intimidation Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Intimidation Bolt",1),1,slot(1),damage(3)).

card("Intimidation Campaign").
legal("Intimidation Campaign").
mana_value("Intimidation Campaign",3).
cost_symbol("Intimidation Campaign",1,u).
cost_symbol("Intimidation Campaign",2,b).
identity("Intimidation Campaign",u).
identity("Intimidation Campaign",b).
printed("Intimidation Campaign",type(enchantment)).
printed("Intimidation Campaign",color(u)).
printed("Intimidation Campaign",color(b)).
printed("Intimidation Campaign",ability(("Intimidation Campaign",1))).
ability(("Intimidation Campaign",1),triggered).
triggers(("Intimidation Campaign",1),enters(filter(self,anything))).
instruction(("Intimidation Campaign",1),1,game,might(life)).
instruction(("Intimidation Campaign",1),2,game,draw).
printed("Intimidation Campaign",ability(("Intimidation Campaign",2))).
ability(("Intimidation Campaign",2),triggered).
may_trigger(("Intimidation Campaign",2),targeted).
instruction(("Intimidation Campaign",2),1,self,might(presence)).
instruction(("Intimidation Campaign",2),1,game,might(cards)).

card("Intimidation Tactics").
legal("Intimidation Tactics").
mana_value("Intimidation Tactics",1).
cost_symbol("Intimidation Tactics",1,b).
identity("Intimidation Tactics",b).
printed("Intimidation Tactics",type(sorcery)).
printed("Intimidation Tactics",color(b)).
printed("Intimidation Tactics",keyword("cycling")).
printed("Intimidation Tactics",ability(("Intimidation Tactics",1))).
ability(("Intimidation Tactics",1),spell).
targeted(("Intimidation Tactics",1)).
target(("Intimidation Tactics",1),1,1,1,player(opponents)).
instruction(("Intimidation Tactics",1),1,game,might(cards)).
printed("Intimidation Tactics",ability(("Intimidation Tactics",2))).
ability(("Intimidation Tactics",2),activated).
cost(("Intimidation Tactics",2),give(discard,1,filter(self,anything))).
restriction(("Intimidation Tactics",2),elsewhere).

card("Intimidator Initiate").
legal("Intimidator Initiate").
printed_size("Intimidator Initiate",1,1).
mana_value("Intimidator Initiate",1).
cost_symbol("Intimidator Initiate",1,r).
identity("Intimidator Initiate",r).
printed("Intimidator Initiate",type(creature)).
printed("Intimidator Initiate",subtype(creature,"Goblin")).
printed("Intimidator Initiate",subtype(creature,"Shaman")).
printed("Intimidator Initiate",color(r)).
printed("Intimidator Initiate",ability(("Intimidator Initiate",1))).
ability(("Intimidator Initiate",1),triggered).
targeted(("Intimidator Initiate",1)).
triggers(("Intimidator Initiate",1),cast(everyone,filter(self,color(r)))).
target(("Intimidator Initiate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Into the Core").
legal("Into the Core").
mana_value("Into the Core",4).
cost_symbol("Into the Core",1,r).
cost_symbol("Into the Core",2,r).
identity("Into the Core",r).
printed("Into the Core",type(instant)).
printed("Into the Core",color(r)).
printed("Into the Core",ability(("Into the Core",1))).
ability(("Into the Core",1),spell).
targeted(("Into the Core",1)).
target(("Into the Core",1),1,2,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Into the Core",1),1,slot(1),move(exile)).

card("Into the Earthen Maw").
printed("Into the Earthen Maw",type(scheme)).
printed("Into the Earthen Maw",ability(("Into the Earthen Maw",1))).
ability(("Into the Earthen Maw",1),triggered).
targeted(("Into the Earthen Maw",1)).

card("Into the Fae Court").
legal("Into the Fae Court").
mana_value("Into the Fae Court",5).
cost_symbol("Into the Fae Court",1,u).
cost_symbol("Into the Fae Court",2,u).
identity("Into the Fae Court",u).
printed("Into the Fae Court",type(sorcery)).
printed("Into the Fae Court",color(u)).
printed("Into the Fae Court",ability(("Into the Fae Court",1))).
ability(("Into the Fae Court",1),spell).
instruction(("Into the Fae Court",1),1,game,draw).
instruction(("Into the Fae Court",1),2,game,might(newcomers)).

card("Into the Fire").
legal("Into the Fire").
mana_value("Into the Fire",3).
cost_symbol("Into the Fire",1,r).
identity("Into the Fire",r).
printed("Into the Fire",type(sorcery)).
printed("Into the Fire",color(r)).
printed("Into the Fire",ability(("Into the Fire",1))).
ability(("Into the Fire",1),spell).
instruction(("Into the Fire",1),1,all,might(damage)).
instruction(("Into the Fire",1),1,game,might(life)).
instruction(("Into the Fire",1),1,game,might(cards)).

card("Into the Flood Maw").
legal("Into the Flood Maw").
mana_value("Into the Flood Maw",1).
cost_symbol("Into the Flood Maw",1,u).
identity("Into the Flood Maw",u).
printed("Into the Flood Maw",type(instant)).
printed("Into the Flood Maw",color(u)).
printed("Into the Flood Maw",keyword("gift")).
printed("Into the Flood Maw",ability(("Into the Flood Maw",1))).
ability(("Into the Flood Maw",1),spell).
targeted(("Into the Flood Maw",1)).
target(("Into the Flood Maw",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("Into the Flood Maw",1),1,0,many,permanent(filter(battlefield(opponents),non(type(land))))).
target_limit(("Into the Flood Maw",1),1,uncounted).
instruction(("Into the Flood Maw",1),1,slot(1),might(presence)).
instruction(("Into the Flood Maw",1),1,game,might(cards)).

card("Into the Fray").
legal("Into the Fray").
mana_value("Into the Fray",1).
cost_symbol("Into the Fray",1,r).
identity("Into the Fray",r).
printed("Into the Fray",type(instant)).
printed("Into the Fray",subtype(instant,"Arcane")).
printed("Into the Fray",color(r)).
printed("Into the Fray",keyword("splice")).
printed("Into the Fray",ability(("Into the Fray",1))).
ability(("Into the Fray",1),spell).
targeted(("Into the Fray",1)).
target(("Into the Fray",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Into the Maw of Hell").
legal("Into the Maw of Hell").
mana_value("Into the Maw of Hell",6).
cost_symbol("Into the Maw of Hell",1,r).
cost_symbol("Into the Maw of Hell",2,r).
identity("Into the Maw of Hell",r).
printed("Into the Maw of Hell",type(sorcery)).
printed("Into the Maw of Hell",color(r)).
printed("Into the Maw of Hell",ability(("Into the Maw of Hell",1))).
ability(("Into the Maw of Hell",1),spell).
targeted(("Into the Maw of Hell",1)).
target(("Into the Maw of Hell",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
target(("Into the Maw of Hell",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Into the Maw of Hell",1),1,slot(1),move(destroy)).
instruction(("Into the Maw of Hell",1),2,slot(2),damage(13)).

card("Into the Night").
legal("Into the Night").
mana_value("Into the Night",4).
cost_symbol("Into the Night",1,r).
identity("Into the Night",r).
printed("Into the Night",type(sorcery)).
printed("Into the Night",color(r)).
printed("Into the Night",ability(("Into the Night",1))).
ability(("Into the Night",1),spell).
instruction(("Into the Night",1),1,future,might(anything)).

card("Into the North").
legal("Into the North").
mana_value("Into the North",2).
cost_symbol("Into the North",1,g).
identity("Into the North",g).
printed("Into the North",type(sorcery)).
printed("Into the North",color(g)).
printed("Into the North",ability(("Into the North",1))).
ability(("Into the North",1),spell).
instruction(("Into the North",1),1,future,might(anything)).

card("Into the Pit").
legal("Into the Pit").
mana_value("Into the Pit",3).
cost_symbol("Into the Pit",1,b).
identity("Into the Pit",b).
printed("Into the Pit",type(enchantment)).
printed("Into the Pit",color(b)).
printed("Into the Pit",ability(("Into the Pit",1))).
ability(("Into the Pit",1),static).
printed("Into the Pit",ability(("Into the Pit",2))).
ability(("Into the Pit",2),static).

card("Into the Roil").
legal("Into the Roil").
mana_value("Into the Roil",2).
cost_symbol("Into the Roil",1,u).
identity("Into the Roil",u).
printed("Into the Roil",type(instant)).
printed("Into the Roil",color(u)).
printed("Into the Roil",keyword("kicker")).
printed("Into the Roil",ability(("Into the Roil",1))).
ability(("Into the Roil",1),spell).
targeted(("Into the Roil",1)).
target(("Into the Roil",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Into the Roil",1),1,slot(1),move(bounce)).
instruction(("Into the Roil",1),2,game,draw).
guard(("Into the Roil",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Into the Story").
legal("Into the Story").
mana_value("Into the Story",7).
cost_symbol("Into the Story",1,u).
cost_symbol("Into the Story",2,u).
identity("Into the Story",u).
printed("Into the Story",type(instant)).
printed("Into the Story",color(u)).
printed("Into the Story",ability(("Into the Story",1))).
ability(("Into the Story",1),spell).
instruction(("Into the Story",1),1,game,draw).

card("Into the Time Vortex").
legal("Into the Time Vortex").
mana_value("Into the Time Vortex",5).
cost_symbol("Into the Time Vortex",1,r).
identity("Into the Time Vortex",r).
printed("Into the Time Vortex",type(sorcery)).
printed("Into the Time Vortex",color(r)).
printed("Into the Time Vortex",keyword("cascade")).
printed("Into the Time Vortex",keyword("rebound")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Into the Void").
legal("Into the Void").
mana_value("Into the Void",4).
cost_symbol("Into the Void",1,u).
identity("Into the Void",u).
printed("Into the Void",type(sorcery)).
printed("Into the Void",color(u)).
printed("Into the Void",ability(("Into the Void",1))).
ability(("Into the Void",1),spell).
targeted(("Into the Void",1)).
target(("Into the Void",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Into the Void",1),1,slot(1),move(bounce)).

card("Into the Wilds").
legal("Into the Wilds").
mana_value("Into the Wilds",4).
cost_symbol("Into the Wilds",1,g).
identity("Into the Wilds",g).
printed("Into the Wilds",type(enchantment)).
printed("Into the Wilds",color(g)).
printed("Into the Wilds",ability(("Into the Wilds",1))).
ability(("Into the Wilds",1),triggered).
may_trigger(("Into the Wilds",1),turn_begins(you)).
instruction(("Into the Wilds",1),1,future,might(anything)).

card("Into Thin Air").
legal("Into Thin Air").
mana_value("Into Thin Air",6).
cost_symbol("Into Thin Air",1,u).
identity("Into Thin Air",u).
printed("Into Thin Air",type(instant)).
printed("Into Thin Air",color(u)).
printed("Into Thin Air",keyword("affinity")).
printed("Into Thin Air",ability(("Into Thin Air",1))).
ability(("Into Thin Air",1),spell).
targeted(("Into Thin Air",1)).
target(("Into Thin Air",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Into Thin Air",1),1,slot(1),move(bounce)).

card("Intrepid Ace").
printed_size("Intrepid Ace",2,1).
mana_value("Intrepid Ace",1).
cost_symbol("Intrepid Ace",1,r).
identity("Intrepid Ace",r).
printed("Intrepid Ace",type(creature)).
printed("Intrepid Ace",subtype(creature,"Human")).
printed("Intrepid Ace",subtype(creature,"Pilot")).
printed("Intrepid Ace",color(r)).
printed("Intrepid Ace",ability(("Intrepid Ace",1))).
ability(("Intrepid Ace",1),static).
unmodelled(("Intrepid Ace",1),size,filter(self,anything)).

card("Intrepid Adversary").
legal("Intrepid Adversary").
printed_size("Intrepid Adversary",3,1).
mana_value("Intrepid Adversary",2).
cost_symbol("Intrepid Adversary",1,w).
identity("Intrepid Adversary",w).
printed("Intrepid Adversary",type(creature)).
printed("Intrepid Adversary",subtype(creature,"Human")).
printed("Intrepid Adversary",subtype(creature,"Scout")).
printed("Intrepid Adversary",color(w)).
printed("Intrepid Adversary",keyword("lifelink")).
printed("Intrepid Adversary",ability(("Intrepid Adversary",1))).
ability(("Intrepid Adversary",1),triggered).
triggers(("Intrepid Adversary",1),enters(filter(self,anything))).
instruction(("Intrepid Adversary",1),1,future,might(counters)).
printed("Intrepid Adversary",ability(("Intrepid Adversary",2))).
ability(("Intrepid Adversary",2),static).
continuous(("Intrepid Adversary",2),1,filter(battlefield(you),type(creature)),always).
change(("Intrepid Adversary",2),1,boost(total(counters("valor"),filter(self,anything)),total(counters("valor"),filter(self,anything)))).

card("Intrepid Hero").
legal("Intrepid Hero").
printed_size("Intrepid Hero",1,1).
mana_value("Intrepid Hero",3).
cost_symbol("Intrepid Hero",1,w).
identity("Intrepid Hero",w).
printed("Intrepid Hero",type(creature)).
printed("Intrepid Hero",subtype(creature,"Human")).
printed("Intrepid Hero",subtype(creature,"Soldier")).
printed("Intrepid Hero",color(w)).
printed("Intrepid Hero",ability(("Intrepid Hero",1))).
ability(("Intrepid Hero",1),activated).
tap_cost(("Intrepid Hero",1)).
targeted(("Intrepid Hero",1)).
target(("Intrepid Hero",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Intrepid Hero",1),1,slot(1),move(destroy)).

card("Intrepid Outlander").
legal("Intrepid Outlander").
printed_size("Intrepid Outlander",2,3).
mana_value("Intrepid Outlander",2).
cost_symbol("Intrepid Outlander",1,g).
identity("Intrepid Outlander",g).
printed("Intrepid Outlander",type(creature)).
printed("Intrepid Outlander",subtype(creature,"Orc")).
printed("Intrepid Outlander",subtype(creature,"Ranger")).
printed("Intrepid Outlander",color(g)).
printed("Intrepid Outlander",keyword("reach")).
printed("Intrepid Outlander",ability(("Intrepid Outlander",1))).
ability(("Intrepid Outlander",1),triggered).

card("Intrepid Paleontologist").
legal("Intrepid Paleontologist").
printed_size("Intrepid Paleontologist",2,2).
mana_value("Intrepid Paleontologist",2).
cost_symbol("Intrepid Paleontologist",1,g).
identity("Intrepid Paleontologist",g).
printed("Intrepid Paleontologist",type(creature)).
printed("Intrepid Paleontologist",subtype(creature,"Human")).
printed("Intrepid Paleontologist",subtype(creature,"Druid")).
printed("Intrepid Paleontologist",color(g)).
printed("Intrepid Paleontologist",ability(("Intrepid Paleontologist",1))).
ability(("Intrepid Paleontologist",1),activated).
tap_cost(("Intrepid Paleontologist",1)).
adds(("Intrepid Paleontologist",1),mana(any_color,1)).
instruction(("Intrepid Paleontologist",1),1,game,might(mana)).
printed("Intrepid Paleontologist",ability(("Intrepid Paleontologist",2))).
ability(("Intrepid Paleontologist",2),activated).
targeted(("Intrepid Paleontologist",2)).
target(("Intrepid Paleontologist",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Intrepid Paleontologist",2),1,slot(1),move(exile)).
printed("Intrepid Paleontologist",ability(("Intrepid Paleontologist",3))).
ability(("Intrepid Paleontologist",3),static).
governs(("Intrepid Paleontologist",3),unread(entering_counters),all,always).

card("Intrepid Provisioner").
legal("Intrepid Provisioner").
printed_size("Intrepid Provisioner",3,3).
mana_value("Intrepid Provisioner",4).
cost_symbol("Intrepid Provisioner",1,g).
identity("Intrepid Provisioner",g).
printed("Intrepid Provisioner",type(creature)).
printed("Intrepid Provisioner",subtype(creature,"Human")).
printed("Intrepid Provisioner",subtype(creature,"Scout")).
printed("Intrepid Provisioner",color(g)).
printed("Intrepid Provisioner",keyword("trample")).
printed("Intrepid Provisioner",ability(("Intrepid Provisioner",1))).
ability(("Intrepid Provisioner",1),triggered).
targeted(("Intrepid Provisioner",1)).
lasting(("Intrepid Provisioner",1)).
continuous(("Intrepid Provisioner",1),1,filter(target,anything),always).
change(("Intrepid Provisioner",1),1,boost(2,2)).
triggers(("Intrepid Provisioner",1),enters(filter(self,anything))).
target(("Intrepid Provisioner",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Human")))).
target_limit(("Intrepid Provisioner",1),1,not_source).
instruction(("Intrepid Provisioner",1),1,slot(1),boost(2,2)).

card("Intrepid Rabbit").
legal("Intrepid Rabbit").
printed_size("Intrepid Rabbit",3,2).
mana_value("Intrepid Rabbit",3).
cost_symbol("Intrepid Rabbit",1,w).
identity("Intrepid Rabbit",w).
printed("Intrepid Rabbit",type(creature)).
printed("Intrepid Rabbit",subtype(creature,"Rabbit")).
printed("Intrepid Rabbit",subtype(creature,"Soldier")).
printed("Intrepid Rabbit",color(w)).
printed("Intrepid Rabbit",keyword("offspring")).
printed("Intrepid Rabbit",ability(("Intrepid Rabbit",1))).
ability(("Intrepid Rabbit",1),triggered).
targeted(("Intrepid Rabbit",1)).
lasting(("Intrepid Rabbit",1)).
continuous(("Intrepid Rabbit",1),1,filter(target,anything),always).
change(("Intrepid Rabbit",1),1,boost(1,1)).
triggers(("Intrepid Rabbit",1),enters(filter(self,anything))).
target(("Intrepid Rabbit",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Intrepid Rabbit",1),1,slot(1),boost(1,1)).

card("Intrepid Rabbit Token").
true_name("Intrepid Rabbit Token","Intrepid Rabbit").
token_card("Intrepid Rabbit Token").
printed_size("Intrepid Rabbit Token",1,1).
mana_value("Intrepid Rabbit Token",3).
cost_symbol("Intrepid Rabbit Token",1,w).
printed("Intrepid Rabbit Token",type(creature)).
printed("Intrepid Rabbit Token",subtype(creature,"Rabbit")).
printed("Intrepid Rabbit Token",subtype(creature,"Soldier")).
printed("Intrepid Rabbit Token",color(w)).
printed("Intrepid Rabbit Token",ability(("Intrepid Rabbit Token",1))).
ability(("Intrepid Rabbit Token",1),triggered).
targeted(("Intrepid Rabbit Token",1)).
lasting(("Intrepid Rabbit Token",1)).
continuous(("Intrepid Rabbit Token",1),1,filter(target,anything),always).
change(("Intrepid Rabbit Token",1),1,boost(1,1)).
triggers(("Intrepid Rabbit Token",1),enters(filter(self,anything))).
target(("Intrepid Rabbit Token",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Intrepid Rabbit Token",1),1,slot(1),boost(1,1)).

card("Intrepid Stablemaster").
legal("Intrepid Stablemaster").
printed_size("Intrepid Stablemaster",2,2).
mana_value("Intrepid Stablemaster",2).
cost_symbol("Intrepid Stablemaster",1,g).
identity("Intrepid Stablemaster",g).
printed("Intrepid Stablemaster",type(creature)).
printed("Intrepid Stablemaster",subtype(creature,"Human")).
printed("Intrepid Stablemaster",subtype(creature,"Scout")).
printed("Intrepid Stablemaster",color(g)).
printed("Intrepid Stablemaster",keyword("reach")).
printed("Intrepid Stablemaster",ability(("Intrepid Stablemaster",1))).
ability(("Intrepid Stablemaster",1),activated).
tap_cost(("Intrepid Stablemaster",1)).
adds(("Intrepid Stablemaster",1),mana(g,1)).
instruction(("Intrepid Stablemaster",1),1,game,might(mana)).
printed("Intrepid Stablemaster",ability(("Intrepid Stablemaster",2))).
ability(("Intrepid Stablemaster",2),activated).
tap_cost(("Intrepid Stablemaster",2)).
adds(("Intrepid Stablemaster",2),mana(any_color,2)).
spending(("Intrepid Stablemaster",2),only_to(cast(either(subtype(creature,"Mount"),subtype(artifact,"Vehicle"))))).
instruction(("Intrepid Stablemaster",2),1,game,might(mana)).

card("Intrepid Tenderfoot").
legal("Intrepid Tenderfoot").
printed_size("Intrepid Tenderfoot",2,2).
mana_value("Intrepid Tenderfoot",2).
cost_symbol("Intrepid Tenderfoot",1,g).
identity("Intrepid Tenderfoot",g).
printed("Intrepid Tenderfoot",type(creature)).
printed("Intrepid Tenderfoot",subtype(creature,"Insect")).
printed("Intrepid Tenderfoot",subtype(creature,"Citizen")).
printed("Intrepid Tenderfoot",color(g)).
printed("Intrepid Tenderfoot",ability(("Intrepid Tenderfoot",1))).
ability(("Intrepid Tenderfoot",1),activated).
instruction(("Intrepid Tenderfoot",1),1,self,put("+1/+1",1)).

card("Intrepid Trufflesnout").
legal("Intrepid Trufflesnout").
printed_size("Intrepid Trufflesnout",3,1).
mana_value("Intrepid Trufflesnout",2).
cost_symbol("Intrepid Trufflesnout",1,g).
identity("Intrepid Trufflesnout",g).
printed("Intrepid Trufflesnout",type(creature)).
printed("Intrepid Trufflesnout",subtype(creature,"Boar")).
printed("Intrepid Trufflesnout",color(g)).
printed("Intrepid Trufflesnout",ability(("Intrepid Trufflesnout",1))).
ability(("Intrepid Trufflesnout",1),triggered).
face_of("Intrepid Trufflesnout","Intrepid Trufflesnout // Go Hog Wild",1).

card("Introduction to Annihilation").
legal("Introduction to Annihilation").
mana_value("Introduction to Annihilation",5).
printed("Introduction to Annihilation",type(sorcery)).
printed("Introduction to Annihilation",subtype(instant,"Lesson")).
printed("Introduction to Annihilation",ability(("Introduction to Annihilation",1))).
ability(("Introduction to Annihilation",1),spell).
targeted(("Introduction to Annihilation",1)).
target(("Introduction to Annihilation",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Introduction to Annihilation",1),1,slot(1),move(exile)).
instruction(("Introduction to Annihilation",1),2,game,might(cards)).

card("Introduction to Prophecy").
legal("Introduction to Prophecy").
mana_value("Introduction to Prophecy",3).
printed("Introduction to Prophecy",type(sorcery)).
printed("Introduction to Prophecy",subtype(instant,"Lesson")).
printed("Introduction to Prophecy",ability(("Introduction to Prophecy",1))).
ability(("Introduction to Prophecy",1),spell).
instruction(("Introduction to Prophecy",1),1,game,draw).

card("Introductions Are in Order").
printed("Introductions Are in Order",type(scheme)).
printed("Introductions Are in Order",ability(("Introductions Are in Order",1))).
ability(("Introductions Are in Order",1),triggered).

card("Intrude on the Mind").
legal("Intrude on the Mind").
mana_value("Intrude on the Mind",5).
cost_symbol("Intrude on the Mind",1,u).
cost_symbol("Intrude on the Mind",2,u).
identity("Intrude on the Mind",u).
printed("Intrude on the Mind",type(instant)).
printed("Intrude on the Mind",color(u)).
printed("Intrude on the Mind",ability(("Intrude on the Mind",1))).
ability(("Intrude on the Mind",1),spell).
instruction(("Intrude on the Mind",1),1,game,might(cards)).
instruction(("Intrude on the Mind",1),1,self,might(counters)).
instruction(("Intrude on the Mind",1),1,game,might(newcomers)).

card("Intruder Alarm").
legal("Intruder Alarm").
mana_value("Intruder Alarm",3).
cost_symbol("Intruder Alarm",1,u).
identity("Intruder Alarm",u).
printed("Intruder Alarm",type(enchantment)).
printed("Intruder Alarm",color(u)).
printed("Intruder Alarm",ability(("Intruder Alarm",1))).
ability(("Intruder Alarm",1),static).
governs(("Intruder Alarm",1),stays_tapped,filter(battlefield(everyone),type(creature)),always).
printed("Intruder Alarm",ability(("Intruder Alarm",2))).
ability(("Intruder Alarm",2),triggered).
triggers(("Intruder Alarm",2),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Intruder Alarm",2),1,each(filter(battlefield(everyone),type(creature))),untap).

card("Intruder's Inquisition").
mana_value("Intruder's Inquisition",2).
cost_symbol("Intruder's Inquisition",1,b).
cost_symbol("Intruder's Inquisition",2,r).
identity("Intruder's Inquisition",b).
identity("Intruder's Inquisition",r).
printed("Intruder's Inquisition",type(sorcery)).
printed("Intruder's Inquisition",color(b)).
printed("Intruder's Inquisition",color(r)).
printed("Intruder's Inquisition",ability(("Intruder's Inquisition",1))).
ability(("Intruder's Inquisition",1),spell).
targeted(("Intruder's Inquisition",1)).
target(("Intruder's Inquisition",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Intruder's Inquisition",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Intruder's Inquisition",1),1,slot(1),might(damage)).
instruction(("Intruder's Inquisition",1),1,slot(2),might(damage)).
instruction(("Intruder's Inquisition",1),1,game,might(life)).
instruction(("Intruder's Inquisition",1),1,game,might(cards)).

card("Intruding Soulrager").
legal("Intruding Soulrager").
printed_size("Intruding Soulrager",2,2).
mana_value("Intruding Soulrager",2).
cost_symbol("Intruding Soulrager",1,u).
cost_symbol("Intruding Soulrager",2,r).
identity("Intruding Soulrager",u).
identity("Intruding Soulrager",r).
printed("Intruding Soulrager",type(creature)).
printed("Intruding Soulrager",subtype(creature,"Spirit")).
printed("Intruding Soulrager",color(u)).
printed("Intruding Soulrager",color(r)).
printed("Intruding Soulrager",keyword("vigilance")).
printed("Intruding Soulrager",ability(("Intruding Soulrager",1))).
ability(("Intruding Soulrager",1),activated).
tap_cost(("Intruding Soulrager",1)).
cost(("Intruding Soulrager",1),give(sacrifice,1,filter(battlefield(everyone),subtype(enchantment,"Room")))).
instruction(("Intruding Soulrager",1),1,players(opponents),damage(2)).
instruction(("Intruding Soulrager",1),2,game,draw).

card("Intrusive Packbeast").
legal("Intrusive Packbeast").
printed_size("Intrusive Packbeast",3,3).
mana_value("Intrusive Packbeast",5).
cost_symbol("Intrusive Packbeast",1,w).
identity("Intrusive Packbeast",w).
printed("Intrusive Packbeast",type(creature)).
printed("Intrusive Packbeast",subtype(creature,"Beast")).
printed("Intrusive Packbeast",color(w)).
printed("Intrusive Packbeast",keyword("vigilance")).
printed("Intrusive Packbeast",ability(("Intrusive Packbeast",1))).
ability(("Intrusive Packbeast",1),triggered).
targeted(("Intrusive Packbeast",1)).
triggers(("Intrusive Packbeast",1),enters(filter(self,anything))).
target(("Intrusive Packbeast",1),1,0,2,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Intrusive Packbeast",1),1,slot(1),tap).

card("Intuition").
legal("Intuition").
mana_value("Intuition",3).
cost_symbol("Intuition",1,u).
identity("Intuition",u).
printed("Intuition",type(instant)).
printed("Intuition",color(u)).
printed("Intuition",ability(("Intuition",1))).
ability(("Intuition",1),spell).
targeted(("Intuition",1)).
target(("Intuition",1),1,1,1,player(opponents)).
instruction(("Intuition",1),1,game,might(cards)).

card("Inundate").
legal("Inundate").
mana_value("Inundate",6).
cost_symbol("Inundate",1,u).
cost_symbol("Inundate",2,u).
cost_symbol("Inundate",3,u).
identity("Inundate",u).
printed("Inundate",type(sorcery)).
printed("Inundate",color(u)).
printed("Inundate",ability(("Inundate",1))).
ability(("Inundate",1),spell).
instruction(("Inundate",1),1,each(filter(battlefield(everyone),both(non(color(u)),type(creature)))),move(bounce)).

card("Inundated Archive").
legal("Inundated Archive").
identity("Inundated Archive",u).
identity("Inundated Archive",b).
printed("Inundated Archive",type(land)).
printed("Inundated Archive",ability(("Inundated Archive",1))).
ability(("Inundated Archive",1),static).
on_entering(("Inundated Archive",1)).
instruction(("Inundated Archive",1),1,self,tap).
printed("Inundated Archive",ability(("Inundated Archive",2))).
ability(("Inundated Archive",2),activated).
tap_cost(("Inundated Archive",2)).
adds(("Inundated Archive",2),mana(or(u,b),1)).
instruction(("Inundated Archive",2),1,game,might(mana)).
face_of("Inundated Archive","Waterlogged Teachings // Inundated Archive",2).

card("Invade the City").
legal("Invade the City").
mana_value("Invade the City",3).
cost_symbol("Invade the City",1,u).
cost_symbol("Invade the City",2,r).
identity("Invade the City",u).
identity("Invade the City",r).
printed("Invade the City",type(sorcery)).
printed("Invade the City",color(u)).
printed("Invade the City",color(r)).
printed("Invade the City",ability(("Invade the City",1))).
ability(("Invade the City",1),spell).
lasting(("Invade the City",1)).
continuous(("Invade the City",1),1,filter(target,anything),always).
change(("Invade the City",1),1,add(subtype(creature,"Zombie"))).
instruction(("Invade the City",1),1,all,might(counters)).
instruction(("Invade the City",1),1,game,might(newcomers)).

card("Invader Parasite").
legal("Invader Parasite").
printed_size("Invader Parasite",3,2).
mana_value("Invader Parasite",5).
cost_symbol("Invader Parasite",1,r).
cost_symbol("Invader Parasite",2,r).
identity("Invader Parasite",r).
printed("Invader Parasite",type(creature)).
printed("Invader Parasite",subtype(creature,"Phyrexian")).
printed("Invader Parasite",subtype(creature,"Insect")).
printed("Invader Parasite",color(r)).
printed("Invader Parasite",ability(("Invader Parasite",1))).
ability(("Invader Parasite",1),triggered).
targeted(("Invader Parasite",1)).
triggers(("Invader Parasite",1),enters(filter(self,anything))).
target(("Invader Parasite",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Invader Parasite",1),1,slot(1),move(exile)).
printed("Invader Parasite",ability(("Invader Parasite",2))).
ability(("Invader Parasite",2),triggered).
may_trigger(("Invader Parasite",2),enters(filter(battlefield(opponents),type(land)))).
may_trigger(("Invader Parasite",2),leaves(filter(battlefield(opponents),type(land)))).
instruction(("Invader Parasite",2),1,self,might(damage)).
instruction(("Invader Parasite",2),1,game,might(life)).

card("Invading Manticore").
legal("Invading Manticore").
printed_size("Invading Manticore",4,5).
mana_value("Invading Manticore",6).
cost_symbol("Invading Manticore",1,r).
identity("Invading Manticore",r).
printed("Invading Manticore",type(creature)).
printed("Invading Manticore",subtype(creature,"Zombie")).
printed("Invading Manticore",subtype(creature,"Manticore")).
printed("Invading Manticore",color(r)).
printed("Invading Manticore",ability(("Invading Manticore",1))).
ability(("Invading Manticore",1),triggered).
lasting(("Invading Manticore",1)).
continuous(("Invading Manticore",1),1,filter(target,anything),always).
change(("Invading Manticore",1),1,add(subtype(creature,"Zombie"))).
triggers(("Invading Manticore",1),enters(filter(self,anything))).
instruction(("Invading Manticore",1),1,all,might(counters)).
instruction(("Invading Manticore",1),1,game,might(newcomers)).

card("Invasion of Alara").
legal("Invasion of Alara").
mana_value("Invasion of Alara",5).
cost_symbol("Invasion of Alara",1,w).
cost_symbol("Invasion of Alara",2,u).
cost_symbol("Invasion of Alara",3,b).
cost_symbol("Invasion of Alara",4,r).
cost_symbol("Invasion of Alara",5,g).
identity("Invasion of Alara",w).
identity("Invasion of Alara",u).
identity("Invasion of Alara",b).
identity("Invasion of Alara",r).
identity("Invasion of Alara",g).
printed("Invasion of Alara",type(battle)).
printed("Invasion of Alara",subtype(battle,"Siege")).
printed("Invasion of Alara",color(w)).
printed("Invasion of Alara",color(u)).
printed("Invasion of Alara",color(b)).
printed("Invasion of Alara",color(r)).
printed("Invasion of Alara",color(g)).
printed("Invasion of Alara",ability(("Invasion of Alara",1))).
ability(("Invasion of Alara",1),triggered).
triggers(("Invasion of Alara",1),enters(filter(self,anything))).
instruction(("Invasion of Alara",1),1,game,might(cards)).
starts_with("Invasion of Alara","defense",7).
face_of("Invasion of Alara","Invasion of Alara // Awaken the Maelstrom",1).

card("Invasion of Amonkhet").
legal("Invasion of Amonkhet").
mana_value("Invasion of Amonkhet",3).
cost_symbol("Invasion of Amonkhet",1,u).
cost_symbol("Invasion of Amonkhet",2,b).
identity("Invasion of Amonkhet",u).
identity("Invasion of Amonkhet",b).
printed("Invasion of Amonkhet",type(battle)).
printed("Invasion of Amonkhet",subtype(battle,"Siege")).
printed("Invasion of Amonkhet",color(u)).
printed("Invasion of Amonkhet",color(b)).
printed("Invasion of Amonkhet",ability(("Invasion of Amonkhet",1))).
ability(("Invasion of Amonkhet",1),triggered).
triggers(("Invasion of Amonkhet",1),enters(filter(self,anything))).
instruction(("Invasion of Amonkhet",1),1,game,might(cards)).
instruction(("Invasion of Amonkhet",1),2,game,draw).
starts_with("Invasion of Amonkhet","defense",4).
face_of("Invasion of Amonkhet","Invasion of Amonkhet // Lazotep Convert",1).

card("Invasion of Arcavios").
legal("Invasion of Arcavios").
mana_value("Invasion of Arcavios",5).
cost_symbol("Invasion of Arcavios",1,u).
cost_symbol("Invasion of Arcavios",2,u).
identity("Invasion of Arcavios",u).
printed("Invasion of Arcavios",type(battle)).
printed("Invasion of Arcavios",subtype(battle,"Siege")).
printed("Invasion of Arcavios",color(u)).
printed("Invasion of Arcavios",ability(("Invasion of Arcavios",1))).
ability(("Invasion of Arcavios",1),triggered).
may_trigger(("Invasion of Arcavios",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Invasion of Arcavios",1),cards).
may_trigger(("Invasion of Arcavios",1),effect).
starts_with("Invasion of Arcavios","defense",7).
face_of("Invasion of Arcavios","Invasion of Arcavios // Invocation of the Founders",1).

card("Invasion of Azgol").
legal("Invasion of Azgol").
mana_value("Invasion of Azgol",2).
cost_symbol("Invasion of Azgol",1,b).
cost_symbol("Invasion of Azgol",2,r).
identity("Invasion of Azgol",b).
identity("Invasion of Azgol",r).
printed("Invasion of Azgol",type(battle)).
printed("Invasion of Azgol",subtype(battle,"Siege")).
printed("Invasion of Azgol",color(b)).
printed("Invasion of Azgol",color(r)).
printed("Invasion of Azgol",ability(("Invasion of Azgol",1))).
ability(("Invasion of Azgol",1),triggered).
targeted(("Invasion of Azgol",1)).
triggers(("Invasion of Azgol",1),enters(filter(self,anything))).
target(("Invasion of Azgol",1),1,1,1,player(everyone)).
instruction(("Invasion of Azgol",1),1,all,might(presence)).
instruction(("Invasion of Azgol",1),1,game,might(cards)).
instruction(("Invasion of Azgol",1),1,game,might(life)).
starts_with("Invasion of Azgol","defense",4).
face_of("Invasion of Azgol","Invasion of Azgol // Ashen Reaper",1).

card("Invasion of Belenon").
legal("Invasion of Belenon").
mana_value("Invasion of Belenon",3).
cost_symbol("Invasion of Belenon",1,w).
identity("Invasion of Belenon",w).
printed("Invasion of Belenon",type(battle)).
printed("Invasion of Belenon",subtype(battle,"Siege")).
printed("Invasion of Belenon",color(w)).
printed("Invasion of Belenon",ability(("Invasion of Belenon",1))).
ability(("Invasion of Belenon",1),triggered).
triggers(("Invasion of Belenon",1),enters(filter(self,anything))).
instruction(("Invasion of Belenon",1),1,game,might(newcomers)).
starts_with("Invasion of Belenon","defense",5).
face_of("Invasion of Belenon","Invasion of Belenon // Belenon War Anthem",1).

card("Invasion of Dominaria").
legal("Invasion of Dominaria").
mana_value("Invasion of Dominaria",3).
cost_symbol("Invasion of Dominaria",1,w).
identity("Invasion of Dominaria",w).
printed("Invasion of Dominaria",type(battle)).
printed("Invasion of Dominaria",subtype(battle,"Siege")).
printed("Invasion of Dominaria",color(w)).
printed("Invasion of Dominaria",ability(("Invasion of Dominaria",1))).
ability(("Invasion of Dominaria",1),triggered).
triggers(("Invasion of Dominaria",1),enters(filter(self,anything))).
instruction(("Invasion of Dominaria",1),1,players(you),gain_life(4)).
instruction(("Invasion of Dominaria",1),2,game,draw).
starts_with("Invasion of Dominaria","defense",5).
face_of("Invasion of Dominaria","Invasion of Dominaria // Serra Faithkeeper",1).

card("Invasion of Eldraine").
legal("Invasion of Eldraine").
mana_value("Invasion of Eldraine",4).
cost_symbol("Invasion of Eldraine",1,b).
identity("Invasion of Eldraine",b).
printed("Invasion of Eldraine",type(battle)).
printed("Invasion of Eldraine",subtype(battle,"Siege")).
printed("Invasion of Eldraine",color(b)).
printed("Invasion of Eldraine",ability(("Invasion of Eldraine",1))).
ability(("Invasion of Eldraine",1),triggered).
targeted(("Invasion of Eldraine",1)).
triggers(("Invasion of Eldraine",1),enters(filter(self,anything))).
target(("Invasion of Eldraine",1),1,1,1,player(opponents)).
instruction(("Invasion of Eldraine",1),1,game,might(cards)).
starts_with("Invasion of Eldraine","defense",4).
face_of("Invasion of Eldraine","Invasion of Eldraine // Prickle Faeries",1).

card("Invasion of Ergamon").
legal("Invasion of Ergamon").
mana_value("Invasion of Ergamon",2).
cost_symbol("Invasion of Ergamon",1,r).
cost_symbol("Invasion of Ergamon",2,g).
identity("Invasion of Ergamon",r).
identity("Invasion of Ergamon",g).
printed("Invasion of Ergamon",type(battle)).
printed("Invasion of Ergamon",subtype(battle,"Siege")).
printed("Invasion of Ergamon",color(r)).
printed("Invasion of Ergamon",color(g)).
printed("Invasion of Ergamon",ability(("Invasion of Ergamon",1))).
ability(("Invasion of Ergamon",1),triggered).
triggers(("Invasion of Ergamon",1),enters(filter(self,anything))).
instruction(("Invasion of Ergamon",1),1,game,might(newcomers)).
instruction(("Invasion of Ergamon",1),1,game,might(cards)).
starts_with("Invasion of Ergamon","defense",5).
face_of("Invasion of Ergamon","Invasion of Ergamon // Truga Cliffcharger",1).

card("Invasion of Fiora").
legal("Invasion of Fiora").
mana_value("Invasion of Fiora",6).
cost_symbol("Invasion of Fiora",1,b).
cost_symbol("Invasion of Fiora",2,b).
identity("Invasion of Fiora",b).
printed("Invasion of Fiora",type(battle)).
printed("Invasion of Fiora",subtype(battle,"Siege")).
printed("Invasion of Fiora",color(b)).
printed("Invasion of Fiora",ability(("Invasion of Fiora",1))).
ability(("Invasion of Fiora",1),triggered).
triggers(("Invasion of Fiora",1),enters(filter(self,anything))).
instruction(("Invasion of Fiora",1),1,all,might(presence)).
instruction(("Invasion of Fiora",1),1,game,might(cards)).
starts_with("Invasion of Fiora","defense",4).
face_of("Invasion of Fiora","Invasion of Fiora // Marchesa, Resolute Monarch",1).

card("Invasion of Gobakhan").
legal("Invasion of Gobakhan").
mana_value("Invasion of Gobakhan",2).
cost_symbol("Invasion of Gobakhan",1,w).
identity("Invasion of Gobakhan",w).
printed("Invasion of Gobakhan",type(battle)).
printed("Invasion of Gobakhan",subtype(battle,"Siege")).
printed("Invasion of Gobakhan",color(w)).
printed("Invasion of Gobakhan",ability(("Invasion of Gobakhan",1))).
ability(("Invasion of Gobakhan",1),triggered).
targeted(("Invasion of Gobakhan",1)).
triggers(("Invasion of Gobakhan",1),enters(filter(self,anything))).
target(("Invasion of Gobakhan",1),1,1,1,player(opponents)).
instruction(("Invasion of Gobakhan",1),1,game,might(cards)).
starts_with("Invasion of Gobakhan","defense",3).
face_of("Invasion of Gobakhan","Invasion of Gobakhan // Lightshield Array",1).

card("Invasion of Ikoria").
legal("Invasion of Ikoria").
mana_value("Invasion of Ikoria",2).
cost_symbol("Invasion of Ikoria",1,g).
cost_symbol("Invasion of Ikoria",2,g).
identity("Invasion of Ikoria",g).
printed("Invasion of Ikoria",type(battle)).
printed("Invasion of Ikoria",subtype(battle,"Siege")).
printed("Invasion of Ikoria",color(g)).
printed("Invasion of Ikoria",ability(("Invasion of Ikoria",1))).
ability(("Invasion of Ikoria",1),triggered).
triggers(("Invasion of Ikoria",1),enters(filter(self,anything))).
instruction(("Invasion of Ikoria",1),1,future,might(anything)).
x_symbols("Invasion of Ikoria",1).
starts_with("Invasion of Ikoria","defense",6).
face_of("Invasion of Ikoria","Invasion of Ikoria // Zilortha, Apex of Ikoria",1).

card("Invasion of Innistrad").
legal("Invasion of Innistrad").
mana_value("Invasion of Innistrad",4).
cost_symbol("Invasion of Innistrad",1,b).
cost_symbol("Invasion of Innistrad",2,b).
identity("Invasion of Innistrad",b).
printed("Invasion of Innistrad",type(battle)).
printed("Invasion of Innistrad",subtype(battle,"Siege")).
printed("Invasion of Innistrad",color(b)).
printed("Invasion of Innistrad",keyword("flash")).
printed("Invasion of Innistrad",ability(("Invasion of Innistrad",1))).
ability(("Invasion of Innistrad",1),triggered).
targeted(("Invasion of Innistrad",1)).
lasting(("Invasion of Innistrad",1)).
continuous(("Invasion of Innistrad",1),1,filter(target,anything),always).
change(("Invasion of Innistrad",1),1,boost(-13,-13)).
triggers(("Invasion of Innistrad",1),enters(filter(self,anything))).
target(("Invasion of Innistrad",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Invasion of Innistrad",1),1,slot(1),boost(-13,-13)).
starts_with("Invasion of Innistrad","defense",5).
face_of("Invasion of Innistrad","Invasion of Innistrad // Deluge of the Dead",1).

card("Invasion of Ixalan").
legal("Invasion of Ixalan").
mana_value("Invasion of Ixalan",2).
cost_symbol("Invasion of Ixalan",1,g).
identity("Invasion of Ixalan",g).
printed("Invasion of Ixalan",type(battle)).
printed("Invasion of Ixalan",subtype(battle,"Siege")).
printed("Invasion of Ixalan",color(g)).
printed("Invasion of Ixalan",ability(("Invasion of Ixalan",1))).
ability(("Invasion of Ixalan",1),triggered).
triggers(("Invasion of Ixalan",1),enters(filter(self,anything))).
instruction(("Invasion of Ixalan",1),1,game,might(cards)).
starts_with("Invasion of Ixalan","defense",4).
face_of("Invasion of Ixalan","Invasion of Ixalan // Belligerent Regisaur",1).

card("Invasion of Kaladesh").
legal("Invasion of Kaladesh").
mana_value("Invasion of Kaladesh",2).
cost_symbol("Invasion of Kaladesh",1,u).
cost_symbol("Invasion of Kaladesh",2,r).
identity("Invasion of Kaladesh",u).
identity("Invasion of Kaladesh",r).
printed("Invasion of Kaladesh",type(battle)).
printed("Invasion of Kaladesh",subtype(battle,"Siege")).
printed("Invasion of Kaladesh",color(u)).
printed("Invasion of Kaladesh",color(r)).
printed("Invasion of Kaladesh",ability(("Invasion of Kaladesh",1))).
ability(("Invasion of Kaladesh",1),triggered).
triggers(("Invasion of Kaladesh",1),enters(filter(self,anything))).
instruction(("Invasion of Kaladesh",1),1,game,might(newcomers)).
starts_with("Invasion of Kaladesh","defense",4).
face_of("Invasion of Kaladesh","Invasion of Kaladesh // Aetherwing, Golden-Scale Flagship",1).

card("Invasion of Kaldheim").
legal("Invasion of Kaldheim").
mana_value("Invasion of Kaldheim",4).
cost_symbol("Invasion of Kaldheim",1,r).
identity("Invasion of Kaldheim",r).
printed("Invasion of Kaldheim",type(battle)).
printed("Invasion of Kaldheim",subtype(battle,"Siege")).
printed("Invasion of Kaldheim",color(r)).
printed("Invasion of Kaldheim",ability(("Invasion of Kaldheim",1))).
ability(("Invasion of Kaldheim",1),triggered).
triggers(("Invasion of Kaldheim",1),enters(filter(self,anything))).
instruction(("Invasion of Kaldheim",1),1,game,might(cards)).
starts_with("Invasion of Kaldheim","defense",4).
face_of("Invasion of Kaldheim","Invasion of Kaldheim // Pyre of the World Tree",1).

card("Invasion of Kamigawa").
legal("Invasion of Kamigawa").
mana_value("Invasion of Kamigawa",4).
cost_symbol("Invasion of Kamigawa",1,u).
identity("Invasion of Kamigawa",u).
printed("Invasion of Kamigawa",type(battle)).
printed("Invasion of Kamigawa",subtype(battle,"Siege")).
printed("Invasion of Kamigawa",color(u)).
printed("Invasion of Kamigawa",ability(("Invasion of Kamigawa",1))).
ability(("Invasion of Kamigawa",1),triggered).
targeted(("Invasion of Kamigawa",1)).
triggers(("Invasion of Kamigawa",1),enters(filter(self,anything))).
target(("Invasion of Kamigawa",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Invasion of Kamigawa",1),1,slot(1),tap).
instruction(("Invasion of Kamigawa",1),2,slot(1),put("stun",1)).
starts_with("Invasion of Kamigawa","defense",4).
face_of("Invasion of Kamigawa","Invasion of Kamigawa // Rooftop Saboteurs",1).

card("Invasion of Karsus").
legal("Invasion of Karsus").
mana_value("Invasion of Karsus",4).
cost_symbol("Invasion of Karsus",1,r).
cost_symbol("Invasion of Karsus",2,r).
identity("Invasion of Karsus",r).
printed("Invasion of Karsus",type(battle)).
printed("Invasion of Karsus",subtype(battle,"Siege")).
printed("Invasion of Karsus",color(r)).
printed("Invasion of Karsus",ability(("Invasion of Karsus",1))).
ability(("Invasion of Karsus",1),triggered).
triggers(("Invasion of Karsus",1),enters(filter(self,anything))).
instruction(("Invasion of Karsus",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
instruction(("Invasion of Karsus",1),1,each(filter(battlefield(everyone),type(planeswalker))),damage(3)).
starts_with("Invasion of Karsus","defense",4).
face_of("Invasion of Karsus","Invasion of Karsus // Refraction Elemental",1).

card("Invasion of Kylem").
legal("Invasion of Kylem").
mana_value("Invasion of Kylem",4).
cost_symbol("Invasion of Kylem",1,r).
cost_symbol("Invasion of Kylem",2,w).
identity("Invasion of Kylem",w).
identity("Invasion of Kylem",r).
printed("Invasion of Kylem",type(battle)).
printed("Invasion of Kylem",subtype(battle,"Siege")).
printed("Invasion of Kylem",color(w)).
printed("Invasion of Kylem",color(r)).
printed("Invasion of Kylem",ability(("Invasion of Kylem",1))).
ability(("Invasion of Kylem",1),triggered).
targeted(("Invasion of Kylem",1)).
lasting(("Invasion of Kylem",1)).
continuous(("Invasion of Kylem",1),1,filter(target,anything),always).
change(("Invasion of Kylem",1),1,boost(2,0)).
change(("Invasion of Kylem",1),1,add(keyword("vigilance"))).
change(("Invasion of Kylem",1),1,add(keyword("haste"))).
triggers(("Invasion of Kylem",1),enters(filter(self,anything))).
target(("Invasion of Kylem",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Invasion of Kylem",1),1,slot(1),boost(2,0)).
instruction(("Invasion of Kylem",1),1,slot(1),grant("vigilance")).
instruction(("Invasion of Kylem",1),1,slot(1),grant("haste")).
starts_with("Invasion of Kylem","defense",5).
face_of("Invasion of Kylem","Invasion of Kylem // Valor's Reach Tag Team",1).

card("Invasion of Lorwyn").
legal("Invasion of Lorwyn").
mana_value("Invasion of Lorwyn",6).
cost_symbol("Invasion of Lorwyn",1,b).
cost_symbol("Invasion of Lorwyn",2,g).
identity("Invasion of Lorwyn",b).
identity("Invasion of Lorwyn",g).
printed("Invasion of Lorwyn",type(battle)).
printed("Invasion of Lorwyn",subtype(battle,"Siege")).
printed("Invasion of Lorwyn",color(b)).
printed("Invasion of Lorwyn",color(g)).
printed("Invasion of Lorwyn",ability(("Invasion of Lorwyn",1))).
ability(("Invasion of Lorwyn",1),triggered).
targeted(("Invasion of Lorwyn",1)).
triggers(("Invasion of Lorwyn",1),enters(filter(self,anything))).
target(("Invasion of Lorwyn",1),1,1,1,roughly(permanent(filter(battlefield(opponents),both(non(subtype(creature,"Elf")),type(creature)))))).
instruction(("Invasion of Lorwyn",1),1,slot(1),might(presence)).
instruction(("Invasion of Lorwyn",1),1,game,might(cards)).
starts_with("Invasion of Lorwyn","defense",5).
face_of("Invasion of Lorwyn","Invasion of Lorwyn // Winnowing Forces",1).

card("Invasion of Mercadia").
legal("Invasion of Mercadia").
mana_value("Invasion of Mercadia",2).
cost_symbol("Invasion of Mercadia",1,r).
identity("Invasion of Mercadia",r).
printed("Invasion of Mercadia",type(battle)).
printed("Invasion of Mercadia",subtype(battle,"Siege")).
printed("Invasion of Mercadia",color(r)).
printed("Invasion of Mercadia",ability(("Invasion of Mercadia",1))).
ability(("Invasion of Mercadia",1),triggered).
triggers(("Invasion of Mercadia",1),enters(filter(self,anything))).
instruction(("Invasion of Mercadia",1),1,game,might(cards)).
starts_with("Invasion of Mercadia","defense",4).
face_of("Invasion of Mercadia","Invasion of Mercadia // Kyren Flamewright",1).

card("Invasion of Moag").
legal("Invasion of Moag").
mana_value("Invasion of Moag",4).
cost_symbol("Invasion of Moag",1,g).
cost_symbol("Invasion of Moag",2,w).
identity("Invasion of Moag",w).
identity("Invasion of Moag",g).
printed("Invasion of Moag",type(battle)).
printed("Invasion of Moag",subtype(battle,"Siege")).
printed("Invasion of Moag",color(w)).
printed("Invasion of Moag",color(g)).
printed("Invasion of Moag",ability(("Invasion of Moag",1))).
ability(("Invasion of Moag",1),triggered).
triggers(("Invasion of Moag",1),enters(filter(self,anything))).
instruction(("Invasion of Moag",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
starts_with("Invasion of Moag","defense",5).
face_of("Invasion of Moag","Invasion of Moag // Bloomwielder Dryads",1).

card("Invasion of Muraganda").
legal("Invasion of Muraganda").
mana_value("Invasion of Muraganda",5).
cost_symbol("Invasion of Muraganda",1,g).
identity("Invasion of Muraganda",g).
printed("Invasion of Muraganda",type(battle)).
printed("Invasion of Muraganda",subtype(battle,"Siege")).
printed("Invasion of Muraganda",color(g)).
printed("Invasion of Muraganda",ability(("Invasion of Muraganda",1))).
ability(("Invasion of Muraganda",1),triggered).
targeted(("Invasion of Muraganda",1)).
triggers(("Invasion of Muraganda",1),enters(filter(self,anything))).
target(("Invasion of Muraganda",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Invasion of Muraganda",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Invasion of Muraganda",1),1,slot(1),put("+1/+1",1)).
instruction(("Invasion of Muraganda",1),2,slot(2),might(presence)).
instruction(("Invasion of Muraganda",1),2,slot(1),might(presence)).
instruction(("Invasion of Muraganda",1),2,game,might(cards)).
starts_with("Invasion of Muraganda","defense",6).
face_of("Invasion of Muraganda","Invasion of Muraganda // Primordial Plasm",1).

card("Invasion of New Capenna").
legal("Invasion of New Capenna").
mana_value("Invasion of New Capenna",2).
cost_symbol("Invasion of New Capenna",1,w).
cost_symbol("Invasion of New Capenna",2,b).
identity("Invasion of New Capenna",w).
identity("Invasion of New Capenna",b).
printed("Invasion of New Capenna",type(battle)).
printed("Invasion of New Capenna",subtype(battle,"Siege")).
printed("Invasion of New Capenna",color(w)).
printed("Invasion of New Capenna",color(b)).
printed("Invasion of New Capenna",ability(("Invasion of New Capenna",1))).
ability(("Invasion of New Capenna",1),triggered).
triggers(("Invasion of New Capenna",1),enters(filter(self,anything))).
instruction(("Invasion of New Capenna",1),1,all,might(presence)).
instruction(("Invasion of New Capenna",1),1,game,might(cards)).
starts_with("Invasion of New Capenna","defense",4).
face_of("Invasion of New Capenna","Invasion of New Capenna // Holy Frazzle-Cannon",1).

card("Invasion of New Phyrexia").
legal("Invasion of New Phyrexia").
mana_value("Invasion of New Phyrexia",2).
cost_symbol("Invasion of New Phyrexia",1,w).
cost_symbol("Invasion of New Phyrexia",2,u).
identity("Invasion of New Phyrexia",w).
identity("Invasion of New Phyrexia",u).
printed("Invasion of New Phyrexia",type(battle)).
printed("Invasion of New Phyrexia",subtype(battle,"Siege")).
printed("Invasion of New Phyrexia",color(w)).
printed("Invasion of New Phyrexia",color(u)).
printed("Invasion of New Phyrexia",ability(("Invasion of New Phyrexia",1))).
ability(("Invasion of New Phyrexia",1),triggered).
triggers(("Invasion of New Phyrexia",1),enters(filter(self,anything))).
instruction(("Invasion of New Phyrexia",1),1,game,might(newcomers)).
x_symbols("Invasion of New Phyrexia",1).
starts_with("Invasion of New Phyrexia","defense",6).
face_of("Invasion of New Phyrexia","Invasion of New Phyrexia // Teferi Akosa of Zhalfir",1).

card("Invasion of Pyrulea").
legal("Invasion of Pyrulea").
mana_value("Invasion of Pyrulea",2).
cost_symbol("Invasion of Pyrulea",1,g).
cost_symbol("Invasion of Pyrulea",2,u).
identity("Invasion of Pyrulea",u).
identity("Invasion of Pyrulea",g).
printed("Invasion of Pyrulea",type(battle)).
printed("Invasion of Pyrulea",subtype(battle,"Siege")).
printed("Invasion of Pyrulea",color(u)).
printed("Invasion of Pyrulea",color(g)).
printed("Invasion of Pyrulea",ability(("Invasion of Pyrulea",1))).
ability(("Invasion of Pyrulea",1),triggered).
triggers(("Invasion of Pyrulea",1),enters(filter(self,anything))).
instruction(("Invasion of Pyrulea",1),1,game,might(cards)).
starts_with("Invasion of Pyrulea","defense",4).
face_of("Invasion of Pyrulea","Invasion of Pyrulea // Gargantuan Slabhorn",1).

card("Invasion of Ravnica").
legal("Invasion of Ravnica").
mana_value("Invasion of Ravnica",5).
printed("Invasion of Ravnica",type(battle)).
printed("Invasion of Ravnica",subtype(battle,"Siege")).
printed("Invasion of Ravnica",ability(("Invasion of Ravnica",1))).
ability(("Invasion of Ravnica",1),triggered).
targeted(("Invasion of Ravnica",1)).
triggers(("Invasion of Ravnica",1),enters(filter(self,anything))).
target(("Invasion of Ravnica",1),1,1,1,roughly(permanent(filter(battlefield(opponents),non(type(land)))))).
instruction(("Invasion of Ravnica",1),1,slot(1),move(exile)).
starts_with("Invasion of Ravnica","defense",4).
face_of("Invasion of Ravnica","Invasion of Ravnica // Guildpact Paragon",1).

card("Invasion of Regatha").
legal("Invasion of Regatha").
mana_value("Invasion of Regatha",3).
cost_symbol("Invasion of Regatha",1,r).
identity("Invasion of Regatha",r).
printed("Invasion of Regatha",type(battle)).
printed("Invasion of Regatha",subtype(battle,"Siege")).
printed("Invasion of Regatha",color(r)).
printed("Invasion of Regatha",ability(("Invasion of Regatha",1))).
ability(("Invasion of Regatha",1),triggered).
targeted(("Invasion of Regatha",1)).
triggers(("Invasion of Regatha",1),enters(filter(self,anything))).
target(("Invasion of Regatha",1),1,1,1,permanent(filter(battlefield(everyone),type(battle)))).
target(("Invasion of Regatha",1),1,1,1,player(opponents)).
target_limit(("Invasion of Regatha",1),1,not_source).
target(("Invasion of Regatha",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Invasion of Regatha",1),1,slot(1),damage(4)).
instruction(("Invasion of Regatha",1),2,slot(2),damage(1)).
starts_with("Invasion of Regatha","defense",5).
face_of("Invasion of Regatha","Invasion of Regatha // Disciples of the Inferno",1).

card("Invasion of Segovia").
legal("Invasion of Segovia").
mana_value("Invasion of Segovia",3).
cost_symbol("Invasion of Segovia",1,u).
identity("Invasion of Segovia",u).
printed("Invasion of Segovia",type(battle)).
printed("Invasion of Segovia",subtype(battle,"Siege")).
printed("Invasion of Segovia",color(u)).
printed("Invasion of Segovia",ability(("Invasion of Segovia",1))).
ability(("Invasion of Segovia",1),triggered).
triggers(("Invasion of Segovia",1),enters(filter(self,anything))).
instruction(("Invasion of Segovia",1),1,game,might(newcomers)).
starts_with("Invasion of Segovia","defense",4).
face_of("Invasion of Segovia","Invasion of Segovia // Caetus, Sea Tyrant of Segovia",1).

card("Invasion of Shandalar").
legal("Invasion of Shandalar").
mana_value("Invasion of Shandalar",5).
cost_symbol("Invasion of Shandalar",1,g).
cost_symbol("Invasion of Shandalar",2,g).
identity("Invasion of Shandalar",g).
printed("Invasion of Shandalar",type(battle)).
printed("Invasion of Shandalar",subtype(battle,"Siege")).
printed("Invasion of Shandalar",color(g)).
printed("Invasion of Shandalar",ability(("Invasion of Shandalar",1))).
ability(("Invasion of Shandalar",1),triggered).
targeted(("Invasion of Shandalar",1)).
triggers(("Invasion of Shandalar",1),enters(filter(self,anything))).
target(("Invasion of Shandalar",1),1,0,3,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Invasion of Shandalar",1),1,slot(1),might(presence)).
instruction(("Invasion of Shandalar",1),1,game,might(cards)).
starts_with("Invasion of Shandalar","defense",4).
face_of("Invasion of Shandalar","Invasion of Shandalar // Leyline Surge",1).

card("Invasion of Tarkir").
legal("Invasion of Tarkir").
mana_value("Invasion of Tarkir",2).
cost_symbol("Invasion of Tarkir",1,r).
identity("Invasion of Tarkir",r).
printed("Invasion of Tarkir",type(battle)).
printed("Invasion of Tarkir",subtype(battle,"Siege")).
printed("Invasion of Tarkir",color(r)).
printed("Invasion of Tarkir",ability(("Invasion of Tarkir",1))).
ability(("Invasion of Tarkir",1),triggered).
triggers(("Invasion of Tarkir",1),enters(filter(self,anything))).
instruction(("Invasion of Tarkir",1),1,all,might(damage)).
instruction(("Invasion of Tarkir",1),1,game,might(life)).
starts_with("Invasion of Tarkir","defense",5).
face_of("Invasion of Tarkir","Invasion of Tarkir // Defiant Thundermaw",1).

card("Invasion of the Giants").
legal("Invasion of the Giants").
mana_value("Invasion of the Giants",2).
cost_symbol("Invasion of the Giants",1,u).
cost_symbol("Invasion of the Giants",2,r).
identity("Invasion of the Giants",u).
identity("Invasion of the Giants",r).
printed("Invasion of the Giants",type(enchantment)).
printed("Invasion of the Giants",subtype(enchantment,"Saga")).
printed("Invasion of the Giants",color(u)).
printed("Invasion of the Giants",color(r)).
printed("Invasion of the Giants",ability(("Invasion of the Giants",1))).
ability(("Invasion of the Giants",1),triggered).
triggers(("Invasion of the Giants",1),enters(filter(self,anything))).
printed("Invasion of the Giants",ability(("Invasion of the Giants",2))).
ability(("Invasion of the Giants",2),triggered).
may_trigger(("Invasion of the Giants",2),turn_begins(you)).
may_trigger(("Invasion of the Giants",2),more_lore).
instruction(("Invasion of the Giants",2),1,game,draw).
instruction(("Invasion of the Giants",2),2,all,might(damage)).
instruction(("Invasion of the Giants",2),2,game,might(life)).
printed("Invasion of the Giants",ability(("Invasion of the Giants",3))).
ability(("Invasion of the Giants",3),triggered).
may_trigger(("Invasion of the Giants",3),turn_begins(you)).
may_trigger(("Invasion of the Giants",3),more_lore).
starts_with("Invasion of the Giants","lore",1).

card("Invasion of Theros").
legal("Invasion of Theros").
mana_value("Invasion of Theros",3).
cost_symbol("Invasion of Theros",1,w).
identity("Invasion of Theros",w).
identity("Invasion of Theros",u).
printed("Invasion of Theros",type(battle)).
printed("Invasion of Theros",subtype(battle,"Siege")).
printed("Invasion of Theros",color(w)).
printed("Invasion of Theros",ability(("Invasion of Theros",1))).
ability(("Invasion of Theros",1),triggered).
triggers(("Invasion of Theros",1),enters(filter(self,anything))).
instruction(("Invasion of Theros",1),1,game,might(cards)).
starts_with("Invasion of Theros","defense",4).
face_of("Invasion of Theros","Invasion of Theros // Ephara, Ever-Sheltering",1).

card("Invasion of Tolvada").
legal("Invasion of Tolvada").
mana_value("Invasion of Tolvada",5).
cost_symbol("Invasion of Tolvada",1,w).
cost_symbol("Invasion of Tolvada",2,b).
identity("Invasion of Tolvada",w).
identity("Invasion of Tolvada",b).
printed("Invasion of Tolvada",type(battle)).
printed("Invasion of Tolvada",subtype(battle,"Siege")).
printed("Invasion of Tolvada",color(w)).
printed("Invasion of Tolvada",color(b)).
printed("Invasion of Tolvada",ability(("Invasion of Tolvada",1))).
ability(("Invasion of Tolvada",1),triggered).
targeted(("Invasion of Tolvada",1)).
triggers(("Invasion of Tolvada",1),enters(filter(self,anything))).
target(("Invasion of Tolvada",1),1,1,1,card(filter(graveyard(you),both(non(type(battle)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Invasion of Tolvada",1),1,future,might(anything)).
starts_with("Invasion of Tolvada","defense",5).
face_of("Invasion of Tolvada","Invasion of Tolvada // The Broken Sky",1).

card("Invasion of Ulgrotha").
legal("Invasion of Ulgrotha").
mana_value("Invasion of Ulgrotha",5).
cost_symbol("Invasion of Ulgrotha",1,b).
identity("Invasion of Ulgrotha",b).
printed("Invasion of Ulgrotha",type(battle)).
printed("Invasion of Ulgrotha",subtype(battle,"Siege")).
printed("Invasion of Ulgrotha",color(b)).
printed("Invasion of Ulgrotha",ability(("Invasion of Ulgrotha",1))).
ability(("Invasion of Ulgrotha",1),triggered).
targeted(("Invasion of Ulgrotha",1)).
triggers(("Invasion of Ulgrotha",1),enters(filter(self,anything))).
target(("Invasion of Ulgrotha",1),1,1,1,any).
target_limit(("Invasion of Ulgrotha",1),1,not_source).
instruction(("Invasion of Ulgrotha",1),1,slot(1),damage(3)).
instruction(("Invasion of Ulgrotha",1),2,players(you),gain_life(3)).
starts_with("Invasion of Ulgrotha","defense",5).
face_of("Invasion of Ulgrotha","Invasion of Ulgrotha // Grandmother Ravi Sengir",1).

card("Invasion of Vryn").
legal("Invasion of Vryn").
mana_value("Invasion of Vryn",4).
cost_symbol("Invasion of Vryn",1,u).
identity("Invasion of Vryn",u).
printed("Invasion of Vryn",type(battle)).
printed("Invasion of Vryn",subtype(battle,"Siege")).
printed("Invasion of Vryn",color(u)).
printed("Invasion of Vryn",ability(("Invasion of Vryn",1))).
ability(("Invasion of Vryn",1),triggered).
triggers(("Invasion of Vryn",1),enters(filter(self,anything))).
instruction(("Invasion of Vryn",1),1,game,draw).
instruction(("Invasion of Vryn",1),2,game,might(cards)).
starts_with("Invasion of Vryn","defense",4).
face_of("Invasion of Vryn","Invasion of Vryn // Overloaded Mage-Ring",1).

card("Invasion of Xerex").
legal("Invasion of Xerex").
mana_value("Invasion of Xerex",4).
cost_symbol("Invasion of Xerex",1,w).
cost_symbol("Invasion of Xerex",2,u).
identity("Invasion of Xerex",w).
identity("Invasion of Xerex",u).
printed("Invasion of Xerex",type(battle)).
printed("Invasion of Xerex",subtype(battle,"Siege")).
printed("Invasion of Xerex",color(w)).
printed("Invasion of Xerex",color(u)).
printed("Invasion of Xerex",ability(("Invasion of Xerex",1))).
ability(("Invasion of Xerex",1),triggered).
targeted(("Invasion of Xerex",1)).
triggers(("Invasion of Xerex",1),enters(filter(self,anything))).
target(("Invasion of Xerex",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Invasion of Xerex",1),1,slot(1),move(bounce)).
starts_with("Invasion of Xerex","defense",4).
face_of("Invasion of Xerex","Invasion of Xerex // Vertex Paladin",1).

card("Invasion of Zendikar").
legal("Invasion of Zendikar").
mana_value("Invasion of Zendikar",4).
cost_symbol("Invasion of Zendikar",1,g).
identity("Invasion of Zendikar",g).
printed("Invasion of Zendikar",type(battle)).
printed("Invasion of Zendikar",subtype(battle,"Siege")).
printed("Invasion of Zendikar",color(g)).
printed("Invasion of Zendikar",ability(("Invasion of Zendikar",1))).
ability(("Invasion of Zendikar",1),triggered).
triggers(("Invasion of Zendikar",1),enters(filter(self,anything))).
instruction(("Invasion of Zendikar",1),1,game,might(newcomers)).
instruction(("Invasion of Zendikar",1),1,game,might(cards)).
starts_with("Invasion of Zendikar","defense",3).
face_of("Invasion of Zendikar","Invasion of Zendikar // Awakened Skyclave",1).

card("Invasion Plans").
legal("Invasion Plans").
mana_value("Invasion Plans",3).
cost_symbol("Invasion Plans",1,r).
identity("Invasion Plans",r).
printed("Invasion Plans",type(enchantment)).
printed("Invasion Plans",color(r)).
printed("Invasion Plans",ability(("Invasion Plans",1))).
ability(("Invasion Plans",1),static).
printed("Invasion Plans",ability(("Invasion Plans",2))).
ability(("Invasion Plans",2),static).

card("Invasion Reinforcements").
printed_size("Invasion Reinforcements",1,1).
mana_value("Invasion Reinforcements",2).
cost_symbol("Invasion Reinforcements",1,w).
identity("Invasion Reinforcements",w).
printed("Invasion Reinforcements",type(creature)).
printed("Invasion Reinforcements",subtype(creature,"Human")).
printed("Invasion Reinforcements",subtype(creature,"Warrior")).
printed("Invasion Reinforcements",subtype(creature,"Ally")).
printed("Invasion Reinforcements",color(w)).
printed("Invasion Reinforcements",keyword("flash")).
printed("Invasion Reinforcements",ability(("Invasion Reinforcements",1))).
ability(("Invasion Reinforcements",1),triggered).
triggers(("Invasion Reinforcements",1),enters(filter(self,anything))).
instruction(("Invasion Reinforcements",1),1,game,might(newcomers)).

card("Invasion Specialist").
printed_size("Invasion Specialist",5,4).
mana_value("Invasion Specialist",5).
cost_symbol("Invasion Specialist",1,b).
identity("Invasion Specialist",b).
printed("Invasion Specialist",type(creature)).
printed("Invasion Specialist",subtype(creature,"Phyrexian")).
printed("Invasion Specialist",subtype(creature,"Cleric")).
printed("Invasion Specialist",color(b)).
printed("Invasion Specialist",ability(("Invasion Specialist",1))).
ability(("Invasion Specialist",1),static).
ability(("Invasion Specialist",2),loyalty).
cost(("Invasion Specialist",2),remove("loyalty",3)).
instruction(("Invasion Specialist",2),1,game,draw).
instruction(("Invasion Specialist",2),2,game,might(life)).
continuous(("Invasion Specialist",1),1,filter(battlefield(you),type(battle)),always).
change(("Invasion Specialist",1),1,add(ability(("Invasion Specialist",2)))).

card("Invasion Submersible").
printed_size("Invasion Submersible",0,0).
mana_value("Invasion Submersible",3).
cost_symbol("Invasion Submersible",1,u).
identity("Invasion Submersible",u).
printed("Invasion Submersible",type(artifact)).
printed("Invasion Submersible",subtype(artifact,"Vehicle")).
printed("Invasion Submersible",color(u)).
printed("Invasion Submersible",ability(("Invasion Submersible",1))).
ability(("Invasion Submersible",1),triggered).
targeted(("Invasion Submersible",1)).
triggers(("Invasion Submersible",1),enters(filter(self,anything))).
target(("Invasion Submersible",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Invasion Submersible",1),1,not_source).
instruction(("Invasion Submersible",1),1,slot(1),move(bounce)).
printed("Invasion Submersible",ability(("Invasion Submersible",2))).
ability(("Invasion Submersible",2),activated).
lasting(("Invasion Submersible",2)).
on_source(("Invasion Submersible",2)).
continuous(("Invasion Submersible",2),1,filter(target,anything),always).
change(("Invasion Submersible",2),1,add(type(artifact))).
change(("Invasion Submersible",2),1,add(type(creature))).
restriction(("Invasion Submersible",2),once).
instruction(("Invasion Submersible",2),1,self,might(traits)).
instruction(("Invasion Submersible",2),1,self,might(size)).
instruction(("Invasion Submersible",2),1,self,might(presence)).
instruction(("Invasion Submersible",2),1,self,might(counters)).
instruction(("Invasion Submersible",2),2,self,put("+1/+1",3)).
frail("Invasion Submersible").

card("Invasion Tactics").
mana_value("Invasion Tactics",5).
cost_symbol("Invasion Tactics",1,g).
identity("Invasion Tactics",g).
printed("Invasion Tactics",type(enchantment)).
printed("Invasion Tactics",color(g)).
printed("Invasion Tactics",ability(("Invasion Tactics",1))).
ability(("Invasion Tactics",1),triggered).
lasting(("Invasion Tactics",1)).
continuous(("Invasion Tactics",1),1,filter(battlefield(you),type(creature)),always).
change(("Invasion Tactics",1),1,boost(2,2)).
triggers(("Invasion Tactics",1),enters(filter(self,anything))).
instruction(("Invasion Tactics",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
printed("Invasion Tactics",ability(("Invasion Tactics",2))).
ability(("Invasion Tactics",2),triggered).

card("Invasive Maneuvers").
legal("Invasive Maneuvers").
mana_value("Invasive Maneuvers",2).
cost_symbol("Invasive Maneuvers",1,r).
identity("Invasive Maneuvers",r).
printed("Invasive Maneuvers",type(instant)).
printed("Invasive Maneuvers",color(r)).
printed("Invasive Maneuvers",ability(("Invasive Maneuvers",1))).
ability(("Invasive Maneuvers",1),spell).
targeted(("Invasive Maneuvers",1)).
target(("Invasive Maneuvers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Invasive Maneuvers",1),1,slot(1),might(damage)).
instruction(("Invasive Maneuvers",1),1,game,might(life)).
instruction(("Invasive Maneuvers",1),1,all,might(damage)).

card("Invasive Species").
legal("Invasive Species").
printed_size("Invasive Species",3,3).
mana_value("Invasive Species",3).
cost_symbol("Invasive Species",1,g).
identity("Invasive Species",g).
printed("Invasive Species",type(creature)).
printed("Invasive Species",subtype(creature,"Insect")).
printed("Invasive Species",color(g)).
printed("Invasive Species",ability(("Invasive Species",1))).
ability(("Invasive Species",1),triggered).
triggers(("Invasive Species",1),enters(filter(self,anything))).
instruction(("Invasive Species",1),1,all,might(presence)).
instruction(("Invasive Species",1),1,game,might(cards)).

card("Invasive Surgery").
legal("Invasive Surgery").
mana_value("Invasive Surgery",1).
cost_symbol("Invasive Surgery",1,u).
identity("Invasive Surgery",u).
printed("Invasive Surgery",type(instant)).
printed("Invasive Surgery",color(u)).
printed("Invasive Surgery",ability(("Invasive Surgery",1))).
ability(("Invasive Surgery",1),spell).
targeted(("Invasive Surgery",1)).
target(("Invasive Surgery",1),1,1,1,spell(everyone,filter(self,type(sorcery)))).
instruction(("Invasive Surgery",1),1,slot(1),cancel).
instruction(("Invasive Surgery",1),2,game,might(cards)).
guard(("Invasive Surgery",1),2,only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).

card("Invent").
legal("Invent").
mana_value("Invent",6).
cost_symbol("Invent",1,u).
cost_symbol("Invent",2,r).
identity("Invent",u).
identity("Invent",r).
printed("Invent",type(instant)).
printed("Invent",color(u)).
printed("Invent",color(r)).
printed("Invent",ability(("Invent",1))).
ability(("Invent",1),spell).
instruction(("Invent",1),1,game,might(cards)).
face_of("Invent","Invert // Invent",2).

card("Inventive Iteration").
legal("Inventive Iteration").
mana_value("Inventive Iteration",4).
cost_symbol("Inventive Iteration",1,u).
identity("Inventive Iteration",u).
printed("Inventive Iteration",type(enchantment)).
printed("Inventive Iteration",subtype(enchantment,"Saga")).
printed("Inventive Iteration",color(u)).
printed("Inventive Iteration",ability(("Inventive Iteration",1))).
ability(("Inventive Iteration",1),triggered).
targeted(("Inventive Iteration",1)).
triggers(("Inventive Iteration",1),enters(filter(self,anything))).
target(("Inventive Iteration",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Inventive Iteration",1),1,slot(1),move(bounce)).
printed("Inventive Iteration",ability(("Inventive Iteration",2))).
ability(("Inventive Iteration",2),triggered).
may_trigger(("Inventive Iteration",2),turn_begins(you)).
may_trigger(("Inventive Iteration",2),more_lore).
instruction(("Inventive Iteration",2),1,game,might(cards)).
printed("Inventive Iteration",ability(("Inventive Iteration",3))).
ability(("Inventive Iteration",3),triggered).
may_trigger(("Inventive Iteration",3),turn_begins(you)).
may_trigger(("Inventive Iteration",3),more_lore).
instruction(("Inventive Iteration",3),1,future,might(anything)).
starts_with("Inventive Iteration","lore",1).
face_of("Inventive Iteration","Inventive Iteration // Living Breakthrough",1).

card("Inventive Wingsmith").
legal("Inventive Wingsmith").
printed_size("Inventive Wingsmith",2,4).
mana_value("Inventive Wingsmith",3).
cost_symbol("Inventive Wingsmith",1,w).
identity("Inventive Wingsmith",w).
printed("Inventive Wingsmith",type(creature)).
printed("Inventive Wingsmith",subtype(creature,"Dwarf")).
printed("Inventive Wingsmith",subtype(creature,"Artificer")).
printed("Inventive Wingsmith",color(w)).
printed("Inventive Wingsmith",ability(("Inventive Wingsmith",1))).
ability(("Inventive Wingsmith",1),triggered).
may_trigger(("Inventive Wingsmith",1),turn_ends(you)).
triggers_if(("Inventive Wingsmith",1),unknown).
instruction(("Inventive Wingsmith",1),1,self,put("flying",1)).

card("Inventor's Apprentice").
legal("Inventor's Apprentice").
printed_size("Inventor's Apprentice",1,2).
mana_value("Inventor's Apprentice",1).
cost_symbol("Inventor's Apprentice",1,r).
identity("Inventor's Apprentice",r).
printed("Inventor's Apprentice",type(creature)).
printed("Inventor's Apprentice",subtype(creature,"Human")).
printed("Inventor's Apprentice",subtype(creature,"Artificer")).
printed("Inventor's Apprentice",color(r)).
printed("Inventor's Apprentice",ability(("Inventor's Apprentice",1))).
ability(("Inventor's Apprentice",1),static).
continuous(("Inventor's Apprentice",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Inventor's Apprentice",1),1,boost(1,1)).

card("Inventor's Axe").
legal("Inventor's Axe").
mana_value("Inventor's Axe",1).
cost_symbol("Inventor's Axe",1,r).
identity("Inventor's Axe",r).
printed("Inventor's Axe",type(artifact)).
printed("Inventor's Axe",subtype(artifact,"Equipment")).
printed("Inventor's Axe",color(r)).
printed("Inventor's Axe",keyword("flash")).
printed("Inventor's Axe",keyword("equip")).
printed("Inventor's Axe",ability(("Inventor's Axe",1))).
ability(("Inventor's Axe",1),triggered).
triggers(("Inventor's Axe",1),enters(filter(self,anything))).
instruction(("Inventor's Axe",1),1,game,might(life)).
printed("Inventor's Axe",ability(("Inventor's Axe",2))).
ability(("Inventor's Axe",2),triggered).
targeted(("Inventor's Axe",2)).
triggers(("Inventor's Axe",2),enters(filter(self,anything))).
target(("Inventor's Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Inventor's Axe",2),1,all,might(traits)).
instruction(("Inventor's Axe",2),1,all,might(size)).
instruction(("Inventor's Axe",2),1,all,might(presence)).
printed("Inventor's Axe",ability(("Inventor's Axe",3))).
ability(("Inventor's Axe",3),static).
continuous(("Inventor's Axe",3),1,filter(attached,anything),always).
change(("Inventor's Axe",3),1,boost(2,0)).
printed("Inventor's Axe",ability(("Inventor's Axe",4))).
ability(("Inventor's Axe",4),activated).
targeted(("Inventor's Axe",4)).
cost(("Inventor's Axe",4),pay("energy",2)).
target(("Inventor's Axe",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Inventor's Axe",4),1,slot(1),attach).

card("Inventors' Fair").
legal("Inventors' Fair").
printed("Inventors' Fair",supertype(legendary)).
printed("Inventors' Fair",type(land)).
printed("Inventors' Fair",ability(("Inventors' Fair",1))).
ability(("Inventors' Fair",1),triggered).
may_trigger(("Inventors' Fair",1),turn_begins(you)).
triggers_if(("Inventors' Fair",1),at_least(count(filter(battlefield(you),type(artifact))),3)).
instruction(("Inventors' Fair",1),1,players(you),gain_life(1)).
printed("Inventors' Fair",ability(("Inventors' Fair",2))).
ability(("Inventors' Fair",2),activated).
tap_cost(("Inventors' Fair",2)).
adds(("Inventors' Fair",2),mana(c,1)).
instruction(("Inventors' Fair",2),1,game,might(mana)).
printed("Inventors' Fair",ability(("Inventors' Fair",3))).
ability(("Inventors' Fair",3),activated).
tap_cost(("Inventors' Fair",3)).
cost(("Inventors' Fair",3),give(sacrifice,1,filter(self,anything))).
restriction(("Inventors' Fair",3),only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).
instruction(("Inventors' Fair",3),1,game,might(cards)).

card("Inventor's Goggles").
legal("Inventor's Goggles").
mana_value("Inventor's Goggles",1).
printed("Inventor's Goggles",type(artifact)).
printed("Inventor's Goggles",subtype(artifact,"Equipment")).
printed("Inventor's Goggles",keyword("equip")).
printed("Inventor's Goggles",ability(("Inventor's Goggles",1))).
ability(("Inventor's Goggles",1),static).
continuous(("Inventor's Goggles",1),1,filter(attached,anything),always).
change(("Inventor's Goggles",1),1,boost(1,2)).
printed("Inventor's Goggles",ability(("Inventor's Goggles",2))).
ability(("Inventor's Goggles",2),triggered).
triggers(("Inventor's Goggles",2),enters(filter(battlefield(you),subtype(creature,"Artificer")))).
instruction(("Inventor's Goggles",2),1,all,might(traits)).
instruction(("Inventor's Goggles",2),1,all,might(size)).
instruction(("Inventor's Goggles",2),1,all,might(presence)).
printed("Inventor's Goggles",ability(("Inventor's Goggles",3))).
ability(("Inventor's Goggles",3),activated).
targeted(("Inventor's Goggles",3)).
target(("Inventor's Goggles",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Inventor's Goggles",3),1,slot(1),attach).

card("Inventory Management").
legal("Inventory Management").
mana_value("Inventory Management",2).
cost_symbol("Inventory Management",1,r).
cost_symbol("Inventory Management",2,w).
identity("Inventory Management",w).
identity("Inventory Management",r).
printed("Inventory Management",type(instant)).
printed("Inventory Management",color(w)).
printed("Inventory Management",color(r)).
printed("Inventory Management",keyword("split second")).
printed("Inventory Management",ability(("Inventory Management",1))).
ability(("Inventory Management",1),spell).
instruction(("Inventory Management",1),1,all,might(traits)).
instruction(("Inventory Management",1),1,all,might(size)).
instruction(("Inventory Management",1),1,all,might(presence)).

card("Inversion Behemoth").
legal("Inversion Behemoth").
printed_size("Inversion Behemoth",2,9).
mana_value("Inversion Behemoth",4).
cost_symbol("Inversion Behemoth",1,c).
cost_symbol("Inversion Behemoth",2,c).
printed("Inversion Behemoth",type(creature)).
printed("Inversion Behemoth",subtype(creature,"Eldrazi")).
printed("Inversion Behemoth",ability(("Inversion Behemoth",1))).
ability(("Inversion Behemoth",1),triggered).
targeted(("Inversion Behemoth",1)).
lasting(("Inversion Behemoth",1)).
unmodelled(("Inversion Behemoth",1),size,filter(battlefield(everyone),anything)).
may_trigger(("Inversion Behemoth",1),turn_ends(you)).
target(("Inversion Behemoth",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Inversion Behemoth",1),1,slot(1),might(brief(size))).
instruction(("Inversion Behemoth",1),1,slot(1),might(presence)).

card("Invert").
legal("Invert").
mana_value("Invert",1).
cost_symbol("Invert",1,u).
cost_symbol("Invert",1,r).
identity("Invert",u).
identity("Invert",r).
printed("Invert",type(instant)).
printed("Invert",color(u)).
printed("Invert",color(r)).
printed("Invert",ability(("Invert",1))).
ability(("Invert",1),spell).
targeted(("Invert",1)).
lasting(("Invert",1)).
unmodelled(("Invert",1),size,filter(battlefield(everyone),anything)).
target(("Invert",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Invert",1),1,slot(1),might(brief(size))).
instruction(("Invert",1),1,slot(1),might(presence)).
face_of("Invert","Invert // Invent",1).

card("Invert // Invent").
legal("Invert // Invent").
mana_value("Invert // Invent",7).
cost_symbol("Invert // Invent",1,u).
cost_symbol("Invert // Invent",1,r).
cost_symbol("Invert // Invent",2,u).
cost_symbol("Invert // Invent",3,r).
identity("Invert // Invent",u).
identity("Invert // Invent",r).
printed("Invert // Invent",type(instant)).
printed("Invert // Invent",color(u)).
printed("Invert // Invent",color(r)).

card("Invert Polarity").
legal("Invert Polarity").
mana_value("Invert Polarity",3).
cost_symbol("Invert Polarity",1,u).
cost_symbol("Invert Polarity",2,u).
cost_symbol("Invert Polarity",3,r).
identity("Invert Polarity",u).
identity("Invert Polarity",r).
printed("Invert Polarity",type(instant)).
printed("Invert Polarity",color(u)).
printed("Invert Polarity",color(r)).
printed("Invert Polarity",ability(("Invert Polarity",1))).
ability(("Invert Polarity",1),spell).
targeted(("Invert Polarity",1)).
lasting(("Invert Polarity",1)).
unmodelled(("Invert Polarity",1),control,filter(target,anything)).
target(("Invert Polarity",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Invert Polarity",1),1,all,might(stack)).
instruction(("Invert Polarity",1),1,all,might(control)).
instruction(("Invert Polarity",1),1,slot(1),might(stack)).

card("Invert the Skies").
legal("Invert the Skies").
mana_value("Invert the Skies",4).
cost_symbol("Invert the Skies",1,g).
cost_symbol("Invert the Skies",1,u).
identity("Invert the Skies",u).
identity("Invert the Skies",g).
printed("Invert the Skies",type(instant)).
printed("Invert the Skies",color(u)).
printed("Invert the Skies",color(g)).
printed("Invert the Skies",ability(("Invert the Skies",1))).
ability(("Invert the Skies",1),spell).
lasting(("Invert the Skies",1)).
unmodelled(("Invert the Skies",1),keyword("flying"),filter(battlefield(opponents),type(creature))).
instruction(("Invert the Skies",1),1,all,might(brief(traits))).

card("Inverted Iceberg").
legal("Inverted Iceberg").
mana_value("Inverted Iceberg",2).
cost_symbol("Inverted Iceberg",1,u).
identity("Inverted Iceberg",u).
printed("Inverted Iceberg",type(artifact)).
printed("Inverted Iceberg",color(u)).
printed("Inverted Iceberg",keyword("craft")).
printed("Inverted Iceberg",ability(("Inverted Iceberg",1))).
ability(("Inverted Iceberg",1),triggered).
triggers(("Inverted Iceberg",1),enters(filter(self,anything))).
instruction(("Inverted Iceberg",1),1,game,might(cards)).
instruction(("Inverted Iceberg",1),2,game,draw).
face_of("Inverted Iceberg","Inverted Iceberg // Iceberg Titan",1).

card("Inverter of Truth").
legal("Inverter of Truth").
printed_size("Inverter of Truth",6,6).
mana_value("Inverter of Truth",4).
cost_symbol("Inverter of Truth",1,b).
cost_symbol("Inverter of Truth",2,b).
identity("Inverter of Truth",b).
printed("Inverter of Truth",type(creature)).
printed("Inverter of Truth",subtype(creature,"Eldrazi")).
printed("Inverter of Truth",keyword("devoid")).
printed("Inverter of Truth",keyword("flying")).
printed("Inverter of Truth",ability(("Inverter of Truth",1))).
ability(("Inverter of Truth",1),triggered).
triggers(("Inverter of Truth",1),enters(filter(self,anything))).
instruction(("Inverter of Truth",1),1,game,might(cards)).

card("Investi-Gate").
mana_value("Investi-Gate",4).
cost_symbol("Investi-Gate",1,g).
identity("Investi-Gate",g).
printed("Investi-Gate",type(sorcery)).
printed("Investi-Gate",color(g)).
printed("Investi-Gate",ability(("Investi-Gate",1))).
ability(("Investi-Gate",1),spell).
instruction(("Investi-Gate",1),1,future,might(anything)).

card("Investigator's Journal").
legal("Investigator's Journal").
mana_value("Investigator's Journal",2).
printed("Investigator's Journal",type(artifact)).
printed("Investigator's Journal",subtype(artifact,"Book")).
printed("Investigator's Journal",subtype(artifact,"Clue")).
printed("Investigator's Journal",ability(("Investigator's Journal",1))).
ability(("Investigator's Journal",1),static).
on_entering(("Investigator's Journal",1)).
instruction(("Investigator's Journal",1),1,self,might(counters)).
printed("Investigator's Journal",ability(("Investigator's Journal",2))).
ability(("Investigator's Journal",2),activated).
tap_cost(("Investigator's Journal",2)).
cost(("Investigator's Journal",2),remove("suspect",1)).
instruction(("Investigator's Journal",2),1,game,draw).
printed("Investigator's Journal",ability(("Investigator's Journal",3))).
ability(("Investigator's Journal",3),activated).
cost(("Investigator's Journal",3),give(sacrifice,1,filter(self,anything))).
instruction(("Investigator's Journal",3),1,game,draw).

card("Invigorate").
legal("Invigorate").
mana_value("Invigorate",3).
cost_symbol("Invigorate",1,g).
identity("Invigorate",g).
printed("Invigorate",type(instant)).
printed("Invigorate",color(g)).
printed("Invigorate",ability(("Invigorate",1))).
ability(("Invigorate",1),spell).
targeted(("Invigorate",1)).
lasting(("Invigorate",1)).
continuous(("Invigorate",1),1,filter(target,anything),always).
change(("Invigorate",1),1,boost(4,4)).
target(("Invigorate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Invigorate",1),1,slot(1),boost(4,4)).

card("Invigorated Rampage").
legal("Invigorated Rampage").
mana_value("Invigorated Rampage",2).
cost_symbol("Invigorated Rampage",1,r).
identity("Invigorated Rampage",r).
printed("Invigorated Rampage",type(instant)).
printed("Invigorated Rampage",color(r)).
printed("Invigorated Rampage",ability(("Invigorated Rampage",1))).
ability(("Invigorated Rampage",1),spell).
targeted(("Invigorated Rampage",1)).
ability(("Invigorated Rampage",2),spell).
lasting(("Invigorated Rampage",2)).
continuous(("Invigorated Rampage",2),1,filter(target,anything),always).
change(("Invigorated Rampage",2),1,boost(4,0)).
change(("Invigorated Rampage",2),1,add(keyword("trample"))).
ability(("Invigorated Rampage",3),spell).
lasting(("Invigorated Rampage",3)).
continuous(("Invigorated Rampage",3),1,filter(target,anything),always).
change(("Invigorated Rampage",3),1,boost(2,0)).
change(("Invigorated Rampage",3),1,add(keyword("trample"))).
target(("Invigorated Rampage",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Invigorated Rampage",1),1,uncounted).
instruction(("Invigorated Rampage",1),1,slot(1),might(brief(size))).
instruction(("Invigorated Rampage",1),1,slot(1),might(brief(traits))).

card("Invigorating Boon").
legal("Invigorating Boon").
mana_value("Invigorating Boon",2).
cost_symbol("Invigorating Boon",1,g).
identity("Invigorating Boon",g).
printed("Invigorating Boon",type(enchantment)).
printed("Invigorating Boon",color(g)).
printed("Invigorating Boon",ability(("Invigorating Boon",1))).
ability(("Invigorating Boon",1),triggered).
targeted(("Invigorating Boon",1)).

card("Invigorating Falls").
legal("Invigorating Falls").
mana_value("Invigorating Falls",4).
cost_symbol("Invigorating Falls",1,g).
cost_symbol("Invigorating Falls",2,g).
identity("Invigorating Falls",g).
printed("Invigorating Falls",type(sorcery)).
printed("Invigorating Falls",color(g)).
printed("Invigorating Falls",ability(("Invigorating Falls",1))).
ability(("Invigorating Falls",1),spell).
instruction(("Invigorating Falls",1),1,game,might(life)).

card("Invigorating Hot Spring").
legal("Invigorating Hot Spring").
mana_value("Invigorating Hot Spring",3).
cost_symbol("Invigorating Hot Spring",1,r).
cost_symbol("Invigorating Hot Spring",2,g).
identity("Invigorating Hot Spring",r).
identity("Invigorating Hot Spring",g).
printed("Invigorating Hot Spring",type(enchantment)).
printed("Invigorating Hot Spring",color(r)).
printed("Invigorating Hot Spring",color(g)).
printed("Invigorating Hot Spring",ability(("Invigorating Hot Spring",1))).
ability(("Invigorating Hot Spring",1),static).
on_entering(("Invigorating Hot Spring",1)).
instruction(("Invigorating Hot Spring",1),1,self,put("+1/+1",4)).
printed("Invigorating Hot Spring",ability(("Invigorating Hot Spring",2))).
ability(("Invigorating Hot Spring",2),static).
continuous(("Invigorating Hot Spring",2),1,filter(only(battlefield(you),modified),type(creature)),always).
change(("Invigorating Hot Spring",2),1,add(keyword("haste"))).
printed("Invigorating Hot Spring",ability(("Invigorating Hot Spring",3))).
ability(("Invigorating Hot Spring",3),activated).
targeted(("Invigorating Hot Spring",3)).
cost(("Invigorating Hot Spring",3),remove("+1/+1",1)).
restriction(("Invigorating Hot Spring",3),each_turn(1)).
target(("Invigorating Hot Spring",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Invigorating Hot Spring",3),1,slot(1),put("+1/+1",1)).

card("Invigorating Surge").
legal("Invigorating Surge").
mana_value("Invigorating Surge",3).
cost_symbol("Invigorating Surge",1,g).
identity("Invigorating Surge",g).
printed("Invigorating Surge",type(instant)).
printed("Invigorating Surge",color(g)).
printed("Invigorating Surge",ability(("Invigorating Surge",1))).
ability(("Invigorating Surge",1),spell).
targeted(("Invigorating Surge",1)).
target(("Invigorating Surge",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Invigorating Surge",1),1,slot(1),might(counters)).

card("Invincible Hymn").
legal("Invincible Hymn").
mana_value("Invincible Hymn",8).
cost_symbol("Invincible Hymn",1,w).
cost_symbol("Invincible Hymn",2,w).
identity("Invincible Hymn",w).
printed("Invincible Hymn",type(sorcery)).
printed("Invincible Hymn",color(w)).
printed("Invincible Hymn",ability(("Invincible Hymn",1))).
ability(("Invincible Hymn",1),spell).
instruction(("Invincible Hymn",1),1,future,might(anything)).

card("Inviolability").
legal("Inviolability").
mana_value("Inviolability",2).
cost_symbol("Inviolability",1,w).
identity("Inviolability",w).
printed("Inviolability",type(enchantment)).
printed("Inviolability",subtype(enchantment,"Aura")).
printed("Inviolability",color(w)).
printed("Inviolability",keyword("enchant")).
printed("Inviolability",ability(("Inviolability",1))).
ability(("Inviolability",1),static).
enchants(("Inviolability",1)).
target(("Inviolability",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Inviolability",ability(("Inviolability",2))).
ability(("Inviolability",2),static).
governs(("Inviolability",2),unread(damage),filter(attached,anything),always).

card("Invisibility").
legal("Invisibility").
mana_value("Invisibility",2).
cost_symbol("Invisibility",1,u).
cost_symbol("Invisibility",2,u).
identity("Invisibility",u).
printed("Invisibility",type(enchantment)).
printed("Invisibility",subtype(enchantment,"Aura")).
printed("Invisibility",color(u)).
printed("Invisibility",keyword("enchant")).
printed("Invisibility",ability(("Invisibility",1))).
ability(("Invisibility",1),static).
enchants(("Invisibility",1)).
target(("Invisibility",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Invisibility",ability(("Invisibility",2))).
ability(("Invisibility",2),static).

card("Invisible Force Field").
mana_value("Invisible Force Field",2).
cost_symbol("Invisible Force Field",1,w).
identity("Invisible Force Field",w).
printed("Invisible Force Field",type(instant)).
printed("Invisible Force Field",color(w)).
printed("Invisible Force Field",keyword("rebound")).
printed("Invisible Force Field",ability(("Invisible Force Field",1))).
ability(("Invisible Force Field",1),spell).
targeted(("Invisible Force Field",1)).
lasting(("Invisible Force Field",1)).
continuous(("Invisible Force Field",1),1,filter(target,anything),always).
change(("Invisible Force Field",1),1,add(keyword("indestructible"))).
target(("Invisible Force Field",1),1,0,4,permanent(filter(battlefield(you),anything))).
instruction(("Invisible Force Field",1),1,slot(1),grant("indestructible")).

card("Invisible Stalker").
legal("Invisible Stalker").
printed_size("Invisible Stalker",1,1).
mana_value("Invisible Stalker",2).
cost_symbol("Invisible Stalker",1,u).
identity("Invisible Stalker",u).
printed("Invisible Stalker",type(creature)).
printed("Invisible Stalker",subtype(creature,"Human")).
printed("Invisible Stalker",subtype(creature,"Rogue")).
printed("Invisible Stalker",color(u)).
printed("Invisible Stalker",keyword("hexproof")).
printed("Invisible Stalker",ability(("Invisible Stalker",1))).
ability(("Invisible Stalker",1),static).

card("Invisible Woman").
printed_size("Invisible Woman",3,3).
mana_value("Invisible Woman",3).
cost_symbol("Invisible Woman",1,w).
identity("Invisible Woman",w).
identity("Invisible Woman",u).
identity("Invisible Woman",r).
identity("Invisible Woman",g).
printed("Invisible Woman",supertype(legendary)).
printed("Invisible Woman",type(creature)).
printed("Invisible Woman",subtype(creature,"Human")).
printed("Invisible Woman",subtype(creature,"Hero")).
printed("Invisible Woman",color(w)).
printed("Invisible Woman",ability(("Invisible Woman",1))).
ability(("Invisible Woman",1),triggered).
may_trigger(("Invisible Woman",1),turn_ends(you)).
triggers_if(("Invisible Woman",1),unknown).
instruction(("Invisible Woman",1),1,game,might(newcomers)).
printed("Invisible Woman",ability(("Invisible Woman",2))).
ability(("Invisible Woman",2),triggered).
lasting(("Invisible Woman",2)).
unmodelled(("Invisible Woman",2),size,filter(target,anything)).

card("Invisible Woman, Sue Storm").
printed_size("Invisible Woman, Sue Storm",2,5).
mana_value("Invisible Woman, Sue Storm",5).
cost_symbol("Invisible Woman, Sue Storm",1,w).
identity("Invisible Woman, Sue Storm",w).
printed("Invisible Woman, Sue Storm",supertype(legendary)).
printed("Invisible Woman, Sue Storm",type(creature)).
printed("Invisible Woman, Sue Storm",subtype(creature,"Human")).
printed("Invisible Woman, Sue Storm",subtype(creature,"Hero")).
printed("Invisible Woman, Sue Storm",color(w)).
printed("Invisible Woman, Sue Storm",keyword("lifelink")).
printed("Invisible Woman, Sue Storm",ability(("Invisible Woman, Sue Storm",1))).
ability(("Invisible Woman, Sue Storm",1),triggered).
may_trigger(("Invisible Woman, Sue Storm",1),counters).
instruction(("Invisible Woman, Sue Storm",1),1,game,might(newcomers)).

card("Invocation of Saint Traft").
legal("Invocation of Saint Traft").
mana_value("Invocation of Saint Traft",3).
cost_symbol("Invocation of Saint Traft",1,w).
cost_symbol("Invocation of Saint Traft",2,u).
identity("Invocation of Saint Traft",w).
identity("Invocation of Saint Traft",u).
printed("Invocation of Saint Traft",type(enchantment)).
printed("Invocation of Saint Traft",subtype(enchantment,"Aura")).
printed("Invocation of Saint Traft",color(w)).
printed("Invocation of Saint Traft",color(u)).
printed("Invocation of Saint Traft",keyword("enchant")).
printed("Invocation of Saint Traft",ability(("Invocation of Saint Traft",1))).
ability(("Invocation of Saint Traft",1),static).
enchants(("Invocation of Saint Traft",1)).
target(("Invocation of Saint Traft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Invocation of Saint Traft",ability(("Invocation of Saint Traft",2))).
ability(("Invocation of Saint Traft",2),static).
ability(("Invocation of Saint Traft",3),triggered).
continuous(("Invocation of Saint Traft",2),1,filter(attached,anything),always).
change(("Invocation of Saint Traft",2),1,add(ability(("Invocation of Saint Traft",3)))).

card("Invocation of the Founders").
legal("Invocation of the Founders").
mana_value("Invocation of the Founders",5).
costless("Invocation of the Founders").
identity("Invocation of the Founders",u).
printed("Invocation of the Founders",type(enchantment)).
printed("Invocation of the Founders",color(u)).
printed("Invocation of the Founders",ability(("Invocation of the Founders",1))).
ability(("Invocation of the Founders",1),triggered).
may_trigger(("Invocation of the Founders",1),cast(you,filter(self,anything))).
instruction(("Invocation of the Founders",1),1,future,might(anything)).
face_of("Invocation of the Founders","Invasion of Arcavios // Invocation of the Founders",2).

card("Invoke Calamity").
legal("Invoke Calamity").
mana_value("Invoke Calamity",5).
cost_symbol("Invoke Calamity",1,r).
cost_symbol("Invoke Calamity",2,r).
cost_symbol("Invoke Calamity",3,r).
cost_symbol("Invoke Calamity",4,r).
identity("Invoke Calamity",r).
printed("Invoke Calamity",type(instant)).
printed("Invoke Calamity",color(r)).
printed("Invoke Calamity",ability(("Invoke Calamity",1))).
ability(("Invoke Calamity",1),spell).
instruction(("Invoke Calamity",1),1,future,might(anything)).

card("Invoke Despair").
legal("Invoke Despair").
mana_value("Invoke Despair",5).
cost_symbol("Invoke Despair",1,b).
cost_symbol("Invoke Despair",2,b).
cost_symbol("Invoke Despair",3,b).
cost_symbol("Invoke Despair",4,b).
identity("Invoke Despair",b).
printed("Invoke Despair",type(sorcery)).
printed("Invoke Despair",color(b)).
printed("Invoke Despair",ability(("Invoke Despair",1))).
ability(("Invoke Despair",1),spell).
targeted(("Invoke Despair",1)).
target(("Invoke Despair",1),1,1,1,player(opponents)).
instruction(("Invoke Despair",1),1,future,might(anything)).

card("Invoke Justice").
legal("Invoke Justice").
mana_value("Invoke Justice",5).
cost_symbol("Invoke Justice",1,w).
cost_symbol("Invoke Justice",2,w).
cost_symbol("Invoke Justice",3,w).
cost_symbol("Invoke Justice",4,w).
identity("Invoke Justice",w).
printed("Invoke Justice",type(sorcery)).
printed("Invoke Justice",color(w)).
printed("Invoke Justice",ability(("Invoke Justice",1))).
ability(("Invoke Justice",1),spell).
targeted(("Invoke Justice",1)).
target(("Invoke Justice",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target(("Invoke Justice",1),2,1,1,unknown).
instruction(("Invoke Justice",1),1,future,might(anything)).

card("Invoke Prejudice").
legal("Invoke Prejudice").
mana_value("Invoke Prejudice",4).
cost_symbol("Invoke Prejudice",1,u).
cost_symbol("Invoke Prejudice",2,u).
cost_symbol("Invoke Prejudice",3,u).
cost_symbol("Invoke Prejudice",4,u).
identity("Invoke Prejudice",u).
printed("Invoke Prejudice",type(enchantment)).
printed("Invoke Prejudice",color(u)).
printed("Invoke Prejudice",ability(("Invoke Prejudice",1))).
ability(("Invoke Prejudice",1),triggered).
may_trigger(("Invoke Prejudice",1),cast(opponents,filter(self,anything))).
instruction(("Invoke Prejudice",1),1,all,might(stack)).

card("Invoke the Ancients").
legal("Invoke the Ancients").
mana_value("Invoke the Ancients",5).
cost_symbol("Invoke the Ancients",1,g).
cost_symbol("Invoke the Ancients",2,g).
cost_symbol("Invoke the Ancients",3,g).
cost_symbol("Invoke the Ancients",4,g).
identity("Invoke the Ancients",g).
printed("Invoke the Ancients",type(sorcery)).
printed("Invoke the Ancients",color(g)).
printed("Invoke the Ancients",ability(("Invoke the Ancients",1))).
ability(("Invoke the Ancients",1),spell).
instruction(("Invoke the Ancients",1),1,game,might(newcomers)).
instruction(("Invoke the Ancients",1),1,self,might(counters)).

card("Invoke the Divine").
legal("Invoke the Divine").
mana_value("Invoke the Divine",3).
cost_symbol("Invoke the Divine",1,w).
identity("Invoke the Divine",w).
printed("Invoke the Divine",type(instant)).
printed("Invoke the Divine",color(w)).
printed("Invoke the Divine",ability(("Invoke the Divine",1))).
ability(("Invoke the Divine",1),spell).
targeted(("Invoke the Divine",1)).
target(("Invoke the Divine",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Invoke the Divine",1),1,slot(1),move(destroy)).
instruction(("Invoke the Divine",1),2,players(you),gain_life(4)).

card("Invoke the Firemind").
legal("Invoke the Firemind").
mana_value("Invoke the Firemind",3).
cost_symbol("Invoke the Firemind",1,u).
cost_symbol("Invoke the Firemind",2,u).
cost_symbol("Invoke the Firemind",3,r).
identity("Invoke the Firemind",u).
identity("Invoke the Firemind",r).
printed("Invoke the Firemind",type(sorcery)).
printed("Invoke the Firemind",color(u)).
printed("Invoke the Firemind",color(r)).
printed("Invoke the Firemind",ability(("Invoke the Firemind",1))).
ability(("Invoke the Firemind",1),spell).
targeted(("Invoke the Firemind",1)).
mode_target(("Invoke the Firemind",1),1,any).
target(("Invoke the Firemind",1),1,0,1,any).
target_limit(("Invoke the Firemind",1),1,modal).
instruction(("Invoke the Firemind",1),1,game,might(cards)).
instruction(("Invoke the Firemind",1),1,slot(1),might(damage)).
instruction(("Invoke the Firemind",1),1,game,might(life)).
x_symbols("Invoke the Firemind",1).

card("Invoke the Winds").
legal("Invoke the Winds").
mana_value("Invoke the Winds",5).
cost_symbol("Invoke the Winds",1,u).
cost_symbol("Invoke the Winds",2,u).
cost_symbol("Invoke the Winds",3,u).
cost_symbol("Invoke the Winds",4,u).
identity("Invoke the Winds",u).
printed("Invoke the Winds",type(sorcery)).
printed("Invoke the Winds",color(u)).
printed("Invoke the Winds",ability(("Invoke the Winds",1))).
ability(("Invoke the Winds",1),spell).
targeted(("Invoke the Winds",1)).
lasting(("Invoke the Winds",1)).
continuous(("Invoke the Winds",1),1,filter(target,anything),always).
change(("Invoke the Winds",1),1,take_control).
target(("Invoke the Winds",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Invoke the Winds",1),1,slot(1),seize(game)).
instruction(("Invoke the Winds",1),2,slot(1),untap).

card("Involuntary Cooldown").
legal("Involuntary Cooldown").
mana_value("Involuntary Cooldown",4).
cost_symbol("Involuntary Cooldown",1,u).
identity("Involuntary Cooldown",u).
printed("Involuntary Cooldown",type(sorcery)).
printed("Involuntary Cooldown",color(u)).
printed("Involuntary Cooldown",ability(("Involuntary Cooldown",1))).
ability(("Involuntary Cooldown",1),spell).
targeted(("Involuntary Cooldown",1)).
target(("Involuntary Cooldown",1),1,0,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Involuntary Cooldown",1),1,all,might(tapped)).
instruction(("Involuntary Cooldown",1),1,all,might(untapping)).
instruction(("Involuntary Cooldown",1),1,all,might(counters)).

card("Involuntary Employment").
legal("Involuntary Employment").
mana_value("Involuntary Employment",4).
cost_symbol("Involuntary Employment",1,r).
identity("Involuntary Employment",r).
printed("Involuntary Employment",type(sorcery)).
printed("Involuntary Employment",color(r)).
printed("Involuntary Employment",ability(("Involuntary Employment",1))).
ability(("Involuntary Employment",1),spell).
targeted(("Involuntary Employment",1)).
lasting(("Involuntary Employment",1)).
continuous(("Involuntary Employment",1),1,filter(target,anything),always).
change(("Involuntary Employment",1),1,take_control).
change(("Involuntary Employment",1),1,add(keyword("haste"))).
target(("Involuntary Employment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Involuntary Employment",1),1,slot(1),seize(turn)).
instruction(("Involuntary Employment",1),2,slot(1),untap).
instruction(("Involuntary Employment",1),3,slot(1),grant("haste")).
instruction(("Involuntary Employment",1),4,game,might(newcomers)).

card("Invulnerability").
legal("Invulnerability").
mana_value("Invulnerability",2).
cost_symbol("Invulnerability",1,w).
identity("Invulnerability",w).
printed("Invulnerability",type(instant)).
printed("Invulnerability",color(w)).
printed("Invulnerability",keyword("buyback")).
printed("Invulnerability",ability(("Invulnerability",1))).
ability(("Invulnerability",1),spell).
instruction(("Invulnerability",1),1,future,might(damage)).
instruction(("Invulnerability",1),1,game,might(life)).
instruction(("Invulnerability",1),1,future,might(shield)).

card("Inys Haen").
printed("Inys Haen",type(plane)).
printed("Inys Haen",subtype(plane,"Cridhe")).
printed("Inys Haen",ability(("Inys Haen",1))).
ability(("Inys Haen",1),triggered).
may_trigger(("Inys Haen",1),turn_begins(you)).
instruction(("Inys Haen",1),1,game,might(cards)).
printed("Inys Haen",ability(("Inys Haen",2))).
ability(("Inys Haen",2),triggered).
printed("Inys Haen",ability(("Inys Haen",3))).
ability(("Inys Haen",3),triggered).
targeted(("Inys Haen",3)).

card("Inzerva, Master of Insights").
mana_value("Inzerva, Master of Insights",5).
cost_symbol("Inzerva, Master of Insights",1,u).
cost_symbol("Inzerva, Master of Insights",1,generic(2)).
cost_symbol("Inzerva, Master of Insights",2,r).
cost_symbol("Inzerva, Master of Insights",2,generic(2)).
identity("Inzerva, Master of Insights",u).
identity("Inzerva, Master of Insights",r).
printed("Inzerva, Master of Insights",supertype(legendary)).
printed("Inzerva, Master of Insights",type(planeswalker)).
printed("Inzerva, Master of Insights",subtype(planeswalker,"Inzerva")).
printed("Inzerva, Master of Insights",color(u)).
printed("Inzerva, Master of Insights",color(r)).
printed("Inzerva, Master of Insights",ability(("Inzerva, Master of Insights",1))).
ability(("Inzerva, Master of Insights",1),loyalty).
cost(("Inzerva, Master of Insights",1),put("loyalty",2)).
instruction(("Inzerva, Master of Insights",1),1,game,draw).
instruction(("Inzerva, Master of Insights",1),2,game,might(cards)).
printed("Inzerva, Master of Insights",ability(("Inzerva, Master of Insights",2))).
ability(("Inzerva, Master of Insights",2),loyalty).
cost(("Inzerva, Master of Insights",2),remove("loyalty",2)).
instruction(("Inzerva, Master of Insights",2),1,game,might(cards)).
printed("Inzerva, Master of Insights",ability(("Inzerva, Master of Insights",3))).
ability(("Inzerva, Master of Insights",3),loyalty).
cost(("Inzerva, Master of Insights",3),remove("loyalty",4)).
instruction(("Inzerva, Master of Insights",3),1,future,might(anything)).
starts_with("Inzerva, Master of Insights","loyalty",4).

