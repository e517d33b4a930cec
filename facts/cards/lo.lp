% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Lo and Li, Royal Advisors").
printed_size("Lo and Li, Royal Advisors",3,3).
mana_value("Lo and Li, Royal Advisors",4).
cost_symbol("Lo and Li, Royal Advisors",1,b).
cost_symbol("Lo and Li, Royal Advisors",2,b).
identity("Lo and Li, Royal Advisors",u).
identity("Lo and Li, Royal Advisors",b).
printed("Lo and Li, Royal Advisors",supertype(legendary)).
printed("Lo and Li, Royal Advisors",type(creature)).
printed("Lo and Li, Royal Advisors",subtype(creature,"Human")).
printed("Lo and Li, Royal Advisors",subtype(creature,"Advisor")).
printed("Lo and Li, Royal Advisors",color(b)).
printed("Lo and Li, Royal Advisors",ability(("Lo and Li, Royal Advisors",1))).
ability(("Lo and Li, Royal Advisors",1),triggered).
may_trigger(("Lo and Li, Royal Advisors",1),cards).
instruction(("Lo and Li, Royal Advisors",1),1,each(filter(battlefield(you),subtype(creature,"Advisor"))),put("+1/+1",1)).
printed("Lo and Li, Royal Advisors",ability(("Lo and Li, Royal Advisors",2))).
ability(("Lo and Li, Royal Advisors",2),activated).
targeted(("Lo and Li, Royal Advisors",2)).
target(("Lo and Li, Royal Advisors",2),1,1,1,player(everyone)).
instruction(("Lo and Li, Royal Advisors",2),1,game,might(cards)).

card("Lo and Li, Twin Tutors").
printed_size("Lo and Li, Twin Tutors",2,2).
mana_value("Lo and Li, Twin Tutors",5).
cost_symbol("Lo and Li, Twin Tutors",1,b).
identity("Lo and Li, Twin Tutors",b).
printed("Lo and Li, Twin Tutors",supertype(legendary)).
printed("Lo and Li, Twin Tutors",type(creature)).
printed("Lo and Li, Twin Tutors",subtype(creature,"Human")).
printed("Lo and Li, Twin Tutors",subtype(creature,"Advisor")).
printed("Lo and Li, Twin Tutors",color(b)).
printed("Lo and Li, Twin Tutors",ability(("Lo and Li, Twin Tutors",1))).
ability(("Lo and Li, Twin Tutors",1),triggered).
may_trigger(("Lo and Li, Twin Tutors",1),enters(filter(self,anything))).
instruction(("Lo and Li, Twin Tutors",1),1,game,might(cards)).
printed("Lo and Li, Twin Tutors",ability(("Lo and Li, Twin Tutors",2))).
ability(("Lo and Li, Twin Tutors",2),static).
continuous(("Lo and Li, Twin Tutors",2),1,filter(battlefield(you),both(subtype(creature,"Noble"),type(creature))),always).
change(("Lo and Li, Twin Tutors",2),1,add(keyword("lifelink"))).

card("Loading Zone").
legal("Loading Zone").
mana_value("Loading Zone",4).
cost_symbol("Loading Zone",1,g).
identity("Loading Zone",g).
printed("Loading Zone",type(enchantment)).
printed("Loading Zone",color(g)).
printed("Loading Zone",keyword("warp")).
printed("Loading Zone",ability(("Loading Zone",1))).
ability(("Loading Zone",1),static).
governs(("Loading Zone",1),more_counters(any,double),filter(battlefield(you),either(either(type(creature),subtype(artifact,"Spacecraft")),subtype(land,"Planet"))),always).

card("Loafing Giant").
legal("Loafing Giant").
printed_size("Loafing Giant",4,6).
mana_value("Loafing Giant",5).
cost_symbol("Loafing Giant",1,r).
identity("Loafing Giant",r).
printed("Loafing Giant",type(creature)).
printed("Loafing Giant",subtype(creature,"Giant")).
printed("Loafing Giant",color(r)).
printed("Loafing Giant",ability(("Loafing Giant",1))).
ability(("Loafing Giant",1),triggered).

card("Loam Dryad").
legal("Loam Dryad").
printed_size("Loam Dryad",1,2).
mana_value("Loam Dryad",1).
cost_symbol("Loam Dryad",1,g).
identity("Loam Dryad",g).
printed("Loam Dryad",type(creature)).
printed("Loam Dryad",subtype(creature,"Dryad")).
printed("Loam Dryad",subtype(creature,"Horror")).
printed("Loam Dryad",color(g)).
printed("Loam Dryad",ability(("Loam Dryad",1))).
ability(("Loam Dryad",1),activated).
tap_cost(("Loam Dryad",1)).
adds(("Loam Dryad",1),mana(any_color,1)).
cost(("Loam Dryad",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Loam Dryad",1),1,game,might(mana)).

card("Loam Dweller").
legal("Loam Dweller").
printed_size("Loam Dweller",2,2).
mana_value("Loam Dweller",2).
cost_symbol("Loam Dweller",1,g).
identity("Loam Dweller",g).
printed("Loam Dweller",type(creature)).
printed("Loam Dweller",subtype(creature,"Spirit")).
printed("Loam Dweller",color(g)).
printed("Loam Dweller",ability(("Loam Dweller",1))).
ability(("Loam Dweller",1),triggered).
triggers(("Loam Dweller",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Loam Dweller",1),1,future,might(anything)).

card("Loam Larva").
legal("Loam Larva").
printed_size("Loam Larva",1,3).
mana_value("Loam Larva",2).
cost_symbol("Loam Larva",1,g).
identity("Loam Larva",g).
printed("Loam Larva",type(creature)).
printed("Loam Larva",subtype(creature,"Insect")).
printed("Loam Larva",color(g)).
printed("Loam Larva",ability(("Loam Larva",1))).
ability(("Loam Larva",1),triggered).
triggers(("Loam Larva",1),enters(filter(self,anything))).
instruction(("Loam Larva",1),1,game,might(cards)).

card("Loam Lion").
legal("Loam Lion").
printed_size("Loam Lion",1,1).
mana_value("Loam Lion",1).
cost_symbol("Loam Lion",1,w).
identity("Loam Lion",w).
printed("Loam Lion",type(creature)).
printed("Loam Lion",subtype(creature,"Cat")).
printed("Loam Lion",color(w)).
printed("Loam Lion",ability(("Loam Lion",1))).
ability(("Loam Lion",1),static).
continuous(("Loam Lion",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Forest")))).
change(("Loam Lion",1),1,boost(1,2)).

card("Loamcrafter Faun").
legal("Loamcrafter Faun").
printed_size("Loamcrafter Faun",3,3).
mana_value("Loamcrafter Faun",3).
cost_symbol("Loamcrafter Faun",1,g).
identity("Loamcrafter Faun",g).
printed("Loamcrafter Faun",type(creature)).
printed("Loamcrafter Faun",subtype(creature,"Satyr")).
printed("Loamcrafter Faun",subtype(creature,"Druid")).
printed("Loamcrafter Faun",color(g)).
printed("Loamcrafter Faun",ability(("Loamcrafter Faun",1))).
ability(("Loamcrafter Faun",1),triggered).
triggers(("Loamcrafter Faun",1),enters(filter(self,anything))).
instruction(("Loamcrafter Faun",1),1,game,might(cards)).

card("Loamdragger Giant").
legal("Loamdragger Giant").
printed_size("Loamdragger Giant",7,6).
mana_value("Loamdragger Giant",7).
cost_symbol("Loamdragger Giant",1,r).
cost_symbol("Loamdragger Giant",1,g).
cost_symbol("Loamdragger Giant",2,r).
cost_symbol("Loamdragger Giant",2,g).
cost_symbol("Loamdragger Giant",3,r).
cost_symbol("Loamdragger Giant",3,g).
identity("Loamdragger Giant",r).
identity("Loamdragger Giant",g).
printed("Loamdragger Giant",type(creature)).
printed("Loamdragger Giant",subtype(creature,"Giant")).
printed("Loamdragger Giant",subtype(creature,"Warrior")).
printed("Loamdragger Giant",color(r)).
printed("Loamdragger Giant",color(g)).

card("Loaming Shaman").
legal("Loaming Shaman").
printed_size("Loaming Shaman",3,2).
mana_value("Loaming Shaman",3).
cost_symbol("Loaming Shaman",1,g).
identity("Loaming Shaman",g).
printed("Loaming Shaman",type(creature)).
printed("Loaming Shaman",subtype(creature,"Centaur")).
printed("Loaming Shaman",subtype(creature,"Shaman")).
printed("Loaming Shaman",color(g)).
printed("Loaming Shaman",ability(("Loaming Shaman",1))).
ability(("Loaming Shaman",1),triggered).
targeted(("Loaming Shaman",1)).
triggers(("Loaming Shaman",1),enters(filter(self,anything))).
target(("Loaming Shaman",1),1,1,1,player(everyone)).
target(("Loaming Shaman",1),2,0,many,roughly(card(unknown))).
instruction(("Loaming Shaman",1),1,slot(1),might(presence)).
instruction(("Loaming Shaman",1),1,slot(2),might(presence)).
instruction(("Loaming Shaman",1),1,game,might(cards)).

card("Loan Shark").
legal("Loan Shark").
printed_size("Loan Shark",3,4).
mana_value("Loan Shark",4).
cost_symbol("Loan Shark",1,u).
identity("Loan Shark",u).
printed("Loan Shark",type(creature)).
printed("Loan Shark",subtype(creature,"Shark")).
printed("Loan Shark",subtype(creature,"Rogue")).
printed("Loan Shark",color(u)).
printed("Loan Shark",keyword("plot")).
printed("Loan Shark",ability(("Loan Shark",1))).
ability(("Loan Shark",1),triggered).
triggers(("Loan Shark",1),enters(filter(self,anything))).
triggers_if(("Loan Shark",1),at_least(stat(you,"spells_cast"),2)).
instruction(("Loan Shark",1),1,game,draw).

card("Loathing").
identity("Loathing",b).
unreadable("Loathing").
printed("Loathing",ability(("Loathing",1))).
ability(("Loathing",1),static).
unmodelled(("Loathing",1),colors,filter(self,anything)).
unmodelled(("Loathing",1),types,filter(self,anything)).
printed("Loathing",ability(("Loathing",2))).
ability(("Loathing",2),static).
unmodelled(("Loathing",2),mana,filter(self,anything)).
unmodelled(("Loathing",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Loathing",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Loathing",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Loathing",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Loathing",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Loathing",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Loathing",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Loathing","Fear (Not the Alpha One) // Loathing",2).

card("Loathsome Catoblepas").
legal("Loathsome Catoblepas").
printed_size("Loathsome Catoblepas",3,3).
mana_value("Loathsome Catoblepas",6).
cost_symbol("Loathsome Catoblepas",1,b).
identity("Loathsome Catoblepas",b).
identity("Loathsome Catoblepas",g).
printed("Loathsome Catoblepas",type(creature)).
printed("Loathsome Catoblepas",subtype(creature,"Beast")).
printed("Loathsome Catoblepas",color(b)).
printed("Loathsome Catoblepas",ability(("Loathsome Catoblepas",1))).
ability(("Loathsome Catoblepas",1),activated).
printed("Loathsome Catoblepas",ability(("Loathsome Catoblepas",2))).
ability(("Loathsome Catoblepas",2),triggered).
targeted(("Loathsome Catoblepas",2)).
lasting(("Loathsome Catoblepas",2)).
continuous(("Loathsome Catoblepas",2),1,filter(target,anything),always).
change(("Loathsome Catoblepas",2),1,boost(-3,-3)).
triggers(("Loathsome Catoblepas",2),dies(filter(self,anything))).
target(("Loathsome Catoblepas",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Loathsome Catoblepas",2),1,slot(1),boost(-3,-3)).

card("Loathsome Chimera").
legal("Loathsome Chimera").
printed_size("Loathsome Chimera",4,1).
mana_value("Loathsome Chimera",3).
cost_symbol("Loathsome Chimera",1,g).
identity("Loathsome Chimera",g).
printed("Loathsome Chimera",type(creature)).
printed("Loathsome Chimera",subtype(creature,"Chimera")).
printed("Loathsome Chimera",color(g)).
printed("Loathsome Chimera",keyword("escape")).
printed("Loathsome Chimera",ability(("Loathsome Chimera",1))).
ability(("Loathsome Chimera",1),static).

card("Loathsome Curator").
legal("Loathsome Curator").
printed_size("Loathsome Curator",5,4).
mana_value("Loathsome Curator",5).
cost_symbol("Loathsome Curator",1,b).
identity("Loathsome Curator",b).
printed("Loathsome Curator",type(creature)).
printed("Loathsome Curator",subtype(creature,"Gorgon")).
printed("Loathsome Curator",subtype(creature,"Wizard")).
printed("Loathsome Curator",color(b)).
printed("Loathsome Curator",keyword("exploit")).
printed("Loathsome Curator",keyword("menace")).
printed("Loathsome Curator",ability(("Loathsome Curator",1))).
ability(("Loathsome Curator",1),triggered).
targeted(("Loathsome Curator",1)).
may_trigger(("Loathsome Curator",1),leaves(filter(battlefield(everyone),anything))).
target(("Loathsome Curator",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Loathsome Curator",1),1,slot(1),move(destroy)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Loathsome Troll").
legal("Loathsome Troll").
printed_size("Loathsome Troll",6,2).
mana_value("Loathsome Troll",5).
cost_symbol("Loathsome Troll",1,g).
cost_symbol("Loathsome Troll",2,g).
identity("Loathsome Troll",g).
printed("Loathsome Troll",type(creature)).
printed("Loathsome Troll",subtype(creature,"Troll")).
printed("Loathsome Troll",color(g)).
printed("Loathsome Troll",ability(("Loathsome Troll",1))).
ability(("Loathsome Troll",1),activated).
restriction(("Loathsome Troll",1),elsewhere).
restriction(("Loathsome Troll",1),only_if(unknown)).

card("Lobber Crew").
legal("Lobber Crew").
printed_size("Lobber Crew",0,4).
mana_value("Lobber Crew",3).
cost_symbol("Lobber Crew",1,r).
identity("Lobber Crew",r).
printed("Lobber Crew",type(creature)).
printed("Lobber Crew",subtype(creature,"Goblin")).
printed("Lobber Crew",subtype(creature,"Warrior")).
printed("Lobber Crew",color(r)).
printed("Lobber Crew",keyword("defender")).
printed("Lobber Crew",ability(("Lobber Crew",1))).
ability(("Lobber Crew",1),activated).
tap_cost(("Lobber Crew",1)).
instruction(("Lobber Crew",1),1,players(opponents),damage(1)).
printed("Lobber Crew",ability(("Lobber Crew",2))).
ability(("Lobber Crew",2),triggered).
triggers(("Lobber Crew",2),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Lobber Crew",2),1,self,untap).

card("Lobe Lobber").
mana_value("Lobe Lobber",2).
printed("Lobe Lobber",type(artifact)).
printed("Lobe Lobber",subtype(artifact,"Equipment")).
printed("Lobe Lobber",keyword("equip")).
printed("Lobe Lobber",ability(("Lobe Lobber",1))).
ability(("Lobe Lobber",1),static).
ability(("Lobe Lobber",3),activated).
tap_cost(("Lobe Lobber",3)).
targeted(("Lobe Lobber",3)).
target(("Lobe Lobber",3),1,1,1,player(everyone)).
target(("Lobe Lobber",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Lobe Lobber",3),1,slot(1),damage(1)).
instruction(("Lobe Lobber",3),2,slot(1),might(tapped)).
instruction(("Lobe Lobber",3),2,self,might(tapped)).
continuous(("Lobe Lobber",1),1,filter(attached,anything),always).
change(("Lobe Lobber",1),1,add(ability(("Lobe Lobber",3)))).
printed("Lobe Lobber",ability(("Lobe Lobber",2))).
ability(("Lobe Lobber",2),activated).
targeted(("Lobe Lobber",2)).
target(("Lobe Lobber",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lobe Lobber",2),1,slot(1),attach).

card("Lobelia, Defender of Bag End").
legal("Lobelia, Defender of Bag End").
printed_size("Lobelia, Defender of Bag End",2,2).
mana_value("Lobelia, Defender of Bag End",3).
cost_symbol("Lobelia, Defender of Bag End",1,b).
identity("Lobelia, Defender of Bag End",b).
printed("Lobelia, Defender of Bag End",supertype(legendary)).
printed("Lobelia, Defender of Bag End",type(creature)).
printed("Lobelia, Defender of Bag End",subtype(creature,"Halfling")).
printed("Lobelia, Defender of Bag End",subtype(creature,"Citizen")).
printed("Lobelia, Defender of Bag End",color(b)).
printed("Lobelia, Defender of Bag End",ability(("Lobelia, Defender of Bag End",1))).
ability(("Lobelia, Defender of Bag End",1),triggered).
triggers(("Lobelia, Defender of Bag End",1),enters(filter(self,anything))).
instruction(("Lobelia, Defender of Bag End",1),1,game,might(cards)).
printed("Lobelia, Defender of Bag End",ability(("Lobelia, Defender of Bag End",2))).
ability(("Lobelia, Defender of Bag End",2),activated).
tap_cost(("Lobelia, Defender of Bag End",2)).
cost(("Lobelia, Defender of Bag End",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Lobelia, Defender of Bag End",2),1,game,might(life)).

card("Lobelia Sackville-Baggins").
legal("Lobelia Sackville-Baggins").
printed_size("Lobelia Sackville-Baggins",2,3).
mana_value("Lobelia Sackville-Baggins",3).
cost_symbol("Lobelia Sackville-Baggins",1,b).
identity("Lobelia Sackville-Baggins",b).
printed("Lobelia Sackville-Baggins",supertype(legendary)).
printed("Lobelia Sackville-Baggins",type(creature)).
printed("Lobelia Sackville-Baggins",subtype(creature,"Halfling")).
printed("Lobelia Sackville-Baggins",subtype(creature,"Citizen")).
printed("Lobelia Sackville-Baggins",color(b)).
printed("Lobelia Sackville-Baggins",keyword("flash")).
printed("Lobelia Sackville-Baggins",keyword("menace")).
printed("Lobelia Sackville-Baggins",ability(("Lobelia Sackville-Baggins",1))).
ability(("Lobelia Sackville-Baggins",1),triggered).
targeted(("Lobelia Sackville-Baggins",1)).
triggers(("Lobelia Sackville-Baggins",1),enters(filter(self,anything))).
target(("Lobelia Sackville-Baggins",1),1,1,1,roughly(card(unknown))).
instruction(("Lobelia Sackville-Baggins",1),1,all,might(presence)).
instruction(("Lobelia Sackville-Baggins",1),1,game,might(cards)).
instruction(("Lobelia Sackville-Baggins",1),1,game,might(newcomers)).

card("Lobotomy").
legal("Lobotomy").
mana_value("Lobotomy",4).
cost_symbol("Lobotomy",1,u).
cost_symbol("Lobotomy",2,b).
identity("Lobotomy",u).
identity("Lobotomy",b).
printed("Lobotomy",type(sorcery)).
printed("Lobotomy",color(u)).
printed("Lobotomy",color(b)).
printed("Lobotomy",ability(("Lobotomy",1))).
ability(("Lobotomy",1),spell).
targeted(("Lobotomy",1)).
target(("Lobotomy",1),1,1,1,player(everyone)).
instruction(("Lobotomy",1),1,game,might(cards)).

card("Localized Destruction").
legal("Localized Destruction").
mana_value("Localized Destruction",5).
cost_symbol("Localized Destruction",1,w).
cost_symbol("Localized Destruction",2,w).
identity("Localized Destruction",w).
printed("Localized Destruction",type(sorcery)).
printed("Localized Destruction",color(w)).
printed("Localized Destruction",ability(("Localized Destruction",1))).
ability(("Localized Destruction",1),spell).
lasting(("Localized Destruction",1)).
unmodelled(("Localized Destruction",1),keyword("indestructible"),filter(battlefield(you),type(creature))).
instruction(("Localized Destruction",1),1,future,might(anything)).
instruction(("Localized Destruction",1),2,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Loch Dragon").
legal("Loch Dragon").
printed_size("Loch Dragon",3,2).
mana_value("Loch Dragon",4).
cost_symbol("Loch Dragon",1,u).
cost_symbol("Loch Dragon",1,r).
cost_symbol("Loch Dragon",2,u).
cost_symbol("Loch Dragon",2,r).
cost_symbol("Loch Dragon",3,u).
cost_symbol("Loch Dragon",3,r).
cost_symbol("Loch Dragon",4,u).
cost_symbol("Loch Dragon",4,r).
identity("Loch Dragon",u).
identity("Loch Dragon",r).
printed("Loch Dragon",type(creature)).
printed("Loch Dragon",subtype(creature,"Dragon")).
printed("Loch Dragon",color(u)).
printed("Loch Dragon",color(r)).
printed("Loch Dragon",keyword("flying")).
printed("Loch Dragon",ability(("Loch Dragon",1))).
ability(("Loch Dragon",1),triggered).
triggers(("Loch Dragon",1),enters(filter(self,anything))).
instruction(("Loch Dragon",1),1,game,might(cards)).

card("Loch Korrigan").
legal("Loch Korrigan").
printed_size("Loch Korrigan",1,1).
mana_value("Loch Korrigan",4).
cost_symbol("Loch Korrigan",1,b).
identity("Loch Korrigan",u).
identity("Loch Korrigan",b).
printed("Loch Korrigan",type(creature)).
printed("Loch Korrigan",subtype(creature,"Spirit")).
printed("Loch Korrigan",color(b)).
printed("Loch Korrigan",ability(("Loch Korrigan",1))).
ability(("Loch Korrigan",1),activated).
lasting(("Loch Korrigan",1)).
on_source(("Loch Korrigan",1)).
continuous(("Loch Korrigan",1),1,filter(target,anything),always).
change(("Loch Korrigan",1),1,boost(1,1)).
instruction(("Loch Korrigan",1),1,self,boost(1,1)).

card("Loch Larent").
identity("Loch Larent",u).
printed("Loch Larent",type(land)).
printed("Loch Larent",ability(("Loch Larent",1))).
ability(("Loch Larent",1),static).
on_entering(("Loch Larent",1)).
instruction(("Loch Larent",1),1,self,tap).
printed("Loch Larent",ability(("Loch Larent",2))).
ability(("Loch Larent",2),activated).
tap_cost(("Loch Larent",2)).
adds(("Loch Larent",2),mana(u,1)).
instruction(("Loch Larent",2),1,game,might(mana)).
printed("Loch Larent",ability(("Loch Larent",3))).
ability(("Loch Larent",3),activated).
tap_cost(("Loch Larent",3)).
targeted(("Loch Larent",3)).
restriction(("Loch Larent",3),only_if(your_turn)).
restriction(("Loch Larent",3),once).
target(("Loch Larent",3),1,1,1,player(opponents)).
instruction(("Loch Larent",3),1,future,might(anything)).

card("Loch Mare").
printed_size("Loch Mare",4,5).
mana_value("Loch Mare",2).
cost_symbol("Loch Mare",1,u).
identity("Loch Mare",u).
printed("Loch Mare",type(creature)).
printed("Loch Mare",subtype(creature,"Horse")).
printed("Loch Mare",subtype(creature,"Serpent")).
printed("Loch Mare",color(u)).
printed("Loch Mare",ability(("Loch Mare",1))).
ability(("Loch Mare",1),static).
on_entering(("Loch Mare",1)).
instruction(("Loch Mare",1),1,self,put("-1/-1",3)).
printed("Loch Mare",ability(("Loch Mare",2))).
ability(("Loch Mare",2),activated).
cost(("Loch Mare",2),unknown).
instruction(("Loch Mare",2),1,game,draw).
printed("Loch Mare",ability(("Loch Mare",3))).
ability(("Loch Mare",3),activated).
targeted(("Loch Mare",3)).
cost(("Loch Mare",3),unknown).
target(("Loch Mare",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Loch Mare",3),1,slot(1),tap).
instruction(("Loch Mare",3),2,self,might(untapping)).
instruction(("Loch Mare",3),2,slot(1),might(untapping)).
instruction(("Loch Mare",3),2,self,might(counters)).
instruction(("Loch Mare",3),2,slot(1),might(counters)).

card("Lochmere Serpent").
legal("Lochmere Serpent").
printed_size("Lochmere Serpent",7,7).
mana_value("Lochmere Serpent",6).
cost_symbol("Lochmere Serpent",1,u).
cost_symbol("Lochmere Serpent",2,b).
identity("Lochmere Serpent",u).
identity("Lochmere Serpent",b).
printed("Lochmere Serpent",type(creature)).
printed("Lochmere Serpent",subtype(creature,"Serpent")).
printed("Lochmere Serpent",color(u)).
printed("Lochmere Serpent",color(b)).
printed("Lochmere Serpent",keyword("flash")).
printed("Lochmere Serpent",ability(("Lochmere Serpent",1))).
ability(("Lochmere Serpent",1),activated).
cost(("Lochmere Serpent",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Island")))).
printed("Lochmere Serpent",ability(("Lochmere Serpent",2))).
ability(("Lochmere Serpent",2),activated).
cost(("Lochmere Serpent",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Swamp")))).
instruction(("Lochmere Serpent",2),1,players(you),gain_life(1)).
instruction(("Lochmere Serpent",2),2,game,draw).
printed("Lochmere Serpent",ability(("Lochmere Serpent",3))).
ability(("Lochmere Serpent",3),activated).
targeted(("Lochmere Serpent",3)).
restriction(("Lochmere Serpent",3),elsewhere).

card("Lock and Load").
legal("Lock and Load").
mana_value("Lock and Load",3).
cost_symbol("Lock and Load",1,u).
identity("Lock and Load",u).
printed("Lock and Load",type(sorcery)).
printed("Lock and Load",color(u)).
printed("Lock and Load",keyword("plot")).
printed("Lock and Load",ability(("Lock and Load",1))).
ability(("Lock and Load",1),spell).
instruction(("Lock and Load",1),1,game,might(cards)).

card("Locke Cole").
legal("Locke Cole").
printed_size("Locke Cole",2,3).
mana_value("Locke Cole",3).
cost_symbol("Locke Cole",1,u).
cost_symbol("Locke Cole",2,b).
identity("Locke Cole",u).
identity("Locke Cole",b).
printed("Locke Cole",supertype(legendary)).
printed("Locke Cole",type(creature)).
printed("Locke Cole",subtype(creature,"Human")).
printed("Locke Cole",subtype(creature,"Rogue")).
printed("Locke Cole",color(u)).
printed("Locke Cole",color(b)).
printed("Locke Cole",keyword("deathtouch")).
printed("Locke Cole",keyword("lifelink")).
printed("Locke Cole",ability(("Locke Cole",1))).
ability(("Locke Cole",1),triggered).

card("Locke, Treasure Hunter").
legal("Locke, Treasure Hunter").
printed_size("Locke, Treasure Hunter",2,3).
mana_value("Locke, Treasure Hunter",3).
cost_symbol("Locke, Treasure Hunter",1,b).
cost_symbol("Locke, Treasure Hunter",2,r).
identity("Locke, Treasure Hunter",b).
identity("Locke, Treasure Hunter",r).
printed("Locke, Treasure Hunter",supertype(legendary)).
printed("Locke, Treasure Hunter",type(creature)).
printed("Locke, Treasure Hunter",subtype(creature,"Human")).
printed("Locke, Treasure Hunter",subtype(creature,"Rogue")).
printed("Locke, Treasure Hunter",color(b)).
printed("Locke, Treasure Hunter",color(r)).
printed("Locke, Treasure Hunter",ability(("Locke, Treasure Hunter",1))).
ability(("Locke, Treasure Hunter",1),static).
printed("Locke, Treasure Hunter",ability(("Locke, Treasure Hunter",2))).
ability(("Locke, Treasure Hunter",2),triggered).

card("Locked in the Cemetery").
legal("Locked in the Cemetery").
mana_value("Locked in the Cemetery",2).
cost_symbol("Locked in the Cemetery",1,u).
identity("Locked in the Cemetery",u).
printed("Locked in the Cemetery",type(enchantment)).
printed("Locked in the Cemetery",subtype(enchantment,"Aura")).
printed("Locked in the Cemetery",color(u)).
printed("Locked in the Cemetery",keyword("enchant")).
printed("Locked in the Cemetery",ability(("Locked in the Cemetery",1))).
ability(("Locked in the Cemetery",1),static).
enchants(("Locked in the Cemetery",1)).
target(("Locked in the Cemetery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Locked in the Cemetery",ability(("Locked in the Cemetery",2))).
ability(("Locked in the Cemetery",2),triggered).
triggers(("Locked in the Cemetery",2),enters(filter(self,anything))).
triggers_if(("Locked in the Cemetery",2),at_least(count(filter(graveyard(you),anything)),5)).
instruction(("Locked in the Cemetery",2),1,each(filter(attached,anything)),tap).
printed("Locked in the Cemetery",ability(("Locked in the Cemetery",3))).
ability(("Locked in the Cemetery",3),static).
governs(("Locked in the Cemetery",3),stays_tapped,filter(attached,anything),always).

card("Locker Room").
legal("Locker Room").
mana_value("Locker Room",5).
cost_symbol("Locker Room",1,u).
identity("Locker Room",u).
printed("Locker Room",type(enchantment)).
printed("Locker Room",subtype(enchantment,"Room")).
printed("Locker Room",color(u)).
printed("Locker Room",ability(("Locker Room",1))).
ability(("Locker Room",1),triggered).
face_of("Locker Room","Bottomless Pool // Locker Room",2).

card("Locket of Yesterdays").
legal("Locket of Yesterdays").
mana_value("Locket of Yesterdays",1).
printed("Locket of Yesterdays",type(artifact)).
printed("Locket of Yesterdays",ability(("Locket of Yesterdays",1))).
ability(("Locket of Yesterdays",1),static).

card("Lockjaw, Slobbering Teleporter").
printed_size("Lockjaw, Slobbering Teleporter",1,1).
mana_value("Lockjaw, Slobbering Teleporter",2).
cost_symbol("Lockjaw, Slobbering Teleporter",1,u).
identity("Lockjaw, Slobbering Teleporter",u).
printed("Lockjaw, Slobbering Teleporter",supertype(legendary)).
printed("Lockjaw, Slobbering Teleporter",type(creature)).
printed("Lockjaw, Slobbering Teleporter",subtype(creature,"Inhuman")).
printed("Lockjaw, Slobbering Teleporter",subtype(creature,"Dog")).
printed("Lockjaw, Slobbering Teleporter",subtype(creature,"Hero")).
printed("Lockjaw, Slobbering Teleporter",color(u)).
printed("Lockjaw, Slobbering Teleporter",keyword("vigilance")).
printed("Lockjaw, Slobbering Teleporter",ability(("Lockjaw, Slobbering Teleporter",1))).
ability(("Lockjaw, Slobbering Teleporter",1),triggered).
may_trigger(("Lockjaw, Slobbering Teleporter",1),turn_ends(you)).
triggers_if(("Lockjaw, Slobbering Teleporter",1),unknown).
instruction(("Lockjaw, Slobbering Teleporter",1),1,self,put("+1/+1",1)).

card("Lockjaw Snapper").
legal("Lockjaw Snapper").
printed_size("Lockjaw Snapper",2,2).
mana_value("Lockjaw Snapper",4).
printed("Lockjaw Snapper",type(artifact)).
printed("Lockjaw Snapper",type(creature)).
printed("Lockjaw Snapper",subtype(creature,"Scarecrow")).
printed("Lockjaw Snapper",keyword("wither")).
printed("Lockjaw Snapper",ability(("Lockjaw Snapper",1))).
ability(("Lockjaw Snapper",1),triggered).
triggers(("Lockjaw Snapper",1),dies(filter(self,anything))).
instruction(("Lockjaw Snapper",1),1,each(filter(only(battlefield(everyone),counter("-1/-1")),type(creature))),put("-1/-1",1)).

card("Locthwain Gargoyle").
legal("Locthwain Gargoyle").
printed_size("Locthwain Gargoyle",0,3).
mana_value("Locthwain Gargoyle",1).
printed("Locthwain Gargoyle",type(artifact)).
printed("Locthwain Gargoyle",type(creature)).
printed("Locthwain Gargoyle",subtype(creature,"Gargoyle")).
printed("Locthwain Gargoyle",ability(("Locthwain Gargoyle",1))).
ability(("Locthwain Gargoyle",1),activated).
lasting(("Locthwain Gargoyle",1)).
on_source(("Locthwain Gargoyle",1)).
continuous(("Locthwain Gargoyle",1),1,filter(target,anything),always).
change(("Locthwain Gargoyle",1),1,boost(2,0)).
change(("Locthwain Gargoyle",1),1,add(keyword("flying"))).
instruction(("Locthwain Gargoyle",1),1,self,boost(2,0)).
instruction(("Locthwain Gargoyle",1),1,self,grant("flying")).

card("Locthwain Lancer").
legal("Locthwain Lancer").
printed_size("Locthwain Lancer",5,5).
mana_value("Locthwain Lancer",5).
cost_symbol("Locthwain Lancer",1,b).
identity("Locthwain Lancer",b).
printed("Locthwain Lancer",type(creature)).
printed("Locthwain Lancer",subtype(creature,"Human")).
printed("Locthwain Lancer",subtype(creature,"Knight")).
printed("Locthwain Lancer",color(b)).
printed("Locthwain Lancer",keyword("menace")).
printed("Locthwain Lancer",ability(("Locthwain Lancer",1))).
ability(("Locthwain Lancer",1),triggered).
triggers(("Locthwain Lancer",1),dies(filter(except(battlefield(you),token),subtype(creature,"Knight")))).
instruction(("Locthwain Lancer",1),1,players(opponents),lose_life(1)).
instruction(("Locthwain Lancer",1),2,game,draw).

card("Locthwain Paladin").
legal("Locthwain Paladin").
printed_size("Locthwain Paladin",3,2).
mana_value("Locthwain Paladin",4).
cost_symbol("Locthwain Paladin",1,b).
identity("Locthwain Paladin",b).
printed("Locthwain Paladin",type(creature)).
printed("Locthwain Paladin",subtype(creature,"Human")).
printed("Locthwain Paladin",subtype(creature,"Knight")).
printed("Locthwain Paladin",color(b)).
printed("Locthwain Paladin",keyword("menace")).
printed("Locthwain Paladin",ability(("Locthwain Paladin",1))).
ability(("Locthwain Paladin",1),static).
on_entering(("Locthwain Paladin",1)).
instruction(("Locthwain Paladin",1),1,self,put("+1/+1",1)).
guard(("Locthwain Paladin",1),1,only_if(unknown)).

card("Locthwain Scorn").
legal("Locthwain Scorn").
mana_value("Locthwain Scorn",2).
cost_symbol("Locthwain Scorn",1,b).
identity("Locthwain Scorn",b).
printed("Locthwain Scorn",type(sorcery)).
printed("Locthwain Scorn",subtype(instant,"Adventure")).
printed("Locthwain Scorn",color(b)).
printed("Locthwain Scorn",ability(("Locthwain Scorn",1))).
ability(("Locthwain Scorn",1),spell).
targeted(("Locthwain Scorn",1)).
lasting(("Locthwain Scorn",1)).
continuous(("Locthwain Scorn",1),1,filter(target,anything),always).
change(("Locthwain Scorn",1),1,boost(-3,-3)).
target(("Locthwain Scorn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Locthwain Scorn",1),1,slot(1),boost(-3,-3)).
instruction(("Locthwain Scorn",1),2,players(you),gain_life(2)).
face_of("Locthwain Scorn","Virtue of Persistence // Locthwain Scorn",2).

card("Locus Cobra").
printed_size("Locus Cobra",1,1).
mana_value("Locus Cobra",2).
cost_symbol("Locus Cobra",1,g).
identity("Locus Cobra",g).
printed("Locus Cobra",type(creature)).
printed("Locus Cobra",subtype(creature,"Phyrexian")).
printed("Locus Cobra",subtype(creature,"Snake")).
printed("Locus Cobra",color(g)).
printed("Locus Cobra",ability(("Locus Cobra",1))).
ability(("Locus Cobra",1),triggered).
adds(("Locus Cobra",1),mana(any_color,1)).
may_trigger(("Locus Cobra",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Locus Cobra",1),1,game,might(mana)).
instruction(("Locus Cobra",1),1,self,might(counters)).

card("Locus of Enlightenment").
legal("Locus of Enlightenment").
mana_value("Locus of Enlightenment",1).
costless("Locus of Enlightenment").
identity("Locus of Enlightenment",u).
printed("Locus of Enlightenment",supertype(legendary)).
printed("Locus of Enlightenment",type(artifact)).
printed("Locus of Enlightenment",color(u)).
printed("Locus of Enlightenment",ability(("Locus of Enlightenment",1))).
ability(("Locus of Enlightenment",1),static).
unmodelled(("Locus of Enlightenment",1),keyword("craft"),filter(self,anything)).
unmodelled(("Locus of Enlightenment",1),abilities,filter(self,anything)).
governs(("Locus of Enlightenment",1),unread(permitting),all,always).
printed("Locus of Enlightenment",ability(("Locus of Enlightenment",2))).
ability(("Locus of Enlightenment",2),triggered).
may_trigger(("Locus of Enlightenment",2),mana).
may_trigger(("Locus of Enlightenment",2),activated).
instruction(("Locus of Enlightenment",2),1,future,might(anything)).
face_of("Locus of Enlightenment","The Enigma Jewel // Locus of Enlightenment",2).

card("Locust Miser").
legal("Locust Miser").
printed_size("Locust Miser",2,2).
mana_value("Locust Miser",4).
cost_symbol("Locust Miser",1,b).
cost_symbol("Locust Miser",2,b).
identity("Locust Miser",b).
printed("Locust Miser",type(creature)).
printed("Locust Miser",subtype(creature,"Rat")).
printed("Locust Miser",subtype(creature,"Shaman")).
printed("Locust Miser",color(b)).
printed("Locust Miser",ability(("Locust Miser",1))).
ability(("Locust Miser",1),static).

card("Locust Spray").
legal("Locust Spray").
mana_value("Locust Spray",1).
cost_symbol("Locust Spray",1,b).
identity("Locust Spray",b).
printed("Locust Spray",type(instant)).
printed("Locust Spray",color(b)).
printed("Locust Spray",keyword("cycling")).
printed("Locust Spray",ability(("Locust Spray",1))).
ability(("Locust Spray",1),spell).
targeted(("Locust Spray",1)).
lasting(("Locust Spray",1)).
continuous(("Locust Spray",1),1,filter(target,anything),always).
change(("Locust Spray",1),1,boost(-1,-1)).
target(("Locust Spray",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Locust Spray",1),1,slot(1),boost(-1,-1)).
printed("Locust Spray",ability(("Locust Spray",2))).
ability(("Locust Spray",2),activated).
cost(("Locust Spray",2),give(discard,1,filter(self,anything))).
restriction(("Locust Spray",2),elsewhere).

card("Locust Swarm").
legal("Locust Swarm").
printed_size("Locust Swarm",1,1).
mana_value("Locust Swarm",4).
cost_symbol("Locust Swarm",1,g).
identity("Locust Swarm",g).
printed("Locust Swarm",type(creature)).
printed("Locust Swarm",subtype(creature,"Insect")).
printed("Locust Swarm",color(g)).
printed("Locust Swarm",keyword("flying")).
printed("Locust Swarm",ability(("Locust Swarm",1))).
ability(("Locust Swarm",1),activated).
instruction(("Locust Swarm",1),1,self,might(shield)).
printed("Locust Swarm",ability(("Locust Swarm",2))).
ability(("Locust Swarm",2),activated).
restriction(("Locust Swarm",2),each_turn(1)).
instruction(("Locust Swarm",2),1,self,untap).

card("Lodestone Bauble").
legal("Lodestone Bauble").
printed("Lodestone Bauble",type(artifact)).
printed("Lodestone Bauble",ability(("Lodestone Bauble",1))).
ability(("Lodestone Bauble",1),activated).
tap_cost(("Lodestone Bauble",1)).
targeted(("Lodestone Bauble",1)).
cost(("Lodestone Bauble",1),give(sacrifice,1,filter(self,anything))).
target(("Lodestone Bauble",1),1,0,4,roughly(card(unknown))).
instruction(("Lodestone Bauble",1),1,slot(1),might(presence)).
instruction(("Lodestone Bauble",1),1,game,might(cards)).

card("Lodestone Golem").
legal("Lodestone Golem").
printed_size("Lodestone Golem",5,3).
mana_value("Lodestone Golem",4).
printed("Lodestone Golem",type(artifact)).
printed("Lodestone Golem",type(creature)).
printed("Lodestone Golem",subtype(creature,"Golem")).
printed("Lodestone Golem",ability(("Lodestone Golem",1))).
ability(("Lodestone Golem",1),static).

card("Lodestone Myr").
legal("Lodestone Myr").
printed_size("Lodestone Myr",2,2).
mana_value("Lodestone Myr",4).
printed("Lodestone Myr",type(artifact)).
printed("Lodestone Myr",type(creature)).
printed("Lodestone Myr",subtype(creature,"Myr")).
printed("Lodestone Myr",keyword("trample")).
printed("Lodestone Myr",ability(("Lodestone Myr",1))).
ability(("Lodestone Myr",1),activated).
lasting(("Lodestone Myr",1)).
on_source(("Lodestone Myr",1)).
continuous(("Lodestone Myr",1),1,filter(target,anything),always).
change(("Lodestone Myr",1),1,boost(1,1)).
cost(("Lodestone Myr",1),give(tap,1,filter(battlefield(you),type(artifact)))).
instruction(("Lodestone Myr",1),1,self,boost(1,1)).

card("Lodestone Needle").
legal("Lodestone Needle").
mana_value("Lodestone Needle",2).
cost_symbol("Lodestone Needle",1,u).
identity("Lodestone Needle",u).
printed("Lodestone Needle",type(artifact)).
printed("Lodestone Needle",color(u)).
printed("Lodestone Needle",keyword("flash")).
printed("Lodestone Needle",keyword("craft")).
printed("Lodestone Needle",ability(("Lodestone Needle",1))).
ability(("Lodestone Needle",1),triggered).
targeted(("Lodestone Needle",1)).
triggers(("Lodestone Needle",1),enters(filter(self,anything))).
target(("Lodestone Needle",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Lodestone Needle",1),1,slot(1),tap).
instruction(("Lodestone Needle",1),2,slot(1),put("stun",2)).
face_of("Lodestone Needle","Lodestone Needle // Guidestone Compass",1).

card("Lofty Denial").
legal("Lofty Denial").
mana_value("Lofty Denial",2).
cost_symbol("Lofty Denial",1,u).
identity("Lofty Denial",u).
printed("Lofty Denial",type(instant)).
printed("Lofty Denial",color(u)).
printed("Lofty Denial",ability(("Lofty Denial",1))).
ability(("Lofty Denial",1),spell).
targeted(("Lofty Denial",1)).
target(("Lofty Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Lofty Denial",1),1,slot(1),might(stack)).

card("Lofty Dreams").
mana_value("Lofty Dreams",5).
cost_symbol("Lofty Dreams",1,u).
cost_symbol("Lofty Dreams",2,u).
identity("Lofty Dreams",u).
printed("Lofty Dreams",type(enchantment)).
printed("Lofty Dreams",subtype(enchantment,"Aura")).
printed("Lofty Dreams",color(u)).
printed("Lofty Dreams",keyword("convoke")).
printed("Lofty Dreams",keyword("enchant")).
printed("Lofty Dreams",ability(("Lofty Dreams",1))).
ability(("Lofty Dreams",1),static).
enchants(("Lofty Dreams",1)).
target(("Lofty Dreams",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lofty Dreams",ability(("Lofty Dreams",2))).
ability(("Lofty Dreams",2),triggered).
triggers(("Lofty Dreams",2),enters(filter(self,anything))).
instruction(("Lofty Dreams",2),1,game,draw).
printed("Lofty Dreams",ability(("Lofty Dreams",3))).
ability(("Lofty Dreams",3),static).
continuous(("Lofty Dreams",3),1,filter(attached,anything),always).
change(("Lofty Dreams",3),1,boost(2,2)).
change(("Lofty Dreams",3),1,add(keyword("flying"))).

card("Log Flume").
printed("Log Flume",type(artifact)).
printed("Log Flume",subtype(artifact,"Attraction")).
printed("Log Flume",ability(("Log Flume",1))).
ability(("Log Flume",1),static).
ability(("Log Flume",2),static).
lasting(("Log Flume",2)).
unmodelled(("Log Flume",2),types,filter(target,anything)).

card("Logic Knot").
legal("Logic Knot").
mana_value("Logic Knot",2).
cost_symbol("Logic Knot",1,u).
cost_symbol("Logic Knot",2,u).
identity("Logic Knot",u).
printed("Logic Knot",type(instant)).
printed("Logic Knot",color(u)).
printed("Logic Knot",keyword("delve")).
printed("Logic Knot",ability(("Logic Knot",1))).
ability(("Logic Knot",1),spell).
targeted(("Logic Knot",1)).
target(("Logic Knot",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Logic Knot",1),1,slot(1),might(stack)).
x_symbols("Logic Knot",1).

card("Lokhust Heavy Destroyer").
legal("Lokhust Heavy Destroyer").
printed_size("Lokhust Heavy Destroyer",3,2).
mana_value("Lokhust Heavy Destroyer",4).
cost_symbol("Lokhust Heavy Destroyer",1,b).
cost_symbol("Lokhust Heavy Destroyer",2,b).
cost_symbol("Lokhust Heavy Destroyer",3,b).
identity("Lokhust Heavy Destroyer",b).
printed("Lokhust Heavy Destroyer",type(artifact)).
printed("Lokhust Heavy Destroyer",type(creature)).
printed("Lokhust Heavy Destroyer",subtype(creature,"Necron")).
printed("Lokhust Heavy Destroyer",color(b)).
printed("Lokhust Heavy Destroyer",keyword("flying")).
printed("Lokhust Heavy Destroyer",keyword("unearth")).
printed("Lokhust Heavy Destroyer",ability(("Lokhust Heavy Destroyer",1))).
ability(("Lokhust Heavy Destroyer",1),triggered).
triggers(("Lokhust Heavy Destroyer",1),enters(filter(self,anything))).
instruction(("Lokhust Heavy Destroyer",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Lokhust Heavy Destroyer",1),1,game,might(cards)).

card("Loki, God of Lies").
printed_size("Loki, God of Lies",3,3).
mana_value("Loki, God of Lies",3).
cost_symbol("Loki, God of Lies",1,r).
cost_symbol("Loki, God of Lies",2,r).
identity("Loki, God of Lies",r).
printed("Loki, God of Lies",supertype(legendary)).
printed("Loki, God of Lies",type(creature)).
printed("Loki, God of Lies",subtype(creature,"God")).
printed("Loki, God of Lies",subtype(creature,"Sorcerer")).
printed("Loki, God of Lies",subtype(creature,"Villain")).
printed("Loki, God of Lies",color(r)).
printed("Loki, God of Lies",ability(("Loki, God of Lies",1))).
ability(("Loki, God of Lies",1),triggered).
lasting(("Loki, God of Lies",1)).
unmodelled(("Loki, God of Lies",1),control,filter(target,anything)).
unmodelled(("Loki, God of Lies",1),keyword("haste"),filter(target,anything)).
may_trigger(("Loki, God of Lies",1),cast(you,filter(self,anything))).
instruction(("Loki, God of Lies",1),1,all,might(control)).
instruction(("Loki, God of Lies",1),1,all,might(tapped)).
instruction(("Loki, God of Lies",1),1,all,might(brief(traits))).

card("Loki, God of Mischief").
printed_size("Loki, God of Mischief",2,1).
mana_value("Loki, God of Mischief",2).
cost_symbol("Loki, God of Mischief",1,u).
identity("Loki, God of Mischief",u).
printed("Loki, God of Mischief",supertype(legendary)).
printed("Loki, God of Mischief",type(creature)).
printed("Loki, God of Mischief",subtype(creature,"God")).
printed("Loki, God of Mischief",subtype(creature,"Sorcerer")).
printed("Loki, God of Mischief",subtype(creature,"Villain")).
printed("Loki, God of Mischief",color(u)).
printed("Loki, God of Mischief",ability(("Loki, God of Mischief",1))).
ability(("Loki, God of Mischief",1),triggered).
may_trigger(("Loki, God of Mischief",1),targeted).
instruction(("Loki, God of Mischief",1),1,game,draw).

card("Loki Laufeyson").
printed_size("Loki Laufeyson",2,1).
mana_value("Loki Laufeyson",2).
cost_symbol("Loki Laufeyson",1,r).
identity("Loki Laufeyson",r).
printed("Loki Laufeyson",supertype(legendary)).
printed("Loki Laufeyson",type(creature)).
printed("Loki Laufeyson",subtype(creature,"God")).
printed("Loki Laufeyson",subtype(creature,"Sorcerer")).
printed("Loki Laufeyson",subtype(creature,"Villain")).
printed("Loki Laufeyson",color(r)).
printed("Loki Laufeyson",ability(("Loki Laufeyson",1))).
ability(("Loki Laufeyson",1),activated).
tap_cost(("Loki Laufeyson",1)).
instruction(("Loki Laufeyson",1),1,future,might(anything)).
printed("Loki Laufeyson",ability(("Loki Laufeyson",2))).
ability(("Loki Laufeyson",2),activated).
restriction(("Loki Laufeyson",2),once).
instruction(("Loki Laufeyson",2),1,self,put("+1/+1",2)).

card("Loki, Lord of Misrule").
printed_size("Loki, Lord of Misrule",3,4).
mana_value("Loki, Lord of Misrule",4).
cost_symbol("Loki, Lord of Misrule",1,u).
identity("Loki, Lord of Misrule",u).
printed("Loki, Lord of Misrule",supertype(legendary)).
printed("Loki, Lord of Misrule",type(creature)).
printed("Loki, Lord of Misrule",subtype(creature,"God")).
printed("Loki, Lord of Misrule",subtype(creature,"Sorcerer")).
printed("Loki, Lord of Misrule",subtype(creature,"Villain")).
printed("Loki, Lord of Misrule",color(u)).
printed("Loki, Lord of Misrule",ability(("Loki, Lord of Misrule",1))).
ability(("Loki, Lord of Misrule",1),activated).
tap_cost(("Loki, Lord of Misrule",1)).
targeted(("Loki, Lord of Misrule",1)).
lasting(("Loki, Lord of Misrule",1)).
unmodelled(("Loki, Lord of Misrule",1),types,filter(battlefield(everyone),type(creature))).
unmodelled(("Loki, Lord of Misrule",1),colors,filter(battlefield(everyone),type(creature))).
unmodelled(("Loki, Lord of Misrule",1),abilities,filter(battlefield(everyone),type(creature))).
unmodelled(("Loki, Lord of Misrule",1),size,filter(battlefield(everyone),type(creature))).
unmodelled(("Loki, Lord of Misrule",1),name,filter(battlefield(everyone),type(creature))).
target(("Loki, Lord of Misrule",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Loki, Lord of Misrule",1),1,future,might(anything)).

card("Loki, the Deceiver").
printed_size("Loki, the Deceiver",4,4).
mana_value("Loki, the Deceiver",4).
cost_symbol("Loki, the Deceiver",1,u).
cost_symbol("Loki, the Deceiver",2,b).
cost_symbol("Loki, the Deceiver",3,r).
identity("Loki, the Deceiver",u).
identity("Loki, the Deceiver",b).
identity("Loki, the Deceiver",r).
printed("Loki, the Deceiver",supertype(legendary)).
printed("Loki, the Deceiver",type(creature)).
printed("Loki, the Deceiver",subtype(creature,"God")).
printed("Loki, the Deceiver",subtype(creature,"Sorcerer")).
printed("Loki, the Deceiver",subtype(creature,"Villain")).
printed("Loki, the Deceiver",color(u)).
printed("Loki, the Deceiver",color(b)).
printed("Loki, the Deceiver",color(r)).
printed("Loki, the Deceiver",ability(("Loki, the Deceiver",1))).
ability(("Loki, the Deceiver",1),triggered).
targeted(("Loki, the Deceiver",1)).
printed("Loki, the Deceiver",ability(("Loki, the Deceiver",2))).
ability(("Loki, the Deceiver",2),triggered).

card("Loki's Scepter").
mana_value("Loki's Scepter",3).
cost_symbol("Loki's Scepter",1,r).
identity("Loki's Scepter",r).
printed("Loki's Scepter",supertype(legendary)).
printed("Loki's Scepter",type(artifact)).
printed("Loki's Scepter",color(r)).
printed("Loki's Scepter",ability(("Loki's Scepter",1))).
ability(("Loki's Scepter",1),triggered).
targeted(("Loki's Scepter",1)).
lasting(("Loki's Scepter",1)).
continuous(("Loki's Scepter",1),1,filter(target,anything),always).
change(("Loki's Scepter",1),1,take_control).
change(("Loki's Scepter",1),1,add(subtype(creature,"Villain"))).
change(("Loki's Scepter",1),1,add(keyword("haste"))).
triggers(("Loki's Scepter",1),enters(filter(self,anything))).
target(("Loki's Scepter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Loki's Scepter",1),1,slot(1),seize(turn)).
instruction(("Loki's Scepter",1),2,slot(1),untap).
instruction(("Loki's Scepter",1),3,self,might(brief(traits))).
instruction(("Loki's Scepter",1),3,slot(1),might(brief(traits))).
instruction(("Loki's Scepter",1),3,self,might(brief(size))).
instruction(("Loki's Scepter",1),3,slot(1),might(brief(size))).
instruction(("Loki's Scepter",1),3,self,might(presence)).
instruction(("Loki's Scepter",1),3,slot(1),might(presence)).
instruction(("Loki's Scepter",1),3,self,might(counters)).
instruction(("Loki's Scepter",1),3,slot(1),might(counters)).
printed("Loki's Scepter",ability(("Loki's Scepter",2))).
ability(("Loki's Scepter",2),activated).
tap_cost(("Loki's Scepter",2)).
adds(("Loki's Scepter",2),mana(any_color,1)).
instruction(("Loki's Scepter",2),1,game,might(mana)).

card("Lolth, Spider Queen").
legal("Lolth, Spider Queen").
mana_value("Lolth, Spider Queen",5).
cost_symbol("Lolth, Spider Queen",1,b).
cost_symbol("Lolth, Spider Queen",2,b).
identity("Lolth, Spider Queen",b).
printed("Lolth, Spider Queen",supertype(legendary)).
printed("Lolth, Spider Queen",type(planeswalker)).
printed("Lolth, Spider Queen",subtype(planeswalker,"Lolth")).
printed("Lolth, Spider Queen",color(b)).
printed("Lolth, Spider Queen",ability(("Lolth, Spider Queen",1))).
ability(("Lolth, Spider Queen",1),triggered).
triggers(("Lolth, Spider Queen",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Lolth, Spider Queen",1),1,self,put("loyalty",1)).
printed("Lolth, Spider Queen",ability(("Lolth, Spider Queen",2))).
ability(("Lolth, Spider Queen",2),loyalty).
instruction(("Lolth, Spider Queen",2),1,game,draw).
instruction(("Lolth, Spider Queen",2),2,players(you),lose_life(1)).
printed("Lolth, Spider Queen",ability(("Lolth, Spider Queen",3))).
ability(("Lolth, Spider Queen",3),loyalty).
cost(("Lolth, Spider Queen",3),remove("loyalty",3)).
instruction(("Lolth, Spider Queen",3),1,game,might(newcomers)).
printed("Lolth, Spider Queen",ability(("Lolth, Spider Queen",4))).
ability(("Lolth, Spider Queen",4),loyalty).
cost(("Lolth, Spider Queen",4),remove("loyalty",8)).
instruction(("Lolth, Spider Queen",4),1,future,might(anything)).
starts_with("Lolth, Spider Queen","loyalty",4).

card("Lolth, Spider Queen Emblem").
token_card("Lolth, Spider Queen Emblem").
printed("Lolth, Spider Queen Emblem",ability(("Lolth, Spider Queen Emblem",1))).
ability(("Lolth, Spider Queen Emblem",1),triggered).

card("Lona, Tracker of the Known").
printed_size("Lona, Tracker of the Known",1,1).
mana_value("Lona, Tracker of the Known",2).
cost_symbol("Lona, Tracker of the Known",1,g).
identity("Lona, Tracker of the Known",w).
identity("Lona, Tracker of the Known",u).
identity("Lona, Tracker of the Known",b).
identity("Lona, Tracker of the Known",r).
identity("Lona, Tracker of the Known",g).
printed("Lona, Tracker of the Known",supertype(legendary)).
printed("Lona, Tracker of the Known",type(creature)).
printed("Lona, Tracker of the Known",subtype(creature,"Elf")).
printed("Lona, Tracker of the Known",subtype(creature,"Ranger")).
printed("Lona, Tracker of the Known",color(g)).
printed("Lona, Tracker of the Known",ability(("Lona, Tracker of the Known",1))).
ability(("Lona, Tracker of the Known",1),static).
printed("Lona, Tracker of the Known",ability(("Lona, Tracker of the Known",2))).
ability(("Lona, Tracker of the Known",2),static).
unmodelled(("Lona, Tracker of the Known",2),size,filter(self,anything)).

card("Lone Missionary").
legal("Lone Missionary").
printed_size("Lone Missionary",2,1).
mana_value("Lone Missionary",2).
cost_symbol("Lone Missionary",1,w).
identity("Lone Missionary",w).
printed("Lone Missionary",type(creature)).
printed("Lone Missionary",subtype(creature,"Kor")).
printed("Lone Missionary",subtype(creature,"Monk")).
printed("Lone Missionary",color(w)).
printed("Lone Missionary",ability(("Lone Missionary",1))).
ability(("Lone Missionary",1),triggered).
triggers(("Lone Missionary",1),enters(filter(self,anything))).
instruction(("Lone Missionary",1),1,players(you),gain_life(4)).

card("Lone Revenant").
legal("Lone Revenant").
printed_size("Lone Revenant",4,4).
mana_value("Lone Revenant",5).
cost_symbol("Lone Revenant",1,u).
cost_symbol("Lone Revenant",2,u).
identity("Lone Revenant",u).
printed("Lone Revenant",type(creature)).
printed("Lone Revenant",subtype(creature,"Spirit")).
printed("Lone Revenant",color(u)).
printed("Lone Revenant",keyword("hexproof")).
printed("Lone Revenant",ability(("Lone Revenant",1))).
ability(("Lone Revenant",1),triggered).

card("Lone Rider").
legal("Lone Rider").
printed_size("Lone Rider",1,1).
mana_value("Lone Rider",2).
cost_symbol("Lone Rider",1,w).
identity("Lone Rider",w).
printed("Lone Rider",type(creature)).
printed("Lone Rider",subtype(creature,"Human")).
printed("Lone Rider",subtype(creature,"Knight")).
printed("Lone Rider",color(w)).
printed("Lone Rider",keyword("first strike")).
printed("Lone Rider",keyword("lifelink")).
printed("Lone Rider",ability(("Lone Rider",1))).
ability(("Lone Rider",1),triggered).
may_trigger(("Lone Rider",1),turn_ends(everyone)).
triggers_if(("Lone Rider",1),at_least(stat(you,"life_gained"),3)).
instruction(("Lone Rider",1),1,self,might(traits)).
instruction(("Lone Rider",1),1,self,might(size)).
instruction(("Lone Rider",1),1,self,might(presence)).
instruction(("Lone Rider",1),1,self,might(counters)).
face_of("Lone Rider","Lone Rider // It That Rides as One",1).

card("Lone Wolf").
legal("Lone Wolf").
printed_size("Lone Wolf",2,2).
mana_value("Lone Wolf",3).
cost_symbol("Lone Wolf",1,g).
identity("Lone Wolf",g).
printed("Lone Wolf",type(creature)).
printed("Lone Wolf",subtype(creature,"Wolf")).
printed("Lone Wolf",color(g)).
printed("Lone Wolf",ability(("Lone Wolf",1))).
ability(("Lone Wolf",1),static).

card("Lone Wolf of the Natterknolls").
legal("Lone Wolf of the Natterknolls").
printed_size("Lone Wolf of the Natterknolls",3,5).
mana_value("Lone Wolf of the Natterknolls",3).
costless("Lone Wolf of the Natterknolls").
identity("Lone Wolf of the Natterknolls",g).
printed("Lone Wolf of the Natterknolls",type(creature)).
printed("Lone Wolf of the Natterknolls",subtype(creature,"Werewolf")).
printed("Lone Wolf of the Natterknolls",color(g)).
printed("Lone Wolf of the Natterknolls",ability(("Lone Wolf of the Natterknolls",1))).
ability(("Lone Wolf of the Natterknolls",1),triggered).
may_trigger(("Lone Wolf of the Natterknolls",1),cast(opponents,filter(self,anything))).
instruction(("Lone Wolf of the Natterknolls",1),1,game,draw).
printed("Lone Wolf of the Natterknolls",ability(("Lone Wolf of the Natterknolls",2))).
ability(("Lone Wolf of the Natterknolls",2),triggered).
may_trigger(("Lone Wolf of the Natterknolls",2),turn_begins(everyone)).
triggers_if(("Lone Wolf of the Natterknolls",2),unknown).
instruction(("Lone Wolf of the Natterknolls",2),1,self,might(traits)).
instruction(("Lone Wolf of the Natterknolls",2),1,self,might(size)).
instruction(("Lone Wolf of the Natterknolls",2),1,self,might(presence)).
instruction(("Lone Wolf of the Natterknolls",2),1,self,might(counters)).
face_of("Lone Wolf of the Natterknolls","Hermit of the Natterknolls // Lone Wolf of the Natterknolls",2).

card("Lonely Arroyo").
legal("Lonely Arroyo").
identity("Lonely Arroyo",w).
identity("Lonely Arroyo",u).
printed("Lonely Arroyo",type(land)).
printed("Lonely Arroyo",subtype(land,"Desert")).
printed("Lonely Arroyo",ability(("Lonely Arroyo",1))).
ability(("Lonely Arroyo",1),static).
on_entering(("Lonely Arroyo",1)).
instruction(("Lonely Arroyo",1),1,self,tap).
printed("Lonely Arroyo",ability(("Lonely Arroyo",2))).
ability(("Lonely Arroyo",2),triggered).
targeted(("Lonely Arroyo",2)).
triggers(("Lonely Arroyo",2),enters(filter(self,anything))).
target(("Lonely Arroyo",2),1,1,1,player(opponents)).
instruction(("Lonely Arroyo",2),1,slot(1),damage(1)).
printed("Lonely Arroyo",ability(("Lonely Arroyo",3))).
ability(("Lonely Arroyo",3),activated).
tap_cost(("Lonely Arroyo",3)).
adds(("Lonely Arroyo",3),mana(or(w,u),1)).
instruction(("Lonely Arroyo",3),1,game,might(mana)).

card("Lonely End").
mana_value("Lonely End",2).
cost_symbol("Lonely End",1,b).
identity("Lonely End",b).
printed("Lonely End",type(instant)).
printed("Lonely End",color(b)).
printed("Lonely End",ability(("Lonely End",1))).
ability(("Lonely End",1),spell).
targeted(("Lonely End",1)).
lasting(("Lonely End",1)).
continuous(("Lonely End",1),1,filter(target,anything),always).
change(("Lonely End",1),1,boost(-3,-3)).
mode_target(("Lonely End",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Lonely End",1),2,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Lonely End",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Lonely End",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Lonely End",1),1,modal).
instruction(("Lonely End",1),1,slot(1),might(brief(size))).
instruction(("Lonely End",1),1,slot(1),might(presence)).
instruction(("Lonely End",1),1,slot(1),might(counters)).
instruction(("Lonely End",1),1,game,might(life)).

card("Lonely Sandbar").
legal("Lonely Sandbar").
identity("Lonely Sandbar",u).
printed("Lonely Sandbar",type(land)).
printed("Lonely Sandbar",keyword("cycling")).
printed("Lonely Sandbar",ability(("Lonely Sandbar",1))).
ability(("Lonely Sandbar",1),static).
on_entering(("Lonely Sandbar",1)).
instruction(("Lonely Sandbar",1),1,self,tap).
printed("Lonely Sandbar",ability(("Lonely Sandbar",2))).
ability(("Lonely Sandbar",2),activated).
tap_cost(("Lonely Sandbar",2)).
adds(("Lonely Sandbar",2),mana(u,1)).
instruction(("Lonely Sandbar",2),1,game,might(mana)).
printed("Lonely Sandbar",ability(("Lonely Sandbar",3))).
ability(("Lonely Sandbar",3),activated).
cost(("Lonely Sandbar",3),give(discard,1,filter(self,anything))).
restriction(("Lonely Sandbar",3),elsewhere).

card("Lonesome Unicorn").
legal("Lonesome Unicorn").
printed_size("Lonesome Unicorn",3,3).
mana_value("Lonesome Unicorn",5).
cost_symbol("Lonesome Unicorn",1,w).
identity("Lonesome Unicorn",w).
printed("Lonesome Unicorn",type(creature)).
printed("Lonesome Unicorn",subtype(creature,"Unicorn")).
printed("Lonesome Unicorn",color(w)).
printed("Lonesome Unicorn",keyword("vigilance")).
face_of("Lonesome Unicorn","Lonesome Unicorn // Rider in Need",1).

card("Long Feng, Grand Secretariat").
printed_size("Long Feng, Grand Secretariat",2,3).
mana_value("Long Feng, Grand Secretariat",3).
cost_symbol("Long Feng, Grand Secretariat",1,b).
cost_symbol("Long Feng, Grand Secretariat",1,g).
cost_symbol("Long Feng, Grand Secretariat",2,b).
cost_symbol("Long Feng, Grand Secretariat",2,g).
identity("Long Feng, Grand Secretariat",b).
identity("Long Feng, Grand Secretariat",g).
printed("Long Feng, Grand Secretariat",supertype(legendary)).
printed("Long Feng, Grand Secretariat",type(creature)).
printed("Long Feng, Grand Secretariat",subtype(creature,"Human")).
printed("Long Feng, Grand Secretariat",subtype(creature,"Advisor")).
printed("Long Feng, Grand Secretariat",color(b)).
printed("Long Feng, Grand Secretariat",color(g)).
printed("Long Feng, Grand Secretariat",ability(("Long Feng, Grand Secretariat",1))).
ability(("Long Feng, Grand Secretariat",1),triggered).
targeted(("Long Feng, Grand Secretariat",1)).
may_trigger(("Long Feng, Grand Secretariat",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Long Feng, Grand Secretariat",1),cards).
target(("Long Feng, Grand Secretariat",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Long Feng, Grand Secretariat",1),1,slot(1),put("+1/+1",1)).

card("Long-Finned Skywhale").
legal("Long-Finned Skywhale").
printed_size("Long-Finned Skywhale",4,3).
mana_value("Long-Finned Skywhale",4).
cost_symbol("Long-Finned Skywhale",1,u).
cost_symbol("Long-Finned Skywhale",2,u).
identity("Long-Finned Skywhale",u).
printed("Long-Finned Skywhale",type(creature)).
printed("Long-Finned Skywhale",subtype(creature,"Whale")).
printed("Long-Finned Skywhale",color(u)).
printed("Long-Finned Skywhale",keyword("flying")).
printed("Long-Finned Skywhale",ability(("Long-Finned Skywhale",1))).
ability(("Long-Finned Skywhale",1),static).

card("Long-Forgotten Gohei").
legal("Long-Forgotten Gohei").
mana_value("Long-Forgotten Gohei",3).
printed("Long-Forgotten Gohei",type(artifact)).
printed("Long-Forgotten Gohei",ability(("Long-Forgotten Gohei",1))).
ability(("Long-Forgotten Gohei",1),static).
printed("Long-Forgotten Gohei",ability(("Long-Forgotten Gohei",2))).
ability(("Long-Forgotten Gohei",2),static).
continuous(("Long-Forgotten Gohei",2),1,filter(battlefield(you),both(subtype(creature,"Spirit"),type(creature))),always).
change(("Long-Forgotten Gohei",2),1,boost(1,1)).

card("Long Goodbye").
legal("Long Goodbye").
mana_value("Long Goodbye",2).
cost_symbol("Long Goodbye",1,b).
identity("Long Goodbye",b).
printed("Long Goodbye",type(instant)).
printed("Long Goodbye",color(b)).
printed("Long Goodbye",ability(("Long Goodbye",1))).
ability(("Long Goodbye",1),spell).
targeted(("Long Goodbye",1)).
governs(("Long Goodbye",1),unread(countering),filter(self,anything),always).
target(("Long Goodbye",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(creature),non(at_least(mana_value,4))),both(type(planeswalker),non(at_least(mana_value,4))))))).
instruction(("Long Goodbye",1),1,slot(1),move(destroy)).

card("Long List of the Ents").
legal("Long List of the Ents").
mana_value("Long List of the Ents",1).
cost_symbol("Long List of the Ents",1,g).
identity("Long List of the Ents",g).
printed("Long List of the Ents",type(enchantment)).
printed("Long List of the Ents",subtype(enchantment,"Saga")).
printed("Long List of the Ents",color(g)).
printed("Long List of the Ents",ability(("Long List of the Ents",1))).
ability(("Long List of the Ents",1),triggered).
triggers(("Long List of the Ents",1),enters(filter(self,anything))).
may_trigger(("Long List of the Ents",1),turn_begins(you)).
may_trigger(("Long List of the Ents",1),more_lore).
instruction(("Long List of the Ents",1),1,future,might(anything)).
starts_with("Long List of the Ents","lore",1).

card("Long-Range Sensor").
legal("Long-Range Sensor").
mana_value("Long-Range Sensor",3).
cost_symbol("Long-Range Sensor",1,r).
identity("Long-Range Sensor",r).
printed("Long-Range Sensor",type(artifact)).
printed("Long-Range Sensor",color(r)).
printed("Long-Range Sensor",ability(("Long-Range Sensor",1))).
ability(("Long-Range Sensor",1),triggered).
printed("Long-Range Sensor",ability(("Long-Range Sensor",2))).
ability(("Long-Range Sensor",2),activated).
cost(("Long-Range Sensor",2),remove("charge",2)).
instruction(("Long-Range Sensor",2),1,future,might(anything)).

card("Long Rest").
legal("Long Rest").
mana_value("Long Rest",3).
cost_symbol("Long Rest",1,g).
cost_symbol("Long Rest",2,g).
cost_symbol("Long Rest",3,g).
identity("Long Rest",g).
printed("Long Rest",type(sorcery)).
printed("Long Rest",color(g)).
printed("Long Rest",ability(("Long Rest",1))).
ability(("Long Rest",1),spell).
targeted(("Long Rest",1)).
target(("Long Rest",1),1,x,x,roughly(card(unknown))).
instruction(("Long Rest",1),1,slot(1),might(presence)).
instruction(("Long Rest",1),1,game,might(cards)).
instruction(("Long Rest",1),1,game,might(life)).
instruction(("Long Rest",1),2,self,move(exile)).
x_symbols("Long Rest",1).

card("Long River Lurker").
legal("Long River Lurker").
printed_size("Long River Lurker",2,3).
mana_value("Long River Lurker",3).
cost_symbol("Long River Lurker",1,u).
identity("Long River Lurker",u).
printed("Long River Lurker",type(creature)).
printed("Long River Lurker",subtype(creature,"Frog")).
printed("Long River Lurker",subtype(creature,"Scout")).
printed("Long River Lurker",color(u)).
printed("Long River Lurker",keyword("ward")).
printed("Long River Lurker",ability(("Long River Lurker",1))).
ability(("Long River Lurker",1),static).
continuous(("Long River Lurker",1),1,filter(except(battlefield(you),self),subtype(creature,"Frog")),always).
change(("Long River Lurker",1),1,add(keyword("ward"))).
printed("Long River Lurker",ability(("Long River Lurker",2))).
ability(("Long River Lurker",2),triggered).
targeted(("Long River Lurker",2)).
triggers(("Long River Lurker",2),enters(filter(self,anything))).
target(("Long River Lurker",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Long River Lurker",2),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Long River's Pull").
legal("Long River's Pull").
mana_value("Long River's Pull",2).
cost_symbol("Long River's Pull",1,u).
cost_symbol("Long River's Pull",2,u).
identity("Long River's Pull",u).
printed("Long River's Pull",type(instant)).
printed("Long River's Pull",color(u)).
printed("Long River's Pull",keyword("gift")).
printed("Long River's Pull",ability(("Long River's Pull",1))).
ability(("Long River's Pull",1),spell).
targeted(("Long River's Pull",1)).
target(("Long River's Pull",1),1,0,many,spell(everyone,filter(self,type(creature)))).
target(("Long River's Pull",1),1,0,many,spell(everyone,filter(self,anything))).
target_limit(("Long River's Pull",1),1,uncounted).
instruction(("Long River's Pull",1),1,slot(1),might(stack)).

card("Long Road Home").
legal("Long Road Home").
mana_value("Long Road Home",2).
cost_symbol("Long Road Home",1,w).
identity("Long Road Home",w).
printed("Long Road Home",type(instant)).
printed("Long Road Home",color(w)).
printed("Long Road Home",ability(("Long Road Home",1))).
ability(("Long Road Home",1),spell).
targeted(("Long Road Home",1)).
target(("Long Road Home",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Long Road Home",1),1,slot(1),move(exile)).
instruction(("Long Road Home",1),2,future,might(anything)).

card("Long-Term Phyresis Study").
mana_value("Long-Term Phyresis Study",3).
cost_symbol("Long-Term Phyresis Study",1,b).
identity("Long-Term Phyresis Study",b).
printed("Long-Term Phyresis Study",type(enchantment)).
printed("Long-Term Phyresis Study",color(b)).
printed("Long-Term Phyresis Study",ability(("Long-Term Phyresis Study",1))).
ability(("Long-Term Phyresis Study",1),static).
printed("Long-Term Phyresis Study",ability(("Long-Term Phyresis Study",2))).
ability(("Long-Term Phyresis Study",2),triggered).
targeted(("Long-Term Phyresis Study",2)).
may_trigger(("Long-Term Phyresis Study",2),enters(filter(self,anything))).
target(("Long-Term Phyresis Study",2),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Long-Term Phyresis Study",2),1,slot(1),might(presence)).
instruction(("Long-Term Phyresis Study",2),1,game,might(cards)).

card("Long-Term Plans").
legal("Long-Term Plans").
mana_value("Long-Term Plans",3).
cost_symbol("Long-Term Plans",1,u).
identity("Long-Term Plans",u).
printed("Long-Term Plans",type(instant)).
printed("Long-Term Plans",color(u)).
printed("Long-Term Plans",ability(("Long-Term Plans",1))).
ability(("Long-Term Plans",1),spell).
instruction(("Long-Term Plans",1),1,future,might(anything)).

card("Longbow Archer").
legal("Longbow Archer").
printed_size("Longbow Archer",2,2).
mana_value("Longbow Archer",2).
cost_symbol("Longbow Archer",1,w).
cost_symbol("Longbow Archer",2,w).
identity("Longbow Archer",w).
printed("Longbow Archer",type(creature)).
printed("Longbow Archer",subtype(creature,"Human")).
printed("Longbow Archer",subtype(creature,"Soldier")).
printed("Longbow Archer",subtype(creature,"Archer")).
printed("Longbow Archer",color(w)).
printed("Longbow Archer",keyword("first strike")).
printed("Longbow Archer",keyword("reach")).

card("Longhorn Firebeast").
legal("Longhorn Firebeast").
printed_size("Longhorn Firebeast",3,2).
mana_value("Longhorn Firebeast",3).
cost_symbol("Longhorn Firebeast",1,r).
identity("Longhorn Firebeast",r).
printed("Longhorn Firebeast",type(creature)).
printed("Longhorn Firebeast",subtype(creature,"Elemental")).
printed("Longhorn Firebeast",subtype(creature,"Ox")).
printed("Longhorn Firebeast",subtype(creature,"Beast")).
printed("Longhorn Firebeast",color(r)).
printed("Longhorn Firebeast",ability(("Longhorn Firebeast",1))).
ability(("Longhorn Firebeast",1),triggered).
triggers(("Longhorn Firebeast",1),enters(filter(self,anything))).
instruction(("Longhorn Firebeast",1),1,self,might(damage)).
instruction(("Longhorn Firebeast",1),1,game,might(life)).
instruction(("Longhorn Firebeast",1),1,self,might(presence)).
instruction(("Longhorn Firebeast",1),1,game,might(cards)).

card("Longhorn Sharpshooter").
legal("Longhorn Sharpshooter").
printed_size("Longhorn Sharpshooter",3,3).
mana_value("Longhorn Sharpshooter",3).
cost_symbol("Longhorn Sharpshooter",1,r).
identity("Longhorn Sharpshooter",r).
printed("Longhorn Sharpshooter",type(creature)).
printed("Longhorn Sharpshooter",subtype(creature,"Minotaur")).
printed("Longhorn Sharpshooter",subtype(creature,"Rogue")).
printed("Longhorn Sharpshooter",color(r)).
printed("Longhorn Sharpshooter",keyword("reach")).
printed("Longhorn Sharpshooter",keyword("plot")).
printed("Longhorn Sharpshooter",ability(("Longhorn Sharpshooter",1))).
ability(("Longhorn Sharpshooter",1),triggered).
targeted(("Longhorn Sharpshooter",1)).
may_trigger(("Longhorn Sharpshooter",1),state(unknown)).
target(("Longhorn Sharpshooter",1),1,1,1,any).
instruction(("Longhorn Sharpshooter",1),1,slot(1),might(damage)).
instruction(("Longhorn Sharpshooter",1),1,game,might(life)).

card("Longshot, Rebel Bowman").
printed_size("Longshot, Rebel Bowman",3,3).
mana_value("Longshot, Rebel Bowman",4).
cost_symbol("Longshot, Rebel Bowman",1,r).
identity("Longshot, Rebel Bowman",r).
printed("Longshot, Rebel Bowman",supertype(legendary)).
printed("Longshot, Rebel Bowman",type(creature)).
printed("Longshot, Rebel Bowman",subtype(creature,"Human")).
printed("Longshot, Rebel Bowman",subtype(creature,"Rebel")).
printed("Longshot, Rebel Bowman",subtype(creature,"Ally")).
printed("Longshot, Rebel Bowman",color(r)).
printed("Longshot, Rebel Bowman",keyword("reach")).
printed("Longshot, Rebel Bowman",ability(("Longshot, Rebel Bowman",1))).
ability(("Longshot, Rebel Bowman",1),static).
printed("Longshot, Rebel Bowman",ability(("Longshot, Rebel Bowman",2))).
ability(("Longshot, Rebel Bowman",2),triggered).
triggers(("Longshot, Rebel Bowman",2),cast(you,filter(self,non(type(creature))))).
instruction(("Longshot, Rebel Bowman",2),1,players(opponents),damage(2)).

card("Longshot Squad").
legal("Longshot Squad").
printed_size("Longshot Squad",3,3).
mana_value("Longshot Squad",4).
cost_symbol("Longshot Squad",1,g).
identity("Longshot Squad",g).
printed("Longshot Squad",type(creature)).
printed("Longshot Squad",subtype(creature,"Dog")).
printed("Longshot Squad",subtype(creature,"Archer")).
printed("Longshot Squad",color(g)).
printed("Longshot Squad",keyword("outlast")).
printed("Longshot Squad",ability(("Longshot Squad",1))).
ability(("Longshot Squad",1),activated).
tap_cost(("Longshot Squad",1)).
instruction(("Longshot Squad",1),1,self,put("+1/+1",1)).
printed("Longshot Squad",ability(("Longshot Squad",2))).
ability(("Longshot Squad",2),static).
continuous(("Longshot Squad",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Longshot Squad",2),1,add(keyword("reach"))).

card("Longstalk Brawl").
legal("Longstalk Brawl").
mana_value("Longstalk Brawl",1).
cost_symbol("Longstalk Brawl",1,g).
identity("Longstalk Brawl",g).
printed("Longstalk Brawl",type(sorcery)).
printed("Longstalk Brawl",color(g)).
printed("Longstalk Brawl",keyword("gift")).
printed("Longstalk Brawl",ability(("Longstalk Brawl",1))).
ability(("Longstalk Brawl",1),spell).
targeted(("Longstalk Brawl",1)).
target(("Longstalk Brawl",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Longstalk Brawl",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Longstalk Brawl",1),1,all,might(counters)).
instruction(("Longstalk Brawl",1),1,slot(1),might(presence)).
instruction(("Longstalk Brawl",1),1,slot(2),might(presence)).
instruction(("Longstalk Brawl",1),1,all,might(presence)).
instruction(("Longstalk Brawl",1),1,game,might(cards)).

card("Longtusk Cub").
legal("Longtusk Cub").
printed_size("Longtusk Cub",2,2).
mana_value("Longtusk Cub",2).
cost_symbol("Longtusk Cub",1,g).
identity("Longtusk Cub",g).
printed("Longtusk Cub",type(creature)).
printed("Longtusk Cub",subtype(creature,"Cat")).
printed("Longtusk Cub",color(g)).
printed("Longtusk Cub",ability(("Longtusk Cub",1))).
ability(("Longtusk Cub",1),triggered).
printed("Longtusk Cub",ability(("Longtusk Cub",2))).
ability(("Longtusk Cub",2),activated).
cost(("Longtusk Cub",2),pay("energy",2)).
instruction(("Longtusk Cub",2),1,self,put("+1/+1",1)).

card("Longtusk Stalker").
printed_size("Longtusk Stalker",1,1).
mana_value("Longtusk Stalker",1).
cost_symbol("Longtusk Stalker",1,g).
identity("Longtusk Stalker",g).
printed("Longtusk Stalker",type(creature)).
printed("Longtusk Stalker",subtype(creature,"Cat")).
printed("Longtusk Stalker",color(g)).
printed("Longtusk Stalker",ability(("Longtusk Stalker",1))).
ability(("Longtusk Stalker",1),triggered).
triggers(("Longtusk Stalker",1),enters(filter(self,anything))).
instruction(("Longtusk Stalker",1),1,game,might(life)).
printed("Longtusk Stalker",ability(("Longtusk Stalker",2))).
ability(("Longtusk Stalker",2),activated).
lasting(("Longtusk Stalker",2)).
unmodelled(("Longtusk Stalker",2),size,filter(target,anything)).
cost(("Longtusk Stalker",2),pay("energy",2)).
instruction(("Longtusk Stalker",2),1,self,might(size)).

card("Lonis, Cryptozoologist").
legal("Lonis, Cryptozoologist").
printed_size("Lonis, Cryptozoologist",1,2).
mana_value("Lonis, Cryptozoologist",2).
cost_symbol("Lonis, Cryptozoologist",1,g).
cost_symbol("Lonis, Cryptozoologist",2,u).
identity("Lonis, Cryptozoologist",u).
identity("Lonis, Cryptozoologist",g).
printed("Lonis, Cryptozoologist",supertype(legendary)).
printed("Lonis, Cryptozoologist",type(creature)).
printed("Lonis, Cryptozoologist",subtype(creature,"Snake")).
printed("Lonis, Cryptozoologist",subtype(creature,"Elf")).
printed("Lonis, Cryptozoologist",subtype(creature,"Scout")).
printed("Lonis, Cryptozoologist",color(u)).
printed("Lonis, Cryptozoologist",color(g)).
printed("Lonis, Cryptozoologist",ability(("Lonis, Cryptozoologist",1))).
ability(("Lonis, Cryptozoologist",1),triggered).
triggers(("Lonis, Cryptozoologist",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Lonis, Cryptozoologist",1),1,game,might(newcomers)).
printed("Lonis, Cryptozoologist",ability(("Lonis, Cryptozoologist",2))).
ability(("Lonis, Cryptozoologist",2),activated).
tap_cost(("Lonis, Cryptozoologist",2)).
targeted(("Lonis, Cryptozoologist",2)).
cost(("Lonis, Cryptozoologist",2),x).
cost(("Lonis, Cryptozoologist",2),give(sacrifice,x,filter(battlefield(everyone),subtype(artifact,"Clue")))).
target(("Lonis, Cryptozoologist",2),1,1,1,player(opponents)).
instruction(("Lonis, Cryptozoologist",2),1,future,might(anything)).

card("Lonis, Genetics Expert").
legal("Lonis, Genetics Expert").
printed_size("Lonis, Genetics Expert",1,2).
mana_value("Lonis, Genetics Expert",3).
cost_symbol("Lonis, Genetics Expert",1,g).
cost_symbol("Lonis, Genetics Expert",1,u).
cost_symbol("Lonis, Genetics Expert",2,g).
cost_symbol("Lonis, Genetics Expert",2,u).
identity("Lonis, Genetics Expert",u).
identity("Lonis, Genetics Expert",g).
printed("Lonis, Genetics Expert",supertype(legendary)).
printed("Lonis, Genetics Expert",type(creature)).
printed("Lonis, Genetics Expert",subtype(creature,"Snake")).
printed("Lonis, Genetics Expert",subtype(creature,"Elf")).
printed("Lonis, Genetics Expert",subtype(creature,"Detective")).
printed("Lonis, Genetics Expert",color(u)).
printed("Lonis, Genetics Expert",color(g)).
printed("Lonis, Genetics Expert",keyword("evolve")).
printed("Lonis, Genetics Expert",ability(("Lonis, Genetics Expert",1))).
ability(("Lonis, Genetics Expert",1),triggered).
may_trigger(("Lonis, Genetics Expert",1),gets_counters(filter(self,anything))).
instruction(("Lonis, Genetics Expert",1),1,game,might(newcomers)).
printed("Lonis, Genetics Expert",ability(("Lonis, Genetics Expert",2))).
ability(("Lonis, Genetics Expert",2),triggered).
targeted(("Lonis, Genetics Expert",2)).
may_trigger(("Lonis, Genetics Expert",2),leaves(filter(battlefield(everyone),anything))).
target(("Lonis, Genetics Expert",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Lonis, Genetics Expert",2),1,not_source).
instruction(("Lonis, Genetics Expert",2),1,slot(1),put("+1/+1",1)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Look at Me, I'm R&D").
mana_value("Look at Me, I'm R&D",3).
cost_symbol("Look at Me, I'm R&D",1,w).
identity("Look at Me, I'm R&D",w).
printed("Look at Me, I'm R&D",type(enchantment)).
printed("Look at Me, I'm R&D",color(w)).
printed("Look at Me, I'm R&D",ability(("Look at Me, I'm R&D",1))).
ability(("Look at Me, I'm R&D",1),static).
printed("Look at Me, I'm R&D",ability(("Look at Me, I'm R&D",2))).
ability(("Look at Me, I'm R&D",2),static).
unmodelled(("Look at Me, I'm R&D",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),mana,filter(battlefield(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),types,filter(elsewhere(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),colors,filter(elsewhere(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),abilities,filter(elsewhere(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),size,filter(elsewhere(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),name,filter(elsewhere(everyone),anything)).
unmodelled(("Look at Me, I'm R&D",2),mana,filter(elsewhere(everyone),anything)).

card("Look at Me, I'm the DCI").
mana_value("Look at Me, I'm the DCI",7).
cost_symbol("Look at Me, I'm the DCI",1,w).
cost_symbol("Look at Me, I'm the DCI",2,w).
identity("Look at Me, I'm the DCI",w).
printed("Look at Me, I'm the DCI",type(sorcery)).
printed("Look at Me, I'm the DCI",color(w)).
printed("Look at Me, I'm the DCI",ability(("Look at Me, I'm the DCI",1))).
ability(("Look at Me, I'm the DCI",1),spell).
instruction(("Look at Me, I'm the DCI",1),1,future,might(anything)).

card("Look Skyward and Despair").
printed("Look Skyward and Despair",type(scheme)).
printed("Look Skyward and Despair",ability(("Look Skyward and Despair",1))).
ability(("Look Skyward and Despair",1),triggered).

card("Lookout's Dispersal").
legal("Lookout's Dispersal").
mana_value("Lookout's Dispersal",3).
cost_symbol("Lookout's Dispersal",1,u).
identity("Lookout's Dispersal",u).
printed("Lookout's Dispersal",type(instant)).
printed("Lookout's Dispersal",color(u)).
printed("Lookout's Dispersal",ability(("Lookout's Dispersal",1))).
ability(("Lookout's Dispersal",1),spell).
targeted(("Lookout's Dispersal",1)).
target(("Lookout's Dispersal",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Lookout's Dispersal",1),1,slot(1),might(stack)).

card("Looming Altisaur").
legal("Looming Altisaur").
printed_size("Looming Altisaur",1,7).
mana_value("Looming Altisaur",4).
cost_symbol("Looming Altisaur",1,w).
identity("Looming Altisaur",w).
printed("Looming Altisaur",type(creature)).
printed("Looming Altisaur",subtype(creature,"Dinosaur")).
printed("Looming Altisaur",color(w)).

card("Looming Hoverguard").
legal("Looming Hoverguard").
printed_size("Looming Hoverguard",3,3).
mana_value("Looming Hoverguard",6).
cost_symbol("Looming Hoverguard",1,u).
cost_symbol("Looming Hoverguard",2,u).
identity("Looming Hoverguard",u).
printed("Looming Hoverguard",type(creature)).
printed("Looming Hoverguard",subtype(creature,"Drone")).
printed("Looming Hoverguard",color(u)).
printed("Looming Hoverguard",keyword("flying")).
printed("Looming Hoverguard",ability(("Looming Hoverguard",1))).
ability(("Looming Hoverguard",1),triggered).
targeted(("Looming Hoverguard",1)).
triggers(("Looming Hoverguard",1),enters(filter(self,anything))).
target(("Looming Hoverguard",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Looming Hoverguard",1),1,slot(1),might(presence)).
instruction(("Looming Hoverguard",1),1,self,might(presence)).
instruction(("Looming Hoverguard",1),1,game,might(cards)).

card("Looming Shade").
legal("Looming Shade").
printed_size("Looming Shade",1,1).
mana_value("Looming Shade",3).
cost_symbol("Looming Shade",1,b).
identity("Looming Shade",b).
printed("Looming Shade",type(creature)).
printed("Looming Shade",subtype(creature,"Shade")).
printed("Looming Shade",color(b)).
printed("Looming Shade",ability(("Looming Shade",1))).
ability(("Looming Shade",1),activated).
lasting(("Looming Shade",1)).
on_source(("Looming Shade",1)).
continuous(("Looming Shade",1),1,filter(target,anything),always).
change(("Looming Shade",1),1,boost(1,1)).
instruction(("Looming Shade",1),1,self,boost(1,1)).

card("Looming Spires").
legal("Looming Spires").
identity("Looming Spires",r).
printed("Looming Spires",type(land)).
printed("Looming Spires",ability(("Looming Spires",1))).
ability(("Looming Spires",1),static).
on_entering(("Looming Spires",1)).
instruction(("Looming Spires",1),1,self,tap).
printed("Looming Spires",ability(("Looming Spires",2))).
ability(("Looming Spires",2),triggered).
targeted(("Looming Spires",2)).
lasting(("Looming Spires",2)).
continuous(("Looming Spires",2),1,filter(target,anything),always).
change(("Looming Spires",2),1,boost(1,1)).
change(("Looming Spires",2),1,add(keyword("first strike"))).
triggers(("Looming Spires",2),enters(filter(self,anything))).
target(("Looming Spires",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Looming Spires",2),1,slot(1),boost(1,1)).
instruction(("Looming Spires",2),1,slot(1),grant("first strike")).
printed("Looming Spires",ability(("Looming Spires",3))).
ability(("Looming Spires",3),activated).
tap_cost(("Looming Spires",3)).
adds(("Looming Spires",3),mana(r,1)).
instruction(("Looming Spires",3),1,game,might(mana)).

card("Loopy Lobster").
printed_size("Loopy Lobster",0,0).
mana_value("Loopy Lobster",3).
cost_symbol("Loopy Lobster",1,u).
identity("Loopy Lobster",u).
printed("Loopy Lobster",type(creature)).
printed("Loopy Lobster",subtype(creature,"Lobster")).
printed("Loopy Lobster",color(u)).
printed("Loopy Lobster",keyword("evolve")).
printed("Loopy Lobster",ability(("Loopy Lobster",1))).
ability(("Loopy Lobster",1),triggered).
may_trigger(("Loopy Lobster",1),tapping).
instruction(("Loopy Lobster",1),1,future,might(anything)).
other_trigger(("Loopy Lobster",1),filter(battlefield(everyone),anything),unknown,becomes_tapped).
trigger_effect(("Loopy Lobster",1),1,other).
printed("Loopy Lobster",ability(("Loopy Lobster",2))).
ability(("Loopy Lobster",2),static).
printed("Loopy Lobster",ability(("Loopy Lobster",3))).
ability(("Loopy Lobster",3),activated).
lasting(("Loopy Lobster",3)).
on_source(("Loopy Lobster",3)).
continuous(("Loopy Lobster",3),1,filter(target,anything),always).
change(("Loopy Lobster",3),1,boost(1,-1)).
instruction(("Loopy Lobster",3),1,self,boost(1,-1)).
printed("Loopy Lobster",ability(("Loopy Lobster",4))).
ability(("Loopy Lobster",4),activated).
tap_cost(("Loopy Lobster",4)).
cost(("Loopy Lobster",4),unknown).
instruction(("Loopy Lobster",4),1,game,draw).
frail("Loopy Lobster").
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Loose in the Park").
mana_value("Loose in the Park",2).
cost_symbol("Loose in the Park",1,g).
identity("Loose in the Park",g).
printed("Loose in the Park",type(enchantment)).
printed("Loose in the Park",subtype(enchantment,"Aura")).
printed("Loose in the Park",color(g)).
printed("Loose in the Park",keyword("enchant")).
printed("Loose in the Park",ability(("Loose in the Park",1))).
ability(("Loose in the Park",1),static).
enchants(("Loose in the Park",1)).
target(("Loose in the Park",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Loose in the Park",ability(("Loose in the Park",2))).
ability(("Loose in the Park",2),triggered).
triggers(("Loose in the Park",2),enters(filter(self,anything))).
instruction(("Loose in the Park",2),1,all,might(presence)).
instruction(("Loose in the Park",2),1,game,might(cards)).
printed("Loose in the Park",ability(("Loose in the Park",3))).
ability(("Loose in the Park",3),activated).
lasting(("Loose in the Park",3)).
continuous(("Loose in the Park",3),1,filter(target,anything),always).
change(("Loose in the Park",3),1,add(keyword("haste"))).
unmodelled(("Loose in the Park",3),types,filter(target,anything)).
unmodelled(("Loose in the Park",3),colors,filter(target,anything)).
unmodelled(("Loose in the Park",3),abilities,filter(target,anything)).
unmodelled(("Loose in the Park",3),size,filter(target,anything)).
unmodelled(("Loose in the Park",3),name,filter(target,anything)).
instruction(("Loose in the Park",3),1,future,might(anything)).

card("Loose Lips").
mana_value("Loose Lips",1).
cost_symbol("Loose Lips",1,u).
identity("Loose Lips",u).
printed("Loose Lips",type(enchantment)).
printed("Loose Lips",subtype(enchantment,"Aura")).
printed("Loose Lips",color(u)).
printed("Loose Lips",keyword("enchant")).
printed("Loose Lips",ability(("Loose Lips",1))).
ability(("Loose Lips",1),static).
enchants(("Loose Lips",1)).
target(("Loose Lips",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Loose Lips",ability(("Loose Lips",2))).
ability(("Loose Lips",2),static).
printed("Loose Lips",ability(("Loose Lips",3))).
ability(("Loose Lips",3),static).
continuous(("Loose Lips",3),1,filter(attached,anything),always).
change(("Loose Lips",3),1,add(keyword("flying"))).
printed("Loose Lips",ability(("Loose Lips",4))).
ability(("Loose Lips",4),triggered).
may_trigger(("Loose Lips",4),damage).
instruction(("Loose Lips",4),1,future,might(anything)).

card("Loot Dispute").
legal("Loot Dispute").
mana_value("Loot Dispute",4).
cost_symbol("Loot Dispute",1,r).
identity("Loot Dispute",r).
printed("Loot Dispute",type(enchantment)).
printed("Loot Dispute",color(r)).
printed("Loot Dispute",ability(("Loot Dispute",1))).
ability(("Loot Dispute",1),triggered).
triggers(("Loot Dispute",1),enters(filter(self,anything))).
instruction(("Loot Dispute",1),1,future,might(anything)).
printed("Loot Dispute",ability(("Loot Dispute",2))).
ability(("Loot Dispute",2),triggered).
printed("Loot Dispute",ability(("Loot Dispute",3))).
ability(("Loot Dispute",3),triggered).
may_trigger(("Loot Dispute",3),effect).
instruction(("Loot Dispute",3),1,game,might(newcomers)).

card("Loot, Exuberant Explorer").
legal("Loot, Exuberant Explorer").
printed_size("Loot, Exuberant Explorer",1,4).
mana_value("Loot, Exuberant Explorer",3).
cost_symbol("Loot, Exuberant Explorer",1,g).
identity("Loot, Exuberant Explorer",g).
printed("Loot, Exuberant Explorer",supertype(legendary)).
printed("Loot, Exuberant Explorer",type(creature)).
printed("Loot, Exuberant Explorer",subtype(creature,"Beast")).
printed("Loot, Exuberant Explorer",subtype(creature,"Noble")).
printed("Loot, Exuberant Explorer",color(g)).
printed("Loot, Exuberant Explorer",ability(("Loot, Exuberant Explorer",1))).
ability(("Loot, Exuberant Explorer",1),static).
printed("Loot, Exuberant Explorer",ability(("Loot, Exuberant Explorer",2))).
ability(("Loot, Exuberant Explorer",2),activated).
tap_cost(("Loot, Exuberant Explorer",2)).
instruction(("Loot, Exuberant Explorer",2),1,future,might(anything)).

card("Loot, the Key to Everything").
legal("Loot, the Key to Everything").
printed_size("Loot, the Key to Everything",1,2).
mana_value("Loot, the Key to Everything",3).
cost_symbol("Loot, the Key to Everything",1,g).
cost_symbol("Loot, the Key to Everything",2,u).
cost_symbol("Loot, the Key to Everything",3,r).
identity("Loot, the Key to Everything",u).
identity("Loot, the Key to Everything",r).
identity("Loot, the Key to Everything",g).
printed("Loot, the Key to Everything",supertype(legendary)).
printed("Loot, the Key to Everything",type(creature)).
printed("Loot, the Key to Everything",subtype(creature,"Beast")).
printed("Loot, the Key to Everything",subtype(creature,"Noble")).
printed("Loot, the Key to Everything",color(u)).
printed("Loot, the Key to Everything",color(r)).
printed("Loot, the Key to Everything",color(g)).
printed("Loot, the Key to Everything",keyword("ward")).
printed("Loot, the Key to Everything",ability(("Loot, the Key to Everything",1))).
ability(("Loot, the Key to Everything",1),triggered).
may_trigger(("Loot, the Key to Everything",1),turn_begins(you)).
instruction(("Loot, the Key to Everything",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Loot, the Pathfinder").
legal("Loot, the Pathfinder").
printed_size("Loot, the Pathfinder",2,4).
mana_value("Loot, the Pathfinder",5).
cost_symbol("Loot, the Pathfinder",1,g).
cost_symbol("Loot, the Pathfinder",2,u).
cost_symbol("Loot, the Pathfinder",3,r).
identity("Loot, the Pathfinder",u).
identity("Loot, the Pathfinder",r).
identity("Loot, the Pathfinder",g).
printed("Loot, the Pathfinder",supertype(legendary)).
printed("Loot, the Pathfinder",type(creature)).
printed("Loot, the Pathfinder",subtype(creature,"Beast")).
printed("Loot, the Pathfinder",subtype(creature,"Noble")).
printed("Loot, the Pathfinder",color(u)).
printed("Loot, the Pathfinder",color(r)).
printed("Loot, the Pathfinder",color(g)).
printed("Loot, the Pathfinder",keyword("double strike")).
printed("Loot, the Pathfinder",keyword("vigilance")).
printed("Loot, the Pathfinder",keyword("haste")).
printed("Loot, the Pathfinder",ability(("Loot, the Pathfinder",1))).
ability(("Loot, the Pathfinder",1),activated).
tap_cost(("Loot, the Pathfinder",1)).
adds(("Loot, the Pathfinder",1),mana(any_color,3)).
restriction(("Loot, the Pathfinder",1),once).
instruction(("Loot, the Pathfinder",1),1,game,might(mana)).
printed("Loot, the Pathfinder",ability(("Loot, the Pathfinder",2))).
ability(("Loot, the Pathfinder",2),activated).
tap_cost(("Loot, the Pathfinder",2)).
restriction(("Loot, the Pathfinder",2),once).
instruction(("Loot, the Pathfinder",2),1,game,draw).
printed("Loot, the Pathfinder",ability(("Loot, the Pathfinder",3))).
ability(("Loot, the Pathfinder",3),activated).
tap_cost(("Loot, the Pathfinder",3)).
targeted(("Loot, the Pathfinder",3)).
restriction(("Loot, the Pathfinder",3),once).
target(("Loot, the Pathfinder",3),1,1,1,any).
instruction(("Loot, the Pathfinder",3),1,slot(1),damage(3)).

card("Looter il-Kor").
legal("Looter il-Kor").
printed_size("Looter il-Kor",1,1).
mana_value("Looter il-Kor",2).
cost_symbol("Looter il-Kor",1,u).
identity("Looter il-Kor",u).
printed("Looter il-Kor",type(creature)).
printed("Looter il-Kor",subtype(creature,"Kor")).
printed("Looter il-Kor",subtype(creature,"Rogue")).
printed("Looter il-Kor",color(u)).
printed("Looter il-Kor",keyword("shadow")).
printed("Looter il-Kor",ability(("Looter il-Kor",1))).
ability(("Looter il-Kor",1),triggered).
may_trigger(("Looter il-Kor",1),damage).
instruction(("Looter il-Kor",1),1,game,draw).
instruction(("Looter il-Kor",1),2,game,might(cards)).

card("Loporrit Scout").
legal("Loporrit Scout").
printed_size("Loporrit Scout",3,2).
mana_value("Loporrit Scout",3).
cost_symbol("Loporrit Scout",1,g).
identity("Loporrit Scout",g).
printed("Loporrit Scout",type(creature)).
printed("Loporrit Scout",subtype(creature,"Rabbit")).
printed("Loporrit Scout",subtype(creature,"Scout")).
printed("Loporrit Scout",color(g)).
printed("Loporrit Scout",ability(("Loporrit Scout",1))).
ability(("Loporrit Scout",1),triggered).
lasting(("Loporrit Scout",1)).
on_source(("Loporrit Scout",1)).
continuous(("Loporrit Scout",1),1,filter(target,anything),always).
change(("Loporrit Scout",1),1,boost(1,1)).
triggers(("Loporrit Scout",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Loporrit Scout",1),1,self,boost(1,1)).

card("Loran, Disciple of History").
legal("Loran, Disciple of History").
printed_size("Loran, Disciple of History",3,3).
mana_value("Loran, Disciple of History",4).
cost_symbol("Loran, Disciple of History",1,w).
identity("Loran, Disciple of History",w).
printed("Loran, Disciple of History",supertype(legendary)).
printed("Loran, Disciple of History",type(creature)).
printed("Loran, Disciple of History",subtype(creature,"Human")).
printed("Loran, Disciple of History",subtype(creature,"Artificer")).
printed("Loran, Disciple of History",color(w)).
printed("Loran, Disciple of History",ability(("Loran, Disciple of History",1))).
ability(("Loran, Disciple of History",1),triggered).
targeted(("Loran, Disciple of History",1)).
triggers(("Loran, Disciple of History",1),enters(filter(self,anything))).
triggers(("Loran, Disciple of History",1),enters(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))).
target(("Loran, Disciple of History",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Loran, Disciple of History",1),1,slot(1),might(presence)).
instruction(("Loran, Disciple of History",1),1,game,might(cards)).

card("Loran of the Third Path").
legal("Loran of the Third Path").
printed_size("Loran of the Third Path",2,1).
mana_value("Loran of the Third Path",3).
cost_symbol("Loran of the Third Path",1,w).
identity("Loran of the Third Path",w).
printed("Loran of the Third Path",supertype(legendary)).
printed("Loran of the Third Path",type(creature)).
printed("Loran of the Third Path",subtype(creature,"Human")).
printed("Loran of the Third Path",subtype(creature,"Artificer")).
printed("Loran of the Third Path",color(w)).
printed("Loran of the Third Path",keyword("vigilance")).
printed("Loran of the Third Path",ability(("Loran of the Third Path",1))).
ability(("Loran of the Third Path",1),triggered).
targeted(("Loran of the Third Path",1)).
triggers(("Loran of the Third Path",1),enters(filter(self,anything))).
target(("Loran of the Third Path",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Loran of the Third Path",1),1,slot(1),move(destroy)).
printed("Loran of the Third Path",ability(("Loran of the Third Path",2))).
ability(("Loran of the Third Path",2),activated).
tap_cost(("Loran of the Third Path",2)).
targeted(("Loran of the Third Path",2)).
target(("Loran of the Third Path",2),1,1,1,player(opponents)).
instruction(("Loran of the Third Path",2),1,game,might(cards)).

card("Loran's Escape").
legal("Loran's Escape").
mana_value("Loran's Escape",1).
cost_symbol("Loran's Escape",1,w).
identity("Loran's Escape",w).
printed("Loran's Escape",type(instant)).
printed("Loran's Escape",color(w)).
printed("Loran's Escape",ability(("Loran's Escape",1))).
ability(("Loran's Escape",1),spell).
targeted(("Loran's Escape",1)).
lasting(("Loran's Escape",1)).
continuous(("Loran's Escape",1),1,filter(target,anything),always).
change(("Loran's Escape",1),1,add(keyword("hexproof"))).
change(("Loran's Escape",1),1,add(keyword("indestructible"))).
target(("Loran's Escape",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Loran's Escape",1),1,slot(1),grant("hexproof")).
instruction(("Loran's Escape",1),1,slot(1),grant("indestructible")).

card("Lorcan, Warlock Collector").
legal("Lorcan, Warlock Collector").
printed_size("Lorcan, Warlock Collector",6,6).
mana_value("Lorcan, Warlock Collector",7).
cost_symbol("Lorcan, Warlock Collector",1,b).
cost_symbol("Lorcan, Warlock Collector",2,b).
identity("Lorcan, Warlock Collector",b).
printed("Lorcan, Warlock Collector",supertype(legendary)).
printed("Lorcan, Warlock Collector",type(creature)).
printed("Lorcan, Warlock Collector",subtype(creature,"Devil")).
printed("Lorcan, Warlock Collector",color(b)).
printed("Lorcan, Warlock Collector",keyword("flying")).
printed("Lorcan, Warlock Collector",ability(("Lorcan, Warlock Collector",1))).
ability(("Lorcan, Warlock Collector",1),triggered).
lasting(("Lorcan, Warlock Collector",1)).
continuous(("Lorcan, Warlock Collector",1),1,filter(target,anything),always).
change(("Lorcan, Warlock Collector",1),1,add(subtype(creature,"Warlock"))).
may_trigger(("Lorcan, Warlock Collector",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Lorcan, Warlock Collector",1),cards).
instruction(("Lorcan, Warlock Collector",1),1,future,might(anything)).
printed("Lorcan, Warlock Collector",ability(("Lorcan, Warlock Collector",2))).
ability(("Lorcan, Warlock Collector",2),static).
governs(("Lorcan, Warlock Collector",2),unread(leaving),filter(battlefield(you),subtype(creature,"Warlock")),always).

card("Lord Dregg, Insect Invader").
printed_size("Lord Dregg, Insect Invader",3,2).
mana_value("Lord Dregg, Insect Invader",4).
cost_symbol("Lord Dregg, Insect Invader",1,b).
identity("Lord Dregg, Insect Invader",b).
identity("Lord Dregg, Insect Invader",g).
printed("Lord Dregg, Insect Invader",supertype(legendary)).
printed("Lord Dregg, Insect Invader",type(creature)).
printed("Lord Dregg, Insect Invader",subtype(creature,"Insect")).
printed("Lord Dregg, Insect Invader",subtype(creature,"Warrior")).
printed("Lord Dregg, Insect Invader",color(b)).
printed("Lord Dregg, Insect Invader",keyword("flying")).
printed("Lord Dregg, Insect Invader",ability(("Lord Dregg, Insect Invader",1))).
ability(("Lord Dregg, Insect Invader",1),triggered).
may_trigger(("Lord Dregg, Insect Invader",1),turn_ends(you)).
triggers_if(("Lord Dregg, Insect Invader",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Lord Dregg, Insect Invader",1),1,game,might(newcomers)).
printed("Lord Dregg, Insect Invader",ability(("Lord Dregg, Insect Invader",2))).
ability(("Lord Dregg, Insect Invader",2),activated).
cost(("Lord Dregg, Insect Invader",2),give(sacrifice,1,filter(only(battlefield(everyone),token),anything))).
instruction(("Lord Dregg, Insect Invader",2),1,game,draw).

card("Lord Jyscal Guado").
legal("Lord Jyscal Guado").
printed_size("Lord Jyscal Guado",2,1).
mana_value("Lord Jyscal Guado",2).
cost_symbol("Lord Jyscal Guado",1,w).
identity("Lord Jyscal Guado",w).
printed("Lord Jyscal Guado",supertype(legendary)).
printed("Lord Jyscal Guado",type(creature)).
printed("Lord Jyscal Guado",subtype(creature,"Spirit")).
printed("Lord Jyscal Guado",subtype(creature,"Cleric")).
printed("Lord Jyscal Guado",color(w)).
printed("Lord Jyscal Guado",keyword("flying")).
printed("Lord Jyscal Guado",ability(("Lord Jyscal Guado",1))).
ability(("Lord Jyscal Guado",1),triggered).
may_trigger(("Lord Jyscal Guado",1),turn_ends(everyone)).
triggers_if(("Lord Jyscal Guado",1),unknown).
instruction(("Lord Jyscal Guado",1),1,game,might(newcomers)).

card("Lord Magnus").
legal("Lord Magnus").
printed_size("Lord Magnus",4,3).
mana_value("Lord Magnus",6).
cost_symbol("Lord Magnus",1,g).
cost_symbol("Lord Magnus",2,w).
cost_symbol("Lord Magnus",3,w).
identity("Lord Magnus",w).
identity("Lord Magnus",g).
printed("Lord Magnus",supertype(legendary)).
printed("Lord Magnus",type(creature)).
printed("Lord Magnus",subtype(creature,"Human")).
printed("Lord Magnus",subtype(creature,"Druid")).
printed("Lord Magnus",color(w)).
printed("Lord Magnus",color(g)).
printed("Lord Magnus",keyword("first strike")).
printed("Lord Magnus",ability(("Lord Magnus",1))).
ability(("Lord Magnus",1),static).
printed("Lord Magnus",ability(("Lord Magnus",2))).
ability(("Lord Magnus",2),static).

card("Lord of Atlanta").
printed_size("Lord of Atlanta",2,2).
mana_value("Lord of Atlanta",2).
cost_symbol("Lord of Atlanta",1,u).
cost_symbol("Lord of Atlanta",2,u).
identity("Lord of Atlanta",u).
printed("Lord of Atlanta",type(creature)).
printed("Lord of Atlanta",subtype(creature,"Merfolk")).
printed("Lord of Atlanta",subtype(creature,"Gamer")).
printed("Lord of Atlanta",color(u)).
printed("Lord of Atlanta",ability(("Lord of Atlanta",1))).
ability(("Lord of Atlanta",1),static).
unmodelled(("Lord of Atlanta",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Lord of Atlanta",1),abilities,filter(battlefield(everyone),anything)).

card("Lord of Atlantis").
legal("Lord of Atlantis").
printed_size("Lord of Atlantis",2,2).
mana_value("Lord of Atlantis",2).
cost_symbol("Lord of Atlantis",1,u).
cost_symbol("Lord of Atlantis",2,u).
identity("Lord of Atlantis",u).
printed("Lord of Atlantis",type(creature)).
printed("Lord of Atlantis",subtype(creature,"Merfolk")).
printed("Lord of Atlantis",color(u)).
printed("Lord of Atlantis",ability(("Lord of Atlantis",1))).
ability(("Lord of Atlantis",1),static).
continuous(("Lord of Atlantis",1),1,filter(except(battlefield(everyone),self),subtype(creature,"Merfolk")),always).
change(("Lord of Atlantis",1),1,boost(1,1)).
change(("Lord of Atlantis",1),1,add(keyword("islandwalk"))).

card("Lord of Change").
legal("Lord of Change").
printed_size("Lord of Change",6,6).
mana_value("Lord of Change",7).
cost_symbol("Lord of Change",1,u).
identity("Lord of Change",u).
printed("Lord of Change",type(creature)).
printed("Lord of Change",subtype(creature,"Demon")).
printed("Lord of Change",color(u)).
printed("Lord of Change",keyword("flying")).
printed("Lord of Change",keyword("ward")).
printed("Lord of Change",ability(("Lord of Change",1))).
ability(("Lord of Change",1),triggered).
triggers(("Lord of Change",1),enters(filter(self,anything))).
instruction(("Lord of Change",1),1,game,draw).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Lord of Extinction").
legal("Lord of Extinction").
printed_size("Lord of Extinction",0,0).
mana_value("Lord of Extinction",5).
cost_symbol("Lord of Extinction",1,b).
cost_symbol("Lord of Extinction",2,g).
identity("Lord of Extinction",b).
identity("Lord of Extinction",g).
printed("Lord of Extinction",type(creature)).
printed("Lord of Extinction",subtype(creature,"Elemental")).
printed("Lord of Extinction",color(b)).
printed("Lord of Extinction",color(g)).
printed("Lord of Extinction",ability(("Lord of Extinction",1))).
ability(("Lord of Extinction",1),static).
continuous(("Lord of Extinction",1),1,filter(self,anything),always).
change(("Lord of Extinction",1),1,define_size(count(filter(graveyard(everyone),anything)),count(filter(graveyard(everyone),anything)))).
frail("Lord of Extinction").

card("Lord of Lineage").
legal("Lord of Lineage").
printed_size("Lord of Lineage",5,5).
mana_value("Lord of Lineage",4).
costless("Lord of Lineage").
identity("Lord of Lineage",b).
printed("Lord of Lineage",type(creature)).
printed("Lord of Lineage",subtype(creature,"Vampire")).
printed("Lord of Lineage",color(b)).
printed("Lord of Lineage",keyword("flying")).
printed("Lord of Lineage",ability(("Lord of Lineage",1))).
ability(("Lord of Lineage",1),static).
continuous(("Lord of Lineage",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Vampire"),type(creature))),always).
change(("Lord of Lineage",1),1,boost(2,2)).
printed("Lord of Lineage",ability(("Lord of Lineage",2))).
ability(("Lord of Lineage",2),activated).
tap_cost(("Lord of Lineage",2)).
instruction(("Lord of Lineage",2),1,game,might(newcomers)).
face_of("Lord of Lineage","Bloodline Keeper // Lord of Lineage",2).

card("Lord of Shatterskull Pass").
legal("Lord of Shatterskull Pass").
printed_size("Lord of Shatterskull Pass",3,3).
mana_value("Lord of Shatterskull Pass",4).
cost_symbol("Lord of Shatterskull Pass",1,r).
identity("Lord of Shatterskull Pass",r).
printed("Lord of Shatterskull Pass",type(creature)).
printed("Lord of Shatterskull Pass",subtype(creature,"Minotaur")).
printed("Lord of Shatterskull Pass",subtype(creature,"Shaman")).
printed("Lord of Shatterskull Pass",color(r)).
printed("Lord of Shatterskull Pass",keyword("level up")).
printed("Lord of Shatterskull Pass",ability(("Lord of Shatterskull Pass",1))).
ability(("Lord of Shatterskull Pass",1),activated).
instruction(("Lord of Shatterskull Pass",1),1,self,put("level",1)).
printed("Lord of Shatterskull Pass",ability(("Lord of Shatterskull Pass",2))).
ability(("Lord of Shatterskull Pass",2),static).
continuous(("Lord of Shatterskull Pass",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),6)))).
change(("Lord of Shatterskull Pass",2),1,set_size(6,6)).
governs(("Lord of Shatterskull Pass",2),unread(shrinking),filter(self,anything),always).
printed("Lord of Shatterskull Pass",ability(("Lord of Shatterskull Pass",3))).
ability(("Lord of Shatterskull Pass",3),static).
continuous(("Lord of Shatterskull Pass",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),6)).
change(("Lord of Shatterskull Pass",3),1,set_size(6,6)).
governs(("Lord of Shatterskull Pass",3),unread(shrinking),filter(self,anything),always).
printed("Lord of Shatterskull Pass",ability(("Lord of Shatterskull Pass",4))).
ability(("Lord of Shatterskull Pass",4),static).
ability(("Lord of Shatterskull Pass",5),triggered).
continuous(("Lord of Shatterskull Pass",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),6)).
change(("Lord of Shatterskull Pass",4),1,add(ability(("Lord of Shatterskull Pass",5)))).

card("Lord of the Accursed").
legal("Lord of the Accursed").
printed_size("Lord of the Accursed",2,3).
mana_value("Lord of the Accursed",3).
cost_symbol("Lord of the Accursed",1,b).
identity("Lord of the Accursed",b).
printed("Lord of the Accursed",type(creature)).
printed("Lord of the Accursed",subtype(creature,"Zombie")).
printed("Lord of the Accursed",color(b)).
printed("Lord of the Accursed",ability(("Lord of the Accursed",1))).
ability(("Lord of the Accursed",1),static).
continuous(("Lord of the Accursed",1),1,filter(except(battlefield(you),self),subtype(creature,"Zombie")),always).
change(("Lord of the Accursed",1),1,boost(1,1)).
printed("Lord of the Accursed",ability(("Lord of the Accursed",2))).
ability(("Lord of the Accursed",2),activated).
tap_cost(("Lord of the Accursed",2)).
lasting(("Lord of the Accursed",2)).
continuous(("Lord of the Accursed",2),1,filter(battlefield(everyone),subtype(creature,"Zombie")),always).
change(("Lord of the Accursed",2),1,add(keyword("menace"))).
instruction(("Lord of the Accursed",2),1,each(filter(battlefield(everyone),subtype(creature,"Zombie"))),grant("menace")).

card("Lord of the Forsaken").
legal("Lord of the Forsaken").
printed_size("Lord of the Forsaken",6,6).
mana_value("Lord of the Forsaken",6).
cost_symbol("Lord of the Forsaken",1,b).
cost_symbol("Lord of the Forsaken",2,b).
identity("Lord of the Forsaken",b).
printed("Lord of the Forsaken",type(creature)).
printed("Lord of the Forsaken",subtype(creature,"Demon")).
printed("Lord of the Forsaken",color(b)).
printed("Lord of the Forsaken",keyword("flying")).
printed("Lord of the Forsaken",keyword("trample")).
printed("Lord of the Forsaken",ability(("Lord of the Forsaken",1))).
ability(("Lord of the Forsaken",1),activated).
targeted(("Lord of the Forsaken",1)).
cost(("Lord of the Forsaken",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Lord of the Forsaken",1),1,1,1,player(everyone)).
instruction(("Lord of the Forsaken",1),1,game,might(cards)).
printed("Lord of the Forsaken",ability(("Lord of the Forsaken",2))).
ability(("Lord of the Forsaken",2),activated).
adds(("Lord of the Forsaken",2),mana(c,1)).
spending(("Lord of the Forsaken",2),only_to(other)).
cost(("Lord of the Forsaken",2),pay("life",1)).
instruction(("Lord of the Forsaken",2),1,game,might(mana)).

card("Lord of the Nazgûl").
legal("Lord of the Nazgûl").
printed_size("Lord of the Nazgûl",4,3).
mana_value("Lord of the Nazgûl",5).
cost_symbol("Lord of the Nazgûl",1,u).
cost_symbol("Lord of the Nazgûl",2,b).
identity("Lord of the Nazgûl",u).
identity("Lord of the Nazgûl",b).
printed("Lord of the Nazgûl",supertype(legendary)).
printed("Lord of the Nazgûl",type(creature)).
printed("Lord of the Nazgûl",subtype(creature,"Wraith")).
printed("Lord of the Nazgûl",subtype(creature,"Noble")).
printed("Lord of the Nazgûl",color(u)).
printed("Lord of the Nazgûl",color(b)).
printed("Lord of the Nazgûl",keyword("flying")).
printed("Lord of the Nazgûl",ability(("Lord of the Nazgûl",1))).
ability(("Lord of the Nazgûl",1),static).
continuous(("Lord of the Nazgûl",1),1,filter(battlefield(you),subtype(creature,"Wraith")),always).
change(("Lord of the Nazgûl",1),1,add(keyword("protection from ring-bearers"))).
printed("Lord of the Nazgûl",ability(("Lord of the Nazgûl",2))).
ability(("Lord of the Nazgûl",2),triggered).
lasting(("Lord of the Nazgûl",2)).
continuous(("Lord of the Nazgûl",2),1,filter(battlefield(you),subtype(creature,"Wraith")),always).
change(("Lord of the Nazgûl",2),1,set_size(9,9)).
triggers(("Lord of the Nazgûl",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Lord of the Nazgûl",2),1,game,might(newcomers)).
instruction(("Lord of the Nazgûl",2),2,all,might(brief(size))).
instruction(("Lord of the Nazgûl",2),2,all,might(presence)).
instruction(("Lord of the Nazgûl",2),2,all,might(brief(traits))).
guard(("Lord of the Nazgûl",2),2,only_if(at_least(count(filter(battlefield(you),subtype(creature,"Wraith"))),9))).
shield(keyword("protection from ring-bearers"),protection,unknown).

card("Lord of the Pit").
legal("Lord of the Pit").
printed_size("Lord of the Pit",7,7).
mana_value("Lord of the Pit",7).
cost_symbol("Lord of the Pit",1,b).
cost_symbol("Lord of the Pit",2,b).
cost_symbol("Lord of the Pit",3,b).
identity("Lord of the Pit",b).
printed("Lord of the Pit",type(creature)).
printed("Lord of the Pit",subtype(creature,"Demon")).
printed("Lord of the Pit",color(b)).
printed("Lord of the Pit",keyword("flying")).
printed("Lord of the Pit",keyword("trample")).
printed("Lord of the Pit",ability(("Lord of the Pit",1))).
ability(("Lord of the Pit",1),triggered).
may_trigger(("Lord of the Pit",1),turn_begins(you)).
instruction(("Lord of the Pit",1),1,all,might(presence)).
instruction(("Lord of the Pit",1),1,game,might(cards)).
instruction(("Lord of the Pit",1),1,self,might(damage)).
instruction(("Lord of the Pit",1),1,game,might(life)).

card("Lord of the Ulvenwald").
legal("Lord of the Ulvenwald").
printed_size("Lord of the Ulvenwald",3,3).
mana_value("Lord of the Ulvenwald",2).
costless("Lord of the Ulvenwald").
identity("Lord of the Ulvenwald",r).
identity("Lord of the Ulvenwald",g).
printed("Lord of the Ulvenwald",type(creature)).
printed("Lord of the Ulvenwald",subtype(creature,"Werewolf")).
printed("Lord of the Ulvenwald",color(r)).
printed("Lord of the Ulvenwald",color(g)).
printed("Lord of the Ulvenwald",keyword("nightbound")).
printed("Lord of the Ulvenwald",ability(("Lord of the Ulvenwald",1))).
ability(("Lord of the Ulvenwald",1),static).
continuous(("Lord of the Ulvenwald",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))),always).
change(("Lord of the Ulvenwald",1),1,boost(1,1)).
printed("Lord of the Ulvenwald",ability(("Lord of the Ulvenwald",2))).
ability(("Lord of the Ulvenwald",2),triggered).
adds(("Lord of the Ulvenwald",2),mana(or(r,g),1)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Lord of the Ulvenwald","Kessig Naturalist // Lord of the Ulvenwald",2).

card("Lord of the Undead").
legal("Lord of the Undead").
printed_size("Lord of the Undead",2,2).
mana_value("Lord of the Undead",3).
cost_symbol("Lord of the Undead",1,b).
cost_symbol("Lord of the Undead",2,b).
identity("Lord of the Undead",b).
printed("Lord of the Undead",type(creature)).
printed("Lord of the Undead",subtype(creature,"Zombie")).
printed("Lord of the Undead",color(b)).
printed("Lord of the Undead",ability(("Lord of the Undead",1))).
ability(("Lord of the Undead",1),static).
continuous(("Lord of the Undead",1),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Zombie"),type(creature))),always).
change(("Lord of the Undead",1),1,boost(1,1)).
printed("Lord of the Undead",ability(("Lord of the Undead",2))).
ability(("Lord of the Undead",2),activated).
tap_cost(("Lord of the Undead",2)).
targeted(("Lord of the Undead",2)).
target(("Lord of the Undead",2),1,1,1,card(filter(graveyard(you),subtype(creature,"Zombie")))).
instruction(("Lord of the Undead",2),1,slot(1),might(presence)).
instruction(("Lord of the Undead",2),1,game,might(cards)).

card("Lord of the Unreal").
legal("Lord of the Unreal").
printed_size("Lord of the Unreal",2,2).
mana_value("Lord of the Unreal",2).
cost_symbol("Lord of the Unreal",1,u).
cost_symbol("Lord of the Unreal",2,u).
identity("Lord of the Unreal",u).
printed("Lord of the Unreal",type(creature)).
printed("Lord of the Unreal",subtype(creature,"Human")).
printed("Lord of the Unreal",subtype(creature,"Wizard")).
printed("Lord of the Unreal",color(u)).
printed("Lord of the Unreal",ability(("Lord of the Unreal",1))).
ability(("Lord of the Unreal",1),static).
continuous(("Lord of the Unreal",1),1,filter(battlefield(you),both(subtype(creature,"Illusion"),type(creature))),always).
change(("Lord of the Unreal",1),1,boost(1,1)).
change(("Lord of the Unreal",1),1,add(keyword("hexproof"))).

card("Lord of the Void").
legal("Lord of the Void").
printed_size("Lord of the Void",7,7).
mana_value("Lord of the Void",7).
cost_symbol("Lord of the Void",1,b).
cost_symbol("Lord of the Void",2,b).
cost_symbol("Lord of the Void",3,b).
identity("Lord of the Void",b).
printed("Lord of the Void",type(creature)).
printed("Lord of the Void",subtype(creature,"Demon")).
printed("Lord of the Void",color(b)).
printed("Lord of the Void",keyword("flying")).
printed("Lord of the Void",ability(("Lord of the Void",1))).
ability(("Lord of the Void",1),triggered).

card("Lord of Tresserhorn").
legal("Lord of Tresserhorn").
printed_size("Lord of Tresserhorn",10,4).
mana_value("Lord of Tresserhorn",4).
cost_symbol("Lord of Tresserhorn",1,u).
cost_symbol("Lord of Tresserhorn",2,b).
cost_symbol("Lord of Tresserhorn",3,r).
identity("Lord of Tresserhorn",u).
identity("Lord of Tresserhorn",b).
identity("Lord of Tresserhorn",r).
printed("Lord of Tresserhorn",supertype(legendary)).
printed("Lord of Tresserhorn",type(creature)).
printed("Lord of Tresserhorn",subtype(creature,"Zombie")).
printed("Lord of Tresserhorn",color(u)).
printed("Lord of Tresserhorn",color(b)).
printed("Lord of Tresserhorn",color(r)).
printed("Lord of Tresserhorn",ability(("Lord of Tresserhorn",1))).
ability(("Lord of Tresserhorn",1),triggered).
targeted(("Lord of Tresserhorn",1)).
triggers(("Lord of Tresserhorn",1),enters(filter(self,anything))).
target(("Lord of Tresserhorn",1),1,1,1,player(opponents)).
instruction(("Lord of Tresserhorn",1),1,all,might(presence)).
instruction(("Lord of Tresserhorn",1),1,game,might(cards)).
instruction(("Lord of Tresserhorn",1),1,game,might(life)).
printed("Lord of Tresserhorn",ability(("Lord of Tresserhorn",2))).
ability(("Lord of Tresserhorn",2),activated).
instruction(("Lord of Tresserhorn",2),1,self,might(shield)).

card("Lord Skitter, Sewer King").
legal("Lord Skitter, Sewer King").
printed_size("Lord Skitter, Sewer King",3,3).
mana_value("Lord Skitter, Sewer King",3).
cost_symbol("Lord Skitter, Sewer King",1,b).
identity("Lord Skitter, Sewer King",b).
printed("Lord Skitter, Sewer King",supertype(legendary)).
printed("Lord Skitter, Sewer King",type(creature)).
printed("Lord Skitter, Sewer King",subtype(creature,"Rat")).
printed("Lord Skitter, Sewer King",subtype(creature,"Noble")).
printed("Lord Skitter, Sewer King",color(b)).
printed("Lord Skitter, Sewer King",ability(("Lord Skitter, Sewer King",1))).
ability(("Lord Skitter, Sewer King",1),triggered).
targeted(("Lord Skitter, Sewer King",1)).
triggers(("Lord Skitter, Sewer King",1),enters(filter(except(battlefield(you),self),subtype(creature,"Rat")))).
target(("Lord Skitter, Sewer King",1),1,0,1,roughly(card(unknown))).
instruction(("Lord Skitter, Sewer King",1),1,slot(1),might(presence)).
instruction(("Lord Skitter, Sewer King",1),1,game,might(cards)).
printed("Lord Skitter, Sewer King",ability(("Lord Skitter, Sewer King",2))).
ability(("Lord Skitter, Sewer King",2),triggered).
may_trigger(("Lord Skitter, Sewer King",2),turn_ends(you)).
instruction(("Lord Skitter, Sewer King",2),1,game,might(newcomers)).

card("Lord Skitter's Blessing").
legal("Lord Skitter's Blessing").
mana_value("Lord Skitter's Blessing",2).
cost_symbol("Lord Skitter's Blessing",1,b).
identity("Lord Skitter's Blessing",b).
printed("Lord Skitter's Blessing",type(enchantment)).
printed("Lord Skitter's Blessing",color(b)).
printed("Lord Skitter's Blessing",ability(("Lord Skitter's Blessing",1))).
ability(("Lord Skitter's Blessing",1),triggered).
targeted(("Lord Skitter's Blessing",1)).
triggers(("Lord Skitter's Blessing",1),enters(filter(self,anything))).
target(("Lord Skitter's Blessing",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lord Skitter's Blessing",1),1,future,might(anything)).
printed("Lord Skitter's Blessing",ability(("Lord Skitter's Blessing",2))).
ability(("Lord Skitter's Blessing",2),triggered).
may_trigger(("Lord Skitter's Blessing",2),turn_begins(you)).
triggers_if(("Lord Skitter's Blessing",2),exists(filter(only(battlefield(you),enchanted),type(creature)))).
instruction(("Lord Skitter's Blessing",2),1,players(you),lose_life(1)).
instruction(("Lord Skitter's Blessing",2),2,game,might(cards)).

card("Lord Skitter's Butcher").
legal("Lord Skitter's Butcher").
printed_size("Lord Skitter's Butcher",2,3).
mana_value("Lord Skitter's Butcher",3).
cost_symbol("Lord Skitter's Butcher",1,b).
identity("Lord Skitter's Butcher",b).
printed("Lord Skitter's Butcher",type(creature)).
printed("Lord Skitter's Butcher",subtype(creature,"Rat")).
printed("Lord Skitter's Butcher",subtype(creature,"Peasant")).
printed("Lord Skitter's Butcher",color(b)).
printed("Lord Skitter's Butcher",ability(("Lord Skitter's Butcher",1))).
ability(("Lord Skitter's Butcher",1),triggered).
lasting(("Lord Skitter's Butcher",1)).
continuous(("Lord Skitter's Butcher",1),1,filter(battlefield(you),type(creature)),always).
change(("Lord Skitter's Butcher",1),1,add(keyword("menace"))).
triggers(("Lord Skitter's Butcher",1),enters(filter(self,anything))).
instruction(("Lord Skitter's Butcher",1),1,game,might(newcomers)).
instruction(("Lord Skitter's Butcher",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Lord Skitter's Butcher",1),1,game,might(cards)).
instruction(("Lord Skitter's Butcher",1),1,all,might(brief(traits))).

card("Lord Windgrace").
legal("Lord Windgrace").
mana_value("Lord Windgrace",5).
cost_symbol("Lord Windgrace",1,b).
cost_symbol("Lord Windgrace",2,r).
cost_symbol("Lord Windgrace",3,g).
identity("Lord Windgrace",b).
identity("Lord Windgrace",r).
identity("Lord Windgrace",g).
printed("Lord Windgrace",supertype(legendary)).
printed("Lord Windgrace",type(planeswalker)).
printed("Lord Windgrace",subtype(planeswalker,"Windgrace")).
printed("Lord Windgrace",color(b)).
printed("Lord Windgrace",color(r)).
printed("Lord Windgrace",color(g)).
printed("Lord Windgrace",ability(("Lord Windgrace",1))).
ability(("Lord Windgrace",1),loyalty).
cost(("Lord Windgrace",1),put("loyalty",2)).
instruction(("Lord Windgrace",1),1,game,might(cards)).
instruction(("Lord Windgrace",1),2,game,draw).
printed("Lord Windgrace",ability(("Lord Windgrace",2))).
ability(("Lord Windgrace",2),loyalty).
targeted(("Lord Windgrace",2)).
cost(("Lord Windgrace",2),remove("loyalty",3)).
target(("Lord Windgrace",2),1,0,2,card(filter(graveyard(you),type(land)))).
instruction(("Lord Windgrace",2),1,future,might(anything)).
printed("Lord Windgrace",ability(("Lord Windgrace",3))).
ability(("Lord Windgrace",3),loyalty).
targeted(("Lord Windgrace",3)).
cost(("Lord Windgrace",3),remove("loyalty",11)).
target(("Lord Windgrace",3),1,0,6,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Lord Windgrace",3),1,slot(1),move(destroy)).
instruction(("Lord Windgrace",3),2,game,might(newcomers)).
printed("Lord Windgrace",ability(("Lord Windgrace",4))).
ability(("Lord Windgrace",4),static).
starts_with("Lord Windgrace","loyalty",5).

card("Lord Xander, the Collector").
legal("Lord Xander, the Collector").
printed_size("Lord Xander, the Collector",6,6).
mana_value("Lord Xander, the Collector",7).
cost_symbol("Lord Xander, the Collector",1,u).
cost_symbol("Lord Xander, the Collector",2,b).
cost_symbol("Lord Xander, the Collector",3,r).
identity("Lord Xander, the Collector",u).
identity("Lord Xander, the Collector",b).
identity("Lord Xander, the Collector",r).
printed("Lord Xander, the Collector",supertype(legendary)).
printed("Lord Xander, the Collector",type(creature)).
printed("Lord Xander, the Collector",subtype(creature,"Vampire")).
printed("Lord Xander, the Collector",subtype(creature,"Demon")).
printed("Lord Xander, the Collector",subtype(creature,"Noble")).
printed("Lord Xander, the Collector",color(u)).
printed("Lord Xander, the Collector",color(b)).
printed("Lord Xander, the Collector",color(r)).
printed("Lord Xander, the Collector",ability(("Lord Xander, the Collector",1))).
ability(("Lord Xander, the Collector",1),triggered).
targeted(("Lord Xander, the Collector",1)).
triggers(("Lord Xander, the Collector",1),enters(filter(self,anything))).
target(("Lord Xander, the Collector",1),1,1,1,player(opponents)).
instruction(("Lord Xander, the Collector",1),1,game,might(cards)).
printed("Lord Xander, the Collector",ability(("Lord Xander, the Collector",2))).
ability(("Lord Xander, the Collector",2),triggered).
printed("Lord Xander, the Collector",ability(("Lord Xander, the Collector",3))).
ability(("Lord Xander, the Collector",3),triggered).
targeted(("Lord Xander, the Collector",3)).
triggers(("Lord Xander, the Collector",3),dies(filter(self,anything))).
target(("Lord Xander, the Collector",3),1,1,1,player(opponents)).
instruction(("Lord Xander, the Collector",3),1,all,might(presence)).
instruction(("Lord Xander, the Collector",3),1,game,might(cards)).

card("Lore Broker").
legal("Lore Broker").
printed_size("Lore Broker",1,2).
mana_value("Lore Broker",2).
cost_symbol("Lore Broker",1,u).
identity("Lore Broker",u).
printed("Lore Broker",type(creature)).
printed("Lore Broker",subtype(creature,"Human")).
printed("Lore Broker",subtype(creature,"Rogue")).
printed("Lore Broker",color(u)).
printed("Lore Broker",ability(("Lore Broker",1))).
ability(("Lore Broker",1),activated).
tap_cost(("Lore Broker",1)).
instruction(("Lore Broker",1),1,game,might(cards)).

card("Lore Drakkis").
legal("Lore Drakkis").
printed_size("Lore Drakkis",2,3).
mana_value("Lore Drakkis",3).
cost_symbol("Lore Drakkis",1,u).
cost_symbol("Lore Drakkis",2,r).
identity("Lore Drakkis",u).
identity("Lore Drakkis",r).
printed("Lore Drakkis",type(creature)).
printed("Lore Drakkis",subtype(creature,"Lizard")).
printed("Lore Drakkis",subtype(creature,"Beast")).
printed("Lore Drakkis",color(u)).
printed("Lore Drakkis",color(r)).
printed("Lore Drakkis",keyword("mutate")).
printed("Lore Drakkis",ability(("Lore Drakkis",1))).
ability(("Lore Drakkis",1),triggered).
targeted(("Lore Drakkis",1)).

card("Lore Seeker").
legal("Lore Seeker").
printed_size("Lore Seeker",2,2).
mana_value("Lore Seeker",2).
printed("Lore Seeker",type(artifact)).
printed("Lore Seeker",type(creature)).
printed("Lore Seeker",subtype(creature,"Construct")).
printed("Lore Seeker",ability(("Lore Seeker",1))).
ability(("Lore Seeker",1),static).

card("Lore Weaver").
legal("Lore Weaver").
printed_size("Lore Weaver",2,2).
mana_value("Lore Weaver",4).
cost_symbol("Lore Weaver",1,u).
identity("Lore Weaver",u).
printed("Lore Weaver",type(creature)).
printed("Lore Weaver",subtype(creature,"Human")).
printed("Lore Weaver",subtype(creature,"Wizard")).
printed("Lore Weaver",color(u)).
printed("Lore Weaver",keyword("partner")).
printed("Lore Weaver",ability(("Lore Weaver",1))).
ability(("Lore Weaver",1),activated).
targeted(("Lore Weaver",1)).
target(("Lore Weaver",1),1,1,1,player(everyone)).
instruction(("Lore Weaver",1),1,game,might(cards)).

card("Lorehold Apprentice").
legal("Lorehold Apprentice").
printed_size("Lorehold Apprentice",2,2).
mana_value("Lorehold Apprentice",2).
cost_symbol("Lorehold Apprentice",1,r).
cost_symbol("Lorehold Apprentice",2,w).
identity("Lorehold Apprentice",w).
identity("Lorehold Apprentice",r).
printed("Lorehold Apprentice",type(creature)).
printed("Lorehold Apprentice",subtype(creature,"Human")).
printed("Lorehold Apprentice",subtype(creature,"Cleric")).
printed("Lorehold Apprentice",color(w)).
printed("Lorehold Apprentice",color(r)).
printed("Lorehold Apprentice",ability(("Lorehold Apprentice",1))).
ability(("Lorehold Apprentice",1),triggered).
lasting(("Lorehold Apprentice",1)).
ability(("Lorehold Apprentice",2),activated).
tap_cost(("Lorehold Apprentice",2)).
instruction(("Lorehold Apprentice",2),1,players(opponents),damage(1)).
continuous(("Lorehold Apprentice",1),1,filter(battlefield(you),both(subtype(creature,"Spirit"),type(creature))),always).
change(("Lorehold Apprentice",1),1,add(ability(("Lorehold Apprentice",2)))).
triggers(("Lorehold Apprentice",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Lorehold Apprentice",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Lorehold Apprentice",1),1,game,begin(turn)).
instruction(("Lorehold Apprentice",1),1,all,otherwise(brief(traits))).

card("Lorehold Archivist").
printed_size("Lorehold Archivist",3,2).
mana_value("Lorehold Archivist",3).
cost_symbol("Lorehold Archivist",1,r).
cost_symbol("Lorehold Archivist",2,w).
identity("Lorehold Archivist",w).
identity("Lorehold Archivist",r).
printed("Lorehold Archivist",type(creature)).
printed("Lorehold Archivist",subtype(creature,"Dwarf")).
printed("Lorehold Archivist",subtype(creature,"Artificer")).
printed("Lorehold Archivist",color(w)).
printed("Lorehold Archivist",color(r)).
printed("Lorehold Archivist",keyword("first strike")).
printed("Lorehold Archivist",ability(("Lorehold Archivist",1))).
ability(("Lorehold Archivist",1),triggered).
may_trigger(("Lorehold Archivist",1),turn_begins(you)).
triggers_if(("Lorehold Archivist",1),at_least(count(filter(graveyard(you),either(type(artifact),type(creature)))),3)).
instruction(("Lorehold Archivist",1),1,self,begin(game)).
instruction(("Lorehold Archivist",1),1,self,otherwise(traits)).
instruction(("Lorehold Archivist",1),1,self,otherwise(size)).
instruction(("Lorehold Archivist",1),1,self,otherwise(presence)).
instruction(("Lorehold Archivist",1),1,self,otherwise(counters)).
face_of("Lorehold Archivist","Lorehold Archivist // Restore Relic",1).

card("Lorehold Campus").
legal("Lorehold Campus").
identity("Lorehold Campus",w).
identity("Lorehold Campus",r).
printed("Lorehold Campus",type(land)).
printed("Lorehold Campus",ability(("Lorehold Campus",1))).
ability(("Lorehold Campus",1),static).
on_entering(("Lorehold Campus",1)).
instruction(("Lorehold Campus",1),1,self,tap).
printed("Lorehold Campus",ability(("Lorehold Campus",2))).
ability(("Lorehold Campus",2),activated).
tap_cost(("Lorehold Campus",2)).
adds(("Lorehold Campus",2),mana(or(r,w),1)).
instruction(("Lorehold Campus",2),1,game,might(mana)).
printed("Lorehold Campus",ability(("Lorehold Campus",3))).
ability(("Lorehold Campus",3),activated).
tap_cost(("Lorehold Campus",3)).

card("Lorehold Charm").
mana_value("Lorehold Charm",2).
cost_symbol("Lorehold Charm",1,r).
cost_symbol("Lorehold Charm",2,w).
identity("Lorehold Charm",w).
identity("Lorehold Charm",r).
printed("Lorehold Charm",type(instant)).
printed("Lorehold Charm",color(w)).
printed("Lorehold Charm",color(r)).
printed("Lorehold Charm",ability(("Lorehold Charm",1))).
ability(("Lorehold Charm",1),spell).
targeted(("Lorehold Charm",1)).
lasting(("Lorehold Charm",1)).
continuous(("Lorehold Charm",1),1,filter(battlefield(you),type(creature)),always).
change(("Lorehold Charm",1),1,boost(1,1)).
change(("Lorehold Charm",1),1,add(keyword("trample"))).
mode_target(("Lorehold Charm",1),1,card(filter(graveyard(you),either(both(type(artifact),non(at_least(mana_value,3))),both(type(creature),non(at_least(mana_value,3))))))).
target(("Lorehold Charm",1),1,0,1,card(filter(graveyard(you),either(both(type(artifact),non(at_least(mana_value,3))),both(type(creature),non(at_least(mana_value,3))))))).
target_limit(("Lorehold Charm",1),1,modal).
instruction(("Lorehold Charm",1),1,future,might(anything)).

card("Lorehold Command").
legal("Lorehold Command").
mana_value("Lorehold Command",5).
cost_symbol("Lorehold Command",1,r).
cost_symbol("Lorehold Command",2,w).
identity("Lorehold Command",w).
identity("Lorehold Command",r).
printed("Lorehold Command",type(instant)).
printed("Lorehold Command",color(w)).
printed("Lorehold Command",color(r)).
printed("Lorehold Command",ability(("Lorehold Command",1))).
ability(("Lorehold Command",1),spell).
targeted(("Lorehold Command",1)).
lasting(("Lorehold Command",1)).
continuous(("Lorehold Command",1),1,filter(battlefield(you),type(creature)),always).
change(("Lorehold Command",1),1,boost(1,0)).
change(("Lorehold Command",1),1,add(keyword("indestructible"))).
change(("Lorehold Command",1),1,add(keyword("haste"))).
target(("Lorehold Command",1),1,0,many,any).
target(("Lorehold Command",1),1,0,many,player(everyone)).
target_limit(("Lorehold Command",1),1,uncounted).
instruction(("Lorehold Command",1),1,game,might(newcomers)).
instruction(("Lorehold Command",1),1,all,might(brief(size))).
instruction(("Lorehold Command",1),1,all,might(brief(traits))).
instruction(("Lorehold Command",1),1,slot(1),might(damage)).
instruction(("Lorehold Command",1),1,game,might(life)).
instruction(("Lorehold Command",1),1,game,might(cards)).

card("Lorehold Excavation").
legal("Lorehold Excavation").
mana_value("Lorehold Excavation",2).
cost_symbol("Lorehold Excavation",1,r).
cost_symbol("Lorehold Excavation",2,w).
identity("Lorehold Excavation",w).
identity("Lorehold Excavation",r).
printed("Lorehold Excavation",type(enchantment)).
printed("Lorehold Excavation",color(w)).
printed("Lorehold Excavation",color(r)).
printed("Lorehold Excavation",ability(("Lorehold Excavation",1))).
ability(("Lorehold Excavation",1),triggered).
may_trigger(("Lorehold Excavation",1),turn_ends(you)).
instruction(("Lorehold Excavation",1),1,game,might(cards)).
instruction(("Lorehold Excavation",1),1,game,might(life)).
instruction(("Lorehold Excavation",1),1,self,might(damage)).
printed("Lorehold Excavation",ability(("Lorehold Excavation",2))).
ability(("Lorehold Excavation",2),activated).
cost(("Lorehold Excavation",2),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Lorehold Excavation",2),1,game,might(newcomers)).

card("Lorehold Pledgemage").
legal("Lorehold Pledgemage").
printed_size("Lorehold Pledgemage",2,2).
mana_value("Lorehold Pledgemage",3).
cost_symbol("Lorehold Pledgemage",1,r).
cost_symbol("Lorehold Pledgemage",1,w).
cost_symbol("Lorehold Pledgemage",2,r).
cost_symbol("Lorehold Pledgemage",2,w).
identity("Lorehold Pledgemage",w).
identity("Lorehold Pledgemage",r).
printed("Lorehold Pledgemage",type(creature)).
printed("Lorehold Pledgemage",subtype(creature,"Kor")).
printed("Lorehold Pledgemage",subtype(creature,"Shaman")).
printed("Lorehold Pledgemage",color(w)).
printed("Lorehold Pledgemage",color(r)).
printed("Lorehold Pledgemage",keyword("first strike")).
printed("Lorehold Pledgemage",ability(("Lorehold Pledgemage",1))).
ability(("Lorehold Pledgemage",1),triggered).
lasting(("Lorehold Pledgemage",1)).
on_source(("Lorehold Pledgemage",1)).
continuous(("Lorehold Pledgemage",1),1,filter(target,anything),always).
change(("Lorehold Pledgemage",1),1,boost(1,0)).
triggers(("Lorehold Pledgemage",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Lorehold Pledgemage",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Lorehold Pledgemage",1),1,self,boost(1,0)).

card("Lorehold, the Historian").
printed_size("Lorehold, the Historian",5,5).
mana_value("Lorehold, the Historian",5).
cost_symbol("Lorehold, the Historian",1,r).
cost_symbol("Lorehold, the Historian",2,w).
identity("Lorehold, the Historian",w).
identity("Lorehold, the Historian",r).
printed("Lorehold, the Historian",supertype(legendary)).
printed("Lorehold, the Historian",type(creature)).
printed("Lorehold, the Historian",subtype(creature,"Elder")).
printed("Lorehold, the Historian",subtype(creature,"Dragon")).
printed("Lorehold, the Historian",color(w)).
printed("Lorehold, the Historian",color(r)).
printed("Lorehold, the Historian",keyword("flying")).
printed("Lorehold, the Historian",keyword("haste")).
printed("Lorehold, the Historian",ability(("Lorehold, the Historian",1))).
ability(("Lorehold, the Historian",1),static).
continuous(("Lorehold, the Historian",1),1,filter(hand(you),either(type(instant),type(sorcery))),always).
change(("Lorehold, the Historian",1),1,add(keyword("miracle"))).
printed("Lorehold, the Historian",ability(("Lorehold, the Historian",2))).
ability(("Lorehold, the Historian",2),triggered).
may_trigger(("Lorehold, the Historian",2),turn_begins(opponents)).
instruction(("Lorehold, the Historian",2),1,game,might(cards)).

card("Lorescale Coatl").
legal("Lorescale Coatl").
printed_size("Lorescale Coatl",2,2).
mana_value("Lorescale Coatl",3).
cost_symbol("Lorescale Coatl",1,g).
cost_symbol("Lorescale Coatl",2,u).
identity("Lorescale Coatl",u).
identity("Lorescale Coatl",g).
printed("Lorescale Coatl",type(creature)).
printed("Lorescale Coatl",subtype(creature,"Snake")).
printed("Lorescale Coatl",color(u)).
printed("Lorescale Coatl",color(g)).
printed("Lorescale Coatl",ability(("Lorescale Coatl",1))).
ability(("Lorescale Coatl",1),triggered).
may_trigger(("Lorescale Coatl",1),drawing).
may_trigger(("Lorescale Coatl",1),turn_begins(you)).
instruction(("Lorescale Coatl",1),1,self,put("+1/+1",1)).

card("Loreseeker's Stone").
legal("Loreseeker's Stone").
mana_value("Loreseeker's Stone",6).
printed("Loreseeker's Stone",type(artifact)).
printed("Loreseeker's Stone",ability(("Loreseeker's Stone",1))).
ability(("Loreseeker's Stone",1),activated).
tap_cost(("Loreseeker's Stone",1)).
instruction(("Loreseeker's Stone",1),1,game,draw).

card("Lórien Revealed").
legal("Lórien Revealed").
mana_value("Lórien Revealed",5).
cost_symbol("Lórien Revealed",1,u).
cost_symbol("Lórien Revealed",2,u).
identity("Lórien Revealed",u).
printed("Lórien Revealed",type(sorcery)).
printed("Lórien Revealed",color(u)).
printed("Lórien Revealed",keyword("islandcycling")).
printed("Lórien Revealed",ability(("Lórien Revealed",1))).
ability(("Lórien Revealed",1),spell).
instruction(("Lórien Revealed",1),1,game,draw).
printed("Lórien Revealed",ability(("Lórien Revealed",2))).
ability(("Lórien Revealed",2),activated).
cost(("Lórien Revealed",2),give(discard,1,filter(self,anything))).
restriction(("Lórien Revealed",2),elsewhere).

card("Lorthos, Tentacled Terror").
printed_size("Lorthos, Tentacled Terror",8,8).
mana_value("Lorthos, Tentacled Terror",8).
cost_symbol("Lorthos, Tentacled Terror",1,u).
cost_symbol("Lorthos, Tentacled Terror",2,u).
identity("Lorthos, Tentacled Terror",u).
printed("Lorthos, Tentacled Terror",supertype(legendary)).
printed("Lorthos, Tentacled Terror",type(creature)).
printed("Lorthos, Tentacled Terror",subtype(creature,"Octopus")).
printed("Lorthos, Tentacled Terror",color(u)).
printed("Lorthos, Tentacled Terror",keyword("partner")).
printed("Lorthos, Tentacled Terror",ability(("Lorthos, Tentacled Terror",1))).
ability(("Lorthos, Tentacled Terror",1),static).
printed("Lorthos, Tentacled Terror",ability(("Lorthos, Tentacled Terror",2))).
ability(("Lorthos, Tentacled Terror",2),triggered).

card("Lorthos, the Tidemaker").
legal("Lorthos, the Tidemaker").
printed_size("Lorthos, the Tidemaker",8,8).
mana_value("Lorthos, the Tidemaker",8).
cost_symbol("Lorthos, the Tidemaker",1,u).
cost_symbol("Lorthos, the Tidemaker",2,u).
cost_symbol("Lorthos, the Tidemaker",3,u).
identity("Lorthos, the Tidemaker",u).
printed("Lorthos, the Tidemaker",supertype(legendary)).
printed("Lorthos, the Tidemaker",type(creature)).
printed("Lorthos, the Tidemaker",subtype(creature,"Octopus")).
printed("Lorthos, the Tidemaker",color(u)).
printed("Lorthos, the Tidemaker",ability(("Lorthos, the Tidemaker",1))).
ability(("Lorthos, the Tidemaker",1),triggered).
targeted(("Lorthos, the Tidemaker",1)).

card("Los Diablos Missile Base").
identity("Los Diablos Missile Base",r).
identity("Los Diablos Missile Base",g).
printed("Los Diablos Missile Base",type(land)).
printed("Los Diablos Missile Base",ability(("Los Diablos Missile Base",1))).
ability(("Los Diablos Missile Base",1),static).
on_entering(("Los Diablos Missile Base",1)).
instruction(("Los Diablos Missile Base",1),1,self,tap).
printed("Los Diablos Missile Base",ability(("Los Diablos Missile Base",2))).
ability(("Los Diablos Missile Base",2),triggered).
triggers(("Los Diablos Missile Base",2),enters(filter(self,anything))).
instruction(("Los Diablos Missile Base",2),1,players(you),gain_life(1)).
printed("Los Diablos Missile Base",ability(("Los Diablos Missile Base",3))).
ability(("Los Diablos Missile Base",3),activated).
tap_cost(("Los Diablos Missile Base",3)).
adds(("Los Diablos Missile Base",3),mana(or(r,g),1)).
instruction(("Los Diablos Missile Base",3),1,game,might(mana)).

card("Lose Calm").
legal("Lose Calm").
mana_value("Lose Calm",4).
cost_symbol("Lose Calm",1,r).
identity("Lose Calm",r).
printed("Lose Calm",type(sorcery)).
printed("Lose Calm",color(r)).
printed("Lose Calm",ability(("Lose Calm",1))).
ability(("Lose Calm",1),spell).
targeted(("Lose Calm",1)).
lasting(("Lose Calm",1)).
continuous(("Lose Calm",1),1,filter(target,anything),always).
change(("Lose Calm",1),1,take_control).
change(("Lose Calm",1),1,add(keyword("haste"))).
change(("Lose Calm",1),1,add(keyword("menace"))).
target(("Lose Calm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lose Calm",1),1,slot(1),seize(turn)).
instruction(("Lose Calm",1),2,slot(1),untap).
instruction(("Lose Calm",1),3,slot(1),grant("haste")).
instruction(("Lose Calm",1),3,slot(1),grant("menace")).

card("Lose Focus").
legal("Lose Focus").
mana_value("Lose Focus",2).
cost_symbol("Lose Focus",1,u).
identity("Lose Focus",u).
printed("Lose Focus",type(instant)).
printed("Lose Focus",color(u)).
printed("Lose Focus",keyword("replicate")).
printed("Lose Focus",ability(("Lose Focus",1))).
ability(("Lose Focus",1),spell).
targeted(("Lose Focus",1)).
target(("Lose Focus",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Lose Focus",1),1,slot(1),might(stack)).

card("Lose Hope").
legal("Lose Hope").
mana_value("Lose Hope",1).
cost_symbol("Lose Hope",1,b).
identity("Lose Hope",b).
printed("Lose Hope",type(instant)).
printed("Lose Hope",color(b)).
printed("Lose Hope",ability(("Lose Hope",1))).
ability(("Lose Hope",1),spell).
targeted(("Lose Hope",1)).
lasting(("Lose Hope",1)).
continuous(("Lose Hope",1),1,filter(target,anything),always).
change(("Lose Hope",1),1,boost(-1,-1)).
target(("Lose Hope",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lose Hope",1),1,slot(1),boost(-1,-1)).

card("Losheel, Clockwork Scholar").
legal("Losheel, Clockwork Scholar").
printed_size("Losheel, Clockwork Scholar",2,4).
mana_value("Losheel, Clockwork Scholar",3).
cost_symbol("Losheel, Clockwork Scholar",1,w).
identity("Losheel, Clockwork Scholar",w).
printed("Losheel, Clockwork Scholar",supertype(legendary)).
printed("Losheel, Clockwork Scholar",type(creature)).
printed("Losheel, Clockwork Scholar",subtype(creature,"Elephant")).
printed("Losheel, Clockwork Scholar",subtype(creature,"Artificer")).
printed("Losheel, Clockwork Scholar",color(w)).
printed("Losheel, Clockwork Scholar",ability(("Losheel, Clockwork Scholar",1))).
ability(("Losheel, Clockwork Scholar",1),static).
governs(("Losheel, Clockwork Scholar",1),unread(damage),all,always).
printed("Losheel, Clockwork Scholar",ability(("Losheel, Clockwork Scholar",2))).
ability(("Losheel, Clockwork Scholar",2),triggered).
may_trigger(("Losheel, Clockwork Scholar",2),enters(filter(battlefield(you),both(type(artifact),type(creature))))).
instruction(("Losheel, Clockwork Scholar",2),1,game,draw).

card("Loss").
legal("Loss").
mana_value("Loss",3).
cost_symbol("Loss",1,b).
identity("Loss",w).
identity("Loss",b).
printed("Loss",type(instant)).
printed("Loss",color(b)).
printed("Loss",keyword("fuse")).
printed("Loss",ability(("Loss",1))).
ability(("Loss",1),spell).
lasting(("Loss",1)).
continuous(("Loss",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Loss",1),1,boost(-1,-1)).
instruction(("Loss",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).
face_of("Loss","Profit // Loss",2).

card("Lossarnach Captain").
legal("Lossarnach Captain").
printed_size("Lossarnach Captain",3,1).
mana_value("Lossarnach Captain",4).
cost_symbol("Lossarnach Captain",1,w).
identity("Lossarnach Captain",w).
printed("Lossarnach Captain",type(creature)).
printed("Lossarnach Captain",subtype(creature,"Human")).
printed("Lossarnach Captain",subtype(creature,"Soldier")).
printed("Lossarnach Captain",color(w)).
printed("Lossarnach Captain",keyword("first strike")).
printed("Lossarnach Captain",ability(("Lossarnach Captain",1))).
ability(("Lossarnach Captain",1),triggered).
targeted(("Lossarnach Captain",1)).
triggers(("Lossarnach Captain",1),enters(filter(self,anything))).
triggers(("Lossarnach Captain",1),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
target(("Lossarnach Captain",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Lossarnach Captain",1),1,slot(1),tap).
printed("Lossarnach Captain",ability(("Lossarnach Captain",2))).
ability(("Lossarnach Captain",2),triggered).
may_trigger(("Lossarnach Captain",2),turn_begins(you)).
instruction(("Lossarnach Captain",2),1,game,might(newcomers)).

card("Lost Auramancers").
legal("Lost Auramancers").
printed_size("Lost Auramancers",3,3).
mana_value("Lost Auramancers",4).
cost_symbol("Lost Auramancers",1,w).
cost_symbol("Lost Auramancers",2,w).
identity("Lost Auramancers",w).
printed("Lost Auramancers",type(creature)).
printed("Lost Auramancers",subtype(creature,"Human")).
printed("Lost Auramancers",subtype(creature,"Wizard")).
printed("Lost Auramancers",color(w)).
printed("Lost Auramancers",keyword("vanishing")).
printed("Lost Auramancers",ability(("Lost Auramancers",1))).
ability(("Lost Auramancers",1),triggered).
triggers(("Lost Auramancers",1),dies(filter(self,anything))).
triggers_if(("Lost Auramancers",1),unknown).
instruction(("Lost Auramancers",1),1,future,might(anything)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Lost Auramancers","time",3).

card("Lost Days").
mana_value("Lost Days",5).
cost_symbol("Lost Days",1,u).
identity("Lost Days",u).
printed("Lost Days",type(instant)).
printed("Lost Days",subtype(instant,"Lesson")).
printed("Lost Days",color(u)).
printed("Lost Days",ability(("Lost Days",1))).
ability(("Lost Days",1),spell).
targeted(("Lost Days",1)).
target(("Lost Days",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Lost Days",1),1,slot(1),might(presence)).
instruction(("Lost Days",1),1,game,might(cards)).
instruction(("Lost Days",1),1,game,might(newcomers)).

card("Lost Hours").
legal("Lost Hours").
mana_value("Lost Hours",2).
cost_symbol("Lost Hours",1,b).
identity("Lost Hours",b).
printed("Lost Hours",type(sorcery)).
printed("Lost Hours",color(b)).
printed("Lost Hours",ability(("Lost Hours",1))).
ability(("Lost Hours",1),spell).
targeted(("Lost Hours",1)).
target(("Lost Hours",1),1,1,1,player(everyone)).
instruction(("Lost Hours",1),1,game,might(cards)).

card("Lost in a Labyrinth").
legal("Lost in a Labyrinth").
mana_value("Lost in a Labyrinth",1).
cost_symbol("Lost in a Labyrinth",1,u).
identity("Lost in a Labyrinth",u).
printed("Lost in a Labyrinth",type(instant)).
printed("Lost in a Labyrinth",color(u)).
printed("Lost in a Labyrinth",ability(("Lost in a Labyrinth",1))).
ability(("Lost in a Labyrinth",1),spell).
targeted(("Lost in a Labyrinth",1)).
lasting(("Lost in a Labyrinth",1)).
continuous(("Lost in a Labyrinth",1),1,filter(target,anything),always).
change(("Lost in a Labyrinth",1),1,boost(-3,0)).
target(("Lost in a Labyrinth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lost in a Labyrinth",1),1,slot(1),boost(-3,0)).

card("Lost in Memories").
mana_value("Lost in Memories",2).
cost_symbol("Lost in Memories",1,r).
identity("Lost in Memories",r).
printed("Lost in Memories",type(enchantment)).
printed("Lost in Memories",subtype(enchantment,"Aura")).
printed("Lost in Memories",color(r)).
printed("Lost in Memories",keyword("flash")).
printed("Lost in Memories",keyword("enchant")).
printed("Lost in Memories",ability(("Lost in Memories",1))).
ability(("Lost in Memories",1),static).
enchants(("Lost in Memories",1)).
target(("Lost in Memories",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Lost in Memories",ability(("Lost in Memories",2))).
ability(("Lost in Memories",2),static).
ability(("Lost in Memories",3),triggered).
targeted(("Lost in Memories",3)).
lasting(("Lost in Memories",3)).
continuous(("Lost in Memories",3),1,filter(target,anything),always).
change(("Lost in Memories",3),1,add(keyword("flashback"))).
continuous(("Lost in Memories",2),1,filter(attached,anything),always).
change(("Lost in Memories",2),1,boost(1,1)).
change(("Lost in Memories",2),1,add(ability(("Lost in Memories",3)))).

card("Lost in Space").
legal("Lost in Space").
mana_value("Lost in Space",4).
cost_symbol("Lost in Space",1,u).
identity("Lost in Space",u).
printed("Lost in Space",type(instant)).
printed("Lost in Space",color(u)).
printed("Lost in Space",ability(("Lost in Space",1))).
ability(("Lost in Space",1),spell).
targeted(("Lost in Space",1)).
target(("Lost in Space",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Lost in Space",1),1,slot(1),might(presence)).
instruction(("Lost in Space",1),1,game,might(cards)).

card("Lost in the Maze").
legal("Lost in the Maze").
mana_value("Lost in the Maze",2).
cost_symbol("Lost in the Maze",1,u).
cost_symbol("Lost in the Maze",2,u).
identity("Lost in the Maze",u).
printed("Lost in the Maze",type(enchantment)).
printed("Lost in the Maze",color(u)).
printed("Lost in the Maze",keyword("flash")).
printed("Lost in the Maze",ability(("Lost in the Maze",1))).
ability(("Lost in the Maze",1),triggered).
targeted(("Lost in the Maze",1)).
triggers(("Lost in the Maze",1),enters(filter(self,anything))).
target(("Lost in the Maze",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lost in the Maze",1),1,slot(1),tap).
instruction(("Lost in the Maze",1),2,slot(1),might(untapping)).
instruction(("Lost in the Maze",1),2,slot(1),might(counters)).
printed("Lost in the Maze",ability(("Lost in the Maze",2))).
ability(("Lost in the Maze",2),static).
continuous(("Lost in the Maze",2),1,filter(only(battlefield(you),tapped),type(creature)),always).
change(("Lost in the Maze",2),1,add(keyword("hexproof"))).
x_symbols("Lost in the Maze",1).

card("Lost in the Mist").
legal("Lost in the Mist").
mana_value("Lost in the Mist",5).
cost_symbol("Lost in the Mist",1,u).
cost_symbol("Lost in the Mist",2,u).
identity("Lost in the Mist",u).
printed("Lost in the Mist",type(instant)).
printed("Lost in the Mist",color(u)).
printed("Lost in the Mist",ability(("Lost in the Mist",1))).
ability(("Lost in the Mist",1),spell).
targeted(("Lost in the Mist",1)).
target(("Lost in the Mist",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Lost in the Mist",1),2,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Lost in the Mist",1),1,slot(1),cancel).
instruction(("Lost in the Mist",1),2,slot(2),move(bounce)).

card("Lost in the Spirit World").
mana_value("Lost in the Spirit World",3).
cost_symbol("Lost in the Spirit World",1,u).
identity("Lost in the Spirit World",u).
printed("Lost in the Spirit World",type(sorcery)).
printed("Lost in the Spirit World",color(u)).
printed("Lost in the Spirit World",ability(("Lost in the Spirit World",1))).
ability(("Lost in the Spirit World",1),spell).
targeted(("Lost in the Spirit World",1)).
target(("Lost in the Spirit World",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lost in the Spirit World",1),1,slot(1),move(bounce)).
instruction(("Lost in the Spirit World",1),2,game,might(newcomers)).

card("Lost in the Woods").
legal("Lost in the Woods").
mana_value("Lost in the Woods",5).
cost_symbol("Lost in the Woods",1,g).
cost_symbol("Lost in the Woods",2,g).
identity("Lost in the Woods",g).
printed("Lost in the Woods",type(enchantment)).
printed("Lost in the Woods",color(g)).
printed("Lost in the Woods",ability(("Lost in the Woods",1))).
ability(("Lost in the Woods",1),triggered).

card("Lost in Thought").
legal("Lost in Thought").
mana_value("Lost in Thought",2).
cost_symbol("Lost in Thought",1,u).
identity("Lost in Thought",u).
printed("Lost in Thought",type(enchantment)).
printed("Lost in Thought",subtype(enchantment,"Aura")).
printed("Lost in Thought",color(u)).
printed("Lost in Thought",keyword("enchant")).
printed("Lost in Thought",ability(("Lost in Thought",1))).
ability(("Lost in Thought",1),static).
enchants(("Lost in Thought",1)).
target(("Lost in Thought",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lost in Thought",ability(("Lost in Thought",2))).
ability(("Lost in Thought",2),static).
governs(("Lost in Thought",2),forbid(all),filter(attached,anything),always).

card("Lost Isle Calling").
legal("Lost Isle Calling").
mana_value("Lost Isle Calling",2).
cost_symbol("Lost Isle Calling",1,u).
identity("Lost Isle Calling",u).
printed("Lost Isle Calling",type(enchantment)).
printed("Lost Isle Calling",color(u)).
printed("Lost Isle Calling",ability(("Lost Isle Calling",1))).
ability(("Lost Isle Calling",1),triggered).
may_trigger(("Lost Isle Calling",1),effect).
instruction(("Lost Isle Calling",1),1,self,put("verse",1)).
printed("Lost Isle Calling",ability(("Lost Isle Calling",2))).
ability(("Lost Isle Calling",2),activated).
cost(("Lost Isle Calling",2),give(exile,1,filter(self,anything))).
instruction(("Lost Isle Calling",2),1,game,might(cards)).

card("Lost Jitte").
legal("Lost Jitte").
mana_value("Lost Jitte",1).
printed("Lost Jitte",supertype(legendary)).
printed("Lost Jitte",type(artifact)).
printed("Lost Jitte",subtype(artifact,"Equipment")).
printed("Lost Jitte",keyword("equip")).
printed("Lost Jitte",ability(("Lost Jitte",1))).
ability(("Lost Jitte",1),triggered).
printed("Lost Jitte",ability(("Lost Jitte",2))).
ability(("Lost Jitte",2),activated).
targeted(("Lost Jitte",2)).
cost(("Lost Jitte",2),remove("charge",1)).
mode_target(("Lost Jitte",2),1,permanent(filter(battlefield(everyone),type(land)))).
mode_target(("Lost Jitte",2),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Lost Jitte",2),1,0,1,permanent(filter(battlefield(everyone),type(land)))).
target(("Lost Jitte",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Lost Jitte",2),1,modal).
instruction(("Lost Jitte",2),1,slot(1),might(tapped)).
instruction(("Lost Jitte",2),1,all,might(counters)).
printed("Lost Jitte",ability(("Lost Jitte",3))).
ability(("Lost Jitte",3),activated).
targeted(("Lost Jitte",3)).
target(("Lost Jitte",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lost Jitte",3),1,slot(1),attach).

card("Lost Legacy").
legal("Lost Legacy").
mana_value("Lost Legacy",3).
cost_symbol("Lost Legacy",1,b).
cost_symbol("Lost Legacy",2,b).
identity("Lost Legacy",b).
printed("Lost Legacy",type(sorcery)).
printed("Lost Legacy",color(b)).
printed("Lost Legacy",ability(("Lost Legacy",1))).
ability(("Lost Legacy",1),spell).
targeted(("Lost Legacy",1)).
target(("Lost Legacy",1),1,1,1,player(everyone)).
instruction(("Lost Legacy",1),1,slot(1),might(presence)).
instruction(("Lost Legacy",1),1,game,might(cards)).

card("Lost Legion").
legal("Lost Legion").
printed_size("Lost Legion",2,3).
mana_value("Lost Legion",3).
cost_symbol("Lost Legion",1,b).
cost_symbol("Lost Legion",2,b).
identity("Lost Legion",b).
printed("Lost Legion",type(creature)).
printed("Lost Legion",subtype(creature,"Spirit")).
printed("Lost Legion",subtype(creature,"Knight")).
printed("Lost Legion",color(b)).
printed("Lost Legion",ability(("Lost Legion",1))).
ability(("Lost Legion",1),triggered).
triggers(("Lost Legion",1),enters(filter(self,anything))).

card("Lost Leonin").
legal("Lost Leonin").
printed_size("Lost Leonin",2,1).
mana_value("Lost Leonin",2).
cost_symbol("Lost Leonin",1,w).
identity("Lost Leonin",w).
printed("Lost Leonin",type(creature)).
printed("Lost Leonin",subtype(creature,"Phyrexian")).
printed("Lost Leonin",subtype(creature,"Cat")).
printed("Lost Leonin",subtype(creature,"Soldier")).
printed("Lost Leonin",color(w)).
printed("Lost Leonin",keyword("infect")).

card("Lost Mine of Phandelver").
printed("Lost Mine of Phandelver",type(dungeon)).
printed("Lost Mine of Phandelver",ability(("Lost Mine of Phandelver",1))).
ability(("Lost Mine of Phandelver",1),static).
printed("Lost Mine of Phandelver",ability(("Lost Mine of Phandelver",2))).
ability(("Lost Mine of Phandelver",2),static).
printed("Lost Mine of Phandelver",ability(("Lost Mine of Phandelver",3))).
ability(("Lost Mine of Phandelver",3),static).
printed("Lost Mine of Phandelver",ability(("Lost Mine of Phandelver",4))).
ability(("Lost Mine of Phandelver",4),static).
printed("Lost Mine of Phandelver",ability(("Lost Mine of Phandelver",5))).
ability(("Lost Mine of Phandelver",5),static).
printed("Lost Mine of Phandelver",ability(("Lost Mine of Phandelver",6))).
ability(("Lost Mine of Phandelver",6),static).
ability(("Lost Mine of Phandelver",8),static).
lasting(("Lost Mine of Phandelver",8)).
continuous(("Lost Mine of Phandelver",8),1,filter(target,anything),always).
change(("Lost Mine of Phandelver",8),1,boost(-4,0)).
governs(("Lost Mine of Phandelver",6),unread(shrinking),all,always).
printed("Lost Mine of Phandelver",ability(("Lost Mine of Phandelver",7))).
ability(("Lost Mine of Phandelver",7),static).

card("Lost Monarch of Ifnir").
legal("Lost Monarch of Ifnir").
printed_size("Lost Monarch of Ifnir",4,4).
mana_value("Lost Monarch of Ifnir",4).
cost_symbol("Lost Monarch of Ifnir",1,b).
identity("Lost Monarch of Ifnir",b).
printed("Lost Monarch of Ifnir",type(creature)).
printed("Lost Monarch of Ifnir",subtype(creature,"Zombie")).
printed("Lost Monarch of Ifnir",subtype(creature,"Noble")).
printed("Lost Monarch of Ifnir",color(b)).
printed("Lost Monarch of Ifnir",keyword("afflict")).
printed("Lost Monarch of Ifnir",ability(("Lost Monarch of Ifnir",1))).
ability(("Lost Monarch of Ifnir",1),static).
continuous(("Lost Monarch of Ifnir",1),1,filter(except(battlefield(you),self),subtype(creature,"Zombie")),always).
change(("Lost Monarch of Ifnir",1),1,add(keyword("afflict"))).
printed("Lost Monarch of Ifnir",ability(("Lost Monarch of Ifnir",2))).
ability(("Lost Monarch of Ifnir",2),triggered).
may_trigger(("Lost Monarch of Ifnir",2),turn_ends(you)).
triggers_if(("Lost Monarch of Ifnir",2),unknown).
instruction(("Lost Monarch of Ifnir",2),1,game,might(cards)).

card("Lost Order of Jarkeld").
legal("Lost Order of Jarkeld").
printed_size("Lost Order of Jarkeld",1,1).
mana_value("Lost Order of Jarkeld",4).
cost_symbol("Lost Order of Jarkeld",1,w).
cost_symbol("Lost Order of Jarkeld",2,w).
identity("Lost Order of Jarkeld",w).
printed("Lost Order of Jarkeld",type(creature)).
printed("Lost Order of Jarkeld",subtype(creature,"Human")).
printed("Lost Order of Jarkeld",subtype(creature,"Knight")).
printed("Lost Order of Jarkeld",color(w)).
choice("Lost Order of Jarkeld",player,opponents).
printed("Lost Order of Jarkeld",ability(("Lost Order of Jarkeld",1))).
ability(("Lost Order of Jarkeld",1),static).
printed("Lost Order of Jarkeld",ability(("Lost Order of Jarkeld",2))).
ability(("Lost Order of Jarkeld",2),static).
continuous(("Lost Order of Jarkeld",2),1,filter(self,anything),always).
change(("Lost Order of Jarkeld",2),1,define_size(sum(1,count(filter(battlefield(chosen_player),type(creature)))),sum(1,count(filter(battlefield(chosen_player),type(creature)))))).
frail("Lost Order of Jarkeld").

card("Lost Soul").
legal("Lost Soul").
printed_size("Lost Soul",2,1).
mana_value("Lost Soul",3).
cost_symbol("Lost Soul",1,b).
cost_symbol("Lost Soul",2,b).
identity("Lost Soul",b).
printed("Lost Soul",type(creature)).
printed("Lost Soul",subtype(creature,"Spirit")).
printed("Lost Soul",subtype(creature,"Minion")).
printed("Lost Soul",color(b)).
printed("Lost Soul",keyword("swampwalk")).

card("Lost to Legend").
legal("Lost to Legend").
mana_value("Lost to Legend",2).
cost_symbol("Lost to Legend",1,w).
cost_symbol("Lost to Legend",2,w).
identity("Lost to Legend",w).
printed("Lost to Legend",type(instant)).
printed("Lost to Legend",color(w)).
printed("Lost to Legend",ability(("Lost to Legend",1))).
ability(("Lost to Legend",1),spell).
targeted(("Lost to Legend",1)).
target(("Lost to Legend",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(land)),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga"))))))).
instruction(("Lost to Legend",1),1,slot(1),might(presence)).
instruction(("Lost to Legend",1),1,game,might(cards)).

card("Lost Vale").
legal("Lost Vale").
mana_value("Lost Vale",2).
costless("Lost Vale").
printed("Lost Vale",type(land)).
printed("Lost Vale",ability(("Lost Vale",1))).
ability(("Lost Vale",1),activated).
tap_cost(("Lost Vale",1)).
adds(("Lost Vale",1),mana(any_color,3)).
instruction(("Lost Vale",1),1,game,might(mana)).
face_of("Lost Vale","Dowsing Dagger // Lost Vale",2).

card("Lothlórien Blade").
legal("Lothlórien Blade").
mana_value("Lothlórien Blade",3).
printed("Lothlórien Blade",type(artifact)).
printed("Lothlórien Blade",subtype(artifact,"Equipment")).
printed("Lothlórien Blade",keyword("equip")).
printed("Lothlórien Blade",ability(("Lothlórien Blade",1))).
ability(("Lothlórien Blade",1),triggered).
targeted(("Lothlórien Blade",1)).
printed("Lothlórien Blade",ability(("Lothlórien Blade",2))).
ability(("Lothlórien Blade",2),activated).
targeted(("Lothlórien Blade",2)).
target(("Lothlórien Blade",2),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Elf"),type(creature))))).
instruction(("Lothlórien Blade",2),1,slot(1),attach).
printed("Lothlórien Blade",ability(("Lothlórien Blade",3))).
ability(("Lothlórien Blade",3),activated).
targeted(("Lothlórien Blade",3)).
target(("Lothlórien Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lothlórien Blade",3),1,slot(1),attach).

card("Lothlórien Lookout").
legal("Lothlórien Lookout").
printed_size("Lothlórien Lookout",1,3).
mana_value("Lothlórien Lookout",2).
cost_symbol("Lothlórien Lookout",1,g).
identity("Lothlórien Lookout",g).
printed("Lothlórien Lookout",type(creature)).
printed("Lothlórien Lookout",subtype(creature,"Elf")).
printed("Lothlórien Lookout",subtype(creature,"Scout")).
printed("Lothlórien Lookout",color(g)).
printed("Lothlórien Lookout",ability(("Lothlórien Lookout",1))).
ability(("Lothlórien Lookout",1),triggered).

card("Lotho, Corrupt Shirriff").
legal("Lotho, Corrupt Shirriff").
printed_size("Lotho, Corrupt Shirriff",2,1).
mana_value("Lotho, Corrupt Shirriff",2).
cost_symbol("Lotho, Corrupt Shirriff",1,w).
cost_symbol("Lotho, Corrupt Shirriff",2,b).
identity("Lotho, Corrupt Shirriff",w).
identity("Lotho, Corrupt Shirriff",b).
printed("Lotho, Corrupt Shirriff",supertype(legendary)).
printed("Lotho, Corrupt Shirriff",type(creature)).
printed("Lotho, Corrupt Shirriff",subtype(creature,"Halfling")).
printed("Lotho, Corrupt Shirriff",subtype(creature,"Rogue")).
printed("Lotho, Corrupt Shirriff",color(w)).
printed("Lotho, Corrupt Shirriff",color(b)).
printed("Lotho, Corrupt Shirriff",ability(("Lotho, Corrupt Shirriff",1))).
ability(("Lotho, Corrupt Shirriff",1),triggered).
may_trigger(("Lotho, Corrupt Shirriff",1),cast(everyone,filter(self,anything))).
instruction(("Lotho, Corrupt Shirriff",1),1,players(you),lose_life(1)).
instruction(("Lotho, Corrupt Shirriff",1),2,game,might(newcomers)).

card("Lotleth Giant").
legal("Lotleth Giant").
printed_size("Lotleth Giant",6,5).
mana_value("Lotleth Giant",7).
cost_symbol("Lotleth Giant",1,b).
identity("Lotleth Giant",b).
printed("Lotleth Giant",type(creature)).
printed("Lotleth Giant",subtype(creature,"Zombie")).
printed("Lotleth Giant",subtype(creature,"Giant")).
printed("Lotleth Giant",color(b)).
printed("Lotleth Giant",ability(("Lotleth Giant",1))).
ability(("Lotleth Giant",1),triggered).
targeted(("Lotleth Giant",1)).
triggers(("Lotleth Giant",1),enters(filter(self,anything))).
target(("Lotleth Giant",1),1,1,1,player(opponents)).
instruction(("Lotleth Giant",1),1,slot(1),might(damage)).
instruction(("Lotleth Giant",1),1,game,might(life)).

card("Lotleth Troll").
legal("Lotleth Troll").
printed_size("Lotleth Troll",2,1).
mana_value("Lotleth Troll",2).
cost_symbol("Lotleth Troll",1,b).
cost_symbol("Lotleth Troll",2,g).
identity("Lotleth Troll",b).
identity("Lotleth Troll",g).
printed("Lotleth Troll",type(creature)).
printed("Lotleth Troll",subtype(creature,"Zombie")).
printed("Lotleth Troll",subtype(creature,"Troll")).
printed("Lotleth Troll",color(b)).
printed("Lotleth Troll",color(g)).
printed("Lotleth Troll",keyword("trample")).
printed("Lotleth Troll",ability(("Lotleth Troll",1))).
ability(("Lotleth Troll",1),activated).
cost(("Lotleth Troll",1),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Lotleth Troll",1),1,self,put("+1/+1",1)).
printed("Lotleth Troll",ability(("Lotleth Troll",2))).
ability(("Lotleth Troll",2),activated).
instruction(("Lotleth Troll",2),1,self,might(shield)).

card("Lotus Bloom").
legal("Lotus Bloom").
printed("Lotus Bloom",type(artifact)).
printed("Lotus Bloom",keyword("suspend")).
printed("Lotus Bloom",ability(("Lotus Bloom",1))).
ability(("Lotus Bloom",1),activated).
tap_cost(("Lotus Bloom",1)).
adds(("Lotus Bloom",1),mana(any_color,3)).
sacrifices_source(("Lotus Bloom",1)).
cost(("Lotus Bloom",1),give(sacrifice,1,filter(self,anything))).
instruction(("Lotus Bloom",1),1,game,might(mana)).

card("Lotus Blossom").
legal("Lotus Blossom").
mana_value("Lotus Blossom",2).
printed("Lotus Blossom",type(artifact)).
printed("Lotus Blossom",ability(("Lotus Blossom",1))).
ability(("Lotus Blossom",1),triggered).
may_trigger(("Lotus Blossom",1),turn_begins(you)).
instruction(("Lotus Blossom",1),1,self,might(counters)).
printed("Lotus Blossom",ability(("Lotus Blossom",2))).
ability(("Lotus Blossom",2),activated).
tap_cost(("Lotus Blossom",2)).
adds(("Lotus Blossom",2),mana(any_color,total(counters("petal"),filter(self,anything)))).
sacrifices_source(("Lotus Blossom",2)).
cost(("Lotus Blossom",2),give(sacrifice,1,filter(self,anything))).
instruction(("Lotus Blossom",2),1,game,might(mana)).

card("Lotus Cobra").
legal("Lotus Cobra").
printed_size("Lotus Cobra",2,1).
mana_value("Lotus Cobra",2).
cost_symbol("Lotus Cobra",1,g).
identity("Lotus Cobra",g).
printed("Lotus Cobra",type(creature)).
printed("Lotus Cobra",subtype(creature,"Snake")).
printed("Lotus Cobra",color(g)).
printed("Lotus Cobra",ability(("Lotus Cobra",1))).
ability(("Lotus Cobra",1),triggered).
adds(("Lotus Cobra",1),mana(any_color,1)).
triggers(("Lotus Cobra",1),enters(filter(battlefield(you),type(land)))).
instruction(("Lotus Cobra",1),1,game,might(mana)).

card("Lotus-Eye Mystics").
legal("Lotus-Eye Mystics").
printed_size("Lotus-Eye Mystics",3,2).
mana_value("Lotus-Eye Mystics",4).
cost_symbol("Lotus-Eye Mystics",1,w).
identity("Lotus-Eye Mystics",w).
printed("Lotus-Eye Mystics",type(creature)).
printed("Lotus-Eye Mystics",subtype(creature,"Human")).
printed("Lotus-Eye Mystics",subtype(creature,"Monk")).
printed("Lotus-Eye Mystics",color(w)).
printed("Lotus-Eye Mystics",keyword("prowess")).
printed("Lotus-Eye Mystics",ability(("Lotus-Eye Mystics",1))).
ability(("Lotus-Eye Mystics",1),triggered).
targeted(("Lotus-Eye Mystics",1)).
triggers(("Lotus-Eye Mystics",1),enters(filter(self,anything))).
target(("Lotus-Eye Mystics",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Lotus-Eye Mystics",1),1,slot(1),might(presence)).
instruction(("Lotus-Eye Mystics",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Lotus Field").
legal("Lotus Field").
printed("Lotus Field",type(land)).
printed("Lotus Field",keyword("hexproof")).
printed("Lotus Field",ability(("Lotus Field",1))).
ability(("Lotus Field",1),static).
on_entering(("Lotus Field",1)).
instruction(("Lotus Field",1),1,self,tap).
printed("Lotus Field",ability(("Lotus Field",2))).
ability(("Lotus Field",2),triggered).
triggers(("Lotus Field",2),enters(filter(self,anything))).
instruction(("Lotus Field",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Lotus Field",2),1,game,might(cards)).
printed("Lotus Field",ability(("Lotus Field",3))).
ability(("Lotus Field",3),activated).
tap_cost(("Lotus Field",3)).
adds(("Lotus Field",3),mana(any_color,3)).
instruction(("Lotus Field",3),1,game,might(mana)).

card("Lotus Guardian").
legal("Lotus Guardian").
printed_size("Lotus Guardian",4,4).
mana_value("Lotus Guardian",7).
printed("Lotus Guardian",type(artifact)).
printed("Lotus Guardian",type(creature)).
printed("Lotus Guardian",subtype(creature,"Dragon")).
printed("Lotus Guardian",keyword("flying")).
printed("Lotus Guardian",ability(("Lotus Guardian",1))).
ability(("Lotus Guardian",1),activated).
tap_cost(("Lotus Guardian",1)).
adds(("Lotus Guardian",1),mana(any_color,1)).
instruction(("Lotus Guardian",1),1,game,might(mana)).

card("Lotus Path Djinn").
legal("Lotus Path Djinn").
printed_size("Lotus Path Djinn",2,3).
mana_value("Lotus Path Djinn",4).
cost_symbol("Lotus Path Djinn",1,u).
identity("Lotus Path Djinn",u).
printed("Lotus Path Djinn",type(creature)).
printed("Lotus Path Djinn",subtype(creature,"Djinn")).
printed("Lotus Path Djinn",subtype(creature,"Monk")).
printed("Lotus Path Djinn",color(u)).
printed("Lotus Path Djinn",keyword("flying")).
printed("Lotus Path Djinn",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Lotus Petal").
legal("Lotus Petal").
printed("Lotus Petal",type(artifact)).
printed("Lotus Petal",ability(("Lotus Petal",1))).
ability(("Lotus Petal",1),activated).
tap_cost(("Lotus Petal",1)).
adds(("Lotus Petal",1),mana(any_color,1)).
sacrifices_source(("Lotus Petal",1)).
cost(("Lotus Petal",1),give(sacrifice,1,filter(self,anything))).
instruction(("Lotus Petal",1),1,game,might(mana)).

card("Lotus Ring").
legal("Lotus Ring").
mana_value("Lotus Ring",3).
printed("Lotus Ring",type(artifact)).
printed("Lotus Ring",subtype(artifact,"Equipment")).
printed("Lotus Ring",keyword("indestructible")).
printed("Lotus Ring",keyword("equip")).
printed("Lotus Ring",ability(("Lotus Ring",1))).
ability(("Lotus Ring",1),static).
ability(("Lotus Ring",3),activated).
tap_cost(("Lotus Ring",3)).
adds(("Lotus Ring",3),mana(any_color,3)).
sacrifices_source(("Lotus Ring",3)).
cost(("Lotus Ring",3),give(sacrifice,1,filter(self,anything))).
instruction(("Lotus Ring",3),1,game,might(mana)).
continuous(("Lotus Ring",1),1,filter(attached,anything),always).
change(("Lotus Ring",1),1,boost(3,3)).
change(("Lotus Ring",1),1,add(keyword("vigilance"))).
change(("Lotus Ring",1),1,add(ability(("Lotus Ring",3)))).
printed("Lotus Ring",ability(("Lotus Ring",2))).
ability(("Lotus Ring",2),activated).
targeted(("Lotus Ring",2)).
target(("Lotus Ring",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lotus Ring",2),1,slot(1),attach).

card("Lotus Vale").
legal("Lotus Vale").
printed("Lotus Vale",type(land)).
printed("Lotus Vale",ability(("Lotus Vale",1))).
ability(("Lotus Vale",1),static).
on_entering(("Lotus Vale",1)).
instruction(("Lotus Vale",1),1,self,might(tapped)).
instruction(("Lotus Vale",1),1,self,might(presence)).
instruction(("Lotus Vale",1),1,all,might(presence)).
instruction(("Lotus Vale",1),1,game,might(cards)).
guard(("Lotus Vale",1),1,only_if(unknown)).
guard(("Lotus Vale",1),2,only_if(unknown)).
instruction(("Lotus Vale",1),3,self,might(presence)).
guard(("Lotus Vale",1),3,only_if(unknown)).
printed("Lotus Vale",ability(("Lotus Vale",2))).
ability(("Lotus Vale",2),activated).
tap_cost(("Lotus Vale",2)).
adds(("Lotus Vale",2),mana(any_color,3)).
instruction(("Lotus Vale",2),1,game,might(mana)).

card("Lotusguard Disciple").
legal("Lotusguard Disciple").
printed_size("Lotusguard Disciple",2,2).
mana_value("Lotusguard Disciple",3).
cost_symbol("Lotusguard Disciple",1,w).
identity("Lotusguard Disciple",w).
printed("Lotusguard Disciple",type(creature)).
printed("Lotusguard Disciple",subtype(creature,"Bird")).
printed("Lotusguard Disciple",subtype(creature,"Cleric")).
printed("Lotusguard Disciple",color(w)).
printed("Lotusguard Disciple",keyword("flying")).
printed("Lotusguard Disciple",ability(("Lotusguard Disciple",1))).
ability(("Lotusguard Disciple",1),triggered).
targeted(("Lotusguard Disciple",1)).
lasting(("Lotusguard Disciple",1)).
continuous(("Lotusguard Disciple",1),1,filter(target,anything),always).
change(("Lotusguard Disciple",1),1,add(keyword("lifelink"))).
change(("Lotusguard Disciple",1),1,add(keyword("indestructible"))).
triggers(("Lotusguard Disciple",1),enters(filter(self,anything))).
target(("Lotusguard Disciple",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Lotusguard Disciple",1),1,slot(1),grant("lifelink")).
instruction(("Lotusguard Disciple",1),1,slot(1),grant("indestructible")).

card("Lotuslight Dancers").
legal("Lotuslight Dancers").
printed_size("Lotuslight Dancers",3,6).
mana_value("Lotuslight Dancers",5).
cost_symbol("Lotuslight Dancers",1,b).
cost_symbol("Lotuslight Dancers",2,g).
cost_symbol("Lotuslight Dancers",3,u).
identity("Lotuslight Dancers",u).
identity("Lotuslight Dancers",b).
identity("Lotuslight Dancers",g).
printed("Lotuslight Dancers",type(creature)).
printed("Lotuslight Dancers",subtype(creature,"Zombie")).
printed("Lotuslight Dancers",subtype(creature,"Bard")).
printed("Lotuslight Dancers",color(u)).
printed("Lotuslight Dancers",color(b)).
printed("Lotuslight Dancers",color(g)).
printed("Lotuslight Dancers",keyword("lifelink")).
printed("Lotuslight Dancers",ability(("Lotuslight Dancers",1))).
ability(("Lotuslight Dancers",1),triggered).
triggers(("Lotuslight Dancers",1),enters(filter(self,anything))).
instruction(("Lotuslight Dancers",1),1,game,might(cards)).

card("Louisoix's Sacrifice").
legal("Louisoix's Sacrifice").
mana_value("Louisoix's Sacrifice",1).
cost_symbol("Louisoix's Sacrifice",1,u).
identity("Louisoix's Sacrifice",u).
printed("Louisoix's Sacrifice",type(instant)).
printed("Louisoix's Sacrifice",color(u)).
printed("Louisoix's Sacrifice",ability(("Louisoix's Sacrifice",1))).
ability(("Louisoix's Sacrifice",1),spell).
targeted(("Louisoix's Sacrifice",1)).
on_casting(("Louisoix's Sacrifice",1)).
cost(("Louisoix's Sacrifice",1),unknown).
target(("Louisoix's Sacrifice",1),1,1,1,ability(everyone,activated)).
target(("Louisoix's Sacrifice",1),1,1,1,ability(everyone,triggered)).
target(("Louisoix's Sacrifice",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Louisoix's Sacrifice",1),1,slot(1),cancel).

card("Lounge").
legal("Lounge").
identity("Lounge",b).
identity("Lounge",g).
printed("Lounge",type(land)).
printed("Lounge",ability(("Lounge",1))).
ability(("Lounge",1),static).
on_entering(("Lounge",1)).
instruction(("Lounge",1),1,self,tap).
printed("Lounge",ability(("Lounge",2))).
ability(("Lounge",2),activated).
tap_cost(("Lounge",2)).
adds(("Lounge",2),mana(or(b,g),1)).
instruction(("Lounge",2),1,game,might(mana)).
printed("Lounge",ability(("Lounge",3))).
ability(("Lounge",3),activated).
tap_cost(("Lounge",3)).
instruction(("Lounge",3),1,game,might(newcomers)).

card("Louvaq, the Aberrant").
printed_size("Louvaq, the Aberrant",3,4).
mana_value("Louvaq, the Aberrant",4).
cost_symbol("Louvaq, the Aberrant",1,g).
cost_symbol("Louvaq, the Aberrant",2,u).
identity("Louvaq, the Aberrant",u).
identity("Louvaq, the Aberrant",g).
printed("Louvaq, the Aberrant",supertype(legendary)).
printed("Louvaq, the Aberrant",type(creature)).
printed("Louvaq, the Aberrant",subtype(creature,"Mutant")).
printed("Louvaq, the Aberrant",color(u)).
printed("Louvaq, the Aberrant",color(g)).
printed("Louvaq, the Aberrant",keyword("protection from modified creatures")).
printed("Louvaq, the Aberrant",ability(("Louvaq, the Aberrant",1))).
ability(("Louvaq, the Aberrant",1),triggered).
targeted(("Louvaq, the Aberrant",1)).
may_trigger(("Louvaq, the Aberrant",1),turn_ends(everyone)).
target(("Louvaq, the Aberrant",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Louvaq, the Aberrant",1),1,slot(1),might(counters)).
shield(keyword("protection from modified creatures"),protection,unknown).

card("Love on the Battlefield").
mana_value("Love on the Battlefield",3).
cost_symbol("Love on the Battlefield",1,u).
cost_symbol("Love on the Battlefield",2,r).
identity("Love on the Battlefield",u).
identity("Love on the Battlefield",r).
printed("Love on the Battlefield",type(enchantment)).
printed("Love on the Battlefield",color(u)).
printed("Love on the Battlefield",color(r)).
printed("Love on the Battlefield",ability(("Love on the Battlefield",1))).
ability(("Love on the Battlefield",1),triggered).
lasting(("Love on the Battlefield",1)).
continuous(("Love on the Battlefield",1),1,filter(target,anything),always).
change(("Love on the Battlefield",1),1,add(keyword("first strike"))).

card("Love Song of Night and Day").
legal("Love Song of Night and Day").
mana_value("Love Song of Night and Day",3).
cost_symbol("Love Song of Night and Day",1,w).
identity("Love Song of Night and Day",w).
printed("Love Song of Night and Day",type(enchantment)).
printed("Love Song of Night and Day",subtype(enchantment,"Saga")).
printed("Love Song of Night and Day",color(w)).
printed("Love Song of Night and Day",keyword("read ahead")).
printed("Love Song of Night and Day",ability(("Love Song of Night and Day",1))).
ability(("Love Song of Night and Day",1),triggered).
targeted(("Love Song of Night and Day",1)).
triggers(("Love Song of Night and Day",1),enters(filter(self,anything))).
target(("Love Song of Night and Day",1),1,1,1,player(opponents)).
instruction(("Love Song of Night and Day",1),1,game,might(cards)).
printed("Love Song of Night and Day",ability(("Love Song of Night and Day",2))).
ability(("Love Song of Night and Day",2),triggered).
may_trigger(("Love Song of Night and Day",2),turn_begins(you)).
may_trigger(("Love Song of Night and Day",2),more_lore).
instruction(("Love Song of Night and Day",2),1,game,might(newcomers)).
printed("Love Song of Night and Day",ability(("Love Song of Night and Day",3))).
ability(("Love Song of Night and Day",3),triggered).
targeted(("Love Song of Night and Day",3)).
may_trigger(("Love Song of Night and Day",3),turn_begins(you)).
may_trigger(("Love Song of Night and Day",3),more_lore).
target(("Love Song of Night and Day",3),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Love Song of Night and Day",3),1,slot(1),put("+1/+1",1)).
starts_with("Love Song of Night and Day","lore",1).
on_entering(keyword("read ahead")).
instruction(keyword("read ahead"),1,self,might(counters)).

card("Lovestruck Beast").
legal("Lovestruck Beast").
printed_size("Lovestruck Beast",5,5).
mana_value("Lovestruck Beast",3).
cost_symbol("Lovestruck Beast",1,g).
identity("Lovestruck Beast",g).
printed("Lovestruck Beast",type(creature)).
printed("Lovestruck Beast",subtype(creature,"Beast")).
printed("Lovestruck Beast",subtype(creature,"Noble")).
printed("Lovestruck Beast",color(g)).
printed("Lovestruck Beast",ability(("Lovestruck Beast",1))).
ability(("Lovestruck Beast",1),static).
face_of("Lovestruck Beast","Lovestruck Beast // Heart's Desire",1).

card("Lovisa Coldeyes").
legal("Lovisa Coldeyes").
printed_size("Lovisa Coldeyes",3,3).
mana_value("Lovisa Coldeyes",5).
cost_symbol("Lovisa Coldeyes",1,r).
cost_symbol("Lovisa Coldeyes",2,r).
identity("Lovisa Coldeyes",r).
printed("Lovisa Coldeyes",supertype(legendary)).
printed("Lovisa Coldeyes",type(creature)).
printed("Lovisa Coldeyes",subtype(creature,"Human")).
printed("Lovisa Coldeyes",color(r)).
printed("Lovisa Coldeyes",ability(("Lovisa Coldeyes",1))).
ability(("Lovisa Coldeyes",1),static).
continuous(("Lovisa Coldeyes",1),1,filter(battlefield(everyone),both(type(creature),either(either(subtype(creature,"Barbarian"),subtype(creature,"Warrior")),subtype(creature,"Berserker")))),always).
change(("Lovisa Coldeyes",1),1,boost(2,2)).
change(("Lovisa Coldeyes",1),1,add(keyword("haste"))).

card("Lowland Basilisk").
legal("Lowland Basilisk").
printed_size("Lowland Basilisk",1,3).
mana_value("Lowland Basilisk",3).
cost_symbol("Lowland Basilisk",1,g).
identity("Lowland Basilisk",g).
printed("Lowland Basilisk",type(creature)).
printed("Lowland Basilisk",subtype(creature,"Basilisk")).
printed("Lowland Basilisk",color(g)).
printed("Lowland Basilisk",ability(("Lowland Basilisk",1))).
ability(("Lowland Basilisk",1),triggered).
may_trigger(("Lowland Basilisk",1),damage).
instruction(("Lowland Basilisk",1),1,all,might(presence)).
instruction(("Lowland Basilisk",1),1,game,might(cards)).

card("Lowland Giant").
legal("Lowland Giant").
printed_size("Lowland Giant",4,3).
mana_value("Lowland Giant",4).
cost_symbol("Lowland Giant",1,r).
cost_symbol("Lowland Giant",2,r).
identity("Lowland Giant",r).
printed("Lowland Giant",type(creature)).
printed("Lowland Giant",subtype(creature,"Giant")).
printed("Lowland Giant",color(r)).

card("Lowland Oaf").
legal("Lowland Oaf").
printed_size("Lowland Oaf",3,3).
mana_value("Lowland Oaf",4).
cost_symbol("Lowland Oaf",1,r).
identity("Lowland Oaf",r).
printed("Lowland Oaf",type(creature)).
printed("Lowland Oaf",subtype(creature,"Giant")).
printed("Lowland Oaf",subtype(creature,"Warrior")).
printed("Lowland Oaf",color(r)).
printed("Lowland Oaf",ability(("Lowland Oaf",1))).
ability(("Lowland Oaf",1),activated).
tap_cost(("Lowland Oaf",1)).
targeted(("Lowland Oaf",1)).
lasting(("Lowland Oaf",1)).
continuous(("Lowland Oaf",1),1,filter(target,anything),always).
change(("Lowland Oaf",1),1,boost(1,0)).
change(("Lowland Oaf",1),1,add(keyword("flying"))).
target(("Lowland Oaf",1),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Goblin"),type(creature))))).
instruction(("Lowland Oaf",1),1,slot(1),boost(1,0)).
instruction(("Lowland Oaf",1),1,slot(1),grant("flying")).
instruction(("Lowland Oaf",1),2,future,might(presence)).
instruction(("Lowland Oaf",1),2,game,might(cards)).

card("Lowland Tracker").
legal("Lowland Tracker").
printed_size("Lowland Tracker",2,2).
mana_value("Lowland Tracker",5).
cost_symbol("Lowland Tracker",1,w).
identity("Lowland Tracker",w).
printed("Lowland Tracker",type(creature)).
printed("Lowland Tracker",subtype(creature,"Human")).
printed("Lowland Tracker",subtype(creature,"Soldier")).
printed("Lowland Tracker",color(w)).
printed("Lowland Tracker",keyword("first strike")).
printed("Lowland Tracker",keyword("provoke")).

card("Loxodon Anchorite").
legal("Loxodon Anchorite").
printed_size("Loxodon Anchorite",2,3).
mana_value("Loxodon Anchorite",4).
cost_symbol("Loxodon Anchorite",1,w).
cost_symbol("Loxodon Anchorite",2,w).
identity("Loxodon Anchorite",w).
printed("Loxodon Anchorite",type(creature)).
printed("Loxodon Anchorite",subtype(creature,"Elephant")).
printed("Loxodon Anchorite",subtype(creature,"Cleric")).
printed("Loxodon Anchorite",color(w)).
printed("Loxodon Anchorite",ability(("Loxodon Anchorite",1))).
ability(("Loxodon Anchorite",1),activated).
tap_cost(("Loxodon Anchorite",1)).
targeted(("Loxodon Anchorite",1)).
target(("Loxodon Anchorite",1),1,1,1,any).
instruction(("Loxodon Anchorite",1),1,future,might(shield)).

card("Loxodon Battle Priest").
legal("Loxodon Battle Priest").
printed_size("Loxodon Battle Priest",3,5).
mana_value("Loxodon Battle Priest",5).
cost_symbol("Loxodon Battle Priest",1,w).
identity("Loxodon Battle Priest",w).
printed("Loxodon Battle Priest",type(creature)).
printed("Loxodon Battle Priest",subtype(creature,"Elephant")).
printed("Loxodon Battle Priest",subtype(creature,"Cleric")).
printed("Loxodon Battle Priest",color(w)).
printed("Loxodon Battle Priest",ability(("Loxodon Battle Priest",1))).
ability(("Loxodon Battle Priest",1),triggered).
targeted(("Loxodon Battle Priest",1)).
may_trigger(("Loxodon Battle Priest",1),turn_ends(you)).
target(("Loxodon Battle Priest",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Loxodon Battle Priest",1),1,not_source).
instruction(("Loxodon Battle Priest",1),1,slot(1),put("+1/+1",1)).

card("Loxodon Convert").
legal("Loxodon Convert").
printed_size("Loxodon Convert",4,2).
mana_value("Loxodon Convert",4).
cost_symbol("Loxodon Convert",1,w).
identity("Loxodon Convert",w).
printed("Loxodon Convert",type(creature)).
printed("Loxodon Convert",subtype(creature,"Phyrexian")).
printed("Loxodon Convert",subtype(creature,"Elephant")).
printed("Loxodon Convert",subtype(creature,"Soldier")).
printed("Loxodon Convert",color(w)).

card("Loxodon Eavesdropper").
legal("Loxodon Eavesdropper").
printed_size("Loxodon Eavesdropper",3,3).
mana_value("Loxodon Eavesdropper",4).
cost_symbol("Loxodon Eavesdropper",1,g).
identity("Loxodon Eavesdropper",g).
printed("Loxodon Eavesdropper",type(creature)).
printed("Loxodon Eavesdropper",subtype(creature,"Elephant")).
printed("Loxodon Eavesdropper",subtype(creature,"Detective")).
printed("Loxodon Eavesdropper",color(g)).
printed("Loxodon Eavesdropper",ability(("Loxodon Eavesdropper",1))).
ability(("Loxodon Eavesdropper",1),triggered).
triggers(("Loxodon Eavesdropper",1),enters(filter(self,anything))).
instruction(("Loxodon Eavesdropper",1),1,game,might(newcomers)).
printed("Loxodon Eavesdropper",ability(("Loxodon Eavesdropper",2))).
ability(("Loxodon Eavesdropper",2),triggered).
lasting(("Loxodon Eavesdropper",2)).
on_source(("Loxodon Eavesdropper",2)).
continuous(("Loxodon Eavesdropper",2),1,filter(target,anything),always).
change(("Loxodon Eavesdropper",2),1,boost(1,1)).
change(("Loxodon Eavesdropper",2),1,add(keyword("vigilance"))).
may_trigger(("Loxodon Eavesdropper",2),drawing).
instruction(("Loxodon Eavesdropper",2),1,self,boost(1,1)).
instruction(("Loxodon Eavesdropper",2),1,self,grant("vigilance")).

card("Loxodon Gatekeeper").
legal("Loxodon Gatekeeper").
printed_size("Loxodon Gatekeeper",2,3).
mana_value("Loxodon Gatekeeper",4).
cost_symbol("Loxodon Gatekeeper",1,w).
cost_symbol("Loxodon Gatekeeper",2,w).
identity("Loxodon Gatekeeper",w).
printed("Loxodon Gatekeeper",type(creature)).
printed("Loxodon Gatekeeper",subtype(creature,"Elephant")).
printed("Loxodon Gatekeeper",subtype(creature,"Soldier")).
printed("Loxodon Gatekeeper",color(w)).
printed("Loxodon Gatekeeper",ability(("Loxodon Gatekeeper",1))).
ability(("Loxodon Gatekeeper",1),static).
governs(("Loxodon Gatekeeper",1),enters_tapped,filter(battlefield(opponents),either(either(type(artifact),type(creature)),type(land))),always).

card("Loxodon Hierarch").
legal("Loxodon Hierarch").
printed_size("Loxodon Hierarch",4,4).
mana_value("Loxodon Hierarch",4).
cost_symbol("Loxodon Hierarch",1,g).
cost_symbol("Loxodon Hierarch",2,w).
identity("Loxodon Hierarch",w).
identity("Loxodon Hierarch",g).
printed("Loxodon Hierarch",type(creature)).
printed("Loxodon Hierarch",subtype(creature,"Elephant")).
printed("Loxodon Hierarch",subtype(creature,"Cleric")).
printed("Loxodon Hierarch",color(w)).
printed("Loxodon Hierarch",color(g)).
printed("Loxodon Hierarch",ability(("Loxodon Hierarch",1))).
ability(("Loxodon Hierarch",1),triggered).
triggers(("Loxodon Hierarch",1),enters(filter(self,anything))).
instruction(("Loxodon Hierarch",1),1,players(you),gain_life(4)).
printed("Loxodon Hierarch",ability(("Loxodon Hierarch",2))).
ability(("Loxodon Hierarch",2),activated).
cost(("Loxodon Hierarch",2),give(sacrifice,1,filter(self,anything))).
instruction(("Loxodon Hierarch",2),1,all,might(shield)).

card("Loxodon Hierarch Avatar").
printed("Loxodon Hierarch Avatar",type(vanguard)).
printed("Loxodon Hierarch Avatar",ability(("Loxodon Hierarch Avatar",1))).
ability(("Loxodon Hierarch Avatar",1),activated).
targeted(("Loxodon Hierarch Avatar",1)).
cost(("Loxodon Hierarch Avatar",1),give(sacrifice,1,filter(battlefield(everyone),anything))).
target(("Loxodon Hierarch Avatar",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Loxodon Hierarch Avatar",1),1,slot(1),might(shield)).

card("Loxodon Lifechanter").
legal("Loxodon Lifechanter").
printed_size("Loxodon Lifechanter",4,6).
mana_value("Loxodon Lifechanter",6).
cost_symbol("Loxodon Lifechanter",1,w).
identity("Loxodon Lifechanter",w).
printed("Loxodon Lifechanter",type(creature)).
printed("Loxodon Lifechanter",subtype(creature,"Elephant")).
printed("Loxodon Lifechanter",subtype(creature,"Cleric")).
printed("Loxodon Lifechanter",color(w)).
printed("Loxodon Lifechanter",ability(("Loxodon Lifechanter",1))).
ability(("Loxodon Lifechanter",1),triggered).
triggers(("Loxodon Lifechanter",1),enters(filter(self,anything))).
instruction(("Loxodon Lifechanter",1),1,all,might(traits)).
instruction(("Loxodon Lifechanter",1),1,all,might(size)).
instruction(("Loxodon Lifechanter",1),1,all,might(presence)).
instruction(("Loxodon Lifechanter",1),1,all,might(counters)).
instruction(("Loxodon Lifechanter",1),1,game,might(life)).
printed("Loxodon Lifechanter",ability(("Loxodon Lifechanter",2))).
ability(("Loxodon Lifechanter",2),activated).
lasting(("Loxodon Lifechanter",2)).
on_source(("Loxodon Lifechanter",2)).
unmodelled(("Loxodon Lifechanter",2),size,filter(target,anything)).
instruction(("Loxodon Lifechanter",2),1,self,might(brief(size))).

card("Loxodon Line Breaker").
legal("Loxodon Line Breaker").
printed_size("Loxodon Line Breaker",3,2).
mana_value("Loxodon Line Breaker",3).
cost_symbol("Loxodon Line Breaker",1,w).
identity("Loxodon Line Breaker",w).
printed("Loxodon Line Breaker",type(creature)).
printed("Loxodon Line Breaker",subtype(creature,"Elephant")).
printed("Loxodon Line Breaker",subtype(creature,"Soldier")).
printed("Loxodon Line Breaker",color(w)).

card("Loxodon Mender").
legal("Loxodon Mender").
printed_size("Loxodon Mender",3,3).
mana_value("Loxodon Mender",6).
cost_symbol("Loxodon Mender",1,w).
identity("Loxodon Mender",w).
printed("Loxodon Mender",type(creature)).
printed("Loxodon Mender",subtype(creature,"Elephant")).
printed("Loxodon Mender",subtype(creature,"Cleric")).
printed("Loxodon Mender",color(w)).
printed("Loxodon Mender",ability(("Loxodon Mender",1))).
ability(("Loxodon Mender",1),activated).
tap_cost(("Loxodon Mender",1)).
targeted(("Loxodon Mender",1)).
target(("Loxodon Mender",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Loxodon Mender",1),1,slot(1),might(shield)).

card("Loxodon Mystic").
legal("Loxodon Mystic").
printed_size("Loxodon Mystic",3,3).
mana_value("Loxodon Mystic",5).
cost_symbol("Loxodon Mystic",1,w).
cost_symbol("Loxodon Mystic",2,w).
identity("Loxodon Mystic",w).
printed("Loxodon Mystic",type(creature)).
printed("Loxodon Mystic",subtype(creature,"Elephant")).
printed("Loxodon Mystic",subtype(creature,"Cleric")).
printed("Loxodon Mystic",color(w)).
printed("Loxodon Mystic",ability(("Loxodon Mystic",1))).
ability(("Loxodon Mystic",1),activated).
tap_cost(("Loxodon Mystic",1)).
targeted(("Loxodon Mystic",1)).
target(("Loxodon Mystic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Loxodon Mystic",1),1,slot(1),tap).

card("Loxodon Partisan").
legal("Loxodon Partisan").
printed_size("Loxodon Partisan",3,4).
mana_value("Loxodon Partisan",5).
cost_symbol("Loxodon Partisan",1,w).
identity("Loxodon Partisan",w).
printed("Loxodon Partisan",type(creature)).
printed("Loxodon Partisan",subtype(creature,"Elephant")).
printed("Loxodon Partisan",subtype(creature,"Soldier")).
printed("Loxodon Partisan",color(w)).
printed("Loxodon Partisan",keyword("battle cry")).

card("Loxodon Peacekeeper").
legal("Loxodon Peacekeeper").
printed_size("Loxodon Peacekeeper",4,4).
mana_value("Loxodon Peacekeeper",2).
cost_symbol("Loxodon Peacekeeper",1,w).
identity("Loxodon Peacekeeper",w).
printed("Loxodon Peacekeeper",type(creature)).
printed("Loxodon Peacekeeper",subtype(creature,"Elephant")).
printed("Loxodon Peacekeeper",subtype(creature,"Soldier")).
printed("Loxodon Peacekeeper",color(w)).
printed("Loxodon Peacekeeper",ability(("Loxodon Peacekeeper",1))).
ability(("Loxodon Peacekeeper",1),triggered).
lasting(("Loxodon Peacekeeper",1)).
unmodelled(("Loxodon Peacekeeper",1),control,filter(target,anything)).
may_trigger(("Loxodon Peacekeeper",1),turn_begins(you)).
instruction(("Loxodon Peacekeeper",1),1,self,might(control)).
instruction(("Loxodon Peacekeeper",1),1,game,might(life)).

card("Loxodon Punisher").
legal("Loxodon Punisher").
printed_size("Loxodon Punisher",2,2).
mana_value("Loxodon Punisher",4).
cost_symbol("Loxodon Punisher",1,w).
identity("Loxodon Punisher",w).
printed("Loxodon Punisher",type(creature)).
printed("Loxodon Punisher",subtype(creature,"Elephant")).
printed("Loxodon Punisher",subtype(creature,"Soldier")).
printed("Loxodon Punisher",color(w)).
printed("Loxodon Punisher",ability(("Loxodon Punisher",1))).
ability(("Loxodon Punisher",1),static).
continuous(("Loxodon Punisher",1),1,filter(self,anything),always).
change(("Loxodon Punisher",1),1,boost(product(2,count(filter(attachments,subtype(artifact,"Equipment")))),product(2,count(filter(attachments,subtype(artifact,"Equipment")))))).

card("Loxodon Restorer").
legal("Loxodon Restorer").
printed_size("Loxodon Restorer",3,4).
mana_value("Loxodon Restorer",6).
cost_symbol("Loxodon Restorer",1,w).
cost_symbol("Loxodon Restorer",2,w).
identity("Loxodon Restorer",w).
printed("Loxodon Restorer",type(creature)).
printed("Loxodon Restorer",subtype(creature,"Elephant")).
printed("Loxodon Restorer",subtype(creature,"Cleric")).
printed("Loxodon Restorer",color(w)).
printed("Loxodon Restorer",keyword("convoke")).
printed("Loxodon Restorer",ability(("Loxodon Restorer",1))).
ability(("Loxodon Restorer",1),triggered).
triggers(("Loxodon Restorer",1),enters(filter(self,anything))).
instruction(("Loxodon Restorer",1),1,players(you),gain_life(4)).

card("Loxodon Sergeant").
legal("Loxodon Sergeant").
printed_size("Loxodon Sergeant",3,3).
mana_value("Loxodon Sergeant",4).
cost_symbol("Loxodon Sergeant",1,w).
identity("Loxodon Sergeant",w).
printed("Loxodon Sergeant",type(creature)).
printed("Loxodon Sergeant",subtype(creature,"Elephant")).
printed("Loxodon Sergeant",subtype(creature,"Soldier")).
printed("Loxodon Sergeant",color(w)).
printed("Loxodon Sergeant",keyword("vigilance")).
printed("Loxodon Sergeant",ability(("Loxodon Sergeant",1))).
ability(("Loxodon Sergeant",1),triggered).
lasting(("Loxodon Sergeant",1)).
unmodelled(("Loxodon Sergeant",1),keyword("vigilance"),filter(except(battlefield(you),self),type(creature))).
triggers(("Loxodon Sergeant",1),enters(filter(self,anything))).
instruction(("Loxodon Sergeant",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("vigilance")).

card("Loxodon Smiter").
legal("Loxodon Smiter").
printed_size("Loxodon Smiter",4,4).
mana_value("Loxodon Smiter",3).
cost_symbol("Loxodon Smiter",1,g).
cost_symbol("Loxodon Smiter",2,w).
identity("Loxodon Smiter",w).
identity("Loxodon Smiter",g).
printed("Loxodon Smiter",type(creature)).
printed("Loxodon Smiter",subtype(creature,"Elephant")).
printed("Loxodon Smiter",subtype(creature,"Soldier")).
printed("Loxodon Smiter",color(w)).
printed("Loxodon Smiter",color(g)).
printed("Loxodon Smiter",ability(("Loxodon Smiter",1))).
ability(("Loxodon Smiter",1),static).
governs(("Loxodon Smiter",1),unread(countering),filter(self,anything),always).
printed("Loxodon Smiter",ability(("Loxodon Smiter",2))).
ability(("Loxodon Smiter",2),static).

card("Loxodon Stalwart").
legal("Loxodon Stalwart").
printed_size("Loxodon Stalwart",3,3).
mana_value("Loxodon Stalwart",5).
cost_symbol("Loxodon Stalwart",1,w).
cost_symbol("Loxodon Stalwart",2,w).
identity("Loxodon Stalwart",w).
printed("Loxodon Stalwart",type(creature)).
printed("Loxodon Stalwart",subtype(creature,"Elephant")).
printed("Loxodon Stalwart",subtype(creature,"Soldier")).
printed("Loxodon Stalwart",color(w)).
printed("Loxodon Stalwart",keyword("vigilance")).
printed("Loxodon Stalwart",ability(("Loxodon Stalwart",1))).
ability(("Loxodon Stalwart",1),activated).
lasting(("Loxodon Stalwart",1)).
on_source(("Loxodon Stalwart",1)).
continuous(("Loxodon Stalwart",1),1,filter(target,anything),always).
change(("Loxodon Stalwart",1),1,boost(0,1)).
instruction(("Loxodon Stalwart",1),1,self,boost(0,1)).

card("Loxodon Surveyor").
legal("Loxodon Surveyor").
printed_size("Loxodon Surveyor",3,3).
mana_value("Loxodon Surveyor",3).
cost_symbol("Loxodon Surveyor",1,g).
identity("Loxodon Surveyor",g).
printed("Loxodon Surveyor",type(creature)).
printed("Loxodon Surveyor",subtype(creature,"Elephant")).
printed("Loxodon Surveyor",subtype(creature,"Scout")).
printed("Loxodon Surveyor",color(g)).
printed("Loxodon Surveyor",keyword("start your engines")).
printed("Loxodon Surveyor",ability(("Loxodon Surveyor",1))).
ability(("Loxodon Surveyor",1),static).
ability(("Loxodon Surveyor",2),activated).
cost(("Loxodon Surveyor",2),give(exile,1,filter(self,anything))).
restriction(("Loxodon Surveyor",2),elsewhere).
continuous(("Loxodon Surveyor",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Loxodon Surveyor",1),1,add(ability(("Loxodon Surveyor",2)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Loxodon Warhammer").
legal("Loxodon Warhammer").
mana_value("Loxodon Warhammer",3).
printed("Loxodon Warhammer",type(artifact)).
printed("Loxodon Warhammer",subtype(artifact,"Equipment")).
printed("Loxodon Warhammer",keyword("equip")).
printed("Loxodon Warhammer",ability(("Loxodon Warhammer",1))).
ability(("Loxodon Warhammer",1),static).
continuous(("Loxodon Warhammer",1),1,filter(attached,anything),always).
change(("Loxodon Warhammer",1),1,boost(3,0)).
change(("Loxodon Warhammer",1),1,add(keyword("trample"))).
change(("Loxodon Warhammer",1),1,add(keyword("lifelink"))).
printed("Loxodon Warhammer",ability(("Loxodon Warhammer",2))).
ability(("Loxodon Warhammer",2),activated).
targeted(("Loxodon Warhammer",2)).
target(("Loxodon Warhammer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Loxodon Warhammer",2),1,slot(1),attach).

card("Loxodon Wayfarer").
legal("Loxodon Wayfarer").
printed_size("Loxodon Wayfarer",1,5).
mana_value("Loxodon Wayfarer",3).
cost_symbol("Loxodon Wayfarer",1,w).
identity("Loxodon Wayfarer",w).
printed("Loxodon Wayfarer",type(creature)).
printed("Loxodon Wayfarer",subtype(creature,"Elephant")).
printed("Loxodon Wayfarer",subtype(creature,"Monk")).
printed("Loxodon Wayfarer",color(w)).

card("Loyal Apprentice").
legal("Loyal Apprentice").
printed_size("Loyal Apprentice",2,1).
mana_value("Loyal Apprentice",2).
cost_symbol("Loyal Apprentice",1,r).
identity("Loyal Apprentice",r).
printed("Loyal Apprentice",type(creature)).
printed("Loyal Apprentice",subtype(creature,"Human")).
printed("Loyal Apprentice",subtype(creature,"Artificer")).
printed("Loyal Apprentice",color(r)).
printed("Loyal Apprentice",keyword("haste")).
printed("Loyal Apprentice",ability(("Loyal Apprentice",1))).
ability(("Loyal Apprentice",1),triggered).
lasting(("Loyal Apprentice",1)).
continuous(("Loyal Apprentice",1),1,filter(target,anything),always).
change(("Loyal Apprentice",1),1,add(keyword("haste"))).
may_trigger(("Loyal Apprentice",1),turn_ends(you)).
triggers_if(("Loyal Apprentice",1),exists(filter(only(only(battlefield(you),commander),owned),anything))).
instruction(("Loyal Apprentice",1),1,game,might(newcomers)).
instruction(("Loyal Apprentice",1),1,all,might(brief(traits))).

card("Loyal Cathar").
legal("Loyal Cathar").
printed_size("Loyal Cathar",2,2).
mana_value("Loyal Cathar",2).
cost_symbol("Loyal Cathar",1,w).
cost_symbol("Loyal Cathar",2,w).
identity("Loyal Cathar",w).
identity("Loyal Cathar",b).
printed("Loyal Cathar",type(creature)).
printed("Loyal Cathar",subtype(creature,"Human")).
printed("Loyal Cathar",subtype(creature,"Soldier")).
printed("Loyal Cathar",color(w)).
printed("Loyal Cathar",keyword("vigilance")).
printed("Loyal Cathar",ability(("Loyal Cathar",1))).
ability(("Loyal Cathar",1),triggered).
triggers(("Loyal Cathar",1),dies(filter(self,anything))).
instruction(("Loyal Cathar",1),1,future,might(anything)).
face_of("Loyal Cathar","Loyal Cathar // Unhallowed Cathar",1).

card("Loyal Drake").
legal("Loyal Drake").
printed_size("Loyal Drake",2,2).
mana_value("Loyal Drake",3).
cost_symbol("Loyal Drake",1,u).
identity("Loyal Drake",u).
printed("Loyal Drake",type(creature)).
printed("Loyal Drake",subtype(creature,"Drake")).
printed("Loyal Drake",color(u)).
printed("Loyal Drake",keyword("flying")).
printed("Loyal Drake",ability(("Loyal Drake",1))).
ability(("Loyal Drake",1),triggered).
may_trigger(("Loyal Drake",1),turn_ends(you)).
triggers_if(("Loyal Drake",1),exists(filter(only(only(battlefield(you),commander),owned),anything))).
instruction(("Loyal Drake",1),1,game,draw).

card("Loyal Fire Sage").
printed_size("Loyal Fire Sage",3,3).
mana_value("Loyal Fire Sage",3).
cost_symbol("Loyal Fire Sage",1,r).
identity("Loyal Fire Sage",r).
printed("Loyal Fire Sage",type(creature)).
printed("Loyal Fire Sage",subtype(creature,"Human")).
printed("Loyal Fire Sage",subtype(creature,"Cleric")).
printed("Loyal Fire Sage",subtype(creature,"Ally")).
printed("Loyal Fire Sage",color(r)).
printed("Loyal Fire Sage",keyword("firebending")).
printed("Loyal Fire Sage",ability(("Loyal Fire Sage",1))).
ability(("Loyal Fire Sage",1),triggered).
adds(("Loyal Fire Sage",1),mana(r,1)).
printed("Loyal Fire Sage",ability(("Loyal Fire Sage",2))).
ability(("Loyal Fire Sage",2),activated).
instruction(("Loyal Fire Sage",2),1,game,might(newcomers)).

card("Loyal Gryff").
legal("Loyal Gryff").
printed_size("Loyal Gryff",2,2).
mana_value("Loyal Gryff",3).
cost_symbol("Loyal Gryff",1,w).
identity("Loyal Gryff",w).
printed("Loyal Gryff",type(creature)).
printed("Loyal Gryff",subtype(creature,"Hippogriff")).
printed("Loyal Gryff",color(w)).
printed("Loyal Gryff",keyword("flash")).
printed("Loyal Gryff",keyword("flying")).
printed("Loyal Gryff",ability(("Loyal Gryff",1))).
ability(("Loyal Gryff",1),triggered).
triggers(("Loyal Gryff",1),enters(filter(self,anything))).
instruction(("Loyal Gryff",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Loyal Gryff",1),1,game,might(cards)).

card("Loyal Guardian").
legal("Loyal Guardian").
printed_size("Loyal Guardian",4,4).
mana_value("Loyal Guardian",5).
cost_symbol("Loyal Guardian",1,g).
identity("Loyal Guardian",g).
printed("Loyal Guardian",type(creature)).
printed("Loyal Guardian",subtype(creature,"Rhino")).
printed("Loyal Guardian",color(g)).
printed("Loyal Guardian",keyword("trample")).
printed("Loyal Guardian",ability(("Loyal Guardian",1))).
ability(("Loyal Guardian",1),triggered).
may_trigger(("Loyal Guardian",1),turn_ends(you)).
triggers_if(("Loyal Guardian",1),exists(filter(only(only(battlefield(you),commander),owned),anything))).
instruction(("Loyal Guardian",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Loyal Gyrfalcon").
legal("Loyal Gyrfalcon").
printed_size("Loyal Gyrfalcon",3,3).
mana_value("Loyal Gyrfalcon",4).
cost_symbol("Loyal Gyrfalcon",1,w).
identity("Loyal Gyrfalcon",w).
printed("Loyal Gyrfalcon",type(creature)).
printed("Loyal Gyrfalcon",subtype(creature,"Bird")).
printed("Loyal Gyrfalcon",color(w)).
printed("Loyal Gyrfalcon",keyword("defender")).
printed("Loyal Gyrfalcon",keyword("flying")).
printed("Loyal Gyrfalcon",ability(("Loyal Gyrfalcon",1))).
ability(("Loyal Gyrfalcon",1),triggered).
lasting(("Loyal Gyrfalcon",1)).
on_source(("Loyal Gyrfalcon",1)).
continuous(("Loyal Gyrfalcon",1),1,filter(target,anything),always).
change(("Loyal Gyrfalcon",1),1,remove(keyword("defender"))).
triggers(("Loyal Gyrfalcon",1),cast(you,filter(self,color(w)))).
instruction(("Loyal Gyrfalcon",1),1,self,begin(turn)).
instruction(("Loyal Gyrfalcon",1),1,self,otherwise(brief(traits))).

card("Loyal Inventor").
legal("Loyal Inventor").
printed_size("Loyal Inventor",2,3).
mana_value("Loyal Inventor",3).
cost_symbol("Loyal Inventor",1,u).
identity("Loyal Inventor",u).
printed("Loyal Inventor",type(creature)).
printed("Loyal Inventor",subtype(creature,"Human")).
printed("Loyal Inventor",subtype(creature,"Artificer")).
printed("Loyal Inventor",color(u)).
printed("Loyal Inventor",keyword("vigilance")).
printed("Loyal Inventor",ability(("Loyal Inventor",1))).
ability(("Loyal Inventor",1),triggered).
triggers(("Loyal Inventor",1),enters(filter(self,anything))).
instruction(("Loyal Inventor",1),1,game,might(cards)).
instruction(("Loyal Inventor",1),1,all,might(presence)).

card("Loyal Pegasus").
legal("Loyal Pegasus").
printed_size("Loyal Pegasus",2,1).
mana_value("Loyal Pegasus",1).
cost_symbol("Loyal Pegasus",1,w).
identity("Loyal Pegasus",w).
printed("Loyal Pegasus",type(creature)).
printed("Loyal Pegasus",subtype(creature,"Pegasus")).
printed("Loyal Pegasus",color(w)).
printed("Loyal Pegasus",keyword("flying")).
printed("Loyal Pegasus",ability(("Loyal Pegasus",1))).
ability(("Loyal Pegasus",1),static).

card("Loyal Retainers").
legal("Loyal Retainers").
printed_size("Loyal Retainers",1,1).
mana_value("Loyal Retainers",3).
cost_symbol("Loyal Retainers",1,w).
identity("Loyal Retainers",w).
printed("Loyal Retainers",type(creature)).
printed("Loyal Retainers",subtype(creature,"Human")).
printed("Loyal Retainers",subtype(creature,"Advisor")).
printed("Loyal Retainers",color(w)).
printed("Loyal Retainers",ability(("Loyal Retainers",1))).
ability(("Loyal Retainers",1),activated).
targeted(("Loyal Retainers",1)).
cost(("Loyal Retainers",1),give(sacrifice,1,filter(self,anything))).
restriction(("Loyal Retainers",1),only_if(your_turn)).
target(("Loyal Retainers",1),1,1,1,card(filter(graveyard(you),both(supertype(legendary),type(creature))))).
instruction(("Loyal Retainers",1),1,future,might(anything)).

card("Loyal Sentry").
legal("Loyal Sentry").
printed_size("Loyal Sentry",1,1).
mana_value("Loyal Sentry",1).
cost_symbol("Loyal Sentry",1,w).
identity("Loyal Sentry",w).
printed("Loyal Sentry",type(creature)).
printed("Loyal Sentry",subtype(creature,"Human")).
printed("Loyal Sentry",subtype(creature,"Soldier")).
printed("Loyal Sentry",color(w)).
printed("Loyal Sentry",ability(("Loyal Sentry",1))).
ability(("Loyal Sentry",1),triggered).

card("Loyal Subordinate").
legal("Loyal Subordinate").
printed_size("Loyal Subordinate",3,1).
mana_value("Loyal Subordinate",3).
cost_symbol("Loyal Subordinate",1,b).
identity("Loyal Subordinate",b).
printed("Loyal Subordinate",type(creature)).
printed("Loyal Subordinate",subtype(creature,"Zombie")).
printed("Loyal Subordinate",color(b)).
printed("Loyal Subordinate",keyword("menace")).
printed("Loyal Subordinate",ability(("Loyal Subordinate",1))).
ability(("Loyal Subordinate",1),triggered).
may_trigger(("Loyal Subordinate",1),turn_ends(you)).
triggers_if(("Loyal Subordinate",1),exists(filter(only(only(battlefield(you),commander),owned),anything))).
instruction(("Loyal Subordinate",1),1,players(opponents),lose_life(3)).

card("Loyal Unicorn").
legal("Loyal Unicorn").
printed_size("Loyal Unicorn",3,4).
mana_value("Loyal Unicorn",4).
cost_symbol("Loyal Unicorn",1,w).
identity("Loyal Unicorn",w).
printed("Loyal Unicorn",type(creature)).
printed("Loyal Unicorn",subtype(creature,"Unicorn")).
printed("Loyal Unicorn",color(w)).
printed("Loyal Unicorn",keyword("vigilance")).
printed("Loyal Unicorn",ability(("Loyal Unicorn",1))).
ability(("Loyal Unicorn",1),triggered).
lasting(("Loyal Unicorn",1)).
unmodelled(("Loyal Unicorn",1),keyword("vigilance"),filter(except(battlefield(you),self),type(creature))).
may_trigger(("Loyal Unicorn",1),turn_ends(you)).
triggers_if(("Loyal Unicorn",1),exists(filter(only(only(battlefield(you),commander),owned),anything))).
instruction(("Loyal Unicorn",1),1,future,might(shield)).
instruction(("Loyal Unicorn",1),2,each(filter(except(battlefield(you),self),type(creature))),grant("vigilance")).

card("Loyal Warhound").
legal("Loyal Warhound").
printed_size("Loyal Warhound",3,1).
mana_value("Loyal Warhound",2).
cost_symbol("Loyal Warhound",1,w).
identity("Loyal Warhound",w).
printed("Loyal Warhound",type(creature)).
printed("Loyal Warhound",subtype(creature,"Dog")).
printed("Loyal Warhound",color(w)).
printed("Loyal Warhound",keyword("vigilance")).
printed("Loyal Warhound",ability(("Loyal Warhound",1))).
ability(("Loyal Warhound",1),triggered).
triggers(("Loyal Warhound",1),enters(filter(self,anything))).
triggers_if(("Loyal Warhound",1),unknown).
instruction(("Loyal Warhound",1),1,game,might(newcomers)).
instruction(("Loyal Warhound",1),1,game,might(cards)).

card("Lozhan, Dragons' Legacy").
legal("Lozhan, Dragons' Legacy").
printed_size("Lozhan, Dragons' Legacy",4,2).
mana_value("Lozhan, Dragons' Legacy",5).
cost_symbol("Lozhan, Dragons' Legacy",1,u).
cost_symbol("Lozhan, Dragons' Legacy",2,r).
identity("Lozhan, Dragons' Legacy",u).
identity("Lozhan, Dragons' Legacy",r).
printed("Lozhan, Dragons' Legacy",supertype(legendary)).
printed("Lozhan, Dragons' Legacy",type(creature)).
printed("Lozhan, Dragons' Legacy",subtype(creature,"Dragon")).
printed("Lozhan, Dragons' Legacy",subtype(creature,"Shaman")).
printed("Lozhan, Dragons' Legacy",color(u)).
printed("Lozhan, Dragons' Legacy",color(r)).
printed("Lozhan, Dragons' Legacy",keyword("flying")).
printed("Lozhan, Dragons' Legacy",ability(("Lozhan, Dragons' Legacy",1))).
ability(("Lozhan, Dragons' Legacy",1),triggered).
targeted(("Lozhan, Dragons' Legacy",1)).
triggers(("Lozhan, Dragons' Legacy",1),cast(you,filter(self,either(subtype(instant,"Adventure"),subtype(creature,"Dragon"))))).
target(("Lozhan, Dragons' Legacy",1),1,1,1,roughly(any)).
instruction(("Lozhan, Dragons' Legacy",1),1,all,might(damage)).
instruction(("Lozhan, Dragons' Legacy",1),1,game,might(life)).

