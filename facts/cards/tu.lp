% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Tug of War").
mana_value("Tug of War",5).
cost_symbol("Tug of War",1,g).
identity("Tug of War",g).
printed("Tug of War",type(sorcery)).
printed("Tug of War",color(g)).
printed("Tug of War",ability(("Tug of War",1))).
ability(("Tug of War",1),spell).
instruction(("Tug of War",1),1,future,might(anything)).

card("Tui and La, Moon and Ocean").
printed_size("Tui and La, Moon and Ocean",3,3).
mana_value("Tui and La, Moon and Ocean",4).
cost_symbol("Tui and La, Moon and Ocean",1,u).
identity("Tui and La, Moon and Ocean",u).
printed("Tui and La, Moon and Ocean",supertype(legendary)).
printed("Tui and La, Moon and Ocean",type(creature)).
printed("Tui and La, Moon and Ocean",subtype(creature,"Fish")).
printed("Tui and La, Moon and Ocean",subtype(creature,"Spirit")).
printed("Tui and La, Moon and Ocean",color(u)).
printed("Tui and La, Moon and Ocean",ability(("Tui and La, Moon and Ocean",1))).
ability(("Tui and La, Moon and Ocean",1),triggered).
may_trigger(("Tui and La, Moon and Ocean",1),tapping).
instruction(("Tui and La, Moon and Ocean",1),1,game,draw).
other_trigger(("Tui and La, Moon and Ocean",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Tui and La, Moon and Ocean",1),1,other).
printed("Tui and La, Moon and Ocean",ability(("Tui and La, Moon and Ocean",2))).
ability(("Tui and La, Moon and Ocean",2),triggered).
may_trigger(("Tui and La, Moon and Ocean",2),tapping).
instruction(("Tui and La, Moon and Ocean",2),1,all,might(counters)).

card("Tuinvale Guide").
legal("Tuinvale Guide").
printed_size("Tuinvale Guide",2,3).
mana_value("Tuinvale Guide",4).
cost_symbol("Tuinvale Guide",1,w).
identity("Tuinvale Guide",w).
printed("Tuinvale Guide",type(creature)).
printed("Tuinvale Guide",subtype(creature,"Faerie")).
printed("Tuinvale Guide",subtype(creature,"Scout")).
printed("Tuinvale Guide",color(w)).
printed("Tuinvale Guide",keyword("flying")).
printed("Tuinvale Guide",ability(("Tuinvale Guide",1))).
ability(("Tuinvale Guide",1),static).
unmodelled(("Tuinvale Guide",1),size,filter(self,anything)).
unmodelled(("Tuinvale Guide",1),keyword("lifelink"),filter(self,anything)).

card("Tuinvale Treefolk").
legal("Tuinvale Treefolk").
printed_size("Tuinvale Treefolk",6,5).
mana_value("Tuinvale Treefolk",6).
cost_symbol("Tuinvale Treefolk",1,g).
identity("Tuinvale Treefolk",g).
printed("Tuinvale Treefolk",type(creature)).
printed("Tuinvale Treefolk",subtype(creature,"Treefolk")).
printed("Tuinvale Treefolk",subtype(creature,"Druid")).
printed("Tuinvale Treefolk",color(g)).
face_of("Tuinvale Treefolk","Tuinvale Treefolk // Oaken Boon",1).

card("Tukatongue Thallid").
legal("Tukatongue Thallid").
printed_size("Tukatongue Thallid",1,1).
mana_value("Tukatongue Thallid",1).
cost_symbol("Tukatongue Thallid",1,g).
identity("Tukatongue Thallid",g).
printed("Tukatongue Thallid",type(creature)).
printed("Tukatongue Thallid",subtype(creature,"Fungus")).
printed("Tukatongue Thallid",color(g)).
printed("Tukatongue Thallid",ability(("Tukatongue Thallid",1))).
ability(("Tukatongue Thallid",1),triggered).
triggers(("Tukatongue Thallid",1),dies(filter(self,anything))).
instruction(("Tukatongue Thallid",1),1,game,might(newcomers)).

card("Tuknir Deathlock").
legal("Tuknir Deathlock").
printed_size("Tuknir Deathlock",2,2).
mana_value("Tuknir Deathlock",4).
cost_symbol("Tuknir Deathlock",1,r).
cost_symbol("Tuknir Deathlock",2,r).
cost_symbol("Tuknir Deathlock",3,g).
cost_symbol("Tuknir Deathlock",4,g).
identity("Tuknir Deathlock",r).
identity("Tuknir Deathlock",g).
printed("Tuknir Deathlock",supertype(legendary)).
printed("Tuknir Deathlock",type(creature)).
printed("Tuknir Deathlock",subtype(creature,"Human")).
printed("Tuknir Deathlock",subtype(creature,"Wizard")).
printed("Tuknir Deathlock",color(r)).
printed("Tuknir Deathlock",color(g)).
printed("Tuknir Deathlock",keyword("flying")).
printed("Tuknir Deathlock",ability(("Tuknir Deathlock",1))).
ability(("Tuknir Deathlock",1),activated).
tap_cost(("Tuknir Deathlock",1)).
targeted(("Tuknir Deathlock",1)).
lasting(("Tuknir Deathlock",1)).
continuous(("Tuknir Deathlock",1),1,filter(target,anything),always).
change(("Tuknir Deathlock",1),1,boost(2,2)).
target(("Tuknir Deathlock",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tuknir Deathlock",1),1,slot(1),boost(2,2)).

card("Tuktuk Grunts").
legal("Tuktuk Grunts").
printed_size("Tuktuk Grunts",2,2).
mana_value("Tuktuk Grunts",5).
cost_symbol("Tuktuk Grunts",1,r).
identity("Tuktuk Grunts",r).
printed("Tuktuk Grunts",type(creature)).
printed("Tuktuk Grunts",subtype(creature,"Goblin")).
printed("Tuktuk Grunts",subtype(creature,"Warrior")).
printed("Tuktuk Grunts",subtype(creature,"Ally")).
printed("Tuktuk Grunts",color(r)).
printed("Tuktuk Grunts",keyword("haste")).
printed("Tuktuk Grunts",ability(("Tuktuk Grunts",1))).
ability(("Tuktuk Grunts",1),triggered).
triggers(("Tuktuk Grunts",1),enters(filter(self,anything))).
triggers(("Tuktuk Grunts",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Tuktuk Grunts",1),1,self,might(counters)).

card("Tuktuk Rubblefort").
legal("Tuktuk Rubblefort").
printed_size("Tuktuk Rubblefort",0,3).
mana_value("Tuktuk Rubblefort",3).
cost_symbol("Tuktuk Rubblefort",1,r).
identity("Tuktuk Rubblefort",r).
printed("Tuktuk Rubblefort",type(creature)).
printed("Tuktuk Rubblefort",subtype(creature,"Wall")).
printed("Tuktuk Rubblefort",color(r)).
printed("Tuktuk Rubblefort",keyword("defender")).
printed("Tuktuk Rubblefort",keyword("reach")).
printed("Tuktuk Rubblefort",ability(("Tuktuk Rubblefort",1))).
ability(("Tuktuk Rubblefort",1),static).
continuous(("Tuktuk Rubblefort",1),1,filter(battlefield(you),type(creature)),always).
change(("Tuktuk Rubblefort",1),1,add(keyword("haste"))).

card("Tuktuk Scrapper").
legal("Tuktuk Scrapper").
printed_size("Tuktuk Scrapper",2,2).
mana_value("Tuktuk Scrapper",4).
cost_symbol("Tuktuk Scrapper",1,r).
identity("Tuktuk Scrapper",r).
printed("Tuktuk Scrapper",type(creature)).
printed("Tuktuk Scrapper",subtype(creature,"Goblin")).
printed("Tuktuk Scrapper",subtype(creature,"Artificer")).
printed("Tuktuk Scrapper",subtype(creature,"Ally")).
printed("Tuktuk Scrapper",color(r)).
printed("Tuktuk Scrapper",ability(("Tuktuk Scrapper",1))).
ability(("Tuktuk Scrapper",1),triggered).
targeted(("Tuktuk Scrapper",1)).
triggers(("Tuktuk Scrapper",1),enters(filter(self,anything))).
triggers(("Tuktuk Scrapper",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
target(("Tuktuk Scrapper",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Tuktuk Scrapper",1),1,slot(1),might(presence)).
instruction(("Tuktuk Scrapper",1),1,game,might(cards)).
instruction(("Tuktuk Scrapper",1),1,subject,might(damage)).
instruction(("Tuktuk Scrapper",1),1,slot(1),might(damage)).
instruction(("Tuktuk Scrapper",1),1,game,might(life)).

card("Tuktuk the Explorer").
legal("Tuktuk the Explorer").
printed_size("Tuktuk the Explorer",1,1).
mana_value("Tuktuk the Explorer",3).
cost_symbol("Tuktuk the Explorer",1,r).
identity("Tuktuk the Explorer",r).
printed("Tuktuk the Explorer",supertype(legendary)).
printed("Tuktuk the Explorer",type(creature)).
printed("Tuktuk the Explorer",subtype(creature,"Goblin")).
printed("Tuktuk the Explorer",color(r)).
printed("Tuktuk the Explorer",keyword("haste")).
printed("Tuktuk the Explorer",ability(("Tuktuk the Explorer",1))).
ability(("Tuktuk the Explorer",1),triggered).
triggers(("Tuktuk the Explorer",1),dies(filter(self,anything))).
instruction(("Tuktuk the Explorer",1),1,game,might(newcomers)).

card("Tuktuk the Returned").
token_card("Tuktuk the Returned").
printed_size("Tuktuk the Returned",5,5).
printed("Tuktuk the Returned",type(artifact)).
printed("Tuktuk the Returned",type(creature)).
printed("Tuktuk the Returned",subtype(creature,"Goblin")).
printed("Tuktuk the Returned",subtype(creature,"Golem")).
printed("Tuktuk the Returned",ability(("Tuktuk the Returned",1))).
ability(("Tuktuk the Returned",1),static).
continuous(("Tuktuk the Returned",1),1,filter(self,anything),always).
change(("Tuktuk the Returned",1),1,add(supertype(legendary))).

card("Tumble").
legal("Tumble").
mana_value("Tumble",6).
cost_symbol("Tumble",1,r).
identity("Tumble",r).
printed("Tumble",type(sorcery)).
printed("Tumble",color(r)).
printed("Tumble",ability(("Tumble",1))).
ability(("Tumble",1),spell).
instruction(("Tumble",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(6)).
face_of("Tumble","Rough // Tumble",2).

card("Tumble Magnet").
legal("Tumble Magnet").
mana_value("Tumble Magnet",3).
printed("Tumble Magnet",type(artifact)).
printed("Tumble Magnet",ability(("Tumble Magnet",1))).
ability(("Tumble Magnet",1),static).
on_entering(("Tumble Magnet",1)).
instruction(("Tumble Magnet",1),1,self,put("charge",3)).
printed("Tumble Magnet",ability(("Tumble Magnet",2))).
ability(("Tumble Magnet",2),activated).
tap_cost(("Tumble Magnet",2)).
targeted(("Tumble Magnet",2)).
cost(("Tumble Magnet",2),remove("charge",1)).
target(("Tumble Magnet",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Tumble Magnet",2),1,slot(1),tap).

card("Tumbleweed Rising").
legal("Tumbleweed Rising").
mana_value("Tumbleweed Rising",2).
cost_symbol("Tumbleweed Rising",1,g).
identity("Tumbleweed Rising",g).
printed("Tumbleweed Rising",type(sorcery)).
printed("Tumbleweed Rising",color(g)).
printed("Tumbleweed Rising",keyword("plot")).
printed("Tumbleweed Rising",ability(("Tumbleweed Rising",1))).
ability(("Tumbleweed Rising",1),spell).
instruction(("Tumbleweed Rising",1),1,game,might(newcomers)).

card("Tundra").
legal("Tundra").
identity("Tundra",w).
identity("Tundra",u).
printed("Tundra",type(land)).
printed("Tundra",subtype(land,"Plains")).
printed("Tundra",subtype(land,"Island")).

card("Tundra Fumarole").
legal("Tundra Fumarole").
mana_value("Tundra Fumarole",3).
cost_symbol("Tundra Fumarole",1,r).
cost_symbol("Tundra Fumarole",2,r).
identity("Tundra Fumarole",r).
printed("Tundra Fumarole",supertype(snow)).
printed("Tundra Fumarole",type(sorcery)).
printed("Tundra Fumarole",color(r)).
printed("Tundra Fumarole",ability(("Tundra Fumarole",1))).
ability(("Tundra Fumarole",1),spell).
targeted(("Tundra Fumarole",1)).
unmodelled(("Tundra Fumarole",1),mana,filter(self,anything)).
target(("Tundra Fumarole",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Tundra Fumarole",1),1,slot(1),damage(4)).
instruction(("Tundra Fumarole",1),2,game,might(mana)).
instruction(("Tundra Fumarole",1),2,self,might(brief(traits))).

card("Tundra Kavu").
legal("Tundra Kavu").
printed_size("Tundra Kavu",2,2).
mana_value("Tundra Kavu",3).
cost_symbol("Tundra Kavu",1,r).
identity("Tundra Kavu",r).
printed("Tundra Kavu",type(creature)).
printed("Tundra Kavu",subtype(creature,"Kavu")).
printed("Tundra Kavu",color(r)).
printed("Tundra Kavu",ability(("Tundra Kavu",1))).
ability(("Tundra Kavu",1),activated).
tap_cost(("Tundra Kavu",1)).
targeted(("Tundra Kavu",1)).
lasting(("Tundra Kavu",1)).
unmodelled(("Tundra Kavu",1),subtypes(land),filter(target,anything)).
unmodelled(("Tundra Kavu",1),abilities,filter(target,anything)).
target(("Tundra Kavu",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Tundra Kavu",1),1,slot(1),begin(turn)).
instruction(("Tundra Kavu",1),1,slot(1),otherwise(brief(traits))).
instruction(("Tundra Kavu",1),1,slot(1),otherwise(brief(size))).
instruction(("Tundra Kavu",1),1,slot(1),otherwise(presence)).
instruction(("Tundra Kavu",1),1,slot(1),otherwise(counters)).

card("Tundra Tank").
printed_size("Tundra Tank",4,4).
mana_value("Tundra Tank",3).
cost_symbol("Tundra Tank",1,b).
identity("Tundra Tank",b).
printed("Tundra Tank",type(artifact)).
printed("Tundra Tank",subtype(artifact,"Vehicle")).
printed("Tundra Tank",color(b)).
printed("Tundra Tank",keyword("firebending")).
printed("Tundra Tank",keyword("crew")).
printed("Tundra Tank",ability(("Tundra Tank",1))).
ability(("Tundra Tank",1),triggered).
adds(("Tundra Tank",1),mana(r,1)).
printed("Tundra Tank",ability(("Tundra Tank",2))).
ability(("Tundra Tank",2),triggered).
targeted(("Tundra Tank",2)).
lasting(("Tundra Tank",2)).
continuous(("Tundra Tank",2),1,filter(target,anything),always).
change(("Tundra Tank",2),1,add(keyword("indestructible"))).
triggers(("Tundra Tank",2),enters(filter(self,anything))).
target(("Tundra Tank",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tundra Tank",2),1,slot(1),grant("indestructible")).
printed("Tundra Tank",ability(("Tundra Tank",3))).
ability(("Tundra Tank",3),activated).
lasting(("Tundra Tank",3)).
on_source(("Tundra Tank",3)).
continuous(("Tundra Tank",3),1,filter(target,anything),always).
change(("Tundra Tank",3),1,add(type(artifact))).
change(("Tundra Tank",3),1,add(type(creature))).
cost(("Tundra Tank",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Tundra Tank",3),1,self,begin(turn)).
instruction(("Tundra Tank",3),1,self,otherwise(brief(traits))).
instruction(("Tundra Tank",3),1,self,otherwise(brief(size))).
instruction(("Tundra Tank",3),1,self,otherwise(presence)).
instruction(("Tundra Tank",3),1,self,otherwise(counters)).

card("Tundra Wall").
printed_size("Tundra Wall",0,4).
mana_value("Tundra Wall",2).
cost_symbol("Tundra Wall",1,w).
identity("Tundra Wall",w).
printed("Tundra Wall",type(creature)).
printed("Tundra Wall",subtype(creature,"Wall")).
printed("Tundra Wall",color(w)).
printed("Tundra Wall",keyword("defender")).

card("Tundra Wolves").
legal("Tundra Wolves").
printed_size("Tundra Wolves",1,1).
mana_value("Tundra Wolves",1).
cost_symbol("Tundra Wolves",1,w).
identity("Tundra Wolves",w).
printed("Tundra Wolves",type(creature)).
printed("Tundra Wolves",subtype(creature,"Wolf")).
printed("Tundra Wolves",color(w)).
printed("Tundra Wolves",keyword("first strike")).

card("Tune the Narrative").
legal("Tune the Narrative").
mana_value("Tune the Narrative",1).
cost_symbol("Tune the Narrative",1,u).
identity("Tune the Narrative",u).
printed("Tune the Narrative",type(instant)).
printed("Tune the Narrative",color(u)).
printed("Tune the Narrative",ability(("Tune the Narrative",1))).
ability(("Tune the Narrative",1),spell).
instruction(("Tune the Narrative",1),1,game,draw).
instruction(("Tune the Narrative",1),2,game,might(life)).

card("Tune Up").
legal("Tune Up").
mana_value("Tune Up",4).
cost_symbol("Tune Up",1,w).
identity("Tune Up",w).
printed("Tune Up",type(sorcery)).
printed("Tune Up",color(w)).
printed("Tune Up",ability(("Tune Up",1))).
ability(("Tune Up",1),spell).
targeted(("Tune Up",1)).
lasting(("Tune Up",1)).
continuous(("Tune Up",1),1,filter(target,anything),always).
change(("Tune Up",1),1,add(type(artifact))).
change(("Tune Up",1),1,add(type(creature))).
target(("Tune Up",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Tune Up",1),1,future,might(anything)).

card("Tunnel").
legal("Tunnel").
mana_value("Tunnel",1).
cost_symbol("Tunnel",1,r).
identity("Tunnel",r).
printed("Tunnel",type(instant)).
printed("Tunnel",color(r)).
printed("Tunnel",ability(("Tunnel",1))).
ability(("Tunnel",1),spell).
targeted(("Tunnel",1)).
target(("Tunnel",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Tunnel",1),1,slot(1),move(destroy)).

card("Tunnel Ignus").
legal("Tunnel Ignus").
printed_size("Tunnel Ignus",2,1).
mana_value("Tunnel Ignus",2).
cost_symbol("Tunnel Ignus",1,r).
identity("Tunnel Ignus",r).
printed("Tunnel Ignus",type(creature)).
printed("Tunnel Ignus",subtype(creature,"Elemental")).
printed("Tunnel Ignus",color(r)).
printed("Tunnel Ignus",ability(("Tunnel Ignus",1))).
ability(("Tunnel Ignus",1),triggered).
may_trigger(("Tunnel Ignus",1),enters(filter(battlefield(everyone),type(land)))).
triggers_if(("Tunnel Ignus",1),unknown).
instruction(("Tunnel Ignus",1),1,its_controller,damage(3)).

card("Tunnel of Hate").
legal("Tunnel of Hate").
mana_value("Tunnel of Hate",6).
cost_symbol("Tunnel of Hate",1,r).
cost_symbol("Tunnel of Hate",2,r).
identity("Tunnel of Hate",r).
printed("Tunnel of Hate",type(enchantment)).
printed("Tunnel of Hate",subtype(enchantment,"Room")).
printed("Tunnel of Hate",color(r)).
printed("Tunnel of Hate",ability(("Tunnel of Hate",1))).
ability(("Tunnel of Hate",1),triggered).
targeted(("Tunnel of Hate",1)).
lasting(("Tunnel of Hate",1)).
continuous(("Tunnel of Hate",1),1,filter(target,anything),always).
change(("Tunnel of Hate",1),1,add(keyword("double strike"))).
face_of("Tunnel of Hate","Ticket Booth // Tunnel of Hate",2).

card("Tunnel of Love").
printed("Tunnel of Love",type(artifact)).
printed("Tunnel of Love",subtype(artifact,"Attraction")).
printed("Tunnel of Love",ability(("Tunnel of Love",1))).
ability(("Tunnel of Love",1),static).

card("Tunnel Rats").
printed_size("Tunnel Rats",2,2).
mana_value("Tunnel Rats",2).
cost_symbol("Tunnel Rats",1,b).
identity("Tunnel Rats",b).
printed("Tunnel Rats",type(creature)).
printed("Tunnel Rats",subtype(creature,"Rat")).
printed("Tunnel Rats",color(b)).
printed("Tunnel Rats",ability(("Tunnel Rats",1))).
ability(("Tunnel Rats",1),activated).
restriction(("Tunnel Rats",1),elsewhere).

card("Tunnel Surveyor").
legal("Tunnel Surveyor").
printed_size("Tunnel Surveyor",2,2).
mana_value("Tunnel Surveyor",3).
cost_symbol("Tunnel Surveyor",1,u).
identity("Tunnel Surveyor",u).
printed("Tunnel Surveyor",type(creature)).
printed("Tunnel Surveyor",subtype(creature,"Human")).
printed("Tunnel Surveyor",subtype(creature,"Detective")).
printed("Tunnel Surveyor",color(u)).
printed("Tunnel Surveyor",ability(("Tunnel Surveyor",1))).
ability(("Tunnel Surveyor",1),triggered).
triggers(("Tunnel Surveyor",1),enters(filter(self,anything))).
instruction(("Tunnel Surveyor",1),1,game,might(newcomers)).

card("Tunnel Tipster").
legal("Tunnel Tipster").
printed_size("Tunnel Tipster",1,1).
mana_value("Tunnel Tipster",2).
cost_symbol("Tunnel Tipster",1,g).
identity("Tunnel Tipster",g).
printed("Tunnel Tipster",type(creature)).
printed("Tunnel Tipster",subtype(creature,"Mole")).
printed("Tunnel Tipster",subtype(creature,"Scout")).
printed("Tunnel Tipster",color(g)).
printed("Tunnel Tipster",ability(("Tunnel Tipster",1))).
ability(("Tunnel Tipster",1),triggered).
may_trigger(("Tunnel Tipster",1),turn_ends(you)).
triggers_if(("Tunnel Tipster",1),unknown).
instruction(("Tunnel Tipster",1),1,self,put("+1/+1",1)).
printed("Tunnel Tipster",ability(("Tunnel Tipster",2))).
ability(("Tunnel Tipster",2),activated).
tap_cost(("Tunnel Tipster",2)).
adds(("Tunnel Tipster",2),mana(g,1)).
instruction(("Tunnel Tipster",2),1,game,might(mana)).

card("Tunnel Vision").
legal("Tunnel Vision").
mana_value("Tunnel Vision",6).
cost_symbol("Tunnel Vision",1,u).
identity("Tunnel Vision",u).
printed("Tunnel Vision",type(sorcery)).
printed("Tunnel Vision",color(u)).
printed("Tunnel Vision",ability(("Tunnel Vision",1))).
ability(("Tunnel Vision",1),spell).
targeted(("Tunnel Vision",1)).
target(("Tunnel Vision",1),1,1,1,player(everyone)).
instruction(("Tunnel Vision",1),1,game,might(cards)).

card("Tunneler Wurm").
legal("Tunneler Wurm").
printed_size("Tunneler Wurm",6,6).
mana_value("Tunneler Wurm",8).
cost_symbol("Tunneler Wurm",1,g).
cost_symbol("Tunneler Wurm",2,g).
identity("Tunneler Wurm",g).
printed("Tunneler Wurm",type(creature)).
printed("Tunneler Wurm",subtype(creature,"Wurm")).
printed("Tunneler Wurm",color(g)).
printed("Tunneler Wurm",ability(("Tunneler Wurm",1))).
ability(("Tunneler Wurm",1),activated).
cost(("Tunneler Wurm",1),give(discard,1,filter(hand(you),anything))).
instruction(("Tunneler Wurm",1),1,self,might(shield)).

card("Tunneling Geopede").
legal("Tunneling Geopede").
printed_size("Tunneling Geopede",3,2).
mana_value("Tunneling Geopede",3).
cost_symbol("Tunneling Geopede",1,r).
identity("Tunneling Geopede",r).
printed("Tunneling Geopede",type(creature)).
printed("Tunneling Geopede",subtype(creature,"Insect")).
printed("Tunneling Geopede",color(r)).
printed("Tunneling Geopede",ability(("Tunneling Geopede",1))).
ability(("Tunneling Geopede",1),triggered).
triggers(("Tunneling Geopede",1),enters(filter(battlefield(you),type(land)))).
instruction(("Tunneling Geopede",1),1,players(opponents),damage(1)).

card("Tura Kennerüd, Skyknight").
legal("Tura Kennerüd, Skyknight").
printed_size("Tura Kennerüd, Skyknight",3,3).
mana_value("Tura Kennerüd, Skyknight",5).
cost_symbol("Tura Kennerüd, Skyknight",1,w).
cost_symbol("Tura Kennerüd, Skyknight",2,u).
cost_symbol("Tura Kennerüd, Skyknight",3,u).
identity("Tura Kennerüd, Skyknight",w).
identity("Tura Kennerüd, Skyknight",u).
printed("Tura Kennerüd, Skyknight",supertype(legendary)).
printed("Tura Kennerüd, Skyknight",type(creature)).
printed("Tura Kennerüd, Skyknight",subtype(creature,"Human")).
printed("Tura Kennerüd, Skyknight",subtype(creature,"Knight")).
printed("Tura Kennerüd, Skyknight",color(w)).
printed("Tura Kennerüd, Skyknight",color(u)).
printed("Tura Kennerüd, Skyknight",keyword("flying")).
printed("Tura Kennerüd, Skyknight",ability(("Tura Kennerüd, Skyknight",1))).
ability(("Tura Kennerüd, Skyknight",1),triggered).
triggers(("Tura Kennerüd, Skyknight",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Tura Kennerüd, Skyknight",1),1,game,might(newcomers)).

card("Turbo-Thwacking Auto-Hammer").
printed("Turbo-Thwacking Auto-Hammer",type(artifact)).
printed("Turbo-Thwacking Auto-Hammer",subtype(artifact,"Contraption")).
printed("Turbo-Thwacking Auto-Hammer",ability(("Turbo-Thwacking Auto-Hammer",1))).
ability(("Turbo-Thwacking Auto-Hammer",1),triggered).
targeted(("Turbo-Thwacking Auto-Hammer",1)).
lasting(("Turbo-Thwacking Auto-Hammer",1)).
continuous(("Turbo-Thwacking Auto-Hammer",1),1,filter(target,anything),always).
change(("Turbo-Thwacking Auto-Hammer",1),1,add(keyword("double strike"))).

card("Turbocharged Escape").
mana_value("Turbocharged Escape",5).
cost_symbol("Turbocharged Escape",1,w).
cost_symbol("Turbocharged Escape",2,w).
identity("Turbocharged Escape",w).
printed("Turbocharged Escape",type(sorcery)).
printed("Turbocharged Escape",color(w)).
printed("Turbocharged Escape",ability(("Turbocharged Escape",1))).
ability(("Turbocharged Escape",1),spell).
lasting(("Turbocharged Escape",1)).
unmodelled(("Turbocharged Escape",1),type(artifact),filter(target,anything)).
unmodelled(("Turbocharged Escape",1),type(creature),filter(target,anything)).
instruction(("Turbocharged Escape",1),1,each(filter(battlefield(everyone),both(non(subtype(artifact,"Vehicle")),type(creature)))),move(destroy)).
instruction(("Turbocharged Escape",1),2,all,might(traits)).
instruction(("Turbocharged Escape",1),2,all,might(size)).
instruction(("Turbocharged Escape",1),2,all,might(presence)).
instruction(("Turbocharged Escape",1),2,all,might(counters)).

card("Turbulent Dreams").
legal("Turbulent Dreams").
mana_value("Turbulent Dreams",2).
cost_symbol("Turbulent Dreams",1,u).
cost_symbol("Turbulent Dreams",2,u).
identity("Turbulent Dreams",u).
printed("Turbulent Dreams",type(sorcery)).
printed("Turbulent Dreams",color(u)).
printed("Turbulent Dreams",ability(("Turbulent Dreams",1))).
ability(("Turbulent Dreams",1),spell).
targeted(("Turbulent Dreams",1)).
on_casting(("Turbulent Dreams",1)).
cost(("Turbulent Dreams",1),x).
cost(("Turbulent Dreams",1),give(discard,x,filter(hand(you),anything))).
target(("Turbulent Dreams",1),1,x,x,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Turbulent Dreams",1),1,slot(1),move(bounce)).

card("Turbulent Fen").
identity("Turbulent Fen",b).
identity("Turbulent Fen",g).
printed("Turbulent Fen",type(land)).
printed("Turbulent Fen",subtype(land,"Swamp")).
printed("Turbulent Fen",subtype(land,"Forest")).
printed("Turbulent Fen",ability(("Turbulent Fen",1))).
ability(("Turbulent Fen",1),static).
on_entering(("Turbulent Fen",1)).
instruction(("Turbulent Fen",1),1,self,tap).
guard(("Turbulent Fen",1),1,only_if(non(at_least(count(filter(except(battlefield(opponents),self),type(land))),8)))).

card("Turbulent Moor").
identity("Turbulent Moor",w).
identity("Turbulent Moor",b).
printed("Turbulent Moor",type(land)).
printed("Turbulent Moor",subtype(land,"Plains")).
printed("Turbulent Moor",subtype(land,"Swamp")).
printed("Turbulent Moor",ability(("Turbulent Moor",1))).
ability(("Turbulent Moor",1),static).
on_entering(("Turbulent Moor",1)).
instruction(("Turbulent Moor",1),1,self,tap).
guard(("Turbulent Moor",1),1,only_if(non(at_least(count(filter(except(battlefield(opponents),self),type(land))),8)))).

card("Turbulent Springs").
identity("Turbulent Springs",u).
identity("Turbulent Springs",r).
printed("Turbulent Springs",type(land)).
printed("Turbulent Springs",subtype(land,"Island")).
printed("Turbulent Springs",subtype(land,"Mountain")).
printed("Turbulent Springs",ability(("Turbulent Springs",1))).
ability(("Turbulent Springs",1),static).
on_entering(("Turbulent Springs",1)).
instruction(("Turbulent Springs",1),1,self,tap).
guard(("Turbulent Springs",1),1,only_if(non(at_least(count(filter(except(battlefield(opponents),self),type(land))),8)))).

card("Turbulent Steppe").
identity("Turbulent Steppe",w).
identity("Turbulent Steppe",r).
printed("Turbulent Steppe",type(land)).
printed("Turbulent Steppe",subtype(land,"Mountain")).
printed("Turbulent Steppe",subtype(land,"Plains")).
printed("Turbulent Steppe",ability(("Turbulent Steppe",1))).
ability(("Turbulent Steppe",1),static).
on_entering(("Turbulent Steppe",1)).
instruction(("Turbulent Steppe",1),1,self,tap).
guard(("Turbulent Steppe",1),1,only_if(non(at_least(count(filter(except(battlefield(opponents),self),type(land))),8)))).

card("Turbulent Wilderness").
identity("Turbulent Wilderness",u).
identity("Turbulent Wilderness",g).
printed("Turbulent Wilderness",type(land)).
printed("Turbulent Wilderness",subtype(land,"Forest")).
printed("Turbulent Wilderness",subtype(land,"Island")).
printed("Turbulent Wilderness",ability(("Turbulent Wilderness",1))).
ability(("Turbulent Wilderness",1),static).
on_entering(("Turbulent Wilderness",1)).
instruction(("Turbulent Wilderness",1),1,self,tap).
guard(("Turbulent Wilderness",1),1,only_if(non(at_least(count(filter(except(battlefield(opponents),self),type(land))),8)))).

card("Turf War").
legal("Turf War").
mana_value("Turf War",5).
cost_symbol("Turf War",1,r).
identity("Turf War",r).
printed("Turf War",type(enchantment)).
printed("Turf War",color(r)).
printed("Turf War",ability(("Turf War",1))).
ability(("Turf War",1),triggered).
targeted(("Turf War",1)).
triggers(("Turf War",1),enters(filter(self,anything))).
target(("Turf War",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(land))))).
target_limit(("Turf War",1),1,uncounted).
instruction(("Turf War",1),1,slot(1),might(counters)).
printed("Turf War",ability(("Turf War",2))).
ability(("Turf War",2),triggered).
lasting(("Turf War",2)).
unmodelled(("Turf War",2),control,filter(target,anything)).

card("Turf Wound").
legal("Turf Wound").
mana_value("Turf Wound",3).
cost_symbol("Turf Wound",1,r).
identity("Turf Wound",r).
printed("Turf Wound",type(instant)).
printed("Turf Wound",color(r)).
printed("Turf Wound",ability(("Turf Wound",1))).
ability(("Turf Wound",1),spell).
targeted(("Turf Wound",1)).
target(("Turf Wound",1),1,1,1,player(everyone)).
instruction(("Turf Wound",1),1,future,might(anything)).
instruction(("Turf Wound",1),2,game,draw).

card("Turn").
legal("Turn").
mana_value("Turn",3).
cost_symbol("Turn",1,u).
identity("Turn",u).
identity("Turn",r).
printed("Turn",type(instant)).
printed("Turn",color(u)).
printed("Turn",keyword("fuse")).
printed("Turn",ability(("Turn",1))).
ability(("Turn",1),spell).
targeted(("Turn",1)).
lasting(("Turn",1)).
continuous(("Turn",1),1,filter(target,anything),always).
change(("Turn",1),1,clear(abilities)).
change(("Turn",1),1,clear(colors)).
change(("Turn",1),1,clear(subtypes(creature))).
change(("Turn",1),1,add(color(r))).
change(("Turn",1),1,add(subtype(creature,"Weird"))).
change(("Turn",1),1,set_size(0,1)).
target(("Turn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Turn",1),1,slot(1),begin(turn)).
instruction(("Turn",1),1,all,otherwise(brief(size))).
instruction(("Turn",1),1,all,otherwise(presence)).
instruction(("Turn",1),1,all,otherwise(brief(traits))).
instruction(("Turn",1),1,all,otherwise(counters)).
face_of("Turn","Turn // Burn",1).

card("Turn Against").
legal("Turn Against").
mana_value("Turn Against",5).
cost_symbol("Turn Against",1,r).
identity("Turn Against",r).
printed("Turn Against",type(instant)).
printed("Turn Against",keyword("devoid")).
printed("Turn Against",ability(("Turn Against",1))).
ability(("Turn Against",1),spell).
targeted(("Turn Against",1)).
lasting(("Turn Against",1)).
continuous(("Turn Against",1),1,filter(target,anything),always).
change(("Turn Against",1),1,take_control).
change(("Turn Against",1),1,add(keyword("haste"))).
target(("Turn Against",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Turn Against",1),1,slot(1),seize(turn)).
instruction(("Turn Against",1),2,slot(1),untap).
instruction(("Turn Against",1),3,slot(1),grant("haste")).

card("Turn Aside").
legal("Turn Aside").
mana_value("Turn Aside",1).
cost_symbol("Turn Aside",1,u).
identity("Turn Aside",u).
printed("Turn Aside",type(instant)).
printed("Turn Aside",color(u)).
printed("Turn Aside",ability(("Turn Aside",1))).
ability(("Turn Aside",1),spell).
targeted(("Turn Aside",1)).
target(("Turn Aside",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Turn Aside",1),1,slot(1),cancel).

card("Turn // Burn").
legal("Turn // Burn").
mana_value("Turn // Burn",5).
cost_symbol("Turn // Burn",1,u).
cost_symbol("Turn // Burn",2,r).
identity("Turn // Burn",u).
identity("Turn // Burn",r).
printed("Turn // Burn",type(instant)).
printed("Turn // Burn",color(u)).
printed("Turn // Burn",color(r)).

card("Turn Inside Out").
legal("Turn Inside Out").
mana_value("Turn Inside Out",1).
cost_symbol("Turn Inside Out",1,r).
identity("Turn Inside Out",r).
printed("Turn Inside Out",type(instant)).
printed("Turn Inside Out",color(r)).
printed("Turn Inside Out",ability(("Turn Inside Out",1))).
ability(("Turn Inside Out",1),spell).
targeted(("Turn Inside Out",1)).
lasting(("Turn Inside Out",1)).
continuous(("Turn Inside Out",1),1,filter(target,anything),always).
change(("Turn Inside Out",1),1,boost(3,0)).
target(("Turn Inside Out",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Turn Inside Out",1),1,slot(1),boost(3,0)).
instruction(("Turn Inside Out",1),2,game,might(newcomers)).
instruction(("Turn Inside Out",1),2,game,might(cards)).

card("Turn into a Pumpkin").
legal("Turn into a Pumpkin").
mana_value("Turn into a Pumpkin",4).
cost_symbol("Turn into a Pumpkin",1,u).
identity("Turn into a Pumpkin",u).
printed("Turn into a Pumpkin",type(instant)).
printed("Turn into a Pumpkin",color(u)).
printed("Turn into a Pumpkin",ability(("Turn into a Pumpkin",1))).
ability(("Turn into a Pumpkin",1),spell).
targeted(("Turn into a Pumpkin",1)).
target(("Turn into a Pumpkin",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Turn into a Pumpkin",1),1,slot(1),move(bounce)).
instruction(("Turn into a Pumpkin",1),2,game,draw).
instruction(("Turn into a Pumpkin",1),3,game,might(newcomers)).

card("Turn Stones").
mana_value("Turn Stones",2).
cost_symbol("Turn Stones",1,b).
cost_symbol("Turn Stones",2,g).
identity("Turn Stones",b).
identity("Turn Stones",g).
printed("Turn Stones",type(sorcery)).
printed("Turn Stones",color(b)).
printed("Turn Stones",color(g)).
unreadable("Turn Stones").
printed("Turn Stones",ability(("Turn Stones",1))).
ability(("Turn Stones",1),static).
unmodelled(("Turn Stones",1),mana,filter(self,anything)).
unmodelled(("Turn Stones",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Turn Stones",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Turn Stones",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Turn Stones",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Turn Stones",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Turn Stones",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Turn Stones",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Turn Stones",1)).
face_of("Turn Stones","Eccentric Pestfinder // Turn Stones",2).

card("Turn the Earth").
legal("Turn the Earth").
mana_value("Turn the Earth",1).
cost_symbol("Turn the Earth",1,g).
identity("Turn the Earth",g).
printed("Turn the Earth",type(instant)).
printed("Turn the Earth",color(g)).
printed("Turn the Earth",keyword("flashback")).
printed("Turn the Earth",ability(("Turn the Earth",1))).
ability(("Turn the Earth",1),spell).
targeted(("Turn the Earth",1)).
target(("Turn the Earth",1),1,0,3,card(filter(graveyard(everyone),anything))).
instruction(("Turn the Earth",1),1,game,might(cards)).
instruction(("Turn the Earth",1),2,players(you),gain_life(2)).

card("Turn the Tables").
legal("Turn the Tables").
mana_value("Turn the Tables",5).
cost_symbol("Turn the Tables",1,w).
cost_symbol("Turn the Tables",2,w).
identity("Turn the Tables",w).
printed("Turn the Tables",type(instant)).
printed("Turn the Tables",color(w)).
printed("Turn the Tables",ability(("Turn the Tables",1))).
ability(("Turn the Tables",1),spell).
targeted(("Turn the Tables",1)).
target(("Turn the Tables",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Turn the Tables",1),1,future,might(shield)).
instruction(("Turn the Tables",1),1,slot(1),might(redirecting)).

card("Turn the Tide").
legal("Turn the Tide").
mana_value("Turn the Tide",2).
cost_symbol("Turn the Tide",1,u).
identity("Turn the Tide",u).
printed("Turn the Tide",type(instant)).
printed("Turn the Tide",color(u)).
printed("Turn the Tide",ability(("Turn the Tide",1))).
ability(("Turn the Tide",1),spell).
lasting(("Turn the Tide",1)).
continuous(("Turn the Tide",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Turn the Tide",1),1,boost(-2,0)).
instruction(("Turn the Tide",1),1,each(filter(battlefield(opponents),type(creature))),boost(-2,0)).

card("Turn to Dust").
legal("Turn to Dust").
mana_value("Turn to Dust",1).
cost_symbol("Turn to Dust",1,g).
identity("Turn to Dust",g).
printed("Turn to Dust",type(instant)).
printed("Turn to Dust",color(g)).
printed("Turn to Dust",ability(("Turn to Dust",1))).
ability(("Turn to Dust",1),spell).
targeted(("Turn to Dust",1)).
adds(("Turn to Dust",1),mana(g,1)).
target(("Turn to Dust",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
instruction(("Turn to Dust",1),1,slot(1),move(destroy)).
instruction(("Turn to Dust",1),2,game,might(mana)).

card("Turn to Frog").
legal("Turn to Frog").
mana_value("Turn to Frog",2).
cost_symbol("Turn to Frog",1,u).
identity("Turn to Frog",u).
printed("Turn to Frog",type(instant)).
printed("Turn to Frog",color(u)).
printed("Turn to Frog",ability(("Turn to Frog",1))).
ability(("Turn to Frog",1),spell).
targeted(("Turn to Frog",1)).
lasting(("Turn to Frog",1)).
continuous(("Turn to Frog",1),1,filter(target,anything),always).
change(("Turn to Frog",1),1,clear(abilities)).
change(("Turn to Frog",1),1,clear(colors)).
change(("Turn to Frog",1),1,clear(subtypes(creature))).
change(("Turn to Frog",1),1,add(color(u))).
change(("Turn to Frog",1),1,add(subtype(creature,"Frog"))).
change(("Turn to Frog",1),1,set_size(1,1)).
target(("Turn to Frog",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Turn to Frog",1),1,slot(1),begin(turn)).
instruction(("Turn to Frog",1),1,all,otherwise(brief(size))).
instruction(("Turn to Frog",1),1,all,otherwise(presence)).
instruction(("Turn to Frog",1),1,all,otherwise(brief(traits))).
instruction(("Turn to Frog",1),1,all,otherwise(counters)).

card("Turn to Mist").
legal("Turn to Mist").
mana_value("Turn to Mist",2).
cost_symbol("Turn to Mist",1,w).
cost_symbol("Turn to Mist",1,u).
identity("Turn to Mist",w).
identity("Turn to Mist",u).
printed("Turn to Mist",type(instant)).
printed("Turn to Mist",color(w)).
printed("Turn to Mist",color(u)).
printed("Turn to Mist",ability(("Turn to Mist",1))).
ability(("Turn to Mist",1),spell).
targeted(("Turn to Mist",1)).
target(("Turn to Mist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Turn to Mist",1),1,slot(1),move(exile)).
instruction(("Turn to Mist",1),2,future,might(anything)).

card("Turn to Slag").
legal("Turn to Slag").
mana_value("Turn to Slag",5).
cost_symbol("Turn to Slag",1,r).
cost_symbol("Turn to Slag",2,r).
identity("Turn to Slag",r).
printed("Turn to Slag",type(sorcery)).
printed("Turn to Slag",color(r)).
printed("Turn to Slag",ability(("Turn to Slag",1))).
ability(("Turn to Slag",1),spell).
targeted(("Turn to Slag",1)).
target(("Turn to Slag",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Turn to Slag",1),1,slot(1),damage(5)).
instruction(("Turn to Slag",1),2,all,might(presence)).
instruction(("Turn to Slag",1),2,game,might(cards)).

card("Turnabout").
legal("Turnabout").
mana_value("Turnabout",4).
cost_symbol("Turnabout",1,u).
cost_symbol("Turnabout",2,u).
identity("Turnabout",u).
printed("Turnabout",type(instant)).
printed("Turnabout",color(u)).
printed("Turnabout",ability(("Turnabout",1))).
ability(("Turnabout",1),spell).
targeted(("Turnabout",1)).
target(("Turnabout",1),1,1,1,unknown).
instruction(("Turnabout",1),1,all,might(tapped)).

card("Turncoat Kunoichi").
printed_size("Turncoat Kunoichi",3,2).
mana_value("Turncoat Kunoichi",3).
cost_symbol("Turncoat Kunoichi",1,w).
identity("Turncoat Kunoichi",w).
identity("Turncoat Kunoichi",b).
printed("Turncoat Kunoichi",type(creature)).
printed("Turncoat Kunoichi",subtype(creature,"Mutant")).
printed("Turncoat Kunoichi",subtype(creature,"Ninja")).
printed("Turncoat Kunoichi",subtype(creature,"Fox")).
printed("Turncoat Kunoichi",color(w)).
printed("Turncoat Kunoichi",keyword("sneak")).
printed("Turncoat Kunoichi",ability(("Turncoat Kunoichi",1))).
ability(("Turncoat Kunoichi",1),triggered).
targeted(("Turncoat Kunoichi",1)).
triggers(("Turncoat Kunoichi",1),enters(filter(self,anything))).
target(("Turncoat Kunoichi",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Turncoat Kunoichi",1),1,slot(1),might(presence)).
instruction(("Turncoat Kunoichi",1),1,self,might(presence)).
instruction(("Turncoat Kunoichi",1),1,game,might(cards)).
instruction(("Turncoat Kunoichi",1),1,all,might(presence)).
returns_exiled("Turncoat Kunoichi").

card("Turntimber Ascetic").
legal("Turntimber Ascetic").
printed_size("Turntimber Ascetic",5,4).
mana_value("Turntimber Ascetic",5).
cost_symbol("Turntimber Ascetic",1,g).
identity("Turntimber Ascetic",g).
printed("Turntimber Ascetic",type(creature)).
printed("Turntimber Ascetic",subtype(creature,"Giant")).
printed("Turntimber Ascetic",subtype(creature,"Cleric")).
printed("Turntimber Ascetic",color(g)).
printed("Turntimber Ascetic",ability(("Turntimber Ascetic",1))).
ability(("Turntimber Ascetic",1),triggered).
triggers(("Turntimber Ascetic",1),enters(filter(self,anything))).
instruction(("Turntimber Ascetic",1),1,players(you),gain_life(3)).

card("Turntimber Basilisk").
legal("Turntimber Basilisk").
printed_size("Turntimber Basilisk",2,1).
mana_value("Turntimber Basilisk",3).
cost_symbol("Turntimber Basilisk",1,g).
cost_symbol("Turntimber Basilisk",2,g).
identity("Turntimber Basilisk",g).
printed("Turntimber Basilisk",type(creature)).
printed("Turntimber Basilisk",subtype(creature,"Basilisk")).
printed("Turntimber Basilisk",color(g)).
printed("Turntimber Basilisk",keyword("deathtouch")).
printed("Turntimber Basilisk",ability(("Turntimber Basilisk",1))).
ability(("Turntimber Basilisk",1),triggered).
targeted(("Turntimber Basilisk",1)).
triggers(("Turntimber Basilisk",1),enters(filter(battlefield(you),type(land)))).
target(("Turntimber Basilisk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Turntimber Grove").
legal("Turntimber Grove").
identity("Turntimber Grove",g).
printed("Turntimber Grove",type(land)).
printed("Turntimber Grove",ability(("Turntimber Grove",1))).
ability(("Turntimber Grove",1),static).
on_entering(("Turntimber Grove",1)).
instruction(("Turntimber Grove",1),1,self,tap).
printed("Turntimber Grove",ability(("Turntimber Grove",2))).
ability(("Turntimber Grove",2),triggered).
targeted(("Turntimber Grove",2)).
lasting(("Turntimber Grove",2)).
continuous(("Turntimber Grove",2),1,filter(target,anything),always).
change(("Turntimber Grove",2),1,boost(1,1)).
triggers(("Turntimber Grove",2),enters(filter(self,anything))).
target(("Turntimber Grove",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Turntimber Grove",2),1,slot(1),boost(1,1)).
printed("Turntimber Grove",ability(("Turntimber Grove",3))).
ability(("Turntimber Grove",3),activated).
tap_cost(("Turntimber Grove",3)).
adds(("Turntimber Grove",3),mana(g,1)).
instruction(("Turntimber Grove",3),1,game,might(mana)).

card("Turntimber Ranger").
legal("Turntimber Ranger").
printed_size("Turntimber Ranger",2,2).
mana_value("Turntimber Ranger",5).
cost_symbol("Turntimber Ranger",1,g).
cost_symbol("Turntimber Ranger",2,g).
identity("Turntimber Ranger",g).
printed("Turntimber Ranger",type(creature)).
printed("Turntimber Ranger",subtype(creature,"Elf")).
printed("Turntimber Ranger",subtype(creature,"Scout")).
printed("Turntimber Ranger",subtype(creature,"Ranger")).
printed("Turntimber Ranger",subtype(creature,"Ally")).
printed("Turntimber Ranger",color(g)).
printed("Turntimber Ranger",ability(("Turntimber Ranger",1))).
ability(("Turntimber Ranger",1),triggered).
triggers(("Turntimber Ranger",1),enters(filter(self,anything))).
triggers(("Turntimber Ranger",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Turntimber Ranger",1),1,game,might(newcomers)).
instruction(("Turntimber Ranger",1),1,self,might(counters)).

card("Turntimber, Serpentine Wood").
legal("Turntimber, Serpentine Wood").
identity("Turntimber, Serpentine Wood",g).
printed("Turntimber, Serpentine Wood",type(land)).
printed("Turntimber, Serpentine Wood",ability(("Turntimber, Serpentine Wood",1))).
ability(("Turntimber, Serpentine Wood",1),static).
on_entering(("Turntimber, Serpentine Wood",1)).
instruction(("Turntimber, Serpentine Wood",1),1,game,might(life)).
instruction(("Turntimber, Serpentine Wood",1),2,self,tap).
guard(("Turntimber, Serpentine Wood",1),2,only_if(unknown)).
printed("Turntimber, Serpentine Wood",ability(("Turntimber, Serpentine Wood",2))).
ability(("Turntimber, Serpentine Wood",2),activated).
tap_cost(("Turntimber, Serpentine Wood",2)).
adds(("Turntimber, Serpentine Wood",2),mana(g,1)).
instruction(("Turntimber, Serpentine Wood",2),1,game,might(mana)).
face_of("Turntimber, Serpentine Wood","Turntimber Symbiosis // Turntimber, Serpentine Wood",2).

card("Turntimber Sower").
legal("Turntimber Sower").
printed_size("Turntimber Sower",3,3).
mana_value("Turntimber Sower",3).
cost_symbol("Turntimber Sower",1,g).
identity("Turntimber Sower",g).
printed("Turntimber Sower",type(creature)).
printed("Turntimber Sower",subtype(creature,"Elf")).
printed("Turntimber Sower",subtype(creature,"Druid")).
printed("Turntimber Sower",color(g)).
printed("Turntimber Sower",ability(("Turntimber Sower",1))).
ability(("Turntimber Sower",1),triggered).
may_trigger(("Turntimber Sower",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Turntimber Sower",1),cards).
instruction(("Turntimber Sower",1),1,game,might(newcomers)).
printed("Turntimber Sower",ability(("Turntimber Sower",2))).
ability(("Turntimber Sower",2),activated).
targeted(("Turntimber Sower",2)).
cost(("Turntimber Sower",2),give(sacrifice,3,filter(battlefield(everyone),type(creature)))).
target(("Turntimber Sower",2),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Turntimber Sower",2),1,slot(1),might(presence)).
instruction(("Turntimber Sower",2),1,game,might(cards)).

card("Turntimber Symbiosis").
legal("Turntimber Symbiosis").
mana_value("Turntimber Symbiosis",7).
cost_symbol("Turntimber Symbiosis",1,g).
cost_symbol("Turntimber Symbiosis",2,g).
cost_symbol("Turntimber Symbiosis",3,g).
identity("Turntimber Symbiosis",g).
printed("Turntimber Symbiosis",type(sorcery)).
printed("Turntimber Symbiosis",color(g)).
printed("Turntimber Symbiosis",ability(("Turntimber Symbiosis",1))).
ability(("Turntimber Symbiosis",1),spell).
instruction(("Turntimber Symbiosis",1),1,future,might(anything)).
face_of("Turntimber Symbiosis","Turntimber Symbiosis // Turntimber, Serpentine Wood",1).

card("Turret Ogre").
legal("Turret Ogre").
printed_size("Turret Ogre",4,3).
mana_value("Turret Ogre",4).
cost_symbol("Turret Ogre",1,r).
identity("Turret Ogre",r).
printed("Turret Ogre",type(creature)).
printed("Turret Ogre",subtype(creature,"Ogre")).
printed("Turret Ogre",subtype(creature,"Warrior")).
printed("Turret Ogre",color(r)).
printed("Turret Ogre",keyword("reach")).
printed("Turret Ogre",ability(("Turret Ogre",1))).
ability(("Turret Ogre",1),triggered).
triggers(("Turret Ogre",1),enters(filter(self,anything))).
triggers_if(("Turret Ogre",1),exists(filter(except(battlefield(you),self),both(type(creature),at_least(power,4))))).
instruction(("Turret Ogre",1),1,players(opponents),damage(2)).

card("Turri Island").
printed("Turri Island",type(plane)).
printed("Turri Island",subtype(plane,"Ir")).
printed("Turri Island",ability(("Turri Island",1))).
ability(("Turri Island",1),static).
printed("Turri Island",ability(("Turri Island",2))).
ability(("Turri Island",2),triggered).

card("Turtle Blimp").
printed_size("Turtle Blimp",3,4).
mana_value("Turtle Blimp",5).
printed("Turtle Blimp",type(artifact)).
printed("Turtle Blimp",subtype(artifact,"Vehicle")).
printed("Turtle Blimp",keyword("flying")).
printed("Turtle Blimp",keyword("crew")).
printed("Turtle Blimp",ability(("Turtle Blimp",1))).
ability(("Turtle Blimp",1),triggered).
triggers(("Turtle Blimp",1),enters(filter(self,anything))).
instruction(("Turtle Blimp",1),1,game,might(newcomers)).
printed("Turtle Blimp",ability(("Turtle Blimp",2))).
ability(("Turtle Blimp",2),activated).
lasting(("Turtle Blimp",2)).
on_source(("Turtle Blimp",2)).
continuous(("Turtle Blimp",2),1,filter(target,anything),always).
change(("Turtle Blimp",2),1,add(type(artifact))).
change(("Turtle Blimp",2),1,add(type(creature))).
cost(("Turtle Blimp",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Turtle Blimp",2),1,self,begin(turn)).
instruction(("Turtle Blimp",2),1,self,otherwise(brief(traits))).
instruction(("Turtle Blimp",2),1,self,otherwise(brief(size))).
instruction(("Turtle Blimp",2),1,self,otherwise(presence)).
instruction(("Turtle Blimp",2),1,self,otherwise(counters)).

card("Turtle-Duck").
printed_size("Turtle-Duck",0,4).
mana_value("Turtle-Duck",1).
cost_symbol("Turtle-Duck",1,g).
identity("Turtle-Duck",g).
printed("Turtle-Duck",type(creature)).
printed("Turtle-Duck",subtype(creature,"Turtle")).
printed("Turtle-Duck",subtype(creature,"Bird")).
printed("Turtle-Duck",color(g)).
printed("Turtle-Duck",ability(("Turtle-Duck",1))).
ability(("Turtle-Duck",1),activated).
lasting(("Turtle-Duck",1)).
on_source(("Turtle-Duck",1)).
continuous(("Turtle-Duck",1),1,filter(target,anything),always).
change(("Turtle-Duck",1),1,set_size(4,same)).
change(("Turtle-Duck",1),1,add(keyword("trample"))).
instruction(("Turtle-Duck",1),1,self,might(brief(size))).
instruction(("Turtle-Duck",1),1,self,might(presence)).
instruction(("Turtle-Duck",1),1,self,might(brief(traits))).

card("Turtle Lair").
printed("Turtle Lair",type(land)).
printed("Turtle Lair",ability(("Turtle Lair",1))).
ability(("Turtle Lair",1),activated).
tap_cost(("Turtle Lair",1)).
adds(("Turtle Lair",1),mana(c,1)).
instruction(("Turtle Lair",1),1,game,might(mana)).
printed("Turtle Lair",ability(("Turtle Lair",2))).
ability(("Turtle Lair",2),activated).
tap_cost(("Turtle Lair",2)).
adds(("Turtle Lair",2),mana(any_color,1)).
spending(("Turtle Lair",2),only_to(cast(either(subtype(creature,"Ninja"),subtype(creature,"Turtle"))))).
instruction(("Turtle Lair",2),1,game,might(mana)).
printed("Turtle Lair",ability(("Turtle Lair",3))).
ability(("Turtle Lair",3),activated).
tap_cost(("Turtle Lair",3)).
targeted(("Turtle Lair",3)).
target(("Turtle Lair",3),1,1,1,permanent(filter(battlefield(everyone),either(subtype(creature,"Ninja"),subtype(creature,"Turtle"))))).

card("Turtle Power!").
mana_value("Turtle Power!",3).
cost_symbol("Turtle Power!",1,g).
identity("Turtle Power!",g).
printed("Turtle Power!",type(enchantment)).
printed("Turtle Power!",color(g)).
printed("Turtle Power!",keyword("flash")).
printed("Turtle Power!",ability(("Turtle Power!",1))).
ability(("Turtle Power!",1),static).
continuous(("Turtle Power!",1),1,filter(battlefield(you),subtype(creature,"Turtle")),always).
change(("Turtle Power!",1),1,boost(2,2)).

card("Turtle-Seals").
printed_size("Turtle-Seals",2,4).
mana_value("Turtle-Seals",4).
cost_symbol("Turtle-Seals",1,u).
identity("Turtle-Seals",u).
printed("Turtle-Seals",type(creature)).
printed("Turtle-Seals",subtype(creature,"Turtle")).
printed("Turtle-Seals",subtype(creature,"Seal")).
printed("Turtle-Seals",color(u)).
printed("Turtle-Seals",keyword("vigilance")).

card("Turtle Tracks").
mana_value("Turtle Tracks",3).
cost_symbol("Turtle Tracks",1,g).
identity("Turtle Tracks",g).
printed("Turtle Tracks",type(sorcery)).
printed("Turtle Tracks",color(g)).
printed("Turtle Tracks",ability(("Turtle Tracks",1))).
ability(("Turtle Tracks",1),spell).
targeted(("Turtle Tracks",1)).
target(("Turtle Tracks",1),1,0,many,player(everyone)).
instruction(("Turtle Tracks",1),1,future,might(anything)).

card("Turtle Van").
printed_size("Turtle Van",4,4).
mana_value("Turtle Van",3).
printed("Turtle Van",type(artifact)).
printed("Turtle Van",subtype(artifact,"Vehicle")).
printed("Turtle Van",keyword("crew")).
printed("Turtle Van",ability(("Turtle Van",1))).
ability(("Turtle Van",1),triggered).
targeted(("Turtle Van",1)).
printed("Turtle Van",ability(("Turtle Van",2))).
ability(("Turtle Van",2),activated).
lasting(("Turtle Van",2)).
on_source(("Turtle Van",2)).
continuous(("Turtle Van",2),1,filter(target,anything),always).
change(("Turtle Van",2),1,add(type(artifact))).
change(("Turtle Van",2),1,add(type(creature))).
cost(("Turtle Van",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Turtle Van",2),1,self,begin(turn)).
instruction(("Turtle Van",2),1,self,otherwise(brief(traits))).
instruction(("Turtle Van",2),1,self,otherwise(brief(size))).
instruction(("Turtle Van",2),1,self,otherwise(presence)).
instruction(("Turtle Van",2),1,self,otherwise(counters)).

card("Turtles Forever").
mana_value("Turtles Forever",4).
cost_symbol("Turtles Forever",1,w).
identity("Turtles Forever",w).
printed("Turtles Forever",type(instant)).
printed("Turtles Forever",color(w)).
printed("Turtles Forever",ability(("Turtles Forever",1))).
ability(("Turtles Forever",1),spell).
instruction(("Turtles Forever",1),1,game,might(cards)).

card("Turtles in Time").
mana_value("Turtles in Time",7).
cost_symbol("Turtles in Time",1,u).
cost_symbol("Turtles in Time",2,u).
identity("Turtles in Time",u).
printed("Turtles in Time",type(sorcery)).
printed("Turtles in Time",color(u)).
printed("Turtles in Time",ability(("Turtles in Time",1))).
ability(("Turtles in Time",1),spell).
instruction(("Turtles in Time",1),1,each(filter(battlefield(everyone),type(creature))),move(bounce)).
instruction(("Turtles in Time",1),2,game,might(cards)).
instruction(("Turtles in Time",1),3,self,move(exile)).

card("Turtleshell Changeling").
legal("Turtleshell Changeling").
printed_size("Turtleshell Changeling",1,4).
mana_value("Turtleshell Changeling",4).
cost_symbol("Turtleshell Changeling",1,u).
identity("Turtleshell Changeling",u).
printed("Turtleshell Changeling",type(creature)).
printed("Turtleshell Changeling",subtype(creature,"Shapeshifter")).
printed("Turtleshell Changeling",color(u)).
printed("Turtleshell Changeling",keyword("changeling")).
printed("Turtleshell Changeling",every(creature)).
printed("Turtleshell Changeling",ability(("Turtleshell Changeling",1))).
ability(("Turtleshell Changeling",1),activated).
lasting(("Turtleshell Changeling",1)).
on_source(("Turtleshell Changeling",1)).
continuous(("Turtleshell Changeling",1),1,filter(target,anything),always).
change(("Turtleshell Changeling",1),1,switch_size).
instruction(("Turtleshell Changeling",1),1,self,might(brief(size))).
instruction(("Turtleshell Changeling",1),1,self,might(presence)).

card("Tusk and Whiskers").
legal("Tusk and Whiskers").
printed_size("Tusk and Whiskers",4,4).
mana_value("Tusk and Whiskers",5).
cost_symbol("Tusk and Whiskers",1,g).
cost_symbol("Tusk and Whiskers",2,w).
identity("Tusk and Whiskers",w).
identity("Tusk and Whiskers",g).
printed("Tusk and Whiskers",supertype(legendary)).
printed("Tusk and Whiskers",type(creature)).
printed("Tusk and Whiskers",subtype(creature,"Elephant")).
printed("Tusk and Whiskers",subtype(creature,"Mouse")).
printed("Tusk and Whiskers",subtype(creature,"Performer")).
printed("Tusk and Whiskers",color(w)).
printed("Tusk and Whiskers",color(g)).
printed("Tusk and Whiskers",ability(("Tusk and Whiskers",1))).
ability(("Tusk and Whiskers",1),triggered).
may_trigger(("Tusk and Whiskers",1),state(unknown)).
instruction(("Tusk and Whiskers",1),1,all,might(counters)).
printed("Tusk and Whiskers",ability(("Tusk and Whiskers",2))).
ability(("Tusk and Whiskers",2),activated).
tap_cost(("Tusk and Whiskers",2)).
instruction(("Tusk and Whiskers",2),1,future,might(anything)).

card("Tusked Colossodon").
legal("Tusked Colossodon").
printed_size("Tusked Colossodon",6,5).
mana_value("Tusked Colossodon",6).
cost_symbol("Tusked Colossodon",1,g).
cost_symbol("Tusked Colossodon",2,g).
identity("Tusked Colossodon",g).
printed("Tusked Colossodon",type(creature)).
printed("Tusked Colossodon",subtype(creature,"Beast")).
printed("Tusked Colossodon",color(g)).

card("Tuskeri Firewalker").
legal("Tuskeri Firewalker").
printed_size("Tuskeri Firewalker",3,2).
mana_value("Tuskeri Firewalker",3).
cost_symbol("Tuskeri Firewalker",1,r).
identity("Tuskeri Firewalker",r).
printed("Tuskeri Firewalker",type(creature)).
printed("Tuskeri Firewalker",subtype(creature,"Human")).
printed("Tuskeri Firewalker",subtype(creature,"Berserker")).
printed("Tuskeri Firewalker",color(r)).
printed("Tuskeri Firewalker",ability(("Tuskeri Firewalker",1))).
ability(("Tuskeri Firewalker",1),activated).
restriction(("Tuskeri Firewalker",1),each_turn(1)).
restriction(("Tuskeri Firewalker",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Tuskeri Firewalker",1),1,game,might(cards)).

card("Tuskguard Captain").
legal("Tuskguard Captain").
printed_size("Tuskguard Captain",2,3).
mana_value("Tuskguard Captain",3).
cost_symbol("Tuskguard Captain",1,g).
identity("Tuskguard Captain",g).
printed("Tuskguard Captain",type(creature)).
printed("Tuskguard Captain",subtype(creature,"Human")).
printed("Tuskguard Captain",subtype(creature,"Warrior")).
printed("Tuskguard Captain",color(g)).
printed("Tuskguard Captain",keyword("outlast")).
printed("Tuskguard Captain",ability(("Tuskguard Captain",1))).
ability(("Tuskguard Captain",1),activated).
tap_cost(("Tuskguard Captain",1)).
instruction(("Tuskguard Captain",1),1,self,put("+1/+1",1)).
printed("Tuskguard Captain",ability(("Tuskguard Captain",2))).
ability(("Tuskguard Captain",2),static).
continuous(("Tuskguard Captain",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Tuskguard Captain",2),1,add(keyword("trample"))).

card("Tuvasa the Sunlit").
legal("Tuvasa the Sunlit").
printed_size("Tuvasa the Sunlit",1,1).
mana_value("Tuvasa the Sunlit",3).
cost_symbol("Tuvasa the Sunlit",1,g).
cost_symbol("Tuvasa the Sunlit",2,w).
cost_symbol("Tuvasa the Sunlit",3,u).
identity("Tuvasa the Sunlit",w).
identity("Tuvasa the Sunlit",u).
identity("Tuvasa the Sunlit",g).
printed("Tuvasa the Sunlit",supertype(legendary)).
printed("Tuvasa the Sunlit",type(creature)).
printed("Tuvasa the Sunlit",subtype(creature,"Merfolk")).
printed("Tuvasa the Sunlit",subtype(creature,"Shaman")).
printed("Tuvasa the Sunlit",color(w)).
printed("Tuvasa the Sunlit",color(u)).
printed("Tuvasa the Sunlit",color(g)).
printed("Tuvasa the Sunlit",ability(("Tuvasa the Sunlit",1))).
ability(("Tuvasa the Sunlit",1),static).
continuous(("Tuvasa the Sunlit",1),1,filter(self,anything),always).
change(("Tuvasa the Sunlit",1),1,boost(count(filter(battlefield(you),type(enchantment))),count(filter(battlefield(you),type(enchantment))))).
printed("Tuvasa the Sunlit",ability(("Tuvasa the Sunlit",2))).
ability(("Tuvasa the Sunlit",2),triggered).
may_trigger(("Tuvasa the Sunlit",2),cast(you,filter(self,anything))).
instruction(("Tuvasa the Sunlit",2),1,game,draw).

card("Tuya Bearclaw").
legal("Tuya Bearclaw").
printed_size("Tuya Bearclaw",2,2).
mana_value("Tuya Bearclaw",3).
cost_symbol("Tuya Bearclaw",1,r).
cost_symbol("Tuya Bearclaw",2,g).
identity("Tuya Bearclaw",r).
identity("Tuya Bearclaw",g).
printed("Tuya Bearclaw",supertype(legendary)).
printed("Tuya Bearclaw",type(creature)).
printed("Tuya Bearclaw",subtype(creature,"Human")).
printed("Tuya Bearclaw",subtype(creature,"Warrior")).
printed("Tuya Bearclaw",color(r)).
printed("Tuya Bearclaw",color(g)).
printed("Tuya Bearclaw",ability(("Tuya Bearclaw",1))).
ability(("Tuya Bearclaw",1),triggered).
lasting(("Tuya Bearclaw",1)).
on_source(("Tuya Bearclaw",1)).
unmodelled(("Tuya Bearclaw",1),size,filter(target,anything)).

card("TVA Bureaucrat").
printed_size("TVA Bureaucrat",1,3).
mana_value("TVA Bureaucrat",2).
cost_symbol("TVA Bureaucrat",1,u).
identity("TVA Bureaucrat",u).
printed("TVA Bureaucrat",type(creature)).
printed("TVA Bureaucrat",subtype(creature,"Human")).
printed("TVA Bureaucrat",subtype(creature,"Advisor")).
printed("TVA Bureaucrat",color(u)).
printed("TVA Bureaucrat",ability(("TVA Bureaucrat",1))).
ability(("TVA Bureaucrat",1),triggered).
lasting(("TVA Bureaucrat",1)).
on_source(("TVA Bureaucrat",1)).
continuous(("TVA Bureaucrat",1),1,filter(target,anything),always).
change(("TVA Bureaucrat",1),1,boost(1,0)).
triggers(("TVA Bureaucrat",1),cast(you,filter(self,non(type(creature))))).
instruction(("TVA Bureaucrat",1),1,self,might(brief(size))).

card("Tweeze").
mana_value("Tweeze",3).
cost_symbol("Tweeze",1,r).
identity("Tweeze",r).
printed("Tweeze",type(instant)).
printed("Tweeze",color(r)).
printed("Tweeze",ability(("Tweeze",1))).
ability(("Tweeze",1),spell).
targeted(("Tweeze",1)).
target(("Tweeze",1),1,1,1,any).
instruction(("Tweeze",1),1,slot(1),damage(3)).
instruction(("Tweeze",1),2,game,might(cards)).

card("Twenty Lessons").
mana_value("Twenty Lessons",3).
printed("Twenty Lessons",type(sorcery)).
printed("Twenty Lessons",ability(("Twenty Lessons",1))).
ability(("Twenty Lessons",1),spell).
instruction(("Twenty Lessons",1),1,future,might(anything)).

card("Twenty-Toed Toad").
legal("Twenty-Toed Toad").
printed_size("Twenty-Toed Toad",3,3).
mana_value("Twenty-Toed Toad",4).
cost_symbol("Twenty-Toed Toad",1,u).
identity("Twenty-Toed Toad",u).
printed("Twenty-Toed Toad",type(creature)).
printed("Twenty-Toed Toad",subtype(creature,"Frog")).
printed("Twenty-Toed Toad",subtype(creature,"Wizard")).
printed("Twenty-Toed Toad",color(u)).
printed("Twenty-Toed Toad",ability(("Twenty-Toed Toad",1))).
ability(("Twenty-Toed Toad",1),static).
printed("Twenty-Toed Toad",ability(("Twenty-Toed Toad",2))).
ability(("Twenty-Toed Toad",2),triggered).
printed("Twenty-Toed Toad",ability(("Twenty-Toed Toad",3))).
ability(("Twenty-Toed Toad",3),triggered).

card("Twice the Rage").
legal("Twice the Rage").
mana_value("Twice the Rage",2).
cost_symbol("Twice the Rage",1,r).
identity("Twice the Rage",r).
printed("Twice the Rage",type(instant)).
printed("Twice the Rage",subtype(instant,"Adventure")).
printed("Twice the Rage",color(r)).
printed("Twice the Rage",ability(("Twice the Rage",1))).
ability(("Twice the Rage",1),spell).
targeted(("Twice the Rage",1)).
lasting(("Twice the Rage",1)).
continuous(("Twice the Rage",1),1,filter(target,anything),always).
change(("Twice the Rage",1),1,add(keyword("double strike"))).
target(("Twice the Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Twice the Rage",1),1,slot(1),grant("double strike")).
face_of("Twice the Rage","Two-Headed Hunter // Twice the Rage",2).

card("Twice Upon a Time").
legal("Twice Upon a Time").
mana_value("Twice Upon a Time",6).
cost_symbol("Twice Upon a Time",1,u).
cost_symbol("Twice Upon a Time",2,u).
identity("Twice Upon a Time",u).
printed("Twice Upon a Time",type(sorcery)).
printed("Twice Upon a Time",color(u)).
printed("Twice Upon a Time",ability(("Twice Upon a Time",1))).
ability(("Twice Upon a Time",1),spell).
on_casting(("Twice Upon a Time",1)).
restriction(("Twice Upon a Time",1),only_if(at_least(count(filter(battlefield(you),subtype(creature,"Doctor"))),2))).
instruction(("Twice Upon a Time",1),1,self,move(exile)).
face_of("Twice Upon a Time","Twice Upon a Time // Unlikely Meeting",1).

card("Twiddle").
legal("Twiddle").
mana_value("Twiddle",1).
cost_symbol("Twiddle",1,u).
identity("Twiddle",u).
printed("Twiddle",type(instant)).
printed("Twiddle",color(u)).
printed("Twiddle",ability(("Twiddle",1))).
ability(("Twiddle",1),spell).
targeted(("Twiddle",1)).
target(("Twiddle",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Twiddle",1),1,slot(1),might(tapped)).

card("Twiddlestick Charger").
printed("Twiddlestick Charger",type(artifact)).
printed("Twiddlestick Charger",subtype(artifact,"Contraption")).
printed("Twiddlestick Charger",ability(("Twiddlestick Charger",1))).
ability(("Twiddlestick Charger",1),triggered).
targeted(("Twiddlestick Charger",1)).

card("Twigwalker").
legal("Twigwalker").
printed_size("Twigwalker",2,2).
mana_value("Twigwalker",3).
cost_symbol("Twigwalker",1,g).
identity("Twigwalker",g).
printed("Twigwalker",type(creature)).
printed("Twigwalker",subtype(creature,"Insect")).
printed("Twigwalker",color(g)).
printed("Twigwalker",ability(("Twigwalker",1))).
ability(("Twigwalker",1),activated).
targeted(("Twigwalker",1)).
lasting(("Twigwalker",1)).
continuous(("Twigwalker",1),1,filter(target,anything),always).
change(("Twigwalker",1),1,boost(2,2)).
cost(("Twigwalker",1),give(sacrifice,1,filter(self,anything))).
target(("Twigwalker",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Twigwalker",1),1,slot(1),boost(2,2)).

card("Twilight Diviner").
printed_size("Twilight Diviner",3,3).
mana_value("Twilight Diviner",3).
cost_symbol("Twilight Diviner",1,b).
identity("Twilight Diviner",b).
printed("Twilight Diviner",type(creature)).
printed("Twilight Diviner",subtype(creature,"Elf")).
printed("Twilight Diviner",subtype(creature,"Cleric")).
printed("Twilight Diviner",color(b)).
printed("Twilight Diviner",ability(("Twilight Diviner",1))).
ability(("Twilight Diviner",1),triggered).
triggers(("Twilight Diviner",1),enters(filter(self,anything))).
instruction(("Twilight Diviner",1),1,game,might(cards)).
printed("Twilight Diviner",ability(("Twilight Diviner",2))).
ability(("Twilight Diviner",2),triggered).
may_trigger(("Twilight Diviner",2),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Twilight Diviner",2),unknown).
instruction(("Twilight Diviner",2),1,future,might(anything)).

card("Twilight Drover").
legal("Twilight Drover").
printed_size("Twilight Drover",1,1).
mana_value("Twilight Drover",3).
cost_symbol("Twilight Drover",1,w).
identity("Twilight Drover",w).
printed("Twilight Drover",type(creature)).
printed("Twilight Drover",subtype(creature,"Spirit")).
printed("Twilight Drover",color(w)).
printed("Twilight Drover",ability(("Twilight Drover",1))).
ability(("Twilight Drover",1),triggered).
triggers(("Twilight Drover",1),leaves(filter(only(battlefield(everyone),token),type(creature)))).
instruction(("Twilight Drover",1),1,self,put("+1/+1",1)).
printed("Twilight Drover",ability(("Twilight Drover",2))).
ability(("Twilight Drover",2),activated).
cost(("Twilight Drover",2),remove("+1/+1",1)).
instruction(("Twilight Drover",2),1,game,might(newcomers)).

card("Twilight Mire").
legal("Twilight Mire").
identity("Twilight Mire",b).
identity("Twilight Mire",g).
printed("Twilight Mire",type(land)).
printed("Twilight Mire",ability(("Twilight Mire",1))).
ability(("Twilight Mire",1),activated).
tap_cost(("Twilight Mire",1)).
adds(("Twilight Mire",1),mana(c,1)).
instruction(("Twilight Mire",1),1,game,might(mana)).
printed("Twilight Mire",ability(("Twilight Mire",2))).
ability(("Twilight Mire",2),activated).
tap_cost(("Twilight Mire",2)).
adds(("Twilight Mire",2),choose(choose(mana(b,2),plus(mana(b,1),mana(g,1))),mana(g,2))).
instruction(("Twilight Mire",2),1,game,might(mana)).

card("Twilight Panther").
legal("Twilight Panther").
printed_size("Twilight Panther",1,2).
mana_value("Twilight Panther",1).
cost_symbol("Twilight Panther",1,w).
identity("Twilight Panther",w).
identity("Twilight Panther",b).
printed("Twilight Panther",type(creature)).
printed("Twilight Panther",subtype(creature,"Cat")).
printed("Twilight Panther",subtype(creature,"Spirit")).
printed("Twilight Panther",color(w)).
printed("Twilight Panther",ability(("Twilight Panther",1))).
ability(("Twilight Panther",1),activated).
lasting(("Twilight Panther",1)).
on_source(("Twilight Panther",1)).
continuous(("Twilight Panther",1),1,filter(target,anything),always).
change(("Twilight Panther",1),1,add(keyword("deathtouch"))).
instruction(("Twilight Panther",1),1,self,grant("deathtouch")).

card("Twilight Prophet").
legal("Twilight Prophet").
printed_size("Twilight Prophet",2,4).
mana_value("Twilight Prophet",4).
cost_symbol("Twilight Prophet",1,b).
cost_symbol("Twilight Prophet",2,b).
identity("Twilight Prophet",b).
printed("Twilight Prophet",type(creature)).
printed("Twilight Prophet",subtype(creature,"Vampire")).
printed("Twilight Prophet",subtype(creature,"Cleric")).
printed("Twilight Prophet",color(b)).
printed("Twilight Prophet",keyword("flying")).
printed("Twilight Prophet",keyword("ascend")).
printed("Twilight Prophet",ability(("Twilight Prophet",1))).
ability(("Twilight Prophet",1),triggered).
may_trigger(("Twilight Prophet",1),turn_begins(you)).
triggers_if(("Twilight Prophet",1),either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10))).
instruction(("Twilight Prophet",1),1,game,might(cards)).
instruction(("Twilight Prophet",1),1,game,might(life)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Twilight Shepherd").
legal("Twilight Shepherd").
printed_size("Twilight Shepherd",5,5).
mana_value("Twilight Shepherd",6).
cost_symbol("Twilight Shepherd",1,w).
cost_symbol("Twilight Shepherd",2,w).
cost_symbol("Twilight Shepherd",3,w).
identity("Twilight Shepherd",w).
printed("Twilight Shepherd",type(creature)).
printed("Twilight Shepherd",subtype(creature,"Angel")).
printed("Twilight Shepherd",color(w)).
printed("Twilight Shepherd",keyword("flying")).
printed("Twilight Shepherd",keyword("vigilance")).
printed("Twilight Shepherd",keyword("persist")).
printed("Twilight Shepherd",ability(("Twilight Shepherd",1))).
ability(("Twilight Shepherd",1),triggered).
triggers(("Twilight Shepherd",1),enters(filter(self,anything))).
instruction(("Twilight Shepherd",1),1,all,might(presence)).
instruction(("Twilight Shepherd",1),1,game,might(cards)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Twilight's Call").
legal("Twilight's Call").
mana_value("Twilight's Call",6).
cost_symbol("Twilight's Call",1,b).
cost_symbol("Twilight's Call",2,b).
identity("Twilight's Call",b).
printed("Twilight's Call",type(sorcery)).
printed("Twilight's Call",color(b)).
printed("Twilight's Call",ability(("Twilight's Call",1))).
ability(("Twilight's Call",1),spell).
instruction(("Twilight's Call",1),1,future,might(anything)).

card("Twin Blades").
mana_value("Twin Blades",3).
cost_symbol("Twin Blades",1,r).
identity("Twin Blades",r).
printed("Twin Blades",type(artifact)).
printed("Twin Blades",subtype(artifact,"Equipment")).
printed("Twin Blades",color(r)).
printed("Twin Blades",keyword("flash")).
printed("Twin Blades",keyword("equip")).
printed("Twin Blades",ability(("Twin Blades",1))).
ability(("Twin Blades",1),triggered).
targeted(("Twin Blades",1)).
lasting(("Twin Blades",1)).
continuous(("Twin Blades",1),1,filter(target,anything),always).
change(("Twin Blades",1),1,add(keyword("double strike"))).
triggers(("Twin Blades",1),enters(filter(self,anything))).
target(("Twin Blades",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Twin Blades",1),1,all,might(traits)).
instruction(("Twin Blades",1),1,all,might(size)).
instruction(("Twin Blades",1),1,all,might(presence)).
instruction(("Twin Blades",1),2,slot(1),grant("double strike")).
printed("Twin Blades",ability(("Twin Blades",2))).
ability(("Twin Blades",2),static).
continuous(("Twin Blades",2),1,filter(attached,anything),always).
change(("Twin Blades",2),1,boost(1,1)).
printed("Twin Blades",ability(("Twin Blades",3))).
ability(("Twin Blades",3),activated).
targeted(("Twin Blades",3)).
target(("Twin Blades",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Twin Blades",3),1,slot(1),attach).

card("Twin Bolt").
legal("Twin Bolt").
mana_value("Twin Bolt",2).
cost_symbol("Twin Bolt",1,r).
identity("Twin Bolt",r).
printed("Twin Bolt",type(instant)).
printed("Twin Bolt",color(r)).
printed("Twin Bolt",ability(("Twin Bolt",1))).
ability(("Twin Bolt",1),spell).
targeted(("Twin Bolt",1)).
target(("Twin Bolt",1),1,1,2,any).
instruction(("Twin Bolt",1),1,slot(1),might(damage)).
instruction(("Twin Bolt",1),1,game,might(life)).

card("Twin-Silk Spider").
legal("Twin-Silk Spider").
printed_size("Twin-Silk Spider",1,2).
mana_value("Twin-Silk Spider",3).
cost_symbol("Twin-Silk Spider",1,g).
identity("Twin-Silk Spider",g).
printed("Twin-Silk Spider",type(creature)).
printed("Twin-Silk Spider",subtype(creature,"Spider")).
printed("Twin-Silk Spider",color(g)).
printed("Twin-Silk Spider",keyword("reach")).
printed("Twin-Silk Spider",ability(("Twin-Silk Spider",1))).
ability(("Twin-Silk Spider",1),triggered).
triggers(("Twin-Silk Spider",1),enters(filter(self,anything))).
instruction(("Twin-Silk Spider",1),1,game,might(newcomers)).

card("Twinblade Assassins").
legal("Twinblade Assassins").
printed_size("Twinblade Assassins",5,4).
mana_value("Twinblade Assassins",5).
cost_symbol("Twinblade Assassins",1,b).
cost_symbol("Twinblade Assassins",2,g).
identity("Twinblade Assassins",b).
identity("Twinblade Assassins",g).
printed("Twinblade Assassins",type(creature)).
printed("Twinblade Assassins",subtype(creature,"Elf")).
printed("Twinblade Assassins",subtype(creature,"Assassin")).
printed("Twinblade Assassins",color(b)).
printed("Twinblade Assassins",color(g)).
printed("Twinblade Assassins",ability(("Twinblade Assassins",1))).
ability(("Twinblade Assassins",1),triggered).
may_trigger(("Twinblade Assassins",1),turn_ends(you)).
triggers_if(("Twinblade Assassins",1),unknown).
instruction(("Twinblade Assassins",1),1,game,draw).

card("Twinblade Blessing").
legal("Twinblade Blessing").
mana_value("Twinblade Blessing",3).
cost_symbol("Twinblade Blessing",1,w).
cost_symbol("Twinblade Blessing",2,w).
identity("Twinblade Blessing",w).
printed("Twinblade Blessing",type(enchantment)).
printed("Twinblade Blessing",subtype(enchantment,"Aura")).
printed("Twinblade Blessing",color(w)).
printed("Twinblade Blessing",keyword("flash")).
printed("Twinblade Blessing",keyword("enchant")).
printed("Twinblade Blessing",ability(("Twinblade Blessing",1))).
ability(("Twinblade Blessing",1),static).
enchants(("Twinblade Blessing",1)).
target(("Twinblade Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Twinblade Blessing",ability(("Twinblade Blessing",2))).
ability(("Twinblade Blessing",2),static).
continuous(("Twinblade Blessing",2),1,filter(attached,anything),always).
change(("Twinblade Blessing",2),1,add(keyword("double strike"))).

card("Twinblade Geist").
legal("Twinblade Geist").
printed_size("Twinblade Geist",1,1).
mana_value("Twinblade Geist",2).
cost_symbol("Twinblade Geist",1,w).
identity("Twinblade Geist",w).
printed("Twinblade Geist",type(creature)).
printed("Twinblade Geist",subtype(creature,"Spirit")).
printed("Twinblade Geist",subtype(creature,"Warrior")).
printed("Twinblade Geist",color(w)).
printed("Twinblade Geist",keyword("double strike")).
printed("Twinblade Geist",keyword("disturb")).
face_of("Twinblade Geist","Twinblade Geist // Twinblade Invocation",1).

card("Twinblade Invocation").
legal("Twinblade Invocation").
mana_value("Twinblade Invocation",2).
costless("Twinblade Invocation").
identity("Twinblade Invocation",w).
printed("Twinblade Invocation",type(enchantment)).
printed("Twinblade Invocation",subtype(enchantment,"Aura")).
printed("Twinblade Invocation",color(w)).
printed("Twinblade Invocation",keyword("enchant")).
printed("Twinblade Invocation",ability(("Twinblade Invocation",1))).
ability(("Twinblade Invocation",1),static).
enchants(("Twinblade Invocation",1)).
target(("Twinblade Invocation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Twinblade Invocation",ability(("Twinblade Invocation",2))).
ability(("Twinblade Invocation",2),static).
continuous(("Twinblade Invocation",2),1,filter(attached,anything),always).
change(("Twinblade Invocation",2),1,add(keyword("double strike"))).
printed("Twinblade Invocation",ability(("Twinblade Invocation",3))).
ability(("Twinblade Invocation",3),static).
governs(("Twinblade Invocation",3),unread(leaving),filter(self,anything),always).
face_of("Twinblade Invocation","Twinblade Geist // Twinblade Invocation",2).

card("Twinblade Paladin").
legal("Twinblade Paladin").
printed_size("Twinblade Paladin",3,3).
mana_value("Twinblade Paladin",4).
cost_symbol("Twinblade Paladin",1,w).
identity("Twinblade Paladin",w).
printed("Twinblade Paladin",type(creature)).
printed("Twinblade Paladin",subtype(creature,"Human")).
printed("Twinblade Paladin",subtype(creature,"Knight")).
printed("Twinblade Paladin",color(w)).
printed("Twinblade Paladin",ability(("Twinblade Paladin",1))).
ability(("Twinblade Paladin",1),triggered).
may_trigger(("Twinblade Paladin",1),life).
instruction(("Twinblade Paladin",1),1,self,put("+1/+1",1)).
printed("Twinblade Paladin",ability(("Twinblade Paladin",2))).
ability(("Twinblade Paladin",2),static).
continuous(("Twinblade Paladin",2),1,filter(self,anything),at_least(stat(you,"life"),25)).
change(("Twinblade Paladin",2),1,add(keyword("double strike"))).

card("Twinblade Slasher").
legal("Twinblade Slasher").
printed_size("Twinblade Slasher",1,1).
mana_value("Twinblade Slasher",1).
cost_symbol("Twinblade Slasher",1,g).
identity("Twinblade Slasher",g).
printed("Twinblade Slasher",type(creature)).
printed("Twinblade Slasher",subtype(creature,"Elf")).
printed("Twinblade Slasher",subtype(creature,"Warrior")).
printed("Twinblade Slasher",color(g)).
printed("Twinblade Slasher",keyword("wither")).
printed("Twinblade Slasher",ability(("Twinblade Slasher",1))).
ability(("Twinblade Slasher",1),activated).
lasting(("Twinblade Slasher",1)).
on_source(("Twinblade Slasher",1)).
continuous(("Twinblade Slasher",1),1,filter(target,anything),always).
change(("Twinblade Slasher",1),1,boost(2,2)).
restriction(("Twinblade Slasher",1),each_turn(1)).
instruction(("Twinblade Slasher",1),1,self,boost(2,2)).

card("Twincast").
legal("Twincast").
mana_value("Twincast",2).
cost_symbol("Twincast",1,u).
cost_symbol("Twincast",2,u).
identity("Twincast",u).
printed("Twincast",type(instant)).
printed("Twincast",color(u)).
printed("Twincast",ability(("Twincast",1))).
ability(("Twincast",1),spell).
targeted(("Twincast",1)).
target(("Twincast",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Twincast",1),1,future,might(anything)).

card("Twinferno").
legal("Twinferno").
mana_value("Twinferno",2).
cost_symbol("Twinferno",1,r).
identity("Twinferno",r).
printed("Twinferno",type(instant)).
printed("Twinferno",color(r)).
printed("Twinferno",ability(("Twinferno",1))).
ability(("Twinferno",1),spell).
lasting(("Twinferno",1)).
continuous(("Twinferno",1),1,filter(target,anything),always).
change(("Twinferno",1),1,add(keyword("double strike"))).
mode_target(("Twinferno",1),1,permanent(filter(battlefield(you),type(creature)))).
target(("Twinferno",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Twinferno",1),1,modal).
instruction(("Twinferno",1),1,future,might(anything)).

card("Twinflame").
legal("Twinflame").
mana_value("Twinflame",2).
cost_symbol("Twinflame",1,r).
identity("Twinflame",r).
printed("Twinflame",type(sorcery)).
printed("Twinflame",color(r)).
printed("Twinflame",ability(("Twinflame",1))).
ability(("Twinflame",1),spell).
targeted(("Twinflame",1)).
target(("Twinflame",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Twinflame",1),1,future,might(anything)).

card("Twinflame Travelers").
printed_size("Twinflame Travelers",3,3).
mana_value("Twinflame Travelers",4).
cost_symbol("Twinflame Travelers",1,u).
cost_symbol("Twinflame Travelers",2,r).
identity("Twinflame Travelers",u).
identity("Twinflame Travelers",r).
printed("Twinflame Travelers",type(creature)).
printed("Twinflame Travelers",subtype(creature,"Elemental")).
printed("Twinflame Travelers",subtype(creature,"Sorcerer")).
printed("Twinflame Travelers",color(u)).
printed("Twinflame Travelers",color(r)).
printed("Twinflame Travelers",keyword("flying")).
printed("Twinflame Travelers",ability(("Twinflame Travelers",1))).
ability(("Twinflame Travelers",1),static).
governs(("Twinflame Travelers",1),unread(triggering),all,always).
triggers_again(("Twinflame Travelers",1),filter(except(battlefield(you),self),subtype(creature,"Elemental")),always).

card("Twinflame Tyrant").
legal("Twinflame Tyrant").
printed_size("Twinflame Tyrant",3,5).
mana_value("Twinflame Tyrant",5).
cost_symbol("Twinflame Tyrant",1,r).
cost_symbol("Twinflame Tyrant",2,r).
identity("Twinflame Tyrant",r).
printed("Twinflame Tyrant",type(creature)).
printed("Twinflame Tyrant",subtype(creature,"Dragon")).
printed("Twinflame Tyrant",color(r)).
printed("Twinflame Tyrant",keyword("flying")).
printed("Twinflame Tyrant",ability(("Twinflame Tyrant",1))).
ability(("Twinflame Tyrant",1),static).
governs(("Twinflame Tyrant",1),unread(damage),all,always).

card("Twining Twins").
legal("Twining Twins").
printed_size("Twining Twins",4,4).
mana_value("Twining Twins",4).
cost_symbol("Twining Twins",1,u).
cost_symbol("Twining Twins",2,u).
identity("Twining Twins",w).
identity("Twining Twins",u).
printed("Twining Twins",type(creature)).
printed("Twining Twins",subtype(creature,"Faerie")).
printed("Twining Twins",subtype(creature,"Wizard")).
printed("Twining Twins",color(u)).
printed("Twining Twins",keyword("flying")).
printed("Twining Twins",keyword("vigilance")).
printed("Twining Twins",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Twining Twins","Twining Twins // Swift Spiral",1).

card("Twinmaw Stormbrood").
legal("Twinmaw Stormbrood").
printed_size("Twinmaw Stormbrood",5,4).
mana_value("Twinmaw Stormbrood",6).
cost_symbol("Twinmaw Stormbrood",1,w).
identity("Twinmaw Stormbrood",w).
identity("Twinmaw Stormbrood",r).
printed("Twinmaw Stormbrood",type(creature)).
printed("Twinmaw Stormbrood",subtype(creature,"Dragon")).
printed("Twinmaw Stormbrood",color(w)).
printed("Twinmaw Stormbrood",keyword("flying")).
printed("Twinmaw Stormbrood",ability(("Twinmaw Stormbrood",1))).
ability(("Twinmaw Stormbrood",1),triggered).
triggers(("Twinmaw Stormbrood",1),enters(filter(self,anything))).
instruction(("Twinmaw Stormbrood",1),1,players(you),gain_life(5)).
face_of("Twinmaw Stormbrood","Twinmaw Stormbrood // Charring Bite",1).

card("Twinning Glass").
legal("Twinning Glass").
mana_value("Twinning Glass",4).
printed("Twinning Glass",type(artifact)).
printed("Twinning Glass",ability(("Twinning Glass",1))).
ability(("Twinning Glass",1),activated).
tap_cost(("Twinning Glass",1)).
instruction(("Twinning Glass",1),1,future,might(anything)).

card("Twinning Staff").
legal("Twinning Staff").
mana_value("Twinning Staff",3).
printed("Twinning Staff",type(artifact)).
printed("Twinning Staff",ability(("Twinning Staff",1))).
ability(("Twinning Staff",1),static).
printed("Twinning Staff",ability(("Twinning Staff",2))).
ability(("Twinning Staff",2),activated).
tap_cost(("Twinning Staff",2)).
targeted(("Twinning Staff",2)).
target(("Twinning Staff",2),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Twinning Staff",2),1,future,might(anything)).

card("Twins of Discord").
legal("Twins of Discord").
printed_size("Twins of Discord",8,6).
mana_value("Twins of Discord",7).
printed("Twins of Discord",type(creature)).
printed("Twins of Discord",subtype(creature,"Eldrazi")).
printed("Twins of Discord",ability(("Twins of Discord",1))).
ability(("Twins of Discord",1),triggered).
printed("Twins of Discord",ability(("Twins of Discord",2))).
ability(("Twins of Discord",2),static).
continuous(("Twins of Discord",2),1,filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))),always).
change(("Twins of Discord",2),1,add(keyword("bloodthirst"))).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Twins of Maurer Estate").
legal("Twins of Maurer Estate").
printed_size("Twins of Maurer Estate",3,5).
mana_value("Twins of Maurer Estate",5).
cost_symbol("Twins of Maurer Estate",1,b).
identity("Twins of Maurer Estate",b).
printed("Twins of Maurer Estate",type(creature)).
printed("Twins of Maurer Estate",subtype(creature,"Vampire")).
printed("Twins of Maurer Estate",color(b)).
printed("Twins of Maurer Estate",keyword("madness")).

card("Twinscroll Shaman").
legal("Twinscroll Shaman").
printed_size("Twinscroll Shaman",1,2).
mana_value("Twinscroll Shaman",3).
cost_symbol("Twinscroll Shaman",1,r).
identity("Twinscroll Shaman",r).
printed("Twinscroll Shaman",type(creature)).
printed("Twinscroll Shaman",subtype(creature,"Dwarf")).
printed("Twinscroll Shaman",subtype(creature,"Shaman")).
printed("Twinscroll Shaman",color(r)).
printed("Twinscroll Shaman",keyword("double strike")).

card("Twinshot Sniper").
legal("Twinshot Sniper").
printed_size("Twinshot Sniper",2,3).
mana_value("Twinshot Sniper",4).
cost_symbol("Twinshot Sniper",1,r).
identity("Twinshot Sniper",r).
printed("Twinshot Sniper",type(artifact)).
printed("Twinshot Sniper",type(creature)).
printed("Twinshot Sniper",subtype(creature,"Goblin")).
printed("Twinshot Sniper",subtype(creature,"Archer")).
printed("Twinshot Sniper",color(r)).
printed("Twinshot Sniper",keyword("reach")).
printed("Twinshot Sniper",ability(("Twinshot Sniper",1))).
ability(("Twinshot Sniper",1),triggered).
targeted(("Twinshot Sniper",1)).
triggers(("Twinshot Sniper",1),enters(filter(self,anything))).
target(("Twinshot Sniper",1),1,1,1,any).
instruction(("Twinshot Sniper",1),1,slot(1),damage(2)).
printed("Twinshot Sniper",ability(("Twinshot Sniper",2))).
ability(("Twinshot Sniper",2),activated).
targeted(("Twinshot Sniper",2)).
cost(("Twinshot Sniper",2),give(discard,1,filter(self,anything))).
restriction(("Twinshot Sniper",2),elsewhere).

card("Twinstrike").
legal("Twinstrike").
mana_value("Twinstrike",5).
cost_symbol("Twinstrike",1,b).
cost_symbol("Twinstrike",2,r).
identity("Twinstrike",b).
identity("Twinstrike",r).
printed("Twinstrike",type(instant)).
printed("Twinstrike",color(b)).
printed("Twinstrike",color(r)).
printed("Twinstrike",ability(("Twinstrike",1))).
ability(("Twinstrike",1),spell).
targeted(("Twinstrike",1)).
target(("Twinstrike",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Twinstrike",1),1,slot(1),might(damage)).
instruction(("Twinstrike",1),1,game,might(life)).
instruction(("Twinstrike",1),1,game,might(cards)).

card("Twist Allegiance").
legal("Twist Allegiance").
mana_value("Twist Allegiance",7).
cost_symbol("Twist Allegiance",1,r).
identity("Twist Allegiance",r).
printed("Twist Allegiance",type(sorcery)).
printed("Twist Allegiance",color(r)).
printed("Twist Allegiance",ability(("Twist Allegiance",1))).
ability(("Twist Allegiance",1),spell).
targeted(("Twist Allegiance",1)).
lasting(("Twist Allegiance",1)).
unmodelled(("Twist Allegiance",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Twist Allegiance",1),keyword("haste"),filter(battlefield(everyone),anything)).
target(("Twist Allegiance",1),1,1,1,player(opponents)).
instruction(("Twist Allegiance",1),1,all,might(control)).
instruction(("Twist Allegiance",1),1,all,might(tapped)).
instruction(("Twist Allegiance",1),1,all,might(brief(traits))).

card("Twist Reality").
legal("Twist Reality").
mana_value("Twist Reality",3).
cost_symbol("Twist Reality",1,u).
cost_symbol("Twist Reality",2,u).
identity("Twist Reality",u).
printed("Twist Reality",type(instant)).
printed("Twist Reality",color(u)).
printed("Twist Reality",ability(("Twist Reality",1))).
ability(("Twist Reality",1),spell).
targeted(("Twist Reality",1)).
mode_target(("Twist Reality",1),1,spell(everyone,filter(self,anything))).
target(("Twist Reality",1),1,0,1,spell(everyone,filter(self,anything))).
target_limit(("Twist Reality",1),1,modal).
instruction(("Twist Reality",1),1,slot(1),might(stack)).
instruction(("Twist Reality",1),1,game,might(newcomers)).
instruction(("Twist Reality",1),1,game,might(cards)).

card("Twisted Abomination").
legal("Twisted Abomination").
printed_size("Twisted Abomination",5,3).
mana_value("Twisted Abomination",6).
cost_symbol("Twisted Abomination",1,b).
identity("Twisted Abomination",b).
printed("Twisted Abomination",type(creature)).
printed("Twisted Abomination",subtype(creature,"Zombie")).
printed("Twisted Abomination",subtype(creature,"Mutant")).
printed("Twisted Abomination",color(b)).
printed("Twisted Abomination",keyword("swampcycling")).
printed("Twisted Abomination",ability(("Twisted Abomination",1))).
ability(("Twisted Abomination",1),activated).
instruction(("Twisted Abomination",1),1,self,might(shield)).
printed("Twisted Abomination",ability(("Twisted Abomination",2))).
ability(("Twisted Abomination",2),activated).
cost(("Twisted Abomination",2),give(discard,1,filter(self,anything))).
restriction(("Twisted Abomination",2),elsewhere).

card("Twisted Embrace").
legal("Twisted Embrace").
mana_value("Twisted Embrace",4).
cost_symbol("Twisted Embrace",1,b).
cost_symbol("Twisted Embrace",2,b).
identity("Twisted Embrace",b).
printed("Twisted Embrace",type(enchantment)).
printed("Twisted Embrace",subtype(enchantment,"Aura")).
printed("Twisted Embrace",color(b)).
printed("Twisted Embrace",keyword("enchant")).
printed("Twisted Embrace",ability(("Twisted Embrace",1))).
ability(("Twisted Embrace",1),static).
enchants(("Twisted Embrace",1)).
target(("Twisted Embrace",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
printed("Twisted Embrace",ability(("Twisted Embrace",2))).
ability(("Twisted Embrace",2),triggered).
targeted(("Twisted Embrace",2)).
triggers(("Twisted Embrace",2),enters(filter(self,anything))).
target(("Twisted Embrace",2),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Twisted Embrace",2),1,slot(1),move(destroy)).
printed("Twisted Embrace",ability(("Twisted Embrace",3))).
ability(("Twisted Embrace",3),static).
continuous(("Twisted Embrace",3),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Twisted Embrace",3),1,boost(1,1)).

card("Twisted Experiment").
legal("Twisted Experiment").
mana_value("Twisted Experiment",2).
cost_symbol("Twisted Experiment",1,b).
identity("Twisted Experiment",b).
printed("Twisted Experiment",type(enchantment)).
printed("Twisted Experiment",subtype(enchantment,"Aura")).
printed("Twisted Experiment",color(b)).
printed("Twisted Experiment",keyword("enchant")).
printed("Twisted Experiment",ability(("Twisted Experiment",1))).
ability(("Twisted Experiment",1),static).
enchants(("Twisted Experiment",1)).
target(("Twisted Experiment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Twisted Experiment",ability(("Twisted Experiment",2))).
ability(("Twisted Experiment",2),static).
continuous(("Twisted Experiment",2),1,filter(attached,anything),always).
change(("Twisted Experiment",2),1,boost(3,-1)).
governs(("Twisted Experiment",2),unread(shrinking),filter(attached,anything),always).

card("Twisted Fealty").
legal("Twisted Fealty").
mana_value("Twisted Fealty",3).
cost_symbol("Twisted Fealty",1,r).
identity("Twisted Fealty",r).
printed("Twisted Fealty",type(sorcery)).
printed("Twisted Fealty",color(r)).
printed("Twisted Fealty",ability(("Twisted Fealty",1))).
ability(("Twisted Fealty",1),spell).
targeted(("Twisted Fealty",1)).
lasting(("Twisted Fealty",1)).
unmodelled(("Twisted Fealty",1),control,filter(target,anything)).
unmodelled(("Twisted Fealty",1),keyword("haste"),filter(target,anything)).
target(("Twisted Fealty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Twisted Fealty",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Twisted Fealty",1),1,slot(1),seize(turn)).
instruction(("Twisted Fealty",1),2,slot(1),untap).
instruction(("Twisted Fealty",1),3,slot(1),grant("haste")).
instruction(("Twisted Fealty",1),4,future,might(anything)).

card("Twisted Image").
legal("Twisted Image").
mana_value("Twisted Image",1).
cost_symbol("Twisted Image",1,u).
identity("Twisted Image",u).
printed("Twisted Image",type(instant)).
printed("Twisted Image",color(u)).
printed("Twisted Image",ability(("Twisted Image",1))).
ability(("Twisted Image",1),spell).
targeted(("Twisted Image",1)).
lasting(("Twisted Image",1)).
continuous(("Twisted Image",1),1,filter(target,anything),always).
change(("Twisted Image",1),1,switch_size).
target(("Twisted Image",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Twisted Image",1),1,slot(1),might(brief(size))).
instruction(("Twisted Image",1),1,slot(1),might(presence)).
instruction(("Twisted Image",1),2,game,draw).

card("Twisted Justice").
legal("Twisted Justice").
mana_value("Twisted Justice",6).
cost_symbol("Twisted Justice",1,u).
cost_symbol("Twisted Justice",2,b).
identity("Twisted Justice",u).
identity("Twisted Justice",b).
printed("Twisted Justice",type(sorcery)).
printed("Twisted Justice",color(u)).
printed("Twisted Justice",color(b)).
printed("Twisted Justice",ability(("Twisted Justice",1))).
ability(("Twisted Justice",1),spell).
targeted(("Twisted Justice",1)).
target(("Twisted Justice",1),1,1,1,player(everyone)).
instruction(("Twisted Justice",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Twisted Justice",1),1,game,might(cards)).

card("Twisted Landscape").
legal("Twisted Landscape").
identity("Twisted Landscape",b).
identity("Twisted Landscape",r).
identity("Twisted Landscape",g).
printed("Twisted Landscape",type(land)).
printed("Twisted Landscape",keyword("cycling")).
printed("Twisted Landscape",ability(("Twisted Landscape",1))).
ability(("Twisted Landscape",1),activated).
tap_cost(("Twisted Landscape",1)).
adds(("Twisted Landscape",1),mana(c,1)).
instruction(("Twisted Landscape",1),1,game,might(mana)).
printed("Twisted Landscape",ability(("Twisted Landscape",2))).
ability(("Twisted Landscape",2),activated).
tap_cost(("Twisted Landscape",2)).
cost(("Twisted Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Twisted Landscape",2),1,future,might(anything)).
printed("Twisted Landscape",ability(("Twisted Landscape",3))).
ability(("Twisted Landscape",3),activated).
cost(("Twisted Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Twisted Landscape",3),elsewhere).

card("Twisted Reflection").
legal("Twisted Reflection").
mana_value("Twisted Reflection",2).
cost_symbol("Twisted Reflection",1,u).
identity("Twisted Reflection",u).
identity("Twisted Reflection",b).
printed("Twisted Reflection",type(instant)).
printed("Twisted Reflection",color(u)).
printed("Twisted Reflection",keyword("entwine")).
printed("Twisted Reflection",ability(("Twisted Reflection",1))).
ability(("Twisted Reflection",1),spell).
targeted(("Twisted Reflection",1)).
ability(("Twisted Reflection",2),spell).
lasting(("Twisted Reflection",2)).
continuous(("Twisted Reflection",2),1,filter(target,anything),always).
change(("Twisted Reflection",2),1,boost(-6,0)).
ability(("Twisted Reflection",3),spell).
lasting(("Twisted Reflection",3)).
continuous(("Twisted Reflection",3),1,filter(target,anything),always).
change(("Twisted Reflection",3),1,switch_size).
mode_target(("Twisted Reflection",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Twisted Reflection",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Twisted Reflection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Twisted Reflection",1),1,modal).
instruction(("Twisted Reflection",1),1,slot(1),might(brief(size))).
instruction(("Twisted Reflection",1),1,slot(1),might(presence)).

card("Twisted Riddlekeeper").
legal("Twisted Riddlekeeper").
printed_size("Twisted Riddlekeeper",5,5).
mana_value("Twisted Riddlekeeper",8).
identity("Twisted Riddlekeeper",u).
printed("Twisted Riddlekeeper",type(creature)).
printed("Twisted Riddlekeeper",subtype(creature,"Eldrazi")).
printed("Twisted Riddlekeeper",subtype(creature,"Sphinx")).
printed("Twisted Riddlekeeper",keyword("emerge")).
printed("Twisted Riddlekeeper",keyword("flying")).
printed("Twisted Riddlekeeper",ability(("Twisted Riddlekeeper",1))).
ability(("Twisted Riddlekeeper",1),triggered).
targeted(("Twisted Riddlekeeper",1)).
triggers(("Twisted Riddlekeeper",1),cast_itself).
target(("Twisted Riddlekeeper",1),1,0,2,permanent(filter(battlefield(everyone),anything))).
instruction(("Twisted Riddlekeeper",1),1,slot(1),tap).
instruction(("Twisted Riddlekeeper",1),2,slot(1),put("stun",1)).

card("Twisted Sewer-Witch").
legal("Twisted Sewer-Witch").
printed_size("Twisted Sewer-Witch",3,4).
mana_value("Twisted Sewer-Witch",5).
cost_symbol("Twisted Sewer-Witch",1,b).
cost_symbol("Twisted Sewer-Witch",2,b).
identity("Twisted Sewer-Witch",b).
printed("Twisted Sewer-Witch",type(creature)).
printed("Twisted Sewer-Witch",subtype(creature,"Human")).
printed("Twisted Sewer-Witch",subtype(creature,"Warlock")).
printed("Twisted Sewer-Witch",color(b)).
printed("Twisted Sewer-Witch",ability(("Twisted Sewer-Witch",1))).
ability(("Twisted Sewer-Witch",1),triggered).
triggers(("Twisted Sewer-Witch",1),enters(filter(self,anything))).
instruction(("Twisted Sewer-Witch",1),1,future,might(anything)).

card("Twisted Spider-Clone").
legal("Twisted Spider-Clone").
printed_size("Twisted Spider-Clone",4,4).
mana_value("Twisted Spider-Clone",4).
cost_symbol("Twisted Spider-Clone",1,g).
identity("Twisted Spider-Clone",g).
printed("Twisted Spider-Clone",type(creature)).
printed("Twisted Spider-Clone",subtype(creature,"Spider")).
printed("Twisted Spider-Clone",subtype(creature,"Human")).
printed("Twisted Spider-Clone",color(g)).
printed("Twisted Spider-Clone",ability(("Twisted Spider-Clone",1))).
ability(("Twisted Spider-Clone",1),triggered).
triggers(("Twisted Spider-Clone",1),enters(filter(self,anything))).
instruction(("Twisted Spider-Clone",1),1,each(filter(only(battlefield(you),counter("+1/+1")),type(creature))),put("+1/+1",1)).

card("Twists and Turns").
legal("Twists and Turns").
mana_value("Twists and Turns",1).
cost_symbol("Twists and Turns",1,g).
identity("Twists and Turns",g).
printed("Twists and Turns",type(enchantment)).
printed("Twists and Turns",color(g)).
printed("Twists and Turns",ability(("Twists and Turns",1))).
ability(("Twists and Turns",1),static).
printed("Twists and Turns",ability(("Twists and Turns",2))).
ability(("Twists and Turns",2),triggered).
targeted(("Twists and Turns",2)).
triggers(("Twists and Turns",2),enters(filter(self,anything))).
target(("Twists and Turns",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Twists and Turns",2),1,game,might(cards)).
instruction(("Twists and Turns",2),1,slot(1),might(counters)).
printed("Twists and Turns",ability(("Twists and Turns",3))).
ability(("Twists and Turns",3),triggered).
triggers(("Twists and Turns",3),enters(filter(battlefield(you),type(land)))).
triggers_if(("Twists and Turns",3),at_least(count(filter(battlefield(you),type(land))),7)).
instruction(("Twists and Turns",3),1,self,might(traits)).
instruction(("Twists and Turns",3),1,self,might(size)).
instruction(("Twists and Turns",3),1,self,might(presence)).
instruction(("Twists and Turns",3),1,self,might(counters)).
face_of("Twists and Turns","Twists and Turns // Mycoid Maze",1).

card("Twitch").
legal("Twitch").
mana_value("Twitch",3).
cost_symbol("Twitch",1,u).
identity("Twitch",u).
printed("Twitch",type(instant)).
printed("Twitch",color(u)).
printed("Twitch",ability(("Twitch",1))).
ability(("Twitch",1),spell).
targeted(("Twitch",1)).
target(("Twitch",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Twitch",1),1,slot(1),might(tapped)).
instruction(("Twitch",1),2,game,draw).

card("Twitching Doll").
legal("Twitching Doll").
printed_size("Twitching Doll",2,2).
mana_value("Twitching Doll",2).
cost_symbol("Twitching Doll",1,g).
identity("Twitching Doll",g).
printed("Twitching Doll",type(artifact)).
printed("Twitching Doll",type(creature)).
printed("Twitching Doll",subtype(creature,"Spider")).
printed("Twitching Doll",subtype(creature,"Toy")).
printed("Twitching Doll",color(g)).
printed("Twitching Doll",ability(("Twitching Doll",1))).
ability(("Twitching Doll",1),activated).
tap_cost(("Twitching Doll",1)).
adds(("Twitching Doll",1),mana(any_color,1)).
instruction(("Twitching Doll",1),1,game,might(mana)).
instruction(("Twitching Doll",1),2,self,put("nest",1)).
printed("Twitching Doll",ability(("Twitching Doll",2))).
ability(("Twitching Doll",2),activated).
tap_cost(("Twitching Doll",2)).
cost(("Twitching Doll",2),give(sacrifice,1,filter(self,anything))).
instruction(("Twitching Doll",2),1,game,might(newcomers)).

card("Two by Four").
mana_value("Two by Four",2).
cost_symbol("Two by Four",1,u).
identity("Two by Four",u).
printed("Two by Four",type(instant)).
printed("Two by Four",color(u)).
printed("Two by Four",ability(("Two by Four",1))).
ability(("Two by Four",1),spell).
targeted(("Two by Four",1)).
ability(("Two by Four",2),spell).
lasting(("Two by Four",2)).
unmodelled(("Two by Four",2),size,filter(target,anything)).
ability(("Two by Four",3),spell).
lasting(("Two by Four",3)).
unmodelled(("Two by Four",3),size,filter(target,anything)).
mode_target(("Two by Four",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Two by Four",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Two by Four",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Two by Four",1),1,modal).
instruction(("Two by Four",1),1,slot(1),might(counters)).
instruction(("Two by Four",1),1,slot(1),might(size)).
instruction(("Two by Four",1),1,slot(1),might(presence)).

card("Two-Handed Axe").
legal("Two-Handed Axe").
mana_value("Two-Handed Axe",3).
cost_symbol("Two-Handed Axe",1,r).
identity("Two-Handed Axe",r).
printed("Two-Handed Axe",type(artifact)).
printed("Two-Handed Axe",subtype(artifact,"Equipment")).
printed("Two-Handed Axe",color(r)).
printed("Two-Handed Axe",keyword("equip")).
printed("Two-Handed Axe",ability(("Two-Handed Axe",1))).
ability(("Two-Handed Axe",1),triggered).
lasting(("Two-Handed Axe",1)).
unmodelled(("Two-Handed Axe",1),size,filter(target,anything)).
printed("Two-Handed Axe",ability(("Two-Handed Axe",2))).
ability(("Two-Handed Axe",2),activated).
targeted(("Two-Handed Axe",2)).
target(("Two-Handed Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Two-Handed Axe",2),1,slot(1),attach).
face_of("Two-Handed Axe","Two-Handed Axe // Sweeping Cleave",1).

card("Two-Headed Cerberus").
legal("Two-Headed Cerberus").
printed_size("Two-Headed Cerberus",1,2).
mana_value("Two-Headed Cerberus",3).
cost_symbol("Two-Headed Cerberus",1,r).
cost_symbol("Two-Headed Cerberus",2,r).
identity("Two-Headed Cerberus",r).
printed("Two-Headed Cerberus",type(creature)).
printed("Two-Headed Cerberus",subtype(creature,"Dog")).
printed("Two-Headed Cerberus",color(r)).
printed("Two-Headed Cerberus",keyword("double strike")).

card("Two-Headed Dragon").
legal("Two-Headed Dragon").
printed_size("Two-Headed Dragon",4,4).
mana_value("Two-Headed Dragon",6).
cost_symbol("Two-Headed Dragon",1,r).
cost_symbol("Two-Headed Dragon",2,r).
identity("Two-Headed Dragon",r).
printed("Two-Headed Dragon",type(creature)).
printed("Two-Headed Dragon",subtype(creature,"Dragon")).
printed("Two-Headed Dragon",color(r)).
printed("Two-Headed Dragon",keyword("flying")).
printed("Two-Headed Dragon",keyword("menace")).
printed("Two-Headed Dragon",ability(("Two-Headed Dragon",1))).
ability(("Two-Headed Dragon",1),static).
printed("Two-Headed Dragon",ability(("Two-Headed Dragon",2))).
ability(("Two-Headed Dragon",2),activated).
lasting(("Two-Headed Dragon",2)).
on_source(("Two-Headed Dragon",2)).
continuous(("Two-Headed Dragon",2),1,filter(target,anything),always).
change(("Two-Headed Dragon",2),1,boost(2,0)).
instruction(("Two-Headed Dragon",2),1,self,boost(2,0)).

card("Two-Headed Giant").
legal("Two-Headed Giant").
printed_size("Two-Headed Giant",4,4).
mana_value("Two-Headed Giant",4).
cost_symbol("Two-Headed Giant",1,r).
cost_symbol("Two-Headed Giant",2,r).
identity("Two-Headed Giant",r).
printed("Two-Headed Giant",type(creature)).
printed("Two-Headed Giant",subtype(creature,"Giant")).
printed("Two-Headed Giant",subtype(creature,"Warrior")).
printed("Two-Headed Giant",color(r)).
printed("Two-Headed Giant",ability(("Two-Headed Giant",1))).
ability(("Two-Headed Giant",1),triggered).
lasting(("Two-Headed Giant",1)).
on_source(("Two-Headed Giant",1)).
unmodelled(("Two-Headed Giant",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Two-Headed Giant",1),keyword("menace"),filter(target,anything)).

card("Two-Headed Giant of Foriys").
legal("Two-Headed Giant of Foriys").
printed_size("Two-Headed Giant of Foriys",4,4).
mana_value("Two-Headed Giant of Foriys",5).
cost_symbol("Two-Headed Giant of Foriys",1,r).
identity("Two-Headed Giant of Foriys",r).
printed("Two-Headed Giant of Foriys",type(creature)).
printed("Two-Headed Giant of Foriys",subtype(creature,"Giant")).
printed("Two-Headed Giant of Foriys",color(r)).
printed("Two-Headed Giant of Foriys",keyword("trample")).
printed("Two-Headed Giant of Foriys",ability(("Two-Headed Giant of Foriys",1))).
ability(("Two-Headed Giant of Foriys",1),static).

card("Two-Headed Giant of Foriys Avatar").
printed("Two-Headed Giant of Foriys Avatar",type(vanguard)).
printed("Two-Headed Giant of Foriys Avatar",ability(("Two-Headed Giant of Foriys Avatar",1))).
ability(("Two-Headed Giant of Foriys Avatar",1),static).
continuous(("Two-Headed Giant of Foriys Avatar",1),1,filter(battlefield(you),type(creature)),always).
change(("Two-Headed Giant of Foriys Avatar",1),1,add(keyword("menace"))).
printed("Two-Headed Giant of Foriys Avatar",ability(("Two-Headed Giant of Foriys Avatar",2))).
ability(("Two-Headed Giant of Foriys Avatar",2),static).

card("Two-Headed Hellkite").
legal("Two-Headed Hellkite").
printed_size("Two-Headed Hellkite",5,5).
mana_value("Two-Headed Hellkite",6).
cost_symbol("Two-Headed Hellkite",1,w).
cost_symbol("Two-Headed Hellkite",2,u).
cost_symbol("Two-Headed Hellkite",3,b).
cost_symbol("Two-Headed Hellkite",4,r).
cost_symbol("Two-Headed Hellkite",5,g).
identity("Two-Headed Hellkite",w).
identity("Two-Headed Hellkite",u).
identity("Two-Headed Hellkite",b).
identity("Two-Headed Hellkite",r).
identity("Two-Headed Hellkite",g).
printed("Two-Headed Hellkite",type(creature)).
printed("Two-Headed Hellkite",subtype(creature,"Dragon")).
printed("Two-Headed Hellkite",color(w)).
printed("Two-Headed Hellkite",color(u)).
printed("Two-Headed Hellkite",color(b)).
printed("Two-Headed Hellkite",color(r)).
printed("Two-Headed Hellkite",color(g)).
printed("Two-Headed Hellkite",keyword("flying")).
printed("Two-Headed Hellkite",keyword("menace")).
printed("Two-Headed Hellkite",keyword("haste")).
printed("Two-Headed Hellkite",ability(("Two-Headed Hellkite",1))).
ability(("Two-Headed Hellkite",1),triggered).

card("Two-Headed Hunter").
legal("Two-Headed Hunter").
printed_size("Two-Headed Hunter",5,4).
mana_value("Two-Headed Hunter",5).
cost_symbol("Two-Headed Hunter",1,r).
identity("Two-Headed Hunter",r).
printed("Two-Headed Hunter",type(creature)).
printed("Two-Headed Hunter",subtype(creature,"Giant")).
printed("Two-Headed Hunter",color(r)).
printed("Two-Headed Hunter",keyword("menace")).
face_of("Two-Headed Hunter","Two-Headed Hunter // Twice the Rage",1).

card("Two-Headed Sliver").
legal("Two-Headed Sliver").
printed_size("Two-Headed Sliver",1,1).
mana_value("Two-Headed Sliver",2).
cost_symbol("Two-Headed Sliver",1,r).
identity("Two-Headed Sliver",r).
printed("Two-Headed Sliver",type(creature)).
printed("Two-Headed Sliver",subtype(creature,"Sliver")).
printed("Two-Headed Sliver",color(r)).
printed("Two-Headed Sliver",ability(("Two-Headed Sliver",1))).
ability(("Two-Headed Sliver",1),static).
continuous(("Two-Headed Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Two-Headed Sliver",1),1,add(keyword("menace"))).

card("Two-Headed Zombie").
legal("Two-Headed Zombie").
printed_size("Two-Headed Zombie",4,2).
mana_value("Two-Headed Zombie",4).
cost_symbol("Two-Headed Zombie",1,b).
identity("Two-Headed Zombie",b).
printed("Two-Headed Zombie",type(creature)).
printed("Two-Headed Zombie",subtype(creature,"Zombie")).
printed("Two-Headed Zombie",color(b)).
printed("Two-Headed Zombie",keyword("menace")).

card("Two Streams Facility").
printed("Two Streams Facility",type(plane)).
printed("Two Streams Facility",subtype(plane,"Apalapucia")).
printed("Two Streams Facility",ability(("Two Streams Facility",1))).
ability(("Two Streams Facility",1),triggered).
may_trigger(("Two Streams Facility",1),turn_begins(everyone)).
printed("Two Streams Facility",ability(("Two Streams Facility",2))).
ability(("Two Streams Facility",2),static).
printed("Two Streams Facility",ability(("Two Streams Facility",3))).
ability(("Two Streams Facility",3),static).
unmodelled(("Two Streams Facility",3),size,filter(battlefield(everyone),type(creature))).
unmodelled(("Two Streams Facility",3),keyword("haste"),filter(battlefield(everyone),type(creature))).
printed("Two Streams Facility",ability(("Two Streams Facility",4))).
ability(("Two Streams Facility",4),triggered).

card("Twofold Intent").
mana_value("Twofold Intent",2).
cost_symbol("Twofold Intent",1,w).
identity("Twofold Intent",w).
printed("Twofold Intent",type(sorcery)).
printed("Twofold Intent",color(w)).
unreadable("Twofold Intent").
printed("Twofold Intent",ability(("Twofold Intent",1))).
ability(("Twofold Intent",1),static).
unmodelled(("Twofold Intent",1),mana,filter(self,anything)).
unmodelled(("Twofold Intent",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Twofold Intent",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Twofold Intent",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Twofold Intent",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Twofold Intent",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Twofold Intent",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Twofold Intent",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Twofold Intent",1)).
face_of("Twofold Intent","Quill-Blade Laureate // Twofold Intent",2).

card("Ty Lee, Artful Acrobat").
printed_size("Ty Lee, Artful Acrobat",3,2).
mana_value("Ty Lee, Artful Acrobat",3).
cost_symbol("Ty Lee, Artful Acrobat",1,r).
identity("Ty Lee, Artful Acrobat",r).
printed("Ty Lee, Artful Acrobat",supertype(legendary)).
printed("Ty Lee, Artful Acrobat",type(creature)).
printed("Ty Lee, Artful Acrobat",subtype(creature,"Human")).
printed("Ty Lee, Artful Acrobat",subtype(creature,"Performer")).
printed("Ty Lee, Artful Acrobat",color(r)).
printed("Ty Lee, Artful Acrobat",keyword("prowess")).
printed("Ty Lee, Artful Acrobat",ability(("Ty Lee, Artful Acrobat",1))).
ability(("Ty Lee, Artful Acrobat",1),triggered).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Ty Lee, Chi Blocker").
printed_size("Ty Lee, Chi Blocker",2,1).
mana_value("Ty Lee, Chi Blocker",3).
cost_symbol("Ty Lee, Chi Blocker",1,u).
identity("Ty Lee, Chi Blocker",u).
printed("Ty Lee, Chi Blocker",supertype(legendary)).
printed("Ty Lee, Chi Blocker",type(creature)).
printed("Ty Lee, Chi Blocker",subtype(creature,"Human")).
printed("Ty Lee, Chi Blocker",subtype(creature,"Performer")).
printed("Ty Lee, Chi Blocker",subtype(creature,"Ally")).
printed("Ty Lee, Chi Blocker",color(u)).
printed("Ty Lee, Chi Blocker",keyword("flash")).
printed("Ty Lee, Chi Blocker",keyword("prowess")).
printed("Ty Lee, Chi Blocker",ability(("Ty Lee, Chi Blocker",1))).
ability(("Ty Lee, Chi Blocker",1),triggered).
targeted(("Ty Lee, Chi Blocker",1)).
triggers(("Ty Lee, Chi Blocker",1),enters(filter(self,anything))).
target(("Ty Lee, Chi Blocker",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ty Lee, Chi Blocker",1),1,slot(1),tap).
instruction(("Ty Lee, Chi Blocker",1),2,self,might(tapped)).
instruction(("Ty Lee, Chi Blocker",1),2,slot(1),might(tapped)).
instruction(("Ty Lee, Chi Blocker",1),2,self,might(untapping)).
instruction(("Ty Lee, Chi Blocker",1),2,slot(1),might(untapping)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Tymaret Calls the Dead").
legal("Tymaret Calls the Dead").
mana_value("Tymaret Calls the Dead",3).
cost_symbol("Tymaret Calls the Dead",1,b).
identity("Tymaret Calls the Dead",b).
printed("Tymaret Calls the Dead",type(enchantment)).
printed("Tymaret Calls the Dead",subtype(enchantment,"Saga")).
printed("Tymaret Calls the Dead",color(b)).
printed("Tymaret Calls the Dead",ability(("Tymaret Calls the Dead",1))).
ability(("Tymaret Calls the Dead",1),triggered).
triggers(("Tymaret Calls the Dead",1),enters(filter(self,anything))).
may_trigger(("Tymaret Calls the Dead",1),turn_begins(you)).
may_trigger(("Tymaret Calls the Dead",1),more_lore).
instruction(("Tymaret Calls the Dead",1),1,game,might(cards)).
instruction(("Tymaret Calls the Dead",1),1,game,might(newcomers)).
printed("Tymaret Calls the Dead",ability(("Tymaret Calls the Dead",2))).
ability(("Tymaret Calls the Dead",2),triggered).
may_trigger(("Tymaret Calls the Dead",2),turn_begins(you)).
may_trigger(("Tymaret Calls the Dead",2),more_lore).
instruction(("Tymaret Calls the Dead",2),1,game,might(life)).
starts_with("Tymaret Calls the Dead","lore",1).

card("Tymaret, Chosen from Death").
legal("Tymaret, Chosen from Death").
printed_size("Tymaret, Chosen from Death",2,0).
mana_value("Tymaret, Chosen from Death",2).
cost_symbol("Tymaret, Chosen from Death",1,b).
cost_symbol("Tymaret, Chosen from Death",2,b).
identity("Tymaret, Chosen from Death",b).
printed("Tymaret, Chosen from Death",supertype(legendary)).
printed("Tymaret, Chosen from Death",type(enchantment)).
printed("Tymaret, Chosen from Death",type(creature)).
printed("Tymaret, Chosen from Death",subtype(creature,"Demigod")).
printed("Tymaret, Chosen from Death",color(b)).
printed("Tymaret, Chosen from Death",ability(("Tymaret, Chosen from Death",1))).
ability(("Tymaret, Chosen from Death",1),static).
continuous(("Tymaret, Chosen from Death",1),1,filter(self,anything),always).
change(("Tymaret, Chosen from Death",1),1,define_size(same,sum(total(symbols(b),filter(battlefield(you),anything)),devotion_bonus))).
printed("Tymaret, Chosen from Death",ability(("Tymaret, Chosen from Death",2))).
ability(("Tymaret, Chosen from Death",2),activated).
targeted(("Tymaret, Chosen from Death",2)).
target(("Tymaret, Chosen from Death",2),1,0,2,card(filter(graveyard(everyone),anything))).
instruction(("Tymaret, Chosen from Death",2),1,slot(1),move(exile)).
instruction(("Tymaret, Chosen from Death",2),2,game,might(life)).
frail("Tymaret, Chosen from Death").

card("Tymaret, the Murder King").
legal("Tymaret, the Murder King").
printed_size("Tymaret, the Murder King",2,2).
mana_value("Tymaret, the Murder King",2).
cost_symbol("Tymaret, the Murder King",1,b).
cost_symbol("Tymaret, the Murder King",2,r).
identity("Tymaret, the Murder King",b).
identity("Tymaret, the Murder King",r).
printed("Tymaret, the Murder King",supertype(legendary)).
printed("Tymaret, the Murder King",type(creature)).
printed("Tymaret, the Murder King",subtype(creature,"Zombie")).
printed("Tymaret, the Murder King",subtype(creature,"Warrior")).
printed("Tymaret, the Murder King",color(b)).
printed("Tymaret, the Murder King",color(r)).
printed("Tymaret, the Murder King",ability(("Tymaret, the Murder King",1))).
ability(("Tymaret, the Murder King",1),activated).
targeted(("Tymaret, the Murder King",1)).
cost(("Tymaret, the Murder King",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Tymaret, the Murder King",1),1,1,1,player(everyone)).
target(("Tymaret, the Murder King",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Tymaret, the Murder King",1),1,slot(1),damage(2)).
printed("Tymaret, the Murder King",ability(("Tymaret, the Murder King",2))).
ability(("Tymaret, the Murder King",2),activated).
cost(("Tymaret, the Murder King",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Tymaret, the Murder King",2),elsewhere).

card("Tymna the Weaver").
legal("Tymna the Weaver").
printed_size("Tymna the Weaver",2,2).
mana_value("Tymna the Weaver",3).
cost_symbol("Tymna the Weaver",1,w).
cost_symbol("Tymna the Weaver",2,b).
identity("Tymna the Weaver",w).
identity("Tymna the Weaver",b).
printed("Tymna the Weaver",supertype(legendary)).
printed("Tymna the Weaver",type(creature)).
printed("Tymna the Weaver",subtype(creature,"Human")).
printed("Tymna the Weaver",subtype(creature,"Cleric")).
printed("Tymna the Weaver",color(w)).
printed("Tymna the Weaver",color(b)).
printed("Tymna the Weaver",keyword("lifelink")).
printed("Tymna the Weaver",keyword("partner")).
printed("Tymna the Weaver",ability(("Tymna the Weaver",1))).
ability(("Tymna the Weaver",1),triggered).
may_trigger(("Tymna the Weaver",1),turn_begins(you)).
instruction(("Tymna the Weaver",1),1,game,might(life)).
instruction(("Tymna the Weaver",1),1,game,might(cards)).

card("Tymora's Invoker").
legal("Tymora's Invoker").
printed_size("Tymora's Invoker",1,3).
mana_value("Tymora's Invoker",2).
cost_symbol("Tymora's Invoker",1,u).
identity("Tymora's Invoker",u).
printed("Tymora's Invoker",type(creature)).
printed("Tymora's Invoker",subtype(creature,"Orc")).
printed("Tymora's Invoker",subtype(creature,"Rogue")).
printed("Tymora's Invoker",color(u)).
printed("Tymora's Invoker",ability(("Tymora's Invoker",1))).
ability(("Tymora's Invoker",1),activated).
instruction(("Tymora's Invoker",1),1,game,draw).

card("Typhoid Mary, Fractured").
printed_size("Typhoid Mary, Fractured",3,3).
mana_value("Typhoid Mary, Fractured",3).
cost_symbol("Typhoid Mary, Fractured",1,b).
cost_symbol("Typhoid Mary, Fractured",2,r).
identity("Typhoid Mary, Fractured",b).
identity("Typhoid Mary, Fractured",r).
printed("Typhoid Mary, Fractured",supertype(legendary)).
printed("Typhoid Mary, Fractured",type(creature)).
printed("Typhoid Mary, Fractured",subtype(creature,"Mutant")).
printed("Typhoid Mary, Fractured",subtype(creature,"Villain")).
printed("Typhoid Mary, Fractured",color(b)).
printed("Typhoid Mary, Fractured",color(r)).
printed("Typhoid Mary, Fractured",ability(("Typhoid Mary, Fractured",1))).
ability(("Typhoid Mary, Fractured",1),triggered).

card("Typhoid Rats").
legal("Typhoid Rats").
printed_size("Typhoid Rats",1,1).
mana_value("Typhoid Rats",1).
cost_symbol("Typhoid Rats",1,b).
identity("Typhoid Rats",b).
printed("Typhoid Rats",type(creature)).
printed("Typhoid Rats",subtype(creature,"Rat")).
printed("Typhoid Rats",color(b)).
printed("Typhoid Rats",keyword("deathtouch")).

card("Typhoon").
legal("Typhoon").
mana_value("Typhoon",3).
cost_symbol("Typhoon",1,g).
identity("Typhoon",g).
printed("Typhoon",type(sorcery)).
printed("Typhoon",color(g)).
printed("Typhoon",ability(("Typhoon",1))).
ability(("Typhoon",1),spell).
instruction(("Typhoon",1),1,self,might(damage)).
instruction(("Typhoon",1),1,game,might(life)).

card("Tyranid").
token_card("Tyranid").
printed("Tyranid",type(creature)).
printed("Tyranid",subtype(creature,"Tyranid")).
printed("Tyranid",color(g)).
variant("Tyranid","Tyranid (1/1 green)").
variant("Tyranid","Tyranid (5/5 green)").
printed("Tyranid",ability(("Tyranid",0))).
ability(("Tyranid",0),static).
unmodelled(("Tyranid",0),size,filter(self,anything)).

card("Tyranid (1/1 green)").
true_name("Tyranid (1/1 green)","Tyranid").
token_card("Tyranid (1/1 green)").
printed_size("Tyranid (1/1 green)",1,1).
printed("Tyranid (1/1 green)",type(creature)).
printed("Tyranid (1/1 green)",subtype(creature,"Tyranid")).
printed("Tyranid (1/1 green)",color(g)).

card("Tyranid (5/5 green)").
true_name("Tyranid (5/5 green)","Tyranid").
token_card("Tyranid (5/5 green)").
printed_size("Tyranid (5/5 green)",5,5).
printed("Tyranid (5/5 green)",type(creature)).
printed("Tyranid (5/5 green)",subtype(creature,"Tyranid")).
printed("Tyranid (5/5 green)",color(g)).

card("Tyranid Gargoyle").
token_card("Tyranid Gargoyle").
printed_size("Tyranid Gargoyle",1,1).
printed("Tyranid Gargoyle",type(creature)).
printed("Tyranid Gargoyle",subtype(creature,"Tyranid")).
printed("Tyranid Gargoyle",subtype(creature,"Gargoyle")).
printed("Tyranid Gargoyle",color(u)).
printed("Tyranid Gargoyle",keyword("flying")).

card("Tyranid Harridan").
legal("Tyranid Harridan").
printed_size("Tyranid Harridan",4,4).
mana_value("Tyranid Harridan",6).
cost_symbol("Tyranid Harridan",1,g).
cost_symbol("Tyranid Harridan",2,u).
identity("Tyranid Harridan",u).
identity("Tyranid Harridan",g).
printed("Tyranid Harridan",type(creature)).
printed("Tyranid Harridan",subtype(creature,"Tyranid")).
printed("Tyranid Harridan",color(u)).
printed("Tyranid Harridan",color(g)).
printed("Tyranid Harridan",keyword("flying")).
printed("Tyranid Harridan",keyword("ward")).
printed("Tyranid Harridan",ability(("Tyranid Harridan",1))).
ability(("Tyranid Harridan",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tyranid Invasion").
legal("Tyranid Invasion").
mana_value("Tyranid Invasion",4).
cost_symbol("Tyranid Invasion",1,g).
identity("Tyranid Invasion",g).
printed("Tyranid Invasion",type(sorcery)).
printed("Tyranid Invasion",color(g)).
printed("Tyranid Invasion",ability(("Tyranid Invasion",1))).
ability(("Tyranid Invasion",1),spell).
instruction(("Tyranid Invasion",1),1,game,might(newcomers)).

card("Tyranid Prime").
legal("Tyranid Prime").
printed_size("Tyranid Prime",0,4).
mana_value("Tyranid Prime",3).
cost_symbol("Tyranid Prime",1,g).
cost_symbol("Tyranid Prime",2,u).
identity("Tyranid Prime",u).
identity("Tyranid Prime",g).
printed("Tyranid Prime",type(creature)).
printed("Tyranid Prime",subtype(creature,"Tyranid")).
printed("Tyranid Prime",color(u)).
printed("Tyranid Prime",color(g)).
printed("Tyranid Prime",keyword("evolve")).
printed("Tyranid Prime",ability(("Tyranid Prime",1))).
ability(("Tyranid Prime",1),static).
continuous(("Tyranid Prime",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Tyranid Prime",1),1,add(keyword("evolve"))).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Tyranid Warrior").
token_card("Tyranid Warrior").
printed_size("Tyranid Warrior",3,3).
printed("Tyranid Warrior",type(creature)).
printed("Tyranid Warrior",subtype(creature,"Tyranid")).
printed("Tyranid Warrior",subtype(creature,"Warrior")).
printed("Tyranid Warrior",color(g)).
printed("Tyranid Warrior",keyword("trample")).

card("Tyrannical Pitlord").
legal("Tyrannical Pitlord").
printed_size("Tyrannical Pitlord",6,6).
mana_value("Tyrannical Pitlord",6).
cost_symbol("Tyrannical Pitlord",1,b).
cost_symbol("Tyrannical Pitlord",2,b).
identity("Tyrannical Pitlord",b).
printed("Tyrannical Pitlord",type(creature)).
printed("Tyrannical Pitlord",subtype(creature,"Demon")).
printed("Tyrannical Pitlord",color(b)).
printed("Tyrannical Pitlord",keyword("flying")).
printed("Tyrannical Pitlord",keyword("trample")).
printed("Tyrannical Pitlord",ability(("Tyrannical Pitlord",1))).
ability(("Tyrannical Pitlord",1),static).
printed("Tyrannical Pitlord",ability(("Tyrannical Pitlord",2))).
ability(("Tyrannical Pitlord",2),static).
unmodelled(("Tyrannical Pitlord",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Tyrannical Pitlord",2),keyword("flying"),filter(battlefield(everyone),anything)).
printed("Tyrannical Pitlord",ability(("Tyrannical Pitlord",3))).
ability(("Tyrannical Pitlord",3),triggered).
triggers(("Tyrannical Pitlord",3),leaves(filter(self,anything))).
instruction(("Tyrannical Pitlord",3),1,all,might(presence)).
instruction(("Tyrannical Pitlord",3),1,game,might(cards)).

card("Tyrannize").
legal("Tyrannize").
mana_value("Tyrannize",5).
cost_symbol("Tyrannize",1,b).
cost_symbol("Tyrannize",1,r).
cost_symbol("Tyrannize",2,b).
cost_symbol("Tyrannize",2,r).
identity("Tyrannize",b).
identity("Tyrannize",r).
printed("Tyrannize",type(sorcery)).
printed("Tyrannize",color(b)).
printed("Tyrannize",color(r)).
printed("Tyrannize",ability(("Tyrannize",1))).
ability(("Tyrannize",1),spell).
targeted(("Tyrannize",1)).
target(("Tyrannize",1),1,1,1,player(everyone)).
instruction(("Tyrannize",1),1,game,might(life)).
instruction(("Tyrannize",1),1,game,might(cards)).

card("Tyrant Guard").
legal("Tyrant Guard").
printed_size("Tyrant Guard",3,3).
mana_value("Tyrant Guard",3).
cost_symbol("Tyrant Guard",1,g).
identity("Tyrant Guard",g).
printed("Tyrant Guard",type(creature)).
printed("Tyrant Guard",subtype(creature,"Tyranid")).
printed("Tyrant Guard",color(g)).
printed("Tyrant Guard",keyword("ravenous")).
printed("Tyrant Guard",ability(("Tyrant Guard",1))).
ability(("Tyrant Guard",1),activated).
lasting(("Tyrant Guard",1)).
continuous(("Tyrant Guard",1),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Tyrant Guard",1),1,add(keyword("hexproof"))).
change(("Tyrant Guard",1),1,add(keyword("indestructible"))).
cost(("Tyrant Guard",1),give(sacrifice,1,filter(self,anything))).
instruction(("Tyrant Guard",1),1,each(filter(only(battlefield(you),counter(any)),type(creature))),grant("hexproof")).
instruction(("Tyrant Guard",1),1,each(filter(only(battlefield(you),counter(any)),type(creature))),grant("indestructible")).
x_symbols("Tyrant Guard",1).
starts_with("Tyrant Guard","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Tyrant of Discord").
legal("Tyrant of Discord").
printed_size("Tyrant of Discord",7,7).
mana_value("Tyrant of Discord",7).
cost_symbol("Tyrant of Discord",1,r).
cost_symbol("Tyrant of Discord",2,r).
cost_symbol("Tyrant of Discord",3,r).
identity("Tyrant of Discord",r).
printed("Tyrant of Discord",type(creature)).
printed("Tyrant of Discord",subtype(creature,"Elemental")).
printed("Tyrant of Discord",color(r)).
printed("Tyrant of Discord",ability(("Tyrant of Discord",1))).
ability(("Tyrant of Discord",1),triggered).
targeted(("Tyrant of Discord",1)).
triggers(("Tyrant of Discord",1),enters(filter(self,anything))).
target(("Tyrant of Discord",1),1,1,1,player(opponents)).
instruction(("Tyrant of Discord",1),1,future,might(anything)).

card("Tyrant of Kher Ridges").
legal("Tyrant of Kher Ridges").
printed_size("Tyrant of Kher Ridges",4,5).
mana_value("Tyrant of Kher Ridges",6).
cost_symbol("Tyrant of Kher Ridges",1,r).
cost_symbol("Tyrant of Kher Ridges",2,r).
identity("Tyrant of Kher Ridges",r).
printed("Tyrant of Kher Ridges",type(creature)).
printed("Tyrant of Kher Ridges",subtype(creature,"Dragon")).
printed("Tyrant of Kher Ridges",color(r)).
printed("Tyrant of Kher Ridges",keyword("flying")).
printed("Tyrant of Kher Ridges",ability(("Tyrant of Kher Ridges",1))).
ability(("Tyrant of Kher Ridges",1),triggered).
targeted(("Tyrant of Kher Ridges",1)).
triggers(("Tyrant of Kher Ridges",1),enters(filter(self,anything))).
target(("Tyrant of Kher Ridges",1),1,1,1,any).
instruction(("Tyrant of Kher Ridges",1),1,slot(1),damage(4)).
printed("Tyrant of Kher Ridges",ability(("Tyrant of Kher Ridges",2))).
ability(("Tyrant of Kher Ridges",2),activated).
lasting(("Tyrant of Kher Ridges",2)).
on_source(("Tyrant of Kher Ridges",2)).
continuous(("Tyrant of Kher Ridges",2),1,filter(target,anything),always).
change(("Tyrant of Kher Ridges",2),1,boost(1,0)).
instruction(("Tyrant of Kher Ridges",2),1,self,boost(1,0)).

card("Tyrant of Valakut").
legal("Tyrant of Valakut").
printed_size("Tyrant of Valakut",5,4).
mana_value("Tyrant of Valakut",7).
cost_symbol("Tyrant of Valakut",1,r).
cost_symbol("Tyrant of Valakut",2,r).
identity("Tyrant of Valakut",r).
printed("Tyrant of Valakut",type(creature)).
printed("Tyrant of Valakut",subtype(creature,"Dragon")).
printed("Tyrant of Valakut",color(r)).
printed("Tyrant of Valakut",keyword("surge")).
printed("Tyrant of Valakut",keyword("flying")).
printed("Tyrant of Valakut",ability(("Tyrant of Valakut",1))).
ability(("Tyrant of Valakut",1),triggered).
targeted(("Tyrant of Valakut",1)).
triggers(("Tyrant of Valakut",1),enters(filter(self,anything))).
triggers_if(("Tyrant of Valakut",1),unknown).
target(("Tyrant of Valakut",1),1,1,1,any).
instruction(("Tyrant of Valakut",1),1,slot(1),damage(3)).

card("Tyrant's Choice").
legal("Tyrant's Choice").
mana_value("Tyrant's Choice",2).
cost_symbol("Tyrant's Choice",1,b).
identity("Tyrant's Choice",b).
printed("Tyrant's Choice",type(sorcery)).
printed("Tyrant's Choice",color(b)).
printed("Tyrant's Choice",ability(("Tyrant's Choice",1))).
ability(("Tyrant's Choice",1),spell).
instruction(("Tyrant's Choice",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Tyrant's Choice",1),1,game,might(cards)).
instruction(("Tyrant's Choice",1),1,game,might(life)).

card("Tyrant's Familiar").
legal("Tyrant's Familiar").
printed_size("Tyrant's Familiar",5,5).
mana_value("Tyrant's Familiar",7).
cost_symbol("Tyrant's Familiar",1,r).
cost_symbol("Tyrant's Familiar",2,r).
identity("Tyrant's Familiar",r).
printed("Tyrant's Familiar",type(creature)).
printed("Tyrant's Familiar",subtype(creature,"Dragon")).
printed("Tyrant's Familiar",color(r)).
printed("Tyrant's Familiar",keyword("flying")).
printed("Tyrant's Familiar",keyword("haste")).
printed("Tyrant's Familiar",ability(("Tyrant's Familiar",1))).
ability(("Tyrant's Familiar",1),static).
ability(("Tyrant's Familiar",2),triggered).
targeted(("Tyrant's Familiar",2)).
continuous(("Tyrant's Familiar",1),1,filter(self,anything),exists(filter(only(only(battlefield(you),commander),owned),anything))).
change(("Tyrant's Familiar",1),1,boost(2,2)).
change(("Tyrant's Familiar",1),1,add(ability(("Tyrant's Familiar",2)))).

card("Tyrant's Machine").
legal("Tyrant's Machine").
mana_value("Tyrant's Machine",2).
printed("Tyrant's Machine",type(artifact)).
printed("Tyrant's Machine",ability(("Tyrant's Machine",1))).
ability(("Tyrant's Machine",1),activated).
tap_cost(("Tyrant's Machine",1)).
targeted(("Tyrant's Machine",1)).
target(("Tyrant's Machine",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tyrant's Machine",1),1,slot(1),tap).

card("Tyrant's Scorn").
legal("Tyrant's Scorn").
mana_value("Tyrant's Scorn",2).
cost_symbol("Tyrant's Scorn",1,u).
cost_symbol("Tyrant's Scorn",2,b).
identity("Tyrant's Scorn",u).
identity("Tyrant's Scorn",b).
printed("Tyrant's Scorn",type(instant)).
printed("Tyrant's Scorn",color(u)).
printed("Tyrant's Scorn",color(b)).
printed("Tyrant's Scorn",ability(("Tyrant's Scorn",1))).
ability(("Tyrant's Scorn",1),spell).
targeted(("Tyrant's Scorn",1)).
mode_target(("Tyrant's Scorn",1),1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
mode_target(("Tyrant's Scorn",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Tyrant's Scorn",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
target(("Tyrant's Scorn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Tyrant's Scorn",1),1,modal).
instruction(("Tyrant's Scorn",1),1,slot(1),might(presence)).
instruction(("Tyrant's Scorn",1),1,game,might(cards)).

card("Tyrite Sanctum").
legal("Tyrite Sanctum").
printed("Tyrite Sanctum",type(land)).
printed("Tyrite Sanctum",ability(("Tyrite Sanctum",1))).
ability(("Tyrite Sanctum",1),activated).
tap_cost(("Tyrite Sanctum",1)).
adds(("Tyrite Sanctum",1),mana(c,1)).
instruction(("Tyrite Sanctum",1),1,game,might(mana)).
printed("Tyrite Sanctum",ability(("Tyrite Sanctum",2))).
ability(("Tyrite Sanctum",2),activated).
tap_cost(("Tyrite Sanctum",2)).
targeted(("Tyrite Sanctum",2)).
lasting(("Tyrite Sanctum",2)).
continuous(("Tyrite Sanctum",2),1,filter(target,anything),always).
change(("Tyrite Sanctum",2),1,add(subtype(creature,"God"))).
target(("Tyrite Sanctum",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Tyrite Sanctum",2),1,slot(1),might(traits)).
instruction(("Tyrite Sanctum",2),1,slot(1),might(size)).
instruction(("Tyrite Sanctum",2),1,slot(1),might(presence)).
instruction(("Tyrite Sanctum",2),1,slot(1),might(counters)).
instruction(("Tyrite Sanctum",2),2,slot(1),put("+1/+1",1)).
printed("Tyrite Sanctum",ability(("Tyrite Sanctum",3))).
ability(("Tyrite Sanctum",3),activated).
tap_cost(("Tyrite Sanctum",3)).
targeted(("Tyrite Sanctum",3)).
cost(("Tyrite Sanctum",3),give(sacrifice,1,filter(self,anything))).
target(("Tyrite Sanctum",3),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"God")))).
instruction(("Tyrite Sanctum",3),1,slot(1),put("indestructible",1)).

card("Tyrox, Saurid Tyrant").
legal("Tyrox, Saurid Tyrant").
printed_size("Tyrox, Saurid Tyrant",4,1).
mana_value("Tyrox, Saurid Tyrant",2).
cost_symbol("Tyrox, Saurid Tyrant",1,r).
identity("Tyrox, Saurid Tyrant",r).
printed("Tyrox, Saurid Tyrant",supertype(legendary)).
printed("Tyrox, Saurid Tyrant",type(creature)).
printed("Tyrox, Saurid Tyrant",subtype(creature,"Dinosaur")).
printed("Tyrox, Saurid Tyrant",subtype(creature,"Warrior")).
printed("Tyrox, Saurid Tyrant",color(r)).

card("Tyrranax").
legal("Tyrranax").
printed_size("Tyrranax",5,4).
mana_value("Tyrranax",6).
cost_symbol("Tyrranax",1,g).
cost_symbol("Tyrranax",2,g).
identity("Tyrranax",g).
printed("Tyrranax",type(creature)).
printed("Tyrranax",subtype(creature,"Dinosaur")).
printed("Tyrranax",subtype(creature,"Beast")).
printed("Tyrranax",color(g)).
printed("Tyrranax",ability(("Tyrranax",1))).
ability(("Tyrranax",1),activated).
lasting(("Tyrranax",1)).
on_source(("Tyrranax",1)).
continuous(("Tyrranax",1),1,filter(target,anything),always).
change(("Tyrranax",1),1,boost(-1,1)).
instruction(("Tyrranax",1),1,self,boost(-1,1)).

card("Tyrranax Atrocity").
legal("Tyrranax Atrocity").
printed_size("Tyrranax Atrocity",4,4).
mana_value("Tyrranax Atrocity",5).
cost_symbol("Tyrranax Atrocity",1,g).
cost_symbol("Tyrranax Atrocity",2,g).
identity("Tyrranax Atrocity",g).
printed("Tyrranax Atrocity",type(creature)).
printed("Tyrranax Atrocity",subtype(creature,"Phyrexian")).
printed("Tyrranax Atrocity",subtype(creature,"Dinosaur")).
printed("Tyrranax Atrocity",color(g)).
printed("Tyrranax Atrocity",keyword("haste")).
printed("Tyrranax Atrocity",keyword("toxic")).

card("Tyrranax Rex").
legal("Tyrranax Rex").
printed_size("Tyrranax Rex",8,8).
mana_value("Tyrranax Rex",7).
cost_symbol("Tyrranax Rex",1,g).
cost_symbol("Tyrranax Rex",2,g).
cost_symbol("Tyrranax Rex",3,g).
identity("Tyrranax Rex",g).
printed("Tyrranax Rex",type(creature)).
printed("Tyrranax Rex",subtype(creature,"Phyrexian")).
printed("Tyrranax Rex",subtype(creature,"Dinosaur")).
printed("Tyrranax Rex",color(g)).
printed("Tyrranax Rex",keyword("trample")).
printed("Tyrranax Rex",keyword("ward")).
printed("Tyrranax Rex",keyword("haste")).
printed("Tyrranax Rex",keyword("toxic")).
printed("Tyrranax Rex",ability(("Tyrranax Rex",1))).
ability(("Tyrranax Rex",1),static).
governs(("Tyrranax Rex",1),unread(countering),filter(self,anything),always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tyr's Blessing").
legal("Tyr's Blessing").
mana_value("Tyr's Blessing",1).
cost_symbol("Tyr's Blessing",1,w).
identity("Tyr's Blessing",w).
printed("Tyr's Blessing",type(instant)).
printed("Tyr's Blessing",subtype(instant,"Adventure")).
printed("Tyr's Blessing",color(w)).
printed("Tyr's Blessing",ability(("Tyr's Blessing",1))).
ability(("Tyr's Blessing",1),spell).
targeted(("Tyr's Blessing",1)).
lasting(("Tyr's Blessing",1)).
continuous(("Tyr's Blessing",1),1,filter(target,anything),always).
change(("Tyr's Blessing",1),1,add(keyword("indestructible"))).
target(("Tyr's Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tyr's Blessing",1),1,slot(1),grant("indestructible")).
face_of("Tyr's Blessing","Blessed Hippogriff // Tyr's Blessing",2).

card("Tyvar, Jubilant Brawler").
legal("Tyvar, Jubilant Brawler").
mana_value("Tyvar, Jubilant Brawler",3).
cost_symbol("Tyvar, Jubilant Brawler",1,b).
cost_symbol("Tyvar, Jubilant Brawler",2,g).
identity("Tyvar, Jubilant Brawler",b).
identity("Tyvar, Jubilant Brawler",g).
printed("Tyvar, Jubilant Brawler",supertype(legendary)).
printed("Tyvar, Jubilant Brawler",type(planeswalker)).
printed("Tyvar, Jubilant Brawler",subtype(planeswalker,"Tyvar")).
printed("Tyvar, Jubilant Brawler",color(b)).
printed("Tyvar, Jubilant Brawler",color(g)).
printed("Tyvar, Jubilant Brawler",ability(("Tyvar, Jubilant Brawler",1))).
ability(("Tyvar, Jubilant Brawler",1),static).
governs(("Tyvar, Jubilant Brawler",1),as_though_haste,filter(battlefield(you),type(creature)),always).
printed("Tyvar, Jubilant Brawler",ability(("Tyvar, Jubilant Brawler",2))).
ability(("Tyvar, Jubilant Brawler",2),loyalty).
targeted(("Tyvar, Jubilant Brawler",2)).
cost(("Tyvar, Jubilant Brawler",2),put("loyalty",1)).
target(("Tyvar, Jubilant Brawler",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tyvar, Jubilant Brawler",2),1,slot(1),untap).
printed("Tyvar, Jubilant Brawler",ability(("Tyvar, Jubilant Brawler",3))).
ability(("Tyvar, Jubilant Brawler",3),loyalty).
cost(("Tyvar, Jubilant Brawler",3),remove("loyalty",2)).
instruction(("Tyvar, Jubilant Brawler",3),1,future,might(anything)).
starts_with("Tyvar, Jubilant Brawler","loyalty",3).

card("Tyvar Kell").
legal("Tyvar Kell").
mana_value("Tyvar Kell",4).
cost_symbol("Tyvar Kell",1,g).
cost_symbol("Tyvar Kell",2,g).
identity("Tyvar Kell",b).
identity("Tyvar Kell",g).
printed("Tyvar Kell",supertype(legendary)).
printed("Tyvar Kell",type(planeswalker)).
printed("Tyvar Kell",subtype(planeswalker,"Tyvar")).
printed("Tyvar Kell",color(g)).
printed("Tyvar Kell",ability(("Tyvar Kell",1))).
ability(("Tyvar Kell",1),static).
ability(("Tyvar Kell",5),activated).
tap_cost(("Tyvar Kell",5)).
adds(("Tyvar Kell",5),mana(b,1)).
instruction(("Tyvar Kell",5),1,game,might(mana)).
continuous(("Tyvar Kell",1),1,filter(battlefield(you),subtype(creature,"Elf")),always).
change(("Tyvar Kell",1),1,add(ability(("Tyvar Kell",5)))).
printed("Tyvar Kell",ability(("Tyvar Kell",2))).
ability(("Tyvar Kell",2),loyalty).
targeted(("Tyvar Kell",2)).
lasting(("Tyvar Kell",2)).
continuous(("Tyvar Kell",2),1,filter(target,anything),always).
change(("Tyvar Kell",2),1,add(keyword("deathtouch"))).
cost(("Tyvar Kell",2),put("loyalty",1)).
target(("Tyvar Kell",2),1,0,1,permanent(filter(battlefield(everyone),subtype(creature,"Elf")))).
instruction(("Tyvar Kell",2),1,slot(1),put("+1/+1",1)).
instruction(("Tyvar Kell",2),2,slot(1),untap).
instruction(("Tyvar Kell",2),3,slot(1),grant("deathtouch")).
printed("Tyvar Kell",ability(("Tyvar Kell",3))).
ability(("Tyvar Kell",3),loyalty).
instruction(("Tyvar Kell",3),1,game,might(newcomers)).
printed("Tyvar Kell",ability(("Tyvar Kell",4))).
ability(("Tyvar Kell",4),loyalty).
cost(("Tyvar Kell",4),remove("loyalty",6)).
instruction(("Tyvar Kell",4),1,future,might(anything)).
starts_with("Tyvar Kell","loyalty",3).

card("Tyvar Kell Emblem").
token_card("Tyvar Kell Emblem").
printed("Tyvar Kell Emblem",ability(("Tyvar Kell Emblem",1))).
ability(("Tyvar Kell Emblem",1),triggered).

card("Tyvar the Bellicose").
legal("Tyvar the Bellicose").
printed_size("Tyvar the Bellicose",5,4).
mana_value("Tyvar the Bellicose",4).
cost_symbol("Tyvar the Bellicose",1,b).
cost_symbol("Tyvar the Bellicose",2,g).
identity("Tyvar the Bellicose",b).
identity("Tyvar the Bellicose",g).
printed("Tyvar the Bellicose",supertype(legendary)).
printed("Tyvar the Bellicose",type(creature)).
printed("Tyvar the Bellicose",subtype(creature,"Elf")).
printed("Tyvar the Bellicose",subtype(creature,"Warrior")).
printed("Tyvar the Bellicose",color(b)).
printed("Tyvar the Bellicose",color(g)).
printed("Tyvar the Bellicose",ability(("Tyvar the Bellicose",1))).
ability(("Tyvar the Bellicose",1),triggered).
lasting(("Tyvar the Bellicose",1)).
continuous(("Tyvar the Bellicose",1),1,filter(target,anything),always).
change(("Tyvar the Bellicose",1),1,add(keyword("deathtouch"))).
printed("Tyvar the Bellicose",ability(("Tyvar the Bellicose",2))).
ability(("Tyvar the Bellicose",2),static).
ability(("Tyvar the Bellicose",3),triggered).
may_trigger(("Tyvar the Bellicose",3),mana).
may_trigger(("Tyvar the Bellicose",3),effect).
instruction(("Tyvar the Bellicose",3),1,all,might(counters)).
instruction(("Tyvar the Bellicose",3),1,self,might(counters)).
other_trigger(("Tyvar the Bellicose",3),filter(self,anything),always,resolved).
once_each_turn(("Tyvar the Bellicose",3)).
trigger_effect(("Tyvar the Bellicose",3),1,counter(for_each_mana,"+1/+1")).
continuous(("Tyvar the Bellicose",2),1,filter(battlefield(you),type(creature)),always).
change(("Tyvar the Bellicose",2),1,add(ability(("Tyvar the Bellicose",3)))).

card("Tyvar, the Pummeler").
legal("Tyvar, the Pummeler").
printed_size("Tyvar, the Pummeler",3,3).
mana_value("Tyvar, the Pummeler",3).
cost_symbol("Tyvar, the Pummeler",1,g).
cost_symbol("Tyvar, the Pummeler",2,g).
identity("Tyvar, the Pummeler",g).
printed("Tyvar, the Pummeler",supertype(legendary)).
printed("Tyvar, the Pummeler",type(creature)).
printed("Tyvar, the Pummeler",subtype(creature,"Elf")).
printed("Tyvar, the Pummeler",subtype(creature,"Warrior")).
printed("Tyvar, the Pummeler",color(g)).
printed("Tyvar, the Pummeler",ability(("Tyvar, the Pummeler",1))).
ability(("Tyvar, the Pummeler",1),activated).
lasting(("Tyvar, the Pummeler",1)).
on_source(("Tyvar, the Pummeler",1)).
continuous(("Tyvar, the Pummeler",1),1,filter(target,anything),always).
change(("Tyvar, the Pummeler",1),1,add(keyword("indestructible"))).
cost(("Tyvar, the Pummeler",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Tyvar, the Pummeler",1),1,self,grant("indestructible")).
instruction(("Tyvar, the Pummeler",1),2,all,might(tapped)).
instruction(("Tyvar, the Pummeler",1),2,self,might(tapped)).
printed("Tyvar, the Pummeler",ability(("Tyvar, the Pummeler",2))).
ability(("Tyvar, the Pummeler",2),activated).
lasting(("Tyvar, the Pummeler",2)).
unmodelled(("Tyvar, the Pummeler",2),size,filter(battlefield(you),type(creature))).
instruction(("Tyvar, the Pummeler",2),1,all,might(brief(size))).

card("Tyvar's Stand").
legal("Tyvar's Stand").
mana_value("Tyvar's Stand",1).
cost_symbol("Tyvar's Stand",1,g).
identity("Tyvar's Stand",g).
printed("Tyvar's Stand",type(instant)).
printed("Tyvar's Stand",color(g)).
printed("Tyvar's Stand",ability(("Tyvar's Stand",1))).
ability(("Tyvar's Stand",1),spell).
targeted(("Tyvar's Stand",1)).
lasting(("Tyvar's Stand",1)).
continuous(("Tyvar's Stand",1),1,filter(target,anything),always).
change(("Tyvar's Stand",1),1,add(keyword("hexproof"))).
change(("Tyvar's Stand",1),1,add(keyword("indestructible"))).
unmodelled(("Tyvar's Stand",1),size,filter(target,anything)).
target(("Tyvar's Stand",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tyvar's Stand",1),1,slot(1),boost(x,x)).
instruction(("Tyvar's Stand",1),1,slot(1),grant("hexproof")).
instruction(("Tyvar's Stand",1),1,slot(1),grant("indestructible")).
x_symbols("Tyvar's Stand",1).

card("Tzaangor Shaman").
legal("Tzaangor Shaman").
printed_size("Tzaangor Shaman",3,3).
mana_value("Tzaangor Shaman",4).
cost_symbol("Tzaangor Shaman",1,u).
cost_symbol("Tzaangor Shaman",2,r).
identity("Tzaangor Shaman",u).
identity("Tzaangor Shaman",r).
printed("Tzaangor Shaman",type(creature)).
printed("Tzaangor Shaman",subtype(creature,"Mutant")).
printed("Tzaangor Shaman",subtype(creature,"Shaman")).
printed("Tzaangor Shaman",color(u)).
printed("Tzaangor Shaman",color(r)).
printed("Tzaangor Shaman",keyword("flying")).
printed("Tzaangor Shaman",ability(("Tzaangor Shaman",1))).
ability(("Tzaangor Shaman",1),triggered).

