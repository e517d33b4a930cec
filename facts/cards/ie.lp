% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ifh-Bíff Efreet").
legal("Ifh-Bíff Efreet").
printed_size("Ifh-Bíff Efreet",3,3).
mana_value("Ifh-Bíff Efreet",4).
cost_symbol("Ifh-Bíff Efreet",1,g).
cost_symbol("Ifh-Bíff Efreet",2,g).
identity("Ifh-Bíff Efreet",g).
printed("Ifh-Bíff Efreet",type(creature)).
printed("Ifh-Bíff Efreet",subtype(creature,"Efreet")).
printed("Ifh-Bíff Efreet",color(g)).
printed("Ifh-Bíff Efreet",keyword("flying")).
printed("Ifh-Bíff Efreet",ability(("Ifh-Bíff Efreet",1))).
ability(("Ifh-Bíff Efreet",1),activated).
restriction(("Ifh-Bíff Efreet",1),activator(everyone)).
instruction(("Ifh-Bíff Efreet",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(1)).
instruction(("Ifh-Bíff Efreet",1),1,players(everyone),damage(1)).

card("Ifnir Deadlands").
legal("Ifnir Deadlands").
identity("Ifnir Deadlands",b).
printed("Ifnir Deadlands",type(land)).
printed("Ifnir Deadlands",subtype(land,"Desert")).
printed("Ifnir Deadlands",ability(("Ifnir Deadlands",1))).
ability(("Ifnir Deadlands",1),activated).
tap_cost(("Ifnir Deadlands",1)).
adds(("Ifnir Deadlands",1),mana(c,1)).
instruction(("Ifnir Deadlands",1),1,game,might(mana)).
printed("Ifnir Deadlands",ability(("Ifnir Deadlands",2))).
ability(("Ifnir Deadlands",2),activated).
tap_cost(("Ifnir Deadlands",2)).
adds(("Ifnir Deadlands",2),mana(b,1)).
cost(("Ifnir Deadlands",2),pay("life",1)).
instruction(("Ifnir Deadlands",2),1,game,might(mana)).
printed("Ifnir Deadlands",ability(("Ifnir Deadlands",3))).
ability(("Ifnir Deadlands",3),activated).
tap_cost(("Ifnir Deadlands",3)).
targeted(("Ifnir Deadlands",3)).
cost(("Ifnir Deadlands",3),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Desert")))).
target(("Ifnir Deadlands",3),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ifnir Deadlands",3),1,slot(1),put("-1/-1",2)).

card("Ifrit, Warden of Inferno").
legal("Ifrit, Warden of Inferno").
printed_size("Ifrit, Warden of Inferno",9,9).
mana_value("Ifrit, Warden of Inferno",6).
costless("Ifrit, Warden of Inferno").
identity("Ifrit, Warden of Inferno",r).
printed("Ifrit, Warden of Inferno",supertype(legendary)).
printed("Ifrit, Warden of Inferno",type(enchantment)).
printed("Ifrit, Warden of Inferno",type(creature)).
printed("Ifrit, Warden of Inferno",subtype(enchantment,"Saga")).
printed("Ifrit, Warden of Inferno",subtype(creature,"Demon")).
printed("Ifrit, Warden of Inferno",color(r)).
printed("Ifrit, Warden of Inferno",ability(("Ifrit, Warden of Inferno",1))).
ability(("Ifrit, Warden of Inferno",1),triggered).
targeted(("Ifrit, Warden of Inferno",1)).
triggers(("Ifrit, Warden of Inferno",1),enters(filter(self,anything))).
target(("Ifrit, Warden of Inferno",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ifrit, Warden of Inferno",1),1,not_source).
instruction(("Ifrit, Warden of Inferno",1),1,slot(1),might(presence)).
instruction(("Ifrit, Warden of Inferno",1),1,self,might(presence)).
instruction(("Ifrit, Warden of Inferno",1),1,game,might(cards)).
printed("Ifrit, Warden of Inferno",ability(("Ifrit, Warden of Inferno",2))).
ability(("Ifrit, Warden of Inferno",2),triggered).
adds(("Ifrit, Warden of Inferno",2),mana(r,4)).
may_trigger(("Ifrit, Warden of Inferno",2),turn_begins(you)).
may_trigger(("Ifrit, Warden of Inferno",2),more_lore).
instruction(("Ifrit, Warden of Inferno",2),1,future,might(anything)).
starts_with("Ifrit, Warden of Inferno","lore",1).
face_of("Ifrit, Warden of Inferno","Clive, Ifrit's Dominant // Ifrit, Warden of Inferno",2).

card("Ignacio of Myra's Marvels").
printed_size("Ignacio of Myra's Marvels",4,3).
mana_value("Ignacio of Myra's Marvels",4).
cost_symbol("Ignacio of Myra's Marvels",1,r).
cost_symbol("Ignacio of Myra's Marvels",2,r).
identity("Ignacio of Myra's Marvels",r).
printed("Ignacio of Myra's Marvels",supertype(legendary)).
printed("Ignacio of Myra's Marvels",type(creature)).
printed("Ignacio of Myra's Marvels",subtype(creature,"Lizard")).
printed("Ignacio of Myra's Marvels",subtype(creature,"Performer")).
printed("Ignacio of Myra's Marvels",color(r)).
printed("Ignacio of Myra's Marvels",keyword("partner")).
printed("Ignacio of Myra's Marvels",ability(("Ignacio of Myra's Marvels",1))).
ability(("Ignacio of Myra's Marvels",1),static).
printed("Ignacio of Myra's Marvels",ability(("Ignacio of Myra's Marvels",2))).
ability(("Ignacio of Myra's Marvels",2),triggered).
may_trigger(("Ignacio of Myra's Marvels",2),cast(you,filter(self,anything))).
instruction(("Ignacio of Myra's Marvels",2),1,game,might(newcomers)).

card("Igneous Cur").
legal("Igneous Cur").
printed_size("Igneous Cur",1,2).
mana_value("Igneous Cur",2).
cost_symbol("Igneous Cur",1,r).
identity("Igneous Cur",r).
printed("Igneous Cur",type(creature)).
printed("Igneous Cur",subtype(creature,"Elemental")).
printed("Igneous Cur",subtype(creature,"Dog")).
printed("Igneous Cur",color(r)).
printed("Igneous Cur",ability(("Igneous Cur",1))).
ability(("Igneous Cur",1),activated).
lasting(("Igneous Cur",1)).
on_source(("Igneous Cur",1)).
continuous(("Igneous Cur",1),1,filter(target,anything),always).
change(("Igneous Cur",1),1,boost(2,0)).
instruction(("Igneous Cur",1),1,self,boost(2,0)).

card("Igneous Elemental").
legal("Igneous Elemental").
printed_size("Igneous Elemental",4,3).
mana_value("Igneous Elemental",6).
cost_symbol("Igneous Elemental",1,r).
cost_symbol("Igneous Elemental",2,r).
identity("Igneous Elemental",r).
printed("Igneous Elemental",type(creature)).
printed("Igneous Elemental",subtype(creature,"Elemental")).
printed("Igneous Elemental",color(r)).
printed("Igneous Elemental",ability(("Igneous Elemental",1))).
ability(("Igneous Elemental",1),static).
printed("Igneous Elemental",ability(("Igneous Elemental",2))).
ability(("Igneous Elemental",2),triggered).
targeted(("Igneous Elemental",2)).
triggers(("Igneous Elemental",2),enters(filter(self,anything))).
target(("Igneous Elemental",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Igneous Elemental",2),1,slot(1),might(damage)).
instruction(("Igneous Elemental",2),1,self,might(damage)).
instruction(("Igneous Elemental",2),1,game,might(life)).

card("Igneous Golem").
legal("Igneous Golem").
printed_size("Igneous Golem",3,4).
mana_value("Igneous Golem",5).
printed("Igneous Golem",type(artifact)).
printed("Igneous Golem",type(creature)).
printed("Igneous Golem",subtype(creature,"Golem")).
printed("Igneous Golem",ability(("Igneous Golem",1))).
ability(("Igneous Golem",1),activated).
lasting(("Igneous Golem",1)).
on_source(("Igneous Golem",1)).
continuous(("Igneous Golem",1),1,filter(target,anything),always).
change(("Igneous Golem",1),1,add(keyword("trample"))).
instruction(("Igneous Golem",1),1,self,grant("trample")).

card("Igneous Inspiration").
legal("Igneous Inspiration").
mana_value("Igneous Inspiration",3).
cost_symbol("Igneous Inspiration",1,r).
identity("Igneous Inspiration",r).
printed("Igneous Inspiration",type(sorcery)).
printed("Igneous Inspiration",color(r)).
printed("Igneous Inspiration",ability(("Igneous Inspiration",1))).
ability(("Igneous Inspiration",1),spell).
targeted(("Igneous Inspiration",1)).
target(("Igneous Inspiration",1),1,1,1,any).
instruction(("Igneous Inspiration",1),1,slot(1),damage(3)).
instruction(("Igneous Inspiration",1),2,game,might(cards)).

card("Igneous Pouncer").
legal("Igneous Pouncer").
printed_size("Igneous Pouncer",5,1).
mana_value("Igneous Pouncer",6).
cost_symbol("Igneous Pouncer",1,b).
cost_symbol("Igneous Pouncer",2,r).
identity("Igneous Pouncer",b).
identity("Igneous Pouncer",r).
printed("Igneous Pouncer",type(creature)).
printed("Igneous Pouncer",subtype(creature,"Elemental")).
printed("Igneous Pouncer",color(b)).
printed("Igneous Pouncer",color(r)).
printed("Igneous Pouncer",keyword("haste")).
printed("Igneous Pouncer",keyword("swampcycling")).
printed("Igneous Pouncer",keyword("mountaincycling")).
printed("Igneous Pouncer",ability(("Igneous Pouncer",1))).
ability(("Igneous Pouncer",1),activated).
cost(("Igneous Pouncer",1),give(discard,1,filter(self,anything))).
restriction(("Igneous Pouncer",1),elsewhere).
printed("Igneous Pouncer",ability(("Igneous Pouncer",2))).
ability(("Igneous Pouncer",2),activated).
cost(("Igneous Pouncer",2),give(discard,1,filter(self,anything))).
restriction(("Igneous Pouncer",2),elsewhere).

card("Ignis Scientia").
legal("Ignis Scientia").
printed_size("Ignis Scientia",2,2).
mana_value("Ignis Scientia",3).
cost_symbol("Ignis Scientia",1,g).
cost_symbol("Ignis Scientia",2,u).
identity("Ignis Scientia",u).
identity("Ignis Scientia",g).
printed("Ignis Scientia",supertype(legendary)).
printed("Ignis Scientia",type(creature)).
printed("Ignis Scientia",subtype(creature,"Human")).
printed("Ignis Scientia",subtype(creature,"Advisor")).
printed("Ignis Scientia",color(u)).
printed("Ignis Scientia",color(g)).
printed("Ignis Scientia",ability(("Ignis Scientia",1))).
ability(("Ignis Scientia",1),triggered).
triggers(("Ignis Scientia",1),enters(filter(self,anything))).
instruction(("Ignis Scientia",1),1,future,might(anything)).
printed("Ignis Scientia",ability(("Ignis Scientia",2))).
ability(("Ignis Scientia",2),activated).
tap_cost(("Ignis Scientia",2)).
targeted(("Ignis Scientia",2)).
target(("Ignis Scientia",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Ignis Scientia",2),1,slot(1),move(exile)).
instruction(("Ignis Scientia",2),2,game,might(newcomers)).

card("Ignite Disorder").
legal("Ignite Disorder").
mana_value("Ignite Disorder",2).
cost_symbol("Ignite Disorder",1,r).
identity("Ignite Disorder",r).
printed("Ignite Disorder",type(instant)).
printed("Ignite Disorder",color(r)).
printed("Ignite Disorder",ability(("Ignite Disorder",1))).
ability(("Ignite Disorder",1),spell).
targeted(("Ignite Disorder",1)).
target(("Ignite Disorder",1),1,1,3,permanent(filter(battlefield(everyone),color(w)))).
instruction(("Ignite Disorder",1),1,all,might(damage)).
instruction(("Ignite Disorder",1),1,game,might(life)).

card("Ignite Memories").
legal("Ignite Memories").
mana_value("Ignite Memories",5).
cost_symbol("Ignite Memories",1,r).
identity("Ignite Memories",r).
printed("Ignite Memories",type(sorcery)).
printed("Ignite Memories",color(r)).
printed("Ignite Memories",keyword("storm")).
printed("Ignite Memories",ability(("Ignite Memories",1))).
ability(("Ignite Memories",1),spell).
targeted(("Ignite Memories",1)).
target(("Ignite Memories",1),1,1,1,player(everyone)).
instruction(("Ignite Memories",1),1,self,might(damage)).
instruction(("Ignite Memories",1),1,game,might(life)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Ignite the Beacon").
legal("Ignite the Beacon").
mana_value("Ignite the Beacon",5).
cost_symbol("Ignite the Beacon",1,w).
identity("Ignite the Beacon",w).
printed("Ignite the Beacon",type(instant)).
printed("Ignite the Beacon",color(w)).
printed("Ignite the Beacon",ability(("Ignite the Beacon",1))).
ability(("Ignite the Beacon",1),spell).
instruction(("Ignite the Beacon",1),1,game,might(cards)).

card("Ignite the Cloneforge!").
printed("Ignite the Cloneforge!",type(scheme)).
printed("Ignite the Cloneforge!",ability(("Ignite the Cloneforge!",1))).
ability(("Ignite the Cloneforge!",1),triggered).
targeted(("Ignite the Cloneforge!",1)).

card("Ignite the Future").
legal("Ignite the Future").
mana_value("Ignite the Future",4).
cost_symbol("Ignite the Future",1,r).
identity("Ignite the Future",r).
printed("Ignite the Future",type(sorcery)).
printed("Ignite the Future",color(r)).
printed("Ignite the Future",keyword("flashback")).
printed("Ignite the Future",ability(("Ignite the Future",1))).
ability(("Ignite the Future",1),spell).
instruction(("Ignite the Future",1),1,game,might(cards)).

card("Ignition Team").
legal("Ignition Team").
printed_size("Ignition Team",0,0).
mana_value("Ignition Team",7).
cost_symbol("Ignition Team",1,r).
cost_symbol("Ignition Team",2,r).
identity("Ignition Team",r).
printed("Ignition Team",type(creature)).
printed("Ignition Team",subtype(creature,"Goblin")).
printed("Ignition Team",subtype(creature,"Warrior")).
printed("Ignition Team",color(r)).
printed("Ignition Team",ability(("Ignition Team",1))).
ability(("Ignition Team",1),static).
on_entering(("Ignition Team",1)).
instruction(("Ignition Team",1),1,self,put("+1/+1",count(filter(only(except(battlefield(everyone),self),tapped),type(land))))).
printed("Ignition Team",ability(("Ignition Team",2))).
ability(("Ignition Team",2),activated).
targeted(("Ignition Team",2)).
lasting(("Ignition Team",2)).
continuous(("Ignition Team",2),1,filter(target,anything),always).
change(("Ignition Team",2),1,clear(colors)).
change(("Ignition Team",2),1,add(color(r))).
change(("Ignition Team",2),1,add(subtype(creature,"Elemental"))).
change(("Ignition Team",2),1,add(type(creature))).
change(("Ignition Team",2),1,set_size(4,4)).
cost(("Ignition Team",2),remove("+1/+1",1)).
target(("Ignition Team",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Ignition Team",2),1,slot(1),begin(turn)).
instruction(("Ignition Team",2),1,slot(1),otherwise(brief(traits))).
instruction(("Ignition Team",2),1,slot(1),otherwise(brief(size))).
instruction(("Ignition Team",2),1,slot(1),otherwise(presence)).
instruction(("Ignition Team",2),1,slot(1),otherwise(counters)).
frail("Ignition Team").

card("Ignoble Hierarch").
legal("Ignoble Hierarch").
printed_size("Ignoble Hierarch",0,1).
mana_value("Ignoble Hierarch",1).
cost_symbol("Ignoble Hierarch",1,g).
identity("Ignoble Hierarch",b).
identity("Ignoble Hierarch",r).
identity("Ignoble Hierarch",g).
printed("Ignoble Hierarch",type(creature)).
printed("Ignoble Hierarch",subtype(creature,"Goblin")).
printed("Ignoble Hierarch",subtype(creature,"Shaman")).
printed("Ignoble Hierarch",color(g)).
printed("Ignoble Hierarch",keyword("exalted")).
printed("Ignoble Hierarch",ability(("Ignoble Hierarch",1))).
ability(("Ignoble Hierarch",1),activated).
tap_cost(("Ignoble Hierarch",1)).
adds(("Ignoble Hierarch",1),mana(or(or(b,r),g),1)).
instruction(("Ignoble Hierarch",1),1,game,might(mana)).

card("Ignoble Soldier").
legal("Ignoble Soldier").
printed_size("Ignoble Soldier",3,1).
mana_value("Ignoble Soldier",3).
cost_symbol("Ignoble Soldier",1,w).
identity("Ignoble Soldier",w).
printed("Ignoble Soldier",type(creature)).
printed("Ignoble Soldier",subtype(creature,"Human")).
printed("Ignoble Soldier",subtype(creature,"Soldier")).
printed("Ignoble Soldier",color(w)).
printed("Ignoble Soldier",ability(("Ignoble Soldier",1))).
ability(("Ignoble Soldier",1),triggered).

card("Ignorant Bliss").
legal("Ignorant Bliss").
mana_value("Ignorant Bliss",2).
cost_symbol("Ignorant Bliss",1,r).
identity("Ignorant Bliss",r).
printed("Ignorant Bliss",type(instant)).
printed("Ignorant Bliss",color(r)).
printed("Ignorant Bliss",ability(("Ignorant Bliss",1))).
ability(("Ignorant Bliss",1),spell).
instruction(("Ignorant Bliss",1),1,game,might(cards)).
instruction(("Ignorant Bliss",1),1,future,might(presence)).

card("Iguana Parrot").
printed_size("Iguana Parrot",2,2).
mana_value("Iguana Parrot",3).
cost_symbol("Iguana Parrot",1,u).
identity("Iguana Parrot",u).
printed("Iguana Parrot",type(creature)).
printed("Iguana Parrot",subtype(creature,"Lizard")).
printed("Iguana Parrot",subtype(creature,"Bird")).
printed("Iguana Parrot",subtype(creature,"Pirate")).
printed("Iguana Parrot",color(u)).
printed("Iguana Parrot",keyword("flying")).
printed("Iguana Parrot",keyword("vigilance")).
printed("Iguana Parrot",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Ihsan's Shade").
legal("Ihsan's Shade").
printed_size("Ihsan's Shade",5,5).
mana_value("Ihsan's Shade",6).
cost_symbol("Ihsan's Shade",1,b).
cost_symbol("Ihsan's Shade",2,b).
cost_symbol("Ihsan's Shade",3,b).
identity("Ihsan's Shade",b).
printed("Ihsan's Shade",supertype(legendary)).
printed("Ihsan's Shade",type(creature)).
printed("Ihsan's Shade",subtype(creature,"Shade")).
printed("Ihsan's Shade",subtype(creature,"Knight")).
printed("Ihsan's Shade",color(b)).
printed("Ihsan's Shade",keyword("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

