% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Zealot il-Vec").
legal("Zealot il-Vec").
printed_size("Zealot il-Vec",1,1).
mana_value("Zealot il-Vec",3).
cost_symbol("Zealot il-Vec",1,w).
identity("Zealot il-Vec",w).
printed("Zealot il-Vec",type(creature)).
printed("Zealot il-Vec",subtype(creature,"Human")).
printed("Zealot il-Vec",subtype(creature,"Rebel")).
printed("Zealot il-Vec",color(w)).
printed("Zealot il-Vec",keyword("shadow")).
printed("Zealot il-Vec",ability(("Zealot il-Vec",1))).
ability(("Zealot il-Vec",1),triggered).
targeted(("Zealot il-Vec",1)).

card("Zealot of the God-Pharaoh").
legal("Zealot of the God-Pharaoh").
printed_size("Zealot of the God-Pharaoh",4,3).
mana_value("Zealot of the God-Pharaoh",4).
cost_symbol("Zealot of the God-Pharaoh",1,r).
identity("Zealot of the God-Pharaoh",r).
printed("Zealot of the God-Pharaoh",type(creature)).
printed("Zealot of the God-Pharaoh",subtype(creature,"Minotaur")).
printed("Zealot of the God-Pharaoh",subtype(creature,"Archer")).
printed("Zealot of the God-Pharaoh",color(r)).
printed("Zealot of the God-Pharaoh",ability(("Zealot of the God-Pharaoh",1))).
ability(("Zealot of the God-Pharaoh",1),activated).
targeted(("Zealot of the God-Pharaoh",1)).
target(("Zealot of the God-Pharaoh",1),1,1,1,player(opponents)).
target(("Zealot of the God-Pharaoh",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Zealot of the God-Pharaoh",1),1,slot(1),damage(2)).

card("Zealot's Conviction").
legal("Zealot's Conviction").
mana_value("Zealot's Conviction",1).
cost_symbol("Zealot's Conviction",1,w).
identity("Zealot's Conviction",w).
printed("Zealot's Conviction",type(enchantment)).
printed("Zealot's Conviction",subtype(enchantment,"Aura")).
printed("Zealot's Conviction",color(w)).
printed("Zealot's Conviction",keyword("flash")).
printed("Zealot's Conviction",keyword("enchant")).
printed("Zealot's Conviction",ability(("Zealot's Conviction",1))).
ability(("Zealot's Conviction",1),static).
enchants(("Zealot's Conviction",1)).
target(("Zealot's Conviction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Zealot's Conviction",ability(("Zealot's Conviction",2))).
ability(("Zealot's Conviction",2),static).
continuous(("Zealot's Conviction",2),1,filter(attached,anything),always).
change(("Zealot's Conviction",2),1,boost(1,1)).
printed("Zealot's Conviction",ability(("Zealot's Conviction",3))).
ability(("Zealot's Conviction",3),static).
unmodelled(("Zealot's Conviction",3),size,filter(attached,anything)).
unmodelled(("Zealot's Conviction",3),keyword("first strike"),filter(attached,anything)).

card("Zealots en-Dal").
legal("Zealots en-Dal").
printed_size("Zealots en-Dal",2,4).
mana_value("Zealots en-Dal",4).
cost_symbol("Zealots en-Dal",1,w).
identity("Zealots en-Dal",w).
printed("Zealots en-Dal",type(creature)).
printed("Zealots en-Dal",subtype(creature,"Human")).
printed("Zealots en-Dal",subtype(creature,"Soldier")).
printed("Zealots en-Dal",color(w)).
printed("Zealots en-Dal",ability(("Zealots en-Dal",1))).
ability(("Zealots en-Dal",1),triggered).
may_trigger(("Zealots en-Dal",1),turn_begins(you)).
triggers_if(("Zealots en-Dal",1),unknown).
instruction(("Zealots en-Dal",1),1,players(you),gain_life(1)).

card("Zealous Conscripts").
legal("Zealous Conscripts").
printed_size("Zealous Conscripts",3,3).
mana_value("Zealous Conscripts",5).
cost_symbol("Zealous Conscripts",1,r).
identity("Zealous Conscripts",r).
printed("Zealous Conscripts",type(creature)).
printed("Zealous Conscripts",subtype(creature,"Human")).
printed("Zealous Conscripts",subtype(creature,"Warrior")).
printed("Zealous Conscripts",color(r)).
printed("Zealous Conscripts",keyword("haste")).
printed("Zealous Conscripts",ability(("Zealous Conscripts",1))).
ability(("Zealous Conscripts",1),triggered).
targeted(("Zealous Conscripts",1)).
lasting(("Zealous Conscripts",1)).
continuous(("Zealous Conscripts",1),1,filter(target,anything),always).
change(("Zealous Conscripts",1),1,take_control).
change(("Zealous Conscripts",1),1,add(keyword("haste"))).
triggers(("Zealous Conscripts",1),enters(filter(self,anything))).
target(("Zealous Conscripts",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Zealous Conscripts",1),1,slot(1),seize(turn)).
instruction(("Zealous Conscripts",1),2,slot(1),untap).
instruction(("Zealous Conscripts",1),3,self,might(brief(traits))).
instruction(("Zealous Conscripts",1),3,slot(1),might(brief(traits))).

card("Zealous Display").
legal("Zealous Display").
mana_value("Zealous Display",3).
cost_symbol("Zealous Display",1,w).
identity("Zealous Display",w).
printed("Zealous Display",type(instant)).
printed("Zealous Display",color(w)).
printed("Zealous Display",ability(("Zealous Display",1))).
ability(("Zealous Display",1),spell).
lasting(("Zealous Display",1)).
continuous(("Zealous Display",1),1,filter(battlefield(you),type(creature)),always).
change(("Zealous Display",1),1,boost(2,0)).
instruction(("Zealous Display",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
instruction(("Zealous Display",1),2,all,might(tapped)).

card("Zealous Guardian").
legal("Zealous Guardian").
printed_size("Zealous Guardian",1,1).
mana_value("Zealous Guardian",1).
cost_symbol("Zealous Guardian",1,w).
cost_symbol("Zealous Guardian",1,u).
identity("Zealous Guardian",w).
identity("Zealous Guardian",u).
printed("Zealous Guardian",type(creature)).
printed("Zealous Guardian",subtype(creature,"Kithkin")).
printed("Zealous Guardian",subtype(creature,"Soldier")).
printed("Zealous Guardian",color(w)).
printed("Zealous Guardian",color(u)).
printed("Zealous Guardian",keyword("flash")).

card("Zealous Inquisitor").
legal("Zealous Inquisitor").
printed_size("Zealous Inquisitor",2,2).
mana_value("Zealous Inquisitor",3).
cost_symbol("Zealous Inquisitor",1,w).
identity("Zealous Inquisitor",w).
printed("Zealous Inquisitor",type(creature)).
printed("Zealous Inquisitor",subtype(creature,"Human")).
printed("Zealous Inquisitor",subtype(creature,"Cleric")).
printed("Zealous Inquisitor",color(w)).
printed("Zealous Inquisitor",ability(("Zealous Inquisitor",1))).
ability(("Zealous Inquisitor",1),activated).
targeted(("Zealous Inquisitor",1)).
target(("Zealous Inquisitor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zealous Inquisitor",1),1,future,might(shield)).
instruction(("Zealous Inquisitor",1),1,slot(1),might(redirecting)).

card("Zealous Lorecaster").
printed_size("Zealous Lorecaster",4,4).
mana_value("Zealous Lorecaster",6).
cost_symbol("Zealous Lorecaster",1,r).
identity("Zealous Lorecaster",r).
printed("Zealous Lorecaster",type(creature)).
printed("Zealous Lorecaster",subtype(creature,"Giant")).
printed("Zealous Lorecaster",subtype(creature,"Sorcerer")).
printed("Zealous Lorecaster",color(r)).
printed("Zealous Lorecaster",ability(("Zealous Lorecaster",1))).
ability(("Zealous Lorecaster",1),triggered).
targeted(("Zealous Lorecaster",1)).
triggers(("Zealous Lorecaster",1),enters(filter(self,anything))).
target(("Zealous Lorecaster",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Zealous Lorecaster",1),1,slot(1),might(presence)).
instruction(("Zealous Lorecaster",1),1,game,might(cards)).

card("Zealous Persecution").
legal("Zealous Persecution").
mana_value("Zealous Persecution",2).
cost_symbol("Zealous Persecution",1,w).
cost_symbol("Zealous Persecution",2,b).
identity("Zealous Persecution",w).
identity("Zealous Persecution",b).
printed("Zealous Persecution",type(instant)).
printed("Zealous Persecution",color(w)).
printed("Zealous Persecution",color(b)).
printed("Zealous Persecution",ability(("Zealous Persecution",1))).
ability(("Zealous Persecution",1),spell).
lasting(("Zealous Persecution",1)).
continuous(("Zealous Persecution",1),1,filter(battlefield(you),type(creature)),always).
change(("Zealous Persecution",1),1,boost(1,1)).
continuous(("Zealous Persecution",1),2,filter(battlefield(opponents),type(creature)),always).
change(("Zealous Persecution",1),2,boost(-1,-1)).
instruction(("Zealous Persecution",1),1,all,might(brief(size))).
instruction(("Zealous Persecution",1),1,all,might(presence)).

card("Zealous Strike").
legal("Zealous Strike").
mana_value("Zealous Strike",2).
cost_symbol("Zealous Strike",1,w).
identity("Zealous Strike",w).
printed("Zealous Strike",type(instant)).
printed("Zealous Strike",color(w)).
printed("Zealous Strike",ability(("Zealous Strike",1))).
ability(("Zealous Strike",1),spell).
targeted(("Zealous Strike",1)).
lasting(("Zealous Strike",1)).
continuous(("Zealous Strike",1),1,filter(target,anything),always).
change(("Zealous Strike",1),1,boost(2,2)).
change(("Zealous Strike",1),1,add(keyword("first strike"))).
target(("Zealous Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zealous Strike",1),1,slot(1),boost(2,2)).
instruction(("Zealous Strike",1),1,slot(1),grant("first strike")).

card("Zebra Unicorn").
legal("Zebra Unicorn").
printed_size("Zebra Unicorn",2,2).
mana_value("Zebra Unicorn",4).
cost_symbol("Zebra Unicorn",1,g).
cost_symbol("Zebra Unicorn",2,w).
identity("Zebra Unicorn",w).
identity("Zebra Unicorn",g).
printed("Zebra Unicorn",type(creature)).
printed("Zebra Unicorn",subtype(creature,"Unicorn")).
printed("Zebra Unicorn",color(w)).
printed("Zebra Unicorn",color(g)).
printed("Zebra Unicorn",ability(("Zebra Unicorn",1))).
ability(("Zebra Unicorn",1),triggered).
may_trigger(("Zebra Unicorn",1),damage).
instruction(("Zebra Unicorn",1),1,game,might(life)).

card("Zedruu the Greathearted").
legal("Zedruu the Greathearted").
printed_size("Zedruu the Greathearted",2,4).
mana_value("Zedruu the Greathearted",4).
cost_symbol("Zedruu the Greathearted",1,u).
cost_symbol("Zedruu the Greathearted",2,r).
cost_symbol("Zedruu the Greathearted",3,w).
identity("Zedruu the Greathearted",w).
identity("Zedruu the Greathearted",u).
identity("Zedruu the Greathearted",r).
printed("Zedruu the Greathearted",supertype(legendary)).
printed("Zedruu the Greathearted",type(creature)).
printed("Zedruu the Greathearted",subtype(creature,"Minotaur")).
printed("Zedruu the Greathearted",subtype(creature,"Monk")).
printed("Zedruu the Greathearted",color(w)).
printed("Zedruu the Greathearted",color(u)).
printed("Zedruu the Greathearted",color(r)).
printed("Zedruu the Greathearted",ability(("Zedruu the Greathearted",1))).
ability(("Zedruu the Greathearted",1),triggered).
may_trigger(("Zedruu the Greathearted",1),turn_begins(you)).
instruction(("Zedruu the Greathearted",1),1,game,might(life)).
instruction(("Zedruu the Greathearted",1),1,game,might(cards)).
printed("Zedruu the Greathearted",ability(("Zedruu the Greathearted",2))).
ability(("Zedruu the Greathearted",2),activated).
targeted(("Zedruu the Greathearted",2)).
lasting(("Zedruu the Greathearted",2)).
unmodelled(("Zedruu the Greathearted",2),control,filter(battlefield(everyone),anything)).
target(("Zedruu the Greathearted",2),1,1,1,player(opponents)).
target(("Zedruu the Greathearted",2),2,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Zedruu the Greathearted",2),1,slot(1),might(control)).
instruction(("Zedruu the Greathearted",2),1,slot(2),might(control)).

card("Zegana, Utopian Speaker").
legal("Zegana, Utopian Speaker").
printed_size("Zegana, Utopian Speaker",4,4).
mana_value("Zegana, Utopian Speaker",4).
cost_symbol("Zegana, Utopian Speaker",1,g).
cost_symbol("Zegana, Utopian Speaker",2,u).
identity("Zegana, Utopian Speaker",u).
identity("Zegana, Utopian Speaker",g).
printed("Zegana, Utopian Speaker",supertype(legendary)).
printed("Zegana, Utopian Speaker",type(creature)).
printed("Zegana, Utopian Speaker",subtype(creature,"Merfolk")).
printed("Zegana, Utopian Speaker",subtype(creature,"Wizard")).
printed("Zegana, Utopian Speaker",color(u)).
printed("Zegana, Utopian Speaker",color(g)).
printed("Zegana, Utopian Speaker",ability(("Zegana, Utopian Speaker",1))).
ability(("Zegana, Utopian Speaker",1),triggered).
triggers(("Zegana, Utopian Speaker",1),enters(filter(self,anything))).
triggers_if(("Zegana, Utopian Speaker",1),exists(filter(only(except(battlefield(you),self),counter("+1/+1")),type(creature)))).
instruction(("Zegana, Utopian Speaker",1),1,game,draw).
printed("Zegana, Utopian Speaker",ability(("Zegana, Utopian Speaker",2))).
ability(("Zegana, Utopian Speaker",2),activated).
instruction(("Zegana, Utopian Speaker",2),1,self,might(counters)).
printed("Zegana, Utopian Speaker",ability(("Zegana, Utopian Speaker",3))).
ability(("Zegana, Utopian Speaker",3),static).
continuous(("Zegana, Utopian Speaker",3),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Zegana, Utopian Speaker",3),1,add(keyword("trample"))).

card("Zektar Shrine Expedition").
legal("Zektar Shrine Expedition").
mana_value("Zektar Shrine Expedition",2).
cost_symbol("Zektar Shrine Expedition",1,r).
identity("Zektar Shrine Expedition",r).
printed("Zektar Shrine Expedition",type(enchantment)).
printed("Zektar Shrine Expedition",color(r)).
printed("Zektar Shrine Expedition",ability(("Zektar Shrine Expedition",1))).
ability(("Zektar Shrine Expedition",1),triggered).
triggers(("Zektar Shrine Expedition",1),enters(filter(battlefield(you),type(land)))).
instruction(("Zektar Shrine Expedition",1),1,self,might(counters)).
printed("Zektar Shrine Expedition",ability(("Zektar Shrine Expedition",2))).
ability(("Zektar Shrine Expedition",2),activated).
cost(("Zektar Shrine Expedition",2),remove("quest",3)).
cost(("Zektar Shrine Expedition",2),give(sacrifice,1,filter(self,anything))).
instruction(("Zektar Shrine Expedition",2),1,game,might(newcomers)).
instruction(("Zektar Shrine Expedition",2),1,future,might(presence)).
instruction(("Zektar Shrine Expedition",2),1,game,might(cards)).

card("Zell Dincht").
legal("Zell Dincht").
printed_size("Zell Dincht",0,3).
mana_value("Zell Dincht",3).
cost_symbol("Zell Dincht",1,r).
identity("Zell Dincht",r).
printed("Zell Dincht",supertype(legendary)).
printed("Zell Dincht",type(creature)).
printed("Zell Dincht",subtype(creature,"Human")).
printed("Zell Dincht",subtype(creature,"Monk")).
printed("Zell Dincht",color(r)).
printed("Zell Dincht",ability(("Zell Dincht",1))).
ability(("Zell Dincht",1),static).
printed("Zell Dincht",ability(("Zell Dincht",2))).
ability(("Zell Dincht",2),static).
continuous(("Zell Dincht",2),1,filter(self,anything),always).
change(("Zell Dincht",2),1,boost(count(filter(battlefield(you),type(land))),0)).
printed("Zell Dincht",ability(("Zell Dincht",3))).
ability(("Zell Dincht",3),triggered).
may_trigger(("Zell Dincht",3),turn_ends(you)).
instruction(("Zell Dincht",3),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Zell Dincht",3),1,game,might(cards)).

card("Zellix, Sanity Flayer").
legal("Zellix, Sanity Flayer").
printed_size("Zellix, Sanity Flayer",2,3).
mana_value("Zellix, Sanity Flayer",3).
cost_symbol("Zellix, Sanity Flayer",1,u).
identity("Zellix, Sanity Flayer",u).
printed("Zellix, Sanity Flayer",supertype(legendary)).
printed("Zellix, Sanity Flayer",type(creature)).
printed("Zellix, Sanity Flayer",subtype(creature,"Horror")).
printed("Zellix, Sanity Flayer",color(u)).
printed("Zellix, Sanity Flayer",keyword("choose a background")).
printed("Zellix, Sanity Flayer",ability(("Zellix, Sanity Flayer",1))).
ability(("Zellix, Sanity Flayer",1),triggered).
may_trigger(("Zellix, Sanity Flayer",1),cards).
instruction(("Zellix, Sanity Flayer",1),1,game,might(newcomers)).
printed("Zellix, Sanity Flayer",ability(("Zellix, Sanity Flayer",2))).
ability(("Zellix, Sanity Flayer",2),activated).
tap_cost(("Zellix, Sanity Flayer",2)).
targeted(("Zellix, Sanity Flayer",2)).
target(("Zellix, Sanity Flayer",2),1,1,1,player(everyone)).
instruction(("Zellix, Sanity Flayer",2),1,game,might(cards)).

card("Zelyon Sword").
legal("Zelyon Sword").
mana_value("Zelyon Sword",3).
printed("Zelyon Sword",type(artifact)).
printed("Zelyon Sword",ability(("Zelyon Sword",1))).
ability(("Zelyon Sword",1),static).
governs(("Zelyon Sword",1),unread(untapping),filter(self,anything),always).
printed("Zelyon Sword",ability(("Zelyon Sword",2))).
ability(("Zelyon Sword",2),activated).
tap_cost(("Zelyon Sword",2)).
targeted(("Zelyon Sword",2)).
lasting(("Zelyon Sword",2)).
continuous(("Zelyon Sword",2),1,filter(target,anything),always).
change(("Zelyon Sword",2),1,boost(2,0)).
target(("Zelyon Sword",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zelyon Sword",2),1,slot(1),might(size)).
instruction(("Zelyon Sword",2),1,self,might(size)).

card("Zendikar Farguide").
legal("Zendikar Farguide").
printed_size("Zendikar Farguide",3,3).
mana_value("Zendikar Farguide",5).
cost_symbol("Zendikar Farguide",1,g).
identity("Zendikar Farguide",g).
printed("Zendikar Farguide",type(creature)).
printed("Zendikar Farguide",subtype(creature,"Elemental")).
printed("Zendikar Farguide",color(g)).
printed("Zendikar Farguide",keyword("forestwalk")).

card("Zendikar Incarnate").
legal("Zendikar Incarnate").
printed_size("Zendikar Incarnate",0,4).
mana_value("Zendikar Incarnate",4).
cost_symbol("Zendikar Incarnate",1,r).
cost_symbol("Zendikar Incarnate",2,g).
identity("Zendikar Incarnate",r).
identity("Zendikar Incarnate",g).
printed("Zendikar Incarnate",type(creature)).
printed("Zendikar Incarnate",subtype(creature,"Elemental")).
printed("Zendikar Incarnate",color(r)).
printed("Zendikar Incarnate",color(g)).
printed("Zendikar Incarnate",ability(("Zendikar Incarnate",1))).
ability(("Zendikar Incarnate",1),static).
continuous(("Zendikar Incarnate",1),1,filter(self,anything),always).
change(("Zendikar Incarnate",1),1,define_size(count(filter(battlefield(you),type(land))),same)).

card("Zendikar Resurgent").
legal("Zendikar Resurgent").
mana_value("Zendikar Resurgent",7).
cost_symbol("Zendikar Resurgent",1,g).
cost_symbol("Zendikar Resurgent",2,g).
identity("Zendikar Resurgent",g).
printed("Zendikar Resurgent",type(enchantment)).
printed("Zendikar Resurgent",color(g)).
printed("Zendikar Resurgent",ability(("Zendikar Resurgent",1))).
ability(("Zendikar Resurgent",1),triggered).
adds(("Zendikar Resurgent",1),mana(produced,1)).
tap_trigger(("Zendikar Resurgent",1),filter(battlefield(you),type(land)),always,tapped).
may_trigger(("Zendikar Resurgent",1),mana).
instruction(("Zendikar Resurgent",1),1,game,might(mana)).
unread_trigger(("Zendikar Resurgent",1),filter(battlefield(everyone),anything),mana).
printed("Zendikar Resurgent",ability(("Zendikar Resurgent",2))).
ability(("Zendikar Resurgent",2),triggered).
triggers(("Zendikar Resurgent",2),cast(you,filter(self,type(creature)))).
instruction(("Zendikar Resurgent",2),1,game,draw).

card("Zendikar's Roil").
legal("Zendikar's Roil").
mana_value("Zendikar's Roil",5).
cost_symbol("Zendikar's Roil",1,g).
cost_symbol("Zendikar's Roil",2,g).
identity("Zendikar's Roil",g).
printed("Zendikar's Roil",type(enchantment)).
printed("Zendikar's Roil",color(g)).
printed("Zendikar's Roil",ability(("Zendikar's Roil",1))).
ability(("Zendikar's Roil",1),triggered).
triggers(("Zendikar's Roil",1),enters(filter(battlefield(you),type(land)))).
instruction(("Zendikar's Roil",1),1,game,might(newcomers)).

card("Zenith Chronicler").
legal("Zenith Chronicler").
printed_size("Zenith Chronicler",3,1).
mana_value("Zenith Chronicler",2).
printed("Zenith Chronicler",type(artifact)).
printed("Zenith Chronicler",type(creature)).
printed("Zenith Chronicler",subtype(creature,"Phyrexian")).
printed("Zenith Chronicler",subtype(creature,"Construct")).
printed("Zenith Chronicler",ability(("Zenith Chronicler",1))).
ability(("Zenith Chronicler",1),triggered).
may_trigger(("Zenith Chronicler",1),cast(everyone,filter(self,anything))).
instruction(("Zenith Chronicler",1),1,game,might(cards)).

card("Zenith Festival").
legal("Zenith Festival").
mana_value("Zenith Festival",2).
cost_symbol("Zenith Festival",1,r).
cost_symbol("Zenith Festival",2,r).
identity("Zenith Festival",r).
printed("Zenith Festival",type(sorcery)).
printed("Zenith Festival",color(r)).
printed("Zenith Festival",keyword("harmonize")).
printed("Zenith Festival",ability(("Zenith Festival",1))).
ability(("Zenith Festival",1),spell).
instruction(("Zenith Festival",1),1,game,might(cards)).
x_symbols("Zenith Festival",1).

card("Zenith Flare").
legal("Zenith Flare").
mana_value("Zenith Flare",4).
cost_symbol("Zenith Flare",1,r).
cost_symbol("Zenith Flare",2,w).
identity("Zenith Flare",w).
identity("Zenith Flare",r).
printed("Zenith Flare",type(instant)).
printed("Zenith Flare",color(w)).
printed("Zenith Flare",color(r)).
printed("Zenith Flare",ability(("Zenith Flare",1))).
ability(("Zenith Flare",1),spell).
targeted(("Zenith Flare",1)).
target(("Zenith Flare",1),1,1,1,any).
instruction(("Zenith Flare",1),1,slot(1),might(damage)).
instruction(("Zenith Flare",1),1,game,might(life)).

card("Zenith Seeker").
legal("Zenith Seeker").
printed_size("Zenith Seeker",2,2).
mana_value("Zenith Seeker",4).
cost_symbol("Zenith Seeker",1,u).
identity("Zenith Seeker",u).
printed("Zenith Seeker",type(creature)).
printed("Zenith Seeker",subtype(creature,"Bird")).
printed("Zenith Seeker",subtype(creature,"Wizard")).
printed("Zenith Seeker",color(u)).
printed("Zenith Seeker",keyword("flying")).
printed("Zenith Seeker",ability(("Zenith Seeker",1))).
ability(("Zenith Seeker",1),triggered).
targeted(("Zenith Seeker",1)).
lasting(("Zenith Seeker",1)).
continuous(("Zenith Seeker",1),1,filter(target,anything),always).
change(("Zenith Seeker",1),1,add(keyword("flying"))).
may_trigger(("Zenith Seeker",1),cards).
target(("Zenith Seeker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zenith Seeker",1),1,slot(1),grant("flying")).

card("Zenos yae Galvus").
legal("Zenos yae Galvus").
printed_size("Zenos yae Galvus",4,4).
mana_value("Zenos yae Galvus",5).
cost_symbol("Zenos yae Galvus",1,b).
cost_symbol("Zenos yae Galvus",2,b).
identity("Zenos yae Galvus",b).
printed("Zenos yae Galvus",supertype(legendary)).
printed("Zenos yae Galvus",type(creature)).
printed("Zenos yae Galvus",subtype(creature,"Human")).
printed("Zenos yae Galvus",subtype(creature,"Noble")).
printed("Zenos yae Galvus",subtype(creature,"Warrior")).
printed("Zenos yae Galvus",color(b)).
printed("Zenos yae Galvus",ability(("Zenos yae Galvus",1))).
ability(("Zenos yae Galvus",1),triggered).
lasting(("Zenos yae Galvus",1)).
unmodelled(("Zenos yae Galvus",1),size,filter(battlefield(everyone),anything)).
triggers(("Zenos yae Galvus",1),enters(filter(self,anything))).
instruction(("Zenos yae Galvus",1),1,all,might(brief(size))).
instruction(("Zenos yae Galvus",1),1,all,might(presence)).
printed("Zenos yae Galvus",ability(("Zenos yae Galvus",2))).
ability(("Zenos yae Galvus",2),triggered).
may_trigger(("Zenos yae Galvus",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Zenos yae Galvus",2),1,self,might(traits)).
instruction(("Zenos yae Galvus",2),1,self,might(size)).
instruction(("Zenos yae Galvus",2),1,self,might(presence)).
instruction(("Zenos yae Galvus",2),1,self,might(counters)).
face_of("Zenos yae Galvus","Zenos yae Galvus // Shinryu, Transcendent Rival",1).

card("Zephid").
legal("Zephid").
printed_size("Zephid",3,4).
mana_value("Zephid",6).
cost_symbol("Zephid",1,u).
cost_symbol("Zephid",2,u).
identity("Zephid",u).
printed("Zephid",type(creature)).
printed("Zephid",subtype(creature,"Illusion")).
printed("Zephid",color(u)).
printed("Zephid",keyword("flying")).
printed("Zephid",keyword("shroud")).

card("Zephid's Embrace").
legal("Zephid's Embrace").
mana_value("Zephid's Embrace",4).
cost_symbol("Zephid's Embrace",1,u).
cost_symbol("Zephid's Embrace",2,u).
identity("Zephid's Embrace",u).
printed("Zephid's Embrace",type(enchantment)).
printed("Zephid's Embrace",subtype(enchantment,"Aura")).
printed("Zephid's Embrace",color(u)).
printed("Zephid's Embrace",keyword("enchant")).
printed("Zephid's Embrace",ability(("Zephid's Embrace",1))).
ability(("Zephid's Embrace",1),static).
enchants(("Zephid's Embrace",1)).
target(("Zephid's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Zephid's Embrace",ability(("Zephid's Embrace",2))).
ability(("Zephid's Embrace",2),static).
continuous(("Zephid's Embrace",2),1,filter(attached,anything),always).
change(("Zephid's Embrace",2),1,boost(2,2)).
change(("Zephid's Embrace",2),1,add(keyword("flying"))).
change(("Zephid's Embrace",2),1,add(keyword("shroud"))).

card("Zephyr Boots").
legal("Zephyr Boots").
mana_value("Zephyr Boots",1).
printed("Zephyr Boots",type(artifact)).
printed("Zephyr Boots",subtype(artifact,"Equipment")).
printed("Zephyr Boots",keyword("equip")).
printed("Zephyr Boots",ability(("Zephyr Boots",1))).
ability(("Zephyr Boots",1),static).
continuous(("Zephyr Boots",1),1,filter(attached,anything),always).
change(("Zephyr Boots",1),1,add(keyword("flying"))).
printed("Zephyr Boots",ability(("Zephyr Boots",2))).
ability(("Zephyr Boots",2),triggered).
printed("Zephyr Boots",ability(("Zephyr Boots",3))).
ability(("Zephyr Boots",3),activated).
targeted(("Zephyr Boots",3)).
target(("Zephyr Boots",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Zephyr Boots",3),1,slot(1),attach).

card("Zephyr Charge").
legal("Zephyr Charge").
mana_value("Zephyr Charge",2).
cost_symbol("Zephyr Charge",1,u).
identity("Zephyr Charge",u).
printed("Zephyr Charge",type(enchantment)).
printed("Zephyr Charge",color(u)).
printed("Zephyr Charge",ability(("Zephyr Charge",1))).
ability(("Zephyr Charge",1),activated).
targeted(("Zephyr Charge",1)).
lasting(("Zephyr Charge",1)).
continuous(("Zephyr Charge",1),1,filter(target,anything),always).
change(("Zephyr Charge",1),1,add(keyword("flying"))).
target(("Zephyr Charge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zephyr Charge",1),1,slot(1),grant("flying")).

card("Zephyr Falcon").
legal("Zephyr Falcon").
printed_size("Zephyr Falcon",1,1).
mana_value("Zephyr Falcon",2).
cost_symbol("Zephyr Falcon",1,u).
identity("Zephyr Falcon",u).
printed("Zephyr Falcon",type(creature)).
printed("Zephyr Falcon",subtype(creature,"Bird")).
printed("Zephyr Falcon",color(u)).
printed("Zephyr Falcon",keyword("flying")).
printed("Zephyr Falcon",keyword("vigilance")).

card("Zephyr Gull").
printed_size("Zephyr Gull",1,1).
mana_value("Zephyr Gull",1).
cost_symbol("Zephyr Gull",1,u).
identity("Zephyr Gull",u).
printed("Zephyr Gull",type(creature)).
printed("Zephyr Gull",subtype(creature,"Bird")).
printed("Zephyr Gull",color(u)).
printed("Zephyr Gull",keyword("flying")).

card("Zephyr Net").
legal("Zephyr Net").
mana_value("Zephyr Net",2).
cost_symbol("Zephyr Net",1,u).
identity("Zephyr Net",u).
printed("Zephyr Net",type(enchantment)).
printed("Zephyr Net",subtype(enchantment,"Aura")).
printed("Zephyr Net",color(u)).
printed("Zephyr Net",keyword("enchant")).
printed("Zephyr Net",ability(("Zephyr Net",1))).
ability(("Zephyr Net",1),static).
enchants(("Zephyr Net",1)).
target(("Zephyr Net",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Zephyr Net",ability(("Zephyr Net",2))).
ability(("Zephyr Net",2),static).
continuous(("Zephyr Net",2),1,filter(attached,anything),always).
change(("Zephyr Net",2),1,add(keyword("defender"))).
change(("Zephyr Net",2),1,add(keyword("flying"))).

card("Zephyr Scribe").
legal("Zephyr Scribe").
printed_size("Zephyr Scribe",2,1).
mana_value("Zephyr Scribe",3).
cost_symbol("Zephyr Scribe",1,u).
identity("Zephyr Scribe",u).
printed("Zephyr Scribe",type(creature)).
printed("Zephyr Scribe",subtype(creature,"Human")).
printed("Zephyr Scribe",subtype(creature,"Monk")).
printed("Zephyr Scribe",color(u)).
printed("Zephyr Scribe",ability(("Zephyr Scribe",1))).
ability(("Zephyr Scribe",1),activated).
tap_cost(("Zephyr Scribe",1)).
instruction(("Zephyr Scribe",1),1,game,draw).
instruction(("Zephyr Scribe",1),2,game,might(cards)).
printed("Zephyr Scribe",ability(("Zephyr Scribe",2))).
ability(("Zephyr Scribe",2),triggered).
triggers(("Zephyr Scribe",2),cast(you,filter(self,non(type(creature))))).
instruction(("Zephyr Scribe",2),1,self,untap).

card("Zephyr Sentinel").
legal("Zephyr Sentinel").
printed_size("Zephyr Sentinel",2,1).
mana_value("Zephyr Sentinel",2).
cost_symbol("Zephyr Sentinel",1,u).
identity("Zephyr Sentinel",u).
printed("Zephyr Sentinel",type(creature)).
printed("Zephyr Sentinel",subtype(creature,"Human")).
printed("Zephyr Sentinel",subtype(creature,"Soldier")).
printed("Zephyr Sentinel",color(u)).
printed("Zephyr Sentinel",keyword("flash")).
printed("Zephyr Sentinel",keyword("flying")).
printed("Zephyr Sentinel",ability(("Zephyr Sentinel",1))).
ability(("Zephyr Sentinel",1),triggered).
targeted(("Zephyr Sentinel",1)).
triggers(("Zephyr Sentinel",1),enters(filter(self,anything))).
target(("Zephyr Sentinel",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Zephyr Sentinel",1),1,not_source).
instruction(("Zephyr Sentinel",1),1,slot(1),move(bounce)).
instruction(("Zephyr Sentinel",1),2,self,might(counters)).

card("Zephyr Singer").
legal("Zephyr Singer").
printed_size("Zephyr Singer",3,4).
mana_value("Zephyr Singer",4).
cost_symbol("Zephyr Singer",1,u).
cost_symbol("Zephyr Singer",2,u).
identity("Zephyr Singer",u).
printed("Zephyr Singer",type(creature)).
printed("Zephyr Singer",subtype(creature,"Siren")).
printed("Zephyr Singer",subtype(creature,"Pirate")).
printed("Zephyr Singer",color(u)).
printed("Zephyr Singer",keyword("convoke")).
printed("Zephyr Singer",keyword("flying")).
printed("Zephyr Singer",keyword("vigilance")).
printed("Zephyr Singer",ability(("Zephyr Singer",1))).
ability(("Zephyr Singer",1),triggered).
triggers(("Zephyr Singer",1),enters(filter(self,anything))).
instruction(("Zephyr Singer",1),1,all,might(counters)).

card("Zephyr Spirit").
legal("Zephyr Spirit").
printed_size("Zephyr Spirit",0,6).
mana_value("Zephyr Spirit",6).
cost_symbol("Zephyr Spirit",1,u).
identity("Zephyr Spirit",u).
printed("Zephyr Spirit",type(creature)).
printed("Zephyr Spirit",subtype(creature,"Spirit")).
printed("Zephyr Spirit",color(u)).
printed("Zephyr Spirit",ability(("Zephyr Spirit",1))).
ability(("Zephyr Spirit",1),triggered).

card("Zephyr Sprite").
legal("Zephyr Sprite").
printed_size("Zephyr Sprite",1,1).
mana_value("Zephyr Sprite",1).
cost_symbol("Zephyr Sprite",1,u).
identity("Zephyr Sprite",u).
printed("Zephyr Sprite",type(creature)).
printed("Zephyr Sprite",subtype(creature,"Faerie")).
printed("Zephyr Sprite",color(u)).
printed("Zephyr Sprite",keyword("flying")).

card("Zephyr Winder").
legal("Zephyr Winder").
printed_size("Zephyr Winder",2,1).
mana_value("Zephyr Winder",2).
cost_symbol("Zephyr Winder",1,u).
identity("Zephyr Winder",u).
printed("Zephyr Winder",type(creature)).
printed("Zephyr Winder",subtype(creature,"Elemental")).
printed("Zephyr Winder",color(u)).
printed("Zephyr Winder",keyword("flying")).
printed("Zephyr Winder",ability(("Zephyr Winder",1))).
ability(("Zephyr Winder",1),triggered).
targeted(("Zephyr Winder",1)).

card("Zephyrim").
legal("Zephyrim").
printed_size("Zephyrim",3,3).
mana_value("Zephyrim",4).
cost_symbol("Zephyrim",1,w).
identity("Zephyrim",w).
printed("Zephyrim",type(creature)).
printed("Zephyrim",subtype(creature,"Human")).
printed("Zephyrim",subtype(creature,"Warrior")).
printed("Zephyrim",color(w)).
printed("Zephyrim",keyword("squad")).
printed("Zephyrim",keyword("flying")).
printed("Zephyrim",keyword("vigilance")).
printed("Zephyrim",keyword("miracle")).

card("Zephyrim Token").
true_name("Zephyrim Token","Zephyrim").
token_card("Zephyrim Token").
printed_size("Zephyrim Token",3,3).
printed("Zephyrim Token",type(creature)).
printed("Zephyrim Token",subtype(creature,"Human")).
printed("Zephyrim Token",subtype(creature,"Warrior")).
printed("Zephyrim Token",color(w)).
printed("Zephyrim Token",keyword("flying")).
printed("Zephyrim Token",keyword("vigilance")).

card("Zerapa Minotaur").
legal("Zerapa Minotaur").
printed_size("Zerapa Minotaur",3,3).
mana_value("Zerapa Minotaur",4).
cost_symbol("Zerapa Minotaur",1,r).
cost_symbol("Zerapa Minotaur",2,r).
identity("Zerapa Minotaur",r).
printed("Zerapa Minotaur",type(creature)).
printed("Zerapa Minotaur",subtype(creature,"Minotaur")).
printed("Zerapa Minotaur",color(r)).
printed("Zerapa Minotaur",keyword("first strike")).
printed("Zerapa Minotaur",ability(("Zerapa Minotaur",1))).
ability(("Zerapa Minotaur",1),activated).
lasting(("Zerapa Minotaur",1)).
on_source(("Zerapa Minotaur",1)).
continuous(("Zerapa Minotaur",1),1,filter(target,anything),always).
change(("Zerapa Minotaur",1),1,remove(keyword("first strike"))).
restriction(("Zerapa Minotaur",1),activator(everyone)).
instruction(("Zerapa Minotaur",1),1,self,begin(turn)).
instruction(("Zerapa Minotaur",1),1,self,otherwise(brief(traits))).

card("Zeriam, Golden Wind").
legal("Zeriam, Golden Wind").
printed_size("Zeriam, Golden Wind",3,4).
mana_value("Zeriam, Golden Wind",4).
cost_symbol("Zeriam, Golden Wind",1,w).
identity("Zeriam, Golden Wind",w).
printed("Zeriam, Golden Wind",supertype(legendary)).
printed("Zeriam, Golden Wind",type(creature)).
printed("Zeriam, Golden Wind",subtype(creature,"Griffin")).
printed("Zeriam, Golden Wind",color(w)).
printed("Zeriam, Golden Wind",keyword("flying")).
printed("Zeriam, Golden Wind",ability(("Zeriam, Golden Wind",1))).
ability(("Zeriam, Golden Wind",1),triggered).

card("Zero Point Ballad").
legal("Zero Point Ballad").
mana_value("Zero Point Ballad",1).
cost_symbol("Zero Point Ballad",1,b).
identity("Zero Point Ballad",b).
printed("Zero Point Ballad",type(sorcery)).
printed("Zero Point Ballad",color(b)).
printed("Zero Point Ballad",ability(("Zero Point Ballad",1))).
ability(("Zero Point Ballad",1),spell).
instruction(("Zero Point Ballad",1),1,all,might(presence)).
instruction(("Zero Point Ballad",1),1,game,might(cards)).
instruction(("Zero Point Ballad",1),2,players(you),lose_life(x)).
instruction(("Zero Point Ballad",1),3,future,might(anything)).
guard(("Zero Point Ballad",1),3,only_if(at_least(x,6))).
x_symbols("Zero Point Ballad",1).

card("Zetalpa, Primal Dawn").
legal("Zetalpa, Primal Dawn").
printed_size("Zetalpa, Primal Dawn",4,8).
mana_value("Zetalpa, Primal Dawn",8).
cost_symbol("Zetalpa, Primal Dawn",1,w).
cost_symbol("Zetalpa, Primal Dawn",2,w).
identity("Zetalpa, Primal Dawn",w).
printed("Zetalpa, Primal Dawn",supertype(legendary)).
printed("Zetalpa, Primal Dawn",type(creature)).
printed("Zetalpa, Primal Dawn",subtype(creature,"Elder")).
printed("Zetalpa, Primal Dawn",subtype(creature,"Dinosaur")).
printed("Zetalpa, Primal Dawn",color(w)).
printed("Zetalpa, Primal Dawn",keyword("flying")).
printed("Zetalpa, Primal Dawn",keyword("double strike")).
printed("Zetalpa, Primal Dawn",keyword("vigilance")).
printed("Zetalpa, Primal Dawn",keyword("trample")).
printed("Zetalpa, Primal Dawn",keyword("indestructible")).

card("Zethi, Arcane Blademaster").
legal("Zethi, Arcane Blademaster").
printed_size("Zethi, Arcane Blademaster",3,3).
mana_value("Zethi, Arcane Blademaster",3).
cost_symbol("Zethi, Arcane Blademaster",1,w).
cost_symbol("Zethi, Arcane Blademaster",2,u).
identity("Zethi, Arcane Blademaster",w).
identity("Zethi, Arcane Blademaster",u).
printed("Zethi, Arcane Blademaster",supertype(legendary)).
printed("Zethi, Arcane Blademaster",type(creature)).
printed("Zethi, Arcane Blademaster",subtype(creature,"Human")).
printed("Zethi, Arcane Blademaster",subtype(creature,"Soldier")).
printed("Zethi, Arcane Blademaster",color(w)).
printed("Zethi, Arcane Blademaster",color(u)).
printed("Zethi, Arcane Blademaster",keyword("multikicker")).
printed("Zethi, Arcane Blademaster",ability(("Zethi, Arcane Blademaster",1))).
ability(("Zethi, Arcane Blademaster",1),triggered).
targeted(("Zethi, Arcane Blademaster",1)).
triggers(("Zethi, Arcane Blademaster",1),enters(filter(self,anything))).
target(("Zethi, Arcane Blademaster",1),1,0,many,card(filter(graveyard(you),type(instant)))).
target_limit(("Zethi, Arcane Blademaster",1),1,uncounted).
instruction(("Zethi, Arcane Blademaster",1),1,slot(1),might(presence)).
instruction(("Zethi, Arcane Blademaster",1),1,game,might(cards)).
instruction(("Zethi, Arcane Blademaster",1),2,slot(1),put("kick",1)).
printed("Zethi, Arcane Blademaster",ability(("Zethi, Arcane Blademaster",2))).
ability(("Zethi, Arcane Blademaster",2),triggered).

card("Zevlor, Elturel Exile").
legal("Zevlor, Elturel Exile").
printed_size("Zevlor, Elturel Exile",4,2).
mana_value("Zevlor, Elturel Exile",4).
cost_symbol("Zevlor, Elturel Exile",1,u).
cost_symbol("Zevlor, Elturel Exile",2,b).
cost_symbol("Zevlor, Elturel Exile",3,r).
identity("Zevlor, Elturel Exile",u).
identity("Zevlor, Elturel Exile",b).
identity("Zevlor, Elturel Exile",r).
printed("Zevlor, Elturel Exile",supertype(legendary)).
printed("Zevlor, Elturel Exile",type(creature)).
printed("Zevlor, Elturel Exile",subtype(creature,"Tiefling")).
printed("Zevlor, Elturel Exile",subtype(creature,"Warrior")).
printed("Zevlor, Elturel Exile",color(u)).
printed("Zevlor, Elturel Exile",color(b)).
printed("Zevlor, Elturel Exile",color(r)).
printed("Zevlor, Elturel Exile",keyword("haste")).
printed("Zevlor, Elturel Exile",ability(("Zevlor, Elturel Exile",1))).
ability(("Zevlor, Elturel Exile",1),activated).
tap_cost(("Zevlor, Elturel Exile",1)).
instruction(("Zevlor, Elturel Exile",1),1,future,might(anything)).

card("Zhalfirin Commander").
legal("Zhalfirin Commander").
printed_size("Zhalfirin Commander",2,2).
mana_value("Zhalfirin Commander",3).
cost_symbol("Zhalfirin Commander",1,w).
identity("Zhalfirin Commander",w).
printed("Zhalfirin Commander",type(creature)).
printed("Zhalfirin Commander",subtype(creature,"Human")).
printed("Zhalfirin Commander",subtype(creature,"Knight")).
printed("Zhalfirin Commander",color(w)).
printed("Zhalfirin Commander",keyword("flanking")).
printed("Zhalfirin Commander",ability(("Zhalfirin Commander",1))).
ability(("Zhalfirin Commander",1),activated).
targeted(("Zhalfirin Commander",1)).
lasting(("Zhalfirin Commander",1)).
continuous(("Zhalfirin Commander",1),1,filter(target,anything),always).
change(("Zhalfirin Commander",1),1,boost(1,1)).
target(("Zhalfirin Commander",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Knight"),type(creature))))).
instruction(("Zhalfirin Commander",1),1,slot(1),boost(1,1)).

card("Zhalfirin Crusader").
legal("Zhalfirin Crusader").
printed_size("Zhalfirin Crusader",2,2).
mana_value("Zhalfirin Crusader",3).
cost_symbol("Zhalfirin Crusader",1,w).
cost_symbol("Zhalfirin Crusader",2,w).
identity("Zhalfirin Crusader",w).
printed("Zhalfirin Crusader",type(creature)).
printed("Zhalfirin Crusader",subtype(creature,"Human")).
printed("Zhalfirin Crusader",subtype(creature,"Knight")).
printed("Zhalfirin Crusader",color(w)).
printed("Zhalfirin Crusader",keyword("flanking")).
printed("Zhalfirin Crusader",ability(("Zhalfirin Crusader",1))).
ability(("Zhalfirin Crusader",1),activated).
targeted(("Zhalfirin Crusader",1)).
target(("Zhalfirin Crusader",1),1,1,1,any).
instruction(("Zhalfirin Crusader",1),1,future,might(shield)).
instruction(("Zhalfirin Crusader",1),1,slot(1),might(redirecting)).

card("Zhalfirin Decoy").
legal("Zhalfirin Decoy").
printed_size("Zhalfirin Decoy",1,3).
mana_value("Zhalfirin Decoy",2).
cost_symbol("Zhalfirin Decoy",1,w).
identity("Zhalfirin Decoy",w).
printed("Zhalfirin Decoy",type(creature)).
printed("Zhalfirin Decoy",subtype(creature,"Human")).
printed("Zhalfirin Decoy",subtype(creature,"Soldier")).
printed("Zhalfirin Decoy",color(w)).
printed("Zhalfirin Decoy",ability(("Zhalfirin Decoy",1))).
ability(("Zhalfirin Decoy",1),activated).
tap_cost(("Zhalfirin Decoy",1)).
targeted(("Zhalfirin Decoy",1)).
restriction(("Zhalfirin Decoy",1),only_if(unknown)).
target(("Zhalfirin Decoy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zhalfirin Decoy",1),1,slot(1),tap).

card("Zhalfirin Knight").
legal("Zhalfirin Knight").
printed_size("Zhalfirin Knight",2,2).
mana_value("Zhalfirin Knight",3).
cost_symbol("Zhalfirin Knight",1,w).
identity("Zhalfirin Knight",w).
printed("Zhalfirin Knight",type(creature)).
printed("Zhalfirin Knight",subtype(creature,"Human")).
printed("Zhalfirin Knight",subtype(creature,"Knight")).
printed("Zhalfirin Knight",color(w)).
printed("Zhalfirin Knight",keyword("flanking")).
printed("Zhalfirin Knight",ability(("Zhalfirin Knight",1))).
ability(("Zhalfirin Knight",1),activated).
lasting(("Zhalfirin Knight",1)).
on_source(("Zhalfirin Knight",1)).
continuous(("Zhalfirin Knight",1),1,filter(target,anything),always).
change(("Zhalfirin Knight",1),1,add(keyword("first strike"))).
instruction(("Zhalfirin Knight",1),1,self,grant("first strike")).

card("Zhalfirin Lancer").
legal("Zhalfirin Lancer").
printed_size("Zhalfirin Lancer",3,3).
mana_value("Zhalfirin Lancer",3).
cost_symbol("Zhalfirin Lancer",1,w).
identity("Zhalfirin Lancer",w).
printed("Zhalfirin Lancer",type(creature)).
printed("Zhalfirin Lancer",subtype(creature,"Human")).
printed("Zhalfirin Lancer",subtype(creature,"Knight")).
printed("Zhalfirin Lancer",color(w)).
printed("Zhalfirin Lancer",ability(("Zhalfirin Lancer",1))).
ability(("Zhalfirin Lancer",1),triggered).
lasting(("Zhalfirin Lancer",1)).
on_source(("Zhalfirin Lancer",1)).
continuous(("Zhalfirin Lancer",1),1,filter(target,anything),always).
change(("Zhalfirin Lancer",1),1,boost(1,1)).
change(("Zhalfirin Lancer",1),1,add(keyword("vigilance"))).
triggers(("Zhalfirin Lancer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Knight")))).
instruction(("Zhalfirin Lancer",1),1,self,boost(1,1)).
instruction(("Zhalfirin Lancer",1),1,self,grant("vigilance")).

card("Zhalfirin Shapecraft").
legal("Zhalfirin Shapecraft").
mana_value("Zhalfirin Shapecraft",2).
cost_symbol("Zhalfirin Shapecraft",1,u).
identity("Zhalfirin Shapecraft",u).
printed("Zhalfirin Shapecraft",type(instant)).
printed("Zhalfirin Shapecraft",color(u)).
printed("Zhalfirin Shapecraft",ability(("Zhalfirin Shapecraft",1))).
ability(("Zhalfirin Shapecraft",1),spell).
targeted(("Zhalfirin Shapecraft",1)).
lasting(("Zhalfirin Shapecraft",1)).
continuous(("Zhalfirin Shapecraft",1),1,filter(target,anything),always).
change(("Zhalfirin Shapecraft",1),1,set_size(4,3)).
target(("Zhalfirin Shapecraft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zhalfirin Shapecraft",1),1,slot(1),might(brief(size))).
instruction(("Zhalfirin Shapecraft",1),1,slot(1),might(presence)).
instruction(("Zhalfirin Shapecraft",1),1,slot(1),might(brief(traits))).
instruction(("Zhalfirin Shapecraft",1),2,game,draw).

card("Zhalfirin Void").
legal("Zhalfirin Void").
printed("Zhalfirin Void",type(land)).
printed("Zhalfirin Void",ability(("Zhalfirin Void",1))).
ability(("Zhalfirin Void",1),triggered).
triggers(("Zhalfirin Void",1),enters(filter(self,anything))).
printed("Zhalfirin Void",ability(("Zhalfirin Void",2))).
ability(("Zhalfirin Void",2),activated).
tap_cost(("Zhalfirin Void",2)).
adds(("Zhalfirin Void",2),mana(c,1)).
instruction(("Zhalfirin Void",2),1,game,might(mana)).

card("Zhang Fei, Fierce Warrior").
legal("Zhang Fei, Fierce Warrior").
printed_size("Zhang Fei, Fierce Warrior",4,4).
mana_value("Zhang Fei, Fierce Warrior",6).
cost_symbol("Zhang Fei, Fierce Warrior",1,w).
cost_symbol("Zhang Fei, Fierce Warrior",2,w).
identity("Zhang Fei, Fierce Warrior",w).
printed("Zhang Fei, Fierce Warrior",supertype(legendary)).
printed("Zhang Fei, Fierce Warrior",type(creature)).
printed("Zhang Fei, Fierce Warrior",subtype(creature,"Human")).
printed("Zhang Fei, Fierce Warrior",subtype(creature,"Soldier")).
printed("Zhang Fei, Fierce Warrior",subtype(creature,"Warrior")).
printed("Zhang Fei, Fierce Warrior",color(w)).
printed("Zhang Fei, Fierce Warrior",keyword("vigilance")).
printed("Zhang Fei, Fierce Warrior",keyword("horsemanship")).

card("Zhang He, Wei General").
legal("Zhang He, Wei General").
printed_size("Zhang He, Wei General",4,2).
mana_value("Zhang He, Wei General",5).
cost_symbol("Zhang He, Wei General",1,b).
cost_symbol("Zhang He, Wei General",2,b).
identity("Zhang He, Wei General",b).
printed("Zhang He, Wei General",supertype(legendary)).
printed("Zhang He, Wei General",type(creature)).
printed("Zhang He, Wei General",subtype(creature,"Human")).
printed("Zhang He, Wei General",subtype(creature,"Soldier")).
printed("Zhang He, Wei General",color(b)).
printed("Zhang He, Wei General",keyword("horsemanship")).
printed("Zhang He, Wei General",ability(("Zhang He, Wei General",1))).
ability(("Zhang He, Wei General",1),triggered).
lasting(("Zhang He, Wei General",1)).
unmodelled(("Zhang He, Wei General",1),size,filter(except(battlefield(you),self),type(creature))).

card("Zhang Liao, Hero of Hefei").
legal("Zhang Liao, Hero of Hefei").
printed_size("Zhang Liao, Hero of Hefei",3,3).
mana_value("Zhang Liao, Hero of Hefei",6).
cost_symbol("Zhang Liao, Hero of Hefei",1,b).
cost_symbol("Zhang Liao, Hero of Hefei",2,b).
identity("Zhang Liao, Hero of Hefei",b).
printed("Zhang Liao, Hero of Hefei",supertype(legendary)).
printed("Zhang Liao, Hero of Hefei",type(creature)).
printed("Zhang Liao, Hero of Hefei",subtype(creature,"Human")).
printed("Zhang Liao, Hero of Hefei",subtype(creature,"Soldier")).
printed("Zhang Liao, Hero of Hefei",color(b)).
printed("Zhang Liao, Hero of Hefei",ability(("Zhang Liao, Hero of Hefei",1))).
ability(("Zhang Liao, Hero of Hefei",1),triggered).
may_trigger(("Zhang Liao, Hero of Hefei",1),damage).
instruction(("Zhang Liao, Hero of Hefei",1),1,game,might(cards)).

card("Zhao, Ruthless Admiral").
printed_size("Zhao, Ruthless Admiral",3,4).
mana_value("Zhao, Ruthless Admiral",4).
cost_symbol("Zhao, Ruthless Admiral",1,b).
cost_symbol("Zhao, Ruthless Admiral",1,r).
cost_symbol("Zhao, Ruthless Admiral",2,b).
cost_symbol("Zhao, Ruthless Admiral",2,r).
identity("Zhao, Ruthless Admiral",b).
identity("Zhao, Ruthless Admiral",r).
printed("Zhao, Ruthless Admiral",supertype(legendary)).
printed("Zhao, Ruthless Admiral",type(creature)).
printed("Zhao, Ruthless Admiral",subtype(creature,"Human")).
printed("Zhao, Ruthless Admiral",subtype(creature,"Soldier")).
printed("Zhao, Ruthless Admiral",color(b)).
printed("Zhao, Ruthless Admiral",color(r)).
printed("Zhao, Ruthless Admiral",keyword("firebending")).
printed("Zhao, Ruthless Admiral",ability(("Zhao, Ruthless Admiral",1))).
ability(("Zhao, Ruthless Admiral",1),triggered).
adds(("Zhao, Ruthless Admiral",1),mana(r,2)).
printed("Zhao, Ruthless Admiral",ability(("Zhao, Ruthless Admiral",2))).
ability(("Zhao, Ruthless Admiral",2),triggered).
lasting(("Zhao, Ruthless Admiral",2)).
continuous(("Zhao, Ruthless Admiral",2),1,filter(battlefield(you),type(creature)),always).
change(("Zhao, Ruthless Admiral",2),1,boost(1,0)).
may_trigger(("Zhao, Ruthless Admiral",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Zhao, Ruthless Admiral",2),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Zhao, the Moon Slayer").
printed_size("Zhao, the Moon Slayer",2,2).
mana_value("Zhao, the Moon Slayer",2).
cost_symbol("Zhao, the Moon Slayer",1,r).
identity("Zhao, the Moon Slayer",r).
printed("Zhao, the Moon Slayer",supertype(legendary)).
printed("Zhao, the Moon Slayer",type(creature)).
printed("Zhao, the Moon Slayer",subtype(creature,"Human")).
printed("Zhao, the Moon Slayer",subtype(creature,"Soldier")).
printed("Zhao, the Moon Slayer",color(r)).
printed("Zhao, the Moon Slayer",keyword("menace")).
printed("Zhao, the Moon Slayer",ability(("Zhao, the Moon Slayer",1))).
ability(("Zhao, the Moon Slayer",1),static).
governs(("Zhao, the Moon Slayer",1),enters_tapped,filter(battlefield(everyone),both(non(supertype(basic)),type(land))),always).
printed("Zhao, the Moon Slayer",ability(("Zhao, the Moon Slayer",2))).
ability(("Zhao, the Moon Slayer",2),activated).
instruction(("Zhao, the Moon Slayer",2),1,self,put("conqueror",1)).
printed("Zhao, the Moon Slayer",ability(("Zhao, the Moon Slayer",3))).
ability(("Zhao, the Moon Slayer",3),static).
continuous(("Zhao, the Moon Slayer",3),1,filter(battlefield(everyone),both(non(supertype(basic)),type(land))),at_least(total(counters("conqueror"),filter(self,anything)),1)).
change(("Zhao, the Moon Slayer",3),1,clear(subtypes(land))).
change(("Zhao, the Moon Slayer",3),1,add(subtype(land,"Mountain"))).

card("Zhao, the Seething Flame").
printed_size("Zhao, the Seething Flame",5,5).
mana_value("Zhao, the Seething Flame",5).
cost_symbol("Zhao, the Seething Flame",1,r).
identity("Zhao, the Seething Flame",r).
printed("Zhao, the Seething Flame",supertype(legendary)).
printed("Zhao, the Seething Flame",type(creature)).
printed("Zhao, the Seething Flame",subtype(creature,"Human")).
printed("Zhao, the Seething Flame",subtype(creature,"Soldier")).
printed("Zhao, the Seething Flame",color(r)).
printed("Zhao, the Seething Flame",keyword("menace")).

card("Zhao Zilong, Tiger General").
legal("Zhao Zilong, Tiger General").
printed_size("Zhao Zilong, Tiger General",3,3).
mana_value("Zhao Zilong, Tiger General",5).
cost_symbol("Zhao Zilong, Tiger General",1,w).
cost_symbol("Zhao Zilong, Tiger General",2,w).
identity("Zhao Zilong, Tiger General",w).
printed("Zhao Zilong, Tiger General",supertype(legendary)).
printed("Zhao Zilong, Tiger General",type(creature)).
printed("Zhao Zilong, Tiger General",subtype(creature,"Human")).
printed("Zhao Zilong, Tiger General",subtype(creature,"Soldier")).
printed("Zhao Zilong, Tiger General",subtype(creature,"Warrior")).
printed("Zhao Zilong, Tiger General",color(w)).
printed("Zhao Zilong, Tiger General",keyword("horsemanship")).
printed("Zhao Zilong, Tiger General",ability(("Zhao Zilong, Tiger General",1))).
ability(("Zhao Zilong, Tiger General",1),triggered).
lasting(("Zhao Zilong, Tiger General",1)).
on_source(("Zhao Zilong, Tiger General",1)).
continuous(("Zhao Zilong, Tiger General",1),1,filter(target,anything),always).
change(("Zhao Zilong, Tiger General",1),1,boost(1,1)).

card("Zhentarim Bandit").
legal("Zhentarim Bandit").
printed_size("Zhentarim Bandit",2,1).
mana_value("Zhentarim Bandit",2).
cost_symbol("Zhentarim Bandit",1,b).
identity("Zhentarim Bandit",b).
printed("Zhentarim Bandit",type(creature)).
printed("Zhentarim Bandit",subtype(creature,"Halfling")).
printed("Zhentarim Bandit",subtype(creature,"Rogue")).
printed("Zhentarim Bandit",color(b)).
printed("Zhentarim Bandit",ability(("Zhentarim Bandit",1))).
ability(("Zhentarim Bandit",1),triggered).

card("Zhou Yu, Chief Commander").
legal("Zhou Yu, Chief Commander").
printed_size("Zhou Yu, Chief Commander",8,8).
mana_value("Zhou Yu, Chief Commander",7).
cost_symbol("Zhou Yu, Chief Commander",1,u).
cost_symbol("Zhou Yu, Chief Commander",2,u).
identity("Zhou Yu, Chief Commander",u).
printed("Zhou Yu, Chief Commander",supertype(legendary)).
printed("Zhou Yu, Chief Commander",type(creature)).
printed("Zhou Yu, Chief Commander",subtype(creature,"Human")).
printed("Zhou Yu, Chief Commander",subtype(creature,"Soldier")).
printed("Zhou Yu, Chief Commander",color(u)).
printed("Zhou Yu, Chief Commander",ability(("Zhou Yu, Chief Commander",1))).
ability(("Zhou Yu, Chief Commander",1),static).

card("Zhuge Jin, Wu Strategist").
legal("Zhuge Jin, Wu Strategist").
printed_size("Zhuge Jin, Wu Strategist",1,1).
mana_value("Zhuge Jin, Wu Strategist",3).
cost_symbol("Zhuge Jin, Wu Strategist",1,u).
cost_symbol("Zhuge Jin, Wu Strategist",2,u).
identity("Zhuge Jin, Wu Strategist",u).
printed("Zhuge Jin, Wu Strategist",supertype(legendary)).
printed("Zhuge Jin, Wu Strategist",type(creature)).
printed("Zhuge Jin, Wu Strategist",subtype(creature,"Human")).
printed("Zhuge Jin, Wu Strategist",subtype(creature,"Advisor")).
printed("Zhuge Jin, Wu Strategist",color(u)).
printed("Zhuge Jin, Wu Strategist",ability(("Zhuge Jin, Wu Strategist",1))).
ability(("Zhuge Jin, Wu Strategist",1),activated).
tap_cost(("Zhuge Jin, Wu Strategist",1)).
targeted(("Zhuge Jin, Wu Strategist",1)).
restriction(("Zhuge Jin, Wu Strategist",1),only_if(your_turn)).
target(("Zhuge Jin, Wu Strategist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Zhulodok, Void Gorger").
legal("Zhulodok, Void Gorger").
printed_size("Zhulodok, Void Gorger",7,4).
mana_value("Zhulodok, Void Gorger",6).
cost_symbol("Zhulodok, Void Gorger",1,c).
printed("Zhulodok, Void Gorger",supertype(legendary)).
printed("Zhulodok, Void Gorger",type(creature)).
printed("Zhulodok, Void Gorger",subtype(creature,"Eldrazi")).
printed("Zhulodok, Void Gorger",ability(("Zhulodok, Void Gorger",1))).
ability(("Zhulodok, Void Gorger",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Zhur-Taa Ancient").
legal("Zhur-Taa Ancient").
printed_size("Zhur-Taa Ancient",7,5).
mana_value("Zhur-Taa Ancient",5).
cost_symbol("Zhur-Taa Ancient",1,r).
cost_symbol("Zhur-Taa Ancient",2,g).
identity("Zhur-Taa Ancient",r).
identity("Zhur-Taa Ancient",g).
printed("Zhur-Taa Ancient",type(creature)).
printed("Zhur-Taa Ancient",subtype(creature,"Beast")).
printed("Zhur-Taa Ancient",color(r)).
printed("Zhur-Taa Ancient",color(g)).
printed("Zhur-Taa Ancient",ability(("Zhur-Taa Ancient",1))).
ability(("Zhur-Taa Ancient",1),triggered).
adds(("Zhur-Taa Ancient",1),mana(produced,1)).
tap_trigger(("Zhur-Taa Ancient",1),filter(battlefield(everyone),type(land)),always,tapped).
may_trigger(("Zhur-Taa Ancient",1),mana).
instruction(("Zhur-Taa Ancient",1),1,game,might(mana)).
receiver(("Zhur-Taa Ancient",1),tapper).
unread_trigger(("Zhur-Taa Ancient",1),filter(battlefield(everyone),anything),mana).

card("Zhur-Taa Druid").
legal("Zhur-Taa Druid").
printed_size("Zhur-Taa Druid",1,1).
mana_value("Zhur-Taa Druid",2).
cost_symbol("Zhur-Taa Druid",1,r).
cost_symbol("Zhur-Taa Druid",2,g).
identity("Zhur-Taa Druid",r).
identity("Zhur-Taa Druid",g).
printed("Zhur-Taa Druid",type(creature)).
printed("Zhur-Taa Druid",subtype(creature,"Human")).
printed("Zhur-Taa Druid",subtype(creature,"Druid")).
printed("Zhur-Taa Druid",color(r)).
printed("Zhur-Taa Druid",color(g)).
printed("Zhur-Taa Druid",ability(("Zhur-Taa Druid",1))).
ability(("Zhur-Taa Druid",1),activated).
tap_cost(("Zhur-Taa Druid",1)).
adds(("Zhur-Taa Druid",1),mana(g,1)).
instruction(("Zhur-Taa Druid",1),1,game,might(mana)).
printed("Zhur-Taa Druid",ability(("Zhur-Taa Druid",2))).
ability(("Zhur-Taa Druid",2),triggered).
tap_trigger(("Zhur-Taa Druid",2),filter(self,anything),always,tapped).
may_trigger(("Zhur-Taa Druid",2),mana).
instruction(("Zhur-Taa Druid",2),1,self,might(damage)).
instruction(("Zhur-Taa Druid",2),1,game,might(life)).
trigger_effect(("Zhur-Taa Druid",2),1,damage(opponents,1)).
unread_trigger(("Zhur-Taa Druid",2),filter(battlefield(everyone),anything),other).

card("Zhur-Taa Goblin").
legal("Zhur-Taa Goblin").
printed_size("Zhur-Taa Goblin",2,2).
mana_value("Zhur-Taa Goblin",2).
cost_symbol("Zhur-Taa Goblin",1,r).
cost_symbol("Zhur-Taa Goblin",2,g).
identity("Zhur-Taa Goblin",r).
identity("Zhur-Taa Goblin",g).
printed("Zhur-Taa Goblin",type(creature)).
printed("Zhur-Taa Goblin",subtype(creature,"Goblin")).
printed("Zhur-Taa Goblin",subtype(creature,"Berserker")).
printed("Zhur-Taa Goblin",color(r)).
printed("Zhur-Taa Goblin",color(g)).
printed("Zhur-Taa Goblin",keyword("riot")).
printed("Zhur-Taa Goblin",ability(("Zhur-Taa Goblin",1))).
ability(("Zhur-Taa Goblin",1),static).
unmodelled(("Zhur-Taa Goblin",1),keyword("haste"),filter(self,anything)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Zhur-Taa Swine").
legal("Zhur-Taa Swine").
printed_size("Zhur-Taa Swine",5,4).
mana_value("Zhur-Taa Swine",5).
cost_symbol("Zhur-Taa Swine",1,r).
cost_symbol("Zhur-Taa Swine",2,g).
identity("Zhur-Taa Swine",r).
identity("Zhur-Taa Swine",g).
printed("Zhur-Taa Swine",type(creature)).
printed("Zhur-Taa Swine",subtype(creature,"Boar")).
printed("Zhur-Taa Swine",color(r)).
printed("Zhur-Taa Swine",color(g)).
printed("Zhur-Taa Swine",ability(("Zhur-Taa Swine",1))).
ability(("Zhur-Taa Swine",1),activated).
targeted(("Zhur-Taa Swine",1)).
lasting(("Zhur-Taa Swine",1)).
continuous(("Zhur-Taa Swine",1),1,filter(target,anything),always).
change(("Zhur-Taa Swine",1),1,boost(5,4)).
cost(("Zhur-Taa Swine",1),give(discard,1,filter(self,anything))).
restriction(("Zhur-Taa Swine",1),elsewhere).

