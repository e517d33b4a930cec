% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ao, the Dawn Sky").
legal("Ao, the Dawn Sky").
printed_size("Ao, the Dawn Sky",5,4).
mana_value("Ao, the Dawn Sky",5).
cost_symbol("Ao, the Dawn Sky",1,w).
cost_symbol("Ao, the Dawn Sky",2,w).
identity("Ao, the Dawn Sky",w).
printed("Ao, the Dawn Sky",supertype(legendary)).
printed("Ao, the Dawn Sky",type(creature)).
printed("Ao, the Dawn Sky",subtype(creature,"Dragon")).
printed("Ao, the Dawn Sky",subtype(creature,"Spirit")).
printed("Ao, the Dawn Sky",color(w)).
printed("Ao, the Dawn Sky",keyword("flying")).
printed("Ao, the Dawn Sky",keyword("vigilance")).
printed("Ao, the Dawn Sky",ability(("Ao, the Dawn Sky",1))).
ability(("Ao, the Dawn Sky",1),triggered).
may_trigger(("Ao, the Dawn Sky",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Ao, the Dawn Sky",1),1,future,might(anything)).

card("Apathy").
legal("Apathy").
mana_value("Apathy",1).
cost_symbol("Apathy",1,u).
identity("Apathy",u).
printed("Apathy",type(enchantment)).
printed("Apathy",subtype(enchantment,"Aura")).
printed("Apathy",color(u)).
printed("Apathy",keyword("enchant")).
printed("Apathy",ability(("Apathy",1))).
ability(("Apathy",1),static).
enchants(("Apathy",1)).
target(("Apathy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Apathy",ability(("Apathy",2))).
ability(("Apathy",2),static).
governs(("Apathy",2),stays_tapped,filter(attached,anything),always).
printed("Apathy",ability(("Apathy",3))).
ability(("Apathy",3),triggered).
may_trigger(("Apathy",3),turn_begins(everyone)).
instruction(("Apathy",3),1,game,might(cards)).
instruction(("Apathy",3),1,self,might(tapped)).

card("Ape").
token_card("Ape").
printed_size("Ape",3,3).
printed("Ape",type(creature)).
printed("Ape",subtype(creature,"Ape")).
printed("Ape",color(g)).

card("Apes of Rath").
legal("Apes of Rath").
printed_size("Apes of Rath",5,4).
mana_value("Apes of Rath",4).
cost_symbol("Apes of Rath",1,g).
cost_symbol("Apes of Rath",2,g).
identity("Apes of Rath",g).
printed("Apes of Rath",type(creature)).
printed("Apes of Rath",subtype(creature,"Ape")).
printed("Apes of Rath",color(g)).
printed("Apes of Rath",ability(("Apes of Rath",1))).
ability(("Apes of Rath",1),triggered).

card("Apex Altisaur").
legal("Apex Altisaur").
printed_size("Apex Altisaur",10,10).
mana_value("Apex Altisaur",9).
cost_symbol("Apex Altisaur",1,g).
cost_symbol("Apex Altisaur",2,g).
identity("Apex Altisaur",g).
printed("Apex Altisaur",type(creature)).
printed("Apex Altisaur",subtype(creature,"Dinosaur")).
printed("Apex Altisaur",color(g)).
printed("Apex Altisaur",ability(("Apex Altisaur",1))).
ability(("Apex Altisaur",1),triggered).
targeted(("Apex Altisaur",1)).
triggers(("Apex Altisaur",1),enters(filter(self,anything))).
target(("Apex Altisaur",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Apex Altisaur",1),1,slot(1),might(presence)).
instruction(("Apex Altisaur",1),1,self,might(presence)).
instruction(("Apex Altisaur",1),1,game,might(cards)).
printed("Apex Altisaur",ability(("Apex Altisaur",2))).
ability(("Apex Altisaur",2),triggered).
targeted(("Apex Altisaur",2)).
may_trigger(("Apex Altisaur",2),damage).
target(("Apex Altisaur",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Apex Altisaur",2),1,slot(1),might(presence)).
instruction(("Apex Altisaur",2),1,all,might(presence)).
instruction(("Apex Altisaur",2),1,game,might(cards)).

card("Apex Devastator").
legal("Apex Devastator").
printed_size("Apex Devastator",10,10).
mana_value("Apex Devastator",10).
cost_symbol("Apex Devastator",1,g).
cost_symbol("Apex Devastator",2,g).
identity("Apex Devastator",g).
printed("Apex Devastator",type(creature)).
printed("Apex Devastator",subtype(creature,"Chimera")).
printed("Apex Devastator",subtype(creature,"Hydra")).
printed("Apex Devastator",color(g)).
printed("Apex Devastator",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Apex Hawks").
legal("Apex Hawks").
printed_size("Apex Hawks",2,2).
mana_value("Apex Hawks",3).
cost_symbol("Apex Hawks",1,w).
identity("Apex Hawks",w).
printed("Apex Hawks",type(creature)).
printed("Apex Hawks",subtype(creature,"Bird")).
printed("Apex Hawks",color(w)).
printed("Apex Hawks",keyword("multikicker")).
printed("Apex Hawks",keyword("flying")).
printed("Apex Hawks",ability(("Apex Hawks",1))).
ability(("Apex Hawks",1),static).
on_entering(("Apex Hawks",1)).
instruction(("Apex Hawks",1),1,self,might(counters)).

card("Apex Observatory").
legal("Apex Observatory").
mana_value("Apex Observatory",3).
costless("Apex Observatory").
printed("Apex Observatory",type(artifact)).
printed("Apex Observatory",ability(("Apex Observatory",1))).
ability(("Apex Observatory",1),static).
on_entering(("Apex Observatory",1)).
instruction(("Apex Observatory",1),1,self,tap).
printed("Apex Observatory",ability(("Apex Observatory",2))).
ability(("Apex Observatory",2),activated).
tap_cost(("Apex Observatory",2)).
face_of("Apex Observatory","Eye of Ojer Taq // Apex Observatory",2).

card("Apex of Power").
legal("Apex of Power").
mana_value("Apex of Power",10).
cost_symbol("Apex of Power",1,r).
cost_symbol("Apex of Power",2,r).
cost_symbol("Apex of Power",3,r).
identity("Apex of Power",r).
printed("Apex of Power",type(sorcery)).
printed("Apex of Power",color(r)).
printed("Apex of Power",ability(("Apex of Power",1))).
ability(("Apex of Power",1),spell).
moves_library(("Apex of Power",1)).
unmodelled(("Apex of Power",1),mana,filter(self,anything)).
instruction(("Apex of Power",1),1,future,might(anything)).

card("Aphelia, Viper Whisperer").
legal("Aphelia, Viper Whisperer").
printed_size("Aphelia, Viper Whisperer",1,3).
mana_value("Aphelia, Viper Whisperer",2).
cost_symbol("Aphelia, Viper Whisperer",1,b).
identity("Aphelia, Viper Whisperer",b).
identity("Aphelia, Viper Whisperer",g).
printed("Aphelia, Viper Whisperer",supertype(legendary)).
printed("Aphelia, Viper Whisperer",type(creature)).
printed("Aphelia, Viper Whisperer",subtype(creature,"Gorgon")).
printed("Aphelia, Viper Whisperer",subtype(creature,"Assassin")).
printed("Aphelia, Viper Whisperer",color(b)).
printed("Aphelia, Viper Whisperer",keyword("deathtouch")).
printed("Aphelia, Viper Whisperer",ability(("Aphelia, Viper Whisperer",1))).
ability(("Aphelia, Viper Whisperer",1),triggered).
printed("Aphelia, Viper Whisperer",ability(("Aphelia, Viper Whisperer",2))).
ability(("Aphelia, Viper Whisperer",2),activated).
instruction(("Aphelia, Viper Whisperer",2),1,future,might(damage)).
instruction(("Aphelia, Viper Whisperer",2),1,game,might(life)).

card("Aphemia, the Cacophony").
legal("Aphemia, the Cacophony").
printed_size("Aphemia, the Cacophony",2,1).
mana_value("Aphemia, the Cacophony",2).
cost_symbol("Aphemia, the Cacophony",1,b).
identity("Aphemia, the Cacophony",b).
printed("Aphemia, the Cacophony",supertype(legendary)).
printed("Aphemia, the Cacophony",type(enchantment)).
printed("Aphemia, the Cacophony",type(creature)).
printed("Aphemia, the Cacophony",subtype(creature,"Harpy")).
printed("Aphemia, the Cacophony",color(b)).
printed("Aphemia, the Cacophony",keyword("flying")).
printed("Aphemia, the Cacophony",ability(("Aphemia, the Cacophony",1))).
ability(("Aphemia, the Cacophony",1),triggered).
may_trigger(("Aphemia, the Cacophony",1),turn_ends(you)).
instruction(("Aphemia, the Cacophony",1),1,game,might(cards)).
instruction(("Aphemia, the Cacophony",1),1,game,might(newcomers)).

card("Aphetto Alchemist").
legal("Aphetto Alchemist").
printed_size("Aphetto Alchemist",1,2).
mana_value("Aphetto Alchemist",2).
cost_symbol("Aphetto Alchemist",1,u).
identity("Aphetto Alchemist",u).
printed("Aphetto Alchemist",type(creature)).
printed("Aphetto Alchemist",subtype(creature,"Human")).
printed("Aphetto Alchemist",subtype(creature,"Wizard")).
printed("Aphetto Alchemist",color(u)).
printed("Aphetto Alchemist",keyword("morph")).
printed("Aphetto Alchemist",ability(("Aphetto Alchemist",1))).
ability(("Aphetto Alchemist",1),activated).
tap_cost(("Aphetto Alchemist",1)).
targeted(("Aphetto Alchemist",1)).
target(("Aphetto Alchemist",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Aphetto Alchemist",1),1,slot(1),untap).

card("Aphetto Dredging").
legal("Aphetto Dredging").
mana_value("Aphetto Dredging",4).
cost_symbol("Aphetto Dredging",1,b).
identity("Aphetto Dredging",b).
printed("Aphetto Dredging",type(sorcery)).
printed("Aphetto Dredging",color(b)).
printed("Aphetto Dredging",ability(("Aphetto Dredging",1))).
ability(("Aphetto Dredging",1),spell).
targeted(("Aphetto Dredging",1)).
target(("Aphetto Dredging",1),1,0,3,roughly(card(unknown))).
instruction(("Aphetto Dredging",1),1,slot(1),might(presence)).
instruction(("Aphetto Dredging",1),1,game,might(cards)).

card("Aphetto Exterminator").
legal("Aphetto Exterminator").
printed_size("Aphetto Exterminator",3,1).
mana_value("Aphetto Exterminator",3).
cost_symbol("Aphetto Exterminator",1,b).
identity("Aphetto Exterminator",b).
printed("Aphetto Exterminator",type(creature)).
printed("Aphetto Exterminator",subtype(creature,"Human")).
printed("Aphetto Exterminator",subtype(creature,"Wizard")).
printed("Aphetto Exterminator",color(b)).
printed("Aphetto Exterminator",keyword("morph")).
printed("Aphetto Exterminator",ability(("Aphetto Exterminator",1))).
ability(("Aphetto Exterminator",1),triggered).
targeted(("Aphetto Exterminator",1)).
lasting(("Aphetto Exterminator",1)).
continuous(("Aphetto Exterminator",1),1,filter(target,anything),always).
change(("Aphetto Exterminator",1),1,boost(-3,-3)).

card("Aphetto Grifter").
legal("Aphetto Grifter").
printed_size("Aphetto Grifter",1,1).
mana_value("Aphetto Grifter",3).
cost_symbol("Aphetto Grifter",1,u).
identity("Aphetto Grifter",u).
printed("Aphetto Grifter",type(creature)).
printed("Aphetto Grifter",subtype(creature,"Human")).
printed("Aphetto Grifter",subtype(creature,"Wizard")).
printed("Aphetto Grifter",color(u)).
printed("Aphetto Grifter",ability(("Aphetto Grifter",1))).
ability(("Aphetto Grifter",1),activated).
targeted(("Aphetto Grifter",1)).
cost(("Aphetto Grifter",1),give(tap,2,filter(battlefield(you),subtype(creature,"Wizard")))).
target(("Aphetto Grifter",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Aphetto Grifter",1),1,slot(1),tap).

card("Aphetto Runecaster").
legal("Aphetto Runecaster").
printed_size("Aphetto Runecaster",2,3).
mana_value("Aphetto Runecaster",4).
cost_symbol("Aphetto Runecaster",1,u).
identity("Aphetto Runecaster",u).
printed("Aphetto Runecaster",type(creature)).
printed("Aphetto Runecaster",subtype(creature,"Human")).
printed("Aphetto Runecaster",subtype(creature,"Wizard")).
printed("Aphetto Runecaster",color(u)).
printed("Aphetto Runecaster",ability(("Aphetto Runecaster",1))).
ability(("Aphetto Runecaster",1),triggered).

card("Aphetto Vulture").
legal("Aphetto Vulture").
printed_size("Aphetto Vulture",3,2).
mana_value("Aphetto Vulture",6).
cost_symbol("Aphetto Vulture",1,b).
cost_symbol("Aphetto Vulture",2,b).
identity("Aphetto Vulture",b).
printed("Aphetto Vulture",type(creature)).
printed("Aphetto Vulture",subtype(creature,"Zombie")).
printed("Aphetto Vulture",subtype(creature,"Bird")).
printed("Aphetto Vulture",color(b)).
printed("Aphetto Vulture",keyword("flying")).
printed("Aphetto Vulture",ability(("Aphetto Vulture",1))).
ability(("Aphetto Vulture",1),triggered).
targeted(("Aphetto Vulture",1)).
triggers(("Aphetto Vulture",1),dies(filter(self,anything))).
target(("Aphetto Vulture",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Zombie")))).
instruction(("Aphetto Vulture",1),1,slot(1),might(presence)).
instruction(("Aphetto Vulture",1),1,game,might(cards)).

card("Aphotic Wisps").
legal("Aphotic Wisps").
mana_value("Aphotic Wisps",1).
cost_symbol("Aphotic Wisps",1,b).
identity("Aphotic Wisps",b).
printed("Aphotic Wisps",type(instant)).
printed("Aphotic Wisps",color(b)).
printed("Aphotic Wisps",ability(("Aphotic Wisps",1))).
ability(("Aphotic Wisps",1),spell).
targeted(("Aphotic Wisps",1)).
lasting(("Aphotic Wisps",1)).
continuous(("Aphotic Wisps",1),1,filter(target,anything),always).
change(("Aphotic Wisps",1),1,clear(colors)).
change(("Aphotic Wisps",1),1,add(color(b))).
change(("Aphotic Wisps",1),1,add(keyword("fear"))).
target(("Aphotic Wisps",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aphotic Wisps",1),1,slot(1),might(brief(traits))).
instruction(("Aphotic Wisps",1),1,slot(1),might(brief(size))).
instruction(("Aphotic Wisps",1),1,slot(1),might(presence)).
instruction(("Aphotic Wisps",1),1,slot(1),might(counters)).
instruction(("Aphotic Wisps",1),2,game,draw).

card("Aplan Mortarium").
printed("Aplan Mortarium",type(plane)).
printed("Aplan Mortarium",subtype(plane,"Alfava")).
printed("Aplan Mortarium",subtype(plane,"Metraxis")).
printed("Aplan Mortarium",ability(("Aplan Mortarium",1))).
ability(("Aplan Mortarium",1),triggered).
may_trigger(("Aplan Mortarium",1),turn_begins(you)).
instruction(("Aplan Mortarium",1),1,self,put("exposure",1)).
instruction(("Aplan Mortarium",1),2,game,might(life)).
printed("Aplan Mortarium",ability(("Aplan Mortarium",2))).
ability(("Aplan Mortarium",2),triggered).

card("Apocalypse").
legal("Apocalypse").
mana_value("Apocalypse",5).
cost_symbol("Apocalypse",1,r).
cost_symbol("Apocalypse",2,r).
cost_symbol("Apocalypse",3,r).
identity("Apocalypse",r).
printed("Apocalypse",type(sorcery)).
printed("Apocalypse",color(r)).
printed("Apocalypse",ability(("Apocalypse",1))).
ability(("Apocalypse",1),spell).
instruction(("Apocalypse",1),1,each(filter(battlefield(everyone),anything)),move(exile)).
instruction(("Apocalypse",1),2,game,might(cards)).

card("Apocalypse Chime").
legal("Apocalypse Chime").
mana_value("Apocalypse Chime",2).
printed("Apocalypse Chime",type(artifact)).
printed("Apocalypse Chime",ability(("Apocalypse Chime",1))).
ability(("Apocalypse Chime",1),activated).
tap_cost(("Apocalypse Chime",1)).
cost(("Apocalypse Chime",1),give(sacrifice,1,filter(self,anything))).
instruction(("Apocalypse Chime",1),1,all,might(presence)).
instruction(("Apocalypse Chime",1),1,game,might(cards)).

card("Apocalypse Demon").
legal("Apocalypse Demon").
printed_size("Apocalypse Demon",0,0).
mana_value("Apocalypse Demon",6).
cost_symbol("Apocalypse Demon",1,b).
cost_symbol("Apocalypse Demon",2,b).
identity("Apocalypse Demon",b).
printed("Apocalypse Demon",type(creature)).
printed("Apocalypse Demon",subtype(creature,"Demon")).
printed("Apocalypse Demon",color(b)).
printed("Apocalypse Demon",keyword("flying")).
printed("Apocalypse Demon",ability(("Apocalypse Demon",1))).
ability(("Apocalypse Demon",1),static).
continuous(("Apocalypse Demon",1),1,filter(self,anything),always).
change(("Apocalypse Demon",1),1,define_size(count(filter(graveyard(you),anything)),count(filter(graveyard(you),anything)))).
printed("Apocalypse Demon",ability(("Apocalypse Demon",2))).
ability(("Apocalypse Demon",2),triggered).
may_trigger(("Apocalypse Demon",2),turn_begins(you)).
instruction(("Apocalypse Demon",2),1,all,might(tapped)).
instruction(("Apocalypse Demon",2),1,all,might(presence)).
instruction(("Apocalypse Demon",2),1,game,might(cards)).
frail("Apocalypse Demon").

card("Apocalypse Hydra").
legal("Apocalypse Hydra").
printed_size("Apocalypse Hydra",0,0).
mana_value("Apocalypse Hydra",2).
cost_symbol("Apocalypse Hydra",1,r).
cost_symbol("Apocalypse Hydra",2,g).
identity("Apocalypse Hydra",r).
identity("Apocalypse Hydra",g).
printed("Apocalypse Hydra",type(creature)).
printed("Apocalypse Hydra",subtype(creature,"Hydra")).
printed("Apocalypse Hydra",color(r)).
printed("Apocalypse Hydra",color(g)).
printed("Apocalypse Hydra",ability(("Apocalypse Hydra",1))).
ability(("Apocalypse Hydra",1),static).
on_entering(("Apocalypse Hydra",1)).
instruction(("Apocalypse Hydra",1),1,self,put("+1/+1",x)).
instruction(("Apocalypse Hydra",1),2,self,put("+1/+1",x)).
guard(("Apocalypse Hydra",1),2,only_if(at_least(x,5))).
printed("Apocalypse Hydra",ability(("Apocalypse Hydra",2))).
ability(("Apocalypse Hydra",2),activated).
targeted(("Apocalypse Hydra",2)).
cost(("Apocalypse Hydra",2),remove("+1/+1",1)).
target(("Apocalypse Hydra",2),1,1,1,any).
instruction(("Apocalypse Hydra",2),1,slot(1),damage(1)).
x_symbols("Apocalypse Hydra",1).
frail("Apocalypse Hydra").

card("Apocalypse Runner").
legal("Apocalypse Runner").
printed_size("Apocalypse Runner",6,5).
mana_value("Apocalypse Runner",4).
cost_symbol("Apocalypse Runner",1,b).
cost_symbol("Apocalypse Runner",2,r).
identity("Apocalypse Runner",b).
identity("Apocalypse Runner",r).
printed("Apocalypse Runner",type(artifact)).
printed("Apocalypse Runner",subtype(artifact,"Vehicle")).
printed("Apocalypse Runner",color(b)).
printed("Apocalypse Runner",color(r)).
printed("Apocalypse Runner",keyword("crew")).
printed("Apocalypse Runner",ability(("Apocalypse Runner",1))).
ability(("Apocalypse Runner",1),activated).
tap_cost(("Apocalypse Runner",1)).
targeted(("Apocalypse Runner",1)).
lasting(("Apocalypse Runner",1)).
continuous(("Apocalypse Runner",1),1,filter(target,anything),always).
change(("Apocalypse Runner",1),1,add(keyword("lifelink"))).
target(("Apocalypse Runner",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(at_least(power,3)))))).
printed("Apocalypse Runner",ability(("Apocalypse Runner",2))).
ability(("Apocalypse Runner",2),activated).
lasting(("Apocalypse Runner",2)).
on_source(("Apocalypse Runner",2)).
continuous(("Apocalypse Runner",2),1,filter(target,anything),always).
change(("Apocalypse Runner",2),1,add(type(artifact))).
change(("Apocalypse Runner",2),1,add(type(creature))).
cost(("Apocalypse Runner",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Apocalypse Runner",2),1,self,begin(turn)).
instruction(("Apocalypse Runner",2),1,self,otherwise(brief(traits))).
instruction(("Apocalypse Runner",2),1,self,otherwise(brief(size))).
instruction(("Apocalypse Runner",2),1,self,otherwise(presence)).
instruction(("Apocalypse Runner",2),1,self,otherwise(counters)).

card("Apostle of Invasion").
legal("Apostle of Invasion").
printed_size("Apostle of Invasion",4,4).
mana_value("Apostle of Invasion",6).
cost_symbol("Apostle of Invasion",1,w).
cost_symbol("Apostle of Invasion",2,w).
identity("Apostle of Invasion",w).
printed("Apostle of Invasion",type(creature)).
printed("Apostle of Invasion",subtype(creature,"Phyrexian")).
printed("Apostle of Invasion",subtype(creature,"Angel")).
printed("Apostle of Invasion",color(w)).
printed("Apostle of Invasion",keyword("flying")).
printed("Apostle of Invasion",ability(("Apostle of Invasion",1))).
ability(("Apostle of Invasion",1),static).
unmodelled(("Apostle of Invasion",1),keyword("double strike"),filter(self,anything)).

card("Apostle of Purifying Light").
legal("Apostle of Purifying Light").
printed_size("Apostle of Purifying Light",2,1).
mana_value("Apostle of Purifying Light",2).
cost_symbol("Apostle of Purifying Light",1,w).
identity("Apostle of Purifying Light",w).
printed("Apostle of Purifying Light",type(creature)).
printed("Apostle of Purifying Light",subtype(creature,"Human")).
printed("Apostle of Purifying Light",subtype(creature,"Cleric")).
printed("Apostle of Purifying Light",color(w)).
printed("Apostle of Purifying Light",keyword("protection from black")).
printed("Apostle of Purifying Light",ability(("Apostle of Purifying Light",1))).
ability(("Apostle of Purifying Light",1),activated).
targeted(("Apostle of Purifying Light",1)).
target(("Apostle of Purifying Light",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Apostle of Purifying Light",1),1,slot(1),move(exile)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Apostle's Blessing").
legal("Apostle's Blessing").
mana_value("Apostle's Blessing",2).
cost_symbol("Apostle's Blessing",1,w).
identity("Apostle's Blessing",w).
printed("Apostle's Blessing",type(instant)).
printed("Apostle's Blessing",color(w)).
printed("Apostle's Blessing",ability(("Apostle's Blessing",1))).
ability(("Apostle's Blessing",1),spell).
targeted(("Apostle's Blessing",1)).
lasting(("Apostle's Blessing",1)).
continuous(("Apostle's Blessing",1),1,filter(target,anything),always).
change(("Apostle's Blessing",1),1,add(keyword("protection from artifacts or"))).
change(("Apostle's Blessing",1),1,add(keyword("protection from the color of your choice"))).
target(("Apostle's Blessing",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Apostle's Blessing",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from artifacts or"),protection,filter(self,either(type(artifact),anything))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Apothecary Geist").
legal("Apothecary Geist").
printed_size("Apothecary Geist",2,3).
mana_value("Apothecary Geist",4).
cost_symbol("Apothecary Geist",1,w).
identity("Apothecary Geist",w).
printed("Apothecary Geist",type(creature)).
printed("Apothecary Geist",subtype(creature,"Spirit")).
printed("Apothecary Geist",color(w)).
printed("Apothecary Geist",keyword("flying")).
printed("Apothecary Geist",ability(("Apothecary Geist",1))).
ability(("Apothecary Geist",1),triggered).
triggers(("Apothecary Geist",1),enters(filter(self,anything))).
triggers_if(("Apothecary Geist",1),exists(filter(except(battlefield(you),self),subtype(creature,"Spirit")))).
instruction(("Apothecary Geist",1),1,players(you),gain_life(3)).

card("Apothecary Initiate").
legal("Apothecary Initiate").
printed_size("Apothecary Initiate",1,1).
mana_value("Apothecary Initiate",1).
cost_symbol("Apothecary Initiate",1,w).
identity("Apothecary Initiate",w).
printed("Apothecary Initiate",type(creature)).
printed("Apothecary Initiate",subtype(creature,"Kithkin")).
printed("Apothecary Initiate",subtype(creature,"Cleric")).
printed("Apothecary Initiate",color(w)).
printed("Apothecary Initiate",ability(("Apothecary Initiate",1))).
ability(("Apothecary Initiate",1),triggered).
triggers(("Apothecary Initiate",1),cast(everyone,filter(self,color(w)))).
instruction(("Apothecary Initiate",1),1,game,might(life)).

card("Apothecary Stomper").
legal("Apothecary Stomper").
printed_size("Apothecary Stomper",4,4).
mana_value("Apothecary Stomper",6).
cost_symbol("Apothecary Stomper",1,g).
cost_symbol("Apothecary Stomper",2,g).
identity("Apothecary Stomper",g).
printed("Apothecary Stomper",type(creature)).
printed("Apothecary Stomper",subtype(creature,"Elephant")).
printed("Apothecary Stomper",color(g)).
printed("Apothecary Stomper",keyword("vigilance")).
printed("Apothecary Stomper",ability(("Apothecary Stomper",1))).
ability(("Apothecary Stomper",1),triggered).
targeted(("Apothecary Stomper",1)).
triggers(("Apothecary Stomper",1),enters(filter(self,anything))).
mode_target(("Apothecary Stomper",1),1,permanent(filter(battlefield(you),type(creature)))).
target(("Apothecary Stomper",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Apothecary Stomper",1),1,modal).
instruction(("Apothecary Stomper",1),1,slot(1),might(counters)).
instruction(("Apothecary Stomper",1),1,game,might(life)).

card("Apothecary White").
legal("Apothecary White").
printed_size("Apothecary White",3,4).
mana_value("Apothecary White",4).
cost_symbol("Apothecary White",1,w).
identity("Apothecary White",w).
printed("Apothecary White",supertype(legendary)).
printed("Apothecary White",type(creature)).
printed("Apothecary White",subtype(creature,"Human")).
printed("Apothecary White",subtype(creature,"Cleric")).
printed("Apothecary White",color(w)).
printed("Apothecary White",keyword("vigilance")).
printed("Apothecary White",ability(("Apothecary White",1))).
ability(("Apothecary White",1),triggered).
printed("Apothecary White",ability(("Apothecary White",2))).
ability(("Apothecary White",2),activated).
tap_cost(("Apothecary White",2)).
cost(("Apothecary White",2),x).
cost(("Apothecary White",2),give(tap,x,filter(battlefield(you),subtype(artifact,"Food")))).
instruction(("Apothecary White",2),1,game,might(newcomers)).

card("Appa, Aang's Companion").
printed_size("Appa, Aang's Companion",2,4).
mana_value("Appa, Aang's Companion",4).
cost_symbol("Appa, Aang's Companion",1,w).
identity("Appa, Aang's Companion",w).
printed("Appa, Aang's Companion",supertype(legendary)).
printed("Appa, Aang's Companion",type(creature)).
printed("Appa, Aang's Companion",subtype(creature,"Bison")).
printed("Appa, Aang's Companion",subtype(creature,"Ally")).
printed("Appa, Aang's Companion",color(w)).
printed("Appa, Aang's Companion",keyword("flying")).
printed("Appa, Aang's Companion",ability(("Appa, Aang's Companion",1))).
ability(("Appa, Aang's Companion",1),triggered).
targeted(("Appa, Aang's Companion",1)).
lasting(("Appa, Aang's Companion",1)).
continuous(("Appa, Aang's Companion",1),1,filter(target,anything),always).
change(("Appa, Aang's Companion",1),1,add(keyword("flying"))).

card("Appa, Loyal Sky Bison").
printed_size("Appa, Loyal Sky Bison",4,4).
mana_value("Appa, Loyal Sky Bison",6).
cost_symbol("Appa, Loyal Sky Bison",1,w).
cost_symbol("Appa, Loyal Sky Bison",2,w).
identity("Appa, Loyal Sky Bison",w).
printed("Appa, Loyal Sky Bison",supertype(legendary)).
printed("Appa, Loyal Sky Bison",type(creature)).
printed("Appa, Loyal Sky Bison",subtype(creature,"Bison")).
printed("Appa, Loyal Sky Bison",subtype(creature,"Ally")).
printed("Appa, Loyal Sky Bison",color(w)).
printed("Appa, Loyal Sky Bison",keyword("flying")).
printed("Appa, Loyal Sky Bison",ability(("Appa, Loyal Sky Bison",1))).
ability(("Appa, Loyal Sky Bison",1),triggered).
targeted(("Appa, Loyal Sky Bison",1)).
lasting(("Appa, Loyal Sky Bison",1)).
continuous(("Appa, Loyal Sky Bison",1),1,filter(target,anything),always).
change(("Appa, Loyal Sky Bison",1),1,add(keyword("flying"))).
triggers(("Appa, Loyal Sky Bison",1),enters(filter(self,anything))).
target(("Appa, Loyal Sky Bison",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Appa, Loyal Sky Bison",1),1,0,many,roughly(permanent(filter(battlefield(you),non(type(land)))))).
target_limit(("Appa, Loyal Sky Bison",1),1,uncounted).
instruction(("Appa, Loyal Sky Bison",1),1,slot(1),might(brief(traits))).
instruction(("Appa, Loyal Sky Bison",1),1,slot(1),might(presence)).
instruction(("Appa, Loyal Sky Bison",1),1,game,might(cards)).

card("Appa, Steadfast Guardian").
printed_size("Appa, Steadfast Guardian",3,4).
mana_value("Appa, Steadfast Guardian",4).
cost_symbol("Appa, Steadfast Guardian",1,w).
cost_symbol("Appa, Steadfast Guardian",2,w).
identity("Appa, Steadfast Guardian",w).
printed("Appa, Steadfast Guardian",supertype(legendary)).
printed("Appa, Steadfast Guardian",type(creature)).
printed("Appa, Steadfast Guardian",subtype(creature,"Bison")).
printed("Appa, Steadfast Guardian",subtype(creature,"Ally")).
printed("Appa, Steadfast Guardian",color(w)).
printed("Appa, Steadfast Guardian",keyword("flash")).
printed("Appa, Steadfast Guardian",keyword("flying")).
printed("Appa, Steadfast Guardian",ability(("Appa, Steadfast Guardian",1))).
ability(("Appa, Steadfast Guardian",1),triggered).
targeted(("Appa, Steadfast Guardian",1)).
triggers(("Appa, Steadfast Guardian",1),enters(filter(self,anything))).
target(("Appa, Steadfast Guardian",1),1,0,many,permanent(filter(battlefield(you),non(type(land))))).
target_limit(("Appa, Steadfast Guardian",1),1,not_source).
instruction(("Appa, Steadfast Guardian",1),1,slot(1),might(presence)).
instruction(("Appa, Steadfast Guardian",1),1,game,might(cards)).
printed("Appa, Steadfast Guardian",ability(("Appa, Steadfast Guardian",2))).
ability(("Appa, Steadfast Guardian",2),triggered).
may_trigger(("Appa, Steadfast Guardian",2),cast(you,filter(self,anything))).
instruction(("Appa, Steadfast Guardian",2),1,game,might(newcomers)).

card("Appa, the Vigilant").
printed_size("Appa, the Vigilant",6,6).
mana_value("Appa, the Vigilant",7).
cost_symbol("Appa, the Vigilant",1,w).
cost_symbol("Appa, the Vigilant",2,w).
identity("Appa, the Vigilant",w).
printed("Appa, the Vigilant",supertype(legendary)).
printed("Appa, the Vigilant",type(creature)).
printed("Appa, the Vigilant",subtype(creature,"Bison")).
printed("Appa, the Vigilant",subtype(creature,"Ally")).
printed("Appa, the Vigilant",color(w)).
printed("Appa, the Vigilant",keyword("flying")).
printed("Appa, the Vigilant",keyword("vigilance")).
printed("Appa, the Vigilant",ability(("Appa, the Vigilant",1))).
ability(("Appa, the Vigilant",1),triggered).
lasting(("Appa, the Vigilant",1)).
continuous(("Appa, the Vigilant",1),1,filter(battlefield(you),type(creature)),always).
change(("Appa, the Vigilant",1),1,boost(1,1)).
change(("Appa, the Vigilant",1),1,add(keyword("flying"))).
change(("Appa, the Vigilant",1),1,add(keyword("vigilance"))).
triggers(("Appa, the Vigilant",1),enters(filter(self,anything))).
triggers(("Appa, the Vigilant",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Appa, the Vigilant",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Appa, the Vigilant",1),1,each(filter(battlefield(you),type(creature))),grant("flying")).
instruction(("Appa, the Vigilant",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Appeal").
legal("Appeal").
mana_value("Appeal",1).
cost_symbol("Appeal",1,g).
identity("Appeal",w).
identity("Appeal",g).
printed("Appeal",type(sorcery)).
printed("Appeal",color(g)).
printed("Appeal",ability(("Appeal",1))).
ability(("Appeal",1),spell).
targeted(("Appeal",1)).
lasting(("Appeal",1)).
continuous(("Appeal",1),1,filter(target,anything),always).
change(("Appeal",1),1,add(keyword("trample"))).
unmodelled(("Appeal",1),size,filter(target,anything)).
target(("Appeal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Appeal",1),1,slot(1),might(brief(size))).
instruction(("Appeal",1),1,slot(1),might(brief(traits))).
face_of("Appeal","Appeal // Authority",1).

card("Appeal // Authority").
legal("Appeal // Authority").
mana_value("Appeal // Authority",3).
cost_symbol("Appeal // Authority",1,g).
cost_symbol("Appeal // Authority",2,w).
identity("Appeal // Authority",w).
identity("Appeal // Authority",g).
printed("Appeal // Authority",type(sorcery)).
printed("Appeal // Authority",color(w)).
printed("Appeal // Authority",color(g)).

card("Appeal to Eirdu").
mana_value("Appeal to Eirdu",4).
cost_symbol("Appeal to Eirdu",1,w).
identity("Appeal to Eirdu",w).
printed("Appeal to Eirdu",type(instant)).
printed("Appeal to Eirdu",color(w)).
printed("Appeal to Eirdu",keyword("convoke")).
printed("Appeal to Eirdu",ability(("Appeal to Eirdu",1))).
ability(("Appeal to Eirdu",1),spell).
targeted(("Appeal to Eirdu",1)).
lasting(("Appeal to Eirdu",1)).
continuous(("Appeal to Eirdu",1),1,filter(target,anything),always).
change(("Appeal to Eirdu",1),1,boost(2,1)).
target(("Appeal to Eirdu",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Appeal to Eirdu",1),1,slot(1),boost(2,1)).

card("Appendage Amalgam").
legal("Appendage Amalgam").
printed_size("Appendage Amalgam",3,2).
mana_value("Appendage Amalgam",3).
cost_symbol("Appendage Amalgam",1,b).
identity("Appendage Amalgam",b).
printed("Appendage Amalgam",type(enchantment)).
printed("Appendage Amalgam",type(creature)).
printed("Appendage Amalgam",subtype(creature,"Horror")).
printed("Appendage Amalgam",color(b)).
printed("Appendage Amalgam",keyword("flash")).
printed("Appendage Amalgam",ability(("Appendage Amalgam",1))).
ability(("Appendage Amalgam",1),triggered).

card("Appetite for Brains").
legal("Appetite for Brains").
mana_value("Appetite for Brains",1).
cost_symbol("Appetite for Brains",1,b).
identity("Appetite for Brains",b).
printed("Appetite for Brains",type(sorcery)).
printed("Appetite for Brains",color(b)).
printed("Appetite for Brains",ability(("Appetite for Brains",1))).
ability(("Appetite for Brains",1),spell).
targeted(("Appetite for Brains",1)).
target(("Appetite for Brains",1),1,1,1,player(opponents)).
instruction(("Appetite for Brains",1),1,game,might(cards)).

card("Appetite for the Unnatural").
legal("Appetite for the Unnatural").
mana_value("Appetite for the Unnatural",3).
cost_symbol("Appetite for the Unnatural",1,g).
identity("Appetite for the Unnatural",g).
printed("Appetite for the Unnatural",type(instant)).
printed("Appetite for the Unnatural",color(g)).
printed("Appetite for the Unnatural",ability(("Appetite for the Unnatural",1))).
ability(("Appetite for the Unnatural",1),spell).
targeted(("Appetite for the Unnatural",1)).
target(("Appetite for the Unnatural",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Appetite for the Unnatural",1),1,slot(1),move(destroy)).
instruction(("Appetite for the Unnatural",1),2,players(you),gain_life(2)).

card("Apple of Eden, Isu Relic").
legal("Apple of Eden, Isu Relic").
mana_value("Apple of Eden, Isu Relic",4).
printed("Apple of Eden, Isu Relic",supertype(legendary)).
printed("Apple of Eden, Isu Relic",type(artifact)).
printed("Apple of Eden, Isu Relic",ability(("Apple of Eden, Isu Relic",1))).
ability(("Apple of Eden, Isu Relic",1),activated).
tap_cost(("Apple of Eden, Isu Relic",1)).
targeted(("Apple of Eden, Isu Relic",1)).
cost(("Apple of Eden, Isu Relic",1),pay("life",4)).
cost(("Apple of Eden, Isu Relic",1),give(sacrifice,1,filter(self,anything))).
target(("Apple of Eden, Isu Relic",1),1,1,1,player(opponents)).
instruction(("Apple of Eden, Isu Relic",1),1,slot(1),might(presence)).
instruction(("Apple of Eden, Isu Relic",1),1,game,might(cards)).
instruction(("Apple of Eden, Isu Relic",1),1,future,might(presence)).

card("Applejack").
printed_size("Applejack",4,4).
mana_value("Applejack",4).
cost_symbol("Applejack",1,g).
cost_symbol("Applejack",2,w).
identity("Applejack",w).
identity("Applejack",g).
printed("Applejack",supertype(legendary)).
printed("Applejack",type(creature)).
printed("Applejack",subtype(creature,"Pony")).
printed("Applejack",color(w)).
printed("Applejack",color(g)).
printed("Applejack",ability(("Applejack",1))).
ability(("Applejack",1),triggered).
lasting(("Applejack",1)).
unmodelled(("Applejack",1),keyword("flying"),filter(target,anything)).
may_trigger(("Applejack",1),turn_ends(you)).
instruction(("Applejack",1),1,future,might(anything)).

card("Applied Aeronautics").
printed("Applied Aeronautics",type(artifact)).
printed("Applied Aeronautics",subtype(artifact,"Contraption")).
printed("Applied Aeronautics",ability(("Applied Aeronautics",1))).
ability(("Applied Aeronautics",1),triggered).
targeted(("Applied Aeronautics",1)).
lasting(("Applied Aeronautics",1)).
continuous(("Applied Aeronautics",1),1,filter(target,anything),always).
change(("Applied Aeronautics",1),1,boost(1,0)).
change(("Applied Aeronautics",1),1,add(keyword("flying"))).
change(("Applied Aeronautics",1),1,add(type(artifact))).

card("Applied Biomancy").
legal("Applied Biomancy").
mana_value("Applied Biomancy",2).
cost_symbol("Applied Biomancy",1,g).
cost_symbol("Applied Biomancy",2,u).
identity("Applied Biomancy",u).
identity("Applied Biomancy",g).
printed("Applied Biomancy",type(instant)).
printed("Applied Biomancy",color(u)).
printed("Applied Biomancy",color(g)).
printed("Applied Biomancy",ability(("Applied Biomancy",1))).
ability(("Applied Biomancy",1),spell).
targeted(("Applied Biomancy",1)).
lasting(("Applied Biomancy",1)).
continuous(("Applied Biomancy",1),1,filter(target,anything),always).
change(("Applied Biomancy",1),1,boost(1,1)).
mode_target(("Applied Biomancy",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Applied Biomancy",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Applied Biomancy",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Applied Biomancy",1),1,modal).
instruction(("Applied Biomancy",1),1,slot(1),might(brief(size))).
instruction(("Applied Biomancy",1),1,slot(1),might(presence)).
instruction(("Applied Biomancy",1),1,game,might(cards)).

card("Applied Geometry").
mana_value("Applied Geometry",4).
cost_symbol("Applied Geometry",1,g).
cost_symbol("Applied Geometry",2,u).
identity("Applied Geometry",u).
identity("Applied Geometry",g).
printed("Applied Geometry",type(sorcery)).
printed("Applied Geometry",color(u)).
printed("Applied Geometry",color(g)).
printed("Applied Geometry",ability(("Applied Geometry",1))).
ability(("Applied Geometry",1),spell).
targeted(("Applied Geometry",1)).
target(("Applied Geometry",1),1,1,1,permanent(filter(battlefield(you),non(subtype(enchantment,"Aura"))))).
instruction(("Applied Geometry",1),1,future,might(anything)).

card("Apprentice Necromancer").
legal("Apprentice Necromancer").
printed_size("Apprentice Necromancer",1,1).
mana_value("Apprentice Necromancer",2).
cost_symbol("Apprentice Necromancer",1,b).
identity("Apprentice Necromancer",b).
printed("Apprentice Necromancer",type(creature)).
printed("Apprentice Necromancer",subtype(creature,"Zombie")).
printed("Apprentice Necromancer",subtype(creature,"Wizard")).
printed("Apprentice Necromancer",color(b)).
printed("Apprentice Necromancer",ability(("Apprentice Necromancer",1))).
ability(("Apprentice Necromancer",1),activated).
tap_cost(("Apprentice Necromancer",1)).
targeted(("Apprentice Necromancer",1)).
lasting(("Apprentice Necromancer",1)).
continuous(("Apprentice Necromancer",1),1,filter(target,anything),always).
change(("Apprentice Necromancer",1),1,add(keyword("haste"))).
cost(("Apprentice Necromancer",1),give(sacrifice,1,filter(self,anything))).
target(("Apprentice Necromancer",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Apprentice Necromancer",1),1,future,might(anything)).

card("Apprentice Sharpshooter").
legal("Apprentice Sharpshooter").
printed_size("Apprentice Sharpshooter",1,4).
mana_value("Apprentice Sharpshooter",3).
cost_symbol("Apprentice Sharpshooter",1,g).
identity("Apprentice Sharpshooter",g).
printed("Apprentice Sharpshooter",type(creature)).
printed("Apprentice Sharpshooter",subtype(creature,"Human")).
printed("Apprentice Sharpshooter",subtype(creature,"Archer")).
printed("Apprentice Sharpshooter",color(g)).
printed("Apprentice Sharpshooter",keyword("reach")).
printed("Apprentice Sharpshooter",keyword("training")).

card("Apprentice Sorcerer").
legal("Apprentice Sorcerer").
printed_size("Apprentice Sorcerer",1,1).
mana_value("Apprentice Sorcerer",3).
cost_symbol("Apprentice Sorcerer",1,u).
identity("Apprentice Sorcerer",u).
printed("Apprentice Sorcerer",type(creature)).
printed("Apprentice Sorcerer",subtype(creature,"Human")).
printed("Apprentice Sorcerer",subtype(creature,"Wizard")).
printed("Apprentice Sorcerer",subtype(creature,"Sorcerer")).
printed("Apprentice Sorcerer",color(u)).
printed("Apprentice Sorcerer",ability(("Apprentice Sorcerer",1))).
ability(("Apprentice Sorcerer",1),activated).
tap_cost(("Apprentice Sorcerer",1)).
targeted(("Apprentice Sorcerer",1)).
restriction(("Apprentice Sorcerer",1),only_if(your_turn)).
target(("Apprentice Sorcerer",1),1,1,1,any).
instruction(("Apprentice Sorcerer",1),1,slot(1),damage(1)).

card("Apprentice Wizard").
legal("Apprentice Wizard").
printed_size("Apprentice Wizard",0,1).
mana_value("Apprentice Wizard",3).
cost_symbol("Apprentice Wizard",1,u).
cost_symbol("Apprentice Wizard",2,u).
identity("Apprentice Wizard",u).
printed("Apprentice Wizard",type(creature)).
printed("Apprentice Wizard",subtype(creature,"Human")).
printed("Apprentice Wizard",subtype(creature,"Wizard")).
printed("Apprentice Wizard",color(u)).
printed("Apprentice Wizard",ability(("Apprentice Wizard",1))).
ability(("Apprentice Wizard",1),activated).
tap_cost(("Apprentice Wizard",1)).
adds(("Apprentice Wizard",1),mana(c,3)).
instruction(("Apprentice Wizard",1),1,game,might(mana)).

card("Approach My Molten Realm").
printed("Approach My Molten Realm",type(scheme)).
printed("Approach My Molten Realm",ability(("Approach My Molten Realm",1))).
ability(("Approach My Molten Realm",1),triggered).

card("Approach of the Second Sun").
legal("Approach of the Second Sun").
mana_value("Approach of the Second Sun",7).
cost_symbol("Approach of the Second Sun",1,w).
identity("Approach of the Second Sun",w).
printed("Approach of the Second Sun",type(sorcery)).
printed("Approach of the Second Sun",color(w)).
printed("Approach of the Second Sun",ability(("Approach of the Second Sun",1))).
ability(("Approach of the Second Sun",1),spell).
instruction(("Approach of the Second Sun",1),1,game,might(rules)).
instruction(("Approach of the Second Sun",1),1,self,might(presence)).
instruction(("Approach of the Second Sun",1),1,game,might(cards)).
instruction(("Approach of the Second Sun",1),1,game,might(life)).

card("April O'Neil, Hacktivist").
printed_size("April O'Neil, Hacktivist",1,5).
mana_value("April O'Neil, Hacktivist",4).
cost_symbol("April O'Neil, Hacktivist",1,u).
identity("April O'Neil, Hacktivist",u).
printed("April O'Neil, Hacktivist",supertype(legendary)).
printed("April O'Neil, Hacktivist",type(creature)).
printed("April O'Neil, Hacktivist",subtype(creature,"Human")).
printed("April O'Neil, Hacktivist",subtype(creature,"Scientist")).
printed("April O'Neil, Hacktivist",color(u)).
printed("April O'Neil, Hacktivist",ability(("April O'Neil, Hacktivist",1))).
ability(("April O'Neil, Hacktivist",1),triggered).
may_trigger(("April O'Neil, Hacktivist",1),turn_ends(you)).
instruction(("April O'Neil, Hacktivist",1),1,game,might(cards)).

card("April O'Neil, Human Element").
printed_size("April O'Neil, Human Element",2,5).
mana_value("April O'Neil, Human Element",4).
cost_symbol("April O'Neil, Human Element",1,u).
identity("April O'Neil, Human Element",u).
printed("April O'Neil, Human Element",supertype(legendary)).
printed("April O'Neil, Human Element",type(creature)).
printed("April O'Neil, Human Element",subtype(creature,"Human")).
printed("April O'Neil, Human Element",subtype(creature,"Detective")).
printed("April O'Neil, Human Element",color(u)).
printed("April O'Neil, Human Element",ability(("April O'Neil, Human Element",1))).
ability(("April O'Neil, Human Element",1),triggered).
triggers(("April O'Neil, Human Element",1),cast(everyone,filter(self,either(either(type(artifact),type(instant)),type(sorcery))))).
instruction(("April O'Neil, Human Element",1),1,game,might(newcomers)).

card("April O'Neil, Kunoichi Trainee").
printed_size("April O'Neil, Kunoichi Trainee",2,2).
mana_value("April O'Neil, Kunoichi Trainee",2).
cost_symbol("April O'Neil, Kunoichi Trainee",1,w).
identity("April O'Neil, Kunoichi Trainee",w).
printed("April O'Neil, Kunoichi Trainee",supertype(legendary)).
printed("April O'Neil, Kunoichi Trainee",type(creature)).
printed("April O'Neil, Kunoichi Trainee",subtype(creature,"Human")).
printed("April O'Neil, Kunoichi Trainee",subtype(creature,"Ninja")).
printed("April O'Neil, Kunoichi Trainee",color(w)).
printed("April O'Neil, Kunoichi Trainee",ability(("April O'Neil, Kunoichi Trainee",1))).
ability(("April O'Neil, Kunoichi Trainee",1),triggered).
triggers(("April O'Neil, Kunoichi Trainee",1),enters(filter(self,anything))).
printed("April O'Neil, Kunoichi Trainee",ability(("April O'Neil, Kunoichi Trainee",2))).
ability(("April O'Neil, Kunoichi Trainee",2),static).

card("April O'Neil, Live on the Scene").
printed_size("April O'Neil, Live on the Scene",2,1).
mana_value("April O'Neil, Live on the Scene",2).
cost_symbol("April O'Neil, Live on the Scene",1,u).
identity("April O'Neil, Live on the Scene",u).
printed("April O'Neil, Live on the Scene",supertype(legendary)).
printed("April O'Neil, Live on the Scene",type(creature)).
printed("April O'Neil, Live on the Scene",subtype(creature,"Human")).
printed("April O'Neil, Live on the Scene",subtype(creature,"Detective")).
printed("April O'Neil, Live on the Scene",color(u)).
printed("April O'Neil, Live on the Scene",keyword("partner")).
printed("April O'Neil, Live on the Scene",ability(("April O'Neil, Live on the Scene",1))).
ability(("April O'Neil, Live on the Scene",1),triggered).
triggers(("April O'Neil, Live on the Scene",1),enters(filter(battlefield(you),either(either(subtype(creature,"Mutant"),subtype(creature,"Ninja")),subtype(creature,"Turtle"))))).
instruction(("April O'Neil, Live on the Scene",1),1,game,might(newcomers)).

card("April, Reporter of the Weird").
printed_size("April, Reporter of the Weird",2,2).
mana_value("April, Reporter of the Weird",3).
cost_symbol("April, Reporter of the Weird",1,u).
identity("April, Reporter of the Weird",u).
printed("April, Reporter of the Weird",supertype(legendary)).
printed("April, Reporter of the Weird",type(creature)).
printed("April, Reporter of the Weird",subtype(creature,"Human")).
printed("April, Reporter of the Weird",subtype(creature,"Detective")).
printed("April, Reporter of the Weird",color(u)).
printed("April, Reporter of the Weird",ability(("April, Reporter of the Weird",1))).
ability(("April, Reporter of the Weird",1),triggered).

card("Aquamoeba").
legal("Aquamoeba").
printed_size("Aquamoeba",1,3).
mana_value("Aquamoeba",2).
cost_symbol("Aquamoeba",1,u).
identity("Aquamoeba",u).
printed("Aquamoeba",type(creature)).
printed("Aquamoeba",subtype(creature,"Elemental")).
printed("Aquamoeba",subtype(creature,"Beast")).
printed("Aquamoeba",color(u)).
printed("Aquamoeba",ability(("Aquamoeba",1))).
ability(("Aquamoeba",1),activated).
lasting(("Aquamoeba",1)).
on_source(("Aquamoeba",1)).
continuous(("Aquamoeba",1),1,filter(target,anything),always).
change(("Aquamoeba",1),1,switch_size).
cost(("Aquamoeba",1),give(discard,1,filter(hand(you),anything))).
instruction(("Aquamoeba",1),1,self,might(brief(size))).
instruction(("Aquamoeba",1),1,self,might(presence)).

card("Aquamorph Entity").
legal("Aquamorph Entity").
printed_size("Aquamorph Entity",0,0).
mana_value("Aquamorph Entity",4).
cost_symbol("Aquamorph Entity",1,u).
cost_symbol("Aquamorph Entity",2,u).
identity("Aquamorph Entity",u).
printed("Aquamorph Entity",type(creature)).
printed("Aquamorph Entity",subtype(creature,"Shapeshifter")).
printed("Aquamorph Entity",color(u)).
printed("Aquamorph Entity",keyword("morph")).
printed("Aquamorph Entity",ability(("Aquamorph Entity",1))).
ability(("Aquamorph Entity",1),static).
unmodelled(("Aquamorph Entity",1),size,filter(self,anything)).
on_entering(("Aquamorph Entity",1)).
instruction(("Aquamorph Entity",1),1,self,might(traits)).
instruction(("Aquamorph Entity",1),1,self,might(size)).
frail("Aquamorph Entity").

card("Aquastrand Spider").
legal("Aquastrand Spider").
printed_size("Aquastrand Spider",0,0).
mana_value("Aquastrand Spider",2).
cost_symbol("Aquastrand Spider",1,g).
identity("Aquastrand Spider",g).
printed("Aquastrand Spider",type(creature)).
printed("Aquastrand Spider",subtype(creature,"Spider")).
printed("Aquastrand Spider",subtype(creature,"Mutant")).
printed("Aquastrand Spider",color(g)).
printed("Aquastrand Spider",keyword("graft")).
printed("Aquastrand Spider",ability(("Aquastrand Spider",1))).
ability(("Aquastrand Spider",1),activated).
targeted(("Aquastrand Spider",1)).
lasting(("Aquastrand Spider",1)).
continuous(("Aquastrand Spider",1),1,filter(target,anything),always).
change(("Aquastrand Spider",1),1,add(keyword("reach"))).
target(("Aquastrand Spider",1),1,1,1,permanent(filter(only(battlefield(everyone),counter("+1/+1")),type(creature)))).
instruction(("Aquastrand Spider",1),1,slot(1),grant("reach")).
frail("Aquastrand Spider").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Aquastrand Spider","+1/+1",2).

card("Aquatic Alchemist").
legal("Aquatic Alchemist").
printed_size("Aquatic Alchemist",1,3).
mana_value("Aquatic Alchemist",2).
cost_symbol("Aquatic Alchemist",1,u).
identity("Aquatic Alchemist",u).
printed("Aquatic Alchemist",type(creature)).
printed("Aquatic Alchemist",subtype(creature,"Elemental")).
printed("Aquatic Alchemist",color(u)).
printed("Aquatic Alchemist",ability(("Aquatic Alchemist",1))).
ability(("Aquatic Alchemist",1),triggered).
lasting(("Aquatic Alchemist",1)).
on_source(("Aquatic Alchemist",1)).
continuous(("Aquatic Alchemist",1),1,filter(target,anything),always).
change(("Aquatic Alchemist",1),1,boost(2,0)).
may_trigger(("Aquatic Alchemist",1),cast(you,filter(self,anything))).
instruction(("Aquatic Alchemist",1),1,self,boost(2,0)).
face_of("Aquatic Alchemist","Aquatic Alchemist // Bubble Up",1).

card("Aquatic Incursion").
legal("Aquatic Incursion").
mana_value("Aquatic Incursion",4).
cost_symbol("Aquatic Incursion",1,u).
identity("Aquatic Incursion",u).
printed("Aquatic Incursion",type(enchantment)).
printed("Aquatic Incursion",color(u)).
printed("Aquatic Incursion",ability(("Aquatic Incursion",1))).
ability(("Aquatic Incursion",1),triggered).
triggers(("Aquatic Incursion",1),enters(filter(self,anything))).
instruction(("Aquatic Incursion",1),1,game,might(newcomers)).
printed("Aquatic Incursion",ability(("Aquatic Incursion",2))).
ability(("Aquatic Incursion",2),activated).
targeted(("Aquatic Incursion",2)).
target(("Aquatic Incursion",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Merfolk")))).

card("Aquatic Ingress").
legal("Aquatic Ingress").
mana_value("Aquatic Ingress",3).
cost_symbol("Aquatic Ingress",1,u).
identity("Aquatic Ingress",u).
printed("Aquatic Ingress",type(instant)).
printed("Aquatic Ingress",subtype(instant,"Adventure")).
printed("Aquatic Ingress",color(u)).
printed("Aquatic Ingress",ability(("Aquatic Ingress",1))).
ability(("Aquatic Ingress",1),spell).
targeted(("Aquatic Ingress",1)).
lasting(("Aquatic Ingress",1)).
continuous(("Aquatic Ingress",1),1,filter(target,anything),always).
change(("Aquatic Ingress",1),1,boost(1,0)).
target(("Aquatic Ingress",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aquatic Ingress",1),1,slot(1),might(brief(size))).
face_of("Aquatic Ingress","Sea Hag // Aquatic Ingress",2).

card("Aquatic Subtlety").
mana_value("Aquatic Subtlety",3).
cost_symbol("Aquatic Subtlety",1,u).
cost_symbol("Aquatic Subtlety",2,u).
cost_symbol("Aquatic Subtlety",3,u).
identity("Aquatic Subtlety",u).
printed("Aquatic Subtlety",type(sorcery)).
printed("Aquatic Subtlety",color(u)).
printed("Aquatic Subtlety",ability(("Aquatic Subtlety",1))).
ability(("Aquatic Subtlety",1),spell).
lasting(("Aquatic Subtlety",1)).
unmodelled(("Aquatic Subtlety",1),keyword("evoke"),filter(elsewhere(everyone),both(color(u),type(creature)))).
instruction(("Aquatic Subtlety",1),1,game,draw).
instruction(("Aquatic Subtlety",1),2,game,might(cards)).

card("Aqueous Aria").
mana_value("Aqueous Aria",5).
cost_symbol("Aqueous Aria",1,u).
identity("Aqueous Aria",u).
printed("Aqueous Aria",type(sorcery)).
printed("Aqueous Aria",color(u)).
unreadable("Aqueous Aria").
printed("Aqueous Aria",ability(("Aqueous Aria",1))).
ability(("Aqueous Aria",1),static).
unmodelled(("Aqueous Aria",1),mana,filter(self,anything)).
unmodelled(("Aqueous Aria",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Aqueous Aria",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Aqueous Aria",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Aqueous Aria",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Aqueous Aria",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Aqueous Aria",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Aqueous Aria",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Aqueous Aria",1)).
face_of("Aqueous Aria","Campus Composer // Aqueous Aria",2).

card("Aqueous Form").
legal("Aqueous Form").
mana_value("Aqueous Form",1).
cost_symbol("Aqueous Form",1,u).
identity("Aqueous Form",u).
printed("Aqueous Form",type(enchantment)).
printed("Aqueous Form",subtype(enchantment,"Aura")).
printed("Aqueous Form",color(u)).
printed("Aqueous Form",keyword("enchant")).
printed("Aqueous Form",ability(("Aqueous Form",1))).
ability(("Aqueous Form",1),static).
enchants(("Aqueous Form",1)).
target(("Aqueous Form",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aqueous Form",ability(("Aqueous Form",2))).
ability(("Aqueous Form",2),static).
printed("Aqueous Form",ability(("Aqueous Form",3))).
ability(("Aqueous Form",3),triggered).

card("Aquitect's Defenses").
mana_value("Aquitect's Defenses",2).
cost_symbol("Aquitect's Defenses",1,u).
identity("Aquitect's Defenses",u).
printed("Aquitect's Defenses",type(enchantment)).
printed("Aquitect's Defenses",subtype(enchantment,"Aura")).
printed("Aquitect's Defenses",color(u)).
printed("Aquitect's Defenses",keyword("flash")).
printed("Aquitect's Defenses",keyword("enchant")).
printed("Aquitect's Defenses",ability(("Aquitect's Defenses",1))).
ability(("Aquitect's Defenses",1),static).
enchants(("Aquitect's Defenses",1)).
target(("Aquitect's Defenses",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Aquitect's Defenses",ability(("Aquitect's Defenses",2))).
ability(("Aquitect's Defenses",2),triggered).
lasting(("Aquitect's Defenses",2)).
continuous(("Aquitect's Defenses",2),1,filter(target,anything),always).
change(("Aquitect's Defenses",2),1,add(keyword("hexproof"))).
triggers(("Aquitect's Defenses",2),enters(filter(self,anything))).
instruction(("Aquitect's Defenses",2),1,each(filter(attached,anything)),grant("hexproof")).
printed("Aquitect's Defenses",ability(("Aquitect's Defenses",3))).
ability(("Aquitect's Defenses",3),static).
continuous(("Aquitect's Defenses",3),1,filter(attached,anything),always).
change(("Aquitect's Defenses",3),1,boost(1,2)).

card("Aquitect's Will").
legal("Aquitect's Will").
mana_value("Aquitect's Will",1).
cost_symbol("Aquitect's Will",1,u).
identity("Aquitect's Will",u).
printed("Aquitect's Will",type(kindred)).
printed("Aquitect's Will",type(sorcery)).
printed("Aquitect's Will",subtype(creature,"Merfolk")).
printed("Aquitect's Will",color(u)).
printed("Aquitect's Will",ability(("Aquitect's Will",1))).
ability(("Aquitect's Will",1),spell).
targeted(("Aquitect's Will",1)).
lasting(("Aquitect's Will",1)).
continuous(("Aquitect's Will",1),1,filter(only(target,counter("flood")),anything),always).
change(("Aquitect's Will",1),1,add(subtype(land,"Island"))).
target(("Aquitect's Will",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Aquitect's Will",1),1,slot(1),put("flood",1)).
instruction(("Aquitect's Will",1),2,all,might(counters)).
instruction(("Aquitect's Will",1),2,all,might(traits)).
instruction(("Aquitect's Will",1),2,all,might(size)).
instruction(("Aquitect's Will",1),2,all,might(presence)).
instruction(("Aquitect's Will",1),3,game,draw).
guard(("Aquitect's Will",1),3,only_if(exists(filter(battlefield(you),subtype(creature,"Merfolk"))))).

card("Aquus Steed").
legal("Aquus Steed").
printed_size("Aquus Steed",1,3).
mana_value("Aquus Steed",4).
cost_symbol("Aquus Steed",1,u).
identity("Aquus Steed",u).
printed("Aquus Steed",type(creature)).
printed("Aquus Steed",subtype(creature,"Beast")).
printed("Aquus Steed",color(u)).
printed("Aquus Steed",ability(("Aquus Steed",1))).
ability(("Aquus Steed",1),activated).
tap_cost(("Aquus Steed",1)).
targeted(("Aquus Steed",1)).
lasting(("Aquus Steed",1)).
continuous(("Aquus Steed",1),1,filter(target,anything),always).
change(("Aquus Steed",1),1,boost(-2,0)).
target(("Aquus Steed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aquus Steed",1),1,slot(1),boost(-2,0)).

card("Araba Mothrider").
legal("Araba Mothrider").
printed_size("Araba Mothrider",1,1).
mana_value("Araba Mothrider",2).
cost_symbol("Araba Mothrider",1,w).
identity("Araba Mothrider",w).
printed("Araba Mothrider",type(creature)).
printed("Araba Mothrider",subtype(creature,"Human")).
printed("Araba Mothrider",subtype(creature,"Samurai")).
printed("Araba Mothrider",color(w)).
printed("Araba Mothrider",keyword("flying")).
printed("Araba Mothrider",keyword("bushido")).

card("Arabella, Abandoned Doll").
legal("Arabella, Abandoned Doll").
printed_size("Arabella, Abandoned Doll",1,3).
mana_value("Arabella, Abandoned Doll",2).
cost_symbol("Arabella, Abandoned Doll",1,r).
cost_symbol("Arabella, Abandoned Doll",2,w).
identity("Arabella, Abandoned Doll",w).
identity("Arabella, Abandoned Doll",r).
printed("Arabella, Abandoned Doll",supertype(legendary)).
printed("Arabella, Abandoned Doll",type(artifact)).
printed("Arabella, Abandoned Doll",type(creature)).
printed("Arabella, Abandoned Doll",subtype(creature,"Toy")).
printed("Arabella, Abandoned Doll",color(w)).
printed("Arabella, Abandoned Doll",color(r)).
printed("Arabella, Abandoned Doll",ability(("Arabella, Abandoned Doll",1))).
ability(("Arabella, Abandoned Doll",1),triggered).

card("Arachne, Psionic Weaver").
legal("Arachne, Psionic Weaver").
printed_size("Arachne, Psionic Weaver",3,3).
mana_value("Arachne, Psionic Weaver",3).
cost_symbol("Arachne, Psionic Weaver",1,w).
identity("Arachne, Psionic Weaver",w).
printed("Arachne, Psionic Weaver",supertype(legendary)).
printed("Arachne, Psionic Weaver",type(creature)).
printed("Arachne, Psionic Weaver",subtype(creature,"Spider")).
printed("Arachne, Psionic Weaver",subtype(creature,"Human")).
printed("Arachne, Psionic Weaver",subtype(creature,"Hero")).
printed("Arachne, Psionic Weaver",color(w)).
printed("Arachne, Psionic Weaver",keyword("web-slinging")).
choice("Arachne, Psionic Weaver",type,value("Artifact")).
choice("Arachne, Psionic Weaver",type,value("Battle")).
choice("Arachne, Psionic Weaver",type,value("Enchantment")).
choice("Arachne, Psionic Weaver",type,value("Land")).
choice("Arachne, Psionic Weaver",type,value("Planeswalker")).
choice("Arachne, Psionic Weaver",type,value("Conspiracy")).
choice("Arachne, Psionic Weaver",type,value("Dungeon")).
choice("Arachne, Psionic Weaver",type,value("Instant")).
choice("Arachne, Psionic Weaver",type,value("Kindred")).
choice("Arachne, Psionic Weaver",type,value("Phenomenon")).
choice("Arachne, Psionic Weaver",type,value("Plane")).
choice("Arachne, Psionic Weaver",type,value("Scheme")).
choice("Arachne, Psionic Weaver",type,value("Sorcery")).
choice("Arachne, Psionic Weaver",type,value("Vanguard")).
printed("Arachne, Psionic Weaver",ability(("Arachne, Psionic Weaver",1))).
ability(("Arachne, Psionic Weaver",1),static).
printed("Arachne, Psionic Weaver",ability(("Arachne, Psionic Weaver",2))).
ability(("Arachne, Psionic Weaver",2),static).

card("Arachnoform").
legal("Arachnoform").
mana_value("Arachnoform",2).
cost_symbol("Arachnoform",1,g).
identity("Arachnoform",g).
printed("Arachnoform",type(enchantment)).
printed("Arachnoform",subtype(enchantment,"Aura")).
printed("Arachnoform",color(g)).
printed("Arachnoform",keyword("enchant")).
printed("Arachnoform",ability(("Arachnoform",1))).
ability(("Arachnoform",1),static).
enchants(("Arachnoform",1)).
target(("Arachnoform",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Arachnoform",ability(("Arachnoform",2))).
ability(("Arachnoform",2),static).
continuous(("Arachnoform",2),1,filter(attached,anything),always).
change(("Arachnoform",2),1,boost(2,2)).
change(("Arachnoform",2),1,add(keyword("reach"))).
change(("Arachnoform",2),1,add(every(creature))).

card("Arachnogenesis").
legal("Arachnogenesis").
mana_value("Arachnogenesis",3).
cost_symbol("Arachnogenesis",1,g).
identity("Arachnogenesis",g).
printed("Arachnogenesis",type(instant)).
printed("Arachnogenesis",color(g)).
printed("Arachnogenesis",ability(("Arachnogenesis",1))).
ability(("Arachnogenesis",1),spell).
instruction(("Arachnogenesis",1),1,game,might(newcomers)).
instruction(("Arachnogenesis",1),1,future,might(shield)).

card("Arachnoid").
legal("Arachnoid").
printed_size("Arachnoid",2,6).
mana_value("Arachnoid",6).
printed("Arachnoid",type(artifact)).
printed("Arachnoid",type(creature)).
printed("Arachnoid",subtype(creature,"Spider")).
printed("Arachnoid",keyword("reach")).

card("Arachnoid Adaptation").
legal("Arachnoid Adaptation").
mana_value("Arachnoid Adaptation",1).
cost_symbol("Arachnoid Adaptation",1,g).
identity("Arachnoid Adaptation",g).
printed("Arachnoid Adaptation",type(instant)).
printed("Arachnoid Adaptation",color(g)).
printed("Arachnoid Adaptation",ability(("Arachnoid Adaptation",1))).
ability(("Arachnoid Adaptation",1),spell).
targeted(("Arachnoid Adaptation",1)).
lasting(("Arachnoid Adaptation",1)).
continuous(("Arachnoid Adaptation",1),1,filter(target,anything),always).
change(("Arachnoid Adaptation",1),1,boost(2,2)).
change(("Arachnoid Adaptation",1),1,add(keyword("reach"))).
target(("Arachnoid Adaptation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arachnoid Adaptation",1),1,slot(1),boost(2,2)).
instruction(("Arachnoid Adaptation",1),1,slot(1),grant("reach")).
instruction(("Arachnoid Adaptation",1),2,slot(1),untap).

card("Arachnus Spinner").
legal("Arachnus Spinner").
printed_size("Arachnus Spinner",5,7).
mana_value("Arachnus Spinner",6).
cost_symbol("Arachnus Spinner",1,g).
identity("Arachnus Spinner",g).
printed("Arachnus Spinner",type(creature)).
printed("Arachnus Spinner",subtype(creature,"Spider")).
printed("Arachnus Spinner",color(g)).
printed("Arachnus Spinner",keyword("reach")).
printed("Arachnus Spinner",ability(("Arachnus Spinner",1))).
ability(("Arachnus Spinner",1),activated).
targeted(("Arachnus Spinner",1)).
cost(("Arachnus Spinner",1),give(tap,1,filter(battlefield(you),subtype(creature,"Spider")))).
target(("Arachnus Spinner",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arachnus Spinner",1),1,future,might(anything)).

card("Arachnus Web").
legal("Arachnus Web").
mana_value("Arachnus Web",3).
cost_symbol("Arachnus Web",1,g).
identity("Arachnus Web",g).
printed("Arachnus Web",type(enchantment)).
printed("Arachnus Web",subtype(enchantment,"Aura")).
printed("Arachnus Web",color(g)).
printed("Arachnus Web",keyword("enchant")).
printed("Arachnus Web",ability(("Arachnus Web",1))).
ability(("Arachnus Web",1),static).
enchants(("Arachnus Web",1)).
target(("Arachnus Web",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Arachnus Web",ability(("Arachnus Web",2))).
ability(("Arachnus Web",2),static).
governs(("Arachnus Web",2),forbid(all),filter(attached,anything),always).
printed("Arachnus Web",ability(("Arachnus Web",3))).
ability(("Arachnus Web",3),triggered).
may_trigger(("Arachnus Web",3),turn_ends(everyone)).
triggers_if(("Arachnus Web",3),at_least(total(power,filter(attached,anything)),4)).
instruction(("Arachnus Web",3),1,self,move(destroy)).

card("Aradara Express").
legal("Aradara Express").
printed_size("Aradara Express",8,6).
mana_value("Aradara Express",5).
printed("Aradara Express",type(artifact)).
printed("Aradara Express",subtype(artifact,"Vehicle")).
printed("Aradara Express",keyword("menace")).
printed("Aradara Express",keyword("crew")).
printed("Aradara Express",ability(("Aradara Express",1))).
ability(("Aradara Express",1),activated).
lasting(("Aradara Express",1)).
on_source(("Aradara Express",1)).
continuous(("Aradara Express",1),1,filter(target,anything),always).
change(("Aradara Express",1),1,add(type(artifact))).
change(("Aradara Express",1),1,add(type(creature))).
cost(("Aradara Express",1),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Aradara Express",1),1,self,begin(turn)).
instruction(("Aradara Express",1),1,self,otherwise(brief(traits))).
instruction(("Aradara Express",1),1,self,otherwise(brief(size))).
instruction(("Aradara Express",1),1,self,otherwise(presence)).
instruction(("Aradara Express",1),1,self,otherwise(counters)).

card("Aradesh, the Founder").
legal("Aradesh, the Founder").
printed_size("Aradesh, the Founder",1,4).
mana_value("Aradesh, the Founder",3).
cost_symbol("Aradesh, the Founder",1,w).
identity("Aradesh, the Founder",w).
printed("Aradesh, the Founder",supertype(legendary)).
printed("Aradesh, the Founder",type(creature)).
printed("Aradesh, the Founder",subtype(creature,"Human")).
printed("Aradesh, the Founder",subtype(creature,"Soldier")).
printed("Aradesh, the Founder",color(w)).
printed("Aradesh, the Founder",keyword("enlist")).
printed("Aradesh, the Founder",ability(("Aradesh, the Founder",1))).
ability(("Aradesh, the Founder",1),triggered).
lasting(("Aradesh, the Founder",1)).
unmodelled(("Aradesh, the Founder",1),keyword("double strike"),filter(target,anything)).

card("Aragorn and Arwen, Wed").
legal("Aragorn and Arwen, Wed").
printed_size("Aragorn and Arwen, Wed",3,6).
mana_value("Aragorn and Arwen, Wed",6).
cost_symbol("Aragorn and Arwen, Wed",1,g).
cost_symbol("Aragorn and Arwen, Wed",2,w).
identity("Aragorn and Arwen, Wed",w).
identity("Aragorn and Arwen, Wed",g).
printed("Aragorn and Arwen, Wed",supertype(legendary)).
printed("Aragorn and Arwen, Wed",type(creature)).
printed("Aragorn and Arwen, Wed",subtype(creature,"Human")).
printed("Aragorn and Arwen, Wed",subtype(creature,"Elf")).
printed("Aragorn and Arwen, Wed",subtype(creature,"Noble")).
printed("Aragorn and Arwen, Wed",color(w)).
printed("Aragorn and Arwen, Wed",color(g)).
printed("Aragorn and Arwen, Wed",keyword("vigilance")).
printed("Aragorn and Arwen, Wed",ability(("Aragorn and Arwen, Wed",1))).
ability(("Aragorn and Arwen, Wed",1),triggered).
triggers(("Aragorn and Arwen, Wed",1),enters(filter(self,anything))).
instruction(("Aragorn and Arwen, Wed",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).
instruction(("Aragorn and Arwen, Wed",1),2,game,might(life)).

card("Aragorn, Company Leader").
legal("Aragorn, Company Leader").
printed_size("Aragorn, Company Leader",3,3).
mana_value("Aragorn, Company Leader",3).
cost_symbol("Aragorn, Company Leader",1,g).
cost_symbol("Aragorn, Company Leader",2,w).
identity("Aragorn, Company Leader",w).
identity("Aragorn, Company Leader",g).
printed("Aragorn, Company Leader",supertype(legendary)).
printed("Aragorn, Company Leader",type(creature)).
printed("Aragorn, Company Leader",subtype(creature,"Human")).
printed("Aragorn, Company Leader",subtype(creature,"Ranger")).
printed("Aragorn, Company Leader",color(w)).
printed("Aragorn, Company Leader",color(g)).
printed("Aragorn, Company Leader",ability(("Aragorn, Company Leader",1))).
ability(("Aragorn, Company Leader",1),triggered).
may_trigger(("Aragorn, Company Leader",1),effect).
triggers_if(("Aragorn, Company Leader",1),unknown).
instruction(("Aragorn, Company Leader",1),1,self,might(counters)).
printed("Aragorn, Company Leader",ability(("Aragorn, Company Leader",2))).
ability(("Aragorn, Company Leader",2),triggered).
targeted(("Aragorn, Company Leader",2)).
may_trigger(("Aragorn, Company Leader",2),gets_counters(filter(self,anything))).
target(("Aragorn, Company Leader",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Aragorn, Company Leader",2),1,not_source).
instruction(("Aragorn, Company Leader",2),1,slot(1),might(counters)).
instruction(("Aragorn, Company Leader",2),1,self,might(counters)).

card("Aragorn, Hornburg Hero").
legal("Aragorn, Hornburg Hero").
printed_size("Aragorn, Hornburg Hero",4,4).
mana_value("Aragorn, Hornburg Hero",4).
cost_symbol("Aragorn, Hornburg Hero",1,r).
cost_symbol("Aragorn, Hornburg Hero",2,g).
cost_symbol("Aragorn, Hornburg Hero",3,w).
identity("Aragorn, Hornburg Hero",w).
identity("Aragorn, Hornburg Hero",r).
identity("Aragorn, Hornburg Hero",g).
printed("Aragorn, Hornburg Hero",supertype(legendary)).
printed("Aragorn, Hornburg Hero",type(creature)).
printed("Aragorn, Hornburg Hero",subtype(creature,"Human")).
printed("Aragorn, Hornburg Hero",subtype(creature,"Soldier")).
printed("Aragorn, Hornburg Hero",color(w)).
printed("Aragorn, Hornburg Hero",color(r)).
printed("Aragorn, Hornburg Hero",color(g)).
printed("Aragorn, Hornburg Hero",ability(("Aragorn, Hornburg Hero",1))).
ability(("Aragorn, Hornburg Hero",1),static).
continuous(("Aragorn, Hornburg Hero",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Aragorn, Hornburg Hero",1),1,add(keyword("first strike"))).
change(("Aragorn, Hornburg Hero",1),1,add(keyword("renown"))).
printed("Aragorn, Hornburg Hero",ability(("Aragorn, Hornburg Hero",2))).
ability(("Aragorn, Hornburg Hero",2),triggered).

card("Aragorn, King of Gondor").
legal("Aragorn, King of Gondor").
printed_size("Aragorn, King of Gondor",4,4).
mana_value("Aragorn, King of Gondor",4).
cost_symbol("Aragorn, King of Gondor",1,u).
cost_symbol("Aragorn, King of Gondor",2,r).
cost_symbol("Aragorn, King of Gondor",3,w).
identity("Aragorn, King of Gondor",w).
identity("Aragorn, King of Gondor",u).
identity("Aragorn, King of Gondor",r).
printed("Aragorn, King of Gondor",supertype(legendary)).
printed("Aragorn, King of Gondor",type(creature)).
printed("Aragorn, King of Gondor",subtype(creature,"Human")).
printed("Aragorn, King of Gondor",subtype(creature,"Noble")).
printed("Aragorn, King of Gondor",color(w)).
printed("Aragorn, King of Gondor",color(u)).
printed("Aragorn, King of Gondor",color(r)).
printed("Aragorn, King of Gondor",keyword("vigilance")).
printed("Aragorn, King of Gondor",keyword("lifelink")).
printed("Aragorn, King of Gondor",ability(("Aragorn, King of Gondor",1))).
ability(("Aragorn, King of Gondor",1),triggered).
triggers(("Aragorn, King of Gondor",1),enters(filter(self,anything))).
instruction(("Aragorn, King of Gondor",1),1,game,might(life)).
printed("Aragorn, King of Gondor",ability(("Aragorn, King of Gondor",2))).
ability(("Aragorn, King of Gondor",2),triggered).
targeted(("Aragorn, King of Gondor",2)).

card("Aragorn, the Uniter").
legal("Aragorn, the Uniter").
printed_size("Aragorn, the Uniter",5,5).
mana_value("Aragorn, the Uniter",4).
cost_symbol("Aragorn, the Uniter",1,r).
cost_symbol("Aragorn, the Uniter",2,g).
cost_symbol("Aragorn, the Uniter",3,w).
cost_symbol("Aragorn, the Uniter",4,u).
identity("Aragorn, the Uniter",w).
identity("Aragorn, the Uniter",u).
identity("Aragorn, the Uniter",r).
identity("Aragorn, the Uniter",g).
printed("Aragorn, the Uniter",supertype(legendary)).
printed("Aragorn, the Uniter",type(creature)).
printed("Aragorn, the Uniter",subtype(creature,"Human")).
printed("Aragorn, the Uniter",subtype(creature,"Noble")).
printed("Aragorn, the Uniter",color(w)).
printed("Aragorn, the Uniter",color(u)).
printed("Aragorn, the Uniter",color(r)).
printed("Aragorn, the Uniter",color(g)).
printed("Aragorn, the Uniter",ability(("Aragorn, the Uniter",1))).
ability(("Aragorn, the Uniter",1),triggered).
triggers(("Aragorn, the Uniter",1),cast(you,filter(self,color(w)))).
instruction(("Aragorn, the Uniter",1),1,game,might(newcomers)).
printed("Aragorn, the Uniter",ability(("Aragorn, the Uniter",2))).
ability(("Aragorn, the Uniter",2),triggered).
triggers(("Aragorn, the Uniter",2),cast(you,filter(self,color(u)))).
printed("Aragorn, the Uniter",ability(("Aragorn, the Uniter",3))).
ability(("Aragorn, the Uniter",3),triggered).
targeted(("Aragorn, the Uniter",3)).
triggers(("Aragorn, the Uniter",3),cast(you,filter(self,color(r)))).
target(("Aragorn, the Uniter",3),1,1,1,player(opponents)).
instruction(("Aragorn, the Uniter",3),1,slot(1),damage(3)).
printed("Aragorn, the Uniter",ability(("Aragorn, the Uniter",4))).
ability(("Aragorn, the Uniter",4),triggered).
targeted(("Aragorn, the Uniter",4)).
lasting(("Aragorn, the Uniter",4)).
continuous(("Aragorn, the Uniter",4),1,filter(target,anything),always).
change(("Aragorn, the Uniter",4),1,boost(4,4)).
triggers(("Aragorn, the Uniter",4),cast(you,filter(self,color(g)))).
target(("Aragorn, the Uniter",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aragorn, the Uniter",4),1,slot(1),boost(4,4)).

card("Arahbo, Roar of the World").
legal("Arahbo, Roar of the World").
printed_size("Arahbo, Roar of the World",5,5).
mana_value("Arahbo, Roar of the World",5).
cost_symbol("Arahbo, Roar of the World",1,g).
cost_symbol("Arahbo, Roar of the World",2,w).
identity("Arahbo, Roar of the World",w).
identity("Arahbo, Roar of the World",g).
printed("Arahbo, Roar of the World",supertype(legendary)).
printed("Arahbo, Roar of the World",type(creature)).
printed("Arahbo, Roar of the World",subtype(creature,"Cat")).
printed("Arahbo, Roar of the World",subtype(creature,"Avatar")).
printed("Arahbo, Roar of the World",color(w)).
printed("Arahbo, Roar of the World",color(g)).
printed("Arahbo, Roar of the World",ability(("Arahbo, Roar of the World",1))).
ability(("Arahbo, Roar of the World",1),triggered).
targeted(("Arahbo, Roar of the World",1)).
lasting(("Arahbo, Roar of the World",1)).
continuous(("Arahbo, Roar of the World",1),1,filter(target,anything),always).
change(("Arahbo, Roar of the World",1),1,boost(3,3)).
may_trigger(("Arahbo, Roar of the World",1),turn_ends(you)).
triggers_if(("Arahbo, Roar of the World",1),unknown).
target(("Arahbo, Roar of the World",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Cat")))).
target_limit(("Arahbo, Roar of the World",1),1,not_source).
instruction(("Arahbo, Roar of the World",1),1,slot(1),boost(3,3)).
printed("Arahbo, Roar of the World",ability(("Arahbo, Roar of the World",2))).
ability(("Arahbo, Roar of the World",2),triggered).
lasting(("Arahbo, Roar of the World",2)).
continuous(("Arahbo, Roar of the World",2),1,filter(target,anything),always).
change(("Arahbo, Roar of the World",2),1,add(keyword("trample"))).
unmodelled(("Arahbo, Roar of the World",2),size,filter(target,anything)).

card("Arahbo, the First Fang").
legal("Arahbo, the First Fang").
printed_size("Arahbo, the First Fang",2,2).
mana_value("Arahbo, the First Fang",3).
cost_symbol("Arahbo, the First Fang",1,w).
identity("Arahbo, the First Fang",w).
printed("Arahbo, the First Fang",supertype(legendary)).
printed("Arahbo, the First Fang",type(creature)).
printed("Arahbo, the First Fang",subtype(creature,"Cat")).
printed("Arahbo, the First Fang",subtype(creature,"Avatar")).
printed("Arahbo, the First Fang",color(w)).
printed("Arahbo, the First Fang",ability(("Arahbo, the First Fang",1))).
ability(("Arahbo, the First Fang",1),static).
continuous(("Arahbo, the First Fang",1),1,filter(except(battlefield(you),self),subtype(creature,"Cat")),always).
change(("Arahbo, the First Fang",1),1,boost(1,1)).
printed("Arahbo, the First Fang",ability(("Arahbo, the First Fang",2))).
ability(("Arahbo, the First Fang",2),triggered).
triggers(("Arahbo, the First Fang",2),enters(filter(self,anything))).
triggers(("Arahbo, the First Fang",2),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Cat")))).
instruction(("Arahbo, the First Fang",2),1,game,might(newcomers)).

card("Araña, Heart of the Spider").
legal("Araña, Heart of the Spider").
printed_size("Araña, Heart of the Spider",3,3).
mana_value("Araña, Heart of the Spider",3).
cost_symbol("Araña, Heart of the Spider",1,r).
cost_symbol("Araña, Heart of the Spider",2,w).
identity("Araña, Heart of the Spider",w).
identity("Araña, Heart of the Spider",r).
printed("Araña, Heart of the Spider",supertype(legendary)).
printed("Araña, Heart of the Spider",type(creature)).
printed("Araña, Heart of the Spider",subtype(creature,"Spider")).
printed("Araña, Heart of the Spider",subtype(creature,"Human")).
printed("Araña, Heart of the Spider",subtype(creature,"Hero")).
printed("Araña, Heart of the Spider",color(w)).
printed("Araña, Heart of the Spider",color(r)).
printed("Araña, Heart of the Spider",ability(("Araña, Heart of the Spider",1))).
ability(("Araña, Heart of the Spider",1),triggered).
targeted(("Araña, Heart of the Spider",1)).
printed("Araña, Heart of the Spider",ability(("Araña, Heart of the Spider",2))).
ability(("Araña, Heart of the Spider",2),triggered).

card("Arashi, the Sky Asunder").
legal("Arashi, the Sky Asunder").
printed_size("Arashi, the Sky Asunder",5,5).
mana_value("Arashi, the Sky Asunder",5).
cost_symbol("Arashi, the Sky Asunder",1,g).
cost_symbol("Arashi, the Sky Asunder",2,g).
identity("Arashi, the Sky Asunder",g).
printed("Arashi, the Sky Asunder",supertype(legendary)).
printed("Arashi, the Sky Asunder",type(creature)).
printed("Arashi, the Sky Asunder",subtype(creature,"Spirit")).
printed("Arashi, the Sky Asunder",color(g)).
printed("Arashi, the Sky Asunder",ability(("Arashi, the Sky Asunder",1))).
ability(("Arashi, the Sky Asunder",1),activated).
tap_cost(("Arashi, the Sky Asunder",1)).
targeted(("Arashi, the Sky Asunder",1)).
cost(("Arashi, the Sky Asunder",1),x).
target(("Arashi, the Sky Asunder",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Arashi, the Sky Asunder",1),1,slot(1),damage(x)).
printed("Arashi, the Sky Asunder",ability(("Arashi, the Sky Asunder",2))).
ability(("Arashi, the Sky Asunder",2),activated).
cost(("Arashi, the Sky Asunder",2),x).
cost(("Arashi, the Sky Asunder",2),give(discard,1,filter(self,anything))).
restriction(("Arashi, the Sky Asunder",2),elsewhere).

card("Arashin Cleric").
legal("Arashin Cleric").
printed_size("Arashin Cleric",1,3).
mana_value("Arashin Cleric",2).
cost_symbol("Arashin Cleric",1,w).
identity("Arashin Cleric",w).
printed("Arashin Cleric",type(creature)).
printed("Arashin Cleric",subtype(creature,"Human")).
printed("Arashin Cleric",subtype(creature,"Cleric")).
printed("Arashin Cleric",color(w)).
printed("Arashin Cleric",ability(("Arashin Cleric",1))).
ability(("Arashin Cleric",1),triggered).
triggers(("Arashin Cleric",1),enters(filter(self,anything))).
instruction(("Arashin Cleric",1),1,players(you),gain_life(3)).

card("Arashin Foremost").
legal("Arashin Foremost").
printed_size("Arashin Foremost",2,2).
mana_value("Arashin Foremost",3).
cost_symbol("Arashin Foremost",1,w).
cost_symbol("Arashin Foremost",2,w).
identity("Arashin Foremost",w).
printed("Arashin Foremost",type(creature)).
printed("Arashin Foremost",subtype(creature,"Human")).
printed("Arashin Foremost",subtype(creature,"Warrior")).
printed("Arashin Foremost",color(w)).
printed("Arashin Foremost",keyword("double strike")).
printed("Arashin Foremost",ability(("Arashin Foremost",1))).
ability(("Arashin Foremost",1),triggered).
targeted(("Arashin Foremost",1)).
lasting(("Arashin Foremost",1)).
continuous(("Arashin Foremost",1),1,filter(target,anything),always).
change(("Arashin Foremost",1),1,add(keyword("double strike"))).
triggers(("Arashin Foremost",1),enters(filter(self,anything))).
target(("Arashin Foremost",1),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Warrior"),type(creature))))).
target_limit(("Arashin Foremost",1),1,not_source).
instruction(("Arashin Foremost",1),1,slot(1),grant("double strike")).

card("Arashin Sovereign").
legal("Arashin Sovereign").
printed_size("Arashin Sovereign",6,6).
mana_value("Arashin Sovereign",7).
cost_symbol("Arashin Sovereign",1,g).
cost_symbol("Arashin Sovereign",2,w).
identity("Arashin Sovereign",w).
identity("Arashin Sovereign",g).
printed("Arashin Sovereign",type(creature)).
printed("Arashin Sovereign",subtype(creature,"Dragon")).
printed("Arashin Sovereign",color(w)).
printed("Arashin Sovereign",color(g)).
printed("Arashin Sovereign",keyword("flying")).
printed("Arashin Sovereign",ability(("Arashin Sovereign",1))).
ability(("Arashin Sovereign",1),triggered).
triggers(("Arashin Sovereign",1),dies(filter(self,anything))).
instruction(("Arashin Sovereign",1),1,self,might(presence)).
instruction(("Arashin Sovereign",1),1,game,might(cards)).

card("Arashin Sunshield").
legal("Arashin Sunshield").
printed_size("Arashin Sunshield",3,4).
mana_value("Arashin Sunshield",4).
cost_symbol("Arashin Sunshield",1,w).
identity("Arashin Sunshield",w).
printed("Arashin Sunshield",type(creature)).
printed("Arashin Sunshield",subtype(creature,"Human")).
printed("Arashin Sunshield",subtype(creature,"Warrior")).
printed("Arashin Sunshield",color(w)).
printed("Arashin Sunshield",ability(("Arashin Sunshield",1))).
ability(("Arashin Sunshield",1),triggered).
targeted(("Arashin Sunshield",1)).
triggers(("Arashin Sunshield",1),enters(filter(self,anything))).
target(("Arashin Sunshield",1),1,0,2,roughly(card(unknown))).
instruction(("Arashin Sunshield",1),1,slot(1),move(exile)).
printed("Arashin Sunshield",ability(("Arashin Sunshield",2))).
ability(("Arashin Sunshield",2),activated).
tap_cost(("Arashin Sunshield",2)).
targeted(("Arashin Sunshield",2)).
target(("Arashin Sunshield",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arashin Sunshield",2),1,slot(1),tap).

card("Arashin War Beast").
legal("Arashin War Beast").
printed_size("Arashin War Beast",6,6).
mana_value("Arashin War Beast",7).
cost_symbol("Arashin War Beast",1,g).
cost_symbol("Arashin War Beast",2,g).
identity("Arashin War Beast",g).
printed("Arashin War Beast",type(creature)).
printed("Arashin War Beast",subtype(creature,"Beast")).
printed("Arashin War Beast",color(g)).
printed("Arashin War Beast",ability(("Arashin War Beast",1))).
ability(("Arashin War Beast",1),triggered).

card("Arasta of the Endless Web").
legal("Arasta of the Endless Web").
printed_size("Arasta of the Endless Web",3,5).
mana_value("Arasta of the Endless Web",4).
cost_symbol("Arasta of the Endless Web",1,g).
cost_symbol("Arasta of the Endless Web",2,g).
identity("Arasta of the Endless Web",g).
printed("Arasta of the Endless Web",supertype(legendary)).
printed("Arasta of the Endless Web",type(enchantment)).
printed("Arasta of the Endless Web",type(creature)).
printed("Arasta of the Endless Web",subtype(creature,"Spider")).
printed("Arasta of the Endless Web",color(g)).
printed("Arasta of the Endless Web",keyword("reach")).
printed("Arasta of the Endless Web",ability(("Arasta of the Endless Web",1))).
ability(("Arasta of the Endless Web",1),triggered).
triggers(("Arasta of the Endless Web",1),cast(opponents,filter(self,either(type(instant),type(sorcery))))).
instruction(("Arasta of the Endless Web",1),1,game,might(newcomers)).

card("Araumi of the Dead Tide").
legal("Araumi of the Dead Tide").
printed_size("Araumi of the Dead Tide",1,4).
mana_value("Araumi of the Dead Tide",3).
cost_symbol("Araumi of the Dead Tide",1,u).
cost_symbol("Araumi of the Dead Tide",2,b).
identity("Araumi of the Dead Tide",u).
identity("Araumi of the Dead Tide",b).
printed("Araumi of the Dead Tide",supertype(legendary)).
printed("Araumi of the Dead Tide",type(creature)).
printed("Araumi of the Dead Tide",subtype(creature,"Merfolk")).
printed("Araumi of the Dead Tide",subtype(creature,"Wizard")).
printed("Araumi of the Dead Tide",color(u)).
printed("Araumi of the Dead Tide",color(b)).
printed("Araumi of the Dead Tide",ability(("Araumi of the Dead Tide",1))).
ability(("Araumi of the Dead Tide",1),activated).
tap_cost(("Araumi of the Dead Tide",1)).
targeted(("Araumi of the Dead Tide",1)).
lasting(("Araumi of the Dead Tide",1)).
continuous(("Araumi of the Dead Tide",1),1,filter(target,anything),always).
change(("Araumi of the Dead Tide",1),1,add(keyword("encore"))).
cost(("Araumi of the Dead Tide",1),unknown).
target(("Araumi of the Dead Tide",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Araumi of the Dead Tide",1),1,slot(1),grant("encore")).
instruction(("Araumi of the Dead Tide",1),2,future,might(anything)).

card("Arbaaz Mir").
legal("Arbaaz Mir").
printed_size("Arbaaz Mir",2,2).
mana_value("Arbaaz Mir",2).
cost_symbol("Arbaaz Mir",1,r).
cost_symbol("Arbaaz Mir",2,w).
identity("Arbaaz Mir",w).
identity("Arbaaz Mir",r).
printed("Arbaaz Mir",supertype(legendary)).
printed("Arbaaz Mir",type(creature)).
printed("Arbaaz Mir",subtype(creature,"Human")).
printed("Arbaaz Mir",subtype(creature,"Assassin")).
printed("Arbaaz Mir",color(w)).
printed("Arbaaz Mir",color(r)).
printed("Arbaaz Mir",ability(("Arbaaz Mir",1))).
ability(("Arbaaz Mir",1),triggered).
triggers(("Arbaaz Mir",1),enters(filter(self,anything))).
triggers(("Arbaaz Mir",1),enters(filter(except(except(battlefield(you),self),token),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Arbaaz Mir",1),1,players(opponents),damage(1)).
instruction(("Arbaaz Mir",1),2,players(you),gain_life(1)).

card("Arbalest Elite").
legal("Arbalest Elite").
printed_size("Arbalest Elite",2,3).
mana_value("Arbalest Elite",4).
cost_symbol("Arbalest Elite",1,w).
cost_symbol("Arbalest Elite",2,w).
identity("Arbalest Elite",w).
printed("Arbalest Elite",type(creature)).
printed("Arbalest Elite",subtype(creature,"Human")).
printed("Arbalest Elite",subtype(creature,"Archer")).
printed("Arbalest Elite",color(w)).
printed("Arbalest Elite",ability(("Arbalest Elite",1))).
ability(("Arbalest Elite",1),activated).
tap_cost(("Arbalest Elite",1)).
targeted(("Arbalest Elite",1)).
target(("Arbalest Elite",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Arbalest Elite",1),1,slot(1),damage(3)).
instruction(("Arbalest Elite",1),2,self,might(tapped)).
instruction(("Arbalest Elite",1),2,self,might(untapping)).

card("Arbalest Engineers").
legal("Arbalest Engineers").
printed_size("Arbalest Engineers",2,2).
mana_value("Arbalest Engineers",3).
cost_symbol("Arbalest Engineers",1,r).
cost_symbol("Arbalest Engineers",2,g).
identity("Arbalest Engineers",r).
identity("Arbalest Engineers",g).
printed("Arbalest Engineers",type(creature)).
printed("Arbalest Engineers",subtype(creature,"Human")).
printed("Arbalest Engineers",subtype(creature,"Artificer")).
printed("Arbalest Engineers",color(r)).
printed("Arbalest Engineers",color(g)).
printed("Arbalest Engineers",ability(("Arbalest Engineers",1))).
ability(("Arbalest Engineers",1),triggered).
targeted(("Arbalest Engineers",1)).
lasting(("Arbalest Engineers",1)).
continuous(("Arbalest Engineers",1),1,filter(target,anything),always).
change(("Arbalest Engineers",1),1,add(keyword("trample"))).
change(("Arbalest Engineers",1),1,add(keyword("haste"))).
triggers(("Arbalest Engineers",1),enters(filter(self,anything))).
mode_target(("Arbalest Engineers",1),1,any).
mode_target(("Arbalest Engineers",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Arbalest Engineers",1),1,0,1,any).
target(("Arbalest Engineers",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Arbalest Engineers",1),1,modal).
instruction(("Arbalest Engineers",1),1,slot(1),might(damage)).
instruction(("Arbalest Engineers",1),1,game,might(life)).
instruction(("Arbalest Engineers",1),1,slot(1),might(counters)).
instruction(("Arbalest Engineers",1),1,self,might(brief(traits))).
instruction(("Arbalest Engineers",1),1,slot(1),might(brief(traits))).
instruction(("Arbalest Engineers",1),1,game,might(newcomers)).

card("Arbiter of Knollridge").
legal("Arbiter of Knollridge").
printed_size("Arbiter of Knollridge",5,5).
mana_value("Arbiter of Knollridge",7).
cost_symbol("Arbiter of Knollridge",1,w).
identity("Arbiter of Knollridge",w).
printed("Arbiter of Knollridge",type(creature)).
printed("Arbiter of Knollridge",subtype(creature,"Giant")).
printed("Arbiter of Knollridge",subtype(creature,"Wizard")).
printed("Arbiter of Knollridge",color(w)).
printed("Arbiter of Knollridge",keyword("vigilance")).
printed("Arbiter of Knollridge",ability(("Arbiter of Knollridge",1))).
ability(("Arbiter of Knollridge",1),triggered).
triggers(("Arbiter of Knollridge",1),enters(filter(self,anything))).
instruction(("Arbiter of Knollridge",1),1,self,might(traits)).
instruction(("Arbiter of Knollridge",1),1,self,might(size)).
instruction(("Arbiter of Knollridge",1),1,self,might(presence)).
instruction(("Arbiter of Knollridge",1),1,self,might(counters)).
instruction(("Arbiter of Knollridge",1),1,game,might(life)).

card("Arbiter of the Ideal").
legal("Arbiter of the Ideal").
printed_size("Arbiter of the Ideal",4,5).
mana_value("Arbiter of the Ideal",6).
cost_symbol("Arbiter of the Ideal",1,u).
cost_symbol("Arbiter of the Ideal",2,u).
identity("Arbiter of the Ideal",u).
printed("Arbiter of the Ideal",type(creature)).
printed("Arbiter of the Ideal",subtype(creature,"Sphinx")).
printed("Arbiter of the Ideal",color(u)).
printed("Arbiter of the Ideal",keyword("flying")).
printed("Arbiter of the Ideal",ability(("Arbiter of the Ideal",1))).
ability(("Arbiter of the Ideal",1),triggered).
lasting(("Arbiter of the Ideal",1)).
continuous(("Arbiter of the Ideal",1),1,filter(target,anything),always).
change(("Arbiter of the Ideal",1),1,add(type(enchantment))).
triggers(("Arbiter of the Ideal",1),untaps(filter(self,anything))).
instruction(("Arbiter of the Ideal",1),1,future,might(anything)).

card("Arbiter of Woe").
legal("Arbiter of Woe").
printed_size("Arbiter of Woe",5,4).
mana_value("Arbiter of Woe",6).
cost_symbol("Arbiter of Woe",1,b).
cost_symbol("Arbiter of Woe",2,b).
identity("Arbiter of Woe",b).
printed("Arbiter of Woe",type(creature)).
printed("Arbiter of Woe",subtype(creature,"Demon")).
printed("Arbiter of Woe",color(b)).
printed("Arbiter of Woe",keyword("flying")).
printed("Arbiter of Woe",ability(("Arbiter of Woe",1))).
ability(("Arbiter of Woe",1),static).
on_casting(("Arbiter of Woe",1)).
cost(("Arbiter of Woe",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
printed("Arbiter of Woe",ability(("Arbiter of Woe",2))).
ability(("Arbiter of Woe",2),triggered).
triggers(("Arbiter of Woe",2),enters(filter(self,anything))).
instruction(("Arbiter of Woe",2),1,game,might(life)).
instruction(("Arbiter of Woe",2),1,game,might(cards)).
instruction(("Arbiter of Woe",2),2,game,draw).

card("Arbor Adherent").
legal("Arbor Adherent").
printed_size("Arbor Adherent",2,4).
mana_value("Arbor Adherent",4).
cost_symbol("Arbor Adherent",1,g).
identity("Arbor Adherent",g).
printed("Arbor Adherent",type(creature)).
printed("Arbor Adherent",subtype(creature,"Dog")).
printed("Arbor Adherent",subtype(creature,"Druid")).
printed("Arbor Adherent",color(g)).
printed("Arbor Adherent",ability(("Arbor Adherent",1))).
ability(("Arbor Adherent",1),activated).
tap_cost(("Arbor Adherent",1)).
adds(("Arbor Adherent",1),mana(any_color,1)).
instruction(("Arbor Adherent",1),1,game,might(mana)).
printed("Arbor Adherent",ability(("Arbor Adherent",2))).
ability(("Arbor Adherent",2),activated).
tap_cost(("Arbor Adherent",2)).
adds(("Arbor Adherent",2),mana(any_color,greatest(toughness,filter(except(battlefield(you),self),type(creature))))).
instruction(("Arbor Adherent",2),1,game,might(mana)).

card("Arbor Armament").
legal("Arbor Armament").
mana_value("Arbor Armament",1).
cost_symbol("Arbor Armament",1,g).
identity("Arbor Armament",g).
printed("Arbor Armament",type(instant)).
printed("Arbor Armament",color(g)).
printed("Arbor Armament",ability(("Arbor Armament",1))).
ability(("Arbor Armament",1),spell).
targeted(("Arbor Armament",1)).
lasting(("Arbor Armament",1)).
continuous(("Arbor Armament",1),1,filter(target,anything),always).
change(("Arbor Armament",1),1,add(keyword("reach"))).
target(("Arbor Armament",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arbor Armament",1),1,slot(1),put("+1/+1",1)).
instruction(("Arbor Armament",1),2,slot(1),grant("reach")).

card("Arbor Colossus").
legal("Arbor Colossus").
printed_size("Arbor Colossus",6,6).
mana_value("Arbor Colossus",5).
cost_symbol("Arbor Colossus",1,g).
cost_symbol("Arbor Colossus",2,g).
cost_symbol("Arbor Colossus",3,g).
identity("Arbor Colossus",g).
printed("Arbor Colossus",type(creature)).
printed("Arbor Colossus",subtype(creature,"Giant")).
printed("Arbor Colossus",color(g)).
printed("Arbor Colossus",keyword("reach")).
printed("Arbor Colossus",ability(("Arbor Colossus",1))).
ability(("Arbor Colossus",1),activated).
instruction(("Arbor Colossus",1),1,self,might(traits)).
instruction(("Arbor Colossus",1),1,self,might(size)).
instruction(("Arbor Colossus",1),1,self,might(presence)).
instruction(("Arbor Colossus",1),1,self,might(counters)).
printed("Arbor Colossus",ability(("Arbor Colossus",2))).
ability(("Arbor Colossus",2),triggered).
targeted(("Arbor Colossus",2)).

card("Arbor Elf").
legal("Arbor Elf").
printed_size("Arbor Elf",1,1).
mana_value("Arbor Elf",1).
cost_symbol("Arbor Elf",1,g).
identity("Arbor Elf",g).
printed("Arbor Elf",type(creature)).
printed("Arbor Elf",subtype(creature,"Elf")).
printed("Arbor Elf",subtype(creature,"Druid")).
printed("Arbor Elf",color(g)).
printed("Arbor Elf",ability(("Arbor Elf",1))).
ability(("Arbor Elf",1),activated).
tap_cost(("Arbor Elf",1)).
targeted(("Arbor Elf",1)).
target(("Arbor Elf",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Arbor Elf",1),1,slot(1),untap).

card("Arborback Stomper").
legal("Arborback Stomper").
printed_size("Arborback Stomper",5,4).
mana_value("Arborback Stomper",5).
cost_symbol("Arborback Stomper",1,g).
cost_symbol("Arborback Stomper",2,g).
identity("Arborback Stomper",g).
printed("Arborback Stomper",type(creature)).
printed("Arborback Stomper",subtype(creature,"Beast")).
printed("Arborback Stomper",color(g)).
printed("Arborback Stomper",keyword("trample")).
printed("Arborback Stomper",ability(("Arborback Stomper",1))).
ability(("Arborback Stomper",1),triggered).
triggers(("Arborback Stomper",1),enters(filter(self,anything))).
instruction(("Arborback Stomper",1),1,players(you),gain_life(5)).

card("Arborea Pegasus").
legal("Arborea Pegasus").
printed_size("Arborea Pegasus",2,3).
mana_value("Arborea Pegasus",4).
cost_symbol("Arborea Pegasus",1,w).
identity("Arborea Pegasus",w).
printed("Arborea Pegasus",type(creature)).
printed("Arborea Pegasus",subtype(creature,"Pegasus")).
printed("Arborea Pegasus",color(w)).
printed("Arborea Pegasus",keyword("flying")).
printed("Arborea Pegasus",ability(("Arborea Pegasus",1))).
ability(("Arborea Pegasus",1),triggered).
targeted(("Arborea Pegasus",1)).
lasting(("Arborea Pegasus",1)).
continuous(("Arborea Pegasus",1),1,filter(target,anything),always).
change(("Arborea Pegasus",1),1,boost(1,1)).
change(("Arborea Pegasus",1),1,add(keyword("flying"))).
triggers(("Arborea Pegasus",1),enters(filter(self,anything))).
target(("Arborea Pegasus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arborea Pegasus",1),1,slot(1),boost(1,1)).
instruction(("Arborea Pegasus",1),1,slot(1),grant("flying")).

card("Arboreal Alliance").
legal("Arboreal Alliance").
mana_value("Arboreal Alliance",2).
cost_symbol("Arboreal Alliance",1,g).
cost_symbol("Arboreal Alliance",2,g).
identity("Arboreal Alliance",g).
printed("Arboreal Alliance",type(enchantment)).
printed("Arboreal Alliance",color(g)).
printed("Arboreal Alliance",ability(("Arboreal Alliance",1))).
ability(("Arboreal Alliance",1),triggered).
triggers(("Arboreal Alliance",1),enters(filter(self,anything))).
instruction(("Arboreal Alliance",1),1,game,might(newcomers)).
printed("Arboreal Alliance",ability(("Arboreal Alliance",2))).
ability(("Arboreal Alliance",2),triggered).
x_symbols("Arboreal Alliance",1).

card("Arboreal Grazer").
legal("Arboreal Grazer").
printed_size("Arboreal Grazer",0,3).
mana_value("Arboreal Grazer",1).
cost_symbol("Arboreal Grazer",1,g).
identity("Arboreal Grazer",g).
printed("Arboreal Grazer",type(creature)).
printed("Arboreal Grazer",subtype(creature,"Sloth")).
printed("Arboreal Grazer",subtype(creature,"Beast")).
printed("Arboreal Grazer",color(g)).
printed("Arboreal Grazer",keyword("reach")).
printed("Arboreal Grazer",ability(("Arboreal Grazer",1))).
ability(("Arboreal Grazer",1),triggered).
triggers(("Arboreal Grazer",1),enters(filter(self,anything))).
instruction(("Arboreal Grazer",1),1,future,might(anything)).

card("Arboretum Elemental").
legal("Arboretum Elemental").
printed_size("Arboretum Elemental",7,5).
mana_value("Arboretum Elemental",9).
cost_symbol("Arboretum Elemental",1,g).
cost_symbol("Arboretum Elemental",2,g).
identity("Arboretum Elemental",g).
printed("Arboretum Elemental",type(creature)).
printed("Arboretum Elemental",subtype(creature,"Elemental")).
printed("Arboretum Elemental",color(g)).
printed("Arboretum Elemental",keyword("convoke")).
printed("Arboretum Elemental",keyword("hexproof")).

card("Arboria").
legal("Arboria").
mana_value("Arboria",4).
cost_symbol("Arboria",1,g).
cost_symbol("Arboria",2,g).
identity("Arboria",g).
printed("Arboria",supertype(world)).
printed("Arboria",type(enchantment)).
printed("Arboria",color(g)).
printed("Arboria",ability(("Arboria",1))).
ability(("Arboria",1),static).

card("Arc Blade").
legal("Arc Blade").
mana_value("Arc Blade",5).
cost_symbol("Arc Blade",1,r).
cost_symbol("Arc Blade",2,r).
identity("Arc Blade",r).
printed("Arc Blade",type(sorcery)).
printed("Arc Blade",color(r)).
printed("Arc Blade",keyword("suspend")).
printed("Arc Blade",ability(("Arc Blade",1))).
ability(("Arc Blade",1),spell).
targeted(("Arc Blade",1)).
target(("Arc Blade",1),1,1,1,any).
instruction(("Arc Blade",1),1,slot(1),damage(2)).
instruction(("Arc Blade",1),2,self,might(counters)).
instruction(("Arc Blade",1),2,slot(1),might(counters)).
instruction(("Arc Blade",1),2,self,might(presence)).
instruction(("Arc Blade",1),2,slot(1),might(presence)).
instruction(("Arc Blade",1),2,game,might(cards)).

card("Arc Lightning").
legal("Arc Lightning").
mana_value("Arc Lightning",3).
cost_symbol("Arc Lightning",1,r).
identity("Arc Lightning",r).
printed("Arc Lightning",type(sorcery)).
printed("Arc Lightning",color(r)).
printed("Arc Lightning",ability(("Arc Lightning",1))).
ability(("Arc Lightning",1),spell).
targeted(("Arc Lightning",1)).
target(("Arc Lightning",1),1,1,3,any).
instruction(("Arc Lightning",1),1,slot(1),might(damage)).
instruction(("Arc Lightning",1),1,game,might(life)).

card("Arc Mage").
legal("Arc Mage").
printed_size("Arc Mage",2,2).
mana_value("Arc Mage",3).
cost_symbol("Arc Mage",1,r).
identity("Arc Mage",r).
printed("Arc Mage",type(creature)).
printed("Arc Mage",subtype(creature,"Human")).
printed("Arc Mage",subtype(creature,"Spellshaper")).
printed("Arc Mage",color(r)).
printed("Arc Mage",ability(("Arc Mage",1))).
ability(("Arc Mage",1),activated).
tap_cost(("Arc Mage",1)).
targeted(("Arc Mage",1)).
cost(("Arc Mage",1),give(discard,1,filter(hand(you),anything))).
target(("Arc Mage",1),1,1,2,any).
instruction(("Arc Mage",1),1,slot(1),might(damage)).
instruction(("Arc Mage",1),1,game,might(life)).

card("Arc Reactor").
mana_value("Arc Reactor",5).
printed("Arc Reactor",type(artifact)).
printed("Arc Reactor",keyword("improvise")).
printed("Arc Reactor",ability(("Arc Reactor",1))).
ability(("Arc Reactor",1),static).
on_entering(("Arc Reactor",1)).
instruction(("Arc Reactor",1),1,self,tap).
printed("Arc Reactor",ability(("Arc Reactor",2))).
ability(("Arc Reactor",2),activated).
tap_cost(("Arc Reactor",2)).
adds(("Arc Reactor",2),mana(c,3)).
instruction(("Arc Reactor",2),1,game,might(mana)).

card("Arc Runner").
legal("Arc Runner").
printed_size("Arc Runner",5,1).
mana_value("Arc Runner",3).
cost_symbol("Arc Runner",1,r).
identity("Arc Runner",r).
printed("Arc Runner",type(creature)).
printed("Arc Runner",subtype(creature,"Elemental")).
printed("Arc Runner",subtype(creature,"Ox")).
printed("Arc Runner",color(r)).
printed("Arc Runner",keyword("haste")).
printed("Arc Runner",ability(("Arc Runner",1))).
ability(("Arc Runner",1),triggered).
may_trigger(("Arc Runner",1),turn_ends(everyone)).
instruction(("Arc Runner",1),1,self,move(sacrifice)).

card("Arc-Slogger").
legal("Arc-Slogger").
printed_size("Arc-Slogger",4,5).
mana_value("Arc-Slogger",5).
cost_symbol("Arc-Slogger",1,r).
cost_symbol("Arc-Slogger",2,r).
identity("Arc-Slogger",r).
printed("Arc-Slogger",type(creature)).
printed("Arc-Slogger",subtype(creature,"Beast")).
printed("Arc-Slogger",color(r)).
printed("Arc-Slogger",ability(("Arc-Slogger",1))).
ability(("Arc-Slogger",1),activated).
targeted(("Arc-Slogger",1)).
cost(("Arc-Slogger",1),mill).
target(("Arc-Slogger",1),1,1,1,any).
instruction(("Arc-Slogger",1),1,slot(1),damage(2)).

card("Arc Spitter").
legal("Arc Spitter").
mana_value("Arc Spitter",1).
printed("Arc Spitter",type(artifact)).
printed("Arc Spitter",subtype(artifact,"Equipment")).
printed("Arc Spitter",keyword("equip")).
printed("Arc Spitter",ability(("Arc Spitter",1))).
ability(("Arc Spitter",1),static).
ability(("Arc Spitter",3),activated).
targeted(("Arc Spitter",3)).
target(("Arc Spitter",3),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Arc Spitter",3),1,slot(1),damage(1)).
continuous(("Arc Spitter",1),1,filter(attached,anything),always).
change(("Arc Spitter",1),1,add(ability(("Arc Spitter",3)))).
printed("Arc Spitter",ability(("Arc Spitter",2))).
ability(("Arc Spitter",2),activated).
targeted(("Arc Spitter",2)).
target(("Arc Spitter",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Arc Spitter",2),1,slot(1),attach).

card("Arc Trail").
legal("Arc Trail").
mana_value("Arc Trail",2).
cost_symbol("Arc Trail",1,r).
identity("Arc Trail",r).
printed("Arc Trail",type(sorcery)).
printed("Arc Trail",color(r)).
printed("Arc Trail",ability(("Arc Trail",1))).
ability(("Arc Trail",1),spell).
targeted(("Arc Trail",1)).
target(("Arc Trail",1),1,1,1,any).
target(("Arc Trail",1),2,1,1,any).
target_limit(("Arc Trail",1),2,distinct).
instruction(("Arc Trail",1),1,slot(1),damage(2)).
instruction(("Arc Trail",1),2,slot(2),damage(1)).

card("Arcade Cabinet").
mana_value("Arcade Cabinet",3).
printed("Arcade Cabinet",type(artifact)).
printed("Arcade Cabinet",ability(("Arcade Cabinet",1))).
ability(("Arcade Cabinet",1),triggered).
targeted(("Arcade Cabinet",1)).
triggers(("Arcade Cabinet",1),enters(filter(self,anything))).
target(("Arcade Cabinet",1),1,0,4,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arcade Cabinet",1),1,slot(1),put("+1/+1",1)).
printed("Arcade Cabinet",ability(("Arcade Cabinet",2))).
ability(("Arcade Cabinet",2),activated).
tap_cost(("Arcade Cabinet",2)).
targeted(("Arcade Cabinet",2)).
cost(("Arcade Cabinet",2),give(sacrifice,1,filter(only(battlefield(everyone),token),anything))).
target(("Arcade Cabinet",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arcade Cabinet",2),1,slot(1),might(counters)).

card("Arcade Gannon").
legal("Arcade Gannon").
printed_size("Arcade Gannon",2,3).
mana_value("Arcade Gannon",4).
cost_symbol("Arcade Gannon",1,w).
cost_symbol("Arcade Gannon",2,u).
identity("Arcade Gannon",w).
identity("Arcade Gannon",u).
printed("Arcade Gannon",supertype(legendary)).
printed("Arcade Gannon",type(creature)).
printed("Arcade Gannon",subtype(creature,"Human")).
printed("Arcade Gannon",subtype(creature,"Doctor")).
printed("Arcade Gannon",color(w)).
printed("Arcade Gannon",color(u)).
printed("Arcade Gannon",ability(("Arcade Gannon",1))).
ability(("Arcade Gannon",1),activated).
tap_cost(("Arcade Gannon",1)).
instruction(("Arcade Gannon",1),1,game,draw).
instruction(("Arcade Gannon",1),2,game,might(cards)).
instruction(("Arcade Gannon",1),3,self,put("quest",1)).
printed("Arcade Gannon",ability(("Arcade Gannon",2))).
ability(("Arcade Gannon",2),static).

card("Arcades Sabboth").
legal("Arcades Sabboth").
printed_size("Arcades Sabboth",7,7).
mana_value("Arcades Sabboth",8).
cost_symbol("Arcades Sabboth",1,g).
cost_symbol("Arcades Sabboth",2,g).
cost_symbol("Arcades Sabboth",3,w).
cost_symbol("Arcades Sabboth",4,w).
cost_symbol("Arcades Sabboth",5,u).
cost_symbol("Arcades Sabboth",6,u).
identity("Arcades Sabboth",w).
identity("Arcades Sabboth",u).
identity("Arcades Sabboth",g).
printed("Arcades Sabboth",supertype(legendary)).
printed("Arcades Sabboth",type(creature)).
printed("Arcades Sabboth",subtype(creature,"Elder")).
printed("Arcades Sabboth",subtype(creature,"Dragon")).
printed("Arcades Sabboth",color(w)).
printed("Arcades Sabboth",color(u)).
printed("Arcades Sabboth",color(g)).
printed("Arcades Sabboth",keyword("flying")).
printed("Arcades Sabboth",ability(("Arcades Sabboth",1))).
ability(("Arcades Sabboth",1),triggered).
may_trigger(("Arcades Sabboth",1),turn_begins(you)).
instruction(("Arcades Sabboth",1),1,self,might(presence)).
instruction(("Arcades Sabboth",1),1,game,might(cards)).
printed("Arcades Sabboth",ability(("Arcades Sabboth",2))).
ability(("Arcades Sabboth",2),static).
unmodelled(("Arcades Sabboth",2),size,filter(except(battlefield(you),tapped),type(creature))).
printed("Arcades Sabboth",ability(("Arcades Sabboth",3))).
ability(("Arcades Sabboth",3),activated).
lasting(("Arcades Sabboth",3)).
on_source(("Arcades Sabboth",3)).
continuous(("Arcades Sabboth",3),1,filter(target,anything),always).
change(("Arcades Sabboth",3),1,boost(0,1)).
instruction(("Arcades Sabboth",3),1,self,boost(0,1)).

card("Arcades, the Strategist").
legal("Arcades, the Strategist").
printed_size("Arcades, the Strategist",3,5).
mana_value("Arcades, the Strategist",4).
cost_symbol("Arcades, the Strategist",1,g).
cost_symbol("Arcades, the Strategist",2,w).
cost_symbol("Arcades, the Strategist",3,u).
identity("Arcades, the Strategist",w).
identity("Arcades, the Strategist",u).
identity("Arcades, the Strategist",g).
printed("Arcades, the Strategist",supertype(legendary)).
printed("Arcades, the Strategist",type(creature)).
printed("Arcades, the Strategist",subtype(creature,"Elder")).
printed("Arcades, the Strategist",subtype(creature,"Dragon")).
printed("Arcades, the Strategist",color(w)).
printed("Arcades, the Strategist",color(u)).
printed("Arcades, the Strategist",color(g)).
printed("Arcades, the Strategist",keyword("flying")).
printed("Arcades, the Strategist",keyword("vigilance")).
printed("Arcades, the Strategist",ability(("Arcades, the Strategist",1))).
ability(("Arcades, the Strategist",1),triggered).
triggers(("Arcades, the Strategist",1),enters(filter(battlefield(you),both(type(creature),keyword("defender"))))).
instruction(("Arcades, the Strategist",1),1,game,draw).
printed("Arcades, the Strategist",ability(("Arcades, the Strategist",2))).
ability(("Arcades, the Strategist",2),static).

card("Arcane Adaptation").
legal("Arcane Adaptation").
mana_value("Arcane Adaptation",3).
cost_symbol("Arcane Adaptation",1,u).
identity("Arcane Adaptation",u).
printed("Arcane Adaptation",type(enchantment)).
printed("Arcane Adaptation",color(u)).
choice("Arcane Adaptation",type,creature_types).
printed("Arcane Adaptation",ability(("Arcane Adaptation",1))).
ability(("Arcane Adaptation",1),static).
printed("Arcane Adaptation",ability(("Arcane Adaptation",2))).
ability(("Arcane Adaptation",2),static).
continuous(("Arcane Adaptation",2),1,filter(battlefield(you),type(creature)),always).
change(("Arcane Adaptation",2),1,add_chosen(type,subtypes(creature))).
continuous(("Arcane Adaptation",2),2,filter(elsewhere(you),type(creature)),always).
change(("Arcane Adaptation",2),2,add_chosen(type,subtypes(creature))).

card("Arcane Archery").
mana_value("Arcane Archery",3).
cost_symbol("Arcane Archery",1,g).
identity("Arcane Archery",g).
printed("Arcane Archery",type(instant)).
printed("Arcane Archery",color(g)).
printed("Arcane Archery",ability(("Arcane Archery",1))).
ability(("Arcane Archery",1),spell).
targeted(("Arcane Archery",1)).
lasting(("Arcane Archery",1)).
continuous(("Arcane Archery",1),1,filter(target,anything),always).
change(("Arcane Archery",1),1,boost(3,3)).
change(("Arcane Archery",1),1,add(keyword("reach"))).
change(("Arcane Archery",1),1,add(keyword("trample"))).
target(("Arcane Archery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arcane Archery",1),1,slot(1),boost(3,3)).
instruction(("Arcane Archery",1),1,slot(1),grant("reach")).
instruction(("Arcane Archery",1),1,slot(1),grant("trample")).
instruction(("Arcane Archery",1),2,future,might(anything)).

card("Arcane Artisan").
legal("Arcane Artisan").
printed_size("Arcane Artisan",0,3).
mana_value("Arcane Artisan",3).
cost_symbol("Arcane Artisan",1,u).
identity("Arcane Artisan",u).
printed("Arcane Artisan",type(creature)).
printed("Arcane Artisan",subtype(creature,"Human")).
printed("Arcane Artisan",subtype(creature,"Wizard")).
printed("Arcane Artisan",color(u)).
printed("Arcane Artisan",ability(("Arcane Artisan",1))).
ability(("Arcane Artisan",1),activated).
tap_cost(("Arcane Artisan",1)).
targeted(("Arcane Artisan",1)).
target(("Arcane Artisan",1),1,1,1,player(everyone)).
instruction(("Arcane Artisan",1),1,future,might(anything)).
printed("Arcane Artisan",ability(("Arcane Artisan",2))).
ability(("Arcane Artisan",2),triggered).
triggers(("Arcane Artisan",2),leaves(filter(self,anything))).
instruction(("Arcane Artisan",2),1,future,might(presence)).
instruction(("Arcane Artisan",2),1,game,might(cards)).

card("Arcane Bombardment").
legal("Arcane Bombardment").
mana_value("Arcane Bombardment",6).
cost_symbol("Arcane Bombardment",1,r).
cost_symbol("Arcane Bombardment",2,r).
identity("Arcane Bombardment",r).
printed("Arcane Bombardment",type(enchantment)).
printed("Arcane Bombardment",color(r)).
printed("Arcane Bombardment",ability(("Arcane Bombardment",1))).
ability(("Arcane Bombardment",1),triggered).
may_trigger(("Arcane Bombardment",1),cast(you,filter(self,anything))).
instruction(("Arcane Bombardment",1),1,future,might(anything)).

card("Arcane Denial").
legal("Arcane Denial").
mana_value("Arcane Denial",2).
cost_symbol("Arcane Denial",1,u).
identity("Arcane Denial",u).
printed("Arcane Denial",type(instant)).
printed("Arcane Denial",color(u)).
printed("Arcane Denial",ability(("Arcane Denial",1))).
ability(("Arcane Denial",1),spell).
targeted(("Arcane Denial",1)).
target(("Arcane Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Arcane Denial",1),1,slot(1),cancel).
instruction(("Arcane Denial",1),2,game,might(cards)).

card("Arcane Encyclopedia").
legal("Arcane Encyclopedia").
mana_value("Arcane Encyclopedia",3).
printed("Arcane Encyclopedia",type(artifact)).
printed("Arcane Encyclopedia",subtype(artifact,"Book")).
printed("Arcane Encyclopedia",ability(("Arcane Encyclopedia",1))).
ability(("Arcane Encyclopedia",1),activated).
tap_cost(("Arcane Encyclopedia",1)).
instruction(("Arcane Encyclopedia",1),1,game,draw).

card("Arcane Endeavor").
legal("Arcane Endeavor").
mana_value("Arcane Endeavor",7).
cost_symbol("Arcane Endeavor",1,u).
cost_symbol("Arcane Endeavor",2,u).
identity("Arcane Endeavor",u).
printed("Arcane Endeavor",type(sorcery)).
printed("Arcane Endeavor",color(u)).
printed("Arcane Endeavor",ability(("Arcane Endeavor",1))).
ability(("Arcane Endeavor",1),spell).
instruction(("Arcane Endeavor",1),1,future,might(anything)).

card("Arcane Epiphany").
legal("Arcane Epiphany").
mana_value("Arcane Epiphany",5).
cost_symbol("Arcane Epiphany",1,u).
cost_symbol("Arcane Epiphany",2,u).
identity("Arcane Epiphany",u).
printed("Arcane Epiphany",type(instant)).
printed("Arcane Epiphany",color(u)).
printed("Arcane Epiphany",ability(("Arcane Epiphany",1))).
ability(("Arcane Epiphany",1),spell).
instruction(("Arcane Epiphany",1),1,game,draw).

card("Arcane Flight").
legal("Arcane Flight").
mana_value("Arcane Flight",1).
cost_symbol("Arcane Flight",1,u).
identity("Arcane Flight",u).
printed("Arcane Flight",type(enchantment)).
printed("Arcane Flight",subtype(enchantment,"Aura")).
printed("Arcane Flight",color(u)).
printed("Arcane Flight",keyword("enchant")).
printed("Arcane Flight",ability(("Arcane Flight",1))).
ability(("Arcane Flight",1),static).
enchants(("Arcane Flight",1)).
target(("Arcane Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Arcane Flight",ability(("Arcane Flight",2))).
ability(("Arcane Flight",2),static).
continuous(("Arcane Flight",2),1,filter(attached,anything),always).
change(("Arcane Flight",2),1,boost(1,1)).
change(("Arcane Flight",2),1,add(keyword("flying"))).

card("Arcane Heist").
legal("Arcane Heist").
mana_value("Arcane Heist",4).
cost_symbol("Arcane Heist",1,u).
cost_symbol("Arcane Heist",2,u).
identity("Arcane Heist",u).
printed("Arcane Heist",type(sorcery)).
printed("Arcane Heist",color(u)).
printed("Arcane Heist",keyword("cipher")).
printed("Arcane Heist",ability(("Arcane Heist",1))).
ability(("Arcane Heist",1),spell).
targeted(("Arcane Heist",1)).
target(("Arcane Heist",1),1,1,1,roughly(card(unknown))).
instruction(("Arcane Heist",1),1,future,might(anything)).

card("Arcane Infusion").
legal("Arcane Infusion").
mana_value("Arcane Infusion",2).
cost_symbol("Arcane Infusion",1,u).
cost_symbol("Arcane Infusion",2,r).
identity("Arcane Infusion",u).
identity("Arcane Infusion",r).
printed("Arcane Infusion",type(instant)).
printed("Arcane Infusion",color(u)).
printed("Arcane Infusion",color(r)).
printed("Arcane Infusion",keyword("flashback")).
printed("Arcane Infusion",ability(("Arcane Infusion",1))).
ability(("Arcane Infusion",1),spell).
instruction(("Arcane Infusion",1),1,game,might(cards)).

card("Arcane Investigator").
legal("Arcane Investigator").
printed_size("Arcane Investigator",2,1).
mana_value("Arcane Investigator",2).
cost_symbol("Arcane Investigator",1,u).
identity("Arcane Investigator",u).
printed("Arcane Investigator",type(creature)).
printed("Arcane Investigator",subtype(creature,"Elf")).
printed("Arcane Investigator",subtype(creature,"Wizard")).
printed("Arcane Investigator",color(u)).
printed("Arcane Investigator",ability(("Arcane Investigator",1))).
ability(("Arcane Investigator",1),activated).
instruction(("Arcane Investigator",1),1,game,might(cards)).

card("Arcane Laboratory").
legal("Arcane Laboratory").
mana_value("Arcane Laboratory",3).
cost_symbol("Arcane Laboratory",1,u).
identity("Arcane Laboratory",u).
printed("Arcane Laboratory",type(enchantment)).
printed("Arcane Laboratory",color(u)).
printed("Arcane Laboratory",ability(("Arcane Laboratory",1))).
ability(("Arcane Laboratory",1),static).
governs(("Arcane Laboratory",1),one_spell,players(everyone),always).

card("Arcane Lighthouse").
legal("Arcane Lighthouse").
printed("Arcane Lighthouse",type(land)).
printed("Arcane Lighthouse",ability(("Arcane Lighthouse",1))).
ability(("Arcane Lighthouse",1),activated).
tap_cost(("Arcane Lighthouse",1)).
adds(("Arcane Lighthouse",1),mana(c,1)).
instruction(("Arcane Lighthouse",1),1,game,might(mana)).
printed("Arcane Lighthouse",ability(("Arcane Lighthouse",2))).
ability(("Arcane Lighthouse",2),activated).
tap_cost(("Arcane Lighthouse",2)).
lasting(("Arcane Lighthouse",2)).
continuous(("Arcane Lighthouse",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Arcane Lighthouse",2),1,remove(keyword("hexproof"))).
change(("Arcane Lighthouse",2),1,remove(keyword("shroud"))).
unmodelled(("Arcane Lighthouse",2),keywords,filter(battlefield(opponents),type(creature))).
unmodelled(("Arcane Lighthouse",2),keyword("shroud"),filter(battlefield(opponents),type(creature))).
instruction(("Arcane Lighthouse",2),1,all,might(brief(traits))).

card("Arcane Melee").
legal("Arcane Melee").
mana_value("Arcane Melee",5).
cost_symbol("Arcane Melee",1,u).
identity("Arcane Melee",u).
printed("Arcane Melee",type(enchantment)).
printed("Arcane Melee",color(u)).
printed("Arcane Melee",ability(("Arcane Melee",1))).
ability(("Arcane Melee",1),static).

card("Arcane Omens").
mana_value("Arcane Omens",5).
cost_symbol("Arcane Omens",1,b).
identity("Arcane Omens",b).
printed("Arcane Omens",type(sorcery)).
printed("Arcane Omens",color(b)).
printed("Arcane Omens",ability(("Arcane Omens",1))).
ability(("Arcane Omens",1),spell).
targeted(("Arcane Omens",1)).
target(("Arcane Omens",1),1,1,1,player(everyone)).
instruction(("Arcane Omens",1),1,game,might(cards)).

card("Arcane Proxy").
legal("Arcane Proxy").
printed_size("Arcane Proxy",4,3).
mana_value("Arcane Proxy",7).
identity("Arcane Proxy",u).
printed("Arcane Proxy",type(artifact)).
printed("Arcane Proxy",type(creature)).
printed("Arcane Proxy",subtype(creature,"Wizard")).
printed("Arcane Proxy",keyword("prototype")).
printed("Arcane Proxy",ability(("Arcane Proxy",1))).
ability(("Arcane Proxy",1),triggered).
targeted(("Arcane Proxy",1)).
triggers(("Arcane Proxy",1),enters(filter(self,anything))).
triggers_if(("Arcane Proxy",1),exists(filter(only(self,mark("cast")),anything))).
target(("Arcane Proxy",1),1,1,1,roughly(card(unknown))).
instruction(("Arcane Proxy",1),1,future,might(anything)).

card("Arcane Sanctum").
legal("Arcane Sanctum").
identity("Arcane Sanctum",w).
identity("Arcane Sanctum",u).
identity("Arcane Sanctum",b).
printed("Arcane Sanctum",type(land)).
printed("Arcane Sanctum",ability(("Arcane Sanctum",1))).
ability(("Arcane Sanctum",1),static).
on_entering(("Arcane Sanctum",1)).
instruction(("Arcane Sanctum",1),1,self,tap).
printed("Arcane Sanctum",ability(("Arcane Sanctum",2))).
ability(("Arcane Sanctum",2),activated).
tap_cost(("Arcane Sanctum",2)).
adds(("Arcane Sanctum",2),mana(or(or(w,u),b),1)).
instruction(("Arcane Sanctum",2),1,game,might(mana)).

card("Arcane Savant").
legal("Arcane Savant").
printed_size("Arcane Savant",3,3).
mana_value("Arcane Savant",5).
cost_symbol("Arcane Savant",1,u).
cost_symbol("Arcane Savant",2,u).
identity("Arcane Savant",u).
printed("Arcane Savant",type(creature)).
printed("Arcane Savant",subtype(creature,"Human")).
printed("Arcane Savant",subtype(creature,"Wizard")).
printed("Arcane Savant",color(u)).
printed("Arcane Savant",ability(("Arcane Savant",1))).
ability(("Arcane Savant",1),static).
printed("Arcane Savant",ability(("Arcane Savant",2))).
ability(("Arcane Savant",2),triggered).
triggers(("Arcane Savant",2),enters(filter(self,anything))).
instruction(("Arcane Savant",2),1,future,might(anything)).

card("Arcane Signet").
legal("Arcane Signet").
mana_value("Arcane Signet",2).
printed("Arcane Signet",type(artifact)).
printed("Arcane Signet",ability(("Arcane Signet",1))).
ability(("Arcane Signet",1),activated).
tap_cost(("Arcane Signet",1)).
adds(("Arcane Signet",1),mana(commander_identity,1)).
instruction(("Arcane Signet",1),1,game,might(mana)).

card("Arcane Spyglass").
legal("Arcane Spyglass").
mana_value("Arcane Spyglass",4).
printed("Arcane Spyglass",type(artifact)).
printed("Arcane Spyglass",ability(("Arcane Spyglass",1))).
ability(("Arcane Spyglass",1),activated).
tap_cost(("Arcane Spyglass",1)).
cost(("Arcane Spyglass",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Arcane Spyglass",1),1,game,draw).
instruction(("Arcane Spyglass",1),2,self,put("charge",1)).
printed("Arcane Spyglass",ability(("Arcane Spyglass",2))).
ability(("Arcane Spyglass",2),activated).
cost(("Arcane Spyglass",2),remove("charge",3)).
instruction(("Arcane Spyglass",2),1,game,draw).

card("Arcane Subtraction").
legal("Arcane Subtraction").
mana_value("Arcane Subtraction",2).
cost_symbol("Arcane Subtraction",1,u).
identity("Arcane Subtraction",u).
printed("Arcane Subtraction",type(instant)).
printed("Arcane Subtraction",color(u)).
printed("Arcane Subtraction",ability(("Arcane Subtraction",1))).
ability(("Arcane Subtraction",1),spell).
targeted(("Arcane Subtraction",1)).
lasting(("Arcane Subtraction",1)).
continuous(("Arcane Subtraction",1),1,filter(target,anything),always).
change(("Arcane Subtraction",1),1,boost(-4,0)).
target(("Arcane Subtraction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arcane Subtraction",1),1,slot(1),boost(-4,0)).
instruction(("Arcane Subtraction",1),2,game,might(cards)).

card("Arcane Teachings").
legal("Arcane Teachings").
mana_value("Arcane Teachings",3).
cost_symbol("Arcane Teachings",1,r).
identity("Arcane Teachings",r).
printed("Arcane Teachings",type(enchantment)).
printed("Arcane Teachings",subtype(enchantment,"Aura")).
printed("Arcane Teachings",color(r)).
printed("Arcane Teachings",keyword("enchant")).
printed("Arcane Teachings",ability(("Arcane Teachings",1))).
ability(("Arcane Teachings",1),static).
enchants(("Arcane Teachings",1)).
target(("Arcane Teachings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Arcane Teachings",ability(("Arcane Teachings",2))).
ability(("Arcane Teachings",2),static).
ability(("Arcane Teachings",3),activated).
tap_cost(("Arcane Teachings",3)).
targeted(("Arcane Teachings",3)).
target(("Arcane Teachings",3),1,1,1,any).
instruction(("Arcane Teachings",3),1,slot(1),damage(1)).
continuous(("Arcane Teachings",2),1,filter(attached,anything),always).
change(("Arcane Teachings",2),1,boost(2,2)).
change(("Arcane Teachings",2),1,add(ability(("Arcane Teachings",3)))).

card("Arcanis the Omnipotent").
legal("Arcanis the Omnipotent").
printed_size("Arcanis the Omnipotent",3,4).
mana_value("Arcanis the Omnipotent",6).
cost_symbol("Arcanis the Omnipotent",1,u).
cost_symbol("Arcanis the Omnipotent",2,u).
cost_symbol("Arcanis the Omnipotent",3,u).
identity("Arcanis the Omnipotent",u).
printed("Arcanis the Omnipotent",supertype(legendary)).
printed("Arcanis the Omnipotent",type(creature)).
printed("Arcanis the Omnipotent",subtype(creature,"Wizard")).
printed("Arcanis the Omnipotent",color(u)).
printed("Arcanis the Omnipotent",ability(("Arcanis the Omnipotent",1))).
ability(("Arcanis the Omnipotent",1),activated).
tap_cost(("Arcanis the Omnipotent",1)).
instruction(("Arcanis the Omnipotent",1),1,game,draw).
printed("Arcanis the Omnipotent",ability(("Arcanis the Omnipotent",2))).
ability(("Arcanis the Omnipotent",2),activated).
instruction(("Arcanis the Omnipotent",2),1,self,move(bounce)).

card("Arcanis, the Omnipotent Avatar").
printed("Arcanis, the Omnipotent Avatar",type(vanguard)).
printed("Arcanis, the Omnipotent Avatar",ability(("Arcanis, the Omnipotent Avatar",1))).
ability(("Arcanis, the Omnipotent Avatar",1),activated).
cost(("Arcanis, the Omnipotent Avatar",1),x).
cost(("Arcanis, the Omnipotent Avatar",1),unknown).
restriction(("Arcanis, the Omnipotent Avatar",1),positive_x).
instruction(("Arcanis, the Omnipotent Avatar",1),1,game,might(cards)).

card("Arcanist's Owl").
legal("Arcanist's Owl").
printed_size("Arcanist's Owl",3,3).
mana_value("Arcanist's Owl",4).
cost_symbol("Arcanist's Owl",1,w).
cost_symbol("Arcanist's Owl",1,u).
cost_symbol("Arcanist's Owl",2,w).
cost_symbol("Arcanist's Owl",2,u).
cost_symbol("Arcanist's Owl",3,w).
cost_symbol("Arcanist's Owl",3,u).
cost_symbol("Arcanist's Owl",4,w).
cost_symbol("Arcanist's Owl",4,u).
identity("Arcanist's Owl",w).
identity("Arcanist's Owl",u).
printed("Arcanist's Owl",type(artifact)).
printed("Arcanist's Owl",type(creature)).
printed("Arcanist's Owl",subtype(creature,"Bird")).
printed("Arcanist's Owl",color(w)).
printed("Arcanist's Owl",color(u)).
printed("Arcanist's Owl",keyword("flying")).
printed("Arcanist's Owl",ability(("Arcanist's Owl",1))).
ability(("Arcanist's Owl",1),triggered).
triggers(("Arcanist's Owl",1),enters(filter(self,anything))).
instruction(("Arcanist's Owl",1),1,game,might(cards)).

card("Arcanum Things").
mana_value("Arcanum Things",2).
cost_symbol("Arcanum Things",1,w).
identity("Arcanum Things",w).
printed("Arcanum Things",type(artifact)).
printed("Arcanum Things",subtype(artifact,"Equipment")).
printed("Arcanum Things",color(w)).
printed("Arcanum Things",keyword("equip")).
printed("Arcanum Things",ability(("Arcanum Things",1))).
ability(("Arcanum Things",1),static).
continuous(("Arcanum Things",1),1,filter(attached,anything),always).
change(("Arcanum Things",1),1,add(keyword("flying"))).
printed("Arcanum Things",ability(("Arcanum Things",2))).
ability(("Arcanum Things",2),activated).
targeted(("Arcanum Things",2)).
target(("Arcanum Things",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Arcanum Things",2),1,slot(1),attach).
printed("Arcanum Things",ability(("Arcanum Things",3))).
ability(("Arcanum Things",3),activated).
instruction(("Arcanum Things",3),1,future,might(anything)).

card("Arcanum Wings").
legal("Arcanum Wings").
mana_value("Arcanum Wings",2).
cost_symbol("Arcanum Wings",1,u).
identity("Arcanum Wings",u).
printed("Arcanum Wings",type(enchantment)).
printed("Arcanum Wings",subtype(enchantment,"Aura")).
printed("Arcanum Wings",color(u)).
printed("Arcanum Wings",keyword("enchant")).
printed("Arcanum Wings",keyword("aura swap")).
printed("Arcanum Wings",ability(("Arcanum Wings",1))).
ability(("Arcanum Wings",1),static).
enchants(("Arcanum Wings",1)).
target(("Arcanum Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Arcanum Wings",ability(("Arcanum Wings",2))).
ability(("Arcanum Wings",2),static).
continuous(("Arcanum Wings",2),1,filter(attached,anything),always).
change(("Arcanum Wings",2),1,add(keyword("flying"))).
printed("Arcanum Wings",ability(("Arcanum Wings",3))).
ability(("Arcanum Wings",3),activated).
instruction(("Arcanum Wings",3),1,future,might(anything)).

card("Arcbond").
legal("Arcbond").
mana_value("Arcbond",3).
cost_symbol("Arcbond",1,r).
identity("Arcbond",r).
printed("Arcbond",type(instant)).
printed("Arcbond",color(r)).
printed("Arcbond",ability(("Arcbond",1))).
ability(("Arcbond",1),spell).
targeted(("Arcbond",1)).
target(("Arcbond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arcbond",1),1,future,might(damage)).
instruction(("Arcbond",1),1,game,might(life)).

card("Arcbound Bruiser").
legal("Arcbound Bruiser").
printed_size("Arcbound Bruiser",0,0).
mana_value("Arcbound Bruiser",5).
printed("Arcbound Bruiser",type(artifact)).
printed("Arcbound Bruiser",type(creature)).
printed("Arcbound Bruiser",subtype(creature,"Golem")).
printed("Arcbound Bruiser",keyword("modular")).
frail("Arcbound Bruiser").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Bruiser","+1/+1",3).

card("Arcbound Condor").
legal("Arcbound Condor").
printed_size("Arcbound Condor",0,0).
mana_value("Arcbound Condor",4).
cost_symbol("Arcbound Condor",1,b).
cost_symbol("Arcbound Condor",2,b).
identity("Arcbound Condor",b).
printed("Arcbound Condor",type(artifact)).
printed("Arcbound Condor",type(creature)).
printed("Arcbound Condor",subtype(creature,"Bird")).
printed("Arcbound Condor",color(b)).
printed("Arcbound Condor",keyword("flying")).
printed("Arcbound Condor",keyword("modular")).
printed("Arcbound Condor",ability(("Arcbound Condor",1))).
ability(("Arcbound Condor",1),triggered).
targeted(("Arcbound Condor",1)).
lasting(("Arcbound Condor",1)).
continuous(("Arcbound Condor",1),1,filter(target,anything),always).
change(("Arcbound Condor",1),1,boost(-1,-1)).
triggers(("Arcbound Condor",1),enters(filter(except(battlefield(you),self),type(artifact)))).
target(("Arcbound Condor",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Arcbound Condor",1),1,slot(1),boost(-1,-1)).
frail("Arcbound Condor").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Condor","+1/+1",3).

card("Arcbound Crusher").
legal("Arcbound Crusher").
printed_size("Arcbound Crusher",0,0).
mana_value("Arcbound Crusher",4).
printed("Arcbound Crusher",type(artifact)).
printed("Arcbound Crusher",type(creature)).
printed("Arcbound Crusher",subtype(creature,"Juggernaut")).
printed("Arcbound Crusher",keyword("trample")).
printed("Arcbound Crusher",keyword("modular")).
printed("Arcbound Crusher",ability(("Arcbound Crusher",1))).
ability(("Arcbound Crusher",1),triggered).
triggers(("Arcbound Crusher",1),enters(filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Arcbound Crusher",1),1,self,put("+1/+1",1)).
frail("Arcbound Crusher").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Crusher","+1/+1",1).

card("Arcbound Fiend").
legal("Arcbound Fiend").
printed_size("Arcbound Fiend",0,0).
mana_value("Arcbound Fiend",6).
printed("Arcbound Fiend",type(artifact)).
printed("Arcbound Fiend",type(creature)).
printed("Arcbound Fiend",subtype(creature,"Horror")).
printed("Arcbound Fiend",keyword("fear")).
printed("Arcbound Fiend",keyword("modular")).
printed("Arcbound Fiend",ability(("Arcbound Fiend",1))).
ability(("Arcbound Fiend",1),triggered).
targeted(("Arcbound Fiend",1)).
may_trigger(("Arcbound Fiend",1),turn_begins(you)).
target(("Arcbound Fiend",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arcbound Fiend",1),1,slot(1),might(counters)).
instruction(("Arcbound Fiend",1),1,self,might(counters)).
instruction(("Arcbound Fiend",1),1,slot(1),might(presence)).
instruction(("Arcbound Fiend",1),1,self,might(presence)).
frail("Arcbound Fiend").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Fiend","+1/+1",3).

card("Arcbound Hybrid").
legal("Arcbound Hybrid").
printed_size("Arcbound Hybrid",0,0).
mana_value("Arcbound Hybrid",4).
printed("Arcbound Hybrid",type(artifact)).
printed("Arcbound Hybrid",type(creature)).
printed("Arcbound Hybrid",subtype(creature,"Beast")).
printed("Arcbound Hybrid",keyword("haste")).
printed("Arcbound Hybrid",keyword("modular")).
frail("Arcbound Hybrid").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Hybrid","+1/+1",2).

card("Arcbound Javelineer").
legal("Arcbound Javelineer").
printed_size("Arcbound Javelineer",0,1).
mana_value("Arcbound Javelineer",1).
cost_symbol("Arcbound Javelineer",1,w).
identity("Arcbound Javelineer",w).
printed("Arcbound Javelineer",type(artifact)).
printed("Arcbound Javelineer",type(creature)).
printed("Arcbound Javelineer",subtype(creature,"Soldier")).
printed("Arcbound Javelineer",color(w)).
printed("Arcbound Javelineer",keyword("modular")).
printed("Arcbound Javelineer",ability(("Arcbound Javelineer",1))).
ability(("Arcbound Javelineer",1),activated).
tap_cost(("Arcbound Javelineer",1)).
targeted(("Arcbound Javelineer",1)).
cost(("Arcbound Javelineer",1),x).
cost(("Arcbound Javelineer",1),remove("+1/+1",x)).
target(("Arcbound Javelineer",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Arcbound Javelineer",1),1,slot(1),damage(x)).
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Javelineer","+1/+1",1).

card("Arcbound Lancer").
legal("Arcbound Lancer").
printed_size("Arcbound Lancer",0,0).
mana_value("Arcbound Lancer",7).
printed("Arcbound Lancer",type(artifact)).
printed("Arcbound Lancer",type(creature)).
printed("Arcbound Lancer",subtype(creature,"Beast")).
printed("Arcbound Lancer",keyword("first strike")).
printed("Arcbound Lancer",keyword("modular")).
frail("Arcbound Lancer").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Lancer","+1/+1",4).

card("Arcbound Mamba").
printed_size("Arcbound Mamba",0,0).
mana_value("Arcbound Mamba",4).
cost_symbol("Arcbound Mamba",1,g).
identity("Arcbound Mamba",g).
printed("Arcbound Mamba",type(artifact)).
printed("Arcbound Mamba",type(creature)).
printed("Arcbound Mamba",subtype(creature,"Snake")).
printed("Arcbound Mamba",color(g)).
printed("Arcbound Mamba",keyword("deathtouch")).
printed("Arcbound Mamba",ability(("Arcbound Mamba",1))).
ability(("Arcbound Mamba",1),static).
on_entering(("Arcbound Mamba",1)).
instruction(("Arcbound Mamba",1),1,self,put("+1/+1",2)).
instruction(("Arcbound Mamba",1),2,self,might(counters)).
instruction(("Arcbound Mamba",1),3,self,might(counters)).
guard(("Arcbound Mamba",1),3,only_if(unknown)).
frail("Arcbound Mamba").

card("Arcbound Mouser").
legal("Arcbound Mouser").
printed_size("Arcbound Mouser",0,0).
mana_value("Arcbound Mouser",1).
cost_symbol("Arcbound Mouser",1,w).
identity("Arcbound Mouser",w).
printed("Arcbound Mouser",type(artifact)).
printed("Arcbound Mouser",type(creature)).
printed("Arcbound Mouser",subtype(creature,"Cat")).
printed("Arcbound Mouser",color(w)).
printed("Arcbound Mouser",keyword("lifelink")).
printed("Arcbound Mouser",keyword("modular")).
frail("Arcbound Mouser").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Mouser","+1/+1",1).

card("Arcbound Overseer").
legal("Arcbound Overseer").
printed_size("Arcbound Overseer",0,0).
mana_value("Arcbound Overseer",8).
printed("Arcbound Overseer",type(artifact)).
printed("Arcbound Overseer",type(creature)).
printed("Arcbound Overseer",subtype(creature,"Golem")).
printed("Arcbound Overseer",keyword("modular")).
printed("Arcbound Overseer",ability(("Arcbound Overseer",1))).
ability(("Arcbound Overseer",1),triggered).
may_trigger(("Arcbound Overseer",1),turn_begins(you)).
instruction(("Arcbound Overseer",1),1,each(filter(battlefield(you),both(type(creature),keyword("modular")))),put("+1/+1",1)).
frail("Arcbound Overseer").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Overseer","+1/+1",6).

card("Arcbound Overseer Avatar").
printed("Arcbound Overseer Avatar",type(vanguard)).
printed("Arcbound Overseer Avatar",ability(("Arcbound Overseer Avatar",1))).
ability(("Arcbound Overseer Avatar",1),triggered).
targeted(("Arcbound Overseer Avatar",1)).
may_trigger(("Arcbound Overseer Avatar",1),turn_begins(you)).
target(("Arcbound Overseer Avatar",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Arcbound Overseer Avatar",1),1,slot(1),might(counters)).
printed("Arcbound Overseer Avatar",ability(("Arcbound Overseer Avatar",2))).
ability(("Arcbound Overseer Avatar",2),triggered).
targeted(("Arcbound Overseer Avatar",2)).
may_trigger(("Arcbound Overseer Avatar",2),turn_begins(you)).
target(("Arcbound Overseer Avatar",2),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Arcbound Overseer Avatar",2),1,slot(1),might(counters)).

card("Arcbound Prototype").
legal("Arcbound Prototype").
printed_size("Arcbound Prototype",0,0).
mana_value("Arcbound Prototype",2).
cost_symbol("Arcbound Prototype",1,w).
identity("Arcbound Prototype",w).
printed("Arcbound Prototype",type(artifact)).
printed("Arcbound Prototype",type(creature)).
printed("Arcbound Prototype",subtype(creature,"Assembly-Worker")).
printed("Arcbound Prototype",color(w)).
printed("Arcbound Prototype",keyword("modular")).
frail("Arcbound Prototype").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Prototype","+1/+1",2).

card("Arcbound Ravager").
legal("Arcbound Ravager").
printed_size("Arcbound Ravager",0,0).
mana_value("Arcbound Ravager",2).
printed("Arcbound Ravager",type(artifact)).
printed("Arcbound Ravager",type(creature)).
printed("Arcbound Ravager",subtype(creature,"Beast")).
printed("Arcbound Ravager",keyword("modular")).
printed("Arcbound Ravager",ability(("Arcbound Ravager",1))).
ability(("Arcbound Ravager",1),activated).
cost(("Arcbound Ravager",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Arcbound Ravager",1),1,self,put("+1/+1",1)).
frail("Arcbound Ravager").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Ravager","+1/+1",1).

card("Arcbound Reclaimer").
legal("Arcbound Reclaimer").
printed_size("Arcbound Reclaimer",0,0).
mana_value("Arcbound Reclaimer",4).
printed("Arcbound Reclaimer",type(artifact)).
printed("Arcbound Reclaimer",type(creature)).
printed("Arcbound Reclaimer",subtype(creature,"Golem")).
printed("Arcbound Reclaimer",keyword("modular")).
printed("Arcbound Reclaimer",ability(("Arcbound Reclaimer",1))).
ability(("Arcbound Reclaimer",1),activated).
targeted(("Arcbound Reclaimer",1)).
cost(("Arcbound Reclaimer",1),remove("+1/+1",1)).
target(("Arcbound Reclaimer",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Arcbound Reclaimer",1),1,slot(1),might(presence)).
instruction(("Arcbound Reclaimer",1),1,game,might(cards)).
frail("Arcbound Reclaimer").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Reclaimer","+1/+1",2).

card("Arcbound Shikari").
legal("Arcbound Shikari").
printed_size("Arcbound Shikari",0,0).
mana_value("Arcbound Shikari",3).
cost_symbol("Arcbound Shikari",1,r).
cost_symbol("Arcbound Shikari",2,w).
identity("Arcbound Shikari",w).
identity("Arcbound Shikari",r).
printed("Arcbound Shikari",type(artifact)).
printed("Arcbound Shikari",type(creature)).
printed("Arcbound Shikari",subtype(creature,"Cat")).
printed("Arcbound Shikari",subtype(creature,"Soldier")).
printed("Arcbound Shikari",color(w)).
printed("Arcbound Shikari",color(r)).
printed("Arcbound Shikari",keyword("first strike")).
printed("Arcbound Shikari",keyword("modular")).
printed("Arcbound Shikari",ability(("Arcbound Shikari",1))).
ability(("Arcbound Shikari",1),triggered).
triggers(("Arcbound Shikari",1),enters(filter(self,anything))).
instruction(("Arcbound Shikari",1),1,each(filter(except(battlefield(you),self),both(type(artifact),type(creature)))),put("+1/+1",1)).
frail("Arcbound Shikari").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Shikari","+1/+1",2).

card("Arcbound Slasher").
legal("Arcbound Slasher").
printed_size("Arcbound Slasher",0,0).
mana_value("Arcbound Slasher",5).
cost_symbol("Arcbound Slasher",1,r).
identity("Arcbound Slasher",r).
printed("Arcbound Slasher",type(artifact)).
printed("Arcbound Slasher",type(creature)).
printed("Arcbound Slasher",subtype(creature,"Cat")).
printed("Arcbound Slasher",color(r)).
printed("Arcbound Slasher",keyword("modular")).
printed("Arcbound Slasher",keyword("riot")).
printed("Arcbound Slasher",ability(("Arcbound Slasher",1))).
ability(("Arcbound Slasher",1),static).
unmodelled(("Arcbound Slasher",1),keyword("haste"),filter(self,anything)).
frail("Arcbound Slasher").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).
starts_with("Arcbound Slasher","+1/+1",4).

card("Arcbound Slith").
legal("Arcbound Slith").
printed_size("Arcbound Slith",0,0).
mana_value("Arcbound Slith",2).
printed("Arcbound Slith",type(artifact)).
printed("Arcbound Slith",type(creature)).
printed("Arcbound Slith",subtype(creature,"Slith")).
printed("Arcbound Slith",keyword("modular")).
printed("Arcbound Slith",ability(("Arcbound Slith",1))).
ability(("Arcbound Slith",1),triggered).
frail("Arcbound Slith").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Slith","+1/+1",1).

card("Arcbound Stinger").
legal("Arcbound Stinger").
printed_size("Arcbound Stinger",0,0).
mana_value("Arcbound Stinger",2).
printed("Arcbound Stinger",type(artifact)).
printed("Arcbound Stinger",type(creature)).
printed("Arcbound Stinger",subtype(creature,"Insect")).
printed("Arcbound Stinger",keyword("flying")).
printed("Arcbound Stinger",keyword("modular")).
frail("Arcbound Stinger").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Stinger","+1/+1",1).

card("Arcbound Tracker").
legal("Arcbound Tracker").
printed_size("Arcbound Tracker",0,0).
mana_value("Arcbound Tracker",3).
cost_symbol("Arcbound Tracker",1,r).
identity("Arcbound Tracker",r).
printed("Arcbound Tracker",type(artifact)).
printed("Arcbound Tracker",type(creature)).
printed("Arcbound Tracker",subtype(creature,"Dog")).
printed("Arcbound Tracker",color(r)).
printed("Arcbound Tracker",keyword("menace")).
printed("Arcbound Tracker",keyword("modular")).
printed("Arcbound Tracker",ability(("Arcbound Tracker",1))).
ability(("Arcbound Tracker",1),triggered).
may_trigger(("Arcbound Tracker",1),cast(you,filter(self,anything))).
instruction(("Arcbound Tracker",1),1,self,put("+1/+1",1)).
frail("Arcbound Tracker").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Tracker","+1/+1",2).

card("Arcbound Wanderer").
legal("Arcbound Wanderer").
printed_size("Arcbound Wanderer",0,0).
mana_value("Arcbound Wanderer",6).
printed("Arcbound Wanderer",type(artifact)).
printed("Arcbound Wanderer",type(creature)).
printed("Arcbound Wanderer",subtype(creature,"Golem")).
printed("Arcbound Wanderer",keyword("modular")).
frail("Arcbound Wanderer").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).
starts_with("Arcbound Wanderer","+1/+1",unknown).

card("Arcbound Whelp").
legal("Arcbound Whelp").
printed_size("Arcbound Whelp",0,0).
mana_value("Arcbound Whelp",4).
cost_symbol("Arcbound Whelp",1,r).
identity("Arcbound Whelp",r).
printed("Arcbound Whelp",type(artifact)).
printed("Arcbound Whelp",type(creature)).
printed("Arcbound Whelp",subtype(creature,"Dragon")).
printed("Arcbound Whelp",color(r)).
printed("Arcbound Whelp",keyword("flying")).
printed("Arcbound Whelp",keyword("modular")).
printed("Arcbound Whelp",ability(("Arcbound Whelp",1))).
ability(("Arcbound Whelp",1),activated).
lasting(("Arcbound Whelp",1)).
on_source(("Arcbound Whelp",1)).
continuous(("Arcbound Whelp",1),1,filter(target,anything),always).
change(("Arcbound Whelp",1),1,boost(1,0)).
instruction(("Arcbound Whelp",1),1,self,boost(1,0)).
frail("Arcbound Whelp").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Whelp","+1/+1",2).

card("Arcbound Worker").
legal("Arcbound Worker").
printed_size("Arcbound Worker",0,0).
mana_value("Arcbound Worker",1).
printed("Arcbound Worker",type(artifact)).
printed("Arcbound Worker",type(creature)).
printed("Arcbound Worker",subtype(creature,"Construct")).
printed("Arcbound Worker",keyword("modular")).
frail("Arcbound Worker").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Arcbound Worker","+1/+1",1).

card("Arcee, Acrobatic Coupe").
legal("Arcee, Acrobatic Coupe").
printed_size("Arcee, Acrobatic Coupe",2,2).
mana_value("Arcee, Acrobatic Coupe",3).
costless("Arcee, Acrobatic Coupe").
identity("Arcee, Acrobatic Coupe",w).
identity("Arcee, Acrobatic Coupe",r).
printed("Arcee, Acrobatic Coupe",supertype(legendary)).
printed("Arcee, Acrobatic Coupe",type(artifact)).
printed("Arcee, Acrobatic Coupe",subtype(artifact,"Vehicle")).
printed("Arcee, Acrobatic Coupe",color(w)).
printed("Arcee, Acrobatic Coupe",color(r)).
printed("Arcee, Acrobatic Coupe",keyword("living metal")).
printed("Arcee, Acrobatic Coupe",ability(("Arcee, Acrobatic Coupe",1))).
ability(("Arcee, Acrobatic Coupe",1),static).
continuous(("Arcee, Acrobatic Coupe",1),1,filter(self,anything),your_turn).
change(("Arcee, Acrobatic Coupe",1),1,add(type(artifact))).
change(("Arcee, Acrobatic Coupe",1),1,add(type(creature))).
printed("Arcee, Acrobatic Coupe",ability(("Arcee, Acrobatic Coupe",2))).
ability(("Arcee, Acrobatic Coupe",2),triggered).
may_trigger(("Arcee, Acrobatic Coupe",2),cast(you,filter(self,anything))).
instruction(("Arcee, Acrobatic Coupe",2),1,self,might(counters)).
instruction(("Arcee, Acrobatic Coupe",2),1,all,might(counters)).
instruction(("Arcee, Acrobatic Coupe",2),1,self,might(traits)).
instruction(("Arcee, Acrobatic Coupe",2),1,self,might(size)).
instruction(("Arcee, Acrobatic Coupe",2),1,self,might(presence)).
face_of("Arcee, Acrobatic Coupe","Arcee, Sharpshooter // Arcee, Acrobatic Coupe",2).

card("Arcee, Sharpshooter").
legal("Arcee, Sharpshooter").
printed_size("Arcee, Sharpshooter",2,2).
mana_value("Arcee, Sharpshooter",3).
cost_symbol("Arcee, Sharpshooter",1,r).
cost_symbol("Arcee, Sharpshooter",2,w).
identity("Arcee, Sharpshooter",w).
identity("Arcee, Sharpshooter",r).
printed("Arcee, Sharpshooter",supertype(legendary)).
printed("Arcee, Sharpshooter",type(artifact)).
printed("Arcee, Sharpshooter",type(creature)).
printed("Arcee, Sharpshooter",subtype(creature,"Robot")).
printed("Arcee, Sharpshooter",color(w)).
printed("Arcee, Sharpshooter",color(r)).
printed("Arcee, Sharpshooter",keyword("more than meets the eye")).
printed("Arcee, Sharpshooter",keyword("first strike")).
printed("Arcee, Sharpshooter",ability(("Arcee, Sharpshooter",1))).
ability(("Arcee, Sharpshooter",1),activated).
targeted(("Arcee, Sharpshooter",1)).
cost(("Arcee, Sharpshooter",1),x).
cost(("Arcee, Sharpshooter",1),positive_x).
cost(("Arcee, Sharpshooter",1),remove("+1/+1",x)).
target(("Arcee, Sharpshooter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arcee, Sharpshooter",1),1,slot(1),might(damage)).
instruction(("Arcee, Sharpshooter",1),1,self,might(damage)).
instruction(("Arcee, Sharpshooter",1),1,game,might(life)).
instruction(("Arcee, Sharpshooter",1),1,self,might(traits)).
instruction(("Arcee, Sharpshooter",1),1,self,might(size)).
instruction(("Arcee, Sharpshooter",1),1,self,might(presence)).
instruction(("Arcee, Sharpshooter",1),1,self,might(counters)).
face_of("Arcee, Sharpshooter","Arcee, Sharpshooter // Arcee, Acrobatic Coupe",1).

card("Arch of Orazca").
legal("Arch of Orazca").
printed("Arch of Orazca",type(land)).
printed("Arch of Orazca",keyword("ascend")).
printed("Arch of Orazca",ability(("Arch of Orazca",1))).
ability(("Arch of Orazca",1),activated).
tap_cost(("Arch of Orazca",1)).
adds(("Arch of Orazca",1),mana(c,1)).
instruction(("Arch of Orazca",1),1,game,might(mana)).
printed("Arch of Orazca",ability(("Arch of Orazca",2))).
ability(("Arch of Orazca",2),activated).
tap_cost(("Arch of Orazca",2)).
restriction(("Arch of Orazca",2),only_if(either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10)))).
instruction(("Arch of Orazca",2),1,game,draw).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Archaeological Dig").
legal("Archaeological Dig").
printed("Archaeological Dig",type(land)).
printed("Archaeological Dig",ability(("Archaeological Dig",1))).
ability(("Archaeological Dig",1),activated).
tap_cost(("Archaeological Dig",1)).
adds(("Archaeological Dig",1),mana(c,1)).
instruction(("Archaeological Dig",1),1,game,might(mana)).
printed("Archaeological Dig",ability(("Archaeological Dig",2))).
ability(("Archaeological Dig",2),activated).
tap_cost(("Archaeological Dig",2)).
adds(("Archaeological Dig",2),mana(any_color,1)).
sacrifices_source(("Archaeological Dig",2)).
cost(("Archaeological Dig",2),give(sacrifice,1,filter(self,anything))).
instruction(("Archaeological Dig",2),1,game,might(mana)).

card("Archaeomancer").
legal("Archaeomancer").
printed_size("Archaeomancer",1,2).
mana_value("Archaeomancer",4).
cost_symbol("Archaeomancer",1,u).
cost_symbol("Archaeomancer",2,u).
identity("Archaeomancer",u).
printed("Archaeomancer",type(creature)).
printed("Archaeomancer",subtype(creature,"Human")).
printed("Archaeomancer",subtype(creature,"Wizard")).
printed("Archaeomancer",color(u)).
printed("Archaeomancer",ability(("Archaeomancer",1))).
ability(("Archaeomancer",1),triggered).
targeted(("Archaeomancer",1)).
triggers(("Archaeomancer",1),enters(filter(self,anything))).
target(("Archaeomancer",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Archaeomancer",1),1,slot(1),might(presence)).
instruction(("Archaeomancer",1),1,game,might(cards)).

card("Archaeomancer's Map").
legal("Archaeomancer's Map").
mana_value("Archaeomancer's Map",3).
cost_symbol("Archaeomancer's Map",1,w).
identity("Archaeomancer's Map",w).
printed("Archaeomancer's Map",type(artifact)).
printed("Archaeomancer's Map",color(w)).
printed("Archaeomancer's Map",ability(("Archaeomancer's Map",1))).
ability(("Archaeomancer's Map",1),triggered).
triggers(("Archaeomancer's Map",1),enters(filter(self,anything))).
instruction(("Archaeomancer's Map",1),1,game,might(cards)).
printed("Archaeomancer's Map",ability(("Archaeomancer's Map",2))).
ability(("Archaeomancer's Map",2),triggered).
triggers(("Archaeomancer's Map",2),enters(filter(battlefield(opponents),type(land)))).
triggers_if(("Archaeomancer's Map",2),unknown).
instruction(("Archaeomancer's Map",2),1,future,might(anything)).

card("Archaeomancer's Spade").
mana_value("Archaeomancer's Spade",3).
cost_symbol("Archaeomancer's Spade",1,r).
cost_symbol("Archaeomancer's Spade",2,w).
identity("Archaeomancer's Spade",w).
identity("Archaeomancer's Spade",r).
printed("Archaeomancer's Spade",type(artifact)).
printed("Archaeomancer's Spade",color(w)).
printed("Archaeomancer's Spade",color(r)).
printed("Archaeomancer's Spade",ability(("Archaeomancer's Spade",1))).
ability(("Archaeomancer's Spade",1),triggered).
triggers(("Archaeomancer's Spade",1),enters(filter(self,anything))).
instruction(("Archaeomancer's Spade",1),1,game,might(cards)).
printed("Archaeomancer's Spade",ability(("Archaeomancer's Spade",2))).
ability(("Archaeomancer's Spade",2),activated).
tap_cost(("Archaeomancer's Spade",2)).
adds(("Archaeomancer's Spade",2),plus(mana(r,1),mana(w,1))).
spending(("Archaeomancer's Spade",2),not_to(other)).
instruction(("Archaeomancer's Spade",2),1,future,might(anything)).

card("Archaeomender").
legal("Archaeomender").
printed_size("Archaeomender",2,3).
mana_value("Archaeomender",3).
cost_symbol("Archaeomender",1,u).
identity("Archaeomender",u).
printed("Archaeomender",type(creature)).
printed("Archaeomender",subtype(creature,"Human")).
printed("Archaeomender",subtype(creature,"Wizard")).
printed("Archaeomender",color(u)).
printed("Archaeomender",ability(("Archaeomender",1))).
ability(("Archaeomender",1),triggered).
targeted(("Archaeomender",1)).
triggers(("Archaeomender",1),enters(filter(self,anything))).
target(("Archaeomender",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Archaeomender",1),1,slot(1),might(presence)).
instruction(("Archaeomender",1),1,game,might(cards)).

card("Archaic's Agony").
mana_value("Archaic's Agony",5).
cost_symbol("Archaic's Agony",1,r).
identity("Archaic's Agony",r).
printed("Archaic's Agony",type(sorcery)).
printed("Archaic's Agony",color(r)).
printed("Archaic's Agony",ability(("Archaic's Agony",1))).
ability(("Archaic's Agony",1),spell).
targeted(("Archaic's Agony",1)).
target(("Archaic's Agony",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Archaic's Agony",1),1,slot(1),might(damage)).
instruction(("Archaic's Agony",1),1,self,might(damage)).
instruction(("Archaic's Agony",1),1,game,might(life)).
instruction(("Archaic's Agony",1),1,game,might(cards)).

card("Archangel").
legal("Archangel").
printed_size("Archangel",5,5).
mana_value("Archangel",7).
cost_symbol("Archangel",1,w).
cost_symbol("Archangel",2,w).
identity("Archangel",w).
printed("Archangel",type(creature)).
printed("Archangel",subtype(creature,"Angel")).
printed("Archangel",color(w)).
printed("Archangel",keyword("flying")).
printed("Archangel",keyword("vigilance")).

card("Archangel Avacyn").
legal("Archangel Avacyn").
printed_size("Archangel Avacyn",4,4).
mana_value("Archangel Avacyn",5).
cost_symbol("Archangel Avacyn",1,w).
cost_symbol("Archangel Avacyn",2,w).
identity("Archangel Avacyn",w).
identity("Archangel Avacyn",r).
printed("Archangel Avacyn",supertype(legendary)).
printed("Archangel Avacyn",type(creature)).
printed("Archangel Avacyn",subtype(creature,"Angel")).
printed("Archangel Avacyn",color(w)).
printed("Archangel Avacyn",keyword("flash")).
printed("Archangel Avacyn",keyword("flying")).
printed("Archangel Avacyn",keyword("vigilance")).
printed("Archangel Avacyn",ability(("Archangel Avacyn",1))).
ability(("Archangel Avacyn",1),triggered).
lasting(("Archangel Avacyn",1)).
continuous(("Archangel Avacyn",1),1,filter(battlefield(you),type(creature)),always).
change(("Archangel Avacyn",1),1,add(keyword("indestructible"))).
triggers(("Archangel Avacyn",1),enters(filter(self,anything))).
instruction(("Archangel Avacyn",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).
printed("Archangel Avacyn",ability(("Archangel Avacyn",2))).
ability(("Archangel Avacyn",2),triggered).
triggers(("Archangel Avacyn",2),dies(filter(battlefield(you),both(non(subtype(creature,"Angel")),type(creature))))).
instruction(("Archangel Avacyn",2),1,future,might(traits)).
instruction(("Archangel Avacyn",2),1,future,might(size)).
instruction(("Archangel Avacyn",2),1,future,might(presence)).
instruction(("Archangel Avacyn",2),1,future,might(counters)).
face_of("Archangel Avacyn","Archangel Avacyn // Avacyn, the Purifier",1).

card("Archangel Elspeth").
legal("Archangel Elspeth").
mana_value("Archangel Elspeth",4).
cost_symbol("Archangel Elspeth",1,w).
cost_symbol("Archangel Elspeth",2,w).
identity("Archangel Elspeth",w).
printed("Archangel Elspeth",supertype(legendary)).
printed("Archangel Elspeth",type(planeswalker)).
printed("Archangel Elspeth",subtype(planeswalker,"Elspeth")).
printed("Archangel Elspeth",color(w)).
printed("Archangel Elspeth",ability(("Archangel Elspeth",1))).
ability(("Archangel Elspeth",1),loyalty).
cost(("Archangel Elspeth",1),put("loyalty",1)).
instruction(("Archangel Elspeth",1),1,game,might(newcomers)).
printed("Archangel Elspeth",ability(("Archangel Elspeth",2))).
ability(("Archangel Elspeth",2),loyalty).
targeted(("Archangel Elspeth",2)).
lasting(("Archangel Elspeth",2)).
continuous(("Archangel Elspeth",2),1,filter(target,anything),always).
change(("Archangel Elspeth",2),1,add(subtype(creature,"Angel"))).
change(("Archangel Elspeth",2),1,add(keyword("flying"))).
cost(("Archangel Elspeth",2),remove("loyalty",2)).
target(("Archangel Elspeth",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Archangel Elspeth",2),1,slot(1),put("+1/+1",2)).
instruction(("Archangel Elspeth",2),2,slot(1),might(traits)).
instruction(("Archangel Elspeth",2),2,slot(1),might(size)).
instruction(("Archangel Elspeth",2),2,slot(1),might(presence)).
instruction(("Archangel Elspeth",2),2,slot(1),might(counters)).
printed("Archangel Elspeth",ability(("Archangel Elspeth",3))).
ability(("Archangel Elspeth",3),loyalty).
cost(("Archangel Elspeth",3),remove("loyalty",6)).
instruction(("Archangel Elspeth",3),1,future,might(anything)).
starts_with("Archangel Elspeth","loyalty",4).

card("Archangel of Strife").
legal("Archangel of Strife").
printed_size("Archangel of Strife",6,6).
mana_value("Archangel of Strife",7).
cost_symbol("Archangel of Strife",1,w).
cost_symbol("Archangel of Strife",2,w).
identity("Archangel of Strife",w).
printed("Archangel of Strife",type(creature)).
printed("Archangel of Strife",subtype(creature,"Angel")).
printed("Archangel of Strife",color(w)).
printed("Archangel of Strife",keyword("flying")).
printed("Archangel of Strife",ability(("Archangel of Strife",1))).
ability(("Archangel of Strife",1),static).
printed("Archangel of Strife",ability(("Archangel of Strife",2))).
ability(("Archangel of Strife",2),static).
unmodelled(("Archangel of Strife",2),size,filter(battlefield(everyone),type(creature))).
printed("Archangel of Strife",ability(("Archangel of Strife",3))).
ability(("Archangel of Strife",3),static).
unmodelled(("Archangel of Strife",3),size,filter(battlefield(everyone),type(creature))).

card("Archangel of Thune").
legal("Archangel of Thune").
printed_size("Archangel of Thune",3,4).
mana_value("Archangel of Thune",5).
cost_symbol("Archangel of Thune",1,w).
cost_symbol("Archangel of Thune",2,w).
identity("Archangel of Thune",w).
printed("Archangel of Thune",type(creature)).
printed("Archangel of Thune",subtype(creature,"Angel")).
printed("Archangel of Thune",color(w)).
printed("Archangel of Thune",keyword("flying")).
printed("Archangel of Thune",keyword("lifelink")).
printed("Archangel of Thune",ability(("Archangel of Thune",1))).
ability(("Archangel of Thune",1),triggered).
may_trigger(("Archangel of Thune",1),life).
instruction(("Archangel of Thune",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Archangel of Tithes").
legal("Archangel of Tithes").
printed_size("Archangel of Tithes",3,5).
mana_value("Archangel of Tithes",4).
cost_symbol("Archangel of Tithes",1,w).
cost_symbol("Archangel of Tithes",2,w).
cost_symbol("Archangel of Tithes",3,w).
identity("Archangel of Tithes",w).
printed("Archangel of Tithes",type(creature)).
printed("Archangel of Tithes",subtype(creature,"Angel")).
printed("Archangel of Tithes",color(w)).
printed("Archangel of Tithes",keyword("flying")).
printed("Archangel of Tithes",ability(("Archangel of Tithes",1))).
ability(("Archangel of Tithes",1),static).
printed("Archangel of Tithes",ability(("Archangel of Tithes",2))).
ability(("Archangel of Tithes",2),static).

card("Archangel of Wrath").
legal("Archangel of Wrath").
printed_size("Archangel of Wrath",3,4).
mana_value("Archangel of Wrath",4).
cost_symbol("Archangel of Wrath",1,w).
cost_symbol("Archangel of Wrath",2,w).
identity("Archangel of Wrath",w).
identity("Archangel of Wrath",b).
identity("Archangel of Wrath",r).
printed("Archangel of Wrath",type(creature)).
printed("Archangel of Wrath",subtype(creature,"Angel")).
printed("Archangel of Wrath",color(w)).
printed("Archangel of Wrath",keyword("kicker")).
printed("Archangel of Wrath",keyword("flying")).
printed("Archangel of Wrath",keyword("lifelink")).
printed("Archangel of Wrath",ability(("Archangel of Wrath",1))).
ability(("Archangel of Wrath",1),triggered).
targeted(("Archangel of Wrath",1)).
triggers(("Archangel of Wrath",1),enters(filter(self,anything))).
triggers_if(("Archangel of Wrath",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Archangel of Wrath",1),1,1,1,any).
instruction(("Archangel of Wrath",1),1,slot(1),damage(2)).
printed("Archangel of Wrath",ability(("Archangel of Wrath",2))).
ability(("Archangel of Wrath",2),triggered).
targeted(("Archangel of Wrath",2)).
triggers(("Archangel of Wrath",2),enters(filter(self,anything))).
triggers_if(("Archangel of Wrath",2),unknown).
target(("Archangel of Wrath",2),1,1,1,any).
instruction(("Archangel of Wrath",2),1,slot(1),damage(2)).

card("Archangel's Light").
legal("Archangel's Light").
mana_value("Archangel's Light",8).
cost_symbol("Archangel's Light",1,w).
identity("Archangel's Light",w).
printed("Archangel's Light",type(sorcery)).
printed("Archangel's Light",color(w)).
printed("Archangel's Light",ability(("Archangel's Light",1))).
ability(("Archangel's Light",1),spell).
instruction(("Archangel's Light",1),1,game,might(cards)).
instruction(("Archangel's Light",1),1,game,might(life)).

card("Archdemon of Greed").
legal("Archdemon of Greed").
printed_size("Archdemon of Greed",9,9).
mana_value("Archdemon of Greed",5).
costless("Archdemon of Greed").
identity("Archdemon of Greed",b).
printed("Archdemon of Greed",type(creature)).
printed("Archdemon of Greed",subtype(creature,"Demon")).
printed("Archdemon of Greed",color(b)).
printed("Archdemon of Greed",keyword("flying")).
printed("Archdemon of Greed",keyword("trample")).
printed("Archdemon of Greed",ability(("Archdemon of Greed",1))).
ability(("Archdemon of Greed",1),triggered).
may_trigger(("Archdemon of Greed",1),turn_begins(you)).
instruction(("Archdemon of Greed",1),1,all,might(presence)).
instruction(("Archdemon of Greed",1),1,game,might(cards)).
instruction(("Archdemon of Greed",1),1,self,might(tapped)).
instruction(("Archdemon of Greed",1),1,all,might(tapped)).
instruction(("Archdemon of Greed",1),1,self,might(damage)).
instruction(("Archdemon of Greed",1),1,all,might(damage)).
instruction(("Archdemon of Greed",1),1,game,might(life)).
face_of("Archdemon of Greed","Ravenous Demon // Archdemon of Greed",2).

card("Archdemon of Paliano").
legal("Archdemon of Paliano").
printed_size("Archdemon of Paliano",5,4).
mana_value("Archdemon of Paliano",4).
cost_symbol("Archdemon of Paliano",1,b).
cost_symbol("Archdemon of Paliano",2,b).
identity("Archdemon of Paliano",b).
printed("Archdemon of Paliano",type(creature)).
printed("Archdemon of Paliano",subtype(creature,"Demon")).
printed("Archdemon of Paliano",color(b)).
printed("Archdemon of Paliano",keyword("flying")).
printed("Archdemon of Paliano",ability(("Archdemon of Paliano",1))).
ability(("Archdemon of Paliano",1),static).
printed("Archdemon of Paliano",ability(("Archdemon of Paliano",2))).
ability(("Archdemon of Paliano",2),static).

card("Archdemon of Unx").
legal("Archdemon of Unx").
printed_size("Archdemon of Unx",6,6).
mana_value("Archdemon of Unx",7).
cost_symbol("Archdemon of Unx",1,b).
cost_symbol("Archdemon of Unx",2,b).
identity("Archdemon of Unx",b).
printed("Archdemon of Unx",type(creature)).
printed("Archdemon of Unx",subtype(creature,"Demon")).
printed("Archdemon of Unx",color(b)).
printed("Archdemon of Unx",keyword("flying")).
printed("Archdemon of Unx",keyword("trample")).
printed("Archdemon of Unx",ability(("Archdemon of Unx",1))).
ability(("Archdemon of Unx",1),triggered).
may_trigger(("Archdemon of Unx",1),turn_begins(you)).
instruction(("Archdemon of Unx",1),1,all,might(presence)).
instruction(("Archdemon of Unx",1),1,game,might(cards)).
instruction(("Archdemon of Unx",1),1,game,might(newcomers)).

card("Archdruid's Charm").
legal("Archdruid's Charm").
mana_value("Archdruid's Charm",3).
cost_symbol("Archdruid's Charm",1,g).
cost_symbol("Archdruid's Charm",2,g).
cost_symbol("Archdruid's Charm",3,g).
identity("Archdruid's Charm",g).
printed("Archdruid's Charm",type(instant)).
printed("Archdruid's Charm",color(g)).
printed("Archdruid's Charm",ability(("Archdruid's Charm",1))).
ability(("Archdruid's Charm",1),spell).
targeted(("Archdruid's Charm",1)).
target(("Archdruid's Charm",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Archdruid's Charm",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("Archdruid's Charm",1),1,0,many,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Archdruid's Charm",1),1,uncounted).
instruction(("Archdruid's Charm",1),1,future,might(anything)).

card("Archelos, Lagoon Mystic").
legal("Archelos, Lagoon Mystic").
printed_size("Archelos, Lagoon Mystic",2,4).
mana_value("Archelos, Lagoon Mystic",4).
cost_symbol("Archelos, Lagoon Mystic",1,b).
cost_symbol("Archelos, Lagoon Mystic",2,g).
cost_symbol("Archelos, Lagoon Mystic",3,u).
identity("Archelos, Lagoon Mystic",u).
identity("Archelos, Lagoon Mystic",b).
identity("Archelos, Lagoon Mystic",g).
printed("Archelos, Lagoon Mystic",supertype(legendary)).
printed("Archelos, Lagoon Mystic",type(creature)).
printed("Archelos, Lagoon Mystic",subtype(creature,"Turtle")).
printed("Archelos, Lagoon Mystic",subtype(creature,"Shaman")).
printed("Archelos, Lagoon Mystic",color(u)).
printed("Archelos, Lagoon Mystic",color(b)).
printed("Archelos, Lagoon Mystic",color(g)).
printed("Archelos, Lagoon Mystic",ability(("Archelos, Lagoon Mystic",1))).
ability(("Archelos, Lagoon Mystic",1),static).
governs(("Archelos, Lagoon Mystic",1),enters_tapped,filter(except(battlefield(everyone),self),anything),exists(filter(only(self,tapped),anything))).
printed("Archelos, Lagoon Mystic",ability(("Archelos, Lagoon Mystic",2))).
ability(("Archelos, Lagoon Mystic",2),static).
governs(("Archelos, Lagoon Mystic",2),unread(entering_tapped),all,always).

card("Archenemy's Charm").
legal("Archenemy's Charm").
mana_value("Archenemy's Charm",3).
cost_symbol("Archenemy's Charm",1,b).
cost_symbol("Archenemy's Charm",2,b).
cost_symbol("Archenemy's Charm",3,b).
identity("Archenemy's Charm",b).
printed("Archenemy's Charm",type(instant)).
printed("Archenemy's Charm",color(b)).
printed("Archenemy's Charm",ability(("Archenemy's Charm",1))).
ability(("Archenemy's Charm",1),spell).
targeted(("Archenemy's Charm",1)).
lasting(("Archenemy's Charm",1)).
continuous(("Archenemy's Charm",1),1,filter(target,anything),always).
change(("Archenemy's Charm",1),1,add(keyword("lifelink"))).
target(("Archenemy's Charm",1),1,0,many,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Archenemy's Charm",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Archenemy's Charm",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Archenemy's Charm",1),1,uncounted).
instruction(("Archenemy's Charm",1),1,future,might(anything)).

card("Archers of Qarsi").
legal("Archers of Qarsi").
printed_size("Archers of Qarsi",5,2).
mana_value("Archers of Qarsi",4).
cost_symbol("Archers of Qarsi",1,g).
identity("Archers of Qarsi",g).
printed("Archers of Qarsi",type(creature)).
printed("Archers of Qarsi",subtype(creature,"Snake")).
printed("Archers of Qarsi",subtype(creature,"Archer")).
printed("Archers of Qarsi",color(g)).
printed("Archers of Qarsi",keyword("defender")).
printed("Archers of Qarsi",keyword("reach")).

card("Archers' Parapet").
legal("Archers' Parapet").
printed_size("Archers' Parapet",0,5).
mana_value("Archers' Parapet",2).
cost_symbol("Archers' Parapet",1,g).
identity("Archers' Parapet",b).
identity("Archers' Parapet",g).
printed("Archers' Parapet",type(creature)).
printed("Archers' Parapet",subtype(creature,"Wall")).
printed("Archers' Parapet",color(g)).
printed("Archers' Parapet",keyword("defender")).
printed("Archers' Parapet",ability(("Archers' Parapet",1))).
ability(("Archers' Parapet",1),activated).
tap_cost(("Archers' Parapet",1)).
instruction(("Archers' Parapet",1),1,players(opponents),lose_life(1)).

card("Archery Training").
legal("Archery Training").
mana_value("Archery Training",1).
cost_symbol("Archery Training",1,w).
identity("Archery Training",w).
printed("Archery Training",type(enchantment)).
printed("Archery Training",subtype(enchantment,"Aura")).
printed("Archery Training",color(w)).
printed("Archery Training",keyword("enchant")).
printed("Archery Training",ability(("Archery Training",1))).
ability(("Archery Training",1),static).
enchants(("Archery Training",1)).
target(("Archery Training",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Archery Training",ability(("Archery Training",2))).
ability(("Archery Training",2),triggered).
may_trigger(("Archery Training",2),turn_begins(you)).
instruction(("Archery Training",2),1,self,might(counters)).
printed("Archery Training",ability(("Archery Training",3))).
ability(("Archery Training",3),static).
ability(("Archery Training",4),activated).
tap_cost(("Archery Training",4)).
targeted(("Archery Training",4)).
target(("Archery Training",4),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Archery Training",4),1,all,might(damage)).
instruction(("Archery Training",4),1,game,might(life)).
continuous(("Archery Training",3),1,filter(attached,anything),always).
change(("Archery Training",3),1,add(ability(("Archery Training",4)))).

card("Archetype of Aggression").
legal("Archetype of Aggression").
printed_size("Archetype of Aggression",3,2).
mana_value("Archetype of Aggression",3).
cost_symbol("Archetype of Aggression",1,r).
cost_symbol("Archetype of Aggression",2,r).
identity("Archetype of Aggression",r).
printed("Archetype of Aggression",type(enchantment)).
printed("Archetype of Aggression",type(creature)).
printed("Archetype of Aggression",subtype(creature,"Human")).
printed("Archetype of Aggression",subtype(creature,"Warrior")).
printed("Archetype of Aggression",color(r)).
printed("Archetype of Aggression",ability(("Archetype of Aggression",1))).
ability(("Archetype of Aggression",1),static).
continuous(("Archetype of Aggression",1),1,filter(battlefield(you),type(creature)),always).
change(("Archetype of Aggression",1),1,add(keyword("trample"))).
printed("Archetype of Aggression",ability(("Archetype of Aggression",2))).
ability(("Archetype of Aggression",2),static).
continuous(("Archetype of Aggression",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Archetype of Aggression",2),1,remove(keyword("trample"))).
unmodelled(("Archetype of Aggression",2),keyword("trample"),filter(battlefield(opponents),type(creature))).

card("Archetype of Courage").
legal("Archetype of Courage").
printed_size("Archetype of Courage",2,2).
mana_value("Archetype of Courage",3).
cost_symbol("Archetype of Courage",1,w).
cost_symbol("Archetype of Courage",2,w).
identity("Archetype of Courage",w).
printed("Archetype of Courage",type(enchantment)).
printed("Archetype of Courage",type(creature)).
printed("Archetype of Courage",subtype(creature,"Human")).
printed("Archetype of Courage",subtype(creature,"Soldier")).
printed("Archetype of Courage",color(w)).
printed("Archetype of Courage",ability(("Archetype of Courage",1))).
ability(("Archetype of Courage",1),static).
continuous(("Archetype of Courage",1),1,filter(battlefield(you),type(creature)),always).
change(("Archetype of Courage",1),1,add(keyword("first strike"))).
printed("Archetype of Courage",ability(("Archetype of Courage",2))).
ability(("Archetype of Courage",2),static).
continuous(("Archetype of Courage",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Archetype of Courage",2),1,remove(keyword("first strike"))).
unmodelled(("Archetype of Courage",2),keyword("first strike"),filter(battlefield(opponents),type(creature))).

card("Archetype of Endurance").
legal("Archetype of Endurance").
printed_size("Archetype of Endurance",6,5).
mana_value("Archetype of Endurance",8).
cost_symbol("Archetype of Endurance",1,g).
cost_symbol("Archetype of Endurance",2,g).
identity("Archetype of Endurance",g).
printed("Archetype of Endurance",type(enchantment)).
printed("Archetype of Endurance",type(creature)).
printed("Archetype of Endurance",subtype(creature,"Boar")).
printed("Archetype of Endurance",color(g)).
printed("Archetype of Endurance",ability(("Archetype of Endurance",1))).
ability(("Archetype of Endurance",1),static).
continuous(("Archetype of Endurance",1),1,filter(battlefield(you),type(creature)),always).
change(("Archetype of Endurance",1),1,add(keyword("hexproof"))).
printed("Archetype of Endurance",ability(("Archetype of Endurance",2))).
ability(("Archetype of Endurance",2),static).
continuous(("Archetype of Endurance",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Archetype of Endurance",2),1,remove(keyword("hexproof"))).
unmodelled(("Archetype of Endurance",2),keywords,filter(battlefield(opponents),type(creature))).

card("Archetype of Finality").
legal("Archetype of Finality").
printed_size("Archetype of Finality",2,3).
mana_value("Archetype of Finality",6).
cost_symbol("Archetype of Finality",1,b).
cost_symbol("Archetype of Finality",2,b).
identity("Archetype of Finality",b).
printed("Archetype of Finality",type(enchantment)).
printed("Archetype of Finality",type(creature)).
printed("Archetype of Finality",subtype(creature,"Gorgon")).
printed("Archetype of Finality",color(b)).
printed("Archetype of Finality",ability(("Archetype of Finality",1))).
ability(("Archetype of Finality",1),static).
continuous(("Archetype of Finality",1),1,filter(battlefield(you),type(creature)),always).
change(("Archetype of Finality",1),1,add(keyword("deathtouch"))).
printed("Archetype of Finality",ability(("Archetype of Finality",2))).
ability(("Archetype of Finality",2),static).
continuous(("Archetype of Finality",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Archetype of Finality",2),1,remove(keyword("deathtouch"))).
unmodelled(("Archetype of Finality",2),keyword("deathtouch"),filter(battlefield(opponents),type(creature))).

card("Archetype of Imagination").
legal("Archetype of Imagination").
printed_size("Archetype of Imagination",3,2).
mana_value("Archetype of Imagination",6).
cost_symbol("Archetype of Imagination",1,u).
cost_symbol("Archetype of Imagination",2,u).
identity("Archetype of Imagination",u).
printed("Archetype of Imagination",type(enchantment)).
printed("Archetype of Imagination",type(creature)).
printed("Archetype of Imagination",subtype(creature,"Human")).
printed("Archetype of Imagination",subtype(creature,"Wizard")).
printed("Archetype of Imagination",color(u)).
printed("Archetype of Imagination",ability(("Archetype of Imagination",1))).
ability(("Archetype of Imagination",1),static).
continuous(("Archetype of Imagination",1),1,filter(battlefield(you),type(creature)),always).
change(("Archetype of Imagination",1),1,add(keyword("flying"))).
printed("Archetype of Imagination",ability(("Archetype of Imagination",2))).
ability(("Archetype of Imagination",2),static).
continuous(("Archetype of Imagination",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Archetype of Imagination",2),1,remove(keyword("flying"))).
unmodelled(("Archetype of Imagination",2),keyword("flying"),filter(battlefield(opponents),type(creature))).

card("Archfiend of Depravity").
legal("Archfiend of Depravity").
printed_size("Archfiend of Depravity",5,4).
mana_value("Archfiend of Depravity",5).
cost_symbol("Archfiend of Depravity",1,b).
cost_symbol("Archfiend of Depravity",2,b).
identity("Archfiend of Depravity",b).
printed("Archfiend of Depravity",type(creature)).
printed("Archfiend of Depravity",subtype(creature,"Demon")).
printed("Archfiend of Depravity",color(b)).
printed("Archfiend of Depravity",keyword("flying")).
printed("Archfiend of Depravity",ability(("Archfiend of Depravity",1))).
ability(("Archfiend of Depravity",1),triggered).
may_trigger(("Archfiend of Depravity",1),turn_ends(opponents)).
instruction(("Archfiend of Depravity",1),1,all,might(presence)).
instruction(("Archfiend of Depravity",1),1,game,might(cards)).

card("Archfiend of Despair").
legal("Archfiend of Despair").
printed_size("Archfiend of Despair",6,6).
mana_value("Archfiend of Despair",8).
cost_symbol("Archfiend of Despair",1,b).
cost_symbol("Archfiend of Despair",2,b).
identity("Archfiend of Despair",b).
printed("Archfiend of Despair",type(creature)).
printed("Archfiend of Despair",subtype(creature,"Demon")).
printed("Archfiend of Despair",color(b)).
printed("Archfiend of Despair",keyword("flying")).
printed("Archfiend of Despair",ability(("Archfiend of Despair",1))).
ability(("Archfiend of Despair",1),static).
governs(("Archfiend of Despair",1),unread(life),all,always).
printed("Archfiend of Despair",ability(("Archfiend of Despair",2))).
ability(("Archfiend of Despair",2),triggered).
may_trigger(("Archfiend of Despair",2),turn_ends(everyone)).
instruction(("Archfiend of Despair",2),1,game,might(life)).

card("Archfiend of Ifnir").
legal("Archfiend of Ifnir").
printed_size("Archfiend of Ifnir",5,4).
mana_value("Archfiend of Ifnir",5).
cost_symbol("Archfiend of Ifnir",1,b).
cost_symbol("Archfiend of Ifnir",2,b).
identity("Archfiend of Ifnir",b).
printed("Archfiend of Ifnir",type(creature)).
printed("Archfiend of Ifnir",subtype(creature,"Demon")).
printed("Archfiend of Ifnir",color(b)).
printed("Archfiend of Ifnir",keyword("flying")).
printed("Archfiend of Ifnir",keyword("cycling")).
printed("Archfiend of Ifnir",ability(("Archfiend of Ifnir",1))).
ability(("Archfiend of Ifnir",1),triggered).
may_trigger(("Archfiend of Ifnir",1),cards).
instruction(("Archfiend of Ifnir",1),1,each(filter(battlefield(opponents),type(creature))),put("-1/-1",1)).
printed("Archfiend of Ifnir",ability(("Archfiend of Ifnir",2))).
ability(("Archfiend of Ifnir",2),activated).
cost(("Archfiend of Ifnir",2),give(discard,1,filter(self,anything))).
restriction(("Archfiend of Ifnir",2),elsewhere).

card("Archfiend of Sorrows").
legal("Archfiend of Sorrows").
printed_size("Archfiend of Sorrows",4,5).
mana_value("Archfiend of Sorrows",7).
cost_symbol("Archfiend of Sorrows",1,b).
cost_symbol("Archfiend of Sorrows",2,b).
identity("Archfiend of Sorrows",b).
printed("Archfiend of Sorrows",type(creature)).
printed("Archfiend of Sorrows",subtype(creature,"Demon")).
printed("Archfiend of Sorrows",color(b)).
printed("Archfiend of Sorrows",keyword("flying")).
printed("Archfiend of Sorrows",keyword("unearth")).
printed("Archfiend of Sorrows",ability(("Archfiend of Sorrows",1))).
ability(("Archfiend of Sorrows",1),triggered).
lasting(("Archfiend of Sorrows",1)).
continuous(("Archfiend of Sorrows",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Archfiend of Sorrows",1),1,boost(-2,-2)).
triggers(("Archfiend of Sorrows",1),enters(filter(self,anything))).
instruction(("Archfiend of Sorrows",1),1,each(filter(battlefield(opponents),type(creature))),boost(-2,-2)).

card("Archfiend of Spite").
legal("Archfiend of Spite").
printed_size("Archfiend of Spite",6,6).
mana_value("Archfiend of Spite",7).
cost_symbol("Archfiend of Spite",1,b).
cost_symbol("Archfiend of Spite",2,b).
identity("Archfiend of Spite",b).
printed("Archfiend of Spite",type(creature)).
printed("Archfiend of Spite",subtype(creature,"Demon")).
printed("Archfiend of Spite",color(b)).
printed("Archfiend of Spite",keyword("flying")).
printed("Archfiend of Spite",keyword("madness")).
printed("Archfiend of Spite",ability(("Archfiend of Spite",1))).
ability(("Archfiend of Spite",1),triggered).
may_trigger(("Archfiend of Spite",1),damage).
instruction(("Archfiend of Spite",1),1,all,might(presence)).
instruction(("Archfiend of Spite",1),1,game,might(cards)).
instruction(("Archfiend of Spite",1),1,game,might(life)).

card("Archfiend of the Dross").
legal("Archfiend of the Dross").
printed_size("Archfiend of the Dross",6,6).
mana_value("Archfiend of the Dross",4).
cost_symbol("Archfiend of the Dross",1,b).
cost_symbol("Archfiend of the Dross",2,b).
identity("Archfiend of the Dross",b).
printed("Archfiend of the Dross",type(creature)).
printed("Archfiend of the Dross",subtype(creature,"Phyrexian")).
printed("Archfiend of the Dross",subtype(creature,"Demon")).
printed("Archfiend of the Dross",color(b)).
printed("Archfiend of the Dross",keyword("flying")).
printed("Archfiend of the Dross",ability(("Archfiend of the Dross",1))).
ability(("Archfiend of the Dross",1),static).
on_entering(("Archfiend of the Dross",1)).
instruction(("Archfiend of the Dross",1),1,self,put("oil",4)).
printed("Archfiend of the Dross",ability(("Archfiend of the Dross",2))).
ability(("Archfiend of the Dross",2),triggered).
may_trigger(("Archfiend of the Dross",2),turn_begins(you)).
instruction(("Archfiend of the Dross",2),1,self,might(counters)).
instruction(("Archfiend of the Dross",2),1,self,might(presence)).
instruction(("Archfiend of the Dross",2),1,game,might(rules)).
printed("Archfiend of the Dross",ability(("Archfiend of the Dross",3))).
ability(("Archfiend of the Dross",3),triggered).
triggers(("Archfiend of the Dross",3),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Archfiend of the Dross",3),1,game,might(life)).

card("Archfiend's Vessel").
legal("Archfiend's Vessel").
printed_size("Archfiend's Vessel",1,1).
mana_value("Archfiend's Vessel",1).
cost_symbol("Archfiend's Vessel",1,b).
identity("Archfiend's Vessel",b).
printed("Archfiend's Vessel",type(creature)).
printed("Archfiend's Vessel",subtype(creature,"Human")).
printed("Archfiend's Vessel",subtype(creature,"Cleric")).
printed("Archfiend's Vessel",color(b)).
printed("Archfiend's Vessel",keyword("lifelink")).
printed("Archfiend's Vessel",ability(("Archfiend's Vessel",1))).
ability(("Archfiend's Vessel",1),triggered).
triggers(("Archfiend's Vessel",1),enters(filter(self,anything))).
triggers_if(("Archfiend's Vessel",1),unknown).
instruction(("Archfiend's Vessel",1),1,self,move(exile)).
instruction(("Archfiend's Vessel",1),2,game,might(newcomers)).

card("Archghoul of Thraben").
legal("Archghoul of Thraben").
printed_size("Archghoul of Thraben",3,2).
mana_value("Archghoul of Thraben",3).
cost_symbol("Archghoul of Thraben",1,b).
identity("Archghoul of Thraben",b).
printed("Archghoul of Thraben",type(creature)).
printed("Archghoul of Thraben",subtype(creature,"Zombie")).
printed("Archghoul of Thraben",subtype(creature,"Cleric")).
printed("Archghoul of Thraben",color(b)).
printed("Archghoul of Thraben",ability(("Archghoul of Thraben",1))).
ability(("Archghoul of Thraben",1),triggered).
triggers(("Archghoul of Thraben",1),dies(filter(self,anything))).
triggers(("Archghoul of Thraben",1),dies(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
instruction(("Archghoul of Thraben",1),1,game,might(cards)).

card("Archipelagore").
legal("Archipelagore").
printed_size("Archipelagore",7,7).
mana_value("Archipelagore",7).
cost_symbol("Archipelagore",1,u).
cost_symbol("Archipelagore",2,u).
identity("Archipelagore",u).
printed("Archipelagore",type(creature)).
printed("Archipelagore",subtype(creature,"Leviathan")).
printed("Archipelagore",color(u)).
printed("Archipelagore",keyword("mutate")).
printed("Archipelagore",ability(("Archipelagore",1))).
ability(("Archipelagore",1),triggered).
targeted(("Archipelagore",1)).

card("Architect of Restoration").
legal("Architect of Restoration").
printed_size("Architect of Restoration",3,4).
mana_value("Architect of Restoration",3).
costless("Architect of Restoration").
identity("Architect of Restoration",w).
printed("Architect of Restoration",type(enchantment)).
printed("Architect of Restoration",type(creature)).
printed("Architect of Restoration",subtype(creature,"Fox")).
printed("Architect of Restoration",subtype(creature,"Monk")).
printed("Architect of Restoration",color(w)).
printed("Architect of Restoration",keyword("vigilance")).
printed("Architect of Restoration",ability(("Architect of Restoration",1))).
ability(("Architect of Restoration",1),triggered).
face_of("Architect of Restoration","The Restoration of Eiganjo // Architect of Restoration",2).

card("Architect of the Untamed").
legal("Architect of the Untamed").
printed_size("Architect of the Untamed",2,3).
mana_value("Architect of the Untamed",3).
cost_symbol("Architect of the Untamed",1,g).
identity("Architect of the Untamed",g).
printed("Architect of the Untamed",type(creature)).
printed("Architect of the Untamed",subtype(creature,"Elf")).
printed("Architect of the Untamed",subtype(creature,"Artificer")).
printed("Architect of the Untamed",subtype(creature,"Druid")).
printed("Architect of the Untamed",color(g)).
printed("Architect of the Untamed",ability(("Architect of the Untamed",1))).
ability(("Architect of the Untamed",1),triggered).
triggers(("Architect of the Untamed",1),enters(filter(battlefield(you),type(land)))).
instruction(("Architect of the Untamed",1),1,game,might(life)).
printed("Architect of the Untamed",ability(("Architect of the Untamed",2))).
ability(("Architect of the Untamed",2),activated).
cost(("Architect of the Untamed",2),pay("energy",8)).
instruction(("Architect of the Untamed",2),1,game,might(newcomers)).

card("Architects of Will").
legal("Architects of Will").
printed_size("Architects of Will",3,3).
mana_value("Architects of Will",4).
cost_symbol("Architects of Will",1,u).
cost_symbol("Architects of Will",2,b).
identity("Architects of Will",u).
identity("Architects of Will",b).
printed("Architects of Will",type(artifact)).
printed("Architects of Will",type(creature)).
printed("Architects of Will",subtype(creature,"Human")).
printed("Architects of Will",subtype(creature,"Wizard")).
printed("Architects of Will",color(u)).
printed("Architects of Will",color(b)).
printed("Architects of Will",keyword("cycling")).
printed("Architects of Will",ability(("Architects of Will",1))).
ability(("Architects of Will",1),triggered).
targeted(("Architects of Will",1)).
triggers(("Architects of Will",1),enters(filter(self,anything))).
target(("Architects of Will",1),1,1,1,player(everyone)).
printed("Architects of Will",ability(("Architects of Will",2))).
ability(("Architects of Will",2),activated).
cost(("Architects of Will",2),give(discard,1,filter(self,anything))).
restriction(("Architects of Will",2),elsewhere).

card("Archival Whorl").
mana_value("Archival Whorl",5).
cost_symbol("Archival Whorl",1,u).
cost_symbol("Archival Whorl",2,u).
identity("Archival Whorl",u).
printed("Archival Whorl",type(sorcery)).
printed("Archival Whorl",color(u)).
printed("Archival Whorl",keyword("gift")).
printed("Archival Whorl",ability(("Archival Whorl",1))).
ability(("Archival Whorl",1),spell).
instruction(("Archival Whorl",1),1,game,might(cards)).
instruction(("Archival Whorl",1),2,game,draw).

card("Archive Dragon").
legal("Archive Dragon").
printed_size("Archive Dragon",4,6).
mana_value("Archive Dragon",6).
cost_symbol("Archive Dragon",1,u).
cost_symbol("Archive Dragon",2,u).
identity("Archive Dragon",u).
printed("Archive Dragon",type(creature)).
printed("Archive Dragon",subtype(creature,"Dragon")).
printed("Archive Dragon",subtype(creature,"Wizard")).
printed("Archive Dragon",color(u)).
printed("Archive Dragon",keyword("flying")).
printed("Archive Dragon",keyword("ward")).
printed("Archive Dragon",ability(("Archive Dragon",1))).
ability(("Archive Dragon",1),triggered).
triggers(("Archive Dragon",1),enters(filter(self,anything))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Archive Haunt").
legal("Archive Haunt").
printed_size("Archive Haunt",2,1).
mana_value("Archive Haunt",3).
costless("Archive Haunt").
identity("Archive Haunt",u).
printed("Archive Haunt",type(creature)).
printed("Archive Haunt",subtype(creature,"Spirit")).
printed("Archive Haunt",subtype(creature,"Wizard")).
printed("Archive Haunt",color(u)).
printed("Archive Haunt",keyword("flying")).
printed("Archive Haunt",ability(("Archive Haunt",1))).
ability(("Archive Haunt",1),triggered).
printed("Archive Haunt",ability(("Archive Haunt",2))).
ability(("Archive Haunt",2),static).
governs(("Archive Haunt",2),unread(leaving),filter(self,anything),always).
face_of("Archive Haunt","Overwhelmed Archivist // Archive Haunt",2).

card("Archive Trap").
legal("Archive Trap").
mana_value("Archive Trap",5).
cost_symbol("Archive Trap",1,u).
cost_symbol("Archive Trap",2,u).
identity("Archive Trap",u).
printed("Archive Trap",type(instant)).
printed("Archive Trap",subtype(instant,"Trap")).
printed("Archive Trap",color(u)).
printed("Archive Trap",ability(("Archive Trap",1))).
ability(("Archive Trap",1),spell).
targeted(("Archive Trap",1)).
target(("Archive Trap",1),1,1,1,player(opponents)).
instruction(("Archive Trap",1),1,game,might(cards)).

card("Archivist").
legal("Archivist").
printed_size("Archivist",1,1).
mana_value("Archivist",4).
cost_symbol("Archivist",1,u).
cost_symbol("Archivist",2,u).
identity("Archivist",u).
printed("Archivist",type(creature)).
printed("Archivist",subtype(creature,"Human")).
printed("Archivist",subtype(creature,"Wizard")).
printed("Archivist",color(u)).
printed("Archivist",ability(("Archivist",1))).
ability(("Archivist",1),activated).
tap_cost(("Archivist",1)).
instruction(("Archivist",1),1,game,draw).

card("Archivist of Gondor").
legal("Archivist of Gondor").
printed_size("Archivist of Gondor",2,3).
mana_value("Archivist of Gondor",3).
cost_symbol("Archivist of Gondor",1,u).
identity("Archivist of Gondor",u).
printed("Archivist of Gondor",type(creature)).
printed("Archivist of Gondor",subtype(creature,"Human")).
printed("Archivist of Gondor",subtype(creature,"Advisor")).
printed("Archivist of Gondor",color(u)).
printed("Archivist of Gondor",ability(("Archivist of Gondor",1))).
ability(("Archivist of Gondor",1),triggered).
printed("Archivist of Gondor",ability(("Archivist of Gondor",2))).
ability(("Archivist of Gondor",2),triggered).
may_trigger(("Archivist of Gondor",2),turn_ends(everyone)).
instruction(("Archivist of Gondor",2),1,game,might(cards)).

card("Archivist of Oghma").
legal("Archivist of Oghma").
printed_size("Archivist of Oghma",2,2).
mana_value("Archivist of Oghma",2).
cost_symbol("Archivist of Oghma",1,w).
identity("Archivist of Oghma",w).
printed("Archivist of Oghma",type(creature)).
printed("Archivist of Oghma",subtype(creature,"Halfling")).
printed("Archivist of Oghma",subtype(creature,"Cleric")).
printed("Archivist of Oghma",color(w)).
printed("Archivist of Oghma",keyword("flash")).
printed("Archivist of Oghma",ability(("Archivist of Oghma",1))).
ability(("Archivist of Oghma",1),triggered).
may_trigger(("Archivist of Oghma",1),effect).
instruction(("Archivist of Oghma",1),1,players(you),gain_life(1)).
instruction(("Archivist of Oghma",1),2,game,draw).

card("Archmage Ascension").
legal("Archmage Ascension").
mana_value("Archmage Ascension",3).
cost_symbol("Archmage Ascension",1,u).
identity("Archmage Ascension",u).
printed("Archmage Ascension",type(enchantment)).
printed("Archmage Ascension",color(u)).
printed("Archmage Ascension",ability(("Archmage Ascension",1))).
ability(("Archmage Ascension",1),triggered).
may_trigger(("Archmage Ascension",1),turn_ends(everyone)).
triggers_if(("Archmage Ascension",1),at_least(stat(you,"cards_drawn"),2)).
instruction(("Archmage Ascension",1),1,self,might(counters)).
printed("Archmage Ascension",ability(("Archmage Ascension",2))).
ability(("Archmage Ascension",2),static).

card("Archmage Emeritus").
legal("Archmage Emeritus").
printed_size("Archmage Emeritus",2,2).
mana_value("Archmage Emeritus",4).
cost_symbol("Archmage Emeritus",1,u).
cost_symbol("Archmage Emeritus",2,u).
identity("Archmage Emeritus",u).
printed("Archmage Emeritus",type(creature)).
printed("Archmage Emeritus",subtype(creature,"Human")).
printed("Archmage Emeritus",subtype(creature,"Wizard")).
printed("Archmage Emeritus",color(u)).
printed("Archmage Emeritus",ability(("Archmage Emeritus",1))).
ability(("Archmage Emeritus",1),triggered).
triggers(("Archmage Emeritus",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Archmage Emeritus",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Archmage Emeritus",1),1,game,draw).

card("Archmage of Echoes").
legal("Archmage of Echoes").
printed_size("Archmage of Echoes",4,4).
mana_value("Archmage of Echoes",5).
cost_symbol("Archmage of Echoes",1,u).
identity("Archmage of Echoes",u).
printed("Archmage of Echoes",type(creature)).
printed("Archmage of Echoes",subtype(creature,"Faerie")).
printed("Archmage of Echoes",subtype(creature,"Wizard")).
printed("Archmage of Echoes",color(u)).
printed("Archmage of Echoes",keyword("flying")).
printed("Archmage of Echoes",keyword("ward")).
printed("Archmage of Echoes",ability(("Archmage of Echoes",1))).
ability(("Archmage of Echoes",1),triggered).
triggers(("Archmage of Echoes",1),cast(you,filter(self,either(both(subtype(creature,"Faerie"),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))),both(subtype(creature,"Wizard"),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))))).
instruction(("Archmage of Echoes",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Archmage of Runes").
legal("Archmage of Runes").
printed_size("Archmage of Runes",3,6).
mana_value("Archmage of Runes",5).
cost_symbol("Archmage of Runes",1,u).
cost_symbol("Archmage of Runes",2,u).
identity("Archmage of Runes",u).
printed("Archmage of Runes",type(creature)).
printed("Archmage of Runes",subtype(creature,"Giant")).
printed("Archmage of Runes",subtype(creature,"Wizard")).
printed("Archmage of Runes",color(u)).
printed("Archmage of Runes",ability(("Archmage of Runes",1))).
ability(("Archmage of Runes",1),static).
printed("Archmage of Runes",ability(("Archmage of Runes",2))).
ability(("Archmage of Runes",2),triggered).
triggers(("Archmage of Runes",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Archmage of Runes",2),1,game,draw).

card("Archmage's Charm").
legal("Archmage's Charm").
mana_value("Archmage's Charm",3).
cost_symbol("Archmage's Charm",1,u).
cost_symbol("Archmage's Charm",2,u).
cost_symbol("Archmage's Charm",3,u).
identity("Archmage's Charm",u).
printed("Archmage's Charm",type(instant)).
printed("Archmage's Charm",color(u)).
printed("Archmage's Charm",ability(("Archmage's Charm",1))).
ability(("Archmage's Charm",1),spell).
targeted(("Archmage's Charm",1)).
lasting(("Archmage's Charm",1)).
continuous(("Archmage's Charm",1),1,filter(target,anything),always).
change(("Archmage's Charm",1),1,take_control).
mode_target(("Archmage's Charm",1),1,spell(everyone,filter(self,anything))).
mode_target(("Archmage's Charm",1),2,player(everyone)).
mode_target(("Archmage's Charm",1),3,permanent(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,2)))))).
target(("Archmage's Charm",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Archmage's Charm",1),1,1,1,player(everyone)).
target(("Archmage's Charm",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,2)))))).
target_limit(("Archmage's Charm",1),1,modal).
instruction(("Archmage's Charm",1),1,slot(1),might(stack)).
instruction(("Archmage's Charm",1),1,game,might(cards)).
instruction(("Archmage's Charm",1),1,slot(1),might(control)).

card("Archmage's Newt").
legal("Archmage's Newt").
printed_size("Archmage's Newt",2,2).
mana_value("Archmage's Newt",2).
cost_symbol("Archmage's Newt",1,u).
identity("Archmage's Newt",u).
printed("Archmage's Newt",type(creature)).
printed("Archmage's Newt",subtype(creature,"Salamander")).
printed("Archmage's Newt",subtype(creature,"Mount")).
printed("Archmage's Newt",color(u)).
printed("Archmage's Newt",keyword("saddle")).
printed("Archmage's Newt",ability(("Archmage's Newt",1))).
ability(("Archmage's Newt",1),triggered).
targeted(("Archmage's Newt",1)).
lasting(("Archmage's Newt",1)).
unmodelled(("Archmage's Newt",1),keyword("flashback"),filter(target,anything)).
printed("Archmage's Newt",ability(("Archmage's Newt",2))).
ability(("Archmage's Newt",2),activated).
cost(("Archmage's Newt",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Archmage's Newt",2),1,self,might(brief(traits))).
instruction(("Archmage's Newt",2),1,self,might(brief(size))).
instruction(("Archmage's Newt",2),1,self,might(presence)).
instruction(("Archmage's Newt",2),1,self,might(counters)).

card("Archnemesis").
mana_value("Archnemesis",3).
cost_symbol("Archnemesis",1,u).
cost_symbol("Archnemesis",2,b).
identity("Archnemesis",u).
identity("Archnemesis",b).
printed("Archnemesis",type(enchantment)).
printed("Archnemesis",subtype(enchantment,"Aura")).
printed("Archnemesis",color(u)).
printed("Archnemesis",color(b)).
printed("Archnemesis",keyword("enchant")).
printed("Archnemesis",ability(("Archnemesis",1))).
ability(("Archnemesis",1),static).
enchants(("Archnemesis",1)).
target(("Archnemesis",1),1,1,1,player(opponents)).
printed("Archnemesis",ability(("Archnemesis",2))).
ability(("Archnemesis",2),triggered).
printed("Archnemesis",ability(("Archnemesis",3))).
ability(("Archnemesis",3),triggered).

card("Archon of Absolution").
legal("Archon of Absolution").
printed_size("Archon of Absolution",3,2).
mana_value("Archon of Absolution",4).
cost_symbol("Archon of Absolution",1,w).
identity("Archon of Absolution",w).
printed("Archon of Absolution",type(creature)).
printed("Archon of Absolution",subtype(creature,"Archon")).
printed("Archon of Absolution",color(w)).
printed("Archon of Absolution",keyword("flying")).
printed("Archon of Absolution",keyword("protection from white")).
printed("Archon of Absolution",ability(("Archon of Absolution",1))).
ability(("Archon of Absolution",1),static).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Archon of Coronation").
legal("Archon of Coronation").
printed_size("Archon of Coronation",5,5).
mana_value("Archon of Coronation",6).
cost_symbol("Archon of Coronation",1,w).
cost_symbol("Archon of Coronation",2,w).
identity("Archon of Coronation",w).
printed("Archon of Coronation",type(creature)).
printed("Archon of Coronation",subtype(creature,"Archon")).
printed("Archon of Coronation",color(w)).
printed("Archon of Coronation",keyword("flying")).
printed("Archon of Coronation",ability(("Archon of Coronation",1))).
ability(("Archon of Coronation",1),triggered).
triggers(("Archon of Coronation",1),enters(filter(self,anything))).
instruction(("Archon of Coronation",1),1,game,might(life)).
printed("Archon of Coronation",ability(("Archon of Coronation",2))).
ability(("Archon of Coronation",2),static).

card("Archon of Cruelty").
legal("Archon of Cruelty").
printed_size("Archon of Cruelty",6,6).
mana_value("Archon of Cruelty",8).
cost_symbol("Archon of Cruelty",1,b).
cost_symbol("Archon of Cruelty",2,b).
identity("Archon of Cruelty",b).
printed("Archon of Cruelty",type(creature)).
printed("Archon of Cruelty",subtype(creature,"Archon")).
printed("Archon of Cruelty",color(b)).
printed("Archon of Cruelty",keyword("flying")).
printed("Archon of Cruelty",ability(("Archon of Cruelty",1))).
ability(("Archon of Cruelty",1),triggered).
targeted(("Archon of Cruelty",1)).
triggers(("Archon of Cruelty",1),enters(filter(self,anything))).
target(("Archon of Cruelty",1),1,1,1,player(opponents)).
instruction(("Archon of Cruelty",1),1,all,might(presence)).
instruction(("Archon of Cruelty",1),1,game,might(cards)).
instruction(("Archon of Cruelty",1),1,game,might(life)).
instruction(("Archon of Cruelty",1),2,game,draw).

card("Archon of Emeria").
legal("Archon of Emeria").
printed_size("Archon of Emeria",2,3).
mana_value("Archon of Emeria",3).
cost_symbol("Archon of Emeria",1,w).
identity("Archon of Emeria",w).
printed("Archon of Emeria",type(creature)).
printed("Archon of Emeria",subtype(creature,"Archon")).
printed("Archon of Emeria",color(w)).
printed("Archon of Emeria",keyword("flying")).
printed("Archon of Emeria",ability(("Archon of Emeria",1))).
ability(("Archon of Emeria",1),static).
governs(("Archon of Emeria",1),one_spell,players(everyone),always).
printed("Archon of Emeria",ability(("Archon of Emeria",2))).
ability(("Archon of Emeria",2),static).
governs(("Archon of Emeria",2),enters_tapped,filter(battlefield(opponents),both(non(supertype(basic)),type(land))),always).

card("Archon of Falling Stars").
legal("Archon of Falling Stars").
printed_size("Archon of Falling Stars",4,4).
mana_value("Archon of Falling Stars",6).
cost_symbol("Archon of Falling Stars",1,w).
cost_symbol("Archon of Falling Stars",2,w).
identity("Archon of Falling Stars",w).
printed("Archon of Falling Stars",type(creature)).
printed("Archon of Falling Stars",subtype(creature,"Archon")).
printed("Archon of Falling Stars",color(w)).
printed("Archon of Falling Stars",keyword("flying")).
printed("Archon of Falling Stars",ability(("Archon of Falling Stars",1))).
ability(("Archon of Falling Stars",1),triggered).
targeted(("Archon of Falling Stars",1)).
triggers(("Archon of Falling Stars",1),dies(filter(self,anything))).
target(("Archon of Falling Stars",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Archon of Falling Stars",1),1,future,might(anything)).

card("Archon of Justice").
legal("Archon of Justice").
printed_size("Archon of Justice",4,4).
mana_value("Archon of Justice",5).
cost_symbol("Archon of Justice",1,w).
cost_symbol("Archon of Justice",2,w).
identity("Archon of Justice",w).
printed("Archon of Justice",type(creature)).
printed("Archon of Justice",subtype(creature,"Archon")).
printed("Archon of Justice",color(w)).
printed("Archon of Justice",keyword("flying")).
printed("Archon of Justice",ability(("Archon of Justice",1))).
ability(("Archon of Justice",1),triggered).
targeted(("Archon of Justice",1)).
triggers(("Archon of Justice",1),dies(filter(self,anything))).
target(("Archon of Justice",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Archon of Justice",1),1,slot(1),move(exile)).

card("Archon of Redemption").
legal("Archon of Redemption").
printed_size("Archon of Redemption",3,4).
mana_value("Archon of Redemption",5).
cost_symbol("Archon of Redemption",1,w).
cost_symbol("Archon of Redemption",2,w).
identity("Archon of Redemption",w).
printed("Archon of Redemption",type(creature)).
printed("Archon of Redemption",subtype(creature,"Archon")).
printed("Archon of Redemption",color(w)).
printed("Archon of Redemption",keyword("flying")).
printed("Archon of Redemption",ability(("Archon of Redemption",1))).
ability(("Archon of Redemption",1),triggered).
triggers(("Archon of Redemption",1),enters(filter(self,anything))).
triggers(("Archon of Redemption",1),enters(filter(except(battlefield(you),self),both(type(creature),keyword("flying"))))).
instruction(("Archon of Redemption",1),1,game,might(life)).

card("Archon of Sun's Grace").
legal("Archon of Sun's Grace").
printed_size("Archon of Sun's Grace",3,4).
mana_value("Archon of Sun's Grace",4).
cost_symbol("Archon of Sun's Grace",1,w).
cost_symbol("Archon of Sun's Grace",2,w).
identity("Archon of Sun's Grace",w).
printed("Archon of Sun's Grace",type(creature)).
printed("Archon of Sun's Grace",subtype(creature,"Archon")).
printed("Archon of Sun's Grace",color(w)).
printed("Archon of Sun's Grace",keyword("flying")).
printed("Archon of Sun's Grace",keyword("lifelink")).
printed("Archon of Sun's Grace",ability(("Archon of Sun's Grace",1))).
ability(("Archon of Sun's Grace",1),static).
continuous(("Archon of Sun's Grace",1),1,filter(battlefield(you),both(subtype(creature,"Pegasus"),type(creature))),always).
change(("Archon of Sun's Grace",1),1,add(keyword("lifelink"))).
printed("Archon of Sun's Grace",ability(("Archon of Sun's Grace",2))).
ability(("Archon of Sun's Grace",2),triggered).
triggers(("Archon of Sun's Grace",2),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Archon of Sun's Grace",2),1,game,might(newcomers)).

card("Archon of the Triumvirate").
legal("Archon of the Triumvirate").
printed_size("Archon of the Triumvirate",4,5).
mana_value("Archon of the Triumvirate",7).
cost_symbol("Archon of the Triumvirate",1,w).
cost_symbol("Archon of the Triumvirate",2,u).
identity("Archon of the Triumvirate",w).
identity("Archon of the Triumvirate",u).
printed("Archon of the Triumvirate",type(creature)).
printed("Archon of the Triumvirate",subtype(creature,"Archon")).
printed("Archon of the Triumvirate",color(w)).
printed("Archon of the Triumvirate",color(u)).
printed("Archon of the Triumvirate",keyword("flying")).
printed("Archon of the Triumvirate",ability(("Archon of the Triumvirate",1))).
ability(("Archon of the Triumvirate",1),triggered).
targeted(("Archon of the Triumvirate",1)).
lasting(("Archon of the Triumvirate",1)).
governs(("Archon of the Triumvirate",1),forbid(all),filter(target,anything),always).

card("Archon of the Wild Rose").
legal("Archon of the Wild Rose").
printed_size("Archon of the Wild Rose",4,4).
mana_value("Archon of the Wild Rose",4).
cost_symbol("Archon of the Wild Rose",1,w).
cost_symbol("Archon of the Wild Rose",2,w).
identity("Archon of the Wild Rose",w).
printed("Archon of the Wild Rose",type(creature)).
printed("Archon of the Wild Rose",subtype(creature,"Archon")).
printed("Archon of the Wild Rose",color(w)).
printed("Archon of the Wild Rose",keyword("flying")).
printed("Archon of the Wild Rose",ability(("Archon of the Wild Rose",1))).
ability(("Archon of the Wild Rose",1),static).
unmodelled(("Archon of the Wild Rose",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Archon of the Wild Rose",1),keyword("flying"),filter(except(battlefield(you),self),type(creature))).
governs(("Archon of the Wild Rose",1),unread(shrinking),all,always).

card("Archon of Valor's Reach").
legal("Archon of Valor's Reach").
printed_size("Archon of Valor's Reach",5,6).
mana_value("Archon of Valor's Reach",6).
cost_symbol("Archon of Valor's Reach",1,g).
cost_symbol("Archon of Valor's Reach",2,w).
identity("Archon of Valor's Reach",w).
identity("Archon of Valor's Reach",g).
printed("Archon of Valor's Reach",type(creature)).
printed("Archon of Valor's Reach",subtype(creature,"Archon")).
printed("Archon of Valor's Reach",color(w)).
printed("Archon of Valor's Reach",color(g)).
printed("Archon of Valor's Reach",keyword("flying")).
printed("Archon of Valor's Reach",keyword("vigilance")).
printed("Archon of Valor's Reach",keyword("trample")).
choice("Archon of Valor's Reach",type,value("Artifact")).
choice("Archon of Valor's Reach",type,value("Enchantment")).
choice("Archon of Valor's Reach",type,value("Instant")).
choice("Archon of Valor's Reach",type,value("Sorcery")).
choice("Archon of Valor's Reach",type,value("Planeswalker")).
printed("Archon of Valor's Reach",ability(("Archon of Valor's Reach",1))).
ability(("Archon of Valor's Reach",1),static).
printed("Archon of Valor's Reach",ability(("Archon of Valor's Reach",2))).
ability(("Archon of Valor's Reach",2),static).
governs(("Archon of Valor's Reach",2),unread(casting),all,always).

card("Archon's Glory").
legal("Archon's Glory").
mana_value("Archon's Glory",1).
cost_symbol("Archon's Glory",1,w).
identity("Archon's Glory",w).
printed("Archon's Glory",type(instant)).
printed("Archon's Glory",color(w)).
printed("Archon's Glory",keyword("bargain")).
printed("Archon's Glory",ability(("Archon's Glory",1))).
ability(("Archon's Glory",1),spell).
targeted(("Archon's Glory",1)).
lasting(("Archon's Glory",1)).
unmodelled(("Archon's Glory",1),size,filter(target,anything)).
unmodelled(("Archon's Glory",1),keyword("flying"),filter(target,anything)).
unmodelled(("Archon's Glory",1),keyword("lifelink"),filter(target,anything)).
target(("Archon's Glory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Archon's Glory",1),1,slot(1),boost(2,2)).
instruction(("Archon's Glory",1),2,future,might(anything)).
guard(("Archon's Glory",1),2,only_if(exists(filter(only(self,mark("bargained")),anything)))).

card("Archpriest of Iona").
legal("Archpriest of Iona").
printed_size("Archpriest of Iona",0,2).
mana_value("Archpriest of Iona",1).
cost_symbol("Archpriest of Iona",1,w).
identity("Archpriest of Iona",w).
printed("Archpriest of Iona",type(creature)).
printed("Archpriest of Iona",subtype(creature,"Human")).
printed("Archpriest of Iona",subtype(creature,"Cleric")).
printed("Archpriest of Iona",color(w)).
printed("Archpriest of Iona",ability(("Archpriest of Iona",1))).
ability(("Archpriest of Iona",1),static).
unmodelled(("Archpriest of Iona",1),size,filter(self,anything)).
printed("Archpriest of Iona",ability(("Archpriest of Iona",2))).
ability(("Archpriest of Iona",2),triggered).
targeted(("Archpriest of Iona",2)).
lasting(("Archpriest of Iona",2)).
continuous(("Archpriest of Iona",2),1,filter(target,anything),always).
change(("Archpriest of Iona",2),1,boost(1,1)).
change(("Archpriest of Iona",2),1,add(keyword("flying"))).
may_trigger(("Archpriest of Iona",2),turn_ends(you)).
triggers_if(("Archpriest of Iona",2),unknown).
target(("Archpriest of Iona",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Archpriest of Iona",2),1,slot(1),boost(1,1)).
instruction(("Archpriest of Iona",2),1,slot(1),grant("flying")).

card("Archpriest of Shadows").
legal("Archpriest of Shadows").
printed_size("Archpriest of Shadows",4,4).
mana_value("Archpriest of Shadows",5).
cost_symbol("Archpriest of Shadows",1,b).
cost_symbol("Archpriest of Shadows",2,b).
identity("Archpriest of Shadows",b).
printed("Archpriest of Shadows",type(creature)).
printed("Archpriest of Shadows",subtype(creature,"Human")).
printed("Archpriest of Shadows",subtype(creature,"Warlock")).
printed("Archpriest of Shadows",color(b)).
printed("Archpriest of Shadows",keyword("backup")).
printed("Archpriest of Shadows",keyword("deathtouch")).
printed("Archpriest of Shadows",ability(("Archpriest of Shadows",1))).
ability(("Archpriest of Shadows",1),triggered).
targeted(("Archpriest of Shadows",1)).
lasting(("Archpriest of Shadows",1)).
unmodelled(("Archpriest of Shadows",1),abilities,filter(target,anything)).
triggers(("Archpriest of Shadows",1),enters(filter(self,anything))).
target(("Archpriest of Shadows",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Archpriest of Shadows",1),1,all,might(counters)).
instruction(("Archpriest of Shadows",1),1,game,might(newcomers)).
instruction(("Archpriest of Shadows",1),1,all,might(traits)).
printed("Archpriest of Shadows",ability(("Archpriest of Shadows",2))).
ability(("Archpriest of Shadows",2),triggered).
targeted(("Archpriest of Shadows",2)).

card("Archway Angel").
legal("Archway Angel").
printed_size("Archway Angel",3,4).
mana_value("Archway Angel",6).
cost_symbol("Archway Angel",1,w).
identity("Archway Angel",w).
printed("Archway Angel",type(creature)).
printed("Archway Angel",subtype(creature,"Angel")).
printed("Archway Angel",color(w)).
printed("Archway Angel",keyword("flying")).
printed("Archway Angel",ability(("Archway Angel",1))).
ability(("Archway Angel",1),triggered).
triggers(("Archway Angel",1),enters(filter(self,anything))).
instruction(("Archway Angel",1),1,game,might(life)).

card("Archway Commons").
legal("Archway Commons").
printed("Archway Commons",type(land)).
printed("Archway Commons",ability(("Archway Commons",1))).
ability(("Archway Commons",1),static).
on_entering(("Archway Commons",1)).
instruction(("Archway Commons",1),1,self,tap).
printed("Archway Commons",ability(("Archway Commons",2))).
ability(("Archway Commons",2),triggered).
triggers(("Archway Commons",2),enters(filter(self,anything))).
instruction(("Archway Commons",2),1,self,might(presence)).
instruction(("Archway Commons",2),1,game,might(cards)).
printed("Archway Commons",ability(("Archway Commons",3))).
ability(("Archway Commons",3),activated).
tap_cost(("Archway Commons",3)).
adds(("Archway Commons",3),mana(any_color,1)).
instruction(("Archway Commons",3),1,game,might(mana)).

card("Archway of Innovation").
legal("Archway of Innovation").
identity("Archway of Innovation",u).
printed("Archway of Innovation",type(land)).
printed("Archway of Innovation",ability(("Archway of Innovation",1))).
ability(("Archway of Innovation",1),static).
on_entering(("Archway of Innovation",1)).
instruction(("Archway of Innovation",1),1,self,tap).
guard(("Archway of Innovation",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Island")))))).
printed("Archway of Innovation",ability(("Archway of Innovation",2))).
ability(("Archway of Innovation",2),activated).
tap_cost(("Archway of Innovation",2)).
adds(("Archway of Innovation",2),mana(u,1)).
instruction(("Archway of Innovation",2),1,game,might(mana)).
printed("Archway of Innovation",ability(("Archway of Innovation",3))).
ability(("Archway of Innovation",3),activated).
tap_cost(("Archway of Innovation",3)).
lasting(("Archway of Innovation",3)).
unmodelled(("Archway of Innovation",3),keyword("improvise"),filter(target,anything)).
instruction(("Archway of Innovation",3),1,all,might(brief(traits))).

card("Archweaver").
legal("Archweaver").
printed_size("Archweaver",5,5).
mana_value("Archweaver",7).
cost_symbol("Archweaver",1,g).
cost_symbol("Archweaver",2,g).
identity("Archweaver",g).
printed("Archweaver",type(creature)).
printed("Archweaver",subtype(creature,"Spider")).
printed("Archweaver",color(g)).
printed("Archweaver",keyword("reach")).
printed("Archweaver",keyword("trample")).

card("Archwing Dragon").
legal("Archwing Dragon").
printed_size("Archwing Dragon",4,4).
mana_value("Archwing Dragon",4).
cost_symbol("Archwing Dragon",1,r).
cost_symbol("Archwing Dragon",2,r).
identity("Archwing Dragon",r).
printed("Archwing Dragon",type(creature)).
printed("Archwing Dragon",subtype(creature,"Dragon")).
printed("Archwing Dragon",color(r)).
printed("Archwing Dragon",keyword("flying")).
printed("Archwing Dragon",keyword("haste")).
printed("Archwing Dragon",ability(("Archwing Dragon",1))).
ability(("Archwing Dragon",1),triggered).
may_trigger(("Archwing Dragon",1),turn_ends(everyone)).
instruction(("Archwing Dragon",1),1,self,move(bounce)).

card("Arclight Phoenix").
legal("Arclight Phoenix").
printed_size("Arclight Phoenix",3,2).
mana_value("Arclight Phoenix",4).
cost_symbol("Arclight Phoenix",1,r).
identity("Arclight Phoenix",r).
printed("Arclight Phoenix",type(creature)).
printed("Arclight Phoenix",subtype(creature,"Phoenix")).
printed("Arclight Phoenix",color(r)).
printed("Arclight Phoenix",keyword("flying")).
printed("Arclight Phoenix",keyword("haste")).
printed("Arclight Phoenix",ability(("Arclight Phoenix",1))).
ability(("Arclight Phoenix",1),triggered).
may_trigger(("Arclight Phoenix",1),turn_ends(you)).
works_elsewhere(("Arclight Phoenix",1)).
triggers_if(("Arclight Phoenix",1),unknown).
instruction(("Arclight Phoenix",1),1,future,might(anything)).

card("Arco-Flagellant").
legal("Arco-Flagellant").
printed_size("Arco-Flagellant",3,1).
mana_value("Arco-Flagellant",3).
cost_symbol("Arco-Flagellant",1,b).
identity("Arco-Flagellant",b).
printed("Arco-Flagellant",type(creature)).
printed("Arco-Flagellant",subtype(creature,"Human")).
printed("Arco-Flagellant",color(b)).
printed("Arco-Flagellant",keyword("squad")).
printed("Arco-Flagellant",ability(("Arco-Flagellant",1))).
ability(("Arco-Flagellant",1),static).
printed("Arco-Flagellant",ability(("Arco-Flagellant",2))).
ability(("Arco-Flagellant",2),activated).
lasting(("Arco-Flagellant",2)).
on_source(("Arco-Flagellant",2)).
continuous(("Arco-Flagellant",2),1,filter(target,anything),always).
change(("Arco-Flagellant",2),1,add(keyword("indestructible"))).
cost(("Arco-Flagellant",2),pay("life",3)).
instruction(("Arco-Flagellant",2),1,self,grant("indestructible")).

card("Arco-Flagellant Token").
true_name("Arco-Flagellant Token","Arco-Flagellant").
token_card("Arco-Flagellant Token").
printed_size("Arco-Flagellant Token",3,1).
printed("Arco-Flagellant Token",type(creature)).
printed("Arco-Flagellant Token",subtype(creature,"Human")).
printed("Arco-Flagellant Token",color(b)).
printed("Arco-Flagellant Token",ability(("Arco-Flagellant Token",1))).
ability(("Arco-Flagellant Token",1),static).
printed("Arco-Flagellant Token",ability(("Arco-Flagellant Token",2))).
ability(("Arco-Flagellant Token",2),activated).
lasting(("Arco-Flagellant Token",2)).
on_source(("Arco-Flagellant Token",2)).
continuous(("Arco-Flagellant Token",2),1,filter(target,anything),always).
change(("Arco-Flagellant Token",2),1,add(keyword("indestructible"))).
cost(("Arco-Flagellant Token",2),pay("life",3)).
instruction(("Arco-Flagellant Token",2),1,self,grant("indestructible")).

card("Arctic Aven").
legal("Arctic Aven").
printed_size("Arctic Aven",2,1).
mana_value("Arctic Aven",3).
cost_symbol("Arctic Aven",1,u).
identity("Arctic Aven",w).
identity("Arctic Aven",u).
printed("Arctic Aven",type(creature)).
printed("Arctic Aven",subtype(creature,"Bird")).
printed("Arctic Aven",subtype(creature,"Wizard")).
printed("Arctic Aven",color(u)).
printed("Arctic Aven",keyword("flying")).
printed("Arctic Aven",ability(("Arctic Aven",1))).
ability(("Arctic Aven",1),static).
continuous(("Arctic Aven",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Plains")))).
change(("Arctic Aven",1),1,boost(1,1)).
printed("Arctic Aven",ability(("Arctic Aven",2))).
ability(("Arctic Aven",2),activated).
lasting(("Arctic Aven",2)).
on_source(("Arctic Aven",2)).
continuous(("Arctic Aven",2),1,filter(target,anything),always).
change(("Arctic Aven",2),1,add(keyword("lifelink"))).
instruction(("Arctic Aven",2),1,self,grant("lifelink")).

card("Arctic Flats").
legal("Arctic Flats").
identity("Arctic Flats",w).
identity("Arctic Flats",g).
printed("Arctic Flats",supertype(snow)).
printed("Arctic Flats",type(land)).
printed("Arctic Flats",ability(("Arctic Flats",1))).
ability(("Arctic Flats",1),static).
on_entering(("Arctic Flats",1)).
instruction(("Arctic Flats",1),1,self,tap).
printed("Arctic Flats",ability(("Arctic Flats",2))).
ability(("Arctic Flats",2),activated).
tap_cost(("Arctic Flats",2)).
adds(("Arctic Flats",2),mana(or(g,w),1)).
instruction(("Arctic Flats",2),1,game,might(mana)).

card("Arctic Foxes").
legal("Arctic Foxes").
printed_size("Arctic Foxes",1,1).
mana_value("Arctic Foxes",2).
cost_symbol("Arctic Foxes",1,w).
identity("Arctic Foxes",w).
printed("Arctic Foxes",type(creature)).
printed("Arctic Foxes",subtype(creature,"Fox")).
printed("Arctic Foxes",color(w)).
printed("Arctic Foxes",ability(("Arctic Foxes",1))).
ability(("Arctic Foxes",1),static).

card("Arctic Merfolk").
legal("Arctic Merfolk").
printed_size("Arctic Merfolk",1,1).
mana_value("Arctic Merfolk",2).
cost_symbol("Arctic Merfolk",1,u).
identity("Arctic Merfolk",u).
printed("Arctic Merfolk",type(creature)).
printed("Arctic Merfolk",subtype(creature,"Merfolk")).
printed("Arctic Merfolk",color(u)).
printed("Arctic Merfolk",keyword("kicker")).
printed("Arctic Merfolk",ability(("Arctic Merfolk",1))).
ability(("Arctic Merfolk",1),static).
on_entering(("Arctic Merfolk",1)).
instruction(("Arctic Merfolk",1),1,self,put("+1/+1",1)).
guard(("Arctic Merfolk",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Arctic Nishoba").
legal("Arctic Nishoba").
printed_size("Arctic Nishoba",6,6).
mana_value("Arctic Nishoba",6).
cost_symbol("Arctic Nishoba",1,g).
identity("Arctic Nishoba",w).
identity("Arctic Nishoba",g).
printed("Arctic Nishoba",type(creature)).
printed("Arctic Nishoba",subtype(creature,"Cat")).
printed("Arctic Nishoba",subtype(creature,"Warrior")).
printed("Arctic Nishoba",color(g)).
printed("Arctic Nishoba",keyword("trample")).
printed("Arctic Nishoba",keyword("cumulative upkeep")).
printed("Arctic Nishoba",ability(("Arctic Nishoba",1))).
ability(("Arctic Nishoba",1),triggered).
triggers(("Arctic Nishoba",1),dies(filter(self,anything))).
instruction(("Arctic Nishoba",1),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Arctic Treeline").
legal("Arctic Treeline").
identity("Arctic Treeline",w).
identity("Arctic Treeline",g).
printed("Arctic Treeline",supertype(snow)).
printed("Arctic Treeline",type(land)).
printed("Arctic Treeline",subtype(land,"Forest")).
printed("Arctic Treeline",subtype(land,"Plains")).
printed("Arctic Treeline",ability(("Arctic Treeline",1))).
ability(("Arctic Treeline",1),static).
on_entering(("Arctic Treeline",1)).
instruction(("Arctic Treeline",1),1,self,tap).

card("Arctic Wolves").
legal("Arctic Wolves").
printed_size("Arctic Wolves",4,5).
mana_value("Arctic Wolves",5).
cost_symbol("Arctic Wolves",1,g).
cost_symbol("Arctic Wolves",2,g).
identity("Arctic Wolves",g).
printed("Arctic Wolves",type(creature)).
printed("Arctic Wolves",subtype(creature,"Wolf")).
printed("Arctic Wolves",color(g)).
printed("Arctic Wolves",keyword("cumulative upkeep")).
printed("Arctic Wolves",ability(("Arctic Wolves",1))).
ability(("Arctic Wolves",1),triggered).
triggers(("Arctic Wolves",1),enters(filter(self,anything))).
instruction(("Arctic Wolves",1),1,game,draw).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Arcum Dagsson").
legal("Arcum Dagsson").
printed_size("Arcum Dagsson",2,2).
mana_value("Arcum Dagsson",4).
cost_symbol("Arcum Dagsson",1,u).
identity("Arcum Dagsson",u).
printed("Arcum Dagsson",supertype(legendary)).
printed("Arcum Dagsson",type(creature)).
printed("Arcum Dagsson",subtype(creature,"Human")).
printed("Arcum Dagsson",subtype(creature,"Artificer")).
printed("Arcum Dagsson",color(u)).
printed("Arcum Dagsson",ability(("Arcum Dagsson",1))).
ability(("Arcum Dagsson",1),activated).
tap_cost(("Arcum Dagsson",1)).
targeted(("Arcum Dagsson",1)).
target(("Arcum Dagsson",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Arcum Dagsson",1),1,future,might(anything)).

card("Arcum's Astrolabe").
legal("Arcum's Astrolabe").
mana_value("Arcum's Astrolabe",1).
printed("Arcum's Astrolabe",supertype(snow)).
printed("Arcum's Astrolabe",type(artifact)).
printed("Arcum's Astrolabe",ability(("Arcum's Astrolabe",1))).
ability(("Arcum's Astrolabe",1),triggered).
triggers(("Arcum's Astrolabe",1),enters(filter(self,anything))).
instruction(("Arcum's Astrolabe",1),1,game,draw).
printed("Arcum's Astrolabe",ability(("Arcum's Astrolabe",2))).
ability(("Arcum's Astrolabe",2),activated).
tap_cost(("Arcum's Astrolabe",2)).
adds(("Arcum's Astrolabe",2),mana(any_color,1)).
instruction(("Arcum's Astrolabe",2),1,game,might(mana)).

card("Arcum's Sleigh").
legal("Arcum's Sleigh").
mana_value("Arcum's Sleigh",1).
printed("Arcum's Sleigh",type(artifact)).
printed("Arcum's Sleigh",ability(("Arcum's Sleigh",1))).
ability(("Arcum's Sleigh",1),activated).
tap_cost(("Arcum's Sleigh",1)).
targeted(("Arcum's Sleigh",1)).
lasting(("Arcum's Sleigh",1)).
continuous(("Arcum's Sleigh",1),1,filter(target,anything),always).
change(("Arcum's Sleigh",1),1,add(keyword("vigilance"))).
restriction(("Arcum's Sleigh",1),only_if(unknown)).
target(("Arcum's Sleigh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arcum's Sleigh",1),1,slot(1),grant("vigilance")).

card("Arcum's Weathervane").
legal("Arcum's Weathervane").
mana_value("Arcum's Weathervane",2).
printed("Arcum's Weathervane",type(artifact)).
printed("Arcum's Weathervane",ability(("Arcum's Weathervane",1))).
ability(("Arcum's Weathervane",1),activated).
tap_cost(("Arcum's Weathervane",1)).
targeted(("Arcum's Weathervane",1)).
lasting(("Arcum's Weathervane",1)).
continuous(("Arcum's Weathervane",1),1,filter(target,anything),always).
change(("Arcum's Weathervane",1),1,remove(supertype(snow))).
target(("Arcum's Weathervane",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(snow),type(land))))).
instruction(("Arcum's Weathervane",1),1,future,might(anything)).
printed("Arcum's Weathervane",ability(("Arcum's Weathervane",2))).
ability(("Arcum's Weathervane",2),activated).
tap_cost(("Arcum's Weathervane",2)).
targeted(("Arcum's Weathervane",2)).
lasting(("Arcum's Weathervane",2)).
continuous(("Arcum's Weathervane",2),1,filter(target,anything),always).
change(("Arcum's Weathervane",2),1,add(supertype(snow))).
target(("Arcum's Weathervane",2),1,1,1,permanent(filter(battlefield(everyone),both(both(non(supertype(snow)),supertype(basic)),type(land))))).
instruction(("Arcum's Weathervane",2),1,slot(1),begin(game)).
instruction(("Arcum's Weathervane",2),1,slot(1),otherwise(traits)).
instruction(("Arcum's Weathervane",2),1,slot(1),otherwise(size)).
instruction(("Arcum's Weathervane",2),1,slot(1),otherwise(presence)).
instruction(("Arcum's Weathervane",2),1,slot(1),otherwise(counters)).

card("Arcum's Whistle").
legal("Arcum's Whistle").
mana_value("Arcum's Whistle",3).
printed("Arcum's Whistle",type(artifact)).
printed("Arcum's Whistle",ability(("Arcum's Whistle",1))).
ability(("Arcum's Whistle",1),activated).
tap_cost(("Arcum's Whistle",1)).
targeted(("Arcum's Whistle",1)).
target(("Arcum's Whistle",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(subtype(creature,"Wall")),type(creature)))))).
instruction(("Arcum's Whistle",1),1,future,might(presence)).
instruction(("Arcum's Whistle",1),1,game,might(cards)).

card("Arcus Acolyte").
legal("Arcus Acolyte").
printed_size("Arcus Acolyte",2,2).
mana_value("Arcus Acolyte",2).
cost_symbol("Arcus Acolyte",1,g).
cost_symbol("Arcus Acolyte",2,w).
identity("Arcus Acolyte",w).
identity("Arcus Acolyte",g).
printed("Arcus Acolyte",type(creature)).
printed("Arcus Acolyte",subtype(creature,"Human")).
printed("Arcus Acolyte",subtype(creature,"Cleric")).
printed("Arcus Acolyte",subtype(creature,"Archer")).
printed("Arcus Acolyte",color(w)).
printed("Arcus Acolyte",color(g)).
printed("Arcus Acolyte",keyword("reach")).
printed("Arcus Acolyte",keyword("lifelink")).
printed("Arcus Acolyte",keyword("outlast")).
printed("Arcus Acolyte",ability(("Arcus Acolyte",1))).
ability(("Arcus Acolyte",1),activated).
tap_cost(("Arcus Acolyte",1)).
instruction(("Arcus Acolyte",1),1,self,put("+1/+1",1)).
printed("Arcus Acolyte",ability(("Arcus Acolyte",2))).
ability(("Arcus Acolyte",2),static).
ability(("Arcus Acolyte",3),activated).
tap_cost(("Arcus Acolyte",3)).
instruction(("Arcus Acolyte",3),1,self,put("+1/+1",1)).
continuous(("Arcus Acolyte",2),1,filter(except(except(battlefield(you),self),counter("+1/+1")),type(creature)),always).
change(("Arcus Acolyte",2),1,add(keyword("outlast"))).
change(("Arcus Acolyte",2),1,add(ability(("Arcus Acolyte",3)))).

card("Ardbert, Warrior of Darkness").
legal("Ardbert, Warrior of Darkness").
printed_size("Ardbert, Warrior of Darkness",2,2).
mana_value("Ardbert, Warrior of Darkness",3).
cost_symbol("Ardbert, Warrior of Darkness",1,w).
cost_symbol("Ardbert, Warrior of Darkness",2,b).
identity("Ardbert, Warrior of Darkness",w).
identity("Ardbert, Warrior of Darkness",b).
printed("Ardbert, Warrior of Darkness",supertype(legendary)).
printed("Ardbert, Warrior of Darkness",type(creature)).
printed("Ardbert, Warrior of Darkness",subtype(creature,"Spirit")).
printed("Ardbert, Warrior of Darkness",subtype(creature,"Warrior")).
printed("Ardbert, Warrior of Darkness",color(w)).
printed("Ardbert, Warrior of Darkness",color(b)).
printed("Ardbert, Warrior of Darkness",ability(("Ardbert, Warrior of Darkness",1))).
ability(("Ardbert, Warrior of Darkness",1),triggered).
lasting(("Ardbert, Warrior of Darkness",1)).
continuous(("Ardbert, Warrior of Darkness",1),1,filter(target,anything),always).
change(("Ardbert, Warrior of Darkness",1),1,add(keyword("vigilance"))).
triggers(("Ardbert, Warrior of Darkness",1),cast(you,filter(self,color(w)))).
instruction(("Ardbert, Warrior of Darkness",1),1,each(filter(battlefield(you),both(supertype(legendary),type(creature)))),put("+1/+1",1)).
instruction(("Ardbert, Warrior of Darkness",1),2,all,might(brief(traits))).
printed("Ardbert, Warrior of Darkness",ability(("Ardbert, Warrior of Darkness",2))).
ability(("Ardbert, Warrior of Darkness",2),triggered).
lasting(("Ardbert, Warrior of Darkness",2)).
continuous(("Ardbert, Warrior of Darkness",2),1,filter(target,anything),always).
change(("Ardbert, Warrior of Darkness",2),1,add(keyword("menace"))).
triggers(("Ardbert, Warrior of Darkness",2),cast(you,filter(self,color(b)))).
instruction(("Ardbert, Warrior of Darkness",2),1,each(filter(battlefield(you),both(supertype(legendary),type(creature)))),put("+1/+1",1)).
instruction(("Ardbert, Warrior of Darkness",2),2,all,might(brief(traits))).

card("Arden Angel").
legal("Arden Angel").
printed_size("Arden Angel",4,4).
mana_value("Arden Angel",6).
cost_symbol("Arden Angel",1,w).
cost_symbol("Arden Angel",2,w).
identity("Arden Angel",w).
printed("Arden Angel",type(creature)).
printed("Arden Angel",subtype(creature,"Angel")).
printed("Arden Angel",color(w)).
printed("Arden Angel",keyword("flying")).
printed("Arden Angel",ability(("Arden Angel",1))).
ability(("Arden Angel",1),triggered).
may_trigger(("Arden Angel",1),turn_begins(you)).
works_elsewhere(("Arden Angel",1)).
triggers_if(("Arden Angel",1),unknown).
instruction(("Arden Angel",1),1,future,might(anything)).

card("Ardenn, Intrepid Archaeologist").
legal("Ardenn, Intrepid Archaeologist").
printed_size("Ardenn, Intrepid Archaeologist",2,2).
mana_value("Ardenn, Intrepid Archaeologist",3).
cost_symbol("Ardenn, Intrepid Archaeologist",1,w).
identity("Ardenn, Intrepid Archaeologist",w).
printed("Ardenn, Intrepid Archaeologist",supertype(legendary)).
printed("Ardenn, Intrepid Archaeologist",type(creature)).
printed("Ardenn, Intrepid Archaeologist",subtype(creature,"Kor")).
printed("Ardenn, Intrepid Archaeologist",subtype(creature,"Scout")).
printed("Ardenn, Intrepid Archaeologist",color(w)).
printed("Ardenn, Intrepid Archaeologist",keyword("partner")).
printed("Ardenn, Intrepid Archaeologist",ability(("Ardenn, Intrepid Archaeologist",1))).
ability(("Ardenn, Intrepid Archaeologist",1),triggered).
targeted(("Ardenn, Intrepid Archaeologist",1)).
may_trigger(("Ardenn, Intrepid Archaeologist",1),turn_ends(you)).
target(("Ardenn, Intrepid Archaeologist",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Ardenn, Intrepid Archaeologist",1),1,1,1,player(everyone)).
instruction(("Ardenn, Intrepid Archaeologist",1),1,all,might(traits)).
instruction(("Ardenn, Intrepid Archaeologist",1),1,all,might(size)).
instruction(("Ardenn, Intrepid Archaeologist",1),1,all,might(presence)).

card("Ardent Dustspeaker").
legal("Ardent Dustspeaker").
printed_size("Ardent Dustspeaker",3,4).
mana_value("Ardent Dustspeaker",5).
cost_symbol("Ardent Dustspeaker",1,r).
identity("Ardent Dustspeaker",r).
printed("Ardent Dustspeaker",type(creature)).
printed("Ardent Dustspeaker",subtype(creature,"Minotaur")).
printed("Ardent Dustspeaker",subtype(creature,"Shaman")).
printed("Ardent Dustspeaker",color(r)).
printed("Ardent Dustspeaker",ability(("Ardent Dustspeaker",1))).
ability(("Ardent Dustspeaker",1),triggered).

card("Ardent Electromancer").
legal("Ardent Electromancer").
printed_size("Ardent Electromancer",3,2).
mana_value("Ardent Electromancer",3).
cost_symbol("Ardent Electromancer",1,r).
identity("Ardent Electromancer",r).
printed("Ardent Electromancer",type(creature)).
printed("Ardent Electromancer",subtype(creature,"Human")).
printed("Ardent Electromancer",subtype(creature,"Wizard")).
printed("Ardent Electromancer",color(r)).
printed("Ardent Electromancer",ability(("Ardent Electromancer",1))).
ability(("Ardent Electromancer",1),triggered).
triggers(("Ardent Electromancer",1),enters(filter(self,anything))).
instruction(("Ardent Electromancer",1),1,game,might(mana)).
adds(("Ardent Electromancer",1),if(both(both(both(both(both(both(both(both(both(both(both(both(both(both(at_least(count(filter(battlefield(you),both(type(creature),subtype(creature,"Cleric")))),1),at_least(count(filter(battlefield(you),both(type(creature),subtype(creature,"Rogue")))),1)),at_least(count(filter(battlefield(you),both(type(creature),subtype(creature,"Warrior")))),1)),at_least(count(filter(battlefield(you),both(type(creature),subtype(creature,"Wizard")))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Cleric"),subtype(creature,"Rogue"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Cleric"),subtype(creature,"Warrior"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Cleric"),subtype(creature,"Wizard"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Rogue"),subtype(creature,"Warrior"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Rogue"),subtype(creature,"Wizard"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Warrior"),subtype(creature,"Wizard"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior"))))),3)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Wizard"))))),3)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),3)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Rogue"),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),3)),at_least(count(filter(battlefield(you),both(type(creature),either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),4)),mana(r,4),if(both(both(both(both(both(both(both(both(both(both(at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Cleric"),subtype(creature,"Rogue"))))),1),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Cleric"),subtype(creature,"Warrior"))))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Cleric"),subtype(creature,"Wizard"))))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Rogue"),subtype(creature,"Warrior"))))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Rogue"),subtype(creature,"Wizard"))))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(subtype(creature,"Warrior"),subtype(creature,"Wizard"))))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Wizard"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Rogue"),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),2)),at_least(count(filter(battlefield(you),both(type(creature),either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),3)),mana(r,3),if(both(both(both(both(at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior"))))),1),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Wizard"))))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Cleric"),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(either(subtype(creature,"Rogue"),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),1)),at_least(count(filter(battlefield(you),both(type(creature),either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),2)),mana(r,2),if(at_least(count(filter(battlefield(you),both(type(creature),either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard"))))),1),mana(r,1),nothing))))).

card("Ardent Elementalist").
legal("Ardent Elementalist").
printed_size("Ardent Elementalist",2,1).
mana_value("Ardent Elementalist",4).
cost_symbol("Ardent Elementalist",1,r).
identity("Ardent Elementalist",r).
printed("Ardent Elementalist",type(creature)).
printed("Ardent Elementalist",subtype(creature,"Human")).
printed("Ardent Elementalist",subtype(creature,"Shaman")).
printed("Ardent Elementalist",color(r)).
printed("Ardent Elementalist",ability(("Ardent Elementalist",1))).
ability(("Ardent Elementalist",1),triggered).
targeted(("Ardent Elementalist",1)).
triggers(("Ardent Elementalist",1),enters(filter(self,anything))).
target(("Ardent Elementalist",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Ardent Elementalist",1),1,slot(1),might(presence)).
instruction(("Ardent Elementalist",1),1,game,might(cards)).

card("Ardent Militia").
legal("Ardent Militia").
printed_size("Ardent Militia",2,5).
mana_value("Ardent Militia",5).
cost_symbol("Ardent Militia",1,w).
identity("Ardent Militia",w).
printed("Ardent Militia",type(creature)).
printed("Ardent Militia",subtype(creature,"Human")).
printed("Ardent Militia",subtype(creature,"Soldier")).
printed("Ardent Militia",color(w)).
printed("Ardent Militia",keyword("vigilance")).

card("Ardent Plea").
legal("Ardent Plea").
mana_value("Ardent Plea",3).
cost_symbol("Ardent Plea",1,w).
cost_symbol("Ardent Plea",2,u).
identity("Ardent Plea",w).
identity("Ardent Plea",u).
printed("Ardent Plea",type(enchantment)).
printed("Ardent Plea",color(w)).
printed("Ardent Plea",color(u)).
printed("Ardent Plea",keyword("exalted")).
printed("Ardent Plea",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Ardent Recruit").
legal("Ardent Recruit").
printed_size("Ardent Recruit",1,1).
mana_value("Ardent Recruit",1).
cost_symbol("Ardent Recruit",1,w).
identity("Ardent Recruit",w).
printed("Ardent Recruit",type(creature)).
printed("Ardent Recruit",subtype(creature,"Human")).
printed("Ardent Recruit",subtype(creature,"Soldier")).
printed("Ardent Recruit",color(w)).
printed("Ardent Recruit",ability(("Ardent Recruit",1))).
ability(("Ardent Recruit",1),static).
continuous(("Ardent Recruit",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Ardent Recruit",1),1,boost(2,2)).

card("Ardent Soldier").
legal("Ardent Soldier").
printed_size("Ardent Soldier",1,2).
mana_value("Ardent Soldier",2).
cost_symbol("Ardent Soldier",1,w).
identity("Ardent Soldier",w).
printed("Ardent Soldier",type(creature)).
printed("Ardent Soldier",subtype(creature,"Human")).
printed("Ardent Soldier",subtype(creature,"Soldier")).
printed("Ardent Soldier",color(w)).
printed("Ardent Soldier",keyword("kicker")).
printed("Ardent Soldier",keyword("vigilance")).
printed("Ardent Soldier",ability(("Ardent Soldier",1))).
ability(("Ardent Soldier",1),static).
on_entering(("Ardent Soldier",1)).
instruction(("Ardent Soldier",1),1,self,put("+1/+1",1)).
guard(("Ardent Soldier",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Ardenvale Fealty").
legal("Ardenvale Fealty").
mana_value("Ardenvale Fealty",2).
cost_symbol("Ardenvale Fealty",1,w).
identity("Ardenvale Fealty",w).
printed("Ardenvale Fealty",type(instant)).
printed("Ardenvale Fealty",subtype(instant,"Adventure")).
printed("Ardenvale Fealty",color(w)).
printed("Ardenvale Fealty",ability(("Ardenvale Fealty",1))).
ability(("Ardenvale Fealty",1),spell).
instruction(("Ardenvale Fealty",1),1,game,might(newcomers)).
face_of("Ardenvale Fealty","Virtue of Loyalty // Ardenvale Fealty",2).

card("Ardenvale Paladin").
legal("Ardenvale Paladin").
printed_size("Ardenvale Paladin",2,5).
mana_value("Ardenvale Paladin",4).
cost_symbol("Ardenvale Paladin",1,w).
identity("Ardenvale Paladin",w).
printed("Ardenvale Paladin",type(creature)).
printed("Ardenvale Paladin",subtype(creature,"Human")).
printed("Ardenvale Paladin",subtype(creature,"Knight")).
printed("Ardenvale Paladin",color(w)).
printed("Ardenvale Paladin",ability(("Ardenvale Paladin",1))).
ability(("Ardenvale Paladin",1),static).
on_entering(("Ardenvale Paladin",1)).
instruction(("Ardenvale Paladin",1),1,self,put("+1/+1",1)).
guard(("Ardenvale Paladin",1),1,only_if(unknown)).

card("Ardenvale Tactician").
legal("Ardenvale Tactician").
printed_size("Ardenvale Tactician",2,3).
mana_value("Ardenvale Tactician",3).
cost_symbol("Ardenvale Tactician",1,w).
cost_symbol("Ardenvale Tactician",2,w).
identity("Ardenvale Tactician",w).
printed("Ardenvale Tactician",type(creature)).
printed("Ardenvale Tactician",subtype(creature,"Human")).
printed("Ardenvale Tactician",subtype(creature,"Knight")).
printed("Ardenvale Tactician",color(w)).
printed("Ardenvale Tactician",keyword("flying")).
face_of("Ardenvale Tactician","Ardenvale Tactician // Dizzying Swoop",1).

card("Ardoz, Cobbler of War").
printed_size("Ardoz, Cobbler of War",1,1).
mana_value("Ardoz, Cobbler of War",2).
cost_symbol("Ardoz, Cobbler of War",1,r).
identity("Ardoz, Cobbler of War",r).
printed("Ardoz, Cobbler of War",supertype(legendary)).
printed("Ardoz, Cobbler of War",type(creature)).
printed("Ardoz, Cobbler of War",subtype(creature,"Goblin")).
printed("Ardoz, Cobbler of War",subtype(creature,"Shaman")).
printed("Ardoz, Cobbler of War",color(r)).
printed("Ardoz, Cobbler of War",keyword("haste")).
printed("Ardoz, Cobbler of War",ability(("Ardoz, Cobbler of War",1))).
ability(("Ardoz, Cobbler of War",1),triggered).
lasting(("Ardoz, Cobbler of War",1)).
continuous(("Ardoz, Cobbler of War",1),1,filter(target,anything),always).
change(("Ardoz, Cobbler of War",1),1,boost(2,0)).
triggers(("Ardoz, Cobbler of War",1),enters(filter(self,anything))).
triggers(("Ardoz, Cobbler of War",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Ardoz, Cobbler of War",1),1,subject,boost(2,0)).
printed("Ardoz, Cobbler of War",ability(("Ardoz, Cobbler of War",2))).
ability(("Ardoz, Cobbler of War",2),activated).
instruction(("Ardoz, Cobbler of War",2),1,game,might(newcomers)).

card("Ardyn, the Usurper").
legal("Ardyn, the Usurper").
printed_size("Ardyn, the Usurper",4,4).
mana_value("Ardyn, the Usurper",8).
cost_symbol("Ardyn, the Usurper",1,b).
cost_symbol("Ardyn, the Usurper",2,b).
cost_symbol("Ardyn, the Usurper",3,b).
identity("Ardyn, the Usurper",b).
printed("Ardyn, the Usurper",supertype(legendary)).
printed("Ardyn, the Usurper",type(creature)).
printed("Ardyn, the Usurper",subtype(creature,"Elder")).
printed("Ardyn, the Usurper",subtype(creature,"Human")).
printed("Ardyn, the Usurper",subtype(creature,"Noble")).
printed("Ardyn, the Usurper",color(b)).
printed("Ardyn, the Usurper",ability(("Ardyn, the Usurper",1))).
ability(("Ardyn, the Usurper",1),static).
continuous(("Ardyn, the Usurper",1),1,filter(battlefield(you),subtype(creature,"Demon")),always).
change(("Ardyn, the Usurper",1),1,add(keyword("menace"))).
change(("Ardyn, the Usurper",1),1,add(keyword("lifelink"))).
change(("Ardyn, the Usurper",1),1,add(keyword("haste"))).
printed("Ardyn, the Usurper",ability(("Ardyn, the Usurper",2))).
ability(("Ardyn, the Usurper",2),triggered).
targeted(("Ardyn, the Usurper",2)).
may_trigger(("Ardyn, the Usurper",2),turn_ends(you)).
target(("Ardyn, the Usurper",2),1,0,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Ardyn, the Usurper",2),1,slot(1),move(exile)).
instruction(("Ardyn, the Usurper",2),2,future,might(anything)).

card("Arek, False Goldwarden").
printed_size("Arek, False Goldwarden",2,2).
mana_value("Arek, False Goldwarden",2).
cost_symbol("Arek, False Goldwarden",1,w).
cost_symbol("Arek, False Goldwarden",2,b).
identity("Arek, False Goldwarden",w).
identity("Arek, False Goldwarden",b).
printed("Arek, False Goldwarden",supertype(legendary)).
printed("Arek, False Goldwarden",type(creature)).
printed("Arek, False Goldwarden",subtype(creature,"Human")).
printed("Arek, False Goldwarden",subtype(creature,"Cleric")).
printed("Arek, False Goldwarden",color(w)).
printed("Arek, False Goldwarden",color(b)).
printed("Arek, False Goldwarden",keyword("starting intensity")).
printed("Arek, False Goldwarden",ability(("Arek, False Goldwarden",1))).
ability(("Arek, False Goldwarden",1),triggered).
may_trigger(("Arek, False Goldwarden",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Arek, False Goldwarden",1),1,future,might(anything)).
printed("Arek, False Goldwarden",ability(("Arek, False Goldwarden",2))).
ability(("Arek, False Goldwarden",2),activated).
tap_cost(("Arek, False Goldwarden",2)).
targeted(("Arek, False Goldwarden",2)).
cost(("Arek, False Goldwarden",2),give(sacrifice,1,filter(self,anything))).
target(("Arek, False Goldwarden",2),1,1,1,player(opponents)).
instruction(("Arek, False Goldwarden",2),1,game,might(life)).

card("Arena").
legal("Arena").
printed("Arena",type(land)).
printed("Arena",ability(("Arena",1))).
ability(("Arena",1),activated).
tap_cost(("Arena",1)).
targeted(("Arena",1)).
target(("Arena",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Arena",1),2,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Arena",1),1,slot(1),might(tapped)).
instruction(("Arena",1),1,slot(2),might(tapped)).
instruction(("Arena",1),1,slot(1),might(presence)).
instruction(("Arena",1),1,slot(2),might(presence)).
instruction(("Arena",1),1,game,might(cards)).

card("Arena Athlete").
legal("Arena Athlete").
printed_size("Arena Athlete",2,1).
mana_value("Arena Athlete",2).
cost_symbol("Arena Athlete",1,r).
identity("Arena Athlete",r).
printed("Arena Athlete",type(creature)).
printed("Arena Athlete",subtype(creature,"Human")).
printed("Arena Athlete",color(r)).
printed("Arena Athlete",ability(("Arena Athlete",1))).
ability(("Arena Athlete",1),triggered).
targeted(("Arena Athlete",1)).
may_trigger(("Arena Athlete",1),cast(you,filter(self,anything))).
target(("Arena Athlete",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Arena of Glory").
legal("Arena of Glory").
identity("Arena of Glory",r).
printed("Arena of Glory",type(land)).
printed("Arena of Glory",ability(("Arena of Glory",1))).
ability(("Arena of Glory",1),static).
on_entering(("Arena of Glory",1)).
instruction(("Arena of Glory",1),1,self,tap).
guard(("Arena of Glory",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Mountain")))))).
printed("Arena of Glory",ability(("Arena of Glory",2))).
ability(("Arena of Glory",2),activated).
tap_cost(("Arena of Glory",2)).
adds(("Arena of Glory",2),mana(r,1)).
instruction(("Arena of Glory",2),1,game,might(mana)).
printed("Arena of Glory",ability(("Arena of Glory",3))).
ability(("Arena of Glory",3),activated).
tap_cost(("Arena of Glory",3)).
adds(("Arena of Glory",3),mana(r,2)).
lasting(("Arena of Glory",3)).
continuous(("Arena of Glory",3),1,filter(target,anything),always).
change(("Arena of Glory",3),1,add(keyword("haste"))).
cost(("Arena of Glory",3),exert).
instruction(("Arena of Glory",3),1,game,might(mana)).
instruction(("Arena of Glory",3),1,self,might(brief(traits))).

card("Arena of the Ancients").
legal("Arena of the Ancients").
mana_value("Arena of the Ancients",3).
printed("Arena of the Ancients",type(artifact)).
printed("Arena of the Ancients",ability(("Arena of the Ancients",1))).
ability(("Arena of the Ancients",1),static).
governs(("Arena of the Ancients",1),stays_tapped,filter(battlefield(everyone),both(supertype(legendary),type(creature))),always).
printed("Arena of the Ancients",ability(("Arena of the Ancients",2))).
ability(("Arena of the Ancients",2),triggered).
triggers(("Arena of the Ancients",2),enters(filter(self,anything))).
instruction(("Arena of the Ancients",2),1,each(filter(battlefield(everyone),both(supertype(legendary),type(creature)))),tap).

card("Arena Rector").
legal("Arena Rector").
printed_size("Arena Rector",1,2).
mana_value("Arena Rector",4).
cost_symbol("Arena Rector",1,w).
identity("Arena Rector",w).
printed("Arena Rector",type(creature)).
printed("Arena Rector",subtype(creature,"Human")).
printed("Arena Rector",subtype(creature,"Cleric")).
printed("Arena Rector",color(w)).
printed("Arena Rector",ability(("Arena Rector",1))).
ability(("Arena Rector",1),triggered).
triggers(("Arena Rector",1),dies(filter(self,anything))).
instruction(("Arena Rector",1),1,future,might(anything)).

card("Arena Trickster").
legal("Arena Trickster").
printed_size("Arena Trickster",3,3).
mana_value("Arena Trickster",4).
cost_symbol("Arena Trickster",1,r).
identity("Arena Trickster",r).
printed("Arena Trickster",type(creature)).
printed("Arena Trickster",subtype(creature,"Human")).
printed("Arena Trickster",subtype(creature,"Shaman")).
printed("Arena Trickster",color(r)).
printed("Arena Trickster",ability(("Arena Trickster",1))).
ability(("Arena Trickster",1),triggered).
may_trigger(("Arena Trickster",1),cast(you,filter(self,anything))).
instruction(("Arena Trickster",1),1,self,put("+1/+1",1)).

card("Arenson's Aura").
legal("Arenson's Aura").
mana_value("Arenson's Aura",3).
cost_symbol("Arenson's Aura",1,w).
identity("Arenson's Aura",w).
identity("Arenson's Aura",u).
printed("Arenson's Aura",type(enchantment)).
printed("Arenson's Aura",color(w)).
printed("Arenson's Aura",ability(("Arenson's Aura",1))).
ability(("Arenson's Aura",1),activated).
targeted(("Arenson's Aura",1)).
cost(("Arenson's Aura",1),give(sacrifice,1,filter(battlefield(everyone),type(enchantment)))).
target(("Arenson's Aura",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Arenson's Aura",1),1,slot(1),move(destroy)).
printed("Arenson's Aura",ability(("Arenson's Aura",2))).
ability(("Arenson's Aura",2),activated).
targeted(("Arenson's Aura",2)).
target(("Arenson's Aura",2),1,1,1,spell(everyone,filter(self,type(enchantment)))).
instruction(("Arenson's Aura",2),1,slot(1),cancel).

card("Ares, God of War").
printed_size("Ares, God of War",4,3).
mana_value("Ares, God of War",3).
cost_symbol("Ares, God of War",1,b).
cost_symbol("Ares, God of War",2,r).
identity("Ares, God of War",b).
identity("Ares, God of War",r).
printed("Ares, God of War",supertype(legendary)).
printed("Ares, God of War",type(creature)).
printed("Ares, God of War",subtype(creature,"God")).
printed("Ares, God of War",subtype(creature,"Warrior")).
printed("Ares, God of War",subtype(creature,"Villain")).
printed("Ares, God of War",color(b)).
printed("Ares, God of War",color(r)).
printed("Ares, God of War",ability(("Ares, God of War",1))).
ability(("Ares, God of War",1),static).
printed("Ares, God of War",ability(("Ares, God of War",2))).
ability(("Ares, God of War",2),triggered).
triggers(("Ares, God of War",2),dies(filter(only(battlefield(you),attacking),type(creature)))).
instruction(("Ares, God of War",2),1,game,might(cards)).

card("Aretopolis").
printed("Aretopolis",type(plane)).
printed("Aretopolis",subtype(plane,"Kephalai")).
printed("Aretopolis",ability(("Aretopolis",1))).
ability(("Aretopolis",1),triggered).
may_trigger(("Aretopolis",1),turn_begins(you)).
instruction(("Aretopolis",1),1,self,might(counters)).
instruction(("Aretopolis",1),1,all,might(counters)).
instruction(("Aretopolis",1),1,game,might(life)).
printed("Aretopolis",ability(("Aretopolis",2))).
ability(("Aretopolis",2),triggered).
may_trigger(("Aretopolis",2),counters).
may_trigger(("Aretopolis",2),effect).
instruction(("Aretopolis",2),1,future,might(anything)).
printed("Aretopolis",ability(("Aretopolis",3))).
ability(("Aretopolis",3),triggered).

card("Argent Dais").
legal("Argent Dais").
mana_value("Argent Dais",2).
cost_symbol("Argent Dais",1,w).
identity("Argent Dais",w).
printed("Argent Dais",type(artifact)).
printed("Argent Dais",color(w)).
printed("Argent Dais",ability(("Argent Dais",1))).
ability(("Argent Dais",1),static).
on_entering(("Argent Dais",1)).
instruction(("Argent Dais",1),1,self,put("oil",2)).
printed("Argent Dais",ability(("Argent Dais",2))).
ability(("Argent Dais",2),triggered).
printed("Argent Dais",ability(("Argent Dais",3))).
ability(("Argent Dais",3),activated).
tap_cost(("Argent Dais",3)).
targeted(("Argent Dais",3)).
cost(("Argent Dais",3),remove("oil",2)).
target(("Argent Dais",3),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Argent Dais",3),1,not_source).
instruction(("Argent Dais",3),1,slot(1),move(exile)).
instruction(("Argent Dais",3),2,game,might(cards)).

card("Argent Mutation").
legal("Argent Mutation").
mana_value("Argent Mutation",3).
cost_symbol("Argent Mutation",1,u).
identity("Argent Mutation",u).
printed("Argent Mutation",type(instant)).
printed("Argent Mutation",color(u)).
printed("Argent Mutation",ability(("Argent Mutation",1))).
ability(("Argent Mutation",1),spell).
targeted(("Argent Mutation",1)).
lasting(("Argent Mutation",1)).
continuous(("Argent Mutation",1),1,filter(target,anything),always).
change(("Argent Mutation",1),1,add(type(artifact))).
target(("Argent Mutation",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Argent Mutation",1),1,slot(1),might(brief(traits))).
instruction(("Argent Mutation",1),1,slot(1),might(brief(size))).
instruction(("Argent Mutation",1),1,slot(1),might(presence)).
instruction(("Argent Mutation",1),1,slot(1),might(counters)).
instruction(("Argent Mutation",1),2,game,draw).

card("Argent Sphinx").
legal("Argent Sphinx").
printed_size("Argent Sphinx",4,3).
mana_value("Argent Sphinx",4).
cost_symbol("Argent Sphinx",1,u).
cost_symbol("Argent Sphinx",2,u).
identity("Argent Sphinx",u).
printed("Argent Sphinx",type(creature)).
printed("Argent Sphinx",subtype(creature,"Sphinx")).
printed("Argent Sphinx",color(u)).
printed("Argent Sphinx",keyword("flying")).
printed("Argent Sphinx",ability(("Argent Sphinx",1))).
ability(("Argent Sphinx",1),activated).
restriction(("Argent Sphinx",1),only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).
instruction(("Argent Sphinx",1),1,self,move(exile)).
instruction(("Argent Sphinx",1),2,future,might(anything)).

card("Argentum Armor").
legal("Argentum Armor").
mana_value("Argentum Armor",6).
printed("Argentum Armor",type(artifact)).
printed("Argentum Armor",subtype(artifact,"Equipment")).
printed("Argentum Armor",keyword("equip")).
printed("Argentum Armor",ability(("Argentum Armor",1))).
ability(("Argentum Armor",1),static).
continuous(("Argentum Armor",1),1,filter(attached,anything),always).
change(("Argentum Armor",1),1,boost(6,6)).
printed("Argentum Armor",ability(("Argentum Armor",2))).
ability(("Argentum Armor",2),triggered).
targeted(("Argentum Armor",2)).
printed("Argentum Armor",ability(("Argentum Armor",3))).
ability(("Argentum Armor",3),activated).
targeted(("Argentum Armor",3)).
target(("Argentum Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Argentum Armor",3),1,slot(1),attach).

card("Argentum Masticore").
legal("Argentum Masticore").
printed_size("Argentum Masticore",5,5).
mana_value("Argentum Masticore",5).
printed("Argentum Masticore",type(artifact)).
printed("Argentum Masticore",type(creature)).
printed("Argentum Masticore",subtype(creature,"Phyrexian")).
printed("Argentum Masticore",subtype(creature,"Masticore")).
printed("Argentum Masticore",keyword("first strike")).
printed("Argentum Masticore",keyword("protection from multicolored")).
printed("Argentum Masticore",ability(("Argentum Masticore",1))).
ability(("Argentum Masticore",1),triggered).
may_trigger(("Argentum Masticore",1),turn_begins(you)).
instruction(("Argentum Masticore",1),1,self,might(presence)).
instruction(("Argentum Masticore",1),1,game,might(cards)).
instruction(("Argentum Masticore",1),1,future,might(presence)).
shield(keyword("protection from multicolored"),protection,filter(self,at_least(color_count,2))).

card("Argivian Archaeologist").
legal("Argivian Archaeologist").
printed_size("Argivian Archaeologist",1,1).
mana_value("Argivian Archaeologist",3).
cost_symbol("Argivian Archaeologist",1,w).
cost_symbol("Argivian Archaeologist",2,w).
identity("Argivian Archaeologist",w).
printed("Argivian Archaeologist",type(creature)).
printed("Argivian Archaeologist",subtype(creature,"Human")).
printed("Argivian Archaeologist",subtype(creature,"Artificer")).
printed("Argivian Archaeologist",color(w)).
printed("Argivian Archaeologist",ability(("Argivian Archaeologist",1))).
ability(("Argivian Archaeologist",1),activated).
tap_cost(("Argivian Archaeologist",1)).
targeted(("Argivian Archaeologist",1)).
target(("Argivian Archaeologist",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Argivian Archaeologist",1),1,slot(1),might(presence)).
instruction(("Argivian Archaeologist",1),1,game,might(cards)).

card("Argivian Avenger").
legal("Argivian Avenger").
printed_size("Argivian Avenger",5,5).
mana_value("Argivian Avenger",6).
printed("Argivian Avenger",type(artifact)).
printed("Argivian Avenger",type(creature)).
printed("Argivian Avenger",subtype(creature,"Shapeshifter")).
printed("Argivian Avenger",ability(("Argivian Avenger",1))).
ability(("Argivian Avenger",1),activated).
lasting(("Argivian Avenger",1)).
on_source(("Argivian Avenger",1)).
continuous(("Argivian Avenger",1),1,filter(target,anything),always).
change(("Argivian Avenger",1),1,boost(-1,-1)).
unmodelled(("Argivian Avenger",1),keyword("flying"),filter(target,anything)).
unmodelled(("Argivian Avenger",1),keyword("vigilance"),filter(target,anything)).
unmodelled(("Argivian Avenger",1),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Argivian Avenger",1),keyword("haste"),filter(target,anything)).
instruction(("Argivian Avenger",1),1,self,might(brief(size))).
instruction(("Argivian Avenger",1),1,self,might(presence)).
instruction(("Argivian Avenger",1),1,self,might(brief(traits))).

card("Argivian Blacksmith").
legal("Argivian Blacksmith").
printed_size("Argivian Blacksmith",2,2).
mana_value("Argivian Blacksmith",3).
cost_symbol("Argivian Blacksmith",1,w).
cost_symbol("Argivian Blacksmith",2,w).
identity("Argivian Blacksmith",w).
printed("Argivian Blacksmith",type(creature)).
printed("Argivian Blacksmith",subtype(creature,"Human")).
printed("Argivian Blacksmith",subtype(creature,"Artificer")).
printed("Argivian Blacksmith",color(w)).
printed("Argivian Blacksmith",ability(("Argivian Blacksmith",1))).
ability(("Argivian Blacksmith",1),activated).
tap_cost(("Argivian Blacksmith",1)).
targeted(("Argivian Blacksmith",1)).
target(("Argivian Blacksmith",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Argivian Blacksmith",1),1,future,might(shield)).

card("Argivian Cavalier").
legal("Argivian Cavalier").
printed_size("Argivian Cavalier",2,2).
mana_value("Argivian Cavalier",3).
cost_symbol("Argivian Cavalier",1,w).
identity("Argivian Cavalier",w).
printed("Argivian Cavalier",type(creature)).
printed("Argivian Cavalier",subtype(creature,"Orc")).
printed("Argivian Cavalier",subtype(creature,"Knight")).
printed("Argivian Cavalier",color(w)).
printed("Argivian Cavalier",keyword("enlist")).
printed("Argivian Cavalier",ability(("Argivian Cavalier",1))).
ability(("Argivian Cavalier",1),triggered).
triggers(("Argivian Cavalier",1),enters(filter(self,anything))).
instruction(("Argivian Cavalier",1),1,game,might(newcomers)).

card("Argivian Find").
legal("Argivian Find").
mana_value("Argivian Find",1).
cost_symbol("Argivian Find",1,w).
identity("Argivian Find",w).
printed("Argivian Find",type(instant)).
printed("Argivian Find",color(w)).
printed("Argivian Find",ability(("Argivian Find",1))).
ability(("Argivian Find",1),spell).
targeted(("Argivian Find",1)).
target(("Argivian Find",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
instruction(("Argivian Find",1),1,slot(1),might(presence)).
instruction(("Argivian Find",1),1,game,might(cards)).

card("Argivian Phalanx").
legal("Argivian Phalanx").
printed_size("Argivian Phalanx",4,4).
mana_value("Argivian Phalanx",6).
cost_symbol("Argivian Phalanx",1,w).
identity("Argivian Phalanx",w).
printed("Argivian Phalanx",type(creature)).
printed("Argivian Phalanx",subtype(creature,"Human")).
printed("Argivian Phalanx",subtype(creature,"Kor")).
printed("Argivian Phalanx",subtype(creature,"Soldier")).
printed("Argivian Phalanx",color(w)).
printed("Argivian Phalanx",keyword("affinity")).
printed("Argivian Phalanx",keyword("vigilance")).

card("Argivian Restoration").
legal("Argivian Restoration").
mana_value("Argivian Restoration",4).
cost_symbol("Argivian Restoration",1,u).
cost_symbol("Argivian Restoration",2,u).
identity("Argivian Restoration",u).
printed("Argivian Restoration",type(sorcery)).
printed("Argivian Restoration",color(u)).
printed("Argivian Restoration",ability(("Argivian Restoration",1))).
ability(("Argivian Restoration",1),spell).
targeted(("Argivian Restoration",1)).
target(("Argivian Restoration",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Argivian Restoration",1),1,future,might(anything)).

card("Argivian Welcome").
mana_value("Argivian Welcome",2).
cost_symbol("Argivian Welcome",1,w).
cost_symbol("Argivian Welcome",2,u).
identity("Argivian Welcome",w).
identity("Argivian Welcome",u).
printed("Argivian Welcome",type(instant)).
printed("Argivian Welcome",color(w)).
printed("Argivian Welcome",color(u)).
printed("Argivian Welcome",ability(("Argivian Welcome",1))).
ability(("Argivian Welcome",1),spell).
targeted(("Argivian Welcome",1)).
lasting(("Argivian Welcome",1)).
unmodelled(("Argivian Welcome",1),keyword("flash"),filter(target,anything)).
target(("Argivian Welcome",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Argivian Welcome",1),1,slot(1),move(destroy)).
instruction(("Argivian Welcome",1),2,slot(1),might(traits)).

card("Argoth, Sanctum of Nature").
legal("Argoth, Sanctum of Nature").
identity("Argoth, Sanctum of Nature",g).
printed("Argoth, Sanctum of Nature",type(land)).
printed("Argoth, Sanctum of Nature",ability(("Argoth, Sanctum of Nature",1))).
ability(("Argoth, Sanctum of Nature",1),static).
on_entering(("Argoth, Sanctum of Nature",1)).
instruction(("Argoth, Sanctum of Nature",1),1,self,tap).
guard(("Argoth, Sanctum of Nature",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(both(supertype(legendary),color(g)),type(creature))))))).
printed("Argoth, Sanctum of Nature",ability(("Argoth, Sanctum of Nature",2))).
ability(("Argoth, Sanctum of Nature",2),activated).
tap_cost(("Argoth, Sanctum of Nature",2)).
adds(("Argoth, Sanctum of Nature",2),mana(g,1)).
instruction(("Argoth, Sanctum of Nature",2),1,game,might(mana)).
printed("Argoth, Sanctum of Nature",ability(("Argoth, Sanctum of Nature",3))).
ability(("Argoth, Sanctum of Nature",3),activated).
tap_cost(("Argoth, Sanctum of Nature",3)).
instruction(("Argoth, Sanctum of Nature",3),1,game,might(newcomers)).
instruction(("Argoth, Sanctum of Nature",3),1,game,might(cards)).

card("Argothian Elder").
legal("Argothian Elder").
printed_size("Argothian Elder",2,2).
mana_value("Argothian Elder",4).
cost_symbol("Argothian Elder",1,g).
identity("Argothian Elder",g).
printed("Argothian Elder",type(creature)).
printed("Argothian Elder",subtype(creature,"Elf")).
printed("Argothian Elder",subtype(creature,"Druid")).
printed("Argothian Elder",color(g)).
printed("Argothian Elder",ability(("Argothian Elder",1))).
ability(("Argothian Elder",1),activated).
tap_cost(("Argothian Elder",1)).
targeted(("Argothian Elder",1)).
target(("Argothian Elder",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Argothian Elder",1),1,slot(1),untap).

card("Argothian Enchantress").
legal("Argothian Enchantress").
printed_size("Argothian Enchantress",0,1).
mana_value("Argothian Enchantress",2).
cost_symbol("Argothian Enchantress",1,g).
identity("Argothian Enchantress",g).
printed("Argothian Enchantress",type(creature)).
printed("Argothian Enchantress",subtype(creature,"Human")).
printed("Argothian Enchantress",subtype(creature,"Druid")).
printed("Argothian Enchantress",color(g)).
printed("Argothian Enchantress",keyword("shroud")).
printed("Argothian Enchantress",ability(("Argothian Enchantress",1))).
ability(("Argothian Enchantress",1),triggered).
triggers(("Argothian Enchantress",1),cast(you,filter(self,type(enchantment)))).
instruction(("Argothian Enchantress",1),1,game,draw).

card("Argothian Opportunist").
legal("Argothian Opportunist").
printed_size("Argothian Opportunist",3,2).
mana_value("Argothian Opportunist",3).
cost_symbol("Argothian Opportunist",1,g).
identity("Argothian Opportunist",g).
printed("Argothian Opportunist",type(creature)).
printed("Argothian Opportunist",subtype(creature,"Human")).
printed("Argothian Opportunist",subtype(creature,"Scout")).
printed("Argothian Opportunist",color(g)).
printed("Argothian Opportunist",ability(("Argothian Opportunist",1))).
ability(("Argothian Opportunist",1),triggered).
triggers(("Argothian Opportunist",1),enters(filter(self,anything))).
instruction(("Argothian Opportunist",1),1,game,might(newcomers)).

card("Argothian Pixies").
legal("Argothian Pixies").
printed_size("Argothian Pixies",2,1).
mana_value("Argothian Pixies",2).
cost_symbol("Argothian Pixies",1,g).
identity("Argothian Pixies",g).
printed("Argothian Pixies",type(creature)).
printed("Argothian Pixies",subtype(creature,"Faerie")).
printed("Argothian Pixies",color(g)).
printed("Argothian Pixies",ability(("Argothian Pixies",1))).
ability(("Argothian Pixies",1),static).
printed("Argothian Pixies",ability(("Argothian Pixies",2))).
ability(("Argothian Pixies",2),static).
governs(("Argothian Pixies",2),unread(damage),all,always).

card("Argothian Sprite").
legal("Argothian Sprite").
printed_size("Argothian Sprite",2,2).
mana_value("Argothian Sprite",2).
cost_symbol("Argothian Sprite",1,g).
identity("Argothian Sprite",g).
printed("Argothian Sprite",type(creature)).
printed("Argothian Sprite",subtype(creature,"Faerie")).
printed("Argothian Sprite",color(g)).
printed("Argothian Sprite",ability(("Argothian Sprite",1))).
ability(("Argothian Sprite",1),static).
printed("Argothian Sprite",ability(("Argothian Sprite",2))).
ability(("Argothian Sprite",2),activated).
instruction(("Argothian Sprite",2),1,self,put("+1/+1",2)).

card("Argothian Swine").
legal("Argothian Swine").
printed_size("Argothian Swine",3,3).
mana_value("Argothian Swine",4).
cost_symbol("Argothian Swine",1,g).
identity("Argothian Swine",g).
printed("Argothian Swine",type(creature)).
printed("Argothian Swine",subtype(creature,"Boar")).
printed("Argothian Swine",color(g)).
printed("Argothian Swine",keyword("trample")).

card("Argothian Treefolk").
legal("Argothian Treefolk").
printed_size("Argothian Treefolk",3,5).
mana_value("Argothian Treefolk",5).
cost_symbol("Argothian Treefolk",1,g).
cost_symbol("Argothian Treefolk",2,g).
identity("Argothian Treefolk",g).
printed("Argothian Treefolk",type(creature)).
printed("Argothian Treefolk",subtype(creature,"Treefolk")).
printed("Argothian Treefolk",color(g)).
printed("Argothian Treefolk",ability(("Argothian Treefolk",1))).
ability(("Argothian Treefolk",1),static).
governs(("Argothian Treefolk",1),unread(damage),all,always).

card("Argothian Uprooting").
mana_value("Argothian Uprooting",1).
cost_symbol("Argothian Uprooting",1,g).
identity("Argothian Uprooting",g).
printed("Argothian Uprooting",type(sorcery)).
printed("Argothian Uprooting",color(g)).
printed("Argothian Uprooting",ability(("Argothian Uprooting",1))).
ability(("Argothian Uprooting",1),spell).
targeted(("Argothian Uprooting",1)).
lasting(("Argothian Uprooting",1)).
ability(("Argothian Uprooting",2),triggered).
triggers(("Argothian Uprooting",2),leaves(filter(self,anything))).
instruction(("Argothian Uprooting",2),1,future,might(anything)).
continuous(("Argothian Uprooting",1),1,filter(target,anything),always).
change(("Argothian Uprooting",1),1,add(subtype(creature,"Elemental"))).
change(("Argothian Uprooting",1),1,add(type(creature))).
change(("Argothian Uprooting",1),1,set_size(0,0)).
change(("Argothian Uprooting",1),1,add(keyword("reach"))).
change(("Argothian Uprooting",1),1,add(keyword("haste"))).
change(("Argothian Uprooting",1),1,add(ability(("Argothian Uprooting",2)))).
target(("Argothian Uprooting",1),1,x,x,permanent(filter(battlefield(you),type(land)))).
instruction(("Argothian Uprooting",1),1,slot(1),put("+1/+1",2)).
instruction(("Argothian Uprooting",1),2,all,might(traits)).
instruction(("Argothian Uprooting",1),2,all,might(size)).
instruction(("Argothian Uprooting",1),2,all,might(presence)).
instruction(("Argothian Uprooting",1),2,all,might(counters)).
instruction(("Argothian Uprooting",1),2,slot(1),might(traits)).
instruction(("Argothian Uprooting",1),2,slot(1),might(size)).
instruction(("Argothian Uprooting",1),2,slot(1),might(presence)).
instruction(("Argothian Uprooting",1),2,slot(1),might(counters)).
x_symbols("Argothian Uprooting",1).

card("Argothian Wurm").
legal("Argothian Wurm").
printed_size("Argothian Wurm",6,6).
mana_value("Argothian Wurm",4).
cost_symbol("Argothian Wurm",1,g).
identity("Argothian Wurm",g).
printed("Argothian Wurm",type(creature)).
printed("Argothian Wurm",subtype(creature,"Wurm")).
printed("Argothian Wurm",color(g)).
printed("Argothian Wurm",keyword("trample")).
printed("Argothian Wurm",ability(("Argothian Wurm",1))).
ability(("Argothian Wurm",1),triggered).
triggers(("Argothian Wurm",1),enters(filter(self,anything))).
instruction(("Argothian Wurm",1),1,all,might(presence)).
instruction(("Argothian Wurm",1),1,game,might(cards)).
instruction(("Argothian Wurm",1),1,self,might(presence)).

card("Arguel's Blood Fast").
legal("Arguel's Blood Fast").
mana_value("Arguel's Blood Fast",2).
cost_symbol("Arguel's Blood Fast",1,b).
identity("Arguel's Blood Fast",b).
printed("Arguel's Blood Fast",supertype(legendary)).
printed("Arguel's Blood Fast",type(enchantment)).
printed("Arguel's Blood Fast",color(b)).
printed("Arguel's Blood Fast",ability(("Arguel's Blood Fast",1))).
ability(("Arguel's Blood Fast",1),activated).
cost(("Arguel's Blood Fast",1),pay("life",2)).
instruction(("Arguel's Blood Fast",1),1,game,draw).
printed("Arguel's Blood Fast",ability(("Arguel's Blood Fast",2))).
ability(("Arguel's Blood Fast",2),triggered).
may_trigger(("Arguel's Blood Fast",2),turn_begins(you)).
triggers_if(("Arguel's Blood Fast",2),non(at_least(stat(you,"life"),6))).
instruction(("Arguel's Blood Fast",2),1,self,might(traits)).
instruction(("Arguel's Blood Fast",2),1,self,might(size)).
instruction(("Arguel's Blood Fast",2),1,self,might(presence)).
instruction(("Arguel's Blood Fast",2),1,self,might(counters)).
face_of("Arguel's Blood Fast","Arguel's Blood Fast // Temple of Aclazotz",1).

card("Aria of Flame").
legal("Aria of Flame").
mana_value("Aria of Flame",3).
cost_symbol("Aria of Flame",1,r).
identity("Aria of Flame",r).
printed("Aria of Flame",type(enchantment)).
printed("Aria of Flame",color(r)).
printed("Aria of Flame",ability(("Aria of Flame",1))).
ability(("Aria of Flame",1),triggered).
triggers(("Aria of Flame",1),enters(filter(self,anything))).
instruction(("Aria of Flame",1),1,players(opponents),gain_life(10)).
printed("Aria of Flame",ability(("Aria of Flame",2))).
ability(("Aria of Flame",2),triggered).
targeted(("Aria of Flame",2)).
triggers(("Aria of Flame",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Aria of Flame",2),1,1,1,player(everyone)).
target(("Aria of Flame",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Aria of Flame",2),1,slot(1),might(counters)).
instruction(("Aria of Flame",2),1,self,might(counters)).
instruction(("Aria of Flame",2),1,all,might(counters)).
instruction(("Aria of Flame",2),1,slot(1),might(damage)).
instruction(("Aria of Flame",2),1,self,might(damage)).
instruction(("Aria of Flame",2),1,all,might(damage)).
instruction(("Aria of Flame",2),1,game,might(life)).

card("Arid Archway").
legal("Arid Archway").
printed("Arid Archway",type(land)).
printed("Arid Archway",subtype(land,"Desert")).
printed("Arid Archway",ability(("Arid Archway",1))).
ability(("Arid Archway",1),static).
on_entering(("Arid Archway",1)).
instruction(("Arid Archway",1),1,self,tap).
printed("Arid Archway",ability(("Arid Archway",2))).
ability(("Arid Archway",2),triggered).
triggers(("Arid Archway",2),enters(filter(self,anything))).
instruction(("Arid Archway",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Arid Archway",2),1,game,might(cards)).
printed("Arid Archway",ability(("Arid Archway",3))).
ability(("Arid Archway",3),activated).
tap_cost(("Arid Archway",3)).
adds(("Arid Archway",3),mana(c,2)).
instruction(("Arid Archway",3),1,game,might(mana)).

card("Arid Mesa").
legal("Arid Mesa").
printed("Arid Mesa",type(land)).
printed("Arid Mesa",ability(("Arid Mesa",1))).
ability(("Arid Mesa",1),activated).
tap_cost(("Arid Mesa",1)).
cost(("Arid Mesa",1),pay("life",1)).
cost(("Arid Mesa",1),give(sacrifice,1,filter(self,anything))).
instruction(("Arid Mesa",1),1,game,might(newcomers)).
instruction(("Arid Mesa",1),1,game,might(cards)).
instruction(("Arid Mesa",1),1,game,might(life)).
instruction(("Arid Mesa",1),1,all,might(counters)).

card("Arisen Gorgon").
legal("Arisen Gorgon").
printed_size("Arisen Gorgon",3,3).
mana_value("Arisen Gorgon",3).
cost_symbol("Arisen Gorgon",1,b).
cost_symbol("Arisen Gorgon",2,b).
identity("Arisen Gorgon",b).
printed("Arisen Gorgon",type(creature)).
printed("Arisen Gorgon",subtype(creature,"Zombie")).
printed("Arisen Gorgon",subtype(creature,"Gorgon")).
printed("Arisen Gorgon",color(b)).
printed("Arisen Gorgon",ability(("Arisen Gorgon",1))).
ability(("Arisen Gorgon",1),static).
continuous(("Arisen Gorgon",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Liliana"),type(planeswalker))))).
change(("Arisen Gorgon",1),1,add(keyword("deathtouch"))).

card("Arius, Flyby Trawler").
printed_size("Arius, Flyby Trawler",1,1).
mana_value("Arius, Flyby Trawler",2).
cost_symbol("Arius, Flyby Trawler",1,u).
cost_symbol("Arius, Flyby Trawler",2,r).
identity("Arius, Flyby Trawler",u).
identity("Arius, Flyby Trawler",r).
printed("Arius, Flyby Trawler",supertype(legendary)).
printed("Arius, Flyby Trawler",type(creature)).
printed("Arius, Flyby Trawler",subtype(creature,"Shark")).
printed("Arius, Flyby Trawler",subtype(creature,"Pirate")).
printed("Arius, Flyby Trawler",color(u)).
printed("Arius, Flyby Trawler",color(r)).
printed("Arius, Flyby Trawler",keyword("flying")).
printed("Arius, Flyby Trawler",keyword("trample")).
printed("Arius, Flyby Trawler",ability(("Arius, Flyby Trawler",1))).
ability(("Arius, Flyby Trawler",1),triggered).
printed("Arius, Flyby Trawler",ability(("Arius, Flyby Trawler",2))).
ability(("Arius, Flyby Trawler",2),triggered).
may_trigger(("Arius, Flyby Trawler",2),cards).
instruction(("Arius, Flyby Trawler",2),1,self,put("+1/+1",1)).

card("Arixmethes, Slumbering Isle").
legal("Arixmethes, Slumbering Isle").
printed_size("Arixmethes, Slumbering Isle",12,12).
mana_value("Arixmethes, Slumbering Isle",4).
cost_symbol("Arixmethes, Slumbering Isle",1,g).
cost_symbol("Arixmethes, Slumbering Isle",2,u).
identity("Arixmethes, Slumbering Isle",u).
identity("Arixmethes, Slumbering Isle",g).
printed("Arixmethes, Slumbering Isle",supertype(legendary)).
printed("Arixmethes, Slumbering Isle",type(creature)).
printed("Arixmethes, Slumbering Isle",subtype(creature,"Kraken")).
printed("Arixmethes, Slumbering Isle",color(u)).
printed("Arixmethes, Slumbering Isle",color(g)).
printed("Arixmethes, Slumbering Isle",ability(("Arixmethes, Slumbering Isle",1))).
ability(("Arixmethes, Slumbering Isle",1),static).
on_entering(("Arixmethes, Slumbering Isle",1)).
instruction(("Arixmethes, Slumbering Isle",1),1,self,put("slumber",5)).
instruction(("Arixmethes, Slumbering Isle",1),1,self,tap).
printed("Arixmethes, Slumbering Isle",ability(("Arixmethes, Slumbering Isle",2))).
ability(("Arixmethes, Slumbering Isle",2),static).
continuous(("Arixmethes, Slumbering Isle",2),1,filter(self,anything),at_least(total(counters("slumber"),filter(self,anything)),1)).
change(("Arixmethes, Slumbering Isle",2),1,clear(types)).
change(("Arixmethes, Slumbering Isle",2),1,add(type(land))).
printed("Arixmethes, Slumbering Isle",ability(("Arixmethes, Slumbering Isle",3))).
ability(("Arixmethes, Slumbering Isle",3),triggered).
triggers(("Arixmethes, Slumbering Isle",3),cast(you,filter(self,anything))).
instruction(("Arixmethes, Slumbering Isle",3),1,self,might(counters)).
instruction(("Arixmethes, Slumbering Isle",3),1,self,might(presence)).
printed("Arixmethes, Slumbering Isle",ability(("Arixmethes, Slumbering Isle",4))).
ability(("Arixmethes, Slumbering Isle",4),activated).
tap_cost(("Arixmethes, Slumbering Isle",4)).
adds(("Arixmethes, Slumbering Isle",4),plus(mana(g,1),mana(u,1))).
instruction(("Arixmethes, Slumbering Isle",4),1,game,might(mana)).

card("Arjun, the Shifting Flame").
legal("Arjun, the Shifting Flame").
printed_size("Arjun, the Shifting Flame",5,5).
mana_value("Arjun, the Shifting Flame",6).
cost_symbol("Arjun, the Shifting Flame",1,u).
cost_symbol("Arjun, the Shifting Flame",2,r).
identity("Arjun, the Shifting Flame",u).
identity("Arjun, the Shifting Flame",r).
printed("Arjun, the Shifting Flame",supertype(legendary)).
printed("Arjun, the Shifting Flame",type(creature)).
printed("Arjun, the Shifting Flame",subtype(creature,"Sphinx")).
printed("Arjun, the Shifting Flame",subtype(creature,"Wizard")).
printed("Arjun, the Shifting Flame",color(u)).
printed("Arjun, the Shifting Flame",color(r)).
printed("Arjun, the Shifting Flame",keyword("flying")).
printed("Arjun, the Shifting Flame",ability(("Arjun, the Shifting Flame",1))).
ability(("Arjun, the Shifting Flame",1),triggered).
triggers(("Arjun, the Shifting Flame",1),cast(you,filter(self,anything))).
instruction(("Arjun, the Shifting Flame",1),1,game,might(cards)).

card("Ark of Blight").
legal("Ark of Blight").
mana_value("Ark of Blight",2).
printed("Ark of Blight",type(artifact)).
printed("Ark of Blight",ability(("Ark of Blight",1))).
ability(("Ark of Blight",1),activated).
tap_cost(("Ark of Blight",1)).
targeted(("Ark of Blight",1)).
cost(("Ark of Blight",1),give(sacrifice,1,filter(self,anything))).
target(("Ark of Blight",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Ark of Blight",1),1,slot(1),move(destroy)).

card("Ark of Hunger").
mana_value("Ark of Hunger",4).
cost_symbol("Ark of Hunger",1,r).
cost_symbol("Ark of Hunger",2,w).
identity("Ark of Hunger",w).
identity("Ark of Hunger",r).
printed("Ark of Hunger",type(artifact)).
printed("Ark of Hunger",color(w)).
printed("Ark of Hunger",color(r)).
printed("Ark of Hunger",ability(("Ark of Hunger",1))).
ability(("Ark of Hunger",1),triggered).
may_trigger(("Ark of Hunger",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Ark of Hunger",1),cards).
instruction(("Ark of Hunger",1),1,players(opponents),damage(1)).
instruction(("Ark of Hunger",1),2,players(you),gain_life(1)).
printed("Ark of Hunger",ability(("Ark of Hunger",2))).
ability(("Ark of Hunger",2),activated).
tap_cost(("Ark of Hunger",2)).
instruction(("Ark of Hunger",2),1,game,might(cards)).

card("Arlinn, Embraced by the Moon").
legal("Arlinn, Embraced by the Moon").
mana_value("Arlinn, Embraced by the Moon",4).
costless("Arlinn, Embraced by the Moon").
identity("Arlinn, Embraced by the Moon",r).
identity("Arlinn, Embraced by the Moon",g).
printed("Arlinn, Embraced by the Moon",supertype(legendary)).
printed("Arlinn, Embraced by the Moon",type(planeswalker)).
printed("Arlinn, Embraced by the Moon",subtype(planeswalker,"Arlinn")).
printed("Arlinn, Embraced by the Moon",color(r)).
printed("Arlinn, Embraced by the Moon",color(g)).
printed("Arlinn, Embraced by the Moon",ability(("Arlinn, Embraced by the Moon",1))).
ability(("Arlinn, Embraced by the Moon",1),loyalty).
lasting(("Arlinn, Embraced by the Moon",1)).
continuous(("Arlinn, Embraced by the Moon",1),1,filter(battlefield(you),type(creature)),always).
change(("Arlinn, Embraced by the Moon",1),1,boost(1,1)).
change(("Arlinn, Embraced by the Moon",1),1,add(keyword("trample"))).
cost(("Arlinn, Embraced by the Moon",1),put("loyalty",1)).
instruction(("Arlinn, Embraced by the Moon",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Arlinn, Embraced by the Moon",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).
printed("Arlinn, Embraced by the Moon",ability(("Arlinn, Embraced by the Moon",2))).
ability(("Arlinn, Embraced by the Moon",2),loyalty).
targeted(("Arlinn, Embraced by the Moon",2)).
cost(("Arlinn, Embraced by the Moon",2),remove("loyalty",1)).
target(("Arlinn, Embraced by the Moon",2),1,1,1,any).
instruction(("Arlinn, Embraced by the Moon",2),1,slot(1),damage(3)).
instruction(("Arlinn, Embraced by the Moon",2),2,self,might(traits)).
instruction(("Arlinn, Embraced by the Moon",2),2,self,might(size)).
instruction(("Arlinn, Embraced by the Moon",2),2,self,might(presence)).
instruction(("Arlinn, Embraced by the Moon",2),2,self,might(counters)).
printed("Arlinn, Embraced by the Moon",ability(("Arlinn, Embraced by the Moon",3))).
ability(("Arlinn, Embraced by the Moon",3),loyalty).
lasting(("Arlinn, Embraced by the Moon",3)).
emblem(("Arlinn, Embraced by the Moon",3)).
ability(("Arlinn, Embraced by the Moon",4),activated).
tap_cost(("Arlinn, Embraced by the Moon",4)).
targeted(("Arlinn, Embraced by the Moon",4)).
target(("Arlinn, Embraced by the Moon",4),1,1,1,any).
instruction(("Arlinn, Embraced by the Moon",4),1,slot(1),damage(total(power,filter(self,anything)))).
continuous(("Arlinn, Embraced by the Moon",3),1,filter(battlefield(you),type(creature)),always).
change(("Arlinn, Embraced by the Moon",3),1,add(keyword("haste"))).
change(("Arlinn, Embraced by the Moon",3),1,add(ability(("Arlinn, Embraced by the Moon",4)))).
cost(("Arlinn, Embraced by the Moon",3),remove("loyalty",6)).
instruction(("Arlinn, Embraced by the Moon",3),1,future,might(anything)).
face_of("Arlinn, Embraced by the Moon","Arlinn Kord // Arlinn, Embraced by the Moon",2).

card("Arlinn, Embraced by the Moon Emblem").
token_card("Arlinn, Embraced by the Moon Emblem").
printed("Arlinn, Embraced by the Moon Emblem",ability(("Arlinn, Embraced by the Moon Emblem",1))).
ability(("Arlinn, Embraced by the Moon Emblem",1),static).
lasting(("Arlinn, Embraced by the Moon Emblem",1)).
emblem(("Arlinn, Embraced by the Moon Emblem",1)).
ability(("Arlinn, Embraced by the Moon Emblem",2),activated).
tap_cost(("Arlinn, Embraced by the Moon Emblem",2)).
targeted(("Arlinn, Embraced by the Moon Emblem",2)).
target(("Arlinn, Embraced by the Moon Emblem",2),1,1,1,any).
instruction(("Arlinn, Embraced by the Moon Emblem",2),1,slot(1),damage(total(power,filter(self,anything)))).
continuous(("Arlinn, Embraced by the Moon Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("Arlinn, Embraced by the Moon Emblem",1),1,add(keyword("haste"))).
change(("Arlinn, Embraced by the Moon Emblem",1),1,add(ability(("Arlinn, Embraced by the Moon Emblem",2)))).

card("Arlinn Kord").
legal("Arlinn Kord").
mana_value("Arlinn Kord",4).
cost_symbol("Arlinn Kord",1,r).
cost_symbol("Arlinn Kord",2,g).
identity("Arlinn Kord",r).
identity("Arlinn Kord",g).
printed("Arlinn Kord",supertype(legendary)).
printed("Arlinn Kord",type(planeswalker)).
printed("Arlinn Kord",subtype(planeswalker,"Arlinn")).
printed("Arlinn Kord",color(r)).
printed("Arlinn Kord",color(g)).
printed("Arlinn Kord",ability(("Arlinn Kord",1))).
ability(("Arlinn Kord",1),loyalty).
targeted(("Arlinn Kord",1)).
lasting(("Arlinn Kord",1)).
continuous(("Arlinn Kord",1),1,filter(target,anything),always).
change(("Arlinn Kord",1),1,boost(2,2)).
change(("Arlinn Kord",1),1,add(keyword("vigilance"))).
change(("Arlinn Kord",1),1,add(keyword("haste"))).
cost(("Arlinn Kord",1),put("loyalty",1)).
target(("Arlinn Kord",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arlinn Kord",1),1,slot(1),might(brief(size))).
instruction(("Arlinn Kord",1),1,slot(1),might(brief(traits))).
printed("Arlinn Kord",ability(("Arlinn Kord",2))).
ability(("Arlinn Kord",2),loyalty).
instruction(("Arlinn Kord",2),1,game,might(newcomers)).
instruction(("Arlinn Kord",2),1,self,might(traits)).
instruction(("Arlinn Kord",2),1,self,might(size)).
instruction(("Arlinn Kord",2),1,self,might(presence)).
instruction(("Arlinn Kord",2),1,self,might(counters)).
starts_with("Arlinn Kord","loyalty",3).
face_of("Arlinn Kord","Arlinn Kord // Arlinn, Embraced by the Moon",1).

card("Arlinn, the Moon's Fury").
legal("Arlinn, the Moon's Fury").
mana_value("Arlinn, the Moon's Fury",4).
costless("Arlinn, the Moon's Fury").
identity("Arlinn, the Moon's Fury",r).
identity("Arlinn, the Moon's Fury",g).
printed("Arlinn, the Moon's Fury",supertype(legendary)).
printed("Arlinn, the Moon's Fury",type(planeswalker)).
printed("Arlinn, the Moon's Fury",subtype(planeswalker,"Arlinn")).
printed("Arlinn, the Moon's Fury",color(r)).
printed("Arlinn, the Moon's Fury",color(g)).
printed("Arlinn, the Moon's Fury",keyword("nightbound")).
printed("Arlinn, the Moon's Fury",ability(("Arlinn, the Moon's Fury",1))).
ability(("Arlinn, the Moon's Fury",1),loyalty).
adds(("Arlinn, the Moon's Fury",1),plus(mana(r,1),mana(g,1))).
cost(("Arlinn, the Moon's Fury",1),put("loyalty",2)).
instruction(("Arlinn, the Moon's Fury",1),1,game,might(mana)).
printed("Arlinn, the Moon's Fury",ability(("Arlinn, the Moon's Fury",2))).
ability(("Arlinn, the Moon's Fury",2),loyalty).
lasting(("Arlinn, the Moon's Fury",2)).
on_source(("Arlinn, the Moon's Fury",2)).
continuous(("Arlinn, the Moon's Fury",2),1,filter(target,anything),always).
change(("Arlinn, the Moon's Fury",2),1,clear(types)).
change(("Arlinn, the Moon's Fury",2),1,clear(subtypes(creature))).
change(("Arlinn, the Moon's Fury",2),1,add(subtype(creature,"Werewolf"))).
change(("Arlinn, the Moon's Fury",2),1,add(type(creature))).
change(("Arlinn, the Moon's Fury",2),1,set_size(5,5)).
change(("Arlinn, the Moon's Fury",2),1,add(keyword("trample"))).
change(("Arlinn, the Moon's Fury",2),1,add(keyword("indestructible"))).
change(("Arlinn, the Moon's Fury",2),1,add(keyword("haste"))).
instruction(("Arlinn, the Moon's Fury",2),1,self,begin(turn)).
instruction(("Arlinn, the Moon's Fury",2),1,self,otherwise(brief(traits))).
instruction(("Arlinn, the Moon's Fury",2),1,self,otherwise(brief(size))).
instruction(("Arlinn, the Moon's Fury",2),1,self,otherwise(presence)).
instruction(("Arlinn, the Moon's Fury",2),1,self,otherwise(counters)).
starts_with("Arlinn, the Moon's Fury","loyalty",4).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Arlinn, the Moon's Fury","Arlinn, the Pack's Hope // Arlinn, the Moon's Fury",2).

card("Arlinn, the Pack's Hope").
legal("Arlinn, the Pack's Hope").
mana_value("Arlinn, the Pack's Hope",4).
cost_symbol("Arlinn, the Pack's Hope",1,r).
cost_symbol("Arlinn, the Pack's Hope",2,g).
identity("Arlinn, the Pack's Hope",r).
identity("Arlinn, the Pack's Hope",g).
printed("Arlinn, the Pack's Hope",supertype(legendary)).
printed("Arlinn, the Pack's Hope",type(planeswalker)).
printed("Arlinn, the Pack's Hope",subtype(planeswalker,"Arlinn")).
printed("Arlinn, the Pack's Hope",color(r)).
printed("Arlinn, the Pack's Hope",color(g)).
printed("Arlinn, the Pack's Hope",keyword("daybound")).
printed("Arlinn, the Pack's Hope",ability(("Arlinn, the Pack's Hope",1))).
ability(("Arlinn, the Pack's Hope",1),loyalty).
cost(("Arlinn, the Pack's Hope",1),put("loyalty",1)).
instruction(("Arlinn, the Pack's Hope",1),1,all,might(counters)).
printed("Arlinn, the Pack's Hope",ability(("Arlinn, the Pack's Hope",2))).
ability(("Arlinn, the Pack's Hope",2),loyalty).
cost(("Arlinn, the Pack's Hope",2),remove("loyalty",3)).
instruction(("Arlinn, the Pack's Hope",2),1,game,might(newcomers)).
starts_with("Arlinn, the Pack's Hope","loyalty",4).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Arlinn, the Pack's Hope","Arlinn, the Pack's Hope // Arlinn, the Moon's Fury",1).

card("Arlinn, Voice of the Pack").
legal("Arlinn, Voice of the Pack").
mana_value("Arlinn, Voice of the Pack",6).
cost_symbol("Arlinn, Voice of the Pack",1,g).
cost_symbol("Arlinn, Voice of the Pack",2,g).
identity("Arlinn, Voice of the Pack",g).
printed("Arlinn, Voice of the Pack",supertype(legendary)).
printed("Arlinn, Voice of the Pack",type(planeswalker)).
printed("Arlinn, Voice of the Pack",subtype(planeswalker,"Arlinn")).
printed("Arlinn, Voice of the Pack",color(g)).
printed("Arlinn, Voice of the Pack",ability(("Arlinn, Voice of the Pack",1))).
ability(("Arlinn, Voice of the Pack",1),static).
governs(("Arlinn, Voice of the Pack",1),enters_with("+1/+1"),filter(battlefield(you),both(type(creature),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf")))),always).
printed("Arlinn, Voice of the Pack",ability(("Arlinn, Voice of the Pack",2))).
ability(("Arlinn, Voice of the Pack",2),loyalty).
cost(("Arlinn, Voice of the Pack",2),remove("loyalty",2)).
instruction(("Arlinn, Voice of the Pack",2),1,game,might(newcomers)).
starts_with("Arlinn, Voice of the Pack","loyalty",7).

card("Arlinn's Wolf").
legal("Arlinn's Wolf").
printed_size("Arlinn's Wolf",3,2).
mana_value("Arlinn's Wolf",3).
cost_symbol("Arlinn's Wolf",1,g).
identity("Arlinn's Wolf",g).
printed("Arlinn's Wolf",type(creature)).
printed("Arlinn's Wolf",subtype(creature,"Wolf")).
printed("Arlinn's Wolf",color(g)).
printed("Arlinn's Wolf",ability(("Arlinn's Wolf",1))).
ability(("Arlinn's Wolf",1),static).

card("Arm-Mounted Anchor").
legal("Arm-Mounted Anchor").
mana_value("Arm-Mounted Anchor",3).
printed("Arm-Mounted Anchor",type(artifact)).
printed("Arm-Mounted Anchor",subtype(artifact,"Equipment")).
printed("Arm-Mounted Anchor",keyword("equip")).
printed("Arm-Mounted Anchor",ability(("Arm-Mounted Anchor",1))).
ability(("Arm-Mounted Anchor",1),static).
continuous(("Arm-Mounted Anchor",1),1,filter(attached,anything),always).
change(("Arm-Mounted Anchor",1),1,boost(2,2)).
change(("Arm-Mounted Anchor",1),1,add(keyword("menace"))).
printed("Arm-Mounted Anchor",ability(("Arm-Mounted Anchor",2))).
ability(("Arm-Mounted Anchor",2),triggered).
printed("Arm-Mounted Anchor",ability(("Arm-Mounted Anchor",3))).
ability(("Arm-Mounted Anchor",3),activated).
targeted(("Arm-Mounted Anchor",3)).
target(("Arm-Mounted Anchor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Arm-Mounted Anchor",3),1,slot(1),attach).

card("Arm the Cathars").
legal("Arm the Cathars").
mana_value("Arm the Cathars",3).
cost_symbol("Arm the Cathars",1,w).
cost_symbol("Arm the Cathars",2,w).
identity("Arm the Cathars",w).
printed("Arm the Cathars",type(sorcery)).
printed("Arm the Cathars",color(w)).
printed("Arm the Cathars",ability(("Arm the Cathars",1))).
ability(("Arm the Cathars",1),spell).
targeted(("Arm the Cathars",1)).
lasting(("Arm the Cathars",1)).
unmodelled(("Arm the Cathars",1),size,filter(target,anything)).
unmodelled(("Arm the Cathars",1),keyword("vigilance"),filter(target,anything)).
target(("Arm the Cathars",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Arm the Cathars",1),1,uncounted).
instruction(("Arm the Cathars",1),1,slot(1),might(brief(size))).
instruction(("Arm the Cathars",1),1,slot(1),might(brief(traits))).

card("Arm with Aether").
legal("Arm with Aether").
mana_value("Arm with Aether",3).
cost_symbol("Arm with Aether",1,u).
identity("Arm with Aether",u).
printed("Arm with Aether",type(sorcery)).
printed("Arm with Aether",color(u)).
printed("Arm with Aether",ability(("Arm with Aether",1))).
ability(("Arm with Aether",1),spell).
lasting(("Arm with Aether",1)).
ability(("Arm with Aether",2),triggered).
targeted(("Arm with Aether",2)).
may_trigger(("Arm with Aether",2),damage).
target(("Arm with Aether",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Arm with Aether",2),1,slot(1),might(presence)).
instruction(("Arm with Aether",2),1,game,might(cards)).
continuous(("Arm with Aether",1),1,filter(battlefield(you),type(creature)),always).
change(("Arm with Aether",1),1,add(ability(("Arm with Aether",2)))).
instruction(("Arm with Aether",1),1,game,begin(turn)).
instruction(("Arm with Aether",1),1,all,otherwise(brief(traits))).

card("Armada Wurm").
legal("Armada Wurm").
printed_size("Armada Wurm",5,5).
mana_value("Armada Wurm",6).
cost_symbol("Armada Wurm",1,g).
cost_symbol("Armada Wurm",2,g).
cost_symbol("Armada Wurm",3,w).
cost_symbol("Armada Wurm",4,w).
identity("Armada Wurm",w).
identity("Armada Wurm",g).
printed("Armada Wurm",type(creature)).
printed("Armada Wurm",subtype(creature,"Wurm")).
printed("Armada Wurm",color(w)).
printed("Armada Wurm",color(g)).
printed("Armada Wurm",keyword("trample")).
printed("Armada Wurm",ability(("Armada Wurm",1))).
ability(("Armada Wurm",1),triggered).
triggers(("Armada Wurm",1),enters(filter(self,anything))).
instruction(("Armada Wurm",1),1,game,might(newcomers)).

card("Armadillo Cloak").
legal("Armadillo Cloak").
mana_value("Armadillo Cloak",3).
cost_symbol("Armadillo Cloak",1,g).
cost_symbol("Armadillo Cloak",2,w).
identity("Armadillo Cloak",w).
identity("Armadillo Cloak",g).
printed("Armadillo Cloak",type(enchantment)).
printed("Armadillo Cloak",subtype(enchantment,"Aura")).
printed("Armadillo Cloak",color(w)).
printed("Armadillo Cloak",color(g)).
printed("Armadillo Cloak",keyword("enchant")).
printed("Armadillo Cloak",ability(("Armadillo Cloak",1))).
ability(("Armadillo Cloak",1),static).
enchants(("Armadillo Cloak",1)).
target(("Armadillo Cloak",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Armadillo Cloak",ability(("Armadillo Cloak",2))).
ability(("Armadillo Cloak",2),static).
continuous(("Armadillo Cloak",2),1,filter(attached,anything),always).
change(("Armadillo Cloak",2),1,boost(2,2)).
change(("Armadillo Cloak",2),1,add(keyword("trample"))).
printed("Armadillo Cloak",ability(("Armadillo Cloak",3))).
ability(("Armadillo Cloak",3),triggered).
may_trigger(("Armadillo Cloak",3),damage).
instruction(("Armadillo Cloak",3),1,game,might(life)).

card("Armageddon").
legal("Armageddon").
mana_value("Armageddon",4).
cost_symbol("Armageddon",1,w).
identity("Armageddon",w).
printed("Armageddon",type(sorcery)).
printed("Armageddon",color(w)).
printed("Armageddon",ability(("Armageddon",1))).
ability(("Armageddon",1),spell).
instruction(("Armageddon",1),1,each(filter(battlefield(everyone),type(land))),move(destroy)).

card("Armageddon Clock").
legal("Armageddon Clock").
mana_value("Armageddon Clock",6).
printed("Armageddon Clock",type(artifact)).
printed("Armageddon Clock",ability(("Armageddon Clock",1))).
ability(("Armageddon Clock",1),triggered).
may_trigger(("Armageddon Clock",1),turn_begins(you)).
instruction(("Armageddon Clock",1),1,self,put("doom",1)).
printed("Armageddon Clock",ability(("Armageddon Clock",2))).
ability(("Armageddon Clock",2),triggered).
may_trigger(("Armageddon Clock",2),turn_begins(you)).
instruction(("Armageddon Clock",2),1,self,might(damage)).
instruction(("Armageddon Clock",2),1,game,might(life)).
printed("Armageddon Clock",ability(("Armageddon Clock",3))).
ability(("Armageddon Clock",3),activated).
restriction(("Armageddon Clock",3),activator(everyone)).
instruction(("Armageddon Clock",3),1,self,might(counters)).
instruction(("Armageddon Clock",3),1,self,might(presence)).

card("Armaggon, Future Shark").
printed_size("Armaggon, Future Shark",9,6).
mana_value("Armaggon, Future Shark",8).
cost_symbol("Armaggon, Future Shark",1,b).
cost_symbol("Armaggon, Future Shark",2,b).
identity("Armaggon, Future Shark",b).
printed("Armaggon, Future Shark",supertype(legendary)).
printed("Armaggon, Future Shark",type(creature)).
printed("Armaggon, Future Shark",subtype(creature,"Shark")).
printed("Armaggon, Future Shark",subtype(creature,"Horror")).
printed("Armaggon, Future Shark",subtype(creature,"Mutant")).
printed("Armaggon, Future Shark",color(b)).
printed("Armaggon, Future Shark",keyword("flash")).
printed("Armaggon, Future Shark",ability(("Armaggon, Future Shark",1))).
ability(("Armaggon, Future Shark",1),triggered).
targeted(("Armaggon, Future Shark",1)).
triggers(("Armaggon, Future Shark",1),enters(filter(self,anything))).
target(("Armaggon, Future Shark",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Armaggon, Future Shark",1),1,slot(1),move(destroy)).

card("Armament Corps").
legal("Armament Corps").
printed_size("Armament Corps",4,4).
mana_value("Armament Corps",5).
cost_symbol("Armament Corps",1,w).
cost_symbol("Armament Corps",2,b).
cost_symbol("Armament Corps",3,g).
identity("Armament Corps",w).
identity("Armament Corps",b).
identity("Armament Corps",g).
printed("Armament Corps",type(creature)).
printed("Armament Corps",subtype(creature,"Human")).
printed("Armament Corps",subtype(creature,"Soldier")).
printed("Armament Corps",color(w)).
printed("Armament Corps",color(b)).
printed("Armament Corps",color(g)).
printed("Armament Corps",ability(("Armament Corps",1))).
ability(("Armament Corps",1),triggered).
targeted(("Armament Corps",1)).
triggers(("Armament Corps",1),enters(filter(self,anything))).
target(("Armament Corps",1),1,1,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Armament Corps",1),1,slot(1),might(counters)).

card("Armament Dragon").
legal("Armament Dragon").
printed_size("Armament Dragon",3,4).
mana_value("Armament Dragon",6).
cost_symbol("Armament Dragon",1,w).
cost_symbol("Armament Dragon",2,b).
cost_symbol("Armament Dragon",3,g).
identity("Armament Dragon",w).
identity("Armament Dragon",b).
identity("Armament Dragon",g).
printed("Armament Dragon",type(creature)).
printed("Armament Dragon",subtype(creature,"Dragon")).
printed("Armament Dragon",color(w)).
printed("Armament Dragon",color(b)).
printed("Armament Dragon",color(g)).
printed("Armament Dragon",keyword("flying")).
printed("Armament Dragon",ability(("Armament Dragon",1))).
ability(("Armament Dragon",1),triggered).
targeted(("Armament Dragon",1)).
triggers(("Armament Dragon",1),enters(filter(self,anything))).
target(("Armament Dragon",1),1,1,3,permanent(filter(battlefield(you),type(creature)))).
instruction(("Armament Dragon",1),1,slot(1),might(counters)).

card("Armament Master").
legal("Armament Master").
printed_size("Armament Master",2,2).
mana_value("Armament Master",2).
cost_symbol("Armament Master",1,w).
cost_symbol("Armament Master",2,w).
identity("Armament Master",w).
printed("Armament Master",type(creature)).
printed("Armament Master",subtype(creature,"Kor")).
printed("Armament Master",subtype(creature,"Soldier")).
printed("Armament Master",color(w)).
printed("Armament Master",ability(("Armament Master",1))).
ability(("Armament Master",1),static).
continuous(("Armament Master",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Kor"),type(creature))),always).
change(("Armament Master",1),1,boost(product(2,count(filter(attachments,subtype(artifact,"Equipment")))),product(2,count(filter(attachments,subtype(artifact,"Equipment")))))).

card("Armament of Nyx").
legal("Armament of Nyx").
mana_value("Armament of Nyx",3).
cost_symbol("Armament of Nyx",1,w).
identity("Armament of Nyx",w).
printed("Armament of Nyx",type(enchantment)).
printed("Armament of Nyx",subtype(enchantment,"Aura")).
printed("Armament of Nyx",color(w)).
printed("Armament of Nyx",keyword("enchant")).
printed("Armament of Nyx",ability(("Armament of Nyx",1))).
ability(("Armament of Nyx",1),static).
enchants(("Armament of Nyx",1)).
target(("Armament of Nyx",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Armament of Nyx",ability(("Armament of Nyx",2))).
ability(("Armament of Nyx",2),static).
continuous(("Armament of Nyx",2),1,filter(attached,anything),exists(filter(attached,type(enchantment)))).
change(("Armament of Nyx",2),1,add(keyword("double strike"))).
governs(("Armament of Nyx",2),unread(damage),filter(attached,anything),always).

card("Armasaur Guide").
legal("Armasaur Guide").
printed_size("Armasaur Guide",4,4).
mana_value("Armasaur Guide",5).
cost_symbol("Armasaur Guide",1,w).
identity("Armasaur Guide",w).
printed("Armasaur Guide",type(creature)).
printed("Armasaur Guide",subtype(creature,"Dinosaur")).
printed("Armasaur Guide",color(w)).
printed("Armasaur Guide",keyword("vigilance")).
printed("Armasaur Guide",ability(("Armasaur Guide",1))).
ability(("Armasaur Guide",1),triggered).
targeted(("Armasaur Guide",1)).

card("Armed").
legal("Armed").
mana_value("Armed",2).
cost_symbol("Armed",1,r).
identity("Armed",r).
identity("Armed",g).
printed("Armed",type(sorcery)).
printed("Armed",color(r)).
printed("Armed",keyword("fuse")).
printed("Armed",ability(("Armed",1))).
ability(("Armed",1),spell).
targeted(("Armed",1)).
lasting(("Armed",1)).
continuous(("Armed",1),1,filter(target,anything),always).
change(("Armed",1),1,boost(1,1)).
change(("Armed",1),1,add(keyword("double strike"))).
target(("Armed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Armed",1),1,slot(1),boost(1,1)).
instruction(("Armed",1),1,slot(1),grant("double strike")).
face_of("Armed","Armed // Dangerous",1).

card("Armed and Armored").
legal("Armed and Armored").
mana_value("Armed and Armored",2).
cost_symbol("Armed and Armored",1,w).
identity("Armed and Armored",w).
printed("Armed and Armored",type(instant)).
printed("Armed and Armored",color(w)).
printed("Armed and Armored",ability(("Armed and Armored",1))).
ability(("Armed and Armored",1),spell).
lasting(("Armed and Armored",1)).
continuous(("Armed and Armored",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Armed and Armored",1),1,add(type(artifact))).
change(("Armed and Armored",1),1,add(type(creature))).
instruction(("Armed and Armored",1),1,all,might(brief(traits))).
instruction(("Armed and Armored",1),1,all,might(brief(size))).
instruction(("Armed and Armored",1),1,all,might(presence)).
instruction(("Armed and Armored",1),1,all,might(counters)).
instruction(("Armed and Armored",1),1,all,might(traits)).
instruction(("Armed and Armored",1),1,all,might(size)).

card("Armed Assailant").
printed_size("Armed Assailant",1,3).
mana_value("Armed Assailant",3).
cost_symbol("Armed Assailant",1,b).
identity("Armed Assailant",b).
printed("Armed Assailant",type(creature)).
printed("Armed Assailant",subtype(creature,"Human")).
printed("Armed Assailant",subtype(creature,"Villain")).
printed("Armed Assailant",color(b)).
printed("Armed Assailant",keyword("deathtouch")).
printed("Armed Assailant",ability(("Armed Assailant",1))).
ability(("Armed Assailant",1),static).
continuous(("Armed Assailant",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Armed Assailant",1),1,boost(2,0)).
change(("Armed Assailant",1),1,add(keyword("menace"))).

card("Armed // Dangerous").
legal("Armed // Dangerous").
mana_value("Armed // Dangerous",6).
cost_symbol("Armed // Dangerous",1,r).
cost_symbol("Armed // Dangerous",2,g).
identity("Armed // Dangerous",r).
identity("Armed // Dangerous",g).
printed("Armed // Dangerous",type(sorcery)).
printed("Armed // Dangerous",color(r)).
printed("Armed // Dangerous",color(g)).

card("Armed Response").
legal("Armed Response").
mana_value("Armed Response",3).
cost_symbol("Armed Response",1,w).
identity("Armed Response",w).
printed("Armed Response",type(instant)).
printed("Armed Response",color(w)).
printed("Armed Response",ability(("Armed Response",1))).
ability(("Armed Response",1),spell).
targeted(("Armed Response",1)).
target(("Armed Response",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Armed Response",1),1,slot(1),might(damage)).
instruction(("Armed Response",1),1,game,might(life)).

card("Armed with Proof").
legal("Armed with Proof").
mana_value("Armed with Proof",3).
cost_symbol("Armed with Proof",1,w).
identity("Armed with Proof",w).
printed("Armed with Proof",type(enchantment)).
printed("Armed with Proof",color(w)).
printed("Armed with Proof",ability(("Armed with Proof",1))).
ability(("Armed with Proof",1),triggered).
triggers(("Armed with Proof",1),enters(filter(self,anything))).
instruction(("Armed with Proof",1),1,game,might(newcomers)).
printed("Armed with Proof",ability(("Armed with Proof",2))).
ability(("Armed with Proof",2),static).
ability(("Armed with Proof",3),static).
ability(("Armed with Proof",4),activated).
targeted(("Armed with Proof",4)).
target(("Armed with Proof",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Armed with Proof",4),1,slot(1),attach).
continuous(("Armed with Proof",2),1,filter(battlefield(you),subtype(artifact,"Clue")),always).
change(("Armed with Proof",2),1,add(subtype(artifact,"Equipment"))).
change(("Armed with Proof",2),1,add(ability(("Armed with Proof",3)))).
change(("Armed with Proof",2),1,add(keyword("equip"))).
change(("Armed with Proof",2),1,add(ability(("Armed with Proof",4)))).
unmodelled(("Armed with Proof",2),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Armguard Familiar").
legal("Armguard Familiar").
printed_size("Armguard Familiar",2,1).
mana_value("Armguard Familiar",2).
cost_symbol("Armguard Familiar",1,u).
identity("Armguard Familiar",u).
printed("Armguard Familiar",type(artifact)).
printed("Armguard Familiar",type(creature)).
printed("Armguard Familiar",subtype(artifact,"Equipment")).
printed("Armguard Familiar",subtype(creature,"Beast")).
printed("Armguard Familiar",color(u)).
printed("Armguard Familiar",keyword("ward")).
printed("Armguard Familiar",keyword("reconfigure")).
printed("Armguard Familiar",ability(("Armguard Familiar",1))).
ability(("Armguard Familiar",1),static).
continuous(("Armguard Familiar",1),1,filter(attached,anything),always).
change(("Armguard Familiar",1),1,boost(2,1)).
change(("Armguard Familiar",1),1,add(keyword("ward"))).
printed("Armguard Familiar",ability(("Armguard Familiar",2))).
ability(("Armguard Familiar",2),activated).
targeted(("Armguard Familiar",2)).
target(("Armguard Familiar",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Armguard Familiar",2),1,not_source).
instruction(("Armguard Familiar",2),1,slot(1),attach).
printed("Armguard Familiar",ability(("Armguard Familiar",3))).
ability(("Armguard Familiar",3),activated).
restriction(("Armguard Familiar",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Armguard Familiar",3),1,all,might(traits)).
instruction(("Armguard Familiar",3),1,all,might(size)).
instruction(("Armguard Familiar",3),1,all,might(presence)).
printed("Armguard Familiar",ability(("Armguard Familiar",4))).
ability(("Armguard Familiar",4),static).
continuous(("Armguard Familiar",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Armguard Familiar",4),1,remove(type(creature))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Armillary Sphere").
legal("Armillary Sphere").
mana_value("Armillary Sphere",2).
printed("Armillary Sphere",type(artifact)).
printed("Armillary Sphere",ability(("Armillary Sphere",1))).
ability(("Armillary Sphere",1),activated).
tap_cost(("Armillary Sphere",1)).
cost(("Armillary Sphere",1),give(sacrifice,1,filter(self,anything))).
instruction(("Armillary Sphere",1),1,game,might(cards)).

card("Arming Gala").
mana_value("Arming Gala",5).
cost_symbol("Arming Gala",1,g).
cost_symbol("Arming Gala",2,w).
identity("Arming Gala",w).
identity("Arming Gala",g).
printed("Arming Gala",type(enchantment)).
printed("Arming Gala",color(w)).
printed("Arming Gala",color(g)).
printed("Arming Gala",ability(("Arming Gala",1))).
ability(("Arming Gala",1),triggered).
lasting(("Arming Gala",1)).
unmodelled(("Arming Gala",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Arming Gala",1),size,filter(elsewhere(everyone),anything)).
may_trigger(("Arming Gala",1),turn_ends(you)).
instruction(("Arming Gala",1),1,all,might(size)).

card("Armistice").
legal("Armistice").
mana_value("Armistice",3).
cost_symbol("Armistice",1,w).
identity("Armistice",w).
printed("Armistice",type(enchantment)).
printed("Armistice",color(w)).
printed("Armistice",ability(("Armistice",1))).
ability(("Armistice",1),activated).
targeted(("Armistice",1)).
target(("Armistice",1),1,1,1,player(opponents)).
instruction(("Armistice",1),1,game,might(life)).
instruction(("Armistice",1),1,game,might(cards)).

card("Armix, Filigree Thrasher").
legal("Armix, Filigree Thrasher").
printed_size("Armix, Filigree Thrasher",3,2).
mana_value("Armix, Filigree Thrasher",3).
cost_symbol("Armix, Filigree Thrasher",1,b).
identity("Armix, Filigree Thrasher",b).
printed("Armix, Filigree Thrasher",supertype(legendary)).
printed("Armix, Filigree Thrasher",type(artifact)).
printed("Armix, Filigree Thrasher",type(creature)).
printed("Armix, Filigree Thrasher",subtype(creature,"Golem")).
printed("Armix, Filigree Thrasher",color(b)).
printed("Armix, Filigree Thrasher",keyword("partner")).
printed("Armix, Filigree Thrasher",ability(("Armix, Filigree Thrasher",1))).
ability(("Armix, Filigree Thrasher",1),triggered).
lasting(("Armix, Filigree Thrasher",1)).
unmodelled(("Armix, Filigree Thrasher",1),size,filter(target,anything)).

card("Armor of Faith").
legal("Armor of Faith").
mana_value("Armor of Faith",1).
cost_symbol("Armor of Faith",1,w).
identity("Armor of Faith",w).
printed("Armor of Faith",type(enchantment)).
printed("Armor of Faith",subtype(enchantment,"Aura")).
printed("Armor of Faith",color(w)).
printed("Armor of Faith",keyword("enchant")).
printed("Armor of Faith",ability(("Armor of Faith",1))).
ability(("Armor of Faith",1),static).
enchants(("Armor of Faith",1)).
target(("Armor of Faith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Armor of Faith",ability(("Armor of Faith",2))).
ability(("Armor of Faith",2),static).
continuous(("Armor of Faith",2),1,filter(attached,anything),always).
change(("Armor of Faith",2),1,boost(1,1)).
printed("Armor of Faith",ability(("Armor of Faith",3))).
ability(("Armor of Faith",3),activated).
lasting(("Armor of Faith",3)).
continuous(("Armor of Faith",3),1,filter(target,anything),always).
change(("Armor of Faith",3),1,boost(0,1)).
instruction(("Armor of Faith",3),1,each(filter(attached,anything)),boost(0,1)).

card("Armor of Shadows").
legal("Armor of Shadows").
mana_value("Armor of Shadows",1).
cost_symbol("Armor of Shadows",1,b).
identity("Armor of Shadows",b).
printed("Armor of Shadows",type(instant)).
printed("Armor of Shadows",color(b)).
printed("Armor of Shadows",ability(("Armor of Shadows",1))).
ability(("Armor of Shadows",1),spell).
targeted(("Armor of Shadows",1)).
lasting(("Armor of Shadows",1)).
continuous(("Armor of Shadows",1),1,filter(target,anything),always).
change(("Armor of Shadows",1),1,boost(1,0)).
change(("Armor of Shadows",1),1,add(keyword("indestructible"))).
target(("Armor of Shadows",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Armor of Shadows",1),1,slot(1),might(brief(size))).
instruction(("Armor of Shadows",1),1,slot(1),might(brief(traits))).

card("Armor of Thorns").
legal("Armor of Thorns").
mana_value("Armor of Thorns",2).
cost_symbol("Armor of Thorns",1,g).
identity("Armor of Thorns",g).
printed("Armor of Thorns",type(enchantment)).
printed("Armor of Thorns",subtype(enchantment,"Aura")).
printed("Armor of Thorns",color(g)).
printed("Armor of Thorns",keyword("enchant")).
printed("Armor of Thorns",ability(("Armor of Thorns",1))).
ability(("Armor of Thorns",1),static).
printed("Armor of Thorns",ability(("Armor of Thorns",2))).
ability(("Armor of Thorns",2),static).
enchants(("Armor of Thorns",2)).
target(("Armor of Thorns",2),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
printed("Armor of Thorns",ability(("Armor of Thorns",3))).
ability(("Armor of Thorns",3),static).
continuous(("Armor of Thorns",3),1,filter(attached,anything),always).
change(("Armor of Thorns",3),1,boost(2,2)).

card("Armor Sliver").
legal("Armor Sliver").
printed_size("Armor Sliver",2,2).
mana_value("Armor Sliver",3).
cost_symbol("Armor Sliver",1,w).
identity("Armor Sliver",w).
printed("Armor Sliver",type(creature)).
printed("Armor Sliver",subtype(creature,"Sliver")).
printed("Armor Sliver",color(w)).
printed("Armor Sliver",ability(("Armor Sliver",1))).
ability(("Armor Sliver",1),static).
ability(("Armor Sliver",2),activated).
lasting(("Armor Sliver",2)).
on_source(("Armor Sliver",2)).
continuous(("Armor Sliver",2),1,filter(target,anything),always).
change(("Armor Sliver",2),1,boost(0,1)).
instruction(("Armor Sliver",2),1,self,boost(0,1)).
continuous(("Armor Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Armor Sliver",1),1,add(ability(("Armor Sliver",2)))).

card("Armor Thrull").
legal("Armor Thrull").
printed_size("Armor Thrull",1,3).
mana_value("Armor Thrull",3).
cost_symbol("Armor Thrull",1,b).
identity("Armor Thrull",b).
printed("Armor Thrull",type(creature)).
printed("Armor Thrull",subtype(creature,"Thrull")).
printed("Armor Thrull",color(b)).
printed("Armor Thrull",ability(("Armor Thrull",1))).
ability(("Armor Thrull",1),activated).
tap_cost(("Armor Thrull",1)).
targeted(("Armor Thrull",1)).
cost(("Armor Thrull",1),give(sacrifice,1,filter(self,anything))).
target(("Armor Thrull",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Armor Thrull",1),1,slot(1),put("+1/+2",1)).

card("Armor Wars").
mana_value("Armor Wars",4).
cost_symbol("Armor Wars",1,u).
cost_symbol("Armor Wars",2,r).
identity("Armor Wars",u).
identity("Armor Wars",r).
printed("Armor Wars",type(enchantment)).
printed("Armor Wars",subtype(enchantment,"Saga")).
printed("Armor Wars",color(u)).
printed("Armor Wars",color(r)).
printed("Armor Wars",ability(("Armor Wars",1))).
ability(("Armor Wars",1),triggered).
triggers(("Armor Wars",1),enters(filter(self,anything))).
instruction(("Armor Wars",1),1,game,might(cards)).
printed("Armor Wars",ability(("Armor Wars",2))).
ability(("Armor Wars",2),triggered).
may_trigger(("Armor Wars",2),turn_begins(you)).
may_trigger(("Armor Wars",2),more_lore).
printed("Armor Wars",ability(("Armor Wars",3))).
ability(("Armor Wars",3),triggered).
targeted(("Armor Wars",3)).
may_trigger(("Armor Wars",3),turn_begins(you)).
may_trigger(("Armor Wars",3),more_lore).
target(("Armor Wars",3),1,1,1,player(opponents)).
instruction(("Armor Wars",3),1,slot(1),might(damage)).
instruction(("Armor Wars",3),1,game,might(life)).
starts_with("Armor Wars","lore",1).

card("Armorcraft Judge").
legal("Armorcraft Judge").
printed_size("Armorcraft Judge",3,3).
mana_value("Armorcraft Judge",4).
cost_symbol("Armorcraft Judge",1,g).
identity("Armorcraft Judge",g).
printed("Armorcraft Judge",type(creature)).
printed("Armorcraft Judge",subtype(creature,"Elf")).
printed("Armorcraft Judge",subtype(creature,"Artificer")).
printed("Armorcraft Judge",color(g)).
printed("Armorcraft Judge",ability(("Armorcraft Judge",1))).
ability(("Armorcraft Judge",1),triggered).
triggers(("Armorcraft Judge",1),enters(filter(self,anything))).
instruction(("Armorcraft Judge",1),1,game,might(cards)).

card("Armored Armadillo").
legal("Armored Armadillo").
printed_size("Armored Armadillo",0,4).
mana_value("Armored Armadillo",1).
cost_symbol("Armored Armadillo",1,w).
identity("Armored Armadillo",w).
printed("Armored Armadillo",type(creature)).
printed("Armored Armadillo",subtype(creature,"Armadillo")).
printed("Armored Armadillo",color(w)).
printed("Armored Armadillo",keyword("ward")).
printed("Armored Armadillo",ability(("Armored Armadillo",1))).
ability(("Armored Armadillo",1),activated).
lasting(("Armored Armadillo",1)).
on_source(("Armored Armadillo",1)).
unmodelled(("Armored Armadillo",1),size,filter(target,anything)).
instruction(("Armored Armadillo",1),1,self,might(brief(size))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Armored Ascension").
legal("Armored Ascension").
mana_value("Armored Ascension",4).
cost_symbol("Armored Ascension",1,w).
identity("Armored Ascension",w).
printed("Armored Ascension",type(enchantment)).
printed("Armored Ascension",subtype(enchantment,"Aura")).
printed("Armored Ascension",color(w)).
printed("Armored Ascension",keyword("enchant")).
printed("Armored Ascension",ability(("Armored Ascension",1))).
ability(("Armored Ascension",1),static).
enchants(("Armored Ascension",1)).
target(("Armored Ascension",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Armored Ascension",ability(("Armored Ascension",2))).
ability(("Armored Ascension",2),static).
continuous(("Armored Ascension",2),1,filter(attached,anything),always).
change(("Armored Ascension",2),1,boost(count(filter(battlefield(you),subtype(land,"Plains"))),count(filter(battlefield(you),subtype(land,"Plains"))))).
change(("Armored Ascension",2),1,add(keyword("flying"))).

card("Armored Cancrix").
legal("Armored Cancrix").
printed_size("Armored Cancrix",2,5).
mana_value("Armored Cancrix",5).
cost_symbol("Armored Cancrix",1,u).
identity("Armored Cancrix",u).
printed("Armored Cancrix",type(creature)).
printed("Armored Cancrix",subtype(creature,"Crab")).
printed("Armored Cancrix",color(u)).

card("Armored Galleon").
legal("Armored Galleon").
printed_size("Armored Galleon",5,4).
mana_value("Armored Galleon",5).
cost_symbol("Armored Galleon",1,u).
identity("Armored Galleon",u).
printed("Armored Galleon",type(creature)).
printed("Armored Galleon",subtype(creature,"Human")).
printed("Armored Galleon",subtype(creature,"Pirate")).
printed("Armored Galleon",color(u)).
printed("Armored Galleon",ability(("Armored Galleon",1))).
ability(("Armored Galleon",1),static).

card("Armored Griffin").
legal("Armored Griffin").
printed_size("Armored Griffin",2,3).
mana_value("Armored Griffin",4).
cost_symbol("Armored Griffin",1,w).
identity("Armored Griffin",w).
printed("Armored Griffin",type(creature)).
printed("Armored Griffin",subtype(creature,"Griffin")).
printed("Armored Griffin",color(w)).
printed("Armored Griffin",keyword("flying")).
printed("Armored Griffin",keyword("vigilance")).

card("Armored Guardian").
legal("Armored Guardian").
printed_size("Armored Guardian",2,5).
mana_value("Armored Guardian",5).
cost_symbol("Armored Guardian",1,w).
cost_symbol("Armored Guardian",2,u).
identity("Armored Guardian",w).
identity("Armored Guardian",u).
printed("Armored Guardian",type(creature)).
printed("Armored Guardian",subtype(creature,"Cat")).
printed("Armored Guardian",subtype(creature,"Soldier")).
printed("Armored Guardian",color(w)).
printed("Armored Guardian",color(u)).
printed("Armored Guardian",ability(("Armored Guardian",1))).
ability(("Armored Guardian",1),activated).
targeted(("Armored Guardian",1)).
lasting(("Armored Guardian",1)).
continuous(("Armored Guardian",1),1,filter(target,anything),always).
change(("Armored Guardian",1),1,add(keyword("protection from the color of your choice"))).
target(("Armored Guardian",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Armored Guardian",1),1,slot(1),might(brief(traits))).
printed("Armored Guardian",ability(("Armored Guardian",2))).
ability(("Armored Guardian",2),activated).
lasting(("Armored Guardian",2)).
on_source(("Armored Guardian",2)).
continuous(("Armored Guardian",2),1,filter(target,anything),always).
change(("Armored Guardian",2),1,add(keyword("shroud"))).
instruction(("Armored Guardian",2),1,self,grant("shroud")).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Armored Kincaller").
legal("Armored Kincaller").
printed_size("Armored Kincaller",3,3).
mana_value("Armored Kincaller",3).
cost_symbol("Armored Kincaller",1,g).
identity("Armored Kincaller",g).
printed("Armored Kincaller",type(creature)).
printed("Armored Kincaller",subtype(creature,"Dinosaur")).
printed("Armored Kincaller",color(g)).
printed("Armored Kincaller",ability(("Armored Kincaller",1))).
ability(("Armored Kincaller",1),triggered).
triggers(("Armored Kincaller",1),enters(filter(self,anything))).
instruction(("Armored Kincaller",1),1,game,might(life)).

card("Armored Pegasus").
legal("Armored Pegasus").
printed_size("Armored Pegasus",1,2).
mana_value("Armored Pegasus",2).
cost_symbol("Armored Pegasus",1,w).
identity("Armored Pegasus",w).
printed("Armored Pegasus",type(creature)).
printed("Armored Pegasus",subtype(creature,"Pegasus")).
printed("Armored Pegasus",color(w)).
printed("Armored Pegasus",keyword("flying")).

card("Armored Scrapgorger").
legal("Armored Scrapgorger").
printed_size("Armored Scrapgorger",0,3).
mana_value("Armored Scrapgorger",2).
cost_symbol("Armored Scrapgorger",1,g).
identity("Armored Scrapgorger",g).
printed("Armored Scrapgorger",type(creature)).
printed("Armored Scrapgorger",subtype(creature,"Phyrexian")).
printed("Armored Scrapgorger",subtype(creature,"Beast")).
printed("Armored Scrapgorger",color(g)).
printed("Armored Scrapgorger",ability(("Armored Scrapgorger",1))).
ability(("Armored Scrapgorger",1),static).
continuous(("Armored Scrapgorger",1),1,filter(self,anything),at_least(total(counters("oil"),filter(self,anything)),3)).
change(("Armored Scrapgorger",1),1,boost(3,0)).
printed("Armored Scrapgorger",ability(("Armored Scrapgorger",2))).
ability(("Armored Scrapgorger",2),activated).
tap_cost(("Armored Scrapgorger",2)).
adds(("Armored Scrapgorger",2),mana(any_color,1)).
instruction(("Armored Scrapgorger",2),1,game,might(mana)).
printed("Armored Scrapgorger",ability(("Armored Scrapgorger",3))).
ability(("Armored Scrapgorger",3),triggered).
targeted(("Armored Scrapgorger",3)).
triggers(("Armored Scrapgorger",3),taps(filter(self,anything))).
target(("Armored Scrapgorger",3),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Armored Scrapgorger",3),1,slot(1),move(exile)).
instruction(("Armored Scrapgorger",3),2,self,put("oil",1)).
other_trigger(("Armored Scrapgorger",3),filter(self,anything),always,becomes_tapped).
trigger_effect(("Armored Scrapgorger",3),1,other).

card("Armored Skaab").
legal("Armored Skaab").
printed_size("Armored Skaab",1,4).
mana_value("Armored Skaab",3).
cost_symbol("Armored Skaab",1,u).
identity("Armored Skaab",u).
printed("Armored Skaab",type(creature)).
printed("Armored Skaab",subtype(creature,"Zombie")).
printed("Armored Skaab",subtype(creature,"Warrior")).
printed("Armored Skaab",color(u)).
printed("Armored Skaab",ability(("Armored Skaab",1))).
ability(("Armored Skaab",1),triggered).
triggers(("Armored Skaab",1),enters(filter(self,anything))).
instruction(("Armored Skaab",1),1,game,might(cards)).

card("Armored Skyhunter").
legal("Armored Skyhunter").
printed_size("Armored Skyhunter",3,3).
mana_value("Armored Skyhunter",4).
cost_symbol("Armored Skyhunter",1,w).
identity("Armored Skyhunter",w).
printed("Armored Skyhunter",type(creature)).
printed("Armored Skyhunter",subtype(creature,"Cat")).
printed("Armored Skyhunter",subtype(creature,"Knight")).
printed("Armored Skyhunter",color(w)).
printed("Armored Skyhunter",keyword("flying")).
printed("Armored Skyhunter",ability(("Armored Skyhunter",1))).
ability(("Armored Skyhunter",1),triggered).

card("Armored Transport").
legal("Armored Transport").
printed_size("Armored Transport",2,1).
mana_value("Armored Transport",3).
printed("Armored Transport",type(artifact)).
printed("Armored Transport",type(creature)).
printed("Armored Transport",subtype(creature,"Construct")).
printed("Armored Transport",ability(("Armored Transport",1))).
ability(("Armored Transport",1),static).
governs(("Armored Transport",1),unread(damage),all,always).

card("Armored Warhorse").
legal("Armored Warhorse").
printed_size("Armored Warhorse",2,3).
mana_value("Armored Warhorse",2).
cost_symbol("Armored Warhorse",1,w).
cost_symbol("Armored Warhorse",2,w).
identity("Armored Warhorse",w).
printed("Armored Warhorse",type(creature)).
printed("Armored Warhorse",subtype(creature,"Horse")).
printed("Armored Warhorse",color(w)).

card("Armored Whirl Turtle").
legal("Armored Whirl Turtle").
printed_size("Armored Whirl Turtle",0,5).
mana_value("Armored Whirl Turtle",3).
cost_symbol("Armored Whirl Turtle",1,u).
identity("Armored Whirl Turtle",u).
printed("Armored Whirl Turtle",type(creature)).
printed("Armored Whirl Turtle",subtype(creature,"Turtle")).
printed("Armored Whirl Turtle",color(u)).

card("Armored Wolf-Rider").
legal("Armored Wolf-Rider").
printed_size("Armored Wolf-Rider",4,6).
mana_value("Armored Wolf-Rider",5).
cost_symbol("Armored Wolf-Rider",1,g).
cost_symbol("Armored Wolf-Rider",2,w).
identity("Armored Wolf-Rider",w).
identity("Armored Wolf-Rider",g).
printed("Armored Wolf-Rider",type(creature)).
printed("Armored Wolf-Rider",subtype(creature,"Elf")).
printed("Armored Wolf-Rider",subtype(creature,"Knight")).
printed("Armored Wolf-Rider",color(w)).
printed("Armored Wolf-Rider",color(g)).

card("Armorer Guildmage").
legal("Armorer Guildmage").
printed_size("Armorer Guildmage",1,1).
mana_value("Armorer Guildmage",1).
cost_symbol("Armorer Guildmage",1,r).
identity("Armorer Guildmage",b).
identity("Armorer Guildmage",r).
identity("Armorer Guildmage",g).
printed("Armorer Guildmage",type(creature)).
printed("Armorer Guildmage",subtype(creature,"Human")).
printed("Armorer Guildmage",subtype(creature,"Wizard")).
printed("Armorer Guildmage",color(r)).
printed("Armorer Guildmage",ability(("Armorer Guildmage",1))).
ability(("Armorer Guildmage",1),activated).
tap_cost(("Armorer Guildmage",1)).
targeted(("Armorer Guildmage",1)).
lasting(("Armorer Guildmage",1)).
continuous(("Armorer Guildmage",1),1,filter(target,anything),always).
change(("Armorer Guildmage",1),1,boost(1,0)).
target(("Armorer Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Armorer Guildmage",1),1,slot(1),boost(1,0)).
printed("Armorer Guildmage",ability(("Armorer Guildmage",2))).
ability(("Armorer Guildmage",2),activated).
tap_cost(("Armorer Guildmage",2)).
targeted(("Armorer Guildmage",2)).
lasting(("Armorer Guildmage",2)).
continuous(("Armorer Guildmage",2),1,filter(target,anything),always).
change(("Armorer Guildmage",2),1,boost(0,1)).
target(("Armorer Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Armorer Guildmage",2),1,slot(1),boost(0,1)).

card("Armory Automaton").
legal("Armory Automaton").
printed_size("Armory Automaton",2,2).
mana_value("Armory Automaton",3).
printed("Armory Automaton",type(artifact)).
printed("Armory Automaton",type(creature)).
printed("Armory Automaton",subtype(creature,"Construct")).
printed("Armory Automaton",ability(("Armory Automaton",1))).
ability(("Armory Automaton",1),triggered).
targeted(("Armory Automaton",1)).
triggers(("Armory Automaton",1),enters(filter(self,anything))).
target(("Armory Automaton",1),1,0,many,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
instruction(("Armory Automaton",1),1,all,might(traits)).
instruction(("Armory Automaton",1),1,all,might(size)).
instruction(("Armory Automaton",1),1,all,might(presence)).

card("Armory Guard").
legal("Armory Guard").
printed_size("Armory Guard",2,5).
mana_value("Armory Guard",4).
cost_symbol("Armory Guard",1,w).
identity("Armory Guard",w).
printed("Armory Guard",type(creature)).
printed("Armory Guard",subtype(creature,"Giant")).
printed("Armory Guard",subtype(creature,"Soldier")).
printed("Armory Guard",color(w)).
printed("Armory Guard",ability(("Armory Guard",1))).
ability(("Armory Guard",1),static).
continuous(("Armory Guard",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Gate")))).
change(("Armory Guard",1),1,add(keyword("vigilance"))).

card("Armory Mice").
legal("Armory Mice").
printed_size("Armory Mice",3,1).
mana_value("Armory Mice",2).
cost_symbol("Armory Mice",1,w).
identity("Armory Mice",w).
printed("Armory Mice",type(creature)).
printed("Armory Mice",subtype(creature,"Mouse")).
printed("Armory Mice",color(w)).
printed("Armory Mice",ability(("Armory Mice",1))).
ability(("Armory Mice",1),static).
unmodelled(("Armory Mice",1),size,filter(self,anything)).

card("Armory of Iroas").
legal("Armory of Iroas").
mana_value("Armory of Iroas",2).
printed("Armory of Iroas",type(artifact)).
printed("Armory of Iroas",subtype(artifact,"Equipment")).
printed("Armory of Iroas",keyword("equip")).
printed("Armory of Iroas",ability(("Armory of Iroas",1))).
ability(("Armory of Iroas",1),triggered).
printed("Armory of Iroas",ability(("Armory of Iroas",2))).
ability(("Armory of Iroas",2),activated).
targeted(("Armory of Iroas",2)).
target(("Armory of Iroas",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Armory of Iroas",2),1,slot(1),attach).

card("Armory Paladin").
legal("Armory Paladin").
printed_size("Armory Paladin",3,3).
mana_value("Armory Paladin",3).
cost_symbol("Armory Paladin",1,r).
cost_symbol("Armory Paladin",2,w).
identity("Armory Paladin",w).
identity("Armory Paladin",r).
printed("Armory Paladin",type(creature)).
printed("Armory Paladin",subtype(creature,"Human")).
printed("Armory Paladin",subtype(creature,"Knight")).
printed("Armory Paladin",color(w)).
printed("Armory Paladin",color(r)).
printed("Armory Paladin",keyword("trample")).
printed("Armory Paladin",ability(("Armory Paladin",1))).
ability(("Armory Paladin",1),triggered).
triggers(("Armory Paladin",1),cast(you,filter(self,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
instruction(("Armory Paladin",1),1,game,might(cards)).

card("Armory Veteran").
legal("Armory Veteran").
printed_size("Armory Veteran",2,2).
mana_value("Armory Veteran",2).
cost_symbol("Armory Veteran",1,r).
identity("Armory Veteran",r).
printed("Armory Veteran",type(creature)).
printed("Armory Veteran",subtype(creature,"Orc")).
printed("Armory Veteran",subtype(creature,"Warrior")).
printed("Armory Veteran",color(r)).
printed("Armory Veteran",ability(("Armory Veteran",1))).
ability(("Armory Veteran",1),static).
continuous(("Armory Veteran",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Armory Veteran",1),1,add(keyword("menace"))).

card("Arms Dealer").
legal("Arms Dealer").
printed_size("Arms Dealer",1,1).
mana_value("Arms Dealer",3).
cost_symbol("Arms Dealer",1,r).
identity("Arms Dealer",r).
printed("Arms Dealer",type(creature)).
printed("Arms Dealer",subtype(creature,"Goblin")).
printed("Arms Dealer",subtype(creature,"Rogue")).
printed("Arms Dealer",color(r)).
printed("Arms Dealer",ability(("Arms Dealer",1))).
ability(("Arms Dealer",1),activated).
targeted(("Arms Dealer",1)).
cost(("Arms Dealer",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Arms Dealer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arms Dealer",1),1,slot(1),damage(4)).

card("Arms Depot").
printed("Arms Depot",type(artifact)).
printed("Arms Depot",subtype(artifact,"Contraption")).
printed("Arms Depot",ability(("Arms Depot",1))).
ability(("Arms Depot",1),triggered).
targeted(("Arms Depot",1)).

card("Arms of Hadar").
legal("Arms of Hadar").
mana_value("Arms of Hadar",4).
cost_symbol("Arms of Hadar",1,b).
identity("Arms of Hadar",b).
printed("Arms of Hadar",type(sorcery)).
printed("Arms of Hadar",color(b)).
printed("Arms of Hadar",ability(("Arms of Hadar",1))).
ability(("Arms of Hadar",1),spell).
targeted(("Arms of Hadar",1)).
lasting(("Arms of Hadar",1)).
continuous(("Arms of Hadar",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Arms of Hadar",1),1,boost(-2,-2)).
target(("Arms of Hadar",1),1,1,1,unknown).
instruction(("Arms of Hadar",1),1,all,might(brief(size))).
instruction(("Arms of Hadar",1),1,all,might(presence)).

card("Arms Race").
legal("Arms Race").
mana_value("Arms Race",4).
cost_symbol("Arms Race",1,r).
identity("Arms Race",r).
printed("Arms Race",type(enchantment)).
printed("Arms Race",color(r)).
printed("Arms Race",ability(("Arms Race",1))).
ability(("Arms Race",1),activated).
lasting(("Arms Race",1)).
continuous(("Arms Race",1),1,filter(target,anything),always).
change(("Arms Race",1),1,add(keyword("haste"))).
instruction(("Arms Race",1),1,future,might(anything)).

card("Arms Scavenger").
printed_size("Arms Scavenger",2,2).
mana_value("Arms Scavenger",2).
cost_symbol("Arms Scavenger",1,r).
identity("Arms Scavenger",r).
printed("Arms Scavenger",type(creature)).
printed("Arms Scavenger",subtype(creature,"Human")).
printed("Arms Scavenger",subtype(creature,"Warrior")).
printed("Arms Scavenger",color(r)).
printed("Arms Scavenger",ability(("Arms Scavenger",1))).
ability(("Arms Scavenger",1),triggered).
may_trigger(("Arms Scavenger",1),turn_begins(you)).
instruction(("Arms Scavenger",1),1,all,might(presence)).
instruction(("Arms Scavenger",1),1,game,might(cards)).
printed("Arms Scavenger",ability(("Arms Scavenger",2))).
ability(("Arms Scavenger",2),static).

card("Army Ants").
legal("Army Ants").
printed_size("Army Ants",1,1).
mana_value("Army Ants",3).
cost_symbol("Army Ants",1,b).
cost_symbol("Army Ants",2,r).
identity("Army Ants",b).
identity("Army Ants",r).
printed("Army Ants",type(creature)).
printed("Army Ants",subtype(creature,"Insect")).
printed("Army Ants",color(b)).
printed("Army Ants",color(r)).
printed("Army Ants",ability(("Army Ants",1))).
ability(("Army Ants",1),activated).
tap_cost(("Army Ants",1)).
targeted(("Army Ants",1)).
cost(("Army Ants",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Army Ants",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Army Ants",1),1,slot(1),move(destroy)).

card("Army of Allah").
legal("Army of Allah").
mana_value("Army of Allah",3).
cost_symbol("Army of Allah",1,w).
cost_symbol("Army of Allah",2,w).
identity("Army of Allah",w).
printed("Army of Allah",type(instant)).
printed("Army of Allah",color(w)).
printed("Army of Allah",ability(("Army of Allah",1))).
ability(("Army of Allah",1),spell).
lasting(("Army of Allah",1)).
continuous(("Army of Allah",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Army of Allah",1),1,boost(2,0)).
instruction(("Army of Allah",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(2,0)).

card("Army of the Damned").
legal("Army of the Damned").
mana_value("Army of the Damned",8).
cost_symbol("Army of the Damned",1,b).
cost_symbol("Army of the Damned",2,b).
cost_symbol("Army of the Damned",3,b).
identity("Army of the Damned",b).
printed("Army of the Damned",type(sorcery)).
printed("Army of the Damned",color(b)).
printed("Army of the Damned",keyword("flashback")).
printed("Army of the Damned",ability(("Army of the Damned",1))).
ability(("Army of the Damned",1),spell).
instruction(("Army of the Damned",1),1,game,might(newcomers)).

card("Arna Kennerüd, Skycaptain").
legal("Arna Kennerüd, Skycaptain").
printed_size("Arna Kennerüd, Skycaptain",4,4).
mana_value("Arna Kennerüd, Skycaptain",5).
cost_symbol("Arna Kennerüd, Skycaptain",1,w).
cost_symbol("Arna Kennerüd, Skycaptain",2,u).
cost_symbol("Arna Kennerüd, Skycaptain",3,b).
identity("Arna Kennerüd, Skycaptain",w).
identity("Arna Kennerüd, Skycaptain",u).
identity("Arna Kennerüd, Skycaptain",b).
printed("Arna Kennerüd, Skycaptain",supertype(legendary)).
printed("Arna Kennerüd, Skycaptain",type(creature)).
printed("Arna Kennerüd, Skycaptain",subtype(creature,"Human")).
printed("Arna Kennerüd, Skycaptain",subtype(creature,"Knight")).
printed("Arna Kennerüd, Skycaptain",color(w)).
printed("Arna Kennerüd, Skycaptain",color(u)).
printed("Arna Kennerüd, Skycaptain",color(b)).
printed("Arna Kennerüd, Skycaptain",keyword("flying")).
printed("Arna Kennerüd, Skycaptain",keyword("lifelink")).
printed("Arna Kennerüd, Skycaptain",keyword("ward")).
printed("Arna Kennerüd, Skycaptain",ability(("Arna Kennerüd, Skycaptain",1))).
ability(("Arna Kennerüd, Skycaptain",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Arni Brokenbrow").
legal("Arni Brokenbrow").
printed_size("Arni Brokenbrow",3,3).
mana_value("Arni Brokenbrow",3).
cost_symbol("Arni Brokenbrow",1,r).
identity("Arni Brokenbrow",r).
printed("Arni Brokenbrow",supertype(legendary)).
printed("Arni Brokenbrow",type(creature)).
printed("Arni Brokenbrow",subtype(creature,"Human")).
printed("Arni Brokenbrow",subtype(creature,"Berserker")).
printed("Arni Brokenbrow",color(r)).
printed("Arni Brokenbrow",keyword("haste")).
printed("Arni Brokenbrow",ability(("Arni Brokenbrow",1))).
ability(("Arni Brokenbrow",1),activated).
restriction(("Arni Brokenbrow",1),each_turn(1)).
restriction(("Arni Brokenbrow",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Arni Brokenbrow",1),1,all,might(brief(size))).
instruction(("Arni Brokenbrow",1),1,all,might(presence)).

card("Arni Metalbrow").
legal("Arni Metalbrow").
printed_size("Arni Metalbrow",3,3).
mana_value("Arni Metalbrow",3).
cost_symbol("Arni Metalbrow",1,r).
identity("Arni Metalbrow",r).
printed("Arni Metalbrow",supertype(legendary)).
printed("Arni Metalbrow",type(creature)).
printed("Arni Metalbrow",subtype(creature,"Human")).
printed("Arni Metalbrow",subtype(creature,"Berserker")).
printed("Arni Metalbrow",color(r)).
printed("Arni Metalbrow",ability(("Arni Metalbrow",1))).
ability(("Arni Metalbrow",1),triggered).
may_trigger(("Arni Metalbrow",1),enters(filter(battlefield(everyone),anything))).
instruction(("Arni Metalbrow",1),1,future,might(anything)).

card("Arni Slays the Troll").
legal("Arni Slays the Troll").
mana_value("Arni Slays the Troll",2).
cost_symbol("Arni Slays the Troll",1,r).
cost_symbol("Arni Slays the Troll",2,g).
identity("Arni Slays the Troll",r).
identity("Arni Slays the Troll",g).
printed("Arni Slays the Troll",type(enchantment)).
printed("Arni Slays the Troll",subtype(enchantment,"Saga")).
printed("Arni Slays the Troll",color(r)).
printed("Arni Slays the Troll",color(g)).
printed("Arni Slays the Troll",ability(("Arni Slays the Troll",1))).
ability(("Arni Slays the Troll",1),triggered).
targeted(("Arni Slays the Troll",1)).
triggers(("Arni Slays the Troll",1),enters(filter(self,anything))).
target(("Arni Slays the Troll",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Arni Slays the Troll",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Arni Slays the Troll",1),1,slot(1),might(presence)).
instruction(("Arni Slays the Troll",1),1,slot(2),might(presence)).
instruction(("Arni Slays the Troll",1),1,game,might(cards)).
printed("Arni Slays the Troll",ability(("Arni Slays the Troll",2))).
ability(("Arni Slays the Troll",2),triggered).
targeted(("Arni Slays the Troll",2)).
adds(("Arni Slays the Troll",2),mana(r,1)).
may_trigger(("Arni Slays the Troll",2),turn_begins(you)).
may_trigger(("Arni Slays the Troll",2),more_lore).
target(("Arni Slays the Troll",2),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Arni Slays the Troll",2),1,game,might(mana)).
instruction(("Arni Slays the Troll",2),2,slot(1),put("+1/+1",2)).
printed("Arni Slays the Troll",ability(("Arni Slays the Troll",3))).
ability(("Arni Slays the Troll",3),triggered).
may_trigger(("Arni Slays the Troll",3),turn_begins(you)).
may_trigger(("Arni Slays the Troll",3),more_lore).
instruction(("Arni Slays the Troll",3),1,game,might(life)).
starts_with("Arni Slays the Troll","lore",1).

card("Arnim Zola, Bio-Fanatic").
printed_size("Arnim Zola, Bio-Fanatic",2,3).
mana_value("Arnim Zola, Bio-Fanatic",3).
cost_symbol("Arnim Zola, Bio-Fanatic",1,b).
identity("Arnim Zola, Bio-Fanatic",b).
printed("Arnim Zola, Bio-Fanatic",supertype(legendary)).
printed("Arnim Zola, Bio-Fanatic",type(artifact)).
printed("Arnim Zola, Bio-Fanatic",type(creature)).
printed("Arnim Zola, Bio-Fanatic",subtype(creature,"Scientist")).
printed("Arnim Zola, Bio-Fanatic",subtype(creature,"Villain")).
printed("Arnim Zola, Bio-Fanatic",color(b)).
printed("Arnim Zola, Bio-Fanatic",ability(("Arnim Zola, Bio-Fanatic",1))).
ability(("Arnim Zola, Bio-Fanatic",1),activated).
tap_cost(("Arnim Zola, Bio-Fanatic",1)).
restriction(("Arnim Zola, Bio-Fanatic",1),only_if(at_least(count(filter(graveyard(you),type(creature))),2))).
instruction(("Arnim Zola, Bio-Fanatic",1),1,game,might(newcomers)).

card("Arnjlot's Ascent").
legal("Arnjlot's Ascent").
mana_value("Arnjlot's Ascent",3).
cost_symbol("Arnjlot's Ascent",1,u).
cost_symbol("Arnjlot's Ascent",2,u).
identity("Arnjlot's Ascent",u).
printed("Arnjlot's Ascent",type(enchantment)).
printed("Arnjlot's Ascent",color(u)).
printed("Arnjlot's Ascent",keyword("cumulative upkeep")).
printed("Arnjlot's Ascent",ability(("Arnjlot's Ascent",1))).
ability(("Arnjlot's Ascent",1),activated).
targeted(("Arnjlot's Ascent",1)).
lasting(("Arnjlot's Ascent",1)).
continuous(("Arnjlot's Ascent",1),1,filter(target,anything),always).
change(("Arnjlot's Ascent",1),1,add(keyword("flying"))).
target(("Arnjlot's Ascent",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arnjlot's Ascent",1),1,slot(1),grant("flying")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Arno Dorian").
legal("Arno Dorian").
printed_size("Arno Dorian",3,3).
mana_value("Arno Dorian",4).
cost_symbol("Arno Dorian",1,b).
cost_symbol("Arno Dorian",2,r).
identity("Arno Dorian",b).
identity("Arno Dorian",r).
printed("Arno Dorian",supertype(legendary)).
printed("Arno Dorian",type(creature)).
printed("Arno Dorian",subtype(creature,"Human")).
printed("Arno Dorian",subtype(creature,"Assassin")).
printed("Arno Dorian",color(b)).
printed("Arno Dorian",color(r)).
printed("Arno Dorian",keyword("deathtouch")).
printed("Arno Dorian",keyword("disguise")).
printed("Arno Dorian",ability(("Arno Dorian",1))).
ability(("Arno Dorian",1),static).
continuous(("Arno Dorian",1),1,filter(except(battlefield(you),self),subtype(creature,"Assassin")),always).
change(("Arno Dorian",1),1,boost(2,0)).

card("Arnyn, Deathbloom Botanist").
printed_size("Arnyn, Deathbloom Botanist",2,2).
mana_value("Arnyn, Deathbloom Botanist",3).
cost_symbol("Arnyn, Deathbloom Botanist",1,b).
identity("Arnyn, Deathbloom Botanist",b).
printed("Arnyn, Deathbloom Botanist",supertype(legendary)).
printed("Arnyn, Deathbloom Botanist",type(creature)).
printed("Arnyn, Deathbloom Botanist",subtype(creature,"Vampire")).
printed("Arnyn, Deathbloom Botanist",subtype(creature,"Druid")).
printed("Arnyn, Deathbloom Botanist",color(b)).
printed("Arnyn, Deathbloom Botanist",keyword("deathtouch")).
printed("Arnyn, Deathbloom Botanist",ability(("Arnyn, Deathbloom Botanist",1))).
ability(("Arnyn, Deathbloom Botanist",1),triggered).
targeted(("Arnyn, Deathbloom Botanist",1)).
may_trigger(("Arnyn, Deathbloom Botanist",1),leaves(filter(battlefield(everyone),anything))).
target(("Arnyn, Deathbloom Botanist",1),1,1,1,player(opponents)).
instruction(("Arnyn, Deathbloom Botanist",1),1,slot(1),lose_life(2)).
instruction(("Arnyn, Deathbloom Botanist",1),2,players(you),gain_life(2)).

card("Aron, Benalia's Ruin").
legal("Aron, Benalia's Ruin").
printed_size("Aron, Benalia's Ruin",3,3).
mana_value("Aron, Benalia's Ruin",3).
cost_symbol("Aron, Benalia's Ruin",1,w).
cost_symbol("Aron, Benalia's Ruin",2,w).
cost_symbol("Aron, Benalia's Ruin",3,b).
identity("Aron, Benalia's Ruin",w).
identity("Aron, Benalia's Ruin",b).
printed("Aron, Benalia's Ruin",supertype(legendary)).
printed("Aron, Benalia's Ruin",type(creature)).
printed("Aron, Benalia's Ruin",subtype(creature,"Phyrexian")).
printed("Aron, Benalia's Ruin",subtype(creature,"Human")).
printed("Aron, Benalia's Ruin",color(w)).
printed("Aron, Benalia's Ruin",color(b)).
printed("Aron, Benalia's Ruin",keyword("menace")).
printed("Aron, Benalia's Ruin",ability(("Aron, Benalia's Ruin",1))).
ability(("Aron, Benalia's Ruin",1),activated).
tap_cost(("Aron, Benalia's Ruin",1)).
cost(("Aron, Benalia's Ruin",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Aron, Benalia's Ruin",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Arrest").
legal("Arrest").
mana_value("Arrest",3).
cost_symbol("Arrest",1,w).
identity("Arrest",w).
printed("Arrest",type(enchantment)).
printed("Arrest",subtype(enchantment,"Aura")).
printed("Arrest",color(w)).
printed("Arrest",keyword("enchant")).
printed("Arrest",ability(("Arrest",1))).
ability(("Arrest",1),static).
enchants(("Arrest",1)).
target(("Arrest",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Arrest",ability(("Arrest",2))).
ability(("Arrest",2),static).
governs(("Arrest",2),forbid(all),filter(attached,anything),always).

card("Arrester's Admonition").
legal("Arrester's Admonition").
mana_value("Arrester's Admonition",3).
cost_symbol("Arrester's Admonition",1,u).
identity("Arrester's Admonition",u).
printed("Arrester's Admonition",type(instant)).
printed("Arrester's Admonition",color(u)).
printed("Arrester's Admonition",ability(("Arrester's Admonition",1))).
ability(("Arrester's Admonition",1),spell).
targeted(("Arrester's Admonition",1)).
target(("Arrester's Admonition",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arrester's Admonition",1),1,slot(1),move(bounce)).
instruction(("Arrester's Admonition",1),2,game,might(cards)).

card("Arrester's Zeal").
legal("Arrester's Zeal").
mana_value("Arrester's Zeal",1).
cost_symbol("Arrester's Zeal",1,w).
identity("Arrester's Zeal",w).
printed("Arrester's Zeal",type(instant)).
printed("Arrester's Zeal",color(w)).
printed("Arrester's Zeal",ability(("Arrester's Zeal",1))).
ability(("Arrester's Zeal",1),spell).
targeted(("Arrester's Zeal",1)).
lasting(("Arrester's Zeal",1)).
unmodelled(("Arrester's Zeal",1),size,filter(target,anything)).
unmodelled(("Arrester's Zeal",1),keyword("flying"),filter(target,anything)).
target(("Arrester's Zeal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arrester's Zeal",1),1,slot(1),boost(2,2)).
instruction(("Arrester's Zeal",1),2,slot(1),might(brief(traits))).
instruction(("Arrester's Zeal",1),2,self,might(brief(traits))).

card("Arrogant Bloodlord").
legal("Arrogant Bloodlord").
printed_size("Arrogant Bloodlord",4,4).
mana_value("Arrogant Bloodlord",3).
cost_symbol("Arrogant Bloodlord",1,b).
cost_symbol("Arrogant Bloodlord",2,b).
identity("Arrogant Bloodlord",b).
printed("Arrogant Bloodlord",type(creature)).
printed("Arrogant Bloodlord",subtype(creature,"Vampire")).
printed("Arrogant Bloodlord",subtype(creature,"Knight")).
printed("Arrogant Bloodlord",color(b)).
printed("Arrogant Bloodlord",ability(("Arrogant Bloodlord",1))).
ability(("Arrogant Bloodlord",1),triggered).

card("Arrogant Outlaw").
legal("Arrogant Outlaw").
printed_size("Arrogant Outlaw",3,2).
mana_value("Arrogant Outlaw",3).
cost_symbol("Arrogant Outlaw",1,b).
identity("Arrogant Outlaw",b).
printed("Arrogant Outlaw",type(creature)).
printed("Arrogant Outlaw",subtype(creature,"Vampire")).
printed("Arrogant Outlaw",subtype(creature,"Noble")).
printed("Arrogant Outlaw",color(b)).
printed("Arrogant Outlaw",ability(("Arrogant Outlaw",1))).
ability(("Arrogant Outlaw",1),triggered).
triggers(("Arrogant Outlaw",1),enters(filter(self,anything))).
triggers_if(("Arrogant Outlaw",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Arrogant Outlaw",1),1,players(opponents),lose_life(2)).
instruction(("Arrogant Outlaw",1),2,players(you),gain_life(2)).

card("Arrogant Poet").
legal("Arrogant Poet").
printed_size("Arrogant Poet",2,1).
mana_value("Arrogant Poet",2).
cost_symbol("Arrogant Poet",1,b).
identity("Arrogant Poet",b).
printed("Arrogant Poet",type(creature)).
printed("Arrogant Poet",subtype(creature,"Human")).
printed("Arrogant Poet",subtype(creature,"Warlock")).
printed("Arrogant Poet",color(b)).
printed("Arrogant Poet",ability(("Arrogant Poet",1))).
ability(("Arrogant Poet",1),triggered).
lasting(("Arrogant Poet",1)).
continuous(("Arrogant Poet",1),1,filter(target,anything),always).
change(("Arrogant Poet",1),1,add(keyword("flying"))).

card("Arrogant Vampire").
legal("Arrogant Vampire").
printed_size("Arrogant Vampire",4,3).
mana_value("Arrogant Vampire",5).
cost_symbol("Arrogant Vampire",1,b).
cost_symbol("Arrogant Vampire",2,b).
identity("Arrogant Vampire",b).
printed("Arrogant Vampire",type(creature)).
printed("Arrogant Vampire",subtype(creature,"Vampire")).
printed("Arrogant Vampire",color(b)).
printed("Arrogant Vampire",keyword("flying")).

card("Arrogant Wurm").
legal("Arrogant Wurm").
printed_size("Arrogant Wurm",4,4).
mana_value("Arrogant Wurm",5).
cost_symbol("Arrogant Wurm",1,g).
cost_symbol("Arrogant Wurm",2,g).
identity("Arrogant Wurm",g).
printed("Arrogant Wurm",type(creature)).
printed("Arrogant Wurm",subtype(creature,"Wurm")).
printed("Arrogant Wurm",color(g)).
printed("Arrogant Wurm",keyword("trample")).
printed("Arrogant Wurm",keyword("madness")).

card("Arrow Storm").
legal("Arrow Storm").
mana_value("Arrow Storm",5).
cost_symbol("Arrow Storm",1,r).
cost_symbol("Arrow Storm",2,r).
identity("Arrow Storm",r).
printed("Arrow Storm",type(sorcery)).
printed("Arrow Storm",color(r)).
printed("Arrow Storm",ability(("Arrow Storm",1))).
ability(("Arrow Storm",1),spell).
targeted(("Arrow Storm",1)).
target(("Arrow Storm",1),1,1,1,any).
instruction(("Arrow Storm",1),1,slot(1),might(damage)).
instruction(("Arrow Storm",1),1,game,might(life)).
instruction(("Arrow Storm",1),1,self,might(damage)).
instruction(("Arrow Storm",1),1,self,might(brief(shield))).
instruction(("Arrow Storm",1),1,slot(1),might(brief(shield))).

card("Arrow Volley Trap").
legal("Arrow Volley Trap").
mana_value("Arrow Volley Trap",5).
cost_symbol("Arrow Volley Trap",1,w).
cost_symbol("Arrow Volley Trap",2,w).
identity("Arrow Volley Trap",w).
printed("Arrow Volley Trap",type(instant)).
printed("Arrow Volley Trap",subtype(instant,"Trap")).
printed("Arrow Volley Trap",color(w)).
printed("Arrow Volley Trap",ability(("Arrow Volley Trap",1))).
ability(("Arrow Volley Trap",1),spell).
targeted(("Arrow Volley Trap",1)).
target(("Arrow Volley Trap",1),1,0,many,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Arrow Volley Trap",1),1,slot(1),might(damage)).
instruction(("Arrow Volley Trap",1),1,game,might(life)).

card("Arrows of Justice").
legal("Arrows of Justice").
mana_value("Arrows of Justice",3).
cost_symbol("Arrows of Justice",1,r).
cost_symbol("Arrows of Justice",1,w).
identity("Arrows of Justice",w).
identity("Arrows of Justice",r).
printed("Arrows of Justice",type(instant)).
printed("Arrows of Justice",color(w)).
printed("Arrows of Justice",color(r)).
printed("Arrows of Justice",ability(("Arrows of Justice",1))).
ability(("Arrows of Justice",1),spell).
targeted(("Arrows of Justice",1)).
target(("Arrows of Justice",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Arrows of Justice",1),1,slot(1),damage(4)).

card("Arsenal Thresher").
legal("Arsenal Thresher").
printed_size("Arsenal Thresher",2,2).
mana_value("Arsenal Thresher",4).
cost_symbol("Arsenal Thresher",1,w).
cost_symbol("Arsenal Thresher",1,b).
cost_symbol("Arsenal Thresher",2,u).
identity("Arsenal Thresher",w).
identity("Arsenal Thresher",u).
identity("Arsenal Thresher",b).
printed("Arsenal Thresher",type(artifact)).
printed("Arsenal Thresher",type(creature)).
printed("Arsenal Thresher",subtype(creature,"Construct")).
printed("Arsenal Thresher",color(w)).
printed("Arsenal Thresher",color(u)).
printed("Arsenal Thresher",color(b)).
printed("Arsenal Thresher",ability(("Arsenal Thresher",1))).
ability(("Arsenal Thresher",1),static).
on_entering(("Arsenal Thresher",1)).
instruction(("Arsenal Thresher",1),2,self,might(counters)).

card("Art Appreciation").
mana_value("Art Appreciation",2).
cost_symbol("Art Appreciation",1,r).
identity("Art Appreciation",r).
printed("Art Appreciation",type(sorcery)).
printed("Art Appreciation",color(r)).
printed("Art Appreciation",ability(("Art Appreciation",1))).
ability(("Art Appreciation",1),spell).
instruction(("Art Appreciation",1),1,future,might(anything)).

card("Arteeoh, Dread Scavenger").
printed_size("Arteeoh, Dread Scavenger",3,3).
mana_value("Arteeoh, Dread Scavenger",4).
cost_symbol("Arteeoh, Dread Scavenger",1,b).
cost_symbol("Arteeoh, Dread Scavenger",2,g).
cost_symbol("Arteeoh, Dread Scavenger",3,u).
identity("Arteeoh, Dread Scavenger",u).
identity("Arteeoh, Dread Scavenger",b).
identity("Arteeoh, Dread Scavenger",g).
printed("Arteeoh, Dread Scavenger",supertype(legendary)).
printed("Arteeoh, Dread Scavenger",type(artifact)).
printed("Arteeoh, Dread Scavenger",type(creature)).
printed("Arteeoh, Dread Scavenger",subtype(creature,"Robot")).
printed("Arteeoh, Dread Scavenger",color(u)).
printed("Arteeoh, Dread Scavenger",color(b)).
printed("Arteeoh, Dread Scavenger",color(g)).
printed("Arteeoh, Dread Scavenger",keyword("flying")).
printed("Arteeoh, Dread Scavenger",keyword("deathtouch")).
printed("Arteeoh, Dread Scavenger",ability(("Arteeoh, Dread Scavenger",1))).
ability(("Arteeoh, Dread Scavenger",1),triggered).
targeted(("Arteeoh, Dread Scavenger",1)).
lasting(("Arteeoh, Dread Scavenger",1)).
unmodelled(("Arteeoh, Dread Scavenger",1),control,filter(battlefield(everyone),anything)).

card("Arterial Alchemy").
legal("Arterial Alchemy").
mana_value("Arterial Alchemy",3).
cost_symbol("Arterial Alchemy",1,r).
identity("Arterial Alchemy",r).
printed("Arterial Alchemy",type(enchantment)).
printed("Arterial Alchemy",color(r)).
printed("Arterial Alchemy",ability(("Arterial Alchemy",1))).
ability(("Arterial Alchemy",1),triggered).
triggers(("Arterial Alchemy",1),enters(filter(self,anything))).
instruction(("Arterial Alchemy",1),1,game,might(newcomers)).
printed("Arterial Alchemy",ability(("Arterial Alchemy",2))).
ability(("Arterial Alchemy",2),static).
ability(("Arterial Alchemy",3),static).
ability(("Arterial Alchemy",4),activated).
targeted(("Arterial Alchemy",4)).
target(("Arterial Alchemy",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Arterial Alchemy",4),1,slot(1),attach).
continuous(("Arterial Alchemy",2),1,filter(only(battlefield(you),token),subtype(artifact,"Blood")),always).
change(("Arterial Alchemy",2),1,add(subtype(artifact,"Equipment"))).
change(("Arterial Alchemy",2),1,add(ability(("Arterial Alchemy",3)))).
change(("Arterial Alchemy",2),1,add(keyword("equip"))).
change(("Arterial Alchemy",2),1,add(ability(("Arterial Alchemy",4)))).
unmodelled(("Arterial Alchemy",2),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Arterial Flow").
legal("Arterial Flow").
mana_value("Arterial Flow",3).
cost_symbol("Arterial Flow",1,b).
cost_symbol("Arterial Flow",2,b).
identity("Arterial Flow",b).
printed("Arterial Flow",type(sorcery)).
printed("Arterial Flow",color(b)).
printed("Arterial Flow",ability(("Arterial Flow",1))).
ability(("Arterial Flow",1),spell).
instruction(("Arterial Flow",1),1,game,might(cards)).
instruction(("Arterial Flow",1),2,game,might(life)).
guard(("Arterial Flow",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Vampire"))))).

card("Artful Dodge").
legal("Artful Dodge").
mana_value("Artful Dodge",1).
cost_symbol("Artful Dodge",1,u).
identity("Artful Dodge",u).
printed("Artful Dodge",type(sorcery)).
printed("Artful Dodge",color(u)).
printed("Artful Dodge",keyword("flashback")).
printed("Artful Dodge",ability(("Artful Dodge",1))).
ability(("Artful Dodge",1),spell).
targeted(("Artful Dodge",1)).
target(("Artful Dodge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Artful Looter").
printed_size("Artful Looter",1,2).
mana_value("Artful Looter",3).
cost_symbol("Artful Looter",1,u).
identity("Artful Looter",u).
printed("Artful Looter",type(creature)).
printed("Artful Looter",subtype(creature,"Human")).
printed("Artful Looter",subtype(creature,"Wizard")).
printed("Artful Looter",color(u)).
printed("Artful Looter",ability(("Artful Looter",1))).
ability(("Artful Looter",1),activated).
tap_cost(("Artful Looter",1)).
instruction(("Artful Looter",1),1,game,draw).
instruction(("Artful Looter",1),2,game,might(cards)).
printed("Artful Looter",ability(("Artful Looter",2))).
ability(("Artful Looter",2),triggered).
may_trigger(("Artful Looter",2),enters(filter(battlefield(everyone),anything))).
instruction(("Artful Looter",2),1,self,untap).

card("Artful Maneuver").
legal("Artful Maneuver").
mana_value("Artful Maneuver",2).
cost_symbol("Artful Maneuver",1,w).
identity("Artful Maneuver",w).
printed("Artful Maneuver",type(instant)).
printed("Artful Maneuver",color(w)).
printed("Artful Maneuver",keyword("rebound")).
printed("Artful Maneuver",ability(("Artful Maneuver",1))).
ability(("Artful Maneuver",1),spell).
targeted(("Artful Maneuver",1)).
lasting(("Artful Maneuver",1)).
continuous(("Artful Maneuver",1),1,filter(target,anything),always).
change(("Artful Maneuver",1),1,boost(2,2)).
target(("Artful Maneuver",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Artful Maneuver",1),1,slot(1),boost(2,2)).

card("Artful Takedown").
legal("Artful Takedown").
mana_value("Artful Takedown",4).
cost_symbol("Artful Takedown",1,u).
cost_symbol("Artful Takedown",2,b).
identity("Artful Takedown",u).
identity("Artful Takedown",b).
printed("Artful Takedown",type(instant)).
printed("Artful Takedown",color(u)).
printed("Artful Takedown",color(b)).
printed("Artful Takedown",ability(("Artful Takedown",1))).
ability(("Artful Takedown",1),spell).
targeted(("Artful Takedown",1)).
lasting(("Artful Takedown",1)).
continuous(("Artful Takedown",1),1,filter(target,anything),always).
change(("Artful Takedown",1),1,boost(-2,-4)).
mode_target(("Artful Takedown",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Artful Takedown",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Artful Takedown",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Artful Takedown",1),1,modal).
instruction(("Artful Takedown",1),1,slot(1),might(tapped)).
instruction(("Artful Takedown",1),1,slot(1),might(brief(size))).
instruction(("Artful Takedown",1),1,slot(1),might(presence)).

card("Arthur, Marigold Knight").
legal("Arthur, Marigold Knight").
printed_size("Arthur, Marigold Knight",4,5).
mana_value("Arthur, Marigold Knight",5).
cost_symbol("Arthur, Marigold Knight",1,u).
cost_symbol("Arthur, Marigold Knight",2,r).
cost_symbol("Arthur, Marigold Knight",3,w).
identity("Arthur, Marigold Knight",w).
identity("Arthur, Marigold Knight",u).
identity("Arthur, Marigold Knight",r).
printed("Arthur, Marigold Knight",supertype(legendary)).
printed("Arthur, Marigold Knight",type(creature)).
printed("Arthur, Marigold Knight",subtype(creature,"Mouse")).
printed("Arthur, Marigold Knight",subtype(creature,"Knight")).
printed("Arthur, Marigold Knight",color(w)).
printed("Arthur, Marigold Knight",color(u)).
printed("Arthur, Marigold Knight",color(r)).
printed("Arthur, Marigold Knight",keyword("haste")).
printed("Arthur, Marigold Knight",ability(("Arthur, Marigold Knight",1))).
ability(("Arthur, Marigold Knight",1),triggered).

card("Artifact Blast").
legal("Artifact Blast").
mana_value("Artifact Blast",1).
cost_symbol("Artifact Blast",1,r).
identity("Artifact Blast",r).
printed("Artifact Blast",type(instant)).
printed("Artifact Blast",color(r)).
printed("Artifact Blast",ability(("Artifact Blast",1))).
ability(("Artifact Blast",1),spell).
targeted(("Artifact Blast",1)).
target(("Artifact Blast",1),1,1,1,spell(everyone,filter(self,type(artifact)))).
instruction(("Artifact Blast",1),1,slot(1),cancel).

card("Artifact Mutation").
legal("Artifact Mutation").
mana_value("Artifact Mutation",2).
cost_symbol("Artifact Mutation",1,r).
cost_symbol("Artifact Mutation",2,g).
identity("Artifact Mutation",r).
identity("Artifact Mutation",g).
printed("Artifact Mutation",type(instant)).
printed("Artifact Mutation",color(r)).
printed("Artifact Mutation",color(g)).
printed("Artifact Mutation",ability(("Artifact Mutation",1))).
ability(("Artifact Mutation",1),spell).
targeted(("Artifact Mutation",1)).
target(("Artifact Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Artifact Mutation",1),1,slot(1),move(destroy)).
instruction(("Artifact Mutation",1),2,game,might(newcomers)).

card("Artifact Possession").
legal("Artifact Possession").
mana_value("Artifact Possession",3).
cost_symbol("Artifact Possession",1,b).
identity("Artifact Possession",b).
printed("Artifact Possession",type(enchantment)).
printed("Artifact Possession",subtype(enchantment,"Aura")).
printed("Artifact Possession",color(b)).
printed("Artifact Possession",keyword("enchant")).
printed("Artifact Possession",ability(("Artifact Possession",1))).
ability(("Artifact Possession",1),static).
enchants(("Artifact Possession",1)).
target(("Artifact Possession",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Artifact Possession",ability(("Artifact Possession",2))).
ability(("Artifact Possession",2),triggered).
may_trigger(("Artifact Possession",2),tapping).
may_trigger(("Artifact Possession",2),activated).
instruction(("Artifact Possession",2),1,all,might(damage)).
instruction(("Artifact Possession",2),1,game,might(life)).
other_trigger(("Artifact Possession",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Artifact Possession",2),1,other).

card("Artifact Unknown Shores").
printed("Artifact Unknown Shores",type(artifact)).
printed("Artifact Unknown Shores",type(land)).
printed("Artifact Unknown Shores",ability(("Artifact Unknown Shores",1))).
ability(("Artifact Unknown Shores",1),activated).
tap_cost(("Artifact Unknown Shores",1)).
adds(("Artifact Unknown Shores",1),mana(c,1)).
instruction(("Artifact Unknown Shores",1),1,game,might(mana)).
printed("Artifact Unknown Shores",ability(("Artifact Unknown Shores",2))).
ability(("Artifact Unknown Shores",2),activated).
tap_cost(("Artifact Unknown Shores",2)).
adds(("Artifact Unknown Shores",2),mana(any_color,1)).
instruction(("Artifact Unknown Shores",2),1,game,might(mana)).

card("Artifact Ward").
legal("Artifact Ward").
mana_value("Artifact Ward",1).
cost_symbol("Artifact Ward",1,w).
identity("Artifact Ward",w).
printed("Artifact Ward",type(enchantment)).
printed("Artifact Ward",subtype(enchantment,"Aura")).
printed("Artifact Ward",color(w)).
printed("Artifact Ward",keyword("enchant")).
printed("Artifact Ward",ability(("Artifact Ward",1))).
ability(("Artifact Ward",1),static).
enchants(("Artifact Ward",1)).
target(("Artifact Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Artifact Ward",ability(("Artifact Ward",2))).
ability(("Artifact Ward",2),static).
printed("Artifact Ward",ability(("Artifact Ward",3))).
ability(("Artifact Ward",3),static).
governs(("Artifact Ward",3),unread(damage),all,always).
printed("Artifact Ward",ability(("Artifact Ward",4))).
ability(("Artifact Ward",4),static).
governs(("Artifact Ward",4),unread(targeting),filter(attached,anything),always).

card("Artifact Zombie").
token_card("Artifact Zombie").
printed_size("Artifact Zombie",0,0).
printed("Artifact Zombie",type(creature)).
printed("Artifact Zombie",subtype(creature,"Artifact")).
printed("Artifact Zombie",subtype(creature,"Zombie")).
frail("Artifact Zombie").
printed("Artifact Zombie",ability(("Artifact Zombie",1))).
ability(("Artifact Zombie",1),static).
unmodelled(("Artifact Zombie",1),size,filter(self,anything)).

card("Artificer Class").
legal("Artificer Class").
mana_value("Artificer Class",2).
cost_symbol("Artificer Class",1,u).
identity("Artificer Class",u).
printed("Artificer Class",type(enchantment)).
printed("Artificer Class",subtype(enchantment,"Class")).
printed("Artificer Class",color(u)).
printed("Artificer Class",ability(("Artificer Class",1))).
ability(("Artificer Class",1),static).
printed("Artificer Class",ability(("Artificer Class",2))).
ability(("Artificer Class",2),activated).
instruction(("Artificer Class",2),1,future,might(anything)).
printed("Artificer Class",ability(("Artificer Class",3))).
ability(("Artificer Class",3),static).
ability(("Artificer Class",6),triggered).
may_trigger(("Artificer Class",6),effect).
instruction(("Artificer Class",6),1,game,might(cards)).
continuous(("Artificer Class",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Artificer Class",3),1,add(ability(("Artificer Class",6)))).
printed("Artificer Class",ability(("Artificer Class",4))).
ability(("Artificer Class",4),activated).
instruction(("Artificer Class",4),1,future,might(anything)).
printed("Artificer Class",ability(("Artificer Class",5))).
ability(("Artificer Class",5),static).
ability(("Artificer Class",7),triggered).
targeted(("Artificer Class",7)).
may_trigger(("Artificer Class",7),turn_ends(you)).
target(("Artificer Class",7),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Artificer Class",7),1,future,might(anything)).
continuous(("Artificer Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Artificer Class",5),1,add(ability(("Artificer Class",7)))).

card("Artificer's Assistant").
legal("Artificer's Assistant").
printed_size("Artificer's Assistant",1,1).
mana_value("Artificer's Assistant",1).
cost_symbol("Artificer's Assistant",1,u).
identity("Artificer's Assistant",u).
printed("Artificer's Assistant",type(creature)).
printed("Artificer's Assistant",subtype(creature,"Bird")).
printed("Artificer's Assistant",color(u)).
printed("Artificer's Assistant",keyword("flying")).
printed("Artificer's Assistant",ability(("Artificer's Assistant",1))).
ability(("Artificer's Assistant",1),triggered).
triggers(("Artificer's Assistant",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).

card("Artificer's Dragon").
legal("Artificer's Dragon").
printed_size("Artificer's Dragon",4,4).
mana_value("Artificer's Dragon",6).
identity("Artificer's Dragon",r).
printed("Artificer's Dragon",type(artifact)).
printed("Artificer's Dragon",type(creature)).
printed("Artificer's Dragon",subtype(creature,"Dragon")).
printed("Artificer's Dragon",keyword("flying")).
printed("Artificer's Dragon",keyword("unearth")).
printed("Artificer's Dragon",ability(("Artificer's Dragon",1))).
ability(("Artificer's Dragon",1),activated).
lasting(("Artificer's Dragon",1)).
continuous(("Artificer's Dragon",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Artificer's Dragon",1),1,boost(1,0)).
instruction(("Artificer's Dragon",1),1,each(filter(battlefield(you),both(type(artifact),type(creature)))),boost(1,0)).

card("Artificer's Epiphany").
legal("Artificer's Epiphany").
mana_value("Artificer's Epiphany",3).
cost_symbol("Artificer's Epiphany",1,u).
identity("Artificer's Epiphany",u).
printed("Artificer's Epiphany",type(instant)).
printed("Artificer's Epiphany",color(u)).
printed("Artificer's Epiphany",ability(("Artificer's Epiphany",1))).
ability(("Artificer's Epiphany",1),spell).
instruction(("Artificer's Epiphany",1),1,game,draw).
instruction(("Artificer's Epiphany",1),2,game,might(cards)).
guard(("Artificer's Epiphany",1),2,only_if(non(exists(filter(battlefield(you),type(artifact)))))).

card("Artificer's Hex").
legal("Artificer's Hex").
mana_value("Artificer's Hex",1).
cost_symbol("Artificer's Hex",1,b).
identity("Artificer's Hex",b).
printed("Artificer's Hex",type(enchantment)).
printed("Artificer's Hex",subtype(enchantment,"Aura")).
printed("Artificer's Hex",color(b)).
printed("Artificer's Hex",keyword("enchant")).
printed("Artificer's Hex",ability(("Artificer's Hex",1))).
ability(("Artificer's Hex",1),static).
enchants(("Artificer's Hex",1)).
target(("Artificer's Hex",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
printed("Artificer's Hex",ability(("Artificer's Hex",2))).
ability(("Artificer's Hex",2),triggered).
may_trigger(("Artificer's Hex",2),turn_begins(you)).
triggers_if(("Artificer's Hex",2),unknown).
instruction(("Artificer's Hex",2),1,all,might(presence)).
instruction(("Artificer's Hex",2),1,game,might(cards)).

card("Artificer's Intuition").
legal("Artificer's Intuition").
mana_value("Artificer's Intuition",2).
cost_symbol("Artificer's Intuition",1,u).
identity("Artificer's Intuition",u).
printed("Artificer's Intuition",type(enchantment)).
printed("Artificer's Intuition",color(u)).
printed("Artificer's Intuition",ability(("Artificer's Intuition",1))).
ability(("Artificer's Intuition",1),activated).
cost(("Artificer's Intuition",1),give(discard,1,filter(hand(you),type(artifact)))).
instruction(("Artificer's Intuition",1),1,game,might(cards)).

card("Artificial Evolution").
legal("Artificial Evolution").
mana_value("Artificial Evolution",1).
cost_symbol("Artificial Evolution",1,u).
identity("Artificial Evolution",u).
printed("Artificial Evolution",type(instant)).
printed("Artificial Evolution",color(u)).
printed("Artificial Evolution",ability(("Artificial Evolution",1))).
ability(("Artificial Evolution",1),spell).
targeted(("Artificial Evolution",1)).
lasting(("Artificial Evolution",1)).
unmodelled(("Artificial Evolution",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Artificial Evolution",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Artificial Evolution",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Artificial Evolution",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Artificial Evolution",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Artificial Evolution",1),mana,filter(battlefield(everyone),anything)).
unmodelled(("Artificial Evolution",1),subtypes(creature),filter(target,anything)).
target(("Artificial Evolution",1),1,1,1,unknown).
instruction(("Artificial Evolution",1),1,future,might(anything)).

card("Artillerize").
legal("Artillerize").
mana_value("Artillerize",4).
cost_symbol("Artillerize",1,r).
identity("Artillerize",r).
printed("Artillerize",type(instant)).
printed("Artillerize",color(r)).
printed("Artillerize",ability(("Artillerize",1))).
ability(("Artillerize",1),spell).
targeted(("Artillerize",1)).
on_casting(("Artillerize",1)).
cost(("Artillerize",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Artillerize",1),1,1,1,any).
instruction(("Artillerize",1),1,slot(1),damage(5)).

card("Artillery Blast").
legal("Artillery Blast").
mana_value("Artillery Blast",2).
cost_symbol("Artillery Blast",1,w).
identity("Artillery Blast",w).
printed("Artillery Blast",type(instant)).
printed("Artillery Blast",color(w)).
printed("Artillery Blast",ability(("Artillery Blast",1))).
ability(("Artillery Blast",1),spell).
targeted(("Artillery Blast",1)).
target(("Artillery Blast",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Artillery Blast",1),1,slot(1),might(damage)).
instruction(("Artillery Blast",1),1,game,might(life)).

card("Artillery Enthusiast").
printed_size("Artillery Enthusiast",1,2).
mana_value("Artillery Enthusiast",1).
cost_symbol("Artillery Enthusiast",1,r).
identity("Artillery Enthusiast",r).
printed("Artillery Enthusiast",type(creature)).
printed("Artillery Enthusiast",subtype(creature,"Goblin")).
printed("Artillery Enthusiast",subtype(creature,"Artificer")).
printed("Artillery Enthusiast",color(r)).
printed("Artillery Enthusiast",ability(("Artillery Enthusiast",1))).
ability(("Artillery Enthusiast",1),static).
continuous(("Artillery Enthusiast",1),1,filter(only(battlefield(you),modified),type(creature)),always).
change(("Artillery Enthusiast",1),1,add(keyword("menace"))).
printed("Artillery Enthusiast",ability(("Artillery Enthusiast",2))).
ability(("Artillery Enthusiast",2),triggered).
triggers(("Artillery Enthusiast",2),enters(filter(self,anything))).
instruction(("Artillery Enthusiast",2),1,game,might(cards)).

card("Artisan of Forms").
legal("Artisan of Forms").
printed_size("Artisan of Forms",1,1).
mana_value("Artisan of Forms",2).
cost_symbol("Artisan of Forms",1,u).
identity("Artisan of Forms",u).
printed("Artisan of Forms",type(creature)).
printed("Artisan of Forms",subtype(creature,"Human")).
printed("Artisan of Forms",subtype(creature,"Wizard")).
printed("Artisan of Forms",color(u)).
printed("Artisan of Forms",ability(("Artisan of Forms",1))).
ability(("Artisan of Forms",1),triggered).
targeted(("Artisan of Forms",1)).
lasting(("Artisan of Forms",1)).
on_source(("Artisan of Forms",1)).
unmodelled(("Artisan of Forms",1),types,filter(target,anything)).
unmodelled(("Artisan of Forms",1),colors,filter(target,anything)).
unmodelled(("Artisan of Forms",1),abilities,filter(target,anything)).
unmodelled(("Artisan of Forms",1),size,filter(target,anything)).
unmodelled(("Artisan of Forms",1),name,filter(target,anything)).
may_trigger(("Artisan of Forms",1),cast(you,filter(self,anything))).
target(("Artisan of Forms",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Artisan of Forms",1),1,future,might(anything)).
copy_exception("Artisan of Forms",add(ability(("Artisan of Forms",1)))).

card("Artisan of Kozilek").
legal("Artisan of Kozilek").
printed_size("Artisan of Kozilek",10,9).
mana_value("Artisan of Kozilek",9).
printed("Artisan of Kozilek",type(creature)).
printed("Artisan of Kozilek",subtype(creature,"Eldrazi")).
printed("Artisan of Kozilek",keyword("annihilator")).
printed("Artisan of Kozilek",ability(("Artisan of Kozilek",1))).
ability(("Artisan of Kozilek",1),triggered).
targeted(("Artisan of Kozilek",1)).
triggers(("Artisan of Kozilek",1),cast_itself).
target(("Artisan of Kozilek",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Artisan of Kozilek",1),1,future,might(anything)).

card("Artisan's Sorrow").
legal("Artisan's Sorrow").
mana_value("Artisan's Sorrow",4).
cost_symbol("Artisan's Sorrow",1,g).
identity("Artisan's Sorrow",g).
printed("Artisan's Sorrow",type(instant)).
printed("Artisan's Sorrow",color(g)).
printed("Artisan's Sorrow",ability(("Artisan's Sorrow",1))).
ability(("Artisan's Sorrow",1),spell).
targeted(("Artisan's Sorrow",1)).
target(("Artisan's Sorrow",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Artisan's Sorrow",1),1,slot(1),move(destroy)).

card("Artist Alley").
printed("Artist Alley",type(plane)).
printed("Artist Alley",subtype(plane,"MagicCon")).
printed("Artist Alley",ability(("Artist Alley",1))).
ability(("Artist Alley",1),triggered).
may_trigger(("Artist Alley",1),turn_begins(you)).
instruction(("Artist Alley",1),1,game,might(cards)).
printed("Artist Alley",ability(("Artist Alley",2))).
ability(("Artist Alley",2),triggered).
may_trigger(("Artist Alley",2),state(unknown)).
instruction(("Artist Alley",2),1,future,might(anything)).

card("Artist Alley (Plane)").
printed("Artist Alley (Plane)",type(plane)).
printed("Artist Alley (Plane)",subtype(plane,"MagicCon")).
printed("Artist Alley (Plane)",ability(("Artist Alley (Plane)",1))).
ability(("Artist Alley (Plane)",1),triggered).
may_trigger(("Artist Alley (Plane)",1),turn_begins(you)).
instruction(("Artist Alley (Plane)",1),1,game,might(cards)).
printed("Artist Alley (Plane)",ability(("Artist Alley (Plane)",2))).
ability(("Artist Alley (Plane)",2),triggered).
may_trigger(("Artist Alley (Plane)",2),state(unknown)).
instruction(("Artist Alley (Plane)",2),1,future,might(anything)).

card("Artistic Process").
mana_value("Artistic Process",5).
cost_symbol("Artistic Process",1,r).
cost_symbol("Artistic Process",2,r).
identity("Artistic Process",r).
printed("Artistic Process",type(sorcery)).
printed("Artistic Process",color(r)).
printed("Artistic Process",ability(("Artistic Process",1))).
ability(("Artistic Process",1),spell).
targeted(("Artistic Process",1)).
lasting(("Artistic Process",1)).
continuous(("Artistic Process",1),1,filter(target,anything),always).
change(("Artistic Process",1),1,add(keyword("haste"))).
mode_target(("Artistic Process",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Artistic Process",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Artistic Process",1),1,modal).
instruction(("Artistic Process",1),1,slot(1),might(damage)).
instruction(("Artistic Process",1),1,game,might(life)).
instruction(("Artistic Process",1),1,all,might(damage)).
instruction(("Artistic Process",1),1,game,might(newcomers)).
instruction(("Artistic Process",1),1,slot(1),might(brief(traits))).
instruction(("Artistic Process",1),1,self,might(brief(traits))).
instruction(("Artistic Process",1),1,all,might(brief(traits))).

card("Artistic Refusal").
legal("Artistic Refusal").
mana_value("Artistic Refusal",6).
cost_symbol("Artistic Refusal",1,u).
cost_symbol("Artistic Refusal",2,u).
identity("Artistic Refusal",u).
printed("Artistic Refusal",type(instant)).
printed("Artistic Refusal",color(u)).
printed("Artistic Refusal",keyword("convoke")).
printed("Artistic Refusal",ability(("Artistic Refusal",1))).
ability(("Artistic Refusal",1),spell).
targeted(("Artistic Refusal",1)).
mode_target(("Artistic Refusal",1),1,spell(everyone,filter(self,anything))).
target(("Artistic Refusal",1),1,0,1,spell(everyone,filter(self,anything))).
target_limit(("Artistic Refusal",1),1,modal).
instruction(("Artistic Refusal",1),1,slot(1),might(stack)).
instruction(("Artistic Refusal",1),1,game,might(cards)).

card("Artist's Talent").
legal("Artist's Talent").
mana_value("Artist's Talent",2).
cost_symbol("Artist's Talent",1,r).
identity("Artist's Talent",r).
printed("Artist's Talent",type(enchantment)).
printed("Artist's Talent",subtype(enchantment,"Class")).
printed("Artist's Talent",color(r)).
printed("Artist's Talent",ability(("Artist's Talent",1))).
ability(("Artist's Talent",1),triggered).
triggers(("Artist's Talent",1),cast(you,filter(self,non(type(creature))))).
instruction(("Artist's Talent",1),1,game,might(cards)).
printed("Artist's Talent",ability(("Artist's Talent",2))).
ability(("Artist's Talent",2),activated).
instruction(("Artist's Talent",2),1,future,might(anything)).
printed("Artist's Talent",ability(("Artist's Talent",3))).
ability(("Artist's Talent",3),static).
printed("Artist's Talent",ability(("Artist's Talent",4))).
ability(("Artist's Talent",4),activated).
instruction(("Artist's Talent",4),1,future,might(anything)).
printed("Artist's Talent",ability(("Artist's Talent",5))).
ability(("Artist's Talent",5),static).
governs(("Artist's Talent",5),unread(damage),all,always).

card("Arvad of the Weatherlight").
printed_size("Arvad of the Weatherlight",3,4).
mana_value("Arvad of the Weatherlight",4).
cost_symbol("Arvad of the Weatherlight",1,w).
cost_symbol("Arvad of the Weatherlight",2,b).
identity("Arvad of the Weatherlight",w).
identity("Arvad of the Weatherlight",b).
printed("Arvad of the Weatherlight",supertype(legendary)).
printed("Arvad of the Weatherlight",type(creature)).
printed("Arvad of the Weatherlight",subtype(creature,"Human")).
printed("Arvad of the Weatherlight",subtype(creature,"Knight")).
printed("Arvad of the Weatherlight",color(w)).
printed("Arvad of the Weatherlight",color(b)).
printed("Arvad of the Weatherlight",ability(("Arvad of the Weatherlight",1))).
ability(("Arvad of the Weatherlight",1),static).
printed("Arvad of the Weatherlight",ability(("Arvad of the Weatherlight",2))).
ability(("Arvad of the Weatherlight",2),triggered).

card("Arvad the Cursed").
legal("Arvad the Cursed").
printed_size("Arvad the Cursed",3,3).
mana_value("Arvad the Cursed",5).
cost_symbol("Arvad the Cursed",1,w).
cost_symbol("Arvad the Cursed",2,b).
identity("Arvad the Cursed",w).
identity("Arvad the Cursed",b).
printed("Arvad the Cursed",supertype(legendary)).
printed("Arvad the Cursed",type(creature)).
printed("Arvad the Cursed",subtype(creature,"Vampire")).
printed("Arvad the Cursed",subtype(creature,"Knight")).
printed("Arvad the Cursed",color(w)).
printed("Arvad the Cursed",color(b)).
printed("Arvad the Cursed",keyword("deathtouch")).
printed("Arvad the Cursed",keyword("lifelink")).
printed("Arvad the Cursed",ability(("Arvad the Cursed",1))).
ability(("Arvad the Cursed",1),static).
continuous(("Arvad the Cursed",1),1,filter(except(battlefield(you),self),both(supertype(legendary),type(creature))),always).
change(("Arvad the Cursed",1),1,boost(2,2)).

card("Arvad, Weatherlight Smuggler").
printed_size("Arvad, Weatherlight Smuggler",1,1).
mana_value("Arvad, Weatherlight Smuggler",2).
cost_symbol("Arvad, Weatherlight Smuggler",1,w).
cost_symbol("Arvad, Weatherlight Smuggler",2,b).
identity("Arvad, Weatherlight Smuggler",w).
identity("Arvad, Weatherlight Smuggler",b).
printed("Arvad, Weatherlight Smuggler",supertype(legendary)).
printed("Arvad, Weatherlight Smuggler",type(creature)).
printed("Arvad, Weatherlight Smuggler",subtype(creature,"Vampire")).
printed("Arvad, Weatherlight Smuggler",subtype(creature,"Knight")).
printed("Arvad, Weatherlight Smuggler",color(w)).
printed("Arvad, Weatherlight Smuggler",color(b)).
printed("Arvad, Weatherlight Smuggler",keyword("deathtouch")).
printed("Arvad, Weatherlight Smuggler",keyword("lifelink")).
printed("Arvad, Weatherlight Smuggler",ability(("Arvad, Weatherlight Smuggler",1))).
ability(("Arvad, Weatherlight Smuggler",1),triggered).
lasting(("Arvad, Weatherlight Smuggler",1)).
unmodelled(("Arvad, Weatherlight Smuggler",1),size,filter(target,anything)).
may_trigger(("Arvad, Weatherlight Smuggler",1),turn_ends(you)).
triggers_if(("Arvad, Weatherlight Smuggler",1),unknown).
instruction(("Arvad, Weatherlight Smuggler",1),1,future,might(anything)).

card("Arvinox, the Mind Flail").
legal("Arvinox, the Mind Flail").
printed_size("Arvinox, the Mind Flail",9,9).
mana_value("Arvinox, the Mind Flail",7).
cost_symbol("Arvinox, the Mind Flail",1,b).
cost_symbol("Arvinox, the Mind Flail",2,b).
cost_symbol("Arvinox, the Mind Flail",3,b).
identity("Arvinox, the Mind Flail",b).
printed("Arvinox, the Mind Flail",supertype(legendary)).
printed("Arvinox, the Mind Flail",type(enchantment)).
printed("Arvinox, the Mind Flail",type(creature)).
printed("Arvinox, the Mind Flail",subtype(creature,"Horror")).
printed("Arvinox, the Mind Flail",color(b)).
printed("Arvinox, the Mind Flail",ability(("Arvinox, the Mind Flail",1))).
ability(("Arvinox, the Mind Flail",1),static).
continuous(("Arvinox, the Mind Flail",1),1,filter(self,anything),non(at_least(count(filter(except(battlefield(you),owned),anything)),3))).
change(("Arvinox, the Mind Flail",1),1,remove(type(creature))).
printed("Arvinox, the Mind Flail",ability(("Arvinox, the Mind Flail",2))).
ability(("Arvinox, the Mind Flail",2),triggered).
may_trigger(("Arvinox, the Mind Flail",2),turn_ends(you)).
instruction(("Arvinox, the Mind Flail",2),1,game,might(cards)).

card("Arwen, Mortal Queen").
legal("Arwen, Mortal Queen").
printed_size("Arwen, Mortal Queen",2,2).
mana_value("Arwen, Mortal Queen",3).
cost_symbol("Arwen, Mortal Queen",1,g).
cost_symbol("Arwen, Mortal Queen",2,w).
identity("Arwen, Mortal Queen",w).
identity("Arwen, Mortal Queen",g).
printed("Arwen, Mortal Queen",supertype(legendary)).
printed("Arwen, Mortal Queen",type(creature)).
printed("Arwen, Mortal Queen",subtype(creature,"Elf")).
printed("Arwen, Mortal Queen",subtype(creature,"Noble")).
printed("Arwen, Mortal Queen",color(w)).
printed("Arwen, Mortal Queen",color(g)).
printed("Arwen, Mortal Queen",ability(("Arwen, Mortal Queen",1))).
ability(("Arwen, Mortal Queen",1),static).
on_entering(("Arwen, Mortal Queen",1)).
instruction(("Arwen, Mortal Queen",1),1,self,put("indestructible",1)).
printed("Arwen, Mortal Queen",ability(("Arwen, Mortal Queen",2))).
ability(("Arwen, Mortal Queen",2),activated).
targeted(("Arwen, Mortal Queen",2)).
lasting(("Arwen, Mortal Queen",2)).
continuous(("Arwen, Mortal Queen",2),1,filter(target,anything),always).
change(("Arwen, Mortal Queen",2),1,add(keyword("indestructible"))).
cost(("Arwen, Mortal Queen",2),remove("indestructible",1)).
target(("Arwen, Mortal Queen",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Arwen, Mortal Queen",2),1,not_source).
instruction(("Arwen, Mortal Queen",2),1,slot(1),grant("indestructible")).
instruction(("Arwen, Mortal Queen",2),2,self,might(counters)).
instruction(("Arwen, Mortal Queen",2),2,slot(1),might(counters)).

card("Arwen Undómiel").
legal("Arwen Undómiel").
printed_size("Arwen Undómiel",2,2).
mana_value("Arwen Undómiel",2).
cost_symbol("Arwen Undómiel",1,g).
cost_symbol("Arwen Undómiel",2,u).
identity("Arwen Undómiel",u).
identity("Arwen Undómiel",g).
printed("Arwen Undómiel",supertype(legendary)).
printed("Arwen Undómiel",type(creature)).
printed("Arwen Undómiel",subtype(creature,"Elf")).
printed("Arwen Undómiel",subtype(creature,"Noble")).
printed("Arwen Undómiel",color(u)).
printed("Arwen Undómiel",color(g)).
printed("Arwen Undómiel",ability(("Arwen Undómiel",1))).
ability(("Arwen Undómiel",1),triggered).
targeted(("Arwen Undómiel",1)).
may_trigger(("Arwen Undómiel",1),effect).
target(("Arwen Undómiel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Arwen Undómiel",1),1,slot(1),put("+1/+1",1)).
printed("Arwen Undómiel",ability(("Arwen Undómiel",2))).
ability(("Arwen Undómiel",2),activated).

card("Arwen, Weaver of Hope").
legal("Arwen, Weaver of Hope").
printed_size("Arwen, Weaver of Hope",2,1).
mana_value("Arwen, Weaver of Hope",3).
cost_symbol("Arwen, Weaver of Hope",1,g).
cost_symbol("Arwen, Weaver of Hope",2,g).
identity("Arwen, Weaver of Hope",g).
printed("Arwen, Weaver of Hope",supertype(legendary)).
printed("Arwen, Weaver of Hope",type(creature)).
printed("Arwen, Weaver of Hope",subtype(creature,"Elf")).
printed("Arwen, Weaver of Hope",subtype(creature,"Noble")).
printed("Arwen, Weaver of Hope",color(g)).
printed("Arwen, Weaver of Hope",ability(("Arwen, Weaver of Hope",1))).
ability(("Arwen, Weaver of Hope",1),static).
governs(("Arwen, Weaver of Hope",1),unread(entering_counters),filter(except(battlefield(you),self),type(creature)),always).

card("Arwen's Gift").
legal("Arwen's Gift").
mana_value("Arwen's Gift",4).
cost_symbol("Arwen's Gift",1,u).
identity("Arwen's Gift",u).
printed("Arwen's Gift",type(sorcery)).
printed("Arwen's Gift",color(u)).
printed("Arwen's Gift",ability(("Arwen's Gift",1))).
ability(("Arwen's Gift",1),spell).
instruction(("Arwen's Gift",1),1,game,draw).

card("Aryel, Knight of Windgrace").
legal("Aryel, Knight of Windgrace").
printed_size("Aryel, Knight of Windgrace",4,4).
mana_value("Aryel, Knight of Windgrace",4).
cost_symbol("Aryel, Knight of Windgrace",1,w).
cost_symbol("Aryel, Knight of Windgrace",2,b).
identity("Aryel, Knight of Windgrace",w).
identity("Aryel, Knight of Windgrace",b).
printed("Aryel, Knight of Windgrace",supertype(legendary)).
printed("Aryel, Knight of Windgrace",type(creature)).
printed("Aryel, Knight of Windgrace",subtype(creature,"Human")).
printed("Aryel, Knight of Windgrace",subtype(creature,"Knight")).
printed("Aryel, Knight of Windgrace",color(w)).
printed("Aryel, Knight of Windgrace",color(b)).
printed("Aryel, Knight of Windgrace",keyword("vigilance")).
printed("Aryel, Knight of Windgrace",ability(("Aryel, Knight of Windgrace",1))).
ability(("Aryel, Knight of Windgrace",1),activated).
tap_cost(("Aryel, Knight of Windgrace",1)).
instruction(("Aryel, Knight of Windgrace",1),1,game,might(newcomers)).
printed("Aryel, Knight of Windgrace",ability(("Aryel, Knight of Windgrace",2))).
ability(("Aryel, Knight of Windgrace",2),activated).
tap_cost(("Aryel, Knight of Windgrace",2)).
targeted(("Aryel, Knight of Windgrace",2)).
cost(("Aryel, Knight of Windgrace",2),x).
cost(("Aryel, Knight of Windgrace",2),give(tap,x,filter(battlefield(you),subtype(creature,"Knight")))).
target(("Aryel, Knight of Windgrace",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Aryel, Knight of Windgrace",2),1,slot(1),move(destroy)).

card("As Foretold").
legal("As Foretold").
mana_value("As Foretold",3).
cost_symbol("As Foretold",1,u).
identity("As Foretold",u).
printed("As Foretold",type(enchantment)).
printed("As Foretold",color(u)).
printed("As Foretold",ability(("As Foretold",1))).
ability(("As Foretold",1),triggered).
may_trigger(("As Foretold",1),turn_begins(you)).
instruction(("As Foretold",1),1,self,put("time",1)).
printed("As Foretold",ability(("As Foretold",2))).
ability(("As Foretold",2),static).

card("As Luck Would Have It").
mana_value("As Luck Would Have It",1).
cost_symbol("As Luck Would Have It",1,g).
identity("As Luck Would Have It",g).
printed("As Luck Would Have It",type(enchantment)).
printed("As Luck Would Have It",color(g)).
printed("As Luck Would Have It",keyword("hexproof")).
printed("As Luck Would Have It",ability(("As Luck Would Have It",1))).
ability(("As Luck Would Have It",1),triggered).
may_trigger(("As Luck Would Have It",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("As Luck Would Have It",1),effect).
instruction(("As Luck Would Have It",1),1,self,might(counters)).
instruction(("As Luck Would Have It",1),2,game,might(rules)).
guard(("As Luck Would Have It",1),2,only_if(at_least(total(counters("luck"),filter(self,anything)),100))).

card("Asari Captain").
legal("Asari Captain").
printed_size("Asari Captain",4,3).
mana_value("Asari Captain",5).
cost_symbol("Asari Captain",1,r).
cost_symbol("Asari Captain",2,w).
identity("Asari Captain",w).
identity("Asari Captain",r).
printed("Asari Captain",type(creature)).
printed("Asari Captain",subtype(creature,"Human")).
printed("Asari Captain",subtype(creature,"Samurai")).
printed("Asari Captain",color(w)).
printed("Asari Captain",color(r)).
printed("Asari Captain",keyword("haste")).
printed("Asari Captain",ability(("Asari Captain",1))).
ability(("Asari Captain",1),triggered).
lasting(("Asari Captain",1)).
unmodelled(("Asari Captain",1),size,filter(target,anything)).

card("Ascend from Avernus").
legal("Ascend from Avernus").
mana_value("Ascend from Avernus",3).
cost_symbol("Ascend from Avernus",1,w).
cost_symbol("Ascend from Avernus",2,w).
cost_symbol("Ascend from Avernus",3,w).
identity("Ascend from Avernus",w).
printed("Ascend from Avernus",type(sorcery)).
printed("Ascend from Avernus",color(w)).
printed("Ascend from Avernus",ability(("Ascend from Avernus",1))).
ability(("Ascend from Avernus",1),spell).
instruction(("Ascend from Avernus",1),1,future,might(anything)).
instruction(("Ascend from Avernus",1),2,self,move(exile)).
x_symbols("Ascend from Avernus",1).

card("Ascendant Acolyte").
legal("Ascendant Acolyte").
printed_size("Ascendant Acolyte",1,1).
mana_value("Ascendant Acolyte",5).
cost_symbol("Ascendant Acolyte",1,g).
identity("Ascendant Acolyte",g).
printed("Ascendant Acolyte",type(creature)).
printed("Ascendant Acolyte",subtype(creature,"Human")).
printed("Ascendant Acolyte",subtype(creature,"Monk")).
printed("Ascendant Acolyte",color(g)).
printed("Ascendant Acolyte",ability(("Ascendant Acolyte",1))).
ability(("Ascendant Acolyte",1),static).
on_entering(("Ascendant Acolyte",1)).
instruction(("Ascendant Acolyte",1),1,self,put("+1/+1",total(counters("+1/+1"),filter(except(except(battlefield(you),self),self),type(creature))))).
printed("Ascendant Acolyte",ability(("Ascendant Acolyte",2))).
ability(("Ascendant Acolyte",2),triggered).
may_trigger(("Ascendant Acolyte",2),turn_begins(you)).
instruction(("Ascendant Acolyte",2),1,self,might(counters)).

card("Ascendant Dustspeaker").
printed_size("Ascendant Dustspeaker",3,4).
mana_value("Ascendant Dustspeaker",5).
cost_symbol("Ascendant Dustspeaker",1,w).
identity("Ascendant Dustspeaker",w).
printed("Ascendant Dustspeaker",type(creature)).
printed("Ascendant Dustspeaker",subtype(creature,"Orc")).
printed("Ascendant Dustspeaker",subtype(creature,"Cleric")).
printed("Ascendant Dustspeaker",color(w)).
printed("Ascendant Dustspeaker",keyword("flying")).
printed("Ascendant Dustspeaker",ability(("Ascendant Dustspeaker",1))).
ability(("Ascendant Dustspeaker",1),triggered).
targeted(("Ascendant Dustspeaker",1)).
triggers(("Ascendant Dustspeaker",1),enters(filter(self,anything))).
target(("Ascendant Dustspeaker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Ascendant Dustspeaker",1),1,not_source).
instruction(("Ascendant Dustspeaker",1),1,slot(1),put("+1/+1",1)).
printed("Ascendant Dustspeaker",ability(("Ascendant Dustspeaker",2))).
ability(("Ascendant Dustspeaker",2),triggered).
targeted(("Ascendant Dustspeaker",2)).
may_trigger(("Ascendant Dustspeaker",2),turn_ends(you)).
target(("Ascendant Dustspeaker",2),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Ascendant Dustspeaker",2),1,slot(1),move(exile)).

card("Ascendant Evincar").
legal("Ascendant Evincar").
printed_size("Ascendant Evincar",3,3).
mana_value("Ascendant Evincar",6).
cost_symbol("Ascendant Evincar",1,b).
cost_symbol("Ascendant Evincar",2,b).
identity("Ascendant Evincar",b).
printed("Ascendant Evincar",supertype(legendary)).
printed("Ascendant Evincar",type(creature)).
printed("Ascendant Evincar",subtype(creature,"Phyrexian")).
printed("Ascendant Evincar",subtype(creature,"Vampire")).
printed("Ascendant Evincar",subtype(creature,"Noble")).
printed("Ascendant Evincar",color(b)).
printed("Ascendant Evincar",keyword("flying")).
printed("Ascendant Evincar",ability(("Ascendant Evincar",1))).
ability(("Ascendant Evincar",1),static).
continuous(("Ascendant Evincar",1),1,filter(except(battlefield(everyone),self),both(color(b),type(creature))),always).
change(("Ascendant Evincar",1),1,boost(1,1)).
printed("Ascendant Evincar",ability(("Ascendant Evincar",2))).
ability(("Ascendant Evincar",2),static).
continuous(("Ascendant Evincar",2),1,filter(battlefield(everyone),both(non(color(b)),type(creature))),always).
change(("Ascendant Evincar",2),1,boost(-1,-1)).
governs(("Ascendant Evincar",2),unread(shrinking),all,always).

card("Ascendant Packleader").
legal("Ascendant Packleader").
printed_size("Ascendant Packleader",2,1).
mana_value("Ascendant Packleader",1).
cost_symbol("Ascendant Packleader",1,g).
identity("Ascendant Packleader",g).
printed("Ascendant Packleader",type(creature)).
printed("Ascendant Packleader",subtype(creature,"Wolf")).
printed("Ascendant Packleader",color(g)).
printed("Ascendant Packleader",ability(("Ascendant Packleader",1))).
ability(("Ascendant Packleader",1),static).
on_entering(("Ascendant Packleader",1)).
instruction(("Ascendant Packleader",1),1,self,put("+1/+1",1)).
guard(("Ascendant Packleader",1),1,only_if(exists(filter(except(battlefield(you),self),at_least(mana_value,4))))).
printed("Ascendant Packleader",ability(("Ascendant Packleader",2))).
ability(("Ascendant Packleader",2),triggered).
may_trigger(("Ascendant Packleader",2),cast(you,filter(self,anything))).
instruction(("Ascendant Packleader",2),1,self,put("+1/+1",1)).

card("Ascendant Spirit").
legal("Ascendant Spirit").
printed_size("Ascendant Spirit",1,1).
mana_value("Ascendant Spirit",1).
cost_symbol("Ascendant Spirit",1,u).
identity("Ascendant Spirit",u).
printed("Ascendant Spirit",supertype(snow)).
printed("Ascendant Spirit",type(creature)).
printed("Ascendant Spirit",subtype(creature,"Spirit")).
printed("Ascendant Spirit",color(u)).
printed("Ascendant Spirit",ability(("Ascendant Spirit",1))).
ability(("Ascendant Spirit",1),activated).
lasting(("Ascendant Spirit",1)).
on_source(("Ascendant Spirit",1)).
continuous(("Ascendant Spirit",1),1,filter(target,anything),always).
change(("Ascendant Spirit",1),1,clear(subtypes(creature))).
change(("Ascendant Spirit",1),1,add(subtype(creature,"Spirit"))).
change(("Ascendant Spirit",1),1,add(subtype(creature,"Warrior"))).
change(("Ascendant Spirit",1),1,set_size(2,3)).
instruction(("Ascendant Spirit",1),1,self,begin(game)).
instruction(("Ascendant Spirit",1),1,self,otherwise(size)).
instruction(("Ascendant Spirit",1),1,self,otherwise(presence)).
instruction(("Ascendant Spirit",1),1,self,otherwise(traits)).
instruction(("Ascendant Spirit",1),1,self,otherwise(counters)).
printed("Ascendant Spirit",ability(("Ascendant Spirit",2))).
ability(("Ascendant Spirit",2),activated).
lasting(("Ascendant Spirit",2)).
continuous(("Ascendant Spirit",2),1,filter(target,anything),always).
change(("Ascendant Spirit",2),1,clear(subtypes(creature))).
change(("Ascendant Spirit",2),1,add(subtype(creature,"Spirit"))).
change(("Ascendant Spirit",2),1,add(subtype(creature,"Warrior"))).
change(("Ascendant Spirit",2),1,add(subtype(creature,"Angel"))).
change(("Ascendant Spirit",2),1,set_size(4,4)).
instruction(("Ascendant Spirit",2),1,self,might(counters)).
instruction(("Ascendant Spirit",2),1,self,might(size)).
instruction(("Ascendant Spirit",2),1,self,might(presence)).
instruction(("Ascendant Spirit",2),1,self,might(traits)).
guard(("Ascendant Spirit",2),1,only_if(exists(filter(self,subtype(creature,"Warrior"))))).
printed("Ascendant Spirit",ability(("Ascendant Spirit",3))).
ability(("Ascendant Spirit",3),activated).
lasting(("Ascendant Spirit",3)).
ability(("Ascendant Spirit",4),triggered).
continuous(("Ascendant Spirit",3),1,filter(target,anything),always).
change(("Ascendant Spirit",3),1,add(ability(("Ascendant Spirit",4)))).
instruction(("Ascendant Spirit",3),1,self,might(counters)).
instruction(("Ascendant Spirit",3),1,self,might(traits)).
guard(("Ascendant Spirit",3),1,only_if(exists(filter(self,subtype(creature,"Angel"))))).

card("Ascended Lawmage").
legal("Ascended Lawmage").
printed_size("Ascended Lawmage",3,2).
mana_value("Ascended Lawmage",4).
cost_symbol("Ascended Lawmage",1,w).
cost_symbol("Ascended Lawmage",2,u).
identity("Ascended Lawmage",w).
identity("Ascended Lawmage",u).
printed("Ascended Lawmage",type(creature)).
printed("Ascended Lawmage",subtype(creature,"Vedalken")).
printed("Ascended Lawmage",subtype(creature,"Wizard")).
printed("Ascended Lawmage",color(w)).
printed("Ascended Lawmage",color(u)).
printed("Ascended Lawmage",keyword("flying")).
printed("Ascended Lawmage",keyword("hexproof")).

card("Ascending Aven").
legal("Ascending Aven").
printed_size("Ascending Aven",3,2).
mana_value("Ascending Aven",4).
cost_symbol("Ascending Aven",1,u).
cost_symbol("Ascending Aven",2,u).
identity("Ascending Aven",u).
printed("Ascending Aven",type(creature)).
printed("Ascending Aven",subtype(creature,"Bird")).
printed("Ascending Aven",subtype(creature,"Soldier")).
printed("Ascending Aven",color(u)).
printed("Ascending Aven",keyword("flying")).
printed("Ascending Aven",keyword("morph")).
printed("Ascending Aven",ability(("Ascending Aven",1))).
ability(("Ascending Aven",1),static).

card("Ascent of the Worthy").
legal("Ascent of the Worthy").
mana_value("Ascent of the Worthy",3).
cost_symbol("Ascent of the Worthy",1,w).
cost_symbol("Ascent of the Worthy",2,b).
identity("Ascent of the Worthy",w).
identity("Ascent of the Worthy",b).
printed("Ascent of the Worthy",type(enchantment)).
printed("Ascent of the Worthy",subtype(enchantment,"Saga")).
printed("Ascent of the Worthy",color(w)).
printed("Ascent of the Worthy",color(b)).
printed("Ascent of the Worthy",ability(("Ascent of the Worthy",1))).
ability(("Ascent of the Worthy",1),triggered).
triggers(("Ascent of the Worthy",1),enters(filter(self,anything))).
may_trigger(("Ascent of the Worthy",1),turn_begins(you)).
may_trigger(("Ascent of the Worthy",1),more_lore).
instruction(("Ascent of the Worthy",1),1,future,might(shield)).
instruction(("Ascent of the Worthy",1),1,all,might(redirecting)).
printed("Ascent of the Worthy",ability(("Ascent of the Worthy",2))).
ability(("Ascent of the Worthy",2),triggered).
targeted(("Ascent of the Worthy",2)).
lasting(("Ascent of the Worthy",2)).
continuous(("Ascent of the Worthy",2),1,filter(target,anything),always).
change(("Ascent of the Worthy",2),1,add(subtype(creature,"Angel"))).
change(("Ascent of the Worthy",2),1,add(subtype(creature,"Warrior"))).
may_trigger(("Ascent of the Worthy",2),turn_begins(you)).
may_trigger(("Ascent of the Worthy",2),more_lore).
target(("Ascent of the Worthy",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Ascent of the Worthy",2),1,future,might(anything)).
starts_with("Ascent of the Worthy","lore",1).

card("Asceticism").
legal("Asceticism").
mana_value("Asceticism",5).
cost_symbol("Asceticism",1,g).
cost_symbol("Asceticism",2,g).
identity("Asceticism",g).
printed("Asceticism",type(enchantment)).
printed("Asceticism",color(g)).
printed("Asceticism",ability(("Asceticism",1))).
ability(("Asceticism",1),static).
continuous(("Asceticism",1),1,filter(battlefield(you),type(creature)),always).
change(("Asceticism",1),1,add(keyword("hexproof"))).
printed("Asceticism",ability(("Asceticism",2))).
ability(("Asceticism",2),activated).
targeted(("Asceticism",2)).
target(("Asceticism",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Asceticism",2),1,slot(1),might(shield)).

card("Asgardian Citadel").
identity("Asgardian Citadel",w).
identity("Asgardian Citadel",r).
printed("Asgardian Citadel",type(land)).
printed("Asgardian Citadel",ability(("Asgardian Citadel",1))).
ability(("Asgardian Citadel",1),static).
on_entering(("Asgardian Citadel",1)).
instruction(("Asgardian Citadel",1),1,self,tap).
printed("Asgardian Citadel",ability(("Asgardian Citadel",2))).
ability(("Asgardian Citadel",2),triggered).
triggers(("Asgardian Citadel",2),enters(filter(self,anything))).
instruction(("Asgardian Citadel",2),1,players(you),gain_life(1)).
printed("Asgardian Citadel",ability(("Asgardian Citadel",3))).
ability(("Asgardian Citadel",3),activated).
tap_cost(("Asgardian Citadel",3)).
adds(("Asgardian Citadel",3),mana(or(r,w),1)).
instruction(("Asgardian Citadel",3),1,game,might(mana)).

card("Asgardian Inspiration").
mana_value("Asgardian Inspiration",1).
cost_symbol("Asgardian Inspiration",1,r).
identity("Asgardian Inspiration",r).
printed("Asgardian Inspiration",type(sorcery)).
printed("Asgardian Inspiration",color(r)).
printed("Asgardian Inspiration",ability(("Asgardian Inspiration",1))).
ability(("Asgardian Inspiration",1),spell).
instruction(("Asgardian Inspiration",1),1,game,might(cards)).
instruction(("Asgardian Inspiration",1),1,future,might(damage)).
instruction(("Asgardian Inspiration",1),1,game,might(life)).
instruction(("Asgardian Inspiration",1),1,self,might(presence)).

card("Ash Barrens").
legal("Ash Barrens").
printed("Ash Barrens",type(land)).
printed("Ash Barrens",keyword("basic landcycling")).
printed("Ash Barrens",ability(("Ash Barrens",1))).
ability(("Ash Barrens",1),activated).
tap_cost(("Ash Barrens",1)).
adds(("Ash Barrens",1),mana(c,1)).
instruction(("Ash Barrens",1),1,game,might(mana)).
printed("Ash Barrens",ability(("Ash Barrens",2))).
ability(("Ash Barrens",2),activated).
cost(("Ash Barrens",2),give(discard,1,filter(self,anything))).
restriction(("Ash Barrens",2),elsewhere).

card("Ash, Party Crasher").
legal("Ash, Party Crasher").
printed_size("Ash, Party Crasher",2,2).
mana_value("Ash, Party Crasher",2).
cost_symbol("Ash, Party Crasher",1,r).
cost_symbol("Ash, Party Crasher",2,w).
identity("Ash, Party Crasher",w).
identity("Ash, Party Crasher",r).
printed("Ash, Party Crasher",supertype(legendary)).
printed("Ash, Party Crasher",type(creature)).
printed("Ash, Party Crasher",subtype(creature,"Human")).
printed("Ash, Party Crasher",subtype(creature,"Peasant")).
printed("Ash, Party Crasher",color(w)).
printed("Ash, Party Crasher",color(r)).
printed("Ash, Party Crasher",keyword("haste")).
printed("Ash, Party Crasher",ability(("Ash, Party Crasher",1))).
ability(("Ash, Party Crasher",1),triggered).

card("Ash Zealot").
legal("Ash Zealot").
printed_size("Ash Zealot",2,2).
mana_value("Ash Zealot",2).
cost_symbol("Ash Zealot",1,r).
cost_symbol("Ash Zealot",2,r).
identity("Ash Zealot",r).
printed("Ash Zealot",type(creature)).
printed("Ash Zealot",subtype(creature,"Human")).
printed("Ash Zealot",subtype(creature,"Warrior")).
printed("Ash Zealot",color(r)).
printed("Ash Zealot",keyword("first strike")).
printed("Ash Zealot",keyword("haste")).
printed("Ash Zealot",ability(("Ash Zealot",1))).
ability(("Ash Zealot",1),triggered).
may_trigger(("Ash Zealot",1),cast(everyone,filter(self,anything))).
instruction(("Ash Zealot",1),1,self,might(damage)).
instruction(("Ash Zealot",1),1,game,might(life)).

card("Ashad, the Lone Cyberman").
legal("Ashad, the Lone Cyberman").
printed_size("Ashad, the Lone Cyberman",3,3).
mana_value("Ashad, the Lone Cyberman",4).
cost_symbol("Ashad, the Lone Cyberman",1,u).
cost_symbol("Ashad, the Lone Cyberman",2,b).
cost_symbol("Ashad, the Lone Cyberman",3,r).
identity("Ashad, the Lone Cyberman",u).
identity("Ashad, the Lone Cyberman",b).
identity("Ashad, the Lone Cyberman",r).
printed("Ashad, the Lone Cyberman",supertype(legendary)).
printed("Ashad, the Lone Cyberman",type(artifact)).
printed("Ashad, the Lone Cyberman",type(creature)).
printed("Ashad, the Lone Cyberman",subtype(creature,"Cyberman")).
printed("Ashad, the Lone Cyberman",color(u)).
printed("Ashad, the Lone Cyberman",color(b)).
printed("Ashad, the Lone Cyberman",color(r)).
printed("Ashad, the Lone Cyberman",ability(("Ashad, the Lone Cyberman",1))).
ability(("Ashad, the Lone Cyberman",1),static).
printed("Ashad, the Lone Cyberman",ability(("Ashad, the Lone Cyberman",2))).
ability(("Ashad, the Lone Cyberman",2),triggered).
may_trigger(("Ashad, the Lone Cyberman",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Ashad, the Lone Cyberman",2),1,self,put("+1/+1",1)).

card("Asha's Favor").
legal("Asha's Favor").
mana_value("Asha's Favor",3).
cost_symbol("Asha's Favor",1,w).
identity("Asha's Favor",w).
printed("Asha's Favor",type(enchantment)).
printed("Asha's Favor",subtype(enchantment,"Aura")).
printed("Asha's Favor",color(w)).
printed("Asha's Favor",keyword("enchant")).
printed("Asha's Favor",ability(("Asha's Favor",1))).
ability(("Asha's Favor",1),static).
enchants(("Asha's Favor",1)).
target(("Asha's Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Asha's Favor",ability(("Asha's Favor",2))).
ability(("Asha's Favor",2),static).
continuous(("Asha's Favor",2),1,filter(attached,anything),always).
change(("Asha's Favor",2),1,add(keyword("flying"))).
change(("Asha's Favor",2),1,add(keyword("first strike"))).
change(("Asha's Favor",2),1,add(keyword("vigilance"))).

card("Ashaya, Soul of the Wild").
legal("Ashaya, Soul of the Wild").
printed_size("Ashaya, Soul of the Wild",0,0).
mana_value("Ashaya, Soul of the Wild",5).
cost_symbol("Ashaya, Soul of the Wild",1,g).
cost_symbol("Ashaya, Soul of the Wild",2,g).
identity("Ashaya, Soul of the Wild",g).
printed("Ashaya, Soul of the Wild",supertype(legendary)).
printed("Ashaya, Soul of the Wild",type(creature)).
printed("Ashaya, Soul of the Wild",subtype(creature,"Elemental")).
printed("Ashaya, Soul of the Wild",color(g)).
printed("Ashaya, Soul of the Wild",ability(("Ashaya, Soul of the Wild",1))).
ability(("Ashaya, Soul of the Wild",1),static).
continuous(("Ashaya, Soul of the Wild",1),1,filter(self,anything),always).
change(("Ashaya, Soul of the Wild",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Ashaya, Soul of the Wild",ability(("Ashaya, Soul of the Wild",2))).
ability(("Ashaya, Soul of the Wild",2),static).
continuous(("Ashaya, Soul of the Wild",2),1,filter(except(battlefield(you),token),type(creature)),always).
change(("Ashaya, Soul of the Wild",2),1,add(subtype(land,"Forest"))).
change(("Ashaya, Soul of the Wild",2),1,add(type(land))).
frail("Ashaya, Soul of the Wild").

card("Ashaya, the Awoken World").
token_card("Ashaya, the Awoken World").
printed_size("Ashaya, the Awoken World",4,4).
printed("Ashaya, the Awoken World",supertype(legendary)).
printed("Ashaya, the Awoken World",type(creature)).
printed("Ashaya, the Awoken World",subtype(creature,"Elemental")).
printed("Ashaya, the Awoken World",color(g)).

card("Ashcloud Phoenix").
legal("Ashcloud Phoenix").
printed_size("Ashcloud Phoenix",4,1).
mana_value("Ashcloud Phoenix",4).
cost_symbol("Ashcloud Phoenix",1,r).
cost_symbol("Ashcloud Phoenix",2,r).
identity("Ashcloud Phoenix",r).
printed("Ashcloud Phoenix",type(creature)).
printed("Ashcloud Phoenix",subtype(creature,"Phoenix")).
printed("Ashcloud Phoenix",color(r)).
printed("Ashcloud Phoenix",keyword("flying")).
printed("Ashcloud Phoenix",keyword("morph")).
printed("Ashcloud Phoenix",ability(("Ashcloud Phoenix",1))).
ability(("Ashcloud Phoenix",1),triggered).
triggers(("Ashcloud Phoenix",1),dies(filter(self,anything))).
instruction(("Ashcloud Phoenix",1),1,future,might(anything)).
printed("Ashcloud Phoenix",ability(("Ashcloud Phoenix",2))).
ability(("Ashcloud Phoenix",2),triggered).

card("Ashcoat Bear").
legal("Ashcoat Bear").
printed_size("Ashcoat Bear",2,2).
mana_value("Ashcoat Bear",2).
cost_symbol("Ashcoat Bear",1,g).
identity("Ashcoat Bear",g).
printed("Ashcoat Bear",type(creature)).
printed("Ashcoat Bear",subtype(creature,"Bear")).
printed("Ashcoat Bear",color(g)).
printed("Ashcoat Bear",keyword("flash")).

card("Ashcoat of the Shadow Swarm").
printed_size("Ashcoat of the Shadow Swarm",3,4).
mana_value("Ashcoat of the Shadow Swarm",4).
cost_symbol("Ashcoat of the Shadow Swarm",1,b).
identity("Ashcoat of the Shadow Swarm",b).
printed("Ashcoat of the Shadow Swarm",supertype(legendary)).
printed("Ashcoat of the Shadow Swarm",type(creature)).
printed("Ashcoat of the Shadow Swarm",subtype(creature,"Rat")).
printed("Ashcoat of the Shadow Swarm",subtype(creature,"Warlock")).
printed("Ashcoat of the Shadow Swarm",color(b)).
printed("Ashcoat of the Shadow Swarm",ability(("Ashcoat of the Shadow Swarm",1))).
ability(("Ashcoat of the Shadow Swarm",1),triggered).
lasting(("Ashcoat of the Shadow Swarm",1)).
unmodelled(("Ashcoat of the Shadow Swarm",1),size,filter(except(battlefield(you),self),subtype(creature,"Rat"))).
printed("Ashcoat of the Shadow Swarm",ability(("Ashcoat of the Shadow Swarm",2))).
ability(("Ashcoat of the Shadow Swarm",2),triggered).
may_trigger(("Ashcoat of the Shadow Swarm",2),turn_ends(you)).
instruction(("Ashcoat of the Shadow Swarm",2),1,game,might(cards)).

card("Ashe, Princess of Dalmasca").
legal("Ashe, Princess of Dalmasca").
printed_size("Ashe, Princess of Dalmasca",3,2).
mana_value("Ashe, Princess of Dalmasca",3).
cost_symbol("Ashe, Princess of Dalmasca",1,w).
identity("Ashe, Princess of Dalmasca",w).
printed("Ashe, Princess of Dalmasca",supertype(legendary)).
printed("Ashe, Princess of Dalmasca",type(creature)).
printed("Ashe, Princess of Dalmasca",subtype(creature,"Human")).
printed("Ashe, Princess of Dalmasca",subtype(creature,"Rebel")).
printed("Ashe, Princess of Dalmasca",subtype(creature,"Noble")).
printed("Ashe, Princess of Dalmasca",color(w)).
printed("Ashe, Princess of Dalmasca",ability(("Ashe, Princess of Dalmasca",1))).
ability(("Ashe, Princess of Dalmasca",1),triggered).

card("Ashen Firebeast").
legal("Ashen Firebeast").
printed_size("Ashen Firebeast",6,6).
mana_value("Ashen Firebeast",8).
cost_symbol("Ashen Firebeast",1,r).
cost_symbol("Ashen Firebeast",2,r).
identity("Ashen Firebeast",r).
printed("Ashen Firebeast",type(creature)).
printed("Ashen Firebeast",subtype(creature,"Elemental")).
printed("Ashen Firebeast",subtype(creature,"Beast")).
printed("Ashen Firebeast",color(r)).
printed("Ashen Firebeast",ability(("Ashen Firebeast",1))).
ability(("Ashen Firebeast",1),activated).
instruction(("Ashen Firebeast",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).

card("Ashen Ghoul").
legal("Ashen Ghoul").
printed_size("Ashen Ghoul",3,1).
mana_value("Ashen Ghoul",4).
cost_symbol("Ashen Ghoul",1,b).
identity("Ashen Ghoul",b).
printed("Ashen Ghoul",type(creature)).
printed("Ashen Ghoul",subtype(creature,"Zombie")).
printed("Ashen Ghoul",color(b)).
printed("Ashen Ghoul",keyword("haste")).
printed("Ashen Ghoul",ability(("Ashen Ghoul",1))).
ability(("Ashen Ghoul",1),activated).
restriction(("Ashen Ghoul",1),elsewhere).
restriction(("Ashen Ghoul",1),only_if(your_turn)).
restriction(("Ashen Ghoul",1),only_if(unknown)).

card("Ashen Monstrosity").
legal("Ashen Monstrosity").
printed_size("Ashen Monstrosity",7,4).
mana_value("Ashen Monstrosity",7).
cost_symbol("Ashen Monstrosity",1,r).
cost_symbol("Ashen Monstrosity",2,r).
identity("Ashen Monstrosity",r).
printed("Ashen Monstrosity",type(creature)).
printed("Ashen Monstrosity",subtype(creature,"Spirit")).
printed("Ashen Monstrosity",color(r)).
printed("Ashen Monstrosity",keyword("haste")).
printed("Ashen Monstrosity",ability(("Ashen Monstrosity",1))).
ability(("Ashen Monstrosity",1),static).

card("Ashen Powder").
legal("Ashen Powder").
mana_value("Ashen Powder",4).
cost_symbol("Ashen Powder",1,b).
cost_symbol("Ashen Powder",2,b).
identity("Ashen Powder",b).
printed("Ashen Powder",type(sorcery)).
printed("Ashen Powder",color(b)).
printed("Ashen Powder",ability(("Ashen Powder",1))).
ability(("Ashen Powder",1),spell).
targeted(("Ashen Powder",1)).
target(("Ashen Powder",1),1,1,1,roughly(card(unknown))).
instruction(("Ashen Powder",1),1,future,might(anything)).

card("Ashen Reaper").
legal("Ashen Reaper").
printed_size("Ashen Reaper",2,1).
mana_value("Ashen Reaper",2).
costless("Ashen Reaper").
identity("Ashen Reaper",b).
identity("Ashen Reaper",r).
printed("Ashen Reaper",type(creature)).
printed("Ashen Reaper",subtype(creature,"Zombie")).
printed("Ashen Reaper",subtype(creature,"Elemental")).
printed("Ashen Reaper",color(b)).
printed("Ashen Reaper",color(r)).
printed("Ashen Reaper",keyword("menace")).
printed("Ashen Reaper",ability(("Ashen Reaper",1))).
ability(("Ashen Reaper",1),triggered).
may_trigger(("Ashen Reaper",1),turn_ends(you)).
instruction(("Ashen Reaper",1),1,all,might(counters)).
instruction(("Ashen Reaper",1),1,all,might(presence)).
instruction(("Ashen Reaper",1),1,game,might(cards)).
face_of("Ashen Reaper","Invasion of Azgol // Ashen Reaper",2).

card("Ashen Rider").
legal("Ashen Rider").
printed_size("Ashen Rider",5,5).
mana_value("Ashen Rider",8).
cost_symbol("Ashen Rider",1,w).
cost_symbol("Ashen Rider",2,w).
cost_symbol("Ashen Rider",3,b).
cost_symbol("Ashen Rider",4,b).
identity("Ashen Rider",w).
identity("Ashen Rider",b).
printed("Ashen Rider",type(creature)).
printed("Ashen Rider",subtype(creature,"Archon")).
printed("Ashen Rider",color(w)).
printed("Ashen Rider",color(b)).
printed("Ashen Rider",keyword("flying")).
printed("Ashen Rider",ability(("Ashen Rider",1))).
ability(("Ashen Rider",1),triggered).
targeted(("Ashen Rider",1)).
triggers(("Ashen Rider",1),enters(filter(self,anything))).
triggers(("Ashen Rider",1),dies(filter(self,anything))).
target(("Ashen Rider",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Ashen Rider",1),1,slot(1),move(exile)).

card("Ashen-Skin Zubera").
legal("Ashen-Skin Zubera").
printed_size("Ashen-Skin Zubera",1,2).
mana_value("Ashen-Skin Zubera",2).
cost_symbol("Ashen-Skin Zubera",1,b).
identity("Ashen-Skin Zubera",b).
printed("Ashen-Skin Zubera",type(creature)).
printed("Ashen-Skin Zubera",subtype(creature,"Zubera")).
printed("Ashen-Skin Zubera",subtype(creature,"Spirit")).
printed("Ashen-Skin Zubera",color(b)).
printed("Ashen-Skin Zubera",ability(("Ashen-Skin Zubera",1))).
ability(("Ashen-Skin Zubera",1),triggered).
targeted(("Ashen-Skin Zubera",1)).
triggers(("Ashen-Skin Zubera",1),dies(filter(self,anything))).
target(("Ashen-Skin Zubera",1),1,1,1,player(opponents)).
instruction(("Ashen-Skin Zubera",1),1,game,might(cards)).

card("Ashenmoor Cohort").
legal("Ashenmoor Cohort").
printed_size("Ashenmoor Cohort",4,3).
mana_value("Ashenmoor Cohort",6).
cost_symbol("Ashenmoor Cohort",1,b).
identity("Ashenmoor Cohort",b).
printed("Ashenmoor Cohort",type(creature)).
printed("Ashenmoor Cohort",subtype(creature,"Elemental")).
printed("Ashenmoor Cohort",subtype(creature,"Warrior")).
printed("Ashenmoor Cohort",color(b)).
printed("Ashenmoor Cohort",ability(("Ashenmoor Cohort",1))).
ability(("Ashenmoor Cohort",1),static).
continuous(("Ashenmoor Cohort",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),both(color(b),type(creature))))).
change(("Ashenmoor Cohort",1),1,boost(1,1)).

card("Ashenmoor Gouger").
legal("Ashenmoor Gouger").
printed_size("Ashenmoor Gouger",4,4).
mana_value("Ashenmoor Gouger",3).
cost_symbol("Ashenmoor Gouger",1,b).
cost_symbol("Ashenmoor Gouger",1,r).
cost_symbol("Ashenmoor Gouger",2,b).
cost_symbol("Ashenmoor Gouger",2,r).
cost_symbol("Ashenmoor Gouger",3,b).
cost_symbol("Ashenmoor Gouger",3,r).
identity("Ashenmoor Gouger",b).
identity("Ashenmoor Gouger",r).
printed("Ashenmoor Gouger",type(creature)).
printed("Ashenmoor Gouger",subtype(creature,"Elemental")).
printed("Ashenmoor Gouger",subtype(creature,"Warrior")).
printed("Ashenmoor Gouger",color(b)).
printed("Ashenmoor Gouger",color(r)).
printed("Ashenmoor Gouger",ability(("Ashenmoor Gouger",1))).
ability(("Ashenmoor Gouger",1),static).

card("Ashenmoor Liege").
legal("Ashenmoor Liege").
printed_size("Ashenmoor Liege",4,1).
mana_value("Ashenmoor Liege",4).
cost_symbol("Ashenmoor Liege",1,b).
cost_symbol("Ashenmoor Liege",1,r).
cost_symbol("Ashenmoor Liege",2,b).
cost_symbol("Ashenmoor Liege",2,r).
cost_symbol("Ashenmoor Liege",3,b).
cost_symbol("Ashenmoor Liege",3,r).
identity("Ashenmoor Liege",b).
identity("Ashenmoor Liege",r).
printed("Ashenmoor Liege",type(creature)).
printed("Ashenmoor Liege",subtype(creature,"Elemental")).
printed("Ashenmoor Liege",subtype(creature,"Knight")).
printed("Ashenmoor Liege",color(b)).
printed("Ashenmoor Liege",color(r)).
printed("Ashenmoor Liege",ability(("Ashenmoor Liege",1))).
ability(("Ashenmoor Liege",1),static).
continuous(("Ashenmoor Liege",1),1,filter(except(battlefield(you),self),both(color(b),type(creature))),always).
change(("Ashenmoor Liege",1),1,boost(1,1)).
printed("Ashenmoor Liege",ability(("Ashenmoor Liege",2))).
ability(("Ashenmoor Liege",2),static).
continuous(("Ashenmoor Liege",2),1,filter(except(battlefield(you),self),both(color(r),type(creature))),always).
change(("Ashenmoor Liege",2),1,boost(1,1)).
printed("Ashenmoor Liege",ability(("Ashenmoor Liege",3))).
ability(("Ashenmoor Liege",3),triggered).
triggers(("Ashenmoor Liege",3),targeted(filter(self,anything),opponents)).
instruction(("Ashenmoor Liege",3),1,game,might(life)).

card("Ashes of the Abhorrent").
legal("Ashes of the Abhorrent").
mana_value("Ashes of the Abhorrent",2).
cost_symbol("Ashes of the Abhorrent",1,w).
identity("Ashes of the Abhorrent",w).
printed("Ashes of the Abhorrent",type(enchantment)).
printed("Ashes of the Abhorrent",color(w)).
printed("Ashes of the Abhorrent",ability(("Ashes of the Abhorrent",1))).
ability(("Ashes of the Abhorrent",1),static).
printed("Ashes of the Abhorrent",ability(("Ashes of the Abhorrent",2))).
ability(("Ashes of the Abhorrent",2),triggered).
triggers(("Ashes of the Abhorrent",2),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Ashes of the Abhorrent",2),1,players(you),gain_life(1)).

card("Ashes of the Fallen").
legal("Ashes of the Fallen").
mana_value("Ashes of the Fallen",2).
printed("Ashes of the Fallen",type(artifact)).
choice("Ashes of the Fallen",type,creature_types).
printed("Ashes of the Fallen",ability(("Ashes of the Fallen",1))).
ability(("Ashes of the Fallen",1),static).
printed("Ashes of the Fallen",ability(("Ashes of the Fallen",2))).
ability(("Ashes of the Fallen",2),static).
unmodelled(("Ashes of the Fallen",2),subtypes(creature),filter(graveyard(you),type(creature))).

card("Ashes to Ashes").
legal("Ashes to Ashes").
mana_value("Ashes to Ashes",3).
cost_symbol("Ashes to Ashes",1,b).
cost_symbol("Ashes to Ashes",2,b).
identity("Ashes to Ashes",b).
printed("Ashes to Ashes",type(sorcery)).
printed("Ashes to Ashes",color(b)).
printed("Ashes to Ashes",ability(("Ashes to Ashes",1))).
ability(("Ashes to Ashes",1),spell).
targeted(("Ashes to Ashes",1)).
target(("Ashes to Ashes",1),1,2,2,permanent(filter(battlefield(everyone),both(non(type(artifact)),type(creature))))).
instruction(("Ashes to Ashes",1),1,slot(1),move(exile)).
instruction(("Ashes to Ashes",1),2,players(you),damage(5)).

card("Ashiok, Dream Render").
legal("Ashiok, Dream Render").
mana_value("Ashiok, Dream Render",3).
cost_symbol("Ashiok, Dream Render",1,u).
cost_symbol("Ashiok, Dream Render",1,b).
cost_symbol("Ashiok, Dream Render",2,u).
cost_symbol("Ashiok, Dream Render",2,b).
identity("Ashiok, Dream Render",u).
identity("Ashiok, Dream Render",b).
printed("Ashiok, Dream Render",supertype(legendary)).
printed("Ashiok, Dream Render",type(planeswalker)).
printed("Ashiok, Dream Render",subtype(planeswalker,"Ashiok")).
printed("Ashiok, Dream Render",color(u)).
printed("Ashiok, Dream Render",color(b)).
printed("Ashiok, Dream Render",ability(("Ashiok, Dream Render",1))).
ability(("Ashiok, Dream Render",1),static).
printed("Ashiok, Dream Render",ability(("Ashiok, Dream Render",2))).
ability(("Ashiok, Dream Render",2),loyalty).
targeted(("Ashiok, Dream Render",2)).
cost(("Ashiok, Dream Render",2),remove("loyalty",1)).
target(("Ashiok, Dream Render",2),1,1,1,player(everyone)).
instruction(("Ashiok, Dream Render",2),1,game,might(cards)).
starts_with("Ashiok, Dream Render","loyalty",5).

card("Ashiok, Nightmare Muse").
legal("Ashiok, Nightmare Muse").
mana_value("Ashiok, Nightmare Muse",5).
cost_symbol("Ashiok, Nightmare Muse",1,u).
cost_symbol("Ashiok, Nightmare Muse",2,b).
identity("Ashiok, Nightmare Muse",u).
identity("Ashiok, Nightmare Muse",b).
printed("Ashiok, Nightmare Muse",supertype(legendary)).
printed("Ashiok, Nightmare Muse",type(planeswalker)).
printed("Ashiok, Nightmare Muse",subtype(planeswalker,"Ashiok")).
printed("Ashiok, Nightmare Muse",color(u)).
printed("Ashiok, Nightmare Muse",color(b)).
printed("Ashiok, Nightmare Muse",ability(("Ashiok, Nightmare Muse",1))).
ability(("Ashiok, Nightmare Muse",1),loyalty).
cost(("Ashiok, Nightmare Muse",1),put("loyalty",1)).
instruction(("Ashiok, Nightmare Muse",1),1,game,might(newcomers)).
printed("Ashiok, Nightmare Muse",ability(("Ashiok, Nightmare Muse",2))).
ability(("Ashiok, Nightmare Muse",2),loyalty).
targeted(("Ashiok, Nightmare Muse",2)).
cost(("Ashiok, Nightmare Muse",2),remove("loyalty",3)).
target(("Ashiok, Nightmare Muse",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Ashiok, Nightmare Muse",2),1,slot(1),might(presence)).
instruction(("Ashiok, Nightmare Muse",2),1,game,might(cards)).
printed("Ashiok, Nightmare Muse",ability(("Ashiok, Nightmare Muse",3))).
ability(("Ashiok, Nightmare Muse",3),loyalty).
cost(("Ashiok, Nightmare Muse",3),remove("loyalty",7)).
instruction(("Ashiok, Nightmare Muse",3),1,future,might(anything)).
starts_with("Ashiok, Nightmare Muse","loyalty",5).

card("Ashiok, Nightmare Weaver").
legal("Ashiok, Nightmare Weaver").
mana_value("Ashiok, Nightmare Weaver",3).
cost_symbol("Ashiok, Nightmare Weaver",1,u).
cost_symbol("Ashiok, Nightmare Weaver",2,b).
identity("Ashiok, Nightmare Weaver",u).
identity("Ashiok, Nightmare Weaver",b).
printed("Ashiok, Nightmare Weaver",supertype(legendary)).
printed("Ashiok, Nightmare Weaver",type(planeswalker)).
printed("Ashiok, Nightmare Weaver",subtype(planeswalker,"Ashiok")).
printed("Ashiok, Nightmare Weaver",color(u)).
printed("Ashiok, Nightmare Weaver",color(b)).
printed("Ashiok, Nightmare Weaver",ability(("Ashiok, Nightmare Weaver",1))).
ability(("Ashiok, Nightmare Weaver",1),loyalty).
targeted(("Ashiok, Nightmare Weaver",1)).
cost(("Ashiok, Nightmare Weaver",1),put("loyalty",2)).
target(("Ashiok, Nightmare Weaver",1),1,1,1,player(opponents)).
instruction(("Ashiok, Nightmare Weaver",1),1,slot(1),might(presence)).
instruction(("Ashiok, Nightmare Weaver",1),1,game,might(cards)).
printed("Ashiok, Nightmare Weaver",ability(("Ashiok, Nightmare Weaver",2))).
ability(("Ashiok, Nightmare Weaver",2),loyalty).
lasting(("Ashiok, Nightmare Weaver",2)).
continuous(("Ashiok, Nightmare Weaver",2),1,filter(target,anything),always).
change(("Ashiok, Nightmare Weaver",2),1,add(subtype(creature,"Nightmare"))).
cost(("Ashiok, Nightmare Weaver",2),x).
cost(("Ashiok, Nightmare Weaver",2),remove("loyalty",x)).
instruction(("Ashiok, Nightmare Weaver",2),1,future,might(anything)).
printed("Ashiok, Nightmare Weaver",ability(("Ashiok, Nightmare Weaver",3))).
ability(("Ashiok, Nightmare Weaver",3),loyalty).
cost(("Ashiok, Nightmare Weaver",3),remove("loyalty",10)).
instruction(("Ashiok, Nightmare Weaver",3),1,game,might(cards)).
starts_with("Ashiok, Nightmare Weaver","loyalty",3).

card("Ashiok, Sculptor of Fears").
legal("Ashiok, Sculptor of Fears").
mana_value("Ashiok, Sculptor of Fears",6).
cost_symbol("Ashiok, Sculptor of Fears",1,u).
cost_symbol("Ashiok, Sculptor of Fears",2,b).
identity("Ashiok, Sculptor of Fears",u).
identity("Ashiok, Sculptor of Fears",b).
printed("Ashiok, Sculptor of Fears",supertype(legendary)).
printed("Ashiok, Sculptor of Fears",type(planeswalker)).
printed("Ashiok, Sculptor of Fears",subtype(planeswalker,"Ashiok")).
printed("Ashiok, Sculptor of Fears",color(u)).
printed("Ashiok, Sculptor of Fears",color(b)).
printed("Ashiok, Sculptor of Fears",ability(("Ashiok, Sculptor of Fears",1))).
ability(("Ashiok, Sculptor of Fears",1),loyalty).
cost(("Ashiok, Sculptor of Fears",1),put("loyalty",2)).
instruction(("Ashiok, Sculptor of Fears",1),1,game,draw).
instruction(("Ashiok, Sculptor of Fears",1),2,game,might(cards)).
printed("Ashiok, Sculptor of Fears",ability(("Ashiok, Sculptor of Fears",2))).
ability(("Ashiok, Sculptor of Fears",2),loyalty).
targeted(("Ashiok, Sculptor of Fears",2)).
cost(("Ashiok, Sculptor of Fears",2),remove("loyalty",5)).
target(("Ashiok, Sculptor of Fears",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Ashiok, Sculptor of Fears",2),1,future,might(anything)).
printed("Ashiok, Sculptor of Fears",ability(("Ashiok, Sculptor of Fears",3))).
ability(("Ashiok, Sculptor of Fears",3),loyalty).
targeted(("Ashiok, Sculptor of Fears",3)).
lasting(("Ashiok, Sculptor of Fears",3)).
continuous(("Ashiok, Sculptor of Fears",3),1,filter(battlefield(target_player),type(creature)),always).
change(("Ashiok, Sculptor of Fears",3),1,take_control).
cost(("Ashiok, Sculptor of Fears",3),remove("loyalty",11)).
target(("Ashiok, Sculptor of Fears",3),1,1,1,unknown).
instruction(("Ashiok, Sculptor of Fears",3),1,all,might(control)).
starts_with("Ashiok, Sculptor of Fears","loyalty",4).

card("Ashiok, Wicked Manipulator").
legal("Ashiok, Wicked Manipulator").
mana_value("Ashiok, Wicked Manipulator",5).
cost_symbol("Ashiok, Wicked Manipulator",1,b).
cost_symbol("Ashiok, Wicked Manipulator",2,b).
identity("Ashiok, Wicked Manipulator",b).
printed("Ashiok, Wicked Manipulator",supertype(legendary)).
printed("Ashiok, Wicked Manipulator",type(planeswalker)).
printed("Ashiok, Wicked Manipulator",subtype(planeswalker,"Ashiok")).
printed("Ashiok, Wicked Manipulator",color(b)).
printed("Ashiok, Wicked Manipulator",ability(("Ashiok, Wicked Manipulator",1))).
ability(("Ashiok, Wicked Manipulator",1),static).
printed("Ashiok, Wicked Manipulator",ability(("Ashiok, Wicked Manipulator",2))).
ability(("Ashiok, Wicked Manipulator",2),loyalty).
cost(("Ashiok, Wicked Manipulator",2),put("loyalty",1)).
instruction(("Ashiok, Wicked Manipulator",2),1,self,might(presence)).
instruction(("Ashiok, Wicked Manipulator",2),1,game,might(cards)).
printed("Ashiok, Wicked Manipulator",ability(("Ashiok, Wicked Manipulator",3))).
ability(("Ashiok, Wicked Manipulator",3),loyalty).
cost(("Ashiok, Wicked Manipulator",3),remove("loyalty",2)).
instruction(("Ashiok, Wicked Manipulator",3),1,future,might(anything)).
printed("Ashiok, Wicked Manipulator",ability(("Ashiok, Wicked Manipulator",4))).
ability(("Ashiok, Wicked Manipulator",4),loyalty).
targeted(("Ashiok, Wicked Manipulator",4)).
cost(("Ashiok, Wicked Manipulator",4),remove("loyalty",7)).
target(("Ashiok, Wicked Manipulator",4),1,1,1,player(everyone)).
instruction(("Ashiok, Wicked Manipulator",4),1,slot(1),might(presence)).
instruction(("Ashiok, Wicked Manipulator",4),1,game,might(cards)).
starts_with("Ashiok, Wicked Manipulator","loyalty",5).

card("Ashiok's Adept").
legal("Ashiok's Adept").
printed_size("Ashiok's Adept",1,3).
mana_value("Ashiok's Adept",3).
cost_symbol("Ashiok's Adept",1,b).
identity("Ashiok's Adept",b).
printed("Ashiok's Adept",type(creature)).
printed("Ashiok's Adept",subtype(creature,"Human")).
printed("Ashiok's Adept",subtype(creature,"Wizard")).
printed("Ashiok's Adept",color(b)).
printed("Ashiok's Adept",ability(("Ashiok's Adept",1))).
ability(("Ashiok's Adept",1),triggered).
may_trigger(("Ashiok's Adept",1),cast(you,filter(self,anything))).
instruction(("Ashiok's Adept",1),1,game,might(cards)).

card("Ashiok's Erasure").
legal("Ashiok's Erasure").
mana_value("Ashiok's Erasure",4).
cost_symbol("Ashiok's Erasure",1,u).
cost_symbol("Ashiok's Erasure",2,u).
identity("Ashiok's Erasure",u).
printed("Ashiok's Erasure",type(enchantment)).
printed("Ashiok's Erasure",color(u)).
printed("Ashiok's Erasure",keyword("flash")).
printed("Ashiok's Erasure",ability(("Ashiok's Erasure",1))).
ability(("Ashiok's Erasure",1),triggered).
targeted(("Ashiok's Erasure",1)).
triggers(("Ashiok's Erasure",1),enters(filter(self,anything))).
target(("Ashiok's Erasure",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ashiok's Erasure",1),1,slot(1),move(exile)).
printed("Ashiok's Erasure",ability(("Ashiok's Erasure",2))).
ability(("Ashiok's Erasure",2),static).
governs(("Ashiok's Erasure",2),unread(casting),all,always).
printed("Ashiok's Erasure",ability(("Ashiok's Erasure",3))).
ability(("Ashiok's Erasure",3),triggered).
triggers(("Ashiok's Erasure",3),leaves(filter(self,anything))).
instruction(("Ashiok's Erasure",3),1,game,might(cards)).

card("Ashiok's Forerunner").
legal("Ashiok's Forerunner").
printed_size("Ashiok's Forerunner",3,3).
mana_value("Ashiok's Forerunner",5).
cost_symbol("Ashiok's Forerunner",1,u).
cost_symbol("Ashiok's Forerunner",2,b).
identity("Ashiok's Forerunner",u).
identity("Ashiok's Forerunner",b).
printed("Ashiok's Forerunner",type(creature)).
printed("Ashiok's Forerunner",subtype(creature,"Human")).
printed("Ashiok's Forerunner",subtype(creature,"Wizard")).
printed("Ashiok's Forerunner",color(u)).
printed("Ashiok's Forerunner",color(b)).
printed("Ashiok's Forerunner",keyword("flash")).
printed("Ashiok's Forerunner",ability(("Ashiok's Forerunner",1))).
ability(("Ashiok's Forerunner",1),triggered).
triggers(("Ashiok's Forerunner",1),enters(filter(self,anything))).
instruction(("Ashiok's Forerunner",1),1,game,might(cards)).

card("Ashiok's Reaper").
legal("Ashiok's Reaper").
printed_size("Ashiok's Reaper",3,3).
mana_value("Ashiok's Reaper",4).
cost_symbol("Ashiok's Reaper",1,b).
identity("Ashiok's Reaper",b).
printed("Ashiok's Reaper",type(creature)).
printed("Ashiok's Reaper",subtype(creature,"Nightmare")).
printed("Ashiok's Reaper",color(b)).
printed("Ashiok's Reaper",ability(("Ashiok's Reaper",1))).
ability(("Ashiok's Reaper",1),triggered).
triggers(("Ashiok's Reaper",1),dies(filter(battlefield(you),type(enchantment)))).
instruction(("Ashiok's Reaper",1),1,game,draw).

card("Ashiok's Skulker").
legal("Ashiok's Skulker").
printed_size("Ashiok's Skulker",3,5).
mana_value("Ashiok's Skulker",5).
cost_symbol("Ashiok's Skulker",1,u).
identity("Ashiok's Skulker",u).
printed("Ashiok's Skulker",type(creature)).
printed("Ashiok's Skulker",subtype(creature,"Nightmare")).
printed("Ashiok's Skulker",color(u)).
printed("Ashiok's Skulker",ability(("Ashiok's Skulker",1))).
ability(("Ashiok's Skulker",1),activated).

card("Ashling, Flame Dancer").
legal("Ashling, Flame Dancer").
printed_size("Ashling, Flame Dancer",4,4).
mana_value("Ashling, Flame Dancer",4).
cost_symbol("Ashling, Flame Dancer",1,r).
cost_symbol("Ashling, Flame Dancer",2,r).
identity("Ashling, Flame Dancer",r).
printed("Ashling, Flame Dancer",supertype(legendary)).
printed("Ashling, Flame Dancer",type(creature)).
printed("Ashling, Flame Dancer",subtype(creature,"Elemental")).
printed("Ashling, Flame Dancer",subtype(creature,"Shaman")).
printed("Ashling, Flame Dancer",color(r)).
printed("Ashling, Flame Dancer",ability(("Ashling, Flame Dancer",1))).
ability(("Ashling, Flame Dancer",1),static).
governs(("Ashling, Flame Dancer",1),unread(emptying),all,always).
printed("Ashling, Flame Dancer",ability(("Ashling, Flame Dancer",2))).
ability(("Ashling, Flame Dancer",2),triggered).
moves_library(("Ashling, Flame Dancer",2)).
adds(("Ashling, Flame Dancer",2),if(exists(filter(only(self,mark("resolved_twice")),anything)),mana(r,4),nothing)).
triggers(("Ashling, Flame Dancer",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Ashling, Flame Dancer",2),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Ashling, Flame Dancer",2),1,game,might(cards)).
instruction(("Ashling, Flame Dancer",2),2,game,draw).
instruction(("Ashling, Flame Dancer",2),3,all,might(damage)).
instruction(("Ashling, Flame Dancer",2),3,game,might(life)).
instruction(("Ashling, Flame Dancer",2),3,game,might(mana)).

card("Ashling, Rekindled").
printed_size("Ashling, Rekindled",1,3).
mana_value("Ashling, Rekindled",2).
cost_symbol("Ashling, Rekindled",1,r).
identity("Ashling, Rekindled",u).
identity("Ashling, Rekindled",r).
printed("Ashling, Rekindled",supertype(legendary)).
printed("Ashling, Rekindled",type(creature)).
printed("Ashling, Rekindled",subtype(creature,"Elemental")).
printed("Ashling, Rekindled",subtype(creature,"Sorcerer")).
printed("Ashling, Rekindled",color(r)).
printed("Ashling, Rekindled",ability(("Ashling, Rekindled",1))).
ability(("Ashling, Rekindled",1),triggered).
triggers(("Ashling, Rekindled",1),enters(filter(self,anything))).
may_trigger(("Ashling, Rekindled",1),effect).
instruction(("Ashling, Rekindled",1),1,game,might(cards)).
printed("Ashling, Rekindled",ability(("Ashling, Rekindled",2))).
ability(("Ashling, Rekindled",2),triggered).
may_trigger(("Ashling, Rekindled",2),turn_begins(you)).
instruction(("Ashling, Rekindled",2),1,self,might(traits)).
instruction(("Ashling, Rekindled",2),1,self,might(size)).
instruction(("Ashling, Rekindled",2),1,self,might(presence)).
instruction(("Ashling, Rekindled",2),1,self,might(counters)).
face_of("Ashling, Rekindled","Ashling, Rekindled // Ashling, Rimebound",1).

card("Ashling, Rimebound").
printed_size("Ashling, Rimebound",1,3).
mana_value("Ashling, Rimebound",2).
costless("Ashling, Rimebound").
identity("Ashling, Rimebound",u).
identity("Ashling, Rimebound",r).
printed("Ashling, Rimebound",supertype(legendary)).
printed("Ashling, Rimebound",type(creature)).
printed("Ashling, Rimebound",subtype(creature,"Elemental")).
printed("Ashling, Rimebound",subtype(creature,"Wizard")).
printed("Ashling, Rimebound",color(u)).
printed("Ashling, Rimebound",ability(("Ashling, Rimebound",1))).
ability(("Ashling, Rimebound",1),triggered).
adds(("Ashling, Rimebound",1),mana(any_color,2)).
spending(("Ashling, Rimebound",1),only_to(cast(at_least(mana_value,4)))).
may_trigger(("Ashling, Rimebound",1),turn_begins(you)).
instruction(("Ashling, Rimebound",1),1,game,might(mana)).
printed("Ashling, Rimebound",ability(("Ashling, Rimebound",2))).
ability(("Ashling, Rimebound",2),triggered).
may_trigger(("Ashling, Rimebound",2),turn_begins(you)).
instruction(("Ashling, Rimebound",2),1,self,might(traits)).
instruction(("Ashling, Rimebound",2),1,self,might(size)).
instruction(("Ashling, Rimebound",2),1,self,might(presence)).
instruction(("Ashling, Rimebound",2),1,self,might(counters)).
face_of("Ashling, Rimebound","Ashling, Rekindled // Ashling, Rimebound",2).

card("Ashling, the Extinguisher").
legal("Ashling, the Extinguisher").
printed_size("Ashling, the Extinguisher",4,4).
mana_value("Ashling, the Extinguisher",4).
cost_symbol("Ashling, the Extinguisher",1,b).
cost_symbol("Ashling, the Extinguisher",2,b).
identity("Ashling, the Extinguisher",b).
printed("Ashling, the Extinguisher",supertype(legendary)).
printed("Ashling, the Extinguisher",type(creature)).
printed("Ashling, the Extinguisher",subtype(creature,"Elemental")).
printed("Ashling, the Extinguisher",subtype(creature,"Shaman")).
printed("Ashling, the Extinguisher",color(b)).
printed("Ashling, the Extinguisher",ability(("Ashling, the Extinguisher",1))).
ability(("Ashling, the Extinguisher",1),triggered).
targeted(("Ashling, the Extinguisher",1)).

card("Ashling, the Extinguisher Avatar").
printed("Ashling, the Extinguisher Avatar",type(vanguard)).
printed("Ashling, the Extinguisher Avatar",ability(("Ashling, the Extinguisher Avatar",1))).
ability(("Ashling, the Extinguisher Avatar",1),activated).
restriction(("Ashling, the Extinguisher Avatar",1),once).
restriction(("Ashling, the Extinguisher Avatar",1),only_if(your_turn)).
instruction(("Ashling, the Extinguisher Avatar",1),1,each(filter(battlefield(everyone),non(type(land)))),move(destroy)).

card("Ashling, the Limitless").
printed_size("Ashling, the Limitless",2,3).
mana_value("Ashling, the Limitless",3).
cost_symbol("Ashling, the Limitless",1,r).
identity("Ashling, the Limitless",w).
identity("Ashling, the Limitless",u).
identity("Ashling, the Limitless",b).
identity("Ashling, the Limitless",r).
identity("Ashling, the Limitless",g).
printed("Ashling, the Limitless",supertype(legendary)).
printed("Ashling, the Limitless",type(creature)).
printed("Ashling, the Limitless",subtype(creature,"Elemental")).
printed("Ashling, the Limitless",subtype(creature,"Sorcerer")).
printed("Ashling, the Limitless",color(r)).
printed("Ashling, the Limitless",ability(("Ashling, the Limitless",1))).
ability(("Ashling, the Limitless",1),static).
printed("Ashling, the Limitless",ability(("Ashling, the Limitless",2))).
ability(("Ashling, the Limitless",2),triggered).
lasting(("Ashling, the Limitless",2)).
continuous(("Ashling, the Limitless",2),1,filter(target,anything),always).
change(("Ashling, the Limitless",2),1,add(keyword("haste"))).
may_trigger(("Ashling, the Limitless",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Ashling, the Limitless",2),1,future,might(anything)).

card("Ashling the Pilgrim").
legal("Ashling the Pilgrim").
printed_size("Ashling the Pilgrim",1,1).
mana_value("Ashling the Pilgrim",2).
cost_symbol("Ashling the Pilgrim",1,r).
identity("Ashling the Pilgrim",r).
printed("Ashling the Pilgrim",supertype(legendary)).
printed("Ashling the Pilgrim",type(creature)).
printed("Ashling the Pilgrim",subtype(creature,"Elemental")).
printed("Ashling the Pilgrim",subtype(creature,"Shaman")).
printed("Ashling the Pilgrim",color(r)).
printed("Ashling the Pilgrim",ability(("Ashling the Pilgrim",1))).
ability(("Ashling the Pilgrim",1),activated).
instruction(("Ashling the Pilgrim",1),1,self,put("+1/+1",1)).
instruction(("Ashling the Pilgrim",1),2,all,might(counters)).
instruction(("Ashling the Pilgrim",1),2,all,might(presence)).
instruction(("Ashling the Pilgrim",1),2,all,might(damage)).
instruction(("Ashling the Pilgrim",1),2,game,might(life)).

card("Ashling the Pilgrim Avatar").
printed("Ashling the Pilgrim Avatar",type(vanguard)).
printed("Ashling the Pilgrim Avatar",ability(("Ashling the Pilgrim Avatar",1))).
ability(("Ashling the Pilgrim Avatar",1),activated).
instruction(("Ashling the Pilgrim Avatar",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Ashling the Pilgrim Avatar",1),1,players(everyone),damage(1)).

card("Ashling's Command").
mana_value("Ashling's Command",5).
cost_symbol("Ashling's Command",1,u).
cost_symbol("Ashling's Command",2,r).
identity("Ashling's Command",u).
identity("Ashling's Command",r).
printed("Ashling's Command",type(kindred)).
printed("Ashling's Command",type(instant)).
printed("Ashling's Command",subtype(creature,"Elemental")).
printed("Ashling's Command",color(u)).
printed("Ashling's Command",color(r)).
printed("Ashling's Command",ability(("Ashling's Command",1))).
ability(("Ashling's Command",1),spell).
targeted(("Ashling's Command",1)).
mode_target(("Ashling's Command",1),1,permanent(filter(battlefield(you),subtype(creature,"Elemental")))).
mode_target(("Ashling's Command",1),2,player(everyone)).
mode_target(("Ashling's Command",1),3,unknown).
mode_target(("Ashling's Command",1),4,player(everyone)).
target(("Ashling's Command",1),1,2,2,permanent(filter(battlefield(you),subtype(creature,"Elemental")))).
target(("Ashling's Command",1),1,2,2,player(everyone)).
target(("Ashling's Command",1),1,2,2,unknown).
target_limit(("Ashling's Command",1),1,modal).
instruction(("Ashling's Command",1),1,future,might(anything)).

card("Ashling's Prerogative").
legal("Ashling's Prerogative").
mana_value("Ashling's Prerogative",2).
cost_symbol("Ashling's Prerogative",1,r).
identity("Ashling's Prerogative",r).
printed("Ashling's Prerogative",type(enchantment)).
printed("Ashling's Prerogative",color(r)).
choice("Ashling's Prerogative",mode,value("odd")).
choice("Ashling's Prerogative",mode,value("even")).
printed("Ashling's Prerogative",ability(("Ashling's Prerogative",1))).
ability(("Ashling's Prerogative",1),static).
printed("Ashling's Prerogative",ability(("Ashling's Prerogative",2))).
ability(("Ashling's Prerogative",2),static).
unmodelled(("Ashling's Prerogative",2),keyword("haste"),filter(battlefield(everyone),type(creature))).
printed("Ashling's Prerogative",ability(("Ashling's Prerogative",3))).
ability(("Ashling's Prerogative",3),static).
governs(("Ashling's Prerogative",3),unread(entering_tapped),all,always).

card("Ashmouth Blade").
legal("Ashmouth Blade").
mana_value("Ashmouth Blade",1).
costless("Ashmouth Blade").
printed("Ashmouth Blade",type(artifact)).
printed("Ashmouth Blade",subtype(artifact,"Equipment")).
printed("Ashmouth Blade",keyword("equip")).
printed("Ashmouth Blade",ability(("Ashmouth Blade",1))).
ability(("Ashmouth Blade",1),static).
continuous(("Ashmouth Blade",1),1,filter(attached,anything),always).
change(("Ashmouth Blade",1),1,boost(3,3)).
change(("Ashmouth Blade",1),1,add(keyword("first strike"))).
printed("Ashmouth Blade",ability(("Ashmouth Blade",2))).
ability(("Ashmouth Blade",2),activated).
targeted(("Ashmouth Blade",2)).
target(("Ashmouth Blade",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ashmouth Blade",2),1,slot(1),attach).
face_of("Ashmouth Blade","Neglected Heirloom // Ashmouth Blade",2).

card("Ashmouth Dragon").
legal("Ashmouth Dragon").
printed_size("Ashmouth Dragon",4,4).
mana_value("Ashmouth Dragon",2).
costless("Ashmouth Dragon").
identity("Ashmouth Dragon",r).
printed("Ashmouth Dragon",type(creature)).
printed("Ashmouth Dragon",subtype(creature,"Dragon")).
printed("Ashmouth Dragon",color(r)).
printed("Ashmouth Dragon",keyword("flying")).
printed("Ashmouth Dragon",ability(("Ashmouth Dragon",1))).
ability(("Ashmouth Dragon",1),triggered).
targeted(("Ashmouth Dragon",1)).
triggers(("Ashmouth Dragon",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Ashmouth Dragon",1),1,1,1,any).
instruction(("Ashmouth Dragon",1),1,slot(1),damage(2)).
face_of("Ashmouth Dragon","Smoldering Egg // Ashmouth Dragon",2).

card("Ashmouth Hound").
legal("Ashmouth Hound").
printed_size("Ashmouth Hound",2,1).
mana_value("Ashmouth Hound",2).
cost_symbol("Ashmouth Hound",1,r).
identity("Ashmouth Hound",r).
printed("Ashmouth Hound",type(creature)).
printed("Ashmouth Hound",subtype(creature,"Elemental")).
printed("Ashmouth Hound",subtype(creature,"Dog")).
printed("Ashmouth Hound",color(r)).
printed("Ashmouth Hound",ability(("Ashmouth Hound",1))).
ability(("Ashmouth Hound",1),triggered).

card("Ashnod").
printed("Ashnod",type(vanguard)).
printed("Ashnod",ability(("Ashnod",1))).
ability(("Ashnod",1),triggered).
may_trigger(("Ashnod",1),damage).
instruction(("Ashnod",1),1,all,might(presence)).
instruction(("Ashnod",1),1,game,might(cards)).

card("Ashnod, Flesh Mechanist").
legal("Ashnod, Flesh Mechanist").
printed_size("Ashnod, Flesh Mechanist",1,1).
mana_value("Ashnod, Flesh Mechanist",1).
cost_symbol("Ashnod, Flesh Mechanist",1,b).
identity("Ashnod, Flesh Mechanist",b).
printed("Ashnod, Flesh Mechanist",supertype(legendary)).
printed("Ashnod, Flesh Mechanist",type(creature)).
printed("Ashnod, Flesh Mechanist",subtype(creature,"Human")).
printed("Ashnod, Flesh Mechanist",subtype(creature,"Artificer")).
printed("Ashnod, Flesh Mechanist",color(b)).
printed("Ashnod, Flesh Mechanist",keyword("deathtouch")).
printed("Ashnod, Flesh Mechanist",ability(("Ashnod, Flesh Mechanist",1))).
ability(("Ashnod, Flesh Mechanist",1),triggered).
printed("Ashnod, Flesh Mechanist",ability(("Ashnod, Flesh Mechanist",2))).
ability(("Ashnod, Flesh Mechanist",2),activated).
cost(("Ashnod, Flesh Mechanist",2),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Ashnod, Flesh Mechanist",2),1,game,might(newcomers)).

card("Ashnod the Uncaring").
legal("Ashnod the Uncaring").
printed_size("Ashnod the Uncaring",1,4).
mana_value("Ashnod the Uncaring",5).
cost_symbol("Ashnod the Uncaring",1,u).
cost_symbol("Ashnod the Uncaring",2,b).
cost_symbol("Ashnod the Uncaring",3,r).
identity("Ashnod the Uncaring",u).
identity("Ashnod the Uncaring",b).
identity("Ashnod the Uncaring",r).
printed("Ashnod the Uncaring",supertype(legendary)).
printed("Ashnod the Uncaring",type(creature)).
printed("Ashnod the Uncaring",subtype(creature,"Human")).
printed("Ashnod the Uncaring",subtype(creature,"Artificer")).
printed("Ashnod the Uncaring",color(u)).
printed("Ashnod the Uncaring",color(b)).
printed("Ashnod the Uncaring",color(r)).
printed("Ashnod the Uncaring",keyword("deathtouch")).
printed("Ashnod the Uncaring",ability(("Ashnod the Uncaring",1))).
ability(("Ashnod the Uncaring",1),triggered).
may_trigger(("Ashnod the Uncaring",1),mana).
may_trigger(("Ashnod the Uncaring",1),activated).
triggers_if(("Ashnod the Uncaring",1),unknown).
instruction(("Ashnod the Uncaring",1),1,future,might(anything)).

card("Ashnod's Altar").
legal("Ashnod's Altar").
mana_value("Ashnod's Altar",3).
printed("Ashnod's Altar",type(artifact)).
printed("Ashnod's Altar",ability(("Ashnod's Altar",1))).
ability(("Ashnod's Altar",1),activated).
adds(("Ashnod's Altar",1),mana(c,2)).
cost(("Ashnod's Altar",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Ashnod's Altar",1),1,game,might(mana)).

card("Ashnod's Battle Gear").
legal("Ashnod's Battle Gear").
mana_value("Ashnod's Battle Gear",2).
printed("Ashnod's Battle Gear",type(artifact)).
printed("Ashnod's Battle Gear",ability(("Ashnod's Battle Gear",1))).
ability(("Ashnod's Battle Gear",1),static).
governs(("Ashnod's Battle Gear",1),unread(untapping),filter(self,anything),always).
printed("Ashnod's Battle Gear",ability(("Ashnod's Battle Gear",2))).
ability(("Ashnod's Battle Gear",2),activated).
tap_cost(("Ashnod's Battle Gear",2)).
targeted(("Ashnod's Battle Gear",2)).
lasting(("Ashnod's Battle Gear",2)).
continuous(("Ashnod's Battle Gear",2),1,filter(target,anything),always).
change(("Ashnod's Battle Gear",2),1,boost(2,-2)).
target(("Ashnod's Battle Gear",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ashnod's Battle Gear",2),1,slot(1),might(size)).
instruction(("Ashnod's Battle Gear",2),1,self,might(size)).
instruction(("Ashnod's Battle Gear",2),1,slot(1),might(presence)).
instruction(("Ashnod's Battle Gear",2),1,self,might(presence)).

card("Ashnod's Coupon").
printed("Ashnod's Coupon",type(artifact)).
printed("Ashnod's Coupon",ability(("Ashnod's Coupon",1))).
ability(("Ashnod's Coupon",1),activated).
tap_cost(("Ashnod's Coupon",1)).
targeted(("Ashnod's Coupon",1)).
cost(("Ashnod's Coupon",1),give(sacrifice,1,filter(self,anything))).
target(("Ashnod's Coupon",1),1,1,1,player(everyone)).
target(("Ashnod's Coupon",1),2,1,1,unknown).
instruction(("Ashnod's Coupon",1),1,future,might(anything)).

card("Ashnod's Cylix").
legal("Ashnod's Cylix").
mana_value("Ashnod's Cylix",2).
printed("Ashnod's Cylix",type(artifact)).
printed("Ashnod's Cylix",ability(("Ashnod's Cylix",1))).
ability(("Ashnod's Cylix",1),activated).
tap_cost(("Ashnod's Cylix",1)).
targeted(("Ashnod's Cylix",1)).
target(("Ashnod's Cylix",1),1,1,1,player(everyone)).
instruction(("Ashnod's Cylix",1),1,slot(1),might(presence)).
instruction(("Ashnod's Cylix",1),1,game,might(cards)).

card("Ashnod's Harvester").
legal("Ashnod's Harvester").
printed_size("Ashnod's Harvester",3,1).
mana_value("Ashnod's Harvester",2).
identity("Ashnod's Harvester",b).
printed("Ashnod's Harvester",type(artifact)).
printed("Ashnod's Harvester",type(creature)).
printed("Ashnod's Harvester",subtype(creature,"Construct")).
printed("Ashnod's Harvester",keyword("unearth")).
printed("Ashnod's Harvester",ability(("Ashnod's Harvester",1))).
ability(("Ashnod's Harvester",1),triggered).
targeted(("Ashnod's Harvester",1)).

card("Ashnod's Intervention").
legal("Ashnod's Intervention").
mana_value("Ashnod's Intervention",1).
cost_symbol("Ashnod's Intervention",1,b).
identity("Ashnod's Intervention",b).
printed("Ashnod's Intervention",type(instant)).
printed("Ashnod's Intervention",color(b)).
printed("Ashnod's Intervention",ability(("Ashnod's Intervention",1))).
ability(("Ashnod's Intervention",1),spell).
targeted(("Ashnod's Intervention",1)).
lasting(("Ashnod's Intervention",1)).
ability(("Ashnod's Intervention",2),triggered).
may_trigger(("Ashnod's Intervention",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Ashnod's Intervention",2),1,game,might(cards)).
continuous(("Ashnod's Intervention",1),1,filter(target,anything),always).
change(("Ashnod's Intervention",1),1,boost(2,0)).
change(("Ashnod's Intervention",1),1,add(ability(("Ashnod's Intervention",2)))).
target(("Ashnod's Intervention",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ashnod's Intervention",1),1,slot(1),might(brief(size))).
instruction(("Ashnod's Intervention",1),1,slot(1),might(brief(traits))).

card("Ashnod's Transmogrant").
legal("Ashnod's Transmogrant").
mana_value("Ashnod's Transmogrant",1).
printed("Ashnod's Transmogrant",type(artifact)).
printed("Ashnod's Transmogrant",ability(("Ashnod's Transmogrant",1))).
ability(("Ashnod's Transmogrant",1),activated).
tap_cost(("Ashnod's Transmogrant",1)).
targeted(("Ashnod's Transmogrant",1)).
lasting(("Ashnod's Transmogrant",1)).
continuous(("Ashnod's Transmogrant",1),1,filter(target,anything),always).
change(("Ashnod's Transmogrant",1),1,add(type(artifact))).
cost(("Ashnod's Transmogrant",1),give(sacrifice,1,filter(self,anything))).
target(("Ashnod's Transmogrant",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(artifact)),type(creature))))).
instruction(("Ashnod's Transmogrant",1),1,slot(1),put("+1/+1",1)).
instruction(("Ashnod's Transmogrant",1),2,self,might(traits)).
instruction(("Ashnod's Transmogrant",1),2,slot(1),might(traits)).
instruction(("Ashnod's Transmogrant",1),2,self,might(size)).
instruction(("Ashnod's Transmogrant",1),2,slot(1),might(size)).
instruction(("Ashnod's Transmogrant",1),2,self,might(presence)).
instruction(("Ashnod's Transmogrant",1),2,slot(1),might(presence)).
instruction(("Ashnod's Transmogrant",1),2,self,might(counters)).
instruction(("Ashnod's Transmogrant",1),2,slot(1),might(counters)).

card("Ashroot Animist").
legal("Ashroot Animist").
printed_size("Ashroot Animist",4,4).
mana_value("Ashroot Animist",4).
cost_symbol("Ashroot Animist",1,r).
cost_symbol("Ashroot Animist",2,g).
identity("Ashroot Animist",r).
identity("Ashroot Animist",g).
printed("Ashroot Animist",type(creature)).
printed("Ashroot Animist",subtype(creature,"Lizard")).
printed("Ashroot Animist",subtype(creature,"Druid")).
printed("Ashroot Animist",color(r)).
printed("Ashroot Animist",color(g)).
printed("Ashroot Animist",keyword("trample")).
printed("Ashroot Animist",ability(("Ashroot Animist",1))).
ability(("Ashroot Animist",1),triggered).
targeted(("Ashroot Animist",1)).
lasting(("Ashroot Animist",1)).
continuous(("Ashroot Animist",1),1,filter(target,anything),always).
change(("Ashroot Animist",1),1,add(keyword("trample"))).
unmodelled(("Ashroot Animist",1),size,filter(target,anything)).

card("Ashuza's Breath").
mana_value("Ashuza's Breath",2).
cost_symbol("Ashuza's Breath",1,r).
identity("Ashuza's Breath",r).
printed("Ashuza's Breath",type(sorcery)).
printed("Ashuza's Breath",color(r)).
printed("Ashuza's Breath",ability(("Ashuza's Breath",1))).
ability(("Ashuza's Breath",1),spell).
instruction(("Ashuza's Breath",1),1,all,might(damage)).
instruction(("Ashuza's Breath",1),1,game,might(life)).

card("Asinine Antics").
legal("Asinine Antics").
mana_value("Asinine Antics",4).
cost_symbol("Asinine Antics",1,u).
cost_symbol("Asinine Antics",2,u).
identity("Asinine Antics",u).
printed("Asinine Antics",type(sorcery)).
printed("Asinine Antics",color(u)).
printed("Asinine Antics",ability(("Asinine Antics",1))).
ability(("Asinine Antics",1),spell).
instruction(("Asinine Antics",1),1,future,might(anything)).

card("Asmira, Holy Avenger").
legal("Asmira, Holy Avenger").
printed_size("Asmira, Holy Avenger",2,3).
mana_value("Asmira, Holy Avenger",4).
cost_symbol("Asmira, Holy Avenger",1,g).
cost_symbol("Asmira, Holy Avenger",2,w).
identity("Asmira, Holy Avenger",w).
identity("Asmira, Holy Avenger",g).
printed("Asmira, Holy Avenger",supertype(legendary)).
printed("Asmira, Holy Avenger",type(creature)).
printed("Asmira, Holy Avenger",subtype(creature,"Human")).
printed("Asmira, Holy Avenger",subtype(creature,"Cleric")).
printed("Asmira, Holy Avenger",color(w)).
printed("Asmira, Holy Avenger",color(g)).
printed("Asmira, Holy Avenger",keyword("flying")).
printed("Asmira, Holy Avenger",ability(("Asmira, Holy Avenger",1))).
ability(("Asmira, Holy Avenger",1),triggered).
may_trigger(("Asmira, Holy Avenger",1),turn_ends(everyone)).
instruction(("Asmira, Holy Avenger",1),1,self,might(counters)).

card("Asmodeus the Archfiend").
legal("Asmodeus the Archfiend").
printed_size("Asmodeus the Archfiend",6,6).
mana_value("Asmodeus the Archfiend",6).
cost_symbol("Asmodeus the Archfiend",1,b).
cost_symbol("Asmodeus the Archfiend",2,b).
identity("Asmodeus the Archfiend",b).
printed("Asmodeus the Archfiend",supertype(legendary)).
printed("Asmodeus the Archfiend",type(creature)).
printed("Asmodeus the Archfiend",subtype(creature,"Devil")).
printed("Asmodeus the Archfiend",subtype(creature,"God")).
printed("Asmodeus the Archfiend",color(b)).
printed("Asmodeus the Archfiend",ability(("Asmodeus the Archfiend",1))).
ability(("Asmodeus the Archfiend",1),static).
printed("Asmodeus the Archfiend",ability(("Asmodeus the Archfiend",2))).
ability(("Asmodeus the Archfiend",2),activated).
instruction(("Asmodeus the Archfiend",2),1,game,draw).
printed("Asmodeus the Archfiend",ability(("Asmodeus the Archfiend",3))).
ability(("Asmodeus the Archfiend",3),activated).
instruction(("Asmodeus the Archfiend",3),1,self,might(presence)).
instruction(("Asmodeus the Archfiend",3),1,game,might(cards)).
instruction(("Asmodeus the Archfiend",3),1,game,might(life)).

card("Asmoranomardicadaistinaculdacar").
legal("Asmoranomardicadaistinaculdacar").
printed_size("Asmoranomardicadaistinaculdacar",3,3).
identity("Asmoranomardicadaistinaculdacar",b).
identity("Asmoranomardicadaistinaculdacar",r).
printed("Asmoranomardicadaistinaculdacar",supertype(legendary)).
printed("Asmoranomardicadaistinaculdacar",type(creature)).
printed("Asmoranomardicadaistinaculdacar",subtype(creature,"Human")).
printed("Asmoranomardicadaistinaculdacar",subtype(creature,"Wizard")).
printed("Asmoranomardicadaistinaculdacar",color(b)).
printed("Asmoranomardicadaistinaculdacar",color(r)).
printed("Asmoranomardicadaistinaculdacar",ability(("Asmoranomardicadaistinaculdacar",1))).
ability(("Asmoranomardicadaistinaculdacar",1),static).
printed("Asmoranomardicadaistinaculdacar",ability(("Asmoranomardicadaistinaculdacar",2))).
ability(("Asmoranomardicadaistinaculdacar",2),triggered).
triggers(("Asmoranomardicadaistinaculdacar",2),enters(filter(self,anything))).
instruction(("Asmoranomardicadaistinaculdacar",2),1,game,might(cards)).
printed("Asmoranomardicadaistinaculdacar",ability(("Asmoranomardicadaistinaculdacar",3))).
ability(("Asmoranomardicadaistinaculdacar",3),activated).
targeted(("Asmoranomardicadaistinaculdacar",3)).
cost(("Asmoranomardicadaistinaculdacar",3),give(sacrifice,2,filter(battlefield(everyone),subtype(artifact,"Food")))).
target(("Asmoranomardicadaistinaculdacar",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Asmoranomardicadaistinaculdacar",3),1,slot(1),might(damage)).
instruction(("Asmoranomardicadaistinaculdacar",3),1,game,might(life)).

card("Asmoranomardicadaistinaculdacar's Kitchen").
printed("Asmoranomardicadaistinaculdacar's Kitchen",type(plane)).
printed("Asmoranomardicadaistinaculdacar's Kitchen",subtype(plane,"Hell")).
printed("Asmoranomardicadaistinaculdacar's Kitchen",ability(("Asmoranomardicadaistinaculdacar's Kitchen",1))).
ability(("Asmoranomardicadaistinaculdacar's Kitchen",1),triggered).
may_trigger(("Asmoranomardicadaistinaculdacar's Kitchen",1),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Asmoranomardicadaistinaculdacar's Kitchen",1),1,game,might(newcomers)).
printed("Asmoranomardicadaistinaculdacar's Kitchen",ability(("Asmoranomardicadaistinaculdacar's Kitchen",2))).
ability(("Asmoranomardicadaistinaculdacar's Kitchen",2),triggered).
targeted(("Asmoranomardicadaistinaculdacar's Kitchen",2)).
may_trigger(("Asmoranomardicadaistinaculdacar's Kitchen",2),life).
target(("Asmoranomardicadaistinaculdacar's Kitchen",2),1,1,1,player(opponents)).
instruction(("Asmoranomardicadaistinaculdacar's Kitchen",2),1,game,might(life)).
printed("Asmoranomardicadaistinaculdacar's Kitchen",ability(("Asmoranomardicadaistinaculdacar's Kitchen",3))).
ability(("Asmoranomardicadaistinaculdacar's Kitchen",3),triggered).
may_trigger(("Asmoranomardicadaistinaculdacar's Kitchen",3),state(unknown)).
instruction(("Asmoranomardicadaistinaculdacar's Kitchen",3),1,all,might(presence)).
instruction(("Asmoranomardicadaistinaculdacar's Kitchen",3),1,game,might(cards)).
instruction(("Asmoranomardicadaistinaculdacar's Kitchen",3),1,game,might(life)).

card("Aspect of Gorgon").
legal("Aspect of Gorgon").
mana_value("Aspect of Gorgon",3).
cost_symbol("Aspect of Gorgon",1,b).
identity("Aspect of Gorgon",b).
printed("Aspect of Gorgon",type(enchantment)).
printed("Aspect of Gorgon",subtype(enchantment,"Aura")).
printed("Aspect of Gorgon",color(b)).
printed("Aspect of Gorgon",keyword("enchant")).
printed("Aspect of Gorgon",ability(("Aspect of Gorgon",1))).
ability(("Aspect of Gorgon",1),static).
enchants(("Aspect of Gorgon",1)).
target(("Aspect of Gorgon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aspect of Gorgon",ability(("Aspect of Gorgon",2))).
ability(("Aspect of Gorgon",2),static).
continuous(("Aspect of Gorgon",2),1,filter(attached,anything),always).
change(("Aspect of Gorgon",2),1,boost(1,3)).
change(("Aspect of Gorgon",2),1,add(keyword("deathtouch"))).

card("Aspect of Hydra").
legal("Aspect of Hydra").
mana_value("Aspect of Hydra",1).
cost_symbol("Aspect of Hydra",1,g).
identity("Aspect of Hydra",g).
printed("Aspect of Hydra",type(instant)).
printed("Aspect of Hydra",color(g)).
printed("Aspect of Hydra",ability(("Aspect of Hydra",1))).
ability(("Aspect of Hydra",1),spell).
targeted(("Aspect of Hydra",1)).
lasting(("Aspect of Hydra",1)).
unmodelled(("Aspect of Hydra",1),size,filter(target,anything)).
target(("Aspect of Hydra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aspect of Hydra",1),1,slot(1),might(brief(size))).

card("Aspect of Lamprey").
legal("Aspect of Lamprey").
mana_value("Aspect of Lamprey",4).
cost_symbol("Aspect of Lamprey",1,b).
identity("Aspect of Lamprey",b).
printed("Aspect of Lamprey",type(enchantment)).
printed("Aspect of Lamprey",subtype(enchantment,"Aura")).
printed("Aspect of Lamprey",color(b)).
printed("Aspect of Lamprey",keyword("enchant")).
printed("Aspect of Lamprey",ability(("Aspect of Lamprey",1))).
ability(("Aspect of Lamprey",1),static).
enchants(("Aspect of Lamprey",1)).
target(("Aspect of Lamprey",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Aspect of Lamprey",ability(("Aspect of Lamprey",2))).
ability(("Aspect of Lamprey",2),triggered).
targeted(("Aspect of Lamprey",2)).
triggers(("Aspect of Lamprey",2),enters(filter(self,anything))).
target(("Aspect of Lamprey",2),1,1,1,player(opponents)).
instruction(("Aspect of Lamprey",2),1,game,might(cards)).
printed("Aspect of Lamprey",ability(("Aspect of Lamprey",3))).
ability(("Aspect of Lamprey",3),static).
continuous(("Aspect of Lamprey",3),1,filter(attached,anything),always).
change(("Aspect of Lamprey",3),1,add(keyword("lifelink"))).

card("Aspect of Manticore").
legal("Aspect of Manticore").
mana_value("Aspect of Manticore",3).
cost_symbol("Aspect of Manticore",1,r).
identity("Aspect of Manticore",r).
printed("Aspect of Manticore",type(enchantment)).
printed("Aspect of Manticore",subtype(enchantment,"Aura")).
printed("Aspect of Manticore",color(r)).
printed("Aspect of Manticore",keyword("flash")).
printed("Aspect of Manticore",keyword("enchant")).
printed("Aspect of Manticore",ability(("Aspect of Manticore",1))).
ability(("Aspect of Manticore",1),static).
enchants(("Aspect of Manticore",1)).
target(("Aspect of Manticore",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aspect of Manticore",ability(("Aspect of Manticore",2))).
ability(("Aspect of Manticore",2),triggered).
lasting(("Aspect of Manticore",2)).
continuous(("Aspect of Manticore",2),1,filter(target,anything),always).
change(("Aspect of Manticore",2),1,add(keyword("first strike"))).
triggers(("Aspect of Manticore",2),enters(filter(self,anything))).
instruction(("Aspect of Manticore",2),1,each(filter(attached,anything)),grant("first strike")).
printed("Aspect of Manticore",ability(("Aspect of Manticore",3))).
ability(("Aspect of Manticore",3),static).
continuous(("Aspect of Manticore",3),1,filter(attached,anything),always).
change(("Aspect of Manticore",3),1,boost(2,0)).

card("Aspect of Mongoose").
legal("Aspect of Mongoose").
mana_value("Aspect of Mongoose",2).
cost_symbol("Aspect of Mongoose",1,g).
identity("Aspect of Mongoose",g).
printed("Aspect of Mongoose",type(enchantment)).
printed("Aspect of Mongoose",subtype(enchantment,"Aura")).
printed("Aspect of Mongoose",color(g)).
printed("Aspect of Mongoose",keyword("enchant")).
printed("Aspect of Mongoose",ability(("Aspect of Mongoose",1))).
ability(("Aspect of Mongoose",1),static).
enchants(("Aspect of Mongoose",1)).
target(("Aspect of Mongoose",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aspect of Mongoose",ability(("Aspect of Mongoose",2))).
ability(("Aspect of Mongoose",2),static).
continuous(("Aspect of Mongoose",2),1,filter(attached,anything),always).
change(("Aspect of Mongoose",2),1,add(keyword("shroud"))).
printed("Aspect of Mongoose",ability(("Aspect of Mongoose",3))).
ability(("Aspect of Mongoose",3),triggered).
triggers(("Aspect of Mongoose",3),dies(filter(self,anything))).
instruction(("Aspect of Mongoose",3),1,self,move(bounce)).

card("Aspect of Wolf").
legal("Aspect of Wolf").
mana_value("Aspect of Wolf",2).
cost_symbol("Aspect of Wolf",1,g).
identity("Aspect of Wolf",g).
printed("Aspect of Wolf",type(enchantment)).
printed("Aspect of Wolf",subtype(enchantment,"Aura")).
printed("Aspect of Wolf",color(g)).
printed("Aspect of Wolf",keyword("enchant")).
printed("Aspect of Wolf",ability(("Aspect of Wolf",1))).
ability(("Aspect of Wolf",1),static).
enchants(("Aspect of Wolf",1)).
target(("Aspect of Wolf",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aspect of Wolf",ability(("Aspect of Wolf",2))).
ability(("Aspect of Wolf",2),static).
unmodelled(("Aspect of Wolf",2),size,filter(attached,anything)).

card("Asphodel Wanderer").
legal("Asphodel Wanderer").
printed_size("Asphodel Wanderer",1,1).
mana_value("Asphodel Wanderer",1).
cost_symbol("Asphodel Wanderer",1,b).
identity("Asphodel Wanderer",b).
printed("Asphodel Wanderer",type(creature)).
printed("Asphodel Wanderer",subtype(creature,"Skeleton")).
printed("Asphodel Wanderer",subtype(creature,"Soldier")).
printed("Asphodel Wanderer",color(b)).
printed("Asphodel Wanderer",ability(("Asphodel Wanderer",1))).
ability(("Asphodel Wanderer",1),activated).
instruction(("Asphodel Wanderer",1),1,self,might(shield)).

card("Asphyxiate").
legal("Asphyxiate").
mana_value("Asphyxiate",3).
cost_symbol("Asphyxiate",1,b).
cost_symbol("Asphyxiate",2,b).
identity("Asphyxiate",b).
printed("Asphyxiate",type(sorcery)).
printed("Asphyxiate",color(b)).
printed("Asphyxiate",ability(("Asphyxiate",1))).
ability(("Asphyxiate",1),spell).
targeted(("Asphyxiate",1)).
target(("Asphyxiate",1),1,1,1,permanent(filter(except(battlefield(everyone),tapped),type(creature)))).
instruction(("Asphyxiate",1),1,slot(1),move(destroy)).

card("Aspirant's Ascent").
legal("Aspirant's Ascent").
mana_value("Aspirant's Ascent",1).
cost_symbol("Aspirant's Ascent",1,u).
identity("Aspirant's Ascent",u).
printed("Aspirant's Ascent",type(instant)).
printed("Aspirant's Ascent",color(u)).
printed("Aspirant's Ascent",ability(("Aspirant's Ascent",1))).
ability(("Aspirant's Ascent",1),spell).
targeted(("Aspirant's Ascent",1)).
lasting(("Aspirant's Ascent",1)).
continuous(("Aspirant's Ascent",1),1,filter(target,anything),always).
change(("Aspirant's Ascent",1),1,boost(1,3)).
change(("Aspirant's Ascent",1),1,add(keyword("flying"))).
change(("Aspirant's Ascent",1),1,add(keyword("toxic"))).
target(("Aspirant's Ascent",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aspirant's Ascent",1),1,slot(1),might(brief(size))).
instruction(("Aspirant's Ascent",1),1,slot(1),might(brief(traits))).

card("Aspiring Aeronaut").
legal("Aspiring Aeronaut").
printed_size("Aspiring Aeronaut",1,2).
mana_value("Aspiring Aeronaut",4).
cost_symbol("Aspiring Aeronaut",1,u).
identity("Aspiring Aeronaut",u).
printed("Aspiring Aeronaut",type(creature)).
printed("Aspiring Aeronaut",subtype(creature,"Human")).
printed("Aspiring Aeronaut",subtype(creature,"Artificer")).
printed("Aspiring Aeronaut",color(u)).
printed("Aspiring Aeronaut",keyword("flying")).
printed("Aspiring Aeronaut",ability(("Aspiring Aeronaut",1))).
ability(("Aspiring Aeronaut",1),triggered).
triggers(("Aspiring Aeronaut",1),enters(filter(self,anything))).
instruction(("Aspiring Aeronaut",1),1,game,might(newcomers)).

card("Aspiring Champion").
legal("Aspiring Champion").
printed_size("Aspiring Champion",3,3).
mana_value("Aspiring Champion",4).
cost_symbol("Aspiring Champion",1,r).
identity("Aspiring Champion",r).
printed("Aspiring Champion",type(creature)).
printed("Aspiring Champion",subtype(creature,"Astartes")).
printed("Aspiring Champion",subtype(creature,"Warrior")).
printed("Aspiring Champion",color(r)).
printed("Aspiring Champion",keyword("menace")).
printed("Aspiring Champion",ability(("Aspiring Champion",1))).
ability(("Aspiring Champion",1),triggered).

card("Ass Whuppin'").
mana_value("Ass Whuppin'",3).
cost_symbol("Ass Whuppin'",1,w).
cost_symbol("Ass Whuppin'",2,b).
identity("Ass Whuppin'",w).
identity("Ass Whuppin'",b).
printed("Ass Whuppin'",type(sorcery)).
printed("Ass Whuppin'",color(w)).
printed("Ass Whuppin'",color(b)).
printed("Ass Whuppin'",ability(("Ass Whuppin'",1))).
ability(("Ass Whuppin'",1),spell).
targeted(("Ass Whuppin'",1)).
target(("Ass Whuppin'",1),1,1,1,unknown).
instruction(("Ass Whuppin'",1),1,slot(1),might(presence)).
instruction(("Ass Whuppin'",1),1,game,might(cards)).

card("Assassin").
token_card("Assassin").
printed_size("Assassin",1,1).
printed("Assassin",type(creature)).
printed("Assassin",subtype(creature,"Assassin")).
printed("Assassin",color(b)).
variant("Assassin","Assassin (1/1 black menace)").
variant("Assassin","Assassin (1/1 black)").
variant("Assassin","Assassin (1/1 black deathtouch haste)").
variant("Assassin","Assassin (1/1 black deathtouch)").
printed("Assassin",ability(("Assassin",0))).
ability(("Assassin",0),static).
unmodelled(("Assassin",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Assassin",0),keyword("haste"),filter(self,anything)).
unmodelled(("Assassin",0),keyword("menace"),filter(self,anything)).
unmodelled(("Assassin",0),nonmana_abilities,filter(self,anything)).

card("Assassin (1/1 black)").
true_name("Assassin (1/1 black)","Assassin").
token_card("Assassin (1/1 black)").
printed_size("Assassin (1/1 black)",1,1).
printed("Assassin (1/1 black)",type(creature)).
printed("Assassin (1/1 black)",subtype(creature,"Assassin")).
printed("Assassin (1/1 black)",color(b)).
printed("Assassin (1/1 black)",ability(("Assassin (1/1 black)",1))).
ability(("Assassin (1/1 black)",1),triggered).

card("Assassin (1/1 black deathtouch)").
true_name("Assassin (1/1 black deathtouch)","Assassin").
token_card("Assassin (1/1 black deathtouch)").
printed_size("Assassin (1/1 black deathtouch)",1,1).
printed("Assassin (1/1 black deathtouch)",type(creature)).
printed("Assassin (1/1 black deathtouch)",subtype(creature,"Assassin")).
printed("Assassin (1/1 black deathtouch)",color(b)).
printed("Assassin (1/1 black deathtouch)",keyword("deathtouch")).
printed("Assassin (1/1 black deathtouch)",ability(("Assassin (1/1 black deathtouch)",1))).
ability(("Assassin (1/1 black deathtouch)",1),triggered).
may_trigger(("Assassin (1/1 black deathtouch)",1),damage).
instruction(("Assassin (1/1 black deathtouch)",1),1,all,might(presence)).
instruction(("Assassin (1/1 black deathtouch)",1),1,game,might(cards)).

card("Assassin (1/1 black deathtouch haste)").
true_name("Assassin (1/1 black deathtouch haste)","Assassin").
token_card("Assassin (1/1 black deathtouch haste)").
printed_size("Assassin (1/1 black deathtouch haste)",1,1).
printed("Assassin (1/1 black deathtouch haste)",type(creature)).
printed("Assassin (1/1 black deathtouch haste)",subtype(creature,"Assassin")).
printed("Assassin (1/1 black deathtouch haste)",color(b)).
printed("Assassin (1/1 black deathtouch haste)",keyword("deathtouch")).
printed("Assassin (1/1 black deathtouch haste)",keyword("haste")).

card("Assassin (1/1 black menace)").
true_name("Assassin (1/1 black menace)","Assassin").
token_card("Assassin (1/1 black menace)").
printed_size("Assassin (1/1 black menace)",1,1).
printed("Assassin (1/1 black menace)",type(creature)).
printed("Assassin (1/1 black menace)",subtype(creature,"Assassin")).
printed("Assassin (1/1 black menace)",color(b)).
printed("Assassin (1/1 black menace)",keyword("menace")).

card("Assassin Den").
legal("Assassin Den").
printed_size("Assassin Den",2,4).
mana_value("Assassin Den",4).
cost_symbol("Assassin Den",1,u).
identity("Assassin Den",u).
printed("Assassin Den",type(creature)).
printed("Assassin Den",subtype(creature,"Wall")).
printed("Assassin Den",color(u)).
printed("Assassin Den",keyword("defender")).
printed("Assassin Den",ability(("Assassin Den",1))).
ability(("Assassin Den",1),activated).
targeted(("Assassin Den",1)).
target(("Assassin Den",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Assassin Den",1),1,slot(1),put("+1/+1",1)).

card("Assassin Gauntlet").
legal("Assassin Gauntlet").
mana_value("Assassin Gauntlet",3).
cost_symbol("Assassin Gauntlet",1,u).
identity("Assassin Gauntlet",u).
printed("Assassin Gauntlet",type(artifact)).
printed("Assassin Gauntlet",subtype(artifact,"Equipment")).
printed("Assassin Gauntlet",color(u)).
printed("Assassin Gauntlet",keyword("equip")).
printed("Assassin Gauntlet",ability(("Assassin Gauntlet",1))).
ability(("Assassin Gauntlet",1),triggered).
targeted(("Assassin Gauntlet",1)).
triggers(("Assassin Gauntlet",1),enters(filter(self,anything))).
target(("Assassin Gauntlet",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target(("Assassin Gauntlet",1),2,1,1,unknown).
instruction(("Assassin Gauntlet",1),1,all,might(traits)).
instruction(("Assassin Gauntlet",1),1,all,might(size)).
instruction(("Assassin Gauntlet",1),1,all,might(presence)).
instruction(("Assassin Gauntlet",1),1,all,might(tapped)).
printed("Assassin Gauntlet",ability(("Assassin Gauntlet",2))).
ability(("Assassin Gauntlet",2),static).
ability(("Assassin Gauntlet",4),triggered).
continuous(("Assassin Gauntlet",2),1,filter(attached,anything),always).
change(("Assassin Gauntlet",2),1,boost(1,1)).
change(("Assassin Gauntlet",2),1,add(ability(("Assassin Gauntlet",4)))).
printed("Assassin Gauntlet",ability(("Assassin Gauntlet",3))).
ability(("Assassin Gauntlet",3),activated).
targeted(("Assassin Gauntlet",3)).
target(("Assassin Gauntlet",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Assassin Gauntlet",3),1,slot(1),attach).

card("Assassin Initiate").
legal("Assassin Initiate").
printed_size("Assassin Initiate",1,1).
mana_value("Assassin Initiate",1).
cost_symbol("Assassin Initiate",1,b).
identity("Assassin Initiate",b).
printed("Assassin Initiate",type(creature)).
printed("Assassin Initiate",subtype(creature,"Human")).
printed("Assassin Initiate",subtype(creature,"Assassin")).
printed("Assassin Initiate",color(b)).
printed("Assassin Initiate",ability(("Assassin Initiate",1))).
ability(("Assassin Initiate",1),activated).
lasting(("Assassin Initiate",1)).
on_source(("Assassin Initiate",1)).
unmodelled(("Assassin Initiate",1),keyword("flying"),filter(target,anything)).
unmodelled(("Assassin Initiate",1),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Assassin Initiate",1),keyword("lifelink"),filter(target,anything)).
instruction(("Assassin Initiate",1),1,self,might(brief(traits))).

card("Assassinate").
legal("Assassinate").
mana_value("Assassinate",3).
cost_symbol("Assassinate",1,b).
identity("Assassinate",b).
printed("Assassinate",type(sorcery)).
printed("Assassinate",color(b)).
printed("Assassinate",ability(("Assassinate",1))).
ability(("Assassinate",1),spell).
targeted(("Assassinate",1)).
target(("Assassinate",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Assassinate",1),1,slot(1),move(destroy)).

card("Assassin's Blade").
legal("Assassin's Blade").
mana_value("Assassin's Blade",2).
cost_symbol("Assassin's Blade",1,b).
identity("Assassin's Blade",b).
printed("Assassin's Blade",type(instant)).
printed("Assassin's Blade",color(b)).
printed("Assassin's Blade",ability(("Assassin's Blade",1))).
ability(("Assassin's Blade",1),spell).
targeted(("Assassin's Blade",1)).
on_casting(("Assassin's Blade",1)).
restriction(("Assassin's Blade",1),only_if(unknown)).
target(("Assassin's Blade",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(non(color(b)),type(creature))))).
instruction(("Assassin's Blade",1),1,slot(1),move(destroy)).

card("Assassin's Ink").
legal("Assassin's Ink").
mana_value("Assassin's Ink",4).
cost_symbol("Assassin's Ink",1,b).
cost_symbol("Assassin's Ink",2,b).
identity("Assassin's Ink",b).
printed("Assassin's Ink",type(instant)).
printed("Assassin's Ink",color(b)).
printed("Assassin's Ink",ability(("Assassin's Ink",1))).
ability(("Assassin's Ink",1),spell).
targeted(("Assassin's Ink",1)).
target(("Assassin's Ink",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Assassin's Ink",1),1,slot(1),move(destroy)).

card("Assassin's Strike").
legal("Assassin's Strike").
mana_value("Assassin's Strike",6).
cost_symbol("Assassin's Strike",1,b).
cost_symbol("Assassin's Strike",2,b).
identity("Assassin's Strike",b).
printed("Assassin's Strike",type(sorcery)).
printed("Assassin's Strike",color(b)).
printed("Assassin's Strike",ability(("Assassin's Strike",1))).
ability(("Assassin's Strike",1),spell).
targeted(("Assassin's Strike",1)).
target(("Assassin's Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Assassin's Strike",1),1,slot(1),move(destroy)).
instruction(("Assassin's Strike",1),2,game,might(cards)).

card("Assassin's Trophy").
legal("Assassin's Trophy").
mana_value("Assassin's Trophy",2).
cost_symbol("Assassin's Trophy",1,b).
cost_symbol("Assassin's Trophy",2,g).
identity("Assassin's Trophy",b).
identity("Assassin's Trophy",g).
printed("Assassin's Trophy",type(instant)).
printed("Assassin's Trophy",color(b)).
printed("Assassin's Trophy",color(g)).
printed("Assassin's Trophy",ability(("Assassin's Trophy",1))).
ability(("Assassin's Trophy",1),spell).
targeted(("Assassin's Trophy",1)).
target(("Assassin's Trophy",1),1,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Assassin's Trophy",1),1,slot(1),move(destroy)).
instruction(("Assassin's Trophy",1),2,game,might(newcomers)).
instruction(("Assassin's Trophy",1),2,game,might(cards)).

card("Assault").
legal("Assault").
mana_value("Assault",1).
cost_symbol("Assault",1,r).
identity("Assault",r).
identity("Assault",g).
printed("Assault",type(sorcery)).
printed("Assault",color(r)).
printed("Assault",ability(("Assault",1))).
ability(("Assault",1),spell).
targeted(("Assault",1)).
target(("Assault",1),1,1,1,any).
instruction(("Assault",1),1,slot(1),damage(2)).
face_of("Assault","Assault // Battery",1).

card("Assault // Battery").
legal("Assault // Battery").
mana_value("Assault // Battery",5).
cost_symbol("Assault // Battery",1,r).
cost_symbol("Assault // Battery",2,g).
identity("Assault // Battery",r).
identity("Assault // Battery",g).
printed("Assault // Battery",type(sorcery)).
printed("Assault // Battery",color(r)).
printed("Assault // Battery",color(g)).

card("Assault Formation").
legal("Assault Formation").
mana_value("Assault Formation",2).
cost_symbol("Assault Formation",1,g).
identity("Assault Formation",g).
printed("Assault Formation",type(enchantment)).
printed("Assault Formation",color(g)).
printed("Assault Formation",ability(("Assault Formation",1))).
ability(("Assault Formation",1),static).
printed("Assault Formation",ability(("Assault Formation",2))).
ability(("Assault Formation",2),activated).
targeted(("Assault Formation",2)).
target(("Assault Formation",2),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
instruction(("Assault Formation",2),1,slot(1),might(brief(traits))).
printed("Assault Formation",ability(("Assault Formation",3))).
ability(("Assault Formation",3),activated).
lasting(("Assault Formation",3)).
continuous(("Assault Formation",3),1,filter(battlefield(you),type(creature)),always).
change(("Assault Formation",3),1,boost(0,1)).
instruction(("Assault Formation",3),1,each(filter(battlefield(you),type(creature))),boost(0,1)).

card("Assault Griffin").
legal("Assault Griffin").
printed_size("Assault Griffin",3,2).
mana_value("Assault Griffin",4).
cost_symbol("Assault Griffin",1,w).
identity("Assault Griffin",w).
printed("Assault Griffin",type(creature)).
printed("Assault Griffin",subtype(creature,"Griffin")).
printed("Assault Griffin",color(w)).
printed("Assault Griffin",keyword("flying")).

card("Assault Intercessor").
legal("Assault Intercessor").
printed_size("Assault Intercessor",3,2).
mana_value("Assault Intercessor",3).
cost_symbol("Assault Intercessor",1,w).
cost_symbol("Assault Intercessor",2,b).
identity("Assault Intercessor",w).
identity("Assault Intercessor",b).
printed("Assault Intercessor",type(creature)).
printed("Assault Intercessor",subtype(creature,"Astartes")).
printed("Assault Intercessor",subtype(creature,"Warrior")).
printed("Assault Intercessor",color(w)).
printed("Assault Intercessor",color(b)).
printed("Assault Intercessor",keyword("first strike")).
printed("Assault Intercessor",keyword("menace")).
printed("Assault Intercessor",ability(("Assault Intercessor",1))).
ability(("Assault Intercessor",1),triggered).
triggers(("Assault Intercessor",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Assault Intercessor",1),1,game,might(life)).

card("Assault on Osgiliath").
legal("Assault on Osgiliath").
mana_value("Assault on Osgiliath",3).
cost_symbol("Assault on Osgiliath",1,r).
cost_symbol("Assault on Osgiliath",2,r).
cost_symbol("Assault on Osgiliath",3,r).
identity("Assault on Osgiliath",r).
printed("Assault on Osgiliath",type(sorcery)).
printed("Assault on Osgiliath",color(r)).
printed("Assault on Osgiliath",ability(("Assault on Osgiliath",1))).
ability(("Assault on Osgiliath",1),spell).
lasting(("Assault on Osgiliath",1)).
unmodelled(("Assault on Osgiliath",1),subtypes(creature),filter(target,anything)).
continuous(("Assault on Osgiliath",1),1,filter(battlefield(you),subtype(creature,"Orc")),always).
change(("Assault on Osgiliath",1),1,add(keyword("double strike"))).
change(("Assault on Osgiliath",1),1,add(keyword("haste"))).
instruction(("Assault on Osgiliath",1),1,all,might(brief(traits))).
instruction(("Assault on Osgiliath",1),1,all,might(counters)).
instruction(("Assault on Osgiliath",1),1,game,might(newcomers)).
x_symbols("Assault on Osgiliath",1).

card("Assault Strobe").
legal("Assault Strobe").
mana_value("Assault Strobe",1).
cost_symbol("Assault Strobe",1,r).
identity("Assault Strobe",r).
printed("Assault Strobe",type(sorcery)).
printed("Assault Strobe",color(r)).
printed("Assault Strobe",ability(("Assault Strobe",1))).
ability(("Assault Strobe",1),spell).
targeted(("Assault Strobe",1)).
lasting(("Assault Strobe",1)).
continuous(("Assault Strobe",1),1,filter(target,anything),always).
change(("Assault Strobe",1),1,add(keyword("double strike"))).
target(("Assault Strobe",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Assault Strobe",1),1,slot(1),grant("double strike")).

card("Assault Suit").
legal("Assault Suit").
mana_value("Assault Suit",4).
printed("Assault Suit",type(artifact)).
printed("Assault Suit",subtype(artifact,"Equipment")).
printed("Assault Suit",keyword("equip")).
printed("Assault Suit",ability(("Assault Suit",1))).
ability(("Assault Suit",1),static).
continuous(("Assault Suit",1),1,filter(attached,anything),always).
change(("Assault Suit",1),1,boost(2,2)).
change(("Assault Suit",1),1,add(keyword("haste"))).
governs(("Assault Suit",1),unread(paying),all,always).
printed("Assault Suit",ability(("Assault Suit",2))).
ability(("Assault Suit",2),triggered).
lasting(("Assault Suit",2)).
unmodelled(("Assault Suit",2),control,filter(target,anything)).
may_trigger(("Assault Suit",2),turn_begins(opponents)).
instruction(("Assault Suit",2),1,all,might(brief(traits))).
instruction(("Assault Suit",2),1,all,might(control)).
instruction(("Assault Suit",2),1,all,might(tapped)).
printed("Assault Suit",ability(("Assault Suit",3))).
ability(("Assault Suit",3),activated).
targeted(("Assault Suit",3)).
target(("Assault Suit",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Assault Suit",3),1,slot(1),attach).

card("Assault Zeppelid").
legal("Assault Zeppelid").
printed_size("Assault Zeppelid",3,3).
mana_value("Assault Zeppelid",4).
cost_symbol("Assault Zeppelid",1,g).
cost_symbol("Assault Zeppelid",2,u).
identity("Assault Zeppelid",u).
identity("Assault Zeppelid",g).
printed("Assault Zeppelid",type(creature)).
printed("Assault Zeppelid",subtype(creature,"Beast")).
printed("Assault Zeppelid",color(u)).
printed("Assault Zeppelid",color(g)).
printed("Assault Zeppelid",keyword("flying")).
printed("Assault Zeppelid",keyword("trample")).

card("Assaultron Dominator").
legal("Assaultron Dominator").
printed_size("Assaultron Dominator",2,2).
mana_value("Assaultron Dominator",2).
cost_symbol("Assaultron Dominator",1,r).
identity("Assaultron Dominator",r).
printed("Assaultron Dominator",type(artifact)).
printed("Assaultron Dominator",type(creature)).
printed("Assaultron Dominator",subtype(creature,"Robot")).
printed("Assaultron Dominator",color(r)).
printed("Assaultron Dominator",ability(("Assaultron Dominator",1))).
ability(("Assaultron Dominator",1),triggered).
triggers(("Assaultron Dominator",1),enters(filter(self,anything))).
instruction(("Assaultron Dominator",1),1,game,might(life)).
printed("Assaultron Dominator",ability(("Assaultron Dominator",2))).
ability(("Assaultron Dominator",2),triggered).

card("Assemble").
legal("Assemble").
mana_value("Assemble",6).
cost_symbol("Assemble",1,g).
cost_symbol("Assemble",2,w).
identity("Assemble",w).
identity("Assemble",g).
printed("Assemble",type(instant)).
printed("Assemble",color(w)).
printed("Assemble",color(g)).
printed("Assemble",ability(("Assemble",1))).
ability(("Assemble",1),spell).
instruction(("Assemble",1),1,game,might(newcomers)).
face_of("Assemble","Assure // Assemble",2).

card("Assemble from Parts").
mana_value("Assemble from Parts",1).
cost_symbol("Assemble from Parts",1,b).
identity("Assemble from Parts",b).
printed("Assemble from Parts",type(instant)).
printed("Assemble from Parts",color(b)).
printed("Assemble from Parts",ability(("Assemble from Parts",1))).
ability(("Assemble from Parts",1),spell).
targeted(("Assemble from Parts",1)).
lasting(("Assemble from Parts",1)).
ability(("Assemble from Parts",2),activated).
cost(("Assemble from Parts",2),give(exile,1,filter(self,anything))).
restriction(("Assemble from Parts",2),elsewhere).
continuous(("Assemble from Parts",1),1,filter(target,anything),always).
change(("Assemble from Parts",1),1,add(ability(("Assemble from Parts",2)))).
target(("Assemble from Parts",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Assemble from Parts",1),1,slot(1),might(traits)).

card("Assemble the Entmoot").
legal("Assemble the Entmoot").
mana_value("Assemble the Entmoot",4).
cost_symbol("Assemble the Entmoot",1,g).
identity("Assemble the Entmoot",g).
printed("Assemble the Entmoot",type(enchantment)).
printed("Assemble the Entmoot",color(g)).
printed("Assemble the Entmoot",ability(("Assemble the Entmoot",1))).
ability(("Assemble the Entmoot",1),static).
continuous(("Assemble the Entmoot",1),1,filter(battlefield(you),type(creature)),always).
change(("Assemble the Entmoot",1),1,add(keyword("reach"))).
printed("Assemble the Entmoot",ability(("Assemble the Entmoot",2))).
ability(("Assemble the Entmoot",2),activated).
cost(("Assemble the Entmoot",2),give(sacrifice,1,filter(self,anything))).
instruction(("Assemble the Entmoot",2),1,game,might(newcomers)).
instruction(("Assemble the Entmoot",2),1,self,might(counters)).

card("Assemble the Legion").
legal("Assemble the Legion").
mana_value("Assemble the Legion",5).
cost_symbol("Assemble the Legion",1,r).
cost_symbol("Assemble the Legion",2,w).
identity("Assemble the Legion",w).
identity("Assemble the Legion",r).
printed("Assemble the Legion",type(enchantment)).
printed("Assemble the Legion",color(w)).
printed("Assemble the Legion",color(r)).
printed("Assemble the Legion",ability(("Assemble the Legion",1))).
ability(("Assemble the Legion",1),triggered).
may_trigger(("Assemble the Legion",1),turn_begins(you)).
instruction(("Assemble the Legion",1),1,self,put("muster",1)).
instruction(("Assemble the Legion",1),2,game,might(newcomers)).

card("Assemble the Players").
legal("Assemble the Players").
mana_value("Assemble the Players",2).
cost_symbol("Assemble the Players",1,w).
identity("Assemble the Players",w).
printed("Assemble the Players",type(enchantment)).
printed("Assemble the Players",color(w)).
printed("Assemble the Players",ability(("Assemble the Players",1))).
ability(("Assemble the Players",1),static).
printed("Assemble the Players",ability(("Assemble the Players",2))).
ability(("Assemble the Players",2),static).

card("Assemble the Rank and Vile").
legal("Assemble the Rank and Vile").
identity("Assemble the Rank and Vile",b).
printed("Assemble the Rank and Vile",type(conspiracy)).
printed("Assemble the Rank and Vile",keyword("hidden agenda")).
printed("Assemble the Rank and Vile",ability(("Assemble the Rank and Vile",1))).
ability(("Assemble the Rank and Vile",1),static).
unmodelled(("Assemble the Rank and Vile",1),nonmana_abilities,filter(battlefield(you),type(creature))).

card("Assemble the Team").
mana_value("Assemble the Team",2).
cost_symbol("Assemble the Team",1,b).
cost_symbol("Assemble the Team",2,g).
identity("Assemble the Team",b).
identity("Assemble the Team",g).
printed("Assemble the Team",type(sorcery)).
printed("Assemble the Team",color(b)).
printed("Assemble the Team",color(g)).
printed("Assemble the Team",ability(("Assemble the Team",1))).
ability(("Assemble the Team",1),spell).
instruction(("Assemble the Team",1),1,game,might(cards)).

card("Assembled Alphas").
legal("Assembled Alphas").
printed_size("Assembled Alphas",5,5).
mana_value("Assembled Alphas",6).
cost_symbol("Assembled Alphas",1,r).
identity("Assembled Alphas",r).
printed("Assembled Alphas",type(creature)).
printed("Assembled Alphas",subtype(creature,"Wolf")).
printed("Assembled Alphas",color(r)).
printed("Assembled Alphas",ability(("Assembled Alphas",1))).
ability(("Assembled Alphas",1),triggered).

card("Assembled Ensemble").
printed_size("Assembled Ensemble",0,6).
mana_value("Assembled Ensemble",5).
cost_symbol("Assembled Ensemble",1,w).
identity("Assembled Ensemble",w).
printed("Assembled Ensemble",type(artifact)).
printed("Assembled Ensemble",type(creature)).
printed("Assembled Ensemble",subtype(creature,"Clown")).
printed("Assembled Ensemble",subtype(creature,"Robot")).
printed("Assembled Ensemble",subtype(creature,"Bard")).
printed("Assembled Ensemble",color(w)).
printed("Assembled Ensemble",keyword("vigilance")).
printed("Assembled Ensemble",ability(("Assembled Ensemble",1))).
ability(("Assembled Ensemble",1),static).
continuous(("Assembled Ensemble",1),1,filter(self,anything),always).
change(("Assembled Ensemble",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Robot"))),same)).
printed("Assembled Ensemble",ability(("Assembled Ensemble",2))).
ability(("Assembled Ensemble",2),triggered).
may_trigger(("Assembled Ensemble",2),cast(you,filter(self,anything))).
instruction(("Assembled Ensemble",2),1,game,might(newcomers)).

card("Assembly Hall").
legal("Assembly Hall").
mana_value("Assembly Hall",5).
printed("Assembly Hall",type(artifact)).
printed("Assembly Hall",ability(("Assembly Hall",1))).
ability(("Assembly Hall",1),activated).
tap_cost(("Assembly Hall",1)).
instruction(("Assembly Hall",1),1,game,might(cards)).

card("Assembly-Worker").
legal("Assembly-Worker").
printed_size("Assembly-Worker",2,2).
mana_value("Assembly-Worker",3).
printed("Assembly-Worker",type(artifact)).
printed("Assembly-Worker",type(creature)).
printed("Assembly-Worker",subtype(creature,"Assembly-Worker")).
printed("Assembly-Worker",ability(("Assembly-Worker",1))).
ability(("Assembly-Worker",1),activated).
tap_cost(("Assembly-Worker",1)).
targeted(("Assembly-Worker",1)).
lasting(("Assembly-Worker",1)).
continuous(("Assembly-Worker",1),1,filter(target,anything),always).
change(("Assembly-Worker",1),1,boost(1,1)).
target(("Assembly-Worker",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Assembly-Worker"),type(creature))))).
instruction(("Assembly-Worker",1),1,slot(1),boost(1,1)).

card("Assembly-Worker Token").
true_name("Assembly-Worker Token","Assembly-Worker").
token_card("Assembly-Worker Token").
printed_size("Assembly-Worker Token",2,2).
printed("Assembly-Worker Token",type(artifact)).
printed("Assembly-Worker Token",type(creature)).
printed("Assembly-Worker Token",subtype(creature,"Assembly-Worker")).

card("Assert Authority").
legal("Assert Authority").
mana_value("Assert Authority",7).
cost_symbol("Assert Authority",1,u).
cost_symbol("Assert Authority",2,u).
identity("Assert Authority",u).
printed("Assert Authority",type(instant)).
printed("Assert Authority",color(u)).
printed("Assert Authority",keyword("affinity")).
printed("Assert Authority",ability(("Assert Authority",1))).
ability(("Assert Authority",1),spell).
targeted(("Assert Authority",1)).
target(("Assert Authority",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Assert Authority",1),1,slot(1),might(stack)).
instruction(("Assert Authority",1),1,game,might(cards)).

card("Assert Perfection").
mana_value("Assert Perfection",2).
cost_symbol("Assert Perfection",1,g).
identity("Assert Perfection",g).
printed("Assert Perfection",type(sorcery)).
printed("Assert Perfection",color(g)).
printed("Assert Perfection",ability(("Assert Perfection",1))).
ability(("Assert Perfection",1),spell).
targeted(("Assert Perfection",1)).
lasting(("Assert Perfection",1)).
continuous(("Assert Perfection",1),1,filter(target,anything),always).
change(("Assert Perfection",1),1,boost(1,0)).
target(("Assert Perfection",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Assert Perfection",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Assert Perfection",1),1,slot(1),boost(1,0)).
instruction(("Assert Perfection",1),2,slot(2),might(damage)).
instruction(("Assert Perfection",1),2,game,might(life)).

card("Assimilate Essence").
legal("Assimilate Essence").
mana_value("Assimilate Essence",2).
cost_symbol("Assimilate Essence",1,u).
identity("Assimilate Essence",u).
printed("Assimilate Essence",type(instant)).
printed("Assimilate Essence",color(u)).
printed("Assimilate Essence",ability(("Assimilate Essence",1))).
ability(("Assimilate Essence",1),spell).
targeted(("Assimilate Essence",1)).
target(("Assimilate Essence",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(battle))))).
instruction(("Assimilate Essence",1),1,slot(1),might(stack)).
instruction(("Assimilate Essence",1),1,game,might(newcomers)).

card("Assimilation Aegis").
legal("Assimilation Aegis").
mana_value("Assimilation Aegis",3).
cost_symbol("Assimilation Aegis",1,w).
cost_symbol("Assimilation Aegis",2,u).
identity("Assimilation Aegis",w).
identity("Assimilation Aegis",u).
printed("Assimilation Aegis",type(artifact)).
printed("Assimilation Aegis",subtype(artifact,"Equipment")).
printed("Assimilation Aegis",color(w)).
printed("Assimilation Aegis",color(u)).
printed("Assimilation Aegis",keyword("equip")).
printed("Assimilation Aegis",ability(("Assimilation Aegis",1))).
ability(("Assimilation Aegis",1),triggered).
targeted(("Assimilation Aegis",1)).
triggers(("Assimilation Aegis",1),enters(filter(self,anything))).
target(("Assimilation Aegis",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Assimilation Aegis",1),1,slot(1),might(presence)).
instruction(("Assimilation Aegis",1),1,game,might(cards)).
printed("Assimilation Aegis",ability(("Assimilation Aegis",2))).
ability(("Assimilation Aegis",2),triggered).
lasting(("Assimilation Aegis",2)).
unmodelled(("Assimilation Aegis",2),types,filter(target,anything)).
unmodelled(("Assimilation Aegis",2),colors,filter(target,anything)).
unmodelled(("Assimilation Aegis",2),abilities,filter(target,anything)).
unmodelled(("Assimilation Aegis",2),size,filter(target,anything)).
unmodelled(("Assimilation Aegis",2),name,filter(target,anything)).
may_trigger(("Assimilation Aegis",2),effect).
instruction(("Assimilation Aegis",2),1,future,might(anything)).
printed("Assimilation Aegis",ability(("Assimilation Aegis",3))).
ability(("Assimilation Aegis",3),activated).
targeted(("Assimilation Aegis",3)).
target(("Assimilation Aegis",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Assimilation Aegis",3),1,slot(1),attach).
returns_exiled("Assimilation Aegis").

card("Assquatch").
printed_size("Assquatch",3,3).
mana_value("Assquatch",5).
cost_symbol("Assquatch",1,r).
identity("Assquatch",r).
printed("Assquatch",type(creature)).
printed("Assquatch",subtype(creature,"Donkey")).
printed("Assquatch",color(r)).
printed("Assquatch",ability(("Assquatch",1))).
ability(("Assquatch",1),static).
unmodelled(("Assquatch",1),size,filter(except(battlefield(everyone),self),subtype(creature,"Donkey"))).
printed("Assquatch",ability(("Assquatch",2))).
ability(("Assquatch",2),triggered).
targeted(("Assquatch",2)).
lasting(("Assquatch",2)).
continuous(("Assquatch",2),1,filter(target,anything),always).
change(("Assquatch",2),1,take_control).
change(("Assquatch",2),1,add(keyword("haste"))).
triggers(("Assquatch",2),enters(filter(except(battlefield(everyone),self),subtype(creature,"Donkey")))).
target(("Assquatch",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Assquatch",2),1,slot(1),untap).
instruction(("Assquatch",2),2,slot(1),seize(turn)).
instruction(("Assquatch",2),3,subject,might(brief(traits))).
instruction(("Assquatch",2),3,slot(1),might(brief(traits))).
frail("Assquatch").

card("Assure").
legal("Assure").
mana_value("Assure",2).
cost_symbol("Assure",1,g).
cost_symbol("Assure",1,w).
cost_symbol("Assure",2,g).
cost_symbol("Assure",2,w).
identity("Assure",w).
identity("Assure",g).
printed("Assure",type(instant)).
printed("Assure",color(w)).
printed("Assure",color(g)).
printed("Assure",ability(("Assure",1))).
ability(("Assure",1),spell).
targeted(("Assure",1)).
lasting(("Assure",1)).
continuous(("Assure",1),1,filter(target,anything),always).
change(("Assure",1),1,add(keyword("indestructible"))).
target(("Assure",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Assure",1),1,slot(1),put("+1/+1",1)).
instruction(("Assure",1),2,slot(1),grant("indestructible")).
face_of("Assure","Assure // Assemble",1).

card("Assure // Assemble").
legal("Assure // Assemble").
mana_value("Assure // Assemble",8).
cost_symbol("Assure // Assemble",1,g).
cost_symbol("Assure // Assemble",1,w).
cost_symbol("Assure // Assemble",2,g).
cost_symbol("Assure // Assemble",2,w).
cost_symbol("Assure // Assemble",3,g).
cost_symbol("Assure // Assemble",4,w).
identity("Assure // Assemble",w).
identity("Assure // Assemble",g).
printed("Assure // Assemble",type(instant)).
printed("Assure // Assemble",color(w)).
printed("Assure // Assemble",color(g)).

card("Astarion, the Decadent").
legal("Astarion, the Decadent").
printed_size("Astarion, the Decadent",4,4).
mana_value("Astarion, the Decadent",6).
cost_symbol("Astarion, the Decadent",1,w).
cost_symbol("Astarion, the Decadent",2,b).
identity("Astarion, the Decadent",w).
identity("Astarion, the Decadent",b).
printed("Astarion, the Decadent",supertype(legendary)).
printed("Astarion, the Decadent",type(creature)).
printed("Astarion, the Decadent",subtype(creature,"Vampire")).
printed("Astarion, the Decadent",subtype(creature,"Elf")).
printed("Astarion, the Decadent",subtype(creature,"Rogue")).
printed("Astarion, the Decadent",color(w)).
printed("Astarion, the Decadent",color(b)).
printed("Astarion, the Decadent",keyword("deathtouch")).
printed("Astarion, the Decadent",keyword("lifelink")).
printed("Astarion, the Decadent",ability(("Astarion, the Decadent",1))).
ability(("Astarion, the Decadent",1),triggered).
may_trigger(("Astarion, the Decadent",1),turn_ends(you)).
mode_target(("Astarion, the Decadent",1),1,player(opponents)).
target(("Astarion, the Decadent",1),1,0,1,player(opponents)).
target_limit(("Astarion, the Decadent",1),1,modal).
instruction(("Astarion, the Decadent",1),1,game,might(life)).

card("Astarion's Thirst").
legal("Astarion's Thirst").
mana_value("Astarion's Thirst",4).
cost_symbol("Astarion's Thirst",1,b).
identity("Astarion's Thirst",b).
printed("Astarion's Thirst",type(instant)).
printed("Astarion's Thirst",color(b)).
printed("Astarion's Thirst",ability(("Astarion's Thirst",1))).
ability(("Astarion's Thirst",1),spell).
targeted(("Astarion's Thirst",1)).
target(("Astarion's Thirst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Astarion's Thirst",1),1,slot(1),move(exile)).
instruction(("Astarion's Thirst",1),2,all,might(counters)).

card("Astartes Warrior").
token_card("Astartes Warrior").
printed_size("Astartes Warrior",2,2).
printed("Astartes Warrior",type(creature)).
printed("Astartes Warrior",subtype(creature,"Astartes")).
printed("Astartes Warrior",subtype(creature,"Warrior")).
variant("Astartes Warrior","Astartes Warrior (2/2 black)").
variant("Astartes Warrior","Astartes Warrior (2/2 white)").
printed("Astartes Warrior",ability(("Astartes Warrior",0))).
ability(("Astartes Warrior",0),static).
unmodelled(("Astartes Warrior",0),colors,filter(self,anything)).
unmodelled(("Astartes Warrior",0),keyword("menace"),filter(self,anything)).
unmodelled(("Astartes Warrior",0),keyword("vigilance"),filter(self,anything)).

card("Astartes Warrior (2/2 black)").
true_name("Astartes Warrior (2/2 black)","Astartes Warrior").
token_card("Astartes Warrior (2/2 black)").
printed_size("Astartes Warrior (2/2 black)",2,2).
printed("Astartes Warrior (2/2 black)",type(creature)).
printed("Astartes Warrior (2/2 black)",subtype(creature,"Astartes")).
printed("Astartes Warrior (2/2 black)",subtype(creature,"Warrior")).
printed("Astartes Warrior (2/2 black)",color(b)).
printed("Astartes Warrior (2/2 black)",keyword("menace")).

card("Astartes Warrior (2/2 white)").
true_name("Astartes Warrior (2/2 white)","Astartes Warrior").
token_card("Astartes Warrior (2/2 white)").
printed_size("Astartes Warrior (2/2 white)",2,2).
printed("Astartes Warrior (2/2 white)",type(creature)).
printed("Astartes Warrior (2/2 white)",subtype(creature,"Astartes")).
printed("Astartes Warrior (2/2 white)",subtype(creature,"Warrior")).
printed("Astartes Warrior (2/2 white)",color(w)).
printed("Astartes Warrior (2/2 white)",keyword("vigilance")).

card("Astelli Reclaimer").
legal("Astelli Reclaimer").
printed_size("Astelli Reclaimer",5,4).
mana_value("Astelli Reclaimer",5).
cost_symbol("Astelli Reclaimer",1,w).
cost_symbol("Astelli Reclaimer",2,w).
identity("Astelli Reclaimer",w).
printed("Astelli Reclaimer",type(creature)).
printed("Astelli Reclaimer",subtype(creature,"Angel")).
printed("Astelli Reclaimer",subtype(creature,"Warrior")).
printed("Astelli Reclaimer",color(w)).
printed("Astelli Reclaimer",keyword("flying")).
printed("Astelli Reclaimer",keyword("warp")).
printed("Astelli Reclaimer",ability(("Astelli Reclaimer",1))).
ability(("Astelli Reclaimer",1),triggered).
targeted(("Astelli Reclaimer",1)).
triggers(("Astelli Reclaimer",1),enters(filter(self,anything))).
target(("Astelli Reclaimer",1),1,1,1,roughly(card(filter(graveyard(you),both(both(non(type(creature)),non(type(land))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))))).
instruction(("Astelli Reclaimer",1),1,future,might(anything)).

card("Astonishing Spider-Man").
printed_size("Astonishing Spider-Man",4,4).
mana_value("Astonishing Spider-Man",4).
cost_symbol("Astonishing Spider-Man",1,u).
cost_symbol("Astonishing Spider-Man",1,r).
cost_symbol("Astonishing Spider-Man",2,u).
cost_symbol("Astonishing Spider-Man",2,r).
identity("Astonishing Spider-Man",u).
identity("Astonishing Spider-Man",r).
printed("Astonishing Spider-Man",supertype(legendary)).
printed("Astonishing Spider-Man",type(creature)).
printed("Astonishing Spider-Man",subtype(creature,"Spider")).
printed("Astonishing Spider-Man",subtype(creature,"Human")).
printed("Astonishing Spider-Man",subtype(creature,"Hero")).
printed("Astonishing Spider-Man",color(u)).
printed("Astonishing Spider-Man",color(r)).
printed("Astonishing Spider-Man",keyword("reach")).
printed("Astonishing Spider-Man",ability(("Astonishing Spider-Man",1))).
ability(("Astonishing Spider-Man",1),triggered).

card("Astor, Bearer of Blades").
legal("Astor, Bearer of Blades").
printed_size("Astor, Bearer of Blades",4,4).
mana_value("Astor, Bearer of Blades",4).
cost_symbol("Astor, Bearer of Blades",1,r).
cost_symbol("Astor, Bearer of Blades",2,w).
identity("Astor, Bearer of Blades",w).
identity("Astor, Bearer of Blades",r).
printed("Astor, Bearer of Blades",supertype(legendary)).
printed("Astor, Bearer of Blades",type(creature)).
printed("Astor, Bearer of Blades",subtype(creature,"Human")).
printed("Astor, Bearer of Blades",subtype(creature,"Warrior")).
printed("Astor, Bearer of Blades",color(w)).
printed("Astor, Bearer of Blades",color(r)).
printed("Astor, Bearer of Blades",ability(("Astor, Bearer of Blades",1))).
ability(("Astor, Bearer of Blades",1),triggered).
triggers(("Astor, Bearer of Blades",1),enters(filter(self,anything))).
instruction(("Astor, Bearer of Blades",1),1,game,might(cards)).
printed("Astor, Bearer of Blades",ability(("Astor, Bearer of Blades",2))).
ability(("Astor, Bearer of Blades",2),static).
ability(("Astor, Bearer of Blades",4),activated).
targeted(("Astor, Bearer of Blades",4)).
target(("Astor, Bearer of Blades",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Astor, Bearer of Blades",4),1,slot(1),attach).
continuous(("Astor, Bearer of Blades",2),1,filter(battlefield(you),subtype(artifact,"Equipment")),always).
change(("Astor, Bearer of Blades",2),1,add(keyword("equip"))).
change(("Astor, Bearer of Blades",2),1,add(ability(("Astor, Bearer of Blades",4)))).
printed("Astor, Bearer of Blades",ability(("Astor, Bearer of Blades",3))).
ability(("Astor, Bearer of Blades",3),static).
ability(("Astor, Bearer of Blades",5),activated).
lasting(("Astor, Bearer of Blades",5)).
on_source(("Astor, Bearer of Blades",5)).
continuous(("Astor, Bearer of Blades",5),1,filter(target,anything),always).
change(("Astor, Bearer of Blades",5),1,add(type(artifact))).
change(("Astor, Bearer of Blades",5),1,add(type(creature))).
cost(("Astor, Bearer of Blades",5),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Astor, Bearer of Blades",5),1,self,begin(turn)).
instruction(("Astor, Bearer of Blades",5),1,self,otherwise(brief(traits))).
instruction(("Astor, Bearer of Blades",5),1,self,otherwise(brief(size))).
instruction(("Astor, Bearer of Blades",5),1,self,otherwise(presence)).
instruction(("Astor, Bearer of Blades",5),1,self,otherwise(counters)).
continuous(("Astor, Bearer of Blades",3),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Astor, Bearer of Blades",3),1,add(keyword("crew"))).
change(("Astor, Bearer of Blades",3),1,add(ability(("Astor, Bearer of Blades",5)))).

card("Astral Arena").
printed("Astral Arena",type(plane)).
printed("Astral Arena",subtype(plane,"Kolbahan")).
printed("Astral Arena",ability(("Astral Arena",1))).
ability(("Astral Arena",1),static).
printed("Astral Arena",ability(("Astral Arena",2))).
ability(("Astral Arena",2),static).
printed("Astral Arena",ability(("Astral Arena",3))).
ability(("Astral Arena",3),triggered).

card("Astral Confrontation").
legal("Astral Confrontation").
mana_value("Astral Confrontation",5).
cost_symbol("Astral Confrontation",1,w).
identity("Astral Confrontation",w).
printed("Astral Confrontation",type(instant)).
printed("Astral Confrontation",color(w)).
printed("Astral Confrontation",ability(("Astral Confrontation",1))).
ability(("Astral Confrontation",1),spell).
targeted(("Astral Confrontation",1)).
target(("Astral Confrontation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Astral Confrontation",1),1,slot(1),move(exile)).

card("Astral Cornucopia").
legal("Astral Cornucopia").
printed("Astral Cornucopia",type(artifact)).
printed("Astral Cornucopia",ability(("Astral Cornucopia",1))).
ability(("Astral Cornucopia",1),static).
on_entering(("Astral Cornucopia",1)).
instruction(("Astral Cornucopia",1),1,self,put("charge",x)).
printed("Astral Cornucopia",ability(("Astral Cornucopia",2))).
ability(("Astral Cornucopia",2),activated).
tap_cost(("Astral Cornucopia",2)).
adds(("Astral Cornucopia",2),mana(any_color,total(counters("charge"),filter(self,anything)))).
instruction(("Astral Cornucopia",2),1,game,might(mana)).
x_symbols("Astral Cornucopia",3).

card("Astral Dragon").
legal("Astral Dragon").
printed_size("Astral Dragon",4,4).
mana_value("Astral Dragon",8).
cost_symbol("Astral Dragon",1,u).
cost_symbol("Astral Dragon",2,u).
identity("Astral Dragon",u).
printed("Astral Dragon",type(creature)).
printed("Astral Dragon",subtype(creature,"Dragon")).
printed("Astral Dragon",color(u)).
printed("Astral Dragon",keyword("flying")).
printed("Astral Dragon",ability(("Astral Dragon",1))).
ability(("Astral Dragon",1),triggered).
targeted(("Astral Dragon",1)).
triggers(("Astral Dragon",1),enters(filter(self,anything))).
target(("Astral Dragon",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Astral Dragon",1),1,future,might(anything)).

card("Astral Drift").
legal("Astral Drift").
mana_value("Astral Drift",3).
cost_symbol("Astral Drift",1,w).
identity("Astral Drift",w).
printed("Astral Drift",type(enchantment)).
printed("Astral Drift",color(w)).
printed("Astral Drift",keyword("cycling")).
printed("Astral Drift",ability(("Astral Drift",1))).
ability(("Astral Drift",1),triggered).
targeted(("Astral Drift",1)).
printed("Astral Drift",ability(("Astral Drift",2))).
ability(("Astral Drift",2),activated).
cost(("Astral Drift",2),give(discard,1,filter(self,anything))).
restriction(("Astral Drift",2),elsewhere).

card("Astral Slide").
legal("Astral Slide").
mana_value("Astral Slide",3).
cost_symbol("Astral Slide",1,w).
identity("Astral Slide",w).
printed("Astral Slide",type(enchantment)).
printed("Astral Slide",color(w)).
printed("Astral Slide",ability(("Astral Slide",1))).
ability(("Astral Slide",1),triggered).
targeted(("Astral Slide",1)).

card("Astral Steel").
legal("Astral Steel").
mana_value("Astral Steel",3).
cost_symbol("Astral Steel",1,w).
identity("Astral Steel",w).
printed("Astral Steel",type(instant)).
printed("Astral Steel",color(w)).
printed("Astral Steel",keyword("storm")).
printed("Astral Steel",ability(("Astral Steel",1))).
ability(("Astral Steel",1),spell).
targeted(("Astral Steel",1)).
lasting(("Astral Steel",1)).
continuous(("Astral Steel",1),1,filter(target,anything),always).
change(("Astral Steel",1),1,boost(1,2)).
target(("Astral Steel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Astral Steel",1),1,slot(1),boost(1,2)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Astral Wingspan").
legal("Astral Wingspan").
mana_value("Astral Wingspan",5).
cost_symbol("Astral Wingspan",1,u).
identity("Astral Wingspan",u).
printed("Astral Wingspan",type(enchantment)).
printed("Astral Wingspan",subtype(enchantment,"Aura")).
printed("Astral Wingspan",color(u)).
printed("Astral Wingspan",keyword("convoke")).
printed("Astral Wingspan",keyword("enchant")).
printed("Astral Wingspan",ability(("Astral Wingspan",1))).
ability(("Astral Wingspan",1),static).
enchants(("Astral Wingspan",1)).
target(("Astral Wingspan",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Astral Wingspan",ability(("Astral Wingspan",2))).
ability(("Astral Wingspan",2),triggered).
triggers(("Astral Wingspan",2),enters(filter(self,anything))).
instruction(("Astral Wingspan",2),1,game,draw).
printed("Astral Wingspan",ability(("Astral Wingspan",3))).
ability(("Astral Wingspan",3),static).
continuous(("Astral Wingspan",3),1,filter(attached,anything),always).
change(("Astral Wingspan",3),1,boost(2,2)).
change(("Astral Wingspan",3),1,add(keyword("flying"))).

card("Astrid Peth").
legal("Astrid Peth").
printed_size("Astrid Peth",2,2).
mana_value("Astrid Peth",2).
cost_symbol("Astrid Peth",1,w).
identity("Astrid Peth",w).
printed("Astrid Peth",supertype(legendary)).
printed("Astrid Peth",type(creature)).
printed("Astrid Peth",subtype(creature,"Human")).
printed("Astrid Peth",color(w)).
printed("Astrid Peth",ability(("Astrid Peth",1))).
ability(("Astrid Peth",1),triggered).
triggers(("Astrid Peth",1),enters(filter(self,anything))).
instruction(("Astrid Peth",1),1,game,might(newcomers)).
printed("Astrid Peth",ability(("Astrid Peth",2))).
ability(("Astrid Peth",2),triggered).
may_trigger(("Astrid Peth",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Astrid Peth",2),1,game,might(cards)).
instruction(("Astrid Peth",2),1,self,might(counters)).

card("Astrolabe").
legal("Astrolabe").
mana_value("Astrolabe",3).
printed("Astrolabe",type(artifact)).
printed("Astrolabe",ability(("Astrolabe",1))).
ability(("Astrolabe",1),activated).
tap_cost(("Astrolabe",1)).
adds(("Astrolabe",1),mana(any_color,2)).
sacrifices_source(("Astrolabe",1)).
cost(("Astrolabe",1),give(sacrifice,1,filter(self,anything))).
instruction(("Astrolabe",1),1,game,might(mana)).
instruction(("Astrolabe",1),1,game,might(cards)).

card("Astrologian's Planisphere").
legal("Astrologian's Planisphere").
mana_value("Astrologian's Planisphere",2).
cost_symbol("Astrologian's Planisphere",1,u).
identity("Astrologian's Planisphere",u).
printed("Astrologian's Planisphere",type(artifact)).
printed("Astrologian's Planisphere",subtype(artifact,"Equipment")).
printed("Astrologian's Planisphere",color(u)).
printed("Astrologian's Planisphere",keyword("job select")).
printed("Astrologian's Planisphere",keyword("equip")).
printed("Astrologian's Planisphere",ability(("Astrologian's Planisphere",1))).
ability(("Astrologian's Planisphere",1),static).
ability(("Astrologian's Planisphere",3),triggered).
triggers(("Astrologian's Planisphere",3),cast(you,filter(self,non(type(creature))))).
may_trigger(("Astrologian's Planisphere",3),drawing).
instruction(("Astrologian's Planisphere",3),1,self,put("+1/+1",1)).
continuous(("Astrologian's Planisphere",1),1,filter(attached,anything),always).
change(("Astrologian's Planisphere",1),1,add(subtype(creature,"Wizard"))).
change(("Astrologian's Planisphere",1),1,add(ability(("Astrologian's Planisphere",3)))).
printed("Astrologian's Planisphere",ability(("Astrologian's Planisphere",2))).
ability(("Astrologian's Planisphere",2),activated).
targeted(("Astrologian's Planisphere",2)).
target(("Astrologian's Planisphere",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Astrologian's Planisphere",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Astroquarium").
mana_value("Astroquarium",3).
cost_symbol("Astroquarium",1,u).
identity("Astroquarium",u).
printed("Astroquarium",type(artifact)).
printed("Astroquarium",color(u)).
printed("Astroquarium",ability(("Astroquarium",1))).
ability(("Astroquarium",1),triggered).
triggers(("Astroquarium",1),enters(filter(self,anything))).
instruction(("Astroquarium",1),1,future,might(anything)).
printed("Astroquarium",ability(("Astroquarium",2))).
ability(("Astroquarium",2),activated).
tap_cost(("Astroquarium",2)).
targeted(("Astroquarium",2)).
lasting(("Astroquarium",2)).
unmodelled(("Astroquarium",2),colors,filter(target,anything)).
unmodelled(("Astroquarium",2),subtypes(creature),filter(target,anything)).
unmodelled(("Astroquarium",2),size,filter(target,anything)).
target(("Astroquarium",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Astroquarium",2),1,slot(1),might(brief(size))).
instruction(("Astroquarium",2),1,slot(1),might(presence)).
instruction(("Astroquarium",2),1,slot(1),might(brief(traits))).
instruction(("Astroquarium",2),1,slot(1),might(counters)).
instruction(("Astroquarium",2),1,slot(1),might(size)).
instruction(("Astroquarium",2),1,self,might(size)).
instruction(("Astroquarium",2),1,self,might(presence)).
instruction(("Astroquarium",2),1,slot(1),might(traits)).
instruction(("Astroquarium",2),1,self,might(traits)).
instruction(("Astroquarium",2),1,self,might(counters)).

card("Aswan Jaguar").
printed_size("Aswan Jaguar",2,2).
mana_value("Aswan Jaguar",3).
cost_symbol("Aswan Jaguar",1,g).
cost_symbol("Aswan Jaguar",2,g).
identity("Aswan Jaguar",g).
printed("Aswan Jaguar",color(g)).
printed("Aswan Jaguar",ability(("Aswan Jaguar",1))).
ability(("Aswan Jaguar",1),triggered).
targeted(("Aswan Jaguar",1)).
may_trigger(("Aswan Jaguar",1),enters(filter(battlefield(everyone),anything))).
target(("Aswan Jaguar",1),1,1,1,player(opponents)).
printed("Aswan Jaguar",ability(("Aswan Jaguar",2))).
ability(("Aswan Jaguar",2),activated).
tap_cost(("Aswan Jaguar",2)).
targeted(("Aswan Jaguar",2)).
target(("Aswan Jaguar",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Aswan Jaguar",2),1,future,might(anything)).

card("Asylum Visitor").
legal("Asylum Visitor").
printed_size("Asylum Visitor",3,1).
mana_value("Asylum Visitor",2).
cost_symbol("Asylum Visitor",1,b).
identity("Asylum Visitor",b).
printed("Asylum Visitor",type(creature)).
printed("Asylum Visitor",subtype(creature,"Vampire")).
printed("Asylum Visitor",subtype(creature,"Wizard")).
printed("Asylum Visitor",color(b)).
printed("Asylum Visitor",keyword("madness")).
printed("Asylum Visitor",ability(("Asylum Visitor",1))).
ability(("Asylum Visitor",1),triggered).
may_trigger(("Asylum Visitor",1),turn_begins(everyone)).
triggers_if(("Asylum Visitor",1),unknown).
instruction(("Asylum Visitor",1),1,game,draw).
instruction(("Asylum Visitor",1),2,players(you),lose_life(1)).

card("At Knifepoint").
legal("At Knifepoint").
mana_value("At Knifepoint",3).
cost_symbol("At Knifepoint",1,b).
cost_symbol("At Knifepoint",2,r).
identity("At Knifepoint",b).
identity("At Knifepoint",r).
printed("At Knifepoint",type(enchantment)).
printed("At Knifepoint",color(b)).
printed("At Knifepoint",color(r)).
printed("At Knifepoint",ability(("At Knifepoint",1))).
ability(("At Knifepoint",1),static).
continuous(("At Knifepoint",1),1,filter(battlefield(you),either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))),your_turn).
change(("At Knifepoint",1),1,add(keyword("first strike"))).
printed("At Knifepoint",ability(("At Knifepoint",2))).
ability(("At Knifepoint",2),triggered).
may_trigger(("At Knifepoint",2),targeted).
instruction(("At Knifepoint",2),1,game,might(newcomers)).

card("At Least It's a Dry Heat").
mana_value("At Least It's a Dry Heat",4).
cost_symbol("At Least It's a Dry Heat",1,r).
identity("At Least It's a Dry Heat",r).
printed("At Least It's a Dry Heat",type(instant)).
printed("At Least It's a Dry Heat",color(r)).
printed("At Least It's a Dry Heat",ability(("At Least It's a Dry Heat",1))).
ability(("At Least It's a Dry Heat",1),spell).
targeted(("At Least It's a Dry Heat",1)).
target(("At Least It's a Dry Heat",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("At Least It's a Dry Heat",1),1,slot(1),might(damage)).
instruction(("At Least It's a Dry Heat",1),1,game,might(life)).
instruction(("At Least It's a Dry Heat",1),1,all,might(shield)).

card("At the Door").
mana_value("At the Door",3).
cost_symbol("At the Door",1,w).
identity("At the Door",w).
printed("At the Door",type(sorcery)).
printed("At the Door",subtype(instant,"Adventure")).
printed("At the Door",color(w)).
unreadable("At the Door").
x_symbols("At the Door",1).
printed("At the Door",ability(("At the Door",1))).
ability(("At the Door",1),static).
unmodelled(("At the Door",1),mana,filter(self,anything)).
unmodelled(("At the Door",1),types,filter(battlefield(everyone),anything)).
unmodelled(("At the Door",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("At the Door",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("At the Door",1),size,filter(battlefield(everyone),anything)).
unmodelled(("At the Door",1),name,filter(battlefield(everyone),anything)).
unmodelled(("At the Door",1),control,filter(battlefield(everyone),anything)).
unmodelled(("At the Door",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("At the Door",1)).
face_of("At the Door","An Unexpected Party // At the Door",2).

card("Atalan Jackal").
legal("Atalan Jackal").
printed_size("Atalan Jackal",2,2).
mana_value("Atalan Jackal",3).
cost_symbol("Atalan Jackal",1,r).
cost_symbol("Atalan Jackal",2,g).
identity("Atalan Jackal",r).
identity("Atalan Jackal",g).
printed("Atalan Jackal",type(creature)).
printed("Atalan Jackal",subtype(creature,"Human")).
printed("Atalan Jackal",subtype(creature,"Tyranid")).
printed("Atalan Jackal",subtype(creature,"Scout")).
printed("Atalan Jackal",color(r)).
printed("Atalan Jackal",color(g)).
printed("Atalan Jackal",keyword("trample")).
printed("Atalan Jackal",keyword("haste")).
printed("Atalan Jackal",ability(("Atalan Jackal",1))).
ability(("Atalan Jackal",1),triggered).

card("Atalya, Samite Master").
legal("Atalya, Samite Master").
printed_size("Atalya, Samite Master",2,3).
mana_value("Atalya, Samite Master",5).
cost_symbol("Atalya, Samite Master",1,w).
cost_symbol("Atalya, Samite Master",2,w).
identity("Atalya, Samite Master",w).
printed("Atalya, Samite Master",supertype(legendary)).
printed("Atalya, Samite Master",type(creature)).
printed("Atalya, Samite Master",subtype(creature,"Human")).
printed("Atalya, Samite Master",subtype(creature,"Cleric")).
printed("Atalya, Samite Master",color(w)).
printed("Atalya, Samite Master",ability(("Atalya, Samite Master",1))).
ability(("Atalya, Samite Master",1),activated).
tap_cost(("Atalya, Samite Master",1)).
targeted(("Atalya, Samite Master",1)).
cost(("Atalya, Samite Master",1),x).
mode_target(("Atalya, Samite Master",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Atalya, Samite Master",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Atalya, Samite Master",1),1,modal).
instruction(("Atalya, Samite Master",1),1,future,might(shield)).
instruction(("Atalya, Samite Master",1),1,game,might(life)).

card("Atarka Beastbreaker").
legal("Atarka Beastbreaker").
printed_size("Atarka Beastbreaker",2,2).
mana_value("Atarka Beastbreaker",2).
cost_symbol("Atarka Beastbreaker",1,g).
identity("Atarka Beastbreaker",g).
printed("Atarka Beastbreaker",type(creature)).
printed("Atarka Beastbreaker",subtype(creature,"Human")).
printed("Atarka Beastbreaker",subtype(creature,"Warrior")).
printed("Atarka Beastbreaker",color(g)).
printed("Atarka Beastbreaker",ability(("Atarka Beastbreaker",1))).
ability(("Atarka Beastbreaker",1),activated).
lasting(("Atarka Beastbreaker",1)).
on_source(("Atarka Beastbreaker",1)).
continuous(("Atarka Beastbreaker",1),1,filter(target,anything),always).
change(("Atarka Beastbreaker",1),1,boost(4,4)).
restriction(("Atarka Beastbreaker",1),only_if(unknown)).
instruction(("Atarka Beastbreaker",1),1,self,boost(4,4)).

card("Atarka Efreet").
legal("Atarka Efreet").
printed_size("Atarka Efreet",5,1).
mana_value("Atarka Efreet",4).
cost_symbol("Atarka Efreet",1,r).
identity("Atarka Efreet",r).
printed("Atarka Efreet",type(creature)).
printed("Atarka Efreet",subtype(creature,"Efreet")).
printed("Atarka Efreet",subtype(creature,"Shaman")).
printed("Atarka Efreet",color(r)).
printed("Atarka Efreet",keyword("megamorph")).
printed("Atarka Efreet",ability(("Atarka Efreet",1))).
ability(("Atarka Efreet",1),triggered).
targeted(("Atarka Efreet",1)).

card("Atarka Monument").
legal("Atarka Monument").
mana_value("Atarka Monument",3).
identity("Atarka Monument",r).
identity("Atarka Monument",g).
printed("Atarka Monument",type(artifact)).
printed("Atarka Monument",ability(("Atarka Monument",1))).
ability(("Atarka Monument",1),activated).
tap_cost(("Atarka Monument",1)).
adds(("Atarka Monument",1),mana(or(r,g),1)).
instruction(("Atarka Monument",1),1,game,might(mana)).
printed("Atarka Monument",ability(("Atarka Monument",2))).
ability(("Atarka Monument",2),activated).
lasting(("Atarka Monument",2)).
on_source(("Atarka Monument",2)).
continuous(("Atarka Monument",2),1,filter(target,anything),always).
change(("Atarka Monument",2),1,clear(colors)).
change(("Atarka Monument",2),1,clear(subtypes(creature))).
change(("Atarka Monument",2),1,add(color(r))).
change(("Atarka Monument",2),1,add(color(g))).
change(("Atarka Monument",2),1,add(subtype(creature,"Dragon"))).
change(("Atarka Monument",2),1,add(type(artifact))).
change(("Atarka Monument",2),1,add(type(creature))).
change(("Atarka Monument",2),1,set_size(4,4)).
change(("Atarka Monument",2),1,add(keyword("flying"))).
instruction(("Atarka Monument",2),1,self,begin(turn)).
instruction(("Atarka Monument",2),1,self,otherwise(brief(traits))).
instruction(("Atarka Monument",2),1,self,otherwise(brief(size))).
instruction(("Atarka Monument",2),1,self,otherwise(presence)).
instruction(("Atarka Monument",2),1,self,otherwise(counters)).

card("Atarka Pummeler").
legal("Atarka Pummeler").
printed_size("Atarka Pummeler",4,5).
mana_value("Atarka Pummeler",5).
cost_symbol("Atarka Pummeler",1,r).
identity("Atarka Pummeler",r).
printed("Atarka Pummeler",type(creature)).
printed("Atarka Pummeler",subtype(creature,"Ogre")).
printed("Atarka Pummeler",subtype(creature,"Warrior")).
printed("Atarka Pummeler",color(r)).
printed("Atarka Pummeler",ability(("Atarka Pummeler",1))).
ability(("Atarka Pummeler",1),activated).
lasting(("Atarka Pummeler",1)).
continuous(("Atarka Pummeler",1),1,filter(battlefield(you),type(creature)),always).
change(("Atarka Pummeler",1),1,add(keyword("menace"))).
restriction(("Atarka Pummeler",1),only_if(unknown)).
instruction(("Atarka Pummeler",1),1,each(filter(battlefield(you),type(creature))),grant("menace")).

card("Atarka, World Render").
legal("Atarka, World Render").
printed_size("Atarka, World Render",6,4).
mana_value("Atarka, World Render",7).
cost_symbol("Atarka, World Render",1,r).
cost_symbol("Atarka, World Render",2,g).
identity("Atarka, World Render",r).
identity("Atarka, World Render",g).
printed("Atarka, World Render",supertype(legendary)).
printed("Atarka, World Render",type(creature)).
printed("Atarka, World Render",subtype(creature,"Dragon")).
printed("Atarka, World Render",color(r)).
printed("Atarka, World Render",color(g)).
printed("Atarka, World Render",keyword("flying")).
printed("Atarka, World Render",keyword("trample")).
printed("Atarka, World Render",ability(("Atarka, World Render",1))).
ability(("Atarka, World Render",1),triggered).
lasting(("Atarka, World Render",1)).
continuous(("Atarka, World Render",1),1,filter(target,anything),always).
change(("Atarka, World Render",1),1,add(keyword("double strike"))).

card("Atarka's Command").
legal("Atarka's Command").
mana_value("Atarka's Command",2).
cost_symbol("Atarka's Command",1,r).
cost_symbol("Atarka's Command",2,g).
identity("Atarka's Command",r).
identity("Atarka's Command",g).
printed("Atarka's Command",type(instant)).
printed("Atarka's Command",color(r)).
printed("Atarka's Command",color(g)).
printed("Atarka's Command",ability(("Atarka's Command",1))).
ability(("Atarka's Command",1),spell).
lasting(("Atarka's Command",1)).
continuous(("Atarka's Command",1),1,filter(battlefield(you),type(creature)),always).
change(("Atarka's Command",1),1,boost(1,1)).
change(("Atarka's Command",1),1,add(keyword("reach"))).
instruction(("Atarka's Command",1),1,future,might(anything)).

card("Ate-o'-Clock").
mana_value("Ate-o'-Clock",3).
cost_symbol("Ate-o'-Clock",1,g).
identity("Ate-o'-Clock",g).
printed("Ate-o'-Clock",type(instant)).
printed("Ate-o'-Clock",color(g)).
printed("Ate-o'-Clock",keyword("replicate")).
printed("Ate-o'-Clock",ability(("Ate-o'-Clock",1))).
ability(("Ate-o'-Clock",1),spell).
targeted(("Ate-o'-Clock",1)).
target(("Ate-o'-Clock",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ate-o'-Clock",1),1,future,might(anything)).

card("Atemsis, All-Seeing").
legal("Atemsis, All-Seeing").
printed_size("Atemsis, All-Seeing",4,5).
mana_value("Atemsis, All-Seeing",6).
cost_symbol("Atemsis, All-Seeing",1,u).
cost_symbol("Atemsis, All-Seeing",2,u).
cost_symbol("Atemsis, All-Seeing",3,u).
identity("Atemsis, All-Seeing",u).
printed("Atemsis, All-Seeing",supertype(legendary)).
printed("Atemsis, All-Seeing",type(creature)).
printed("Atemsis, All-Seeing",subtype(creature,"Sphinx")).
printed("Atemsis, All-Seeing",color(u)).
printed("Atemsis, All-Seeing",keyword("flying")).
printed("Atemsis, All-Seeing",ability(("Atemsis, All-Seeing",1))).
ability(("Atemsis, All-Seeing",1),activated).
tap_cost(("Atemsis, All-Seeing",1)).
instruction(("Atemsis, All-Seeing",1),1,game,draw).
instruction(("Atemsis, All-Seeing",1),2,game,might(cards)).
printed("Atemsis, All-Seeing",ability(("Atemsis, All-Seeing",2))).
ability(("Atemsis, All-Seeing",2),triggered).
may_trigger(("Atemsis, All-Seeing",2),damage).
instruction(("Atemsis, All-Seeing",2),1,game,might(rules)).

card("Athreos, God of Passage").
legal("Athreos, God of Passage").
printed_size("Athreos, God of Passage",5,4).
mana_value("Athreos, God of Passage",3).
cost_symbol("Athreos, God of Passage",1,w).
cost_symbol("Athreos, God of Passage",2,b).
identity("Athreos, God of Passage",w).
identity("Athreos, God of Passage",b).
printed("Athreos, God of Passage",supertype(legendary)).
printed("Athreos, God of Passage",type(enchantment)).
printed("Athreos, God of Passage",type(creature)).
printed("Athreos, God of Passage",subtype(creature,"God")).
printed("Athreos, God of Passage",color(w)).
printed("Athreos, God of Passage",color(b)).
printed("Athreos, God of Passage",keyword("indestructible")).
printed("Athreos, God of Passage",ability(("Athreos, God of Passage",1))).
ability(("Athreos, God of Passage",1),static).
continuous(("Athreos, God of Passage",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(w,b)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Athreos, God of Passage",1),1,remove(type(creature))).
printed("Athreos, God of Passage",ability(("Athreos, God of Passage",2))).
ability(("Athreos, God of Passage",2),triggered).
targeted(("Athreos, God of Passage",2)).
triggers(("Athreos, God of Passage",2),dies(filter(except(only(battlefield(everyone),owned),self),type(creature)))).
target(("Athreos, God of Passage",2),1,1,1,unknown).
instruction(("Athreos, God of Passage",2),1,slot(1),might(presence)).
instruction(("Athreos, God of Passage",2),1,game,might(cards)).

card("Athreos, Shroud-Veiled").
legal("Athreos, Shroud-Veiled").
printed_size("Athreos, Shroud-Veiled",4,7).
mana_value("Athreos, Shroud-Veiled",6).
cost_symbol("Athreos, Shroud-Veiled",1,w).
cost_symbol("Athreos, Shroud-Veiled",2,b).
identity("Athreos, Shroud-Veiled",w).
identity("Athreos, Shroud-Veiled",b).
printed("Athreos, Shroud-Veiled",supertype(legendary)).
printed("Athreos, Shroud-Veiled",type(enchantment)).
printed("Athreos, Shroud-Veiled",type(creature)).
printed("Athreos, Shroud-Veiled",subtype(creature,"God")).
printed("Athreos, Shroud-Veiled",color(w)).
printed("Athreos, Shroud-Veiled",color(b)).
printed("Athreos, Shroud-Veiled",keyword("indestructible")).
printed("Athreos, Shroud-Veiled",ability(("Athreos, Shroud-Veiled",1))).
ability(("Athreos, Shroud-Veiled",1),static).
continuous(("Athreos, Shroud-Veiled",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(w,b)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Athreos, Shroud-Veiled",1),1,remove(type(creature))).
printed("Athreos, Shroud-Veiled",ability(("Athreos, Shroud-Veiled",2))).
ability(("Athreos, Shroud-Veiled",2),triggered).
targeted(("Athreos, Shroud-Veiled",2)).
may_trigger(("Athreos, Shroud-Veiled",2),turn_ends(you)).
target(("Athreos, Shroud-Veiled",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Athreos, Shroud-Veiled",2),1,not_source).
instruction(("Athreos, Shroud-Veiled",2),1,slot(1),put("coin",1)).
printed("Athreos, Shroud-Veiled",ability(("Athreos, Shroud-Veiled",3))).
ability(("Athreos, Shroud-Veiled",3),triggered).
may_trigger(("Athreos, Shroud-Veiled",3),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Athreos, Shroud-Veiled",3),counters).
instruction(("Athreos, Shroud-Veiled",3),1,future,might(anything)).

card("Atinlay Igpay").
printed_size("Atinlay Igpay",3,3).
mana_value("Atinlay Igpay",6).
cost_symbol("Atinlay Igpay",1,w).
identity("Atinlay Igpay",w).
printed("Atinlay Igpay",color(w)).
printed("Atinlay Igpay",ability(("Atinlay Igpay",1))).
ability(("Atinlay Igpay",1),static).
unmodelled(("Atinlay Igpay",1),mana,filter(self,anything)).
printed("Atinlay Igpay",ability(("Atinlay Igpay",2))).
ability(("Atinlay Igpay",2),static).

card("Atla Palani, Nest Tender").
legal("Atla Palani, Nest Tender").
printed_size("Atla Palani, Nest Tender",2,3).
mana_value("Atla Palani, Nest Tender",4).
cost_symbol("Atla Palani, Nest Tender",1,r).
cost_symbol("Atla Palani, Nest Tender",2,g).
cost_symbol("Atla Palani, Nest Tender",3,w).
identity("Atla Palani, Nest Tender",w).
identity("Atla Palani, Nest Tender",r).
identity("Atla Palani, Nest Tender",g).
printed("Atla Palani, Nest Tender",supertype(legendary)).
printed("Atla Palani, Nest Tender",type(creature)).
printed("Atla Palani, Nest Tender",subtype(creature,"Human")).
printed("Atla Palani, Nest Tender",subtype(creature,"Shaman")).
printed("Atla Palani, Nest Tender",color(w)).
printed("Atla Palani, Nest Tender",color(r)).
printed("Atla Palani, Nest Tender",color(g)).
printed("Atla Palani, Nest Tender",ability(("Atla Palani, Nest Tender",1))).
ability(("Atla Palani, Nest Tender",1),activated).
tap_cost(("Atla Palani, Nest Tender",1)).
instruction(("Atla Palani, Nest Tender",1),1,game,might(newcomers)).
printed("Atla Palani, Nest Tender",ability(("Atla Palani, Nest Tender",2))).
ability(("Atla Palani, Nest Tender",2),triggered).
triggers(("Atla Palani, Nest Tender",2),dies(filter(battlefield(you),subtype(creature,"Egg")))).
instruction(("Atla Palani, Nest Tender",2),1,future,might(anything)).

card("Atlantean Cavalry").
printed_size("Atlantean Cavalry",3,2).
mana_value("Atlantean Cavalry",3).
cost_symbol("Atlantean Cavalry",1,u).
identity("Atlantean Cavalry",u).
printed("Atlantean Cavalry",type(creature)).
printed("Atlantean Cavalry",subtype(creature,"Merfolk")).
printed("Atlantean Cavalry",subtype(creature,"Soldier")).
printed("Atlantean Cavalry",color(u)).
printed("Atlantean Cavalry",keyword("vigilance")).
printed("Atlantean Cavalry",ability(("Atlantean Cavalry",1))).
ability(("Atlantean Cavalry",1),triggered).
may_trigger(("Atlantean Cavalry",1),drawing).
instruction(("Atlantean Cavalry",1),1,self,put("+1/+1",1)).

card("Atlantean Skirmisher").
printed_size("Atlantean Skirmisher",1,2).
mana_value("Atlantean Skirmisher",2).
cost_symbol("Atlantean Skirmisher",1,u).
identity("Atlantean Skirmisher",u).
printed("Atlantean Skirmisher",type(creature)).
printed("Atlantean Skirmisher",subtype(creature,"Merfolk")).
printed("Atlantean Skirmisher",subtype(creature,"Rogue")).
printed("Atlantean Skirmisher",color(u)).
printed("Atlantean Skirmisher",ability(("Atlantean Skirmisher",1))).
ability(("Atlantean Skirmisher",1),triggered).

card("Atlantis Attacks").
mana_value("Atlantis Attacks",7).
cost_symbol("Atlantis Attacks",1,u).
cost_symbol("Atlantis Attacks",2,u).
identity("Atlantis Attacks",u).
printed("Atlantis Attacks",type(sorcery)).
printed("Atlantis Attacks",color(u)).
printed("Atlantis Attacks",keyword("teamwork")).
printed("Atlantis Attacks",ability(("Atlantis Attacks",1))).
ability(("Atlantis Attacks",1),spell).
targeted(("Atlantis Attacks",1)).
target(("Atlantis Attacks",1),1,0,many,player(everyone)).
target(("Atlantis Attacks",1),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Atlantis Attacks",1),1,uncounted).
instruction(("Atlantis Attacks",1),1,game,might(newcomers)).
instruction(("Atlantis Attacks",1),1,slot(1),might(presence)).
instruction(("Atlantis Attacks",1),1,game,might(cards)).

card("Atlas, Sizable Stooge").
printed_size("Atlas, Sizable Stooge",5,4).
mana_value("Atlas, Sizable Stooge",4).
cost_symbol("Atlas, Sizable Stooge",1,b).
cost_symbol("Atlas, Sizable Stooge",1,g).
cost_symbol("Atlas, Sizable Stooge",2,b).
cost_symbol("Atlas, Sizable Stooge",2,g).
identity("Atlas, Sizable Stooge",b).
identity("Atlas, Sizable Stooge",g).
printed("Atlas, Sizable Stooge",supertype(legendary)).
printed("Atlas, Sizable Stooge",type(creature)).
printed("Atlas, Sizable Stooge",subtype(creature,"Human")).
printed("Atlas, Sizable Stooge",subtype(creature,"Villain")).
printed("Atlas, Sizable Stooge",color(b)).
printed("Atlas, Sizable Stooge",color(g)).
printed("Atlas, Sizable Stooge",keyword("reach")).
printed("Atlas, Sizable Stooge",ability(("Atlas, Sizable Stooge",1))).
ability(("Atlas, Sizable Stooge",1),triggered).

card("Atmosphere Surgeon").
legal("Atmosphere Surgeon").
printed_size("Atmosphere Surgeon",2,1).
mana_value("Atmosphere Surgeon",2).
cost_symbol("Atmosphere Surgeon",1,u).
identity("Atmosphere Surgeon",u).
printed("Atmosphere Surgeon",type(creature)).
printed("Atmosphere Surgeon",subtype(creature,"Phyrexian")).
printed("Atmosphere Surgeon",subtype(creature,"Wizard")).
printed("Atmosphere Surgeon",color(u)).
printed("Atmosphere Surgeon",ability(("Atmosphere Surgeon",1))).
ability(("Atmosphere Surgeon",1),triggered).
triggers(("Atmosphere Surgeon",1),cast(you,filter(self,non(type(creature))))).
instruction(("Atmosphere Surgeon",1),1,self,put("oil",1)).
printed("Atmosphere Surgeon",ability(("Atmosphere Surgeon",2))).
ability(("Atmosphere Surgeon",2),activated).
targeted(("Atmosphere Surgeon",2)).
lasting(("Atmosphere Surgeon",2)).
continuous(("Atmosphere Surgeon",2),1,filter(target,anything),always).
change(("Atmosphere Surgeon",2),1,add(keyword("flying"))).
cost(("Atmosphere Surgeon",2),remove("oil",1)).
target(("Atmosphere Surgeon",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Atmosphere Surgeon",2),1,slot(1),grant("flying")).

card("Atmospheric Greenhouse").
legal("Atmospheric Greenhouse").
printed_size("Atmospheric Greenhouse",5,4).
mana_value("Atmospheric Greenhouse",5).
cost_symbol("Atmospheric Greenhouse",1,g).
identity("Atmospheric Greenhouse",g).
printed("Atmospheric Greenhouse",type(artifact)).
printed("Atmospheric Greenhouse",subtype(artifact,"Spacecraft")).
printed("Atmospheric Greenhouse",color(g)).
printed("Atmospheric Greenhouse",keyword("station")).
printed("Atmospheric Greenhouse",ability(("Atmospheric Greenhouse",1))).
ability(("Atmospheric Greenhouse",1),triggered).
triggers(("Atmospheric Greenhouse",1),enters(filter(self,anything))).
instruction(("Atmospheric Greenhouse",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
printed("Atmospheric Greenhouse",ability(("Atmospheric Greenhouse",2))).
ability(("Atmospheric Greenhouse",2),activated).
cost(("Atmospheric Greenhouse",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Atmospheric Greenhouse",2),1,self,might(counters)).
printed("Atmospheric Greenhouse",ability(("Atmospheric Greenhouse",3))).
ability(("Atmospheric Greenhouse",3),static).
continuous(("Atmospheric Greenhouse",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Atmospheric Greenhouse",3),1,add(type(creature))).
printed("Atmospheric Greenhouse",ability(("Atmospheric Greenhouse",4))).
ability(("Atmospheric Greenhouse",4),static).
continuous(("Atmospheric Greenhouse",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Atmospheric Greenhouse",4),1,add(keyword("flying"))).
change(("Atmospheric Greenhouse",4),1,add(keyword("trample"))).

card("Atog").
legal("Atog").
printed_size("Atog",1,2).
mana_value("Atog",2).
cost_symbol("Atog",1,r).
identity("Atog",r).
printed("Atog",type(creature)).
printed("Atog",subtype(creature,"Atog")).
printed("Atog",color(r)).
printed("Atog",ability(("Atog",1))).
ability(("Atog",1),activated).
lasting(("Atog",1)).
on_source(("Atog",1)).
continuous(("Atog",1),1,filter(target,anything),always).
change(("Atog",1),1,boost(2,2)).
cost(("Atog",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Atog",1),1,self,boost(2,2)).

card("Atogatog").
legal("Atogatog").
printed_size("Atogatog",5,5).
mana_value("Atogatog",5).
cost_symbol("Atogatog",1,w).
cost_symbol("Atogatog",2,u).
cost_symbol("Atogatog",3,b).
cost_symbol("Atogatog",4,r).
cost_symbol("Atogatog",5,g).
identity("Atogatog",w).
identity("Atogatog",u).
identity("Atogatog",b).
identity("Atogatog",r).
identity("Atogatog",g).
printed("Atogatog",supertype(legendary)).
printed("Atogatog",type(creature)).
printed("Atogatog",subtype(creature,"Atog")).
printed("Atogatog",color(w)).
printed("Atogatog",color(u)).
printed("Atogatog",color(b)).
printed("Atogatog",color(r)).
printed("Atogatog",color(g)).
printed("Atogatog",ability(("Atogatog",1))).
ability(("Atogatog",1),activated).
lasting(("Atogatog",1)).
on_source(("Atogatog",1)).
unmodelled(("Atogatog",1),size,filter(target,anything)).
cost(("Atogatog",1),give(sacrifice,1,filter(battlefield(everyone),both(subtype(creature,"Atog"),type(creature))))).
instruction(("Atogatog",1),1,self,might(brief(size))).

card("Atomic Microsizer").
legal("Atomic Microsizer").
mana_value("Atomic Microsizer",1).
cost_symbol("Atomic Microsizer",1,u).
identity("Atomic Microsizer",u).
printed("Atomic Microsizer",type(artifact)).
printed("Atomic Microsizer",subtype(artifact,"Equipment")).
printed("Atomic Microsizer",color(u)).
printed("Atomic Microsizer",keyword("equip")).
printed("Atomic Microsizer",ability(("Atomic Microsizer",1))).
ability(("Atomic Microsizer",1),static).
continuous(("Atomic Microsizer",1),1,filter(attached,anything),always).
change(("Atomic Microsizer",1),1,boost(1,0)).
printed("Atomic Microsizer",ability(("Atomic Microsizer",2))).
ability(("Atomic Microsizer",2),triggered).
targeted(("Atomic Microsizer",2)).
lasting(("Atomic Microsizer",2)).
continuous(("Atomic Microsizer",2),1,filter(target,anything),always).
change(("Atomic Microsizer",2),1,set_size(1,1)).
printed("Atomic Microsizer",ability(("Atomic Microsizer",3))).
ability(("Atomic Microsizer",3),activated).
targeted(("Atomic Microsizer",3)).
target(("Atomic Microsizer",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Atomic Microsizer",3),1,slot(1),attach).

card("Atomize").
legal("Atomize").
mana_value("Atomize",4).
cost_symbol("Atomize",1,b).
cost_symbol("Atomize",2,g).
identity("Atomize",b).
identity("Atomize",g).
printed("Atomize",type(instant)).
printed("Atomize",color(b)).
printed("Atomize",color(g)).
printed("Atomize",ability(("Atomize",1))).
ability(("Atomize",1),spell).
targeted(("Atomize",1)).
target(("Atomize",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Atomize",1),1,slot(1),move(destroy)).
instruction(("Atomize",1),2,all,might(counters)).
instruction(("Atomize",1),2,all,might(presence)).
instruction(("Atomize",1),2,game,might(life)).

card("Atomwheel Acrobats").
legal("Atomwheel Acrobats").
printed_size("Atomwheel Acrobats",3,2).
mana_value("Atomwheel Acrobats",4).
cost_symbol("Atomwheel Acrobats",1,g).
identity("Atomwheel Acrobats",g).
printed("Atomwheel Acrobats",type(creature)).
printed("Atomwheel Acrobats",subtype(creature,"Elf")).
printed("Atomwheel Acrobats",subtype(creature,"Performer")).
printed("Atomwheel Acrobats",color(g)).
printed("Atomwheel Acrobats",ability(("Atomwheel Acrobats",1))).
ability(("Atomwheel Acrobats",1),triggered).
may_trigger(("Atomwheel Acrobats",1),effect).
instruction(("Atomwheel Acrobats",1),1,self,might(counters)).
instruction(("Atomwheel Acrobats",1),1,all,might(counters)).
printed("Atomwheel Acrobats",ability(("Atomwheel Acrobats",2))).
ability(("Atomwheel Acrobats",2),activated).

card("Atraxa, Grand Unifier").
legal("Atraxa, Grand Unifier").
printed_size("Atraxa, Grand Unifier",7,7).
mana_value("Atraxa, Grand Unifier",7).
cost_symbol("Atraxa, Grand Unifier",1,g).
cost_symbol("Atraxa, Grand Unifier",2,w).
cost_symbol("Atraxa, Grand Unifier",3,u).
cost_symbol("Atraxa, Grand Unifier",4,b).
identity("Atraxa, Grand Unifier",w).
identity("Atraxa, Grand Unifier",u).
identity("Atraxa, Grand Unifier",b).
identity("Atraxa, Grand Unifier",g).
printed("Atraxa, Grand Unifier",supertype(legendary)).
printed("Atraxa, Grand Unifier",type(creature)).
printed("Atraxa, Grand Unifier",subtype(creature,"Phyrexian")).
printed("Atraxa, Grand Unifier",subtype(creature,"Angel")).
printed("Atraxa, Grand Unifier",color(w)).
printed("Atraxa, Grand Unifier",color(u)).
printed("Atraxa, Grand Unifier",color(b)).
printed("Atraxa, Grand Unifier",color(g)).
printed("Atraxa, Grand Unifier",keyword("flying")).
printed("Atraxa, Grand Unifier",keyword("vigilance")).
printed("Atraxa, Grand Unifier",keyword("deathtouch")).
printed("Atraxa, Grand Unifier",keyword("lifelink")).
printed("Atraxa, Grand Unifier",ability(("Atraxa, Grand Unifier",1))).
ability(("Atraxa, Grand Unifier",1),triggered).
triggers(("Atraxa, Grand Unifier",1),enters(filter(self,anything))).
instruction(("Atraxa, Grand Unifier",1),1,game,might(cards)).

card("Atraxa, Praetors' Voice").
legal("Atraxa, Praetors' Voice").
printed_size("Atraxa, Praetors' Voice",4,4).
mana_value("Atraxa, Praetors' Voice",4).
cost_symbol("Atraxa, Praetors' Voice",1,g).
cost_symbol("Atraxa, Praetors' Voice",2,w).
cost_symbol("Atraxa, Praetors' Voice",3,u).
cost_symbol("Atraxa, Praetors' Voice",4,b).
identity("Atraxa, Praetors' Voice",w).
identity("Atraxa, Praetors' Voice",u).
identity("Atraxa, Praetors' Voice",b).
identity("Atraxa, Praetors' Voice",g).
printed("Atraxa, Praetors' Voice",supertype(legendary)).
printed("Atraxa, Praetors' Voice",type(creature)).
printed("Atraxa, Praetors' Voice",subtype(creature,"Phyrexian")).
printed("Atraxa, Praetors' Voice",subtype(creature,"Angel")).
printed("Atraxa, Praetors' Voice",subtype(creature,"Horror")).
printed("Atraxa, Praetors' Voice",color(w)).
printed("Atraxa, Praetors' Voice",color(u)).
printed("Atraxa, Praetors' Voice",color(b)).
printed("Atraxa, Praetors' Voice",color(g)).
printed("Atraxa, Praetors' Voice",keyword("flying")).
printed("Atraxa, Praetors' Voice",keyword("vigilance")).
printed("Atraxa, Praetors' Voice",keyword("deathtouch")).
printed("Atraxa, Praetors' Voice",keyword("lifelink")).
printed("Atraxa, Praetors' Voice",ability(("Atraxa, Praetors' Voice",1))).
ability(("Atraxa, Praetors' Voice",1),triggered).
may_trigger(("Atraxa, Praetors' Voice",1),turn_ends(you)).
instruction(("Atraxa, Praetors' Voice",1),1,all,might(counters)).
instruction(("Atraxa, Praetors' Voice",1),1,all,might(presence)).
instruction(("Atraxa, Praetors' Voice",1),1,game,might(life)).

card("Atraxa's Fall").
legal("Atraxa's Fall").
mana_value("Atraxa's Fall",2).
cost_symbol("Atraxa's Fall",1,g).
identity("Atraxa's Fall",g).
printed("Atraxa's Fall",type(sorcery)).
printed("Atraxa's Fall",color(g)).
printed("Atraxa's Fall",ability(("Atraxa's Fall",1))).
ability(("Atraxa's Fall",1),spell).
targeted(("Atraxa's Fall",1)).
target(("Atraxa's Fall",1),1,1,1,permanent(filter(battlefield(everyone),either(either(either(both(type(artifact),keyword("flying")),both(type(battle),keyword("flying"))),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Atraxa's Fall",1),1,slot(1),move(destroy)).

card("Atraxa's Skitterfang").
legal("Atraxa's Skitterfang").
printed_size("Atraxa's Skitterfang",2,2).
mana_value("Atraxa's Skitterfang",3).
printed("Atraxa's Skitterfang",type(artifact)).
printed("Atraxa's Skitterfang",type(creature)).
printed("Atraxa's Skitterfang",subtype(creature,"Phyrexian")).
printed("Atraxa's Skitterfang",subtype(creature,"Insect")).
printed("Atraxa's Skitterfang",ability(("Atraxa's Skitterfang",1))).
ability(("Atraxa's Skitterfang",1),static).
on_entering(("Atraxa's Skitterfang",1)).
instruction(("Atraxa's Skitterfang",1),1,self,put("oil",3)).
printed("Atraxa's Skitterfang",ability(("Atraxa's Skitterfang",2))).
ability(("Atraxa's Skitterfang",2),triggered).
lasting(("Atraxa's Skitterfang",2)).
unmodelled(("Atraxa's Skitterfang",2),keyword("flying"),filter(target,anything)).
unmodelled(("Atraxa's Skitterfang",2),keyword("vigilance"),filter(target,anything)).
unmodelled(("Atraxa's Skitterfang",2),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Atraxa's Skitterfang",2),keyword("lifelink"),filter(target,anything)).
may_trigger(("Atraxa's Skitterfang",2),turn_ends(you)).
instruction(("Atraxa's Skitterfang",2),1,self,might(counters)).
instruction(("Atraxa's Skitterfang",2),1,self,might(presence)).
instruction(("Atraxa's Skitterfang",2),1,all,might(brief(traits))).

card("Atraxi Warden").
legal("Atraxi Warden").
printed_size("Atraxi Warden",6,6).
mana_value("Atraxi Warden",6).
cost_symbol("Atraxi Warden",1,w).
cost_symbol("Atraxi Warden",2,w).
identity("Atraxi Warden",w).
printed("Atraxi Warden",type(creature)).
printed("Atraxi Warden",subtype(creature,"Alien")).
printed("Atraxi Warden",subtype(creature,"Eye")).
printed("Atraxi Warden",color(w)).
printed("Atraxi Warden",keyword("flying")).
printed("Atraxi Warden",keyword("suspend")).
printed("Atraxi Warden",ability(("Atraxi Warden",1))).
ability(("Atraxi Warden",1),triggered).
targeted(("Atraxi Warden",1)).
triggers(("Atraxi Warden",1),enters(filter(self,anything))).
target(("Atraxi Warden",1),1,0,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Atraxi Warden",1),1,slot(1),move(exile)).

card("Atreus, Impulsive Son").
printed_size("Atreus, Impulsive Son",2,4).
mana_value("Atreus, Impulsive Son",3).
cost_symbol("Atreus, Impulsive Son",1,u).
cost_symbol("Atreus, Impulsive Son",2,r).
identity("Atreus, Impulsive Son",u).
identity("Atreus, Impulsive Son",r).
printed("Atreus, Impulsive Son",supertype(legendary)).
printed("Atreus, Impulsive Son",type(creature)).
printed("Atreus, Impulsive Son",subtype(creature,"God")).
printed("Atreus, Impulsive Son",subtype(creature,"Archer")).
printed("Atreus, Impulsive Son",color(u)).
printed("Atreus, Impulsive Son",color(r)).
printed("Atreus, Impulsive Son",keyword("reach")).
printed("Atreus, Impulsive Son",keyword("partner")).
printed("Atreus, Impulsive Son",ability(("Atreus, Impulsive Son",1))).
ability(("Atreus, Impulsive Son",1),activated).
tap_cost(("Atreus, Impulsive Son",1)).
instruction(("Atreus, Impulsive Son",1),1,game,might(cards)).
instruction(("Atreus, Impulsive Son",1),2,players(opponents),damage(2)).

card("Atris, Oracle of Half-Truths").
legal("Atris, Oracle of Half-Truths").
printed_size("Atris, Oracle of Half-Truths",3,2).
mana_value("Atris, Oracle of Half-Truths",4).
cost_symbol("Atris, Oracle of Half-Truths",1,u).
cost_symbol("Atris, Oracle of Half-Truths",2,b).
identity("Atris, Oracle of Half-Truths",u).
identity("Atris, Oracle of Half-Truths",b).
printed("Atris, Oracle of Half-Truths",supertype(legendary)).
printed("Atris, Oracle of Half-Truths",type(creature)).
printed("Atris, Oracle of Half-Truths",subtype(creature,"Human")).
printed("Atris, Oracle of Half-Truths",subtype(creature,"Advisor")).
printed("Atris, Oracle of Half-Truths",color(u)).
printed("Atris, Oracle of Half-Truths",color(b)).
printed("Atris, Oracle of Half-Truths",keyword("menace")).
printed("Atris, Oracle of Half-Truths",ability(("Atris, Oracle of Half-Truths",1))).
ability(("Atris, Oracle of Half-Truths",1),triggered).
targeted(("Atris, Oracle of Half-Truths",1)).
triggers(("Atris, Oracle of Half-Truths",1),enters(filter(self,anything))).
target(("Atris, Oracle of Half-Truths",1),1,1,1,player(opponents)).
instruction(("Atris, Oracle of Half-Truths",1),1,game,might(cards)).

card("Atrocious Experiment").
legal("Atrocious Experiment").
mana_value("Atrocious Experiment",3).
cost_symbol("Atrocious Experiment",1,b).
identity("Atrocious Experiment",b).
printed("Atrocious Experiment",type(sorcery)).
printed("Atrocious Experiment",color(b)).
printed("Atrocious Experiment",ability(("Atrocious Experiment",1))).
ability(("Atrocious Experiment",1),spell).
targeted(("Atrocious Experiment",1)).
target(("Atrocious Experiment",1),1,1,1,player(everyone)).
instruction(("Atrocious Experiment",1),1,game,might(life)).
instruction(("Atrocious Experiment",1),1,game,might(cards)).

card("Atsushi, the Blazing Sky").
legal("Atsushi, the Blazing Sky").
printed_size("Atsushi, the Blazing Sky",4,4).
mana_value("Atsushi, the Blazing Sky",4).
cost_symbol("Atsushi, the Blazing Sky",1,r).
cost_symbol("Atsushi, the Blazing Sky",2,r).
identity("Atsushi, the Blazing Sky",r).
printed("Atsushi, the Blazing Sky",supertype(legendary)).
printed("Atsushi, the Blazing Sky",type(creature)).
printed("Atsushi, the Blazing Sky",subtype(creature,"Dragon")).
printed("Atsushi, the Blazing Sky",subtype(creature,"Spirit")).
printed("Atsushi, the Blazing Sky",color(r)).
printed("Atsushi, the Blazing Sky",keyword("flying")).
printed("Atsushi, the Blazing Sky",keyword("trample")).
printed("Atsushi, the Blazing Sky",ability(("Atsushi, the Blazing Sky",1))).
ability(("Atsushi, the Blazing Sky",1),triggered).
triggers(("Atsushi, the Blazing Sky",1),dies(filter(self,anything))).
instruction(("Atsushi, the Blazing Sky",1),1,game,might(cards)).
instruction(("Atsushi, the Blazing Sky",1),1,game,might(newcomers)).

card("Attack-in-the-Box").
legal("Attack-in-the-Box").
printed_size("Attack-in-the-Box",2,4).
mana_value("Attack-in-the-Box",3).
printed("Attack-in-the-Box",type(artifact)).
printed("Attack-in-the-Box",type(creature)).
printed("Attack-in-the-Box",subtype(creature,"Toy")).
printed("Attack-in-the-Box",ability(("Attack-in-the-Box",1))).
ability(("Attack-in-the-Box",1),triggered).
lasting(("Attack-in-the-Box",1)).
continuous(("Attack-in-the-Box",1),1,filter(target,anything),always).
change(("Attack-in-the-Box",1),1,boost(4,0)).

card("Attempted Murder").
legal("Attempted Murder").
mana_value("Attempted Murder",2).
cost_symbol("Attempted Murder",1,b).
cost_symbol("Attempted Murder",2,b).
identity("Attempted Murder",b).
printed("Attempted Murder",type(sorcery)).
printed("Attempted Murder",color(b)).
printed("Attempted Murder",ability(("Attempted Murder",1))).
ability(("Attempted Murder",1),spell).
targeted(("Attempted Murder",1)).
target(("Attempted Murder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Attempted Murder",1),1,slot(1),might(counters)).
instruction(("Attempted Murder",1),1,game,might(newcomers)).
x_symbols("Attempted Murder",1).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Attendant of Vraska").
legal("Attendant of Vraska").
printed_size("Attendant of Vraska",3,3).
mana_value("Attendant of Vraska",3).
cost_symbol("Attendant of Vraska",1,b).
cost_symbol("Attendant of Vraska",2,g).
identity("Attendant of Vraska",b).
identity("Attendant of Vraska",g).
printed("Attendant of Vraska",type(creature)).
printed("Attendant of Vraska",subtype(creature,"Zombie")).
printed("Attendant of Vraska",subtype(creature,"Soldier")).
printed("Attendant of Vraska",color(b)).
printed("Attendant of Vraska",color(g)).
printed("Attendant of Vraska",ability(("Attendant of Vraska",1))).
ability(("Attendant of Vraska",1),triggered).
triggers(("Attendant of Vraska",1),dies(filter(self,anything))).
triggers_if(("Attendant of Vraska",1),exists(filter(battlefield(you),both(subtype(planeswalker,"Vraska"),type(planeswalker))))).
instruction(("Attendant of Vraska",1),1,game,might(life)).

card("Attended Healer").
legal("Attended Healer").
printed_size("Attended Healer",2,3).
mana_value("Attended Healer",4).
cost_symbol("Attended Healer",1,w).
identity("Attended Healer",w).
printed("Attended Healer",type(creature)).
printed("Attended Healer",subtype(creature,"Kor")).
printed("Attended Healer",subtype(creature,"Cleric")).
printed("Attended Healer",color(w)).
printed("Attended Healer",ability(("Attended Healer",1))).
ability(("Attended Healer",1),triggered).
may_trigger(("Attended Healer",1),life).
instruction(("Attended Healer",1),1,game,might(newcomers)).
printed("Attended Healer",ability(("Attended Healer",2))).
ability(("Attended Healer",2),activated).
targeted(("Attended Healer",2)).
lasting(("Attended Healer",2)).
continuous(("Attended Healer",2),1,filter(target,anything),always).
change(("Attended Healer",2),1,add(keyword("lifelink"))).
target(("Attended Healer",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Cleric")))).
target_limit(("Attended Healer",2),1,not_source).
instruction(("Attended Healer",2),1,slot(1),grant("lifelink")).

card("Attended Knight").
legal("Attended Knight").
printed_size("Attended Knight",2,2).
mana_value("Attended Knight",3).
cost_symbol("Attended Knight",1,w).
identity("Attended Knight",w).
printed("Attended Knight",type(creature)).
printed("Attended Knight",subtype(creature,"Human")).
printed("Attended Knight",subtype(creature,"Knight")).
printed("Attended Knight",color(w)).
printed("Attended Knight",keyword("first strike")).
printed("Attended Knight",ability(("Attended Knight",1))).
ability(("Attended Knight",1),triggered).
triggers(("Attended Knight",1),enters(filter(self,anything))).
instruction(("Attended Knight",1),1,game,might(newcomers)).

card("Attended Socialite").
legal("Attended Socialite").
printed_size("Attended Socialite",2,1).
mana_value("Attended Socialite",2).
cost_symbol("Attended Socialite",1,g).
identity("Attended Socialite",g).
printed("Attended Socialite",type(creature)).
printed("Attended Socialite",subtype(creature,"Elf")).
printed("Attended Socialite",subtype(creature,"Druid")).
printed("Attended Socialite",color(g)).
printed("Attended Socialite",ability(("Attended Socialite",1))).
ability(("Attended Socialite",1),triggered).
lasting(("Attended Socialite",1)).
on_source(("Attended Socialite",1)).
continuous(("Attended Socialite",1),1,filter(target,anything),always).
change(("Attended Socialite",1),1,boost(1,1)).
triggers(("Attended Socialite",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Attended Socialite",1),1,self,boost(1,1)).

card("Attentive Skywarden").
legal("Attentive Skywarden").
printed_size("Attentive Skywarden",2,2).
mana_value("Attentive Skywarden",3).
cost_symbol("Attentive Skywarden",1,w).
identity("Attentive Skywarden",w).
printed("Attentive Skywarden",type(creature)).
printed("Attentive Skywarden",subtype(creature,"Phyrexian")).
printed("Attentive Skywarden",subtype(creature,"Kor")).
printed("Attentive Skywarden",color(w)).
printed("Attentive Skywarden",keyword("flying")).
printed("Attentive Skywarden",ability(("Attentive Skywarden",1))).
ability(("Attentive Skywarden",1),triggered).
targeted(("Attentive Skywarden",1)).

card("Attentive Sunscribe").
legal("Attentive Sunscribe").
printed_size("Attentive Sunscribe",2,2).
mana_value("Attentive Sunscribe",2).
cost_symbol("Attentive Sunscribe",1,w).
identity("Attentive Sunscribe",w).
printed("Attentive Sunscribe",type(artifact)).
printed("Attentive Sunscribe",type(creature)).
printed("Attentive Sunscribe",subtype(creature,"Gnome")).
printed("Attentive Sunscribe",color(w)).
printed("Attentive Sunscribe",ability(("Attentive Sunscribe",1))).
ability(("Attentive Sunscribe",1),triggered).
triggers(("Attentive Sunscribe",1),taps(filter(self,anything))).
other_trigger(("Attentive Sunscribe",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Attentive Sunscribe",1),1,other).

card("Attrition").
legal("Attrition").
mana_value("Attrition",3).
cost_symbol("Attrition",1,b).
cost_symbol("Attrition",2,b).
identity("Attrition",b).
printed("Attrition",type(enchantment)).
printed("Attrition",color(b)).
printed("Attrition",ability(("Attrition",1))).
ability(("Attrition",1),activated).
targeted(("Attrition",1)).
cost(("Attrition",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Attrition",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Attrition",1),1,slot(1),move(destroy)).

card("Attuma, Atlantean Warlord").
printed_size("Attuma, Atlantean Warlord",3,4).
mana_value("Attuma, Atlantean Warlord",4).
cost_symbol("Attuma, Atlantean Warlord",1,u).
cost_symbol("Attuma, Atlantean Warlord",2,u).
identity("Attuma, Atlantean Warlord",u).
printed("Attuma, Atlantean Warlord",supertype(legendary)).
printed("Attuma, Atlantean Warlord",type(creature)).
printed("Attuma, Atlantean Warlord",subtype(creature,"Merfolk")).
printed("Attuma, Atlantean Warlord",subtype(creature,"Warrior")).
printed("Attuma, Atlantean Warlord",subtype(creature,"Villain")).
printed("Attuma, Atlantean Warlord",color(u)).
printed("Attuma, Atlantean Warlord",ability(("Attuma, Atlantean Warlord",1))).
ability(("Attuma, Atlantean Warlord",1),static).
continuous(("Attuma, Atlantean Warlord",1),1,filter(except(battlefield(you),self),subtype(creature,"Merfolk")),always).
change(("Attuma, Atlantean Warlord",1),1,boost(1,1)).
printed("Attuma, Atlantean Warlord",ability(("Attuma, Atlantean Warlord",2))).
ability(("Attuma, Atlantean Warlord",2),triggered).

card("Attune with Aether").
legal("Attune with Aether").
mana_value("Attune with Aether",1).
cost_symbol("Attune with Aether",1,g).
identity("Attune with Aether",g).
printed("Attune with Aether",type(sorcery)).
printed("Attune with Aether",color(g)).
printed("Attune with Aether",ability(("Attune with Aether",1))).
ability(("Attune with Aether",1),spell).
instruction(("Attune with Aether",1),1,game,might(cards)).
instruction(("Attune with Aether",1),1,game,might(life)).

card("Attuned Hunter").
legal("Attuned Hunter").
printed_size("Attuned Hunter",3,3).
mana_value("Attuned Hunter",3).
cost_symbol("Attuned Hunter",1,g).
identity("Attuned Hunter",g).
printed("Attuned Hunter",type(creature)).
printed("Attuned Hunter",subtype(creature,"Human")).
printed("Attuned Hunter",subtype(creature,"Ranger")).
printed("Attuned Hunter",color(g)).
printed("Attuned Hunter",keyword("trample")).
printed("Attuned Hunter",ability(("Attuned Hunter",1))).
ability(("Attuned Hunter",1),triggered).
may_trigger(("Attuned Hunter",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Attuned Hunter",1),cards).
instruction(("Attuned Hunter",1),1,self,put("+1/+1",1)).

card("Attunement").
legal("Attunement").
mana_value("Attunement",3).
cost_symbol("Attunement",1,u).
identity("Attunement",u).
printed("Attunement",type(enchantment)).
printed("Attunement",color(u)).
printed("Attunement",ability(("Attunement",1))).
ability(("Attunement",1),activated).
cost(("Attunement",1),give(bounce,1,filter(self,anything))).
instruction(("Attunement",1),1,game,draw).
instruction(("Attunement",1),2,game,might(cards)).

card("Atzal, Cave of Eternity").
legal("Atzal, Cave of Eternity").
mana_value("Atzal, Cave of Eternity",3).
costless("Atzal, Cave of Eternity").
identity("Atzal, Cave of Eternity",b).
identity("Atzal, Cave of Eternity",g).
printed("Atzal, Cave of Eternity",supertype(legendary)).
printed("Atzal, Cave of Eternity",type(land)).
printed("Atzal, Cave of Eternity",ability(("Atzal, Cave of Eternity",1))).
ability(("Atzal, Cave of Eternity",1),activated).
tap_cost(("Atzal, Cave of Eternity",1)).
adds(("Atzal, Cave of Eternity",1),mana(any_color,1)).
instruction(("Atzal, Cave of Eternity",1),1,game,might(mana)).
printed("Atzal, Cave of Eternity",ability(("Atzal, Cave of Eternity",2))).
ability(("Atzal, Cave of Eternity",2),activated).
tap_cost(("Atzal, Cave of Eternity",2)).
targeted(("Atzal, Cave of Eternity",2)).
target(("Atzal, Cave of Eternity",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Atzal, Cave of Eternity",2),1,future,might(anything)).
face_of("Atzal, Cave of Eternity","Journey to Eternity // Atzal, Cave of Eternity",2).

card("Atzocan Archer").
legal("Atzocan Archer").
printed_size("Atzocan Archer",1,4).
mana_value("Atzocan Archer",3).
cost_symbol("Atzocan Archer",1,g).
identity("Atzocan Archer",g).
printed("Atzocan Archer",type(creature)).
printed("Atzocan Archer",subtype(creature,"Human")).
printed("Atzocan Archer",subtype(creature,"Archer")).
printed("Atzocan Archer",color(g)).
printed("Atzocan Archer",keyword("reach")).
printed("Atzocan Archer",ability(("Atzocan Archer",1))).
ability(("Atzocan Archer",1),triggered).
targeted(("Atzocan Archer",1)).
triggers(("Atzocan Archer",1),enters(filter(self,anything))).
target(("Atzocan Archer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Atzocan Archer",1),1,not_source).
instruction(("Atzocan Archer",1),1,slot(1),might(presence)).
instruction(("Atzocan Archer",1),1,self,might(presence)).
instruction(("Atzocan Archer",1),1,game,might(cards)).

card("Atzocan Seer").
legal("Atzocan Seer").
printed_size("Atzocan Seer",2,3).
mana_value("Atzocan Seer",3).
cost_symbol("Atzocan Seer",1,g).
cost_symbol("Atzocan Seer",2,w).
identity("Atzocan Seer",w).
identity("Atzocan Seer",g).
printed("Atzocan Seer",type(creature)).
printed("Atzocan Seer",subtype(creature,"Human")).
printed("Atzocan Seer",subtype(creature,"Druid")).
printed("Atzocan Seer",color(w)).
printed("Atzocan Seer",color(g)).
printed("Atzocan Seer",ability(("Atzocan Seer",1))).
ability(("Atzocan Seer",1),activated).
tap_cost(("Atzocan Seer",1)).
adds(("Atzocan Seer",1),mana(any_color,1)).
instruction(("Atzocan Seer",1),1,game,might(mana)).
printed("Atzocan Seer",ability(("Atzocan Seer",2))).
ability(("Atzocan Seer",2),activated).
targeted(("Atzocan Seer",2)).
cost(("Atzocan Seer",2),give(sacrifice,1,filter(self,anything))).
target(("Atzocan Seer",2),1,1,1,card(filter(graveyard(you),subtype(creature,"Dinosaur")))).
instruction(("Atzocan Seer",2),1,slot(1),might(presence)).
instruction(("Atzocan Seer",2),1,game,might(cards)).

